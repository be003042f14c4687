- business: stairlift installer
  slots:
    - {name: caller}
    - {name: rider, description: "who will use the lift"}
    - {name: staircase, values: {straight: "one flight with no turns", curved: "bends or half landings", outdoor: "garden or porch steps"}}
    - {name: steps, type: number}
    - {name: model}
    - {name: deal, values: {new: "bought new", reconditioned: "bought second-hand", rental: "paid for by the month"}}
    - {name: survey_date, type: date}
    - {name: fit_by, type: date, description: "when the lift must be working"}
    - {name: folding_rail, type: boolean}
  people: [caller, rider]
  chats:
    - |
      U: Mum's coming home from hospital on 18 March and we need a lift in by then. She's 88 and there are 13 stairs, with a bend at the top. => fit_by=18 March | steps=13 | staircase=curved
      A: We can measure up on 4 March or 7 March.
      U: sooner the better => survey_date=4 March
      A: What's Mum's name?
      U: Beryl Hoskins => rider=Beryl Hoskins
      A: And yours?
      U: Tina Marchetti => caller=Tina Marchetti
    - |
      A: Upstairs Ltd, Colin here. What are the stairs like?
      U: just up, no corners => staircase=straight
      A: The Easy Rise is 1900 and the Home Glide 200 is 2600.
      U: cheaper => model=Easy Rise
      A: Is there a doorway at the bottom?
      U: yeah the kitchen, the track would have to flip up out the way => folding_rail=true
      U: and i only need it 3 months while my ankle mends so not buying => deal=rental
    - |
      U: My name is Alasdair Groat and the lift is for myself. My late wife had a Stanley 420 in our old house, but I fancy the slim line 6. => caller=Alasdair Groat | rider=Alasdair Groat | model=slim line 6
      A: How many stairs, Mr Groat?
      U: Twelve. No, fourteen, I forgot the two by the door. => steps=fourteen
      A: New or previously owned?
      U: At 91 I hardly need a new one. => deal=reconditioned
    - |
      U: its the 6 steps from the pavement to the front door => steps=6 | staircase=outdoor
      A: That needs the All Weather.
      U: fine => model=All Weather
      A: When can we look, and when must it be running?
      U: friday, and before christmas => survey_date=friday | fit_by=before christmas
      U: cant do friday actually. saturday => survey_date=saturday
    - |
      U: Hello, I write for father of my husband, Mr Zoran Ilievski. He fall two times already. I am Biljana, you speak with me because he has no English. => rider=Zoran Ilievski | caller=Biljana
      A: Of course. Do the stairs turn?
      U: they go, then small flat place, then go other direction => staircase=curved
      A: Is there a date you need it for?
      U: no special date, any is ok => fit_by=dontcare
    - |
      U: want a brand new one, not somebody's cast off => deal=new
      A: We have the Compact, the Perch and the Grand Tour.
      U: which is the one you stand on
      A: The Perch.
      U: that one, knees dont bend => model=Perch
      A: A hinged rail is 450 extra.
      U: no need, theres loads of room => folding_rail=false
    - |
      U: Your surveyor Keith was due on the 9th and never showed. I drove 70 miles to let him in. Send somebody on Monday or we go elsewhere. => survey_date=Monday
      A: I'm sorry. Who am I speaking to, and who's the lift for?
      U: Paul Nkemelu. Agnes Nkemelu. => caller=Paul Nkemelu | rider=Agnes Nkemelu
      A: I have 15 steps, straight, on the notes. Correct?
      U: Yes. => steps=15 | staircase=straight
    - |
      U: how much is hiring
      A: £45 a month, or £1100 to buy a used one.
      U: he'll need it for good so the second makes more sense => deal=reconditioned
      A: Any model in mind?
      U: whatever you've got in => model=dontcare
      A: How many treads?
      U: 11, theyre about 80cm wide => steps=11
    - |
      U: fit by 30 june survey on 2 june its for my neighbour olive tran and i want the one called silver lining with the rail that folds => fit_by=30 june | survey_date=2 june | rider=olive tran | model=silver lining | folding_rail=true
      A: That model doesn't come with a folding rail.
      U: then forget the model the rail matters more => model=none
      A: Who shall we ring?
      U: me howard leck => caller=howard leck
    - |
      A: Who will be sitting on it?
      U: Eudora Pappas => rider=Eudora Pappas
      A: Tell me about the stairs.
      U: spiral 🌀 17 of them => staircase=curved | steps=17
      A: We could survey on Wednesday and fit by 12 May.
      U: Wednesday's good but she moves in on 5 May so it has to be done by then => survey_date=Wednesday | fit_by=5 May
    - |
      U: OT request. Client: Mr Basil Fenn. Requested by: Leanne Cho. Stairs: single flight, 12 risers. Client weight: 104 kg. Funding: monthly hire. Hinge: not required. => rider=Basil Fenn | caller=Leanne Cho | staircase=straight | steps=12 | deal=rental | folding_rail=false
      A: Thank you. Any preferred survey day?
      U: Any. => survey_date=dontcare
      U: Please use the Sturdy 160. => model=Sturdy 160
    - |
      U: next door have a curved one off you, ours is dead straight tho => staircase=straight
      A: Great. Shall I send someone on 8 Jan?
      U: ill check with my brother
      U: he says ok => survey_date=8 Jan
      A: And your name?
      U: Imran Butt => caller=Imran Butt
    - |
      U: I booked a survey for 21 April, lift needed by 1 May => survey_date=21 April | fit_by=1 May
      A: Yes, I see it.
      U: Dad's decided he'd rather sleep downstairs for now and won't be rushed by anybody, so there's no deadline any more, take that off => fit_by=none
      A: Keep the survey?
      U: yes but a week later, 28 April => survey_date=28 April
    - |
      U: is the up and away any good? thinking of the step saver 3 otherwise
      A: Both are reliable. The Step Saver 3 is quieter.
      U: quiet one please, she gets up at 5 => model=Step Saver 3
      A: To own or to hire?
      U: own, fresh from the factory => deal=new
      A: Who is she?
      U: my aunt, Philomena Dsouza => rider=Philomena Dsouza
    - |
      A: Good afternoon. Who's contacting us today?
      U: Gwen Abara-Lloyd => caller=Gwen Abara-Lloyd
      A: And where is the lift to go?
      U: From the patio down to the lawn, so that my husband Emlyn can get to his greenhouse again. He hasn't been down there for 2 years. => staircase=outdoor | rider=Emlyn
      A: How many steps?
      U: 9 => steps=9
      A: Would you be buying or hiring?
      U: Either would suit us. => deal=dontcare
      U: We'd like it in by Easter. => fit_by=Easter
- business: pendant alarm telecare
  slots:
    - {name: wearerName}
    - {name: firstResponder, description: "person to ring first"}
    - {name: backupResponder, description: "person to ring if the first does not answer"}
    - {name: device, values: {pendant: "worn round the neck", wristband: "worn like a watch", gps: "works away from home"}}
    - {name: sensors, type: list, description: "extra detectors"}
    - {name: keySafeCode}
    - {name: hasLandline, type: boolean}
    - {name: billing, values: [monthly, quarterly, yearly]}
    - {name: installDate, type: date}
  people: [wearerName, firstResponder, backupResponder]
  chats:
    - |
      U: It's for my gran, Nora Feeney. If she presses it ring my uncle Pat, and only try me, Ciara, if he doesn't pick up, because I'm 200 miles off. => wearerName=Nora Feeney | firstResponder=Pat | backupResponder=Ciara
      A: How would she like to wear it?
      U: she wont have anything round her neck, on her arm => device=wristband
      A: Does she have a house phone?
      U: got rid of it last year => hasLandline=false
      U: pay once a year if thats cheaper => billing=yearly
    - |
      A: Careline. Who should we try first in an emergency?
      U: Sipho Dlamini => firstResponder=Sipho Dlamini
      A: And failing that?
      U: Margaret Oyelaran => backupResponder=Margaret Oyelaran
      A: How would they get in?
      U: box by the door, C4719X => keySafeCode=C4719X
      U: actually swap those two round, Sipho works nights => firstResponder=Margaret Oyelaran | backupResponder=Sipho Dlamini
    - |
      U: dad wanders. last week the police found him 3 miles away at the bus depot where he used to work, we need one that can find him => device=gps
      A: We can add door, bed and smoke sensors.
      U: first two => sensors=door, bed
      A: We could install on Tuesday or Thursday.
      U: thurs => installDate=thurs
      U: add flood as well he leaves taps on => sensors=door, bed, flood
    - |
      U: I should like the necklace sort, for myself. Mrs Winifred Ashdown. => device=pendant | wearerName=Winifred Ashdown
      A: Certainly. Do you have a telephone socket in use?
      U: I have had the same telephone in the hall since 1968. => hasLandline=true
      A: We bill by the month, the quarter or the year.
      U: Every three months, like the gas. => billing=quarterly
    - |
      U: change the key safe from 1942 to 80#36 => keySafeCode=80#36
      A: Done. Whose alarm is it?
      U: Lech Sobczak => wearerName=Lech Sobczak
      A: Is Danuta still his first contact?
      U: no she's in Poland till spring, make her second. First is the neighbour, Trevor Gill => backupResponder=Danuta | firstResponder=Trevor Gill
    - |
      U: your smoke thing went off at 2am for nothing and terrified her. I want it gone. Just the fall and carbon monoxide ones from now on => sensors=fall, carbon monoxide
      A: I'm sorry. An engineer can come on 6 Nov.
      U: good => installDate=6 Nov
      A: Would you like to move to yearly billing and save 10%?
      U: Don't try and sell me things right now.
    - |
      U: hi can you put it in on monday => installDate=monday
      A: Yes. Pendant or wristband?
      U: she doesnt mind => device=dontcare
      A: Who is she?
      U: Kamala Subramaniam => wearerName=Kamala Subramaniam
      A: And who do we alert?
      U: her son Ravi => firstResponder=Ravi
      A: Anyone else?
      U: the warden, Mrs Pike => backupResponder=Mrs Pike
    - |
      U: My mother has only mobile, no fix line. She is 79 and she go every day to market and church, so alarm must work also in the street. => hasLandline=false | device=gps
      A: That's £22 a month or £230 a year.
      U: the small payments => billing=monthly
      A: Is there a key box?
      U: yes number is 0 5 5 1 => keySafeCode=0 5 5 1
    - |
      U: backup is Jean-Luc Ferrand, main contact Odile Ferrand => backupResponder=Jean-Luc Ferrand | firstResponder=Odile Ferrand
      A: Thank you. Any extra detectors?
      U: heat, gas => sensors=heat, gas
      U: no gas, she's all electric now => sensors=heat
      U: And I've just spoken to Jean-Luc, who says he really can't be on call with his job on the rigs, so remove him please => backupResponder=none
    - |
      A: Hello, this is Asha. Who's the alarm for?
      U: Ebenezer Quaye => wearerName=Ebenezer Quaye
      A: Most people choose the pendant.
      U: that'll do => device=pendant
      A: Fitting on 3, 10 or 17 July?
      U: he's at the day centre on the first two so 17 July => installDate=17 July
    - |
      U: okay so the code is b seven two nine and the lady to call is my sister maureen not my sister sheila she's useless in a crisis => keySafeCode=b seven two nine | firstResponder=maureen
      A: Should we list Sheila second?
      U: oh go on then => backupResponder=Sheila
      A: How often would you like to pay?
      U: makes no odds to me => billing=dontcare
    - |
      U: Service user: Hilda Brandt. DOB 02/02/1936. Phone line: working. Equipment: wrist button, epilepsy sensor. Keyholder 1: Uwe Brandt. GP: Dr Shah. Install: 14 Jan. => wearerName=Hilda Brandt | hasLandline=true | device=wristband | sensors=epilepsy | firstResponder=Uwe Brandt | installDate=14 Jan
      A: Thank you. Is there a second keyholder?
      U: Not known yet.
      U: Confirmed now: Petra Voss. => backupResponder=Petra Voss
    - |
      U: does the watch one work in the shower?
      A: Yes, and so does the pendant.
      U: she'd take a watch off out of habit, so the other 👍 => device=pendant
      A: When shall we come?
      U: tomorrow? => installDate=tomorrow
      U: oh no she's just been taken in with a chest infection, cancel the visit and I'll be in touch when we know what's happening => installDate=none
    - |
      A: Your wife's alarm has Tom Reilly as first contact. Use the same for yours?
      U: Yes please => firstResponder=Tom Reilly
      A: And the same key safe, 6620?
      U: It's the same front door, so yes => keySafeCode=6620
      A: She pays monthly.
      U: I'll do mine annually. The name is Fintan Moloney. => billing=yearly | wearerName=Fintan Moloney
    - |
      U: need a chair sensor and a pill dispenser for mr abdi => sensors=chair sensor, pill dispenser | wearerName=mr abdi
      A: Does the base unit plug into a phone line?
      U: ya he has one => hasLandline=true
      U: wait no, BT cut it off in june when they did the fibre, i was thinking of his old flat at number 12 => hasLandline=false
      A: No problem. Which day?
      U: any day works => installDate=dontcare
- business: telephone befriending scheme
  slots:
    - {name: member, description: "the older person who gets the calls"}
    - {name: referred by}
    - {name: interests, type: list}
    - {name: language}
    - {name: how often, values: [daily, weekly, fortnightly]}
    - {name: earliest, type: time, description: "do not ring before"}
    - {name: latest, type: time, description: "do not ring after"}
    - {name: hard of hearing, type: boolean}
    - {name: befriender, values: [man, woman]}
  people: [member, referred by]
  chats:
    - |
      U: I'm Karen Doyle and I worry about my dad, Stan, who hasn't spoken to a soul some weeks since Mum died. He loves cricket and steam trains. Mum was the gardener. => referred by=Karen Doyle | member=Stan | interests=cricket, steam trains
      A: When could we ring him?
      U: not before 10, not after 4 => earliest=10 | latest=4
      A: How's his hearing?
      U: you'll have to shout => hard of hearing=true
      U: he'd open up more to another fella => befriender=man
    - |
      A: A Friendly Voice, hello. Who would like the calls?
      U: Parminder Kaur => member=Parminder Kaur
      A: What does she like to speak?
      U: punjabi. she has some hindi but no english => language=punjabi
      A: Every week or every other week?
      U: the more frequent => how often=weekly
      A: A lady or a gentleman?
      U: first one definitely => befriender=woman
    - |
      U: I am 93 and my ears are as sharp as ever. I should enjoy talking about opera, crosswords and politics with somebody every second week. => hard of hearing=false | interests=opera, crosswords, politics | how often=fortnightly
      A: Wonderful. Your name?
      U: Lavinia Crewe => member=Lavinia Crewe
      U: Perhaps leave out politics. It is bad for my blood pressure. => interests=opera, crosswords
    - |
      A: What's the last time we may ring, and the first?
      U: 7pm, 11am => latest=7pm | earliest=11am
      A: Thank you. How regularly?
      U: every single day if you can, she's very low => how often=daily
      A: And who is making this referral?
      U: Tobias Lindgren => referred by=Tobias Lindgren
    - |
      U: my grandmother forget her english now, only cantonese. she like mahjong and cooking. she wear two hearing aid. her name Wong Siu Lan, I am grandson Kevin => language=cantonese | interests=mahjong, cooking | hard of hearing=true | member=Wong Siu Lan | referred by=Kevin
      A: We have Mr Ho and Mrs Yip, who both speak it.
      U: either is fine => befriender=dontcare
      U: also she like tv dramas => interests=mahjong, cooking, tv dramas
    - |
      U: Your volunteer rang at 8 this morning and got me out of the bath. I will not be telephoned before half past nine. => earliest=half past nine
      A: I'm very sorry. And in the evening?
      U: As late as you like, I don't sleep. => latest=dontcare
      A: Whose record shall I change?
      U: Reginald Thwaite => member=Reginald Thwaite
    - |
      U: signing up my neighbour
      A: That's kind. Your name, then theirs?
      U: jo pickering, alf dunmore => referred by=jo pickering | member=alf dunmore
      A: What does Alf enjoy?
      U: pigeons, westerns => interests=pigeons, westerns
      A: Shall we start with a call each week?
      U: yep => how often=weekly
    - |
      U: calls between 2pm and 5pm in welsh please => earliest=2pm | latest=5pm | language=welsh
      A: Our only Welsh speaker, Dai, rings at 6pm.
      U: ok push the cutoff to 6:30pm and we'll have him => latest=6:30pm | befriender=man
      A: Who's he calling?
      U: Myfanwy Roberts => member=Myfanwy Roberts
    - |
      U: Referrer: Nadia Benali, social prescriber. Client: Giuseppe Amato, 86, widowed 2022. First language: Italian. Hearing: normal. Hobbies: football, allotments. Suggested frequency: twice a month. => referred by=Nadia Benali | member=Giuseppe Amato | language=Italian | hard of hearing=false | interests=football, allotments | how often=fortnightly
      A: Italian has a three-month wait. English could start now.
      U: He'd rather not wait. => language=English
    - |
      U: hello dear the nurse said to write to you i'm on my own now and i'd like a lady to ring me on sundays just the once a week => befriender=woman | how often=weekly
      A: We'd love to. What do you like chatting about?
      U: knitting and the royals => interests=knitting, royals
      A: Any time we should avoid?
      U: nothing after 6 i have my programmes => latest=6
      A: And what's your name?
      U: dot => member=dot
    - |
      U: can u do daily for my grandad => how often=daily
      A: We can.
      U: he says thats way too much lol, once every 2 wks => how often=fortnightly
      A: What are his hobbies?
      U: fishing, jazz, darts 🎯 => interests=fishing, jazz, darts
      U: sorry its snooker not darts => interests=fishing, jazz, snooker
    - |
      U: My aunt had a gentleman caller from you in 2021 and they never really got on, so a woman this time. She speaks French and English equally well, whichever you have. => befriender=woman | language=dontcare
      A: Does she manage well on the phone?
      U: She misses about half of what's said. => hard of hearing=true
      A: Her name?
      U: Mireille Kouassi => member=Mireille Kouassi
    - |
      A: We have a morning team from 9:00 and an afternoon team from 13:00. When should calls start?
      U: with the later lot => earliest=13:00
      A: And finish?
      U: by 15:30, carers come at 16:00 => latest=15:30
      U: Oh, the care agency have just moved her visit to the morning, so you can scrap that finishing time altogether, sorry to mess you about => latest=none
    - |
      U: do the volunteers know about birds?
      A: Several do. Shall I put that down?
      U: yes birds, and history => interests=birds, history
      A: Is this for you?
      U: yes im putting myself forward, Anwar Haque => member=Anwar Haque | referred by=Anwar Haque
      A: How often, Mr Haque?
      U: as often or little as suits them => how often=dontcare
    - |
      U: Father Dominic suggested I get in touch and asked to be put down as the referrer. It's for Teresa Wilk, who'd like Polish. => referred by=Father Dominic | member=Teresa Wilk | language=Polish
      A: Marek or Agnieszka could call her.
      U: Agnieszka, she'd be shy with a man => befriender=woman
      A: Topics?
      U: baking => interests=baking
      U: actually leave topics blank, she'll tell you herself => interests=none
- business: foster carer recruitment
  slots:
    - {name: applicant}
    - {name: partner, description: "second applicant"}
    - {name: spare_rooms, type: number}
    - {name: own_children, type: number, description: "children living at home"}
    - {name: age_min, type: number, description: "youngest child they would take"}
    - {name: age_max, type: number, description: "oldest child they would take"}
    - {name: placement, values: {emergency: "at a few hours' notice", respite: "weekends and short breaks", long term: "until adulthood", parent and baby: "a young parent with an infant"}}
    - {name: pets, type: list}
    - {name: drives, type: boolean}
    - {name: info_evening, type: date}
  people: [applicant, partner]
  chats:
    - |
      U: Hi, I'm Shona Baird and my husband is Craig. We're both 46, our eldest has left for uni so there's a room free, and just the twins are still at home. => applicant=Shona Baird | partner=Craig | spare_rooms=1 | own_children=2
      A: What ages would you consider?
      U: 5 to 10, younger than ours => age_min=5 | age_max=10
      A: For how long?
      U: for keeps ideally, see them right through => placement=long term
      A: Our next evenings are 8 Oct and 22 Oct.
      U: first => info_evening=8 Oct
    - |
      U: i work full time but could give another carer a break the odd weekend => placement=respite
      A: That's much needed. Do you have a car?
      U: never passed my test => drives=false
      A: Any animals?
      U: a cat called Biscuit and a tortoise => pets=cat, tortoise
      A: And your name?
      U: Leilani Akana => applicant=Leilani Akana
    - |
      A: How many bedrooms are unused, and how many children live with you?
      U: 2 and 3 => spare_rooms=2 | own_children=3
      A: What's the oldest you'd take?
      U: 17 => age_max=17
      A: And the other end?
      U: teens only, so 13 => age_min=13
    - |
      U: I was a midwife for 31 years and I think I could be most use to a young mum who needs showing the ropes with her newborn. => placement=parent and baby
      A: Wonderful. Are you applying with anybody?
      U: Yes, Judith Amankwah => partner=Judith Amankwah
      A: And you are?
      U: Rosemary Tull => applicant=Rosemary Tull
      A: Could you get to appointments?
      U: I'm behind the wheel every day. => drives=true
    - |
      U: we can take kids middle of the night no warning, any age => placement=emergency | age_min=dontcare | age_max=dontcare
      A: Thank you. How much space do you have?
      U: 4 bed house, 3 are empty => spare_rooms=3
      U: well one's the office really so 2 => spare_rooms=2
    - |
      U: Good evening, me and my wife Samira we are from Syria, here 9 years. We have one daughter, she is 12. We like to help child up to 8. => partner=Samira | own_children=1 | age_max=8
      A: Thank you. Your own name?
      U: Khaled Al-Masri => applicant=Khaled Al-Masri
      A: There are meetings on Monday and on Saturday.
      U: I drive taxi on Saturday so the other => info_evening=Monday | drives=true
    - |
      U: pets are two dogs, hens and a snake, is that a problem => pets=dogs, hens, snake
      A: The snake would need a risk assessment.
      U: its my son's and he's taking it when he moves out friday so cross it off => pets=dogs, hens
      A: Will any children remain at home?
      U: just his little sister => own_children=1
      A: Would you like to come on 3 Feb?
      U: maybe, ill see
    - |
      U: I enquired in January and a Sandra promised to ring back. It's now May. So much for being desperate for carers. Book me on the 14 May evening. => info_evening=14 May
      A: I'm sorry. May I have both your names, yours first?
      U: Dean Kowalski, Marcus Oyelowo => applicant=Dean Kowalski | partner=Marcus Oyelowo
      A: What type of fostering?
      U: Whichever you need most. => placement=dontcare
    - |
      U: no older than 6 no younger than 2 => age_max=6 | age_min=2
      A: Sibling pairs often include a child of 9.
      U: ok we could go to that => age_max=9
      A: Short breaks or something permanent?
      U: not permanent, the first thing => placement=respite
      A: Rooms to spare?
      U: just the box room => spare_rooms=1
    - |
      U: Applicant 1: Oona Virtanen. Applicant 2: Mikko Virtanen. Bedrooms: 5. Spare: 2. Children at home: 0. Licence: full. Pets: rabbit. Heard about us: radio. => applicant=Oona Virtanen | partner=Mikko Virtanen | spare_rooms=2 | own_children=0 | drives=true | pets=rabbit
      A: Thanks. We meet on 5, 12 and 19 June.
      U: 12 June => info_evening=12 June
      U: We're also getting a puppy next week => pets=rabbit, puppy
    - |
      U: me and Jake want to apply, im Becca => partner=Jake | applicant=Becca
      A: Lovely. What ages?
      U: from 3 upwards => age_min=3
      U: So this is awkward, we've talked and he isn't ready, but I still am. Can I carry on as a single applicant without him? => partner=none
      A: Absolutely. Come along on Thursday?
      U: yes ❤️ => info_evening=Thursday
    - |
      U: my parents fostered about 40 babies when i was growing up but i'd want older ones say eleven to sixteen and i'd want them to stay till they're grown => age_min=eleven | age_max=sixteen | placement=long term
      A: Can you do school runs?
      U: only on the bus i had to give up my licence => drives=false
      A: Who am I talking to?
      U: terrence mbatha => applicant=terrence mbatha
    - |
      A: Hello, I'm Gail from the fostering team. What's your name?
      U: Aroha Ngata => applicant=Aroha Ngata
      A: Who lives with you?
      U: my partner Wiremu, who's applying too, and our three boys => partner=Wiremu | own_children=three
      A: Any furry residents?
      U: guinea pigs => pets=guinea pigs
      A: And space for one more?
      U: the loft room and the old nursery => spare_rooms=2
      A: Which evening suits?
      U: any of them => info_evening=dontcare
    - |
      U: whats the allowance for emergency placements
      A: About £480 a week.
      U: ok. honestly i couldnt cope with the 2am calls, school holidays and weekends is more me => placement=respite
      A: Shall I book you for 9 Sept?
      U: go on => info_evening=9 Sept
      U: ah thats parents evening, cancel it => info_evening=none
    - |
      U: We're updating our form. It said up to 12, but after looking after our nephew this summer we'd now say 15. Also our old labrador has died, so only the budgie. => age_max=15 | pets=budgie
      A: I'm sorry. Is the lower limit still 4?
      U: Yes, as before. => age_min=4
      A: And which of you is the lead applicant?
      U: Henrike Daalman => applicant=Henrike Daalman
- business: family mediation service
  slots:
    - {name: p1, description: "person making the enquiry"}
    - {name: p2, description: "the other party"}
    - {name: sol, description: "the enquirer's firm of solicitors"}
    - {name: topics, type: list}
    - {name: n_kids, type: number, description: "children affected"}
    - {name: mode, values: {joint: "everyone in one room", shuttle: "separate rooms, the mediator goes between", remote: "by video"}}
    - {name: fee, values: [legal aid, split, enquirer pays]}
    - {name: mtg_dt, type: date, description: "first meeting"}
    - {name: crt_dt, type: date, description: "court hearing"}
  people: [p1, p2]
  chats:
    - |
      U: My ex, Lee Garrity, and I can't agree on holidays or the house. We married in 2011 and have a boy of 9 and a girl of 6. => p2=Lee Garrity | topics=holidays, house | n_kids=2
      A: Could you sit at one table?
      U: I can't be in the same room as him. same building is ok => mode=shuttle
      A: Is a hearing listed?
      U: 19 November => crt_dt=19 November
      A: Then I suggest 14 October or 4 November.
      U: the earlier => mtg_dt=14 October
    - |
      A: Common Ground, good morning. Who is the dispute with?
      U: Anjali Deshmukh => p2=Anjali Deshmukh
      A: And who am I speaking with?
      U: Rohan Deshmukh => p1=Rohan Deshmukh
      A: Are you represented?
      U: yes by stone and field. she's with Harker Law => sol=stone and field
      U: we've agreed to go halves on your bill => fee=split
    - |
      U: its about my mums care and her savings, me and my brother have fallen out. hes in australia so it cant be in person => topics=care, savings | mode=remote
      A: What's his name?
      U: dougal => p2=dougal
      A: Who will cover the cost?
      U: ill pay the lot if it gets him talking => fee=enquirer pays
      U: add power of attorney to the list => topics=care, savings, power of attorney
    - |
      U: court is 3 March so need to see you 10 Feb => crt_dt=3 March | mtg_dt=10 Feb
      A: That's free. How many children?
      U: just my daughter, she's 14 => n_kids=1
      U: letter just came, adjourned to 28 April => crt_dt=28 April
    - |
      U: Dear Sirs, I am advised by Pemberton Cole LLP to attempt mediation with my wife, Mrs Celeste Aubrey, concerning pensions and maintenance. Yours faithfully, Giles Aubrey => sol=Pemberton Cole LLP | p2=Celeste Aubrey | topics=pensions, maintenance | p1=Giles Aubrey
      A: Thank you. Together or apart?
      U: We remain perfectly civil and can share a table. => mode=joint
      A: Would 7 June suit?
      U: I shall ask her and revert.
    - |
      U: im on universal credit cant pay, heard the government covers it => fee=legal aid
      A: It may well. What needs sorting?
      U: contact, school, passports => topics=contact, school, passports
      A: For how many children?
      U: 3. he has 2 more with his new gf but thats not my business => n_kids=3
      U: school's sorted actually => topics=contact, passports
    - |
      U: She cancelled on the 5th AND the 12th and I lost two days' wages. Last chance: Friday. And I'm not paying her share any more, it's fifty-fifty. => mtg_dt=Friday | fee=split
      A: I understand. Your name and hers?
      U: Owen Prosser and Kayleigh Dunn => p1=Owen Prosser | p2=Kayleigh Dunn
      A: Online might be easier for her.
      U: Whatever gets her there, I don't care how. => mode=dontcare
    - |
      U: I am grandmother, my name Ludmila Horáková. The mother of my grandsons, Stacey, not allow visits since my son died. They are twins, 5 years. => p1=Ludmila Horáková | p2=Stacey | topics=visits | n_kids=2
      A: I'm sorry. We can see you on Tuesday, Wednesday or Thursday.
      U: last one => mtg_dt=Thursday
      A: Do you have a lawyer?
      U: yes, office is called Fair Play Legal => sol=Fair Play Legal
    - |
      A: When would you like to meet us, and when are you before the judge?
      U: next monday, 30 july => mtg_dt=next monday | crt_dt=30 july
      A: One room costs 140 an hour, two rooms 190.
      U: cheaper one, we'll manage => mode=joint
      U: good news, he's withdrawn the application so there is no hearing now => crt_dt=none
    - |
      U: my solicitor was bright and co but i've moved to north star family law the other side is my husband femi adebayo and it's just debts really => sol=north star family law | p2=femi adebayo | topics=debts
      A: Thank you. When can you come in?
      U: any day i'm not working at the moment => mtg_dt=dontcare
      A: Your name?
      U: folake adebayo => p1=folake adebayo
    - |
      U: do you do who-gets-the-dog 🐕
      A: We do, quite often.
      U: ok the dog and the car then => topics=dog, car
      A: In person or by video?
      U: latter => mode=remote
      A: Who's the other person?
      U: Saoirse Ní Bhriain => p2=Saoirse Ní Bhriain
    - |
      U: Respondent: Mr Anton Weiss. Applicant: Ms Carmen Ruiz. Our firm: Lacey Hunt, for the applicant. Children: 4. Hearing: 16/01. Case no. ZC24P0118. Publicly funded. => p2=Anton Weiss | p1=Carmen Ruiz | sol=Lacey Hunt | n_kids=4 | crt_dt=16/01 | fee=legal aid
      A: Any safety concerns?
      U: The parties must be kept in different rooms. => mode=shuttle
      U: Correction: the eldest is 19 and not involved, so 3. => n_kids=3
    - |
      U: can we come on 2 Dec, both round one table => mtg_dt=2 Dec | mode=joint
      A: Yes. What's to be discussed?
      U: christmas => topics=christmas
      U: Sorry. After what he said to me on the phone last night I don't want to sit with him, but I don't know what I do want yet. => mode=none
      A: That's fine. Shall I hold the date?
      U: yes keep it
    - |
      A: I'm Martin, one of the mediators. Your full name, please?
      U: Tevita Fifita => p1=Tevita Fifita
      A: Does any firm act for you?
      U: Ward & Sons => sol=Ward & Sons
      A: You can share our fee or pay it all yourself.
      U: all on me, she's got enough on => fee=enquirer pays
      A: How many children are there?
      U: a baby and a toddler => n_kids=2
      U: ive sacked Ward & Sons btw as of 5 mins ago => sol=none
    - |
      U: We used you in 2020 about the mortgage, and that all worked out. This time it's relocation, because Hannah wants to take our son to Glasgow. => topics=relocation | p2=Hannah | n_kids=1
      A: Last time you met by video and shared the cost. Same again?
      U: Same on the money, but face to face this time, all of us together => fee=split | mode=joint
      A: 11 April at 10?
      U: That day's fine => mtg_dt=11 April
- business: retirement village sales office
  slots:
    - {name: buyer, description: "who would live here"}
    - {name: development, description: "name of the village"}
    - {name: home_type, values: [apartment, bungalow, cottage]}
    - {name: bedrooms, type: number}
    - {name: occupants, type: number}
    - {name: price_from, description: "bottom of the price range"}
    - {name: price_to, description: "top of the price range"}
    - {name: tenure, values: {buy: "own outright", rent: "pay monthly", shared: "own part and rent the rest"}}
    - {name: must_haves, type: list}
    - {name: tour_date, type: date}
    - {name: house_to_sell, type: boolean}
  people: [buyer]
  chats:
    - |
      U: My wife and I are 74 and 78 and rattling round a five bedroom house, which goes on the market next month. We want 2 bedrooms, detached, all on one level. => occupants=2 | house_to_sell=true | bedrooms=2 | home_type=bungalow
      A: We have those at Orchard End and Millers Reach.
      U: The second is nearer our daughter. => development=Millers Reach
      A: What range are you thinking of?
      U: £300k to £380k => price_from=£300k | price_to=£380k
      U: and it must have a garage => must_haves=garage
    - |
      U: flat for my mum at quiet waters, shes on her own => home_type=apartment | development=quiet waters | occupants=1
      A: To purchase?
      U: no shes always been a tenant and wants to stay one => tenure=rent | house_to_sell=false
      A: Her name?
      U: Hyacinth Campbell => buyer=Hyacinth Campbell
      A: Tours are on Wednesday and Sunday.
      U: weekend => tour_date=Sunday
    - |
      A: What's your ceiling, and where should I start from?
      U: 250,000 and 180,000 => price_to=250,000 | price_from=180,000
      A: At that level you could own 75% and pay rent on the rest.
      U: that would suit => tenure=shared
      A: Anything you can't do without?
      U: balcony, lift, parking => must_haves=balcony, lift, parking
      U: not parking, I'm giving up the car => must_haves=balcony, lift
    - |
      U: Good morning. I am Dr Ursula Feinberg. My friend Joan has an apartment at Kings Meadow, but I should prefer one of the little two-storey thatched houses at Long Acre. => buyer=Ursula Feinberg | home_type=cottage | development=Long Acre
      A: They come with 1, 2 or 3 bedrooms.
      U: The largest; I have a great many books. => bedrooms=3
      A: Have you a property to dispose of?
      U: It was sold in June. => house_to_sell=false
    - |
      U: tour on 12 may pls => tour_date=12 may
      A: At which village?
      U: the limes => development=limes
      A: How many would be living there?
      U: me, my husband and his sister => occupants=3
      U: can we do 19 may instead => tour_date=19 may
    - |
      U: Your brochure said from £199,000 and then your Mr Dacre showed us nothing under £340,000. I will not go a penny over £260,000. => price_to=£260,000
      A: I apologise. Is the type of home important?
      U: Not in the least. => home_type=dontcare
      A: There's a 1 bedroom home at Beacon Park within that.
      U: Very well, that one. => bedrooms=1 | development=Beacon Park
    - |
      U: Hello, we look for my parents, they come back from Portugal after 20 years. They pay all in cash, full owner. Need garden and walk-in shower. => occupants=2 | tenure=buy | must_haves=garden, walk-in shower
      A: Whose name shall I put first?
      U: Amílcar Teixeira => buyer=Amílcar Teixeira
      A: Any village in particular?
      U: no, all are ok => development=dontcare
    - |
      U: one bedroom no two so the grandchildren can stay there's four of them but it's only me living there and i'd have to sell my bungalow first => bedrooms=two | occupants=1 | house_to_sell=true
      A: Another bungalow, or an apartment?
      U: not another bungalow i'm sick of the gutters the other => home_type=apartment
      A: Would you like to visit on Friday?
      U: friday's my bridge make it monday => tour_date=monday
    - |
      U: whats the service charge at five oaks
      A: £7,200 a year. At Harbour Lights it's £4,900.
      U: cheaper one then => development=Harbour Lights
      A: Budget?
      U: up to 400k, no minimum => price_to=400k | price_from=dontcare
      U: sea view essential 🌊 => must_haves=sea view
    - |
      U: Name: Mr Yoshio Tanabe; Age: 81; Residents: 1; Looking for: 1 bed flat; Basis: lease by the month; Range: £1,400 - £1,900; Contact: daughter Emi => buyer=Yoshio Tanabe | occupants=1 | bedrooms=1 | home_type=apartment | tenure=rent | price_from=£1,400 | price_to=£1,900
      A: Thank you. When would he like to look round?
      U: Any time this can be arranged. => tour_date=dontcare
      U: He can stretch to £2,100. => price_to=£2,100
    - |
      A: Welcome! Who's thinking of joining us?
      U: Marguerite Okonkwo => buyer=Marguerite Okonkwo
      A: Do you own where you live now?
      U: Yes and I'd need the money from it => house_to_sell=true
      A: We have open days on 2 March at Swan Court and 9 March at Abbey Fields.
      U: the Abbey one => tour_date=9 March | development=Abbey Fields
      U: My son thinks I'm rushing and he may be right, so please take my name off that day. I'm still keen on the place itself. => tour_date=none
    - |
      U: we need a pool and a guest suite => must_haves=pool, guest suite
      A: None of ours has a pool. Several have a gym.
      U: gym instead then => must_haves=gym, guest suite
      A: Buying, renting or part ownership?
      U: open to anything => tenure=dontcare
    - |
      U: cottage at new horizons 2 => home_type=cottage | development=new horizons 2
      A: The cottages all have stairs. Is that all right?
      U: oh. no. scrap cottage => home_type=none
      A: There are bungalows from £275,000.
      U: yes one of those, and start the search at that figure => home_type=bungalow | price_from=£275,000
    - |
      U: Our house was valued at £520,000 and we still have to find a buyer for it, but we want to keep some back, so no more than £350,000. => house_to_sell=true | price_to=£350,000
      A: Just the two of you?
      U: Yes, and the cat => occupants=2
      A: Name, please?
      U: Bertil Åkesson => buyer=Bertil Åkesson
      A: Shall I book you in for Saturday?
      U: Send the brochure first.
    - |
      U: part buy part rent, 2 beds => tenure=shared | bedrooms=2
      A: That's offered at Rope Walk, Castle Gate and Linden Green.
      U: middle one => development=Castle Gate
      A: Any limit on price?
      U: 150k => price_to=150k
      U: ignore that figure, I need to talk to the bank => price_to=none
      A: Of course. A visit tomorrow?
      U: lovely => tour_date=tomorrow
- business: life story memoir recorders
  slots:
    - {name: storyteller}
    - {name: giftFrom, description: "who is paying for it"}
    - {name: bookTitle}
    - {name: chapters, type: list, description: "parts of life to cover"}
    - {name: interviews, type: number}
    - {name: copies, type: number}
    - {name: finish, values: {paperback: "soft cover", hardback: "cloth boards", leather: "hand-bound hide", audio: "recordings only, nothing printed"}}
    - {name: firstInterview, type: date}
    - {name: neededBy, type: date}
    - {name: photos, type: boolean}
  people: [storyteller, giftFrom]
  chats:
    - |
      U: My father Errol Baptiste came over on the boat in 1957 and turns 90 on 8 August, so we need it by then. He wants to call it never mind the weather. => storyteller=Errol Baptiste | neededBy=8 August | bookTitle=never mind the weather
      A: What a title. How many books?
      U: one each for me and my three sisters => copies=4
      A: We offer 3, 6 or 10 sittings.
      U: he can TALK. the most => interviews=10
      U: and we've a shoebox of old snaps to go in => photos=true
    - |
      A: Told & Bound, hello. Whose memories are we recording?
      U: Zdenka Marušić => storyteller=Zdenka Marušić
      A: And who is treating her?
      U: Ivana Marušić-Bell => giftFrom=Ivana Marušić-Bell
      A: What should we ask about?
      U: childhood, the war, nursing => chapters=childhood, war, nursing
      U: she says not the war => chapters=childhood, nursing
    - |
      U: dont want a book, just his voice to listen to => finish=audio
      A: Of course. When can we begin?
      U: asap, he's not well. tomorrow => firstInterview=tomorrow
      A: How many visits could he manage?
      U: maybe 2, half an hour each => interviews=2
    - |
      U: I am commissioning this for myself, at my own expense. Brigadier Hugh Carnaby. The title will be 40 Years Out of Step, and I require 25 copies. => storyteller=Hugh Carnaby | giftFrom=Hugh Carnaby | bookTitle=40 Years Out of Step | copies=25
      A: Paperback is £12 each, hardback £30, leather £95.
      U: The dearest. => finish=leather
      A: With illustrations?
      U: Words alone will do. => photos=false
    - |
      U: start 3 feb, done by mothers day => firstInterview=3 feb | neededBy=mothers day
      A: That works. Any title?
      U: put the kettle on => bookTitle=put the kettle on
      U: no wait my cousin's used that for her blog. mustn't grumble => bookTitle=mustn't grumble
      A: Cover?
      U: the bendy kind is fine => finish=paperback
    - |
      A: How many conversations, and how many to print?
      U: 5, 12 => interviews=5 | copies=12
      A: Who's it from?
      U: Put Daniyar Seitkali, he's paying, I'm only his assistant. It's about his grandmother, whose name I'll have to find out for you. => giftFrom=Daniyar Seitkali
      U: found it: Gulnara Seitkali => storyteller=Gulnara Seitkali
    - |
      U: The proof says Salt and Pepper on the spine. It is Salt and Paper. He ran a fish shop and then a newsagent's, that's the entire joke! => bookTitle=Salt and Paper
      A: I'm so sorry. We'll reprint. Still 8 copies?
      U: Yes, and by Friday. => copies=8 | neededBy=Friday
      A: May we upgrade you to hardback at no charge?
      U: I should think so. => finish=hardback
    - |
      U: hi its for my nan peggy from all of us but put my name lauren and she'd want to do the mill and ballroom dancing and grandad => storyteller=peggy | giftFrom=lauren | chapters=mill, ballroom dancing, grandad
      A: Lovely. Is there a deadline?
      U: no whenever it's ready => neededBy=dontcare
      A: We could start on 6 May or 20 May.
      U: the later => firstInterview=20 May
      U: oh add evacuation => chapters=mill, ballroom dancing, grandad, evacuation
    - |
      U: My mother was teacher in Iran 35 years. All her pictures are lost when we left so there is nothing to put. I want strong cover, cloth. => photos=false | finish=hardback
      A: Has she a title in mind?
      U: chalk on my sleeve => bookTitle=chalk on my sleeve
      A: And her name?
      U: Forough Zandi => storyteller=Forough Zandi
    - |
      U: 6 copies => copies=6
      A: Ten cost only £20 more.
      U: go on then => copies=Ten
      A: We suggest Down the Lane or A Good Innings as a title.
      U: the first, he hates cricket => bookTitle=Down the Lane
      A: Binding?
      U: not bothered => finish=dontcare
    - |
      U: Subject: Sr Mary Columba. Ordered by: Anne Kirwan. Sessions: 4. Print run: 60. Pictures: yes. First session: 10 Sept. Jubilee Mass is 1 Dec; deliver by 24 Nov. => storyteller=Mary Columba | giftFrom=Anne Kirwan | interviews=4 | copies=60 | photos=true | firstInterview=10 Sept | neededBy=24 Nov
      A: Thank you. Themes?
      U: Vocation, Zambia => chapters=Vocation, Zambia
    - |
      U: title: one more cup => bookTitle=one more cup
      A: Noted. When shall we visit?
      U: next tuesday => firstInterview=next tuesday
      U: So I told grandpa and he says it's his life and he'll name it himself when he's good and ready 😂 so wipe the title => bookTitle=none
      A: Will do. What's he called?
      U: Moshe Perlmutter => storyteller=Moshe Perlmutter
    - |
      U: You did my mum's book, Sewing by Candlelight, in 2022. Now it's Dad's turn and his is going to be gone fishing. => bookTitle=gone fishing
      A: Hers was leather, with 7 interviews. The same?
      U: Same binding so they match, but he'll only need 3 => finish=leather | interviews=3
      A: And from you again, Ms Tennant?
      U: From my brother this time, Rory Tennant => giftFrom=Rory Tennant
    - |
      U: can you include pictures? we'd like that => photos=true
      A: Yes, at £4 a scan.
      U: she's got about 300.. ok no pictures => photos=false
      A: When do you need the books, and when may we start?
      U: 15 December. 1 October => neededBy=15 December | firstInterview=1 October
      A: How many?
      U: just a single one for her => copies=1
    - |
      A: What parts of his life matter most?
      U: The navy and the pub, I'd say. My sister would tell you golf, but she isn't the one organising this and it bores everybody rigid. => chapters=navy, pub
      A: Which day shall we come?
      U: he's in every day, take your pick => firstInterview=dontcare
      A: Working title?
      U: Last Orders at 11 => bookTitle=Last Orders at 11
      U: change navy to merchant navy, he's particular => chapters=merchant navy, pub
- business: birth and postnatal doula agency
  slots:
    - {name: parent}
    - {name: birth partner}
    - {name: doula}
    - {name: due, type: date}
    - {name: intro meeting, type: date}
    - {name: support, values: {birth: "present in labour", days: "daytime help afterwards", nights: "overnight help afterwards"}}
    - {name: place, description: "where the birth is planned"}
    - {name: babies, type: number, description: "how many are expected"}
    - {name: hours, type: number, description: "hours of help a week"}
    - {name: first pregnancy, type: boolean}
  people: [parent, birth partner, doula]
  chats:
    - |
      U: Hi! I'm 28 weeks with twins, due 14 January, and we already have a 3 year old, so what I really need is someone to let us sleep. => babies=2 | due=14 January | first pregnancy=false | support=nights
      A: Marta and Blessing both do overnights. Blessing has twins herself.
      U: the twin mum! => doula=Blessing
      A: How much each week?
      U: 20 hours => hours=20
      A: And your name?
      U: Harriet Osei-Lund => parent=Harriet Osei-Lund
    - |
      A: Who's expecting, and who will be at their side?
      U: Yael Mizrahi, Noa Katz => parent=Yael Mizrahi | birth partner=Noa Katz
      A: Where are you planning to deliver?
      U: the meadow suite => place=meadow suite
      A: And what would you like from us?
      U: someone in the room for the big push => support=birth
    - |
      U: meet on 2 april, due 30 may => intro meeting=2 april | due=30 may
      A: Lovely. Been through this before?
      U: nope total newbie 😬 => first pregnancy=true
      A: Any doula in mind?
      U: anyone kind => doula=dontcare
      U: scan moved me to 26 may btw => due=26 may
    - |
      U: I am writing for my wife, Mei-Ling Chou. I am Andrew and will be with her. Our last was born at St Luke's, but this time we plan on home. => parent=Mei-Ling Chou | birth partner=Andrew | first pregnancy=false | place=home
      A: Ruth could meet you on Monday, or Ola on Thursday.
      U: Thursday is easier. => intro meeting=Thursday | doula=Ola
      A: One baby?
      U: Just the one, thank goodness. => babies=1
    - |
      U: i want fern, she was at my friend Abi's birth => doula=fern
      A: Fern's available. For labour as well?
      U: no not labour, after. like 9 to 3 while my husbands at work => support=days
      A: Packages are 12, 18 or 30 hours.
      U: middle => hours=18
    - |
      U: Hello, I am alone in this country, my mother cannot get visa. It is my first baby. Doctor say 9 October, in Queen Anne Hospital. I am afraid of the labour. => first pregnancy=true | due=9 October | place=Queen Anne Hospital | support=birth
      A: We'll be with you. What's your name?
      U: Selam Tesfaye => parent=Selam Tesfaye
      A: Will a friend come too?
      U: maybe my flatmate, I didn't ask yet
      U: she say yes! Hodan => birth partner=Hodan
    - |
      U: Carla was 50 minutes late to our meeting and called me the wrong name twice. I'd like Josephine instead, and a new meeting next Wednesday. => doula=Josephine | intro meeting=next Wednesday
      A: I'm sorry. Let me get your name right.
      U: Siân Meredith => parent=Siân Meredith
      A: Still due on 3 July?
      U: Yes. => due=3 July
    - |
      U: its triplets => babies=3
      A: Congratulations! Daytime or overnight help?
      U: honestly ill take either => support=dontcare
      A: How many hours?
      U: 40, no we cant afford that, 25 => hours=25
      A: When could we meet?
      U: im on bed rest so any day => intro meeting=dontcare
    - |
      U: Client: Brigid Hanlon. EDD: 21/11. Previous births: 2. Booked at: Riverside Birth Centre. Attending: sister, Maeve Hanlon. Midwife: Jo Clegg. Service: labour. => parent=Brigid Hanlon | due=21/11 | first pregnancy=false | place=Riverside Birth Centre | birth partner=Maeve Hanlon | support=birth
      A: Thank you. Shall I assign Tamsin?
      U: Please do. => doula=Tamsin
      U: She's been moved to City General because of her blood pressure. => place=City General
    - |
      U: my partner is tom and im due in march => birth partner=tom | due=march
      A: Lovely. Would you like to meet a doula on 10 Dec?
      U: yes => intro meeting=10 Dec
      U: tom has just found out he's deployed from february till the summer so he won't be there, take him off, i'll work out who later => birth partner=none
    - |
      A: Which of our doulas did you like the look of?
      U: Itzel Canul => doula=Itzel Canul
      A: And you are?
      U: Freya Lomax => parent=Freya Lomax
      A: Who's coming into the delivery room with you?
      U: Kasimir Bode => birth partner=Kasimir Bode
      A: Where will that be?
      U: new beginnings ward 4 => place=new beginnings ward 4
      A: When's baby expected?
      U: xmas eve 🎄 => due=xmas eve
    - |
      U: how much are nights
      A: £28 an hour. Days are £22.
      U: the cheaper, 10 hrs => support=days | hours=10
      A: Is this your first?
      U: fourth lol => first pregnancy=false
      U: leave the hours open actually, my mum might come => hours=none
    - |
      U: so they thought it was twins at first but it's just one and i'm due on the fifth of june and i'd like to meet somebody this week => babies=one | due=fifth of june | intro meeting=this week
      A: Nell is free on Tuesday or Friday.
      U: nell's fine but not tuesday => doula=nell | intro meeting=Friday
      A: Where will you give birth?
      U: haven't decided
    - |
      A: Welcome back! Last time you had Rosa for 16 hours of nights.
      U: exactly that again please => doula=Rosa | hours=16 | support=nights | first pregnancy=false
      A: When is this one arriving?
      U: The section is booked for 12 Feb at the Royal Free, two days before Archie's second birthday, which is brilliant planning on our part => due=12 Feb | place=Royal Free
      U: could we bump it to 24 hours => hours=24
    - |
      U: Never been pregnant before and want a doula for the delivery => first pregnancy=true | support=birth
      A: We hold introductions on 4 and 18 September.
      U: 18 September => intro meeting=18 September
      A: Your name?
      U: Oluchi Anyanwu => parent=Oluchi Anyanwu
      U: Argh, work is sending me to Leeds that whole week and the earlier one's no good either. Cancel the meeting for now. => intro meeting=none
- business: pensioners' club coach outings
  slots:
    - {name: lead_name}
    - {name: companion, description: "who they want to sit with"}
    - {name: outing, description: "the place or show"}
    - {name: seats, type: number, description: "people travelling"}
    - {name: wheelchairs, type: number}
    - {name: pickup_stop}
    - {name: pickup_time, type: time}
    - {name: lunch, values: {roast: "hot meat dinner", fish: "fish and chips", salad: "cold and meat-free", own: "brings a packed lunch"}}
    - {name: payment, values: [cash, cheque, card]}
    - {name: member_no}
  people: [lead_name, companion]
  chats:
    - |
      U: Hello dear, it's Mavis Oldroyd. I'd like to go to singin in the rain with my friend Doreen, next to each other please. We did the tulips last year and it poured. => lead_name=Mavis Oldroyd | outing=singin in the rain | companion=Doreen | seats=2
      A: The coach calls at the Library at 9:10 and the Red Lion at 9:25.
      U: The pub is nearer. => pickup_stop=Red Lion | pickup_time=9:25
      A: And for lunch?
      U: We'll bring our sandwiches. => lunch=own
    - |
      A: Evergreen Club outings. What's on your membership card?
      U: EV/0417-b => member_no=EV/0417-b
      A: This month it's Castle Howard, Bempton Cliffs or Eden Camp.
      U: the last => outing=Eden Camp
      A: How many going, and how many on wheels?
      U: 5 and 2 => seats=5 | wheelchairs=2
      U: ill bring the money in an envelope, notes => payment=cash
    - |
      U: booking for my grandad Aurelio Benedetti, just him, he's 87 and uses a stick but no chair => lead_name=Aurelio Benedetti | seats=1 | wheelchairs=0
      A: Which trip?
      U: lights by night => outing=lights by night
      A: Lunch is roast, fish or salad.
      U: cod and chips all day long => lunch=fish
      U: can i pay w my visa => payment=card
    - |
      U: I was left standing at the War Memorial for 45 minutes in June. This time I wish to be collected from Tesco, where there is a bench. => pickup_stop=Tesco
      A: Of course. We pass at 8:30 and again at 9:00.
      U: The later. => pickup_time=9:00
      A: Who would you like beside you?
      U: Anybody at all. => companion=dontcare
    - |
      U: three seats for the mousetrap no four because ethel's coming after all and she's in her wheelchair now and i'll write you a cheque like always => seats=four | outing=mousetrap | wheelchairs=1 | payment=cheque
      A: Whose name is the booking in?
      U: norman sugden => lead_name=norman sugden
      A: Sitting with Ethel?
      U: heavens no with my wife jean => companion=jean
    - |
      A: Your name, and your neighbour on the coach?
      U: Kanta Mistry, Savita Lad => lead_name=Kanta Mistry | companion=Savita Lad
      A: The roast is beef this time.
      U: No no, we do not eat any meat or fish. The cold plate. => lunch=salad
      A: Where will you board?
      U: temple gates => pickup_stop=temple gates
    - |
      U: Sheltered scheme booking. Organiser: Pauline Rudd. Trip: Tea on the Train. Passengers: 11. Wheelchairs: 3. Walking frames: 4. Collect from Ash Court, 10:15. Cost noted as £26 a head. => lead_name=Pauline Rudd | outing=Tea on the Train | seats=11 | wheelchairs=3 | pickup_stop=Ash Court | pickup_time=10:15
      A: The coach only takes 2 wheelchairs.
      U: Then that many, and 10 passengers. => wheelchairs=2 | seats=10
      U: Hot dinner for all. => lunch=roast
    - |
      U: is 42nd street sold out
      A: There are six places left.
      U: ooh put me and my husband down => outing=42nd street | seats=2
      A: Membership number?
      U: 88 21 K => member_no=88 21 K
      U: thats his sorry. mine is 88 22 K => member_no=88 22 K
    - |
      U: I am new member, my English is small. I want go to the blue planet with club. My daughter bring me to bus station at 8. => outing=blue planet | pickup_stop=bus station
      A: The coach leaves there at 8:20. Is that all right?
      U: yes => pickup_time=8:20
      A: Your name, please?
      U: Halyna Tkachenko => lead_name=Halyna Tkachenko
      A: What would you like to eat?
      U: everything is ok for me => lunch=dontcare
    - |
      U: Two for Whitby, sitting with Arnold => seats=Two | outing=Whitby | companion=Arnold
      A: Lovely. How will you pay?
      U: contactless, my grandson showed me => payment=card
      U: Arnold has just rung to say he's got his cataract done that day, so it's only me and you can take his name off. => seats=1 | companion=none
    - |
      A: Same as last time, Mr Iqbal? Post Office at 9:40, and the fish?
      U: Same stop and time, but I'll have the meat and two veg => pickup_stop=Post Office | pickup_time=9:40 | lunch=roast
      A: Which outing?
      U: brass in the park => outing=brass in the park
      A: Cash or cheque?
      U: Whichever is less trouble => payment=dontcare
    - |
      U: me, Vi and the two Margarets for carols at the abbey 🎶 => seats=4 | outing=carols at the abbey
      A: Any wheelchairs?
      U: both Margarets => wheelchairs=2
      A: And who's "me"?
      U: Queenie Falk => lead_name=Queenie Falk
      U: put me by Vi => companion=Vi
    - |
      U: I should like the garden centre trip, Bloom and Grow. My number is L-9, being a life member since 1999, and I have no plastic, only a chequebook. => outing=Bloom and Grow | member_no=L-9 | payment=cheque
      A: Thank you. Will you have the roast for £9?
      U: I shall decide nearer the time.
      A: Which stop?
      U: Any of them; I live in the middle. => pickup_stop=dontcare
    - |
      U: seaside special, pick up at the clock tower => outing=seaside special | pickup_stop=clock tower
      A: That's a 6:45 start.
      U: Good grief. No, cancel that trip, what else is there? => outing=none
      A: Hidden Gardens leaves the same stop at 11:00.
      U: much more civilised, yes => outing=Hidden Gardens | pickup_time=11:00
      A: Name?
      U: Cedric Amoah => lead_name=Cedric Amoah
    - |
      A: Who shall I seat you with?
      U: Wilhelmina de Groot => companion=Wilhelmina de Groot
      A: Lunch for you both?
      U: the battered haddock => lunch=fish
      U: Actually the doctor's told me off about fried food and she's got a new flask she wants to show off, so we'll do a picnic => lunch=own
      A: And you are?
      U: Enid Sparrow, no. 305 => lead_name=Enid Sparrow | member_no=305
- business: unpaid carers' grant desk
  slots:
    - {name: carer}
    - {name: cared_for, description: "the person looked after"}
    - {name: relation, values: [parent, spouse, child, sibling, friend], description: "what the person looked after is to the carer"}
    - {name: care_hrs, type: number, description: "hours of caring a week"}
    - {name: work_hrs, type: number, description: "hours of paid work a week"}
    - {name: amount, description: "sum asked for"}
    - {name: spend_on, type: list}
    - {name: same_address, type: boolean}
    - {name: ref, description: "carer's card number"}
    - {name: payout, values: {bank: "transfer to an account", voucher: "shop vouchers", supplier: "paid straight to the seller"}}
  people: [carer, cared_for]
  chats:
    - |
      U: I look after my mum Irene about 50 hours a week on top of 16 at Asda, and the washing machine has just died. I was told you might help with one. => relation=parent | cared_for=Irene | care_hrs=50 | work_hrs=16 | spend_on=washing machine
      A: We may. How much?
      U: the one I saw was 329 but I can put in a bit so £280 => amount=£280
      A: Shall we pay you or the shop?
      U: the shop => payout=supplier
      A: Does she live with you?
      U: two streets away => same_address=false
    - |
      A: Carers' Centre, Bev here. Who do you look after?
      U: Mustafa Yıldırım => cared_for=Mustafa Yıldırım
      A: And how are you related?
      U: married 44 years, same house all that time => relation=spouse | same_address=true
      A: Your own name?
      U: Emine Yıldırım => carer=Emine Yıldırım
      A: Grants are £100, £200 or £300.
      U: the biggest if possible => amount=£300
    - |
      U: card no CC 2291/07, want driving lessons and a laptop => ref=CC 2291/07 | spend_on=driving lessons, laptop
      A: We can't fund laptops this year.
      U: just the lessons then => spend_on=driving lessons
      A: Who is it you support?
      U: my big brother, hes 24 im 19 => relation=sibling
    - |
      A: How many hours do you spend in your job, and how many caring?
      U: 22 and 60 => work_hrs=22 | care_hrs=60
      A: Who for?
      U: our lad Joel, he's got cerebral palsy, his room's next to ours => cared_for=Joel | relation=child | same_address=true
      U: it's more like 70 if you count nights => care_hrs=70
    - |
      U: Dear Madam, I am Prudence Adjei. I am no relation to Mr Lionel Stubbs, merely his old bridge partner, but I go across town to him daily. => carer=Prudence Adjei | cared_for=Lionel Stubbs | relation=friend | same_address=false
      A: That counts. What would help?
      U: A bus pass and a winter coat. => spend_on=bus pass, winter coat
      A: By transfer or as vouchers?
      U: I do not bank online, so the latter. => payout=voucher
    - |
      U: You gave me £150 in 2022 and turned me down last year because of a missing form. I'm asking for £250 and I am not filling it in three times. => amount=£250
      A: Once will do. Card number?
      U: k7-00318 => ref=k7-00318
      A: Is it still 35 hours of caring?
      U: Yes. And straight into my account please. => care_hrs=35 | payout=bank
    - |
      U: i need a break => spend_on=break
      A: Of course. Who are you caring for?
      U: hubby => relation=spouse
      A: His name?
      U: Gethin Rees => cared_for=Gethin Rees
      A: Do you have a job as well?
      U: 8 hrs cleaning, used to be 37 => work_hrs=8
      A: How would you like the money?
      U: any way => payout=dontcare
    - |
      U: Hello, I care my father, he is 82 and live in my flat. I want English course and gym, because I am all day inside. Is 180 pounds together. => relation=parent | same_address=true | spend_on=English course, gym | amount=180 pounds
      A: Your name and his, please?
      U: Marcela Țurcanu and Ion Țurcanu => carer=Marcela Țurcanu | cared_for=Ion Țurcanu
      U: also swimming, then is 220 pounds => spend_on=English course, gym, swimming | amount=220 pounds
    - |
      U: Cared-for: Tilly Marsh (daughter, 7). Carer: Adam Marsh. Card: YC-55/A. Caring hours: 90. Employment hours: 0. Same household: Y. Support worker: Nia Jones. => cared_for=Tilly Marsh | relation=child | carer=Adam Marsh | ref=YC-55/A | care_hrs=90 | work_hrs=0 | same_address=true
      A: What is the grant for?
      U: Tumble dryer, bedding => spend_on=Tumble dryer, bedding
      A: We can order both from Currys for £310.
      U: Yes, do that and pay them directly. => amount=£310 | payout=supplier
    - |
      U: whats the most i can get
      A: £400 a year.
      U: ill ask for that then => amount=£400
      A: For what?
      U: new glasses, haircut, massage 💆 => spend_on=new glasses, haircut, massage
      U: hmm let me price it all up first, take the figure off => amount=none
    - |
      U: it's my twin i look after her name's colleen i'm noreen i do about thirty hours and i work twelve no sorry fifteen since april => relation=sibling | cared_for=colleen | carer=noreen | care_hrs=thirty | work_hrs=fifteen
      A: Do you share a home?
      U: we did but she's got her own place now => same_address=false
      A: Would you like vouchers?
      U: no not vouchers bacs => payout=bank
    - |
      A: May I take the name of the person applying?
      U: Thandeka Zulu => carer=Thandeka Zulu
      A: And the reference on your card?
      U: 4410-TZ => ref=4410-TZ
      U: Oh, that one expired in March, I've just seen. Delete it and I'll hunt for the new one when I get home from the hospital. => ref=none
      A: No problem. How much do you need?
      U: whatever you can spare => amount=dontcare
    - |
      U: I used to care for my wife, who passed in 2021. Now it's my old army mate Chalky, who's moved into my spare room. => relation=friend | cared_for=Chalky | same_address=true
      A: Roughly 20, 35 or 50 hours?
      U: The middle figure => care_hrs=35
      A: What would you use a grant for?
      U: fishing licence => spend_on=fishing licence
    - |
      U: £120 for a mattress => amount=£120 | spend_on=mattress
      A: For you, or the person you care for?
      U: me, my backs gone from lifting dad => relation=parent
      A: We could send Argos vouchers.
      U: perfect => payout=voucher
      U: my sister's just offered me her spare mattress, so can I have a microwave instead, for the same money, it'd save me loads of time => spend_on=microwave
    - |
      U: Does it matter that I'm full time? 40 hours at the depot => work_hrs=40
      A: Not at all. And the unpaid side?
      U: 25 => care_hrs=25
      A: Who's that for?
      U: Esperanza Villalobos => cared_for=Esperanza Villalobos
      A: Your mother?
      U: my wife! => relation=spouse

- business: duplicate bridge club
  slots:
    - {name: player}
    - {name: partner}
    - {name: session, values: {lesson: "taught class for beginners", supervised: "gentle play with a helper on hand", pairs: "competitive, for master points"}}
    - {name: play_date, type: date}
    - {name: system, description: "bidding system"}
    - {name: union_no, description: "national membership number"}
    - {name: stationary, type: boolean, description: "stays at one table all evening"}
    - {name: years_played, type: number}
    - {name: suppers, type: number, description: "meals ordered for the break"}
  people: [player, partner]
  chats:
    - |
      U: Good afternoon. Audrey Pennington here, playing with Lionel Dacosta on Tuesday. My hip was done 5 weeks ago so I cannot be getting up between rounds. => player=Audrey Pennington | partner=Lionel Dacosta | play_date=Tuesday | stationary=true
      A: Of course. The serious game or the gentle one?
      U: We are after the points. => session=pairs
      A: What's on your card?
      U: Acol => system=Acol
      A: Will you eat?
      U: Both of us, please. => suppers=2
    - |
      A: Bridge club, how can I help?
      U: never played, dont know a trump from a trumpet, want to be taught => session=lesson
      A: Classes start on 10 Sept and 8 Jan.
      U: autumn one => play_date=10 Sept
      A: Bringing anyone?
      U: no pair me with whoever => partner=dontcare
      A: Name?
      U: Jasleen Sandhu => player=Jasleen Sandhu
    - |
      U: we play two over one => system=two over one
      A: And who's we? You first.
      U: Zhang Wei, Moira Kincaid => player=Zhang Wei | partner=Moira Kincaid
      A: Your national number?
      U: EB-409 771 => union_no=EB-409 771
      U: Moira wants to try strong club this week, heaven knows why, we got 61 percent last time doing what we always do => system=strong club
    - |
      U: I will not sit opposite Derek Hume again, he passed my forcing bid twice and then blamed me in front of the director. Give me Olive Tan on 3 March. => partner=Olive Tan | play_date=3 March
      A: Very well. Who is this?
      U: Rosamund Achterley => player=Rosamund Achterley
      A: Do you need a fixed seat?
      U: I am perfectly able to walk. => stationary=false
      A: Supper is £7.
      U: Just for me. => suppers=1
    - |
      U: hello i played in Poland 15 years, then stop for 6, now i am rusty and would like somebody near to ask questions while playing => years_played=15 | session=supervised
      A: That's Monday afternoons or Thursday evenings.
      U: evening, i work => play_date=Thursday
      A: What do you bid?
      U: polish club => system=polish club
      A: And your name?
      U: Ryszard Grabowski => player=Ryszard Grabowski
    - |
      A: How long have you played, and how many for the meal?
      U: 30, 2 => years_played=30 | suppers=2
      A: Who's across the table?
      U: my husband Ken => partner=Ken
      U: he's just remembered it's the darts final, so no partner for now and one supper => partner=none | suppers=1
    - |
      U: booking for my mother Shirin Daruwalla, she's 91 and uses a wheelchair so can't move round, I'm her son Cyrus and only dropping her off => player=Shirin Daruwalla | stationary=true
      A: Lovely. Her usual partner is Betty Okafor. Same again?
      U: yes => partner=Betty Okafor
      A: Which day?
      U: this Friday => play_date=this Friday
      A: Do you have her number?
      U: 00218-C => union_no=00218-C
    - |
      U: Player: Henrique Sá. No: P4471902. Partner: Tove Lund. System: Standard American. Event: club pairs. Date: 17 Nov. Experience: 8 yrs. Grade: Jack. => player=Henrique Sá | union_no=P4471902 | partner=Tove Lund | system=Standard American | session=pairs | play_date=17 Nov | years_played=8
      A: Sitting or moving?
      U: Either. => stationary=dontcare
      A: There's a hotpot at 8:30.
      U: I'll ask Tove.
    - |
      U: ive only played online, 2 years, am i ready for the real thing? => years_played=2
      A: Most start with the helper session before going competitive.
      U: ok the first => session=supervised
      A: What system does your app use?
      U: five card majors => system=five card majors
      A: Come on 4 June?
      U: cant, 11 June? => play_date=11 June
    - |
      A: Hello, Norman the secretary here.
      U: hello norman its gwen pritchard me and my three sisters all want the beginners class and we will all want feeding and i will sit with the eldest mair => player=gwen pritchard | session=lesson | suppers=4 | partner=mair
      A: Splendid. When?
      U: whichever week you have room => play_date=dontcare
      U: one sister is slimming so three meals => suppers=three
    - |
      U: put me and Ahmed Zaki down for the championship on 9 Oct ♠️ => partner=Ahmed Zaki | session=pairs | play_date=9 Oct
      A: And you are?
      U: Colm Feeney => player=Colm Feeney
      A: Precision or Benji? You've played both.
      U: the former => system=Precision
      U: argh thats parents evening, take the date off => play_date=none
    - |
      U: my number has changed, old one was 55120, new is w/88314 => union_no=w/88314
      A: Updated. Playing this week?
      U: wednesday => play_date=wednesday
      A: With Sheila or with Tom?
      U: Tom's in Madeira until the 20th, lucky thing, so it will have to be the other one, though she does overbid dreadfully after a sherry => partner=Sheila
    - |
      A: Which session would you like?
      U: not lessons, I've played 40 years, but I don't want the cut-throat one either => years_played=40 | session=supervised
      A: Any system?
      U: I'll play whatever partner likes => system=dontcare
      A: Can you change tables?
      U: Better not, my oxygen cylinder is a nuisance => stationary=true
    - |
      U: partner is Nadia Haddad and i'm Peter Voss => partner=Nadia Haddad | player=Peter Voss
      A: We've tables on 2 Feb, 9 Feb and 16 Feb.
      U: middle => play_date=9 Feb
      A: Meals?
      U: 2 => suppers=2
      U: its fish pie? cancel those => suppers=none
    - |
      U: Visiting from Cape Town for 3 weeks and hoping for a proper scored game tomorrow. I've been at it 12 years, my wife for 20, but she isn't coming. => session=pairs | play_date=tomorrow | years_played=12
      A: Our host tomorrow is Ivor Jenkins. Play with him?
      U: Gladly => partner=Ivor Jenkins
      A: He only plays weak no trump.
      U: I can manage that => system=weak no trump
      A: Your name?
      U: Thabo van Wyk => player=Thabo van Wyk
- business: public speaking club
  slots:
    - {name: speaker}
    - {name: evaluator, description: "member who gives feedback"}
    - {name: speechTitle}
    - {name: minMinutes, type: number, description: "green light"}
    - {name: maxMinutes, type: number, description: "red light"}
    - {name: meeting, type: date}
    - {name: kind, values: {icebreaker: "first speech, about yourself", persuasive: "argues a case", humorous: "for laughs", toast: "raising a glass at an occasion"}}
    - {name: kit, type: list, description: "equipment needed"}
    - {name: record, type: boolean, description: "film the speech"}
    - {name: attendance, values: [in person, online]}
  people: [speaker, evaluator]
  chats:
    - |
      U: I joined 3 weeks ago and I think I'm ready to do my very first one, the one where you introduce yourself, I'm calling it born in a taxi => kind=icebreaker | speechTitle=born in a taxi
      A: Great! Those run 4 to 6 minutes. Okay?
      U: yes => minMinutes=4 | maxMinutes=6
      A: Shall we film it?
      U: id rather die => record=false
      A: Your name for the agenda?
      U: Adaora Nwankwo => speaker=Adaora Nwankwo
    - |
      A: Agenda desk. Who's speaking and who's giving feedback?
      U: Liam Petrakis, Joyce Amoah => speaker=Liam Petrakis | evaluator=Joyce Amoah
      A: Timing lights?
      U: red at 7, green at 5 => maxMinutes=7 | minMinutes=5
      A: Need anything?
      U: projector, clicker => kit=projector, clicker
      U: flipchart instead of the clicker => kit=projector, flipchart
    - |
      U: im best man for my brother Sean on 20 July and need to practise before, ending with everyone lifting their drinks, can i have a slot => kind=toast
      A: We meet on 2 July and 16 July.
      U: first, so i can rewrite => meeting=2 July
      A: In the room or on Zoom?
      U: room => attendance=in person
      A: Want a video to watch back?
      U: yeah => record=true
    - |
      U: Title: Ban the Leaf Blower. I intend to convince everyone. => speechTitle=Ban the Leaf Blower | kind=persuasive
      A: Martin or Precious could evaluate. Martin is the tough one.
      U: Give me the tough one. => evaluator=Martin
      A: Upper limit?
      U: 8 => maxMinutes=8
      A: And lower?
      U: 6 => minMinutes=6
    - |
      U: hi, i am in Dubai for work this month so only by video call, i want speak next Tuesday, my talk is funny story about my english mistakes => attendance=online | meeting=next Tuesday | kind=humorous
      A: What's it called?
      U: i am boring => speechTitle=i am boring
      A: Ha! And your name?
      U: Hyun-woo Seok => speaker=Hyun-woo Seok
      A: Any preferred evaluator?
      U: anybody => evaluator=dontcare
    - |
      A: What can I do for you?
      U: I was bumped TWICE for Graham's 25 minute holiday slides. I want 14 May, guaranteed, and I do not want Graham evaluating. Fiona Adair can. => meeting=14 May | evaluator=Fiona Adair
      A: Guaranteed. Is it still Ten Lessons from Losing?
      U: It is. => speechTitle=Ten Lessons from Losing
      A: You'd asked for the lectern and a microphone.
      U: Only the lectern now. => kit=lectern
    - |
      U: slot on the 9th pls, 5 to 7 mins => meeting=9th | minMinutes=5 | maxMinutes=7
      A: Topic?
      U: why cats should vote 🐈 => speechTitle=why cats should vote
      A: So a persuasive one?
      U: no its pure stand up => kind=humorous
      U: lost my voice, take me off the 9th => meeting=none
    - |
      U: Speaker: Dr Anil Kothari. Mentor: Sue Bright. Evaluator: Rocío Vidal. Title: Sleep On It. Range: 10-12 min. Date: 6 Nov. Mode: at the venue. AV: screen, HDMI lead. => speaker=Anil Kothari | evaluator=Rocío Vidal | speechTitle=Sleep On It | minMinutes=10 | maxMinutes=12 | meeting=6 Nov | attendance=in person | kit=screen, HDMI lead
      A: Would you like it recorded?
      U: No preference. => record=dontcare
      U: Please add a whiteboard. => kit=screen, HDMI lead, whiteboard
    - |
      A: Hi, Bola here, VP of education.
      U: hi bola its tim rourke i evaluated maria last week and she said she would do mine in return so put her down maria costa => speaker=tim rourke | evaluator=maria costa
      A: Done. What sort of speech?
      U: trying to get people to give blood => kind=persuasive
      A: Title?
      U: havent got one yet
      U: a pint with a stranger => speechTitle=a pint with a stranger
    - |
      U: can guests speak
      A: From their third visit.
      U: thursday is my third so book me then, i'll come along to the library => meeting=thursday | attendance=in person
      A: How long at most?
      U: 3 => maxMinutes=3
      A: Name?
      U: Ngaire Tamihana => speaker=Ngaire Tamihana
    - |
      U: I must propose the health of a retiring colleague at a dinner for 120 and should like to rehearse. It is headed To Margaret, and should last exactly 4 minutes. => kind=toast | speechTitle=To Margaret | minMinutes=4 | maxMinutes=4
      A: Certainly. Any props?
      U: A wine glass and a stool. => kit=wine glass, stool
      A: Which meeting?
      U: Any will suit. => meeting=dontcare
    - |
      A: You're down for 3 April, online, with Deepak evaluating. Still right?
      U: date and Deepak yes but I'll be there in the flesh => meeting=3 April | evaluator=Deepak | attendance=in person
      A: Film it?
      U: yes => record=true
      U: actually it's about my divorce and I name 2 people who live in this town, so best there's no video of it anywhere => record=false
    - |
      U: changing my title from Grit to 26 miles of regret => speechTitle=26 miles of regret
      A: Nice. Lights at 5 and 7 as usual?
      U: keep the 5, stretch the other to 9 => minMinutes=5 | maxMinutes=9
      A: Still need the speakers for your music?
      U: yep speakers => kit=speakers
      U: cut the music, need nothing => kit=none
    - |
      U: Kwame Asante will be assessing me, I'm Lotte Jansen => evaluator=Kwame Asante | speaker=Lotte Jansen
      A: Open slots: 7 Jan, 21 Jan, 4 Feb.
      U: the furthest away => meeting=4 Feb
      A: Icebreaker, persuasive, humorous or toast?
      U: first one => kind=icebreaker
      U: Kwame's away in Feb so leave the feedback person empty => evaluator=none
    - |
      U: no childcare so ill dial in from the kitchen, doing a piece called mum of the year, at least 6 minutes if the baby lets me => attendance=online | speechTitle=mum of the year | minMinutes=6
      A: Is there a ceiling?
      U: dont mind => maxMinutes=dontcare
      A: There's a contest on 12 March you might like.
      U: ooh maybe next year
      A: Your name?
      U: Samira Boulos => speaker=Samira Boulos
- business: sign language evening courses
  slots:
    - {name: learner}
    - {name: tutor}
    - {name: course, description: "title in the prospectus"}
    - {name: weeknight, values: [monday, tuesday, wednesday, thursday]}
    - {name: reason, values: {family: "a deaf relative or partner", work: "needed for a job", own hearing: "the learner is losing hearing", interest: "curiosity"}}
    - {name: places, type: number}
    - {name: starts, type: date}
    - {name: sit exam, type: boolean}
    - {name: sponsor, description: "organisation paying the fee"}
  people: [learner, tutor]
  chats:
    - |
      U: Our baby Isla was diagnosed deaf at 6 weeks and my husband and I both want to start as soon as we can, we know nothing at all => reason=family | places=2
      A: Little Hands is for parents; Level 1 is more general.
      U: The parents one => course=Little Hands
      A: It begins 12 Sept.
      U: Good => starts=12 Sept
      A: Whose name shall I put first?
      U: Mine, Rhiannon Pugh => learner=Rhiannon Pugh
    - |
      A: Hello! Which course?
      U: signs at work => course=signs at work
      A: What brings you to it?
      U: im a gp receptionist and we have a few deaf patients => reason=work
      A: Who's paying?
      U: park lane surgery => sponsor=park lane surgery
      A: Do you want the certificate at the end?
      U: boss wants proof so yes => sit exam=true
    - |
      U: I had Marcus Bell for level 1 and he was fine but everyone raves about Ines Carvalho, so level 2 with her please => course=level 2 | tutor=Ines Carvalho
      A: She teaches Mondays and Wednesdays.
      U: not monday => weeknight=wednesday
      A: And you are?
      U: Dominic Oyelowo => learner=Dominic Oyelowo
    - |
      U: I am 68 and my audiologist says the aids will only help for a few more years, so I had better learn while I can. No tests, please. => reason=own hearing | sit exam=false
      A: Of course. May I suggest Start Signing?
      U: Yes, that. => course=Start Signing
      A: Which evening?
      U: I am retired, any. => weeknight=dontcare
      A: Your name?
      U: Alistair Quennell => learner=Alistair Quennell
    - |
      A: Student and teacher, please.
      U: Yesenia Paredes, Tom Okada => learner=Yesenia Paredes | tutor=Tom Okada
      A: His groups begin 8 Jan and 19 Feb.
      U: later => starts=19 Feb
      A: Just you?
      U: me and my flatmate => places=2
      U: she chickened out 🙄 => places=1
    - |
      U: saw it on strictly and just thought it looked beautiful, no other reason => reason=interest
      A: Best reason! Try Finger Spelling 101 or Deaf Culture.
      U: first => course=Finger Spelling 101
      A: Tuesday or Thursday?
      U: the one nearer the weekend => weeknight=thursday
      A: There's an optional assessment for £45.
      U: ill see how i get on
    - |
      U: You have invoiced ME for six places. The bill goes to Northgate Fire Service, as I told Paula twice. We need it for call-outs. => places=six | sponsor=Northgate Fire Service | reason=work
      A: Apologies. That's Emergency Signs from 3 March?
      U: Right course, wrong date. 10 March. => course=Emergency Signs | starts=10 March
      A: Lead learner?
      U: Warren Adeyemi => learner=Warren Adeyemi
    - |
      U: hello, i know turkish sign language because my brother is deaf, now he moved here also and we must learn the british one together, but he has own class => reason=family | places=1
      A: Then Fast Track might suit.
      U: ok => course=Fast Track
      A: Any tutor?
      U: not important => tutor=dontcare
      A: Name?
      U: Gülşen Aydın => learner=Gülşen Aydın
    - |
      U: Learner: Bethany Crowe. Line manager: Ian Frost. Funder: Bright Start Nurseries. Course: Level 3. Night: Tue. From: 23 Sept. Exam: yes. Staff no: 7714. => learner=Bethany Crowe | sponsor=Bright Start Nurseries | course=Level 3 | weeknight=tuesday | starts=23 Sept | sit exam=true
      A: Tuesday's group is taught by Abena Sarpong. All right?
      U: Yes => tutor=Abena Sarpong
      U: The nursery has pulled the funding, take them off. I'll still come. => sponsor=none
    - |
      A: Hi, Rob at the Deaf centre.
      U: hi rob im booking for my dad not me his name is george mavros hes going deaf and wont admit it and he wants the one called lets chat => learner=george mavros | reason=own hearing | course=lets chat
      A: Which night can he do?
      U: start of the week => weeknight=monday
      A: Will you come with him?
      U: go on then and mum too => places=3
    - |
      U: is the exam compulsory
      A: No, it's up to you.
      U: then count me out of it => sit exam=false
      A: Which course?
      U: sign and sing => course=sign and sing
      U: hmm my choir leader says i need the certificate if im going to sign at the concerts in december so put me back in for it => sit exam=true
    - |
      U: 4 of us from blue door cafe, the cafe's paying, we've just hired a deaf chef => places=4 | sponsor=blue door cafe | reason=work
      A: Wonderful. Groups open on 1 Oct, 15 Oct and 29 Oct.
      U: soonest => starts=1 Oct
      A: That's a Wednesday class, okay?
      U: yep => weeknight=wednesday
      A: Contact learner?
      U: Fatoumata Diarra => learner=Fatoumata Diarra
    - |
      A: Last term you were with Helen Szeto on Thursdays. Same again?
      U: same teacher, but I've got netball then now so tuesday => tutor=Helen Szeto | weeknight=tuesday
      A: Conversation Club or Level 2?
      U: the chatty one => course=Conversation Club
      A: Starting 14 April?
      U: 👍 => starts=14 April
    - |
      U: my girlfriend is Deaf and im meeting her parents at christmas, i know about 12 signs and 4 are rude, sign me up for crash course from 2 nov => reason=family | course=crash course | starts=2 nov
      A: That run is full, I'm afraid.
      U: noo. ok clear the course and date => course=none | starts=none
      A: Dev Anand does one-to-ones.
      U: yes him => tutor=Dev Anand
    - |
      U: Mirela Hoxha
      A: Hello! Is that you or the tutor you'd like?
      U: me => learner=Mirela Hoxha
      A: Why would you like to learn?
      U: not for work or anything, i just collect languages, this would be number 6 after albanian, italian, english, greek and a bit of german => reason=interest
      A: When would you begin?
      U: whenever => starts=dontcare
- business: camera club competitions
  slots:
    - {name: mbr, description: "member who took the picture"}
    - {name: sitter, description: "person shown in the picture"}
    - {name: img_ttl, description: "title of the picture"}
    - {name: rnd, description: "name of the themed round"}
    - {name: fmt, description: "how it is shown", values: {print: "mounted on card", projected: "digital file on the screen"}}
    - {name: cls, description: "entrant's class", values: [novice, intermediate, advanced]}
    - {name: cam, description: "camera model"}
    - {name: iso, type: number, description: "sensitivity setting"}
    - {name: fl_mm, type: number, description: "focal length"}
    - {name: crit, type: boolean, description: "wants the judge's comments read aloud"}
  people: [mbr, sitter]
  chats:
    - |
      U: entering last bus for the after dark round, shot on my x100v at 3200 iso, stood in the rain for 2 hours for it => img_ttl=last bus | rnd=after dark | cam=x100v | iso=3200
      A: On card or on screen?
      U: ill email a jpeg => fmt=projected
      A: Which class?
      U: only joined in september, total beginner => cls=novice
      A: Name?
      U: Tomoko Ashby => mbr=Tomoko Ashby
    - |
      A: Competition secretary. Who took it, and who's in it?
      U: Neville Prasad, Edna Cole => mbr=Neville Prasad | sitter=Edna Cole
      A: What's it called?
      U: 100 not out => img_ttl=100 not out
      A: Lens length and ISO?
      U: 85, 200 => fl_mm=85 | iso=200
      A: Like the judge to talk about it on the night?
      U: yes I can take it => crit=true
    - |
      U: Last month's judge gave my kingfisher 14 out of 20 and called it a bird on a stick. I'll enter Heron Rising, but I don't want to hear a word from him. => img_ttl=Heron Rising | crit=false
      A: Understood. Wild Britain or Open?
      U: The nature one. => rnd=Wild Britain
      A: Still in the top class?
      U: For eleven years. => cls=advanced
      A: Focal length?
      U: 600 => fl_mm=600
    - |
      U: can i use a phone pic
      A: Certainly.
      U: cool its from a pixel 7, called my feet in spain => cam=pixel 7 | img_ttl=my feet in spain
      A: Rounds open are Red, Holidays and Low Down.
      U: last one lol => rnd=Low Down
      A: Print or file?
      U: whichever is easier for u => fmt=dontcare
    - |
      U: hello, my photo is portrait of my neighbour Mr Abdi Warsame with his pigeons, he gave permission, i am Katarzyna Bielak and i have it framed on white board => sitter=Abdi Warsame | mbr=Katarzyna Bielak | fmt=print
      A: Title?
      U: coming home => img_ttl=coming home
      A: You were promoted from novice last year, so one step up?
      U: yes => cls=intermediate
    - |
      A: Camera and settings?
      U: om-1, iso 400, 12mm => cam=om-1 | iso=400 | fl_mm=12
      A: Thanks. Which theme?
      U: leading lines => rnd=leading lines
      U: just checked the exif, it was 800 not 400 => iso=800
      A: And the title?
      U: pier review => img_ttl=pier review
    - |
      U: Author: Gustavo Lemos. Title: Study in Grey 3. Round: Monochrome. Class: Adv. Medium: A3 print. Body: Nikon Z6 II. 50mm, f/2, 1/250, ISO 100. Model: Ava Lindo. => mbr=Gustavo Lemos | img_ttl=Study in Grey 3 | rnd=Monochrome | cls=advanced | fmt=print | cam=Nikon Z6 II | fl_mm=50 | iso=100 | sitter=Ava Lindo
      A: Spoken critique?
      U: Please. => crit=true
      U: The model would prefer not to be named. Remove her. => sitter=none
    - |
      U: its a selfie so im both, Bronwyn Teague => mbr=Bronwyn Teague | sitter=Bronwyn Teague
      A: For which round?
      U: faces => rnd=faces
      A: And its name?
      U: same as the round => img_ttl=faces
      A: Comments aloud?
      U: nooo too embarrassing => crit=false
    - |
      A: Evening, Pat here.
      U: evening pat its ron haig i want to swap my entry i had put in misty morning but the wife prefers two sheep so we will go with hers => mbr=ron haig | img_ttl=two sheep
      A: Was that on the Canon 90D or your old Pentax?
      U: the old one => cam=Pentax
      A: Mounted?
      U: no the printers out of magenta it will have to go on the screen => fmt=projected
    - |
      U: which class should i be in? 5 years shooting, never won anything
      A: I'd say intermediate.
      U: ok => cls=intermediate
      A: What are you entering?
      U: picture of my dog Walter, title is good boy => img_ttl=good boy
      A: In which round?
      U: any it fits => rnd=dontcare
    - |
      U: 📷 milky way shot, 6400 at 14mm, for the round called look up => iso=6400 | fl_mm=14 | rnd=look up
      A: Title?
      U: small => img_ttl=small
      A: Note that composites aren't allowed in that round.
      U: ah it's 30 frames stacked with a foreground from a different night, so withdraw it from that round and I'll find it another home => rnd=none
    - |
      U: I submit on behalf of my wife, Ottoline Marsh, who is in hospital. It shows our grandson, Felix Marsh, and is entitled First Haircut. => mbr=Ottoline Marsh | sitter=Felix Marsh | img_ttl=First Haircut
      A: Do give her our best. Which camera?
      U: It says Lumix TZ90 on the front. => cam=Lumix TZ90
      A: Her class?
      U: The lowest, she says. => cls=novice
    - |
      A: Your last entry was on the Sony a7c at 35 mm. Same for this one?
      U: same body, but 135 => cam=Sony a7c | fl_mm=135
      A: ISO?
      U: no idea it was on auto
      A: That's fine. Prints cost £2 to enter, files £1.
      U: the pound one => fmt=projected
      A: Title?
      U: wet paint => img_ttl=wet paint
    - |
      U: round is decay, pic is rust never sleeps => rnd=decay | img_ttl=rust never sleeps
      A: Photographer?
      U: Ikenna Obiora => mbr=Ikenna Obiora
      A: Feedback on the night?
      U: that's the only reason I enter, I learned more from 2 minutes of being torn apart in March than from 10 years of magazines => crit=true
    - |
      U: film entry! rolleiflex, 125 speed, printed in my own darkroom under the stairs and stuck on 50 by 40 board like the rules say => cam=rolleiflex | iso=125 | fmt=print
      A: Lovely. Anyone in it?
      U: Salvatore Greco, my barber => sitter=Salvatore Greco
      A: Called?
      U: short back and sides. no, next please => img_ttl=next please
      A: Novice?
      U: cheek! the highest => cls=advanced
- business: woodturning guild evenings
  slots:
    - {name: turner}
    - {name: project, values: {bowl: "open dish", pen: "writing instrument", goblet: "cup on a stem", spinning top: "child's toy"}}
    - {name: timbers, type: list}
    - {name: blank_diameter, type: number, description: "inches across"}
    - {name: blank_length, type: number, description: "inches along the lathe"}
    - {name: lathe, description: "machine reserved"}
    - {name: evening, type: date}
    - {name: arrive, type: time}
    - {name: own_tools, type: boolean}
    - {name: mentor}
  people: [turner, mentor]
  chats:
    - |
      U: neighbour's cherry came down in the storm and I've a lump 10 across and 4 deep that I'd like to make into something to keep the fruit in => timbers=cherry | blank_diameter=10 | blank_length=4 | project=bowl
      A: You'll want the Graduate or the Jet 1221. The Graduate is heavier.
      U: heavy one => lathe=Graduate
      A: Bringing gouges?
      U: havent got any => own_tools=false
      A: Name?
      U: Ewan Tregarthen => turner=Ewan Tregarthen
    - |
      A: Guild workshop. What would you like to make?
      U: something my dad can do his crossword with => project=pen
      A: We have yew, olive and bog oak.
      U: first and last => timbers=yew, bog oak
      A: Come on Tuesday at 6:30 or 7:45?
      U: early one => evening=Tuesday | arrive=6:30
      U: swap the yew for olive, i read its poisonous => timbers=olive, bog oak
    - |
      U: book me big bertha for 9 May => lathe=big bertha | evening=9 May
      A: How long is the piece, and how thick?
      U: 8 and 3 => blank_length=8 | blank_diameter=3
      A: What's it going to be?
      U: a wine cup with one of those captive rings on the stem => project=goblet
      A: Want someone alongside?
      U: Hamish Orr if hes about => mentor=Hamish Orr
    - |
      U: I am Dorothea Klein, 72, and wish to make a toy that whirls for each of my 5 grandchildren. Mr Patel taught my late husband, but I would like Joan Tibbs. => turner=Dorothea Klein | project=spinning top | mentor=Joan Tibbs
      A: Joan's in on 3 Oct and 17 Oct.
      U: The earlier. => evening=3 Oct
      A: Which wood?
      U: Whatever she thinks best. => timbers=dontcare
      A: Tools?
      U: I have his whole set. => own_tools=true
    - |
      U: Somebody had left the club skews blunt as spoons AGAIN so I'll be bringing mine. Thursday, 7pm, and I want the Record CL4, not the wobbly one. => own_tools=true | evening=Thursday | arrive=7pm | lathe=Record CL4
      A: The CL4 is taken until 8pm.
      U: Then I'll come then. => arrive=8pm
      A: Who's this?
      U: Barry Ndlovu => turner=Barry Ndlovu
    - |
      A: Who's turning, and who's teaching?
      U: teacher Alf Munro, student is me, Reza Tabrizi => mentor=Alf Munro | turner=Reza Tabrizi
      A: What's the plan?
      U: in my country we eat soup from wooden one, i want make the same, from walnut, maybe 6 inch wide => project=bowl | timbers=walnut | blank_diameter=6
      A: And how deep is the block?
      U: 3 => blank_length=3
      A: Which machine?
      U: any => lathe=dontcare
    - |
      U: gluing up maple, purpleheart and ash for a stripy one => timbers=maple, purpleheart, ash
      A: A stripy what?
      U: not a bowl for once, a chalice => project=goblet
      A: Ash has open grain; it may leak.
      U: leave it out then => timbers=maple, purpleheart
      A: When?
      U: next monday => evening=next monday
    - |
      U: Member: Siân Llewellyn (no. 218). Date: 21 Jan. Time: 18:45. Lathe: Nova 1624. Wood: spalted beech. Dia: 12. Length: 5. Speed: 600 rpm. Tools: club's. => turner=Siân Llewellyn | evening=21 Jan | arrive=18:45 | lathe=Nova 1624 | timbers=spalted beech | blank_diameter=12 | blank_length=5 | own_tools=false
      A: A bowl, I assume?
      U: Yes => project=bowl
      U: Found a crack, trimming it to 11 across => blank_diameter=11
    - |
      U: whats easiest for a first go
      A: A spinning top takes 20 minutes, a pen about an hour.
      U: quick one => project=spinning top
      A: Len or Marjorie can show you.
      U: either => mentor=dontcare
      A: What time can you get here?
      U: after 7 => arrive=after 7
    - |
      A: Hello, Stan in the workshop.
      U: hello stan its for my lad connor reilly hes sixteen he made a bowl at school and now he wants to do a biro on friday if you have room => turner=connor reilly | project=pen | evening=friday
      A: We do. Shall I look after him myself?
      U: that would be grand => mentor=Stan
      A: The mini lathe, then?
      U: if you say so yes => lathe=mini lathe
    - |
      U: 6pm on 12 June pls, doing a 2 by 2 bit of boxwood => arrive=6pm | evening=12 June | blank_diameter=2 | blank_length=2 | timbers=boxwood
      A: That's the AGM, so no lathes.
      U: oh forget that night then => evening=none | arrive=none
      A: 19 June is clear.
      U: ok that, half six => evening=19 June | arrive=half six
    - |
      A: Last time: elm, on the Axminster, with Priscilla Yeo. Repeat?
      U: wood and machine yes, but i think i can manage alone now 💪 => timbers=elm | lathe=Axminster
      A: Size of the blank, across?
      U: 9 => blank_diameter=9
      U: just watched a video of one flying off at 1000 rpm and going through a ceiling, on reflection I will have her after all => mentor=Priscilla Yeo
    - |
      U: want to make a pair of toasting cups for my wedding out of oak from the church => project=goblet | timbers=oak
      A: How romantic. How tall?
      U: 7, well the wood is 9 so put that => blank_length=9
      A: Chisels?
      U: bought a set off ebay => own_tools=true
      A: And your name?
      U: Anselm Okwuosa => turner=Anselm Okwuosa
    - |
      U: put Vic Sorrell down to help me wednesday => mentor=Vic Sorrell | evening=wednesday
      A: Vic's off with his back.
      U: poor Vic. no helper then => mentor=none
      A: Slots at 6:00, 7:00 or 8:00.
      U: last => arrive=8:00
    - |
      U: hi im Mele Tuipulotu, i make pens to sell at the school fair, did 40 last year in acrylic but this time real wood, laburnum and plum => turner=Mele Tuipulotu | project=pen | timbers=laburnum, plum
      A: Which night?
      U: im flexible => evening=dontcare
      A: There's a sharpening demo on 5 March, too.
      U: good to know
      U: oh add holly => timbers=laburnum, plum, holly
- business: amateur radio club
  slots:
    - {name: member}
    - {name: callsign, description: "the member's own call"}
    - {name: supervisor_call, description: "call of the licensed person sitting in"}
    - {name: licence, values: {unlicensed: "no exam passed", foundation: "entry level", intermediate: "second level", full: "top level"}}
    - {name: rig, description: "club transceiver wanted"}
    - {name: bands, type: list}
    - {name: mode, values: {voice: "speaking into a microphone", morse: "CW with a key", data: "computer modes such as FT8"}}
    - {name: watts, type: number}
    - {name: on_air, type: time}
    - {name: off_air, type: time}
    - {name: log_upload, type: boolean, description: "send contacts to the online logbook"}
  people: [member]
  chats:
    - |
      U: M7QZX here, passed my first exam 3 weeks ago and would like a go on the ic-7300 at club night, just talking, nothing clever => callsign=M7QZX | licence=foundation | rig=ic-7300 | mode=voice
      A: Well done! From when to when?
      U: 7 to 8.30 => on_air=7 | off_air=8.30
      A: Which bands?
      U: 40m and 20m => bands=40m, 20m
      A: And your name?
      U: Declan Mbeki => member=Declan Mbeki
    - |
      A: Shack bookings. Your call, and whoever's sitting with you?
      U: 2E0VVK, G4ZZR => callsign=2E0VVK | supervisor_call=G4ZZR
      A: How much power?
      U: 50 => watts=50
      A: Mode?
      U: bringing my paddle => mode=morse
      A: Upload the log?
      U: no im paper only => log_upload=false
    - |
      U: My daughter Anika Rao is 12 and hasn't taken any exams, but wants to talk to someone far away for her Guides badge. I'm Suresh, not a radio person. => member=Anika Rao | licence=unlicensed | mode=voice
      A: She can, with M0XQT or G8YYL beside her. G8YYL is a Guide leader.
      U: The Guide leader => supervisor_call=G8YYL
      A: Start at 18:30?
      U: Yes, and done by 19:15 => on_air=18:30 | off_air=19:15
    - |
      U: ft8 on 17m, 30m and 10m => mode=data | bands=17m, 30m, 10m
      A: 10 is dead after dark.
      U: 80m instead => bands=17m, 30m, 80m
      A: The K3 or the Flex 6400?
      U: second => rig=Flex 6400
      A: Power?
      U: 25, no 30 => watts=30
    - |
      U: I have held the top licence since 1974 and I do not need a minder. Take G0WXA off my booking. I want 400 watts from 2000z. => licence=full | supervisor_call=none | watts=400 | on_air=2000z
      A: Removed. Your call, please?
      U: GW3ZQP => callsign=GW3ZQP
      A: When will you close down?
      U: 2300z => off_air=2300z
    - |
      A: Welcome! Visiting?
      U: yes from Germany for 2 weeks, here i sign M/DL9QXZ, my name is Jörg Achenbach, at home i have highest class => callsign=M/DL9QXZ | member=Jörg Achenbach | licence=full
      A: Which radio would you like?
      U: whichever is free => rig=dontcare
      A: Shall we put your contacts online?
      U: yes please, i collect the confirmations => log_upload=true
    - |
      U: finish at 9pm start at 7.30pm => off_air=9pm | on_air=7.30pm
      A: For?
      U: Lucinda Abara => member=Lucinda Abara
      A: Licence level?
      U: the middle one => licence=intermediate
      A: What band?
      U: top band => bands=top band
    - |
      U: Op: Yusuf Demirci. Call: MM6KQJ/P. Class: Foundation. Rig: FT-818. Bands: 2m, 70cm. Mode: FM phone. Pwr: 5. Locator: IO85. Log upload: Y. => member=Yusuf Demirci | callsign=MM6KQJ/P | licence=foundation | rig=FT-818 | bands=2m, 70cm | mode=voice | watts=5 | log_upload=true
      A: Start time?
      U: Any => on_air=dontcare
      U: Add 6m => bands=2m, 70cm, 6m
    - |
      U: is the old valve set working
      A: The KW 2000? Yes, since Tuesday.
      U: then id love that => rig=KW 2000
      A: Speech?
      U: no dits and dahs, I learned it in the merchant navy in 1969 and can still do 25 words a minute on a good day => mode=morse
      A: It gives 10, 40 or 90 watts.
      U: lowest => watts=10
    - |
      A: Hi, Brenda G7QQB on the rota.
      U: hi brenda its owen tasker i am still studying and my test isnt until june could you sit with me yourself from eight till nine => member=owen tasker | licence=unlicensed | supervisor_call=G7QQB | on_air=eight | off_air=nine
      A: Happily. Any band in mind?
      U: wherever theres somebody to hear => bands=dontcare
      U: can we go on till ten actually => off_air=ten
    - |
      U: new call! was M6ZXA, now 2E1ZXA after passing the second exam 🎉 => callsign=2E1ZXA | licence=intermediate
      A: Congratulations! Your last booking was the TS-590 at 10 watts.
      U: same radio, 100 this time => rig=TS-590 | watts=100
      A: Mode?
      U: laptop does the talking => mode=data
    - |
      U: want 15m from 6pm for the contest => bands=15m | on_air=6pm
      A: The beam is down for repair, so 15 won't work.
      U: ugh scrub the band => bands=none
      A: The wire covers 40m and 80m.
      U: both then => bands=40m, 80m
      A: Until?
      U: till you throw me out, dont mind => off_air=dontcare
    - |
      A: Who's operating?
      U: Oddný Jónsdóttir => member=Oddný Jónsdóttir
      A: Call?
      U: TF3XQ => callsign=TF3XQ
      A: We normally sync the log to the web.
      U: Please don't, I keep my own and last time a club did that I ended up with 200 duplicates to delete by hand => log_upload=false
    - |
      U: G1ZZK is supervising, im M3QYY, we want the little red one => supervisor_call=G1ZZK | callsign=M3QYY | rig=little red one
      A: That's the QRP kit, 5 watts at most.
      U: flat out then => watts=5
      A: It only does Morse.
      U: thats what we came for => mode=morse
    - |
      U: Good evening. I should like the station from 19:00 to speak with my brother in Perth, who is VK6QZ and gets up early for it. I am G2XQA. => on_air=19:00 | mode=voice | callsign=G2XQA
      A: 20m is your best chance. Shall I reserve it?
      U: Do. => bands=20m
      A: For an hour, so until 20:00?
      U: Make it 20:30, he does go on. => off_air=20:30
- business: creative writing night workshop
  slots:
    - {name: writer}
    - {name: firstReader, description: "classmate who leads the feedback"}
    - {name: workshop, description: "name of the class"}
    - {name: pieceTitle}
    - {name: form, values: [short story, novel chapter, memoir, poetry, script]}
    - {name: words, type: number}
    - {name: submitBy, type: date, description: "when the pages are circulated"}
    - {name: critNight, type: date}
    - {name: focus, type: list, description: "what the feedback should cover"}
    - {name: readAloud, type: boolean}
  people: [writer, firstReader]
  chats:
    - |
      U: I'm in finish your book and want to bring the opening of my novel, it's 3200 words out of about 90000 and it's called the lodger upstairs => workshop=finish your book | form=novel chapter | words=3200 | pieceTitle=the lodger upstairs
      A: When can you send it, and when shall we discuss it?
      U: 4 Nov, 11 Nov => submitBy=4 Nov | critNight=11 Nov
      A: What should people look at?
      U: pace, dialogue => focus=pace, dialogue
      U: and the ending => focus=pace, dialogue, ending
    - |
      A: Evening workshops. Who's this?
      U: Marisela Quintero => writer=Marisela Quintero
      A: What are you bringing?
      U: a true piece about my childhood, called salt => form=memoir | pieceTitle=salt
      A: Will you read it out?
      U: id cry, so no => readAloud=false
      A: Jon or Abimbola could lead. Abimbola writes memoir too.
      U: her then => firstReader=Abimbola
    - |
      U: got a radio play, 2 characters stuck in a lift => form=script
      A: Title?
      U: going down => pieceTitle=going down
      A: Free nights are 6 Feb, 13 Feb and 27 Feb.
      U: second => critNight=13 Feb
      A: Want it performed in class?
      U: yes it needs to be heard => readAloud=true
    - |
      U: Last term Nigel Frome spent 20 minutes on my commas. This time I want Hattie Oyelaran leading and I want comments on structure and nothing else. => firstReader=Hattie Oyelaran | focus=structure
      A: Understood. Which group are you in now?
      U: Second Draft => workshop=Second Draft
      A: Length?
      U: 4500 => words=4500
      A: The limit is 4000.
      U: Fine. I'll cut to that. => words=4000
    - |
      U: hello, i write first time in english, six small sonnets about my city Aleppo, together 650 words, please tell me about grammar and rhythm => form=poetry | words=650 | focus=grammar, rhythm
      A: Gladly. Does the set have a name?
      U: seven gates => pieceTitle=seven gates
      A: And yours?
      U: Rami al-Khatib => writer=Rami al-Khatib
      U: not grammar actually, my daughter will check => focus=rhythm
    - |
      A: Author and lead reader?
      U: Prue Hallam, Dmitri Osei => writer=Prue Hallam | firstReader=Dmitri Osei
      A: Pages are due this Friday for next Wednesday's class. Can do?
      U: the class yes, but i need till sunday for the pages => critNight=next Wednesday | submitBy=sunday
      A: Is it part of the novel?
      U: no a standalone, complete in 9 pages => form=short story
    - |
      U: which class suits crime
      A: Dark Matters is for thrillers; Start Here is for beginners.
      U: the thriller one 🔪 => workshop=Dark Matters
      A: Anything to share yet?
      U: chapter 1 of dead letter office => form=novel chapter | pieceTitle=dead letter office
      A: Particular feedback?
      U: anything at all => focus=dontcare
    - |
      U: Name: Eun-ji Moon. Group: Flash Friday. Title: 13 Missed Calls. Type: short fiction. Count: 980. Circulate: 2 May. Discuss: 9 May. Tutor: Al Reeve. Read out: yes. => writer=Eun-ji Moon | workshop=Flash Friday | pieceTitle=13 Missed Calls | form=short story | words=980 | submitBy=2 May | critNight=9 May | readAloud=true
      A: Who should open the discussion?
      U: No preference. => firstReader=dontcare
      U: Retitled: Voicemail Full. => pieceTitle=Voicemail Full
    - |
      A: Hi, it's Carmen, the tutor.
      U: hi carmen its bill odonnell ive written up my years on the trawlers its about two thousand words and ive called it wet socks and my mate frank is in it => writer=bill odonnell | form=memoir | words=two thousand | pieceTitle=wet socks
      A: Can't wait. Could you send it by Monday?
      U: aye => submitBy=Monday
      A: And read a bit to us?
      U: try and stop me => readAloud=true
    - |
      U: im down for 18 March => critNight=18 March
      A: Yes. How's the piece going?
      U: i have written 40 words in 3 weeks and reorganised the spice rack twice, so please give my night to someone else => critNight=none
      A: It happens. Try 15 April?
      U: ok. ill send by 8 April, hold me to it => critNight=15 April | submitBy=8 April
    - |
      U: my main character is called Ruth Vane and so is the story. im Ola Sandvik => pieceTitle=Ruth Vane | form=short story | writer=Ola Sandvik
      A: Thanks. What do you want notes on?
      U: voice, setting, title => focus=voice, setting, title
      U: plot instead of setting => focus=voice, plot, title
    - |
      A: Staying in Life Lines this term?
      U: yes => workshop=Life Lines
      A: With Gita Raman as your reader again?
      U: please => firstReader=Gita Raman
      A: More memoir?
      U: no Ive run out of life. its a screenplay => form=script
      U: Gita says she knows nothing about films, take her off => firstReader=none
    - |
      U: Might my verses, Elegy for a Ring Road, be discussed on 21 October? I can circulate them the same day, as they run to only 210 words. => form=poetry | pieceTitle=Elegy for a Ring Road | critNight=21 October | submitBy=21 October | words=210
      A: Certainly. Read by you, or silently?
      U: Either way. => readAloud=dontcare
      A: Your name?
      U: Lucian Featherstonehaugh => writer=Lucian Featherstonehaugh
    - |
      U: feedback from Teuila Leota pls, for me Sam Birch => firstReader=Teuila Leota | writer=Sam Birch
      A: How long's the piece?
      U: 1800, was 2600 => words=1800
      A: Class?
      U: the write stuff => workshop=the write stuff
      A: Our anthology closes on 30 June, by the way.
      U: not ready for that lol
    - |
      U: chapter 12 of my dragon book, everyone in the group already heard 1 to 11 and Pauline fell asleep so they can read this one quietly at home => form=novel chapter | readAloud=false
      A: Does it have a heading?
      U: the egg => pieceTitle=the egg
      A: Which evening?
      U: any => critNight=dontcare
      A: Feedback on?
      U: tension => focus=tension
- business: birdwatching society outings
  slots:
    - {name: walker}
    - {name: leader, description: "volunteer guiding the walk"}
    - {name: site}
    - {name: outing date, type: date}
    - {name: meet time, type: time}
    - {name: adults, type: number}
    - {name: juniors, type: number}
    - {name: hoping to see, type: list}
    - {name: terrain, values: {level: "firm paths, fine for wheels", mixed: "some mud and stiles", rough: "steep or pathless"}}
    - {name: borrow binoculars, type: boolean}
    - {name: travel, values: {own way: "makes their own way there", needs lift: "wants a seat in a car", offers lift: "has seats to spare"}}
  people: [walker, leader]
  chats:
    - |
      U: me, my wife and our two boys (7 and 10) would like to come to long marsh on 12 May, the little one is obsessed with kingfishers => adults=2 | juniors=two | site=long marsh | outing date=12 May | hoping to see=kingfishers
      A: Do you have optics?
      U: only a toy pair, could we use yours => borrow binoculars=true
      A: Groups leave at 7:00 and 9:30.
      U: later pls => meet time=9:30
      A: Name?
      U: Gareth Abubakar => walker=Gareth Abubakar
    - |
      A: Field trips. Where would you like to go?
      U: somewhere my mobility scooter can manage => terrain=level
      A: Mill Pond has a boardwalk; Crow Hill is steep.
      U: the boardwalk => site=Mill Pond
      A: How will you get there?
      U: my daughter is dropping me => travel=own way
      A: And you are?
      U: Enid Vasquez => walker=Enid Vasquez
    - |
      U: after ring ouzel, dipper and merlin => hoping to see=ring ouzel, dipper, merlin
      A: That means the moor, with a scramble.
      U: good, steeper the better => terrain=rough
      A: Ruth Okonedo leads it on Sunday.
      U: put me with her then => leader=Ruth Okonedo | outing date=Sunday
      U: got a dipper this morning so cross it off => hoping to see=ring ouzel, merlin
    - |
      U: I stood at Gull Point for 50 minutes last month because Colin Sharp overslept. I'll come on 3 June, to the gravel pits, but only with Meera Joshi. => outing date=3 June | site=gravel pits | leader=Meera Joshi
      A: Understood. She starts at 6am.
      U: I'll be there. => meet time=6am
      A: Driving?
      U: Yes, and I've room for three. => travel=offers lift
    - |
      U: hello i am student from China, no car, no equipment, only me, i want very much to see puffin => travel=needs lift | borrow binoculars=true | adults=1 | hoping to see=puffin
      A: The cliffs trip runs on 14 June and 28 June.
      U: my exam finish on 20, so the second => outing date=28 June
      A: Your name?
      U: Liu Ruoxi => walker=Liu Ruoxi
    - |
      A: How many grown-ups, and how many under 16?
      U: 3 and 12 => adults=3 | juniors=12
      A: A school?
      U: cubs. we'd like the old orchard, they love mud and a few stiles wont hurt them => site=old orchard | terrain=mixed
      A: Any target species?
      U: anything with wings => hoping to see=dontcare
      U: two more cubs signed up => juniors=14
    - |
      U: nightjar walk this friday? 🌙 => hoping to see=nightjar | outing date=this friday
      A: Yes, at Black Heath. Sunset's 9:20 and we gather at 8:45.
      U: see u there then => site=Black Heath | meet time=8:45
      A: Spare binoculars?
      U: got my own => borrow binoculars=false
      A: How many?
      U: me and my nan => adults=2
    - |
      U: Name: Piet Vermeulen. Trip: Seal Sands. Date: 8 Nov. Meet: 08:15. Guide: Ann Locke. Adults: 4. Children: 1. Transport: own car, full. Life list: 312. => walker=Piet Vermeulen | site=Seal Sands | outing date=8 Nov | meet time=08:15 | leader=Ann Locke | adults=4 | juniors=1 | travel=own way
      A: Anything you're after?
      U: Snow bunting, twite => hoping to see=Snow bunting, twite
      U: The child has a party, so no juniors => juniors=none
    - |
      A: Hello, Hugh here, trips secretary.
      U: hello hugh its maud ellery i have given up the car since my eyes so somebody would need to fetch me and i would like to hear a nightingale once more => walker=maud ellery | travel=needs lift | hoping to see=nightingale
      A: We'll arrange it. Hazel Copse on 2 May?
      U: that place yes but not the second i have the chiropodist => site=Hazel Copse
      A: 9 May?
      U: lovely => outing date=9 May
    - |
      U: how early is the dawn chorus one
      A: 4:30am, or there's a lazy version at 7am.
      U: lets do it properly => meet time=4:30am
      A: With Tariq or Jean?
      U: dont mind => leader=dontcare
      U: told my partner and he laughed for a full minute, so we had better do the lazy one after all, both of us => meet time=7am | adults=2
    - |
      U: guide Sanjay Bhatt, booking name Orla Finn => leader=Sanjay Bhatt | walker=Orla Finn
      A: He's doing North Wood, the sewage works and Tern Island.
      U: middle one, weirdly its the best => site=sewage works
      A: It's flat tarmac all the way.
      U: ideal, ive got a pushchair with the baby in => terrain=level | juniors=1
    - |
      U: 2 adults for reed fen on saturday, want bittern => adults=2 | site=reed fen | outing date=saturday | hoping to see=bittern
      A: Booked. Cranes were seen there last week.
      U: ooh add cranes => hoping to see=bittern, cranes
      U: forecast says 50mph gusts and my husband refuses to be blown into a ditch again, so cancel saturday, we'll pick another day => outing date=none
    - |
      A: Last spring you went to High Tarn and drove two others. Same again?
      U: same place, but the car's died so I'm the one begging now => site=High Tarn | travel=needs lift
      A: Which weekend?
      U: any => outing date=dontcare
      A: Easy route or over the top?
      U: over the top => terrain=rough
    - |
      U: I should like to bring my granddaughter, who is 9, to see owls. I am Ferdinand Achterhuis. I have a good pair of glasses but she will need some. => adults=1 | juniors=1 | hoping to see=owls | walker=Ferdinand Achterhuis | borrow binoculars=true
      A: We meet at Church Farm at 4pm on 17 January.
      U: All of that suits. => site=Church Farm | meet time=4pm | outing date=17 January
      A: There's a talk on swifts on 20 January too.
      U: Another time, thank you.
    - |
      U: my mate Dan says go to the quarry but i fancy the estuary => site=estuary
      A: Good choice. What sort of ground can you handle?
      U: whatever, ive got wellies => terrain=dontcare
      A: Transport?
      U: cycling => travel=own way
      A: Name for the list?
      U: Kiprono Cheruiyot => walker=Kiprono Cheruiyot
- business: model railway club running nights
  slots:
    - {name: member_name}
    - {name: guest_name}
    - {name: layout, description: "club layout to run on"}
    - {name: scale, values: {n gauge: "tiny, 9 mm track", double o: "the usual British train set size", o gauge: "large, 32 mm track", garden: "runs outdoors"}}
    - {name: locos, type: list}
    - {name: coaches, type: number, description: "passenger vehicles"}
    - {name: wagons, type: number, description: "goods vehicles"}
    - {name: dcc, type: boolean, description: "engines have digital chips"}
    - {name: run_date, type: date}
    - {name: track_time, type: time}
  people: [member_name, guest_name]
  chats:
    - |
      U: Got my old Hornby set down from the loft after 35 years, a flying scotsman with 3 carriages, all long before chips were invented, can I give it a run => scale=double o | locos=flying scotsman | coaches=3 | dcc=false
      A: Of course. Tuesday or Friday?
      U: end of the week => run_date=Friday
      A: Much Waiting has an analogue loop. Use that?
      U: yes => layout=Much Waiting
      A: Name?
      U: Clive Ramaswamy => member_name=Clive Ramaswamy
    - |
      A: Running night bookings. Which layout?
      U: coal lane => layout=coal lane
      A: Motive power?
      U: class 37, black five => locos=class 37, black five
      A: Goods and passenger stock?
      U: 24 and 5 => wagons=24 | coaches=5
      U: black five has thrown a rod, bringing a jinty instead => locos=class 37, jinty
    - |
      U: I'm bringing my grandson Alfie Nkosi, who is 6, with his thomas and percy. I'm the member, Walter Nkosi. => guest_name=Alfie Nkosi | locos=thomas, percy | member_name=Walter Nkosi
      A: Lovely. Track's free at 6:15 or 8:00.
      U: Before his bedtime => track_time=6:15
      A: Any trucks?
      U: 4 troublesome ones => wagons=4
    - |
      U: hello, i have japanese bullet train, the very small size, 16 cars for passengers, it needs long straight, in my flat is only 2 metres => scale=n gauge | coaches=16
      A: Summit Junction is 30 feet; Little Sidings is 6.
      U: long one => layout=Summit Junction
      A: Is it digital?
      U: yes has decoder => dcc=true
      A: Your name?
      U: Kenta Morimoto => member_name=Kenta Morimoto
    - |
      U: Roger Tibbs hogged the main line for 90 minutes last week and my Mallard never left its box. I want 7.30 on 14 March, in writing, for Mallard. => locos=Mallard | track_time=7.30 | run_date=14 March
      A: You have it. On Kings Parade?
      U: Naturally. => layout=Kings Parade
      A: Eight coaches as usual?
      U: Nine. I have bought a buffet car. => coaches=Nine
    - |
      A: Member and visitor?
      U: visitor Astrid Holm, member Joe Caruana => guest_name=Astrid Holm | member_name=Joe Caruana
      A: What size are you running?
      U: live steam, on the line round the flowerbeds => scale=garden
      A: When?
      U: sunday 2pm => run_date=sunday | track_time=2pm
      U: Astrid cant make it => guest_name=none
    - |
      U: want to see if my 9f can pull 60 trucks 🚂 => locos=9f | wagons=60
      A: The storage loops only hold 45.
      U: fill them then => wagons=45
      A: Chipped?
      U: sound and everything => dcc=true
      A: What time?
      U: whenever its quiet, dont mind => track_time=dontcare
    - |
      U: Member: Ines Whitlock, no. 88. Layout: Port Ellen. Scale: 7mm on 32 mm track. Locos: Terrier, Pug. Coaches: 2. Wagons: 7. Control: DC analogue. Date: 5 Sept. => member_name=Ines Whitlock | layout=Port Ellen | scale=o gauge | locos=Terrier, Pug | coaches=2 | wagons=7 | dcc=false | run_date=5 Sept
      A: 19:00, 19:45 or 20:30?
      U: The second. => track_time=19:45
      U: Add a Peckett. => locos=Terrier, Pug, Peckett
    - |
      U: do you have anything for z scale
      A: Sorry, N is our smallest.
      U: ok ill bring my n stuff => scale=n gauge
      A: Which layout?
      U: any => layout=dontcare
      A: Engines?
      U: just a blue pullman => locos=blue pullman
    - |
      A: Evening, Trevor on the door.
      U: evening trevor its mick doyle im bringing my neighbour hassan ali who has just retired and needs a hobby according to his wife we will come on the ninth => member_name=mick doyle | guest_name=hassan ali | run_date=ninth
      A: He's welcome. Running anything?
      U: evening star and a dozen wagons => locos=evening star | wagons=12
      A: The big O gauge one?
      U: no the ordinary train set size => scale=double o
    - |
      U: book windy ridge for 20 Oct at 8pm => layout=windy ridge | run_date=20 Oct | track_time=8pm
      A: It's away at an exhibition that week.
      U: oh. keep the night, drop the layout => layout=none
      A: Gas Works or Test Track will be up.
      U: first => layout=Gas Works
    - |
      A: Last month you ran Tornado with 6 coaches on digital. Same?
      U: Same, with two more on the back => locos=Tornado | coaches=8 | dcc=true
      A: Dates are 4 Feb, 11 Feb, 18 Feb.
      U: Last one, my wife has her knee done on the 3rd and I'll be on tea duty for a fortnight at least => run_date=18 Feb
      A: We also have a swap meet on 1 March.
      U: I'm banned from buying anything
    - |
      U: 10 of each, coaches and wagons => coaches=10 | wagons=10
      A: Behind what?
      U: big boy => locos=big boy
      A: And who's driving?
      U: Nomvula Sithebe => member_name=Nomvula Sithebe
      U: leave the coaches, theyd look silly behind it => coaches=none
    - |
      U: My late father built a brass engine called Lady Margaret for the big 32 mm track, and I have never seen it move. I am not a member, my name is Judith Amari. => locos=Lady Margaret | scale=o gauge | guest_name=Judith Amari
      A: We'd be honoured. Our chairman, Len Foss, could sign you in as his guest.
      U: That's kind, yes => member_name=Len Foss
      A: Does it have a decoder?
      U: I've no idea
      A: We'll look. Next Thursday at 7?
      U: Thursday is fine but I can't before 7.45 => run_date=Next Thursday | track_time=7.45
    - |
      U: running a deltic and a class 08 tomorrow => locos=deltic, class 08 | run_date=tomorrow
      A: Digital side or plain 12 volt?
      U: the plain one => dcc=false
      U: wait I had them both chipped at christmas, cost me 140 quid, how did I forget that, other side please => dcc=true
      A: Bringing anyone?
      U: my lodger Paolo Ricci => guest_name=Paolo Ricci
- business: reading group book sets
  slots:
    - {name: group, description: "name of the reading group"}
    - {name: organiser}
    - {name: first_choice}
    - {name: reserve_choice, description: "title to send if the first is out"}
    - {name: standard_copies, type: number}
    - {name: large_print_copies, type: number}
    - {name: collect_on, type: date}
    - {name: meeting_on, type: date, description: "when the group discusses the book"}
    - {name: branch, values: {central: "town centre, by the station", harbour: "on the seafront", hillside: "next to the hospital"}}
    - {name: discussion_notes, type: boolean}
  people: [organiser]
  chats:
    - |
      A: Book sets service. Which group is this?
      U: wine and spines => group=wine and spines
      A: What would you like next?
      U: we did the glass hotel in march and half of us hated it, so a month in the country please, or failing that small island => first_choice=a month in the country | reserve_choice=small island
      A: How many ordinary, how many big type?
      U: 8 and 2 => standard_copies=8 | large_print_copies=2
    - |
      U: We meet on 21 May so I should like to fetch the box on 23 April, from the one by the sea if that is convenient. => meeting_on=21 May | collect_on=23 April | branch=harbour
      A: Certainly. Which book?
      U: Middlemarch => first_choice=Middlemarch
      A: And you are?
      U: Philippa Oduya-Grant => organiser=Philippa Oduya-Grant
    - |
      U: anything short available?
      A: Foster, Train Dreams and The Outrun are all in.
      U: middle one, with the first as backup => first_choice=Train Dreams | reserve_choice=Foster
      A: How many readers?
      U: me plus five, all normal print => standard_copies=6
      A: Question sheet?
      U: nah it feels like homework => discussion_notes=false
    - |
      U: hi its Bev Catterall for the Tuesday Page Turners, Maureen and Alf both need the big letters since their operations, the other 7 are fine with regular => organiser=Bev Catterall | group=Tuesday Page Turners | large_print_copies=2 | standard_copies=7
      A: Title?
      U: The Salt Path => first_choice=The Salt Path
      A: And if it's out?
      U: surprise us, anything => reserve_choice=dontcare
    - |
      U: 1984, 12 copies => first_choice=1984 | standard_copies=12
      A: Ready on 3 Feb at Central or 10 Feb at Hillside.
      U: i work at the hospital so that one => collect_on=10 Feb | branch=hillside
      A: When's the get-together?
      U: 9 March => meeting_on=9 March
    - |
      A: Hello, Colin at the sets desk.
      U: Colin, we were promised ten copies of Beloved last month and got four. Embarrassing. This time I want Bel Canto, and eleven of them, counted. => first_choice=Bel Canto | standard_copies=eleven
      A: I'll count them myself. Any large type?
      U: 1 => large_print_copies=1
      U: No, cancel that, Enid has moved away. => large_print_copies=none
    - |
      U: we are group for learning english, name is New Words, we like easy book. some questions for help us talking will be very nice => group=New Words | discussion_notes=true
      A: How about Holes?
      U: ok we try => first_choice=Holes
      A: Who leads the group?
      U: Gulnara Sadykova => organiser=Gulnara Sadykova
    - |
      U: backup is normal people, what we really want is less => reserve_choice=normal people | first_choice=less
      A: Less has a four month wait.
      U: flip them then => first_choice=normal people | reserve_choice=less
      A: Where will you collect?
      U: wherever's nearest the trains => branch=central
    - |
      A: When do you want the crate, and when does the group sit down with it?
      U: this Saturday; 30 June => collect_on=this Saturday | meeting_on=30 June
      A: Hillside again?
      U: Not Hillside, the parking was £4 an hour and I had to carry the crate down 50 steps. Either of the others, so say the seafront. => branch=harbour
    - |
      U: Group: Dads Who Read / Lead: Mihai Dragomir / Card: 2044 7781 / Want: The Road / Alt: True Grit / Regular: 9 / Notes pack: Y => group=Dads Who Read | organiser=Mihai Dragomir | first_choice=The Road | reserve_choice=True Grit | standard_copies=9 | discussion_notes=true
      A: Thanks. There's an author talk on 12 July, by the way.
      U: cheers, will mention it
      U: one more dad joined => standard_copies=10
    - |
      U: can we get the thursday murder club for monday => first_choice=the thursday murder club
      A: Is Monday when you pick up or when you meet?
      U: pick up => collect_on=monday
      A: Which library?
      U: i drive so any => branch=dontcare
    - |
      U: I run the circle at Larch House care home, residents are 85 to 97 and all six of them need enlarged text, plus one ordinary for me => large_print_copies=six | standard_copies=one
      A: In large type we have Cider with Rosie or Rebecca.
      U: Rebecca, and no second option please, they'd rather wait => first_choice=Rebecca
      A: Does the circle have a name?
      U: Still Reading => group=Still Reading
    - |
      A: You have Piranesi pencilled in, with Circe in reserve. Confirm?
      U: yes 👍 => first_choice=Piranesi | reserve_choice=Circe
      U: wait 3 of us already read circe, take it off => reserve_choice=none
      A: Done. Include the reading guide?
      U: pls or we just gossip => discussion_notes=true
    - |
      U: hello dear i am taking over from joyce hartley who has had enough after twenty years my name is winsome clarke and we meet next on the 16th => organiser=winsome clarke | meeting_on=16th
      A: Welcome! Joyce usually had 10 regular copies.
      U: keep it the same => standard_copies=10
      A: Could you collect on the 2nd from Central?
      U: that day yes but up by the hospital => collect_on=2nd | branch=hillside
    - |
      U: set of never let me go for the night owls => first_choice=never let me go | group=the night owls
      A: When for?
      U: grab it 5 sept, no 6 sept => collect_on=6 sept
      A: Would you like the prompts leaflet?
      U: our Tariq is an english teacher and writes his own, about 3 pages every time, so save the paper => discussion_notes=false
      A: And the contact is Tariq?
      U: no me, Leilani Kahale => organiser=Leilani Kahale

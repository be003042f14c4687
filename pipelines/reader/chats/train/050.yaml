- business: public library reservations
  slots:
    - {name: title, description: "book to reserve"}
    - {name: author}
    - {name: format, values: [standard print, large print, audiobook]}
    - {name: branch, description: "pickup branch"}
    - {name: card_number, pattern: '[A-Za-z]\d{6}'}
    - {name: notify, values: {phone: "voice call", sms: "text message", email: "e-mail"}}
  people: [author]
  chats:
    - |
      U: have you got the remains of the day, id like it put by => title=the remains of the day
      A: Yes. Which format?
      U: my eyes arent what they were so the big letters => format=large print
      A: Collect where?
      U: Moss Lane => branch=Moss Lane
      U: and ring me, I dont do texts => notify=phone
    - |
      U: things fall apart achebe central D449102 => title=things fall apart | author=achebe | branch=central | card_number=D449102
      A: How should we tell you it's in?
      U: whatever => notify=dontcare
    - |
      U: I finished Gilead on Tuesday, 250 pages in two sittings, and Doreen at number 12 says I must read Home next so would you reserve that => title=Home
      A: By Marilynne Robinson?
      U: That's the one => author=Marilynne Robinson
      A: Pick up at Eastfield?
      U: The 42 doesn't go there now. Town Hall please => branch=Town Hall
    - |
      U: anything by Maeve Binchy, I don't mind which => author=Maeve Binchy | title=dontcare
      A: Print?
      U: something to listen to while I knit => format=audiobook
      U: card is K300871 => card_number=K300871
    - |
      U: need never let me go for a seminar => title=never let me go
      A: There's only the audiobook in.
      U: no i need page numbers, normal copy => format=standard print
      A: It's due back soon. Text you?
      U: ya => notify=sms
    - |
      U: reserve after you'd gone => title=after you'd gone
      U: no sorry read that. this must be the place => title=this must be the place
      A: Branch?
      U: any, ive a bus pass => branch=dontcare
    - |
      U: its a blue book about a lighthouse cant remember the name
      A: The Light Between Oceans or To the Lighthouse?
      U: 2nd one!! => title=To the Lighthouse
      A: Card number?
      U: b771204 => card_number=b771204
    - |
      U: Dear Librarian, kindly reserve A Month in the Country by Ivor Penhallow in large type for collection at St Anne's. => title=A Month in the Country | author=Ivor Penhallow | format=large print | branch=St Anne's
    - |
      U: small things like these pls => title=small things like these
      A: You're 31st in the queue.
      U: omg forget it => title=none
      A: Foster has no wait.
      U: fine that => title=Foster
    - |
      U: card M120045 => card_number=M120045
      A: That isn't recognised.
      U: M120054, fingers => card_number=M120054
      U: want how to be both, any format => title=how to be both | format=dontcare
      A: Notify by text?
      U: to my inbox rather => notify=email
    - |
      U: I look for book of Olga Tokarczuk => author=Olga Tokarczuk
      A: We hold Flights.
      U: is it long?
      A: About 400 pages.
      U: ok I take it, in Riverside library => title=Flights | branch=Riverside
    - |
      U: WE NEED TO TALK ABOUT KEVIN => title=WE NEED TO TALK ABOUT KEVIN
      A: Large print at Holt, as usual?
      U: LARGE YES BUT CROMER THIS TIME => format=large print | branch=CROMER
    - |
      U: not ian rankin, had enough of him. denise mina => author=denise mina
      A: Which title?
      U: the long drop => title=the long drop
      U: on cd => format=audiobook
      U: call the landline when its there => notify=phone
    - |
      U: hold why we sleep at north campus road => title=why we sleep | branch=north campus road
      A: Who's the author?
      U: no idea soz
      U: moving flat so scratch the branch for now => branch=none
    - |
      U: the book is called yes please => title=yes please
      A: Standard print?
      U: yes please 😄 => format=standard print
      U: T908311, txt me => card_number=T908311 | notify=sms
- business: second-hand record shop
  slots:
    - {name: album}
    - {name: artist}
    - {name: medium, values: [vinyl, cd, cassette]}
    - {name: maxPrice}
    - {name: firstPressing, type: boolean, description: "must be an original pressing"}
    - {name: holdUntil, type: date}
    - {name: customerName}
  people: [customerName]
  chats:
    - |
      U: wish you were here pink floyd lp under £30 => album=wish you were here | artist=pink floyd | medium=vinyl | maxPrice=£30
      A: Reissue OK?
      U: yeah fine => firstPressing=false
      A: I'll hold it until Saturday?
      U: ta. Dev => holdUntil=Saturday | customerName=Dev
    - |
      U: I bought it in 1971 for two pounds and my first wife kept it. Blue, by Joni Mitchell. I want the very same issue, not a modern copy. => album=Blue | artist=Joni Mitchell | firstPressing=true
      A: Budget?
      U: At 78 I can't take it with me, any price => maxPrice=dontcare
    - |
      U: got anything by the cure? dont care which => artist=the cure | album=dontcare
      A: Format?
      U: my corsa only plays tapes lol => medium=cassette
      U: tenner max => maxPrice=tenner
    - |
      U: after is this it => album=is this it
      A: The Strokes? CD at £4 or vinyl at £25.
      U: yes them. cheap one, loan's not in => artist=The Strokes | medium=cd
      U: keep it til the 30th => holdUntil=30th
    - |
      U: looking for rumours => album=rumours
      U: wait she has that. tango in the night => album=tango in the night
      A: Name for the hold?
      U: Saskia Vos => customerName=Saskia Vos
    - |
      U: nina simone on wax => artist=nina simone | medium=vinyl
      A: I have Pastel Blues.
      U: own it
      A: Wild Is the Wind?
      U: sold => album=Wild Is the Wind
    - |
      U: og press of closer, up to 80 quid => firstPressing=true | album=closer | maxPrice=80 quid
      A: Originals start at 140.
      U: ouch. repress then => firstPressing=false
    - |
      U: Could you put aside Time Out for Mr Abernethy until 3 February? Compact disc. => album=Time Out | customerName=Mr Abernethy | holdUntil=3 February | medium=cd
      A: Dave Brubeck?
      U: Who else! => artist=Dave Brubeck
    - |
      U: whatever people say i am thats what im not => album=whatever people say i am thats what im not
      A: Which format?
      U: any => medium=dontcare
      A: Hold till Friday?
      U: monday would be better => holdUntil=monday
    - |
      U: my flatmate loves abba but im after talk talk => artist=talk talk
      A: Which record?
      U: the colour of spring => album=the colour of spring
      A: Original or reissue?
      U: couldnt care less => firstPressing=dontcare
    - |
      U: hold dummy til weds, name's Temi => album=dummy | holdUntil=weds | customerName=Temi
      U: found it in oxfam sorry, cancel the record and the hold => album=none | holdUntil=none
    - |
      U: do you have Fela Kuti, maximum 40 euros => artist=Fela Kuti | maxPrice=40 euros
      A: Zombie on vinyl, 45.
      U: hmm ok I go to 45 euros, reserve => maxPrice=45 euros | album=Zombie | medium=vinyl
    - |
      U: parallel lines, blondy => album=parallel lines | artist=blondy
      A: On CD?
      U: no for the turntable => medium=vinyl
      A: When can you get in?
      U: depends on my hip
    - |
      U: everything must go => album=everything must go
      A: Manics or Steely Dan?
      U: the latter => artist=Steely Dan
      U: £15 limit => maxPrice=£15
      U: actually leave the limit off, tell me what you find => maxPrice=none
    - |
      U: Oisín Daly / for the first time / cassette / 12 Nov => customerName=Oisín Daly | album=for the first time | medium=cassette | holdUntil=12 Nov
- business: repertory theatre with tours and workshops
  slots:
    - {name: play-title}
    - {name: play-date, type: date}
    - {name: play-seats, type: number}
    - {name: play-area, values: [stalls, circle, gallery]}
    - {name: tour-date, type: date, description: "backstage tour date"}
    - {name: tour-people, type: number}
    - {name: workshop-title}
    - {name: workshop-date, type: date}
    - {name: workshop-people, type: number}
  chats:
    - |
      U: 2 for an inspector calls on 9 march => play-seats=2 | play-title=an inspector calls | play-date=9 march
      A: Where would you like to sit?
      U: ground floor, no stairs => play-area=stalls
      U: can we see backstage too => tour-people=2
      A: On 9 March?
      U: lovely => tour-date=9 march
    - |
      U: sign me up for finding your voice => workshop-title=finding your voice | workshop-people=1
      A: 4 May or 11 May?
      U: got an exam on the first so the other => workshop-date=11 May
      U: and a ticket for top girls that night => play-title=top girls | play-date=11 May | play-seats=1
      U: up in the gods => play-area=gallery
    - |
      U: Our retirement club, 18 in all, would like the backstage tour on 2nd June. => tour-people=18 | tour-date=2nd June
      A: Booked. A play as well?
      U: Yes, Hay Fever. => play-title=Hay Fever
      A: 18 seats on 2nd June?
      U: That date, but only 15 are staying. => play-date=2nd June | play-seats=15
      U: Seat us anywhere. => play-area=dontcare
    - |
      U: as you like it => play-title=as you like it
      A: Which night?
      U: any night => play-date=dontcare
      U: me + 3 housemates => play-seats=4
      U: we all wanna do stage combat too => workshop-title=stage combat | workshop-people=4
    - |
      U: tour sat x3 => tour-date=sat | tour-people=3
      U: whats on that evening
      A: Waiting for Godot.
      U: god no
      A: All My Sons is on Sunday.
      U: that yes, same three => play-title=All My Sons | play-date=Sunday | play-seats=3
    - |
      U: look back in anger friday circle => play-title=look back in anger | play-date=friday | play-area=circle
      A: How many?
      U: 5 => play-seats=5
      U: also the workshop writing for the stage => workshop-title=writing for the stage
      A: For five?
      U: only two of us => workshop-people=two
    - |
      U: My sister and I want to try Never Too Late To Tap => workshop-people=2 | workshop-title=Never Too Late To Tap
      A: Next is 16 January.
      U: Put us down => workshop-date=16 January
      U: and the tour the same day for us both => tour-date=16 January | tour-people=2
      U: she says the tour's too much walking, just me on that => tour-people=1
    - |
      U: noises off 21/10 6 seats => play-title=noises off | play-date=21/10 | play-seats=6
      U: tour 22/10 => tour-date=22/10
      A: Six on the tour?
      U: dunno yet
      U: swap the play to the 23/10 => play-date=23/10
    - |
      U: saw the weir last month, brilliant. now i want translations => play-title=translations
      A: Stalls or circle?
      U: first => play-area=stalls
      U: any workshop at all on thursday, need it for my portfolio => workshop-title=dontcare | workshop-date=thursday
      A: And the play on Thursday too?
      U: might as well => play-date=thursday
    - |
      U: we are 12 erasmus students for visit behind the stage => tour-people=12
      A: When?
      U: not important the day => tour-date=dontcare
      U: also tickets for The Play That Goes Wrong, all the group => play-title=The Play That Goes Wrong | play-seats=12
      U: highest level, is cheaper => play-area=gallery
    - |
      U: TWO FOR PRIVATE LIVES TOMORROW => play-seats=TWO | play-title=PRIVATE LIVES | play-date=TOMORROW
      A: Add a tour tomorrow for two?
      U: YES => tour-date=tomorrow | tour-people=two
      U: HAROLD HAS THE CHIROPODIST CANCEL THE TOUR => tour-date=none | tour-people=none
      U: DRESS CIRCLE PLEASE => play-area=circle
    - |
      U: improv for the terrified, 3 places, 7 feb => workshop-title=improv for the terrified | workshop-people=3 | workshop-date=7 feb
      U: is the birthday party any good
      A: Five stars. Tickets?
      U: yeah ok => play-title=the birthday party
      A: Three, 7 Feb?
      U: three yes, 8 feb => play-seats=3 | play-date=8 feb
    - |
      U: the crucible for 30 => play-title=the crucible | play-seats=30
      U: 14 Nov => play-date=14 Nov
      A: Schools can add the workshop Page to Stage.
      U: we'll have that, same numbers => workshop-title=Page to Stage | workshop-people=30
      U: on 12 Nov. no tour => workshop-date=12 Nov
    - |
      U: tour for one pls => tour-people=1
      A: Wednesday?
      U: 👍 => tour-date=Wednesday
      U: and a seat for people places and things => play-seats=1 | play-title=people places and things
      A: Wednesday too?
      U: lemme check my rota
    - |
      U: twelfth night on the 5th => play-title=twelfth night | play-date=5th
      U: no make it much ado about nothing, not stalls => play-title=much ado about nothing
      A: Circle?
      U: fine => play-area=circle
      U: mask making on that date too, 2 people => workshop-title=mask making | workshop-date=5th | workshop-people=2
- business: another board game cafe
  slots:
    - {name: games, type: list, description: "games to have ready on the table"}
    - {name: players, type: number}
    - {name: day, type: date}
    - {name: from, type: time}
    - {name: until, type: time}
    - {name: teacher, type: boolean, description: "wants staff to explain the rules"}
    - {name: concession, values: [student, pensioner, full price]}
  chats:
    - |
      U: 5 ppl thurs 7 til 11 ticket to ride + codenames => players=5 | day=thurs | from=7 | until=11 | games=ticket to ride, codenames
      A: Need the rules explained?
      U: nah we know em => teacher=false
      A: Any discount?
      U: all got uni cards => concession=student
    - |
      U: Four old dears here, all over 70, wanting Scrabble on Monday at 10.30 => players=Four | concession=pensioner | games=Scrabble | day=Monday | from=10.30
      A: You might enjoy Azul too.
      U: We'll try it if someone shows us how => games=Scrabble, Azul | teacher=true
    - |
      U: can u save us just one and the mind => games=just one, the mind
      A: For how many?
      U: 6 => players=6
      U: lose the mind, add wavelength => games=just one, wavelength
    - |
      U: date night, any game is fine => players=2 | games=dontcare
      A: 6pm or 8pm?
      U: later => from=8pm
      A: Which day?
      U: valentines => day=valentines
    - |
      U: twilight imperium. noon to midnight. sunday. pray for us => games=twilight imperium | from=noon | until=midnight | day=sunday
      A: Have you played before?
      U: never, we'll need talking through it => teacher=true
    - |
      U: last time we played risk and Josh flipped the table so this time pandemic, seven of us, 3rd dec => games=pandemic | players=seven | day=3rd dec
      A: Students?
      U: graduated sadly, no discounts => concession=full price
      U: josh is banned so six => players=six
    - |
      U: table from 2pm => from=2pm
      A: Till when?
      U: kick us out whenever => until=dontcare
      U: sorry, guess who and mouse trap, its for the grandkids => games=guess who, mouse trap
    - |
      U: root, wingspan, cascadia => games=root, wingspan, cascadia
      A: Root is out on loan.
      U: other two then => games=wingspan, cascadia
      A: Friday, 5 to 9 like last week?
      U: friday yes but 6 to 9 => day=Friday | from=6 | until=9
    - |
      U: do you have blood on the clocktower
      A: Yes. Reserve it?
      U: YES 12 players => games=blood on the clocktower | players=12
      A: Want a host to teach?
      U: either way => teacher=dontcare
    - |
      U: tmrw 4pm 3 freshers => day=tmrw | from=4pm | players=3 | concession=student
      U: lecture moved, dunno what time now take it off => from=none
    - |
      U: My husband and I would like Backgammon on 8 April. We have played for fifty years and need no instruction. => players=2 | games=Backgammon | day=8 April | teacher=false
      A: Senior rate?
      U: Alas, yes. => concession=pensioner
    - |
      U: sushi go for tonite => games=sushi go | day=tonite
      A: Add Exploding Kittens?
      U: overrated
      U: love letter tho => games=sushi go, love letter
      U: must leave by 21:45 for last bus => until=21:45
    - |
      U: we want play the crew, 4 person, what day is no matter => games=the crew | players=4 | day=dontcare
      A: Shall someone explain it?
      U: please, slowly => teacher=true
    - |
      U: catan sat => games=catan | day=sat
      U: clear the games we're bringing our own => games=none
      A: Time?
      U: half six => from=half six
    - |
      U: society social, 20 heads, 18:00-22:30 => players=20 | from=18:00 | until=22:30
      A: Student rate, and 15 Oct is free.
      U: both good => concession=student | day=15 Oct
      U: betrayal at house on the hill pls => games=betrayal at house on the hill
- business: small press submissions desk
  slots:
    - {name: manuscript title}
    - {name: writer, description: "legal name"}
    - {name: pen name}
    - {name: genre, values: [poetry, memoir, crime, fantasy, children]}
    - {name: word count, type: number}
    - {name: has agent, values: ["yes", "no"]}
    - {name: email}
  people: [writer, pen name]
  chats:
    - |
      U: I have written down my 41 years on the railways and called it Mind the Gap. It comes to 88,000 words. => genre=memoir | manuscript title=Mind the Gap | word count=88,000
      A: Are you represented?
      U: Only by my wife => has agent=no
      A: Your name?
      U: Stanley Orrell => writer=Stanley Orrell
    - |
      U: what the water kept, sonnets, 6000 words, ines.m@example.com => manuscript title=what the water kept | genre=poetry | word count=6000 | email=ines.m@example.com
      A: Name?
      U: Ines Moura => writer=Ines Moura
      A: Pen name?
      U: same => pen name=Ines Moura
    - |
      U: im Chloe Batt but publish me as C. R. Vane => writer=Chloe Batt | pen name=C. R. Vane
      A: What's the book?
      U: dragons n a cursed queen, its called a crown of small bones => genre=fantasy | manuscript title=a crown of small bones
      U: 140000 words sorry => word count=140000
    - |
      U: whodunnit called nobody leaves on sunday => genre=crime | manuscript title=nobody leaves on sunday
      A: We've a similar title already.
      U: then last bus to nowhere => manuscript title=last bus to nowhere
      A: Agent?
      U: signed with one in may => has agent=yes
    - |
      U: picture book for toddlers, 450 words => genre=children | word count=450
      A: Title?
      U: where is my other sock => manuscript title=where is my other sock
      A: What name on the cover?
      U: anything you like => pen name=dontcare
    - |
      U: first draft was 120000 but its down to 94000 => word count=94000
      A: Genre?
      U: file it under whatever => genre=dontcare
      U: working title is untitled goose murders => manuscript title=untitled goose murders
    - |
      U: Dear Editors, my agent suggested I send you Salt for the Journey, a collection of verse. Sincerely, Nasreen Qadir (nqadir@example.org) => has agent=yes | manuscript title=Salt for the Journey | genre=poetry | writer=Nasreen Qadir | email=nqadir@example.org
    - |
      U: pen name Rex Danger => pen name=Rex Danger
      U: my tutor laughed at it. remove => pen name=none
      A: Legal name?
      U: Colin Tibbs => writer=Colin Tibbs
    - |
      U: following up on The Long Way Round => manuscript title=The Long Way Round
      A: I have a memoir, 70000 words, by Edith Crane.
      U: Crain, Edith Crain. The rest is right => writer=Edith Crain | genre=memoir | word count=70000
    - |
      U: do i need an agent? havent got one => has agent=no
      A: No. How long is the book?
      U: havent counted
      A: Email?
      U: use my uni one s2291@example.ac.uk => email=s2291@example.ac.uk
      U: no that expires, bo.lin@example.com => email=bo.lin@example.com
    - |
      U: submitting for my late-blooming grandad Tadeusz Wrona, I'm Kasia => writer=Tadeusz Wrona
      A: What has he written?
      U: his life story, bread and other borders => genre=memoir | manuscript title=bread and other borders
    - |
      U: its not fantasy whatever the title says. The Wizard of Leeds => manuscript title=The Wizard of Leeds
      A: Crime, then?
      U: yep => genre=crime
      U: about 81500 => word count=81500
    - |
      U: I SHOULD HAVE STAYED IN BED BY MAVIS HOOLE 52000 WORDS => manuscript title=I SHOULD HAVE STAYED IN BED | writer=MAVIS HOOLE | word count=52000
      A: Any agent?
      U: NO DEAR => has agent=no
    - |
      U: sending notes from a rented room => manuscript title=notes from a rented room
      A: Poetry or memoir?
      U: the first => genre=poetry
      U: its not ready, im withdrawing 😭 => manuscript title=none | genre=none
    - |
      U: Yusuf Demir writing as Joe Iron, unagented => writer=Yusuf Demir | pen name=Joe Iron | has agent=no
      A: Genre?
      U: bedtime stories => genre=children
      U: the moon is late again => manuscript title=the moon is late again
- business: art gallery visits and prints
  slots:
    - {name: visit-exhibition}
    - {name: visit-date, type: date}
    - {name: visit-time, type: time}
    - {name: visit-name}
    - {name: print-artwork, description: "title of the picture to reproduce"}
    - {name: print-framed, type: boolean}
    - {name: print-date, type: date, description: "collection day"}
    - {name: print-name}
  people: [visit-name, print-name]
  chats:
    - |
      U: light on water, sunday 2pm => visit-exhibition=light on water | visit-date=sunday | visit-time=2pm
      A: Name?
      U: Hana Sato => visit-name=Hana Sato
      U: also want a print of boats at low tide => print-artwork=boats at low tide
      A: Collect Sunday, same name?
      U: yes pls => print-date=sunday | print-name=Hana Sato
    - |
      U: I would like a copy of Woman Peeling Apples, ready to hang => print-artwork=Woman Peeling Apples | print-framed=true
      A: It'll be ready 12 March.
      U: That suits. Mrs Ogilvie => print-date=12 March | print-name=Mrs Ogilvie
      U: I may as well see Dutch Interiors while I'm there => visit-exhibition=Dutch Interiors | visit-date=12 March
      A: What time?
      U: I've all day, any => visit-time=dontcare
    - |
      U: need to see any show for an essay lol => visit-exhibition=dontcare
      A: Tomorrow at 11?
      U: tomorrow yes but after 3 => visit-date=Tomorrow | visit-time=after 3
      U: and a poster of the kiss => print-artwork=the kiss
      A: Framed?
      U: blu tack all the way => print-framed=false
    - |
      U: book this is not a drill for 6/6 => visit-exhibition=this is not a drill | visit-date=6/6
      U: Marcus Bell => visit-name=Marcus Bell
      U: print of red square two, my mum Gloria Bell will fetch it => print-artwork=red square two | print-name=Gloria Bell
      A: When?
      U: not sure
    - |
      U: print, the hay wain, no frame => print-artwork=the hay wain | print-framed=false
      U: pick up fri => print-date=fri
      A: Visit Fields of England that day?
      U: that show yes but sat => visit-exhibition=Fields of England | visit-date=sat
      U: may as well get the print then too => print-date=sat
    - |
      U: whats on
      A: Made in Clay and After the Flood.
      U: second one, 10.15 on the 9th => visit-exhibition=After the Flood | visit-time=10.15 | visit-date=9th
      A: A print of Grey Morning is £12.
      U: no ta
      U: Wilf Garner btw => visit-name=Wilf Garner
    - |
      U: Amara Eze, one print of girl with a kitten => print-name=Amara Eze | print-artwork=girl with a kitten
      A: Frame?
      U: dont mind => print-framed=dontcare
      U: entry to faces of the city as well => visit-exhibition=faces of the city
      A: Under Amara Eze?
      U: mhm => visit-name=Amara Eze
    - |
      U: THREADS ON TUESDAY AT ELEVEN => visit-exhibition=THREADS | visit-date=TUESDAY | visit-time=ELEVEN
      U: AND SUNFLOWERS IN A FRAME => print-artwork=SUNFLOWERS | print-framed=true
      A: That's £85.
      U: GOOD GRIEF NO PICTURE THEN => print-artwork=none | print-framed=none
      U: NAME IS BERYL => visit-name=BERYL
    - |
      U: I saw Night Windows in your gallery in 1994 and never forgot it. May I order it? => print-artwork=Night Windows
      A: Of course. Collection day?
      U: Whichever you like => print-date=dontcare
      U: I'd also like to visit on 1st May => visit-date=1st May
      A: Name?
      U: Arthur Levin for the pair of them => visit-name=Arthur Levin | print-name=Arthur Levin
    - |
      U: late opening thurs 7pm => visit-date=thurs | visit-time=7pm
      A: For Body Language?
      U: yep => visit-exhibition=Body Language
      U: can i grab a print of two figures then => print-artwork=two figures | print-date=thurs
      U: wrong one, three figures => print-artwork=three figures
    - |
      U: I want the print a bigger splash in tube, for airplane => print-artwork=a bigger splash | print-framed=false
      U: I take it 18 july, Lucía Ferrer => print-date=18 july | print-name=Lucía Ferrer
      A: Will you visit too?
      U: yes same day same name => visit-date=18 july | visit-name=Lucía Ferrer
      U: exposition is pop goes the north => visit-exhibition=pop goes the north
    - |
      U: degree show monday => visit-exhibition=degree show | visit-date=monday
      A: 1pm or 4pm?
      U: earlier => visit-time=1pm
      U: print of my mates piece, its called sorry i missed your call => print-artwork=sorry i missed your call
      A: In oak?
      U: go on, frame it => print-framed=true
    - |
      U: visit 20 Aug for Noor Aziz => visit-date=20 Aug | visit-name=Noor Aziz
      U: print pickup 27 Aug => print-date=27 Aug
      A: Which picture?
      U: any of the landscapes, you choose => print-artwork=dontcare
      U: drop the visit date, resits => visit-date=none
    - |
      U: framed the lady of shalott => print-framed=true | print-artwork=the lady of shalott
      A: Name?
      U: Pat Devlin => print-name=Pat Devlin
      U: and book my friend Una Roe into myths and mirrors => visit-name=Una Roe | visit-exhibition=myths and mirrors
      U: she likes opening time, 9.30 => visit-time=9.30
    - |
      U: small wonders today => visit-exhibition=small wonders | visit-date=today
      A: Only 16:40 left.
      U: ill run => visit-time=16:40
      U: print of young hare too => print-artwork=young hare
      A: Not today. Wednesday?
      U: k => print-date=Wednesday
- business: university interlibrary loans
  slots:
    - {name: item_title, description: "Title of the book, article or thesis that the reader wants from another library"}
    - {name: item_type, values: [book, article, thesis]}
    - {name: year, type: number, description: "Year of publication"}
    - {name: student_id}
    - {name: course, description: "Module the item is for"}
    - {name: deadline, type: date}
    - {name: scan_ok, type: boolean, description: "Whether a digital copy is acceptable"}
  chats:
    - |
      U: ways of seeing 1972 book id 20418833 => item_title=ways of seeing | year=1972 | item_type=book | student_id=20418833
      A: Is a scan fine?
      U: yep => scan_ok=true
      A: Needed by?
      U: friday 😬 => deadline=friday
    - |
      U: so its 3am and my 4000 word essay for mind and world is due 12 jan and i cant get the paper what is it like to be a bat anywhere => course=mind and world | deadline=12 jan | item_type=article | item_title=what is it like to be a bat
      A: The 1974 one?
      U: thats it => year=1974
    - |
      U: I am a mature student of 69 and seek a doctoral dissertation, Wool and Worship in Norfolk. => item_type=thesis | item_title=Wool and Worship in Norfolk
      A: Would a PDF do?
      U: I cannot abide screens. => scan_ok=false
      A: By when?
      U: Any time at all. => deadline=dontcare
    - |
      U: seeing like a state => item_title=seeing like a state
      A: 1998 or 2020 edition?
      U: either => year=dontcare
      A: Module?
      U: power and planning => course=power and planning
    - |
      U: my id is u77-2051 => student_id=u77-2051
      U: want the strength of weak ties, its in a journal => item_title=the strength of weak ties | item_type=article
      A: Year?
      U: 70s? not sure
    - |
      U: how to do things with words by 3/11 => item_title=how to do things with words | deadline=3/11
      U: got an extension!! 17/11 => deadline=17/11
      A: Paper or digital?
      U: has to be paper => scan_ok=false
    - |
      U: tutor recommended orientalism but i want culture and imperialism => item_title=culture and imperialism
      A: The book, 1993, for Empire and After?
      U: yes but for my other module, reading the novel => item_type=book | year=1993 | course=reading the novel
    - |
      U: Good day, I need master thesis from 2016, matric number A0193X => item_type=thesis | year=2016 | student_id=A0193X
      A: Title?
      U: Cracks in Young Concrete => item_title=Cracks in Young Concrete
      U: sorry is 2018 => year=2018
    - |
      U: request silent spring => item_title=silent spring
      A: It's on our own shelves, floor 3.
      U: oh lol cancel => item_title=none
      U: get me the sea around us instead => item_title=the sea around us
    - |
      U: pdf or hard copy whichever, just need attention is all you need => scan_ok=dontcare | item_title=attention is all you need
      A: Student ID?
      U: 5510 9982 => student_id=5510 9982
    - |
      U: for intro to logic => course=intro to logic
      A: Book or article?
      U: former => item_type=book
      U: proofs and refutations => item_title=proofs and refutations
      A: We can have it by 6 Feb.
      U: works => deadline=6 Feb
    - |
      U: the death of the author, just email me the pages => item_title=the death of the author | scan_ok=true
      A: Is it for Theory Now, as before?
      U: no dropped that
    - |
      U: 2009 / thesis / Women at the Pithead / next Monday => year=2009 | item_type=thesis | item_title=Women at the Pithead | deadline=next Monday
    - |
      U: bowling alone for social capital 201 => item_title=bowling alone | course=social capital 201
      U: take the module off its really just for me => course=none
      A: ID?
      U: card's at home
    - |
      U: how long do loans take
      A: About ten days.
      U: ok the making of the english working class, before reading week => item_title=the making of the english working class | deadline=before reading week
      U: H3302871 => student_id=H3302871
- business: bookshop orders and author evenings
  slots:
    - {name: order-title}
    - {name: order-copies, type: number}
    - {name: order-binding, values: [hardback, paperback]}
    - {name: order-shop, description: "which of our shops"}
    - {name: order-phone}
    - {name: event-title, description: "name of the talk"}
    - {name: event-tickets, type: number}
    - {name: event-shop}
    - {name: event-phone}
  chats:
    - |
      U: 8 copies of the thursday murder club for our reading circle => order-copies=8 | order-title=the thursday murder club
      A: Binding?
      U: soft covers => order-binding=paperback
      U: to Ludlow => order-shop=Ludlow
      U: and we'd all like to come to Murder Most Cosy there => event-title=Murder Most Cosy | event-tickets=8 | event-shop=Ludlow
    - |
      U: 2 tix poems after dark => event-tickets=2 | event-title=poems after dark
      A: Phone?
      U: 07700 900128 => event-phone=07700 900128
      U: order night sky with exit wounds too => order-title=night sky with exit wounds
      A: Same number?
      U: ye => order-phone=07700 900128
    - |
      U: normal people, one, cheapest so not fussed on cover => order-title=normal people | order-copies=one | order-binding=dontcare
      A: Collect where?
      U: campus => order-shop=campus
      U: is getting published at campus too? id like to go => event-title=getting published
      A: No, Market Street.
      U: fine, just me => event-shop=Market Street | event-tickets=1
    - |
      U: Please order H is for Hawk in hard covers. My number is 01632 960441. => order-title=H is for Hawk | order-binding=hardback | order-phone=01632 960441
      A: Done. We've a talk, A Year of Birds.
      U: How nice, yes, for my neighbour and me. => event-title=A Year of Birds | event-tickets=2
      A: Same telephone?
      U: Use hers, 01632 960877. => event-phone=01632 960877
      U: And two of the book, she'll want one. => order-copies=two
    - |
      U: any talk at the bath shop => event-title=dontcare | event-shop=bath
      A: How many?
      U: 3 => event-tickets=3
      U: also want tomorrow and tomorrow and tomorrow => order-title=tomorrow and tomorrow and tomorrow
      A: Three, to Bath?
      U: bath yes, one copy => order-shop=bath | order-copies=one
    - |
      U: the road pb x1 => order-title=the road | order-binding=paperback | order-copies=1
      U: i meant on the road => order-title=on the road
      A: Changed. Tickets for Beat Night?
      U: how much
      A: £8.
      U: nah skint
    - |
      U: four for meet the translators => event-tickets=four | event-title=meet the translators
      U: in Leith, 07700900763 => event-shop=Leith | event-phone=07700900763
      U: and order the vegetarian => order-title=the vegetarian
      A: Which shop and number?
      U: as above => order-shop=Leith | order-phone=07700900763
    - |
      U: WHERE THE WILD THINGS ARE FOR MY GREAT GRANDSON => order-title=WHERE THE WILD THINGS ARE
      A: Hardback or paperback?
      U: THE STURDY ONE => order-binding=hardback
      U: ALSO STORY TIME WITH BEARS FOR HIM AND ME => event-title=STORY TIME WITH BEARS | event-tickets=2
      U: HE HAS CHICKENPOX CANCEL THE BEARS => event-title=none | event-tickets=none
    - |
      U: need organic chemistry as a second language => order-title=organic chemistry as a second language
      A: Which shop?
      U: whichever gets it first => order-shop=dontcare
      U: ticket for the science of sleep too => event-title=the science of sleep | event-tickets=1
      A: At Castle Gate. OK?
      U: sure => event-shop=Castle Gate
    - |
      U: I like to assist the evening Writing Home => event-title=Writing Home
      A: How many tickets?
      U: five => event-tickets=five
      U: and one book for each person, Exit West => order-copies=five | order-title=Exit West
      U: my phone for book is +44 7700 900350 => order-phone=+44 7700 900350
    - |
      U: 12 of mice and men to Hexham => order-copies=12 | order-title=of mice and men | order-shop=Hexham
      U: and seats at Steinbeck Revisited => event-title=Steinbeck Revisited
      A: Twelve at Hexham?
      U: ten, and the Durham one => event-tickets=ten | event-shop=Durham
      U: send the books there as well => order-shop=Durham
    - |
      U: loved wolf hall, now want bring up the bodies => order-title=bring up the bodies
      A: We have a signed hardback.
      U: ooh yes => order-binding=hardback
      A: Coming to Tudor Lives or Maps and Myths?
      U: the tudor one => event-title=Tudor Lives
      A: How many?
      U: must ask Ken
    - |
      U: open mic, me and two friends => event-title=open mic | event-tickets=3
      U: order all about love => order-title=all about love
      A: Contact number?
      U: 07700 900919 for both => order-phone=07700 900919 | event-phone=07700 900919
      U: one friend bailed => event-tickets=2
    - |
      U: order a little life to york => order-title=a little life | order-shop=york
      U: too sad apparently, scrap the order => order-title=none | order-shop=none
      U: ill do the talk funny women instead => event-title=funny women
      A: In York?
      U: yeah => event-shop=york
    - |
      U: Local History Night, any of your shops will do => event-title=Local History Night | event-shop=dontcare
      U: 6 places => event-tickets=6
      A: The speaker's book is Mills and Men.
      U: Get me three in paperback => order-title=Mills and Men | order-copies=three | order-binding=paperback
      U: ring 01632 960202 when they come => order-phone=01632 960202
- business: sheet music library for choirs and ensembles
  slots:
    - {name: pieces, type: list}
    - {name: ensemble, description: "name of the group"}
    - {name: copies, type: number}
    - {name: voicing, values: {satb: "mixed voices", ssa: "upper voices", ttbb: "male voices"}}
    - {name: loanStart, type: date}
    - {name: loanEnd, type: date}
  chats:
    - |
      U: 30 x the long day closes, male voice => copies=30 | pieces=the long day closes | voicing=ttbb
      A: Group?
      U: Old Pit Singers => ensemble=Old Pit Singers
      A: Dates?
      U: 1 feb to 30 april => loanStart=1 feb | loanEnd=30 april
    - |
      U: uni a cappella here, we're called pitch please => ensemble=pitch please
      A: What would you like?
      U: fix you and somebody to love => pieces=fix you, somebody to love
      U: all girls => voicing=ssa
      U: plus only you => pieces=fix you, somebody to love, only you
    - |
      U: We were 40 before the pandemic but are 26 now, ladies and gentlemen both, and hope to do In the Bleak Midwinter => copies=26 | voicing=satb | pieces=In the Bleak Midwinter
      A: Return by 6 January?
      U: Perfectly fine => loanEnd=6 January
    - |
      U: any carols, whatever's left => pieces=dontcare
      A: How many copies?
      U: 15 => copies=15
      U: from monday => loanStart=monday
    - |
      U: zadok the priest, i was glad, locus iste => pieces=zadok the priest, i was glad, locus iste
      U: drop the middle one, too hard => pieces=zadok the priest, locus iste
      A: SATB?
      U: yep => voicing=satb
    - |
      U: Silver Belles again => ensemble=Silver Belles
      A: 20 copies, upper voices, as before?
      U: Same voices, 22 now => voicing=ssa | copies=22
      U: Moon River please => pieces=Moon River
    - |
      U: concert's 14 june so need them from 2 may and back 16 june => loanStart=2 may | loanEnd=16 june
      A: Which music?
      U: committee hasnt decided
    - |
      U: the lord is my shepherd, any arrangement of voices => pieces=the lord is my shepherd | voicing=dontcare
      A: Abide With Me goes well with it.
      U: add that => pieces=the lord is my shepherd, Abide With Me
      U: twelve of each by thursday => copies=twelve | loanStart=thursday
    - |
      U: tenors and basses only, what have you got => voicing=ttbb
      A: Myfanwy or Bring Him Home.
      U: both => pieces=Myfanwy, Bring Him Home
    - |
      U: keep till 9/9 => loanEnd=9/9
      U: concert postponed, no return date yet => loanEnd=none
      A: Which group is this?
      U: second wind community choir => ensemble=second wind community choir
    - |
      U: is the armed man available? we'd want 60 => pieces=the armed man | copies=60
      A: From 3 March or 24 March.
      U: sooner the better => loanStart=3 March
    - |
      U: Hello, Coro Latino needs 18 copys of Gracias a la vida, mixed => ensemble=Coro Latino | copies=18 | pieces=Gracias a la vida | voicing=satb
      A: Starting when?
      U: when you want => loanStart=dontcare
    - |
      U: we did the rose last term. now africa => pieces=africa
      A: Only 9 copies in.
      U: we'll take those and share => copies=9
    - |
      U: YOU RAISE ME UP 35 COPIES => pieces=YOU RAISE ME UP | copies=35
      U: THE ALTOS HAVE REVOLTED. REMOVE THE SONG => pieces=none
      A: Try Fields of Gold?
      U: I WILL ASK THEM
    - |
      U: medics chorus, today til end of term => ensemble=medics chorus | loanStart=today | loanEnd=end of term
      A: Piece?
      U: stayin alive obviously => pieces=stayin alive
      U: 24 no 28 => copies=28
- business: amateur performance rights agency
  slots:
    - {name: show, description: "play or musical to be licensed"}
    - {name: society}
    - {name: venue}
    - {name: opening_night, type: date}
    - {name: performances, type: number}
    - {name: ticket_price}
    - {name: filming, type: boolean, description: "will it be recorded or streamed"}
    - {name: director}
  people: [director]
  chats:
    - |
      U: into the woods, 4 shows, union hall, £8 => show=into the woods | performances=4 | venue=union hall | ticket_price=£8
      A: Opening?
      U: 19 feb => opening_night=19 feb
      A: Recording it?
      U: going on youtube yeah => filming=true
    - |
      U: The Evergreen Players, average age 74, did Quartet last spring and now wish to stage When We Are Married => society=Evergreen Players | show=When We Are Married
      A: Where?
      U: St Luke's Church Hall, Friday and Saturday night only => venue=St Luke's Church Hall | performances=2
      A: Director?
      U: Myself, Joyce Tranter => director=Joyce Tranter
    - |
      U: want rights for rent => show=rent
      A: Restricted this year. Spring Awakening is free.
      U: ugh ok we'll do that => show=Spring Awakening
      U: Arjun Rao directing, no cameras => director=Arjun Rao | filming=false
    - |
      U: one night only, 5 nov, the back room => performances=one | opening_night=5 nov | venue=back room
      A: Which play?
      U: no exit => show=no exit
      U: fiver on the door => ticket_price=fiver
    - |
      U: we need a comedy, any title is fine => show=dontcare
      A: Society name?
      U: loose ends theatre => society=loose ends theatre
      A: Ticket price?
      U: not decided
    - |
      U: our town, opens 3/4 => show=our town | opening_night=3/4
      A: Three performances at the Corn Exchange again?
      U: same place, five this time => venue=Corn Exchange | performances=five
    - |
      U: director was Mia Holt but shes quit, its Ben Achterberg now => director=Ben Achterberg
      A: And the show?
      U: the 39 steps => show=the 39 steps
      U: 6 perfs at £10.50 => performances=6 | ticket_price=£10.50
    - |
      U: Dear Sir, Kilbride Drama Circle applies for Dancing at Lughnasa, commencing 11th April, admission €12. It will not be recorded. => society=Kilbride Drama Circle | show=Dancing at Lughnasa | opening_night=11th April | ticket_price=€12 | filming=false
    - |
      U: anything goes => show=anything goes
      A: The Cole Porter musical. Will you film it?
      U: want a dvd for the families => filming=true
      A: That's £150 more.
      U: then no => filming=false
    - |
      U: little shop of horrors at the drill hall => show=little shop of horrors | venue=drill hall
      U: roof fell in, we have no venue => venue=none
      A: Sorry! Opening date?
      U: any date you can licence => opening_night=dontcare
    - |
      U: is grease available
      A: Yes. Apply?
      U: not yet. what about nine to five
      A: Also available.
      U: that one, for law soc revue => show=nine to five | society=law soc revue
    - |
      U: we are german society, we play The Visit three times => society=german society | show=The Visit | performances=three
      A: Director?
      U: Frau Anke Lindqvist => director=Anke Lindqvist
    - |
      U: tickets £6 no wait £7 => ticket_price=£7
      A: For which show?
      U: a view from the bridge => show=a view from the bridge
      A: I can clear 8 May or 15 May.
      U: latter => opening_night=15 May
    - |
      U: CALENDAR GIRLS AT THE INSTITUTE => show=CALENDAR GIRLS | venue=INSTITUTE
      A: Any filming?
      U: CERTAINLY NOT => filming=false
      A: How many nights?
      U: 3 => performances=3
    - |
      U: Zoë Marchetti directing the last five years, livestreamed => director=Zoë Marchetti | show=the last five years | filming=true
      U: opens halloween => opening_night=halloween
      U: union cut our funding, wipe it all => director=none | show=none | filming=none | opening_night=none

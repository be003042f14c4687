- business: antiquarian book finder
  slots:
    - {name: title, description: "the book we are to search for"}
    - {name: author}
    - {name: binding, values: [hardback, paperback, leather]}
    - {name: min_condition, description: "worst state the buyer will accept", values: {fine: "as new, no marks or wear", good: "light wear, clean and complete", reading_copy: "battered or written in, but legible"}}
    - {name: max_price, description: "spending limit, with currency if given"}
    - {name: language, description: "language of the edition"}
    - {name: signed, type: boolean, description: "must be signed by the author"}
    - {name: notify_email}
  people: [author]
  chats:
    - |
      U: Good day, I search since long time the novel Ferdydurke of Witold Gombrowicz, in Polish please => title=Ferdydurke | author=Witold Gombrowicz | language=Polish
      A: With pleasure. Hard covers or soft?
      U: It is for me all the same => binding=dontcare
      A: And a ceiling on the price?
      U: 45 euro. Ah and my wife says she wants to read also, so better in English => max_price=45 euro | language=English
    - |
      A: Good morning. What may we hunt down for you?
      U: watership down, hardback, £30 tops => title=watership down | binding=hardback | max_price=£30
      A: Would you like one the author has signed?
      U: at that price? lol no => signed=false
    - |
      U: My grandad used to read me Treasure Island and his copy was lost in a house move in 1998. I'm not after that one though, it's Kidnapped I've never got round to. Doesn't matter if it's scribbled in and falling apart so long as I can read it. => title=Kidnapped | min_condition=reading_copy
      A: Robert Louis Stevenson, I take it?
      U: The very same. => author=Robert Louis Stevenson
      A: Where shall we write when one turns up?
      U: h.pennock@larkmail.co.uk => notify_email=h.pennock@larkmail.co.uk
    - |
      U: do you buy also books? i have 3 boxes from my aunt
      A: On Thursdays, in the shop. Anything you would like found?
      U: yes something from Elsa Morante, whichever book, but must be in italian => author=Elsa Morante | title=dontcare | language=italian
      A: I know of a leather copy and a paperback.
      U: the first => binding=leather
      A: That one is £210.
      U: madonna, no. the other then => binding=paperback
    - |
      U: Need Beloved with Toni Morrison's autograph in it. Flawless copy only, up to $900 => title=Beloved | author=Toni Morrison | signed=true | min_condition=fine | max_price=$900
      A: Signed copies in that state usually exceed your limit.
      U: Then pay whatever it takes, it's our 25th anniversary => max_price=dontcare
    - |
      U: hallo, Steppenwolf by hesse => title=Steppenwolf | author=hesse
      A: In German?
      U: ja exactly => language=German
      A: Noted. Any preference as to binding?
      U: only not paperback
      A: Cloth hardback, then, or leather?
      U: wait I just see it stands already in my shelf 🙈 forget this whole search => title=none | author=none | language=none
    - |
      U: WHAT DO YOU CHARGE FOR LOOKING
      A: Nothing, unless we find it.
      U: RING OF BRIGHT WATER. A BIT OF SHELF WEAR IS OK BUT CLEAN PAGES => title=RING OF BRIGHT WATER | min_condition=good
      A: Thank you. Your e-mail?
      U: DOUGAL51@GLENPOST.NET AND I WONT GO OVER 20 QUID => notify_email=DOUGAL51@GLENPOST.NET | max_price=20 QUID
    - |
      U: I would like Pedro Páramo, the language is not important, I read four => title=Pedro Páramo | language=dontcare
      A: By Carlos Fuentes?
      U: No no, is Juan Rulfo => author=Juan Rulfo
      A: I beg your pardon. Condition?
      U: as you find it, I have no requirement => min_condition=dontcare
    - |
      U: pocket edition with soft cover of Kallocain, Karin Boye, swedish, max 150 kr, write to ebba.lq@nordbrev.se => binding=paperback | title=Kallocain | author=Karin Boye | language=swedish | max_price=150 kr | notify_email=ebba.lq@nordbrev.se
    - |
      A: Search desk. How can I help?
      U: i cant remember the name of it, had a green cover and a lighthouse
      A: Do you recall who wrote it?
      U: tove jansson => author=tove jansson
      A: Perhaps Moominpappa at Sea, or Fair Play?
      U: omg the pappa one!! => title=Moominpappa at Sea
      A: Splendid. Should it be signed?
      U: not fussed either way => signed=dontcare
      A: Budget?
      U: 25 => max_price=25
      A: And binding?
      U: stiff covers, its for a 6 year old who wrecks everything => binding=hardback
      A: All noted.
      U: bump that up to 35 actually, nan's chipping in => max_price=35
    - |
      U: Bonjour, for the retirement of my chief I want Germinal bound in calfskin, state impeccable => title=Germinal | binding=leather | min_condition=fine
      A: Certainly. Which language?
      U: French evidently. But a colleague tells me he detests this book, so put rather Bel-Ami => language=French | title=Bel-Ami
    - |
      U: signed Wolf Hall pls => signed=true | title=Wolf Hall
      A: Very good. An address for alerts?
      U: priya.n@workhive.com => notify_email=priya.n@workhive.com
      A: Saved.
      U: ugh dont use that, i leave that job on the 30th. ill ring you instead => notify_email=none
      A: As you wish. A signature adds roughly £200.
      U: yikes, unsigned then => signed=false
    - |
      U: Is it possible find Solaris in Czech translation under 500 CZK? => title=Solaris | language=Czech | max_price=500 CZK
      A: I expect so. Would an ex-library reading copy do?
      U: hmm I must think. How long takes the post to Brno?
      A: About nine days.
      U: Ok, that library one you said is enough for me => min_condition=reading_copy
    - |
      U: looking for things fall apart no sorry arrow of god by chinua achebe any cover will do => title=arrow of god | author=chinua achebe | binding=dontcare
      A: Is there a limit on price?
      U: say around £15 => max_price=£15
      A: Very well.
      U: scrub the limit i havent worked out what i can spend yet => max_price=none
    - |
      U: Dear Sirs, I collect editions of Pippi Longstocking from all the world and miss still the Icelandic. => title=Pippi Longstocking | language=Icelandic
      A: Hardback, shall we say?
      U: Yes please. With signature or without plays no role. => binding=hardback | signed=dontcare
      A: And how do we reach you?
      U: w.terhorst@boekpost.nl. Please remove the hardback again, I am not sure it ever existed so. => notify_email=w.terhorst@boekpost.nl | binding=none

- business: mail-order vinyl shop
  slots:
    - {name: albums, type: list, description: "records in the basket, by title"}
    - {name: orderNo, description: "existing order number", pattern: '(?i)LP-?\d{5}'}
    - {name: buyerName}
    - {name: recipientName, description: "who the parcel is addressed to"}
    - {name: shipTo, description: "delivery address"}
    - {name: shipping, values: [standard, express, collect]}
    - {name: wax, description: "look of the disc", values: [black, coloured, picture disc]}
    - {name: needBy, type: date}
  people: [buyerName, recipientName]
  chats:
    - |
      U: yo can i get Rumours and Blue Train => albums=Rumours, Blue Train
      A: Great picks! Anything else?
      U: chuck in Mezzanine too => albums=Rumours, Blue Train, Mezzanine
      A: Done. Black or coloured where there's a choice?
      U: sounds the same to me so whichever => wax=dontcare
      A: Cool.
      U: lose Rumours, turns out my flatmate has it => albums=Blue Train, Mezzanine
    - |
      U: Hello I am Katalin Fehér and I want send Homogenic to my brother Bence Fehér as surprise => buyerName=Katalin Fehér | albums=Homogenic | recipientName=Bence Fehér
      A: Aw! Where does he live?
      U: Akácfa utca 31, Szeged. It has to arrive until 14 March => shipTo=Akácfa utca 31, Szeged | needBy=14 March
      A: I'd go express for that.
      U: good, do so => shipping=express
    - |
      A: Hey, record shop here, what's up?
      U: LP-40917 => orderNo=LP-40917
      A: Got it. What do you need?
      U: dont post it, ill swing by the shop and grab it => shipping=collect
    - |
      U: i take Discovery, Moon Safari and Cross => albums=Discovery, Moon Safari, Cross
      A: French night! Name?
      U: Maëlle Guivarch => buyerName=Maëlle Guivarch
      A: And who's it going to?
      U: same, is for me. can you replace Discovery by Homework => recipientName=Maëlle Guivarch | albums=Homework, Moon Safari, Cross
    - |
      U: Last time you sent me Nevermind and it turned up bent like a taco. Have you changed the packaging?
      A: Sorry! Yes, stiff mailers now.
      U: Fine. In Utero, plain ordinary vinyl, none of that splatter nonsense, cheapest post you do => albums=In Utero | wax=black | shipping=standard
      A: Any deadline?
      U: Whenever it gets here => needBy=dontcare
    - |
      U: ciao, order lp22086, I have mistaken the address => orderNo=lp22086
      A: No worries, what's the right one?
      U: via dei Tigli 8, Modena => shipTo=via dei Tigli 8, Modena
      A: Via dei Tigli 6, yeah?
      U: no 8!! and on the pack write Ottavia Ruggeri => recipientName=Ottavia Ruggeri
    - |
      U: what kate bush have u got in
      A: Hounds of Love, Lionheart and Aerial.
      U: first n last => albums=Hounds of Love, Aerial
      A: Both come in pink or in black.
      U: pink obvs 💗 need them by fri => wax=coloured | needBy=fri
      A: That would have to be express, £9.
      U: nah normal post, and forget the deadline => shipping=standard | needBy=none
      A: Sure thing.
      U: go on ill have the middle one as well => albums=Hounds of Love, Aerial, Lionheart
    - |
      U: Autobahn + Computerwelt, Jörg Achterberg, Lindenweg 4, 26122 Oldenburg => albums=Autobahn, Computerwelt | buyerName=Jörg Achterberg | shipTo=Lindenweg 4, 26122 Oldenburg
      A: Danke! Standard or express?
      U: egal, you can choose => shipping=dontcare
    - |
      U: I'd like Thriller, the version with the photo printed right on the disc. => albums=Thriller | wax=picture disc
      A: Nice. Is it a gift?
      U: For Denzel Abara, yes. His birthday is Aug 29th so I need it Aug 26th. => recipientName=Denzel Abara | needBy=Aug 26th
      A: Easy. Address?
      U: I'm so sorry, his wife has just texted that he's sold the turntable. Please cancel everything. => albums=none | wax=none | recipientName=none | needBy=none
    - |
      U: pls send unknown pleasures and closer the most fast way possible => albums=unknown pleasures, closer | shipping=express
      A: Where to?
      U: Rua das Gaivotas 112, Aveiro => shipTo=Rua das Gaivotas 112, Aveiro
      A: Got it.
      U: hm no that is my ex house, delete it. i tell you the new when i have the keys => shipTo=none
      A: OK! Records stay the same?
      U: keep only the first => albums=unknown pleasures
    - |
      U: hi its about order LP-73350 sorry LP-73305 under the name tom okereke i need it here by the 21st => orderNo=LP-73305 | buyerName=tom okereke | needBy=21st
    - |
      A: Welcome! Looking for something?
      U: is Blackstar good for begin with Bowie?
      A: Bit heavy. I'd start with Hunky Dory.
      U: and you sell also needles?
      A: Only in store.
      U: okey give me that one you recommend, plus Low => albums=Hunky Dory, Low
      A: Nice. Colour?
      U: classic black. I come to take them myself tomorrow => wax=black | shipping=collect | needBy=tomorrow
    - |
      U: Illmatic, Aquemini, Madvillainy, Donuts => albums=Illmatic, Aquemini, Madvillainy, Donuts
      A: That's £128.
      U: oof. drop the last two => albums=Illmatic, Aquemini
      A: £61 now. Names?
      U: from Shanice Bell to Marcus Oyelaran, 77 Tanner Row, Leeds => buyerName=Shanice Bell | recipientName=Marcus Oyelaran | shipTo=77 Tanner Row, Leeds
      A: Marcus is a lucky man.
      U: actually address it to me, i wanna wrap it first => recipientName=Shanice Bell
    - |
      U: Hei. To my order LP91442 I would want Blackwater Park in some colour vinyl, before 02.12. => orderNo=LP91442 | albums=Blackwater Park | wax=coloured | needBy=02.12
      A: Coloured won't be back until mid December.
      U: Then any kind of disc goes. The date is more important => wax=dontcare
    - |
      U: Do you deliver in Romania? I want Back to Black for 5 of May => albums=Back to Black | needBy=5 of May
      A: We do! Who's ordering?
      U: Ilinca Dobre => buyerName=Ilinca Dobre
      A: Thanks Ilinca. It's out of stock, sadly. Frank instead?
      U: no, I don't like that one. empty the basket, I will look a bit more => albums=none
      A: Sure.
      U: found! Dummy and Grace. and now date can be any, is not gift anymore => albums=Dummy, Grace | needBy=dontcare

- business: board game cafe
  slots:
    - {name: day, type: date}
    - {name: start, type: time, description: "when the table is wanted"}
    - {name: finish, type: time, description: "when they will give the table back"}
    - {name: players, type: number}
    - {name: games to reserve, type: list, description: "boxes to pull from the shelf and leave on the table"}
    - {name: rules teacher, type: boolean, description: "a member of staff explains the games"}
    - {name: seating, values: [window, booth, basement, big table]}
  people: []
  chats:
    - |
      U: sat 2pm-6pm, 4 of us, wingspan => day=sat | start=2pm | finish=6pm | players=4 | games to reserve=wingspan
      A: Booked in! Want someone to teach it?
      U: we know it backwards => rules teacher=false
      A: Ha! Anything else?
      U: put cascadia out too and we're 5 now => games to reserve=wingspan, cascadia | players=5
    - |
      A: Hiya! Fancy a table?
      U: Yes for me and my girlfriend, next Thursday at 19h30 => players=2 | day=next Thursday | start=19h30
      A: Window or booth?
      U: we sit where you put us, no problem => seating=dontcare
      A: Any games?
      U: Patchwork and Jaipur. We never played so somebody must explain us => games to reserve=Patchwork, Jaipur | rules teacher=true
    - |
      U: We intend to attempt Twilight Imperium on Sunday 7 November and shall need the largest surface you own. => games to reserve=Twilight Imperium | day=Sunday 7 November | seating=big table
      A: Brave! Times?
      U: From ten in the morning until 9 pm. Six players. => start=ten in the morning | finish=9 pm | players=Six
      A: The big table's taken until noon that day.
      U: Noon it is, and we'll push the end to 11 pm. => start=Noon | finish=11 pm
    - |
      U: can one bring dog?
      A: Yes, dogs are welcome!
      U: super. then 3 persons and 1 dog on 18.6. => players=3 | day=18.6
      A: What time?
      U: we are free whole day so any => start=dontcare
    - |
      U: pls reserve Catan, Dixit and Codenames for tonight => games to reserve=Catan, Dixit, Codenames | day=tonight
      A: Will do. How many?
      U: 7 => players=7
      A: Catan only takes four, just so you know.
      U: ah so change it with 7 Wonders => games to reserve=7 Wonders, Dixit, Codenames
      A: Good call. Time?
      U: half seven => start=half seven
      A: Where would you like to sit?
      U: downstairs, we are loud spanish people jaja => seating=basement
      A: Perfect.
      U: Nuria says she is tired of Dixit, out => games to reserve=7 Wonders, Codenames
      A: Gone. Need a teacher?
      U: if there is one ok, if not also ok => rules teacher=dontcare
    - |
      U: table tmrw at 1 => day=tmrw | start=1
      A: I can do a booth or the window.
      U: second one => seating=window
      A: Great, how many?
      U: ugh boss just put me on shift. scrap the booking => day=none | start=none | seating=none
    - |
      U: My son turns 11 on Jan 9th but we'd come Jan 12th. Eight kids playing, I'm only there to pay. => day=Jan 12th | players=Eight
      A: Fun! Shall I set out King of Tokyo and Dobble, with a helper to run them?
      U: Yes to the helper, god yes. Just the Tokyo one though. => rules teacher=true | games to reserve=King of Tokyo
      A: And when?
      U: We have to be gone by 4:30, so start at 2 => finish=4:30 | start=2
    - |
      U: Dobry wieczór, I want to play Brass Birmingham in Friday from 1800 => games to reserve=Brass Birmingham | day=Friday | start=1800
      A: Until 2100?
      U: is too short for this game
      A: 2300 then?
      U: yes this is better. and Friday is not possible anymore sorry, I will ask friends which day => finish=2300 | day=none
    - |
      U: just me, any game you like, oct 3, somewhere i can see the street => players=1 | games to reserve=dontcare | day=oct 3 | seating=window
    - |
      A: Hello from the cafe! How can I help?
      U: we played Pandemic at yours in april and loved it, what's similar
      A: Try Forbidden Island, Spirit Island or Horrified.
      U: both the islands please => games to reserve=Forbidden Island, Spirit Island
      A: Spirit Island's a tough learn. Want a teach?
      U: nah we'll watch a video => rules teacher=false
      A: OK! When?
      U: a week on Tuesday. just saw the video is 50 mins, we'll take the teacher after all => day=a week on Tuesday | rules teacher=true
    - |
      U: Hi we are two couples and like a booth => players=4 | seating=booth
      A: Which day?
      U: does not matter which, we have holiday. at 15:00 => day=dontcare | start=15:00
      A: Lovely.
      U: Not the booth by the way, Maarten fits not in there with his wheelchair => seating=none
    - |
      U: azul splendor and ticket to ride for wednesday please quarter past five till eight => games to reserve=azul, splendor, ticket to ride | day=wednesday | start=quarter past five | finish=eight
      A: All set.
      U: take the end time off we dont know how long we will stay and get rid of the train one => finish=none | games to reserve=azul, splendor
    - |
      U: how much costs per person?
      A: £6 for the session.
      U: ok for twelve colleagues, me included, 2027-02-26 => players=twelve | day=2027-02-26
      A: Big table then?
      U: da, perfect => seating=big table
      A: When should I put you down to finish?
      U: whenever suits you, we dont mind => finish=dontcare
    - |
      U: Root and Scythe this sunday 🦊 => games to reserve=Root, Scythe | day=this sunday
      A: I've got 11am or 3.45pm free.
      U: do you do oat milk
      A: We do!
      U: sweet, the earlier slot. and dont pull any boxes after all, we're bringing our own => start=11am | games to reserve=none
    - |
      U: Kalispera! 5 people, no wait 6, my cousin comes also. We want Carcassonne, no need for explanations => players=6 | games to reserve=Carcassonne | rules teacher=false
      A: Got it, Cluedo for six!
      U: Not Cluedo, Carcassonne. But ok now that you said it add Cluedo too => games to reserve=Carcassonne, Cluedo
      A: Oops, done. Date?
      U: 30 July, in the cellar where is cool => day=30 July | seating=basement

- business: wedding DJ
  slots:
    - {name: client_name, description: "person making the booking"}
    - {name: partner_name, description: "the person they are marrying"}
    - {name: wedding_date, type: date}
    - {name: venue}
    - {name: guests, type: number}
    - {name: music_start, type: time}
    - {name: music_end, type: time}
    - {name: first_dance, description: "title of the first dance song"}
    - {name: must_play, type: list, description: "song titles they definitely want"}
    - {name: banned_songs, type: list, description: "Song titles that must not be played at any point in the night, even if a guest comes up and requests them"}
    - {name: mic_style, description: "how much the DJ talks", values: {silent: "never speaks, only mixes", announcements: "speaks only for key moments such as the cake", hype: "works the crowd all night"}}
    - {name: fog_machine, type: boolean, description: "smoke on the dance floor"}
    - {name: phone, description: "contact number"}
  people: [client_name, partner_name]
  chats:
    - |
      U: Hi! I'm Saoirse Keane, marrying Dev Malhotra on 22 May at Ashcombe Barn => client_name=Saoirse Keane | partner_name=Dev Malhotra | wedding_date=22 May | venue=Ashcombe Barn
      A: Congrats you two! First dance?
      U: At Last. And if you play Macarena I will actually cry => first_dance=At Last | banned_songs=Macarena
      A: Ha, understood.
      U: Dev says same goes for Wonderwall => banned_songs=Macarena, Wonderwall
    - |
      U: we need dj from 20:00 to 04:00, about 180 guests, is a balkan wedding => music_start=20:00 | music_end=04:00 | guests=180
      A: Love it. Do you want me on the mic much?
      U: yes shout, make everybody crazy, all night => mic_style=hype
      A: Any must-haves?
      U: Mesečina and Kalashnikov for sure => must_play=Mesečina, Kalashnikov
      A: Done.
      U: restaurant now tells me we must stop 02:30 😡 => music_end=02:30
    - |
      A: Hey, DJ Col here. Tell me about the big day!
      U: must plays are september, dancing queen, mr brightside. do not plays are ymca and blurred lines => must_play=september, dancing queen, mr brightside | banned_songs=ymca, blurred lines
      A: Solid. Anything else?
      U: move brightside over to the banned pile, shes overruled me => must_play=september, dancing queen | banned_songs=ymca, blurred lines, mr brightside
      A: Brutal. Fog?
      U: couldnt care less mate => fog_machine=dontcare
    - |
      U: Good evening, here writes Annika Rehbein. We wish a DJ who does not speak at all. => client_name=Annika Rehbein | mic_style=silent
      A: Can do. Not even for the cake?
      U: Hm, right. For cake and the speeches yes, otherwise not. => mic_style=announcements
      A: Best number for you?
      U: +49 171 5550 382 => phone=+49 171 5550 382
    - |
      U: you did my sisters do at Holme Hall last june, 200 people, absolute scenes
      A: I remember! Your turn now?
      U: yep 9/4/27, much smaller, sixty ish => wedding_date=9/4/27 | guests=sixty
      A: Where?
      U: oh go on, same place as her => venue=Holme Hall
    - |
      U: For the opening dance we have not idea, can you propose?
      A: Perfect, La Vie en Rose or Stand by Me always work.
      U: the french one of course => first_dance=La Vie en Rose
      A: Want low fog for it?
      U: oh yes => fog_machine=true
      A: And your names?
      U: Thibault and Inès, me I am Inès => client_name=Inès | partner_name=Thibault
      A: Lovely. Date?
      U: 3 juillet sorry 3 July => wedding_date=3 July
      A: Free that day!
      U: Thibault finds the song too cliché. remove it, we will discuss => first_dance=none
      A: No problem. Venue?
      U: Château de Brévan. they have sensitive fire alarms so finally no smoke => venue=Château de Brévan | fog_machine=false
      A: Sensible.
      U: thank you, you are very patient
    - |
      U: Kwame Boateng 07700 900614 Dec 18th Riverside Pavilion 140 guests => client_name=Kwame Boateng | phone=07700 900614 | wedding_date=Dec 18th | venue=Riverside Pavilion | guests=140
    - |
      U: please play Volare, Gloria and Sarà perché ti amo => must_play=Volare, Gloria, Sarà perché ti amo
      A: Bellissimo. Anything off limits?
      U: Gloria is the name of his ex, I discover now. take it away from list, and forbid it => must_play=Volare, Sarà perché ti amo | banned_songs=Gloria
      A: Yikes, done. First dance?
      U: use the first of my list => first_dance=Volare
    - |
      A: What time shall I kick off?
      U: seven thirty pm => music_start=seven thirty pm
      A: And wrap up at midnight?
      U: sure => music_end=midnight
      A: Any songs you need to hear?
      U: honestly play whatever, we trust you. talk or dont talk, also up to you => must_play=dontcare | mic_style=dontcare
    - |
      U: We had planned for 16 October at Fernleigh Orangery. => wedding_date=16 October | venue=Fernleigh Orangery
      A: I'm available. Shall I send a contract?
      U: Not yet. I've just had a call: the venue has gone into administration, so please strike it. We are keeping the date. => venue=none
      A: Oh no, sorry. Can I take a number?
      U: 01632 960 447, ask for Rosalind Achebe, that's me. => phone=01632 960 447 | client_name=Rosalind Achebe
    - |
      U: hej, no Baby Shark, no Gangnam Style, no Cotton Eye Joe => banned_songs=Baby Shark, Gangnam Style, Cotton Eye Joe
      A: Noted! How many coming?
      U: 95 invited but 82 comes => guests=82
      A: Great.
      U: my fiancé Rasmus Holm says the Joe song is tradition in his family so it is allowed again => partner_name=Rasmus Holm | banned_songs=Baby Shark, Gangnam Style
    - |
      U: how much for 6 till 11? thats what we'd want => music_start=6 | music_end=11
      A: £650, fog included if you like.
      U: no fog, mums got asthma => fog_machine=false
      A: Fair. First dance?
      U: was gonna be Yellow but we've gone with Lover => first_dance=Lover
      A: Sweet. Take the deposit now?
      U: nah too pricey tbh, wipe all that => music_start=none | music_end=none | fog_machine=none | first_dance=none
    - |
      U: Hello, I marry with Zuzana Králiková in last Saturday of August => partner_name=Zuzana Králiková | wedding_date=last Saturday of August
      A: Congratulations! How can I reach you?
      U: 0905 555 218 => phone=0905 555 218
      A: Saved.
      U: better this one 0911 555 730, first is from work. you can begin at any hour you want => phone=0911 555 730 | music_start=dontcare
    - |
      U: we need hey ya and crazy in love and loads of smoke like a music video => must_play=hey ya, crazy in love | fog_machine=true
      A: Yes! How about Murder on the Dancefloor too?
      U: ooh add it. and swap hey ya for ms jackson => must_play=ms jackson, crazy in love, Murder on the Dancefloor
    - |
      U: Do you have also a photo booth?
      A: Afraid not, just music and lights.
      U: Pity. We are not dancers, so for first dance whatever slow song is fine. Only never Despacito => first_dance=dontcare | banned_songs=Despacito
      A: Got it. Do I speak?
      U: Not one word please, we are Finnish. And okay you can unban that, nothing is forbidden => mic_style=silent | banned_songs=none

- business: late-night radio request line
  slots:
    - {name: track, description: "song requested"}
    - {name: artist}
    - {name: dedicatee, description: "who the song is for"}
    - {name: caller, description: "listener's name as it should be read on air"}
  people: [dedicatee, caller]
  chats:
    - |
      U: Wichita Lineman glen campbell for Big Trev from Maureen x => track=Wichita Lineman | artist=glen campbell | dedicatee=Big Trev | caller=Maureen
    - |
      A: You're through to the night show. What are we spinning?
      U: I drive truck to Rotterdam and I am falling asleep, put something of Rammstein => artist=Rammstein
      A: Any track in particular?
      U: no, all are good => track=dontcare
      A: Who's asking?
      U: Vytautas => caller=Vytautas
    - |
      U: can u play hallelujah => track=hallelujah
      A: Leonard Cohen or Jeff Buckley?
      U: buckley => artist=buckley
      A: For anyone special?
      U: for Noor. she knows why => dedicatee=Noor
      A: Aww.
      U: wait no take her name off, her dad listens to this 💀 => dedicatee=none
    - |
      U: what was the song just now before the news?
      A: That was Nightswimming by R.E.M.
      U: beautiful. can you play it one more time, same band, not a cover => track=Nightswimming | artist=R.E.M.
      A: Maybe after two. Name?
      U: Agnieszka from Luton => caller=Agnieszka
    - |
      U: Please play 99 Luftballons for my colleague Fatih on night shift => track=99 Luftballons | dedicatee=Fatih
      A: Coming up, from Fatih!
      U: No, FOR Fatih. I am Dörte => caller=Dörte
      A: Sorry Dörte.
      U: he says he rather wants Major Tom, so change please => track=Major Tom
    - |
      U: Summertime, dont mind whose version => track=Summertime | artist=dontcare
      A: Dedication?
      U: im Lenny and its to myself, 40 today and nobody remembered => caller=Lenny | dedicatee=Lenny
    - |
      A: Requests are open.
      U: anything except Ed Sheeran i beg you
      A: Ha. Some Nina Simone?
      U: yes!! => artist=Nina Simone
      A: Sinnerman or Feeling Good?
      U: is the first one the very long one?
      A: Ten minutes.
      U: then the other, my break is finishing => track=Feeling Good
    - |
      U: Good evening. My late husband and I danced to Moon River in 1964, but I couldn't bear that tonight. Might I have Blue Bayou, by Roy Orbison? => track=Blue Bayou | artist=Roy Orbison
      A: Of course. Who shall I say it's from?
      U: Mrs Edith Calloway. On reflection I prefer Linda Ronstadt singing it. => caller=Mrs Edith Calloway | artist=Linda Ronstadt
    - |
      U: DRAGOSTEA DIN TEI pls for Mihaela!!! => track=DRAGOSTEA DIN TEI | dedicatee=Mihaela
      A: We played it twenty minutes ago, so it'd be a long wait.
      U: ah we missed. ok cancel all, she goes to sleep => track=none | dedicatee=none
    - |
      U: hi this is jamal could you do redbone by childish gambino => caller=jamal | track=redbone | artist=childish gambino
      A: Sure thing, Jamal.
      U: dont read my name out im meant to be revising => caller=none
      A: Secret's safe.
      U: roughly when will it be on
    - |
      U: I want dedicate to Xabier a song of Rosalía => dedicatee=Xabier | artist=Rosalía
      A: Which one?
      U: Malamente. or no, Despechá, is more happy => track=Despechá
      A: And you are?
      U: invent a name, me is equal => caller=dontcare
    - |
      U: Heroes => track=Heroes
      A: The Alesso one?
      U: god no. Bowie => artist=Bowie
      A: Naturally. For anyone?
      U: Dr Osei, who got my lad through surgery on Tuesday => dedicatee=Dr Osei
      A: Wonderful.
      U: make it Sister Bernadette actually, she did the real work => dedicatee=Sister Bernadette
    - |
      U: Sindre to Ingvild, Take On Me => caller=Sindre | dedicatee=Ingvild | track=Take On Me
      A: Lovely. Queued.
      U: hmm not that song, too obvious for norwegians. i come back with another => track=none
      A: Take your time.
      U: Running to the Sea, Röyksopp => track=Running to the Sea | artist=Röyksopp
    - |
      U: did i win the festival tickets
      A: Draw's on Friday! Want a song meanwhile?
      U: go on then, teenage kicks => track=teenage kicks
      A: Shall I send it out to someone?
      U: anyone you fancy, makes no odds => dedicatee=dontcare
    - |
      U: Hello radio, is possible Ne me quitte pas from Jacques Brel? => track=Ne me quitte pas | artist=Jacques Brel
      A: I only have other singers' recordings here tonight.
      U: So be it, whoever sings. Say it comes from Wouter, and that Lieselot should listen => artist=dontcare | caller=Wouter | dedicatee=Lieselot

- business: orchestral parts hire library
  slots:
    - {name: work, description: "title of the piece"}
    - {name: comp, description: "composer"}
    - {name: ens, description: "name of the hiring orchestra or choir"}
    - {name: dt_reh, description: "first rehearsal"}
    - {name: dt_perf, description: "concert date"}
    - {name: acct}
    - {name: tariff, values: [amateur, professional, school]}
    - {name: marks, description: "pencil bowings in the set", values: [clean, bowed]}
  people: [comp]
  chats:
    - |
      A: Hire library. State the work required.
      U: Finlandia, Sibelius => work=Finlandia | comp=Sibelius
      A: State first rehearsal and performance dates.
      U: 8.11. and 6.12. => dt_reh=8.11 | dt_perf=6.12
      A: Clean or bowed parts?
      U: both is ok for us => marks=dontcare
    - |
      U: I am librarian for the Wexcombe Sinfonia (all unpaid, we do it for love) and we should like to hire Enigma Variations. => ens=Wexcombe Sinfonia | tariff=amateur | work=Enigma Variations
      A: Account number?
      U: HL/2291 => acct=HL/2291
      A: Dates?
      U: The concert is on March 20th; we begin rehearsing on January 11th. => dt_perf=March 20th | dt_reh=January 11th
      A: Recorded.
      U: Apologies, the hall has moved us to March 27th. => dt_perf=March 27th
    - |
      U: we need the Requiem => work=Requiem
      A: Mozart, Verdi or Fauré?
      U: last one => comp=Fauré
      A: Confirmed.
      U: maestro changed idea again, Verdi. and please without pencil signs from other orchestras => comp=Verdi | marks=clean
    - |
      U: hiya music teacher here, need peter and the wolf for our year 9s, show's on 2 july => tariff=school | work=peter and the wolf | dt_perf=2 july
      A: Name of ensemble?
      U: St Aidan's Junior Band => ens=St Aidan's Junior Band
      A: Do you require bowings marked in?
      U: yes pls saves me a weekend => marks=bowed
    - |
      U: Our account is 55-0817-B. Last season we had from you Má vlast and the oboe part was missing => acct=55-0817-B
      A: Apologies. Is there a new request?
      U: Yes Taras Bulba by Janáček, we are salaried state orchestra => work=Taras Bulba | comp=Janáček | tariff=professional
      A: First rehearsal?
      U: I don't know yet
    - |
      U: Bolero for 14 Feb => work=Bolero | dt_perf=14 Feb
      A: All sets are out in February.
      U: then any piece of Ravel what you have, we are not picky => work=dontcare | comp=Ravel
      A: Understood. First rehearsal?
      U: same day as concert, we have only one in the morning => dt_reh=14 Feb
    - |
      U: acct nx4410 / Appalachian Spring / Copland / Tri-County Philharmonic / reh 9/8 perf 9/19 => acct=nx4410 | work=Appalachian Spring | comp=Copland | ens=Tri-County Philharmonic | dt_reh=9/8 | dt_perf=9/19
    - |
      U: What is the fee if one would broadcast a concert?
      A: Broadcast rights are handled by the publisher.
      U: Understood. For Orkest Zuiderlicht I like to order Scheherazade => ens=Orkest Zuiderlicht | work=Scheherazade
      A: Professional tariff?
      U: No no, we are dentists and pensioners who play for hobby => tariff=amateur
      A: Clean parts are available.
      U: rather with the strokes already written in => marks=bowed
      A: First rehearsal?
      U: Monday 12 April => dt_reh=Monday 12 April
      A: Performance?
      U: 5 June => dt_perf=5 June
      A: Confirm all details.
      U: Take the concert date out for now, the church has not answered. Rest is correct => dt_perf=none
    - |
      U: carmina burana, rehearsals start next wednesday => work=carmina burana | dt_reh=next wednesday
      A: That set is £780 for eight weeks.
      U: HOW much. no. withdraw the request, we'll do something out of copyright => work=none | dt_reh=none
    - |
      A: Please supply your account reference.
      U: P 7702 => acct=P 7702
      A: That account is closed.
      U: ah is of the old director, ignore it. We are Coro Santa Iria => acct=none | ens=Coro Santa Iria
      A: Work required?
      U: a Stabat Mater, from which composer is indifferent => work=Stabat Mater | comp=dontcare
    - |
      U: after Symphony No. 5 by Shostakovich, unmarked set => work=Symphony No. 5 | comp=Shostakovich | marks=clean
      A: The only unmarked set is on loan until May.
      U: fine, send it in whatever state. also conductor now says Symphony No. 10 🙄 => marks=dontcare | work=Symphony No. 10
    - |
      U: Dear library, the pupils of our gymnasium will perform Peer Gynt on 17th of December. => tariff=school | work=Peer Gynt | dt_perf=17th of December
      A: A set is free from 20 October or 3 November for a first rehearsal.
      U: Are the postage costs included?
      A: Yes.
      U: Then we start on the October date. => dt_reh=20 October
    - |
      U: we want Danzón No. 2 from Arturo Márquez for the Joven Orquesta del Cierzo => work=Danzón No. 2 | comp=Arturo Márquez | ens=Joven Orquesta del Cierzo
      A: Which tariff?
      U: put the one you want, the town hall pays => tariff=dontcare
      A: Is the ensemble name final?
      U: for the contract better Banda Municipal de Almudena, account ES-30418 => ens=Banda Municipal de Almudena | acct=ES-30418
    - |
      U: pro rate please, rhapsody in blue, gig is new years eve => tariff=professional | work=rhapsody in blue | dt_perf=new years eve
      A: Date of first rehearsal?
      U: we'll fit round whenever you can get it to us, any day works => dt_reh=dontcare
    - |
      U: Tere, I need Fratres by Arvo Pärt with bowings => work=Fratres | comp=Arvo Pärt | marks=bowed
      A: Recorded.
      U: sorry I was reading wrong year's programme. let us begin from zero => work=none | comp=none | marks=none
      A: Cleared. Proceed.
      U: Holberg Suite, Grieg. We meet first time on 2027-08-23 => work=Holberg Suite | comp=Grieg | dt_reh=2027-08-23

- business: cult video rental shop
  slots:
    - {name: memberId, description: "number on the membership card", pattern: '(?i)[A-Z]{2}\d{3,4}'}
    - {name: films, type: list, description: "titles to rent"}
    - {name: format, values: [VHS, DVD, Blu-ray, 4K]}
    - {name: nights, type: number, description: "length of the rental"}
    - {name: pickupDay, type: date}
    - {name: subtitleLang, description: "subtitle language needed"}
    - {name: needsPlayer, type: boolean, description: "also borrowing a machine to play them on"}
  people: []
  chats:
    - |
      U: suspiria and deep red on tape if youve got em => films=suspiria, deep red | format=VHS
      A: We do, friend. Got a machine?
      U: mine ate a cassette last week so ill need one of yours => needsPlayer=true
      A: How long for?
      U: a week. and make it tenebrae instead of deep red => nights=7 | films=suspiria, tenebrae
    - |
      A: Evening! What are we watching?
      U: Stalker, with portuguese subtitles if exists => films=Stalker | subtitleLang=portuguese
      A: Only English or Spanish on ours.
      U: spanish then, is near enough => subtitleLang=spanish
      A: DVD or Blu-ray?
      U: my playstation reads all, tanto faz => format=dontcare
    - |
      U: KT882, Heat, 4k, 2 nights, thurs => memberId=KT882 | films=Heat | format=4K | nights=2 | pickupDay=thurs
    - |
      U: I make a Ghibli marathon for my daughters: Ponyo, Spirited Away, Porco Rosso and Grave of the Fireflies => films=Ponyo, Spirited Away, Porco Rosso, Grave of the Fireflies
      A: How old are they? That last one is devastating.
      U: 5 and 8. uff ok then without this => films=Ponyo, Spirited Away, Porco Rosso
      A: My Neighbour Totoro in its place?
      U: jo, good idea => films=Ponyo, Spirited Away, Porco Rosso, My Neighbour Totoro
      A: When will you come in?
      U: day after tomorrow, and we keep them four nights => pickupDay=day after tomorrow | nights=four
    - |
      U: i still have your Eraserhead from like february, am i in trouble
      A: Depends. Card number?
      U: bz1049 => memberId=bz1049
      A: Fine waived. Want anything?
      U: legend. blue velvet, just overnight, i swear => films=blue velvet | nights=1
    - |
      U: Could I reserve Rear Window and Vertigo for collection on 11 September? => films=Rear Window, Vertigo | pickupDay=11 September
      A: Sure. Blu-ray OK?
      U: No, my player is too old for those; ordinary discs, please. I shan't need to borrow one. => format=DVD | needsPlayer=false
      A: Subtitles?
      U: English, as I'm rather deaf. => subtitleLang=English
    - |
      U: salut, La Haine and Amélie for 3 nights => films=La Haine, Amélie | nights=3
      A: Pickup?
      U: saturday => pickupDay=saturday
      A: They'll be behind the counter.
      U: my date annulled 😢 so I annul also, everything => films=none | nights=none | pickupDay=none
    - |
      U: surprise me. any film at all as long as its on bluray => films=dontcare | format=Blu-ray
      A: Dangerous words. When?
      U: today after work => pickupDay=today
      A: I'm thinking Cats.
      U: ok i take it back. Tampopo => films=Tampopo
    - |
      U: Hello my card is MR5521 => memberId=MR5521
      A: Hi! What can I get you?
      U: Fargo => films=Fargo
      A: Subtitles?
      U: Hungarian, for my father => subtitleLang=Hungarian
      A: Got it. Anything else?
      U: also Barton Fink and Raising Arizona => films=Fargo, Barton Fink, Raising Arizona
      A: Coen weekend! Nights?
      U: 5 => nights=5
      A: Need a player?
      U: no => needsPlayer=false
      A: All set.
      U: father is not coming, so delete subtitles. and Fargo I saw already, was only for him => subtitleLang=none | films=Barton Fink, Raising Arizona
    - |
      U: want dune and blade runner 2049 in ultra hd => films=dune, blade runner 2049 | format=4K
      A: When do you want to grab them?
      U: im round the corner so literally any day => pickupDay=dontcare
      A: We rent 4K decks too, £5.
      U: is that per night?
    - |
      A: Video shop, go ahead.
      U: I learn languages with films so I want Oldboy, subtitles can be whatever language => films=Oldboy | subtitleLang=dontcare
      A: Respect. Three nights is standard, OK?
      U: ok. I need also the apparatus, I have only laptop => nights=3 | needsPlayer=true
      A: Sure.
      U: ah my neighbour lends me his, so no apparatus => needsPlayer=false
    - |
      U: member dw307 no hang on thats my wifes its dw370 id like jaws alien and tremors for the 28th => memberId=dw370 | films=jaws, alien, tremors | pickupDay=28th
      A: Jaws, Aliens, Tremors. Right?
      U: no the first one alien no s. and skip the shark => films=alien, tremors
    - |
      U: Have you something from Kaurismäki?
      A: Le Havre, Drifting Clouds and Fallen Leaves.
      U: I take all three, on DVD => films=Le Havre, Drifting Clouds, Fallen Leaves | format=DVD
      A: For how many nights?
      U: as many as you give, I am not particular. Maybe not DVD actually, I must check what we have at the cottage => nights=dontcare | format=none
    - |
      U: Clueless + Mean Girls for a sleepover 4/17 💅 => films=Clueless, Mean Girls | pickupDay=4/17
      A: So fetch. Want a player with that?
      U: take it or leave it tbh, either way works => needsPlayer=dontcare
      A: OK!
      U: sleepover got pushed, ill get them 4/24. add Heathers => pickupDay=4/24 | films=Clueless, Mean Girls, Heathers
    - |
      U: Dobar dan, Underground for couple of nights, old cassette for nostalgia => films=Underground | nights=2 | format=VHS
      A: Card number?
      U: PL609 => memberId=PL609
      A: That comes up as someone else.
      U: then erase it, I will search the card at home => memberId=none

- business: retro video game trade-in counter
  slots:
    - {name: selling_title, description: "game the customer is trading in"}
    - {name: wanted_title, description: "game they want to get from us"}
    - {name: console, description: "system that the traded-in game runs on"}
    - {name: completeness, values: {loose: "cartridge or disc only", boxed: "has its box but no manual", complete: "opened, with box and manual", sealed: "never opened"}}
    - {name: asking_price, type: number}
    - {name: payout, values: [cash, store credit, bank transfer]}
    - {name: defect, description: "anything wrong with the item, in a few words"}
    - {name: dropoff_date, type: date}
  people: []
  chats:
    - |
      U: got earthbound for snes, just the cart. want 200 for it => selling_title=earthbound | console=snes | completeness=loose | asking_price=200
      A: Any damage?
      U: torn label => defect=torn label
      A: I could do 170 then.
      U: deal. in notes pls => asking_price=170 | payout=cash
    - |
      U: Hi, I like to exchange my Gran Turismo 2 against Tekken 3 => selling_title=Gran Turismo 2 | wanted_title=Tekken 3
      A: PS1?
      U: yes => console=PS1
      A: If there's money left over, cash or credit?
      U: makes no difference for me => payout=dontcare
    - |
      A: Trade desk. What have you got?
      U: Clearing out my late brother's flat and found Pokemon Crystal still in the shrink wrap. I have no idea what it's worth. => selling_title=Pokemon Crystal | completeness=sealed
      A: Sorry for your loss. Quite a lot, maybe 1,800.
      U: Goodness. I'd ask 2,000 then, paid straight into my account. => asking_price=2,000 | payout=bank transfer
      A: We'd need to see it.
      U: I can bring it on Monday 8th. => dropoff_date=Monday 8th
    - |
      U: u got Shenmue? i want it => wanted_title=Shenmue
      A: Yep. Trading anything?
      U: crazy taxi, dreamcast, has a cracked case but booklet and all is there => selling_title=crazy taxi | console=dreamcast | defect=cracked case | completeness=complete
      A: Cool.
      U: nvm on shenmue just won it on an auction => wanted_title=none
    - |
      U: I sell Sonic 2 for Mega Drive, box yes, instruction no => selling_title=Sonic 2 | console=Mega Drive | completeness=boxed
      A: What are you hoping for?
      U: any price, I only want free space in the cupboard => asking_price=dontcare
      A: When can you come by?
      U: 19/10 => dropoff_date=19/10
      A: See you then.
      U: oh I look now better and it is Master System version. and the little book was under it! => console=Master System | completeness=complete
    - |
      U: GoldenEye 007, N64, loose, 25, credit, tmrw => selling_title=GoldenEye 007 | console=N64 | completeness=loose | asking_price=25 | payout=store credit | dropoff_date=tmrw
    - |
      U: do you repair joycons
      A: No, only buying and selling.
      U: k. id like Metroid Prime and id give you Pikmin for it => wanted_title=Metroid Prime | selling_title=Pikmin
      A: So you're selling Metroid Prime?
      U: other way round. except my sister is screaming that Pikmin is hers so make it Luigi's Mansion => selling_title=Luigi's Mansion
    - |
      U: Guten Tag, my Turrican II for Amiga 500 has a read error, buy you it anyway? => selling_title=Turrican II | console=Amiga 500 | defect=read error
      A: For a few pounds, yes.
      U: Moment, I cleaned the drive and now it loads. So strike the fault. => defect=none
      A: Nice. Price?
      U: forty => asking_price=forty
      A: How do you want paying?
      U: not cash please
      A: Store credit or bank transfer?
      U: The latter. => payout=bank transfer
      A: And drop-off?
      U: I am pensioner, every day is equally good => dropoff_date=dontcare
      A: Great.
      U: Do you have parking before the shop?
    - |
      U: selling silent hill 2 asking 90 => selling_title=silent hill 2 | asking_price=90
      A: Best I can do is 45.
      U: thats robbery. forget it im keeping the game => selling_title=none | asking_price=none
    - |
      A: Hi! Buying or selling?
      U: both. i bring Tetris of Game Boy and in change i take whichever game, is for my nephew => selling_title=Tetris | console=Game Boy | wanted_title=dontcare
      A: Is Wednesday or Saturday better?
      U: the weekend one => dropoff_date=Saturday
      A: Done.
      U: he tells me he wants Kirby's Dream Land precisely => wanted_title=Kirby's Dream Land
    - |
      U: so i have ocarina of time the only thing is a dead save battery and i was thinking like thirty five bucks => selling_title=ocarina of time | defect=dead save battery | asking_price=thirty five
      A: OK. You get 20% more if you take credit.
      U: nah i need real money for rent => payout=cash
      A: Understood.
      U: actually just got paid so put it on my shop account toward majoras mask => payout=store credit | wanted_title=majoras mask
    - |
      U: Czesc, I paid 300 zl for Heroes III in 1999 and now I want sell, PC version big box with everything inside => selling_title=Heroes III | console=PC | completeness=complete
      A: Lovely. When can you bring it in?
      U: 6 Nov => dropoff_date=6 Nov
      A: We're shut that day for stocktake.
      U: so cross it out, i must check my shifts => dropoff_date=none
    - |
      U: HALO 3 XBOX 360 DISC ONLY => selling_title=HALO 3 | console=XBOX 360 | completeness=loose
      A: Condition of the disc?
      U: IT HAS DEEP SCRATCHES. PAY ME HOWEVER YOU LIKE => defect=DEEP SCRATCHES | payout=dontcare
    - |
      U: Which Final Fantasy you have in stock?
      A: Final Fantasy VII, Final Fantasy IX and Final Fantasy Tactics.
      U: reserve me the nine => wanted_title=Final Fantasy IX
      A: Held. Anything to trade?
      U: Okami on ps2, never opened. I think 120, no, 140 euros => selling_title=Okami | console=ps2 | completeness=sealed | asking_price=140
      A: Fair.
      U: and I prefer finally the Tactics => wanted_title=Final Fantasy Tactics
    - |
      U: Can I drop off Banjo-Kazooie this Friday? Some marker pen on the back, otherwise mint => selling_title=Banjo-Kazooie | dropoff_date=this Friday | defect=marker pen on the back
      A: Sure. Boxed?
      U: Yep, manual's long gone though => completeness=boxed
      A: Noted.
      U: Car's in the garage, it'll have to be June 1st instead => dropoff_date=June 1st

- business: seaside literary festival
  slots:
    - {name: Pass Type, values: {day: "entry for one day", weekend: "Saturday and Sunday", full: "all seven days", online: "live streams only"}}
    - {name: Strands, type: list, description: "parts of the programme they want to attend", values: [poetry, crime, history, children, science, translation, comics]}
    - {name: Adults, type: number}
    - {name: Kids, type: number, description: "under 16s"}
    - {name: Arrival, type: date, description: "first day at the festival"}
    - {name: Books To Sign, type: list, description: "Titles the visitor is pre-ordering from the festival bookshop, to be waiting for them at the signing tent"}
    - {name: Step Free, type: boolean}
    - {name: Email, description: "where the tickets go"}
  people: []
  chats:
    - |
      U: 2 adults 3 kids, sat and sun => Adults=2 | Kids=3 | Pass Type=weekend
      A: Wonderful. Which strands appeal?
      U: the storytime stuff for little ones and whodunnits for me => Strands=children, crime
      A: Anything more?
      U: add graphic novels. and its 2 kids, eldest is "too cool" => Strands=children, crime, comics | Kids=2
    - |
      A: Festival box office, how may I help?
      U: I live in Riga and cannot travel, is possible to buy watching from home? => Pass Type=online
      A: Certainly. Any strands?
      U: poems and translated literature => Strands=poetry, translation
      A: Your e-mail, please.
      U: liga.ozola@pastnieks.lv => Email=liga.ozola@pastnieks.lv
    - |
      U: I should like to pre-order Small Things Like These and Orbital for signing. => Books To Sign=Small Things Like These, Orbital
      A: Reserved. When do you arrive?
      U: The 9th of October, with my husband. He uses a wheelchair, so no stairs. => Arrival=9th of October | Adults=2 | Step Free=true
      A: Of course.
      U: He informs me that we own Orbital already. Could we have Prophet Song in its stead? => Books To Sign=Small Things Like These, Prophet Song
    - |
      U: ticket for whole week, only myself => Pass Type=full | Adults=1
      A: Which strands?
      U: I am curious of everything, put me wherever => Strands=dontcare
      A: Do you need step-free seating?
      U: no thanks legs are working => Step Free=false
    - |
      U: history, science + poetry pls => Strands=history, science, poetry
      A: Science clashes with poetry on most days.
      U: bin the poems => Strands=history, science
      A: Done. Pass?
      U: whats the difference in price
      A: Day £22, weekend £38, full £95.
      U: cheapest => Pass Type=day
      A: For which date?
      U: not bothered, whichever has space => Arrival=dontcare
      A: How many of you?
      U: three grown ups => Adults=three
      A: And an e-mail?
      U: gaz_w88@postbin.uk. oh and swap history for crime => Email=gaz_w88@postbin.uk | Strands=crime, science
    - |
      U: Buongiorno, I am teacher, I come with 24 students of 14 years and we are 3 accompanying adults, on 12/05 => Kids=24 | Adults=3 | Arrival=12/05
      A: A day pass each?
      U: exact => Pass Type=day
      A: Thank you.
      U: The headmaster has refused the budget. I am mortified, I must cancel all => Kids=none | Adults=none | Arrival=none | Pass Type=none
    - |
      U: is there anywhere to camp nearby
      A: Gull Point, ten minutes' walk.
      U: ace. we get in friday then. can u put aside Piranesi, Babel and Yellowface => Arrival=friday | Books To Sign=Piranesi, Babel, Yellowface
      A: There's a limit of two per visitor.
      U: ditch the middle one => Books To Sign=Piranesi, Yellowface
    - |
      U: Weekend pass, four adults, crime only, ramp access needed, m.adeyemi@quillbox.org => Pass Type=weekend | Adults=four | Strands=crime | Step Free=true | Email=m.adeyemi@quillbox.org
    - |
      A: Hello! Planning a visit?
      U: yes me and my twins, they are 9 and love Asterix so the comics => Adults=1 | Kids=2 | Strands=comics
      A: May I suggest the children strand as well?
      U: why not => Strands=comics, children
      A: Step-free seats?
      U: with or without steps, is the same to us => Step Free=dontcare
    - |
      U: Please reserve Flights and Time Shelter for the signature => Books To Sign=Flights, Time Shelter
      A: Done. Where do we send confirmation?
      U: b.stoyanov@abvmail.bg => Email=b.stoyanov@abvmail.bg
      A: Sent.
      U: I remembered I fly with hand luggage only. No books then. And use boyan.st@kutia.bg, other one is full => Books To Sign=none | Email=boyan.st@kutia.bg
    - |
      U: went to all the poetry last year and honestly nodded off. this time i want the talks on romans and tudors and that => Strands=history
      A: Day, weekend or full?
      U: you pick, im easy => Pass Type=dontcare
      A: Very well. Arriving?
      U: Sept 30th => Arrival=Sept 30th
    - |
      U: Hoi, we arrive 3 Oct and want the talks about physics and space, also detectives => Arrival=3 Oct | Strands=science, crime
      A: Noted. Any access needs?
      U: my mother comes with a rollator so yes level entrance => Step Free=true
      A: Arranged.
      U: Ferry is rebooked, now 4 Oct. And mother stays home so stairs are no issue anymore => Arrival=4 Oct | Step Free=false
    - |
      U: full pass, translation n poetry => Pass Type=full | Strands=translation, poetry
      A: Lovely.
      U: hmm clear my strands, wanna see the lineup first. and downgrade me to just the streams => Strands=none | Pass Type=online
    - |
      U: I want one signed book as present, any title is good => Books To Sign=dontcare
      A: Hamnet is very popular.
      U: is it sad?
      A: Rather, yes.
      U: perfect she loves to cry, I take it. And Circe for me => Books To Sign=Hamnet, Circe
    - |
      A: How many are in your party?
      U: 5 and 1, the one being a baby => Adults=5 | Kids=1
      A: Thank you. E-mail?
      U: the.nakamuras@homenet.io => Email=the.nakamuras@homenet.io
      A: Anything else?
      U: take the baby off, grandma's having her => Kids=none

- business: independent film subtitling studio
  slots:
    - {name: film_title}
    - {name: src_lang, description: "language spoken in the film"}
    - {name: target_langs, type: list, description: "languages to subtitle into"}
    - {name: runtime, description: "length of the film, with unit"}
    - {name: file_format, description: "what we deliver", values: [srt, vtt, burned-in, DCP]}
    - {name: sdh, type: boolean, description: "also caption sounds and music for deaf viewers"}
    - {name: deadline, type: date}
    - {name: director}
    - {name: invoice_to, description: "person who gets the bill"}
  people: [director, invoice_to]
  chats:
    - |
      U: Hello, my documentary Salt and Iron is in Slovenian, 74 min, and needs English and Italian => film_title=Salt and Iron | src_lang=Slovenian | runtime=74 min | target_langs=English, Italian
      A: Happy to. By when?
      U: festival is 20 January so I need it 10 January => deadline=10 January
      A: That works.
      U: we got accepted also in Graz!! please add German => target_langs=English, Italian, German
    - |
      A: Subtitling desk. What's the project?
      U: short called Night Bus to Peckham, dir. Tolu Adebayo, bill goes to Fran Whitlock => film_title=Night Bus to Peckham | director=Tolu Adebayo | invoice_to=Fran Whitlock
      A: Which file type?
      U: whatever's easiest your end => file_format=dontcare
      A: Sound captions?
      U: yeah we've got deaf cast so definitely => sdh=true
    - |
      U: from greek to french, 1h52, for projection in cinema server => src_lang=greek | target_langs=french | runtime=1h52 | file_format=DCP
      A: Director's name?
      U: Eleni Vlachou => director=Eleni Vlachou
      A: And who do we invoice?
      U: to her also => invoice_to=Eleni Vlachou
      A: Thanks.
      U: new cut came today, is 1h47 now => runtime=1h47
    - |
      U: What would you charge per minute?
      A: £7 per language.
      U: Right. Spanish, Japanese, Korean and Arabic for Where the Herons Sleep. => target_langs=Spanish, Japanese, Korean, Arabic | film_title=Where the Herons Sleep
      A: Running time?
      U: Ninety minutes. Which, now I do the sum, means losing Korean and Arabic. => runtime=Ninety minutes | target_langs=Spanish, Japanese
    - |
      U: i need the text fixed inside the picture so nobody can switch off. film is named Babička => file_format=burned-in | film_title=Babička
      A: Spoken in Russian?
      U: No!! Czech => src_lang=Czech
      A: Apologies. Deadline?
      U: there is no hurry, any date is good => deadline=dontcare
    - |
      U: Dead Letter Office / 12 mins / english > welsh / srt / dialogue only no sound cues / by 5 Feb => film_title=Dead Letter Office | runtime=12 mins | src_lang=english | target_langs=welsh | file_format=srt | sdh=false | deadline=5 Feb
    - |
      U: Hola, I am the director, Montserrat Puig => director=Montserrat Puig
      A: Welcome. Title?
      U: Cendra => film_title=Cendra
      A: Languages?
      U: they speak catalan, I want english and portuguese => src_lang=catalan | target_langs=english, portuguese
      A: We can deliver srt or vtt.
      U: which one is for web?
      A: Usually vtt.
      U: so that => file_format=vtt
      A: Who should be billed?
      U: my producer Oriol Sabaté. he says change portuguese for french => invoice_to=Oriol Sabaté | target_langs=english, french
      A: Updated.
      U: and the title is only provisional, better leave it empty => film_title=none
    - |
      U: need hindi subs on our wedding film by next monday => target_langs=hindi | deadline=next monday
      A: That's a rush job, 50% extra. Or 16 August at the normal rate.
      U: august is fine then => deadline=16 August
      A: Great.
      U: lol my cousin says she'll do it free. pls cancel => target_langs=none | deadline=none
    - |
      U: The grant obliges us to have one foreign subtitle, which language is completely up to you. Original is Lithuanian. => target_langs=dontcare | src_lang=Lithuanian
      A: Understood. Invoice name?
      U: Rūta Kazlauskienė => invoice_to=Rūta Kazlauskienė
      A: Thank you.
      U: Excuse me, she is on maternity leave. Send to Mantas Girdenis. => invoice_to=Mantas Girdenis
    - |
      A: Hi, how can we help?
      U: you did Low Tide for us in 2022, new one is called Glasshouse, runs about 103 minutes => film_title=Glasshouse | runtime=103 minutes
      A: Welcome back. Same director, Imogen Pryce?
      U: no this ones by Hamid Rostami => director=Hamid Rostami
      A: SDH?
      U: happy with or without => sdh=dontcare
    - |
      U: We want Swedish, Danish and Finnish, with the [door slams] type of descriptions => target_langs=Swedish, Danish, Finnish | sdh=true
      A: Certainly. Format?
      U: SubRip => file_format=srt
      A: Noted.
      U: The Danish distributor jumped off, so not that. Norwegian comes instead. And skip the descriptions, too dear => target_langs=Swedish, Norwegian, Finnish | sdh=false
    - |
      U: hi um its a student film called two spoons its in tagalog and i need it by the end of april => film_title=two spoons | src_lang=tagalog | deadline=end of april
      A: Into English?
      U: yes and do you give student discount => target_langs=English
      A: 15%. Who's paying?
      U: put either of us me or my tutor doesnt matter who => invoice_to=dontcare
    - |
      U: Bonsoir, Les Heures Creuses, realised by Gaspard Nguyen, we need DCP for 2027-05-03 => film_title=Les Heures Creuses | director=Gaspard Nguyen | file_format=DCP | deadline=2027-05-03
      A: Noted. Anything else?
      U: Finally not DCP, the lab makes it. I will ask them what file they want. Also suppress the date, all is shifting => file_format=none | deadline=none
    - |
      U: can u do klingon
      A: Sadly not.
      U: worth a shot. turkish and polish then, its 45min => target_langs=turkish, polish | runtime=45min
      A: Separate files or burned-in?
      U: 2nd option => file_format=burned-in
      A: OK.
      U: hold off on both languages, our sales agent hasnt confirmed territories => target_langs=none
    - |
      U: Dear team, please invoice Dr. Halyna Bondar for subtitles of Winter Apricots, Ukrainian into Dutch. => invoice_to=Dr. Halyna Bondar | film_title=Winter Apricots | src_lang=Ukrainian | target_langs=Dutch
      A: Will do. Is she the director too?
      U: No, it is Taras Melnyk. And we renamed the film yesterday, I forgot: Apricots in Snow. => director=Taras Melnyk | film_title=Apricots in Snow

- business: shoe cobbler and key cutting
  slots:
    - {name: customer_name, description: "name to write on the ticket"}
    - {name: item, description: "the footwear or leather article to be repaired"}
    - {name: repairs, type: list, description: "work to be done on the item", values: [reheel, resole, stitching, stretching, new zip, polish]}
    - {name: key_type, values: {cylinder: "flat Yale-style door key with a jagged edge", mortice: "long round-shafted key for a Chubb-style deadlock", padlock: "key for a padlock", vehicle: "car, van or motorbike key"}}
    - {name: key_copies, type: number}
    - {name: drop_off, type: date, description: "day the customer will bring things in"}
    - {name: collect_on, type: date, description: "day the customer wants to pick up"}
    - {name: ticket_no, description: "number on the stub of an existing job", pattern: '(?i)[A-Z]{1,2}-?\d{3,5}'}
    - {name: express, type: boolean, description: "pays the surcharge to go to the front of the queue"}
  people: [customer_name]
  chats:
    - |
      U: hi the heels on my ankle boots have worn right down to the metal, can you sort them => item=ankle boots | repairs=reheel
      A: Easily done. When can you bring them in?
      U: tmrw on my lunch => drop_off=tmrw
      A: They'd be ready Thursday, or Saturday if that's handier.
      U: the first one. its Shauna btw => collect_on=Thursday | customer_name=Shauna
    - |
      A: Morning! Shoes or keys?
      U: keys
      A: What sort, and how many?
      U: no idea what its called. long round stem with a little flag on the end, does the bottom lock on the front door => key_type=mortice
      A: I know the one. How many?
      U: 3 => key_copies=3
    - |
      U: Dear Sir, I have a pair of Oxfords, bought in 1998, which require new soles and a thorough shine. I propose to leave them with you on 14th January and retrieve them on 28th January. => item=Oxfords | repairs=resole, polish | drop_off=14th January | collect_on=28th January
      A: That's fine. We also do an express service for £8 extra.
      U: Thank you, but the ordinary service will be quite sufficient. => express=false
      A: And the name for the ticket?
      U: Mr Aubrey Fenwick-Hale. => customer_name=Mr Aubrey Fenwick-Hale
    - |
      U: ARE MY SHOES DONE YET ITS BEEN 3 WEEKS => item=shoes
      A: Sorry about the wait. What's the number on your stub?
      U: B-4471 => ticket_no=B-4471
      A: B-4417, showing as already collected. Is that the one?
      U: NO READ IT AGAIN
      A: My mistake, B-4471 is on the shelf and ready.
      U: RIGHT I WILL BE IN FOR THEM FRIDAY => collect_on=FRIDAY
    - |
      U: 2 yale keys, nowak, coming in 6/2 => key_copies=2 | key_type=cylinder | customer_name=nowak | drop_off=6/2
    - |
      U: hello, sorry for my english. my handbag the zipper is broken, not close anymore, need to put other one => item=handbag | repairs=new zip
      A: We can replace that. Anything else wrong with it?
      U: yes also the handle, the thread is come out. please sew => repairs=new zip, stitching
      A: Will do. What name shall I write?
      U: Nguyen Thi Hoa => customer_name=Nguyen Thi Hoa
      A: When would you like to bring it?
      U: i bring 9 March and take back 17 March, is ok? => drop_off=9 March | collect_on=17 March
    - |
      U: omg help 😭 my wedding shoes are SO tight across the toes can u make them wider?? wedding is 22 june => item=wedding shoes | repairs=stretching
      A: We can. The queue is about ten days, or pay a surcharge and go to the front.
      U: take my money, front of the queue pls => express=true
      A: Done. Drop off and pick up?
      U: in on the 18th out on the 20th 🙏 => drop_off=18th | collect_on=20th
    - |
      U: do you lot cut car keys
      A: Most makes, yes, from £35.
      U: sound. need a spare for the transit => key_type=vehicle | key_copies=1
      A: Bring the original along. Which day?
      U: actually do us two, the apprentice is bound to lose his. can pop in weds => key_copies=two | drop_off=weds
      A: And your name?
      U: Big Kev => customer_name=Big Kev
    - |
      A: Welcome. Please state the article and the work required.
      U: cowboy boots. soles, heels, polish => item=cowboy boots | repairs=resole, reheel, polish
      A: Estimated total: £92.
      U: Yikes. Okay scratch the polish, I can do that in front of the TV => repairs=resole, reheel
      A: Revised total: £84. State preferred collection date.
      U: Any day works, I'm retired => collect_on=dontcare
    - |
      U: hello dear this is for the padlock on the allotment gate we had six keys cut last spring and they have all wandered off so the committee says I am to get eight more => key_type=padlock | key_copies=eight
      A: No trouble. Who shall I put on the ticket?
      U: well Dennis is the treasurer but you had better put me Winifred Oakes => customer_name=Winifred Oakes
      A: Thanks. When will you bring the original?
      U: does the 42 bus still stop outside
      A: Right by the door.
      U: oh good then next Tuesday after the chiropodist => drop_off=next Tuesday
    - |
      U: ticket ms2087, under Adeyemi. can I pick up 3 April instead of the 1st => ticket_no=ms2087 | customer_name=Adeyemi | collect_on=3 April
      A: Of course, we'll hold it for you.
      U: cheers
    - |
      U: Seam's split on my satchel, needs sewing back up. Could I drop it round on Monday? => item=satchel | repairs=stitching | drop_off=Monday
      A: Monday's fine. About £18.
      U: Hang on, my flatmate reckons she can do it for nothing
      A: Up to you! Shall I keep it in the book?
      U: No, cancel the whole thing. Sorry to mess you about => item=none | repairs=none | drop_off=none
    - |
      U: my docs have a hole right thru the bottom, wet socks every day lol. need new bottoms on em => item=docs | repairs=resole
      A: Can do. Express is a tenner more and they'd be done in 24 hours.
      U: whats the normal wait
      A: About a fortnight.
      U: oof. ok yeah ill pay the tenner => express=true
      A: Name?
      U: jaz => customer_name=jaz
    - |
      U: Good afternoon. We require 12 copies of a flat, jagged-edge door key for our office at 40 Canal Street. => key_copies=12 | key_type=cylinder
      A: Certainly. When can we have the original?
      U: A colleague will deliver it on 2027-05-10. Collection 2027-05-12. => drop_off=2027-05-10 | collect_on=2027-05-12
      A: Whose name for the ticket?
      U: Mine, Meenakshi Raghavan. Please increase that to 15, as we have new starters. No priority handling is needed. => customer_name=Meenakshi Raghavan | key_copies=15 | express=false
    - |
      A: Hiya, Stan here. What can I mend for you?
      U: Riding boots. They pinch round the calf so want easing out, and they could do with a good buff => item=Riding boots | repairs=stretching, polish
      A: Lovely job. How are the zips holding up?
      U: Now you mention it the left one's shot. Replace that instead of the buffing => repairs=stretching, new zip
      A: Right you are. I've room on Sept 2nd, Sept 5th or Sept 9th to take them in.
      U: Middle one => drop_off=Sept 5th
    - |
      U: found a stub in my late dads coat, says K903. no clue what he left with you => ticket_no=K903
      A: I'm sorry for your loss. It's still here, all paid for. Would you like to fetch it?
      U: yes but i dont know when yet, i live 200 miles away
      A: No hurry at all.
      U: thank you. just spoke to my wife, we'll come for it on 11 october => collect_on=11 october
    - |
      U: Howzit, I need keys cut for the Chubb deadlock, one for me and one for my wife => key_type=mortice | key_copies=2
      A: No problem. Need any shoes doing while you're in?
      U: Ja actually, my veldskoens need restitching. Not the soles, those are still lekker => item=veldskoens | repairs=stitching
      A: Got it. When will you bring everything?
      U: Thursday, no wait I'm at the dentist, Saturday. Pieter van Wyk => drop_off=Saturday | customer_name=Pieter van Wyk
    - |
      U: how much r heel tips
      A: £9 a pair.
      U: k go on then, its for stilettos => repairs=reheel | item=stilettos
      A: When are you dropping them off?
      U: today => drop_off=today
      A: And collecting?
      U: same day => collect_on=today
      A: Same day needs the £5 express charge. OK?
      U: ya => express=true
    - |
      U: Bonjour, I would like to have my loafers cleaned and waxed, in express please. => item=loafers | repairs=polish | express=true
      A: With pleasure. Which dates?
      U: I will recover them the 8 July, and I can depose them the 7 July. => collect_on=8 July | drop_off=7 July
      A: Noted. Your name, please?
      U: Étienne Marchal. Ah, my trip is postponed so finally no need for the express. And 8 July is no more possible, I will tell you another date. => customer_name=Étienne Marchal | express=false | collect_on=none
    - |
      A: Hello, how can I help?
      U: you've got my hiking boots in for resoling, stub says TR-55120 => item=hiking boots | repairs=resole | ticket_no=TR-55120
      A: I can't find that one.
      U: sorry its smudged. TR-55720 => ticket_no=TR-55720
      A: There they are, not started yet.
      U: good, can you sew the tongue back on while youre at it => repairs=resole, stitching
      A: Added. Want them bumped up the queue for £8?
      U: nah => express=false
      A: Then they'll be ready 19 Nov.
      U: do you sell laces
      A: All lengths.
      U: great ill come for them that day then => collect_on=19 Nov
    - |
      U: need 4 keys for my gym locker padlock => key_copies=4 | key_type=padlock
      A: Sure. When are you coming by?
      U: wait the gym says we're not allowed to copy those. forget that key, i want my motorbike one done instead, just the one => key_type=vehicle | key_copies=1
      A: Fine. Which day?
      U: whenever suits you tbh => drop_off=dontcare
    - |
      U: Salaam, my mother's sandals need stretching, her feet have swollen. Please put her name on it, Farzana Qureshi. I'm Bilal => item=sandals | repairs=stretching | customer_name=Farzana Qureshi
      A: Of course. Could you bring them on Friday?
      U: Anything but Friday
      A: Saturday 4 December, then?
      U: That works. And we'd collect a week on Monday => drop_off=Saturday 4 December | collect_on=a week on Monday
    - |
      U: gday, leather jacket, zip's cactus and wants replacing. happy to pay extra to jump the line, flying home soon => item=leather jacket | repairs=new zip | express=true
      A: Can do. When do you need it back?
      U: 27 aug, name's Lachie Doyle => collect_on=27 aug | customer_name=Lachie Doyle
    - |
      U: do u do trainers
      A: Depends on the job. What's up with them?
      U: want my jordans dyed purple => item=jordans
      A: We don't dye, sorry. We could give them a clean and polish?
      U: ehh fine do that => repairs=polish
      A: Great. Name for the ticket?
      U: tyrese. also mum wants a couple of keys, the normal flat kind w the teeth => customer_name=tyrese | key_copies=2 | key_type=cylinder
      A: Bring the lot in together. When?
      U: this weekend => drop_off=this weekend
    - |
      A: Please enter your ticket number.
      U: h
      A: Not recognised. Please try again.
      U: h6639 => ticket_no=h6639
      A: Job found. Would you like to upgrade to express?
      U: dont mind either way, whatevers easier for you => express=dontcare
      A: Please give a name and collection day.
      U: Ó Briain, day after tomorrow => customer_name=Ó Briain | collect_on=day after tomorrow
- business: trampoline park
  slots:
    - {name: booked by, description: "who the booking is under"}
    - {name: birthday child, description: "name of the child whose party it is"}
    - {name: day}
    - {name: start time}
    - {name: jumpers, description: "how many are bouncing"}
    - {name: watchers, description: "how many are coming only to watch"}
    - {name: session, values: [open jump, toddler time, glow night, fitness class, birthday party, quiet hour]}
    - {name: grip socks, description: "buying ours or bringing a pair they already have", values: [buy, bring own]}
    - {name: mobile}
  people: [booked by, birthday child]
  chats:
    - |
      U: Hi! My daughter Amara turns 8 soon and she's desperate to have her party with you => birthday child=Amara | session=birthday party
      A: Yay! What date, and how many bouncers?
      U: Saturday 13 March. 14 kids jumping and 6 grown ups sat with coffee => day=Saturday 13 March | jumpers=14 | watchers=6
      A: I have 11am or 2:30pm.
      U: Afternoon one please. Book it under Ngozi Eze => start time=2:30pm | booked by=Ngozi Eze
    - |
      U: yo is the uv thing w the dj still a thing
      A: It is, every Friday at 7pm and 9pm.
      U: bet. put 5 of us down this fri, the late one => session=glow night | jumpers=5 | day=this fri | start time=9pm
      A: Need grip socks? £2.50 a pair.
      U: nah we all still got em from last time => grip socks=bring own
    - |
      A: Welcome to BounceBot. Which session would you like?
      U: the one for under 5s => session=toddler time
      A: Enter day and time.
      U: tues 9.30 => day=tues | start time=9.30
      A: Enter number of jumpers, then number of spectators.
      U: 2, 1 => jumpers=2 | watchers=1
      A: Enter mobile number.
      U: 07700 900318 => mobile=07700 900318
    - |
      U: Good morning. My grandson is autistic and finds loud music very distressing. I should like to book whichever session has it switched off. => session=quiet hour
      A: Of course. The next is on Sunday 7 February at 9am.
      U: That would suit us nicely. There will be one jumping and two watching. => day=Sunday 7 February | start time=9am | jumpers=one | watchers=two
      A: Lovely. Whose name is the booking in?
      U: Mrs Hilary Penrose. His name is Toby, should you need it. => booked by=Mrs Hilary Penrose
    - |
      U: open jump tmrw 4pm 3 jumpers need socks, Kowalczyk 07700900642 => session=open jump | day=tmrw | start time=4pm | jumpers=3 | grip socks=buy | booked by=Kowalczyk | mobile=07700900642
    - |
      U: wanna sign up for the trampoline workout, my physio says its good for me 💪 => session=fitness class
      A: Great choice! Mondays or Wednesdays, both at 6:30pm.
      U: 6:30pm is perfect. mondays i have choir so next wednesday => start time=6:30pm | day=next wednesday
      A: How many places?
      U: 1 => jumpers=1
      A: Do you have grip socks?
      U: nope, add a pair => grip socks=buy
    - |
      U: Hello, I want make reservation for birthday of my son. He is Mateo, I am Lucía Ferreyra => session=birthday party | birthday child=Mateo | booked by=Lucía Ferreyra
      A: Thanks! So the party is for Lucía?
      U: No no, I am the mother jaja
      A: Sorry! Party for Mateo. When?
      U: His birthday is 2 of May but the party we want 8 of May, at 15:00 => day=8 of May | start time=15:00
      A: And a contact number?
      U: +34 655 01 47 82 => mobile=+34 655 01 47 82
    - |
      U: BOOK 4 TO JUMP ON SUNDAY AT NOON => jumpers=4 | day=SUNDAY | start time=NOON
      A: Noon is full, I'm afraid. Would 3pm do?
      U: NO IT WOULD NOT. TAKE THE TIME OFF IF YOU CANT DO IT => start time=none
      A: There's also 10am.
      U: THIS HAPPENED LAST TIME AS WELL
      A: I'm sorry. Shall I hold it?
      U: FINE => start time=10am
    - |
      A: Hey hey, ready to bounce?
      U: its chucking it down and theyre climbing the walls, can we come today, just the regular free for all => day=today | session=open jump
      A: Sure thing! What time?
      U: literally any => start time=dontcare
      A: How many?
      U: three bouncing, no sorry four the neighbours kid has turned up. one watching => jumpers=four | watchers=one
    - |
      U: I'm organising an outing for our Scout troop on 21/10, 26 jumping plus 4 leaders who will only supervise. => day=21/10 | jumpers=26 | watchers=4
      A: We'd love to have you. Name and number?
      U: Gareth Pugh, 07700 900775. Is there parking for a minibus? => booked by=Gareth Pugh | mobile=07700 900775
      A: There is, round the back.
      U: Good. Two of the leaders now fancy a go, so 28 on the trampolines and 2 off. We'll purchase socks for everyone. => jumpers=28 | watchers=2 | grip socks=buy
    - |
      U: can i get glow night for 2 on feb 14th => session=glow night | jumpers=2 | day=feb 14th
      A: You can! 8pm alright?
      U: ya => start time=8pm
      A: Name for the booking?
      U: lol nvm she just dumped me. cancel all of it => session=none | jumpers=none | day=none | start time=none
    - |
      U: hi there im driving so this is voice typing I need the little ones session for thursday at ten fifteen the name is Siobhan Keane => session=toddler time | day=thursday | start time=ten fifteen | booked by=Siobhan Keane
      A: No problem. How many tots?
      U: two and we have your socks already from their cousins party => jumpers=two | grip socks=bring own
    - |
      U: What's the weight limit? And is there a cafe?
      A: 120 kg, and yes there is.
      U: Okay great. We're visiting from Ohio, I'd like general admission on July 19th => session=open jump | day=July 19th
      A: How many in your group?
      U: Seven total, but only five will jump. The other two will just take pictures => jumpers=five | watchers=two
      A: May I have a mobile?
      U: My cell is (614) 555-0172 => mobile=(614) 555-0172
    - |
      A: Party desk, how can I help?
      U: bday do for Zayn => session=birthday party | birthday child=Zayn
      A: When are you thinking?
      U: 12th nov => day=12th nov
      A: We've got 10:00, 13:00 and 16:00.
      U: whats the food
      A: Pizza or hot dogs, plus squash.
      U: ok last slot. 10 kids on the tramps => start time=16:00 | jumpers=10
      A: Anyone watching?
      U: dunno yet
      A: No problem. Your name?
      U: Samira Haddad. oh and spell his with an i, Zain, autocorrect => booked by=Samira Haddad | birthday child=Zain
      A: Fixed. Socks?
      U: we'll get them off you => grip socks=buy
    - |
      U: Guten Tag. Please reserve 2 places in the cardio course on 2027-01-11 at 1830. => jumpers=2 | session=fitness class | day=2027-01-11 | start time=1830
      A: Reserved. Under what name?
      U: Jörg Achterberg => booked by=Jörg Achterberg
      A: Thank you. Grip socks are compulsory.
      U: We possess suitable ones and will bring them. => grip socks=bring own
    - |
      U: need a slot in half term, not glow night tho the flashing gives her migraines
      A: We have open jump or quiet hour.
      U: the calm one sounds best => session=quiet hour
      A: Which day?
      U: any day is fine im off all week. has to be after 11 => day=dontcare | start time=after 11
    - |
      U: pls change the number on my booking, its under Tanaka. old one was 07700 900114, new is 07700 900859 => booked by=Tanaka | mobile=07700 900859
      A: Updated. Anything else?
      U: no ty
    - |
      U: im 13 can i book my own party. im Kacper => session=birthday party | birthday child=Kacper
      A: Happy almost birthday! It needs to be under an adult's name.
      U: ok my dad, Marek Zielinski. his numbers 07700900203 => booked by=Marek Zielinski | mobile=07700900203
      A: Thanks. Date and numbers?
      U: 3rd april, like 9 ppl jumping => day=3rd april | jumpers=9
      A: Noted!
      U: mum says not 3rd april we're at my nans. ill ask when => day=none
    - |
      A: Hello! What can I book for you?
      U: Work social, 18 of us bouncing, Dec 17 about half seven => jumpers=18 | day=Dec 17 | start time=half seven
      A: That evening you could have open jump in the main hall or glow night in the arena.
      U: Either, honestly, they'll be happy with anything => session=dontcare
      A: Any spectators?
      U: 3, bad knees mostly => watchers=3
    - |
      U: Kindly book the toddler session for day after tomorrow. 3 children will be jumping. => session=toddler time | day=day after tomorrow | jumpers=3
      A: Done. How many adults watching?
      U: Same number as the children. => watchers=3
      A: And your details?
      U: Myself Venkatesh Iyer, mobile 98450 01276 => booked by=Venkatesh Iyer | mobile=98450 01276
      A: Thank you, all set.
      U: One moment, my wife says eldest is 6 so he is over the age. Please shift us to the normal all-ages one. => session=open jump
    - |
      U: neon disco bounce on the 26th pls ✨ 6 girlies, bringing our own socks => session=glow night | day=26th | jumpers=6 | grip socks=bring own
      A: Fab! Just so you know, they have to be proper trampoline socks.
      U: oh ours r just pilates ones 🙈 we'll take yours then => grip socks=buy
      A: Sorted. Name?
      U: Destiny => booked by=Destiny
    - |
      U: my lad left a blue coat there last saturday, anyone handed it in
      A: Yes, it's at reception.
      U: champion. might as well have a bounce when we fetch it, friday 5ish => day=friday | start time=5ish
      A: How many?
      U: 1 on, 1 spectating => jumpers=1 | watchers=1
      A: Got it.
      U: scrub the spectator, im just dropping him off => watchers=none
    - |
      A: Thank you for contacting us. Who is the booking for?
      U: Oluwaseun Bankole (me), for Temi's 10th birthday party => booked by=Oluwaseun Bankole | birthday child=Temi | session=birthday party
      A: We have Saturday 5 June or Sunday 6 June free, both at 1pm.
      U: Let me check with her father.
      A: Take your time.
      U: He says the Sunday, and that time is good. Expect twelve jumpers and eight parents looking on. => day=Sunday 6 June | start time=1pm | jumpers=twelve | watchers=eight
    - |
      U: Am I too old for the keep-fit class at 71?
      A: Not at all, you go at your own pace.
      U: Then put me down. Moira Strachan, one place, Sept 8th => session=fitness class | booked by=Moira Strachan | jumpers=one | day=Sept 8th
      A: Will you buy our socks or bring a pair?
      U: Whichever, it's all the same to me => grip socks=dontcare
    - |
      U: Hi, support worker here, after the low sensory session on 16 Aug for 4 residents, with 2 staff staying off the trampolines => session=quiet hour | day=16 Aug | jumpers=4 | watchers=2
      A: That one starts at 8:45am. Is that OK, and can I take a name and mobile?
      U: Early but yes. Put it under my manager Yusuf Demir, use my phone though 07700-900-486 => start time=8:45am | booked by=Yusuf Demir | mobile=07700-900-486
- business: wig studio
  slots:
    - {name: clientName, description: "person who will wear the wig"}
    - {name: stylistName, description: "stylist requested"}
    - {name: fibre, values: [human hair, synthetic, blend]}
    - {name: capType, description: "cap construction", values: [lace front, full lace, monofilament, wefted]}
    - {name: shade, description: "hair colour or colour code wanted"}
    - {name: lengthInches, type: number}
    - {name: fittingDate, type: date}
    - {name: fittingTime, type: time, description: "start of the appointment"}
    - {name: privateRoom, type: boolean, description: "fitting behind a closed door rather than on the salon floor"}
  people: [clientName, stylistName]
  chats:
    - |
      U: Hello. I start chemo on 3 March and I'd like to get a wig sorted before then. Could I come in on 24 February? => fittingDate=24 February
      A: Of course. We have 10am or 2pm that day.
      U: Morning please. And I'd really rather not be where other people can see me => fittingTime=10am | privateRoom=true
      A: Absolutely. What name, and what colour are you hoping for?
      U: Helen Marsh. Ash blonde, like my own => clientName=Helen Marsh | shade=Ash blonde
    - |
      U: heyy need a 26 inch buss down, 1B, virgin remy only 💅🏾 => lengthInches=26 | shade=1B | fibre=human hair
      A: Gorgeous. Lace front or full lace?
      U: lace all over, i wanna do high ponytails => capType=full lace
      A: Any stylist in mind?
      U: Keisha!! she ate last time. this saturday if she can => stylistName=Keisha | fittingDate=this saturday
    - |
      A: Good day. Please provide the wearer's name.
      U: Rivka Lindenbaum => clientName=Rivka Lindenbaum
      A: Please select a fibre.
      U: Real hair, it's my first sheitel. Dark chestnut, 16" => fibre=human hair | shade=Dark chestnut | lengthInches=16
      A: Is a private room required?
      U: Yes => privateRoom=true
      A: Available stylists: Marco Bellini, Dina Roth.
      U: It has to be a woman, so Dina => stylistName=Dina Roth
    - |
      U: synthetic, wefted, 12in, #27, 9/4 at 11:15 => fibre=synthetic | capType=wefted | lengthInches=12 | shade=#27 | fittingDate=9/4 | fittingTime=11:15
    - |
      U: I am writing on behalf of my mother, Mrs Edith Calloway, who is 88. My name is Susan. She would like something in silver grey. => clientName=Mrs Edith Calloway | shade=silver grey
      A: We'd be glad to help. Does she prefer a particular fibre?
      U: Man-made, please, as she cannot manage blow-drying. Is there step-free access? => fibre=synthetic
      A: There is. Would Tuesday 11 May at 11.30 suit?
      U: The day is fine but she is slow in the mornings. Shall we say three o'clock? => fittingDate=Tuesday 11 May | fittingTime=three o'clock
    - |
      U: darling i need something ENORMOUS in hot pink for my drag show => shade=hot pink
      A: Say no more. How long?
      U: 30 inches. no, 36. go big => lengthInches=36
      A: Cap style?
      U: just lace along the hairline, the back can be whatever it comes with. and put me out on the floor i love an audience => capType=lace front | privateRoom=false
      A: Name for the diary?
      U: Vera Vendetta => clientName=Vera Vendetta
    - |
      U: whats the difference between mono and wefted
      A: Monofilament has hairs tied one by one into a fine mesh, so the parting looks like scalp. Wefted is machine-sewn rows and costs less.
      U: the scalp looking one then, ive got alopecia so the parting matters => capType=monofilament
      A: Good choice. Human hair, synthetic, or a blend?
      U: bit of both => fibre=blend
      A: When can you come in?
      U: tmrw half five? => fittingDate=tmrw | fittingTime=half five
    - |
      U: good evening, i am Olena Hrytsenko, i want appointment with Paulo for 15 october => clientName=Olena Hrytsenko | stylistName=Paulo | fittingDate=15 october
      A: Paulo is away that week. Jin is in, though.
      U: no, my friend had Jin and not liked. i wait for Paulo, when he is back?
      A: 22 October.
      U: good, write me on this day, 16:00 => fittingDate=22 October | fittingTime=16:00
    - |
      A: Hi lovely, what can we do for you?
      U: Bloke here, bit embarrassed. Going thin on top and want something short, 4 inches or so, salt and pepper => lengthInches=4 | shade=salt and pepper
      A: We see lots of gents. Would you like the back room with the door shut?
      U: God yes => privateRoom=true
      A: Any preference on stylist?
      U: Whoever's free. After 6 though, I'm on site all day => stylistName=dontcare | fittingTime=After 6
    - |
      U: I WANT TO MOVE MY FITTING FROM JAN 12 TO JAN 19. DOLORES QUINTANA => fittingDate=JAN 19 | clientName=DOLORES QUINTANA
      A: Certainly. That's June 19?
      U: NO. JANUARY
      A: Apologies, January it is. What time?
      U: NOON => fittingTime=NOON
    - |
      U: hi! cosplay wig, mint green, heat resistant kanekalon or any fake hair like that => shade=mint green | fibre=synthetic
      A: Fun! Which cap?
      U: basic machine sewn rows, im a broke student => capType=wefted
      A: That comes to about £140 with the fitting.
      U: oh. yeah no i cant afford that, forget the whole order sorry T_T => shade=none | fibre=none | capType=none
    - |
      U: Please book Adaeze Nwosu with Simone on 2027-07-06 at 1400. => clientName=Adaeze Nwosu | stylistName=Simone | fittingDate=2027-07-06 | fittingTime=1400
      A: Booked. Private room or salon floor?
      U: She has no preference. => privateRoom=dontcare
    - |
      U: my little girl is nine and has lost most of her hair, she keeps asking for it to be ginger like it was before. her name's Maisie => shade=ginger | clientName=Maisie
      A: We'll look after her. Annika and Tom both do children's fittings.
      U: do you take the NHS voucher?
      A: We do.
      U: thats a relief. the first person you said please, and somewhere away from the main salon, she's very shy now => stylistName=Annika | privateRoom=true
      A: Of course. Which day?
      U: a week on friday => fittingDate=a week on friday
    - |
      A: Welcome to the studio. How may I help?
      U: new wig
      A: Which fibre would you like?
      U: not synthetic thats for sure
      A: Human hair or a blend, then.
      U: blend => fibre=blend
      A: Length?
      U: eighteen => lengthInches=eighteen
      A: And colour?
      U: auburn => shade=auburn
      A: Cap construction?
      U: couldnt care less => capType=dontcare
      A: Very well. Anything else?
      U: actually scrap auburn, want to see swatches before i pick => shade=none
    - |
      U: hello this is Bernadette Mulvey um I had a lace front from you two years ago and it itched like mad so this time I want the mono top please => clientName=Bernadette Mulvey | capType=monofilament
      A: Much gentler on the skin. When shall we see you?
      U: the twenty first at ten thirty and I don't need the private room I like a natter with the other ladies => fittingDate=twenty first | fittingTime=ten thirty | privateRoom=false
    - |
      U: Abeg how much for 22 inches bone straight
      A: Human hair from £420, synthetic from £110.
      U: Ok I go take am, the 420 one. Jet black => lengthInches=22 | fibre=human hair | shade=Jet black
      A: Lace front on that?
      U: Yes na => capType=lace front
      A: Lovely. Name and day?
      U: Folake, Dec 18 => clientName=Folake | fittingDate=Dec 18
    - |
      U: Wardrobe dept at the Corn Exchange here. Our lead, Ingrid Solheim, needs a full lace in platinum for a run opening 30 November. => clientName=Ingrid Solheim | capType=full lace | shade=platinum
      A: Happy to. I can fit her 2 Nov at 9:00, 4 Nov at 13:30 or 5 Nov at 17:00.
      U: Second of those. => fittingDate=4 Nov | fittingTime=13:30
      A: Done. Length?
      U: 14. Director's just texted, he wants honey blonde now, apologies. => lengthInches=14 | shade=honey blonde
    - |
      U: can i see rosa thurs => stylistName=rosa | fittingDate=thurs
      A: Rosa has 4:45 free.
      U: ugh just remembered i cant do thurs => fittingDate=none
      A: Monday at 9:15?
      U: ye go on => fittingDate=Monday | fittingTime=9:15
    - |
      U: Assalamu alaikum. I wear hijab so I can only do the fitting with the door closed. Is that possible? => privateRoom=true
      A: Wa alaikum assalam, certainly. Do you know what you'd like?
      U: A mix of real and artificial hair, around 20 inches. My sister has caramel but I would like mocha brown => fibre=blend | lengthInches=20 | shade=mocha brown
      A: And your name?
      U: Maryam Al-Sayed => clientName=Maryam Al-Sayed
    - |
      A: Hi there! Looking to book a fitting?
      U: yeah, its my first wig since coming out so im nervous lol. id want the private room => privateRoom=true
      A: You're in good hands. What name would you like us to use?
      U: Juniper. card will say J. Whitlock but ignore that => clientName=Juniper
      A: Hi Juniper! Any colour in mind?
      U: open to absolutely any colour. sept 3rd at 1ish pm? => shade=dontcare | fittingDate=sept 3rd | fittingTime=1ish pm
      A: That works.
      U: you know what, main salon is fine. bringing my bestie and feeling brave => privateRoom=false
    - |
      U: The one you sold me in April shed everywhere. Frankly I expected better for £600.
      A: I'm very sorry. We'll replace it free of charge. What would you like?
      U: Colour 6/8R, 10 inch, monofilament. And I want Mr Castellano doing it, not that trainee Josh. => shade=6/8R | lengthInches=10 | capType=monofilament | stylistName=Mr Castellano
      A: Understood. Which day suits?
      U: Any. I just want it dealt with. => fittingDate=dontcare
    - |
      U: Hello, I am Park Ji-woo. I like natural black, from real person hair. Length is maybe 24 inch => clientName=Park Ji-woo | shade=natural black | fibre=human hair | lengthInches=24
      A: That would be around £780.
      U: Ah it is expensive.. then change to the not real hair please. And the length I will think again, delete it => fibre=synthetic | lengthInches=none
    - |
      U: do u wash n restyle wigs bought somewhere else
      A: Only our own, I'm afraid.
      U: fair. might as well get a new one then, open weft cap cos i overheat, burgundy => capType=wefted | shade=burgundy
      A: Real or synthetic?
      U: not fussed => fibre=dontcare
    - |
      A: Studio bookings. Name of client and stylist?
      U: tiago nunes, bea => clientName=tiago nunes | stylistName=bea
      A: Date and time?
      U: 17 aug, whatever time shes got => fittingDate=17 aug | fittingTime=dontcare
      A: Private room?
      U: no need => privateRoom=false
    - |
      U: Kia ora, I'm after a wig with the whole cap hand-tied on lace, in copper red, and I'd love Lindiwe to fit it => capType=full lace | shade=copper red | stylistName=Lindiwe
      A: Lindiwe has left us, sadly. For that colour we stock 14 or 22 inches.
      U: Oh that's a shame, take her off then and I'll ask around. The longer one please => stylistName=none | lengthInches=22
      A: When would you like to come?
      U: 28th of June, quarter past two. Aroha Tipene => fittingDate=28th of June | fittingTime=quarter past two | clientName=Aroha Tipene
- business: crepe stall catering
  slots:
    - {name: event_date, type: date}
    - {name: serve_from, type: time, description: "when the first crepes should be ready"}
    - {name: venue, description: "name or address of the place"}
    - {name: guests, type: number, description: "total headcount"}
    - {name: gf_guests, type: number, description: "how many of them need gluten-free batter"}
    - {name: fillings, type: list}
    - {name: setup, description: "how we serve", values: {van: "served from the hatch of our vintage van", gazebo: "our own tent, pitched outdoors", indoor table: "tabletop griddles inside the building"}}
    - {name: power_on_site, type: boolean, description: "mains electricity is available to us"}
    - {name: budget, description: "what they want to spend, overall or per head"}
  people: []
  chats:
    - |
      U: Hiya!! getting married 19th June at Harrowgate Tithe Barn and we'd looove crepes for the evening do 😍 => event_date=19th June | venue=Harrowgate Tithe Barn
      A: Congratulations! How many of you will there be?
      U: 85 for the ceremony but thats nothing to do with you, 130 in the evening => guests=130
      A: Lovely. We can bring the vintage van or put up our gazebo. And what time should the first ones come off the griddle?
      U: omg the first one, itll look so cute in the photos. half eight? => setup=van | serve_from=half eight
      A: Van it is. Any fillings in mind?
      U: biscoff and lemon & sugar. his mum is mad on marmalade but shes not the one getting married lol => fillings=biscoff, lemon & sugar
    - |
      A: Good morning, crepe catering enquiries. How may we help?
      U: Good morning. I am writing on behalf of our bowls club, which turns one hundred on Saturday 4 September. We expect sixty members, of whom three are coeliac. => event_date=Saturday 4 September | guests=sixty | gf_guests=three
      A: What an occasion. Where will it be held?
      U: At the Ellerby Memorial Pavilion. As most of us are over eighty, I should prefer that you cooked inside. There are ample wall sockets for your use. => venue=Ellerby Memorial Pavilion | setup=indoor table | power_on_site=true
      A: Certainly. Has the committee set a budget?
      U: The treasurer has not yet said. We spent £400 on sandwiches last year and they were dreadful.
      A: No hurry at all.
      U: She has just telephoned. We may spend £650. Yours sincerely, Winifred Ashdown (Mrs) => budget=£650
    - |
      U: 14/03, 1230, 45 pax, 5 gf, Unit 9 Corvid Business Park, $700 => event_date=14/03 | serve_from=1230 | guests=45 | gf_guests=5 | venue=Unit 9 Corvid Business Park | budget=$700
    - |
      U: hello sorry for my english. i want make surprise for birthday of my wife, she is from Bretagne and miss the crepes
      A: What a kind idea! When and where?
      U: is the 2 of november in our house, 37 Larkfield Road, Swindon. we are 18 persons => event_date=2 of november | venue=37 Larkfield Road, Swindon | guests=18
      A: Could we plug in to the mains there?
      U: yes have => power_on_site=true
      A: And which fillings shall we bring?
      U: salted caramel, chestnut cream and also apple. please no ham we dont eat => fillings=salted caramel, chestnut cream, apple
    - |
      U: yo do u guys do uni socials
      A: All the time. Numbers?
      U: like 200 => guests=200
      A: Where, and is there mains power?
      U: lower rugby pitch, and nah its literally just grass => venue=lower rugby pitch | power_on_site=false
      A: No bother, we can run on gas. Van or gazebo?
      U: whichever tbh. we got £4 a head thats it => setup=dontcare | budget=£4 a head
      A: For that I could do cinnamon sugar and chocolate spread.
      U: bet, lock those in => fillings=cinnamon sugar, chocolate spread
    - |
      A: Please state the event date.
      U: 2027-01-22 => event_date=2027-01-22
      A: Please state the total headcount.
      U: 74 => guests=74
      A: How many require gluten-free batter?
      U: 9 => gf_guests=9
      A: Recorded: 74 guests, 19 gluten-free. Correct?
      U: No. 9.
      A: Amended. Is mains electricity available?
      U: Yes => power_on_site=true
      A: Please state venue and start time.
      U: Novak & Oyelaran head office, 08:15 => venue=Novak & Oyelaran head office | serve_from=08:15
      A: Preferred serving arrangement?
      U: Countertop, in the staff kitchen. => setup=indoor table
    - |
      U: hi im driving so this is voice to text we need crepes for the school fair on the twelfth of july no wait thirteenth of july at saint brendans primary and people will want feeding from noon => event_date=thirteenth of july | venue=saint brendans primary | serve_from=noon
      A: Got it! Shall we park the van in the playground?
      U: no the gate is too narrow the ice cream man got stuck last time can you put your tent up on the field instead => setup=gazebo
      A: Of course. Fillings?
      U: banana strawberry jam and cheddar nothing with nuts the head would kill me => fillings=banana, strawberry jam, cheddar
    - |
      U: I ASKED FOR A PRICE ON MONDAY AND NOBODY HAS ANSWERED
      A: I'm so sorry. Give me the details and I'll sort it now.
      U: RETIREMENT PARTY OCT 8 AT THE KILBRIDE SOCIAL CLUB 55 PEOPLE => event_date=OCT 8 | venue=KILBRIDE SOCIAL CLUB | guests=55
      A: Thank you. That would come to £720.
      U: HOW MUCH?? I HAVE £450 => budget=£450
      A: I'm afraid our minimum is £600.
      U: THEN CANCEL THE WHOLE THING I WILL GET PIZZAS => event_date=none | venue=none | guests=none | budget=none
    - |
      U: Baby shower a week on Sunday, fillings I'm thinking Nutella, raspberries, brie => event_date=a week on Sunday | fillings=Nutella, raspberries, brie
      A: Aww! Noted. How many are coming?
      U: 22. Oh hang on she can't have brie can she 🙈 make that one mozzarella => guests=22 | fillings=Nutella, raspberries, mozzarella
      A: Swapped. Anyone gluten-free?
      U: Just my sister => gf_guests=1
      A: One GF. Anything else?
      U: Chuck in whipped cream as well x => fillings=Nutella, raspberries, mozzarella, whipped cream
    - |
      U: Dear team, kindly quote for my daughter's mehndi on 27th August at Rosewater Banqueting Suite. Pax will be 240. Budget is approximately £2,000. Kindly revert at the earliest. => event_date=27th August | venue=Rosewater Banqueting Suite | guests=240 | budget=£2,000
      A: With pleasure. We could begin at 5pm or 7.30pm.
      U: One doubt, is the batter containing egg?
      A: Normally yes, but we make an eggless one too.
      U: Very good. We will go with the later timing. For fillings please keep paneer tikka and mango only. => serve_from=7.30pm | fillings=paneer tikka, mango
    - |
      U: Film unit here, caterer's just bailed. Can you do tmrw, 6am, Blackscar Quarry? => event_date=tmrw | serve_from=6am | venue=Blackscar Quarry
      A: Yikes. Yes, we can. Heads? Mains?
      U: 38 crew. No hookup out there so come self sufficient. Serve out of the vehicle, too windy for canvas => guests=38 | power_on_site=false | setup=van
      A: Understood. Fillings?
      U: anything, they'd eat the gaffer tape => fillings=dontcare
    - |
      A: Bonjour! What are we celebrating?
      U: nothing booked yet just being nosy, how big is the van? and do you ever work bank holidays
      A: It's 5 metres long, and yes we do.
      U: ok ta. my cousin had you for 90 people at Fenwick Manor in april and hasnt shut up about it
      A: Ha, we remember that one! Planning something yourself?
      U: yeah my 40th, ive put £900 by. no clue on dates yet => budget=£900
    - |
      U: G'day, after some crepes for the footy club presentation, Sept 18th, 70 of us give or take => event_date=Sept 18th | guests=70
      A: Sounds good. Outside under our gazebo?
      U: yeah that'll do, we can run ya a lead from the clubhouse mains => setup=gazebo | power_on_site=true
      A: Perfect, all noted.
      U: mate just spoke to the groundsman, no tents allowed and the power's getting cut off for rewiring that day. dunno what we do instead => setup=none | power_on_site=false
      A: The van has its own generator, or we could bring gas griddles inside.
      U: go the one with the genny => setup=van
    - |
      U: Hello, we are planning a small farewell for a colleague on 30.04. We are twelve, and please prepare all without gluten, so the same number for that. => event_date=30.04 | guests=twelve | gf_guests=twelve
      A: Certainly. Time and budget?
      U: 15:45 Uhr, punctually please. 20 € per person. => serve_from=15:45 | budget=20 € per person
      A: Noted. Where shall we come to?
      U: Lindenhofstrasse 48, Aachen. Your griddles can stand on the desk in our meeting room. => venue=Lindenhofstrasse 48, Aachen | setup=indoor table
    - |
      U: hi its for my sweet 16, mom said i can pick the food. i want oreo, smores, peanut butter and blueberry => fillings=oreo, smores, peanut butter, blueberry
      A: Great picks! When's the party?
      U: feb 6 => event_date=feb 6
      A: How many friends?
      U: wait take off the pb, jaylens allergic => fillings=oreo, smores, blueberry
      A: Gone. And the headcount?
      U: 31 w me => guests=31
      A: Do you know the budget?
      U: idk lemme ask
      A: Take your time.
      U: she says 500 bucks and its at Maple Hollow Rec Center => budget=500 bucks | venue=Maple Hollow Rec Center
      A: Brilliant. Start time?
      U: 6ish. also can we get the cute truck with the window => serve_from=6ish | setup=van
    - |
      U: My father's funeral is next Thursday. He made us pancakes every Sunday for fifty years, so it seemed right. The service is at 11 at St Aldhelm's, and we would need you afterwards at the Quayside Rooms, ready for 1.15. => event_date=next Thursday | venue=Quayside Rooms | serve_from=1.15
      A: I'm very sorry for your loss. Did he have a favourite, and is there a figure you'd like to keep to?
      U: Golden syrup. Just that, please. The cost really doesn't matter. => fillings=Golden syrup | budget=dontcare
    - |
      U: Block party on 5/29 at Juniper Court, need y'all to pitch your canopy at the dead end. Figure 110 folks, 8 can't do wheat or gluten. No outlets anywhere, sorry! => event_date=5/29 | venue=Juniper Court | setup=gazebo | guests=110 | gf_guests=8 | power_on_site=false
    - |
      U: any dates left in december for a staff xmas thing
      A: We have 3 December, 10 December and 17 December.
      U: middle one pls => event_date=10 December
      A: Held for you. What time?
      U: dosent matter were there all day, fit us in whenever => serve_from=dontcare
      A: Thanks. Numbers and how many gluten-free?
      U: 48 / 6 => guests=48 | gf_guests=6
      A: All down.
      U: ugh boss is away then. can we have the last one u said => event_date=17 December
    - |
      U: Hi, I'm proposing on Valentine's Day and want a private crepe stand at Heron Point Lookout. It'll only be me and her => event_date=Valentine's Day | venue=Heron Point Lookout | guests=2
      A: How romantic! Does either of you need gluten-free?
      U: we both do actually, its how we met haha => gf_guests=2
      A: May I suggest dark chocolate and cherries?
      U: Yes to the cherries, no to the chocolate. Add mascarpone => fillings=cherries, mascarpone
    - |
      A: Hello! Tell me about your event.
      U: Charity fun run, Sun 21 March. Runners set off at 9 so first crepes at quarter to ten. Finish line is in Aldermoor Park, that's where we'd want you => event_date=Sun 21 March | serve_from=quarter to ten | venue=Aldermoor Park
      A: Great, so serving from 9?
      U: No, that's the starting gun. Quarter to ten
      A: Sorry, fixed. How many mouths?
      U: 350 all in. We can stretch to 1.5k => guests=350 | budget=1.5k
      A: I'll draw up a quote.
      U: Hold on, council have just pulled our permit for the park. Take the location off till I find another, everything else stands => venue=none
    - |
      U: Olá! we open our bakery-bookshop and want crepes on the sidewalk, under your little marquee. name of the shop is Livraria Andorinha => setup=gazebo | venue=Livraria Andorinha
      A: Congratulations! When, and can we use a socket?
      U: day 16 of January, from 4 in the afternoon. about socket i need ask the landlord => event_date=16 of January | serve_from=4 in the afternoon
      A: No problem.
      U: he answered, is ok you can plug! its possible doce de leite and coconut? => power_on_site=true | fillings=doce de leite, coconut
    - |
      U: need a quote for a christening, 40 guests, ham, emmental, spinach, mushroom => guests=40 | fillings=ham, emmental, spinach, mushroom
      A: Sure. Most people allow £9 per head for a savoury menu. Shall I put that down?
      U: too steep. £7 per head => budget=£7 per head
      A: We can manage that with two fillings.
      U: keep the first two then => fillings=ham, emmental
      A: Done. Date?
      U: actually scrap all that, wife says her mother is doing the christening food. start again, its for my darts night on the 23rd => guests=none | fillings=none | budget=none | event_date=23rd
    - |
      U: Activities coordinator at Willowmere Care Home here. Could you come to us on Shrove Tuesday? The residents would love to watch them being flipped in the lounge. => venue=Willowmere Care Home | event_date=Shrove Tuesday | setup=indoor table
      A: We'd love to. We could be ready at 2.30pm.
      U: Before I forget, do you carry public liability insurance? My manager will ask.
      A: Yes, £5 million. How many will be eating?
      U: 34 including staff, four on gluten free diets. And the time you suggested suits us nicely. => guests=34 | gf_guests=four | serve_from=2.30pm
      A: Wonderful.
      U: Sorry, nurse has checked the list and it's five, not four. => gf_guests=five
    - |
      U: howya, would ye come out to Ballynacree Farm this saturday for a hen => venue=Ballynacree Farm | event_date=this saturday
      A: We would! How many hens?
      U: meself and thirteen others. anything but the gazebo, it'll be lashing => guests=14
      A: Van or indoors, then. Is there electricity?
      U: divil a bit, the place is off grid. set up inside in the barn sure => power_on_site=false | setup=indoor table
      A: Grand. What time, and what's in the kitty?
      U: seven thirty pm, €25 each => serve_from=seven thirty pm | budget=€25 each
    - |
      A: Welcome! Ask me anything about our crepes.
      U: Company picnic. 11 May, Sakura Riverside Garden. 95 people. Gluten free is 0. => event_date=11 May | venue=Sakura Riverside Garden | guests=95 | gf_guests=0
      A: Thank you. Any wishes for fillings or serving style?
      U: Matcha cream and red bean, if it is not trouble. The style I leave to you, any is fine. => fillings=Matcha cream, red bean | setup=dontcare
      A: No trouble at all.
      U: Excuse me, new staff joined so now 102. Also my manager wishes to vote on the menu, so please erase my fillings for now. => guests=102 | fillings=none
- business: telescope shop
  slots:
    - {name: design, description: "optical design", values: [refractor, dobsonian, cassegrain, smart scope]}
    - {name: aperture, description: "diameter of the main lens or mirror wanted"}
    - {name: budget_min, type: number}
    - {name: budget_max, type: number}
    - {name: targets, type: list, description: "what they want to look at or photograph"}
    - {name: level, description: "experience of whoever will use it", values: {beginner: "has never or hardly used a telescope", intermediate: "has observed for a while and knows the basics", expert: "many years of serious observing, or a professional"}}
    - {name: goto, type: boolean, description: "wants a motorised mount that finds objects by itself"}
    - {name: trade_in, description: "Make or model of the equipment that the customer is handing in as part payment. Leave empty if they are keeping their old gear."}
    - {name: member_no, description: "loyalty club number", pattern: '(?i)ST-?\d{5}'}
  chats:
    - |
      U: Hello, my grandson is turning nine and has never looked through a telescope. He would dearly like to see the Moon and Saturn. => level=beginner | targets=Moon, Saturn
      A: What a good present. How much would you like to spend?
      U: No more than £150, I am on a pension. => budget_max=150
      A: For that I'd suggest either a small refractor or a tabletop dobsonian.
      U: I don't know those words, dear. I want the sort with a lens at the front, like a sea captain has. => design=refractor
      A: Very good. With a motor to find things for him?
      U: No thank you, it will do him good to learn. => goto=false
    - |
      U: dob, 12 inch, no goto, 900-1400, ST-40817 => design=dobsonian | aperture=12 inch | goto=false | budget_min=900 | budget_max=1400 | member_no=ST-40817
    - |
      A: Clear skies! What can I find for you?
      U: I've been logging variable stars for 32 years and my back has had enough of the Meade LX200. Would you take it in part exchange? => level=expert | trade_in=Meade LX200
      A: Gladly. What would replace it?
      U: Another SCT but lighter, 8" will do. Same job as ever, variable stars, plus the odd go at comets. => design=cassegrain | aperture=8" | targets=variable stars, comets
      A: Computerised mount?
      U: Essential. => goto=true
      A: Are you in our club?
      U: Since it started. ST00214 => member_no=ST00214
    - |
      U: saw this thing on tiktok where theres no eyepiece u just put it outside and the pics show up on ur phone?? want that => design=smart scope
      A: They're great fun. What would you like to shoot?
      U: andromeda + orion nebula 🌌 ive legit never touched a telescope btw => targets=andromeda, orion nebula | level=beginner
      A: No experience needed. Budget?
      U: 400 tops. ok 450 if i skip takeout => budget_max=450
    - |
      U: Good day. I search telescope with mirror of 200 mm for galaxies. I observe since two years, basics I know => aperture=200 mm | targets=galaxies | level=intermediate
      A: A dobsonian would give you the most for your money. Interested?
      U: How heavy it is? I live in 4th floor without lift
      A: About 21 kg, in two pieces.
      U: Ok this I can carry, I take this type. Price from 350 until 600 euro => design=dobsonian | budget_min=350 | budget_max=600
    - |
      A: Enter your loyalty number, if you have one.
      U: st-77302 => member_no=st-77302
      A: Select a design: refractor, dobsonian, cassegrain, smart scope.
      U: third => design=cassegrain
      A: Aperture required?
      U: 127mm => aperture=127mm
      A: Minimum and maximum spend?
      U: 500 800 => budget_min=500 | budget_max=800
      A: Is a GoTo mount required?
      U: y => goto=true
      A: Any equipment to trade in?
      U: astromaster 114 => trade_in=astromaster 114
      A: Summary: member ST-77302, cassegrain, 127mm, 500 to 800, GoTo, one trade-in. Confirm?
      U: typo in my number its st-77320 => member_no=st-77320
    - |
      U: SICK OF SPENDING ALL NIGHT HUNTING AND FINDING NOTHING. I WANT ONE THAT POINTS ITSELF => goto=true
      A: Understandable! What are you trying to find?
      U: M13, RING NEBULA, NEPTUNE => targets=M13, RING NEBULA, NEPTUNE
      A: Would you like to trade in your present scope?
      U: YES TAKE IT. BRESSER PLUTO. PAID 180 FOR THE STUPID THING => trade_in=BRESSER PLUTO
      A: We could allow £35 for it.
      U: THATS AN INSULT. ILL KEEP IT => trade_in=none
    - |
      U: Dear Sir or Madam, I am a research astronomer and require an instrument for my own work on exoplanet transits. It should be a Ritchey-Chrétien or similar Cassegrain of 400 mm, with automated slewing. Our grant caps the purchase at 18,000. Regards, Dr Nomvula Dlamini => level=expert | targets=exoplanet transits | design=cassegrain | aperture=400 mm | goto=true | budget_max=18,000
    - |
      U: hey so my wife and i just got a cabin and the sky is unreal and we dont know the first thing about telescopes but wed like to see jupiter and mars and maybe spend somewhere between three hundred and seven hundred => level=beginner | targets=jupiter, mars | budget_min=three hundred | budget_max=seven hundred
      A: Lucky you! Any preference on the type?
      U: nope whatever works my neighbor swears by his ten inch dobsonian but thats him => design=dontcare
      A: Fair enough. Motorised or manual?
      U: either is fine oh and put the pleiades on there too => goto=dontcare | targets=jupiter, mars, pleiades
    - |
      U: do you ship to new zealand
      A: We do, in about 12 days.
      U: sweet as. whats the diff between a refractor and a cassegrain anyway
      A: One uses lenses, the other folds the light with mirrors into a short tube.
      U: short tube one for me, has to fit in the campervan. keep it under 1k => design=cassegrain | budget_max=1k
    - |
      U: Looking for a triplet apo for widefield imaging. Veil, Rosette, Horsehead => design=refractor | targets=Veil, Rosette, Horsehead
      A: We have 72mm, 90mm and 115mm in stock.
      U: the biggest => aperture=115mm
      A: That one's a bit tight for the whole Veil.
      U: hm ok drop the Veil, I'll do the Crescent instead => targets=Rosette, Horsehead, Crescent
      A: Good choice. Been at it long?
      U: Three seasons. Not a newbie, no guru either. Got a RedCat 51 to put towards it => level=intermediate | trade_in=RedCat 51
    - |
      A: Hi there, shopping for yourself?
      U: For my husband's 60th. I'm clueless but he's been out in the garden every clear night since 1985 and lectures on it => level=expert
      A: Has he dropped any hints?
      U: There's a note on the fridge that he wants a "16in light bucket on a rocker box, NO electronics", so that please => aperture=16in | design=dobsonian | goto=false
      A: I know just the thing. Will his old one be coming to us?
      U: God no, he'd sooner part with me than that Tal 1. I've got his club card though, it says ST-19564 => member_no=ST-19564
    - |
      U: hola, i want telescope for see the sunspots and the eclipse, budget 250 maximum => targets=sunspots, eclipse | budget_max=250
      A: You'll need a certified solar filter too. So that's a minimum spend of 250?
      U: no no, 250 is the top. minimum is 100, more cheap i dont trust => budget_min=100
      A: Sorry! How about an 80mm refractor?
      U: si perfect => aperture=80mm | design=refractor
    - |
      U: want a smart scope, 50mm, upto 550 => design=smart scope | aperture=50mm | budget_max=550
      A: We have two that fit. Member number?
      U: ST61098 => member_no=ST61098
      A: Thanks. Shall I reserve one?
      U: boiler just packed in 😩 cancel it all and take my number off the enquiry too => design=none | aperture=none | budget_max=none | member_no=none
    - |
      U: I teach Year 6 and we've been given 1,200 to spend on a telescope, can't go a penny over. The children will be the ones using it and none of them have before. => budget_max=1,200 | level=beginner
      A: How lovely. What's on the syllabus?
      U: Lunar craters and Venus. There are 28 in the class, so it must locate things on its own or I'll have a riot. => targets=Lunar craters, Venus | goto=true
      A: Any particular aperture?
      U: Makes no odds to me. Can you invoice the school? => aperture=dontcare
      A: Yes, on 30 days.
      U: Great. The bursar says the grant is void if we spend less than 900, so bear that in mind. => budget_min=900
    - |
      U: sir i am having one Orion StarBlast 4.5, using it for last 18 months and i know my way round the sky now. want to exchange and upgrade => trade_in=Orion StarBlast 4.5 | level=intermediate
      A: Certainly. What size are you thinking of?
      U: 6 inch or no, make it 10 inch. mainly for globular clusters => aperture=10 inch | targets=globular clusters
      A: And your price range?
      U: 60k to 85k rupees => budget_min=60k | budget_max=85k
    - |
      U: anything except a dobsonian, had one as a kid and hated lugging it
      A: Understood. A refractor, perhaps?
      U: go on then => design=refractor
      A: Aperture?
      U: four inch => aperture=four inch
      A: What will you point it at?
      U: double stars mostly => targets=double stars
      A: Nice. Be aware that the cheaper ones show some purple fringing.
      U: ew. not a refractor then => design=none
      A: A Maksutov cassegrain has none and comes in the same size.
      U: is it slow to cool down?
      A: Half an hour or so.
      U: can live with that, mak it is. and i'll steer it by hand ta => design=cassegrain | goto=false
    - |
      A: Welcome back! How can I help?
      U: Just sold my company so the top end is whatever it takes. Don't show me anything below 5000. => budget_max=dontcare | budget_min=5000
      A: Congratulations. Anything special you'd like to observe?
      U: Anything at all, I'm not fussy. Never owned or used one. I want to press a button and have it swing round to the right spot. => targets=dontcare | level=beginner | goto=true
    - |
      U: hi can i part ex my skywatcher heritage 130p against a seestar type all in one app thingy => trade_in=skywatcher heritage 130p | design=smart scope
      A: You can. Are you a club member?
      U: think so, is it 88213-B? thats whats on my last receipt
      A: That's the order number. Yours starts with ST.
      U: ahh st35746 => member_no=st35746
      A: Found you!
      U: actually my daughter wants the heritage so ill hand in the Nexstar 4SE instead => trade_in=Nexstar 4SE
    - |
      U: Bonjour, I would like to photograph the ISS, Mercury and Uranus. I have twenty-five years of serious practice behind me. => targets=ISS, Mercury, Uranus | level=expert
      A: Ambitious! I have a 235mm at 2,900 and a 280mm at 3,800.
      U: What is the guarantee?
      A: Two years on both.
      U: Then the less expensive of the two. And remove Mercury, it is always behind my neighbour's roof. => aperture=235mm | targets=ISS, Uranus
    - |
      U: whats good for 300 quid or less => budget_max=300
      A: A 150mm dobsonian is hard to beat. Want that?
      U: dobsonian yeah but not sure on size yet => design=dobsonian
      A: No rush. Do you want it to find objects for you?
      U: yeh => goto=true
      A: Those start at 480, I'm afraid.
      U: oof. manual then, and i can push to 360 => goto=false | budget_max=360
    - |
      U: Howdy. Member ST-52981. Been stargazing a few summers now, comfortable with charts and collimating but that's about it. Like to get a look at the Whirlpool Galaxy. => member_no=ST-52981 | level=intermediate | targets=Whirlpool Galaxy
      A: Welcome. Got a figure in mind?
      U: Top of $2,500, bottom of $1,500. => budget_max=2,500 | budget_min=1,500
      A: Noted. Some very good ones come in below that.
      U: Well then strike the lower limit. Y'all open Labor Day? => budget_min=none
    - |
      U: i have a gift voucher for 750 and wanna spend exactly that, no more no less => budget_min=750 | budget_max=750
      A: We can do that. Lenses, mirrors, or one of the robotic camera ones you run from an app?
      U: last one sounds fun => design=smart scope
      A: What would you like pictures of?
      U: nebulas n the milkyway => targets=nebulas, milkyway
    - |
      A: Evening! Buying or just browsing?
      U: buying. 25cm newtonian on the simple wooden swivel base, for the leo triplet => aperture=25cm | design=dobsonian | targets=leo triplet
      A: Good stuff. Have you observed much?
      U: yes a fair bit, got the fundamentals down => level=intermediate
      A: I'll pull up some options.
      U: wait sorry forget mine, start over. my mum's birthday comes first. shes a total novice and only cares about the moon => aperture=none | design=none | targets=moon | level=beginner
    - |
      U: Hej! Is it possible to leave my Vixen A80Mf as part of the payment? => trade_in=Vixen A80Mf
      A: Absolutely. Shall I put you down for something with GoTo?
      U: No, star hopping is half of the joy. I have done it for four decades and run our national deep sky section. => goto=false | level=expert
      A: Respect! What are you after?
      U: Glass only, no mirrors. Around 140 mm, for planetary nebulae. Club no is ST 90455, sorry, ST-90455 => design=refractor | aperture=140 mm | targets=planetary nebulae | member_no=ST-90455

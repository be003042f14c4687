- business: dry cleaner
  slots:
    - {name: garments, type: list, description: "kinds of item to be treated, without counts"}
    - {name: treatment, values: [dry clean, wash and fold, press only, alteration]}
    - {name: stain, description: "what made the mark, if there is one"}
    - {name: drop_off_date, type: date, description: "when the items come to us"}
    - {name: collect_date, type: date, description: "when the customer wants them back"}
    - {name: starch, values: [light, medium, heavy, unstarched]}
    - {name: express, type: boolean, description: "rush job with surcharge"}
    - {name: ticket_no, description: "number on the counter ticket", pattern: '(?i)[A-Z]{1,2}-?\d{4,5}'}
    - {name: customer_name}
  people: [customer_name]
  chats:
    - |
      U: Suit + overcoat, dry clean. In Mon, out Thu. Adeyemi. => garments=Suit, overcoat | treatment=dry clean | drop_off_date=Mon | collect_date=Thu | customer_name=Adeyemi
      A: Got it. Any marks we should look at?
      U: coffee, left cuff => stain=coffee
      A: We'll spot it first.
      U: Flight moved. Need them Wed, will pay the rush fee => collect_date=Wed | express=true
    - |
      A: Pressed & Proper, what can we do for you?
      U: ok so my sisters wedding was saturday and some uncle i've never even met tipped red wine all down my silk dress, i could cry => stain=red wine | garments=silk dress
      A: Oh no. Don't rub it. I'd suggest a dry clean, shall I put that down?
      U: yes whatever saves it 😭 => treatment=dry clean
      A: When can you get it to us?
      U: should i put salt on it in the meantime
      A: Please don't.
      U: lol ok. bringing it this afternoon => drop_off_date=this afternoon
    - |
      U: tkt B-20417, moving pickup from the 9th to the 12th => ticket_no=B-20417 | collect_date=12th
      A: Done. Is that under Marsh?
      U: No. Marchetti => customer_name=Marchetti
    - |
      U: my shirts are already washed they just need an iron run over them => garments=shirts | treatment=press only
      A: Sure. Starch?
      U: stiff as cardboard please => starch=heavy
      A: Heavy it is. Express is £6 more if you want it.
      U: no hurry, normal speed => express=false
    - |
      U: Good morning. I should like to have a pair of flannel trousers taken up by an inch. My late wife always did these things for me. => garments=flannel trousers | treatment=alteration
      A: Of course. Our tailor does fittings on 4 March and 11 March.
      U: Is there a step at your door? I use a stick.
      A: No step at all.
      U: Then I shall bring them on the earlier of those two days. The name is Mr Aubrey Pell. => drop_off_date=4 March | customer_name=Mr Aubrey Pell
    - |
      U: service wash for towels, bedsheets, gym kit. dropping tmrw => treatment=wash and fold | garments=towels, bedsheets, gym kit | drop_off_date=tmrw
      A: No problem. Back when?
      U: any day works => collect_date=dontcare
      A: Anything else in the bag?
      U: take the gym kit off, doing that myself. add pillowcases => garments=towels, bedsheets, pillowcases
    - |
      A: Hello! Ticket number, if you have one?
      U: hk7731 => ticket_no=hk7731
      A: I see a blazer and a tie on it. What's up?
      U: thats not mine?? oh hang on its hk7137 => ticket_no=hk7137
      A: Found it. Ready Friday, or Saturday if that suits better.
      U: sat => collect_date=Saturday
    - |
      U: Tuxedo, dress shirt. Light starch. Required back 18 Dec for a gala on 19 Dec. => garments=Tuxedo, dress shirt | starch=light | collect_date=18 Dec
      A: When would you bring them?
      U: 17 Dec => drop_off_date=17 Dec
      A: One day turnaround means express. OK?
      U: Fine. => express=true
      A: Booked.
      U: Gala's been called off, scrap the whole order. => garments=none | starch=none | collect_date=none | drop_off_date=none | express=none
    - |
      U: hello, is possible remove olive oil from cashmere jumper? I want you try. I am Thuy Pham => stain=olive oil | garments=cashmere jumper | customer_name=Thuy Pham
      A: Usually, yes. Wash and fold for that?
      U: no no, not with water!! the solvent way => treatment=dry clean
    - |
      U: how much do you charge for curtains these days
      A: From £14 a panel.
      U: the place on Orchard Road did them for 9 last june
      A: Ours come back pleated and ready to hang.
      U: go on then, book the curtains in, ill lug them over a week on Friday => garments=curtains | drop_off_date=a week on Friday
    - |
      U: Name: Ingrid Solheim / Items: blouses, pencil skirt / Drop: 2027-01-11 / Collect: 2027-01-14 / no starch / standard turnaround => customer_name=Ingrid Solheim | garments=blouses, pencil skirt | drop_off_date=2027-01-11 | collect_date=2027-01-14 | starch=unstarched | express=false
    - |
      U: LAST TIME YOU STARCHED MY CHEF WHITES SO HARD I COULDNT BEND. BRINGING THEM AGAIN TODAY => garments=CHEF WHITES | drop_off_date=TODAY
      A: Sorry about that! How would you like them this time?
      U: JUST A TOUCH OF IT. THERES TURMERIC ON THE FRONT => starch=light | stain=TURMERIC
      A: And collection?
      U: SAME DAY I BRING THEM, PUT A RUSH ON IT => collect_date=TODAY | express=true
      A: Will do.
      U: AND THE APRONS => garments=CHEF WHITES, APRONS
    - |
      U: re C55902 - the mark on the trench coat is ink => ticket_no=C55902 | garments=trench coat | stain=ink
      A: Thanks, that helps. Would you collect on Tuesday?
      U: anything but tuesday
      A: Oct 6 or Oct 8 then?
      U: checking diary, one sec
      A: No rush.
      U: Second one. Also my son now confesses it's shoe polish, not ink => collect_date=Oct 8 | stain=shoe polish
    - |
      A: Hi there, dropping something off?
      U: yeah a kurta and a saree on the 2nd of november and a sherwani too sorry forgot that => garments=kurta, saree, sherwani | drop_off_date=2nd of november
      A: Lovely. Cleaning, or only a steam and press?
      U: the latter they havent been worn => treatment=press only
      A: Starch on the kurta?
      U: whatever you think i have no preference put it under harpreet gill => starch=dontcare | customer_name=harpreet gill
    - |
      U: oxford shirts, starch middle setting, express => garments=oxford shirts | starch=medium | express=true
      A: Express adds 50%. Pickup?
      U: 50%! drop the express. 7/22 => express=false | collect_date=7/22
      A: 7/22 noted.
      U: Actually strike that date, travel's up in the air. Will confirm. => collect_date=none
      A: OK. A name for the ticket?
      U: D. Kowalczyk => customer_name=D. Kowalczyk

- business: golf club tee times
  slots:
    - {name: playDate, type: date}
    - {name: teeTime, type: time, description: "Requested time off the first tee"}
    - {name: golfers, type: number, description: "Players in the booking"}
    - {name: buggies, type: number, description: "Ride-on buggies to reserve"}
    - {name: course, description: "Which layout", values: {Headland: "championship links beside the sea", Beeches: "sheltered parkland among the trees", Academy: "short par-3 course for learners"}}
    - {name: leadPlayer, description: "Person the tee time is held under"}
    - {name: handicap, type: number, description: "Lead player's current handicap index"}
    - {name: isMember, type: boolean}
  people: [leadPlayer]
  chats:
    - |
      U: Sat 14 Aug, 0740, fourball, Headland, 2 buggies => playDate=Sat 14 Aug | teeTime=0740 | golfers=4 | course=Headland | buggies=2
      A: 0740 is taken. Available: 07:20, 08:10, 08:50.
      U: middle one => teeTime=08:10
      A: State lead player and handicap.
      U: Callum Reith 6.4 => leadPlayer=Callum Reith | handicap=6.4
    - |
      A: Tee sheet service. How may I assist?
      U: me and my daughter fancy a go on the little course, shes 9 and never swung a club => golfers=2 | course=Academy
      A: Which date?
      U: does she need proper shoes
      A: Trainers are acceptable on that course.
      U: brill. this sunday, elevenish => playDate=this sunday | teeTime=elevenish
    - |
      U: Client day 5/19. Three of us. Visitors. Earliest you have. => playDate=5/19 | golfers=Three | isMember=false
      A: The first available time is 6:50am on Beeches.
      U: Take it. => teeTime=6:50am | course=Beeches
      A: Are buggies required?
      U: One each => buggies=3
    - |
      U: shot 84 round the Beeches last week, best in years!
      A: Congratulations. Do you wish to book?
      U: aye but the one by the sea this time. thursday, just myself => course=Headland | playDate=thursday | golfers=1
      A: Are you a member of the club?
      U: 22 years and counting => isMember=true
      A: Preferred time?
      U: im retired pal, stick me in wherever => teeTime=dontcare
    - |
      U: Booking for Ms Yoon Seo-yeon (member, hcp 11), I'm her PA. June 3rd 1:15pm. => leadPlayer=Ms Yoon Seo-yeon | isMember=true | handicap=11 | playDate=June 3rd | teeTime=1:15pm
      A: Confirming June 3rd, 1:15pm, 11 players.
      U: No, 11 is the handicap. 2 players. => golfers=2
    - |
      U: stag do, 12 lads, 6 buggies, last saturday in april 🍻 => golfers=12 | buggies=6 | playDate=last saturday in april
      A: Which course?
      U: not the links we'd lose every ball we own
      A: Beeches is recommended.
      U: sound, that. oh and we're down to 10 so 5 buggies => course=Beeches | golfers=10 | buggies=5
      A: Lead player?
      U: put Tiernan O'Shea, he's paying. Gaz is the groom => leadPlayer=Tiernan O'Shea
    - |
      A: Please give a date and time.
      U: tomorrow half seven => playDate=tomorrow | teeTime=half seven
      A: Number of players?
      U: 3 => golfers=3
      A: Number of buggies?
      U: 1 => buggies=1
      A: Handicap?
      U: 18 => handicap=18
      A: Course?
      U: whichever is quiet, not fussed => course=dontcare
      A: Name?
      U: Banerjee => leadPlayer=Banerjee
      A: Booking is ready for confirmation.
      U: ugh just seen the forecast. day after tomorrow instead, same time => playDate=day after tomorrow
    - |
      U: Dear Sir or Madam, we are two guests from Sweden, not members, and would like to play your championship course on 9 September. => golfers=two | isMember=false | course=Headland | playDate=9 September
      A: A handicap of 24 or below is required for the lead player.
      U: Mine is 15.2 and my husband has 21. Please reserve in my name, Annika Lindqvist. => handicap=15.2 | leadPlayer=Annika Lindqvist
      A: Would 10:30 be suitable?
      U: It is perfect, thank you. => teeTime=10:30
    - |
      U: twilight fri, after 5, parkland => playDate=fri | teeTime=after 5 | course=Beeches
      A: Noted. Party size?
      U: board mtg just landed on it. cancel all that => playDate=none | teeTime=none | course=none
    - |
      U: are the greens back to normal after the hollow tining
      A: Yes. There are openings on 21 March at 9:04 and 23 March at 14:12.
      U: and whats the green fee for a non member, asking for a mate
      A: £55.
      U: ok ill have the afternoon slot you said. playing off nine these days => playDate=23 March | teeTime=14:12 | handicap=nine
    - |
      U: Farouk Haddad; 2027-10-02; noon; 4 pax; non-member; 0 buggies => leadPlayer=Farouk Haddad | playDate=2027-10-02 | teeTime=noon | golfers=4 | isMember=false | buggies=0
    - |
      U: need a buggy on the 16th, knee's playing up => buggies=1 | playDate=16th
      A: Reserved. Which course?
      U: Headland => course=Headland
      A: Buggies are not permitted on Headland at present owing to wet ground.
      U: well thats no good is it. the one with all the trees then => course=Beeches
      A: Permitted there. Shall I hold 8:00?
      U: too early for me
    - |
      U: hi can you put me and three colleagues down for next wednesday at two thirty no make it three pm => golfers=4 | playDate=next wednesday | teeTime=three pm
      A: Held. Do you hold membership?
      U: used to but i let it lapse => isMember=false
      A: Name, please.
      U: mateus figueiredo => leadPlayer=mateus figueiredo
    - |
      A: Welcome. Which course do you wish to play?
      U: Par 3. Lunchtime today, 12.40. Solo. => course=Academy | playDate=today | teeTime=12.40 | golfers=1
      A: Academy is closed for a junior event until 15:00.
      U: Take that course off then, I'll think about which. Keep the time. => course=none
    - |
      U: Ladies' section here, we're all paid up. Eight of us, any day in the diary will do => isMember=true | golfers=Eight | playDate=dontcare
      A: I can offer Tuesday 6 July from 9.30.
      U: Super, we'll have that. Under Morag Dunwoody please => playDate=Tuesday 6 July | teeTime=9.30 | leadPlayer=Morag Dunwoody
      A: Confirmed.
      U: Silly me, Morag's in Portugal. Use Philippa Okoro, she's off 20 => leadPlayer=Philippa Okoro | handicap=20

- business: travel insurance sales
  slots:
    - {name: destinations, type: list, description: "Countries or regions to be covered."}
    - {name: depart_date, type: date, description: "First day of cover."}
    - {name: return_date, type: date, description: "Last day of the trip."}
    - {name: num_adults, type: number}
    - {name: num_children, type: number}
    - {name: oldest_age, type: number, description: "Age of the eldest traveller."}
    - {name: policy_type, values: [single trip, annual multi-trip, backpacker]}
    - {name: tier, description: "Level of cover.", values: {Bronze: "cheapest, medical essentials only", Silver: "mid-range, adds baggage and delay", Gold: "highest limits, zero excess"}}
    - {name: add_ons, type: list, values: [winter sports, cruise, gadget, business equipment, car hire excess, scuba]}
    - {name: has_conditions, type: boolean, description: "True if anybody on the policy has an existing medical condition, takes prescribed medication or is waiting for treatment; the quote is then sent for screening."}
    - {name: trip_cost, description: "Prepaid value to insure against cancellation."}
    - {name: policyholder, description: "Main insured person."}
    - {name: email}
  people: [policyholder]
  chats:
    - |
      U: Singapore, Malaysia. 8 Feb - 19 Feb. 1 adult, 44. No medical. => destinations=Singapore, Malaysia | depart_date=8 Feb | return_date=19 Feb | num_adults=1 | oldest_age=44 | has_conditions=false
      A: Thanks! Just this trip, or cover for the whole year?
      U: I fly monthly so the year => policy_type=annual multi-trip
      A: Any extras?
      U: Company demo kit needs covering. Quote to r.vasquez@halden-partners.example => add_ons=business equipment | email=r.vasquez@halden-partners.example
    - |
      A: Hi, I'm Skye! Where are you off to?
      U: skiing in austria with the wife and our 3 kids, need the slopes covered => destinations=austria | num_adults=2 | num_children=3 | add_ons=winter sports
      A: Fun! Dates?
      U: out boxing day back jan 2nd => depart_date=boxing day | return_date=jan 2nd
      A: Any health conditions in the family?
      U: youngest has an inhaler for asthma => has_conditions=true
      A: Noted. What did the holiday cost?
      U: dont remind me. about £5,400 => trip_cost=£5,400
    - |
      U: I am 78 and my friend Dorothy is 81. We are sailing round Norway on a liner and require insurance for that voyage only. => oldest_age=81 | num_adults=2 | destinations=Norway | add_ons=cruise | policy_type=single trip
      A: Lovely. Bronze is £96, Silver £141 and Gold £190.
      U: What exactly is an "excess"?
      A: The part of a claim you pay yourself.
      U: We would rather not pay anything of the sort, so the one without it, please. I am Mrs Enid Thackeray. => tier=Gold | policyholder=Mrs Enid Thackeray
    - |
      U: gap yr!! 7 months living out of a rucksack, thailand laos vietnam cambodia => policy_type=backpacker | destinations=thailand, laos, vietnam, cambodia
      A: Amazing. When do you leave?
      U: sept 12. havent got a flight home yet => depart_date=sept 12
      A: That's fine. Which level?
      U: im broke so bare minimum. but add diving n my phone => tier=Bronze | add_ons=scuba, gadget
      A: Added.
      U: oh were skipping laos for indonesia btw => destinations=thailand, vietnam, cambodia, indonesia
    - |
      U: Insured: Dr Olumide Bankole. Dest: Canada. 2027-05-03 to 2027-05-09. Single trip, Silver. Prepaid $3,150. obankole@medmail.example => policyholder=Dr Olumide Bankole | destinations=Canada | depart_date=2027-05-03 | return_date=2027-05-09 | policy_type=single trip | tier=Silver | trip_cost=$3,150 | email=obankole@medmail.example
    - |
      U: do you pay out properly? my last insurer took 5 months over a suitcase lost in Madrid
      A: Most claims settle within ten days. Where's the next trip?
      U: Morocco, one off => destinations=Morocco | policy_type=single trip
      A: I'd suggest Silver, which includes baggage.
      U: hmm. who underwrites you
      A: Northgate Mutual.
      U: alright go with the level you suggested => tier=Silver
    - |
      A: How many people are travelling?
      U: 4 adults 2 children => num_adults=4 | num_children=2
      A: Age of the eldest?
      U: 67 => oldest_age=67
      A: Any existing conditions?
      U: no => has_conditions=false
      A: Destination?
      U: Turkey => destinations=Turkey
      A: And the dates?
      U: 24/7 7/8 => depart_date=24/7 | return_date=7/8
      A: Great, pricing it now.
      U: wait dad takes tablets for blood pressure, so yes to the earlier question => has_conditions=true
      A: Thanks for telling me. Where should the screening form go?
      U: selin.aydin88@postbox.example => email=selin.aydin88@postbox.example
    - |
      U: Frankfurt day trip, leaving 11 Nov => destinations=Frankfurt | depart_date=11 Nov
      A: And the return?
      U: same day obviously => return_date=11 Nov
      A: Of course. Want gadget cover or car hire excess?
      U: both => add_ons=gadget, car hire excess
      A: That's £19 in total.
      U: lose the car one, taking taxis => add_ons=gadget
    - |
      U: Hello, my mother need insurance for visa. She go alone to France and Belgium. Her name Gulnara Seitkali, she have 63 years => num_adults=1 | destinations=France, Belgium | policyholder=Gulnara Seitkali | oldest_age=63
      A: Happy to help. Which cover level?
      U: is not important, embassy accept all => tier=dontcare
      A: Dates?
      U: coming home 30 april, start is 2 april => return_date=30 april | depart_date=2 april
    - |
      U: Gold annual, USA, start 1 Oct => tier=Gold | policy_type=annual multi-trip | destinations=USA | depart_date=1 Oct
      A: That comes to £312.
      U: Wrong quote, sorry, that one goes through corporate. Wipe it and start again. => tier=none | policy_type=none | destinations=none | depart_date=none
      A: Cleared. What do you need?
      U: Personal. Crete, self + partner, no kids => destinations=Crete | num_adults=2 | num_children=0
    - |
      U: honeymoon in the maldives 🥰 weve paid 9k so want that protected => destinations=maldives | num_adults=2 | trip_cost=9k
      A: Congratulations! Would you like scuba cover?
      U: nah he's scared of fish
      A: Ha! Whose name goes on the policy?
      U: mine, Bethan Pryce. ill be Bethan Achterberg after but passport still says Pryce => policyholder=Bethan Pryce
    - |
      U: need cover from tonight, at the airport now. dubai => depart_date=tonight | destinations=dubai
      A: Quick as I can. Back on?
      U: Tues => return_date=Tues
      A: So leaving tonight and returning Thursday?
      U: TUES.
      A: Sorry! Name, age, email?
      U: Viktor Halasz 52 vh@arcline.example => policyholder=Viktor Halasz | oldest_age=52 | email=vh@arcline.example
    - |
      A: Welcome back! Shall we get you a quote?
      U: yes its me and my twins theyre six were going to portugal on the fifth of june and were all fit and well => num_adults=1 | num_children=2 | destinations=portugal | depart_date=fifth of june | has_conditions=false
      A: There's Bronze at £14, Silver at £22 or Gold at £35.
      U: not the top or the bottom one => tier=Silver
      A: Good pick. Trip value?
      U: i honestly couldnt tell you my ex booked it
    - |
      U: Japan in March, snowboarding cover pls. Trip value €4200 => destinations=Japan | depart_date=March | add_ons=winter sports | trip_cost=€4200
      A: Done. Anything to change?
      U: Mountain leg cancelled, so no extras. Value now €2900. Add South Korea. => add_ons=none | trip_cost=€2900 | destinations=Japan, South Korea
    - |
      U: whats the difference between backpacker and annual
      A: Backpacker is one long continuous journey. Annual is any number of trips up to 31 days.
      U: the first then, quitting my job to wander South America => policy_type=backpacker | destinations=South America
      A: Brave! Email for the quote?
      U: jonah.w@brightledger.example => email=jonah.w@brightledger.example
      A: Sending shortly.
      U: GOD no thats my work address they dont know yet. use wanderjonah@inbox.example => email=wanderjonah@inbox.example

- business: bookshop orders
  slots:
    - {name: title, description: "the book they want us to order"}
    - {name: author}
    - {name: isbn, pattern: '97[89][-\d]{10,14}'}
    - {name: format, values: [hardback, paperback, large print, audio CD]}
    - {name: copies, description: "how many"}
    - {name: ordered for, description: "name of the customer, goes on the slip"}
    - {name: post or collect, values: [post, collect]}
    - {name: send to, description: "postal address"}
    - {name: needed by, description: "latest date they can have it"}
  people: [author, ordered for]
  chats:
    - |
      U: 9781847203319 x 25, by 14 Jan, for a leadership offsite => isbn=9781847203319 | copies=25 | needed by=14 Jan
      A: Ooh, a big one! Will you pop in, or shall I box them up?
      U: Ship. Floor 6, 80 Calder Street, Leeds => post or collect=post | send to=Floor 6, 80 Calder Street, Leeds
      A: And whose name on the parcel?
      U: Priyanka Rao. Make it 28 => ordered for=Priyanka Rao | copies=28
    - |
      U: im after a book, blue cover, it was on the radio, something about a lighthouse??
      A: A mystery! Could it be Keeper of Small Hours by Ada Finch, or Salt and Lantern by Tomas Weir?
      U: the lantern one!! thats it, order me that => title=Salt and Lantern | author=Tomas Weir
      A: Hurrah. Hard or soft cover?
      U: soft, i read in the bath => format=paperback
    - |
      A: Marlowe's Books, Hetty speaking. What can I find you?
      U: Could you obtain Winter at Harrowby by Constance Leigh? It is for my father, whose eyes are poor, so he needs the edition with big type. => title=Winter at Harrowby | author=Constance Leigh | format=large print
      A: I can. Is there a deadline?
      U: He turns 90 on 20 May, so I must have it by 17 May. I shall call in for it. => needed by=17 May | post or collect=collect
      A: And your name?
      U: Rosalind Achebe => ordered for=Rosalind Achebe
    - |
      U: Principles of Maritime Arbitration, Nakamura, hb, 1 copy, will pick up. Hold under Feldman => title=Principles of Maritime Arbitration | author=Nakamura | format=hardback | copies=1 | post or collect=collect | ordered for=Feldman
    - |
      U: book club needs seven of glass orchard. we did mina sorrel last month and everyone hated it lol => copies=seven | title=glass orchard
      A: Oh dear! That's the one by Peter Quill, yes?
      U: no its leila marsh => author=leila marsh
      A: Quite right. Hardback is £18, paperback £9.99.
      U: cheaper one obvs => format=paperback
    - |
      U: need Organic Mechanisms Explained before term starts => title=Organic Mechanisms Explained
      A: There are several editions. Have you an ISBN?
      U: 978-0-19-455021-7 => isbn=978-0-19-455021-7
      A: That's the 2nd edition, a bit old.
      U: ah crap ignore that number, ill ask my lecturer. need it by sept 20 tho => isbn=none | needed by=sept 20
    - |
      U: Do you have signed copies of anything at the moment?
      A: A few! Iron Meadow, Nine Rivers and A Cook's Year, all signed last week.
      U: What time do you shut today?
      A: Half five.
      U: Won't make it. Mail me the cookery one: 3 Wren Close, Ludlow SY8 2QT => title=A Cook's Year | post or collect=post | send to=3 Wren Close, Ludlow SY8 2QT
    - |
      U: Quiet Capital / J. R. Mbeki / discs, it's for the commute => title=Quiet Capital | author=J. R. Mbeki | format=audio CD
      A: The CDs are reprinting, six weeks I'm afraid.
      U: Then any format. Just need it by Friday => format=dontcare | needed by=Friday
    - |
      A: Hello, looking for something special?
      U: Dragon Who Hated Tuesdays, two please, one for each grandchild so they dont fight => title=Dragon Who Hated Tuesdays | copies=two
      A: Wise. Shall I post them?
      U: yes to 19 Larch Avenue Kendal => post or collect=post | send to=19 Larch Avenue Kendal
      A: Postage is £4.50.
      U: HOW much. forget the address, i'll walk down and get them => post or collect=collect | send to=none
      A: Can't blame you. Name?
      U: Maureen => ordered for=Maureen
    - |
      U: good day, I search the poems of Wislawa Dobrek, in english => author=Wislawa Dobrek
      A: There's one in translation, Bread for Sparrows. Shall I order it?
      U: yes please, with the hard cover, is a present => title=Bread for Sparrows | format=hardback
      A: When do you need it?
      U: whenever it comes, no deadline => needed by=dontcare
    - |
      U: ISBN 9780306771248, qty 3, attn Marcus Oyelaran => isbn=9780306771248 | copies=3 | ordered for=Marcus Oyelaran
      A: On it! Delivery or collection?
      U: Hold off, procurement already bought them elsewhere. Pls cancel everything, name too. => isbn=none | copies=none | ordered for=none
    - |
      U: hi this is declan burke can you get me the new one by sofia carvalho => ordered for=declan burke | author=sofia carvalho
      A: Hello Declan! Do you mean Low Tide?
      U: no ive read that the one after its called ash harbour i think => title=ash harbour
      A: So it is. Out next week.
      U: grand ill swing by the shop for it => post or collect=collect
    - |
      U: Class set: 32 Maps of the Vanished, softcover. Deliver to St Brannock's School, Quay Rd, Bideford. Deadline 2/10. => copies=32 | title=Maps of the Vanished | format=paperback | post or collect=post | send to=St Brannock's School, Quay Rd, Bideford | needed by=2/10
      A: Wonderful. Schools get 15% off.
      U: Can you invoice on 30 day terms?
      A: Certainly.
      U: Good. Name on it: Mr Idris Vaughan => ordered for=Mr Idris Vaughan
    - |
      U: can u order Crown of Thorns and Static 🙏 => title=Crown of Thorns and Static
      A: That's book two, you know. Have you read the first, Throne of Wires?
      U: omg no. get me the first one instead => title=Throne of Wires
      A: Crisis averted. Which format?
      U: just not hardback
      A: Paperback, then?
      U: ya => format=paperback
    - |
      A: Afternoon! Title or ISBN?
      U: 9791032704458 => isbn=9791032704458
      A: A French import. How many?
      U: 4 => copies=4
      A: I could have them by 8 December. Would that do?
      U: No, 1 December latest. Courier to 27 Rue Haute, St Helier => needed by=1 December | post or collect=post | send to=27 Rue Haute, St Helier
      A: I'll lean on the supplier.
      U: 72 not 27, sorry: 72 Rue Haute, St Helier => send to=72 Rue Haute, St Helier

- business: electrician
  slots:
    - {name: job_cat, description: "kind of work", values: [fault finding, sockets, lighting, fuse board, EV charger, safety certificate, rewire]}
    - {name: symptom, description: "what is going wrong, in a few words"}
    - {name: addr, description: "job address"}
    - {name: appt_dt, type: date}
    - {name: appt_tm, type: time}
    - {name: bill_nm, description: "person who pays the invoice"}
    - {name: access_nm, description: "person who will let us in on the day"}
    - {name: tel}
    - {name: urgent, type: boolean, description: "emergency call-out wanted"}
  people: [bill_nm, access_nm]
  chats:
    - |
      U: EICR needed, Flat 2, 61 Denmark Road. Tenant Amara Diallo has keys. Invoice Simon Threlfall. => job_cat=safety certificate | addr=Flat 2, 61 Denmark Road | access_nm=Amara Diallo | bill_nm=Simon Threlfall
      A: No bother. Could do Tues 9th at 8am or Thurs 11th at 1pm.
      U: Thurs => appt_dt=Thurs 11th | appt_tm=1pm
      A: Best number?
      U: 07700 900412 => tel=07700 900412
    - |
      U: HELP theres a burning smell from the cupboard under the stairs need someone NOW => symptom=burning smell | urgent=true
      A: Switch off at the mains, and ring 999 if you see smoke. Address?
      U: 8 HAWTHORN CRESCENT => addr=8 HAWTHORN CRESCENT
      A: Dave's on his way.
      U: ok its off. should i take the cat outside
    - |
      A: Bright Spark Electrical, Kev here.
      U: Picking up a Polestar on the 28th, need somewhere to plug it in on the drive => job_cat=EV charger
      A: Nice. When do you want us?
      U: 24th, 0900 => appt_dt=24th | appt_tm=0900
      A: Who's paying?
      U: Me, Henrik Dahl => bill_nm=Henrik Dahl
      A: And who'll be in?
      U: same => access_nm=Henrik Dahl
    - |
      U: the power keeps tripping and we cant work out why, had a bloke round in february who charged 90 quid and did nothing. can you track it down => symptom=power keeps tripping | job_cat=fault finding
      A: We can. Want it as an emergency? That's £120.
      U: god no its been like it for months => urgent=false
      A: Monday then?
      U: cant do mondays. weds? => appt_dt=weds
      A: Weds is good. Time?
      U: in all day so up to you => appt_tm=dontcare
    - |
      U: 6 downlights, kitchen. 112 Priory Gardens. 15 April, 2pm. 0113 496 0771 => job_cat=lighting | addr=112 Priory Gardens | appt_dt=15 April | appt_tm=2pm | tel=0113 496 0771
    - |
      U: I am writing on behalf of my aunt, Mrs Olive Garrity, who will be at home to admit you. She still has the old box with fuse wire and it ought to be replaced. => access_nm=Mrs Olive Garrity | job_cat=fuse board
      A: Right you are. Bill goes to Mrs Garrity?
      U: Certainly not, I shall settle it. Lucian Garrity-Webb. => bill_nm=Lucian Garrity-Webb
      A: Where's she live?
      U: Rose Cottage, Back Lane, Thirsk. I am in Bristol myself. => addr=Rose Cottage, Back Lane, Thirsk
    - |
      U: roughly what do you charge per hour
      A: £48 plus parts.
      U: k. want a couple more plug points in the home office, running everything off one extension lead atm => job_cat=sockets
      A: Easy enough. Next Friday at half eight?
      U: day's fine, time isnt. school run. ten? => appt_dt=next Friday | appt_tm=ten
    - |
      U: Restaurant, no power to kitchen, service at 6. Emergency. Unit 4 Canal Wharf. Ask for Paolo => symptom=no power to kitchen | urgent=true | addr=Unit 4 Canal Wharf | access_nm=Paolo
      A: Can be there in 40 mins.
      U: Stand down, it was a street outage, all back on. Cancel the lot. => symptom=none | urgent=none | addr=none | access_nm=none
    - |
      A: Evening, what's the job?
      U: bought a 1930s semi, every cable in the place needs ripping out and redoing => job_cat=rewire
      A: Big one. I'd need a look first. Address?
      U: 45 coniston drive => addr=45 coniston drive
      A: When suits?
      U: aug 3 => appt_dt=aug 3
      A: Time?
      U: 4.30 => appt_tm=4.30
      A: Who's meeting me?
      U: my builder, Wojtek => access_nm=Wojtek
      A: Grand.
      U: do you know a decent plasterer by any chance
      A: I'll text you one. Number?
      U: 07700900865. and wojtek's away that week it turns out so itll be my wife Noor => tel=07700900865 | access_nm=Noor
    - |
      U: hello sir, in my bathroom the fan is buzzing. not emergency. my name Tesfaye Alemu, I pay and I open the door => symptom=fan is buzzing | urgent=false | bill_nm=Tesfaye Alemu | access_nm=Tesfaye Alemu
      A: I'll book it as fault finding, alright?
      U: yes ok => job_cat=fault finding
    - |
      U: Need to move my visit to 12/01 at 11:00 => appt_dt=12/01 | appt_tm=11:00
      A: Is this 30 Beacon Hill?
      U: Correct => addr=30 Beacon Hill
      A: And still on 020 7946 0118?
      U: Old number. +44 7700 900236 => tel=+44 7700 900236
    - |
      U: hiya landing light flickers, spooky af 👻 => symptom=landing light flickers
      A: Probably a loose connection. Is it urgent?
      U: nope => urgent=false
      A: I've got this Saturday or the 19th free.
      U: will the landlord have to pay or me
      A: Landlord, usually.
      U: sweet, bill Mr Papadakis then. and ill take the weekend one => bill_nm=Mr Papadakis | appt_dt=this Saturday
    - |
      U: Payer / site contact: Grace Lindo / Abdul Karim. Outdoor double outlet. Any date. => bill_nm=Grace Lindo | access_nm=Abdul Karim | job_cat=sockets | appt_dt=dontcare
      A: Cheers. Where?
      U: Old Maltings, Ferry St => addr=Old Maltings, Ferry St
      A: I'll ring Abdul ahead.
      U: Take Abdul off, he's left the firm. Replacement TBC => access_nm=none
    - |
      U: yeah hi the buyers solicitor wants a bit of paper saying the wiring is safe can you come tomorrow about quarter past nine => job_cat=safety certificate | appt_dt=tomorrow | appt_tm=quarter past nine
      A: Only if I squeeze it in as an emergency call-out. Go ahead?
      U: do it we exchange on friday => urgent=true
      A: Phone number?
      U: its 01632 960 554 => tel=01632 960 554
    - |
      U: Consumer unit upgrade, Nov 22 => job_cat=fuse board | appt_dt=Nov 22
      A: Morning or afternoon? Power will be off about five hours.
      U: Five hours? I have calls all day. Not the 22nd then, I'll come back with a date. => appt_dt=none
      A: No worries.
      U: Dec 6, 7:30am. I'm in the London office that day => appt_dt=Dec 6 | appt_tm=7:30am

- business: meal-kit subscription
  slots:
    - {name: menuPlan, description: "The menu family for the box", values: {classic: "meat, fish and vegetables", veggie: "no meat or fish, dairy and eggs allowed", vegan: "no animal products at all", lean: "under 550 calories a portion", speedy: "on the table in 15 minutes"}}
    - {name: servings, type: number, description: "People eating each meal"}
    - {name: mealsPerWeek, type: number}
    - {name: excludeIngredients, type: list, description: "Foods that must never be in the box, whether because of an allergy or simply because somebody in the household will not eat them"}
    - {name: firstDelivery, type: date, description: "Date of the first box"}
    - {name: safePlace, description: "Where the driver should leave it"}
    - {name: promoCode}
    - {name: autoRenew, type: boolean, description: "Keep sending boxes after the first"}
  chats:
    - |
      U: 2 ppl, 4 dinners/wk, fastest recipes you do. Code CHOP40 => servings=2 | mealsPerWeek=4 | menuPlan=speedy | promoCode=CHOP40
      A: Yum, 40% off applied! 🥕 Anything you don't eat?
      U: shellfish => excludeIngredients=shellfish
      A: And when shall we start?
      U: Jan 10. Leave w/ concierge => firstDelivery=Jan 10 | safePlace=concierge
    - |
      A: Hey hey! Ready to build your box?
      U: so theres me, hubby and two teenagers who eat like horses. we eat everything, meat fish the lot, except mushrooms and olives => servings=4 | menuPlan=classic | excludeIngredients=mushrooms, olives
      A: Love it. How many nights?
      U: every weeknight => mealsPerWeek=5
      A: Five nights, no mushrooms, no olives.
      U: daughter informs me she likes olives now 🙄 but no aubergine => excludeIngredients=mushrooms, aubergine
    - |
      U: is this one of those things thats impossible to cancel
      A: Not at all! You can even take a single box.
      U: then one box only, dont keep charging me => autoRenew=false
      A: You got it. Which menu?
      U: i dont eat animals but cheese is my life => menuPlan=veggie
    - |
      U: plan=vegan; portions=1; meals=3; start=2027-03-01; recurring=yes; exclude peanuts, sesame => menuPlan=vegan | servings=1 | mealsPerWeek=3 | firstDelivery=2027-03-01 | autoRenew=true | excludeIngredients=peanuts, sesame
    - |
      U: My doctor has advised me to lose two stone, so I would like whichever menu is lightest. I live alone. => menuPlan=lean | servings=1
      A: We're cheering for you! First box could come Monday 7 June or Thursday 10 June.
      U: The Monday, please. If I am out it may go in the porch. => firstDelivery=Monday 7 June | safePlace=porch
      A: Perfect. Any foods to avoid?
      U: Grapefruit, on account of my tablets. => excludeIngredients=Grapefruit
    - |
      U: got a code off a podcast, nomnom25 => promoCode=nomnom25
      A: Aw, that one's expired. I can give you HELLO15 instead?
      U: better than nothing i spose => promoCode=HELLO15
      A: How many people and how many meals?
      U: 3 and 2 => servings=3 | mealsPerWeek=2
    - |
      U: Start next Tuesday, box behind the side gate => firstDelivery=next Tuesday | safePlace=behind the side gate
      A: Sure thing! Classic is our most popular menu, want that?
      U: No. Fully plant-based. => menuPlan=vegan
      A: Great! Weekly from then on?
      U: Y => autoRenew=true
      A: All set!
      U: Gate's being replaced, use the bike shed => safePlace=bike shed
    - |
      A: Hi! Who are we feeding?
      U: we are six persons in the flat, students => servings=six
      A: Full house! Any no-go foods?
      U: pork and also alcohol in the sauces. my friend at home hates garlic but he is not living here haha => excludeIngredients=pork, alcohol
      A: Noted! Menu?
      U: any, we are always hungry => menuPlan=dontcare
      A: Ha! Anything else?
      U: sorry, also beef, for Arjun => excludeIngredients=pork, alcohol, beef
    - |
      U: lean plan, 5 meals, from 9/6 => menuPlan=lean | mealsPerWeek=5 | firstDelivery=9/6
      A: Awesome, 5 servings from 9/6!
      U: 5 MEALS. Servings is 2. => servings=2
      A: Oops, fixed! That's £52 a week.
      U: Over budget. Cut to three => mealsPerWeek=three
    - |
      U: is the packaging recyclable? the last company sent about 40 tiny plastic bags
      A: All paper and wool liners! 🌍
      U: and the chicken, free range?
      A: Always.
      U: sold. ordinary meaty menu for the pair of us, starting the 3rd of october => menuPlan=classic | servings=2 | firstDelivery=3rd of october
    - |
      U: Veggie, no coriander, voucher TEAM-7Q2X => menuPlan=veggie | excludeIngredients=coriander | promoCode=TEAM-7Q2X
      A: That voucher is single use, shall I spend it now?
      U: Remove it, saving it for a bigger order => promoCode=none
      A: Okay! Where can the driver leave the box?
      U: anywhere => safePlace=dontcare
    - |
      U: new baby, zero sleep, need food that takes no time at all. asap, like tomorrow => menuPlan=speedy | firstDelivery=tomorrow
      A: Congratulations! Our soonest is Sunday, is that okay?
      U: sure => firstDelivery=Sunday
      A: Meals a week?
      U: 7 => mealsPerWeek=7
      A: Any special instructions?
      U: DO NOT ring the bell. put it in the recycling box. and keep them coming till i say stop => safePlace=recycling box | autoRenew=true
    - |
      A: Any allergies we should know about?
      U: gluten dairy eggs => excludeIngredients=gluten, dairy, eggs
      A: That leaves about 6 recipes a week.
      U: tbh its only an elimination thing and it finishes before we'd start. clear all of those => excludeIngredients=none
      A: Cleared! Start date?
      U: feb 28th => firstDelivery=feb 28th
    - |
      U: Gift for my parents, so 2 servings. One-off, no subscription. Arrive Dec 23. => servings=2 | autoRenew=false | firstDelivery=Dec 23
      A: So sweet! Classic, lean or speedy?
      U: First. Can you include a card? => menuPlan=classic
      A: Yes, you can add it at checkout!
      U: Thx
    - |
      U: hi um four meals a week no wait three and its for five people and the code on the leaflet says DOOR2027 => mealsPerWeek=three | servings=five | promoCode=DOOR2027
      A: Got all that! It's £61 after the discount.
      U: oh my husband says hes already signed us up with someone else so just delete all of it sorry => mealsPerWeek=none | servings=none | promoCode=none

- business: coworking space
  slots:
    - {name: space, values: [hot desk, fixed desk, private office, meeting room, podcast booth]}
    - {name: branch, description: "which of our buildings, as the guest names it"}
    - {name: day, type: date, description: "date of the booking, or first day of a longer stay"}
    - {name: from, type: time}
    - {name: until, type: time}
    - {name: pax, type: number, description: "headcount"}
    - {name: extras, type: list, description: "add-ons", values: [monitor, projector, whiteboard, catering, parking, locker]}
    - {name: company, description: "organisation to invoice"}
    - {name: invoice_email, description: "where the bill goes"}
  chats:
    - |
      U: Mtg room, Shoreditch, 16 Mar, 1400-1630, 8 pax, projector => space=meeting room | branch=Shoreditch | day=16 Mar | from=1400 | until=1630 | pax=8 | extras=projector
      A: Held. Billing details?
      U: Norvane Analytics, ap@norvane.example => company=Norvane Analytics | invoice_email=ap@norvane.example
      A: Thanks. Anything further?
      U: + sandwiches and coffee => extras=projector, catering
    - |
      U: builders next door are driving me insane, i just need any free seat to sit with my laptop today => space=hot desk | day=today | pax=1
      A: We have room at Kings Yard and Tannery Square.
      U: tannery is closer => branch=Tannery Square
      A: Arriving when?
      U: 10ish, out by 4 => from=10ish | until=4
    - |
      A: Welcome to Commonroom. What are you looking for?
      U: Lockable suite of our own for a team of twelve, moving in 1 September => space=private office | pax=twelve | day=1 September
      A: Any building in mind?
      U: No preference. We're leaving Regent House because of the lifts. => branch=dontcare
      A: Company name?
      U: Okonkwo & Hale LLP => company=Okonkwo & Hale LLP
    - |
      U: yo do u have somewhere soundproof w mics, me n my cohost wanna record ep 1 🎙️ => space=podcast booth | pax=2
      A: Yes. It's free Thursday 6pm to 8pm or Saturday 11am to 1pm.
      U: do we get the files after
      A: On an SD card, yes.
      U: bet. the evening one => day=Thursday | from=6pm | until=8pm
    - |
      U: Hot desk tmrw, Northgate, second screen + somewhere to leave the car => space=hot desk | day=tmrw | branch=Northgate | extras=monitor, parking
      A: Northgate has no parking. Riverside does.
      U: Riverside then => branch=Riverside
      A: Switched.
      U: Getting the train after all, no car space needed. Stay with Riverside => extras=monitor
    - |
      U: Good afternoon. Our charity, Friends of Elder Wood, needs a room for its annual general meeting on Wednesday 21 April. => company=Friends of Elder Wood | space=meeting room | day=Wednesday 21 April
      A: How many attendees?
      U: We had 30 last year, but I expect only 18. => pax=18
      A: Would you like catering?
      U: No, thank you; Jean bakes. Something to write on with marker pens would be useful, however. => extras=whiteboard
      A: Times?
      U: We must finish by nine, and would begin at half six. => until=nine | from=half six
    - |
      U: pls send invoice to finance@tessellate.example, entity is Tessellate GmbH => invoice_email=finance@tessellate.example | company=Tessellate GmbH
    - |
      A: Hello. Desk or room?
      U: desk, but same one every day, I want leave my things there. I am translator, freelance => space=fixed desk
      A: Many members add a locker for £15 a month.
      U: yes good idea => extras=locker
      A: Start date?
      U: 05.07.2027 => day=05.07.2027
      A: Which company should I invoice?
      U: I don't know yet, the accountant is still registering it
    - |
      U: Interviews Fri. Room for 3, 9 to 5, Canary Dock => day=Fri | space=meeting room | pax=3 | from=9 | until=5 | branch=Canary Dock
      A: Booked for Friday, 9 to 3.
      U: til 5. three is the headcount
      A: Corrected, apologies.
      U: Hiring freeze just announced. Kill the booking. => day=none | space=none | pax=none | from=none | until=none | branch=none
    - |
      U: are dogs allowed
      A: At Foundry Lane only.
      U: that one for us then! just a drop in desk, oct 14 => branch=Foundry Lane | space=hot desk | day=oct 14
      A: What time will you arrive?
      U: hes a whippet btw, very quiet, sleeps 20 hours a day
    - |
      U: Workshop 11/18: boardroom, whiteboard, projector, lunch. 14 attending. => day=11/18 | space=meeting room | extras=whiteboard, projector, catering | pax=14
      A: Start time?
      U: 8:30 => from=8:30
      A: End?
      U: 3pm => until=3pm
      A: Building?
      U: Midtown => branch=Midtown
      A: Bill to?
      U: Pinecrest Health => company=Pinecrest Health
      A: Email?
      U: l.abara@pinecrest.example => invoice_email=l.abara@pinecrest.example
      A: Ready to confirm.
      U: Swap projector for a monitor, and we're 16 now => extras=whiteboard, monitor, catering | pax=16
    - |
      U: i need to record an audiobook sample on the twelfth of may for about an hour => space=podcast booth | day=twelfth of may
      A: What start time?
      U: doesnt matter to me im free all day => from=dontcare
      A: I'll find a gap. Where do I send the bill?
      U: carys@voicebox.example no sorry carys.vo@voicebox.example => invoice_email=carys.vo@voicebox.example
    - |
      A: Your last visit was at Harbour Point. Same again?
      U: Yes. Mon 2 Aug. Self + 2 associates, open plan, unassigned is fine => branch=Harbour Point | day=Mon 2 Aug | pax=3 | space=hot desk
      A: Noted.
      U: Correction: confidential calls all day, so we need an office with a door. => space=private office
    - |
      U: whats the wifi speed? i upload massive video files
      A: 1 Gb both ways.
      U: nice. want a permanent desk with my name on it from next month, with a locker and a screen => space=fixed desk | day=next month | extras=locker, monitor
      A: Those add £40 a month.
      U: oof. bin both extras => extras=none
    - |
      U: Extend today's booking to 19:15 => day=today | until=19:15
      A: Is that under Bluefin Legal or Bluefin Labs?
      U: labs => company=Bluefin Labs
      A: Done. Receipt to accounts@bluefinlabs.example?
      U: yep => invoice_email=accounts@bluefinlabs.example

- business: school absence line
  slots:
    - {name: pupil, description: "child who is or will be absent"}
    - {name: reported_by, description: "name of the adult contacting us"}
    - {name: reason, description: "short reason for the absence"}
    - {name: back_on, type: date}
  people: [pupil, reported_by]
  chats:
    - |
      U: Zara Malik 7C, tonsillitis, back Thurs. - Imran Malik => pupil=Zara Malik | reason=tonsillitis | back_on=Thurs | reported_by=Imran Malik
    - |
      A: Ashgrove Primary absence line. Which child is this about?
      U: its alfie hes been up all night vomiting and so have i cleaning it => pupil=alfie | reason=vomiting
      A: We have three Alfies. Full name, please?
      U: alfie brennan => pupil=alfie brennan
      A: He must stay home for 48 hours, so Wednesday at the earliest. Shall I record that?
      U: yeah ok => back_on=Wednesday
    - |
      U: Dear Mrs Cole, please excuse my daughter, Eleni Stavrou, who will be attending a family funeral in Cyprus. => pupil=Eleni Stavrou | reason=family funeral
      A: We are sorry for your loss. When will she return?
      U: We fly home on 14 February and she will be in class on 15 February. Yours sincerely, Katerina Stavrou => back_on=15 February | reported_by=Katerina Stavrou
    - |
      U: Dentist. Theo Lindgren. In tomorrow as normal. => reason=Dentist | pupil=Theo Lindgren | back_on=tomorrow
      A: Thank you. Am I speaking with Anna Lindgren?
      U: No, dad. Per Lindgren => reported_by=Per Lindgren
    - |
      U: hello teacher, I am Hodan Warsame, mother of Yusuf. today he not come => reported_by=Hodan Warsame | pupil=Yusuf
      A: Thank you for letting us know. What is the reason?
      U: he have high fever. his sister is fine she is coming => reason=high fever
      A: When do you expect him back?
      U: I don't know, we see doctor at 11
    - |
      A: Please state the pupil's name.
      U: Nguyen Minh Chau => pupil=Nguyen Minh Chau
      A: Reason?
      U: chickenpox => reason=chickenpox
      A: Expected return?
      U: 3/22 => back_on=3/22
      A: Your name?
      U: Nguyen Thi Lan => reported_by=Nguyen Thi Lan
    - |
      U: maisie dunn wont be in, tummy ache => pupil=maisie dunn | reason=tummy ache
      A: Recorded. We hope she feels better soon.
      U: well well. she's just found out the spelling test is off and made a miraculous recovery. scrap that, shes coming in => pupil=none | reason=none
    - |
      U: THIS IS THE GRANDAD, STAN WOZNIAK. KACPER HAS A SPRAINED ANKLE => reported_by=STAN WOZNIAK | pupil=KACPER | reason=SPRAINED ANKLE
      A: Thank you. Will he be back on Monday?
      U: NOT MONDAY NO
      A: Which day, then?
      U: HOSPITAL JUST RANG ITS A BROKEN ANKLE. NOT TILL AFTER HALF TERM => reason=BROKEN ANKLE | back_on=AFTER HALF TERM
    - |
      U: Absence notice. Student: Ishaan Mehrotra. Reason: national chess finals. Returns: 2027-06-08. => pupil=Ishaan Mehrotra | reason=national chess finals | back_on=2027-06-08
      A: Logged. Who is reporting?
      U: Will this affect his 98% attendance?
      A: It will be marked as an approved activity. Your name, please?
      U: Dr Kavita Mehrotra => reported_by=Dr Kavita Mehrotra
    - |
      U: why have i had a text saying my son is missing, i rang at 8
      A: I apologise. Is this about Luca Ferraro or Nico Ferraro?
      U: nico. migraine, like i already told Janet in the office => pupil=Nico Ferraro | reason=migraine
      A: It is on the register now.
      U: also is the zoo trip money due this week
    - |
      A: Good morning, who is calling?
      U: hi its shauna mcbride im the childminder ringing about ruby no sorry poppy tate ruby is the one whos here => reported_by=shauna mcbride | pupil=poppy tate
      A: And why is Poppy away?
      U: she had that cough last week but this is conjunctivitis should be back day after tomorrow => reason=conjunctivitis | back_on=day after tomorrow
    - |
      U: Oluwaseun Bello out w/ flu, ETA Fri => pupil=Oluwaseun Bello | reason=flu | back_on=Fri
      A: Friday is a staff training day. The next school day is Monday 11 October.
      U: That then. => back_on=Monday 11 October
      A: Thank you. Your name?
      U: Funke Bello, sent between meetings, excuse brevity => reported_by=Funke Bello
    - |
      U: if a kid has nits do they have to stay off?
      A: No, they may attend once treatment has started.
      U: oh good thats one in then 😅 the other one IS off tho, Jayden Clarke, ear infection => pupil=Jayden Clarke | reason=ear infection
    - |
      U: Sienna Rossi, surgery, returning Jan 18 => pupil=Sienna Rossi | reason=surgery | back_on=Jan 18
      A: We wish her well. I have Sienna returning on Jan 18.
      U: Consultant now won't commit. Pls remove the return date. => back_on=none
      A: Removed.
      U: Can Mr Hadley email her maths work?
    - |
      U: Parent then child: Miriam Katz, Avi Katz => reported_by=Miriam Katz | pupil=Avi Katz
      A: Thank you. Is Avi unwell?
      U: No, Yom Kippur. Back the 12th => reason=Yom Kippur | back_on=12th

- business: motorbike dealer
  slots:
    - {name: BikeWanted, description: "Make and model the customer wants to buy"}
    - {name: Condition, values: [new, used, ex-demo]}
    - {name: Budget, description: "Most they will spend"}
    - {name: Licence, description: "Riding entitlement held now", values: {CBT: "learner on L-plates, up to 125cc", A2: "restricted to 47 bhp", full: "category A, any size of bike"}}
    - {name: PartExBike, description: "Their own bike offered in part exchange"}
    - {name: PartExMileage}
    - {name: PartExReg, description: "Number plate of the trade-in", pattern: '(?i)[A-Z]{2}\d{2} ?[A-Z]{3}'}
    - {name: PayBy, values: [cash, finance]}
    - {name: TestRideDate}
  chats:
    - |
      U: Want: BMW R1300GS. PX: Tiger 900, 14,200 mi, KX21 VBN. Cash. => BikeWanted=BMW R1300GS | PartExBike=Tiger 900 | PartExMileage=14,200 mi | PartExReg=KX21 VBN | PayBy=cash
      A: Tidy. I've a brand new one, or our demonstrator at two grand less.
      U: Demonstrator. Ride it Sat? => Condition=ex-demo | TestRideDate=Sat
    - |
      U: just got my L plates!! need smth to get to college, got £1800 max => Licence=CBT | Budget=£1800
      A: Congrats! I've a used Honda CB125F and a used Yamaha YS125 at that money.
      U: my mate has the yamaha and its always breaking. the honda pls => BikeWanted=Honda CB125F | Condition=used
      A: Good shout. Paying outright?
      U: yh nan gave me the money => PayBy=cash
    - |
      A: Ridgeway Motorcycles, Baz speaking. What are you after?
      U: I rode a Norton in the seventies and, now that I am retired, I have set my heart on a Royal Enfield Interceptor. => BikeWanted=Royal Enfield Interceptor
      A: Cracking bike. Licence still good?
      U: Unrestricted and clean since 1974. => Licence=full
      A: Got the Norton to trade?
      U: Alas, it was sold long ago. Might I try the Enfield on the 9th of April? => TestRideDate=9th of April
    - |
      U: chopping in my sv650 for a street triple => PartExBike=sv650 | BikeWanted=street triple
      A: Miles on yours?
      U: 31k => PartExMileage=31k
      A: Reg?
      U: yd17 kfo => PartExReg=yd17 kfo
      A: I'd give you £2,100.
      U: daylight robbery. ill flog it privately, take the trade in off => PartExBike=none | PartExMileage=none | PartExReg=none
    - |
      U: Vespa GTS 300, factory fresh, monthly payments, ceiling £7,000, test 6/15 => BikeWanted=Vespa GTS 300 | Condition=new | PayBy=finance | Budget=£7,000 | TestRideDate=6/15
    - |
      U: can i book a go on the MT-09 => BikeWanted=MT-09
      A: What licence have you got?
      U: the restricted one, 47 horse => Licence=A2
      A: Can't put you on that, mate. An MT-07 with the kit would be legal.
      U: gutted. whats insurance like on those
      A: About £600 at your age.
      U: fine switch me to that. any day for the ride, im off work => BikeWanted=MT-07 | TestRideDate=dontcare
    - |
      A: Buying or selling today?
      U: both. i do delivery work, my Honda PCX have 48000 km, very tired. I want Yamaha NMAX => PartExBike=Honda PCX | PartExMileage=48000 km | BikeWanted=Yamaha NMAX
      A: New or second hand?
      U: both is ok for me => Condition=dontcare
      A: Budget?
      U: 3000 pounds, but I must pay little by little each month => Budget=3000 pounds | PayBy=finance
    - |
      U: Ducati Monster. Pre-owned. Up to 9k. => BikeWanted=Ducati Monster | Condition=used | Budget=9k
      A: There's a red one at £9,750. Test rides free on Wed 4 Aug or Fri 6 Aug.
      U: Can stretch to 10k. Latter date. => Budget=10k | TestRideDate=Fri 6 Aug
      A: Want a PCP quote?
      U: No, bank transfer in full => PayBy=cash
    - |
      U: do you sell helmets
      A: Loads, upstairs.
      U: cool. my bf reckons i should get a ninja 400 but i like the Rebel 500 so thats the one im going for => BikeWanted=Rebel 500
      A: Your bike, your call. Licence?
      U: only done the one day basic training so far, doing A2 in september => Licence=CBT
    - |
      U: Trade-in valuation pls: Kawasaki Versys 650 / LM19TZE / 8900 => PartExBike=Kawasaki Versys 650 | PartExReg=LM19TZE | PartExMileage=8900
      A: That plate comes up as a van.
      U: Typo. LM19TZF => PartExReg=LM19TZF
      A: That's better. What are you moving to?
      U: Undecided.
    - |
      A: Alright! Seen something you like?
      U: AFRICA TWIN => BikeWanted=AFRICA TWIN
      A: New?
      U: YES => Condition=new
      A: What's the budget?
      U: MONEY NO OBJECT => Budget=dontcare
      A: Music to my ears. Licence?
      U: PASSED DIRECT ACCESS, CAN RIDE ANYTHING => Licence=full
      A: Test ride next Tuesday?
      U: GO ON THEN => TestRideDate=next Tuesday
      A: Booked. Cash or finance?
      U: NEED TO ASK THE WIFE
      A: No problem.
      U: SHE SAYS SECOND HAND AND EIGHT GRAND TOPS => Condition=used | Budget=EIGHT GRAND
    - |
      U: Booking demo ride, Zero SR/F, Nov 3rd. Cat A held. => BikeWanted=Zero SR/F | TestRideDate=Nov 3rd | Licence=full
      A: You're in. Bring your licence and boots.
      U: Now in Zurich that week. Drop the ride, still want the bike. => TestRideDate=none
    - |
      U: hi im looking at the ktm three ninety duke and ive got an old bandit to put against it its done about fifty two thousand => BikeWanted=ktm three ninety duke | PartExBike=bandit | PartExMileage=fifty two thousand
      A: We can do 6.9% over three years on the balance.
      U: is there a fee for settling early
      A: None at all.
      U: then yes ill take the credit deal => PayBy=finance
    - |
      U: any of your old test ride bikes for sale? thats what i want, someone else can eat the depreciation => Condition=ex-demo
      A: Three: Suzuki GSX-8S, Aprilia Tuareg, Moto Guzzi V7.
      U: guzzi 😍 => BikeWanted=Moto Guzzi V7
      A: It's brown, mind.
      U: ew. not that one then => BikeWanted=none
    - |
      U: A2 licence, $6500, commuter, not fussy on model => Licence=A2 | Budget=$6500 | BikeWanted=dontcare
      A: Plenty of choice. Anything to trade?
      U: Grom, 2019, paid 3200 for it => PartExBike=Grom
      A: So 3200 miles on the Grom?
      U: That was the price. Odometer says 5,480 => PartExMileage=5,480

- business: hearing aid centre
  slots:
    - {name: patient_name}
    - {name: dob, type: date, description: "patient's date of birth"}
    - {name: visit_reason, description: "appointment type", values: [hearing test, fitting, repair, wax removal, ear plugs]}
    - {name: ear, values: [left, right, both]}
    - {name: device, description: "make or model of the aid the patient wears or has ordered"}
    - {name: visit_date, type: date, description: "day of the appointment"}
    - {name: visit_time, type: time}
    - {name: home_visit, type: boolean, description: "true when the audiologist travels to the patient, false when the patient will come to the centre"}
    - {name: contact_phone, description: "number for reminders"}
  people: [patient_name]
  chats:
    - |
      U: Raymond Tsui, DOB 04/11/1968. Phonak Lumity, L side dead, needs fixing. => patient_name=Raymond Tsui | dob=04/11/1968 | device=Phonak Lumity | ear=left | visit_reason=repair
      A: I'm sorry to hear that. We have tomorrow at 8:45 or 17:20.
      U: 17:20, I'll come to you => visit_date=tomorrow | visit_time=17:20 | home_visit=false
    - |
      A: Clearwater Hearing, how can we help?
      U: Its about my mum, she has the telly on 60 and says we all mumble. I think she needs checking. Shes housebound so someone would have to come out => visit_reason=hearing test | home_visit=true
      A: We can do that. Her name and date of birth?
      U: Beryl Hutchins 2 March 1939. im Carol => patient_name=Beryl Hutchins | dob=2 March 1939
      A: And a phone number?
      U: hers is 01632 960118 but she never hears it so use mine 07700 900673 => contact_phone=07700 900673
    - |
      U: drummer here, want some custom moulds before i wreck my hearing on tour => visit_reason=ear plugs
      A: Very sensible. A pair?
      U: well yeah one for each side lol => ear=both
      A: When would suit?
      U: tour starts may 20 so may 4? any time => visit_date=may 4 | visit_time=dontcare
    - |
      U: Microsuction, right ear, 12 Jan 12:30, in clinic. Anjali Deshmukh 07700 900159 => visit_reason=wax removal | ear=right | visit_date=12 Jan | visit_time=12:30 | home_visit=false | patient_name=Anjali Deshmukh | contact_phone=07700 900159
    - |
      U: I have received your letter saying that my new Oticon Intent aids have arrived, and I should like to have them set up. => device=Oticon Intent | visit_reason=fitting
      A: Wonderful. Would Tuesday 13 July at ten o'clock suit?
      U: The day is convenient, but my bus does not get in until eleven. => visit_date=Tuesday 13 July | home_visit=false
      A: Shall we say 11.45?
      U: Admirable. Canon Geoffrey Amis. => visit_time=11.45 | patient_name=Canon Geoffrey Amis
    - |
      U: DOG CHEWED MY HEARING AID CAN YOU MEND IT => visit_reason=repair
      A: Oh dear. Which make is it?
      U: DONT KNOW ITS BEIGE
      A: It may be printed on the case.
      U: WIDEX MOMENT => device=WIDEX MOMENT
      A: Thank you. Is it the left one?
      U: NO THE OTHER => ear=right
    - |
      A: Good morning. May I have the patient's name?
      U: Siobhan Keane => patient_name=Siobhan Keane
      A: Date of birth?
      U: 17.8.81 => dob=17.8.81
      A: What is the appointment for?
      U: audiogram, employer requires it => visit_reason=hearing test
      A: Which day?
      U: 29th => visit_date=29th
      A: Time?
      U: 0815 => visit_time=0815
      A: Would you prefer us to come to you?
      U: no => home_visit=false
      A: Then you're booked.
      U: Clash. Push to 0930 => visit_time=0930
    - |
      U: hello, after swimming my ear is block, the pharmacy say is full of wax. you can clean? is the left => visit_reason=wax removal | ear=left
      A: Yes. It's £50 for one ear or £70 for two.
      U: ah, make the two then => ear=both
      A: Certainly. Which day?
      U: saturday. my name Joaquim Teixeira => visit_date=saturday | patient_name=Joaquim Teixeira
    - |
      U: Do you stock size 312 batteries?
      A: We do, £3 a card.
      U: Good. Separately: Signia Pure keeps cutting out, book a service Oct 19 at 4pm => device=Signia Pure | visit_reason=repair | visit_date=Oct 19 | visit_time=4pm
      A: That's in the diary.
      U: Changed the filter and it's fine. No appointment needed, just keep the model on file. => visit_reason=none | visit_date=none | visit_time=none
    - |
      U: hello dear this is for my husband walter finch born the sixth of june nineteen forty four he needs his ears tested => patient_name=walter finch | dob=sixth of june nineteen forty four | visit_reason=hearing test
      A: Of course. We can visit at home for £25, or see him here free of charge.
      U: we were at the hospital in november and waited three hours would you believe
      A: That's a long wait. There's none of that with us.
      U: well i think you had better come to the house he doesnt drive now => home_visit=true
    - |
      U: Pt: Haruto Ishikawa. 1957-12-30, 2027-02-09 (DOB, appt). ReSound Nexia fitting, bilateral. => patient_name=Haruto Ishikawa | dob=1957-12-30 | visit_date=2027-02-09 | device=ReSound Nexia | visit_reason=fitting | ear=both
      A: Thank you. Number for reminders?
      U: (415) 555-0142 => contact_phone=(415) 555-0142
      A: We'll ring the day before.
      U: He doesn't want calls. Delete the number. => contact_phone=none
    - |
      U: my partner snores like a tractor, do you make those moulded things for sleeping? id like some => visit_reason=ear plugs
      A: We do. Impressions can be taken on Monday, Wednesday or Friday.
      U: not friday. does it hurt
      A: Not a bit, it just feels cold.
      U: ok the first day you said, sometime after lunch => visit_date=Monday | visit_time=after lunch
    - |
      A: Hello, is this Mr Abdi Rahman?
      U: Speaking. Need a home call this Thursday, left aid whistling, pls fix => patient_name=Mr Abdi Rahman | home_visit=true | visit_date=this Thursday | ear=left | visit_reason=repair
      A: Our home visitor is away until the 25th, I'm afraid.
      U: Can't wait. Keep Thursday, I'll drive in. Noon. => home_visit=false | visit_time=noon
    - |
      U: school nurse said my son should get his hearing looked at, hes 8. Mateo Quispe => visit_reason=hearing test | patient_name=Mateo Quispe
      A: Happy to see him. His date of birth?
      U: sept 9 2018, no wait thats his cousin 🤦 sept 19 2018 => dob=sept 19 2018
      A: Thank you. Any day you prefer?
      U: whichever, its the holidays. text me on 07700 900388 => visit_date=dontcare | contact_phone=07700 900388
    - |
      U: Collecting + programming new Starkey Genesis, R only. Dec 2, quarter to five => visit_reason=fitting | device=Starkey Genesis | ear=right | visit_date=Dec 2 | visit_time=quarter to five
      A: Lovely. Is the order under Helen Novak?
      U: Helena Nováková => patient_name=Helena Nováková
      A: Apologies, amended.
      U: Does it pair with Teams?

- business: village hall hire
  slots:
    - {name: hirer}
    - {name: keyholder, description: "who collects the key and locks up"}
    - {name: group_name}
    - {name: space, values: {main hall: "with the stage, holds 120", committee room: "one table for twelve", pavilion: "out on the playing field"}}
    - {name: hire_date, type: date}
    - {name: doors_open, type: time}
    - {name: lock_up, type: time}
    - {name: tables, type: number}
    - {name: chairs, type: number}
    - {name: alcohol, type: boolean}
    - {name: frequency, values: [one-off, weekly, monthly]}
  people: [hirer, keyholder]
  chats:
    - |
      A: Little Marden Hall bookings, hello.
      U: We're knit and natter, about 8 ladies, and since the library shut in March we need somewhere small to sit round a table on the first Tuesday of every month => group_name=knit and natter | space=committee room | frequency=monthly
      A: What hours?
      U: 2 until 4 => doors_open=2 | lock_up=4
      A: Who signs the agreement?
      U: Maureen Tebbutt => hirer=Maureen Tebbutt
      A: And who'll see the door is shut afterwards?
      U: Olive Chen, she lives opposite => keyholder=Olive Chen
    - |
      U: my 50th, 14 june, need the stage for a band => hire_date=14 june | space=main hall | frequency=one-off
      A: Any drink?
      U: two barrels and a lot of prosecco => alcohol=true
      A: Furniture?
      U: 80 chairs round 10 tables => chairs=80 | tables=10
      A: You must be out by 11pm, or midnight for £30 extra.
      U: pay the extra => lock_up=midnight
    - |
      U: is the building by the cricket pitch free every week for dog agility? we'd take it => space=pavilion | frequency=weekly
      A: From 6pm or 7:30pm.
      U: earlier while its light => doors_open=6pm
      A: What's the club called?
      U: paws for thought => group_name=paws for thought
    - |
      A: How many to sit on, and how many to put things on?
      U: 20 and 16 => chairs=20 | tables=16
      A: What's the occasion?
      U: A jumble sale for Friends of St Luke's on 5 October, just the once, teas and squash only. We made £640 at the last one. => group_name=Friends of St Luke's | hire_date=5 October | frequency=one-off | alcohol=false
      A: It opens to the public at 10?
      U: Yes but we need to be in at 8:30 => doors_open=8:30
      U: Two more stallholders, so 18 trestles => tables=18
    - |
      U: my brother Neil will get the key, booking stays in my name Joanna Pryce => keyholder=Neil | hirer=Joanna Pryce
      A: Is Neil over 21?
      U: hes 19
      A: Then it has to be someone else.
      U: ok me => keyholder=Joanna Pryce
    - |
      U: Namaste, we want big room for Diwali function on 1 November, finishing 10pm and starting 4pm, nobody is drinking, my uncle Mr Joshi told your rate is 14 per hour => space=main hall | hire_date=1 November | lock_up=10pm | doors_open=4pm | alcohol=false
      A: That's right. Seating?
      U: 100 => chairs=100
      A: Tables?
      U: however many are there, no matter => tables=dontcare
      A: Your name?
      U: Bhavesh Trivedi => hirer=Bhavesh Trivedi
    - |
      U: band practice thursday => hire_date=thursday
      A: The main hall is £16 an hour, the pavilion £9.
      U: 9 quid one => space=pavilion
      A: Band name?
      U: not my fault => group_name=not my fault
      A: Is this a regular thing?
      U: every 7 days till we're famous => frequency=weekly
    - |
      U: We arrived on the 2nd to find 40 chairs when we had asked for 60 and the heating off. For the 30th I want 60, and the door open at 6.45. => hire_date=30th | chairs=60 | doors_open=6.45
      A: I'm sorry. Is this the History Society?
      U: It is. => group_name=History Society
      A: Wine as usual?
      U: Not in Lent. => alcohol=false
    - |
      A: Who is hiring?
      U: Temitope Alabi => hirer=Temitope Alabi
      A: For an organisation?
      U: put bright sparks tutoring => group_name=bright sparks tutoring
      A: Businesses pay the commercial rate.
      U: oh it's really just my daughter's birthday, I only wanted it on the receipt. take the company off => group_name=none | frequency=one-off
      A: I have 8 Feb or 15 Feb.
      U: the 2nd of those => hire_date=15 Feb
    - |
      U: any room, 3 march, an hour from 7pm => space=dontcare | hire_date=3 march | doors_open=7pm
      A: So out by 8pm?
      U: say 8.30pm, parish council never finishes on time => lock_up=8.30pm
    - |
      U: its for my mothers wake next friday we expect about 45 so chairs for that many and 6 tables and there will be sherry the service is at 11 so from 12:30 => hire_date=next friday | chairs=45 | tables=6 | alcohol=true | doors_open=12:30 | frequency=one-off
      A: I'm very sorry. May I take your name?
      U: alun prothero => hirer=alun prothero
      A: Our caretaker Bill Sykes can open and lock up, if that helps.
      U: yes thank you => keyholder=Bill Sykes
      A: Until when?
      U: i really dont know yet
    - |
      U: zumba weekly main hall => frequency=weekly | space=main hall
      A: Chairs out?
      U: 0, clear floor => chairs=0
      A: We have 9:30 to 10:30 or 18:00 to 19:00.
      U: evening 💃 => doors_open=18:00 | lock_up=19:00
      U: hmm only 4 signed up. do once a month to start => frequency=monthly
      U: and the little field building will be big enough => space=pavilion
    - |
      A: Key collector first, then the person paying?
      U: Stefan Ionescu, Harriet Loom => keyholder=Stefan Ionescu | hirer=Harriet Loom
      A: Date?
      U: Dress rehearsal is elsewhere on the 11th, we only need you for the performance on 12 December. We're the Marden Players and we will obviously need the stage. => hire_date=12 December | group_name=Marden Players | space=main hall
      A: Running a bar?
      U: If the licence comes through, I'll tell you.
    - |
      U: quiz night 21 sept, byob => hire_date=21 sept | alcohol=true
      A: Tables?
      U: 12 => tables=12
      A: Six seats at each makes 72.
      U: spot on => chairs=72
      U: just been told it clashes with the harvest supper and half the village will be at that, so unbook the date while we rethink => hire_date=none
    - |
      U: do you have wifi
      A: In the committee room only.
      U: then I'll have that, tomorrow => space=committee room | hire_date=tomorrow
      A: From when?
      U: doesnt matter as long as i have it until 5 => doors_open=dontcare | lock_up=5
      A: Name?
      U: Caspian Wu => hirer=Caspian Wu
- business: consulting rooms by the hour
  slots:
    - {name: practitioner}
    - {name: supervisor, description: "clinical supervisor who gives the reference"}
    - {name: roomType, values: {talking: "two armchairs", treatment: "couch and sink", play: "sand tray and toys", group: "circle of ten"}}
    - {name: branch}
    - {name: firstDate, type: date}
    - {name: hours, type: number, description: "hours per visit"}
    - {name: weeks, type: number, description: "how many weeks it repeats"}
    - {name: policyNo, description: "indemnity insurance"}
    - {name: reception, type: boolean, description: "we greet their clients"}
  people: [practitioner, supervisor]
  chats:
    - |
      U: Hello, I'm an acupuncturist leaving a clinic after 9 years and need somewhere clients can lie down and I can wash my hands, 4 hours a time for 12 weeks. => roomType=treatment | hours=4 | weeks=12
      A: We have Queen Square and Old Market.
      U: The first is nearer. => branch=Queen Square
      A: Your name and cover?
      U: Lian Hargreaves, BAL/22/90817-X => practitioner=Lian Hargreaves | policyNo=BAL/22/90817-X
      A: Shall our desk welcome your clients?
      U: Please, I can't leave needles in to answer the door. => reception=true
    - |
      A: Who will be using the room?
      U: Miriam Adler => practitioner=Miriam Adler
      A: And who oversees your practice?
      U: Was John Bexley till he retired, now Funmi Coker => supervisor=Funmi Coker
      A: What sort of work?
      U: under 10s, puppets and sand mostly => roomType=play
      A: Starting?
      U: 3 Sept => firstDate=3 Sept
    - |
      U: 2 hrs tomorrow at bridge house => hours=2 | firstDate=tomorrow | branch=bridge house
      A: Which room?
      U: just chairs for me and one client => roomType=talking
      A: Repeating?
      U: no only the one week => weeks=1
    - |
      U: running an 8 week mindfulness course for 9 people, sessions are 2 hours but I need setup time so book 3 => weeks=8 | roomType=group | hours=3
      A: It's free from 15 January or 5 February.
      U: January, catch the resolutions => firstDate=15 January
      A: Front desk service is £4 an hour.
      U: I'll let them in myself => reception=false
      U: add a follow up week so 9 => weeks=9
    - |
      A: Your insurance has lapsed on our records.
      U: renewed, old was HX55120 new is hx-77 301 p => policyNo=hx-77 301 p
      A: Thanks. This is Tobias Renner?
      U: no he's my supervisor, I'm Elif Şahin => supervisor=Tobias Renner | practitioner=Elif Şahin
    - |
      U: There was drilling through the wall at Park Row for my entire 50 minute session with a bereaved client. Move me to Kings Yard from next Monday. => branch=Kings Yard | firstDate=next Monday
      A: I'm so sorry. Same 5 hours?
      U: Yes. => hours=5
      A: For the remaining 6 weeks?
      U: Make it 3 and I'll see how it goes. => weeks=3
      A: There's no receptionist there.
      U: I can do without. => reception=false
    - |
      A: How many weeks, and how long each time?
      U: 10, 6 => weeks=10 | hours=6
      A: Location?
      U: any of them => branch=dontcare
      A: Armchairs?
      U: no im a sports masseur => roomType=treatment
      A: Policy number?
      U: its at home, will send later
    - |
      U: I am psychologist from Argentina, Valentina Bustos, my supervisor here is Dr Ian Mackie and my English teacher says I should ask for a quiet room for conversation, I take that => practitioner=Valentina Bustos | supervisor=Ian Mackie | roomType=talking
      A: When from?
      U: 7 april => firstDate=7 april
      A: Blocks are 2, 4 or 8 hours.
      U: smallest, I have few patients still => hours=2
      U: my visa paper is delayed, remove the date please => firstDate=none
    - |
      U: whats reception cost
      A: It's included at Harley Mews.
      U: ok there, with reception => branch=Harley Mews | reception=true
      A: Who for?
      U: Oluchi Madu => practitioner=Oluchi Madu
      A: Insurance ref?
      U: 00419.PI.UK => policyNo=00419.PI.UK
    - |
      U: play room friday 3 hours => roomType=play | firstDate=friday | hours=3
      A: It's taken until 2. Is the afternoon OK?
      U: actually the client is 15 and would be insulted by the teddies, give me the ordinary counselling one and I only need 1 hour => roomType=talking | hours=1
      A: Which building?
      U: north gate => branch=north gate
    - |
      U: Applicant: Callum Reith. Referee/supervisor: Anneke Visser. Member no: 384410. Policy: TWG 5/118/C. Preferred site: Canal Side. Start: 1 May. Desk cover: not required. => practitioner=Callum Reith | supervisor=Anneke Visser | policyNo=TWG 5/118/C | branch=Canal Side | firstDate=1 May | reception=false
      A: Thank you. Commit to 26 weeks for 10% off?
      U: Let me see if I get any clients first.
      A: Or there's a 4 week trial.
      U: That's more like it. => weeks=4
      U: Anneke can't act as referee, it turns out. Please remove her. => supervisor=none
    - |
      A: Hi, Room to Talk, Becky here.
      U: hi Becky, need the big circle for a dads group => roomType=group
      A: When?
      U: whichever day its free => firstDate=dontcare
      A: For how long?
      U: 1.5 hours => hours=1.5
      A: Who leads it?
      U: Marlon Pierre => practitioner=Marlon Pierre
    - |
      U: im the admin for a physio called greta lund and she wants a couch room at abbey road starting the 9th for 7 hours she doesnt want her patients left standing outside so someone on the desk => practitioner=greta lund | roomType=treatment | branch=abbey road | firstDate=9th | hours=7 | reception=true
      A: How many weeks?
      U: same number as the hours funnily enough => weeks=7
      U: sorry not the 9th the 16th => firstDate=16th
    - |
      U: need to update my supervisor
      A: To whom?
      U: Hye-won Pak => supervisor=Hye-won Pak
      A: And your own name?
      U: Dominic Frayne => practitioner=Dominic Frayne
      A: You're at Elm Court. Staying there?
      U: yes => branch=Elm Court
    - |
      A: The armchair room is £12 an hour, the couch room £17.
      U: I do hypnotherapy and people like to be horizontal but honestly at those prices they can recline in a chair, so the cheaper one => roomType=talking
      A: First booking?
      U: wed => firstDate=wed
      A: Want us to meet your clients?
      U: either way is fine => reception=dontcare
      A: Policy?
      U: HOL9-9921 => policyNo=HOL9-9921
- business: shared commercial kitchen
  slots:
    - {name: brand, description: "trading name"}
    - {name: cook}
    - {name: product, description: "what they make"}
    - {name: station, values: {bakery: "deck ovens and mixers", hot line: "ranges and fryers", cold prep: "benches only, no cooking", allergen-free: "sealed room, no gluten or nuts"}}
    - {name: shift, values: {early: "5am to noon", day: "noon to 7pm", night: "7pm to 2am"}}
    - {name: kit, type: list, description: "extra machines"}
    - {name: fridge_shelves, type: number}
    - {name: freezer_shelves, type: number}
    - {name: hygiene_cert, type: boolean}
    - {name: begins, type: date}
  people: [cook]
  chats:
    - |
      U: I've been making sourdough in my flat for 2 years under the name rise and shine and the landlord has found out, so I need proper ovens, at the crack of dawn => product=sourdough | brand=rise and shine | station=bakery | shift=early
      A: Do you have your food safety certificate?
      U: level 2, passed in may => hygiene_cert=true
      A: Chilled space?
      U: 3 shelves => fridge_shelves=3
      A: From Monday?
      U: yes please => begins=Monday
    - |
      A: Prep Yard kitchens. What are you cooking?
      U: jollof => product=jollof
      A: Who are you, and what's on the label?
      U: Abena Darko, auntie knows best => cook=Abena Darko | brand=auntie knows best
      A: You'll want burners?
      U: yes and only after my office job ends at 6 => station=hot line | shift=night
      A: Any machines?
      U: rice cooker, blast chiller => kit=rice cooker, blast chiller
    - |
      U: 2 frozen 1 chilled => freezer_shelves=2 | fridge_shelves=1
      A: Anything else?
      U: vac packer and slicer => kit=vac packer, slicer
      U: got my own slicer now, gimme the dehydrator instead => kit=vac packer, dehydrator
    - |
      U: My customers are coeliac so there cannot be a speck of wheat anywhere near my brownies. The company is Safe Bet Ltd and we should like to begin on 3 February. => station=allergen-free | product=brownies | brand=Safe Bet Ltd | begins=3 February
      A: That room has the noon shift or the night shift.
      U: The former. => shift=day
      A: Who'll be working?
      U: My business partner, Ingrid Solheim. I only do the accounts. => cook=Ingrid Solheim
      A: Is she certified?
      U: She sits the exam next week. => hygiene_cert=false
    - |
      U: we just chop and jar kimchi, no heat => product=kimchi | station=cold prep
      A: How much room in the walk-in?
      U: 6 => fridge_shelves=6
      A: And below zero?
      U: zero lol => freezer_shelves=0
      A: Shift?
      U: any => shift=dontcare
    - |
      A: Name of the person on site?
      U: Mehmet Özdemir => cook=Mehmet Özdemir
      A: What do you need?
      U: I make falafel for 3 markets, need deep fry, also big mincer, my cousin use your bakery but this is not for me => product=falafel | station=hot line | kit=mincer
      A: Start 10 June or 1 July?
      U: more soon is better => begins=10 June
      A: Hygiene paper?
      U: I have => hygiene_cert=true
    - |
      U: Somebody from Vegan Vibes has nicked my butter AGAIN. I'm Pie Hard. Move me off their shift, I'll do nights. => brand=Pie Hard | shift=night
      A: Sorry! From when?
      U: Tonight => begins=Tonight
      A: Keep your 2 fridge shelves?
      U: Yes and the same in the freezer => fridge_shelves=2 | freezer_shelves=2
    - |
      U: thinking of doing macarons 🥰 => product=macarons
      A: Lovely. Business name?
      U: either petit treat or shell yeah, cant decide
      A: No rush. Certificate?
      U: whats that => hygiene_cert=false
      A: A one-day course. You'd be on the mixers and ovens?
      U: yep. and its shell yeah, my sister voted => station=bakery | brand=shell yeah
    - |
      U: tempering machine, sheeter and piping depositor from 12 nov => kit=tempering machine, sheeter, piping depositor | begins=12 nov
      A: The sheeter's broken until December.
      U: other two then => kit=tempering machine, piping depositor
      U: the hotel that ordered 900 boxes has just gone bust so I don't need any of the machines and I can't commit to a start => kit=none | begins=none
    - |
      A: Early is £70, day is £90, night is £55.
      U: whichever's least => shift=night
      A: Making?
      U: dog treats => product=dog treats
      A: Under what name?
      U: good boy 101 => brand=good boy 101
      A: And yours?
      U: Rhiannon Tse => cook=Rhiannon Tse
    - |
      U: hi this is paolo from salad days we assemble lunch bowls nothing gets cooked and they have to be on the bikes by 11 so mornings and we need four fridge shelves => cook=paolo | brand=salad days | product=lunch bowls | station=cold prep | shift=early | fridge_shelves=four
      A: Freezer?
      U: one for the edamame => freezer_shelves=one
      U: make the first number five => fridge_shelves=five
    - |
      U: used to do tamales, now its birria => product=birria
      A: Want the bratt pan or the pressure cooker?
      U: both => kit=bratt pan, pressure cooker
      A: Certificate still valid?
      U: ran out in jan => hygiene_cert=false
      A: We can start you after the refresher, on 20 March.
      U: ok => begins=20 March
      U: oh and a stick blender => kit=bratt pan, pressure cooker, stick blender
    - |
      A: Freezer shelves, then fridge shelves?
      U: 8, 2 => freezer_shelves=8 | fridge_shelves=2
      A: That's a lot of freezer. Product?
      U: ice lollies, as Lick It => product=ice lollies | brand=Lick It
      A: Which station?
      U: Stick me on whichever is empty, I only need a socket and a bit of worktop and I'm usually done inside 3 hours => station=dontcare
    - |
      U: Please replace our named chef, Tom Ashby, with Nasrin Chowdhury, who holds Level 3 in food safety. => cook=Nasrin Chowdhury | hygiene_cert=true
      A: Effective when?
      U: He leaves on 28 August and she joins on 1 September. => begins=1 September
      A: Still mornings?
      U: No, afternoons. => shift=day
    - |
      U: need the nut free room => station=allergen-free
      A: For what?
      U: granola => product=granola
      A: Does it contain almonds or ordinary oats?
      U: oh. both. I thought nut free meant the nuts were free 🤦 put me with the normal baking ovens, and I'm easy about when I start => station=bakery | begins=dontcare
      A: Name?
      U: Benedikt Hauser => cook=Benedikt Hauser
- business: mini digger hire
  slots:
    - {name: acct, description: "person hiring"}
    - {name: site_ct, description: "person who meets the lorry"}
    - {name: mach, description: "machine class", values: {micro: "under a tonne, fits through a door", mini: "1.5 tonne", midi: "3 tonne"}}
    - {name: att, type: list, description: "attachments"}
    - {name: on_hire, type: date, description: "delivery day"}
    - {name: off_hire, type: date, description: "collection day"}
    - {name: acc_w, description: "narrowest access width"}
    - {name: dig_d, description: "depth to dig"}
    - {name: op, type: boolean, description: "we supply a driver"}
    - {name: po, description: "purchase order reference"}
  people: [acct, site_ct]
  chats:
    - |
      U: terraced house so it has to come through the hallway, which is 76cm, and I need to go down 1.2m for a soakaway. never driven one but how hard can it be, I'll do it => mach=micro | acc_w=76cm | dig_d=1.2m | op=false
      A: When?
      U: drop friday pick up monday => on_hire=friday | off_hire=monday
      A: Who'll be home?
      U: my father in law, Keith Ormerod => site_ct=Keith Ormerod
      A: And the hire's in the name of?
      U: Daniel Szabo => acct=Daniel Szabo
    - |
      A: Plant desk.
      U: 3 tonner w breaker and grading bucket => mach=midi | att=breaker, grading bucket
      A: Order number?
      U: JB/4471/plot9 => po=JB/4471/plot9
      A: Earliest I have is 6 May.
      U: itll have to do => on_hire=6 May
      U: chuck an auger on too => att=breaker, grading bucket, auger
    - |
      A: How wide's the gate, and how deep's the hole?
      U: 4 ft and 3 ft => acc_w=4 ft | dig_d=3 ft
      A: Micro or mini would both fit.
      U: bigger of the two => mach=mini
      A: Self-drive?
      U: Lord no, send a man => op=true
    - |
      U: Please collect on 19 July the machine you are to deliver on 15 July. Our foreman Bogdan Rusu will sign for it. I am Claire Denholm, and our reference is PO-000382. => off_hire=19 July | on_hire=15 July | site_ct=Bogdan Rusu | acct=Claire Denholm | po=PO-000382
      A: Which size?
      U: One and a half tonnes. => mach=mini
      U: Accounts have voided that reference; please delete it. => po=none
    - |
      U: how much with a driver
      A: £220 a day more.
      U: ill manage on my own => op=false
      A: What's the job?
      U: footings, 900mm, for an extension thats 5m by 3m => dig_d=900mm
      A: You'll want a trenching bucket.
      U: go on => att=trenching bucket
    - |
      U: you said 8am tuesday, it's now 2pm and I've had three lads stood about on full pay. just bring it tomorrow and ring Shane Tuohy not me => on_hire=tomorrow | site_ct=Shane Tuohy
      A: Apologies. We'll extend to Saturday for free.
      U: no good, site's locked. Friday => off_hire=Friday
      A: Still the midi?
      U: yes => mach=midi
    - |
      U: ripper, riddle bucket, grab => att=ripper, riddle bucket, grab
      A: The grab only fits the biggest machine.
      U: wont get that down the side, its only 1100 wide. leave the grab => att=ripper, riddle bucket | acc_w=1100
      A: Mini, then?
      U: aye => mach=mini
      A: Back when?
      U: whenever youre passing => off_hire=dontcare
    - |
      A: Who's paying?
      U: Grzegorz Pająk => acct=Grzegorz Pająk
      A: Who's on site?
      U: also me => site_ct=Grzegorz Pająk
      A: What do you need?
      U: smallest one you have, I drive excavator 15 years in Poland so no operator, from 2 april only to 3 april, is for fence post => mach=micro | op=false | on_hire=2 april | off_hire=3 april
      A: An auger would help.
      U: good idea => att=auger
    - |
      U: digger for the 11th => on_hire=11th
      A: Size?
      U: dont mind, its an open field => mach=dontcare
      A: Depth?
      U: 2 metres, no 2.5 metres, the drain's lower than I thought => dig_d=2.5 metres
      U: field's waterlogged, pull the date => on_hire=none
    - |
      U: hi my neighbour had your little one for a week last summer and took out his own water main so my wife says we must have your driver and the alley is 95 cm => op=true | acc_w=95 cm
      A: Wise. Our driver Pete is free 9 Sept or 23 Sept.
      U: later one => on_hire=23 Sept
      A: Collect the same day?
      U: yes => off_hire=23 Sept
      A: Who should Pete ask for?
      U: Lindiwe Khumalo => site_ct=Lindiwe Khumalo
    - |
      U: extend to the 28th pls => off_hire=28th
      A: Which order?
      U: hs2b 0091 k => po=hs2b 0091 k
      A: That has a pecker and forks on it. Keep both?
      U: only the forks => att=forks
    - |
      A: Micro is £85 a day, mini £105, midi £140.
      U: the middle => mach=mini
      A: Buckets?
      U: whatever it comes with => att=dontcare
      A: Tightest gap on the way in?
      U: The drive is 3m but then there's a brick arch at 1.3m and after that a gate at 1.5m which I could take off. => acc_w=1.3m
      A: Your name?
      U: Fenella Ruck => acct=Fenella Ruck
    - |
      U: Site contact Mo Farouk 07700 900412, ordered by Lee Tranmer, 3t, operated, on 4/11 off 8/11, trench 600mm deep x 40m, order no. LT-88/b => site_ct=Mo Farouk | acct=Lee Tranmer | mach=midi | op=true | on_hire=4/11 | off_hire=8/11 | dig_d=600mm | po=LT-88/b
      A: Booked.
      U: Mo's got his ticket now so he'll drive it => op=false
      U: and engineer wants 750mm => dig_d=750mm
    - |
      U: need to smash up a patio 💪
      A: You'll need a breaker. Add it?
      U: yes => att=breaker
      A: Access?
      U: havent measured
      A: Have a look and tell me.
      U: 32 inches => acc_w=32 inches
      A: That's micro only.
      U: fine. this weekend => mach=micro | on_hire=this weekend
    - |
      A: You're down as Alan Moss, with Rita Moss meeting the wagon.
      U: swap those, it's her card and I'm the one who's retired and at home all day watching the snooker => acct=Rita Moss | site_ct=Alan Moss
      A: Done. Delivery still Wednesday?
      U: Thursday => on_hire=Thursday
      A: And we fetch it?
      U: Sunday => off_hire=Sunday
- business: two-way radio hire
  slots:
    - {name: Contact}
    - {name: Event}
    - {name: Venue}
    - {name: Handsets, type: number}
    - {name: Spare batteries, type: number}
    - {name: Channels, type: list, description: "labels to programme"}
    - {name: Earpiece, values: {covert: "clear acoustic tube", d-shape: "hooks over the ear", ear defender: "heavy headset for loud places"}}
    - {name: Range, values: {on-site: "one building or field", repeater: "a few miles, with a mast", nationwide: "over the mobile network"}}
    - {name: Needed by, type: date}
  people: [Contact]
  chats:
    - |
      U: We're running mud and glory 10k at hollow farm, expecting 1500 runners, and I need 25 radios with 10 extra batteries by 4 April => Event=mud and glory 10k | Venue=hollow farm | Handsets=25 | Spare batteries=10 | Needed by=4 April
      A: How spread out are you?
      U: furthest marshal is 3 miles off behind a hill => Range=repeater
      A: What should the dial positions be called?
      U: marshals, medics, car park => Channels=marshals, medics, car park
      U: and water => Channels=marshals, medics, car park, water
    - |
      A: Over and Out Hire, go ahead.
      U: 6 for door staff, the secret service curly wire type => Handsets=6 | Earpiece=covert
      A: Where?
      U: club called basement 45, all indoors => Venue=basement 45 | Range=on-site
      A: Who signs?
      U: Tyrone Blackwood => Contact=Tyrone Blackwood
    - |
      U: cycling from Lands End to John o Groats with 3 vans that might be 100 miles apart, want one radio in each van and one for me => Range=nationwide | Handsets=4
      A: Does the ride have a name?
      U: long way up => Event=long way up
      A: A spare battery apiece?
      U: yes => Spare batteries=4
      A: Deliver Tuesday or Wednesday?
      U: we set off wed so the other => Needed by=Tuesday
    - |
      A: Radios, then extra power packs?
      U: 40 / 15 => Handsets=40 | Spare batteries=15
      A: Is it noisy?
      U: drag racing, you cant hear yourself scream => Earpiece=ear defender
      A: Event and place?
      U: Thunder Day at Long Marston => Event=Thunder Day | Venue=Long Marston
      U: boss says 35 radios => Handsets=35
    - |
      U: labels: stage, bar, security, lost kids => Channels=stage, bar, security, lost kids
      A: Programmed.
      U: our safeguarding woman Janet says we can't have lost kids showing on a screen where anybody can read it, call that one welfare => Channels=stage, bar, security, welfare
      A: Done. Is Janet the contact?
      U: no, Arjun Bhalla => Contact=Arjun Bhalla
    - |
      U: I am production assistant for short film, title is nobody home, we shoot in one house only, need 8 pieces before 17 October => Event=nobody home | Range=on-site | Handsets=8 | Needed by=17 October
      A: Tube earpieces are £3, hook-on ones £1.
      U: we have no budget, cheap one => Earpiece=d-shape
      A: Spares?
      U: 2 => Spare batteries=2
      A: Name?
      U: Margaux Delacroix => Contact=Margaux Delacroix
    - |
      U: a dozen walkies for the school fete => Handsets=12 | Event=school fete
      A: Earpieces?
      U: dont care which => Earpiece=dontcare
      A: When do you need them?
      U: fete's on the 22nd so get them here by the 20th => Needed by=20th
    - |
      U: Last year 9 of your 30 radios were flat by lunchtime. This year I want 30 again and 30 spare batteries, for Harvest Beats, and I'm not paying for the spares. => Handsets=30 | Spare batteries=30 | Event=Harvest Beats
      A: Agreed. Still at Glebe Meadow?
      U: No, we've moved to Castle Park. => Venue=Castle Park
      A: It's large; I recommend the mast.
      U: If you must. => Range=repeater
      A: Is it still Sue Lamb I deal with?
      U: Yes, that's me. => Contact=Sue Lamb
    - |
      A: What's it for?
      U: conference, future of fish 2026 => Event=future of fish 2026
      A: Held at?
      U: dock 5 => Venue=dock 5
      U: scratch that, venue fell through, tbc => Venue=none
      A: OK. Quantity?
      U: me plus 9 volunteers => Handsets=10
    - |
      U: do the nationwide ones work in tunnels
      A: No, they need phone signal.
      U: then normal local ones, 14 => Range=on-site | Handsets=14
      A: Channel names?
      U: call them what you like => Channels=dontcare
    - |
      U: Dear team, for the Ashworth Regatta kindly supply eighteen handsets, no later than 6 June, addressed to our commodore, Peregrine Holt. Regards, Anne Bishop (secretary) => Event=Ashworth Regatta | Handsets=eighteen | Needed by=6 June | Contact=Peregrine Holt
      A: Certainly. Our usual labels are Race, Safety and Shore.
      U: The first two only. => Channels=Race, Safety
      A: Earpieces?
      U: Not the tubes, which people find unhygienic. The kind that loops round the ear. => Earpiece=d-shape
      A: Spare batteries?
      U: I shall enquire.
    - |
      U: 5 radios 5 batts friday => Handsets=5 | Spare batteries=5 | Needed by=friday
      A: Each battery lasts 18 hours.
      U: oh then forget the spares => Spare batteries=none
      A: Name?
      U: Ikaika Kealoha => Contact=Ikaika Kealoha
      U: thursday safer actually => Needed by=thursday
    - |
      A: Where will they be used?
      U: its a wedding at a place called high barn and the planner wants something guests wont notice in the photos, there's her and two assistants => Event=wedding | Venue=high barn | Earpiece=covert | Handsets=3
      A: Who's the planner?
      U: Saskia Moreau, send everything to her => Contact=Saskia Moreau
      A: Delivery day?
      U: any, its months away => Needed by=dontcare
    - |
      U: ear defenders for the fireworks crew => Earpiece=ear defender
      A: They're £9 each.
      U: how many have you got
      A: 7 in stock.
      U: we'll take 7 radios then => Handsets=7
      A: Show name?
      U: big bang night 🎆 => Event=big bang night
      U: channels firing and gate => Channels=firing, gate
    - |
      U: we've got drivers in Leeds, Cardiff and Aberdeen for the election count and they all need to hear each other, 20 units, one channel called ops => Range=nationwide | Handsets=20 | Channels=ops
      A: I can ship for 28 April, 29 April or 30 April.
      U: middle => Needed by=29 April
      U: add transport and press as channels => Channels=ops, transport, press
      U: no, not press, they'd listen => Channels=ops, transport
- business: pinball and arcade cabinet rental
  slots:
    - {name: renter}
    - {name: company}
    - {name: machines, type: list, description: "titles wanted"}
    - {name: term, values: {event: "a day or a weekend", monthly: "rolling rental", profit share: "free to host, takings are split"}}
    - {name: coinMode, values: [free play, coins, contactless]}
    - {name: dropOff, type: date}
    - {name: pickUp, type: date}
    - {name: floor, type: number, description: "storey it goes to"}
    - {name: hasLift, type: boolean}
  people: [renter]
  chats:
    - |
      U: can we get medieval madness and street fighter 2 for our office party, in on 18 dec and out on 20 dec, we're on the 4th floor and there's about 60 staff => machines=medieval madness, street fighter 2 | term=event | dropOff=18 dec | pickUp=20 dec | floor=4
      A: How do we get them up?
      U: big goods elevator round the back => hasLift=true
      A: Should staff pay?
      U: ha no => coinMode=free play
      A: Firm?
      U: blue sky thinking => company=blue sky thinking
    - |
      A: Tilt! What can we bring you?
      U: i run a pub, dont want to pay rent on it but happy to go halves on what it takes => term=profit share
      A: Which pub, and who are you?
      U: dog and duck, Niamh Costigan => company=dog and duck | renter=Niamh Costigan
      A: Cash or tap?
      U: nobody carries change now => coinMode=contactless
      A: I have Jaws, Godzilla or Twilight Zone.
      U: the shark => machines=Jaws
    - |
      U: out run, time crisis, ms pac-man => machines=out run, time crisis, ms pac-man
      A: Which storey?
      U: 2, stairs only => floor=2 | hasLift=false
      A: The sit-down racer can't go up stairs.
      U: swap it for track and field => machines=track and field, time crisis, ms pac-man
    - |
      U: My husband spent his whole student grant on Addams Family in 1993 and I'd like one in our garage for his birthday, kept on month by month until he's bored. => machines=Addams Family | term=monthly
      A: Ground level?
      U: Yes, floor 0 => floor=0
      A: Whose name on the contract?
      U: Mine, Deborah Quill. Don't contact Martin! => renter=Deborah Quill
      A: We can come on 3 March or 10 March.
      U: Birthday's the 7th, so before. => dropOff=3 March
    - |
      A: When should it leave, and when should it arrive?
      U: monday, saturday => pickUp=monday | dropOff=saturday
      A: Which game?
      U: any pinball => machines=dontcare
      A: Set to take money?
      U: yeah 50p pieces, its for a hospice => coinMode=coins
    - |
      U: The Iron Maiden you left us has had a dead flipper for 3 weeks. Take it away on Thursday and bring Attack from Mars the same day. => pickUp=Thursday | dropOff=Thursday | machines=Attack from Mars
      A: Sorry! Which site?
      U: Third Space Coffee => company=Third Space Coffee
      A: And I'm speaking to?
      U: Yannick Mbarga => renter=Yannick Mbarga
    - |
      U: whats cheaper for 3 weekends, event or monthly
      A: Monthly.
      U: that then => term=monthly
      A: Titles?
      U: 1942 and bubble bobble => machines=1942, bubble bobble
      A: Floor?
      U: flat 12 on the 3rd => floor=3
      A: Lift?
      U: there is one but its been dead since easter => hasLift=false
    - |
      U: hello, I organise the stand for Nordlicht GmbH at trade fair, only two days, visitors must play without paying, we like Space Invaders, please deliver 11 March => company=Nordlicht GmbH | term=event | coinMode=free play | machines=Space Invaders | dropOff=11 March
      A: Collection on 13 March?
      U: fair ends later, 14 March => pickUp=14 March
      A: Your name?
      U: Wiebke Janssen => renter=Wiebke Janssen
      U: my chef wants also Tetris => machines=Space Invaders, Tetris
    - |
      U: invoice to pixel and pine, attn Rory Gallacher => company=pixel and pine | renter=Rory Gallacher
      A: Done.
      U: finance wont approve it so im paying myself, no company => company=none
      A: OK. Still Donkey Kong?
      U: yep => machines=Donkey Kong
    - |
      A: For weddings, people love Dance Dance Revolution, Daytona USA and Point Blank.
      U: first and last 👰 => machines=Dance Dance Revolution, Point Blank | term=event
      A: Delivery?
      U: 6 sept => dropOff=6 sept
      A: And away?
      U: venue doesnt mind, any time after => pickUp=dontcare
      U: nan objects to guns. just the dancing => machines=Dance Dance Revolution
    - |
      U: its for the student union bar we had card readers on the last lot and they kept going offline so back to cash please and we want the split deal not a fixed fee => coinMode=coins | term=profit share
      A: Which level is the bar on?
      U: 1 => floor=1
      A: Stairs?
      U: no need theres a lift => hasLift=true
    - |
      U: deliver fish tales on the 5th => machines=fish tales | dropOff=5th
      A: It's out until the 12th. Wait, or take Black Knight on the 5th?
      U: i'll wait => dropOff=12th
      A: Name?
      U: Esteban Urrutia => renter=Esteban Urrutia
      U: measured the door, nothing will fit. cancel game and delivery => machines=none | dropOff=none
    - |
      A: Who's it for?
      U: Dr Amal Nassar at Smile Studio, for the waiting room => renter=Amal Nassar | company=Smile Studio
      A: Ongoing?
      U: Yes, bill us every month. Something quiet like Frogger. The practice downstairs has a fish tank and we are on floor 6 and feeling competitive. => term=monthly | machines=Frogger | floor=6
      A: Free or paid play?
      U: No strong feelings. => coinMode=dontcare
    - |
      U: keep it till 30 june instead of 15 june => pickUp=30 june
      A: Sure. Switch off the coin slot?
      U: yes kids have emptied my wallet => coinMode=free play
    - |
      U: do you have high speed 2
      A: We do. Want it?
      U: yes => machines=high speed 2
      A: Where's it going?
      U: the 9th, sorry I mean that's the floor not the date, date is 2 may, and yes there's a lift, fits 8 people => floor=9 | dropOff=2 may | hasLift=true
      A: For how long?
      U: one night => term=event
      A: So back on 3 May?
      U: correct => pickUp=3 May
- business: fridge trailer hire
  slots:
    - {name: customer_name}
    - {name: location, description: "where it will stand"}
    - {name: goods, type: list}
    - {name: temp_min, type: number, description: "coldest allowed, Celsius"}
    - {name: temp_max, type: number, description: "warmest allowed, Celsius"}
    - {name: power, values: {mains: "ordinary household socket", site supply: "round blue 16 amp plug", generator: "no electricity there"}}
    - {name: fit_out, values: [shelves, hanging rails, empty]}
    - {name: self_tow, type: boolean}
    - {name: from_date, type: date}
    - {name: days, type: number}
  people: [customer_name]
  chats:
    - |
      U: our walk-in has died with 2 grand of fish and dairy in it, we're the lobster pot on quay street, I need something here today holding between 1 and 4 => goods=fish, dairy | location=lobster pot | from_date=today | temp_min=1 | temp_max=4 | self_tow=false
      A: On our way. How long for?
      U: engineer says a week => days=7
      A: What can we plug into?
      U: normal 3 pin in the yard => power=mains
      A: Ask for?
      U: Marco Bellandi => customer_name=Marco Bellandi
    - |
      A: Chill Out Trailers, hello.
      U: need to hang venison => goods=venison | fit_out=hanging rails
      A: Shall we deliver?
      U: i'll fetch it with the land rover => self_tow=true
      A: Warmest you'll accept?
      U: 7 => temp_max=7
      A: From?
      U: 21 oct for 10 days => from_date=21 oct | days=10
    - |
      U: Daughter's wedding, middle of a field, not a socket for half a mile. It's for champagne, cake and salads, at Long Acre Farm, from 8 August. => power=generator | goods=champagne, cake, salads | location=Long Acre Farm | from_date=8 August
      A: Three days is £240, five is £300.
      U: The shorter. => days=Three
      A: Racking?
      U: Yes please => fit_out=shelves
      U: The baker is keeping the cake, so put cheese in its place => goods=champagne, cheese, salads
    - |
      A: Upper limit, then lower?
      U: 8, 2 => temp_max=8 | temp_min=2
      A: Medicines?
      U: vaccines yes => goods=vaccines
      A: Where to?
      U: Riverside Health Centre => location=Riverside Health Centre
    - |
      U: kegs only so strip everything out of it => goods=kegs | fit_out=empty
      A: Temperature?
      U: no colder than 10, no warmer than 13 => temp_min=10 | temp_max=13
      A: Power?
      U: blue commando => power=site supply
      A: Collecting?
      U: no towbar mate => self_tow=false
    - |
      U: salam, for Eid we have lamb for 40 families, need from 6 June two days, my name Abdirahman Yusuf, my brother has van with hook so we take it ourself => goods=lamb | from_date=6 June | days=two | customer_name=Abdirahman Yusuf | self_tow=true
      A: Rails or shelves?
      U: is already in boxes so second => fit_out=shelves
      U: brother van is not available. you bring please, to Green Lane Centre => self_tow=false | location=Green Lane Centre
    - |
      U: how cold do they go
      A: Down to -22.
      U: great use that as the bottom, top -18 => temp_min=-22 | temp_max=-18
      A: Storing?
      U: ice, sorbet => goods=ice, sorbet
      A: How many days?
      U: not sure yet
    - |
      U: Your generator kept the whole campsite up last year, so this time we've run a household extension lead from the farmhouse. Same place, Hill Top, for 4 days. => power=mains | location=Hill Top | days=4
      A: Starting 25 July again?
      U: 24 July => from_date=24 July
      A: Same layout?
      U: Don't care what's inside => fit_out=dontcare
      A: Under Mrs Garside?
      U: She's stepped down. Colin Abara. => customer_name=Colin Abara
    - |
      A: What's going in it?
      U: turkeys => goods=turkeys
      A: When from?
      U: 15 dec => from_date=15 dec
      A: Through Christmas Eve is 9 days.
      U: add one for luck, 10 => days=10
      U: plus hams and sprouts => goods=turkeys, hams, sprouts
      U: no sprouts, theyll stink it out => goods=turkeys, hams
    - |
      U: trailer to rugby club sat => location=rugby club | from_date=sat
      A: For how long?
      U: just the day => days=1
      U: match is off, frozen pitch, which is ironic. bin the date and the length, I'll message when it's rearranged, probably february => from_date=none | days=none
    - |
      U: We have 6 tonnes of cherries coming off next week and they go on pallets, so a bare floor. They mustn't drop below 0. => goods=cherries | fit_out=empty | temp_min=0
      A: And the ceiling?
      U: Not bothered, within reason => temp_max=dontcare
      A: Monday or Wednesday?
      U: First => from_date=Monday
      A: Name?
      U: Tamsin Oakeshott => customer_name=Tamsin Oakeshott
    - |
      A: Delivery is £60, or it's free if you collect.
      U: free sounds good => self_tow=true
      A: Who's picking up?
      U: Vytautas Kazlauskas => customer_name=Vytautas Kazlauskas
      A: Will you have electricity?
      U: the showground gives every stall one of them round caravan type hookups => power=site supply
    - |
      U: set it 3 to 5 => temp_min=3 | temp_max=5
      A: Done.
      U: lettuce got frostbite last time at that so nudge the bottom up to 4 and leave the other alone, its lettuce and herbs again => temp_min=4 | goods=lettuce, herbs
      A: Going where?
      U: food 4 all => location=food 4 all
      U: and top can be 6 => temp_max=6
    - |
      U: School kitchen refit at Oakfield Primary, 21 days from 2 September. Site manager is Mr Dunn but book it to me, Precious Ndlovu. You'd need to bring it. => location=Oakfield Primary | days=21 | from_date=2 September | customer_name=Precious Ndlovu | self_tow=false
      A: Will the power be on during the works?
      U: Good point, no, it's being cut off. => power=generator
      A: Shelving is £15.
      U: I'll check with the cook.
      U: She wants it. => fit_out=shelves
    - |
      A: Who am I talking to?
      U: Jean-Baptiste Koffi => customer_name=Jean-Baptiste Koffi
      A: How can we help?
      U: oysters for a long weekend, 3 days => goods=oysters | days=3
      A: Do you need our generator?
      U: i have every kind of supply here so whichever is easiest for u => power=dontcare
- business: roof box and bike rack rental
  slots:
    - {name: driver}
    - {name: car, description: "make and model"}
    - {name: plate}
    - {name: item, values: {roof box: "closed luggage pod", bike rack: "carries cycles", roof tent: "fold-out bed on top", bars only: "just the crossbars"}}
    - {name: roof, values: {raised rails: "a gap you can put a hand under", flush rails: "rails with no gap", bare: "nothing on the roof"}}
    - {name: bikes, type: number}
    - {name: fitting_day, type: date}
    - {name: return_day, type: date}
    - {name: waiver, type: boolean, description: "damage cover"}
  people: [driver]
  chats:
    - |
      U: off to Cornwall with 3 kids and a labrador in a honda jazz and there is physically nowhere for the suitcases to go, need it on 26 July and back 10 August => car=honda jazz | item=roof box | fitting_day=26 July | return_day=10 August
      A: What's on top of the car now?
      U: nothing, smooth => roof=bare
      A: Registration?
      U: KV68 ZTP => plate=KV68 ZTP
      A: Cover against knocks for £15?
      U: I will definitely drive into a car park barrier so yes => waiver=true
    - |
      A: Top Load, hi!
      U: carrier for mine and my wifes bicycles => item=bike rack | bikes=2
      A: Vehicle?
      U: id 4 => car=id 4
      A: Can you get your fingers under the rails?
      U: no theyre solid to the roof => roof=flush rails
      U: our son's bringing his too => bikes=3
    - |
      U: want to sleep on top of my defender 110 => item=roof tent | car=defender 110
      A: We can fit on Thursday or Friday.
      U: fri => fitting_day=Friday
      A: Name?
      U: Torquil Maclean => driver=Torquil Maclean
      A: Damage waiver?
      U: ill risk it => waiver=false
    - |
      U: I have already my own box from Germany, I need only the two metal things across. Car is Skoda Octavia, number M-KX 4471, it has the rails standing up with space. => item=bars only | car=Skoda Octavia | plate=M-KX 4471 | roof=raised rails
      A: When will you bring them back?
      U: 6 January => return_day=6 January
      A: And have them put on?
      U: 20 December => fitting_day=20 December
    - |
      U: we sold the qashqai, it's a kia niro now => car=kia niro
      A: New plate?
      U: ea72 wnb => plate=ea72 wnb
      A: Box again, like last summer?
      U: yes same => item=roof box
      A: Who's bringing it in?
      U: my partner, Shreya Kulkarni => driver=Shreya Kulkarni
    - |
      A: On and off dates?
      U: 3rd and 17th => fitting_day=3rd | return_day=17th
      A: We're shut on the 17th. The 16th or 18th?
      U: ferry doesnt dock till the 17th so has to be after => return_day=18th
      A: What are you carrying?
      U: 4 mountain bikes => item=bike rack | bikes=4
    - |
      U: You charged me £80 last time for a scratch that was already there, so this time I'll have the cover, thank you. Box, Volvo V60, Saturday. => waiver=true | item=roof box | car=Volvo V60 | fitting_day=Saturday
      A: Understood. Plate?
      U: R1 CKY => plate=R1 CKY
      A: Mr Richard Vane?
      U: Correct => driver=Richard Vane
    - |
      U: tent or box, whats the price
      A: The tent is £25 a night, the box £6.
      U: ha ok the 6 one => item=roof box
      A: Car?
      U: its a rental, wont know till the day
      A: When's that?
      U: 14 may => fitting_day=14 may
      U: they've confirmed a seat leon => car=seat leon
    - |
      U: rack for 2 bikes, tmrw => item=bike rack | bikes=2 | fitting_day=tmrw
      A: Are they electric? There's a weight limit.
      U: yeah 27kg each, hmm, we'll just hire bikes when we get there. forget the bikes but I'd take a luggage pod instead => bikes=none | item=roof box
      A: Back when?
      U: sunday => return_day=sunday
    - |
      A: Who's the driver?
      U: Anahera Ngata => driver=Anahera Ngata
      A: Car and roof type?
      U: subaru outback, chunky rails u can tie a rope round => car=subaru outback | roof=raised rails
      A: And you need?
      U: just crossbars for a ladder => item=bars only
      A: Fitting day?
      U: im free all week, any => fitting_day=dontcare
    - |
      U: reg is YT19 OLB no wait thats my wifes, mine is YT19 OLD => plate=YT19 OLD
      A: That shows as a Ford Focus.
      U: thats it => car=Ford Focus
    - |
      U: Name: Piotr Zielak. Vehicle: Mazda CX-5 (2020, grey). Roof: integrated, no gap. Wanted: roof tent. Collect 9 June, return 23 June. Insurance: declined. => driver=Piotr Zielak | car=Mazda CX-5 | roof=flush rails | item=roof tent | fitting_day=9 June | return_day=23 June | waiver=false
      A: Without the waiver the deposit is £500.
      U: In that case add it. => waiver=true
      U: And we'll stay on in Skye, so 27 June. => return_day=27 June
    - |
      A: How many cycles?
      U: five of us are going but only the twins are taking bikes, the rest of us intend to sit by the pool for 14 days => bikes=2 | item=bike rack
      A: Does the car have rails?
      U: no => roof=bare
      A: Model?
      U: zoe => car=zoe
      A: And your name?
      U: Mercedes Ortega => driver=Mercedes Ortega
    - |
      U: ski trip ⛷️ box from 8 feb to 16 feb => item=roof box | fitting_day=8 feb | return_day=16 feb
      A: Waiver?
      U: does my own insurance cover it
      A: Often not.
      U: hmm ok yes => waiver=true
      U: checked and mine does, take it off => waiver=false
      U: also we might stay longer so leave the end open for now => return_day=none
    - |
      U: hello its for my mother irene falk shes driving to france in a fiat 500 with the plate 500 IF and she wants a box i told her it will look ridiculous => driver=irene falk | car=fiat 500 | plate=500 IF | item=roof box
      A: It'll fit! Could she come on Monday?
      U: not monday she has bridge, the day after, tuesday => fitting_day=tuesday
      A: Return?
      U: whenever you need it back she has no plans => return_day=dontcare
- business: arbitration and deposition rooms
  slots:
    - {name: matter, description: "case name"}
    - {name: bookingFirm}
    - {name: opposingFirm}
    - {name: neutral, description: "arbitrator or mediator"}
    - {name: witness}
    - {name: proceeding, values: {deposition: "sworn questioning of a witness", mediation: "settlement talks", arbitration: "a binding hearing"}}
    - {name: hearingDate, type: date}
    - {name: attendees, type: number}
    - {name: breakoutRooms, type: number}
    - {name: services, type: list}
    - {name: billing, values: {booking firm: "the side that books pays", split: "shared equally", opposing firm: "the other side pays"}}
  people: [neutral, witness]
  chats:
    - |
      U: This is Dana at Hale & Whitcomb. We need to question Dr. Leonard Voss under oath on March 12 in Ruiz v. Northline, about 6 people in the room. => bookingFirm=Hale & Whitcomb | witness=Leonard Voss | proceeding=deposition | hearingDate=March 12 | matter=Ruiz v. Northline | attendees=6
      A: Who's across the table?
      U: Baird Stone => opposingFirm=Baird Stone
      A: Any support?
      U: Court reporter and videographer. => services=Court reporter, videographer
      A: Invoice to?
      U: Us. => billing=booking firm
    - |
      A: Resolution Center, good morning.
      U: we're going to try and settle before trial, need a side room for each of the 3 parties => proceeding=mediation | breakoutRooms=3
      A: Who's running it?
      U: Constance Adeyemi => neutral=Constance Adeyemi
      A: Ms. Adeyemi has June 4 or June 18 here.
      U: trial's the 16th so the first => hearingDate=June 4
      A: Costs?
      U: down the middle => billing=split
    - |
      U: arb, 14 ppl, 2 breakouts => proceeding=arbitration | attendees=14 | breakoutRooms=2
      A: Caption?
      U: in re sunny day farms => matter=in re sunny day farms
      A: Your firm, then theirs?
      U: cole park, lindgren law => bookingFirm=cole park | opposingFirm=lindgren law
    - |
      A: Who is testifying?
      U: Thuy Pham => witness=Thuy Pham
      A: Will she need anything?
      U: An interpreter, and a video link as our partner Greg Sandoval is stuck in Denver until the 9th and wants to listen in. => services=interpreter, video link
      A: Noted.
      U: Greg's flying back after all. Drop the link, add lunch. => services=interpreter, lunch
      A: How many for lunch?
      U: The witness, Greg, the interpreter and me, that's the whole room. => attendees=4
    - |
      U: Judge Morrow recused himself. Our arbitrator is now Isaac Tannenbaum. => neutral=Isaac Tannenbaum | proceeding=arbitration
      A: Is October 7 still good?
      U: He hasn't given us his calendar.
      U: He has now, October 21. => hearingDate=October 21
    - |
      U: Marsh Keller cancelled on us twice at the last minute, and the judge has ordered them to foot the bill for this one. We are Ortiz Legal. Friday. => opposingFirm=Marsh Keller | billing=opposing firm | bookingFirm=Ortiz Legal | hearingDate=Friday
      A: What kind of session?
      U: depo => proceeding=deposition
      A: Of?
      U: Randall Pike Jr. => witness=Randall Pike Jr.
      A: A side room?
      U: One will do => breakoutRooms=One
    - |
      A: People in total, and private rooms?
      U: 22 and 4 => attendees=22 | breakoutRooms=4
      A: We have only 3 private rooms that week.
      U: fine => breakoutRooms=3
      A: We offer realtime transcript, printing and catering.
      U: all but the food => services=realtime transcript, printing
    - |
      U: I am assistant of Maître Girard from Girard Avocats in Lyon. The tribunal will hear and decide Alpha Marine v Kestrel, president is Ms Noor Al-Sabah, we wish 3 November. => bookingFirm=Girard Avocats | proceeding=arbitration | matter=Alpha Marine v Kestrel | neutral=Noor Al-Sabah | hearingDate=3 November
      A: Who acts for the other side?
      U: Before it was Finch LLP but now Tan and Rowe => opposingFirm=Tan and Rowe
      A: Fees?
      U: each side the half => billing=split
      A: Headcount?
      U: 17 => attendees=17
    - |
      U: need a mediator, anyone on your panel => proceeding=mediation | neutral=dontcare
      A: Case?
      U: estate of bell => matter=estate of bell
      A: How many attending?
      U: me, my client, her two brothers and their lawyer => attendees=5
    - |
      U: deposing Carla Mendes on the 8th => proceeding=deposition | witness=Carla Mendes | hearingDate=8th
      A: Reserved.
      U: Her attorney says she's having surgery, so we will take her supervisor Hank Dobrowski that day and get to her in the spring. => witness=Hank Dobrowski
      A: Updated.
      U: Case just settled. Release the date and the witness. => hearingDate=none | witness=none
    - |
      A: Who's presiding, and who's giving evidence?
      U: Evidence from Sunita Rao, presiding is Walter Ekwueme => witness=Sunita Rao | neutral=Walter Ekwueme
      A: Date?
      U: whatever you have open => hearingDate=dontcare
      A: Need a stenographer?
      U: yes => services=stenographer
      U: and a whiteboard => services=stenographer, whiteboard
    - |
      U: what do breakouts cost
      A: $150 each. Most book two.
      U: we'll do the same => breakoutRooms=two
      A: Shall I split it with the other side?
      U: They'd argue about it for 3 weeks and bill more than the rooms cost. Just send it all to us at Fox Rothman. => billing=booking firm | bookingFirm=Fox Rothman
    - |
      U: Your confirmation lists us as Greer Boyd and the other side as Amato PC. That is backwards. => bookingFirm=Amato PC | opposingFirm=Greer Boyd
      A: Corrected. It also says arbitration.
      U: Also wrong. Nobody is deciding anything, we're just trying to reach a deal. => proceeding=mediation
      A: And the matter is Doe v. City Transit?
      U: Yes. => matter=Doe v. City Transit
    - |
      U: hi im new here my boss said book a room for next tuesday for smith v 24 hour towing with coffee and a speakerphone i think its eight people => hearingDate=next tuesday | matter=smith v 24 hour towing | services=coffee, speakerphone | attendees=eight
      A: What type of proceeding?
      U: let me ask
      U: she says its where they swear someone in and ask questions => proceeding=deposition
      A: Who's being sworn?
      U: Dwayne Kittredge => witness=Dwayne Kittredge
      U: and its nine sorry => attendees=nine
    - |
      A: We have January 13, January 20 or January 27.
      U: Last. => hearingDate=January 27
      A: Side rooms?
      U: Zero, everyone's staying in one room. => breakoutRooms=0
      A: Would you like retired Judge Alma Reyes or Mr. Peter Lund?
      U: The judge. => neutral=Alma Reyes
      A: Billing?
      U: Makes no difference, the insurer pays either way. => billing=dontcare
- business: self-service garage bays
  slots:
    - {name: member}
    - {name: helper, description: "a friend who comes along"}
    - {name: vehicle}
    - {name: job}
    - {name: bay, values: {two-post: "lift with the wheels hanging free", drive-on: "four-post ramp", flat: "floor space, no lift", booth: "for spraying paint"}}
    - {name: tools, type: list}
    - {name: in at, type: time}
    - {name: hours booked, type: number}
    - {name: waste oil, type: boolean, description: "has old oil to dispose of"}
  people: [member, helper]
  chats:
    - |
      U: dealer wants 900 for a clutch on my mx5 so I'm doing it myself, need it up in the air with the wheels off, reckon 8 hours => job=clutch | vehicle=mx5 | bay=two-post | hours booked=8
      A: Anything from the tool crib?
      U: gearbox jack, torque wrench => tools=gearbox jack, torque wrench
      A: Anyone with you?
      U: Kieran Doshi => helper=Kieran Doshi
      A: We open at 8am.
      U: ill be there then => in at=8am
    - |
      A: Spanner Time. What's the plan?
      U: oil change, golf mk7, you can have the old stuff => job=oil change | vehicle=golf mk7 | waste oil=true
      A: The ramp is £18 an hour, floor space £8.
      U: too old to lie on concrete => bay=drive-on
      A: Start, and how long?
      U: 2 for 1 => in at=2 | hours booked=1
    - |
      U: respraying the bonnet on a transit => job=respraying the bonnet | vehicle=transit | bay=booth
      A: Need a spray gun and mask?
      U: just the gun => tools=spray gun
      A: Whose card?
      U: Lamar Whitfield => member=Lamar Whitfield
      U: and a sander pls => tools=spray gun, sander
    - |
      U: My daughter Freya Nilsen is the member and I, Erik Nilsen, am merely holding the torch. She is fitting a stereo to her Nissan Note, so no lift is needed. => member=Freya Nilsen | helper=Erik Nilsen | job=fitting a stereo | vehicle=Nissan Note | bay=flat
      A: 10:00, 13:00 or 16:00?
      U: After lunch but not too late, so the second. => in at=13:00
      A: Two hours?
      U: Better say three. => hours booked=three
    - |
      U: spring compressor, ball joint splitter, impact gun => tools=spring compressor, ball joint splitter, impact gun
      A: What are you doing?
      U: front struts => job=front struts
      A: Any fluids to get rid of?
      U: nope dry job => waste oil=false
      U: mate's lending me his impact so scrub that => tools=spring compressor, ball joint splitter
    - |
      A: Who's on the account?
      U: Oleksandr Hnatiuk => member=Oleksandr Hnatiuk
      A: Car and task?
      U: last month I make the brakes, now is exhaust, on Peugeot 3008, my wife say sell it but I say it has only 240000 km => job=exhaust | vehicle=Peugeot 3008
      A: Either lift would work.
      U: the one I just drive onto => bay=drive-on
      A: Time?
      U: after 6 => in at=after 6
    - |
      U: bringing Jake with me at 11 => helper=Jake | in at=11
      A: OK.
      U: jakes hungover, im solo => helper=none
      A: Want longer, then? You had 3 hours.
      U: yeah 5 => hours booked=5
    - |
      U: I booked 9:00 last Sunday and some bloke's Corsa was stuck on the lift till noon with no subframe. Today I want 3pm, any bay, I've stopped caring which. => in at=3pm | bay=dontcare
      A: Sorry about that. What's coming in?
      U: Saab 900 => vehicle=Saab 900
      A: For?
      U: sump gasket, so there'll be 4 litres for your tank => job=sump gasket | waste oil=true
      A: Name?
      U: Hugh Prendergast => member=Hugh Prendergast
    - |
      U: can i do a motorbike there
      A: Yes, in a floor bay.
      U: sweet ill have one. street triple, chain and sprockets => bay=flat | vehicle=street triple | job=chain and sprockets
      A: Half day is 4 hours, full day 9.
      U: half => hours booked=4
      A: Tools?
      U: not sure what i need yet
    - |
      A: Guest's name for the fire register?
      U: Maribel Cruz => helper=Maribel Cruz
      A: And yours?
      U: Tasha Greenidge => member=Tasha Greenidge
      A: What time?
      U: whenevers quietest, dont mind => in at=dontcare
      A: Leaving any oil?
      U: yes two cans => waste oil=true
    - |
      U: right so its the timing belt on the berlingo no hang on the berlingo is next week this one is the kangoo and i need the locking kit and an engine support => job=timing belt | vehicle=kangoo | tools=locking kit, engine support
      A: Two-post?
      U: yes => bay=two-post
      A: For how long?
      U: book says 4 so 7 => hours booked=7
      U: just watched the video. im taking it to a garage. cancel the bay tools and hours => bay=none | tools=none | hours booked=none
    - |
      U: booth 6 hrs from 7.30 => bay=booth | hours booked=6 | in at=7.30
      A: The booth is free from 9:30 only.
      U: ok but then 4 hrs => in at=9:30 | hours booked=4
    - |
      A: Hi Sam! Is it the Land Cruiser again?
      U: not Sam, I'm his flatmate Ravi Pillai with my own login, and it's a little smart fortwo, Sam's just coming to laugh at me => member=Ravi Pillai | vehicle=smart fortwo | helper=Sam
      A: Sorry, Ravi. What needs doing?
      U: rear pads => job=rear pads
      A: I'd take the wind-back tool and axle stands.
      U: ok both => tools=wind-back tool, axle stands
      A: So no lift?
      U: correct => bay=flat
    - |
      U: diff fluid swap, will need your drain tank => job=diff fluid swap | waste oil=true
      A: Disposal is £5.
      U: council tip's free, ill take it home => waste oil=false
      A: Sure. Vehicle?
      U: e46 touring => vehicle=e46 touring
      A: Noon or 5pm?
      U: 5 🔧 => in at=5pm
    - |
      U: I'm looking at buying a Jimny and the seller, Mr Akhtar, has agreed to meet me at yours at 10:15 so I can do a rust check from underneath. => vehicle=Jimny | in at=10:15 | job=rust check
      A: The four-post is quickest. One hour?
      U: Yes to both. => bay=drive-on | hours booked=One
      A: Will he come into the workshop?
      U: No, but my friend Bronagh Teague will, she knows cars. => helper=Bronagh Teague
      U: Oh, and an inspection lamp. => tools=inspection lamp

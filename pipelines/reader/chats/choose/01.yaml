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
      U: Morning. The heels on my brogues have worn right down to the nails, can you sort them => item=brogues | repairs=reheel
      A: Bread and butter, that. When can you bring them by?
      U: Tuesday, and I'd want them back Friday => drop_off=Tuesday | collect_on=Friday
      A: No bother. Name for the ticket?
      U: Pettigrew => customer_name=Pettigrew
    - |
      A: Hello, Last & Latch here. Shoes or keys?
      U: keys
      A: What sort, and how many?
      U: dunno what its called, flat one with the zigzag edge for the front door. need 3 => key_type=cylinder | key_copies=3
      A: Easy, five minutes' work.
      U: make it 4 my sister wants one. ill bring it in tmrw => key_copies=4 | drop_off=tmrw
    - |
      U: ticket B-4471, Oyelaran, collecting 14 March => ticket_no=B-4471 | customer_name=Oyelaran | collect_on=14 March
    - |
      U: hello sorry my english. i have ankle boots and the zipper is broke, not go up not go down => item=ankle boots | repairs=new zip
      A: We'll put a fresh one in. Shall I shine them up too for £5?
      U: yes please make shiny => repairs=new zip, polish
      A: It's about a week, or you can go express for £8 more.
      U: no is ok i can wait, i have other shoes => express=false
      A: And your name?
      U: Agnieszka Wrzesień => customer_name=Agnieszka Wrzesień
    - |
      U: HELP getting married and my satin pumps are SO tight i can barely stand. can u make them wider?? => item=satin pumps | repairs=stretching
      A: Congratulations! We can. When's the big day?
      U: wedding is june 21st so i need to pick them up june 18th => collect_on=june 18th
      A: That's close, it would have to be the express service.
      U: do it i dont care what it costs 😭 => express=true
    - |
      U: Do you cut keys for motorbikes?
      A: Most of them, yes. From £18.
      U: The dealer quoted me 65, the robbers. Right, I'll have two for mine then => key_type=vehicle | key_copies=two
      A: Bring the original in. Wednesday or Saturday is when our key man's here.
      U: latter => drop_off=Saturday
    - |
      U: I should like to have my late father's Oxfords resoled and reheeled. He bought them in 1987 and they were last seen to in October 2009, by a man in Ludlow who has since retired. => item=Oxfords | repairs=resole, reheel
      A: It'd be an honour. When shall we expect them?
      U: I shall be in town on the 3rd of November. => drop_off=3rd of November
      A: They'd be done by the 12th or, if you're not passing, we can hold them to the 19th.
      U: The 19th would be more convenient. The name is Mrs Honor Thistlewood. => collect_on=19th | customer_name=Mrs Honor Thistlewood
      A: All written down.
      U: You have been most kind.
    - |
      U: u have my docs in, stub says k2290 => item=docs | ticket_no=k2290
      A: Found them. We haven't started yet, what did you decide on?
      U: soles + polish => repairs=resole, polish
      A: That comes to £62.
      U: oof. lose the polish i can do that myself => repairs=resole
    - |
      A: Last & Latch, what can I mend for you?
      U: strap is coming away from my satchel, needs sewing back on => item=satchel | repairs=stitching
      A: Can do. Could you drop it in Monday?
      U: not monday im at work
      A: Thursday, then? We're open till seven.
      U: how much is it first
      A: About £12.
      U: ok that day you said works => drop_off=Thursday
    - |
      U: 6 padlock keys for the allotment gate pls => key_copies=6 | key_type=padlock
      A: Sixteen padlock keys, is that right?
      U: no!! 6
      A: Sorry, fat fingers. Who are they for?
      U: put them under Bashir Qureshi. original comes to you 2/4, I'll fetch the lot 5/4 => customer_name=Bashir Qureshi | drop_off=2/4 | collect_on=5/4
    - |
      U: hi this is dolores mcfadden i've got a pair of cowboy boots with a hole clean through the bottom and i was hoping to bring them over this afternoon no wait the plumber's coming make it day after tomorrow => customer_name=dolores mcfadden | item=cowboy boots | repairs=resole | drop_off=day after tomorrow
      A: Grand. Any day you'd like them back?
      U: any day suits me honey i'm retired => collect_on=dontcare
    - |
      U: need a single copy of a chubb key => key_copies=1 | key_type=mortice
      A: Righto. When will you bring it?
      U: today => drop_off=today
      A: See you later, then.
      U: ah landlord just texted, he has a spare. cancel all of that sorry => key_copies=none | key_type=none | drop_off=none
    - |
      U: This is the third time I've chased this. Ticket RT-10358. => ticket_no=RT-10358
      A: I'm sorry. Is that the sandals for Mr Dunne?
      U: No it is not. Loafers. Vasquez. => item=Loafers | customer_name=Vasquez
      A: Got them. I could have them ready tomorrow if you pay for express.
      U: I am not paying extra for your delay. I will be in for them on Jan 9 and they had better be done. => express=false | collect_on=Jan 9
    - |
      U: heyy can u do new heel tips on stilettos => item=stilettos | repairs=reheel
      A: All day long. When are you coming in?
      U: sat => drop_off=sat
      A: And picking up?
      U: same day as i drop them ideally => collect_on=sat
      A: Same-day is express, £8 on top. OK?
      U: yh => express=true
    - |
      U: Two jobs. Seam has split on my walking boots and wants restitching, and I need a couple of Yale keys. => item=walking boots | repairs=stitching | key_copies=2 | key_type=cylinder
      A: Both fine. Name?
      U: Is there parking near you?
      A: Behind the library, first hour's free.
      U: Good. Gethin ap Rhys. => customer_name=Gethin ap Rhys
      A: Thanks, Gethin.
      U: Just looked at the key and I told you wrong, it's the long old-fashioned sort for the deadlock => key_type=mortice
    - |
      A: Afternoon! Got a ticket with us already?
      U: yes 1 sec
      A: No hurry.
      U: M806 or is it... no its M809, the ink ran => ticket_no=M809
      A: Got it. When would you like to collect?
      U: a week on Friday => collect_on=a week on Friday
    - |
      U: riding boots. zip, heels, polish. in 2027-02-08 out 2027-02-15 => item=riding boots | repairs=new zip, reheel, polish | drop_off=2027-02-08 | collect_on=2027-02-15
      A: A customer who knows their mind! Anything else?
      U: replace polish with stretching. standard service, no express => repairs=new zip, reheel, stretching | express=false
    - |
      U: my mate reckons you did a cracking job resoling his trainers
      A: Kind of him! Something of yours need doing?
      U: yeah chelsea boots. not the soles theyre fine, just want a good buff and shine for an interview => item=chelsea boots | repairs=polish
      A: Express or regular?
      U: either, not fussed => express=dontcare
      A: When will you bring them?
      U: weds => drop_off=weds
      A: They could be ready Thursday or Friday.
      U: first one => collect_on=Thursday
      A: Name, please?
      U: tyrese => customer_name=tyrese
      A: Done. Good luck with the interview.
      U: cheers. actually leave the pickup open, dunno my shifts yet => collect_on=none
    - |
      U: Good day, I manage a guest house with 9 rooms and require twelve copies of the main entrance key. => key_copies=twelve
      A: Certainly. Is it a cylinder key or a mortice?
      U: I am not sure, I will ask the caretaker.
      A: No rush.
      U: He says it is the first kind you mentioned. We need them urgently, so please add the priority charge. => key_type=cylinder | express=true
    - |
      U: SPARE KEY FOR MY TRANSIT VAN JUST THE ONE => key_type=vehicle | key_copies=one
      A: Can do. What name?
      U: KOWALCZYK. WILL BRING IT AUG 30 => customer_name=KOWALCZYK | drop_off=AUG 30
    - |
      U: the fastener on my leather jacket lost half its teeth, I'd like it replaced => item=leather jacket | repairs=new zip
      A: That's £45 on a jacket.
      U: hmm more than I paid for it. forget the jacket. do my work shoes instead, they just need heels => item=work shoes | repairs=reheel
      A: £14. Drop them in Dec 2nd?
      U: Sure => drop_off=Dec 2nd
    - |
      U: Hi, I'm messaging for my neighbour who doesn't have a smartphone. Her stub is d-517 and it's in her name, Yoshiko Arakawa. I'm Pete by the way => ticket_no=d-517 | customer_name=Yoshiko Arakawa
      A: Hello Pete. That job's finished. When does she want to come?
      U: Are you open Sundays?
      A: Afraid not.
      U: Next Monday then => collect_on=Next Monday
    - |
      U: tango shoes, the suede underneath is finished, I need new soles. and put me on the fast service => item=tango shoes | repairs=resole | express=true
      A: Will do. When do you want them back?
      U: 7 Sept. I bring them 5 Sept => collect_on=7 Sept | drop_off=5 Sept
      A: Booked in.
      U: ah the festival is postponed!! so normal speed is fine, and I collect 26 Sept => express=false | collect_on=26 Sept
    - |
      A: Last & Latch. How can I help?
      U: do u do watch batteries
      A: No, only shoes, leather and keys.
      U: ok well my sons school shoes pinch him, can u ease them out a bit. also the thread has gone at the toe so sew that => item=school shoes | repairs=stretching, stitching
      A: Of course. Name and a day to bring them?
      U: Nkechi Eze, 22 july => customer_name=Nkechi Eze | drop_off=22 july

- business: babysitting agency
  slots:
    - {name: parentName, description: "Parent or guardian making the booking"}
    - {name: requestedSitter, description: "The sitter the family wants"}
    - {name: sitDate, type: date}
    - {name: startTime, type: time}
    - {name: endTime, type: time, description: "When the sitter can leave"}
    - {name: childCount, type: number, description: "Children to be looked after"}
    - {name: sitAddress, description: "Where the sitter should go. Usually the family home, but it can be a hotel, a venue or a relative's house."}
    - {name: needsDriver, type: boolean, description: "Sitter has to be able to drive"}
    - {name: paymentMethod, values: [card, cash, bank transfer, employer voucher]}
  people: [parentName, requestedSitter]
  chats:
    - |
      A: Welcome to Owlet Sitters! When do you need us?
      U: this saturday 7pm till 11pm, its for the twins => sitDate=this saturday | startTime=7pm | endTime=11pm | childCount=2
      A: Lovely. Maribel and Joss are both free.
      U: we had joss in april and he let them stay up til 10 lol. the other one pls => requestedSitter=Maribel
      A: And the address?
      U: 8 Fennel Court, Didsbury => sitAddress=8 Fennel Court, Didsbury
    - |
      U: Dear Owlet, my name is Dr Farida Haidari and I wish to book Annika for Thursday 16 October. => parentName=Dr Farida Haidari | requestedSitter=Annika | sitDate=Thursday 16 October
      A: Annika is available. What hours?
      U: From 15:15 until 19:00. She would have to collect my daughter from school by car. => startTime=15:15 | endTime=19:00 | childCount=1 | needsDriver=true
      A: Noted. How would you like to pay?
      U: The hospital I work for issues childcare vouchers, so I shall use those. => paymentMethod=employer voucher
    - |
      U: sitter bailed. need someone TONIGHT, literally anyone => sitDate=TONIGHT | requestedSitter=dontcare
      A: Oh no! From what time, and how many little ones?
      U: half six. 3 => startTime=half six | childCount=3
      A: Where are we going?
      U: flat 12 Garnet House, Pocock St => sitAddress=flat 12 Garnet House, Pocock St
    - |
      U: what r ur rates
      A: £14 an hour, with a three-hour minimum.
      U: does it go up after midnight
      A: To £18, yes.
      U: k then ill say 8 to 11.30 on feb 14. ill pay the sitter in notes at the door => startTime=8 | endTime=11.30 | sitDate=feb 14 | paymentMethod=cash
    - |
      U: Hello, we are tourists from Brazil, we need a babysitter in Hotel Marlowe room 407 for our baby => sitAddress=Hotel Marlowe room 407 | childCount=1
      A: Welcome! Which date?
      U: 23/07, from 20h => sitDate=23/07 | startTime=20h
      A: Will the sitter need to drive anywhere?
      U: No no, only stay in the room. I pay with Mastercard. Thiago Albuquerque => needsDriver=false | paymentMethod=card | parentName=Thiago Albuquerque
    - |
      U: Lindqvist, 4 kids, 12/31, 6pm-1am, 52 Alder Ridge Rd => parentName=Lindqvist | childCount=4 | sitDate=12/31 | startTime=6pm | endTime=1am | sitAddress=52 Alder Ridge Rd
    - |
      U: can we have Shanice again on friday? kids adore her => requestedSitter=Shanice | sitDate=friday
      A: Shanice is away that day, sorry. I could send Oonagh.
      U: hmm ok take shanice off. not sure about a stranger tho, let me ask my wife => requestedSitter=none
      A: Of course. What time would it start?
      U: 6.45 => startTime=6.45
      A: Thanks, pencilled in.
      U: wife says go with the lady you suggested => requestedSitter=Oonagh
    - |
      U: hi um i'm the grandmother i've got custody of two boys they're five and nine and i have a hospital appointment at ten so i'd need somebody here from nine fifteen on the twelfth of may => childCount=two | startTime=nine fifteen | sitDate=twelfth of may
      A: We can help. Until when?
      U: oh say noon => endTime=noon
      A: And your name?
      U: winifred achterberg that's with a c h => parentName=winifred achterberg
    - |
      A: Hi, Owlet Sitters here. Who am I speaking to?
      U: Mei-Ling Chau => parentName=Mei-Ling Chau
      A: Hello! Shall we come to 3 Tanner's Yard as before?
      U: No we moved. 71 Quince Avenue now => sitAddress=71 Quince Avenue
      A: Updated. And when?
      U: March 8th, back by 10 at night, leaving at 5 => sitDate=March 8th | endTime=10 at night | startTime=5
    - |
      U: need cover next weds 0800 to 1730, nursery's shut => sitDate=next weds | startTime=0800 | endTime=1730
      A: No problem. How many children?
      U: just my son => childCount=1
      A: I'll see who's free.
      U: scrap the whole thing, my mum's just said she'll have him => sitDate=none | startTime=none | endTime=none | childCount=none
    - |
      U: Are your sitters all background checked? My sister had a bad experience with some girl called Kayleigh off Facebook.
      A: Every one, and first-aid trained too.
      U: OK. I have three but the eldest is at camp, so it's two to mind. Aug 9. => childCount=two | sitDate=Aug 9
      A: Do you need someone who drives?
      U: Makes no difference to me => needsDriver=dontcare
    - |
      U: yo its Dashiell, tryna get Kofi for sunday => parentName=Dashiell | requestedSitter=Kofi | sitDate=sunday
      A: Hi Kofi! So you'd like Dashiell on Sunday?
      U: other way round lmao
      A: Oops, sorry! He can start at 1pm, 3pm or 5pm.
      U: middle one. and he gotta have wheels, theres a swim lesson across town => startTime=3pm | needsDriver=true
    - |
      U: We're getting married and would like a sitter at the reception for our guests' children.
      A: How exciting! Where and when?
      U: Hollin Tithe Barn, Saturday 5 June => sitAddress=Hollin Tithe Barn | sitDate=Saturday 5 June
      A: How many children?
      U: 7 => childCount=7
      A: And the hours?
      U: 4pm to 9, sorry, to 10pm => startTime=4pm | endTime=10pm
      A: Will you pay by card?
      U: I'd rather send it from my account, if you give me your sort code => paymentMethod=bank transfer
      A: It'll be on the invoice. Whose name should that be in?
      U: Saoirse Ní Bhriain => parentName=Saoirse Ní Bhriain
      A: All done!
      U: Two more RSVPs just landed so it's 9 children now 🙈 => childCount=9
    - |
      U: PLEASE SEND MRS ADEYEMI ON THE 27TH => requestedSitter=MRS ADEYEMI | sitDate=27TH
      A: She's free. Her car is off the road at the moment, does that matter?
      U: NO DRIVING NEEDED WE ARE ON THE BUS ROUTE. 19 COLLIERY TERRACE => needsDriver=false | sitAddress=19 COLLIERY TERRACE
    - |
      U: booking for tomorow, 7.30pm start => sitDate=tomorow | startTime=7.30pm
      A: Sure! Any favourite sitter?
      U: not Brandon.
      A: Understood. How about Priyanka Rao or Elsie Moffat?
      U: moffat => requestedSitter=Elsie Moffat
      A: She's yours. What time will you be home?
      U: no idea yet depends on the trains
    - |
      A: Good evening, how can Owlet help?
      U: I'm on night shift Jan 20 so it's an overnight, 9pm through 7am. My boy and my girl. => sitDate=Jan 20 | startTime=9pm | endTime=7am | childCount=2
      A: We do overnights. Payment?
      U: debit => paymentMethod=card
      A: There's a 2% fee on that, just so you know.
      U: seriously? cash then => paymentMethod=cash
    - |
      U: Bonjour, I search a nanny for one afternoon, the 4 november, for my 3 childs => sitDate=4 november | childCount=3
      A: Bonjour! Céline could come from 2pm to 6pm.
      U: She speaks french?
      A: She's from Lyon.
      U: Then it is perfect, I take her, with these hours => requestedSitter=Céline | startTime=2pm | endTime=6pm
    - |
      U: can the sitter also do the ironing and walk our 2 dogs
      A: Childcare only, I'm afraid.
      U: worth a try. ok sept 19 from quarter to seven, name is rukhsana malik => sitDate=sept 19 | startTime=quarter to seven | parentName=rukhsana malik
      A: Thanks! How will you pay?
      U: whichever way you like, all the same to me => paymentMethod=dontcare
    - |
      U: Sitter for Monday please, at 240 Birchmount Lane => sitDate=Monday | sitAddress=240 Birchmount Lane
      A: Got it. What times?
      U: Sorry, change of plan, the kids will be at their dad's. Send the sitter to 6 Osprey Close, Kelso instead => sitAddress=6 Osprey Close, Kelso
      A: Changed. And the times?
      U: 10am, 4pm => startTime=10am | endTime=4pm
    - |
      U: I've got newborn triplets and I just need to SLEEP. Anybody you have, any day you have. => childCount=3 | requestedSitter=dontcare | sitDate=dontcare
      A: Bless you. Our maternity nurse Hyun-woo has tomorrow from 11am. Shall I book that?
      U: god yes => requestedSitter=Hyun-woo | sitDate=tomorrow | startTime=11am
    - |
      A: Owlet Sitters! May I take a name?
      U: Okonjo-Bell => parentName=Okonjo-Bell
      A: Thank you. Does your sitter need a driving licence?
      U: yes => needsDriver=true
      A: And which day?
      U: 2026-04-11. paying through my company's childcare benefit scheme => sitDate=2026-04-11 | paymentMethod=employer voucher
      A: Great, we accept that.
      U: oh the football's been called off so nobody needs a lift after all, a non-driver is fine => needsDriver=false
    - |
      U: hiya wud like Tamsin on thurs til midnight x => requestedSitter=Tamsin | sitDate=thurs | endTime=midnight
      A: Tamsin can do that. Starting when?
      U: hang on ive got the wrong week n the wrong everything, wipe that n ill start again => requestedSitter=none | sitDate=none | endTime=none
      A: Wiped!
      U: right. 3rd oct, from 7ish, Noor if shes about x => sitDate=3rd oct | startTime=7ish | requestedSitter=Noor
    - |
      U: Could Ignatius look after my two girls on Boxing Day? I'd pay by BACS. Regards, Anselm Vogt => requestedSitter=Ignatius | childCount=two | sitDate=Boxing Day | paymentMethod=bank transfer | parentName=Anselm Vogt
      A: He can, from 5pm until 9pm. Does that suit?
      U: The start is right, but I need him until 10:30pm. => startTime=5pm | endTime=10:30pm
    - |
      U: just wanted to say Lupe was wonderful last night
      A: I'll tell her! Would you like her again?
      U: absolutely, a week today => requestedSitter=Lupe | sitDate=a week today
      A: What time should she arrive?
      U: seven thirty pm. apt 5C, 118 Delancey Place => startTime=seven thirty pm | sitAddress=apt 5C, 118 Delancey Place
      A: Booked.
      U: ty!!

- business: home brewing supplies
  slots:
    - {name: style, description: "what they are going to brew"}
    - {name: batch_size, description: "volume of the batch"}
    - {name: method, values: {extract: "malt syrup or powder, no mashing", partial mash: "a small mash topped up with extract", all grain: "everything mashed from malted grain"}}
    - {name: hops, type: list, description: "hop varieties to order"}
    - {name: yeast}
    - {name: milled, type: boolean, description: "we crush the grain before it goes out"}
    - {name: max_spend, description: "budget for the order"}
    - {name: fulfilment, values: [standard post, next-day courier, shop pickup]}
    - {name: email}
  chats:
    - |
      U: doing a west coast IPA, 23L. need simcoe, centennial and chinook => style=west coast IPA | batch_size=23L | hops=simcoe, centennial, chinook
      A: Proper stuff. Yeast?
      U: us-05 => yeast=us-05
      A: Heads up, we're out of chinook. Columbus is close.
      U: go on then sub it => hops=simcoe, centennial, Columbus
    - |
      A: Hey, Mash Tun Supplies. What's brewing?
      U: nothing yet! total beginner, got a bucket for my 40th
      A: Welcome to the hobby. What do you like to drink?
      U: id like to make a stout. the easy way with the tins of syrup, no messing with grain => style=stout | method=extract
      A: Good call. Got a budget?
      U: about £35 => max_spend=£35
    - |
      U: hefeweizen / 5 gal / all grain / Tettnang / WLP300 / uncrushed => style=hefeweizen | batch_size=5 gal | method=all grain | hops=Tettnang | yeast=WLP300 | milled=false
    - |
      U: Good afternoon. We have had a glut of apples this year, some 60 kilos, and I intend to make 30 litres of cider. => style=cider | batch_size=30 litres
      A: Nice. For yeast I'd go Lalvin EC-1118 for bone dry, or Mangrove Jack's M02 for fruitier.
      U: The fruitier of the two, please. => yeast=Mangrove Jack's M02
      A: Shall I post it?
      U: No need, I shall call in for it when I am next in town. => fulfilment=shop pickup
    - |
      U: brew day is tomorrow and i forgot the bloody saaz. need it at my door by morning => hops=saaz | fulfilment=next-day courier
      A: Order by 3 and you're fine. Email for tracking?
      U: fergal.o@brewmail.example => email=fergal.o@brewmail.example
    - |
      U: whats the difference between citra and mosaic
      A: Citra's lime and passion fruit, Mosaic's more berry and mango.
      U: ill take both. its for a neipa => hops=Citra, Mosaic | style=neipa
      A: Want some Galaxy with them?
      U: nah too pricey. chuck in azacca tho => hops=Citra, Mosaic, azacca
      A: Done. Which yeast?
      U: whatever u got honestly => yeast=dontcare
    - |
      U: Hallo, I want brew a Märzen like at home, 50 liter. I mash everything self from the malt, no syrup. => style=Märzen | batch_size=50 liter | method=all grain
      A: Do you want the malt crushed?
      U: I have own mill, thank you => milled=false
      A: And yeast?
      U: W-34/70. Invoice please to u.brandstetter@postfach.example => yeast=W-34/70 | email=u.brandstetter@postfach.example
    - |
      U: my last porter turned out like vinegar, 20 litres down the sink
      A: Ouch, sounds like an infection. Going again?
      U: yep but a brown ale this time and only 10 litres in case => style=brown ale | batch_size=10 litres
      A: Sensible. How do you brew?
      U: i mash a kilo or two on the stove then make up the rest with DME => method=partial mash
      A: Shall I crush the grain?
      U: pls => milled=true
    - |
      A: Mash Tun here, how can I help?
      U: FUGGLES AND GOLDINGS FOR A BEST BITTER => hops=FUGGLES, GOLDINGS | style=BEST BITTER
      A: Classic. Courier's £7, ordinary post is £3.
      U: THE CHEAP ONE => fulfilment=standard post
      A: Where do I send the receipt?
      U: DO NOT HAVE A COMPUTER THIS IS MY DAUGHTERS PHONE
    - |
      U: wanna try mead 🐝 just 1 gallon, can't go over $25 => style=mead | batch_size=1 gallon | max_spend=$25
      A: Doable. 71B is a forgiving yeast.
      U: do you sell the honey as well?
      A: We do, though it'd push you to about $40.
      U: fine $45 tops. and yes to that yeast => max_spend=$45 | yeast=71B
    - |
      U: I'd like ingredients for a saison with Styrian Bobek, Strisselspalt and Sorachi Ace. => style=saison | hops=Styrian Bobek, Strisselspalt, Sorachi Ace
      A: Interesting mix. How big?
      U: 19 l => batch_size=19 l
      A: Extract or grain?
      U: Brew in a bag, full mash, no extract at all. => method=all grain
      A: Milled?
      U: Yes, finely. And on reflection drop the Sorachi, I gather it tastes of dill. => milled=true | hops=Styrian Bobek, Strisselspalt
      A: It can! Yeast?
      U: Belle Saison => yeast=Belle Saison
      A: How would you like to get it?
      U: How late are you open?
      A: Till six.
      U: Then I'll swing by after work and grab it. => fulfilment=shop pickup
    - |
      U: order some kveik for me, send confirmation to ingrid_h@fjordnet.example => yeast=kveik | email=ingrid_h@fjordnet.example
      A: That's ingrid_b@fjordnet.example?
      U: No, h not b. actually use my work one, ihaugen@nordverk.example => email=ihaugen@nordverk.example
    - |
      U: hey so my husband's the brewer he's always on about his lagers but this is for me i want to do a ginger beer maybe five litres and i don't want to spend more than twenty quid => style=ginger beer | batch_size=five litres | max_spend=twenty quid
      A: Love it. Champagne yeast works a treat, add a sachet?
      U: sure why not => yeast=Champagne yeast
      A: Delivery or collection?
      U: just stick it in the normal mail no hurry => fulfilment=standard post
    - |
      U: club brew, 100L of helles, hallertau => batch_size=100L | style=helles | hops=hallertau
      A: Big one! Any spending limit?
      U: club's paying so any amount is fine => max_spend=dontcare
      A: Ha. I'll price it up.
      U: mate bad news, hall's double booked and its all off. bin the order => batch_size=none | style=none | hops=none | max_spend=none
    - |
      A: Hi! After anything in particular?
      U: Nottingham yeast and 100g of Challenger => yeast=Nottingham | hops=Challenger
      A: In the basket. What's it for?
      U: barleywine, aiming for 11% => style=barleywine
      A: Nottingham might struggle that high.
      U: ok take it out, ill read up and decide later => yeast=none
    - |
      U: can u run the malt thru ur mill for me, i dont own one. doing an irish red => milled=true | style=irish red
      A: Sure. Batch size?
      U: 25 litre no sorry 21 litre, new fermenter is smaller => batch_size=21 litre
      A: Got it.
      U: lol my flatmate says he has a mill. leave it whole, stays fresher => milled=false
    - |
      U: Kia ora, after some Nelson Sauvin for a pilsner => hops=Nelson Sauvin | style=pilsner
      A: Got plenty. I've also got fresh Motueka, Riwaka and Wakatu.
      U: add the first and the last => hops=Nelson Sauvin, Motueka, Wakatu
      A: Shipping preference?
      U: any way is sweet as => fulfilment=dontcare
    - |
      U: is it legal to sell what i make at a school fair
      A: Not without a licence, no.
      U: shame. just for us then. elderflower wine, 2 demijohns worth so 9L => style=elderflower wine | batch_size=9L
      A: Lovely. Can I take an email?
      U: bettyandrex@cottagepost.example => email=bettyandrex@cottagepost.example
    - |
      U: Dear sir, I am wanting to prepare wheat beer in my flat. Budget is Rs 4,000 only. => style=wheat beer | max_spend=Rs 4,000
      A: Happy to help. Would you go all grain?
      U: Not all grain, kitchen is too small.
      A: Then extract or partial mash.
      U: Either is okay for me. Kindly send quotation on v.ramaswamy82@inbox.example => method=dontcare | email=v.ramaswamy82@inbox.example
    - |
      U: amber ale, dry malt powder only, cascade => style=amber ale | method=extract | hops=cascade
      A: Easy. Collecting?
      U: ya => fulfilment=shop pickup
      A: It'll be behind the counter.
      U: ugh car wont start. overnight it to me instead. and amarillo in place of the cascade => fulfilment=next-day courier | hops=amarillo
    - |
      A: Welcome back! Last time you had Wyeast 3787 and Perle. Same again?
      U: Same yeast, but not those hops => yeast=Wyeast 3787
      A: Which would you like?
      U: Any variety will do, they barely show in a dubbel, which is what I'm making => hops=dontcare | style=dubbel
      A: True. Size?
      U: 6 gallons, and keep it under 60 dollars => batch_size=6 gallons | max_spend=60 dollars
    - |
      U: Ready to step up from kits but not to a full mash. I want the halfway one, some grain and some extract. Oatmeal stout, grains pre-crushed please, regular shipping. => method=partial mash | style=Oatmeal stout | milled=true | fulfilment=standard post
    - |
      U: ur website keeps crashing at checkout 🙄
      A: Sorry about that. I can take the order here.
      U: magnum + el dorado + idaho 7, verdant yeast => hops=magnum, el dorado, idaho 7 | yeast=verdant
      A: Got them. That's 150g of each?
      U: yep. zk.brews@hopmail.example => email=zk.brews@hopmail.example
      A: Thanks. Anything else?
      U: found a bag of magnum in the freezer so dont need that => hops=el dorado, idaho 7
    - |
      U: Quiero hacer, sorry, I want to make a kolsch for my daughter's wedding, 80 guests => style=kolsch
      A: Felicidades! For 80 I'd suggest 40 litres.
      U: Ok we do that. Maximum 90€ => batch_size=40 litres | max_spend=90€
      A: It'll need about five weeks.
      U: Wedding is in September so no problem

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
      A: Boing! This is SkyHop. What can I book for you?
      U: my daughter Amara is turning 8 and wants to celebrate at yours with her class => birthday child=Amara | session=birthday party
      A: Yay! Which day, and how many bouncing?
      U: 17 May, 14 kids. 5 parents staying but def not jumping => day=17 May | jumpers=14 | watchers=5
      A: I have 11am or 2:30pm.
      U: afternoon one => start time=2:30pm
    - |
      U: 4 for open jump sat 3pm => jumpers=4 | session=open jump | day=sat | start time=3pm
      A: You got it! Need grip socks?
      U: still got em from last time => grip socks=bring own
    - |
      U: Hello. My son is autistic and can't cope with loud music. I'd like to book the session where it's turned off and there are fewer people. => session=quiet hour
      A: Of course. The next is Sunday 9 February at 9am.
      U: That would be ideal. One jumping, and two of us sitting at the side. => day=Sunday 9 February | start time=9am | jumpers=One | watchers=two
      A: Name and mobile, please?
      U: Helena Marchetti, 07700 900418 => booked by=Helena Marchetti | mobile=07700 900418
    - |
      U: yooo we wanna do the uv lights n dj thing friday => session=glow night | day=friday
      A: Awesome! How many?
      U: 6 => jumpers=6
      A: Six it is. Socks are £2.50 a pair.
      U: can we just go barefoot
      A: Nope, safety rule!
      U: ugh fine add them. also 5 now, jaydens grounded 💀 => grip socks=buy | jumpers=5
    - |
      U: is there a weight limit? im 52 and havent exercised since 2019
      A: 120 kg, and all levels are welcome!
      U: alright sign me up for the workout one, 1 place => session=fitness class | jumpers=1
      A: Tuesdays at 1830 or Thursdays at 0715?
      U: this Tuesday, 1830. Graham Oduya => day=this Tuesday | start time=1830 | booked by=Graham Oduya
    - |
      U: party for Mateo, under Ximena Rojas, 10/25 at noon, 18 jumping 6 watching, 555-0147 => session=birthday party | birthday child=Mateo | booked by=Ximena Rojas | day=10/25 | start time=noon | jumpers=18 | watchers=6 | mobile=555-0147
    - |
      A: Hi hi! Ready to bounce?
      U: i want the under 5s slot for my two little ones tomorrow => session=toddler time | jumpers=two | day=tomorrow
      A: Cute! 9:30 or 10:45?
      U: dont mind, we're up at 5 regardless 😴 => start time=dontcare
      A: Do they have grip socks?
      U: no we'll get some off you => grip socks=buy
    - |
      U: Good morning, I am arranging an outing for our Scout troop on 12th March. There will be twenty-two jumping and three leaders observing. => day=12th March | jumpers=twenty-two | watchers=three
      A: Brilliant! Is that a birthday party?
      U: It is not. Ordinary general admission is all we require. => session=open jump
      A: Gotcha. A contact number?
      U: +44 7700 900952. Ask for Mr Balakrishnan, which is also the name for the booking. => mobile=+44 7700 900952 | booked by=Mr Balakrishnan
    - |
      U: 3 jumpers on the 21st at half four => jumpers=3 | day=21st | start time=half four
      A: Pencilled in! Which session?
      U: sorry one of them has just broken his wrist at football so were not coming at all, take it off => jumpers=none | day=none | start time=none
      A: Oh no! All removed. Get well soon!
      U: thx
    - |
      U: hello i want make birthday for my son he name is Yusuf => session=birthday party | birthday child=Yusuf
      A: Great! So the booking's under Yusuf?
      U: no i am father, Tarek Al-Masri => booked by=Tarek Al-Masri
      A: Thanks! What date?
      U: his birthday is 2 december but party we do 6 december => day=6 december
      A: And time?
      U: 4 in afternoon => start time=4 in afternoon
      A: How many jumping?
      U: i dont know yet, he invite everybody
      A: No worries. A mobile?
      U: 0491 570 156 => mobile=0491 570 156
      A: Super.
      U: my wife say 12 children jump. we bring cake is ok? => jumpers=12
    - |
      U: WHAT TIME DO YOU SHUT ON SUNDAY
      A: 7pm!
      U: OK BOOK 5PM SUNDAY. 2 GRANDKIDS ON THE TRAMPOLINES => start time=5PM | day=SUNDAY | jumpers=2
      A: Anyone spectating?
      U: 1. ME. NOT WITH MY HIP => watchers=1
    - |
      U: after work social, 9 of us jumping, neon night on Nov 14 => jumpers=9 | session=glow night | day=Nov 14
      A: Fun! Doors are at 7pm, 8pm or 9pm.
      U: 7 is too early
      A: So 8pm or 9pm?
      U: last one. oh and Bev is pregnant so make that 8 jumping, 1 watching => start time=9pm | jumpers=8 | watchers=1
    - |
      A: SkyHop here! How many are jumping?
      U: ten => jumpers=ten
      A: And watching?
      U: same number, a parent each => watchers=ten
      A: Which session?
      U: the tots one, jan 8th => session=toddler time | day=jan 8th
    - |
      U: hi yeah it's for a regular bounce nothing special next saturday about eleven thirty my name's colm devaney and the number is 087 555 0192 => session=open jump | day=next saturday | start time=eleven thirty | booked by=colm devaney | mobile=087 555 0192
      A: Thanks Colm! Socks?
      U: we've a drawer full of them at home so we'll take those => grip socks=bring own
      A: Perfect.
      U: scratch that the dog's been at them we'll need new => grip socks=buy
    - |
      U: we came on 3 August and my kid left a blue hoodie, anyone hand it in?
      A: I'll check lost property! Want to book a visit while you're here?
      U: might as well. Aug 19, any session => day=Aug 19 | session=dontcare
      A: What number can we text?
      U: 07700900336 => mobile=07700900336
    - |
      U: Looking to do my niece's 10th with you guys, the full package w/ pizza => session=birthday party
      A: Woohoo! What's her name?
      U: Katherine but put Kiki, she hates Katherine => birthday child=Kiki
      A: Kiki it is! April 4th or April 11th are open.
      U: The 4th is Easter weekend so the other => day=April 11th
    - |
      U: bounce aerobics weds pls, 2 spots => session=fitness class | day=weds | jumpers=2
      A: Wednesday's class is at 6:15pm, shall I put you in?
      U: hm actually weds is out, dont know which day yet => day=none
      A: It's 6:15pm every weekday.
      U: oh ok that time on thurs then => start time=6:15pm | day=thurs
    - |
      A: Hey there! Who's the booking for?
      U: Nguyen Thi Lan => booked by=Nguyen Thi Lan
      A: Is 555-0163 still your number?
      U: yes => mobile=555-0163
      A: And what would you like?
      U: low sensory session, 2026-06-07, 3 jumpers. we have the socks already => session=quiet hour | day=2026-06-07 | jumpers=3 | grip socks=bring own
    - |
      U: im Ollie and im gonna be 12 can i book my own party => birthday child=Ollie | session=birthday party
      A: Happy nearly-birthday! It has to be in a grown-up's name.
      U: ok my mum is Justyna Sobol. do you have a foam pit => booked by=Justyna Sobol
      A: A huge one!
      U: SICK
    - |
      U: Nobody answers your phone. I need seven jumpers in today, earliest is fine, any time really. => jumpers=seven | day=today | start time=dontcare
      A: Sorry! I can fit you in at 1:15.
      U: Book it. => start time=1:15
      A: So that's eleven jumpers at 1:15?
      U: SEVEN. Good grief.
    - |
      U: free jump for 2, 28/9, socks needed => session=open jump | jumpers=2 | day=28/9 | grip socks=buy
      A: Done! Glow night's on that day too, only £3 more.
      U: oooh yes switch us to that => session=glow night
    - |
      U: Do spectators have to pay?
      A: Nope, watching is free!
      U: Great, then 4 watching and 3 on the trampolines, July 1st at 10 => watchers=4 | jumpers=3 | day=July 1st | start time=10
      A: Name?
      U: Abernathy. Take the spectators off actually, they're going shopping => booked by=Abernathy | watchers=none
    - |
      U: bday booking for Sienna Kapoor, put it under Rohan Kapoor => session=birthday party | birthday child=Sienna Kapoor | booked by=Rohan Kapoor
      A: Lovely! Mobile?
      U: 07700 900771 => mobile=07700 900771
      A: Got it.
      U: thats my old one, duh. 07700 900285. and any date works for us, whatever's cheapest => mobile=07700 900285 | day=dontcare
    - |
      U: my friend swears by your fitness class but I'm after the session for preschoolers, mine's 3 => session=toddler time
      A: That's Mondays and Fridays at 10am. Which is best?
      U: fri at that time, just the one child => day=fri | start time=10am | jumpers=one
      A: Buying socks or bringing them?
      U: not sure, will have to see if her old ones fit

- business: fleet fuel cards
  slots:
    - {name: co_name, description: "customer's company"}
    - {name: acct, description: "account no.", pattern: '(?i)(?:FC-?)?\d{6}'}
    - {name: req, description: "what the customer needs done", values: [open account, add card, block card, change limits, pin reminder]}
    - {name: drv, description: "driver who holds the card"}
    - {name: regs, type: list, description: "registration plates of the vehicles concerned"}
    - {name: fuel, values: [diesel, petrol, electric, lpg]}
    - {name: day_lim, type: number, description: "daily spend cap wanted"}
    - {name: mth_lim, type: number, description: "monthly spend cap wanted"}
    - {name: odo_prompt, type: boolean, description: "If true, the pump or till asks the driver to key in the vehicle's mileage before it authorises each purchase."}
  people: [drv]
  chats:
    - |
      A: RouteFuel service desk. State your request.
      U: one of my lads had his wallet nicked, kill his card NOW => req=block card
      A: Provide the account number and driver name.
      U: FC-204817, Darren Mulcahy => acct=FC-204817 | drv=Darren Mulcahy
      A: The card is blocked. Last use was 14:02 for £88.
      U: yeah that one was him, phew
    - |
      U: Good afternoon. Harrowgate Cold Chain Ltd would like to become a customer. We operate 14 lorries, all on diesel. => co_name=Harrowgate Cold Chain Ltd | req=open account | fuel=diesel
      A: Specify the required spending caps.
      U: £600 per day and £12,000 per month. => day_lim=600 | mth_lim=12,000
      A: Should drivers enter mileage at the pump?
      U: Yes, our auditors insist upon it. => odo_prompt=true
    - |
      U: acct 771203 extra card Ionut Popescu YK21 FHD unleaded 80/day 1500/mth => acct=771203 | req=add card | drv=Ionut Popescu | regs=YK21 FHD | fuel=petrol | day_lim=80 | mth_lim=1500
    - |
      U: hi im stood at the pump and ive forgot my 4 digit number => req=pin reminder
      A: State cardholder name and company.
      U: shaz begum, petal express => drv=shaz begum | co_name=petal express
      A: State the account number.
      U: no clue mate office has that. van reg is lr68 vvp if it helps => regs=lr68 vvp
    - |
      U: Our cards keep declining at month end. The cap is 3000 now and I want it at 5k => req=change limits | mth_lim=5k
      A: Should the daily cap also change?
      U: what is it at the moment
      A: 150. Customers of your size typically use 250.
      U: go with the typical one => day_lim=250
      A: Account number required.
      U: fc993410 => acct=fc993410
    - |
      U: we took delivery of 2 new vans and need a card to cover them, EV74 KLM and EV74 KLN => req=add card | regs=EV74 KLM, EV74 KLN
      A: Fuel type: diesel. Confirm.
      U: no they're plug-in, battery only => fuel=electric
      A: Amended.
      U: put EA23 TRX on it too => regs=EV74 KLM, EV74 KLN, EA23 TRX
      A: Three vehicles recorded.
      U: and the KLN one's gone back to the dealer apparently so remove it => regs=EV74 KLM, EA23 TRX
    - |
      A: You have reached RouteFuel. Identify your company.
      U: Szabó Fuvar Kft => co_name=Szabó Fuvar Kft
      A: No account exists under that name.
      U: yes i know, i want to make one. our taxis go with autogas => req=open account | fuel=lpg
      A: State a monthly cap.
      U: two thousand => mth_lim=two thousand
    - |
      U: Please freeze Wanjiru Kamau's card, she can't find it => req=block card | drv=Wanjiru Kamau
      A: A block is permanent. Proceed?
      U: hold on shes checking the cab
      A: Waiting.
      U: Under the seat 🙄 forget the whole request, nothing to do for her => req=none | drv=none
    - |
      U: WHY IS THERE A 45 POUND FEE ON MY JANUARY INVOICE
      A: Billing queries are handled by the accounts team.
      U: USELESS. WHILE IM HERE DROP THE DAILY CAP TO 90. ACCOUNT 350662 => req=change limits | day_lim=90 | acct=350662
      A: Recorded. Anything further?
      U: YES STOP THE PUMP ASKING FOR MILEAGE THE MEN HATE IT => odo_prompt=false
    - |
      U: new starter needs a fuel card => req=add card
      A: Driver name?
      U: Tevita Fonua, he's replacing Alan Birch => drv=Tevita Fonua
      A: Company?
      U: Southern Cross Scaffolding => co_name=Southern Cross Scaffolding
      A: Two accounts found: FC-118240 (North depot) and FC-118377 (South depot).
      U: north => acct=FC-118240
      A: Vehicle registration?
      U: 1QX4RT, runs on derv => regs=1QX4RT | fuel=diesel
      A: Daily and monthly caps?
      U: 200, 3500 => day_lim=200 | mth_lim=3500
      A: Enable the odometer prompt?
      U: up to you, don't care => odo_prompt=dontcare
    - |
      U: hello this is the office at brightwell and daughters plumbing we'd like to sign up with you we were with another lot for six years and they put their prices up twice since march => co_name=brightwell and daughters plumbing | req=open account
      A: Which fuel do the vehicles use?
      U: well it isn't diesel i know that much
      A: Petrol, electric or LPG?
      U: he says it's the green nozzle e10 => fuel=petrol
    - |
      U: PIN resend for J. Okwuosa pls, a/c FC-560091 => req=pin reminder | drv=J. Okwuosa | acct=FC-560091
      A: It will be sent by post in 3 to 5 days.
      U: Hm, he's now telling me he left the card itself at a services on the M6. Better cancel the card instead => req=block card
    - |
      U: I suspect someone's filling up their own car. I want the caps tightened on the cards for BD19 XTC, BD19 XTE and FP70 OLA => req=change limits | regs=BD19 XTC, BD19 XTE, FP70 OLA
      A: State the new caps.
      U: 1,100 monthly, 60 daily. no, 70 => mth_lim=1,100 | day_lim=70
      A: Mileage capture at the pump can help detect misuse. Enable?
      U: good idea => odo_prompt=true
    - |
      A: RouteFuel. Enter your account number.
      U: 408815 => acct=408815
      A: Is this Delgado Landscaping?
      U: thats us => co_name=Delgado Landscaping
      A: State your request.
      U: need one more card, for the propane truck. plate 8ABX442 => req=add card | fuel=lpg | regs=8ABX442
    - |
      U: Do your cards work in France?
      A: Yes, at 4,200 sites.
      U: And if we went electric one day would they cover charging?
      A: Yes.
      U: Right, set us up as a new client. Moss & Finch Removals. Diesel for now. => req=open account | co_name=Moss & Finch Removals | fuel=diesel
    - |
      U: raise the limit for Gurpreet Sandhu, hes doing the Aberdeen run. 400 a day => req=change limits | drv=Gurpreet Sandhu | day_lim=400
      A: Monthly cap set to 400. Confirm.
      U: No, that's the DAILY. monthly can be anything, doesnt bother me => mth_lim=dontcare
    - |
      U: Hi! Could you issue an additional card for our district nurse, Aoife Brennan? She drives a Nissan Leaf so it's for charging. => req=add card | drv=Aoife Brennan | fuel=electric
      A: Registration required.
      U: 231-D-40917 => regs=231-D-40917
      A: Is an odometer reading required at each purchase?
      U: Ah no, she has enough to be doing => odo_prompt=false
    - |
      U: sold two trucks, deactivate the card tied to them. mx15 aao, mx15 abb => req=block card | regs=mx15 aao, mx15 abb
      A: Account?
      U: fc-627754 => acct=fc-627754
      A: Confirm vehicles mx15 aao and mx15 abb.
      U: second ones wrong its mx65 abb => regs=mx15 aao, mx65 abb
    - |
      U: boss say i ask you. my card secret code i not remember, 3 time wrong, please tell again => req=pin reminder
      A: State your full name.
      U: Bakhtiyor Yusupov => drv=Bakhtiyor Yusupov
      A: State your employer.
      U: Kwik Parcel Midlands. boss is mr Steve => co_name=Kwik Parcel Midlands
      A: A reminder will be sent to your employer.
      U: thank you brother
    - |
      U: Need to adjust our caps: 325.50 for the day, 7500 for the month => req=change limits | day_lim=325.50 | mth_lim=7500
      A: A monthly cap above 6000 requires a credit check.
      U: Oh. Leave the monthly out of it then, just do the daily. We're Ashgrove Coaches => mth_lim=none | co_name=Ashgrove Coaches
    - |
      A: RouteFuel automated desk. How may I assist?
      U: just started a courier biz, Zippy Zee, and wanna get on ur scheme => co_name=Zippy Zee | req=open account
      A: Starter caps are 500, 1000 or 2000 per month.
      U: smallest for now => mth_lim=500
      A: Which fuel should the card permit?
      U: any, i rent a different van every week => fuel=dontcare
    - |
      U: Mr Lefebvre left our employment on 30 June and has not returned his card. Kindly put a stop on it. Our reference is FC-845120. Yours, Patricia Dunmore, HR => drv=Mr Lefebvre | req=block card | acct=FC-845120
    - |
      U: spare card for the pool car pls, gasoline => req=add card | fuel=petrol
      A: Which driver should be named?
      U: anyone, doesn't matter whose name => drv=dontcare
      A: State a daily cap.
      U: 300 => day_lim=300
      A: And a monthly cap.
      U: same as the daily, it hardly moves. make them punch in the miles each fill tho => mth_lim=300 | odo_prompt=true
    - |
      U: can you remind Marek what his PIN is => req=pin reminder | drv=Marek
      A: Two cardholders match: Marek Dvořák and Marek Zielinski.
      U: the Z one => drv=Marek Zielinski
      A: Account number required for verification.
      U: is it the number at the top of the statement?
      A: Correct.
      U: 019946 => acct=019946

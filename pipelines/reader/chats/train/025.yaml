- business: upholsterer
  slots:
    - {name: client_name}
    - {name: piece, description: "the kind of furniture to be worked on"}
    - {name: piece_count, type: number, description: "how many of them"}
    - {name: fabric, values: [velvet, linen, leather, wool, cotton, vinyl]}
    - {name: colour, description: "colour of the new cover"}
    - {name: repairs, type: list, description: "work needed beyond the new cover", values: [springs, webbing, stuffing, frame, buttons, polishing]}
    - {name: collection_date, type: date, description: "when our van fetches it"}
    - {name: return_date, type: date, description: "when the customer wants it back"}
    - {name: budget}
  people: [client_name]
  chats:
    - |
      U: Dear Sir or Madam, I have a wing chair which my late husband bought in 1974. It is at present a rather tired brown, and I should like to see it in bottle green before I am very much older. => piece=wing chair | piece_count=1 | colour=bottle green
      A: We'd be honoured. Velvet suits those chairs, or wool if it gets daily use.
      U: I sit in it every evening, so the latter would be the sensible course. I ought to mention that one of the metal coils has begun to make itself felt. => fabric=wool | repairs=springs
      A: We'll see to that. The van is out on 6 March and 13 March.
      U: The sixth is my day at the eye clinic. Let it be the other. Yours faithfully, Mrs Enid Thackeray => collection_date=13 March | client_name=Mrs Enid Thackeray
    - |
      U: 6 dining chairs, vinyl, cream, £400 tops => piece=dining chairs | piece_count=6 | fabric=vinyl | colour=cream | budget=£400
      A: Doable. When shall we fetch them?
      U: tues => collection_date=tues
      A: And your name?
      U: Priyal. oh mum says its 8 theres two more in the garage => client_name=Priyal | piece_count=8
    - |
      A: Hobb & Daughter, upholsterers. What have you got for us?
      U: dads recliner. dog ate the arm lol => piece=recliner | piece_count=1
      A: It happens weekly. Leather?
      U: thats what the dog liked about it so no
      A: Ha. What instead?
      U: that wipe clean pvc stuff, colour literally doesnt matter. arm needs new foam too => fabric=vinyl | colour=dontcare | repairs=stuffing
    - |
      U: Good morning. Might you collect a pair of tub chairs on the 4th of November and have them home again by the 1st of December? We have family arriving from Canada on the 19th. => piece=tub chairs | piece_count=2 | collection_date=4th of November | return_date=1st of December
      A: Certainly. Anything wrong with them underneath?
      U: The straps below the seats have perished, and the legs have quite lost their shine. => repairs=webbing, polishing
      A: Webbing and a polish, then. The polish adds about £60.
      U: In that event my son-in-law can attend to the legs; he has little else to do. Kindly keep to the straps. => repairs=webbing
      A: Very good. Have you a fabric in mind?
      U: I have not yet decided, and should prefer to see some samples first.
    - |
      U: hello i have one sofa bed, the wood inside is broken and also i want new cloth in color grey => piece=sofa bed | piece_count=1 | repairs=frame | colour=grey
      A: We can mend that. Do you have a figure in mind?
      U: maximum 650 pounds is possible for me => budget=650 pounds
      A: Cotton would fit within that. Shall I put it down?
      U: yes ok. my name Oleksandr Hrytsenko => fabric=cotton | client_name=Oleksandr Hrytsenko
    - |
      U: chaise longue in mustard velvet pls, no wait ochre => piece=chaise longue | fabric=velvet | colour=ochre
      A: Gorgeous. Collection on 22 Jan?
      U: hm whats the turnaround usually
      A: Three weeks or thereabouts.
      U: ok go with that date u said, need it back by feb 20 => collection_date=22 Jan | return_date=feb 20
    - |
      U: To whom it may concern. I am churchwarden at St Aidan's, where we have twenty-four kneelers in a sorry condition. The parish council has voted a sum of £1,150 for the purpose. => piece=kneelers | piece_count=twenty-four | budget=£1,150
      A: Thank you. Are they flat as well as worn?
      U: As pancakes, I regret to say. They will all want refilling. => repairs=stuffing
      A: And the colour?
      U: The vicar is fond of purple, but he retires in June and has no vote in the matter.
      A: Understood. What did the council choose?
      U: Claret. Please address the estimate to me, Col. Humphrey Ashdown. => colour=Claret | client_name=Col. Humphrey Ashdown
    - |
      U: its Dele Akinwande, can u get my mums ottoman on the 9th => client_name=Dele Akinwande | piece=ottoman | piece_count=1 | collection_date=9th
      A: Booked for the 9th. What cover would she like?
      U: ugh she just rang, shes given it to the neighbour. scrap the whole job and take my name off => client_name=none | piece=none | piece_count=none | collection_date=none
    - |
      U: CHESTERFIELD. REAL HIDE NOT PLASTIC. OXBLOOD => piece=CHESTERFIELD | fabric=leather | colour=OXBLOOD
      A: A classic. Any damage?
      U: HALF THE BUTTONS GONE => repairs=buttons
      A: So that's new buttons and new springs.
      U: WHO SAID SPRINGS. NO
      A: My mistake, buttons only. Anything else?
      U: BACK LEG JOINT IS CRACKED COME TO THINK OF IT FIX THAT. NOT PAYING OVER 2K => repairs=buttons, frame | budget=2K
    - |
      U: hi yeah im driving so this is voice three bar stools black whatever material you have lying about pick them up tomorrow and bring them back a week on saturday name is siobhan keane => piece=bar stools | piece_count=three | colour=black | fabric=dontcare | collection_date=tomorrow | return_date=a week on saturday | client_name=siobhan keane
    - |
      A: Good afternoon, how can the workshop help?
      U: I wonder whether you still employ the Mr Pruitt who did our curtains in 1998? He was most obliging.
      A: He's retired, I'm afraid, but he trained us all.
      U: Then I am reassured. I have my grandmother's nursing chair, and I should like it covered in the cloth that is woven from flax; the word escapes me this morning. => piece=nursing chair | piece_count=1 | fabric=linen
      A: Linen. We stock it in oatmeal, duck egg and old rose.
      U: The duck one sounds charming. => colour=duck egg
      A: When do you need it back?
      U: My great-granddaughter is expected on 30 August, so by 15 August, if you would be so kind. => return_date=15 August
    - |
      U: headboard, blush pink, that soft plush pile fabric hotels have 😍 => piece=headboard | colour=blush pink | fabric=velvet
      A: Velvet it is. Shall we re-pad it and redo the buttoning?
      U: both yes => repairs=stuffing, buttons
      A: Noted. Collection?
      U: 14/4 => collection_date=14/4
      A: Lovely. That's all I need for now.
      U: bf has vetoed pink 🙄 leave colour blank til we stop arguing => colour=none
    - |
      U: need 4 campervan cushions done for my parents. in 3/5 out 24/5 => piece=campervan cushions | piece_count=4 | collection_date=3/5 | return_date=24/5
      A: Right you are. Budget?
      U: other place quoted 520 which was a joke. 300 quid => budget=300 quid
      A: We can manage that if you'll wait a bit longer.
      U: fine theyre not going anywhere, back whenever => return_date=dontcare
    - |
      U: Good evening. My name is Rajendra Vaidyanathan. The piano stool on which I have practised for fifty years wobbles alarmingly at the joints, and its woodwork would benefit from being French polished. => client_name=Rajendra Vaidyanathan | piece=piano stool | piece_count=1 | repairs=frame, polishing
      A: A pleasure. Would Monday 7 October suit for the van?
      U: It would suit admirably. => collection_date=Monday 7 October
      A: And the seat cover?
      U: A Harris tweed, in heather. On reflection, please leave the patina alone, and put fresh horsehair in the seat instead. => fabric=wool | colour=heather | repairs=frame, stuffing
    - |
      U: do u do pub seating
      A: We do. What sort, and how much of it?
      U: banquettes x5 => piece=banquettes | piece_count=5
      A: Material?
      U: leather, tan => fabric=leather | colour=tan
      A: That'd come to roughly £4,800.
      U: christ. ive got £2500. fake leather then => budget=£2500 | fabric=vinyl
      A: That works. Collection date?
      U: july 1st => collection_date=july 1st
      A: And back by?
      U: gotta ask the landlady, Bernadette does the rota
      A: No rush. Who am I speaking to?
      U: Kowalczyk => client_name=Kowalczyk

- business: baby gear rental
  slots:
    - {name: gearItems, type: list, description: "Equipment to rent"}
    - {name: childAge, description: "Age of the child, with its unit"}
    - {name: rentalStart, type: date}
    - {name: rentalEnd, type: date}
    - {name: handover, description: "How the gear reaches the customer", values: {delivery: "we bring it to a home, hotel or holiday let", airport: "a rep meets them at arrivals", depot: "they fetch it from our warehouse"}}
    - {name: dropoffAddress, description: "Street address or name of the lodging, for deliveries"}
    - {name: damageWaiver, type: boolean, description: "Optional cover for stains and breakage"}
    - {name: contactEmail}
  people: []
  chats:
    - |
      A: Hi there! Travelling with a little one? Tell me what you need!
      U: It is the little one who is travelling to us. Our grandson, who is nine months old, comes to stay from the 12th of June until the 26th of June, and we gave away everything of that sort decades ago. => childAge=nine months | rentalStart=12th of June | rentalEnd=26th of June
      A: How exciting! Most grandparents take a travel cot and a high chair.
      U: We shall be guided by you and take both. Is there also such a thing as a stair gate? If so, please include it. => gearItems=travel cot, high chair, stair gate
      A: Added! Can you collect?
      U: Alas, neither of us drives any longer. You would have to bring them to 3 Orchard Rise, Ludlow. => handover=delivery | dropoffAddress=3 Orchard Rise, Ludlow
    - |
      U: car seat + stroller, fri to mon, need them the second we land => gearItems=car seat, stroller | rentalStart=fri | rentalEnd=mon | handover=airport
      A: We'll be waiting! How old is your passenger?
      U: 14mo => childAge=14mo
      A: Damage waiver for $6?
      U: nope => damageWaiver=false
    - |
      U: my mother was meant to book this and didnt. crib, baby monitor, bouncer => gearItems=crib, baby monitor, bouncer
      A: No worries! Dates?
      U: 12/22-ish? no hang on flight moved. 12/23 thru 1/2 => rentalStart=12/23 | rentalEnd=1/2
      A: Got it. Where should the confirmation go?
      U: tess.marchetti@postbox.example NOT hers she never checks it. also lose the monitor, we can use a phone => contactEmail=tess.marchetti@postbox.example | gearItems=crib, bouncer
    - |
      U: Good afternoon. Before I commit myself, I should be glad to learn how your mattresses are cleaned between one family and the next.
      A: Steam cleaned and sealed, every time!
      U: That is satisfactory. I should like to reserve a Moses basket for an infant of six weeks. I shall call for it myself in the motor car. => gearItems=Moses basket | childAge=six weeks | handover=depot
      A: Perfect! Want our damage waiver?
      U: Having raised four children, I know what they can do to bedding. I think it would be prudent. => damageWaiver=true
    - |
      U: Hola, we come to Hotel Miramar Playa with our daughter of 2 years, you can bring there a beach wagon? => dropoffAddress=Hotel Miramar Playa | childAge=2 years | handover=delivery | gearItems=beach wagon
      A: We can! From when?
      U: from 8 august, and we give back 17 august => rentalStart=8 august | rentalEnd=17 august
      A: So 8 to 18 August!
      U: no, 17. the 18 we are already in Zaragoza
    - |
      U: twins. help. double buggy from tmrw => gearItems=double buggy | rentalStart=tmrw
      A: On it! Delivery or pick up?
      U: whichever, honestly either works => handover=dontcare
      A: And until when?
      U: no idea, till ours is fixed. shop said 10 days but they said that last time
      A: We can leave it open. Email?
      U: jonno88@mailhut.example => contactEmail=jonno88@mailhut.example
    - |
      U: Dear Sirs, I require a booster seat for one day only, Sunday 9 May, on the occasion of our golden wedding luncheon. The young lady concerned is 3 years old and her brother, who needs nothing, is 11. => gearItems=booster seat | rentalStart=Sunday 9 May | rentalEnd=Sunday 9 May | childAge=3 years
      A: Congratulations! Where shall we send the receipt?
      U: My electronic address is w.oyelaran@quillmail.example. I do not wish to be sold any insurance. => contactEmail=w.oyelaran@quillmail.example | damageWaiver=false
    - |
      U: pack n play and a sound machine to 418 Juniper Ct Apt 2 pls => gearItems=pack n play, sound machine | handover=delivery | dropoffAddress=418 Juniper Ct Apt 2
      A: Sure! Delivery there is $35.
      U: 35?? forget the address ill send dad round to your place for it => handover=depot | dropoffAddress=none
      A: No problem! Which day?
      U: wednesday => rentalStart=wednesday
      A: He can come any time after nine.
      U: k. make it a full size crib instead of the pack n play, he has a truck => gearItems=full size crib, sound machine
    - |
      A: Welcome to Little Lodgers! What can I get you?
      U: what have u got for hiking w a baby
      A: A framed backpack carrier, a soft sling or an all-terrain pram!
      U: first one. shes 11 months => gearItems=framed backpack carrier | childAge=11 months
      A: Great choice! Dates?
      U: 2027-04-03 / 2027-04-10 => rentalStart=2027-04-03 | rentalEnd=2027-04-10
      A: Booked in!
      U: oh go on ill have the sling as well => gearItems=framed backpack carrier, soft sling
    - |
      U: Breast pump and steriliser from 2 Feb to 2 March, with the waiver. I'll collect. Invoice to nkechi.u@lumen.example, thanks. => gearItems=Breast pump, steriliser | rentalStart=2 Feb | rentalEnd=2 March | damageWaiver=true | handover=depot | contactEmail=nkechi.u@lumen.example
    - |
      U: I write on behalf of my daughter, who flies in from Singapore on October 17th and would like to be met at the terminal with an infant capsule. => rentalStart=October 17th | handover=airport | gearItems=infant capsule
      A: Happy to! When does she fly home?
      U: I shall have to consult her letter. One moment, please; my spectacles are upstairs.
      A: Take your time!
      U: I do apologise. I find on rereading it that she has put off the whole visit until next year. Would you please cancel everything? => rentalStart=none | handover=none | gearItems=none
    - |
      U: need a toddler bed n bed rail til sunday => gearItems=toddler bed, bed rail | rentalEnd=sunday
      A: Starting when? And would you like the waiver?
      U: tonight. yeah => rentalStart=tonight | damageWaiver=true
      A: Done!
      U: actually wife says our card covers damage so take that off. and were staying on to tuesday => damageWaiver=false | rentalEnd=tuesday
    - |
      U: Good day to you. My wife and I have taken Curlew Cottage, Harbour Road, Seahouses for a fortnight and should be obliged if a playpen and a baby bath could be left in the porch. => dropoffAddress=Curlew Cottage, Harbour Road, Seahouses | gearItems=playpen, baby bath | handover=delivery
      A: Of course! We have a van going there on 4 September or 5 September.
      U: The earlier, please. => rentalStart=4 September
      A: Would you like a toy box too?
      U: Thank you, no. In my experience a wooden spoon and a saucepan answer perfectly well.
      A: Ha! How old is the musician?
      U: He will be eighteen months, or so I am told. => childAge=eighteen months
    - |
      U: do u have the snoo
      A: We do!
      U: omg yes want it. bub is 5 wks and i havent slept since easter => gearItems=snoo | childAge=5 wks
      A: Hang in there! Email and start date?
      U: mei.lin@fernpost.example, today => contactEmail=mei.lin@fernpost.example | rentalStart=today
      A: Sending it now.
      U: sorry its mei.ling@fernpost.example cant even spell my own name => contactEmail=mei.ling@fernpost.example
    - |
      U: hi my parents have the baby from the twentieth to the twenty third can you drop a highchair round at theirs => rentalStart=twentieth | rentalEnd=twenty third | gearItems=highchair | handover=delivery
      A: Sure! We have 9 Alder Close on file for you. Is that it?
      U: no thats mine theyre at 71 station parade harrogate => dropoffAddress=71 station parade harrogate
      A: Updated! Waiver?
      U: he throws everything so better had => damageWaiver=true

- business: limousine hire
  slots:
    - {name: booker, description: "person making and paying for the booking"}
    - {name: lead_passenger, description: "person the chauffeur should ask for; may or may not be the booker"}
    - {name: phone}
    - {name: date, type: date}
    - {name: pickup_time, type: time}
    - {name: return_time, type: time, description: "when the car collects them for the trip home"}
    - {name: from, description: "pickup place"}
    - {name: to, description: "destination"}
    - {name: pax, type: number}
    - {name: vehicle, values: {stretch: "classic long Lincoln limousine", hummer: "huge SUV limousine", vintage: "pre-war Rolls-Royce", sedan: "discreet executive Mercedes", party bus: "coach with dance floor and lights"}}
    - {name: occasion, values: [wedding, prom, funeral, birthday, anniversary, business, night out]}
    - {name: champagne, type: boolean}
    - {name: promo, description: "discount code", pattern: '(?i)[A-Z]{3,6}\d{2}'}
  people: [booker, lead_passenger]
  chats:
    - |
      U: Good morning. On the 18th of April my wife and I shall have been married for sixty years, and I wish to have us both driven to the Grand Pavilion in something built before the war. => date=18th of April | occasion=anniversary | pax=2 | to=Grand Pavilion | vehicle=vintage
      A: Our congratulations, sir. From which address, and at what hour?
      U: From 22 Laburnum Walk at half past six, to be fetched home at ten o'clock. We do not keep late hours. => from=22 Laburnum Walk | pickup_time=half past six | return_time=ten o'clock
      A: May we chill a bottle for you?
      U: She would never forgive me if I declined. My name is Alastair Penhaligon, and I am also the one for whom your man should ask. => champagne=true | booker=Alastair Penhaligon | lead_passenger=Alastair Penhaligon
    - |
      U: car for my dad thurs 0545, Elm Court to Gatwick South => date=thurs | pickup_time=0545 | from=Elm Court | to=Gatwick South
      A: Certainly. Your name, and his?
      U: Farah Siddiqui, Anwar Siddiqui => booker=Farah Siddiqui | lead_passenger=Anwar Siddiqui
      A: Any preference of vehicle?
      U: the merc, nothing flashy. hes on his own. 07700 900418 if any probs => vehicle=sedan | pax=1 | phone=07700 900418
    - |
      A: Regal Cars. How may we be of service?
      U: yr 11 leavers dance!! 10 girls, june 27 => occasion=prom | pax=10 | date=june 27
      A: For ten we suggest the Hummer or the party bus.
      U: they want the one u can dance in. NO alcohol obviously => vehicle=party bus | champagne=false
      A: Naturally. Have you a code?
      U: teen15 => promo=teen15
      A: Applied.
      U: 2 dropped out, drama. so 8 => pax=8
    - |
      U: It is with sadness that I write. My sister is to be buried on Tuesday next, and five of us will need conveying from the house to Holy Trinity Church. The service begins at noon. => occasion=funeral | date=Tuesday next | pax=five | to=Holy Trinity Church
      A: Our sincere condolences. Would 11.15 be suitable for the car?
      U: I think so, yes. The house is Greyfriars, Pound Lane. => pickup_time=11.15 | from=Greyfriars, Pound Lane
      A: And which vehicle?
      U: I really have no feeling about it. Send whichever you have. => vehicle=dontcare
      A: Leave it with us.
      U: You have been very kind. She always did like a proper send-off.
    - |
      U: yo how much is the big suv one
      A: The Hummer is £180 an hour.
      U: bet, book it. sat, me + 6 mates hitting the clubs => vehicle=hummer | date=sat | pax=7 | occasion=night out
      A: Times?
      U: 9pm n 3am => pickup_time=9pm | return_time=3am
      A: A contact number, please.
      U: 07700900652 => phone=07700900652
    - |
      U: I am assistant of Mr Takeshi Morimoto. He has client meeting 11 Nov, please take him to Canary Wharf from Langham Hotel. => lead_passenger=Mr Takeshi Morimoto | occasion=business | date=11 Nov | to=Canary Wharf | from=Langham Hotel
      A: From Canary Wharf to the Langham Hotel. Correct?
      U: No, it is opposite. Hotel is the start.
      A: Our apologies. The time, and your own name?
      U: 8:20. Booking is by me, Yui Hasegawa. We have company code CORP20 => pickup_time=8:20 | booker=Yui Hasegawa | promo=CORP20
    - |
      U: Dear Regal Cars, our only daughter is to be married on Saturday, 14 August, and I am told that transport falls to the father. The chauffeur should ask for the bride, Miss Adaeze Nwosu; the account should be sent to me, Dr Emeka Nwosu. => occasion=wedding | date=Saturday, 14 August | lead_passenger=Miss Adaeze Nwosu | booker=Dr Emeka Nwosu
      A: Delighted. The Rolls-Royce is free that day.
      U: I must first ask how many bridesmaids there are to be. The figure rises weekly.
      A: Of course.
      U: I am informed that we shall be six in all. => pax=six
      A: The Rolls seats three, I fear. The Lincoln seats eight.
      U: Then the Lincoln it must be. => vehicle=stretch
      A: Pickup time?
      U: A quarter to one. => pickup_time=quarter to one
      A: And the destination?
      U: Marlow Town Hall. I beg your pardon, that was the earlier plan. It is Bisham Abbey. => to=Bisham Abbey
      A: Champagne on board?
      U: Not with that dress, thank you. => champagne=false
      A: Lastly, a telephone number.
      U: We are on 01632 960274. => phone=01632 960274
    - |
      U: mum turns 80 on 3/2, want the long white limo w bubbly, surprise so dont ring her landline. my mob 07700 900133 => occasion=birthday | date=3/2 | vehicle=stretch | champagne=true | phone=07700 900133
      A: Discretion assured. Whom should the driver ask for?
      U: Dot => lead_passenger=Dot
      A: Very good.
      U: ah sis says she cant drink on her new tablets, bin the fizz => champagne=false
    - |
      U: 4 pax, Kings Cross > Royal Opera House, tonight 1815, back 2230, Lindqvist => pax=4 | from=Kings Cross | to=Royal Opera House | date=tonight | pickup_time=1815 | return_time=2230 | booker=Lindqvist
    - |
      U: can i get picked up at 7 from the marriott and brought back at midnight => pickup_time=7 | from=marriott | return_time=midnight
      A: Yes. On which date?
      U: new years eve. code is FIZZ10 => date=new years eve | promo=FIZZ10
      A: That code has expired, and returns after eleven carry a surcharge that night.
      U: typical. remove the code then, and no ride home we'll walk => promo=none | return_time=none
    - |
      A: Good evening. Where may we take you?
      U: When I retired from the bank in 2009 they sent me home in one of your motors, and I have never forgotten it. Is the same family still in charge?
      A: The third generation, madam.
      U: How nice. I should like to treat my friend Ilse Baumgartner to a ride to Kew Gardens for her ninetieth. It will be she, her carer and I. Ask for her at the door, as I shall be seeing to the cake. => lead_passenger=Ilse Baumgartner | to=Kew Gardens | occasion=birthday | pax=3
      A: Which day?
      U: The 23rd of May. Any hour will do, for neither of us has other engagements. => date=23rd of May | pickup_time=dontcare
    - |
      U: hen do, 14 of us, party bus, 9 oct => occasion=night out | pax=14 | vehicle=party bus | date=9 oct
      A: Splendid. Where from?
      U: wait wrong tab sorry that ones booked elsewhere. wipe all that => occasion=none | pax=none | vehicle=none | date=none
      A: Cleared. What did you need from us?
      U: just a sedan for a work conference, jan 15 => vehicle=sedan | occasion=business | date=jan 15
    - |
      U: hi its mateus figueiredo booking for my parents theyre at the cruise terminal and need to get to 8 beacon hill just the two of them => booker=mateus figueiredo | from=cruise terminal | to=8 beacon hill | pax=two
      A: We have cars at 10:00, 11:30 and 13:00 on Sunday.
      U: middle one => pickup_time=11:30 | date=Sunday
      A: Champagne to welcome them?
      U: is it extra
      A: Complimentary.
      U: go on then => champagne=true
    - |
      U: Sir, I hold a voucher from the parish raffle bearing the legend GOLD50, which I should like to put towards an outing on 7 July. => promo=GOLD50 | date=7 July
      A: It is valid. We would propose the Hummer.
      U: I have looked that up, and I would sooner go by bus. Please do not take that as an order for your bus, either.
      A: The Rolls-Royce, perhaps?
      U: Far more like it. You may enter the booking under Gwendolyn Rhys-Pugh, telephone 01632 960881. => vehicle=vintage | booker=Gwendolyn Rhys-Pugh | phone=01632 960881
    - |
      U: getting hitched friday 💍 need a ride to the registry office at 2 => occasion=wedding | date=friday | to=registry office | pickup_time=2
      A: Congratulations. Who is booking?
      U: Zoltan Fekete => booker=Zoltan Fekete
      A: And the lead passenger?
      U: same => lead_passenger=Zoltan Fekete
      A: Thank you.
      U: make it 1.30 traffics awful. and come back for us bout 4 => pickup_time=1.30 | return_time=4

- business: pawnbroker
  slots:
    - {name: cust_nm}
    - {name: txn, description: "what they want to do", values: {pawn: "borrow against an item", sell: "part with it outright", redeem: "repay and take it back", extend: "more time on a loan", appraise: "valuation only"}}
    - {name: item, description: "the goods"}
    - {name: wt, description: "weight, if precious metal"}
    - {name: amt_ask, description: "sum the customer wants from us"}
    - {name: amt_pay, description: "sum the customer will pay towards an existing loan"}
    - {name: tkt_no, description: "pawn ticket", pattern: '(?i)[A-Z]{1,2}[- ]?\d{4,6}'}
    - {name: visit_dt}
    - {name: payout, values: [cash, bank transfer, cheque]}
  people: [cust_nm]
  chats:
    - |
      U: Dear Sir, I have never had occasion to approach an establishment such as yours, but the boiler has failed. I wish to borrow £900 against my father's gold pocket watch, which I fully intend to reclaim. => txn=pawn | amt_ask=£900 | item=gold pocket watch
      A: No shame in it. When can you bring it in?
      U: I come into town on Thursday, when the bus runs. => visit_dt=Thursday
      A: Cash alright?
      U: I should be nervous of carrying so much. Could it be paid directly into my account? => payout=bank transfer
    - |
      U: PB-40417 want it back today => tkt_no=PB-40417 | txn=redeem | visit_dt=today
      A: That's £212 to clear.
      U: fine ill bring that => amt_pay=£212
    - |
      U: clearing out mums flat, bag of scrap gold bout 38g, dont want it back just want rid => item=scrap gold | wt=38g | txn=sell
      A: What are you hoping for?
      U: whats the rate today
      A: For 9ct I'd go to £760.
      U: 800 and ill come in on my lunch tmrw => amt_ask=800 | visit_dt=tmrw
      A: Go on. Name?
      U: Gurpreet Dhaliwal => cust_nm=Gurpreet Dhaliwal
    - |
      A: Mossman's Loans. Go ahead.
      U: Good afternoon. This is Mrs Concetta Rizzo. My pledge falls due on the 30th, but my pension has been delayed, and I should be most grateful for a further month's grace. => cust_nm=Mrs Concetta Rizzo | txn=extend
      A: Ticket number?
      U: It reads R 22851, if I make it out correctly. => tkt_no=R 22851
      A: That's showing as a drum kit.
      U: Good heavens, no. It is a cameo brooch. With the magnifying glass I see the number is R 22857. => item=cameo brooch | tkt_no=R 22857
      A: Found it. Can you put anything down?
      U: I can manage twenty-five pounds on the 2nd of February. => amt_pay=twenty-five pounds | visit_dt=2nd of February
    - |
      U: ps5, need 150 til payday, cash => item=ps5 | amt_ask=150 | txn=pawn | payout=cash
      A: Can lend £110, or buy it for £170.
      U: ugh. buy it off me then at that => txn=sell | amt_ask=£170
      A: Bring ID.
      U: is a provisional licence ok
    - |
      U: I have inherited a silver tea service weighing some 62 ounces. I have no wish to part with it, nor to borrow, but my insurers insist upon knowing what it is worth. => item=silver tea service | wt=62 ounces | txn=appraise
      A: Valuer's in on 8 September, 15 September and 29 September.
      U: The last of those, if you please, as we are in Madeira until the 20th. => visit_dt=29 September
      A: Name?
      U: Fotheringay, with one g. => cust_nm=Fotheringay
    - |
      U: good day. i want loan on my wife bangles, 22 carat, weight is 5 tola => txn=pawn | item=bangles | wt=5 tola
      A: How much do you need?
      U: 2,000 => amt_ask=2,000
      A: Cash, transfer or cheque?
      U: any is good for me => payout=dontcare
      A: Right.
      U: sorry she says not the bangles. instead necklace, the weight i dont know => item=necklace | wt=none
    - |
      U: dad pawned his trumpet w you without telling anyone, im paying it off. ticket k90312, ill put in the full 340 on sat => item=trumpet | txn=redeem | tkt_no=k90312 | amt_pay=340 | visit_dt=sat
    - |
      U: DO YOU TAKE POWER TOOLS
      A: Decent brands, yes.
      U: DEWALT MITRE SAW. PAID 600 NEW. SELLING. WANT 250 => item=DEWALT MITRE SAW | txn=sell | amt_ask=250
      A: £90.
      U: DAYLIGHT ROBBERY FORGET THE WHOLE THING => item=none | txn=none | amt_ask=none
    - |
      U: Gentlemen, my stamp collection, assembled over sixty-one years, is of no interest to my children, and I have resolved to dispose of it for good. I would not accept less than £1,400. => item=stamp collection | txn=sell | amt_ask=£1,400
      A: We'd have to see it. If we agree, how do you want paying?
      U: In the old-fashioned way, written out and signed, that I may take it to the building society. It should be made payable to Ignatius Mbeki. => payout=cheque | cust_nm=Ignatius Mbeki
      A: Fine. Monday?
      U: Monday is impossible, I am afraid.
      A: Wednesday, then.
      U: Until then. => visit_dt=Wednesday
    - |
      U: can i roll over my loan => txn=extend
      A: Ticket, and what can you pay?
      U: zt5568, 40 => tkt_no=zt5568 | amt_pay=40
      A: Interest due is £55.
      U: 55 then ffs => amt_pay=55
      A: When?
      U: 17/3 => visit_dt=17/3
    - |
      A: Buying, selling or borrowing?
      U: none really, just curious what my engagement ring would fetch. long story 🙃 => txn=appraise | item=engagement ring
      A: Pop in any weekday.
      U: next friday? im Aoife => visit_dt=next friday | cust_nm=Aoife
      A: See you then.
      U: might be working that day actually, take it out the diary n ill msg when i know => visit_dt=none
    - |
      U: Last winter you were good enough to lend me £300 on a fur coat, which I repaid in full. I trust that stands to my credit.
      A: It does. What is it this time?
      U: A Krugerrand, of one troy ounce. I should like to leave it as security, as before. => item=Krugerrand | wt=one troy ounce | txn=pawn
      A: Could do £1,250 on that.
      U: That is more than I need; £700 will be ample, and in banknotes, please, as the roofer will take nothing else. => amt_ask=£700 | payout=cash
    - |
      U: hi this is for my mother her name is halina wrobel im her son piotr she wants to get her earrings out => cust_nm=halina wrobel | item=earrings | txn=redeem
      A: Need the ticket.
      U: hang on its in her handbag somewhere
      A: I'll wait.
      U: M-771204 => tkt_no=M-771204
      A: £486 owing.
      U: ok she cant do that so just renew it and well pay a hundred on december 5 => txn=extend | amt_pay=a hundred | visit_dt=december 5
    - |
      U: curb chain 21.4 grams, loan, £350, BACS => item=curb chain | wt=21.4 grams | txn=pawn | amt_ask=£350 | payout=bank transfer
      A: Subject to testing. Who's this?
      U: deshawn pryce. thats 24.1 grams btw fat thumbs => cust_nm=deshawn pryce | wt=24.1 grams

- business: juice bar
  slots:
    - {name: ingredients, type: list, description: "fruit, veg and extras that go in the blend"}
    - {name: cup size, values: [small, medium, large]}
    - {name: ice, type: boolean}
    - {name: ready at, type: time, description: "when they'll pick it up"}
  people: []
  chats:
    - |
      U: Good morning. My physician has advised me to take more vegetables, and I thought I might get it over with in liquid form. Could you prepare something of carrot and apple? => ingredients=carrot, apple
      A: love that for you! bit of ginger in there?
      U: Very well, though I shall hold you responsible. The least quantity you sell will be sufficient. => ingredients=carrot, apple, ginger | cup size=small
      A: ice?
      U: Not with my teeth. => ice=false
    - |
      U: lg mango pineapple no ice 8:10 => cup size=large | ingredients=mango, pineapple | ice=false | ready at=8:10
    - |
      A: heyy what are we blending 🍓
      U: kale cucumber celery lemon => ingredients=kale, cucumber, celery, lemon
      A: size?
      U: biggest => cup size=large
      A: when you coming by?
      U: 1ish. sub spinach for the kale => ready at=1ish | ingredients=spinach, cucumber, celery, lemon
    - |
      U: ordering for my mom shes on statins so NO grapefruit
      A: got it! what does she like?
      U: orange + strawberry, med => ingredients=orange, strawberry | cup size=medium
      A: ready in time for 10:45?
      U: 👍 => ready at=10:45
    - |
      U: I had a most agreeable drink at your counter last Tuesday, served by a young man with a ring through his nose. It was purple. Would you know what it might have been?
      A: that's Kai! either beetroot and pear, or blueberry and banana
      U: There was certainly no banana, so I shall have the former again. => ingredients=beetroot, pear
      A: nice, what time?
      U: My library group disperses at a quarter past eleven; let us say twenty to twelve, to allow for the hill. => ready at=twenty to twelve
    - |
      U: hungover. watermelon, mint, coconut water. as cold as u can get it, fill it w cubes => ingredients=watermelon, mint, coconut water | ice=true
      A: oof. size?
      U: i cannot make decisions rn whatever => cup size=dontcare
      A: noon ok?
      U: ill still be in bed. half 2 => ready at=half 2
    - |
      U: Please one juice of pomegranate, only this, nothing mixed => ingredients=pomegranate
      A: you got it. small, medium or large?
      U: the one in middle => cup size=medium
      A: medium with ice, coming up
      U: no no without, I have pain of throat => ice=false
    - |
      U: banana, oats, peanut butter, whey. after gym so 1900 => ingredients=banana, oats, peanut butter, whey | ready at=1900
      A: solid. size?
      U: L => cup size=large
      A: cool
      U: is the whey vegan
      A: nope, the pea protein is tho
      U: use that instead => ingredients=banana, oats, peanut butter, pea protein
      A: done
      U: class got moved, 1945 => ready at=1945
    - |
      U: To the proprietor. I shall be passing at 3 p.m. with my granddaughter, who is four and has asked for raspberries, peaches and honey. A child's portion, naturally. => ready at=3 p.m. | ingredients=raspberries, peaches, honey | cup size=small
      A: cute!! anything else?
      U: Her mother has just telephoned to forbid the honey. I am sorry to be a nuisance. => ingredients=raspberries, peaches
      A: no stress. ice?
      U: It is all one to us; do as you think best. => ice=dontcare
    - |
      U: kiwi n lime for 12.15 => ingredients=kiwi, lime | ready at=12.15
      A: on it
      U: cancel sorry dads had a fall gotta go => ingredients=none | ready at=none
      A: oh no, hope he's ok
      U: thx
    - |
      A: today's special is papaya with turmeric! keen?
      U: do u validate parking
      A: 30 mins free out back
      U: sweet. yeah gimme that special, iced => ingredients=papaya, turmeric | ice=true
      A: pickup?
      U: seven thirty am => ready at=seven thirty am
    - |
      U: Dear Juice Bar, I should be obliged if you would press some tomatoes with a little basil, and serve it over ice as they did in Sorrento in 1966. => ingredients=tomatoes, basil | ice=true
      A: ooh fancy. large is on offer today?
      U: I am sure it is excellent value, but I could never finish it.
      A: medium then?
      U: That I could manage. I am retired, so I can come for it at whatever time is convenient to you. => cup size=medium | ready at=dontcare
    - |
      U: um can i get a small no a large with cherries and almond milk and dates oh and some cacao => cup size=large | ingredients=cherries, almond milk, dates, cacao
      A: yum. that's $11.50
      U: yikes okay go down one size and leave out the last two things => cup size=medium | ingredients=cherries, almond milk
    - |
      U: whats got the most vit c, whole office has the plague
      A: guava, then blackcurrant
      U: both in one pls + lemmon => ingredients=guava, blackcurrant, lemmon
      A: ice?
      U: y => ice=true
      A: time?
      U: 9 => ready at=9
    - |
      U: small aloe and lychee for 4:40pm, room temp => cup size=small | ingredients=aloe, lychee | ready at=4:40pm | ice=false
      A: we're out of lychee sorry!! melon?
      U: can't stand melon. just the aloe => ingredients=aloe
      A: ok! see you 4:40
      U: Train's been cancelled so don't make it for then. No clue when I'll get there, will text => ready at=none

- business: chiropractor
  slots:
    - {name: PatientName, description: "Full name of the person being treated, who is not always the person writing"}
    - {name: DateOfBirth, type: date}
    - {name: AppointmentDate, type: date}
    - {name: AppointmentTime, type: time}
    - {name: PainAreas, type: list, values: [neck, upper back, lower back, shoulder, hip, knee, head]}
    - {name: PainScore, type: number, description: "Current pain from 0 to 10"}
    - {name: Cause, description: "What brought it on, in a few words"}
    - {name: Practitioner, description: "Requested chiropractor"}
    - {name: NewPatient, type: boolean, description: "True if they have never been seen at this clinic"}
  people: [PatientName, Practitioner]
  chats:
    - |
      A: Spinewell Clinic automated booking. State the reason for your visit.
      U: Good morning. I have not had the pleasure of attending your practice before. I am suffering from what my mother would have called lumbago, brought on by lifting a wheelbarrow. => NewPatient=true | PainAreas=lower back | Cause=lifting a wheelbarrow
      A: Rate the pain from 0 to 10.
      U: One does not like to make a fuss. It was eight on Sunday, but today I should call it six. => PainScore=six
      A: Provide name and date of birth.
      U: Leonard Arthur Quill, born on the 9th of January 1941. => PatientName=Leonard Arthur Quill | DateOfBirth=9th of January 1941
    - |
      U: booking for dad, Minh Pham 04/07/1952, neck again, hes been to u loads => PatientName=Minh Pham | DateOfBirth=04/07/1952 | PainAreas=neck | NewPatient=false
      A: Available tomorrow: Dr Okonjo at 9:40, Dr Varga at 15:10.
      U: varga => Practitioner=Dr Varga | AppointmentDate=tomorrow | AppointmentTime=15:10
    - |
      U: did my shoulder and knee in playing rugby => PainAreas=shoulder, knee | Cause=playing rugby
      A: Pain score?
      U: 7 => PainScore=7
      A: Preferred practitioner?
      U: anyone with hands => Practitioner=dontcare
      A: Preferred date and time?
      U: mon after 5. tbh knees fine now skip that => AppointmentDate=mon | AppointmentTime=after 5 | PainAreas=shoulder
    - |
      U: Dear Dr Lindgren, you treated me so successfully last spring that I will see nobody else. Might I come on Wednesday 16 June at half past ten? Yours sincerely, Beatrix van der Meulen => Practitioner=Dr Lindgren | NewPatient=false | AppointmentDate=Wednesday 16 June | AppointmentTime=half past ten | PatientName=Beatrix van der Meulen
      A: Slot reserved. Identify the affected area.
      U: Oh, I see that I am addressing a machine. Will this be passed on to a person?
      A: Yes. Identify the affected area.
      U: Between the shoulder blades, and it has been giving me dreadful migraines besides. => PainAreas=upper back, head
    - |
      U: first time. car accident, cant turn my neck, 9/10 pain, today if poss => NewPatient=true | Cause=car accident | PainAreas=neck | PainScore=9 | AppointmentDate=today
      A: Have you been examined by a physician?
      U: yeah ER on the 3rd, xray clear
      A: 4:20 pm is open.
      U: taking it. Marisol Quintero => AppointmentTime=4:20 pm | PatientName=Marisol Quintero
    - |
      U: Hello, I have pain in the hip because of long driving, I am trucker => PainAreas=hip | Cause=long driving
      A: Have you attended this clinic before?
      U: In Romania I was at chiropractor many times but at you never => NewPatient=true
      A: Provide date of birth.
      U: 23.10.1979 => DateOfBirth=23.10.1979
      A: Appointment recorded for 23 October.
      U: no this is my birthday! appointment I want 6 March, hour not important => AppointmentDate=6 March | AppointmentTime=dontcare
    - |
      U: need to get mum in fri 11am w Dr Haddad => AppointmentDate=fri | AppointmentTime=11am | Practitioner=Dr Haddad
      A: Patient name?
      U: Maureen Doyle. im Claire => PatientName=Maureen Doyle
      A: Recorded.
      U: shes now saying not haddad, cold hands apparently 🙄 => Practitioner=none
      A: Dr Sato is free at that time.
      U: sure => Practitioner=Dr Sato
    - |
      U: I am writing about my husband, who will not write himself. He has had a stiff hip ever since a fall on the ice, and I, who have a bad knee of my own, am tired of fetching things for him. => PainAreas=hip | Cause=fall on the ice
      A: Patient name?
      U: Mr Stavros Economou. => PatientName=Mr Stavros Economou
      A: Date of birth?
      U: 2 December 1938, although he tells people 1940. => DateOfBirth=2 December 1938
      A: Pain score?
      U: He says two. I have watched him on the stairs, and you may write down five. => PainScore=five
      A: Any other areas?
      U: He now admits to the small of the back as well. => PainAreas=hip, lower back
      A: Is he an existing patient?
      U: He is not. => NewPatient=true
      A: Next opening: 19 February, 2:15.
      U: Is there a lift? I recall that you are above the building society.
      A: There is a lift.
      U: Then we shall take the appointment that you mentioned. => AppointmentDate=19 February | AppointmentTime=2:15
    - |
      U: Tobias Renner, 1991-05-30, returning, lumbar, 4, Aug 12 at 0830 => PatientName=Tobias Renner | DateOfBirth=1991-05-30 | NewPatient=false | PainAreas=lower back | PainScore=4 | AppointmentDate=Aug 12 | AppointmentTime=0830
    - |
      A: Spinewell Clinic. Enter your request.
      U: do you take bupa
      A: Yes.
      U: ok headaches + tight neck from desk work, lunchtime on the 21st? => PainAreas=head, neck | Cause=desk work | AppointmentTime=lunchtime | AppointmentDate=21st
      A: The 21st is full. The 22nd is open.
      U: that'll do => AppointmentDate=22nd
    - |
      U: Kindly put me down for next Tuesday at 9 o'clock. The name is Miss Philippa Achterberg, and you will find me in your records. => AppointmentDate=next Tuesday | AppointmentTime=9 o'clock | PatientName=Miss Philippa Achterberg | NewPatient=false
      A: Confirmed.
      U: I am embarrassed to say that I had overlooked the whist drive. Please release that day and hour to somebody else. Do keep my name, and I shall write again. => AppointmentDate=none | AppointmentTime=none
    - |
      U: is it safe if ur 28 wks pregnant
      A: Dr Amara Bello is trained in prenatal care.
      U: her then pls. hips and bottom of my spine are killing me, its just the pregnancy => Practitioner=Dr Amara Bello | PainAreas=hip, lower back | Cause=pregnancy
      A: Rate from 0 to 10.
      U: like a 5? no 6 => PainScore=6
    - |
      U: my father needs seeing he was painting the ceiling and now his neck has seized he was born march third nineteen forty nine => Cause=painting the ceiling | PainAreas=neck | DateOfBirth=march third nineteen forty nine
      A: Area recorded: knee.
      U: neck not knee oh wait hes shouting through its actually the shoulder not the neck => PainAreas=shoulder
      A: Corrected. Date and time?
      U: any day so long as its before ten i have work => AppointmentDate=dontcare | AppointmentTime=before ten
    - |
      U: Good afternoon. My neighbour, Mrs Gill, swears by your Dr Whitlock, but I should feel easier with a fellow Welshman and would ask for Dr Emrys Bevan. => Practitioner=Dr Emrys Bevan
      A: Recorded. State area and cause.
      U: Both knees, and I put it down to forty years of bell-ringing. On your scale, about three. => PainAreas=knee | Cause=forty years of bell-ringing | PainScore=three
      A: Openings on 5 November: 10:00, 12:30, 16:45.
      U: I prefer not to drive after dark, and I am slow in the mornings, so the one in between. => AppointmentDate=5 November | AppointmentTime=12:30
    - |
      U: SLEPT FUNNY TOP OF MY BACK IS AGONY => Cause=SLEPT FUNNY | PainAreas=upper back
      A: Are you a new patient?
      U: NO => NewPatient=false
      A: Name?
      U: KWABENA OSEI. AND ITS A TEN BEFORE YOU ASK => PatientName=KWABENA OSEI | PainScore=TEN
      A: Checking for cancellations.
      U: HURRY UP

- business: paintball park
  slots:
    - {name: organiser, description: "who is running the group"}
    - {name: game_day, type: date}
    - {name: session, values: [morning, afternoon, full day, floodlit]}
    - {name: n_adults, type: number, description: "players aged 16 and over; spectators are not counted"}
    - {name: n_juniors, type: number, description: "players under 16"}
    - {name: arena, values: [woodland, castle, trenches, wild west, speedball]}
    - {name: balls_each, type: number, description: "prepaid paintballs per player"}
    - {name: lunch, type: boolean}
  people: [organiser]
  chats:
    - |
      U: Dear Sirs, my grandson has asked to be shot at for his twelfth birthday, and I have rashly agreed to arrange it. There will be nine boys of his age. My wife and I shall merely watch. => n_juniors=nine
      A: Brilliant, soldier! When's the battle?
      U: On Saturday the 20th of March, after luncheon, which they will have had at home. => game_day=Saturday the 20th of March | session=afternoon | lunch=false
      A: Pick a battlefield!
      U: He is very taken with knights and drawbridges just now, if you have anything in that line. => arena=castle
    - |
      U: stag, 16 blokes, 5 june, all day, 1000 balls a head => n_adults=16 | game_day=5 june | session=full day | balls_each=1000
      A: Now we're talking! Pizza at half time?
      U: obvs => lunch=true
      A: Who's in command?
      U: me, Fergus Baird. grooms called Ollie, make him suffer => organiser=Fergus Baird
    - |
      A: Splat Ridge HQ! How many adults and how many juniors?
      U: 3 and 5 => n_adults=3 | n_juniors=5
      A: Five adults, three juniors, roger!
      U: other way round mate
      A: Oops, fixed. Day?
      U: this sunday, am => game_day=this sunday | session=morning
    - |
      U: does it hurt
      A: Like a flick with an elastic band!
      U: lol ok. me and my gf then, the cowboy map => n_adults=2 | arena=wild west
      A: 200, 500 or 800 paintballs each?
      U: smallest, we might hate it => balls_each=200
    - |
      U: Good day. I am honorary secretary of the Probus Club, and eleven of our members, the youngest being 68, have voted for paintball in place of the usual garden visit. Several are keen students of the Somme and would like the field that resembles it. => n_adults=eleven | arena=trenches
      A: Legends! Will you want feeding?
      U: Most certainly; for some it is the chief attraction. => lunch=true
      A: I've got 9 Sept or 23 Sept.
      U: I shall have to put that to the committee.
      A: Standing by!
      U: The committee favours the first. Correspondence to Wg Cdr Neville Strang, please. => game_day=9 Sept | organiser=Wg Cdr Neville Strang
    - |
      U: work social, 22 staff, want to play after dark under the lights => n_adults=22 | session=floodlit
      A: Ace. Date?
      U: 29/10 => game_day=29/10
      A: Arena?
      U: not fussed => arena=dontcare
      A: Locked and loaded.
      U: accounts have bailed so 18. put it under Anjali Rao => n_adults=18 | organiser=Anjali Rao
    - |
      U: We are family from Denmark, two parents and three childs of 11, 13, 14. We like to play in the forest day after tomorrow => n_adults=two | n_juniors=three | arena=woodland | game_day=day after tomorrow
      A: Velkommen! Add hot dogs for £5 each?
      U: We bring own sandwiches thank you => lunch=false
      A: Ammo? Most families take 300 each.
      U: Then we do like most families => balls_each=300
    - |
      U: speedball, 6 adults 0 kids, sat pm, 2000 each, no food, Jae-won => arena=speedball | n_adults=6 | n_juniors=0 | game_day=sat | session=afternoon | balls_each=2000 | lunch=false | organiser=Jae-won
    - |
      U: my dad tried to book for my sons party and i think he just emailed you a photo of his thumb
      A: Ha! Nothing on file. Start fresh?
      U: yep. 8 kids, april 11, morning => n_juniors=8 | game_day=april 11 | session=morning
      A: Any grown-ups playing?
      U: just me => n_adults=1
      A: Got it!
      U: oh god dad wants to play too. add him => n_adults=2
    - |
      U: Good evening. As leader of the 4th Wexcombe Scouts I wish to bring fourteen children from opening until closing on 1 May. Last year we bought 400 pellets apiece and ran out by eleven, so we had better have six hundred. => n_juniors=fourteen | session=full day | game_day=1 May | balls_each=six hundred
      A: Wise! Woodland's free. Want it?
      U: They see quite enough of trees with me. What else have you?
      A: Castle or wild west.
      U: The second, I think. I remain, yours truly, Marjorie Okpara. => arena=wild west | organiser=Marjorie Okpara
    - |
      U: 7 of us uni mates, castle, feb 13th => n_adults=7 | arena=castle | game_day=feb 13th
      A: Heads up, the castle's a swamp in February.
      U: ew ok not that then => arena=none
      A: Speedball is on turf?
      U: nah too sweaty. ill ask the gc
      A: No probs.
      U: they said woods 🌲 and push it to feb 27th => arena=woodland | game_day=feb 27th
    - |
      A: Ready to get messy?
      U: yeah hi its tariq mahmood i want to book a dozen adults for bank holiday monday dont mind which session => organiser=tariq mahmood | n_adults=12 | game_day=bank holiday monday | session=dontcare
      A: Lunch?
      U: is it halal
      A: The chicken and the veggie both are.
      U: perfect count us in for that => lunch=true
    - |
      U: I should like to reserve places for my four grandchildren, all still at primary school, on the 28th of July, with a meal provided. => n_juniors=four | game_day=28th of July | lunch=true
      A: Super! They'll need a parent to sign the injury waiver.
      U: I was not aware that injury came into it. I had understood this to be a kind of art class. Please strike out the entire reservation. => n_juniors=none | game_day=none | lunch=none
    - |
      U: trenches tmrw night, five adults => arena=trenches | game_day=tmrw | session=floodlit | n_adults=five
      A: Ammo each?
      U: 500. make that 750 => balls_each=750
      A: Name?
      U: Nuno => organiser=Nuno
      A: Cheers Nuno!
      U: actually im away, my brother Caio is in charge now. one less player => organiser=Caio | n_adults=4
    - |
      U: school trip 12 Dec, 30 yr 8s + 4 teachers all playing, gone by noon => game_day=12 Dec | n_juniors=30 | n_adults=4 | session=morning
      A: Shall I add lunch boxes before you leave?
      U: ok => lunch=true
      A: That's £170 extra.
      U: ah. no budget, scratch the food. coach parking? => lunch=false

- business: hotel housekeeping requests
  slots:
    - {name: room, description: "guest room the request is for"}
    - {name: guest_surname}
    - {name: bring, type: list, description: "things to bring to the room"}
    - {name: take_away, type: list, description: "things to remove from the room"}
    - {name: service, values: {full clean: "whole room and bathroom", quick tidy: "bins and surfaces only", linen change: "strip and remake the bed", turndown: "prepare the room for the night", laundry: "collect the guest's clothes for washing"}}
    - {name: when, type: time}
    - {name: enter_if_absent, type: boolean, description: "Whether staff may let themselves in with the master key when nobody answers the door"}
    - {name: fault, description: "anything broken, to pass to maintenance"}
  people: [guest_surname]
  chats:
    - |
      U: Good evening. This is Mrs Abernethy in Room 214. I am sorry to trouble you, but I have never got on with continental bedding. Might the duvet be taken away and some woollen blankets sent up in its place? => guest_surname=Abernethy | room=214 | take_away=duvet | bring=woollen blankets
      A: No trouble at all. When would be convenient?
      U: We go down to dinner at seven, so at half past, or rather let us say eight o'clock. The maid is welcome to use her key. => when=eight o'clock | enter_if_absent=true
      A: It will be done.
      U: And a hot water bottle, if such things still exist. => bring=woollen blankets, hot water bottle
    - |
      U: 1108 towels shampoo asap => room=1108 | bring=towels, shampoo | when=asap
    - |
      A: Housekeeping, how may I assist?
      U: im in 305 but this is for my parents in 307. dad spilt tea all over the sheets, bed needs redoing => room=307 | service=linen change
      A: Of course. Under what name?
      U: Castellanos => guest_surname=Castellanos
      A: May we go in if they're out?
      U: no mum will freak, only when theyre there. after 4 => enter_if_absent=false | when=after 4
    - |
      U: AIRCON RATTLING ALL NIGHT. ROOM 52 => fault=AIRCON RATTLING | room=52
      A: I do apologise. May I send earplugs meanwhile?
      U: I DONT WANT EARPLUGS I WANT IT FIXED
      A: Understood. An engineer can come at 10:30.
      U: FINE. AND SHIFT THE DIRTY PLATES WHILE YOURE AT IT => when=10:30 | take_away=DIRTY PLATES
    - |
      U: Dear Housekeeper, I have three shirts that must be washed and pressed before a regimental dinner. Would someone be good enough to call for them at the Wellington Suite? => service=laundry | room=Wellington Suite
      A: Certainly, sir. At what time?
      U: I shall be in all day with the crossword, so whenever suits your staff. => when=dontcare
      A: Anything further?
      U: Some shoe polish would be welcome. I might also mention a dripping tap, though it is company of a sort. => bring=shoe polish | fault=dripping tap
    - |
      U: hello, please can bring kettle and slippers, room 619 => bring=kettle, slippers | room=619
      A: Right away to room 916.
      U: not 916, is 619. name Zhou => guest_surname=Zhou
      A: Forgive me. Room 619.
      U: ah I found the kettle in cupboard, no need. but hair dryer yes => bring=slippers, hair dryer
    - |
      U: kids have destroyed 4b, needs the works top to bottom. were out from 11 so come then, just go in => room=4b | service=full clean | when=11 | enter_if_absent=true
      A: With pleasure.
      U: change of plan baby fell asleep. 2pm, and just do the bins n a wipe round => when=2pm | service=quick tidy
    - |
      U: what time's checkout
      A: Eleven o'clock.
      U: k. can someone get the minibar booze and the ashtray out of my mums room before she arrives => take_away=minibar booze, ashtray
      A: Of course. Room and surname?
      U: 722 oyelowo => room=722 | guest_surname=oyelowo
      A: Thank you.
      U: ashtray can stay actually she keeps her rings in it => take_away=minibar booze
    - |
      U: When we stayed with you in 1987 somebody came each evening to draw the curtains and fold back the covers. I should so like that again tonight, at about a quarter to nine. => service=turndown | when=quarter to nine
      A: We still do it, madam. Your room?
      U: It was 12 in those days, but now they have put us in 340. => room=340
      A: Would you care for chocolates or camomile tea with it?
      U: The tea, thank you; my husband is diabetic. => bring=camomile tea
      A: Very good.
      U: Please convey our compliments to the young woman who did the room this morning.
    - |
      U: iron + ironing board to 903 by 0700 => bring=iron, ironing board | room=903 | when=0700
      A: Noted.
      U: nvm borrowed my colleagues, cancel the lot => bring=none | room=none | when=none
    - |
      A: Good morning. Would you like a full clean today?
      U: Yes please => service=full clean
      A: Which room?
      U: 1516 => room=1516
      A: At noon or at three?
      U: Later is better => when=three
      A: May we enter if you are away?
      U: I'd rather you didn't, I have camera gear lying out => enter_if_absent=false
      A: Understood. Anything to bring?
      U: Coffee pods, loo roll, hangers => bring=Coffee pods, loo roll, hangers
      A: Certainly.
      U: Also can you book me a cab to the station?
      A: The concierge can, on extension 4.
      U: OK. Swap the hangers for a bathrobe. Oh and the safe won't lock => bring=Coffee pods, loo roll, bathrobe | fault=safe won't lock
    - |
      U: Sir, I am allergic to down, a fact which I communicated by letter in January. I must ask that the feather pillows and the scatter cushions be removed, and foam pillows supplied. Professor Nakagawa, Room 28. => take_away=feather pillows, scatter cushions | bring=foam pillows | guest_surname=Nakagawa | room=28
      A: Our apologies, Professor. Shall we remake the bed with fresh sheets as well?
      U: That would be wise. I shall be lecturing until five, and you need not wait for my return to go in. => service=linen change | enter_if_absent=true
    - |
      U: hey the tv wont turn on in four oh six and can you grab the room service trolley => fault=tv wont turn on | room=four oh six | take_away=room service trolley
      A: I'll alert maintenance.
      U: dont bother with maintenance dad had unplugged it to charge his hearing aid => fault=none
      A: Just the trolley, then.
      U: and the pizza boxes => take_away=room service trolley, pizza boxes
    - |
      U: got a bag of sweaty gym kit needs washing, cabin 7 => service=laundry | room=cabin 7
      A: We collect at 9am and 6pm.
      U: how much is it roughly
      A: £14 a bag.
      U: evening run then. ill leave it inside, let urselves in. Brannigan => when=6pm | enter_if_absent=true | guest_surname=Brannigan
    - |
      U: Good afternoon. My wife is resting after the journey, so we do not want a thorough clean; merely to have the wastepaper baskets emptied and the table wiped. => service=quick tidy
      A: Of course. Is this Mr Dubois in 118?
      U: The room is right, but the name is Dubose. It is a common error. => room=118 | guest_surname=Dubose
      A: I beg your pardon. All else in order?
      U: There is a flickering bedside lamp, since you ask. Could it all be seen to at teatime? => fault=flickering bedside lamp | when=teatime

- business: electric car charging network
  slots:
    - {name: chargerId, description: "ID printed on the unit", pattern: '(?i)[A-Z]{2,3}-?\d{3,5}'}
    - {name: site, description: "where the charger is"}
    - {name: issue, values: [wont_start, cable_stuck, slow_charge, billing, bay_blocked, damaged_unit]}
    - {name: connector, values: [CCS, CHAdeMO, Type 2]}
    - {name: car, description: "make and/or model"}
    - {name: batteryPct, description: "present state of charge"}
    - {name: amountBilled, description: "what we took from their card"}
    - {name: amountExpected, description: "what they believe it should have cost"}
    - {name: callbackNo}
  people: []
  chats:
    - |
      U: Dear Sir or Madam, I am in the car park of Thornbury Garden Centre and your apparatus will not let go of my motor car. I have pulled as hard as a man of eighty-two reasonably can. => site=Thornbury Garden Centre | issue=cable_stuck
      A: Sorry about that. What's the ID on the unit?
      U: There is a small plate which says VX-2041, and beneath it 230V, which I take to be something else. => chargerId=VX-2041
      A: Thanks. What do you drive?
      U: A Nissan Leaf, chosen by my daughter. I should much prefer to speak to someone; my portable telephone is 07700 900775. => car=Nissan Leaf | callbackNo=07700 900775
    - |
      U: gb7712 dead, tapped card 3 times nothing. on 4% => chargerId=gb7712 | issue=wont_start | batteryPct=4%
      A: Which plug are you using?
      U: ccs => connector=CCS
      A: Rebooting it now.
      U: 3% now and its freezing come ON => batteryPct=3%
    - |
      A: Voltway support. What's happened?
      U: u took £75 off my dad for a £12.40 charge => issue=billing | amountBilled=£75 | amountExpected=£12.40
      A: That may be a temporary hold. Where was it?
      U: tebay services i think. no sorry killington lake => site=killington lake
      A: Can we ring him?
      U: ring me not him 07700 900291 => callbackNo=07700 900291
    - |
      U: Diesel pickup parked across both spaces at Aldi Croft Road again. Unit CR-118. => issue=bay_blocked | site=Aldi Croft Road | chargerId=CR-118
    - |
      U: Good afternoon. I have now been at Ferrybridge Services for two hours, during which my Kia Niro has crept from 31 per cent to 38 per cent. The brochure spoke of forty minutes. => site=Ferrybridge Services | car=Kia Niro | batteryPct=38 per cent | issue=slow_charge
      A: Are you using the heavy attached CCS cable, or your own Type 2 lead?
      U: My own, from the boot. I did not like to touch the other. => connector=Type 2
      A: The attached one is much faster.
      U: Well, I never. Nobody explains these things.
    - |
      U: hi the screen is smash and wires is coming outside, I think dangerous => issue=damaged_unit
      A: Please keep clear. Location?
      U: Quayside multi-storey, number is QS 40 something I cannot read => site=Quayside multi-storey
      A: Is it QS-401 or QS-402? 401 is nearer the lift.
      U: the one far from lift => chargerId=QS-402
    - |
      U: ioniq 5, 22%, only pulling 9kw on a 150 => car=ioniq 5 | batteryPct=22% | issue=slow_charge
      A: Charger ID?
      U: HP30977 => chargerId=HP30977
      A: Try the one next to it.
      U: moved to HP30978 and this one wont even begin a session 🤡 => chargerId=HP30978 | issue=wont_start
      A: Can an engineer call you?
      U: 0161 496 0340 => callbackNo=0161 496 0340
    - |
      U: I have before me my bank statement for October, on which your company appears for the sum of £48.16. I keep a notebook in the glovebox, and by my arithmetic the figure ought to be £24.08. => issue=billing | amountBilled=£48.16 | amountExpected=£24.08
      A: It looks like a duplicate. Which site?
      U: The one behind Hexham Library. I generally use the one at the golf club, but it was occupied. => site=Hexham Library
      A: A number for our refunds team?
      U: 01632 960412, though not during The Archers. => callbackNo=01632 960412
    - |
      U: do ur chargers work with a zoe
      A: Yes, on Type 2.
      U: ok thats what im driving and thats what ive plugged in, its mums, but it just blinks red and nothing happens => car=zoe | connector=Type 2 | issue=wont_start
      A: Battery level?
      U: 17 => batteryPct=17
      A: Hold your card flat on the reader for five seconds.
      U: oh its going. no problem after all, take the fault off => issue=none
    - |
      A: Hello, how can we help you charge today?
      U: yeah the plug wont come out of my outlander its the big round japanese one chad something => issue=cable_stuck | car=outlander | connector=CHAdeMO
      A: Are you at Morrisons Kendal, as the app suggests?
      U: thats it yeah => site=Morrisons Kendal
      A: Releasing now. Give it a minute.
      U: cheers ive got frozen peas melting here
    - |
      U: overcharged. again. => issue=billing
      A: Please give the amount billed and the amount you expected.
      U: 61.90 vs 35 => amountBilled=61.90 | amountExpected=35
      A: I see 69.10 on our side.
      U: ur right its that, even worse => amountBilled=69.10
      A: Unit?
      U: lds-5520 => chargerId=lds-5520
    - |
      U: To the Manager. I feel it my duty to report that a delivery lorry has reversed into your charging post at Market Square, Alnwick, which now leans like the tower at Pisa. => issue=damaged_unit | site=Market Square, Alnwick
      A: Thank you. What car do you drive?
      U: None whatever. I was walking the dog. My nephew has a Tesla, if that is of any use.
      A: No need. May we phone you for details?
      U: You may, on 01632 960057. => callbackNo=01632 960057
      A: Noted.
      U: My wife reminds me that we do not give our number to companies. Be so good as to erase it. => callbackNo=none
    - |
      U: mums stranded at ikea wembley, bays all coned off w trolleys in them => site=ikea wembley | issue=bay_blocked
      A: I'll find another. Car and charge level?
      U: MG4, nine percent => car=MG4 | batteryPct=nine percent
      A: Does she want CCS or Type 2?
      U: either, anything thats free => connector=dontcare
      A: There's one open at Brent Park, a mile off.
      U: ta will tell her
    - |
      U: Good morning. I was assured that charging at the Royal Infirmary would cost patients no more than five pounds, and yet I find I have been relieved of nineteen pounds. => site=Royal Infirmary | amountExpected=five pounds | amountBilled=nineteen pounds | issue=billing
      A: Sorry to hear it. Was that unit RI-006, with a BMW i3?
      U: The unit is correct. The BMW, however, was sold at Easter; we now run a Skoda Enyaq. => chargerId=RI-006 | car=Skoda Enyaq
    - |
      U: Polestar 2 / combo plug / EDN884 / painfully slow => car=Polestar 2 | connector=CCS | chargerId=EDN884 | issue=slow_charge
      A: How full is the battery?
      U: 91 => batteryPct=91
      A: Charging always tapers above 80.
      U: huh TIL. whats the idle fee

- business: student accommodation
  slots:
    - {name: student, description: "Name of the student who will live in the room"}
    - {name: guarantor, description: "Name of the adult who undertakes to pay the rent if the student does not, usually a parent or grandparent"}
    - {name: institution, description: "University or college"}
    - {name: room-type, values: [shared bathroom, ensuite, studio, twin, accessible]}
    - {name: max-rent, type: number, description: "Weekly ceiling"}
    - {name: move-in, type: date}
    - {name: weeks, type: number, description: "Length of tenancy"}
    - {name: catered, type: boolean}
    - {name: application-ref}
  people: [student, guarantor]
  chats:
    - |
      U: Dear Sir or Madam, my granddaughter, Imogen Sallis, has won a place at Durham University, the first of our family to do so. I have undertaken to stand surety for her rent. Yours faithfully, Bernard Sallis => student=Imogen Sallis | institution=Durham University | guarantor=Bernard Sallis
      A: You must be proud! What sort of room is she after?
      U: I should not like her to queue on a landing in her dressing gown. She must have her own bathroom, though a kitchen in common will do her good. I can go to £185 a week. => room-type=ensuite | max-rent=185
      A: With meals?
      U: She cannot boil an egg, so I think we must. => catered=true
    - |
      U: studio, 51 wks, from 6 sept, 260 max, UCL => room-type=studio | weeks=51 | move-in=6 sept | max-rent=260 | institution=UCL
      A: Studios start at £295, I'm afraid. Ensuites are £240.
      U: rip. the cheaper one => room-type=ensuite
      A: Name?
      U: hamza el-amin => student=hamza el-amin
    - |
      A: Hi! Do you have an application with us already?
      U: ya SA/27/00913 => application-ref=SA/27/00913
      A: Thanks. We're still missing a guarantor.
      U: my dad Rui Tavares. wait no hes self employed does that matter
      A: He'd need two years of accounts.
      U: lol no chance. put mum, Lucia Tavares => guarantor=Lucia Tavares
    - |
      U: Respected Sir, I am Sandeep Reddy Gorantla, admitted to Coventry University for January intake. I am willing to share one bedroom with another boy to reduce the cost. => student=Sandeep Reddy Gorantla | institution=Coventry University | room-type=twin
      A: Welcome! When will you arrive?
      U: Visa is expected by 3rd January and I will occupy from 10th January. => move-in=10th January
      A: Would you like the meal plan?
      U: I will be cooking myself only. Kindly tell if pressure cooker is permitted. => catered=false
    - |
      U: Good afternoon. Our son uses a wheelchair, and will require level entry and a roll-in shower. His elder sister was with you while at Leeds Beckett; he himself is going to Leeds Conservatoire. => room-type=accessible | institution=Leeds Conservatoire
      A: We have just the room. Contracts run 40, 44 or 51 weeks.
      U: The shortest will suffice, as we like to have him home for the summer. => weeks=40
      A: Any limit on rent?
      U: Provided that the room is right, the cost is immaterial. => max-rent=dontcare
      A: And the names of student and guarantor?
      U: Respectively, Theo Adeyemi-Clarke and Dr Folasade Adeyemi. => student=Theo Adeyemi-Clarke | guarantor=Dr Folasade Adeyemi
    - |
      U: my dad sent u a 4 page letter sorry about that. short version: ref hx4471, moving in the 19th not the 12th => application-ref=hx4471 | move-in=19th
      A: It was a lovely letter. He also asked for catering?
      U: absolutely not => catered=false
    - |
      U: whats ur cheapest, dont mind loos down the corridor => room-type=shared bathroom
      A: £118 a week at Foundry House.
      U: is there a gym
      A: A small one.
      U: cool. cant go over 125 with bills. im at man met => max-rent=125 | institution=man met
      A: How long for?
      U: 42 => weeks=42
    - |
      U: At the age of seventy-one I am to begin a doctorate at St Andrews, and I fear I should be a damper on a shared flat. I should like something entirely self-contained, with its own little kitchen, from the first of October. => institution=St Andrews | room-type=studio | move-in=first of October
      A: How wonderful. May I take your name?
      U: Rosalind Featherstone. => student=Rosalind Featherstone
      A: We do need a guarantor, usually a parent.
      U: You would need a medium.
      A: Apologies! Any relative will do.
      U: Then my son, Giles Featherstone, who will enjoy the irony. => guarantor=Giles Featherstone
    - |
      U: summer internship so only 10 weeks starting 2027-06-21, any room at all, under 200, no meals => weeks=10 | move-in=2027-06-21 | room-type=dontcare | max-rent=200 | catered=false
    - |
      U: results day panic!! need an ensuite near Sheffield Hallam for my daughter => room-type=ensuite | institution=Sheffield Hallam
      A: Deep breath, we have some. Her name?
      U: Niamh Costigan => student=Niamh Costigan
      A: Move in on 13 September?
      U: hold on shes on the phone to clearing
      A: No rush.
      U: ok its Nottingham Trent now. that dates fine => institution=Nottingham Trent | move-in=13 September
    - |
      U: I refer to your communication of 4 August, reference 2027-BRM-0588, in which I am named as guarantor. I confirm that I, Mr Yusuf Karadeniz, am content to act. => application-ref=2027-BRM-0588 | guarantor=Mr Yusuf Karadeniz
      A: Thank you. You'd be liable for the whole flat's damage, as it's a joint tenancy.
      U: For five young men whom I have never met? My nephew omitted to mention that. I must withdraw my name until I have taken advice. => guarantor=none
      A: Understood.
      U: Would you be so kind as to post me the terms in large print?
    - |
      A: Welcome to Quad Living! Looking for a room?
      U: Yes, I am erasmus student from Lyon, I come to University of Bristol for one semester => institution=University of Bristol
      A: Semester lets are 18 or 22 weeks.
      U: 22, because of the exams => weeks=22
      A: Budget?
      U: 170 per week, maybe 180. Ok say 180 => max-rent=180
      A: Catered?
      U: It's equal for me => catered=dontcare
      A: Room type?
      U: Everything except twin
      A: There's a shared bathroom room at £162.
      U: Perfect I take it => room-type=shared bathroom
      A: Name and arrival?
      U: Maëlle Guérin, 24/01 => student=Maëlle Guérin | move-in=24/01
    - |
      U: twin for me n my bestie, aston, w breakfast and dinner included => room-type=twin | institution=aston | catered=true
      A: Great! Your name?
      U: we just had a massive row. start again from nothing pls => room-type=none | institution=none | catered=none
      A: All cleared.
      U: studio. still aston. Keisha Lowe => room-type=studio | institution=aston | student=Keisha Lowe
    - |
      U: hi calling about my son no sorry typing the reference is q88213 he needs to stay forty eight weeks not forty four because of his placement => application-ref=q88213 | weeks=forty eight
      A: Done. Is that Callum Ng?
      U: yes thats him => student=Callum Ng
      A: And is the guarantor still Winnie Ng?
      U: no thats his gran put me instead patrick ng => guarantor=patrick ng
    - |
      U: Dear Accommodation Office, when I went up in 1963 my lodgings were three guineas, with a landlady who locked the door at ten. I gather that things have altered. What should one expect to pay?
      A: From £140 to £280 a week.
      U: Gracious. For my ward I could not in conscience exceed two hundred. He will arrive on Sunday, 26th September and should dine in hall. => max-rent=two hundred | move-in=Sunday, 26th September | catered=true
      A: Catered rooms begin at £215.
      U: Then I suppose I must stretch to that figure, and not a penny beyond. His application is numbered W-30562. => max-rent=215 | application-ref=W-30562

- business: Harbrook council bulky waste collection
  slots:
    - {name: items, type: list}
    - {name: address, description: "property we collect from"}
    - {name: collection_date, type: date}
    - {name: left_at, description: "where the crew will find it", values: {kerbside: "on the pavement or verge", front_garden: "in front of the house, inside the boundary, including the drive", rear_lane: "alley or service road behind the property", indoors: "assisted collection, crew carries it out of the home"}}
    - {name: concession, type: boolean, description: "True if the resident receives Pension Credit, Universal Credit or another means-tested benefit, in which case the collection charge is waived"}
    - {name: payment_ref, description: "from the online receipt", pattern: '(?i)BW[- ]?\d{5}'}
    - {name: resident}
  people: [resident]
  chats:
    - |
      U: Dear Sirs, I write concerning a wardrobe which has stood in our spare room since 1968 and which, I regret to say, has now succumbed to woodworm. I should be obliged if you would remove it. => items=wardrobe
      A: Certainly. Can you get it outside?
      U: At eighty-seven I am afraid that is quite beyond me. Your men will have to come up and fetch it. => left_at=indoors
      A: Noted. Address and name, please.
      U: The house is 4 Glebe Close, Harbrook, and I remain, yours faithfully, Aubrey Pennington => address=4 Glebe Close, Harbrook | resident=Aubrey Pennington
    - |
      U: mattress + bed frame, 19 tanner st, thurs => items=mattress, bed frame | address=19 tanner st | collection_date=thurs
      A: Is the resident on a qualifying benefit?
      U: its my dad he gets pension credit => concession=true
      A: Then there is no charge. His name?
      U: kwabena osei => resident=kwabena osei
    - |
      A: Harbrook Waste Services. What do you need collected?
      U: chest freezer => items=chest freezer
      A: Available dates are 6 January, 13 January and 20 January.
      U: does it have to be defrosted first
      A: Yes, empty and dry.
      U: ugh ok that'll take ages. last date then => collection_date=20 January
    - |
      U: I PAID ON MONDAY AND NOBODY HAS GIVEN ME A DAY. RECEIPT SAYS BW-40817 => payment_ref=BW-40817
      A: Apologies. Would 11 March suit?
      U: NO I AM AT THE EYE HOSPITAL
      A: 14 March?
      U: THAT WILL DO. THE SETTEE WILL BE ON THE DRIVE => collection_date=14 March | items=settee | left_at=front_garden
    - |
      U: clearing mums bungalow, got a recliner, tumble dryer and ironing board to go => items=recliner, tumble dryer, ironing board
      A: Three items logged. Address?
      U: 2a Sycamore Rise. oh my brother wants the dryer apparently so not that => address=2a Sycamore Rise | items=recliner, ironing board
      A: Dryer removed.
      U: stick a bookcase on instead, any day works => items=recliner, ironing board, bookcase | collection_date=dontcare
    - |
      U: Good morning. Before I commit myself, might I enquire whether the Council still takes paint tins? My neighbour at number 30 was refused last spring and has spoken of little else.
      A: No paint, sorry. Furniture and appliances only.
      U: I quite understand. In that case it is merely a twin-tub washing machine. My grandson will wheel it into the alley behind the terrace. => items=twin-tub washing machine | left_at=rear_lane
      A: Do you receive any means-tested benefit?
      U: I have never claimed one and do not propose to begin now. => concession=false
    - |
      U: hello i have broken sofa bed for throw away, i live Flat 6, 88 Canal Road. is possible tomorrow? => items=sofa bed | address=Flat 6, 88 Canal Road | collection_date=tomorrow
      A: Booked for Flat 8, 66 Canal Road. Correct?
      U: no, you mix the numbers. look again what i write
      A: Sorry, Flat 6 at number 88. Name?
      U: Ilinca Dumitrescu => resident=Ilinca Dumitrescu
    - |
      U: need to move bw22961 to 9/10 => payment_ref=bw22961 | collection_date=9/10
      A: Moved.
      U: hang on thats dads chiropodist. 16/10 => collection_date=16/10
      A: Moved again. Is it still a dishwasher and a sideboard?
      U: correct => items=dishwasher, sideboard
      A: Where will they be?
      U: on his lawn just inside the gate => left_at=front_garden
      A: The crew cannot give an arrival time.
      U: great so he'll be at the window from 5am
    - |
      U: Treadmill, on the pavement outside 51 Orchard Way, a week on Tuesday please. No benefits. Name's Fergus Adair. => items=Treadmill | left_at=kerbside | address=51 Orchard Way | collection_date=a week on Tuesday | concession=false | resident=Fergus Adair
    - |
      U: I should like a Welsh dresser taken away on the 2nd of June, as I am shortly to move nearer my daughter in Ludlow. => items=Welsh dresser | collection_date=2nd of June
      A: That will be £32. Where will it be left?
      U: One moment, please, the telephone is ringing.
      A: Take your time.
      U: That was my daughter, who is appalled and says it is a family heirloom. Kindly cancel the whole arrangement, with my apologies. => items=none | collection_date=none
    - |
      A: Please state the collection address.
      U: The Old Forge, Nether Cray => address=The Old Forge, Nether Cray
      A: Items?
      U: carpet, underlay, filing cabinet => items=carpet, underlay, filing cabinet
      A: The lorry is in Nether Cray on Friday 8 August. Shall I book it?
      U: how much is it for 3 things
      A: £32 for up to four.
      U: oh well add the cooker. and yeah go with that day => items=carpet, underlay, filing cabinet, cooker | collection_date=Friday 8 August
      A: Any qualifying benefits?
      U: nope => concession=false
      A: Kerbside or front garden?
      U: whichever's easier for the lads, i dont mind => left_at=dontcare
      A: Please pay online and send the reference.
      U: done, BW 70035 => payment_ref=BW 70035
    - |
      U: hi im driving so using voice this is for my mother eileen gallagher at seventeen quarry bank she has a fridge that needs to go and she cant shift it out of the kitchen => resident=eileen gallagher | address=seventeen quarry bank | items=fridge | left_at=indoors
      A: Assisted collections have a three week wait.
      U: oh forget that then ill go round and drag it out to the kerb myself => left_at=kerbside
    - |
      U: is it free if ur on UC? cos i am => concession=true
      A: Yes. What is to be collected?
      U: cot n a highchair. NOT the buggy thats next to them lol => items=cot, highchair
      A: Date?
      U: dunno yet need to check my shifts
    - |
      U: Further to my letter, the payment reference is BW-11504 and the booking ought to stand in the name of Mrs Perpetua Lobo, rather than that of my late husband, Cedric. => payment_ref=BW-11504 | resident=Mrs Perpetua Lobo
      A: Amended. Which date would you like?
      U: The 27th of November would be most convenient. => collection_date=27th of November
      A: Booked. The crew starts at 6.30am.
      U: Oh dear, I see from the calendar that I shall be away then after all. Please strike that date out and I shall write again when I know my movements. => collection_date=none
    - |
      U: garden bench and rusty bbq => items=garden bench, bbq
      A: Will these be in the rear lane?
      U: yep => left_at=rear_lane
      A: Address?
      U: 12 no sorry 21 Malthouse Row => address=21 Malthouse Row

- business: Larkfield meals on wheels
  slots:
    - {name: dinerName, description: "who eats the meals"}
    - {name: nextOfKin, description: "person we ring if nobody answers the door"}
    - {name: kinPhone}
    - {name: deliveryDays, type: list, values: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]}
    - {name: texture, values: [regular, soft, pureed]}
    - {name: pudding}
    - {name: dislikes, type: list}
    - {name: startDate, type: date, description: "first delivery"}
    - {name: keySafeCode, description: "code for the box by the door"}
  people: [dinerName, nextOfKin]
  chats:
    - |
      A: Hello, Larkfield kitchen here! Who are we cooking for?
      U: For myself, if you please. I am Winifred Oakeshott, and since my fall in February the doctor has forbidden me to stand at the stove for any length of time. => dinerName=Winifred Oakeshott
      A: We'll look after you. Which days?
      U: Mondays, Wednesdays and Fridays. My niece sees to me on Sundays. => deliveryDays=Mon, Wed, Fri
      A: And for afters we do jam roly-poly, rice pudding or stewed apple.
      U: The roly-poly, without hesitation. I have not had one since school. => pudding=jam roly-poly
    - |
      U: dad out of hosp tmrw, needs meals from sat, weekends only. everything blended, he cant swallow properly => startDate=sat | deliveryDays=Sat, Sun | texture=pureed
      A: Poor love. His name, and yours as the contact?
      U: Harjit Sandhu, Manpreet Sandhu => dinerName=Harjit Sandhu | nextOfKin=Manpreet Sandhu
      A: Best number for you?
      U: 07700 900412 => kinPhone=07700 900412
    - |
      U: I do not wish to seem ungrateful, but I must ask you never again to send me liver, nor broad beans, which I have detested since the war. => dislikes=liver, broad beans
      A: Quite right to say so! Anything else?
      U: Now that you ask, curry. My wife adored it, but it does not agree with me. => dislikes=liver, broad beans, curry
      A: All noted.
      U: Please thank the young man with the beard, who is always so cheerful.
    - |
      U: keysafe changed its 7731 now => keySafeCode=7731
      A: Ta! Whose door is that?
      U: Olive Brandt. sorry typo 7713 => dinerName=Olive Brandt | keySafeCode=7713
    - |
      U: How much per meal?
      A: £5.80 with a pud.
      U: Fine. Every weekday for my aunt, starting April 7th. Normal food, she has better teeth than I do. => deliveryDays=Mon, Tue, Wed, Thu, Fri | startDate=April 7th | texture=regular
      A: Ha! Favourite pudding?
      U: She'll eat whatever you put in front of her => pudding=dontcare
      A: My kind of lady.
      U: Just remembered she has day centre Thursdays so drop that one => deliveryDays=Mon, Tue, Wed, Fri
    - |
      U: Good afternoon. I am asked by your form to nominate somebody in case of mishap. I should like it to be my son, Tadeusz Wrona, whose number is 01632 960775. => nextOfKin=Tadeusz Wrona | kinPhone=01632 960775
      A: Lovely. Is he nearby?
      U: He is in Aberdeen, which on reflection is of no use to anybody. Put my daughter Halina Moss instead, and rub out his number. I shall have to look hers up. => nextOfKin=Halina Moss | kinPhone=none
      A: No rush at all.
      U: Here it is, on the back of a Christmas card: 01632 960208. => kinPhone=01632 960208
    - |
      U: mum says the meat's too tough w her new dentures. doesnt need liquidising just easy to chew => texture=soft
      A: Can do. Would she like semolina for sweet?
      U: god no. trifle if you have it => pudding=trifle
      A: We do! Remind me who Mum is?
      U: Sunniva Isbister, the one with the yappy dog => dinerName=Sunniva Isbister
      A: And we still ring Magnus if there's no answer?
      U: hes on the rigs till june so no, me. Freya Tulloch 07700 900519 => nextOfKin=Freya Tulloch | kinPhone=07700 900519
      A: Changed, my love.
      U: ta gotta run
    - |
      U: My grandmother is Nguyen Thi Lan, she no like cheese and mushroom. Please bring Tuesday and Thursday => dinerName=Nguyen Thi Lan | dislikes=cheese, mushroom | deliveryDays=Tue, Thu
      A: Of course. We could begin on 3 Dec.
      U: I must ask her first
      A: That's fine, I'll be here.
      U: She say ok for this date. Also mushroom is fine, my mistake, it is beetroot she hate => startDate=3 Dec | dislikes=cheese, beetroot
    - |
      A: Morning! What can I do for you?
      U: sign up Ron Tibbs, all 7 days, from 2027-02-01, keysafe C1958X => dinerName=Ron Tibbs | deliveryDays=Mon, Tue, Wed, Thu, Fri, Sat, Sun | startDate=2027-02-01 | keySafeCode=C1958X
    - |
      U: I wonder whether I might have a luncheon brought on Sundays, commencing after Easter. It is the one day on which the house feels rather large. => deliveryDays=Sun | startDate=after Easter
      A: We'd love to. I'll put you down for pureed, shall I?
      U: You shall do nothing of the kind. I am perfectly capable of managing a knife and fork and an ordinary roast. => texture=regular
      A: Beg your pardon! And a sweet?
      U: Bread and butter pudding, should the cook be equal to it. => pudding=Bread and butter pudding
    - |
      U: hi its Bev Achterberg, im the emergency contact for my father in law Piet => nextOfKin=Bev Achterberg | dinerName=Piet
      A: Hi Bev! What's changed?
      U: add saturdays pls, he has wed already => deliveryDays=Wed, Sat
      A: Done. From when?
      U: next week => startDate=next week
      A: Smashing.
      U: wait sorry he's refusing, says he wants no deliveries at all any more. clear the days and the start, keep our names => deliveryDays=none | startDate=none
    - |
      U: Do your volunteers have ID badges? Mum had a dodgy caller on the 12th and is jumpy
      A: Always, and a green tabard. They can let themselves in if there's a key box.
      U: 0490# => keySafeCode=0490#
      A: Got it.
      U: Actually she's not happy about strangers having that, please delete it. Ring me on 07700900863 if she doesn't come to the door => keySafeCode=none | kinPhone=07700900863
    - |
      A: Any foods you'd rather we left out?
      U: SPROUTS TINNED TOMATOES AND KIPPERS => dislikes=SPROUTS, TINNED TOMATOES, KIPPERS
      A: Righto. Pudding?
      U: SPOTTED DICK. SORRY ABOUT THE BIG LETTERS I CANNOT TURN THEM OFF => pudding=SPOTTED DICK
      A: No bother! And your name?
      U: MR L FAIRWEATHER => dinerName=MR L FAIRWEATHER
    - |
      U: Dear Madam, my husband, Giuseppe Marangon, has been advised by the speech therapist that all his food must henceforth be perfectly smooth, with no lumps whatsoever. I have tried with a sieve, but my wrists are not what they were. => dinerName=Giuseppe Marangon | texture=pureed
      A: We can take that off your hands. Start on 15 July or 22 July?
      U: The sooner the better, thank you. => startDate=15 July
      A: Egg custard or lemon mousse both go down well.
      U: He would prefer the second. I am partial to the custard myself, but it is not I who am the patient. => pudding=lemon mousse
    - |
      U: swap nans pud to banana custard x => pudding=banana custard
      A: Will do. Still coming Monday and Friday?
      U: ya => deliveryDays=Mon, Fri
      A: Anything else, pet?
      U: oh make the monday a tues. and no more peas she hides them in the plant pot 😂 => deliveryDays=Tue, Fri | dislikes=peas

- business: Wendshire county record office
  slots:
    - {name: ancestor}
    - {name: parish}
    - {name: occupation}
    - {name: document}
    - {name: year from, description: "earliest year to search"}
    - {name: year to, description: "last year to search"}
    - {name: supply as, values: [scan, photocopy, certified copy, view in searchroom]}
    - {name: email}
  people: [ancestor]
  chats:
    - |
      U: Dear Archivist, I have for some eleven years been compiling a history of my mother's family, and have come to a halt at one Josiah Threlkeld, a wheelwright of Long Sutterby. I should dearly like to find his will. => ancestor=Josiah Threlkeld | occupation=wheelwright | parish=Long Sutterby | document=will
      A: Which years should we search?
      U: He was certainly alive in 1841, so begin there, and I think you need go no further than 1860. => year from=1841 | year to=1860
      A: How would you like it supplied?
      U: I should like to come and hold the original in my own hands, if that is permitted. => supply as=view in searchroom
    - |
      U: need grandads baptism entry for a passport application, has to be officially stamped => document=baptism entry | supply as=certified copy
      A: Name, parish and years, please.
      U: Declan Furey, St Brannock, 1929-1932 => ancestor=Declan Furey | parish=St Brannock | year from=1929 | year to=1932
    - |
      A: Record Office enquiries. Whom are you researching?
      U: hepzibah crake => ancestor=hepzibah crake
      A: The index has that name in Upper Marl and in Coldwick.
      U: the marl one. she was a lacemaker => parish=Upper Marl | occupation=lacemaker
      A: We hold a settlement examination for her.
      U: whats one of those
      A: A sworn account of her life, taken by magistrates.
      U: ooh yes pls, pdf to tamsin.c@postbox.example => document=settlement examination | supply as=scan | email=tamsin.c@postbox.example
    - |
      U: Is there parking? I came in 2019 and got a ticket.
      A: Six spaces behind the building.
      U: Good. I'll be in to look at the tithe map for Ashby Parva. => supply as=view in searchroom | document=tithe map | parish=Ashby Parva
      A: Is there a particular landholder you are tracing?
      U: A maltster by the name of Obadiah Finch. He is supposed to have lost two fields at cards to a Squire Rudd. => occupation=maltster | ancestor=Obadiah Finch
      A: I should mention that the original is too fragile to unroll.
      U: Then there's no sense in my driving over. Send a digital image to gfinch@weirmail.example instead. => supply as=scan | email=gfinch@weirmail.example
    - |
      U: I am writing from New Zealand regarding my great-grandmother, Ada Quilliam, who is said in the family to have been a governess. => ancestor=Ada Quilliam | occupation=governess
      A: Do you know where she lived?
      U: Alas, I have not the faintest idea.
      A: We can try the census index.
      U: Before you do, I must make a confession. My cousin has just shown me a letter which proves she was in fact a laundress. We appear to have been giving ourselves airs. => occupation=laundress
    - |
      U: doing this for my mum who cant work the website. school log book, Fenny Drove, 1946 to 1951. paper pls she has no computer => document=school log book | parish=Fenny Drove | year from=1946 | year to=1951 | supply as=photocopy
      A: An e-mail address is needed for the invoice.
      U: use mine rkapoor81@mailden.example => email=rkapoor81@mailden.example
    - |
      U: Good day. I search the marriage of my ancestor Wouter Verhaegen, he came here from Flanders as weaver. I need the marriage licence. => ancestor=Wouter Verhaegen | occupation=weaver | document=marriage licence
      A: Which parish?
      U: Any parish is good, please look in all => parish=dontcare
      A: Then we need a narrow range of years.
      U: Not after 1710 and not before 1702 => year to=1710 | year from=1702
    - |
      U: apprenticeship indenture for Saml. Orpwood pls => document=apprenticeship indenture | ancestor=Saml. Orpwood
      A: Trade?
      U: cordwainer => occupation=cordwainer
      A: Nothing found under that name.
      U: huh. ok bin all that, ill start again with the other side of the family => document=none | ancestor=none | occupation=none
      A: Go ahead.
      U: Mercy Dunnock, Great Hallow => ancestor=Mercy Dunnock | parish=Great Hallow
    - |
      A: A standard search covers ten years. Shall we take 1880 to 1889?
      U: That would do admirably. It is the workhouse admission register that I am after, painful though the subject was to my father. => year from=1880 | year to=1889 | document=workhouse admission register
      A: Understood. Scan or photocopy?
      U: It is all one to me, provided that it is legible. => supply as=dontcare
      A: Anything further?
      U: Might I trespass on your patience and have you carry on as far as 1895? I will gladly pay the difference. => year to=1895
    - |
      U: u sent dads stuff to the wrong email, its b.okonjo@larchmail.example not .okonja => email=b.okonjo@larchmail.example
    - |
      U: Looking for a coroner's report. Evan Prydderch, killed at the pit where he was a banksman => document=coroner's report | ancestor=Evan Prydderch | occupation=banksman
      A: Starting from which year?
      U: 1907 => year from=1907
      A: And ending?
      U: same year, we know when it happened => year to=1907
    - |
      U: Sir, I require a sight of the burial register of Thorpe St Giles. An ordinary copy through the post will suffice. => document=burial register | parish=Thorpe St Giles | supply as=photocopy
      A: Thorpe St Giles had no burial ground until 1902.
      U: Then it cannot have been that parish, and you had better cross it off. How vexing. => parish=none
      A: Its dead usually went to Market Ennor or Little Wray.
      U: The family would never have been seen dead in Market Ennor. Try the other. => parish=Little Wray
    - |
      U: hi quick one on my lunch break, dads 90th is in may and i want to frame his fathers alehouse licence => document=alehouse licence
      A: We can e-mail a high resolution image for £12.
      U: perfect do that => supply as=scan
      A: The licensee's name and your address?
      U: bertram noakes / jo_noakes@fastpost.example => ancestor=bertram noakes | email=jo_noakes@fastpost.example
    - |
      U: my teacher says we have to find a real victorian so i picked Lavinia Stubbs she was a rat catcher!! => ancestor=Lavinia Stubbs | occupation=rat catcher
      A: A fine choice. What record would you like?
      U: what did the other kids get
      A: Mostly census returns.
      U: boring. her court record, anything from 1870 on => document=court record | year from=1870
    - |
      U: With reference to the ship's muster roll which I wish to order, I gather from my solicitor that nothing short of a copy bearing your seal and signature will satisfy the court. => document=ship's muster roll | supply as=certified copy
      A: Correct. Whose entry?
      U: That of Capt. Ezekiel Marwood, or rather, forgive me, of his brother, Nathaniel Marwood, the purser. => ancestor=Nathaniel Marwood | occupation=purser
      A: Where shall we send the quotation?
      U: My granddaughter has furnished me with an electronic address, which is h.marwood1939@oakpost.example. => email=h.marwood1939@oakpost.example

- business: Stannow municipal cemeteries office
  slots:
    - {name: decd, description: "name of the deceased"}
    - {name: applicant, description: "person making the request"}
    - {name: cemetery}
    - {name: plot_no, description: "section letter and grave number", pattern: '(?i)[A-Z]{1,2}[-/ ]?\d{1,4}'}
    - {name: req, description: "what is wanted", values: {burial: "coffin interment", ashes: "interring or scattering cremated remains", memorial_permit: "permission to put up or alter a headstone", grave_search: "finding where somebody lies", upkeep: "levelling, turfing or tidying a grave"}}
    - {name: appt_dt, type: date}
    - {name: appt_tm, type: time}
    - {name: stone}
    - {name: undertaker}
  people: [decd, applicant]
  chats:
    - |
      U: I have kept my dear wife on the mantelpiece since her cremation three years ago, and I feel the time has come to lay her with her parents at Yew Hill. Her name was Rosalind Achebe. => req=ashes | cemetery=Yew Hill | decd=Rosalind Achebe
      A: I am sorry for your loss. Have you a day in mind?
      U: The 19th of September would have been our diamond wedding. At noon, if that could be managed. => appt_dt=19th of September | appt_tm=noon
      A: It can. And your own name?
      U: Clement Achebe. You have been most kind. => applicant=Clement Achebe
    - |
      U: Harker & Sons here. Coffin burial, Mr Ivor Bassett, Northgate, K/212, 4 Feb 1130 => undertaker=Harker & Sons | req=burial | decd=Mr Ivor Bassett | cemetery=Northgate | plot_no=K/212 | appt_dt=4 Feb | appt_tm=1130
      A: That time is taken. We have 10.00 or 14.15.
      U: afternoon one => appt_tm=14.15
    - |
      U: mums asked me to find where her brother is buried, stefan kolar, died 1974ish => req=grave_search | decd=stefan kolar
      A: We have him in Riverside, grave D 88. Shall I note those on your request?
      U: yes thats him => cemetery=Riverside | plot_no=D 88
      A: Would you like someone to show you the spot?
      U: what time do the gates shut
    - |
      A: Cemeteries Office. How may I help?
      U: want to put a headstone up for dad, black granite => req=memorial_permit | stone=black granite
      A: Which cemetery?
      U: st osyths => cemetery=st osyths
      A: Polished black isn't allowed there. Portland stone or Welsh slate would be.
      U: fgs. slate then => stone=Welsh slate
    - |
      U: Dear Sir or Madam, on visiting last Sunday I was distressed to find that grave B-407 has sunk by several inches and is overrun with brambles. I trust that it will be put right. Yours, (Miss) Enid Carbery => plot_no=B-407 | req=upkeep | applicant=Enid Carbery
      A: Our apologies. Is Enid Carbery the person buried there?
      U: Not yet. It is my father, Horace Carbery. => decd=Horace Carbery
    - |
      U: Salaam, my uncle passed this morning and we need to bury him tomorrow. Yusuf Abdirahman. I am Hodan Warsame => req=burial | appt_dt=tomorrow | decd=Yusuf Abdirahman | applicant=Hodan Warsame
      A: My condolences. What time?
      U: Any time you can, we will be there => appt_tm=dontcare
      A: Who is the funeral director?
      U: Al-Noor Funeral Service => undertaker=Al-Noor Funeral Service
    - |
      U: can we scatter nan in the rose garden at Eastfield sat week => req=ashes | cemetery=Eastfield | appt_dt=sat week
      A: Yes. Would half past ten suit?
      U: cousins are coming from leeds so make it half two => appt_tm=half two
      A: Entered.
      U: sorry family row. take the day and time off, still want to do it tho => appt_dt=none | appt_tm=none
    - |
      U: What's the fee for a permit these days? It was £90 when we did my grandfather's.
      A: £145 now.
      U: Ouch. OK, I'd like to apply. White marble, plot gg19. => req=memorial_permit | stone=White marble | plot_no=gg19
      A: Whom will it commemorate?
      U: My mother, Despina Kyriakou. Can the inscription be in Greek? => decd=Despina Kyriakou
      A: Yes, with a translation for our files. Who is applying?
      U: I'm Nikos but the deed is my sister's, so it has to be her. Eleni Marsh => applicant=Eleni Marsh
      A: Thank you.
      U: She's just texted, she wants blue pearl granite rather than marble. => stone=blue pearl granite
    - |
      U: I am making the arrangements for the interment of my sister, Dr Margarethe Lindqvist, who did not hold with cremation and has left very exact instructions. => req=burial | decd=Dr Margarethe Lindqvist
      A: Which firm is acting?
      U: We had Pruett Brothers for Mother and were not impressed, so on this occasion it is Amberley Funerals. => undertaker=Amberley Funerals
      A: And the ground?
      U: Beacon Wood, where she purchased number W 31 some years ago. => cemetery=Beacon Wood | plot_no=W 31
      A: Thursday 23 October is free.
      U: May a piper play at the graveside?
      A: Certainly.
      U: Then we shall take the day you mention, at a quarter to three. => appt_dt=Thursday 23 October | appt_tm=quarter to three
      A: Your name, please?
      U: Mrs Astrid Bellamy. => applicant=Mrs Astrid Bellamy
      A: Thank you. All is entered.
      U: Forgive me, I have now found my spectacles, and the deed reads W 37. => plot_no=W 37
    - |
      A: Please give the name of the deceased, followed by your own.
      U: Mei-Ling Foo, Desmond Foo => decd=Mei-Ling Foo | applicant=Desmond Foo
      A: And the nature of the request?
      U: grass on her grave is all dead, needs returfing => req=upkeep
    - |
      U: sorry in a rush, dad's told you co-op funeralcare but we've switched to J. Mensah Ltd => undertaker=J. Mensah Ltd
      A: Updated. Is it still 12/05 at 1pm?
      U: date yes, time is now 3 => appt_dt=12/05 | appt_tm=3
    - |
      U: Hello from Argentina. I want know in which place is the tomb of my bisabuelo Llewelyn Parry. My name Ximena Parry Soto => req=grave_search | decd=Llewelyn Parry | applicant=Ximena Parry Soto
      A: Was it Old Town Cemetery, perhaps?
      U: I don't know this, sorry. He was sailor, 62 years
    - |
      U: The lettering on my parents' headstone has worn away, and I seek your leave to have the whole thing replaced in York sandstone. They are at Chapel Lane. => req=memorial_permit | stone=York sandstone | cemetery=Chapel Lane
      A: An officer must meet you there first. When are you free?
      U: Not on a Wednesday, as that is my day for the luncheon club.
      A: Monday at 9.30?
      U: Monday by all means, but my bus pass is not valid so early. Shall we say eleven o'clock? => appt_dt=Monday | appt_tm=eleven o'clock
      A: Agreed.
      U: The mason now warns me that sandstone weathers badly, so please leave the material blank for the present. => stone=none
    - |
      U: urn going into family plot r-1150 on aug 30th, 10am, its for Bridie Shaughnessy => req=ashes | plot_no=r-1150 | appt_dt=aug 30th | appt_tm=10am | decd=Bridie Shaughnessy
    - |
      U: hi this is tunde balogun i was given your number by dove and lily who are doing my mums funeral => applicant=tunde balogun | undertaker=dove and lily
      A: I'm sorry, Mr Balogun. Is it to be a burial?
      U: yes => req=burial
      A: There is space at Moorside and at Holly Cross.
      U: honestly either she never had a view on it => cemetery=dontcare

- business: Vale dial-a-ride community minibus
  slots:
    - {name: passenger, description: "who is travelling"}
    - {name: member_no, pattern: '(?i)V\d{3,5}'}
    - {name: pickup}
    - {name: destination}
    - {name: travel_date, type: date}
    - {name: out_time, type: time, description: "when to collect for the outward trip"}
    - {name: back_time, type: time, description: "when to collect for the trip home"}
    - {name: mobility_aid}
    - {name: needs_lift, type: boolean, description: "tail lift required"}
    - {name: companions, type: number, description: "People riding along with the member, such as a spouse or carer. Do not count the member."}
    - {name: purpose, values: [medical, shopping, social, worship, education]}
    - {name: fare, description: "how they pay", values: [cash, bus pass, account]}
    - {name: phone, description: "for the driver to ring"}
  people: [passenger]
  chats:
    - |
      U: Good morning. I am summoned to the Royal Infirmary on Tuesday 9th March to have my cataract looked at, and should be grateful for conveyance from 3 Almshouse Walk. => destination=Royal Infirmary | travel_date=Tuesday 9th March | purpose=medical | pickup=3 Almshouse Walk
      A: What time shall we call?
      U: The appointment is at 10.40, and I abhor being late, so let us say 9.45. => out_time=9.45
      A: Can you manage the steps?
      U: Perfectly well, thank you, given a moment and my walking stick. => needs_lift=false | mobility_aid=walking stick
    - |
      U: V2208 fri morrisons 10 back 12 => member_no=V2208 | travel_date=fri | destination=morrisons | out_time=10 | back_time=12
      A: Shopping trip?
      U: yeah mums big shop. bill it monthly as usual => purpose=shopping | fare=account
    - |
      A: Vale Dial-a-Ride. Where to?
      U: Guru Nanak Gurdwara this Sunday for prayers, for my father Balwant Gill. My mother will go with him => destination=Guru Nanak Gurdwara | travel_date=this Sunday | purpose=worship | passenger=Balwant Gill | companions=1
      A: Any equipment?
      U: powerchair, so he'll need hoisting on at the back => mobility_aid=powerchair | needs_lift=true
      A: Fine. Contact number?
      U: 07700 900157 but text dont call im in meetings => phone=07700 900157
    - |
      U: I WOULD LIKE TO GO TO THE BRITISH LEGION FOR THE WHIST DRIVE => destination=BRITISH LEGION | purpose=social
      A: Which day, and what times?
      U: THE 21ST. HOME AT HALF FOUR AND GOING AT ONE => travel_date=21ST | back_time=HALF FOUR | out_time=ONE
      A: Booked.
      U: MAUREEN SAYS SHE WILL RUN ME HOME SO I SHANT NEED THE RETURN => back_time=none
    - |
      U: do you have to be over 60? im 24 but registered blind
      A: Any age, if ordinary buses are hard for you.
      U: sweet. Kestrel House to Vale College for my evening class, 1815 pickup => pickup=Kestrel House | destination=Vale College | purpose=education | out_time=1815
      A: Bringing any aid?
      U: long cane. ive got the free travel card too so ill use that => mobility_aid=long cane | fare=bus pass
    - |
      U: Dear Dial-a-Ride, this is Mrs Philomena D'Souza, membership number V771. I hope the driver's knee is better. => passenger=Mrs Philomena D'Souza | member_no=V771
      A: Much better, thanks. What do you need?
      U: I wish to be taken to Thornton's Garden Centre to buy my bulbs, and my two sisters would like to come too. => destination=Thornton's Garden Centre | purpose=shopping | companions=2
      A: We go that way on 5 October and 12 October.
      U: The first, please, before all the best tulips have gone. => travel_date=5 October
      A: Pickup would be 1.30pm.
      U: That is quite satisfactory. => out_time=1.30pm
      A: And coming home?
      U: Whenever it suits the driver; we are in no hurry at our age. => back_time=dontcare
      A: Fares are £3 each.
      U: I shall have the coins ready in an envelope. => fare=cash
      A: Where do we collect you?
      U: From 27 Priory Gardens. I should add that Agnes has a cold, so there will be only one sister after all. => pickup=27 Priory Gardens | companions=1
    - |
      U: dialysis run for dad tmrw, to the renal unit from Elmhurst Lodge => purpose=medical | travel_date=tmrw | destination=renal unit | pickup=Elmhurst Lodge
      A: So from the renal unit, going to Elmhurst Lodge?
      U: NO other way round
      A: Sorry. Time?
      U: 6.50am => out_time=6.50am
    - |
      A: Will the passenger need the tail lift?
      U: no => needs_lift=false
      A: Anyone travelling with her?
      U: she's on her own. hmm actually she's on a zimmer frame since the op so yes to the lift => companions=0 | mobility_aid=zimmer frame | needs_lift=true
    - |
      U: please i need bus to Polish Club on 14.11 for meet my friends. Name Zofia Kaczmarek => destination=Polish Club | travel_date=14.11 | purpose=social | passenger=Zofia Kaczmarek
      A: Booked. Membership number?
      U: i cannot find card
      A: No matter. Anything else?
      U: oh, friend write now that party is cancelled. so no trip, sorry. you keep only my name => destination=none | travel_date=none | purpose=none
    - |
      U: Last Thursday your vehicle arrived at 8.20 when I had asked for nine, and I was obliged to receive the driver in my dressing gown.
      A: I do apologise. He can ring ahead in future.
      U: I should appreciate that. The number is 01632 960341, and he must let it ring, as the instrument is in the hall. => phone=01632 960341
      A: Is there a journey to book?
      U: Yes, to St Aidan's for Mass on Christmas Day, at nine and not a minute before. => destination=St Aidan's | purpose=worship | travel_date=Christmas Day | out_time=nine
    - |
      U: booking for Arthur Nkemelu v10452, takes a folding wheelchair, 3 of us going with him => passenger=Arthur Nkemelu | member_no=v10452 | mobility_aid=folding wheelchair | companions=3
    - |
      U: can u get mum from the hairdressers on bridge st rather than home => pickup=hairdressers on bridge st
      A: Yes. Going where?
      U: Oakley Dental, filling => destination=Oakley Dental | purpose=medical
      A: I have 2.10, 2.40 or 3.25.
      U: middle => out_time=2.40
      A: Charge to her account?
      U: no shes got her pass => fare=bus pass
    - |
      U: At the age of seventy-nine I have enrolled for lessons in Italian at the Corn Exchange, beginning on January 11th. My family think it a great joke. => purpose=education | destination=Corn Exchange | travel_date=January 11th
      A: Bravo! When should we bring you back?
      U: We are released at a quarter past twelve, so that would be the moment. => back_time=quarter past twelve
      A: Do you use a rollator or similar?
      U: I do indeed use one of those, though under protest. => mobility_aid=rollator
    - |
      U: hi its noor haddad i need to go to the leisure centre on wednesday no wait thursday picking up at seven thirty pm => passenger=noor haddad | destination=leisure centre | travel_date=thursday | out_time=seven thirty pm
      A: Cash, pass or account?
      U: ill just pay the driver with a fiver => fare=cash
      A: Collecting from where?
      U: flat two wharfside and my carer is coming along as well => pickup=flat two wharfside | companions=1
      A: The last bus back leaves at 9.15pm. Want it?
      U: is that really the latest one
      A: It is, sorry.
      U: go on then put me on it => back_time=9.15pm
    - |
      A: Membership number, please.
      U: v 9 something, hang on
      A: No hurry.
      U: v9316. grandpa's bringing his mobility scooter, tail lift pls. my mob is +44 7700 900628 => member_no=v9316 | mobility_aid=mobility scooter | needs_lift=true | phone=+44 7700 900628
      A: Scooters won't fit on that bus, I'm afraid.
      U: crutches it is. still wants the lift => mobility_aid=crutches

- business: Books at Home housebound library service
  slots:
    - {name: title}
    - {name: author}
    - {name: subjects, type: list}
    - {name: format, values: [standard print, large print, audio CD, braille]}
    - {name: booksPerVisit, type: number, description: "how many to bring each time"}
    - {name: cardNumber, description: "library card"}
  people: [author]
  chats:
    - |
      U: Dear Librarian, I have a fancy to read Middlemarch once more while there is still time. My eyes being what they are, the type would need to be of a generous size. => title=Middlemarch | format=large print
      A: With pleasure. Shall we add anything to the bag?
      U: Anything on canals or church architecture is always welcome. => subjects=canals, church architecture
      A: How many in all?
      U: Four is as many as the bedside table will bear. => booksPerVisit=Four
    - |
      U: dad cant see to read any more, got anything he can listen to? he likes cricket, ww2, steam trains => format=audio CD | subjects=cricket, ww2, steam trains
      A: Plenty! Card number?
      U: 2900 4417 8820 => cardNumber=2900 4417 8820
      A: Thanks, all set.
      U: take the war stuff off, gives him nightmares => subjects=cricket, steam trains
    - |
      A: Hello from Books at Home. Anything special this month?
      U: the salt path or whatever its called. no wait she's read that. The Shell Seekers => title=The Shell Seekers
      A: By Rosamunde Pilcher?
      U: thats her => author=Rosamunde Pilcher
    - |
      U: Your volunteer, meaning well I am sure, has brought me nine romances. I was a professor of metallurgy.
      A: Oh dear! What would you prefer?
      U: Polar exploration, mathematics and, as an occasional vice, true crime. Ordinary type is quite all right. => subjects=Polar exploration, mathematics, true crime | format=standard print
      A: Still nine at a time?
      U: Six would be ample. => booksPerVisit=Six
    - |
      U: Small Island, Andrea Levy, big print, card L0038271 => title=Small Island | author=Andrea Levy | format=large print | cardNumber=L0038271
    - |
      U: stuck in bed for 8 wks w a broken pelvis 😩 need some terry pratchett => author=terry pratchett
      A: Ouch. On the shelf we have Mort, Going Postal and Night Watch.
      U: postal one pls => title=Going Postal
      A: Print or audio?
      U: not fussed => format=dontcare
    - |
      U: I have read with my fingers since I was a girl of five and should like to continue so; I fall asleep over recordings. Have you anything by Barbara Pym? => format=braille | author=Barbara Pym
      A: We can borrow Excellent Women from the national collection.
      U: How many volumes does it run to? The postman has a bad back.
      A: Three slim ones.
      U: Then do please send for it. => title=Excellent Women
    - |
      U: mum only gets through a couple between visits, stop sending 10 => booksPerVisit=2
      A: Will do. Whose card?
      U: hb-55190 => cardNumber=hb-55190
      A: Is she enjoying the Maeve Binchy?
      U: using it as a doorstop. she keeps asking for Cold Comfort Farm tho so send that => title=Cold Comfort Farm
      A: Ordinary edition all right?
      U: nah needs the bigger letters now => format=large print
    - |
      U: Hello, my mother want books of cooking and also poetry in Urdu => subjects=cooking, poetry in Urdu
      A: Lovely. Any particular writer?
      U: I like Faiz but she prefer Parveen Shakir, so bring her => author=Parveen Shakir
      A: Noted.
      U: and gardening too she is saying => subjects=cooking, poetry in Urdu, gardening
    - |
      U: Would you be good enough to reserve Rebecca for me? => title=Rebecca
      A: Reserved. You are fourteenth in the queue.
      U: Fourteenth! At ninety-three one does not join queues of that length. Please withdraw my request. => title=none
      A: Might I suggest something by Mary Stewart?
      U: Thank you, no. I find her heroines exhausting. Let me have Josephine Tey, and I do not mind which. => author=Josephine Tey | title=dontcare
    - |
      A: How many books would you like per delivery?
      U: 12 => booksPerVisit=12
      A: And what sort?
      U: westerns, sea stories. nothing with vampires => subjects=westerns, sea stories
      A: Got it.
      U: r there fines if hes late giving them back
    - |
      U: hi calling about my nan she wants the one thats on the telly called wolf hall on discs she can put in her player => title=wolf hall | format=audio CD
      A: That's 21 discs. Still want it?
      U: blimey no give her the normal paperback => format=standard print
    - |
      U: To whom it may concern: my ticket, which is numbered 61-0094-C, was issued when the library was still in Fore Street. I trust that it remains valid. => cardNumber=61-0094-C
      A: It does. Your file says ornithology and memoirs. Keep those?
      U: Yes, do keep both. => subjects=ornithology, memoirs
      A: Very good.
      U: On second thoughts, I have had enough of other people's childhoods. Let us have Roman Britain in place of the memoirs. => subjects=ornithology, Roman Britain
    - |
      U: anything by lee child for my father in law => author=lee child
      A: He's had all of them, I'm afraid.
      U: lol ok scrap him. just bring like 5 books on fishing => author=none | booksPerVisit=5 | subjects=fishing
    - |
      U: Is Pauline still doing the Tuesday round? She brought me such a good thriller in June.
      A: She is! What can she bring next?
      U: I should like to try A Suitable Boy, by a Mr Vikram Seth. => title=A Suitable Boy | author=Vikram Seth
      A: It's 1,400 pages, mind.
      U: Then she had better bring only the one book each visit from now on. => booksPerVisit=one

- business: Cedar Bend community food pantry
  slots:
    - {name: adults, type: number, description: "18 and over in the household"}
    - {name: kids, type: number, description: "under 18 in the household"}
    - {name: extras, type: list, description: "things asked for on top of the standard box"}
    - {name: allergy}
    - {name: kitchen, description: "cooking facilities", values: {full: "stove and oven", microwave_only: "can reheat but not cook", kettle_only: "hot water and nothing more", no_cooking: "no way to heat anything"}}
    - {name: pickup_site}
    - {name: pickup_time, type: time}
    - {name: referred_by}
    - {name: first_visit, type: boolean}
  chats:
    - |
      U: I have never in my life had to ask for such a thing, and I do so with some embarrassment. My wife and I find that the check no longer reaches the end of the month. Pastor Whitlock suggested that I write. => first_visit=true | adults=2 | referred_by=Pastor Whitlock
      A: We're so glad you did. What do you have to cook on?
      U: We have a good gas range, and my wife can make a supper out of almost anything. => kitchen=full
      A: Anything you'd like added?
      U: Some decaffeinated coffee would be a great kindness. => extras=decaffeinated coffee
    - |
      U: 1 adult 3 kids need diapers n formula => adults=1 | kids=3 | extras=diapers, formula
      A: You got it. Any allergies?
      U: peanuts => allergy=peanuts
      A: Pick up at Lincoln Elementary or the Grange Hall?
      U: the school, like 3:15 => pickup_site=Lincoln Elementary | pickup_time=3:15
    - |
      A: Hi there, Cedar Bend Pantry! Been to us before?
      U: yep every month => first_visit=false
      A: Welcome back. Anything changed?
      U: were in a motel now, all it has is a microwave => kitchen=microwave_only
      A: Sorry to hear it. We'll pack for that.
      U: do yall help with gas money
    - |
      U: grabbing a box for my mom on my way to work. she lives alone. 8am at the fire station ok? => adults=1 | pickup_time=8am | pickup_site=fire station
      A: That site opens at 9.
      U: shoot. after 5 then => pickup_time=after 5
      A: That works. Anything she can't eat?
      U: eggs, she swells up. mine is soy but im not the one eating it => allergy=eggs
      A: Anything extra for her?
      U: ensure + hearing aid batteries => extras=ensure, hearing aid batteries
      A: We'll look for both.
      U: ur angels ty
    - |
      U: Dear friends, since my daughter's passing I have been raising her twin boys, aged 9, by myself. One of them cannot have gluten, on the doctor's strict orders. => kids=2 | adults=1 | allergy=gluten
      A: We have a shelf for that. Other needs?
      U: If you could spare laundry soap, toothpaste and cat food, I would be deeply obliged. => extras=laundry soap, toothpaste, cat food
      A: We can.
      U: My neighbor has just come by with a sack for the cat, so please save that for somebody else. => extras=laundry soap, toothpaste
    - |
      U: sleeping in my truck rn so cant heat nothing => kitchen=no_cooking
      A: We have ready-to-eat bags. Want a can opener too?
      U: yea and socks if u got em => extras=can opener, socks
      A: Who sent you our way?
      U: the VA clinic => referred_by=VA clinic
    - |
      U: Buenas, is first time for us. We are four adults and five childrens => first_visit=true | adults=four | kids=five
      A: Welcome! So five adults, four children?
      U: no, is opposite
      A: Fixed. Any special items?
      U: masa harina, pinto beans. we can go to Iglesia San Marcos at any hour => extras=masa harina, pinto beans | pickup_site=Iglesia San Marcos | pickup_time=dontcare
    - |
      U: do i need to bring ID? went to the one in Fulton last yr and they wanted 2 forms
      A: Not here. Is this your first time with us?
      U: ya => first_visit=true
      A: Kitchen situation?
      U: dorm. electric kettle thats it => kitchen=kettle_only
    - |
      U: Senior Center, noon, no children, shellfish allergy, sent by Meridian Home Health => pickup_site=Senior Center | pickup_time=noon | kids=0 | allergy=shellfish | referred_by=Meridian Home Health
    - |
      U: Good afternoon. I should like to collect my parcel at the Methodist church at half past one, as I have done these past two years. => pickup_site=Methodist church | pickup_time=half past one | first_visit=false
      A: Of course. Any food allergies?
      U: I come out in a dreadful rash with strawberries. I am not fond of okra either, but that is merely prejudice. => allergy=strawberries
      A: Noted!
      U: My ride has just telephoned to say that her car is in the shop. You had best cancel both the place and the hour until I can find another. => pickup_site=none | pickup_time=none
    - |
      U: dads social worker said to msg you => referred_by=social worker
      A: Happy to help. How many at home?
      U: him, my brother and my aunt. all grown => adults=3 | kids=0
      A: Can they cook?
      U: stove works oven works => kitchen=full
      A: Allergies?
      U: dairy i think => allergy=dairy
      A: Extras?
      U: denture tablets => extras=denture tablets
      A: We have 10:30 open at Westside Library.
      U: lemme text him
      A: Sure thing.
      U: ok he says thats good. also hes not allergic to anything, i made that up apparently => pickup_time=10:30 | pickup_site=Westside Library | allergy=none
    - |
      A: How many adults and how many kids?
      U: 2 and 4 => adults=2 | kids=4
      A: Preferred site?
      U: wherever, i have a car => pickup_site=dontcare
      A: Great.
      U: oh my oldest turned 18 last week so its 3 and 3 => adults=3 | kids=3
    - |
      U: can u add tampons dish soap and baby wipes to mine => extras=tampons, dish soap, baby wipes
      A: We're out of wipes. Paper towels instead?
      U: sure whatever works => extras=tampons, dish soap, paper towels
    - |
      U: My son has had the stove disconnected, following an incident about which he makes a great deal too much fuss, and I am now permitted only the microwave oven. => kitchen=microwave_only
      A: We'll choose easy meals. How did you hear of us?
      U: It was Nurse Adeyemi who gave me your leaflet and insisted that I apply. => referred_by=Nurse Adeyemi
      A: Would you like oatmeal added?
      U: I have a cupboard full, thank you. Prunes, on the other hand, I could use. => extras=Prunes
    - |
      U: RUNNING LATE can i do 4:45 instead of 4 => pickup_time=4:45
      A: No problem. Still at the Armory?
      U: no the depot on 5th. and pls flag sesame, my kid ended up in the ER => pickup_site=depot on 5th | allergy=sesame

- business: Second Chance animal shelter lost pet register
  slots:
    - {name: petName}
    - {name: species, values: [dog, cat, rabbit, bird, reptile, other]}
    - {name: breed}
    - {name: collar}
    - {name: lastSeenAt, description: "where the animal was last seen"}
    - {name: missingSince, type: date}
    - {name: chipped, type: boolean, description: "has a microchip"}
    - {name: reward, description: "sum offered, if any"}
    - {name: ownerPhone, description: "number to call with sightings"}
  chats:
    - |
      U: I am in great distress. My cat, Disraeli, has not come in since Sunday evening, and in fourteen years he has never once missed his supper. => species=cat | petName=Disraeli | missingSince=Sunday evening
      A: I'm so sorry. What does he look like?
      U: He is a British Shorthair, somewhat stout, and wears a green tartan collar. => breed=British Shorthair | collar=green tartan
      A: Where did you last see him?
      U: In the vicarage garden, where he had no business to be. => lastSeenAt=vicarage garden
    - |
      U: mums cockapoo bolted at Ferry Meadows today pls help => breed=cockapoo | species=dog | lastSeenAt=Ferry Meadows | missingSince=today
      A: On it. Name? Microchip?
      U: biscuit, yes => petName=biscuit | chipped=true
      A: Who should we ring?
      U: me not her shes in bits 07700 900931 => ownerPhone=07700 900931
    - |
      A: Second Chance lost pets. Who's missing?
      U: Captain, our african grey. flew out the window 3/7 => petName=Captain | breed=african grey | species=bird | missingSince=3/7
      A: Any reward for the poster?
      U: £200 => reward=£200
      A: Added.
      U: hubby says that'll just bring scammers, leave it off => reward=none
    - |
      U: Dear Sir, you may think it absurd that a tortoise could make a getaway, but Mabel has done so. She was observed on the 28th of May proceeding along Vicarage Lane. => species=reptile | petName=Mabel | missingSince=28th of May | lastSeenAt=Vicarage Lane
      A: It happens often! Is she chipped?
      U: She was acquired in 1961, long before such things were thought of, and we never had it done. => chipped=false
      A: Do you know what kind of tortoise?
      U: The man from the zoological society pronounced her a Mediterranean spur-thighed, which I have always thought rather personal. => breed=Mediterranean spur-thighed
      A: How can finders reach you?
      U: By telephone on 01632 960117, though preferably not during The Archers. => ownerPhone=01632 960117
    - |
      U: has anyone handed in a bunny?? lost ours => species=rabbit
      A: We have a Dutch and a Netherland dwarf in. Is yours either?
      U: no hes a mini lop 😭 => breed=mini lop
      A: Let's register him. Name?
      U: Sir Hops a Lot => petName=Sir Hops a Lot
    - |
      U: lost dog, Kaiser, rottweiler cross, red leather collar, aldi car park, 17 Nov, chipped, 07700900276 => species=dog | petName=Kaiser | breed=rottweiler cross | collar=red leather | lastSeenAt=aldi car park | missingSince=17 Nov | chipped=true | ownerPhone=07700900276
    - |
      U: my kitten she is disappear since two days ago. name is Pamuk => species=cat | missingSince=two days ago | petName=Pamuk
      A: Does she have a chip?
      U: not yet, vet appointment was for next friday => chipped=false
      A: A collar?
      U: yes pink with bell => collar=pink with bell
      A: Thank you.
      U: oh no, i just find the collar under sofa. so she is not wearing => collar=none
    - |
      U: I wish to report the loss of my late brother's whippet, who slipped his lead by the bandstand yesterday. I feel I have let them both down. => breed=whippet | species=dog | lastSeenAt=bandstand | missingSince=yesterday
      A: You haven't. What does he answer to?
      U: The pedigree says Silver Arrow of Denby, but he has only ever been called Stanley. => petName=Stanley
      A: Some owners offer £50. Would you like to?
      U: That seems very little for Stanley. Please make it five hundred pounds. => reward=five hundred pounds
      A: And your telephone number?
      U: It is 01632 960584, and I shall not leave the house. => ownerPhone=01632 960584
    - |
      U: ferret's escaped again => species=other
      A: Oh no. Is this Bandit?
      U: no bandits here, its noodle this time => petName=noodle
      A: Last seen?
      U: next doors shed => lastSeenAt=next doors shed
    - |
      U: how long do you keep strays before rehoming them
      A: Seven days.
      U: ok registering dads maine coon then, gone since last weds. no idea if its chipped => breed=maine coon | species=cat | missingSince=last weds
      A: Where was it last?
      U: Pinfold Court => lastSeenAt=Pinfold Court
      A: Registered.
      U: omg it was in his airing cupboard the whole time. delete the report sorry => breed=none | species=none | missingSince=none | lastSeenAt=none
    - |
      A: Please describe the collar, if there is one.
      U: blue reflective => collar=blue reflective
      A: Breed?
      U: shiba inu, ppl always think shes a fox => breed=shiba inu | species=dog
      A: And the last sighting?
      U: we lost her at the station but a postman saw her after that on Gasworks Bridge so put that => lastSeenAt=Gasworks Bridge
    - |
      U: MY BUDGIE JOEY GOT OUT ON NEW YEARS EVE WITH THE FIREWORKS => species=bird | breed=BUDGIE | petName=JOEY | missingSince=NEW YEARS EVE
      A: I have Zoe, a budgie. Is that right?
      U: NOT ZOE. WITH A J
      A: Sorry, corrected.
      U: I CAN GIVE £10 TO WHOEVER FINDS HIM => reward=£10
    - |
      U: so um my sons corn snake has got out of the tank we think on the ninth and we live in flats so id rather this was kept quiet => species=reptile | breed=corn snake | missingSince=ninth
      A: Understood. A number for us?
      U: 0113 496 0722 no thats work use 07700 900045 => ownerPhone=07700 900045
    - |
      U: I telephoned earlier about Tuppence, my Border terrier, and told your colleague that she had no microchip. The veterinary surgeon now assures me that one was put in when she was a puppy. => petName=Tuppence | breed=Border terrier | species=dog | chipped=true
      A: That's good news. Shall the poster say brown studded collar, as you told her?
      U: Yes, that is perfectly correct. => collar=brown studded
      A: It will go up today.
      U: You are all very good. I shall be sending a cake.
    - |
      U: put a 75 quid reward on mums listing, the siamese => reward=75 quid | breed=siamese | species=cat
      A: Is that Ming or Cleopatra? We have two.
      U: cleo => petName=Cleopatra
      A: Updated.
      U: sis is chipping in, make it 150 quid => reward=150 quid

- business: Port Ellery street tree desk
  slots:
    - {name: tree}
    - {name: street}
    - {name: problem, description: "what is wrong, in the caller's words"}
    - {name: job, description: "work requested", values: [prune, fell, plant, inspect, grind stump]}
  chats:
    - |
      U: Sir, the horse chestnut opposite my house in Albion Crescent has a split trunk. I do not ask for anything drastic, only that a qualified person should come and look at it. => tree=horse chestnut | street=Albion Crescent | problem=split trunk | job=inspect
      A: Logged. An officer will attend within ten days.
      U: I am obliged to you. I gathered conkers from it as a boy in 1949.
    - |
      U: tree outside mums needs cutting back => job=prune
      A: Reason?
      U: blocking the streetlight => problem=blocking the streetlight
      A: Street and species?
      U: nelson rd, no clue its green => street=nelson rd
    - |
      A: Tree desk. State your request.
      U: We'd love a new tree put in on Kiln Street => job=plant | street=Kiln Street
      A: Available: rowan, field maple, Himalayan birch.
      U: Which is best for birds?
      A: The first.
      U: That one please => tree=rowan
    - |
      U: sycamore, Dock Approach, dead, take it down => tree=sycamore | street=Dock Approach | problem=dead | job=fell
    - |
      U: Your men removed a tree from Marine Parade last autumn and left the bottom foot of it in the ground. It is a trip hazard, and I should like what remains got rid of. => street=Marine Parade | problem=trip hazard | job=grind stump
      A: Records show an elm at that location.
      U: Then your records are mistaken. It was a holm oak; I looked at it daily for forty years. => tree=holm oak
    - |
      U: CHOP THE BLOODY LIME TREE DOWN => job=fell | tree=LIME
      A: Please state the problem.
      U: sticky sap all over my car => problem=sticky sap
      A: Healthy trees are not felled. Pruning can be requested.
      U: fine do that. Cavendish Ave => job=prune | street=Cavendish Ave
    - |
      U: hello, the big willow have fungus at the base, i worry for children => tree=willow | problem=fungus at the base
      A: Do you want an inspection?
      U: yes please => job=inspect
      A: Location?
      U: Millrace Walk => street=Millrace Walk
    - |
      U: I should like to ask that a flowering cherry be planted in Beaufort Square, where my husband and I did our courting. => tree=flowering cherry | job=plant | street=Beaufort Square
      A: Cherry is out of stock until next winter.
      U: I had rather not wait, at my time of life. Any kind you have will make me quite happy. => tree=dontcare
    - |
      U: roots lifting the pavement on hope st, dad nearly went over w his frame => problem=roots lifting the pavement | street=hope st
      A: Hope Street North or Hope Street South?
      U: south => street=Hope Street South
      A: Is it the London plane by the post box?
      U: yeah => tree=London plane
    - |
      U: who's responsible for a tree if it's half on the verge and half in a garden
      A: It depends on the trunk. Which tree?
      U: copper beech on Larch Grove, ironically. wants a trim => tree=copper beech | street=Larch Grove | job=prune
      A: That one is privately owned.
      U: ah. withdraw it then, I'll knock on their door => tree=none | street=none | job=none
    - |
      A: Which street?
      U: Rue St-Pierre => street=Rue St-Pierre
      A: Fault?
      U: hanging branch after last nights storm. its an ash. or no, a walnut => problem=hanging branch | tree=walnut
    - |
      U: Dear Tree Officer, I am told by my gardener that the poplar in Coronation Drive is leaning badly, and that it ought to come down before it does so of its own accord. Please arrange it. => tree=poplar | street=Coronation Drive | problem=leaning badly | job=fell
      A: Felling request recorded.
      U: My wife has read this over my shoulder and says that there are owls in it. Please do not fell it after all. => job=none
      A: What would you like instead?
      U: Perhaps somebody could simply assess whether it is safe. => job=inspect
    - |
      U: stump outside 40 garibaldi terrace can u get it ground out, builders need the kerb dropped by the 6th => job=grind stump | street=garibaldi terrace
      A: The waiting time is eight weeks.
      U: 8 WEEKS?? what do i pay council tax for
    - |
      U: hi yeah the monkey puzzle by the school is touching the power lines => tree=monkey puzzle | problem=touching the power lines
      A: Prune or fell?
      U: youre the experts do whatever you think => job=dontcare
      A: The school on Chantry Road?
      U: no the other one on saltings way => street=saltings way
    - |
      U: Good evening. I fear that the young hornbeam which the Mayor planted is suffering from drought. => tree=hornbeam | problem=drought
      A: What have you observed?
      U: I have just been out again with a torch, and I was quite wrong about the cause. The trouble is caterpillars, in their hundreds. => problem=caterpillars
      A: Street, please.
      U: It stands in Jubilee Mews, a few doors along from my own turning, which is Pump Lane. => street=Jubilee Mews

- business: Aldersey town museum donations desk
  slots:
    - {name: object}
    - {name: maker}
    - {name: material}
    - {name: donor, description: "who is offering it"}
    - {name: original_owner, description: "who it first belonged to"}
    - {name: height, description: "with unit"}
    - {name: width, description: "with unit"}
    - {name: terms, values: {gift: "ours to keep from now on", loan: "goes back to the owner later", bequest: "comes to us under a will after the donor's death"}}
    - {name: comes_with, type: list, description: "Any papers, packaging or accessories that will be handed over together with the main object"}
  people: [donor, original_owner]
  chats:
    - |
      U: Dear Curator, I have in my possession a longcase clock by Thos. Hargrave which has been in this town since it was made. I could not bear to part with it while I live, but I should like you to have it afterwards. => object=longcase clock | maker=Thos. Hargrave | terms=bequest
      A: How generous. What is the case made of, and how tall is it?
      U: It is mahogany, and stands 7 ft 2 in. We had to lower the floor for it. => material=mahogany | height=7 ft 2 in
      A: May I take your name?
      U: Lt Col Hugh Ferrars => donor=Lt Col Hugh Ferrars
    - |
      U: emptying dads loft, skip comes friday. want a magic lantern? yours to keep => object=magic lantern | terms=gift
      A: Ooh, yes. Anything with it?
      U: glass slides, carry case, spare wick => comes_with=glass slides, carry case, spare wick
      A: Wonderful.
      U: case just fell apart in my hands so minus that => comes_with=glass slides, spare wick
    - |
      A: Aldersey Museum. What would you like to offer us?
      U: A union banner, painted silk => object=union banner | material=painted silk
      A: Height and width?
      U: 2.4m x 3m => height=2.4m | width=3m
      A: Would it be a gift?
      U: No, the branch wants it back after your summer exhibition => terms=loan
    - |
      U: My name is Cecily Vane-Okoro, and I write about a christening gown first worn by my grandmother, Harriet Loam, in the year of the old Queen's jubilee. => donor=Cecily Vane-Okoro | object=christening gown | original_owner=Harriet Loam
      A: Is it cotton?
      U: I had always supposed so, but a knowledgeable friend tells me that it is Irish linen. => material=Irish linen
      A: Any paperwork?
      U: There is a photograph of the occasion, and also a bonnet, both of which you may have. => comes_with=photograph, bonnet
    - |
      U: do you buy stuff? saw one like mine go for £900 on the telly
      A: We've no purchase fund, sadly.
      U: worth a try lol. go on you can borrow it for a year. enamel sign, made by Chromo of Wolverhampton => terms=loan | object=sign | material=enamel | maker=Chromo of Wolverhampton
      A: Kind of you! Measurements?
      U: 60cm along the top and 40cm down the side => width=60cm | height=40cm
      A: Where did it come from?
      U: old Wilf Tranter had it made for his shop, i got it off a bloke called Kev => original_owner=Wilf Tranter
      A: And you are?
      U: Shaz Delacroix. ive still got the wall brackets, ill chuck those in => donor=Shaz Delacroix | comes_with=wall brackets
    - |
      U: butter churn, oak, 90cm high 45cm across, from Gwen Pugh, outright donation => object=butter churn | material=oak | height=90cm | width=45cm | donor=Gwen Pugh | terms=gift
    - |
      U: Good day, I have accordion which my father Dragan Petrovic bring here in 1956 when he come to work in brickworks. He bought it new. => object=accordion | original_owner=Dragan Petrovic
      A: What a story. Is there a maker's name?
      U: on front is written Hohner => maker=Hohner
      A: Gift or loan?
      U: for me is same, how museum prefers => terms=dontcare
    - |
      U: mum wants you to have her dolls house. shes Irene Szabo, im just the messenger => object=dolls house | donor=Irene Szabo | terms=gift
      A: And who owned it first?
      U: her, from new => original_owner=Irene Szabo
      A: How wide is it?
      U: 30 inches ish => width=30 inches
      A: And tall?
      U: same, its basically a cube => height=30 inches
    - |
      U: I am minded to present the Museum with a ceremonial trowel, in silver, with which the foundation stone of the Town Hall was laid. => object=ceremonial trowel | material=silver | terms=gift
      A: Splendid. Was it Alderman Crewe's or Lady Maud Ansty's? Both laid stones.
      U: The lady's. The Alderman, I understand, dropped his. => original_owner=Lady Maud Ansty
      A: Is there a maker's mark?
      U: I shall fetch the magnifying glass, if you will bear with me.
      A: Of course.
      U: It says Elkington, and I am sorry to report that it is only electroplate. => maker=Elkington | material=electroplate
      A: Still of great interest. Does anything accompany it?
      U: The presentation box. => comes_with=presentation box
      A: Lovely.
      U: I have also come upon the order of service, which had slipped behind the lining, and you may as well have that too. => comes_with=presentation box, order of service
      A: Whom shall the label thank?
      U: Miss Dorothea Ansty. But let it say lent rather than given, as my nephew may want it one day. => donor=Miss Dorothea Ansty | terms=loan
    - |
      U: got a stuffed pike in a case, 4ft wide => object=stuffed pike | width=4ft
      A: We have three already, I'm afraid.
      U: fair, forget the fish and its size. how about a miners lamp, brass => object=miners lamp | width=none | material=brass
      A: Yes please! Whose was it?
      U: great uncle, Idris Bevan => original_owner=Idris Bevan
    - |
      A: Could you tell me the maker?
      U: wedgwood => maker=wedgwood
      A: And the object itself?
      U: soup tureen w ladle and stand => object=soup tureen | comes_with=ladle, stand
      A: Is it marked underneath?
      U: just looked and theres no mark at all so dont put wedgwood, that was only gran's theory => maker=none
    - |
      U: I AM PUTTING MY SEWING MACHINE IN MY WILL FOR YOU. IT IS A SINGER => object=SEWING MACHINE | terms=bequest | maker=SINGER
      A: Thank you. Have you the instruction booklet to go with it?
      U: YES AND THE BOBBINS => comes_with=instruction booklet, BOBBINS
      A: Your name?
      U: NORAH QUIGLEY. I WAS 31 YEARS AT THE SHIRT FACTORY => donor=NORAH QUIGLEY
    - |
      U: hey i dug up a clay pipe on my allotment, im Jayden Mbeki and im 11 => object=pipe | material=clay | donor=Jayden Mbeki
      A: Well spotted! How tall is the bowl?
      U: 4cm no 38mm i used a better ruler => height=38mm
      A: Very scientific.
      U: will i be in the newspaper
    - |
      U: Madam, I offer you a weathervane in the form of a herring, wrought in copper by the blacksmith Eli Garrod for my forebear, Susannah Thirtle. => object=weathervane | material=copper | maker=Eli Garrod | original_owner=Susannah Thirtle
      A: We'd be thrilled. Could you bring it in on Thursday?
      U: There is a difficulty, in that it is still on the roof.
      A: Ah. Do you know its size?
      U: The builder who last went up reckoned it a yard from side to side and 22 inches from top to bottom. => width=yard | height=22 inches
    - |
      U: re the gas mask i offered on behalf of my dad, donor should read Anil Chaudhuri => object=gas mask | donor=Anil Chaudhuri
      A: Thanks. Those can contain asbestos, so we'd need it tested at your cost.
      U: havent got time for that tbh, cancel the offer => object=none | donor=none

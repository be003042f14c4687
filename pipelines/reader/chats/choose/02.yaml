- business: lawnmower servicing
  slots:
    - {name: mower_make, description: "make of the machine, with the model if given"}
    - {name: mower_kind, values: {petrol_walk_behind: "has a fuel engine and you walk behind it", ride_on: "you sit on it and drive", electric: "hand-steered, runs on mains or a battery", robot: "cuts the grass unattended"}}
    - {name: jobs, type: list, description: "routine work to be done", values: [blade sharpening, oil change, spark plug, air filter, drive belt, deck cleaning]}
    - {name: fault, description: "what is wrong with it, in a few words"}
    - {name: drop_off_date, type: date}
    - {name: needed_back_by, type: date}
    - {name: spend_limit, type: number, description: "The most that the workshop may spend on parts and labour without ringing the owner for approval first."}
    - {name: loan_mower, type: boolean, description: "wants to borrow a mower meanwhile"}
    - {name: tag_no, description: "number on our workshop tag", pattern: '(?i)[A-Z]{2}-?\d{4}'}
  people: []
  chats:
    - |
      U: Morning. My Mountfield SP46 won't start and the grass is nearly up to the windowsills => mower_make=Mountfield SP46 | fault=won't start
      A: They do sulk after winter. Petrol one, is it?
      U: It is, yes, the sort you trudge along behind => mower_kind=petrol_walk_behind
      A: I've bench space on 18 March or 24 March.
      U: The earlier, please. Don't go over £90 without speaking to me. => drop_off_date=18 March | spend_limit=90
    - |
      U: john deere x350, sit on, oil + belt, in 6/4 out 13/4 => mower_make=john deere x350 | mower_kind=ride_on | jobs=oil change, drive belt | drop_off_date=6/4 | needed_back_by=13/4
    - |
      A: Workshop here. What are we looking at?
      U: hello, my machine which cut the grass alone in the night, now it is going in circles => mower_kind=robot | fault=going in circles
      A: Who makes it?
      U: Worx => mower_make=Worx
      A: Would you like to borrow a mower while we have it?
      U: no need, garden is very small. i can bring day after tomorrow => loan_mower=false | drop_off_date=day after tomorrow
    - |
      U: do you lot do chainsaws as well
      A: Only mowers, sorry.
      U: fair enough. just put an edge back on the blade of the hayter then => jobs=blade sharpening | mower_make=hayter
      A: Will do. Shall I swap the plug while it's here?
      U: nah did that meself in feb
      A: Right you are. When's it coming in?
      U: sat => drop_off_date=sat
    - |
      U: THERE IS A YELLOW LABEL OF YOURS ON THE HANDLE IT SAYS GM-4471. THE THING IS LEAKING OIL => tag_no=GM-4471 | fault=LEAKING OIL
      A: Sorry to hear that. Can you get it to us on Wednesday?
      U: NO I AM AT THE HOSPITAL WEDNESDAY
      A: Friday, then?
      U: THAT WILL DO. AND I SHALL EXPECT ONE OF YOURS TO USE IN THE MEANTIME => drop_off_date=Friday | loan_mower=true
    - |
      U: hey need new oil, air filter and a plug on a Toro Recycler => jobs=oil change, air filter, spark plug | mower_make=Toro Recycler
      A: No trouble. Any ceiling on the bill?
      U: 120 bucks => spend_limit=120
      A: Those three come to about 135, I'm afraid.
      U: ok lose the filter, i got a spare in the garage => jobs=oil change, spark plug
    - |
      U: Dear Sirs, I look after the churchyard, and our lawn tractor must be returned to us no later than 12th June, when there is a wedding. => mower_kind=ride_on | needed_back_by=12th June
      A: Understood. What does it need?
      U: The underside wants scraping out and washing, and the blades ought to be reground. It is a Countax C60. => jobs=deck cleaning, blade sharpening | mower_make=Countax C60
      A: And when could you deliver it?
      U: I must consult the verger, who owns the trailer.
      A: Of course.
      U: He tells me the 3rd of June is convenient. => drop_off_date=3rd of June
    - |
      U: so its the plug in kind with the long orange lead a flymo and it keeps cutting out can i bring it monday no wait tuesday => mower_kind=electric | mower_make=flymo | fault=keeps cutting out | drop_off_date=tuesday
      A: Tuesday it is. When do you need it back?
      U: whenever honestly any day is fine => needed_back_by=dontcare
    - |
      U: booking for tag rw2093, dropping off Sept 2nd => tag_no=rw2093 | drop_off_date=Sept 2nd
      A: Got it, Sept 22nd.
      U: no, the 2nd. one two not two twos
      A: Apologies, Sept 2nd. What work?
      U: drain the old oil n put fresh in, thats all => jobs=oil change
    - |
      U: My neighbour swears by his Honda but muggins here bought a Stiga, and it's blowing white smoke 🙄 => mower_make=Stiga | fault=blowing white smoke
      A: I could look at it on Thursday. Diagnosis is £25.
      U: does the 25 come off the repair?
      A: It does.
      U: go on then, put me down for the day you said => drop_off_date=Thursday
    - |
      A: Hello! Service or repair?
      U: service. cordless Ego, sharpen only => mower_kind=electric | mower_make=Ego | jobs=blade sharpening
      A: When can you bring it?
      U: tmrw => drop_off_date=tmrw
      A: Booked.
      U: ugh sorry cancel the whole thing, landlord says he's sending a gardener => mower_kind=none | mower_make=none | jobs=none | drop_off_date=none
    - |
      U: We run a campsite and can't go a day without cutting. Could you lend us something while the Kubota GR1600 is with you? => loan_mower=true | mower_make=Kubota GR1600
      A: Certainly. What's the trouble?
      U: steering is stiff. spend what it takes, there's no cap => fault=steering is stiff | spend_limit=dontcare
      A: Dates?
      U: back with us by 2027-05-21 if we hand it over 2027-05-14 => needed_back_by=2027-05-21 | drop_off_date=2027-05-14
    - |
      U: how long does a blade take, could it be done while i wait?
      A: About forty minutes, so yes.
      U: sweet, sharpen mine pls. ill bring it on the 21st and want it back the same day => jobs=blade sharpening | drop_off_date=21st | needed_back_by=21st
    - |
      U: Hi, I've inherited my grandad's Atco and know nothing about mowers => mower_make=Atco
      A: We'll manage. Does it have a seat, a cable, or a fuel cap?
      U: no seat or cable. you pour unleaded in and push => mower_kind=petrol_walk_behind
      A: Then I'd suggest an oil change, a spark plug and an air filter.
      U: ok all three => jobs=oil change, spark plug, air filter
      A: Anything actually broken?
      U: the pull cord snapped when I tried it => fault=pull cord snapped
      A: Easy fix. Shall I ring you if it's going past 100?
      U: make it eighty, I'm a student => spend_limit=eighty
      A: Eighty. Day to bring it in?
      U: he bought it in 1994 you know, still have the receipt
      A: They built them well then. And the day?
      U: oh sorry! a week on Friday => drop_off_date=a week on Friday
    - |
      U: KT-0816 => tag_no=KT-0816
      A: That's the tag, thanks. What can I do for you?
      U: new belt => jobs=drive belt
      A: Want a loaner?
      U: yes => loan_mower=true
    - |
      U: Can I leave the Husqvarna with you on 9 Nov? => mower_make=Husqvarna | drop_off_date=9 Nov
      A: You can. Is that one of their robots?
      U: I wish. No, I have to sit there and drive it myself => mower_kind=ride_on
      A: Noted for 9 Nov.
      U: Hmm, just seen the van's in the garage that day so 9 Nov is off. I'll get back to you with another => drop_off_date=none
    - |
      U: g'day, victa's vibrating badly since i hit a sprinkler head. need her by next weekend => mower_make=victa | fault=vibrating badly | needed_back_by=next weekend
      A: Should be fine. Spending limit?
      U: 150, actually nah call it 200 => spend_limit=200
    - |
      U: pls book deck wash and sparkplug for oct 5 => jobs=deck cleaning, spark plug | drop_off_date=oct 5
      A: Done. Which mower?
      U: cub cadet. and do the air cleaner insted of the wash => mower_make=cub cadet | jobs=air filter, spark plug
      A: Swapped. We can lend you one for ten a day.
      U: ill pass thx => loan_mower=false
    - |
      A: Good afternoon, how can the workshop help?
      U: Last year you charged me 240 and kept it until August. I am not thrilled to be back.
      A: I'm sorry about that. What do you need this time?
      U: It has a flat rear tyre. Sixty pounds maximum, and I want it home by July 1. => fault=flat rear tyre | spend_limit=Sixty | needed_back_by=July 1
      A: Agreed. Is our tag still on it?
      U: BN5520. Hang on, glasses. BN5526. => tag_no=BN5526
    - |
      U: Guten Tag, I have a Gardena Sileno, the robotic one. The battery is not charging. => mower_make=Gardena Sileno | mower_kind=robot | fault=battery is not charging
      A: I can take it on 11 January, 19 January or 2 February.
      U: I take the middle one => drop_off_date=19 January
      A: Is there a deadline for its return?
      U: It is winter, so this is all the same to me => needed_back_by=dontcare
    - |
      U: want to borrow a mower while u service my ryobi => loan_mower=true | mower_make=ryobi
      A: Sure. There's a 50 deposit on loans.
      U: oh. forget that, no loan, ill use my sisters => loan_mower=false
      A: OK. What are we doing to yours?
      U: get all the caked grass off from underneath => jobs=deck cleaning
      A: Anything more?
      U: might as well do the blade too, its blunt as a spoon => jobs=deck cleaning, blade sharpening
    - |
      U: School groundsman here. Ransomes, tag ZD-7302, authorised up to 1,200. In on 14 December. => mower_make=Ransomes | tag_no=ZD-7302 | spend_limit=1,200 | drop_off_date=14 December
      A: Thank you. What's it doing?
      U: Stuck in reverse. Also strike that figure, the bursar hasn't signed it off after all. => fault=Stuck in reverse | spend_limit=none
    - |
      U: whats the latest youre open
      A: Half five on weekdays.
      U: k. gas push mower, craftsman, engine surges => mower_kind=petrol_walk_behind | mower_make=craftsman | fault=engine surges
      A: Could be a clogged air filter. Replace it?
      U: yeah do that => jobs=air filter
      A: Which day suits for bringing it?
      U: im retired, any of em => drop_off_date=dontcare
    - |
      U: mum needs her Bosch Rotak back by Aug 20, its a mains one => mower_make=Bosch Rotak | needed_back_by=Aug 20 | mower_kind=electric
      A: So you're dropping it off Aug 20?
      U: nooo thats when she needs it BACK. i'd drop it round this thursday => drop_off_date=this thursday
      A: With you now. What's up with it?
      U: cracked wheel. and shes moved the bbq so Aug 27 is soon enough => fault=cracked wheel | needed_back_by=Aug 27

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
      A: Welcome, lovely to hear from you. How can we help?
      U: I start chemo on 4 May and I'd like to be ready. I really don't want other customers to see me trying them on. => privateRoom=true
      A: Of course, you'll have the back room. Would 26 April at 10:30 or 28 April at 2pm be easier?
      U: the afternoon one => fittingDate=28 April | fittingTime=2pm
      A: And your name?
      U: Maureen Tolliver. I'm hoping for ash blonde, like my own => clientName=Maureen Tolliver | shade=ash blonde
    - |
      U: 26 inch jet black full lace, real hair only 💅 => lengthInches=26 | shade=jet black | capType=full lace | fibre=human hair
      A: Gorgeous. Any stylist in mind?
      U: Keisha!! she did my cousin Tamara's and it ATE => stylistName=Keisha
      A: She's in Friday and Saturday.
      U: saturday at noon pls => fittingDate=saturday | fittingTime=noon
    - |
      U: Please book Mrs Sunita Raghavan with Paolo on 17 February at 11.15. => clientName=Mrs Sunita Raghavan | stylistName=Paolo | fittingDate=17 February | fittingTime=11.15
    - |
      U: whats the difference between mono and wefted
      A: Monofilament gives a natural-looking parting; wefted is sewn in rows and costs less.
      U: the cheaper one then, its only for panto => capType=wefted
      A: Fun! Hair type and colour?
      U: fake is fine. bubblegum pink => fibre=synthetic | shade=bubblegum pink
    - |
      U: hello i am writing for my mother, her name Halyna Bondarenko, i am Oksana => clientName=Halyna Bondarenko
      A: Hello Oksana. What would she like?
      U: silver grey, short, maybe 8 inches. not black, she say it make her look like witch => shade=silver grey | lengthInches=8
      A: Does she have a preferred stylist?
      U: anybody is ok => stylistName=dontcare
    - |
      U: can i come in next tuesday around half four => fittingDate=next tuesday | fittingTime=half four
      A: Yes. Dominic or Mei-Lin are free then.
      U: Mei please => stylistName=Mei-Lin
      A: Would you like the private room?
      U: god no i love an audience => privateRoom=false
    - |
      U: I'm getting married in October and need a new sheitel. It should be 100% European hair, in chestnut. => fibre=human hair | shade=chestnut
      A: Congratulations! What length?
      U: Eighteen inches => lengthInches=Eighteen
      A: And who am I booking for?
      U: Rivka Adelstein. It has to be somewhere closed off where no one can walk in. => clientName=Rivka Adelstein | privateRoom=true
      A: Naturally. When?
      U: July 14th, any time at all => fittingDate=July 14th | fittingTime=dontcare
    - |
      U: need a lacefront in 1B/30, 20" => capType=lace front | shade=1B/30 | lengthInches=20
      A: We have that in synthetic at 95. Shall I hold it?
      U: anything but synthetic, last one melted when i opened the oven
      A: There's also a blend at 180.
      U: ok that one => fibre=blend
    - |
      A: Studio bookings. Name, please?
      U: tobias achterberg => clientName=tobias achterberg
      A: Thank you. Day and time?
      U: 3/11 1830 => fittingDate=3/11 | fittingTime=1830
      A: We close at six that day. 1700 is open.
      U: fine => fittingTime=1700
    - |
      U: hi um my daughter is nine and has alopecia and shes finally said shed like to try one she wants to be ginger like her best friend and it needs to be the kind where the parting looks like real scalp the mono thing => shade=ginger | capType=monofilament
      A: We'd love to meet her. What's her name? Annika is wonderful with children.
      U: shes called niamh => clientName=niamh
      A: And when suits Niamh?
      U: thursday after 4 and yes we will have the lady you mentioned => fittingDate=thursday | fittingTime=after 4 | stylistName=Annika
    - |
      U: Put me with Rafael on Dec 9 please => stylistName=Rafael | fittingDate=Dec 9
      A: Rafael's away that day, I'm sorry. Joyce is in.
      U: No, I'll only see him. Is he back by Dec 16? If so move me there
      A: He is. Dec 16, then?
      U: Yes, quarter to ten => fittingDate=Dec 16 | fittingTime=quarter to ten
    - |
      U: honey blonde 14in => shade=honey blonde | lengthInches=14
      A: That sits about on the shoulder.
      U: oh thats shorter than i thought. 22 => lengthInches=22
      A: Done. Still honey blonde?
      U: hmm take the colour off for now, i want to see swatches first => shade=none
    - |
      U: Do you take insurance? My policy calls it a cranial prosthesis.
      A: We give you a receipt worded that way.
      U: Great. And is there parking?
      A: Three spaces behind the shop.
      U: Then I'd like a fitting on January 8 at 9 AM. Darlene Whitcomb-Reyes. => fittingDate=January 8 | fittingTime=9 AM | clientName=Darlene Whitcomb-Reyes
    - |
      U: hiii drag emergency. need something HUGE in platinum, 40 inches, plastic fantastic is fine im not paying for real => shade=platinum | lengthInches=40 | fibre=synthetic
      A: Say no more. Cap?
      U: couldnt care less babe whatevers in stock => capType=dontcare
      A: Can you get here today?
      U: yes!! 5ish => fittingDate=today | fittingTime=5ish
    - |
      U: Stylist Bea, client Nguyen Thi Lan, private room yes => stylistName=Bea | clientName=Nguyen Thi Lan | privateRoom=true
      A: So that's Bea coming in to see Nguyen Thi Lan?
      U: other way round. Bea works for you
      A: So she does! Which date?
      U: 2027-03-22 => fittingDate=2027-03-22
    - |
      U: Good evening. I am a gentleman of 74 and have never done anything of this sort.
      A: You're very welcome. What did you have in mind?
      U: Something discreet in salt and pepper. => shade=salt and pepper
      A: Human hair, synthetic, or a blend?
      U: A bit of each sounds a sensible compromise. => fibre=blend
      A: And the length?
      U: Three inches should be ample. => lengthInches=Three
      A: Would you prefer to be seen privately?
      U: The ordinary salon will do; I am past embarrassment. => privateRoom=false
      A: May I take your name?
      U: Cornelius Mbeki => clientName=Cornelius Mbeki
      A: Thank you. We have 5 September at 11am.
      U: The day suits, but my bus would not get me there. Could we say 1pm? => fittingDate=5 September | fittingTime=1pm
      A: Certainly.
      U: Much obliged to you.
    - |
      U: appt for Yesenia Quiroga fri 3pm => clientName=Yesenia Quiroga | fittingDate=fri | fittingTime=3pm
      A: You're in the book.
      U: they just changed my shift 😩 scrap the day and time, keep my name on file tho => fittingDate=none | fittingTime=none
    - |
      U: i want one thats lace all over so i can wear a high pony => capType=full lace
      A: Those start at 600. Lace just along the hairline starts at 220.
      U: yikes. hairline only then => capType=lace front
      A: Colour?
      U: burgandy, no wait copper => shade=copper
    - |
      A: Hello! Booking a fitting?
      U: Yes but not with Gareth, he was so rude in June
      A: I do apologise. There's Farida, Colette or Sam.
      U: last one => stylistName=Sam
      A: When would you like to see Sam?
      U: tomorow at ten thirty => fittingDate=tomorow | fittingTime=ten thirty
    - |
      U: Wardrobe dept here. We need our actor Idris Vandeleur fitted, dark auburn, 12 inches, monofilament. Real or man-made makes no odds to us. => clientName=Idris Vandeleur | shade=dark auburn | lengthInches=12 | capType=monofilament | fibre=dontcare
      A: When is he available?
      U: We open on 30 Aug so let's do 11 Aug. He gets recognised, so away from the public please => fittingDate=11 Aug | privateRoom=true
    - |
      U: bonjour, I search a wig in natural hairs, colour chocolate brown => fibre=human hair | shade=chocolate brown
      A: Bonjour! Would 16 inches suit?
      U: it makes how much in centimetres?
      A: About 41.
      U: parfait, I take this length => lengthInches=16
    - |
      U: synthetic, lilac, 10 inch bob => fibre=synthetic | shade=lilac | lengthInches=10
      A: Sweet choice. Shall I book a fitting?
      U: actually wipe all that, i was looking at the wrong pic. starting again => fibre=none | shade=none | lengthInches=none
      A: Clean slate.
      U: ok its #613 on the basic cap with the sewn rows => shade=#613 | capType=wefted
    - |
      U: its Folasade Akinyemi, id like Lorna again if shes about => clientName=Folasade Akinyemi | stylistName=Lorna
      A: She is, on 6 Oct. The private room is free as well, if you want it.
      U: 6 Oct works. dont mind which room tbh => fittingDate=6 Oct | privateRoom=dontcare
      A: Time?
      U: 2.45 => fittingTime=2.45
    - |
      U: MY NAME IS PAT OKEEFE I WOULD LIKE TO SEE ANNIKA ON THE 19TH => clientName=PAT OKEEFE | stylistName=ANNIKA | fittingDate=19TH
      A: Lovely, Matt. Is 3:30 any good?
      U: PAT NOT MATT. YES THAT TIME IS ALRIGHT => fittingTime=3:30
      A: Sorry, Pat. Annika only works on the main floor; Joyce does the private room.
      U: THEN GIVE ME JOYCE I WANT THE DOOR SHUT => stylistName=JOYCE | privateRoom=true

- business: left-luggage lockers
  slots:
    - {name: site, description: "station, terminal or area where the locker is wanted"}
    - {name: sz, description: "locker size", values: {S: "backpack, handbag or laptop", M: "cabin case", L: "large check-in suitcase", XL: "skis, golf clubs, bikes and other oversize items"}}
    - {name: dt, description: "day of deposit"}
    - {name: t_in, description: "drop-off time"}
    - {name: t_out, description: "pick-up time"}
    - {name: mob}
    - {name: pay, values: [card, cash, paypal, voucher]}
    - {name: bk_ref, description: "existing booking ref", pattern: '(?i)[A-Z]\d{2}-?[A-Z0-9]{4}'}
  people: []
  chats:
    - |
      U: kings cross tmrw 9am-5pm one backpack => site=kings cross | dt=tmrw | t_in=9am | t_out=5pm | sz=S
      A: Available. State payment method.
      U: visa => pay=card
    - |
      A: Locker service. State location.
      U: Roma Termini => site=Roma Termini
      A: State item.
      U: a big suitcase, the one for the hold, 23 kg => sz=L
      A: State date and times.
      U: 15 agosto sorry 15 August. I leave it at 10:20 and I take again at 19:00 => dt=15 August | t_in=10:20 | t_out=19:00
    - |
      U: our train's delayed, booking is K42-9QPD, we won't be collecting till 11pm => bk_ref=K42-9QPD | t_out=11pm
      A: Extended. Surcharge 4.00.
      U: take it off my paypal => pay=paypal
    - |
      U: Would a snowboard fit in any of your lockers, out of interest?
      A: Yes. Size XL.
      U: Cool, I'll have one of those at Geneva Airport on 7 Feb => sz=XL | site=Geneva Airport | dt=7 Feb
      A: A mobile number is required for the door code.
      U: +41 79 555 01 63 => mob=+41 79 555 01 63
    - |
      U: hotel kicks us out at 10 and the flight isnt til 9 at night so we need somewhere for the carry on => sz=M
      A: Nearest sites: Old Town Square, Central Bus Station, Ferry Terminal.
      U: the bus one => site=Central Bus Station
      A: Times?
      U: get it back at half six, drop it about eleven => t_out=half six | t_in=eleven
    - |
      U: I do not possess a smartphone or a bank card. May I pay with coins? => pay=cash
      A: Yes. State site and date.
      U: Edinburgh Waverley, on Monday 4th October. => site=Edinburgh Waverley | dt=Monday 4th October
      A: State size.
      U: Your smallest. It is merely a briefcase. => sz=S
    - |
      U: code never came. ref b07xk21 => bk_ref=b07xk21
      A: It was sent to a number ending 118.
      U: thats my old one. use 07700 900462 => mob=07700 900462
      A: Sent.
      U: got it ta
    - |
      U: medium at Penn Station on 11/26 => sz=M | site=Penn Station | dt=11/26
      A: Penn Station is full on that date. Port Authority has space.
      U: how far a walk is that
      A: Ten minutes.
      U: alright switch me over. dropping at 7:45 am => site=Port Authority | t_in=7:45 am
    - |
      U: Shinjuku, 2027-04-03, L, 0800, 2130, cash => site=Shinjuku | dt=2027-04-03 | sz=L | t_in=0800 | t_out=2130 | pay=cash
    - |
      A: How may I assist?
      U: going to the gig saturday and they dont allow bags in. need a locker near Wembley Park for my lil handbag => dt=saturday | site=Wembley Park | sz=S
      A: Pick-up time?
      U: no clue, depends on the encore lol
      A: An estimate is required.
      U: say midnight => t_out=midnight
    - |
      U: the airline gave me a coupon for free storage, want to use it at Terminal 2 => pay=voucher | site=Terminal 2
      A: Enter coupon expiry.
      U: oh it ran out in March. great. debit then => pay=card
      A: Day of deposit?
      U: today, in at 2 out at 8 => dt=today | t_in=2 | t_out=8
    - |
      U: I want locker for bicycle at Utrecht Centraal, 9 May => sz=XL | site=Utrecht Centraal | dt=9 May
      A: Reserved. State times.
      U: sorry, my friend now says I can leave it in her house. please delete everything => sz=none | site=none | dt=none
    - |
      U: yeah hi I'm driving so I'm dictating this I need to leave golf clubs on friday from seven thirty am until four => sz=XL | dt=friday | t_in=seven thirty am | t_out=four
      A: Which site?
      U: any of them I've got the car => site=dontcare
      A: Mobile number?
      U: 0491 570 156 => mob=0491 570 156
    - |
      U: Changing booking T19-44AB. Drop off 1pm now => bk_ref=T19-44AB | t_in=1pm
      A: Confirm: pick-up 1pm?
      U: NO. drop off. pick up is 6.15pm => t_out=6.15pm
      A: Corrected.
      U: honestly a human would have been quicker
    - |
      U: are the lockers guarded? had a bag nicked in Barcelona in 2019
      A: All sites have CCTV.
      U: ok. Lisbon Oriente then, june 12 => site=Lisbon Oriente | dt=june 12
      A: Size?
      U: its a wheelie that goes in the overhead bin => sz=M
      A: Drop-off slots: 08:30, 09:30, 10:30.
      U: 2nd => t_in=09:30
      A: Pick-up?
      U: 4ish => t_out=4ish
      A: Payment?
      U: whichever, ive got all of them => pay=dontcare
      A: Mobile?
      U: mine wont work abroad so text my wife on 087 555 0142 => mob=087 555 0142
    - |
      U: small locker pls, gare du nord => sz=S | site=gare du nord
      A: S measures 35 x 45 x 25 cm.
      U: ah too tight. next size up => sz=M
      A: M selected. Date?
      U: 23 dec, no sorry the 24th => dt=24th
    - |
      U: Kindly reserve one large locker at Howrah Junction for 18th January. Contact number is 98555 01274. => sz=L | site=Howrah Junction | dt=18th January | mob=98555 01274
      A: Reserved. Charge a card now?
      U: Not by card please.
      A: Alternatives: cash, PayPal.
      U: I shall give notes at the counter itself. => pay=cash
    - |
      A: Enter booking reference, if any.
      U: M55-0Z7C => bk_ref=M55-0Z7C
      A: Found. Holder: R. Castellanos.
      U: thats not me, i typed it wrong. M55-0Z7G => bk_ref=M55-0Z7G
      A: Found. State change.
      U: move it to next Wednesday => dt=next Wednesday
    - |
      U: cruise docks at 6 so we'd be at your Pier 91 lockers for 7:15, back for the bags at 3:30 => site=Pier 91 | t_in=7:15 | t_out=3:30
      A: Recorded.
      U: Actually remove the pickup time, we might add a whale tour => t_out=none
      A: Removed.
      U: Know anywhere good for chowder?
    - |
      U: need to stash a laptop this sunday, any size locker will do => dt=this sunday | sz=dontcare
      A: Market Street has vacancies. Accept?
      U: y => site=Market Street
    - |
      U: 🧳 Sept 30, Union Station, from noon => dt=Sept 30 | site=Union Station | t_in=noon
      A: Size L is discounted this week. Select?
      U: whats it cost
      A: 9.00 per day. State mobile number.
      U: (312) 555-0188 and yeah gimme the discounted one => mob=(312) 555-0188 | sz=L
    - |
      U: i have gift code from my hostel for pay. locker in Sants => pay=voucher | site=Sants
      A: Accepted. Drop-off time?
      U: is not important for me, what hour you have free => t_in=dontcare
      A: Collection?
      U: before 20h => t_out=before 20h
    - |
      U: ref is d88-hh30, update my phone to 021 555 0937, and i'll tap my amex when i get there => bk_ref=d88-hh30 | mob=021 555 0937 | pay=card
      A: Updated. Subscribe this number to offers?
      U: ew. in fact take the number off altogether => mob=none
    - |
      U: We arrive from Vienna and go on to Hamburg, but the locker should be in München Hbf. => site=München Hbf
      A: Date and duration?
      U: 16.07. between 12:10 and 17:50 => dt=16.07 | t_in=12:10 | t_out=17:50
      A: Size?
      U: The very biggest, it is a double bass. Payment per PayPal. => sz=XL | pay=paypal
      A: Oversize room opens at 12:30.
      U: Then we bring it at that time. => t_in=12:30

- business: scholarship fund
  slots:
    - {name: applicant, description: "name of the student applying"}
    - {name: referee, description: "who will write the letter of recommendation"}
    - {name: institution, description: "Where the applicant will study during the year of the award, which may differ from where they have studied before."}
    - {name: subject}
    - {name: study level, values: [secondary school, vocational, undergraduate, masters, doctorate]}
    - {name: amount requested, type: number}
    - {name: costs, type: list, description: "what the award would pay for", values: [tuition, housing, books, travel, childcare, equipment]}
    - {name: first generation, type: boolean, description: "first in the family to go into higher education"}
    - {name: email}
  people: [applicant, referee]
  chats:
    - |
      U: Dear Committee, my name is Chiamaka Nwosu and I have been admitted to an MSc in Public Health at the University of Leeds. => applicant=Chiamaka Nwosu | study level=masters | subject=Public Health | institution=University of Leeds
      A: Congratulations. How much are you seeking, and for what?
      U: I respectfully request £8,500 towards course fees and my flight. => amount requested=8,500 | costs=tuition, travel
      A: Who will recommend you?
      U: Professor Emeka Udo, who supervised my dissertation. => referee=Professor Emeka Udo
    - |
      U: is this only for like straight A kids
      A: Not at all. We look mainly at need.
      U: ok bet. im doing welding at a trade school, need 1500 for my helmet n tools => subject=welding | study level=vocational | amount requested=1500 | costs=equipment
      A: Which school?
      U: tri county tech => institution=tri county tech
    - |
      A: Thank you for contacting the Fund. May I have the applicant's name, then the referee's?
      U: Lucía Barrantes, Dr Owen Pryce => applicant=Lucía Barrantes | referee=Dr Owen Pryce
      A: Has anyone in your family been to university before you?
      U: nobody => first generation=true
      A: And an address for our decision?
      U: lbarrantes04@example.com => email=lbarrantes04@example.com
    - |
      U: im a single mum going back to do a bachelors in nursing at 34 and its the nursery bills that are killing me => study level=undergraduate | subject=nursing | costs=childcare
      A: We can help with that. Any other expenses?
      U: bus pass and textbooks too if thats allowed => costs=childcare, travel, books
      A: It is. What total?
      U: 3k => amount requested=3k
      A: Noted.
      U: oh take the bus off, just found out the uni covers it. 2.5k then => costs=childcare, books | amount requested=2.5k
    - |
      U: PhD, glaciology, ETH Zurich, 12000, m.halvorsen@example.org => study level=doctorate | subject=glaciology | institution=ETH Zurich | amount requested=12000 | email=m.halvorsen@example.org
    - |
      U: Good day. I am Joseph Kariuki, writing for my son Brian Kariuki who is joining Form Three at Nyeri Hill High School. => applicant=Brian Kariuki | institution=Nyeri Hill High School | study level=secondary school
      A: Good day. What does he need help with?
      U: School fees and his bed in the dormitory. => costs=tuition, housing
      A: Can a teacher vouch for him?
      U: Yes, Madam Wanjiru. She has taught him 2 years. => referee=Madam Wanjiru
    - |
      U: I need to change my recommender. Mr. Feld never answered so it's Ms. Abernathy now => referee=Ms. Abernathy
      A: Certainly. Whose application is this?
      U: DeShawn Pruitt => applicant=DeShawn Pruitt
      A: Updated. Letters are due by 1 March.
      U: ok I'll tell her
    - |
      U: i did my BA at Warsaw but the money would be for Trinity College Dublin => institution=Trinity College Dublin
      A: For a doctorate?
      U: no no, one step below, the one year postgrad degree. in comparative literature => study level=masters | subject=comparative literature
      A: Are you the first in your family to study?
      U: both my parents have degrees => first generation=false
    - |
      U: how much can i ask for
      A: The standard award is 2,000 and the enhanced award is 5,000.
      U: the bigger one obviously 😅 all of it would go on rent => amount requested=5,000 | costs=housing
      A: Very well. Your e-mail?
      U: zoe.k@example.net oops i mean zoe.kk@example.net => email=zoe.kk@example.net
    - |
      U: Salam, I am Farzana Rahimi. I want study midwifery => applicant=Farzana Rahimi | subject=midwifery
      A: Welcome, Farzana. Where will you study?
      U: I applied three place, still I am waiting answer
      A: That's fine. Did your parents or siblings attend college?
      U: no. I will be first one inshallah => first generation=true
    - |
      U: Applying for architecture at Cornell, I'll be a freshman => subject=architecture | institution=Cornell | study level=undergraduate
      A: Thank you. Your name?
      U: Hang on, an email just came in
      A: Take your time.
      U: They gave me a full ride!!! Please withdraw my whole application, give it to someone else => subject=none | institution=none | study level=none
    - |
      A: Awards office. What would the money go towards?
      U: laptop, books => costs=equipment, books
      A: Amount?
      U: nine hundred => amount requested=nine hundred
      A: I have nineteen hundred.
      U: nope, nine. and swap the books for train fares, library has them all => costs=equipment, travel
    - |
      U: Rev. Samuel Oduya has agreed to write on behalf of Grace Atieno, which is me => referee=Rev. Samuel Oduya | applicant=Grace Atieno
      A: Thank you. We have gatieno@example.com from your earlier enquiry. Use that?
      U: yes thats still good => email=gatieno@example.com
    - |
      U: my dad wants me to do law but im applying for marine biology => subject=marine biology
      A: Good for you. At what level?
      U: first degree => study level=undergraduate
      A: Where?
      U: james cook uni => institution=james cook uni
      A: What should the award cover?
      U: honestly put it toward whatever you like, anything helps => costs=dontcare
      A: And the sum?
      U: my mate got 4000 off you last year is that normal
      A: Most awards are near 3500. Shall I enter that?
      U: yep => amount requested=3500
      A: Lastly, your name and referee.
      U: tane whitiora, and coach Ellery for the letter => applicant=tane whitiora | referee=coach Ellery
    - |
      U: I HAVE SENT THE FORM TWICE AND HEARD NOTHING
      A: I apologise. Under what name?
      U: BOGDAN ILIESCU. PLUMBING APPRENTICESHIP => applicant=BOGDAN ILIESCU | subject=PLUMBING | study level=vocational
      A: Our replies to you bounced.
      U: WRITE TO BILIESCU77@EXAMPLE.COM => email=BILIESCU77@EXAMPLE.COM
    - |
      U: Hello, I'm a third-year DPhil candidate and would like Dr Miriam Szabo listed as my referee. => study level=doctorate | referee=Dr Miriam Szabo
      A: Dr Szabo is one of our trustees, so she cannot act.
      U: Ah. Remove her, then; I shall have to think who else. => referee=none
      A: Of course. What is the funding for?
      U: Getting to and from the archives in Seville. Roughly €1,750. => costs=travel | amount requested=1,750
    - |
      U: hi so im in year 11 and my music teacher mrs dhillon said shed do my reference and that you might pay for a cello => study level=secondary school | referee=mrs dhillon | costs=equipment
      A: We might! How much do you need?
      U: literally any amount i dont mind => amount requested=dontcare
    - |
      U: Does it count as first gen if my aunt took one night class?
      A: Yes, you would still count.
      U: Then mark me as first gen. Marisol Etxeberria, Fresno State, accounting => first generation=true | applicant=Marisol Etxeberria | institution=Fresno State | subject=accounting
    - |
      U: 你好, I will go to McGill for Master of Engineering => institution=McGill | study level=masters | subject=Engineering
      A: Hello. What name shall I record?
      U: Zhou Yifan => applicant=Zhou Yifan
      A: Anything to add?
      U: Sorry, I talked with family and decide to accept University of Waterloo instead. Same program. I need help only for the tuition => institution=University of Waterloo | costs=tuition
    - |
      A: Your draft names two possible referees, Anneke de Wit and Prof Harun Yilmaz. Which shall we approach?
      U: yilmaz => referee=Prof Harun Yilmaz
      A: Thank you. Would you like to add housing to the request?
      U: no i live at home. just the reading list, comes to about 420 => costs=books | amount requested=420
    - |
      U: I am 68 and intend, rather late, to read for a BA in Classics with the Open University. Is there an age limit? => study level=undergraduate | subject=Classics | institution=Open University
      A: None whatever. Would you be the first in your family?
      U: Alas no, my mother beat me to it in 1951. => first generation=false
      A: How may we write to you?
      U: My granddaughter has set up winifred.ashby@example.org for me. => email=winifred.ashby@example.org
    - |
      U: put me down for $6000, dorm + tuition => amount requested=6000 | costs=housing, tuition
      A: We will need invoices for that exact figure.
      U: hm then blank out the number til i get the bill => amount requested=none
      A: Done. Your name, meanwhile?
      U: kayleigh von essen. also add daycare for my son => applicant=kayleigh von essen | costs=housing, tuition, childcare
    - |
      U: I'm a caseworker (Helen Marsh) helping a client, Yonas Tesfay, apply. I'll be writing his reference myself. => applicant=Yonas Tesfay | referee=Helen Marsh
      A: Thank you. What is his course?
      U: A practical trade certificate in motor mechanics at Bolton College. Send everything to hmarsh@example.org, he has no computer => study level=vocational | subject=motor mechanics | institution=Bolton College | email=hmarsh@example.org
    - |
      U: oi, I do doctorate in agronomy. when is the deadline? => study level=doctorate | subject=agronomy
      A: 30 November. Many doctoral students ask for 10,000; would you like to?
      U: let me see first, do I pay tax on it?
      A: Usually not. Are you a first-generation student?
      U: sim, yes. and ok, I ask that value you told => first generation=true | amount requested=10,000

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
      U: Hi! We're getting married at Larkrise Barn on 19 June and would love crêpes for the evening 🥰 => venue=Larkrise Barn | event_date=19 June
      A: Ooh, félicitations! How many mouths?
      U: 110, and 6 of those are coeliac => guests=110 | gf_guests=6
      A: Easy. When shall I start flipping?
      U: first dance is at 8 so from 8:45pm => serve_from=8:45pm
    - |
      U: nutella, banana, lemon sugar. 25 kids. sunday => fillings=nutella, banana, lemon sugar | guests=25 | event_date=sunday
      A: A party! Any allergies?
      U: oh good point, one has a nut thing. strawberry jam instead of the nutella => fillings=strawberry jam, banana, lemon sugar
    - |
      A: Bonjour bonjour, what's the occasion?
      U: Staff breakfast. We're on the 14th floor so you'd have to cook in the office kitchen. Plenty of sockets. => setup=indoor table | power_on_site=true
      A: Up in the lift we go! Address and day?
      U: 220 Harbour Exchange, Bristol. 3 March, 0830 start => venue=220 Harbour Exchange, Bristol | event_date=3 March | serve_from=0830
      A: And what can you spend?
      U: Finance approved £650 => budget=£650
    - |
      U: its in the middle of a field, no electric whatsoever. problem? => power_on_site=false
      A: Not a bit, I have gas. Van or gazebo?
      U: the one with wheels => setup=van
      A: Where's this field?
      U: Cotter's Meadow => venue=Cotter's Meadow
    - |
      U: Quote please: 2027-09-11, Maple Grove Community Center, 200 people (15 GF), gazebo, $1,800. => event_date=2027-09-11 | venue=Maple Grove Community Center | guests=200 | gf_guests=15 | setup=gazebo | budget=$1,800
    - |
      U: would you come out for just me and my husband? its our 40th and we honeymooned in Brittany. I'd like to book it if so => guests=2
      A: How romantic, of course! I'd suggest salted caramel, stewed apple or chestnut cream.
      U: the first two please => fillings=salted caramel, stewed apple
      A: When?
      U: February 14th at seven in the evening => event_date=February 14th | serve_from=seven in the evening
    - |
      U: what flavours u got
      A: Dozens! Biscoff is the big seller with students.
      U: hate biscoff lol. we want oreo and marshmallow => fillings=oreo, marshmallow
      A: Done. Numbers?
      U: like 60? no 70, rugby lot are coming => guests=70
      A: Budget?
      U: £4 a head we're skint => budget=£4 a head
    - |
      U: Hello, we make party for end of school year, the 2 July. Is possible you put your tent in the playground? => event_date=2 July | setup=gazebo
      A: With pleasure. Which school?
      U: Escola Santa Clara => venue=Escola Santa Clara
      A: Can I run a cable from somewhere?
      U: I must ask to the janitor
      A: No rush.
      U: he say yes there is plug => power_on_site=true
    - |
      U: eighty guests four gluten free => guests=eighty | gf_guests=four
      A: So forty gluten-free, goodness!
      U: four. F O U R
      A: Oops, flour in my eyes. Fillings?
      U: chefs choice we eat anything => fillings=dontcare
    - |
      U: can you do Oct 31 at 17 Alder Close from 5 => event_date=Oct 31 | venue=17 Alder Close | serve_from=5
      A: I'm elsewhere until six that day. Half six or half seven?
      U: later one. they'll be back from trick or treating by then => serve_from=half seven
      A: Perfect. Pumpkin spice on the menu?
      U: haha go on, and toffee => fillings=Pumpkin spice, toffee
    - |
      U: I am arranging refreshments after my late sister's memorial, at St Brendan's Parish Hall. We expect forty-five. => venue=St Brendan's Parish Hall | guests=forty-five
      A: I'm so sorry. Would you like the van outside?
      U: I think not; it would look too festive. A quiet corner inside would be best. => setup=indoor table
      A: I understand. Which day?
      U: Thursday 9 January. The service is at eleven, so food at noon. => event_date=Thursday 9 January | serve_from=noon
    - |
      U: van for 35 ppl next saturday => setup=van | guests=35 | event_date=next saturday
      A: Pencilled in!
      U: bro she found out about the surprise and doesnt want a party. call it all off => setup=none | guests=none | event_date=none
      A: Quel dommage.
      U: tell me about it
    - |
      A: Hello from the crêpe stall! Tell me everything.
      U: bat mitzvah on Nov 7 => event_date=Nov 7
      A: Mazel tov! Where?
      U: Beth Shalom social hall, you'd be set up inside => venue=Beth Shalom social hall | setup=indoor table
      A: How many?
      U: 95 => guests=95
      A: What goes in them?
      U: no meat at all. ricotta, blueberries, dark chocolate => fillings=ricotta, blueberries, dark chocolate
      A: Anyone off gluten?
      U: only my mother in law => gf_guests=1
      A: Noted. Is there an outlet I can use?
      U: yes. oh and Talia's begging for sprinkles so add those => power_on_site=true | fillings=ricotta, blueberries, dark chocolate, sprinkles
      A: Sprinkles it is. A figure in mind?
      U: around $12 per person => budget=$12 per person
    - |
      U: Film unit here, night shoot at Denholm Quarry. Crew of 55 needs feeding at 0100 => venue=Denholm Quarry | guests=55 | serve_from=0100
      A: An adventure! What's the budget?
      U: whatever it costs, studio's paying. no mains up there btw => budget=dontcare | power_on_site=false
    - |
      U: we had you at the fete last May, must have been 300 there, everyone still talks about it
      A: You've made my day! Again this year?
      U: yes but only a dozen of us this time, for book club. 22nd April => guests=12 | event_date=22nd April
      A: Cosy. Same lemon and cinnamon as at the fete?
      U: lemon yes, skip the cinnamon => fillings=lemon
    - |
      U: I WANT SAVOURY ONLY. HAM, GRUYERE, MUSHROOM, SPINACH => fillings=HAM, GRUYERE, MUSHROOM, SPINACH
      A: A person of taste. Where am I coming?
      U: THE BOWLS CLUB. AND DROP THE SPINACH NOBODY WILL EAT IT => venue=BOWLS CLUB | fillings=HAM, GRUYERE, MUSHROOM
      A: Van, gazebo or indoors?
      U: SUIT YOURSELF => setup=dontcare
    - |
      U: hi its for a gluten intolerance support group so theres 18 coming => guests=18
      A: And how many need the buckwheat batter?
      U: all of them lol => gf_guests=18
      A: Silly question! I'm free 5 Dec or 12 Dec.
      U: neither works, we meet on 19 Dec. can you do that => event_date=19 Dec
    - |
      U: Booking for Riverside Pavilion, budget is 900 euros => venue=Riverside Pavilion | budget=900 euros
      A: Lovely spot. Date?
      U: Wait, the pavilion has double booked us. Take that venue off, we're hunting for another. Date stays 28/8 => venue=none | event_date=28/8
      A: Oh no! Keep me posted.
      U: Found one: Hotel Miramar. It's pricier so we only have 700 euros for you now => venue=Hotel Miramar | budget=700 euros
    - |
      U: ok so its a block party and wed love the cute truck parked at the end of juniper street we can run an extension cord from my garage figure a hundred and fifty people => setup=van | venue=juniper street | power_on_site=true | guests=a hundred and fifty
      A: Love it. What time do I open the hatch?
      U: anytime really it goes on all day => serve_from=dontcare
    - |
      U: Eid get-together, we'd like dates, pistachio and honey in the crepes => fillings=dates, pistachio, honey
      A: Delicious. A party like that usually runs to about £500. Is that all right as a budget?
      U: Is your kitchen halal?
      A: Separate griddles, no pork, no alcohol.
      U: Then that figure's fine. We'll start eating at 2.30pm => budget=£500 | serve_from=2.30pm
    - |
      U: gazebo pls, 8 May => setup=gazebo | event_date=8 May
      A: Is it grass? I need to peg it down.
      U: its all concrete. so not the gazebo i guess => setup=none
      A: The van would be happy on concrete.
      U: ya ok => setup=van
    - |
      A: Hi! Last we spoke you were still counting heads?
      U: gf 3, total 48 => gf_guests=3 | guests=48
      A: Merci!
      U: sorry two more wheat-free just replied, so 5 and 50 => gf_guests=5 | guests=50
    - |
      U: Namaste, can you come this Friday to Flat 3, Lotus Residency, Baner Road? Small birthday function on the terrace => event_date=this Friday | venue=Flat 3, Lotus Residency, Baner Road
      A: Gladly. Is there a socket up there?
      U: no => power_on_site=false
      A: Then I'll bring gas. What would you like in them?
      U: paneer tikka and mango. Budget Rs 15000, cake is separately 2000 from other shop => fillings=paneer tikka, mango | budget=Rs 15000
    - |
      U: rowing club prizegiving, a canopy on the lawn would be ideal, and you can plug in at the boathouse => setup=gazebo | power_on_site=true
      A: Splendid. Start at 4pm like most prizegivings?
      U: no, quarter past three. Do you need a deposit? => serve_from=quarter past three
      A: Just 20%.
      U: Fine. Correction from the treasurer: boathouse is being rewired so there'll be no supply after all => power_on_site=false

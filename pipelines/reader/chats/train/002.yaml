- business: dental clinic
  slots:
    - {name: patient_name, description: "who will be in the chair"}
    - {name: date_of_birth, type: date}
    - {name: visit_type, values: [checkup, cleaning, filling, extraction, whitening, emergency]}
    - {name: appt_date, type: date, description: "day of the requested appointment"}
    - {name: appt_time, type: time}
    - {name: dentist, description: "preferred dentist"}
    - {name: insurer, description: "dental insurance company"}
    - {name: new_patient, type: boolean, description: "true if the patient has never been seen at this practice"}
  people: [patient_name, dentist]
  chats:
    - |
      U: yo need my teeth cleaned, havent been to u guys before. anything tmrw? => visit_type=cleaning | new_patient=true | appt_date=tmrw
      A: Welcome! We have 8:20, 11:40 or 3:10 open.
      U: middle one => appt_time=11:40
      A: May I have your name and date of birth?
      U: deshawn pruitt 4/17/94 => patient_name=deshawn pruitt | date_of_birth=4/17/94
    - |
      A: Maple Row Dental, how can we help?
      U: OMG my kid just took a softball to the mouth, tooth is hanging and its bleeding like crazy can we come today => visit_type=emergency | appt_date=today
      A: Yes. Dr. Farouk can see her at 4:45. What is her name?
      U: ok ok well take that. Kaylee Brandt, im her mom Trish => dentist=Dr. Farouk | appt_time=4:45 | patient_name=Kaylee Brandt
      A: Has Kaylee been here before?
      U: ya since she was 3 => new_patient=false
    - |
      U: Good afternoon. I should like to arrange a routine examination for my husband, Mr Alistair Penhaligon, on 14 October. => visit_type=checkup | patient_name=Mr Alistair Penhaligon | appt_date=14 October
      A: Certainly. Does he have a preferred dentist?
      U: I always see Dr Mistry myself, but he will be content with whoever is free. => dentist=dontcare
      A: Would 9:00 suit?
      U: Rather too early, I am afraid. Half past two, if you please. => appt_time=Half past two
    - |
      U: do yall take cigna
      A: We do, along with most major plans.
      U: k cool thats what my wife has. im on Delta Dental tho. got a cavity that needs fixin => insurer=Delta Dental | visit_type=filling
      A: That works too. When would you like to come?
      U: thurs no wait fri, 10ish => appt_date=fri | appt_time=10ish
    - |
      U: Nguyen Thi Hoa, born 2 Feb 1968, whitening, 9 June 1430, Dr Lindqvist => patient_name=Nguyen Thi Hoa | date_of_birth=2 Feb 1968 | visit_type=whitening | appt_date=9 June | appt_time=1430 | dentist=Dr Lindqvist
    - |
      A: Hello! Are you a new patient?
      U: yep => new_patient=true
      A: What brings you in?
      U: wisdom tooth gotta come out. old dentist said so back in march n i kept putting it off lol => visit_type=extraction
      A: Dr. Abara has Aug 6 and Dr. Kowalczyk has Aug 11.
      U: do they knock u out for it
      A: We offer local anesthetic or light sedation.
      U: aight gimme the kowal one => dentist=Dr. Kowalczyk | appt_date=Aug 11
      A: Morning or afternoon?
      U: idc im off all day => appt_time=dontcare
      A: Name, please?
      U: Colt Vandermeer => patient_name=Colt Vandermeer
      A: And your insurance?
      U: metlife thru work => insurer=metlife
    - |
      U: hello i want appointment for remove the tartar and polish, next monday is possible? => visit_type=cleaning | appt_date=next monday
      A: It is. I have you down for a filling next Monday, correct?
      U: no no is not filling. only what i said
      A: My apologies, a cleaning. At what time?
      U: after 5 because i work. my name Yesenia Quispe => appt_time=after 5 | patient_name=Yesenia Quispe
    - |
      U: 6 mo checkup pls, 1/22 w dr patel => visit_type=checkup | appt_date=1/22 | dentist=dr patel
      A: Dr. Patel has 1:15 that day. Shall I book it?
      U: sure => appt_time=1:15
      A: Done. I just need your name.
      U: ugh boss just put me on a work trip that whole month. scrap all of it, ill hit u back => visit_type=none | appt_date=none | dentist=none | appt_time=none
    - |
      A: Please give the patient's date of birth.
      U: march ninth twenty fifteen and its for my son mateo ibarra he needs that last baby tooth pulled could we do april second => date_of_birth=march ninth twenty fifteen | patient_name=mateo ibarra | visit_type=extraction | appt_date=april second
      A: Is he insured?
      U: we had aetna until last year now its guardian => insurer=guardian
    - |
      U: gettin married in 5 wks n my teeth are coffee yellow 😩 help => visit_type=whitening
      A: Congratulations! Could you do Sept 2nd at noon?
      U: how much is it tho
      A: $349 for the in-office treatment.
      U: bet. that day n time works => appt_date=Sept 2nd | appt_time=noon
      A: Any dentist preference?
      U: anybody but dr hale, he was rude af at my last visit with yall => new_patient=false
    - |
      U: Hiya, can I get in with Dr Osei a week on Friday? Been with you years, just the usual once-over => dentist=Dr Osei | appt_date=a week on Friday | new_patient=false | visit_type=checkup
      A: Dr Osei is away then, but Dr Byrne is in.
      U: Nah I'd sooner wait for him. Make it the 28th => appt_date=28th
      A: He is back by then. Time and name?
      U: quarter to ten, Siobhan Mulqueen => appt_time=quarter to ten | patient_name=Siobhan Mulqueen
    - |
      U: FACE IS SWOLLEN CANT SLEEP PAIN IS 10/10 NEED SOMEONE RIGHT AWAY => visit_type=emergency
      A: I am sorry to hear that. Which insurance do you have?
      U: RAYMOND TIBBS DOB 11-30-1959 => patient_name=RAYMOND TIBBS | date_of_birth=11-30-1959
      A: Thank you. And the insurance?
      U: HUMANA. I CAN BE THERE 7:30AM => insurer=HUMANA | appt_time=7:30AM
    - |
      U: hey its priya raman, wanna book a filling for dec 12 at 3pm => patient_name=priya raman | visit_type=filling | appt_date=dec 12 | appt_time=3pm
      A: Noted. Insurance?
      U: bcbs => insurer=bcbs
      A: All set.
      U: actually take the ins off, just found out it lapsed smh. ill pay cash. and 3 is no good anymore either => insurer=none | appt_time=none
    - |
      U: Is there parking behind the building?
      A: Yes, twelve free spaces.
      U: Good. I've just moved here so this would be my first visit. Hygienist for a scale, 2027-05-18. Date of birth 1983-07-04. => new_patient=true | visit_type=cleaning | appt_date=2027-05-18 | date_of_birth=1983-07-04
      A: And your surname?
      U: Oyelaran => patient_name=Oyelaran
    - |
      A: Hi! Who would you like to see?
      U: Dr. Cho. its for my gma Loretta Spann, small hole in her molar needs patched => dentist=Dr. Cho | patient_name=Loretta Spann | visit_type=filling
      A: What day is best?
      U: whenevs, shes retired => appt_date=dontcare
      A: Okay, I will look for an opening for Loretta Spahn.
      U: 2 n's no h. and she says she wants dr weiss instead => dentist=dr weiss

- business: self-storage depot
  slots:
    - {name: unitSize, description: "dimensions or floor area of the unit"}
    - {name: moveIn, type: date}
    - {name: moveOut, type: date, description: "when the unit will be vacated"}
    - {name: climateControl, type: boolean}
    - {name: storedItems, type: list, description: "what goes in the unit"}
    - {name: maxMonthlyRent, type: number, description: "budget per month"}
    - {name: access, description: "how the unit is reached", values: {driveUp: "outdoor unit, park right at the door", groundFloor: "indoors at street level, no stairs or lift", upperFloor: "indoors, reached by elevator, cheapest"}}
    - {name: promoCode}
  people: []
  chats:
    - |
      U: need a 10x10 frm 6/1 thru 8/25, just dorm stuff => unitSize=10x10 | moveIn=6/1 | moveOut=8/25 | storedItems=dorm stuff
      A: Easy! Want it climate controlled?
      U: nah => climateControl=false
      A: Got a number in mind per month?
      U: like 80 bucks tops im broke => maxMonthlyRent=80
    - |
      A: Howdy, Big Al here. What're we storing?
      U: a piano, two armchairs and oil paintings. They were my mother's so the temperature has to stay steady => storedItems=piano, two armchairs, oil paintings | climateControl=true
      A: I'd go 10x15 for that.
      U: I'll trust you on that. No stairs or lifts please, but it must be inside the building => unitSize=10x15 | access=groundFloor
      A: You got it.
      U: My brother has decided he wants the paintings, so leave those off. Add a sideboard. => storedItems=piano, two armchairs, sideboard
    - |
      U: can i back my truck right up to it? thats a must => access=driveUp
      A: Sure can. We have a 10x20 at $189 or a 10x30 at $255.
      U: the bigger 1 => unitSize=10x30
      A: Starting when?
      U: this sat. got code HAUL25 off ur billboard => moveIn=this sat | promoCode=HAUL25
    - |
      U: 50 sq ft, 3 March, 30 November, heated, £95 max => unitSize=50 sq ft | moveIn=3 March | moveOut=30 November | climateControl=true | maxMonthlyRent=95
      A: Short and sweet! What's going in?
      U: books, records => storedItems=books, records
    - |
      U: wut r ur gate hrs
      A: 6am to 10pm, every day of the year.
      U: my last place charged me 140 for a 5x10 n it flooded lol
      A: Yikes. We're bone dry. Same size again?
      U: ya same. not paying over 110 this time => unitSize=5x10 | maxMonthlyRent=110
    - |
      U: Hello, I go back to Brazil for some months and need keep my bicycle, mattress and winter clothes => storedItems=bicycle, mattress, winter clothes
      A: Happy to mind them. Dates?
      U: I take out the things 15 of July. I bring them 20 of January => moveOut=15 of July | moveIn=20 of January
      A: Upstairs is cheapest, there's an elevator. OK with you?
      U: yes is perfect => access=upperFloor
    - |
      U: promo code is first1free => promoCode=first1free
      A: That one ran out last spring, sorry pal.
      U: bruh. ok try NEWYR-27 => promoCode=NEWYR-27
      A: Bingo. What size?
      U: no clue tbh
      A: Tell me what you've got.
      U: couch, tv, kayak, xmas decorations => storedItems=couch, tv, kayak, xmas decorations
      A: An 8x12 would hold it. Which floor?
      U: dont matter. 8x12 sounds good => access=dontcare | unitSize=8x12
      A: Move-in day?
      U: the 9th => moveIn=9th
      A: Anything else?
      U: o swap the kayak for a treadmill, kayaks goin to my buddys => storedItems=couch, tv, treadmill, xmas decorations
    - |
      U: We need space for archive boxes from 2027-02-01. Our accountant has approved up to 1,200 a month. => storedItems=archive boxes | moveIn=2027-02-01 | maxMonthlyRent=1,200
      A: Paper likes our climate-controlled wing. Shall I put you there?
      U: Please do. We would want about 40 square metres. => climateControl=true | unitSize=40 square metres
    - |
      A: When do you need a unit?
      U: oct 3 til oct 31, house closing got pushed => moveIn=oct 3 | moveOut=oct 31
      A: So moving in Oct 31?
      U: no thats when im OUT
      A: My bad, got it now.
      U: welp realtor just texted, could drag on forever. take the end date off => moveOut=none
    - |
      U: hi um I've got a motorbike and some tyres I'd want to just ride straight up to the door it doesn't need heating or anything like that from next Wednesday => storedItems=motorbike, tyres | access=driveUp | climateControl=false | moveIn=next Wednesday
    - |
      U: lookin for a lil 5x5, a/c pls => unitSize=5x5 | climateControl=true
      A: With A/C those are $72, without it $49.
      U: oof. skip the ac then => climateControl=false
      A: No sweat. Well, some sweat. Floor?
      U: just not a drive up, heard those get mice
      A: Street level inside, or upstairs?
      U: 2nd option => access=upperFloor
    - |
      U: Builders are in so I need somewhere for the fridge and dining table, from tomorrow => storedItems=fridge, dining table | moveIn=tomorrow
      A: Can do. Until?
      U: they claim they'll finish on 4 April but I know them, so put 2 May => moveOut=2 May
      A: Ha! Anything else going in?
      U: washing machine as well => storedItems=fridge, dining table, washing machine
    - |
      U: 10 by 25 w code MIL10, im deploying. in on nov 14 => unitSize=10 by 25 | promoCode=MIL10 | moveIn=nov 14
      A: Thanks for your service. Budget?
      U: whatever it costs, army's payin => maxMonthlyRent=dontcare
      A: I'll draw it up.
      U: hold up orders got canceled. nvm the whole thing => unitSize=none | promoCode=none | moveIn=none | maxMonthlyRent=none
    - |
      A: Afternoon! Looking for a unit?
      U: do u sell padlocks
      A: $12 at the desk.
      U: k. i use a wheelchair so indoor on the 1st level, dont trust elevators. two hundred a mo is my limit => access=groundFloor | maxMonthlyRent=two hundred
      A: Climate control?
      U: either way => climateControl=dontcare
    - |
      U: just need to stash camera gear for a few hrs on Dec 19th between shoots => storedItems=camera gear | moveIn=Dec 19th
      A: We have day lockers. And collecting when?
      U: same day => moveOut=Dec 19th
      A: Any voucher?
      U: ya lkr5, sorry lkr50 => promoCode=lkr50

- business: tattoo studio
  slots:
    - {name: design, description: "what the tattoo is of"}
    - {name: body part}
    - {name: size}
    - {name: style, values: [traditional, fine line, realism, blackwork, watercolor, japanese, lettering]}
    - {name: artist, description: "which of our artists they want"}
    - {name: consult day, description: "day of the short chat with the artist beforehand, no needles"}
    - {name: session day, description: "day the tattoo gets done"}
    - {name: budget}
  people: [artist]
  chats:
    - |
      U: heyy i want a lil hummingbird on my wrist, super thin n delicate => design=hummingbird | body part=wrist | style=fine line
      A: cute. how big?
      U: 2 in maybe => size=2 in
      A: Juniper or Mako both do those
      U: juniper!! i stalk her ig => artist=juniper
    - |
      A: what are we making
      U: portrait of my dog, i want it to look exactly like the photo. got $600 saved => design=portrait of my dog | style=realism | budget=$600
      A: where on you?
      U: calf => body part=calf
      A: we'd talk first, then ink another day
      U: can i talk tues n get it done sat => consult day=tues | session day=sat
    - |
      U: Do you tattoo over scars? Mine is from an operation in 2019.
      A: yep, once fully healed
      U: Wonderful. Then I would like peonies across the left shoulder, soft washes of colour as though done with a brush. => design=peonies | body part=left shoulder | style=watercolor
      A: come in for a chat on 7 May?
      U: That suits me very well. => consult day=7 May
    - |
      U: koi, full sleeve, right arm, irezumi, Takeshi, 3k => design=koi | size=full sleeve | body part=right arm | style=japanese | artist=Takeshi | budget=3k
    - |
      U: my bf has a skull on his neck n i hate it lol. i want a moth => design=moth
      A: noted, placement?
      U: ribs => body part=ribs
      A: fair warning, that spot hurts
      U: how bad 😬
      A: 8 out of 10
      U: yeahhh no. thigh => body part=thigh
    - |
      U: sup. old school anchor, sailor jerry type deal. dont care who does it => design=anchor | style=traditional | artist=dontcare
      A: openings are 2/13, 2/20, 3/6
      U: last one => session day=3/6
      A: want a consult first?
      U: naw im good
    - |
      A: hey, got an idea in mind?
      U: I am visit from Germany until 30. August. I want a mandala, only solid black ink, circa 15 cm => design=mandala | style=blackwork | size=15 cm
      A: can tattoo you 27 August
      U: Good I take it. The pre-talk please on the same day => session day=27 August | consult day=27 August
      A: budget?
      U: 400 euro => budget=400 euro
    - |
      U: want the words still i rise in cursive on my collarbone => design=still i rise | style=lettering | body part=collarbone
      A: Big Lou does our scripts. book him?
      U: lemme peep his page first
      A: take your time
      U: ok hes fire, book him. friday the 13th if hes free => artist=Big Lou | session day=friday the 13th
    - |
      U: wolf on my chest, like 8x10 inches => design=wolf | body part=chest | size=8x10 inches
      A: what style
      U: def not watercolor
      A: ok. artist?
      U: Xiomara => artist=Xiomara
      A: she's booked til july
      U: dang ok take her off then => artist=none
      A: Dev has room
      U: is he any good
      A: 14 years in
      U: fine him. and make it a bear instead => artist=Dev | design=bear
      A: consult when?
      U: mon => consult day=mon
      A: how much you wanna spend
      U: 700-900 => budget=700-900
    - |
      U: alright mate, after a swallow on the back of hand, bold outlines classic flash. £150 do it? => design=swallow | body part=back of hand | style=traditional | budget=£150
      A: sure. so a sparrow for 150
      U: SWALLOW. and about palm sized => size=palm sized
    - |
      U: booking a dragon w/ Anouk for nov 8 => design=dragon | artist=Anouk | session day=nov 8
      A: rad. placement?
      U: so my mom just read this over my shoulder. forget i said anything 💀 => design=none | artist=none | session day=none
    - |
      A: consult date, then tattoo date?
      U: 11 Jan, 25 Jan => consult day=11 Jan | session day=25 Jan
      A: and what is it
      U: A fern. I'm open on style, the artist can choose. Somewhere near the ankle. => design=fern | style=dontcare | body part=ankle
      A: cool
      U: Sorry, could the actual tattoo move to 1 Feb? I have a swimming gala. => session day=1 Feb
    - |
      U: whats ur shop minimum
      A: 100
      U: and do u guys do piercings
      A: tattoos only
      U: ight. semicolon behind the ear, dime size, single needle. today if poss => design=semicolon | body part=behind the ear | size=dime size | style=fine line | session day=today
    - |
      U: so my grandad kept bees for forty years and he passed in june and I'd really love a honeycomb on my forearm money is honestly no object => design=honeycomb | body part=forearm | budget=dontcare
      A: sorry for your loss. Ngozi could do it in blackwork
      U: yes to her but not that style I want it lifelike like you could touch it => artist=Ngozi | style=realism
      A: pop in to plan it?
      U: day after tomorrow => consult day=day after tomorrow
    - |
      U: thinkin a snake, 6", 250 bucks => design=snake | size=6" | budget=250 bucks
      A: that size runs more like $380
      U: ugh fine ill go up to that => budget=$380
      A: where's it going
      U: wherever u think it flows best. n scratch the size im not sure anymore => body part=dontcare | size=none

- business: parcel redelivery
  slots:
    - {name: trk_no, description: "tracking number on the missed-delivery card", pattern: '(?i)[A-Z]{2}-?\d{6,9}'}
    - {name: redel_dt, type: date}
    - {name: opt, description: "what to do with the parcel", values: {home: "try the same address again", neighbor: "hand it to someone living nearby", locker: "put it in a self-service locker", depot: "customer collects from our counter", return: "send it back to the sender"}}
    - {name: alt_rcpt, description: "Name of another person who may sign for or collect the parcel. Not the addressee and not the sender."}
  people: [alt_rcpt]
  chats:
    - |
      A: Enter tracking number.
      U: PX4482019 => trk_no=PX4482019
      A: Parcel located. Select an action.
      U: jus bring it by my place again weds => opt=home | redel_dt=weds
    - |
      U: I WAS HOME ALL DAY MONDAY AND NOBODY KNOCKED
      A: We regret the inconvenience. Tracking number?
      U: GB-90017733. I WILL COME AND GET IT FROM YOUR COUNTER MYSELF => trk_no=GB-90017733 | opt=depot
      A: Collection date?
      U: 17TH JUNE => redel_dt=17TH JUNE
    - |
      U: can u leave my pkg w the lady next door, Marisol Etcheverry => opt=neighbor | alt_rcpt=Marisol Etcheverry
      A: Affirmative. Available dates: 4/8 or 4/9.
      U: earlier the better => redel_dt=4/8
      A: Tracking number required.
      U: us20556148 => trk_no=us20556148
    - |
      U: rt7730051 locker tmw => trk_no=rt7730051 | opt=locker | redel_dt=tmw
    - |
      U: Dear Sir or Madam, I no longer want item LM550912846, which was ordered on 2 September. Kindly let the shop have it back. => trk_no=LM550912846 | opt=return
      A: Return registered.
      U: Thank you. When might I expect my £34 refund?
    - |
      U: missed u guys. slip says order 88213 and tracking ZK-118204 => trk_no=ZK-118204
      A: Redeliver to the original address on Thursday?
      U: address yes thursday no => opt=home
      A: State preferred date.
      U: sat. my roomie Tyrell can sign => redel_dt=sat | alt_rcpt=Tyrell
      A: Recorded.
      U: nvm on tyrell hes outta town, ill be there => alt_rcpt=none
    - |
      A: How may I assist?
      U: my parcel from Mr Zhou Wei not arrive, number CN66120984 => trk_no=CN66120984
      A: Delivery was attempted. Options: locker, depot, neighbor.
      U: second. my daughter Lin Xiaoyu will go for me => opt=depot | alt_rcpt=Lin Xiaoyu
    - |
      U: i work nights so one of those boxes w the code would be clutch => opt=locker
      A: Date?
      U: any day is fine fr => redel_dt=dontcare
      A: Tracking number?
      U: AA300471 oops AA300417 => trk_no=AA300417
    - |
      U: redeliver to my house Dec 23 pls its a gift => opt=home | redel_dt=Dec 23
      A: Tracking number?
      U: hang on gotta find the card
      A: Standing by.
      U: vq-5209981 => trk_no=vq-5209981
      A: Confirm VQ-5209981, December 28.
      U: no!! the 23rd like i said
      A: Corrected.
      U: whats the time window
      A: 08:00 to 18:00.
      U: lol no way. give it to Mr. Haddad across the hall => opt=neighbor | alt_rcpt=Mr. Haddad
      A: Recorded.
      U: ty
    - |
      U: Card through the door, ref NE8841200. Pop it round to number 12 would you, ask for Gwen => trk_no=NE8841200 | opt=neighbor | alt_rcpt=Gwen
      A: Date?
      U: Tuesday week. Actually Gwen's in hospital, it'll be her husband Dafydd Pugh => redel_dt=Tuesday week | alt_rcpt=Dafydd Pugh
    - |
      U: TT9034455 for 7/19 => trk_no=TT9034455 | redel_dt=7/19
      A: That parcel shows as delivered.
      U: o wait thats my old one lmao. wipe that, start over => trk_no=none | redel_dt=none
      A: Cleared.
      U: its TT9101872 => trk_no=TT9101872
    - |
      A: A delivery was missed. Shall we try your address again tomorrow?
      U: yes please => opt=home | redel_dt=tomorrow
      A: Who may sign in your absence?
      U: Anyone who opens the door, really. => alt_rcpt=dontcare
    - |
      U: how long do yall hold stuff b4 it goes back
      A: 18 days. It can be placed in a locker from March 5.
      U: is the locker free
      A: Yes.
      U: sweet do that then, that date works => opt=locker | redel_dt=March 5
    - |
      U: yes hello the number is HB204060 and I'd like to fetch it from your warehouse on the twenty first => trk_no=HB204060 | opt=depot | redel_dt=twenty first
      A: Note: a customs fee of 61.50 is due.
      U: sixty one for a pair of socks no thank you ship it back where it came from and forget the date => opt=return | redel_dt=none
    - |
      U: pls dont give it to my neighbor again he opens my stuff
      A: Understood. Tracking number and date?
      U: mx-77120345, next fri => trk_no=mx-77120345 | redel_dt=next fri
      A: Scheduled.
      U: shoot cant do that day after all, ill lyk => redel_dt=none

- business: pizza delivery
  slots:
    - {name: pies, type: number, description: "how many pizzas"}
    - {name: size, values: [small, medium, large, party]}
    - {name: crust, values: [thin, hand tossed, deep dish, stuffed, gluten free]}
    - {name: toppings, type: list}
    - {name: sides, type: list, values: [wings, garlic knots, salad, soda, brownie], description: "extras"}
    - {name: addr, description: "where to deliver"}
    - {name: cell, description: "number the driver can call"}
    - {name: eta, type: time, description: "when they want it"}
    - {name: pay, values: [cash, card, gift card]}
  people: []
  chats:
    - |
      U: 2 lg pep n mushroom => pies=2 | size=large | toppings=pep, mushroom
      A: You got it boss! Where to?
      U: 418 Alder St apt 3C => addr=418 Alder St apt 3C
      A: Anything on the side?
      U: knots n a coke. ill put it on my visa => sides=garlic knots, soda | pay=card
    - |
      A: Sal's! What can I get ya?
      U: One medium with spinach and feta, please. I am coeliac, so the base must be safe for me. => pies=One | size=medium | toppings=spinach, feta | crust=gluten free
      A: Separate oven, no worries. When?
      U: At 19:15, to 7 Quarry Close, Denholm. => eta=19:15 | addr=7 Quarry Close, Denholm
    - |
      U: yall still open
      A: Til 2!
      U: thank god. biggest size u make, sausage bacon jalapenos, cheese in the crust => size=party | toppings=sausage, bacon, jalapenos | crust=stuffed
      A: Wings with that?
      U: oh hell ya => sides=wings
      A: Address?
      U: wait lose the jalapenos my gf cant do spicy => toppings=sausage, bacon
    - |
      U: three small thin, olives, 92 Rue Belmont, 555-0143, cash, 8pm => pies=three | size=small | crust=thin | toppings=olives | addr=92 Rue Belmont | cell=555-0143 | pay=cash | eta=8pm
    - |
      U: ordering for my sons team, 14 kids so prob 6 pizzas => pies=6
      A: Go team! Size?
      U: lrg => size=large
      A: Crust?
      U: theyre 9 they dont care => crust=dontcare
      A: Toppings?
      U: just xtra cheese => toppings=xtra cheese
      A: Where and when?
      U: Hollis Park field 2. game ends at 11:30 so get there by noon => addr=Hollis Park field 2 | eta=noon
      A: Number for the driver?
      U: (614) 555-0188 => cell=(614) 555-0188
      A: Anything else?
      U: make it 8, parents r gonna eat too. + brownies => pies=8 | sides=brownie
    - |
      U: good evening, I like a pizza with tuna and onion. no ham please we don't eat pork => pies=1 | toppings=tuna, onion
      A: Sure thing. Thin, hand tossed or deep dish?
      U: the first => crust=thin
      A: How you paying?
      U: I give the money to driver, I have notes => pay=cash
    - |
      U: last time u sent pineapple and i did NOT order that
      A: Oof, sorry. Let me make it right. What'll it be?
      U: chicago style w meatballs, med. salad and wings too => crust=deep dish | toppings=meatballs | size=medium | sides=salad, wings
      A: Medium deep dish meatball, salad, wings.
      U: who am i kidding, knots instead of the salad => sides=garlic knots, wings
    - |
      A: Hey again! Going to 2260 Canyon View Dr like usual?
      U: yup => addr=2260 Canyon View Dr
      A: What are we having?
      U: a couple of smalls w chicken + red onion, usin the gift cert i got for my bday => pies=2 | size=small | toppings=chicken, red onion | pay=gift card
      A: That only has $3 left on it.
      U: lmao ok debit => pay=card
    - |
      U: can I get four pizzas for half six => pies=four | eta=half six
      A: We're slammed. 7:10 or 7:40 is the best I can do.
      U: neither's any use, film starts at seven. cancel it ta => pies=none | eta=none
    - |
      U: hi yeah I want a large regular hand tossed with ham and peppers send it to fifty five Orchard Lane around seven thirty pm => pies=1 | size=large | crust=hand tossed | toppings=ham, peppers | addr=fifty five Orchard Lane | eta=seven thirty pm
      A: On it. Phone?
      U: 07700 900412 and put some anchovies on as well => cell=07700 900412 | toppings=ham, peppers, anchovies
    - |
      U: 🍕🍕 need food asap, dorm is Whitlock Hall rm 214 => eta=asap | addr=Whitlock Hall rm 214
      A: How many?
      U: 1 => pies=1
      A: On it?
      U: pepperoni, gf crust. n a 2 liter of sprite => toppings=pepperoni | crust=gluten free | sides=soda
      A: Cool.
      U: roomie has drinks nvm on that => sides=none
    - |
      U: I'd like five party-size pizzas for an office lunch at 12:45. => pies=five | size=party | eta=12:45
      A: Nice! Toppings?
      U: Surprise us, anything goes. => toppings=dontcare
      A: Contact number?
      U: Not the switchboard on 555-0100, nobody answers it. Use 555-0177. Company Amex. => cell=555-0177 | pay=card
    - |
      U: any deals rn
      A: Medium stuffed crust for $11.99!
      U: does it come w ranch
      A: One cup.
      U: say less ill take one of those. banana peppers on it => pies=one | size=medium | crust=stuffed | toppings=banana peppers
    - |
      U: DELIVER TO 31 KESTREL WAY. PHONE 0491 570 156 => addr=31 KESTREL WAY | cell=0491 570 156
      A: 13 Kestrel Way, right?
      U: NO 31
      A: Got it. And the order?
      U: TWO WITH SALAMI, SKINNY CRISPY BASE. SOMETHING GREEN ON THE SIDE AND THE CHOCOLATE THING => pies=TWO | toppings=SALAMI | crust=thin | sides=salad, brownie
    - |
      A: What time should we swing by?
      U: 9ish => eta=9ish
      A: Where?
      U: 700 w 5th st. actually no im at my cousins tn, 1184 pecan ave => addr=1184 pecan ave
      A: And the pizza?
      U: lil personal one w basil n tomato. txt 2145550162 when ur outside, dog goes nuts => pies=1 | size=small | toppings=basil, tomato | cell=2145550162

- business: solar panel installer
  slots:
    - {name: homeowner, description: "name of the property owner"}
    - {name: email}
    - {name: site_address, description: "where the panels go"}
    - {name: billing_address, description: "where invoices are sent"}
    - {name: roof_material, values: [shingle, tile, metal, slate, flat membrane]}
    - {name: roof_age_years, type: number}
    - {name: monthly_bill, description: "typical electricity bill"}
    - {name: system_kw, type: number, description: "wanted array size in kilowatts"}
    - {name: battery, type: boolean, description: "wants battery storage"}
    - {name: financing, description: "how the system is paid for", values: {purchase: "pays in full up front", loan: "borrows, pays in instalments and owns the system", lease: "we own the panels and they rent them"}}
    - {name: survey_date, type: date, description: "Day on which our engineer visits to measure the roof and check the wiring. This comes before the installation."}
    - {name: install_date, type: date, description: "target installation day"}
    - {name: utility}
  people: [homeowner]
  chats:
    - |
      U: my PG&E bill is like $340 a mo and im over it => utility=PG&E | monthly_bill=$340
      A: We hear that a lot! What's your roof made of, and how old is it?
      U: reg asphalt, redone 6 yrs ago => roof_material=shingle | roof_age_years=6
      A: Great. Interested in storage?
      U: ya we lose power all the time => battery=true
    - |
      A: Thanks for contacting Brightfield Solar. Where is the property?
      U: The panels are for our cottage at 3 Tarn Road, Eskby, but please send invoices to 88 Marlowe Street, Leeds. => site_address=3 Tarn Road, Eskby | billing_address=88 Marlowe Street, Leeds
      A: And the owner?
      U: My wife, Henrietta Achterberg. I am Paul and merely do the paperwork. => homeowner=Henrietta Achterberg
      A: What type of roof is it?
      U: Welsh slate, some ninety years old. => roof_material=slate | roof_age_years=ninety
    - |
      U: 8.5kw no batt, paying outright. quote to jdmoss77@example.com => system_kw=8.5 | battery=false | financing=purchase | email=jdmoss77@example.com
    - |
      U: neighbor got a 12 kW setup from u guys n wont shut up about it
      A: Ha! Would you like a survey? We have May 3rd or May 10th.
      U: 10th => survey_date=May 10th
      A: Address?
      U: 5520 Saguaro Loop, Mesa AZ => site_address=5520 Saguaro Loop, Mesa AZ
      A: Billing address?
      U: same => billing_address=5520 Saguaro Loop, Mesa AZ
      A: Roof?
      U: those curvy clay things => roof_material=tile
      A: Who supplies your power?
      U: srp, bout 280 in summer and winter both => utility=srp | monthly_bill=280
      A: And your name and email?
      U: Brock Halvorsen, bhalv@example.net => homeowner=Brock Halvorsen | email=bhalv@example.net
    - |
      U: Hello. I have not big savings, can I pay little every month and in the end panels are mine? This I want => financing=loan
      A: Yes, over 10 or 15 years. What size system?
      U: I think five kilowatt. Roof is from steel sheets => system_kw=five | roof_material=metal
      A: Your name, please?
      U: Oleksandr Hrytsenko => homeowner=Oleksandr Hrytsenko
    - |
      U: need it up n running by dec 15 for tax reasons, can ur guy come look oct 20 => install_date=dec 15 | survey_date=oct 20
      A: Both work. Shall I include a battery?
      U: how much extra
      A: Around $9,000.
      U: hard pass => battery=false
    - |
      A: What do you usually spend on electricity?
      U: £130, with Octopus => monthly_bill=£130 | utility=Octopus
      A: I'd suggest 4.2 kW with a battery.
      U: Go on then, both => system_kw=4.2 | battery=true
      A: Lovely. I'll prepare a quote.
      U: Had a word with the other half. Bump it to 6 as we're getting an electric car => system_kw=6
    - |
      U: id rather just rent the panels tbh, dont wanna own em => financing=lease
      A: No problem. Is the roof in good shape?
      U: its 22 yrs old, flat w that rubber stuff => roof_age_years=22 | roof_material=flat membrane
      A: Leases need a roof under 15 years, unfortunately.
      U: welp leasing is out then. gotta think abt how id pay => financing=none
    - |
      U: Survey 2027-03-08, installation 2027-04-19, site Unit 4, Ferrybank Estate. Owner: Folasade Adeyemi. => survey_date=2027-03-08 | install_date=2027-04-19 | site_address=Unit 4, Ferrybank Estate | homeowner=Folasade Adeyemi
      A: Thank you. Where should we bill?
      U: PO Box 917, Waterford, with a copy to accounts@adeyemi-foods.example => billing_address=PO Box 917, Waterford | email=accounts@adeyemi-foods.example
    - |
      U: do panels even work w snow on em
      A: It slides off quickly. Want us to take a look?
      U: sure next thurs. 19 birchwood ct duluth => survey_date=next thurs | site_address=19 birchwood ct duluth
      A: Any deadline for installation?
      U: nope whenever => install_date=dontcare
    - |
      U: g'day, tin roof about a decade old, want 6.6 and something to store it for night time => roof_material=metal | roof_age_years=10 | system_kw=6.6 | battery=true
      A: Excellent. Email for the quote?
      U: shaz.k@example.org => email=shaz.k@example.org
      A: Sent to shaz.k@example.org.
      U: ah bugger I'm locked out of that one, use sharon.kemp@example.com => email=sharon.kemp@example.com
    - |
      U: this is Wanda Pickett id like someone out on 7/11 => homeowner=Wanda Pickett | survey_date=7/11
      A: Installation on 7/11, got it.
      U: no hon just to measure. install not til 9/1 => install_date=9/1
      A: Sorry about that. Both are noted.
      U: HOA just said no panels period 🙄 cancel both dates but keep my name on file => survey_date=none | install_date=none
    - |
      A: Would you like to buy, finance or lease?
      U: whichever, im easy => financing=dontcare
      A: Current provider?
      U: was w reliant, switched to txu in jan. runs 200 bucks give or take => utility=txu | monthly_bill=200 bucks
    - |
      U: hi my name is Ravindra Kulkarni we built the house three years back it has concrete tiles and I will settle the whole amount in one go => homeowner=Ravindra Kulkarni | roof_age_years=three | roof_material=tile | financing=purchase
      A: How large a system?
      U: whatever size your engineer feels is right I have no preference => system_kw=dontcare
      A: We could install on 12 February or 26 February.
      U: we have a wedding in the first half of the month so the other one => install_date=26 February
    - |
      U: bill me at 60 Fulton Pl #9 => billing_address=60 Fulton Pl #9
      A: Is that where the panels go too?
      U: nah thats my apt. theyre for my rental, 233 Gannet Rd => site_address=233 Gannet Rd
      A: Would you like our 5.9% loan?
      U: yeah sign me up. panels only btw, no powerwall or w/e. Eversource is the elec co => financing=loan | battery=false | utility=Eversource

- business: public library
  slots:
    - {name: CardNumber, description: "library card barcode"}
    - {name: Titles, type: list, description: "works to put on hold"}
    - {name: Format, values: [print, large print, audiobook, ebook, DVD]}
    - {name: PickupBranch, description: "branch where holds are collected"}
    - {name: ReturnBranch, description: "branch where they plan to bring the items back"}
    - {name: NeededBy, type: date}
    - {name: NotifyBy, values: [text, email, phone call, post]}
  people: []
  chats:
    - |
      U: can u put Dune on hold for me, the kind u listen to => Titles=Dune | Format=audiobook
      A: Gladly. Your card number?
      U: 21187004432 => CardNumber=21187004432
      A: Anything else?
      U: ooh and Project Hail Mary. shoot me a txt when theyre in => Titles=Dune, Project Hail Mary | NotifyBy=text
    - |
      A: Good morning, this is the library desk.
      U: Good morning. I have just finished Rebecca and would now like Jamaica Inn. My eyes are poor, so I need the big lettering. => Titles=Jamaica Inn | Format=large print
      A: Of course. Where will you collect it?
      U: At Thornbury, though I shall hand it back at Central as I am there for the chiropodist. => PickupBranch=Thornbury | ReturnBranch=Central
      A: May we email you?
      U: I have no such thing. Please ring me. => NotifyBy=phone call
    - |
      U: need the great gatsby by mon for school, actual paper copy => Titles=the great gatsby | NeededBy=mon | Format=print
      A: There are copies at Eastside and Oak Hill.
      U: oak is closer => PickupBranch=Oak Hill
    - |
      U: how much r my late fees
      A: We stopped charging fines in 2021!
      U: lets gooo. ok i want Shrek, Coco and Moana on disc => Titles=Shrek, Coco, Moana | Format=DVD
      A: Coco has eleven people waiting.
      U: eh do Encanto in its place => Titles=Shrek, Encanto, Moana
    - |
      U: card B-449-2071; Half of a Yellow Sun; Kindle; before 6 March => CardNumber=B-449-2071 | Titles=Half of a Yellow Sun | Format=ebook | NeededBy=before 6 March
    - |
      U: Excuse me, I am learn English. Teacher say read Animal Farm. I want borrow => Titles=Animal Farm
      A: A good choice. Which format?
      U: any is ok for me => Format=dontcare
      A: Pickup branch?
      U: Riverside => PickupBranch=Riverside
      A: And returning to?
      U: the same place => ReturnBranch=Riverside
    - |
      A: How can I help you today?
      U: book club picked Demon Copperhead n i gotta have it by 11/4 => Titles=Demon Copperhead | NeededBy=11/4
      A: The print queue is long, but the ebook is available now.
      U: ugh i hate screens
      A: Large print is on the shelf too.
      U: oh thatll do => Format=large print
      A: Card?
      U: 9004 1123 87 => CardNumber=9004 1123 87
      A: Where would you like it sent?
      U: downtown => PickupBranch=downtown
      A: Downtown is closed for repairs this month.
      U: ofc it is. mill creek then, ill drop it off at northgate after => PickupBranch=mill creek | ReturnBranch=northgate
      A: Shall we notify you by email?
      U: yes pls => NotifyBy=email
    - |
      U: Please reserve Wolf Hall and Piranesi for collection at Castle Street. => Titles=Wolf Hall, Piranesi | PickupBranch=Castle Street
      A: Both reserved.
      U: How embarrassing, I've found Wolf Hall on my own shelf. Just the other one. => Titles=Piranesi
      A: How should we let you know?
      U: A letter would be nice. => NotifyBy=post
    - |
      U: is storytime still sat at 10
      A: It is, in the children's room.
      U: cool cool. also hold dog man for my 7 yo, card is lib00382 => Titles=dog man | CardNumber=lib00382
      A: Which branch?
      U: any of em, i drive all over for work => PickupBranch=dontcare
    - |
      U: hold Fourth Wing plz, ebook => Titles=Fourth Wing | Format=ebook
      A: You would be number 143 in line.
      U: 143?? 😭 forget it im just gonna buy it => Titles=none | Format=none
    - |
      A: Please tell me the branches for pickup and for return.
      U: Harbourview, Kingsmead => PickupBranch=Harbourview | ReturnBranch=Kingsmead
      A: Pickup at Kingsmead, return at Harbourview?
      U: No, other way round
      A: Fixed. And the item?
      U: Seven Samurai, the film. Showing it to my students on the 19th of January => Titles=Seven Samurai | Format=DVD | NeededBy=19th of January
    - |
      U: driving to tulsa next weekend need lonesome dove to play in the car by then => NeededBy=next weekend | Titles=lonesome dove | Format=audiobook
      A: Thirty-six hours of it! Should we call when it arrives?
      U: god no dont call. sms => NotifyBy=text
      A: Will do.
      U: trip got postponed so drop the deadline, still want it tho => NeededBy=none
    - |
      U: hello my card number is 55012 no sorry that's my son's mine is 55021 => CardNumber=55021
      A: Found you. What would you like?
      U: Sapiens and Educated ordinary paperbacks and just drop a line to my inbox => Titles=Sapiens, Educated | Format=print | NotifyBy=email
    - |
      U: any good mysteries? my sis loved Gone Girl
      A: You might try The Dry or Magpie Murders.
      U: ill grab both => Titles=The Dry, Magpie Murders
      A: How would you like to hear from us?
      U: makes no diff. pickup @ westbrook => NotifyBy=dontcare | PickupBranch=westbrook
    - |
      U: Kia ora, I'd like The Bone People to read on my tablet, by 30 June if at all possible => Titles=The Bone People | Format=ebook | NeededBy=30 June
      A: We only hold that in hardback, I'm afraid.
      U: Hardback it is. I can take it back to Te Aro afterwards. Card W7731908 => Format=print | ReturnBranch=Te Aro | CardNumber=W7731908

- business: car insurance claims
  slots:
    - {name: policyNo, pattern: '(?i)[A-Z]{1,3}-?\d{5,8}'}
    - {name: ourDriver, description: "person who was driving or in charge of the insured car"}
    - {name: otherDriver, description: "third party's name"}
    - {name: lossDate, type: date, description: "when the incident happened"}
    - {name: lossTime, type: time}
    - {name: lossLocation, description: "where it happened"}
    - {name: claimType, values: {collision: "hit, or was hit by, a vehicle or object", theft: "car or parts stolen", vandalism: "deliberate damage", weather: "hail, flood, wind or storm", glass: "only a window is chipped or cracked", animal: "struck an animal"}}
    - {name: damagedParts, type: list}
    - {name: drivable, type: boolean, description: "can the car still be driven"}
  people: [ourDriver, otherDriver]
  chats:
    - |
      U: got rear ended yday on I-35 => claimType=collision | lossDate=yday | lossLocation=I-35
      A: I'm sorry to hear that. What was damaged?
      U: bumper n trunk, still runs fine tho => damagedParts=bumper, trunk | drivable=true
      A: Did you get the other driver's name?
      U: Curtis Yarbrough => otherDriver=Curtis Yarbrough
      A: Thank you.
      U: just noticed the left taillight is busted too => damagedParts=bumper, trunk, left taillight
    - |
      A: Claims department. Your policy number, please.
      U: MC-4471902 => policyNo=MC-4471902
      A: Please describe the incident.
      U: On 8 November at about 17:40 my daughter, Ingrid Solheim, was driving when a Mr Babatunde Cole reversed into her. => lossDate=8 November | lossTime=17:40 | ourDriver=Ingrid Solheim | otherDriver=Mr Babatunde Cole | claimType=collision
      A: Where was this?
      U: In the Aldwick station car park. => lossLocation=Aldwick station car park
    - |
      U: a freakin deer ran out in front of me last night. hood, grille, radiator all toast. had to get towed => claimType=animal | lossDate=last night | damagedParts=hood, grille, radiator | drivable=false
      A: Are you hurt?
      U: nah just shook up
      A: Good. Time and place?
      U: 11ish, County Rd 9 => lossTime=11ish | lossLocation=County Rd 9
    - |
      U: MY CAR IS GONE. SOMEBODY TOOK IT FROM 40 LINDEN AVE => claimType=theft | lossLocation=40 LINDEN AVE
      A: When did this occur?
      U: TODAY. RING CAM SHOWS 3:12 AM. I GOT UP AT 6 AND SAW => lossDate=TODAY | lossTime=3:12 AM
      A: Policy number?
      U: THE PAPERS ARE IN THE CAR!!!
    - |
      U: pol a558210, hail 5/27, roof + both mirrors, drives ok => policyNo=a558210 | claimType=weather | lossDate=5/27 | damagedParts=roof, both mirrors | drivable=true
    - |
      U: Hello, small stone jump from the road and now is crack in windscreen. Nothing else broken => claimType=glass | damagedParts=windscreen
      A: Who was driving?
      U: me, Farzaneh Daryaee => ourDriver=Farzaneh Daryaee
      A: Is the car safe to drive?
      U: yes => drivable=true
      A: On what date did it happen?
      U: 3 april. no sorry, 4 april => lossDate=4 april
    - |
      U: will my rates go up if i file
      A: Not usually, if you weren't at fault.
      U: k. someone keyed my passenger door n slashed the tires, pretty sure it was my ex Brandi => claimType=vandalism | damagedParts=passenger door, tires
      A: Can the vehicle be driven?
      U: on 4 flats? no lol => drivable=false
    - |
      A: Please give the names of our insured driver and of the other party.
      U: Tomasz Wrona, Aoife Keane => ourDriver=Tomasz Wrona | otherDriver=Aoife Keane
      A: And what occurred?
      U: clipped each other on the Redcow roundabout, Sunday, ten past eight => claimType=collision | lossLocation=Redcow roundabout | lossDate=Sunday | lossTime=ten past eight
      A: I see policy KW-30918 under that name. Is that the one?
      U: that's it => policyNo=KW-30918
    - |
      U: backed into a pole at costco, dented the tailgate => claimType=collision | lossLocation=costco | damagedParts=tailgate
      A: Your deductible is $1,000.
      U: wait fr? body shop quoted 450. yeah withdraw all that im not filing => claimType=none | lossLocation=none | damagedParts=none
    - |
      U: need to start a claim
      A: Policy number?
      U: tx-8820145 => policyNo=tx-8820145
      A: What happened?
      U: guy ran a red n tboned us => claimType=collision
      A: Were you driving?
      U: no my hubby was, Andre Whitlow => ourDriver=Andre Whitlow
      A: Other driver?
      U: Kevin Dao. cop was officer Reyes if u need that => otherDriver=Kevin Dao
      A: When and where?
      U: feb 9, 5th & Lamar, right at 6pm => lossDate=feb 9 | lossLocation=5th & Lamar | lossTime=6pm
      A: Damage?
      U: fender, axle, headlight. its not goin anywhere => damagedParts=fender, axle, headlight | drivable=false
      A: Recorded.
      U: shop says axle is actually fine so we can drive it => damagedParts=fender, headlight | drivable=true
    - |
      U: the river came up on the second of january and the car was sat in it up to the seats on Weir Lane it won't even turn over => claimType=weather | lossDate=second of january | lossLocation=Weir Lane | drivable=false
      A: I see a claim from August 2023 as well. Is this related?
      U: no that was a wing mirror years ago all sorted
      A: Which parts are affected now?
      U: engine and carpets => damagedParts=engine, carpets
    - |
      U: they sawed off my catalytic converter smh. policy GH771204 => claimType=theft | damagedParts=catalytic converter | policyNo=GH771204
      A: Was it on July 16, the date of the police report?
      U: no the nite before, july 15 => lossDate=july 15
      A: At what time?
      U: no idea i was asleep
    - |
      U: I wish to report a minor bump with a van driven by one Giorgos Manolis. => claimType=collision | otherDriver=Giorgos Manolis
      A: Thank you. And you are?
      U: Dr Miriam Feldstein; I was at the wheel. Policy P-6604417. => ourDriver=Dr Miriam Feldstein | policyNo=P-6604417
      A: Noted.
      U: Please strike the gentleman's name. I took it from the side of the van and it may only be the owner's. => otherDriver=none
    - |
      A: Is this about glass, weather or something else?
      U: 1st one. rear window cracked outta nowhere => claimType=glass | damagedParts=rear window
      A: When?
      U: last tues around 2 => lossDate=last tues | lossTime=2
      A: Thank you.
      U: update, checked the dashcam n a kid smashed it w a bat on purpose => claimType=vandalism
    - |
      U: Hit a roo outside Broken Hill at 0530 on 12/09. My apprentice Lachie had the ute => claimType=animal | lossLocation=outside Broken Hill | lossTime=0530 | lossDate=12/09 | ourDriver=Lachie
      A: Is the vehicle still roadworthy?
      U: yeah he drove it home. do we get a hire car while its being fixed => drivable=true

- business: ski school
  slots:
    - {name: n_adults, type: number}
    - {name: n_kids, type: number, description: "number of under-16s taking lessons"}
    - {name: sport, values: [ski, snowboard, cross-country, telemark]}
    - {name: lvl, description: "ability", values: {first-timer: "has never been on snow", beginner: "snowplough turns on green runs", intermediate: "comfortable on blue and red runs", advanced: "black runs, moguls and off-piste"}}
    - {name: first_day}
    - {name: last_day, description: "final day of lessons"}
    - {name: start_hr, description: "time the lesson begins"}
    - {name: instr, description: "requested instructor"}
    - {name: rent, type: list, values: [skis, board, boots, poles, helmet, goggles], description: "gear to rent"}
  people: [instr]
  chats:
    - |
      U: me n my gf wanna learn to board, neither of us has ever seen snow lol => n_adults=2 | sport=snowboard | lvl=first-timer
      A: Stoked to have you! Which days?
      U: jan 16 to jan 18 => first_day=jan 16 | last_day=jan 18
      A: Need gear?
      U: boards boots n helmets => rent=board, boots, helmet
    - |
      A: Grüezi! Who is taking lessons?
      U: Our three children, aged 6, 9 and 12. Downhill skiing. They can snowplough down a green but no more. => n_kids=three | sport=ski | lvl=beginner
      A: Groups set off at 9:15 or 13:30.
      U: The afternoon one, please. They had Matthias last winter and would love him again. => start_hr=13:30 | instr=Matthias
    - |
      U: 4 adults 2 kids ski 12/26-12/30 10am => n_adults=4 | n_kids=2 | sport=ski | start_hr=10am | first_day=12/26 | last_day=12/30
    - |
      U: hows the snow rn
      A: 18 inches overnight!
      U: sheeesh. ok just me, i ski double blacks but want help in the trees. tmrw => n_adults=1 | sport=ski | lvl=advanced | first_day=tmrw
      A: Until when?
      U: only the 1 day => last_day=tmrw
      A: Sunniva or Beau are both free.
      U: either => instr=dontcare
    - |
      U: Bonjour, we are two for the nordic, on the flat tracks. We begin the 7 February => n_adults=two | sport=cross-country | first_day=7 February
      A: Super! Rentals?
      U: skis, the shoes and the sticks => rent=skis, boots, poles
      A: Noted.
      U: ah my friend can lend us the sticks, remove them => rent=skis, boots
    - |
      U: lesson for my daughter this sunday? shes 8 => n_kids=1 | first_day=this sunday
      A: Sure! Skis or snowboard?
      U: i snowboard but she wants 2 planks => sport=ski
      A: Has she been before?
      U: never => lvl=first-timer
      A: 8:30 okay?
      U: lol no we r not morning ppl. 11 => start_hr=11
      A: Done. Rentals?
      U: skis + boots => rent=skis, boots
      A: Helmets are required for kids. Add one?
      U: oh def. goggles too => rent=skis, boots, helmet, goggles
      A: Anything else?
      U: her cousin (10) wants in so thats 2 of em => n_kids=2
    - |
      U: Does anyone there teach free-heel turns? I'd like to book if so. I'm happy on reds. => sport=telemark | lvl=intermediate
      A: Torbjørn Aas does. Shall I put you with him?
      U: What does he charge?
      A: 85 an hour.
      U: Fair enough, him then. Finishing on 2 April, starting 29 March. => instr=Torbjørn Aas | last_day=2 April | first_day=29 March
    - |
      A: Hey hey! How many grown-ups?
      U: 5 => n_adults=5
      A: And what are we riding?
      U: snowboards, bachelor party. we can all cruise blues => sport=snowboard | lvl=intermediate
      A: Six snowboarders, got it!
      U: 5 dude
      A: Oops! Start time?
      U: noon, we'll b hungover => start_hr=noon
    - |
      U: booking myself w Kenji for presidents day => n_adults=1 | instr=Kenji | first_day=presidents day
      A: He's got 9 or 1 open.
      U: hey sorry just tore my acl at pickleball, gotta cancel everything => n_adults=none | instr=none | first_day=none
    - |
      U: hiya its for the twins they're eleven and want to try snowboarding monday through to thursday half nine if you've got it => n_kids=2 | sport=snowboard | first_day=monday | last_day=thursday | start_hr=half nine
      A: We do! Any adults joining?
      U: is there a bar near the nursery slope
      A: Right beside it.
      U: lovely. they'll need a lid each for their heads we've got the rest => rent=helmet
    - |
      U: I WANT A SKI LESSON BUT NOT WITH PIERRE => sport=ski
      A: Understood. Chiara Benedetti and Sam Okoro have space.
      U: BENEDETTI. ANY HOUR SUITS ME => instr=Chiara Benedetti | start_hr=dontcare
      A: Your level?
      U: ONE WEEK IN 1998, STILL DOING THE WEDGE ON EASY SLOPES => lvl=beginner
    - |
      U: xc lessons 3/11 thru 3/14, need skis => sport=cross-country | first_day=3/11 | last_day=3/14 | rent=skis
      A: How many of you?
      U: me, my dad n my uncle, all over 21 => n_adults=3
      A: Booked!
      U: flight changed, we gotta wrap up 3/13. also found our old skis in the garage so no rentals => last_day=3/13 | rent=none
    - |
      A: Welcome to Silverhorn Snowsports!
      U: I am writing on behalf of a school. We have 24 pupils and 3 teachers, all to be taught, from 2028-01-10. => n_kids=24 | n_adults=3 | first_day=2028-01-10
      A: Wonderful. Experience?
      U: Complete novices, none has set foot on a slope. We should like to begin at 0900 each day. => lvl=first-timer | start_hr=0900
    - |
      U: id say im intermediate, snowboard. is marisol teaching? want her => lvl=intermediate | sport=snowboard | instr=marisol
      A: She only takes experts this season.
      U: i mean i do ride moguls n backcountry so bump me up => lvl=advanced
      A: Then you're in. Gear?
      U: just goggles mine r scratched => rent=goggles
    - |
      U: Do lessons include lift pass? In Bansko we paid 60 for both
      A: Passes are separate. We have a ski course from Dec 4 to Dec 8.
      U: ok we take this course, my husband and me, plus one child => sport=ski | first_day=Dec 4 | last_day=Dec 8 | n_adults=2 | n_kids=one
      A: Great!
      U: the boy says he stays with grandmother, so take him off => n_kids=none

- business: office IT helpdesk
  slots:
    - {name: reported_by, description: "person raising the ticket"}
    - {name: affected_user, description: "Person who has the problem. Often the same as the reporter, but assistants and managers also raise tickets for others."}
    - {name: asset_tag, description: "sticker on the device", pattern: '(?i)[A-Z]{2,3}-?\d{3,6}'}
    - {name: device}
    - {name: symptom, description: "the problem in a few words"}
    - {name: prio, values: [low, normal, high, critical]}
    - {name: loc, description: "desk, room or floor"}
    - {name: rebooted, type: boolean, description: "already tried a restart"}
    - {name: callback_ext}
  people: [reported_by, affected_user]
  chats:
    - |
      U: laptop wont charge. already restarted it b4 u ask => device=laptop | symptom=wont charge | rebooted=true
      A: Asset tag?
      U: LT-20418 => asset_tag=LT-20418
      A: Name?
      U: Jess Kowalski, its my own machine => reported_by=Jess Kowalski | affected_user=Jess Kowalski
    - |
      A: IT desk. Go ahead.
      U: This is Bernadette Ofori, writing for Mr Takahashi. His monitor keeps flickering. => reported_by=Bernadette Ofori | affected_user=Mr Takahashi | device=monitor | symptom=keeps flickering
      A: Location?
      U: Room 5.12. He is abroad until the 20th, so there is no hurry whatsoever. => loc=Room 5.12 | prio=low
    - |
      U: FILE SERVER IS UNREACHABLE. WHOLE COMPANY IS DEAD IN THE WATER, DROP EVERYTHING => device=FILE SERVER | symptom=UNREACHABLE | prio=critical
      A: Paging on-call. Extension?
      U: 4401 => callback_ext=4401
    - |
      U: prn-0932, printer, paper jam, 3rd floor, x218, normal prio => asset_tag=prn-0932 | device=printer | symptom=paper jam | loc=3rd floor | callback_ext=x218 | prio=normal
    - |
      U: hey is the guest wifi pw still the same
      A: Changed Monday. It's posted at reception.
      U: thx. oh btw my headset has no sound => device=headset | symptom=no sound
      A: Tried a restart?
      U: not yet => rebooted=false
      A: Please do.
      U: did it, still nada => rebooted=true
    - |
      U: Good morning, my colleague Anselmo Ruiz has the account locked, he cannot write you himself => affected_user=Anselmo Ruiz | symptom=account locked
      A: And you are?
      U: Mirela Dragomir => reported_by=Mirela Dragomir
      A: Mark as high priority?
      U: yes please he has client at 11 => prio=high
      A: Callback?
      U: his is 3307 but better call mine, 3312 => callback_ext=3312
    - |
      A: Name of requester?
      U: tanner boyd => reported_by=tanner boyd
      A: Affected user?
      U: same => affected_user=tanner boyd
      A: Issue?
      U: blue screen on my thinkpad => symptom=blue screen | device=thinkpad
      A: Tag?
      U: where do i find that
      A: Silver sticker underneath.
      U: nb7741 => asset_tag=nb7741
      A: Restarted?
      U: like 5x => rebooted=true
      A: Where do you sit, and how urgent?
      U: pod C. not like the buildings on fire but i need it bumped above the regular stuff => loc=pod C | prio=high
    - |
      U: The projector in the Darwin boardroom shows no signal. => device=projector | loc=Darwin boardroom | symptom=no signal
      A: Sending someone.
      U: Ah. It wasn't plugged in. Please bin the ticket and let us never speak of this. => device=none | loc=none | symptom=none
    - |
      U: new hire Saoirse needs help, her ipad is stuck on the apple logo => affected_user=Saoirse | device=ipad | symptom=stuck on the apple logo
      A: I show TB-1150 and TB-1163 issued to her team.
      U: the one ending 63 => asset_tag=TB-1163
      A: Priority?
      U: ur call idc => prio=dontcare
    - |
      U: hi it's Gareth Nwosu in the mail room the label scanner keeps disconnecting I haven't turned it off and on because last time that wiped the settings => reported_by=Gareth Nwosu | loc=mail room | device=label scanner | symptom=keeps disconnecting | rebooted=false
      A: Understood. Standard queue okay?
      U: yeah that's fine => prio=normal
    - |
      U: desk phone has static, im at 14B, ext 5520 => device=desk phone | symptom=static | loc=14B | callback_ext=5520
      A: We'll call 5520.
      U: lol wait thats the broken phone. dont use that # => callback_ext=none
      A: Alternative?
      U: try 5526, thats Omar next to me hell grab me => callback_ext=5526
    - |
      A: Who is reporting, and for whom?
      U: Lakshmi Venkataraman, for Piet de Groot => reported_by=Lakshmi Venkataraman | affected_user=Piet de Groot
      A: Device details?
      U: Workstation WS-00871. It is overheating. Dinesh from your team changed the fan in May. => device=Workstation | asset_tag=WS-00871 | symptom=overheating
      A: Logged.
      U: Apologies, I mixed up my Dutchmen. It is Joost Bakker's machine. => affected_user=Joost Bakker
    - |
      U: sticky spacebar on my keyboard, def not bc of a latte. get to it whenever => symptom=sticky spacebar | device=keyboard | prio=low
      A: Logged as critical.
      U: lmaooo no its a spacebar
      A: Corrected. Location?
      U: 2nd flr, wait im hotdesking in the annex today => loc=annex
    - |
      U: Till at the front desk is frozen. Tag POS114. We did power cycle. => device=Till | loc=front desk | symptom=frozen | asset_tag=POS114 | rebooted=true
      A: Normal priority, four hours. Acceptable?
      U: No. Nobody can pay us at all, give it the very highest you have. Ask for me, Yusuf, on 100 => prio=critical | reported_by=Yusuf | callback_ext=100
    - |
      U: can i expense a standing desk thru u
      A: That's Facilities.
      U: ah k. while i got u, vpn keeps dropping on the macbook => symptom=vpn keeps dropping | device=macbook
      A: Is that MB-3092?
      U: nope turned that in last yr. MB-4410 now => asset_tag=MB-4410
      A: Rebooted recently?
      U: no 😅 => rebooted=false

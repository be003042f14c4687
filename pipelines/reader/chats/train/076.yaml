- business: island ferry
  slots:
    - {name: from_port}
    - {name: to_port}
    - {name: date, type: date}
    - {name: sailing, type: time, description: "departure time"}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: vehicle, values: [foot, bicycle, car, motorhome]}
    - {name: ticket, values: [single, return]}
  people: []
  chats:
    - |
      U: to skarra from port ellin friday 9am => to_port=skarra | from_port=port ellin | date=friday | sailing=9am
      A: 9am is full. I have 7:40 or 11:20.
      U: sorry what were those again
      A: 7:40 or 11:20.
      U: earlier one. just me, walking on => sailing=7:40 | adults=1 | vehicle=foot
    - |
      U: kids 3 adults 2, taking the hatchback => children=3 | adults=2 | vehicle=car
      A: Which crossing?
      U: holm quay to little fara, there and back => from_port=holm quay | to_port=little fara | ticket=return
      A: The next with deck space is 6 May at 14:10.
      U: no
      A: Or 7 May at 08:30?
      U: that'll do => date=7 May | sailing=08:30
    - |
      U: one way to inchmore, we're cycling => ticket=single | to_port=inchmore | vehicle=bicycle
      A: Any preference on time?
      U: not really => sailing=dontcare
      A: Day and numbers?
      U: sunday, 4 grown ups and 2 dogs => date=sunday | adults=4
    - |
      U: is the 16:00 running tomorrow
      A: It is cancelled. There is a 13:15 and an 18:45.
      U: so 4 is ok?
      A: No, only 13:15 or 18:45.
      U: oh. latter then, tomorrow, with our camper => sailing=18:45 | date=tomorrow | vehicle=motorhome
    - |
      U: leaving brae pier 12 june, me my wife and our son who's 6 => from_port=brae pier | date=12 june | adults=2 | children=1
      A: Where to?
      U: calf of ronay => to_port=calf of ronay
      A: Nothing sails there until the 15th.
      U: useless, cancel it all => from_port=none | date=none | adults=none | children=none | to_port=none
    - |
      U: need to get to oxna, not coming back => to_port=oxna | ticket=single
      A: From Sandwick for £22 or Toft for £14?
      U: cheaper => from_port=Toft
      A: Any vehicle?
      U: nope, just a rucksack. monday noon => vehicle=foot | date=monday | sailing=noon
    - |
      U: round trip sat, 5 adult 1 child => ticket=return | date=sat | adults=5 | children=1
      A: One adult and five children?
      U: other way round
      A: Sorry. Seats remain at 10:00, 12:30 and 15:00.
      U: middle one => sailing=12:30
      U: grandad dropped out so 4 adults => adults=4
    - |
      U: last year we went from kilbeg but this time ardnish, going to mull head => from_port=ardnish | to_port=mull head
      A: When?
      U: whichever day, has to be after 5 though => date=dontcare | sailing=after 5
      A: And how are you travelling?
      U: driving the volvo => vehicle=car
    - |
      U: 3 aug 8.15 with a 7m rv => date=3 aug | sailing=8.15 | vehicle=motorhome
      A: No room for that at 8.15. Would 19:50 work?
      U: not 8.15 then, but 19:50 is way too late => sailing=none
      A: There is 06:20 too.
      U: ugh fine => sailing=06:20
    - |
      U: vaila to westhaven => from_port=vaila | to_port=westhaven
      U: oops flip those => from_port=westhaven | to_port=vaila
      A: How many?
      U: school trip, 24 pupils, 3 teachers, coming home the same evening => children=24 | adults=3 | ticket=return
    - |
      U: two pensioners, no wheels, to gull rock => adults=2 | vehicle=foot | to_port=gull rock
      A: Tuesday or Thursday are open.
      U: wednesday?? is there really nothing
      A: Nothing, sorry.
      U: first you said then => date=Tuesday
    - |
      U: outbound only, tonight, from eastgate slip => ticket=single | date=tonight | from_port=eastgate slip
      A: 20:05 or 22:35?
      U: train gets in at 21:50 so the 2nd => sailing=22:35
      A: Anything with you?
      U: my pushbike => vehicle=bicycle
    - |
      U: adults: 2 under 16s: 2 dest: lunga => adults=2 | children=2 | to_port=lunga
      A: Preferred departure port?
      U: no => from_port=dontcare
      U: kids are staying with nan now, take them off. 9 oct => children=none | date=9 oct
    - |
      U: hello i want ship for tresta on 21/7 both directions => to_port=tresta | date=21/7 | ticket=return
      A: That day is sold out. 22/7 at 09:45?
      U: i not understand, say again
      A: We can take you on 22/7 at 09:45.
      U: ok yes is good, three persons adult => date=22/7 | sailing=09:45 | adults=three
    - |
      U: 4x4 plus driver, arriving hamar, departing north ness => vehicle=car | adults=1 | to_port=hamar | from_port=north ness
      A: Which day?
      U: dunno yet, depends on the wind
      U: say next weds, 11ish => date=next weds | sailing=11ish
- business: concert hall box office
  slots:
    - {name: concert, description: "title of the concert"}
    - {name: night, type: date}
    - {name: seats, type: number}
    - {name: section, values: {stalls: "ground floor", balcony: "upstairs", box: "private compartment"}}
    - {name: minPrice, type: number}
    - {name: maxPrice, type: number}
    - {name: stepFree, type: boolean}
  people: []
  chats:
    - |
      U: 2 for songs of the open road, downstairs, 60 tops => seats=2 | concert=songs of the open road | section=stalls | maxPrice=60
      A: Friday is gone. Saturday or Sunday?
      U: the former => night=Saturday
      A: Need step-free access?
      U: no => stepFree=false
    - |
      A: Which concert?
      U: a quiet winter => concert=a quiet winter
      A: Any seating preference?
      U: no => section=dontcare
      U: between 25 and 45 each, me and mum, she's in a wheelchair => minPrice=25 | maxPrice=45 | seats=2 | stepFree=true
    - |
      U: whats on 14 feb
      A: Brass At Dusk or The Long Goodnight.
      U: 1st one, that night, our own little private bit => concert=Brass At Dusk | night=14 feb | section=box
      A: How many?
      U: four, its our 30th anniversary => seats=four
    - |
      U: max 90 min 40, strings attached => maxPrice=90 | minPrice=40 | concert=strings attached
      A: I have stalls at 85 or balcony at 48.
      U: less expensive pls => section=balcony
      U: stairs are no bother. 3 tix => stepFree=false | seats=3
    - |
      U: bach by candlelight thursday => concert=bach by candlelight | night=thursday
      A: Sold out. An extra show is on 9 March.
      U: is that a thursday
      A: A Tuesday.
      U: then forget the whole thing => concert=none | night=none
    - |
      U: paid 70 last time, never again. under 35 => maxPrice=35
      A: For which concert?
      U: not the opera gala, the other one, drums and more drums => concert=drums and more drums
      A: Which night?
      U: you pick. up in the gods is fine => night=dontcare | section=balcony
    - |
      U: six of us for northern voices => seats=six | concert=northern voices
      A: Six together only on 2 Nov, 5 Nov or 11 Nov.
      U: come again?
      A: 2 Nov, 5 Nov or 11 Nov.
      U: last of those. one of us cant do stairs => night=11 Nov | stepFree=true
    - |
      U: nothing below 50, i want decent seats on the main floor => minPrice=50 | section=stalls
      A: Upper limit?
      U: sky's the limit => maxPrice=dontcare
      U: its for mahler five, just myself => concert=mahler five | seats=1
    - |
      U: piano after dark tmrw x2 => concert=piano after dark | night=tmrw | seats=2
      A: Only a box is left. Take it?
      U: no
      A: Monday has stalls.
      U: go on then => night=Monday | section=stalls
    - |
      U: upper level, 20-30 quid, 5 seats => section=balcony | minPrice=20 | maxPrice=30 | seats=5
      A: Nothing at that price upstairs.
      U: scrap the ceiling then => maxPrice=none
      A: And the show?
      U: all that glitters => concert=all that glitters
    - |
      U: my sister loved river music but i want the planets => concert=the planets
      A: 18 April or 25 April?
      U: sooner the better => night=18 April
      A: Do you need level access?
      U: yeah on crutches. one seat => stepFree=true | seats=one
    - |
      U: carols for everyone 20 dec 8 seats => concert=carols for everyone | night=20 dec | seats=8
      A: The 20th is full, but 21 Dec has room.
      U: great so the 20th is booked?
      A: No, I can only offer 21 Dec.
      U: ah ok do that, and 7 not 8 => night=21 Dec | seats=7
    - |
      U: something saturday for a couple, 100 at most and 55 at least => night=saturday | seats=2 | maxPrice=100 | minPrice=55
      A: Any concert in mind?
      U: surprise me => concert=dontcare
      U: orchestra level tho => section=stalls
    - |
      U: a loge for tango till late => section=box | concert=tango till late
      A: I have one seating 4 and one seating 6.
      U: bigger, we'll fill it => seats=6
      U: no access needs, 30th may => stepFree=false | night=30th may
    - |
      U: three tickets small hours => seats=three | concert=small hours
      A: Row 12 in the stalls on Wednesday?
      U: wednesday yes but id rather be upstairs => night=Wednesday | section=balcony
      U: hold off on the date actually, checking shifts => night=none
- business: public lecture series
  slots:
    - {name: talks, type: list}
    - {name: attendee}
    - {name: day, type: date}
    - {name: start, type: time}
    - {name: mode, values: [in person, online]}
    - {name: rate, values: [student, senior, member, standard]}
    - {name: captions, type: boolean}
  people: [attendee]
  chats:
    - |
      U: why we sleep + deep time, watching from home => talks=why we sleep, deep time | mode=online
      A: Captions?
      U: no => captions=false
      A: Name and rate?
      U: ifeoma udo, 2nd year undergrad => attendee=ifeoma udo | rate=student
    - |
      U: what has seats left
      A: Salt And Empire, Counting Crows, and The Empty Map.
      U: first two => talks=Salt And Empire, Counting Crows
      U: im 74 and hard of hearing so ill need the words on screen => rate=senior | captions=true
    - |
      U: life on mars tuesday 6pm in the hall => talks=life on mars | day=tuesday | start=6pm | mode=in person
      A: 6pm is full. It repeats at 2pm and 8pm.
      U: cant do 2, at work
      A: 8pm then?
      U: yup => start=8pm
    - |
      A: Who is attending?
      U: wren applegate => attendee=wren applegate
      A: Which talks?
      U: bad money, lost rivers n how bridges fall => talks=bad money, lost rivers, how bridges fall
      U: swap lost rivers for plain speech => talks=bad money, plain speech, how bridges fall
    - |
      U: zoom link for the honest lie pls, full price => mode=online | talks=the honest lie | rate=standard
      A: Any preferred day?
      U: nah => day=dontcare
      A: Add Mind The Gap too?
      U: sure => talks=the honest lie, Mind The Gap
    - |
      U: booking for my dad tomasz wilk, oap, he'll come along himself => attendee=tomasz wilk | rate=senior | mode=in person
      A: Monday is full. 4 Oct at 11:00 or 6 Oct at 15:00?
      U: repeat pls
      A: 4 Oct at 11:00, or 6 Oct at 15:00.
      U: morning one => day=4 Oct | start=11:00
    - |
      U: i pay the annual subscription. want ice ages and glass => rate=member | talks=ice ages, glass
      A: Would you like Paper Trails as well?
      U: no
      U: drop glass, clashes with my 5pm dentist => talks=ice ages
    - |
      U: friday 1pm, small gods, subtitles on => day=friday | start=1pm | talks=small gods | captions=true
      A: That is unavailable. Next month only.
      U: ill be abroad. withdraw my request => day=none | start=none | talks=none | captions=none
    - |
      U: prof lindqvist told me to sign up, im arun pillai, doing a phd => attendee=arun pillai | rate=student
      A: In person or online?
      U: either => mode=dontcare
      A: Talks?
      U: dark matter black holes => talks=dark matter, black holes
    - |
      U: seat in the auditorium for what bees know => mode=in person | talks=what bees know
      A: The room is full. Join online?
      U: is it the same price
      A: Yes.
      U: ok stream it, no subs needed => mode=online | captions=false
    - |
      U: no discounts apply to me. 12 jan => rate=standard | day=12 jan
      A: 10:30, 13:30 or 17:30?
      U: earliest => start=10:30
      U: name mei tanabe, talk is on being wrong => attendee=mei tanabe | talks=on being wrong
    - |
      U: saw old bones already, put me down for new blood & first words => talks=new blood, first words
      A: Thursday at 7pm?
      U: day's fine, time isnt => day=Thursday
      A: Or 4pm.
      U: perfect, face to face => start=4pm | mode=in person
    - |
      U: im deaf, joining remotely, luc ferrand => captions=true | mode=online | attendee=luc ferrand
      A: Preferred start time?
      U: not really => start=dontcare
      U: its for maps of nowhere on 3/3 => talks=maps of nowhere | day=3/3
    - |
      U: got a friends of the institute card, number 4471 => rate=member
      A: We have Fire, Flood, or Famine open.
      U: the last two => talks=Flood, Famine
      U: and tiny machines. under dara quill => talks=Flood, Famine, tiny machines | attendee=dara quill
    - |
      U: sana mirza, wed, clean air => attendee=sana mirza | day=wed | talks=clean air
      A: Wednesday is full. Saturday?
      U: no, and wipe the day for now => day=none
      U: also the ticket's for my niece hiba mirza, she's at uni => attendee=hiba mirza | rate=student
- business: thermal day spa
  slots:
    - {name: treatments, type: list, description: "treatments wanted"}
    - {name: visit_date, type: date}
    - {name: arrive, type: time}
    - {name: leave_by, type: time}
    - {name: pressure, values: [light, medium, firm]}
    - {name: therapist_gender, values: {female: "a woman", male: "a man"}}
    - {name: guest_name}
    - {name: lunch, type: boolean, description: "add lunch"}
  people: [guest_name]
  chats:
    - |
      U: hot stones n facial saturday, in at 10 out by 2 => treatments=hot stones, facial | visit_date=saturday | arrive=10 | leave_by=2
      A: 10 is taken. 9:15 or 11:30?
      U: first => arrive=9:15
      A: Lunch?
      U: no => lunch=false
    - |
      U: back massage, really dig in, my knots have knots => treatments=back massage | pressure=firm
      A: Therapist preference?
      U: no => therapist_gender=dontcare
      A: Name?
      U: bo sunday => guest_name=bo sunday
    - |
      U: must be gone by 4pm, can get there 1pm. lady therapist => leave_by=4pm | arrive=1pm | therapist_gender=female
      A: Which treatments?
      U: mud wrap, pedicure + scalp rub => treatments=mud wrap, pedicure, scalp rub
      A: No time for all three.
      U: lose the pedicure => treatments=mud wrap, scalp rub
    - |
      U: got a 75 voucher from aunt rosa, want reflexology on 8 march => treatments=reflexology | visit_date=8 march
      A: We are full then. 10 March or 17 March?
      U: the 8th is what i said
      A: It is full, sorry. 10 March or 17 March?
      U: later one i guess => visit_date=17 March
    - |
      U: nothing too hard, i bruise like a peach => pressure=light
      A: Try the Slow Tide at £50 or Golden Hour at £80.
      U: cheaper one, and ill eat there too => treatments=Slow Tide | lunch=true
      U: tomorrow for nia pryce => visit_date=tomorrow | guest_name=nia pryce
    - |
      U: sauna manicure salt scrub => treatments=sauna, manicure, salt scrub
      A: Sunday at 3pm is the only gap.
      U: no thanks
      A: Nothing else this month.
      U: never mind, cancel => treatments=none
    - |
      U: prefer a bloke, not too soft not too hard => therapist_gender=male | pressure=medium
      A: He is free Tuesday at 12:00 or Friday at 16:30.
      U: sorry missed that
      A: Tuesday 12:00 or Friday 16:30.
      U: 2nd. sports massage => visit_date=Friday | arrive=16:30 | treatments=sports massage
    - |
      U: oksana bilyk, float tank, bringing my own sandwiches => guest_name=oksana bilyk | treatments=float tank | lunch=false
      A: Add a foot soak?
      U: ooh yes => treatments=float tank, foot soak
      A: When must you leave?
      U: no rush, whenever => leave_by=dontcare
    - |
      U: 11am arrival on the 19th, no men please => arrive=11am | visit_date=19th | therapist_gender=female
      A: 11am has gone. 11:45?
      U: ok but school run means i leave at 2:30 => arrive=11:45 | leave_by=2:30
      U: aromatherapy, very gentle => treatments=aromatherapy | pressure=light
    - |
      U: whats good for tired skin
      A: A peel, a clay mask or steam.
      U: first and third => treatments=peel, steam
      A: Lunch for £18?
      U: why not. next monday => lunch=true | visit_date=next monday
    - |
      U: swedish massage for my husband karl obi, his 50th => treatments=swedish massage | guest_name=karl obi
      A: Pressure?
      U: no idea what he likes
      U: he says middling. and feed him => pressure=medium | lunch=true
    - |
      U: 9 till 12 thursday, body polish => arrive=9 | leave_by=12 | visit_date=thursday | treatments=body polish
      A: Mornings are booked. 2 till 5?
      U: yeah alright => arrive=2 | leave_by=5
      U: change the polish to cupping and brows => treatments=cupping, brows
    - |
      U: thai massage any day you have => treatments=thai massage | visit_date=dontcare
      A: Male or female therapist?
      U: latter => therapist_gender=female
      A: Pressure preference?
      U: surprise me => pressure=dontcare
    - |
      U: im fasting so skip the meal. hammam, 2 feb => lunch=false | treatments=hammam | visit_date=2 feb
      A: 13:00, 15:00 or 18:00?
      U: does 18:00 include the pool
      A: It closes at 17:00.
      U: earliest then. yusuf demirci => arrive=13:00 | guest_name=yusuf demirci
    - |
      U: strong as you can, shiatsu, done by 6 => pressure=firm | treatments=shiatsu | leave_by=6
      A: Only 5:30 is open and it runs an hour.
      U: ill take it, forget the deadline => arrive=5:30 | leave_by=none
      U: a guy if possible => therapist_gender=male
- business: racket centre courts
  slots:
    - {name: sport, values: [tennis, badminton, squash, table tennis]}
    - {name: setting, values: [indoor, outdoor]}
    - {name: date, type: date}
    - {name: from, type: time}
    - {name: until, type: time}
    - {name: players, type: number}
    - {name: hire, type: list, description: "kit to borrow"}
    - {name: coach, type: boolean}
  people: []
  chats:
    - |
      U: ping pong tonight 7 to 8, me v my brother => sport=table tennis | date=tonight | from=7 | until=8 | players=2
      A: Taken. 6 to 7 or 9 to 10?
      U: later => from=9 | until=10
      U: need bats n balls => hire=bats, balls
    - |
      U: tennis doubles, under a roof, its gonna pour => sport=tennis | players=4 | setting=indoor
      A: When?
      U: finish 11am start 9am sunday => until=11am | from=9am | date=sunday
      A: A coach?
      U: nah => coach=false
    - |
      U: the one with shuttlecocks, thurs => sport=badminton | date=thurs
      A: Court 3 at 17:20 or court 5 at 19:40.
      U: which times sorry
      A: 17:20 or 19:40.
      U: former, 3 of us => from=17:20 | players=3
    - |
      U: squash, total beginner, need someone to teach me => sport=squash | coach=true
      A: Any preferred day?
      U: not really => date=dontcare
      A: Kit?
      U: racket goggles shoes => hire=racket, goggles, shoes
      U: found my shoes actually => hire=racket, goggles
    - |
      U: open air court 5 june at 6pm => setting=outdoor | date=5 june | from=6pm
      A: All outdoor courts are taken. Indoor instead?
      U: no
      A: Outdoors at 8pm?
      U: deal. tennis obv => from=8pm | sport=tennis
    - |
      U: badders for 8, sat, til 4 => sport=badminton | players=8 | date=sat | until=4
      A: There is a tournament on Saturday.
      U: bin the booking then => sport=none | players=none | date=none | until=none
    - |
      U: we played squash last wk, tennis this time, in or out whatever => sport=tennis | setting=dontcare
      A: Monday is £9, Wednesday £15.
      U: cheapest => date=Monday
      U: just us two, no lesson => players=2 | coach=false
    - |
      U: tt table from 12:30 tomorrow => sport=table tennis | from=12:30 | date=tomorrow
      A: Free until 13:00 or, in the other hall, until 14:00.
      U: longer one => until=14:00
      A: Borrow paddles?
      U: yes + a towel => hire=paddles, towel
    - |
      U: solo practice outside with the ball machine => players=1 | setting=outdoor | hire=ball machine
      A: Friday at 07:00 is all I have.
      U: 7 in the evening great
      A: That is in the morning.
      U: oh. well ok book it => date=Friday | from=07:00
    - |
      U: squash 14/9 18:00-18:45 => sport=squash | date=14/9 | from=18:00 | until=18:45
      A: That is club night. Same times on 15/9?
      U: fine => date=15/9
      A: Want an instructor?
      U: yes => coach=true
    - |
      U: five kids aged 10, badminton, with a trainer => players=five | sport=badminton | coach=true
      A: We lend rackets, shuttles and bibs.
      U: first two only => hire=rackets, shuttles
      U: cancel the trainer, their dad will run it => coach=false
    - |
      U: lawn tennis in the sunshine, any time => sport=tennis | setting=outdoor | from=dontcare
      A: 2 July, 3 July or 9 July?
      U: hmm let me ask jo
      U: she says the second. singles => date=3 July | players=2
    - |
      U: not outside, hayfever. weds from 5pm => setting=indoor | date=weds | from=5pm
      A: 5pm is unavailable. 9pm?
      U: too late. take the time off, ill think => from=none
      A: Which sport?
      U: table tennis => sport=table tennis
    - |
      U: need rackets, grips and a tube of balls for tennis => hire=rackets, grips, tube of balls | sport=tennis
      A: No grips in stock.
      U: wristbands instead => hire=rackets, wristbands, tube of balls
      U: ends 3pm begins 1pm, today => until=3pm | from=1pm | date=today
    - |
      U: member 2290, squash for 2 => sport=squash | players=2
      A: 12:00, 12:45 or 13:30 today?
      U: last => from=13:30 | date=today
      A: Any kit?
      U: no got our own, and we dont need teaching => coach=false
- business: band rehearsal studios
  slots:
    - {name: band name}
    - {name: room, values: {small: "booth for up to 3", medium: "up to 6", large: "live hall"}}
    - {name: day, type: date}
    - {name: start time, type: time}
    - {name: hours, type: number}
    - {name: gear, type: list}
    - {name: recording, type: boolean, description: "record the session"}
  people: []
  chats:
    - |
      A: Band name?
      U: maybe tuesday => band name=maybe tuesday
      A: And when?
      U: friday 7pm 3 hrs => day=friday | start time=7pm | hours=3
      A: 7pm is booked. 4pm or 9pm?
      U: the later, biggest room u got => start time=9pm | room=large
    - |
      U: just the booth, 2 hours, bass amp n mic => room=small | hours=2 | gear=bass amp, mic
      A: Record it?
      U: no => recording=false
      A: Day preference?
      U: no => day=dontcare
    - |
      U: we're wet cement, gig on the 20th so need the 18th => band name=wet cement | day=18th
      A: That day I have small at £10 or large at £24.
      U: cheap one => room=small
      U: want to take a demo home too => recording=true
    - |
      U: drum kit keys di box => gear=drum kit, keys, di box
      A: Cymbals as well?
      U: yeah but scratch keys => gear=drum kit, di box, cymbals
      U: sunday noon, mid size room => day=sunday | start time=noon | room=medium
    - |
      U: tomorrow at 6 for four hours => day=tomorrow | start time=6 | hours=four
      A: I can only do 2 hours at that time.
      U: huh? 2 oclock?
      A: No, a session of 2 hours.
      U: right ok take it => hours=2
    - |
      U: live hall for the late buses, 9 nov => room=large | band name=late buses | day=9 nov
      A: Closed for repairs. Medium?
      U: we're a 12 piece, no. call it off => room=none | band name=none | day=none
    - |
      U: used to be soft hands, now we go by loud neighbours => band name=loud neighbours
      A: I have Mon 18:00, Tue 20:00 or Thu 19:00.
      U: list those again
      A: Mon 18:00, Tue 20:00, Thu 19:00.
      U: 1st, dont tape us => day=Mon | start time=18:00 | recording=false
    - |
      U: an hour on drums, tiniest space is fine => hours=1 | gear=drums | room=small
      A: Time?
      U: anytime saturday => start time=dontcare | day=saturday
      U: add a stool + click => gear=drums, stool, click
    - |
      U: multitrack us pls, 5 hrs, 2 april => recording=true | hours=5 | day=2 april
      A: The engineer is away then. 6 April?
      U: no
      A: 13 April?
      U: yes. band is paper moon club => day=13 April | band name=paper moon club
    - |
      U: any room, weds 8:30 => room=dontcare | day=weds | start time=8:30
      A: Need a PA, a guitar cab or stands?
      U: all but the cab => gear=PA, stands
      A: Name?
      U: no refunds => band name=no refunds
    - |
      U: the up-to-six room for hollow oak => room=medium | band name=hollow oak
      A: Blocks of 2, 3 or 6 hours.
      U: longest => hours=6
      U: only practising, nothing recorded. start 10am => recording=false | start time=10am
    - |
      U: choir of 30, need loads of space and a piano => room=large | gear=piano
      A: Thursday at 5pm is free.
      U: how much is it
      A: £24 an hour.
      U: ok have that, 1.5 hours => day=Thursday | start time=5pm | hours=1.5
    - |
      U: today 3pm, mics and monitors => day=today | start time=3pm | gear=mics, monitors
      A: 3pm just went. 2:15 or 4:45?
      U: sooner => start time=2:15
      U: forget the gear, dev has it in his van => gear=none
    - |
      U: glass teeth, 27th, 2h => band name=glass teeth | day=27th | hours=2
      A: Room preference?
      U: not fussed => room=dontcare
      A: Recording is £30 extra. Add it?
      U: go for it => recording=true
    - |
      U: not the huge one or the cupboard, the inbetween => room=medium
      A: Sure. When?
      U: next fri, 5, no wait 5:30 => day=next fri | start time=5:30
      A: Taken. 7:30?
      U: works. valve amp, wedge => start time=7:30 | gear=valve amp, wedge
- business: pottery studio sessions
  slots:
    - {name: activity, values: [wheel, handbuilding, painting]}
    - {name: level, values: [beginner, intermediate, advanced]}
    - {name: sessionDate, type: date}
    - {name: sessionTime, type: time}
    - {name: places, type: number}
    - {name: giftFrom, description: "who gives the session"}
    - {name: giftTo, description: "who receives it"}
  people: [giftFrom, giftTo]
  chats:
    - |
      U: the spinny thing like in ghost, never touched clay => activity=wheel | level=beginner
      A: Saturday is full. Sunday at 10:00 or 14:00?
      U: afternoon one => sessionDate=Sunday | sessionTime=14:00
      U: me n my gf => places=2
    - |
      U: present for lena from marco => giftTo=lena | giftFrom=marco
      A: Any activity in mind?
      U: surprise her => activity=dontcare
      A: Her experience?
      U: shes been a pro for 15 years. one place => level=advanced | places=one
    - |
      U: decorating ready made mugs, 6 people, 4 may => activity=painting | places=6 | sessionDate=4 may
      A: Only 3 places then. 11 May has room.
      U: so we can all come on the 4th?
      A: No, on 11 May.
      U: got it, move us => sessionDate=11 May
    - |
      U: coils and slabs, done a couple of courses so not new but no expert => activity=handbuilding | level=intermediate
      A: Preferred time?
      U: no => sessionTime=dontcare
      U: tuesday, only me => sessionDate=tuesday | places=1
    - |
      U: from: aunt bea to: kofi. throwing => giftFrom=aunt bea | giftTo=kofi | activity=wheel
      A: The next space is in August.
      U: his birthday's in march, scrap everything => giftFrom=none | giftTo=none | activity=none
    - |
      U: thursday 6pm 3 newbies => sessionDate=thursday | sessionTime=6pm | places=3 | level=beginner
      A: 6pm is full. 4pm or 7:45pm?
      U: say again?
      A: 4pm or 7:45pm.
      U: second, pinch pots => sessionTime=7:45pm | activity=handbuilding
    - |
      U: im priya and im treating tom => giftFrom=priya | giftTo=tom
      A: Wheel is £55, painting £20.
      U: the dearer one => activity=wheel
      U: itll be his first go, 16 jan => level=beginner | sessionDate=16 jan
    - |
      U: masterclass level, any date => level=advanced | sessionDate=dontcare
      A: Wheel at 9:30?
      U: no
      A: Handbuilding at 13:00?
      U: yes two spots => activity=handbuilding | sessionTime=13:00 | places=two
    - |
      A: Who is the gift for?
      U: river => giftTo=river
      A: From?
      U: odile, though sam chipped in 10 => giftFrom=odile
      U: the brushes and colours one, friday => activity=painting | sessionDate=friday
    - |
      U: hen do, 11 of us, 22 june 3pm => places=11 | sessionDate=22 june | sessionTime=3pm
      A: Unavailable. 11am or 5pm that day?
      U: neither, lunch is at 12 and dinner at 6
      A: 3pm on 23 June?
      U: yesss and now 12 => sessionDate=23 June | places=12
    - |
      U: ana gets it, joao pays => giftTo=ana | giftFrom=joao
      A: Beginner, intermediate or advanced?
      U: middle => level=intermediate
      U: leave the sender off, its a secret => giftFrom=none
    - |
      U: sculpting by hand no wheel, tomorrow => activity=handbuilding | sessionDate=tomorrow
      A: 10:15, 12:15 or 16:15?
      U: first thing => sessionTime=10:15
      U: myself plus 3 mates, all clueless => places=4 | level=beginner
    - |
      U: want to throw bowls, i teach ceramics myself => activity=wheel | level=advanced
      A: 7 Feb or 21 Feb?
      U: cant say till my rota comes
      U: rota's in, the nearer date => sessionDate=7 Feb
    - |
      U: voucher to hugo from ines => giftTo=hugo | giftFrom=ines
      U: ah backwards, hugo is the giver => giftFrom=hugo | giftTo=ines
      A: Level preference?
      U: not really. glazing plates i think => level=dontcare | activity=painting
    - |
      U: 2 places monday at 7 => places=2 | sessionDate=monday | sessionTime=7
      A: We close on Mondays.
      U: oh not monday then => sessionDate=none
      A: Wednesday?
      U: sounds good, potters wheel => sessionDate=Wednesday | activity=wheel
- business: city lido swim slots
  slots:
    - {name: swim_day, type: date}
    - {name: slot_time, type: time}
    - {name: lane, values: [slow, medium, fast, family area]}
    - {name: n_adults, type: number}
    - {name: n_kids, type: number}
    - {name: heated, type: boolean, description: "wants the heated pool"}
    - {name: extras, type: list}
  people: []
  chats:
    - |
      U: tmrw 7am, training for an ironman so the quick lane => swim_day=tmrw | slot_time=7am | lane=fast
      A: Full. 6:20 or 7:40?
      U: earlier => slot_time=6:20
      A: Heated pool?
      U: no => heated=false
    - |
      U: 2 littles 1 grownup, just splashing about => n_kids=2 | n_adults=1 | lane=family area
      A: Any extras?
      U: armbands noodles towels => extras=armbands, noodles, towels
      U: sunday, the warm pool => swim_day=sunday | heated=true
    - |
      U: i potter along, im 81 => lane=slow
      A: Any time preference?
      U: no => slot_time=dontcare
      A: Monday or Thursday?
      U: the latter dear, on my own => swim_day=Thursday | n_adults=1
    - |
      U: sat 11 oclock adults 3 kids 4 => swim_day=sat | slot_time=11 oclock | n_adults=3 | n_kids=4
      A: Sold out. 15:30 is open.
      U: whats that in normal time
      A: Half past three.
      U: nope, cancel the lot => swim_day=none | slot_time=none | n_adults=none | n_kids=none
    - |
      U: cold water pls, the icier the better, 1 jan => heated=false | swim_day=1 jan
      A: 9:00, 10:00 or 11:00?
      U: third => slot_time=11:00
      U: robe + hot chocolate => extras=robe, hot chocolate
    - |
      U: average pace, two adults => lane=medium | n_adults=two
      A: Tonight at 8pm?
      U: no
      A: Friday at 6pm?
      U: yep => swim_day=Friday | slot_time=6pm
    - |
      U: me and the twins (age 5), they cant stand the cold => n_adults=1 | n_kids=2 | heated=true
      A: We hire floats, goggles and caps.
      U: last two => extras=goggles, caps
      U: actually floats instead of caps => extras=goggles, floats
    - |
      U: any lane, 12:15 today => lane=dontcare | slot_time=12:15 | swim_day=today
      A: Schools have it. 13:45 or 14:30?
      U: pardon
      A: 13:45 or 14:30.
      U: 1st => slot_time=13:45
    - |
      U: not a quick swimmer at all. 8 aug => lane=slow | swim_day=8 aug
      A: Heated is £9, unheated £5.
      U: ill save the money => heated=false
      U: kickboard and locker too => extras=kickboard, locker
    - |
      U: 9 children with 3 parents in the shallow play bit => n_kids=9 | n_adults=3 | lane=family area
      A: Preferred day?
      U: not really but 2pm => swim_day=dontcare | slot_time=2pm
      U: one more kid => n_kids=10
    - |
      U: weds 6.30 speedy lane => swim_day=weds | slot_time=6.30 | lane=fast
      A: Fast is full then. Medium at 6.30, or fast at 8.00?
      U: first option => lane=medium
      A: Fins?
      U: ok => extras=Fins
    - |
      U: came with 4 last time, only 2 adults now. deckchair n parasol => n_adults=2 | extras=deckchair, parasol
      A: Heated or not?
      U: dont mind => heated=dontcare
      U: forecast says rain, no extras after all => extras=none
    - |
      U: moonlight swim on the 14th at 10pm => swim_day=14th | slot_time=10pm
      A: It has moved to the 16th, 9pm.
      U: cool see you on the 14th
      A: It is on the 16th at 9pm now.
      U: ohh. yes ok => swim_day=16th | slot_time=9pm
    - |
      U: juniors x3, adults x2 => n_kids=3 | n_adults=2
      A: Heated pool?
      U: god yes => heated=true
      U: kids have a party so remove them. leisurely lane => n_kids=none | lane=slow
    - |
      U: rehab for my knee, gentlest lane, warm water => lane=slow | heated=true
      A: 3 Sept at 10:40 or 5 Sept at 9:20?
      U: physio is on the 3rd so the other => swim_day=5 Sept | slot_time=9:20
      U: pull buoy please => extras=pull buoy
- business: portrait photo studio
  slots:
    - {name: shoot_type, values: {headshot: "professional portrait", family: "relatives together", newborn: "babies", product: "goods for sale"}}
    - {name: backdrop, values: [white, black, grey]}
    - {name: earliest, type: date, description: "first possible day"}
    - {name: latest, type: date, description: "last possible day"}
    - {name: time, type: time}
    - {name: props, type: list}
    - {name: client}
    - {name: retouch, type: boolean}
  people: [client]
  chats:
    - |
      U: pic for linkedin, no later than 20 may, no sooner than 12 may => shoot_type=headshot | latest=20 may | earliest=12 may
      A: Mornings are gone. 14:00 or 16:30?
      U: former => time=14:00
      A: Retouching?
      U: no => retouch=false
    - |
      U: our daughter is 9 days old => shoot_type=newborn
      A: Lovely. Props?
      U: basket, blanket n teddy => props=basket, blanket, teddy
      A: Backdrop preference?
      U: not really. im hana sato => backdrop=dontcare | client=hana sato
    - |
      U: 40 candles for my etsy shop, pitch dark background => shoot_type=product | backdrop=black
      A: When?
      U: by friday, 10am => latest=friday | time=10am
      A: 10am is unavailable. 8am or 1pm?
      U: later one => time=1pm
    - |
      U: me, the kids and both grandparents, between 3 dec and 9 dec => shoot_type=family | earliest=3 dec | latest=9 dec
      A: That week is fully booked.
      U: then dont bother, cancel => shoot_type=none | earliest=none | latest=none
    - |
      A: Name for the booking?
      U: indigo march => client=indigo march
      U: actor, need a casting photo, leave my wrinkles alone => shoot_type=headshot | retouch=false
      A: White, grey or black?
      U: lightest => backdrop=white
    - |
      U: from monday onwards, any hour => earliest=monday | time=dontcare
      A: We have a ladder, a sofa and balloons.
      U: first two => props=ladder, sofa
      U: ditch the ladder, add flowers. and airbrush me => props=sofa, flowers | retouch=true
    - |
      U: 5pm, charcoal-ish backdrop, emeka nwosu => time=5pm | backdrop=grey | client=emeka nwosu
      A: 5pm is taken. 3:30 or 6:15?
      U: what was the first
      A: 3:30.
      U: that one => time=3:30
    - |
      U: jewellery for our catalogue, clean up the dust in photoshop => shoot_type=product | retouch=true
      A: Deadline?
      U: we print on the 30th so shoot by the 24th => latest=24th
      A: Want a turntable?
      U: no
    - |
      U: three generations portrait, jill recommended you, im ros adair => shoot_type=family | client=ros adair
      A: Preferred time?
      U: no => time=dontcare
      U: 2 april earliest, snowy plain background => earliest=2 april | backdrop=white
    - |
      U: staff page photo at 9 => shoot_type=headshot | time=9
      A: Not at 9. Is 11:10 any good?
      U: 9:10 is fine
      A: It would be 11:10.
      U: oh, ok sure. stool + laptop => time=11:10 | props=stool, laptop
    - |
      U: baby pics, window is 6 june to 18 june => shoot_type=newborn | earliest=6 june | latest=18 june
      A: Noted.
      U: remove the end date => latest=none
      A: Natural at £90 or retouched at £130?
      U: cheaper => retouch=false
    - |
      U: hats scarves umbrella, on black => props=hats, scarves, umbrella | backdrop=black
      A: Add a wind machine?
      U: haha yes => props=hats, scarves, umbrella, wind machine
      U: for zoltan biro, half 2 => client=zoltan biro | time=half 2
    - |
      U: packshots of 12 sauce bottles => shoot_type=product
      A: Black or white behind?
      U: black was awful last time so the other => backdrop=white
      U: deadline thurs, stock lands tues so not before => latest=thurs | earliest=tues
    - |
      U: me my husband and our boys, 4pm => shoot_type=family | time=4pm
      A: Booked. 9am, noon or 7pm?
      U: none of them work, clear the time => time=none
      U: ill ring back, farah aziz => client=farah aziz
    - |
      U: author photo, smooth out the eye bags => shoot_type=headshot | retouch=true
      A: Backdrop?
      U: surprise me => backdrop=dontcare
      A: 10:45 or 15:15?
      U: 2nd, with books and a globe => time=15:15 | props=books, globe
- business: lakeside resort boat, sauna and recitals
  slots:
    - {name: boat-date, type: date}
    - {name: boat-time, type: time}
    - {name: boat-people, type: number}
    - {name: boat-deck, values: [open, covered]}
    - {name: sauna-date, type: date}
    - {name: sauna-time, type: time}
    - {name: sauna-people, type: number}
    - {name: sauna-private, type: boolean}
    - {name: recital-title}
    - {name: recital-date, type: date}
  people: []
  chats:
    - |
      U: boat saturday for 4, out in the fresh air => boat-date=saturday | boat-people=4 | boat-deck=open
      A: Noon is full. 10:30 or 15:00?
      U: first => boat-time=10:30
      U: sauna same day for all of us => sauna-date=saturday | sauna-people=4
      A: Private?
      U: no => sauna-private=false
    - |
      U: sauna 6pm friday, no strangers => sauna-time=6pm | sauna-date=friday | sauna-private=true
      A: 6pm is taken. 8pm?
      U: ok, two of us => sauna-time=8pm | sauna-people=two
      U: also a recital
      A: Which?
      U: water and light => recital-title=water and light
    - |
      U: tickets for evening bells on 3 july => recital-title=evening bells | recital-date=3 july
      A: Sold out. 4 July or 8 July?
      U: latter => recital-date=8 July
      U: and a cruise that day, 3 ppl => boat-date=8 July | boat-people=3
      A: Deck preference?
      U: not really => boat-deck=dontcare
    - |
      U: lake trip at 2, somewhere we wont get rained on => boat-time=2 | boat-deck=covered
      A: Day and party?
      U: tomorrow, me and dad => boat-date=tomorrow | boat-people=2
      U: sauna after, only me though => sauna-people=1 | sauna-date=tomorrow
      A: 16:30 or 18:30?
      U: sooner => sauna-time=16:30
    - |
      U: sauna for 5 on sunday => sauna-people=5 | sauna-date=sunday
      A: Sunday is full. Monday?
      U: no, we leave then. cancel the sauna => sauna-people=none | sauna-date=none
      U: what about the boat
      A: For 5 on Sunday?
      U: yes, under the canopy => boat-people=5 | boat-date=Sunday | boat-deck=covered
    - |
      U: which recitals are on
      A: Four Hands or Songs For Leaving.
      U: 1st, any night => recital-title=Four Hands | recital-date=dontcare
      U: steam cabin thursday too, happy to share => sauna-date=thursday | sauna-private=false
      A: 11:00?
      U: lovely => sauna-time=11:00
    - |
      U: steamer 9 aug 11am 6 passengers => boat-date=9 aug | boat-time=11am | boat-people=6
      A: Unavailable. 9:20 or 13:40.
      U: again pls
      A: 9:20 or 13:40.
      U: second => boat-time=13:40
      U: sauna on 10 aug, same group => sauna-date=10 aug | sauna-people=6
    - |
      U: sauna for a couple => sauna-people=2
      A: Shared is 12, private is 40.
      U: cheaper. today => sauna-private=false | sauna-date=today
      A: Time preference?
      U: no => sauna-time=dontcare
      U: and a boat on weds, sun deck => boat-date=weds | boat-deck=open
    - |
      U: the last swan, tuesday => recital-title=the last swan | recital-date=tuesday
      A: Booked. A boat ride too?
      U: no
      U: sauna though, same day at 4, all to ourselves => sauna-date=tuesday | sauna-time=4 | sauna-private=true
      A: 4 is gone, 3 is free.
      U: take it => sauna-time=3
    - |
      U: 7 for the boat, 3 for the sauna => boat-people=7 | sauna-people=3
      A: Which days?
      U: sauna mon boat tue => sauna-date=mon | boat-date=tue
      A: The boat leaves at 10:00, 12:00 or 17:00.
      U: last => boat-time=17:00
      U: inside seats, gran feels the cold => boat-deck=covered
    - |
      U: boat at 5pm on the 12th => boat-time=5pm | boat-date=12th
      A: No 5pm sailing. 3pm?
      U: so 5 is fine?
      A: No, 3pm only.
      U: alright 3pm => boat-time=3pm
      U: recital that evening, dont care which => recital-date=12th | recital-title=dontcare
    - |
      U: exclusive sauna, 8 lads, 21 sept => sauna-private=true | sauna-people=8 | sauna-date=21 sept
      A: 19:00 or 21:00?
      U: earlier => sauna-time=19:00
      U: we all want the boat too => boat-people=8
      A: Same day?
      U: no, 22 sept, no roof => boat-date=22 sept | boat-deck=open
    - |
      A: Which recital?
      U: almost spring => recital-title=almost spring
      A: 2 March or 6 March?
      U: the first => recital-date=2 March
      U: boat for one, any time => boat-people=one | boat-time=dontcare
      U: drop the recital, 45 is steep => recital-title=none | recital-date=none
    - |
      U: sailing friday 10am, three of us => boat-date=friday | boat-time=10am | boat-people=three
      A: Open or covered?
      U: former => boat-deck=open
      U: sauna saturday at the same time => sauna-date=saturday | sauna-time=10am
      A: For three again?
      U: just 2, pia hates heat => sauna-people=2
    - |
      U: communal sauna tonight => sauna-private=false | sauna-date=tonight
      A: Only 22:15 remains.
      U: nah too late
      A: Tomorrow at 9:00?
      U: yes => sauna-date=Tomorrow | sauna-time=9:00
      U: and music for a while on the same day => recital-title=music for a while | recital-date=Tomorrow

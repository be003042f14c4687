- business: school bus passes
  slots:
    - {name: pupil}
    - {name: parent}
    - {name: school}
    - {name: year_group, type: number}
    - {name: boarding_stop, description: "where the child gets on near home"}
    - {name: route_no}
    - {name: journeys, values: {mornings: "to school only", afternoons: "home only", both ways: "there and back"}}
    - {name: payment, values: [monthly, termly, yearly]}
    - {name: free_meals, type: boolean, description: "child gets free school meals"}
    - {name: first_day, type: date}
  people: [pupil, parent]
  chats:
    - |
      U: my daughter is 11 and going into year 7 at high trees academy, I can drop her on my way to work but she needs the bus home => year_group=7 | school=high trees academy | journeys=afternoons
      A: What's she called?
      U: Zainab Koroma => pupil=Zainab Koroma
      A: And you?
      U: Fatmata Koroma => parent=Fatmata Koroma
    - |
      A: School transport. Where would your child wait for the bus?
      U: the red lion => boarding_stop=red lion
      A: The 614 calls there at 7:25 and the 622X at 7:50.
      U: later one, hes not a morning person => route_no=622X
      A: How would you like to pay?
      U: all in one go => payment=yearly
    - |
      U: Parent: Dmitri Sokolov. Child: Vera Sokolova. Previous school: Elm Road Juniors. New school: St Bede's. Travel to begin 4 September, there and back. => parent=Dmitri Sokolov | pupil=Vera Sokolova | school=St Bede's | first_day=4 September | journeys=both ways
      A: Does the council pay for her lunches?
      U: No, we do. => free_meals=false
      A: Where will she board?
      U: We live on Mill Road, but there is no pavement on that side, so she will walk round to The Crescent with her friend Abby. => boarding_stop=The Crescent
    - |
      U: pass for the S3 pls => route_no=S3
      A: Which class is the child in?
      U: 9. his brother in 11 already has one => year_group=9
      A: And the one who needs it is?
      U: kofi amankwah => pupil=kofi amankwah
      A: Does he need it in both directions?
      U: only to get there, his nan picks him up => journeys=mornings
    - |
      U: we just move here and my son get the dinner at school for no money, the teacher Mrs Platt say maybe bus is cheaper for us => free_meals=true
      A: It's half price. You can pay each month or each term.
      U: small small every month is better => payment=monthly
      A: From when?
      U: next Monday => first_day=next Monday
    - |
      U: she'll get on at Church Corner, both directions => boarding_stop=Church Corner | journeys=both ways
      A: Noted.
      U: Actually she's just made the netball squad and they train until 5 nearly every day so I'll be fetching her. Only the ride in. => journeys=mornings
      A: Which school?
      U: Queen Eleanor => school=Queen Eleanor
    - |
      A: Your name and then your child's, please.
      U: Siobhan Achterberg, Rory Achterberg => parent=Siobhan Achterberg | pupil=Rory Achterberg
      A: Passes can start on 6 January or 13 January.
      U: first => first_day=6 January
      A: Which school, and which year?
      U: kings meadow, hes 13 so thats year 8, his sister is at the grammar but she cycles so you can ignore her => school=kings meadow | year_group=8
    - |
      U: The 705 drove straight past my boy three times last term and the driver, Keith, just shrugged. Put him on the 709 instead. => route_no=709
      A: I'm sorry. It stops at Post Office and Water Tower.
      U: Either, we're halfway between. => boarding_stop=dontcare
      A: Still paying three times a year?
      U: Yes. => payment=termly
    - |
      U: hi im applying for myself im in year 12 at northfield sixth form my name is Arjun Pillai and i want it from after half term => year_group=12 | school=northfield sixth form | pupil=Arjun Pillai | first_day=after half term
      A: We need an adult at home too.
      U: Lakshmi Pillai => parent=Lakshmi Pillai
      A: Free school meals?
      U: used to, not any more => free_meals=false
    - |
      U: how much is it
      A: 62 a month, 210 a term or 590 for the year.
      U: middle option => payment=termly
      A: For which trips?
      U: to school and home again => journeys=both ways
      U: my ex says he'll cover the whole year upfront so change that => payment=yearly
      A: Changed. Which of you should we write to?
      U: me, Tamara Ogundipe => parent=Tamara Ogundipe
    - |
      U: start him on 2 Oct from green end => first_day=2 Oct | boarding_stop=green end
      A: Will do.
      U: sorry our house purchase has just fallen through so I have no idea where we'll be living or when, please clear both of those => first_day=none | boarding_stop=none
    - |
      A: Is this for Maya or for Eli?
      U: the second => pupil=Eli
      A: He was in year 8 at Brookside last summer.
      U: same school, one year up => school=Brookside | year_group=9
      A: Preferred bus?
      U: any that gets him there => route_no=dontcare
    - |
      U: I'm the childminder, writing on behalf of Mrs Oyelaran's neighbour really, well anyway the mum is Agnieszka Pawlak and the little one is Jas Pawlak => parent=Agnieszka Pawlak | pupil=Jas Pawlak
      A: Thank you. Where does he study?
      U: all saints primary, year 5 => school=all saints primary | year_group=5
      A: Mornings?
      U: no she walks him in, its just after the last bell => journeys=afternoons
    - |
      U: route 88A from Five Ways 🚌 => route_no=88A | boarding_stop=Five Ways
      A: The 88A doesn't serve Five Ways. The 90 does.
      U: that one then => route_no=90
      A: Is your child on FSM?
      U: yep since march => free_meals=true
    - |
      A: Who will be carrying the pass?
      U: Nguyen Bao Chau => pupil=Nguyen Bao Chau
      A: When does she first need it?
      U: term starts on 3 Sept but we are at a wedding abroad until the 7th so her first day will be 9 Sept => first_day=9 Sept
      U: and she's year 10, oops no 11 => year_group=11
- business: rail delay compensation
  slots:
    - {name: claimant}
    - {name: origin}
    - {name: destination}
    - {name: travelDate, type: date, description: "day of the delayed journey"}
    - {name: dueTime, type: time, description: "timetabled arrival"}
    - {name: actualTime, type: time, description: "real arrival"}
    - {name: ticketType, values: [single, return, season]}
    - {name: farePaid, type: number}
    - {name: bookingRef}
    - {name: payout, values: {bank: "transfer to an account", voucher: "credit for future travel", charity: "donate it"}}
    - {name: abandoned, type: boolean, description: "gave up on the journey"}
  people: [claimant]
  chats:
    - |
      U: got into Leeds at 19:52 instead of 18:40 yesterday, sat outside Wakefield for an hour with no heating and I missed my niece's concert => destination=Leeds | actualTime=19:52 | dueTime=18:40 | travelDate=yesterday
      A: Sorry about that. Where did you board?
      U: Peterborough => origin=Peterborough
      A: Would you take travel credit?
      U: no, real money in my account => payout=bank
    - |
      A: When should the train have got in, and when did it?
      U: 9.05, 9.48 => dueTime=9.05 | actualTime=9.48
      A: What ticket did you hold?
      U: my annual pass => ticketType=season
      A: Name on it?
      U: Chukwuemeka Obi => claimant=Chukwuemeka Obi
    - |
      U: I waited 90 minutes at Crewe on 3 March for a train to Bangor that never came, and in the end I went home. => origin=Crewe | travelDate=3 March | destination=Bangor | abandoned=true
      A: You can have a full refund. What did it cost?
      U: 41.60, plus 6 for the car park => farePaid=41.60
      A: How would you like it back?
      U: Not as a voucher, because I have no intention of ever setting foot on one of your trains again. Pay it into my current account. => payout=bank
    - |
      U: ref 7KX4-T9PL => bookingRef=7KX4-T9PL
      A: I see a trip out on 11 May and back on 14 May. Which was late?
      U: coming home => travelDate=14 May | ticketType=return
      A: You're owed 8.20.
      U: give it to the homeless or something => payout=charity
      A: That's kind. Your name for the record?
      U: Perpetua Lindqvist => claimant=Perpetua Lindqvist
    - |
      U: to bath from reading, one way => destination=bath | origin=reading | ticketType=single
      A: Did you finish the trip?
      U: eventually yes after they put us on a bus at swindon at half ten at night with a driver who didnt know the way => abandoned=false
      A: What time did you get there?
      U: 23:55 => actualTime=23:55
    - |
      U: I'm writing for my father, Aurelio Santangelo, who is 84. He paid 112 for a there-and-back ticket, and a guard called Steve told him to claim. => claimant=Aurelio Santangelo | farePaid=112 | ticketType=return
      A: We can pay by transfer or as a voucher.
      U: He travels a lot, so the latter. => payout=voucher
      A: Is there a code on the ticket?
      U: B0093 1172 => bookingRef=B0093 1172
    - |
      U: late AGAIN. monday. supposed to be in at 8:12 => travelDate=monday | dueTime=8:12
      A: Our log shows it arrived at 8:26.
      U: rubbish. doors opened 8:31 => actualTime=8:31
      U: and it was tuesday, monday was a different shambles => travelDate=tuesday
      A: Noted. What did you travel on?
      U: the same 4200 a year pass i have had since 2017, for which i have yet to get a seat before Woking => ticketType=season
    - |
      A: Delay claims, Priya speaking. Who's making the claim?
      U: Eun-woo Jang => claimant=Eun-woo Jang
      A: Which stations?
      U: I start in York, change the train in Doncaster where was the problem, and final is Hull. Ticket was 27.90 with my student card => origin=York | destination=Hull | farePaid=27.90
      A: How would you like it paid?
      U: any way is ok => payout=dontcare
    - |
      U: booking QQ81ZD => bookingRef=QQ81ZD
      A: That doesn't come up.
      U: oh thats my hotel. scrub it, i bought the ticket at the window with cash so there isnt one, it was 18 quid => bookingRef=none | farePaid=18
      A: Were you coming back on it?
      U: no got a lift back => ticketType=single
    - |
      U: how late does it have to be before you pay
      A: Fifteen minutes.
      U: ok mine was due 16:10 and came in 16:44, last Friday => dueTime=16:10 | actualTime=16:44 | travelDate=last Friday
      A: Was that the Ely service or the Norwich one?
      U: i was going to the first => destination=Ely
    - |
      U: Name Beatrix Kovalenko, from March, to Cambridge, date 2 April, fare 14.30, seat 41 coach C, reason given: cows on the line => claimant=Beatrix Kovalenko | origin=March | destination=Cambridge | travelDate=2 April | farePaid=14.30
      A: Did you still travel?
      U: I turned round and did the meeting by video. => abandoned=true
    - |
      A: The system has you arriving at 21:17. Is that right?
      U: sounds about right => actualTime=21:17
      A: And the timetable said?
      U: 20:05 => dueTime=20:05
      A: Voucher OK?
      U: sure => payout=voucher
      U: hm they expire dont they. ill give you my sort code instead => payout=bank
    - |
      U: me and my colleague Dan were both on it but he's doing his own claim, he paid 96 and I paid 54 because I booked early => farePaid=54
      A: And you are?
      U: Halima Warsame => claimant=Halima Warsame
      A: Where did you set off?
      U: manchester piccadilly => origin=manchester piccadilly
      A: When did you pull in, and when should you have?
      U: 13:22, 12:09 => actualTime=13:22 | dueTime=12:09
    - |
      U: i commute every day on a monthly card and this morning it was a total joke 🙄 stuck it out to the end though => ticketType=season | travelDate=this morning | abandoned=false
      A: Which way were you going?
      U: Hove to Victoria => origin=Hove | destination=Victoria
      U: sorry i got on at Brighton today => origin=Brighton
    - |
      A: Could I have the confirmation code?
      U: wx-2210-ab => bookingRef=wx-2210-ab
      A: That shows a fare of 73.50 for Mr Lars Engebretsen. Is that you, and correct?
      U: both right => farePaid=73.50 | claimant=Lars Engebretsen
      A: Transfer, voucher or donation?
      U: last one => payout=charity
- business: airline unaccompanied minors desk
  slots:
    - {name: child}
    - {name: child_age, type: number}
    - {name: drop_off_adult, description: "brings the child to the departure airport"}
    - {name: meeting_adult, description: "collects the child on arrival"}
    - {name: relation, description: "what the collecting adult is to the child", values: [parent, grandparent, aunt or uncle, school staff, family friend]}
    - {name: flight}
    - {name: fly_date, type: date}
    - {name: languages, type: list}
    - {name: seat, values: [window, aisle]}
    - {name: medication, type: boolean, description: "child carries medicine"}
  people: [child, drop_off_adult, meeting_adult]
  chats:
    - |
      U: my son Tiago Brandao is 8 and flying alone for the first time on 14 July, my mother will be waiting for him in Porto => child=Tiago Brandao | child_age=8 | fly_date=14 July | relation=grandparent
      A: Her name as in her ID?
      U: Maria do Ceu Brandao => meeting_adult=Maria do Ceu Brandao
      A: Where would he like to sit?
      U: he'll want to see the clouds => seat=window
    - |
      A: Who hands her over, and who picks her up?
      U: Karin Holm, Anders Holm => drop_off_adult=Karin Holm | meeting_adult=Anders Holm
      A: Anders is her...?
      U: dad => relation=parent
      A: What does she speak?
      U: swedish and english => languages=swedish, english
    - |
      U: booking the escort service for ZB 407 => flight=ZB 407
      A: How old is the traveller?
      U: she turns 12 in December so still 11 on the day, she's done it 3 times before with her big sister who is 17 => child_age=11
      A: Anything in her bag the crew should know about?
      U: just her inhaler => medication=true
      A: Thank you. What's her name?
      U: Marisela Oquendo => child=Marisela Oquendo
    - |
      U: Our pupil Haruto Nishimura returns on 5 January. He will be met by his housemaster, Mr Giles Thackeray. I am the bursar, Anne Coll. => child=Haruto Nishimura | fly_date=5 January | meeting_adult=Giles Thackeray | relation=school staff
      A: We have NK12 in the morning and NK18 overnight.
      U: The daytime one, please. => flight=NK12
      A: Which languages does he understand?
      U: Japanese and English. He is also taking French for his exams, but going by his last report I would not rely on it. => languages=Japanese, English
    - |
      U: she talks arabic, french => languages=arabic, french
      A: Any English?
      U: a little yes add it => languages=arabic, french, english
      A: Window?
      U: no she goes toilet very often, better on the corridor => seat=aisle
      A: Her name?
      U: Yasmine Belhadj => child=Yasmine Belhadj
    - |
      A: Young Flyers desk, this is Colette. Who will be at the arrivals gate?
      U: my brother Femi Adeyemi, so my son's uncle => meeting_adult=Femi Adeyemi | relation=aunt or uncle
      U: change of plan, Femi's on call that night so it'll be Grace Whitlock, she's no relation but we've known her 20 years => meeting_adult=Grace Whitlock | relation=family friend
      A: And who checks him in?
      U: me, Bisi Adeyemi => drop_off_adult=Bisi Adeyemi
    - |
      U: age 9, 22 Dec, QF-9 => child_age=9 | fly_date=22 Dec | flight=QF-9
      A: Escort places are full on that one. I can do the same flight on 21 Dec or 23 Dec.
      U: day before => fly_date=21 Dec
      A: Does he take any tablets?
      U: fit as a fiddle, nothing => medication=false
    - |
      U: Last summer you left my daughter in a corridor for 2 hours. Her name is Poppy Lindgren-Shah and this time I expect somebody to stay with her. => child=Poppy Lindgren-Shah
      A: I'm very sorry. Seat preference?
      U: I couldn't care less about the seat. => seat=dontcare
      A: Who brings her to the airport?
      U: Her stepfather, Marcus Oyelaran. => drop_off_adult=Marcus Oyelaran
    - |
      U: collecting is Ilse Brandt and dropping is Jonas Brandt => meeting_adult=Ilse Brandt | drop_off_adult=Jonas Brandt
      A: Is Ilse the mother?
      U: no, the Oma => relation=grandparent
      A: Age of the child?
      U: seven => child_age=seven
      A: Window or aisle?
      U: she gets a bit sick and it helps her to look at the horizon, her brother always wanted the aisle but he isnt flying this time => seat=window
    - |
      U: hi so wei jie is going on friday he has an epipen for peanuts and he only really understands mandarin also he will be holding a rabbit called mr bun => child=wei jie | fly_date=friday | medication=true | languages=mandarin
      A: Mr Bun is welcome if he's a toy. Which service?
      U: yes toy. 3U 8882 => flight=3U 8882
      A: Who will be waiting for him?
      U: tan siew ling shes my moms mom no wait shes my mom so his grandma => meeting_adult=tan siew ling | relation=grandparent
    - |
      A: Last time Rosa Quintero brought him to check-in. Same again?
      U: same => drop_off_adult=Rosa Quintero
      A: And at the other end?
      U: her too, she's taking an earlier flight for work and will be there by the time he lands, she's his mum => meeting_adult=Rosa Quintero | relation=parent
      A: There's 3A by the window or 3C on the aisle.
      U: 3C => seat=aisle
    - |
      U: TK1980 on 30 June pls => flight=TK1980 | fly_date=30 June
      A: Held. Child's name?
      U: Defne Aksoy => child=Defne Aksoy
      U: her passport wont be back in time 😩 drop the flight and date but keep her details => flight=none | fly_date=none
    - |
      U: what is the youngest you take
      A: Five.
      U: good, mine is 6. He has Polish and German from us, and some Spanish from the cartoons but don't count that one => child_age=6 | languages=Polish, German
      U: honestly his German is poor also, only the first => languages=Polish
    - |
      U: MINOR: Amelie Roux, 10 yrs. ESCORT TO AIRPORT: Benoit Roux. MET BY: Sandrine Petit (father's sister). MEDICINES: nil. BAGS: 2. => child=Amelie Roux | child_age=10 | drop_off_adult=Benoit Roux | meeting_adult=Sandrine Petit | relation=aunt or uncle | medication=false
      A: Thank you. AF1681 at 9:00 or AF1281 at 17:35?
      U: Evening. => flight=AF1281
      U: She has just been put on antibiotics and will have them with her. => medication=true
    - |
      A: Which day is he travelling?
      U: any day that has space, its the school holidays => fly_date=dontcare
      A: Who'll meet him?
      U: Tariq Mansoor => meeting_adult=Tariq Mansoor
      U: wait, don't put Tariq yet, he hasn't actually said yes and he's got form for forgetting things, I'll confirm a name tomorrow => meeting_adult=none
- business: tram penalty fare appeals
  slots:
    - {name: appellant, description: "person who was fined"}
    - {name: insp, description: "inspector who issued the notice"}
    - {name: pfn, description: "penalty notice number"}
    - {name: card_no, description: "travel card number"}
    - {name: stop, description: "where the check took place"}
    - {name: iss_dt, type: date, description: "day the notice was issued"}
    - {name: grounds, values: {machine fault: "could not buy or validate", pass forgotten: "holds a pass but did not have it", wrong zone: "ticket did not reach that far", dead phone: "mobile ticket could not be shown"}}
    - {name: evidence, type: list}
    - {name: paid, type: boolean, description: "penalty already paid"}
    - {name: reply_by, values: [email, letter, text]}
  people: [appellant, insp]
  chats:
    - |
      U: got fined on Tuesday at market street because my battery died literally 2 minutes before they got on, I had a ticket in the app the whole time => iss_dt=Tuesday | stop=market street | grounds=dead phone
      A: Can you prove the purchase?
      U: screenshot and bank statement => evidence=screenshot, bank statement
      A: Have you settled the 60?
      U: not a penny => paid=false
    - |
      A: Appeals office. What's printed at the top of the slip?
      U: PF/0081-773 => pfn=PF/0081-773
      A: Who signed it?
      U: Doreen Mackie => insp=Doreen Mackie
      A: And who was it made out to?
      U: Alhassan Bah => appellant=Alhassan Bah
    - |
      U: I have held an annual pass for nine years, number 6331 0042 918, and on 8 November it was simply in my other coat. => card_no=6331 0042 918 | iss_dt=8 November | grounds=pass forgotten
      A: How should we send our decision?
      U: In writing, to my house. => reply_by=letter
      A: Can you send anything in support?
      U: I can enclose a photocopy and the renewal receipt. The inspector, a young man called Dean, said that would be quite sufficient. => evidence=photocopy, renewal receipt | insp=Dean
    - |
      U: the thing on the platform ate my coins and gave me nothing => grounds=machine fault
      A: Where were you stopped?
      U: got on at Harbour, checked at Old Foundry => stop=Old Foundry
      A: Anything to back it up?
      U: photo => evidence=photo
      U: oh and a witness statement from the lady behind me => evidence=photo, witness statement
      A: Thank you. Who was fined?
      U: Lucian Moldovan => appellant=Lucian Moldovan
    - |
      U: I am tourist, I buy ticket for 1 and 2 but airport is in 4, I didn't know. The controller Mr Vickers take 60 from my card directly. => grounds=wrong zone | insp=Vickers | paid=true
      A: You can still appeal. Your name?
      U: Oriol Puigdemont Serra => appellant=Oriol Puigdemont Serra
      A: Reply by letter?
      U: I am not home for month, use my gmail => reply_by=email
    - |
      A: I need the notice number and then your card number.
      U: T55120, 9920-1187-04 => pfn=T55120 | card_no=9920-1187-04
      A: Was it issued on 4 or 5 June? The ink is smudged.
      U: 5 June => iss_dt=5 June
      A: And why are you appealing?
      U: both ticket machines at my stop had a bag over them and the tram was already pulling in, what was i supposed to do, walk 4 miles => grounds=machine fault
    - |
      U: Your inspector, Neil Garrity, reduced my 15 year old to tears in front of a full tram. She is Imogen Tsang and I want this cancelled. => insp=Neil Garrity | appellant=Imogen Tsang
      A: I'm sorry. Was the machine out of order?
      U: No. Her student card was on the kitchen table. => grounds=pass forgotten
      A: May we text you the outcome?
      U: If you must. => reply_by=text
    - |
      U: appealing 44-A-9087 => pfn=44-A-9087
      A: What can you send us?
      U: receipt, video, doctors note => evidence=receipt, video, doctors note
      U: video wont upload leave it out => evidence=receipt, doctors note
      A: How do you want to hear back?
      U: dont care just be quick => reply_by=dontcare
    - |
      U: if i pay now do i lose the right to appeal
      A: No, and it stops the amount rising to 120 after 21 days.
      U: ok just did it online => paid=true
      A: When did it happen?
      U: last saturday, at the stadium stop => iss_dt=last saturday | stop=stadium
    - |
      U: so i had one in january for the wrong zone which was fair enough but this new one from yesterday is because the tap in reader had a blank screen => iss_dt=yesterday | grounds=machine fault
      A: Which card did you try to tap?
      U: GO 7741 0093 => card_no=GO 7741 0093
      U: no thats my partners, remove it, i'll find mine later => card_no=none
    - |
      A: We have two notices under that address, K2201 from March and K3876 from May.
      U: the recent one => pfn=K3876
      A: It was written by Sunil Perera at Kings Cross Road. Correct?
      U: the man yes, but it was at University => insp=Sunil Perera | stop=University
    - |
      U: Issued by: Carla Nunes. Issued to: Bartholomew Eze. Place: Exchange Square. Date: 17/02. Amount outstanding: 80, unpaid. Enclosed: app log and charger receipt. => insp=Carla Nunes | appellant=Bartholomew Eze | stop=Exchange Square | iss_dt=17/02 | paid=false | evidence=app log, charger receipt
      A: And the reason?
      U: Handset would not switch on. => grounds=dead phone
      A: Shall we reply by email?
      U: No, by SMS. => reply_by=text
    - |
      U: fell asleep and woke up 3 stops past where my ticket ends 😴 => grounds=wrong zone
      A: It happens. Name?
      U: maddie okoro => appellant=maddie okoro
      A: Email, letter or text?
      U: the last, my mum opens my post => reply_by=text
    - |
      A: Would a copy of your pass or a payslip be available?
      U: both => evidence=copy of your pass, payslip
      A: Thanks. Is the penalty still owing?
      U: my boss Rita said the firm would take care of it and I assumed she had but I've just checked and no, it's still owing => paid=false
      U: and id rather not share the payslip => evidence=copy of your pass
    - |
      U: notice is X9 004 512, or is that an S. yes S9 004 512 => pfn=S9 004 512
      A: Who stopped you?
      U: didnt catch his name, badge 212
      A: And your own name?
      U: Radoslava Dimitrova => appellant=Radoslava Dimitrova
- business: frequent flyer award bookings
  slots:
    - {name: accountHolder}
    - {name: traveller, description: "who will fly"}
    - {name: memberId}
    - {name: fromCity}
    - {name: toCity}
    - {name: outbound, type: date}
    - {name: inbound, type: date}
    - {name: cabin, values: {economy: "main cabin", premium: "wider seat and more legroom", business: "lie-flat bed", first: "private suite"}}
    - {name: maxMiles, type: number, description: "most miles to spend"}
    - {name: seats, type: number}
    - {name: nonstop, type: boolean}
  people: [accountHolder, traveller]
  chats:
    - |
      U: I've got 212000 miles sitting there and I'd spend up to 150000 getting me and my husband to Tokyo, somewhere we can sleep lying down => maxMiles=150000 | seats=2 | toCity=Tokyo | cabin=business
      A: Leaving from?
      U: Seattle => fromCity=Seattle
      A: Would a change in Vancouver be OK?
      U: no connections => nonstop=true
    - |
      A: SkyCircle awards. Whose miles are we using?
      U: Venkatesh Raghavan => accountHolder=Venkatesh Raghavan
      A: Is he the one flying?
      U: no my mother in law, Padma Iyer => traveller=Padma Iyer
      A: Route?
      U: into Newark out of Chennai => toCity=Newark | fromCity=Chennai
    - |
      U: back on 19 Oct, out on 5 Oct, denver to lima => inbound=19 Oct | outbound=5 Oct | fromCity=denver | toCity=lima
      A: Main cabin is 35000 and premium is 60000.
      U: cheap seats are fine => cabin=economy
      A: How many travelling?
      U: me and my two hiking buddies, there was a fourth but Greg tore his ACL in July so he's staying home with the dog => seats=3
    - |
      U: Number is SC 0048-2291, name of Odile Marchetti. I flew economy to Sydney in 2019 and swore never again, so the private suite, please. => memberId=SC 0048-2291 | accountHolder=Odile Marchetti | cabin=first
      A: Travelling yourself?
      U: Yes, alone. => traveller=Odile Marchetti | seats=1
      A: Where to?
      U: Singapore => toCity=Singapore
    - |
      U: anything to Nice in june
      A: I have award space on 3 June, 11 June and 24 June.
      U: the middle one => toCity=Nice | outbound=11 June
      A: And home on 18 June or 25 June?
      U: stay as long as poss => inbound=25 June
      A: It routes via Zurich.
      U: layovers dont bother me => nonstop=false
    - |
      U: 4 seats to Orlando => seats=4 | toCity=Orlando
      A: When?
      U: March 14. oh and my oldest, who's 19, has decided he's too cool for theme parks so knock one off the seats => outbound=March 14 | seats=3
      A: A limit on miles?
      U: use whatever it takes => maxMiles=dontcare
    - |
      A: Your membership number, please.
      U: 77gh20915 => memberId=77gh20915
      A: Thanks. What can I find you?
      U: I want bring my brother from Accra to Toronto for my graduation, he is very tall so he need more leg space but not the bed one => fromCity=Accra | toCity=Toronto | cabin=premium
      A: As on his passport?
      U: Kwabena Ofori-Atta => traveller=Kwabena Ofori-Atta
    - |
      U: Your site showed 40000 and then charged 95000 at checkout. I am not going above 50000. Boston to Dublin, May 2. => maxMiles=50000 | fromCity=Boston | toCity=Dublin | outbound=May 2
      A: The direct one is 58000. Via Reykjavik it's 42000.
      U: ugh. raise it to 58000, I'm not changing planes => maxMiles=58000 | nonstop=true
      A: Understood. Your number?
      U: It's 4410-GLD-27, and it has been for 16 years, not that sixteen years of loyalty seems to count for anything with you people. => memberId=4410-GLD-27
    - |
      U: out 7 Aug home 21 Aug => outbound=7 Aug | inbound=21 Aug
      A: Got it. Where?
      U: athens => toCity=athens
      U: we might come back overland actually, take the return off => inbound=none
      A: Done. Whose account shall I use?
      U: Evangelia Stamatiou => accountHolder=Evangelia Stamatiou
    - |
      A: Account name, then passenger name?
      U: Gloria Steinmetz and Noah Steinmetz => accountHolder=Gloria Steinmetz | traveller=Noah Steinmetz
      A: Which cabin for him?
      U: He's 22, he can sit wherever there's room. He only needs to be back at college in Chicago, flying on the 28th. => cabin=dontcare | toCity=Chicago | outbound=28th
    - |
      U: honeymoon!!! 💍 two of us, bali or maldives, cant decide => seats=two
      A: Bali has business space, the Maldives only economy.
      U: the one with the beds obvs => toCity=Bali | cabin=business
      A: From your home airport, Melbourne?
      U: we'll be in Perth => fromCity=Perth
    - |
      U: hi this is tom assistant to Adaeze Nwosu calling about her account its AX-55-01877 she needs to be in geneva and wants to leave next tuesday => accountHolder=Adaeze Nwosu | memberId=AX-55-01877 | toCity=geneva | outbound=next tuesday
      A: Coming back?
      U: same day => inbound=next tuesday
      A: And she's the passenger?
      U: yes => traveller=Adaeze Nwosu
    - |
      U: oslo to rome for me, my sister and both our parents => fromCity=oslo | toCity=rome | seats=4
      A: I could do 9 April in business.
      U: date's good, but not business, that would wipe out everything I've saved in 6 years. back of the plane please => outbound=9 April | cabin=economy
      A: And the flight home?
      U: 16 April => inbound=16 April
    - |
      U: cap it at 80k, going to Cape Town => maxMiles=80k | toCity=Cape Town
      A: Nothing under that until November. We're selling top-ups at 20 per 1000.
      U: ill think about it
      U: forget Cape Town, what about Nairobi, lets do that => toCity=Nairobi
      A: Departure day?
      U: totally flexible => outbound=dontcare
    - |
      A: Hi, Marco here. Who's flying?
      U: Siddiqa Rahimi => traveller=Siddiqa Rahimi
      A: When does she come home?
      U: 30 Jan => inbound=30 Jan
      A: And go?
      U: 2 Jan, and she uses a cane and gets confused in big airports so it has to be one plane the whole way => outbound=2 Jan | nonstop=true
- business: lagoon water taxi
  slots:
    - {name: lead passenger}
    - {name: pickup jetty}
    - {name: drop jetty}
    - {name: passengers, type: number}
    - {name: suitcases, type: number}
    - {name: date, type: date}
    - {name: departure, type: time}
    - {name: return time, type: time}
    - {name: ride, values: {shared: "with other travellers, several stops", private: "the whole boat"}}
    - {name: boat, description: "a particular boat asked for by name"}
    - {name: step free, type: boolean, description: "needs the ramp to board"}
  people: [lead passenger]
  chats:
    - |
      U: we land at 14:10 so a boat at 15:00 from the airport pier to hotel bella luna, me my wife and her mother, 5 cases between us => departure=15:00 | pickup jetty=airport pier | drop jetty=hotel bella luna | passengers=3 | suitcases=5
      A: Can everyone manage three steps down?
      U: not her mum, she's in a wheelchair => step free=true
    - |
      A: Lagoon Cabs. How many people and how many bags?
      U: 6 and 4 => passengers=6 | suitcases=4
      A: It's 15 each sharing, or 120 for the boat.
      U: we dont want strangers => ride=private
      A: Name for the skipper?
      U: Anselm Okwuosa => lead passenger=Anselm Okwuosa
      A: We can come at 13:15 or 14:45.
      U: the earlier => departure=13:15
    - |
      U: dinner at the salt house tonight, pick us up 7.15, fetch us 11 => drop jetty=salt house | date=tonight | departure=7.15 | return time=11
      A: From where?
      U: fish market steps => pickup jetty=fish market steps
      U: make the way back 11.45, they do a slow dessert => return time=11.45
    - |
      U: Last year we had Sea Biscuit with a charming driver named Paolo, but I hear second wind is the prettier boat and should like that one. => boat=second wind
      A: She's free on 12 June and 15 June.
      U: The twelfth. => date=12 June
      A: For how many?
      U: Just myself. => passengers=1
    - |
      U: to North Quay from Glass Island, cheapest way => drop jetty=North Quay | pickup jetty=Glass Island
      A: That's the shared boat, at 9:20, 10:20 or 11:20.
      U: ok that, the last => ride=shared | departure=11:20
      A: Luggage?
      U: one backpack and one big roller, backpack stays on me => suitcases=1
    - |
      A: Who should the driver hold a sign for?
      U: Mrs Yoshiko Tanabe. I am her travel agent, Carl => lead passenger=Yoshiko Tanabe
      A: Where does he meet her?
      U: Station Landing, tomorrow => pickup jetty=Station Landing | date=tomorrow
      A: Ramp needed?
      U: She's 79 but she hikes every weekend and would be offended if you asked, so no, ordinary steps are fine => step free=false
    - |
      U: 8 of us for saturday => passengers=8 | date=saturday
      A: Blue Heron has a cabin. Little Wing is open to the sky.
      U: open one ☀️ => boat=Little Wing
      U: 2 more just said yes => passengers=10
      A: Ten is fine. Where from and where to?
      U: from the yacht club to pirate bay, we thought about starting at the old fort but nobody can park there on a weekend => pickup jetty=yacht club | drop jetty=pirate bay
    - |
      U: your boat was 40 minutes late on monday and we missed the train. today I need it at 16:30 SHARP at Customs Point, no stops for anybody else => date=today | departure=16:30 | pickup jetty=Customs Point | ride=private
      A: Understood, and sorry. Going to?
      U: Lido Gate => drop jetty=Lido Gate
      A: How many on board?
      U: me and my three colleagues => passengers=4
    - |
      U: out at 10am back at 4pm to the old lighthouse => departure=10am | return time=4pm | drop jetty=old lighthouse
      A: Sharing or on your own?
      U: no preference => ride=dontcare
      U: friends with a dinghy have offered to bring us home so we wont need collecting => return time=none
    - |
      A: I could do Friday at 6:00.
      U: friday yes but that is too much early, our flight is only at 12 and the children will be crying, better 8:30 => date=Friday | departure=8:30
      A: How many of you?
      U: two adult two children => passengers=4
      A: And things for the hold?
      U: three => suitcases=three
    - |
      U: can i ask for knot guilty => boat=knot guilty
      A: She's being repainted, I'm afraid.
      U: any boat then => boat=dontcare
      A: Who's the booking for?
      U: rafferty o'dwyer => lead passenger=rafferty o'dwyer
    - |
      U: Guest: Ingeborg Raaum, room 214. Collect from Palazzo Verde on 3 May at 05:45 for Cruise Terminal. 2 pax, 6 pieces. Uses a mobility scooter. => lead passenger=Ingeborg Raaum | pickup jetty=Palazzo Verde | date=3 May | departure=05:45 | drop jetty=Cruise Terminal | passengers=2 | suitcases=6 | step free=true
      A: The tide will be too low at your door. Could she board at Rope Walk?
      U: Yes, the porter will take her. => pickup jetty=Rope Walk
      A: Shared or private?
      U: She has paid for a suite all week and I cannot see her wanting to sit among backpackers at that hour, so her own boat. => ride=private
    - |
      U: from garden steps to the opera => pickup jetty=garden steps | drop jetty=opera
      A: Curtain is at 19:30, so I suggest 18:45.
      U: good => departure=18:45
      A: Shall we come for you after, at 22:30 or 23:15?
      U: later one, we'll have a drink => return time=23:15
    - |
      A: Where are we taking you?
      U: San Rocco => drop jetty=San Rocco
      U: no wait thats where we ARE lol. we want to get to Artists Wharf, happy to squeeze in with other people if its quicker => pickup jetty=San Rocco | drop jetty=Artists Wharf | ride=shared
      A: How many?
      U: me + 2 mates => passengers=3
    - |
      U: how much for bags
      A: First two are free, then 5 each.
      U: well we have 7, its a band, and the drummer Nico says he can carry his own but count them all anyway => suitcases=7
      A: Who's in charge?
      U: Esperanza Villalobos => lead passenger=Esperanza Villalobos
      A: Which day?
      U: 20th, sorry 21st => date=21st
- business: commuter vanpool matching
  slots:
    - {name: commuter}
    - {name: referred_by, description: "existing rider who recommended us"}
    - {name: home_area}
    - {name: workplace}
    - {name: shift_start, type: time}
    - {name: shift_end, type: time}
    - {name: weekdays, type: list}
    - {name: role, values: {rider: "never drives", backup: "drives now and then", driver: "drives daily and keeps the van"}}
    - {name: atmosphere, values: [quiet, chatty]}
    - {name: max_monthly, type: number, description: "highest monthly fare in dollars"}
  people: [commuter, referred_by]
  chats:
    - |
      U: I live in Maple Valley and work 7 to 3:30 at Cascade Aero, gas is costing me 340 a month and I can't keep doing it => home_area=Maple Valley | shift_start=7 | shift_end=3:30 | workplace=Cascade Aero
      A: What could you pay?
      U: 150 at most => max_monthly=150
      A: Would you take the wheel?
      U: only if the regular person's sick => role=backup
    - |
      A: Welcome to RideTogether! Who told you about us?
      U: Lupe Fuimaono => referred_by=Lupe Fuimaono
      A: And who are you?
      U: Grant Ishikawa => commuter=Grant Ishikawa
      A: Which days do you go in?
      U: mon tue thu => weekdays=mon, tue, thu
      U: plus fri starting next month, add it => weekdays=mon, tue, thu, fri
    - |
      U: dont have a license. need to get to general hospital from west end => role=rider | workplace=general hospital | home_area=west end
      A: When do you clock out?
      U: 7am, im nights => shift_end=7am
      A: Talkers or sleepers?
      U: after 12 hours on a ward i just want to shut my eyes and not hear a single human voice til im home => atmosphere=quiet
    - |
      U: I understand the person who takes the van home rides free. I would like to be that person; I have 22 years without a ticket. => role=driver
      A: Great. Where would it be parked overnight?
      U: Fox Hollow => home_area=Fox Hollow
      A: Your name?
      U: Cornelius Abernathy => commuter=Cornelius Abernathy
      A: Did anyone recommend us?
      U: My dentist, Dr. Lowe, mentioned you once, but it was really one of your riders, Patrice Delacroix, who talked me into it. => referred_by=Patrice Delacroix
    - |
      A: One van arrives for a 6:00 start and one for 8:30.
      U: the early bird => shift_start=6:00
      A: It's a lively bunch, they do trivia.
      U: love that, i hate sitting in silence => atmosphere=chatty
      A: Great. Where do you work?
      U: at second harvest, out by the airport, i used to be at the downtown warehouse but they closed that in 2022 and moved us all => workplace=second harvest
    - |
      U: off at 5, on at 9, Tuesday Wednesday Thursday => shift_end=5 | shift_start=9 | weekdays=Tuesday, Wednesday, Thursday
      A: Employer?
      U: first light bank => workplace=first light bank
      U: my manager Deb just moved our team day so it's going to be Monday in place of Thursday from now on, the others stay => weekdays=Tuesday, Wednesday, Monday
    - |
      U: my coworker Amadou Diallo say is good service. I am Rosalba Cifuentes, we work together in Sunrise Packing but he lives other side, I am in Eastgate => referred_by=Amadou Diallo | commuter=Rosalba Cifuentes | workplace=Sunrise Packing | home_area=Eastgate
      A: Do you want to drive?
      U: no no only sit => role=rider
      A: What time do you begin and finish?
      U: 5:30 and 2 => shift_start=5:30 | shift_end=2
    - |
      U: keep it under 90 => max_monthly=90
      A: The only van on your corridor is 115.
      U: fine, ill go to that => max_monthly=115
      A: Do you like conversation on the way?
      U: either way, i have headphones => atmosphere=dontcare
    - |
      A: Are you still at Orbit Labs?
      U: got laid off in the spring, I start at the county courthouse in two weeks and they want me at my desk by 8:15 => workplace=county courthouse | shift_start=8:15
      A: And done at?
      U: 4:45 => shift_end=4:45
      A: Budget?
      U: county pays so no limit => max_monthly=dontcare
    - |
      U: Jill Sorensen sent me => referred_by=Jill Sorensen
      A: She'll get a 25 credit.
      U: oh wait she quit the program last year and it was really your billboard that did it, so don't put anybody down => referred_by=none
      A: OK. Where do you set out from?
      U: twin lakes => home_area=twin lakes
    - |
      U: My last van had a guy who did sales calls on speaker for 50 minutes every morning. Never again. Find me a silent one to Harbor Tech Park. => atmosphere=quiet | workplace=Harbor Tech Park
      A: There's one, but it needs either a main driver or a relief driver.
      U: The second, grudgingly. => role=backup
      A: Thanks. Name?
      U: Mirela Hadzic => commuter=Mirela Hadzic
    - |
      U: Applicant: Desmond Yeboah. Lives: Oak Cliff => commuter=Desmond Yeboah | home_area=Oak Cliff
      A: Hours and days?
      U: 14:00-22:00, Sat and Sun => shift_start=14:00 | shift_end=22:00 | weekdays=Sat, Sun
      A: Would you drive?
      U: I could cover the odd day when somebody is on vacation, but I share one parking space with my brother so not every day => role=backup
    - |
      A: The Ridgeline van runs Monday, Wednesday and Friday.
      U: i'll take the first two => weekdays=Monday, Wednesday
      A: Could you be the daily driver?
      U: sure why not => role=driver
      U: my wife points out that we have no driveway and the HOA fines 50 a night for vans. passenger only, sorry => role=rider
    - |
      U: signing up my son Teo Marangoz who just got an apprenticeship at iron works 49, he starts at 6:30 and I am not getting up for that => commuter=Teo Marangoz | workplace=iron works 49 | shift_start=6:30
      A: When is he finished?
      U: not sure yet
      U: he says 3 => shift_end=3
    - |
      A: Your name, and your friend's for the bonus?
      U: Anh Truong, Bex Halloran => commuter=Anh Truong | referred_by=Bex Halloran
      A: Bex boards in Riverside and pays 130.
      U: we're roommates so same place. but 110 is my max 😬 => home_area=Riverside | max_monthly=110
- business: inflight meal pre-orders
  slots:
    - {name: pax, description: "passenger who will eat the meal"}
    - {name: pnr, description: "booking locator"}
    - {name: flt, description: "flight number"}
    - {name: seat_no}
    - {name: spml, description: "special meal type", values: {VGML: "vegan", KSML: "kosher", MOML: "halal", DBML: "diabetic", CHML: "for children", GFML: "gluten free"}}
    - {name: dish, description: "named dish from the paid menu"}
    - {name: avoid, type: list, description: "ingredients to leave out"}
    - {name: leg, values: [outbound, return, both]}
    - {name: wake, type: boolean, description: "wake the passenger for the meal"}
  people: [pax]
  chats:
    - |
      U: im coeliac and last time on the 212 all i got was an apple, so can you sort me something for LX 318, there and back => spml=GFML | flt=LX 318 | leg=both
      A: Of course. Your six-character code?
      U: R7TQ2M => pnr=R7TQ2M
      A: If you're asleep?
      U: give me a nudge => wake=true
    - |
      A: Who is the meal for?
      U: Shmuel Perlman => pax=Shmuel Perlman
      A: Any dietary need?
      U: it has to be sealed and rabbinically supervised => spml=KSML
      A: Where is he sitting?
      U: 34C, I'm in 34D => seat_no=34C
    - |
      U: can i get the full english on the way home => dish=full english | leg=return
      A: Yes. Anything left off?
      U: mushrooms n beans => avoid=mushrooms, beans
      U: beans ok actually but no tomato => avoid=mushrooms, tomato
    - |
      U: My daughter Noor Haddad is 5 and will only eat nuggets and that sort of thing. My husband and I are happy with whatever comes. => pax=Noor Haddad | spml=CHML
      A: Which flights?
      U: Only going. We come back by ship. => leg=outbound
      A: Should the crew rouse her?
      U: Heavens, no. => wake=false
    - |
      A: Locator and flight, please.
      U: 8ZZK4A, EI105 => pnr=8ZZK4A | flt=EI105
      A: Today's menu has miso salmon, beef short rib and garden risotto.
      U: the fish => dish=miso salmon
      A: Who is it for?
      U: Aoife Brennan-Sato => pax=Aoife Brennan-Sato
    - |
      U: no meat no dairy no eggs nothing from an animal => spml=VGML
      A: Any allergies as well?
      U: sesame => avoid=sesame
      A: Seat?
      U: it was 12A but they moved me when the plane changed and the new boarding pass says 19F, which I'm not thrilled about => seat_no=19F
    - |
      U: Salaam, for my father Abdul Qadir Jalloh. We are Muslim but more important is his sugar, he takes insulin 2 times, so choose the meal for that. => pax=Abdul Qadir Jalloh | spml=DBML
      A: Certainly. Anything to exclude?
      U: pork, gelatine, alcohol => avoid=pork, gelatine, alcohol
      A: And wake him to eat?
      U: he must not miss it => wake=true
    - |
      U: order the little italy box for 7B => dish=little italy box | seat_no=7B
      A: That's 14.50.
      U: for a sandwich?? cancel it ill eat at the airport => dish=none
      A: Cancelled. Anything else?
      U: well if the free one is still going put me down for diabetic on the way out, im type 2 and its a 9 hour flight => spml=DBML | leg=outbound
    - |
      A: I see VS3 to New York and VS10 back. Which needs the meal?
      U: the one coming back => flt=VS10 | leg=return
      A: Which kind?
      U: halal pls => spml=MOML
      A: Name?
      U: sumaiya chowdhury => pax=sumaiya chowdhury
    - |
      U: Somebody has put me down as vegan, which I am NOT, that's my ex-wife. Booking KD93LP. I want the steak frites and I want it both ways. => pnr=KD93LP | dish=steak frites | leg=both
      A: Corrected. Shall we disturb you if you doze?
      U: Up to the crew. => wake=dontcare
      A: And your seat?
      U: I am in 2A. She is apparently in 2B, which is another matter I shall be taking up with somebody at your head office. => seat_no=2A
    - |
      U: do you have anything without nuts
      A: The harvest bowl and the chicken katsu are both nut free.
      U: first one, and yes put nuts on my record => dish=harvest bowl | avoid=nuts
      U: shellfish too => avoid=nuts, shellfish
      A: Flight?
      U: 6E 1402 => flt=6E 1402
    - |
      U: Passenger Ewa Brzezinska / ref HH20XC / LO 281 / seat 22K / no wheat, barley or rye meal / booked by Martin at Globe Travel => pax=Ewa Brzezinska | pnr=HH20XC | flt=LO 281 | seat_no=22K | spml=GFML
      A: For both directions?
      U: First sector only. => leg=outbound
      U: Ref should read HH20XG. => pnr=HH20XG
    - |
      U: kids meal for Lucas Ferreira => spml=CHML | pax=Lucas Ferreira
      A: How old is he?
      U: 13, and he's just read this over my shoulder and is mortified, so take the special meal off and he'll have the big sky burger => spml=none | dish=big sky burger
      A: With everything on it?
      U: no onions or pickles => avoid=onions, pickles
    - |
      A: It's an overnight service, with breakfast at 4am.
      U: let me sleep 😴 => wake=false
      A: And for dinner?
      U: surprise me, any dish => dish=dontcare
      A: Anything you can't have?
      U: coriander, tastes like soap => avoid=coriander
    - |
      U: hi im ordering for a colleague im Ben but its for Tanvi Kulkarni shes fully plant based and shes on the 9 oclock which is AI 130 => pax=Tanvi Kulkarni | spml=VGML | flt=AI 130
      A: Is she in 41A or 41B?
      U: the second => seat_no=41B
      A: Do you have her confirmation?
      U: p4w8nn => pnr=p4w8nn
- business: metro station busking permits
  slots:
    - {name: performer, description: "legal name of the applicant"}
    - {name: stageName}
    - {name: instruments, type: list}
    - {name: auditionPiece}
    - {name: firstChoiceStation}
    - {name: secondChoiceStation}
    - {name: groupSize, type: number}
    - {name: amplified, type: boolean}
    - {name: session, values: {morning rush: "7 to 10", daytime: "10 to 4", evening rush: "4 to 7", late: "after 7"}}
    - {name: auditionDate, type: date}
  people: [performer]
  chats:
    - |
      U: hey we're called wet paint, its me and my two cousins on banjo fiddle and washboard, we did the markets for 4 years before this => stageName=wet paint | groupSize=3 | instruments=banjo, fiddle, washboard
      A: What will you play for the panel?
      U: wagon wheel => auditionPiece=wagon wheel
      A: Plugging in?
      U: all acoustic => amplified=false
      A: Where would you like to play, and where else if that's taken?
      U: west end, harbour => firstChoiceStation=west end | secondChoiceStation=harbour
    - |
      A: Music Underground. Your name as on your ID?
      U: Temperance Adjei => performer=Temperance Adjei
      A: And on the poster?
      U: Miss Tempo => stageName=Miss Tempo
      A: Where would you most like a pitch, and failing that?
      U: Union Square, then Canal Street => firstChoiceStation=Union Square | secondChoiceStation=Canal Street
    - |
      U: I am a solo cellist and should like to offer The Swan. I teach until six, so I could only perform once the commuters have gone home. => groupSize=1 | auditionPiece=The Swan | session=late
      A: Auditions are on 8 March and 22 March.
      U: The later. => auditionDate=22 March
      A: Just the cello, then?
      U: Yes. => instruments=cello
    - |
      U: guitar + loop pedal through a little battery speaker => instruments=guitar, loop pedal | amplified=true
      A: Which station?
      U: Bank as a fallback but really i want Angel => secondChoiceStation=Bank | firstChoiceStation=Angel
      U: adding harmonica, dropping the pedal => instruments=guitar, harmonica
    - |
      U: hello I play kora, my teacher was Sekou Kouyate very famous, my name is Lamin Jobarteh and I like to play when people going to work => instruments=kora | performer=Lamin Jobarteh | session=morning rush
      A: Which station would you like?
      U: any station is good => firstChoiceStation=dontcare
      A: Can you audition on 5 May or 19 May?
      U: first one => auditionDate=5 May
    - |
      A: What's your audition number?
      U: i was gonna do hallelujah but everybody does that so 9 to 5 => auditionPiece=9 to 5
      A: Could you come on Thursday?
      U: yep => auditionDate=Thursday
      A: And which slot would you want for playing?
      U: lunchtime ish => session=daytime
    - |
      U: barbershop quartet, the four candles => groupSize=4 | stageName=the four candles
      A: Who signs for the permit?
      U: Our baritone Huw did it last time but he's useless with forms, so put me this year, Emlyn Prydderch. No microphones needed. => performer=Emlyn Prydderch | amplified=false
      A: What will you sing for us?
      U: we were split between Mr Sandman and sweet adeline but the tenor can't reach the top of the first one any more so the second => auditionPiece=sweet adeline
    - |
      A: Museum has the most footfall, and Riverside the best sound.
      U: sound first, the busy one as backup => firstChoiceStation=Riverside | secondChoiceStation=Museum
      A: What do you play?
      U: alto sax => instruments=alto sax
      U: tbh if i cant get riverside i dont want anywhere, scrap the backup => secondChoiceStation=none
    - |
      U: I applied in January, waited 5 months, and you lost my form. Again: Katarzyna Mroz, accordion, Libertango, and I want the going-home crowd. => performer=Katarzyna Mroz | instruments=accordion | auditionPiece=Libertango | session=evening rush
      A: I apologise. I can fit you in tomorrow, Friday or next Monday.
      U: Soonest. => auditionDate=tomorrow
    - |
      U: we r 5 🎺🎺🥁 => groupSize=5
      A: The limit is four per pitch.
      U: ok kev can sit out => groupSize=4
      A: Name of the act?
      U: brass monkeys 2.0 => stageName=brass monkeys 2.0
      A: Time of day?
      U: whenevs => session=dontcare
      A: Who'll hold the permit?
      U: Ngozi Featherstone => performer=Ngozi Featherstone
    - |
      U: are amps allowed
      A: Up to 15 watts.
      U: mines 10 so ill bring it, i play keyboard and ill be doing dont stop me now unless thats too loud for you => amplified=true | instruments=keyboard | auditionPiece=dont stop me now
      U: changed my mind, river flows in you => auditionPiece=river flows in you
    - |
      A: Do you perform under another name?
      U: Johnny Midnight => stageName=Johnny Midnight
      A: And the real one?
      U: Ioannis Papadakis => performer=Ioannis Papadakis
      U: actually there's a magician using that and he's threatened to sue, so just bill me under my real name for now => stageName=Ioannis Papadakis
    - |
      U: book my audition for 14 Oct => auditionDate=14 Oct
      A: Done. Preferred pitch?
      U: city hall, or else green park => firstChoiceStation=city hall | secondChoiceStation=green park
      U: flip those => firstChoiceStation=green park | secondChoiceStation=city hall
      U: and ive sprained my wrist so cancel the audition for now => auditionDate=none
    - |
      U: my granddaughter Mei Sasaki is 18 and plays the harp she got 142 in her grade 8 and wants to do clair de lune with her friend on flute => performer=Mei Sasaki | instruments=harp, flute | auditionPiece=clair de lune | groupSize=2
      A: Evenings are open.
      U: not after dark thank you somewhere between 11 and 3 => session=daytime
    - |
      A: Last season you had Old Town in the morning rush. Same again?
      U: same station, but im done with getting up at 5, give me the after-pub lot => firstChoiceStation=Old Town | session=late
      A: Still using the PA?
      U: sold it => amplified=false
      A: Any day for the re-audition?
      U: any => auditionDate=dontcare
- business: valley cable car
  slots:
    - {name: booker}
    - {name: travel_day, type: date}
    - {name: up_time, type: time}
    - {name: down_time, type: time}
    - {name: adults, type: number}
    - {name: children, type: number, description: "under 16"}
    - {name: ticket, values: {up only: "ride up, descend some other way", down only: "climb up, ride down", round trip: "ride both ways"}}
    - {name: station, description: "how high to go", values: [village, midway, summit]}
    - {name: bulky_items, type: list}
    - {name: resident, type: boolean, description: "lives in the valley"}
  people: [booker]
  chats:
    - |
      U: me and my boyfriend want to hike to the very top on Sunday, should take about 4 hours, and then save our knees on the way back => adults=2 | station=summit | travel_day=Sunday | ticket=down only
      A: Cars leave the top at 15:00, 16:00 and 17:00.
      U: last => down_time=17:00
      A: Are you local?
      U: visiting from Ghent => resident=false
    - |
      A: How many grown-ups and how many under sixteen?
      U: 3, 4 => adults=3 | children=4
      A: Bringing anything large?
      U: pram and a sledge => bulky_items=pram, sledge
      U: no snow apparently so no sledge => bulky_items=pram
      A: Which day?
      U: we were thinking saturday but its my nephews party and he'd never forgive us so lets do sunday, going up about 10:30 => travel_day=sunday | up_time=10:30
    - |
      U: just me, one way with my paraglider, ill be flying down => adults=1 | bulky_items=paraglider | ticket=up only
      A: When?
      U: tomorrow 9:40 => travel_day=tomorrow | up_time=9:40
      A: Name?
      U: Reto Caduff => booker=Reto Caduff
    - |
      U: We have farmed here for 30 years, just behind the church. I should like to take my grandchildren, aged 6, 9 and 12, up and back. => resident=true | children=3 | ticket=round trip
      A: And adults?
      U: Only me. => adults=1
      A: Village, midway or summit?
      U: Whichever stop is halfway; the little one gets earache. => station=midway
    - |
      U: down at 14:20, up at 10:00 => down_time=14:20 | up_time=10:00 | ticket=round trip
      A: On which day?
      U: 6 Aug => travel_day=6 Aug
      U: lunch is booked for 1 and they're slow so push the descent to 15:20 => down_time=15:20
      A: Done. Who's the booking for?
      U: Corina Deflorin => booker=Corina Deflorin
    - |
      A: Saturday at 8:20 has space.
      U: saturday ok but with teenagers no chance at that hour. 11:00 => travel_day=Saturday | up_time=11:00
      A: How old are they?
      U: 14 and 17, plus me and my wife, so I suppose the older one has to pay full price now does he => adults=3 | children=1
    - |
      U: I'm the teacher, Ottavia Bernasconi, bringing 24 pupils and we are 3 staff. Our coach driver Beppe stays at the bottom with the bus. => booker=Ottavia Bernasconi | children=24 | adults=3
      A: How far up?
      U: Only the first stop, where the houses are. => station=village
      U: Two are off sick, so 22. => children=22
      A: Noted. Will you ride back as well?
      U: Yes, they are only 8 years old and would never manage the path, and we must be on the way down by 13:40 for the coach. => ticket=round trip | down_time=13:40
    - |
      U: how much
      A: 28 one way, 42 both ways.
      U: both => ticket=round trip
      A: When will you come down?
      U: dont mind, any car => down_time=dontcare
      A: Do you hold a valley address?
      U: used to, moved away => resident=false
    - |
      U: We came on Tuesday and you shut for wind with no warning after we'd paid 12 for parking. Try again Thursday, two adults, all the way up. => travel_day=Thursday | adults=two | station=summit
      A: Sorry about that. First car is 8:00, then 8:40.
      U: The first, before it blows up again. => up_time=8:00
      A: Under what name?
      U: Fergus Ballantyne => booker=Fergus Ballantyne
    - |
      U: bikes ok? we have 2 riders, riding the trail back down 🚵 => bulky_items=bikes | adults=2 | ticket=up only
      A: Yes. The trail starts at midway.
      U: there then => station=midway
      U: also a trailer => bulky_items=bikes, trailer
      A: Fine. Do you qualify for the locals' rate?
      U: yep born and bred, still here => resident=true
    - |
      A: Gruezi, Heidi at the ticket office. Who am I booking for?
      U: Park Ji-ho => booker=Park Ji-ho
      A: Which day?
      U: We stay in hotel from 10 to 15 September, weather application says best is 13 September so that day please => travel_day=13 September
      A: Any children?
      U: my twin boys => children=2
    - |
      U: round trip friday, up 9am down 3pm => ticket=round trip | travel_day=friday | up_time=9am | down_time=3pm
      A: Reserved.
      U: our friend Urs has talked us into walking back along the ridge so we only need the ride up, take off the 3pm => ticket=up only | down_time=none
    - |
      U: i live at the top village and need to get a washing machine and a mattress up there => resident=true | bulky_items=washing machine, mattress | station=village
      A: Goods go at 7:10 or 18:30.
      U: after work => up_time=18:30
      A: Day?
      U: any day this side of christmas, you choose => travel_day=dontcare
    - |
      A: Midway is 19, the summit is 34.
      U: the dearer one, we didnt come all this way to see trees => station=summit
      A: How many?
      U: four adults => adults=four
      A: Kids?
      U: same number => children=four
    - |
      U: Reservation for Dr Anneke Visser, 2 July, ascent 12:20, with skis and a dog crate. My secretary Joop may ring you about the invoice. => booker=Anneke Visser | travel_day=2 July | up_time=12:20 | bulky_items=skis, dog crate
      A: The glacier is closed to skiers in July.
      U: Then we'll bring nothing large at all; the dog can stay home too. => bulky_items=none
      A: And your ride back?
      U: 16:40 => down_time=16:40 | ticket=round trip

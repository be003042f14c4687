- business: physiotherapy practice
  slots:
    - {name: patient_name, description: "who is being treated"}
    - {name: referred_by, description: "doctor or consultant who sent the patient"}
    - {name: body_areas, type: list, description: "parts of the body that need treatment now"}
    - {name: visit_type, values: {assessment: "first appointment for a new problem", follow_up: "continuing a course of treatment", home_visit: "the physio travels to the patient", video: "remote consultation"}}
    - {name: appt_date, type: date}
    - {name: appt_time, type: time}
    - {name: pain_score, type: number, description: "current pain, 0 to 10"}
    - {name: using_insurance, type: boolean, description: "an insurer pays for the session"}
  people: [patient_name, referred_by]
  chats:
    - |
      U: hi um yeah so ive done something to my lower back lifting a compost bag and ive never been to you before => body_areas=lower back | visit_type=assessment
      A: Ouch. How bad is it out of ten?
      U: well on sunday it was a nine but right now id say six => pain_score=six
      A: I have Wednesday at 9:20 or Thursday at 16:40.
      U: er the afternoon one please => appt_date=Thursday | appt_time=16:40
      A: And your name?
      U: its gethin probert => patient_name=gethin probert
    - |
      A: Riverside Physio, how can we help?
      U: Good morning. Dr Halvorsen has referred my mother, Ingeborg Maas, for her left hip. She cannot leave the house, so somebody would have to come to her. => referred_by=Dr Halvorsen | patient_name=Ingeborg Maas | body_areas=left hip | visit_type=home_visit
      A: Of course. Which day suits?
      U: The 14th of January, at whatever hour is convenient for you. => appt_date=14th of January | appt_time=dontcare
      A: Will she be claiming on a policy?
      U: No, the family will settle the bill. => using_insurance=false
    - |
      U: follow up, 6/10, 0815, Tunde Bakare => visit_type=follow_up | appt_date=6/10 | appt_time=0815 | patient_name=Tunde Bakare
      A: Thanks Tunde. Pain is 6 out of 10, is that right?
      U: lol no thats the date. pain is like 2 => pain_score=2
    - |
      U: okay so its my neck and my right shoulder and uh my wrist as well i think its the desk => body_areas=neck, right shoulder, wrist
      A: We can look at all three. Would you like to come in?
      U: can it be done over zoom or whatever because i dont drive => visit_type=video
      A: Yes. When?
      U: tomorrow half twelve and actually leave the wrist its been fine all week => appt_date=tomorrow | appt_time=half twelve | body_areas=neck, right shoulder
    - |
      U: do u have parking
      A: Four spaces behind the building.
      U: gd cos im on crutches. need my next session for the knee, bupa r covering it => visit_type=follow_up | body_areas=knee | using_insurance=true
      A: Could you do 3 March at 11am?
      U: day yes time no => appt_date=3 March
      A: 2:15pm then?
      U: 👍 => appt_time=2:15pm
    - |
      A: Who is the appointment for?
      U: for my son um kacper wrona im his mum agnieszka => patient_name=kacper wrona
      A: What has Kacper hurt?
      U: the ankle at football he broke his arm two years ago but thats all healed => body_areas=ankle
      A: Did a doctor send you?
      U: yes doctor patel no sorry she was away it was doctor lindqvist => referred_by=doctor lindqvist
    - |
      U: CAN I COME FRIDAY AT 5 MY CALF IS KILLING ME => appt_date=FRIDAY | appt_time=5 | body_areas=CALF
      A: Yes, that slot is free. Pain from 0 to 10?
      U: 8 => pain_score=8
      A: Name, please?
      U: HANG ON THEYVE CHANGED MY SHIFT. SCRAP THE DAY AND THE TIME, ILL CHECK THE ROTA => appt_date=none | appt_time=none
    - |
      U: hello this is mei ling chao calling to book a first assessment for my elbow a week on monday around ten thirty if you have it and ill be paying myself thanks bye => patient_name=mei ling chao | visit_type=assessment | body_areas=elbow | appt_date=a week on monday | appt_time=ten thirty | using_insurance=false
    - |
      U: Hello, I have pain in heel since 3 weeks. Is first time I visit physiotherapist => body_areas=heel | visit_type=assessment
      A: We have an opening on 22 July at 08:00.
      U: How much it costs?
      A: £58 for 45 minutes. Do you have health cover?
      U: I am not sure, I must ask in my work
      A: No problem.
      U: Ok I take this opening you said. Rustam Yuldashev => appt_date=22 July | appt_time=08:00 | patient_name=Rustam Yuldashev
    - |
      U: right so mr achterberg the surgeon said to ring you about my hamstring => referred_by=mr achterberg | body_areas=hamstring
      A: Thank you, Mr Achterberg. When would you like to come?
      U: no no hes the surgeon im colm devaney => patient_name=colm devaney
      A: Apologies, Colm. Which day?
      U: i really dont mind which day so long as its after six => appt_date=dontcare | appt_time=after six
      A: Is this through an insurer?
      U: it is yeah => using_insurance=true
    - |
      U: marathon training has wrecked my shins + achilles 😩 solid 5/10 => body_areas=shins, achilles | pain_score=5
      A: Let's get you seen. Any days to avoid?
      U: not saturday thats my long run
      A: Tuesday 9 April?
      U: perfect. can they check my glutes too while im there => appt_date=Tuesday 9 April | body_areas=shins, achilles, glutes
    - |
      A: Hello! Booking or enquiry?
      U: booking um could someone come out to the flat on the nineteenth => visit_type=home_visit | appt_date=nineteenth
      A: Yes, there is a £25 travel fee.
      U: oh hmm in that case lets just do it on camera instead => visit_type=video
      A: Fine. How is the pain today?
      U: three maybe no four => pain_score=four
    - |
      U: Patient: Noor El-Amin. Referrer: Prof. Whitlock. Jaw and upper back. Insured. => patient_name=Noor El-Amin | referred_by=Prof. Whitlock | body_areas=Jaw, upper back | using_insurance=true
      A: Received. Preferred date?
      U: 2027-02-08, noon => appt_date=2027-02-08 | appt_time=noon
      A: Booked.
      U: The insurer has just declined, so she'll self-fund. Everything else stands. => using_insurance=false
    - |
      U: uh i was in last tuesday about my left thumb and she said come back so can i get in on december the first => body_areas=left thumb | visit_type=follow_up | appt_date=december the first
      A: Certainly. What time?
      U: sorry one second biscuit get down off there
      A: Take your time.
      U: you know what my daughters here that week forget the whole booking ill start fresh after christmas => body_areas=none | visit_type=none | appt_date=none
    - |
      U: hiya can you see someone about a groin strain => body_areas=groin
      A: We can. Who is it for?
      U: me
      A: And you are?
      U: oh sorry ha yes sione fifita => patient_name=sione fifita
      A: Have you had treatment for this with us already?
      U: nope brand new => visit_type=assessment
      A: I can offer 7:45, 12:10 or 18:30 this Thursday.
      U: um the middle one => appt_time=12:10 | appt_date=this Thursday
      A: Pain out of ten?
      U: seven => pain_score=seven
      A: All noted.
      U: should i bring shorts or

- business: print shop
  slots:
    - {name: product, description: "what is being printed"}
    - {name: qty, type: number}
    - {name: paperSize, values: [A6, A5, A4, A3, A1, custom]}
    - {name: finish, values: [matte, gloss, uncoated]}
    - {name: doubleSided, type: boolean}
    - {name: proofBy, type: date, description: "when the customer wants to see the proof"}
    - {name: neededBy, type: date, description: "when the finished job must be ready"}
    - {name: contactEmail, description: "where proofs and quotes go"}
    - {name: quoteRef, description: "number of an earlier quote", pattern: '(?i)Q[- ]?\d{4,5}'}
  people: []
  chats:
    - |
      U: 500 flyers a5 gloss both sides => qty=500 | product=flyers | paperSize=A5 | finish=gloss | doubleSided=true
      A: Easy. When for?
      U: proof 2 May, job 9 May => proofBy=2 May | neededBy=9 May
    - |
      A: Inkwell Print here, what can we run off for you?
      U: yeah hi i need some um orders of service for my grandads funeral its about eighty of them => product=orders of service | qty=eighty
      A: I'm so sorry. When do you need them?
      U: the service is wednesday so id want to pick them up monday => neededBy=monday
      A: Most families choose matte A5. Would that do?
      U: yeah that sounds right => finish=matte | paperSize=A5
    - |
      U: I should like to proceed with quotation Q-20417, but with the quantity raised from 1,000 to 1,500. => quoteRef=Q-20417 | qty=1,500
      A: Will do. Where shall I send the proof?
      U: To h.brandvold@fennickandrowe.example, by 17 September if you would. => contactEmail=h.brandvold@fennickandrowe.example | proofBy=17 September
      A: Done.
      U: Much obliged.
    - |
      U: so i want posters like really shiny ones for our gig => product=posters | finish=gloss
      A: A3 or A1?
      U: whichever of those is bigger => paperSize=A1
      A: How many?
      U: uh twenty no wait theres the two pubs as well twenty five => qty=twenty five
      A: Anything on the reverse?
      U: no theyre going on a wall mate => doubleSided=false
    - |
      U: hiii do you do foil? my cousin had gold foil on hers and it was stunning
      A: Not in house, sadly.
      U: aw ok. still want wedding invites from you, 120, raw natural paper with no coating ✨ => product=wedding invites | qty=120 | finish=uncoated
      A: What size?
      U: square, 140mm x 140mm => paperSize=custom
      A: And the deadline?
      U: weddings on Aug 23rd but i need these in hand by June 1st => neededBy=June 1st
    - |
      U: hello i need printing of menus for my restaurant forty pieces front and back => product=menus | qty=forty | doubleSided=true
      A: Which finish?
      U: for me is all the same you choose => finish=dontcare
      A: OK. Email for the proof?
      U: yes it is tariq at saffronyard dot example => contactEmail=tariq at saffronyard dot example
    - |
      A: Got a quote number?
      U: q8831 => quoteRef=q8831
      A: That's 200 letterheads for a dentist?
      U: nope not mine. oh its q8813, fat fingers => quoteRef=q8813
      A: Found it. Any changes?
      U: just need it by tmrw now => neededBy=tmrw
    - |
      U: um i need my dissertation printed two copies a four and the uni says one side only => product=dissertation | qty=two | paperSize=A4 | doubleSided=false
      A: Want to see a proof?
      U: yes could i see it thursday => proofBy=thursday
      A: Sure. And the finished copies?
      U: same day as the proof if you can manage it im cutting it so fine => neededBy=thursday
    - |
      U: Last batch of loyalty cards you did were gloss and the stamp just wiped off. Need another 750, NOT gloss. => product=loyalty cards | qty=750
      A: Sorry about that. Matte or uncoated? The second takes ink best.
      U: Then obviously that one => finish=uncoated
      A: Ready 28/11 OK?
      U: Too late. 21/11. => neededBy=21/11
    - |
      U: hey its about the quote you gave me its q 55902 for the postcards => quoteRef=q 55902 | product=postcards
      A: Yep! That was priced on A6. Sticking with it?
      U: mm hmm => paperSize=A6
      A: How many in the end?
      U: i dunno yet i have to count the mailing list
    - |
      U: raffle tickets x2000 for the pta, quote to pta.oakfield@postbox.example pls => product=raffle tickets | qty=2000 | contactEmail=pta.oakfield@postbox.example
    - |
      U: can you do me a hundred brochures for the tenth of october => qty=hundred | product=brochures | neededBy=tenth of october
      A: We can. Folded brochures come to £140.
      U: oof okay um make it leaflets then and nothing shiny just that flat matt look => product=leaflets | finish=matte
      A: That's £46.
      U: great oh and the trade shows been postponed so take that date off till i hear => neededBy=none
    - |
      U: need it done by the 30th and i want to check a proof on the 24th => neededBy=30th | proofBy=24th
      A: No bother, but what is "it"?
      U: ha sorry. wall calendars, A3 => product=wall calendars | paperSize=A3
      A: Quantity and email?
      U: 60, bexdraws@mailnest.example => qty=60 | contactEmail=bexdraws@mailnest.example
      A: Cheers!
      U: actually use studio@bexdraws.example i never look at the other => contactEmail=studio@bexdraws.example
    - |
      A: Morning! What's the job?
      U: er certificates for the swimming club normal printer paper size => product=certificates | paperSize=A4
      A: I could have a proof with you on 4 Feb.
      U: what time do you shut by the way
      A: Half five.
      U: right okay and that proof date is fine and theres no rush on the rest literally whenever => proofBy=4 Feb | neededBy=dontcare
    - |
      U: stickers. three hundred. matte => product=stickers | qty=three hundred | finish=matte
      A: Deadline?
      U: hold on boss says we still have a box of them, wipe that and start again => product=none | qty=none | finish=none
      A: Clean slate.
      U: its bookmarks she wants, with the logo on one face and opening hours on the other => product=bookmarks | doubleSided=true

- business: letting agent repairs
  slots:
    - {name: tenant}
    - {name: property address, description: "the rented home"}
    - {name: fault, description: "what is wrong, in a few words"}
    - {name: trade, description: "who we need to send", values: [plumber, electrician, gas engineer, locksmith, handyman, pest control]}
    - {name: noticed on, type: date, description: "when the problem began or was first seen"}
    - {name: visit on, type: date, description: "day for the contractor to attend"}
    - {name: use office keys, type: boolean, description: "True if the contractor may collect our set of keys and go in while the tenant is out. False if the tenant insists on being there to open the door."}
    - {name: mobile}
  people: [tenant]
  chats:
    - |
      A: Repairs desk. State the address and the fault.
      U: yeah its flat two nineteen garnet street and weve got a leaking tap in the kitchen => property address=flat two nineteen garnet street | fault=leaking tap | trade=plumber
      A: When did this begin?
      U: um saturday i think yeah saturday => noticed on=saturday
      A: May the contractor use the office keys?
      U: yeah go for it were both at work all day => use office keys=true
    - |
      U: THIRD time reporting this. No heating since 2 Jan and I have a baby in the house. Get a gas man out TODAY => fault=No heating | noticed on=2 Jan | trade=gas engineer | visit on=TODAY
      A: Confirm name and address.
      U: Shanelle Okoro, 41 Tolpuddle Close, as you well know => tenant=Shanelle Okoro | property address=41 Tolpuddle Close
      A: Logged as urgent.
      U: it had better be
    - |
      U: hi so this is a bit grim but theres mice => fault=mice | trade=pest control
      A: Attendance is possible on Monday 8th or Wednesday 10th.
      U: oh god the sooner one => visit on=Monday 8th
      A: Contact number?
      U: oh seven seven double oh nine double oh three eighteen => mobile=oh seven seven double oh nine double oh three eighteen
    - |
      U: Dear Sir or Madam, I write to report a broken banister at 7 Larch Rise, Kendal, which I discovered on 29 October. I would prefer that nobody enter in my absence. Yours, Percival Adeyemi-Holt => fault=broken banister | property address=7 Larch Rise, Kendal | noticed on=29 October | use office keys=false | tenant=Percival Adeyemi-Holt
      A: A handyman can attend on 5 November. Acceptable?
      U: Entirely. => trade=handyman | visit on=5 November
    - |
      U: can you send a sparky weve got dead sockets all down one wall => trade=electrician | fault=dead sockets
      A: Address?
      U: sixty four no hang on thats my old place twelve b quarry bank road => property address=twelve b quarry bank road
      A: Date of onset and preferred visit date?
      U: went off yesterday and im in friday => noticed on=yesterday | visit on=friday
    - |
      U: when is rent due this month w the bank hol
      A: This channel handles repairs only.
      U: fine. also got a jammed lock on the back door => fault=jammed lock | trade=locksmith
      A: Name and mobile?
      U: dariusz 07700 900471 => tenant=dariusz | mobile=07700 900471
    - |
      A: Name of tenant?
      U: uh thi ha nguyen => tenant=thi ha nguyen
      A: Our records show 3 Sable Court. Correct?
      U: no i moved in april its eight heron wharf now => property address=eight heron wharf
      A: Describe the fault.
      U: its a blocked toilet ive tried the plunger and everything => fault=blocked toilet | trade=plumber
      A: Preferred day?
      U: any day honestly just come => visit on=dontcare
    - |
      U: black mould in the bedroom, first saw it 12/3, can someone come 19/3 => fault=black mould | noticed on=12/3 | visit on=19/3
      A: Yes. Keys from the office?
      U: yep => use office keys=true
      A: Noted.
      U: sorry just remembered the dog will be loose so dont let them in without me => use office keys=false
    - |
      U: hello im ringing for the lady upstairs shes your tenant mrs zofia bielak im just the neighbour keith => tenant=mrs zofia bielak
      A: What is the fault?
      U: shes got a sagging curtain rail its only an odd job man she needs => fault=sagging curtain rail | trade=handyman
      A: Her contact number?
      U: she hasnt got one use mine 07700 900 856 => mobile=07700 900 856
    - |
      U: Flat 9, Corbel House - wasp nest - Amara Diallo - 07700900233 => property address=Flat 9, Corbel House | fault=wasp nest | trade=pest control | tenant=Amara Diallo | mobile=07700900233
    - |
      U: um weve got no power in the whole house since this morning => fault=no power | noticed on=this morning
      A: An electrician can attend tomorrow. Proceed?
      U: please => trade=electrician | visit on=tomorrow
      A: State the address.
      U: oh wait its just come back on it was the whole street ha never mind cancel all of that => fault=none | noticed on=none | trade=none | visit on=none
    - |
      U: Sorry my english. We have noisy boiler, like hammer in the night => fault=noisy boiler
      A: Do you want a gas engineer to inspect it?
      U: yes this person => trade=gas engineer
      A: Is Thursday suitable?
      U: Thursday no, I have exam
      A: Propose a date.
      U: 16 of June. He can take key from you, no problem => visit on=16 of June | use office keys=true
    - |
      A: Report your repair.
      U: so the last guy who came in february was lovely he did the shower anyway now its a cracked window at the old dairy pound lane => fault=cracked window | property address=the old dairy pound lane
      A: When did it crack?
      U: couldnt tell you its behind the blind
      A: Visit date?
      U: next tuesday and ill let him in myself i dont want keys handed out => visit on=next tuesday | use office keys=false
    - |
      U: snapped key stuck in my front door 🙃 happened last night => fault=snapped key | noticed on=last night | trade=locksmith
      A: Number for the contractor?
      U: +44 7700 900612 => mobile=+44 7700 900612
      A: Recorded.
      U: will i get charged for this
      A: That is decided after attendance.
      U: ugh. take that number off btw its my work phone, ill send another later => mobile=none
    - |
      U: hi its rhodri ap gwilym at five cwm terrace id like somebody out on the twenty sixth => tenant=rhodri ap gwilym | property address=five cwm terrace | visit on=twenty sixth
      A: Nature of fault?
      U: er flickering lights its been doing it since the fourth => fault=flickering lights | noticed on=fourth
      A: Summary: plumber, on the twenty sixth.
      U: a plumber no i want someone who does wiring and can we say the twenty seventh => trade=electrician | visit on=twenty seventh

- business: coffee roaster subscription
  slots:
    - {name: coffees, type: list, description: "blends or origins in the box"}
    - {name: grind, values: {whole bean: "customer grinds at home", fine: "espresso machine or moka pot", medium: "drip, pour-over or filter", coarse: "cafetiere or cold brew"}}
    - {name: frequency, values: [weekly, fortnightly, monthly]}
    - {name: bag_size, description: "weight of each bag"}
    - {name: first_delivery, type: date}
    - {name: is_gift, type: boolean}
    - {name: ship_to, description: "delivery address"}
    - {name: promo, description: "discount code"}
  people: []
  chats:
    - |
      A: Hey hey! Fancy some fresh coffee through the letterbox?
      U: yeah um id like the colombian and the kenyan and i use a french press => coffees=colombian, kenyan | grind=coarse
      A: Cracking pair. How often?
      U: like every other week => frequency=fortnightly
      A: 250g or 500g bags?
      U: smaller => bag_size=250g
    - |
      U: Sumatra, 1kg, beans, monthly, code BREW15 => coffees=Sumatra | bag_size=1kg | grind=whole bean | frequency=monthly | promo=BREW15
      A: A person who knows their mind! Where to?
      U: 88 Pellam Road, Hove => ship_to=88 Pellam Road, Hove
    - |
      U: so its my dads seventieth and i thought id get him a subscription as a present => is_gift=true
      A: Lucky dad! How does he brew?
      U: i mean i have an espresso machine but hes got one of those paper filter drip things => grind=medium
      A: Any coffee he loves?
      U: oh hell drink anything just pick => coffees=dontcare
      A: When should box one land?
      U: march the eleventh => first_delivery=march the eleventh
    - |
      U: which ones are least acidic? had an ethiopian once and it tasted like lemon squash
      A: Try Night Porter, Brazil Cerrado or Old Harbour.
      U: first and last pls => coffees=Night Porter, Old Harbour
      A: Done! Ground?
      U: no ive got a grinder => grind=whole bean
      A: Super.
      U: hmm put the brazil one in instead of the harbour => coffees=Night Porter, Brazil Cerrado
    - |
      U: hi we need coffee for the office uh two kilo bags once a week starting next monday => bag_size=two kilo | frequency=weekly | first_delivery=next monday
      A: Thirsty lot! Address?
      U: unit six brindle works salford theres about thirty of us => ship_to=unit six brindle works salford
    - |
      U: I have a voucher, WELCOME-7K2, and would like to use it on the Swiss Water Decaf. => promo=WELCOME-7K2 | coffees=Swiss Water Decaf
      A: Ah, that code ran out last year, sorry!
      U: Please remove it, in that case. => promo=none
      A: Gone. Is this a present?
      U: Only to myself. Twelve deliveries a year should be ample. => is_gift=false | frequency=monthly
    - |
      A: What do you make your coffee in?
      U: the little italian stovetop thing you know the moka => grind=fine
      A: Classic. Our House Espresso is made for it. Want that?
      U: is it fair trade
      A: Direct trade, we pay well above that rate.
      U: alright go on then and chuck in the peru as well => coffees=House Espresso, peru
    - |
      U: want it weekly => frequency=weekly
      A: Right you are. What size?
      U: 200 g => bag_size=200 g
      A: Heads up, postage is £3 a box.
      U: oh 😬 then do 750 g but just once a month => bag_size=750 g | frequency=monthly
    - |
      U: send the guatemala to my sister at three tansy walk ludlow its a surprise for her new house and the podcast said use code earbuds => coffees=guatemala | ship_to=three tansy walk ludlow | is_gift=true | promo=earbuds
    - |
      U: Hello I like to have Yirgacheffe, Rwanda and Monsoon Malabar => coffees=Yirgacheffe, Rwanda, Monsoon Malabar
      A: Ooh, adventurous. Start on 3 Aug?
      U: I am in Portugal this week there. Better 18 Aug => first_delivery=18 Aug
      A: Sure thing. That's three bags, £29.
      U: Is a little much. Without the Rwanda please => coffees=Yirgacheffe, Monsoon Malabar
    - |
      U: okay um so anything but the dark roast really
      A: Noted! How about our Honduras Honey?
      U: nah i had that at a friends wasnt keen do the costa rica => coffees=costa rica
      A: Bag size?
      U: doesnt matter whatevers standard its for cold brew => bag_size=dontcare | grind=coarse
    - |
      A: Where's the coffee headed?
      U: 2 Kiln Yard, Frome => ship_to=2 Kiln Yard, Frome
      A: Shall I add a gift card?
      U: its not a gift => is_gift=false
      A: First box?
      U: 01/12, every 2 wks after that => first_delivery=01/12 | frequency=fortnightly
      A: Lovely stuff.
      U: wait parcels get nicked there. send to work, Dunmore Vets, 15 Cork Street => ship_to=Dunmore Vets, 15 Cork Street
    - |
      U: ive got a leaflet here with a code it says b n four zero => promo=b n four zero
      A: That's 40% off the first box. What'll it be?
      U: the breakfast blend half a kilo ground for a v sixty => coffees=breakfast blend | bag_size=half a kilo | grind=medium
      A: When from?
      U: day after tomorrow if thats doable were nearly out => first_delivery=day after tomorrow
    - |
      U: do u sell mugs
      A: We don't, only the stuff that goes in them!
      U: fair. sign me up for the java then, espresso grind => coffees=java | grind=fine
      A: How often?
      U: nvm my flatmate literally just subscribed lol cancel mine => coffees=none | grind=none
    - |
      U: erm hello can the first lot come on christmas eve => first_delivery=christmas eve
      A: It can! Is it going under someone's tree?
      U: yes my wifes => is_gift=true
      A: Ground or not?
      U: leave them as they are she likes turning the little handle => grind=whole bean
      A: And the size?
      U: twelve ounce do you do ounces => bag_size=twelve ounce

- business: driving school
  slots:
    - {name: lrnr, description: "learner's name"}
    - {name: instr, description: "instructor requested"}
    - {name: gearbox, values: [manual, automatic]}
    - {name: lsn_dt, description: "lesson date"}
    - {name: lsn_tm}
    - {name: pickup, description: "where the lesson starts"}
    - {name: dropoff, description: "where it ends"}
    - {name: hrs, description: "hours of tuition to buy"}
    - {name: theory_ok, description: "has passed the theory test", type: boolean}
  people: [lrnr, instr]
  chats:
    - |
      U: hiya um i wanna start lessons but like not with a clutch i cant deal with that => gearbox=automatic
      A: No worries. Passed your theory?
      U: failed it by one mark => theory_ok=false
      A: That's fine for now. Name?
      U: destiny mcavoy => lrnr=destiny mcavoy
    - |
      U: sat 10am from Eastgate Library to Morley Station => lsn_dt=sat | lsn_tm=10am | pickup=Eastgate Library | dropoff=Morley Station
      A: Gurpreet or Big Dave are free then.
      U: dave => instr=Big Dave
      A: And you're?
      U: Yusuf Karaca => lrnr=Yusuf Karaca
    - |
      A: Greenlight School of Motoring. What can I do for you?
      U: I'd like to buy 20 hours for my daughter, Saoirse Lenihan, who turns 17 on 4 May. Her brother had Marek and we would like him again. => hrs=20 hours | lrnr=Saoirse Lenihan | instr=Marek
      A: Great. First lesson on her birthday?
      U: No, she has a party. Let's say 6 May. She ought to learn with a gearstick. => lsn_dt=6 May | gearbox=manual
    - |
      U: can i get picked up from thornhill college at quarter past three on wednesday => pickup=thornhill college | lsn_tm=quarter past three | lsn_dt=wednesday
      A: Yep. Finishing where?
      U: uh just back where we started => dropoff=thornhill college
      A: Any instructor in mind?
      U: nah whoevers about => instr=dontcare
    - |
      U: PASSED MY THEORY 🎉🎉 48/50 => theory_ok=true
      A: Get in! Want a block? We do 5 hours, 10 hours or 30 hours.
      U: how much is the biggest
      A: £990.
      U: yeahhh the 10 then 😂 => hrs=10 hours
    - |
      U: hello my name is abimbola fashola i was driving nine years in lagos i only need four hours to learn the roundabouts => lrnr=abimbola fashola | hrs=four hours
      A: Manual or automatic?
      U: i can drive both so either one => gearbox=dontcare
      A: When would you like to start?
      U: second of february in the morning by eight oclock => lsn_dt=second of february | lsn_tm=eight oclock
    - |
      U: please dont give me Trevor again he shouts
      A: Sorry to hear it. Anneliese is very calm, shall I put you with her?
      U: yes pls => instr=Anneliese
      A: She has 13/7 at 1730.
      U: ok. start at 27 Wren Avenue => lsn_dt=13/7 | lsn_tm=1730 | pickup=27 Wren Avenue
    - |
      A: Who's the lesson for, and with whom?
      U: its for hamza with joanne => lrnr=hamza | instr=joanne
      A: Right. Where to and from?
      U: so drop him at the leisure centre but get him from ninety one ash grove => dropoff=leisure centre | pickup=ninety one ash grove
      A: Day and time?
      U: sunday at one er no hes got lunch at his nans make it half four => lsn_dt=sunday | lsn_tm=half four
    - |
      U: Wen Jie Low / auto / 12 hrs / theory done => lrnr=Wen Jie Low | gearbox=automatic | hrs=12 hrs | theory_ok=true
    - |
      U: yo so i need a lesson on the eighth my tests on the fifteenth => lsn_dt=eighth
      A: So the theory's in the bag?
      U: yeah yeah ages ago => theory_ok=true
      A: What time?
      U: im off all day so whenever => lsn_tm=dontcare
      A: I'll put you in the automatic.
      U: no man stick shift => gearbox=manual
    - |
      U: I'm 58 and have never sat behind a wheel. Is that ridiculous?
      A: Not a bit, our oldest pass was 79!
      U: Very well. Just 2 hours to begin with. I haven't taken any of the written tests. => hrs=2 hours | theory_ok=false
      A: Where shall we meet you?
      U: At St Oswald's church hall, so the neighbours don't see. => pickup=St Oswald's church hall
    - |
      U: um could i have mrs dhillon on friday the twentieth => instr=mrs dhillon | lsn_dt=friday the twentieth
      A: She's away that week. Callum could cover?
      U: hmm no id rather wait for her so forget that date => lsn_dt=none
      A: She's back on 30 September.
      U: that works about seven pm => lsn_dt=30 September | lsn_tm=seven pm
    - |
      U: can the lesson finish at Aldi on Brook Rd, got a shift after => dropoff=Aldi on Brook Rd
      A: Sure. Starting from?
      U: 5 Nimbus Way => pickup=5 Nimbus Way
      A: Got it.
      U: shifts been cancelled so drop me where u pick me up => dropoff=5 Nimbus Way
    - |
      A: Hi, can I take your name?
      U: eleni papadaki => lrnr=eleni papadaki
      A: What sort of car, Eleni?
      U: well my boyfriend keeps saying do manual but i havent made my mind up
      A: How many hours?
      U: um fifteen => hrs=fifteen
      A: Theory passed?
      U: not yet its booked => theory_ok=false
      A: Start date?
      U: this weekend => lsn_dt=this weekend
      A: Farid has a 9.30 in the automatic.
      U: oh go on then that decides it ill have him => instr=Farid | lsn_tm=9.30 | gearbox=automatic
      A: Pick-up point?
      U: outside the corn exchange => pickup=corn exchange
    - |
      U: hi its oluwaseun i want six hours with pete => lrnr=oluwaseun | hrs=six hours | instr=pete
      A: Pete's moved to another town, I'm afraid.
      U: ah thats a shame okay take him off and ill ask my mates whos good => instr=none

- business: mobile network plans
  slots:
    - {name: planType, values: {simOnly: "contract without a phone", handset: "contract that includes a phone", payg: "top up as you go, no contract"}}
    - {name: dataAllowance, description: "data per month"}
    - {name: monthlyBudget, type: number, description: "most they will pay per month"}
    - {name: lines, type: number, description: "how many SIMs or users"}
    - {name: device, description: "phone model they want from us"}
    - {name: addOns, type: list, values: [roaming, insurance, international calls, streaming, hotspot]}
    - {name: keepNumber, type: boolean}
    - {name: pac, description: "Porting code issued by the network that the customer is leaving: three letters followed by six digits.", pattern: '(?i)[a-z]{3} ?\d{6}'}
    - {name: leavingNetwork}
  people: []
  chats:
    - |
      A: Welcome to Lumo Mobile. How may I assist?
      U: uh yeah my phones fine i just need the sim on a contract with about twenty gigs => planType=simOnly | dataAllowance=twenty gigs
      A: What is your monthly limit?
      U: im paying thirty two now which is daft so fifteen tops => monthlyBudget=fifteen
      A: Will you bring your number?
      U: oh yeah ive had it since school => keepNumber=true
    - |
      U: Pixel 9 on contract, 100GB, under £45 => device=Pixel 9 | planType=handset | dataAllowance=100GB | monthlyBudget=45
      A: Available. Any extras?
      U: cover for when i inevitably drop it => addOns=insurance
      A: Added.
      U: and the thing where my laptop uses the phones internet => addOns=insurance, hotspot
    - |
      U: so its for me and my husband and the two girls were all on vodafone and the signal is shocking => lines=4 | leavingNetwork=vodafone
      A: Do you require any add-ons?
      U: we go to spain a lot so we need it to work over there and um the streaming one => addOns=roaming, streaming
      A: Streaming is £8 per line.
      U: per line no lose that => addOns=roaming
    - |
      U: Here is my PAC from Tesco Mobile: KLM482917. Please transfer my number. => pac=KLM482917 | leavingNetwork=Tesco Mobile | keepNumber=true
      A: Thank you. Which type of plan?
      U: I do not wish to be tied in; I shall add credit when I need it. => planType=payg
    - |
      U: hello i call my mother in bangladesh every day so i need cheap for that => addOns=international calls
      A: Understood. How much data?
      U: data is not important any amount => dataAllowance=dontcare
      A: How many SIMs?
      U: only myself => lines=1
    - |
      U: is the iphone 16 waterproof
      A: It is water resistant. Would you like it on a contract?
      U: mmm my mate rates samsung but yeah go on => device=iphone 16 | planType=handset
      A: From £52 a month.
      U: 💀 ok no phone. sim only deal, max 18 => device=none | planType=simOnly | monthlyBudget=18
    - |
      A: Please provide your porting code.
      U: okay its r t no hang on let me get my glasses rtb 604411 => pac=rtb 604411 | keepNumber=true
      A: You are leaving O2, correct?
      U: no giffgaff => leavingNetwork=giffgaff
      A: We offer 5GB, 30GB or unlimited.
      U: the last one my grandson watches cartoons on it => dataAllowance=unlimited
    - |
      U: Need 11 SIMs for our van drivers, 8 GB each, fresh numbers, tethering enabled. => lines=11 | dataAllowance=8 GB | keepNumber=false | addOns=hotspot
      A: Is there a budget?
      U: Cost isn't an issue, reliability is. And it's 13, two more start Monday. => monthlyBudget=dontcare | lines=13
    - |
      U: i keep getting these weird calls from my ex so i want a totally new number => keepNumber=false
      A: That can be arranged. Contract or top-up?
      U: erm top up => planType=payg
      A: Anything further?
      U: how do i block someone on whatsapp
    - |
      U: hey um looking for a galaxy s twenty five on a monthly plan with fifty gig and insurance and i cant go over forty quid => device=galaxy s twenty five | planType=handset | dataAllowance=fifty gig | addOns=insurance | monthlyBudget=forty
    - |
      U: leaving EE. code is zxp771030 => leavingNetwork=EE | pac=zxp771030 | keepNumber=true
      A: That code has expired.
      U: ffs. delete it, ill text them for another => pac=none
      A: Standing by.
      U: DWN118254 => pac=DWN118254
    - |
      A: How many lines do you need?
      U: a couple one each for the twins theyre eleven => lines=2
      A: I suggest the Moto G35 on contract with 3GB.
      U: the phone contracts fine but three wont last them a day make it ten gigabytes => device=Moto G35 | planType=handset | dataAllowance=ten gigabytes
      A: Insurance?
      U: with those two absolutely => addOns=insurance
    - |
      U: I am student arriving from Chile, want roaming and also calls to foreign countries => addOns=roaming, international calls
      A: Certainly. Budget?
      U: 12.50 => monthlyBudget=12.50
      A: That covers one add-on only.
      U: Then keep the calls, I will not travel so much => addOns=international calls
    - |
      U: whats your coverage like in uh mid wales
      A: 4G reaches 94% of that area.
      U: better than three then thats who im with and im done with them => leavingNetwork=three
      A: Three lines, understood.
      U: no three the network its one line => lines=1
    - |
      U: after a contract w/ a phone, dont care which phone as long as it rings => planType=handset | device=dontcare
      A: Extras? Options include streaming, roaming and hotspot.
      U: all 3 => addOns=streaming, roaming, hotspot
      A: Keep your existing number?
      U: n => keepNumber=false
      A: The extras total £17 a month.
      U: yikes no extras at all then => addOns=none

- business: catering company
  slots:
    - {name: host_name, description: "person making the booking"}
    - {name: occasion}
    - {name: event_date, type: date}
    - {name: venue, description: "where the food is served"}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: service_style, values: [buffet, plated, canapes, barbecue, drop-off]}
    - {name: dishes, type: list, description: "food asked for by name"}
    - {name: dietary, type: list, description: "special diets among the guests", values: [vegetarian, vegan, gluten-free, halal, kosher, nut-free, dairy-free]}
    - {name: setup_time, type: time, description: "when our team can get in"}
    - {name: serve_time, type: time, description: "when guests eat"}
    - {name: budget_per_head, description: "spend for each guest"}
    - {name: waiting_staff, type: boolean, description: "wants our servers"}
  people: [host_name]
  chats:
    - |
      U: hi there so were having a christening on the ninth of june and itll be um forty grown ups and twelve little ones => occasion=christening | event_date=ninth of june | adults=forty | children=twelve
      A: How lovely! How would you like it served?
      U: just lay it all out on a table and people help themselves we wont need waiters => service_style=buffet | waiting_staff=false
      A: Any special diets, my love?
      U: my aunts coeliac => dietary=gluten-free
    - |
      A: Fig & Ladle, Rosa speaking! What are we celebrating?
      U: Our firm's annual dinner, at Drapers' Court on Thursday 18 November. Three courses, served at the table by your staff. => occasion=annual dinner | venue=Drapers' Court | event_date=Thursday 18 November | service_style=plated | waiting_staff=true
      A: Very smart. Timings?
      U: We sit down at 19:45; you may have the kitchen from 16:00. => serve_time=19:45 | setup_time=16:00
      A: And numbers?
      U: 96, at no more than £65 each. Kindly book it under Margarethe Oyelaran. => adults=96 | budget_per_head=£65 | host_name=Margarethe Oyelaran
    - |
      U: can you do lamb biryani and samosas and um gulab jamun for a walima it all has to be halal => dishes=lamb biryani, samosas, gulab jamun | occasion=walima | dietary=halal
      A: With pleasure. How many?
      U: two hundred adults kids i have no idea => adults=two hundred
      A: We'll come back to that.
      U: oh mums saying pakoras not samosas => dishes=lamb biryani, pakoras, gulab jamun
    - |
      U: bbq, 25 adults 8 kids, July 4th, 2pm => service_style=barbecue | adults=25 | children=8 | event_date=July 4th | serve_time=2pm
      A: Yum. Could we arrive at 11.30 to light the coals?
      U: sure => setup_time=11.30
      A: Where are we heading?
      U: 16 Orchard Mead => venue=16 Orchard Mead
    - |
      U: its for a wake im afraid at the bowls club on tuesday => occasion=wake | venue=bowls club | event_date=tuesday
      A: I'm so sorry. We'll keep it simple for you.
      U: thank you he always loved a curry but i think just sandwiches and sausage rolls and you can leave them and go => dishes=sandwiches, sausage rolls | service_style=drop-off
      A: Of course. Your name?
      U: maureen tulloch => host_name=maureen tulloch
    - |
      U: planning a gallery opening, thinking tiny bites going round on trays 🥂 => occasion=gallery opening | service_style=canapes
      A: Gorgeous. We've menus at £14, £22 and £30 a head.
      U: cheapest, we're artists => budget_per_head=£14
      A: Would you like our servers?
      U: no the interns can do it. oh and a few ppl eat no animal products at all => waiting_staff=false | dietary=vegan
    - |
      A: When's the big day?
      U: uh the twenty third of august its our wedding => event_date=twenty third of august | occasion=wedding
      A: Congratulations! Where?
      U: we looked at hatherley barn but we went with coldwater mill => venue=coldwater mill
      A: Guests?
      U: a hundred and ten and its strictly no kids so zero => adults=hundred and ten | children=zero
      A: Buffet or sit-down?
      U: sit down definitely => service_style=plated
      A: Diets?
      U: some veggies and the best man has a peanut allergy so no nuts anywhere => dietary=vegetarian, nut-free
      A: When do you eat?
      U: half five => serve_time=half five
      A: Shall I quote for servers too?
      U: yes we need them => waiting_staff=true
      A: Wonderful.
      U: do you know any good florists
    - |
      U: Shalom, this is Avital Rosenfeld. Bar mitzvah on 2027-10-16, must be kosher, about $48 pp. => host_name=Avital Rosenfeld | occasion=Bar mitzvah | event_date=2027-10-16 | dietary=kosher | budget_per_head=$48
    - |
      U: could you just deliver lunch to meridian house tomorrow for fourteen => service_style=drop-off | venue=meridian house | event_date=tomorrow | adults=fourteen
      A: Can do. I've got chicken wraps, falafel bowls or quiche.
      U: um the falafel and the quiche for twelve fifteen => dishes=falafel bowls, quiche | serve_time=twelve fifteen
      A: Any allergies?
      U: one girl cant have milk or cheese or anything so actually bin the quiche => dietary=dairy-free | dishes=falafel bowls
    - |
      U: do you do tastings? got burned by a caterer in 2023
      A: Every first Saturday, and they're free!
      U: ok good. its a retirement party, 55 guests, not a buffet i hate queues => occasion=retirement party | adults=55
      A: Any budget in mind?
      U: whatever it costs, hes earned it => budget_per_head=dontcare
    - |
      U: okay so you can get into the scout hut at ten and the food wants to be out at one => venue=scout hut | setup_time=ten | serve_time=one
      A: Got it. Who's eating?
      U: eighteen six year olds plus me and my partner god help us => children=eighteen | adults=2
      A: Ha! Menu?
      U: mini pizzas fruit skewers jelly => dishes=mini pizzas, fruit skewers, jelly
    - |
      U: Good day, I am Thandeka Mokoena, I want meat grilled outside on the fire for graduation of my son => host_name=Thandeka Mokoena | service_style=barbecue | occasion=graduation
      A: A proud day! Anyone with a special diet?
      U: His girlfriend is not eating meat, but eggs and cheese yes => dietary=vegetarian
      A: I'll look after her.
      U: Ah he tells me now they are finished, she is not coming. So no special diet => dietary=none
    - |
      A: What time could we come and set up?
      U: oh any time the house is empty all day => setup_time=dontcare
      A: And you wanted to eat at 7?
      U: no eight thirty pm => serve_time=eight thirty pm
      A: What were you hoping to spend?
      U: erm twenty pounds a head well no go to twenty eight pounds it is our ruby anniversary => budget_per_head=twenty eight pounds | occasion=ruby anniversary
    - |
      U: paella for 30 on 14 feb pls => dishes=paella | adults=30 | event_date=14 feb
      A: We're full that day, sorry! 21 Feb any good?
      U: ill have to ask the others, leave the date blank for now => event_date=none
      A: Righto.
      U: they said 21st is fine. add churros. name's Iker => event_date=21 Feb | dishes=paella, churros | host_name=Iker
    - |
      U: hi yeah bogdan ilie here i want finger food nibbles type thing for a product launch with a couple of your people to hand it round => host_name=bogdan ilie | service_style=canapes | occasion=product launch | waiting_staff=true
      A: Marvellous. Where?
      U: skyline loft => venue=skyline loft
      A: Is it over a mealtime? Folk get hungry!
      U: hm good point its six pm lets do a proper self service spread instead => serve_time=six pm | service_style=buffet

- business: museum group visits
  slots:
    - {name: organisation, description: "school, club or company that is visiting"}
    - {name: group_leader}
    - {name: visit_day, type: date, description: "first choice of date"}
    - {name: backup_day, type: date, description: "fallback if the first choice is full"}
    - {name: arrival, type: time}
    - {name: group_size, type: number, description: "everyone coming, including helpers"}
    - {name: format, values: [self-guided, guided tour, workshop]}
    - {name: galleries, type: list, description: "collections they want to see"}
    - {name: lunch_room, type: boolean, description: "needs a room for packed lunches"}
  people: [group_leader]
  chats:
    - |
      U: hello im calling from larkfield primary wed like to bring year four on the twelfth of march or failing that the nineteenth => organisation=larkfield primary | visit_day=twelfth of march | backup_day=nineteenth
      A: Delighted. How many altogether?
      U: um thirty four with the teachers => group_size=thirty four
      A: And what would they like to do?
      U: something hands on where they make stuff and theyre doing the romans so that gallery => format=workshop | galleries=romans
    - |
      A: Group bookings, City Museum. Good afternoon.
      U: Good afternoon. The Wexcombe Embroiderers' Guild would like a curator to take us round Textiles and Costume. => organisation=Wexcombe Embroiderers' Guild | format=guided tour | galleries=Textiles, Costume
      A: Who will lead the party?
      U: Our chair, Mrs Philippa Strang. I am merely the secretary. => group_leader=Mrs Philippa Strang
      A: Do you need the lunch room?
      U: Thank you, no; we have a table at the Crown. => lunch_room=false
    - |
      U: 22 ppl, Oct 7, 10:30, no guide we'll just wander => group_size=22 | visit_day=Oct 7 | arrival=10:30 | format=self-guided
      A: Thank you. A second date, in case?
      U: Oct 14 => backup_day=Oct 14
    - |
      U: uh is the dinosaur bit open again it was shut when we came at easter
      A: It has reopened.
      U: brilliant so dinosaurs and space for the fifth hollin cubs => galleries=dinosaurs, space | organisation=fifth hollin cubs
      A: Will they bring food?
      U: yeah theyll need somewhere to sit with their sarnies => lunch_room=true
    - |
      U: Hello, I am Haruto Senda, leader for students of Bright Path Language School. We hope to visit in 25th January. => group_leader=Haruto Senda | organisation=Bright Path Language School | visit_day=25th January
      A: We can admit you at 10:00, 13:00 or 15:30.
      U: The earliest is difficult because of class. Please the second. => arrival=13:00
      A: Any particular galleries?
      U: Any is OK, purpose is English practice => galleries=dontcare
    - |
      A: Which dates did you have in mind?
      U: well if we have to we could do friday but what we really want is thursday => backup_day=friday | visit_day=thursday
      A: Friday it is, with Thursday in reserve.
      U: no love other way round
      A: I beg your pardon. Arrival?
      U: coach gets in about quarter to eleven => arrival=quarter to eleven
    - |
      U: team outing for Quillon Analytics, 16 of us, want egypt, armour and the clocks => organisation=Quillon Analytics | group_size=16 | galleries=egypt, armour, clocks
      A: Would you care for a guided tour?
      U: how long does it take
      A: Ninety minutes, but only for two galleries.
      U: ok do it and ditch clocks => format=guided tour | galleries=egypt, armour
    - |
      U: hi um its just me and nine residents from rowan lodge coming next wednesday about two ish => group_size=10 | organisation=rowan lodge | visit_day=next wednesday | arrival=two ish
      A: You'll be very welcome. Your name?
      U: blessing chukwu oh but im off that day so put marta sousa shell be in charge => group_leader=marta sousa
    - |
      U: 03/05 first choice, 10/05 second. Leader Mr Okonjo. 61 incl staff. Lunch space needed => visit_day=03/05 | backup_day=10/05 | group_leader=Mr Okonjo | group_size=61 | lunch_room=true
      A: I regret that 03/05 is full.
      U: Move us to the reserve date then, and we have no other fallback => visit_day=10/05 | backup_day=none
    - |
      U: so were a home ed group and the kids dont do well being talked at so wed go round on our own => format=self-guided
      A: Quite understood. I could reserve the lunch room as a quiet base.
      U: whens it least busy
      A: Mondays, from 9:30.
      U: okay monday at that time then and yes please to the room => visit_day=monday | arrival=9:30 | lunch_room=true
    - |
      U: Can my A level class do the printmaking session on Dec 9th? 🎨 => format=workshop | visit_day=Dec 9th
      A: They may. How many?
      U: 19 => group_size=19
      A: Thank you.
      U: ugh head just vetoed all trips this term. pls cancel, sorry!! => format=none | visit_day=none | group_size=none
    - |
      A: May I have the name of your group?
      U: its the tideway ramblers and im the organiser lars engebretsen => organisation=tideway ramblers | group_leader=lars engebretsen
      A: Many walkers enjoy Maps or Local Geology.
      U: ooh both of those and have you still got the shipwrecks we want that too => galleries=Maps, Local Geology, shipwrecks
      A: We have. What time?
      U: were easy whatever slot youve got => arrival=dontcare
    - |
      U: are guide dogs allowed
      A: Always.
      U: Great. Sightline Social Club, we'd need someone describing things as we go, Sculpture only => organisation=Sightline Social Club | format=guided tour | galleries=Sculpture
      A: And the date?
      U: Sat 17 April. if thats gone then any other day will do as a backup => visit_day=Sat 17 April | backup_day=dontcare
    - |
      U: er last year we were forty five but this time its twenty eight arriving midday and no need for the picnic room => group_size=twenty eight | arrival=midday | lunch_room=false
    - |
      U: Dr Farahani is bringing the anatomy society to see Medical Instruments => group_leader=Dr Farahani | organisation=anatomy society | galleries=Medical Instruments
      A: Splendid. When?
      U: 1 Nov at 11, or 8 Nov otherwise => visit_day=1 Nov | arrival=11 | backup_day=8 Nov
      A: Both are pencilled in.
      U: change of plan, Dr Quaye is taking them instead and she wants Mummies too => group_leader=Dr Quaye | galleries=Medical Instruments, Mummies

- business: roofing contractor
  slots:
    - {name: Job, values: [repair, full replacement, inspection, gutters, new skylight]}
    - {name: CurrentCovering, description: "what the roof is made of now"}
    - {name: NewCovering, description: "material the customer wants put on"}
    - {name: Area, description: "roof size, with its unit"}
    - {name: Storeys, type: number}
    - {name: SiteAddress}
    - {name: WaterComingIn, type: boolean, description: "Whether rain is getting inside the building at present. Used to move a job to the front of the queue."}
    - {name: SurveyDate, type: date, description: "day we come and look"}
    - {name: Phone, description: "callback number"}
  people: []
  chats:
    - |
      U: yeah hi the wind took a few slates off and its dripping through the bedroom ceiling can you patch it => Job=repair | CurrentCovering=slates | WaterComingIn=true
      A: Get a bucket under it. Where are you?
      U: thirty three beacon hill whitby => SiteAddress=thirty three beacon hill whitby
      A: Can be there this afternoon or tomorrow.
      U: oh the first one god yes => SurveyDate=this afternoon
    - |
      A: Madsen Roofing. What've you got?
      U: Want the whole thing torn off and redone. Asphalt shingles now, going to standing seam metal. Roughly 1,850 sq ft. => Job=full replacement | CurrentCovering=Asphalt shingles | NewCovering=standing seam metal | Area=1,850 sq ft
      A: How many floors?
      U: Two => Storeys=Two
      A: Number?
      U: (406) 555-0142 => Phone=(406) 555-0142
    - |
      U: um were buying a bungalow and the mortgage people want someone to check the roof over => Job=inspection | Storeys=1
      A: Address?
      U: so we live at four mill row but the one were buying is ten sandpiper drive => SiteAddress=ten sandpiper drive
      A: Any leaks?
      U: i wouldnt know weve only been in it twice
    - |
      U: theres a literal tree growing in my guttering 🌳 needs clearing => Job=gutters
      A: Seen worse. Wet indoors?
      U: nah bone dry => WaterComingIn=false
      A: How tall's the house?
      U: 3 floors, victorian, no. 52 Albion Parade => Storeys=3 | SiteAddress=52 Albion Parade
    - |
      U: its the garage its felt at the minute about eighteen square metres and i want it all stripped and done again => CurrentCovering=felt | Area=eighteen square metres | Job=full replacement
      A: I'd go EPDM rubber or fibreglass.
      U: my neighbour had fibreglass and it creaks so the rubber => NewCovering=EPDM rubber
      A: When can I measure up?
      U: im retired so suit yourself any day => SurveyDate=dontcare
    - |
      U: We should like a window put into the roof above our landing. The covering is clay pantiles. Might you call on 11 February? => Job=new skylight | CurrentCovering=clay pantiles | SurveyDate=11 February
      A: Can do. Best number?
      U: 01632 960774, though not during The Archers. => Phone=01632 960774
    - |
      A: What's on the roof now?
      U: uh cedar shakes theyre like thirty years old => CurrentCovering=cedar shakes
      A: Fixing or replacing?
      U: just fix the bad corner => Job=repair
      A: At that age it won't hold long.
      U: yeah i figured all right do the lot and put back the same as whats there => Job=full replacement | NewCovering=cedar shakes
    - |
      U: warehouse, Unit 4 Ferry Estate, corrugated steel, 600m2, leaking badly, 07700 900905 => SiteAddress=Unit 4 Ferry Estate | CurrentCovering=corrugated steel | Area=600m2 | WaterComingIn=true | Phone=07700 900905
    - |
      U: do you guys do solar panels
      A: No, just roofs.
      U: okay well the solar company says i need a condition report first so can you do that on the sixteenth => Job=inspection | SurveyDate=sixteenth
      A: Yep. Phone?
      U: five five five oh one seven three => Phone=five five five oh one seven three
    - |
      U: Hi, I want change my roof for concrete tiles => Job=full replacement | NewCovering=concrete tiles
      A: Your rafters might not take the weight. Size?
      U: 90 sqm, sorry no, with extension is 115 sqm => Area=115 sqm
      A: Right.
      U: If is heavy then forget concrete, I will think about other material => NewCovering=none
    - |
      U: hello its about the downpipes and gutters theyre hanging off at the back => Job=gutters
      A: I'm round your way on 27 May.
      U: hang on ill ask the wife
      A: No rush.
      U: she says thats fine its holly cottage church stile => SurveyDate=27 May | SiteAddress=holly cottage church stile
    - |
      U: We had a leak in 2021 but nothing is getting in now. Just some cracked flashing I'd like mended before winter. => WaterComingIn=false | Job=repair
      A: Two storey?
      U: Four, it's a townhouse. => Storeys=Four
      A: Monday any good?
      U: Monday's out. Weds? => SurveyDate=Weds
    - |
      A: Roofing, go ahead.
      U: so i want welsh slate on it and the thatch gone completely the insurance is murder => NewCovering=welsh slate | CurrentCovering=thatch | Job=full replacement
      A: Know the size?
      U: the drawings say a hundred and forty square yards => Area=hundred and forty square yards
      A: Welsh is dear. Spanish slate's half the price.
      U: is it really go spanish then => NewCovering=Spanish slate
    - |
      U: QUOTE FOR A VELUX PLEASE. SINGLE STOREY KITCHEN => Job=new skylight | Storeys=1
      A: Is the roof sound? No drips?
      U: NO DRIPS => WaterComingIn=false
      A: Number to ring?
      U: 0113 496 0228 => Phone=0113 496 0228
      A: Ta.
      U: ITS POURING NOW AND THERE IS A DRIP AFTER ALL. RING MY MOBILE INSTEAD 07700 900044 => WaterComingIn=true | Phone=07700 900044
    - |
      U: need a new roof on the shed well its more of a workshop twelve foot by twenty => Job=full replacement | Area=twelve foot by twenty
      A: What do you want on it?
      U: not fussed anything that keeps the rain off come and see it a week today => NewCovering=dontcare | SurveyDate=a week today
      A: Booked.
      U: ah no im in hospital then having my cataract done scrub the visit ill ring after => SurveyDate=none

- business: game studio player support
  slots:
    - {name: gamertag, description: "the player's own in-game name"}
    - {name: platform, values: [pc, playstation, xbox, switch, mobile]}
    - {name: topic, values: {bug: "crashes, glitches, lost progress", billing: "charges, refunds, missing purchases", login: "cannot get into the account", report_player: "cheating or abuse by someone else", ban_appeal: "contests a suspension"}}
    - {name: reported_tag, description: "in-game name of the player being reported"}
  people: []
  chats:
    - |
      U: yo so every time i open the map the whole game just freezes im on ps five => topic=bug | platform=playstation
      A: That's no fun, adventurer! What's your in-game name?
      U: its uh mossy badger => gamertag=mossy badger
    - |
      U: xX_Vandal_Xx is aimbotting in ranked, shot me thru 3 walls => topic=report_player | reported_tag=xX_Vandal_Xx
      A: Thanks for flagging it. And you are?
      U: pickle_rina => gamertag=pickle_rina
      A: Which platform?
      U: hes on pc obviously, im on series x => platform=xbox
    - |
      A: Hollow Lantern support! What's up?
      U: My nine-year-old has spent £79.99 on gems without my permission, and I would like it returned. => topic=billing
      A: Let's sort that. What does he play on?
      U: My iPad. => platform=mobile
      A: And the player name?
      U: I shall have to go and ask him.
      A: I'll wait!
      U: Apparently it is CaptainToast2016. => gamertag=CaptainToast2016
    - |
      U: um i got suspended for thirty days and i literally didnt do anything i want someone to look at it again => topic=ban_appeal
      A: I can open a review. Tag?
      U: night owl forty two => gamertag=night owl forty two
      A: Is that the PlayStation account?
      U: no i sold that its through steam => platform=pc
    - |
      U: Zephyrine#4410, switch, password reset email never arrives => gamertag=Zephyrine#4410 | platform=switch | topic=login
    - |
      U: when is season 4 dropping
      A: No date yet, keep an eye on the news tab!
      U: booo
      A: Anything else I can do?
      U: ya actually my horse is stuck inside a mountain lmao => topic=bug
    - |
      A: Who am I speaking to?
      U: this is grimble and i wanna report a guy called sir slays a lot he was saying horrible stuff on voice chat => gamertag=grimble | topic=report_player | reported_tag=sir slays a lot
      A: Sorry you had to hear that. I'm filing it now.
      U: wait wait i just watched the clip back it wasnt him it was his teammate donkeykick => reported_tag=donkeykick
    - |
      U: Hello, I payed the battle pass two times by error but received only one => topic=billing
      A: I see two profiles on your email: LoboGris and LoboGris_alt. Which one?
      U: the one without alt => gamertag=LoboGris
      A: And where did you buy it?
      U: in the Nintendo shop => platform=switch
    - |
      U: hi okay so i cant sign in it just says wrong credentials => topic=login
      A: Are you on a phone?
      U: yeah android => platform=mobile
      A: Do you see error 403?
      U: oh hang on it says account banned for botting what thats ridiculous i want to contest that => topic=ban_appeal
    - |
      U: reporting t0xicTuna for griefing our base => topic=report_player | reported_tag=t0xicTuna
      A: Got it. Your own tag?
      U: HexMaiden => gamertag=HexMaiden
      A: Shall I submit?
      U: omg no its my brother pranking me 😭 withdraw the report => topic=none | reported_tag=none
    - |
      U: so my save file is just gone like eighty hours gone after the patch => topic=bug
      A: Oh no. Console or computer?
      U: my laptop my friend on xbox says his is fine => platform=pc
      A: We may have a cloud backup. Name?
      U: quill feather no sorry i changed it last month its inkwraith now => gamertag=inkwraith
    - |
      A: Please give your tag, then the other player's, if there is one.
      U: bao_bun77, RealGoldSeller9 => gamertag=bao_bun77 | reported_tag=RealGoldSeller9 | topic=report_player
      A: What did they do?
      U: spams scam links in trade chat all day
      A: On it. Platform?
      U: ps4 => platform=playstation
    - |
      U: erm someones changed the email on my account and now im locked out the names velvet moth => topic=login | gamertag=velvet moth
      A: Which platform should we restore first?
      U: i play on all of them so it makes no difference => platform=dontcare
      A: Recovery link on its way.
      U: cheers youre a star
    - |
      U: I wish to appeal my permanent ban. Another user, Krakenator, mass-reported me, but I am not asking for any action against him. => topic=ban_appeal
      A: Understood. Is your tag Krakenator?
      U: No. Mine is Old_Man_Osei. => gamertag=Old_Man_Osei
      A: My mistake! Platform?
      U: The Microsoft console. => platform=xbox
    - |
      U: hey is this a real person
      A: I'm a bot, but a helpful one!
      U: okay um you guys are still taking the monthly membership off my card and i cancelled in july => topic=billing
      A: Let me look. What do you play on, and under which name?
      U: the switch lite and its juniper nine => platform=switch | gamertag=juniper nine
      A: I can't see a membership there.
      U: oh you know what it was on my phone account that ones called juniper go => platform=mobile | gamertag=juniper go

- business: locksmith
  slots:
    - {name: caller_name}
    - {name: job_address, description: "where the locksmith has to go"}
    - {name: callback_no, description: "number to ring on arrival"}
    - {name: job, values: {lockout: "customer cannot get in", replace: "fit a new lock in place of an old one", repair: "mend a stiff or faulty lock", duplicate: "cut spare keys", safe: "open or reset a safe"}}
    - {name: lock_brand, description: "make of lock"}
    - {name: lock_count, type: number, description: "how many locks need work"}
    - {name: visit_day, type: date}
    - {name: visit_time, type: time}
    - {name: is_tenant, type: boolean, description: "True when the caller rents the property, false when they own it. For tenants we need to see the lease before any drilling."}
  people: [caller_name]
  chats:
    - |
      U: Sir door got shut with the wind and key is lying inside, I am standing in corridor with milk packet => job=lockout
      A: Don't worry. Where are you?
      U: B-704 Shanti Kunj, Sector 56 Gurgaon. Godrej lock it is => job_address=B-704 Shanti Kunj, Sector 56 Gurgaon | lock_brand=Godrej
      A: Our man can reach at 8:15 or 9:40.
      U: first one only, gas is on sim => visit_time=8:15
      A: Number?
      U: 98110 47263 => callback_no=98110 47263
    - |
      A: Keystone Locks, what's the trouble?
      U: ex moved out last tuesday and still has keys. want new locks front and back => job=replace | lock_count=2
      A: Do you own the place?
      U: yep => is_tenant=false
      A: When suits?
      U: tmrw half six, im not home before that => visit_day=tmrw | visit_time=half six
    - |
      U: Faisal Qureshi 0321-4478120 House 18 Street 7 F-10/2 Islamabad need spare keys cut => caller_name=Faisal Qureshi | callback_no=0321-4478120 | job_address=House 18 Street 7 F-10/2 Islamabad | job=duplicate
    - |
      U: what are your visiting charges
      A: 300, adjusted against the work.
      U: last fellow took 150 only. anyway my tijori is not opening, mother has forgotten the combination => job=safe
      A: Which make?
      U: Ozone i think => lock_brand=Ozone
      A: Can we come Monday?
      U: not monday bank work is there. come on 14th Aug => visit_day=14th Aug
    - |
      U: Good afternoon. The Chubb mortice on my front door has become very stiff. I should like it mended rather than replaced. => lock_brand=Chubb | job=repair | lock_count=1
      A: Certainly. Name and address?
      U: Mrs Eleanor Thackeray, at 3 Glebe Cottages, Hexham. => caller_name=Mrs Eleanor Thackeray | job_address=3 Glebe Cottages, Hexham
      A: That's 33 Glebe Cottages?
      U: No, it is not. There is only the one three.
    - |
      U: we have shifted to rented flat and want to change 3 locks, no sorry 4 with the terrace => is_tenant=true | job=replace | lock_count=4
      A: Europa, Dorset or Yale?
      U: any company is ok just should be strong => lock_brand=dontcare
      A: Day and time please.
      U: coming Sunday 11 am. Myself Venkatesh Iyer => visit_day=coming Sunday | visit_time=11 am | caller_name=Venkatesh Iyer
    - |
      U: LOCKED OUT 92 CARVER ST PLEASE HURRY => job=lockout | job_address=92 CARVER ST
      A: Van can be there 11:50pm. OK?
      U: YES => visit_time=11:50pm
      A: Name for the job?
      U: oh my god my roommate just pulled up lol. cancel everything sorry => job=none | job_address=none | visit_time=none
    - |
      A: Hello, how can we help?
      U: key is going round and round but latch not catching, kindly get it rectified => job=repair
      A: I have a slot on Thursday at 4 pm.
      U: do you give any warranty on the work?
      A: Six months.
      U: fine then book that slot you told => visit_day=Thursday | visit_time=4 pm
      A: Address?
      U: 21/3 Lake View Road, Ballygunge => job_address=21/3 Lake View Road, Ballygunge
      A: And a contact number?
      U: 9830155742 => callback_no=9830155742
      A: Noted.
      U: actually that one stays on silent, ring on 033 2466 0918 => callback_no=033 2466 0918
      A: Done. Own house or rented?
      U: ancestral property, it is ours => is_tenant=false
    - |
      U: hi its dwayne at the barbers unit 5 foundry yard i need all six cylinders swapped for ultion ones => caller_name=dwayne | job_address=unit 5 foundry yard | lock_count=six | job=replace | lock_brand=ultion
      A: Those run £85 each.
      U: ouch ok just do three and scrap the ultion idea ill have a think about make => lock_count=three | lock_brand=none
    - |
      U: AoA. Need extra set of keys made for the maid, can someone come today => job=duplicate | visit_day=today
      A: Yes. What time?
      U: after 2 => visit_time=after 2
      A: Who should he ask for?
      U: Mehwish => caller_name=Mehwish
    - |
      U: my neighbour Mr Bhalla gave your number, you did his Harrison locks in March
      A: Good to hear. What do you need?
      U: someone tried to break in, old lock is finished, put a fresh one. single door => job=replace | lock_count=1
      A: Harrison as well?
      U: no no. Link => lock_brand=Link
      A: Are you renting?
      U: haan => is_tenant=true
    - |
      U: Hello, I have little strongbox in wardrobe, battery died and passports are inside. I fly 9 June so please come 7 June => job=safe | visit_day=7 June
      A: Morning or afternoon?
      U: is same for me, I work in home => visit_time=dontcare
      A: Name and phone?
      U: Agnieszka Wrobel, 07700 900418 => caller_name=Agnieszka Wrobel | callback_no=07700 900418
    - |
      U: Shop 12 Tariq Road. shutter lock jamming daily, needs servicing. 6/11 at 1030 => job_address=Shop 12 Tariq Road | job=repair | visit_day=6/11 | visit_time=1030
      A: We are full on that day, sorry. 7/11 or 9/11, same time?
      U: yaar what is this. ok the earlier date => visit_day=7/11
      A: Booked.
      U: and tell him not to be late
    - |
      U: do you cut keys on site
      A: We do, from the van.
      U: sweet, need copies for a Schlage deadbolt. landlord's fine with it => job=duplicate | lock_brand=Schlage | is_tenant=true
      A: Friday work for you?
      U: nope
      A: Saturday at noon?
      U: 👍 => visit_day=Saturday | visit_time=noon
    - |
      U: my father is stuck outside his house, keys lost in auto. I am in Pune but he is at 45 Gandhi Nagar 2nd Cross, Hubli => job=lockout | job_address=45 Gandhi Nagar 2nd Cross, Hubli
      A: Your name and a number to ring?
      U: Shruti Kulkarni. call him directly +91 94481 20576 => caller_name=Shruti Kulkarni | callback_no=+91 94481 20576
      A: OK.
      U: wait he found the keys and went in. but he says lock is very tight so let them come and oil it day after tomorrow => job=repair | visit_day=day after tomorrow

- business: bakery custom cakes
  slots:
    - {name: orderedBy, description: "person placing the order"}
    - {name: nameOnCake, description: "whose name is piped on top"}
    - {name: flavour}
    - {name: cakeWeight, description: "size by weight"}
    - {name: shape, values: [round, square, heart, tiered]}
    - {name: eggless, type: boolean}
    - {name: decorations, type: list, description: "toppings and decorations"}
    - {name: pickupDate, type: date}
    - {name: pickupTime, type: time, description: "collection time"}
  people: [orderedBy, nameOnCake]
  chats:
    - |
      U: 1.5 kg butterscotch eggless 22 Jan => cakeWeight=1.5 kg | flavour=butterscotch | eggless=true | pickupDate=22 Jan
      A: Lovely! Any name to go on it?
      U: Aarav => nameOnCake=Aarav
      A: And yours, dear?
      U: Pooja Malhotra, his bua => orderedBy=Pooja Malhotra
    - |
      A: Hello from Sugar Loaf! What are we celebrating?
      U: my daughter Zainab is turning 6 and wants her name on a cake with butterflies, sprinkles and a unicorn horn => nameOnCake=Zainab | decorations=butterflies, sprinkles, unicorn horn
      A: Aww. Flavour?
      U: her baba likes coffee but obviously not that. strawberry kar dein => flavour=strawberry
      A: Of course.
      U: remove sprinkles pls she just picks them off, put marshmallows => decorations=butterflies, unicorn horn, marshmallows
    - |
      U: We're getting married and would love three layers stacked, largest at the bottom, in lemon and elderflower. => shape=tiered | flavour=lemon and elderflower
      A: Congratulations! When would you collect?
      U: The wedding is on May 16th, so we'd collect May 15th at about 3pm. => pickupDate=May 15th | pickupTime=3pm
      A: Perfect.
      U: Do you lend out cake stands?
    - |
      U: what flavours are there
      A: Black forest, rasmalai, Belgian truffle and pineapple.
      U: the belgian one. half kg is enough we are 4 people only => flavour=Belgian truffle | cakeWeight=half kg
      A: With egg all right?
      U: no madam we are pure veg => eggless=true
    - |
      U: yo need a cake for tonight, literally any flavor, just write Marcus on it. ill swing by at seven thirty pm => pickupDate=tonight | flavour=dontcare | nameOnCake=Marcus | pickupTime=seven thirty pm
    - |
      U: Anniversary cake for wife, dil shape, red velvet => shape=heart | flavour=red velvet
      A: How sweet! Shall I add fresh roses and gold leaf?
      U: only the flowers => decorations=fresh roses
      A: Names?
      U: write Nidhi, bill in name of Saurabh Tiwari => nameOnCake=Nidhi | orderedBy=Saurabh Tiwari
      A: So Saurabh on the cake?
      U: arre no!! read again what i wrote
    - |
      U: hi this is Bronwyn Pugh id like a carrot cake for a week on Friday => orderedBy=Bronwyn Pugh | flavour=carrot | pickupDate=week on Friday
      A: Who's it for?
      U: me 😂 so same name on top. sad i know => nameOnCake=Bronwyn Pugh
      A: Not sad at all! Round or square?
      U: not fussed => shape=dontcare
    - |
      U: Need 4 pound cake for office farewell => cakeWeight=4 pound
      A: Happy to. Which flavour?
      U: last time the mocha was very dry, everyone complained
      A: I'm so sorry. Our chocolate fudge is very moist.
      U: how much is it
      A: Rs 4,800 at that size.
      U: ok go with it. normal with eggs => flavour=chocolate fudge | eggless=false
      A: Shape?
      U: the four cornered one, easier to cut => shape=square
      A: When will you collect?
      U: 30th Sept 4:45 => pickupDate=30th Sept | pickupTime=4:45
      A: All noted.
      U: boss is saying make it 6 pound and write Rehan Sahab => cakeWeight=6 pound | nameOnCake=Rehan Sahab
    - |
      U: can i order a plain circle cake w/ oreos + caramel drip => shape=round | decorations=oreos, caramel drip
      A: You can! Anything else on top?
      U: ooh macarons too => decorations=oreos, caramel drip, macarons
      A: That brings it to $68.
      U: yikes lose the oreos n the drip => decorations=macarons
    - |
      U: Kindly book one mango cake of 2kg for 03/04, pickup by 10 am => flavour=mango | cakeWeight=2kg | pickupDate=03/04 | pickupTime=10 am
      A: Booked!
      U: Sorry to disturb, function is postponed due to a bereavement. Please remove date and time, I will revert once it is fixed => pickupDate=none | pickupTime=none
    - |
      A: Good morning! Whose name shall I put the order under?
      U: Oyelaran => orderedBy=Oyelaran
      A: And what would you like?
      U: coconut, 3 lb. my son has an egg allergy so none of that in it please => flavour=coconut | cakeWeight=3 lb | eggless=true
      A: Understood. Collect Saturday at 9 or at 1.30?
      U: the afternoon one => pickupDate=Saturday | pickupTime=1.30
    - |
      U: cake for dadi's 80th, write Kamla Devi. anything but chocolate => nameOnCake=Kamla Devi
      A: Kesar pista is a favourite with elders.
      U: ya that will do nicely => flavour=Kesar pista
      A: Eggless?
      U: either way, she eats everything => eggless=dontcare
      A: And the date?
      U: Dec 11.. sorry Dec 12, evening 6 oclock => pickupDate=Dec 12 | pickupTime=evening 6 oclock
    - |
      U: are u open on eid
      A: Yes, until 2.
      U: ok. 1 kilo pineapple with cherries and almond flakes on top, i'll take it tomorow. Hamza here => cakeWeight=1 kilo | flavour=pineapple | decorations=cherries, almond flakes | pickupDate=tomorow | orderedBy=Hamza
    - |
      U: I want heart cake, vanilla, with name Thiago => shape=heart | flavour=vanilla | nameOnCake=Thiago
      A: Gorgeous. When for?
      U: hmm you know what, he dont deserve. we start from zero => shape=none | flavour=none | nameOnCake=none
      A: Clean slate it is!
      U: tres leches, round, 800g, with edible glitter => flavour=tres leches | shape=round | cakeWeight=800g | decorations=edible glitter
    - |
      U: Two storey cake is possible? want it for engagement on the 27th => shape=tiered | pickupDate=27th
      A: Yes! I'd suggest 5 kg, with sugar pearls.
      U: 5 is too much, keep 3.5kg. pearls ok => cakeWeight=3.5kg | decorations=sugar pearls
      A: Do you need it eggless?
      U: no => eggless=false
      A: Pickup time?
      U: will ask driver and tell

- business: gym membership desk
  slots:
    - {name: mem_no, description: "membership number", pattern: '(?i)[A-Z]{2}-?\d{5}'}
    - {name: req, values: [join, freeze, cancel, upgrade, renew, transfer]}
    - {name: eff_dt, type: date, description: "date the change takes effect"}
    - {name: club, description: "branch they want to train at"}
  people: []
  chats:
    - |
      A: Membership desk. State your request.
      U: going to native place for 2 months, pls put my membership on hold => req=freeze
      A: Membership number?
      U: FT-20931 => mem_no=FT-20931
      A: Effective date?
      U: from 1st October => eff_dt=1st October
    - |
      U: i want out. stop taking my money => req=cancel
      A: We can offer a free freeze instead.
      U: did i stutter
      A: Provide your number and end date.
      U: gx44017, today => mem_no=gx44017 | eff_dt=today
    - |
      U: Office has shifted so Andheri is too far now. Can you move me to Powai branch? => req=transfer | club=Powai
      A: Yes. From which date?
      U: next Monday => eff_dt=next Monday
      A: Number required.
      U: card is at home, will send in evening
      A: Understood.
      U: got it MB70452 => mem_no=MB70452
    - |
      U: renew LH-11806 Gulberg 15/02 => req=renew | mem_no=LH-11806 | club=Gulberg | eff_dt=15/02
    - |
      U: do u have a sauna
      A: At Riverside and Canal Street.
      U: cool sign me up at the second one => req=join | club=Canal Street
      A: Start date?
      U: whenever tbh => eff_dt=dontcare
    - |
      U: Dear team, I am presently on silver plan and wish to go for the higher one with pool access. My ID is PN-58340. => req=upgrade | mem_no=PN-58340
      A: It can begin on 1 July or 1 August.
      U: Is there any price difference between the two?
      A: No.
      U: Then the former. Thanks and regards. => eff_dt=1 July
    - |
      U: did my knee in on the 4th, physio says 8 weeks off. can I pause => req=freeze
      A: Yes. Number?
      U: KD-90127 no wait thats my wifes, mines KD-90128 => mem_no=KD-90128
      A: Freeze from 18 March?
      U: go on then => eff_dt=18 March
    - |
      A: How may I assist?
      U: bhai new admission karwana hai, I want to start at DHA Phase 5 => req=join | club=DHA Phase 5
      A: That club has a waiting list.
      U: how long is the waiting
      A: Three months. Keep that club on the request, or remove it?
      U: remove => club=none
      A: Clifton and Bahadurabad have space.
      U: bahadur wala. from 2 Jan inshallah => club=Bahadurabad | eff_dt=2 Jan
    - |
      U: My year runs out soon and I'd like another twelve months, starting 2027-04-19. => req=renew | eff_dt=2027-04-19
      A: Confirm: cancellation on 2027-04-19.
      U: No! I'm staying on, not leaving.
      A: Corrected. Number?
      U: WS30065 => mem_no=WS30065
    - |
      U: THIRD TIME I AM MESSAGING. CLOSE MY ACCOUNT BL-67219 BY MONTH END => req=cancel | mem_no=BL-67219 | eff_dt=MONTH END
      A: A fee of 2000 applies. A freeze is free.
      U: nobody told me this while joining
      A: It is in clause 9.
      U: ok do the free thing then, same date => req=freeze
    - |
      U: hi um so my mate trains at your leith gym and reckons its rubbish but the haymarket one is by my work so id like to become a member there starting this saturday => req=join | club=haymarket | eff_dt=this saturday
      A: Recorded.
      U: do i bring my own padlock
    - |
      U: hy-33581 => mem_no=hy-33581
      A: Found. What do you need?
      U: change of home branch => req=transfer
      A: To which club?
      U: any is fine as long as i get out of this one, AC never works => club=dontcare
    - |
      U: bump me up to platinum from Nov 5th pls => req=upgrade | eff_dt=Nov 5th
      A: Platinum is 89 a month.
      U: lol no. forget I asked, leave it all as is => req=none | eff_dt=none
    - |
      U: Good morning ji
      A: Good morning. State your request.
      U: package is expiring, want to continue for one more year => req=renew
      A: Number?
      U: CH-40772 => mem_no=CH-40772
      A: Which club?
      U: Anna Nagar => club=Anna Nagar
      A: Date?
      U: put 10th => eff_dt=10th
      A: Recorded.
      U: any Diwali offer is going on?
      A: Ten percent off at Velachery, from 20 Oct.
      U: then I will take there, from that date => club=Velachery | eff_dt=20 Oct
    - |
      U: I move to other city and want keep my abonnement, but in your Leeds Dock studio => req=transfer | club=Leeds Dock
      A: Is your number ZR-15504?
      U: yes this is mine => mem_no=ZR-15504
      A: Date?
      U: first of september => eff_dt=first of september

- business: visa agency
  slots:
    - {name: applicant_name, description: "main applicant, as in the passport"}
    - {name: sponsor_name, description: "person inviting or funding the applicant"}
    - {name: passport_no, pattern: '(?i)[A-Z]{1,2}\d{7}'}
    - {name: nationality}
    - {name: destination, description: "country the visa is for"}
    - {name: visa_category, values: {tourist: "holiday or sightseeing", business: "meetings, fairs and conferences", student: "a course of study", work: "taking up a job", family: "visiting or joining relatives", transit: "only passing through"}}
    - {name: depart_on, type: date}
    - {name: return_on, type: date}
    - {name: num_applicants, type: number, description: "people applying together"}
    - {name: prior_refusal, type: boolean, description: "Whether any country has ever refused the applicant a visa. This has to be declared on most forms, however long ago it was."}
    - {name: docs_ready, type: list, description: "papers the client already has", values: [bank statement, photos, invitation letter, insurance, tickets, tax returns]}
    - {name: processing, values: [standard, express]}
    - {name: email}
  people: [applicant_name, sponsor_name]
  chats:
    - |
      U: Respected sir, me and my wife wish to visit our son in Canada. He will bear all expenses, his name is Gurpreet Singh Gill => num_applicants=2 | visa_category=family | destination=Canada | sponsor_name=Gurpreet Singh Gill
      A: Thank you. Main applicant's name and passport number?
      U: Balwinder Singh Gill, Z4418072 => applicant_name=Balwinder Singh Gill | passport_no=Z4418072
      A: Has a visa ever been refused?
      U: One time in 2016 by USA => prior_refusal=true
      A: Travel dates?
      U: 12 April to 30 August => depart_on=12 April | return_on=30 August
    - |
      U: pakistani passport, turkey, honeymoon, 5/12 - 15/12 => nationality=pakistani | destination=turkey | visa_category=tourist | depart_on=5/12 | return_on=15/12 | num_applicants=2
      A: Which documents do you have so far?
      U: pics are done and flights booked. bank statement not yet => docs_ready=photos, tickets
      A: Send it when you can.
      U: just collected it from the branch => docs_ready=photos, tickets, bank statement
    - |
      A: Welcome to Meridian Visas. Where are you travelling?
      U: Germany, got admit for masters => destination=Germany | visa_category=student
      A: Congratulations. Standard takes eight weeks, express takes three.
      U: faster one pls, I have to fly by Sept 24th => processing=express | depart_on=Sept 24th
      A: Your e-mail?
      U: ananya.rao02@postbox.example => email=ananya.rao02@postbox.example
    - |
      U: I am a Nigerian citizen attending a trade fair in China. Chidinma Eze, passport A0937415. I have never been refused a visa. => nationality=Nigerian | visa_category=business | destination=China | applicant_name=Chidinma Eze | passport_no=A0937415 | prior_refusal=false
    - |
      U: is it true japan is giving e visa now
      A: For some nationalities, yes.
      U: my cousin got in 5 days
      A: Would you like to apply?
      U: yes for there only, sightseeing. Indian, 5 of us => destination=japan | visa_category=tourist | nationality=Indian | num_applicants=5
      A: Noted, five.
      U: one friend has backed out => num_applicants=4
    - |
      U: hey ive got a 14 hr layover in Australia on feb 8 and apparently need a visa just to change planes?? can u sort it => destination=Australia | depart_on=feb 8 | visa_category=transit
      A: We can. Nationality?
      U: colombian => nationality=colombian
      A: Express service?
      U: nah regular, loads of time => processing=standard
    - |
      U: Salam. I got driver job in Saudi Arabia need visa stamping => visa_category=work | destination=Saudi Arabia
      A: Your name, and your sponsor's?
      U: Naveed Akhtar and Khalid Al Harbi => applicant_name=Naveed Akhtar | sponsor_name=Khalid Al Harbi
      A: Passport number?
      U: bk5120934 => passport_no=bk5120934
      A: I have BK5120943.
      U: wrong, last is 34
      A: Corrected. Any refusals before?
      U: nahi => prior_refusal=false
      A: Is family going with you?
      U: alone => num_applicants=1
      A: Departure?
      U: company did not tell yet
      A: Which papers do you have?
      U: photographs and the letter from kafeel calling me => docs_ready=photos, invitation letter
    - |
      U: Need France visa, leaving 3rd June back 17th June. Have ITR, travel insurance and tickets with me => destination=France | depart_on=3rd June | return_on=17th June | docs_ready=tax returns, insurance, tickets
      A: France has no slots until July. Spain and Greece do.
      U: uff. ok the second. strike off tickets as I will have to cancel them => destination=Greece | docs_ready=tax returns, insurance
      A: Same dates?
      U: onward same, return make it 20th June => return_on=20th June
    - |
      U: Hello, my sister Olena Marchuk invites me to stay with her in UK. I am Iryna Marchuk => sponsor_name=Olena Marchuk | visa_category=family | destination=UK | applicant_name=Iryna Marchuk
      A: Standard or express?
      U: no difference for me => processing=dontcare
      A: Where shall we send the checklist?
      U: i.marchuk@ukrmail.example => email=i.marchuk@ukrmail.example
    - |
      U: client meetings in Singapore next Wednesday, returning next Saturday. need it urgently, will pay extra => visa_category=business | destination=Singapore | depart_on=next Wednesday | return_on=next Saturday | processing=express
      A: We can file today. Name?
      U: hold on manager is calling
      A: Of course.
      U: trip is scrapped, they will do on zoom. drop the whole thing => visa_category=none | destination=none | depart_on=none | return_on=none | processing=none
    - |
      A: Good day. May I have the applicant's name?
      U: Nguyen Thi Hoa => applicant_name=Nguyen Thi Hoa
      A: And who is funding the trip?
      U: myself, so put same name => sponsor_name=Nguyen Thi Hoa
      A: Destination and purpose?
      U: New Zealand, just to see mountains and relax. i live in Malaysia but passport is Vietnamese => destination=New Zealand | visa_category=tourist | nationality=Vietnamese
    - |
      U: they rejected me last year without any reason, 40 thousand wasted. want to try again for Ireland, nursing job offer is there => prior_refusal=true | destination=Ireland | visa_category=work
      A: Sorry to hear it. I would recommend express this time.
      U: first tell what all you need from me
      A: Passport number and e-mail, to begin.
      U: T7702519 jincy.mathew@keralanet.example and ok do as you recommended => passport_no=T7702519 | email=jincy.mathew@keralanet.example | processing=express
    - |
      U: Vietnam visas for me, my husband and our two kids. We're American. Home on January 6, flying out December 21. => destination=Vietnam | num_applicants=4 | nationality=American | return_on=January 6 | depart_on=December 21
      A: Do you have photos and insurance?
      U: Both, yes. => docs_ready=photos, insurance
      A: Excellent.
      U: Take the return date off for now, we may add Cambodia afterward. => return_on=none
    - |
      U: my daughter Areeba Siddiqui has admission in Malaysia, I am the father and paying, Tanveer Siddiqui => applicant_name=Areeba Siddiqui | visa_category=student | destination=Malaysia | sponsor_name=Tanveer Siddiqui
      A: Is she a Pakistani national?
      U: Ji => nationality=Pakistani
      A: Thank you.
      U: one change, her mamoo Asif Raza will show the funds instead, his account statement we have => sponsor_name=Asif Raza | docs_ready=bank statement
    - |
      U: do you also do passport renewal
      A: No, only visas.
      U: ok then just a holiday visa for three, whichever country is easiest i really dont mind => visa_category=tourist | num_applicants=three | destination=dontcare
      A: I'll send you some options. E-mail?
      U: kofi_b@mailhut.example sorry its kofi_b7@mailhut.example => email=kofi_b7@mailhut.example

- business: tyre fitter
  slots:
    - {name: car, description: "make and model"}
    - {name: number plate}
    - {name: tyre size, description: "as written on the sidewall"}
    - {name: how many, type: number, description: "tyres to fit"}
    - {name: tyre make, description: "brand wanted"}
    - {name: kind, values: [summer, winter, all season, off road]}
    - {name: alignment, type: boolean, description: "add wheel alignment"}
    - {name: day}
    - {name: time}
  people: []
  chats:
    - |
      U: Swift Dzire 165/80 R14 4 nos MRF => car=Swift Dzire | tyre size=165/80 R14 | how many=4 | tyre make=MRF
      A: In stock. Alignment too?
      U: ha do it => alignment=true
      A: When?
      U: today itself by 5.30 => day=today | time=5.30
    - |
      U: alright mate both fronts are bald on my Astra, MOT is on the 19th => how many=2 | car=Astra
      A: Reg?
      U: yd17 kxp => number plate=yd17 kxp
      A: Got Avon at 62 or Michelin at 104.
      U: cheaper ones. can i come weds => tyre make=Avon | day=weds
    - |
      A: Tyre bay, go ahead.
      U: We are going to Skardu side, need the chunky ones for mud and rocks on Toyota Hilux. all four plus stepney => kind=off road | car=Toyota Hilux | how many=5
      A: Size?
      U: where is it written
      A: On the side of the tyre.
      U: 265/65R17 => tyre size=265/65R17
    - |
      U: Snow is forecast, so I would like a full set suited to it fitted to my Volvo XC60 on November 12 at 8 a.m., please. => kind=winter | how many=4 | car=Volvo XC60 | day=November 12 | time=8 a.m.
      A: Any brand?
      U: I have no preference. => tyre make=dontcare
    - |
      U: one tyre burst on expressway, KA 05 MN 4821 => how many=1 | number plate=KA 05 MN 4821
      A: What car and what brand do you want?
      U: Creta. company fitted was Bridgestone but give Apollo => car=Creta | tyre make=Apollo
      A: I'd check the alignment after a burst.
      U: not required, got done last month => alignment=false
    - |
      U: how much for 205/55 16s
      A: From 55 each, fitted.
      U: go on ill have a pair of them, the sort u leave on year round => tyre size=205/55 16s | how many=2 | kind=all season
      A: Fri 10:20 or Sat 14:00?
      U: sat => day=Sat | time=14:00
    - |
      U: Boss need tyres for Honda City => car=Honda City
      A: How many?
      U: 2 => how many=2
      A: Yokohama ok?
      U: is it fresh stock? last time somebody gave me 2021 manufacturing
      A: Made this year.
      U: then ok => tyre make=Yokohama
      A: Plate?
      U: LEB-7734 => number plate=LEB-7734
      A: Day?
      U: Friday after 3 => day=Friday | time=after 3
      A: Booked.
      U: driver is saying rear ones also gone. make it four and steering is pulling left so set that also => how many=four | alignment=true
    - |
      U: booking for the mx5 pls, warm weather tyres, Pirelli, 2 April => car=mx5 | kind=summer | tyre make=Pirelli | day=2 April
      A: Pirelli are on back order till May.
      U: scratch pirelli then => tyre make=none
      A: Falken, Toyo or Kumho?
      U: middle one => tyre make=Toyo
    - |
      U: hello yes the van is a ford transit registration BN68 TWV needs three tyres no tracking thanks i can be there at quarter to nine tomorrow => car=ford transit | number plate=BN68 TWV | how many=three | alignment=false | time=quarter to nine | day=tomorrow
    - |
      U: Do you take old tyres in exchange?
      A: Yes, 200 off each.
      U: Very less. Anyway book CEAT for my Ertiga, size 185/65 R15 => tyre make=CEAT | car=Ertiga | tyre size=185/65 R15
      A: Sunday at 11?
      U: Sunday ok but not 11, temple is there. 4 pm => day=Sunday | time=4 pm
    - |
      U: i need tire 225/45R18, no no 225/40R18, for Kia Ceed => tyre size=225/40R18 | car=Kia Ceed
      A: Winter ones?
      U: not winter. for the hot months => kind=summer
      A: What day?
      U: 28.03 and hour is not important => day=28.03 | time=dontcare
    - |
      A: Morning. What's the reg?
      U: mh12qr0937 => number plate=mh12qr0937
      A: Shows as a Tata Nexon, right?
      U: correct => car=Tata Nexon
      A: What do you need?
      U: 2 Goodyear with alignment => how many=2 | tyre make=Goodyear | alignment=true
      A: Alignment is 900 extra.
      U: others are giving free!! leave it then => alignment=false
    - |
      U: can u fit a single Hankook on the 6th at noon => how many=1 | tyre make=Hankook | day=6th | time=noon
      A: Yep, in the book.
      U: sorry guys just sold the car lmao, bin the booking => how many=none | tyre make=none | day=none | time=none
    - |
      U: Assalam o alaikum, Suzuki Cultus, ICT AFR-219. want tyres that work in both garmi and sardi => car=Suzuki Cultus | number plate=ICT AFR-219 | kind=all season
      A: Brand?
      U: my brother always says Dunlop but I am not decided
      A: Come and see them. 9 July?
      U: ok, I will reach 1830 => day=9 July | time=1830
    - |
      U: 4 BFGoodrich for a Jeep Wrangler, trail use => how many=4 | tyre make=BFGoodrich | car=Jeep Wrangler | kind=off road
      A: Size?
      U: 33x12.5R15 => tyre size=33x12.5R15
      A: Got them.
      U: is there wifi in the waiting room

- business: online fashion returns
  slots:
    - {name: orderId, description: "order number from the confirmation mail"}
    - {name: items, type: list, description: "garments being sent back"}
    - {name: returnReason, values: [too small, too big, damaged, wrong item, not as pictured, changed mind]}
    - {name: resolution, values: {refund: "money back to the original payment method", exchange: "send another in its place", credit: "balance to spend in our shop"}}
    - {name: sizeReceived}
    - {name: sizeWanted, description: "size to send instead"}
    - {name: tagsAttached, type: boolean}
    - {name: pickupPostcode, description: "postcode or PIN for the courier"}
    - {name: pickupOn, type: date, description: "courier collection day"}
  people: []
  chats:
    - |
      U: Kurti is very tight from shoulders. I got M, pls send XL => items=Kurti | returnReason=too small | sizeReceived=M | sizeWanted=XL | resolution=exchange
      A: Sorry about that! Order number?
      U: OD7745120 => orderId=OD7745120
      A: Are the tags still on?
      U: yes only tried once => tagsAttached=true
    - |
      A: Hi, I'm Rae, your returns helper. What's going back?
      U: the cargo pants, denim jacket and a bucket hat => items=cargo pants, denim jacket, bucket hat
      A: What went wrong?
      U: nothing i just shop at 2am and regret it => returnReason=changed mind
      A: Refund or store credit?
      U: back on my card pls. actually keeping the hat its kinda cute => resolution=refund | items=cargo pants, denim jacket
    - |
      U: What nonsense is this, I ordered a saree and you people have sent track pants. Take it back and return my money => items=track pants | returnReason=wrong item | resolution=refund
      A: I apologise. May I have the order number?
      U: you should be having it
      A: I see 402-88193 and 402-90557 on your account.
      U: the one ending 57 => orderId=402-90557
      A: And the PIN for pickup?
      U: 560078 => pickupPostcode=560078
    - |
      U: #A99-3106 linen blazer, seam split, voucher is fine, collect from LS6 2QT on 8 Oct => orderId=#A99-3106 | items=linen blazer | returnReason=damaged | resolution=credit | pickupPostcode=LS6 2QT | pickupOn=8 Oct
    - |
      U: how many days is return window
      A: 30 days from delivery.
      U: ok so lawn suit colour is totally different, on website it was mint and this is parrot green. want to return => items=lawn suit | returnReason=not as pictured
      A: Are the tags attached?
      U: ammi cut them off => tagsAttached=false
      A: Then I can offer store credit.
      U: chalo fine => resolution=credit
    - |
      U: These chinos fall right off me. Could I have a 32 in place of the 36? => items=chinos | returnReason=too big | sizeWanted=32 | sizeReceived=36 | resolution=exchange
      A: So you have a 32 and want a 36?
      U: Other way round.
      A: Got it. The courier can come Tuesday or Thursday.
      U: Either suits. And on reflection, 34 is safer. => pickupOn=dontcare | sizeWanted=34
    - |
      U: hi
      A: Hello! What would you like to return?
      U: sherwani => items=sherwani
      A: What's the problem?
      U: two buttons broken and stain on the collar => returnReason=damaged
      A: Oh no. Shall I send a replacement?
      U: yes, wedding is on 25 Nov so be quick. it is size 42 => resolution=exchange | sizeReceived=42
      A: And the size for the new one?
      U: same => sizeWanted=42
      A: Order number?
      U: ind55k0281 => orderId=ind55k0281
      A: When can we collect?
      U: tomorrow, 226010 => pickupOn=tomorrow | pickupPostcode=226010
      A: Arranged.
      U: add the mojari also, sole is coming out => items=sherwani, mojari
    - |
      U: cant even zip the ankle boots 😭 sending em back, labels all still on => items=ankle boots | returnReason=too small | tagsAttached=true
      A: Want to try a size up?
      U: ya a 7 => resolution=exchange | sizeWanted=7
      A: The 7 is sold out, sorry.
      U: ugh forget the size then, gimme my money => sizeWanted=none | resolution=refund
    - |
      U: Pickup boy did not come on Monday, I took leave and waited whole day
      A: I'm very sorry. Which order, and which day would suit now?
      U: 7130044, this Saturday => orderId=7130044 | pickupOn=this Saturday
      A: Still at 400053?
      U: no come to office, 400093 => pickupPostcode=400093
    - |
      U: Good evening. I wish to return the wool coat and the silk scarf from order DE-2291-X. They look much cheaper than in the photographs. => items=wool coat, silk scarf | orderId=DE-2291-X | returnReason=not as pictured
      A: Of course. How would you like to be compensated?
      U: Whichever is simplest for you. => resolution=dontcare
      A: Thank you.
      U: Pardon, I confused two things. Not the scarf, the leather belt. => items=wool coat, leather belt
    - |
      U: abaya is dragging on floor, length 58 came. need 54 => items=abaya | returnReason=too big | sizeReceived=58 | sizeWanted=54 | resolution=exchange
      A: We can swap it in about ten days.
      U: too long. my tailor will alter it, close this request => items=none | returnReason=none | sizeReceived=none | sizeWanted=none | resolution=none
    - |
      A: Returns chat. Order number, please?
      U: us8841702 => orderId=us8841702
      A: I see a hoodie, swim shorts and a raincoat. Which one?
      U: last one. its somebody elses, i never ordered that => items=raincoat | returnReason=wrong item
      A: Zip code and a pickup day?
      U: 97214, 3/11 => pickupPostcode=97214 | pickupOn=3/11
    - |
      U: no issue with the palazzo as such but I don't need it now. can you put amount in my wallet for next purchase => items=palazzo | returnReason=changed mind | resolution=credit
      A: Sure. Tags on?
      U: packet also not opened => tagsAttached=true
      A: Pickup on 17 Feb?
      U: no I am out of station
      A: 21 Feb?
      U: done => pickupOn=21 Feb
    - |
      U: the jumper arrive with hole. is size small. i dont want coupon => items=jumper | returnReason=damaged | sizeReceived=small
      A: A refund, then?
      U: yes => resolution=refund
      A: Are the tags attached?
      U: no, i throw them before i see the hole => tagsAttached=false
    - |
      U: exchange school shoes UK 3 to UK 4, pinching my son's toes. postal code 54000 => resolution=exchange | items=school shoes | sizeReceived=UK 3 | sizeWanted=UK 4 | returnReason=too small | pickupPostcode=54000
      A: Which day for the rider?
      U: 4th May, or no wait 5th May => pickupOn=5th May
      A: Booked.
      U: when is your summer sale starting btw

- business: veterinary surgery
  slots:
    - {name: pet_name}
    - {name: species, values: [dog, cat, rabbit, bird, reptile, rodent]}
    - {name: owner, description: "owner's name"}
    - {name: vet, description: "vet they ask to see"}
    - {name: symptoms, type: list, description: "what is wrong at present"}
    - {name: weight_kg, type: number}
    - {name: vaccinated, type: boolean, description: "jabs up to date"}
    - {name: appt_date, type: date}
    - {name: appt_time, type: time}
  people: [owner, vet]
  chats:
    - |
      U: Doctor my labrador Bruno is having loose motions and vomiting since morning => species=dog | pet_name=Bruno | symptoms=loose motions, vomiting
      A: Poor boy. Can you bring him today at 12:30?
      U: yes we will come => appt_date=today | appt_time=12:30
      A: How heavy is he?
      U: 31 kgs approx. now shivering also => weight_kg=31 | symptoms=loose motions, vomiting, shivering
    - |
      A: Willow Vets, how can we help?
      U: kitten keeps sneezing. shes called Biscuit, 5 months => species=cat | symptoms=sneezing | pet_name=Biscuit
      A: Has she had her jabs?
      U: not yet no => vaccinated=false
      A: Dr Lindqvist and Dr Abara both have space.
      U: abara pls, he was lovely with our old dog => vet=Dr Abara
    - |
      U: Sana Javed for Dr Farooqi, 11 March 6pm, parrot, feather loss => owner=Sana Javed | vet=Dr Farooqi | appt_date=11 March | appt_time=6pm | species=bird | symptoms=feather loss
      A: Booked. Your parrot's name?
      U: Mithu => pet_name=Mithu
    - |
      U: My bunny, Clementine, has overgrown teeth and is drooling. She weighs 1.8 kg and is fully vaccinated. Might we come on Thursday? => species=rabbit | pet_name=Clementine | symptoms=overgrown teeth, drooling | weight_kg=1.8 | vaccinated=true | appt_date=Thursday
    - |
      U: do u see tortoises
      A: We do.
      U: good mine has swollen eyes n soft shell => species=reptile | symptoms=swollen eyes, soft shell
      A: Would you like a particular vet?
      U: whoevers free => vet=dontcare
      A: And your name?
      U: Tariq Mensah-Boyle => owner=Tariq Mensah-Boyle
    - |
      U: Namaste, I need to show my pet
      A: Of course. What animal, and what name?
      U: Indie street pup we adopted, Laddoo => species=dog | pet_name=Laddoo
      A: What's the trouble?
      U: ticks and itching and limping => symptoms=ticks, itching, limping
      A: Weight?
      U: nine => weight_kg=nine
      A: Vaccinations?
      U: NGO people completed all before giving => vaccinated=true
      A: I have 2 Sept at 10 or 4 Sept at 5:15.
      U: later date is better => appt_date=4 Sept | appt_time=5:15
      A: Under which name?
      U: Debashish Mukherjee. and remove limping, it was just a thorn, wife took it out => owner=Debashish Mukherjee | symptoms=ticks, itching
    - |
      U: hamster has a lump 😟 can we come in tmrw after school like 4ish => species=rodent | symptoms=lump | appt_date=tmrw | appt_time=4ish
      A: Yes, with Dr Hale?
      U: anyone but him tbh
      A: Dr Yamamoto then?
      U: ok => vet=Dr Yamamoto
    - |
      U: Persian billi, not eating from 2 days. Name Snowy, owner Bilal => species=cat | symptoms=not eating | pet_name=Snowy | owner=Bilal
      A: So the patient is Bilal?
      U: bhai Bilal is me
      A: Sorry! When can you come?
      U: any time on Saturday => appt_time=dontcare | appt_date=Saturday
    - |
      U: hi its Siobhan Keane i need Murphy seen by Dr Patel on the 23rd for his bad breath => owner=Siobhan Keane | pet_name=Murphy | vet=Dr Patel | appt_date=23rd | symptoms=bad breath
      A: Dr Patel is away that week.
      U: keep the vet and take the date off, ill check my rota => appt_date=none
      A: No problem.
      U: right, June 30th at ten past two => appt_date=June 30th | appt_time=ten past two
    - |
      U: What is consultation fees
      A: Rs 600.
      U: Ok. German shepherd, ear infection. he was 28 last year now 34.5 kg => species=dog | symptoms=ear infection | weight_kg=34.5
      A: Are his vaccines up to date?
      U: booster we missed => vaccinated=false
    - |
      U: My budgerigar Pepe has wheezing. I am Mrs Castellanos => species=bird | pet_name=Pepe | symptoms=wheezing | owner=Mrs Castellanos
      A: We could see him Monday at 09:20.
      U: there is parking near?
      A: Right outside.
      U: then I take that appointment => appt_date=Monday | appt_time=09:20
    - |
      A: Hello, which pet is this about?
      U: tiger => pet_name=tiger
      A: And Tiger is a...?
      U: cat obviously 😂 4.2 kilo, coughing => species=cat | weight_kg=4.2 | symptoms=coughing
      A: Noted.
      U: sorry its not coughing my sister says its hairballs. we want Dr Meenakshi Sundaram only => symptoms=hairballs | vet=Dr Meenakshi Sundaram
    - |
      U: guinea pig, bald patches, 14/12 if poss => species=rodent | symptoms=bald patches | appt_date=14/12
      A: Yes, what time?
      U: never mind my partner already booked somewhere else, delete all that => species=none | symptoms=none | appt_date=none
    - |
      U: Sir our rabbit fell from sofa, there is swelling and nose bleed. coming at 7 in the evening => species=rabbit | symptoms=swelling, nose bleed | appt_time=7 in the evening
      A: Please don't wait. Can you come at 2?
      U: ok will take half day and come then => appt_time=2
      A: Names for the file?
      U: Gajar is the rabbit, I am Kavya Reddy => pet_name=Gajar | owner=Kavya Reddy
    - |
      U: so my neighbours spaniel had kennel cough last week and got me paranoid, but its actually my iguana Ziggy im writing about, hes got stuck shed => species=reptile | pet_name=Ziggy | symptoms=stuck shed
      A: Do you know his weight?
      U: no clue
      A: We'll weigh him. Which day?
      U: Jan 19th => appt_date=Jan 19th

- business: campsite
  slots:
    - {name: lead-camper, description: "name on the booking"}
    - {name: arrival, type: date}
    - {name: nights, type: number}
    - {name: adults, type: number}
    - {name: children, type: number, description: "under 16s"}
    - {name: pitch, values: [own tent, campervan, caravan, glamping pod]}
    - {name: hookup, type: boolean, description: "mains electricity at the pitch"}
    - {name: extras, type: list, description: "add-ons we charge for", values: [firewood, breakfast, kayak, bedding, barbecue]}
    - {name: mobile}
  people: [lead-camper]
  chats:
    - |
      U: Hi we are 6 friends from Noida, all working professionals, want to come 26th Jan for 2 nights => adults=6 | arrival=26th Jan | nights=2
      A: You'll love it! Bringing tents, or fancy our glamping pods?
      U: we dont have any gear so your ones => pitch=glamping pod
      A: Any extras?
      U: wood for bonfire is must. and morning nashta => extras=firewood, breakfast
    - |
      A: Hello from Heron Meadow! Planning a stay?
      U: yeah me the missus and three kids in the VW camper, a week from aug 9 => adults=2 | children=three | pitch=campervan | nights=7 | arrival=aug 9
      A: Smashing. Need to plug in?
      U: god yes, ipads => hookup=true
    - |
      U: 1 adult 0 kids tent no power tonight, Lukas Brandt 0171 5550382 => adults=1 | children=0 | pitch=own tent | hookup=false | arrival=tonight | lead-camper=Lukas Brandt | mobile=0171 5550382
    - |
      U: Is it safe for families? Any leopard issue?
      A: Very safe, we're fenced and have a night guard.
      U: Ok then book 4 and 2, elders and children respectively => adults=4 | children=2
      A: When?
      U: next Friday, one night only. Name Harish Nambiar => arrival=next Friday | nights=one | lead-camper=Harish Nambiar
    - |
      U: We shall be towing our Bailey tourer and hope to arrive on 3 September for a fortnight. => pitch=caravan | arrival=3 September | nights=14
      A: I can only do ten nights from then, I'm afraid.
      U: That will have to do. => nights=ten
      A: Electric?
      U: No need; we have solar panels. => hookup=false
    - |
      U: salam, want the ready made luxury hut for me and my husband => pitch=glamping pod | adults=2
      A: Of course! Would you like bedding, breakfast or a kayak?
      U: first two => extras=bedding, breakfast
      A: Arriving?
      U: 18 July => arrival=18 July
      A: For how long?
      U: 3 => nights=3
      A: Lovely.
      U: how is the road after rain? we have Alto only
      A: Tarmac all the way.
      U: good. he wants to make tikka so add grill, and breakfast we will skip => extras=bedding, barbecue
      A: Name and mobile?
      U: Rabia Anwar 0333 5192846 => lead-camper=Rabia Anwar | mobile=0333 5192846
    - |
      U: any space this weekend? got our own canvas => arrival=this weekend | pitch=own tent
      A: Yes! With or without electric?
      U: whatever u got => hookup=dontcare
      A: How many of you?
      U: four grown ups. five actually, daz is coming => adults=five
    - |
      U: Booking under Joshi for 12/10, 2 nights, with kayak => lead-camper=Joshi | arrival=12/10 | nights=2 | extras=kayak
      A: The lake is closed in October, sorry.
      U: then what is the use. remove it => extras=none
      A: Done. Anything else?
      U: increase by one more night => nights=3
    - |
      U: bonjour we come with camping-car, we need the 230V for fridge. last year we stayed 5 nights, this time eight => pitch=campervan | hookup=true | nights=eight
      A: Welcome back! I have space from 2 June or from 16 June.
      U: the 16 => arrival=16 June
      A: Same mobile, 06 55 01 72 48?
      U: oui => mobile=06 55 01 72 48
    - |
      A: Hiya! How many are coming?
      U: School trip madam, 22 students of class 7 and 3 teachers => children=22 | adults=3
      A: So 22 adults and 3 children?
      U: No madam it is ulta
      A: Oops! Got it. Contact?
      U: Sister Mary Lobo, 98450-33817 => lead-camper=Sister Mary Lobo | mobile=98450-33817
    - |
      U: pod for valentines day, two nights, logs for the fire pls => pitch=glamping pod | arrival=valentines day | nights=two | extras=firewood
      A: All pencilled in!
      U: are dogs ok
      A: Not in the pods, sorry.
      U: ah thats a dealbreaker, cancel the lot => pitch=none | arrival=none | nights=none | extras=none
    - |
      U: I am solo biker carrying my own tent, reaching day after tomorrow => adults=1 | pitch=own tent | arrival=day after tomorrow
      A: Great. Shall I put you down for breakfast?
      U: what is there in it
      A: Parathas, eggs and chai.
      U: ok add. also need one socket for charging gopro => extras=breakfast | hookup=true
    - |
      U: hi its for my parents so put it in dads name Wiremu Parata not mine they have a caravan and no kids with them => lead-camper=Wiremu Parata | adults=2 | pitch=caravan | children=0
      A: Sure. When?
      U: december twenty eighth for four nights => arrival=december twenty eighth | nights=four
    - |
      U: 2 couples and 1 baby. need blankets pillows etc and bbq => adults=4 | children=1 | extras=bedding, barbecue
      A: Which date?
      U: we are flexible, any date you have => arrival=dontcare
      A: How about 7 March?
      U: perfect. whatsapp me on +92 300 8841207 => arrival=7 March | mobile=+92 300 8841207
    - |
      U: Motorhome, 2026-05-22, under Nakamura => pitch=campervan | arrival=2026-05-22 | lead-camper=Nakamura
      A: Got you. Any extras?
      U: something to paddle around the lake in => extras=kayak
      A: Kayak added!
      U: rental company messed up so we'll be pitching a tent instead => pitch=own tent
      A: No bother.
      U: thanks, you're a star

- business: payroll support
  slots:
    - {name: EMP_ID, description: "staff number"}
    - {name: EMP_NAME}
    - {name: APPROVER, description: "line manager who signs off the correction"}
    - {name: CATEGORY, values: [salary not received, overtime, tax, payslip copy, bank change, expenses]}
    - {name: PERIOD, description: "pay month or week concerned"}
    - {name: AMT_EXPECTED, description: "What the employee believes they should have been paid for the period, in whatever currency they are paid in."}
    - {name: AMT_PAID, description: "what actually arrived"}
    - {name: REPLY_EMAIL}
  people: [EMP_NAME, APPROVER]
  chats:
    - |
      U: Hi team, my March salary is still not credited. EMI is due on 5th. Kindly do the needful => PERIOD=March | CATEGORY=salary not received
      A: Please supply your staff number.
      U: E104882 => EMP_ID=E104882
      A: Approving manager?
      U: Lakshmi Narayanan => APPROVER=Lakshmi Narayanan
    - |
      A: Payroll helpdesk. Describe the issue.
      U: did 11 extra hrs in week 32 and theyre not on there. got £412 shouldve been £566 => CATEGORY=overtime | PERIOD=week 32 | AMT_PAID=£412 | AMT_EXPECTED=£566
      A: Your name and your manager's name?
      U: Callum Reid, Donna Achterberg => EMP_NAME=Callum Reid | APPROVER=Donna Achterberg
    - |
      U: need salary slip of Dec 2025 for home loan, id 55-0917, send on usman.g@corpmail.example => CATEGORY=payslip copy | PERIOD=Dec 2025 | EMP_ID=55-0917 | REPLY_EMAIL=usman.g@corpmail.example
    - |
      U: Why so much TDS is cut this month?? In hand came Rs 61,200 instead of Rs 74,500 => CATEGORY=tax | PERIOD=this month | AMT_PAID=Rs 61,200 | AMT_EXPECTED=Rs 74,500
      A: Did you submit investment proofs?
      U: I submitted on 12 Jan itself, my colleague Rohit also has same problem
      A: I will raise a ticket. Name?
      U: Sneha Deshpande => EMP_NAME=Sneha Deshpande
    - |
      U: I've moved to a credit union and would like my wages sent there from October onwards. => CATEGORY=bank change | PERIOD=October
      A: A secure form will be sent. To m.okonkwo@staff.example?
      U: Not that one, I'm on leave. Use maryokonkwo@homenet.example. => REPLY_EMAIL=maryokonkwo@homenet.example
      A: Sent.
      U: Thank you kindly.
    - |
      U: hello anyone there
      A: Payroll helpdesk. Describe the issue.
      U: I paid hotel and taxi from own pocket for Multan visit, not reimbursed till now => CATEGORY=expenses
      A: Amount claimed?
      U: PKR 38,400 => AMT_EXPECTED=PKR 38,400
      A: Was any part paid?
      U: only 9000 => AMT_PAID=9000
      A: Period?
      U: july. no sorry june => PERIOD=june
      A: Your approver is listed as Shahid Mehmood. Correct?
      U: no he resigned, now I report to Ayesha Tirmizi => APPROVER=Ayesha Tirmizi
      A: Staff number?
      U: khi/2291 => EMP_ID=khi/2291
      A: Ticket raised.
      U: how many more days it will take
    - |
      U: payday came n went, nothing in my account. was expecting $1,840 => CATEGORY=salary not received | AMT_EXPECTED=$1,840
      A: Staff number?
      U: oh wait it just landed lol. disregard => CATEGORY=none | AMT_EXPECTED=none
    - |
      U: Sir I am Ramesh Yadav from packing dept token no 3306. Sunday extra duty amount not added => EMP_NAME=Ramesh Yadav | EMP_ID=3306 | CATEGORY=overtime
      A: Which period: August or September?
      U: second one sir => PERIOD=September
      A: Who approves, Mr Pillai or Ms D'Souza?
      U: any of them can, both know => APPROVER=dontcare
    - |
      U: can i get one of my wage statements, landlord wants proof => CATEGORY=payslip copy
      A: For which month?
      U: he doesnt mind which => PERIOD=dontcare
      A: Name and e-mail?
      U: jolanta kazlauskiene jolanta.k@inboxly.example => EMP_NAME=jolanta kazlauskiene | REPLY_EMAIL=jolanta.k@inboxly.example
    - |
      A: Staff number, please.
      U: TX-00731 => EMP_ID=TX-00731
      A: Am I speaking to Miguel Arriaga?
      U: thats me => EMP_NAME=Miguel Arriaga
      A: Issue?
      U: way too much federal withholding in February, expected vs actual is 3100 and 2475 => CATEGORY=tax | PERIOD=February | AMT_EXPECTED=3100 | AMT_PAID=2475
    - |
      U: How many casual leaves are balance for me?
      A: Leave is handled by HR.
      U: Ok. Other thing, my HBL account is closed so salary should go in Meezan now => CATEGORY=bank change
      A: From which period?
      U: next month. Emp code LHR8850, Noor ul Ain => PERIOD=next month | EMP_ID=LHR8850 | EMP_NAME=Noor ul Ain
    - |
      U: My mileage claim for April came through at €96 when it should be €210. Pieter de Wit approves my claims. => CATEGORY=expenses | PERIOD=April | AMT_PAID=€96 | AMT_EXPECTED=€210 | APPROVER=Pieter de Wit
      A: The system shows a claim of €201.
      U: You're right, I transposed the digits. Use yours. => AMT_EXPECTED=€201
      A: Updated.
      U: And take Pieter off, I'm not sure who covers us since the reorg. => APPROVER=none
    - |
      U: THIS IS 2ND REMINDER. NOV PAY NOT COME. 48K => PERIOD=NOV | CATEGORY=salary not received | AMT_EXPECTED=48K
      A: Is this a tax query?
      U: WHAT TAX WHEN THERE IS NO SALARY
      A: Apologies. Staff number?
      U: C-77120 => EMP_ID=C-77120
    - |
      U: Writing on behalf of my team member Imran Shaikh, I am his manager Farida Contractor and will approve. His OT is missing => EMP_NAME=Imran Shaikh | APPROVER=Farida Contractor | CATEGORY=overtime
      A: Period?
      U: 05/2026 => PERIOD=05/2026
      A: Recorded.
      U: He is now clarifying that OT came, it is the travel bills which are pending. Revert to farida.c@plantops.example => CATEGORY=expenses | REPLY_EMAIL=farida.c@plantops.example
    - |
      U: think im on the wrong hmrc code, only took home 1190 quid last month => CATEGORY=tax | AMT_PAID=1190 quid | PERIOD=last month
      A: What did you expect?
      U: dunno more than that
      A: Staff number?
      U: w4471b => EMP_ID=w4471b

- business: language school
  slots:
    - {name: studentName}
    - {name: targetLanguage, description: "language to be learned"}
    - {name: motherTongue, description: "student's first language"}
    - {name: level, values: {beginner: "knows nothing or a few words", intermediate: "manages everyday conversation", advanced: "fluent, wants polish"}}
    - {name: format, values: [group class, private tutor, online]}
    - {name: classDays, type: list, description: "weekdays they can attend", values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
    - {name: startDate, type: date}
    - {name: monthlyBudget, type: number, description: "most they will pay per month"}
    - {name: examGoal, description: "certificate they are preparing for"}
  people: [studentName]
  chats:
    - |
      U: Hello mam I want to learn German from zero, need Goethe A2 for spouse visa => targetLanguage=German | level=beginner | examGoal=Goethe A2
      A: Wonderful! Which days are you free?
      U: weekends only => classDays=Saturday, Sunday
      A: And your name and first language?
      U: Divya Menon, Malayalam => studentName=Divya Menon | motherTongue=Malayalam
    - |
      A: Welcome to Lingua House! What would you like to study?
      U: spanish. i can order food n chat a bit but get lost when ppl talk fast => targetLanguage=spanish | level=intermediate
      A: In a group, one to one, or online?
      U: from my sofa ideally => format=online
      A: Budget?
      U: 120 a month tops => monthlyBudget=120
    - |
      U: Urdu speaker, English for IELTS, one on one, mon wed fri, 25k max => motherTongue=Urdu | targetLanguage=English | examGoal=IELTS | format=private tutor | classDays=Monday, Wednesday, Friday | monthlyBudget=25k
      A: Great. Start on 6 April?
      U: yes but drop friday, jumma => startDate=6 April | classDays=Monday, Wednesday
    - |
      U: I am a native speaker of Portuguese and already lecture in French, but I should like to refine it ahead of the DALF C2. My name is Beatriz Salgado. => motherTongue=Portuguese | targetLanguage=French | level=advanced | examGoal=DALF C2 | studentName=Beatriz Salgado
    - |
      U: enquiry for my son Vihaan, he watches anime whole day and now wants Japanese => studentName=Vihaan | targetLanguage=Japanese
      A: Has he studied it before?
      U: only arigato and all that => level=beginner
      A: A private tutor, perhaps?
      U: no let him sit with other children => format=group class
      A: Groups meet Tuesdays or Thursdays.
      U: tuesday he has cricket so the other => classDays=Thursday
      A: The next batches begin 8 May and 5 June.
      U: what is the fees
      A: 3,500 a month.
      U: ok our limit is 4,000 so fine. earlier batch => monthlyBudget=4,000 | startDate=8 May
      A: Any exam in mind?
      U: will see later
    - |
      U: hiya wanna do italian, starting sept 2nd => targetLanguage=italian | startDate=sept 2nd
      A: Bene! Which days?
      U: any, im retired => classDays=dontcare
      A: Anything else?
      U: sorry the wife says its greece we're going to now, so greek => targetLanguage=greek
    - |
      U: you give certificate after course?
      A: We do, and we prepare for outside exams too.
      U: good. my language is Tigrinya i want English. i speak ok in shop and with doctor => motherTongue=Tigrinya | targetLanguage=English | level=intermediate
      A: And your name?
      U: Yonas Tesfay => studentName=Yonas Tesfay
    - |
      U: AoA I am shifting to Doha, want spoken Arabic classes on zoom from next week => targetLanguage=Arabic | format=online | startDate=next week
      A: Certainly. Which days?
      U: tue and sat => classDays=Tuesday, Saturday
      A: Noted.
      U: add sunday too, time is short. fees no issue whatever it is => classDays=Tuesday, Saturday, Sunday | monthlyBudget=dontcare
    - |
      U: Korean, aiming for TOPIK II. Did two years of Mandarin at uni if that helps => targetLanguage=Korean | examGoal=TOPIK II
      A: Shall I put you down as advanced?
      U: ha no. never had a single lesson => level=beginner
      A: That exam is a long way off, then.
      U: fair, forget the exam for now => examGoal=none
    - |
      A: Hello! Who is the course for?
      U: for myself, Harleen Kaur Sandhu => studentName=Harleen Kaur Sandhu
      A: Which language?
      U: French for Canada PR, TEF exam. at home we speak Punjabi => targetLanguage=French | examGoal=TEF | motherTongue=Punjabi
      A: Group or private?
      U: anything works just start fast, by 15/10 => format=dontcare | startDate=15/10
    - |
      U: I grew up speaking Cantonese and I'm fluent but my formal writing is rusty => motherTongue=Cantonese | level=advanced
      A: And which language do you want lessons in?
      U: that same one, with a teacher all to myself => targetLanguage=Cantonese | format=private tutor
      A: What monthly budget?
      U: three hundred => monthlyBudget=three hundred
    - |
      U: Please enroll me in Russian batch, Mondays, from 1st Feb => targetLanguage=Russian | format=group class | classDays=Monday | startDate=1st Feb
      A: Done! Your name?
      U: Actually my MBBS plan is changed, clear everything I will tell freshly => targetLanguage=none | format=none | classDays=none | startDate=none
      A: Cleared.
      U: Chinese, HSK 3, name Zeeshan Baloch => targetLanguage=Chinese | examGoal=HSK 3 | studentName=Zeeshan Baloch
    - |
      U: hi my names oisin and i want to learn polish because my girlfriends family only speak that i can do thursday evenings => studentName=oisin | targetLanguage=polish | classDays=Thursday
      A: There's a group class or an online course.
      U: how many in the group
      A: Eight at most.
      U: grand ill go with that but make it wednesdays instead => format=group class | classDays=Wednesday
    - |
      U: Got transferred to Bangalore, Hindi speaker, want Kannada. cannot read or speak anything => motherTongue=Hindi | targetLanguage=Kannada | level=beginner
      A: What can you spend per month?
      U: ₹2000, ok stretch to ₹2500 => monthlyBudget=2500
      A: We have an online course at that price, starting 9 November.
      U: ok go ahead => format=online | startDate=9 November
    - |
      U: Merhaba, I need TOEFL preparation. My English is middle level, Turkish is native => examGoal=TOEFL | targetLanguage=English | level=intermediate | motherTongue=Turkish
      A: When would you like to begin?
      U: exam is 20 March so I begin 10 January => startDate=10 January
      A: Fridays?
      U: friday is impossible
      A: Mondays and Tuesdays?
      U: these are good => classDays=Monday, Tuesday

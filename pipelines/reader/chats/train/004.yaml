- business: plumber call-out
  slots:
    - {name: contact_name, description: "who the plumber should ask for at the door"}
    - {name: site_address, description: "where the job is"}
    - {name: fault, description: "what is wrong, in a few words"}
    - {name: priority, values: {emergency: "needs someone immediately, after-hours rates apply", soon: "within the next day or two", routine: "no hurry, can wait for a normal slot"}}
    - {name: visit_date, type: date}
    - {name: arrival_time, type: time, description: "when the plumber should turn up"}
    - {name: mains_off, type: boolean, description: "whether the water is currently shut off at the mains"}
    - {name: callback_number}
    - {name: caller_role, description: "the caller's relation to the property", values: [owner, tenant, property manager]}
  people: [contact_name]
  chats:
    - |
      U: HELP burst pipe under the house need someone NOW => fault=burst pipe | priority=emergency
      A: Righto. Have you turned the water off at the meter?
      U: CANT FIND IT ITS STILL GOING. 17 KURRAJONG ST PENRITH => mains_off=false | site_address=17 KURRAJONG ST PENRITH
      A: Try near the front fence, little tap beside the dial.
      U: got it. its stopped thank god => mains_off=true
      A: Good work. Number for the plumber?
      U: 0412 668 093 => callback_number=0412 668 093
    - |
      A: Dunny Brothers Plumbing, what's playing up?
      U: Kia ora, we've got a dripping shower head. Been like it since Easter so whenever you're passing is sweet => fault=dripping shower head | priority=routine
      A: I've got Tuesday 14 May or Friday 17 May.
      U: is there a call out fee?
      A: $85, covers the first half hour.
      U: Sweet as, the first of those days then. Ask for Hemi => visit_date=Tuesday 14 May | contact_name=Hemi
    - |
      U: Good morning. I look after a rental on behalf of the landlord, at 4/92 Brougham Street, Kew. The tenant reports no hot water. => caller_role=property manager | site_address=4/92 Brougham Street, Kew | fault=no hot water
      A: Should we ask for you on site?
      U: No, I shall be at the office. Ms Thuy Pham will let you in. She will need it seen to within 48 hours. => contact_name=Ms Thuy Pham | priority=soon
      A: Tomorrow at 8am suit?
      U: The day is fine, but please make it 10.30. => visit_date=Tomorrow | arrival_time=10.30
    - |
      U: blocked loo, 8 Rimu Cres Taupo, thurs 2pm, 021 448 7012 => fault=blocked loo | site_address=8 Rimu Cres Taupo | visit_date=thurs | arrival_time=2pm | callback_number=021 448 7012
    - |
      U: hello sorry for my english. in the kitchen is leaking sink, i put bucket => fault=leaking sink
      A: No dramas. Is it your own place?
      U: no i pay rent every week => caller_role=tenant
      A: And your name?
      U: Dariush Mohebbi => contact_name=Dariush Mohebbi
      A: When can we come, Dariush?
      U: not monday, monday i am working
      A: Wednesday at 9, then?
      U: yes this is good => visit_date=Wednesday | arrival_time=9
    - |
      U: can youse come sat for a running cistern => visit_date=sat | fault=running cistern
      A: Can do. What time?
      U: half seven, gotta get the kids to netball by 9 => arrival_time=half seven
      A: Locked in. Address?
      U: ah scrap the lot mate, the old man just fixed it with a coat hanger 😂 => visit_date=none | fault=none | arrival_time=none
    - |
      A: G'day, Shaz here. How can we help?
      U: We bought this place in February and the last bloke, Gavin I think, charged us 600 bucks and did bugger all. Anyway there's still a sewage smell in the laundry and my wife is about ready to move back in with her mother => caller_role=owner | fault=sewage smell in the laundry
      A: Sounds grim. Whereabouts are you?
      U: 63 Banksia Pde, sorry 36 Banksia Pde, Ballina => site_address=36 Banksia Pde, Ballina
      A: Any day better than another?
      U: We're both retired, pick whatever day and time you like => visit_date=dontcare | arrival_time=dontcare
    - |
      U: do you guys do heat pumps
      A: Afraid not, only plumbing and drains.
      U: ok well i also have low water presure, could someone look on the 21st => fault=low water presure | visit_date=21st
      A: Sure. That's the 31st, yeah?
      U: no the 21st
      A: My bad. Best phone?
      U: use 027 903 1185, the 09 number you have on file is dead => callback_number=027 903 1185
    - |
      U: hi yeah so the ceiling is coming down basically theres a leaking cylinder up there ive shut the toby off and this cannot wait till morning => fault=leaking cylinder | mains_off=true | priority=emergency
      A: After-hours call-out is $320. OK?
      U: oof well the waters off so i guess it can hold a day or two => priority=soon
      A: Wise. Name and address?
      U: its sione taufa at twelve harakeke road mangere => contact_name=sione taufa | site_address=twelve harakeke road mangere
    - |
      A: Who am I booking this for?
      U: Okonkwo => contact_name=Okonkwo
      A: Ta. What's the trouble?
      U: banging pipes => fault=banging pipes
      A: Water shut off at all?
      U: nope => mains_off=false
      A: Own or rent?
      U: me and the bank own it lol => caller_role=owner
      A: How urgent would you call it?
      U: honestly its just annoying, put us at the back of the queue => priority=routine
      A: We have 3/11 at 11am or 5/11 at 3pm.
      U: let me ask my partner
      A: No worries.
      U: she says the arvo one => visit_date=5/11 | arrival_time=3pm
    - |
      U: I'd like to book a plumber for Sept 2nd at noon. It's for my mother, Ilse Brandt, she'll answer the door. => visit_date=Sept 2nd | arrival_time=noon | contact_name=Ilse Brandt
      A: Done. What needs doing?
      U: Seized garden tap. Ring me rather than her on 07700 900418, she's quite deaf. => fault=Seized garden tap | callback_number=07700 900418
      A: Will do.
      U: Oh bother, noon won't work, she has the chiropodist. I'll get back to you with a time. => arrival_time=none
    - |
      U: landlord told me to msg u, overflowing gully trap at flat 2 19 cargill st dunedin => caller_role=tenant | fault=overflowing gully trap | site_address=flat 2 19 cargill st dunedin
      A: We could be there tmrw at 1.
      U: does he pay or do we
      A: We bill the landlord.
      U: mean, yeah do that time you said => visit_date=tmrw | arrival_time=1
    - |
      U: Need to shift my booking to a week on Friday, any time after 4 => visit_date=a week on Friday | arrival_time=after 4
      A: OK. Is that the job at 51 Ocean View Rd, under Marguerite Lacroix?
      U: That's the address but it'll be my son Théo home now => site_address=51 Ocean View Rd | contact_name=Théo
    - |
      U: Harbourside Realty here, one of the units we manage has a flooded bathroom. Water still on, nobody can reach the valve. Send whoever's closest immediately pls => caller_role=property manager | fault=flooded bathroom | mains_off=false | priority=emergency
      A: On it. Address and a number?
      U: 1108/5 Wharf Lane Pyrmont (02) 5550 7731 => site_address=1108/5 Wharf Lane Pyrmont | callback_number=(02) 5550 7731
      A: Mick's 20 minutes away.
      U: Legend, ta
    - |
      U: my neighbor Carla said you fixed her boiler in like an hour last June
      A: Sounds like us! Got something for us?
      U: yep, jammed garbage disposal. I'm off work 12/18 => fault=jammed garbage disposal | visit_date=12/18
      A: Should we call the number you're texting from, 555-0147?
      U: sure => callback_number=555-0147
      A: All set.
      U: wait I just looked again, disposal runs fine, its actually a clogged drain => fault=clogged drain

- business: optician
  slots:
    - {name: patientName}
    - {name: dateOfBirth, type: date, description: "Patient's date of birth"}
    - {name: apptDate, type: date, description: "Requested appointment day"}
    - {name: apptTime, type: time}
    - {name: visitType, values: [eye test, contact lens fitting, frame adjustment, collection, driving vision report]}
    - {name: preferredOptometrist, description: "Clinician the patient wants to see"}
    - {name: lensExtras, type: list, description: "Coatings and upgrades wanted on new spectacle lenses", values: [anti-glare, blue light, photochromic, polarised, thinning, scratch resistant]}
    - {name: healthFund, description: "Insurer the patient will claim through"}
    - {name: frameBudget, type: number, description: "The most the patient is prepared to spend on frames, before any rebate and not counting the lenses"}
  people: [patientName, preferredOptometrist]
  chats:
    - |
      A: Welcome to Clearview Eyecare. Please state the reason for your visit.
      U: cant read the menu at the pub anymore, better get me peepers checked => visitType=eye test
      A: Please provide full name and date of birth.
      U: Warren Dwyer 9/4/1966 => patientName=Warren Dwyer | dateOfBirth=9/4/1966
      A: Do you hold private cover?
      U: yeah with HCF, was Bupa til last yr => healthFund=HCF
    - |
      U: Hi! For my new specs can I get the lenses that go dark in the sun, plus the coating that stops reflections => lensExtras=photochromic, anti-glare
      A: Recorded. Your prescription is strong; thinning is recommended.
      U: yes add that, don't want coke bottles => lensExtras=photochromic, anti-glare, thinning
      A: Added. The total for extras is $310.
      U: yikes. lose the go-dark ones 😬 => lensExtras=anti-glare, thinning
    - |
      U: Could my daughter Anahera Parata see Dr Singh on 8 July? She was born 8 January 2016. => patientName=Anahera Parata | preferredOptometrist=Dr Singh | apptDate=8 July | dateOfBirth=8 January 2016
      A: Dr Singh is on leave. Dr Kowalczyk and Dr Mei Lin Goh are available.
      U: Goh, please. We had her once and she was lovely. => preferredOptometrist=Dr Mei Lin Goh
      A: Times: 9:20, 11:40, 15:40.
      U: The last, so she doesn't miss school. => apptTime=15:40
    - |
      U: sat on my glasses n theyre all wonky, can someone bend em back today => visitType=frame adjustment | apptDate=today
      A: Yes. Do you require a particular staff member?
      U: whoever => preferredOptometrist=dontcare
    - |
      U: Got a text saying my glasses are in, I'll grab them Friday about quarter past five. Name's Bronwyn Teague => visitType=collection | apptDate=Friday | apptTime=quarter past five | patientName=Bronwyn Teague
    - |
      U: Dear Sir or Madam, the licensing authority has sent a form about my eyesight which must be completed before I may renew. => visitType=driving vision report
      A: We can complete it. Date of birth, please.
      U: The 30th of November 1944. => dateOfBirth=30th of November 1944
      A: Thank you. Is 19 March at 10am acceptable?
      U: Is there parking nearby? I cannot walk far since my hip was done in 2021.
      A: There are two bays at the door.
      U: In that case, what you proposed will do nicely. => apptDate=19 March | apptTime=10am
    - |
      U: looking at frames, 250 tops. my sister swears by blue light lenses but i reckon thats a scam => frameBudget=250
      A: Noted. Are any other lens treatments required?
      U: the tough coating, i chuck them in my bag with my keys => lensExtras=scratch resistant
      A: Titanium frames begin at $289.
      U: ugh fine ill stretch to 300 => frameBudget=300
    - |
      U: I want try lenses in the eye instead of glasses, never i use before => visitType=contact lens fitting
      A: Which date do you prefer?
      U: 2027-04-19, 1630 => apptDate=2027-04-19 | apptTime=1630
      A: Patient name?
      U: Yuto Hasegawa. Insurance is Allianz Care, student one => patientName=Yuto Hasegawa | healthFund=Allianz Care
    - |
      A: How may I assist?
      U: 2 yearly checkup with Fiona next tues => visitType=eye test | preferredOptometrist=Fiona | apptDate=next tues
      A: Contact lens fitting with Fiona next Tuesday. Correct?
      U: no?? just the normal checkup
      A: Corrected. Fiona has only 8am.
      U: im not a morning person. forget tues, ill look at my roster => apptDate=none
    - |
      U: do u take southern cross
      A: Yes. Shall I record that as your insurer?
      U: nah thats my flatmates, im with nib => healthFund=nib
      A: Recorded. Any requirements for the order?
      U: polarised for fishing, frames under two hundred => lensExtras=polarised | frameBudget=two hundred
    - |
      U: booking for my husband his name is giorgos papadakis born fifth of may fifty eight he keeps getting headaches and needs his vision looked at => patientName=giorgos papadakis | dateOfBirth=fifth of may fifty eight | visitType=eye test
      A: Preferred day and time?
      U: day after tomorrow and the time makes no difference => apptDate=day after tomorrow | apptTime=dontcare
      A: Booked for 2:15.
      U: hang on he says he won't go and I should book it for myself so put eleni papadakis instead and take his birthday off => patientName=eleni papadakis | dateOfBirth=none
    - |
      U: Order for Priyanka Rao. Please add blue light and anti glare. => patientName=Priyanka Rao | lensExtras=blue light, anti-glare
      A: Added. Is there a limit for frames?
      U: Price isn't a concern, work is paying => frameBudget=dontcare
      A: Understood.
      U: Actually swap the blue light for scratch protection => lensExtras=anti-glare, scratch resistant
      A: Updated.
      U: How long do they usually take?
    - |
      U: anyone but Mr Aldous pls, he was so rude last time
      A: Apologies. Nadia Haddad is available on Oct 6.
      U: perfect. lunchtime, like 12.45? => preferredOptometrist=Nadia Haddad | apptDate=Oct 6 | apptTime=12.45
      A: Confirmed. Date of birth?
      U: 22.02.99 => dateOfBirth=22.02.99
    - |
      U: medibank, $180 for frames, thinner lenses => healthFund=medibank | frameBudget=180 | lensExtras=thinning
      A: Your fund's optical limit has been used for this year.
      U: bugger. cancel all that then, ill wait til it resets in jan => healthFund=none | frameBudget=none | lensExtras=none
    - |
      A: Our records show Callum McIvor, born 17 August 1990. Is this you?
      U: aye thats me => patientName=Callum McIvor | dateOfBirth=17 August 1990
      A: What do you require?
      U: these keep sliding down my nose, need them tightened => visitType=frame adjustment
      A: When will you attend?
      U: thursday, no wait im offshore. the 27th => apptDate=27th

- business: airport parking
  slots:
    - {name: rego, description: "number plate"}
    - {name: veh, description: "make/model"}
    - {name: in_dt, description: "date car is dropped off"}
    - {name: in_tm}
    - {name: out_dt, description: "date car is picked up"}
    - {name: out_tm}
    - {name: prod, values: [outdoor, undercover, valet]}
    - {name: rtn_flt, description: "return flight no.", pattern: '(?i)[A-Z]{2} ?\d{1,4}'}
    - {name: promo}
  people: []
  chats:
    - |
      U: need a spot 12 jan to 26 jan, somewhere the hail cant get it => in_dt=12 jan | out_dt=26 jan | prod=undercover
      A: Got it. Vehicle and plate?
      U: ford ranger 1QX4TB => veh=ford ranger | rego=1QX4TB
      A: Flight home?
      U: going out on JQ43, back on JQ44 => rtn_flt=JQ44
    - |
      A: SkyPark here. When are you leaving the car?
      U: Fri 5:15am => in_dt=Fri | in_tm=5:15am
      A: And collecting?
      U: same day, 9pm. just a meeting in Welly => out_dt=Fri | out_tm=9pm
      A: Outdoor $22, undercover $35, valet $60.
      U: cheapest => prod=outdoor
    - |
      U: We get back on 3 August, having left on 20 July. I would like someone to take the car from us at the terminal, as my husband uses a frame. => out_dt=3 August | in_dt=20 July | prod=valet
      A: Certainly. What car should the driver look for?
      U: A silver Subaru Outback, registration CWD 482. => veh=Subaru Outback | rego=CWD 482
      A: Any discount code?
      U: I had one last Christmas but I expect it has lapsed.
    - |
      U: 4/6 0600 - 11/6 2230, corolla, mzt915, NZ102 => in_dt=4/6 | in_tm=0600 | out_dt=11/6 | out_tm=2230 | veh=corolla | rego=mzt915 | rtn_flt=NZ102
    - |
      U: qantas cancelled on us AGAIN. now on qf 536 so wont get the car til monday => rtn_flt=qf 536 | out_dt=monday
      A: Sorry to hear it. Plate?
      U: 728KLP => rego=728KLP
      A: Thanks, 728KLB.
      U: P. for pissed off
      A: Fixed. Pickup time?
      U: bout 7ish pm => out_tm=7ish pm
    - |
      U: how often does the shuttle go
      A: Every 15 minutes, all night.
      U: k ill bring it in tmrw at four thirty in the morning. code EARLYBIRD15 => in_dt=tmrw | in_tm=four thirty in the morning | promo=EARLYBIRD15
      A: That code has expired. I can apply FLY10.
      U: better than nothing, go on => promo=FLY10
    - |
      U: Hello, I am wanting parking from December 22 for my Kia Carnival => in_dt=December 22 | veh=Kia Carnival
      A: Until when?
      U: Return ticket is not yet purchased, it depends on my brother's wedding
      A: We can leave it open. Roof or no roof?
      U: Either is okay for me => prod=dontcare
      A: Noted.
      U: Now he has confirmed. We land February 2 by SQ237 => out_dt=February 2 | rtn_flt=SQ237
    - |
      A: Welcome back! Same car as last time, the Mazda CX-5, plate EJH27C?
      U: nah sold it. got a Tesla Model Y now, plates ZAPPY1 => veh=Tesla Model Y | rego=ZAPPY1
      A: Nice. Dates?
      U: this sunday til the 19th => in_dt=this sunday | out_dt=19th
      A: Valet again?
      U: yep => prod=valet
    - |
      U: fifo swing, dropping the hilux tues 4am. out in the open is fine shes filthy anyway => veh=hilux | in_dt=tues | in_tm=4am | prod=outdoor
      A: When are you back?
      U: 30th oct => out_dt=30th oct
      A: That comes to $168.
      U: hold up, mates giving me a lift. dont need any of it => veh=none | in_dt=none | in_tm=none | prod=none | out_dt=none
    - |
      U: is the multistorey tall enough for a 2.1m van
      A: Clearance is 2.3m.
      U: Grand, put me in there so. It's a VW Transporter, 191-D-40276 => prod=undercover | veh=VW Transporter | rego=191-D-40276
      A: Arrival and collection times?
      U: half ten and midnight => in_tm=half ten | out_tm=midnight
    - |
      U: hiya booking for the school hols
      A: Sure. Drop-off date?
      U: Sept 27th => in_dt=Sept 27th
      A: Time?
      U: 11 => in_tm=11
      A: Pick-up date?
      U: Oct 9th, oops Oct 10th, it's an overnight flight => out_dt=Oct 10th
      A: Flight number?
      U: VA70 => rtn_flt=VA70
      A: And the plate?
      U: dunno off the top of my head, its the wifes Sportage => veh=Sportage
      A: We need it for the boom gate.
      U: went n looked. S418 BWN => rego=S418 BWN
      A: Done. Anything else?
      U: oh the radio said to mention kidsfree => promo=kidsfree
    - |
      U: pls change my pickup from 1pm to 6.40pm, drop off stays at 8am => out_tm=6.40pm | in_tm=8am
      A: Changed. Want to upgrade to valet for $25?
      U: no ta
    - |
      U: i'd like to use voucher AA-77K2 on a covered space for 15 May => promo=AA-77K2 | prod=undercover | in_dt=15 May
      A: That voucher only applies outdoors.
      U: Then take the voucher off, I'm not leaving it under the seagulls => promo=none
      A: Removed. Collection date?
      U: 18 May. Landing 14:05 so say 3pm at yours => out_dt=18 May | out_tm=3pm
    - |
      A: Entry slots left for 1 March are 6:00, 7:30 and 9:00.
      U: middle one on that day thx => in_dt=1 March | in_tm=7:30
      A: Booked. Return flight?
      U: ek412 => rtn_flt=ek412
      A: Thanks.
      U: hmm thats not right, thats the one mum's on. wipe it n ill find my itinerary => rtn_flt=none
    - |
      U: yeah gidday plate is k t r six two nine its a nissan leaf bringing it in next wednesday => rego=k t r six two nine | veh=nissan leaf | in_dt=next wednesday
      A: What time suits for drop-off?
      U: im staying next door so whenever you want it really => in_tm=dontcare
      A: Great. When do you return?
      U: can you charge it while im away or is that not a thing

- business: bank card disputes
  slots:
    - {name: card_last_four, description: "Last four digits of the affected card", pattern: '\d{4}'}
    - {name: merchant, description: "Business that made the disputed charge"}
    - {name: amount_charged, type: number, description: "Sum that was debited"}
    - {name: amount_expected, type: number, description: "What the cardholder says the charge ought to have been. Only relevant where a different price was agreed."}
    - {name: transaction_date, type: date}
    - name: dispute_reason
      values: {unauthorised: "cardholder did not make or approve the payment", duplicate: "billed more than once for one purchase", wrong_amount: "billed a different sum than agreed", not_received: "goods or services never provided", faulty: "goods damaged or not as described", cancelled_recurring: "billed after ending a subscription"}
    - {name: merchant_contacted, type: boolean, description: "Has the cardholder already tried to raise it with the merchant"}
    - {name: block_card, type: boolean}
    - {name: updates_email, description: "Where to send case updates"}
  people: []
  chats:
    - |
      U: theres $849.00 on my card from LUXETRONIX HK and ive never heard of them in my life => amount_charged=849.00 | merchant=LUXETRONIX HK | dispute_reason=unauthorised
      A: I'm sorry about that. Which card is it on?
      U: ends 7731 => card_last_four=7731
      A: I recommend we block it. May I?
      U: god yes => block_card=true
    - |
      A: You're through to Disputes. What happened?
      U: Flat white at Tui Espresso was meant to be 5.50 and they've taken 550 😳 => merchant=Tui Espresso | amount_expected=5.50 | amount_charged=550 | dispute_reason=wrong_amount
      A: When was this, and have you spoken with them?
      U: yesterday. not yet, they're shut for the long weekend => transaction_date=yesterday | merchant_contacted=false
    - |
      U: I wish to dispute a payment of £1,240 made to Harlow Oak Interiors on 6 February. The table was promised for 1 April and has never arrived. => amount_charged=1,240 | merchant=Harlow Oak Interiors | transaction_date=6 February | dispute_reason=not_received
      A: Have you approached the retailer?
      U: I have written three times without reply. => merchant_contacted=true
      A: Where shall we send updates?
      U: g.fairweather@postbox.example, if you please. => updates_email=g.fairweather@postbox.example
      A: Your case is open.
      U: Thank you. Am I liable for interest in the meantime?
    - |
      U: servo hit me twice for the one tank => dispute_reason=duplicate
      A: I can see repeated entries at Ampol Dubbo and at Metro Fuel Orange. Which one?
      U: the orange one => merchant=Metro Fuel Orange
      A: $92.14 on 17 Nov?
      U: thats it. dont go freezing me card tho im on the road => amount_charged=92.14 | transaction_date=17 Nov | block_card=false
    - |
      U: 0458 / StreamNest / 16.99 / 01-08-2026 / still billing after I unsubscribed => card_last_four=0458 | merchant=StreamNest | amount_charged=16.99 | transaction_date=01-08-2026 | dispute_reason=cancelled_recurring
    - |
      U: Someones used my card at Pixel Vault, 79 dollars, wasnt me. Lock it => merchant=Pixel Vault | amount_charged=79 | dispute_reason=unauthorised | block_card=true
      A: Locked. Could anyone at home have had access?
      U: hang on
      A: Take your time.
      U: it was my 11 year old 🙄 drop the whole dispute and unlock the card please => merchant=none | amount_charged=none | dispute_reason=none | block_card=false
    - |
      U: I buy leather jacket from Moda Urbana but it come plastic and the zip broken. Seller I message already, he say no refund => merchant=Moda Urbana | dispute_reason=faulty | merchant_contacted=true
      A: How much did you pay?
      U: 210 euro => amount_charged=210
      A: You have cards ending 3309 and 8126. Which did you use?
      U: second => card_last_four=8126
      A: And an email address?
      U: rocio_vq88@correo.example => updates_email=rocio_vq88@correo.example
    - |
      U: how long do chargebacks take? my cousins took 45 days
      A: Usually three to six weeks. Would you like to start one?
      U: yeah. Kauri Coast Rentals billed 612, quote was 480 => merchant=Kauri Coast Rentals | amount_charged=612 | amount_expected=480 | dispute_reason=wrong_amount
      A: Date of the charge?
      U: 9th of Jan => transaction_date=9th of Jan
      A: Noted.
      U: just found the quote and it actually says 495 sorry => amount_expected=495
    - |
      A: Please give the last four digits of your card.
      U: 2290. no thats the debit, 6614 => card_last_four=6614
      A: Thank you. What is the issue?
      U: QUIT IRONBARK FITNESS IN MARCH AND THE MONGRELS TOOK ANOTHER PAYMENT ON JUNE 3 => merchant=IRONBARK FITNESS | dispute_reason=cancelled_recurring | transaction_date=JUNE 3
      A: Have you raised this payment with them?
      U: NO AND WHY SHOULD I => merchant_contacted=false
    - |
      U: so i paid three hundred and twenty dollars for concert tickets last saturday and they never showed up in the app and we stood outside in the rain like idiots => amount_charged=three hundred and twenty | transaction_date=last saturday | dispute_reason=not_received
      A: That's rotten. Who sold them?
      U: some site called seatswap => merchant=seatswap
      A: Shall I write to jt.mahuika@kiwimail.example?
      U: yep that ones still good => updates_email=jt.mahuika@kiwimail.example
    - |
      U: Hi, I have a charge I need looked at from 10/14, card ending in 5002. => transaction_date=10/14 | card_last_four=5002
      A: Is it the $38.20 at Delgado's Market?
      U: No, that one's legit. The Bluebird Inn one. => merchant=Bluebird Inn
      A: Understood. I'll mark it as fraud.
      U: It's not fraud, I did stay there. They just ran the same bill two times. Front desk told me to call you. => dispute_reason=duplicate | merchant_contacted=true
    - |
      U: pls send stuff about my dispute to aisha.k@workmail.example => updates_email=aisha.k@workmail.example
      A: Updated. Anything else?
      U: actually im leaving that job, make it aishakarimi@inbox.example. and can u up my credit limit to 5k => updates_email=aishakarimi@inbox.example
    - |
      U: blender from Kitchen Kingdom turned up in pieces => merchant=Kitchen Kingdom | dispute_reason=faulty
      A: When did you pay?
      U: think it was 28 april => transaction_date=28 april
      A: I see nothing from them on that day.
      U: ok ignore that date, i'll have to dig out the receipt => transaction_date=none
      A: Fine. Do you want the card stopped meanwhile?
      U: up to you, not fussed either way => block_card=dontcare
    - |
      A: We flagged a payment of $2,015 to GoldLine Crypto. Did you make it?
      U: absolutely not, dispute that => amount_charged=2,015 | merchant=GoldLine Crypto | dispute_reason=unauthorised
      A: We will. We should also cancel the card.
      U: how do i know youre really the bank
      A: You're inside our app, and I'll never ask for your PIN.
      U: fair. ok kill it then, its the 9947 visa => block_card=true | card_last_four=9947
    - |
      U: Taxi overcharged me on New Year's Eve => dispute_reason=wrong_amount | transaction_date=New Year's Eve
      A: What was the agreed fare, and what was debited?
      U: forty, 140 => amount_expected=forty | amount_charged=140
      A: Which firm?
      U: shows as SILVERTOP CABS 22. havent rung them => merchant=SILVERTOP CABS 22 | merchant_contacted=false
      A: They may refund faster than we can.
      U: ok just called, they hung up on me => merchant_contacted=true

- business: sushi takeaway
  slots:
    - {name: dishes, type: list, description: "menu items ordered, without quantities"}
    - {name: pickup time, type: time}
    - {name: order name, description: "name we call out at the counter"}
    - {name: chopsticks, type: number, description: "pairs to put in the bag"}
  people: [order name]
  chats:
    - |
      U: teriyaki chicken roll n a miso soup for 12.15 ta, Bec => dishes=teriyaki chicken roll, miso soup | pickup time=12.15 | order name=Bec
    - |
      A: Irasshaimase! What can we roll for you? 🍣
      U: salmon nigiri, edamame and the prawn tempura => dishes=salmon nigiri, edamame, prawn tempura
      A: Yum! Chopsticks?
      U: for me and the missus => chopsticks=2
      A: Coming up!
      U: she wants gyoza instead of the beans => dishes=salmon nigiri, gyoza, prawn tempura
    - |
      U: whats good today
      A: Kingfish sashimi or the spicy tuna roll, both super fresh!
      U: go the kingfish => dishes=Kingfish sashimi
      A: Ready at 6:10 okay?
      U: nah stuck on the motorway, quarter to seven => pickup time=quarter to seven
      A: No rush! Name?
      U: Tama => order name=Tama
    - |
      U: Good afternoon. I would like to order the deluxe platter for a staff meeting, to be collected at 1300 by my colleague Oluwaseun Adeyemi. => dishes=deluxe platter | pickup time=1300 | order name=Oluwaseun Adeyemi
      A: Wonderful! How many pairs of chopsticks?
      U: Twelve, please. We also have two vegetarians, so kindly add inari and avocado maki. => chopsticks=Twelve | dishes=deluxe platter, inari, avocado maki
      A: All in!
      U: Could you put our ABN on the receipt?
    - |
      U: katsu don pls => dishes=katsu don
      A: Oh no, just sold out! Karaage don?
      U: had that tuesday. dw about it then => dishes=none
      A: We also have one unagi bowl left...
      U: ooooh ok yes => dishes=unagi bowl
    - |
      U: hi its for siobhan ill be there at seven thirty pm can i get a dragon roll and a seaweed salad and um takoyaki no actually not the takoyaki => order name=siobhan | pickup time=seven thirty pm | dishes=dragon roll, seaweed salad
      A: Thanks Shivon!
      U: close enough
    - |
      A: Hello! Name for the order?
      U: Nguyen => order name=Nguyen
      A: And what would you like?
      U: rainbow roll => dishes=rainbow roll
      A: Anything with that?
      U: is the agedashi tofu gluten free
      A: Yes, we use potato starch and tamari!
      U: chuck it in => dishes=rainbow roll, agedashi tofu
      A: Pickup when?
      U: 5 => pickup time=5
      A: Chopsticks?
      U: 3 => chopsticks=3
      A: See you at 5!
      U: soz make it 5:40 boss wants a chat => pickup time=5:40
    - |
      U: my kids wont touch anything raw and last time the 4 year old cried over a sesame seed so just cucumber rolls and chicken katsu, and sashimi combo for me bc i deserve it => dishes=cucumber rolls, chicken katsu, sashimi combo
      A: You do! What time?
      U: any time, we live upstairs => pickup time=dontcare
      A: How many chopsticks?
      U: only mine, they use fingers => chopsticks=1
    - |
      U: Bonjour, one chirashi please. No eel in it I hope? => dishes=chirashi
      A: No eel! We can do 19:00 or 19:30.
      U: The more early. At the name of Benoît => pickup time=19:00 | order name=Benoît
    - |
      U: volcano roll, ebi fry, mochi. 8pm. 4 chopsticks => dishes=volcano roll, ebi fry, mochi | pickup time=8pm | chopsticks=4
      A: That's $41.50!
      U: bit steep, take off the dessert => dishes=volcano roll, ebi fry
      A: $35 now.
      U: ah stink the flatties already got fish n chips. cancel sorry => dishes=none | pickup time=none | chopsticks=none
    - |
      U: yall deliver to 40 Pine Street?
      A: Pickup only, sorry!
      U: aight. philly roll + wakame, be there in like twenty minutes => dishes=philly roll, wakame | pickup time=twenty minutes
      A: Who's it for?
      U: DeShawn. wait my girl's picking up, put Marisol => order name=Marisol
    - |
      A: Hi Mr Petrov! Your usual, salmon bento and green tea?
      U: Yes to the bento. Skip the tea today => dishes=salmon bento
      A: Under Mr Petrov, at noon?
      U: Correct on both => order name=Mr Petrov | pickup time=noon
    - |
      U: can i get tuna avo hand roll + califronia roll 🙏 => dishes=tuna avo hand roll, califronia roll
      A: Sure! Pairs of chopsticks?
      U: however many, dont mind => chopsticks=dontcare
      A: Okay!
      U: and heaps of those lil soy fish
      A: A whole school of them 🐟
      U: haha cheers. its under jaz => order name=jaz
    - |
      U: I ORDERED YAKISOBA FOR HALF SIX AND IM STILL WAITING ON A CONFIRMATION => dishes=YAKISOBA | pickup time=HALF SIX
      A: So sorry! The earliest we can do now is 7:15.
      U: WELL HALF SIX IS OFF THEN ISNT IT. I NEED TO THINK => pickup time=none
      A: We'd add free spring rolls to say sorry.
      U: FINE. THAT TIME AND THE FREEBIE => pickup time=7:15 | dishes=YAKISOBA, spring rolls
    - |
      U: party pack for Xiaoling, half a dozen chopsticks => dishes=party pack | order name=Xiaoling | chopsticks=6
      A: Lovely. Celebrating?
      U: grandma turn 80 on the 14th, we do early dinner for her
      A: Happy birthday to her!
      U: two more cousin coming so need 8 pair. i come 4.30pm => chopsticks=8 | pickup time=4.30pm

- business: moving company
  slots:
    - {name: client, description: "Name on the quote"}
    - {name: mobile}
    - {name: moving_from, description: "Pick-up address or town"}
    - {name: moving_to, description: "Destination address or town"}
    - {name: move_date, type: date, description: "Day the truck loads"}
    - {name: survey_date, type: date, description: "Day our estimator visits the home to size up the job, ahead of the move itself"}
    - {name: bedrooms, type: number}
    - {name: boxes, type: number, description: "Estimated carton count"}
    - {name: packing, description: "Who packs", values: [self pack, fragiles only, full pack]}
    - {name: special_items, type: list, description: "Heavy, awkward or valuable things"}
    - {name: needs_storage, type: boolean}
    - {name: insured_value, description: "Sum to insure the goods for"}
    - {name: quote_ref, description: "Existing quote number", pattern: '(?i)MV-?\d{5}'}
  people: [client]
  chats:
    - |
      U: Geelong to Wagga, 3 bed, 14 Feb => moving_from=Geelong | moving_to=Wagga | bedrooms=3 | move_date=14 Feb
      A: Too easy. Anything big or tricky?
      U: pool table, beer fridge => special_items=pool table, beer fridge
      A: Want us to pack?
      U: nah we'll box it up ourselves, prob 50 or so cartons => packing=self pack | boxes=50
    - |
      A: Kiwi Shift, Denise speaking. Where are you off to?
      U: Heading to Nelson, we're in Lower Hutt at the mo. House down there isn't finished so our stuff will need to sit somewhere for a month => moving_to=Nelson | moving_from=Lower Hutt | needs_storage=true
      A: We have a depot. When should we look through, and when's the move?
      U: Come look on the 6th, move on the 28th => survey_date=6th | move_date=28th
      A: Name and cell?
      U: Marama Ngata 022 518 6640 => client=Marama Ngata | mobile=022 518 6640
    - |
      U: Regarding quote MV-20817: please raise the cover from $60,000 to $85,000, as I had overlooked my late wife's harp. It will need careful handling. => quote_ref=MV-20817 | insured_value=$85,000 | special_items=harp
      A: Of course. Anything else of that sort?
      U: A grandfather clock. The piano has gone to my niece. => special_items=harp, grandfather clock
      A: Shall we wrap the china and glass for you?
      U: Yes, just those. The books and linen I can manage. => packing=fragiles only
    - |
      U: how much for a small move
      A: Depends! From where to where?
      U: 7/210 glebe point rd to 33 wilson st newtown => moving_from=7/210 glebe point rd | moving_to=33 wilson st newtown
      A: Bedrooms?
      U: one, and like fifteen boxes. 2 flights of stairs sorry => bedrooms=one | boxes=fifteen
      A: About $420. Which day?
      U: whichever's going, im flexible => move_date=dontcare
    - |
      U: we are relocate from Leeds to Aberdeen for my job, company pays so please you pack everything => moving_from=Leeds | moving_to=Aberdeen | packing=full pack
      A: Great, so Aberdeen to Leeds.
      U: no, opposite
      A: Sorry! Our estimator could visit 2 June or 4 June.
      U: 4 is better. I am Wojciech Zielinski => survey_date=4 June | client=Wojciech Zielinski
    - |
      U: its mv33902, settlement fell over so we gotta pull the date => quote_ref=mv33902
      A: Oh no. I could pencil in 11 August instead.
      U: yeah pencil that. might need storage, will know monday => move_date=11 August
      A: Just let me know.
      U: back again, dont need it, the inlaws have a shed => needs_storage=false
    - |
      A: Thanks for choosing us! Who's the quote for?
      U: Fatima Al-Sayed => client=Fatima Al-Sayed
      A: Current address?
      U: 82 Jarrah Loop, Baldivis => moving_from=82 Jarrah Loop, Baldivis
      A: And the new one?
      U: Somewhere in Bunbury, still signing the lease => moving_to=Bunbury
      A: Size of the house?
      U: 4x2 with a double garage => bedrooms=4
      A: Any awkward pieces?
      U: treadmill, a marble dining table and the kids trampoline => special_items=treadmill, marble dining table, trampoline
      A: Noted. Insurance?
      U: what do most people do
      A: Around $50k for a home that size.
      U: Go with that. Oh and the tramp just sold on marketplace => insured_value=$50k | special_items=treadmill, marble dining table
      A: Done.
      U: Lease signed! 5 Tuart Way, Bunbury => moving_to=5 Tuart Way, Bunbury
    - |
      U: Could someone come round next Monday to size up the job? Ring Alasdair on 07700 900652 first as the bell is broken. => survey_date=next Monday | client=Alasdair | mobile=07700 900652
    - |
      U: need movers march 30th, Tulsa to Wichita, got a gun safe => move_date=march 30th | moving_from=Tulsa | moving_to=Wichita | special_items=gun safe
      A: We can do that. Name?
      U: scratch everything, thats my brothers move and he says he already booked. starting over with mine => move_date=none | moving_from=none | moving_to=none | special_items=none
      A: Go ahead.
      U: two bedroom out of Broken Arrow on may 1 => bedrooms=two | moving_from=Broken Arrow | move_date=may 1
    - |
      U: last lot we used in 2019 smashed our telly and left a couch in Timaru so im a bit nervous tbh
      A: Understandable. We can insure the lot.
      U: good, 40 grand should do it => insured_value=40 grand
      A: And packing: you, us, or a mix?
      U: i dont want to touch a single box => packing=full pack
      A: That adds $1,100.
      U: oh. just do the breakables then => packing=fragiles only
    - |
      U: hi we're only going across town in toowoomba so both ends toowoomba about thirty boxes and a spa => moving_from=toowoomba | moving_to=toowoomba | boxes=thirty | special_items=spa
      A: When?
      U: first saturday in december => move_date=first saturday in december
      A: Shall we hold anything at the depot?
      U: no straight there and id better say forty five boxes i forgot the shed => needs_storage=false | boxes=forty five
    - |
      A: I've found two quotes under your email: MV-41150 for April and MV-41922 for July.
      U: july one => quote_ref=MV-41922
      A: What would you like to change?
      U: new number 0455 201 877, and I've gone back to my maiden name so its Kirra Donnelly not Kirra Walsh => mobile=0455 201 877 | client=Kirra Donnelly
    - |
      U: Kindly book the survey for 18/09 and the shifting for 02/10. It is a 2BHK flat. => survey_date=18/09 | move_date=02/10 | bedrooms=2
      A: Booked. You can also skip the visit by sending a video.
      U: That is much easier, please cancel the visit. => survey_date=none
      A: Who will do the packing?
      U: Any arrangement is fine with us. Do you also transport cats? => packing=dontcare
    - |
      U: mum's going into a home so we're clearing her place at 9 Totara Grove Levin. sideboard and her kiln need two blokes each => moving_from=9 Totara Grove Levin | special_items=sideboard, kiln
      A: Where's it all going?
      U: into your lockup til the family stops arguing => needs_storage=true
      A: We could assess it Thursday.
      U: thursdays no good
      A: Friday?
      U: yep. and its the loom we're keeping not the kiln, my mistake => survey_date=Friday | special_items=sideboard, loom
    - |
      U: studio, 10 boxes, already packed, Camden > Brixton this weekend, cover £5000 => boxes=10 | packing=self pack | moving_from=Camden | moving_to=Brixton | move_date=this weekend | insured_value=£5000
      A: Cover adds £35. Still want it?
      U: nah its all ikea. text me on 07700900233 => insured_value=none | mobile=07700900233

- business: nursery enrolment
  slots:
    - {name: Child, description: "Child's name"}
    - {name: Guardian, description: "Parent or carer making the application"}
    - {name: Born, type: date}
    - {name: Start, type: date, description: "First day of care"}
    - {name: Days, type: list, values: [Mon, Tue, Wed, Thu, Fri]}
    - {name: Session, values: {morning: "7:30 to 12:30", afternoon: "12:30 to 6", school hours: "9 to 3", full day: "7:30 to 6"}}
    - {name: Allergies, type: list, description: "Anything the child is allergic or intolerant to"}
    - {name: ToiletTrained, type: boolean}
    - {name: Email, description: "For the enrolment pack"}
  people: [Child, Guardian]
  chats:
    - |
      A: Hello from Little Wombats! Tell me about your little one.
      U: Hi! I'm Steph Carbone and I'm after a spot for Archie, mondays and wednesdays => Guardian=Steph Carbone | Child=Archie | Days=Mon, Wed
      A: Lovely. What hours?
      U: open to close, I commute into the city => Session=full day
      A: We've also just had a Friday come free.
      U: omg yes we'll take that too => Days=Mon, Wed, Fri
    - |
      U: Tēnā koe, I'd like to enrol my moko Te Aroha Waaka from 3 February. She was born on 12 October 2023. => Child=Te Aroha Waaka | Start=3 February | Born=12 October 2023
      A: Beautiful name. Any allergies?
      U: Kiwifruit. Her brother can't have dairy but she's fine with it. => Allergies=Kiwifruit
      A: Is she out of nappies?
      U: Not yet, we're working on it => ToiletTrained=false
    - |
      U: Idris Bello, dob 07/03/24, tue thu, mornings, egg + sesame allergy => Child=Idris Bello | Born=07/03/24 | Days=Tue, Thu | Session=morning | Allergies=egg, sesame
      A: Thank you! And you are?
      U: dad. Musa => Guardian=Musa
    - |
      U: what are your fees after the subsidy? my friend pays 48 a day at hers
      A: Most families pay $35 to $60.
      U: ok. we'd need every weekday, same hours as her big sister's at primary => Days=Mon, Tue, Wed, Thu, Fri | Session=school hours
      A: From when?
      U: after Easter => Start=after Easter
      A: I'll check the room.
      U: nan's just offered to do thursdays and fridays so take those off => Days=Mon, Tue, Wed
    - |
      U: Good day. My son he is Min-jun, he use toilet by himself already. We want only after lunch time. => Child=Min-jun | ToiletTrained=true | Session=afternoon
      A: Well done him! Which days?
      U: Any days is ok, I am at home => Days=dontcare
      A: Where can I send the forms?
      U: hyejin.seo@hanpost.example => Email=hyejin.seo@hanpost.example
    - |
      U: bub isnt here yet (due in june!) but everyone says get on the list early lol
      A: They're right! When would you want to begin?
      U: mid January 2028 when my leave ends => Start=mid January 2028
      A: And your details?
      U: Tahlia Brooks, tahlia.b@ozmail.example => Guardian=Tahlia Brooks | Email=tahlia.b@ozmail.example
    - |
      U: Please update the record for Isabeau Fontaine. She is allergic to peanuts, shellfish and latex. => Child=Isabeau Fontaine | Allergies=peanuts, shellfish, latex
      A: Done. Do you have a current action plan?
      U: I have just opened the specialist's new one. Shellfish has been ruled out, but cashews must be added. => Allergies=peanuts, latex, cashews
    - |
      A: We have places opening on 5 May and 16 June. Would either help?
      U: do you do a settling in visit first
      A: Yes, two free ones.
      U: ok the june date. hes called Otis => Start=16 June | Child=Otis
      A: When's Otis's birthday?
      U: 1st nov 2024, no 1st nov 2023 god im tired => Born=1st nov 2023
    - |
      U: Zsofia Nagy here re Bence => Guardian=Zsofia Nagy | Child=Bence
      A: Hi Bence! How old is Zsofia?
      U: 36 😂 Bence is the toddler
      A: Whoops! His date of birth?
      U: 2024.08.25 => Born=2024.08.25
      A: Days?
      U: Wednesday only => Days=Wed
      A: Half day or longer?
      U: I collect him at half past twelve => Session=morning
      A: Toilet trained?
      U: no => ToiletTrained=false
      A: Nearly there.
      U: oh can we switch wednesday to tuesday, swimming moved => Days=Tue
    - |
      U: need care for my daughter asap like starting next week, all weekdays except monday => Start=next week | Days=Tue, Wed, Thu, Fri
      A: I'm so sorry, we're full until September.
      U: well thats useless to me. withdraw it => Start=none | Days=none
    - |
      U: hi this is rangi cooper im filling this in for my boy nikau hes been in undies since christmas and he cant have gluten => Guardian=rangi cooper | Child=nikau | ToiletTrained=true | Allergies=gluten
      A: Thanks Rangi. Would 9 to 3 suit?
      U: yeah thats us => Session=school hours
      A: Great.
      U: do they need to bring their own lunch
    - |
      A: Is ravi.menon@netpost.example still the best address?
      U: Please use my wife's, deepa.m@netpost.example. In fact put her as the applicant, Deepa Menon. => Email=deepa.m@netpost.example | Guardian=Deepa Menon
      A: Changed. Which session for the little one?
      U: Whichever has a vacancy. He would join on the 1st of July. => Session=dontcare | Start=1st of July
    - |
      U: Looking for Thurs + Fri arvos for Matilda (b. 30 Dec 22), starting term 3 => Days=Thu, Fri | Session=afternoon | Child=Matilda | Born=30 Dec 22 | Start=term 3
    - |
      U: my little girl Amara gets a rash from strawberries, and she's fully potty trained => Child=Amara | Allergies=strawberries | ToiletTrained=true
      A: Noted on her form.
      U: so the pediatrician just called and it was heat rash, no allergy at all. please remove that => Allergies=none
      A: Good news! Anything else?
      U: if I'm honest she's back in pull-ups since the baby came, so better put no for the potty => ToiletTrained=false
    - |
      U: Foster carer here, Graham Oakes. Little lad's name is confidential until the paperwork clears. => Guardian=Graham Oakes
      A: Understood. Start date and date of birth?
      U: 10 Nov, 4 Apr 2023 => Start=10 Nov | Born=4 Apr 2023
      A: Hours?
      U: The whole day, on the first and last days of the working week => Session=full day | Days=Mon, Fri
      A: I'll hold that.
      U: Social worker says 10 Nov is off, new date to be confirmed. Forms to goakes61@homenet.example anyway => Start=none | Email=goakes61@homenet.example

- business: phone screen repair
  slots:
    - {name: device, description: "phone make and model"}
    - {name: damage, description: "main symptom"}
    - {name: partGrade, values: [genuine, aftermarket, refurbished]}
    - {name: serviceMode, description: "how we get the phone", values: [walk-in, mail-in, mobile tech]}
    - {name: dropOffStore, description: "branch where the phone is handed in"}
    - {name: collectStore, description: "branch where the customer picks it up afterwards"}
    - {name: day}
    - {name: maxPrice, description: "don't go over this without asking"}
    - {name: ticketId}
  people: []
  chats:
    - |
      U: dropped my iphone 13 off the ute, shattered glass => device=iphone 13 | damage=shattered glass
      A: Ouch. Genuine is $329, aftermarket $169, refurb $219.
      U: the knockoff'll do => partGrade=aftermarket
      A: Coming in, or want us to come to you?
      U: come to me, im on site all day thursday => serviceMode=mobile tech | day=thursday
    - |
      A: FixMyScreen, what've you got?
      U: Galaxy S22 Ultra with a green line down the display => device=Galaxy S22 Ultra | damage=green line down the display
      A: Fixable. Which store?
      U: I'll bring it to Newmarket before work but can I get it back from Albany? => serviceMode=walk-in | dropOffStore=Newmarket | collectStore=Albany
      A: Yep, the van runs at 3.
      U: Choice. Proper Samsung parts only pls => partGrade=genuine
    - |
      U: any news on RX-88214 => ticketId=RX-88214
      A: Still waiting on the part.
      U: its been 9 days mate
      A: I know, sorry. A reconditioned screen could go in today.
      U: just use that, and ill get it from chermside => partGrade=refurbished | collectStore=chermside
    - |
      U: I live four hours from the nearest town, so I shall have to post it. It is a Pixel 7a and the touch is unresponsive. => serviceMode=mail-in | device=Pixel 7a | damage=touch is unresponsive
      A: No problem. Got a spending cap?
      U: I paid $600 for it and would not go beyond $200. => maxPrice=$200
    - |
      U: oppo reno 8, black screen, walking in to riccarton tmrw, 150 bucks max => device=oppo reno 8 | damage=black screen | serviceMode=walk-in | dropOffStore=riccarton | day=tmrw | maxPrice=150 bucks
    - |
      U: will i lose my photos 😭😭
      A: Nope, we don't touch your data. What phone?
      U: iphone 12. or wait its the 12 mini => device=12 mini
      A: What's it doing?
      U: flickering => damage=flickering
      A: Any preference on the part?
      U: i literally dont care just make it work, any price => partGrade=dontcare | maxPrice=dontcare
    - |
      U: Hello my Redmi Note 11 have cracked corner. Where is your shops? => device=Redmi Note 11 | damage=cracked corner
      A: Croydon, Stratford and Ealing Broadway.
      U: I bring to Ealing on 23 August => serviceMode=walk-in | dropOffStore=Ealing Broadway | day=23 August
      A: And collection?
      U: same shop => collectStore=Ealing Broadway
    - |
      A: Got a ticket number?
      U: t5590a => ticketId=t5590a
      A: That's a Motorola Edge 40 booked for Jan 8?
      U: right phone, but I need Jan 15 => device=Motorola Edge 40 | day=Jan 15
      A: Moved.
      U: also do u sell those popsocket things
    - |
      U: can u send someone to my office fri, iphone 15 pro, dead pixels => serviceMode=mobile tech | day=fri | device=iphone 15 pro | damage=dead pixels
      A: Call-out is $49 extra.
      U: pfft ill walk over to ur Bourke St shop then => serviceMode=walk-in | dropOffStore=Bourke St
      A: See you Friday.
      U: ugh not fri, got put on a double. ill lyk => day=none
    - |
      U: my son had his iPhone 11 done with you in May and the cheap screen lasted a fortnight so I don't want one of those. Mine's a Nokia G22 => device=Nokia G22
      A: Sorry about that. Original or refurbished, then?
      U: what's refurbished mean
      A: A real panel from another phone, with new glass.
      U: Secondhand is fine by me, provided it stays below £70 => partGrade=refurbished | maxPrice=£70
    - |
      U: job 40-1177, im meant to pick up at Hamilton => ticketId=40-1177 | collectStore=Hamilton
      A: That's right.
      U: could it go to Tauranga instead, im over there for a tangi => collectStore=Tauranga
      A: Of course. Which day?
      U: the 2nd => day=2nd
    - |
      U: hey so my z flip 5 has like a black blob on the fold can you send me one of those prepaid satchels => device=z flip 5 | damage=black blob on the fold | serviceMode=mail-in
      A: Sure. Heads up, that screen is $640.
      U: six hundred and forty are you joking forget the whole thing ill buy a new one => device=none | damage=none | serviceMode=none
    - |
      A: Which branch are you dropping at, and which for pickup?
      U: Parramatta then Blacktown => dropOffStore=Parramatta | collectStore=Blacktown
      A: Cool. Phone?
      U: SE 2020 => device=SE 2020
      A: Day?
      U: whenever ur quiet => day=dontcare
      A: Monday's dead.
      U: actually flip the stores around, and monday it is => dropOffStore=Blacktown | collectStore=Parramatta | day=Monday
    - |
      U: OnePlus 9, ghost touches. Budget is 120 euros. => device=OnePlus 9 | damage=ghost touches | maxPrice=120 euros
      A: Third-party fits that. Factory original is 175.
      U: Does the fingerprint reader still work with third-party?
      A: Often not.
      U: Then the factory one, and remove my limit. => partGrade=genuine | maxPrice=none
    - |
      U: REF IS BNE/2291. BLOKE AT THE COUNTER SAID TO TELL U COPY SCREEN IS OK => ticketId=BNE/2291 | partGrade=aftermarket
      A: That ticket's for a tablet, is that right?
      U: NO. READ IT WRONG, BNE/2297 => ticketId=BNE/2297

- business: theatre box office
  slots:
    - {name: production, description: "title of the show"}
    - {name: performance_date, type: date}
    - {name: showing, values: [matinee, evening]}
    - {name: adult_tickets, type: number}
    - {name: child_tickets, type: number, description: "seats for under-16s"}
    - {name: seating_area, description: "part of the house", values: {stalls: "ground level, nearest the stage", dress circle: "first balcony", gallery: "top level, lowest price", box: "private side compartment"}}
    - {name: access_needs, type: list, description: "Accessibility provision required by anyone in the party, so that front of house can prepare", values: [wheelchair space, hearing loop, audio description, captions, aisle seat]}
    - {name: member_no, description: "Friends scheme number"}
    - {name: booked_under, description: "name tickets are held in"}
  people: [booked_under]
  chats:
    - |
      A: Good evening, Regent box office.
      U: Two adults and three kids for Matilda on 12 April please => adult_tickets=Two | child_tickets=three | production=Matilda | performance_date=12 April
      A: 2pm or 7.30pm?
      U: early one, they'll be feral by night => showing=matinee
      A: And where would you like to sit?
      U: down the bottom, close as poss => seating_area=stalls
    - |
      U: I should like to bring my mother to The Cherry Orchard. She will remain in her own chair, and she relies on the T setting of her hearing aid. => production=The Cherry Orchard | adult_tickets=2 | access_needs=wheelchair space, hearing loop
      A: With pleasure. Are you a Friend of the theatre?
      U: Since 1987. The number is F00412, Mrs Winifred Achterberg. => member_no=F00412 | booked_under=Mrs Winifred Achterberg
      A: Thank you. Which date?
      U: Mother now tells me she would rather read the surtitles than use the loop. The 9th of October. => access_needs=wheelchair space, captions | performance_date=9th of October
    - |
      U: whats on this month
      A: Cloudstreet, The 39 Steps and Six.
      U: ooh the steps one. just me, nosebleeds are fine im broke => production=The 39 Steps | adult_tickets=1 | seating_area=gallery
      A: Any particular date?
      U: nup any => performance_date=dontcare
    - |
      U: hamlet sat night 4 adults dress circle under Kowalski => production=hamlet | performance_date=sat | showing=evening | adult_tickets=4 | seating_area=dress circle | booked_under=Kowalski
    - |
      U: Kia ora, school group for The Whale Rider: 28 students aged 10, 4 teachers => production=The Whale Rider | child_tickets=28 | adult_tickets=4
      A: We have daytime performances on 19 Aug and 26 Aug.
      U: 19th clashes with cross country so the other => performance_date=26 Aug | showing=matinee
      A: Any access requirements?
      U: One of our boys is blind, can he get the headset commentary? And make it 30 kids, two late slips just came in => access_needs=audio description | child_tickets=30
    - |
      U: its our 10th anniversary and i wanna do it properly, one of those little private balcony rooms for me n my husband => seating_area=box | adult_tickets=2
      A: How romantic. For which show?
      U: he loves Wicked but its my treat and i pick La Boheme 😈 => production=La Boheme
      A: Boxes are $480 for that.
      U: ok not THAT properly. not the box => seating_area=none
      A: The dress circle is $120 a seat.
      U: sold => seating_area=dress circle
    - |
      U: Please, is Macbeth suitable for child of 9 years?
      A: We suggest 13 and over. Peter Pan may suit better.
      U: Ok we take this. 1 child 2 adult, 27.12 => production=Peter Pan | child_tickets=1 | adult_tickets=2 | performance_date=27.12
      A: In what name?
      U: Oksana Hrytsenko => booked_under=Oksana Hrytsenko
    - |
      A: May I have your membership number?
      U: gm-55-108 => member_no=gm-55-108
      A: Thank you. What would you like to see?
      U: the importance of being ernest => production=importance of being ernest
      A: Date?
      U: friday week => performance_date=friday week
      A: Afternoon or evening?
      U: after work obvs => showing=evening
      A: How many?
      U: 5 grown ups. need to be on the end of a row, dodgy knee => adult_tickets=5 | access_needs=aisle seat
      A: Splendid.
      U: is the bar open at interval
      A: It is.
      U: beauty. oh and shazza's pulled out so one less => adult_tickets=4
    - |
      U: 3 full price for Cats tomorrow => adult_tickets=3 | production=Cats | performance_date=tomorrow
      A: Only single seats remain, on different levels.
      U: yeah nah, leave it. we'll go to the movies => adult_tickets=none | production=none | performance_date=none
    - |
      U: hello i want to take my twin granddaughters they're seven to the nutcracker its just me with them => child_tickets=2 | production=the nutcracker | adult_tickets=1
      A: Delightful. Sunday 14 December has good seats at both performances.
      U: that day is lovely and either show will do => performance_date=Sunday 14 December | showing=dontcare
      A: And the name?
      U: beverley ah chee => booked_under=beverley ah chee
    - |
      U: Saw Rent from the stalls last year and had a crick in my neck for days. For Hadestown I want the first level up. => production=Hadestown | seating_area=dress circle
      A: Certainly. Anything we should arrange?
      U: My partner's Deaf so we need to see the text screens => access_needs=captions
      A: The captioned performance is March 5th, in the evening.
      U: Then that's the one. Member 7720931 => performance_date=March 5th | showing=evening | member_no=7720931
    - |
      U: tickets for Bluey's Big Play are a gift so hold them for Lachlan Tuiasosopo, not me (Jen Harris) => production=Bluey's Big Play | booked_under=Lachlan Tuiasosopo
      A: Of course. How many children, and how many adults?
      U: 2 and 1 => child_tickets=2 | adult_tickets=1
      A: So two adults and one child.
      U: other way round
    - |
      U: need wheelchair spot + an aisle seat for Mamma Mia 6/6 => access_needs=wheelchair space, aisle seat | production=Mamma Mia | performance_date=6/6
      A: Those are in the stalls. Is that all right?
      U: yep fine => seating_area=stalls
      A: Reserved.
      U: update, dads on crutches now so no chair, keep the aisle => access_needs=aisle seat
    - |
      A: Welcome. Are you booking today?
      U: Yes, An Inspector Calls, the 2 o'clock on Nov 22. Two teenagers (14 and 15) plus three of us parents. => production=An Inspector Calls | showing=matinee | performance_date=Nov 22 | child_tickets=Two | adult_tickets=three
      A: A preference for seats?
      U: Anywhere at all => seating_area=dontcare
      A: Very good.
      U: The kids have announced theatre is cringe. Remove their seats, we'll go without them. => child_tickets=none
    - |
      U: does my card RT 4471 still get 10% off? want to use it for Waiting for Godot => member_no=RT 4471 | production=Waiting for Godot
      A: I'm afraid that one lapsed in January.
      U: oh take it off then. right up the top is fine, surname's Van der Merwe => member_no=none | seating_area=gallery | booked_under=Van der Merwe
      A: Which night?
      U: gotta check with the babysitter first

- business: garden centre delivery
  slots:
    - {name: goods, type: list, description: "plants and bagged or boxed products, names only"}
    - {name: bulk_material, description: "loose material tipped from the truck"}
    - {name: bulk_m3, type: number, description: "cubic metres of loose material"}
    - {name: deliver_to, description: "street address"}
    - {name: deliver_on, type: date}
    - {name: drop_spot, values: [driveway, kerbside, front door, back yard]}
    - {name: buyer, description: "person paying"}
    - {name: recipient, description: "person receiving the delivery"}
    - {name: ok_to_leave, type: boolean, description: "Driver may unload with nobody home. If false, someone has to be there to sign."}
  people: [buyer, recipient]
  chats:
    - |
      U: gday after 3 cubes of pine bark, dump it on the nature strip => bulk_m3=3 | bulk_material=pine bark | drop_spot=kerbside
      A: No worries. Address and day?
      U: 28 Currawong Dr Mudgee, satdy => deliver_to=28 Currawong Dr Mudgee | deliver_on=satdy
      A: Will you be home?
      U: nah at the cricket, just tip it and go => ok_to_leave=true
    - |
      A: Morning! Fernleaf Garden Centre.
      U: I'd like to send a Meyer lemon and a terracotta pot to my friend Ngaire Sutton as a housewarming. From Colleen Baird. => goods=Meyer lemon, terracotta pot | recipient=Ngaire Sutton | buyer=Colleen Baird
      A: What a nice thought. Where's the new house?
      U: 114 Pohutukawa Ave, Ōhope. On the porch would be best => deliver_to=114 Pohutukawa Ave, Ōhope | drop_spot=front door
      A: Some citrus food to go with it?
      U: Oh go on then => goods=Meyer lemon, terracotta pot, citrus food
    - |
      U: how much soil for a bed 4m x 2m, 30cm deep
      A: About 2.4 cubic metres. Veggie mix is the one for beds.
      U: ok do that amount of that => bulk_m3=2.4 | bulk_material=Veggie mix
      A: Sure. When?
      U: round it up to 3 actually. any day works => bulk_m3=3 | deliver_on=dontcare
    - |
      U: lavender, rosemary, potting mix. 6 Elm Close Thame. 17th March. must be signed for => goods=lavender, rosemary, potting mix | deliver_to=6 Elm Close Thame | deliver_on=17th March | ok_to_leave=false
    - |
      U: The possums have eaten every single rose I put in last spring so I'm giving up and going native. Can I get grevillea, kangaroo paw and some lomandra => goods=grevillea, kangaroo paw, lomandra
      A: Good call. We're out of kangaroo paw, but have bottlebrush or correa.
      U: the latter => goods=grevillea, correa, lomandra
      A: Where should the driver put them?
      U: Round behind the house, side gate's open => drop_spot=back yard
    - |
      U: hello, i need river pebbles one and half cubic meter for my client Mrs Abernathy. Invoice is to me, Joao Figueira => bulk_material=river pebbles | bulk_m3=one and half | recipient=Mrs Abernathy | buyer=Joao Figueira
      A: Thanks Joao. Tuesday or Wednesday?
      U: wednesday. put where she parks the car => deliver_on=wednesday | drop_spot=driveway
      A: Can we tip if she's out?
      U: no no, she want to see the colour before => ok_to_leave=false
    - |
      A: Name for the account?
      U: Harpreet Gill => buyer=Harpreet Gill
      A: And who's receiving it?
      U: myself only => recipient=Harpreet Gill
      A: What are we bringing?
      U: curry leaf plant, hose reel, snail bait => goods=curry leaf plant, hose reel, snail bait
      A: Just so you know, the bait is toxic to dogs.
      U: oh remove it, we have a puppy => goods=curry leaf plant, hose reel
      A: Done. Delivery Monday 9 Sept?
      U: yes pls => deliver_on=Monday 9 Sept
    - |
      U: 5 metres of crusher dust for tomoz => bulk_m3=5 | bulk_material=crusher dust | deliver_on=tomoz
      A: Can do, though there's 80mm of rain forecast.
      U: ah hell. hold off on the day, ill ring when it dries out => deliver_on=none
    - |
      U: Would you deliver as far as Akaroa?
      A: Yes, on Thursdays, for $45.
      U: Splendid. This Thursday, then, to 3 Rue Balguerie: a feijoa and a bag of sheep pellets. => deliver_on=This Thursday | deliver_to=3 Rue Balguerie | goods=feijoa, sheep pellets
      A: Where shall we set them down?
      U: Wherever is easiest for your driver. There is no need for me to be in. => drop_spot=dontcare | ok_to_leave=true
    - |
      U: hi its for mothers day so may eleventh a white orchid going to lucia ferraro and im her son marco ferraro => deliver_on=may eleventh | goods=white orchid | recipient=lucia ferraro | buyer=marco ferraro
      A: Lovely. Is she still at 70 Hillcrest Road?
      U: no she moved its unit nine two bayview terrace now => deliver_to=unit nine two bayview terrace
      A: Got it.
      U: and dont put the price on it
    - |
      U: sugarcane mulch loose, two cubic, plus weed mat and star pickets => bulk_material=sugarcane mulch | bulk_m3=two | goods=weed mat, star pickets
      A: With the tipper fee that's $265.
      U: stuff that, neighbour's got free woodchip. no mulch, just the other bits => bulk_material=none | bulk_m3=none
      A: $58 then. Leave them if you're out?
      U: ya => ok_to_leave=true
    - |
      U: LAST TIME YOUR DRIVER BLOCKED MY DRIVEWAY AND I MISSED A FUNERAL
      A: I'm very sorry. How can we do better?
      U: LEAVE IT BY THE ROAD. TOPSOIL, 4 CUBIC METRES, JULY 29 => drop_spot=kerbside | bulk_material=TOPSOIL | bulk_m3=4 | deliver_on=JULY 29
      A: Certainly. Name?
      U: D. MCALLISTER, PAYING BY CARD => buyer=D. MCALLISTER
    - |
      A: Your basket has tulip bulbs and bone meal. Send those?
      U: yes and a trowel 🌷 => goods=tulip bulbs, bone meal, trowel
      A: To whom?
      U: Annika de Vries, Lindenlaan 42, Zeist => recipient=Annika de Vries | deliver_to=Lindenlaan 42, Zeist
      A: Thanks!
      U: she's away that month it turns out, her neighbour Pim will take it in => recipient=Pim
    - |
      U: we need sand for the kindy sandpit, not sure how much yet => bulk_material=sand
      A: For kids I'd use washed play sand rather than builders sand.
      U: yep the washed stuff => bulk_material=washed play sand
      A: Most pits take 1 or 2 metres.
      U: caretaker reckons 1.5. he's Viliami and he'll meet the truck, dont unload without him => bulk_m3=1.5 | recipient=Viliami | ok_to_leave=false
      A: Which day?
      U: 20/1, before the kids are back on the 28th => deliver_on=20/1
    - |
      U: Japanese maple to 905 Alder Ct, Eugene, leave it on my doorstep, fine if I'm out => goods=Japanese maple | deliver_to=905 Alder Ct, Eugene | drop_spot=front door | ok_to_leave=true
      A: It's a $240 tree. Sure about leaving it?
      U: hm good point, porch pirates. wait for me, and carry it out back => ok_to_leave=false | drop_spot=back yard
      A: Will do.
      U: do they like full sun btw

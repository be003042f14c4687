- business: crop loss intimation line
  slots:
    - {name: farmer}
    - {name: landowner, description: "owner of the field on the land record"}
    - {name: crops, type: list, description: "damaged crops"}
    - {name: peril, values: [hail, flood, drought, pests, fire]}
    - {name: acres_sown, type: number}
    - {name: acres_damaged, type: number}
    - {name: village}
    - {name: loss_date, type: date}
    - {name: survey_date, type: date, description: "when the assessor visits"}
    - {name: loanee, type: boolean, description: "has a crop loan on this field"}
  people: [farmer, landowner]
  chats:
    - |
      U: sir yesterday ice stones big like lemon fell for 20 minutes and my wheat and mustard are lying flat, whole family is crying => loss_date=yesterday | peril=hail | crops=wheat, mustard
      A: I am very sorry. How much land is affected?
      U: 3 acre out of 5 => acres_damaged=3 | acres_sown=5
      A: Your name?
      U: Ramkishan Meena => farmer=Ramkishan Meena
      A: The surveyor can come on Tuesday or Friday.
      U: the sooner => survey_date=Tuesday
    - |
      A: Crop insurance helpline. Who cultivates the field?
      U: Bhukya Srinu => farmer=Bhukya Srinu
      A: And whose name is on the land record?
      U: i am only tenant since 4 years, patta is with Narsimha Reddy who stays in Hyderabad and his brother Gopal collects the rent => landowner=Narsimha Reddy
      A: What happened?
      U: pink bollworm finished the cotton => peril=pests | crops=cotton
    - |
      U: river broke the bund on 14 August and paddy is under water since then, in 2021 we had drought claim and got only 1800 rupees => peril=flood | loss_date=14 August | crops=paddy
      A: Which village?
      U: Bhelahi => village=Bhelahi
      A: Did you borrow from the bank for this sowing?
      U: yes kisan credit card => loanee=true
      U: add jute also that is gone too => crops=paddy, jute
    - |
      A: Please tell me the total area planted and then the area lost.
      U: 12 and 7.5 => acres_sown=12 | acres_damaged=7.5
      A: Cause?
      U: not one drop since july => peril=drought
      A: Which crops?
      U: soyabean tur moong => crops=soyabean, tur, moong
      U: tur is surviving somehow remove it => crops=soyabean, moong
    - |
      U: I am Deepak from the service centre, filing for Savitri Bai Lodhi of Khajuri Kalan. A transformer spark burnt her standing sugarcane on 2 March. => farmer=Savitri Bai Lodhi | village=Khajuri Kalan | peril=fire | crops=sugarcane | loss_date=2 March
      A: Does she own the plot?
      U: Yes, it is in her own name. => landowner=Savitri Bai Lodhi
      A: Any crop loan?
      U: She used her own savings. => loanee=false
    - |
      U: how many hours we get to report
      A: 72 hours from the event.
      U: then note fast, sunday, onion, 2 acre spoiled => loss_date=sunday | crops=onion | acres_damaged=2
      A: How much had you planted?
      U: that much only => acres_sown=2
      A: When may we inspect?
      U: come any day i am in the field only => survey_date=dontcare
    - |
      U: My neighbour Jagtar got his survey in two days and I am waiting nine days. Do I have to pay somebody? Name is Sukhchain Brar, village Kot Bhai. => farmer=Sukhchain Brar | village=Kot Bhai
      A: No payment is needed. I can book 18 April, 20 April or 23 April.
      U: 18 is a wedding. Middle one. => survey_date=20 April
      A: The file says flooding, correct?
      U: Wrong. It was ole, frozen balls from the sky. => peril=hail
    - |
      U: tiddi dal came and ate bajra => peril=pests | crops=bajra
      A: Locusts, noted. When?
      U: monday no tuesday => loss_date=tuesday
      A: Name of the cultivator and of the owner?
      U: Hanuman Ram Jat, owner is my father Pema Ram Jat => farmer=Hanuman Ram Jat | landowner=Pema Ram Jat
      A: Area lost?
      U: have not measured
    - |
      A: Your policy lists 8 acres of maize at Hosahalli.
      U: all correct, and out of that 6 acres are standing in knee deep water after the tank overflowed, my 2 cows are safe thankfully => acres_sown=8 | crops=maize | village=Hosahalli | acres_damaged=6 | peril=flood
      A: Shall the assessor come tomorrow?
      U: ok => survey_date=tomorrow
      U: road is cut, he cannot reach. cancel that visit => survey_date=none
    - |
      U: Farmer: Pradyumna Sahoo. Khata 214/7. Crop: groundnut. Sown: 4 ac. Loss: 1.5 ac. KCC loan: No. Reason: borewell and canal both dried, rains failed. => farmer=Pradyumna Sahoo | crops=groundnut | acres_sown=4 | acres_damaged=1.5 | loanee=false | peril=drought
      A: Where is the field?
      U: I live in Angul town but the field is at Banarpal => village=Banarpal
    - |
      U: grapes damaged 😭 => crops=grapes
      A: Was it insects or disease?
      U: no insects, hailstorm on 9th => peril=hail | loss_date=9th
      A: Is there bank finance on the vineyard?
      U: tractor loan was there, closed long back, but for this crop yes we took 4 lakh from the district bank in June => loanee=true
      A: How many acres were hit?
      U: 3, or wait my brother says 4 with the lower strip. put 4 => acres_damaged=4
    - |
      A: Whose land is it?
      U: Maimuna Khatun => landowner=Maimuna Khatun
      A: Does she farm it?
      U: no I do, Nur Alam => farmer=Nur Alam
      A: What was lost?
      U: potato and cabbage => crops=potato, cabbage
      U: not cabbage, cauliflower, my english is weak => crops=potato, cauliflower
    - |
      U: someone was burning stubble next door on 28 october and the wind brought it into my basmati which was ready for cutting in three days => peril=fire | loss_date=28 october | crops=basmati
      A: We can survey on 30 October at Dirba. Is that your village?
      U: date is good, village is Kauhrian => survey_date=30 October | village=Kauhrian
      A: Total holding under the crop?
      U: ten => acres_sown=ten
    - |
      U: want to claim for chana 5 acres loss => crops=chana | acres_damaged=5
      A: What caused the damage?
      U: market rate fell by 900
      A: Price falls are not covered.
      U: then leave it, remove my complaint => crops=none | acres_damaged=none
    - |
      U: Respected sir, our banana and turmeric at Kodumudi were submerged when the dam was opened on 5th December. Kindly depute an officer on 8th December. => crops=banana, turmeric | village=Kodumudi | peril=flood | loss_date=5th December | survey_date=8th December
      A: Certainly. Whom should he ask for?
      U: Ask for the cultivator, myself, Chinnasamy Gounder. => farmer=Chinnasamy Gounder
      A: Is the land leased?
      U: Yes, from Valliammal Subramani. => landowner=Valliammal Subramani
      U: Kindly make the visit 9th December instead. => survey_date=9th December
- business: homeowners storm and water claims
  slots:
    - {name: policyholder}
    - {name: contractor, description: "repair company the customer has chosen"}
    - {name: policyNo}
    - {name: cause, values: {wind: "gales, tornadoes, things blown down", plumbing: "leaks from pipes or appliances", lightning: "a strike or its surge", snow load: "weight of snow or ice"}}
    - {name: damagedAreas, type: list}
    - {name: lossDate, type: date}
    - {name: inspectionDate, type: date}
    - {name: inspectionTime, type: time}
    - {name: habitable, type: boolean, description: "the family can still live there"}
    - {name: displaced, type: number, description: "people who need temporary lodging"}
  people: [policyholder]
  chats:
    - |
      U: a twister came through last night and peeled off the roof and flattened the garage, we're ok but there's no way we can sleep there => cause=wind | lossDate=last night | damagedAreas=roof, garage | habitable=false
      A: I'm glad you're safe. How many need a room?
      U: me my husband and the twins, theyre 6 => displaced=4
      A: Policy number?
      U: HO3-77-41902K => policyNo=HO3-77-41902K
      U: oh and his mom was staying with us so one more => displaced=5
    - |
      A: Claims, this is Monique. What happened?
      U: dishwasher hose let go, soaked the kitchen and the basement => cause=plumbing | damagedAreas=kitchen, basement
      A: Can you stay in the house?
      U: yeah its just loud with the fans => habitable=true
      A: An adjuster can come Monday at 9 or Wednesday at 1.
      U: second one => inspectionDate=Wednesday | inspectionTime=1
    - |
      U: The policy is under my wife, Annika Sørensen. Our agent is Bob Tully. We have already hired Level Best Builders to deal with the porch. => policyholder=Annika Sørensen | contractor=Level Best Builders | damagedAreas=porch
      A: What caused it?
      U: Three feet of the white stuff sat on it until it caved. => cause=snow load
      A: When?
      U: It started sagging in January but collapsed February 6. => lossDate=February 6
    - |
      A: What day did it happen, and what day can we come look?
      U: 7/19, 7/25 => lossDate=7/19 | inspectionDate=7/25
      A: Morning or afternoon?
      U: dont care i work from home => inspectionTime=dontcare
      A: And what was it?
      U: bolt hit the chimney, huge bang, and now theres scorch marks in the attic too. neighbor at 412 lost his tv from it => cause=lightning | damagedAreas=chimney, attic
    - |
      U: fence siding and shed all wrecked by the gusts on saturday => damagedAreas=fence, siding, shed | cause=wind | lossDate=saturday
      A: We partner with Ace Exteriors and Right As Rain. Want one of them?
      U: my cousin had a bad time with ace so the other => contractor=Right As Rain
      U: turns out the fence belongs to the neighbor, take it off => damagedAreas=siding, shed
    - |
      U: I have waited ELEVEN days. Claim on policy 00/88213-TX. My ceiling is on my floor and I am living in my truck with my dog. => policyNo=00/88213-TX | damagedAreas=ceiling | habitable=false
      A: I'm so sorry. Is lodging just for you?
      U: Just me. And Duke, he's 80 pounds. => displaced=1
      A: I can get someone there tomorrow at 7:30 am.
      U: Tomorrow yes, but I'm on shift until 3. Make it 4 pm. => inspectionDate=tomorrow | inspectionTime=4 pm
    - |
      A: Who is the named insured?
      U: Thanh-Truc Lam => policyholder=Thanh-Truc Lam
      A: Was this from the storm?
      U: no storm. upstairs toilet tank crack and water go everywhere => cause=plumbing
      A: Which rooms?
      U: bathroom, hallway => damagedAreas=bathroom, hallway
      U: now i see dining room also wet => damagedAreas=bathroom, hallway, dining room
    - |
      U: whats my deductible for hurricanes
      A: 2 percent, about $6,200. Do you want to file?
      U: yeah it ripped the lanai off on oct 9 => cause=wind | damagedAreas=lanai | lossDate=oct 9
      A: Do you have a repair firm?
      U: guy just quoted 3 grand, thats under the deductible so theres no point, wipe the claim and i'll pay it myself => cause=none | damagedAreas=none | lossDate=none
    - |
      U: pipe froze and burst on christmas eve no heat no water so the three of us had to get out and we need a hotel => cause=plumbing | lossDate=christmas eve | habitable=false | displaced=3
      A: Of course. Who's doing the dry-out?
      U: two guys and a pump => contractor=two guys and a pump
      A: And your name?
      U: rashida abdul-malik => policyholder=rashida abdul-malik
    - |
      A: Inspection times on Friday are 8:00, 11:30 and 15:00.
      U: the last one pls => inspectionDate=Friday | inspectionTime=15:00
      A: Which policy is it on?
      U: not the condo one ending 19, the cottage, QC 5 530 118 => policyNo=QC 5 530 118
      A: What is damaged?
      U: sunroom, ice piled up till the beams cracked => damagedAreas=sunroom | cause=snow load
    - |
      U: Insured: Cornelius Whitfield. Date of loss: 05/02. Description: direct strike during thunderstorm, wiring and well pump burnt out. Dwelling occupied and livable. Prior claims: hail, 2017. => policyholder=Cornelius Whitfield | lossDate=05/02 | cause=lightning | damagedAreas=wiring, well pump | habitable=true
      A: Thank you. Any preferred repairer?
      U: Whoever you recommend is fine. => contractor=dontcare
    - |
      U: oak blew over onto our deck 🌳💥 => cause=wind | damagedAreas=deck
      A: Will you need somewhere to stay?
      U: nah house is fine => habitable=true
      A: Shall I send an adjuster on the 16th?
      U: lemme ask my partner
      U: ok shes good with it, after 2 tho => inspectionDate=16th | inspectionTime=after 2
    - |
      U: we're going with Summit Restore => contractor=Summit Restore
      A: Noted. How many people are out of the home?
      U: There are 5 of us normally but our oldest is away at college until May, so it's only four who need beds. => displaced=four | habitable=false
      U: Summit just cancelled on us. No contractor right now. => contractor=none
      A: Should we assign First Light Repair?
      U: Please. => contractor=First Light Repair
    - |
      U: I'm the tenant, Jo, but my landlord asked me to report it. The water heater split open this morning and ruined the laundry room. => cause=plumbing | lossDate=this morning | damagedAreas=laundry room
      A: Thanks, Jo. Who owns the policy?
      U: Dmitri Voloshyn => policyholder=Dmitri Voloshyn
      A: Do you have its number?
      U: DP-9a-20417, sorry 20471. DP-9a-20471 => policyNo=DP-9a-20471
    - |
      A: You're booked for April 3 at 10:15. Still good?
      U: keep the time but move it to April 8 => inspectionTime=10:15 | inspectionDate=April 8
      A: Done. So far we list gutters and skylight.
      U: both right, and add carport => damagedAreas=gutters, skylight, carport
      A: Is the place still fit to live in?
      U: it was until today, the city just put a red tag on the door and told my wife and me to leave, so we need a place => habitable=false | displaced=2
- business: short-term disability claims
  slots:
    - {name: claimant}
    - {name: physician}
    - {name: employer}
    - {name: category, values: [injury, illness, surgery, childbirth, mental health]}
    - {name: last worked, type: date}
    - {name: expected return, type: date}
    - {name: work related, type: boolean}
    - {name: weekly pay, description: "usual gross earnings per week"}
    - {name: updates by, values: [text, email, letter]}
  people: [claimant, physician]
  chats:
    - |
      U: I broke my ankle skiing on vacation on Feb 11, my last shift was Feb 8 and the doctor thinks I can go back around April 1 => category=injury | work related=false | last worked=Feb 8 | expected return=April 1
      A: Ouch. Who's treating you?
      U: Dr. Hye-jin Moon => physician=Hye-jin Moon
      A: Where do you work?
      U: whole grain market => employer=whole grain market
      A: How should we keep you posted?
      U: sms => updates by=text
    - |
      A: Disability intake. Your name and your doctor's name, please.
      U: Marisol Echeverría, Paul Abrams => claimant=Marisol Echeverría | physician=Paul Abrams
      A: What is the reason for the leave?
      U: baby #2 arrived tuesday 👶 => category=childbirth
      A: Congratulations! What do you normally make in a week?
      U: $1,140 before tax, like 890 after => weekly pay=$1,140
    - |
      U: Filing for my husband Leroy Tibbs, he's having his gallbladder out and can't deal with forms. He drives for County Line Dairy, 19 years now. => claimant=Leroy Tibbs | category=surgery | employer=County Line Dairy
      A: When does he stop working?
      U: this Friday => last worked=this Friday
      A: Recovery usually means going back on May 12 or, for heavy jobs, May 26.
      U: he lifts crates all day so the later => expected return=May 26
      A: Email updates?
      U: we don't have a computer, use the post office => updates by=letter
    - |
      U: panic attacks and depression, my psychiatrist signed me off => category=mental health
      A: I'm sorry. Did your job cause it?
      U: no its family stuff => work related=false
      A: When do you expect to be back?
      U: no idea honestly
      A: That's fine. Who signed the note?
      U: my therapist is Kim but the note is from farida rahimi => physician=farida rahimi
    - |
      A: What was your final day on the job, and when are you due back?
      U: 9/3 and 10/14 => last worked=9/3 | expected return=10/14
      A: How did it come about?
      U: pallet fell on my foot on the loading dock during my shift => category=injury | work related=true
      U: hang on i did a half day on 9/4 => last worked=9/4
    - |
      U: how much do you pay
      A: 60 percent of earnings, up to $1,500 a week.
      U: ok i get 720 a week at the blue heron inn and ive been flat in bed with pneumonia, havent been in since last monday => weekly pay=720 | employer=blue heron inn | category=illness | last worked=last monday
      A: Your name?
      U: Shaniqua Delacroix => claimant=Shaniqua Delacroix
      A: Text or email?
      U: either => updates by=dontcare
    - |
      U: You keep sending forms to Dr. Patel. He RETIRED. My doctor is Nkechi Obi and has been for two years. => physician=Nkechi Obi
      A: Corrected, sorry. We show a return on June 2.
      U: That was before they scheduled the knee replacement. Now it's August 18. => category=surgery | expected return=August 18
      A: Should we mail the confirmation?
      U: No more paper. My inbox. => updates by=email
    - |
      U: I am placed at Northwind Bank but my paycheck come from Apex Staffing, so they are my employer I think, and I earn $950 each week => employer=Apex Staffing | weekly pay=$950
      A: That's right. What is keeping you from work?
      U: shingles => category=illness
      A: Back on the 20th?
      U: yes hopefully => expected return=20th
      U: nurse just say cannot promise any date, please remove => expected return=none
    - |
      U: Employee: Tomasz Wielgosz; Group: Lakeshore Castings #4471; Dx: torn rotator cuff from a fall at home; Attending: Dr. Anita Rao; LDW: 11/15 => claimant=Tomasz Wielgosz | employer=Lakeshore Castings | category=injury | work related=false | physician=Anita Rao | last worked=11/15
      A: Payroll shows $1,020 base, or $1,260 with regular overtime.
      U: The higher is my normal. => weekly pay=$1,260
    - |
      A: Hi, I'm Ava. Is this about an accident?
      U: no accident, im due in march and planning ahead => category=childbirth
      A: Lovely. When will you finish up?
      U: with my first i worked till the day before and regretted it so this time march 7, back june 9 if daycare has a spot => last worked=march 7 | expected return=june 9
      A: Your OB?
      U: Siobhán Mac Aodha => physician=Siobhán Mac Aodha
    - |
      U: burned out, can't sleep, diagnosed anxiety. it's 100% from the 70 hour weeks at Pinnacle Audit and my doctor wrote that down too => category=mental health | work related=true | employer=Pinnacle Audit
      A: Understood. Can I have your name?
      U: Ezra Finkelstein => claimant=Ezra Finkelstein
      A: May we email your work address?
      U: god no, just ping my cell => updates by=text
    - |
      A: Who is the claim for?
      U: Kaya Begay => claimant=Kaya Begay
      A: And who will fill in the medical part?
      U: Luis Ferrer => physician=Luis Ferrer
      A: Type of condition?
      U: they're operating on my spine => category=surgery
      U: sorry, Ferrer is only the physio. the surgeon is Grace Odhiambo => physician=Grace Odhiambo
    - |
      U: caught hepatitis from a needle at the clinic where i work, st brendan's => category=illness | work related=true | employer=st brendan's
      A: That would normally go to workers' compensation. Shall I continue here?
      U: oh. no, scrap this one, i'll go through them => category=none | work related=none | employer=none
    - |
      U: hi this is wanda kowalczyk i make eight hundred dollars a week well eight fifty dollars since the raise and i stopped working on the third => claimant=wanda kowalczyk | weekly pay=eight fifty dollars | last worked=third
      A: What happened, Wanda?
      U: slipped on my own porch and cracked two ribs => category=injury | work related=false
      A: Your doctor lists July 7, July 14 or July 21 as possible returns.
      U: lets say the first => expected return=July 7
    - |
      U: My colleague Dennis had his claim handled by letter and it took ages, so I would prefer electronic mail, if you please. => updates by=email
      A: Certainly. Who employs you?
      U: Friends of the River => employer=Friends of the River
      A: And the nature of the absence?
      U: A bad flare of Crohn's. No operation is planned. => category=illness
      A: Earnings each week?
      U: I am paid monthly; I shall have to work it out.
- business: trip interruption claims
  slots:
    - {name: insured}
    - {name: clm_ref, description: "certificate or claim reference"}
    - {name: evt, description: "what went wrong", values: [delay, cancellation, missed connection, medical]}
    - {name: orig, description: "city the journey began in"}
    - {name: dest, description: "final destination"}
    - {name: pax, type: number, description: "travellers claiming"}
    - {name: nts, type: number, description: "extra nights paid for"}
    - {name: exp_types, type: list, description: "expenses claimed"}
    - {name: amt, description: "total claimed"}
    - {name: rcpts, type: boolean, description: "has receipts"}
  people: [insured]
  chats:
    - |
      U: we were going Toronto to Lisbon, first leg landed 50 minutes late in Newark and the second plane left without us, me and my wife => orig=Toronto | dest=Lisbon | evt=missed connection | pax=2
      A: What did you have to pay for?
      U: hotel, dinner, taxi => exp_types=hotel, dinner, taxi
      A: How long did you stay?
      U: just the one night => nts=1
      A: Did you keep the bills?
      U: every last one => rcpts=true
    - |
      A: Travel claims. Where were you headed, and from where?
      U: Chicago, from Hyderabad => dest=Chicago | orig=Hyderabad
      A: What happened?
      U: I got food poisoning and was on a drip, could not board => evt=medical
      A: Your name?
      U: Venkata Sai Pranav Gorantla => insured=Venkata Sai Pranav Gorantla
    - |
      U: flight wasnt cancelled, it just sat there 14 hrs. i want my $212 back => evt=delay | amt=$212
      A: What was that spent on?
      U: food and a day room => exp_types=food, day room
      A: Receipts?
      U: tossed em 😬 => rcpts=false
      U: forgot the uber, so its $251 => exp_types=food, day room, uber | amt=$251
    - |
      A: How many travellers, and how many additional nights?
      U: 5 and 3 => pax=5 | nts=3
      A: Why were you stuck?
      U: The airline scrapped the flight entirely because of the hurricane, and the next one with seats was on the 22nd, flight 1408. => evt=cancellation
      A: Certificate number?
      U: TRV/24/0088-C => clm_ref=TRV/24/0088-C
    - |
      U: I am writing for my mother, Pushpaben Trivedi, aged 74, who was travelling alone from Ahmedabad to Calgary. I am her son Hiren. => insured=Pushpaben Trivedi | pax=1 | orig=Ahmedabad | dest=Calgary
      A: What disrupted the trip?
      U: Her blood pressure shot up in Dubai and she was kept in hospital. => evt=medical
      A: What is the total?
      U: CAD 1,870 for rebooking and lodging. The tickets originally cost 2,300. => amt=CAD 1,870 | exp_types=rebooking, lodging
    - |
      U: ref is zq7-x-5512 => clm_ref=zq7-x-5512
      A: I see motel, meals and spa listed. The spa isn't covered.
      U: worth a try lol, take it off, keep the rest => exp_types=motel, meals
      A: That brings it from $540 to $395. Claim that?
      U: ya => amt=$395
    - |
      U: Last year you paid me within a week for a delay in Denver. This time the whole sailing was called off and nobody answers the phone! => evt=cancellation
      A: Sorry about that. Who is the policyholder?
      U: Bernadette Szabo => insured=Bernadette Szabo
      A: Who was travelling?
      U: Myself and my three sisters. => pax=4
      U: Actually Rita bought her own insurance elsewhere, so leave her out. => pax=3
    - |
      U: Name: Kofi Amankwah / Cert: 99120-AA / From: Atlanta / Via: Amsterdam / To: Accra / Extra nights: 2 / Total: USD 480 / Receipts attached: yes => insured=Kofi Amankwah | clm_ref=99120-AA | orig=Atlanta | dest=Accra | nts=2 | amt=USD 480 | rcpts=true
      A: Was it a delay, a cancellation or a missed connection?
      U: The third. => evt=missed connection
    - |
      U: does it cover fog
      A: Yes, if you left over 6 hours late.
      U: we left 9 hours late from Delhi => evt=delay | orig=Delhi
      A: Going to?
      U: Goa => dest=Goa
      A: How many in the party?
      U: me, hubby and our 3 year old => pax=3
    - |
      A: What are you claiming for?
      U: car rental and gas because we gave up and drove to boise after they axed our flight out of seattle, 8 hours with a toddler => exp_types=car rental, gas | dest=boise | evt=cancellation | orig=seattle
      A: Any overnight stays?
      U: 0 => nts=0
      A: Do you have proof of payment?
      U: not sure, ill dig around
      U: found them in the glovebox => rcpts=true
    - |
      U: claim ₹38,000 pls => amt=₹38,000
      A: Has the airline refunded any of it?
      U: they might, let me not put a figure till I hear => amt=none
      A: All right. Name on the policy?
      U: nongthombam bijoy => insured=nongthombam bijoy
    - |
      U: my kid spiked a fever of 104 and the doctor grounded us so we stayed four more nights no five in cancun before flying home to st louis => evt=medical | nts=five | orig=cancun | dest=st louis
      A: Poor thing. How many of you?
      U: just the two of us => pax=2
      A: Expenses?
      U: resort and new tickets => exp_types=resort, new tickets
    - |
      A: I find two certificates: AN-3301 for March and AN-3377 for June.
      U: the summer one => clm_ref=AN-3377
      A: That's Boston to Athens?
      U: it happened on the way home so flip those => orig=Athens | dest=Boston
      A: And the problem?
      U: passport line in Munich took 2 hours and by the time we got to gate H38 our onward flight was gone => evt=missed connection
    - |
      U: Good day. I wish to claim 640 dollars for accommodation. The desk agent, a Mr. Alvarez, said that you would reimburse it without difficulty. => amt=640 dollars | exp_types=accommodation
      A: For how many nights?
      U: Tuesday night and Wednesday night. => nts=2
      A: Have you the invoice?
      U: Regrettably it was lost with my folder. => rcpts=false
      A: And your name?
      U: Étienne Archambault => insured=Étienne Archambault
    - |
      U: school band trip, 28 students and staff all told, bus to Orlando held up 11 hours => pax=28 | dest=Orlando | evt=delay
      A: Starting from?
      U: Macon => orig=Macon
      A: What costs came up?
      U: pizza, water, parking => exp_types=pizza, water, parking
      U: swap parking for tolls, i misread the slip => exp_types=pizza, water, tolls
- business: deposition court reporters
  slots:
    - {name: taking_attorney}
    - {name: witness}
    - {name: case_name}
    - {name: depo_date, type: date}
    - {name: start_time, type: time}
    - {name: end_time, type: time}
    - {name: setting, values: [in person, remote, hybrid]}
    - {name: videographer, type: boolean}
    - {name: turnaround, values: {standard: "ten business days", expedited: "three business days", daily: "the next morning"}}
    - {name: interpreter_language}
  people: [taking_attorney, witness]
  chats:
    - |
      U: Hi, this is Carla, paralegal to Dominic Ferrante. He needs a reporter on March 18 from 9:30 to 4 for the deposition of Alice Yamamoto. => taking_attorney=Dominic Ferrante | depo_date=March 18 | start_time=9:30 | end_time=4 | witness=Alice Yamamoto
      A: Where will it be held?
      U: Everybody's on Zoom. => setting=remote
      A: When do you need the transcript?
      U: No rush, the usual two weeks. => turnaround=standard
    - |
      A: Scheduling desk. What's the caption?
      U: hollis v. big rig towing => case_name=hollis v. big rig towing
      A: Who's being deposed?
      U: Gervasio Antunes => witness=Gervasio Antunes
      A: Does he need an interpreter?
      U: yes, everyone assumes spanish but it's portuguese => interpreter_language=portuguese
      A: And on camera?
      U: steno only => videographer=false
    - |
      U: trial starts Monday so I need the pages on my desk the morning after, and film it because we're going to play clips for the jury => turnaround=daily | videographer=true
      A: We have reporters on Wednesday or Thursday.
      U: earlier => depo_date=Wednesday
      A: Your name, counsel?
      U: Adaeze Nwosu => taking_attorney=Adaeze Nwosu
    - |
      A: Deponent first, then the examining lawyer, please.
      U: Russell Crane, Miriam Katz => witness=Russell Crane | taking_attorney=Miriam Katz
      A: Format?
      U: Miriam and the witness will be in our conference room on 14, and opposing counsel Ted Burke is dialing in from Phoenix. => setting=hybrid
      A: Hours?
      U: done by 1pm, starting 10am => end_time=1pm | start_time=10am
    - |
      U: book 6/12 at 2pm, In re Marlow Estate => depo_date=6/12 | start_time=2pm | case_name=In re Marlow Estate
      A: Booked. Add video for $395?
      U: need client approval first
      U: other side just moved for a protective order. pull the date and time, keep the file open => depo_date=none | start_time=none
    - |
      U: Your reporter was 40 minutes late on the 3rd and we paid an expert $600 an hour to sit there. The continuation is on the 24th, 8:00 sharp. => depo_date=24th | start_time=8:00
      A: I apologize. Last time it was Helen Strand, face to face, with video.
      U: Same witness, same setup, but skip the camera. => witness=Helen Strand | setting=in person | videographer=false
      A: We'll upgrade you to three-day delivery for free, if you like.
      U: Fine. => turnaround=expedited
    - |
      U: what are your page rates
      A: $4.50 for ten days, $7 for three days, $9.50 overnight.
      U: middle => turnaround=expedited
      A: Which matter?
      U: Doe v. Route 66 Diner => case_name=Doe v. Route 66 Diner
      A: What time would you like to begin?
      U: whenever your reporter can => start_time=dontcare
    - |
      U: NOTICE: Plaintiff, by counsel Lamar Whitaker, will take the videotaped deposition of Bich Ngoc Tran on October 7 at 10:00 a.m., No. 24-CV-1183, Vietnamese interpreter required. => taking_attorney=Lamar Whitaker | videographer=true | witness=Bich Ngoc Tran | depo_date=October 7 | start_time=10:00 a.m. | interpreter_language=Vietnamese
      A: Received. Until when?
      U: 5:00 p.m. => end_time=5:00 p.m.
      U: Her lawyer now says her English is fine. Cancel the interpreter. => interpreter_language=none
    - |
      A: Would this be virtual?
      U: no i want to look him in the eye across the table => setting=in person
      A: And he is?
      U: bartholomew okonjo => witness=bartholomew okonjo
      A: I can offer Nov 4 at 9 or Nov 6 at 1:30.
      U: first date, second time => depo_date=Nov 4 | start_time=1:30
    - |
      U: need someone next thursday for state farmworkers union v. greenacre the witness speaks mixtec and we'll go from nine till noon maybe no till two => depo_date=next thursday | case_name=state farmworkers union v. greenacre | interpreter_language=mixtec | start_time=nine | end_time=two
      A: Who's asking the questions?
      U: ines calderon => taking_attorney=ines calderon
      A: Delivery speed?
      U: makes no difference => turnaround=dontcare
    - |
      U: Greg Olsen is taking it => taking_attorney=Greg Olsen
      A: Thanks. And the deponent?
      U: The CFO. Let me look. Not Sam Pruitt, he left in 2022. It's Lakshmi Iyengar. => witness=Lakshmi Iyengar
      U: Greg has a conflict, so Noelle Baptiste will cover => taking_attorney=Noelle Baptiste
      A: Video recording?
      U: Yes => videographer=true
    - |
      U: solo practitioner, tight budget 😅 cheapest transcript you've got, no frills, no camera guy => turnaround=standard | videographer=false
      A: A room is $150, or our online platform is free.
      U: free obviously => setting=remote
      A: Date?
      U: jan 22 => depo_date=jan 22
    - |
      A: When should the reporter plan to wrap up?
      U: 6:30 => end_time=6:30
      A: And go on the record?
      U: 11 => start_time=11
      A: Any language needs?
      U: Punjabi. The last witness in this case used Urdu, so please don't just copy the old order from August. => interpreter_language=Punjabi
      U: and it's captioned Gill v. Metro Cab now => case_name=Gill v. Metro Cab
    - |
      U: I should like to arrange an examination for discovery in Beaulieu v. North Shore Marine, with half of us in the room and half by video link. => case_name=Beaulieu v. North Shore Marine | setting=hybrid
      A: Certainly. On which day?
      U: Any day at all will do. => depo_date=dontcare
      A: Would you want French interpretation?
      U: That would be prudent, yes. => interpreter_language=French
    - |
      U: depo of Wade Lundgren tomorrow, our usual agency flaked => witness=Wade Lundgren | depo_date=tomorrow
      A: We can cover it. Overnight transcript?
      U: not overnight, within 72 hours is enough => turnaround=expedited
      A: Start at 10:15?
      U: yep => start_time=10:15
      U: case just settled!! cancel the lot => witness=none | depo_date=none | turnaround=none | start_time=none
- business: rent agreement drafting and registration
  slots:
    - {name: owner}
    - {name: tenant}
    - {name: premises, description: "name of the building or society"}
    - {name: rent}
    - {name: deposit}
    - {name: termMonths, type: number}
    - {name: lockInMonths, type: number}
    - {name: startDate, type: date}
    - {name: usage, values: [residential, commercial]}
    - {name: feesPaidBy, values: [owner, tenant, shared]}
    - {name: furnished, type: boolean}
  people: [owner, tenant]
  chats:
    - |
      U: I am letting out my 2BHK in Silver Oak Residency to a young couple to live in, 32,000 per month with 1 lakh security, from 1st July => premises=Silver Oak Residency | usage=residential | rent=32,000 | deposit=1 lakh | startDate=1st July
      A: Your name, and theirs?
      U: Vasant Gokhale. Only the husband will sign, Arnab Dutta => owner=Vasant Gokhale | tenant=Arnab Dutta
      A: Who bears stamp duty and our fee?
      U: fifty fifty => feesPaidBy=shared
    - |
      A: Hello! How long is the agreement, and what is the minimum stay?
      U: 11, 6 => termMonths=11 | lockInMonths=6
      A: What will be paid each month?
      U: 18k => rent=18k
      A: And the refundable advance?
      U: 54k => deposit=54k
      U: owner agreed to reduce, 40k => deposit=40k
    - |
      U: taking a gala for my printing business in hi tech plaza, totally bare, not even a fan. broker Rajesh said you do registration at home => usage=commercial | premises=hi tech plaza | furnished=false
      A: We do. Whose property is it?
      U: Hasmukh Chheda => owner=Hasmukh Chheda
      A: And you are?
      U: Ayesha Ansari => tenant=Ayesha Ansari
      A: Term of 12, 36 or 60 months?
      U: longest => termMonths=60
    - |
      U: renewal. last year it was Rs 25000 rent and Rs 75000 deposit
      A: Any changes?
      U: deposit stays same, rent becomes Rs 26500 => deposit=Rs 75000 | rent=Rs 26500
      A: The old one ends on 31 March. Begin 1 April?
      U: yes => startDate=1 April
      A: Who pays the charges?
      U: I am the one staying there and as usual it falls on me => feesPaidBy=tenant
    - |
      U: Licensee: Meghna Baruah. Licensor: Cyrus Daruwalla. Flat 902, Sea Breeze. Period 24 months, lock-in 12 months. Comes with beds, sofa, fridge and 2 ACs. => tenant=Meghna Baruah | owner=Cyrus Daruwalla | premises=Sea Breeze | termMonths=24 | lockInMonths=12 | furnished=true
      A: Thank you. The licence fee?
      U: ₹85,000, excluding maintenance of ₹6,000 => rent=₹85,000
    - |
      U: what is your charge
      A: ₹1,499 plus stamp duty.
      U: ok I will pay it myself since it is my house, don't trouble the students who are moving in => feesPaidBy=owner | usage=residential
      A: For how long?
      U: one year => termMonths=12
      A: Any lock-in?
      U: whatever is standard, I don't mind => lockInMonths=dontcare
    - |
      U: Your draft has the names ulta!! Joseph Lobo is NOT the landlord, he is renting from me, Shalini Hegde. How can you make such a mistake => tenant=Joseph Lobo | owner=Shalini Hegde
      A: Very sorry. The draft also says unfurnished, from 10 May.
      U: Date is right. But I am giving it with all furniture => startDate=10 May | furnished=true
      A: Anything else?
      U: building is Mayflower 2, you left it blank => premises=Mayflower 2
    - |
      A: Is the place for living in?
      U: no, dental clinic => usage=commercial
      A: Advance and monthly amount, please.
      U: 5 lakh and 60 thousand => deposit=5 lakh | rent=60 thousand
      A: Commercial owners often ask for a 24 month lock-in.
      U: he asked but I said 18 and he accepted, since I am spending nearly 12 lakh on the interiors and chair => lockInMonths=18
    - |
      U: agreement from 15th for three of us bachelors but only in my name thokchom sanjit and rent is fifteen thousand no sorry sixteen thousand => startDate=15th | tenant=thokchom sanjit | rent=sixteen thousand | usage=residential
      A: Which society?
      U: happy homes => premises=happy homes
      U: painting is not finished so the date is not fixed now, remove it => startDate=none
    - |
      U: I live in Dubai and my brother Faisal holds my power of attorney, but the flat is mine. My name is Nazneen Merchant. => owner=Nazneen Merchant
      A: Noted. Who is moving in?
      U: Kartik Subramanian => tenant=Kartik Subramanian
      A: Costs can go to you, to him, or be split.
      U: The second. => feesPaidBy=tenant
      A: Is it furnished?
      U: Just four walls. => furnished=false
    - |
      U: 22 months with 3 months lock in 🏠 => termMonths=22 | lockInMonths=3
      A: And the notice period?
      U: 2 months
      U: actually delete the lock in clause, I might get transferred => lockInMonths=none
    - |
      A: When should the tenancy begin: 1 Feb or 15 Feb?
      U: later one, my current place is paid till 14th => startDate=15 Feb
      A: Monthly amount?
      U: 45000 => rent=45000
      A: Security?
      U: same as one month => deposit=45000
      A: Would you like police verification too?
      U: will see later
    - |
      U: godown on rent to a courier company, at Om Sai Estate => usage=commercial | premises=Om Sai Estate
      A: For what duration?
      U: earlier party stayed 36 months and left without paying the last 2, so for these people only 11 months to begin with => termMonths=11
      A: Who will pay for the registration?
      U: anyone, not an issue => feesPaidBy=dontcare
    - |
      A: Who is the landlord?
      U: Gurbachan Kaur Anand => owner=Gurbachan Kaur Anand
      A: And the occupant?
      U: me, Lhakpa Sherpa, with wife and one baby => tenant=Lhakpa Sherpa | usage=residential
      U: she has given the flat to someone else just now. cancel all => owner=none | tenant=none | usage=none
    - |
      U: Kindly prepare a deed for office space in The Hub at Rs. 1,20,000 monthly, desks and cabins included, commencing 1 September, expenses to be borne equally. => usage=commercial | premises=The Hub | rent=Rs. 1,20,000 | furnished=true | startDate=1 September | feesPaidBy=shared
      A: A typical deposit would be Rs. 3,60,000 or Rs. 7,20,000.
      U: We settled on the lower. => deposit=Rs. 3,60,000
      A: And the term?
      U: 33 months. => termMonths=33
      A: Lock-in?
      U: For the entire term. => lockInMonths=33
- business: traffic ticket defense firm
  slots:
    - {name: driver}
    - {name: citation}
    - {name: plate}
    - {name: charge, values: [speeding, red light, phone use, no insurance]}
    - {name: clocked, type: number, description: "speed the officer alleges"}
    - {name: limit, type: number, description: "posted speed limit"}
    - {name: ticket_date, type: date}
    - {name: court_date, type: date}
    - {name: cdl, type: boolean, description: "holds a commercial license"}
    - {name: goal, values: {dismissal: "fight it outright", reduction: "plead to something lesser", school: "take a course to keep it off the record"}}
  people: [driver]
  chats:
    - |
      U: got popped doing 82 in a 65 on I-40 last Sunday, I haul freight in an 18 wheeler for a living so I really can't have this on my record => charge=speeding | clocked=82 | limit=65 | ticket_date=last Sunday | cdl=true
      A: When are you due before the judge?
      U: Aug 14 => court_date=Aug 14
      A: What outcome do you want?
      U: thrown out, period => goal=dismissal
    - |
      A: Ticket team here. What's the number at the top right?
      U: E-0449-XK2 => citation=E-0449-XK2
      A: And the tag on the car?
      U: LUV2SKI => plate=LUV2SKI
      A: What does it accuse you of?
      U: texting, i was just changing the song => charge=phone use
      A: Your name?
      U: brooklyn szymanski => driver=brooklyn szymanski
    - |
      U: This is for my son, Mateo Villalobos, who is 17. The car is registered to me, Elena. The officer says he went through after the signal had changed. => driver=Mateo Villalobos | charge=red light
      A: We could contest it, bargain it down, or get him into a class.
      U: The last one. It would do him good. => goal=school
      A: Regular license?
      U: Yes, just the ordinary one. => cdl=false
    - |
      A: What did the sign say, and what did the radar say?
      U: 35, 51 => limit=35 | clocked=51 | charge=speeding
      A: Date of the stop and date of the hearing?
      U: 2/3 and 3/17 => ticket_date=2/3 | court_date=3/17
      U: squinting at the carbon copy its 57 not 51 => clocked=57
    - |
      U: I had a speeding thing in 2019 that you guys fixed. New one is because my policy lapsed for 4 days and of course that's when I got stopped. => charge=no insurance
      A: Welcome back. Name?
      U: Jamal Rutherford => driver=Jamal Rutherford
      A: Still the Honda, plate 7KDX219?
      U: Sold it. New one is 9 BRT 004 => plate=9 BRT 004
      A: Want us to try for a lesser offense?
      U: Yeah do that => goal=reduction
    - |
      U: how much do u charge
      A: $149 for most tickets, $399 for commercial drivers.
      U: im the 149 kind. camera got me running the light on may 5 📸 => cdl=false | charge=red light | ticket_date=may 5
      A: What result are you after?
      U: whatever you can get => goal=dontcare
    - |
      U: Trooper Hanley is a LIAR. He wrote 94 and my truck can't even do 94. It's a 70 zone. I am not pleading to anything. => charge=speeding | clocked=94 | limit=70 | goal=dismissal
      A: Understood. When is court?
      U: Haven't been told yet.
      A: I looked it up: December 2. Shall I enter that?
      U: Go ahead. => court_date=December 2
    - |
      U: Defendant: Harjinder Toor; Summons 4B77120933; Lic class A commercial; Veh plate PA-88R41; Offense: handheld device; Issued 10/09; Appear 11/21; Fine $250 => driver=Harjinder Toor | citation=4B77120933 | cdl=true | plate=PA-88R41 | charge=phone use | ticket_date=10/09 | court_date=11/21
      A: Commercial drivers can't use traffic school. Fight or negotiate?
      U: Negotiate. => goal=reduction
    - |
      U: i am new in this country, police stop me yesterday near school, he say too fast, sign was 20 but i not see it because tree => ticket_date=yesterday | charge=speeding | limit=20
      A: How fast did he say?
      U: 33 => clocked=33
      A: What is your name?
      U: Abdulaziz Yusupov => driver=Abdulaziz Yusupov
      U: my friend he did online class and no points. i want same => goal=school
    - |
      A: Was this for speed?
      U: nope, couldn't show any coverage => charge=no insurance
      A: The clerk offers June 10 or July 8 for the hearing.
      U: as late as possible => court_date=July 8
      U: ugh im at a wedding that week, dont lock in a date yet => court_date=none
    - |
      U: ticket number is t as in tom 55 no hang on that's my wife's old one mine is W8812-03 and i drive a city bus so i have the commercial license => citation=W8812-03 | cdl=true
      A: What's it for?
      U: they say the signal was against me at fifth and main => charge=red light
      A: When?
      U: april first no joke => ticket_date=april first
    - |
      A: Who was behind the wheel?
      U: Priscilla Oyelaran => driver=Priscilla Oyelaran
      A: Is the vehicle hers?
      U: a rental, ontario plate CKWM 482 => plate=CKWM 482
      A: Details?
      U: limit was 100, they had her at 131 => limit=100 | clocked=131 | charge=speeding
      A: Shall we aim to get it withdrawn?
      U: she admits it, just knock it down a bit => goal=reduction
    - |
      U: want to fight citation 00917-B => goal=dismissal | citation=00917-B
      A: Sure. Our fee is $199, and the fine is $90.
      U: wait youre more than the fine? forget it i'll just pay the thing => goal=none | citation=none
    - |
      U: Good morning. On January 12 I was cited for holding my mobile to my ear. I am 68, and have had a clean record for 50 years. => ticket_date=January 12 | charge=phone use
      A: You'd qualify for a four-hour course. Interested?
      U: Let me consider it. I must appear on February 20. => court_date=February 20
      A: Of course. May I have your name?
      U: Winifred Castellanos => driver=Winifred Castellanos
      U: Very well, I shall take the course. => goal=school
    - |
      A: I see two open tickets under your license: RL-2207 for a signal and SP-6631 for speed.
      U: the lead foot one => citation=SP-6631 | charge=speeding
      A: It reads 68 in a 45. Is that what your copy says?
      U: the 68 yes but the zone was 55, the construction signs came down a week before and I have dashcam from that day => clocked=68 | limit=55
      A: Do you have a CDL?
      U: used to, gave it up years ago => cdl=false
- business: company incorporation desk
  slots:
    - {name: proposed name}
    - {name: backup name}
    - {name: structure, values: {private limited: "company with shareholders, able to raise equity", llp: "partnership with limited liability", one person company: "company with a single owner", nonprofit: "charitable, pays no dividends"}}
    - {name: lead director}
    - {name: second director}
    - {name: founders, type: number}
    - {name: capital}
    - {name: registered city}
    - {name: extras, type: list, description: "further registrations and services"}
    - {name: foreign owner, type: boolean, description: "any shareholder is a foreign national or company"}
  people: [lead director, second director]
  chats:
    - |
      U: me and two college friends are doing a snacks startup and plan to raise from VCs next year so we need to be able to issue shares => founders=3 | structure=private limited
      A: What would you like to call it?
      U: crunch time foods => proposed name=crunch time foods
      A: And if that's taken?
      U: just one more bite => backup name=just one more bite
      A: Where will the office be?
      U: Indore => registered city=Indore
    - |
      A: Welcome! Who will head the board, and who joins them?
      U: Ritika Malhotra and Zubin Sethna => lead director=Ritika Malhotra | second director=Zubin Sethna
      A: Starting capital?
      U: 10 lakh, no make it 15 lakh => capital=15 lakh
      A: Anyone from abroad holding shares?
      U: all desi => foreign owner=false
    - |
      U: I am a freelancer, no partners and I don't want any, but clients want to deal with a company. Name is Ojas Kelkar. => founders=1 | structure=one person company | lead director=Ojas Kelkar
      A: Need anything alongside?
      U: GST and Udyam => extras=GST, Udyam
      A: Many add an import code and a current account.
      U: only the account => extras=GST, Udyam, current account
    - |
      U: We run free tuition for 200 slum children in Patna and want to register so we can take donations. Nobody will take any profit. => structure=nonprofit
      A: Will the registered office be there too?
      U: yes => registered city=Patna
      A: Two names, please, in order of preference.
      U: Each One Teach One, Ujala Path => proposed name=Each One Teach One | backup name=Ujala Path
      U: trustees like the Hindi one more, swap them => proposed name=Ujala Path | backup name=Each One Teach One
    - |
      U: pvt ltd or llp which is cheaper
      A: A private limited is ₹9,999, an LLP ₹6,499.
      U: cheaper one then => structure=llp
      A: How many partners?
      U: my wife and me => founders=2
      A: Her name?
      U: Jaspreet Ahluwalia, and she will be the main one, I'm Karan Ahluwalia => lead director=Jaspreet Ahluwalia | second director=Karan Ahluwalia
    - |
      U: Our Delaware parent will hold 99 percent of the Indian subsidiary. The team sits in Gurugram for now, but please register it in Bengaluru. => foreign owner=true | registered city=Bengaluru
      A: Understood. Paid-up amount?
      U: INR 50,00,000 => capital=INR 50,00,000
      A: Who will be managing director?
      U: Our counsel is Ms. Rao, but the MD will be Spencer Holloway. => lead director=Spencer Holloway
    - |
      U: Name rejected TWICE. You people said Blue Sky Tech was available. Now try 7 Hills Robotics and do it properly => proposed name=7 Hills Robotics
      A: Apologies. As a fallback, Saptagiri Robotics or Hill Top Automation?
      U: first => backup name=Saptagiri Robotics
      A: Shall I add a digital signature for ₹1,500?
      U: get the name approved, then we talk
    - |
      U: Type: Pvt Ltd; Name: Kadal Exports; Promoters: 4; Director 1: Selvam Marakkayar; Director 2: Fathima Beevi; Capital: Rs 8 lakh; Office: Tuticorin 628001 => structure=private limited | proposed name=Kadal Exports | founders=4 | lead director=Selvam Marakkayar | second director=Fathima Beevi | capital=Rs 8 lakh | registered city=Tuticorin
      A: Any other registrations?
      U: IEC, GST, food licence => extras=IEC, GST, food licence
      U: our CA is doing GST, remove => extras=IEC, food licence
    - |
      A: Who is the other director?
      U: Nilofer Wani => second director=Nilofer Wani
      A: How much are you putting in?
      U: any amount that's allowed => capital=dontcare
      U: Nilofer's employer doesn't permit directorships, she checked with HR today, so take her off and I'll find someone else by next week => second director=none
    - |
      U: we are five architects want partnership type but personal house should not be at risk if firm is sued name will be line and light => founders=five | structure=llp | proposed name=line and light
      A: Any alternative name?
      U: you pick anything => backup name=dontcare
      A: Are all five Indian citizens?
      U: one has german passport => foreign owner=true
    - |
      U: starting my candle brand 🕯️ wick and wonder => proposed name=wick and wonder
      A: Lovely. Any co-founders?
      U: my sister helps pack but its only me => founders=1
      A: Then a one person company would fit.
      U: ok go with that => structure=one person company
      A: Kochi, as on your profile?
      U: moved to Thrissur => registered city=Thrissur
    - |
      A: Our bundle has PF registration, shop licence and logo design.
      U: all except the logo => extras=PF registration, shop licence
      A: Which kind of entity?
      U: not LLP, my previous firm was LLP and no investor would touch it. regular company with shares => structure=private limited
      A: Capital of ₹1 lakh, ₹5 lakh or ₹25 lakh?
      U: middle => capital=₹5 lakh
      U: and drop all the add-ons actually => extras=none
    - |
      U: My father Brij Mohan Goyal will be the second director only for formality, the business will be run by me, from Jaipur, with 20 lakh. => second director=Brij Mohan Goyal | registered city=Jaipur | capital=20 lakh
      A: And your name?
      U: Tanmay Goyal => lead director=Tanmay Goyal
      A: Company name?
      U: pandit ji will tell on thursday
    - |
      A: How many people are starting this?
      U: 6 => founders=6
      A: Its purpose?
      U: stray animal charity, section 8 => structure=nonprofit
      U: two backed out => founders=4
      A: Any overseas members?
      U: we get likes from America but members are all Indian => foreign owner=false
    - |
      U: Second choice is Northstar Looms, first choice Warp Speed Textiles. My cousin in Singapore, who is a citizen there, will own a fifth of it. => backup name=Northstar Looms | proposed name=Warp Speed Textiles | foreign owner=true
      A: Where will it be based?
      U: Surat or Mumbai, either is fine => registered city=dontcare
      A: Who signs as first director?
      U: Dhruvi Jariwala => lead director=Dhruvi Jariwala
- business: class action settlement administrator
  slots:
    - {name: classMember}
    - {name: noticeId, description: "code printed on the postcard or email"}
    - {name: request, values: {file claim: "ask for a share of the fund", opt out: "leave the class and keep the right to sue", object: "tell the judge the deal is unfair"}}
    - {name: products, type: list, description: "covered models bought"}
    - {name: unitsBought, type: number}
    - {name: unitsFailed, type: number}
    - {name: retailer}
    - {name: hasProof, type: boolean, description: "has proof of purchase"}
    - {name: payment, values: [check, prepaid card, bank deposit]}
  people: [classMember]
  chats:
    - |
      U: got a postcard about the space heater lawsuit and I want my money. we bought three of the cozy max 200 and two of them melted => request=file claim | unitsBought=three | products=cozy max 200 | unitsFailed=two
      A: What's the code above your address?
      U: HTR-9Q4-00Z7 => noticeId=HTR-9Q4-00Z7
      A: How would you like to be paid?
      U: old fashioned paper => payment=check
    - |
      A: Settlement help line. How can I assist?
      U: My attorney, Ms. Greenbaum, says I should not be part of this so that I can bring my own case over the fire. => request=opt out
      A: Understood. Who is to be excluded?
      U: Thaddeus Okoro => classMember=Thaddeus Okoro
      A: Which model did you own?
      U: The Warm Front Tower. => products=Warm Front Tower
    - |
      U: $12 for us and 9 million for the lawyers?? I want the court to hear that this is a joke => request=object
      A: You can submit that. Your name?
      U: Rhonda Pickens => classMember=Rhonda Pickens
      A: And your notice code?
      U: 5518 2290 AB => noticeId=5518 2290 AB
    - |
      A: How many did you purchase, and how many stopped working?
      U: 4, 1 => unitsBought=4 | unitsFailed=1
      A: From where?
      U: dollar and up => retailer=dollar and up
      A: Anything showing the purchase?
      U: who keeps a receipt for 6 years => hasProof=false
      U: wait the order is still in my email! => hasProof=true
    - |
      U: I had a Blend Pro 5 and a Mini Whirl. My neighbor had the Turbo Jug but she's doing her own form. => products=Blend Pro 5, Mini Whirl | unitsBought=2
      A: Did either break?
      U: Both. => unitsFailed=2
      A: We pay by check in 10 weeks, card in 4, or deposit in 1.
      U: Quickest please => payment=bank deposit | request=file claim
    - |
      U: is this a scam
      A: No, it's a court-approved settlement. Buyers can get up to $45.
      U: ok sign me up for the cash => request=file claim
      A: Name?
      U: ji-woo castellano => classMember=ji-woo castellano
      A: Payment preference?
      U: money is money => payment=dontcare
    - |
      U: The notice came to my mother Ofelia Barragán, she is 83 and I help her with mail. I am Teresa. She wants to collect. Number is mx00-7731. => classMember=Ofelia Barragán | request=file claim | noticeId=mx00-7731
      A: How many did she buy?
      U: one for her and one for each of her 2 sisters => unitsBought=3
      A: Direct deposit?
      U: she has no bank. the visa gift thing is better => payment=prepaid card
    - |
      A: The covered models are Sleep Easy 1, Sleep Easy 2 and Night Owl.
      U: had the first and the third => products=Sleep Easy 1, Night Owl
      A: Where did you get them?
      U: looked at target but ended up at bed city => retailer=bed city
      U: just checked the label, its the 2 not the 1 => products=Sleep Easy 2, Night Owl
    - |
      U: take me out of this lawsuit => request=opt out
      A: You'd give up about $310. Are you sure?
      U: oh i thought it would cost ME. no i'll take the 310 => request=file claim
      A: Do you have an invoice?
      U: got the box with the store sticker and the slip inside => hasProof=true
      A: Which store?
      U: Hank's Hardware => retailer=Hank's Hardware
    - |
      U: Claimant: Mordechai Lefkowitz. ID: K7/22/LLF. Model: AirPure 360. Qty: 18 (for our offices). Defective: 11. Seller: Office Barn. Invoices: enclosed. Remit by ACH. => classMember=Mordechai Lefkowitz | request=file claim | noticeId=K7/22/LLF | products=AirPure 360 | unitsBought=18 | unitsFailed=11 | retailer=Office Barn | hasProof=true | payment=bank deposit
      A: Thank you. Is that complete?
      U: One more died this morning, so 12. => unitsFailed=12
    - |
      U: i want to stay in but write to the judge that coupons are not real compensation when the thing leaked all over my 900 dollar floor => request=object
      A: Objectors may be asked to speak at the March 4 hearing.
      U: yikes no. withdraw that, i need to think about what to do => request=none
      A: Of course. May I note your name?
      U: Sunniva Halvorsen => classMember=Sunniva Halvorsen
    - |
      A: Is the name on the notice yours?
      U: it says Amy Cho but I married, so put Amy Brandvold => classMember=Amy Brandvold
      A: Which items?
      U: little chef => products=little chef
      U: oh and the big dipper fryer 🍟 => products=little chef, big dipper fryer
      A: How many malfunctioned?
      U: only the fryer => unitsFailed=1
    - |
      U: yeah i bought a half dozen of those chargers at the gas and go over about two years paid cash every time so nothing on paper => unitsBought=6 | retailer=gas and go | hasProof=false
      A: You can still claim without proof. Want to?
      U: might as well => request=file claim
      A: How many burned out?
      U: every one => unitsFailed=6
    - |
      A: Please type the ID from the email.
      U: 0O0-11l-88 => noticeId=0O0-11l-88
      A: That one isn't found.
      U: thats my husbands from a different case sorry. mine is BR4-T-6610 => noticeId=BR4-T-6610
      A: Found it. You chose a prepaid card before. Keep it?
      U: no those have fees, mail me something i can cash => payment=check
    - |
      U: Dear Administrator, I wish to be excluded and not bound by the judgment. I purchased a single Trail King 29 from Spoke and Wheel in 2020 for $1,150. => request=opt out | unitsBought=1 | products=Trail King 29 | retailer=Spoke and Wheel
      A: Noted. Did it fail?
      U: It did, at considerable speed. => unitsFailed=1
      A: Your full name?
      U: Alasdair Nkemelu => classMember=Alasdair Nkemelu
- business: bounced cheque legal notices
  slots:
    - {name: client, description: "who received the cheque"}
    - {name: drawer, description: "who wrote the cheque"}
    - {name: drawee_bank, description: "bank the cheque is drawn on"}
    - {name: chq_amt}
    - {name: chq_dt, type: date, description: "date written on the cheque"}
    - {name: memo_dt, type: date, description: "date the bank returned it"}
    - {name: rtn_rsn, values: [insufficient funds, payment stopped, account closed, signature mismatch]}
    - {name: debt_for, values: [goods, loan, rent, wages]}
    - {name: send_via, type: list, description: "ways to serve the notice"}
    - {name: orig_held, type: boolean, description: "client has the original cheque"}
  people: [client, drawer]
  chats:
    - |
      U: I gave my friend Naveen Chaudhary 3 lakh in 2022 for his sister's wedding, he finally gave a cheque of 2 lakh and it came back because no balance => drawer=Naveen Chaudhary | debt_for=loan | chq_amt=2 lakh | rtn_rsn=insufficient funds
      A: When did the bank send it back?
      U: 6 March => memo_dt=6 March
      A: And what date does it bear?
      U: 1 March => chq_dt=1 March
      A: Your name?
      U: Sandeep Tokas => client=Sandeep Tokas
    - |
      A: Advocate Menon's office. Who issued the cheque, and to whom?
      U: Biju Varghese to Latha Krishnan => drawer=Biju Varghese | client=Latha Krishnan
      A: What was it for?
      U: 4 months he stayed in my upstairs portion => debt_for=rent
      A: How shall we serve him?
      U: registered post and whatsapp => send_via=registered post, whatsapp
    - |
      U: supplied 400 bags cement, party gave chq ₹1,48,000 then rang his bank and told them not to pay it => debt_for=goods | chq_amt=₹1,48,000 | rtn_rsn=payment stopped
      A: Which bank?
      U: i deposited in Canara, his is Janata Sahakari => drawee_bank=Janata Sahakari
      A: Do you have the leaf with you?
      U: in my drawer safe => orig_held=true
    - |
      U: My ex boss paid my last two months salary by cheque dated 30 June and on 4 July the bank said that account does not exist anymore => debt_for=wages | chq_dt=30 June | memo_dt=4 July | rtn_rsn=account closed
      A: Who signed it?
      U: HR was Pooja but sign is of Vikramjit Bose => drawer=Vikramjit Bose
      A: We can use speed post, email or courier.
      U: first two => send_via=speed post, email
      U: he has blocked my mail, courier instead of that => send_via=speed post, courier
    - |
      U: what is time limit for notice
      A: 30 days from the return memo.
      U: ok memo is of 18th, cheque of 11th => memo_dt=18th | chq_dt=11th
      A: Was it for lack of funds?
      U: no money was there, he purposely signed differently => rtn_rsn=signature mismatch
      A: Sum?
      U: Rs 67,500 => chq_amt=Rs 67,500
    - |
      U: Writing on behalf of my father Mangilal Soni, who sold silver articles to one Deepesh Rathore. The total bill was 5 lakh, and the dishonoured cheque is for 1.75 lakh. => client=Mangilal Soni | debt_for=goods | drawer=Deepesh Rathore | chq_amt=1.75 lakh
      A: Does your father hold the original?
      U: Unfortunately he handed it back, and has only a photo. => orig_held=false
      A: Any preferred mode of service?
      U: Whichever you think fit. => send_via=dontcare
    - |
      U: This fraud Anil Wadhwa has bounced on me for the 3rd time!! account is empty as always. I want him in jail => drawer=Anil Wadhwa | rtn_rsn=insufficient funds
      A: Let us begin with a notice. Which cheque: the ₹40,000 from January or the ₹90,000 you uploaded today?
      U: the new one => chq_amt=₹90,000
      A: It is drawn on Capital Trust Bank, dated 2 May?
      U: bank yes, date is 12 May, look properly => drawee_bank=Capital Trust Bank | chq_dt=12 May
    - |
      U: Payee: Rosy Kharkongor; Drawer: Bantei Lyngdoh; Chq 004417 dt 09-08-2024; Rs. 55,000; Hill Rural Bank; returned 13-08-2024; remark: stopped by drawer => client=Rosy Kharkongor | drawer=Bantei Lyngdoh | chq_dt=09-08-2024 | chq_amt=Rs. 55,000 | drawee_bank=Hill Rural Bank | memo_dt=13-08-2024 | rtn_rsn=payment stopped
      A: What was owed?
      U: Monthly dues for my shop room that he occupies. => debt_for=rent
    - |
      A: Whom do we act for?
      U: Mohammed Irfanullah => client=Mohammed Irfanullah
      A: Against?
      U: Prakash Gowda => drawer=Prakash Gowda
      A: Cheque value?
      U: 80k => chq_amt=80k
      U: he just transferred the money 😂 no notice needed, close it => client=none | drawer=none | chq_amt=none
    - |
      U: i worked as driver for madam eight months she gave cheque twenty two thousand no twenty four thousand and bank gave it back yesterday => debt_for=wages | chq_amt=twenty four thousand | memo_dt=yesterday
      A: What does the slip say?
      U: cannot read english my son will come in evening
      U: son says not enough money in account => rtn_rsn=insufficient funds
      A: Is the cheque still with you?
      U: yes pinned with slip => orig_held=true
    - |
      U: send by hand delivery => send_via=hand delivery
      A: Courts prefer postal proof. Add RPAD?
      U: ok both => send_via=hand delivery, RPAD
      A: Was the cheque for a purchase?
      U: no, he borrowed it from me, at 1% interest, to repair his lorry after the accident and promised to return by Pongal => debt_for=loan
    - |
      A: Date of dishonour and date of the instrument, please.
      U: 21 Nov, 15 Nov => memo_dt=21 Nov | chq_dt=15 Nov
      A: The reason given?
      U: he shut that account in September itself => rtn_rsn=account closed
      A: Where was it held?
      U: city union => drawee_bank=city union
      U: the 21 may be wrong, strike it till I find the memo => memo_dt=none
    - |
      U: We wholesale sarees. Our salesman Tapan collected a cheque from Mrs. Mousumi Halder for 120 pieces, and the bank says her signature differs from their record. => debt_for=goods | drawer=Mousumi Halder | rtn_rsn=signature mismatch
      A: In whose name was it made out?
      U: The proprietor, Gouranga Basak. => client=Gouranga Basak
      A: Shall we serve by email?
      U: Let me ask him first.
    - |
      U: bank lost my bounced cheque in transit, can I still send notice => orig_held=false
      A: Yes, with their letter. How much was it?
      U: 6,20,000 => chq_amt=6,20,000
      A: Who gave it to you?
      U: yashodhara naik => drawer=yashodhara naik
      U: update, branch found it and I have collected it => orig_held=true
    - |
      A: Last time we wrote to Sameer Kazi by speed post about rent.
      U: same man, same matter, but this time paste on door as he refuses the postman. new cheque was dated 5 Jan => drawer=Sameer Kazi | debt_for=rent | send_via=paste on door | chq_dt=5 Jan
      A: When was it returned?
      U: same day => memo_dt=5 Jan
      A: Reason?
      U: balance was only 312 rupees => rtn_rsn=insufficient funds

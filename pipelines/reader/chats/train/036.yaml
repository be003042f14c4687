- business: harbourside sports physio
  slots:
    - {name: patient_name}
    - {name: body_part, description: "where the injury is"}
    - {name: injury_date, type: date, description: "when the injury happened"}
    - {name: appt_date, type: date}
    - {name: appt_time, type: time}
    - {name: physio, description: "clinician they want to see"}
    - {name: funding, description: "who pays", values: {acc: "covered by an ACC accident claim", insurer: "private health insurance", self_pay: "pays out of own pocket", employer: "the workplace is invoiced"}}
    - {name: claim_no, description: "accident or insurance claim number"}
  people: [patient_name, physio]
  chats:
    - |
      U: kia ora, rolled my left ankle at netball on saturday and its gone purple => body_part=left ankle | injury_date=saturday
      A: Ouch! Hemi has Tuesday at 8:20am, or Annika has Wednesday at 4:40pm.
      U: hmm how long does the first visit take
      A: About 40 minutes.
      U: cant do mornings, school run. anything thursday?
      A: Thursday's full, sorry.
      U: all good ill take the annika one then => physio=Annika | appt_date=Wednesday | appt_time=4:40pm
      A: Sweet. Name?
      U: Marama Tuhiwai => patient_name=Marama Tuhiwai
      A: Has an ACC claim been lodged?
      U: yip after hours doctor did it, KT48213 => funding=acc | claim_no=KT48213
    - |
      A: Harbourside Physio, what's sore?
      U: neck => body_part=neck
      A: Since when?
      U: 3/11, got rear ended at the lights => injury_date=3/11
      A: Would 9/11 at 2pm work for a visit?
      U: yep => appt_date=9/11 | appt_time=2pm
    - |
      U: Good afternoon. I should like to see Mr Faleolo on 14 August concerning my right hip. I shall settle the account myself. Yours, Winifred Ashby => physio=Mr Faleolo | appt_date=14 August | body_part=right hip | funding=self_pay | patient_name=Winifred Ashby
    - |
      U: did my knee years ago but thats fine now, this time its the lower back. lifting pallets yesterday => body_part=lower back | injury_date=yesterday
      A: That's no fun. How's it being paid for?
      U: boss says send the bill to him => funding=employer
      A: Anyone in particular you'd like?
      U: whoevers free bro => physio=dontcare
      A: 11:15 today?
      U: nah im in the truck til 3
      A: 3:45 today, then?
      U: chur that works. its Tane => appt_time=3:45 | appt_date=today | patient_name=Tane
    - |
      U: jiho baek, wrist, fri 1030 => patient_name=jiho baek | body_part=wrist | appt_date=fri | appt_time=1030
      A: Got it, injured on Friday. When do you want to come in?
      U: no fri is the appointment. hurt it 28 jan => injury_date=28 jan
    - |
      U: do you guys do dry needling
      A: Priya and Callum both do.
      U: my flatmate swears by Callum but id prefer a woman so the other one => physio=Priya
      A: No problem. What's she looking at?
      U: calf. keeps cramping when i run => body_part=calf
      A: She has 6 May at 7am or 8 May at noon.
      U: oof 7am. second option => appt_date=8 May | appt_time=noon
      A: Priya, 8 May, noon. Lock it in?
      U: wait ive got a work lunch. ugh ok gimme the early one after all => appt_date=6 May | appt_time=7am
      A: Changed. And payment?
      U: im with southern cross => funding=insurer
    - |
      U: hello my son fall from the monkey bar on 2nd September, his elbow is pain still. can we come 12th September => injury_date=2nd September | body_part=elbow | appt_date=12th September
      A: Of course. What's his name?
      U: Arjun Thapa. I am mother, Sunita => patient_name=Arjun Thapa
      A: Thanks Sunita. What time?
      U: after 3.30 because school => appt_time=after 3.30
    - |
      U: NEED SOMEONE TO LOOK AT MY SHOULDER TMRW => body_part=SHOULDER | appt_date=TMRW
      A: Greg is free at 9:40.
      U: NOT GREG. LAST TIME HE KEPT ME WAITING 35 MINS
      A: Sorry about that. Losa at 1:20?
      U: FINE => physio=Losa | appt_time=1:20
      A: There's a $38 surcharge, just so you know.
      U: THIRTY EIGHT BUCKS?? CANCEL THE LOT => body_part=none | appt_date=none | physio=none | appt_time=none
    - |
      A: Morning! Got a claim number handy?
      U: 100 5524 8871 => claim_no=100 5524 8871
      A: Is that through ACC or your own insurance?
      U: first one => funding=acc
      A: And the date of the accident?
      U: june 19th, sorry no the letter says june 17th => injury_date=june 17th
    - |
      U: hi this is oisin mcgrath i pulled a hamstring last sunday at touch and i was hoping for half five on monday if thats going => patient_name=oisin mcgrath | body_part=hamstring | injury_date=last sunday | appt_time=half five | appt_date=monday
      A: It's yours.
      U: grand do i need to bring shorts
    - |
      U: Can I get in with Annika next Thursday? => physio=Annika | appt_date=next Thursday
      A: She's away that week. Hemi could cover, or you can wait until 23 October.
      U: Is he any good with jaws? Mine locks when I yawn. => body_part=jaws
      A: That's more her speciality, honestly.
      U: Then I'll wait for her. => appt_date=23 October
      A: Morning or afternoon?
      U: Makes no difference, I'm retired. => appt_time=dontcare
      A: And you are?
      U: Beverley van der Meer => patient_name=Beverley van der Meer
    - |
      U: visiting from Canada, jammed my thumb snowboarding. travel insurance gave me ref TI-77-40932 => body_part=thumb | funding=insurer | claim_no=TI-77-40932
      A: We can bill them, but approval takes about a week.
      U: I fly out before then. scrap that ref, I'll just put it on my visa => claim_no=none | funding=self_pay
    - |
      U: achilles 😩 tweaked it this morning => body_part=achilles | injury_date=this morning
      A: Oh no. How about Saturday at 10?
      U: day's good, time isnt => appt_date=Saturday
      A: 8:30, 11:50 or 12:30?
      U: middle => appt_time=11:50
      A: Who am I booking?
      U: Sione Vaka 🙏 => patient_name=Sione Vaka
    - |
      U: Transferring from a clinic in Nelson. Accident 2027-02-26, ACC no. ZB90417, ribs. => injury_date=2027-02-26 | funding=acc | claim_no=ZB90417 | body_part=ribs
      A: Welcome! When would suit you?
      U: Don't have my roster yet. Is there parking?
      A: Four spaces out the back.
      U: Roster just landed. The 21st, quarter past four. => appt_date=21st | appt_time=quarter past four
    - |
      A: Hi, is this Dana Whitlock?
      U: no its her partner, the appointment is for me. Noor Haddad => patient_name=Noor Haddad
      A: Sorry Noor! Would you like Callum, who Dana sees?
      U: sure why not => physio=Callum
      A: He's got 2 December free.
      U: lemme check. btw its not an accident and ive got no cover so ill be paying full price => funding=self_pay
      A: That's $95. What's the trouble?
      U: right heel, just crept up on me => body_part=right heel
      A: Noted.
      U: ok checked, that date you said is fine => appt_date=2 December
      A: 10:10 or 2:50?
      U: arvo one => appt_time=2:50
      A: See you then.
      U: cheers

- business: suburban pharmacy blister packs
  slots:
    - {name: packFor, description: "Person who takes the medicines"}
    - {name: prescriber, description: "Their doctor"}
    - {name: medicines, type: list, description: "Medicines to go in the pack, names only"}
    - {name: weeksSupply, type: number}
    - {name: handover, values: [collect, courier, post]}
    - {name: deliveryAddress}
    - {name: genericsOk, type: boolean, description: "True when the customer agrees to a cheaper equivalent brand being substituted for the one on the script"}
    - {name: startDate, type: date, description: "First day the pack covers"}
  people: [packFor, prescriber]
  chats:
    - |
      U: Hi, need to set up webster packs for my dad, he keeps doubling up on his tablets
      A: Certainly. Please provide the patient's name and the doctor's.
      U: Con Papadakis, Dr Leung => packFor=Con Papadakis | prescriber=Dr Leung
      A: Which medicines?
      U: metformin, ramipril and Lipitor => medicines=metformin, ramipril, Lipitor
      A: May we substitute generic brands?
      U: better not, he goes by the colours => genericsOk=false
      A: Packs could commence on 4 March or 11 March.
      U: oh and he's on aspirin too => medicines=metformin, ramipril, Lipitor, aspirin
      A: Aspirin added.
      U: go the earlier of those two dates. I'll swing by for them => startDate=4 March | handover=collect
    - |
      U: 4 wks, sertraline + thyroxine, pickup => weeksSupply=4 | medicines=sertraline, thyroxine | handover=collect
      A: Patient name, please.
      U: bree callaghan => packFor=bree callaghan
    - |
      A: Pharmacy pack service. How may I assist?
      U: can your driver drop mums packs at Unit 3, 18 Banksia Cres, Dapto => handover=courier | deliveryAddress=Unit 3, 18 Banksia Cres, Dapto
      A: Yes. How many weeks at a time?
      U: two => weeksSupply=two
      A: The delivery fee is $9.
      U: used to be free! forget the address, my brother can walk down and get them => deliveryAddress=none | handover=collect
    - |
      U: Dr Okonjo has stopped my warfarin and started me on Eliquis. So the pack should have that and digoxin. => prescriber=Dr Okonjo | medicines=Eliquis, digoxin
      A: Understood. From which date?
      U: From Monday 7 July, please. => startDate=Monday 7 July
      A: Is a lower-cost brand acceptable?
      U: Perfectly. => genericsOk=true
    - |
      U: we're out on a station 300k from town so it'll have to come by mail => handover=post
      A: Please supply the address.
      U: PMB 14, Cunnamulla QLD 4490 => deliveryAddress=PMB 14, Cunnamulla QLD 4490
      A: For remote customers we suggest eight weeks' supply.
      U: do they keep alright in the heat
      A: Yes, if stored indoors below 25 degrees.
      U: righto do what you suggested => weeksSupply=eight
      A: Patient and medicines?
      U: hubby, Darryl Stubbs. allopurinol, perindopril, fish oil => packFor=Darryl Stubbs | medicines=allopurinol, perindopril, fish oil
      A: Fish oil capsules are too large for the blisters.
      U: leave em out then => medicines=allopurinol, perindopril
    - |
      U: is a blister pack the same as those sachet rolls? my neighbour gets hers from Dr Singh every 2 weeks
      A: They are similar. We supply blister cards only.
      U: ok ta, will have a think
    - |
      U: for my grandmother Nguyen Thi Lan. she take amlodipine and calcium. cheap brand is ok for us => packFor=Nguyen Thi Lan | medicines=amlodipine, calcium | genericsOk=true
      A: Our records show Dr Patterson as prescriber. Correct?
      U: no he retire already
      A: Who is her doctor now?
      U: Dr Farah Aziz => prescriber=Dr Farah Aziz
      A: Is anything else to be packed?
      U: sorry i check the bottle, not calcium, is vitamin D => medicines=amlodipine, vitamin D
      A: Amended. Start date?
      U: any day is ok she have many left => startDate=dontcare
    - |
      U: off on a cruise, need six weeks packed starting 15/1 => weeksSupply=six | startDate=15/1
      A: Six weeks from 15/1. Confirm?
      U: make it seven in case we get stuck somewhere lol => weeksSupply=seven
      A: Updated. Collection or delivery?
      U: whichevers easier for you => handover=dontcare
    - |
      A: Please state the medicines to be packed.
      U: keppra lamotrigine melatonin => medicines=keppra, lamotrigine, melatonin
      A: Generic substitution permitted?
      U: NO. neuro was very clear about that => genericsOk=false
      A: Name of the neurologist?
      U: Prof Ingrid Halvorsen, and the patient is Jaxon Reid => prescriber=Prof Ingrid Halvorsen | packFor=Jaxon Reid
    - |
      U: my aunt gets out of hospital and needs packs from this friday, name is Dulcie Warrick => startDate=this friday | packFor=Dulcie Warrick
      A: We have 9 Ocean Pde, Umina on file. Shall our driver deliver there?
      U: driver yes but shes staying at mine. 52 Kurrajong Rd => handover=courier | deliveryAddress=52 Kurrajong Rd
      A: Recorded.
      U: ward just rang, theyre keeping her in longer. take friday off, no new date yet => startDate=none
      A: Removed. Do you have her medicine list?
      U: only know frusemide so far => medicines=frusemide
      A: We will request the remainder.
      U: oh and shes now insisting on going back to her own place, so use the address you had => deliveryAddress=9 Ocean Pde, Umina
    - |
      U: Please prepare a fortnight of pantoprazole and bisoprolol for Tadeusz Wrona, beginning April 1st, and send via Australia Post to PO Box 61, Yass. => weeksSupply=2 | medicines=pantoprazole, bisoprolol | packFor=Tadeusz Wrona | startDate=April 1st | handover=post | deliveryAddress=PO Box 61, Yass
    - |
      U: pack for Elsie Tran, crestor and panadol osteo => packFor=Elsie Tran | medicines=crestor, panadol osteo
      A: Recorded. Number of weeks?
      U: hang on im reading off the wrong residents chart. wipe that and start again => packFor=none | medicines=none
      A: Cleared.
      U: Mavis Oldfield. donepezil. 1 week => packFor=Mavis Oldfield | medicines=donepezil | weeksSupply=1
    - |
      U: how much dearer is the original brand
      A: Typically $4 to $12 per item.
      U: stuff that, home brand all the way => genericsOk=true
      A: Noted. Which items?
      U: escitalopram & propranolol. not the ventolin obvs => medicines=escitalopram, propranolol
      A: Your scripts are from Dr Mele Fonua and Dr Ian Brandt. Whom shall we contact for repeats?
      U: fonua => prescriber=Dr Mele Fonua
    - |
      U: yes hello its gordon pike here i want my tablets put in those bubble things starting next wednesday => packFor=gordon pike | startDate=next wednesday
      A: Thank you. Prescriber: Gordon Pike?
      U: no love im the patient the doctor is dr rao => prescriber=dr rao
      A: Apologies. Do you require original brands?
      U: no any old make does me => genericsOk=true
      A: Would three weeks' supply suit?
      U: that will do => weeksSupply=three
      A: Will you be collecting?
      U: i cant get out since the fall somebody will have to bring it round 7 wattle lane => handover=courier | deliveryAddress=7 wattle lane
    - |
      U: iron, folic acid, magnesium, prednisone => medicines=iron, folic acid, magnesium, prednisone
      A: Four items recorded. Commencing when?
      U: day after tomorrow. actually the steroid dose keeps changing so keep that one out => startDate=day after tomorrow | medicines=iron, folic acid, magnesium
      A: Done.
      U: u guys open on anzac day?

- business: country respite care home
  slots:
    - {name: resident, description: "person coming to stay"}
    - {name: family_contact, description: "relative or carer we should ring"}
    - {name: contact_phone}
    - {name: arrive, type: date}
    - {name: depart, type: date}
    - {name: resident_age, type: number}
    - {name: room, values: [single, twin share, garden suite]}
    - {name: mobility, description: "how they get about", values: {independent: "walks with no help", walking_aid: "uses a stick or frame", wheelchair: "gets around seated", hoist: "must be lifted for every transfer"}}
    - {name: secure_unit, type: boolean, description: "needs the locked memory-support wing"}
    - {name: diet, type: list, values: [diabetic, soft foods, gluten free, vegetarian, halal, low salt]}
    - {name: referral_code, description: "aged care respite referral code", pattern: '\d-\d{8,12}'}
    - {name: daily_budget, description: "most they can pay per day"}
  people: [resident, family_contact]
  chats:
    - |
      U: I'm having an operation and need somewhere for my husband from 10 June to 24 June. I've never left him before. => arrive=10 June | depart=24 June
      A: We'll look after him, I promise. Tell me a bit about him?
      U: Keith Mulvaney, 84. Gets along with his frame. => resident=Keith Mulvaney | resident_age=84 | mobility=walking_aid
      A: Does he need our secure wing?
      U: I'm afraid so. He got as far as the highway in March. => secure_unit=true
      A: I have a twin share at $64 or a single at $88 in there.
      U: Could I see them first?
      A: Pop in any afternoon.
      U: On reflection he'd hate a stranger snoring. The dearer one. => room=single
      A: And who do we ring while you're in hospital?
      U: Our daughter Leanne, 0491 570 156 => family_contact=Leanne | contact_phone=0491 570 156
      A: So that's Keith, 10 to 24 June.
      U: Better say 28 June, in case I'm slow to mend. => depart=28 June
    - |
      U: Ivy Chong 91 in 2/2 out 16/2 code 1-40877215 => resident=Ivy Chong | resident_age=91 | arrive=2/2 | depart=16/2 | referral_code=1-40877215
      A: Thank you! Anything for the kitchen?
      U: type 2 and cant chew much => diet=diabetic, soft foods
    - |
      A: Hello from Gumleaf House, Robyn here.
      U: hi robyn whats it cost? cant go over $70 a day => daily_budget=$70
      A: Twin share would fit that.
      U: yeah go that, mum loves a yarn anyway => room=twin share
      A: Is she steady on her feet?
      U: fitter than me, not even a stick. sharp as a tack too so no locked ward => mobility=independent | secure_unit=false
    - |
      U: Salaam, I am Yusuf Karimi, writing for my father Abdul Karimi. His meat must be prepared the Islamic way. => family_contact=Yusuf Karimi | resident=Abdul Karimi | diet=halal
      A: We can do that. Any other food needs?
      U: Heart doctor told reduce sodium => diet=halal, low salt
      A: When would he come?
      U: From first of November => arrive=first of November
      A: We're full until 5 November, would that do?
      U: I must ask my sister. Do you have prayer room?
      A: A quiet room, yes.
      U: She says the date you offer is okay => arrive=5 November
    - |
      U: Discharge planner at the base hospital here. 77yo male, two-person sling lifter for all transfers, needs a bed tomorrow. => resident_age=77 | mobility=hoist | arrive=tomorrow
      A: We can manage that. Room preference?
      U: Anything you've got. => room=dontcare
      A: Name and next of kin?
      U: Bruno Zanetti. NOK wife Carla Zanetti (02) 5550 4412. => resident=Bruno Zanetti | family_contact=Carla Zanetti | contact_phone=(02) 5550 4412
    - |
      U: nan wants the room that opens onto the roses, money no object lol => room=garden suite | daily_budget=dontcare
      A: Good taste! Dates?
      U: dec 27 til jan 9 => arrive=dec 27 | depart=jan 9
      A: Meals?
      U: no meat, and shes coeliac => diet=vegetarian, gluten free
      A: Vegetarian and gluten free, lovely.
      U: hang on she's yelling that she eats chicken again now 🙄 just the coeliac => diet=gluten free
      A: Ha! Her name?
      U: Pearl Donaghue => resident=Pearl Donaghue
    - |
      A: Do you have the referral code there?
      U: is it the one starting with AC
      A: No, it's a digit, a dash and then a long number.
      U: 2-118640937552 => referral_code=2-118640937552
      A: That's it. Best number for you?
      U: 0491573770 => contact_phone=0491573770
    - |
      U: It's for myself actually. Alasdair Finch, eighty-eight. My son is going overseas. => resident=Alasdair Finch | resident_age=eighty-eight
      A: You'd be very welcome. Do you use a walker?
      U: I did until last winter. It's a chair these days, though I get in and out of it unaided. => mobility=wheelchair
      A: Shall I put your son as the contact?
      U: He'll be up a mountain in Peru. Use my niece, Fiona Strachan. => family_contact=Fiona Strachan
    - |
      U: after respite for my uncle starting sept 3rd, own room pls => arrive=sept 3rd | room=single
      A: Until when?
      U: the 17th => depart=17th
      A: Pencilled in. His name?
      U: sorry just told him and he's flat out refusing to go. pls cancel everything => arrive=none | room=none | depart=none
    - |
      U: do you take dogs? dad stayed at a place in Orange in 2023 that let him bring his kelpie
      A: Day visits only, I'm afraid.
      U: fair enough. he'd be coming Good Friday => arrive=Good Friday
      A: I could do until 20 April or until 27 April.
      U: longer the better, im wrecked => depart=27 April
      A: I hear you. Would he need the memory wing?
      U: dunno, he's being assessed on tuesday
      A: I could hold a bed there to be safe.
      U: yeah do that => secure_unit=true
      A: Done. And your details?
      U: Shaz Bickley 0491 571 266 => family_contact=Shaz Bickley | contact_phone=0491 571 266
      A: Thanks Shaz.
      U: use the landline actually, no reception here. 02 5550 9031 => contact_phone=02 5550 9031
    - |
      U: Mother is 79, sorry 80 last week. Everything has to be pureed. Our ceiling is 110 dollars daily. => resident_age=80 | diet=soft foods | daily_budget=110 dollars
      A: The garden suite is $125, if you could stretch?
      U: We could not. A standard private room, thank you. => room=single
    - |
      U: WIREMU PARATA NEEDS A BED 8 AUG. RING HINE ON 021 555 0184 => resident=WIREMU PARATA | arrive=8 AUG | family_contact=HINE | contact_phone=021 555 0184
      A: Will do. I'll put him in the secure wing, yes?
      U: NO HE HASNT GOT DEMENTIA ITS JUST HIS LEGS. HAS A CANE => secure_unit=false | mobility=walking_aid
    - |
      A: Who's the stay for?
      U: Olga Petrenko => resident=Olga Petrenko
      A: And her dates?
      U: she go home 30 May, come 19 May => depart=30 May | arrive=19 May
      A: Last time she had diabetic and low salt meals. Same again?
      U: yes same => diet=diabetic, low salt
      A: Got it.
      U: salt is no problem now, i forgot. but teeth are out so food must be mashed => diet=diabetic, soft foods
      A: Updated. Going home 30 May, still right?
      U: remove that, my flight back is not sure => depart=none
    - |
      U: Just a day stay for Aunty Joy, dropping her off on 12 October => resident=Joy | arrive=12 October
      A: And going home?
      U: same day => depart=12 October
      A: Would she like the garden suite for a nap?
      U: not that one, hayfever
      A: Twin share then?
      U: yep 👍 => room=twin share
    - |
      U: referral is 1-99302746, were on the pension so $65 tops => referral_code=1-99302746 | daily_budget=$65
      A: Thanks. How old is the person staying?
      U: 73 => resident_age=73
      A: You may qualify for a carer subsidy, by the way.
      U: oh really. with that we could go to $90 then => daily_budget=$90

- business: same-day denture repairs
  slots:
    - {name: plate, values: [upper, lower, both]}
    - {name: fault, description: "what is wrong, in brief"}
    - {name: t_in, type: time, description: "drop-off"}
    - {name: t_out, type: time, description: "pick-up"}
  people: []
  chats:
    - |
      U: me top teeth have snapped in half, bloody pork crackling => plate=upper | fault=snapped in half
      A: Happens weekly. Bring them at 8:30, back by 1?
      U: beauty => t_in=8:30 | t_out=1
    - |
      U: bottom, cracked, in 9 out 4 => plate=lower | fault=cracked | t_in=9 | t_out=4
    - |
      A: Denture lab. What's happened?
      U: Well the dog got hold of them
      A: What's the damage?
      U: missing tooth => fault=missing tooth
      A: Top or bottom?
      U: the one that goes on the roof of your mouth => plate=upper
      A: Can take it at 10:15 or 11:45.
      U: is there a bus stop near you
      A: Right outside. Route 60.
      U: then I can make the first one => t_in=10:15
      A: Ready at 3pm. Suit?
      U: I have bowls. Would 4.30pm be alright => t_out=4.30pm
    - |
      U: can i superglue a denture
      A: Please don't.
      U: lol ok. its a hairline split, ill bring it in at lunchtime => fault=hairline split | t_in=lunchtime
    - |
      U: Both of my mother's plates are loose. I would need them back by five o'clock, as she has a dinner. => plate=both | fault=loose | t_out=five o'clock
      A: Two relines means here by 7:45am.
      U: Goodness, that is early. What if it were only one?
      A: Then 11am is fine.
      U: She says the top is bearable. Just the other, at the later time. => plate=lower | t_in=11am
    - |
      U: drop off half eight collect half two => t_in=half eight | t_out=half two
      A: In at half two, out at half eight?
      U: other way round mate, like i said
      A: Right you are. Problem?
      U: bent clasp on the lower => fault=bent clasp | plate=lower
    - |
      U: hello, my false teeth has sharp edge, it cut the tongue => fault=sharp edge
      A: Upper?
      U: no, the down one => plate=lower
      A: Ten minute job. Come at 2:20?
      U: i am working that time
      A: 5:10?
      U: hmm shop is closing 5, too far
      A: That's all I've got.
      U: ok i ask boss for break and come the first time you say => t_in=2:20
    - |
      U: chipped tooth on my uppers, can be there 0900 => fault=chipped tooth | plate=upper | t_in=0900
      A: $85. Collect when?
      U: whenever, got a spare set => t_out=dontcare
    - |
      A: When can you get them to us?
      U: tenish => t_in=tenish
      A: One plate?
      U: nah the pair => plate=both
      A: Trouble?
      U: stained => fault=stained
      A: Clean and polish, ready at noon.
      U: sweet as see you at noon then => t_out=noon
      A: That's $120.
      U: yeah nah ill try the steradent first. call it off => t_in=none | plate=none | fault=none | t_out=none
    - |
      U: you fixed my lower one in february and its been great. now the other one has a hole => plate=upper | fault=hole
      A: Under a year old?
      U: god no had it since 1998
    - |
      U: picking up at 3:15 after school, grandad will drop them in himself at 8 => t_out=3:15 | t_in=8
      A: What needs doing?
      U: he says theyre rubbing => fault=rubbing
      A: Which?
      U: not sure he just points 😅
      A: We'll check on the day.
      U: ok he's showed me, its not rubbing its a wobbly tooth. bottom set => fault=wobbly tooth | plate=lower
    - |
      U: DROPPED IN SINK. THREE PIECES. HOW SOON => fault=THREE PIECES
      A: Drop-offs at 9:20, 12:40 or 1:30.
      U: EARLIEST => t_in=9:20
      A: Done. Out at 2 or 5?
      U: 2 OBVIOUSLY I CANT EAT => t_out=2
    - |
      U: Practice nurse here. Fractured flange on a maxillary denture, our courier can be with you at 07:30. => fault=Fractured flange | plate=upper | t_in=07:30
      A: Return run at 16:00?
      U: Yes please. => t_out=16:00
      A: Booked.
      U: Sorry, the courier can't do 16:00. Leave collection open for now. => t_out=none
      A: OK. We close at 17:45.
      U: Do you invoice or is it pay on the day?
      A: Invoice is fine.
      U: Great. I'll fetch it myself at 17:15. => t_out=17:15
    - |
      A: Morning. Need a repair?
      U: yes i put them in boiling water and now top and bottom are warped i can come any time you like => plate=both | fault=warped | t_in=dontcare
      A: May not be fixable. We'll look.
      U: my wife did warn me
    - |
      U: coming in at quarter to ten with a broken wire => t_in=quarter to ten | fault=broken wire
      A: Fine.
      U: traffics shocking on the bridge, more like ten thirty => t_in=ten thirty
      A: Then pick-up is 4:45 at best.
      U: if it has to be => t_out=4:45

- business: home recovery equipment hire
  slots:
    - {name: equipment, type: list, description: "things to hire"}
    - {name: user weight}
    - {name: user height}
    - {name: hire from}
    - {name: hire until, description: "day it comes back"}
    - {name: suburb, description: "where it is going"}
    - {name: email, description: "for the hire agreement"}
  people: []
  chats:
    - |
      U: getting a new hip, OT says i need a shower chair and a toilet raiser => equipment=shower chair, toilet raiser
      A: Too easy! Most hip folks grab a reacher as well. Want one?
      U: nah got the grandkids for that
      A: Ha! When from?
      U: op is 6 Feb so get it here 5 Feb => hire from=5 Feb
      A: Six weeks would take you to 19 March. Sound right?
      U: sounds about right => hire until=19 March
      A: Whereabouts are you?
      U: Ferntree Gully => suburb=Ferntree Gully
      A: Great, we're out there daily.
      U: yknow what chuck in that grabby thing you mentioned => equipment=shower chair, toilet raiser, reacher
    - |
      U: crutches 183cm 90kg papakura => equipment=crutches | user height=183cm | user weight=90kg | suburb=papakura
      A: Got a pair with your name on. Email?
      U: d.leota88@example.co.nz => email=d.leota88@example.co.nz
    - |
      A: G'day, what can we lend you?
      U: We are bringing my father home for his last weeks and need a hospital bed with a pressure mattress by Thursday. => equipment=hospital bed, pressure mattress | hire from=Thursday
      A: I'm so sorry. We'll leave the end date open. Roughly what does he weigh?
      U: He was 80 kg at Christmas, but only 58 kg now. => user weight=58 kg
      A: Thank you. Where to?
      U: My sister's house in Glenelg North. I am in Unley myself. => suburb=Glenelg North
    - |
      U: do u have anything better than crutches for a busted foot
      A: There's a knee scooter at $35 a week or a wheelchair at $28.
      U: the scooter sounds fun => equipment=knee scooter
      A: It is! Height?
      U: 5'2 => user height=5'2
      A: From today?
      U: yes pls => hire from=today
      A: Heads up, it's no good on gravel.
      U: ah crap our whole driveway is. other one then => equipment=wheelchair
      A: Swapped. Till when?
      U: cast comes off oct 30 so then => hire until=oct 30
    - |
      U: Visiting from Germany with my mother, we need a mobility scooter 12.01.2028 to 26.01.2028 in Surfers Paradise. Contract to h.brandstetter@example.de please. => equipment=mobility scooter | hire from=12.01.2028 | hire until=26.01.2028 | suburb=Surfers Paradise | email=h.brandstetter@example.de
    - |
      U: whats the weight limit on your commodes
      A: Standard is 120 kg, heavy duty is 200 kg.
      U: im 145 kilos so id need a heavy duty commode => user weight=145 kilos | equipment=heavy duty commode
      A: No dramas. When do you need it?
      U: no rush whatever day the van is out this way => hire from=dontcare
    - |
      U: rollator, bed rail, overbed table => equipment=rollator, bed rail, overbed table
      A: All in stock. How tall is the user?
      U: about five foot nine => user height=five foot nine
      A: And where's it headed?
      U: lose the table, found one at the op shop. Mosgiel => equipment=rollator, bed rail | suburb=Mosgiel
      A: I've got joan.k@example.com from last time, still good?
      U: thats my ex wifes so no
      A: Whoops. What should I use?
      U: murray.kerr@example.net => email=murray.kerr@example.net
    - |
      A: Hi! Need something for the weekend?
      U: yeah a portable ramp, sat to mon, pop's coming for the wedding => equipment=portable ramp | hire from=sat | hire until=mon
      A: Lovely! How many steps?
      U: 3 at the front door
      A: A 2.4 m one will do it. We're shut Monday though, Tuesday OK?
      U: no wuckas => hire until=Tuesday
    - |
      U: i want rent a lift recliner for my wife after surgery, she is 1.55 m and 62 kg => equipment=lift recliner | user height=1.55 m | user weight=62 kg
      A: Can do. Delivery 8 July or 10 July?
      U: 8 is too early, the other => hire from=10 July
      A: Suburb?
      U: Cabramatta. no sorry, we will stay with daughter, Canley Vale => suburb=Canley Vale
      A: All noted.
      U: hospital just call, surgery is postpone. keep the chair but no date now => hire from=none
    - |
      U: Your agreement never arrived. Third time I've asked.
      A: Sorry! What address should it go to?
      U: p_oyelaran@example.org. Underscore, not a dot. => email=p_oyelaran@example.org
      A: Sent. Anything else?
      U: Put the return down as 30 November. => hire until=30 November
    - |
      U: need a moon boot from tomoz => equipment=moon boot | hire from=tomoz
      A: Sure thing. Need crutches with it?
      U: go on then => equipment=moon boot, crutches
      A: How tall are you?
      U: 6 foot => user height=6 foot
      A: There's a $100 bond on those.
      U: mate just said hes got both in his shed. dont need the gear or the delivery date, sorry => equipment=none | hire from=none
    - |
      U: Community OT ordering for a client: standing hoist and medium sling, 71.5 kg, 168 cm. => equipment=standing hoist, medium sling | user weight=71.5 kg | user height=168 cm
      A: Thanks! Dates?
      U: Ending 2027-09-30, starting 2027-08-02 => hire until=2027-09-30 | hire from=2027-08-02
      A: Medium can be snug on that model.
      U: Fair. Large sling instead. => equipment=standing hoist, Large sling
    - |
      A: Where are we delivering to?
      U: lower hutt => suburb=lower hutt
      A: And what are you after?
      U: something so mum can get in the tub
      A: We have a bath board, a swivel seat or a powered lifter.
      U: which is the cheapest
      A: The board, $8 a week.
      U: that one. shes tiny, 7 stone => equipment=bath board | user weight=7 stone
      A: Starting when?
      U: a week on friday => hire from=a week on friday
    - |
      U: hi just need a transit chair for the one day anzac day so dad can do the march => equipment=transit chair | hire from=anzac day | hire until=anzac day
      A: We'd be honoured, no charge. Where shall we drop it?
      U: oh thats lovely of you were in toowong => suburb=toowong
    - |
      U: can I buy instead of hiring?
      A: Only hire here, sorry.
      U: oh well. walking frame then, till end of May => equipment=walking frame | hire until=end of May
      A: Want the paperwork at tess.ng@example.com or accounts@ngjoinery.example?
      U: the personal one => email=tess.ng@example.com

- business: children's speech therapy studio
  slots:
    - {name: child}
    - {name: parent, description: "parent or guardian"}
    - {name: child_age, type: number, description: "in years"}
    - {name: concerns, type: list, values: {stutter: "repeats or gets stuck on words", speech_sounds: "lisp, or hard to understand", late_talking: "few or no words for their age", literacy: "reading and spelling", feeding: "chewing, swallowing or refusing food", social: "conversation and play with others"}}
    - {name: setting, description: "where sessions happen", values: [clinic, home, school, video]}
    - {name: ndis, type: boolean, description: "child has an NDIS plan"}
    - {name: first_session, type: date}
    - {name: home_language, description: "main language spoken in the family"}
  people: [child, parent]
  chats:
    - |
      U: hi! my 4yo gets stuck on the start of words, like b-b-b-ball. daycare said to get it checked => child_age=4 | concerns=stutter
      A: Good on you for getting in touch. What are your names?
      U: im Kirra and he's Banjo => parent=Kirra | child=Banjo
      A: We could see Banjo here, or online.
      U: he wont sit for a screen, we'll come to you => setting=clinic
      A: How's 13 May?
      U: thats his swimming carnival
      A: 20 May or 3 June?
      U: oh hang on the carnival got moved. can we still have the one you said first => first_session=13 May
      A: You can! Is he on the NDIS?
      U: nope => ndis=false
    - |
      U: Zainab, 7, lisp, has ndis => child=Zainab | child_age=7 | concerns=speech_sounds | ndis=true
      A: Thanks. And you are?
      U: Huda Al-Amin => parent=Huda Al-Amin
    - |
      A: Welcome to Chatterbox. How can we help your little one?
      U: My daughter is two and say only mama. We speak Mandarin in home, is this the reason? => child_age=two | concerns=late_talking | home_language=Mandarin
      A: Two languages don't cause delay. Anything else you've noticed?
      U: She also choke on lumpy food => concerns=late_talking, feeding
      A: We'd like to watch a mealtime. Could we visit your house?
      U: Yes this is better for us => setting=home
    - |
      U: We saw you in 2022 for our eldest, Hugo, who stuttered. This time it's Matilda, who is nine and still can't sound out words on the page. => child=Matilda | child_age=nine | concerns=literacy
      A: Welcome back! Would you like to come in again?
      U: Could somebody see her during class time, at St Brigid's? => setting=school
      A: Yes, from 29 January.
      U: Book that, please. => first_session=29 January
    - |
      U: were 5 hrs from anywhere so zoom only => setting=video
      A: That's fine. Who's it for?
      U: Lachie => child=Lachie
      A: What's worrying you?
      U: nobody outside the family can understand him, and he doesnt know how to join in with other kids => concerns=speech_sounds, social
      A: Does he have a plan with the NDIS?
      U: applied, havent heard if it went thru
      A: No worries. Age?
      U: 5. wife reckons hes fine with other kids now actually so just the first thing => child_age=5 | concerns=speech_sounds
      A: OK.
      U: she also says the plan got approved last wk lol nobody tells me anything => ndis=true
    - |
      U: how long is your waitlist
      A: About six weeks. The next opening is 18 August.
      U: and the fee?
      A: $190 a session.
      U: ok grab it for us. Anahera Ngata, for my moko Rawiri => first_session=18 August | parent=Anahera Ngata | child=Rawiri
      A: Which language is used most at home?
      U: te reo Māori => home_language=te reo Māori
    - |
      U: Dear team, I am Étienne Moreau, father of Léa (6). French is our household language. She stammers, and we would like to attend your rooms on March 9th. => parent=Étienne Moreau | child=Léa | child_age=6 | home_language=French | concerns=stutter | setting=clinic | first_session=March 9th
    - |
      A: Could I have the child's name?
      U: Morgan Riley => child=Morgan Riley
      A: And Morgan's parent?
      U: oops Morgan Riley is me. kid is Archie => parent=Morgan Riley | child=Archie
      A: Easily done. What's going on for Archie?
      U: eats 4 foods total, gags on everything else. talking is fine => concerns=feeding
      A: Clinic or home?
      U: either honestly => setting=dontcare
    - |
      U: support coordinator here, participant is 12, funded under her NDIS plan. goals are turn taking in conversation and spelling => child_age=12 | ndis=true | concerns=social, literacy
      A: We have 7 Oct at her school or 15 Oct by video.
      U: the in person one => first_session=7 Oct | setting=school
      A: Great. Names of the child and guardian?
      U: Indie Marsh / Colleen Marsh => child=Indie Marsh | parent=Colleen Marsh
      A: Confirming 7 Oct at school.
      U: hold up, principal doesnt allow outside therapists. switch to the other option => first_session=15 Oct | setting=video
      A: Switched.
      U: ta. can you send a service agreement
    - |
      U: he says wabbit and tat for cat 😂 cute but hes starting school => concerns=speech_sounds
      A: Worth a look! How old?
      U: 4.5 => child_age=4.5
      A: Shall I put you down for next Tuesday?
      U: yep => first_session=next Tuesday
      A: Done.
      U: argh no tuesday's out. ill get back to you with a day => first_session=none
    - |
      U: do you have therapist who speaks Hindi? my friend had one
      A: We use interpreters. Is Hindi your home language?
      U: no we are speaking Gujarati mostly => home_language=Gujarati
      A: Noted. And your child?
      U: Dhruv Mehta, 3 years, still not making any words. no government funding, we are on student visa => child=Dhruv Mehta | child_age=3 | concerns=late_talking | ndis=false
    - |
      U: want someone to come to our place for Evie => setting=home | child=Evie
      A: Sure. What for?
      U: reading => concerns=literacy
      A: Home visits add a $45 travel fee.
      U: yikes ok not at ours then
      A: Clinic, or a video call?
      U: laptop's dead so i guess we're driving in => setting=clinic
      A: Any preferred start date?
      U: nup, any => first_session=dontcare
    - |
      A: Hi there, who am I chatting with?
      U: tevita fifita => parent=tevita fifita
      A: Hi Tevita. How can we help?
      U: my boy malakai is eight and his talking is real bumpy lots of repeating we speak tongan and can start the 2nd of december => child=malakai | child_age=eight | concerns=stutter | home_language=tongan | first_session=2nd of december
      A: Malakai, eighteen, starting 2nd of December?
      U: eight not eighteen
    - |
      U: Enquiring for Poppy, 10, about making friends and reading social cues. => child=Poppy | child_age=10 | concerns=social
      A: We run a group for that, but it's full until next year.
      U: Then I'll withdraw the enquiry and try elsewhere. Please delete her details. => child=none | child_age=none | concerns=none
    - |
      U: is it normal for a toddler to drool heaps
      A: Often, yes. Is there anything about talking or eating?
      U: well he hasnt started talking yet and hes nearly 3, like 2 still technically => concerns=late_talking | child_age=2
      A: I'd get that assessed. Language at home?
      U: just english => home_language=english
      A: There's a cancellation tomorrow, in the clinic.
      U: omg yes. Steph Kowalczyk, bub is Otis => first_session=tomorrow | setting=clinic | parent=Steph Kowalczyk | child=Otis

- business: CPAP sleep apnoea supplies
  slots:
    - {name: acct, description: "customer number", pattern: '(?i)SL-?\d{5}'}
    - {name: machine, description: "make or model of their device"}
    - {name: mask_type, values: [nasal, pillows, full_face]}
    - {name: sz, description: "cushion size", values: [S, M, L, XL]}
    - {name: p_min, type: number, description: "lowest pressure on the prescription, cmH2O"}
    - {name: p_max, type: number, description: "highest pressure on the prescription, cmH2O"}
    - {name: qty, type: number, description: "number of masks"}
    - {name: auto_ship, type: boolean}
  people: []
  chats:
    - |
      A: SleepLine assistant. Enter your customer number.
      U: SL-20448 => acct=SL-20448
      A: Last order was one nasal mask, size M. Repeat it?
      U: does that one leak if you sleep on your side
      A: It can. Pillows leak less for side sleepers.
      U: are they the ones that go up your nostrils? no thanks
      A: Understood.
      U: just do what I had last time => mask_type=nasal | sz=M | qty=1
      A: Enable automatic resupply?
      U: no I'll order when I need => auto_ship=false
    - |
      U: airsense 11, 6-14, full face large x2 => machine=airsense 11 | p_min=6 | p_max=14 | mask_type=full_face | sz=L | qty=2
    - |
      U: missus says i sleep with my gob wide open so need one that covers the mouth too => mask_type=full_face
      A: Select a size.
      U: biggest you got, head like a watermelon => sz=XL
      A: Quantity?
      U: one for home one for the mine site => qty=2
    - |
      U: My specialist has changed my prescription. It was 5 to 10; it is now 8 to 15. => p_min=8 | p_max=15
      A: Which device?
      U: A Fisher & Paykel SleepStyle. => machine=Fisher & Paykel SleepStyle
      A: Customer number required for a remote update.
      U: I believe it is SL77310. => acct=SL77310
      A: No match found.
      U: My apologies, I transposed two digits: SL77130. => acct=SL77130
      A: Found. Setting 8 to 15. Confirm.
      U: Confirmed, thank you.
    - |
      U: im claustrophobic, want the tiny one that just sits in the nostrils => mask_type=pillows
      A: Size S, M or L?
      U: def not large
      A: Most first-time users take M.
      U: ive got a really little nose tho, go one down from that => sz=S
      A: Ship a replacement every six months?
      U: yes please id never remember => auto_ship=true
    - |
      U: STOP SENDING ME STUFF EVERY QUARTER. I HAVE 9 MASKS IN THE CUPBOARD => auto_ship=false
      A: Customer number?
      U: SL-00913 => acct=SL-00913
    - |
      A: State minimum pressure.
      U: seven => p_min=seven
      A: State maximum pressure.
      U: its fixed, so same as the min => p_max=seven
      A: State device.
      U: old DreamStation, had it since 2018 => machine=DreamStation
    - |
      U: hi i buy 3 mask for nose only, medium => qty=3 | mask_type=nasal | sz=M
      A: Buy 4 and shipping is free. Increase to 4?
      U: how much is shipping
      A: $14.95.
      U: no keep 3
      A: Device model?
      U: Yuwell YH-550 => machine=Yuwell YH-550
      A: Compatible. Proceed to checkout?
      U: wait. ok i take the free shipping deal => qty=4
    - |
      U: doc wrote max 16.5 min 9 whatever that means => p_max=16.5 | p_min=9
      A: That is your pressure range. Do you own a device?
      U: borrowing my brothers AirMini atm but mine's a Prisma Smart, its for that => machine=Prisma Smart
      A: Mask style?
      U: not fussed they all look horrible => mask_type=dontcare
    - |
      U: sl-55102 small pillows => acct=sl-55102 | sz=S | mask_type=pillows
      A: Small pillows are out of stock until 3 July. Available now in small: nasal or full face.
      U: the former => mask_type=nasal
      A: Quantity?
      U: just the one => qty=1
      A: Add to a recurring plan?
      U: can i cancel any time?
      A: Yes.
      U: sign me up then => auto_ship=true
      A: One nasal, small, recurring. Confirm.
      U: hmm no. id rather wait for what i asked for originally => mask_type=pillows
    - |
      U: can I take my machine on a plane as carry on? flying to Bali on the 14th
      A: Airlines generally permit it.
      U: sweet. need a spare hose for a Luna G3 too => machine=Luna G3
    - |
      U: Ordering for our sleep lab, account SL-31007: twelve oronasal masks, extra large. One-off, not a standing order. => acct=SL-31007 | qty=twelve | mask_type=full_face | sz=XL | auto_ship=false
      A: Only 10 in stock. Accept 10?
      U: That'll have to do. => qty=10
    - |
      U: top pressure should be 12 => p_max=12
      A: Maximum 12. Minimum?
      U: 4 or no wait 5 => p_min=5
      A: Range 5 to 12. Confirm.
      U: actually im not sure about the 12 anymore, blank that til i find the script => p_max=none
      A: Maximum cleared.
      U: found it!! 13 => p_max=13
    - |
      A: What would you like to order?
      U: a couple of the over the nose ones in L => qty=2 | mask_type=nasal | sz=L
      A: Total $378.
      U: strewth. does medicare cover any of that
      A: No.
      U: scrub the order, ill tape up the old one => qty=none | mask_type=none | sz=none
    - |
      U: lost 20kg and my large is too loose now, need the next size down => sz=M
      A: Which style?
      U: nose and mouth => mask_type=full_face
      A: Is the device an AirSense 10?
      U: thats the one => machine=AirSense 10
      A: Resupply is off. Turn it on?
      U: yeah may as well. customer no is SL 64 something hang on => auto_ship=true
      A: Waiting.
      U: SL64829 => acct=SL64829

- business: volunteer hospital shuttle
  slots:
    - {name: Passenger, description: "The patient travelling"}
    - {name: PickupPlace}
    - {name: Destination, description: "Hospital or clinic"}
    - {name: TravelDate, type: date}
    - {name: PickupTime, type: time, description: "When the driver should call for them"}
    - {name: AppointmentTime, type: time, description: "When they are due to be seen, as printed on the hospital letter. Not the time the van leaves."}
    - {name: Companions, type: number, description: "Support people riding along, not counting the patient"}
    - {name: ReturnTrip, type: boolean}
    - {name: Mobile}
  people: [Passenger]
  chats:
    - |
      U: Hello dear, I have to be at Waikato Hospital on 16 April for 10.45 => Destination=Waikato Hospital | TravelDate=16 April | AppointmentTime=10.45
      A: We can help. Where do we fetch you from?
      U: 27 Rata Street, Te Kuiti => PickupPlace=27 Rata Street, Te Kuiti
      A: The vans go at 7.30 and 9.15.
      U: Is Trevor still driving? He was so kind last time.
      A: He does the early run.
      U: Then I'll go on his => PickupTime=7.30
      A: Anyone coming with you?
      U: My sister => Companions=1
      A: And home again after?
      U: Well I don't intend to stay! Yes please => ReturnTrip=true
      A: Last thing, your name.
      U: Noeline Baxter => Passenger=Noeline Baxter
    - |
      U: Kaikohe library to Whangarei Hospital, weds, one way => PickupPlace=Kaikohe library | Destination=Whangarei Hospital | TravelDate=weds | ReturnTrip=false
      A: What time are you being seen?
      U: 1pm so grab me 11am => AppointmentTime=1pm | PickupTime=11am
    - |
      A: Health shuttle, Glenys speaking. Who's travelling?
      U: my dad Pita Hohaia, but text me not him 027 555 0139 => Passenger=Pita Hohaia | Mobile=027 555 0139
      A: Will do. Where's he off to?
      U: renal unit, tmrw. me and mum are going along too => Destination=renal unit | TravelDate=tmrw | Companions=2
      A: Only one spare seat tomorrow, sorry.
      U: kei te pai just mum then => Companions=1
    - |
      U: how much do you charge
      A: It's by donation. Most give $20.
      U: oh good. eye clinic on 5/9, they put drops in so i cant drive there or back => Destination=eye clinic | TravelDate=5/9 | ReturnTrip=true
      A: Pickup time?
      U: up to you as long as im there for my 2:15 => PickupTime=dontcare | AppointmentTime=2:15
    - |
      U: Please arrange transport for Mrs Agnes Dlamini from Rosewood Village to Lakeside Radiology on Tuesday 22 February. Collect 0815 for a 0930 scan; she travels unaccompanied. => Passenger=Mrs Agnes Dlamini | PickupPlace=Rosewood Village | Destination=Lakeside Radiology | TravelDate=Tuesday 22 February | PickupTime=0815 | AppointmentTime=0930 | Companions=0
    - |
      U: need a lift to chemo monday => TravelDate=monday
      A: Is that the Cancer Centre or Southside Day Unit?
      U: southside => Destination=Southside Day Unit
      A: We could collect you at your door or from the RSA carpark.
      U: carparks fine, our drive is a goat track => PickupPlace=RSA carpark
      A: 8am?
      U: bit early, im not on til midday => AppointmentTime=midday
      A: There's a 10:50, but it can run late.
      U: cant risk that. early one it is => PickupTime=8am
      A: Coming back with us?
      U: son's getting me after work => ReturnTrip=false
      A: All set for Monday.
      U: oh for gods sake theyve just txtd, moved to thursday. same times => TravelDate=thursday
    - |
      U: good morning i am Mehmet Aydin. my letter say 3:40 pm, 11 November, Dunedin Hospital => Passenger=Mehmet Aydin | AppointmentTime=3:40 pm | TravelDate=11 November | Destination=Dunedin Hospital
      A: So we pick you up at 3:40 pm?
      U: no no that is doctor time. car should come 1:30 pm => PickupTime=1:30 pm
      A: Of course. Phone number?
      U: 0225550176 => Mobile=0225550176
    - |
      U: shuttle for friday pls, from 4 Totara Pl => TravelDate=friday | PickupPlace=4 Totara Pl
      A: Going to?
      U: fracture clinic => Destination=fracture clinic
      A: Righto. Name?
      U: oh neighbour just offered to run me in. u can drop the whole booking thx => TravelDate=none | PickupPlace=none | Destination=none
    - |
      A: Will anyone be travelling with you?
      U: no only me => Companions=0
      A: Do you need bringing back?
      U: depends if they admit me, cant say yet
      A: We'll leave that open. A number for the driver?
      U: 021 555 902, i dont answer private numbers mind => Mobile=021 555 902
    - |
      U: booking for my girl Aaliyah Brown, shes 6, Starship on July 3rd => Passenger=Aaliyah Brown | Destination=Starship | TravelDate=July 3rd
      A: Who's riding with her?
      U: me her dad and her nana => Companions=3
      A: Is the address still 90 Kauri Rd?
      U: nah we moved. 15a Miro Ave => PickupPlace=15a Miro Ave
      A: I could do six fifteen or six forty-five.
      U: later, shes a nightmare to wake => PickupTime=six forty-five
      A: Both ways?
      U: yup. oh and her dad cant get the day off so one less => ReturnTrip=true | Companions=2
    - |
      U: im looking to volunteer as a driver, free tuesdays, who do i talk to
      A: Wonderful! Ring Barry at the office.
      U: will do. while im here my wife Sandra Ilic needs a ride to Hutt Dental on the 19th => Passenger=Sandra Ilic | Destination=Hutt Dental | TravelDate=19th
    - |
      U: yes its clarrie webb i need picking up at twenty past nine from the bowling club => Passenger=clarrie webb | PickupTime=twenty past nine | PickupPlace=bowling club
      A: What day, Clarrie?
      U: this thursday for the hearing centre => TravelDate=this thursday | Destination=hearing centre
      A: The club's road is closed for sealing that day.
      U: well not there then let me think => PickupPlace=none
      A: The post office or the war memorial are close.
      U: memorial has a seat ill wait there => PickupPlace=war memorial
      A: And the appointment itself?
      U: ten sharp => AppointmentTime=ten
    - |
      U: Ward 6 here. Pt Li Na Zhou going from Timaru Hospital to Burwood today, not coming back. => Passenger=Li Na Zhou | PickupPlace=Timaru Hospital | Destination=Burwood | TravelDate=today | ReturnTrip=false
      A: Would 1400 do?
      U: Meds won't be ready. 1530? => PickupTime=1530
      A: Yes. Any escort?
      U: one nurse => Companions=one
    - |
      U: my appt changed from 9am to 11.20am => AppointmentTime=11.20am
      A: Thanks for telling us. Who's this?
      U: Raewyn Stott 0275550148 => Passenger=Raewyn Stott | Mobile=0275550148
      A: Shall I shift your pickup to 10am?
      U: perfect => PickupTime=10am
    - |
      A: Where do you need to get to?
      U: Palmy hospital, from Dannevirke => Destination=Palmy hospital | PickupPlace=Dannevirke
      A: When?
      U: its a walk in blood test so any day your going => TravelDate=dontcare
      A: Round trip?
      U: yea => ReturnTrip=true
      A: We'll text when a seat's free.
      U: actually ill stay the night at my cuzzies so only need the ride in. txt 020 555 7731 => ReturnTrip=false | Mobile=020 555 7731

- business: city travel vaccination clinic
  slots:
    - {name: countries, type: list, description: "places on the trip"}
    - {name: vaccines, type: list, description: "shots they are asking for"}
    - {name: departure-date, type: date}
    - {name: consult-date, type: date, description: "day they come to the clinic"}
    - {name: travellers, type: number, description: "how many people need seeing"}
    - {name: trip-style, values: [resort, backpacking, business, visiting family, aid work, pilgrimage]}
    - {name: egg-allergy, type: boolean}
    - {name: date-of-birth, type: date, description: "of the person booking"}
  people: []
  chats:
    - |
      U: heya doing 3 months of hostels thru Vietnam, Laos and Cambodia, what do i need => trip-style=backpacking | countries=Vietnam, Laos, Cambodia
      A: Usually hep A and typhoid, and rabies is worth considering.
      U: first two yes. rabies is exxy isnt it => vaccines=hep A, typhoid
      A: About $130 a dose. When do you leave?
      U: 28 nov => departure-date=28 nov
      A: We have 14 Oct or 21 Oct.
      U: 21 => consult-date=21 Oct
      A: Booked. Just you?
      U: me n my boyfriend => travellers=2
      A: Two it is.
      U: he wants to do the monkey temple 🙄 add the expensive one. and Thailand => vaccines=hep A, typhoid, rabies | countries=Vietnam, Laos, Cambodia, Thailand
    - |
      U: yellow fever, Brazil, flying 9 Feb, dob 14/06/1989 => vaccines=yellow fever | countries=Brazil | departure-date=9 Feb | date-of-birth=14/06/1989
      A: Any allergy to eggs?
      U: eat them every day => egg-allergy=false
    - |
      A: Travel clinic. Where are you headed?
      U: Saudi Arabia for Hajj, inshallah. Myself, my wife and both my parents. => countries=Saudi Arabia | trip-style=pilgrimage | travellers=4
      A: You'll need meningococcal ACWY for the visa. Shall I reserve it?
      U: Yes, and flu also. => vaccines=meningococcal ACWY, flu
      A: When can you come in?
      U: Not a Friday.
      A: Saturday 6 March?
      U: That is good. => consult-date=Saturday 6 March
    - |
      U: got bali belly last year, never again. this time its Fiji, kids club and swim up bar, five of us => countries=Fiji | trip-style=resort | travellers=five
      A: Sounds great. Is anyone allergic to egg?
      U: youngest carries an epipen for it => egg-allergy=true
    - |
      U: My company is sending me to Nigeria and Ghana for meetings. I fly on 17 September and could see you on 30 August. => trip-style=business | countries=Nigeria, Ghana | departure-date=17 September | consult-date=30 August
      A: Noted. Date of birth?
      U: 3 January 1974 => date-of-birth=3 January 1974
      A: Thank you.
      U: An update from my office: Ghana is off, and Kenya replaces it. => countries=Nigeria, Kenya
      A: Amended. Is the flight date unchanged?
      U: They are rebooking it, so please remove that for now. => departure-date=none
      A: Done.
      U: Will the receipt be itemised?
    - |
      U: going home to Philippines to see my lola, with my baby. both of us need check => countries=Philippines | trip-style=visiting family | travellers=2
      A: Lovely. Any vaccines in mind?
      U: measles for sure, i had hep b already in 2019 => vaccines=measles
      A: Can you come Monday?
      U: yes monday is my day off => consult-date=Monday
    - |
      U: do you sell malaria tablets there or do i go to a chemist
      A: We stock them. Where are you going?
      U: PNG, volunteering to build a health post => countries=PNG | trip-style=aid work
      A: I could see you on 4 June.
      U: might be working, will check. the org says get japanese encephalitis, cholera and tetanus => vaccines=japanese encephalitis, cholera, tetanus
      A: When was your last tetanus shot?
      U: oh true had one at easter when i stood on a nail. cross that off => vaccines=japanese encephalitis, cholera
      A: Crossed off.
      U: swapped my shift so that june day is a goer => consult-date=4 June
    - |
      A: Date of birth, please?
      U: 2001-12-08 => date-of-birth=2001-12-08
      A: Departure?
      U: next sat 😬 => departure-date=next sat
      A: That's tight. Can you come today?
      U: omw => consult-date=today
    - |
      U: Three adults for polio boosters ahead of a family wedding in Pakistan, where we'll stay with my in-laws. No egg allergies among us. Any day suits. => travellers=Three | vaccines=polio boosters | countries=Pakistan | trip-style=visiting family | egg-allergy=false | consult-date=dontcare
    - |
      U: peru n bolivia in july, leaving the 12th of july => countries=peru, bolivia | departure-date=12th of july
      A: So your clinic visit is on the 12th of July?
      U: no thats the flight!! id come in may 25 => consult-date=may 25
      A: Sorry. Would you like yellow fever?
      U: is that the one grown in eggs? they give me hives => egg-allergy=true
      A: It is. The doctor will discuss it first.
      U: ok leave that off, only typhoid for now => vaccines=typhoid
    - |
      U: need Dukoral for India, 2 people => vaccines=Dukoral | countries=India | travellers=2
      A: Certainly. When would you like to come?
      U: well this is awkward, we just broke up. trip's off, bin all of it => vaccines=none | countries=none | travellers=none
    - |
      U: hello i was born on the ninth of april nineteen fifty two and my doctor said to ask you for the shingles needle before i go to sri lanka => date-of-birth=ninth of april nineteen fifty two | vaccines=shingles | countries=sri lanka
      A: Happy to. What sort of trip?
      U: lying by the pool at a nice hotel my daughter is the one who goes trekking => trip-style=resort
      A: Does she need an appointment too?
      U: no just myself => travellers=1
    - |
      A: How many are we seeing?
      U: 14, its a school group => travellers=14
      A: Destination and purpose?
      U: Timor-Leste, helping out at an orphanage. Wheels up 2 Dec => countries=Timor-Leste | trip-style=aid work | departure-date=2 Dec
      A: Group sessions run on 19 Oct, 26 Oct and 2 Nov.
      U: last one pls, after exams => consult-date=2 Nov
      A: Fourteen on 2 Nov. Correct?
      U: forgot the teachers. 16 => travellers=16
      A: For 16 I'd have only the first date.
      U: ugh ok we'll make that work => consult-date=19 Oct
    - |
      U: does it hurt? im a massive sook with needles
      A: We have numbing cream. What do you need?
      U: Twinrix. off to Morocco w just a pack and a tent => vaccines=Twinrix | countries=Morocco | trip-style=backpacking
      A: Birth date, and any egg allergy?
      U: 22.10.98, no => date-of-birth=22.10.98 | egg-allergy=false
    - |
      U: Conference in Jakarta, I depart Jan 15 => trip-style=business | countries=Jakarta | departure-date=Jan 15
      A: Which vaccines would you like?
      U: No idea yet, that's why I'm coming
      A: Fair enough. Is Jan 6 all right?
      U: Still at the bach then. Jan 8? => consult-date=Jan 8

- business: couples counselling rooms
  slots:
    - {name: clientName, description: "whoever is writing to us"}
    - {name: partnerName}
    - {name: mainIssue, description: "a few words on why they are coming"}
    - {name: yearsTogether, type: number}
    - {name: format, values: {in_room: "face to face at the practice", online: "video session", phone: "voice call only", intensive: "two-day weekend retreat"}}
    - {name: sessionDay, type: date}
    - {name: sessionTime, type: time}
    - {name: maxFee, type: number, description: "upper limit per session, dollars"}
    - {name: voicemailOk, type: boolean, description: "may we leave messages on their phone"}
  people: [clientName, partnerName]
  chats:
    - |
      A: Hello, and well done for reaching out. What brings you here?
      U: not sure where to start tbh
      A: Take your time.
      U: constant arguing. 11 years in and we cant get through dinner => mainIssue=constant arguing | yearsTogether=11
      A: That sounds exhausting. May I have both your names?
      U: Tash and Brodie, im Tash => clientName=Tash | partnerName=Brodie
      A: I have Wednesday at 6pm in our rooms, or Saturday at 9am online.
      U: he has cricket saturdays. ill ask about the other
      A: Of course. May we leave you voicemails?
      U: rather you didnt, kids use my phone => voicemailOk=false
      A: Understood.
      U: he said yes to the weeknight!! => sessionDay=Wednesday | sessionTime=6pm | format=in_room
    - |
      U: My fiancée Adaeze Nwosu and I would like premarital counselling by video on 8 May at 7:30 in the evening. Regards, Tom Lindqvist => partnerName=Adaeze Nwosu | mainIssue=premarital counselling | format=online | sessionDay=8 May | sessionTime=7:30 in the evening | clientName=Tom Lindqvist
    - |
      U: what do you charge? we cant do more than 150 => maxFee=150
      A: Senior counsellors are $210, and our intern is $120.
      U: ok. its money stress ironically => mainIssue=money stress
      A: You're not alone. Would you come in person?
      U: whatever way is fine => format=dontcare
    - |
      U: hubby's FIFO and the camp wifi wont handle video so it'd have to be a plain call => format=phone
      A: We can join you both on one line. When is he off shift?
      U: after 1900 => sessionTime=after 1900
      A: Would Sunday work?
      U: not this swing
      A: 17 March, then?
      U: yep hes on days then => sessionDay=17 March
      A: And your names?
      U: his is Wade Pruitt, mine's Jacinta Pruitt => partnerName=Wade Pruitt | clientName=Jacinta Pruitt
      A: Is it all right to leave a message if we miss you?
      U: go for it => voicemailOk=true
    - |
      U: I found out about an affair three weeks ago. We've been together twenty-two years. => mainIssue=affair | yearsTogether=twenty-two
      A: I'm very sorry. Some couples prefer our weekend retreat to weekly sessions.
      U: I couldn't face two whole days of it.
      A: Then an hour here with Miriam?
      U: Yes. In person is better. => format=in_room
      A: She has 2 July at 4pm.
      U: Fine. => sessionDay=2 July | sessionTime=4pm
      A: I'll send the details.
      U: I've been thinking, and I don't want this dragging on for months. Put us in for the two days instead, and take off that July appointment. => format=intensive | sessionDay=none | sessionTime=none
    - |
      U: kenji + marco, 6 yrs, jealousy. marco typing => partnerName=kenji | clientName=marco | yearsTogether=6 | mainIssue=jealousy
      A: Thank you, Marco. When suits?
      U: thurs half six => sessionDay=thurs | sessionTime=half six
    - |
      U: my friends Dee and Paulo did your weekend thing and raved about it
      A: That's good to hear. Are you interested in it yourself?
      U: yeah sign us up, me and Hamish => format=intensive | partnerName=Hamish
      A: The next ones begin 11 September and 9 October.
      U: sooner is better => sessionDay=11 September
    - |
      A: May I ask your name?
      U: Svetlana Orlova => clientName=Svetlana Orlova
      A: And what would you like help with?
      U: problem is his mother. how you say, in-law conflict => mainIssue=in-law conflict
      A: How long have you been a couple?
      U: married 3 years but together 8 => yearsTogether=8
      A: Could we leave you a voice message about times?
      U: please no, she lives with us and hears all => voicemailOk=false
    - |
      U: can we get in tonight, over teams or whatever => sessionDay=tonight | format=online
      A: There's 8:15pm.
      U: yes => sessionTime=8:15pm
      A: Your partner's name?
      U: she's just said she wont do it. sorry for wasting your time, cancel => sessionDay=none | format=none | sessionTime=none
    - |
      U: Budget is $180 a go. Messages on my phone are fine. => maxFee=180 | voicemailOk=true
      A: Thank you. Joanne charges $175; Rafiq, who works with blended families, is $200.
      U: Ah. It is step-parenting we're stuck on. OK I can stretch to his rate. => mainIssue=step-parenting | maxFee=200
      A: He's free on Friday 4 August at 10am or 3pm.
      U: That day's good, I'll need to ask Ngaire which time. => sessionDay=Friday 4 August
      A: Is Ngaire your partner?
      U: Yes. => partnerName=Ngaire
      A: I'll hold both for now.
      U: She says morning. => sessionTime=10am
    - |
      U: we've been drifting apart since the twins came => mainIssue=drifting apart
      A: That's very common. How long have you been together?
      U: a decade => yearsTogether=10
      A: Is cost a concern?
      U: no, any price, just want us back => maxFee=dontcare
    - |
      U: Its Alex Duong, booking for me and Sam Whitford => clientName=Alex Duong | partnerName=Sam Whitford
      A: Thank you, Sam. What day would you like?
      U: im Alex. 23/6 at 5.30 => sessionDay=23/6 | sessionTime=5.30
      A: Apologies. Shall I note a reason?
      U: intimacy => mainIssue=intimacy
      A: Noted.
      U: hmm can you take that off the file, we'd rather explain on the day => mainIssue=none
    - |
      U: do you take mental health care plans
      A: Medicare doesn't cover couples work, unfortunately.
      U: bugger. ninety is about all we have spare => maxFee=ninety
      A: Our student clinic is $60, by video only.
      U: that'll do us => format=online
      A: Any time of day best?
      U: were both between jobs so anytime => sessionTime=dontcare
    - |
      U: After 47 years my wife Lorna and I are finding retirement rather a strain. We would want to sit down with someone properly, no computers. => yearsTogether=47 | partnerName=Lorna | mainIssue=retirement | format=in_room
      A: Of course. Would next Monday at eleven be convenient?
      U: The hour is, but we mind the grandchildren on Mondays. The 26th instead? => sessionTime=eleven | sessionDay=26th
      A: Yes. And you are?
      U: Desmond Achterberg. Do leave word on the machine if we're out. => clientName=Desmond Achterberg | voicemailOk=true
    - |
      U: is 1.5 yrs too early to need counselling lol. thats us => yearsTogether=1.5
      A: Not at all. What's happening?
      U: trust issues mainly => mainIssue=trust issues
      A: Can we leave voicemails?
      U: ya => voicemailOk=true
      A: And your name?
      U: bex. wait no voicemails actually its a work phone => clientName=bex | voicemailOk=false


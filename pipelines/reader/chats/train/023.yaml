- business: junk removal
  slots:
    - {name: items, type: list, description: "things to be hauled away"}
    - {name: pickup_address}
    - {name: pickup_date, type: date}
    - {name: arrival_time, type: time, description: "when the crew should show up"}
    - {name: pile_location, description: "where on the property the junk is", values: [curb, garage, basement, attic, backyard, living area]}
    - {name: stair_flights, type: number, description: "flights of stairs the crew has to carry down or up"}
    - {name: booked_by, description: "person making the booking"}
    - {name: onsite_contact, description: "Whoever will meet the crew and let them in on the day. Often a tenant, relative or neighbor, but can be the customer."}
    - {name: has_chemicals, type: boolean, description: "paint, fuel or other hazardous liquids in the load"}
  people: [booked_by, onsite_contact]
  chats:
    - |
      A: Big Lou's Hauling, what are we getting rid of?
      U: yeah hi um ive got a treadmill and a like a chest freezer theyre both down in the cellar => items=treadmill, chest freezer | pile_location=basement
      A: Fun. How many flights?
      U: just the one => stair_flights=1
      A: And where are you?
      U: four eighteen alder court and uh if you could do thursday thatd be great => pickup_address=four eighteen alder court | pickup_date=thursday
    - |
      U: mattress, box spring. 77 Quarry Rd Apt 9. 3 flights. 6/14 10am => items=mattress, box spring | pickup_address=77 Quarry Rd Apt 9 | stair_flights=3 | pickup_date=6/14 | arrival_time=10am
      A: Love the efficiency. Name?
      U: Wojcik => booked_by=Wojcik
    - |
      U: My father passed in January and I am slowly clearing his house. I honestly don't know where to begin.
      A: I'm sorry. We can take it one space at a time. What's first?
      U: Up under the roof there are two steamer trunks and a crib. I'd like those gone. => pile_location=attic | items=steamer trunks, crib
      A: Will you be there?
      U: No, I live out of state. His neighbor, Mrs. Adeyemi, has the key. I am Caroline Voss. => onsite_contact=Mrs. Adeyemi | booked_by=Caroline Voss
      A: We have March 8 or March 12 open.
      U: The 8th would suit. And please leave the crib after all; my niece has asked for it. => pickup_date=March 8 | items=steamer trunks
    - |
      U: do you guys take hot tubs or is that like a whole different thing
      A: We sure do, we cut them up on site.
      U: okay cool then yeah one hot tub its out behind the house by the fence => items=hot tub | pile_location=backyard
      A: Crew could be there Monday at 8:30.
      U: uh monday yes eight thirty no way im doing the school run make it eleven => pickup_date=Monday | arrival_time=eleven
    - |
      U: TENANT SKIPPED AND LEFT A SOFA AND A BUSTED TV AT 2209 FULTON AVE => items=SOFA, BUSTED TV | pickup_address=2209 FULTON AVE
      A: Ugh. Any paint or chemicals?
      U: NO => has_chemicals=false
      A: When do you want us?
      U: TMRW. ANY HOUR I DONT CARE JUST GET IT OUT => pickup_date=TMRW | arrival_time=dontcare
    - |
      U: hi this is uh devon marchetti im calling to get a pickup for the twenty third of october => booked_by=devon marchetti | pickup_date=twenty third of october
      A: Who's meeting the truck, Devon?
      U: oh thatll be me => onsite_contact=devon marchetti
      A: And what's going?
      U: a workbench some tires and theres um a few half full cans of paint its all where i park the car so just open the roller door => items=workbench, tires, cans of paint | has_chemicals=true | pile_location=garage
      A: Got it.
      U: hang on my wife says im at the dentist that day so her brother ruben will meet you => onsite_contact=ruben
    - |
      A: Lou here. What can I haul for ya?
      U: old piano 🎹😩 => items=old piano
      A: Stairs?
      U: zero, its right in the front room => stair_flights=0 | pile_location=living area
      A: Could swing by Aug 19.
      U: how much tho
      A: $180 flat.
      U: oof ok. that day works => pickup_date=Aug 19
    - |
      U: so ill drag it all out to the sidewalk for you its a dishwasher and a rolled up carpet at ninety one no sorry nineteen pinecrest drive => pile_location=curb | items=dishwasher, rolled up carpet | pickup_address=nineteen pinecrest drive
    - |
      U: need a swing set taken away this saturday => items=swing set | pickup_date=this saturday
      A: Can do. Address?
      U: 5 Larkspur Ln, Millbrook => pickup_address=5 Larkspur Ln, Millbrook
      A: Noon okay?
      U: lol someone on marketplace just bought it. cancel the whole thing sorry => items=none | pickup_date=none | pickup_address=none
    - |
      U: hello i am call for my office we have the filing cabinets and one copier is very heavy => items=filing cabinets, copier
      A: Elevator or stairs?
      U: elevator is broken since two weeks so is stairs four flights => stair_flights=four
      A: Five flights, okay.
      U: no no four
      A: Sorry, four. Names for the ticket?
      U: booking is me thuy pham but you ask for mister castellano when you arrive => booked_by=thuy pham | onsite_contact=mister castellano
      A: And the day?
      U: any day is okay for us only it must be after five => pickup_date=dontcare | arrival_time=after five
    - |
      U: Last outfit no-showed on me twice in April. Are you people reliable?
      A: Twenty years and counting. I've got 7am, 1pm or 4pm on Friday.
      U: Middle one. It's drywall scraps and lumber, nothing toxic. => arrival_time=1pm | pickup_date=Friday | items=drywall scraps, lumber | has_chemicals=false
    - |
      A: Big Lou's, go ahead.
      U: um a recliner a bookcase and a mini fridge => items=recliner, bookcase, mini fridge
      A: Okay, three pieces.
      U: wait not the bookcase i meant the dresser the bookcase is staying => items=recliner, dresser, mini fridge
      A: Swapped. Day?
      U: lets say november second => pickup_date=november second
      A: Where at?
      U: biscuit get down sorry thats the dog
      A: Ha. The address?
      U: right sixty two west harmon street => pickup_address=sixty two west harmon street
      A: Any stairs?
      U: a couple flights yeah => stair_flights=2
      A: So I'll see you November second.
      U: you know what take that date off i gotta check with my landlord first => pickup_date=none
    - |
      A: Need your name and the name of whoever's on site.
      U: Ingrid Solheim / Tariq Bashir => booked_by=Ingrid Solheim | onsite_contact=Tariq Bashir
      A: Thanks. What's the job?
      U: shed debris, in the back garden. heads up theres old gasoline mixed in w it => items=shed debris | pile_location=backyard | has_chemicals=true
      A: We can handle that. Wednesday?
      U: anything but wed
    - |
      U: hey so the pipe burst and now ive got uh wet boxes all over the basement => items=wet boxes | pile_location=basement
      A: We can come today at 3 if you like.
      U: mm can you also grab a water heater => items=wet boxes, water heater
      A: Yep.
      U: then yeah do the slot you said and ill get the neighbor kid to help me haul it all to the curb first so you dont need to come in => pickup_date=today | arrival_time=3 | pile_location=curb
    - |
      U: exercise bike pick up 2027-01-09 pls, 340 Osprey Way => items=exercise bike | pickup_date=2027-01-09 | pickup_address=340 Osprey Way
      A: Sure. 340 Osprey Way, what time?
      U: whoops thats my new place. bike is at 12 Tenney St. 0930 => pickup_address=12 Tenney St | arrival_time=0930
      A: Fixed.
      U: do i tip the guys or

- business: perfume shop
  slots:
    - {name: fragrance, description: "name of the perfume being ordered"}
    - {name: concentration, values: {edc: "eau de cologne, the lightest", edt: "eau de toilette", edp: "eau de parfum", extrait: "pure parfum, the strongest"}}
    - {name: bottleSize}
    - {name: likedNotes, type: list, description: "scent notes wanted"}
    - {name: maxSpend, description: "budget"}
    - {name: engraveName, description: "name to engrave on the bottle"}
    - {name: buyerName}
    - {name: giftBox, type: boolean}
  people: [engraveName, buyerName]
  chats:
    - |
      A: Bonjour, and welcome to Maison Ferrand. What are you drawn to?
      U: um i like vanilla and sort of sandalwood not rose though rose gives me a headache => likedNotes=vanilla, sandalwood
      A: Then perhaps Bois Tendre, or Sucre Noir?
      U: the noir one sounds nice => fragrance=Sucre Noir
      A: A lovely choice. Which size?
      U: fifty mil => bottleSize=fifty mil
    - |
      U: Velvet Harbour eau de parfum 100ml no box => fragrance=Velvet Harbour | concentration=edp | bottleSize=100ml | giftBox=false
    - |
      U: right so its our anniversary and ive got no idea what im doing ive got about eighty quid => maxSpend=eighty quid
      A: You are in good hands. Is there a scent she already loves?
      U: theres an empty one on the dresser hang on it says iris de minuit ill just get that again => fragrance=iris de minuit
      A: Shall we engrave it?
      U: ooh yeah put siobhan on it and do it up in the fancy box => engraveName=siobhan | giftBox=true
    - |
      U: My sister swears by patchouli, which I cannot abide. For myself I am after bergamot, fig and vetiver. => likedNotes=bergamot, fig, vetiver
      A: And how intense?
      U: The very lightest you make, as I work in a clinic. => concentration=edc
      A: May I ask your budget?
      U: Price is no object. On reflection, leave out the fig. => maxSpend=dontcare | likedNotes=bergamot, vetiver
    - |
      U: hiii do u have salt meadow back in stock
      A: It arrived this morning, in 30 ml and 75 ml.
      U: omg yes gimme the small one 🥹 => fragrance=salt meadow | bottleSize=30 ml
      A: Under what name?
      U: keisha odum => buyerName=keisha odum
    - |
      U: i want to order oud royale the strongest one you do => fragrance=oud royale | concentration=extrait
      A: With pleasure. The extrait is £240.
      U: whoa okay no i cant go over one fifty whats the next one down => maxSpend=one fifty | concentration=none
      A: The eau de parfum, at £135.
      U: yeah that ones more like it => concentration=edp
      A: Very good.
      U: its for farouk thats whats going on the glass and im yasmin haddad => engraveName=farouk | buyerName=yasmin haddad
    - |
      U: Order for Beatriz Nogueira: Citron Vert, toilette, 50 ml => buyerName=Beatriz Nogueira | fragrance=Citron Vert | concentration=edt | bottleSize=50 ml
      A: Engraving is complimentary this month.
      U: Oh then put my own name, same as the order => engraveName=Beatriz Nogueira
      A: And a gift box?
      U: No need => giftBox=false
    - |
      A: Good afternoon. How may I help?
      U: uh something with leather and tobacco and maybe whats it called amber yeah amber => likedNotes=leather, tobacco, amber
      A: I would suggest Fumoir.
      U: nah had that one at christmas it was gone in an hour
      A: Cuir Sauvage lasts far longer.
      U: go on then and i dont mind what size whatevers on the shelf => fragrance=Cuir Sauvage | bottleSize=dontcare
    - |
      U: want a bottle of Paper Moon engraved Lottie, gift boxed => fragrance=Paper Moon | engraveName=Lottie | giftBox=true
      A: Of course. Do note that engraved bottles cannot be returned.
      U: hmm scrap the engraving then, shes fussy => engraveName=none
      A: Wise. Which strength?
      U: they all smell the same to me, you pick => concentration=dontcare
    - |
      U: hello yes my name is mister oyelaran i would like the cologne version of green monsoon please the two hundred millilitre => buyerName=mister oyelaran | concentration=edc | fragrance=green monsoon | bottleSize=two hundred millilitre
      A: Green Monsoon eau de toilette, 200 ml. Is that right?
      U: no dear cologne
      A: Forgive me, cologne. Presented in our gift box?
      U: yes why not => giftBox=true
    - |
      U: under $60, smells like coconut?? => maxSpend=$60 | likedNotes=coconut
      A: Lagon Bleu is $55 in eau de toilette.
      U: anything w jasmine too, i want both => likedNotes=coconut, jasmine
      A: Tiare Soleil has both, though it's $72.
      U: ugh fine ill stretch to $75. that one => maxSpend=$75 | fragrance=Tiare Soleil
    - |
      U: okay so put me down for night orchard in the three point four ounce => fragrance=night orchard | bottleSize=three point four ounce
      A: Noted. Anything else?
      U: actually no wipe that i was reading off the wrong list can we start again => fragrance=none | bottleSize=none
      A: Naturally.
      U: its white thistle and its the e d t => fragrance=white thistle | concentration=edt
    - |
      U: Good day. Is the shop open on 26 December?
      A: From eleven, yes.
      U: Thanks. Please reserve Ambre 12 in pure parfum. On the bottle write Katarzyna, the reservation is for Piotr Zielak. => fragrance=Ambre 12 | concentration=extrait | engraveName=Katarzyna | buyerName=Piotr Zielak
      A: It is reserved.
      U: sorry, better engrave Kasia, nobody calls her the long way => engraveName=Kasia
    - |
      U: im into like peony and pear and musk at the moment => likedNotes=peony, pear, musk
      A: How pretty. And what would you like to spend?
      U: i havent really thought about it um can you change pear to lychee => likedNotes=peony, lychee, musk
      A: Certainly. Is it a present?
      U: no its for me so skip the packaging => giftBox=false
    - |
      A: Your budget, if I may?
      U: €120 => maxSpend=€120
      A: Within that I have Neroli Blanc, Encre and Vieux Port.
      U: last one. travel size => fragrance=Vieux Port | bottleSize=travel size
      A: And you are?
      U: Lindqvist => buyerName=Lindqvist

- business: airport lounge
  slots:
    - {name: pax_name, description: "lead passenger"}
    - {name: flt, description: "departing flight number"}
    - {name: dt, type: date, description: "date of visit"}
    - {name: eta, type: time, description: "arrival at the lounge"}
    - {name: std, type: time, description: "scheduled departure time of the flight"}
    - {name: adults, type: number}
    - {name: kids, type: number}
    - {name: access, description: "how entry is covered", values: [pay on entry, membership, premium ticket, voucher]}
    - {name: shower, type: boolean}
  people: [pax_name]
  chats:
    - |
      A: Meridian Lounge reservations. State your request.
      U: yeah me and my husband on the ninth of july => adults=2 | dt=ninth of july
      A: Provide flight number.
      U: its uh b a two eight three goes at ten past four => flt=b a two eight three | std=ten past four
      A: Expected arrival at the lounge?
      U: half one ish no make it two oclock => eta=two oclock
    - |
      U: LH907 14/02 dep 1830, in lounge 1600, 1 adult => flt=LH907 | dt=14/02 | std=1830 | eta=1600 | adults=1
      A: Method of access?
      U: flying business => access=premium ticket
    - |
      U: hi um were coming off a fourteen hour flight and i really really need a wash before the next one => shower=true
      A: Shower suite requested. Number of guests?
      U: three grown ups and the twins theyre six => adults=three | kids=2
      A: Method of access?
      U: well just put it on a card when we get there => access=pay on entry
    - |
      U: I should like to reserve a place for Sunday 5 September, in the name of Dr Helena Brandt. I shall be on my own. => dt=Sunday 5 September | pax_name=Dr Helena Brandt | adults=1
      A: Entry is available at 06:00 or 07:30.
      U: The earlier, please. Is there a quiet area for calls? => eta=06:00
      A: Affirmative. Shower required?
      U: That won't be necessary. => shower=false
    - |
      U: airline bumped us and gave us this coupon thing for your lounge. now on ek32 at 10:15pm 🙄 => access=voucher | flt=ek32 | std=10:15pm
      A: Provide date and party size.
      U: today obviously. 4 adults no kids => dt=today | adults=4 | kids=0
    - |
      U: is the lounge before or after security
      A: After security, beside gate 22.
      U: okay great can i book in for day after tomorrow names chidi nwosu ive got the annual card with you => dt=day after tomorrow | pax_name=chidi nwosu | access=membership
      A: Our records show that card has expired.
      U: oh for gods sake fine ill pay at the desk => access=pay on entry
    - |
      A: Provide lounge arrival time and flight departure time.
      U: 9.15 and 11.50 => eta=9.15 | std=11.50
      A: Adults and children?
      U: 2, 3 => adults=2 | kids=3
      A: Recorded: 3 adults, 2 children.
      U: other way round!
      A: Corrected. Lead passenger?
      U: Maryam Al-Sayed => pax_name=Maryam Al-Sayed
    - |
      U: booking for tomorrow please five adults arriving at noon => dt=tomorrow | adults=five | eta=noon
      A: Recorded.
      U: oh hang on ive just had a text the whole trips been called off so forget all of it => dt=none | adults=none | eta=none
    - |
      U: i land with AF1180 and then i depart with QR 008, i want rest between => flt=QR 008
      A: Date of visit?
      U: 3 dec => dt=3 dec
      A: Preferred entry time?
      U: is equal for me, whichever you have => eta=dontcare
      A: A shower can be added for 10 euros.
      U: yes good => shower=true
    - |
      U: uh yeah its gutierrez ramon gutierrez just myself and my little girl flying out at seven forty five pm on may first and were in first class so i think its included => pax_name=ramon gutierrez | adults=1 | kids=1 | std=seven forty five pm | dt=may first | access=premium ticket
    - |
      U: stag do, 8 of us, a week on friday => adults=8 | dt=a week on friday
      A: Groups must observe the dress code.
      U: so no banana costumes
      A: Correct. Flight number?
      U: U2 8841 => flt=U2 8841
      A: Arrival time?
      U: 5am lol => eta=5am
      A: Lead passenger?
      U: put it under Callum Reece. no wait hes the groom its a surprise, use Jonno Pike => pax_name=Jonno Pike
      A: Method of access?
      U: dunno yet
      A: Booking held for 8.
      U: 7 now, daz cant find his passport => adults=7
    - |
      U: hello my flights been pushed back it was two twenty its now five past six => std=five past six
      A: Departure recorded. Would you like entry at 15:30?
      U: um do you have hot food at that time
      A: Hot food is served all day.
      U: alright ill take that time then and its delta forty four by the way => eta=15:30 | flt=delta forty four
    - |
      U: Got a gift certificate from work, want to use it Jan 18th with a shower => access=voucher | dt=Jan 18th | shower=true
      A: Showers are not covered and cost extra.
      U: Then no shower. => shower=false
      A: Passenger name?
      U: Yuto Kanemura => pax_name=Yuto Kanemura
    - |
      A: Meridian Lounge. How may I assist?
      U: im a member and i wanna come in around six thirty am on the twelfth => access=membership | eta=six thirty am | dt=twelfth
      A: Any children in the party?
      U: not this time thank god they stay with grandma => kids=0
      A: Confirm 6:30 entry?
      U: actually dont hold me to six thirty i dont know when the taxis coming leave it blank => eta=none
    - |
      U: tk1984 for mrs papadaki, with four children => flt=tk1984 | pax_name=mrs papadaki | kids=four
      A: Shower required?
      U: not fussed either way => shower=dontcare
      A: Anything further?
      U: typo sry its tk1948 => flt=tk1948

- business: life insurance
  slots:
    - {name: insured_name, description: "person whose life is covered"}
    - {name: beneficiary, description: "who receives the payout"}
    - {name: date_of_birth, type: date, description: "of the insured"}
    - {name: start_date, type: date, description: "when cover should begin"}
    - {name: cover_amount, type: number}
    - {name: monthly_budget, type: number, description: "most they want to pay each month"}
    - {name: term_years, type: number}
    - {name: policy_type, values: {level: "fixed payout for a set number of years", decreasing: "payout falls in line with a mortgage or loan", whole_life: "never expires", funeral: "small plan to pay for final expenses"}}
    - {name: smoker, type: boolean, description: "True if the insured has used tobacco, vapes or any other nicotine product in the last twelve months."}
    - {name: occupation}
    - {name: conditions, type: list, description: "medical conditions of the insured"}
    - {name: email}
    - {name: quote_ref, description: "reference of an earlier quote", pattern: '(?i)LQ[- ]?\d{5}'}
  people: [insured_name, beneficiary]
  chats:
    - |
      U: hi so weve just bought a house and the broker said i need the kind that goes down as you pay the mortgage off => policy_type=decreasing
      A: Congratulations. How large is the loan, and how long does it run?
      U: two hundred and ten thousand over twenty five years => cover_amount=two hundred and ten thousand | term_years=twenty five
      A: When should cover begin?
      U: we get the keys on the fourth of april so then => start_date=fourth of april
      A: Do you smoke?
      U: never have => smoker=false
    - |
      U: Anil Deshmukh, 12/08/1981, non smoker, dentist, 500k, 20 yrs => insured_name=Anil Deshmukh | date_of_birth=12/08/1981 | smoker=false | occupation=dentist | cover_amount=500k | term_years=20
      A: Thank you. Who would the money go to?
      U: wife, Meera Deshmukh => beneficiary=Meera Deshmukh
    - |
      A: Harrow Mutual, good morning. What can I help with?
      U: well im seventy eight love and i only want enough to bury me so the kids arent out of pocket => policy_type=funeral
      A: I understand. What could you manage each month?
      U: oh no more than fifteen pound => monthly_budget=fifteen
      A: Any health conditions?
      U: ive got arthritis and the angina my husband had the diabetes but hes gone now => conditions=arthritis, angina
      A: And your name?
      U: doreen platt => insured_name=doreen platt
    - |
      U: re quote lq-40917, can u bump it to £350,000 and resend to m.okoro@postbox.example => quote_ref=lq-40917 | cover_amount=350,000 | email=m.okoro@postbox.example
    - |
      U: I wish to insure my business partner, Lars Ekdahl, with the proceeds payable to me, Fiona Strachan. => insured_name=Lars Ekdahl | beneficiary=Fiona Strachan
      A: Certainly, with his consent. His date of birth and occupation?
      U: 30 November 1969. He is an architect. Cover should commence on 1 February. => date_of_birth=30 November 1969 | occupation=architect | start_date=1 February
      A: Does he use nicotine?
      U: I do not, but he gets through several cigars a week. => smoker=true
    - |
      U: um does vaping count as smoking
      A: For our purposes it does.
      U: right well i do that every day then and im a scaffolder which i bet doesnt help => smoker=true | occupation=scaffolder
      A: We can still cover you. Common amounts are 100,000, 150,000 or 250,000.
      U: the biggest one as long as its under forty a month => cover_amount=250,000 | monthly_budget=forty
    - |
      U: want a policy that doesnt run out, pays whenever i die => policy_type=whole_life
      A: For 75,000 that is roughly 96 a month.
      U: yikes
      A: A fixed payout over 15 years would be nearer 18 a month.
      U: ok switch to that, the 15 yr. 75,000 is fine => policy_type=level | term_years=15 | cover_amount=75,000
      A: Start date?
      U: whenever, makes no odds => start_date=dontcare
    - |
      A: May I take your date of birth?
      U: june third nineteen ninety => date_of_birth=june third nineteen ninety
      A: Anything medical we should know about?
      U: uh asthma and high blood pressure => conditions=asthma, high blood pressure
      A: Noted.
      U: oh and sleep apnea and actually take off the blood pressure that was one bad reading i was never diagnosed => conditions=asthma, sleep apnea
      A: Where shall I send the quote?
      U: tess dot varga at mailnest dot com => email=tess dot varga at mailnest dot com
    - |
      U: My ref is LQ 22806. The beneficiary should be Graham Toller => quote_ref=LQ 22806 | beneficiary=Graham Toller
      A: Done. Anything else?
      U: Actually we're not in a great place atm. Take him off, I'll decide who later => beneficiary=none
      A: Of course.
      U: can a dog inherit btw 😂
    - |
      U: hello i am nguyen van loc i work as bus driver i want if something happen my daughter nguyen mai get the money => insured_name=nguyen van loc | occupation=bus driver | beneficiary=nguyen mai
      A: For how many years?
      U: she is eight now so until she finish university i think fourteen years => term_years=fourteen
      A: Should the payout stay the same throughout?
      U: yes same => policy_type=level
      A: And the amount?
      U: i must ask my wife
    - |
      U: baby due in Sept so finally being an adult about this
      A: Good timing. Who is to be covered?
      U: me, Jo Whitcombe, born 1993-03-27 => insured_name=Jo Whitcombe | date_of_birth=1993-03-27
      A: Occupation?
      U: was a nurse til last yr, now a lecturer => occupation=lecturer
      A: Smoker?
      U: quit in 2018, nothing since => smoker=false
      A: Any conditions?
      U: coeliac => conditions=coeliac
      A: Cover and budget?
      U: 300k, 25/mo tops => cover_amount=300k | monthly_budget=25
      A: Shall I start it on 1 August?
      U: sure => start_date=1 August
      A: Last thing, your email.
      U: jo.whit@fernmail.example. oh and make it 400k => email=jo.whit@fernmail.example | cover_amount=400k
    - |
      U: yeah i want a million in coverage for thirty years starting next monday => cover_amount=million | term_years=thirty | start_date=next monday
      A: That amount needs a medical exam first.
      U: needles no thanks forget it drop the whole application => cover_amount=none | term_years=none | start_date=none
    - |
      U: THIRD TIME ASKING. LQ77310. YOU HAVE MY BIRTHDAY WRONG => quote_ref=LQ77310
      A: I apologise. We hold 5 October 1958.
      U: IT IS 10 MAY 1958 => date_of_birth=10 MAY 1958
      A: Corrected. We also have you as a non-smoker, is that right?
      U: NO. PACK A DAY. AND ADD GOUT => smoker=true | conditions=GOUT
    - |
      U: im after uh lifelong cover the permanent kind and i dont really mind what the monthly is => policy_type=whole_life | monthly_budget=dontcare
      A: Name of the insured, then the beneficiary, please.
      U: esteban quiroga and lucia ferro => insured_name=esteban quiroga | beneficiary=lucia ferro
      A: Would the first of next month suit as a start?
      U: no my old policy runs till the end of october so start it october thirty first => start_date=october thirty first
    - |
      U: self employed florist, type 1 diabetes. will anyone even cover me? => occupation=florist | conditions=type 1 diabetes
      A: Very likely. Terms run 10, 20 or 30 years.
      U: shortest. email me pls, petals88@inbox.example => term_years=10 | email=petals88@inbox.example

- business: vegetable box scheme
  slots:
    - {name: box size, values: {small: "feeds one or two", medium: "feeds three or four", large: "feeds five or more"}}
    - {name: how often, values: [weekly, fortnightly, monthly, one-off]}
    - {name: never send, type: list, description: "veg to leave out of the box"}
    - {name: extras, type: list, description: "add-ons from the farm shop", values: [eggs, milk, bread, fruit, honey]}
    - {name: first delivery, type: date}
    - {name: address}
    - {name: safe place, description: "where to leave the box if nobody is in"}
  chats:
    - |
      A: Hello from Hollow Oak Farm! Fancy a box?
      U: yes please um theres six of us so whatever feeds that lot every week => box size=large | how often=weekly
      A: Lovely. Anything nobody will eat?
      U: swede and erm celeriac the kids love broccoli weirdly => never send=swede, celeriac
      A: Good for them! Where are we heading?
      U: twelve tanners row => address=twelve tanners row
    - |
      U: small, every 2 wks, + eggs, no beetroot => box size=small | how often=fortnightly | extras=eggs | never send=beetroot
      A: Easy! Start on 6 May or 13 May?
      U: 13th => first delivery=13 May
    - |
      U: Our last supplier left the box on the wall and the foxes had it. Could yours go in the greenhouse? => safe place=greenhouse
      A: Course it can. What's the address?
      U: Rose Cottage, Nether Lane, Aldwick. We should like a loaf and a jar of honey with it as well. => address=Rose Cottage, Nether Lane, Aldwick | extras=bread, honey
    - |
      U: hiya i just want to try it the once no subscription or anything => how often=one-off
      A: No bother. How many are you feeding?
      U: only me => box size=small
      A: Van's round your way on Tuesday.
      U: cant do tuesday im in leeds
      A: Or Friday?
      U: yeah go for it stick it behind the wheelie bins => first delivery=Friday | safe place=behind the wheelie bins
    - |
      U: pls stop sending kale, chard and fennel i am drowning in leaves 😭 => never send=kale, chard, fennel
      A: Ha, all three struck off.
      U: ok bf says he likes the fennel so that can stay. ban turnips instead => never send=kale, chard, turnips
      A: Done!
      U: ur a star
    - |
      U: is it all organic or just some of it
      A: Every last carrot.
      U: okay so ill have the middle size one with milk and uh half a dozen eggs starting the twentieth of january => box size=medium | extras=milk, eggs | first delivery=twentieth of january
      A: The milk's whole only, is that alright?
      U: oh no leave the milk then we only drink skimmed => extras=eggs
    - |
      U: Hello, we are family of 4 new in village. One time each month is possible? Address 8 Weir View => box size=medium | how often=monthly | address=8 Weir View
      A: It is, and welcome! Somewhere to leave it if you're out?
      U: anywhere is ok => safe place=dontcare
    - |
      U: can you send the big box to my mum shes at forty chapel street denby from next wednesday and put some apples and pears and that in with it => box size=large | address=forty chapel street denby | first delivery=next wednesday | extras=fruit
    - |
      A: What size shall I put you down for?
      U: large => box size=large
      A: And how often?
      U: weekly from 02/09 => how often=weekly | first delivery=02/09
      A: That's £27.50 a go.
      U: thats over 100 a month!! every other week then, and one size down => how often=fortnightly | box size=medium
    - |
      U: right so no mushrooms im allergic and it needs to go in the porch => never send=mushrooms | safe place=porch
      A: Noted. Want eggs? The hens are on form.
      U: no weve got our own
      A: Bread, then? Baked that morning.
      U: ooh yes => extras=bread
      A: Smashing.
      U: oh thinking about it not the porch it gets the sun all afternoon ill have a think where => safe place=none
    - |
      U: signing up for a monthly box w honey, 3a Canal Wharf => how often=monthly | extras=honey | address=3a Canal Wharf
      A: Ah, we don't cross the river until spring, sorry.
      U: shame. bin the order then => how often=none | extras=none | address=none
    - |
      U: er id like to get going as of march the third => first delivery=march the third
      A: Grand. Small is £14, medium £19, large £27.50.
      U: cheapest please => box size=small
      A: Any hates?
      U: sprouts => never send=sprouts
      A: Just sprouts?
      U: and parsnips and what are those knobbly things jerusalem artichokes => never send=sprouts, parsnips, jerusalem artichokes
      A: Weekly?
      U: mm hm => how often=weekly
    - |
      U: what do i do with a kohlrabi
      A: Grate it into a slaw! Shall I stop sending it?
      U: yeah do. also moved house, was 9 Elm Gr now 51 Kiln Road => never send=kohlrabi | address=51 Kiln Road
      A: Updated. Safe spot at the new one?
      U: bike shed => safe place=bike shed
    - |
      A: Hollow Oak, Bev speaking.
      U: hi bev just a single box for christmas week to come on december twenty second any size you like honestly => how often=one-off | first delivery=december twenty second | box size=dontcare
      A: We do eggs, milk, bread, fruit and honey on the side too.
      U: ill have the first three => extras=eggs, milk, bread
    - |
      U: Twice a month-ish, i.e. alternate weeks, with fruit and milk please. First drop ASAP. => how often=fortnightly | extras=fruit, milk | first delivery=ASAP
      A: Right you are. Where do we leave it?
      U: Under the side steps. And swap the fruit for honey, sorry. => safe place=Under the side steps | extras=honey, milk

- business: orthodontist
  slots:
    - {name: PatientName}
    - {name: ParentName, description: "parent or guardian, if the patient is a minor"}
    - {name: PatientAge}
    - {name: VisitType, values: [consultation, adjustment, repair, removal, retainer check]}
    - {name: Appliance, description: "what they wear or want", values: [metal braces, ceramic braces, clear aligners, lingual braces]}
    - {name: Problem, description: "what is wrong, in a few words"}
    - {name: ApptDay, description: "day wanted"}
    - {name: ApptTime, description: "time wanted"}
    - {name: CallbackNo, description: "phone"}
  people: [PatientName, ParentName]
  chats:
    - |
      U: hi um my son has a loose bracket and we need it glued back on hes mateo ibarra => Problem=loose bracket | VisitType=repair | PatientName=mateo ibarra
      A: We can fit him in today at 2:40 or tomorrow at 9:10.
      U: today please => ApptDay=today | ApptTime=2:40
      A: And your name?
      U: gloria => ParentName=gloria
    - |
      U: I'm 43, is that too old to get teeth straightened? => PatientAge=43
      A: Not at all! Would you like a first assessment?
      U: Yes. I'd want the see-through trays you can take out. Main issue is crowding. => VisitType=consultation | Appliance=clear aligners | Problem=crowding
      A: When suits?
      U: Oct 7th, over lunch, say 12:30 => ApptDay=Oct 7th | ApptTime=12:30
    - |
      U: tightening for Zara Malik 11/3 4pm => VisitType=adjustment | PatientName=Zara Malik | ApptDay=11/3 | ApptTime=4pm
    - |
      A: Brightwell Orthodontics, how can we help?
      U: yeah doctor sato said last time theyre ready to come off so i wanna book that before prom => VisitType=removal
      A: Exciting! Name?
      U: its uh brianna leclair im seventeen => PatientName=brianna leclair | PatientAge=seventeen
      A: We'll need a parent's name and number.
      U: my dad paul leclair five five five oh one four two => ParentName=paul leclair | CallbackNo=five five five oh one four two
    - |
      U: wire poking my cheek, hurts like hell. can someone fix it => Problem=wire poking my cheek | VisitType=repair
      A: Ouch. Which kind of braces?
      U: regular silver train tracks => Appliance=metal braces
      A: Try some wax for now. What time could you come?
      U: literally any time, tmrw tho => ApptTime=dontcare | ApptDay=tmrw
    - |
      U: This is Oksana Hrytsenko, writing about my daughter Daryna, who is nine. Our dentist has noticed a crossbite and suggests that you see her for an opinion. => ParentName=Oksana Hrytsenko | PatientName=Daryna | PatientAge=nine | Problem=crossbite | VisitType=consultation
      A: Happy to. Is Thursday 15 April any good?
      U: Do you accept Northgate insurance?
      A: We do.
      U: Then that Thursday is fine. You may reach me on 555-0177. => ApptDay=Thursday 15 April | CallbackNo=555-0177
    - |
      U: so i finished treatment like two years ago and i just need someone to look at the thing i wear at night make sure it still fits => VisitType=retainer check
      A: Sure. Day?
      U: uh friday no wait im working friday the monday after => ApptDay=monday after
      A: 8:00?
      U: god no something like quarter to eleven => ApptTime=quarter to eleven
    - |
      U: whats the difference between the tooth coloured ones and the ones behind the teeth
      A: Ceramic sit in front but blend in. Lingual are fully hidden and cost more.
      U: hidden ones for me, im on camera a lot => Appliance=lingual braces
      A: They can affect speech for a month or so.
      U: oh. cant have that. the other kind then => Appliance=ceramic braces
      A: Shall I book a consultation?
      U: not yet
    - |
      A: Patient's name, then parent's name, please.
      U: kofi mensah abena mensah => PatientName=kofi mensah | ParentName=abena mensah
      A: What's he coming in for?
      U: just the usual six week thing where you change the wire => VisitType=adjustment
      A: When would you like?
      U: after school so half four on the nineteenth => ApptTime=half four | ApptDay=nineteenth
    - |
      U: can i get June 2 at 10 => ApptDay=June 2 | ApptTime=10
      A: Yes. Name and number?
      U: hamish orr 07700 900314 => PatientName=hamish orr | CallbackNo=07700 900314
      A: Booked.
      U: argh exam that day. scrub the day and time, ill msg when i have my timetable => ApptDay=none | ApptTime=none
    - |
      U: hello yes i have the aligners and there is a cracked tray number twelve i think => Appliance=clear aligners | Problem=cracked tray
      A: So that's a routine adjustment?
      U: no not routine it is broken i need it mended => VisitType=repair
      A: Understood. Best number?
      U: oh seven seven double oh nine hundred eight six one => CallbackNo=oh seven seven double oh nine hundred eight six one
    - |
      U: Want my kid seen for the first time, he has an overbite => VisitType=consultation | Problem=overbite
      A: How old is he?
      U: 12 => PatientAge=12
      A: Name?
      U: Eli Rosenthal. His sister Noa came to you in 2021 => PatientName=Eli Rosenthal
      A: Welcome back! Any preference on type of braces?
      U: whatever works, no preference => Appliance=dontcare
      A: Which day?
      U: Feb 24 => ApptDay=Feb 24
      A: 9:20, 11:00 or 3:15?
      U: first thing => ApptTime=9:20
      A: All set.
      U: he's 13 what am I saying, birthday was last week. I'm Dov btw => PatientAge=13 | ParentName=Dov
    - |
      U: um is there parking at your place
      A: Yes, free, round the back.
      U: cool okay so i need my white ceramic ones taken off any day is fine just make it after three => Appliance=ceramic braces | VisitType=removal | ApptDay=dontcare | ApptTime=after three
    - |
      U: retainer chk, Sunniva Aas, call (555) 013-8820 => VisitType=retainer check | PatientName=Sunniva Aas | CallbackNo=(555) 013-8820
      A: Thanks. Any trouble with it?
      U: too tight => Problem=too tight
      A: We'll ring you this afternoon.
      U: use my work line instead 555 019 4471 => CallbackNo=555 019 4471
    - |
      U: im ringing for my grandson im his guardian winston baptiste hes got a gap in front teeth he gets teased about => ParentName=winston baptiste | Problem=gap in front teeth
      A: Poor lad. I can do a consultation this Saturday at 10:30.
      U: yes book that and itll have to be the ordinary steel ones we cant stretch to anything fancy => VisitType=consultation | ApptDay=this Saturday | ApptTime=10:30 | Appliance=metal braces
      A: His name and age?
      U: jerome fourteen => PatientName=jerome | PatientAge=fourteen

- business: summer camp
  slots:
    - {name: camper, description: "child attending"}
    - {name: bunk_buddy, description: "friend they want to share a cabin or group with"}
    - {name: camper_age, type: number}
    - {name: first_day, type: date}
    - {name: last_day, type: date}
    - {name: program, values: [day, overnight, leader in training]}
    - {name: electives, type: list, description: "chosen activities", values: [archery, canoeing, drama, horseback, pottery, climbing, robotics]}
    - {name: allergies, type: list}
    - {name: needs_bus, type: boolean, description: "rides the camp bus"}
  people: [camper, bunk_buddy]
  chats:
    - |
      A: Hey there, Camp Loon Lake! Who's joining us?
      U: hi its my daughter amara shes ten and she wants to sleep over this year => camper=amara | camper_age=ten | program=overnight
      A: Woohoo! Dates?
      U: um july sixth through july nineteenth => first_day=july sixth | last_day=july nineteenth
      A: Favorite things to do?
      U: anything with ponies and she loves being on stage => electives=horseback, drama
    - |
      U: Theo Lindgren, 8, day camp, 6/22 start, bus yes => camper=Theo Lindgren | camper_age=8 | program=day | first_day=6/22 | needs_bus=true
      A: Awesome. Allergies?
      U: peanuts, sesame => allergies=peanuts, sesame
    - |
      U: so last year he was with a kid called braden and it was a disaster this time can you put him with luis ortega => bunk_buddy=luis ortega
      A: You bet. And your son is?
      U: finn gallagher => camper=finn gallagher
      A: Will Finn ride the bus?
      U: nah ill drive him its on my way => needs_bus=false
    - |
      U: My niece is sixteen and hopes to be a counselor one day. I gather you have a track for that, and I would like to enroll her in it. => camper_age=sixteen | program=leader in training
      A: We do! It runs June 15 to July 10, or July 13 to August 7.
      U: The second session, please. Her name is Priyanka Rao. => first_day=July 13 | last_day=August 7 | camper=Priyanka Rao
    - |
      U: sign jada up for bows n arrows, the rock wall and clay => camper=jada | electives=archery, climbing, pottery
      A: Great picks!
      U: she just told me shes scared of heights now 🙃 canoes instead of the wall => electives=archery, canoeing, pottery
      A: Swapped. Anyone she'd like to be grouped with?
      U: anyones fine she makes friends in 5 secs => bunk_buddy=dontcare
    - |
      U: uh do you have a nurse on site
      A: Round the clock.
      U: good because hes allergic to bee stings and penicillin and um im lactose intolerant but thats me not him => allergies=bee stings, penicillin
      A: Got both. Anything else?
      U: oh kiwi we found that out the hard way => allergies=bee stings, penicillin, kiwi
    - |
      U: we want that Min-jun comes home every evening, from 3 August until 14 August, and the bus must pick him because we have no car => camper=Min-jun | program=day | first_day=3 August | last_day=14 August | needs_bus=true
    - |
      A: Camper's name and their buddy request?
      U: Hattie Boone, Wren Castillo => camper=Hattie Boone | bunk_buddy=Wren Castillo
      A: So Wren is your camper?
      U: No, Hattie's mine.
      A: Oops! Got it now.
      U: Wren's mom just texted, they're going to Portugal instead. Remove the request. => bunk_buddy=none
    - |
      U: okay drop off would be the twenty eighth of june and pick up the fourth no the fifth of july staying in the cabins => first_day=twenty eighth of june | last_day=fifth of july | program=overnight
      A: Super. How old?
      U: eleven => camper_age=eleven
      A: Robotics has two spots left, want one?
      U: let me ask him hold on
      A: Sure thing.
      U: he says yes => electives=robotics
    - |
      U: just need somewhere to put a 6yo for one day, May 31 => camper_age=6 | first_day=May 31 | last_day=May 31 | program=day
      A: We can do that! Any elective?
      U: whatever has room => electives=dontcare
    - |
      U: hi im registering santiago for canoeing and archery starting monday => camper=santiago | electives=canoeing, archery | first_day=monday
      A: Great, and his last day?
      U: wait sorry im mixing up my kids santiagos doing soccer clear all that => camper=none | electives=none | first_day=none
      A: Clean slate!
      U: its valentina and she wants the one where they build robots => camper=valentina | electives=robotics
    - |
      U: Can kids bring phones?
      A: Nope, but they can write letters!
      U: Ha, good. Sleepaway for Ezra Feld then, ending Aug 21st. Not sure on the start. => program=overnight | camper=Ezra Feld | last_day=Aug 21st
      A: The session starts Aug 9. Does that work?
      U: Yep => first_day=Aug 9
      A: Bus from downtown is $40.
      U: We'll take it => needs_bus=true
    - |
      U: um shes allergic to shellfish and eggs => allergies=shellfish, eggs
      A: Thanks for flagging. Who's this for?
      U: noor siddiqui and she wants to be with her cousin hana => camper=noor siddiqui | bunk_buddy=hana
      A: Cute! Age?
      U: nine her cousins twelve is that a problem => camper_age=nine
      A: Not at all.
      U: oh and you can cross off eggs she passed the test for that in march => allergies=shellfish
    - |
      U: Marcus needs the bus. electives theater + riding + climbing => camper=Marcus | needs_bus=true | electives=drama, horseback, climbing
      A: Riding's $90 extra, and the bus leaves at 6:45.
      U: 6:45?? no bus then. and lose the riding => needs_bus=false | electives=drama, climbing
    - |
      A: Loon Lake, hello!
      U: yeah hey im fifteen and i wanna do the junior leader thing my names tobias => camper_age=fifteen | program=leader in training | camper=tobias
      A: Nice, Tobias. When to when?
      U: like next sunday till labor day => first_day=next sunday | last_day=labor day
      A: That's a long haul!
      U: oh my mom says i gotta be done august thirtieth => last_day=august thirtieth

- business: commercial laundry
  slots:
    - {name: client, description: "trading name of the customer's business"}
    - {name: acct_no, pattern: '(?i)[a-z]{2}-?\d{4}'}
    - {name: linen, type: list, description: "kinds of article in the load"}
    - {name: weight, description: "approximate weight of the load"}
    - {name: collect_on, type: date}
    - {name: return_on, type: date}
    - {name: process, description: "wash process", values: {standard: "ordinary wash", thermal: "high-temperature disinfection for infected or clinical loads", degrease: "for oil and kitchen fat", delicate: "cool and gentle, for fine fabrics"}}
    - {name: starch, type: boolean}
  chats:
    - |
      U: morning its the copper kettle weve got tablecloths and napkins about thirty kilos => client=copper kettle | linen=tablecloths, napkins | weight=thirty kilos
      A: Collection and return?
      U: er pick up tuesday back thursday => collect_on=tuesday | return_on=thursday
      A: Starch?
      U: yeah nice and crisp => starch=true
    - |
      U: HT-2291 / sheets, pillowcases / 140kg / out 4 Nov back 6 Nov => acct_no=HT-2291 | linen=sheets, pillowcases | weight=140kg | collect_on=4 Nov | return_on=6 Nov
    - |
      A: Whitfield Linen Services. Account name?
      U: Larchfield Care Home => client=Larchfield Care Home
      A: Go ahead.
      U: We have had norovirus on one wing, so the bedding will need to be disinfected. Please collect today. => linen=bedding | process=thermal | collect_on=today
      A: Red bags, please. Return Saturday or Monday?
      U: The sooner of the two. => return_on=Saturday
    - |
      U: yeah mate got a load of overalls absolutely caked in engine oil need that shifting => linen=overalls | process=degrease
      A: Weight?
      U: no idea its four bags
      A: Four bags is usually about 45 kg. Put that?
      U: yeah thatll do and its for dobsons autos => weight=45 kg | client=dobsons autos
    - |
      U: your driver was 2 hrs late last friday and we were 10 towels short
      A: Sorry about that. I'll raise it. New order?
      U: yes. towels and robes, normal wash, acct sp0457 => linen=towels, robes | process=standard | acct_no=sp0457
      A: Collect tomorrow?
      U: fine => collect_on=tomorrow
    - |
      U: hi so we need them back by the eighteenth of june for a wedding and you can fetch them on the fifteenth its silk runners and chair sashes so go easy on them => return_on=eighteenth of june | collect_on=fifteenth | linen=silk runners, chair sashes | process=delicate
      A: Understood. No starch on silk, I assume.
      U: god no => starch=false
    - |
      U: Hello here is Restaurant Sakura. chef jackets, aprons, oven cloths. much frying fat on them => client=Restaurant Sakura | linen=chef jackets, aprons, oven cloths | process=degrease
      A: When for?
      U: take wednesday and bring again the same day => collect_on=wednesday | return_on=wednesday
      A: Same-day is charged per item.
      U: then without oven cloths, we wash ourself => linen=chef jackets, aprons
    - |
      A: Approximate weight?
      U: uh two hundred pounds give or take => weight=two hundred pounds
      A: Of what?
      U: gym towels its ironside fitness => linen=gym towels | client=ironside fitness
      A: Collection 12 January, return 14 January?
      U: collections good and bring them back whenever weve got loads spare => collect_on=12 January | return_on=dontcare
      A: Booked.
      U: oh theres another cart back here call it two fifty pounds => weight=two fifty pounds
    - |
      U: collection 9/30 for BB-7013 pls, duvet covers => collect_on=9/30 | acct_no=BB-7013 | linen=duvet covers
      A: That account shows as Harbour View B&B. Correct?
      U: thats us => client=Harbour View B&B
      A: Return date?
      U: guests just cancelled so hold off, remove the pickup date for now => collect_on=none
    - |
      U: um whats your minimum order
      A: Ten kilos.
      U: okay weve got twelve kilos of scrubs from the vets they need the really hot wash that kills everything => weight=twelve kilos | linen=scrubs | process=thermal
      A: Practice name?
      U: paws and claws surgery => client=paws and claws surgery
    - |
      U: Waiters' shirts, starched, to be returned no later than Friday 8 October. => linen=Waiters' shirts | starch=true | return_on=Friday 8 October
      A: Account number?
      U: GR5562, I beg your pardon, GR5526. => acct_no=GR5526
      A: Thank you.
      U: The staff tell me the collars chafed last time, so omit the starch. => starch=false
    - |
      U: its the rugby club again uh jerseys shorts socks the usual nothing special just your regular cycle => linen=jerseys, shorts, socks | process=standard
      A: Which club, sorry?
      U: penmoor r f c => client=penmoor r f c
      A: Collect Monday?
      U: not monday theres no one there
      A: When, then?
      U: this sunday if you can and chuck the bibs in and all => collect_on=this sunday | linen=jerseys, shorts, socks, bibs
    - |
      A: Collection and return dates, please.
      U: 2027-03-02, 2027-03-05 => collect_on=2027-03-02 | return_on=2027-03-05
      A: Load?
      U: curtains ~60 lb => linen=curtains | weight=60 lb
      A: That would be 210 plus tax.
      U: boss says too much. cancel => collect_on=none | return_on=none | linen=none | weight=none
    - |
      U: hello ive got some lace costumes from the theatre very old very fragile => linen=lace costumes
      A: I'd advise our cool gentle programme.
      U: how long does that take
      A: Five days.
      U: okay do that one and as for starch i really dont mind => process=delicate | starch=dontcare
    - |
      U: nk-8840 half a tonne, bath mats => acct_no=nk-8840 | weight=half a tonne | linen=bath mats
      A: Thermal, as last time?
      U: nope bog standard 👍 => process=standard

- business: VPN support
  slots:
    - {name: login, description: "account e-mail"}
    - {name: os, values: [windows, macos, linux, android, ios, router]}
    - {name: issue, description: "short summary of the fault"}
    - {name: exit_loc, description: "server location they want to connect to"}
  chats:
    - |
      U: hey um so the vpn keeps disconnecting on my iphone => issue=keeps disconnecting | os=ios
      A: Sorry about that. Which server?
      U: im in dubai but im trying to get onto london => exit_loc=london
      A: Account e-mail?
      U: sam k at quickpost dot net => login=sam k at quickpost dot net
    - |
      U: ubuntu 24.04, DNS leak, Frankfurt, r00t.vale@nullbox.example => os=linux | issue=DNS leak | exit_loc=Frankfurt | login=r00t.vale@nullbox.example
    - |
      A: TunnelFox support. What's going wrong?
      U: SLOW SPEEDS. I PAY FOR 500 MEG => issue=SLOW SPEEDS
      A: Chicago and Toronto are lightly loaded now. Want to switch to one?
      U: THE CANADIAN ONE => exit_loc=Toronto
      A: And your device?
      U: DELL LAPTOP WIN 11 => os=windows
    - |
      U: my grandson put this on for me and i dont really know what it is
      A: No problem. What do you see?
      U: it says authentication failed in red => issue=authentication failed
      A: What are you using it on?
      U: the big apple computer on the desk the imac => os=macos
    - |
      U: Good evening. It works perfectly on my wife's iPad, but on my Samsung Galaxy the app crashes. => os=android | issue=app crashes
      A: Does it depend on the location you pick?
      U: It does not, and any server would do for my purposes. => exit_loc=dontcare
      A: Which address is the account under?
      U: b.achterberg@lowlands.example => login=b.achterberg@lowlands.example
    - |
      U: yeah i want to go through japan no sorry south korea for the baseball => exit_loc=south korea
      A: Is something stopping you?
      U: uh the stream is blocked => issue=stream is blocked
      A: Are you on Windows?
      U: no ive got it set up on the netgear box that does the wifi for the whole house => os=router
    - |
      U: got charged twice?? acct is lulu_m@zmail.example => issue=charged twice | login=lulu_m@zmail.example
      A: I can't find that address.
      U: ohh i signed up w my uni one, lmarais@campus.example => login=lmarais@campus.example
      A: Found it, refund on its way.
      U: tysm 💕
    - |
      U: so on my pixel it wont connect to sydney => os=android | issue=wont connect | exit_loc=sydney
      A: Try turning airplane mode on and off.
      U: huh okay that did it never mind you can drop the whole ticket => os=none | issue=none | exit_loc=none
    - |
      A: Which platform are you on?
      U: macbook => os=macos
      A: And the fault?
      U: no internet when its on => issue=no internet
      A: Does that happen on our Zurich server too?
      U: havent tried
      A: Could you?
      U: later. more urgent is my work pc tbh, same fault, lets do that one instead. its windows => os=windows
    - |
      U: hello i need the server in brazil for my bank but there is timeout error always => exit_loc=brazil | issue=timeout error
      A: Brazil is under maintenance. Would Buenos Aires do?
      U: no the bank will not accept
      A: Then I'll e-mail you when it's back. Address?
      U: joao underscore reis at correio dot com => login=joao underscore reis at correio dot com
    - |
      U: do you keep logs
      A: No, and we're audited yearly.
      U: k. kill switch not working on fedora => issue=kill switch not working | os=linux
    - |
      U: um put me on amsterdam please im on the ipad => exit_loc=amsterdam | os=ios
      A: Done. Any better?
      U: now im getting endless captchas so not amsterdam take me off that => issue=endless captchas | exit_loc=none
      A: I can offer Oslo, Madrid or Dublin.
      U: second one => exit_loc=Madrid
    - |
      U: Flashed OpenWrt last night and now I get a TLS handshake failure. Had high ping back in August but you fixed that. => os=router | issue=TLS handshake failure
      A: Is the account still ops@kestrelworks.example?
      U: Yes => login=ops@kestrelworks.example
      A: Endpoint?
      U: us-east-4 => exit_loc=us-east-4
    - |
      A: TunnelFox here, how can I help?
      U: uh i forgot my password and the email is dee dot nakamura at homemail dot org => issue=forgot my password | login=dee dot nakamura at homemail dot org
      A: Reset sent.
      U: okay im in but now its a different thing its stuck on loading => issue=stuck on loading
    - |
      U: lag spikes in ranked, singapore node => issue=lag spikes | exit_loc=singapore
      A: Which device?
      U: ps5
      A: We have no console app. How is it connected?
      U: shared from my windows desktop, vpn runs on that => os=windows

- business: planning permission office
  slots:
    - {name: applicant, description: "Full name of the person in whose name the application is made, normally the owner and not their architect or builder."}
    - {name: agent, description: "architect or other person acting for the applicant"}
    - {name: siteAddress, description: "where the works are"}
    - {name: postalAddress, description: "where letters should go"}
    - {name: proposal, description: "what is to be built or changed"}
    - {name: consentType, values: [householder, full, outline, listed building, change of use, advertisement]}
    - {name: height}
    - {name: conservationArea, description: "whether the site is in a conservation area", type: boolean}
    - {name: caseRef}
  people: [applicant, agent]
  chats:
    - |
      A: Eastmere Borough Planning. Please describe your enquiry.
      U: yeah so i want to put a rear extension on my house at seven beckett close => proposal=rear extension | siteAddress=seven beckett close
      A: That would be a householder application. Shall I open one?
      U: yes please => consentType=householder
      A: Proposed height?
      U: erm three point two metres => height=three point two metres
    - |
      U: Dear Sir or Madam, I am Rowan Achebe, acting for Mrs Judith Penhale in the matter of 24/01187/FUL. => agent=Rowan Achebe | applicant=Mrs Judith Penhale | caseRef=24/01187/FUL
      A: How may we assist?
      U: Kindly direct all correspondence to Studio 4, Maltings Yard, Eastmere. => postalAddress=Studio 4, Maltings Yard, Eastmere
      A: Recorded.
      U: The ridge height has also been reduced from 8.4m to 7.6m. => height=7.6m
    - |
      U: i need permission to turn a shoe shop into a cafe => consentType=change of use | proposal=shoe shop into a cafe
      A: Site address?
      U: 33 high st => siteAddress=33 high st
      A: And for post?
      U: same, i live above it => postalAddress=33 high st
    - |
      U: hello um our cottage is grade two and we need the special consent for that to put in new sash windows => consentType=listed building | proposal=new sash windows
      A: Is it within a conservation area?
      U: oh it is yes the whole village is => conservationArea=true
      A: Applicant's name?
      U: well my husband usually does all this but put me philippa dunmore => applicant=philippa dunmore
    - |
      U: next door put up a 10ft fence in 2019 and nobody said a word so why do I need a form
      A: I cannot comment on other properties. What do you propose?
      U: garden wall. 2.4m. NOT conservation area before you ask => proposal=garden wall | height=2.4m | conservationArea=false
    - |
      U: just chasing up p a two five oh nine one its the loft conversion name of kowalczyk => caseRef=p a two five oh nine one | proposal=loft conversion | applicant=kowalczyk
    - |
      A: Please give the site address followed by the correspondence address.
      U: Plot 6 Drovers Lane; 118 Albany Road, Hove => siteAddress=Plot 6 Drovers Lane | postalAddress=118 Albany Road, Hove
      A: Proposal?
      U: four bungalows. only want approval in principle at this stage, details later => proposal=four bungalows | consentType=outline
      A: Is an agent acting?
      U: Sunil Varma => agent=Sunil Varma
      A: Recorded.
      U: Spoke to him just now and he reckons go the whole hog with detailed plans, so change the type => consentType=full
    - |
      U: hi i have barber shop and i want apply for put illuminated sign outside => proposal=illuminated sign | consentType=advertisement
      A: How tall is it?
      U: ninety centimetres => height=ninety centimetres
      A: Name and address of the premises?
      U: i am emre yildiz shop is two a station parade => applicant=emre yildiz | siteAddress=two a station parade
      A: The fee is payable on submission.
      U: i can pay cash or only card
    - |
      U: ref EB-5530-H. my architect is Colm Devaney => caseRef=EB-5530-H | agent=Colm Devaney
      A: Shall he remain the point of contact?
      U: actually no, take him off, we fell out over the bill. doing it myself => agent=none
      A: Where should we write to?
      U: flat 2, 60 norland sq => postalAddress=flat 2, 60 norland sq
    - |
      U: okay so its a garage no well more of a carport really at fifteen orchard rise => proposal=carport | siteAddress=fifteen orchard rise
      A: Fifty Orchard Rise?
      U: fifteen one five
      A: Thank you. Conservation area?
      U: i honestly couldnt tell you
      A: Our map shows that it lies outside. Shall I record that?
      U: yep go ahead => conservationArea=false
    - |
      U: Looking to apply for a wind turbine, 18 m, at Highfold Farm => proposal=wind turbine | height=18 m | siteAddress=Highfold Farm
      A: You would need noise and bat surveys, at around £6,000.
      U: Good grief. Withdraw the lot. => proposal=none | height=none | siteAddress=none
    - |
      U: morning im the builder gaz whitlow im handling it for the owner a mister adebayo => agent=gaz whitlow | applicant=mister adebayo
      A: Nature of the works?
      U: dormer window => proposal=dormer window
      A: Householder or full application?
      U: the first one => consentType=householder
      A: Site?
      U: eighty eight crown terrace => siteAddress=eighty eight crown terrace
      A: Should letters go there as well?
      U: no hes moved out while we work send em to p o box three one two => postalAddress=p o box three one two
      A: Height above ground?
      U: about twenty two feet => height=twenty two feet
      A: Conservation area?
      U: afraid so => conservationArea=true
    - |
      U: when's the next committee meeting?
      A: 17 November. Do you have a case before it?
      U: ya 2026/0442, under Ximena Paredes => caseRef=2026/0442 | applicant=Ximena Paredes
      A: That number belongs to a petrol station.
      U: 🤦 2026/0424 => caseRef=2026/0424
    - |
      U: were inside the old town conservation bit and wed like to build a garden studio => conservationArea=true | proposal=garden studio
      A: Which form of consent do you seek?
      U: whichever you think i really dont mind which => consentType=dontcare
      A: Height?
      U: eight foot at the front but the highest bit is nine foot so put that => height=nine foot
    - |
      A: Applicant and agent, please.
      U: Wen Jiahui, Marta Oliveira => applicant=Wen Jiahui | agent=Marta Oliveira
      A: Type of application?
      U: Full permission, for a stable block. Post can go to either of us, any address is fine. => consentType=full | proposal=stable block | postalAddress=dontcare
      A: Noted.
      U: The land is in my mother's name, so the applicant had better be Wen Lihua. => applicant=Wen Lihua

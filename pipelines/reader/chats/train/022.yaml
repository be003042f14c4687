- business: boiler servicing
  slots:
    - {name: property_address, description: "where the boiler is installed"}
    - {name: boiler_make, description: "manufacturer, with the model if known"}
    - {name: fuel, values: [mains gas, oil, lpg, electric]}
    - {name: job_type, description: "kind of visit", values: {service: "routine yearly check and clean", repair: "something is broken or leaking", landlord_cert: "safety record for a rented property", replacement_quote: "survey to price a new boiler"}}
    - {name: fault_code, description: "error shown on the display"}
    - {name: visit_date, type: date}
    - {name: visit_time, type: time}
    - {name: last_serviced, type: date, description: "When the boiler last had a service, by us or by anybody else. Approximate is fine."}
    - {name: on_care_plan, type: boolean, description: "pays for our monthly cover"}
  people: []
  chats:
    - |
      U: Good morning, since yesterday we don't have hot water and on display is blinking F75. It is Vaillant => job_type=repair | fault_code=F75 | boiler_make=Vaillant
      A: Oh dear. Whereabouts are you?
      U: I have also baby 8 months so please is urgent
      A: Understood. Gaz can come today at 4pm or tomorrow at 8am.
      U: the first, please. We live on 27 Alderney Road, Crewe => visit_date=today | visit_time=4pm | property_address=27 Alderney Road, Crewe
    - |
      A: Hearthside Heating here, what's up?
      U: just the yearly once over. last done march 2025, can you do 14/4 => job_type=service | last_serviced=march 2025 | visit_date=14/4
      A: Should be fine. Are you on our care plan?
      U: nope => on_care_plan=false
      A: And what does it run on?
      U: big green tank of kerosene in the garden => fuel=oil
    - |
      U: I am renting my flat to students and the agency demands the safety paper until end of month => job_type=landlord_cert
      A: We do those. Address of the flat?
      U: Myself I live in 3 Orchard Way but the flat is 61B Cobden Street => property_address=61B Cobden Street
      A: Would 22 September suit?
      U: I must ask the tenants, one moment
      A: No rush.
      U: They say your date is ok, but only after 14h => visit_date=22 September | visit_time=after 14h
    - |
      U: worcester 30i, EA 229, dead. 9 tanfield cl => boiler_make=worcester 30i | fault_code=EA 229 | job_type=repair | property_address=9 tanfield cl
    - |
      U: Hello, our boiler has 24 years and my husband thinks it's time for new one. Can somebody come look and tell the price? => job_type=replacement_quote
      A: Of course. Is it on mains gas?
      U: No, in our village is no pipe. We have propane in bottles => fuel=lpg
      A: Got it. Any day better than another?
      U: for us all days are equal, we are pensioners. Hour let's say 10.30 => visit_date=dontcare | visit_time=10.30
    - |
      U: I PAY YOU LOT EVERY MONTH FOR COVER AND THE THING IS DRIPPING ALL OVER MY WORKTOP AGAIN => on_care_plan=true | job_type=repair
      A: Really sorry. Anything on the screen?
      U: F1 => fault_code=F1
      A: F7, noted. Which make?
      U: F ONE. READ IT. IDEAL LOGIC => boiler_make=IDEAL LOGIC
      A: Apologies. Thursday's our first gap.
      U: NOT GOOD ENOUGH. TONIGHT => visit_date=TONIGHT
    - |
      U: hello I want to make the annual maintenance for my Viessmann, possible on 6. November? => job_type=service | boiler_make=Viessmann | visit_date=6. November
      A: Yes. We have 9:00, 11:30 and 15:00.
      U: How long does it dure?
      A: About an hour.
      U: Then I take the middle one => visit_time=11:30
      A: Booked, I just need an address.
      U: Ah no, I see now we are in Hamburg that whole week. Remove please the day and the hour, I will write again => visit_date=none | visit_time=none
    - |
      A: Hi! Need an engineer?
      U: maybe. whats your callout charge
      A: £75, or free if you're on the plan.
      U: never signed up to that. ok well the baxi keeps locking out, says e133 or hang on no e119 => on_care_plan=false | boiler_make=baxi | job_type=repair | fault_code=e119
      A: That's low pressure. Try opening the filling loop for a few seconds.
      U: omg thats fixed it, codes gone 😂 dont need anyone out now, wipe the lot => on_care_plan=none | boiler_make=none | job_type=none | fault_code=none
    - |
      U: Dear Sirs, I should like to arrange a routine service at The Old Forge, Nether Stowell. The appliance is a Grant Vortex, oil-fired. => job_type=service | property_address=The Old Forge, Nether Stowell | boiler_make=Grant Vortex | fuel=oil
      A: Gladly. When was it last seen to, and when would you like us?
      U: The 2nd of February last year; and Tuesday 19 January, if convenient. => last_serviced=2nd of February last year | visit_date=Tuesday 19 January
    - |
      U: ciao, the radiators stay cold and boiler make a noise like a tractor => job_type=repair
      A: Is it a gas boiler?
      U: no no in this building all is with current, only cables => fuel=electric
      A: Do you know the brand?
      U: in Italy I had Ariston but this one I dont know
      A: Never mind. When are you home?
      U: tomorow from half past five => visit_date=tomorow | visit_time=half past five
    - |
      U: need a cp12 doing for my tenants at flat 4 22 marine parade => job_type=landlord_cert | property_address=flat 4 22 marine parade
      A: Sure. Fuel?
      U: normal gas off the meter => fuel=mains gas
      A: Make?
      U: glow worm => boiler_make=glow worm
      A: When would you like it?
      U: any day except monday
      A: How about Wednesday 8 July?
      U: go on then => visit_date=Wednesday 8 July
      A: Time?
      U: whenever, keys in the lockbox => visit_time=dontcare
      A: So that's flat 4, 22 Marine Parade.
      U: agh wrong one, 4 isnt due yet. its flat 6 22 marine parade => property_address=flat 6 22 marine parade
    - |
      A: Hello, are you one of our plan members?
      U: Yes since two years => on_care_plan=true
      A: Great. What do you need?
      U: Normal control, nothing is broken. On the sticker the previous one is written 17.08.2025 => job_type=service | last_serviced=17.08.2025
      A: Shall I send someone Saturday?
      U: Saturday no thank you. Better the 28th at noon => visit_date=28th | visit_time=noon
    - |
      U: hi so the potterton at my mums has packed up she says its showing E 168 shes at 112 ryecroft avenue bilston and shes eighty four so sooner the better => boiler_make=potterton | job_type=repair | fault_code=E 168 | property_address=112 ryecroft avenue bilston
      A: We can be there this afternoon. If it's the circuit board, that's around £380.
      U: yes come then but honestly at that money forget fixing it just price us up a new one => visit_date=this afternoon | job_type=replacement_quote
    - |
      U: We bought house and found papers, last service was in 2019. Is it dangerous? => last_serviced=2019
      A: It's well overdue. Want me to book one in?
      U: yes please do => job_type=service
      A: Where, and what boiler?
      U: 5 Larch Grove, WF3 2QP. Intergas Xclusive => property_address=5 Larch Grove, WF3 2QP | boiler_make=Intergas Xclusive
      A: Thanks!
      U: do you make also air conditioning?
    - |
      U: pls send technician friday 0800, error L2, heating kaput => visit_date=friday | visit_time=0800 | fault_code=L2 | job_type=repair
      A: Will do. I have you down as a plan customer, is that right?
      U: was before, I stopped it in June => on_care_plan=false
      A: OK, there's a call-out fee then.
      U: fine. my shift changed just now, 0800 I cannot => visit_time=none
      A: Quarter to one?
      U: this works 👍 => visit_time=Quarter to one

- business: sports kit shop
  slots:
    - {name: teamName}
    - {name: sport, values: [football, rugby, cricket, netball, hockey, basketball, running]}
    - {name: kitItems, type: list, description: "garments and gear to order"}
    - {name: mainColour, description: "body colour"}
    - {name: trimColour, description: "collar, cuffs and piping"}
    - {name: setCount, type: number, description: "how many players to kit out"}
    - {name: printCrest, type: boolean, description: "add the club badge"}
    - {name: neededBy, type: date}
    - {name: maxSpend, description: "budget for the whole order"}
  people: []
  chats:
    - |
      U: Hola! we are a futbol team of friends, Atletico Resaca, we need shirts and shorts for 11 => sport=football | teamName=Atletico Resaca | kitItems=shirts, shorts | setCount=11
      A: Love the name! Colours?
      U: red with the details in white => mainColour=red | trimColour=white
      A: Socks to go with them?
      U: ah yes I forgot this => kitItems=shirts, shorts, Socks
    - |
      A: Hey, welcome to Touchline! Who are we dressing?
      U: Brackley Belles => teamName=Brackley Belles
      A: And what do you play?
      U: well im goal attack if thats a clue lol. dresses, bibs + hoodies => sport=netball | kitItems=dresses, bibs, hoodies
      A: Ha! That's about £900 for a typical squad.
      U: oof we've only raised £650 so thats the ceiling. lose the hoodies => maxSpend=£650 | kitItems=dresses, bibs
    - |
      U: 25 singlets, orange, black trim, no logo, by 9 May => setCount=25 | kitItems=singlets | mainColour=orange | trimColour=black | printCrest=false | neededBy=9 May
    - |
      U: Good day. Me and three colleagues will do the marathon of Rotterdam and we search for matching jackets => setCount=4 | sport=running | kitItems=jackets
      A: Nice! Any colour in mind?
      U: Not yellow, everybody has yellow
      A: We have cobalt, forest green or magenta.
      U: the green one is nice => mainColour=forest green
      A: And the trim?
      U: That makes for us nothing out, you choose => trimColour=dontcare
    - |
      U: do you deliver to the isle of man
      A: We do, it adds two days.
      U: grand. after scrum caps and tackle bags for the colts, cant go over 400 quid => sport=rugby | kitItems=scrum caps, tackle bags | maxSpend=400 quid
      A: Badge on the caps?
      U: aye => printCrest=true
    - |
      U: I am trainer of basket for girls, KK Sokolice. Last season we had purple but it was ugly after washing, now we want navy => sport=basketball | teamName=KK Sokolice | mainColour=navy
      A: Navy it is. What pieces and how many players?
      U: reversible vests and warm-up tops, twelve girls... sorry fourteen, two new came => kitItems=reversible vests, warm-up tops | setCount=fourteen
      A: Contrast piping?
      U: no contrast, piping same colour like the body => trimColour=navy
    - |
      U: I write on behalf of Upper Haddon CC. Our batsmen and bowlers require sleeveless sweaters and caps, each bearing the club's arms. => teamName=Upper Haddon CC | sport=cricket | kitItems=sleeveless sweaters, caps | printCrest=true
      A: Splendid. Body and trim colours?
      U: Cream and maroon, respectively. => mainColour=Cream | trimColour=maroon
      A: Deadline?
      U: Our first fixture is on 24 April, so we must have them by 17 April. => neededBy=17 April
    - |
      A: What can I get you?
      U: skorts and shin guards for hockey => kitItems=skorts, shin guards | sport=hockey
      A: For how many?
      U: 16 => setCount=16
      A: 60 sets, great!
      U: ?? sixteen, not sixty
      A: Oops, 16. Anything to change?
      U: instead the shin guards put stick bags. and we need it until 01.09 => kitItems=skorts, stick bags | neededBy=01.09
    - |
      U: yo can u do pink goalie gloves, only for me => mainColour=pink | kitItems=goalie gloves | setCount=1
      A: Sure. Football or hockey?
      U: footy. need em by sat => sport=football | neededBy=sat
      A: Pink can't get here before next week, sorry.
      U: ah any colour then idc => mainColour=dontcare
    - |
      U: Bonjour, for my club Les Sangliers I would like a quotation of 30 tracksuits, we have an envelope of 1500€ => teamName=Les Sangliers | setCount=30 | kitItems=tracksuits | maxSpend=1500€
      A: With your crest embroidered?
      U: It costs how much in more?
      A: About €4 a top.
      U: Then without. => printCrest=false
      A: Noted.
      U: Our president just tells me that the sponsor will pay, so the price is not important anymore and we put the crest finally => maxSpend=dontcare | printCrest=true
    - |
      U: gold edging on bottle green pls, polos => trimColour=gold | mainColour=bottle green | kitItems=polos
      A: Smart. Team?
      U: st brendans u13s => teamName=st brendans u13s
      A: How many?
      U: hang on committee hates the gold. take that off til we've voted => trimColour=none
    - |
      U: hi we need base layers, beanies and gloves, our group is jogging also in the winter => kitItems=base layers, beanies, gloves | sport=running
      A: I can deliver on Nov 20th, or Dec 4th with 10% off.
      U: is the material merino? I have allergy to wool
      A: All synthetic.
      U: Good. We wait for the cheaper date. Gloves people have already, so not those => neededBy=Dec 4th | kitItems=base layers, beanies
    - |
      A: Hiya! Reordering for Dockside Dunkers?
      U: thats us => teamName=Dockside Dunkers
      A: Basketball again?
      U: yep, nine lads, jerseys in sky blue => sport=basketball | setCount=nine | kitItems=jerseys | mainColour=sky blue
      A: Lead time's five weeks at the moment.
      U: tournament will be over by then mate. bin the whole order => teamName=none | sport=none | setCount=none | kitItems=none | mainColour=none
    - |
      U: My son plays rugby, but I am asking for my own team, we play on grass with sticks, how you say, landhockey => sport=hockey
      A: Got you! What do you need?
      U: rain coats to 18 persons, with our emblem on the chest. Maximum 1 200 pounds => kitItems=rain coats | setCount=18 | printCrest=true | maxSpend=1 200 pounds
    - |
      U: Hello is it a person or robot
      A: A person, I'm Shaz!
      U: Hi Shaz. Team is FC Dunărea Luton, we want training cones and a dozen of match shirts, one for each player => teamName=FC Dunărea Luton | sport=football | kitItems=training cones, match shirts | setCount=12
      A: When for?
      U: no hurry, when is ready is ready => neededBy=dontcare
      A: Colours?
      U: collar silver, the rest royal blue => trimColour=silver | mainColour=royal blue

- business: helicopter transfers
  slots:
    - {name: lead_passenger, description: "name at the top of the manifest"}
    - {name: origin, description: "pick-up point"}
    - {name: destination}
    - {name: flight_date, type: date, description: "outbound day"}
    - {name: lift_off, type: time, description: "outbound departure"}
    - {name: return_date, type: date}
    - {name: pax, type: number, description: "people flying"}
    - {name: baggage_kg, type: number, description: "Total luggage weight in kilos for the whole party. Do not include the passengers' own weight."}
    - {name: aircraft, values: {light: "small single-engine machine, lowest price", twin: "two engines, can fly at night and in cloud", vip: "large luxury cabin with leather seats and a bar"}}
    - {name: pets_on_board, type: boolean}
    - {name: car_on_arrival, type: boolean, description: "chauffeur waiting at the landing site"}
    - {name: mobile, description: "number the pilot can call"}
    - {name: payment, values: [card, bank transfer, company account]}
  people: [lead_passenger]
  chats:
    - |
      U: Nice airport to Monaco, 23 May, 1415, 3 pax => origin=Nice airport | destination=Monaco | flight_date=23 May | lift_off=1415 | pax=3
      A: Certainly. Lead passenger and luggage weight?
      U: Ottavia Brancaleone, 55kg => lead_passenger=Ottavia Brancaleone | baggage_kg=55
    - |
      A: Altura Air charter desk. How may I assist?
      U: We would like to fly to Courchevel from Geneva, my wife and I and our two childs => destination=Courchevel | origin=Geneva | pax=4
      A: On which dates?
      U: there on 13.02., back on 20.02. => flight_date=13.02. | return_date=20.02.
      A: Have you a preference of aircraft?
      U: My wife has fear with only one motor, so please with two => aircraft=twin
      A: Very good. Shall a car meet you?
      U: Not necessary, the chalet is 200 meters => car_on_arrival=false
    - |
      U: can a labrador go in a helicopter, hypothetically
      A: Yes, with a harness.
      U: brilliant, he's coming then. just me and him, penzance over to tresco next tuesday => pets_on_board=true | pax=1 | origin=penzance | destination=tresco | flight_date=next tuesday
      A: There are departures at 9.20 and 13.40.
      U: not a morning person so the other one => lift_off=13.40
    - |
      U: This is Helen Marsh, PA to Mr Adebayo Fashola. He needs collecting from Battersea tomorrow at seven thirty am; I shan't be travelling. => lead_passenger=Mr Adebayo Fashola | origin=Battersea | flight_date=tomorrow | lift_off=seven thirty am
      A: Where is he going?
      U: Silverstone. Your finest cabin, please, and a driver at the other end. => destination=Silverstone | aircraft=vip | car_on_arrival=true
      A: And the return?
      U: Same day. Put it on the firm's tab as usual. => return_date=tomorrow | payment=company account
    - |
      U: yassas, I want go Mykonos in August 9, the most cheap helicopter you have => destination=Mykonos | flight_date=August 9 | aircraft=light
      A: Departing from Athens?
      U: no from Paros => origin=Paros
      A: How many passengers?
      U: 2 => pax=2
      A: Luggage?
      U: I am 90 kilos and she 60, the suitcases together 35 => baggage_kg=35
      A: Preferred time?
      U: what ever time is free => lift_off=dontcare
      A: Name and mobile, please.
      U: Stavros Kalogeridis +30 694 555 0172 => lead_passenger=Stavros Kalogeridis | mobile=+30 694 555 0172
      A: Thank you. How will you settle?
      U: with my visa. and sorry, make it Santorini, friends changed the island => payment=card | destination=Santorini
    - |
      U: six of us for cheltenham races, going 16th march home on the 18th => pax=six | destination=cheltenham races | flight_date=16th march | return_date=18th
      A: From where?
      U: denham. actually scrap the flight home we'll get the train, and dave's dropped out so five => origin=denham | return_date=none | pax=five
    - |
      A: Good afternoon. Whose name shall I put on the booking?
      U: Þórdís Hallgrímsdóttir => lead_passenger=Þórdís Hallgrímsdóttir
      A: And the route?
      U: I land with the plane from Oslo in Inverness, and from there I need you to Skibo Castle => origin=Inverness | destination=Skibo Castle
      A: What time?
      U: Plane lands 11:05 so we say 12:15 => lift_off=12:15
    - |
      U: Is it possible to pay by IBAN wire? I prefer so => payment=bank transfer
      A: It is. What flight do you require?
      U: Malaga - Ceuta, 2027-06-03. Without animals, and the type of machine is indifferent to me => origin=Malaga | destination=Ceuta | flight_date=2027-06-03 | pets_on_board=false | aircraft=dontcare
      A: Malaga to Ceuta on 6 March, correct?
      U: No, you read it reversed. The date is like I wrote it
    - |
      U: hi its ravi subramaniam my number is 07700 900418 i want to surprise my girlfriend with a flight to le manoir a week on friday so two seats and please dont ring the house => lead_passenger=ravi subramaniam | mobile=07700 900418 | destination=le manoir | flight_date=a week on friday | pax=two
      A: Discretion assured. May I suggest 6pm, in our luxury cabin?
      U: time is perfect but thats way too posh for my wallet the little one will do => lift_off=6pm | aircraft=light
    - |
      U: We have many equipments for filming, about 140 kg. Pickup in Zermatt => baggage_kg=140 | origin=Zermatt
      A: That would call for the twin. Is that acceptable?
      U: First I ask, can the door stay open in the flight?
      A: Not on transfers.
      U: Pity. Then the crane stays here and it is only 95. But I take anyway the one you proposed => baggage_kg=95 | aircraft=twin
    - |
      U: Split to Hvar this Sunday pls => origin=Split | destination=Hvar | flight_date=this Sunday
      A: Strong winds are forecast; the flight may be scrubbed at short notice.
      U: hmm how strong
      A: Gusts of 45 knots.
      U: uff no. Forget everything, we go with ferry => origin=none | destination=none | flight_date=none
    - |
      A: Altura Air. Please give a contact number in case we are cut off.
      U: 06 39 98 21 47 => mobile=06 39 98 21 47
      A: Thank you. Your request?
      U: I depart of Cannes the 14 july with my cat in her box. I will need a limousine when we land at Saint-Tropez => origin=Cannes | flight_date=14 july | pets_on_board=true | car_on_arrival=true | destination=Saint-Tropez
      A: Noted.
      U: finally the cat rests with my mother. And use rather my Swiss portable, +41 79 555 38 06 => pets_on_board=false | mobile=+41 79 555 38 06
    - |
      U: Need a chopper outta East 34th St to Montauk, Oct 2 at noon, back Oct 5, no bags, Amex => origin=East 34th St | destination=Montauk | flight_date=Oct 2 | lift_off=noon | return_date=Oct 5 | baggage_kg=0 | payment=card
    - |
      U: Dzień dobry, booking for Wojciech Szczepaniak, flight to Zakopane => lead_passenger=Wojciech Szczepaniak | destination=Zakopane
      A: We can collect at Kraków Balice or Katowice Pyrzowice.
      U: balice is more near => origin=Kraków Balice
      A: Would you like a chauffeur on landing?
      U: yes => car_on_arrival=true
      A: Anything further?
      U: Wojciech got sick, in his place flies Agnieszka Wróbel. Her brother picks her so cancel driver => lead_passenger=Agnieszka Wróbel | car_on_arrival=false
    - |
      U: Flew with you to Gleneagles in 2023, pilot was called Fraser, absolute legend
      A: We shall pass that on. Travelling again?
      U: Aye, Islay this time, a foursome. Out on 30 Dec, any day's fine for coming back => destination=Islay | pax=4 | flight_date=30 Dec | return_date=dontcare
      A: Any animals?
      U: none => pets_on_board=false
      A: Card or transfer?
      U: BACS => payment=bank transfer

- business: invoice queries desk
  slots:
    - {name: inv_no, description: "invoice being queried", pattern: '(?i)(INV[- ]?)?\d{5,7}'}
    - {name: po_no, description: "customer's purchase order"}
    - {name: co, description: "customer company"}
    - {name: amt_billed, description: "total shown on the invoice"}
    - {name: amt_expected, description: "what they think it should be"}
    - {name: inv_dt}
    - {name: qry_type, values: [overcharge, duplicate, already paid, copy request, vat error, more time to pay]}
    - {name: reply_email}
  people: []
  chats:
    - |
      A: Accounts Receivable. State your query.
      U: Dear team, in INV-204417 you have calculated €3.480,00 but agreed was €2.950,00. => inv_no=INV-204417 | amt_billed=€3.480,00 | amt_expected=€2.950,00 | qry_type=overcharge
      A: Company name required.
      U: Rössler Fördertechnik GmbH => co=Rössler Fördertechnik GmbH
      A: Query logged.
      U: Until when can I expect an answer? From 12th I am in holidays.
    - |
      U: lost the pdf for 88213, can u resend to kez@pawsandpour.co.uk => inv_no=88213 | qry_type=copy request | reply_email=kez@pawsandpour.co.uk
    - |
      U: Why you send me reminder?? We made the transfer on 3 of October => qry_type=already paid
      A: Provide the invoice number and invoice date.
      U: inv 551902, 18/09 => inv_no=inv 551902 | inv_dt=18/09
      A: Is the account Oliveira Têxteis?
      U: no thats my cousin firm. We are Oliveira Cork Lda => co=Oliveira Cork Lda
    - |
      U: You appear to have billed us twice against purchase order PO/7731/B. => qry_type=duplicate | po_no=PO/7731/B
      A: Two invoices match: INV-310088 and INV-310141. Which is disputed?
      U: The latter. => inv_no=INV-310141
      A: Confirm its total is £612.40.
      U: That's correct. => amt_billed=£612.40
    - |
      A: Enter invoice number.
      U: i dont have it here, i am in the van
      A: Enter any other details.
      U: Kowal Dachy, it was from 5 january, for 1840 zł => co=Kowal Dachy | inv_dt=5 january | amt_billed=1840 zł
      A: Nature of query?
      U: my client didnt pay me yet so i ask if you can wait two weeks more => qry_type=more time to pay
    - |
      U: We are a Dutch company so the tax must be reverse charged, but you put 20% on it => qry_type=vat error
      A: State the amount billed, then the amount expected.
      U: 7200 EUR, 6000 EUR => amt_billed=7200 EUR | amt_expected=6000 EUR
      A: Reply address?
      U: crediteuren@veldkampzaden.nl => reply_email=crediteuren@veldkampzaden.nl
      A: Recorded.
      U: Oh wait, nobody reads that box in summer. Take j.terhorst@veldkampzaden.nl => reply_email=j.terhorst@veldkampzaden.nl
    - |
      U: ur having a laugh. quoted £90 and the bill says £190 => amt_expected=£90 | amt_billed=£190 | qry_type=overcharge
      A: The total includes a £100 weekend surcharge, accepted by signature.
      U: who signed
      A: M. Doyle.
      U: ffs mick. ok its right then, drop the complaint and scrub both figures => qry_type=none | amt_expected=none | amt_billed=none
    - |
      U: Hei, this is Aino from Lumipuu Oy. Our order 4500098812, your invoice 702264. => co=Lumipuu Oy | po_no=4500098812 | inv_no=702264
      A: What is the problem?
      U: No problem. Auditor wants to see it and we never got the original. => qry_type=copy request
      A: Send to laskut@lumipuu.fi, as on file?
      U: Yes. => reply_email=laskut@lumipuu.fi
    - |
      U: hello
      A: Accounts Receivable. Invoice number?
      U: INV99120 => inv_no=INV99120
      A: Not found.
      U: pardon, I inverted, INV99210 => inv_no=INV99210
      A: Found. Company?
      U: boulangerie marchetti => co=boulangerie marchetti
      A: Purchase order?
      U: we are small, we dont do this things
      A: Query type?
      U: it is exactly the same one I received already last week, two times the same flour => qry_type=duplicate
      A: Date on the second document?
      U: 27 avril, I mean 27 April => inv_dt=27 April
    - |
      U: Hi there, calling about the invoice dated Dec 1st for $14,250. Cash is tight till our grant lands, any chance of pushing it to February? => inv_dt=Dec 1st | amt_billed=$14,250 | qry_type=more time to pay
      A: Organisation and PO?
      U: Tallgrass Youth Theater, tyt-0462 => co=Tallgrass Youth Theater | po_no=tyt-0462
    - |
      A: Is this regarding overdue invoice INV-118305?
      U: Yes but it is not overdue, money left our bank already in last month => inv_no=INV-118305 | qry_type=already paid
      A: Payment reference?
      U: TRX55902, from Swedbank
      A: We will trace it. Where should the outcome be sent?
      U: any of our adresses what you have is ok => reply_email=dontcare
    - |
      U: should be 415 not 451, someones fat fingered it. Nwosu & Daughters, ref on our side is ND 2291 => amt_expected=415 | amt_billed=451 | qry_type=overcharge | co=Nwosu & Daughters | po_no=ND 2291
      A: ND 2291 relates to a closed order.
      U: hm then thats not the po. ill dig out the right one => po_no=none
      A: Invoice date?
      U: last thurs => inv_dt=last thurs
    - |
      U: Buongiorno, the total of fattura 640077 is correct, 980 euro, I don't discuss it. But our partita IVA, the tax number, is printed wrong => inv_no=640077 | amt_billed=980 euro | amt_expected=980 euro | qry_type=vat error
      A: A corrected document will be issued. Email?
      U: amministrazione@ferrisnc.it grazie => reply_email=amministrazione@ferrisnc.it
    - |
      U: Can I change here the delivery address for next order?
      A: No. This desk handles invoices only.
      U: Ok then other thing. Bill from 2026-11-30 is too high, I think so => inv_dt=2026-11-30 | qry_type=overcharge
      A: Expected amount?
      U: around 22 000 Kč, like every month => amt_expected=22 000 Kč
      A: The invoice is for 22 000 Kč. You may be reading a statement.
      U: aha, you have right, that is the sum. So no complaint, only send me the real invoice please => amt_billed=22 000 Kč | qry_type=copy request
    - |
      U: hi yeah its brightwell dental the invoice is 73356 and the order number is BD dash no sorry just 8810 => co=brightwell dental | inv_no=73356 | po_no=8810
      A: Are you reporting a duplicate?
      U: no
      A: State the issue.
      U: we settled it by cheque weeks ago and you keep chasing email me when its sorted tomasina@brightwelldental.com => qry_type=already paid | reply_email=tomasina@brightwelldental.com

- business: dim sum restaurant
  slots:
    - {name: booking name}
    - {name: day, type: date}
    - {name: sitting time, type: time, description: "when they arrive"}
    - {name: adults, type: number}
    - {name: children, type: number, description: "under 12s"}
    - {name: dishes, type: list, description: "baskets and plates ordered ahead"}
    - {name: tea, description: "pot for the table", values: [jasmine, pu-erh, oolong, chrysanthemum]}
    - {name: seating, values: {booth: "padded bench seats along the wall", round table: "big table with a turntable", private room: "closed room upstairs", terrace: "outdoors"}}
    - {name: allergies, type: list, description: "what the kitchen must keep out", values: [shellfish, peanuts, gluten, sesame, egg, soy]}
  people: [booking name]
  chats:
    - |
      U: sunday 11.30, 6 grownups 2 kids, under Cheung => day=sunday | sitting time=11.30 | adults=6 | children=2 | booking name=Cheung
      A: See you then! Want anything waiting for you?
      U: har gow, siu mai, chicken feet. bo lei to drink. and the table with the lazy susan pls => dishes=har gow, siu mai, chicken feet | tea=pu-erh | seating=round table
    - |
      A: Golden Steamer, Auntie Mei speaking. Hungry?
      U: Very! I never ate dim sum, in Slovakia we don't have much. What you recommend?
      A: Start with char siu bao, turnip cake and prawn toast.
      U: First two yes. Prawns I can't, I get swollen from them => dishes=char siu bao, turnip cake | allergies=shellfish
      A: I'll warn the chef. When, and how many?
      U: today at 19:00, I come alone => day=today | sitting time=19:00 | adults=1
    - |
      U: Good evening, we have a business dinner on 11 March and must speak confidential, with a door that closes => day=11 March | seating=private room
      A: No problem. How many guests?
      U: Nine, naturally no children => adults=Nine | children=0
      A: Name?
      U: Dr. Annelore Weißkopf => booking name=Dr. Annelore Weißkopf
    - |
      U: table for me n the missus tmrw half seven? => adults=2 | day=tmrw | sitting time=half seven
      A: Full then, sorry love. 6:15 or 8:45?
      U: ugh. hows parking round there
      A: Free after 6 on Canal Street.
      U: k we'll do the early one => sitting time=6:15
    - |
      U: hello, my daughter is celiac and my son cannot the sesame. is possible to eat at you saturday? => allergies=gluten, sesame | day=saturday
      A: Yes, we're careful. How big is the party?
      U: the two little ones, they have 5 and 8 years, plus three adult => children=two | adults=three
      A: Inside or out?
      U: in the fresh air if dont rain => seating=terrace
      A: Lovely.
      U: my wife says the sesame test came negative, you can delete this. but egg add please => allergies=gluten, egg
    - |
      U: preordering for Okonkwo-Reid: xiao long bao, cheung fun, custard buns => booking name=Okonkwo-Reid | dishes=xiao long bao, cheung fun, custard buns
      A: Custard buns have sold out, dear. Egg tarts or mango pudding instead?
      U: mango!! => dishes=xiao long bao, cheung fun, mango pudding
      A: Tea?
      U: whatevers in the pot tbh => tea=dontcare
    - |
      A: Hello! Booking a table?
      U: Yes for the 31st of December at 20h30, we will be 7 big persons => day=31st of December | sitting time=20h30 | adults=7
      A: That night is a set menu, £88 each, paid up front.
      U: Oh la, it's too much for us. I annul the reservation, sorry => day=none | sitting time=none | adults=none
    - |
      U: We came for my birthday on 4 June and had a wonderful oolong. This time I should like to try the one with the yellow flowers in it. => tea=chrysanthemum
      A: Good choice, very cooling. When are you coming?
      U: Friday week at one o'clock. The name is Penhaligon. => day=Friday week | sitting time=one o'clock | booking name=Penhaligon
      A: Would you like a booth?
      U: That would be kind, with my hip. => seating=booth
    - |
      U: Hej can I book
      A: Of course. Day?
      U: 8/10 => day=8/10
      A: Time?
      U: kl 13 => sitting time=13
      A: How many adults and children?
      U: 4 and 3 => adults=4 | children=3
      A: Three adults, four children.
      U: Other way around
      A: Silly me. Name?
      U: Sjöqvist => booking name=Sjöqvist
      A: Where would you like to sit?
      U: Doesn't matter. One of the kids stays at grandma by the way => seating=dontcare | children=2
    - |
      U: NO PEANUTS ANYWHERE NEAR OUR FOOD PLEASE, EPIPEN. LO MAI GAI AND SPRING ROLLS FOR NOON, JASMINE TEA => allergies=peanuts | dishes=LO MAI GAI, SPRING ROLLS | sitting time=NOON | tea=jasmine
    - |
      U: Olá, I want to order before: pork dumplings, taro puffs and the squid => dishes=pork dumplings, taro puffs, squid
      A: Done. Shall I brew jasmine?
      U: jasmine no, it tastes me like perfume
      A: Tieguanyin then? It's our best oolong.
      U: can be. And take out the dumplings, my friend doesn't eat pig => tea=oolong | dishes=taro puffs, squid
    - |
      U: hiya its for my dads 70th, ten adults, aug 15, upstairs room if its free => adults=ten | day=aug 15 | seating=private room
      A: It's free! There are 20 stairs and no lift, mind.
      U: ah he's in a wheelchair so not that => seating=none
      A: Big round one by the window?
      U: perfect. book it in his name not mine, hes Harjit Bains im Simran => seating=round table | booking name=Harjit Bains
    - |
      A: Any allergies at your table?
      U: soya, my colleague => allergies=soy
      A: Noted. Who's the booking for?
      U: Zsófia Halmágyi, day after tomorrow quarter past six => booking name=Zsófia Halmágyi | day=day after tomorrow | sitting time=quarter past six
      A: Thank you, Zsófia.
      U: she just wrote she is not coming, so no allergy at all. We remain five => allergies=none | adults=five
    - |
      U: do the trolleys still go round on weekends?
      A: Till 3, every Saturday and Sunday.
      U: yesss ok this sat, any time you can squeeze us. me + my toddler => day=this sat | sitting time=dontcare | adults=1 | children=1
    - |
      U: Name is Mihkel Rebane. Please prepare sticky ribs and wu gok, and that dark fermented tea => booking name=Mihkel Rebane | dishes=sticky ribs, wu gok | tea=pu-erh
      A: For when?
      U: Feb 6th 5pm => day=Feb 6th | sitting time=5pm
      A: Pre-orders must be paid today, is that all right?
      U: Then no food in advance, we choose at the place. Tea can stay => dishes=none

- business: care home enquiries
  slots:
    - {name: enquirerName, description: "the person contacting us"}
    - {name: residentName, description: "the person who would live here"}
    - {name: residentAge, type: number}
    - {name: careType, description: "level of care sought", values: {residential: "help with everyday living only", nursing: "needs a registered nurse day and night", dementia: "secure unit for memory loss", respite: "a short stay", palliative: "end of life care"}}
    - {name: supportNeeds, type: list, description: "daily tasks they need a hand with", values: [washing, dressing, eating, medication, mobility, toileting]}
    - {name: funding, values: [private, local authority, NHS]}
    - {name: tourDate, type: date, description: "Day on which the family comes to look round the home. This is not the admission date."}
    - {name: moveInDate, type: date}
    - {name: callbackNumber}
  people: [enquirerName, residentName]
  chats:
    - |
      A: Welcome to Rowan Court. Take your time, and tell me how we can help.
      U: I am Katarzyna Lis and I write about my mother, Halina Lis. She has 86 years. => enquirerName=Katarzyna Lis | residentName=Halina Lis | residentAge=86
      A: How is she managing?
      U: Bad. She don't recognise us and in night she goes out on the street. Doctor said Alzheimer => careType=dementia
      A: I'm so sorry. Would you like to see the home?
      U: Is there somebody of staff who speaks Polish? She forgot her English
      A: Two of our carers do.
      U: Oh good. Then I come on Monday to see => tourDate=Monday
    - |
      U: need somewhere for dad for a fortnight while i have my op, from 9th nov => careType=respite | moveInDate=9th nov
      A: Of course. What does he need help with?
      U: getting in the shower and remembering his tablets. feeds himself fine => supportNeeds=washing, medication
      A: And his name?
      U: Winston Beckford => residentName=Winston Beckford
    - |
      U: I am enquiring on my own behalf. My name is Margery Thistlewood, I am ninety-one, and I shall be paying from the sale of my bungalow. => enquirerName=Margery Thistlewood | residentName=Margery Thistlewood | residentAge=ninety-one | funding=private
      A: Lovely to hear from you. Do you need nursing?
      U: Certainly not. Meals, company and someone to do up my buttons will suffice. => careType=residential | supportNeeds=dressing
    - |
      U: how much costs one week?
      A: From £1,150, depending on needs.
      U: ok. social worker said the council will pay for my uncle => funding=local authority
      A: Our manager can ring you about that. Your name and number?
      U: Ionuț Grigoraș 07700 900263 => enquirerName=Ionuț Grigoraș | callbackNumber=07700 900263
    - |
      U: The hospital says my husband has only some weeks left. I want that he is somewhere calm and without pain => careType=palliative
      A: I'm very sorry. We have a garden room from Thursday, or a larger one from 2 June.
      U: We cannot wait, the sooner one => moveInDate=Thursday
      A: Of course. May I have his name?
      U: Joaquín Etxeberria. They told me the health service covers it all => residentName=Joaquín Etxeberria | funding=NHS
    - |
      U: look round 12 jan, move in 1 feb, Edna Pratt, 79, ring 01632 960774 => tourDate=12 jan | moveInDate=1 feb | residentName=Edna Pratt | residentAge=79 | callbackNumber=01632 960774
    - |
      A: Good morning. Who am I speaking with?
      U: Bram Vandeputte => enquirerName=Bram Vandeputte
      A: And when would you hope to move in, Bram?
      U: Haha not me, I am 52! It's for my father-in-law, he is 83, no, 84 became he last week => residentAge=84
      A: Forgive me! What help does he need?
      U: He has a feeding tube and wounds, there must be always a nurse. From bed to chair only with the lift => careType=nursing | supportNeeds=eating, mobility
    - |
      U: hi nan needs help with the loo, getting her clothes on and walking => supportNeeds=toileting, dressing, mobility
      A: We can do all that. Would you like to visit on Saturday?
      U: cant, working. sunday? => tourDate=sunday
      A: Sunday's fine.
      U: mum says nans walking is fine since the new knee, its more baths she struggles with => supportNeeds=toileting, dressing, washing
    - |
      U: Hello, for signora Assunta Pellegrino, a short stay only, entering 20 July => residentName=Assunta Pellegrino | careType=respite | moveInDate=20 July
      A: I'll check. Is she aware of the plan?
      U: I tell her now, wait
      A: Of course.
      U: Madonna, she is furious. My sister will take her in her house. Cancel all, excuse me => residentName=none | careType=none | moveInDate=none
    - |
      U: My friend's mum was in your dementia wing and she spoke very highly of you.
      A: How kind. Are you looking for someone?
      U: My brother, Tariq Mahmood. Only 67 but he's had a stroke. => residentName=Tariq Mahmood | residentAge=67
      A: Do you know what level of care?
      U: No idea yet, the assessment's on the 5th.
      A: Would you like to visit meanwhile?
      U: Yes, any day at all, I'm retired. => tourDate=dontcare
      A: Shall we say 7 October?
      U: Fine. => tourDate=7 October
      A: Your name?
      U: Nasreen Akhtar => enquirerName=Nasreen Akhtar
      A: And is 020 7946 0331 the best number?
      U: That's the landline, I never pick up. Use 07700 900852. => callbackNumber=07700 900852
    - |
      U: Guten Tag, we pay ourselves, no state money. My aunt needs only that somebody gives her the insulin => funding=private | supportNeeds=medication
      A: Thank you. When might she come?
      U: beginning of April => moveInDate=beginning of April
      A: I'll pencil that in.
      U: Better strike the date again, her flat is not yet sold. You reach me under +49 171 3920045 => moveInDate=none | callbackNumber=+49 171 3920045
    - |
      A: Could I take your name, then your relative's?
      U: siobhan keane, peggy o'rourke => enquirerName=siobhan keane | residentName=peggy o'rourke
      A: How old is Peggy?
      U: 88 => residentAge=88
      A: Is it ordinary residential care you're after?
      U: it is yeah => careType=residential
      A: And will she be paying for herself?
      U: god no she hasnt a bean, social services are footing it => funding=local authority
    - |
      U: we want visit 03/05 with my grandfather, and if he likes he stays from the same day => tourDate=03/05 | moveInDate=03/05
      A: That can work if we assess him first. What does he find hard?
      U: hands are shaking so he cant hold spoon. also he wears the pads, must be changed => supportNeeds=eating, toileting
      A: Thank you for telling me.
      U: can he bring his parrot
    - |
      U: sorry im all over the place its been a week of it mum keeps leaving the gas on and thinks its 1974 and the memory clinic says she needs somewhere locked now and continuing healthcare have agreed to fund it => careType=dementia | funding=NHS
      A: That sounds exhausting. When would you want a room?
      U: whenever you have one honestly => moveInDate=dontcare
      A: Who shall we ask for when we ring?
      U: me lorraine or no better my husband kwame asante hes calmer 07700 900117 => enquirerName=kwame asante | callbackNumber=07700 900117
    - |
      U: Labas, I search place with 24h medical sisters for Vytautas Jankūnas => careType=nursing | residentName=Vytautas Jankūnas
      A: We have nursing beds. Tours run on 16 August, 23 August and 30 August.
      U: last one => tourDate=30 August
      A: You're on the list.
      U: sorry I checked, then I am in Kaunas. Take me off from it, I will tell new date later => tourDate=none

- business: football season tickets
  slots:
    - {name: holder, description: "name printed on the season card"}
    - {name: supporter_id, description: "fan number, two letters and six digits", pattern: '(?i)[A-Z]{2}[- ]?\d{6}'}
    - {name: stand, values: {North Bank: "behind the goal, loud, safe standing", Main: "halfway line, padded seats, beside the dugouts", Family: "for people bringing children, no swearing", Riverside: "uncovered and cheapest"}}
    - {name: price_band, values: [adult, senior, student, junior]}
    - {name: current_seat, description: "seat held last season"}
    - {name: wanted_seat, description: "seat for the new season"}
    - {name: num_tickets, type: number}
    - {name: pay_monthly, type: boolean, description: "spread the cost over ten direct debits"}
  people: [holder]
  chats:
    - |
      U: renewing. im in K114 but want shifting to M20, bloke behind never shuts up => current_seat=K114 | wanted_seat=M20
      A: Ha, no bother. Fan number?
      U: rv204881 => supporter_id=rv204881
      A: Instalments?
      U: nah ill pay it in one go => pay_monthly=false
    - |
      A: Up the Rovers! After a season ticket?
      U: Yes! I moved here from Thessaloniki and I miss to sing and jump 90 minutes with the ultras => stand=North Bank
      A: You'll fit right in. Any concession?
      U: I do my master in the university, it counts? => price_band=student
      A: It does. Name for the card?
      U: Eleni Papazoglou => holder=Eleni Papazoglou
    - |
      U: I turned 66 in May and understand that I now qualify for the pensioners' rate, which I should like. Alfred Noakes, number RV 000412. => price_band=senior | holder=Alfred Noakes | supporter_id=RV 000412
      A: You do, Alfred. Where were you last season?
      U: Row C seat 9, as I have been since 1988. => current_seat=Row C seat 9
      A: And for the coming one?
      U: The very same, thank you. => wanted_seat=Row C seat 9
    - |
      U: 3 abonnements pls, in the part where is ok for small kids => num_tickets=3 | stand=Family
      A: Sure. Pay at once or monthly?
      U: there is interest?
      A: None at all.
      U: then by months => pay_monthly=true
    - |
      U: x2 adult riverside direct debit, Deshawn Pryce => num_tickets=2 | price_band=adult | stand=Riverside | pay_monthly=true | holder=Deshawn Pryce
    - |
      U: Hallo, I want to gift a season card to my godson, he is 10. I am Jens Overgaard and he is called Malthe Bundgaard => price_band=junior | holder=Malthe Bundgaard | num_tickets=1
      A: What a present! Family Stand has F31, F58 or G2 left.
      U: Which is closest to the toilets?
      A: The last of those.
      U: We take that => wanted_seat=G2 | stand=Family
    - |
      A: Ticket office. Got your fan number handy?
      U: TK-771305 => supporter_id=TK-771305
      A: Is that Marco Bellandi?
      U: Mirko Bellandi, you always write it wrong => holder=Mirko Bellandi
      A: Fixed. Which stand?
      U: I want see the match from the centre, near the mister and the bench => stand=Main
      A: Particular seat?
      U: any => wanted_seat=dontcare
    - |
      U: four for the north bank => num_tickets=four | stand=North Bank
      A: That's £1,640 altogether.
      U: HOW MUCH. we finished 19th!!
      A: I know, I was there.
      U: nah stuff it im not buying, ill watch on telly => num_tickets=none | stand=none
    - |
      U: Hello, how many home games is included?
      A: All 23 league matches.
      U: ok I want for me and my brother => num_tickets=2
      A: Which stand?
      U: where is least money, rain is not problem => stand=Riverside
      A: Any discounts apply?
      U: we are 31 and 34 and working, so normal price => price_band=adult
      A: Lead name?
      U: dragan milošević-petrov => holder=dragan milošević-petrov
      A: Monthly payments?
      U: yes => pay_monthly=true
      A: You'll need a UK bank account for that.
      U: ah I dont have. All at once then. And one more ticket, for our cousin => pay_monthly=false | num_tickets=3
    - |
      U: can i get block 7 row AA 15? had block 2 row J 40 and couldnt see for the pillar => wanted_seat=block 7 row AA 15 | current_seat=block 2 row J 40
      A: That one's in the away overflow, so you'd be moved for derbies.
      U: oh not that one then. ill have a think => wanted_seat=none
    - |
      U: Good afternoon, my number of socio is MB550917 or no, that is of my wife. Mine is MB550918 => supporter_id=MB550918
      A: Found you. Fancy the Main Stand this year?
      U: No no, too quiet
      A: Where then?
      U: Really I'm happy in whichever tribune. I am retired, 70 years, so the reduced price => stand=dontcare | price_band=senior
    - |
      A: Evening! Early bird prices end on 31 May.
      U: is it true were signing okoro from wigan
      A: Couldn't possibly say.
      U: 👀 go on then just the one, spread over the year, name of Ffion Prydderch => num_tickets=one | pay_monthly=true | holder=Ffion Prydderch
    - |
      U: I had before the place D77 and I like to keep it => current_seat=D77 | wanted_seat=D77
      A: Still on the student rate?
      U: Sadly no, I graduated, now I pay full => price_band=adult
      A: D77 is losing its view to a camera platform. I could do D81.
      U: hm ok give me it. My id is zx 318640 => wanted_seat=D81 | supporter_id=zx 318640
    - |
      U: after under 16s tickets for my twins => price_band=junior | num_tickets=2
      A: Family Stand?
      U: theyre 15 and would die of shame. behind the goal with their mates => stand=North Bank
      A: Whose name first?
      U: Yusuf Demirci => holder=Yusuf Demirci
    - |
      U: Our firm wishes five cards with the comfortable cushion seats, one single payment => num_tickets=five | stand=Main | pay_monthly=false
      A: Great. In what name?
      U: Put Maëlle Guivarc'h => holder=Maëlle Guivarc'h
      A: The named holder has to attend with ID.
      U: Ah she detests football. Remove her, I ask who is volunteer => holder=none

- business: laboratory supplies
  slots:
    - {name: products, type: list, description: "Consumables, glassware or reagents wanted, in the customer's words and without quantities."}
    - {name: cat_no, description: "catalogue number, if quoted"}
    - {name: grade, description: "chemical purity", values: [technical, analytical, HPLC, molecular biology]}
    - {name: pack_size, description: "volume or weight per container"}
    - {name: n_packs, type: number}
    - {name: ship_to, description: "delivery address or lab"}
    - {name: cold_chain, type: boolean, description: "ship chilled or on dry ice"}
    - {name: ordered_by}
    - {name: approver, description: "budget holder who signs it off"}
  people: [ordered_by, approver]
  chats:
    - |
      U: acetonitrile 2.5 L x4, for the liquid chromatograph => products=acetonitrile | pack_size=2.5 L | n_packs=4 | grade=HPLC
      A: Added. Requester and approver?
      U: Ilse Vermeulen / Prof. Baptiste Roux => ordered_by=Ilse Vermeulen | approver=Prof. Baptiste Roux
    - |
      A: Welcome to Meniscus Scientific. What do you need?
      U: Hello, we are out from Taq polymerase and dNTP mix. Last time it arrived warm and we throwed everything, so please with dry ice => products=Taq polymerase, dNTP mix | cold_chain=true
      A: Apologies for that. Destination?
      U: Institute of Genetics, room 3.14, Tartu => ship_to=Institute of Genetics, room 3.14, Tartu
      A: Anything else?
      U: also agarose, the DNase free quality => products=Taq polymerase, dNTP mix, agarose | grade=molecular biology
    - |
      U: hi school technician here, need beakers, test tube racks and safety specs => products=beakers, test tube racks, safety specs
      A: Which beaker size: 100 ml, 250 ml or 600 ml?
      U: middle => pack_size=250 ml
      A: Done.
      U: just found a box of specs in the prep room so swap those for spatulas. send to Holloway Academy, Dene Rd => products=beakers, test tube racks, spatulas | ship_to=Holloway Academy, Dene Rd
    - |
      U: S7653-1KG, two of them, ambient is fine => cat_no=S7653-1KG | n_packs=two | cold_chain=false
    - |
      U: Dobrý den, I need acetone only for washing the glass, so the lowest purity is enough => products=acetone | grade=technical
      A: Container size?
      U: what is price difference between 5 and 25 litres?
      A: £19 against £61.
      U: so 25 litres, one canister => pack_size=25 litres | n_packs=one
      A: Who signs this off?
      U: I am Radek Dvořáček and I sign it myself => ordered_by=Radek Dvořáček | approver=Radek Dvořáček
    - |
      U: Dr Osei has okayed this one. It's Mei-Ling Tan, I need fetal bovine serum => approver=Dr Osei | ordered_by=Mei-Ling Tan | products=fetal bovine serum
      A: That is FB-1090/500. Ship frozen?
      U: yep that's the code, and obviously => cat_no=FB-1090/500 | cold_chain=true
      A: Quantity?
      U: half a dozen => n_packs=6
    - |
      A: Please enter a catalogue number or product name.
      U: 11.4402.b => cat_no=11.4402.b
      A: That is a rat restrainer. Correct?
      U: mon dieu no!! erase this reference. I want filter papers => cat_no=none | products=filter papers
      A: Grade 1 circles are 30-551. Use that?
      U: yes, 10 boxes => cat_no=30-551 | n_packs=10
    - |
      U: Could you send me the safety data sheet for nitric acid?
      A: It's on the product page. Would you like to order some?
      U: Not today. What I do need is potassium iodide, pure enough for quantitative titration, in a 500 g jar. => products=potassium iodide | grade=analytical | pack_size=500 g
    - |
      U: buenas, I want to do an order
      A: Go ahead.
      U: etanol and parafilm => products=etanol, parafilm
      A: Ethanol grade?
      U: is equal, the one you have in stock => grade=dontcare
      A: Bottle size?
      U: 1L => pack_size=1L
      A: How many?
      U: 8, no wait 12 => n_packs=12
      A: Address?
      U: Calle Albareda 41, 18008 Granada => ship_to=Calle Albareda 41, 18008 Granada
      A: Your name and your approver's?
      U: my boss is Inmaculada Ferrer, me Nacho Quirós => approver=Inmaculada Ferrer | ordered_by=Nacho Quirós
      A: Ready to submit.
      U: she says parafilm we have a lot, quit it from the list => products=etanol
    - |
      U: 20 cases of nitrile gloves to the loading dock at Kessler Hall => n_packs=20 | products=nitrile gloves | ship_to=loading dock at Kessler Hall
      A: Your account's grant code expired on 30 June.
      U: welp. kill the order til finance wakes up => n_packs=none | products=none | ship_to=none
    - |
      U: Hi, I would need trypsin, 100 mL bottles => products=trypsin | pack_size=100 mL
      A: Chilled shipping is £28 extra. Add it?
      U: No, it is January in Tromsø, it keeps cold by itself :) => cold_chain=false
      A: Approver on file is Sindre Haukeland. Still right?
      U: He quit. Now it's Oddny Brekke => approver=Oddny Brekke
      A: Updated.
      U: Oddny doesn't think my joke is funny. We pay the 28 => cold_chain=true
    - |
      A: Meniscus Scientific, how can I help?
      U: yeah hi can i get pipette tips cryovials and weigh boats sent up to the fourth floor tissue culture lab its for me gareth pugh => products=pipette tips, cryovials, weigh boats | ship_to=fourth floor tissue culture lab | ordered_by=gareth pugh
      A: Deliveries above ground level need a named contact on site.
      U: oh just drop them at goods inwards then and only the tips are urgent leave the other two off => ship_to=goods inwards | products=pipette tips
    - |
      U: Please methanol p.a., article M/4056/17 => products=methanol | grade=analytical | cat_no=M/4056/17
      A: That article is out of stock. M/4058/17 is the HPLC version at the same price.
      U: When comes the normal again?
      A: In about nine weeks.
      U: Too late for my thesis. I go with your alternative, three flasks => cat_no=M/4058/17 | grade=HPLC | n_packs=three
    - |
      U: need nuclease-free water for RNA work, dont mind what size bottles => products=nuclease-free water | grade=molecular biology | pack_size=dontcare
      A: Who will approve?
      U: priyanka raghavan => approver=priyanka raghavan
      A: Our records show her on leave until March.
      U: oh true. blank that, ill find out whos covering => approver=none
    - |
      U: I am Bogdana Hristova from a small winery lab. Our pH meter is showing 3.9 for everything, even tap water. What can it be? => ordered_by=Bogdana Hristova
      A: Probably the probe. I'd suggest a new electrode and buffer sachets.
      U: Ok both. No need of fridge transport. Address ul. Lozarska 8, Melnik => products=electrode, buffer sachets | cold_chain=false | ship_to=ul. Lozarska 8, Melnik

- business: video game key store
  slots:
    - {name: title, description: "game they want a key for"}
    - {name: platform, values: [Steam, Xbox, PlayStation, Switch, GOG, Epic]}
    - {name: activationCountry, description: "Country of the account that will redeem the key. Keys are region locked, so this may differ from where the buyer is."}
    - {name: deliveryEmail}
  people: []
  chats:
    - |
      U: elden ring ps5 poland => title=elden ring | platform=PlayStation | activationCountry=poland
      A: gg, in stock. where do i send it?
      U: kubax2004@poczta.example => deliveryEmail=kubax2004@poczta.example
    - |
      A: yo! what are we playing?
      U: I finished Hades last week and now I have emptiness in my life
      A: been there. Dead Cells, Hollow Knight or Returnal?
      U: the knight one 🙏 => title=Hollow Knight
      A: on what?
      U: the handheld from Valve => platform=Steam
    - |
      U: Good afternoon. My grandson has asked for something called Mario Kart World for his Nintendo. I am in Wales, but he lives in Canada. => title=Mario Kart World | platform=Switch | activationCountry=Canada
      A: nice gift! send the code to you or him?
      U: To me, please, so that I can write it in the card: olwen.bevan@mailbox.example => deliveryEmail=olwen.bevan@mailbox.example
    - |
      U: is this site legit? my friend got scammed on other one
      A: official distributor keys only, 4.8 stars.
      U: ok i risk. witcher 3, the version without drm from cd projekt own shop => title=witcher 3 | platform=GOG
      A: country?
      U: Romania => activationCountry=Romania
    - |
      U: Forza Horizon 5 for series x, acct is set to Ireland, send to tadhg_og@fastpost.example ta => title=Forza Horizon 5 | platform=Xbox | activationCountry=Ireland | deliveryEmail=tadhg_og@fastpost.example
    - |
      U: slt, I search Baldur's Gate 3 => title=Baldur's Gate 3
      A: which launcher?
      U: I have them all, so the less expensive, no importance => platform=dontcare
      A: your IP says France, that right for the account?
      U: no its my vpn, Belgium => activationCountry=Belgium
    - |
      U: cyberpunk on epic pls => title=cyberpunk | platform=Epic
      A: £39.99 today.
      U: bruh it was 15 at xmas
      A: sale's over, sorry.
      U: nvm then not getting anything => title=none | platform=none
    - |
      A: hey, drop your email and i'll start a cart.
      U: lotte.vdberg@webmial.example => deliveryEmail=lotte.vdberg@webmial.example
      A: got it. game?
      U: Stardew Valley. oh I see a typefault, it must be lotte.vdberg@webmail.example => title=Stardew Valley | deliveryEmail=lotte.vdberg@webmail.example
      A: fixed. Switch?
      U: Jep => platform=Switch
      A: region?
      U: the Netherlands => activationCountry=Netherlands
    - |
      U: want helldivers 2 to play w my mates, theyre all on playstation but im on steam => title=helldivers 2 | platform=Steam
      A: crossplay works, you're good.
      U: wait theyve all moved on to arc raiders apparently 🙄 that instead => title=arc raiders
    - |
      U: Hello I study in Austria but my Sony account is still from Croatia, which key I need => platform=PlayStation | activationCountry=Croatia
      A: it follows the account. which game?
      U: not FIFA, I am sick of it. I didn't decide
      A: Astro Bot is 30% off.
      U: how many hours it has?
      A: about 15.
      U: ajde, give me => title=Astro Bot
    - |
      U: DOOM THE DARK AGES => title=DOOM THE DARK AGES
      A: Xbox like last time?
      U: SOLD IT
      A: so which one now?
      U: THE FORTNITE PEOPLES LAUNCHER. AND STOP USING MY WORK EMAIL, ITS BIGRON@HOMENET.EXAMPLE => platform=Epic | deliveryEmail=BIGRON@HOMENET.EXAMPLE
    - |
      U: one key of Civilization VII for my girlfriend, directly to her: ginevra.s@posta.example => title=Civilization VII | deliveryEmail=ginevra.s@posta.example
      A: it'll land in her inbox instantly.
      U: ah no! the birthday is only the 19th, it ruins the surprise. dont use that mail => deliveryEmail=none
      A: removed. which country is her account?
      U: San Marino, really 😄 => activationCountry=San Marino
    - |
      A: welcome back! still eyeing Factorio from your wishlist?
      U: ja, today is payday => title=Factorio
      A: we have it for Steam or GOG.
      U: second. Land is Germany => platform=GOG | activationCountry=Germany
    - |
      U: got anything thats region free? im on ships so any country works for me => activationCountry=dontcare
      A: loads. name a game.
      U: sea of thieves lol, microsoft console => title=sea of thieves | platform=Xbox
      A: on brand. email?
      U: r.dimaculangan@crewmail.example => deliveryEmail=r.dimaculangan@crewmail.example
    - |
      U: Hi, Disco Elysium, Finland. => title=Disco Elysium | activationCountry=Finland
      A: Steam ok?
      U: Ok. => platform=Steam
      A: heads up, you already bought that from us in 2022.
      U: Embarrassing. Take the game away, I will look for some other. => title=none
      A: sure, shout when ready.
      U: Do you sell also controllers?
      A: keys only.
      U: Then Alan Wake 2, and it is only in Epic so change that too. => title=Alan Wake 2 | platform=Epic

- business: fishing licences
  slots:
    - {name: angler, description: "licence holder's full name"}
    - {name: dob, type: date, description: "date of birth"}
    - {name: start_date, type: date, description: "first day the licence is valid"}
    - {name: duration, values: [day, week, season, lifetime]}
    - {name: target_species, type: list}
    - {name: water, description: "river, lake or stretch to be fished"}
    - {name: rods, type: number}
    - {name: resident, type: boolean, description: "has their main home in the county"}
    - {name: prev_licence, description: "number of an earlier licence, for renewals", pattern: '(?i)\d{2}/[A-Z]{1,2}/\d{3,5}'}
  people: [angler]
  chats:
    - |
      A: County Fisheries Office. Which licence do you require?
      U: Hello, I am tourist from Czechia, I stay seven days and want to catch pike and perch => resident=false | duration=week | target_species=pike, perch
      A: On which water, and from when?
      U: Lough Derravaragh, from 12.9. => water=Lough Derravaragh | start_date=12.9.
      A: Name and date of birth, please.
      U: Bohumil Kratochvíl, 30.1.1968 => angler=Bohumil Kratochvíl | dob=30.1.1968
    - |
      U: renewing 25/C/4471, full year, 3 rods, carp => prev_licence=25/C/4471 | duration=season | rods=3 | target_species=carp
      A: Do you still live in the county?
      U: born here and ill die here => resident=true
    - |
      U: Do children need a licence?
      A: From age 13.
      U: Right, so my daughter does. Amara Nwachukwu, born 6 December 2011. It's only for this Saturday. => angler=Amara Nwachukwu | dob=6 December 2011 | duration=day | start_date=this Saturday
      A: What will she fish for?
      U: Anything daft enough to bite => target_species=dontcare
    - |
      U: i want permit for salmon, sea trout and eel in river Moy => target_species=salmon, sea trout, eel | water=river Moy
      A: Eel is protected and may not be taken.
      U: ok in Latvia we smoke them but no problem, without eel. grayling can? if yes write it => target_species=salmon, sea trout, grayling
      A: Added. Number of rods?
      U: one in each hand haha => rods=2
    - |
      U: I retire on Friday and intend never to fill in this form again. Kindly issue the permanent one, to commence 1 March. => duration=lifetime | start_date=1 March
      A: Congratulations. Your name?
      U: Col. Hector Dalrymple => angler=Col. Hector Dalrymple
      A: Is 19/S/208 your previous number?
      U: It is indeed. => prev_licence=19/S/208
    - |
      A: Please give your date of birth, then the start date.
      U: 1990-07-22, 2027-05-01 => dob=1990-07-22 | start_date=2027-05-01
      A: Are you a county resident?
      U: I have Portuguese passport but I live and work here since 9 years => resident=true
      A: That qualifies. Length of licence?
      U: until it closes in autumn, the complete one => duration=season
    - |
      U: day ticket tmrw blackmoor reservoir 1 rod tench n bream => duration=day | start_date=tmrw | water=blackmoor reservoir | rods=1 | target_species=tench, bream
      A: Blackmoor is closed for algae. Heron Pool and the Old Canal are open.
      U: canal i spose => water=Old Canal
    - |
      U: Grüezi, I would like to fish with the fly on brown trout, beginning at June 18th => target_species=brown trout | start_date=June 18th
      A: Which water?
      U: My friend Urs swears on the Avon but I did not decide yet
      A: A water must be named before issue, and this June is fully allocated.
      U: Then it has no sense. Please delete my application => target_species=none | start_date=none
    - |
      U: need licence
      A: Name?
      U: Oleksandr Tkachuk => angler=Oleksandr Tkachuk
      A: Date of birth?
      U: 14 feb 85 => dob=14 feb 85
      A: Do you live in the county?
      U: no => resident=false
      A: Species?
      U: zander, maybe also catfish. yes both => target_species=zander, catfish
      A: Rods?
      U: four => rods=four
      A: The limit is three.
      U: so maximum => rods=three
      A: Starting when?
      U: right today, for 24 hours => start_date=today | duration=day
    - |
      U: hello love its maureen higginbottom my old card says 24/tr/90315 i think or is that a six yes 24/tr/90316 => angler=maureen higginbottom | prev_licence=24/tr/90316
      A: That number belongs to a Mr Stanley Higginbottom.
      U: oh thats my stans take it off i must have lost mine => prev_licence=none
      A: Your date of birth will do.
      U: third of october nineteen fifty two => dob=third of october nineteen fifty two
    - |
      U: Last year I took a 9 kg pike in Lake Vättern, now I want try your barbel => target_species=barbel
      A: Best on the Middle Severn. Shall I put that down?
      U: What does week and season cost?
      A: £18 and £52.
      U: The shorter is enough. And yes to the river you said => duration=week | water=Middle Severn
    - |
      A: Fisheries Office, good morning.
      U: Morning. Just got a holiday cottage here, main house is in Leeds. After the annual, start it whenever suits you => resident=false | duration=season | start_date=dontcare
      A: Waters and species?
      U: Not bothered where. Roach, rudd, chub => water=dontcare | target_species=Roach, rudd, chub
      A: Recorded.
      U: Make the rudd dace actually => target_species=Roach, dace, chub
    - |
      U: Jó napot, name Szabó Levente, borned 1979.11.04, old permit 26/K/733, I want same two rods from next Monday => angler=Szabó Levente | dob=1979.11.04 | prev_licence=26/K/733 | rods=two | start_date=next Monday
    - |
      U: buying for my bf as a present, he's Callum Oyelaran. wants rainbow trout at Tinkers Tarn => angler=Callum Oyelaran | target_species=rainbow trout | water=Tinkers Tarn
      A: When should it begin?
      U: his bday, 25 april => start_date=25 april
      A: And his full date of birth?
      U: 25/04/1998. we rent in town, like 5 mins from your office => dob=25/04/1998 | resident=true
      A: Thank you.
      U: does it come in a nice envelope or anything
    - |
      U: Bonjour, a card for the week please, at the lake of Saint Aldric, to start on the 3rd => duration=week | water=lake of Saint Aldric | start_date=3rd
      A: One week from the 13th, confirmed?
      U: not 13, the 3
      A: Corrected. The lake does not open until the 10th, however.
      U: Zut. So the 10th, and I will have just one day before my train. A single cane => start_date=10th | duration=day | rods=1

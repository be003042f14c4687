- business: harbour hotel concierge
  slots:
  - {name: spa-date, type: date}
  - {name: spa-guests, type: number}
  - {name: spa-treatment, values: [massage, facial, sauna]}
  - {name: car-date, type: date, description: "day the chauffeur is needed"}
  - {name: car-guests, type: number, description: "passengers"}
  - {name: car-destination}
  - {name: car-time, type: time, description: "pickup time"}
  people: []
  chats:
  - |
    U: My back is in knots. Can someone work on it Tuesday? => spa-treatment=massage | spa-date=Tuesday
    A: Just you?
    U: yes => spa-guests=1
    U: I need a car too, to the old customs house => car-destination=old customs house
    A: Also Tuesday?
    U: That's right, 6pm => car-date=Tuesday | car-time=6pm
  - |
    U: car airport 3 people 14 May 05:30 => car-destination=airport | car-guests=3 | car-date=14 May | car-time=05:30
    A: Done. Anything else?
    U: is the sauna any good
    A: Guests love it. Shall I reserve it?
    U: go on, for all of us => spa-treatment=sauna | spa-guests=3
    U: 13 May => spa-date=13 May
  - |
    U: Facials for my sister and me please. => spa-treatment=facial | spa-guests=2
    A: Friday or Sunday?
    U: Either suits. => spa-date=dontcare
    U: We'll want a driver as well. => car-guests=2
    A: Where to?
    U: Pelham Market, Saturday => car-destination=Pelham Market | car-date=Saturday
  - |
    U: spa tomorrow => spa-date=tomorrow
    A: How many?
    U: 4 => spa-guests=4
    U: and a car the same day but only two are going => car-date=tomorrow | car-guests=2
    A: Pickup at 3?
    U: too early. half four => car-time=half four
  - |
    U: Room 412 here, we got in at 11 last night and I've a meeting at Dunmore Tower on Monday so I need driving there. => car-destination=Dunmore Tower | car-date=Monday
    A: Would 8:15 do?
    U: Fine. => car-time=8:15
    U: Put me down for a massage too, just myself. => spa-treatment=massage | spa-guests=1
    A: Which day?
    U: Don't know yet.
  - |
    U: sauna for 5 on the 9th => spa-treatment=sauna | spa-guests=5 | spa-date=9th
    U: do you have cars
    A: We do. One for five on the 9th?
    U: five yes but the 10th => car-guests=5 | car-date=10th
    U: to the ferry => car-destination=ferry
  - |
    U: Driver to St Anne's Hospital at noon. => car-destination=St Anne's Hospital | car-time=noon
    A: Today?
    U: Yes. => car-date=today
    U: They've just rung, it's off. Cancel that. => car-destination=none | car-time=none | car-date=none
    U: I'll have a facial instead. => spa-treatment=facial
  - |
    U: want something at the spa, dont care what => spa-treatment=dontcare
    A: I have a space on Thursday.
    U: ill take it => spa-date=Thursday
    U: also a lift to the blue anchor on wednesday => car-destination=blue anchor | car-date=wednesday
    U: 7.45pm, six of us => car-time=7.45pm | car-guests=6
  - |
    U: Two for the hot wooden room, whatever you call it => spa-guests=2 | spa-treatment=sauna
    U: June 2nd => spa-date=June 2nd
    A: Will you need a car that day?
    U: No.
    U: Actually yes, that day, to Central Station. => car-date=June 2nd | car-destination=Central Station
  - |
    U: CAR FOR 7 ON SATURDAY => car-guests=7 | car-date=SATURDAY
    A: Destination?
    U: 18 ORCHARD ROW => car-destination=18 ORCHARD ROW
    U: AND MASSAGES FOR THE SAME LOT => spa-treatment=massage | spa-guests=7
    U: CAR IS SUNDAY SORRY => car-date=SUNDAY
  - |
    U: I had a facial last time and came out in a rash.
    A: I'm sorry. A massage on 3 April, perhaps?
    U: That's more like it. => spa-treatment=massage | spa-date=3 April
    U: And a car out to the lighthouse, any time will do. => car-destination=lighthouse | car-time=dontcare
    U: Same date as the massage. => car-date=3 April
  - |
    U: Need taking to the racecourse. => car-destination=racecourse
    A: 10:00 or 11:30?
    U: later one => car-time=11:30
    U: Book my wife into the spa for Friday, just her. => spa-date=Friday | spa-guests=1
    A: Treatment?
    U: The face one. => spa-treatment=facial
  - |
    U: masage for 3 pls => spa-treatment=massage | spa-guests=3
    U: one dropped out => spa-guests=2
    U: next thing, car on 21/8 => car-date=21/8
    A: For the two of you?
    U: yup => car-guests=2
  - |
    U: Could you have a car ready at nine on Wednesday? => car-time=nine | car-date=Wednesday
    U: Me plus three clients, going to Fairway Golf Club. => car-guests=4 | car-destination=Fairway Golf Club
    A: Many golfers take a sauna afterwards.
    U: Good idea, do that, same day, all of us. => spa-treatment=sauna | spa-date=Wednesday | spa-guests=4
    U: Leave the pickup time blank for now. => car-time=none
  - |
    U: Morning. Spa open on Sunday?
    A: It is.
    U: Then book it for two. => spa-date=Sunday | spa-guests=2
    U: Separate matter, a car to the cathedral. => car-destination=cathedral
    A: When?
    U: Any day you've got one, about 2pm. => car-date=dontcare | car-time=2pm
- business: company travel desk
  slots:
  - {name: flight-city, description: "city the employee flies to"}
  - {name: flight-date, type: date}
  - {name: flight-traveller}
  - {name: flight-cabin, values: {economy: "standard seat", business: "front cabin, flat bed"}}
  - {name: hotel-city}
  - {name: hotel-checkIn, type: date}
  - {name: hotel-guest, description: "name on the room"}
  - {name: hotel-nights, type: number}
  people: [flight-traveller, hotel-guest]
  chats:
  - |
    U: Flight to Oslo, 4 March, Ruth Adeyemi => flight-city=Oslo | flight-date=4 March | flight-traveller=Ruth Adeyemi
    A: Cabin?
    U: Cheapest. => flight-cabin=economy
    U: She needs a hotel there. => hotel-city=Oslo | hotel-guest=Ruth Adeyemi
    A: From 4 March?
    U: Yes, three nights. => hotel-checkIn=4 March | hotel-nights=3
  - |
    U: hotel in lyon 2 nights => hotel-city=lyon | hotel-nights=2
    U: from oct 12 => hotel-checkIn=oct 12
    U: ill need a flight as well
    A: To Lyon on Oct 12?
    U: no geneva, im driving from there. date is right => flight-city=geneva | flight-date=oct 12
  - |
    U: Get me to Singapore. I want to lie flat. => flight-city=Singapore | flight-cabin=business
    A: Name?
    U: Gordon Pike => flight-traveller=Gordon Pike
    U: Room under the same name, for a week. => hotel-guest=Gordon Pike | hotel-nights=7
    A: In Singapore?
    U: Obviously. => hotel-city=Singapore
  - |
    U: The Leeds audit overran by 2 days so Denver has slipped and I now have to fly there next Monday. => flight-city=Denver | flight-date=next Monday
    A: Economy or business?
    U: Not fussed. => flight-cabin=dontcare
    U: Hotel should be in Boulder. => hotel-city=Boulder
    U: Checking in the day I fly. => hotel-checkIn=next Monday
  - |
    U: Room for Mei Ling Tan in Cork. => hotel-guest=Mei Ling Tan | hotel-city=Cork
    A: How many nights?
    U: 5 => hotel-nights=5
    U: Also a flight, but for Paul Ostrow. => flight-traveller=Paul Ostrow
    U: Same city, on Thursday. => flight-city=Cork | flight-date=Thursday
  - |
    U: flying to Porto => flight-city=Porto
    A: Seats on 6 July or 8 July.
    U: first => flight-date=6 July
    A: A hotel too?
    U: whats the nightly cap
    A: 140 euros.
    U: ok one night there => hotel-nights=1 | hotel-city=Porto
  - |
    U: Madrid, coach, 11/02 => flight-city=Madrid | flight-cabin=economy | flight-date=11/02
    U: And a hotel in that city from that date. => hotel-city=Madrid | hotel-checkIn=11/02
    U: Scrap the flight, I'm going by train. => flight-city=none | flight-cabin=none | flight-date=none
    A: Name for the room?
    U: Inés Barrera => hotel-guest=Inés Barrera
  - |
    U: Please fly Dr Haddad to Toronto. => flight-traveller=Dr Haddad | flight-city=Toronto
    A: He qualifies for business.
    U: Then give him that. => flight-cabin=business
    U: Any day is fine. => flight-date=dontcare
    U: He will want four nights in a hotel. => hotel-guest=Dr Haddad | hotel-nights=4
  - |
    U: need a bed in Hamburg tonight => hotel-city=Hamburg | hotel-checkIn=tonight
    U: Sven Aker, just the one night => hotel-guest=Sven Aker | hotel-nights=1
    U: then fly me to Bergen tomorrow => flight-city=Bergen | flight-date=tomorrow | flight-traveller=Sven Aker
    A: Upgrade to business for 90?
    U: no, regular seat => flight-cabin=economy
  - |
    U: Plane to Dallas, no, Houston. => flight-city=Houston
    A: Date?
    U: Waiting on the client.
    U: Hold a hotel from Jan 19 anyway. => hotel-checkIn=Jan 19
    A: Houston, two nights?
    U: Houston yes, six nights. => hotel-city=Houston | hotel-nights=6
  - |
    U: Hotel, Nairobi, 2027-05-03, 10 nights => hotel-city=Nairobi | hotel-checkIn=2027-05-03 | hotel-nights=10
    U: Guest is Wanjiru Kamau => hotel-guest=Wanjiru Kamau
    A: Shall I fly her there on the same date?
    U: Please do => flight-traveller=Wanjiru Kamau | flight-city=Nairobi | flight-date=2027-05-03
    U: Add a night to the stay => hotel-nights=11
  - |
    U: tom reilly flight to milan => flight-traveller=tom reilly | flight-city=milan
    U: toms off sick, send priya nair => flight-traveller=priya nair
    U: hotel for her too => hotel-guest=priya nair
    A: Milan or Monza?
    U: wherever has space => hotel-city=dontcare
  - |
    U: Do we still fly people to Riga?
    A: Yes, next one is 17 Sept.
    U: Put me on it. Karl Benes. => flight-city=Riga | flight-date=17 Sept | flight-traveller=Karl Benes
    A: Hotel in Riga?
    U: No, I'm at my brother's.
    U: I'll need one in Tartu from 20 Sept though. => hotel-city=Tartu | hotel-checkIn=20 Sept | hotel-guest=Karl Benes
  - |
    U: Accommodation in Perth from Sunday. => hotel-city=Perth | hotel-checkIn=Sunday
    U: Three nights. => hotel-nights=3
    U: Now the flight out there, Saturday, business. => flight-city=Perth | flight-date=Saturday | flight-cabin=business
    A: That needs a director's approval.
    U: Back of the plane, then. => flight-cabin=economy
  - |
    U: Flight on the 30th for Ana Sousa => flight-date=30th | flight-traveller=Ana Sousa
    A: To?
    U: Cape Town => flight-city=Cape Town
    U: hotel there from the 31st => hotel-city=Cape Town | hotel-checkIn=31st
    U: take the check in date off, it might move => hotel-checkIn=none
- business: campus conference services
  slots:
  - {name: room-date, type: date}
  - {name: room-headcount, type: number}
  - {name: room-building}
  - {name: room-projector, type: boolean}
  - {name: catering-date, type: date}
  - {name: catering-headcount, type: number, description: "people to feed"}
  - {name: catering-items, type: list, description: "food and drink ordered"}
  people: []
  chats:
  - |
    U: Room for 30 on 5 Nov, I've got slides. => room-headcount=30 | room-date=5 Nov | room-projector=true
    A: Baxter Hall is free.
    U: That'll do. => room-building=Baxter Hall
    U: Can we get tea and scones? => catering-items=tea, scones
    A: For 30 on 5 Nov?
    U: Yes. => catering-headcount=30 | catering-date=5 Nov
  - |
    U: sandwiches, fruit, 18 people, friday => catering-items=sandwiches, fruit | catering-headcount=18 | catering-date=friday
    U: need a room too
    A: Which building?
    U: any => room-building=dontcare
    U: same day same numbers => room-date=friday | room-headcount=18
  - |
    U: I want a room in the old library. => room-building=old library
    A: Projector?
    U: Nah. => room-projector=false
    U: Twelve of us. => room-headcount=12
    U: Coffee for everyone as well. => catering-items=coffee | catering-headcount=12
  - |
    U: Last year we had 80 and it was a crush, this time it's 55 and the dean can only do March 9, so find me a room. => room-headcount=55 | room-date=March 9
    A: Will you want food?
    U: Only for the 6 speakers. => catering-headcount=6
    U: soup and rolls => catering-items=soup, rolls
    U: Add juice. => catering-items=soup, rolls, juice
  - |
    U: Catering for Tuesday please. => catering-date=Tuesday
    A: Wraps and crisps?
    U: Wraps, no crisps. => catering-items=wraps
    U: Different event: room in Physics on Thursday. => room-building=Physics | room-date=Thursday
    A: How many?
    U: 22 => room-headcount=22
  - |
    U: room 14/6 Kerr Building => room-date=14/6 | room-building=Kerr Building
    U: we're showing a film => room-projector=true
    U: pizza that day too => catering-items=pizza | catering-date=14/6
    U: no budget apparently, cancel the food => catering-items=none | catering-date=none
  - |
    U: Viva room, me and two examiners. => room-headcount=3
    A: Monday or Wednesday?
    U: The second. => room-date=Wednesday
    U: And lunch for us. Anything edible. => catering-headcount=3 | catering-items=dontcare
    A: On Wednesday?
    U: Naturally. => catering-date=Wednesday
  - |
    U: Pastries, coffee and water for 40. => catering-items=Pastries, coffee, water | catering-headcount=40
    U: Drop the water. => catering-items=Pastries, coffee
    A: Need a room for 40?
    U: Room yes, but for 60. Students aren't eating. => room-headcount=60
    U: Room's for 2 Feb. => room-date=2 Feb
  - |
    U: Does North Wing have a lift?
    A: It does.
    U: Book a room there for tomorrow. => room-building=North Wing | room-date=tomorrow
    U: No screen needed, we only talk. => room-projector=false
    U: Send biscuits for 9. => catering-items=biscuits | catering-headcount=9
  - |
    U: room for 25 => room-headcount=25
    A: Date?
    U: whenever you have one => room-date=dontcare
    U: and what about food
    A: I could do a cold buffet for 25.
    U: sold => catering-items=cold buffet | catering-headcount=25
  - |
    U: Retirement do on 28 July, we need cake and prosecco. => catering-date=28 July | catering-items=cake, prosecco
    A: Numbers?
    U: No idea yet.
    U: We need a room on the day, in Senate House. => room-date=28 July | room-building=Senate House
    U: Food for 35, just heard. => catering-headcount=35
  - |
    U: Room in Maths Tower for 16. => room-building=Maths Tower | room-headcount=16
    U: Not Maths Tower, the heating's off. => room-building=none
    A: Lowe Centre?
    U: OK. Projector or not, I don't mind. => room-building=Lowe Centre | room-projector=dontcare
    U: Samosas for the group please. => catering-items=Samosas | catering-headcount=16
  - |
    U: Dear team, kindly reserve a hall for 120 on 1 September. => room-headcount=120 | room-date=1 September
    A: With projection?
    U: If you would. => room-projector=true
    U: We also require catering on 2 September. => catering-date=2 September
    A: For 120?
    U: Only 70 stay on. => catering-headcount=70
  - |
    U: bacon rolls x8 thurs => catering-items=bacon rolls | catering-headcount=8 | catering-date=thurs
    U: make that porrige instead => catering-items=porrige
    U: got a room in the sports centre for us? => room-building=sports centre | room-headcount=8
    A: Yes. Thursday too?
    U: aye => room-date=thurs
  - |
    U: Room, April 4. => room-date=April 4
    A: I have Mill Annexe.
    U: Too far out. Arts Block or nothing. => room-building=Arts Block
    U: Salad and quiche on the same date. => catering-items=Salad, quiche | catering-date=April 4
    U: Move both to April 11. => room-date=April 11 | catering-date=April 11
- business: mountain resort guest desk
  slots:
  - {name: lodge-arrival, type: date}
  - {name: lodge-people, type: number}
  - {name: lodge-dog, type: boolean, description: "bringing a dog"}
  - {name: lift_pass-start, type: date}
  - {name: lift_pass-people, type: number}
  - {name: lift_pass-area, values: {beginner: "nursery slopes only", full: "whole mountain"}}
  - {name: shuttle-date, type: date}
  - {name: shuttle-pickup, description: "where we collect the guests"}
  people: []
  chats:
  - |
    U: Lodge for 4 from Feb 6, plus the spaniel. => lodge-people=4 | lodge-arrival=Feb 6 | lodge-dog=true
    U: Lift passes for all of us. => lift_pass-people=4
    A: Starting when?
    U: Feb 7 => lift_pass-start=Feb 7
    U: And a shuttle the day we arrive. => shuttle-date=Feb 6
  - |
    U: 2 passes saturday whole mountain => lift_pass-people=2 | lift_pass-start=saturday | lift_pass-area=full
    U: any lodges left
    A: One for two, from Friday.
    U: grab it => lodge-people=2 | lodge-arrival=Friday
    A: A dog?
    U: nope => lodge-dog=false
  - |
    U: Can you collect us from Brennau station on 20 December? => shuttle-pickup=Brennau station | shuttle-date=20 December
    U: We need a lodge too.
    A: From 20 December?
    U: Yes, five people. => lodge-arrival=20 December | lodge-people=5
    U: Passes for three. None of us has ever skied, so nursery slopes. => lift_pass-people=3 | lift_pass-area=beginner
  - |
    U: My husband and I want a lodge. => lodge-people=2
    A: Arriving?
    U: We're retired, any date. => lodge-arrival=dontcare
    U: One lift pass, he doesn't ski. => lift_pass-people=1
    U: I want every run. => lift_pass-area=full
  - |
    U: lodge jan 15 six adults => lodge-arrival=jan 15 | lodge-people=6
    A: Passes from the same day?
    U: yes => lift_pass-start=jan 15
    A: All six?
    U: four => lift_pass-people=4
    U: lodge is seven now => lodge-people=7
  - |
    U: Shuttle from the airport. => shuttle-pickup=airport
    A: Which day?
    U: 3/3 => shuttle-date=3/3
    U: Passes starting that day too. => lift_pass-start=3/3
    U: We've hired a car, so forget the shuttle. => shuttle-pickup=none | shuttle-date=none
  - |
    U: Do you allow dogs?
    A: In the lodges, yes.
    U: Good, he's coming. Lodge from Easter Monday. => lodge-dog=true | lodge-arrival=Easter Monday
    U: Pick us up at Linden Square. => shuttle-pickup=Linden Square
    A: On Easter Monday?
    U: Correct. => shuttle-date=Easter Monday
  - |
    U: Just me, a pass from tomorrow. => lift_pass-people=1 | lift_pass-start=tomorrow
    A: Beginner or full?
    U: First one. => lift_pass-area=beginner
    U: And a bus up that morning. => shuttle-date=tomorrow
    A: From which stop?
    U: Any stop, I can walk. => shuttle-pickup=dontcare
  - |
    U: We came in 2019 with 12 and swore never again, so it's 8 in the lodge this time, from March 1st. => lodge-people=8 | lodge-arrival=March 1st
    U: No animals. => lodge-dog=false
    A: Full passes for eight?
    U: How much?
    A: 310 each.
    U: Go ahead. => lift_pass-area=full | lift_pass-people=8
  - |
    U: passes for 3 => lift_pass-people=3
    U: from the 18th, no the 19th => lift_pass-start=19th
    U: lodge for the same bunch => lodge-people=3
    A: From the 19th?
    U: 17th => lodge-arrival=17th
  - |
    U: Lodge, New Year's Eve, with dog. => lodge-arrival=New Year's Eve | lodge-dog=true
    U: My mother will mind the dog after all. => lodge-dog=false
    A: Need the shuttle?
    U: Yes, same day, from Hotel Gams. => shuttle-date=New Year's Eve | shuttle-pickup=Hotel Gams
    U: Ten staying. => lodge-people=10
  - |
    U: SHUTTLE SUNDAY => shuttle-date=SUNDAY
    A: From the bus depot or the town hall?
    U: DEPOT => shuttle-pickup=bus depot
    U: PASSES FROM MONDAY FOR TWO => lift_pass-start=MONDAY | lift_pass-people=2
    A: Area?
    U: MAKES NO ODDS => lift_pass-area=dontcare
  - |
    U: A lodge for me, the wife and our three kids. => lodge-people=5
    A: 10 Feb is open.
    U: That's term time. 17 Feb. => lodge-arrival=17 Feb
    U: Passes for just the kids, easy slopes. => lift_pass-people=3 | lift_pass-area=beginner
    U: From the day we get in. => lift_pass-start=17 Feb
  - |
    U: full pass from dec 9 => lift_pass-area=full | lift_pass-start=dec 9
    U: knee's playing up, clear that date => lift_pass-start=none
    U: still want a lodge on dec 8 => lodge-arrival=dec 8
    A: How many?
    U: on my own => lodge-people=1
  - |
    U: Hello, we are nine persons for lodge. => lodge-people=9
    U: We come 22.01. => lodge-arrival=22.01
    A: Shall I send the shuttle to the rail terminal that day?
    U: This day yes, but to Camping Sonne. => shuttle-date=22.01 | shuttle-pickup=Camping Sonne
    U: Also pass for everybody. => lift_pass-people=9
- business: personal errand assistant
  slots:
  - {name: flowers-recipient}
  - {name: flowers-date, type: date}
  - {name: flowers-budget}
  - {name: flowers-card_message, description: "words on the card"}
  - {name: courier-recipient}
  - {name: courier-date, type: date}
  - {name: courier-item, description: "what is being sent"}
  people: [flowers-recipient, courier-recipient]
  chats:
  - |
    U: Flowers to Joan Mercer on Friday, about £40. => flowers-recipient=Joan Mercer | flowers-date=Friday | flowers-budget=£40
    A: Card?
    U: get well soon => flowers-card_message=get well soon
    U: Also courier her the reading glasses. => courier-recipient=Joan Mercer | courier-item=reading glasses
    U: Same day. => courier-date=Friday
  - |
    U: courier signed lease to Omar Siddiq today => courier-item=signed lease | courier-recipient=Omar Siddiq | courier-date=today
    U: now some flowers
    A: For Omar?
    U: god no. for Leila => flowers-recipient=Leila
    U: spend what you like => flowers-budget=dontcare
  - |
    U: It's 25 years on 8 June and I forgot the 24th, so a bouquet that day for Carol. => flowers-date=8 June | flowers-recipient=Carol
    A: $60 or $95?
    U: The big one. => flowers-budget=$95
    U: Write still the one on the card. => flowers-card_message=still the one
    U: And I need a laptop couriered. => courier-item=laptop
  - |
    U: Send the spare keys over to Dmitri. => courier-item=spare keys | courier-recipient=Dmitri
    A: Tomorrow?
    U: Sure. => courier-date=tomorrow
    U: Flowers for him too, card saying thanks for feeding the cat => flowers-recipient=Dmitri | flowers-card_message=thanks for feeding the cat
    A: Also tomorrow?
    U: No, Sunday. => flowers-date=Sunday
  - |
    U: roses for Bea => flowers-recipient=Bea
    U: 30 quid tops => flowers-budget=30 quid
    U: we've split up. cancel => flowers-recipient=none | flowers-budget=none
    U: courier her the box of records, any day => courier-recipient=Bea | courier-item=box of records | courier-date=dontcare
  - |
    U: I need a courier on 12 Jan. => courier-date=12 Jan
    A: Sending what?
    U: passport => courier-item=passport
    U: To Hana Kovac. => courier-recipient=Hana Kovac
    U: Order flowers for that date as well, for Mrs Doyle. => flowers-date=12 Jan | flowers-recipient=Mrs Doyle
  - |
    U: Funeral flowers, Thursday. => flowers-date=Thursday
    A: Shall the card say "With deepest sympathy"?
    U: Yes, that's fine. => flowers-card_message=With deepest sympathy
    U: Address them to Alan Frith. => flowers-recipient=Alan Frith
    U: Courier the photo album to him on Wednesday. => courier-item=photo album | courier-recipient=Alan Frith | courier-date=Wednesday
  - |
    U: what do flowers cost
    A: From 25 euros.
    U: that'll do, for Nkechi => flowers-budget=25 euros | flowers-recipient=Nkechi
    A: Message?
    U: put anything => flowers-card_message=dontcare
    U: and bike the tax forms to Raj => courier-item=tax forms | courier-recipient=Raj
  - |
    U: Blue suit to Marco Bellini by courier, Sat. => courier-item=Blue suit | courier-recipient=Marco Bellini | courier-date=Sat
    U: Sorry, the grey suit. => courier-item=grey suit
    A: Flowers for Marco on Saturday too?
    U: Same day, but for Giulia. => flowers-date=Sat | flowers-recipient=Giulia
    U: €70 => flowers-budget=€70
  - |
    U: Bouquet for Yuki Mori, card: break a leg => flowers-recipient=Yuki Mori | flowers-card_message=break a leg
    A: When?
    U: I'd have to check.
    U: Meanwhile courier a cello bow on Monday. => courier-item=cello bow | courier-date=Monday
    A: To Yuki?
    U: Yes. => courier-recipient=Yuki Mori
  - |
    U: flowers may 3 $50 => flowers-date=may 3 | flowers-budget=$50
    U: card says happy 80th => flowers-card_message=happy 80th
    U: she hates her age. no message => flowers-card_message=none
    U: courier a cake tin to Edna that same day => courier-item=cake tin | courier-recipient=Edna | courier-date=may 3
  - |
    U: Something has to go to Femi Ojo by courier. => courier-recipient=Femi Ojo
    A: Tuesday or Wednesday?
    U: No preference. It's a hard drive. => courier-date=dontcare | courier-item=hard drive
    U: Flowers for Sandra next. => flowers-recipient=Sandra
    U: The 15th. => flowers-date=15th
  - |
    U: Could you get some lilies to Aoife tomorrow? => flowers-recipient=Aoife | flowers-date=tomorrow
    A: Is £80 all right?
    U: Steep. £45. => flowers-budget=£45
    U: I've a parcel for the courier too, baby clothes. => courier-item=baby clothes
    U: Same person, same day. => courier-recipient=Aoife | courier-date=tomorrow
  - |
    U: Ben left his phone charger here when he came on the 2nd, courier it to him. => courier-recipient=Ben | courier-item=phone charger
    U: on the 6th => courier-date=6th
    A: Flowers for anyone?
    U: Yes, Tessa. Say sorry about the carpet => flowers-recipient=Tessa | flowers-card_message=sorry about the carpet
    U: Push the courier to the 7th. => courier-date=7th
  - |
    U: Flowers, Lars Holm, 400 kr => flowers-recipient=Lars Holm | flowers-budget=400 kr
    A: I can deliver 9 Aug.
    U: Good. => flowers-date=9 Aug
    U: Can the courier take wine?
    A: Yes.
    U: Send him the wine then. => courier-item=wine | courier-recipient=Lars Holm
- business: apartment tower front desk
  slots:
  - {name: repair-flat, description: "flat number with the fault"}
  - {name: repair-problem}
  - {name: repair-day, type: date}
  - {name: repair-letIn, type: boolean, description: "staff may enter when the resident is out"}
  - {name: visitor-flat, description: "flat being visited"}
  - {name: visitor-name}
  - {name: visitor-day, type: date}
  people: [visitor-name]
  chats:
  - |
    U: 12B, leaking tap => repair-flat=12B | repair-problem=leaking tap
    A: Monday?
    U: Fine, use your key. => repair-day=Monday | repair-letIn=true
    U: Also sign in a visitor, Colin Webb. => visitor-name=Colin Webb
    A: For 12B?
    U: Yes. => visitor-flat=12B
  - |
    U: Asha Rao is visiting 704 on Saturday. => visitor-name=Asha Rao | visitor-flat=704 | visitor-day=Saturday
    U: While I'm here, the oven won't heat. => repair-problem=oven won't heat
    A: In 704?
    U: Where else? => repair-flat=704
    U: Friday, before she comes. => repair-day=Friday
  - |
    U: no hot water in 3C => repair-problem=no hot water | repair-flat=3C
    A: Which day?
    U: any day just fix it => repair-day=dontcare
    A: May we enter if you're out?
    U: no => repair-letIn=false
    U: and put Luis on the guest list for tonight => visitor-name=Luis | visitor-day=tonight
  - |
    U: I've lived here 9 years and rung twice since the 4th about the jammed window in flat 21. => repair-problem=jammed window | repair-flat=21
    A: Sorry. 11 May or 13 May?
    U: The sooner. => repair-day=11 May
    U: My son Peter Lang will visit that day. => visitor-name=Peter Lang | visitor-day=11 May
    U: Same flat, of course. => visitor-flat=21
  - |
    U: Guest pass for Sunday. => visitor-day=Sunday
    A: Name and flat?
    U: Zofia Wrona 9A => visitor-name=Zofia Wrona | visitor-flat=9A
    U: My neighbour in 9B asked me to report a broken doorbell. => repair-flat=9B | repair-problem=broken doorbell
    A: Can we go in without him?
    U: Couldn't tell you.
  - |
    U: blocked sink, tomorrow pls => repair-problem=blocked sink | repair-day=tomorrow
    U: 1506 => repair-flat=1506
    U: cleared it myself, cancel => repair-problem=none | repair-day=none | repair-flat=none
    U: got Jamal coming thursday tho => visitor-name=Jamal | visitor-day=thursday
  - |
    U: Please admit Mr Okafor on 2 March. => visitor-name=Mr Okafor | visitor-day=2 March
    U: Flat 40. => visitor-flat=40
    U: There is damp on the ceiling in the same flat. => repair-problem=damp on the ceiling | repair-flat=40
    A: Shall we come on 2 March?
    U: 3 March, and I must be present. => repair-day=3 March | repair-letIn=false
  - |
    U: RADIATOR BANGING => repair-problem=RADIATOR BANGING
    A: Flat?
    U: 8F. GO IN WHETHER IM THERE OR NOT => repair-flat=8F | repair-letIn=true
    U: VISITOR FOR MY FLAT WEDNESDAY => visitor-flat=8F | visitor-day=WEDNESDAY
    U: RITA GOMES => visitor-name=RITA GOMES
  - |
    U: Can Tariq have a pass for 17D? => visitor-name=Tariq | visitor-flat=17D
    A: For which day?
    U: Any, he comes and goes. => visitor-day=dontcare
    U: Do you mend blinds?
    A: We do.
    U: Log a torn blind at mine then. => repair-problem=torn blind | repair-flat=17D
  - |
    U: Repair on the 19th, flat 52. => repair-day=19th | repair-flat=52
    A: What's wrong?
    U: fan keeps cutting out => repair-problem=fan keeps cutting out
    U: Also Helen Cho is visiting. => visitor-name=Helen Cho
    A: Flat 52 on the 19th?
    U: Right flat, but the 23rd. => visitor-flat=52 | visitor-day=23rd
  - |
    U: visitor friday, Mo Farouk => visitor-day=friday | visitor-name=Mo Farouk
    U: its Samir Farouk coming now, his brother => visitor-name=Samir Farouk
    U: can someone look at a loose tile same day => repair-problem=loose tile | repair-day=friday
    A: May we let ourselves in?
    U: either way, im easy => repair-letIn=dontcare
  - |
    U: The lock sticks at G2. => repair-problem=lock sticks | repair-flat=G2
    A: We could come today.
    U: I'm at work. Next Tuesday. => repair-day=Next Tuesday
    U: I've a guest on the same day. => visitor-day=Next Tuesday
    U: Ingrid Moe => visitor-name=Ingrid Moe
  - |
    U: Expecting Wei Zhang 6/10, apartment 1102. => visitor-name=Wei Zhang | visitor-day=6/10 | visitor-flat=1102
    U: His flight's cancelled, take the date off. => visitor-day=none
    U: Other thing: dead socket, same apartment. => repair-problem=dead socket | repair-flat=1102
    A: OK to use the master key?
    U: Be my guest. => repair-letIn=true
  - |
    U: toilet wont flush 5E today => repair-problem=toilet wont flush | repair-flat=5E | repair-day=today
    U: let yourselves in => repair-letIn=true
    U: wait no the dog's loose, only when im home => repair-letIn=false
    U: my nurse Grace visits monday, add her => visitor-name=Grace | visitor-day=monday
  - |
    U: I own 33 and 34. Pavel Novak is visiting 34. => visitor-name=Pavel Novak | visitor-flat=34
    A: When?
    U: July 1 => visitor-day=July 1
    U: The other one has a cracked hob. => repair-flat=33 | repair-problem=cracked hob
    A: Repair on July 1 too?
    U: May as well. => repair-day=July 1
- business: cruise ship guest services
  slots:
  - {name: excursion-port}
  - {name: excursion-tour, description: "tour title"}
  - {name: excursion-party, type: number}
  - {name: excursion-date, type: date}
  - {name: car_hire-port}
  - {name: car_hire-date, type: date}
  - {name: car_hire-gearbox, values: [manual, automatic]}
  people: []
  chats:
  - |
    U: Two for taste of the island in Funchal. => excursion-party=2 | excursion-tour=taste of the island | excursion-port=Funchal
    A: It runs on 7 April.
    U: Book it. => excursion-date=7 April
    U: We'd like a hire car there too. => car_hire-port=Funchal
    U: I can't work a clutch. => car_hire-gearbox=automatic
  - |
    U: car, Cadiz, monday, stick shift => car_hire-port=Cadiz | car_hire-date=monday | car_hire-gearbox=manual
    U: any tours in Lisbon? want one there => excursion-port=Lisbon
    A: Seven Hills or Trams and Tiles.
    U: the tram one => excursion-tour=Trams and Tiles
    U: 3 => excursion-party=3
  - |
    U: Excursion on Thursday, just me. => excursion-date=Thursday | excursion-party=1
    A: Which tour?
    U: Whichever gets me off the ship. => excursion-tour=dontcare
    U: And a car on Friday. => car_hire-date=Friday
    A: That's Split.
    U: Split it is. => car_hire-port=Split
  - |
    U: The couple at table 14 raved about fire and ice so put four of us on it. => excursion-tour=fire and ice | excursion-party=4
    A: From Reykjavik or Akureyri?
    U: The former. => excursion-port=Reykjavik
    U: Hire car in the other one. => car_hire-port=Akureyri
    U: Any gearbox. => car_hire-gearbox=dontcare
  - |
    U: I want to rent a car in Bari. => car_hire-port=Bari
    U: 12 Sept => car_hire-date=12 Sept
    U: My parents want a tour that day, the two of them. => excursion-date=12 Sept | excursion-party=2
    A: In Bari also?
    U: Yes. => excursion-port=Bari
  - |
    U: hidden coves tour, 6 people, tomorrow => excursion-tour=hidden coves | excursion-party=6 | excursion-date=tomorrow
    A: The sea will be rough.
    U: cancel all that then => excursion-tour=none | excursion-party=none | excursion-date=none
    U: car instead, same day => car_hire-date=tomorrow
    U: auto => car_hire-gearbox=automatic
  - |
    U: Is Castle by Night a lot of walking?
    A: About two miles.
    U: No then. Old Town by Coach, at Tallinn. => excursion-tour=Old Town by Coach | excursion-port=Tallinn
    U: And a car in Riga. => car_hire-port=Riga
    A: Only manuals left.
    U: That's no bother, I'll take one. => car_hire-gearbox=manual
  - |
    U: Tour in Kotor on the 5th. => excursion-port=Kotor | excursion-date=5th
    U: Me, my wife and her mother. => excursion-party=3
    U: Need a car as well.
    A: Kotor, the 5th?
    U: No, Corfu, the 6th. => car_hire-port=Corfu | car_hire-date=6th
  - |
    U: automatic in Nassau => car_hire-gearbox=automatic | car_hire-port=Nassau
    A: Date?
    U: not sure when we dock
    U: also swim with the pigs, same port => excursion-tour=swim with the pigs | excursion-port=Nassau
    U: five tickets => excursion-party=5
  - |
    U: Please book Vines and Villages for 19 May. => excursion-tour=Vines and Villages | excursion-date=19 May
    U: Eight, sorry, nine of us. => excursion-party=9
    A: A car for the same date?
    U: Yes, for those who won't fit. => car_hire-date=19 May
    U: Collect at Livorno. => car_hire-port=Livorno
  - |
    U: I'd like to drive for a day, don't mind which port. => car_hire-port=dontcare
    A: There's an automatic on Sunday.
    U: Lovely. => car_hire-gearbox=automatic | car_hire-date=Sunday
    U: One seat on the long way round as well. => excursion-party=1 | excursion-tour=long way round
    U: Tuesday for that. => excursion-date=Tuesday
  - |
    U: glacier walk Juneau 2 adults 2 kids => excursion-tour=glacier walk | excursion-port=Juneau | excursion-party=4
    U: swap to salmon bake => excursion-tour=salmon bake
    U: rental car 8/14 => car_hire-date=8/14
    A: Juneau?
    U: Skagway => car_hire-port=Skagway
  - |
    U: Manual car Wednesday. => car_hire-gearbox=manual | car_hire-date=Wednesday
    U: Wife's driving, so not manual. => car_hire-gearbox=none
    U: We want a tour in Palma too, the pair of us. => excursion-port=Palma | excursion-party=2
    A: We're there two days. Which?
    U: Either. => excursion-date=dontcare
  - |
    U: What's on in Bergen?
    A: Fjord Express, on 2 July.
    U: Sign up seven. => excursion-port=Bergen | excursion-tour=Fjord Express | excursion-date=2 July | excursion-party=7
    A: Car hire too?
    U: Maybe later.
    U: OK yes, same place and date. => car_hire-port=Bergen | car_hire-date=2 July
  - |
    U: CAR IN VALLETTA => car_hire-port=VALLETTA
    U: SATURDAY => car_hire-date=SATURDAY
    U: AND THE SILENT CITY TOUR => excursion-tour=SILENT CITY
    A: Saturday as well, for two?
    U: SATURDAY YES BUT ONLY ME => excursion-date=SATURDAY | excursion-party=1
- business: beach resort activities desk
  slots:
  - {name: cabana-day, type: date}
  - {name: cabana-name, description: "who the cabana is booked under"}
  - {name: cabana-spot, values: [pool, beach, garden]}
  - {name: tennis-day, type: date}
  - {name: tennis-name, description: "who the court is booked under"}
  - {name: tennis-time, type: time}
  - {name: tennis-rackets, values: ["yes", "no"], description: "wants to borrow rackets"}
  people: [cabana-name, tennis-name]
  chats:
  - |
    U: Cabana on the sand, Tuesday, Dawson. => cabana-spot=beach | cabana-day=Tuesday | cabana-name=Dawson
    U: A tennis court at 5pm too. => tennis-time=5pm
    A: Same day and name?
    U: Yes. => tennis-day=Tuesday | tennis-name=Dawson
    U: We brought our own rackets. => tennis-rackets=no
  - |
    U: tennis tmrw 8am => tennis-day=tmrw | tennis-time=8am
    A: Rackets?
    U: pls => tennis-rackets=yes
    U: cabana after, same day => cabana-day=tmrw
    A: Where?
    U: anywhere => cabana-spot=dontcare
  - |
    U: Court for Elena Petrova. => tennis-name=Elena Petrova
    A: 9:00 or 16:00 on Friday?
    U: Morning one. => tennis-time=9:00 | tennis-day=Friday
    U: And a cabana under Igor Petrov. => cabana-name=Igor Petrov
    U: Among the trees and flowers, away from water. => cabana-spot=garden
  - |
    U: We're in villa 6 till the 20th and the kids won't leave the pool, so a cabana there on the 17th. => cabana-spot=pool | cabana-day=17th
    U: Name's Mbeki. => cabana-name=Mbeki
    U: Tennis on the 18th, same name. => tennis-day=18th | tennis-name=Mbeki
    A: Time?
    U: Whatever's free. => tennis-time=dontcare
  - |
    U: cabana today => cabana-day=today
    A: Only the garden is left.
    U: no thanks, forget it => cabana-day=none
    U: tennis today then, half three => tennis-day=today | tennis-time=half three
    U: havent got any gear => tennis-rackets=yes
  - |
    U: Are the courts lit?
    A: Until 10pm.
    U: Then 8.30pm Monday, for Ruiz. => tennis-time=8.30pm | tennis-day=Monday | tennis-name=Ruiz
    U: We'd like a cabana too.
    A: Monday, under Ruiz?
    U: Ruiz, but Wednesday. => cabana-name=Ruiz | cabana-day=Wednesday
  - |
    U: A cabana right by the sea please. => cabana-spot=beach
    A: Name?
    U: Fatima Noor => cabana-name=Fatima Noor
    U: Put me down for tennis on 4 Aug. => tennis-name=Fatima Noor | tennis-day=4 Aug
    U: Make the cabana that day too. => cabana-day=4 Aug
  - |
    U: Tennis, Sunday, noon, no rackets. => tennis-day=Sunday | tennis-time=noon | tennis-rackets=no
    A: It's very hot then. 6pm?
    U: You're right, do that. => tennis-time=6pm
    U: Poolside cabana as well. => cabana-spot=pool
    U: Any day. => cabana-day=dontcare
  - |
    U: cabana for okeefe, sat => cabana-name=okeefe | cabana-day=sat
    A: Pool, beach or garden?
    U: last one => cabana-spot=garden
    U: my mate Dev wants a court in his name => tennis-name=Dev
    A: Saturday?
    U: dunno ill ask him
  - |
    U: Court at 7 on 10/7. => tennis-time=7 | tennis-day=10/7
    U: Lend us two rackets. => tennis-rackets=yes
    U: Twisted my ankle. Cancel the tennis. => tennis-time=none | tennis-day=none | tennis-rackets=none
    U: I'll lie in a beach cabana that day. => cabana-spot=beach | cabana-day=10/7
  - |
    U: Good day. One cabana for Herr Vogel. => cabana-name=Herr Vogel
    A: By the pool on Thursday?
    U: Thursday good. Pool is too loud. => cabana-day=Thursday
    U: Beach. => cabana-spot=beach
    U: Also tennis for him, 10 o'clock. => tennis-name=Herr Vogel | tennis-time=10 o'clock
  - |
    U: fancy a knockabout on the courts after 4 => tennis-time=after 4
    A: Need rackets?
    U: nah => tennis-rackets=no
    U: under Shaw => tennis-name=Shaw
    U: cabana friday same name => cabana-day=friday | cabana-name=Shaw
  - |
    U: Garden cabana, March 12. => cabana-spot=garden | cabana-day=March 12
    U: Too many mosquitoes. Pool. => cabana-spot=pool
    A: A court is free that day at 11am.
    U: We'll have it. => tennis-day=March 12 | tennis-time=11am
    U: Both under Lindqvist. => cabana-name=Lindqvist | tennis-name=Lindqvist
  - |
    U: Tennis next Saturday, Kim. => tennis-day=next Saturday | tennis-name=Kim
    A: Our rackets or yours?
    U: Doesn't matter. => tennis-rackets=dontcare
    U: How much is a beach cabana?
    A: $90 a day.
    U: OK, one for the same day. => cabana-spot=beach | cabana-day=next Saturday
  - |
    U: cabanna for christmas day => cabana-day=christmas day
    U: Tony Russo => cabana-name=Tony Russo
    U: tennis boxing day 9.15 => tennis-day=boxing day | tennis-time=9.15
    A: Under Tony Russo?
    U: use Gina Russo => tennis-name=Gina Russo
- business: hotel lost property office
  slots:
  - {name: guest}
  - {name: item, description: "what was lost"}
  - {name: last seen, description: "place where it was left"}
  - {name: checkout date, type: date}
  - {name: return by, values: [post, collect]}
  - {name: booking ref, pattern: '[A-Za-z]{2}\d{4}'}
  people: [guest]
  chats:
  - |
    U: Nora Finch, HB2291, silver watch, bedside drawer => guest=Nora Finch | booking ref=HB2291 | item=silver watch | last seen=bedside drawer
    A: Found it.
    U: Mail it to me. => return by=post
  - |
    U: I left my coat. => item=coat
    A: Where?
    U: No clue.
    A: When did you leave?
    U: Sunday => checkout date=Sunday
  - |
    U: We drove 200 miles after checking out on 3 May and only then did my 4 year old notice her toy rabbit was still in the lobby. => checkout date=3 May | item=toy rabbit | last seen=lobby
    A: Shall we post it?
    U: God, yes. => return by=post
  - |
    U: lost earbuds in the gym => item=earbuds | last seen=gym
    U: or no, the sauna => last seen=sauna
    A: Post or collect?
    U: whichever => return by=dontcare
  - |
    U: My ref is kt7740. => booking ref=kt7740
    A: Is that Imran Butt, who left on 9 June?
    U: That's me, but I left on 10 June. => guest=Imran Butt | checkout date=10 June
    U: It's a black umbrella. => item=black umbrella
  - |
    U: Passport in the room safe! I'm turning the car round. => item=Passport | last seen=room safe | return by=collect
  - |
    U: Missing a wallet. => item=wallet
    A: Name?
    U: Geoff Tate => guest=Geoff Tate
    U: It was in my boot. Withdraw the lot. => item=none | guest=none
  - |
    U: Do you charge for postage?
    A: £8.
    U: I'll pop in for it. Green scarf. => return by=collect | item=Green scarf
    U: Left yesterday. => checkout date=yesterday
  - |
    U: Dear Sirs, I vacated my room on 14 January and left a hearing aid in the bathroom. Yours, Cyril Banks => checkout date=14 January | item=hearing aid | last seen=bathroom | guest=Cyril Banks
    A: Your reference?
    U: RM0518 => booking ref=RM0518
  - |
    U: ref PL3321 => booking ref=PL3321
    A: Nothing under that.
    U: PL3312 sorry => booking ref=PL3312
    U: its a camra bag => item=camra bag
  - |
    U: I forgot something in the bar. => last seen=bar
    A: We have a flat cap and a walking stick.
    U: The stick. => item=walking stick
    U: Send it or I fetch it, all the same to me. => return by=dontcare
  - |
    U: WEDDING RING. ROOM 208. => item=WEDDING RING | last seen=ROOM 208
    A: We can post it.
    U: NO. I WILL COME MYSELF => return by=collect
    U: DENISE ALLARD => guest=DENISE ALLARD
  - |
    U: I am Joao Prates, I lose my blue notebook => guest=Joao Prates | item=blue notebook
    A: On the terrace?
    U: yes there => last seen=terrace
    U: I am in Brazil now so must be shipped => return by=post
  - |
    U: slippers, wardrobe, out 22/11 => item=slippers | last seen=wardrobe | checkout date=22/11
    A: Not in the wardrobe.
    U: strike that then, could be wrong => last seen=none
  - |
    U: Ringing for my boss, the guest was Anika Sethi. => guest=Anika Sethi
    A: What's missing?
    U: Not the laptop, just the charger. => item=charger
    U: Booking ZD9004, left last Friday. => booking ref=ZD9004 | checkout date=last Friday
- business: diary assistant
  slots:
  - {name: subject, description: "what the meeting is about"}
  - {name: withWhom}
  - {name: day, type: date}
  - {name: startTime, type: time}
  - {name: endTime, type: time}
  - {name: format, values: [in person, phone, video]}
  - {name: remind, type: boolean}
  people: [withWhom]
  chats:
  - |
    U: budget review, Sunil, Thursday 2 to 3:30 => subject=budget review | withWhom=Sunil | day=Thursday | startTime=2 | endTime=3:30
    A: Reminder?
    U: yep => remind=true
  - |
    U: Fix up a face to face with Marta Lis. => format=in person | withWhom=Marta Lis
    A: When?
    U: Any day, any start time. => day=dontcare | startTime=dontcare
    U: It's about the roof quote. => subject=roof quote
  - |
    U: I saw Bill on Monday and he says Hugo is the one to ask, so I'll ring Hugo on 6 Feb. => withWhom=Hugo | format=phone | day=6 Feb
    A: You're free at 10am or 4pm.
    U: The afternoon. => startTime=4pm
  - |
    U: zoom tomorrow at nine => format=video | day=tomorrow | startTime=nine
    U: done by ten => endTime=ten
    U: and dont nag me about it => remind=false
  - |
    U: Meeting on pension transfer. => subject=pension transfer
    A: With Claire Dunn as before?
    U: She's left. Obi Eze now. => withWhom=Obi Eze
  - |
    U: Lunch with Ted, Friday. => withWhom=Ted | day=Friday | subject=Lunch
    U: Friday's out. => day=none
    A: 12 March?
    U: Go with that. => day=12 March
  - |
    U: Am I free Wednesday?
    A: From 13:00 to 14:00.
    U: Block all of that for exit interview. => day=Wednesday | startTime=13:00 | endTime=14:00 | subject=exit interview
  - |
    U: Need to talk to Chen Yu. => withWhom=Chen Yu
    A: Phone, video or in person?
    U: Up to him, I don't mind. => format=dontcare
    U: Ping me beforehand or I'll forget. => remind=true
  - |
    U: site visit 8am 21/4 => subject=site visit | startTime=8am | day=21/4
    A: So 8am to 9am?
    U: till noon => endTime=noon
  - |
    U: Call with Rosa at 11. => format=phone | withWhom=Rosa | startTime=11
    U: Scrap it, start again. => format=none | withWhom=none | startTime=none
    U: Anders, on Teams with cameras, re late invoices. => withWhom=Anders | format=video | subject=late invoices
  - |
    U: Would you pencil in Mrs Achebe for next Tuesday? She's coming to the office. => withWhom=Mrs Achebe | day=next Tuesday | format=in person
    A: Until when?
    U: Hard to say.
  - |
    U: put in who gets the house, with Neil => subject=who gets the house | withWhom=Neil
    A: Reminder?
    U: im hardly going to forget => remind=false
    U: saturday quarter past two => day=saturday | startTime=quarter past two
  - |
    U: 3pm start, finish whenever => startTime=3pm | endTime=dontcare
    A: Subject?
    U: spring launch => subject=spring launch
    U: bring it forward to 1pm => startTime=1pm
  - |
    U: APPRAISAL WITH KEITH OCT 9 1400-1500 REMIND ME => subject=APPRAISAL | withWhom=KEITH | day=OCT 9 | startTime=1400 | endTime=1500 | remind=true
  - |
    U: Catch Noor about the rota. => withWhom=Noor | subject=rota
    A: A video call today?
    U: Today yes, but just voice. => day=today | format=phone
    U: 5.45 => startTime=5.45

- business: highway motel
  slots:
    - {name: guest_name, description: "who the room is held for"}
    - {name: check_in, type: date}
    - {name: check_out, type: date, description: "morning they leave"}
    - {name: beds, description: "room layout", values: [one queen, two doubles, king, kitchenette suite]}
    - {name: occupants, type: number, description: "people sleeping in the room, kids included"}
    - {name: vehicle}
    - {name: room_extras, type: list}
    - {name: ground_floor, type: boolean, description: "wants a room at street level"}
    - {name: arrival_time, type: time, description: "when they expect to pull in"}
  people: [guest_name]
  chats:
    - |
      U: they just closed the 17 past Wawa and im stuck with 2 kids in the back PLEASE tell me you have something tonight => check_in=tonight | occupants=3
      A: Breathe, hon, we do. I've got a king upstairs or two doubles downstairs.
      U: the downstairs one => beds=two doubles | ground_floor=true
      A: Name, and what are you driving?
      U: Shauna Belcourt, grey Dodge Caravan. should be there by 9:40 if the plow moves => guest_name=Shauna Belcourt | vehicle=grey Dodge Caravan | arrival_time=9:40
    - |
      A: Loon's Rest Motel, this is Barb. What can I do for you?
      U: jan 14 - jan 17, king, 2 ppl => check_in=jan 14 | check_out=jan 17 | beds=king | occupants=2
      A: Got it. Who's it for?
      U: Oyelaran => guest_name=Oyelaran
    - |
      U: Last August you put us in 22 right over the ice machine and I did not sleep ONE minute.
      A: Oh no, I'm sorry. Can we have another shot at it?
      U: You're the only motel for 90 miles so yes. June 6th. Put a box fan and earplugs in there. => check_in=June 6th | room_extras=box fan, earplugs
      A: Will do. Street level okay?
      U: No, I don't want people walking by my window. Upstairs. => ground_floor=false
      A: And the name?
      U: Same as it was last year, Gordon Pruitt. => guest_name=Gordon Pruitt
    - |
      U: hello we are family from Netherlands with camper who is broken. we need room where can cook ourself => beds=kitchenette suite
      A: What rotten luck! How many of you, and from when?
      U: we are five. from tomorrow until the garage is ready, they say monday so we go out monday => occupants=five | check_in=tomorrow | check_out=monday
      A: I can put in a rollaway bed and a high chair if that helps.
      U: the first yes, the chair is not needed our youngest has 9 years => room_extras=rollaway bed
    - |
      U: u got room to park a kenworth t680? thats what im rolling in with => vehicle=kenworth t680
      A: Big gravel lot out back. Need a bed too?
      U: ya thurs, just me, dont care what kinda bed => check_in=thurs | occupants=1 | beds=dontcare
      A: What time should I leave the light on for?
      U: 2330 => arrival_time=2330
    - |
      U: Good afternoon. I should like to reserve a room for my mother, Mrs Eleni Papadakis, arriving 3 October and departing 5 October. She cannot manage stairs. => guest_name=Mrs Eleni Papadakis | check_in=3 October | check_out=5 October | ground_floor=true
      A: Of course. Would one queen suit her?
      U: Is there a bathtub in those rooms, or a shower?
      A: A walk-in shower.
      U: Then that room will do nicely. Please provide a shower stool. => beds=one queen | room_extras=shower stool
    - |
      U: need a crib, a humidifier and extra towels for our stay on 4/18. baby has a cold and im losing it => room_extras=crib, humidifier, extra towels | check_in=4/18
      A: Poor little thing. What name is it under?
      U: my husbands. Tuan Pham. im Kelsey => guest_name=Tuan Pham
      A: Noted.
      U: he says were bringing our own humidifier so scratch that. could use a kettle tho => room_extras=crib, extra towels, kettle
    - |
      A: Evening! Looking for a room?
      U: how far are you from the arena
      A: Six minutes by car.
      U: k. in friday out sunday => check_in=friday | check_out=sunday
      A: How many heads?
      U: 4 => occupants=4
      A: So a king for four?
      U: what? no. two separate beds im not sharing with my teenagers => beds=two doubles
      A: Ha, fair. Upstairs or down?
      U: whichever => ground_floor=dontcare
      A: Name and vehicle, please.
      U: denise arsenault f150 => guest_name=denise arsenault | vehicle=f150
      A: You're all set.
      U: ugh coach just texted, they made the monday game so we leave tuesday now => check_out=tuesday
    - |
      U: can i get the biggest bed youve got for nov 2 => beds=king | check_in=nov 2
      A: Sure can. Leaving Nov 3?
      U: yep => check_out=Nov 3
      A: Anything else?
      U: forget the whole thing, the funeral got moved. sorry => beds=none | check_in=none | check_out=none
    - |
      U: hi this is rajinder gill i am driving so using voice we will be reaching around eight thirty pm not six like i told the girl and we took the lexus instead => guest_name=rajinder gill | arrival_time=eight thirty pm | vehicle=lexus
    - |
      U: Do you have bedbugs. Be honest. I read a review from 2019
      A: Never have. That review was for the place across the road.
      U: Okay. Sorry. Then me and my sister, the 27th, but NOT the kitchenette, those always smell => occupants=2 | check_in=27th
      A: There's two doubles, one queen or a king.
      U: first option. and foam pillows, I'm allergic to feathers => beds=two doubles | room_extras=foam pillows
    - |
      U: G'day, riding across Canada on a Triumph Tiger, after a bed for Jul 9 => vehicle=Triumph Tiger | check_in=Jul 9
      A: Welcome! Most riders like ground floor so they can see the bike. Want that?
      U: too right => ground_floor=true
      A: When will you roll in?
      U: about half five => arrival_time=half five
      A: See you then.
      U: actually take that time off, no idea how long I'll stop at the falls => arrival_time=none
    - |
      U: WHY DOES MY CONFIRMATION SAY MARIA LOPEZ. IT IS MARISOL LOPEZ-VEGA => guest_name=MARISOL LOPEZ-VEGA
      A: My typing, sorry! I have you arriving March 12 and leaving March 13, right?
      U: ARRIVING YES. LEAVING MARCH 15 => check_in=March 12 | check_out=MARCH 15
      A: Fixed.
      U: IT BETTER BE
    - |
      U: crew of 3 for the hydro job, checking out 2027-02-26, in 2027-02-08 => occupants=3 | check_out=2027-02-26 | check_in=2027-02-08
      A: For that long I'd take the kitchenette suite. I can add a boot dryer too.
      U: whats the weekly rate
      A: $640 plus tax.
      U: boss says ok to both. also an extension cord for the block heater => beds=kitchenette suite | room_extras=boot dryer, extension cord
    - |
      A: Front desk!
      U: could u put an ironing board in the room, we get there at noon for a wedding 😬 => room_extras=ironing board | arrival_time=noon
      A: You bet. Which day, and what name?
      U: next sat, under Wiśniewska => check_in=next sat | guest_name=Wiśniewska
      A: Done. I'll need your car for the lot.
      U: its a rental so idk yet. oh and nvm the board, my cousin has a steamer => room_extras=none

- business: prairie tow dispatch
  slots:
    - {name: memberNo, description: "auto club number", pattern: '(?i)[A-Z]{2}[- ]?\d{6}'}
    - {name: car}
    - {name: strandedAt, description: "where the vehicle is right now"}
    - {name: towTo}
    - {name: service, values: {boost: "battery is dead", lockout: "keys are shut inside", tire: "flat, fit the spare", fuel: "tank ran dry", winch: "stuck in a ditch, snow or mud", tow: "haul it somewhere"}}
    - {name: callback, description: "phone the driver should ring"}
    - {name: blockingTraffic, type: boolean}
    - {name: riders, type: number, description: "How many people need a seat in the cab of the truck. Zero if everyone has their own way home."}
  chats:
    - |
      A: Dispatch. State your problem and location.
      U: its minus 34 and my corolla just goes click click click. im at the Costco on 8th Street => car=corolla | service=boost | strandedAt=Costco on 8th Street
      A: Contact number?
      U: 306-555-0142 how long?? i cant feel my feet => callback=306-555-0142
      A: Estimated 50 minutes.
      U: FIFTY
    - |
      U: 2016 Jetta, Petro-Canada in Davidson to Hruska Auto, 2 riding along => car=2016 Jetta | strandedAt=Petro-Canada in Davidson | towTo=Hruska Auto | riders=2 | service=tow
      A: Membership number?
      U: sk-448120 => memberNo=sk-448120
    - |
      U: omg i can SEE my keys on the seat and the doors all locked => service=lockout
      A: Is any child or animal inside?
      U: no just my groceries melting
      A: Vehicle and location?
      U: white kia soul. 418 Aspen Cres, its in the driveway not in anybodys way => car=white kia soul | strandedAt=418 Aspen Cres | blockingTraffic=false
    - |
      U: My daughter slid off the road and she's nose down in the snow. She's okay. I'm in Calgary and I feel sick. She's on Range Road 52. => service=winch | strandedAt=Range Road 52
      A: Which number should the driver call?
      U: Mine is 403 555 0119 but call hers, 587 555 0176 => callback=587 555 0176
      A: Is the vehicle obstructing the road?
      U: She says the back end is sticking out into the lane => blockingTraffic=true
      A: Priority raised. Vehicle?
      U: Subaru Forester. No wait she took the Outback today => car=Outback
    - |
      U: i have paid you people for 11 years and the app wont even log me in
      A: Apologies. Provide your number here.
      U: AB 902217 => memberNo=AB 902217
      A: Service required?
      U: transmission is shot, it has to be hauled => service=tow
      A: Nearest approved shops: Northgate Transmission, Lindqvist Motors, Prairie Gear and Axle.
      U: not northgate they ripped off my brother. the gear one => towTo=Prairie Gear and Axle
    - |
      U: sorry my english. the car have no more gasoline, i think station was more near. i am in highway 2 exit 305 => service=fuel | strandedAt=highway 2 exit 305
      A: Are you in a live lane?
      U: no no, on the side => blockingTraffic=false
      A: Make and model?
      U: Nissan Sentra blue => car=Nissan Sentra blue
    - |
      U: ran over a screw, rear left is pancake. Silverado => service=tire | car=Silverado
      A: Do you have a spare?
      U: lemme look
      A: Standing by.
      U: spare is flat too lol. gonna need it taken to Kal Tire => service=tow | towTo=Kal Tire
      A: Passengers for the truck?
      U: zero, buddy is picking me up => riders=zero
    - |
      U: need a jump at the Legion hall => service=boost | strandedAt=Legion hall
      A: Unit assigned. Phone?
      U: 7015550188 => callback=7015550188
      A: Logged.
      U: guy next to me had cables, its running. dont send anybody, wipe the call => service=none | strandedAt=none | callback=none
    - |
      U: I wish to have my late father's Buick LeSabre towed to 77 Orchard Way, Minot. It is presently at Trinity Manor. => car=Buick LeSabre | service=tow | towTo=77 Orchard Way, Minot | strandedAt=Trinity Manor
      A: Confirm: pickup 77 Orchard Way, delivery Trinity Manor.
      U: No, you have them the wrong way round.
      A: Corrected. Will anyone ride in the cab?
      U: Only myself. My membership is ND550431. => riders=1 | memberNo=ND550431
    - |
      U: STALLED IN THE MIDDLE OF Portage and Main EVERYONE IS HONKING call me (204) 555-0163 => strandedAt=Portage and Main | blockingTraffic=true | callback=(204) 555-0163
    - |
      A: Dispatch. Go ahead.
      U: hit a deer, rad is leaking, needs a flatbed => service=tow
      A: Any injuries?
      U: just the deer
      A: Location?
      U: Elbow turnoff => strandedAt=Elbow turnoff
      A: Destination?
      U: any shop thats open i honestly dont care => towTo=dontcare
      A: Number of people to carry?
      U: me my wife and her mom => riders=3
      A: The cab seats two passengers.
      U: great. just great. fine two, i'll wait for my son => riders=two
      A: Vehicle?
      U: whats left of a Mazda CX-5 => car=Mazda CX-5
    - |
      U: does my plan cover a motorhome? card says mb771903 => memberNo=mb771903
      A: Yes. Do you require service?
      U: well yeah the Winnebago is sunk to the axles in mud at Birds Hill campground => car=Winnebago | service=winch | strandedAt=Birds Hill campground
      A: Shall the driver use the number on file, 431-555-0107?
      U: thats the one => callback=431-555-0107
    - |
      U: hiya, hire car's conked out, it's a Chevy Malibu, could you tow it back to Regina airport => car=Chevy Malibu | service=tow | towTo=Regina airport
      A: Phone number?
      U: it's a UK one, +44 7700 900518 => callback=+44 7700 900518
      A: Accepted.
      U: hang on, rental firm says NOT the airport. they're ringing me back with where => towTo=none
    - |
      U: still waiting on my tire change. its been 2 hrs. 2 HOURS => service=tire
      A: The driver reports no vehicle at Walmart north.
      U: because im at Walmart south!!! => strandedAt=Walmart south
      A: Rerouting.
      U: and my phones at 3% so use my coworkers 639.555.0121 => callback=639.555.0121
    - |
      U: yeah hi the van died halfway across the Broadway bridge cars can't get around me it's a ford transit => strandedAt=Broadway bridge | blockingTraffic=true | car=ford transit
      A: Switch on hazards. Tow to Dufresne Fleet Repair?
      U: hold on some guys are pushing me
      A: Standing by.
      U: okay we're out of the lane now and yes tow it to that place you said i'll need a seat for myself => blockingTraffic=false | service=tow | towTo=Dufresne Fleet Repair | riders=1

- business: floatplane charter
  slots:
    - {name: dep, description: "dock or lake we pick up from"}
    - {name: dest}
    - {name: out_dt, description: "day of the flight in"}
    - {name: ret_dt, description: "day we fetch them back"}
    - {name: pax, description: "passenger count"}
    - {name: cargo, type: list}
    - {name: load_wt, description: "weight of the gear, without people"}
    - {name: acft, description: "aircraft", values: [Cessna 185, Beaver, Otter]}
  chats:
    - |
      U: Sioux Lookout to Miniss Lake, 4 pax, Aug 3 back Aug 10 => dep=Sioux Lookout | dest=Miniss Lake | pax=4 | out_dt=Aug 3 | ret_dt=Aug 10
      A: Good fishing up there. What are we hauling?
      U: coolers, rod tubes, outboard motor. call it 450 lbs => cargo=coolers, rod tubes, outboard motor | load_wt=450 lbs
    - |
      U: I have never been in a small plane and frankly I'm terrified. How often do they crash
      A: Thirty-one years and we haven't bent one. Smallest to biggest, we fly the Cessna 185, the Beaver and the Otter.
      U: Biggest. Definitely the biggest. => acft=Otter
      A: Where to?
      U: My niece is getting married at Kettle Falls Lodge, I need to be up there September 12th => dest=Kettle Falls Lodge | out_dt=September 12th
    - |
      A: Air base, Wally here.
      U: need a generator and shingles run out to Pickerel Narrows wednesday => cargo=generator, shingles | dest=Pickerel Narrows | out_dt=wednesday
      A: How heavy?
      U: 700 pounds give or take => load_wt=700 pounds
      A: That's a Beaver load. Book it?
      U: ya. throw on a propane fridge too, brings it to 860 pounds => acft=Beaver | cargo=generator, shingles, propane fridge | load_wt=860 pounds
    - |
      U: Guten Tag, we are two persons with one folding canoe and wish to be flown to Wabakimi Lake. => pax=two | cargo=folding canoe | dest=Wabakimi Lake
      A: Sure thing. From Armstrong or from Mattice Lake?
      U: Which is nearer to the railway?
      A: The first.
      U: Then from there. On 21.07.2027. We paddle out ourselves, so no return. => dep=Armstrong | out_dt=21.07.2027
    - |
      U: you were supposed to get us YESTERDAY. we are sitting on Dogskin Lake eating crackers => dep=Dogskin Lake
      A: Fog had us tied down, I'm sorry. I can fetch you this afternoon or tomorrow morning.
      U: take a wild guess. the sooner one => ret_dt=this afternoon
      A: Still six of you?
      U: yes unless we eat Doug => pax=six
    - |
      U: hey can we move our fly in from may 16 to may 23, ice isnt out => out_dt=may 23
      A: Yep. And coming home?
      U: the 30th => ret_dt=30th
    - |
      U: Geological survey party. Cargo is core boxes, a rock saw and drill rods, 380 kg in total. Aircraft type is immaterial. => cargo=core boxes, rock saw, drill rods | load_wt=380 kg | acft=dontcare
      A: Rods over twelve feet won't fit.
      U: Then leave the rods off; they can go by winter road. Revised figure is 240 kg. => cargo=core boxes, rock saw | load_wt=240 kg
      A: Route?
      U: To Camp Borealis, departing Pickle Lake. => dest=Camp Borealis | dep=Pickle Lake
    - |
      U: wanna take my dad up to Trout Bay for his 70th, only the 2 of us => dest=Trout Bay | pax=2
      A: Nice gift. What day?
      U: june 19, and home again same day => out_dt=june 19 | ret_dt=june 19
      A: The 185 is the cheap way to do it.
      U: nah he flew beavers in the 80s its gotta be one of those => acft=Beaver
    - |
      U: what would it run me to get to Eagle Island, hypothetically
      A: About $900 each way.
      U: thats robbery. it was 500 before covid
      A: Fuel's doubled, friend.
      U: FINE. book it, a week from tuesday, 1 seat => dest=Eagle Island | out_dt=a week from tuesday | pax=1
    - |
      U: moose hunt, three guys, in on oct 4 out on oct 11 => pax=three | out_dt=oct 4 | ret_dt=oct 11
      A: Which lake?
      U: Nungesser => dest=Nungesser
      A: Gear?
      U: wall tent, wood stove, rifles => cargo=wall tent, wood stove, rifles
      A: Leaving from our Red Lake dock?
      U: no we're staying in Ear Falls get us there => dep=Ear Falls
      A: Can do.
      U: is there cell service up there? wife wants to know
      A: Not a bar.
      U: ok add a sat phone. and rick bailed so 2 => cargo=wall tent, wood stove, rifles, sat phone | pax=2
      A: Updated.
      U: leave the pickup day blank for now we'll call when we get one => ret_dt=none
    - |
      U: bonjour, is it possible the small cessna for tmrw? i bring only my cello, 12 kilos with the case => acft=Cessna 185 | out_dt=tmrw | cargo=cello | load_wt=12 kilos
    - |
      A: Where can we fly you?
      U: Lac Seul Outpost from Hudson => dest=Lac Seul Outpost | dep=Hudson
      A: When?
      U: hm wait. I'm reading last years email. ignore all that let me start again => dest=none | dep=none
      A: No rush.
      U: ok its Cat Lake this year, Labour Day => dest=Cat Lake | out_dt=Labour Day
    - |
      U: im the nurse going in to Summer Beaver on 11/2 with a vaccine cooler, it absolutely cannot sit on a dock => dest=Summer Beaver | out_dt=11/2 | cargo=vaccine cooler
      A: It rides up front with you. Coming out when?
      U: depends on the clinic, cant say yet
      A: Weight?
      U: 35lb => load_wt=35lb
    - |
      U: 8 of us for a stag on Big Sand Lake 🍺 put us in the otter => pax=8 | dest=Big Sand Lake | acft=Otter
      A: Dates?
      U: any day works going in, we're teachers. gotta be back july 28 tho => out_dt=dontcare | ret_dt=july 28
      A: Freight?
      U: kegs and a smoker => cargo=kegs, smoker
      A: No pressurized kegs aboard, sorry.
      U: boooo. canned beer instead then => cargo=canned beer, smoker
    - |
      U: We'd like collecting from Minaki Marina, four of us counting our two boys. => dep=Minaki Marina | pax=four
      A: Lovely. I'll put down 200 lb of bags and the Beaver, okay?
      U: The weight sounds right. Don't fix the plane yet, I want to see prices. => load_wt=200 lb
      A: I'll send the sheet over.
      U: Thanks ever so much

- business: city transit lost property
  slots:
    - {name: item}
    - {name: route}
    - {name: lost on, type: date, description: "day it went missing"}
    - {name: contact email, description: "where we write if it turns up"}
  chats:
    - |
      U: i left my insulin kit on the 504 King this morning i NEED it please => item=insulin kit | route=504 King | lost on=this morning
      A: We're radioing the operator. If you need a dose soon, please see a pharmacist. Your email?
      U: tasha.greaves@mailpine.ca => contact email=tasha.greaves@mailpine.ca
    - |
      A: Lost Property. What did you lose?
      U: trombone => item=trombone
      A: On which route?
      U: 36 => route=36
      A: When?
      U: Feb 9 => lost on=Feb 9
    - |
      U: Third time I'm contacting you. Nobody answers the phone. Does anyone actually work there?
      A: We apologize for the wait. How can we help?
      U: My son's retainer. Blue Line. It cost $600. => item=retainer | route=Blue Line
      A: Was that today?
      U: No it was last Thursday, which you'd know if you picked up => lost on=last Thursday
    - |
      U: green canvas tote / airport express / 12/28 / wenjie88@postbird.com => item=green canvas tote | route=airport express | lost on=12/28 | contact email=wenjie88@postbird.com
    - |
      U: Dear Sir or Madam, I believe I mislaid a walking stick with a brass handle on the 14th of April. I still have my umbrella, thankfully. => item=walking stick with a brass handle | lost on=14th of April
      A: Do you recall the route?
      U: I am afraid not. It went past the hospital.
      A: That would be the 9 Lakeshore or the 22 University.
      U: University, that was it. => route=22 University
    - |
      U: lost my airpods on the night bus => item=airpods | route=night bus
      A: Report opened. Date?
      U: lmaooo they were in my hood. delete the report => item=none | route=none
    - |
      U: my kid dropped her stuffed giraffe and has not slept since sunday when it happened. im begging => item=stuffed giraffe | lost on=sunday
      A: We'll look. Which service?
      U: we took the 7 there and the 41 home, she still had it at grandmas so it was going home => route=41
      A: Email?
      U: bpetrakis@northmail.con sorry bpetrakis@northmail.com => contact email=bpetrakis@northmail.com
    - |
      U: hello, i forget in the tram my folder of immigration papers, very important => item=folder of immigration papers
      A: Which line, and on what day?
      U: yesterday, Harbourfront line => lost on=yesterday | route=Harbourfront line
      A: Thank you. Items reach our office after 48 hours.
      U: if someone take it what i do? i have appointment on 6 may
    - |
      U: Change the email on my report, I got laid off and can't get into the work one. Use colm.d@fernpost.net => contact email=colm.d@fernpost.net
      A: Done. That is the report for a black wallet?
      U: No!! A bike helmet. Who has my report?? => item=bike helmet
    - |
      A: Hello. Please describe the missing article.
      U: so i was coming back from the jays game with my brother in law who never stops talking and i put my prescription sunglasses on the seat to rub my eyes and then it was our stop => item=prescription sunglasses
      A: The last home game was August 30. Is that the day?
      U: sounds right yeah => lost on=August 30
      A: And the route?
      U: the 510 => route=510
    - |
      U: how long do u keep stuff
      A: Sixty days.
      U: ok good bc i lost a hockey bag back on nov 19th and only just told my mom => item=hockey bag | lost on=nov 19th
      A: Where should we write?
      U: NOT her. jaxon_t07@zipinbox.com => contact email=jaxon_t07@zipinbox.com
    - |
      U: ENGAGEMENT RING. ORANGE LINE. MONDAY. => item=ENGAGEMENT RING | route=ORANGE LINE | lost on=MONDAY
      A: We have the address lena.marsh@homeweb.org on your fare card. Use that?
      U: GOD NO THATS SHARED WITH MY FIANCE
      A: Another, then?
      U: LMARSH@BRIGHTDENTAL.NET => contact email=LMARSH@BRIGHTDENTAL.NET
    - |
      U: think i left a laptop charger on the 95 => item=laptop charger | route=95
      A: Nothing from the 95 so far.
      U: come to think of it mightve been a different bus, take the route off => route=none
      A: Removed. Date?
      U: 3 March => lost on=3 March
    - |
      U: Can you tell the driver of the 12 he was really kind last week? Anyway I'm writing about a sketchbook, left on the Crosstown on Halloween => item=sketchbook | route=Crosstown | lost on=Halloween
      A: We'll pass that on. May we write to you at ife.adeyemi@artmail.org, as before?
      U: Please do => contact email=ife.adeyemi@artmail.org
    - |
      U: my dad lost his hearing aid on one of your buses => item=hearing aid
      A: Was it on Saturday, during the detour?
      U: day before that, friday => lost on=friday
      A: How can we reach you?
      U: cant you just phone me
      A: Notices go by email only.
      U: ridiculous. hmcallister@lakenet.us and it was the 63 Ossington => contact email=hmcallister@lakenet.us | route=63 Ossington

- business: snowbird car shipping
  slots:
    - {name: VehicleModel}
    - {name: OriginCity, description: "where we load"}
    - {name: DestinationCity, description: "where we unload"}
    - {name: FirstAvailable, type: date, description: "earliest day the car can be picked up"}
    - {name: Trailer, values: {open: "standard rack, exposed to the weather", enclosed: "covered hard-sided hauler"}}
    - {name: Runs, type: boolean, description: "starts and drives under its own power"}
    - {name: Releaser, description: "person handing over the keys at pickup"}
    - {name: Receiver, description: "person signing at delivery"}
    - {name: MaxPrice, type: number}
  people: [Releaser, Receiver]
  chats:
    - |
      U: We winter in Sarasota and need the Lincoln Nautilus brought down from Oshawa. Harold's hip won't take the drive anymore. => DestinationCity=Sarasota | VehicleModel=Lincoln Nautilus | OriginCity=Oshawa
      A: We'd be glad to. When is it ready?
      U: November 8th => FirstAvailable=November 8th
      A: Who will be at each end?
      U: Our neighbour Fatima Qureshi has the keys up here, and I'll sign for it myself. I'm Joyce Tremblay. => Releaser=Fatima Qureshi | Receiver=Joyce Tremblay
    - |
      U: 67 mustang fastback. if one stone chip touches it i will lose my mind, it rides indoors => VehicleModel=67 mustang fastback | Trailer=enclosed
      A: Understood. Is it operable?
      U: purrs => Runs=true
      A: Route?
      U: duluth > scottsdale => OriginCity=duluth | DestinationCity=scottsdale
    - |
      A: Welcome to SunLane Auto Transport. How may I help?
      U: the last outfit quoted me 900 then wanted 1700 on the day. are you gonna pull that
      A: Our quotes are binding.
      U: we'll see. i wont go over $1,250. Camry, Buffalo to Fort Myers => MaxPrice=1,250 | VehicleModel=Camry | OriginCity=Buffalo | DestinationCity=Fort Myers
      A: That is achievable on an open carrier.
      U: do that then => Trailer=open
    - |
      U: Bonjour, I want to send my RAV4 at Hallandale, it leave from Trois-Rivières the 2 december => VehicleModel=RAV4 | DestinationCity=Hallandale | OriginCity=Trois-Rivières | FirstAvailable=2 december
      A: Who hands over the keys?
      U: me, Réjean Thibault => Releaser=Réjean Thibault
      A: And who receives it?
      U: same person, i take the plane => Receiver=Réjean Thibault
    - |
      U: bought a datsun 240z at auction, no engine in it => VehicleModel=datsun 240z | Runs=false
      A: We can winch it on. Open or enclosed?
      U: its mostly rust so either => Trailer=dontcare
      A: Do you have a ceiling on price?
      U: 2k => MaxPrice=2k
    - |
      U: Change of plan on delivery: Anil Kapadia will sign instead of my wife. => Receiver=Anil Kapadia
    - |
      U: heading home for spring. Yuma to Red Deer, anytime from 4/1 => OriginCity=Yuma | DestinationCity=Red Deer | FirstAvailable=4/1
      A: Vehicle?
      U: GMC Acadia => VehicleModel=GMC Acadia
      A: Does it start and drive?
      U: yes => Runs=true
      A: Open is $1,900 and enclosed is $2,800.
      U: can i leave golf clubs in the back
      A: Up to 100 lb.
      U: ok the cheaper trailer => Trailer=open
      A: Contacts at pickup and delivery?
      U: Walt Friesen, Corinne Friesen => Releaser=Walt Friesen | Receiver=Corinne Friesen
      A: All recorded.
      U: oh shoot we have the park potluck. make it 4/6 => FirstAvailable=4/6
    - |
      U: my daughter needs her civic at college in Tempe and im a wreck about handing it to a stranger => VehicleModel=civic | DestinationCity=Tempe
      A: Every driver is bonded and insured. Will she take delivery?
      U: yes, Imani Rhodes => Receiver=Imani Rhodes
      A: We have trucks through Chicago on Aug 11 and Aug 18.
      U: chicago is where we are, good. earlier is better => OriginCity=Chicago | FirstAvailable=Aug 11
    - |
      U: tesla model y, seattle to palm springs, budget 1500 => VehicleModel=tesla model y | OriginCity=seattle | DestinationCity=palm springs | MaxPrice=1500
      A: Electric vehicles on that lane begin at $1,850.
      U: for that ill drive it myself. cancel => VehicleModel=none | OriginCity=none | DestinationCity=none | MaxPrice=none
    - |
      A: Good morning. What are we moving?
      U: A Porsche Macan belonging to my employer. Cost is no object, but it must be covered. => VehicleModel=Porsche Macan | MaxPrice=dontcare | Trailer=enclosed
      A: Who will release it?
      U: The housekeeper, Ms Luzviminda Ocampo, from Monday next. => Releaser=Ms Luzviminda Ocampo | FirstAvailable=Monday next
      A: From Naples to Greenwich, as in the spring?
      U: The reverse. => OriginCity=Greenwich | DestinationCity=Naples
    - |
      U: i told you guys the Jeep Cherokee drives fine => VehicleModel=Jeep Cherokee | Runs=true
      A: Yes, thank you.
      U: welp just went out and it wont turn over. mice ate the wiring => Runs=false
      A: There is a $150 winch fee.
      U: of course there is
    - |
      U: put down dmitri volkov for handing it over in Halifax => Releaser=dmitri volkov | OriginCity=Halifax
      A: Done. Anything else?
      U: hes not answering me so take him off, ill find somebody => Releaser=none
      A: Should the pickup remain open-dated?
      U: no, jan 5 onward => FirstAvailable=jan 5
    - |
      U: do you go to Texas
      A: Every week.
      U: ok its going to McAllen no sorry Harlingen we switched parks this year and it's a buick enclave and i'd like to stay under eighteen hundred => DestinationCity=Harlingen | VehicleModel=buick enclave | MaxPrice=eighteen hundred
    - |
      U: Posted to San Diego, report date is 1 Oct. Truck can go 15 Sep. Tacoma, currently in Norfolk. => DestinationCity=San Diego | FirstAvailable=15 Sep | VehicleModel=Tacoma | OriginCity=Norfolk
      A: So the pickup is in Tacoma?
      U: Negative. That's the truck.
      A: My mistake. Who signs in San Diego?
      U: Lt. Marcus Yazzie. Regular uncovered rack is fine. => Receiver=Lt. Marcus Yazzie | Trailer=open
    - |
      U: need moms Sienna moved, max 1100 => VehicleModel=Sienna | MaxPrice=1100
      A: Offers at that level can wait weeks. At $1,400 it would go in days.
      U: ugh let me ask my sister
      A: Certainly.
      U: she says go with your number. Noor Haddad gets it, Samir Haddad gives it => MaxPrice=1,400 | Receiver=Noor Haddad | Releaser=Samir Haddad

- business: ocean cruise agency
  slots:
    - {name: lead_passenger, description: "first name on the booking, as in the passport"}
    - {name: cabin_mate, description: "the person sharing with them"}
    - {name: ship}
    - {name: embark_port}
    - {name: sail_date, type: date}
    - {name: nights, type: number, description: "length of the voyage"}
    - {name: stateroom, values: {inside: "no window", oceanview: "window that does not open", balcony: "private outdoor space", suite: "separate living room"}}
    - {name: dining, description: "dinner seating", values: [early, late, flexible]}
    - {name: excursions, type: list}
    - {name: occasion}
    - {name: insurance, type: boolean, description: "adds our cancellation and medical cover"}
    - {name: budget_pp, description: "Most they will spend per person, with taxes and port fees but not flights. Keep the currency as given."}
    - {name: booking_ref, description: "locator", pattern: '(?i)\d[A-Z0-9]{5}'}
  people: [lead_passenger, cabin_mate]
  chats:
    - |
      A: Ahoy, it's Trish at Blue Horizon! Dreaming of anywhere?
      U: alaska out of Vancouver for our 40th anniversary. a week. we want to sit outside in our robes on our own deck => embark_port=Vancouver | occasion=40th anniversary | nights=7 | stateroom=balcony
      A: Gorgeous! The Aurora Queen sails May 22 and the Glacier Star sails June 5.
      U: june one => ship=Glacier Star | sail_date=June 5
      A: Names?
      U: Lorne Kowalchuk and Bev Kowalchuk => lead_passenger=Lorne Kowalchuk | cabin_mate=Bev Kowalchuk
    - |
      U: 7KQ2MD. I have been on hold for 55 minutes. All I want is to add dog sledding and the salmon bake. => booking_ref=7KQ2MD | excursions=dog sledding, salmon bake
      A: So sorry! Both added. Can I tempt you with insurance?
      U: Do not upsell me right now. No. => insurance=false
    - |
      U: cheapest possible, dont need a window, under $600, galveston => stateroom=inside | budget_pp=$600 | embark_port=galveston
      A: Any ship you like best?
      U: if it floats im good => ship=dontcare
      A: How many nights?
      U: 5 => nights=5
    - |
      U: what happens if theres a hurricane?? i keep seeing videos
      A: The ship reroutes, and our cover refunds you if you can't get there.
      U: ok i definitely want that. we're on the Coral Empress sept 18 => insurance=true | ship=Coral Empress | sail_date=sept 18
      A: Added! Celebrating anything?
      U: honeymoon, if i survive the stress => occasion=honeymoon
    - |
      U: I should like a fortnight from Southampton, at no more than £2,400 a head. We dine at the second sitting. => nights=14 | embark_port=Southampton | budget_pp=£2,400 | dining=late
      A: Lovely! Who is travelling?
      U: I shall be sharing with Miss Philippa Crewe. The booking is to be in my name, Agnes Thorold. => cabin_mate=Miss Philippa Crewe | lead_passenger=Agnes Thorold
    - |
      U: so Brayden and i broke up. take him off my cabin. ref is 4hx9ta => booking_ref=4hx9ta
      A: Oh sweetie. Sailing solo?
      U: no my girl Destiny Okonkwo is coming => cabin_mate=Destiny Okonkwo
      A: You had the couples massage and the zipline. Keep those?
      U: keep the zipline obviously not the other. add rum tasting => excursions=zipline, rum tasting
    - |
      U: Hello, for my parents retirement I look for cruise from Barcelona, 10 nights => occasion=retirement | embark_port=Barcelona | nights=10
      A: How sweet! When?
      U: 9 of October => sail_date=9 of October
      A: The Stella Marina goes that day. Shall I hold it?
      U: is there spanish speaking staff?
      A: Plenty.
      U: then yes hold => ship=Stella Marina
      A: What sort of room?
      U: with window, but no balcony, my mother has fear => stateroom=oceanview
      A: And the names?
      U: Ignacio Ferrer Puig, and with him Montserrat Vidal => lead_passenger=Ignacio Ferrer Puig | cabin_mate=Montserrat Vidal
      A: Dinner early or late?
      U: they are spanish, never before 21h :) => dining=late
      A: Ha! Any tours?
      U: Pompeii and a cooking class. total maximum 1900 euros each => excursions=Pompeii, cooking class | budget_pp=1900 euros
    - |
      U: You have us eating at 8:30 with a TODDLER. Move us to the first seating. Booking 2BN77R, Whitlock. => dining=early | booking_ref=2BN77R | lead_passenger=Whitlock
    - |
      U: thinking a suite on the Pacific Jewel for my 50th birthday => stateroom=suite | ship=Pacific Jewel | occasion=50th birthday
      A: Fabulous! Those start at $7,200.
      U: HA. ok not a suite => stateroom=none
      A: What's comfortable for you?
      U: 2500 CAD tops => budget_pp=2500 CAD
      A: That gets a balcony.
      U: sold => stateroom=balcony
    - |
      A: Hi there! New trip or existing?
      U: existing, 9ZZ41C => booking_ref=9ZZ41C
      A: Found it. What's up?
      U: id like to do cave tubing, mayan ruins and the stingray swim => excursions=cave tubing, mayan ruins, stingray swim
      A: All three are open.
      U: husband just googled stingrays. so thats out lol => excursions=cave tubing, mayan ruins
    - |
      U: we did the Nordic Dawn in 2022 and everybody got norovirus so any ship but that one
      A: Yikes, noted. Where from?
      U: Miami or wherever, port makes no difference we're flying in. feb 13, four nights => embark_port=dontcare | sail_date=feb 13 | nights=four
      A: Set dinner time?
      U: we like to just wander in when we're hungry => dining=flexible
    - |
      U: Haruto Senda, Ocean Camellia, Yokohama, 2027-03-28, 9 nights => lead_passenger=Haruto Senda | ship=Ocean Camellia | embark_port=Yokohama | sail_date=2027-03-28 | nights=9
      A: So organised! Would you like our cover?
      U: My credit card includes it already, thank you. => insurance=false
    - |
      U: add the insurance pls, my moms rooming with me and shes 84 => insurance=true
      A: Done. Her name?
      U: Odette Baptiste => cabin_mate=Odette Baptiste
      A: At her age it comes to $910.
      U: are you KIDDING. take it back off => insurance=false
      A: Removed.
      U: and she doesnt know yet so dont email her anything
    - |
      U: family reunion cruise!! leaving new orleans dec 27 🎉 => occasion=family reunion | embark_port=new orleans | sail_date=dec 27
      A: Fun! How long?
      U: hang on group chat is blowing up
      A: Take your time.
      U: half of them cant do that date so clear it. everyone agrees on 6 nights at least we have that => sail_date=none | nights=6
    - |
      U: my ticket says Steven Macdonald and my passport says Stephen MacDonald. are they going to turn me away at the pier => lead_passenger=Stephen MacDonald
      A: I'll match it to the passport now. Locator?
      U: 5tr0l8 i think, no its 5tr018 => booking_ref=5tr018
      A: Fixed! You've no dinner seating yet, and there's room on the lighthouse walk.
      U: no preference on dinner. sure sign me up for the walk => dining=dontcare | excursions=lighthouse walk

- business: long-distance pet transport
  slots:
    - {name: pet name}
    - {name: breed}
    - {name: weight, type: number, description: "in pounds"}
    - {name: collect from, description: "pickup address or town"}
    - {name: deliver to, description: "drop-off address or town"}
    - {name: travel day, type: date}
    - {name: medications, type: list}
    - {name: private van, type: boolean, description: "true if no other animals may share the ride"}
  chats:
    - |
      U: We're moving from Tulsa to Spokane and the airline won't take Meatball because he's an English bulldog. I've been crying all morning => collect from=Tulsa | deliver to=Spokane | pet name=Meatball | breed=English bulldog
      A: We drive flat-faced pups all the time, he'll be fine. How heavy is he?
      U: 58 lbs, vet wants him at 50 => weight=58
      A: Any meds?
      U: just apoquel => medications=apoquel
    - |
      A: Hi! Who's travelling?
      U: Juniper, maine coon, 17 => pet name=Juniper | breed=maine coon | weight=17
      A: Is she okay sharing with other animals?
      U: she will scream for 900 miles if she smells a dog. alone please => private van=true
    - |
      U: adopting a greyhound from a rescue in Wheeling, need him brought to 52 Larkspur Rd, Guelph => breed=greyhound | collect from=Wheeling | deliver to=52 Larkspur Rd, Guelph
      A: Congratulations! We cross the border on March 7 and March 21.
      U: 2nd one, fence wont be done before => travel day=March 21
      A: What's he called?
      U: track name was Turbo Tax but we're calling him Wendell => pet name=Wendell
    - |
      U: she takes vetmedin and furosemide and they HAVE to be on time. can your driver actually do that => medications=vetmedin, furosemide
      A: Yes, each dose gets logged with a photo.
      U: ok. vet is adding trazodone for the trip => medications=vetmedin, furosemide, trazodone
      A: Noted. Her name and breed?
      U: Lady Di shes a cavalier => pet name=Lady Di | breed=cavalier
    - |
      U: do u take birds
      A: We do!
      U: african grey named Professor. he swears. going to my aunts in Boise next wednesday => breed=african grey | pet name=Professor | deliver to=Boise | travel day=next wednesday
      A: Shared van all right?
      U: yeah he loves an audience => private van=false
    - |
      U: Good day. My shiba inu will arrive by air at Pearson cargo terminal on 18 January and must continue by road to Fredericton. => breed=shiba inu | collect from=Pearson cargo terminal | travel day=18 January | deliver to=Fredericton
      A: Happy to. Weight in pounds?
      U: 10 kilograms, so I think 22. => weight=22
    - |
      U: Your driver was due at 9 and my dog and I have been on the porch for an hour
      A: I'm so sorry. He's outside 130 Birch Street.
      U: It's 130 Birch Court. COURT. => collect from=130 Birch Court
      A: Five minutes away. This is for Bella?
      U: Bello. He's a boy. Unbelievable => pet name=Bello
    - |
      U: quote for a great dane => breed=great dane
      A: Sure! Weight?
      U: 145 => weight=145
      A: From where to where?
      U: to moncton from kelowna => deliver to=moncton | collect from=kelowna
      A: Shared is $1,700, private is $4,200.
      U: yikes. shared => private van=false
      A: When?
      U: no rush whenever you have a van going => travel day=dontcare
      A: Medications?
      U: gabapentin, fish oil => medications=gabapentin, fish oil
      A: Got those.
      U: my bad he's off the gabapentin now its carprofen. name is Tiny btw => medications=carprofen, fish oil | pet name=Tiny
    - |
      U: book Mochi for 6/12 => pet name=Mochi | travel day=6/12
      A: Pencilled in!
      U: the house sale fell through so we arent going anywhere. call it all off => pet name=none | travel day=none
    - |
      U: hi my grandmother passed and her cat needs to come to me in Albuquerque he's a ragdoll about twelve pounds his name is mister biscuits and he's on insulin => deliver to=Albuquerque | breed=ragdoll | weight=twelve | pet name=mister biscuits | medications=insulin
    - |
      U: breeder in Lancaster has our bernedoodle ready on the 9th => collect from=Lancaster | breed=bernedoodle | travel day=9th
      A: For puppies I'd suggest a private van, since their shots aren't finished.
      U: how much more is that
      A: About $500.
      U: ok go for it, id never forgive myself => private van=true
      A: Does the pup have a name?
      U: kids are still fighting about it
    - |
      A: Paws Across, how can we help?
      U: is for my rabbit Canela, holland lop. she take meloxicam => pet name=Canela | breed=holland lop | medications=meloxicam
      A: Which day?
      U: 25 of july. ah but for then the medicine is finish, so nothing to give => travel day=25 of july | medications=none
    - |
      U: dropoff was gonna be my apartment but landlord is being a jerk so bring Zeus to Happy Tails Kennel => pet name=Zeus | deliver to=Happy Tails Kennel
      A: Okay! He's the 40 lb beagle?
      U: thats my other dog. this ones a cane corso, 110 => breed=cane corso | weight=110
      A: Private or shared?
      U: makes no odds to him he sleeps the whole way => private van=dontcare
    - |
      U: Round trip for a show. Collect my Afghan hound at 8 Quarry Lane, Ithaca on Dec. 3rd. => breed=Afghan hound | collect from=8 Quarry Lane, Ithaca | travel day=Dec. 3rd
      A: And the final drop-off?
      U: Back where you got her. => deliver to=8 Quarry Lane, Ithaca
      A: Perfect.
      U: Can the driver brush her out en route?
    - |
      U: sulcata tortoise, 70ish lbs, tucson to reno 🐢 => breed=sulcata tortoise | weight=70ish | collect from=tucson | deliver to=reno
      A: A first for us! Would this Saturday work?
      U: anything but saturday
      A: Then Tuesday?
      U: 👍 => travel day=Tuesday

- business: furnished stays for travelling workers
  slots:
    - {name: tenant, description: "name for the lease"}
    - {name: profession}
    - {name: worksite}
    - {name: neighborhood}
    - {name: move-in, type: date, description: "first night"}
    - {name: rent-cap, description: "monthly limit"}
    - {name: unit, description: "size of place", values: [private room, studio, 1BR, 2BR]}
    - {name: must-haves, type: list, description: "amenities they will not go without", values: [laundry, parking, desk, blackout curtains, gym, air conditioning, pets allowed]}
  people: [tenant]
  chats:
    - |
      U: ICU nurse, contract at Mercy General starts in 6 days and my housing just ghosted me. need to be in by sunday => profession=ICU nurse | worksite=Mercy General | move-in=sunday
      A: We can sort that. What can't you live without?
      U: i work nights so it has to be DARK in the daytime. and a washer => must-haves=blackout curtains, laundry
      A: Monthly limit?
      U: stipend is 2600 but i dont want to go past $2,100 => rent-cap=$2,100
    - |
      A: Welcome to Stayover. What are you looking for?
      U: studio, Kitsilano, 1 Sept, $2400 => unit=studio | neighborhood=Kitsilano | move-in=1 Sept | rent-cap=$2400
      A: Name for the lease?
      U: Siobhán Ní Bhriain => tenant=Siobhán Ní Bhriain
    - |
      U: how do i know this isnt a scam. i lost 800 bucks on facebook last month
      A: You pay nothing until you have toured the place.
      U: alright. im a pipefitter, gonna be at the Irving refinery => profession=pipefitter | worksite=Irving refinery
      A: Which part of town?
      U: dont matter as long as theres a spot for my truck => neighborhood=dontcare | must-haves=parking
      A: Size?
      U: a bedroom in somebodys house is plenty => unit=private room
    - |
      U: I will be a visiting lecturer at Dalhousie from January 4th, and would need the flat from January 2nd. My son is coming, so we each need a bedroom. => profession=visiting lecturer | worksite=Dalhousie | move-in=January 2nd | unit=2BR
      A: I have places in the South End and in the Hydrostone.
      U: Which has the better schools?
      A: Parents tend to prefer the former.
      U: Let us go with that. I shall also need somewhere to write. => neighborhood=South End | must-haves=desk
    - |
      U: need ac, gym and parking => must-haves=air conditioning, gym, parking
      A: Only two buildings have all three, both above $3,000.
      U: nope. lose the gym. 2200 max => must-haves=air conditioning, parking | rent-cap=2200
      A: Better. What do you do?
      U: claims adjuster => profession=claims adjuster
    - |
      U: Hi im Chidi Eze, locum pharmacist, bringing my cat => tenant=Chidi Eze | profession=locum pharmacist | must-haves=pets allowed
      A: Hello! Is a studio enough?
      U: no i want a door between me and the litter box. one bedroom => unit=1BR
    - |
      U: you showed me Midtown and its an hour from set. I'm a gaffer, I have 5am calls at Trilith Studios => profession=gaffer | worksite=Trilith Studios
      A: Sorry about that. Peachtree City is fifteen minutes away.
      U: why didnt you lead with that. yes => neighborhood=Peachtree City
      A: Move-in?
      U: 10/20 => move-in=10/20
      A: Budget?
      U: production pays so no limit => rent-cap=dontcare
    - |
      U: hello i come from Brazil for work
      A: Welcome! What is your job?
      U: wind turbine technician => profession=wind turbine technician
      A: And where will you work?
      U: Cedar Ridge wind farm => worksite=Cedar Ridge wind farm
      A: When do you arrive?
      U: my flight is 14 april but first night i stay in hotel, so 15 april => move-in=15 april
      A: What kind of place?
      U: small, kitchen and bed all in one space, only for me => unit=studio
      A: Any amenities?
      U: machine for wash clothes. and 1300 dollars is the maximum => must-haves=laundry | rent-cap=1300 dollars
      A: Your full name?
      U: Thiago Nascimento => tenant=Thiago Nascimento
    - |
      U: 1 bed in Capitol Hill starting feb 1 => unit=1BR | neighborhood=Capitol Hill | move-in=feb 1
      A: Three matches. Want to tour?
      U: hospital just cancelled my contract. by TEXT. so drop the search i guess => unit=none | neighborhood=none | move-in=none
    - |
      U: Booking on behalf of our auditor, Mei-Ling Chou, who will be at Harbour Centre from 05/03 and needs the keys that day. My name is Paul, I'm only the admin. => profession=auditor | tenant=Mei-Ling Chou | worksite=Harbour Centre | move-in=05/03
    - |
      A: Hi again! Still searching?
      U: yes and lets try Old Strathcona => neighborhood=Old Strathcona
      A: Lively area, lots of bars.
      U: oh. no not there then, im 61 => neighborhood=none
      A: Glenora is quiet. Or Riverdale, or Highlands.
      U: my friend lived in Riverdale and hated it. the last one => neighborhood=Highlands
    - |
      U: me and another flight attendant wanna split a two bed near O'Hare, thats our base => profession=flight attendant | unit=2BR | worksite=O'Hare
      A: Whose name goes on the lease?
      U: hers, Yesenia Barragán, my credit is trash => tenant=Yesenia Barragán
      A: Shall I filter for blackout curtains and parking?
      U: curtains yes, neither of us drives => must-haves=blackout curtains
    - |
      U: is wifi included
      A: Always.
      U: k. resp therapist, st lukes, asap like tomorrow => profession=resp therapist | worksite=st lukes | move-in=tomorrow
      A: What size?
      U: ill take literally anything => unit=dontcare
    - |
      U: It was 96 degrees in the last unit you rented me. I am not doing another summer without cooling. => must-haves=air conditioning
      A: Understood. Same limit as before, $1,750?
      U: Bump it to $1,900. And I've got a dog now. => rent-cap=$1,900 | must-haves=air conditioning, pets allowed
      A: Still under Dana Whitfeather?
      U: Yes. From Memorial Day. => tenant=Dana Whitfeather | move-in=Memorial Day
    - |
      U: oboist here, 3 months with the Winnipeg Symphony, hoping for Osborne Village. need a desk for making reeds and somewhere to work out => profession=oboist | worksite=Winnipeg Symphony | neighborhood=Osborne Village | must-haves=desk, gym
      A: There's a studio free from November 15.
      U: the date's perfect, not sure about a studio yet => move-in=November 15
      A: No problem.
      U: also theres a Y round the corner so swap the gym for in-suite laundry => must-haves=desk, laundry

- business: team motorcoach charter
  slots:
    - {name: grp}
    - {name: venue}
    - {name: trip_date, type: date}
    - {name: lv_time, type: time, description: "coach leaves the home pickup point"}
    - {name: rtn_time, type: time, description: "coach leaves the venue to come home"}
    - {name: headcount, type: number, description: "everyone aboard, not counting the driver"}
    - {name: coach, description: "vehicle class", values: [school bus, minibus, highway coach, sleeper]}
    - {name: lift, type: boolean, description: "wheelchair lift needed"}
    - {name: quote_id, pattern: '(?i)Q-?\d{4,5}'}
  chats:
    - |
      U: Our bus company just bailed and the Weyburn Wildcats have to be at Brandt Centre THIS SATURDAY. 31 people. tell me you can do it => grp=Weyburn Wildcats | venue=Brandt Centre | trip_date=THIS SATURDAY | headcount=31
      A: We have availability. Departure and return times?
      U: 6:15am and 8pm => lv_time=6:15am | rtn_time=8pm
      A: Vehicle class?
      U: the big one with the toilet and bays underneath for the bags => coach=highway coach
    - |
      A: Pinnacle Coach Lines. Please give a quote number or describe your trip.
      U: q-20871 => quote_id=q-20871
      A: Retrieved. What would you like to change?
      U: were 44 now not 38 => headcount=44
    - |
      U: I teach at a public school so whatever's cheapest, the yellow kind. Taking Room 12 to the Field Museum on May 14 => coach=school bus | grp=Room 12 | venue=Field Museum | trip_date=May 14
      A: Is a wheelchair lift required?
      U: Yes and last year it showed up broken and a child had to stay behind. That cannot happen again => lift=true
      A: It will be tested that morning. Times?
      U: head back at 1:30, leave school 8:45 => rtn_time=1:30 | lv_time=8:45
    - |
      U: Good morning. St Brendan's Choir requires transport to Massey Hall on Sunday 6 December. We number twenty-two, all able to manage steps. => grp=St Brendan's Choir | venue=Massey Hall | trip_date=Sunday 6 December | headcount=twenty-two | lift=false
      A: A minibus seats 24 and a highway coach seats 56.
      U: The smaller will suffice. => coach=minibus
    - |
      U: can we drink on the bus
      A: With a permit and a $300 deposit.
      U: sweet. Dirty Birds softball, going to Fenway, roll out at 4 => grp=Dirty Birds softball | venue=Fenway | lv_time=4
      A: Return time?
      U: whenever the driver wants we're easy => rtn_time=dontcare
    - |
      U: Q55302 says we leave at 7 pm. It's 7 AM. Who goes to a swim meet at night?? => quote_id=Q55302 | lv_time=7 AM
    - |
      U: we're a band, Velvet Moth, need something with bunks => grp=Velvet Moth | coach=sleeper
      A: Date and destination?
      U: Red Rocks, 8/22 => venue=Red Rocks | trip_date=8/22
      A: Passengers?
      U: 9 with crew => headcount=9
      A: Departure time?
      U: midnight => lv_time=midnight
      A: The rate is $2,900 per day.
      U: oof. does that include the drivers hotel
      A: It does not.
      U: yeah we cant swing bunks. minibus => coach=minibus
      A: Amended. Lift?
      U: nope => lift=false
    - |
      U: namaste, for Gujarati Seniors Mandal we want one bus to Niagara Falls, 50 members => grp=Gujarati Seniors Mandal | venue=Niagara Falls | headcount=50
      A: June 12 and June 26 are open.
      U: kindly wait i will ask the committee
      A: Holding.
      U: they are preferring the later. also two members are on wheelchair => trip_date=June 26 | lift=true
    - |
      U: Eastview Debate Club to McGill, feb 20 => grp=Eastview Debate Club | venue=McGill | trip_date=feb 20
      A: Recorded. Passenger count?
      U: ugh they just moved the tournament online. we dont need a bus at all => grp=none | venue=none | trip_date=none
    - |
      A: How may I assist?
      U: wedding guests to Stonecrop Vineyard, put it under Abara-Lindgren wedding. im the bride and im barely holding it together => venue=Stonecrop Vineyard | grp=Abara-Lindgren wedding
      A: For a 4:00 ceremony we suggest leaving at 2:45 and returning at 11:30.
      U: first is good but we have to be off the property by 11 so quarter to eleven => lv_time=2:45 | rtn_time=quarter to eleven
      A: How many guests?
      U: I DONT KNOW nobody will rsvp
    - |
      U: 2027-01-16, 0530 out, 1700 back, 48, Mont Tremblant => trip_date=2027-01-16 | lv_time=0530 | rtn_time=1700 | headcount=48 | venue=Mont Tremblant
      A: Group name?
      U: Carleton ski club => grp=Carleton ski club
      A: Will a school bus do?
      U: not for 2 hrs in january, no
    - |
      U: about quote Q-7714, we need the lift, our goalie's in a chair after surgery => quote_id=Q-7714 | lift=true
      A: Added. That raises the price by $120.
      U: you charge EXTRA for that? is that even legal
      A: I apologise; that was an error. There is no charge.
      U: good. anyway his mom just said she's driving him so we wont need it after all => lift=false
    - |
      U: hiya, works outing for Pendle Plastics, off to Aintree, setting off half nine, home at six => grp=Pendle Plastics | venue=Aintree | lv_time=half nine | rtn_time=six
      A: Vehicle preference?
      U: not fussed => coach=dontcare
      A: Noted.
      U: scrub the home time, lads might want a curry after. will let you know => rtn_time=none
    - |
      U: i have two quotes from you, Q3308 and Q3391, and i want to go ahead with the second => quote_id=Q3391
      A: That is for Troop 419 to Camp Tamarack on July 11. Correct?
      U: troop and camp are right. its july 18 => grp=Troop 419 | venue=Camp Tamarack | trip_date=july 18
    - |
      U: yeah this is coach ramirez i need a bus for lincoln high wrestling the day after thanksgiving ten wrestlers plus me and one trainer => grp=lincoln high wrestling | trip_date=day after thanksgiving | headcount=12
      A: Destination?
      U: hersheypark arena no wait they changed it giant center => venue=giant center
      A: I recommend the minibus.
      U: works for me => coach=minibus

- business: self-guided cycling holidays
  slots:
    - {name: tourName}
    - {name: startDay, description: "first day of riding"}
    - {name: bikeModel}
    - {name: riderHeight, description: "for frame sizing"}
    - {name: effort, description: "How hard they want the daily stages to be. We use this to space out the overnight stops, so ask if unsure.", values: {gentle: "flat, under 35 km a day", moderate: "some hills, 35 to 70 km", tough: "long days and big climbs"}}
    - {name: lodging, values: [camping, guesthouse, luxury hotel]}
    - {name: emergencyContact, description: "who we call if something happens"}
  people: [emergencyContact]
  chats:
    - |
      U: I haven't been on a bike since 1998 and my wife signed us up for the Danube Meander. I'm honestly worried I'll die. No hills. => tourName=Danube Meander | effort=gentle
      A: You'll be grand! May I suggest our electric Gazelle Ultimate?
      U: It has a motor? God yes => bikeModel=Gazelle Ultimate
      A: How tall are you?
      U: 6'1 => riderHeight=6'1
    - |
      A: Bonjour from Freewheel Holidays! Which ride has caught your eye?
      U: cabot trail loop, sept 7, tent => tourName=cabot trail loop | startDay=sept 7 | lodging=camping
      A: How hard shall we make it?
      U: make me suffer => effort=tough
    - |
      U: Last time you gave me a frame for a giant. I am 5 ft 2. Write it down. => riderHeight=5 ft 2
      A: Written, with apologies! The Liv Avail and the Trek FX both come in extra small.
      U: The Trek is the one I had. The other. => bikeModel=Liv Avail
      A: And your start?
      U: June 2nd => startDay=June 2nd
    - |
      U: Hej! I am 188 cm and want a Canyon Grizl for the Tuscan White Roads => riderHeight=188 cm | bikeModel=Canyon Grizl | tourName=Tuscan White Roads
      A: Splendid. Where would you like to sleep?
      U: small family places with breakfast => lodging=guesthouse
      A: Who do we call in an emergency?
      U: my sister Annika Sjöberg => emergencyContact=Annika Sjöberg
    - |
      U: are there bears
      A: On the Kettle Valley Trail, now and then. On the Island Lighthouses, never.
      U: the no bear one please => tourName=Island Lighthouses
      A: Camping or indoors?
      U: absolutely not camping
      A: Guesthouses, or the five-star option?
      U: you know what, spoil me => lodging=luxury hotel
    - |
      U: Please replace my ex-husband Greg Sandoval as emergency contact with Patrice Okimoto. Immediately. => emergencyContact=Patrice Okimoto
    - |
      U: hi what do you have in france
      A: Loire Castles, Provence Lavender and Alpine Cols.
      U: middle one sounds nice => tourName=Provence Lavender
      A: When?
      U: 3rd of july => startDay=3rd of july
      A: How far each day?
      U: 50k or so, a few hills are ok => effort=moderate
      A: Any bike in mind?
      U: i wouldnt know one from another, you pick => bikeModel=dontcare
      A: Height?
      U: 1.67m => riderHeight=1.67m
      A: Lovely. It can reach 38 degrees there in July.
      U: oh god. switch me to the castles, same date => tourName=Loire Castles
      A: Done. Emergency contact?
      U: Bashir Rahmani => emergencyContact=Bashir Rahmani
    - |
      U: we want the Co-Motion tandem for the Katy Trail starting 10/9 => bikeModel=Co-Motion tandem | tourName=Katy Trail | startDay=10/9
      A: Reserved!
      U: tried my neighbors tandem for 10 min and nearly got divorced. take that off, we'll figure out bikes later => bikeModel=none
    - |
      U: air canada lost our connection so we cant start monday, can we start wednesday?? please dont say we forfeit => startDay=wednesday
      A: Nothing forfeited. Which tour?
      U: Dutch Tulip Ride => tourName=Dutch Tulip Ride
      A: Your hotels are full on the new nights, but I can do guesthouses.
      U: fine yes anything with a roof, book those => lodging=guesthouse
    - |
      A: Hello! Ready to pedal?
      U: Dolomites Challenge on a Pinarello Dogma, hardest version => tourName=Dolomites Challenge | bikeModel=Pinarello Dogma | effort=tough
      A: That's 3,000 m of climbing a day.
      U: meters?? thought it was feet. one notch down pls => effort=moderate
      A: Wise. Dates?
      U: im retired, any date suits => startDay=dontcare
    - |
      U: My friend did Otago Rail Trail and raved, but I fancy the West Coast Wilderness myself. From Easter Monday if possible. => tourName=West Coast Wilderness | startDay=Easter Monday
      A: Certainly. What kind of beds?
      U: No strong feelings, I sleep anywhere. => lodging=dontcare
    - |
      U: five foot nine, brompton, call Yusuf Demir if i fall in a canal => riderHeight=five foot nine | bikeModel=brompton | emergencyContact=Yusuf Demir
      A: Ha! Which tour is this for?
      U: havent picked. do you do gift cards btw
    - |
      U: sign me up for Vermont Foliage, fancy hotels, Oct 3 => tourName=Vermont Foliage | lodging=luxury hotel | startDay=Oct 3
      A: That comes to $4,850 with the single supplement.
      U: a SUPPLEMENT for being single. wow. no. erase all of it => tourName=none | lodging=none | startDay=none
      A: I understand. Our camping trips have no supplement.
      U: ...ok camping. Erie Canal one. => lodging=camping | tourName=Erie Canal
    - |
      U: we go with small child in trailer so only short and flat days please. Shimanami Kaido from 11 november => effort=gentle | tourName=Shimanami Kaido | startDay=11 november
      A: Lovely. I have your height as 175 cm?
      U: no that is my husband. me 158cm => riderHeight=158cm
    - |
      U: why do you need an emergency contact, how dangerous is this
      A: Just routine! Shall I use Carol Nygaard from your last trip?
      U: she'd panic. use Dr. Neil Abramson, hes my brother in law => emergencyContact=Dr. Neil Abramson
      A: Done. Same Specialized Sirrus as before?
      U: yeah that one was comfy. starting two weeks from today => bikeModel=Specialized Sirrus | startDay=two weeks from today

# Indian, Nigerian, Irish and Scottish English. Written and labelled by a language model.
# Negated values
- |
  U: Kindly suggest one restaurant in the south, but not Chinese, daily we are having that only => restaurant-area=south
- |
  U: Abeg find me guest house, I no want expensive one o => hotel-type=guest house
- |
  U: I cannae dae Thursday but I'm needing a train tae Oban => train-destination=Oban
- |
  U: Is there anywhere decent to stay in the centre? => hotel-area=centre
  A: Plenty, though the festival is on there all week.
  U: Ah God, not the centre so. We'd never sleep => hotel-area=none
  A: The west is quieter.
  U: West'll be grand => hotel-area=west
- |
  U: Looking for somewhere tae take the weans for the afternoon
  A: How about a museum?
  U: Nae museums, they'd wreck the place. A soft play mibbe => attraction-type=soft play
- |
  U: I want to book train from Lagos to Ibadan on Saturday => train-departure=Lagos | train-destination=Ibadan | train-day=saturday
  A: How many passengers?
  U: Sorry o, Saturday will not work, I have one wedding => train-day=none
  A: Which day instead?
  U: Let me confirm first. We are 2 sha => train-book people=2
- |
  U: Need accommodation in Jaipur, 5 star is not wanted, company will not reimburse
  A: What rating would suit?
  U: 3 star will do. And not in north side, too much traffic => hotel-stars=3
- |
  U: I'd murder a curry, find us a place => restaurant-food=curry
  A: Any area?
  U: East. Hang on, herself says no curry => restaurant-area=east | restaurant-food=none
- |
  U: Cab required from Andheri to Powai => taxi-departure=Andheri | taxi-destination=Powai
  A: When should it come to Andheri?
  U: Pickup is not Andheri, my mistake. I will check with sir and revert => taxi-departure=none
# Refused offers
- |
  U: Yer man at the desk was pushing the Claddagh Grill but I'll pass. Any other steak place? => restaurant-food=steak
- |
  U: They offered me Palm Royale Suites, God forbid. Find me another hotel that is cheap => hotel-pricerange=cheap
- |
  U: Ye can keep yer 05:50, I'm no getting up for that. What other trains go tae Wick? => train-destination=Wick
- |
  U: Suggest some good Gujarati place => restaurant-food=Gujarati
  A: Rajwadi Thali in the west is well liked.
  U: No yaar, last time service was pathetic
  A: Then Annapurna Bhavan?
  U: That also leave it
  A: There is Kathiyawad Kitchen.
  U: Haan, that one is fine => restaurant-name=Kathiyawad Kitchen
- |
  U: I need a train to Sligo => train-destination=Sligo
  A: Would you like the 06:55?
  U: I will in me eye. Who's up at that hour
  A: There is one at 11:05.
  U: Now you're talking => train-leaveat=11:05
- |
  U: Good afternoon ma, I need a place to lodge for 3 nights => hotel-book stay=3
  A: May I suggest the Crown Meridian, an expensive five-star?
  U: Ah! You want to finish my salary? Leave that one
- |
  U: Any castles worth a look? => attraction-type=castles
  A: Dunmorlie Castle is fine. Shall I put it down?
  U: Och no, been dragged roon it twice
- |
  U: Taxi to Heuston please => taxi-destination=Heuston
  A: Will I have it there for you at 14:00?
  U: Ah no, you're grand. I'll let you know the time after
- |
  U: Table is needed at Dakshin for Sunday => restaurant-name=Dakshin | restaurant-book day=sunday
  A: Sunday is very busy. Shall I try Monday?
  U: Monday is not possible, office is there. Try for Sunday only
# Withdrawn values
- |
  U: I was going to say the south but sure forget the area, just get me a B&B with parking => hotel-type=guest house | hotel-parking=yes
- |
  U: I was wanting a taxi tae Leith but dinnae bother, the rain's aff
- |
  U: Earlier I thought of Friday but kindly ignore the same. Just show trains to Mysuru => train-destination=Mysuru
- |
  U: I want hotel with wifi, 4 star, in the east => hotel-internet=yes | hotel-stars=4 | hotel-area=east
  A: I can't find one with all three.
  U: Oya comot the star matter => hotel-stars=none
  A: Then there is Lagoon Crest.
  U: Ehen. Book am => hotel-name=Lagoon Crest
- |
  U: Please book 4 tickets Pune to Nagpur => train-book people=4 | train-departure=Pune | train-destination=Nagpur
  A: For which day?
  U: One cab also I need, to Shivajinagar => taxi-destination=Shivajinagar
  A: Noted. And the day for the train?
  U: Train plan is dropped, leave is not sanctioned. Cab you keep => train-book people=none | train-departure=none | train-destination=none
- |
  U: Table at Hanratty's for 20:00 please => restaurant-name=Hanratty's | restaurant-book time=20:00
  A: For how many?
  U: 6. Scrap the time for now, the match could go to extra time => restaurant-book people=6 | restaurant-book time=none
- |
  U: A cheap guest house in the north please pal => hotel-pricerange=cheap | hotel-type=guest house | hotel-area=north
  A: For which day?
  U: Ach I've made a right guddle of this. Bin the lot and start again => hotel-pricerange=none | hotel-type=none | hotel-area=none
  A: All cleared. What do you need?
  U: Train tae Mallaig => train-destination=Mallaig
- |
  U: Where can I get amala in the centre => restaurant-food=amala | restaurant-area=centre
  A: Iya Moji Canteen serves it. Shall I reserve?
  U: Don't worry yourself again, my wife has cooked. Cancel everything about food => restaurant-food=none | restaurant-area=none
- |
  U: We want to see some temple in the west => attraction-type=temple | attraction-area=west
  A: I have none listed in the west.
  U: Do one thing, remove that west condition => attraction-area=none
# Corrections
- |
  U: Train to Tralee on Monday, no, I tell a lie, Tuesday => train-destination=Tralee | train-day=tuesday
- |
  U: Send cab to take me to Ikeja, sorry, Ikoyi I mean to say => taxi-destination=Ikoyi
- |
  U: Room for 2 nights, naw wait, 3, at the Glenavon Hotel => hotel-book stay=3 | hotel-name=Glenavon Hotel
- |
  U: Book Copper Chimney at 21:00 for dinner => restaurant-name=Copper Chimney | restaurant-book time=21:00
  A: For how many?
  U: 5 members => restaurant-book people=5
  A: And the day?
  U: Saturday. Also can you prepone it to 20:00 => restaurant-book day=saturday | restaurant-book time=20:00
- |
  U: Train from Athlone to Westport => train-departure=Athlone | train-destination=Westport
  A: Which day?
  U: I'm after giving you the wrong station, it's Roscommon I'm leaving from => train-departure=Roscommon
- |
  U: I'm efter somewhere posh for my tea => restaurant-pricerange=expensive
  A: The Ptarmigan Room does a menu at 120 pounds.
  U: How much?! Make that middle of the road => restaurant-pricerange=moderate
- |
  U: I need train to Kaduna => train-destination=Kaduna
  A: To Kano. Which day?
  U: Who said Kano? It's Kaduna I said
  A: Apologies. Which day for Kaduna?
  U: Wednesday => train-day=wednesday
  A: There are seats on Wednesday.
  U: Ehn, shift it to Thursday for me => train-day=thursday
- |
  U: Hotel is needed, parking not required => hotel-parking=dontcare
  A: Which area?
  U: South. And small correction, we are bringing the car after all so parking is must => hotel-area=south | hotel-parking=yes
- |
  U: Would there be a distillery we could visit => attraction-type=distillery
  A: There are two. Any area?
  U: Sorry, brewery I meant, my head's melted. North => attraction-type=brewery | attraction-area=north
# Counts
- |
  U: Table for myself, the missus and the three young lads, somewhere doing pizza => restaurant-book people=5 <myself, the missus and the three young lads> | restaurant-food=pizza
- |
  U: Me and the twa bairns on the train tae Arbroath => train-book people=3 <Me and the twa bairns> | train-destination=Arbroath
- |
  U: Rooms needed for self, spouse and both my parents for a fortnight => hotel-book people=4 <self, spouse and both my parents> | hotel-book stay=14 <a fortnight>
- |
  U: I want to reserve at Yellow Chilli => restaurant-name=Yellow Chilli
  A: For how many?
  U: Me, my oga and his two drivers => restaurant-book people=4 <Me, my oga and his two drivers>
  A: Four, then. Which day?
  U: Friday. Add one more seat, madam is following us => restaurant-book day=friday | restaurant-book people=5 <Add one more seat>
- |
  U: Any room going at the Skerry Inn? => hotel-name=Skerry Inn
  A: How many guests?
  U: Just masel => hotel-book people=1 <Just masel>
  A: For how long?
  U: The one night => hotel-book stay=1 <one night>
- |
  U: We are going Chennai to Madurai by train for a marriage => train-departure=Chennai | train-destination=Madurai
  A: How many tickets?
  U: Totally nine adults and two kids are there => train-book people=11 <nine adults and two kids>
- |
  U: Looking for a hotel for a hen, nothing dear => hotel-pricerange=cheap
  A: How many are you?
  U: A dozen of us counting the bride => hotel-book people=12 <A dozen>
  A: Which nights?
  U: The Friday and the Saturday => hotel-book day=friday | hotel-book stay=2 <The Friday and the Saturday>
- |
  U: Book train to Abeokuta for me => train-destination=Abeokuta
  A: Are you travelling alone?
  U: No, na me and my twins => train-book people=3 <me and my twins>
- |
  U: Fancy seafood on Sunday => restaurant-food=seafood | restaurant-book day=sunday
  A: A table for how many?
  U: The pair of us, and the dug but he disnae need a chair => restaurant-book people=2 <The pair of us>
# Spoken times
- |
  U: Could you get us a taxi from Salthill at half seven in the morning => taxi-departure=Salthill | taxi-leaveat=07:30 <half seven in the morning>
- |
  U: Train should reach Howrah by morning nine thirty => train-destination=Howrah | train-arriveby=09:30 <morning nine thirty>
- |
  U: Reserve Bukka Hut for me by quarter to eight in the night => restaurant-name=Bukka Hut | restaurant-book time=19:45 <quarter to eight in the night>
- |
  U: Can ye book the Creel for our tea => restaurant-name=Creel
  A: What time?
  U: The back of six. Call it ten past six => restaurant-book time=18:10 <ten past six>
- |
  U: Train to Limerick on Friday after work => train-destination=Limerick | train-day=friday
  A: What time can you leave?
  U: Five and twenty past five at the earliest => train-leaveat=17:25 <Five and twenty past five>
- |
  U: I need cab to Murtala Muhammed Airport => taxi-destination=Murtala Muhammed Airport
  A: When must you be there?
  U: Twelve noon on the dot, no African time => taxi-arriveby=12:00 <Twelve noon>
  A: And the pickup?
  U: Surulere. Let him come twenty after ten => taxi-departure=Surulere | taxi-leaveat=10:20 <twenty after ten>
- |
  U: Lunch booking at Karim's please => restaurant-name=Karim's
  A: For what time?
  U: Sharp one fifteen => restaurant-book time=13:15 <one fifteen>
  A: They are full until two.
  U: Okay two only then => restaurant-book time=14:00 <two>
- |
  U: Need a taxi hame fae the ceilidh at Corran Halls => taxi-departure=Corran Halls
  A: When, and to what address?
  U: Five tae midnight, Soroba Road => taxi-leaveat=23:55 <Five tae midnight> | taxi-destination=Soroba Road
- |
  U: I've to be in Kilkenny for a funeral, what trains are there => train-destination=Kilkenny
  A: When do you need to arrive?
  U: Mass is at eleven so have me in by a quarter past ten => train-arriveby=10:15 <a quarter past ten>
# Bare answers
- |
  U: Kindly help with room booking
  A: Which area?
  U: East side => hotel-area=east
  A: What budget?
  U: Medium only => hotel-pricerange=moderate
  A: Do you need wifi?
  U: Haan ji => hotel-internet=yes
  A: How many nights?
  U: 2 => hotel-book stay=2
- |
  U: Needing a train
  A: From?
  U: Kirkcaldy => train-departure=Kirkcaldy
  A: To?
  U: Haymarket => train-destination=Haymarket
  A: How many?
  U: Three, ta => train-book people=3 <Three>
- |
  U: Howya, looking to book a bite to eat
  A: Which day?
  U: Thursday so => restaurant-book day=thursday
  A: What time in the evening?
  U: Seven => restaurant-book time=19:00 <Seven>
  A: And how many?
  U: Eight => restaurant-book people=8 <Eight>
- |
  U: How far, I need taxi
  A: Where are you now?
  U: Wuse Market => taxi-departure=Wuse Market
  A: And where to?
  U: Gwarinpa => taxi-destination=Gwarinpa
- |
  U: Somewhere tae stay for Wednesday => hotel-book day=wednesday
  A: Will you need parking?
  U: Aye => hotel-parking=yes
  A: Stars?
  U: Fower => hotel-stars=4 <Fower>
- |
  U: What all is there for sightseeing?
  A: What sort of place do you like?
  U: Forts => attraction-type=Forts
  A: Which part of the city?
  U: Central => attraction-area=centre
- |
  U: Jollof rice, abeg => restaurant-food=Jollof rice
- |
  U: Taxi. Dún Laoghaire. Good man => taxi-destination=Dún Laoghaire
- |
  U: A wee guest house, ta => hotel-type=guest house
# Abbreviations and typos
- |
  U: pls bk 2 tkts frm NDLS to Bhopal on tues n do the needful => train-book people=2 | train-departure=NDLS | train-destination=Bhopal | train-day=tuesday <tues>
- |
  U: gud pm, abeg i nid chep hotel wit packing space => hotel-pricerange=cheap | hotel-parking=yes
- |
  U: any gd itallian in d city ctr for sat, tnx a mill => restaurant-food=itallian | restaurant-area=centre | restaurant-book day=saturday <sat>
- |
  U: trian fae Glesga tae Embra => train-departure=Glesga | train-destination=Embra
  A: Which day?
  U: thurs, lv aboot 9am => train-day=thursday <thurs> | train-leaveat=09:00 <9am>
- |
  U: reqd gst house 3N/4D => hotel-type=guest house | hotel-book stay=3 <3N>
  A: For how many?
  U: 2 nos. adults, chk in mon => hotel-book people=2 | hotel-book day=monday <mon>
- |
  U: pls i wan taxi 2 VI => taxi-destination=VI
  A: From where?
  U: frm Lekki Ph 1, shld get dere b4 4pm => taxi-departure=Lekki Ph 1 | taxi-arriveby=16:00 <4pm>
- |
  U: any art galery on the nrthside => attraction-type=art galery | attraction-area=north
  A: The Hugh Lane Gallery is there.
  U: grnd thatll do => attraction-name=Hugh Lane Gallery
- |
  U: gud biriyani restraunt plz, mod price => restaurant-food=biriyani | restaurant-pricerange=moderate
  A: Paradise Court would suit. Shall I book?
  U: k. 6 ppl tmrw 8.30pm => restaurant-name=Paradise Court | restaurant-book people=6 | restaurant-book day=tmrw | restaurant-book time=20:30 <8.30pm>
- |
  U: hotle w wfi pls hen => hotel-internet=yes
  A: Any star rating?
  U: 3* n doon the sooth side => hotel-stars=3 | hotel-area=south
# Roles
- |
  U: I am put up at Velachery and have to go till Egmore, send a cab => taxi-departure=Velachery | taxi-destination=Egmore
- |
  U: I'm heading up to Dublin on the train from Mallow and need to be landed by 13:00 => train-destination=Dublin | train-departure=Mallow | train-arriveby=13:00
- |
  U: Let the taxi drop me at Computer Village, he should come and carry me from Yaba 09:00 => taxi-destination=Computer Village | taxi-departure=Yaba | taxi-leaveat=09:00
- |
  U: I stay in Falkirk and I'm gaun through tae Paisley, whit trains are there => train-departure=Falkirk | train-destination=Paisley
  A: When would you like to leave?
  U: Just get me there for 10:45 => train-arriveby=10:45
- |
  U: My native is Salem but this train ticket is for Coimbatore => train-destination=Coimbatore
  A: And from where?
  U: Boarding at Erode, getting down at Coimbatore => train-departure=Erode
  A: What time?
  U: Will start after 15:00, should reach within 18:00 => train-leaveat=15:00 | train-arriveby=18:00
- |
  U: Would you book me into Lacey's Guesthouse => hotel-name=Lacey's Guesthouse
  A: Done. Anything else?
  U: A table at the Hungry Monk => restaurant-name=Hungry Monk
  A: That's reserved.
  U: And a taxi to leave us back to the guesthouse after the dinner, from the restaurant => taxi-destination=Lacey's Guesthouse | taxi-departure=Hungry Monk
- |
  U: Train, Warri and Itakpe
  A: Which way round?
  U: It's Itakpe I'm taking off from, Warri is where I will drop => train-departure=Itakpe | train-destination=Warri
- |
  U: Taxi for ma granny, Ninewells Hospital => taxi-destination=Ninewells Hospital
  A: To Ninewells Hospital. From where?
  U: Naw, that's where she's getting lifted fae. She's gaun tae Broughty Ferry => taxi-departure=Ninewells Hospital | taxi-destination=Broughty Ferry
- |
  U: Train to Surat, 16:00 departure => train-destination=Surat | train-leaveat=16:00
  A: There is one leaving at 16:00.
  U: Sorry, 16:00 is my reaching time, not starting time => train-leaveat=none | train-arriveby=16:00
# Choice among offers
- |
  U: It was between the Bothy and the Stag's Heid for dinner and we'll go wi the first yin => restaurant-name=Bothy
- |
  U: Out of hotel and guest house, hotel only I prefer => hotel-type=hotel
- |
  U: Of the two tours, Kilmainham Gaol or Dublin Castle, put me down for the gaol => attraction-name=Kilmainham Gaol
- |
  U: Where can I get correct suya => restaurant-food=suya
  A: Glover Court Grill, Mallam Musa Spot or Arewa Flames.
  U: That Mallam own => restaurant-name=Mallam Musa Spot
- |
  U: Somewhere to stay out west => hotel-area=west
  A: Atlantic Lodge is by the sea, and Burke's Townhouse is over a pub.
  U: Ah the one by the sea, sure why else would you go => hotel-name=Atlantic Lodge
  A: For how long?
  U: Four nights from Sunday => hotel-book stay=4 <Four> | hotel-book day=sunday
- |
  U: Trains from Kochi to Kannur on Monday? => train-departure=Kochi | train-destination=Kannur | train-day=monday
  A: They leave at 06:45, 10:30 and 17:20.
  U: Evening one is convenient => train-leaveat=17:20
- |
  U: Is there a park for a daunder => attraction-type=park
  A: Pollok Country Park, Queen's Park or Kelvingrove Park.
  U: The last wan => attraction-name=Kelvingrove Park
  A: Good choice.
  U: Och, second wan's nearer, gie's that => attraction-name=Queen's Park
- |
  U: I need lodge that has parking => hotel-parking=yes
  A: Emerald Court is 30,000 naira a night and Bayview Residency is 75,000.
  U: Give me the one that its price is smaller => hotel-name=Emerald Court
- |
  U: Can you get 4 of us into Ard Bia on Friday => restaurant-book people=4 | restaurant-name=Ard Bia | restaurant-book day=friday
  A: They have 17:45 or 21:15.
  U: The early sitting, so => restaurant-book time=17:45
# Two domains
- |
  U: Kindly arrange train to Agra on Thursday and a 4 star hotel for 2 nights => train-destination=Agra | train-day=thursday | hotel-stars=4 | hotel-book stay=2
- |
  U: I want to see a beach in the south then chop pepper soup for the centre => attraction-type=beach | attraction-area=south | restaurant-food=pepper soup | restaurant-area=centre
- |
  U: Table at Ondine for 19:15 and a taxi there fae Morningside, cheers => restaurant-name=Ondine | restaurant-book time=19:15 | taxi-destination=Ondine | taxi-departure=Morningside
- |
  U: 3 of us are getting the train to Killarney on Saturday => train-book people=3 | train-destination=Killarney | train-day=saturday
  A: Booked. Anything else?
  U: Beds for the same crowd the same night, and somewhere cheap for a feed => hotel-book people=3 | hotel-book day=saturday | hotel-book stay=1 <the same night> | restaurant-pricerange=cheap
- |
  U: Stay should be budget type but dinner should be fully high class => hotel-pricerange=cheap | restaurant-pricerange=expensive
  A: Which areas?
  U: Both in north itself => hotel-area=north | restaurant-area=north
- |
  U: Book Ibom Heights Hotel for me, and cab from the airport to the place => hotel-name=Ibom Heights Hotel | taxi-departure=airport | taxi-destination=Ibom Heights Hotel
  A: Which day, and what time for the cab?
  U: I'm checking in Tuesday, cab should pick me 14:30 => hotel-book day=tuesday | taxi-leaveat=14:30
- |
  U: Wanting tae see the Kelpies then get a train on tae Stirling => attraction-name=Kelpies | train-destination=Stirling
  A: When would you like the train?
  U: Efter 16:00. And find us a fish supper when we're there => train-leaveat=16:00 | restaurant-food=fish supper
- |
  U: A guest house in the east and a theatre near it, same side of town => hotel-type=guest house | hotel-area=east | attraction-type=theatre | attraction-area=east
  A: I have Rathmore House and the Lime Tree Theatre.
  U: Rathmore's grand. Forget the show altogether, we'll be wrecked => hotel-name=Rathmore House | attraction-type=none | attraction-area=none
- |
  U: Tickets to Shimla by train and one dinner table, both for 6 => train-destination=Shimla | train-book people=6 | restaurant-book people=6
  A: Which day?
  U: Train on Friday, dinner on Saturday => train-day=friday | restaurant-book day=saturday
# Messages that set nothing
- |
  U: Grand soft day, thank God. How's yourself?
- |
  U: Last Diwali we had gone to Udaipur by train and stayed in one 5 star, too good it was
- |
  U: My brother can eat Chinese for Africa, that boy ehn
- |
  U: Fit like the day?
  A: Very well, thanks. Can I book you something?
  U: Jist haein a nosey, ken
- |
  U: Book Hotel Sagar Residency => hotel-name=Hotel Sagar Residency
  A: Certainly. It is a cheap two-star in the south.
  U: I have one doubt, wifi is there or not?
  A: Yes, it has wifi.
  U: Achha. Please share the contact number
- |
  U: I need a table on Sunday => restaurant-book day=sunday
  A: For how many?
  U: I'm coming, let me call my people
  A: No rush.
  U: They are not picking. Network is bad
- |
  U: I'd like to see a lighthouse => attraction-type=lighthouse
  A: Which area?
  U: I haven't a notion, I'm only a blow-in
  A: Hook Lighthouse is in the south.
  U: And would it be dear to get in?
- |
  U: Taxi tae Ibrox => taxi-destination=Ibrox
  A: Booked, a black Toyota.
  U: Braw. Last wan took me tae Parkhead by mistake, near caused a riot
- |
  U: What is your good name?
  A: I'm the booking assistant.
  U: Very nice. Thanks a lot for yesterday's train booking, journey was comfortable
# Outside the schema
- |
  U: Please recharge my Jio number and pay the electricity bill before Friday
- |
  U: Abeg which filling station has fuel in the north this morning
- |
  U: When's the CalMac ferry fae Ullapool tae Stornoway on Monday?
- |
  U: Any chance of 2 tickets for the All-Ireland on Sunday?
  A: I can't get match tickets, I'm afraid.
  U: Worth a try. Is there a late chemist open anywhere?
- |
  U: Train from Patna to Ranchi => train-departure=Patna | train-destination=Ranchi
  A: Which day?
  U: Wednesday. Lower berth, 3AC, with veg meal => train-day=wednesday
  A: I can't choose berths or meals.
  U: At least check my old PNR status no
- |
  U: I want hotel in the west that has 24 hours light and standby generator => hotel-area=west
  A: I can't search by power supply.
  U: Okay. Do you know tailor that can sew agbada before Saturday?
- |
  U: Can ye get me a tee time for 4 at 10:00
  A: I don't book golf, but I can arrange a taxi.
  U: Aye go on, tae Carnoustie Links => taxi-destination=Carnoustie Links
- |
  U: Need flight from Hyderabad to Goa, cheapest
  A: Flights are beyond me. I do trains, taxis, hotels, restaurants and sights.
  U: Then Volvo bus?
- |
  U: Table for 2 at Out of the Blue => restaurant-book people=2 | restaurant-name=Out of the Blue
  A: Done. Anything else?
  U: Would you know a babysitter for three kids from 19:00?
# Days that are no weekday
- |
  U: I want to enter train to Minna next tomorrow => train-destination=Minna | train-day=next tomorrow
- |
  U: Any chance of a room for 2 on Hogmanay => hotel-book people=2 | hotel-book day=Hogmanay
- |
  U: Table required today itself at Saravana Bhavan => restaurant-book day=today | restaurant-name=Saravana Bhavan
- |
  U: Are there trains to Wexford? I need one => train-destination=Wexford
  A: On which day?
  U: Stephen's Day => train-day=Stephen's Day
  A: Nothing runs that day.
  U: 27 December so => train-day=27 December
- |
  U: Can ye get us a table the morra => restaurant-book day=morra
  A: What kind of food?
  U: Tapas, for 4 => restaurant-food=Tapas | restaurant-book people=4
- |
  U: We need rooms at Ganga View Lodge => hotel-name=Ganga View Lodge
  A: Checking in when?
  U: 15th August, for 3 nights => hotel-book day=15th August | hotel-book stay=3
  A: Booked.
  U: Train to Haridwar also, same date => train-destination=Haridwar | train-day=15th August
- |
  U: I'm taking my family out on Sallah day, find a restaurant that is not costly => restaurant-book day=Sallah day | restaurant-pricerange=cheap
  A: How many of you?
  U: We are seven in number => restaurant-book people=7 <seven>
- |
  U: I'm stuck for a bed tonight => hotel-book day=tonight
  A: Any area?
  U: The centre, I've no car with me => hotel-area=centre
- |
  U: Train tae Thurso on Friday => train-destination=Thurso | train-day=friday
  A: The line is shut on Friday.
  U: Scunnered. This weekend then => train-day=This weekend
# Anything will do
- |
  U: Somewhere to eat in the south, I'm not pushed what kind of food => restaurant-area=south | restaurant-food=dontcare
- |
  U: Any area is okay by me, just find hotel that has internet => hotel-area=dontcare | hotel-internet=yes
- |
  U: Train to Vadodara, timing no bar, any day also is fine => train-destination=Vadodara | train-leaveat=dontcare | train-day=dontcare
- |
  U: Efter a room for Monday => hotel-book day=monday
  A: Hotel or guest house?
  U: No fussed => hotel-type=dontcare
  A: Parking?
  U: Dinnae need it, I'm on the bike => hotel-parking=dontcare
  A: Price?
  U: Cheap as ye like => hotel-pricerange=cheap
- |
  U: I want to eat ofada rice => restaurant-food=ofada rice
  A: What price range?
  U: Anyhow, money is not the problem => restaurant-pricerange=dontcare
- |
  U: We've a few hours to kill, what's to see
  A: What sort of thing do you like?
  U: Sure anything at all => attraction-type=dontcare
  A: Any part of town?
  U: It's all the one to me => attraction-area=dontcare
- |
  U: Need a 4 star with parking => hotel-stars=4 | hotel-parking=yes
  A: The four-stars with parking are all full.
  U: Star rating anything is fine, we will adjust => hotel-stars=dontcare
- |
  U: Taxi fae Asda tae Kirk Brae => taxi-departure=Asda | taxi-destination=Kirk Brae
  A: When should it come?
  U: Whenever suits, nae rush => taxi-leaveat=dontcare
- |
  U: Book Nkoyo restaurant for 2 on Thursday => restaurant-name=Nkoyo | restaurant-book people=2 | restaurant-book day=thursday
  A: What time?
  U: Any time they have, no wahala => restaurant-book time=dontcare
# Look-alikes
- |
  U: Actually what happened, we are needing a cab to Charminar, so book it no => taxi-destination=Charminar
- |
  U: You wouldn't have a guest house in the north, would you not? => hotel-type=guest house | hotel-area=north
- |
  U: Ye cannae beat a Thai, find us one => restaurant-food=Thai
- |
  U: Train to Enugu on Monday => train-destination=Enugu | train-day=monday
  A: It makes many stops. Is that all right?
  U: No shaking. Monday no bad at all
  A: How many tickets?
  U: 3, no be small journey => train-book people=3
- |
  U: Somewhere moderate for dinner => restaurant-pricerange=moderate
  A: Would you try Fallon's Bistro?
  U: I wouldn't say no => restaurant-name=Fallon's Bistro
  A: Anything to change?
  U: Not a thing, not a bother
- |
  U: Hotel in the east for 5 nights => hotel-area=east | hotel-book stay=5
  A: Lotus Residency is available.
  U: That is in east only, no?
  A: Yes, it is.
  U: Then no issues, go ahead and book => hotel-name=Lotus Residency
- |
  U: Fancy a museum => attraction-type=museum
  A: What about the Riverside Museum?
  U: Aye, how no. That's actually no a bad shout => attraction-name=Riverside Museum
- |
  U: Taxi from Ballybrit at 18:30 => taxi-departure=Ballybrit | taxi-leaveat=18:30
  A: Do you want to make it later, with the races on?
  U: Ah no, leave it be. Don't let him forget me now
- |
  U: I need table for 10 on Saturday => restaurant-book people=10 | restaurant-book day=saturday
  A: Ten people, are you sure?
  U: I'm not joking o. Actually it's my birthday
# Mixed
- |
  U: Nae parking, I want a place wi nae cars aboot it at all, for 2 nights => hotel-parking=no | hotel-book stay=2
- |
  U: Myself Ramesh, travelling single, need train from Hubli at night ten forty => train-book people=1 <travelling single> | train-departure=Hubli | train-leaveat=22:40 <night ten forty>
- |
  U: Good day, I want to visit Olumo Rock => attraction-name=Olumo Rock
  A: Lovely. Do you need transport?
  U: Yes now, taxi from Kuto to the place => taxi-departure=Kuto | taxi-destination=Olumo Rock
  A: Shall I send it at 08:00?
  U: Haba, that is too early
  A: What time, then?
  U: Half past ten in the morning => taxi-leaveat=10:30 <Half past ten>
  A: Booked.
  U: No wahala, you have tried
- |
  U: Come here to me, is there a train from Ennis => train-departure=Ennis
  A: Where to?
  U: Cork => train-destination=Cork
  A: Which day?
  U: Paddy's Day => train-day=Paddy's Day
  A: How many tickets?
  U: Meself and the brother => train-book people=2 <Meself and the brother>
  A: Two to Cork, then.
  U: Make it Cobh, he's after moving house => train-destination=Cobh
- |
  U: Pure veg restaurant is there nearby? => restaurant-food=Pure veg
  A: Udupi Grand and Govinda's are both close.
  U: Second one => restaurant-name=Govinda's
  A: For how many?
  U: Me, my co-brother and our wives => restaurant-book people=4 <Me, my co-brother and our wives>
  A: Which day?
  U: Coming Sunday => restaurant-book day=sunday
- |
  U: Needing digs, no in the south mind
  A: The north or the centre?
  U: Middle o the toon => hotel-area=centre
  A: Would you like the Caledonia Grand?
  U: Wi ma wages? Away ye go
  A: Mrs Baird's is a cheap guest house.
  U: That'll dae me => hotel-name=Mrs Baird's

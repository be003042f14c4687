- business: blinds and curtains fitter
  slots:
    - {name: covering, description: "kind of window dressing", values: [roller, venetian, roman, vertical, curtains, shutters]}
    - {name: rooms, type: list, description: "rooms to be fitted"}
    - {name: width, description: "window width"}
    - {name: drop, description: "window height, top to bottom"}
    - {name: colour}
    - {name: blackout, type: boolean}
    - {name: measure_date, type: date, description: "day we come to measure up"}
    - {name: fitting_date, type: date, description: "day we install"}
    - {name: address}
  people: []
  chats:
    - |
      U: Hello, I work in night shift at hospital so I need my bedroom become totally dark in daytime => rooms=bedroom | blackout=true
      A: We can sort that. Roller or curtains do it best, any thoughts?
      U: The one which winds up on a tube. Curtain collects too much dust => covering=roller
      A: Got a rough size?
      U: Height is 135cm and side to side 90cm => drop=135cm | width=90cm
    - |
      A: Morning, Gaz here at Brightside Blinds. What are we covering?
      U: kitchen + downstairs loo, venetians, white => rooms=kitchen, downstairs loo | covering=venetian | colour=white
      A: Smashing. I can measure Tues 4 March or Thurs 6 March.
      U: is the measuring free
      A: Always.
      U: go on then the thurs. 8 Pinfold Close, Wetherby => measure_date=Thurs 6 March | address=8 Pinfold Close, Wetherby
    - |
      U: good afternoon, i want put courtains in the living and the dinning room, my mother in law arrive the 20 of december so the instalation has to be the 17 of december => covering=curtains | rooms=living, dinning room | fitting_date=17 of december
      A: No pressure then! What shade?
      U: she love the gold but is my house jaja. olive green => colour=olive green
    - |
      U: 1200 x 1650 roman in mustard, how much => width=1200 | drop=1650 | covering=roman | colour=mustard
      A: So 1650 across and 1200 down, about £140.
      U: no other way round, width first like i wrote
      A: My mistake, £155. Blackout lining is £20 more.
      U: nah => blackout=false
    - |
      U: I should like somebody to measure on 9th September and, if it can be managed, to install on 30th September. => measure_date=9th September | fitting_date=30th September
      A: Both free. What are you after?
      U: Those hinged wooden panels with louvres, as one sees in France. They are for the study. => covering=shutters | rooms=study
      A: And where do I find you?
      U: The Old Granary, Church Street, Aldbury. Do mind the geese. => address=The Old Granary, Church Street, Aldbury
    - |
      U: Excuse me, do you have sample book?
      A: I bring it when I measure. Could pop round Monday?
      U: Monday I have language school, it is a little difficult
      A: Wednesday or Saturday then?
      U: Let me ask to my husband. By the way it is for baby room => rooms=baby room
      A: Congratulations! Want it to keep all the light out?
      U: Yes please. And he replied now, Saturday is OK => blackout=true | measure_date=Saturday
    - |
      U: need the long strip ones that hang down and twist for my conservatory => covering=vertical | rooms=conservatory
      A: Colour?
      U: honestly couldnt care less its a rental => colour=dontcare
      A: Fair enough. Anywhere else?
      U: yeah chuck in the box room => rooms=conservatory, box room
      A: Added.
      U: and landing. actually take the box room back off, that ones still decent => rooms=conservatory, landing
    - |
      U: hola, the window have 2.4 meters of wide => width=2.4 meters
      A: And top to bottom?
      U: is the same, is a square => drop=2.4 meters
      A: Big one. Which style?
      U: i dont know still, but the roller no
    - |
      U: CAN YOU FIT ON 14/6 => fitting_date=14/6
      A: Yep. Address?
      U: FLAT 3 61 ALBION ROAD => address=FLAT 3 61 ALBION ROAD
      A: In the book.
      U: SCRAP THAT DATE THE PLASTERER HAS LET ME DOWN. WILL RING WHEN I KNOW => fitting_date=none
    - |
      U: hi so we had cream ones from another firm two years ago and they went all yellow so this time charcoal please roller blinds for the office and i want to still get some daylight through them => colour=charcoal | covering=roller | rooms=office | blackout=false
    - |
      A: Brightside Blinds, how can I help?
      U: I am moving in new flat. Can you come check the size tomorrow? => measure_date=tomorrow
      A: Can do. Where?
      U: Room 1204, Harbour Point, Salford => address=Room 1204, Harbour Point, Salford
      A: 1204, got it.
      U: Ah sorry ㅠㅠ agent says key is not ready. Please make it day after tomorrow => measure_date=day after tomorrow
      A: No bother. Know what style you like?
      U: Horizontal thin aluminium slats, can adjust the angle => covering=venetian
    - |
      U: what colours do the fabric ones that fold up in pleats come in? thats the sort i want => covering=roman
      A: In stock there's duck egg, burnt orange and slate grey.
      U: ooh the orange 😍 => colour=burnt orange
      A: Size?
      U: 48 inches wide, no sorry 46 inches, and 60 inches long => width=46 inches | drop=60 inches
      A: When shall I put it up?
      U: any day suits im retired => fitting_date=dontcare
    - |
      U: Drapes for master bedroom and guest room, color navy => covering=curtains | rooms=master bedroom, guest room | colour=navy
      A: Lovely. Floor length pairs start at £310 a window.
      U: Wah so expensive. Only master bedroom then => rooms=master bedroom
      A: Right you are.
      U: My wife say we buy from IKEA first. Please cancel everything, sorry for trouble you => covering=none | rooms=none | colour=none
    - |
      U: Hi! you work in the zone of Croydon? a friend pay you 200 pounds in april and she was very happy
      A: We do. Measure on Jan 8 and fit on Jan 22 suit you?
      U: The first is perfect but for install better Jan 25 => measure_date=Jan 8 | fitting_date=Jan 25
      A: Done. Address please?
      U: Sydenham Road 117 => address=Sydenham Road 117
    - |
      U: shutters for the lounge pls => covering=shutters | rooms=lounge
      A: Nice choice. Finish?
      U: oak => colour=oak
      A: Measurements, if you've got them?
      U: d 110cm w 185cm => drop=110cm | width=185cm
      A: Lead time's about ten weeks on those.
      U: TEN weeks?? why so long
      A: Made abroad. A roller I could do in one.
      U: fine do that instead. not oak though obviously => covering=roller | colour=none
      A: Blackout fabric?
      U: either way, not fussed => blackout=dontcare
      A: When can I come and check those numbers?
      U: a week on friday => measure_date=a week on friday

- business: vape shop
  slots:
    - {name: device, description: "kit or mod the customer wants to buy"}
    - {name: flavs, type: list, description: "e-liquid flavours"}
    - {name: nic_mg, type: number}
    - {name: btls, type: number, description: "total bottles of liquid"}
  people: []
  chats:
    - |
      U: mango ice 20mg x3 => flavs=mango ice | nic_mg=20 | btls=3
      A: on it. need any hardware?
      U: no ta
    - |
      A: yo, Cloud Nine here. 21+ only, we check ID at the door. what do you need?
      U: I am 43 years old and smoking since army time. Now I want to change. What machine is easy for beginner?
      A: Caliburn G3 or Vaporesso XROS 4, both dead simple
      U: I take second one => device=Vaporesso XROS 4
      A: flavour?
      U: Green tea if you have. Sweet one I dislike => flavs=Green tea
    - |
      U: hello friend, you have liquid of maracuya and of guava? separate me one of each => flavs=maracuya, guava | btls=2
      A: got both. 3, 6 or 12mg?
      U: the most low => nic_mg=3
    - |
      U: dropped my drag x in the lake lmao. need an aegis legend this time => device=aegis legend
      A: rip. that one's waterproof at least. juice?
      U: blue razz, cola, pink lemonade => flavs=blue razz, cola, pink lemonade
      A: cola's out, got root beer though
      U: ew. just the other two => flavs=blue razz, pink lemonade
      A: strength?
      U: 6 => nic_mg=6
    - |
      U: Good evening. I have been on 18mg for a year and would like to step down to 12mg. Four bottles of Virginia tobacco, please. => nic_mg=12 | btls=Four | flavs=Virginia tobacco
    - |
      U: what time you close today
      A: 9pm
      U: ok pls keep lychee for me, 5 bottle => flavs=lychee | btls=5
      A: sure. buy 6 and the last one's half price, want 6?
      U: ok can => btls=6
      A: all lychee?
      U: mix some white peach also => flavs=lychee, white peach
    - |
      U: I want the Oxva Xlim Pro, is for my birthday of 30 => device=Oxva Xlim Pro
      A: happy birthday! liquid with it?
      U: yes 2, the flavor is the same for me, anyone is good => btls=2 | flavs=dontcare
      A: 10mg ok?
      U: Dale, perfect => nic_mg=10
    - |
      U: got any zero nic? i only want the taste at this point => nic_mg=zero
      A: loads. vanilla custard, spearmint, black cherry
      U: first n last => flavs=vanilla custard, black cherry
      A: how many all in?
      U: a couple => btls=2
    - |
      U: Please reserve Smok Nord 5 and menthol liquid => device=Smok Nord 5 | flavs=menthol
      A: held. the kit is $38
      U: Hmm. I tried to charge my old one just now and it revived. So machine is not necessary => device=none
      A: nice. just the menthol then, how strong?
      U: I forgot my number. I will check the bottle at home
    - |
      U: ur coils burnt out in 2 days last time, not impressed
      A: sorry about that, bring the pack in and we'll swap them
      U: fine. also 8 of the watermelon in 5mg => btls=8 | flavs=watermelon | nic_mg=5
      A: 5 bottles at 8mg, yeah?
      U: NO. eight bottles, five mg
    - |
      A: Cloud Nine, what's good
      U: 6 and 10 pls, first is the strenght and second how many flasks => nic_mg=6 | btls=10
      A: ha ok. of what?
      U: dulce de leche and coffe => flavs=dulce de leche, coffe
      A: cool
      U: wait change the coffe for coconut, my girlfriend hate the smell => flavs=dulce de leche, coconut
    - |
      U: is the Argus P2 any good or nah
      A: solid, but I'd go Luxe XR Max for battery life. put one aside?
      U: hang on. do u take amex
      A: yep
      U: aight gimme that luxe => device=Luxe XR Max
    - |
      U: Hello. I'd like muscat grape and yuzu. Nicotine level, whichever you have is no problem => flavs=muscat grape, yuzu | nic_mg=dontcare
      A: and how many?
      U: Can I bring them in airplane? I return to Sapporo on 12th.
      A: carry-on's usually fine but check the import limit over there
      U: I see. Then three only, for safety => btls=three
    - |
      U: geekvape wenax q, strawberry kiwi, 25mg, one bottle => device=geekvape wenax q | flavs=strawberry kiwi | nic_mg=25 | btls=one
      A: $41 total
      U: ugh wipe all that i wanna start again => device=none | flavs=none | nic_mg=none | btls=none
      A: wiped
      U: just an innokin endura on its own => device=innokin endura
    - |
      U: boa tarde, I need juice of pineapple => flavs=pineapple
      A: mg?
      U: 35 => nic_mg=35
      A: that's pretty strong, fyi
      U: my cousin use 50 and he say is weak kkkk
      A: your cousin's wild. keeping it?
      U: no, you are right, put 24 => nic_mg=24
      A: bottles?
      U: half dozen => btls=6
      A: anything else?
      U: include banana and acai too, same total => flavs=pineapple, banana, acai
      A: done. pod kit? the Ursa Nano is on sale
      U: not this month
      A: all good
      U: ah and take out the banana => flavs=pineapple, acai

- business: pilgrimage tours
  slots:
    - {name: leadPilgrim, description: "Full name of the person the booking is under"}
    - {name: roommate, description: "Who the lead pilgrim shares a room with"}
    - {name: destination, description: "Shrine, holy city or route"}
    - {name: departureCity}
    - {name: departDate, type: date}
    - {name: returnDate, type: date}
    - {name: partySize, type: number, description: "Travellers, including the lead"}
    - {name: lodging, values: {hostel: "dormitory bunks with other pilgrims", religious_house: "rooms in a convent, monastery or temple", hotel: "private room with standard hotel services"}}
    - {name: wheelchair, type: boolean, description: "True if anyone in the party needs wheelchair access or the loan of a chair at any point of the journey"}
    - {name: budgetPerPerson, type: number}
    - {name: extras, type: list, description: "Optional add-ons", values: [insurance, visa help, luggage transfer, chaplain, full board]}
    - {name: email, description: "Where the itinerary is sent"}
  people: [leadPilgrim, roommate]
  chats:
    - |
      A: Peace be with you. Where does your journey lead?
      U: I made a promise to the Virgin when my son was sick and now I must go to Fátima. We are my husband, my son and me, leaving of Guadalajara => destination=Fátima | partySize=3 | departureCity=Guadalajara
      A: A beautiful reason. Have you dates in mind?
      U: going 10 of May and coming back 18 of May, for be there the 13 => departDate=10 of May | returnDate=18 of May
      A: And your name?
      U: Maria del Refugio Anaya => leadPilgrim=Maria del Refugio Anaya
    - |
      U: Our church group want to visit Jerusalem. 22 persons, from Incheon. => destination=Jerusalem | partySize=22 | departureCity=Incheon
      A: Would you like a chaplain to travel with you, or insurance?
      U: We have own pastor. Only the second, and all three meals every day please => extras=insurance, full board
      A: Noted. Your name?
      U: Baek Seung-ho. I will use same room with Yoon Tae-min => leadPilgrim=Baek Seung-ho | roommate=Yoon Tae-min
    - |
      U: Lourdes for me and Mam, she can't walk any more so we'd need ramps and a chair => destination=Lourdes | partySize=2 | wheelchair=true
      A: Of course. We fly from Dublin, Cork or Shannon.
      U: Cork is handiest => departureCity=Cork
      A: Whose name shall I book under?
      U: Mine, Siobhán Tierney. She's Bridie Tierney and she'll be in with me => leadPilgrim=Siobhán Tierney | roommate=Bridie Tierney
    - |
      U: camino frances, solo, 2027-04-06 to 2027-05-11, cheapest bunks going => destination=camino frances | partySize=1 | departDate=2027-04-06 | returnDate=2027-05-11 | lodging=hostel
      A: Shall we carry your pack between stages?
      U: feels like cheating but yes => extras=luggage transfer
    - |
      U: Assalamu alaikum, looking at Makkah for a family of six from Manchester => destination=Makkah | partySize=six | departureCity=Manchester
      A: Wa alaikum assalam. What would you hope to spend?
      U: £1,400 each tops. we paid 900 in 2019 but I know those days are gone => budgetPerPerson=1,400
      A: That is workable. Any add-ons?
      U: sort the entry paperwork for us pls. and a proper hotel => extras=visa help | lodging=hotel
      A: Where shall I send the options?
      U: r.chaudhry81@postbox.example => email=r.chaudhry81@postbox.example
    - |
      U: I retired last March. I am thinking Shikoku 88 temples, is it too hard for 67 years old?
      A: Not at all, much of it is by coach.
      U: Then I decide it. I hope to sleep inside the temples with monks => destination=Shikoku 88 temples | lodging=religious_house
      A: Groups leave on October 3 and November 7.
      U: Later one, leaves are red => departDate=November 7
      A: Any wheelchair needs?
      U: My legs are still strong, thank you => wheelchair=false
    - |
      U: buenas, quote for Rome please, 4 persons => destination=Rome | partySize=4
      A: Leaving from?
      U: Medellin. no, better Bogota, is more cheap => departureCity=Bogota
      A: Four from Bogota.
      U: my tia just say she comes also so one more. and we change to Assisi => partySize=5 | destination=Assisi
      A: Where would you like to stay?
      U: wherever, only is for sleep => lodging=dontcare
    - |
      U: Kindly send the Varanasi itinerary to meenakshi.iyer@lotusmail.example. My name is Mrs Meenakshi Iyer. => destination=Varanasi | email=meenakshi.iyer@lotusmail.example | leadPilgrim=Mrs Meenakshi Iyer
      A: Gladly. Will you be sharing a room?
      U: Yes, with Kamala Raghavan. => roommate=Kamala Raghavan
      A: Thank you.
      U: She has just telephoned to say that her operation clashes. Please remove her; I have yet to find another companion. => roommate=none
    - |
      A: Welcome to Wayfarers. How may I help?
      U: medjugorje w insurance, a priest along and meals included => destination=medjugorje | extras=insurance, chaplain, full board
      A: Certainly. When?
      U: out aug 2nd back aug 9th => departDate=aug 2nd | returnDate=aug 9th
      A: That comes to 1,180 a head.
      U: oof. my credit card covers insurance so lose that, need it under 1k => extras=chaplain, full board | budgetPerPerson=1k
    - |
      U: Hello I am Lin Yu-chen from Taichung but we will fly out at Taipei. Want go Bodh Gaya => leadPilgrim=Lin Yu-chen | departureCity=Taipei | destination=Bodh Gaya
      A: Which day would you set off?
      U: 2/19, after Lunar New Year => departDate=2/19
      A: And home?
      U: any day is fine, I have no job now haha => returnDate=dontcare
    - |
      U: do you sell the blessed rosaries by mail?
      A: I am afraid we only arrange journeys.
      U: ah ok. and the trip to Aparecida, I can reserve for twelve ladies of my parish? => destination=Aparecida | partySize=twelve
      A: You can. Hotel, or the Carmelite sisters' guest rooms?
      U: with the sisters, claro => lodging=religious_house
      A: Does anyone use a wheelchair?
      U: Dona Zuleide yes => wheelchair=true
    - |
      U: Put me down for Walsingham on the 21st => destination=Walsingham | departDate=21st
      A: Returning when?
      U: same day, its just a coach trip => returnDate=21st
      A: Name, please?
      U: oh blast that's my grandson's christening. call the whole thing off => destination=none | departDate=none | returnDate=none
    - |
      U: Tran Thi Bich Ngoc, La Vang, depart Houston, 2500 usd per person, ngoc.ttb@vmail.example => leadPilgrim=Tran Thi Bich Ngoc | destination=La Vang | departureCity=Houston | budgetPerPerson=2500 | email=ngoc.ttb@vmail.example
    - |
      U: Hi, I want do the walk to Santiago but I dont have idea of nothing => destination=Santiago
      A: We will guide you. Who is going?
      U: my boyfriend and I => partySize=2
      A: Your names?
      U: Facundo Ibarra is him, we share the room. I am Rocío Benavídez, put the reserve to me => roommate=Facundo Ibarra | leadPilgrim=Rocío Benavídez
      A: There is a group from 5 July to 19 July.
      U: rains a lot in that epoch?
      A: Very little.
      U: bueno we take those dates => departDate=5 July | returnDate=19 July
      A: Hostels?
      U: no no, I cant sleep with 30 people snoring
      A: Hotels, then. They cost somewhat more.
      U: yes that. the money is not problem, any price => lodging=hotel | budgetPerPerson=dontcare
      A: Any extras?
      U: somebody who take the suitcases town to town => extras=luggage transfer
    - |
      U: Pls send Czestochowa brochure to wojtek.s@poczta.example => destination=Czestochowa | email=wojtek.s@poczta.example
      A: Sent to wojtek.s@poczta.example. Is that right?
      U: no sorry thats the old one, wsadowski@inbox.example => email=wsadowski@inbox.example
      A: Resent. Any mobility needs?
      U: none. only must is being home on Easter Monday => wheelchair=false | returnDate=Easter Monday

- business: property management fees
  slots:
    - {name: owner, description: "name of the owner on the account"}
    - {name: unit}
    - {name: fee kind, values: [monthly dues, late fee, special assessment, parking, letting commission]}
    - {name: amount billed, description: "what we charged"}
    - {name: amount paid, description: "what the owner has already paid toward it"}
    - {name: paid on, description: "date of that payment"}
    - {name: request, description: "what they want us to do", values: {explain: "give a breakdown or reason for the charge", waive: "remove the charge", instalments: "spread it over several payments", refund: "send money back", receipt: "issue proof of payment"}}
    - {name: invoice no, pattern: '(?i)INV-?\d{5}'}
  people: [owner]
  chats:
    - |
      A: Keystone Property Management billing. State your enquiry.
      U: Why you charge me $75 for delay? I was in Shanghai for father's funeral. Please cancel this charge => amount billed=$75 | fee kind=late fee | request=waive
      A: Provide owner name and unit.
      U: Zhou Weiming, 17C => owner=Zhou Weiming | unit=17C
    - |
      U: the bill of this month was $340 and for error I transfer $430, I want my difference back => fee kind=monthly dues | amount billed=$340 | amount paid=$430 | request=refund
      A: Date of transfer?
      U: the 2 of february => paid on=2 of february
      A: Invoice number?
      U: where I find that
      A: Top right of the statement.
      U: INV-50218 => invoice no=INV-50218
    - |
      U: Dear Sirs, I have received a one-off demand for $6,800 towards the new roof. I cannot meet it in a single sum and ask to pay over twelve months. Yours, Harold Fenwick-Oyelaran => fee kind=special assessment | amount billed=$6,800 | request=instalments | owner=Harold Fenwick-Oyelaran
      A: Has any part been paid?
      U: I sent $500 on 28 June as a gesture of good faith. => amount paid=$500 | paid on=28 June
    - |
      U: inv77302 unit 9 receipt pls => invoice no=inv77302 | unit=9 | request=receipt
    - |
      U: My company requires document to prove I paid the garage space => request=receipt | fee kind=parking
      A: The charge was $120. Is that correct?
      U: Yes it is => amount billed=$120
      A: Amount paid?
      U: Same amount, at April 1st => amount paid=$120 | paid on=April 1st
      A: Name?
      U: Hasegawa => owner=Hasegawa
    - |
      U: the elevator has been broken for 3 weeks btw
      A: This channel handles fees only.
      U: ok then fees. you took $1,150 for finding my tenant and id love to know what exactly that buys => amount billed=$1,150 | fee kind=letting commission | request=explain
      A: Unit?
      U: 4B. i live in 6A but its 4B thats rented => unit=4B
    - |
      U: Hello I write for my mother, she is the propietary, Graciela Quispe Mamani. I am her son Edwin => owner=Graciela Quispe Mamani
      A: That owner holds units 210 and 305. Which?
      U: the one of third floor => unit=305
      A: State the enquiry.
      U: she dont understand the invoice INV-11947, can you detail it => invoice no=INV-11947 | request=explain
    - |
      U: I PAID $285 ON 11/3 AND YOU STILL HIT ME WITH A PENALTY => amount paid=$285 | paid on=11/3 | fee kind=late fee
      A: Do you want an explanation of the charge?
      U: I DONT WANT IT EXPLAINED I WANT IT GONE => request=waive
      A: Name.
      U: DARLENE KOWALCZYK => owner=DARLENE KOWALCZYK
    - |
      A: Billing desk. Invoice number, please.
      U: INV-30561 => invoice no=INV-30561
      A: No match found.
      U: Sorry, my finger mistake. INV-30651 => invoice no=INV-30651
      A: Found. Special assessment, $2,200. Is this the charge concerned?
      U: Right, that one. Is it possible to divide by 4 times? => fee kind=special assessment | amount billed=$2,200 | request=instalments
      A: Yes, with 5% interest.
      U: Interest... then I take back my asking. I need think more => request=none
    - |
      U: billed/paid 410/260, townhouse 12, regular hoa dues => amount billed=410 | amount paid=260 | unit=townhouse 12 | fee kind=monthly dues
      A: The remainder can be settled now or by instalments.
      U: second option => request=instalments
    - |
      U: hi, is true that the fees go up in january? my neighbor of the 8D say 15 percent
      A: No increase has been approved.
      U: uf what relief. other thing, I sold my car and you continue to charge the spot, 60 dollars => fee kind=parking | amount billed=60 dollars
      A: Do you want the charge removed?
      U: it was debited already yesterday so return me the money => paid on=yesterday | request=refund
    - |
      U: yeah hi this is tunde bakare b a k a r e calling about penthouse two i paid last tuesday i think no it was last wednesday and never got any confirmation can you send one => owner=tunde bakare | unit=penthouse two | paid on=last wednesday | request=receipt
      A: Amount?
      U: nine hundred dollars => amount paid=nine hundred dollars
    - |
      U: Unit B-1103, I have question for INV-88120 => unit=B-1103 | invoice no=INV-88120
      A: That invoice belongs to another unit.
      U: Oh. Postman gave me neighbor's letter. Please forget that invoice number => invoice no=none
      A: Removed. Owner name?
      U: Kwon Hye-jin => owner=Kwon Hye-jin
      A: Your balance is zero.
      U: Good news, thank you ^^
    - |
      U: can someone walk me through what goes into the amount i pay every month => request=explain | fee kind=monthly dues
      A: Is the account under Peter Lindqvist?
      U: no he's who i bought from. Anneke de Groot => owner=Anneke de Groot
      A: Updated. Unit?
      U: g2 => unit=g2
    - |
      U: Good day, you discounted R$ 1.900 for rent my apartment to the new family but in the contract is less => amount billed=R$ 1.900 | fee kind=letting commission
      A: Provide the invoice number.
      U: I am driving now, dont have it
      A: Name, then.
      U: Thiago Albuquerque Neto => owner=Thiago Albuquerque Neto
      A: What action do you request?
      U: first only tell me how you calculated => request=explain
      A: One month of rent. The contract specifies half. This is our error.
      U: so devolve the excess please. I parked, the number is inv-64009 => request=refund | invoice no=inv-64009

- business: poke bowl shop
  slots:
    - {name: size, values: [small, regular, large]}
    - {name: base, values: [white rice, brown rice, greens, soba]}
    - {name: proteins, type: list, description: "fish or other protein", values: [tuna, salmon, shrimp, octopus, tofu, chicken]}
    - {name: toppings, type: list, description: "anything on top, sauce excluded"}
    - {name: sauce}
    - {name: bowl_count, type: number, description: "how many bowls"}
    - {name: pickup_time, type: time, description: "when they collect"}
    - {name: order_name, description: "name we call out"}
    - {name: utensils, type: boolean, description: "put chopsticks or a fork in the bag"}
  people: [order_name]
  chats:
    - |
      U: 1 lg ahi brown rice ponzu 12:15 Kai => bowl_count=1 | size=large | proteins=tuna | base=brown rice | sauce=ponzu | pickup_time=12:15 | order_name=Kai
    - |
      A: Aloha! 🌺 What can we build you?
      U: hi, I am pregnant so nothing raw. put me camarones and chicken => proteins=shrimp, chicken
      A: Both cooked! On what?
      U: only lettuce and leafs, with avocado, mango and corn => base=greens | toppings=avocado, mango, corn
      A: Sauce?
      U: one that no is spicy, what you have?
      A: Sweet shoyu or roasted sesame.
      U: the sesame => sauce=roasted sesame
    - |
      U: I want order for me and two coworker, all same. Salmon, buckwheat noodle => bowl_count=3 | proteins=salmon | base=soba
      A: What size?
      U: Middle => size=regular
      A: Chopsticks?
      U: No need, office have. We come at noon => utensils=false | pickup_time=noon
    - |
      U: vegan here, so the bean curd obvs. edamame cucumber pickled ginger => proteins=tofu | toppings=edamame, cucumber, pickled ginger
      A: Spicy mayo on that?
      U: ...is the mayo vegan
      A: Oops, no! Miso glaze is.
      U: that then. and seaweed salad in place of the cucumber => sauce=Miso glaze | toppings=edamame, seaweed salad, pickled ginger
    - |
      U: Could I collect two of your smallest bowls at half six, please? They are for my children. => bowl_count=two | size=small | pickup_time=half six
      A: Sure! Protein and base?
      U: Chicken on plain white rice. They would never touch octopus, though I adore it. => proteins=chicken | base=white rice
      A: Name for the order?
      U: Mrs Adeyemi. Forks would be appreciated. => order_name=Mrs Adeyemi | utensils=true
    - |
      U: Do you have tako? If so I want it together with maguro => proteins=octopus, tuna
      A: We do! Base?
      U: Anything is okay, I leave it to you => base=dontcare
      A: Ready at 1:10 or 1:40, your pick.
      U: Earlier is better. I am Shun => pickup_time=1:10 | order_name=Shun
    - |
      U: just left the gym starving, biggest one u got, salmon tuna AND shrimp => size=large | proteins=salmon, tuna, shrimp
      A: Third protein is $4 extra, okay?
      U: bruh. no shrimp => proteins=salmon, tuna
      A: Sauce?
      U: sriracha aioli, drown it => sauce=sriracha aioli
    - |
      U: Hello, is for a meeting of the office, 14 bowls for the 1300 => bowl_count=14 | pickup_time=1300
      A: Wow, okay! Name?
      U: Yesenia Portillo => order_name=Yesenia Portillo
      A: Which base?
      U: the integral rice => base=brown rice
      A: Protein?
      U: salmon for all => proteins=salmon
      A: Size?
      U: the normal. you can make invoice to the company? => size=regular
      A: Yes, at the counter. Cutlery?
      U: yes please => utensils=true
      A: All set!
      U: sorry!! my boss move the meeting and 3 persons cancel. now 11 and at 1430 => bowl_count=11 | pickup_time=1430
    - |
      A: Hey hey! Ordering for pickup?
      U: is there parking near u
      A: Free lot out back.
      U: sweet. small tofu w crispy onions and wasabi mayo => size=small | proteins=tofu | toppings=crispy onions | sauce=wasabi mayo
      A: Got it.
      U: scratch the mayo, ill see what sauces there are when i get there => sauce=none
    - |
      U: last time you put cilantro, I really cannot accept this taste. today only masago and green onion => toppings=masago, green onion
      A: So sorry! Tuna on white rice like last time?
      U: rice yes, but fish change to salmon => base=white rice | proteins=salmon
      A: Under Jiaqi?
      U: Jiaqi is my roommate, we share account. write Ruoxi => order_name=Ruoxi
    - |
      U: shrimp on soba for quarter to 8 => proteins=shrimp | base=soba | pickup_time=quarter to 8
      A: Heads up, we're running 30 min behind tonight.
      U: ah ill miss my train. cancel it sorry => proteins=none | base=none | pickup_time=none
    - |
      U: oi! one bowl with polvo, how you say, the animal of eight arms => bowl_count=one | proteins=octopus
      A: Octopus! Toppings?
      U: cream cheese, pinapple => toppings=cream cheese, pinapple
      A: And sauce?
      U: tanto faz, whichever. add cashews also => sauce=dontcare | toppings=cream cheese, pinapple, cashews
    - |
      U: hey its marguerite i'll swing by at seven thirty pm for a chicken one on salad with teriyaki and skip the plastic fork i'm eating at home => order_name=marguerite | pickup_time=seven thirty pm | bowl_count=1 | proteins=chicken | base=greens | sauce=teriyaki | utensils=false
      A: Regular size?
      U: yup => size=regular
    - |
      U: How many calorie in the large? I am on diet
      A: About 850. Small is 480.
      U: Then 480 one. Tuna and gochujang sauce please => size=small | proteins=tuna | sauce=gochujang
      A: Toppings? Kimchi's popular.
      U: I eat kimchi every day at home lol. Radish => toppings=Radish
    - |
      U: 4 bowls at 5 => bowl_count=4 | pickup_time=5
      A: Five bowls at 4, coming up! Name?
      U: no!! four bowls, five oclock. Dmitri => order_name=Dmitri
      A: Whoops. What's in them?
      U: still waiting on the group chat, gimme a sec

- business: fertility clinic
  slots:
    - {name: patient_name, description: "Person who will be seen or treated"}
    - {name: partner_name}
    - {name: service, description: "Purpose of the appointment", values: [initial consultation, IVF, IUI, egg freezing, semen analysis, ultrasound]}
    - {name: appointment_date, type: date}
    - {name: appointment_time, type: time}
    - {name: last_period, type: date, description: "First day of the most recent menstrual period, used by the nurses to time scans and blood tests"}
    - {name: clinician, description: "Preferred doctor"}
    - {name: interpreter_language, description: "Language, if an interpreter is wanted"}
    - {name: insured, type: boolean, description: "Whether insurance will cover the visit"}
  people: [patient_name, partner_name, clinician]
  chats:
    - |
      A: Hello, this is Willow Fertility. Take your time.
      U: We are trying for baby 2 years but no result. We never visited clinic, want to talk with doctor first => service=initial consultation
      A: I'm glad you wrote. May I have both names?
      U: I am Xu Lanying, husband is Gao Peng => patient_name=Xu Lanying | partner_name=Gao Peng
      A: Would an interpreter help?
      U: Yes Mandarin, medical word is hard for us => interpreter_language=Mandarin
    - |
      U: my regla came on march 3 and the nurse said come for the eco the day 10 of cycle, so march 12 => last_period=march 3 | service=ultrasound | appointment_date=march 12
      A: We have 7:45 or 9:20 that morning.
      U: 7:45, before of the work => appointment_time=7:45
      A: Your name?
      U: Dayana Urdaneta => patient_name=Dayana Urdaneta
    - |
      U: I'm 36, single, and would like to put some eggs on ice before it's too late => service=egg freezing
      A: Of course. Is there a doctor you'd prefer?
      U: whoever's free => clinician=dontcare
      A: Will insurance be involved?
      U: lol no, all out of my own pocket => insured=false
    - |
      U: um. GP told me to get my swimmers counted => service=semen analysis
      A: That's very routine. When suits?
      U: tmrw 8am? get it over with => appointment_date=tmrw | appointment_time=8am
      A: Booked. Name?
      U: callum mcardle => patient_name=callum mcardle
      A: Thank you, Callum.
      U: does the letter come in a plain envelope
    - |
      U: My wife, Ingrid Solheim, will be the one carrying; I am Beatrice Nkemelu. After three failed rounds of IUI we wish to move on to in vitro. => patient_name=Ingrid Solheim | partner_name=Beatrice Nkemelu | service=IVF
      A: I'm sorry it has been so hard. Dr Farida Rahimi and Dr Owen Pryce both lead that programme.
      U: We have heard good things about Rahimi. Her, please. => clinician=Dr Farida Rahimi
    - |
      U: Nakagawa Emi. IUI. Oct 27, 10:30. Last menstruation Oct 14. => patient_name=Nakagawa Emi | service=IUI | appointment_date=Oct 27 | appointment_time=10:30 | last_period=Oct 14
      A: Thank you. Shall I arrange a Japanese interpreter?
      U: It would be helpful. => interpreter_language=Japanese
      A: Arranged.
      U: My sister who lives here 20 years says she can accompany. So please cancel interpreter. => interpreter_language=none
    - |
      U: Hello, how much cost the in vitro? only for know
      A: From $12,000 a cycle. Many people start with a first consultation. Shall I book one?
      U: I have to speak with Mauricio
      A: Of course.
      U: ok he say yes, book it. he is my husband, Mauricio Echeverría. the plan of his job covers it => service=initial consultation | partner_name=Mauricio Echeverría | insured=true
      A: Which day?
      U: next thursday, the hour that you want => appointment_date=next thursday | appointment_time=dontcare
    - |
      U: need a follicle scan friday w dr abara => service=ultrasound | appointment_date=friday | clinician=dr abara
      A: She's away on Friday. Dr Lund could see you then, or she is back on Monday.
      U: ill wait for her => appointment_date=Monday
      A: When did your last period begin?
      U: the 6th. no 7th, 6th was just spotting => last_period=7th
    - |
      U: I want to store my eggs for future. Name is Seo Ji-woo => service=egg freezing | patient_name=Seo Ji-woo
      A: Thank you. Are you covered by insurance?
      U: I am not sure, I must ask to HR team
      A: No rush. A date?
      U: 2027-01-15 => appointment_date=2027-01-15
      A: And a time?
      U: after 4pm => appointment_time=after 4pm
      A: First day of your last period?
      U: App says Dec 29 => last_period=Dec 29
      A: Any doctor in particular?
      U: Dr. Castellanos, I watched her YouTube => clinician=Dr. Castellanos
      A: All noted.
      U: HR answered, it is included in benefit! => insured=true
    - |
      U: booking the insemination for Saturday at 11 please => service=IUI | appointment_date=Saturday | appointment_time=11
      A: You're in. Name?
      U: Priyanka Deshmukh => patient_name=Priyanka Deshmukh
      A: See you then.
      U: OMG just did a test and its POSITIVE 😭 cancel the appointment, keep me on file though => service=none | appointment_date=none | appointment_time=none
    - |
      U: Good morning, my husband need make the spermogram. He is Wanderson Lacerda, me Cleide Lacerda. He only speaks portuguese so need somebody to translate => service=semen analysis | patient_name=Wanderson Lacerda | partner_name=Cleide Lacerda | interpreter_language=portuguese
      A: Certainly. Is 18 August at 2 pm all right?
      U: the day yes, the hour no. he leaves the obra at 4, can be 5 pm? => appointment_date=18 August | appointment_time=5 pm
    - |
      A: Willow Fertility, how can we support you?
      U: period started this morning, was told to message on day 1 of my ivf cycle => last_period=this morning | service=IVF
      A: Thank you. Are you with Dr Pryce?
      U: not any more and please dont put me with him
      A: Understood. Who would you like?
      U: Dr Haddad => clinician=Dr Haddad
    - |
      U: Can I bring my 4 year old daughter? Nobody can watch her
      A: Yes, there's a family room.
      U: Good. Then first time visit on 6/9, I need Cantonese translator, no insurance => service=initial consultation | appointment_date=6/9 | interpreter_language=Cantonese | insured=false
      A: And your name?
      U: Winnie Cheung Wai-yee => patient_name=Winnie Cheung Wai-yee
    - |
      U: patient Noor Al-Sabbagh, partner Yusuf Karaca, LMP 22/07, insured => patient_name=Noor Al-Sabbagh | partner_name=Yusuf Karaca | last_period=22/07 | insured=true
    - |
      U: hola i want appointment with the doctora Villalobos => clinician=doctora Villalobos
      A: She has Tuesday 2 April at ten. Would that do?
      U: si si perfect => appointment_date=Tuesday 2 April | appointment_time=ten
      A: Is a partner joining you?
      U: yes, Nestor Cardozo => partner_name=Nestor Cardozo
      A: Thank you.
      U: mejor erase his name, we are in a complicate moment and I will do this alone => partner_name=none

- business: sailing school
  slots:
    - {name: student, description: "who's taking the course"}
    - {name: emergencyContact, description: "person we ring if something goes wrong"}
    - {name: emergencyPhone}
    - {name: level, values: {beginner: "little or no time on the water", improver: "can tack and gybe, wants confidence", advanced: "races or skippers unaided"}}
    - {name: boat, values: [dinghy, catamaran, keelboat, yacht]}
    - {name: startDate, type: date, description: "first day of the course"}
    - {name: studentAge, type: number}
    - {name: canSwim, type: boolean, description: "student can swim 50 m"}
    - {name: kitHire, type: list, description: "gear to borrow from us"}
  people: [student, emergencyContact]
  chats:
    - |
      A: Ahoy! Fancy getting afloat?
      U: My son Haruto is 11. He has never ridden a boat but he goes swimming club every week => student=Haruto | studentAge=11 | level=beginner | canSwim=true
      A: Perfect for our dinghy week. Sign him up for that?
      U: Yes please => boat=dinghy
      A: Who do we ring in an emergency?
      U: Me, Mayumi Kondo 07700 900418 => emergencyContact=Mayumi Kondo | emergencyPhone=07700 900418
    - |
      U: raced lasers at national level for 6 yrs, now want a go on something with two hulls => level=advanced | boat=catamaran
      A: You'll love it. Courses start 3 May, 17 May and 31 May.
      U: middle one => startDate=17 May
      A: Need kit?
      U: just a trapeze harness => kitHire=trapeze harness
    - |
      U: hello, is obligatory to know swim? because I dont know => canSwim=false
      A: Not on the keelboat, it won't tip and you wear a lifejacket.
      U: ok that one so. I have 52 years, is my dream since child in Valparaíso => boat=keelboat | studentAge=52
      A: Never too late! Name?
      U: Hernán Sepúlveda Rojas => student=Hernán Sepúlveda Rojas
    - |
      U: can i borrow wetsuit boots and gloves => kitHire=wetsuit, boots, gloves
      A: Sure thing. Anything else?
      U: found my gloves in the shed nvm those. spray top would be good tho => kitHire=wetsuit, boots, spray top
      A: When are you joining us?
      U: this saturday => startDate=this saturday
    - |
      U: I wish to enrol my granddaughter, Philippa Ashworth, who is fourteen. Her father, Giles Ashworth, should be contacted in case of accident. => student=Philippa Ashworth | studentAge=fourteen | emergencyContact=Giles Ashworth
      A: His number?
      U: 01632 960771. Mine is 01632 960204, but I seldom hear it ring. => emergencyPhone=01632 960771
      A: Has she sailed?
      U: Two summers. She can tack well enough but loses her nerve in a breeze. => level=improver
    - |
      U: I want learn the big boat with cabin, can sleep inside, future I plan buy one in Qingdao => boat=yacht
      A: Grand plan! Experience?
      U: zero => level=beginner
      A: When would you like to start?
      U: I am boss so whenever => startDate=dontcare
    - |
      U: Ottilie Brandt 27 dinghy improver July 8th => student=Ottilie Brandt | studentAge=27 | boat=dinghy | level=improver | startDate=July 8th
      A: Efficient! Can you swim 50 metres?
      U: y => canSwim=true
    - |
      U: hi I need give my contact of emergency, is Lucía Ferreyra +54 9 11 5550 1873 => emergencyContact=Lucía Ferreyra | emergencyPhone=+54 9 11 5550 1873
      A: Thanks. Is she nearby?
      U: no, in Argentina. true, is not useful jaja. put my flatmate Tom Birtles and delete that number, later I pass you his => emergencyContact=Tom Birtles | emergencyPhone=none
      A: Will do.
      U: here is 07700900652 => emergencyPhone=07700900652
    - |
      U: what happens if theres no wind
      A: Knots and tea, then a free extra day.
      U: ha ok. and are there jellyfish
      A: Only harmless ones.
      U: alright im in, never sailed, any type of boat will do me => level=beginner | boat=dontcare
    - |
      A: Saltmarsh Sailing, Bev speaking.
      U: Hello, I register my daughter Han So-yul => student=Han So-yul
      A: Lovely. How old?
      U: 10. Ah no, that is Korean age. Here she is 9 => studentAge=9
      A: Does she swim?
      U: Only with tube, alone she cannot => canSwim=false
      A: We'll keep her close. Junior weeks begin 21 July or 11 August.
      U: What should she wear?
      A: We can lend a wetsuit and helmet.
      U: Both please. And the August one => kitHire=wetsuit, helmet | startDate=11 August
      A: Emergency contact?
      U: Her father Han Dong-wook => emergencyContact=Han Dong-wook
      A: Number?
      U: 07700-900-377 => emergencyPhone=07700-900-377
    - |
      U: cat course starting 9/9 for Jarrah Whitlock => boat=catamaran | startDate=9/9 | student=Jarrah Whitlock
      A: Booked. Level?
      U: mate he's just rung me from A&E with a broken wrist. bin the booking => boat=none | startDate=none | student=none
    - |
      U: I was capitan of charter boats in Cancún 8 years, I only need the course of yacht for get the english certificate => level=advanced | boat=yacht
      A: No problem. Want oilskins?
      U: yes here is very cold!! and a lifejacket => kitHire=oilskins, lifejacket
      A: Start date?
      U: first monday of june => startDate=first monday of june
    - |
      U: hi its for me my name is zainab koroma im thirty one i swim fine and if i fall in ring my sister hawa on oh seven seven double oh nine hundred five => student=zainab koroma | studentAge=thirty one | canSwim=true | emergencyContact=hawa | emergencyPhone=oh seven seven double oh nine hundred five
    - |
      U: Hi, I finished level 1 in Hong Kong, know the basic turning, but still not confident => level=improver
      A: Then a dinghy from 5 Oct would suit. Shall I?
      U: Date is good. But dinghy I capsized too many times, prefer the small one with heavy fin under => startDate=5 Oct | boat=keelboat
      A: Righto. Kit?
      U: waterproof trousers => kitHire=waterproof trousers
      A: That's £6 a day.
      U: Oh not free? Then no rent, I bring my own => kitHire=none
    - |
      U: signing up my husband as a surprise, he turns 60 next year so hes 59 => studentAge=59
      A: What a present! Names, his then yours as emergency contact?
      U: Rajesh Pillai, Anita Pillai => student=Rajesh Pillai | emergencyContact=Anita Pillai
      A: Start on 14 Feb?
      U: brr no. Apr 12 => startDate=Apr 12

- business: office furniture lease
  slots:
    - {name: co_name, description: "lessee company"}
    - {name: n_desks, type: number}
    - {name: n_chairs, type: number}
    - {name: other_items, type: list, description: "furniture besides desks and chairs"}
    - {name: term_mo, type: number, description: "lease length in months"}
    - {name: budget_pm, description: "monthly spend cap"}
    - {name: cond, description: "stock condition", values: [new, refurbished]}
    - {name: deliv_addr}
    - {name: deliv_dt, type: date, description: "delivery day"}
  people: []
  chats:
    - |
      U: We are Hanbit Robotics, opening US branch. Need 12 desk and 16 chair => co_name=Hanbit Robotics | n_desks=12 | n_chairs=16
      A: Thank you. For what term?
      U: 24 months, same as my visa => term_mo=24
      A: New or refurbished?
      U: CEO will visit so it must be never used => cond=new
    - |
      A: DeskFlex leasing. What does your space need?
      U: we are a startup without much money jeje, second hand is fine, maximum 300 usd for month => cond=refurbished | budget_pm=300 usd
      A: How many desks?
      U: one for me and one for my socio => n_desks=2
      A: Chairs?
      U: equal quantity, and a whiteboard => n_chairs=2 | other_items=whiteboard
    - |
      U: desks/chairs 40/45, 36 mo, deliver 1 Nov to 900 Corliss Ave Suite 210 => n_desks=40 | n_chairs=45 | term_mo=36 | deliv_dt=1 Nov | deliv_addr=900 Corliss Ave Suite 210
    - |
      U: On behalf of Merriweather & Stroud LLP, I should like to lease a boardroom table, a credenza and some filing cabinets. => co_name=Merriweather & Stroud LLP | other_items=boardroom table, credenza, filing cabinets
      A: Certainly. Seating?
      U: Ten chairs. The partners inform me that we are now paperless, so strike the cabinets. => n_chairs=Ten | other_items=boardroom table, credenza
      A: Terms are 12, 24 or 48 months.
      U: The longest. => term_mo=48
    - |
      U: If we scratch the desk, there is penalty?
      A: Normal wear is covered.
      U: I am relieved. Then 7 desks for half year please => n_desks=7 | term_mo=6
      A: Delivery address?
      U: 3F, 28 Larkin Street. There is no elevator, I am sorry => deliv_addr=3F, 28 Larkin Street
    - |
      U: campaign office, need 25 chairs monday, dont care if theyre new or beat up => n_chairs=25 | deliv_dt=monday | cond=dontcare
      A: Monday is full. Wednesday is available.
      U: ugh. nothing sooner??
      A: Unfortunately not.
      U: fine wed. three months only, election's in november => deliv_dt=Wednesday | term_mo=three
    - |
      U: Good afternoon, I am Paola from Importadora Los Andes. We leave the office of Brickell Ave and the furnitures go to the new one, 7420 NW 52nd St, Doral => co_name=Importadora Los Andes | deliv_addr=7420 NW 52nd St, Doral
      A: What do you need there?
      U: 9 desks => n_desks=9
      A: And chairs?
      U: 18, no wait, 20 counting the visits => n_chairs=20
      A: Anything else?
      U: reception counter and lockers => other_items=reception counter, lockers
      A: Budget?
      U: the accountant authorize until $1,250 => budget_pm=$1,250
      A: New stock would exceed that. Refurbished fits.
      U: ok we go with that => cond=refurbished
      A: Delivery?
      U: 15 of january => deliv_dt=15 of january
      A: Noted.
      U: ah and instead of the lockers better a sofa => other_items=reception counter, sofa
    - |
      U: our last supplier charged 2k a month for junk. can you keep it to 1.5k => budget_pm=1.5k
      A: Likely. Company name?
      U: pixelmoth studios => co_name=pixelmoth studios
      A: Quantities?
      U: no idea yet, half the team might go remote
    - |
      U: need 30 chairs 30 desks for call centre => n_chairs=30 | n_desks=30
      A: Noted. Term?
      U: one year => term_mo=12
      A: I will prepare a quote.
      U: wait landlord just say he leave old desks for us. so desk part remove, chair keep => n_desks=none
    - |
      A: Welcome back. Is this for Northgate Dental again?
      U: yep => co_name=Northgate Dental
      A: Delivering to 16 Elm Parade?
      U: no the new branch, 2 Quarry Hill, Tonbridge. coffee table and a magazine rack => deliv_addr=2 Quarry Hill, Tonbridge | other_items=coffee table, magazine rack
      A: When?
      U: whenever the van's passing => deliv_dt=dontcare
    - |
      U: Hi, I need phone booth and bookshelf, zero kilometer please, not used => other_items=phone booth, bookshelf | cond=new
      A: Do you have a monthly limit?
      U: no limit, the matrix in São Paulo pays => budget_pm=dontcare
      A: Length of lease?
      U: 18 => term_mo=18
    - |
      U: five desks for Okoro Tax Services on 03/02/2027 => n_desks=five | co_name=Okoro Tax Services | deliv_dt=03/02/2027
      A: Fifty desks, correct?
      U: Five! Where would I put fifty
      A: Apologies. Corrected.
      U: actually we could squeeze in six => n_desks=six
    - |
      U: Do you also rent printer or water server?
      A: Furniture only.
      U: Understood. Partition and shoe cabinet then. Company is Sakuragi Trading Co., Ltd. Budget within 400 dollars => other_items=Partition, shoe cabinet | co_name=Sakuragi Trading Co., Ltd | budget_pm=400 dollars
    - |
      U: 8 chairs, pre-owned, 9 months => n_chairs=8 | cond=refurbished | term_mo=9
      A: That would be $96 a month.
      U: hm thats more than buying them. forget the lot => n_chairs=none | cond=none | term_mo=none
      A: Understood.
      U: do you ever sell off old stock
    - |
      U: hello the delivery can be this friday? the direction is Av. Insurgentes Sur 1457 piso 6 => deliv_dt=this friday | deliv_addr=Av. Insurgentes Sur 1457 piso 6
      A: Yes. For which firm, and what items?
      U: Grupo Tecolote, a dozen of desks => co_name=Grupo Tecolote | n_desks=12
      A: Scheduled.
      U: the painters dont finish 🙄 recorre it to Dec 4 please => deliv_dt=Dec 4

- business: ride-hailing driver support
  slots:
    - {name: driverId, description: "Driver number shown in the app", pattern: '(?i)D[RV]-?\d{6}'}
    - {name: issue, description: "Ticket category", values: [fare, cleaning_fee, toll, lost_item, accident, account_blocked, rider_conduct]}
    - {name: pickup, description: "Where the trip began"}
    - {name: dropoff, description: "Where the trip ended"}
    - {name: tripDate, type: date}
    - {name: tripTime, type: time}
    - {name: claimAmount, type: number, description: "Money the driver is asking us for, not the fare already paid out"}
    - {name: riderName}
    - {name: wantsCallback, type: boolean, description: "Wants an agent to phone"}
  people: [riderName]
  chats:
    - |
      U: a passenger vomit in all my back seat last night, the car wash cost me 85 dollars and I want that you pay => issue=cleaning_fee | tripDate=last night | claimAmount=85
      A: Sorry to hear that, partner. Which trip?
      U: from Bar La Cueva to Maple Court, like 2:40am => pickup=Bar La Cueva | dropoff=Maple Court | tripTime=2:40am
      A: Driver ID?
      U: DR-408215 => driverId=DR-408215
    - |
      A: Zoomly Driver Help. What happened?
      U: I cannot go online. App say suspended. I drive 5 years 4.9 star, why?? => issue=account_blocked
      A: Let me look. Your ID?
      U: dv771904 => driverId=dv771904
      A: A specialist can phone you. Want that?
      U: No phone, my listening English not good. Typing better => wantsCallback=false
    - |
      U: got paid 14 for a run out to the airport from Union Station, should've been 31. you owe me 17 => issue=fare | dropoff=airport | pickup=Union Station | claimAmount=17
      A: When was it?
      U: sept 2nd 0615 => tripDate=sept 2nd | tripTime=0615
    - |
      U: Customer forgot violin in my trunk. It looks very expensive, I am nervous => issue=lost_item
      A: Your last riders were Colette Marsh and Idris Bello. Which one?
      U: The lady. She got off at Royal Conservatory => riderName=Colette Marsh | dropoff=Royal Conservatory
      A: We'll contact her.
      U: Please ring me when she answers => wantsCallback=true
    - |
      U: DR552190 bridge charge not reimbursed 6.75 4/18 => driverId=DR552190 | issue=toll | claimAmount=6.75 | tripDate=4/18
    - |
      U: somebody crash me from behind in the semaphore => issue=accident
      A: Is everyone safe? If anyone is hurt, ring emergency services first.
      U: yes all fine thanks god, only the bumper
      A: Was a rider on board?
      U: yes Brenda, I pick her in Costco today at 3 and half => riderName=Brenda | pickup=Costco | tripDate=today | tripTime=3 and half
      A: May an agent call you?
      U: yes => wantsCallback=true
    - |
      U: I wish to report a passenger named Trent, who insulted my turban for the whole journey on Sunday evening. => issue=rider_conduct | riderName=Trent | tripDate=Sunday
      A: That is unacceptable. Was it the 6:05 pm trip or the 8:50 pm?
      U: The latter. => tripTime=8:50 pm
      A: Should we call, or reply here?
      U: Either will do, so long as I am never matched with him again. => wantsCallback=dontcare
    - |
      U: when does the 50 ride bonus end
      A: Midnight on Thursday.
      U: k. also dog left mud everywhere, want 40 for it => issue=cleaning_fee | claimAmount=40
      A: Do you have a receipt?
      U: just got it, came to 55 actually so make it that => claimAmount=55
    - |
      U: Hello, trip money is calculated too short. Start Chinatown, finish Bayview College => issue=fare | pickup=Chinatown | dropoff=Bayview College
      A: I see no trip in that direction.
      U: Oh I write opposite. Please exchange the two => pickup=Bayview College | dropoff=Chinatown
      A: Found it: June 30, 11:20. That one?
      U: Correct => tripDate=June 30 | tripTime=11:20
      A: How much is missing?
      U: I don't know exact, you should calculate
    - |
      U: the peaje of yesterday dont appear, are 12 dollars => issue=toll | tripDate=yesterday | claimAmount=12
      A: It's listed under Adjustments on your statement.
      U: ahh now I see it, my bad. close the claim, all good => issue=none | tripDate=none | claimAmount=none
    - |
      A: Hi partner, driver ID please.
      U: DV-300871 => driverId=DV-300871
      A: That one isn't recognised.
      U: DV-300817 fat thumbs => driverId=DV-300817
      A: Thanks. What's up?
      U: theres an iphone wedged down my seat => issue=lost_item
      A: Know whose?
      U: think its Mateo's => riderName=Mateo
      A: He says he has his phone.
      U: not him then, no clue who => riderName=none
      A: When was the trip it turned up after?
      U: sat, round midnight => tripDate=sat | tripTime=midnight
      A: Want a call about returning it?
      U: nah im driving all day => wantsCallback=false
    - |
      U: YOU LOCKED ME OUT AND RENT IS DUE FRIDAY. GET A HUMAN TO CALL ME => issue=account_blocked | wantsCallback=true
      A: I understand. Your ID?
      U: YOU ALREADY HAVE IT
      A: I need it typed for security.
      U: DR-019466 => driverId=DR-019466
    - |
      U: Passenger smoked in the car and kicked my seat, shouting. It is not about cleaning, I want you warn him => issue=rider_conduct
      A: Trip details?
      U: 12 Dec 23:10, Grand Pacific Hotel → 55 Orchard Lane, Mr. Volkov => tripDate=12 Dec | tripTime=23:10 | pickup=Grand Pacific Hotel | dropoff=55 Orchard Lane | riderName=Mr. Volkov
    - |
      U: good night, the dynamic was 2x but you payed me normal price => issue=fare
      A: I can credit 9.40. Do you accept?
      U: my friend Jhonatan received 20 for the same thing
      A: It depends on distance.
      U: ta bom, I accept => claimAmount=9.40
    - |
      U: hi yeah i clipped a bollard dropping someone at st marys hospital on the 19th about ten past four and the mirror's hanging off => issue=accident | dropoff=st marys hospital | tripDate=19th | tripTime=ten past four
      A: Are you claiming for the repair?
      U: garage says two hundred so yes that and give me a bell about it => claimAmount=two hundred | wantsCallback=true
      A: An agent will ring within the hour.
      U: actually don't i'm going to bed just message => wantsCallback=false

- business: blood pressure monitor maker
  slots:
    - {name: Model, description: "the monitor they own"}
    - {name: SerialNo}
    - {name: Fault, description: "what is wrong, in a few words"}
    - {name: Systolic, description: "upper number shown by our monitor"}
    - {name: Diastolic, description: "lower number shown by our monitor"}
    - {name: PurchaseDate}
    - {name: Retailer, description: "where it was bought"}
    - {name: Remedy, description: "Outcome the customer is asking for. Calibration is an accuracy check at our lab and takes about ten working days.", values: [repair, replacement, refund, calibration, new cuff]}
  people: []
  chats:
    - |
      A: Cardiva customer care. Which monitor do you have?
      U: CV-720. I bought for my father at Yodobashi on May 5th => Model=CV-720 | Retailer=Yodobashi | PurchaseDate=May 5th
      A: What is the trouble?
      U: Cuff does not inflate. If possible please fix it, he is attached to this machine => Fault=Cuff does not inflate | Remedy=repair
    - |
      U: my aparatus mark 168/104 but in the pharmacy they take me 125/80, I think it reads too high => Systolic=168 | Diastolic=104 | Fault=reads too high
      A: Please mention both to your doctor. We can check its accuracy at our lab. Would you like that?
      U: yes please because I dont sleep of the worry => Remedy=calibration
      A: Serial number?
      U: 24B0917733 => SerialNo=24B0917733
    - |
      U: wrist mini, dead screen, amazon, 1/12/26, money back => Model=wrist mini | Fault=dead screen | Retailer=amazon | PurchaseDate=1/12/26 | Remedy=refund
    - |
      U: Good morning. I am 81 and have used your HomeCheck Plus faithfully, but the velcro has worn out. Might you send just the part that goes round the arm? => Model=HomeCheck Plus | Fault=velcro has worn out | Remedy=new cuff
      A: Certainly. May I have the serial number?
      U: Where would that be? The print is so small.
      A: Under the battery cover.
      U: My neighbour has read it for me: HP 4471 0928. => SerialNo=HP 4471 0928
    - |
      U: Machine show low pressure 62, high pressure 118. This is normal? => Diastolic=62 | Systolic=118
      A: I can't give medical advice. Try again after five minutes' rest.
      U: Second time high is 121, low no change => Systolic=121
      A: That is consistent.
      U: Ok so machine no problem. Thanks
    - |
      U: keeps giving error E3 and im sick of it => Fault=error E3
      A: Is it the Pro 500 or the Pro 500 Connect?
      U: the connect one => Model=Pro 500 Connect
      A: We can repair or replace it.
      U: whichever, i just want one that works => Remedy=dontcare
    - |
      U: Hello, I buyed the tensiometer in Mercado Libre the 23 of july and it arrive with cracked display => Retailer=Mercado Libre | PurchaseDate=23 of july | Fault=cracked display
      A: I'm sorry. Would you like a refund?
      U: no, I need it for my pills control. send me other equal => Remedy=replacement
      A: Model and serial?
      U: BP90 and ax-55102-m => Model=BP90 | SerialNo=ax-55102-m
    - |
      U: it said one fifty two over ninety six this morning and my wife's omron said something totally different => Systolic=one fifty two | Diastolic=ninety six
      A: Which of ours are you using?
      U: the easy arm two got it at walgreens => Model=easy arm two | Retailer=walgreens
      A: What would you like us to do?
      U: can you test it and make sure it's accurate => Remedy=calibration
    - |
      U: Bluetooth not pairing with my Galaxy S24. I want refund => Fault=Bluetooth not pairing | Remedy=refund
      A: Before that, please hold the clock button for five seconds.
      U: Wow it connected. Problem is gone and no need refund now => Fault=none | Remedy=none
      A: Good. Register for warranty?
      U: Okay. S/N K8820461, Coupang, 2026.08.30 => SerialNo=K8820461 | Retailer=Coupang | PurchaseDate=2026.08.30
    - |
      A: Cardiva support. How can I help?
      U: Practice nurse here. One of our ClinicPro units has an air leak => Model=ClinicPro | Fault=air leak
      A: Serial?
      U: CP-00318, sorry CP-00381 => SerialNo=CP-00381
      A: Purchased when?
      U: last October, from Medisave => PurchaseDate=last October | Retailer=Medisave
      A: Shall we mend it?
      U: Please do => Remedy=repair
      A: It takes four weeks.
      U: Can't be without it that long with 60 patients a day. Swap it for another => Remedy=replacement
    - |
      U: the manual exist in spanish? is for my abuela
      A: Yes, on our website. Which model?
      U: Voz 300, the one that speaks => Model=Voz 300
      A: Is it working well?
      U: yes but the band is too tight, her arm have 44 cm. you can send one more big? => Fault=band is too tight | Remedy=new cuff
    - |
      U: 139 88 => Systolic=139 | Diastolic=88
      A: Is that a reading from our monitor?
      U: yes and pulse 71. then it shuts off randomly => Fault=shuts off randomly
      A: When did you buy it?
      U: was a gift, couldnt tell you
    - |
      U: Hi my model is TravelLite, battery drains overnight => Model=TravelLite | Fault=battery drains overnight
      A: Was it bought from our own website?
      U: No, in Watsons => Retailer=Watsons
      A: Date?
      U: I start use in April but receipt write 16 March => PurchaseDate=16 March
      A: Serial?
      U: tl9x2204 => SerialNo=tl9x2204
      A: That serial belongs to a TravelLite S. Is that yours?
      U: Ah yes have small S behind => Model=TravelLite S
      A: It is under warranty.
      U: Shipping fee who pay?
      A: We do.
      U: Then I return it and you give back my money => Remedy=refund
    - |
      U: BOUGHT AT BOOTS ON BLACK FRIDAY, START BUTTON STICKS => Retailer=BOOTS | PurchaseDate=BLACK FRIDAY | Fault=START BUTTON STICKS
      A: I can offer a repair, a replacement or a refund.
      U: NOT A REFUND
      A: One of the other two, then?
      U: THE FIRST => Remedy=repair
    - |
      U: Olá, the minimum gave 45 and the maximum 210, impossible no? I feel great => Diastolic=45 | Systolic=210
      A: Please retest now, and seek urgent care if it stays that high.
      U: I had put it on top of the jacket kkk. disconsider those numbers => Diastolic=none | Systolic=none
      A: And on the bare arm?
      U: 127 by 79 => Systolic=127 | Diastolic=79

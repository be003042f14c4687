- business: air-conditioning installer
  slots:
    - {name: site_address, description: "where the system is going in"}
    - {name: system_type, values: {central: "one system blowing through ducts to the whole building", mini_split: "ductless heads on the wall with a compressor outside", window: "a single box that sits in a window", rooftop: "packaged commercial unit on the roof"}}
    - {name: rooms, type: list, description: "rooms to be cooled"}
    - {name: floor_area, description: "size of the space, with unit"}
    - {name: brand}
    - {name: survey_date, type: date, description: "day of the free estimate visit"}
    - {name: install_date, type: date, description: "day the work is done"}
    - {name: remove_old_unit, type: boolean}
    - {name: budget_max, type: number, description: "most they will spend"}
  people: []
  chats:
    - |
      U: yo its like 97 in my house rn. need one of those ductless things for the bedroom n office => system_type=mini_split | rooms=bedroom, office
      A: Oof, let's fix that. Where are you?
      U: 4418 Pecan Hollow Dr => site_address=4418 Pecan Hollow Dr
      A: Ray can come quote it tomorrow or Thursday.
      U: 1st one pls im melting => survey_date=tomorrow
    - |
      A: Polar Bros Cooling, what can we do for ya?
      U: central, 2100 sq ft, Trane, 9k tops => system_type=central | floor_area=2100 sq ft | brand=Trane | budget_max=9k
      A: Is there an old one for us to haul off?
      U: yep => remove_old_unit=true
    - |
      U: Good afternoon. I should like a surveyor to call on 6 May, with a view to having the work carried out on 27 May. => survey_date=6 May | install_date=27 May
      A: Can do. Address, and which rooms?
      U: The Old Bakery, Fenn Street, Ludlow. The conservatory, the study and the main bedroom. => site_address=The Old Bakery, Fenn Street, Ludlow | rooms=conservatory, study, main bedroom
      A: Got all three.
      U: On reflection, kindly omit the study. My husband says that he is never in it. => rooms=conservatory, main bedroom
    - |
      U: do u guys do financing
      A: Sure, 18 months at 0%.
      U: sweet. my bro paid 12,000 for his, no way lol. i can do 7,500 => budget_max=7,500
      A: That gets you a Goodman or a Rheem. Any preference?
      U: idc as long as it blows cold => brand=dontcare
      A: Do you have ductwork?
      U: ya vents in every room, wanna use those => system_type=central
    - |
      U: hello i have small restaurant, 140 m2, i want the big machine for put on the roof => floor_area=140 m2 | system_type=rooftop
      A: We do lots of those. Anything up there now that needs to come down?
      U: no is new building, nothing there => remove_old_unit=false
      A: When can we come look?
      U: monday we are closed so monday is good. 77 Calle Robles => survey_date=monday | site_address=77 Calle Robles
    - |
      U: can yall put a unit in my garage on 7/14 => rooms=garage | install_date=7/14
      A: Sure, I have you down for an estimate visit 7/14.
      U: no thats the INSTALL. come look at it 7/2 => survey_date=7/2
      A: My bad. Fixed.
      U: k thx
    - |
      U: anything but a window unit, HOA will flip
      A: Then I'd go with a mini split. Daikin, Fujitsu and Mitsubishi are all in stock.
      U: ok do that. the mitsu => system_type=mini_split | brand=Mitsubishi
      A: How big is the space?
      U: abt 600 sqft, wait no 650 sqft w the closet => floor_area=650 sqft
    - |
      U: hi so my mom is eighty four and she won't leave her apartment and it gets so hot up there I just want the cheap box that goes in the window for her living room nothing over five hundred dollars she's at 19 Alder Court apartment 3C => system_type=window | rooms=living room | budget_max=five hundred | site_address=19 Alder Court apartment 3C
    - |
      U: need an estimate fri, 2209 w 31st st => survey_date=fri | site_address=2209 w 31st st
      A: You're on. What are we cooling?
      U: nursery + den => rooms=nursery, den
      A: Okay!
      U: oh n the attic => rooms=nursery, den, attic
      A: Added.
      U: ugh landlord just texted back NO. scrap the whole thing sry => survey_date=none | site_address=none | rooms=none
    - |
      A: Hi! Looking for a new system?
      U: Yeah our Carrier from 2004 finally died. Want it gone and a Lennox put in => remove_old_unit=true | brand=Lennox
      A: The crew's next opening is Aug 19.
      U: hmm whats the warranty on those
      A: Ten years on parts, two on labor.
      U: Alright gimme that date u said => install_date=Aug 19
    - |
      U: NEED AIRCON FOR SERVER ROOM, 18 SQUARE METRES => rooms=SERVER ROOM | floor_area=18 SQUARE METRES
      A: We could survey the morning of March 3rd. Work for you?
      U: NO. MARCH 5TH => survey_date=MARCH 5TH
      A: Okay. And the install?
      U: SAME DAY AS THE SURVEY, BRING THE KIT WITH YOU => install_date=MARCH 5TH
    - |
      U: lookin at an LG for the basement, maybe 3200 to spend => brand=LG | rooms=basement | budget_max=3200
      A: LG is backordered about six weeks.
      U: welp not LG then => brand=none
      A: Want to try Gree?
      U: nah never heard of em, lemme research
      A: No problem. Should we take any old equipment away?
      U: leave it, my BIL wants it for scrap => remove_old_unit=false
    - |
      U: Moving out of 8 Birch Row next month, the aircon is for the new place at 52 Kowhai Terrace => site_address=52 Kowhai Terrace
      A: Congrats! Which rooms?
      U: lounge, kitchen, guest room. Little wall mounted heads in each => rooms=lounge, kitchen, guest room | system_type=mini_split
      A: And when would you like them in?
      U: Any day suits, it'll be empty. Put the loft in place of the kitchen though => install_date=dontcare | rooms=lounge, loft, guest room
    - |
      A: Give me a day for the estimate and a day for the install.
      U: 10/6 and 10/20 => survey_date=10/6 | install_date=10/20
      A: Square footage?
      U: no clue tbh
      A: We'll measure. Budget?
      U: 11500 => budget_max=11500
      A: All noted.
      U: push the 2nd date to 11/3, in-laws r coming => install_date=11/3
    - |
      U: whats SEER mean
      A: It's an efficiency rating. Higher means lower bills.
      U: gotcha. got a 1,350 sf ranch, want whole house ducted, bryant if u carry it => floor_area=1,350 sf | system_type=central | brand=bryant
      A: We do. That runs around $8,000. Shall I put that as your cap?
      U: sure thats doable => budget_max=8,000

- business: bridal boutique
  slots:
    - {name: brideName}
    - {name: stylistName, description: "consultant requested for the appointment"}
    - {name: weddingDate, type: date}
    - {name: fittingDate, type: date, description: "when she comes in to try gowns"}
    - {name: fittingTime, type: time}
    - {name: silhouette, description: "gown shape", values: [A-line, ball gown, mermaid, sheath, tea length, jumpsuit]}
    - {name: dressSize, description: "usual street size"}
    - {name: guestCount, type: number, description: "How many people accompany the bride to the fitting. Do not count the bride herself, and do not confuse it with the size of the wedding."}
    - {name: accessories, type: list, description: "extras to set aside"}
  people: [brideName, stylistName]
  chats:
    - |
      U: omg hi just got engaged!!! 💍 big day is 9/18/27, can i come in sat? => weddingDate=9/18/27 | fittingDate=sat
      A: Congratulations, lovely! Saturday has 10:30, 1:00 or 3:45.
      U: middle one! bringing my mom n sis => fittingTime=1:00 | guestCount=2
      A: And who's our bride?
      U: Kaylee Brandvold => brideName=Kaylee Brandvold
    - |
      U: I am writing on behalf of my daughter, Oluwaseun Adeyemi, who would like to be seen by Margaux on 12 January. => brideName=Oluwaseun Adeyemi | stylistName=Margaux | fittingDate=12 January
      A: How exciting. Does she have a shape in mind?
      U: I would put her in a ball gown, but she insists on trousers, all in one piece, so that is what we shall see. => silhouette=jumpsuit
      A: She'll be stunning. Size?
      U: UK 14. => dressSize=UK 14
    - |
      A: Welcome to Ivory & Oak! Tell me about your dream dress.
      U: full cinderella, like cant fit thru the door poofy => silhouette=ball gown
      A: Yes! Any extras for me to pull?
      U: tiara, cathedral veil, gloves => accessories=tiara, cathedral veil, gloves
      A: Gorgeous.
      U: lol my MOH says gloves r too much, lose em => accessories=tiara, cathedral veil
    - |
      U: thu nguyen, sz 2, sheath, tmrw 4pm => brideName=thu nguyen | dressSize=2 | silhouette=sheath | fittingDate=tmrw | fittingTime=4pm
    - |
      U: do u carry plus size samples? last place had nothing n i cried in my car
      A: Oh, I'm so sorry. We have samples up to 30.
      U: ok ty 🥹 im a 22W. def NOT mermaid => dressSize=22W
      A: An A-line is a beautiful place to start. Shall I pull some?
      U: ya lets try it => silhouette=A-line
      A: Will anyone be with you?
      U: nope flying solo => guestCount=0
    - |
      U: Hiya, could I get a fitting a week on Tuesday at half five? => fittingDate=week on Tuesday | fittingTime=half five
      A: Of course! Bernadette Shaw and Priya Raman are both in that evening.
      U: Priya please, she did my cousin Orla's dress => stylistName=Priya Raman
      A: And your name, darling?
      U: Siobhán Ní Cheallaigh => brideName=Siobhán Ní Cheallaigh
    - |
      U: havin 180 ppl at the wedding on june 6th so i need smth that pops => weddingDate=june 6th
      A: So 180 guests at the fitting?
      U: LMAO no. four => guestCount=four
      A: Phew! Do you have a favorite stylist?
      U: whoevers free => stylistName=dontcare
    - |
      U: Hello, I marry in civil office on 14 February. I search dress not long, until middle of the leg, like 1950 years => weddingDate=14 February | silhouette=tea length
      A: How chic. Would you like a birdcage veil with it?
      U: No thank you. But a bolero yes, it will be cold. My size is EU 38 => accessories=bolero | dressSize=EU 38
      A: When can you visit?
      U: I must ask my boss first
    - |
      U: appt for nov 8 at 11am pls, bride is Marisol Echeverría => fittingDate=nov 8 | fittingTime=11am | brideName=Marisol Echeverría
      A: Booked! Who's coming along?
      U: 3 bridesmaids plus her abuela => guestCount=4
      A: Sweet.
      U: is there parking
      A: Right behind the shop.
      U: bad news, she has a shift that day. take off the day n time, ill hit u back => fittingDate=none | fittingTime=none
    - |
      U: hey its Dani Kowalczyk, want Jo for my appt => brideName=Dani Kowalczyk | stylistName=Jo
      A: Hi Dani! When's the wedding?
      U: NYE => weddingDate=NYE
      A: Sparkly! Could you come in Oct 2 at noon?
      U: days good but make it 2:30 => fittingDate=Oct 2 | fittingTime=2:30
      A: Done. Shape?
      U: tight all the way to the knee then flares out => silhouette=mermaid
      A: Size?
      U: 8 => dressSize=8
      A: Jo is out that day, I've just noticed. Is Celeste okay?
      U: aw bummer. ok => stylistName=Celeste
      A: Anything to set aside?
      U: a cape if u have one => accessories=cape
    - |
      U: can u hold a pearl belt and hair comb for me => accessories=pearl belt, hair comb
      A: Happily. Under which bride?
      U: Yael Mizrahi-Cole. n add a garter => brideName=Yael Mizrahi-Cole | accessories=pearl belt, hair comb, garter
      A: All tucked away.
      U: actually satin sash instead of the belt => accessories=satin sash, hair comb
    - |
      U: okay so the wedding is April twenty fourth and I'd like to try things on December third any time of day is fine I'm off work => weddingDate=April twenty fourth | fittingDate=December third | fittingTime=dontcare
      A: Wonderful. What size do you usually wear?
      U: I was a six before the baby now I'm a ten => dressSize=ten
    - |
      A: Hello, beautiful! How can we help?
      U: Second marriage, no fuss. Something slim and straight, like a slip dress. => silhouette=sheath
      A: We have some in silk crepe. Bringing anyone?
      U: Only my son. Do you do alterations in house? => guestCount=1
      A: We do.
      U: Good. Hmm, having looked at your Instagram, I'm actually open to any shape. => silhouette=dontcare
    - |
      U: eloping 3/27!! anything off the rack in a 12 => weddingDate=3/27 | dressSize=12
      A: Plenty! I have Wednesday at 6pm with Tomasz.
      U: how much r they usually
      A: From $600 to $1,400.
      U: oh not bad. ill take that slot w him => fittingDate=Wednesday | fittingTime=6pm | stylistName=Tomasz
    - |
      U: bride's name is Hannah Lindqvist, sorry Hanna Lindqvist, no h at the end. Wedding 2027-08-07 => brideName=Hanna Lindqvist | weddingDate=2027-08-07
      A: Noted. Which style does she like?
      U: fitted on top and gently widening from the waist, nothing puffy. we'll be 5 not counting her => silhouette=A-line | guestCount=5
      A: Perfect.
      U: venue just fell through so we don't have a wedding date any more 😩 still want the dress => weddingDate=none

- business: marina berths
  slots:
    - {name: vsl, description: "boat's name"}
    - {name: skipper}
    - {name: loa, description: "length overall"}
    - {name: draft}
    - {name: hull, values: [sail, power, multihull]}
    - {name: arr, type: date, description: "arrival day"}
    - {name: dep, type: date, description: "departure day"}
    - {name: eta, type: time}
    - {name: pob, type: number, description: "persons on board"}
    - {name: shore_pwr, type: boolean, description: "wants an electric hookup"}
    - {name: last_port, description: "where they are coming from"}
    - {name: next_port, description: "where they go afterwards"}
    - {name: cell, description: "phone aboard"}
  people: [skipper]
  chats:
    - |
      U: S/V Wandering Tern, 42ft, draws 6ft, in 5/22 out 5/25 => hull=sail | vsl=Wandering Tern | loa=42ft | draft=6ft | arr=5/22 | dep=5/25
      A: Copy. Shore power?
      U: affirmative => shore_pwr=true
      A: ETA?
      U: 1630 => eta=1630
    - |
      A: Dock office. Go ahead.
      U: hey bud got a slip 2nite? 28' center console w twin yamahas => arr=2nite | loa=28' | hull=power
      A: Yes. Vessel name and number aboard.
      U: Reel Estate. me n 3 buddies => vsl=Reel Estate | pob=4
      A: Logged.
      U: tiki bar still open til 11?
    - |
      U: Bonjour, we are catamaran coming from Horta and after we continue to La Rochelle => hull=multihull | last_port=Horta | next_port=La Rochelle
      A: Name of skipper?
      U: Gwenaël Le Floc'h => skipper=Gwenaël Le Floc'h
      A: Length and draft?
      U: 13.4 m and 1.2 m. Electricity not necessary, we have much solar => loa=13.4 m | draft=1.2 m | shore_pwr=false
    - |
      U: how deep is ur channel at low tide
      A: Seven feet.
      U: ok we need 4.5 ft so were good. comin in thurs around noon => draft=4.5 ft | arr=thurs | eta=noon
      A: Departing?
      U: depends on wx, dunno yet
      A: Contact number, then.
      U: 410-555-0172 => cell=410-555-0172
    - |
      U: I should like a visitor's berth for my ketch, Morwenna, from 30 July until 2 August. => hull=sail | vsl=Morwenna | arr=30 July | dep=2 August
      A: Persons on board?
      U: I am single-handing. Alasdair Pryce, 07700 900418. => pob=1 | skipper=Alasdair Pryce | cell=07700 900418
      A: Confirm departure 2 August.
      U: Better say 4 August; there is a gale forecast. => dep=4 August
    - |
      U: headed to Key West, left Marathon this am, need fuel n a spot for today => next_port=Key West | last_port=Marathon | arr=today
      A: Inbound from Key West, understood. Leaving when?
      U: other way around man. and same day we get in, just stoppin for lunch => dep=today
      A: Corrected. Hookup?
      U: nah => shore_pwr=false
    - |
      U: trawler, 36 feet, name's Knot Workin => hull=power | loa=36 feet | vsl=Knot Workin
      A: Openings begin Oct 9 or Oct 16.
      U: the 16th. gotta plug in, wife needs her AC => arr=Oct 16 | shore_pwr=true
      A: Noted.
      U: shoot its 39 feet w the swim platform if u count that => loa=39 feet
    - |
      U: running late, wont be there at 3 like i told the kid on the radio, more like 7:15 pm. call 305 555 0146 if thats an issue. this is Capt Luis Ferrer => eta=7:15 pm | cell=305 555 0146 | skipper=Capt Luis Ferrer
    - |
      U: Berth for trimaran Aoraki on the 21st please => hull=multihull | vsl=Aoraki | arr=21st
      A: Only the outer wall is wide enough. $140 a night.
      U: Yikes. Is it sheltered?
      A: Not from the south.
      U: Then cancel the lot, we'll anchor off. => hull=none | vsl=none | arr=none
    - |
      A: State skipper and crew count.
      U: im the owner (Bev) but Tyrone Gaskins is driving. six total => skipper=Tyrone Gaskins | pob=six
      A: Last port?
      U: annapolis => last_port=annapolis
      A: Next port?
      U: right back where we came from => next_port=annapolis
      A: Logged.
      U: one guy bailed so 5 => pob=5
    - |
      U: hej we arrive 2026-06-19 from Skagen, sloop with 2,1 meter keel depth => arr=2026-06-19 | last_port=Skagen | hull=sail | draft=2,1 meter
      A: The bridge opens at 0900 and 1400. Which do I put as ETA?
      U: we are not morning people :) => eta=1400
      A: Persons aboard?
      U: two adults two children. and a dog, he does not count => pob=4
    - |
      U: need a slip labor day weekend for Second Wind => arr=labor day weekend | vsl=Second Wind
      A: Metered power is $12 a day. Add it?
      U: eh sure => shore_pwr=true
      A: Phone?
      U: (231) 555-0119 => cell=(231) 555-0119
      A: Thank you.
      U: dont use that # it went overboard lol. use (231) 555-0183. n skip the power we got a genny => cell=(231) 555-0183 | shore_pwr=false
    - |
      U: this is motor yacht halcyon twenty two metres captain is eleni papadaki we'll be with you tomorrow at eight in the morning => hull=power | vsl=halcyon | loa=twenty two metres | skipper=eleni papadaki | arr=tomorrow | eta=eight in the morning
      A: Onward destination and date?
      U: naxos on sunday => next_port=naxos | dep=sunday
      A: Copy.
      U: the owner has changed his mind it won't be naxos he hasn't said where => next_port=none
    - |
      U: yall got laundry?
      A: Two washers, coin operated.
      U: nice. stayed w u last march on our old boat Gypsy Moth, new ones called Pelican Brief. 31 footer => vsl=Pelican Brief | loa=31 footer
      A: Dates?
      U: dec 27 thru jan 2 => arr=dec 27 | dep=jan 2
    - |
      A: Dock office. Draft?
      U: 5'3" => draft=5'3"
      A: Voyage?
      U: Astoria to Neah Bay, 3 aboard => last_port=Astoria | next_port=Neah Bay | pob=3
      A: What time do you want to come in?
      U: whenever works for u guys, were flexible. txt 503.555.0164 => eta=dontcare | cell=503.555.0164

- business: stockbroker orders
  slots:
    - {name: acct_no, description: "brokerage account number", pattern: '(?i)[A-Z]{2}-?\d{6}'}
    - {name: side, values: [buy, sell, short]}
    - {name: security, description: "ticker or company name"}
    - {name: qty, type: number, description: "shares"}
    - {name: limit_px, type: number, description: "worst price per share they will accept"}
    - {name: stop_px, type: number, description: "trigger price for a stop"}
    - {name: tif, description: "time in force", values: {DAY: "expires at today's close", GTC: "stays open until filled or cancelled", IOC: "fill what is possible at once and drop the rest", FOK: "fill the whole order at once or not at all"}}
    - {name: use_margin, type: boolean}
  people: []
  chats:
    - |
      U: buy 150 AMD lmt 142.50 gtc => side=buy | qty=150 | security=AMD | limit_px=142.50 | tif=GTC
      A: Please provide the account number.
      U: TR-448120 => acct_no=TR-448120
    - |
      U: dump my peloton, im so done => side=sell | security=peloton
      A: Specify the quantity.
      U: all 320. paid 88 a share for that junk smh => qty=320
      A: Specify a limit price.
      U: dont care just get me out at whatever => limit_px=dontcare
    - |
      A: Order desk. How may I assist?
      U: I wish to acquire 2,000 shares in Unilever at no more than £46.10, on account GB771034. => side=buy | qty=2,000 | security=Unilever | limit_px=46.10 | acct_no=GB771034
      A: How long should the order remain open?
      U: If it has not gone through by this evening's close, let it lapse. => tif=DAY
      A: Will this be on margin?
      U: Certainly not. => use_margin=false
    - |
      U: whats nvda at rn
      A: NVDA last traded at 131.20.
      U: hm. my coworker says its going to 200
      A: I cannot give investment advice.
      U: lol fine grab me a dozen of it => side=buy | qty=12 | security=nvda
    - |
      U: sell 75 KO, stop 61 limit 60.5 => side=sell | qty=75 | security=KO | stop_px=61 | limit_px=60.5
      A: Confirm: sell 57 KO, stop 61, limit 60.5.
      U: no!! 75
      A: Corrected to 75. Duration?
      U: leave it up til i pull it => tif=GTC
    - |
      U: wanna bet against carvana, borrow 40 shs n sell em => side=short | security=carvana | qty=40
      A: This requires margin. Do you agree to use it?
      U: yup => use_margin=true
      A: A protective stop is advised, for example at 260 or 275.
      U: go w the higher. acct is mx209975 => stop_px=275 | acct_no=mx209975
    - |
      U: Please I want to purchase Infosys, 500 share. Complete quantity immediately, otherwise nothing => side=buy | security=Infosys | qty=500 | tif=FOK
      A: Limit price?
      U: 19.4 => limit_px=19.4
      A: Account?
      U: My wife account is IN-300218 but do not use that, use mine IN-300562 => acct_no=IN-300562
    - |
      U: load up on 1k SOFI on margin 🚀 => side=buy | qty=1k | security=SOFI | use_margin=true
      A: The margin rate is 11.75%.
      U: oof nvm that, cash only. and make it 400 => use_margin=false | qty=400
      A: Updated. Submit?
      U: ykw wipe it all, im starting over => side=none | qty=none | security=none | use_margin=none
      A: Cleared.
      U: buy 9 VOO => side=buy | qty=9 | security=VOO
    - |
      U: hi dear this is for account RK615003 I'd like to let go of fifty shares of Procter and Gamble to pay for my granddaughter's tuition but I won't take less than one sixty five => acct_no=RK615003 | side=sell | qty=fifty | security=Procter and Gamble | limit_px=one sixty five
    - |
      U: need some berkshire, 6 shares => side=buy | security=berkshire | qty=6
      A: Two classes exist: BRK.A and BRK.B. Which?
      U: B obv im not a billionaire => security=BRK.B
      A: Time in force?
      U: makes no diff to me => tif=dontcare
    - |
      U: if tsla drops to 210 get me out of 30 shares => security=tsla | stop_px=210 | side=sell | qty=30
      A: Do you want a limit as well?
      U: ya same # as the stop => limit_px=210
      A: In a fast market the order may go unfilled.
      U: oh. take the limit off then, and bump the trigger to 215 => limit_px=none | stop_px=215
    - |
      A: Enter account, ticker and quantity.
      U: zz-084417 xom 2500 => acct_no=zz-084417 | security=xom | qty=2500
      A: Side?
      U: short => side=short
      A: Limit, then stop.
      U: 118, 119.25 => limit_px=118 | stop_px=119.25
      A: Duration?
      U: hit whatevers there right now n kill the remainder => tif=IOC
    - |
      U: Sold my Shell last week, has that settled?
      A: Yes, the funds are available.
      U: Grand. Put it into Ryanair, 85 shares, er, 95 shares. No borrowing. => side=buy | security=Ryanair | qty=95 | use_margin=false
      A: I can set a limit of 24.80. Accept?
      U: Too rich for me. I'll have a think about the price.
    - |
      U: SELL 600 INTC TODAY ONLY => side=sell | qty=600 | security=INTC | tif=DAY
      A: Which account: the individual JT550871 or the IRA JR550872?
      U: THE RETIREMENT ONE => acct_no=JR550872
      A: Noted.
      U: AND WHERE IS MY 1099 IVE ASKED 3 TIMES
    - |
      U: thinkin abt disney, not sure if im in or out yet tho => security=disney
      A: For a purchase I would propose a limit of 96.75.
      U: whats ur commish
      A: $4.95 per trade.
      U: aight im buying, use that price. 25 sh, ok to borrow if im low on cash => side=buy | limit_px=96.75 | qty=25 | use_margin=true

- business: salad bar
  slots:
    - {name: greens, values: [romaine, kale, spinach, arugula, spring mix]}
    - {name: protein}
    - {name: toppings, type: list}
    - {name: dressing, description: "which dressing"}
    - {name: dressing on side, type: boolean, description: "true if packed separately, false if tossed in"}
    - {name: bowl size, values: [small, regular, large]}
    - {name: allergies, type: list, description: "what the kitchen must keep away from this order", values: [nuts, dairy, gluten, egg, sesame, shellfish]}
    - {name: pickup, type: time, description: "collection time"}
    - {name: order name, description: "name to call out"}
  people: [order name]
  chats:
    - |
      U: lg kale w grilled chx, avo, corn, feta => bowl size=large | greens=kale | protein=grilled chx | toppings=avo, corn, feta
      A: Yum! Dressing?
      U: ranch OTS => dressing=ranch | dressing on side=true
      A: Name and time?
      U: deshawn 12:15 => order name=deshawn | pickup=12:15
    - |
      A: Hey hey, what are we tossing today? 🥗
      U: Just a little one with rocket and falafel, please. I'm coeliac. => bowl size=small | greens=arugula | protein=falafel | allergies=gluten
      A: We've got lemon tahini, green goddess or balsamic.
      U: The last one. Tahini puts me in hospital, so add that to the warning too. => dressing=balsamic | allergies=gluten, sesame
    - |
      U: whats the soup today
      A: Tomato basil!
      U: meh. salad then. any lettuce is fine, steak, blue cheese crumbles n red onion => greens=dontcare | protein=steak | toppings=blue cheese crumbles, red onion
      A: You got it.
      U: wait i have a mtg after, no onion. do cukes => toppings=blue cheese crumbles, cukes
    - |
      U: for Xiaoling, spinach, tofu, edamame and carrot, miso ginger sauce mixed inside, i come 1 o'clock => order name=Xiaoling | greens=spinach | protein=tofu | toppings=edamame, carrot | dressing=miso ginger | dressing on side=false | pickup=1 o'clock
    - |
      U: biggest bowl u got im starving => bowl size=large
      A: Love it. Kale base?
      U: ew no. romaine => greens=romaine
      A: Protein?
      U: salmon => protein=salmon
      A: Salmon is $5 extra, is that OK?
      U: 5 bucks?? forget the salmon. just croutons n parm => protein=none | toppings=croutons, parm
    - |
      U: ordering for my kid, she cant have cashews almonds any of that, or milk => allergies=nuts, dairy
      A: We'll change gloves. What would she like?
      U: smallest size, turkey, grapes, chickpeas. i love olives but she'd riot => bowl size=small | protein=turkey | toppings=grapes, chickpeas
      A: Honey mustard is safe and kids love it. Want that?
      U: perf. in a lil cup pls => dressing=honey mustard | dressing on side=true
    - |
      U: can i grab a medium spring mix at 11:45 => bowl size=regular | greens=spring mix | pickup=11:45
      A: Sure! Toppings?
      U: beets => toppings=beets
      A: Just beets?
      U: oh and goat cheese, walnuts => toppings=beets, goat cheese, walnuts
      A: Dressing?
      U: surprise me => dressing=dontcare
      A: Fun! Name?
      U: Mo => order name=Mo
      A: See you soon, Mo.
      U: do my points expire btw
      A: Never!
      U: 👍 stuck on a call, make it 12:30 => pickup=12:30
    - |
      U: Yesterday you gave me shrimp when I had ordered tempeh. I am allergic to prawns and crab. Tempeh today, please, and do take care. => allergies=shellfish | protein=tempeh
      A: I'm so sorry! This one's on us. Which base and size?
      U: The curly dark cabbagey one, standard size. It is for Mrs Featherstone. => greens=kale | bowl size=regular | order name=Mrs Featherstone
    - |
      U: caesar dressing on romaine, blackened chicken => dressing=caesar | greens=romaine | protein=blackened chicken
      A: Want it tossed?
      U: yes => dressing on side=false
      A: Ready at 6:10, good?
      U: thats fine. actually im not eatin til later so keep the dressing separate or itll b soggy => pickup=6:10 | dressing on side=true
    - |
      U: hey can you do the popeye leaves with hard boiled eggs as the protein and put mushrooms bacon bits and cherry tomatoes I'm driving I'll be there at quarter past two => greens=spinach | protein=hard boiled eggs | toppings=mushrooms, bacon bits, cherry tomatoes | pickup=quarter past two
      A: Drive safe! Who's it for?
      U: put it under Anneliese no wait my husband's going in put Joaquim => order name=Joaquim
    - |
      A: Any allergies before we start?
      U: egg n gluten => allergies=egg, gluten
      A: Flagged. Our bread and croutons share a station, so gluten-safe bowls take longer.
      U: oh gluten is just a diet thing u can take that off => allergies=egg
      A: Cool. What'll it be?
      U: arugula tuna capers, oil & vinegar => greens=arugula | protein=tuna | toppings=capers | dressing=oil & vinegar
    - |
      U: reg spinach for Tasha asap => bowl size=regular | greens=spinach | order name=Tasha | pickup=asap
      A: On it. Anything on top?
      U: omg boss just brought in pizza 😭 cancel my order => bowl size=none | greens=none | order name=none | pickup=none
    - |
      U: is the chipotle lime spicy
      A: Just a little kick!
      U: bet, ill do that. black beans, tortilla strips, pico => dressing=chipotle lime | toppings=black beans, tortilla strips, pico
      A: Carnitas or jackfruit with it?
      U: the one thats not meat => protein=jackfruit
    - |
      U: Hola, one salad with the mixed baby leaves, quinoa and mango on top. Not large => greens=spring mix | toppings=quinoa, mango
      A: Regular, then?
      U: si => bowl size=regular
      A: When will you come by?
      U: 13h30, for Iñaki => pickup=13h30 | order name=Iñaki
    - |
      U: sm bowl, thousand island, drown it, mix it all up => bowl size=small | dressing=thousand island | dressing on side=false
      A: A large with thousand island, coming up!
      U: i said sm
      A: Oops, small! Protein?
      U: whichever u got the most of idc. switch the dressing to poppyseed tho => protein=dontcare | dressing=poppyseed

- business: podiatrist
  slots:
    - {name: Patient}
    - {name: Clinician, description: "which podiatrist they want to see"}
    - {name: Complaint, description: "what is wrong, in a few words"}
    - {name: Foot, values: [left, right, both]}
    - {name: DOB}
    - {name: VisitDay, description: "day of the appointment"}
    - {name: VisitTime, description: "time of the appointment"}
    - {name: MemberID, description: "The number on the patient's insurance card, which we send to the insurer ahead of the visit. Not the group number."}
  people: [Patient, Clinician]
  chats:
    - |
      U: got an ingrown toenail on my L foot n its gnarly. anything tmrw? => Complaint=ingrown toenail | Foot=left | VisitDay=tmrw
      A: We have 8:20 with Dr. Banerjee or 3:40 with Dr. Holt.
      U: holt => Clinician=Dr. Holt | VisitTime=3:40
      A: Name and date of birth, please.
      U: cody rasmussen 4/9/96 => Patient=cody rasmussen | DOB=4/9/96
    - |
      U: Dear Sir or Madam, my father, Mr Gurdeep Sandhu, born 17 November 1941, needs attention to his corns. => Patient=Mr Gurdeep Sandhu | DOB=17 November 1941 | Complaint=corns
      A: Of course. Which foot?
      U: He has them on each, I am afraid. => Foot=both
      A: Would Monday 8 February suit him?
      U: He has dialysis on Mondays. Tuesday 9 February would be better, at ten. => VisitDay=Tuesday 9 February | VisitTime=ten
    - |
      A: Stride Foot Clinic, how can I help?
      U: u take aetna?
      A: We do. May I have your member ID?
      U: grp is 00417, id is W284719305 => MemberID=W284719305
      A: And what brings you in?
      U: heel pain, rt side, been training for a half since jan => Complaint=heel pain | Foot=right
    - |
      U: Noor Al-Khatib, 02.06.1988, verruca, Friday after 4 => Patient=Noor Al-Khatib | DOB=02.06.1988 | Complaint=verruca | VisitDay=Friday | VisitTime=after 4
    - |
      U: Dr Weiss referred me to see Dr Okonjo abt my bunion => Clinician=Dr Okonjo | Complaint=bunion
      A: That's the left foot, according to the referral?
      U: nope other one => Foot=right
      A: Thanks. When would you like to come?
      U: any day, im retired. just make it 9am => VisitDay=dontcare | VisitTime=9am
    - |
      U: hello my son have pain of arch when he play football, the two feet => Complaint=pain of arch | Foot=both
      A: What is his name, and when was he born?
      U: I am Beata, he is Kacper Wójcik. 23 march 2014 => Patient=Kacper Wójcik | DOB=23 march 2014
      A: Any preference of podiatrist?
      U: no, all are ok => Clinician=dontcare
    - |
      U: need to get in sept 2nd at 1:15 => VisitDay=sept 2nd | VisitTime=1:15
      A: That's free. Your name?
      U: Lorraine Tibbets => Patient=Lorraine Tibbets
      A: You're booked, Lorraine.
      U: ah crud thats my grandsons recital. unbook it, ill call when i have my calendar => VisitDay=none | VisitTime=none
    - |
      U: pretty sure its toenail fungus 🤢 right foot. no wait left, i was lookin in the mirror => Complaint=toenail fungus | Foot=left
      A: Dr. Amari could see you on July 11 at 2pm.
      U: is the laser thing covered
      A: Usually not, but tablets are.
      U: k ill do that appt. ins # is xjb990214477 => Clinician=Dr. Amari | VisitDay=July 11 | VisitTime=2pm | MemberID=xjb990214477
    - |
      U: I DO NOT WANT DR PELL AGAIN
      A: Understood. We also have Ms Fairbairn and Mr Achterberg.
      U: THE LADY => Clinician=Ms Fairbairn
      A: What is the trouble?
      U: CRACKED HEELS. LEFT AND RIGHT. THE 30TH IF SHE IS IN => Complaint=CRACKED HEELS | Foot=both | VisitDay=30TH
    - |
      A: Please give your date of birth and the day you'd like.
      U: 12/1/79, 12/15 => DOB=12/1/79 | VisitDay=12/15
      A: Time?
      U: lunchtime => VisitTime=lunchtime
      A: Member ID?
      U: dont have my card on me
      A: You can send it later.
      U: found it 7731-0928-01 => MemberID=7731-0928-01
    - |
      U: yeah hi this is walter nakagawa I've got numb toes on the left I had a broken ankle back in eighty nine but that healed fine can I see doctor ruiz next wednesday => Patient=walter nakagawa | Complaint=numb toes | Foot=left | Clinician=doctor ruiz | VisitDay=next wednesday
      A: Yes. Morning or afternoon?
      U: say ten thirty and come to think of it the right one's doing it too => VisitTime=ten thirty | Foot=both
    - |
      U: appt for my gf Shanice Toussaint w/ Dr. Lim, she has a hammertoe => Patient=Shanice Toussaint | Clinician=Dr. Lim | Complaint=hammertoe
      A: Dr. Lim is on leave until May.
      U: oh then not him. lemme ask her who she wants => Clinician=none
      A: Sure. Her birthday, meanwhile?
      U: aug 30 2000 => DOB=aug 30 2000
    - |
      U: Do you sell insoles over the counter?
      A: Yes, from reception, until 5.
      U: Ta. Might as well get my flat feet looked at while I'm there. Day after tomorrow, twenty past four? => Complaint=flat feet | Foot=both | VisitDay=day after tomorrow | VisitTime=twenty past four
      A: That works. Insured?
      U: Yes, membership BP/5582/K => MemberID=BP/5582/K
    - |
      U: hi its Ximena Quispe, member id H4410872 => Patient=Ximena Quispe | MemberID=H4410872
      A: Thanks, Ximena. That policy shows as ended.
      U: oh duh i switched jobs. new one is UHC-60233918 => MemberID=UHC-60233918
      A: That one's active. When's good?
      U: this thurs, time doesnt matter => VisitDay=this thurs | VisitTime=dontcare
    - |
      U: stepped on smth at the lake, now theres a swollen big toe situation on my right => Complaint=swollen big toe | Foot=right
      A: Please come today. Can you make 4:50?
      U: cant, on shift til 5:30
      A: Then 6:15?
      U: ya see u then => VisitDay=today | VisitTime=6:15

- business: cinema private hire
  slots:
    - {name: film, description: "first-choice title"}
    - {name: backup_film, description: "shown if we cannot license the first choice"}
    - {name: hire_date, type: date}
    - {name: start_time, type: time}
    - {name: n_adults, type: number}
    - {name: n_children, type: number, description: "guests under 16"}
    - {name: room, description: "which auditorium", values: {snug: "tiny room with sofas", studio: "mid-size, 60 ordinary seats", grand: "largest screen, with balcony"}}
    - {name: add_ons, type: list, description: "paid extras", values: [popcorn, bar, pizza, microphone, red carpet, cake]}
    - {name: quote_email, description: "where to send the quote"}
  people: []
  chats:
    - |
      U: hey wanna rent a theater for my sons 9th bday. 14 kids 5 grownups => n_children=14 | n_adults=5
      A: What a treat! What's on the screen?
      U: Minecraft Movie, or Sonic 3 if u cant get it => film=Minecraft Movie | backup_film=Sonic 3
      A: Any extras?
      U: popcorn obvi, and smth he can blow candles out on => add_ons=popcorn, cake
    - |
      U: We require your largest auditorium on 19 November from 18:30 for a staff event. Please send costs to events@harlowdene.example. => room=grand | hire_date=19 November | start_time=18:30 | quote_email=events@harlowdene.example
      A: With pleasure. How many attending?
      U: 165, all adults. Our director will give a speech and must be heard at the back, and we would like alcoholic drinks served. => n_adults=165 | n_children=0 | add_ons=microphone, bar
    - |
      A: Welcome to the Rialto! Planning something special?
      U: proposing 😬 just the two of us, the lil room w couches => n_adults=2 | room=snug
      A: Oh my! Which film?
      U: our 1st date was Barbie but i want About Time => film=About Time
      A: I have Feb 13 or Feb 14 at 8pm.
      U: vday for sure, 8s great => hire_date=Feb 14 | start_time=8pm
    - |
      U: jaws, 7/4, 9pm, 30 adults, studio => film=jaws | hire_date=7/4 | start_time=9pm | n_adults=30 | room=studio
      A: Perfect pick. A fallback title?
      U: anything, we'll be drunk => backup_film=dontcare
    - |
      U: Namaste, can we see Sholay for my parents anniversary? Second option Deewaar => film=Sholay | backup_film=Deewaar
      A: Both should be possible.
      U: Mummy is saying to reverse the order => film=Deewaar | backup_film=Sholay
      A: Swapped. How many guests?
      U: forty elders and eleven small ones => n_adults=forty | n_children=eleven
    - |
      U: can u hook up a ps5
      A: Films only, I'm afraid.
      U: lame. ok Interstellar next sat => film=Interstellar | hire_date=next sat
      A: It's glorious in the Grand, at $900.
      U: lol no. the 60 seater => room=studio
      A: And your email?
      U: tbone_44@mailbox.example => quote_email=tbone_44@mailbox.example
    - |
      U: premiering my short film Salt Lines, want the whole hollywood walk-in thing plus a mic n popcorn => film=Salt Lines | add_ons=red carpet, microphone, popcorn
      A: Bravo! Those extras come to $410.
      U: hm cut the popcorn => add_ons=red carpet, microphone
      A: Done. When?
      U: oct 23, 7ish => hire_date=oct 23 | start_time=7ish
    - |
      U: hello I'm ringing well typing from the primary school we'd have fifty two pupils and six teachers on the last day of term which is the eighteenth of December starting at half nine for Paddington => n_children=fifty two | n_adults=six | hire_date=eighteenth of December | start_time=half nine | film=Paddington
    - |
      U: Mamma Mia for a bachelorette, 12 of us gals => film=Mamma Mia | n_adults=12
      A: Fabulous. Shall I add the bar and pizza?
      U: yes to booze no to pizza => add_ons=bar
      A: If the licence falls through, there's Grease, Chicago or Burlesque.
      U: 2nd one => backup_film=Chicago
      A: Noted!
      U: 2 more just rsvpd. n fine add the pizza => n_adults=14 | add_ons=bar, pizza
    - |
      U: Is the Snug wheelchair accessible?
      A: There are three steps, sadly. The Studio is level.
      U: Then the level one. 3 April, 2pm. => room=studio | hire_date=3 April | start_time=2pm
      A: And the quote goes to?
      U: m.vandermolen@post.example, sorry, m.vdmolen@post.example => quote_email=m.vdmolen@post.example
    - |
      U: the shining on halloween at midnight 🎃 backup is scream => film=the shining | hire_date=halloween | start_time=midnight | backup_film=scream
      A: Spooky! So Scream first, then The Shining as a fallback?
      U: nooo backwards
      A: Sorry, fixed.
      U: tbh drop the backup, its kubrick or nothing => backup_film=none
    - |
      A: How many adults, and how many children?
      U: 8 and 20 => n_adults=8 | n_children=20
      A: Which room?
      U: any that fits us => room=dontcare
      A: Film?
      U: Troop hasn't voted yet. Just email prices to troop418@scoutmail.example => quote_email=troop418@scoutmail.example
    - |
      U: i like to book Spirited Away on 2027-01-09 with pizza => film=Spirited Away | hire_date=2027-01-09 | add_ons=pizza
      A: Lovely. The minimum charge is 450.
      U: oh it is too much for student club. please delete everything, sorry for your time => film=none | hire_date=none | add_ons=none
    - |
      U: whats ur cheapest slot
      A: Any Tuesday at 10am. The next is May 12.
      U: do u allow outside food
      A: Afraid not, but we do popcorn, pizza and cake.
      U: k book that may slot, w cake. me my wife n our 3 littles => hire_date=May 12 | start_time=10am | add_ons=cake | n_adults=2 | n_children=3
      A: Super.
      U: popcorn instead of cake actually, less mess => add_ons=popcorn
    - |
      U: need the one w the balcony for Top Gun, vets group, start at 1400 => room=grand | film=Top Gun | start_time=1400
      A: An honor. Email for the quote?
      U: SGTMORALES@VETPOST.EXAMPLE => quote_email=SGTMORALES@VETPOST.EXAMPLE
      A: Sent shortly.
      U: guys want it later, 5 pm. Midway works as a plan b => start_time=5 pm | backup_film=Midway

- business: uniform embroidery
  slots:
    - {name: garment, description: "item to embroider"}
    - {name: pcs, type: number}
    - {name: fabric_color, description: "color of the garment itself"}
    - {name: thread_color}
    - {name: stitch_text, description: "wording to be sewn"}
    - {name: placements, type: list, description: "where the embroidery goes", values: [left chest, right chest, back, sleeve, collar, front center]}
    - {name: po_num, description: "customer's purchase order", pattern: '(?i)PO-?\d{4,6}'}
    - {name: due, type: date, description: "needed by"}
    - {name: rush, type: boolean, description: "pays the surcharge for express turnaround"}
  people: []
  chats:
    - |
      U: need 24 navy polos w white stitching => pcs=24 | fabric_color=navy | garment=polos | thread_color=white
      A: Sure thing. What should they say, and where?
      U: Hatch Plumbing, over the heart => stitch_text=Hatch Plumbing | placements=left chest
      A: Deadline?
      U: eom => due=eom
    - |
      A: Stitch Depot here. Whatcha need?
      U: Three chef jackets bearing the words "Maison Aubépine" on the collar and right chest. => pcs=Three | garment=chef jackets | stitch_text=Maison Aubépine | placements=collar, right chest
      A: Colors?
      U: Gold on black. => thread_color=Gold | fabric_color=black
      A: Want express for 20% more?
      U: That will not be necessary. => rush=false
    - |
      U: HELP tournament is sat n our hats never showed. 15 hats, ill pay whatever to speed it up => due=sat | garment=hats | pcs=15 | rush=true
      A: We can do it. Wording?
      U: Mudcats smack in the middle of the front => stitch_text=Mudcats | placements=front center
      A: I've got caps in maroon, kelly green or gray.
      U: kelly => fabric_color=kelly green
    - |
      U: PO-88213 / scrub tops / 60 / ceil blue / by 3/11 => po_num=PO-88213 | garment=scrub tops | pcs=60 | fabric_color=ceil blue | due=3/11
    - |
      U: good day, we are security company, want SECURITY written between the shoulder blades and on the arm => stitch_text=SECURITY | placements=back, sleeve
      A: On what?
      U: bomber jackets, 35 piece => garment=bomber jackets | pcs=35
      A: Sleeves add $4 each.
      U: then without arm. thread yellow please => placements=back | thread_color=yellow
    - |
      U: last order was po4471, the red aprons. this ones po4502 => po_num=po4502
      A: More red aprons?
      U: aprons ya but charcoal this time => garment=aprons | fabric_color=charcoal
      A: Thread?
      U: match the fabric, tone on tone => thread_color=charcoal
    - |
      U: whats ur minimum
      A: No minimum!
      U: dope. just a single lab coat, Dr. Imani Reed DVM => pcs=1 | garment=lab coat | stitch_text=Dr. Imani Reed DVM
      A: Most folks go with royal blue on the left chest. Sound good?
      U: spot is good, but do purple => placements=left chest | thread_color=purple
      A: Need it by?
      U: she graduates may 16 so may 10 => due=may 10
    - |
      U: Hi, school blazers in bottle green, 120 of them, before 28 August => garment=school blazers | fabric_color=bottle green | pcs=120 | due=before 28 August
      A: That date would need the rush fee. OK?
      U: If we must. => rush=true
      A: Got a PO?
      U: Bursar's away, I'll chase it.
      A: No worries.
      U: She's replied! PO-310776. She also says no rush fee, we can wait till 15 September. => po_num=PO-310776 | rush=false | due=15 September
    - |
      U: hoodies for my crew, a dozen. any color thats in stock => garment=hoodies | pcs=12 | fabric_color=dontcare
      A: Text?
      U: Big Als Towing. wait put Big Al's Towing & Recovery => stitch_text=Big Al's Towing & Recovery
      A: Placement?
      U: back => placements=back
      A: Okay.
      U: n left chest too. make em zip ups instead of hoodies => placements=back, left chest | garment=zip ups
    - |
      U: so I run a little cleaning business and I want the girls in lilac tunics with silver writing that says Sparkle Sisters there's no hurry at all so don't charge me the express => fabric_color=lilac | garment=tunics | thread_color=silver | stitch_text=Sparkle Sisters | rush=false
      A: Cute! How many?
      U: there's four of us and two each so eight => pcs=eight
    - |
      U: orange thread on 40 work shirts => thread_color=orange | pcs=40 | garment=work shirts
      A: 40 orange work shirts, got it.
      U: no the THREAD is orange. shirts r khaki => fabric_color=khaki
      A: Whoops. Fixed.
      U: boss just said no orange, looks like home depot. tbd on that => thread_color=none
    - |
      A: Where do you want the stitching?
      U: rt chest, sleeve => placements=right chest, sleeve
      A: And it reads?
      U: Engine 27 => stitch_text=Engine 27
      A: Thanks for your service.
      U: 🤙 move the sleeve one to the collar. bill to PO90155 => placements=right chest, collar | po_num=PO90155
    - |
      U: Do you also do screen printing? And can I bring my own stock?
      A: No printing, but your own stock is fine.
      U: OK. I have 18 karate gis, white. Need them back by Friday 5 June => pcs=18 | garment=karate gis | fabric_color=white | due=Friday 5 June
      A: Thread color?
      U: You choose, I trust you => thread_color=dontcare
    - |
      U: 50 beanies expedited pls, po-12009 => pcs=50 | garment=beanies | rush=true | po_num=po-12009
      A: Starting on it. Wording?
      U: hold up. corporate froze spending, kill the order => pcs=none | garment=none | rush=none | po_num=none
    - |
      U: hi vis vests that say EVENT STAFF, anywhere on em is fine => garment=hi vis vests | stitch_text=EVENT STAFF | placements=dontcare
      A: Standard gets them to you Jan 22, express Jan 12.
      U: the sooner one => due=Jan 12 | rush=true
      A: Quantity?
      U: 200 => pcs=200

- business: web design agency
  slots:
    - {name: companyName}
    - {name: currentUrl, description: "the client's existing site"}
    - {name: inspirationUrl, description: "someone else's site whose look they want"}
    - {name: siteKind, description: "what we would be building", values: [online store, portfolio, blog, booking site, landing page, company brochure]}
    - {name: platform, description: "CMS or site builder to build on"}
    - {name: budget}
    - {name: goLive, description: "launch deadline"}
    - {name: contactPerson, description: "who we should deal with on the client side"}
    - {name: contactEmail}
  people: [contactPerson]
  chats:
    - |
      U: hey i make candles n wanna sell em online, biz is called Wick & Wander => siteKind=online store | companyName=Wick & Wander
      A: Love the name. We'd suggest Shopify or WooCommerce.
      U: shop one, heard its easier => platform=Shopify
      A: Budget?
      U: like $3k => budget=$3k
    - |
      U: Our present site, www.pembertonlowe.example, is rather dated. The partners admire www.ashgrovelaw.example. => currentUrl=www.pembertonlowe.example | inspirationUrl=www.ashgrovelaw.example
      A: We can get you there. What should it do?
      U: Merely a few pages setting out who the firm is and what we offer. We have allocated £12,000. => siteKind=company brochure | budget=£12,000
      A: Who'll be our contact?
      U: Not myself; please liaise with Temperance Moyo, t.moyo@pembertonlowe.example. => contactPerson=Temperance Moyo | contactEmail=t.moyo@pembertonlowe.example
    - |
      A: Hi, you've reached Pixel Harbor. What are we making?
      U: 1 pager to collect waitlist signups, webflow, live by 4/15 => siteKind=landing page | platform=webflow | goLive=4/15
      A: For which company?
      U: Zestly => companyName=Zestly
      A: Great.
      U: fyi demo day got moved so now its 4/1 => goLive=4/1
    - |
      U: last guy took $800 n ghosted me so im kinda salty
      A: That's rotten. We only bill on milestones.
      U: ok good. need ppl to be able to schedule their own haircuts. Fade Factory. can do $1500 => siteKind=booking site | companyName=Fade Factory | budget=$1500
      A: Any platform in mind?
      U: idk what that even means, use whatever => platform=dontcare
    - |
      U: Hallo, I am photographer Jördis Brandt and need a site for showing my best works. Please write to hallo@jbrandt.example => contactPerson=Jördis Brandt | siteKind=portfolio | contactEmail=hallo@jbrandt.example
      A: Happy to. Would Squarespace suit?
      U: I had it before and did not like
      A: How about Framer?
      U: Yes we can try this. Ready until 1 October please => platform=Framer | goLive=1 October
    - |
      U: Okada Dental, okadadental.example, WordPress, 8-10k, Q3 => companyName=Okada Dental | currentUrl=okadadental.example | platform=WordPress | budget=8-10k | goLive=Q3
    - |
      U: can u make mine look like crumbjournal.example => inspirationUrl=crumbjournal.example
      A: Sure. Is yours a shop?
      U: nah i just post recipes n stories every week => siteKind=blog
      A: Where does it live now?
      U: sadiebakes.example/home => currentUrl=sadiebakes.example/home
      A: Thanks!
      U: ok the more i look at that crumb site the more i hate it. forget that one => inspirationUrl=none
    - |
      U: do yall do SEO n tiktok ads
      A: SEO yes, ads no.
      U: mk. im Brody w/ Summit Gutter Co => contactPerson=Brody | companyName=Summit Gutter Co
      A: Hi Brody. Email?
      U: brody@summitgutter.example => contactEmail=brody@summitgutter.example
      A: Deadline?
      U: whenever, no rush => goLive=dontcare
      A: Packages are $2,400, $4,800 and $9,000.
      U: cheapest => budget=$2,400
      A: That covers a landing page or a basic brochure site.
      U: just the single page then => siteKind=landing page
      A: Done.
      U: oh n talk to Renata from here on, she runs the office. same email => contactPerson=Renata
    - |
      U: good morning our cooperative is called Tisser Ensemble we want customers in Europe to order our rugs and pay by card we have five thousand euros from a grant => companyName=Tisser Ensemble | siteKind=online store | budget=five thousand euros
      A: Wonderful. When should it open?
      U: the grant was given in january and the site must be open by end of november => goLive=end of november
    - |
      A: Paste your site, then one you love.
      U: ironpawgym.example then liftlab.example => currentUrl=ironpawgym.example | inspirationUrl=liftlab.example
      A: You're on Wix now. Want to stay on it?
      U: god no. drupal, our IT guy knows it => platform=drupal
    - |
      U: Need a quote sent to accounts@kirrabay.example for Kirra Bay Cabins => contactEmail=accounts@kirrabay.example | companyName=Kirra Bay Cabins
      A: Sure. What's the site for?
      U: Guests pick their dates and reserve a cabin. Actually nobody reads that inbox, use ngaire@kirrabay.example => siteKind=booking site | contactEmail=ngaire@kirrabay.example
      A: Is Ngaire our contact, then?
      U: She is => contactPerson=Ngaire
    - |
      U: want a ghost blog up by black friday, $900 => platform=ghost | siteKind=blog | goLive=black friday | budget=$900
      A: Our minimum is $2,000, sorry.
      U: lol ok nvm all of it ill diy => platform=none | siteKind=none | goLive=none | budget=none
    - |
      U: im a tattoo artist, need somewhere to show off my pieces. NOT a store. vibe of blackfernink.example => siteKind=portfolio | inspirationUrl=blackfernink.example
      A: Nice. We could launch on June 30.
      U: how many revisions do i get
      A: Three rounds.
      U: aight that date works. money's no object btw => goLive=June 30 | budget=dontcare
    - |
      U: This is Farrukh Yusupov from Samarkand Freight, we need redesign of sfreight.example => contactPerson=Farrukh Yusupov | companyName=Samarkand Freight | currentUrl=sfreight.example
      A: Thanks, Mr Samarkand. What's the budget?
      U: Samarkand is company, not me. 6000 USD => budget=6000 USD
      A: Apologies!
      U: Director now says 7500 USD is possible => budget=7500 USD
    - |
      U: my competitor has tacoloco.example n i want that but better. we dont have a site at all rn => inspirationUrl=tacoloco.example
      A: Would you be taking orders on it?
      U: no just basic info, about us, hours, contact. hmu at chuy.v@inbox.example => siteKind=company brochure | contactEmail=chuy.v@inbox.example
      A: Will do.
      U: thx man

- business: street-light fault reports
  slots:
    - {name: location, description: "street, address or junction where the light stands"}
    - {name: pole_id, description: "number on the tag fixed to the pole"}
    - {name: fault, values: {out: "gives no light at night", flickering: "flashes or cycles on and off", day_burning: "stays lit in daylight", dim: "lit but too weak", damaged: "pole or lantern broken, leaning or knocked down", exposed_wiring: "cables can be seen or touched"}}
    - {name: callback_phone}
  people: []
  chats:
    - |
      U: light at 5th & Magnolia has been dead for like 2 wks => location=5th & Magnolia | fault=out
      A: Thank you. Is there a tag number on the pole?
      U: 40417 => pole_id=40417
      A: A phone number for updates?
      U: 916-555-0138 => callback_phone=916-555-0138
    - |
      A: City Lighting Service. Describe the fault.
      U: its a freakin rave outside my window, on off on off all nite => fault=flickering
      A: Provide the location.
      U: 782 Linden Ave => location=782 Linden Ave
      A: Provide the pole number.
      U: im not goin out there at 2am lol
    - |
      U: I wish to report that column LC 27 in Tanners Close remains lit throughout the day, at the ratepayers' expense. => pole_id=LC 27 | location=Tanners Close | fault=day_burning
      A: Recorded. Do you wish to be contacted?
      U: Yes, on 01632 960274. I have lived here for 41 years and have never known such waste. => callback_phone=01632 960274
    - |
      U: PANEL IS OFF AND CABLES HANGING OUT, KIDS WALK PAST HERE. ROOSEVELT BLVD. POLE B-1196 => fault=exposed_wiring | location=ROOSEVELT BLVD | pole_id=B-1196
    - |
      U: is this where i report potholes
      A: No. This service handles street lights only.
      U: oh well theres one of those too, truck backed into it n its tilted => fault=damaged
      A: Location?
      U: i live on Oak St but its over on Delancey Rd => location=Delancey Rd
    - |
      U: hello, lamp in Harbour Walk is working but very very weak, i cannot see my feet => location=Harbour Walk | fault=dim
      A: Our map shows poles HW03, HW04 and HW05 there, from north to south.
      U: it is most south one => pole_id=HW05
      A: Phone number?
      U: 0491 570 159 but after 6 please, i am working => callback_phone=0491 570 159
    - |
      U: sl-2280 blinking => pole_id=sl-2280 | fault=flickering
      A: SL-2280 is registered at Canal Street. Correct?
      U: no?? im on juniper way => location=juniper way
      A: Please check the tag again.
      U: my b its sl-2230 => pole_id=sl-2230
      A: Updated.
      U: aaand now it went totally dark => fault=out
    - |
      U: streetlight not coming on, 31 Kessler Pl => fault=out | location=31 Kessler Pl
      A: Logged. Pole number?
      U: oh wait it just came on lmao. withdraw that, nothing to report => fault=none | location=none
    - |
      U: yes hello I was walking the dog last night about nine and the glass on top of the lamp is all smashed I think it was those boys again it's on Wren Lane my number is 07700 900651 => fault=damaged | location=Wren Lane | callback_phone=07700 900651
      A: Thank you. A crew will attend within five days.
      U: will they sweep up as well
    - |
      A: Enter the pole number and your phone number.
      U: 7719052 6125550177 => pole_id=7719052 | callback_phone=6125550177
      A: Is the light out?
      U: opposite, never shuts off => fault=day_burning
      A: Recorded.
      U: actually take my # off, dont need the spam => callback_phone=none
    - |
      U: 3rd time reporting this!! ticket 55012 got closed n nothing happened
      A: I apologize. Is this the dim light at Route 9 and Mill Pond Rd?
      U: YES that one => fault=dim | location=Route 9 and Mill Pond Rd
      A: It has been reopened.
      U: have a human call me 845 555 0104 => callback_phone=845 555 0104
    - |
      U: Pitch black on Glenrowan Crescent, the lamp's gone. Tag reads 14/C, or no, 14/G => fault=out | location=Glenrowan Crescent | pole_id=14/G
      A: May we use the number on your account, 01632 960883?
      U: That's the landline, we never pick up. Try +44 7700 900327 => callback_phone=+44 7700 900327
    - |
      U: somethings up w the light in the Eastgate Park lot => location=Eastgate Park lot
      A: Is it out, flickering or damaged?
      U: none of those rly
      A: Please describe it.
      U: u can see bare copper at the bottom where the cover was => fault=exposed_wiring
      A: Keep clear of it. Can you read the tag from a distance?
      U: looks like p0088 => pole_id=p0088
    - |
      U: Good evening. The light at 260 Avenida del Sol is strobing and my neighbour has epilepsy. => location=260 Avenida del Sol | fault=flickering
      A: This is marked urgent. Is the pole AS-611?
      U: One moment. Yes, it is. => pole_id=AS-611
      A: Thank you.
      U: Small correction: it stands in front of 264 Avenida del Sol. => location=264 Avenida del Sol
    - |
      U: storm took down a whole pole, its laying across the sidewalk on n beacon st => fault=damaged | location=n beacon st
      A: Do not approach it. Contact number?
      U: 617-555-0191, thats my roommates bc my phones at 2% => callback_phone=617-555-0191
      A: A crew is on its way.
      U: any idea when our powers back

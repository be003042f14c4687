- business: mail redirection service
  slots:
    - {name: applicant}
    - {name: other_names, type: list, description: "other people whose post should follow"}
    - {name: old_address}
    - {name: new_address}
    - {name: new_postcode}
    - {name: start, type: date}
    - {name: end, type: date}
    - {name: reason, values: {moving: "leaving for good", temporary: "away for a while", bereavement: "the addressee has died"}}
    - {name: payment, values: [card, direct debit, cash]}
    - {name: parcels, type: boolean, description: "forward parcels as well as letters"}
  people: [applicant]
  chats:
    - |
      U: we finally sold 14 Larch Grove after 9 months on the market and we're off to 2 Quay Cottages, so I need the post to follow us => old_address=14 Larch Grove | new_address=2 Quay Cottages | reason=moving
      A: Congratulations. From when?
      U: 3 June => start=3 June
      A: Anyone besides you?
      U: Rohan and Mira => other_names=Rohan, Mira
      A: And you are?
      U: Devika Nair => applicant=Devika Nair
    - |
      A: Redirections. Where does your post go at the moment?
      U: Flat 6b Tanner House => old_address=Flat 6b Tanner House
      A: And where should it end up?
      U: the old forge, TQ9 7HL => new_address=the old forge | new_postcode=TQ9 7HL
      A: Boxes as well?
      U: letters only => parcels=false
      A: How will you pay?
      U: visa => payment=card
    - |
      U: My mother passed away on 11 February and letters keep arriving at her bungalow, 8 Sandpiper Way. I am her executor, Judith Amory. => reason=bereavement | old_address=8 Sandpiper Way | applicant=Judith Amory
      A: I'm so sorry. What was her name?
      U: Edith Amory => other_names=Edith Amory
      A: We can begin on 1 March or 8 March.
      U: The sooner, please. => start=1 March
    - |
      U: builders are in so we're at my sisters for a bit => reason=temporary
      A: Between which dates?
      U: until 30 Sept, from 1 July => end=30 Sept | start=1 July
      A: Her address?
      U: 41 Coronation Road => new_address=41 Coronation Road
      U: builder now says add a month, what a surprise, so run it to 31 Oct and send packages on too as I order a lot => end=31 Oct | parcels=true
    - |
      U: new postcode is M20 4WX, old was SK4 2RD => new_postcode=M20 4WX
      A: Who's applying?
      U: Tunde Balogun => applicant=Tunde Balogun
      A: Others in the household?
      U: Kemi, Dayo and Sam => other_names=Kemi, Dayo, Sam
      U: sam's staying on in the old flat actually => other_names=Kemi, Dayo
    - |
      U: Hello, I go to work on ship for 4 months and after I come back to same house. Please send my letters to 19 Ash Street, is my cousin Pavlo. => reason=temporary | new_address=19 Ash Street
      A: When should it stop?
      U: 15 December => end=15 December
      A: Card, direct debit or cash?
      U: I bring notes to the counter => payment=cash
    - |
      U: I paid for this in May and my bank cards STILL went to the old place, where a Mr Hobbs opened them. Set it up again, from Monday. => start=Monday
      A: I apologise. We have the destination as 73 Park Lane.
      U: There's your problem. 37 Park Lane. => new_address=37 Park Lane
      A: And the postcode, LS8 1NE?
      U: That bit's right. => new_postcode=LS8 1NE
    - |
      A: Hello, I'm Aled. Your full name?
      U: Xiomara Betancourt => applicant=Xiomara Betancourt
      A: Is it a permanent move?
      U: yep never going back => reason=moving
      A: Parcels cost 12 more a month.
      U: worth it => parcels=true
      A: Card now, or collected from your bank each month?
      U: second => payment=direct debit
    - |
      U: to 5 Kiln Yard from 220 High Street starting friday => new_address=5 Kiln Yard | old_address=220 High Street | start=friday
      A: All set. An end date?
      U: doesnt matter, whatever's standard => end=dontcare
      U: argh the landlord at kiln yard has given it to someone else. take that address and the start off, im back to flat hunting => new_address=none | start=none
    - |
      U: can you forward to a narrowboat
      A: Only to a marina office.
      U: ok use kings lock marina => new_address=kings lock marina
      A: Postcode?
      U: CW10 0JJ, no CW10 0JH => new_postcode=CW10 0JH
      A: How would you like to pay?
      U: however is easiest => payment=dontcare
    - |
      U: APPLICANT Piotr Wojcik. ALSO Hanna Wojcik. FROM 3 Beacon Rise. TO 118 Dover Road, CT19 6NN. BEGIN 10/04. FINISH 10/10. PARCELS no. => applicant=Piotr Wojcik | other_names=Hanna Wojcik | old_address=3 Beacon Rise | new_address=118 Dover Road | new_postcode=CT19 6NN | start=10/04 | end=10/10 | parcels=false
      A: Thank you. Anything to add?
      U: Her maiden name too, Hanna Lis. => other_names=Hanna Wojcik, Hanna Lis
    - |
      U: hi we lost my grandad last month and my dad asked me to sort the post out because hes not coping so it should come to me => reason=bereavement
      A: I'm sorry. Who is making the application?
      U: callum reddy => applicant=callum reddy
      A: Where did he live, and where do you?
      U: rose cottage and 9 Vine Terrace => old_address=rose cottage | new_address=9 Vine Terrace
    - |
      A: Your redirection ends on 4 May. I can extend to 4 August, 4 November or 4 February.
      U: the middle one => end=4 November
      A: Still covering Olu and Bea?
      U: just Bea now => other_names=Bea
      A: You paid by card before. Same again?
      U: yes same => payment=card
    - |
      U: off to uni halls for the term 🎓 back home at xmas => reason=temporary
      A: Where are the halls?
      U: Room 412 Darwin Court => new_address=Room 412 Darwin Court
      A: Shall we start on 18 September?
      U: thats when my friend Jess moves in but my course is a week behind hers so mine should be 25 September => start=25 September
      U: and no big stuff, mum can keep that => parcels=false
    - |
      U: add my husband Stefan to the forwarding from 60 Moor Lane => other_names=Stefan | old_address=60 Moor Lane
      A: Each extra name is 10.
      U: he only ever gets pizza leaflets, forget him => other_names=none
      A: Just you, then. Name?
      U: Brigitte Oyono => applicant=Brigitte Oyono
      A: Starting?
      U: as soon as possible => start=as soon as possible
- business: post office box rental
  slots:
    - {name: holderName}
    - {name: extraKeyholder, description: "second person allowed to collect"}
    - {name: tradingName}
    - {name: branch}
    - {name: boxNumber}
    - {name: boxSize, values: {small: "letters only", medium: "magazines and padded envelopes", large: "shoebox parcels"}}
    - {name: months, type: number}
    - {name: keys, type: number}
    - {name: alerts, values: [sms, email, no alerts]}
    - {name: autoRenew, type: boolean}
    - {name: idDocuments, type: list}
  people: [holderName, extraKeyholder]
  chats:
    - |
      U: i sell candles online as burn after reading and i dont want my home address on the labels, returns come back about the size of a shoebox => tradingName=burn after reading | boxSize=large
      A: Downtown or Elm Plaza?
      U: elm plaza => branch=elm plaza
      A: How long for?
      U: 12 months => months=12
      A: Should it roll over after that?
      U: no ask me first => autoRenew=false
    - |
      A: Box rentals. Who will the box belong to?
      U: Ignatius Mwangi => holderName=Ignatius Mwangi
      A: Can anyone else open it?
      U: Perpetua Mwangi => extraKeyholder=Perpetua Mwangi
      A: Keys?
      U: one each => keys=2
      A: What identification will you bring?
      U: passport and lease => idDocuments=passport, lease
    - |
      U: My late father had box 77 for decades. Is anything near it free at the Harbor Street office? I'd only be getting ordinary envelopes. => branch=Harbor Street | boxSize=small
      A: We have 74, 79 and 81-A.
      U: The middle one. => boxNumber=79
      A: Would you like to be told when post arrives?
      U: No need, I walk past daily. => alerts=no alerts
    - |
      U: 3 keys, 6 months => keys=3 | months=6
      A: Size?
      U: not the tiny one, i get a couple of magazines => boxSize=medium
      A: Notifications?
      U: ping my phone with a text => alerts=sms
      U: and 2 keys is enough => keys=2
    - |
      U: I have residence card, electricity bill and student card, is it enough? I bring all. My name Farzana Yusupova, I live in the hostel now. => idDocuments=residence card, electricity bill, student card | holderName=Farzana Yusupova
      A: We can't accept the student card.
      U: ok without it => idDocuments=residence card, electricity bill
      A: Which office?
      U: no difference for me => branch=dontcare
    - |
      U: You locked me out of B-204 because I was 2 days late paying. Give it back and make it renew by itself so this never happens again. => boxNumber=B-204 | autoRenew=true
      A: Of course. Terms are 3, 6 or 12 months.
      U: Longest. => months=12
      A: Is Wade Pruitt still collecting for you?
      U: Wade was fired. It's Marisol Ybarra now. => extraKeyholder=Marisol Ybarra
    - |
      A: Small is 8 a month, medium 13, large 22.
      U: cheapest => boxSize=small
      A: Personal or business?
      U: its for our band, Postcards From Nowhere => tradingName=Postcards From Nowhere
      A: How many keys?
      U: one for me, one for the drummer, one for the bassist => keys=3
    - |
      U: collector is Jun Takeda, holder is Alma Reyes => extraKeyholder=Jun Takeda | holderName=Alma Reyes
      A: Jun will need to come in with ID.
      U: hes overseas till march so leave him off => extraKeyholder=none
      A: What will Alma show?
      U: drivers license => idDocuments=drivers license
      U: and a bank statement => idDocuments=drivers license, bank statement
    - |
      U: were traveling in the rv for about 9 months and need somewhere for mail to pile up in Yuma, my neighbor Earl has one there and likes it => months=9 | branch=Yuma
      A: Any particular number?
      U: nah => boxNumber=dontcare
      A: Text or email when it's filling up?
      U: no cell signal where we go so the other one => alerts=email
    - |
      U: is 1313 free 😈
      A: It's taken, but 1331 is open.
      U: close enough => boxNumber=1331
      A: It's a large one. All right?
      U: yep => boxSize=large
      A: Who's renting?
      U: morgana leblanc => holderName=morgana leblanc
    - |
      U: Business: Third Coast Tutors LLC. Officer: Renard Baptiste. Location: Lakeview. Term: 24 months, evergreen. Keys: 4. Staff count: 11. Proof: articles of organization, passport. => tradingName=Third Coast Tutors LLC | holderName=Renard Baptiste | branch=Lakeview | months=24 | autoRenew=true | keys=4 | idDocuments=articles of organization, passport
      A: Lakeview has a waiting list. Uptown has boxes today.
      U: We'll take that instead. => branch=Uptown
      A: Size?
      U: Any. => boxSize=dontcare
    - |
      A: Hi, Tanya at the counter. How long do you need it, and how many keys?
      U: 3 and 1 => months=3 | keys=1
      A: Shall I set it to continue afterwards?
      U: no its just while im between places => autoRenew=false
      A: Name?
      U: Oisin Mac Giolla => holderName=Oisin Mac Giolla
    - |
      U: I'm arranging this for my aunt, Lucille Fontenot, who is 88 and has had checks stolen from her porch twice. I'll be the one picking up. => holderName=Lucille Fontenot
      A: And your name?
      U: Andre Fontenot => extraKeyholder=Andre Fontenot
      A: Shall we text you on arrivals?
      U: Please. => alerts=sms
      U: Actually that'll drive me nuts. Don't send anything. => alerts=no alerts
    - |
      U: put it under pixel & thread => tradingName=pixel & thread
      A: We'd need the registration certificate for that.
      U: oh i havent registered it yet, it's only an etsy thing with like 20 sales, so no business name, just me => tradingName=none
      A: Then a photo ID will do.
      U: military id => idDocuments=military id
    - |
      A: You had a medium at Westgate last year. Same as before?
      U: same place, one size up => branch=Westgate | boxSize=large
      A: L12 is at floor level and L40 is at chest height.
      U: bad back, so the high one => boxNumber=L40
      A: For 12 months?
      U: half that => months=6
- business: port container drayage
  slots:
    - {name: cntr, description: "container number"}
    - {name: bol, description: "bill of lading number"}
    - {name: vsl, description: "ship it arrives on"}
    - {name: cnee, description: "company receiving the goods"}
    - {name: site_poc, description: "person to ask for at the delivery site"}
    - {name: eqp, description: "container type", values: {20ft: "short dry box", 40ft: "long dry box", reefer: "refrigerated", flat rack: "no roof or sides"}}
    - {name: wt_kg, type: number, description: "cargo weight"}
    - {name: lfd, type: date, description: "last free day at the terminal"}
    - {name: dlv_dt, type: date, description: "delivery day"}
    - {name: mode, values: {live: "driver waits during unloading", drop: "box is left and fetched later"}}
    - {name: haz, type: boolean, description: "dangerous goods"}
  people: [site_poc]
  chats:
    - |
      U: got MSKU 482190-3 coming off the northern promise, frozen shrimp, storage charges kick in after 12 March so I want it here by the 11th => cntr=MSKU 482190-3 | vsl=northern promise | eqp=reefer | lfd=12 March | dlv_dt=11th
      A: Should the driver wait?
      U: yes we'll strip it in an hour => mode=live
      A: Who does he ask for?
      U: Thuy Pham => site_poc=Thuy Pham
    - |
      A: Dispatch, Ray here. Box number and bill number?
      U: TGHU7730215, ONEYSH4A1188 => cntr=TGHU7730215 | bol=ONEYSH4A1188
      A: How heavy?
      U: 18400 of cargo, tare is 3750 => wt_kg=18400
      A: Anything with placards?
      U: just pillows => haz=false
      A: Going to?
      U: sleep tight imports => cnee=sleep tight imports
    - |
      U: We require a twenty-footer delivered to Baxter & Lowe. The shipper is Ningbo Hengda, and our broker, Ms Ferris, has already cleared it. => eqp=20ft | cnee=Baxter & Lowe
      A: I have Tuesday or Thursday.
      U: The former. => dlv_dt=Tuesday
      A: Waiting time is 85 an hour, or we can leave it for a flat 150.
      U: Leave it. We unload by hand. => mode=drop
    - |
      U: deliver 6/14, free time ends 6/16 => dlv_dt=6/14 | lfd=6/16
      A: Which ship?
      U: ever gentle => vsl=ever gentle
      U: scratch that it got rolled to ever given 2, and free time now runs to 6/23 => vsl=ever given 2 | lfd=6/23
      A: Shall I move delivery to 6/21?
      U: ya => dlv_dt=6/21
    - |
      U: hello we import one excavator, is too wide for normal container so is on the open one without walls, weight 21500 kilo, price was 38000 dollar => eqp=flat rack | wt_kg=21500
      A: Has the fuel been drained?
      U: no, is declared class 9 => haz=true
      A: Receiving firm?
      U: Terra Nova Earthworks => cnee=Terra Nova Earthworks
    - |
      U: Your driver sat at the wrong gate for 3 hours on Monday and now you bill ME? Redeliver CAIU 9001774 tomorrow and have him call Big Lou. => cntr=CAIU 9001774 | dlv_dt=tomorrow | site_poc=Big Lou
      A: Sorry. Live unload again?
      U: No. Dump it in the yard and go. => mode=drop
      U: Lou's off. Ask for Shanice Odom. => site_poc=Shanice Odom
    - |
      A: I see two on your account: HLXU1182044 with tiles and HLXU5560918 with paint thinner.
      U: the thinner => cntr=HLXU5560918
      A: So it's flammable cargo?
      U: very => haz=true
      A: When does demurrage start?
      U: last free is friday => lfd=friday
      A: And when do you want it?
      U: same day => dlv_dt=friday
    - |
      U: BL COSU6301-778 / vessel Pacific Dawn V.044E / 1x40 dry / 12650 KGS / 880 CTNS / NON-DG / consignee Kinder Toys Inc => bol=COSU6301-778 | vsl=Pacific Dawn | eqp=40ft | wt_kg=12650 | haz=false | cnee=Kinder Toys Inc
      A: Delivery day?
      U: whenever you have a truck => dlv_dt=dontcare
      A: Contact at the dock?
      U: Mordechai Feld => site_poc=Mordechai Feld
    - |
      U: whats the overweight limit
      A: Over 19900 on a short box needs a triaxle.
      U: its a short box, 19200, no wait packing list says 20150 => eqp=20ft | wt_kg=20150
      A: Triaxle it is. Live or drop?
      U: whichever suits your schedule => mode=dontcare
    - |
      U: book delivery for 9 Oct to green valley foods => dlv_dt=9 Oct | cnee=green valley foods
      A: Is it temperature controlled?
      U: no its canned stuff, regular long one => eqp=40ft
      U: customs just pulled it for an exam and they're saying anything from 5 to 15 days so take the delivery date off => dlv_dt=none
    - |
      A: Who's the goods for, and who's meeting the truck?
      U: Miller Stone, and Stone Miller. yes really, he's the owner's son => cnee=Miller Stone | site_poc=Stone Miller
      A: Ha. What did it come in on?
      U: MSC Aurora => vsl=MSC Aurora
      A: Document number?
      U: MEDU-IT-550192 => bol=MEDU-IT-550192
    - |
      U: so this is my first import its 400 bicycles about 7200 kilos and i have no forklift just me and two friends so we need the weekend to empty it => wt_kg=7200 | mode=drop
      A: Any lithium batteries?
      U: no pedal only => haz=false
      A: We could leave it Friday and fetch it Monday.
      U: perfect => dlv_dt=Friday
      A: Container number?
      U: havent got it yet
    - |
      U: ZCSU 8841 207 => cntr=ZCSU 8841 207
      A: That one left the port last week.
      U: wrong line on my spreadsheet, delete. use the BL instead ZIMUHFA90331 => cntr=none | bol=ZIMUHFA90331
      A: Found it. The terminal shows free time to 2 Feb. Put that down?
      U: line gave us an extension, 5 Feb => lfd=5 Feb
    - |
      U: bananas, keep at 13.5 degrees, on the star of quito 🍌 => eqp=reefer | vsl=star of quito
      A: We can bring it on 17, 18 or 19 May.
      U: 18 May => dlv_dt=18 May
      A: We don't leave reefers, so the driver will stay. OK?
      U: ok => mode=live
      A: Name at the ripening room?
      U: Efrain Zambrano => site_poc=Efrain Zambrano
    - |
      U: I'm Carol at the forwarder, Blue Anchor. It's not for us, it goes to our customer Summit Pool Supply, and it's chlorine tablets with a UN number. => cnee=Summit Pool Supply | haz=true
      A: Weight?
      U: 16000 => wt_kg=16000
      A: When does the port start charging?
      U: We're free through next Wednesday. => lfd=next Wednesday
- business: ATA carnet desk
  slots:
    - {name: company}
    - {name: signatory, description: "officer who signs the application"}
    - {name: carried by, description: "person who takes the goods through customs"}
    - {name: goods, type: list}
    - {name: countries, type: list}
    - {name: goods value, type: number}
    - {name: purpose, values: {exhibition: "shown at a fair", professional equipment: "tools used for a job", samples: "shown to buyers to win orders"}}
    - {name: leaves, type: date}
    - {name: returns, type: date}
    - {name: express, type: boolean, description: "issued within 24 hours"}
    - {name: issue by, values: [collect, courier, digital]}
  people: [signatory, carried by]
  chats:
    - |
      U: we're shooting a documentary in Norway and Iceland for about 3 weeks and taking cameras, lenses and a tripod, all coming back with us => purpose=professional equipment | countries=Norway, Iceland | goods=cameras, lenses, tripod
      A: What's it all worth?
      U: 46000 => goods value=46000
      A: Production company?
      U: slow river films => company=slow river films
      U: iceland's been cut from the budget => countries=Norway
    - |
      A: Carnet desk. Who signs, and who travels?
      U: Helena Brandvold signs, Musa Kante goes => signatory=Helena Brandvold | carried by=Musa Kante
      A: Dates out and back?
      U: 4 Nov, 12 Nov => leaves=4 Nov | returns=12 Nov
      A: Standard is 3 days for 240; next-day is 390.
      U: no hurry, cheaper => express=false
    - |
      U: We have a stand at a watch fair in Switzerland. The stand cost us 9000, and the watches are insured for 310000. => purpose=exhibition | countries=Switzerland | goods=watches | goods value=310000
      A: How would you like to receive the carnet?
      U: I shall call in for it myself. => issue by=collect
      A: Your name, as signing director?
      U: Leopold Achterhuis => signatory=Leopold Achterhuis
    - |
      U: HELP flying tomorrow and just found out i need one of these => leaves=tomorrow | express=true
      A: We can do it. What are you taking?
      U: shoes and handbags, to show department store buyers => goods=shoes, handbags | purpose=samples
      A: Where?
      U: japan => countries=japan
      A: Paper or on your phone?
      U: phone => issue by=digital
    - |
      U: mixing desk, speakers, cables => goods=mixing desk, speakers, cables
      A: Anything else in the truck?
      U: lights. and we're hiring speakers out there so lose those => goods=mixing desk, cables, lights
      A: Who presents it at the border?
      U: Not me, I'm the tour manager and I fly ahead with the singer, Lola. The driver does it, he's called Zbigniew Kruk. => carried by=Zbigniew Kruk
    - |
      U: Our firm is Precision Optik. I am owner, Gulsen Erdem, I sign and also I carry the microscope myself in hand luggage to Canada. => company=Precision Optik | signatory=Gulsen Erdem | carried by=Gulsen Erdem | goods=microscope | countries=Canada
      A: Is it for a fair?
      U: No fair. I use it for repair job at customer. => purpose=professional equipment
      A: When is it home again?
      U: 28 April => returns=28 April
    - |
      A: Last year's carnet covered France, Germany and Spain. Same list?
      U: same plus Italy => countries=France, Germany, Spain, Italy
      A: And the value was 22000.
      U: gone up, 25500 => goods value=25500
      A: Pick up, or sent by bike?
      U: send it over => issue by=courier
    - |
      U: back 20 Jan, leaving 6 Jan, for Hot Lap Racing => returns=20 Jan | leaves=6 Jan | company=Hot Lap Racing
      A: Where to?
      U: UAE => countries=UAE
      U: if we qualify we stay on for the second round and nobody can tell me when that finishes so blank the return for now => returns=none
      A: Do you need it fast?
      U: weve got weeks => express=false
    - |
      U: Your colleague Martin spelled our name wrong and we were held at Dover for 6 hours. It is Kwiatek & Sons. Reissue it TODAY. => company=Kwiatek & Sons | express=true
      A: I'm sorry. Is the bearer still Adam Kwiatek?
      U: Yes. => carried by=Adam Kwiatek
      A: How shall we get it to you?
      U: I don't care how. => issue by=dontcare
    - |
      U: can i put brochures on it
      A: No, nothing you give away.
      U: ok just the robot arm and the display case then, its for a trade show => goods=robot arm, display case | purpose=exhibition
      A: Value?
      U: 18000, hm no with the case 18600 => goods value=18600
      A: When does it ship?
      U: next Monday => leaves=next Monday
    - |
      U: Holder: North Sea Survey Ltd; Authorised by: Catriona Baird; Representative: Emeka Anozie; Items: sonar, winch; Total: 87250; Visiting: Denmark; VAT no 449 2210 07 => company=North Sea Survey Ltd | signatory=Catriona Baird | carried by=Emeka Anozie | goods=sonar, winch | goods value=87250 | countries=Denmark
      A: Will he pass through anywhere?
      U: Netherlands and Germany, add both. => countries=Denmark, Netherlands, Germany
      U: Catriona is on leave; Neil Sutherland will sign. => signatory=Neil Sutherland
    - |
      A: Is it for a show, for work, or to drum up orders?
      U: the last one => purpose=samples
      A: Of what?
      U: rugs => goods=rugs
      A: The ferry you mentioned sails on 3 or 10 March.
      U: 10 March, home 17 March => leaves=10 March | returns=17 March
    - |
      U: hiya im a violinist going to south korea with my violin and two bows for concerts, the fiddle belongs to a trust and its valued at 400000 🎻 => countries=south korea | goods=violin, bows | purpose=professional equipment | goods value=400000
      A: Who'll have it with them?
      U: me, anoushka feld => carried by=anoushka feld
      A: And who signs for the trust?
      U: Sir Piers Oduya => signatory=Piers Oduya
    - |
      U: rush it and courier it please => express=true | issue by=courier
      A: That's 150 plus 35.
      U: Hmm, my boss has just told me the trip has slipped to 2 September, so normal speed is fine and I'll walk over and get it. => leaves=2 September | express=false | issue by=collect
      A: Which firm?
      U: Made You Look => company=Made You Look
    - |
      A: Which countries?
      U: brazil => countries=brazil
      A: Brazil no longer accepts carnets.
      U: oh. remove it, ill find out where else the boss wants to go => countries=none
      A: Shall I keep a name on the file?
      U: Wilhelmina Tjon => signatory=Wilhelmina Tjon
      U: he says Mexico and Chile => countries=Mexico, Chile
- business: philatelic bureau
  slots:
    - {name: collector, description: "account holder"}
    - {name: gift_for}
    - {name: account_code}
    - {name: issue, description: "title of the stamp issue"}
    - {name: condition, values: {mint: "unused", cancelled: "with a postmark"}}
    - {name: sheets, type: number}
    - {name: covers, type: number, description: "first day covers"}
    - {name: postmark_town}
    - {name: standing_order, type: boolean, description: "receive every new issue automatically"}
    - {name: shipping, values: {ordinary: "untracked", registered: "signed for", counter: "picked up in person"}}
  people: [collector, gift_for]
  chats:
    - |
      U: I'd like 2 sheets of birds of the shore, untouched, and 3 first day covers. I missed the lighthouses in 2022 and still regret it. => sheets=2 | issue=birds of the shore | condition=mint | covers=3
      A: We could send each new issue as it appears.
      U: Yes, do that. => standing_order=true
      A: Your name?
      U: Ambrose Teague => collector=Ambrose Teague
    - |
      A: Stamp bureau. Do you have a customer number?
      U: PB-7/0442 => account_code=PB-7/0442
      A: This month we have Winter Light, Great Inventors and 100 Years of Radio.
      U: the radio one => issue=100 Years of Radio
      A: How many full panes, and how many envelopes?
      U: 1 and 4 => sheets=1 | covers=4
      A: Signed delivery?
      U: yes => shipping=registered
    - |
      U: its for my grandson Elio Marchand who is 10 and mad about dinosaurs, he has about 200 stamps already from my old album => gift_for=Elio Marchand
      A: Then Giants of the Past would suit.
      U: lovely => issue=Giants of the Past
      A: Unused or postmarked?
      U: he wont know the difference, either => condition=dontcare
      A: Whose account?
      U: Solange Marchand => collector=Solange Marchand
    - |
      U: covers x5 stamped at Bethlehem => covers=5 | postmark_town=Bethlehem
      A: Which set?
      U: silent night => issue=silent night
      U: make it 6 forgot my aunt => covers=6
      A: Postage is 2 plain or 7 signed.
      U: plain => shipping=ordinary
    - |
      U: Greetings from Osaka. I collect only used stamps, never the clean ones. Please send me Mountain Railways, one sheet, with tracking and signature. => condition=cancelled | issue=Mountain Railways | sheets=one | shipping=registered
      A: Any town for the cancellation?
      U: Any town is fine. => postmark_town=dontcare
      A: Your name, please?
      U: Morimoto Kazuhiro => collector=Morimoto Kazuhiro
    - |
      U: Stop sending me every blessed thing you print. 19 issues this year! I never asked for cartoon pigs. Account 55018K. => standing_order=false | account_code=55018K
      A: Stopped. Is there anything you do want?
      U: The Old Maps. Two sheets. => issue=Old Maps | sheets=Two
      A: By post?
      U: Your postman folds them. I'll come in. => shipping=counter
    - |
      A: Who's ordering, and who is it for?
      U: Nkechi Udo, for Harold Finch => collector=Nkechi Udo | gift_for=Harold Finch
      A: We can postmark at Dover or at Sandwich.
      U: second one, he'll find it funny => postmark_town=Sandwich
      A: How many covers?
      U: just the one => covers=one
    - |
      U: 10 sheets of love is in the air for our wedding invites 💌 => sheets=10 | issue=love is in the air
      A: So you'll need them unused?
      U: haha yes => condition=mint
      U: ok so there are 25 on a sheet and we only have 90 guests, I cannot do maths, 4 is plenty => sheets=4
      A: Join our regular list?
      U: one off thanks => standing_order=false
    - |
      U: is deep sea still available
      A: Sheets are sold out. There are covers left.
      U: ill have two of those then => issue=deep sea | covers=two
      A: Account?
      U: cant remember it
      U: found it, zx 300 91 => account_code=zx 300 91
    - |
      U: Member: Ruaridh Gunn. No. G-1180. Issue: Castles II. Sheets: 3 CTO. FDC: 2. Handstamp: Stirling. Continue subscription: Y. Credit on account: 14.20. => collector=Ruaridh Gunn | account_code=G-1180 | issue=Castles II | sheets=3 | condition=cancelled | covers=2 | postmark_town=Stirling | standing_order=true
      A: The Stirling handstamp has been withdrawn. Edinburgh?
      U: No, Inverness. => postmark_town=Inverness
    - |
      U: a present for my boss Ingrid Solheim, the night sky set => gift_for=Ingrid Solheim | issue=night sky
      A: Sheets or covers?
      U: 2 of each => sheets=2 | covers=2
      U: turns out the office already bought her a vase so it's not a gift any more, but I like them so I'll keep the order for myself => gift_for=none
    - |
      A: Hello, Mrs Patel speaking. What can I get you?
      U: my friend Dennis says buy the royal one as an investment but honestly i just like the look of wild about hedgerows so that please => issue=wild about hedgerows
      A: With a postmark?
      U: no, pristine => condition=mint
      A: Ordinary, registered or from the counter?
      U: whatever's usual, dont mind => shipping=dontcare
    - |
      U: one cover each for my three nieces => covers=3
      A: Which design?
      U: Ponies => issue=Ponies
      A: Where should they be franked?
      U: they live in Perth but were born in Cork so Cork => postmark_town=Cork
      A: And you are?
      U: Dearbhla Ni Riain => collector=Dearbhla Ni Riain
    - |
      U: order 6 sheets of Apollo 11 and 8 covers => sheets=6 | issue=Apollo 11 | covers=8
      A: That comes to 164.
      U: more than i thought. no covers after all => covers=none
      A: Shall I send them untracked?
      U: not at that price, i want to sign for them => shipping=registered
    - |
      U: hello I have inherit the account of my uncle Bogumil and I want continue to receive all new stamps like him but in my name Weronika Sadowska => standing_order=true | collector=Weronika Sadowska
      A: Of course. He took two sheets of each, mint. Keep that?
      U: mint yes but only one => condition=mint | sheets=one
      A: Your new code will be S-9034. All right?
      U: yes good => account_code=S-9034
- business: river barge bulk freight
  slots:
    - {name: Shipper, description: "firm that owns the cargo"}
    - {name: Booked_By}
    - {name: Cargo}
    - {name: Load_Port}
    - {name: Discharge_Port}
    - {name: Min_Tonnes, type: number}
    - {name: Max_Tonnes, type: number}
    - {name: Load_Date, type: date}
    - {name: Barge, description: "vessel by name"}
    - {name: Hold, values: {open: "cargo may get wet", covered: "hatches keep it dry", tank: "for liquids"}}
    - {name: Rate_Basis, values: [per tonne, lump sum, per day]}
  people: [Booked_By]
  chats:
    - |
      U: need to move between 1200 and 1500 tonnes of malting barley from Metz down to Rotterdam and it absolutely cannot get rained on like last year => Min_Tonnes=1200 | Max_Tonnes=1500 | Cargo=malting barley | Load_Port=Metz | Discharge_Port=Rotterdam | Hold=covered
      A: Good Hope is free on 8 Sept, Two Brothers on 14 Sept.
      U: the earlier boat => Barge=Good Hope | Load_Date=8 Sept
      A: How shall we price it?
      U: one all-in figure => Rate_Basis=lump sum
    - |
      A: Chartering desk. Who am I talking to?
      U: Wouter van den Akker => Booked_By=Wouter van den Akker
      A: On behalf of?
      U: Delta Sand => Shipper=Delta Sand
      A: What's going aboard?
      U: gravel, weather doesnt hurt it => Cargo=gravel | Hold=open
      A: Most and least?
      U: 2800, 2500 => Max_Tonnes=2800 | Min_Tonnes=2500
    - |
      U: to Basel ex Antwerp, rapeseed oil => Discharge_Port=Basel | Load_Port=Antwerp | Cargo=rapeseed oil
      A: In drums?
      U: no pumped in bulk => Hold=tank
      A: The river is low, so 900 is the most we can lift.
      U: ok cap it there, but not below 700 => Max_Tonnes=900 | Min_Tonnes=700
    - |
      U: Dear Sirs, we were pleased with the Anna Maria in spring, but her skipper has retired, so kindly reserve time and tide for 21 October. => Barge=time and tide | Load_Date=21 October
      A: Certainly. By the tonne or by the day?
      U: By weight, as usual. => Rate_Basis=per tonne
      A: Where does she collect?
      U: Duisburg => Load_Port=Duisburg
      A: And your firm?
      U: Rheinstahl Recycling => Shipper=Rheinstahl Recycling
    - |
      U: I have corn in Novi Sad, minimum 1000 tons, buyer is Agrolink but cargo is ours until the ship, we are Dunav Zito => Cargo=corn | Load_Port=Novi Sad | Min_Tonnes=1000 | Shipper=Dunav Zito
      A: Where is it bound?
      U: Galati. sorry no, Constanta => Discharge_Port=Constanta
      A: Any preferred vessel?
      U: any who floats => Barge=dontcare
    - |
      U: Your barge turned up 4 days late and I had 60 trucks queueing. This time I want loading on Monday and I'm not paying by the day. => Load_Date=Monday
      A: Understood. It would be 11.50 a tonne or 19000 flat.
      U: Flat. => Rate_Basis=lump sum
      A: Road salt again?
      U: Yes, under hatches. => Cargo=Road salt | Hold=covered
    - |
      A: Where does it go on, and where does it come off?
      U: Liege, Ghent => Load_Port=Liege | Discharge_Port=Ghent
      A: Quantity?
      U: exactly 1350, no more no less => Min_Tonnes=1350 | Max_Tonnes=1350
      A: Of?
      U: steel coils => Cargo=steel coils
      U: customer wants it at Terneuzen now => Discharge_Port=Terneuzen
    - |
      U: wood chips, up to 2000t, load 3 Feb => Cargo=wood chips | Max_Tonnes=2000 | Load_Date=3 Feb
      A: Open or covered?
      U: makes no difference => Hold=dontcare
      U: the chipper has broken down and the part is coming from Finland so I can't promise any date right now, take it off => Load_Date=none
    - |
      U: we just want a barge to sit at our quay in Mannheim as floating storage for a few weeks and we'd pay for each day we keep it => Load_Port=Mannheim | Rate_Basis=per day
      A: Patience holds 1100 and Big Bertha 3 holds 3000.
      U: smaller => Barge=Patience
      A: What will be in her?
      U: soya meal, has to stay dry => Cargo=soya meal | Hold=covered
      A: Your name?
      U: Ayse Karabulut => Booked_By=Ayse Karabulut
    - |
      U: FIXTURE: acct Nordkali / potash / 1800 min 2200 max / Hanover to Hamburg / laycan 5 May / frt pmt / comm 2.5 pct / rgds Soren Ibsen => Shipper=Nordkali | Cargo=potash | Min_Tonnes=1800 | Max_Tonnes=2200 | Load_Port=Hanover | Discharge_Port=Hamburg | Load_Date=5 May | Rate_Basis=per tonne | Booked_By=Soren Ibsen
      A: The canal limits us to 2000.
      U: agreed, amend => Max_Tonnes=2000
    - |
      U: do you go as far as Vienna
      A: Yes, weekly.
      U: good, thats where its going. from Regensburg => Discharge_Port=Vienna | Load_Port=Regensburg
      A: We load on 2 June, 9 June or 16 June.
      U: second => Load_Date=9 June
      A: Smallest lot you'd send?
      U: 600 => Min_Tonnes=600
    - |
      A: Hi, Femke here. Is this for Polder Beet again?
      U: it is, but Kees has left and you'll be dealing with me now, Amira Bouzid, I've only been here 2 weeks so bear with me => Shipper=Polder Beet | Booked_By=Amira Bouzid
      A: Welcome! What's the product?
      U: molasses, the runny stuff => Cargo=molasses | Hold=tank
      A: When is it ready?
      U: any day you like => Load_Date=dontcare
    - |
      U: give me the morning star => Barge=morning star
      A: Her last cargo was fertiliser.
      U: ah no good, mine's organic wheat and the certifier would have a fit. take her off and ill ring back about which boat => Barge=none | Cargo=organic wheat
      A: How much is there?
      U: 800 at the very least, could be 950 tops => Min_Tonnes=800 | Max_Tonnes=950
    - |
      U: scrap from Charleroi => Cargo=scrap | Load_Port=Charleroi
      A: Covered is 9.80, open is 7.40.
      U: cheap one its rusty already => Hold=open
      A: Those prices are for each tonne. OK?
      U: fine => Rate_Basis=per tonne
      A: Who's booking?
      U: jean-baptiste ilunga => Booked_By=jean-baptiste ilunga
    - |
      U: we need at least 500 for the site in Paris thats cement for Seine Beton and id like it loaded thursday if the locks arent on strike => Min_Tonnes=500 | Discharge_Port=Paris | Cargo=cement | Shipper=Seine Beton | Load_Date=thursday
      A: Thursday is out. Saturday at Rouen?
      U: saturday yes but our silo is at Le Havre => Load_Date=saturday | Load_Port=Le Havre
      U: and raise the floor to 650 => Min_Tonnes=650
- business: abnormal load escorts
  slots:
    - {name: haulier}
    - {name: driver}
    - {name: truck_reg}
    - {name: load}
    - {name: width_m, type: number}
    - {name: length_m, type: number}
    - {name: escorts, type: number, description: "pilot cars wanted"}
    - {name: move_date, type: date}
    - {name: meet_at, description: "where the escort joins"}
    - {name: window, values: [daylight, overnight]}
    - {name: notices, description: "who notifies police and road authorities", values: {customer: "the haulier does it", escort firm: "we do it for them"}}
  people: [driver]
  chats:
    - |
      U: got a transformer going out on 14 March, 4.6 wide and 27 long, 88 tonnes, and ill want one car in front and one behind => load=transformer | move_date=14 March | width_m=4.6 | length_m=27 | escorts=2
      A: Have you told the police?
      U: no can you lot handle that => notices=escort firm
      A: Sure. Who's in the cab?
      U: Mick Szabo => driver=Mick Szabo
    - |
      A: Wide Guide. How long is it, and how wide?
      U: 52, 3.2 => length_m=52 | width_m=3.2
      A: What is it?
      U: turbine blade => load=turbine blade
      A: The city won't allow that before 10pm.
      U: after dark then => window=overnight
      A: Where do we find you?
      U: Gate 4 => meet_at=Gate 4
    - |
      U: This is Long Way Round Transport. Our client, Mr Ashby, has bought a yacht, and we are taking it to the coast on Sunday. => haulier=Long Way Round Transport | load=yacht | move_date=Sunday
      A: Number plate of the unit?
      U: T600 LWR => truck_reg=T600 LWR
      A: And the paperwork?
      U: Already lodged by our office. => notices=customer
    - |
      U: 1 escort tomorrow => escorts=1 | move_date=tomorrow
      A: Width?
      U: 4.1, no 5.1 with the eaves => width_m=5.1
      A: Over five metres you need three.
      U: if i must => escorts=3
      A: We could join at Tibshelf services or at junction 29.
      U: the services => meet_at=Tibshelf services
    - |
      U: hello I am driver Vasil Georgiev from Balkan Heavy, I come with ferry and I need somebody wait me at Hull docks, my plate CB 4471 KX => driver=Vasil Georgiev | haulier=Balkan Heavy | meet_at=Hull docks | truck_reg=CB 4471 KX
      A: Day or night running?
      U: I don't like drive left side in the dark => window=daylight
      A: What are you carrying?
      U: steel tank => load=steel tank
    - |
      U: Your man Gary took us under a bridge with 3 inches to spare last time. Different crew please. Combine harvester, Friday, from Home Farm. => load=Combine harvester | move_date=Friday | meet_at=Home Farm
      A: Noted. How many cars?
      U: However many the law says, I don't mind. => escorts=dontcare
      A: Across the tyres?
      U: 3.9 => width_m=3.9
    - |
      A: Is it Dai Morgan driving CV19 HHG, as last time?
      U: same truck, but Dai's off with his knee so it's Precious Ndlovu => truck_reg=CV19 HHG | driver=Precious Ndlovu
      A: Overall length?
      U: 24.5 => length_m=24.5
      A: Filing the notices is 65, or free if you do it.
      U: we'll do our own => notices=customer
    - |
      U: 2 cars on 8 July for a bridge beam => escorts=2 | move_date=8 July | load=bridge beam
      A: Booked. Company?
      U: heave ho haulage => haulier=heave ho haulage
      U: the crane at the other end has been cancelled because of wind and site can't give me a new day yet so pull the date => move_date=none
      U: right they say 15 July => move_date=15 July
    - |
      U: do i need an escort at 3.4 wide
      A: Not by law, but it helps on lanes.
      U: thats what mine is and its all lanes so give me one => width_m=3.4 | escorts=one
      A: By day or by night?
      U: not bothered => window=dontcare
      A: Meeting point?
      U: the layby at the black horse => meet_at=layby at the black horse
    - |
      U: Operator: Caledon Plant. Unit: SV72 ZZA. Trailer: C-4410. Driver: Euan Rennie. Cargo: rock crusher. L 21.8 W 3.65 H 4.7. Travel 22:00 to 05:00. => haulier=Caledon Plant | truck_reg=SV72 ZZA | driver=Euan Rennie | load=rock crusher | length_m=21.8 | width_m=3.65 | window=overnight
      A: We have crews on 2 Dec and 5 Dec.
      U: The later. => move_date=5 Dec
      U: Unit changed to SV21 KLM. => truck_reg=SV21 KLM
    - |
      U: we're moving a steam locomotive 🚂 for the museum and want loads of people to see it go past so definitely while the sun's up => load=steam locomotive | window=daylight
      A: Who is hauling it?
      U: Allen Brothers => haulier=Allen Brothers
      A: Shall we notify the councils?
      U: yes please no idea how => notices=escort firm
      U: oh allens say theyve done it already => notices=customer
    - |
      A: Driver's name and registration?
      U: Harpreet Singh Gill, 191-D-40228 => driver=Harpreet Singh Gill | truck_reg=191-D-40228
      A: I can do Wednesday from Holyhead port.
      U: place is right, day isnt, the sailing is thursday => meet_at=Holyhead port | move_date=thursday
      A: Cars?
      U: just a lead car => escorts=1
    - |
      U: its a modular classroom the drawing says 12 long but on the wagon the whole thing comes to 19 so use that and its 4.2 across => load=modular classroom | length_m=19 | width_m=4.2
      A: Who'll be driving?
      U: probably Tom Eastwood put him down => driver=Tom Eastwood
      U: no take him off hes out of hours => driver=none
    - |
      A: One car is 380, two are 700, three are 990.
      U: middle => escorts=two
      A: Where from?
      U: our depot is in Stoke but the empty run doesn't need you, so pick us up where we load, at Riverside Fabrications => meet_at=Riverside Fabrications
      A: And your firm?
      U: JK Lowloaders => haulier=JK Lowloaders
    - |
      U: silo, small hours of saturday when the roads are empty => load=silo | move_date=saturday | window=overnight
      A: Nose to tail?
      U: 30 => length_m=30
      A: Side to side?
      U: 4.45 => width_m=4.45
      A: Who sends the notifications?
      U: you or us, all the same to me => notices=dontcare
- business: bulk mailing house
  slots:
    - {name: organisation}
    - {name: approver, description: "person who signs off the proof"}
    - {name: campaign, description: "name of the job"}
    - {name: domesticQty, type: number}
    - {name: overseasQty, type: number}
    - {name: inserts, type: list}
    - {name: wrap, values: {window envelope: "address shows through", plain envelope: "address printed outside", compostable film: "clear starch wrap", naked: "no wrapping"}}
    - {name: mailClass, values: {priority: "next day", standard: "two or three days", economy: "about a week"}}
    - {name: dataDue, type: date, description: "when the address list reaches us"}
    - {name: postingDate, type: date}
    - {name: dedupe, type: boolean, description: "remove duplicate and outdated addresses"}
  people: [approver]
  chats:
    - |
      U: we're a hospice charity called Open Arms and our winter appeal goes to 8400 people here and 150 abroad, last year it raised 61000 => organisation=Open Arms | campaign=winter appeal | domesticQty=8400 | overseasQty=150
      A: What goes in?
      U: letter, donation form, bookmark => inserts=letter, donation form, bookmark
      A: Shall we clean the list?
      U: please, we wrote to dead people last time => dedupe=true
      U: no bookmark, too dear => inserts=letter, donation form
    - |
      A: When will you send the spreadsheet, and when should it all go out?
      U: 3 April and 10 April => dataDue=3 April | postingDate=10 April
      A: How quickly must it land?
      U: slow boat is fine => mailClass=economy
      A: Who checks the proof?
      U: Marjolein Kuiper => approver=Marjolein Kuiper
    - |
      U: Our members complained about plastic, so this quarter the magazine should go in that see-through potato stuff. Please call the job spring into action. => inserts=magazine | wrap=compostable film | campaign=spring into action
      A: How many at home?
      U: 12000 => domesticQty=12000
      A: And beyond our shores?
      U: 640 => overseasQty=640
      A: Society name?
      U: Friends of the Fen => organisation=Friends of the Fen
    - |
      U: 5000 postcards no envelope all uk => domesticQty=5000 | inserts=postcards | wrap=naked
      A: Priority is 68p, standard 49p, economy 41p.
      U: middle => mailClass=standard
      A: Post on Tuesday or Thursday?
      U: sale starts sat so the earlier => postingDate=Tuesday
      U: bump it to 5500 => domesticQty=5500
    - |
      U: These are legal notices and every single row must get one, even if it looks like a duplicate. They have to arrive the very next morning. => inserts=legal notices | dedupe=false | mailClass=priority
      A: Understood. Which firm?
      U: Harker Vance => organisation=Harker Vance
      A: Will you approve the proof yourself?
      U: No, I'm only the paralegal. Oyelaran Smythe will. => approver=Oyelaran Smythe
    - |
      U: abroad 2300, inland 900, we are language magazine so most readers are outside => overseasQty=2300 | domesticQty=900
      A: Wrapping?
      U: what you like => wrap=dontcare
      A: When do we get the addresses?
      U: my colleague Ines is sick until monday so I think I can send on wednesday, she has the password for the file => dataDue=wednesday
    - |
      U: Last run you posted on the 20th for an event on the 19th. Unbelievable. This one, Gala 25, goes on 2 October without fail. => campaign=Gala 25 | postingDate=2 October
      A: I'm sorry. We'd need data by 25 September.
      U: You'll have it then. => dataDue=25 September
      A: Window envelopes?
      U: It's an invitation, not a gas bill. Closed front. => wrap=plain envelope
    - |
      A: Last time you enclosed a catalogue and a voucher. Same?
      U: yes and a sticker => inserts=catalogue, voucher, sticker
      A: What shall we call this run?
      U: back to school 2 => campaign=back to school 2
      A: Any going overseas?
      U: about 80 => overseasQty=80
      U: actually drop the foreign ones, we dont ship there now => overseasQty=none
    - |
      U: Client: Eastfield Housing. Job: Rent Review. Volume: 14220 inland. Outer: C5 with address window. Sign-off: Bronwen Achike. PO: 77104. Mail: 1 Feb. => organisation=Eastfield Housing | campaign=Rent Review | domesticQty=14220 | wrap=window envelope | approver=Bronwen Achike | postingDate=1 Feb
      A: Would you like duplicates stripped for 45?
      U: I'll have to ask.
      U: She says yes. => dedupe=true
    - |
      U: how long does standard take
      A: Two or three days. Economy is about a week.
      U: standard then => mailClass=standard
      A: Which day shall we hand it over?
      U: any day that month => postingDate=dontcare
      A: Who's it from?
      U: pizza my heart => organisation=pizza my heart
    - |
      U: hi its for the election we have 31000 leaflets and the candidate is Joy Adebayo but she never reads anything so send proofs to her agent Rhys Bevan => domesticQty=31000 | inserts=leaflets | approver=Rhys Bevan
      A: When do they go?
      U: 22 April => postingDate=22 April
      A: And the list?
      U: youll have it tonight => dataDue=tonight
    - |
      A: Hi, I'm Kofi, your account manager. What's the project called?
      U: we miss you 💔 => campaign=we miss you
      A: For lapsed customers, I take it. The list may be stale.
      U: yeah weed out the movers and doubles => dedupe=true
      A: Film is 3p, envelopes 5p.
      U: cheaper => wrap=compostable film
    - |
      U: post on 6 June, list with you 30 May => postingDate=6 June | dataDue=30 May
      A: Scheduled. Contents?
      U: annual report and ballot paper => inserts=annual report, ballot paper
      U: the auditors won't sign the accounts so the whole AGM is in limbo, keep the list date but unschedule the posting => postingDate=none
      U: and swap the report for a cover note => inserts=cover note, ballot paper
    - |
      U: home and abroad both 400 => domesticQty=400 | overseasQty=400
      A: Speed?
      U: fastest => mailClass=priority
      A: Proof to Lena Fischer or Omar Said?
      U: him => approver=Omar Said
      A: List cleaning?
      U: did it ourselves => dedupe=false
    - |
      U: I am secretary of St Olave's Old Boys. We used to stuff 1100 envelopes at my kitchen table, but we are down to 760 members and my hands are bad. => organisation=St Olave's Old Boys | domesticQty=760
      A: We'd be glad to. What's enclosed?
      U: A newsletter. => inserts=newsletter
      A: And who will look over the sample?
      U: I shall. Montague Ffoulkes. => approver=Montague Ffoulkes
- business: distribution centre dock appointments
  slots:
    - {name: carrier, description: "trucking company"}
    - {name: supplier, description: "whose goods they are"}
    - {name: drv, description: "driver's name"}
    - {name: po, description: "purchase order"}
    - {name: trlr, description: "trailer number"}
    - {name: plt_in, type: number, description: "full pallets delivered"}
    - {name: plt_out, type: number, description: "empty pallets taken away"}
    - {name: zone, values: [ambient, chilled, frozen]}
    - {name: appt_d, type: date, description: "appointment day"}
    - {name: appt_t, type: time, description: "appointment time"}
    - {name: lumper, type: boolean, description: "warehouse crew unloads for a fee"}
  people: [drv]
  chats:
    - |
      U: this is Red Arrow bringing 22 pallets of ice cream from Daisy Dairy, we were in door 9 last week and it took 5 hours => carrier=Red Arrow | plt_in=22 | zone=frozen | supplier=Daisy Dairy
      A: Wednesday has 04:00, 06:30 and 13:00.
      U: middle one => appt_d=Wednesday | appt_t=06:30
      A: Want our crew to unload?
      U: yes driver's no-touch => lumper=true
    - |
      A: Receiving. Order number and trailer?
      U: 4500-118822, R53-907 => po=4500-118822 | trlr=R53-907
      A: How many coming off, and how many empties going back?
      U: 18, 30 => plt_in=18 | plt_out=30
      A: Who's at the wheel?
      U: Deshawn Tolliver => drv=Deshawn Tolliver
    - |
      U: need a slot tomorrow, canned beans => appt_d=tomorrow | zone=ambient
      A: Who makes them?
      U: full of beans co => supplier=full of beans co
      A: And who's hauling?
      U: they use their own trucks so same => carrier=full of beans co
      A: Time?
      U: anything open => appt_t=dontcare
    - |
      U: I am owner operator, name Gurdeep Bhullar, I have yogurt at 36 degrees, I have own pallet jack and I will not pay 200 for unloading => drv=Gurdeep Bhullar | zone=chilled | lumper=false
      A: That's fine. Friday at 2am?
      U: friday ok but I finish my rest at 5, so 7am => appt_d=friday | appt_t=7am
      A: PO?
      U: K88/2031 => po=K88/2031
    - |
      U: taking back 12 empties, dropping 26 => plt_out=12 | plt_in=26
      A: Day?
      U: 8/19 => appt_d=8/19
      U: shipper shorted us 2 so its 24 => plt_in=24
      A: Still want the empties?
      U: no room, forget them => plt_out=none
    - |
      U: My driver Luis got turned away at 9:05 for a 9:00 and now he's out of hours. Rebook for Thursday 10:00, Ana Sotomayor is taking over. => appt_d=Thursday | appt_t=10:00 | drv=Ana Sotomayor
      A: Same trailer, 771204?
      U: Obviously. => trlr=771204
      A: And you're with?
      U: Night Owl Freight => carrier=Night Owl Freight
    - |
      A: I see two open orders from Sunny Acres: PO-6610 for lettuce and PO-6644 for frozen peas.
      U: the lettuce => supplier=Sunny Acres | po=PO-6610
      A: Which dock?
      U: cooler, not freezer => zone=chilled
      A: Skid count?
      U: 14 => plt_in=14
      A: Taking any wood back?
      U: one for one => plt_out=14
    - |
      U: Vendor: Brightside Paper. Carrier: TransPlains. PO 90017734. Trailer TP-2288. Seal 004417. 30 pallets, dry, 38000 lbs. Requested 11/4 at 14:00. => supplier=Brightside Paper | carrier=TransPlains | po=90017734 | trlr=TP-2288 | plt_in=30 | zone=ambient | appt_d=11/4 | appt_t=14:00
      A: 14:00 is gone. I have 12:00 or 18:00.
      U: Later. => appt_t=18:00
      A: Lumper?
      U: Driver assist, so no. => lumper=false
    - |
      U: how much is the lumper
      A: 8 a pallet.
      U: only got 5 so sure => plt_in=5 | lumper=true
      A: Name for the gate?
      U: yaw boateng => drv=yaw boateng
      A: When will you roll in?
      U: today around 3pm => appt_d=today | appt_t=3pm
    - |
      U: monday 5am for blue ridge poultry => appt_d=monday | appt_t=5am | supplier=blue ridge poultry
      A: Fresh or frozen?
      U: hard as rocks => zone=frozen
      U: truck just threw a rod outside Knoxville and the shop says 3 days minimum, cancel the day and time and I'll call when he's moving => appt_d=none | appt_t=none
    - |
      A: Hi, Darlene in scheduling. Who's the trucker and who's the vendor?
      U: Miles Ahead and Grandma Lou's => carrier=Miles Ahead | supplier=Grandma Lou's
      A: What's the number on the box you're pulling?
      U: tractor is 418, trailer is U 60551 => trlr=U 60551
      A: Order?
      U: 7721A, no B. 7721B => po=7721B
    - |
      U: yeah im the broker not the carrier were Apex Logistics but the truck that shows up will say Kowal Bros on the door and its cereal => carrier=Kowal Bros | zone=ambient
      A: Driver?
      U: Stan Kowal => drv=Stan Kowal
      U: actually they havent assigned anybody, take stan off => drv=none
      A: Which day?
      U: any day this week works => appt_d=dontcare
    - |
      U: 10 pallets of cheese 🧀 and id like to pick up 40 empties => plt_in=10 | zone=chilled | plt_out=40
      A: We can only spare 25.
      U: ill take those => plt_out=25
      A: Saturday 08:00 or Sunday 11:00?
      U: sunday => appt_d=sunday | appt_t=11:00
    - |
      A: Will your driver unload, or shall we?
      U: He's 67 and had a hip done in March, so I would much rather your people did it, whatever the charge is. => lumper=true
      A: His name?
      U: Eugene Przybylski => drv=Eugene Przybylski
      A: What hour suits?
      U: Before noon. => appt_t=Before noon
    - |
      U: po 33-0098 for 6 Jan => po=33-0098 | appt_d=6 Jan
      A: That order is closed.
      U: oops thats last months, ignore it => po=none
      A: Who's shipping? I can search.
      U: Ocean Crest => supplier=Ocean Crest
      A: There's 33-0412, open for 16 pallets.
      U: thats it, all 16 => po=33-0412 | plt_in=16
- business: arriving traveller customs declaration
  slots:
    - {name: traveller}
    - {name: passport_no}
    - {name: arriving_from, description: "country where the trip home began"}
    - {name: arrival_date, type: date}
    - {name: entry, values: [air, sea, road, rail]}
    - {name: items, type: list, description: "goods being declared"}
    - {name: goods_total, description: "what the goods cost"}
    - {name: cash_carried}
    - {name: bottles, type: number, description: "bottles of alcohol"}
    - {name: cartons, type: number, description: "cartons of cigarettes"}
    - {name: use, values: {personal: "for oneself", gifts: "to give away", resale: "to sell on"}}
  people: [traveller]
  chats:
    - |
      U: landing from Turkey on Sunday with a carpet and a lamp, the man asked 2000 but I got both for £1150, they're for my own living room => entry=air | arriving_from=Turkey | arrival_date=Sunday | items=carpet, lamp | goods_total=£1150 | use=personal
      A: Any drink or tobacco?
      U: 2 raki, no smokes => bottles=2 | cartons=0
      A: Your name?
      U: Rosamund Ekwueme => traveller=Rosamund Ekwueme
    - |
      A: Online declarations. Name and document number, please.
      U: Javier Etxeberria, PAK 204417 => traveller=Javier Etxeberria | passport_no=PAK 204417
      A: How are you coming in?
      U: overnight ferry => entry=sea
      A: How much tobacco, and how much alcohol?
      U: 3 and 12 => cartons=3 | bottles=12
    - |
      U: I am carrying $14,000 in notes for my daughter's tuition, which I understand is over the 10,000 limit and must be reported. => cash_carried=$14,000
      A: Correct. Where are you travelling from?
      U: Nigeria, with a change of planes in France. => arriving_from=Nigeria | entry=air
      A: When do you arrive?
      U: I leave on 8 September and get in on 9 September. => arrival_date=9 September
    - |
      U: laptop, watch, perfume => items=laptop, watch, perfume
      A: Were all bought abroad?
      U: oh the laptop i took with me so not that => items=watch, perfume
      A: What did they come to?
      U: 890 euros => goods_total=890 euros
      A: For yourself?
      U: birthday presents for mum and dad => use=gifts
    - |
      U: I drive my van from Poland with honey and sausages for my shop, I paid 3200 zloty, my brother Jacek is with me but he has nothing => entry=road | arriving_from=Poland | items=honey, sausages | use=resale | goods_total=3200 zloty
      A: Meat can't be brought in at present.
      U: ok I leave sausages at my mother. then is 1900 zloty => items=honey | goods_total=1900 zloty
      A: Who is declaring?
      U: Grzegorz Malinowski => traveller=Grzegorz Malinowski
    - |
      U: Last time you confiscated 4 bottles and fined me 120, so this time I'm declaring. Six bottles. Coming through the tunnel on the train, tomorrow. => bottles=Six | entry=rail | arrival_date=tomorrow
      A: Thank you. Cigarettes?
      U: One carton. => cartons=One
      A: Yours to consume?
      U: Every drop. => use=personal
    - |
      A: What did you spend, and how much currency is on you?
      U: €2400, €600 => goods_total=€2400 | cash_carried=€600
      A: Cash under 10000 needn't be listed.
      U: take it off then => cash_carried=none
      A: What did you buy?
      U: handbag => items=handbag
      U: and boots => items=handbag, boots
    - |
      U: filling this in for my nan Philomena D'Souza who's coming back from India with gold bangles for all the grandkids, im Craig, she doesnt do apps => traveller=Philomena D'Souza | arriving_from=India | items=gold bangles | use=gifts
      A: Her passport number?
      U: Z4410982 => passport_no=Z4410982
      A: And their cost?
      U: no idea ill ask
      U: 2 lakh rupees => goods_total=2 lakh rupees
    - |
      U: whats the wine allowance
      A: 24 bottles.
      U: we've got 30 in the boot => bottles=30 | entry=road
      A: Coming from?
      U: france => arriving_from=france
      U: one just smashed 😭 29 => bottles=29
    - |
      U: Traveller: Min-seo Hwang. Passport: M 7702 1185. Flight KE907, seat 44A. From: South Korea. Date: 12 Dec. Goods: cosmetics, 80 units, for my online store. => traveller=Min-seo Hwang | passport_no=M 7702 1185 | entry=air | arriving_from=South Korea | arrival_date=12 Dec | items=cosmetics | use=resale
      A: Invoice total?
      U: USD 1,760 => goods_total=USD 1,760
    - |
      A: Our record shows a ship from Norway docking on 3 August. Is that yours?
      U: thats us => entry=sea | arriving_from=Norway | arrival_date=3 August
      A: Anything to declare?
      U: a reindeer skin, and my husband got a knife but he's doing his own form because he likes to be difficult => items=reindeer skin
      A: Spirits?
      U: a bottle of aquavit => bottles=1
    - |
      U: cartons 5 bottles 2 => cartons=5 | bottles=2
      A: Duty on five cartons is 410.
      U: what!! im not buying the cigs then, scrap them => cartons=none
      A: Name?
      U: darren okpara => traveller=darren okpara
      A: When are you back?
      U: friday night => arrival_date=friday
    - |
      U: so i bought a guitar in the states for $3,300 and i was going to flip it but ive fallen in love with it so im keeping it => items=guitar | arriving_from=states | goods_total=$3,300 | use=personal
      A: Passport?
      U: 5521O8834 => passport_no=5521O8834
      U: thats a zero not an O, 552108834 => passport_no=552108834
    - |
      A: Hello, Officer Lund here. Who's travelling?
      U: Abdirahman Geedi => traveller=Abdirahman Geedi
      A: How much money have you with you?
      U: I sold my flat for 90000 but most went by bank, in my bag there is only 18000 francs in an envelope => cash_carried=18000 francs
      A: Flying?
      U: no, by coach => entry=road
    - |
      U: arriving 5 May from japan => arrival_date=5 May | arriving_from=japan
      A: What are you bringing?
      U: camera, tea set, whisky => items=camera, tea set, whisky
      A: How many of the whisky?
      U: one for each of my two brothers and one for dad => bottles=3
      U: flight cancelled, no new date yet, so clear the day => arrival_date=none | entry=air

- business: firewood supplier
  slots:
    - {name: species, description: "kind of wood"}
    - {name: dryness, values: {kiln_dried: "dried in a kiln, under 20% moisture", seasoned: "air dried outdoors for a year or more", green: "freshly cut, the customer dries it"}}
    - {name: bulk_bags, type: number, description: "how many bulk bags"}
    - {name: log_length, description: "cut length of the logs"}
    - {name: delivery_address}
    - {name: delivery_day, type: date}
    - {name: stacking, type: boolean, description: "driver stacks the logs for a fee"}
    - {name: sundries, type: list, description: "small goods added to the load"}
  people: []
  chats:
    - |
      U: hiya need 2 bags of ash, the kiln stuf => bulk_bags=2 | species=ash | dryness=kiln_dried
      A: No bother. Where's it going?
      U: 9 Tenter Croft, Askrigg => delivery_address=9 Tenter Croft, Askrigg
      A: I'm up your way on 4 Nov and again 11 Nov.
      U: frist one pls were freezing => delivery_day=4 Nov
    - |
      A: Morning, log yard here. What are you after?
      U: whats teh cheapest you do, ive got a barn and dont need to burn it til next winter
      A: That'd be fresh cut larch, £55 a bag.
      U: go on then ill hav six of them => species=larch | dryness=green | bulk_bags=six
      A: Length?
      U: dosnt matter its a massive boiler => log_length=dontcare
    - |
      U: Good afternoon. I should like one bag of oak delivered on Thursday 14 January. I am eighty-three, so I would be grateful if your man could stack it. => bulk_bags=one | species=oak | delivery_day=Thursday 14 January | stacking=true
      A: Course he can. Anything to get it lit?
      U: Some kindling and a box of long matches, please. => sundries=kindling, long matches
      A: And the address?
      U: Pear Tree Cottage, Nether Wend. Do leave off the matches, I have just found some. => delivery_address=Pear Tree Cottage, Nether Wend | sundries=kindling
    - |
      U: birch 25cm 3 bags tmrw => species=birch | log_length=25cm | bulk_bags=3 | delivery_day=tmrw
    - |
      U: last lot i got off anohter bloke was 14 inch and woudnt go in the stove
      A: Annoying! What does it take?
      U: 10 inch tops => log_length=10 inch
      A: Can do. I've beech, alder or mixed hardwood in.
      U: not alder it burns to quick
      A: Beech then?
      U: ye => species=beech
    - |
      U: can u drop logs at 41 quarry bank rd on staurday => delivery_address=41 quarry bank rd | delivery_day=staurday
      A: Aye. Want them stacked for a tenner?
      U: nah ive got teenagers for that => stacking=false
      A: Ha! How many bags?
      U: a couple. and chuck in firelighers n smokeless coal => bulk_bags=2 | sundries=firelighers, smokeless coal
      A: Done.
      U: wait swap the coal for peat briquetts => sundries=firelighers, peat briquetts
    - |
      U: hello i have pizza oven in my restaurant, i need the most dry, the one dried in the chamber. which tree is not important => dryness=kiln_dried | species=dontcare
      A: Right you are. How much?
      U: 4 bag, and cut small, 20 cm => bulk_bags=4 | log_length=20 cm
      A: So 4 bags at 30 cm.
      U: no no, 20
    - |
      U: Three bags of hornbeam for Dec 19th please => bulk_bags=Three | species=hornbeam | delivery_day=Dec 19th
      A: Booked in. Address?
      U: hang on husband on the phone
      A: No rush.
      U: he's already ordered from the farm next door 🙄 cancel the lot, sorry => bulk_bags=none | species=none | delivery_day=none
    - |
      A: Logs, kindling, coal. How can I help?
      U: do u sell the air dryed ones? want thsoe not kiln, kiln goes up like paper => dryness=seasoned
      A: We do. Sycamore or cherry at the minute.
      U: oooh cherry => species=cherry
      A: I could bring it Tuesday.
      U: how big is a bag actualy
      A: Just under a cubic metre.
      U: ok jsut the 1 then and that day works => bulk_bags=1 | delivery_day=Tuesday
    - |
      U: WANT 5 BAGS NO MAKE IT 7 TO HIGH GILL FARM => bulk_bags=7 | delivery_address=HIGH GILL FARM
      A: Seven it is. Tipped or stacked?
      U: JUST TIP IT IN THE YARD => stacking=false
      A: When suits?
      U: ANY DAY THERES ALWAYS SOMEONE IN => delivery_day=dontcare
    - |
      U: yeah hi so we've just moved into twelve orchard row and there's a big open fire and my dad swears by oak but I like the smell of applewood so that's what I'm after => delivery_address=twelve orchard row | species=applewood
      A: Lovely stuff. Open fire will take 40cm logs, shall I cut to that?
      U: you're the expert go with that => log_length=40cm
      A: Anything else?
      U: a log basket and a moisture meter if you have them => sundries=log basket, moisture meter
    - |
      U: need to move my delivry, was 6/10 can it be 13/10 => delivery_day=13/10
      A: Moved. Same otherwise?
      U: add stackign pls done my back in => stacking=true
      A: Ouch. Added.
      U: ta ur a star
    - |
      U: unseasond douglas fir, 50cm lenghts => dryness=green | species=douglas fir | log_length=50cm
      A: Got plenty. Quantity?
      U: 12 => bulk_bags=12
      A: That's a full wagon. Would a week on Monday do?
      U: no im offshore then
      A: When are you back?
      U: bring it 2nd of march => delivery_day=2nd of march
    - |
      U: hi its for our campsite, Unit 3 Mossdale Holiday Park => delivery_address=Unit 3 Mossdale Holiday Park
      A: What can I get you?
      U: softwood for the firepits, + charcol and wood wool => species=softwood | sundries=charcol, wood wool
      A: Kiln dried?
      U: no the ones that sat outside a year or two r fine => dryness=seasoned
      A: How many bags?
      U: not sure yet dpends on bookings
      A: Most sites take eight for the season.
      U: eight sounds abt right. kindlin too => bulk_bags=eight | sundries=charcol, wood wool, kindlin
      A: Good Friday for delivery?
      U: perfect => delivery_day=Good Friday
      A: All down in the book.
      U: ah boss says we still hav charcol take that off => sundries=wood wool, kindlin
    - |
      U: Could I get some 12" logs on the 23rd? Stacked in the shed, ideally. => log_length=12" | delivery_day=23rd | stacking=true
      A: You could. Which wood?
      U: Elm. Actually the 23rd is no good, I'll have to get back to you with a day. => species=Elm | delivery_day=none

- business: eyewear online shop
  slots:
    - {name: frameModel, description: "Frame name from the catalogue"}
    - {name: frameColor}
    - {name: lensType, values: [single vision, varifocal, bifocal, non-prescription]}
    - {name: sphRight, type: number, description: "Sphere power, right eye (OD)"}
    - {name: sphLeft, type: number, description: "Sphere power, left eye (OS)"}
    - {name: pupilDistance, description: "PD"}
    - {name: lensAddOns, type: list, values: [anti-glare, blue light, photochromic, polarised, scratch resistant, thinning]}
    - {name: contactEmail, description: "Where the order confirmation goes"}
    - {name: promoCode, description: "Discount code", pattern: '(?i)[A-Z]{3,10}-?\d{2}'}
  people: []
  chats:
    - |
      A: Welcome! Which frames caught your eye?
      U: the Marlowe in tortoiseshel => frameModel=Marlowe | frameColor=tortoiseshel
      A: Great pick! What's your prescription?
      U: right -2.25 left -1.75 jsut for distance => sphRight=-2.25 | sphLeft=-1.75 | lensType=single vision
      A: Any lens upgrades?
      U: the one that goes dark in teh sun => lensAddOns=photochromic
    - |
      U: my eyes r fine lol i just want clear glass for the look => lensType=non-prescription
      A: We love that! Juno, Atlas Round and Pippa are trending.
      U: the round one, gold => frameModel=Atlas Round | frameColor=gold
      A: Got a code?
      U: student15 => promoCode=student15
    - |
      U: OS +1.50 OD +2.00 PD 63mm => sphLeft=+1.50 | sphRight=+2.00 | pupilDistance=63mm
      A: Saved! Lens type?
      U: Progressives, please. I did not get on with bifocals last time. => lensType=varifocal
    - |
      U: wher is my refund its been 3 weeks
      A: So sorry! Refunds are handled by our returns team, I've nudged them.
      U: fine. i stil need glasses tho. Kestrel, matte black, and send the confimation to dmbeki@postnest.com not my work one => frameModel=Kestrel | frameColor=matte black | contactEmail=dmbeki@postnest.com
      A: Would you like 20% off with SORRY20?
      U: obviosly => promoCode=SORRY20
    - |
      U: im -6.5 in the left and i hate the coke bottle look, can u make them slimer => sphLeft=-6.5 | lensAddOns=thinning
      A: Absolutely! And the right?
      U: same => sphRight=-6.5
      A: Anything else on the lenses?
      U: somthing to stop reflections, and the screen filter thing => lensAddOns=thinning, anti-glare, blue light
      A: That brings the lenses to £118.
      U: oof lose the screen one => lensAddOns=thinning, anti-glare
    - |
      U: I am ordering for my father. He would like the lenses with the visible line and the little reading segment. => lensType=bifocal
      A: Of course! Which frame?
      U: The Harrington. He has no view whatsoever on the colour. => frameModel=Harrington | frameColor=dontcare
      A: Do you have his pupil distance?
      U: I am afraid the optician did not write it down.
      A: You can measure it with a ruler and a mirror.
      U: We make it 66. => pupilDistance=66
    - |
      U: reef runner sunnies polarized no script, code SUN-25 => frameModel=reef runner | lensAddOns=polarised | lensType=non-prescription | promoCode=SUN-25
    - |
      A: Please enter your sphere values, right eye then left.
      U: -0.75 -1.25 => sphRight=-0.75 | sphLeft=-1.25
      A: Right -0.75, left -1.25. Correct?
      U: no sry read it backwards, othre way round => sphRight=-1.25 | sphLeft=-0.75
      A: Swapped! PD?
      U: 31/30.5 => pupilDistance=31/30.5
    - |
      U: does the Odile come in green?
      A: It comes in sage, bottle green and crystal pink!
      U: ill take it in the darker grean => frameModel=Odile | frameColor=bottle green
      A: Added! Scratch resistant coating for £9?
      U: ya my toddler destorys evrything => lensAddOns=scratch resistant
      A: Email for the receipt?
      U: noor.haddad@mailfen.co sorry noor.haddad@mailfen.com => contactEmail=noor.haddad@mailfen.com
    - |
      U: Hello, I want glasses only for read the book. Both eyes is +2.5 => lensType=single vision | sphRight=+2.5 | sphLeft=+2.5
      A: Perfect! May I suggest the Linden frame?
      U: No thank you, is too big for my face. I prefer Wren Petite => frameModel=Wren Petite
      A: Colour?
      U: All is nice except the red
      A: Navy is popular!
      U: Okay this one => frameColor=Navy
    - |
      U: tryna use WELCOME10 on the Brixton => promoCode=WELCOME10 | frameModel=Brixton
      A: That code is for first orders only, I'm afraid.
      U: ugh take it off then => promoCode=none
      A: Removed.
      U: do u ship to jersey
    - |
      U: need near middle n far all in one lense no line, anti glare and transitons => lensType=varifocal | lensAddOns=anti-glare, photochromic
      A: You got it! PD?
      U: 58.5 mm => pupilDistance=58.5 mm
      A: Thanks! Note that light-reactive lenses don't darken in a car.
      U: oh thats usless then, polarised insted => lensAddOns=anti-glare, polarised
    - |
      U: Basket should be Cortina in gunmetal, email t.vasquez88@brightbox.net => frameModel=Cortina | frameColor=gunmetal | contactEmail=t.vasquez88@brightbox.net
      A: It is! Ready for lenses?
      U: Just did the virtual try-on and I look like my uncle. Scrap that frame and the colour, I'll browse some more. => frameModel=none | frameColor=none
    - |
      U: so my old pair were minus three but I had a test on tuesday and now the left is -3.75 and the right is -3.25 => sphLeft=-3.75 | sphRight=-3.25
      A: Updated! Any coatings?
      U: is the blue light thing a gimmick be honest
      A: The evidence is mixed, though some people find it comfy.
      U: I'll skip it just give me the hard coat so they don't get scuffed => lensAddOns=scratch resistant
    - |
      A: Hi! Shall I send your saved quote to kwame.o@lumamail.org?
      U: no thats ded, use kwameowusu@zipmail.io => contactEmail=kwameowusu@zipmail.io
      A: Will do. Anything to add?
      U: pd is sixty four an i got a code off a podcast, specsy30 => pupilDistance=sixty four | promoCode=specsy30
      A: Applied! Still deciding between Fenwick and Tao Slim?
      U: fenwik 👍 => frameModel=fenwik

- business: youth orchestra auditions
  slots:
    - {name: player name, description: "The young musician who is auditioning"}
    - {name: parent or guardian, description: "Adult we should contact"}
    - {name: age, type: number}
    - {name: instrument}
    - {name: ensemble, values: {Prelude: "beginners, up to grade 3", Sinfonia: "intermediate, grades 4 to 6", Symphony: "the senior orchestra, grade 7 and above"}}
    - {name: audition piece, description: "What they will play for the panel"}
    - {name: audition date, type: date}
    - {name: audition time, type: time}
    - {name: needs accompanist, type: boolean, description: "True if we have to provide a pianist. False if they bring their own, use a backing track or play unaccompanied."}
  people: [player name, parent or guardian]
  chats:
    - |
      U: Dear team, I would like to arrange an audition for my daughter, Ananya Raghavan, who is 15 and plays the viola. Kind regards, Suresh Raghavan => player name=Ananya Raghavan | age=15 | instrument=viola | parent or guardian=Suresh Raghavan
      A: Thank you. Which group is she aiming for?
      U: The most advanced one. => ensemble=Symphony
      A: We have 6 September at 10:20 or 7 September at 14:40.
      U: The afternoon appointment would suit us. => audition date=7 September | audition time=14:40
    - |
      U: hi im 13 i play trombome can i audtion => age=13 | instrument=trombome
      A: You certainly can! What's your name?
      U: jayden okoro => player name=jayden okoro
      A: And a grown-up we can contact?
      U: my nan, bev tranter => parent or guardian=bev tranter
      A: Thanks. What level are you at?
      U: grade 5 so the midle one i think => ensemble=Sinfonia
    - |
      A: Auditions desk. Player's name and then parent's, please.
      U: Mei-Lin Chou, Grace Chou => player name=Mei-Lin Chou | parent or guardian=Grace Chou
      A: What will she perform?
      U: Syrinx on flute. its solo so no pianist neded => audition piece=Syrinx | instrument=flute | needs accompanist=false
    - |
      U: my sons only been learnign cello 6 months is there a group for total beginers? id like him to try for that => instrument=cello | ensemble=Prelude
      A: There is. How old is he?
      U: eight, his sister is 11 but shes not intrested => age=eight
      A: Would 9.15am on 3 May work?
      U: date yes time no, he has swiming => audition date=3 May
      A: Noon?
      U: yep => audition time=Noon
    - |
      U: Need to change Tomasz Wrona's piece, he's doing the Weber Concertino now rather than the Mozart => player name=Tomasz Wrona | audition piece=Weber Concertino
      A: Noted. Will he need our pianist?
      U: Yes please => needs accompanist=true
    - |
      U: oboe 16yo symphony 12/4 half two => instrument=oboe | age=16 | ensemble=Symphony | audition date=12/4 | audition time=half two
      A: That is free. Name?
      U: Saoirse Ní Bhriain => player name=Saoirse Ní Bhriain
      A: Thank you. Anything else?
      U: is ther sight reading 😬
    - |
      U: Good day. I am Farid Rahimi, father. We are new in this country. My boy Idris was playing violin four years in our city and he miss it very much. => parent or guardian=Farid Rahimi | player name=Idris | instrument=violin
      A: He is very welcome. When could you come?
      U: Next Sunday, any hour is good for us => audition date=Next Sunday | audition time=dontcare
      A: Has he a piece ready?
      U: Czardas. But we do not know somebody who can play the piano with him, can you give? => audition piece=Czardas | needs accompanist=true
    - |
      U: can we book oct 18th 11am for french horn => audition date=oct 18th | audition time=11am | instrument=french horn
      A: Yes. Who is the player?
      U: ugh shes just told me she dosent want to do it anymore. forget all of it sorry => audition date=none | audition time=none | instrument=none
    - |
      A: Hello! Are you booking an audition?
      U: maybe, how much r the fees
      A: £95 a term, with bursaries available.
      U: ok yes. its for Luca Benedetti, percusion => player name=Luca Benedetti | instrument=percusion
      A: Age?
      U: 12 no wait 13 it was his bday last wk => age=13
      A: I'd suggest Sinfonia.
      U: wher do they reherse
      A: St Aidan's Hall, Friday evenings.
      U: thats handy, put him in for the one u said => ensemble=Sinfonia
      A: Audition on the 27th at 5.45pm?
      U: 27th ok but after 6 pls => audition date=27th | audition time=after 6
      A: Certainly. And your name?
      U: Carla Benedetti => parent or guardian=Carla Benedetti
    - |
      U: I'm Mr Aldous, a school brass teacher, enquiring for a pupil, Efua Mensah. Her mother Abena Mensah should be your contact. => player name=Efua Mensah | parent or guardian=Abena Mensah
      A: Thank you. Instrument and piece?
      U: Trumpet; the Haydn concerto. I shall accompany her myself. => instrument=Trumpet | audition piece=Haydn concerto | needs accompanist=false
      A: Which ensemble?
      U: She will be happy wherever the panel puts her. => ensemble=dontcare
    - |
      U: im gona play The Swan on double bass => audition piece=The Swan | instrument=double bass
      A: Lovely. With our accompanist?
      U: ya => needs accompanist=true
      A: I'll tell her.
      U: acc my teacher says its not ready, take the peice off ill tell u wen ive picked => audition piece=none
    - |
      U: Running late! Please move Hamish Guthrie from 1500 to 1630 today => player name=Hamish Guthrie | audition time=1630 | audition date=today
    - |
      U: hi there it's for my foster daughter she's ten she does clarinet and a bit of piano but it's the clarinet she'd audition on => age=ten | instrument=clarinet
      A: Shall I put her down for Sinfonia?
      U: oh gosh no she's only grade two the starter group => ensemble=Prelude
      A: Of course. Names?
      U: I'm denise whitlock and she's kayla marsh => parent or guardian=denise whitlock | player name=kayla marsh
    - |
      U: any slots in febuary half term for basoon, need one => instrument=basoon | audition date=febuary half term
      A: Feb 16, Feb 17 or Feb 19.
      U: last of those => audition date=Feb 19
      A: What time?
      U: quater past ten => audition time=quater past ten
      A: Do you need a pianist?
      U: nope got a backing trak => needs accompanist=false
    - |
      A: I have the player as Yuki Tanabe, harp. Is that right?
      U: Harp is right, but Yuki Tanabe is me, the mother. The player is Rin Tanabe. => instrument=Harp | parent or guardian=Yuki Tanabe | player name=Rin Tanabe
      A: My apologies. How old is Rin?
      U: 17 => age=17
      A: And the programme?
      U: La Source. She has her grade 8 so it's the top orchestra she wants. => audition piece=La Source | ensemble=Symphony

- business: customs broker
  slots:
    - {name: importer, description: "importing company"}
    - {name: eori, pattern: '(?i)[A-Z]{2}\d{9,15}'}
    - {name: goods, description: "what is being shipped"}
    - {name: hs, description: "tariff / commodity code"}
    - {name: coo, description: "country of origin: where the goods were made or grown, which may differ from where they were shipped from"}
    - {name: pol, description: "port or airport of loading"}
    - {name: pod, description: "port or airport of discharge"}
    - {name: mode, values: [sea, air, road, rail]}
    - {name: inv_val, description: "invoice value with currency"}
    - {name: gross_kg, type: number}
    - {name: eta, type: date}
    - {name: docs, type: list, description: "paperwork the client already holds"}
    - {name: own_dan, type: boolean, description: "client pays duty from own deferment account"}
  people: []
  chats:
    - |
      U: 1x40ft ceramic tiles Valencia > Felixstowe eta 2027-06-08 => goods=ceramic tiles | pol=Valencia | pod=Felixstowe | eta=2027-06-08 | mode=sea
      A: Importer and EORI required.
      U: Brackwell Interiors Ltd GB481920573000 => importer=Brackwell Interiors Ltd | eori=GB481920573000
      A: State invoice value and gross weight.
      U: €18,400 / 23,150 kgs => inv_val=€18,400 | gross_kg=23,150
    - |
      U: first time improting and im lost. got yoga mats coming on a boat from Ningbo => goods=yoga mats | mode=sea | pol=Ningbo
      A: Which documents do you hold?
      U: comercial invoice and a packing list => docs=comercial invoice, packing list
      A: Do you have a deferment account?
      U: a what? no => own_dan=false
      A: Understood. We will outlay the duty.
      U: oh supplier jsut emailed the bill of lading too => docs=comercial invoice, packing list, bill of lading
    - |
      A: Clearance desk. Describe the consignment.
      U: cut roses grown in Ethiopia but flying out of Nairobi, land at Stansted tonite => goods=cut roses | coo=Ethiopia | mode=air | pol=Nairobi | pod=Stansted | eta=tonite
      A: Suggested commodity code 0603110000. Confirm.
      U: confirmd => hs=0603110000
      A: Documents held?
      U: phyto + AWB => docs=phyto, AWB
    - |
      U: Please note that the vessel has been diverted and will discharge at London Gateway instead of Southampton, now arriving on 22 July. => pod=London Gateway | eta=22 July | mode=sea
      A: Amended. Identify the importer.
      U: Halloran & Finch. Duty is to be charged to our own deferment as usual. => importer=Halloran & Finch | own_dan=true
    - |
      U: driver is with truck on the way, frozen cherries product of Serbia, 19500 kg => mode=road | goods=frozen cherries | coo=Serbia | gross_kg=19500
      A: Expected arrival?
      U: day after tomorrow if border is not crazy => eta=day after tomorrow
      A: Paperwork?
      U: we have CMR, invoice, EUR.1 => docs=CMR, invoice, EUR.1
      A: Is the EUR.1 stamped?
      U: sorry i check, this one we dont have, it was from old load => docs=CMR, invoice
    - |
      U: whats the duty on ebikes roughly
      A: That depends on origin. Do you have a shipment?
      U: yeh 30 ebikes made in taiwan, $27k => goods=ebikes | coo=taiwan | inv_val=$27k
      A: Recorded: origin Thailand.
      U: TAIWAN
      A: Corrected. Commodity code?
      U: 8711.60 i think => hs=8711.60
    - |
      U: pls update our eori to xi220476118000, company is Lough Erne Marine => eori=xi220476118000 | importer=Lough Erne Marine
    - |
      U: need a quote, solar inverters by trian from Chengdu => goods=solar inverters | mode=rail | pol=Chengdu
      A: Terminal of discharge: Barking or Daventry?
      U: eithers fine => pod=dontcare
      A: Transit is about 28 days.
      U: way to slow we'll fly them. 840kg => mode=air | gross_kg=840
    - |
      A: State the declared value.
      U: 9,600 USD, sorry thats the proforma, final is 10,250 USD => inv_val=10,250 USD
      A: Goods and code?
      U: lether handbags 42022100 => goods=lether handbags | hs=42022100
      A: Note that code excludes plastic-coated outers.
      U: hm some r coated. remove the code til ive checkd => hs=none
    - |
      U: We're Kopi Lestari Roasters. Last year you did our Colombian lot through Tilbury; this time it's green coffee from farms in Indonesia. => importer=Kopi Lestari Roasters | goods=green coffee | coo=Indonesia
      A: Ports of loading and discharge?
      U: Belawan, Liverpool => pol=Belawan | pod=Liverpool
      A: Duty via your own deferment account?
      U: We closed ours, so please use yours. => own_dan=false
    - |
      U: got a pallet of hot sause due in fri => goods=hot sause | eta=fri
      A: Mode of transport?
      U: lorry => mode=road
      A: Gross weight?
      U: 612 (net is 540) => gross_kg=612
      A: Value?
      U: £3150 => inv_val=£3150
      A: Our file shows Diablo Pantry, EORI GB907331846000. Is that you?
      U: thats us => importer=Diablo Pantry | eori=GB907331846000
      A: Origin?
      U: bottled and made in Portugal, the brand jsut sounds mexican => coo=Portugal
      A: Entry will be prepared.
      U: cheers wat time do u close
    - |
      U: CNC LATHE EX BUSAN DUE AUG 30 => goods=CNC LATHE | pol=BUSAN | eta=AUG 30
      A: Port of discharge?
      U: SELLER HAS JUST PULLED OUT. CLOSE THE FILE => goods=none | pol=none | eta=none
    - |
      U: hi so we've got the certificate of origin and the sea waybill for the container of rattan furniture and it docks at teesport on the fifth of april => docs=certificate of origin, sea waybill | mode=sea | goods=rattan furniture | pod=teesport | eta=fifth of april
      A: Is the chair code 9401 53 or the general code 9403 83 applicable?
      U: it's all tables so the second => hs=9403 83
      A: Noted.
      U: and I misspoke it isn't a sea waybill it's a telex release => docs=certificate of origin, telex release
    - |
      A: Will you use your own deferment account?
      U: yse => own_dan=true
      A: EORI?
      U: GB115064392000 but dont confuse it w the vat no 115 0643 92 => eori=GB115064392000
      A: Routing?
      U: into EMA outof Leipzig, on the nite freighter plane => pod=EMA | pol=Leipzig | mode=air
    - |
      U: Bonjour, our client Verity Cycles imports our wheel rims, fabrication in France, value 7 800 euros. => importer=Verity Cycles | goods=wheel rims | coo=France | inv_val=7 800 euros
      A: By road?
      U: Not by road. They go on freight wagons through the tunnel. => mode=rail
      A: Gross weight in kilograms?
      U: About three hundred. => gross_kg=three hundred

- business: cocktail bar
  slots:
    - {name: booking_name}
    - {name: guests, type: number, description: "party size"}
    - {name: night, type: date}
    - {name: arrive_at, type: time, description: "when they get here"}
    - {name: leave_by, type: time, description: "when we get the table back"}
    - {name: area, values: [counter, booth, terrace, private room]}
    - {name: first_round, type: list, description: "drinks to have ready on arrival"}
  people: [booking_name]
  chats:
    - |
      U: heyy tabel for 6 this sat 8 til 11 => guests=6 | night=this sat | arrive_at=8 | leave_by=11
      A: Yes!! Inside or out?
      U: outisde if theres heaters => area=terrace
      A: Loads. Who's it under?
      U: shaniqua => booking_name=shaniqua
    - |
      U: It's our anniversary on 9 June and I'd like to bring my husband. Could we sit up where we can watch the bartenders work? => night=9 June | guests=2 | area=counter
      A: Best seats in the house. Time?
      U: Seven thirty pm. Please have a Sazerac and a French 75 waiting. => arrive_at=Seven thirty pm | first_round=Sazerac, French 75
      A: Gorgeous. Name?
      U: Lindqvist => booking_name=Lindqvist
    - |
      A: Evening! Fancy a table?
      U: is ther a dress code
      A: Just no football shirts.
      U: sweet. me + 3 mates tonihgt => guests=4 | night=tonihgt
      A: I've got 9pm or 10.15pm.
      U: earlier 1 => arrive_at=9pm
    - |
      U: HEN DO 🥂 18 of us, want somewhere with our own door so we dont anoy ppl => guests=18 | area=private room
      A: Wise. When?
      U: may 22nd from half six => night=may 22nd | arrive_at=half six
      A: Drinks on arrival?
      U: pornstar martinis, mojitos and virgin coladas for the preggo ones => first_round=pornstar martinis, mojitos, virgin coladas
      A: On it.
      U: bride hates mint apparntly so palomas insted of mojitos. and were 16 now => first_round=pornstar martinis, palomas, virgin coladas | guests=16
    - |
      U: Adeyemi x5 booth 31/12 2100-0100 => booking_name=Adeyemi | guests=5 | area=booth | night=31/12 | arrive_at=2100 | leave_by=0100
    - |
      U: we have theatre so must go out by 7:10. we can come 5:45? => leave_by=7:10 | arrive_at=5:45
      A: Easy. Which day, and how many?
      U: Wednesday, three person => night=Wednesday | guests=three
      A: Any seating preference?
      U: where you like, for us is same => area=dontcare
    - |
      U: book me in thurs, jsut me n my book => night=thurs | guests=1
      A: Love that. Stool at the counter?
      U: god no ppl will talk to me
      A: Ha, a little booth then?
      U: yes and a negorni ready pls => area=booth | first_round=negorni
    - |
      U: Table for ten on Friday under Petrakis => guests=ten | night=Friday | booking_name=Petrakis
      A: Done! Groups of ten need a £100 deposit.
      U: Since when? We came with twelve in March and paid nothing.
      A: New policy, sorry!
      U: Then cancel it, we'll go elsewhere. => guests=none | night=none | booking_name=none
    - |
      U: wats good if i like smokey stuff
      A: Try the Mezcal Mule or the Penicillin.
      U: line up both for wen we get there, 10ish => first_round=Mezcal Mule, Penicillin | arrive_at=10ish
      A: Tonight?
      U: no tomoz => night=tomoz
      A: Cool.
      U: actualy drop the mule shes driving => first_round=Penicillin
    - |
      A: Hiya, who am I chatting to?
      U: I'm Beth, the PA, but put it in the name of Dr Ingrid Solheim => booking_name=Dr Ingrid Solheim
      A: Sure thing. Details?
      U: Leaving drinks on Oct 3rd for roughly 25, starting at 17:30. => night=Oct 3rd | guests=25 | arrive_at=17:30
      A: The private room is free until midnight. Want it?
      U: We'll take the room, but we'll be gone by 21:00. => area=private room | leave_by=21:00
    - |
      U: can i get the terace sunday 4pm => area=terrace | night=sunday | arrive_at=4pm
      A: You can! Forecast is grim though.
      U: ah ok not the terace then => area=none
      A: Booth or counter?
      U: ill ask teh others n come back
    - |
      U: yo its two couples coming next saturday put it under big dave => guests=4 | night=next saturday | booking_name=big dave
      A: From 8.30 till 10.30 okay?
      U: spot on => arrive_at=8.30 | leave_by=10.30
      A: Want drinks waiting?
      U: old fashioned and a daiquiri => first_round=old fashioned, daiquiri
      A: And for the other two?
      U: oh yeah a gimlet and a guinness => first_round=old fashioned, daiquiri, gimlet, guinness
    - |
      U: runing late, be there 9.40 not 9 => arrive_at=9.40
      A: No stress. Name?
      U: Nguyen Thi Hoa => booking_name=Nguyen Thi Hoa
      A: When do you want the table until?
      U: whenevr, kick us out when u need it => leave_by=dontcare
    - |
      U: I left a green scarf with you on Tuesday. Has it turned up?
      A: It's behind the bar!
      U: Wonderful. I may as well collect it over a drink. Seven of us on the 12th, at one of those curved banquettes along the wall. => guests=Seven | night=12th | area=booth
    - |
      U: bday drinks 14 aug for 9 => night=14 aug | guests=9
      A: Happy birthday! So 9 o'clock on the 14th?
      U: no 9 PEOPLE lol. time is 7 => arrive_at=7
      A: Oops. Bubbles to start?
      U: aperol spritzs => first_round=aperol spritzs
      A: Those are £13 each, just so you know.
      U: yikes no preorder then well order at the tabel => first_round=none

- business: occupational health
  slots:
    - {name: EmployeeName, description: "Person to be seen"}
    - {name: ReferringManager}
    - {name: JobTitle, description: "The employee's role"}
    - {name: ServiceType, values: [sickness absence review, pre-employment check, workstation assessment, hearing test, vaccination, driver medical]}
    - {name: HealthConcern, description: "Condition or symptom, in a few words"}
    - {name: AbsentSince, type: date, description: "First day of the current absence from work. Earlier absences are not recorded here."}
    - {name: AppointmentDate, type: date}
    - {name: Format, values: [in clinic, telephone, video]}
    - {name: ConsentToShare, type: boolean, description: "Employee agrees to the report going to the employer"}
  people: [EmployeeName, ReferringManager]
  chats:
    - |
      U: I wish to refer Pawel Sikora, a warehouse operative, who has been signed off since 3 February with sciatica. We need advice on his return. => EmployeeName=Pawel Sikora | JobTitle=warehouse operative | AbsentSince=3 February | HealthConcern=sciatica | ServiceType=sickness absence review
      A: Thank you. Your name, as referring manager?
      U: Helen Achterberg => ReferringManager=Helen Achterberg
      A: Has he consented to the report being shared with you?
      U: He signed the form yesterday. => ConsentToShare=true
    - |
      U: my boss said get my desk n chair looked at, keep geting wrist pain => ServiceType=workstation assessment | HealthConcern=wrist pain
      A: May I take your name and your manager's?
      U: im tilly brandt hes omar siddiqui => EmployeeName=tilly brandt | ReferringManager=omar siddiqui
      A: Would you like to attend the clinic?
      U: can we do it on teams so u can see my setup => Format=video
    - |
      A: Occupational Health. How may I assist?
      U: starting as a theatre nurse next month, HR say i need clearence before day 1 => JobTitle=theatre nurse | ServiceType=pre-employment check
      A: I can offer 18 March by telephone or 25 March in clinic.
      U: the phone one => AppointmentDate=18 March | Format=telephone
    - |
      U: hep b booster, Chidi Nwosu, lab tech, 7/7 if poss => ServiceType=vaccination | EmployeeName=Chidi Nwosu | JobTitle=lab tech | AppointmentDate=7/7
    - |
      U: will my manager see what i tell you
      A: Only if you agree to it.
      U: then i dont agree. been off since jan 9th with work related stress and shes half the reason => ConsentToShare=false | AbsentSince=jan 9th | HealthConcern=work related stress
      A: Understood. Shall I book a sickness absence review?
      U: yes ok. no camera tho, just ring me => ServiceType=sickness absence review | Format=telephone
      A: You would be able to read the report before anyone else.
      U: oh. if i get to read it frist then fine she can have it => ConsentToShare=true
    - |
      U: NEED MY D4 DONE FOR THE LICENCE RENEWAL IM A HGV DRIVER => ServiceType=driver medical | JobTitle=HGV DRIVER
      A: Any conditions we should know of?
      U: TYPE 2 DIABETES. BROKE MY ANKLE IN 2009 BUT THATS FINE NOW => HealthConcern=TYPE 2 DIABETES
      A: Preferred date?
      U: WHATEVER YOU HAVE => AppointmentDate=dontcare
      A: And your name?
      U: GWILYM PRYCE => EmployeeName=GWILYM PRYCE
    - |
      U: hello, i work press operator, is very loud and now i have ringing in ears. i want somebody check how i hear => JobTitle=press operator | HealthConcern=ringing in ears | ServiceType=hearing test
      A: That must be done in clinic. Is that acceptable?
      U: yes i can come, monday is my free day so monday => Format=in clinic | AppointmentDate=monday
      A: Who referred you?
      U: Mr Castellano => ReferringManager=Mr Castellano
    - |
      A: Please give the first day of absence and the appointment date you want.
      U: 28/10 and 2/12 => AbsentSince=28/10 | AppointmentDate=2/12
      A: Employee?
      U: Rosalind Achebe, refered by me (Stu Kerrigan) => EmployeeName=Rosalind Achebe | ReferringManager=Stu Kerrigan
      A: Recorded.
      U: sry checked teh rota she went off 26/10 => AbsentSince=26/10
    - |
      U: book me a flu jab for weds pls => ServiceType=vaccination | AppointmentDate=weds
      A: Certainly. Name?
      U: oh nvm just seen the pharmacy dose them free, dont need anything => ServiceType=none | AppointmentDate=none
    - |
      U: do u lot do the anual audiometry or is that somone else
      A: We do. Shall I open a referral for a hearing test?
      U: pls do its for one of my lads => ServiceType=hearing test
      A: His name?
      U: Deshawn Pryor => EmployeeName=Deshawn Pryor
      A: Role?
      U: was a labourer, hes a scafolder now => JobTitle=scafolder
      A: Is the referring manager still Ian Maddox?
      U: no ian retierd, its me, Fatima Zahra Alaoui => ReferringManager=Fatima Zahra Alaoui
      A: The next clinic date is 11 April.
      U: is there parkign for a van
      A: Yes, at the rear.
      U: grand, send him to clinic that day then => AppointmentDate=11 April | Format=in clinic
    - |
      U: I had a fortnight off last spring with flu, but this is different. I've been away since the 4th following a hip replacement and would like to talk about a phased return. => AbsentSince=4th | HealthConcern=hip replacement | ServiceType=sickness absence review
      A: Clinic, telephone or video?
      U: Anything but the clinic, I can't drive yet.
      A: Video, then?
      U: That will do nicely. => Format=video
    - |
      U: cant make my apt can it go to a week on thursday, name is Joao Figueiredo => AppointmentDate=a week on thursday | EmployeeName=Joao Figueiredo
      A: Yes. Do you have a preferred format?
      U: not fussed => Format=dontcare
      A: May we send the report to your employer?
      U: no => ConsentToShare=false
    - |
      U: hi it's marguerite oyelaran I'm the office manager and I'm actually referring myself so I'm both the manager and the employee on your form => EmployeeName=marguerite oyelaran | ReferringManager=marguerite oyelaran | JobTitle=office manager
      A: What is the concern?
      U: migraines I think it's how my monitors are positioned so could someone assess that => HealthConcern=migraines | ServiceType=workstation assessment
    - |
      U: new hire screenign for Li Wenjie, crane opertor, 19th sept => ServiceType=pre-employment check | EmployeeName=Li Wenjie | JobTitle=crane opertor | AppointmentDate=19th sept
      A: Booked. Format?
      U: face to face => Format=in clinic
      A: Thank you.
      U: his visas delayed so take the date out for now, keep the rest => AppointmentDate=none
    - |
      A: Good morning. Are you currently off work?
      U: ye since last tuesday, slipd disc => AbsentSince=last tuesday | HealthConcern=slipd disc
      A: I am sorry to hear that. What is your job?
      U: do i still get full sick pay
      A: That is a matter for HR.
      U: right. im a refuse collecter. u can tell work evrything i dont mind => JobTitle=refuse collecter | ConsentToShare=true

- business: surf school
  slots:
    - {name: beach}
    - {name: day, description: "lesson day"}
    - {name: start, description: "session start time"}
    - {name: adults, type: number, description: "number of adults surfing"}
    - {name: kids, type: number, description: "number of under 16s surfing"}
    - {name: level, values: {first timer: "never surfed", improver: "can stand up in the whitewater", intermediate: "catches unbroken green waves", advanced: "turns confidently in big surf"}}
    - {name: lesson, values: [group, private, week course]}
    - {name: mobile, description: "for tide and weather texts"}
  people: []
  chats:
    - |
      U: 2 adults 3 kids none of us hav ever touched a surfbord => adults=2 | kids=3 | level=first timer
      A: Stoked to have you! Which day?
      U: july 28 in the mornin, like 10am => day=july 28 | start=10am
      A: Join a group or have your own coach?
      U: happy to muck in with evryone else => lesson=group
    - |
      A: Aloha! We run at Gull Cove, Porthennis and Long Sands.
      U: middle one is nearest => beach=Porthennis
      A: Sweet. Surfed before?
      U: did a week in morroco, can pop up in the foam but thats it => level=improver
      A: How many of you?
      U: only me, im 34 => adults=1
    - |
      U: I am looking for one-to-one coaching for my son. He is twelve, competes regionally and is comfortable carving in overhead waves. => lesson=private | kids=1 | level=advanced
      A: Rad. Dawn session, 6:30 on Sunday?
      U: He will be delighted; I shall not. Please book it. => start=6:30 | day=Sunday
      A: Number for the surf report?
      U: 07700 900418 => mobile=07700 900418
    - |
      U: gull cove tmoro 2pm 4 adults group => beach=gull cove | day=tmoro | start=2pm | adults=4 | lesson=group
    - |
      U: r there sharks
      A: Only basking ones, total softies.
      U: lol ok. wanna do the 5 day thing startin 7th aug => lesson=week course | day=7th aug
      A: Epic. Which beach?
      U: wherevers best on the day idc => beach=dontcare
    - |
      U: Hallo, we are three students from Austria, all over 20. We can ride already the green waves but not so good turning => adults=three | level=intermediate
      A: Nice! Tide's good at 11:15 or 16:45 on Friday.
      U: Friday yes, and the later, we sleep long => day=Friday | start=16:45
      A: Got a mobile?
      U: +43 660 555 0172 => mobile=+43 660 555 0172
    - |
      U: lesson for my twins on bank holiday monday, theyre 9. ill just be watchin => kids=2 | day=bank holiday monday
      A: Groms! Long Sands okay?
      U: not there the parkings a nightmare. Trevean Bay? => beach=Trevean Bay
      A: Works for us.
      U: ok theyve talked me into it add 1 adult 😩 => adults=1
    - |
      U: stag do, 11 lads, sat 15th => adults=11 | day=sat 15th
      A: Legends. 9am?
      U: absolutley not we'll be hanging
      A: Midday then?
      U: better ye => start=Midday
      A: Want a coach just for your crew?
      U: yeh keep us away from the public. 2 droped out btw so 9 => lesson=private | adults=9
    - |
      U: Could we book Harlow Point for 5/6 at half nine? => beach=Harlow Point | day=5/6 | start=half nine
      A: Sure! Who's surfing?
      U: Sorry, I had entirely the wrong holiday in my calendar. Can we wipe that and start from scratch? => beach=none | day=none | start=none
      A: Clean slate.
      U: Right. Whitsand, 19/6. We don't mind what time. => beach=Whitsand | day=19/6 | start=dontcare
    - |
      A: Hey! What number should we text if the swell changes?
      U: 07700900263 => mobile=07700900263
      A: Cheers.
      U: hang on no signal on that at teh campsite, use my gfs 07700 900951 => mobile=07700 900951
    - |
      U: my brothers basicaly a pro but ive never been in, its me that wants the leson => level=first timer | adults=1
      A: You'll love it. Private is £70, group £35.
      U: cheap one => lesson=group
      A: When?
      U: dunno yet need my shifts
    - |
      U: hello I'm ringing well typing from the scout troop we'd have fourteen children and two leaders in the water on the ninth of september => kids=fourteen | adults=two | day=ninth of september
      A: Awesome. All first timers?
      U: no they all came last year and got to their feet in the white water => level=improver
      A: 1.30 at North Strand?
      U: the beach is fine but make it three o'clock => beach=North Strand | start=three o'clock
    - |
      A: How many adults, how many kids?
      U: 5 and 4 => adults=5 | kids=4
      A: Big crew! One session?
      U: no evry day mon to fri, the full corse => lesson=week course
      A: Starting when?
      U: 12 april. do u have wetsuits for a 6ft5 man => day=12 april
      A: We do!
      U: ace. oh the kids r doing pony trekking now so take them off => kids=none
    - |
      U: after some coaching at the reef this arvo, been surfin 15 yrs, barrels airs the lot => beach=reef | day=this arvo | level=advanced
      A: Solo or with the squad?
      U: either way mate. txt me on 0491 570 156 => lesson=dontcare | mobile=0491 570 156
    - |
      U: Is the water very cold in October?
      A: About 14 degrees, toasty in a 5mm suit.
      U: Then my sister and I will brave it on October 24th. We are both in our sixties. => adults=2 | day=October 24th
      A: Heroes. Shall I put you down as first timers?
      U: Cheek! We have been paddling out and catching unbroken waves for years. => level=intermediate

- business: billboard advertising
  slots:
    - {name: advertiser.brand, description: "Business or brand being advertised"}
    - {name: advertiser.email}
    - {name: campaign.locations, type: list, description: "Roads, districts or towns where the boards should be"}
    - {name: campaign.format, values: [static billboard, digital screen, bus shelter, wall mural, mobile van]}
    - {name: campaign.start, type: date}
    - {name: campaign.end, type: date}
    - {name: campaign.budget, type: number, description: "Total spend in dollars"}
    - {name: creative.design_needed, type: boolean, description: "Whether our studio has to produce the artwork; false when the client supplies finished files"}
  people: []
  chats:
    - |
      U: want a big LED one on Route 9 for my gym, Iron Orchard => campaign.format=digital screen | campaign.locations=Route 9 | advertiser.brand=Iron Orchard
      A: Great spot. Run dates?
      U: jan 2 thru feb 15 catch the resolutoin crowd => campaign.start=jan 2 | campaign.end=feb 15
      A: And budget?
      U: 8k => campaign.budget=8k
    - |
      A: Let's get you seen! What are we promoting?
      U: Delacroix & Webb Injury Law. We require traditional printed boards in Midtown, Eastgate and Airport Road. => advertiser.brand=Delacroix & Webb Injury Law | campaign.format=static billboard | campaign.locations=Midtown, Eastgate, Airport Road
      A: Eastgate is sold out, but Harbor Bridge is open.
      U: Substitute that, then. Our agency will supply the artwork. => campaign.locations=Midtown, Harbor Bridge, Airport Road | creative.design_needed=false
      A: Where should the proposal go?
      U: marketing@delacroixwebb.com => advertiser.email=marketing@delacroixwebb.com
    - |
      U: how many ppl see the one by the stadium
      A: Around 60,000 a day.
      U: dang. and its what like 5 grand?
      A: $4,200 for four weeks.
      U: ok i can do that, set that as my budjet. stadium it is => campaign.budget=4,200 | campaign.locations=stadium
    - |
      U: Nomi Noodles, bus stops, 3/1-3/31 sorry i mean 4/1 to 4/30, $2500 max => advertiser.brand=Nomi Noodles | campaign.format=bus shelter | campaign.start=4/1 | campaign.end=4/30 | campaign.budget=2500
    - |
      U: can u do one of those trucks that drives aroud with the ad on => campaign.format=mobile van
      A: Sure can. Where?
      U: downtown n college hill => campaign.locations=downtown, college hill
      A: Dates?
      U: starts nov 1st, ends same day its a one off => campaign.start=nov 1st | campaign.end=nov 1st
      A: Got artwork?
      U: i have a napkin sketch lol so ur gona have to make it => creative.design_needed=true
    - |
      U: Hello, I have bakery, name is Pan de Lucía. I like something painted by hand on side of building => advertiser.brand=Pan de Lucía | campaign.format=wall mural
      A: Beautiful. We have walls on Canal Street, Fulton Yard and 5th Avenue.
      U: The Fulton one, is near to me => campaign.locations=Fulton Yard
      A: When should it come down?
      U: For me no matter when it finish => campaign.end=dontcare
    - |
      U: we spent 30k last yr and got nothign from it. this time 12k tops => campaign.budget=12k
      A: Understood. Digital screens would stretch that further.
      U: no screens, our ad was up 8 secs at a time
      A: A static billboard is yours around the clock.
      U: thats more like it. brand is TruNorth Roofing => campaign.format=static billboard | advertiser.brand=TruNorth Roofing
    - |
      A: Hi! Want to pick up your quote?
      U: yes needs to be down by 2027-10-31 and up from 2027-09-06 => campaign.end=2027-10-31 | campaign.start=2027-09-06
      A: Got it. Do you need design help?
      U: no => creative.design_needed=false
      A: I'll send the file specs.
      U: send to priyanka@glowlabskin.co => advertiser.email=priyanka@glowlabskin.co
    - |
      U: promoting Riverfest, want boards in Ashby, Colton, Marlin Heights => advertiser.brand=Riverfest | campaign.locations=Ashby, Colton, Marlin Heights
      A: Which format?
      U: dont care as long as its cheap => campaign.format=dontcare
      A: Budget?
      U: six thousand => campaign.budget=six thousand
      A: That covers two towns.
      U: k cut colton => campaign.locations=Ashby, Marlin Heights
      A: Could go live May 10 or May 24.
      U: the secnd => campaign.start=May 24
      A: Until?
      U: june 20 thats the last day of the fest => campaign.end=june 20
      A: Our studio can design it for $300.
      U: lemme ask the comittee
      A: Sure.
      U: they said yes to ur designer, and a sponser chipped in so its 7500 now => creative.design_needed=true | campaign.budget=7500
    - |
      U: I'd like a screen on Lakeshore Drive from Valentine's Day. It's a marriage proposal. => campaign.format=digital screen | campaign.locations=Lakeshore Drive | campaign.start=Valentine's Day
      A: Congratulations! What's your budget?
      U: Her best friend has just told me she'd die of embarrassment. Please call the whole thing off. => campaign.format=none | campaign.locations=none | campaign.start=none
    - |
      U: PUSH OUR END DATE TO DECEMBER 24 => campaign.end=DECEMBER 24
      A: Happy to. Which account?
      U: BIG SAL'S MATTRESS BARN => advertiser.brand=BIG SAL'S MATTRESS BARN
      A: Confirmation to sal@mattressbarn.biz?
      U: YES AND ADD EXIT 14 AS THE SITE => advertiser.email=sal@mattressbarn.biz | campaign.locations=EXIT 14
    - |
      U: hey so our competitor smile city has ads all over the highway and we're bright bite dental and we want to be where people sit and wait for the bus => advertiser.brand=bright bite dental | campaign.format=bus shelter
      A: Smart. Which neighborhoods?
      U: oak park and the medical district starting next monday => campaign.locations=oak park, medical district | campaign.start=next monday
      A: Any others?
      U: throw in westfield too => campaign.locations=oak park, medical district, westfield
    - |
      U: budget 15,000 for the Voltaro launch, files r print ready => campaign.budget=15,000 | advertiser.brand=Voltaro | creative.design_needed=false
      A: Excellent. Where?
      U: finance just froze evrything so scrub the number, ill get u a new one => campaign.budget=none
      A: No problem. Locations meanwhile?
      U: anywhere realy => campaign.locations=dontcare
    - |
      U: Do you accept political advertising?
      A: Yes, with a paid-for-by line.
      U: Good. Kindly send a rate card to h.oyelowo@civicpost.org. We would begin on the 1st of August. => advertiser.email=h.oyelowo@civicpost.org | campaign.start=1st of August
    - |
      A: Need artwork made, or bringing your own?
      U: made pls, cant even use canva => creative.design_needed=true
      A: For what business?
      U: pawsh dog groomin. just a normal paper n paste board, nothin fancy => advertiser.brand=pawsh dog groomin | campaign.format=static billboard
      A: So that's Porsche Dog Grooming?
      U: haha no pawsh like paws. emails jo@pawsh.pet => advertiser.email=jo@pawsh.pet

- business: cash machine faults
  slots:
    - {name: atm_id, description: "terminal number on the sticker", pattern: '(?i)[A-Z]{1,3}-?\d{4,6}'}
    - {name: loc, description: "where the machine is"}
    - {name: fault, values: {card_retained: "machine kept the card", no_cash: "account debited but nothing dispensed", short_cash: "paid out less than requested", out_of_service: "blank, frozen or will not start a transaction", tampering: "suspicious device or vandalism", deposit_error: "money paid in but not credited"}}
    - {name: amt_lost, type: number, description: "sum the customer is out of pocket"}
  people: []
  chats:
    - |
      U: ur machine just ATE my card => fault=card_retained
      A: Where is the machine?
      U: outside the co-op on bridge st => loc=co-op on bridge st
      A: Enter the terminal number shown on the sticker.
      U: nw40218 => atm_id=nw40218
    - |
      U: asked for 100 got 60 so im 40 down wtf => fault=short_cash | amt_lost=40
      A: Terminal number?
      U: alredy walked off didnt see it
      A: Location?
      U: Denholm bus staion => loc=Denholm bus staion
    - |
      A: ATM fault line. Describe the problem.
      U: There is a loose plastic cover over the card slot and what looks like a pinhole camera above the keypad. => fault=tampering
      A: Do not use it. Identify the machine.
      U: It is TX-77105, in Castlegate Shopping Centre. => atm_id=TX-77105 | loc=Castlegate Shopping Centre
      A: An engineer is being dispatched.
      U: Should I telephone the police as well?
    - |
      U: K90331 screen totaly black, Moor Lane Garage => atm_id=K90331 | fault=out_of_service | loc=Moor Lane Garage
    - |
      U: it made the whirring noise n nothign came out but my app says £250 gone => fault=no_cash | amt_lost=250
      A: Location?
      U: terminal 2 arrivals => loc=terminal 2 arrivals
      A: Machines there: AP-1180 by the lifts, AP-1184 by the cafe.
      U: cafe one => atm_id=AP-1184
    - |
      U: I put money inside the machine for my account, 680 pounds, it take all and balance is same like before => fault=deposit_error | amt_lost=680
      A: Recorded: 860.
      U: not 860!! 680
      A: Corrected. Which machine?
      U: In Wexcombe branch. Please it is my rent => loc=Wexcombe branch
    - |
      U: atm at the uni library swalowed my card => loc=uni library | fault=card_retained
      A: Terminal number?
      U: oh wait it spat it back out lmao. all good no need to report anythign => loc=none | fault=none
    - |
      A: Enter terminal number.
      U: BR5529 no hang on thats a 6, BR5629 => atm_id=BR5629
      A: Select fault: 1 card retained, 2 out of service, 3 tampering.
      U: 2 => fault=out_of_service
      A: Any money lost?
      U: can i talk to a human
    - |
      U: THIRD TIME THIS YEAR. IN JUNE IT KEPT MY CARD AND NOW ITS CHARGED ME EIGHTY QUID AND GIVEN ME NOTHING => fault=no_cash | amt_lost=EIGHTY
      A: Apologies. Is this the machine at Pollard Street Post Office?
      U: YES SAME BLOODY ONE => loc=Pollard Street Post Office
      A: A claim has been opened.
      U: HOW LONG
    - |
      U: hello I run the newsagent and someone's taken a crowbar to your cash machine overnight the front is hanging off => fault=tampering
      A: Provide the address.
      U: 118 Albion Parade => loc=118 Albion Parade
      A: Is that terminal S-20467?
      U: no that was the old one they replaced this says S-31902 => atm_id=S-31902
    - |
      U: got shortchnaged by 20 at the hospital foyer atm => fault=short_cash | amt_lost=20 | loc=hospital foyer
      A: Please recount the notes.
      U: yep recounted its actualy 30 missing => amt_lost=30
      A: Terminal number?
      U: the reciept says 14:52 and seq 0093 is it that
      A: No. It starts with letters.
      U: ah hsp-6610 => atm_id=hsp-6610
    - |
      U: Good evening. My mother's debit card was not returned by the machine at Thornby Market Square. She had intended to withdraw £50 but did not get that far. => fault=card_retained | loc=Thornby Market Square
      A: She should ask her bank for a replacement.
      U: Thank you, we shall do so in the morning.
    - |
      U: wheres the nearest workin cashpoint
      A: I can only log faults. Is one not working?
      U: ye stuck on please wait for 10 mins => fault=out_of_service
      A: Where?
      U: platform 1 at Kelby => loc=platform 1 at Kelby
      A: Logged.
      U: sorry its platfrom 3 at Kelby => loc=platfrom 3 at Kelby
    - |
      A: State terminal, fault and amount.
      U: cdm00457, fed in the shop takings and it never credited, 1,340 => atm_id=cdm00457 | fault=deposit_error | amt_lost=1,340
      A: Is the amount certain?
      U: hmm no my colleague bagged it. leave the figure blank until we've cashed up => amt_lost=none
    - |
      U: no money came out of ZB-8842 but i was debitted => atm_id=ZB-8842 | fault=no_cash
      A: Amount?
      U: two hundred => amt_lost=two hundred
      A: Confirm that no notes at all were dispensed.
      U: well actualy one twenty came out, a single note. so 180 short => fault=short_cash | amt_lost=180

- business: cemetery records office
  slots:
    - {name: deceased, description: "Name of the person buried, as it would appear in the register"}
    - {name: enquirer, description: "Name of the person asking"}
    - {name: relationship, description: "What the deceased was to the enquirer"}
    - {name: born}
    - {name: died}
    - {name: cemetery}
    - {name: plot_no, description: "Grave reference, if known"}
    - {name: request, values: [grave location, register extract, deed transfer, headstone photo, memorial permit]}
  people: [deceased, enquirer]
  chats:
    - |
      U: tryin to find where my grandad is burried, Albert Nuttall => request=grave location | relationship=grandad | deceased=Albert Nuttall
      A: I'll gladly look. Do you know when he died?
      U: march 1987, i was born in 91 so never met him => died=march 1987
      A: There is one at Southfield and one at St Osyth's.
      U: itll be southfeild he lived opposite => cemetery=southfeild
    - |
      U: Dear Sir or Madam, I require a certified copy of the burial entry for Edith Mary Polglase (12 May 1871 to 3 November 1940). Yours faithfully, Conrad Ellery => request=register extract | deceased=Edith Mary Polglase | born=12 May 1871 | died=3 November 1940 | enquirer=Conrad Ellery
      A: Certainly. Were you related?
      U: She was my great-great-aunt. => relationship=great-great-aunt
    - |
      A: Records office. How can I help you today?
      U: i live in canada and cant visit, could somone take a pic of the stone for me, its my mum => request=headstone photo | relationship=mum
      A: Of course. Her name, and the plot if you have it?
      U: Oksana Hrytsenko, C/214 => deceased=Oksana Hrytsenko | plot_no=C/214
      A: And yours?
      U: Daria Bell => enquirer=Daria Bell
    - |
      U: My husband Winston Clarke is buried with you. The grave is still in his name and I need it put into mine. => request=deed transfer | relationship=husband | deceased=Winston Clarke
      A: I'm sorry for your loss. Which cemetery?
      U: Holly Mount. Number 4471, or is it 4417. Yes, 4417, I have my glasses on now. => cemetery=Holly Mount | plot_no=4417
      A: Thank you. Your full name?
      U: Mrs Hyacinth Clarke => enquirer=Mrs Hyacinth Clarke
    - |
      U: isaac rosenthal 1902 - 1968 northgate, need the plot => deceased=isaac rosenthal | born=1902 | died=1968 | cemetery=northgate | request=grave location
    - |
      U: we want to put up a new hedstone for our son do we need permision, if so id like to apply => request=memorial permit | relationship=son
      A: You do, and I can start that. His name?
      U: Kofi Ansah-Reid => deceased=Kofi Ansah-Reid
      A: I have him in plot W-88 at Lawnside. Is that right?
      U: yes thats him => plot_no=W-88 | cemetery=Lawnside
      A: Thank you.
      U: is black granit allowed
    - |
      U: Good morning, I write from Italy. I search the tomb of my uncle Gennaro Esposito, he emigrated in 1955 and is dead on 17/08/1979 => request=grave location | relationship=uncle | deceased=Gennaro Esposito | died=17/08/1979
      A: Which of our cemeteries should I search?
      U: Any, please look in all => cemetery=dontcare
      A: His date of birth would help.
      U: 2 febbraio 1931 => born=2 febbraio 1931
    - |
      U: doing my family tree, lookin up Martha Higgs died 1918 => deceased=Martha Higgs | died=1918
      A: Nothing under that name, I'm afraid.
      U: oh she remaried, try Martha Dunnock => deceased=Martha Dunnock
      A: There is one, but she died in 1923.
      U: that must be her, my date was a gues. use urs => died=1923
      A: I can send a register extract or a headstone photo.
      U: the frist => request=register extract
    - |
      A: May I have your name and the name of the person who has died?
      U: Tariq Mahmood, Nasreen Begum => enquirer=Tariq Mahmood | deceased=Nasreen Begum
      A: Thank you. And she was your mother?
      U: no grandmother => relationship=grandmother
      A: What do you need?
      U: just directons to the grave, we walked round for an hour on sunday => request=grave location
    - |
      U: Hi, monumental mason here, Alun Probert. Applying to add an inscription on sec 12 row F no 9 at Bryn Glas => enquirer=Alun Probert | request=memorial permit | plot_no=sec 12 row F no 9 | cemetery=Bryn Glas
      A: That reference is an unused plot.
      U: Family must have given me the wrong one. Strike it and I'll ring them. => plot_no=none
    - |
      U: wat time do the gates shut
      A: At dusk, about 4.30 at present.
      U: ok. also need a copy of the buriel record for probate => request=register extract
      A: For whom?
      U: Seamus O'Dwyer. evryone called him Jim => deceased=Seamus O'Dwyer
      A: Dates of birth and death?
      U: passed 6 dec 2025, born 30 sept 1944 => died=6 dec 2025 | born=30 sept 1944
      A: Your relationship?
      U: hes my stepdad => relationship=stepdad
      A: Do you know the plot?
      U: not a clue sory
      A: No matter. Your name?
      U: niamh costigan => enquirer=niamh costigan
    - |
      U: I'd like a photograph of the stone for Private Harold Veasey at Old Town Cemetery. => request=headstone photo | deceased=Private Harold Veasey | cemetery=Old Town Cemetery
      A: There is a £15 fee for that.
      U: Ah, I have just this minute found one online. I withdraw the enquiry, with thanks. => request=none | deceased=none | cemetery=none
    - |
      U: hello dear I'm trying to trace my baby sister who was born on the fourth of june 1952 and died that same day nobody ever told us where they laid her => relationship=baby sister | born=fourth of june 1952 | died=fourth of june 1952 | request=grave location
      A: I am so sorry. We will do all we can. Was she given a name?
      U: rose tolliver and I'm jean => deceased=rose tolliver | enquirer=jean
      A: I'll search the registers this afternoon, Jean.
      U: you're very kind
    - |
      U: need ownership of plot rc1096 signd over to my brother => plot_no=rc1096 | request=deed transfer
      A: Who is buried there?
      U: our father, Zoltan Farkas => relationship=father | deceased=Zoltan Farkas
      A: At Eastbrook?
      U: nope the other one, Kingsmead => cemetery=Kingsmead
    - |
      U: can u tell me which row Bui Van Thanh is in, he was my freind => request=grave location | deceased=Bui Van Thanh | relationship=freind
      A: I have two: one born 1949, in G17, and one born 1986, in M203.
      U: the younger one => born=1986 | plot_no=M203
      A: Shall I post you a map?
      U: tbh i cant face going yet. cud u send a photo of the stone insted => request=headstone photo

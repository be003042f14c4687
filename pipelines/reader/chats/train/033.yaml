- business: windscreen replacement
  slots:
    - {name: vehicle, description: "make and model"}
    - {name: plate}
    - {name: glass, description: "which pane is damaged", values: [windscreen, rear, door, sunroof]}
    - {name: fitting, values: {mobile: "our van goes out to the vehicle", workshop: "the customer brings the vehicle in"}}
    - {name: job_location, description: "where the vehicle will be parked for a mobile job"}
    - {name: job_date, type: date}
    - {name: job_time, type: time}
    - {name: via_insurance, type: boolean, description: "true if the work is claimed on insurance, false if the customer pays"}
    - {name: policy_no, description: "motor policy number"}
  people: []
  chats:
    - |
      U: Good morning. A mango drop and mash up the front glass on mi Toyota Probox => glass=windscreen | vehicle=Toyota Probox
      A: Mango season keeps us busy. Is it safe to drive in?
      U: no sah cyaan see a ting. unnu haffi come to 18 Pimento Close, Mandeville => fitting=mobile | job_location=18 Pimento Close, Mandeville
      A: The van's up that way Tuesday or Thursday.
      U: di first one => job_date=Tuesday
    - |
      A: ClearView Auto Glass. What are we fixing?
      U: nissan patrol, sunroof, dubai K 48213 => vehicle=nissan patrol | glass=sunroof | plate=dubai K 48213
      A: Will you be claiming?
      U: how much without claim?
      A: AED 1,900 fitted.
      U: wallah too much 😅 ok put it on insurance MTR/26/770412 => via_insurance=true | policy_no=MTR/26/770412
    - |
      U: I should like to bring my Volvo V60 to your premises on 14 January at 9.15, if that is convenient. => vehicle=Volvo V60 | fitting=workshop | job_date=14 January | job_time=9.15
      A: It is. New windscreen, I take it?
      U: No, that was done in 2022. It is the window in the tailgate; I reversed into a ladder. => glass=rear
    - |
      U: SOMEBODY SMASHED MY DRIVER WINDOW FOR A PHONE CHARGER => glass=door
      A: Sorry to hear that. Vehicle and plate?
      U: I NEED IT DONE TODAY ITS RAINING => job_date=TODAY
      A: We can manage 2pm or 4:45pm. I still need the vehicle.
      U: 2PM. KIA SOUL => job_time=2pm | vehicle=KIA SOUL
      A: Plate?
      U: 7XKD219 => plate=7XKD219
    - |
      U: hello dear my boss car lexus LX570 have long crack where wiper is => vehicle=lexus LX570 | glass=windscreen
      A: We can come to you. What address?
      U: yes come. villa 27 Al Waab street => fitting=mobile | job_location=villa 27 Al Waab street
      A: Would Sunday at 10am work?
      U: wait i ask him
      A: Take your time.
      U: he say sunday ok but time is after 4 => job_date=Sunday | job_time=after 4
    - |
      U: plate PDK 5531 policy 0098-4417, claiming => plate=PDK 5531 | policy_no=0098-4417 | via_insurance=true
      A: Thanks. That policy carries a $1,500 excess.
      U: steups. that more than the glass self. take off the policy number i go pay cash => via_insurance=false | policy_no=none
    - |
      U: hi can you do a back screen on a fiesta sorry no its a focus the fiesta is my daughters => glass=rear | vehicle=focus
      A: We can. When suits?
      U: a week on wednesday dont mind what time => job_date=week on wednesday | job_time=dontcare
      A: Your place or ours?
      U: ill drop it round => fitting=workshop
    - |
      U: Salam, do you use original glass or chinese
      A: Both are available. Which car?
      U: Land Cruiser 300. front => vehicle=Land Cruiser 300 | glass=windscreen
      A: Original is in stock. Earliest is 3/11.
      U: book it => job_date=3/11
      A: What time?
      U: 1730 => job_time=1730
      A: And the plate?
      U: 4821 RSB => plate=4821 RSB
      A: Noted as 4812 RSB.
      U: no look again, 4821 RSB
      A: Apologies, I have it right now. Insurance?
      U: mine is third party only so from my pocket => via_insurance=false
    - |
      U: Need a fitter out to Unit 6, Calder Trade Park tmrw, Transit Custom, passenger door glass, reg yd21 hxo => fitting=mobile | job_location=Unit 6, Calder Trade Park | job_date=tmrw | vehicle=Transit Custom | glass=door | plate=yd21 hxo
    - |
      A: Hi, glass trouble?
      U: yeah the glass roof on my Mini Countryman just exploded by itself?? => glass=sunroof | vehicle=Mini Countryman
      A: It happens. I can fit you in on Aug 8th at half ten.
      U: perfect => job_date=Aug 8th | job_time=half ten
      A: You're booked.
      U: ah hang on the dealer just rang, they'll do it under warranty. scrap the whole thing sorry => glass=none | vehicle=none | job_date=none | job_time=none
    - |
      U: wunna could come by my workplace? Harbour Road car park, Bridgetown => fitting=mobile | job_location=Harbour Road car park, Bridgetown
      A: Sure. Friday?
      U: not friday, that is month end and i busy busy
      A: Monday or Saturday then.
      U: saturday but i gine be home, so 5 Flamboyant Ave, Oistins => job_date=Saturday | job_location=5 Flamboyant Ave, Oistins
    - |
      U: My insurer told me to go through you for the claim. Number on the certificate is hx77120934b => via_insurance=true | policy_no=hx77120934b
      A: Thank you. Van visit or workshop?
      U: either, whichever gets it done => fitting=dontcare
      A: And the vehicle?
      U: Skoda Octavia, 90,000 on the clock and never a chip until a gritter went by => vehicle=Skoda Octavia
    - |
      U: marhaba, i want appointment the 21st at noon for hyundai tucson => job_date=21st | job_time=noon | vehicle=hyundai tucson
      A: Done. Which pane?
      U: the one behind with the heating lines => glass=rear
      A: Got it.
      U: sorry 21st is my cousin wedding i forgot. remove the day, keep the hour, i will tell you later => job_date=none
    - |
      U: how long before i can drive after u change a windshield
      A: About an hour. Need one?
      U: ya. 2 foot crack. honda fit => glass=windscreen | vehicle=honda fit
      A: Going through insurance?
      U: yep => via_insurance=true
      A: Policy number?
      U: no clue its in the glovebox
    - |
      A: Welcome. Please send your plate and policy number.
      U: 30/66120 and KW-5582019 => plate=30/66120 | policy_no=KW-5582019
      A: Thanks. We have the Shuwaikh workshop at 8am, or a van at 1pm.
      U: is there AC waiting room in the garage
      A: Yes, with tea.
      U: tamam ill take the early one then => fitting=workshop | job_time=8am

- business: knitting supplies shop
  slots:
    - {name: yarn, description: "yarn range or fibre wanted"}
    - {name: weight, values: [lace, 4ply, DK, aran, chunky]}
    - {name: main colour}
    - {name: contrast colour, description: "second shade, for stripes, trim or colourwork"}
    - {name: balls, type: number, description: "total balls or skeins"}
    - {name: needle size}
    - {name: notions, type: list, description: "small tools and haberdashery, not needles"}
    - {name: wind it, type: boolean, description: "should we wind the skeins before they go out"}
  people: []
  chats:
    - |
      U: Blessings. Making a tam for my grandson, bottle green with a gold stripe => main colour=bottle green | contrast colour=gold
      A: Oh he'll look smart! Wool?
      U: in Kingston heat? no mi dear. cotton => yarn=cotton
      A: Very wise. How many balls?
      U: three should do => balls=three
    - |
      U: 8 x drops nepal, aran, rust, + 5mm needles => balls=8 | yarn=drops nepal | weight=aran | main colour=rust | needle size=5mm
      A: All on the shelf, pet. Any bits and bobs?
      U: stitch markers, row counter => notions=stitch markers, row counter
      A: Popped them in.
      U: found my counter down the sofa lol. tape measure instead => notions=stitch markers, tape measure
    - |
      A: Hello lovely, what are you casting on?
      U: I am beginner from Amman, first scarf. I want the most thick thread you have so it finish quickly => weight=chunky
      A: Good plan! I'd go with 8mm needles for that.
      U: ok i trust you => needle size=8mm
      A: Colour? I've got plum, oatmeal and midnight blue.
      U: my sister loves plum but it is for me. the midnight => main colour=midnight blue
    - |
      U: do the malabrigo skeins come ready to knit
      A: They're twisted hanks, but I can wind them for free.
      U: yes pls i have no swift and 2 cats. a couple of skeins of the malabrigo then => wind it=true | balls=2 | yarn=malabrigo
    - |
      U: Good afternoon. I require cashmere in your very finest weight, for a cobweb wedding shawl. => yarn=cashmere | weight=lace
      A: How special. White?
      U: Not white. Ivory, with the edging in champagne. => main colour=Ivory | contrast colour=champagne
      A: Shall I wind it?
      U: Please leave it in the hank, as it has to travel to Muscat. Do add blocking pins and a yarn bowl. => wind it=false | notions=blocking pins, yarn bowl
    - |
      U: sock weight merino pls => weight=4ply | yarn=merino
      A: Main shade, and one for heels and toes?
      U: charcoal / hot pink => main colour=charcoal | contrast colour=hot pink
      A: Snazzy.
      U: wait flip them => main colour=hot pink | contrast colour=charcoal
      A: Snazzier. Needles?
      U: 2.25 mm => needle size=2.25 mm
    - |
      U: we church group in San Fernando does knit blankets for the baby ward, last year we went through 60 balls. this time send 45, acrylic, any colour allyuh have => balls=45 | yarn=acrylic | main colour=dontcare
      A: Bless you all. Double knitting?
      U: yes that self => weight=DK
    - |
      U: just need a cable needle, wool wash and some toggles thanks x => notions=cable needle, wool wash, toggles
    - |
      U: salam do u have alpaca? i want it in camel => yarn=alpaca | main colour=camel
      A: I do! How much of it?
      U: 6 no make it 7 to be safe => balls=7
      A: A contrast for the cuffs?
      U: cream maybe. yes cream => contrast colour=cream
      A: Cream's out until March, I'm afraid.
      U: khalas no contrast then, plain => contrast colour=none
    - |
      A: Morning! Kettle's on, how can I help?
      U: is knit night still on thursdays
      A: It is, from 7.
      U: fab. put me aside some US 6 circulars and point protectors => needle size=US 6 | notions=point protectors
      A: Will do.
      U: oh and darning needles, the blunt sewing up ones => notions=point protectors, darning needles
    - |
      U: my pattern is american and says worsted what is that
      A: Closest here is aran. I have it in Shetland tweed or a bamboo blend.
      U: right ill have that weight in the tweed => weight=aran | yarn=Shetland tweed
      A: Ten skeins for a jumper, usually.
      U: hes six foot four love give me twelve => balls=twelve
      A: Wound?
      U: no i enjoy doing it => wind it=false
    - |
      U: hiii 🧶 mohair in lilac, only one ball => yarn=mohair | main colour=lilac | balls=1
      A: Gorgeous. Anything else?
      U: does it itch? teta has sensitive skin
      A: It can a little. Silk is kinder.
      U: yalla silk then, same colour => yarn=silk
    - |
      U: Bonjou, I ordering from St Lucia. double knit, turquoise => weight=DK | main colour=turquoise
      A: Any fibre in mind?
      U: fibre doh matter to me => yarn=dontcare
      A: And for the border?
      U: same as the body => contrast colour=turquoise
      A: Want some 4mm needles with it?
      U: I have plenty already
    - |
      U: want linen, mustard, 5 skeins, caked please => yarn=linen | main colour=mustard | balls=5 | wind it=true
      A: Five linen in mustard, wound. Right?
      U: ugh no i was reading the wrong pattern. wipe all that and let me start again => yarn=none | main colour=none | balls=none | wind it=none
      A: Clean slate!
      U: Rowan Big Wool, bulky, 10mm needles => yarn=Rowan Big Wool | weight=chunky | needle size=10mm
    - |
      U: Hello, buying gift for my mother in Beirut she knits all day. give me snips, a project bag, pompom maker => notions=snips, project bag, pompom maker
      A: Lucky mum! Some qiviut to go with it? It's a real treat.
      U: what is the price of this
      A: £58 a skein.
      U: ya allah. no. and remove the snips, airport will take them => notions=project bag, pompom maker

- business: husky sledding tours
  slots:
    - {name: leadGuest, description: "Name the booking is held under"}
    - {name: tour, values: {taster: "a 30 minute loop near the kennel", halfDay: "about four hours with a campfire meal", aurora: "evening run to look for the northern lights", expedition: "overnight trip with a stay in a cabin"}}
    - {name: tourDate, type: date, description: "Preferred day"}
    - {name: backupDate, type: date, description: "The day we move the guests to if the trail is closed by weather on their preferred day"}
    - {name: departure, type: time}
    - {name: adults, type: number}
    - {name: children, type: number, description: "Guests under 13"}
    - {name: selfDrive, type: boolean, description: "Guests steer their own team rather than ride with a musher"}
    - {name: pickupHotel}
    - {name: gearHire, type: list, values: [thermal suit, boots, mittens, goggles, balaclava]}
    - {name: voucherCode, description: "Gift voucher", pattern: '(?i)MUSH-?[A-Z0-9]{5}'}
    - {name: guestEmail}
  people: [leadGuest]
  chats:
    - |
      U: Hello we are family from Riyadh, first time to see snow! me and my wife and 4 small kids => adults=2 | children=4
      A: Welcome! How long would you like to be out?
      U: the shortest, they will freeze. and your staff drives not us => tour=taster | selfDrive=false
      A: Need any clothing?
      U: the warm overall and shoes for all => gearHire=thermal suit, boots
      A: Name for the booking?
      U: Abdulrahman Al-Qahtani => leadGuest=Abdulrahman Al-Qahtani
    - |
      U: northern lights run, Feb 12, fallback Feb 13, 3 adults => tour=aurora | tourDate=Feb 12 | backupDate=Feb 13 | adults=3
      A: We leave at 18:00, 20:00 and 22:00.
      U: middle => departure=20:00
    - |
      A: Hei from the kennel! Planning a ride?
      U: yes! my sister gave me a voucher for my 40th, mush-7k2qd => voucherCode=mush-7k2qd
      A: That's valid for any tour. How many of you?
      U: only me. I want the one where you sleep out in the cabin and I want to steer myself => adults=1 | tour=expedition | selfDrive=true
      A: Where should I send the packing list?
      U: saoirse.dunne@postbox.ie => guestEmail=saoirse.dunne@postbox.ie
    - |
      U: how cold it does get up there? I from Grenada and I does wear jacket at 24 degrees
      A: Around minus 20. We hire out suits, boots, mittens, goggles and balaclavas.
      U: lawd. gimme all five => gearHire=thermal suit, boots, mittens, goggles, balaclava
      A: Good choice. Which day?
      U: boxing day. actually leave out the goggles i have glasses => tourDate=boxing day | gearHire=thermal suit, boots, mittens, balaclava
    - |
      U: Can you collect us from Hotel Revontuli tomorrow? => pickupHotel=Hotel Revontuli | tourDate=tomorrow
      A: Yes. Which tour?
      U: the one with lunch at the fire => tour=halfDay
      A: It departs at nine thirty. OK?
      U: ok => departure=nine thirty
      A: How many are coming?
      U: five grown ups no kids => adults=five | children=0
      A: Name?
      U: Wojciech Gajda => leadGuest=Wojciech Gajda
      A: Will you drive?
      U: of course, this is whole point => selfDrive=true
      A: All set, Wojciech.
      U: one thing, we change hotel tonight, so come to Kelo Lodge => pickupHotel=Kelo Lodge
    - |
      U: Is the campfire food halal?
      A: It's salmon soup, no meat or alcohol.
      U: Great, that trip then. If 2027-01-09 is stormy we could do 2027-01-11. Under Maryam Al Suwaidi please => tour=halfDay | tourDate=2027-01-09 | backupDate=2027-01-11 | leadGuest=Maryam Al Suwaidi
    - |
      U: 2 adults 1 child saturday => adults=2 | children=1 | tourDate=saturday
      A: And a reserve day for bad weather?
      U: any day works we're here a month => backupDate=dontcare
      A: How old is the child?
      U: 15
      A: At 15 they count as an adult with us.
      U: oh ok so 3 adults and zero children => adults=3 | children=0
    - |
      U: honeymoon!! me n hubby want to chase the green sky 💚 => adults=2 | tour=aurora
      A: Congratulations! Name and email?
      U: Shanique Beckford-Lyn, shaniq.bl@yardmail.com => leadGuest=Shanique Beckford-Lyn | guestEmail=shaniq.bl@yardmail.com
      A: Would you like to drive the sled?
      U: him would love it but no. we sitting under the blanket => selfDrive=false
    - |
      U: I have code MUSH48810 and want go on 5 march => voucherCode=MUSH48810 | tourDate=5 march
      A: That code was redeemed last winter, sorry.
      U: ah my brother used it, the thief. delete it i pay by card => voucherCode=none
      A: No problem. Departure time?
      U: no preference habibi => departure=dontcare
    - |
      U: Dear team, kindly reserve the half-hour loop for 11 adults and 6 children on Sunday 4 April at 11am. Regards, Mrs Nobuhle Dlamini => tour=taster | adults=11 | children=6 | tourDate=Sunday 4 April | departure=11am | leadGuest=Mrs Nobuhle Dlamini
    - |
      A: Hei! What can we do for you?
      U: are the dogs treated ok, i saw a documentary
      A: They run four days a week at most and retire at nine. You're welcome to visit first.
      U: alright. overnight trip, dec 18th, dec 20th as the spare => tour=expedition | tourDate=dec 18th | backupDate=dec 20th
      A: The 18th is full, I'm afraid.
      U: then make the spare our main date, and we wont have a backup => tourDate=dec 20th | backupDate=none
    - |
      U: we stay in arctic pine igloos, need transfer and also gloves => pickupHotel=arctic pine igloos | gearHire=mittens
      A: Sure. Anything for your face?
      U: yes the ninja mask thing => gearHire=mittens, balaclava
      A: Added.
      U: my husband rented a car so cancel transfer. confirmation to f.bouhamad@q8post.net => pickupHotel=none | guestEmail=f.bouhamad@q8post.net
    - |
      U: taking my twins theyre 8 just the three of us something quick day after tomorrow => adults=1 | children=2 | tour=taster | tourDate=day after tomorrow
      A: Taster at 10:15 or 13:45?
      U: will it be dark by the second
      A: Getting dusky, yes.
      U: earlier one then => departure=10:15
    - |
      U: Put the booking in my father name Nabil Khoury, I am Rana only arranging => leadGuest=Nabil Khoury
      A: Certainly. The expedition is on offer this week.
      U: he is 74, no way he sleeps in a hut
      A: The evening lights run, then?
      U: that he will like. 7 in the evening if you have => tour=aurora | departure=7 in the evening
    - |
      U: Yo, 4 of us from Nassau, all adults, everybody wan mush they own sled => adults=4 | selfDrive=true
      A: Great fun. When?
      U: Nov 28, pickup at the Borealis Inn => tourDate=Nov 28 | pickupHotel=Borealis Inn
      A: Snow isn't certain that early.
      U: well muddasick. cancel erryting, we ga try next year => adults=none | selfDrive=none | tourDate=none | pickupHotel=none

- business: rent guarantor service
  slots:
    - {name: tenant_name, description: "person who will rent the property"}
    - {name: cosigner_name, description: "relative or friend who countersigns our agreement"}
    - {name: property_address}
    - {name: monthly_rent}
    - {name: annual_income, description: "the tenant's own yearly income or funding"}
    - {name: tenancy_start}
    - {name: work_status, values: [student, employed, self_employed, retired, unemployed]}
    - {name: application_ref, description: "given when an application is opened", pattern: '(?i)RG-?\d{6}'}
  people: [tenant_name, cosigner_name]
  chats:
    - |
      U: Hi, I'm coming from Kuwait to start my masters in Leeds and the agent wants a UK guarantor => work_status=student
      A: We can assist. Please state your name and that of your co-signer.
      U: Dalal Al-Mutairi, and my father Fahad Al-Mutairi => tenant_name=Dalal Al-Mutairi | cosigner_name=Fahad Al-Mutairi
      A: State the rent and start date.
      U: £925 from Sept 2nd => monthly_rent=£925 | tenancy_start=Sept 2nd
    - |
      A: Please provide your application reference.
      U: rg-204418 => application_ref=rg-204418
      A: Located. How may I assist?
      U: landlord bumped it from 1100 to 1175, can u update => monthly_rent=1175
    - |
      U: Good night. I is a nurse from Guyana, just start with the hospital here, no credit history at all => work_status=employed
      A: Credit history is not required. What is your salary?
      U: £31,400 => annual_income=£31,400
      A: Which property?
      U: right now I by my aunt at 9 Selby Road but the place I want is Flat 3, 62 Marlow Street => property_address=Flat 3, 62 Marlow Street
      A: Your full name?
      U: Indrani Persaud => tenant_name=Indrani Persaud
    - |
      U: what do you charge
      A: One month's rent, paid once.
      U: daylight robbery but fine. freelance illustrator, 27k a year, rent 850 => work_status=self_employed | annual_income=27k | monthly_rent=850
    - |
      U: I am writing on behalf of my mother, Mrs Hyacinth Alleyne, who is on her pension and wishes to take a bungalow. => tenant_name=Mrs Hyacinth Alleyne | work_status=retired
      A: Who will countersign?
      U: I shall. Desmond Alleyne. => cosigner_name=Desmond Alleyne
      A: What is the annual income?
      U: Mine is £58,000; hers is £16,200. => annual_income=£16,200
      A: Recorded. Start date?
      U: That has not been agreed yet.
    - |
      U: tenant yousef haddad cosigner layla haddad 14 quay view salford 01/07 => tenant_name=yousef haddad | cosigner_name=layla haddad | property_address=14 quay view salford | tenancy_start=01/07
      A: Tenant Layla Haddad, co-signer Yousef Haddad. Confirm?
      U: no!! other way, like i wrote
      A: Corrected. Employment status?
      U: i run my own barber shop => work_status=self_employed
    - |
      U: got laid off in may and havent found anything, will you even look at me => work_status=unemployed
      A: Yes, provided you have a co-signer.
      U: my mate Callum Reith said hed do it => cosigner_name=Callum Reith
      A: He will receive a credit check.
      U: just told him and hes bottled it. take him off => cosigner_name=none
      A: Removed. Is there anyone else?
      U: my nan, Morag Reid => cosigner_name=Morag Reid
    - |
      U: RG771093 pls change move in to 15 October => application_ref=RG771093 | tenancy_start=15 October
    - |
      U: salam. i find 2 flats, one 7 Orchard Mews other 120 Bell Lane. you can cover both?
      A: One property per application.
      U: ok the orchard => property_address=7 Orchard Mews
      A: It is listed at £1,340 per month. Is that the agreed rent?
      U: correct => monthly_rent=£1,340
      A: Tenant's name?
      U: Mustafa Al-Obaidi, i am full time engineer with Severn Rail => tenant_name=Mustafa Al-Obaidi | work_status=employed
    - |
      A: Guarantor applications. State your query.
      U: Is this a real person
      A: This is an automated assistant.
      U: cho. anyway mi name Tajay McLeish, second year at uni, scholarship gi mi £14,000 fi di year => tenant_name=Tajay McLeish | work_status=student | annual_income=£14,000
      A: The halls nearby offer starts on 6 January or 3 February.
      U: february one => tenancy_start=3 February
    - |
      U: need guarantee for 88 Canal Wharf, Nottingham at £780, keys next Monday => property_address=88 Canal Wharf, Nottingham | monthly_rent=£780 | tenancy_start=next Monday
      A: Name of tenant?
      U: Nguyen Thi Hoa => tenant_name=Nguyen Thi Hoa
      A: Thank you. Income?
      U: sorry agent just say flat is gone to other people. please remove address, rent and date, i keep looking => property_address=none | monthly_rent=none | tenancy_start=none
    - |
      U: My reference is RG-550127, sorry RG-550172 => application_ref=RG-550172
      A: The co-signer field is blank.
      U: Use my uncle, Dr Hamad Al Busaidi. He is a retired surgeon in Muscat => cosigner_name=Dr Hamad Al Busaidi
      A: He must upload a passport.
      U: does a photo from the phone work?
    - |
      U: income 42000 rent 1450 is that enough to pass => annual_income=42000 | monthly_rent=1450
      A: It is. Are you salaried?
      U: Yes => work_status=employed
      A: When should the tenancy begin?
      U: place is empty so any date is good for me => tenancy_start=dontcare
    - |
      U: so i sold the house in port of spain after thirty five years teaching done with work now thank god and i moving near my daughter and this agent telling me at my age i need guarantor imagine that => work_status=retired
      A: That is common for new arrivals. Name, please.
      U: cuthbert ramkissoon => tenant_name=cuthbert ramkissoon
      A: Address and start date?
      U: 2a laburnum court luton first of june => property_address=2a laburnum court luton | tenancy_start=first of june
    - |
      U: Hello, I want to open application
      A: Tenant's name?
      U: Shirin Farahani => tenant_name=Shirin Farahani
      A: Are you a student?
      U: Not anymore
      A: Current status?
      U: looking for job => work_status=unemployed
      A: Any yearly income?
      U: family sends €18,000 => annual_income=€18,000
      A: Monthly rent?
      U: deposit is £800 and the rent £695 => monthly_rent=£695
      A: Co-signer?
      U: Babak Farahani => cosigner_name=Babak Farahani
      A: Thank you. Start date?
      U: 2027-04-19 => tenancy_start=2027-04-19

- business: school canteen accounts
  slots:
    - {name: pupil, description: "child whose account it is"}
    - {name: class_group, description: "class, form or grade"}
    - {name: request, values: {top_up: "add money", refund: "pay the balance back", new_card: "replace a lost or broken card", statement: "see what was bought"}}
    - {name: top_up_amount, type: number}
    - {name: daily_cap, type: number, description: "most the child may spend in a day"}
    - {name: allergens, type: list, description: "foods the till must block"}
    - {name: low_balance_sms, type: boolean}
    - {name: parent_mobile}
  people: [pupil]
  chats:
    - |
      U: Morning miss, putting 200 on Kemar Joseph lunch card, Form 2B => request=top_up | top_up_amount=200 | pupil=Kemar Joseph | class_group=Form 2B
      A: Morning! Done. Want a daily limit?
      U: yes cause he feeding the whole class. 25 => daily_cap=25
    - |
      U: i charged 300 dirhams last week and already finished?? show me what she is buying => request=statement
      A: Of course. Pupil's name?
      U: Hessa Al Marri grade 7 => pupil=Hessa Al Marri | class_group=grade 7
      A: Mostly iced chocolate, I'm afraid. Shall I text you when the balance runs low?
      U: yes on 050 555 0164 => low_balance_sms=true | parent_mobile=050 555 0164
    - |
      A: Canteen office, how can I help?
      U: Please record that Oluwaseun Bright must not be served peanuts or sesame. => pupil=Oluwaseun Bright | allergens=peanuts, sesame
      A: Recorded. Any others?
      U: He dislikes mushrooms but that is mere fussiness. Shellfish, however, should go on. => allergens=peanuts, sesame, Shellfish
    - |
      U: card went through the washing machine. again. need another => request=new_card
      A: Oh dear! Whose?
      U: freddie marsh => pupil=freddie marsh
      A: We have one in 4H and one in 6T.
      U: the younger => class_group=4H
      A: It'll be ready at break.
      U: can he still eat today without it
    - |
      U: We are leaving Bahrain end of June, how to take back the money remaining for Zainab Al-Aali => request=refund | pupil=Zainab Al-Aali
      A: I'll arrange it. A mobile for the transfer?
      U: +973 3655 0192 => parent_mobile=+973 3655 0192
      A: Thanks. Anything else?
      U: stop the low credit messages please they come 6am => low_balance_sms=false
    - |
      U: top up 40 cap 4.50 Mei-Ling Chow 8C => request=top_up | top_up_amount=40 | daily_cap=4.50 | pupil=Mei-Ling Chow | class_group=8C
    - |
      U: hi load some money for my son => request=top_up
      A: Sure. Most parents add 100 or 250.
      U: the bigger => top_up_amount=250
      A: Name?
      U: Omar. no sorry Omar has enough, its for Tariq Mansour => pupil=Tariq Mansour
      A: And a limit per day?
      U: whatever u put is fine by me => daily_cap=dontcare
    - |
      U: Aaliyah Prosper cant have dairy, eggs or soya => pupil=Aaliyah Prosper | allergens=dairy, eggs, soya
      A: Blocked. Her class?
      U: Standard 4 => class_group=Standard 4
      A: Thank you.
      U: just check the doctor letter, she grow out of the eggs. the other two stay => allergens=dairy, soya
    - |
      U: whats on the menu friday
      A: Fish, rice and peas, or veggie wraps.
      U: nice. stick fifty on for Renaldo Greaves => request=top_up | top_up_amount=fifty | pupil=Renaldo Greaves
      A: He already has 180, did you know?
      U: oh he mother must be pay. doan add nothing then => request=none | top_up_amount=none
    - |
      A: Hello, school canteen accounts.
      U: WHY WAS MY DAUGHTER REFUSED LUNCH
      A: I'm sorry. It may be her daily limit. Her name?
      U: NIAMH COSTELLO. PUT THE LIMIT UP TO 6 => pupil=NIAMH COSTELLO | daily_cap=6
      A: Done. Would you like low balance texts?
      U: OBVIOUSLY => low_balance_sms=true
      A: To the number we hold, 07700 900318?
      U: THATS HER DAD. 07700 900642 => parent_mobile=07700 900642
    - |
      U: Assalamu alaikum my boy has G6PD, he must not eat fava beans => allergens=fava beans
      A: Wa alaikum assalam. I'll block those. Name and class?
      U: Ali bin Saeed Al Hinai, KG2 => pupil=Ali bin Saeed Al Hinai | class_group=KG2
      A: Should I block lentils too, to be careful?
      U: lentils no problem for him
    - |
      U: can i get a list of everything Santiago Peña bought this term => request=statement | pupil=Santiago Peña
      A: Yes. It shows nothing since the 9th.
      U: ah he's just admitted he lost the card. forget the list, order a replacement => request=new_card
      A: Ordered. Text alerts?
      U: no thanks => low_balance_sms=false
    - |
      U: 15 per day, 450 for recharge. yara nassar => daily_cap=15 | top_up_amount=450 | request=top_up | pupil=yara nassar
      A: Got it.
      U: she has basketball now and comes home starving. remove the limit completely => daily_cap=none
      A: Removed.
      U: and make it 600 => top_up_amount=600
    - |
      U: mi pay twice by mistake an mi want back mi money => request=refund
      A: Sorry about that. Which child?
      U: Deandre Whyte inna 9 Marley => pupil=Deandre Whyte | class_group=9 Marley
      A: The bursar will phone you. Is 876-555-0139 still right?
      U: same one => parent_mobile=876-555-0139
    - |
      U: New starter, Year 3, coeliac so no gluten. I'd like a text when it's nearly empty => class_group=Year 3 | allergens=gluten | low_balance_sms=true
      A: Welcome! What's the child's name?
      U: Ingrid Solheim. I'm Astrid, the mother => pupil=Ingrid Solheim
      A: Would you like to add funds? 20 covers a week.
      U: where do I buy the PE kit?
      A: At reception.
      U: Thanks. And yes add that amount you said => request=top_up | top_up_amount=20

- business: home oxygen delivery
  slots:
    - {name: pt_name, description: "patient"}
    - {name: recv_by, description: "who will be in to sign for the delivery"}
    - {name: equip, values: [large cylinder, portable cylinder, concentrator, liquid oxygen]}
    - {name: qty_out, type: number, description: "units to deliver"}
    - {name: qty_ret, type: number, description: "empties to collect"}
    - {name: flow, description: "prescribed flow rate"}
    - {name: dlv_addr}
    - {name: dlv_dt, type: date}
    - {name: dlv_tm, type: time}
  people: [pt_name, recv_by]
  chats:
    - |
      U: Salam, my father Khalid Al Dosari needs 3 of the big tanks, and take away 2 finished ones => pt_name=Khalid Al Dosari | qty_out=3 | equip=large cylinder | qty_ret=2
      A: Certainly. Does he have enough until tomorrow?
      U: yes alhamdulillah tomorrow is good => dlv_dt=tomorrow
      A: Who will sign?
      U: our nurse Marites => recv_by=Marites
    - |
      A: Oxygen orders. Who is the patient, please?
      U: Eunice Braithwaite, that's me dear => pt_name=Eunice Braithwaite
      A: What do you need, Mrs Braithwaite?
      U: The little bottles I does carry to church. Four. => equip=portable cylinder | qty_out=Four
      A: And how many are going back?
      U: same amount => qty_ret=Four
      A: Who'll answer the door?
      U: Myself, nobody else here but the cat => recv_by=Eunice Braithwaite
    - |
      U: Discharge order: Piotr Zielak, concentrator x1, 2 L/min, 41 Ferry Road, Goole, 17/05 => pt_name=Piotr Zielak | equip=concentrator | qty_out=1 | flow=2 L/min | dlv_addr=41 Ferry Road, Goole | dlv_dt=17/05
    - |
      U: electricity here cuts 12 hours a day so the plug in machine is useless for mama
      A: Understood. Large cylinders or liquid oxygen both work without power.
      U: which lasts longer
      A: The second, by a good margin.
      U: then this one. Imm. Saade, Rue 14, Zahle => equip=liquid oxygen | dlv_addr=Imm. Saade, Rue 14, Zahle
    - |
      U: doctor change granny from 2 litres to 3.5 litres => flow=3.5 litres
      A: Thank you; we'll need the new prescription at the door. Her name?
      U: Philomena St Rose => pt_name=Philomena St Rose
      A: We can call Wednesday at 9am.
      U: wednesday yes but she have clinic in the morning => dlv_dt=Wednesday
      A: 3pm?
      U: dat good => dlv_tm=3pm
    - |
      U: Dad passed away on Sunday. There are seven empty cylinders in the hall and I'd like them gone. => qty_ret=seven
      A: I'm so sorry. When may we come?
      U: Any day. Just not too early, after 11 => dlv_dt=dontcare | dlv_tm=after 11
      A: And the address?
      U: 3 Hawthorn Rise, Buxton. Ask for Gillian => dlv_addr=3 Hawthorn Rise, Buxton | recv_by=Gillian
    - |
      U: 6 out 5 back portables => qty_out=6 | qty_ret=5 | equip=portable cylinder
      A: For which patient?
      U: t. okonjo => pt_name=t. okonjo
      A: Thank you.
      U: found another empty in the car so 6 back => qty_ret=6
    - |
      U: hurricane coming friday and i want extra for my husband before that
      A: Very sensible. I can send two large cylinders today.
      U: please do => qty_out=two | equip=large cylinder | dlv_dt=today
      A: To 12 Coral Drive as usual?
      U: no we by my son, 30 Sea Grape Lane, Freeport => dlv_addr=30 Sea Grape Lane, Freeport
      A: Who should the driver ask for?
      U: Lynden Rolle is the son, patient is Alphonso Rolle => recv_by=Lynden Rolle | pt_name=Alphonso Rolle
    - |
      U: I want the machine that makes oxygen from the air, for my wife Noura Bin Talib => equip=concentrator | pt_name=Noura Bin Talib
      A: What flow is on her prescription?
      U: i dont know the paper is upstairs
      A: I'll wait.
      U: 1.5 lpm => flow=1.5 lpm
      A: Delivery date?
      U: 9 Dec => dlv_dt=9 Dec
      A: Time?
      U: after maghrib => dlv_tm=after maghrib
      A: Address?
      U: Villa 8, Street 22, Al Barsha => dlv_addr=Villa 8, Street 22, Al Barsha
      A: Who will sign?
      U: anyone, the house is always full => recv_by=dontcare
    - |
      U: can you bring a pair of the shoulder bag size ones on the 30th => qty_out=2 | equip=portable cylinder | dlv_dt=30th
      A: Booked for the 30th.
      U: sorry hes been admitted so call it all off for now => qty_out=none | equip=none | dlv_dt=none
    - |
      A: Good afternoon, home oxygen service.
      U: is it ok to use vaseline, my nose is so dry
      A: Please don't, it's a fire risk with oxygen. Use a water-based gel.
      U: oops ok. while im here my dewar needs refilling, thurs about half eight if poss => equip=liquid oxygen | dlv_dt=thurs | dlv_tm=half eight
    - |
      U: patient Samira Jaber receiver Hadi Jaber => pt_name=Samira Jaber | recv_by=Hadi Jaber
      A: Noted. Quantity?
      U: 5 => qty_out=5
      A: Five portables?
      U: not portable. the tall one that stand beside bed => equip=large cylinder
      A: Corrected.
      U: Hadi is travelling i just learn, remove him, i will confirm who => recv_by=none
    - |
      U: I waited in ALL DAY on the 4th and nobody came. I'm on 4 litres a minute, this isn't a pizza => flow=4 litres a minute
      A: I apologise. I can offer tonight at 1900 or tomorrow at 0730.
      U: Tonight, clearly => dlv_dt=tonight | dlv_tm=1900
      A: Any empties?
      U: Nine, thanks to you lot => qty_ret=Nine
    - |
      U: buenas, is for my abuelo Eusebio Marrero he need just one tank more => pt_name=Eusebio Marrero | qty_out=1
      A: Of course. Where and when?
      U: Calle Luna 58, Ponce. july 6 or no, july 7, the hour is not important => dlv_addr=Calle Luna 58, Ponce | dlv_dt=july 7 | dlv_tm=dontcare
    - |
      U: Kindly arrange next Saturday's delivery for 10:30. The neighbour, Mr Venkataraman, will sign. => dlv_dt=next Saturday | dlv_tm=10:30 | recv_by=Mr Venkataraman
      A: Our record shows 3 lpm. Is that current?
      U: It is. => flow=3 lpm
      A: Thank you.
      U: It seems he is out at 10:30. Strike the time and I shall ask him what suits. => dlv_tm=none

- business: comedy club
  slots:
    - {name: act, description: "comedian or show they want to see"}
    - {name: night, type: date}
    - {name: tix, type: number}
    - {name: seating, values: [front row, table, balcony, standing]}
  people: []
  chats:
    - |
      U: 2 for Bassem Nour friday => tix=2 | act=Bassem Nour | night=friday
      A: Nice pick. Feeling brave about seats?
      U: anywhere except the front, last time he made fun of my shirt 10 minutes
      A: Table or balcony then.
      U: upstairs, far from him 😂 => seating=balcony
    - |
      A: Giggle Pit box office, hit me.
      U: who allyuh have this weekend
      A: Saturday is Aunty Merle Live, Sunday is Dev Sookram.
      U: aunty merle!! me and three padnas => act=Aunty Merle Live | night=Saturday | tix=4
    - |
      U: stag do, fourteen lads, we want the groom close enough to get destroyed => tix=fourteen | seating=front row
      A: Our comics thank you. Date?
      U: 22 may => night=22 may
      A: Early or late line-up? Different acts.
      U: couldnt care less whos on mate => act=dontcare
    - |
      U: One standing ticket for the open mic tonight please => tix=One | seating=standing | act=open mic | night=tonight
    - |
      U: is the show in arabic or english
      A: Thursdays are Arabic with Lina Sabbagh, Fridays English with Tom Pryce.
      U: my parents are coming so the arabic => act=Lina Sabbagh | night=Thursdays
      A: How many?
      U: them two plus me and my fiancee. we want to sit together and order food => tix=4 | seating=table
    - |
      U: tickets for priya raman on oct 9th => act=priya raman | night=oct 9th
      A: Sold out, sorry! She's added Oct 16th.
      U: go on then => night=Oct 16th
      A: Number?
      U: 3 => tix=3
    - |
      U: wah di cheapest way fi see Ras Chuckles => act=Ras Chuckles
      A: Standing at the bar, $15. Tables are $35.
      U: mi foot dem strong, di 15 one => seating=standing
      A: Just you?
      U: yeah man => tix=1
    - |
      U: Good evening. I would like a table for six on New Year's Eve. => seating=table | tix=six | night=New Year's Eve
      A: You got it. Fair warning, it's 18+ and filthy.
      U: I see. Two of our party are sixteen. Please cancel the reservation altogether. => seating=none | tix=none | night=none
    - |
      U: saw Gary Flint at yours in march, awful. want to try the improv battle instead => act=improv battle
      A: We don't talk about Gary. It runs every night this week.
      U: im free all of them so you choose => night=dontcare
      A: And how many?
      U: 5.. wait jo's away, 4 => tix=4
    - |
      A: Hey! Looking for laughs?
      U: company outing from Doha office, 25 pax, 11/02 => tix=25 | night=11/02
      A: I can give you the whole balcony.
      U: is there a lift? one colleague uses wheelchair
      A: Stairs only, sorry. The tables are step-free.
      U: so we take those => seating=table
      A: Done.
      U: HR says add 3 more, total 28 => tix=28
    - |
      U: front row for me n the missus, Nkechi Obi => seating=front row | tix=2 | act=Nkechi Obi
      A: Which night?
      U: shes just seen this and says NOT front row => seating=none
      A: Ha. Where instead?
      U: anywhere else is grand. next thursday => night=next thursday
    - |
      U: do you serve alcohol at all shows?
      A: All except Dry Humour, first Monday of the month.
      U: perfect thats the one for us. first monday of August, 8 sisters and cousins total => act=Dry Humour | night=first monday of August | tix=8
    - |
      U: hey um can i get seats up top for the roast night => seating=balcony | act=roast night
      A: Sure. How many, and when?
      U: wheres the nearest parking
      A: Behind the bakery, free after 6.
      U: cool a dozen of us sat 13th => tix=12 | night=sat 13th
    - |
      U: Is Sexy Eddie Charlery still doing the independence show? if so I want in => act=Sexy Eddie Charlery
      A: He is, on Feb 22. Want that date?
      U: awa, I working that night
      A: He's back on March 1 and March 8.
      U: last one. any seat I not fussy => night=March 8 | seating=dontcare
    - |
      U: 3 tkts maz tehrani tmrw => tix=3 | act=maz tehrani | night=tmrw
      A: Three for Max Turner tomorrow!
      U: who?? MAZ TEHRANI
      A: My bad. Maz has postponed, no new date yet.
      U: ok drop him. we still come tomorrow, ill look at the lineup and tell u => act=none

- business: drone survey firm
  slots:
    - {name: SiteLocation, description: "Where we fly"}
    - {name: SiteArea, description: "Size of the site, with unit"}
    - {name: SurveyKind, values: [topographic, roof inspection, thermal, crop health, stockpile volume, construction progress]}
    - {name: Deliverables, type: list, description: "Outputs the client wants to receive"}
    - {name: FlightDate, type: date}
    - {name: ReportDue, type: date, description: "When the processed results must be with the client"}
    - {name: Budget}
    - {name: NearAirport, type: boolean, description: "Whether the site lies within 5 km of an airport or airfield, in which case we must apply for a flight permit first"}
    - {name: ClientEmail}
  people: []
  chats:
    - |
      U: We have date palms in Al Ahsa, around 85 hectares, many are going yellow and I want to know which trees are sick => SiteLocation=Al Ahsa | SiteArea=85 hectares | SurveyKind=crop health
      A: We can map that. Is there an airfield within 5 km?
      U: no nothing, only desert => NearAirport=false
      A: What would you like to receive?
      U: NDVI map and tree count => Deliverables=NDVI map, tree count
    - |
      U: topo, 12 acres, Penrhos Farm. fly 6 Apr, data by 13 Apr. DXF + point cloud => SurveyKind=topographic | SiteArea=12 acres | SiteLocation=Penrhos Farm | FlightDate=6 Apr | ReportDue=13 Apr | Deliverables=DXF, point cloud
      A: Clear. Where do we send the quote?
      U: h.probert@cambriacivils.co.uk => ClientEmail=h.probert@cambriacivils.co.uk
    - |
      A: SkyGrid Surveys. Tell us about your project.
      U: storm lift some galvanize on top the hotel last month and insurance want to see the damage up there => SurveyKind=roof inspection
      A: Where is the hotel?
      U: Crown Point, Tobago, right beside the runway => SiteLocation=Crown Point, Tobago | NearAirport=true
      A: The permit takes ten days. We could fly on Sept 24.
      U: ok do that. adjuster need it by month end => FlightDate=Sept 24 | ReportDue=month end
    - |
      U: Need to know how many cubic metres of aggregate we're sitting on before the auditors come => SurveyKind=stockpile volume
      A: Do you have a budget?
      U: last firm charged £3,000 which was a joke. £1,800 tops => Budget=£1,800
      A: Workable. When can we fly?
      U: whenever you like so long as I have numbers by 31/03 => FlightDate=dontcare | ReportDue=31/03
    - |
      U: Dear Sirs, we seek to locate hot spots on the panels of our solar plant at Sweihan. => SurveyKind=thermal | SiteLocation=Sweihan
      A: We usually supply a defect register, an orthomosaic and raw images.
      U: The first two will suffice. => Deliverables=defect register, orthomosaic
      A: Site size?
      U: 2.4 sq km. Our allocation is AED 60,000. => SiteArea=2.4 sq km | Budget=AED 60,000
      A: Thank you.
      U: Our consultant now asks for the raw images as well. => Deliverables=defect register, orthomosaic, raw images
    - |
      U: do you film weddings
      A: No, survey work only.
      U: worth a try lol. separate thing, my house is being built in Kloof and i want pics of how far the builders have got => SiteLocation=Kloof | SurveyKind=construction progress | Deliverables=pics
    - |
      U: Pls quote contours and levels survey for a 40,000 m2 plot in Lusail, reply to tenders@alnoorbuild.qa => SurveyKind=topographic | SiteArea=40,000 m2 | SiteLocation=Lusail | ClientEmail=tenders@alnoorbuild.qa
    - |
      U: want you to fly monday and give me results wednesday => FlightDate=monday | ReportDue=wednesday
      A: What kind of job?
      U: measure the bauxite heaps at Port Esquivel => SurveyKind=stockpile volume | SiteLocation=Port Esquivel
      A: Monday's forecast is gusty.
      U: push both then. thursday and saturday => FlightDate=thursday | ReportDue=saturday
      A: Any airstrip close by?
      U: not sure yuh know, will ask the foreman
    - |
      U: church roof, slipped slates, need a video, photos and a 3D model => SurveyKind=roof inspection | Deliverables=video, photos, 3D model
      A: That would be about £950.
      U: we're a parish of thirty pensioners. we have £500 => Budget=£500
      A: Without the model we can meet that.
      U: lose the model => Deliverables=video, photos
    - |
      A: Hello, how can we help?
      U: hi i have land in Jerash from my grandfather => SiteLocation=Jerash
      A: What do you need to find out?
      U: the slopes and heights, for architect => SurveyKind=topographic
      A: How large?
      U: 9 dunum => SiteArea=9 dunum
      A: Near an airport?
      U: no => NearAirport=false
      A: Budget?
      U: price is not issue, any => Budget=dontcare
      A: We have 2 June or 10 June free.
      U: 10 => FlightDate=10 June
      A: And your email?
      U: zaid.tarawneh@jomail.net => ClientEmail=zaid.tarawneh@jomail.net
    - |
      U: rice fields at Black Bush Polder, 300 acres, paddy bug suspected => SiteLocation=Black Bush Polder | SiteArea=300 acres | SurveyKind=crop health
      A: Any airfields around?
      U: the spray plane strip is half mile from we => NearAirport=true
      A: Noted.
      U: my brother want his piece done too so is 420 acres altogether => SiteArea=420 acres
    - |
      U: We need heat loss imaging of a warehouse on 19 November, with the PDF report the same day => SurveyKind=thermal | FlightDate=19 November | Deliverables=PDF report | ReportDue=19 November
      A: Same-day processing carries a 40% surcharge.
      U: Then take the deadline off, I'll check with the board. => ReportDue=none
      A: Fine. Shall I write to facilities@nordlager.se?
      U: Nobody reads that one. Use elin.aberg@nordlager.se => ClientEmail=elin.aberg@nordlager.se
    - |
      U: are you licensed by GACA
      A: Yes, fully.
      U: good. investors want to see how the tower is coming along, Obhur North, Jeddah. we have 15k SAR => SurveyKind=construction progress | SiteLocation=Obhur North, Jeddah | Budget=15k SAR
      A: Would a timelapse suit?
      U: yes and 360 panoramas => Deliverables=timelapse, 360 panoramas
    - |
      U: quarry at Dunmore, 30ha, want a DTM => SiteLocation=Dunmore | SiteArea=30ha | Deliverables=DTM
      A: When should we fly?
      U: hold on wrong job, that one's gone to someone else. clear it all => SiteLocation=none | SiteArea=none | Deliverables=none
      A: Cleared.
      U: its the gutters and tiles on Kilbride school that need looking at, this friday => SurveyKind=roof inspection | SiteLocation=Kilbride school | FlightDate=this friday
    - |
      U: Bonjour, send me your prices on jn.baptiste@kreyolmail.ht => ClientEmail=jn.baptiste@kreyolmail.ht
      A: Sent. Which file formats would you need?
      U: format is egal for me, my engineer open everything => Deliverables=dontcare
      A: And the site?
      U: Jacmel, we are 20 km from any airport. results before Easter svp => SiteLocation=Jacmel | NearAirport=false | ReportDue=before Easter

- business: podcast hosting
  slots:
    - {name: showTitle}
    - {name: plan, values: {free: "two hours of audio a month, with our ads", creator: "one show, unlimited uploads", studio: "several shows and team logins", enterprise: "private internal feeds with SSO"}}
    - {name: annualBilling, type: boolean, description: "pay yearly instead of monthly"}
    - {name: loginEmail, description: "address they sign in with"}
    - {name: invoiceEmail, description: "where receipts go"}
    - {name: importFrom, description: "host they are moving away from"}
    - {name: directories, type: list, description: "apps to submit the feed to", values: [Apple, Spotify, YouTube, Anghami, Deezer, Amazon]}
    - {name: issue, description: "the fault, in a few words"}
  people: []
  chats:
    - |
      U: starting a pod called Soca & Sense, no money yet so whatever costs nothing => showTitle=Soca & Sense | plan=free
      A: Love the name 🎙️ Where should it show up?
      U: spotify n youtube => directories=Spotify, YouTube
      A: On it!
      U: my tanty only have iphone so add the one for that => directories=Spotify, YouTube, Apple
    - |
      A: Hey hey! What's up?
      U: upload stuck at 99% since last night => issue=upload stuck at 99%
      A: Ugh. What's your login?
      U: marcus@twoblokes.fm => loginEmail=marcus@twoblokes.fm
      A: Is this for Two Blokes Fishing or Two Blokes Extra?
      U: extra => showTitle=Two Blokes Extra
    - |
      U: Our bank in Manama requires a staff-only podcast behind single sign-on. => plan=enterprise
      A: We do that! Monthly or yearly?
      U: Procurement permits one invoice per year. => annualBilling=true
      A: Which emails should I use?
      U: Invoices to ap@dilmunbank.bh; I will sign in as r.janahi@dilmunbank.bh. => invoiceEmail=ap@dilmunbank.bh | loginEmail=r.janahi@dilmunbank.bh
    - |
      U: leaving podbean. will i lose my subscribers => importFrom=podbean
      A: Nope, we redirect the feed. Creator's $12, Studio's $29.
      U: ive got 3 shows and an editor so the dearer one i guess => plan=studio
      A: Two months free if you pay yearly?
      U: nah month to month => annualBilling=false
    - |
      U: مرحبا my show Sawalef Layl is not appearing in search => showTitle=Sawalef Layl | issue=not appearing in search
      A: It was never submitted anywhere! Want Apple, Spotify and Anghami?
      U: all three plus deezer => directories=Apple, Spotify, Anghami, Deezer
      A: Submitting now.
      U: skip spotify actually i have a contract problem with them => directories=Apple, Anghami, Deezer
    - |
      U: creator, yearly, import from Libsyn, login keiko@slowtea.jp => plan=creator | annualBilling=true | importFrom=Libsyn | loginEmail=keiko@slowtea.jp
    - |
      U: I was CHARGED TWICE and nobody answers => issue=CHARGED TWICE
      A: Yikes, sorry! Account email?
      U: dwayne.pinder@conchmail.bs => loginEmail=dwayne.pinder@conchmail.bs
      A: Refund's on its way. Where do you want the receipt?
      U: same address => invoiceEmail=dwayne.pinder@conchmail.bs
    - |
      U: what mic do you recommend under 100
      A: Any dynamic USB one will do!
      U: k. sign me up, just a single show but episodes run 3 hrs so no upload cap => plan=creator
      A: Title?
      U: Dungeons and Dadjokes => showTitle=Dungeons and Dadjokes
      A: Heads up, that's taken on most apps.
      U: damn. blank it for now => showTitle=none
    - |
      A: Welcome aboard! New show or moving one?
      U: moving. first we were on SoundCloud years ago, now Buzzsprout => importFrom=Buzzsprout
      A: And its name?
      U: tehran to toronto => showTitle=tehran to toronto
      A: Any directories you care about?
      U: not really, wherever => directories=dontcare
    - |
      U: greetings, the church podcast have no sound on episode 41. Pastor vex => issue=no sound on episode 41
      A: Let me look. Show name?
      U: Morning Manna Antigua => showTitle=Morning Manna Antigua
      A: It plays fine for me.
      U: oh gosh my speaker was mute. no problem after all, close that => issue=none
    - |
      U: upgrade us to the team one pls, pay the 12 months upfront => plan=studio | annualBilling=true
      A: That's $290 today. Good to go?
      U: oof. keep the plan but go monthly => annualBilling=false
      A: Done. Receipts still to books@hollowoak.media?
      U: yup => invoiceEmail=books@hollowoak.media
    - |
      U: hi i am student in Sharjah i want publish Qahwa Talks on anghami and so people can ask alexa for it => showTitle=Qahwa Talks | directories=Anghami, Amazon
      A: Easy. Fancy the Creator plan?
      U: no i only record 20 min each week, the one with ads is enough => plan=free
      A: Email to sign in with?
      U: shamma04@unimail.ae sorry shamma05@unimail.ae => loginEmail=shamma05@unimail.ae
    - |
      U: Please send future invoices to my accountant, office@brandtsteuer.de. => invoiceEmail=office@brandtsteuer.de
      A: Updated! Anything else?
      U: Since you ask: the cover art is blurry. => issue=cover art is blurry
      A: It needs to be 3000 pixels square.
      U: Ah. Mine is 600. I will try tonight.
    - |
      U: wanna bring Yard Cricket Talk over from Acast => showTitle=Yard Cricket Talk | importFrom=Acast
      A: Sweet. I'd suggest Creator.
      U: how long the import does take
      A: About an hour for 200 episodes.
      U: aight go with what you suggest => plan=creator
      A: Billed monthly or annually?
      U: makes no difference to me boss => annualBilling=dontcare
    - |
      U: login then billing: tala@sawtstudio.jo, finance@sawtstudio.jo => loginEmail=tala@sawtstudio.jo | invoiceEmail=finance@sawtstudio.jo
      A: Saved! What can I fix?
      U: stats showing zero downloads. also we want to be on youtube => issue=stats showing zero downloads | directories=YouTube
      A: Looking into it. YouTube needs a verified channel first.
      U: we dont have. leave youtube, put deezer in its place => directories=Deezer

- business: volunteer rota
  slots:
    - {name: volunteer, description: "who is signing up for the shift"}
    - {name: covering for, description: "the person whose shift they are taking over, if it is a swap"}
    - {name: role, values: [kitchen, driver, front desk, sorting, phone befriending]}
    - {name: day}
    - {name: from, description: "shift start"}
    - {name: until, description: "shift end"}
    - {name: centre, description: "which of our sites"}
    - {name: languages, type: list, description: "languages they can help visitors in"}
    - {name: first aider, type: boolean}
  people: [volunteer, covering for]
  chats:
    - |
      U: Salaam its Huda Barakat, I can help cook the iftar on Thursday 3pm to 8pm => volunteer=Huda Barakat | role=kitchen | day=Thursday | from=3pm | until=8pm
      A: You're a star, Huda. Eastgate Hall or Mill Street?
      U: mill st is closer to me => centre=Mill Street
    - |
      A: Hi, rota desk here! Who's this?
      U: Winston Clarke. Miss Ivy knee acting up so I taking her shift => volunteer=Winston Clarke | covering for=Miss Ivy
      A: That's kind. She's on front desk, Tuesday, 10 till 2.
      U: all a dat fine except I have to leave by 1 => role=front desk | day=Tuesday | from=10 | until=1
    - |
      U: hi id like to help but im really shy, is there anything without people
      A: There's sorting donations in the back, or driving.
      U: cant drive so the other one => role=sorting
      A: When?
      U: this sunday, any site => day=this sunday | centre=dontcare
      A: And your name?
      U: ellis => volunteer=ellis
    - |
      U: I can greet people when they arrive. I speak Arabic, Kurdish and little Turkish => role=front desk | languages=Arabic, Kurdish, Turkish
      A: Wonderful. Could you go through benefit forms in all three?
      U: hmm for forms my Turkish is too weak, remove it => languages=Arabic, Kurdish
      A: No problem. First aid certificate?
      U: yes from Red Crescent, still valid => first aider=true
    - |
      U: Tomasz for Bernadette, 14/8, van run, 0800-1200 => volunteer=Tomasz | covering for=Bernadette | day=14/8 | role=driver | from=0800 | until=1200
    - |
      U: Good day, I am housebound but would gladly ring lonely seniors for a chat. I have English and Kwéyòl. => role=phone befriending | languages=English, Kwéyòl
      A: They'd love that. What hours?
      U: From half past two. I can finish whenever you please. => from=half past two | until=dontcare
      A: Who shall I put down?
      U: Sister Agnes Laurent. Add French too, it is rusty but serviceable. => volunteer=Sister Agnes Laurent | languages=English, Kwéyòl, French
    - |
      U: put me on sat at riverside pantry => day=sat | centre=riverside pantry
      A: Will do. Kitchen again, like last month?
      U: god no i smelled of onions for days
      A: Ha! Deliveries?
      U: yeah go on ive got the car => role=driver
    - |
      U: hello i need volunteer hours for my school in Abu Dhabi, do you give certificate
      A: We do! Name?
      U: Saif Al Nuaimi => volunteer=Saif Al Nuaimi
      A: What job would you like?
      U: anything u need => role=dontcare
      A: Which day?
      U: Jan 17 => day=Jan 17
      A: Start and finish?
      U: 9am, 1pm => from=9am | until=1pm
      A: Are you first aid trained?
      U: no => first aider=false
      A: That's fine. Mussafah depot is short of hands.
      U: ok i go there => centre=Mussafah depot
      A: See you then!
      U: mom says i have tutor at 9 so start 11am => from=11am
    - |
      U: Its Marjorie, I'll do Keith's shift on the 5th => volunteer=Marjorie | covering for=Keith | day=5th
      A: Keith's back from Spain, he's doing it himself now.
      U: Oh! Well I'll come anyway as an extra, not in place of anyone => covering for=none
      A: Lovely. Still our first aider?
      U: Afraid not, it lapsed in April => first aider=false
    - |
      U: ah could pack and label the hurricane relief boxes tomorrow from noon => role=sorting | day=tomorrow | from=noon
      A: Brilliant, until when?
      U: till 5, no 6, my ride coming late => until=6
      A: Name and site?
      U: Kerlene Baptiste, Arnos Vale warehouse => volunteer=Kerlene Baptiste | centre=Arnos Vale warehouse
    - |
      A: Morning! We've gaps on Mon 3 July and Wed 5 July, can you take one?
      U: the weds. im a paramedic btw if thats useful => day=Wed 5 July | first aider=true
      A: Very! Which role?
      U: washing up, peeling spuds, that sort of thing => role=kitchen
      A: You're in.
      U: work just called me in for weds 😩 take the day off, ill get back to you with another => day=none
    - |
      U: I'm messaging for my son. Rami Chahine will replace Georges Abi Nader next Friday => volunteer=Rami Chahine | covering for=Georges Abi Nader | day=next Friday
      A: Thanks! Any languages?
      U: me I speak Armenian but he has only french and arabic => languages=french, arabic
    - |
      U: can do reception at St Brendan's, six thirty pm start => role=front desk | centre=St Brendan's | from=six thirty pm
      A: Great. We'd need a background check first, about three weeks.
      U: im only in town for two. never mind, scratch all that => role=none | centre=none | from=none
    - |
      U: bon dia! Xiomara Martis here, papiamentu dutch spanish => volunteer=Xiomara Martis | languages=papiamentu, dutch, spanish
      A: What a list! Front desk or befriending calls?
      U: the calls => role=phone befriending
      A: Anil needs someone for his Oct 12 slot, or there's an open one on Oct 14.
      U: i take anils => covering for=Anil | day=Oct 12
    - |
      U: is petrol reimbursed?
      A: Yes, 45p a mile.
      U: Then I'll take the food parcels round. Finishing 4.30 at the latest, starting whenever => role=driver | until=4.30 | from=dontcare
      A: Thanks, Farida!
      U: Farida is my wife, it's her phone. I'm Imtiaz Qureshi => volunteer=Imtiaz Qureshi

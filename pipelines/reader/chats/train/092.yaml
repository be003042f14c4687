- business: power network priority services register
  slots:
    - {name: resident, description: "the person who needs extra help in a power cut"}
    - {name: nominated_contact}
    - {name: postcode}
    - {name: reason, values: {medical: "relies on powered equipment", age: "of pension age", young children: "under fives at home", sensory: "sight or hearing loss"}}
    - {name: equipment, type: list}
    - {name: alert_by, values: [text, phone call, letter]}
    - {name: household_size, type: number}
    - {name: doorstep_password, description: "word our staff say at the door"}
    - {name: has_backup, type: boolean}
  people: [resident, nominated_contact]
  chats:
    - |
      U: I'd like to register my dad, Idwal Pugh, he can't manage without his nebuliser and stairlift. Ring me if anything happens, I'm Carys Pugh, I live 20 minutes away => resident=Idwal Pugh | reason=medical | equipment=nebuliser, stairlift | nominated_contact=Carys Pugh | alert_by=phone call
      A: Does he have a battery or generator?
      U: only candles => has_backup=false
      A: Choose a word for our staff to say at his door.
      U: daffodil => doorstep_password=daffodil
    - |
      A: Hello. What makes a power cut hard for you?
      U: I am 86 and on my own => reason=age | household_size=1
      A: How should we warn you of planned work?
      U: In the post. I don't hold with mobiles. => alert_by=letter
      A: And your name?
      U: Winifred Sallow => resident=Winifred Sallow
    - |
      U: just had twins, does that count? its me, my partner and the two of them => reason=young children | household_size=4
      A: It does. Postcode?
      U: LS8 5AJ => postcode=LS8 5AJ
      A: Text or call?
      U: dont ring youll wake them => alert_by=text
      A: And whose name shall I register?
      U: mine, Jasleen Sandhu, and if u cant get me try my partner Robbie, the babies are Arlo and Mina if u need that => resident=Jasleen Sandhu | nominated_contact=Robbie
    - |
      U: I'm profoundly deaf so SMS only => reason=sensory | alert_by=text
      A: Who should we tell as well, and what's your own name?
      U: Marta Reyes, and Felix Dunmore => nominated_contact=Marta Reyes | resident=Felix Dunmore
      U: actually Marta's moving abroad, nobody for now => nominated_contact=none
      A: That's fine. Where do you live?
      U: It's a ground floor flat at BS5 9HT, just me and my hearing dog, we've been here since 2020 => postcode=BS5 9HT | household_size=1
    - |
      U: pls update my list: feeding pump, hoist, air mattress => equipment=feeding pump, hoist, air mattress
      A: Is there any standby power?
      U: we got a battery pack after the storm in 2022 when we were off for 19 hours, it lasts about six => has_backup=true
      U: hoist is a manual one so take it off => equipment=feeding pump, air mattress
      A: Whose record is this?
      U: Elspeth Marr => resident=Elspeth Marr
    - |
      A: What would you like as your password?
      U: blue moon => doorstep_password=blue moon
      A: Saved. Anyone we should contact for you?
      U: Chukwuma Eze => nominated_contact=Chukwuma Eze
      U: i'll forget that password, use my dog's name, Major => doorstep_password=Major
    - |
      U: My mother Gulsen Aydin is pensioner, not sick, only old. She moved from N17 9PL to EN3 4DX in April and now lives with me and my husband => resident=Gulsen Aydin | reason=age | postcode=EN3 4DX | household_size=3
      A: How shall we get in touch?
      U: any way is good => alert_by=dontcare
      A: Would she like a password for callers?
      U: Yes, something she can remember. Her village is too hard for English people to say, so please put apple tea => doorstep_password=apple tea
      A: Shall we list you as her contact?
      U: Yes. Derya Aydin => nominated_contact=Derya Aydin
    - |
      U: insulin fridge. need to be on the list => equipment=insulin fridge | reason=medical
      A: Name?
      U: Owen Tregear => resident=Owen Tregear
      A: How many live there?
      U: 5 => household_size=5
      U: and an oxygen concentrator from next week => equipment=insulin fridge, oxygen concentrator
    - |
      A: We can text, phone or write.
      U: second one, I'm registered blind and like to hear a voice => alert_by=phone call | reason=sensory
      A: Would you like a doorstep password?
      U: let me think on it
      A: Of course. Your postcode?
      U: ab42 1zz => postcode=ab42 1zz
    - |
      U: You cut us off for 7 hours on Tuesday with NO warning and I have a 2 year old. Put me on whatever list it is. Danielle Frost, TS6 0QE => reason=young children | resident=Danielle Frost | postcode=TS6 0QE
      A: I'm sorry. How many at home?
      U: just me and him => household_size=2
      A: I'll set you up for text warnings, alright?
      U: fine => alert_by=text
    - |
      U: I'm a district nurse, Kim, filling this in for a patient
      A: Thank you. Who is the patient?
      U: Stanislaw Kruk => resident=Stanislaw Kruk
      A: Should we list you as the person to notify?
      U: no, his niece Agata => nominated_contact=Agata
      A: What does he depend on?
      U: ventilator, has its own 8 hr battery => equipment=ventilator | reason=medical | has_backup=true
    - |
      U: we have a generator => has_backup=true
      A: Noted. Has it been run lately?
      U: went out and tried it just now and it's seized solid, so you'd better put us down as having nothing => has_backup=false
      A: Where are you?
      U: IV27 4HP => postcode=IV27 4HP
    - |
      A: Your password is currently on file as custard cream. Keep it?
      U: yes keep it => doorstep_password=custard cream
      A: Still four in the house?
      U: our eldest has left so one less => household_size=3
      A: Is your contact still Brian?
      U: no Brian and I aren't speaking since the business with the fence, put my sister Lorraine Oddie instead and drop me a text in future => nominated_contact=Lorraine Oddie | alert_by=text
      A: Any standby power?
      U: none at all => has_backup=false
    - |
      U: hello its mavis oduya i turned seventy in june and my neighbour pat says i should be on your register she gets letters but id rather you rang => resident=mavis oduya | reason=age | alert_by=phone call
      A: Would you like Pat as your contact?
      U: yes shes very good => nominated_contact=pat
      A: And a secret word?
      U: open sesame => doorstep_password=open sesame
    - |
      U: register Ana Lupu, home dialysis machine => resident=Ana Lupu | equipment=dialysis machine | reason=medical
      A: Done. Postcode?
      U: B29 6NA => postcode=B29 6NA
      U: she's had her transplant date through!! so scrap the machine and the medical bit, keep the rest 🎉 => equipment=none | reason=none
- business: water softener servicing
  slots:
    - {name: accountName}
    - {name: unitModel}
    - {name: serialNo}
    - {name: fault, values: {hard water: "scale is back, no lather", leak: "water escaping", stuck regenerating: "keeps flushing to the drain", salty taste: "brine in the supply"}}
    - {name: saltType, values: [block, tablet, granular]}
    - {name: saltBags, type: number, description: "packs of salt to bring"}
    - {name: occupants, type: number}
    - {name: underWarranty, type: boolean}
    - {name: visitDay, type: date}
  people: [accountName]
  chats:
    - |
      U: kettle's furring up again and the shower screen is covered in white spots, we only had the thing put in 8 months ago so it's still covered => fault=hard water | underWarranty=true
      A: Which unit is it?
      U: soft touch 15 => unitModel=soft touch 15
      A: Engineer on Wednesday or Friday?
      U: former => visitDay=Wednesday
    - |
      A: Aquamild service desk, hello.
      U: can you drop 6 packs of the big brick ones => saltBags=6 | saltType=block
      A: Sure. It's £7 each, or ten for £60.
      U: go on, the deal => saltBags=ten
      A: Account?
      U: Henrietta Vane => accountName=Henrietta Vane
      A: When would you like them?
      U: I'm at my daughter's until the 6th, and the last lot sat out in the rain and went to mush, so the 7th please => visitDay=7th
    - |
      U: puddle in the cupboard under it => fault=leak
      A: Can you read me the label inside the lid?
      U: Twin Flow 2, then S/N 0X4-88213-c, then 230V => unitModel=Twin Flow 2 | serialNo=0X4-88213-c
      A: Is it in guarantee?
      U: ran out in May => underWarranty=false
    - |
      U: It has been gurgling down the waste pipe since 2am and won't stop. No leak, the floor is dry. Could someone come today? Name is Bashir Noorzai. => fault=stuck regenerating | visitDay=today | accountName=Bashir Noorzai
      A: Today's full. Tomorrow?
      U: If it must be. => visitDay=Tomorrow
      A: Which model is it, and is it still covered?
      U: The front says Pure Joy 20. I bought the five year plan and we are only in year three, so yes. => unitModel=Pure Joy 20 | underWarranty=true
      A: And the serial?
      U: PJ20/55-0081 => serialNo=PJ20/55-0081
    - |
      A: How many people use the water, and how many bags shall we bring?
      U: 5, 3 => occupants=5 | saltBags=3
      A: What kind?
      U: the little round pills => saltType=tablet
      U: found two bags in the shed so just bring 1 => saltBags=1
    - |
      U: my tea tastes like the sea => fault=salty taste
      A: It may be set wrong. How big is the household?
      U: me, the wife and three kids aged 4, 9 and 13, oh and a labrador but he drinks from the pond => occupants=5
      A: When can we visit?
      U: any day => visitDay=dontcare
    - |
      U: Hello, the previous owner Mr Dale left a softener, model is Little Gem. I want put the account on me, Svetlana Orlova. We are a couple only. => unitModel=Little Gem | accountName=Svetlana Orlova | occupants=2
      A: Welcome. Do you know if it's under warranty?
      U: I don't know this
      A: The number on the back would tell me.
      U: LG19 004 772 => serialNo=LG19 004 772
    - |
      U: 4 bags granular => saltBags=4 | saltType=granular
      A: Your machine only takes tablet, by our notes.
      U: oh right, that then => saltType=tablet
      A: The van's near you on 12 Aug, 19 Aug and 26 Aug.
      U: the last, we're in Spain before => visitDay=26 Aug
      A: Who's it for?
      U: Marguerite Osei => accountName=Marguerite Osei
    - |
      U: it was dripping last month and Neil fixed that, but now soap won't lather and my hair feels like straw. Is Monday possible? => fault=hard water | visitDay=Monday
      A: Yes. Is the bypass valve open, by any chance?
      U: ...it was. all fine now, no fault, no visit 🙈 => fault=none | visitDay=none
    - |
      A: Is it the Compact 10 or the Family Plus? You have both on file.
      U: the family one => unitModel=Family Plus
      A: What's wrong?
      U: water running down the side => fault=leak
      A: Want salt brought too?
      U: a couple of bags => saltBags=2
    - |
      U: serial is 7731-AA-09 => serialNo=7731-AA-09
      A: I can't find that.
      U: sorry its dark under here, 7731-AA-60 => serialNo=7731-AA-60
      A: Got it. You have cover until 2030. Claim under that?
      U: yes obviously => underWarranty=true
      A: What's it doing?
      U: it starts its rinse at 2 in the morning like normal but then it never finishes, I can still hear it running at lunchtime => fault=stuck regenerating
    - |
      U: hi this is graham from the b and b the account is in my wifes name though noreen tully we need twelve bags any type it takes anything => accountName=noreen tully | saltBags=twelve | saltType=dontcare
      A: Delivery on Thursday?
      U: thursday is changeover, saturday => visitDay=saturday
      A: How many does it supply?
      U: well were full at the moment so eight guests plus the two of us thats ten though in winter its dead => occupants=ten
      A: Right. Anything wrong with it?
      U: bit of a drip from the valve => fault=leak
    - |
      U: how many bags would a family of 6 need, thats us => occupants=6
      A: About 8 for half a year.
      U: ok send that many => saltBags=8
      A: Block?
      U: no the loose stuff like coarse sand => saltType=granular
    - |
      A: Name, please?
      U: Kaveh Rostami => accountName=Kaveh Rostami
      A: How can I help?
      U: My Blue Wave 300 is forever cycling and the water bill went from £38 to £95. It's twelve years old so I know I'll be paying. => unitModel=Blue Wave 300 | fault=stuck regenerating | underWarranty=false
      A: We could replace it with an Eco Max.
      U: Just a repair, thanks.
    - |
      U: brine coming thru the taps. bring 2 block salt when u come => fault=salty taste | saltBags=2 | saltType=block
      A: Is 3 Nov alright?
      U: ye => visitDay=3 Nov
      U: no salt actually, cheaper at the farm shop => saltBags=none | saltType=none
- business: district heating network
  slots:
    - {name: tenant}
    - {name: building, description: "name of the block"}
    - {name: flat}
    - {name: problem, values: [no heating, no hot water, too hot, noisy unit]}
    - {name: previous reading, type: number}
    - {name: current reading, type: number}
    - {name: billing, values: {prepay: "top up in advance", direct debit: "taken from the bank each month", on receipt: "pay when the bill comes"}}
    - {name: access from, type: time}
    - {name: access until, type: time}
  people: [tenant]
  chats:
    - |
      U: radiators stone cold since last night but the shower's fine, flat 12C in the maltings, it's 9 degrees in here and I'm wearing two coats => problem=no heating | flat=12C | building=the maltings
      A: When can we get in?
      U: between 1 and 5 => access from=1 | access until=5
      A: Name?
      U: Esi Quansah => tenant=Esi Quansah
    - |
      A: What does the heat meter show now, and what was on your last bill?
      U: 18442 and 17610 => current reading=18442 | previous reading=17610
      A: How do you want to pay?
      U: just take it out my account monthly => billing=direct debit
      A: Which home is this for?
      U: It's apartment 19 at Printworks East, though your letters keep going to 91 and the man there is getting quite cross about it => flat=19 | building=Printworks East
      A: And your name?
      U: Casimir Dubrov => tenant=Casimir Dubrov
    - |
      U: the box in the hall cupboard bangs all night => problem=noisy unit
      A: Which block?
      U: north light => building=north light
      A: And the door number?
      U: 507, fifth floor => flat=507
      A: What's the latest we could be there?
      U: 3pm => access until=3pm
    - |
      U: Your bill of £214 is absurd. It was 9020 when I moved in and this morning it says 9188, not the 9900 you estimated. Jonas Petrauskas, Weavers Court. => previous reading=9020 | current reading=9188 | tenant=Jonas Petrauskas | building=Weavers Court
      A: I'll rebill. Would you like a direct debit?
      U: After this? No. Send a bill and I'll pay it when I've checked it. => billing=on receipt
      A: Is everything working?
      U: Since you ask, no. The unit hums so loudly that we can hear it over the television, and has done for 3 weeks. => problem=noisy unit
      A: Could we come between 9am and 1pm?
      U: From 9am, yes, but I leave at noon. => access from=9am | access until=noon
    - |
      U: taps run freezing => problem=no hot water
      A: We have 8:00 to 12:00, or 12:00 to 18:00.
      U: morning => access from=8:00 | access until=12:00
      U: can they not come before 9:30 tho, nursery run => access from=9:30
    - |
      A: Hello, Citywarm. Who's speaking?
      U: Leila, but I'm only the cleaner, the flat is rented by Dr Anand Pillai => tenant=Dr Anand Pillai
      A: What's the trouble?
      U: like a sauna, cannot turn it down, I have all 4 windows open and the plants are dying. number 31 Kestrel House => problem=too hot | flat=31 | building=Kestrel House
      A: When is someone in?
      U: I am here from 10 and I go to my next house at 2, the doctor he is never home before 8 => access from=10 | access until=2
      A: Thanks, booked.
      U: sorry I look at the door, is 37 not 31 => flat=37
    - |
      U: want to go on pay as u go => billing=prepay
      A: I'll need today's figure from the meter.
      U: 4471 => current reading=4471
      U: sorry 4417 => current reading=4417
      A: Flat?
      U: G.03 => flat=G.03
    - |
      U: My neighbour in 8 has no heating, but for me it is different, radiators good, only the bath water is cold. I am in 9. => problem=no hot water | flat=9
      A: Is that Ash Tower or Elm Tower?
      U: the second => building=Elm Tower
      A: From what time are you in?
      U: any time, I work at home => access from=dontcare
    - |
      U: reading 22305 => current reading=22305
      A: Thanks. We had 21870 last quarter, is that right?
      U: yep matches my note => previous reading=21870
      A: You could save 3% by direct debit.
      U: another time
      A: No problem. Which flat?
      U: 3a, tannery yard => flat=3a | building=tannery yard
    - |
      U: no heat at 4/2 Granary Wharf => problem=no heating | flat=4/2 | building=Granary Wharf
      A: Has your credit run out?
      U: oh. yes. topped up £20 and its warming up, so cancel the fault => problem=none
      U: and can I stop this topping up business and have it go from the bank automatically, it's the third time since October => billing=direct debit
    - |
      A: When will somebody be home?
      U: got to leave by 4.15 but im back from the gym at 11 => access until=4.15 | access from=11
      A: And the fault?
      U: whistling and clanking => problem=noisy unit
      A: Who should the engineer ask for?
      U: Tevita Fonua => tenant=Tevita Fonua
    - |
      U: moved from one park west to riverside point on the 1st, same landlord, need the new place set up in my name which is hye-jin moon => building=riverside point | tenant=hye-jin moon
      A: Which apartment?
      U: 1104 => flat=1104
      A: Payment method?
      U: whichever => billing=dontcare
    - |
      U: I've been away for three months, so the meter hasn't moved. Last time it was 6650. => previous reading=6650 | current reading=6650
      A: Could you check it, to be sure?
      U: You're right, it's crept up to 6672. => current reading=6672
      A: Thank you. Still paying when the bill arrives?
      U: I missed two while I was away and got a £12 late fee, so let's have it collected automatically from now on. => billing=direct debit
    - |
      U: 🥵 thermostat says 18 room is 29 => problem=too hot
      A: We can send someone from 10am until 2pm.
      U: start's ok but im gone at 1pm => access from=10am | access until=1pm
      A: Where?
      U: 2b sugar house => flat=2b | building=sugar house
    - |
      U: Tenant: Orla Brannigan. Block: Foundry 3. Flat: 66. Account: 5500912. Issue: cannot get a warm shower. Access: 7am to 10am. => tenant=Orla Brannigan | building=Foundry 3 | flat=66 | problem=no hot water | access from=7am | access until=10am
      A: Booked for tomorrow.
      U: My shift has changed, so remove those hours and I'll let you know. => access from=none | access until=none
- business: travel eSIM support
  slots:
    - {name: traveller}
    - {name: countries, type: list}
    - {name: handset, description: "phone model"}
    - {name: plan}
    - {name: gb, type: number, description: "data allowance"}
    - {name: days, type: number}
    - {name: activate_on, type: date}
    - {name: hotspot, type: boolean, description: "will share data with other devices"}
    - {name: install_via, values: {qr: "scan a code", app: "one tap in our app", manual: "type the details in"}}
    - {name: refund_to, values: [card, credit]}
  people: [traveller]
  chats:
    - |
      U: off to japan and korea on 3 april for 16 days, changing planes in doha but dont need it there, phone is a pixel 8a => countries=japan, korea | activate_on=3 april | days=16 | handset=pixel 8a
      A: 5, 10 or 20 GB?
      U: biggest, my laptop will be running off it => gb=20 | hotspot=true
      A: How do you want to install?
      U: the square barcode thing => install_via=qr
    - |
      A: Hi, I'm Zed. Where to?
      U: Peru => countries=Peru
      A: Easy Rider is $12; Go Far is $25 and includes calls.
      U: the one with calls => plan=Go Far
      U: we might pop over to Bolivia, add it => countries=Peru, Bolivia
      A: How long for, and from when?
      U: we land in Lima on 11 Oct at some horrible hour and fly home 18 days later, so start it the day we land => activate_on=11 Oct | days=18
    - |
      U: It never connected once in 10 days in Morocco last month. I want my $19 back on my Visa, and not as some voucher. => refund_to=card
      A: I'm sorry. Whose order was it?
      U: Philippa Strand => traveller=Philippa Strand
      A: On which device?
      U: iPhone 13 mini => handset=iPhone 13 mini
    - |
      A: For how long, and how much data?
      U: 7 and 3 => days=7 | gb=3
      A: Starting?
      U: tonight => activate_on=tonight
      U: flight cancelled 😭 sunday now => activate_on=sunday
      A: Where are you headed?
      U: vietnam then cambodia, was meant to be laos as well but theres no time now that ive lost two days sitting in this airport => countries=vietnam, cambodia
    - |
      U: Buying for my son Mateo Ibarra, he's 17 and going to Canada. I have an iPhone but his is a Galaxy S22. It's only for his phone, no sharing. => traveller=Mateo Ibarra | countries=Canada | handset=Galaxy S22 | hotspot=false
      A: How many days?
      U: 21 => days=21
      A: I'd suggest 15 GB.
      U: Sounds right. => gb=15
    - |
      U: camera is broken cant scan, and no space for apps => install_via=manual
      A: No problem. Which package did you buy?
      U: island hopper 30 => plan=island hopper 30
      A: And the phone?
      U: nothing phone 2 => handset=nothing phone 2
      A: When should it go live?
      U: saturday => activate_on=saturday
    - |
      U: france spain italy => countries=france, spain, italy
      A: Euro Lite covers all three.
      U: take it => plan=Euro Lite
      U: my friend Jess has bailed on the italian leg so we're doing portugal instead, 12 days all in, home on the 28th => countries=france, spain, portugal | days=12
    - |
      U: bought twice by accident
      A: I can return it to your card in 5 days or to your wallet with us now.
      U: the instant one, I travel loads => refund_to=credit
      A: Name on the account?
      U: Babajide Coker => traveller=Babajide Coker
      A: Done. Need anything for your next trip?
      U: yes actually, Ghana from 2 December, give me 8 gigs, the 4 I had in Senegal ran out on day three => countries=Ghana | activate_on=2 December | gb=8
    - |
      U: Hello I go to Saudi Arabia for Umrah, arrive 9 February. Need ten gigabyte. My wife and her mother will connect to my phone also. => countries=Saudi Arabia | activate_on=9 February | gb=ten | hotspot=true
      A: QR code or through our app?
      U: I have already your application, so there => install_via=app
      A: Family Share has that allowance, or Solo 10 without sharing.
      U: Of course the one where they can connect, they will be calling the children every evening for one hour at least => plan=Family Share
      A: Your name?
      U: Zulfiqar Rahmani => traveller=Zulfiqar Rahmani
    - |
      A: Which bundle are you after?
      U: stay a while => plan=stay a while
      A: That one doesn't allow tethering.
      U: hm then not that one, i need to tether => plan=none | hotspot=true
      A: Work Anywhere does, with 50 GB.
      U: sold => plan=Work Anywhere | gb=50
    - |
      U: does it work on a moto g54, thats what i have => handset=moto g54
      A: Yes. Destination?
      U: thailand, a week => countries=thailand | days=7
      A: Data?
      U: dont mind, only for maps => gb=dontcare
    - |
      U: last trip i got 20 gigs and used about 2 so this time just 3 please its for iceland and switch it on next friday => gb=3 | countries=iceland | activate_on=next friday
      A: Who's it for?
      U: Annika Rask => traveller=Annika Rask
      A: Install method?
      U: any => install_via=dontcare
    - |
      U: Kenya and Tanzania, from 1 July => countries=Kenya, Tanzania | activate_on=1 July
      A: Ready to pay?
      U: The safari's been called off, sorry. Clear all that. => countries=none | activate_on=none
      A: Cleared. You have $14 unused from last time; card or credit?
      U: Leave it on my account with you, we're hoping to rebook for next year once my husband's leg has mended. => refund_to=credit
    - |
      A: Would you like the refund as credit? We add 10%.
      U: no back where it came from => refund_to=card
      A: Which product was it?
      U: the one called one world, 30 days, order 88213, it kept dropping every time the train went through a tunnel or a field => plan=one world | days=30
    - |
      U: 5gb 10 days turkey => gb=5 | days=10 | countries=turkey
      U: other way round sorry, 10gb 5 days => gb=10 | days=5
      A: Will you share the connection?
      U: nope => hotspot=false
      A: I'll email a QR, ok?
      U: k => install_via=qr
- business: landline features and nuisance call desk
  slots:
    - {name: acc_hldr, description: "name on the bill"}
    - {name: line_no, description: "the customer's own landline"}
    - {name: fwd_no, description: "number to divert calls to"}
    - {name: blk_no, description: "number to bar"}
    - {name: fwd_when, description: "when to divert", values: [always, busy, no answer]}
    - {name: rings, type: number, description: "rings before voicemail"}
    - {name: addons, type: list}
    - {name: exdir, type: boolean, description: "kept out of the phone book"}
    - {name: eff_dt, type: date, description: "change takes effect"}
  people: [acc_hldr]
  chats:
    - |
      U: Somebody on 020 7946 0311 has rung me 14 times this week about a car accident I never had. Please stop them. My number is 01632 960482. => blk_no=020 7946 0311 | line_no=01632 960482
      A: Done. Would you like to come out of the directory too?
      U: Yes, I think I'd better. => exdir=true
      A: Who's the bill payer?
      U: Audrey Finch => acc_hldr=Audrey Finch
    - |
      A: Which number should calls go to, and which are they coming from?
      U: 07700 900145, 0113 496 0820 => fwd_no=07700 900145 | line_no=0113 496 0820
      A: All calls?
      U: only if nobody picks up => fwd_when=no answer
      A: From when?
      U: monday => eff_dt=monday
    - |
      U: The answering thing cuts in after 4 rings and with my hip I can't get there from the kitchen in time. Can it be ten? => rings=ten
      A: The most is 9.
      U: That will have to do. => rings=9
      A: Which line is it?
      U: It's the one I've had for 50 years, 01632 960117. The account is still in my late husband's name, Harold Penn. => line_no=01632 960117 | acc_hldr=Harold Penn
      A: Shall I make the change today?
      U: Please do. => eff_dt=today
    - |
      U: add caller display and call waiting => addons=caller display, call waiting
      A: Anything else? Ring back is £2.
      U: yeah that too => addons=caller display, call waiting, Ring back
      U: drop call waiting, the beeping annoys me => addons=caller display, Ring back
      A: Starting when?
      U: my bill goes out on the 14th and i dont want a part month on it so start them the 15th => eff_dt=15th
    - |
      U: we're a takeaway and when the line's engaged I want it to go to my brother Sam's mobile 07700 900871, we lost about 30 orders last Friday => fwd_when=busy | fwd_no=07700 900871
      A: Whose account is it?
      U: Kit Ying Lau => acc_hldr=Kit Ying Lau
      A: Do you want to stay listed?
      U: of course, customers need to find us => exdir=false
      A: What's the shop's number?
      U: 0151 496 0268 => line_no=0151 496 0268
    - |
      A: Hello, how can I help?
      U: bar a number
      A: Which one's bothering you?
      U: +44 808 157 0192 => blk_no=+44 808 157 0192
      U: oh dear that's the chemist. don't bar it => blk_no=none
      A: Unbarred. Was there another?
      U: yes I've found the bit of paper now, the nasty one is 0161 496 0733, they say they're from my bank and I haven't got that bank => blk_no=0161 496 0733
    - |
      U: I have power of attorney for my aunt, Philomena Daly. She goes into hospital on 6 May, so from that day send every single call to me on 07700 900336. => acc_hldr=Philomena Daly | eff_dt=6 May | fwd_when=always | fwd_no=07700 900336
      A: And her home number?
      U: 028 9649 6104 => line_no=028 9649 6104
      U: They've moved the operation to 13 May. => eff_dt=13 May
    - |
      U: dont want my ex able to look me up => exdir=true
      A: Understood. Call Guardian screens callers, and Quiet Night silences the phone after ten.
      U: first one => addons=Call Guardian
      A: Today or from your next bill on the 28th?
      U: right away => eff_dt=Today
    - |
      A: Voicemail can answer after 3, 5 or 7 rings.
      U: shortest => rings=3
      A: For which line?
      U: (0161) 496-0557 => line_no=(0161) 496-0557
      A: And you are?
      U: Ferenc Balogh => acc_hldr=Ferenc Balogh
    - |
      U: divert to 07700 900218 => fwd_no=07700 900218
      A: Always, or only when busy?
      U: always, im abroad => fwd_when=always
      U: hang on how much is it per minute? 18p?? no forget the whole divert, people can leave a message like normal => fwd_no=none | fwd_when=none
    - |
      U: good morning, i receive calls in the night from 0909 879 0044, nobody speaks. before it was another number but that one finished. please block => blk_no=0909 879 0044
      A: Blocked. Would anonymous call reject help? It's £4 a month.
      U: i ask my daughter first
      A: Sure. Name on the account?
      U: Fatoumata Sylla => acc_hldr=Fatoumata Sylla
    - |
      U: I'd like three way calling => addons=three way calling
      A: When should it begin?
      U: doesn't matter => eff_dt=dontcare
      U: and put me back in the book, old friends can't find me => exdir=false
      A: Is there anything else?
      U: when I'm already on the phone, which my son says is always, could new calls go to my mobile 07700 900564 => fwd_when=busy | fwd_no=07700 900564
    - |
      A: This is Joanne. Am I speaking to Mr Alan Rudd, the account holder?
      U: you are => acc_hldr=Mr Alan Rudd
      A: What can I do for you?
      U: six rings then voicemail, and swap my reminder call for choose to refuse, I've been paying for that alarm since I retired in 2015 => rings=six | addons=choose to refuse
      A: Done. From today?
      U: No, leave it until Friday, I've an early hospital appointment on Thursday and I'll want the alarm one last time => eff_dt=Friday
    - |
      U: mine's 0117 496 0013, the pest is 0117 496 0990 => line_no=0117 496 0013 | blk_no=0117 496 0990
      A: Barred. Anything else?
      U: send calls to the shed phone when it rings out => fwd_when=no answer
      A: What's that number?
      U: 0117 496 0014 => fwd_no=0117 496 0014
    - |
      U: hello yes i want the voicemail plus and the withhold number starting first of next month and i dont mind how many rings you choose => addons=voicemail plus, withhold number | eff_dt=first of next month | rings=dontcare
      A: That's £6.50 a month together.
      U: too dear take them both off => addons=none
      A: Removed. Whose line is it?
      U: cyril mbeki => acc_hldr=cyril mbeki
- business: robot vacuum helpdesk
  slots:
    - {name: owner}
    - {name: robotNickname, description: "what the robot is called in the app"}
    - {name: model}
    - {name: errorCode}
    - {name: issue, values: {charging: "battery or dock trouble", navigation: "gets lost or misses rooms", suction: "does not pick up dirt", wifi: "offline in the app"}}
    - {name: parts, type: list, description: "spares to send"}
    - {name: remedy, values: [repair, replacement, refund]}
    - {name: purchased, type: date}
    - {name: hasPets, type: boolean}
  people: [owner]
  chats:
    - |
      U: Dusty keeps going round in circles and can't find the kitchen, he's a Sweep Pro 7 and we got him on Black Friday for £279 => robotNickname=Dusty | issue=navigation | model=Sweep Pro 7 | purchased=Black Friday
      A: Any code showing?
      U: E-14b => errorCode=E-14b
      A: Any animals at home?
      U: two huskies => hasPets=true
    - |
      A: Hi! What name does it have in the app?
      U: Kevin => robotNickname=Kevin
      A: And yours?
      U: Alba Moreno => owner=Alba Moreno
      A: What's Kevin doing?
      U: sits on his base all night and wakes up with 3% => issue=charging
      A: How old is he?
      U: he was a wedding present so someone bought him in June 2023, the box says tidy mate 4 and we have no pets, just long hair => purchased=June 2023 | model=tidy mate 4 | hasPets=false
    - |
      U: need side brush, filter and a mop pad => parts=side brush, filter, mop pad
      A: For which machine?
      U: the clean slate mini => model=clean slate mini
      A: That one doesn't mop.
      U: explains a lot. minus the pad => parts=side brush, filter
    - |
      U: This is the second one that's died. It just pushes crumbs around. I don't want it mended and I don't want another, I want my money. => issue=suction | remedy=refund
      A: I'm sorry. When did you buy it?
      U: 14 January, arrived on the 17th => purchased=14 January
      A: Name on the order?
      U: Gordon Achebe => owner=Gordon Achebe
    - |
      U: app says unreachable since we changed router => issue=wifi
      A: Is it the Orbit S or the Orbit Max with the self-emptying bin?
      U: the one that empties itself => model=Orbit Max
      A: What's on the display?
      U: 0x2F => errorCode=0x2F
      A: That's a failed radio board. We can mend it or swap it.
      U: I've spent 3 evenings mapping the house and I'm not doing that again with a new one so please mend this one => remedy=repair
    - |
      A: We can fix yours in two weeks or post a new one tomorrow.
      U: the quick option => remedy=replacement
      A: Shall I carry over its name?
      U: yes, sir sucks a lot => robotNickname=sir sucks a lot
      U: actually the kids are in tears at the thought of a different robot, so can we have ours fixed after all => remedy=repair
    - |
      U: Hello, my cat Roomba (yes really) sits on the vacuum, which we call Taxi. Now Taxi shows error 9 and bumps into every wall. => hasPets=true | robotNickname=Taxi | errorCode=9 | issue=navigation
      A: A new bumper sensor usually cures that. Send one?
      U: Please. => parts=bumper sensor
      A: Who shall I address it to?
      U: Lindiwe Harcourt => owner=Lindiwe Harcourt
      A: Anything else for the parcel?
      U: Put a filter in too, since I'm paying the £4 postage anyway and the last one was changed goodness knows when. => parts=bumper sensor, filter
    - |
      U: wont turn on even after a day on the dock => issue=charging
      A: When was it bought?
      U: last march. no, last april => purchased=last april
      A: Would you prefer a repair or a swap?
      U: either as long as it works => remedy=dontcare
      A: Which model?
      U: night owl => model=night owl
    - |
      U: It belongs to my grandmother, Eudora Papas. I'm Nick. Model is Home Helper 360 and she says it leaves all the fluff behind on the rug. => owner=Eudora Papas | model=Home Helper 360 | issue=suction
      A: Does she have pets?
      U: Her spaniel died years ago, so no. => hasPets=false
      A: I can send a roller, a filter, or both.
      U: Both. => parts=roller, filter
    - |
      U: code C03 => errorCode=C03
      A: Try restarting it.
      U: ok the code's gone, ignore that. but it still wont join the network => errorCode=none | issue=wifi
      A: Who's the registered user?
      U: Thandiwe Mokoena => owner=Thandiwe Mokoena
    - |
      A: Your name and the robot's, please.
      U: Walter Briggs and Doris => owner=Walter Briggs | robotNickname=Doris
      A: How can I help?
      U: a left wheel please => parts=left wheel
      U: I was holding her upside down. right wheel => parts=right wheel
    - |
      U: bought yesterday, threw itself down the stairs 💀 twice => purchased=yesterday | issue=navigation
      A: Oh no. Would you like a refund?
      U: nah just send a new one => remedy=replacement
      A: Which model?
      U: go getter x2 => model=go getter x2
    - |
      U: my sister has the s9 and hers is fine but mine is the s5 lite and the battery lasts ten minutes its just me here no animals or anything => model=s5 lite | issue=charging | hasPets=false
      A: You could buy a battery for £35 or send it in.
      U: ill send it in to be fixed => remedy=repair
      A: When did you get it?
      U: i ordered it on 3 august from your website and it started playing up about the middle of october i think => purchased=3 august
      A: Any code on the screen?
      U: bat lo 2 => errorCode=bat lo 2
    - |
      U: rename my robot to meryl sweep => robotNickname=meryl sweep
      A: Done. Anything else?
      U: dust bags, the rabbit's hay fills them in a day => parts=dust bags | hasPets=true
      U: never mind found a box => parts=none
    - |
      U: Owner: Pekka Virtanen; Product: Nordic One; Bought: 02/11/2024; Shop: Gigantti; Message on screen: ERR_FAN_2; Wanted: money back => owner=Pekka Virtanen | model=Nordic One | purchased=02/11/2024 | errorCode=ERR_FAN_2 | remedy=refund
      A: It's past the refund period, but we can repair it free.
      U: Very well. => remedy=repair
      A: Does it pick anything up?
      U: Nothing. => issue=suction
- business: espresso machine engineer
  slots:
    - {name: contact}
    - {name: cafe}
    - {name: machine, description: "make and model"}
    - {name: groups, type: number, description: "brew heads on the machine"}
    - {name: cups_per_day, type: number}
    - {name: jobs, type: list}
    - {name: urgency, values: {emergency: "cannot serve at all", soon: "limping along, this week", routine: "no hurry"}}
    - {name: where, values: [on site, workshop]}
    - {name: loan_machine, type: boolean}
    - {name: slot_time, type: time}
  people: [contact]
  chats:
    - |
      U: machine's dead, queue out the door, we can't make a single coffee. this is Jo at daily grind, it's a linea pb, please come to us => urgency=emergency | contact=Jo | cafe=daily grind | machine=linea pb | where=on site
      A: Engineer at 9:40 or 11:00?
      U: first one!! => slot_time=9:40
      A: Shall he bring a spare in case?
      U: god yes => loan_machine=true
    - |
      A: Crema Tech. What's the venue called?
      U: Milk and Two => cafe=Milk and Two
      A: How many drinks daily, and how many heads?
      U: 250, 3 => cups_per_day=250 | groups=3
      A: What do you need?
      U: descale and new gaskets, whenever you're passing => jobs=descale, new gaskets | urgency=routine
    - |
      U: I have a Gaggia Classic at home, single head, about 4 cups a day. I can drop it in to you for a pump replacement. => machine=Gaggia Classic | groups=1 | cups_per_day=4 | where=workshop | jobs=pump replacement
      A: Need a loaner?
      U: I'll survive on tea => loan_machine=false
      A: Name?
      U: Lorenzo Pace => contact=Lorenzo Pace
      A: When will you drop it off?
      U: I drive past your unit at about 8:15 on the way to work, or at 6 coming home, but the morning is better => slot_time=8:15
    - |
      U: one side is down but we're managing on the other, need someone by the weekend => urgency=soon
      A: So a two group?
      U: yes => groups=two
      A: Who do we ask for?
      U: Frankie => contact=Frankie
      A: And the shop?
      U: Rosie's => cafe=Rosie's
    - |
      U: boiler inspection, filter change, steam wand seal => jobs=boiler inspection, filter change, steam wand seal
      A: Your inspection is valid until next June.
      U: skip that then, add grinder burrs => jobs=filter change, steam wand seal, grinder burrs
      A: What time?
      U: after 3, lunch is mad till 2 => slot_time=after 3
    - |
      U: Good morning. Selam Tesfaye, manager of Third Place. The owner Mr Grant asked me to book an annual service for our Black Eagle. Nothing is wrong, no rush. => contact=Selam Tesfaye | cafe=Third Place | jobs=annual service | machine=Black Eagle | urgency=routine
      A: At yours for £220, or on our bench for £170?
      U: The cheaper. => where=workshop
      A: We'd lend you one meanwhile, if wanted.
      U: We cannot close, so yes. => loan_machine=true
      A: What size should the loaner be?
      U: Ours has three heads and we do around 400 drinks between 7 and 3, so nothing smaller than that, please. => groups=three | cups_per_day=400
    - |
      A: Which machine is it?
      U: used to be a Fracino but now we have the rocket boxer => machine=rocket boxer
      A: How busy are you?
      U: 120 ish. no, more like 160 since the office opened => cups_per_day=160
      A: What does it need?
      U: the pressure gauge is stuck on 4 and it hasn't had a descale since we got it, so gauge replacement and that => jobs=descale, gauge replacement
      A: How urgent?
      U: next few days ideally => urgency=soon
    - |
      U: leak repair pls, it's plumbed in and weighs 70kg so no way im bringing it => jobs=leak repair | where=on site
      A: 7am, noon or 4pm?
      U: the last => slot_time=4pm
      U: ok it's now tripped the electrics and we have had to shut the shop, can he do the middle one instead => urgency=emergency | slot_time=noon
    - |
      U: we want to borrow a machine while ours is with you => loan_machine=true | where=workshop
      A: It's £25 a day.
      U: oh i thought free. no then => loan_machine=false
      A: Business name?
      U: 54 north => cafe=54 north
    - |
      A: Hi, Dino speaking.
      U: hi dino its bartek from the little red van we do about ninety cups off a two group lever and it needs a new element => contact=bartek | cafe=the little red van | cups_per_day=ninety | groups=two | jobs=new element
      A: What time can you bring it round?
      U: any time suits ill drive it over => slot_time=dontcare | where=workshop
      A: Will you need one to borrow?
      U: no the van is off the road for its mot that week anyway so i wont be selling anything to anybody => loan_machine=false
      A: Anything else while it's here?
      U: may as well do the safety valve => jobs=new element, safety valve
    - |
      U: not an emergency but dont leave it past friday, pressure's dropping => urgency=soon
      A: Model?
      U: Appia Life 2 => machine=Appia Life 2
      A: Sounds like it wants a pump rebuild. Book that?
      U: if you say so => jobs=pump rebuild
      A: Where are you?
      U: wake up call, the little place between the bookies and the launderette, ask for Moss, I'm only in on weekends => cafe=wake up call | contact=Moss
    - |
      U: book 6:30am at Common Ground, before we open at 7:30 => slot_time=6:30am | cafe=Common Ground | where=on site
      A: Who has the keys at that hour?
      U: Ayumi Kondo => contact=Ayumi Kondo
      U: she's refusing to get up that early lol. remove the time, I'll come back to you => slot_time=none
    - |
      U: Hello, we open new bar next month, I bought second hand Faema E61 from 1998 with four groups, paid 2000. It needs full rebuild. There is plenty time. => machine=Faema E61 | groups=four | jobs=full rebuild | urgency=routine
      A: Here or at yours?
      U: as you prefer => where=dontcare
      A: The bar's name?
      U: not decided yet
      A: And yours?
      U: Goran Jovic => contact=Goran Jovic
    - |
      A: Is this for the Harbour Kiosk or the Station Hatch?
      U: the one by the trains => cafe=Station Hatch
      A: Last time it was a backflush and shower screens.
      U: same again => jobs=backflush, shower screens
      A: And is Marcus still the contact?
      U: he left. Ngozi Ibe => contact=Ngozi Ibe
    - |
      U: 3 group sanremo, zero steam zero water, totally stuffed ☕💔 => groups=3 | machine=sanremo | urgency=emergency
      A: I can get someone there for 1pm.
      U: do it => slot_time=1pm | where=on site
      U: someone had switched it off at the wall. cancel the callout, sorry => urgency=none | slot_time=none | where=none
- business: call before you dig line locating
  slots:
    - {name: Excavator name, description: "person doing the digging"}
    - {name: Property owner}
    - {name: Dig street}
    - {name: Cross street, description: "nearest intersecting road"}
    - {name: Work type}
    - {name: Method, values: {hand tools: "shovel or pick", machine: "backhoe, trencher or auger", boring: "horizontal drilling", blasting: "explosives"}}
    - {name: Depth}
    - {name: Yard area, values: [front, back, whole lot]}
    - {name: Dig date, type: date}
    - {name: Premarked, type: boolean, description: "outlined in white paint or flags"}
    - {name: Ticket}
  people: [Excavator name, Property owner]
  chats:
    - |
      U: I'm Hank Dubois, putting in a fence for Mrs Okafor on Juniper Lane, renting a Bobcat with an auger and going down 36 inches for 22 posts => Excavator name=Hank Dubois | Work type=fence | Property owner=Mrs Okafor | Dig street=Juniper Lane | Method=machine | Depth=36 inches
      A: Nearest intersection?
      U: 5th Avenue => Cross street=5th Avenue
      A: Which part of the property?
      U: all the way around => Yard area=whole lot
    - |
      A: What are you digging for?
      U: mailbox post => Work type=mailbox post
      A: With what, and where?
      U: just a spade, out by the curb => Method=hand tools | Yard area=front
      A: The earliest legal start is Thursday.
      U: thats fine => Dig date=Thursday
      A: What's the location?
      U: its on Hawthorn Drive, third house down from where it meets Cedar Pike, the old post got taken out by the snowplow in february => Dig street=Hawthorn Drive | Cross street=Cedar Pike
    - |
      U: need to extend ticket A24-118-0553-00 => Ticket=A24-118-0553-00
      A: New start?
      U: was May 6, rain pushed it to May 13 => Dig date=May 13
      A: Is your white outline still visible?
      U: all washed off => Premarked=false
      A: Any change in how deep?
      U: yeah 5 ft now => Depth=5 ft
    - |
      A: Give me the closest side road, then the road the site is on.
      U: Birch St, Route 9 => Cross street=Birch St | Dig street=Route 9
      A: The job?
      U: fiber conduit, we're drilling sideways under the driveway at 4 ft so no open trench, about 200 ft of run total => Work type=fiber conduit | Method=boring | Depth=4 ft
      A: Who is running the rig?
      U: Darnell Oakes is, and the lot belongs to a Mr Feld. I'm just Kayla in the office, we want to start Aug 19 => Excavator name=Darnell Oakes | Property owner=Mr Feld | Dig date=Aug 19
      A: Is the path painted?
      U: yep did it yesterday => Premarked=true
    - |
      U: tree planting behind the house this saturday => Work type=tree planting | Yard area=back | Dig date=this saturday
      A: Whose land is it?
      U: Priscilla Yazzie => Property owner=Priscilla Yazzie
      A: And who'll dig?
      U: same person, me => Excavator name=Priscilla Yazzie
    - |
      U: We hit ledge at 3 feet on the Quarry Road job and have to get to 10 feet, so we're bringing in dynamite. I've sprayed the perimeter white. => Dig street=Quarry Road | Depth=10 feet | Method=blasting | Premarked=true
      A: Existing ticket?
      U: 2025#77410 => Ticket=2025#77410
      A: Who is the licensed operator?
      U: Anders Nygaard => Excavator name=Anders Nygaard
    - |
      U: french drain, by hand, 18 in deep => Work type=french drain | Method=hand tools | Depth=18 in
      A: Front or back?
      U: not the street side => Yard area=back
      U: my back says no to the shovel. getting a trencher => Method=machine
    - |
      A: Hello, this is the locate center.
      U: hi my landlord gus pappas said i could do a vegetable bed but to call you first im on maple court just off of lincoln my name is tia renner => Property owner=gus pappas | Work type=vegetable bed | Dig street=maple court | Cross street=lincoln | Excavator name=tia renner
      A: How far down?
      U: honestly no idea
      A: That's fine. What will you dig with?
      U: i was gonna borrow a tiller but its broken so just a fork and a shovel and its the patch behind the kitchen => Method=hand tools | Yard area=back
      A: Is Monday soon enough to begin?
      U: sure => Dig date=Monday
    - |
      U: pool going in on Sunset Blvd => Work type=pool | Dig street=Sunset Blvd
      A: Is that nearer Oak Way or Vine Street?
      U: the latter => Cross street=Vine Street
      A: Start date?
      U: June 2 => Dig date=June 2
      U: permit got held up, pull the date => Dig date=none
    - |
      U: Nobody came to mark and I've had a crew of 3 and an excavator sitting since 7. Ticket is X0931-B. We dig tomorrow regardless. => Method=machine | Ticket=X0931-B | Dig date=tomorrow
      A: Please wait for the marks; I'm escalating it. Have you flagged the route?
      U: little white flags every 5 feet => Premarked=true
      A: Confirm the road and the job for me?
      U: Ferris Avenue, storm drain, same as I told the last two people I spoke to at 7:15 and 9:40 this morning => Dig street=Ferris Avenue | Work type=storm drain
      A: Locator can finish by Friday. Will you hold until then?
      U: Fine. Friday. => Dig date=Friday
    - |
      A: Who's doing the work?
      U: Efrain Zelaya => Excavator name=Efrain Zelaya
      A: For whom?
      U: Bill Tran => Property owner=Bill Tran
      A: What is it?
      U: sewer repair, between house and the sidewalk, 6 feet maybe 7, put 7 feet => Work type=sewer repair | Yard area=front | Depth=7 feet
    - |
      U: do I really need to call for deck footings? that's all I'm doing => Work type=deck footings
      A: Yes. We can have it marked for a start on the 8th or the 10th.
      U: either is ok => Dig date=dontcare
      A: Shall we mark only the back?
      U: do everything while you're there => Yard area=whole lot
    - |
      U: Correction on my request: the work is on Church Street and the corner is Mill Road. Your operator Denise entered them the wrong way round. => Dig street=Church Street | Cross street=Mill Road
      A: Is that ticket 5512-R or 5513-R?
      U: The first. => Ticket=5512-R
      A: Has it been outlined?
      U: Not yet. => Premarked=false
    - |
      U: stump removal w/ pick n shovel 💪 => Work type=stump removal | Method=hand tools
      A: Who's digging?
      U: my nephew Cody => Excavator name=Cody
      U: cody flaked. take him off => Excavator name=none
      A: Who'll do it instead?
      U: guess its me, Loni Kealoha, i own the place too. the roots go down about 2 feet and its a 30 year old maple so pray for me => Excavator name=Loni Kealoha | Property owner=Loni Kealoha | Depth=2 feet
    - |
      U: Hello, I make a gas line for barbecue, two feet under, at Calle Verde. Last year neighbor cut the cable with a backhoe so I use only shovel. => Work type=gas line | Depth=two feet | Dig street=Calle Verde | Method=hand tools
      A: Can you outline it in white first?
      U: already did this morning => Premarked=true
      A: And when do you begin?
      U: next Tuesday => Dig date=next Tuesday
- business: walk-in cooler and freezer service
  slots:
    - {name: site_name}
    - {name: reported_by}
    - {name: approver, description: "who signs off the cost"}
    - {name: unit, values: {walk-in cooler: "chilled room", walk-in freezer: "frozen room", display case: "glass-fronted shop cabinet", ice maker: "makes cubes"}}
    - {name: actual_temp, type: number}
    - {name: target_temp, type: number}
    - {name: asset_tag}
    - {name: spend_limit, description: "most we may bill without asking"}
    - {name: overtime_ok, type: boolean}
  people: [reported_by, approver]
  chats:
    - |
      U: This is Marcy at Lucky Star Diner, the big room where we keep the milk and lettuce is reading 52 and should be 38, we've got $3000 of food in there => reported_by=Marcy | site_name=Lucky Star Diner | unit=walk-in cooler | actual_temp=52 | target_temp=38
      A: It's after hours, so time and a half. OK?
      U: whatever it costs per hour, come now => overtime_ok=true
      A: Who signs for it?
      U: Stavros Manos => approver=Stavros Manos
    - |
      A: What's it set to, and what's it showing?
      U: -10 and 21 => target_temp=-10 | actual_temp=21
      A: Which equipment?
      U: the room with the ice cream => unit=walk-in freezer
      A: Sticker number?
      U: WF/002-b => asset_tag=WF/002-b
    - |
      U: no cubes since lunch => unit=ice maker
      A: Where?
      U: the thirsty goat => site_name=the thirsty goat
      A: Tonight at $190 an hour or tomorrow at $125?
      U: cheaper, we'll buy bags => overtime_ok=false
      A: Who's calling, and who okays the work?
      U: im Shay, i just tend bar, anything over 50 bucks has to go through the owner Deb Kowalski and she said $350 tops => reported_by=Shay | approver=Deb Kowalski | spend_limit=$350
    - |
      U: Work order 66120 from Fresh Fields Market: deli counter glass cabinet, tag DC-17, not to exceed $750, raised by Omar Siddiq, authorised by Lynn Beckett => site_name=Fresh Fields Market | unit=display case | asset_tag=DC-17 | spend_limit=$750 | reported_by=Omar Siddiq | approver=Lynn Beckett
      A: If it's the compressor it'll be about $1,200.
      U: Lynn says raise it to that => spend_limit=$1,200
      A: What's it holding at?
      U: It was 44 at opening and 49 when I checked ten minutes ago. Health code says we must keep it at 40. => actual_temp=49 | target_temp=40
      A: May we run past 5pm at the higher rate?
      U: Not approved. => overtime_ok=false
    - |
      U: freezer's fine, its the walk in fridge thats freezing my tomatoes => unit=walk-in cooler
      A: What's the thermometer say?
      U: 27 => actual_temp=27
      A: We'd normally aim for 37.
      U: yeah that => target_temp=37
      A: Which business?
      U: two brothers pizza, the one on 8th street, not the other two brothers across town, thats my cousins and we dont talk => site_name=two brothers pizza
    - |
      A: Polar Service, Jeff here. Who's this?
      U: Quang Pham => reported_by=Quang Pham
      A: And who okays the bill?
      U: also me => approver=Quang Pham
      A: Any cap?
      U: last time you charged $900 and I nearly cried, so call me before you go past $500 this time please => spend_limit=$500
    - |
      U: school kitchen at Pine Ridge Elementary, frozen storage room is at 15 => site_name=Pine Ridge Elementary | unit=walk-in freezer | actual_temp=15
      A: Can we come on the weekend rate?
      U: district won't pay premium hours => overtime_ok=false
      U: now its 19 => actual_temp=19
    - |
      U: hello the cake cabinet with the window is warm, is 12 degrees, boss wants 4. shop is Sugar and Spice. boss is Madame Roux, she decides the money => unit=display case | actual_temp=12 | target_temp=4 | site_name=Sugar and Spice | approver=Madame Roux
      A: And your name?
      U: Ilyas Bouzid => reported_by=Ilyas Bouzid
      A: Is there a number on the cabinet?
      U: yes on the side is silver sticker, it says VIT-03.a and under is telephone of the old company who does not answer => asset_tag=VIT-03.a
      A: Is evening work at the higher rate alright?
      U: she says oui => overtime_ok=true
    - |
      A: I see two units at your store, K-4471 in the back and K-4480 on the floor.
      U: back one => asset_tag=K-4471
      A: Is there a spending limit?
      U: no cap just fix it => spend_limit=dontcare
      A: Even at night rates?
      U: yes => overtime_ok=true
    - |
      U: approver is Dale Hutchins, limit 400 dollars => approver=Dale Hutchins | spend_limit=400 dollars
      A: Dale's auto-reply says he's on leave.
      U: oh right he's in Cancun till the 14th, lucky him. then it goes to Renata Sousa, she covers all 6 stores => approver=Renata Sousa
      A: Which equipment is it?
      U: the open chiller shelf with the glass doors where we put the sandwiches => unit=display case
      A: And your name?
      U: Moses Adler => reported_by=Moses Adler
    - |
      U: tag 00918 making a grinding noise => asset_tag=00918
      A: That tag belongs to an oven.
      U: whoops scratch that. its the ice machine, cant see a tag => asset_tag=none | unit=ice maker
      A: Location?
      U: Hotel 21 => site_name=Hotel 21
    - |
      U: hey its tony from second helpings the walk in freezer was at 30 yesterday but its come down to 12 now and we want it at zero => reported_by=tony | site_name=second helpings | unit=walk-in freezer | actual_temp=12 | target_temp=zero
      A: Want someone tonight at the emergency rate?
      U: let me ask the owner
      U: she says it can wait for regular hours => overtime_ok=false
    - |
      A: Who authorises repairs, and who found the fault?
      U: Grace Wanjiru; Eli Novak => approver=Grace Wanjiru | reported_by=Eli Novak
      A: Most clients set $300, $600 or $1000 as a ceiling.
      U: the middle => spend_limit=$600
      A: What's wrong?
      U: The machine behind the bar is dropping thin little slivers instead of cubes, maybe 10 pounds a day when it should do 300. => unit=ice maker
    - |
      U: beer cave is warm 🍻 the one customers walk into => unit=walk-in cooler
      A: How cold do you want it?
      U: 34. eh 36 => target_temp=36
      A: Store?
      U: stop n go 114 => site_name=stop n go 114
    - |
      U: Your tech Luis was here Monday and the sushi showcase is STILL at 46. I'm not paying a cent over $200 for a second visit. => unit=display case | actual_temp=46 | spend_limit=$200
      A: It's a callback, so there's no charge at all.
      U: Good, then drop the limit. Name's Haruto Ishii. => spend_limit=none | reported_by=Haruto Ishii
- business: mobile number porting desk
  slots:
    - {name: subscriber}
    - {name: keepNumber, description: "the number being brought over"}
    - {name: tempNumber, description: "the number on the new SIM"}
    - {name: oldCarrier}
    - {name: transferCode}
    - {name: oldAccountType, values: {prepaid: "tops up", contract: "personal monthly bill", business: "an employer's account"}}
    - {name: simKind, values: [physical, esim]}
    - {name: portDate, type: date}
    - {name: lines, type: number, description: "how many numbers are moving"}
  people: [subscriber]
  chats:
    - |
      U: your SIM came today with 07700 900412 on it but I want to hang on to 07700 900655 which I've had since 2004, I'm with big sky mobile => tempNumber=07700 900412 | keepNumber=07700 900655 | oldCarrier=big sky mobile
      A: Have they given you a code?
      U: KLM 482 907 => transferCode=KLM 482 907
      A: Switch on Tuesday or Wednesday?
      U: the later => portDate=Wednesday
    - |
      A: How many numbers are you bringing?
      U: mine, my husband's and our daughter's => lines=3
      A: How do you pay your present provider?
      U: buy vouchers at the corner shop => oldAccountType=prepaid
      A: Plastic SIMs or downloads?
      U: the phones are ancient so cards => simKind=physical
      A: Who are you with now?
      U: we're all on simply talk, have been for about 6 years, and the new account should be in my name, Bronwen Teague => oldCarrier=simply talk | subscriber=Bronwen Teague
    - |
      U: I'm leaving my job at Norton Freight on 30 June and they've agreed I can take my work number. It's on their account with Telvia. Move it on 1 July. => oldAccountType=business | oldCarrier=Telvia | portDate=1 July
      A: Your name?
      U: Adaeze Umeh => subscriber=Adaeze Umeh
      A: And the number in question?
      U: 07700 900903 => keepNumber=07700 900903
    - |
      A: I need the number we gave you, then the one you want to keep.
      U: 555-0142 then 555-0178 => tempNumber=555-0142 | keepNumber=555-0178
      A: Who are you leaving?
      U: hello => oldCarrier=hello
      A: Hello Mobile, got it. Transfer PIN?
      U: 009-314 => transferCode=009-314
    - |
      U: code is ZXA771203 => transferCode=ZXA771203
      A: That one has expired.
      U: ugh delete it ill text for another => transferCode=none
      U: new one ZXB-118-440 => transferCode=ZXB-118-440
      A: That works. When shall we switch?
      U: my contract with them runs out on 27 feb and i dont want to pay a single day extra so do it on that date => portDate=27 feb | oldAccountType=contract
    - |
      U: Hi, it's for my grandad Cornelius Baptiste, he gets a £45 bill every month from Redline for a phone he uses twice a year, just his one number => subscriber=Cornelius Baptiste | oldAccountType=contract | oldCarrier=Redline | lines=1
      A: When should it move?
      U: makes no odds => portDate=dontcare
      A: Which number is it?
      U: his is 07700 900047. don't use the one I'm texting from, that's mine. and he'll need a proper SIM card, it's a flip phone => keepNumber=07700 900047 | simKind=physical
      A: Do you have the code?
      U: RDL 20 66 41 => transferCode=RDL 20 66 41
    - |
      U: my phone has no sim tray => simKind=esim
      A: No problem. Current network?
      U: was on Orbit, then went to pebble last year => oldCarrier=pebble
      A: Pay as you go?
      U: no, 24 month plan => oldAccountType=contract
    - |
      U: We have 18 staff but only 11 numbers to bring across from the company plan. I'm the administrator, Yevgenia Marchuk, and Friday would be best. => lines=11 | oldAccountType=business | subscriber=Yevgenia Marchuk | portDate=Friday
      A: If a Friday port fails it isn't fixed until Monday. Thursday is safer.
      U: Take the safer day. => portDate=Thursday
      U: And one more number, we've just hired. => lines=12
    - |
      U: port 0491 570 156 pls => keepNumber=0491 570 156
      A: What's on the starter pack?
      U: 0491 570 313 => tempNumber=0491 570 313
      A: Full name as on your ID?
      U: Nguyen Van Phuc => subscriber=Nguyen Van Phuc
    - |
      A: We can post a SIM in three days or you can have an eSIM now.
      U: the one i dont have to wait for => simKind=esim
      A: And the switch date?
      U: tmrw => portDate=tmrw
      U: wait im expecting a call about a job interview tmrw and cant risk being cut off, leave the date blank => portDate=none
    - |
      U: THREE days with no service. Your agent Priya typed my number as 07700 900120 and it is 07700 900210. Fix it today. => keepNumber=07700 900210 | portDate=today
      A: I'm so sorry. Can I have the code again?
      U: pac-T55/901 => transferCode=pac-T55/901
      A: And the name?
      U: Malcolm Innes => subscriber=Malcolm Innes
    - |
      U: me and the twins are all switching from talk more => lines=3 | oldCarrier=talk more
      A: Which sort of SIM?
      U: dont mind => simKind=dontcare
      U: one twin is staying, she likes her free music => lines=2
    - |
      U: Hello, I have card from Lebona, I put credit 10 each month, no contract. I want keep this number because my family in Nepal knows it. => oldCarrier=Lebona | oldAccountType=prepaid
      A: Is it the one you're writing from, 07700 900788?
      U: yes this => keepNumber=07700 900788
      A: Would you like an eSIM?
      U: no, normal small card => simKind=physical
      A: What number is printed on our pack?
      U: On the envelope is written 07700 900301, and also a long one starting 8944 but I think that is not a phone => tempNumber=07700 900301
    - |
      U: how long does porting take
      A: One working day. I could do the 4th, 5th or 6th.
      U: first => portDate=4th
      A: Who's the account for?
      U: saoirse quill => subscriber=saoirse quill
    - |
      U: Name: Idris Haque / Losing provider: Three Rivers / Auth: 7Q7Q-22 / Interim no: 555-0109 / Billing zip: 30318 / SIM: embedded => subscriber=Idris Haque | oldCarrier=Three Rivers | transferCode=7Q7Q-22 | tempNumber=555-0109 | simKind=esim
      A: And the one that's moving?
      U: 555-0166 => keepNumber=555-0166
      A: When would you like it moved?
      U: I am on call at the hospital until Sunday night and can't be unreachable for even an hour, so Monday please. => portDate=Monday
      A: Just the one line?
      U: My wife's as well. => lines=2

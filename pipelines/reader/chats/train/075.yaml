- business: kitchen appliance faults
  slots:
    - {name: appliance, values: [washing machine, dishwasher, fridge, oven, dryer]}
    - {name: brand}
    - {name: symptoms, type: list}
    - {name: error_code}
    - {name: under_warranty, type: boolean}
    - {name: visit_day, type: date}
    - {name: window, values: [morning, afternoon, evening]}
  chats:
    - |
      U: bosch washer E18 leaking n rattling => brand=bosch | appliance=washing machine | error_code=E18 | symptoms=leaking, rattling
      A: Warranty?
      U: no => under_warranty=false
      A: Tuesday or Thursday?
      U: sooner => visit_day=Tuesday
      A: Time preference?
      U: no => window=dontcare
    - |
      U: I paid £600 for it on 3 May, it's still covered, and now the milk has gone off because it's not cooling => under_warranty=true | appliance=fridge | symptoms=not cooling
      A: Make?
      U: Liebherr => brand=Liebherr
      A: When?
      U: Friday, after work => visit_day=Friday | window=evening
    - |
      U: thing that does the plates wont drain => appliance=dishwasher | symptoms=wont drain
      A: Any beeping, smell or smoke?
      U: first two => symptoms=wont drain, beeping, smell
      U: smell was the bin => symptoms=wont drain, beeping
    - |
      U: tumble, Beko, no heat => appliance=dryer | brand=Beko | symptoms=no heat
      A: Tomorrow?
      U: no
      U: it was the plug. cancel => appliance=none | brand=none | symptoms=none
    - |
      U: cant bake a thing, shows F11, model is HB578 => appliance=oven | error_code=F11
      A: Morning or afternoon?
      U: former => window=morning
      A: Guarantee?
      U: ran out in June => under_warranty=false
    - |
      U: sparking + tripping + buzzing => symptoms=sparking, tripping, buzzing
      A: What is?
      U: cooker. Neff. the Miele hob's fine => appliance=oven | brand=Neff
      A: Preferred day?
      U: not really, just after lunch => visit_day=dontcare | window=afternoon
    - |
      U: broke monday, come wednesday before noon => visit_day=wednesday | window=morning
      A: Appliance?
      U: the one with my laundry stuck in soapy water => appliance=washing machine
      A: Code?
      U: 4C => error_code=4C
      U: no 5C => error_code=5C
    - |
      U: refrigerator icing up, have the 5 year cover => appliance=fridge | symptoms=icing up | under_warranty=true
      A: Brand?
      U: candy => brand=candy
      A: 9 Jan, 12 Jan or 15 Jan?
      U: last => visit_day=15 Jan
    - |
      U: d/w flashing i30 => appliance=dishwasher | error_code=i30
      A: Is it the Zanussi on file?
      U: yes => brand=Zanussi
      U: code's gone now, delete it. just humming => error_code=none | symptoms=humming
      A: Under warranty?
      U: no clue
    - |
      U: Well my daughter's Hotpoint never gave trouble but my Indesit, which dries the towels, is squealing and overheating => brand=Indesit | appliance=dryer | symptoms=squealing, overheating
      A: Afternoon or evening?
      U: The later, dear => window=evening
      A: Warranty?
      U: It's 14 years old => under_warranty=false
    - |
      U: send someone sat => visit_day=sat
      A: For?
      U: front loader. not spinning => appliance=washing machine | symptoms=not spinning
      U: also door stuck => symptoms=not spinning, door stuck
      U: sat's off, ill ring back => visit_day=none
    - |
      U: SMEG. LIGHT OUT, FAN DEAD. => brand=SMEG | symptoms=LIGHT OUT, FAN DEAD
      A: Oven or fridge?
      U: FIRST => appliance=oven
      A: Warranty?
      U: YES => under_warranty=true
    - |
      U: my food cooler make clicking, LG => appliance=fridge | symptoms=clicking | brand=LG
      A: Monday morning?
      U: monday yes morning no => visit_day=Monday
      A: Afternoon?
      U: ok => window=afternoon
    - |
      U: glasses come out filthy, code E24, any time of day => appliance=dishwasher | error_code=E24 | window=dontcare
      A: Today costs £120, next week £65.
      U: cheaper => visit_day=next week
      A: Covered?
      U: second hand so no => under_warranty=false
    - |
      U: AEG shaking banging leaking => brand=AEG | symptoms=shaking, banging, leaking
      A: Dryer, washing machine or dishwasher?
      U: 2nd => appliance=washing machine
      U: more grinding than banging => symptoms=shaking, grinding, leaking
      U: a.m. please => window=morning
- business: housing repairs line
  slots:
    - {name: tenant}
    - {name: address}
    - {name: trade, values: [plumbing, electrical, roofing, joinery, pests]}
    - {name: rooms affected, type: list}
    - {name: urgency, values: {emergency: "danger or damage now", soon: "within days", routine: "can wait"}}
    - {name: home from, type: time}
    - {name: home until, type: time}
    - {name: may use key, type: boolean}
  people: [tenant]
  chats:
    - |
      U: burst pipe 14 Alder Close come NOW => trade=plumbing | address=14 Alder Close | urgency=emergency
      A: Rooms?
      U: kitchen n hall => rooms affected=kitchen, hall
      A: May we use our key?
      U: no => may use key=false
      U: in til 4 => home until=4
    - |
      U: Mrs Patel next door said to ring, I'm Doris Finch, it's mice again, no rush => tenant=Doris Finch | trade=pests | urgency=routine
      A: When are you in?
      U: I leave at 3pm, and I'm up from 8am => home until=3pm | home from=8am
      A: Where are they?
      U: pantry and loft, not the bedroom thank God => rooms affected=pantry, loft
    - |
      U: sockets dead lounge study landing => trade=electrical | rooms affected=lounge, study, landing
      A: Emergency, soon or routine?
      U: 2nd => urgency=soon
      U: landing's back on => rooms affected=lounge, study
      A: Key?
      U: let yourselves in => may use key=true
    - |
      U: tiles blew off, 3 of them, 7 Kiln Row => trade=roofing | address=7 Kiln Row
      A: Any preferred start time?
      U: no => home from=dontcare
      U: oh theyre from number 9s roof. cancel => trade=none | address=none | home from=none
    - |
      U: door's off its hinges, this week ideally => trade=joinery | urgency=soon
      A: From 9 or from 1?
      U: later => home from=1
      A: Name?
      U: Goodluck Eze => tenant=Goodluck Eze
    - |
      U: Flat 2B Wren House. loo wont flush. nobody enters without me => address=Flat 2B Wren House | trade=plumbing | may use key=false
      A: Hours?
      U: 10-2 => home from=10 | home until=2
      A: Emergency?
      U: we've a second one, it can wait => urgency=routine
    - |
      U: fusebox is smoking => trade=electrical | urgency=emergency
      A: Get out and ring the fire service. Address?
      U: done. 88 Canal St, im at my mums at 12 Park Rd => address=88 Canal St
      A: Can we use our key?
      U: yes => may use key=true
    - |
      U: cockroaches. Marek Sobol. => trade=pests | tenant=Marek Sobol
      A: Kitchen, bathroom, bedroom?
      U: first two => rooms affected=Kitchen, bathroom
      U: + utility => rooms affected=Kitchen, bathroom, utility
      A: Tomorrow from 8?
      U: no
    - |
      U: rain coming through the slates into the attic, next couple of days pls => trade=roofing | rooms affected=attic | urgency=soon
      A: In when?
      U: back at 11:30 out again 17:00 => home from=11:30 | home until=17:00
      U: shift changed, ignore the 17:00 => home until=none
    - |
      U: need a chippy for rotten floorboards, whenever you get round to it => trade=joinery | urgency=routine
      A: Is it 5 Mill Lane or 5 Mill Court?
      U: former => address=5 Mill Lane
      A: Key?
      U: dont care => may use key=dontcare
    - |
      U: Reported this 4 times to your Kevin. Tap drips. Ana Ruiz. => trade=plumbing | tenant=Ana Ruiz
      A: Which room?
      U: ensuite => rooms affected=ensuite
      U: sorry cloakroom not ensuite => rooms affected=cloakroom
      A: Access?
      U: use the spare, I'm away => may use key=true
    - |
      U: wasps in the nursery, baby's allergic, cant wait => trade=pests | rooms affected=nursery | urgency=emergency
      A: Name and address?
      U: 31 Holt Ave Tess Obi => address=31 Holt Ave | tenant=Tess Obi
      A: Any time we must finish by?
      U: not really => home until=dontcare
    - |
      U: something's up with the ceiling
      A: Plumbing or roofing, do you think?
      U: latter, im top floor => trade=roofing
      A: Rooms?
      U: box room & stairs => rooms affected=box room, stairs
      U: home after 2pm => home from=2pm
    - |
      U: lights flicker, not urgent, id rather be there => trade=electrical | urgency=routine | may use key=false
      A: We could finish by noon or 5pm.
      U: earlier => home until=noon
      A: Tenant?
      U: was Bill Shaw, now me, Jean Shaw => tenant=Jean Shaw
    - |
      U: cupboard door hanging off 2 The Green => trade=joinery | address=2 The Green
      A: Soon or routine?
      U: quicker one => urgency=soon
      A: Key ok?
      U: sure => may use key=true
      U: wait the dog. dont => may use key=false
- business: parcel problems desk
  slots:
    - {name: tracking, pattern: '[A-Z]{2}\d{6}'}
    - {name: problem, values: [damaged, lost, late, wrong address]}
    - {name: sender}
    - {name: recipient}
    - {name: contents, type: list}
    - {name: claimAmount}
    - {name: remedy, values: [refund, replacement, credit]}
    - {name: hasPhotos, type: boolean}
  people: [sender, recipient]
  chats:
    - |
      U: PX204881 in bits. mugs n teapot => tracking=PX204881 | problem=damaged | contents=mugs, teapot
      A: Photos?
      U: no => hasPhotos=false
      A: Remedy preference?
      U: no => remedy=dontcare
      U: worth £45 => claimAmount=£45
    - |
      U: To Ingrid Moe from Paul Moe, vanished off the face of the earth => recipient=Ingrid Moe | sender=Paul Moe | problem=lost
      A: Value?
      U: postage was $12, I'm claiming $180 => claimAmount=$180
      A: Refund or credit?
      U: former => remedy=refund
    - |
      U: you left it at number 19, im 91. got a pic => problem=wrong address | hasPhotos=true
      A: Contents?
      U: boots scarf gloves => contents=boots, scarf, gloves
      A: What would you like?
      U: send the same again => remedy=replacement
      U: gloves came separately actually => contents=boots, scarf
    - |
      U: 6 days overdue, LM550012 => problem=late | tracking=LM550012
      A: Would credit do?
      U: no
      U: doorbell, its here. drop the whole thing => problem=none | tracking=none
    - |
      U: I posted it, Chidi Nwosu, and my aunt Ngozi opened a crushed wet box => sender=Chidi Nwosu | recipient=Ngozi | problem=damaged
      A: The label lists books, tea and a clock. Which are affected?
      U: first two => contents=books, tea
      A: Photos?
      U: she took loads => hasPhotos=true
      U: money back please => remedy=refund
    - |
      U: never turned up and depot cant find it => problem=lost
      A: QA100200 or QA100355?
      U: 2nd => tracking=QA100355
      A: I can offer £20 or £35 with a receipt.
      U: the higher => claimAmount=£35
    - |
      U: went to Perth Scotland not Perth Australia => problem=wrong address
      A: Addressee?
      U: Hope Lin => recipient=Hope Lin
      A: Remedy?
      U: just put it on my account for next time => remedy=credit
      U: it had passport + keys => contents=passport, keys
    - |
      U: screen cracked on the monitor, €210, binned the box before thinking to snap it => problem=damaged | contents=monitor | claimAmount=€210 | hasPhotos=false
      A: Replacement, refund or credit?
      U: 1st => remedy=replacement
      U: scratch the amount, checking the invoice => claimAmount=none
    - |
      U: order 77120 tracking ZT909090, still crawling through your hub, due last week => tracking=ZT909090 | problem=late
      A: Names?
      U: receiver Omar, shipper Beatriz => recipient=Omar | sender=Beatriz
      A: Preferred outcome?
      U: not really bothered => remedy=dontcare
    - |
      U: Driver Steve threw it over the gate. Vase, lamp and mirror smashed. => problem=damaged | contents=Vase, lamp, mirror
      U: And a bowl. => contents=Vase, lamp, mirror, bowl
      A: Evidence?
      U: Images attached. => hasPhotos=true
      A: Amount?
      U: £300, back on my card. => claimAmount=£300 | remedy=refund
    - |
      U: gone missing. from Aled => problem=lost | sender=Aled
      A: To you, Sian Rees?
      U: yes => recipient=Sian Rees
      A: Inside?
      U: welsh cakes => contents=welsh cakes
    - |
      U: photo shows a red door, mines blue. BB123987 => problem=wrong address | tracking=BB123987
      A: Refund £30 or credit £40?
      U: the bigger => remedy=credit | claimAmount=£40
      U: typo its BB123978 => tracking=BB123978
    - |
      U: arrived the day AFTER the wedding => problem=late
      A: What was it?
      U: veil & tiara => contents=veil, tiara
      A: A replacement?
      U: no
      U: reimburse me 95 dollars => remedy=refund | claimAmount=95 dollars
    - |
      U: Dmitri sent Lucia a guitar => sender=Dmitri | recipient=Lucia | contents=guitar
      A: Lost, late or damaged?
      U: last => problem=damaged
      A: Photos?
      U: yep => hasPhotos=true
    - |
      U: no trace of HK445566, want a new one shipped => problem=lost | tracking=HK445566 | remedy=replacement
      A: Sender?
      U: Wei Zhang => sender=Wei Zhang
      U: Wei is the receiver sorry, dunno who sent => recipient=Wei Zhang | sender=none
      U: charger, cable => contents=charger, cable
- business: another office IT helpdesk
  slots:
    - {name: device, values: [laptop, phone, printer, monitor]}
    - {name: asset_tag}
    - {name: affected_apps, type: list}
    - {name: impact, values: [blocked, slowed, cosmetic]}
    - {name: restarted, type: boolean}
    - {name: reported_by}
    - {name: affected_user}
    - {name: contact_via, values: {call: "by voice", email: "in writing", desk visit: "in person"}}
  people: [reported_by, affected_user]
  chats:
    - |
      U: thinkpad, outlook n teams crash, cant do a thing => device=laptop | affected_apps=outlook, teams | impact=blocked
      A: Restarted?
      U: no => restarted=false
      A: Contact preference?
      U: no => contact_via=dontcare
    - |
      U: Gail here on behalf of Mr Tanaka, his iphone is sluggish but usable => reported_by=Gail | affected_user=Mr Tanaka | device=phone | impact=slowed
      A: Tag?
      U: IT-4402, he's in room 310 => asset_tag=IT-4402
      A: Rebooted?
      U: three times => restarted=true
      U: just come up => contact_via=desk visit
    - |
      U: second screen has a tiny scratch, works fine => device=monitor | impact=cosmetic
      A: Is it MN-18 or MN-22?
      U: latter => asset_tag=MN-22
      U: it wiped off lol close the ticket => device=none | impact=none | asset_tag=none
    - |
      U: copier jammed, turned it off and on already => device=printer | restarted=true
      A: Email or call?
      U: first => contact_via=email
      A: You are?
      U: Priyanka => reported_by=Priyanka
    - |
      U: excel sap zoom all frozen, chrome's ok => affected_apps=excel, sap, zoom
      A: Blocked or slowed?
      U: the worse one => impact=blocked
      U: zoom's recovered => affected_apps=excel, sap
      A: How to reach you?
      U: ring me => contact_via=call
    - |
      U: It's Lars with the problem, I'm Mette, only typing because his macbook won't boot => affected_user=Lars | reported_by=Mette | device=laptop
      A: Shall we call?
      U: no
      A: Come by?
      U: yes, he's dead in the water => contact_via=desk visit | impact=blocked
    - |
      U: my own work mobile, Femi Ade, tag 00931 => device=phone | reported_by=Femi Ade | affected_user=Femi Ade | asset_tag=00931
      A: Slack, Maps or Authenticator?
      U: first and last => affected_apps=Slack, Authenticator
      A: Restarted?
      U: havent had a chance => restarted=false
    - |
      U: everything takes twice as long since the 12th => impact=slowed
      A: Laptop, phone or monitor?
      U: 1st => device=laptop
      A: Which app most?
      U: sticky notes => affected_apps=sticky notes
      U: write to my inbox, im in meetings => contact_via=email
    - |
      U: laserjet PR-7 has a wonky logo, only looks bad => device=printer | asset_tag=PR-7 | impact=cosmetic
      U: not sure of that tag, remove it => asset_tag=none
      A: Power cycled?
      U: yep => restarted=true
    - |
      U: for Noah, from Zainab: word + vpn down => affected_user=Noah | reported_by=Zainab | affected_apps=word, vpn
      U: its powerpoint not word => affected_apps=powerpoint, vpn
      A: Contact how?
      U: any way you like => contact_via=dontcare
    - |
      U: display flickers, ticket 5521 was closed for no reason => device=monitor
      A: Can you work?
      U: at half speed => impact=slowed
      A: Restart?
      U: no and i wont => restarted=false
      U: send a human => contact_via=desk visit
    - |
      U: notebook LT-0087 fresh reboot still no jira => device=laptop | asset_tag=LT-0087 | restarted=true | affected_apps=jira
      A: Confluence too?
      U: yeah that too => affected_apps=jira, Confluence
      A: Name?
      U: Will Power => reported_by=Will Power
    - |
      U: nothing comes out on paper and payroll's stopped => device=printer | impact=blocked
      A: Whose is it?
      U: Carol's. Dev tried to fix it => affected_user=Carol
      A: Call, email or desk visit?
      U: the first => contact_via=call
    - |
      U: android handset, dent in the corner, no big deal => device=phone | impact=cosmetic
      A: Tag?
      U: cant read it
      A: Preferred contact?
      U: not really => contact_via=dontcare
      U: oh its PH-301 => asset_tag=PH-301
    - |
      U: Raised by Ivo, user is Suki => reported_by=Ivo | affected_user=Suki
      A: Apps?
      U: figma, notion and drive => affected_apps=figma, notion, drive
      U: take the apps off, its the whole portable computer => affected_apps=none | device=laptop
      A: Restarted?
      U: this morning => restarted=true
- business: home cover for heating and broadband
  slots:
    - {name: boiler-fault, values: [no heat, no hot water, leak, noise]}
    - {name: boiler-address}
    - {name: boiler-visit, type: date}
    - {name: boiler-vulnerable, type: boolean, description: "someone frail, ill or very young lives there"}
    - {name: broadband-fault, values: [no connection, slow, dropouts]}
    - {name: broadband-address}
    - {name: broadband-visit, type: date}
    - {name: broadband-devices, type: list}
  chats:
    - |
      U: radiators stone cold at 4 Elm Way, newborn in the house => boiler-fault=no heat | boiler-address=4 Elm Way | boiler-vulnerable=true
      A: Today or tomorrow?
      U: first => boiler-visit=today
      U: wifi keeps cutting out too => broadband-fault=dropouts
      A: Where and when?
      U: same house same day => broadband-address=4 Elm Way | broadband-visit=today
    - |
      U: internet crawls on tv n xbox => broadband-fault=slow | broadband-devices=tv, xbox
      A: Visit day preference?
      U: no => broadband-visit=dontcare
      U: boiler's banging as well => boiler-fault=noise
      A: Anyone vulnerable?
      U: no => boiler-vulnerable=false
    - |
      U: showers are icy, 22 Bank St, come Monday => boiler-fault=no hot water | boiler-address=22 Bank St | boiler-visit=Monday
      U: and my shop at 9 High St is totally offline => broadband-address=9 High St | broadband-fault=no connection
      A: Monday for that too?
      U: no
      A: Wednesday or Friday?
      U: latter => broadband-visit=Friday
    - |
      U: puddle under the boiler => boiler-fault=leak
      A: Address?
      U: Rose Cottage => boiler-address=Rose Cottage
      U: router there is dead too => broadband-address=Rose Cottage | broadband-fault=no connection
      U: router was unplugged, cancel that one => broadband-address=none | broadband-fault=none
    - |
      U: pay for 500 get 3. laptop ipad phone => broadband-fault=slow | broadband-devices=laptop, ipad, phone
      A: 6 Feb or 8 Feb?
      U: earlier => broadband-visit=6 Feb
      U: look at the whistling boiler on that visit => boiler-fault=noise | boiler-visit=6 Feb
      U: phone's fine actually => broadband-devices=laptop, ipad
    - |
      U: My mother is 93 and her house won't warm up, 17 Quay Road => boiler-vulnerable=true | boiler-fault=no heat | boiler-address=17 Quay Road
      A: Thursday?
      U: If that's the best you have => boiler-visit=Thursday
      U: Her line is on and off all day too => broadband-fault=dropouts
      A: At 17 Quay Road?
      U: Yes => broadband-address=17 Quay Road
    - |
      U: no internet since the 2nd, want someone the 5th => broadband-fault=no connection | broadband-visit=5th
      A: Affecting PC, doorbell or TV?
      U: first two => broadband-devices=PC, doorbell
      U: boiler drips too, we're all fit adults => boiler-fault=leak | boiler-vulnerable=false
      A: Day for that?
      U: any => boiler-visit=dontcare
    - |
      U: boiler trouble
      A: No heat, no hot water or a leak?
      U: 2nd => boiler-fault=no hot water
      U: boiler man tues, broadband man weds => boiler-visit=tues | broadband-visit=weds
      A: Broadband problem?
      U: endless buffering => broadband-fault=slow
    - |
      U: Flat 6 Dock House, intermittent broadband => broadband-address=Flat 6 Dock House | broadband-fault=dropouts
      A: Devices?
      U: kindle + sonos => broadband-devices=kindle, sonos
      U: taps run cold here as well => boiler-fault=no hot water | boiler-address=Flat 6 Dock House
      A: Anyone frail?
      U: im on chemo => boiler-vulnerable=true
    - |
      U: boiler sounds like a kettle, Sat pls => boiler-fault=noise | boiler-visit=Sat
      A: Is the broadband alright?
      U: snail pace now you mention it => broadband-fault=slow
      A: Sat as well?
      U: may as well => broadband-visit=Sat
      U: take the boiler date off => boiler-visit=none
    - |
      U: cant get online at all => broadband-fault=no connection
      A: 3 Fir Grove or 40 Lea Road?
      U: first => broadband-address=3 Fir Grove
      U: the other one has water pouring from the boiler => boiler-address=40 Lea Road | boiler-fault=leak
      A: Vulnerable occupants?
      U: its empty => boiler-vulnerable=false
    - |
      U: heating packed in, 11 degrees indoors, 12 Jan please => boiler-fault=no heat | boiler-visit=12 Jan
      A: Vulnerable?
      U: yes => boiler-vulnerable=true
      U: separately the work pc disconnects every 10 min => broadband-devices=work pc | broadband-fault=dropouts
      U: and the tablet => broadband-devices=work pc, tablet
    - |
      U: net's laggy at 70 Moor Lane => broadband-fault=slow | broadband-address=70 Moor Lane
      A: Friday is free, Sunday costs £40.
      U: free one => broadband-visit=Friday
      U: boiler clanks too => boiler-fault=noise
      A: Also 70 Moor Lane on Friday?
      U: address yes, but next Tuesday => boiler-address=70 Moor Lane | boiler-visit=next Tuesday
    - |
      U: cant run a warm bath, rads ok => boiler-fault=no hot water
      A: Preferred day?
      U: not really => boiler-visit=dontcare
      U: oh the timer was off. forget the boiler => boiler-fault=none | boiler-visit=none
      U: real issue is zero signal on chromebook and switch => broadband-fault=no connection | broadband-devices=chromebook, switch
    - |
      U: both broke at 1 Abbey Mews => boiler-address=1 Abbey Mews | broadband-address=1 Abbey Mews
      A: The boiler?
      U: seeping => boiler-fault=leak
      A: Broadband: slow, dropouts or no connection?
      U: middle => broadband-fault=dropouts
      U: do both 3/3 => boiler-visit=3/3 | broadband-visit=3/3
- business: lift breakdown line
  slots:
    - {name: building}
    - {name: liftType, values: [passenger, goods, stairlift, escalator]}
    - {name: fault, description: "what it is doing, in the caller's words"}
    - {name: lowerFloor, type: number, description: "floor below where it stopped"}
    - {name: upperFloor, type: number, description: "floor above where it stopped"}
    - {name: anyoneTrapped, type: boolean}
    - {name: engineerTime, type: time}
    - {name: callback}
  chats:
    - |
      U: stuck between 3 and 4, theres a man inside => fault=stuck | lowerFloor=3 | upperFloor=4 | anyoneTrapped=true
      A: Building?
      U: the maltings => building=the maltings
      A: Your number?
      U: 07700 900412 => callback=07700 900412
    - |
      U: freight one at Unity Works, doors wont close => liftType=goods | building=Unity Works | fault=doors wont close
      A: Anyone in it?
      U: no => anyoneTrapped=false
      A: Time preference?
      U: no => engineerTime=dontcare
    - |
      U: I'm 84 and the chair that takes me up to bed keeps beeping, I'm safe on the sofa => liftType=stairlift | fault=keeps beeping | anyoneTrapped=false
      A: 2pm or 5pm?
      U: The earlier, my programme's at 5 => engineerTime=2pm
      A: Number?
      U: 01632 960118 => callback=01632 960118
    - |
      U: moving stairs at Crown Arcade juddering => liftType=escalator | building=Crown Arcade | fault=juddering
      A: 9am?
      U: no
      U: not your contract apparently. cancel => liftType=none | building=none | fault=none
    - |
      U: below 9 above 8, car's empty => upperFloor=9 | lowerFloor=8 | anyoneTrapped=false
      A: Passenger or goods?
      U: former => liftType=passenger
      A: Where?
      U: One Park West => building=One Park West
      U: come at 11 => engineerTime=11
    - |
      U: WE CANT GET OUT => anyoneTrapped=true
      A: Help is coming. Where are you?
      U: Harbour Point, residents lift, 5 of us => building=Harbour Point | liftType=passenger
      A: Floor?
      U: just past 6 not yet 7 => lowerFloor=6 | upperFloor=7
    - |
      U: the one for pallets has a burning smell => liftType=goods | fault=burning smell
      A: Switch it off. 10:00, 12:00 or 15:00?
      U: soonest => engineerTime=10:00
      A: Call you on 555-0141?
      U: thats the fax, use 555-0177 => callback=555-0177
    - |
      U: Last month it was the buttons, today it's not levelling, at St Anne's Court => fault=not levelling | building=St Anne's Court
      A: Trapped?
      U: We got her out already => anyoneTrapped=false
      A: Type?
      U: Ordinary one for people => liftType=passenger
      U: Engineer at half 3 => engineerTime=half 3
    - |
      U: halted under floor 2 => fault=halted | upperFloor=2
      A: So above 1?
      U: yes => lowerFloor=1
      A: North Tower or South Tower?
      U: 2nd => building=South Tower
    - |
      U: dad's stannah stopped halfway and he cant get off => liftType=stairlift | fault=stopped halfway | anyoneTrapped=true
      A: Phone?
      U: 07700 900733 => callback=07700 900733
      U: battery dying dont use that number => callback=none
      U: house is called Journeys End => building=Journeys End
    - |
      U: handrail not moving on the up steps, come whenever => fault=handrail not moving | liftType=escalator | engineerTime=dontcare
      A: Site?
      U: central library => building=central library
      A: Anyone caught?
      U: nope => anyoneTrapped=false
    - |
      U: 12/13 jammed => lowerFloor=12 | upperFloor=13 | fault=jammed
      U: sorry 11 and 12 => lowerFloor=11 | upperFloor=12
      A: Occupied?
      U: i can hear shouting => anyoneTrapped=true
      U: Beacon House => building=Beacon House
    - |
      U: dumbwaiter at Hotel Lux => liftType=goods | building=Hotel Lux
      A: Is it grinding or dead?
      U: first => fault=grinding
      A: 7am is £200, 1pm £90.
      U: cheaper => engineerTime=1pm
    - |
      U: guest elevator skips floors, ring ext 204 => liftType=passenger | fault=skips floors | callback=ext 204
      A: 4pm?
      U: fine => engineerTime=4pm
      U: no hold the time, manager's out => engineerTime=none
      A: Anyone inside?
      U: taped off and vacant => anyoneTrapped=false
    - |
      U: its Lakeview, i look after 6 blocks => building=Lakeview
      A: Stairlift, escalator or goods lift?
      U: first => liftType=stairlift
      A: Fault?
      U: no power => fault=no power
      A: Preferred time?
      U: not really => engineerTime=dontcare
- business: council street faults
  slots:
    - {name: issue, values: [pothole, streetlight, flooding, fly-tipping, fallen tree]}
    - {name: street}
    - {name: landmark}
    - {name: first noticed, type: date}
    - {name: dumped items, type: list}
    - {name: road blocked, type: boolean}
    - {name: updates, values: [text, email, post]}
    - {name: reporter}
  people: [reporter]
  chats:
    - |
      U: someones dumped mattress n tyres on Gas Lane => issue=fly-tipping | dumped items=mattress, tyres | street=Gas Lane
      A: Road blocked?
      U: no => road blocked=false
      A: Preference for updates?
      U: no => updates=dontcare
      U: fridge there too => dumped items=mattress, tyres, fridge
    - |
      U: Crater on Hill Rise cost me a £140 tyre. Been there since March. => issue=pothole | street=Hill Rise | first noticed=March
      A: Near?
      U: the slug and lettuce => landmark=the slug and lettuce
      A: Text or email?
      U: latter => updates=email
    - |
      U: oak down across Vicarage Rd, nothing can pass => issue=fallen tree | street=Vicarage Rd | road blocked=true
      A: When?
      U: last night => first noticed=last night
      A: Name?
      U: Ash Green => reporter=Ash Green
    - |
      U: lamp outside the chemist is out, pitch black => issue=streetlight | landmark=chemist
      A: Street?
      U: i live on Oak St but its Pound St => street=Pound St
      U: came back on, never mind the report => issue=none | landmark=none | street=none
    - |
      U: drain overflowing, ankle deep, cars still getting through => issue=flooding | road blocked=false
      A: Upper Road or Lower Road?
      U: second => street=Lower Road
      A: Updates?
      U: sms => updates=text
      U: started tuesday => first noticed=tuesday
    - |
      U: sofa rubble paint tins, by the scout hut => issue=fly-tipping | dumped items=sofa, rubble, paint tins | landmark=scout hut
      U: sofa's been taken => dumped items=rubble, paint tins
      A: Email updates?
      U: no
      U: send a letter => updates=post
    - |
      U: I have lived here 52 years, my name is Albert Crane, and I wrote to Councillor Webb on 1 May about the hole in the tarmac I saw on 20 April => reporter=Albert Crane | issue=pothole | first noticed=20 April
      A: Street?
      U: The Butts => street=The Butts
      A: Updates?
      U: On paper, I have no computer => updates=post
    - |
      U: Ferry Way is a lake, buses turning back => street=Ferry Way | issue=flooding | road blocked=true
      A: By the school or the garage?
      U: first => landmark=school
      A: Name?
      U: Nadia Karimi => reporter=Nadia Karimi
      U: keep me anonymous actually => reporter=none
    - |
      U: illegal rubbish heap => issue=fly-tipping
      A: Others reported carpet, a bath and pallets.
      U: only see the last two => dumped items=bath, pallets
      A: Since?
      U: yesterday => first noticed=yesterday
    - |
      U: column 14 flickers all night, Abbey Walk opp the post office => issue=streetlight | street=Abbey Walk | landmark=post office
      A: Post, text or email?
      U: middle => updates=text
      A: Name?
      U: Jun => reporter=Jun
    - |
      U: big willow toppled, only on the verge => issue=fallen tree | road blocked=false
      A: Where?
      U: Long Drove near windmill => street=Long Drove | landmark=windmill
      U: its slid, covers both lanes now => road blocked=true
      A: Update preference?
      U: not really => updates=dontcare
    - |
      U: road's broken up
      A: Pothole or flooding?
      U: former, since 3/1 => issue=pothole | first noticed=3/1
      A: Street?
      U: Cheap Street => street=Cheap Street
      U: mail my gmail => updates=email
    - |
      U: van tipped bin bags + a cot this morning => issue=fly-tipping | dumped items=bin bags, cot | first noticed=this morning
      U: its a pram not a cot => dumped items=bin bags, pram
      A: Blocking the road?
      U: yes => road blocked=true
    - |
      U: Hello, Oksana Bilyk. water everywhere near bus station => reporter=Oksana Bilyk | issue=flooding | landmark=bus station
      A: Is it Station Road?
      U: no
      A: Bridge Street?
      U: yes this => street=Bridge Street
      U: message to my mobile please => updates=text
    - |
      U: whole of Mint Close unlit since Sunday => street=Mint Close | issue=streetlight | first noticed=Sunday
      A: Sure it was Sunday?
      U: no, scrub that => first noticed=none
      A: Landmark?
      U: war memorial => landmark=war memorial
- business: phone damage claims
  slots:
    - {name: handset}
    - {name: incident, values: [dropped, liquid, stolen, lost]}
    - {name: broken_parts, type: list}
    - {name: incident_date, type: date}
    - {name: purchase_date, type: date}
    - {name: powers_on, type: boolean}
    - {name: service, values: {mail-in: "send it to us", store: "bring it to a branch", doorstep: "we come to you"}}
  chats:
    - |
      U: pixel 8 fell off a ladder yesterday, screen n camera => handset=pixel 8 | incident=dropped | incident_date=yesterday | broken_parts=screen, camera
      A: Turns on?
      U: no => powers_on=false
      A: Service preference?
      U: no => service=dontcare
    - |
      U: went in the bath 4 June, only bought 1 June => incident=liquid | incident_date=4 June | purchase_date=1 June
      A: Model?
      U: nothing phone => handset=nothing phone
      A: Store or mail-in?
      U: first => service=store
      U: it does still light up => powers_on=true
    - |
      U: bloke on a moped snatched my iphone 15 => incident=stolen | handset=iphone 15
      A: When?
      U: Friday, told police Saturday => incident_date=Friday
      A: Bought?
      U: last November => purchase_date=last November
    - |
      U: left it somewhere, galaxy s22 => incident=lost | handset=galaxy s22
      A: When?
      U: today => incident_date=today
      U: it was in the sofa. withdraw claim => incident=none | handset=none | incident_date=none
    - |
      U: speaker mic charging port all gone after a pint went over it => broken_parts=speaker, mic, charging port | incident=liquid
      A: Mail-in is free, doorstep £25.
      U: free one => service=mail-in
      U: mic's dried out => broken_parts=speaker, charging port
      A: Powers on?
      U: yes => powers_on=true
    - |
      U: Got it 12/2, slipped out of my hand 9/8, dead as a doornail => purchase_date=12/2 | incident=dropped | incident_date=9/8 | powers_on=false
      A: The Moto G or the Xperia?
      U: Latter => handset=Xperia
      A: Can you visit a store?
      U: I'm housebound, come to me => service=doorstep
    - |
      U: hit the pavement => incident=dropped
      A: Back glass, buttons or display?
      U: first two => broken_parts=Back glass, buttons
      U: plus sim tray => broken_parts=Back glass, buttons, sim tray
      U: ill pop into a branch => service=store
    - |
      U: pickpocketed on the 3rd. Oppo Reno. using my old Nokia now => incident=stolen | incident_date=3rd | handset=Oppo Reno
      A: Purchased?
      U: 2022 i think => purchase_date=2022
      U: not sure, delete that => purchase_date=none
    - |
      U: boots fine but the hinge + inner screen are shot => powers_on=true | broken_parts=hinge, inner screen
      A: Dropped or liquid?
      U: former => incident=dropped
      A: Doorstep?
      U: no
      U: ill post it => service=mail-in
    - |
      U: bought it monday and it went through the wash the same day => purchase_date=monday | incident_date=monday | incident=liquid
      A: Model?
      U: fairphone 5 => handset=fairphone 5
      A: Any life?
      U: black, nothing => powers_on=false
    - |
      U: cant find my redmi since the festival on 20 July => incident=lost | handset=redmi | incident_date=20 July
      A: Doorstep, store or mail-in?
      U: 1st => service=doorstep
      A: Purchase date?
      U: 5 Jan => purchase_date=5 Jan
    - |
      U: toddler let go of it on the stairs, 13 mini, paid 599 => incident=dropped | handset=13 mini
      A: Damage?
      U: lens, frame and battery => broken_parts=lens, frame, battery
      U: not battery, its the torch => broken_parts=lens, frame, torch
      A: How shall we fix it?
      U: whatever's going => service=dontcare
    - |
      U: soaked in the rain, wont start => incident=liquid | powers_on=false
      A: Was that 2 Oct or 3 Oct?
      U: the earlier => incident_date=2 Oct
      A: Service?
      U: send me a prepaid envelope => service=mail-in
    - |
      U: nicked from my locker => incident=stolen
      A: Handset?
      U: honor magic => handset=honor magic
      A: Dates?
      U: theft 14 Sept purchase 30 Aug => incident_date=14 Sept | purchase_date=30 Aug
      U: ill come to the shop => service=store
    - |
      U: still works, volume rocker snapped => powers_on=true | broken_parts=volume rocker
      A: Screen too?
      U: now i look, yes => broken_parts=volume rocker, Screen
      A: How?
      U: tumbled off the dashboard. send the van => incident=dropped | service=doorstep
- business: workplace incident log
  slots:
    - {name: injured person}
    - {name: witness}
    - {name: kind, values: [slip or trip, burn, cut, near miss]}
    - {name: severity, values: [minor, serious]}
    - {name: body parts, type: list}
    - {name: location}
    - {name: happened at, type: time}
    - {name: first aid given, type: boolean}
  people: [injured person, witness]
  chats:
    - |
      U: Raj went flying on wet tiles, Mel saw => injured person=Raj | kind=slip or trip | witness=Mel
      A: Hurt where?
      U: wrist n knee, nothing major => body parts=wrist, knee | severity=minor
      A: First aid?
      U: no => first aid given=false
      U: canteen 12:40 => location=canteen | happened at=12:40
    - |
      U: scalded, ambulance took her, shift began at 6 and it was about 7.15 => kind=burn | severity=serious | happened at=7.15
      A: Who?
      U: Agata Lis => injured person=Agata Lis
      A: Treated on site?
      U: we ran cold water and dressed it => first aid given=true
    - |
      U: pallet fell, missed everyone by inches, bay 4 => kind=near miss | location=bay 4
      A: Who saw, Tariq or Bev?
      U: latter => witness=Bev
      U: already logged by nights, delete mine => kind=none | location=none | witness=none
    - |
      U: seen by Owen, happened to Luis. sliced thumb + palm => witness=Owen | injured person=Luis | kind=cut | body parts=thumb, palm
      A: Minor or serious?
      U: first => severity=minor
      A: First aid?
      U: stuck a plaster on => first aid given=true
      U: palm's fine actually => body parts=thumb
    - |
      U: I, Norma Kay, caught my foot on that cable I've complained about 3 times => injured person=Norma Kay | kind=slip or trip
      A: Where?
      U: goods in => location=goods in
      A: Injuries?
      U: hip elbow chin => body parts=hip, elbow, chin
      U: hip's fractured they say => severity=serious
    - |
      U: touched the hot plate 3pm, refused any treatment => kind=burn | happened at=3pm | first aid given=false
      A: Name?
      U: Sonny => injured person=Sonny
      A: Hand, forearm or face?
      U: first two => body parts=Hand, forearm
    - |
      U: close call with the forklift => kind=near miss
      A: The camera shows 09:10 and 09:50.
      U: later one => happened at=09:50
      A: Yard or dock?
      U: former, Imran watched it => location=Yard | witness=Imran
      U: he says he didnt, take him off => witness=none
    - |
      U: gash to the shin, 12 stitches in hospital => kind=cut | body parts=shin | severity=serious
      A: Names?
      U: casualty Pete Dunn witness Ola Berg => injured person=Pete Dunn | witness=Ola Berg
      U: swap those => injured person=Ola Berg | witness=Pete Dunn
    - |
      U: stumbled in the car park, barely a bruise => kind=slip or trip | location=car park | severity=minor
      A: Was it Hana?
      U: no
      U: Hana's the first aider, she iced it. Greg fell => first aid given=true | injured person=Greg
    - |
      U: incident in the paint shop at ten past two => location=paint shop | happened at=ten past two
      A: Cut, burn or near miss?
      U: 2nd => kind=burn
      A: Where on the body?
      U: neck, ear => body parts=neck, ear
      U: and shoulder => body parts=neck, ear, shoulder
    - |
      U: Yasmin nicked her finger on a box knife, trivial => injured person=Yasmin | kind=cut | body parts=finger | severity=minor
      A: First aid?
      U: yes => first aid given=true
      A: Time?
      U: reported at 4, done at 3.30 => happened at=3.30
    - |
      U: could have been nasty but nobody hurt => kind=near miss
      A: Location?
      U: cold store => location=cold store
      A: Witness?
      U: me, Theo Marsh, at noon => witness=Theo Marsh | happened at=noon
    - |
      U: Kwame lost his footing on the back stairs => injured person=Kwame | kind=slip or trip | location=back stairs
      A: Minor or serious?
      U: the worse, he's in intensive care => severity=serious
      A: Injuries?
      U: head & ankle => body parts=head, ankle
      U: ribs rather than ankle => body parts=head, ribs
    - |
      U: blistered by steam, kit was empty so nothing done => kind=burn | first aid given=false
      A: At 8am, as the alarm log says?
      U: sounds right => happened at=8am
      U: no that was the drill, clear it => happened at=none
      U: it was Bao, laundry => injured person=Bao | location=laundry
    - |
      U: Eleni found Marco bleeding from broken glass => witness=Eleni | injured person=Marco | kind=cut
      A: Bad?
      U: not very => severity=minor
      A: Lab 1, Lab 2 or Stores?
      U: last => location=Stores
      U: bandaged him up => first aid given=true
- business: vending and ticket machine faults
  slots:
    - {name: machineId}
    - {name: machine, values: [snacks, hot drinks, cold drinks, parking]}
    - {name: paidWith, values: [coins, notes, card, phone]}
    - {name: amountPaid}
    - {name: amountOwed, description: "what the customer wants back"}
    - {name: items, type: list, description: "what failed to come out"}
    - {name: wantsCallback, type: boolean}
    - {name: refundBy, values: [bank transfer, voucher, cheque]}
  chats:
    - |
      U: put in £5 owed £3.20, twix n crisps stuck => amountPaid=£5 | amountOwed=£3.20 | items=twix, crisps | machine=snacks
      A: Refund preference?
      U: no => refundBy=dontcare
      A: Want a call?
      U: no => wantsCallback=false
    - |
      U: coffee machine V-218, tapped my visa, no latte => machine=hot drinks | machineId=V-218 | paidWith=card | items=latte
      A: Voucher or bank transfer?
      U: latter => refundBy=bank transfer
      A: How much?
      U: 2.60 paid, want all of it => amountPaid=2.60 | amountOwed=2.60
    - |
      U: pay and display ate my change, now I've a £70 fine, somebody ring me => machine=parking | paidWith=coins | wantsCallback=true
      A: How much went in?
      U: £4 => amountPaid=£4
      A: P11 or P12?
      U: first => machineId=P11
      U: old fashioned paper one in the post for the refund => refundBy=cheque
    - |
      U: apple pay, coke fanta water, none dropped => paidWith=phone | items=coke, fanta, water | machine=cold drinks
      U: water just fell => items=coke, fanta
      U: kicked it, got the rest. cancel => paidWith=none | items=none | machine=none
    - |
      U: I want $8 back out of the $10 bill I fed it => amountOwed=$8 | amountPaid=$10 | paidWith=notes
      A: Machine number?
      U: 4471, on platform 2 => machineId=4471
      A: Voucher?
      U: no
      U: straight to my account => refundBy=bank transfer
    - |
      U: tea + soup came out as empty cups => items=tea, soup | machine=hot drinks
      A: Coins, card or phone?
      U: 2nd => paidWith=card
      A: Shall we call?
      U: please do => wantsCallback=true
    - |
      U: chocolate machine, dont phone me just fix it => machine=snacks | wantsCallback=false
      A: The log shows Mars, Bounty and Flake.
      U: mine were the last two => items=Bounty, Flake
      A: £2 cheque or £3 voucher?
      U: bigger => refundBy=voucher | amountOwed=£3
    - |
      U: car park meter, contactless debit, charged €12 => machine=parking | paidWith=card | amountPaid=€12
      A: How much is due back?
      U: should have been €4 so €8 => amountOwed=€8
      A: ID?
      U: sticker's torn
    - |
      U: the chilled cans one, CD09, two 50p pieces => machine=cold drinks | machineId=CD09 | paidWith=coins
      A: What did you pick?
      U: dr pepper => items=dr pepper
      U: id might be wrong, remove it => machineId=none
      A: Callback?
      U: up to you => wantsCallback=dontcare
    - |
      U: Now I usually use my card but on Tuesday I had a crisp tenner, £10, and it swallowed it => paidWith=notes | amountPaid=£10
      A: Snacks or hot drinks?
      U: The former => machine=snacks
      A: Cheque, voucher or transfer?
      U: The first => refundBy=cheque
    - |
      U: google wallet. mocha. nothing. => paidWith=phone | items=mocha | machine=hot drinks
      U: wifes cappuccino too => items=mocha, cappuccino
      A: Owed?
      U: £5.40 => amountOwed=£5.40
      A: How?
      U: a coupon is fine => refundBy=voucher
    - |
      U: owed 1.50 paid 2.00 machine 77B => amountOwed=1.50 | amountPaid=2.00 | machineId=77B
      A: Paid how?
      U: loose shrapnel => paidWith=coins
      U: keep the money, not worth claiming => amountOwed=none
    - |
      U: barrier pay station gave no ticket, id like to speak to someone => machine=parking | items=ticket | wantsCallback=true
      A: I see payments of £6 and £9.
      U: smaller is mine => amountPaid=£6
      A: Refund method?
      U: surprise me => refundBy=dontcare
      U: skip the call actually => wantsCallback=false
    - |
      U: hello, machine of sandwiches and biscuits is broken, I pay with mastercard => machine=snacks | paidWith=card
      A: What didn't come?
      U: love hearts => items=love hearts
      A: Refund?
      U: to my IBAN => refundBy=bank transfer
    - |
      U: soda machine S-5 kept my sprite and lilt => machine=cold drinks | machineId=S-5 | items=sprite, lilt
      U: tango not lilt => items=sprite, tango
      A: Paid?
      U: $4, two paper bills => amountPaid=$4 | paidWith=notes
      A: Call you?
      U: yes => wantsCallback=true

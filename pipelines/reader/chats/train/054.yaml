- business: office IT help desk
  slots:
    - {name: employee, description: "who has the problem"}
    - {name: asset_tag, pattern: 'IT-\d{4}'}
    - {name: problem}
    - {name: urgency, values: {low: "can wait", medium: "slowed down", high: "cannot work"}}
    - {name: remote_ok, type: boolean, description: "technician may take over the screen"}
    - {name: free_at, type: time}
    - {name: desk}
  people: [employee]
  chats:
    - |
      U: laptop won't boot, board mtg in 20, dead in the water => problem=won't boot | urgency=high
      A: Name and asset tag?
      U: Carla Voigt IT-4471 => employee=Carla Voigt | asset_tag=IT-4471
      A: Where are you?
      U: 3F-12 => desk=3F-12
      U: no wait im in the boardroom now => desk=boardroom
    - |
      U: outlook keeps freezing => problem=outlook keeps freezing
      A: Can you still work?
      U: yeah just slower => urgency=medium
      A: May we remote in?
      U: go for it => remote_ok=true
      A: 11:15 or 2?
      U: 2nd => free_at=2
    - |
      U: raising for my boss Henrik Dahl, I'm Sue. second monitor flickers => employee=Henrik Dahl | problem=second monitor flickers
      A: Tag?
      U: no idea, he's taken it with him
      U: ok he says IT-0937 => asset_tag=IT-0937
      A: How urgent?
      U: next week's fine => urgency=low
    - |
      U: IT-2210 sticky keys desk B7 after 3 => asset_tag=IT-2210 | problem=sticky keys | desk=B7 | free_at=after 3
      A: Name?
      U: tom akers => employee=tom akers
      U: call just landed on my cal, make it 4:30 => free_at=4:30
    - |
      A: Is this Priti Shah, about IT-8802?
      U: me yes but the loaner, IT-8115 => employee=Priti Shah | asset_tag=IT-8115
      A: What's wrong?
      U: vpn drops every few mins => problem=vpn drops
      A: Can we take over your screen?
      U: no ive got payroll open, come in person => remote_ok=false
      U: pod 9 => desk=pod 9
    - |
      U: no sound on calls => problem=no sound on calls
      A: When are you free?
      U: whenever, at my desk all day => free_at=dontcare
      U: lol was on mute. close it => problem=none | free_at=none
    - |
      U: So I did the update at 8 like Greg's email said, restarted 3 times, and now the shared drive is missing and I literally can't do a thing => problem=shared drive is missing | urgency=high
      A: I can connect right now.
      U: pls do => remote_ok=true | free_at=now
      A: Name?
      U: Aoife Brennan => employee=Aoife Brennan
      U: tag is IT-3306 if u need it => asset_tag=IT-3306
    - |
      U: hi
      A: Hi, what's up?
      U: battery swollen => problem=battery swollen
      A: Stop using it. I'd mark this high.
      U: agreed => urgency=high
      A: Desk?
      U: hot desk 41, Mateo Ruiz => desk=hot desk 41 | employee=Mateo Ruiz
    - |
      U: webcam upside down 🙃 no rush => problem=webcam upside down | urgency=low
      A: Remote or in person?
      U: either => remote_ok=dontcare
      A: Noon?
      U: lunch. 1.45 => free_at=1.45
      U: bump it to top priority actually, got an interview and can't run it like this => urgency=high
    - |
      U: LOCKED OUT. JIN PARK => problem=LOCKED OUT | employee=JIN PARK
      A: Low, medium or high?
      U: LAST ONE => urgency=high
      A: Where do you sit?
      U: RECEPTION => desk=RECEPTION
    - |
      U: Good morning. My docking station does not charge. => problem=docking station does not charge
      A: Its tag?
      U: IT-5120 => asset_tag=IT-5120
      A: That's a printer.
      U: Then disregard it, I read the wrong sticker. => asset_tag=none
      A: Could we come at 10 am?
      U: That is convenient. Room 204. => free_at=10 am | desk=Room 204
    - |
      U: excel crashes on save, feel free to hop on my screen => problem=excel crashes on save | remote_ok=true
      A: 3pm?
      U: how long will it take
      A: Ten minutes.
      U: k => free_at=3pm
      U: hm no remote, legal docs on here => remote_ok=false
    - |
      U: Noor Aziz, IT-7743, fan very loud, annoying but it can wait => employee=Noor Aziz | asset_tag=IT-7743 | problem=fan very loud | urgency=low
    - |
      U: yesterday was the wifi, thats sorted, today its a blue screen => problem=blue screen
      A: Priority?
      U: tag it however you like => urgency=dontcare
      A: Still at 2A-05?
      U: yup => desk=2A-05
      A: When?
      U: before 12 => free_at=before 12
    - |
      U: ticket for Ben Osei => employee=Ben Osei
      A: Issue?
      U: cant print => problem=cant print
      U: sry its Ben Owusu, we have two bens => employee=Ben Owusu
      A: Is he blocked?
      U: he's using my pc for it so just slowed => urgency=medium
      U: he's free 9:30 => free_at=9:30
- business: web hosting company
  slots:
    - {name: domain-name}
    - {name: domain-years, type: number}
    - {name: domain-email, description: "registrant contact"}
    - {name: hosting-site, description: "domain to host"}
    - {name: hosting-years, type: number}
    - {name: hosting-plan, values: [shared, vps, dedicated]}
    - {name: hosting-email, description: "where server alerts go"}
    - {name: mail-domain}
    - {name: mail-boxes, type: number}
  people: []
  chats:
    - |
      U: register fernandfog.com 2 yrs => domain-name=fernandfog.com | domain-years=2
      A: Contact email?
      U: kay@postly.io => domain-email=kay@postly.io
      U: host it too => hosting-site=fernandfog.com
      A: Plan and term?
      U: shared, same term => hosting-plan=shared | hosting-years=2
      A: Alerts to kay@postly.io?
      U: y => hosting-email=kay@postly.io
    - |
      U: need a whole physical box for shop.ardent.co => hosting-plan=dedicated | hosting-site=shop.ardent.co
      A: Term?
      U: one year => hosting-years=1
      U: also 15 mailboxes => mail-boxes=15
      A: On that domain?
      U: no on ardent.co => mail-domain=ardent.co
    - |
      U: is tidyledger.com free
      A: Taken. tidyledger.io and tidyledger.app are free.
      U: grab the io => domain-name=tidyledger.io
      A: Years?
      U: 3 => domain-years=3
      U: email on it for me and my cofounder => mail-domain=tidyledger.io | mail-boxes=2
      A: Hosting?
      U: got that elsewhere
    - |
      U: vps, alerts to ops@kelpworks.net => hosting-plan=vps | hosting-email=ops@kelpworks.net
      A: Which site?
      U: kelpworks.net => hosting-site=kelpworks.net
      U: and buy kelpworks.org before someone else does => domain-name=kelpworks.org
      A: Same contact?
      U: legal@kelpworks.net for that => domain-email=legal@kelpworks.net
      U: 5y => domain-years=5
    - |
      U: 8 inboxes harlowlaw.uk => mail-boxes=8 | mail-domain=harlowlaw.uk
      A: That domain isn't registered.
      U: ugh register it then => domain-name=harlowlaw.uk
      A: For how long?
      U: dont care => domain-years=dontcare
      U: 9 inboxes, forgot the intern => mail-boxes=9
    - |
      U: hosting for pixelbarn.dev, any plan, launch is tonight => hosting-site=pixelbarn.dev | hosting-plan=dontcare
      A: 1 or 3 years?
      U: shorter => hosting-years=1
      U: also register pixelbarn.shop => domain-name=pixelbarn.shop
      A: One year as well?
      U: sure => domain-years=1
    - |
      U: domain moonrake.ai => domain-name=moonrake.ai
      A: It's $180 a year.
      U: nope drop it => domain-name=none
      U: just host our existing moonrake.net => hosting-site=moonrake.net
      A: I'd suggest a VPS.
      U: fine => hosting-plan=vps
      U: 4 yrs => hosting-years=4
    - |
      U: Please register brandt-bau.de for 10 years, contact u.brandt@netpost.de. => domain-name=brandt-bau.de | domain-years=10 | domain-email=u.brandt@netpost.de
      U: We need hosting also.
      A: brandt-bau.de, 10 years, same e-mail?
      U: Yes, but only 2 years. => hosting-site=brandt-bau.de | hosting-years=2 | hosting-email=u.brandt@netpost.de
      A: Shared, VPS or dedicated?
      U: The first. => hosting-plan=shared
    - |
      U: old host went down 4 times in March, we have 60 staff and 3 sites but only move quaylane.com for now, on a virtual server => hosting-site=quaylane.com | hosting-plan=vps
      A: Alerts?
      U: noc@quaylane.com => hosting-email=noc@quaylane.com
      U: mail too, same domain => mail-domain=quaylane.com
      A: How many boxes?
      U: all the staff => mail-boxes=60
    - |
      U: need mailboxes
      A: How many, which domain?
      U: six, oakdental.ie => mail-boxes=6 | mail-domain=oakdental.ie
      U: put the website with you too, the cheap one where we share a server => hosting-site=oakdental.ie | hosting-plan=shared
      A: Term?
      U: need to ask the partners
      U: they said no to mail, cancel that part => mail-boxes=none | mail-domain=none
    - |
      U: reg snaploop.co => domain-name=snaploop.co
      U: *snaploops.co => domain-name=snaploops.co
      A: Contact?
      U: dev@inboxy.me => domain-email=dev@inboxy.me
      U: separate thing, hosting for my blog rantsandrice.com => hosting-site=rantsandrice.com
      A: Alert address?
      U: same one => hosting-email=dev@inboxy.me
    - |
      U: DEDICATED 3 YEARS => hosting-plan=dedicated | hosting-years=3
      A: Site?
      U: NEW ONE, BUY VOLTRUN.COM AND HOST THAT => domain-name=VOLTRUN.COM | hosting-site=VOLTRUN.COM
      A: Register it for how long?
      U: MATCH THE HOSTING => domain-years=3
      U: CFO SAYS VPS => hosting-plan=vps
    - |
      U: 20 mailboxes on nordvik.no => mail-boxes=20 | mail-domain=nordvik.no
      A: Packs of 25 cost less.
      U: do that => mail-boxes=25
      U: also want to own nordvik.se => domain-name=nordvik.se
      A: Contact address?
      U: any on our account is fine => domain-email=dontcare
    - |
      U: host lumastudio.art 2 years => hosting-site=lumastudio.art | hosting-years=2
      A: Plan?
      U: whats the diff between shared and vps
      A: A VPS has reserved memory.
      U: that one => hosting-plan=vps
      U: one mailbox as well => mail-boxes=1
      A: At lumastudio.art?
      U: 👍 => mail-domain=lumastudio.art
    - |
      U: client wants bluegoat.farm, 1yr, contact ann@farmpost.us => domain-name=bluegoat.farm | domain-years=1 | domain-email=ann@farmpost.us
      U: hosting for it on shared => hosting-site=bluegoat.farm | hosting-plan=shared
      A: Alerts to Ann?
      U: god no, me. raf@studio9.io => hosting-email=raf@studio9.io
      U: and clear the registrant email, she's changing it => domain-email=none
- business: business mobile carrier
  slots:
    - {name: lineUser}
    - {name: mobileNumber}
    - {name: countries, type: list, description: "where roaming is needed"}
    - {name: departDate, type: date}
    - {name: returnDate, type: date}
    - {name: dataPack, values: [1GB, 10GB, unlimited]}
    - {name: spendCap}
    - {name: eSim, type: boolean}
  people: [lineUser]
  chats:
    - |
      U: boarding now need roaming japan + korea today thru 19 May => countries=japan, korea | departDate=today | returnDate=19 May
      A: Number?
      U: 415-555-0173 => mobileNumber=415-555-0173
      A: Data?
      U: no limit, i tether => dataPack=unlimited
      U: add taiwan => countries=japan, korea, taiwan
    - |
      U: roaming for Sanjay Kohli 07700 900233 => lineUser=Sanjay Kohli | mobileNumber=07700 900233
      A: Where and when?
      U: UAE, mon to fri => countries=UAE | departDate=mon | returnDate=fri
      A: 1GB, 10GB or unlimited?
      U: middle => dataPack=10GB
      A: A spend cap?
      U: £75 => spendCap=£75
    - |
      U: last trip to Brazil cost us $900 so cap this one at $150, going to Chile => spendCap=$150 | countries=Chile
      A: Leaving?
      U: 3/9 => departDate=3/9
      A: Back?
      U: open ticket, dunno
      U: smallest pack is enough => dataPack=1GB
    - |
      U: Germany Austria Poland => countries=Germany, Austria, Poland
      A: eSIM or plastic?
      U: the QR code one => eSim=true
      U: Vienna's off so no Austria => countries=Germany, Poland
      A: Pack?
      U: whatever, company pays => dataPack=dontcare
    - |
      A: I have Mexico, June 2 to June 9.
      U: back June 12, rest ok => countries=Mexico | departDate=June 2 | returnDate=June 12
      A: Whose line?
      U: mine, Dana Whit => lineUser=Dana Whit
      A: eSIM?
      U: phone's too old => eSim=false
    - |
      U: day trip to France thursday => countries=France | departDate=thursday | returnDate=thursday
      A: 1GB should do.
      U: ok => dataPack=1GB
      U: meeting's gone virtual, cancel all => countries=none | departDate=none | returnDate=none | dataPack=none
    - |
      U: Elif Kaya +44 7700 900518 Turkey 10 gigs esim => lineUser=Elif Kaya | mobileNumber=+44 7700 900518 | countries=Turkey | dataPack=10GB | eSim=true
      A: Dates?
      U: out 4th back 11th => departDate=4th | returnDate=11th
    - |
      U: does roaming work in Kenya
      A: Yes. Turn it on?
      U: yes from tomorrow => countries=Kenya | departDate=tomorrow
      A: Cap at €50?
      U: double it, €100 => spendCap=€100
      A: Number?
      U: 087 555 0146 => mobileNumber=087 555 0146
    - |
      U: I'm the PA, the traveller is Marcus Bell => lineUser=Marcus Bell
      A: Destination?
      U: Singapore then Australia => countries=Singapore, Australia
      A: Cap?
      U: any figure, he ignores it => spendCap=dontcare
      U: change of plan, Tina Roy is going instead => lineUser=Tina Roy
      U: she leaves 7 Oct => departDate=7 Oct
    - |
      U: need a physical sim for Canada => eSim=false | countries=Canada
      A: Posting takes 3 days.
      U: too slow, digital then => eSim=true
      A: Unlimited data?
      U: price?
      A: $90.
      U: nah ten gig => dataPack=10GB
    - |
      U: cap 200 dollars on 646 555 0109 => spendCap=200 dollars | mobileNumber=646 555 0109
      U: 646 555 0190 sorry fat fingers => mobileNumber=646 555 0190
      A: Updated.
      U: actually lift the cap => spendCap=none
    - |
      U: Dear team, I travel to Norway on 12 January and return on 20 January. Regards, Ingrid Moe => countries=Norway | departDate=12 January | returnDate=20 January | lineUser=Ingrid Moe
      A: eSIM or card?
      U: No preference. => eSim=dontcare
      A: Data?
      U: Only e-mail, so the least. => dataPack=1GB
    - |
      U: stuck in india longer, return is now next sunday => countries=india | returnDate=next sunday
      A: Line ending 0158?
      U: other one, 202-555-0164 => mobileNumber=202-555-0164
      A: Upgrade to unlimited?
      U: yes pls 🙏 => dataPack=unlimited
    - |
      U: roaming
      A: Which countries?
      U: spain, not portugal this time => countries=spain
      A: From?
      U: 22nd no 21st => departDate=21st
      A: Until?
      U: 28th => returnDate=28th
      U: name's Leo Marchetti => lineUser=Leo Marchetti
    - |
      A: Your usual, Ireland with 10GB?
      U: yep plus Iceland => countries=Ireland, Iceland | dataPack=10GB
      A: Leaving Friday?
      U: not booked yet
      U: booked, Sat => departDate=Sat
      U: stop it at 60 quid => spendCap=60 quid
- business: software licence reseller
  slots:
    - {name: product, description: "software title"}
    - {name: seats, type: number}
    - {name: billing, values: [monthly, annual, perpetual]}
    - {name: company}
    - {name: po number}
    - {name: approver}
    - {name: tax exempt, type: boolean}
  people: [approver]
  chats:
    - |
      U: 25 seats of clear desk pro, yearly => seats=25 | product=clear desk pro | billing=annual
      A: Company?
      U: north shore freight => company=north shore freight
      A: PO and approver?
      U: PO-88213, Gail Ortiz => po number=PO-88213 | approver=Gail Ortiz
      A: Tax exempt?
      U: i wish => tax exempt=false
    - |
      U: want to buy paper trail outright, no subscriptions => product=paper trail | billing=perpetual
      A: Seats?
      U: me + 3 analysts => seats=4
      A: Organisation?
      U: Open Hands, we're a charity so no VAT => company=Open Hands | tax exempt=true
    - |
      U: need a diagram tool
      A: Box and Arrow, or Flow State?
      U: 2nd => product=Flow State
      A: Billing?
      U: no pref => billing=dontcare
      A: Seats?
      U: 12 => seats=12
      U: make it 14, two new hires => seats=14
    - |
      A: Renewing 50 of Night Watch, annual?
      U: yes but 42 => product=Night Watch | seats=42 | billing=annual
      A: Same approver, Ron Feld?
      U: he left. Amira Said => approver=Amira Said
      A: PO?
      U: finance hasn't issued it
      U: here: 4500017762 => po number=4500017762
    - |
      U: Kessler AG / time keeper / 200 / monthly / PO K-771 => company=Kessler AG | product=time keeper | seats=200 | billing=monthly | po number=K-771
      A: Annual saves 18%.
      U: switch => billing=annual
    - |
      U: we trialled quick sign with 5 people and hated it, so 30 licences of ink well instead, Paolo Neri signs off and Jess is just cc => seats=30 | product=ink well | approver=Paolo Neri
      A: Billing?
      U: month to month => billing=monthly
      A: Company?
      U: Neri Design => company=Neri Design
    - |
      U: use PO 2291-B => po number=2291-B
      A: For what product?
      U: safe keeping backup => product=safe keeping backup
      A: That PO is closed.
      U: argh pull it, ill get another => po number=none
      U: 7 seats anyway => seats=7
    - |
      U: quote for Ridgeway School => company=Ridgeway School
      A: Are you tax exempt?
      U: yep have the cert => tax exempt=true
      A: Product?
      U: any pdf editor honestly => product=dontcare
      A: Seats?
      U: 90 => seats=90
    - |
      U: how much is deep focus
      A: $9 a seat monthly, minimum 10.
      U: ok the minimum, on those terms => product=deep focus | seats=10 | billing=monthly
      A: Approver?
      U: me, Wen Zhao => approver=Wen Zhao
      U: company is two rivers media => company=two rivers media
    - |
      U: ONE LICENCE CODE LENS PAY ONCE => seats=1 | product=CODE LENS | billing=perpetual
      A: It's subscription only.
      U: THEN FORGET THE ORDER => seats=none | product=none | billing=none
    - |
      U: We wish to procure Ledger Light for Halden Council. => product=Ledger Light | company=Halden Council
      A: Number of users?
      U: 65, invoiced once a year. => seats=65 | billing=annual
      A: Tax status?
      U: I shall have to enquire.
      U: I am told that tax does apply. => tax exempt=false
    - |
      U: add 6 seats => seats=6
      A: Of Team Room?
      U: no the other thing, white board plus => product=white board plus
      A: Approval to Ola Berg or Kim Sato?
      U: whoever answers => approver=dontcare
    - |
      U: mail merge max for acorn realty => product=mail merge max | company=acorn realty
      A: Seats?
      U: 18 => seats=18
      A: Add Spam Guard?
      U: no thx
      U: bill the parent co, Oak Holdings => company=Oak Holdings
      U: po OH/27/004 => po number=OH/27/004
    - |
      U: approver Didier Faure, 110 users, exempt => approver=Didier Faure | seats=110 | tax exempt=true
      A: Product?
      U: road map => product=road map
      A: Monthly, annual or perpetual?
      U: not monthly. the last one => billing=perpetual
    - |
      U: hey need screen grab studio asap => product=screen grab studio
      A: 5-pack OK?
      U: perfect => seats=5
      A: Approver?
      U: Lou Grant => approver=Lou Grant
      U: lou's OOO, take him off for now => approver=none
- business: office telecoms installer
  slots:
    - {name: fibre-address}
    - {name: fibre-date, type: date, description: "install day"}
    - {name: fibre-contact}
    - {name: fibre-speed, values: ["100", "500", "1000"], description: "megabits per second"}
    - {name: phones-address}
    - {name: phones-date, type: date}
    - {name: phones-contact}
    - {name: phones-handsets, type: number}
  people: [fibre-contact, phones-contact]
  chats:
    - |
      U: gig fibre 40 King St 3 March => fibre-speed=1000 | fibre-address=40 King St | fibre-date=3 March
      A: Site contact?
      U: Nell Ward => fibre-contact=Nell Ward
      U: also 12 desk phones => phones-handsets=12
      A: Same site, day and contact?
      U: all same => phones-address=40 King St | phones-date=3 March | phones-contact=Nell Ward
    - |
      U: phones for Unit 5 Dock Park => phones-address=Unit 5 Dock Park
      A: How many?
      U: 30 => phones-handsets=30
      U: need internet there too => fibre-address=Unit 5 Dock Park
      A: 100, 500 or 1000?
      U: middle => fibre-speed=500
      A: Date?
      U: any => fibre-date=dontcare
    - |
      U: broadband at 9 Mint Lane, slowest is fine => fibre-address=9 Mint Lane | fibre-speed=100
      A: Tuesday or Friday?
      U: fri => fibre-date=Friday
      U: phones at our other office, 2 Corn Sq => phones-address=2 Corn Sq
      A: Friday too?
      U: cant be in two places, Monday => phones-date=Monday
    - |
      U: Yusuf Demir will meet the fibre engineer on 14/6 => fibre-contact=Yusuf Demir | fibre-date=14/6
      A: Address?
      U: 77 Canal Rd => fibre-address=77 Canal Rd
      U: handsets same day, 8 of them => phones-date=14/6 | phones-handsets=8
      A: Yusuf again, at 77 Canal Rd?
      U: address yes, but ask for Mia Holt => phones-address=77 Canal Rd | phones-contact=Mia Holt
    - |
      U: 20 voip phones next week => phones-handsets=20 | phones-date=next week
      A: Do you need fibre?
      U: whats the lead time
      A: Earliest is 9 Sept.
      U: book it, fastest you have => fibre-date=9 Sept | fibre-speed=1000
      U: push phones to that date too => phones-date=9 Sept
    - |
      U: lease on 3 Bank St ends the 30th, 45 of us move to 18 Wharf Rd, need the line live there by the 27th => fibre-address=18 Wharf Rd | fibre-date=27th
      A: Speed?
      U: half a gig => fibre-speed=500
      U: and a phone each => phones-handsets=45
      A: At 18 Wharf Rd?
      U: obv => phones-address=18 Wharf Rd
    - |
      U: phones, contact Abel Tesfaye, 6 units => phones-contact=Abel Tesfaye | phones-handsets=6
      U: fibre as well, same guy => fibre-contact=Abel Tesfaye
      A: Speed?
      U: doesnt matter => fibre-speed=dontcare
      U: we're going softphone, scrap the phones => phones-contact=none | phones-handsets=none
      U: fibre goes to 1 Abbey Yard => fibre-address=1 Abbey Yard
    - |
      U: Please install 500 Mbps at Suite 12, Crown House. => fibre-speed=500 | fibre-address=Suite 12, Crown House
      A: Would 5 April suit?
      U: It would. => fibre-date=5 April
      U: We also require telephones.
      A: When?
      U: That is undecided. Ten handsets, at the same premises. => phones-handsets=10 | phones-address=Suite 12, Crown House
    - |
      U: two phones, reception and mine, thurs => phones-handsets=2 | phones-date=thurs
      A: Contact?
      U: anyone on the front desk => phones-contact=dontcare
      U: upgrade net to 1gbps too => fibre-speed=1000
      A: Contact for that?
      U: has to be our IT guy Radu Pop => fibre-contact=Radu Pop
      A: Thursday as well?
      U: yes => fibre-date=thurs
    - |
      U: FIBRE 61 HOPE ST => fibre-address=61 HOPE ST
      U: 16 HOPE ST SORRY => fibre-address=16 HOPE ST
      A: Date?
      U: JAN 8 => fibre-date=JAN 8
      U: PHONES JAN 10 SAME PLACE => phones-date=JAN 10 | phones-address=16 HOPE ST
      A: How many?
      U: 14 => phones-handsets=14
    - |
      U: its Clare Dunn, im the contact for a phone install at the old dairy => phones-contact=Clare Dunn | phones-address=old dairy
      A: Your last order was 16. Same?
      U: yeah => phones-handsets=16
      U: fibre for the warehouse, 4 Spur Rd => fibre-address=4 Spur Rd
      A: You as contact?
      U: me again yes => fibre-contact=Clare Dunn
    - |
      U: 100 meg line on 2 Feb => fibre-speed=100 | fibre-date=2 Feb
      A: 500 is only £10 more.
      U: no
      U: 5 handsets too => phones-handsets=5
      A: Also 2 Feb?
      U: fine => phones-date=2 Feb
      U: landlord hasnt signed, unbook the fibre date => fibre-date=none
    - |
      U: need both phones and fibre, phones first
      A: Where?
      U: 300 Park Ave fl 6 => phones-address=300 Park Ave fl 6
      A: Count and date?
      U: 55, 11/4 => phones-handsets=55 | phones-date=11/4
      U: ok fibre, same floor, 11/1 => fibre-address=300 Park Ave fl 6 | fibre-date=11/1
      U: Hana Ito for both => fibre-contact=Hana Ito | phones-contact=Hana Ito
    - |
      U: fibre contact is Gus Lind, site 8 Tower Hill => fibre-contact=Gus Lind | fibre-address=8 Tower Hill
      A: Speed?
      U: need to ask our cto
      U: meanwhile phones x9, whenever suits => phones-handsets=9 | phones-date=dontcare
      U: cto says gigabit => fibre-speed=1000
    - |
      U: 3 phones at 12 Vine St tmrw => phones-handsets=3 | phones-address=12 Vine St | phones-date=tmrw
      A: Contact?
      U: Ify Okeke => phones-contact=Ify Okeke
      U: can you do the internet too
      A: 500 at 12 Vine St, tomorrow, with Ify Okeke?
      U: yes but 100 => fibre-speed=100 | fibre-address=12 Vine St | fibre-date=tmrw | fibre-contact=Ify Okeke
- business: cloud backup restores
  slots:
    - {name: sourceServer}
    - {name: targetServer, description: "machine to restore onto"}
    - {name: folders, type: list}
    - {name: snapshotDate, type: date}
    - {name: snapshotTime, type: time}
    - {name: overwrite, type: boolean, description: "replace existing files"}
    - {name: reason}
  people: []
  chats:
    - |
      U: restore payroll and contracts from fs-01, yesterday 6pm => folders=payroll, contracts | sourceServer=fs-01 | snapshotDate=yesterday | snapshotTime=6pm
      A: Onto which machine?
      U: same box => targetServer=fs-01
      A: Overwrite?
      U: no keep both copies => overwrite=false
      A: Reason?
      U: accidental delete => reason=accidental delete
    - |
      U: db-prod-2 had a disk failure => sourceServer=db-prod-2 | reason=disk failure
      A: Snapshots exist at 02:00 and 14:00 today.
      U: latest => snapshotTime=14:00 | snapshotDate=today
      A: Target?
      U: db-spare => targetServer=db-spare
      U: clobber whatever's there => overwrite=true
    - |
      U: need the board packs folder back => folders=board packs
      A: From when?
      U: noticed on the 9th, it was def there on the 5th so use that => snapshotDate=5th
      A: Time?
      U: any => snapshotTime=dontcare
      U: and old invoices too => folders=board packs, old invoices
    - |
      U: web3 -> web4, /var/www, 2026-11-02 23:00, overwrite => sourceServer=web3 | targetServer=web4 | folders=/var/www | snapshotDate=2026-11-02 | snapshotTime=23:00 | overwrite=true
      A: From web3 onto web4.
      U: argh other way round => sourceServer=web4 | targetServer=web3
    - |
      A: Restore nas-a from Monday at midnight?
      U: sunday, otherwise yes => sourceServer=nas-a | snapshotDate=sunday | snapshotTime=midnight
      A: Folders?
      U: photos, drafts, final cuts => folders=photos, drafts, final cuts
      U: skip photos its 2TB => folders=drafts, final cuts
      A: Reason?
      U: sync went wrong => reason=sync went wrong
    - |
      U: auditors want ledgers as of 31 Dec => folders=ledgers | snapshotDate=31 Dec
      A: Shall I log the reason as audit?
      U: yep => reason=audit
      A: Target?
      U: any spare vm => targetServer=dontcare
      A: Source?
      U: fin-srv => sourceServer=fin-srv
    - |
      U: INTERN WIPED SHARED ON HQ-FILES => folders=SHARED | sourceServer=HQ-FILES | reason=INTERN WIPED SHARED
      A: From 8am?
      U: YES GO => snapshotTime=8am
      U: STOP found it in the bin. cancel => folders=none | sourceServer=none | reason=none | snapshotTime=none
    - |
      U: how far back do you keep
      A: 90 days.
      U: ok 15 Oct from mail-02 => snapshotDate=15 Oct | sourceServer=mail-02
      A: Overwrite existing files?
      U: what happens if i say no
      A: They are left alone.
      U: that => overwrite=false
      U: its for a legal hold => reason=legal hold
    - |
      U: quarterly restore test, pick any date => reason=quarterly restore test | snapshotDate=dontcare
      A: Source and target?
      U: app-7 onto sandbox => sourceServer=app-7 | targetServer=sandbox
      A: Overwrite?
      U: dont care its scratch => overwrite=dontcare
    - |
      U: deploy went out at 4:10, alerts at 4:25, Dan's been at it an hour, roll api-1 back to 3:45 because of the bad migration => sourceServer=api-1 | snapshotTime=3:45 | reason=bad migration
      A: Today, in place?
      U: both yes => snapshotDate=today | targetServer=api-1
      A: Replace the current files?
      U: thats the point => overwrite=true
    - |
      U: Hello, we lose folder client letters after power cut => folders=client letters | reason=power cut
      A: Which server?
      U: I don't know the name
      A: Is it office-main?
      U: yes this one => sourceServer=office-main
      A: Date?
      U: last friday please => snapshotDate=last friday
    - |
      U: restore to lab-9 => targetServer=lab-9
      A: It's out of space.
      U: unset that, i'll find one => targetServer=none
      U: lab-12. source is lab-3 => targetServer=lab-12 | sourceServer=lab-3
      A: Folders?
      U: raw data, not results => folders=raw data
    - |
      U: configs from gw-east, noon on 7/7, don't touch existing files => folders=configs | sourceServer=gw-east | snapshotTime=noon | snapshotDate=7/7 | overwrite=false
    - |
      U: corrupt spreadsheet in budgets => reason=corrupt spreadsheet | folders=budgets
      A: Tuesday or Wednesday's copy?
      U: older => snapshotDate=Tuesday
      A: Include forecasts too?
      U: good shout => folders=budgets, forecasts
      A: Overwrite?
      U: nah => overwrite=false
    - |
      U: moving crm-old to crm-new => sourceServer=crm-old | targetServer=crm-new
      A: Reason for the log?
      U: hardware refresh => reason=hardware refresh
      A: Snapshot?
      U: tonight 10pm, hmm 11pm => snapshotDate=tonight | snapshotTime=11pm
      A: Overwrite?
      U: sure => overwrite=true
- business: new starter IT setup
  slots:
    - {name: starter, description: "the new hire"}
    - {name: manager}
    - {name: job_title}
    - {name: first_day, type: date}
    - {name: laptop, values: [mac, windows, linux]}
    - {name: access, type: list, values: [email, vpn, crm, payroll, code]}
    - {name: works_from_home, type: boolean}
  people: [starter, manager]
  chats:
    - |
      U: Zara Quinn starts monday, account exec, reports to Phil Eng => starter=Zara Quinn | first_day=monday | job_title=account exec | manager=Phil Eng
      A: Laptop?
      U: macbook => laptop=mac
      A: Access?
      U: outlook and salesforce => access=email, crm
      A: Home or office?
      U: in the office => works_from_home=false
    - |
      U: new backend dev, fully remote => job_title=backend dev | works_from_home=true
      A: Name?
      U: Oleh Bondar => starter=Oleh Bondar
      A: Laptop?
      U: he wants ubuntu => laptop=linux
      U: needs the repos + vpn => access=code, vpn
      U: oh and email duh => access=code, vpn, email
    - |
      U: I'm Ruth Adeyemi and I've a new report, Sam Cho => manager=Ruth Adeyemi | starter=Sam Cho
      A: Start date?
      U: signed on the 2nd, starts the 16th => first_day=16th
      A: Laptop?
      U: whatevers in the cupboard => laptop=dontcare
      A: Role?
      U: office manager => job_title=office manager
    - |
      A: HR sent Jon Meyer, data analyst, 1 July.
      U: its Jan Meyer, rest is right => starter=Jan Meyer | job_title=data analyst | first_day=1 July
      A: Email, VPN and payroll?
      U: not payroll!! other two yes => access=email, vpn
      A: Windows?
      U: k => laptop=windows
    - |
      U: forgot to tell you, someone starts TOMORROW 😬 => first_day=TOMORROW
      A: Who?
      U: Lucía Paz, head of people => starter=Lucía Paz | job_title=head of people
      A: Access?
      U: salary system and inbox => access=payroll, email
      A: Manager?
      U: tbc
    - |
      U: onboard Kofi Mensah 6 Jan windows => starter=Kofi Mensah | first_day=6 Jan | laptop=windows
      A: Remote?
      U: yep => works_from_home=true
      U: visa delayed, take the date off => first_day=none
    - |
      U: Beth left so we hired Anil Rao as product designer, Beth had a PC but he's an Apple person, he'll sit next to me on floor 2 => starter=Anil Rao | job_title=product designer | laptop=mac | works_from_home=false
      A: His manager?
      U: Cleo Marsh => manager=Cleo Marsh
      A: Starting?
      U: Aug 12 => first_day=Aug 12
    - |
      U: summer intern, email only => job_title=summer intern | access=email
      A: Manager: Ed Pike or Uma Nair?
      U: put either => manager=dontcare
      A: Name?
      U: freya holm => starter=freya holm
      U: she took another offer, cancel the lot => starter=none | job_title=none | access=none | manager=none
    - |
      U: Please prepare for Dr Samir Nasser, Chief Scientist, from 3 February. => starter=Samir Nasser | job_title=Chief Scientist | first_day=3 February
      A: Mac, Windows or Linux?
      U: The third. => laptop=linux
      A: Access?
      U: Everything except payroll. => access=email, vpn, crm, code
    - |
      U: support lead joining under Mo Farouk => job_title=support lead | manager=Mo Farouk
      A: Access?
      U: crm email vpn => access=crm, email, vpn
      A: So working from home?
      U: no, on site. drop vpn then => works_from_home=false | access=crm, email
      U: name Tess Ng => starter=Tess Ng
    - |
      U: can starters get macs
      A: Yes, with a two-week wait.
      U: too long, thinkpad w windows => laptop=windows
      A: For whom?
      U: Ravi Menon 9/15 => starter=Ravi Menon | first_day=9/15
      U: moved up to 9/8 => first_day=9/8
    - |
      U: Ivy Chen / paralegal / mgr Don Reese / 4 Nov / wfh / mac => starter=Ivy Chen | job_title=paralegal | manager=Don Reese | first_day=4 Nov | works_from_home=true | laptop=mac
    - |
      U: new hire Pawel Sroka => starter=Pawel Sroka
      A: Are you his manager, Nina Falk?
      U: thats me => manager=Nina Falk
      A: Title?
      U: junior tester => job_title=junior tester
      U: reorg lol he's under Al Dupont now => manager=Al Dupont
      U: give him github => access=code
    - |
      U: bookkeeper starting next thursday => job_title=bookkeeper | first_day=next thursday
      A: I'd suggest email and payroll.
      U: sounds right => access=email, payroll
      A: Home or office?
      U: set it up for either, no matter => works_from_home=dontcare
      U: shes Marta Silva => starter=Marta Silva
    - |
      U: ship a laptop to our new field engineer, he's never in, works out of his house => job_title=field engineer | works_from_home=true
      A: Which kind?
      U: not mac. windows => laptop=windows
      A: Name and start?
      U: Dwayne Hurst 20th => starter=Dwayne Hurst | first_day=20th
- business: project software customer success
  slots:
    - {name: demo-date, type: date}
    - {name: demo-time, type: time}
    - {name: demo-attendees, type: number}
    - {name: demo-topic}
    - {name: training-date, type: date}
    - {name: training-time, type: time}
    - {name: training-attendees, type: number}
    - {name: training-course, description: "course title"}
    - {name: training-onsite, type: boolean}
  people: []
  chats:
    - |
      U: demo tues 10am 4 ppl => demo-date=tues | demo-time=10am | demo-attendees=4
      A: Focus?
      U: time tracking => demo-topic=time tracking
      U: also book the getting started course => training-course=getting started
      A: For the same four?
      U: yes => training-attendees=4
      U: same day 2pm => training-date=tues | training-time=2pm
    - |
      U: training at our office for 18 => training-onsite=true | training-attendees=18
      A: Boards Made Simple or Admin Deep Dive?
      U: admin one => training-course=Admin Deep Dive
      U: and a demo of reporting for the CFO alone => demo-topic=reporting | demo-attendees=1
      A: When?
      U: 6 May, any time => demo-date=6 May | demo-time=dontcare
    - |
      U: can I see the gantt view friday => demo-topic=gantt view | demo-date=friday
      A: 9:30 or 4?
      U: early one => demo-time=9:30
      U: training the week after, 14 June => training-date=14 June
      A: Time?
      U: same as the demo => training-time=9:30
      A: On site?
      U: zoom => training-onsite=false
    - |
      U: book plan like a pro, 3/12, 1pm => training-course=plan like a pro | training-date=3/12 | training-time=1pm
      A: Attendees?
      U: 9 => training-attendees=9
      U: want a demo too
      A: 3/12 at 11, for nine?
      U: ok but just me and my boss => demo-date=3/12 | demo-time=11 | demo-attendees=2
    - |
      U: we're 300 people on 4 tools, renewal's in March, I need a demo on importing old projects for 6 leads => demo-topic=importing old projects | demo-attendees=6
      A: Thursday?
      U: works => demo-date=Thursday
      A: Training too?
      U: whats it cost
      A: It's free online.
      U: online then, same group => training-onsite=false | training-attendees=6
    - |
      U: demo tomorrow 3pm => demo-date=tomorrow | demo-time=3pm
      A: Topic?
      U: anything, general tour => demo-topic=dontcare
      U: actually we've already bought it. cancel the demo => demo-date=none | demo-time=none | demo-topic=none
      U: use that slot for training => training-date=tomorrow | training-time=3pm
      U: course is first steps => training-course=first steps
    - |
      U: We should like Leading Remote Teams on 8 October. => training-course=Leading Remote Teams | training-date=8 October
      A: At your premises?
      U: Either is acceptable. => training-onsite=dontcare
      U: A demonstration of single sign-on, too. => demo-topic=single sign-on
      A: The same day?
      U: No, 1 October. => demo-date=1 October
    - |
      U: DEMO FOR 7 => demo-attendees=7
      A: When?
      U: WED NOON => demo-date=WED | demo-time=NOON
      U: TRAINING FOR 22 => training-attendees=22
      A: When?
      U: DONT KNOW YET
      U: DEMO IS 8 NOW => demo-attendees=8
    - |
      U: send a trainer to us on the 19th => training-onsite=true | training-date=19th
      A: Course?
      U: automate the boring bits => training-course=automate the boring bits
      U: could they demo the mobile app while theyre here => demo-topic=mobile app | demo-date=19th
      A: Times?
      U: training 9, demo 4:30 => training-time=9 | demo-time=4:30
    - |
      U: demo re budgets => demo-topic=budgets
      A: Monday at 2:15?
      U: monday yes, 5pm => demo-date=Monday | demo-time=5pm
      U: training any day => training-date=dontcare
      A: At 5pm too?
      U: lol no, 10 => training-time=10
      A: Headcount?
      U: a dozen => training-attendees=12
    - |
      U: course reports that work, virtual, 15 ppl => training-course=reports that work | training-onsite=false | training-attendees=15
      A: 2 Feb or 9 Feb?
      U: later => training-date=9 Feb
      U: demo on the other date => demo-date=2 Feb
      A: For all 15?
      U: 3 => demo-attendees=3
    - |
      U: hi, want see demo for guest access => demo-topic=guest access
      A: How many join?
      U: we are five => demo-attendees=5
      U: after, also training for all of us => training-attendees=5
      A: I recommend Quick Wins.
      U: ok we take it => training-course=Quick Wins
      U: demo 21.4 at 15:00 => demo-date=21.4 | demo-time=15:00
    - |
      U: training next friday 11am => training-date=next friday | training-time=11am
      U: demo for procurement, topic security settings => demo-topic=security settings
      A: Time?
      U: also 11am but on the 30th => demo-time=11am | demo-date=30th
      U: clear the training time, got a clash => training-time=none
    - |
      U: did the demo last month, need training now, sprint basics => training-course=sprint basics
      A: On site?
      U: nah => training-onsite=false
      A: When?
      U: jan 17 half 9 => training-date=jan 17 | training-time=half 9
      U: oh and a new demo for the ai features, whenever => demo-topic=ai features | demo-date=dontcare
    - |
      U: demo today 4pm just me => demo-date=today | demo-time=4pm | demo-attendees=1
      A: Today's full. Thursday at 4pm?
      U: fine => demo-date=Thursday
      U: training for 10 that day too => training-attendees=10 | training-date=Thursday
      A: Course?
      U: you pick, no preference => training-course=dontcare
- business: SaaS bug reporting
  slots:
    - {name: summary, description: "what goes wrong, in the reporter's words"}
    - {name: screen, description: "page of the app"}
    - {name: browser, values: [chrome, firefox, safari, edge]}
    - {name: error code, pattern: 'E\d{3,4}'}
    - {name: users affected, type: number}
    - {name: reproducible, type: boolean}
    - {name: reply to}
  people: []
  chats:
    - |
      U: export hangs on the monthly totals page, E504 => summary=export hangs | screen=monthly totals | error code=E504
      A: Browser?
      U: the google one => browser=chrome
      A: Every time?
      U: 5 for 5 => reproducible=true
      A: Where do we reply?
      U: lena@corvid.io => reply to=lena@corvid.io
    - |
      U: save button greyed out for me and two colleagues => summary=save button greyed out | users affected=3
      A: Which page?
      U: edit profile => screen=edit profile
      A: Any code?
      U: didnt see one
      U: make that 6 people now => users affected=6
    - |
      U: E1102 firefox checkout 40 users => error code=E1102 | browser=firefox | screen=checkout | users affected=40
      A: What happens?
      U: card form disappears => summary=card form disappears
      A: Can you repeat it?
      U: no its random => reproducible=false
    - |
      U: works in chrome but on the default mac browser the dates show backwards => browser=safari | summary=dates show backwards
      A: On the calendar?
      U: yes there => screen=calendar
      A: Reply address?
      U: any on the account => reply to=dontcare
    - |
      A: So E403 on My Tasks in Edge?
      U: E430. otherwise yes => error code=E430 | screen=My Tasks | browser=edge
      A: How many affected?
      U: only me => users affected=1
      A: And the symptom?
      U: list is empty => summary=list is empty
    - |
      U: LOGIN LOOPS FOREVER WHOLE COMPANY 250 PEOPLE => summary=LOGIN LOOPS FOREVER | users affected=250
      A: Browser?
      U: PUT ANY, DOESNT MATTER => browser=dontcare
      U: CALL ME 312-555-0188 => reply to=312-555-0188
      U: nvm it was our proxy. withdraw it => summary=none | users affected=none | browser=none | reply to=none
    - |
      U: Not sure if this is you or us but since Tuesday's 4.2 release, and I've cleared cache twice, search returns duplicates in all contacts whenever I try => summary=search returns duplicates | screen=all contacts | reproducible=true
      A: Chrome or Firefox?
      U: latter => browser=firefox
      A: Email?
      U: p.novak@halcyon.cz => reply to=p.novak@halcyon.cz
    - |
      U: got E77 something
      A: E770 or E771?
      U: first i think => error code=E770
      A: What were you doing?
      U: upload failed in team files => summary=upload failed | screen=team files
      A: Again on retry?
      U: nope just the once => reproducible=false
    - |
      U: charts overlap, home dashboard, ms edge, reply ops@tilde.co => summary=charts overlap | screen=home dashboard | browser=edge | reply to=ops@tilde.co
      U: use jo@tilde.co instead, nobody reads ops => reply to=jo@tilde.co
    - |
      U: is there an outage
      A: None known. What do you see?
      U: blank white page => summary=blank white page
      A: Code?
      U: E500 => error code=E500
      U: ignore that code it's from an old screenshot => error code=none
      U: 12 of us have it => users affected=12
    - |
      U: Dear support, totals are rounded wrongly under Tax Summary. => summary=totals are rounded wrongly | screen=Tax Summary
      A: Consistently?
      U: Without fail. => reproducible=true
      A: Shall I write to h.weiss@aldergroup.de?
      U: Please do. => reply to=h.weiss@aldergroup.de
    - |
      U: notifs arrive twice 🙄 => summary=notifs arrive twice
      A: Browser?
      U: mozilla => browser=firefox
      U: wait im on safari today => browser=safari
      A: Others too?
      U: havent asked
    - |
      U: cant make it happen again but i got logged out mid edit => reproducible=false | summary=logged out mid edit
      A: Where?
      U: new invoice => screen=new invoice
      U: just did it again, it's every time i paste => reproducible=true
      U: E2201 => error code=E2201
    - |
      U: bug in time off requests => screen=time off requests
      A: Describe it?
      U: aprove does nothing => summary=aprove does nothing
      A: Who's affected?
      U: 8 of our 30 managers => users affected=8
      A: Chrome?
      U: ya => browser=chrome
    - |
      U: customer reports pdf is cut off, chrome, E318 => summary=pdf is cut off | browser=chrome | error code=E318
      A: In Reports?
      U: no print preview => screen=print preview
      A: Reply to them or you?
      U: me, +61 491 570 156 => reply to=+61 491 570 156
- business: data centre remote hands
  slots:
    - {name: requester}
    - {name: rack, pattern: '[A-Z]\d{2}'}
    - {name: device, description: "label on the equipment"}
    - {name: task, values: {reboot: "power off and on", swap_disk: "replace a drive", cabling: "patch or reseat cables", inspect: "look and report"}}
    - {name: workDate, type: date}
    - {name: notBefore, type: time, description: "earliest start"}
    - {name: doneBy, type: time, description: "latest finish"}
    - {name: callFirst, type: boolean}
  people: [requester]
  chats:
    - |
      U: power cycle big blue in C14 => task=reboot | device=big blue | rack=C14
      A: When?
      U: tonight between 11pm and 1am => workDate=tonight | notBefore=11pm | doneBy=1am
      A: Ring you first?
      U: no ill be asleep => callFirst=false
      A: Name?
      U: Arne Vik => requester=Arne Vik
    - |
      U: drive 3 died on stor-02, spare's in the cage => task=swap_disk | device=stor-02
      A: Rack?
      U: A07 => rack=A07
      A: Earliest start?
      U: anytime, its hot swap => notBefore=dontcare
      U: but finished by 5pm friday => doneBy=5pm | workDate=friday
    - |
      U: can someone look at the lights on edge router two and tell me => task=inspect | device=edge router two
      A: Rack B22?
      U: yep => rack=B22
      A: Port 4 is dark.
      U: reseat the fibre then => task=cabling
      U: phone me before touching => callFirst=true
    - |
      U: Mina Sharif D03 fw-1 reboot 12 Aug 02:00-02:30 => requester=Mina Sharif | rack=D03 | device=fw-1 | task=reboot | workDate=12 Aug | notBefore=02:00 | doneBy=02:30
      A: Call first?
      U: up to you => callFirst=dontcare
    - |
      A: Disk swap on db-4, rack F10, Saturday?
      U: F11, and Sunday. rest ok => task=swap_disk | device=db-4 | rack=F11 | workDate=Sunday
      A: Start at 6am?
      U: good => notBefore=6am
      A: Finish by?
      U: 8 => doneBy=8
    - |
      U: MAIL-01 HUNG HOLD THE BUTTON AND TURN IT BACK ON => device=MAIL-01 | task=reboot
      A: Rack?
      U: NO IDEA
      A: Records say E05.
      U: THEN THAT => rack=E05
      U: its back on its own, stand down => task=none | device=none | rack=none
    - |
      U: We had Carlos out on the 3rd for rack G01 but he ran out of time, so G02 still needs its patch leads run, after 7pm as traders are on till 6 => rack=G02 | task=cabling | notBefore=7pm
      A: Which day?
      U: any => workDate=dontcare
      A: Requester?
      U: Helen Yoo => requester=Helen Yoo
    - |
      U: need hands tmrw => workDate=tmrw
      A: Reboot, disk, cabling or inspection?
      U: last, just photos => task=inspect
      A: Of?
      U: the one labelled old faithful, H19 => device=old faithful | rack=H19
      A: Deadline?
      U: noon => doneBy=noon
    - |
      U: ssd replacement, no need to ring => task=swap_disk | callFirst=false
      A: Device?
      U: cache-3 => device=cache-3
      U: cache-5!! not 3 => device=cache-5
      A: Shall we ring to confirm after all?
      U: yeah better had => callFirst=true
    - |
      U: Please restart core switch on 9 March, no earlier than 22:00. Tobias Renner => task=reboot | device=core switch | workDate=9 March | notBefore=22:00 | requester=Tobias Renner
      A: Booked.
      U: The change board has refused that date. Please leave it open. => workDate=none
      U: The rack is K08. => rack=K08
    - |
      U: is weekend work extra
      A: Yes. Monday is standard rate.
      U: that then => workDate=Monday
      A: Task?
      U: move the uplink to port 48, J12 => task=cabling | rack=J12
      A: Deadline?
      U: doesnt matter => doneBy=dontcare
    - |
      U: on behalf of Sofia Greco, she's the authorised one => requester=Sofia Greco
      A: What does she need?
      U: read the serial off tape library => task=inspect | device=tape library
      A: 10:00 or 15:00 start?
      U: first => notBefore=10:00
    - |
      U: bounce build box => task=reboot | device=build box
      A: Window?
      U: 6 to 7 today => notBefore=6 | doneBy=7 | workDate=today
      U: jobs still running, slide to 8 to 9 => notBefore=8 | doneBy=9
      A: Call first?
      U: pls => callFirst=true
    - |
      U: dont reboot it, just check if ups-b is beeping => task=inspect | device=ups-b
      A: Rack and name?
      U: L04, Kenji Abe => rack=L04 | requester=Kenji Abe
    - |
      U: new hdd into backup two, M16, by 4:00 => task=swap_disk | device=backup two | rack=M16 | doneBy=4:00
      A: The part arrives Wednesday. Do it then?
      U: sigh ok, and lose the deadline => workDate=Wednesday | doneBy=none
      A: Name?
      U: dee lawson => requester=dee lawson

- business: island prepaid mobile carrier
  slots:
    - {name: line_number, description: "the mobile number that receives the plan or credit"}
    - {name: paying_number, description: "number whose wallet gets charged"}
    - {name: plan_length, values: [daily, weekly, fortnightly, monthly]}
    - {name: credit_amount, type: number, description: "plain call credit to load"}
    - {name: free_apps, type: list, description: "zero-rated apps picked for the plan", values: [WhatsApp, TikTok, YouTube, Instagram, Facebook, Spotify]}
    - {name: auto_renew, type: boolean}
    - {name: start_on, type: date}
    - {name: roaming_country, description: "where the line will be used abroad"}
  people: []
  chats:
    - |
      U: good morning mi waan put a 7 day plan pon 876 555 0142 => plan_length=weekly | line_number=876 555 0142
      A: Morning! That comes with free apps. Which ones?
      U: whatsapp an di tiktok => free_apps=WhatsApp, TikTok
      A: Shall it renew by itself?
      U: no sah. last time unnu tek 900 outta mi phone while mi a sleep => auto_renew=false
    - |
      U: send 50 from 868-555-0177 to 868-555-0109 => credit_amount=50 | paying_number=868-555-0177 | line_number=868-555-0109
    - |
      A: Hello from the top-up team, what can we do for you?
      U: I travelling to Panama to buy stock for the boutique and I need my phone working over there => roaming_country=Panama
      A: Nice! The fortnightly plan roams there, or the monthly if you want extra data.
      U: what is the price difference
      A: 35 dollars. Which line is it?
      U: 2465550133 => line_number=2465550133
      A: And when should it begin?
      U: Flight is Jan 17 but start it Jan 16 so I could test it => start_on=Jan 16
      A: Noted. Any plan chosen?
      U: Gimme the first one you mention => plan_length=fortnightly
      A: Fortnightly, from Jan 16, renewing automatically. Right?
      U: Everything but the renewing part => auto_renew=false
    - |
      U: my granny phone run out again smh
      A: We can sort her out. Her number, and how much?
      U: hers is 555-0190, mine is 555-0121 take it from mine. twenty five => line_number=555-0190 | paying_number=555-0121 | credit_amount=twenty five
      A: Would she like a data plan too?
      U: lol she 88 and using a flip phone
    - |
      U: 30 day plan w youtube insta spotify => plan_length=monthly | free_apps=YouTube, Instagram, Spotify
      A: Good picks. Starting when?
      U: tmrw. n take off spotify put fb => start_on=tmrw | free_apps=YouTube, Instagram, Facebook
    - |
      U: Good afternoon. I should like my plan to roll over on its own from now on, as I keep forgetting to buy it. => auto_renew=true
      A: Of course. Is this for 784 555 0168?
      U: That is my husband's. Mine is 784 555 0186. => line_number=784 555 0186
      A: Sorry about that. And which number pays?
      U: The very same one, please. => paying_number=784 555 0186
    - |
      U: ALLYUH HAVE ANYTHING FOR JUST 24 HOURS
      A: We do, the daily plan at $15. Want it?
      U: YES => plan_length=daily
      A: Pick your free apps.
      U: ANY. I ONLY NEED THE MAPS TO REACH TOCO => free_apps=dontcare
    - |
      U: load 1,500 credit for me pls => credit_amount=1,500
      A: Which line?
      U: 592 555 0114 => line_number=592 555 0114
      A: If you go up to 2000 we double it today.
      U: nah i good
      A: No problem. 1,500 to 592 555 0114, shall I send it?
      U: the double does expire?
      A: It lasts ten days.
      U: alright leh we do de bigger one => credit_amount=2000
      A: Who is paying?
      U: my work phone 592 555 0170 => paying_number=592 555 0170
    - |
      U: bonjou, i go to Martinique on 4 avril for see my sister, i want one week of plan starting that day => roaming_country=Martinique | start_on=4 avril | plan_length=weekly
      A: Lovely. Any free apps?
      U: only the whatsapp => free_apps=WhatsApp
      A: All ready to go.
      U: wait she call me now, she is coming here instead. no roaming. the plan i keep => roaming_country=none
    - |
      U: why the signal so bad in Gros Islet since Tuesday
      A: A mast is being repaired, sorry. It should be back tonight.
      U: k. while i'm here put ten dollars on 7585550155 => credit_amount=ten | line_number=7585550155
    - |
      U: need a two week plan for my son, no tiktok he have exams => plan_length=fortnightly
      A: Many students take YouTube and WhatsApp. Those two?
      U: ok those => free_apps=YouTube, WhatsApp
      A: What's his number?
      U: 473 555 0128 sorry 0182 no hold on is 473 555 0183 => line_number=473 555 0183
      A: From today or from Monday?
      U: monday => start_on=monday
      A: Anything else?
      U: he say he does study with music so throw in the music one => free_apps=YouTube, WhatsApp, Spotify
      A: Added. Renew when it ends?
      U: yea let it run => auto_renew=true
    - |
      A: Welcome! Top-up, plan or roaming?
      U: top up, 40, +1 767 555 0161 => credit_amount=40 | line_number=+1 767 555 0161
      A: 40 to +1 767 555 0161. Confirm?
      U: oh never mind cancel it all, my cousin just bought me a card => credit_amount=none | line_number=none
    - |
      U: hey so I'm crewing on a charter boat and we'll be in the BVI the whole of next month and my captain says Flow is better but I'd rather stay with you guys so give me whatever covers a month there => roaming_country=BVI | plan_length=monthly
      A: Glad you're staying! Activate on which date?
      U: 01/11 => start_on=01/11
      A: Auto-renew on or off?
      U: makes no difference to me => auto_renew=dontcare
    - |
      U: bey i wan facebook and ig free on my ting => free_apps=Facebook, Instagram
      A: They come with any plan. Weekly is the popular one.
      U: not weekly, das too dear
      A: Daily is the cheapest.
      U: dat one den. start it friday when i get pay => plan_length=daily | start_on=friday
      A: Charge the same line?
      U: no charge 242 555 0107 das my other chip => paying_number=242 555 0107
      A: Done.
      U: matter fact drop facebook only old ppl on there => free_apps=Instagram
    - |
      U: Can I use my SIM in Cuba?
      A: Yes, and in 30 other countries. Planning a trip?
      U: Cuba was just curiosity. Trip is to Curaçao, switch it on for the 21st => roaming_country=Curaçao | start_on=21st
      A: Will do. Credit as well?
      U: 75 should do. And forget that date, airline moving the flight and I don't know to when => credit_amount=75 | start_on=none

- business: gulf fibre broadband home moves
  slots:
    - {name: accountHolder}
    - {name: accountNo, description: "account number from the bill", pattern: '(?i)FB-?\d{6}'}
    - {name: oldAddress, description: "where the service is now"}
    - {name: newAddress, description: "where the service is moving"}
    - {name: disconnectDate, type: date}
    - {name: installDate, type: date, description: "technician visit at the new home"}
    - {name: visitTime, type: time}
    - {name: speedTier, values: {Lite: "100 Mbps, browsing and e-mail", Family: "500 Mbps, several streams at once", Ultra: "1 Gbps, the fastest"}}
    - {name: keepLandline, type: boolean, description: "Whether the fixed telephone number travels with the account. If false the number is released and cannot be recovered after 30 days."}
  people: [accountHolder]
  chats:
    - |
      U: Salam, we are shifting from Villa 12, Al Waab to Tower 6, Porto Arabia => oldAddress=Villa 12, Al Waab | newAddress=Tower 6, Porto Arabia
      A: Wa alaikum assalam. Please state the account number.
      U: FB-204817 under Hamad Al-Kuwari => accountNo=FB-204817 | accountHolder=Hamad Al-Kuwari
      A: Installation is available on 3 March, 5 March or 9 March.
      U: middle one => installDate=5 March
      A: Select 08:00 or 14:00.
      U: nothing after maghrib?
      A: One slot remains at 19:30.
      U: perfect, book => visitTime=19:30
      A: When should the old line stop?
      U: same day as the installation => disconnectDate=5 March
    - |
      U: cut 28/6 connect 30/6 fb551902 => disconnectDate=28/6 | installDate=30/6 | accountNo=fb551902
      A: Recorded. Do you wish to retain the landline?
      U: who uses landline in 2027 😂 remove it => keepLandline=false
    - |
      A: Home Move service. How may I assist?
      U: Dear Sir, my father Mr. Abdulaziz Al Harthy is the subscriber and I, Maryam, am writing on his behalf regarding a relocation. => accountHolder=Mr. Abdulaziz Al Harthy
      A: Please provide the destination.
      U: House 418, Way 2731, Al Khoudh. It is essential that his home telephone number remains, all the relatives know it. => newAddress=House 418, Way 2731, Al Khoudh | keepLandline=true
      A: Which speed is required?
      U: He only reads the news and his e-mail, so the smallest will suffice. => speedTier=Lite
    - |
      U: wallah third time i contact you. technician was supposed to come last sunday and nobody came
      A: We apologise. Would Wednesday at 10am be suitable?
      U: day is ok but i am in office till 4. make it 5pm => installDate=Wednesday | visitTime=5pm
      A: Confirmed: Wednesday, 5am.
      U: PM!! who comes at fajr
    - |
      U: hi po, moving to Flat 903 Al Nahda Sharjah, we are 6 in the flat all netflix same time => newAddress=Flat 903 Al Nahda Sharjah
      A: The Family tier is recommended, at 389 per month.
      U: hmm i will ask my flatmates first
      A: Understood. Name of the account holder?
      U: Marites Dimaculangan => accountHolder=Marites Dimaculangan
      A: Preferred installation date?
      U: next saturday, anytime ok someone is always home => installDate=next saturday | visitTime=dontcare
      A: Reserved.
      U: they replied na, go with the one u recommended => speedTier=Family
    - |
      U: I want the gigabit in the new house => speedTier=Ultra
      A: Address of the new house?
      U: block 4 street 11 house 27 mishref => newAddress=block 4 street 11 house 27 mishref
      A: That area supports up to 500 Mbps only.
      U: ya3ni no choice. ok 500 => speedTier=Family
    - |
      U: Landlord wants us out so stop the internet at 22 Juffair Avenue on Aug 31st => oldAddress=22 Juffair Avenue | disconnectDate=Aug 31st
      A: Where will the service move to?
      U: no idea yet, viewing places in Saar and Amwaj
      A: You may add it later.
      U: Update, he's just renewed our lease! Scrap the whole request => oldAddress=none | disconnectDate=none
    - |
      U: is there a fee for transfer
      A: 100 riyals, waived on Ultra.
      U: and contract restarts?
      A: It does not.
      U: tamam put me on the one with no fee. Faisal bin Turki Alotaibi, FB730045 => speedTier=Ultra | accountHolder=Faisal bin Turki Alotaibi | accountNo=FB730045
    - |
      A: Please enter your account number.
      U: fb-118260 => accountNo=fb-118260
      A: Is the current address Apt 14, Marina Heights?
      U: yes => oldAddress=Apt 14, Marina Heights
      A: New address?
      U: Villa 7 Springs 3 => newAddress=Villa 7 Springs 3
      A: Date of installation?
      U: 2027-10-12 => installDate=2027-10-12
      A: Time?
      U: half nine => visitTime=half nine
      A: Retain landline?
      U: no => keepLandline=false
      A: Disconnection will be on 11 October. Confirm.
      U: No, leave it running until 15 October, my wife is working from the flat => disconnectDate=15 October
      A: Amended.
      U: oh and she says the alarm system needs the phone line so we keep it after all => keepLandline=true
    - |
      U: sir company giving new room in Mussafah Shabiya 10 i want wifi there day after tomorrow => newAddress=Mussafah Shabiya 10 | installDate=day after tomorrow
      A: In whose name is the account?
      U: myself only. shihabudheen kunjumon => accountHolder=shihabudheen kunjumon
      A: Would you like to upgrade to Ultra?
      U: no no cheapest one enough => speedTier=Lite
    - |
      U: Need to reschedule my move visit, anything but Thursday
      A: Sunday 7 February at noon, or Monday 8 February at 16:00.
      U: the monday one => installDate=Monday 8 February | visitTime=16:00
      A: Booked.
      U: ugh school pickup. take the time off, i'll tell you once i find a driver => visitTime=none
    - |
      U: new place is 5 Rainbow Street, Jabal Amman and the old was 31 Mecca Street => newAddress=5 Rainbow Street, Jabal Amman | oldAddress=31 Mecca Street
      A: Account number, please.
      U: FB-990341 oops thats my office account. home is FB-990877 => accountNo=FB-990877
      A: Which speed tier?
      U: whichever, honestly cant tell the difference => speedTier=dontcare
    - |
      U: this is noura al suwaidi i am driving so using voice please send the engineer on the second of december at eleven thirty and keep my house phone => accountHolder=noura al suwaidi | installDate=second of december | visitTime=eleven thirty | keepLandline=true
      A: That is a public holiday. The fourth of December is free at the same hour.
      U: oh of course national day fine do that => installDate=fourth of December
    - |
      U: my son games and complains about ping all day
      A: Ultra has the lowest latency. Shall I apply it with your move?
      U: he can pay for it when he has a job
      A: Understood. When should the present line be closed?
      U: end of the month => disconnectDate=end of the month
      A: The account shows Rania Haddad. Correct?
      U: Haddad is my maiden name, should be Rania Khoury => accountHolder=Rania Khoury
      A: Corrected.
      U: and the speed, not the top not the bottom, the in between => speedTier=Family
      A: Applied. Anything further?
      U: merci, bas
    - |
      U: Relocation for FB402266. Engineer at 0900 on 19 May please, and I have no use for the fixed phone. => accountNo=FB402266 | visitTime=0900 | installDate=19 May | keepLandline=false

- business: souk phone screen repair kiosk
  slots:
    - {name: handset, description: "make and model"}
    - {name: repairs, type: list, description: "parts to replace"}
    - {name: part grade, values: [original, refurbished, aftermarket]}
    - {name: drop off, type: time}
    - {name: collect at, type: time}
    - {name: max spend, description: "most they will pay"}
    - {name: loan phone, type: boolean, description: "wants a spare while we work"}
    - {name: who collects}
  people: [who collects]
  chats:
    - |
      U: habibi my iphone 13 pro fell from the balcony, need screen and back glass => handset=iphone 13 pro | repairs=screen, back glass
      A: Ouch! Original parts 900, aftermarket 450, my friend.
      U: too much. i have 600 dhs not one more => max spend=600 dhs
      A: Then the copy is for you. Or leave the back and I do an original screen for 580.
      U: how is the colour on the copy
      A: Little bit cold, but good.
      U: no i prefer your second idea => repairs=screen | part grade=original
      A: When are you coming?
      U: 6pm and i take it back 9pm => drop off=6pm | collect at=9pm
    - |
      U: galaxy a54 charging port => handset=galaxy a54 | repairs=charging port
      A: Easy one. Need a spare phone meanwhile?
      U: nope => loan phone=false
    - |
      A: Ahlan! What did you break today?
      U: Nothing broken, ha. My Pixel 7 is flat by lunchtime, so it wants a new battery. => handset=Pixel 7 | repairs=battery
      A: I have genuine or third party.
      U: Genuine, please. I'm on call at the hospital, so I cannot be without a phone. => part grade=original | loan phone=true
      A: I lend you one, doctor. You pick up yourself?
      U: My colleague Ifeoma Nwosu will, at about quarter past four. => who collects=Ifeoma Nwosu | collect at=quarter past four
    - |
      U: u open friday?
      A: After prayers, until midnight.
      U: ok ill bring it 2:30 => drop off=2:30
      A: Bring what, boss?
      U: lol sorry. redmi note 12, speaker + mic + power button => handset=redmi note 12 | repairs=speaker, mic, power button
      A: Do you have a cover on? Sometimes it blocks the mic.
      U: omg it was the cover. just the other two then => repairs=speaker, power button
      A: Which quality parts?
      U: whatever u have in the drawer => part grade=dontcare
    - |
      U: My driver Rashid will drop the phone and my brother Talal will pick it up => who collects=Talal
      A: No problem. What is the job?
      U: hinge for Z Flip 5. cost is not an issue => repairs=hinge | handset=Z Flip 5 | max spend=dontcare
      A: Ready at 8 tonight, okay?
      U: ok but Talal is busy now, give it to Rashid => collect at=8 tonight | who collects=Rashid
    - |
      U: CAMERA LENS CRACKED HUAWEI P30 CHEAPEST COPY PART UNDER 15 KD => repairs=camera lens | handset=HUAWEI P30 | part grade=aftermarket | max spend=15 KD
    - |
      U: Last year you did the battery on my old Oppo and it was great. Now I've a OnePlus 11 with green lines, it needs a display => handset=OnePlus 11 | repairs=display
      A: Welcome back! I have one pulled from another phone and reconditioned, half price.
      U: warranty?
      A: Three months.
      U: sold => part grade=refurbished
    - |
      U: can i come at 10 => drop off=10
      A: Sure. Collect at 12 or at 1?
      U: later is better => collect at=1
      A: Which phone, and what's wrong?
      U: iPhone SE, home button => handset=iPhone SE | repairs=home button
      A: I can do the battery too while it's open, only 60.
      U: no thanks
      A: As you like. 10 in, 1 out, home button.
      U: just checked, health says 71% 💀 do that as well => repairs=home button, battery
      A: Wise. Spare phone?
      U: yes pls i need it for the metro ticket => loan phone=true
      A: Who's picking up?
      U: me, Dilnoza => who collects=Dilnoza
    - |
      U: akhi how much for ipad glass
      A: Phones only, sorry!
      U: ok then my wife honor 90, needs a sim tray. no fake parts => handset=honor 90 | repairs=sim tray
      A: So new from the factory, or used and restored?
      U: factory => part grade=original
    - |
      U: wah gwaan, mi deh yah pon layover an mi Moto G84 need a screen. can reach by 1400 => handset=Moto G84 | repairs=screen | drop off=1400
      A: Welcome! That one I must order, two days.
      U: cho. mi fly out tonight so cancel everything => handset=none | repairs=none | drop off=none
    - |
      U: keep it below 200 riyal please its for my kid => max spend=200 riyal
      A: I'll try. What does it need?
      U: headphone jack and volume buttons, its a nokia g22 i mean nokia g42 => repairs=headphone jack, volume buttons | handset=nokia g42
      A: Both together come to 240.
      U: fine make the limit 250 riyal => max spend=250 riyal
      A: Does he want a loaner?
      U: absolutely not, a day without will do him good => loan phone=false
    - |
      A: Marhaba, repair kiosk here.
      U: in 11am out 3pm, Yousef Barghouti collecting => drop off=11am | collect at=3pm | who collects=Yousef Barghouti
      A: Great, Yousef comes at 11 to collect.
      U: no!! he comes at 3
      A: Sorry, too much tea. Which handset?
      U: S23 Ultra => handset=S23 Ultra
    - |
      U: hello i am need change earpiece and front camera, phone is Tecno Spark 10 => repairs=earpiece, front camera | handset=Tecno Spark 10
      A: Okay. Front camera is working but blurry?
      U: sorry my mistake, is rear camera the bad one. front is good => repairs=earpiece, rear camera
      A: Aftermarket okay for you?
      U: yes is ok => part grade=aftermarket
      A: Come at seven?
      U: i finish duty late. eight thirty => drop off=eight thirty
      A: And pickup?
      U: when you want, i live upstairs => collect at=dontcare
    - |
      U: I'd like to borrow a phone while mine is in, and I'm hoping to stay within AED 350. => loan phone=true | max spend=AED 350
      A: Sure, the loaner needs your ID as deposit.
      U: I'm not comfortable leaving that. I'll manage without. => loan phone=false
      A: Understood. Type of parts?
      U: Second-hand ones that have been restored, if possible. Less waste. Ignore the budget I gave, I'd rather hear the quote first. => part grade=refurbished | max spend=none
    - |
      U: my sister Lujain is getting the phone at noon => who collects=Lujain | collect at=noon
      A: Noted. She needs the receipt.
      U: is a photo of it enough
      A: Yes.
      U: hm she cant make it actually. dont hand it to her, ill let u know who => who collects=none

- business: shop card terminal helpdesk
  slots:
    - {name: mid, description: "merchant id"}
    - {name: term_sn, description: "serial on the back of the terminal"}
    - {name: dba, description: "trading name of the shop"}
    - {name: err, description: "error code or message on screen"}
    - {name: conn, values: [wifi, sim, ethernet, bluetooth]}
    - {name: sev, description: "impact", values: {down: "cannot take any cards", degraded: "works some of the time or slowly", minor: "payments unaffected"}}
    - {name: cb_tel}
    - {name: cb_time}
    - {name: rolls_qty, description: "paper rolls to send"}
  people: []
  chats:
    - |
      U: machine saying HOST TIMEOUT and i have a line out the door, not one card going through => err=HOST TIMEOUT | sev=down
      A: On it. Shop?
      U: Auntie Pearl's Roti Hut => dba=Auntie Pearl's Roti Hut
      A: How does it connect?
      U: it have a lil phone chip inside => conn=sim
      A: Restart it, please.
      U: do that 3 times already
      A: A tech can ring in 20 minutes or at 2pm.
      U: 2pm?? lunch done by then. the sooner one => cb_time=20 minutes
      A: Number?
      U: 868 555 0151 => cb_tel=868 555 0151
    - |
      U: 20 rolls, merchant 44018273 => rolls_qty=20 | mid=44018273
      A: Queued. Anything wrong with the terminal?
      U: all good
    - |
      A: Terminal support. Go ahead.
      U: Good evening, this is Zaatar & Zeit Bakery. Approximately one payment in four fails with code E-207. => dba=Zaatar & Zeit Bakery | sev=degraded | err=E-207
      A: Serial?
      U: V400-883-121 => term_sn=V400-883-121
      A: On wifi?
      U: No, it is cabled directly into the router. => conn=ethernet
    - |
      U: 7730912 / px55a0931 / tamper alert. thats merchant, serial, what it says => mid=7730912 | term_sn=px55a0931 | err=tamper alert
      A: That needs a swap. Can you still trade on it?
      U: its a brick => sev=down
    - |
      U: logo on receipts prints wonky, no rush, sales are going thru fine => sev=minor
      A: We'll call to fix it. Use 01632 960418 from the file?
      U: thats the old owner. 07700 900562 => cb_tel=07700 900562
      A: When?
      U: after 3 => cb_time=after 3
      A: Want a box of 40 rolls while you're here?
      U: let me look in the cupboard
      A: Sure.
      U: yeah nearly out, send it => rolls_qty=40
    - |
      U: when does friday settlement reach my bank, it was 4,310 riyals
      A: Sunday. Anything technical?
      U: yes the reader paired to my tablet is very slow, one minute for each customer but it works => conn=bluetooth | sev=degraded
      A: Business name?
      U: oud al layl perfumes => dba=oud al layl perfumes
    - |
      U: call me 0501234987 at 1830 about error 96 => cb_tel=0501234987 | cb_time=1830 | err=error 96
      A: Booked.
      U: no need for the call now, delete the number and time. just log the error => cb_tel=none | cb_time=none
    - |
      U: we have two units, SN 31877 is fine its SN 31902 thats acting up => term_sn=31902
      A: What does it show?
      U: yesterday was low battery but right now is No Network => err=No Network
      A: Mobile data?
      U: nah it on the shop wireless => conn=wifi
      A: Switch it to SIM in Settings, then try a sale.
      U: ok its on the sim now. sale went thru on 2nd try, next one fail => conn=sim | sev=degraded
      A: We'll phone you. Best time?
      U: any, i here till close => cb_time=dontcare
      A: Merchant ID is on your statement. Got it?
      U: BB-00917-4 => mid=BB-00917-4
    - |
      U: Pls send twelve paper rolls to Sunrise Mini Mart => rolls_qty=twelve | dba=Sunrise Mini Mart
      A: They come in tens. 10 or 20?
      U: round it up => rolls_qty=20
    - |
      U: terminal dead since morning only cash now, boss very angry. Al Madina Cafeteria => sev=down | dba=Al Madina Cafeteria
      A: I see Al Madina Cafeteria under 60022841 and 60022907. Which?
      U: ending 907 => mid=60022907
      A: Who do we ring?
      U: dont call boss on 3355 0100, call me 3355 0274 => cb_tel=3355 0274
    - |
      A: Serial number, please.
      U: where is that
      A: Sticker underneath.
      U: N86O114 no thats a zero, N860114 => term_sn=N860114
      A: And the issue?
      U: UPDATE PENDING keeps popping up. just annoying, takes cards no bother => err=UPDATE PENDING | sev=minor
    - |
      U: Kindly arrange a call at ten tomorrow regarding merchant account MX5520018. => cb_time=ten | mid=MX5520018
      A: Ten is full. 9:15 or 11:45?
      U: Neither suits, I am at the wholesaler.
      A: 4:30, then?
      U: That is our busiest hour. One moment, I shall see if my nephew can do the wholesaler.
      A: Okay.
      U: He can. I will take the earliest of the three. => cb_time=9:15
      A: 9:15. Which phone?
      U: +961 3 555 218 => cb_tel=+961 3 555 218
    - |
      U: yo its Kwame from Fade Factory, screen flashing z3 => dba=Fade Factory | err=z3
      A: Connection type?
      U: couldnt tell u man my cousin set it up
      A: Any wire besides the power?
      U: ye a yellow internet one => conn=ethernet
    - |
      U: need rolls, 30. serial is t2-449018 if u need it => rolls_qty=30 | term_sn=t2-449018
      A: 300 rolls, correct?
      U: THIRTY
      A: Fixed, 30.
      U: u know what dont send any, found a whole carton under the counter => rolls_qty=none
    - |
      U: Coral Reef Divers here, handheld is on our WiFi and shows KEY MISSING, every single card refused. Reach me on 297-555-0136 => dba=Coral Reef Divers | conn=wifi | err=KEY MISSING | sev=down | cb_tel=297-555-0136

- business: expedition satellite phone rental
  slots:
    - {name: renter_name, description: "who signs the agreement"}
    - {name: emergency_contact, description: "person we notify if SOS is pressed"}
    - {name: email}
    - {name: network, values: [Iridium, Thuraya, Inmarsat]}
    - {name: handsets, type: number}
    - {name: airtime_minutes, type: number, description: "prepaid minutes"}
    - {name: hire_start, type: date}
    - {name: hire_end, type: date}
    - {name: usage_area, description: "Where the phone will actually be switched on. Used to check coverage and import permits; not the delivery address."}
    - {name: accessories, type: list}
    - {name: damage_waiver, type: boolean, description: "loss and damage cover"}
    - {name: fulfilment, description: "how they get the kit", values: [courier, shop pickup, airport desk]}
    - {name: ship_to, description: "delivery address"}
  people: [renter_name, emergency_contact]
  chats:
    - |
      U: Assalamu alaikum, we are crossing the Empty Quarter with 4 cars and want one phone in each => usage_area=Empty Quarter | handsets=4
      A: Quite a trip. Thuraya is cheapest there; Iridium works everywhere.
      U: cheaper is fine => network=Thuraya
      A: Dates?
      U: 10 Dec to 22 Dec => hire_start=10 Dec | hire_end=22 Dec
      A: I'd suggest a car charger and a roof antenna.
      U: charger yes, antenna no => accessories=car charger
      A: And damage cover, at 4 a day?
      U: let me think about it
      A: Sure. Who is signing?
      U: Saif Al Mazrouei. if anything happens call my uncle Obaid Al Ketbi => renter_name=Saif Al Mazrouei | emergency_contact=Obaid Al Ketbi
      A: Thank you. Delivery or collection?
      U: i will pass by your showroom. and ok include that cover, sand gets in everything => fulfilment=shop pickup | damage_waiver=true
    - |
      U: 2 iridium, 150 min, june 1 - nov 30 => handsets=2 | network=Iridium | airtime_minutes=150 | hire_start=june 1 | hire_end=nov 30
      A: Hurricane season? Where will they be?
      U: yep. Barbuda. after Irma we had no comms for 9 days => usage_area=Barbuda
    - |
      A: Hello! Where are you headed?
      U: Svalbard, on a glaciology field course. A single handset is plenty. => usage_area=Svalbard | handsets=1
      A: Only Iridium reaches that far north.
      U: Then that's decided. Could you post it to 8 Larch Wynd, Aberdeen? => network=Iridium | fulfilment=courier | ship_to=8 Larch Wynd, Aberdeen
      A: Yes. Any extras?
      U: A spare battery and a dry bag. => accessories=spare battery, dry bag
    - |
      U: does it work indoors
      A: It needs open sky.
      U: ok. email me a quote for 500 minutes, d.pierre@lakoumail.example => airtime_minutes=500 | email=d.pierre@lakoumail.example
      A: On which network?
      U: no preference => network=dontcare
    - |
      U: I does fish off the Pedro Bank and the wife say I not going back out without one of these => usage_area=Pedro Bank | handsets=1
      A: She's right. Your name, and hers for emergencies?
      U: Delroy Whyte, Marcia Whyte => renter_name=Delroy Whyte | emergency_contact=Marcia Whyte
      A: Bundles are 50, 100 or 250 minutes.
      U: smallest. me nuh chat much => airtime_minutes=50
      A: Starting?
      U: next tuesday => hire_start=next tuesday
      A: Extras?
      U: waterproof case, and she say is 100 minutes mi must take => accessories=waterproof case | airtime_minutes=100
    - |
      U: We land on 14/09 and would like to grab the phones in arrivals that day. Three of them. => hire_start=14/09 | fulfilment=airport desk | handsets=Three
      A: Certainly. Insurance?
      U: Our production company has its own policy => damage_waiver=false
      A: Return date?
      U: 2/10, sorry, 3/10 => hire_end=3/10
    - |
      U: add solar panel, headset and data cable to my hire => accessories=solar panel, headset, data cable
      A: Added. The panel weighs 900 g, by the way.
      U: oof. power bank instead of that => accessories=power bank, headset, data cable
      A: Swapped.
      U: and lose the headset => accessories=power bank, data cable
    - |
      U: Our NGO needs six Inmarsat units for Socotra. => handsets=six | network=Inmarsat | usage_area=Socotra
      A: We have four of those, or six Thuraya.
      U: Quantity matters more than brand, we'll go with the latter. => network=Thuraya
      A: Where shall we send them?
      U: Office 3, Al Saada Street, Salalah => fulfilment=courier | ship_to=Office 3, Al Saada Street, Salalah
      A: Couriers to Salalah take eight days.
      U: Too slow. Remove the address; someone will come to your store. => ship_to=none | fulfilment=shop pickup
      A: Name on the agreement?
      U: Dr Widad Bamatraf, logistics@tayfrelief.example => renter_name=Dr Widad Bamatraf | email=logistics@tayfrelief.example
      A: Is she also the SOS contact?
      U: Yes, same person. => emergency_contact=Dr Widad Bamatraf
    - |
      U: my mate swears by iridium but i havent a clue. trekking in Ladakh from july 8th => usage_area=Ladakh | hire_start=july 8th
      A: Sorry, visitors may not carry satellite phones there without a permit.
      U: oh damn. bin the whole thing then => usage_area=none | hire_start=none
    - |
      A: Satellite hire, good day.
      U: extend til easter monday pls, name is tomasz wielgosz => hire_end=easter monday | renter_name=tomasz wielgosz
      A: Done. Should the receipt go to t.wielgosz@poczta.example?
      U: yep => email=t.wielgosz@poczta.example
    - |
      U: one for me and one for my guide, we going up Mount Roraima => handsets=2 | usage_area=Mount Roraima
      A: Would you like the damage waiver?
      U: how much if i lose it without
      A: 1,100 US per phone.
      U: lawd. yes => damage_waiver=true
      A: How would you like to receive them?
      U: whichever way easiest for you => fulfilment=dontcare
      A: Emergency contact?
      U: Indra Ramkissoon. no wait she will panic, put Vishal Persaud => emergency_contact=Vishal Persaud
    - |
      U: back on the 30th, leaving the 12th, deliver to Berth C19 Jolly Harbour => hire_end=30th | hire_start=12th | fulfilment=courier | ship_to=Berth C19 Jolly Harbour
      A: So from the 30th to the 12th?
      U: other way round
      A: Got it. Airtime?
      U: two hundred => airtime_minutes=two hundred
    - |
      U: Hello, for falcon hunting trip in Kazakhstan what you advise
      A: Inmarsat with 300 minutes suits most hunting parties.
      U: ok the network i accept but minutes make it 1000, the sheikh talks a lot => usage_area=Kazakhstan | network=Inmarsat | airtime_minutes=1000
      A: Of course. From when?
      U: not confirmed, waiting permits
      A: I can hold stock from 5 October or 20 October.
      U: send contract meanwhile to majlis.office@qmail.example => email=majlis.office@qmail.example
      A: Sent.
      U: permits came just now alhamdulillah. the earlier date => hire_start=5 October
    - |
      U: Please list Aiko Tanabe for emergencies on the booking for Ren Tanabe. No insurance, thank you. => emergency_contact=Aiko Tanabe | renter_name=Ren Tanabe | damage_waiver=false
    - |
      U: want a thuraya n a belt holster => network=Thuraya | accessories=belt holster
      A: Where will you use it?
      U: patagonia => usage_area=patagonia
      A: Thuraya has no coverage in the Americas.
      U: welp not that one then => network=none
      A: Iridium or Inmarsat would do.
      U: ill read up tonight. hold something for me at the terminal counter when i fly out => fulfilment=airport desk

- business: small-firm accounting software licensing
  slots:
    - {name: companyName}
    - {name: edition, values: {Solo: "one freelancer, basic books", Growth: "a single company with staff", Group: "several companies with consolidated accounts"}}
    - {name: fullSeats, type: number, description: "users who can edit"}
    - {name: viewerSeats, type: number, description: "read-only users"}
    - {name: modules, type: list, values: [payroll, inventory, VAT filing, e-invoicing, multi-currency, projects]}
    - {name: billingCycle, values: [monthly, quarterly, annual]}
    - {name: migrateFrom, description: "the system their books are in today"}
    - {name: goLive, type: date}
    - {name: promoCode, description: "discount code"}
  people: []
  chats:
    - |
      U: We are Bin Dasmal Marble Trading, currently on Tally, and wish to change over on 1 January. => companyName=Bin Dasmal Marble Trading | migrateFrom=Tally | goLive=1 January
      A: Happy to help! One legal entity or more?
      U: Three, and the chairman wants one combined balance sheet. => edition=Group
      A: How many users?
      U: 8 accountants posting entries, 2 directors who only look. => fullSeats=8 | viewerSeats=2
      A: Traders often add inventory and multi-currency.
      U: Both, and the VAT returns. => modules=inventory, multi-currency, VAT filing
      A: Paying yearly saves 15%.
      U: I must refer that to the finance manager.
      A: No rush!
      U: He approves. He also says the external auditor needs to see, so read-only becomes 3. => billingCycle=annual | viewerSeats=3
    - |
      U: freelance illustrator, its just me, everything lives in google sheets rn 🙈 => edition=Solo | fullSeats=1 | migrateFrom=google sheets
      A: We've seen worse! How would you like to pay?
      U: month to month => billingCycle=monthly
    - |
      A: Hi! Looking for a licence?
      U: growth, 5 edit 10 view, code RAMADAN20 => edition=Growth | fullSeats=5 | viewerSeats=10 | promoCode=RAMADAN20
      A: That code has expired, I'm afraid. WELCOME10 still works.
      U: better than nothing, apply => promoCode=WELCOME10
    - |
      U: does it handle NIS deductions for Barbados
      A: Yes, in the payroll module.
      U: good, I want that and something to track stock => modules=payroll, inventory
      A: Great. Company?
      U: Brathwaite & Daughters Hardware => companyName=Brathwaite & Daughters Hardware
      A: When do you want to start?
      U: after Crop Over. say Aug 9 => goLive=Aug 9
    - |
      U: zatca sent us a warning so we need electronic invoices by next week => modules=e-invoicing | goLive=next week
      A: We can do that. What are you using now?
      U: Peachtree, from my father's time => migrateFrom=Peachtree
      A: How many will enter data?
      U: me and my two brothers => fullSeats=3
      A: Growth would fit. Okay?
      U: تمام ok => edition=Growth
      A: Billing?
      U: every 3 months => billingCycle=quarterly
    - |
      U: We've 40 employees but only four need to make changes => fullSeats=four
      A: Any viewers?
      U: same number => viewerSeats=four
      A: So 40 editors and four viewers!
      U: No. Four and four.
    - |
      U: quote pls: payroll, projects, vat. paid once a year. Okonkwo Surveyors Ltd => modules=payroll, projects, VAT filing | billingCycle=annual | companyName=Okonkwo Surveyors Ltd
      A: That's 1,860 a year.
      U: steep. take wages out, we outsource that anyhow => modules=projects, VAT filing
      A: 1,320.
      U: I have a voucher, acca-7h2k => promoCode=acca-7h2k
    - |
      U: My accountant likes Xero and my partner likes Zoho but right now we're stuck in QuickBooks Desktop and I want out => migrateFrom=QuickBooks Desktop
      A: Our import slots are April 6, April 13 and May 4.
      U: april is tax season, so the last => goLive=May 4
      A: Billing preference?
      U: dont mind => billingCycle=dontcare
    - |
      U: sign up Cedar Line Catering for the freelancer plan => companyName=Cedar Line Catering | edition=Solo
      A: Sure. Any modules?
      U: we get paid in dollars and lira so whatever handles that => modules=multi-currency
      A: Added. Anything else?
      U: salaries for the 9 cooks also => modules=multi-currency, payroll
      A: Payroll needs Growth. Upgrade?
      U: how much more
      A: 22 dollars a month.
      U: yalla upgrade => edition=Growth
      A: And how many logins?
      U: a couple with full access => fullSeats=2
      A: Growth, two seats, starting today?
      U: not today, 15/7 => goLive=15/7
    - |
      U: is there a dark mode
      A: There is!
      U: sweet. bump us to 12 editors from monday => fullSeats=12 | goLive=monday
    - |
      U: Group edition for Vanterpool Holdings with six view only logins => edition=Group | companyName=Vanterpool Holdings | viewerSeats=six
      A: Got it. And editors?
      U: hold up, I mixing up my clients. wipe all that and start fresh => edition=none | companyName=none | viewerSeats=none
      A: Clean slate!
      U: Tortola Ice Co. One company, 15 staff, coming off Sage 50 => companyName=Tortola Ice Co | edition=Growth | migrateFrom=Sage 50
    - |
      A: Welcome back! Ready to finish your order?
      U: yes with SPRING-27 and pay four times in year => promoCode=SPRING-27 | billingCycle=quarterly
      A: That code only works on annual plans.
      U: then remove code, cash flow is more important => promoCode=none
    - |
      U: we want to be live by 2027-02-01, no wait the audit runs late, 2027-03-01 => goLive=2027-03-01
      A: Noted. Want job costing through the projects module?
      U: maybe later
      A: Okay! Where's your data now?
      U: Odoo => migrateFrom=Odoo
      A: That imports cleanly. Viewers?
      U: twenty, all the site foremen => viewerSeats=twenty
      A: Anything more?
      U: go on and give us that costing thing. and pull the date, board hasn't signed off => modules=projects | goLive=none
    - |
      U: Please switch Nakhla Dental Supplies from annual to monthly billing. => companyName=Nakhla Dental Supplies | billingCycle=monthly
    - |
      U: still doing paper ledgers lol. which tier do i need
      A: Depends on your size. Do you have staff?
      U: honestly any tier is fine so long as it files my value added tax for me => migrateFrom=paper ledgers | edition=dontcare | modules=VAT filing
      A: They all can. Got a code?
      U: podcast guy said BOOKS5 => promoCode=BOOKS5

- business: cleanroom data recovery lab
  slots:
    - {name: client}
    - {name: media, description: "what holds the data", values: [hard drive, ssd, memory card, usb stick, phone, raid]}
    - {name: capacity, description: "size of the device"}
    - {name: cause, description: "what happened to it, briefly"}
    - {name: priority_files, type: list, description: "what matters most to get back"}
    - {name: failed_on, type: date, description: "when it stopped working"}
    - {name: needed_by, type: date}
    - {name: opened_before, type: boolean, description: "True if the customer or another shop has already opened the device. Such cases carry a non-refundable inspection fee."}
    - {name: quote_ceiling, type: number, description: "go ahead without asking up to this sum"}
  people: [client]
  chats:
    - |
      U: please help my thesis is on a flash drive and it snapped in half => priority_files=thesis | media=usb stick | cause=snapped in half
      A: Don't worry, the chip usually survives. When was this?
      U: last night and i submit on the 18th 😭 => failed_on=last night | needed_by=18th
      A: Is there anything else on it that you need?
      U: interview recordings too => priority_files=thesis, interview recordings
    - |
      A: Recovery lab. Tell me what happened.
      U: Power surge on 9 September. It's our office NAS, four disks striped together, 16TB in all. => cause=Power surge | failed_on=9 September | media=raid | capacity=16TB
      A: Has anyone opened the disks?
      U: Our IT man wanted to but I stopped him. => opened_before=false
      A: Good. We could finish by 30 September, or by 16 September on emergency rates.
      U: What are emergency rates?
      A: About double. What should we look for first?
      U: customs declarations and the payroll database => priority_files=customs declarations, payroll database
      A: And a limit we may work up to?
      U: 12k. And we had better have the faster date. => quote_ceiling=12k | needed_by=16 September
      A: Name for the case?
      U: Ghassan Abou Chakra => client=Ghassan Abou Chakra
    - |
      U: sd 128gb formatted by mistake => media=memory card | capacity=128gb | cause=formatted by mistake
      A: Please stop using it. What was on it?
      U: wedding photos. not mine, a clients. im dead => priority_files=wedding photos
    - |
      U: mi samsung galaxy get sea water a Hellshire saturday an all mi dead madda voice notes deh pon it => media=phone | cause=sea water | failed_on=saturday | priority_files=voice notes
      A: I'm so sorry. Has anyone worked on it?
      U: one yute downtown pull it apart but him couldnt do nutten => opened_before=true
      A: Do you have a deadline?
      U: tek as long as yuh need => needed_by=dontcare
      A: Your name, please?
      U: Shanique Gayle => client=Shanique Gayle
    - |
      U: do you charge if nothing is recovered
      A: No data, no fee.
      U: ok. old spinning disk from a desktop, 500 GB or no sorry label says 750 GB => media=hard drive | capacity=750 GB
      A: Most such jobs come in under 400. May I put that as your limit?
      U: 300 is my max => quote_ceiling=300
    - |
      U: Name Henrike Aalders. NVMe, 2 TB, died 03.02., need it 20.02. => client=Henrike Aalders | media=ssd | capacity=2 TB | failed_on=03.02. | needed_by=20.02.
    - |
      U: my external hdd was dropped and now nothing => media=hard drive | cause=dropped
      A: Which files come first?
      U: quran recitations, family videos, tax papers => priority_files=quran recitations, family videos, tax papers
      A: Noted. When did it fall?
      U: second day of Eid => failed_on=second day of Eid
      A: Is the casing still sealed?
      U: yes => opened_before=false
      A: Good, that helps.
      U: my son just confessed he unscrewed it to look inside => opened_before=true
      A: Then there's an inspection fee of 90.
      U: ok. recitations i can download again, skip those => priority_files=family videos, tax papers
      A: Who shall I put on the ticket?
      U: Umm Khalid => client=Umm Khalid
    - |
      U: RANSOMWARE ON OUR SERVER ARRAY THIS MORNING => cause=RANSOMWARE | media=raid | failed_on=THIS MORNING
      A: Please unplug it from the network. Budget?
      U: WHATEVER IT COSTS. NEED IT THURSDAY => quote_ceiling=dontcare | needed_by=THURSDAY
    - |
      U: I was referred by Mr Boodram, you saved his laptop in 2024. I'm Anjali Maharaj. => client=Anjali Maharaj
      A: How kind of him. Is yours a hard drive as well?
      U: No, it's the tiny chip that slots into a drone. 64 gig. => media=memory card | capacity=64 gig
      A: Shall we proceed automatically up to 250?
      U: That's acceptable. => quote_ceiling=250
      A: Thank you.
      U: On reflection, take that approval off. I'd like to be asked first. => quote_ceiling=none
    - |
      U: coffee spill on laptop, need my Ableton projects => cause=coffee spill | priority_files=Ableton projects
      A: Do you know what sort of storage it has?
      U: nope
      A: Which model?
      U: googled it, says 512GB solid state => capacity=512GB | media=ssd
      A: Thanks. Is a week on Friday soon enough?
      U: ya gig isnt till june => needed_by=week on Friday
      A: And we'll look for the projects only?
      U: plus sample library if poss => priority_files=Ableton projects, sample library
    - |
      U: thumb drive, contracts folder, need by tmrw => media=usb stick | priority_files=contracts folder | needed_by=tmrw
      A: We can try. What went wrong?
      U: LOL found a copy in my email. call it all off sorry => media=none | priority_files=none | needed_by=none
    - |
      A: Good afternoon, how can the lab help?
      U: my iphone is in boot loop from Oct 3rd, nobody open it, never => media=phone | cause=boot loop | failed_on=Oct 3rd | opened_before=false
      A: Understood. Name?
      U: Farzaneh Rostami => client=Farzaneh Rostami
      A: Thank you, Farzana.
      U: with -eh at end please
    - |
      U: can you get into my ex's instagram
      A: No, we only recover your own devices.
      U: fair. i do have a 1tb seagate with a clicking noise, the kind with platters => capacity=1tb | cause=clicking noise | media=hard drive
      A: What would you spend on it?
      U: like five hundred tops => quote_ceiling=five hundred
    - |
      U: The court hearing is on 11 November so I must have the CCTV footage by 4 November. => priority_files=CCTV footage | needed_by=4 November
      A: When did the recorder fail?
      U: In July. Another laboratory has had the lid off already. => failed_on=July | opened_before=true
      A: That makes it harder. I'd propose a ceiling of 1,800.
      U: That seems excessive.
      A: It covers donor parts. With 900 we could only try a basic read.
      U: Very well, your first figure. => quote_ceiling=1,800
      A: Recorded.
      U: The hearing has just been adjourned indefinitely, so strike the deadline until I hear more. => needed_by=none
    - |
      U: dropping it off for my boss, put it under her name Oluwaseun Adeyemi not mine => client=Oluwaseun Adeyemi
      A: Certainly. Size of the device?
      U: 32 GB => capacity=32 GB
      A: And what happened?
      U: she says water damage, i think it went thru the wash => cause=water damage

- business: authenticator app lockout desk
  slots:
    - {name: login, description: "username of the locked account"}
    - {name: backup_email}
    - {name: verify_via, description: "how they will prove who they are", values: [sms, video call, id upload, recovery code]}
    - {name: has_old_device, type: boolean}
  people: []
  chats:
    - |
      U: phone got stolen at carnival and now i cant get my codes => has_old_device=false
      A: Username?
      U: socaqueen_tt => login=socaqueen_tt
      A: I can text you, or you can upload an ID.
      U: text the phone that get thief?? the other one obviously => verify_via=id upload
    - |
      U: m.alfarsi88, backup is moza.f@postbox.example => login=m.alfarsi88 | backup_email=moza.f@postbox.example
      A: Is the previous device still with you?
      U: yes => has_old_device=true
    - |
      A: Account recovery. State your username.
      U: i think its jgrant or maybe jgrant2, let me check
      A: Waiting.
      U: neither lol, jo.grant => login=jo.grant
      A: Options: SMS, video call, ID upload, recovery code.
      U: last one, i printed them out somewhere => verify_via=recovery code
      A: Enter one code on the sign-in page.
      U: cant find the sheet. scratch that method => verify_via=none
      A: A video call is available now.
      U: im in pyjamas
      A: Appearance is not assessed.
      U: ugh fine => verify_via=video call
    - |
      U: I would prefer not to appear on camera. Is there an alternative?
      A: A photo of an identity document is accepted.
      U: Then I shall send my iqama. Replies to h.qahtani@barid.example, please. => verify_via=id upload | backup_email=h.qahtani@barid.example
    - |
      U: traded in my old phone before moving the app over, just text me a code. user is bigtunde => has_old_device=false | verify_via=sms | login=bigtunde
    - |
      U: why does it keep saying invalid code
      A: The clock may be wrong. Do you have the phone on which the app was set up?
      U: im typing on it => has_old_device=true
      A: Set the time to automatic.
      U: still nothing. im KHALED_77 => login=KHALED_77
      A: Choose a verification method.
      U: any, just quick => verify_via=dontcare
    - |
      U: use lena@werkstatt.example for the reset link => backup_email=lena@werkstatt.example
      A: Link will go to lena@werkstatt.example.
      U: hang on that inbox needs the authenticator too 🤦 lena.brandt@heim.example => backup_email=lena.brandt@heim.example
    - |
      A: How can I help?
      U: my father is locked out, he is 79. my own account is samir.n and works fine, his is abu_samir1948 => login=abu_samir1948
      A: He must verify himself. Can he do a video call?
      U: yes he does it with the grandchildren daily => verify_via=video call
      A: Does he have his old handset?
      U: he says he gave it to the gardener => has_old_device=false
      A: Send updates to nabil.n@cedarnet.example?
      U: that one closed years ago
      A: Provide another.
      U: nabil1948@mailbay.example => backup_email=nabil1948@mailbay.example
      A: Recorded.
      U: mama found the phone in his jacket, so we do have it => has_old_device=true
    - |
      U: locked out. rjoseph-slu => login=rjoseph-slu
      A: Shall I send an SMS?
      U: go ahead => verify_via=sms
      A: Sending.
      U: oh i get in! close the ticket, dont need none of it => login=none | verify_via=none
    - |
      U: is this a real person
      A: This is an automated assistant.
      U: figures. well i have one of those 16 digit emergency keys i saved at signup, want to use that => verify_via=recovery code
    - |
      U: my login is an email, priyanka@studio9.example => login=priyanka@studio9.example
      A: And the backup address?
      U: same => backup_email=priyanka@studio9.example
      A: It must be a different one.
      U: then leave it blank for now => backup_email=none
    - |
      U: old tablet at the bottom of the creek in dubai, dont ask => has_old_device=false
      A: Username and backup e-mail, please.
      U: dhowboy / zayed.k@sandmail.example => login=dhowboy | backup_email=zayed.k@sandmail.example
      A: Confirm: showboy.
      U: no with a d
    - |
      U: Hola, I changed of country so no SMS please, the number is dead
      A: Video call or ID upload?
      U: how long for each
      A: Video: ten minutes. ID: two days.
      U: the fast => verify_via=video call
      A: Username?
      U: yaritza.rd => login=yaritza.rd
      A: The next agent is free in six hours.
      U: ay no. better i send picture of my passport => verify_via=id upload
    - |
      A: Do you still hold the enrolled device?
      U: no => has_old_device=false
      A: Which of your two backup addresses should be used, ow@farm.example or owen@choir.example?
      U: choir => backup_email=owen@choir.example
    - |
      U: got both phones right here old and new but the transfer qr wont scan => has_old_device=true
      A: A reset link can go to any backup address on file. Which?
      U: doesnt matter they all forward to me => backup_email=dontcare
      A: Username?
      U: xX_nadir_Xx (i was 14 ok) => login=xX_nadir_Xx

- business: regional domain registrar and web host
  slots:
    - {name: domains, type: list, description: "domain names the request is about"}
    - {name: action, values: [register, renew, transfer in, transfer out, restore]}
    - {name: years, type: number}
    - {name: registrant, description: "legal owner, a person"}
    - {name: tech_contact, description: "person who handles technical notices"}
    - {name: whois_privacy, type: boolean, description: "hide owner details from public lookups"}
    - {name: hosting, values: {parked: "name only, no site", shared: "a small site on a shared server", vps: "own virtual server with root access"}}
    - {name: ticket, pattern: '(?i)HD-?\d{5}'}
  people: [registrant, tech_contact]
  chats:
    - |
      U: want to grab spiceislecocoa.gd before somebody else do => action=register | domains=spiceislecocoa.gd
      A: It's free! So are spiceislecocoa.com and spiceislecocoa.shop.
      U: add the dot com => domains=spiceislecocoa.gd, spiceislecocoa.com
      A: For how long?
      U: three yrs => years=three
      A: Owner?
      U: Cleopha Noel. my nephew Jevon Noel does the computer side => registrant=Cleopha Noel | tech_contact=Jevon Noel
      A: Need hosting too?
      U: no website yet, just hold the names => hosting=parked
      A: Okay, two names for three years.
      U: jevon say take the shop one too => domains=spiceislecocoa.gd, spiceislecocoa.com, spiceislecocoa.shop
    - |
      U: extend lulwadesigns.bh 2 more years => action=renew | domains=lulwadesigns.bh | years=2
      A: Sure thing. Privacy on?
      U: yes i dont want strangers seeing my mobile => whois_privacy=true
    - |
      A: Hey, hosting desk here.
      U: chasing HD-40912, four days and no answer => ticket=HD-40912
      A: Sorry! That's a renewal, right?
      U: No. It lapsed and got deleted and I need it brought back. => action=restore
      A: Which name?
      U: fenwickpottery.co.uk => domains=fenwickpottery.co.uk
    - |
      U: I wish to move majan-tours.om and majantours.net from my present provider to yourselves. => domains=majan-tours.om, majantours.net | action=transfer in
      A: Great. Who's the registrant, and who's the tech contact?
      U: Sultan Al Busaidi and Joby Varghese respectively. => registrant=Sultan Al Busaidi | tech_contact=Joby Varghese
      A: The .net was renewed last week, so it's locked for now.
      U: Then proceed with the Omani one alone. => domains=majan-tours.om
    - |
      U: ur prices doubled, im taking pixelgoat.dev to another registrar => domains=pixelgoat.dev | action=transfer out
      A: Sad to hear. What if I renew it for 5 years at the old rate?
      U: nah
      A: Okay. The auth code takes a day.
      U: whats the old rate again
      A: 11 a year.
      U: huh the other place is 14. ok ill take ur deal => action=renew | years=5
      A: Welcome back! Any hosting?
      U: yeah a box i can ssh into as root => hosting=vps
    - |
      U: whats the difference between shared and vps
      A: Shared is cheap and managed; a VPS you run yourself.
      U: its a 4 page site for our church so the cheap one => hosting=shared
      A: Who gets the technical e-mails?
      U: Deacon Errol Bynoe => tech_contact=Deacon Errol Bynoe
    - |
      U: hd77310 pls make our details public, the bank wants to see who owns the site => ticket=hd77310 | whois_privacy=false
    - |
      U: new domain baghdadbytes.iq, owner Zainab Al-Tamimi => action=register | domains=baghdadbytes.iq | registrant=Zainab Al-Tamimi
      A: Nice name. Tech contact?
      U: also her => tech_contact=Zainab Al-Tamimi
      A: Term?
      U: twelve months to start => years=1
      A: Hide the WHOIS?
      U: up to you => whois_privacy=dontcare
    - |
      U: buying knafeh.house and knafeh.cafe => action=register | domains=knafeh.house, knafeh.cafe
      A: The second is taken. knafeh.kitchen is open, though.
      U: ok that in its place => domains=knafeh.house, knafeh.kitchen
      A: 1, 2 or 10 years?
      U: the longest => years=10
      A: That's 640 in total.
      U: 640?! forget the whole order i'll just use instagram => action=none | domains=none | years=none
    - |
      A: What's up?
      U: our web guy Marlon Tjon quit, new one is Xiomara Pinas => tech_contact=Xiomara Pinas
      A: I'll update it. Is there an open ticket?
      U: HD-20561 or wait HD-20651 => ticket=HD-20651
      A: Found it.
      U: also can u design us a logo
    - |
      U: got a letter saying i owe 289 dollars for my domain is that you
      A: Not us, that's a known scam.
      U: phew. well i may as well pay up the real one while im here, hollisbirding.org => action=renew | domains=hollisbirding.org
      A: It's held by Margaret Hollis. Still right?
      U: thats me => registrant=Margaret Hollis
      A: One year?
      U: make it four => years=four
      A: Want privacy? It'd stop those letters.
      U: oh god yes => whois_privacy=true
    - |
      U: bring kaietours.gy over to allyuh and put it on the shared server => domains=kaietours.gy | action=transfer in | hosting=shared
      A: Will do. Expecting much traffic?
      U: bout 90,000 a month since the oil boom
      A: Shared will struggle. I'd go virtual server.
      U: if you say so, do it => hosting=vps
    - |
      U: please put Mehmet Özdemir as owner, no privacy needed => registrant=Mehmet Özdemir | whois_privacy=false
      A: He'll have to sign a form.
      U: ah he is abroad till march. take his name off, we will decide who later => registrant=none
    - |
      U: SITE GONE. forgot to pay in feb and now alwahaclinic.sa is in redemption, get it back => domains=alwahaclinic.sa | action=restore
      A: We can. I've opened HD-88104; or shall I use your older ticket, HD-87990?
      U: the new one => ticket=HD-88104
      A: How many years should I add?
      U: 6 so this never happens again => years=6
    - |
      U: I'm leaving for Cloudflare with tidepool.io, tidepool.app and tdpl.co => action=transfer out | domains=tidepool.io, tidepool.app, tdpl.co
      A: All three, understood.
      U: Actually the short one can stay here => domains=tidepool.io, tidepool.app
      A: Send the codes to Anders Lie or Mei-Ling Chou?
      U: Mei-Ling, she's our technical person. Anders just owns them => tech_contact=Mei-Ling Chou | registrant=Anders Lie

- business: rooftop satellite TV dish service
  slots:
    - {name: smartcard, description: "viewing card number"}
    - {name: job, values: [new install, realign dish, replace receiver, extra room, remove dish]}
    - {name: area, description: "town or neighbourhood"}
    - {name: visit day, description: "first choice of day"}
    - {name: fallback day, description: "second choice if the first falls through"}
    - {name: floors, type: number, description: "height of the building in storeys"}
    - {name: dish size}
    - {name: roof access, type: boolean, description: "can we get up without bringing a ladder"}
  people: []
  chats:
    - |
      U: since the sandstorm dish is pointing at the neighbour and no signal, need it turned back => job=realign dish
      A: Half the city's the same! Where are you?
      U: Al Malqa => area=Al Malqa
      A: I have Sunday, Monday or Thursday.
      U: first one, and if not then the last => visit day=Sunday | fallback day=Thursday
      A: How tall is the house?
      U: 2 floors, there is stairs to the roof => floors=2 | roof access=true
      A: So Thursday, Al Malqa.
      U: no, thursday is only the backup
    - |
      U: Just build a house in Mandeville and want to get set up with a dish => area=Mandeville | job=new install
      A: Congratulations! 60 cm is standard, 90 cm holds better in rain.
      U: it rain every day up here so the big one => dish size=90 cm
      A: Can we reach the roof?
      U: you going need to carry a ladder => roof access=false
    - |
      A: Dish and decoder service, hello.
      U: box is burnt need another. card 4021 7788 3410 => job=replace receiver | smartcard=4021 7788 3410
      A: When suits?
      U: 6/5 or else 8/5 => visit day=6/5 | fallback day=8/5
    - |
      U: We only stream these days, so would you take that rusty thing off our chimney? Three-storey terrace in Hebden Bridge. => job=remove dish | floors=Three | area=Hebden Bridge
      A: Gladly. Which day?
      U: Any at all, we're retired. => visit day=dontcare
    - |
      U: which channel is showing the Hilal match
      A: Sports 1, at nine.
      U: ok my wife watches her series that time so i need a second point in the majlis => job=extra room
      A: Peace at home! Tomorrow okay?
      U: today is impossible?
      A: Fully booked, sorry.
      U: khalas what you said => visit day=Tomorrow
      A: Card number?
      U: sc-9034417 => smartcard=sc-9034417
    - |
      U: salmiya, 11 storey, 1.2m dish, needs repointing => area=salmiya | floors=11 | dish size=1.2m | job=realign dish
      A: Is the roof open?
      U: haris has the key he will open => roof access=true
      A: Day?
      U: sat => visit day=sat
      A: Booked.
      U: just learned haris went to egypt with the key. so no way up => roof access=false
      A: Then we need the lift truck, which is only free on 23 Jan.
      U: ok move it to that, keep sat out of it => visit day=23 Jan
    - |
      U: come out on Feb 12th please, Feb 19th as plan B => visit day=Feb 12th | fallback day=Feb 19th
      A: Sure. What's the job?
      U: first time getting satellite. oh and flip those two dates => job=new install | visit day=Feb 19th | fallback day=Feb 12th
    - |
      U: storm coming and i want the dish down before it fly way. is a bungalow in Sandy Point => job=remove dish | floors=1 | area=Sandy Point
      A: Can do this afternoon.
      U: yes come => visit day=this afternoon
      A: On the list.
      U: my neighbour just take it down for me, cancel the lot. bless => job=none | floors=none | area=none | visit day=none
    - |
      U: I used to live in Zarqa and you installed for me there. Now I am in Irbid and have nothing on the roof yet, I want one => area=Irbid | job=new install
      A: Welcome back. What size of dish?
      U: you are the expert, any => dish size=dontcare
      A: Still got your old card?
      U: yes 00417-226-93 => smartcard=00417-226-93
    - |
      A: Morning! What's the telly doing?
      U: freezing and pixelating
      A: Could be the aim of the dish or a tired box. Shall I book a realignment?
      U: try that yeah => job=realign dish
      A: Which day?
      U: not wednesday
      A: Tuesday or Friday, then?
      U: fri pls, tues at a push => visit day=Friday | fallback day=Tuesday
      A: Grand.
      U: theres a burning smell off the decoder now so i reckon its a new one of them i need instead => job=replace receiver
      A: Unplug it! What's the number on the card?
      U: 771 204 558 => smartcard=771 204 558
      A: Thanks.
      U: and scrub tuesday, ive the dentist => fallback day=none
    - |
      U: Kids want the channels in their bedroom as well. Card no. DX88213, we're in Riffa, this weekend if you can => job=extra room | smartcard=DX88213 | area=Riffa | visit day=this weekend
    - |
      U: my brother have the 6 ft dish but mine is 4 ft, wind shift it => dish size=4 ft | job=realign dish
      A: We'll straighten it. Whereabouts?
      U: chaguanas, well really is Longdenville => area=Longdenville
      A: How many floors?
      U: upstairs and downstairs => floors=2
    - |
      U: Good day. Might an engineer attend on Monday 14 June? => visit day=Monday 14 June
      A: Probably. A reserve day, just in case?
      U: Whichever you please. => fallback day=dontcare
      A: Is there a way on to the roof?
      U: There is a hatch with fixed steps. The building has five storeys; I am on the third. => roof access=true | floors=five
    - |
      U: i want 180cm for get the iran channels, first installation => dish size=180cm | job=new install
      A: Some landlords don't allow that size.
      U: hmm true. delete the size i ask him first => dish size=none
      A: Fine. Area?
      U: deira near clock tower => area=deira
    - |
      U: how much to swap my old decoder for the 4K one
      A: 120, fitted.
      U: ok do it => job=replace receiver
      A: Is your card 5500 1123 or 5500 9876?
      U: second => smartcard=5500 9876
      A: We're in Vieux Fort on the 27th. Is that your side?
      U: no im in Soufriere => area=Soufriere
      A: Then the 29th, with the 31st in reserve.
      U: both work for me => visit day=29th | fallback day=31st

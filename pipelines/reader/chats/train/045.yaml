- business: balikbayan box forwarder
  slots:
    - {name: sender_name, description: "who is sending the box"}
    - {name: consignee, description: "person receiving it in the Philippines"}
    - {name: consignee_mobile}
    - {name: pickup_address, description: "where our van collects"}
    - {name: destination, description: "town, city or province the box is going to"}
    - {name: box_size, values: [mini, regular, jumbo, drum]}
    - {name: num_boxes, type: number}
    - {name: pickup_date, type: date}
    - {name: pickup_time, type: time}
    - {name: contents, type: list, description: "goods to show on the packing list"}
    - {name: declared_value, description: "Total worth of the goods as stated by the sender for customs, in any currency. This is not the freight charge."}
    - {name: freight, values: {sea: "by ship, cheapest, four to eight weeks", air: "by plane, about a week"}}
    - {name: insured, type: boolean, description: "wants extra cover for loss or damage"}
  people: [sender_name, consignee]
  chats:
    - |
      U: Good pm po, pa pickup sana 2 jumbo going to Iloilo this Sunday around 3pm, im at Blk 418 Serangoon Central #07-332 => num_boxes=2 | box_size=jumbo | destination=Iloilo | pickup_date=this Sunday | pickup_time=3pm | pickup_address=Blk 418 Serangoon Central #07-332
      A: Sige po! Names of sender and receiver?
      U: Marilou Dagohoy to Efren Dagohoy => sender_name=Marilou Dagohoy | consignee=Efren Dagohoy
      A: Sea or air, ma'am?
      U: barko lang po, no rush naman => freight=sea
      A: Booked! Please have them sealed.
      U: may libre po ba kayong tape?
    - |
      A: Mabuhay! Sending something home today?
      U: yes for my mother Luzviminda Abad in Tarlac City. inside is spam, toblerone, towels and lotion, worth maybe $450 all in all => consignee=Luzviminda Abad | destination=Tarlac City | contents=spam, toblerone, towels, lotion | declared_value=$450
      A: Noted po. Liquids must be taped shut.
      U: ay hassle. remove the lotion i will put bar soap nalang => contents=spam, toblerone, towels, bar soap
      A: Would you like to add insurance?
      U: wag na => insured=false
    - |
      U: Dear Sir or Madam, I should like one box of your largest size flown to my father-in-law, Mr Rogelio Quiambao, in Angeles City. Kindly collect on 12 October. => num_boxes=1 | box_size=jumbo | freight=air | consignee=Mr Rogelio Quiambao | destination=Angeles City | pickup_date=12 October
      A: A jumbo by air is £310, sir. By sea it is £95.
      U: Good heavens. The slow way, then. => freight=sea
      A: Your name and address, please?
      U: Alistair Penhallow, 6 Tenter Close, Swindon. => sender_name=Alistair Penhallow | pickup_address=6 Tenter Close, Swindon
    - |
      U: last yr my box to Bohol took 3 months!! is the port still congested
      A: Much better now po, about five weeks.
      U: ok this time its for Ormoc, the blue barrel type, and i want it covered in case it gets lost => destination=Ormoc | box_size=drum | insured=true
      A: Our van is free Tuesday 10am or Saturday 6pm.
      U: second one, may work ako weekdays => pickup_date=Saturday | pickup_time=6pm
    - |
      U: regular x3, Davao, sea, 11/28, 0917 555 0382 => box_size=regular | num_boxes=3 | destination=Davao | freight=sea | pickup_date=11/28 | consignee_mobile=0917 555 0382
    - |
      U: hello im jhoanna pascual
      A: Hi Jhoanna! Are you the one sending?
      U: yes => sender_name=jhoanna pascual
      A: Who will receive po?
      U: me also haha, im going home for good. cabanatuan => consignee=jhoanna pascual | destination=cabanatuan
      A: Congrats! How many boxes?
      U: four.. no wait five, i forgot the one under the bed => num_boxes=five
      A: What's in them?
      U: used clothes, rice cooker, bedsheets => contents=used clothes, rice cooker, bedsheets
      A: When shall we come?
      U: my contract ends on the 30th so get them on the 27th => pickup_date=27th
      A: Time?
      U: kahit anong oras, any time ok => pickup_time=dontcare
      A: All set.
      U: oh and add a guitar => contents=used clothes, rice cooker, bedsheets, guitar
    - |
      U: Hi I'm arranging for my helper, she is the sender, Rowena Tabios. Can collect from 23 Jalan Kelulut tmr after 7pm? Just the one box => sender_name=Rowena Tabios | pickup_address=23 Jalan Kelulut | pickup_date=tmr | pickup_time=after 7pm | num_boxes=1
      A: Can po. Which size?
      U: not sure leh, need to ask her
      A: No problem, I'll wait.
      U: she say the normal one, not the giant one => box_size=regular
    - |
      A: Kumusta! Where is your box headed?
      U: SAN FERNANDO LA UNION => destination=SAN FERNANDO LA UNION
      A: San Fernando, Pampanga, correct?
      U: NO. LA UNION. READ PLS
      A: Sorry po! Receiver's name and number?
      U: TERESITA GALVEZ 09285550147 => consignee=TERESITA GALVEZ | consignee_mobile=09285550147
      A: Would you like it insured?
      U: YES. LAST COMPANY SOAKED EVERYTHING => insured=true
    - |
      U: need vitamins and a laptop to reach my son in Baguio within a week, smallest box you have, declare AED 2,800 and insure it pls => contents=vitamins, laptop | destination=Baguio | freight=air | box_size=mini | declared_value=AED 2,800 | insured=true
      A: We can't carry lithium batteries by air, sorry po.
      U: sayang. take out the laptop then, value is only AED 300 now so no need the insurance => contents=vitamins | declared_value=AED 300 | insured=false
    - |
      U: pickup Dec 2 pls, Naga => pickup_date=Dec 2 | destination=Naga
      A: Will 9:30am work?
      U: can it still arrive before christmas?
      A: By ship it would be mid January po.
      U: then cancel everything, i'll just send money => pickup_date=none | destination=none
    - |
      U: hi so this is dennis villaruel and i have a pair of boxes sitting in my garage at 912 alder creek road stockton and they need to get to my tita in batangas => sender_name=dennis villaruel | num_boxes=2 | pickup_address=912 alder creek road stockton | destination=batangas
      A: Thanks Dennis. Your tita's full name?
      U: corazon ilagan actually no she can't get to the door put my cousin jomar ilagan => consignee=jomar ilagan
      A: We're in your area March 8th at noon.
      U: that works => pickup_date=March 8th | pickup_time=noon
    - |
      U: Our parish is donating textbooks and crayons to Sr. Benedicta Uy in Samar. Eleven boxes. Ship or plane, we don't mind. => contents=textbooks, crayons | consignee=Sr. Benedicta Uy | destination=Samar | num_boxes=Eleven | freight=dontcare
      A: Bless you! Value for customs?
      U: We raised 2,000 at the fete but the goods themselves came to €640. => declared_value=€640
      A: And the sender?
      U: Put me down: Niamh Costigan. => sender_name=Niamh Costigan
    - |
      U: how much po ang jumbo to mindanao?
      A: $135. Regular is $105 and mini is $60.
      U: yung 105 nalang. Gensan po => box_size=regular | destination=Gensan
      A: Contact number of the receiver?
      U: mine is 8555 2019, hers is +63 945 555 7710 => consignee_mobile=+63 945 555 7710
    - |
      U: Can ur driver come Friday 1830 at Lot 7 Lorong Cempaka, Kota Kinabalu? sender Arnel Sumagaysay => pickup_date=Friday | pickup_time=1830 | pickup_address=Lot 7 Lorong Cempaka, Kota Kinabalu | sender_name=Arnel Sumagaysay
      A: Yes po. Cover against damage is RM20 extra.
      U: hmm let me think
      A: Sure. Where is it going?
      U: zamboanga. and ok go with that cover => destination=zamboanga | insured=true
      A: See you Friday!
      U: sorry boss just told me OT, friday cannot. will message a new day, same time still => pickup_date=none
    - |
      U: From Precious Manalo for Lolo Isko Manalo, Lucena, corned beef + coffee + rubber shoes, 15k pesos worth 🙏 => sender_name=Precious Manalo | consignee=Lolo Isko Manalo | destination=Lucena | contents=corned beef, coffee, rubber shoes | declared_value=15k pesos
      A: Got it. Do you have a number for him?
      U: 0906-555-2284 but shout a bit, he's deaf 😅 => consignee_mobile=0906-555-2284
      A: Haha noted. When do we fetch the box?
      U: day off ko is Feb 7, 8 in the morning sana => pickup_date=Feb 7 | pickup_time=8 in the morning

- business: durian doorstep seller
  slots:
    - {name: cultivars, type: list, description: "kinds of durian ordered"}
    - {name: taste, values: [sweet, bitter, bittersweet]}
    - {name: weightKg, type: number, description: "total kilos"}
    - {name: dehusk, type: boolean, description: "open the fruit and pack the flesh in boxes"}
    - {name: deliverTo}
    - {name: deliveryDay, type: date}
    - {name: deliveryTime, type: time}
    - {name: payBy, values: [cash, qr, card]}
  chats:
    - |
      U: boss tonight 9pm can send 6kg MSW to Blk 52 Sims Drive #11-140? help me open and pack ah => deliveryDay=tonight | deliveryTime=9pm | weightKg=6 | cultivars=MSW | deliverTo=Blk 52 Sims Drive #11-140 | dehusk=true
      A: Can can. You like sweet or bitter?
      U: the kind until tongue numb, zero sweetness => taste=bitter
      A: Steady. How you paying?
      U: i scan your paynow code => payBy=qr
    - |
      A: Lorry just came in! Today got Black Thorn, Red Prawn, D24.
      U: first and last one => cultivars=Black Thorn, D24
      A: How many kilo altogether?
      U: 8 => weightKg=8
      A: Pack in box for you?
      U: no need, my father die die must open himself => dehusk=false
    - |
      U: Hello! Total beginner here, just moved from Lyon. What would you suggest?
      A: Start with Golden Phoenix, 2 kg enough. Small seed, very friendly.
      U: Does it really smell so strong? My landlord is upstairs
      A: Vacuum sealed, he won't know.
      U: Alright, I take what you proposed, with the shell removed please. => cultivars=Golden Phoenix | weightKg=2 | dehusk=true
    - |
      U: nak order musang king n udang merah, 10 kilo, esok, bayar tunai => cultivars=musang king, udang merah | weightKg=10 | deliveryDay=esok | payBy=cash
      A: Boleh! Address?
      U: 18 Jalan SS2/41, Petaling Jaya => deliverTo=18 Jalan SS2/41, Petaling Jaya
      A: Udang merah finished already, sorry. Tekka ok?
      U: ok lah replace with that => cultivars=musang king, Tekka
    - |
      U: We're having an office party on 18 July and need 40 kg, boxed rather than whole, at 71 Ubi Crescent by 3.30pm. I'll use the corporate Visa. => deliveryDay=18 July | weightKg=40 | dehusk=true | deliverTo=71 Ubi Crescent | deliveryTime=3.30pm | payBy=card
      A: Wah shiok. Which type?
      U: Whatever's good that day, 25 people will eat anything => cultivars=dontcare
      A: 25 people, 40 kg too much lah. 30 enough.
      U: Honest man. Go with your figure. => weightKg=30
    - |
      U: ur last batch was watery sia. paid 120 for 5kg somemore
      A: Paiseh, rain that week. This week very good, I pick for you myself.
      U: fine last chance. 3kg black gold => weightKg=3 | cultivars=black gold
      A: Sweet one right?
      U: no
      A: Then?
      U: bit of both, half half kind => taste=bittersweet
    - |
      U: xo + green bamboo 4.5kg sat 8pm unopened => cultivars=xo, green bamboo | weightKg=4.5 | deliveryDay=sat | deliveryTime=8pm | dehusk=false
    - |
      U: Hi po do you have Puyat like in Davao? miss ko na
      A: No Puyat, but D101 is close.
      U: sige try ko yan. hubby likes bitter but its my money so the sugary kind 😂 => cultivars=D101 | taste=sweet
      A: Haha. Send where?
      U: 9 Kim Keat Lane #03-02, payday pa so on the 15th => deliverTo=9 Kim Keat Lane #03-02 | deliveryDay=15th
      A: Ok. How heavy?
      U: ilang piraso ba ang isang kilo
      A: One fruit about 1.5 kg.
      U: ah so 3 kilos for us => weightKg=3
    - |
      U: Sending to my mum for her birthday Aug 6th, she stays at 33 Lorong Delima 4, Penang. Ang Heh and Hor Lor please. She has arthritis so can't be prying husks. => deliveryDay=Aug 6th | deliverTo=33 Lorong Delima 4, Penang | cultivars=Ang Heh, Hor Lor | dehusk=true
      A: Good child! Driver can reach 11am, 2pm or 7pm.
      U: The middle one => deliveryTime=2pm
      A: Done. Weight?
      U: five kilos. Oh add Capri also => weightKg=five | cultivars=Ang Heh, Hor Lor, Capri
      A: Ok!
      U: Sis says they'll all be at her place, so send to 2 Tingkat Bukit Jambul instead => deliverTo=2 Tingkat Bukit Jambul
    - |
      A: Uncle Huat here, what you want?
      U: 7kg mao shan wang day after tomorrow => weightKg=7 | cultivars=mao shan wang | deliveryDay=day after tomorrow
      A: $28 per kg now.
      U: WHAT. rob bank ah. dont want already, cancel => weightKg=none | cultivars=none | deliveryDay=none
    - |
      U: do u sell mangosteen also
      A: Free one bag with every order.
      U: nice. kampung durian twelve kg, sweet bitter all can, ill pass notes to the driver => cultivars=kampung durian | weightKg=twelve | taste=dontcare | payBy=cash
      A: When?
      U: sunday after 10pm when kids asleep => deliveryDay=sunday | deliveryTime=after 10pm
    - |
      U: I stay Hotel Marlin Bugis and want buy Sultan, Jin Feng, D13 for taste compare, three kilo total => deliverTo=Hotel Marlin Bugis | cultivars=Sultan, Jin Feng, D13 | weightKg=three
      A: Hotel will fine you $500 leh. Got other place?
      U: Oh! Then not hotel. I ask my friend address later => deliverTo=none
      A: Ok. Three types for 3kg is a bit tight.
      U: so no D13 => cultivars=Sultan, Jin Feng
    - |
      U: uncle its me again usual bitter ones this friday half past six => taste=bitter | deliveryDay=this friday | deliveryTime=half past six
      A: Ok Friday 6.30. Cash like last time?
      U: no cash on me these days, mastercard => payBy=card
      A: Machine spoil. QR can?
      U: can => payBy=qr
    - |
      U: Could I have 2.5 kg of Black Pearl on 2027-06-19? Any hour suits, as I work from home. => weightKg=2.5 | cultivars=Black Pearl | deliveryDay=2027-06-19 | deliveryTime=dontcare
      A: Ok, 25 kg Black Pearl.
      U: Two and a half, not twenty-five!
      A: Aiya sorry, no specs. Address?
      U: 140 Hillcrest Walk. And leave them in the shell, I want photographs. => deliverTo=140 Hillcrest Walk | dehusk=false
    - |
      U: craving!! 🤤 butter king tmrw noon, duitnow qr ya => cultivars=butter king | deliveryDay=tmrw | deliveryTime=noon | payBy=qr
      A: Noon the lorry not here yet. 5pm?
      U: 5 im driving. make it 7.15pm => deliveryTime=7.15pm
      A: Ok. Any flavour you prefer?
      U: like caramel candy, cannot tahan pahit => taste=sweet

- business: neighbourhood LPG cylinder dealer
  slots:
    - {name: cyl, values: {camping: "tiny canister for a portable stove", household: "11 to 14 kg kitchen cylinder", commercial: "50 kg, for eateries and laundries"}}
    - {name: qty, type: number}
    - {name: addr, description: "drop-off address"}
    - {name: has_empty, type: boolean, description: "customer will hand back an empty cylinder"}
  chats:
    - |
      U: kuya naubusan kami mid sinigang 😭 one 11kg to 47 Sampaguita St, Marikina, we have the old tank here => qty=one | cyl=household | addr=47 Sampaguita St, Marikina | has_empty=true
    - |
      A: GAS ORDER. State cylinder type.
      U: the tall one for my kopitiam => cyl=commercial
      A: State quantity.
      U: 3 => qty=3
      A: Empties to return?
      U: got => has_empty=true
    - |
      U: Just moved into B-12-3 Pangsapuri Seri Kasturi and the kitchen has no tong at all. Need a normal home one => addr=B-12-3 Pangsapuri Seri Kasturi | has_empty=false | cyl=household | qty=1
      A: Deposit RM80 applies.
      U: refundable or not
      A: Refundable with receipt.
      U: in that case give me two, keep a spare => qty=two
    - |
      U: half a dozen of the little cans for a hiking stove pls => qty=6 | cyl=camping
      A: State address.
      U: Pinecrest Hostel, Session Road => addr=Pinecrest Hostel, Session Road
      A: Any empties?
      U: we binned them on the mountain so no => has_empty=false
    - |
      U: price of 14kg today?
      A: RM26.60 with exchange.
      U: ok send, will exchange => cyl=household | has_empty=true
      A: Address on record: 5 Jalan Meranti 2. Use this?
      U: no thats my old house. now 61 Jalan Bayu 9, Klang => addr=61 Jalan Bayu 9, Klang
    - |
      U: Good morning. Our laundry at 208 Rizal Avenue requires four 50 kg cylinders. We have no empties to surrender, as the last supplier took them. => addr=208 Rizal Avenue | qty=four | cyl=commercial | has_empty=false
      A: Only two in stock. Accept two?
      U: That will have to do. => qty=two
      A: Recorded.
      U: Will your rider bring an official receipt?
    - |
      U: 2 household 19 Opal Crescent => qty=2 | cyl=household | addr=19 Opal Crescent
      A: Recorded. Arrival in 40 minutes.
      U: eh paiseh the valve was just closed lol still got gas. scrap the whole order => qty=none | cyl=none | addr=none
    - |
      A: Gas line. Proceed.
      U: my neighbour at number 12 uses you, said you're quick
      A: Correct. State address.
      U: 14 Kowhai Terrace => addr=14 Kowhai Terrace
      A: Type: camping, household or commercial.
      U: second => cyl=household
      A: Empty cylinder available?
      U: think so, let me look in the shed
      A: Waiting.
      U: found it => has_empty=true
      A: Must be our brand, green.
      U: ah it's an orange one. so nothing to give you => has_empty=false
      A: Quantity.
      U: a single will do => qty=1
    - |
      U: NEED GAS STALL 22 PASAR MALAM TAMAN DESA => addr=STALL 22 PASAR MALAM TAMAN DESA
      A: Commercial size?
      U: NO TOO BIG CANNOT CARRY
      A: Household?
      U: YA THAT ONE. A PAIR => cyl=household | qty=2
    - |
      U: steamboat for 10 ppl, need the mini canisters for the tabletop burner, 4 no make it 5 => cyl=camping | qty=5
      A: State address.
      U: blk 660 jurong west st 65 #02-18 => addr=blk 660 jurong west st 65 #02-18
      A: Block 606, confirm.
      U: wrong, 660
    - |
      U: pls bring a tank for my lola at Purok 3, Brgy Maligaya, her empty is by the gate => qty=1 | addr=Purok 3, Brgy Maligaya | has_empty=true
      A: State size.
      U: the usual one under the kitchen sink => cyl=household
      A: Recorded.
      U: she's 84 so can the boy hook up the regulator too
    - |
      U: hello i need gas for heater of terrace, which size is not important, what you have on truck => cyl=dontcare
      A: Quantity and address.
      U: seven. Cafe Anatolia, 3 Wharf Street => qty=seven | addr=Cafe Anatolia, 3 Wharf Street
    - |
      U: restaurant size, 6, swapping => cyl=commercial | qty=6 | has_empty=true
      A: Deliver to Main Kitchen, Jalan Ipoh or Branch Two, Sentul Raya?
      U: the sentul one => addr=Branch Two, Sentul Raya
      A: Six units. Confirm.
      U: hold on take the number off, chef is recounting => qty=none
    - |
      U: r u open during raya
      A: Open daily, 8 to 6.
      U: good bcos rendang takes 5 hours. 1 tong for the house => qty=1 | cyl=household
      A: Returning an empty?
      U: nope keeping it => has_empty=false
    - |
      U: can you drop ten camping cylinders at the scout hall on Birch Lane, first time buying so no returns => qty=ten | cyl=camping | addr=scout hall on Birch Lane | has_empty=false
      A: An adult must sign.
      U: nobody's there in the day. use 88 Fenwick Road instead => addr=88 Fenwick Road

- business: mattress trial returns desk
  slots:
    - {name: order_id, description: "order number on the invoice", pattern: '(?i)SL-?\d{6}'}
    - {name: model, description: "the mattress they have now"}
    - {name: complaint, description: "what is wrong, in a few words"}
    - {name: remedy, values: {refund: "money back", exchange: "a different mattress", topper: "keep it and get a free comfort layer", credit: "store voucher"}}
    - {name: received_on, type: date, description: "when the mattress was delivered to the customer"}
    - {name: collect_on, type: date, description: "when we should take it away"}
    - {name: floor, type: number}
    - {name: lift_access, type: boolean}
    - {name: account_holder, description: "name the purchase is under"}
  people: [account_holder]
  chats:
    - |
      U: Hi, order SL-204817 under Tan Hui Min. The CloudNine came on 3 Jan and it's too soft, I want my money back. => order_id=SL-204817 | account_holder=Tan Hui Min | model=CloudNine | received_on=3 Jan | complaint=too soft | remedy=refund
      A: I'm sorry it didn't suit. When may we collect?
      U: 9 Feb can? 14th floor, lift stops at every level => collect_on=9 Feb | floor=14 | lift_access=true
      A: That date is yours.
      U: the plastic wrap I threw away already, got problem or not
    - |
      A: Welcome to the 100-night trial desk. How have you been sleeping?
      U: badly lol
      A: Oh dear. What's the trouble?
      U: it sags in the middle => complaint=sags in the middle
      A: I can offer a topper, an exchange or a refund.
      U: the second. dont want a bit of foam on top of a hole => remedy=exchange
      A: Order number?
      U: sl773052 => order_id=sl773052
    - |
      U: got it 5/4, take it back 5/30 pls. 3rd floor walk up => received_on=5/4 | collect_on=5/30 | floor=3 | lift_access=false
      A: Thank you. Which mattress is it?
      U: Ortho Max => model=Ortho Max
      A: And whose name is on the order?
      U: I'm Paolo but my wife bought it, Katrina Sison-Reyes => account_holder=Katrina Sison-Reyes
    - |
      U: My Latex Haven has a chemical smell. It arrived last Tuesday. A voucher would be fine as we need a bed frame anyway. => model=Latex Haven | complaint=chemical smell | received_on=last Tuesday | remedy=credit
      A: That often fades within a fortnight. Shall I book collection for 22 April in case?
      U: Is there a fee if I call it off?
      A: None at all.
      U: Then yes, book that date. => collect_on=22 April
    - |
      U: SL-660139 / Nurul Izzati binti Hamdan / Breeze Hybrid / zip broken => order_id=SL-660139 | account_holder=Nurul Izzati binti Hamdan | model=Breeze Hybrid | complaint=zip broken
      A: Thanks. What would you like us to do?
      U: just send another one => remedy=exchange
      A: When can we take the old one?
      U: lusa. i mean 17 March => collect_on=17 March
      A: And which floor?
      U: 9 => floor=9
    - |
      U: want refund, pls collect next Monday => remedy=refund | collect_on=next Monday
      A: Of course. May I ask why?
      U: too hard lah like sleeping on void deck floor => complaint=too hard
      A: We could send a free plush layer instead, and you'd keep the mattress.
      U: oh free ah? ok try that, then no need come collect => remedy=topper | collect_on=none
    - |
      U: I had a Dunmore for 18 years and never a twinge. Since your Spinal Pro turned up on September 14th I have had lower back pain every single morning. => model=Spinal Pro | received_on=September 14th | complaint=lower back pain
      A: I'm so sorry. Would a firmer model help?
      U: I do not want another of your mattresses.
      A: Understood. A refund, then?
      U: Please. The name is Gwendolyn Achterberg. => remedy=refund | account_holder=Gwendolyn Achterberg
    - |
      U: pickup for SL-318840 sorry SL-318804, whichever day is fine => order_id=SL-318804 | collect_on=dontcare
      A: Which floor are you on?
      U: twenty two => floor=twenty two
      A: Is there a lift?
      U: i should hope so 😂 yes => lift_access=true
    - |
      U: hello po, the Siesta Foam delivered yesterday is wrong size, pa-palit po, you can get it on Saturday => model=Siesta Foam | received_on=yesterday | complaint=wrong size | remedy=exchange | collect_on=Saturday
      A: Sorry about that. Any stairs for our crew?
      U: unit 507, 5th flr, may elevator => floor=5 | lift_access=true
      A: Lovely.
      U: ay guard says elevator is under repair whole month => lift_access=false
    - |
      U: Does the trial cover pillows too?
      A: Mattresses only, I'm afraid.
      U: ok. what happens to returned ones, landfill?
      A: They're cleaned and donated.
      U: good. then I'll send back the Nimbus 2, sleeps hot => model=Nimbus 2 | complaint=sleeps hot
      A: Would you like to try our cooling model in its place?
      U: no ta, just reverse the payment => remedy=refund
    - |
      A: Returns desk. May I have your order number?
      U: cant find. name is Saravanan Muthusamy => account_holder=Saravanan Muthusamy
      A: I see SL-905512, a DuoFlex delivered 28 May. Is that it?
      U: all correct => order_id=SL-905512 | model=DuoFlex | received_on=28 May
      A: We could collect on 1 July or 4 July.
      U: earlier better => collect_on=1 July
    - |
      U: yeah hi the springs squeak on the royal pocket i want it gone a week on friday and the cash back on my card => complaint=springs squeak | model=royal pocket | collect_on=a week on friday | remedy=refund
      A: I can do that. Is it on slats? Loose slats can make that noise.
      U: oh for gods sake its the bed frame isnt it yep mattress is fine forget all of that => complaint=none | model=none | collect_on=none | remedy=none
    - |
      U: Please collect on 2026-11-30 the mattress I received 2026-10-02, reference SL-047266. Refund or voucher, it makes no difference to me. Regards, Henrik Løvgren => collect_on=2026-11-30 | received_on=2026-10-02 | order_id=SL-047266 | remedy=dontcare | account_holder=Henrik Løvgren
    - |
      U: THIRD TIME MSGING. MOULD ON THE COVER => complaint=MOULD ON THE COVER
      A: I apologise. When did you receive it?
      U: TODAY => received_on=TODAY
      A: And when should we fetch it?
      U: SAME DAY OBVIOUSLY => collect_on=TODAY
      A: I'll find a van. Floor?
      U: 2, STAIRS ONLY => floor=2 | lift_access=false
    - |
      U: bought the Junior Dream for my boy, he loves it actually but it's too thick for the bunk. order sl-551908, can i get store points or smth => model=Junior Dream | complaint=too thick | order_id=sl-551908 | remedy=credit
      A: Certainly. Is Thursday all right for collection?
      U: thurs he got swimming. the 21st? => collect_on=21st
      A: Booked.
      U: hmm husband says better take the money lah => remedy=refund

- business: tropical fish live-arrival claims
  slots:
    - {name: awb, description: "courier tracking number"}
    - {name: species, description: "the animal or plant being claimed for"}
    - {name: n_ordered, description: "how many were bought, number only"}
    - {name: n_lost, description: "how many died, number only"}
    - {name: bag_temp, description: "water temperature in the bag on arrival"}
    - {name: unboxed_at, description: "time of day the parcel was opened"}
    - {name: proof, values: [photo, video, nothing]}
    - {name: email}
  chats:
    - |
      U: bro ordered 20 cardinal tetras, opened at 2.15pm and 7 floating already. got take video => n_ordered=20 | species=cardinal tetras | unboxed_at=2.15pm | n_lost=7 | proof=video
      A: Ah no, sorry man. Tracking number?
      U: NVSG88213407 => awb=NVSG88213407
      A: Where do I send the claim form?
      U: weijie.koh@postbox.sg => email=weijie.koh@postbox.sg
    - |
      A: Hey, Fin & Fern here. Everyone arrive okay?
      U: no 😢 my halfmoon betta didnt make it, only bought one and hes dead => species=halfmoon betta | n_lost=one | n_ordered=one
      A: That's rotten. Did you check the water?
      U: 17C => bag_temp=17C
      A: Way too cold. Any pictures?
      U: i buried him straight away, didnt think to take any => proof=nothing
    - |
      U: 4 out of 12 amano shrimp DOA, JT6009215538, pics attached => n_lost=4 | n_ordered=12 | species=amano shrimp | awb=JT6009215538 | proof=photo
      A: Got them. How do the others look?
      U: ugh another just went. 5 now => n_lost=5
      A: Sorry. Where shall I send the credit note?
      U: shrimpdad.hafiz@inboks.my => email=shrimpdad.hafiz@inboks.my
    - |
      U: Good afternoon. Consignment EP 4471 0092 3 MY contained six discus, of which two were dead. The bag measured 34 degrees when I opened it at noon. => awb=EP 4471 0092 3 MY | n_ordered=six | species=discus | n_lost=two | bag_temp=34 degrees | unboxed_at=noon
      A: Cooked in the van, by the sound of it. Is azlan.r@mailku.my still your address?
      U: It is. => email=azlan.r@mailku.my
      A: Got any evidence I can show the courier?
      U: I filmed the whole thing from the moment I cut the tape. => proof=video
    - |
      U: how long do i have to report a dead fish
      A: Two hours from opening the box.
      U: ok rider came 9am but i opened it 11:40 after work => unboxed_at=11:40
      A: You're in time. What was it?
      U: panda cory. the guppies are all fine => species=panda cory
      A: How many gone?
      U: just two => n_lost=two
    - |
      U: 3 nerite snails dead on arrival => n_lost=3 | species=nerite snails
      A: They often shut tight after a trip. Give them an hour?
      U: LOL theyre climbing the glass. nvm no claim => n_lost=none | species=none
    - |
      U: sir yung oranda po patay lahat, bought 5, waybill LBC-1772-0456 => species=oranda | n_ordered=5 | n_lost=5 | awb=LBC-1772-0456
      A: All of them? I'm sorry. Photo or video?
      U: still shots lang, lowbat na kasi => proof=photo
      A: That'll do. Email?
      U: jm_baluyot@yahu.ph ay mali, jm_baluyot22@yahu.ph => email=jm_baluyot22@yahu.ph
    - |
      A: Claims chat. What's the tracking code?
      U: 1z84a2e90341 => awb=1z84a2e90341
      A: That's the box of 15 ember tetra, yes?
      U: yep => n_ordered=15 | species=ember tetra
      A: Losses?
      U: nine => n_lost=nine
      A: Ouch. Temperature?
      U: my tank sits at 78F
      A: I meant in the bag.
      U: oh, 61F => bag_temp=61F
      A: When did you open up?
      U: quarter past eight => unboxed_at=quarter past eight
      A: Thanks, that's plenty.
      U: should i quarantine the survivors?
    - |
      U: I am not happy. The axolotl come in hot water, 27°C, I open 16h30, I have made a small film. Write me on m.duquesne@courriel.fr => species=axolotl | bag_temp=27°C | unboxed_at=16h30 | proof=video | email=m.duquesne@courriel.fr
      A: So sorry that he died.
      U: He is not died, only very weak. What I must do?
    - |
      U: otocinclus 10 bought 3 dead => species=otocinclus | n_ordered=10 | n_lost=3
      A: So 10 dead out of 3?
      U: how can. other way round la
      A: Ha, of course. Got a clip?
      U: no clip, only snapped the bag => proof=photo
    - |
      U: hi my daughter opened the parcel around seven thirty pm while i was out and four of the eight kuhli loaches had passed nobody recorded or photographed anything she was too upset => unboxed_at=seven thirty pm | n_lost=four | n_ordered=eight | species=kuhli loaches | proof=nothing
      A: Poor kid. We'll still look into it. Best email?
      U: bronwyn@tulloch-family.net => email=bronwyn@tulloch-family.net
      A: Noted.
      U: oh wait her brother did get a picture on his ipad => proof=photo
    - |
      U: claim for SPX0392217, reply to farhana@kedaiikan.my => awb=SPX0392217 | email=farhana@kedaiikan.my
      A: That number shows a filter pump, no livestock.
      U: alamak wrong parcel, ignore that number. I go find the other sticker => awb=none
      A: No hurry.
      U: SPX0392264. the blue rams => awb=SPX0392264 | species=blue rams
    - |
      U: 50 cherry shrimp, 31 dead, 32.5c, opened 1305. $90 down the drain => n_ordered=50 | species=cherry shrimp | n_lost=31 | bag_temp=32.5c | unboxed_at=1305
    - |
      U: Last month your angelfish arrived perfect, all 6. This time one bristlenose pleco was stiff. => species=bristlenose pleco | n_lost=one
      A: Sorry to hear it. How many plecos were in the order?
      U: Three, I believe => n_ordered=Three
      A: Shall I write to dkeane@oldmill.ie or declan.k@pigeonpost.com?
      U: the oldmill one, I never check the other => email=dkeane@oldmill.ie
    - |
      U: my killifish all cannot swim properly then 2 mati. thermometer say 30 deg => species=killifish | n_lost=2 | bag_temp=30 deg
      A: Was that reading from the bag?
      U: eh no tats from my pail. delete tat, bag water i threw already => bag_temp=none
      A: No worries. Roughly when did you open it?
      U: abt 6ish pm => unboxed_at=6ish pm

- business: badminton pro shop
  slots:
    - {name: racketModel, description: "frame being bought"}
    - {name: stringType}
    - {name: mainsLbs, type: number, description: "tension of the vertical strings"}
    - {name: crossLbs, type: number, description: "Tension of the horizontal strings. When a player quotes two figures, mains come first and crosses second."}
    - {name: playStyle, values: {attack: "smashes from the back court", defence: "blocks, lifts and retrieves", allround: "some of everything"}}
    - {name: addOns, type: list, values: [overgrip, shuttles, bag, stencil, wristband]}
    - {name: neededBy, type: date}
    - {name: homeDelivery, type: boolean, description: "false if they collect at the counter"}
  chats:
    - |
      U: Astrox 88D with BG80 at 27/29, throw in an overgrip, need by Thurs, I'll come down to collect => racketModel=Astrox 88D | stringType=BG80 | mainsLbs=27 | crossLbs=29 | addOns=overgrip | neededBy=Thurs | homeDelivery=false
      A: Solid setup. Logo painted on the strings?
      U: ya why not => addOns=overgrip, stencil
    - |
      A: Coach Lim's shop! What's your game like?
      U: i just whack everything as hard as i can => playStyle=attack
      A: Then try the Thruster Ryuga or the Axforce 80.
      U: ryuga sounds cool => racketModel=Thruster Ryuga
      A: Tension?
      U: 25 mains => mainsLbs=25
      A: Crosses?
      U: same => crossLbs=25
    - |
      U: Hi coach, my daughter has a tournament on May 17 so we need a Nanoflare 700 by May 12, shipped to the house po, plus a tube of birdies => racketModel=Nanoflare 700 | neededBy=May 12 | homeDelivery=true | addOns=shuttles
      A: Can do. Which string?
      U: kayo na po bahala, anything => stringType=dontcare
      A: For juniors I'd go 21 on the mains, 22 across.
      U: ok follow you => mainsLbs=21 | crossLbs=22
    - |
      U: what tension does zii jia use ah
      A: Over 30. Please don't copy him.
      U: hahaha ok. crosses 26, mains 24, aerobite => crossLbs=26 | mainsLbs=24 | stringType=aerobite
      A: On which frame?
      U: havent decide, still watching reviews
    - |
      U: I am 63 and mostly stand there getting the shuttle back until the youngsters tire. I'd like the Arcsaber 7, with something to carry it in. => playStyle=defence | racketModel=Arcsaber 7 | addOns=bag
      A: Best tactic there is. Shall we send it to you?
      U: No, thank you. The walk will do me good. => homeDelivery=false
      A: It can be ready Wednesday.
      U: Wednesday is my bridge afternoon. Have it done by Tuesday, if you would. => neededBy=Tuesday
    - |
      U: exbolt 63, 28 both ways, by 8/3 => stringType=exbolt 63 | mainsLbs=28 | crossLbs=28 | neededBy=8/3
      A: That one snaps fast at 28. BG65 lasts much longer.
      U: nah i like the sound
      A: Your wallet! Anything else?
      U: sweatband for the wrist n shuttles => addOns=wristband, shuttles
      A: Shuttles are $48 a tube now.
      U: siao. no shuttles. and ok lah give me the durable string u said => addOns=wristband | stringType=BG65
    - |
      U: want auraspeed 90k courier to me before raya, i play front back singles doubles everything => racketModel=auraspeed 90k | homeDelivery=true | neededBy=before raya | playStyle=allround
      A: 90K is sold out until June, sorry.
      U: aduh. take that off then, rest stays => racketModel=none
      A: I have a Jetspeed 12 in stock, very similar.
      U: boleh la => racketModel=Jetspeed 12
    - |
      A: Hello, after a racket?
      U: yes, Halbertec 8000 => racketModel=Halbertec 8000
      A: String?
      U: Nanogy 98 => stringType=Nanogy 98
      A: Mains?
      U: twenty three => mainsLbs=twenty three
      A: I'd put the crosses at 25.
      U: bit tight for my elbow, 24 => crossLbs=24
      A: Extras?
      U: bag, overgrip, stencil => addOns=bag, overgrip, stencil
      A: The stencil adds a day.
      U: swap it for a wristband then => addOns=bag, overgrip, wristband
      A: Deadline?
      U: no hurry, whenever => neededBy=dontcare
    - |
      U: Kindly post one Duora 10, strung with VBS-66 at 22 lbs mains and 23 lbs crosses, to arrive by the 2nd of November. => homeDelivery=true | racketModel=Duora 10 | stringType=VBS-66 | mainsLbs=22 | crossLbs=23 | neededBy=2nd of November
    - |
      U: my partner is the smasher, im the one digging everything off the floor. what suits me
      A: Something light in the head, like the Nanoflare 800. So you're a defender?
      U: yup. how much is it => playStyle=defence
      A: RM689.
      U: ouch. ok take => racketModel=Nanoflare 800
      A: String of choice?
      U: no.1 boost, 24 down 25 across => stringType=no.1 boost | mainsLbs=24 | crossLbs=25
    - |
      U: voltric z force 2 w/ bg66 ultimax 26x28 for tomorrow => racketModel=voltric z force 2 | stringType=bg66 ultimax | mainsLbs=26 | crossLbs=28 | neededBy=tomorrow
      A: On it.
      U: wait my wife saw the chat. cancel cancel all => racketModel=none | stringType=none | mainsLbs=none | crossLbs=none | neededBy=none
    - |
      U: Do you rent out courts as well?
      A: Just the shop, sorry!
      U: Shame. Anyway I broke my Carlton last night, so a Bladex 700 please, and I'll swing by for it this weekend => racketModel=Bladex 700 | homeDelivery=false | neededBy=this weekend
      A: Good choice.
      U: Ah, car's in the garage. Can you send it instead? => homeDelivery=true
    - |
      U: jump smash is life 🔥 astrox 100zz, mains 30 no 29, cross 31, paint the logo on => playStyle=attack | racketModel=astrox 100zz | mainsLbs=29 | crossLbs=31 | addOns=stencil
      A: Above 29 voids the warranty, just so you know.
      U: k drop the cross to match the mains => crossLbs=29
    - |
      U: hello sir i am from pune, all rounder player, i want Windstorm 72 with extra grip tape and kitbag => playStyle=allround | racketModel=Windstorm 72 | addOns=overgrip, bag
      A: Sure. For string I have Zymax 66, BG65 Titanium or Skyarc.
      U: titanium one sir => stringType=BG65 Titanium
      A: Ready on 6 December, okay?
      U: yes perfect => neededBy=6 December
    - |
      U: any racket also can, just for company sports day on 23 Aug => racketModel=dontcare | neededBy=23 Aug
      A: Easy. Want shuttles with it?
      U: HR providing
      A: Delivery?
      U: yes pls => homeDelivery=true

- business: batik and songket fabric merchant
  slots:
    - {name: cloth, description: "kind of fabric"}
    - {name: main colour}
    - {name: border colour, description: "colour of the edge panel"}
    - {name: length, description: "amount to cut, with its unit"}
    - {name: making, description: "what it will be sewn into"}
    - {name: technique, values: [hand-drawn, block-stamped, machine-printed, woven]}
    - {name: swatch first, type: boolean, description: "post a sample before cutting"}
    - {name: max spend, type: number}
  chats:
    - |
      U: Salam kak, looking for 4 metres of crepe silk in dusty pink with gold border for baju kurung, budget RM350 => length=4 metres | cloth=crepe silk | main colour=dusty pink | border colour=gold | making=baju kurung | max spend=350
      A: Salam dear! Lukis or cap?
      U: the one artist paints with canting => technique=hand-drawn
      A: Want a little sample posted before I cut?
      U: tak payah, trust you => swatch first=false
    - |
      A: Selamat datang! What are we sewing?
      U: cushion covers => making=cushion covers
      A: Cotton drill or linen would wear well.
      U: the latter. indigo if you have it => cloth=linen | main colour=indigo
      A: I do. How much?
      U: 2.5m, but send me a snippet to hold against the sofa before you cut => length=2.5m | swatch first=true
    - |
      U: songket, maroon body silver edge, 2.25 m, for sampin => cloth=songket | main colour=maroon | border colour=silver | length=2.25 m | making=sampin
      A: Real loom work or the printed lookalike?
      U: its my wedding, must be from the loom => technique=woven
      A: Tahniah! Those start at RM900.
      U: can go up to 1.2k => max spend=1.2k
    - |
      U: Hi! Need cheap factory print for 30 kids' dance skirts, 45 yards of polycotton, any color basta makulay => technique=machine-printed | making=dance skirts | length=45 yards | cloth=polycotton | main colour=dontcare
      A: How fun. Is there a limit?
      U: PTA gave us 6,500 pesos and not a centavo more => max spend=6,500
      A: That will cover it.
      U: yay! two more kids joined pala so 48 yards => length=48 yards
    - |
      U: My grandmother always wore brown Pekalongan sarongs. I found one in a trunk last week and had a little cry.
      A: Oh, they're treasures. Are you hoping to match it?
      U: Not exactly, brown drains me. I thought teal, for a kebaya. => main colour=teal | making=kebaya
      A: Teal voile with a cream border would be lovely.
      U: Voile yes, cream no. Coral for the edge. => cloth=Voile | border colour=Coral
    - |
      U: 3m rayon navy => length=3m | cloth=rayon | main colour=navy
      A: And the border?
      U: same colour as the rest => border colour=navy
      A: Cutting 3m now.
      U: WAIT tailor says 3.5m => length=3.5m
    - |
      U: I would like six yards of cotton lawn, stamped with the copper blocks, for a quilt. Please send a sample beforehand. I can spend $120. => length=six yards | cloth=cotton lawn | technique=block-stamped | making=quilt | swatch first=true | max spend=120
    - |
      U: will the dye run if machine wash
      A: Hand wash cold the first two times, then it's fine.
      U: ok. want something for a cheongsam, anything but red => making=cheongsam
      A: I have jade, plum and mustard in satin.
      U: plum one looks atas, take that => main colour=plum | cloth=satin
      A: How much shall I cut?
      U: im 158cm size M, tailor asked for 2.2 metres => length=2.2 metres
    - |
      U: black with white trim, dobby cotton, for a mens shirt => main colour=black | border colour=white | cloth=dobby cotton | making=mens shirt
      A: White with black trim, got it.
      U: no no, BLACK is the main
      A: Sorry dear! Fixed.
      U: come to think, flip them like you said. looks cooler => main colour=white | border colour=black
    - |
      U: i want chiffon for hijab, two meter, lilac => cloth=chiffon | making=hijab | length=two meter | main colour=lilac
      A: Lovely. Shall I post a swatch?
      U: sorry my sister just buy me one! we start again, different project => cloth=none | making=none | length=none | main colour=none
      A: Of course.
      U: tablecloth. price is no problem => making=tablecloth | max spend=dontcare
    - |
      A: Kak Yah here, how can I help?
      U: whats the difference between tulis and cap
      A: Tulis is drawn freehand, cap is done with a stamp and costs half.
      U: the half price one for me then, under eighty ringgit => technique=block-stamped | max spend=eighty
      A: Sample first?
      U: yes => swatch first=true
    - |
      U: Ate, meron kayo jusi? I'll take 3 yds in ecru for my dad's barong, needs to be painted by hand => cloth=jusi | length=3 yds | main colour=ecru | making=barong | technique=hand-drawn
      A: We do! Samples take nine days to reach you, want one?
      U: sige po => swatch first=true
      A: Posting it Monday.
      U: hala his party is on the 20th pala. skip it, cut na agad => swatch first=false
    - |
      U: doing a wall hanging, emerald, orange along the sides, don't mind how the pattern's put on => making=wall hanging | main colour=emerald | border colour=orange | technique=dontcare
      A: Bold! What length?
      U: 180cm => length=180cm
      A: Here's a photo of the two together.
      U: yikes, carrot. lose the orange, i'll have a think => border colour=none
    - |
      U: STAFF UNIFORMS FOR OUR HOTEL, 200 METRES VISCOSE, ROLLER PRINT OK, CEILING 4000 => making=STAFF UNIFORMS | length=200 METRES | cloth=VISCOSE | technique=machine-printed | max spend=4000
      A: Thank you! Colours?
      U: TURQUOISE. EDGE UP TO YOU => main colour=TURQUOISE | border colour=dontcare
      A: At that quantity it comes to 4400.
      U: OK RAISE TO THAT. MANAGER MUST TOUCH A PIECE BEFORE YOU CUT => max spend=4400 | swatch first=true
    - |
      U: got ikat or not, the handloom type. if got i want => cloth=ikat | technique=woven
      A: Got, from Sarawak. For a jacket you'd need about 2 metres.
      U: not jacket, just a tote bag so half a metre enough => making=tote bag | length=half a metre
      A: Can.
      U: your shop near which lrt ah

- business: motorcycle spares exchange counter
  slots:
    - {name: inv_no, pattern: '(?i)INV[-/ ]?\d{5}'}
    - {name: bike, description: "make and/or model"}
    - {name: bike_yr, type: number}
    - {name: part_back, description: "part the customer is returning"}
    - {name: part_out, description: "part they want in its place"}
    - {name: was_fitted, type: boolean, description: "returned part has been mounted on the bike"}
    - {name: ret_via, description: "how the return reaches us", values: [walk-in, post, rider pickup]}
    - {name: cb_phone, description: "callback no."}
  chats:
    - |
      U: boss u sent brake shoes but i need disc pads, Y15ZR 2021, INV-40872, still sealed in plastic => part_back=brake shoes | part_out=disc pads | bike=Y15ZR | bike_yr=2021 | inv_no=INV-40872 | was_fitted=false
      A: Our bad. Coming in or posting?
      U: ill ride over after work => ret_via=walk-in
    - |
      A: Parts counter. Invoice?
      U: inv 11935 => inv_no=inv 11935
      A: Shows a clutch cable. That what's coming back?
      U: aye => part_back=clutch cable
      A: Been on the bike?
      U: had it on for ten minutes, too short => was_fitted=true
      A: What bike?
      U: 98 Bandit 600 => bike_yr=98 | bike=Bandit 600
    - |
      U: Paps pa-swap ng flyball to center spring for my Mio Sporty, pa-Lalamove nyo nalang kunin dito, txt 0995 555 6103 => part_back=flyball | part_out=center spring | bike=Mio Sporty | ret_via=rider pickup | cb_phone=0995 555 6103
      A: Used?
      U: hindi, never installed => was_fitted=false
      A: Year?
      U: 2016 yata. ay 2017 sa papers => bike_yr=2017
    - |
      U: I require a left mirror in place of the right mirror I mistakenly ordered. The machine is a 2009 Vespa GTS and I shall send the parcel by Royal Mail. => part_out=left mirror | part_back=right mirror | bike_yr=2009 | bike=Vespa GTS | ret_via=post
      A: Fine. Invoice and phone?
      U: INV/72260 and 01632 960418. => inv_no=INV/72260 | cb_phone=01632 960418
      A: Ever screwed on?
      U: It has not left its box. => was_fitted=false
    - |
      U: can return electrical parts one or not
      A: Only if faulty.
      U: faulty what. rectifier, plugged in then smoke come out => part_back=rectifier | was_fitted=true
      A: Want the same again?
      U: ya same thing but working => part_out=rectifier
      A: Number to call when it's in?
      U: 9555 3017 => cb_phone=9555 3017
    - |
      U: INV58814 cb400 2004 fork seals out, dust caps back => inv_no=INV58814 | bike=cb400 | bike_yr=2004 | part_out=fork seals | part_back=dust caps
    - |
      U: sold my Ninja, on a Duke 390 now, so the unused tail tidy is no good to me => bike=Duke 390 | part_back=tail tidy | was_fitted=false
      A: For the Duke I've got crash bars, a radiator guard or a tank pad at that price.
      U: whats the guard made of
      A: Stainless.
      U: sold => part_out=radiator guard
    - |
      U: want to exchange 428 chain for 415 chain => part_back=428 chain | part_out=415 chain
      A: Bike?
      U: ex5 dream => bike=ex5 dream
      A: Year?
      U: older than me, 1996 => bike_yr=1996
      A: Fitted?
      U: no => was_fitted=false
      A: Walk in, post, or we send a guy?
      U: last option, bike got no chain how to come 😂 => ret_via=rider pickup
      A: Fair. Phone?
      U: 011-5550 8842 => cb_phone=011-5550 8842
      A: He'll ring at 4.
      U: that time im in class, call my abang 017-555 2190 => cb_phone=017-555 2190
    - |
      U: returning the top box on INV-30551, gonna mail it => part_back=top box | inv_no=INV-30551 | ret_via=post
      A: Postage on that is about $40, on you.
      U: forty bucks?? forget it im keeping the thing, close this out => part_back=none | inv_no=none | ret_via=none
    - |
      U: Hello, the air filter is not entering in my Himalayan of 2022, I did not manage to mount. You can call +34 655 501 774 => part_back=air filter | bike=Himalayan | bike_yr=2022 | was_fitted=false | cb_phone=+34 655 501 774
      A: How do you want to get it to us?
      U: as you prefer, all is ok for me => ret_via=dontcare
      A: Want something in exchange?
      U: yes, oil filter, I will need soon => part_out=oil filter
    - |
      A: What's the problem?
      U: mechanic Ah Keong say the carb u sold me is rubbish, i rode 200km on it keep dying => part_back=carb | was_fitted=true
      A: Swap for a Keihin PE28?
      U: he say dont want keihin
      A: Mikuni VM22 then?
      U: ok that one can. i bring to ur counter myself => part_out=Mikuni VM22 | ret_via=walk-in
    - |
      U: nmax, need a drive belt, giving back the rollers, receipt says inv-90417 => bike=nmax | part_out=drive belt | part_back=rollers | inv_no=inv-90417
      A: 2020 model?
      U: oo tama => bike_yr=2020
      A: Belt's reserved.
      U: teka, dont reserve yet, baka iba pala kailangan ko. still returning the rollers tho => part_out=none
    - |
      U: hey so i got a sportster twenty fourteen and the sissy bar you shipped is scratched never bolted it on id rather have saddlebags anyway => bike=sportster | bike_yr=twenty fourteen | part_back=sissy bar | was_fitted=false | part_out=saddlebags
      A: OK. Want a prepaid label to mail it?
      U: sure => ret_via=post
      A: Sent.
      U: you guys going to the rally in august
    - |
      U: INV-66023 => inv_no=INV-66023
      A: That's a battery for a Wave 125?
      U: battery yes that's what I'm returning, but my bike is RS150, that's the whole problem => part_back=battery | bike=RS150
      A: Right. Batteries can't go by post.
      U: then send someone to take lah => ret_via=rider pickup
    - |
      U: Can I pop in and trade a smoked visor for a touring windscreen? It's for my Tracer 9, ring 0491 570 156 if it's not in stock => ret_via=walk-in | part_back=smoked visor | part_out=touring windscreen | bike=Tracer 9 | cb_phone=0491 570 156
      A: Got your invoice?
      U: somewhere. paid 89.95 if that helps
      A: Need the number.
      U: glovebox! INV 25748 => inv_no=INV 25748

- business: secondhand vinyl mail order
  slots:
    - {name: wantlist, type: list, description: "artists the buyer wants us to dig for"}
    - {name: format, values: [LP, single, cassette, CD]}
    - {name: min_grade, description: "worst condition they will accept", values: {mint: "sealed or unplayed", excellent: "played, but no audible wear", good: "some crackle and scuffs", poor: "battered, for display or to fill a gap"}}
    - {name: cap_per_item, description: "most they will pay for one record"}
    - {name: ship_to, description: "city or country"}
    - {name: first_press_only, type: boolean}
    - {name: alert_email}
  chats:
    - |
      U: Hunting for Eraserheads and Rivermaya on tape, up to ₱2,000 each, ship to Quezon City. some hiss and scuffs is fine => wantlist=Eraserheads, Rivermaya | format=cassette | cap_per_item=₱2,000 | ship_to=Quezon City | min_grade=good
      A: A person of taste. Where do I send alerts?
      U: batang90s@sulat.ph => alert_email=batang90s@sulat.ph
      A: On the list.
      U: isama mo na rin Yano => wantlist=Eraserheads, Rivermaya, Yano
    - |
      A: Dusty Groove Cellar. Who are you after?
      U: teresa teng => wantlist=teresa teng
      A: Originals only, or are reissues OK?
      U: must be original, my ah gong can tell one => first_press_only=true
      A: Those aren't cheap.
      U: max S$150 lor => cap_per_item=S$150
    - |
      U: I collect Alice Coltrane, Pharoah Sanders and Sun Ra. Full-length albums on vinyl, still in the shrink, first pressings exclusively. I am in Rotterdam. => wantlist=Alice Coltrane, Pharoah Sanders, Sun Ra | format=LP | min_grade=mint | first_press_only=true | ship_to=Rotterdam
      A: I've seen one sealed Sun Ra in thirty years.
      U: Point taken. Played copies will do, provided they are silent between tracks. => min_grade=excellent
      A: That helps. Upper limit?
      U: I once paid €400 and regretted it. Say €175. => cap_per_item=€175
    - |
      U: P. Ramlee, Saloma. 45s. Ipoh. RM60 => wantlist=P. Ramlee, Saloma | format=single | ship_to=Ipoh | cap_per_item=RM60
    - |
      U: do u buy collections? got 300 of my dads james last lol
      A: Nobody buys James Last, I'm sorry.
      U: fair. while im here keep an eye out for cocteau twins, represses totally fine => wantlist=cocteau twins | first_press_only=false
      A: Vinyl or CD?
      U: not fussed => format=dontcare
    - |
      U: need Bowie and Blondie LPs just to frame on my cafe wall, can be scratched to death, $8 tops => wantlist=Bowie, Blondie | format=LP | min_grade=poor | cap_per_item=$8
      A: Bowie never goes that low. Plenty of Rod Stewart and ABBA, though.
      U: abba instead of bowie then. no rod => wantlist=abba, Blondie
      A: Going where?
      U: Tiong Bahru, Singapore => ship_to=Tiong Bahru, Singapore
    - |
      U: Hello from Osaka. I look for Fela Kuti compact disc. Please send here and inform to t.moriyama@denshi.jp => ship_to=Osaka | wantlist=Fela Kuti | format=CD | alert_email=t.moriyama@denshi.jp
      A: Will do. Price ceiling?
      U: There is no limit. => cap_per_item=dontcare
      A: Brave.
      U: Also Tony Allen, he was the drummer => wantlist=Fela Kuti, Tony Allen
    - |
      U: put me down for Sheila Majid, mail is liyana.z@suratku.my => wantlist=Sheila Majid | alert_email=liyana.z@suratku.my
      A: Done. You'll get a digest every morning.
      U: every day?? no thanks remove my email, i'll check here myself => alert_email=none
      A: Removed. Condition?
      U: what does excellent mean exactly
      A: It's been played but you can't hear it.
      U: ya that level => min_grade=excellent
    - |
      U: its a gift, gf is mad on Mitski so find me that. im a metal guy myself. has to be brand new unopened => wantlist=Mitski | min_grade=mint
      A: They run about £28. Set that as the cap?
      U: go £35 to be safe => cap_per_item=£35
      A: Destination?
      U: Leeds, sorry no, she's in Cardiff by then => ship_to=Cardiff
    - |
      A: Evening. Anything for the wantlist?
      U: The Quests, Naomi and the Boys, The Crescendos => wantlist=The Quests, Naomi and the Boys, The Crescendos
      A: Sixties Singapore, lovely. Albums or seven-inches?
      U: the small ones => format=single
      A: First issues?
      U: Yes => first_press_only=true
      A: Noted.
      U: Just found the Crescendos in my storeroom, strike them off => wantlist=The Quests, Naomi and the Boys
    - |
      U: WU TANG, NAS, 12 INCH ALBUMS, OG PRESS, 90 DOLLARS A POP => wantlist=WU TANG, NAS | format=LP | first_press_only=true | cap_per_item=90 DOLLARS
      A: Originals go for triple that.
      U: AIGHT REISSUES THEN => first_press_only=false
      A: Email for the alerts?
      U: DMARCUS77@BEATMAIL.COM => alert_email=DMARCUS77@BEATMAIL.COM
    - |
      U: looking for Asin, delivery to Cebu => wantlist=Asin | ship_to=Cebu
      A: Asia, the prog band. Got six of theirs.
      U: haha no, ASIN, pinoy folk
      A: Ah. Rare here. Could be a year's wait.
      U: too long, never mind po. wipe my request => wantlist=none | ship_to=none
    - |
      U: my old car only has a tape deck so anything by dolly parton or kenny rogers that goes in that under ten euros condition i really dont care => format=cassette | wantlist=dolly parton, kenny rogers | cap_per_item=ten euros | min_grade=dontcare
      A: I've a shoebox full. Still at Galway, same as last order?
      U: i am => ship_to=Galway
    - |
      U: the Can record you sent in March was warped btw
      A: Sorry about that. Want it refunded?
      U: nah it plays. new search: Neu and Harmonia, a bit of surface noise doesnt bother me => wantlist=Neu, Harmonia | min_grade=good
      A: Alerts to oskar@werkhalle.de or o.brandt@heimpost.de?
      U: first => alert_email=oskar@werkhalle.de
    - |
      U: Jay Chou + Stefanie Sun CDs to Kuching pls, any pressing can, dont need first edition, below RM45 => wantlist=Jay Chou, Stefanie Sun | format=CD | ship_to=Kuching | first_press_only=false | cap_per_item=RM45
      A: I have a signed Jay at RM70. Over your cap, though.
      U: omg. take away the cap first, let me see my bank 😭 => cap_per_item=none

- business: missed parcel redelivery line
  slots:
    - {name: trackingId, description: "code on the missed-delivery card"}
    - {name: addressee, description: "name on the parcel"}
    - {name: proxyName, description: "Somebody other than the addressee who is authorised to sign for the parcel, such as a relative, neighbour or guard."}
    - {name: retryDate, type: date}
    - {name: windowStart, type: time, description: "earliest the driver may come"}
    - {name: windowEnd, type: time, description: "latest the driver may come"}
    - {name: safePlace, description: "where to leave it if nobody answers"}
    - {name: codAmount, type: number, description: "cash to be paid on delivery"}
    - {name: callAhead, type: boolean}
  people: [addressee, proxyName]
  chats:
    - |
      U: Missed ur driver, parcel QX7731904SG for Goh Siew Lan. Come again Wed between 2pm and 5pm, if no one home put in the shoe cabinet => trackingId=QX7731904SG | addressee=Goh Siew Lan | retryDate=Wed | windowStart=2pm | windowEnd=5pm | safePlace=shoe cabinet
      A: Confirmed. Should the driver telephone before arriving?
      U: no need => callAhead=false
    - |
      A: You have reached Redelivery. Please enter your tracking code.
      U: ph-22-908114 => trackingId=ph-22-908114
      A: This item carries a cash charge of 749 pesos. Do you agree to pay it?
      U: opo => codAmount=749
      A: Who will receive it?
      U: its under my name Charisse Ocampo but yaya will sign, Nenita Bulan => addressee=Charisse Ocampo | proxyName=Nenita Bulan
    - |
      U: I WAS HOME ALL DAY MONDAY. NOBODY KNOCKED
      A: We regret the inconvenience. Please choose a new date.
      U: TOMORROW. AND MAKE HIM RING MY PHONE FIRST => retryDate=TOMORROW | callAhead=true
      A: Available windows: 8am to 12pm, 12pm to 4pm, 4pm to 8pm.
      U: LAST ONE => windowStart=4pm | windowEnd=8pm
    - |
      U: MY5580213, 14/2, 0900-1300, cod rm86.50 => trackingId=MY5580213 | retryDate=14/2 | windowStart=0900 | windowEnd=1300 | codAmount=86.50
    - |
      U: I authorise my neighbour, Mrs Olufunke Adeyemi, to accept the package addressed to Dr Piotr Zielak on Friday 9 April. => proxyName=Mrs Olufunke Adeyemi | addressee=Dr Piotr Zielak | retryDate=Friday 9 April
      A: Recorded. Are there any time restrictions?
      U: Not before ten, please. As late as you like. => windowStart=ten | windowEnd=dontcare
      A: Recorded.
      U: She now tells me she will be away. Please remove her and leave it in the greenhouse. => proxyName=none | safePlace=greenhouse
    - |
      U: can the abang just drop it at the guardhouse, no calling pls baby sleeping. no. is 630044718825 => safePlace=guardhouse | callAhead=false | trackingId=630044718825
      A: Yes. Name on the parcel?
      U: Amirul Hakim => addressee=Amirul Hakim
      A: The next attempt can be on 3 June.
      U: so long meh? whats the delay
      A: Public holiday backlog.
      U: haih ok that day lah => retryDate=3 June
    - |
      U: hiya need it redelivered saturday, out the door by half eleven so before then, up from seven => retryDate=saturday | windowEnd=half eleven | windowStart=seven
      A: If you are out, may we leave it by the bins?
      U: god no, last one got taken by the binmen
      A: Please name an alternative.
      U: porch => safePlace=porch
    - |
      U: Kuya rider said 1,450 but my order total is 1,250, that's what I'll pay. Tracking JX88-4410-PH, name Renz Macaraeg => codAmount=1,250 | trackingId=JX88-4410-PH | addressee=Renz Macaraeg
      A: The label shows 1,310 including shipping.
      U: ah may SF pala. fine, that amount => codAmount=1,310
      A: Preferred day?
      U: any day naman, lagi ako sa bahay => retryDate=dontcare
    - |
      U: redeliver Jan 19th for Mei Fong Yap => retryDate=Jan 19th | addressee=Mei Fong Yap
      A: Noted. The item is also ready at Kaki Bukit depot, open until 9pm.
      U: oh thats next to my office. i go take myself, cancel the 19th => retryDate=none
      A: The redelivery is cancelled.
      U: need bring IC?
    - |
      A: Redelivery service. Tracking code, please.
      U: is it the long one under the barcode
      A: Yes.
      U: 00340 7712 5569 => trackingId=00340 7712 5569
      A: Addressee?
      U: Nguyen Thi Bich => addressee=Nguyen Thi Bich
      A: Date?
      U: next tuesday => retryDate=next tuesday
      A: Earliest time?
      U: 1pm => windowStart=1pm
      A: Latest time?
      U: 6, sorry 5.30pm => windowEnd=5.30pm
      A: Telephone on approach?
      U: yes because doorbell is broke => callAhead=true
      A: Booking complete.
      U: if i am at shop my son Kevin Pham can sign => proxyName=Kevin Pham
    - |
      U: parcel for Kavitha Raj, my brother Dinesh Raj will take it and pass the driver the $32, pls buzz him when near => addressee=Kavitha Raj | proxyName=Dinesh Raj | codAmount=32 | callAhead=true
      A: Addressee Dinesh Raj, proxy Kavitha Raj. Correct?
      U: no you terbalik already
      A: Corrected. Anything further?
      U: just paid online so take off the cash part => codAmount=none
    - |
      U: um yeah the card says r t four four one nine and id like it on october third any time from noon till eight pm just stick it behind the planter => trackingId=r t four four one nine | retryDate=october third | windowStart=noon | windowEnd=eight pm | safePlace=behind the planter
      A: This item requires a signature and cannot be left.
      U: okay scratch the planter my roommate tyrese will be in => safePlace=none | proxyName=tyrese
    - |
      U: what's in the parcel ah? i dont remember ordering
      A: Contents are not visible to us. The sender is Glow Beauty.
      U: ohh 11.11 haul 🙈 send tonight after 7.30pm can => retryDate=tonight | windowStart=7.30pm
      A: Tonight is full. Thursday is available.
      U: thursday also can. hide inside the riser => retryDate=thursday | safePlace=riser
    - |
      U: Good day! For Atty. Ferdinand Lacsamana, ref 7Y2K-MNL-051. Our office closes at 4:45 PM so it must arrive before that, on July 28. => addressee=Atty. Ferdinand Lacsamana | trackingId=7Y2K-MNL-051 | windowEnd=4:45 PM | retryDate=July 28
      A: Authorised signatories on file: Gina Soriano, Alvin Dee. Select one.
      U: Gina please, Alvin resigned na => proxyName=Gina Soriano
      A: Is a call beforehand required?
      U: Either way is fine with us. => callAhead=dontcare
    - |
      U: I have the forty dirhams ready for box DXB/55109, name Yusuf Al-Harthi. Driver should not phone, I am in meetings => codAmount=forty | trackingId=DXB/55109 | addressee=Yusuf Al-Harthi | callAhead=false
      A: Please state a date.
      U: not Sunday
      A: Monday or Tuesday?
      U: Monday. On second thought let him phone, the villa is hard to find => retryDate=Monday | callAhead=true

- business: kirana store distributor
  slots:
    - {name: store}
    - {name: proprietor}
    - {name: salesman, description: "our representative who serves the shop"}
    - {name: items, type: list}
    - {name: cartons, type: number, description: "cartons ordered"}
    - {name: return_cartons, type: number, description: "expired or damaged cartons to take back"}
    - {name: delivery_day, type: date}
    - {name: payment, values: [cash, upi, credit]}
    - {name: gst_bill, type: boolean, description: "wants an invoice with the shop's tax number"}
  people: [proprietor, salesman]
  chats:
    - |
      U: bhaiya jai ambe stores here, send biscuits namkeen and tea total 14 peti, and take back 2 peti which expired in March, they are blocking my counter => store=jai ambe stores | items=biscuits, namkeen, tea | cartons=14 | return_cartons=2
      A: Our van is in your lane on Tuesday and Saturday.
      U: first one => delivery_day=Tuesday
      A: Payment?
      U: likh lo khate mein, will clear month end => payment=credit
    - |
      A: Namaskar, order desk. Shop name?
      U: daily needs => store=daily needs
      A: Who is the owner?
      U: Bhanwarlal Seervi => proprietor=Bhanwarlal Seervi
      A: And who from our side visits you?
      U: Imran Mulla => salesman=Imran Mulla
      U: send soap and hair oil => items=soap, hair oil
    - |
      U: Your boy Santosh Yadav promised one free on ten and nothing came. Last time I took 30 cartons. Now only 8 until you settle it. => salesman=Santosh Yadav | cartons=8
      A: I will check that. Of what?
      U: noodles => items=noodles
      A: Do you need your tax number on the invoice?
      U: yes I have to claim input => gst_bill=true
    - |
      A: How many boxes to send, and how many to lift?
      U: 20, 3 => cartons=20 | return_cartons=3
      A: Products?
      U: atta, sugar, salt => items=atta, sugar, salt
      U: sugar rate is too high, put poha in its place => items=atta, poha, salt
      A: Cash on delivery?
      U: will scan the driver's QR => payment=upi
    - |
      U: any scheme on cold drinks
      A: 5% off on 25 cartons, 8% off on 50.
      U: godown is small so the smaller lot, but it must reach before Holi because that week I sell more than in whole of February => items=cold drinks | cartons=25 | delivery_day=before Holi
      A: Billing name?
      U: New Bharat General => store=New Bharat General
    - |
      U: I am Kavya typing for my father Shivanna Hiremath, the shop is his, Sri Basava Provisions. He wants detergent and agarbatti tomorrow. => proprietor=Shivanna Hiremath | store=Sri Basava Provisions | items=detergent, agarbatti | delivery_day=tomorrow
      A: Quantity?
      U: 3 cartons of each => cartons=6
      A: GST invoice?
      U: we are not registered, plain bill is enough => gst_bill=false
    - |
      U: rats ate 4 boxes in your van itself, take them back => return_cartons=4
      A: Sorry. Shall we replace with the same number?
      U: ha => cartons=4
      A: Thursday?
      U: market is closed thursday, friday => delivery_day=friday
      U: opened again, one is fine. 3 to return but still send 4 => return_cartons=3
    - |
      U: Outlet: A1 Mini Mart; Code 20931; Owner: Noushad Kunju; Order: ghee, pickle, papad; Cases: 11; Delivery: 7 Sept; Terms: 15 days credit; GST bill required => store=A1 Mini Mart | proprietor=Noushad Kunju | items=ghee, pickle, papad | cartons=11 | delivery_day=7 Sept | payment=credit | gst_bill=true
      A: Your credit limit is used up.
      U: Then notes in hand when the van comes. => payment=cash
    - |
      U: chocolate 5 carton 🍫 => items=chocolate | cartons=5
      A: Our chilled van is down, so it may soften.
      U: in 44 degrees it will be soup. cancel => items=none | cartons=none
      A: Would you like glucose powder instead?
      U: ok that, 2 carton => items=glucose powder | cartons=2
    - |
      A: Your last order was rice, dal and mustard oil.
      U: repeat without the oil => items=rice, dal
      A: Which day?
      U: shop is open all 7 days from 6 in the morning and somebody is always sitting, so send whenever the gaadi is free => delivery_day=dontcare
      A: Is Pintu Das still your rep?
      U: no new fellow, Sujoy Mondal => salesman=Sujoy Mondal
    - |
      U: hello this is gurmeet chawla from chawla di hatti send one dozen cartons no make it fifteen of toothpaste and shampoo sachets i will gpay => proprietor=gurmeet chawla | store=chawla di hatti | cartons=fifteen | items=toothpaste, shampoo sachets | payment=upi
      A: Anything to return?
      U: have to check the back room
      U: one carton leaking => return_cartons=one
    - |
      A: Name of our agent, and then yours, please.
      U: Raju Naik, Filomena Rebello => salesman=Raju Naik | proprietor=Filomena Rebello
      A: What do you need?
      U: candles and matches => items=candles, matches
      U: also mosquito coils, rains have started => items=candles, matches, mosquito coils
      A: How will you pay?
      U: any way you like => payment=dontcare
    - |
      U: We are opening a new shop, Good Morning Mart, on 14 April, and need the first stock of 60 cartons to arrive on 11 April. => store=Good Morning Mart | cartons=60 | delivery_day=11 April
      A: Best wishes! New shops get 2% off for cash, or 7 days to pay.
      U: We will take the discount. => payment=cash
      A: Tax invoice?
      U: Yes, our GSTIN came yesterday. => gst_bill=true
    - |
      U: pick up 6 expired on monday => return_cartons=6 | delivery_day=monday
      A: We accept only within 30 days of expiry. When did they lapse?
      U: last diwali. ok forget the return => return_cartons=none
      A: Any fresh order for that day?
      U: rusk 10 => items=rusk | cartons=10
    - |
      U: the shop opposite, Laxmi Traders, is getting 21 days udhaar from you, so I also want to pay later. mine is Friends Corner => payment=credit | store=Friends Corner
      A: I will request it. Proprietor's name?
      U: Wahengbam Tomba => proprietor=Wahengbam Tomba
      A: We have a new energy drink. Shall I add a carton?
      U: leave a sample first
      U: just send milk powder, 7 boxes => items=milk powder | cartons=7
- business: janitorial supply house
  slots:
    - {name: account, description: "customer company"}
    - {name: shipTo, description: "building the goods go to"}
    - {name: poNumber}
    - {name: towelCases, type: number}
    - {name: tissueCases, type: number}
    - {name: chemicals, type: list}
    - {name: linerSize, values: {small: "deskside wastebaskets", medium: "kitchen cans", large: "55 gallon drums"}}
    - {name: scented, type: boolean}
    - {name: fulfillment, values: [delivery, will call]}
    - {name: needBy, type: date}
  chats:
    - |
      U: This is Rosa with Shine On Cleaning, we picked up a new contract and need 12 cases of paper towels and 20 of toilet paper trucked to Maple Court by Monday => account=Shine On Cleaning | towelCases=12 | tissueCases=20 | fulfillment=delivery | shipTo=Maple Court | needBy=Monday
      A: Any chemicals?
      U: bleach and glass cleaner => chemicals=bleach, glass cleaner
      A: Lemon or fragrance-free?
      U: the tenants have allergies so the second => scented=false
    - |
      A: Order desk. Cases of bath tissue, and of hand towels?
      U: 8 and 5 => tissueCases=8 | towelCases=5
      A: Need bags?
      U: yeah the little ones for under desks => linerSize=small
      A: Ship it?
      U: ill swing by with the van => fulfillment=will call
      A: PO?
      U: verbal-mike-0612 => poNumber=verbal-mike-0612
    - |
      U: summer floor job, need stripper, sealer and wax => chemicals=stripper, sealer, wax
      A: Who's being billed?
      U: Tri-County Schools => account=Tri-County Schools
      A: And where's it going?
      U: not the district office like last time, the driver left 30 pails on their lawn. bring it to Lincoln Middle => shipTo=Lincoln Middle | fulfillment=delivery
      U: found sealer in the closet, take that off => chemicals=stripper, wax
    - |
      U: You sent kitchen bags AGAIN. I run a stadium. I need the ones that fit the big barrels and I need them before Saturday's game. => linerSize=large | needBy=before Saturday
      A: I'm sorry. Put it on PO 77-4410 like the last one?
      U: That's closed. 77-4468. => poNumber=77-4468
      A: Paper too?
      U: 40 cases of TP => tissueCases=40
    - |
      U: price on roll towels?
      A: $38 a case, or $34 if you take 25.
      U: ok ill go for the break => towelCases=25
      A: And toilet rolls?
      U: same => tissueCases=25
      A: Truck comes Wednesday or Friday.
      U: sooner => needBy=Wednesday | fulfillment=delivery
    - |
      U: i clean the houses, my company is two sisters and a mop, i want degreaser and floor soap, the one smell like lavender, clients love it => account=two sisters and a mop | chemicals=degreaser, floor soap | scented=true
      A: Delivery is $15 under $200.
      U: no no i come get it => fulfillment=will call
      A: When?
      U: tomorrow => needBy=tomorrow
    - |
      U: PO# MH/2291-R; Bill to: Mercy Health Partners; Deliver to: West Pavilion; Towels 30 cs; Tissue 45 cs; Disinfectant, hand soap; unscented only; Required 10/06; Buyer ext 4417 => poNumber=MH/2291-R | account=Mercy Health Partners | fulfillment=delivery | shipTo=West Pavilion | towelCases=30 | tissueCases=45 | chemicals=Disinfectant, hand soap | scented=false | needBy=10/06
      A: We only have 22 of the towels. Take those?
      U: Yes. => towelCases=22
    - |
      A: Your usual is 6 towel, 10 tissue and neutral cleaner.
      U: usual but double the towels => towelCases=12 | tissueCases=10 | chemicals=neutral cleaner
      A: Any deadline?
      U: nah whenever => needBy=dontcare
      U: oh and trash bags for the break room kitchen cans => linerSize=medium
    - |
      U: 15 cases tissue for the church => tissueCases=15
      A: Which one?
      U: Our Lady of the Lake => shipTo=Our Lady of the Lake
      U: a parishioner just donated a whole pallet, bless him, so cancel the tissue, but we could still use some carpet shampoo after the Easter crowd => tissueCases=none | chemicals=carpet shampoo
      A: Fresh linen scent okay?
      U: any is fine => scented=dontcare
    - |
      A: For locker rooms I'd suggest enzyme cleaner, mildew remover or drain gel.
      U: first two 💪 => chemicals=enzyme cleaner, mildew remover
      A: Business name?
      U: sweat equity => account=sweat equity
      A: Want to try our new dispensers?
      U: maybe next quarter
      U: make sure the stuff smells nice tho => scented=true
    - |
      U: hey it's lou at harbor property group gimme nine of the towels no wait ten and have your guy drop them at pier 9 lofts ask for denise => account=harbor property group | towelCases=ten | fulfillment=delivery | shipTo=pier 9 lofts
      A: Will do. Purchase order?
      U: don't have it yet
      U: ok it's HPG 00 318 => poNumber=HPG 00 318
    - |
      A: Which site, and under which company?
      U: The Granary, Northfield Facilities => shipTo=The Granary | account=Northfield Facilities
      A: Liners come in 10, 23 or 55 gallon.
      U: Biggest. => linerSize=large
      A: By March 3?
      U: Our inspection is on March 3, so it has to be there by February 28 at the very latest, please. => needBy=February 28
    - |
      U: need ice melt today, i'll pick up => chemicals=ice melt | needBy=today | fulfillment=will call
      A: It's at the counter.
      U: truck wont start, its minus 25. can u bring it => fulfillment=delivery
      A: Not until Thursday.
      U: fine => needBy=Thursday
      A: Where to?
      U: prairie view mall => shipTo=prairie view mall
    - |
      U: Please use purchase order 5590-A for three cases of bathroom tissue. We ordered 14 last spring, but half the staff now work from home. => poNumber=5590-A | tissueCases=three
      A: Certainly. And for drying hands?
      U: Two. => towelCases=Two
      U: Accounts tell me that number was issued in error. Kindly remove it. => poNumber=none
    - |
      U: daycare here, Little Sprouts. sanitizer and wipes, nothing with perfume => account=Little Sprouts | chemicals=sanitizer, wipes | scented=false
      A: Drum liners are on sale.
      U: too huge for us, and the desk ones are too tiny for diapers, we go through about 9 bags a day of the in-between size => linerSize=medium
      A: Anything else?
      U: add laundry soap => chemicals=sanitizer, wipes, laundry soap
- business: dental consumables depot
  slots:
    - {name: clinic}
    - {name: dentist, description: "licensed practitioner the order is under"}
    - {name: receiver, description: "who signs for the parcel"}
    - {name: lic, description: "licence or council registration number"}
    - {name: glv_bx, type: number, description: "boxes of gloves"}
    - {name: msk_bx, type: number, description: "boxes of masks"}
    - {name: glv_mat, description: "glove material", values: [nitrile, latex, vinyl]}
    - {name: composite, description: "filling material product"}
    - {name: shades, type: list}
    - {name: ship, values: {ground: "three to five days", overnight: "next morning"}}
    - {name: subs_ok, type: boolean, description: "another brand may be sent if out of stock"}
  people: [dentist, receiver]
  chats:
    - |
      U: Hi it's Kayla at Gentle Smiles, ordering under Dr. Farzad Nouri. We need 20 boxes of gloves and 6 of masks, and we're down to our last box so by tomorrow morning please => clinic=Gentle Smiles | dentist=Farzad Nouri | glv_bx=20 | msk_bx=6 | ship=overnight
      A: Latex?
      U: no, two of us are allergic. the blue synthetic rubber ones, not vinyl => glv_mat=nitrile
      A: Will you sign for it?
      U: I'm off, Dolores Quintana will => receiver=Dolores Quintana
    - |
      A: Depot here. Which restorative do you want?
      U: true match flow => composite=true match flow
      A: Colours?
      U: A1 A2 B1 => shades=A1, A2, B1
      A: If it's out, may we send an equivalent?
      U: doc is picky, exact item only => subs_ok=false
      U: swap B1 for A3 => shades=A1, A2, A3
    - |
      U: I have newly started my practice, Tooth Town, in Mysuru. I am Dr Spoorthi Gowda, registration KA-28817-A. Earlier I was assisting at Apex Dental for 3 years. => clinic=Tooth Town | dentist=Spoorthi Gowda | lic=KA-28817-A
      A: Welcome, doctor. Gloves per box are ₹380 nitrile, ₹290 latex, ₹210 vinyl.
      U: middle one, 10 boxes => glv_mat=latex | glv_bx=10
      A: Shipping?
      U: no hurry, opening is after two weeks => ship=ground
    - |
      A: Boxes of masks and of gloves, in that order?
      U: 15 / 40 => msk_bx=15 | glv_bx=40
      A: Whose license is it under?
      U: Hyacinth Clarke => dentist=Hyacinth Clarke
      A: And who takes it in?
      U: she does, she's alone on fridays => receiver=Hyacinth Clarke
    - |
      U: You sent some knockoff instead of Pearl Fil 3 and it chipped in a week. Send the real one, in A2, and never swap brands on me again. => composite=Pearl Fil 3 | shades=A2 | subs_ok=false
      A: I apologize. We'll ship next-morning at our cost, if that suits.
      U: It does. => ship=overnight
      A: License number?
      U: DN 019 442 => lic=DN 019 442
    - |
      U: whats the best selling composite
      A: Nano One, then Bulk Up 4mm, then Easy Sculpt.
      U: we'll try the second => composite=Bulk Up 4mm
      A: Shade?
      U: any, its for back teeth => shades=dontcare
      A: Practice?
      U: open wide family dental => clinic=open wide family dental
    - |
      U: Practice: Bayview Ortho; DDS: Leopold Marchetti; Lic: 44-0918; Attn: Suki Pang; Gloves: vinyl x 12; Masks x 9; Substitutions: allowed; Suite 210 => clinic=Bayview Ortho | dentist=Leopold Marchetti | lic=44-0918 | receiver=Suki Pang | glv_mat=vinyl | glv_bx=12 | msk_bx=9 | subs_ok=true
      A: Ground is free; overnight is $29.
      U: Free one. => ship=ground
      U: Delete the masks, we have plenty. => msk_bx=none
    - |
      U: gloves pls, a dozen boxes 🧤 => glv_bx=12
      A: Material?
      U: the natural rubber kind => glv_mat=latex
      A: Face coverings too?
      U: half as many => msk_bx=6
      A: Our house brand might go in if we're short.
      U: thats fine => subs_ok=true
    - |
      A: The account is under Dr. Alan Roth, license 30551.
      U: He sold the practice in January. It's Dr. Mbali Dlamini now, her number is 61207-T, and we're renamed Riverbend Dental Arts. => dentist=Mbali Dlamini | lic=61207-T | clinic=Riverbend Dental Arts
      A: Updated. Does Joyce Tam still sign?
      U: She does. => receiver=Joyce Tam
      A: Any order today?
      U: Next week probably.
    - |
      U: we have a free school camp for 400 children so need thirty boxes gloves no make it thirty five and any material will do => glv_bx=thirty five | glv_mat=dontcare
      A: Who will take delivery?
      U: our peon ramu is on leave so give to sister alphonsa mathew => receiver=alphonsa mathew
      A: Masks?
      U: 8 => msk_bx=8
    - |
      U: need bleach white and B1 in smile line ultra for a veneer case => shades=bleach white, B1 | composite=smile line ultra
      A: When's the patient?
      U: 9 tomorrow so it has to fly => ship=overnight
      U: she rescheduled to the 30th 🙄 regular truck is fine => ship=ground
      A: Add polishing discs?
      U: ill ask the doctor
    - |
      A: Prescriber's name and the name for the label?
      U: Takumi Endo and Brandi Sizemore => dentist=Takumi Endo | receiver=Brandi Sizemore
      A: His state number?
      U: tx.22981 => lic=tx.22981
      U: Brandi's last day is actually today, so leave the signer blank until we know who's covering the front desk next week => receiver=none
    - |
      A: Last month you had 25 boxes of nitrile and Forma Plus in A2 and A3.
      U: Same gloves. Same composite, but only the darker shade. => glv_bx=25 | glv_mat=nitrile | composite=Forma Plus | shades=A3
      A: Substitutes?
      U: I have no view either way. => subs_ok=dontcare
      U: Do add C2 as well. => shades=A3, C2
    - |
      U: my friend's clinic uses Dura Bond X but I found it sticky, I'll stay with silk touch, and send 4 boxes of masks along with it => composite=silk touch | msk_bx=4
      A: Silk Touch is on backorder for 6 weeks. Another brand?
      U: no other brand. just remove it => composite=none | subs_ok=false
      A: Clinic name?
      U: 32 Pearls => clinic=32 Pearls
    - |
      U: cheapest gloves you have, they're only for the cleaning crew
      A: That's vinyl, at $4.10.
      U: ok 5 => glv_mat=vinyl | glv_bx=5
      A: Under which doctor?
      U: Oyuna Batbayar => dentist=Oyuna Batbayar
      A: Speed?
      U: dont care => ship=dontcare
- business: electrical wire and cable wholesaler
  slots:
    - {name: contractor}
    - {name: job name}
    - {name: gauge}
    - {name: conductor, values: [copper, aluminum]}
    - {name: colors, type: list}
    - {name: feet per reel, type: number}
    - {name: reels, type: number}
    - {name: rating, values: {indoor: "dry locations and conduit", burial: "laid straight in the ground", plenum: "air-handling spaces"}}
    - {name: tax exempt, type: boolean}
    - {name: ready at, type: time}
  chats:
    - |
      U: morning, its Dwayne from live wire electric, need 12 awg copper in black white and green, 500 footers, 6 reels, I'll be there at 6:45 => contractor=live wire electric | gauge=12 awg | conductor=copper | colors=black, white, green | feet per reel=500 | reels=6 | ready at=6:45
      A: What should I tag it to?
      U: taco barn => job name=taco barn
      A: Where's it being run?
      U: just pipe inside the walls => rating=indoor
    - |
      A: Counter. How many spools, and how long each?
      U: 3, 1000 => reels=3 | feet per reel=1000
      A: Size?
      U: 4/0 => gauge=4/0
      A: Copper is $6.10 a foot, aluminum $1.45.
      U: ouch. the cheap one => conductor=aluminum
    - |
      U: going 240 feet out to a barn in a trench, no conduit, so give me one 250 ft reel of 6/3 to be safe => rating=burial | reels=one | feet per reel=250 | gauge=6/3
      A: Is the customer taxable?
      U: farm, they've got the certificate => tax exempt=true
      A: It can be cut by 10, 1 or 3:30.
      U: last => ready at=3:30
    - |
      U: Inspector Moreno failed us because your guy sold us riser cable for a ceiling that's used as the air return. I need the right stuff, 18/2, now. => rating=plenum | gauge=18/2
      A: Sorry about that. For which project?
      U: St. Luke's Phase 2 => job name=St. Luke's Phase 2
      A: White, red or gray jacket?
      U: Fire alarm, so red. => colors=red
      A: How many?
      U: Four. => reels=Four
    - |
      U: brown orange yellow in #10 => colors=brown, orange, yellow | gauge=#10
      A: One reel of each?
      U: yep => reels=3
      U: throw in a gray too => colors=brown, orange, yellow, gray | reels=4
      A: Account?
      U: Ohm Sweet Ohm => contractor=Ohm Sweet Ohm
    - |
      U: We are Bright Future Solar, subcontracting to Turner Bros on the library roof. Bill us, not them, and mark it Eastside Library. It is a city job, so no sales tax. => contractor=Bright Future Solar | job name=Eastside Library | tax exempt=true
      A: Would aluminum do?
      U: The specification forbids it. => conductor=copper
      A: Length per reel?
      U: 2500 => feet per reel=2500
    - |
      U: u got 14/2 in stock
      A: Yes, in 250 and 1000 foot reels.
      U: two of the short ones => gauge=14/2 | reels=two | feet per reel=250
      A: Exempt?
      U: i wish, just somebodys basement remodel => tax exempt=false
      A: When are you coming?
      U: whenever its ready => ready at=dontcare
    - |
      U: Cust: Kaminski & Sons; Job: Lot 47; Item: 350 kcmil AL, direct bury; Put-up: 600 ft; Qty 2; Taxable: Y; Pickup 14:00; Truck 9 => contractor=Kaminski & Sons | job name=Lot 47 | gauge=350 kcmil | conductor=aluminum | rating=burial | feet per reel=600 | reels=2 | tax exempt=false | ready at=14:00
      A: Confirming before we cut. Cuts can't be returned.
      U: Remeasured. Make them 640. => feet per reel=640
    - |
      A: What's the company, and what's the project?
      U: Current Affairs, old mill lofts => contractor=Current Affairs | job name=old mill lofts
      A: What do you need?
      U: 8 gauge, 5 reels => gauge=8 gauge | reels=5
      U: engineer is redoing the load calc and might upsize, so leave the size open until I hear back from her after lunch => gauge=none
    - |
      U: yeah i need blue and red no not red purple number twelve and have it on the dock by seven my apprentice tino is getting it => colors=blue, purple | gauge=number twelve | ready at=seven
      A: Underground?
      U: no its all dry office space in emt => rating=indoor
      A: Reel size?
      U: whatever you got => feet per reel=dontcare
    - |
      A: Last time you took 10 reels of 2 AWG aluminum for Sunset Ridge.
      U: same wire, half the reels, different job => gauge=2 AWG | conductor=aluminum | reels=5
      A: Which one?
      U: happy trails rv park => job name=happy trails rv park
      A: Ready at 8 or 11?
      U: neither, noon => ready at=noon
    - |
      U: hello, for temple kitchen we need 4 sq mm wire, pure tamba only, last electrician put aluminium in 2009 and it melted two times => gauge=4 sq mm | conductor=copper
      A: Does the temple have an exemption on file?
      U: yes we gave the paper => tax exempt=true
      A: Which colors?
      U: any color ok => colors=dontcare
    - |
      U: 8 reels of 23 awg for above the drop ceiling, hvac breathes through there => reels=8 | gauge=23 awg | rating=plenum
      A: That's $2,960.
      U: 😳 let me call the GC
      U: he's supplying it himself. kill the order => reels=none | gauge=none | rating=none
    - |
      A: Who's the account?
      U: A Plus Power => contractor=A Plus Power
      A: We have black, red, white and green in 6 AWG.
      U: that size, all but the white => gauge=6 AWG | colors=black, red, green
      A: Footage on each?
      U: 175 => feet per reel=175
      U: drop green, we'll use the bare we have => colors=black, red
    - |
      U: Good afternoon. For the Fairway 9 irrigation pumps I require cable that may lie directly in wet soil, on reels of 1,500 feet. => job name=Fairway 9 | rating=burial | feet per reel=1,500
      A: Which metal?
      U: Either is acceptable. => conductor=dontcare
      A: I could have it by 2 pm. Is the club tax exempt?
      U: The time suits. No, it is a private business. => ready at=2 pm | tax exempt=false
- business: terminal market produce wholesaler
  slots:
    - {name: buyer}
    - {name: restaurant, description: "the business being supplied"}
    - {name: produce, type: list}
    - {name: cases, type: number}
    - {name: grade, values: {fancy: "flawless, for display", standard: "ordinary quality", seconds: "blemished, for cooking or juicing"}}
    - {name: ripeness, values: [green, turning, ready]}
    - {name: organic, type: boolean}
    - {name: window_start, type: time, description: "earliest delivery time"}
    - {name: window_end, type: time, description: "latest delivery time"}
    - {name: max_price, description: "most the buyer will pay per case"}
  people: [buyer]
  chats:
    - |
      U: need 8 cases of avocados soft enough to mash tonight, we have a party of 120 and the ones from the other guy are like rocks => cases=8 | produce=avocados | ripeness=ready
      A: Do looks matter?
      U: its guac, give me the ugly ones => grade=seconds
      A: When can you receive?
      U: between 1 and 3 => window_start=1 | window_end=3
      A: For?
      U: holy mole => restaurant=holy mole
    - |
      A: Stall 41, good morning. Who's this?
      U: Gianluca Ferraro => buyer=Gianluca Ferraro
      A: From which kitchen?
      U: Salt Water => restaurant=Salt Water
      U: fennel, lemons, basil => produce=fennel, lemons, basil
      A: Certified or conventional?
      U: menu says no pesticides so certified => organic=true
    - |
      U: mangoes for gift baskets, they must be perfect, not one spot, and I can go up to $32 a case. last year I paid 26 => produce=mangoes | grade=fancy | max_price=$32
      A: Hard, just starting to color, or eat-now?
      U: the middle => ripeness=turning
      A: How many?
      U: 15 => cases=15
    - |
      U: Your driver came at 11:40 yesterday in the middle of lunch rush. Nothing after 10, ever. And nobody's there before 6. => window_end=10 | window_start=6
      A: Understood, sorry. Today's order?
      U: Romaine and tomatoes, 4 each => produce=Romaine, tomatoes | cases=8
      A: Regular number ones?
      U: Yes, the normal stuff => grade=standard
    - |
      U: whats plantain going for
      A: $28 conventional, $41 organic.
      U: regular. 20 cases, hard and unripe, for tostones => produce=plantain | organic=false | cases=20 | ripeness=green
      A: Name?
      U: Yaneli Paulino => buyer=Yaneli Paulino
      U: add yuca, still 20 in total => produce=plantain, yuca
    - |
      U: Chef Marco asked me to order but put it under my name, Destiny Okonkwo, I do the purchasing for The Copper Pot now that Luis has left. => buyer=Destiny Okonkwo | restaurant=The Copper Pot
      A: Today's specials are asparagus, ramps and morels.
      U: first and last => produce=asparagus, morels
      A: The morels are $190.
      U: yikes, no morels. nothing over $60 => produce=asparagus | max_price=$60
    - |
      A: What's the latest we can come, and the earliest?
      U: 9am, 5:30am => window_end=9am | window_start=5:30am
      A: And the order?
      U: carrots beets ginger, all going in the juicer so bruised is fine => produce=carrots, beets, ginger | grade=seconds
      A: Organic?
      U: whichever 🤷 => organic=dontcare
    - |
      U: Account: Patel Fresh 3; Contact: Mitesh Patel; Items: okra, bitter melon, green chili; Cases: 36; Grade: regular; Ceiling: $24; Dock hours 4:00 to 7:00; Door B => restaurant=Patel Fresh 3 | buyer=Mitesh Patel | produce=okra, bitter melon, green chili | cases=36 | grade=standard | max_price=$24 | window_start=4:00 | window_end=7:00
      A: Okra is $27 today. Raise your limit to that?
      U: OK this once. => max_price=$27
    - |
      U: 10 cases strawberries => cases=10 | produce=strawberries
      A: They got rained on, and won't last two days.
      U: then forget those. what else is good
      A: Peaches are beautiful.
      U: ok same count, ripe now pls => produce=peaches | ripeness=ready
    - |
      U: this is mrs kim from seoul food we make kimchi saturday so napa cabbage and radish thirty case no forty case my son comes at seven so after seven => restaurant=seoul food | produce=napa cabbage, radish | cases=forty | window_start=seven
      A: And your full name?
      U: eun-sook kim => buyer=eun-sook kim
      A: Any price limit?
      U: any price i need it => max_price=dontcare
    - |
      A: Your standing order is 6 cases of bananas, ready to eat.
      U: we're closed for the long weekend so they need to sit 6 days. same amount but totally unripe => cases=6 | produce=bananas | ripeness=green
      A: Between 7:00 and 9:00 as usual?
      U: start's fine, but you have till 11:00 => window_start=7:00 | window_end=11:00
    - |
      U: We are photographing a cookbook and require the most beautiful figs and pomegranates you have, a single case in all, mixed. => grade=fancy | produce=figs, pomegranates | cases=1
      A: Must they be organic?
      U: No, conventional please; nobody will eat them. => organic=false
      A: We need to arrive by some time. Noon?
      U: Noon is perfect. => window_end=Noon
      U: The shoot may move, so remove that deadline. => window_end=none
    - |
      A: Business and contact?
      U: Green Bowl 2 Go, Anselm Birungi => restaurant=Green Bowl 2 Go | buyer=Anselm Birungi
      A: What'll it be?
      U: kale and spinach, has to carry the USDA seal => produce=kale, spinach | organic=true
      A: 5, 10 or 20 cases?
      U: smallest => cases=5
      U: arugula instead of spinach => produce=kale, arugula
    - |
      U: soup kitchen here, we feed 300 a day on almost nothing, so any dented or odd shaped potatoes and onions under 10 dollars a case => grade=seconds | produce=potatoes, onions | max_price=10 dollars
      A: I have 18 cases like that.
      U: we'll take them all => cases=18
      A: Name of the place?
      U: Loaves and Fishes => restaurant=Loaves and Fishes
    - |
      U: pears, not rock hard but not ready either, like 3 days out => produce=pears | ripeness=turning
      A: Top shelf or everyday?
      U: everyday => grade=standard
      A: Can I interest you in quince?
      U: ill mention it to the pastry chef
      U: 2 cases, not before 8:30 => cases=2 | window_start=8:30
- business: ceramic tile factory dealer desk
  slots:
    - {name: dealer_firm}
    - {name: design, description: "catalogue name of the tile"}
    - {name: size}
    - {name: finish, values: {glossy: "mirror shine", matt: "smooth with no shine", anti-skid: "rough for wet areas"}}
    - {name: boxes, type: number}
    - {name: sample_pieces, type: number}
    - {name: destination}
    - {name: transporter}
    - {name: dispatch_on, type: date}
    - {name: transit_insurance, type: boolean}
  chats:
    - |
      U: Kem cho, this is Maruti Ceramics from Nashik, book 450 boxes of royal statuario in 600x1200, the shiny one, builder is doing 80 flats => dealer_firm=Maruti Ceramics | boxes=450 | design=royal statuario | size=600x1200 | finish=glossy
      A: Deliver to your Nashik godown?
      U: no direct to site at Sinnar => destination=Sinnar
      A: Cover for breakage on the road?
      U: yes last time 30 boxes broke => transit_insurance=true
    - |
      A: Dispatch office. How many boxes, and how many loose pieces for display?
      U: 200 and 6 => boxes=200 | sample_pieces=6
      A: Which pattern?
      U: river stone 07 => design=river stone 07
      A: Which lorry company?
      U: jai mata di roadways => transporter=jai mata di roadways
      A: Loading on 9th or 13th?
      U: earlier => dispatch_on=9th
    - |
      U: need something for old age home bathrooms, nobody should slip, 300x300 => finish=anti-skid | size=300x300
      A: We have Sand Dune, Grey Pebble and Coco Brown.
      U: not too dark, first one => design=Sand Dune
      A: Quantity?
      U: area is 1800 sq ft, so 190 boxes => boxes=190
    - |
      U: Do NOT send by Speedline again, they took 19 days and the driver demanded 2000 extra. Use Kerala Golden Carriers, to Thrissur. => transporter=Kerala Golden Carriers | destination=Thrissur
      A: Noted. Is this the pending 320 boxes of Onyx Sky?
      U: Yes that order => boxes=320 | design=Onyx Sky
      A: Insurance is 0.5%.
      U: I have my own policy, skip => transit_insurance=false
    - |
      U: rate for 2x2?
      A: ₹26 a square foot glossy, ₹28 matt.
      U: that size, without shine => size=2x2 | finish=matt
      A: How many boxes?
      U: first send 4 tiles to show the architect, she rejected 3 companies already so I will not commit anything till she approves => sample_pieces=4
      A: Firm name?
      U: floor and more => dealer_firm=floor and more
    - |
      U: Party: Siliguri Marble House; Design: Urban Concrete; 800x800; Matt; Qty 610 bx; To: Gangtok; Via: North East Cargo; Load: 22 Nov; Insured: Yes; Order ref 5518 => dealer_firm=Siliguri Marble House | design=Urban Concrete | size=800x800 | finish=matt | boxes=610 | destination=Gangtok | transporter=North East Cargo | dispatch_on=22 Nov | transit_insurance=true
      A: A full truck is 680. Round up?
      U: Yes fill it. => boxes=680
    - |
      U: We're an importer in New Jersey, Stone Age Imports, looking at your subway white in 3x6, and want it to land at Port Newark. => dealer_firm=Stone Age Imports | design=subway white | size=3x6 | destination=Port Newark
      A: Do you have a preferred carrier?
      U: whoever you normally use => transporter=dontcare
      A: Would you like samples first?
      U: sure, half a dozen => sample_pieces=6
      A: High shine?
      U: yep => finish=glossy
    - |
      U: load 150 boxes on monday => boxes=150 | dispatch_on=monday
      A: Which design?
      U: teak plank => design=teak plank
      U: customer's payment has not come, so hold the date, I will tell when to load. keep the quantity reserved for me => dispatch_on=none
    - |
      A: Your last lot was Crema Gold, glossy, 600x600, to Raipur.
      U: same tile same size but dull finish, and send to Bilaspur => design=Crema Gold | size=600x600 | finish=matt | destination=Bilaspur
      A: Boxes?
      U: 275 => boxes=275
      A: Shall I insure it?
      U: tell me the premium first
    - |
      U: hello ji bansal sanitary here parking ke liye rough grip wali tile chahiye four hundred boxes nahi five hundred boxes ludhiana bhejna hai after lohri => dealer_firm=bansal sanitary | finish=anti-skid | boxes=five hundred | destination=ludhiana | dispatch_on=after lohri
      A: 400x400 or 500x500?
      U: badi wali => size=500x500
      A: Design?
      U: koi bhi => design=dontcare
    - |
      A: Your firm and the carrier, please.
      U: Sri Sai Traders, Sri Ram Logistics => dealer_firm=Sri Sai Traders | transporter=Sri Ram Logistics
      A: Going to?
      U: Nellore => destination=Nellore
      A: At your risk, or insured?
      U: our risk => transit_insurance=false
      U: partner says cyclone is coming, better take it => transit_insurance=true
    - |
      U: saw blue lagoon on insta 😍 want 2 pcs to see => design=blue lagoon | sample_pieces=2
      A: That one is discontinued. Deep Sea is the closest.
      U: ok that, and make it 3 => design=Deep Sea | sample_pieces=3
      A: Where to?
      U: Panaji => destination=Panaji
    - |
      U: The hotel's architect had specified Black Galaxy, but the owner has overruled him in favour of Ivory Mist, polished like a mirror, 1200x1800. => design=Ivory Mist | finish=glossy | size=1200x1800
      A: Production finishes on 4 March. We can load on 5 March or 12 March.
      U: The site is not ready, so the later. => dispatch_on=12 March
      A: How many?
      U: 140 boxes, and 5 spare pieces for the showroom. => boxes=140 | sample_pieces=5
    - |
      U: 90 box moroccan star by VRL => boxes=90 | design=moroccan star | transporter=VRL
      A: Rates went up ₹3 from today.
      U: without informing? cancel full order => boxes=none | design=none | transporter=none
    - |
      A: Is it for a pool deck, needing grip?
      U: no, bedroom, smooth but should not reflect light => finish=matt
      A: Number of cartons?
      U: 64 => boxes=64
      A: When shall it leave?
      U: any day, the house will take another 2 months and my mason Ramesh has gone to his village for the harvest anyway => dispatch_on=dontcare
      U: bill to Ghar Sansar => dealer_firm=Ghar Sansar
- business: liquidation pallet warehouse
  slots:
    - {name: reseller}
    - {name: lotId}
    - {name: categories, type: list}
    - {name: condition, values: {overstock: "new and never sold", returns: "sent back by shoppers, untested", salvage: "broken, for parts"}}
    - {name: pallets, type: number}
    - {name: minSpend}
    - {name: maxSpend}
    - {name: manifested, type: boolean, description: "comes with an itemized list"}
    - {name: unloading, values: [dock, liftgate, self pickup]}
    - {name: shipCity}
  people: [reseller]
  chats:
    - |
      U: I sell at the flea market on weekends and want to try 2 pallets of tools and toys, somewhere between $500 and $900, my cousin made 3k off one => pallets=2 | categories=tools, toys | minSpend=$500 | maxSpend=$900
      A: New, returned or damaged?
      U: sealed in box only => condition=overstock
      A: How will you get it off the truck?
      U: its just my driveway, the truck needs to lower it => unloading=liftgate
    - |
      A: Welcome! What's the top of your budget?
      U: 4000 => maxSpend=4000
      A: And the bottom?
      U: 1500 => minSpend=1500
      A: Do you need to know what's inside?
      U: every sku, no mystery boxes => manifested=true
      A: Name?
      U: Ferdinand Achebe => reseller=Ferdinand Achebe
    - |
      U: i fix laptops and phones so dead ones are perfect for me, i just strip them for screens and boards => categories=laptops, phones | condition=salvage
      A: Lot EL-7740 is $1,100 and lot EL-7752 is $640.
      U: cheaper one => lotId=EL-7752
      A: Shipping?
      U: got a trailer, ill come get it => unloading=self pickup
    - |
      U: The last load you sold me as new was 60% trash. I'll give you one more shot, ONE pallet, kitchen, and I want the list up front. => pallets=ONE | categories=kitchen | manifested=true
      A: I'm sorry. Untested shopper send-backs are half price this week.
      U: At least that's honest. Fine. => condition=returns
      A: Still going to Toledo?
      U: Yes => shipCity=Toledo
    - |
      U: how many on a full truck
      A: 26 pallets, or 13 on a half load.
      U: half => pallets=13
      A: Of what?
      U: apparel shoes bedding => categories=apparel, shoes, bedding
      U: no shoes, sizes never match. do decor => categories=apparel, bedding, decor
    - |
      U: Buying for my wife's bin store, the permit's in her name, Shabnam Qaderi. I'm Omar. We live in Fremont but the store is in Stockton, so send it there. => reseller=Shabnam Qaderi | shipCity=Stockton
      A: Does the store have a raised bay?
      U: Yes, semis back right up to it => unloading=dock
      A: Itemized loads cost 15% more.
      U: Blind is fine, it all goes in the $5 bins => manifested=false
    - |
      U: Buyer: Lucinda Marsh; Lot: #GM_22-b; Pallets: 4; Condition: customer returns; Max: $2,750; Ship to: Knoxville 37918; Liftgate: yes; Permit 1099-44 => reseller=Lucinda Marsh | lotId=#GM_22-b | pallets=4 | condition=returns | maxSpend=$2,750 | shipCity=Knoxville | unloading=liftgate
      A: That lot just sold. GM_23-a is similar.
      U: I'll take that instead. => lotId=GM_23-a
    - |
      U: wanna do an unboxing for my channel 📦 total surprise, dont tell me whats in it => manifested=false
      A: Fun! Any category?
      U: literally anything => categories=dontcare
      A: Budget?
      U: under 400 bucks => maxSpend=400 bucks
      U: sponsor came thru!! up to 1200 bucks => maxSpend=1200 bucks
    - |
      A: Upper and lower limits, please?
      U: $20k, $8k => maxSpend=$20k | minSpend=$8k
      A: What goods?
      U: we export to Ghana, small appliances mostly, the container leaves from Baltimore on the 19th so deliver to our yard there => categories=small appliances | shipCity=Baltimore
      A: Would damaged units do?
      U: no damaged, no used. shelf pulls never sold => condition=overstock
      U: remove the lower limit => minSpend=none
    - |
      U: hold lot 9X-PATIO-3 for me => lotId=9X-PATIO-3
      A: Sure. For whom?
      U: cody lafontaine => reseller=cody lafontaine
      U: just measured my garage and no way it fits. release it => lotId=none
    - |
      U: so me and my brother in law each want a pallet and one for his neighbor all sporting goods and we'll bring the flatbed up from waco => pallets=3 | categories=sporting goods | unloading=self pickup
      A: Which condition?
      U: don't matter => condition=dontcare
      A: Who goes on the invoice?
      U: me, royce tidwell => reseller=royce tidwell
    - |
      A: This week we have baby gear, cosmetics and furniture.
      U: the first two => categories=baby gear, cosmetics
      A: How many skids?
      U: six, hm, five => pallets=five
      A: Delivered where?
      U: Brampton => shipCity=Brampton
      A: Want a manifest?
      U: either way is ok => manifested=dontcare
    - |
      U: Our repair charity trains 15 apprentices, who need non-working vacuums to practise on. We may spend no more than $600, and freight is pointless below $250, so that is our floor. => condition=salvage | categories=vacuums | maxSpend=$600 | minSpend=$250
      A: Do you have a loading bay?
      U: Alas no, nor a forklift. The lorry must set it on the ground. => unloading=liftgate
      A: Lot SV-118 would fit. Reserve it?
      U: I must ask the board first.
    - |
      A: In May you bought 8 pallets of returns, delivered to your dock in Reno.
      U: do it again but we moved to Sparks, still have a dock => pallets=8 | condition=returns | unloading=dock | shipCity=Sparks
      A: Category?
      U: electronics => categories=electronics
      U: and video games if you have any => categories=electronics, video games
    - |
      U: is lot hd/0042 itemized
      A: Yes, 212 items with a retail value of $9,800.
      U: good, thats what i need, i want it => lotId=hd/0042 | manifested=true
      A: Your name and city?
      U: Mirlande Toussaint, Fort Myers => reseller=Mirlande Toussaint | shipCity=Fort Myers
- business: hotel linen and toiletries supplier
  slots:
    - {name: property}
    - {name: purchaser}
    - {name: king sets, type: number}
    - {name: queen sets, type: number}
    - {name: thread count, type: number}
    - {name: fabric, values: [cotton, poly blend, bamboo]}
    - {name: toiletries, type: list}
    - {name: fragrance, description: "name of the scent range"}
    - {name: format, values: {minis: "single-use bottles", dispensers: "refillable, wall mounted"}}
    - {name: logo, type: boolean, description: "printed or stitched with the property's brand"}
    - {name: arrive by, type: date}
  people: [purchaser]
  chats:
    - |
      U: We're reopening the Sleepy Bear Lodge on May 20 with 42 rooms and need 60 queen and 24 king sheet sets in hand by May 10 => property=Sleepy Bear Lodge | queen sets=60 | king sets=24 | arrive by=May 10
      A: 200, 300 or 400 threads?
      U: middle => thread count=300
      A: Pure cotton?
      U: no, the mixed kind that doesn't wrinkle => fabric=poly blend
    - |
      A: Hospitality sales. Who am I speaking with?
      U: Bhavesh Bhakta => purchaser=Bhavesh Bhakta
      A: For which hotel?
      U: budget inn 66 => property=budget inn 66
      U: need shampoo soap lotion => toiletries=shampoo, soap, lotion
      A: Little bottles or pumps?
      U: guests keep stealing so bolt it to the wall => format=dispensers
    - |
      U: which scents do you have
      A: White Tea, After The Rain and Cedar No. 5.
      U: the woodsy one => fragrance=Cedar No. 5
      A: In which products?
      U: body wash and conditioner, and we'd like our crest on the labels because guests take them home and it's free advertising => toiletries=body wash, conditioner | logo=true
      A: So travel size?
      U: yes => format=minis
    - |
      A: How many sets for the biggest beds, and how many for queens?
      U: 18, 50 => king sets=18 | queen sets=50
      A: Material?
      U: 100% egyptian => fabric=cotton
      A: Monogram?
      U: plain => logo=false
      U: I had those counts backwards sorry => king sets=50 | queen sets=18
    - |
      U: The 180 count you sent pilled after 5 washes and we got a one star review. I want 400 this time and I want them by Friday. => thread count=400 | arrive by=Friday
      A: My apologies. Replace all 30 king sets?
      U: Yes, all. => king sets=30
      A: Is Marcy Dunn still the buyer?
      U: She's housekeeping. I am. Theodora Vlahos. => purchaser=Theodora Vlahos
    - |
      U: ours is an eco resort in Wayanad, Mist and Moss, so no small plastic bottles at all, only refill type, and sheets from that panda grass fibre => property=Mist and Moss | format=dispensers | fabric=bamboo
      A: Lovely. Which fragrance?
      U: vetiver morning => fragrance=vetiver morning
      A: Delivery by 1 Oct or 15 Oct?
      U: season starts early, first one => arrive by=1 Oct
    - |
      U: Property: The Alcott; Buyer: Renaud Gagnon; K: 80; Q: 120; TC: 250; 60/40 cotton-polyester; Embroidery: yes; Required: 08/15; Cost center 310 => property=The Alcott | purchaser=Renaud Gagnon | king sets=80 | queen sets=120 | thread count=250 | fabric=poly blend | logo=true | arrive by=08/15
      A: Stitching would push delivery to 09/05.
      U: Then no stitching. The date stands. => logo=false
    - |
      U: just a lil airbnb 🏡 2 sets for each of my 3 queen beds => queen sets=6
      A: Any bath items?
      U: shower caps, shampoo, makeup wipes => toiletries=shower caps, shampoo, makeup wipes
      A: Scent?
      U: surprise me => fragrance=dontcare
      U: nobody uses shower caps, nix em => toiletries=shampoo, makeup wipes
    - |
      A: Your last order was Ocean Air minis: shampoo and bar soap.
      U: same items and size, but the owner's wife is sick of that smell, she tried fig and honey at the show in Vegas and wants that => toiletries=shampoo, bar soap | format=minis | fragrance=fig and honey
      A: Sure. By when?
      U: no deadline, any time => arrive by=dontcare
      A: Need sheets too?
      U: after we do inventory
    - |
      U: this is consuelo ibarra at the dew drop inn i need twenty kings no twenty five and the same number of queens before memorial day => purchaser=consuelo ibarra | property=dew drop inn | king sets=twenty five | queen sets=twenty five | arrive by=before memorial day
      A: Cotton is $31 a set, the blend $22, bamboo $44.
      U: cheapest => fabric=poly blend
      A: Thread count?
      U: doesn't matter to me => thread count=dontcare
    - |
      U: 12 king sets => king sets=12
      A: Of course. Anything for other beds?
      U: Actually I just walked the floor and the suites all have queens since the remodel, so scrap the kings and make that 12 queen. => king sets=none | queen sets=12
      A: Your name?
      U: Anders Lindgren-Oyama => purchaser=Anders Lindgren-Oyama
    - |
      U: On behalf of Haveli Rang Mahal, I request dental kits and shaving kits bearing our emblem. Our General Manager, Mr Rathore, has approved the expense. => property=Haveli Rang Mahal | toiletries=dental kits, shaving kits | logo=true
      A: Certainly. Who is placing the order?
      U: Yuvika Shaktawat => purchaser=Yuvika Shaktawat
      A: Many heritage hotels add slippers.
      U: Do include them. => toiletries=dental kits, shaving kits, slippers
    - |
      A: Would you like wall units?
      U: no our guests want their own sealed little one => format=minis
      A: Scent range?
      U: lemon grove => fragrance=lemon grove
      U: corporate says we have to wait for the new brand standard in January so clear the scent for now, the size is still right => fragrance=none
    - |
      U: what's the softest thing you carry
      A: Our 600 count bamboo.
      U: sold, thats for the honeymoon cabins => thread count=600 | fabric=bamboo
      A: Beds?
      U: 8 sets, all king => king sets=8
      A: By February 7?
      U: yes, ahead of valentines => arrive by=February 7
    - |
      A: Hotel name, then your name?
      U: Casa Paloma, Paloma Restrepo => property=Casa Paloma | purchaser=Paloma Restrepo
      A: What can I get you?
      U: queen sheets, 35, all natural percale from the cotton plant, no polyester, my mother ran this place 30 years and never allowed it => queen sets=35 | fabric=cotton
      A: With your name woven in?
      U: with or without, same to me => logo=dontcare
- business: board game and toy distributor to shops
  slots:
    - {name: retailer}
    - {name: contact}
    - {name: titles, type: list, description: "games or toys ordered for resale"}
    - {name: demo_title, description: "game wanted as a free shop demo copy"}
    - {name: units, type: number, description: "copies of each title"}
    - {name: order_kind, values: {preorder: "not yet released", restock: "already carried by the shop", opening: "first stock for a new shop"}}
    - {name: terms, values: [card, net 30, cod]}
    - {name: ship_after, type: date}
    - {name: cancel_after, type: date, description: "order lapses if not shipped by then"}
    - {name: backorders, type: boolean, description: "keep out-of-stock lines on order"}
  people: [contact]
  chats:
    - |
      U: we sold out of sheep happens and last train home over the weekend after some tiktok, need 12 more of each for dice and slice => titles=sheep happens, last train home | order_kind=restock | units=12 | retailer=dice and slice
      A: If one is short, should I keep it on order?
      U: yes send it whenever it lands => backorders=true
      A: Payment?
      U: bill us, we'll pay in a month => terms=net 30
    - |
      A: Trade sales. What's the earliest we can ship, and the cutoff?
      U: Oct 15, Nov 20 => ship_after=Oct 15 | cancel_after=Nov 20
      A: Which products?
      U: Tiny Towers, Moon Base 9, Who Ate My Lunch => titles=Tiny Towers, Moon Base 9, Who Ate My Lunch
      A: How many apiece?
      U: 24 => units=24
      U: drop the moon one => titles=Tiny Towers, Who Ate My Lunch
    - |
      U: I'm launching my very first store, The Wandering Pawn, on March 1, it's 900 square feet and I have nothing on the shelves yet. I'm Ifeoma Brandt. => order_kind=opening | retailer=The Wandering Pawn | contact=Ifeoma Brandt
      A: Congratulations! Our top three are Harvest Moonlight, Five Kings and Bad Llama.
      U: All three, six of each => titles=Harvest Moonlight, Five Kings, Bad Llama | units=six
      A: One comes free for your play table.
      U: The llama => demo_title=Bad Llama
    - |
      U: put me down for 30 of empire of ash before it comes out => units=30 | titles=empire of ash | order_kind=preorder
      A: It releases June 6. Ship from June 2?
      U: ok => ship_after=June 2
      A: And if it slips?
      U: after july 1 i dont want it => cancel_after=july 1
      A: Card on file?
      U: yep => terms=card
    - |
      U: Last January you dumped 40 backordered puzzles on me AFTER Christmas. If it's not in stock, kill the line. No exceptions. => backorders=false
      A: Understood. What would you like?
      U: More of my usual Stack Attack, 18 => order_kind=restock | titles=Stack Attack | units=18
      A: Your name?
      U: Mort Feingold => contact=Mort Feingold
    - |
      U: The owner is Gail, but please deal with me, Teodoro Salas. The shop is Once Upon A Toy. We'd like an open copy of dont wake the yeti for Saturday game night. => contact=Teodoro Salas | retailer=Once Upon A Toy | demo_title=dont wake the yeti
      A: Demos need an order of at least 4 for sale.
      U: Fine, that many of the same game. => units=4 | titles=dont wake the yeti
      A: How will you pay?
      U: I'll hand the driver a check. => terms=cod
    - |
      U: whats the case pack on word salad
      A: 8, or a master case of 48.
      U: just the small case => titles=word salad | units=8
      A: Is it new for you?
      U: nope we've had it for years, just ran low => order_kind=restock
      U: add 20 questions deluxe, same qty => titles=word salad, 20 questions deluxe
    - |
      U: Store: Khel Khilona; Buyer: Paramjit Oberoi; PO 7714; Items: Carrom Junior, Spice Route; 36 ea; Start ship 01 Oct; Cancel 18 Oct; Terms N30; B/O: no => retailer=Khel Khilona | contact=Paramjit Oberoi | titles=Carrom Junior, Spice Route | units=36 | ship_after=01 Oct | cancel_after=18 Oct | terms=net 30 | backorders=false
      A: Spice Route arrives on 21 Oct. Extend the cutoff to 25 Oct?
      U: Agreed. => cancel_after=25 Oct
    - |
      U: reserve 10 night market 2 for release day 🎲 => units=10 | titles=night market 2 | order_kind=preorder
      A: The price rose to $42 wholesale.
      U: thats what amazon will sell it for lol. cancel => units=none | titles=none | order_kind=none
    - |
      A: Store, and who's ordering?
      U: Meeple People, Sigrid Vang => retailer=Meeple People | contact=Sigrid Vang
      A: For the free sample, Cloud Nine or Dig Deep?
      U: my kids love cloud nine but customers need to be taught the other one, so that's the one that should be on the table => demo_title=Dig Deep
      A: When may we ship?
      U: any time => ship_after=dontcare
    - |
      U: hi its the gift shop at the science museum curious minds we need to refill on rocket lab and slime time fifteen each no twenty each field trips start soon => retailer=curious minds | order_kind=restock | titles=rocket lab, slime time | units=twenty
      A: Ship right away?
      U: we're doing inventory so not till the ninth => ship_after=ninth
      A: Thirty-day invoice?
      U: no ill put it on the visa => terms=card
    - |
      A: Who's the buyer?
      U: Kalinda Marchetti-Rowe => contact=Kalinda Marchetti-Rowe
      A: Your cart has Fox Trot and Salt Mine.
      U: keep the first, change the second to king of the hill => titles=Fox Trot, king of the hill
      A: Should we hold anything that's unavailable?
      U: don't mind => backorders=dontcare
      A: Like a demo?
      U: ask me next time
    - |
      U: Our new branch, Play Again North, opens in autumn and requires its initial stock. Nothing should be sent later than September 12, nor before August 28, when we get the keys. => retailer=Play Again North | order_kind=opening | cancel_after=September 12 | ship_after=August 28
      A: We take cards, offer 30 days, or collect on delivery.
      U: The second, as at our other shop. => terms=net 30
      U: The builders are behind, so please remove the final date. => cancel_after=none
    - |
      U: can i get a demo of two truths => demo_title=two truths
      A: Sure. Buying any?
      U: not that one yet, but the upcoming dragon post, the one that's due in spring, I've had 7 people ask so put me in for 14 => titles=dragon post | order_kind=preorder | units=14
      U: actually make the demo that one too => demo_title=dragon post
    - |
      A: Last time you took 10 each of Pocket Zoo and Go Fish Go, cash on delivery.
      U: repeat it, only 5 each tho => titles=Pocket Zoo, Go Fish Go | units=5 | terms=cod | order_kind=restock
      A: Pocket Zoo is out until April. Wait for it?
      U: ya keep it on order => backorders=true
      A: Shop name, to confirm?
      U: the toy box => retailer=the toy box
- business: spice mandi commission agent
  slots:
    - {name: party, description: "buying firm"}
    - {name: broker}
    - {name: commodity, type: list}
    - {name: origin, description: "growing area wanted"}
    - {name: qtl, type: number, description: "quantity in quintals"}
    - {name: bag_kg, type: number, description: "kilograms per bag"}
    - {name: bid, description: "price offered per kg"}
    - {name: form, values: [whole, ground, crushed]}
    - {name: pack, values: {jute: "gunny sacks", pp: "woven plastic sacks", carton: "lined cardboard boxes"}}
    - {name: lab, type: boolean, description: "a residue test report is needed"}
    - {name: lift_dt, type: date, description: "day the goods are collected"}
  people: [broker]
  chats:
    - |
      U: Ram Ram sethji, Annapurna Masala here, want 40 quintal jeera from Unjha side, sabut, my rate is ₹245, yesterday market closed at 252 but arrivals are heavy => party=Annapurna Masala | qtl=40 | commodity=jeera | origin=Unjha | form=whole | bid=₹245
      A: Sellers will do ₹248.
      U: chalo done => bid=₹248
      A: Packing?
      U: bori, 50 kg => pack=jute | bag_kg=50
    - |
      A: Good morning. Which firm, and through which dalal?
      U: taste of home, through Nemichand Bothra => party=taste of home | broker=Nemichand Bothra
      A: What are you buying?
      U: haldi dhaniya => commodity=haldi, dhaniya
      A: In what state?
      U: fine powder => form=ground
      U: add mirchi also => commodity=haldi, dhaniya, mirchi
    - |
      U: We import into Canada and our last container was held 5 weeks for pesticides, so we cannot buy anything without a certificate of analysis. => lab=true
      A: Understood. Which spice?
      U: Black pepper, cracked coarse for steak rubs. => commodity=Black pepper | form=crushed
      A: From Wayanad, Coorg or Idukki?
      U: The last. => origin=Idukki
      A: Sacks?
      U: Boxes, please, 10 kilos each. => pack=carton | bag_kg=10
    - |
      A: Quintals and bag weight?
      U: 120, 25 => qtl=120 | bag_kg=25
      A: When will your truck come?
      U: mandi is shut on amavasya so day after, thursday => lift_dt=thursday
      A: Testing costs ₹3,500 and takes 4 days.
      U: local sale only, not required => lab=false
    - |
      U: Last lot had 14 percent moisture and the gunny was full of fungus. Your man Kishore passed it. This time plastic bags only, 30 quintal chilli. => pack=pp | qtl=30 | commodity=chilli
      A: Regret that. Guntur again?
      U: No. Byadgi. => origin=Byadgi
      A: Your offer?
      U: 310 and not a paisa more => bid=310
    - |
      U: elaichi bhav?
      A: Rs 2150 for 7mm, Rs 2480 for 8mm.
      U: book 2 quintal at the lower rate => commodity=elaichi | qtl=2 | bid=Rs 2150
      A: Through whom?
      U: earlier Shaji was doing for us but now Mathukutty Pothen => broker=Mathukutty Pothen
      A: Lifting on the 6th?
      U: ok => lift_dt=6th
    - |
      U: Buyer: Noor Foods; Broker: Ilyas Memon; Item: fennel; Origin: Sirohi; 75 qtl; 40 kg PP; Rate Rs.132; unground; Report: yes; Lifting 18/03; Sauda no 661 => party=Noor Foods | broker=Ilyas Memon | commodity=fennel | origin=Sirohi | qtl=75 | bag_kg=40 | pack=pp | bid=Rs.132 | form=whole | lab=true | lift_dt=18/03
      A: Only 60 is available from there.
      U: Keep the quantity, any origin is fine. => origin=dontcare
    - |
      U: we supply pizza shops so need red chilli as flakes, not powder 🌶️ => commodity=red chilli | form=crushed
      A: How much?
      U: one tonne => qtl=10
      A: At ₹190?
      U: let me check 2 other agents and revert
      U: ok they are costlier, I accept => bid=₹190
    - |
      U: methi and ajwain, 15 quintal, bid 88 => commodity=methi, ajwain | qtl=15 | bid=88
      A: Ajwain is nowhere near that price.
      U: then only methi => commodity=methi
      U: news says export ban may come and the market will crash by Monday, so withdraw my rate, I will quote fresh => bid=none
    - |
      U: this is from amma's kitchen pickles we need mustard eight quintal no twelve quintal full seeds only we will grind ourselves and small bags because ladies are lifting => party=amma's kitchen pickles | commodity=mustard | qtl=twelve | form=whole
      A: Bags come in 20, 30 or 50 kg.
      U: lightest => bag_kg=20
      A: Jute or plastic?
      U: anything => pack=dontcare
    - |
      A: Who is the middleman on this deal?
      U: Sohanlal Tapadia => broker=Sohanlal Tapadia
      A: And the purchaser?
      U: Golden Spoon 21 => party=Golden Spoon 21
      A: Pickup on Monday or Wednesday?
      U: later => lift_dt=Wednesday
      U: we are dealing direct now, remove Sohanlal => broker=none
    - |
      A: Last season you took Erode turmeric, 200 quintals in jute.
      U: same item and packing, but my customers now ask for high curcumin so I want Lakadong, and only 50 quintals as it is costly => commodity=turmeric | pack=jute | origin=Lakadong | qtl=50
      A: Shall we get it tested?
      U: yes I must show proof => lab=true
      A: Fingers or milled?
      U: milled => form=ground
    - |
      U: Kindly procure cloves, cinnamon and mace for Royal Dum Caterers. We have 9 weddings in December and shall collect on 25 November. => commodity=cloves, cinnamon, mace | party=Royal Dum Caterers | lift_dt=25 November
      A: Mace is scarce. Nutmeg in its place?
      U: Very well. => commodity=cloves, cinnamon, nutmeg
      A: Total weight?
      U: 1.5 quintals. => qtl=1.5
    - |
      U: dry ginger, will lift tomorrow => commodity=dry ginger | lift_dt=tomorrow
      A: Which packing?
      U: the natural fibre sack, it has to breathe => pack=jute
      U: transport strike from tonight, cancel the pickup date => lift_dt=none
    - |
      A: What price do you have in mind?
      U: my neighbour sold at 79 last week but for green quality I can pay 84 per kg, coriander from Ramganj only => bid=84 | commodity=coriander | origin=Ramganj
      A: How much in each sack?
      U: 35 => bag_kg=35
      A: And overall?
      U: 90 => qtl=90
      A: Lab report?
      U: if it comes fine, if not also fine => lab=dontcare

- business: headphone brand guarantee desk
  slots:
    - {name: owner}
    - {name: model}
    - {name: serial, description: "printed inside the headband or the case lid"}
    - {name: bought_on, type: date}
    - {name: failed_on, type: date, description: "when the fault began"}
    - {name: retailer}
    - {name: side, values: [left, right, both]}
    - {name: remedy, values: {repair: "fix this pair", replacement: "send another pair", refund: "money back"}}
    - {name: got_wet, type: boolean}
    - {name: has_receipt, type: boolean}
  people: [owner]
  chats:
    - |
      A: Hi, I'm Noor from support. What's happened?
      U: my quiet hours 3 went dead in one ear on monday, i only got them on 2 february and my old sonys lasted 6 years => model=quiet hours 3 | failed_on=monday | bought_on=2 february
      A: Which ear?
      U: left is fine, its the other => side=right
      A: Any contact with liquid?
      U: never even been out in drizzle => got_wet=false
      A: We can fix them or send a new pair.
      U: second => remedy=replacement
    - |
      U: earbuds went through the washing machine 😭 => got_wet=true
      A: Oh no. Which ones?
      U: pebble mini => model=pebble mini
      A: What's written in the lid?
      U: PM7-0X44-91b => serial=PM7-0X44-91b
      A: Does either still play?
      U: neither => side=both
    - |
      U: Dear Sir or Madam, the fault appeared on 9 June; the purchase was made on 14 January at Sound and Fury, and I have kept the invoice. => failed_on=9 June | bought_on=14 January | retailer=Sound and Fury | has_receipt=true
      A: Thank you. To whom do they belong?
      U: Leopold Anand => owner=Leopold Anand
      A: How would you like this settled?
      U: I should like my £179 returned. => remedy=refund
    - |
      A: When did you first notice the crackle?
      U: last week => failed_on=last week
      A: And when did you get them?
      U: black friday => bought_on=black friday
      A: From us directly?
      U: no from big box electric. looked at amazon first but they were out => retailer=big box electric
      A: Proof of purchase?
      U: binned it with the box => has_receipt=false
      U: wait found the email! => has_receipt=true
    - |
      U: writing for my son Matteo Ferri, they're his, I'm Giulia. The hinge on his Studio One snapped on the side marked L when he took them off => owner=Matteo Ferri | model=Studio One | side=left
      A: A repair takes 10 days, a replacement 3.
      U: he's covered them in stickers and wants these exact ones back => remedy=repair
      A: Serial?
      U: 4410 8827 C => serial=4410 8827 C
    - |
      U: THIRD pair to die. dont offer me another one, i want the cash => remedy=refund
      A: I understand. Which product?
      U: run free pro => model=run free pro
      A: A refund needs a receipt. Do you have it?
      U: no it was a raffle prize => has_receipt=false
      A: Then I can only replace them.
      U: FINE => remedy=replacement
    - |
      U: sn is ZK00O71 => serial=ZK00O71
      A: I can't find that one.
      U: oh thats off the charger. ignore it => serial=none
      A: Try under the left cushion.
      U: HB-22/60913 => serial=HB-22/60913
      A: That's a Night Owl 2, registered to Sunniva Aas. Right?
      U: yes both correct => model=Night Owl 2 | owner=Sunniva Aas
    - |
      U: hello i buy in airport shop name is gate 12 gadgets on 3 March and same day in the plane already no sound, my neighbour in seat try also => retailer=gate 12 gadgets | bought_on=3 March | failed_on=3 March
      A: No sound at all?
      U: nothing in two ears => side=both
      A: What outcome would you prefer?
      U: any solution is good => remedy=dontcare
    - |
      A: Whose name goes on the claim?
      U: Tendai Mutasa => owner=Tendai Mutasa
      A: What's the trouble?
      U: right bud wont charge. no sorry im holding them backwards, left => side=left
      A: Have they been near water?
      U: i did wear them in the shower once or twice => got_wet=true
      U: started yesterday => failed_on=yesterday
    - |
      U: does the guarantee cover a dog chewing them
      A: Not free, but a repair is $35 and a replacement $90.
      U: cheaper. its the bass camp ones. dog is called Waffles if you need the culprit => remedy=repair | model=bass camp
      A: Ha. And your name?
      U: priscilla oyebanji => owner=priscilla oyebanji
      U: you know what tape is holding ok, hold off on the repair => remedy=none
    - |
      U: Model: Air Lite 40 / S/N: al40#77120 / Bought: 11/05/2024 / Receipt: attached => model=Air Lite 40 | serial=al40#77120 | bought_on=11/05/2024 | has_receipt=true
      A: Where from?
      U: Hi-Note => retailer=Hi-Note
      A: Since when are they faulty?
      U: Hard to say.
    - |
      U: so i was on the number 9 tram this morning and the right cup just started buzzing like a wasp theyre bone dry before you ask => failed_on=this morning | side=right | got_wet=false
      A: Which model?
      U: commuter => model=commuter
      A: Purchased when?
      U: april 20 => bought_on=april 20
      U: checked my bank it was april 28 => bought_on=april 28
    - |
      A: I see two pairs on your account, the Deep Blue and the Featherweight X.
      U: its the blue ones => model=Deep Blue
      A: Bought 7 July from Cable Guys?
      U: date yes, but it was at tech corner => bought_on=7 July | retailer=tech corner
      A: Repair, replacement or refund?
      U: swap them => remedy=replacement
    - |
      U: my sister had hers refunded last year, will i get the same?
      A: It depends on the age. When were yours bought?
      U: christmas eve => bought_on=christmas eve
      A: And they broke?
      U: 1 Sept => failed_on=1 Sept
      A: Then a refund's possible.
      U: ok do that. name's Rhiannon Pugh, and I've still got the till slip in my purse, it's a bit faded but you can read it => remedy=refund | owner=Rhiannon Pugh | has_receipt=true
    - |
      U: dropped my open road 5s in a lake, fished em out, only the left is dead => model=open road 5s | got_wet=true | side=left
      A: Can you read me the number?
      U: 9 9 2 R T 6 => serial=9 9 2 R T 6
      U: update the other has gone too => side=both
- business: flat-pack furniture missing parts
  slots:
    - {name: orderRef}
    - {name: product, description: "range name of the item"}
    - {name: parts, type: list, description: "pieces that need to be sent"}
    - {name: boxesExpected, type: number}
    - {name: boxesReceived, type: number}
    - {name: finish, values: [white, oak, black, grey]}
    - {name: assemblyStarted, type: boolean}
    - {name: shipTo, description: "name on the parcel"}
    - {name: postage, values: {standard: "free and takes a week", express: "paid and comes next day"}}
  people: [shipTo]
  chats:
    - |
      U: I am sitting on the floor with half a wardrobe around me at step 19 of 44 and there are no hinges and no hanging rail in the box => assemblyStarted=true | parts=hinges, hanging rail
      A: Sorry! Which wardrobe?
      U: tall story => product=tall story
      A: Colour?
      U: the natural wood look => finish=oak
      A: Standard or express?
      U: my clothes are in bin bags, quickest => postage=express
    - |
      A: How many cartons turned up?
      U: 2 => boxesReceived=2
      A: And the label says one of how many?
      U: 3 => boxesExpected=3
      A: Order number?
      U: FP-2291-0048 => orderRef=FP-2291-0048
      U: havent opened anything btw => assemblyStarted=false
    - |
      U: need cam locks, dowels and the allen key for a home office 120 => parts=cam locks, dowels, allen key | product=home office 120
      A: Who should we address them to?
      U: Zsófia Halász => shipTo=Zsófia Halász
      U: found the key taped under the lid => parts=cam locks, dowels
      A: Good. Free post OK?
      U: yes => postage=standard
    - |
      U: Only 4 of the 5 packages for order #77310B were delivered. The driver, a Mr Baines, said he had 60 more drops and could not look. => boxesReceived=4 | boxesExpected=5 | orderRef=#77310B
      A: Is that the Long Weekend sofa bed in grey?
      U: That is the one, but in black. => product=Long Weekend | finish=black
      A: Shall I send the box to you?
      U: To my tenant, Idris Kamara. => shipTo=Idris Kamara
    - |
      U: drawer front cracked => parts=drawer front
      A: White, oak or grey?
      U: first => finish=white
      A: Anything else missing?
      U: lemme count. yeah a runner => parts=drawer front, runner
      U: and 1 knob => parts=drawer front, runner, knob
      A: How fast do you need them?
      U: whatever => postage=dontcare
    - |
      A: What can I help with?
      U: the cot little dreamer, baby is due in 9 days and we laid everything out first like the leaflet says, not put a screw in yet, and theres no bolts => product=little dreamer | assemblyStarted=false | parts=bolts
      A: I can send them tomorrow for £4.95.
      U: do it => postage=express
      A: Addressed to?
      U: hana and my surname is kovarik => shipTo=hana
      U: put hana kovarik in full so the porter knows => shipTo=hana kovarik
    - |
      U: supposed to be 6 boxes, got 3 => boxesExpected=6 | boxesReceived=3
      A: Could any be with a neighbour?
      U: checked, number 28 had one. so 4 now => boxesReceived=4
      A: Reference?
      U: w9x 114 => orderRef=w9x 114
      A: Which item?
      U: Corner Stone => product=Corner Stone
    - |
      U: hi the shelf pins are not inside, bookcase is name open plan, color like snow => parts=shelf pins | product=open plan | finish=white
      A: Have you begun building?
      U: it is standing already only no shelves => assemblyStarted=true
      U: oh no sorry the cat was sleep on the bag. i need nothing => parts=none
    - |
      A: Is this about order 5501-AA or 5630-KT?
      U: the more recent, 56 something => orderRef=5630-KT
      A: What's short?
      U: feet => parts=feet
      A: They come in black or grey.
      U: nobody sees them, any => finish=dontcare
      A: Same recipient as before, Eamon Tuohy?
      U: aye => shipTo=Eamon Tuohy
    - |
      U: absolute joke. paid £340, took a day off, paid a handyman called Rob £60 and he's got it half up with two left side panels. send a right side panel => assemblyStarted=true | parts=right side panel
      A: I apologise. Express is £4.95.
      U: not giving you another penny => postage=standard
      A: Which range?
      U: Nordic Light 3 => product=Nordic Light 3
    - |
      U: order ab/40077, back board missing => orderRef=ab/40077 | parts=back board
      A: Boxes due, and boxes you have?
      U: 2, 2 => boxesExpected=2 | boxesReceived=2
      U: actually looking at the diagram its the plinth i need not the back board => parts=plinth
      A: Finish?
      U: charcoal-ish, not the black => finish=grey
    - |
      U: bought a bedside table for my mum Oona Virtanen so the bits should go straight to her, I'm Pekka and I live 200 miles away => shipTo=Oona Virtanen
      A: Which bits?
      U: handle, wall strap => parts=handle, wall strap
      A: Do you know the range?
      U: not off the top of my head
      U: she says the box says night cap => product=night cap
    - |
      U: just a single box came for the bunk bed => boxesReceived=1
      A: There should be three for that bed.
      U: right, three, thats what my email says too => boxesExpected=three
      A: Standard takes a week, express a day.
      U: kids are enjoying camping on the floor so slow is fine => postage=standard
      U: wife disagrees. fast one => postage=express
    - |
      A: Please give the order code and your name.
      U: 0048812-R2 Kwabena Frimpong => orderRef=0048812-R2 | shipTo=Kwabena Frimpong
      A: What do you need?
      U: slats n centre beam for sleep easy king, all still flat on the carpet, didnt want to start without => parts=slats, centre beam | product=sleep easy king | assemblyStarted=false
    - |
      U: do you sell the glass door separately? I had the oak unit in my old flat and it came with one
      A: If it's missing we'll send it free. Is it?
      U: yes missing, this time it's the black unit => parts=glass door | finish=black
      A: Order?
      U: TV-8080 => orderRef=TV-8080
      U: oops thats the product code, wipe that, I'll dig out the email => orderRef=none
- business: online lighting shop breakages
  slots:
    - {name: ord_id, description: "order number"}
    - {name: cust_nm, description: "customer"}
    - {name: sgn_nm, description: "who signed for the parcel"}
    - {name: itm, description: "name of the lamp"}
    - {name: q_ord, type: number, description: "quantity ordered"}
    - {name: q_brk, type: number, description: "quantity broken"}
    - {name: box_dmg, type: boolean, description: "outer carton was damaged"}
    - {name: res, description: "resolution", values: [resend, refund, store credit]}
    - {name: dlv_dt, type: date, description: "day it arrived"}
    - {name: col_dt, type: date, description: "day we collect the broken goods"}
  people: [cust_nm, sgn_nm]
  chats:
    - |
      U: 2 of my 5 harvest moon pendants arrived in bits yesterday and the box looked like someone had parked on it, electrician is booked for the 20th => q_brk=2 | q_ord=5 | itm=harvest moon | dlv_dt=yesterday | box_dmg=true
      A: I'm sorry. What would you like us to do?
      U: just get me two more => res=resend
      A: We can fetch the broken ones Wednesday or Friday.
      U: latter => col_dt=Friday
    - |
      A: Who placed the order?
      U: Annelise Brandvold => cust_nm=Annelise Brandvold
      A: And who took it from the driver?
      U: our cleaner, Luz => sgn_nm=Luz
      A: How was the packaging?
      U: not a mark on it weirdly => box_dmg=false
      A: Number on the confirmation?
      U: LX.20931.7 => ord_id=LX.20931.7
    - |
      U: smashed lamp => q_brk=1
      A: Which one?
      U: the reading room => itm=reading room
      A: I can offer £80 back to your card or £90 to spend with us.
      U: bigger number, i need bulbs anyway => res=store credit
      A: Pickup day?
      U: im always home => col_dt=dontcare
    - |
      U: Please collect on 12 November. The consignment reached us on 7 November and was signed for by our night porter, Emeka Uzor. I am the purchaser, Judith Lam. => col_dt=12 November | dlv_dt=7 November | sgn_nm=Emeka Uzor | cust_nm=Judith Lam
      A: How many are damaged, out of how many?
      U: 7, 36. => q_brk=7 | q_ord=36
      U: Housekeeping has found two more. Nine. => q_brk=Nine
    - |
      U: ordered a pair of little italy wall lights both cracked => q_ord=2 | q_brk=2 | itm=little italy
      A: Shall I resend?
      U: no ive gone off them, money back => res=refund
      A: When did they come?
      U: sat => dlv_dt=sat
      A: Order ID?
      U: 66-0412-WL => ord_id=66-0412-WL
    - |
      A: How many did you buy?
      U: 8 => q_ord=8
      A: And how many didn't survive?
      U: all of them => q_brk=8
      A: Goodness. Was the carton intact?
      U: soaking wet with a boot print => box_dmg=true
      A: Who accepted it?
      U: Ravi Thiagarajan => sgn_nm=Ravi Thiagarajan
      U: hes my lodger, im Beth Ackroyd => cust_nm=Beth Ackroyd
    - |
      U: hi its mireille dufort order number is e four four nine two the shade on my big dipper floor lamp is dented i signed for it myself and didnt notice => cust_nm=mireille dufort | ord_id=e four four nine two | itm=big dipper | sgn_nm=mireille dufort
      A: We could collect on Monday and send another.
      U: another one yes but monday im at the hospital => res=resend
      A: Thursday?
      U: ok => col_dt=Thursday
    - |
      U: chandelier has 30 crystals and arrived on 2nd Feb with a snapped arm => dlv_dt=2nd Feb
      A: Which design?
      U: Winter Palace 12 => itm=Winter Palace 12
      A: Refund or replacement?
      U: refund => res=refund
      U: hmm hold that, let me talk to my partner first => res=none
    - |
      U: Your courier THREW it over the gate. I have it on the doorbell camera at 14:06. Box split wide open and 3 globes gone to powder. => box_dmg=true | q_brk=3
      A: That's unacceptable. Would a voucher do?
      U: I will never shop here again so what use is a voucher. Back on my card. => res=refund
      A: Of course. Order?
      U: GL5520017 => ord_id=GL5520017
      A: And you are?
      U: Tobias Wrenfield => cust_nm=Tobias Wrenfield
    - |
      A: I have order 3318-N, four Paper Lantern shades. Is that it?
      U: thats the one => ord_id=3318-N | q_ord=four | itm=Paper Lantern
      A: How many are torn?
      U: half => q_brk=2
      A: How should we put it right?
      U: whatevers least hassle for u => res=dontcare
    - |
      U: good day, lamp is come today, outside the carton is perfect but inside the glass make noise like maracas, i think is broken in factory => dlv_dt=today | box_dmg=false
      A: Sorry to hear it. Your name?
      U: Hye-jin Moon => cust_nm=Hye-jin Moon
      A: Collection on 4 May, 6 May or 9 May?
      U: middle please => col_dt=6 May
      U: lamp is call good morning => itm=good morning
    - |
      U: tracking says signed by Declan => sgn_nm=Declan
      A: Is that you?
      U: no my son. Im Orla Keaveney => cust_nm=Orla Keaveney
      A: What's broken?
      U: one out of three spot on ceiling lights => q_brk=one | q_ord=three | itm=spot on
      A: We can collect tomorrow.
      U: grand => col_dt=tomorrow
    - |
      U: pickup was going to be the 15th, can it be the 17th => col_dt=17th
      A: Yes. Which order?
      U: zz-9041 => ord_id=zz-9041
      U: actually my husband already took the pieces to the tip this morning without telling me so there is nothing to pick up, cancel that => col_dt=none
      A: No problem. Still want a gift card for the value?
      U: yes pls => res=store credit
    - |
      U: Order: 10-5573 // Item: Miner's Friend // Qty: 10 // Damaged: 1 // Carton damage: no => ord_id=10-5573 | itm=Miner's Friend | q_ord=10 | q_brk=1 | box_dmg=false
      A: Date received?
      U: 22 Aug => dlv_dt=22 Aug
      A: Resend, refund or credit?
      U: option 1 => res=resend
    - |
      U: last year a bulb came broken and Sandra sorted it in 5 mins, hoping for the same. this time it's the lava flow table lamp, leaking everywhere => itm=lava flow
      A: When was it dropped off?
      U: tuesday, no, wednesday => dlv_dt=wednesday
      A: Who signed?
      U: mustafa el-amin => sgn_nm=mustafa el-amin
      A: Any photos?
      U: will send later. corner of the box is all crushed => box_dmg=true
- business: collectible figure pre-orders
  slots:
    - {name: account holder}
    - {name: figure, description: "title of the figure"}
    - {name: edition, values: {standard: "figure only", deluxe: "with extra heads and a light-up base", signed: "autographed by the sculptor"}}
    - {name: copies, type: number}
    - {name: instalments, type: number, description: "monthly payments to split the cost into"}
    - {name: deposit, description: "sum paid up front"}
    - {name: shipping cap, description: "most the customer will pay for postage"}
    - {name: mint box, type: boolean, description: "double boxed so the packaging stays perfect"}
    - {name: hold until, type: date, description: "do not ship before"}
  people: [account holder]
  chats:
    - |
      U: preorder the last lighthouse keeper pls, the version where the base glows => figure=last lighthouse keeper | edition=deluxe
      A: How many?
      U: one to open and one to keep sealed => copies=2
      A: Want the protective outer carton?
      U: obviously, a single crease knocks 20% off => mint box=true
      A: What can you put down today?
      U: $50 => deposit=$50
    - |
      A: Hi collector! What are you after?
      U: Captain Tuesday => figure=Captain Tuesday
      A: It's $240. You can spread that over 3, 4 or 6 months.
      U: longest => instalments=6
      A: Name on the account?
      U: Ignatius Mbeki => account holder=Ignatius Mbeki
      U: and no way am i paying more than $25 to post it, last time customs stung me for $61 on top and i nearly cried => shipping cap=$25
    - |
      U: I can do £30 now, and postage must stay under £12 => deposit=£30 | shipping cap=£12
      A: For which figure?
      U: girl with a paper sword => figure=girl with a paper sword
      A: Standard is £85, signed is £190.
      U: lol the one i can afford => edition=standard
      A: Mint box service?
      U: box goes straight in the recycling => mint box=false
    - |
      U: I'm moving house on 3 March and won't have the keys to the new place until the 10th, so please don't send anything before 15 March. => hold until=15 March
      A: Sure. Whose pre-order?
      U: Valentina Rojas Peña => account holder=Valentina Rojas Peña
      A: That's Unit 09 Awakening?
      U: Yes. => figure=Unit 09 Awakening
      U: The move fell through. Lift the hold. => hold until=none
    - |
      A: How many payments would you like?
      U: 4 => instalments=4
      A: And how many figures?
      U: 3 => copies=3
      A: Of?
      U: sleepy dragon no 2 => figure=sleepy dragon no 2
      U: swap those numbers round sorry => instalments=3 | copies=4
    - |
      U: my mate Kenji got the deluxe of iron widow and honestly the extra heads look daft, i want the one the artist has written on => figure=iron widow | edition=signed
      A: That needs a deposit of €60 or €100.
      U: the lower => deposit=€60
      A: Postage limit?
      U: whatever it costs => shipping cap=dontcare
    - |
      U: hello, i am not collector, is for my grandsons, one each for Timo and Lasse, they want robot named mister thunder, they are 11 and 13 => copies=2 | figure=mister thunder
      A: Which edition?
      U: simple, no extras => edition=standard
      A: Ship as soon as it's in?
      U: no they will find it. wait to december 18 => hold until=december 18
      A: And your name?
      U: Marjatta Koskela => account holder=Marjatta Koskela
    - |
      U: This has slipped from May to August to NOVEMBER. Cut my order of Queen of Crows from 3 to 1. => figure=Queen of Crows | copies=1
      A: Done. Would you like a free upgrade to deluxe for the wait?
      U: Well. Yes. => edition=deluxe
      A: And a mint box for $5?
      U: Don't push it. No. => mint box=false
    - |
      U: space cowboy 1/6 => figure=space cowboy 1/6
      A: Edition?
      U: any thats left => edition=dontcare
      A: Pay in parts?
      U: half next month half the month after => instalments=2
      A: Up front?
      U: 40 bucks => deposit=40 bucks
      U: make it 45 bucks => deposit=45 bucks
    - |
      A: Your last pre-order was deluxe, in 5 payments, with mint box. Set this one up the same way?
      U: yes apart from the payments, 8 this time => edition=deluxe | mint box=true | instalments=8
      A: Which figure?
      U: Nobody's Knight => figure=Nobody's Knight
    - |
      U: put me down for bad hair day medusa x1, signed => figure=bad hair day medusa | copies=1 | edition=signed
      A: That's $410.
      U: ah. the vet bill for Mochi just came in at 380 so i need to be an adult about this, take it all off => figure=none | copies=none | edition=none
      A: Understood. Join the waitlist?
      U: ill see
    - |
      U: Acct: Rasheed Al-Farsi. Item: Deep Sea Diver 1954. Qty 5. Pack for resale, corners must be sharp. => account holder=Rasheed Al-Farsi | figure=Deep Sea Diver 1954 | copies=5 | mint box=true
      A: Top price for freight?
      U: $90 => shipping cap=$90
      A: And the down payment?
      U: same figure => deposit=$90
    - |
      U: can u keep my order til after payday
      A: I can hold it to 28 June or 5 July.
      U: july one => hold until=5 July
      A: Who am I speaking to?
      U: wren castellano => account holder=wren castellano
      U: also bump my postage limit, it was 15 but i heard the boxes are huge this wave so go up to 22 dollars => shipping cap=22 dollars
    - |
      A: Two drops today: Moth Prince and Tea Witch.
      U: 2nd!!! ✨ => figure=Tea Witch
      A: Standard, deluxe or signed?
      U: not signed. i want all the swappable faces => edition=deluxe
      A: Split into 3?
      U: sure => instalments=3
      U: nvm no payment plan => instalments=none
    - |
      U: yeah so this is obadiah finch i want to put twenty pounds down on the old man and the mech and i dont mind either way about the fancy packing => account holder=obadiah finch | deposit=twenty pounds | figure=old man and the mech | mint box=dontcare
      A: One copy?
      U: yep => copies=1
      A: Any shipping hold?
      U: im at sea til 9 oct so hold it to then => hold until=9 oct
- business: online electronics price promise claims
  slots:
    - {name: claimant}
    - {name: item}
    - {name: price_paid}
    - {name: rival_price}
    - {name: rival_shop}
    - {name: order_date, type: date}
    - {name: rival_in_stock, type: boolean}
    - {name: rival_condition, values: [new, refurbished, used]}
    - {name: payout, values: {original card: "back the way it was paid", voucher: "to spend with us", bank transfer: "straight to an account"}}
  people: [claimant]
  chats:
    - |
      U: paid you £499 on tuesday for the clear view 55 telly and now my brother in law tells me it's £429 at plug and play, he won't shut up about it => price_paid=£499 | order_date=tuesday | item=clear view 55 | rival_price=£429 | rival_shop=plug and play
      A: Can it be ordered there today?
      U: says 12 available => rival_in_stock=true
      A: Brand new?
      U: factory sealed => rival_condition=new
      A: How would you like the difference?
      U: on the visa i used => payout=original card
    - |
      A: What are they charging?
      U: $88 => rival_price=$88
      A: And what did we charge?
      U: $104.99 => price_paid=$104.99
      A: Who's the seller?
      U: Watt Now => rival_shop=Watt Now
      A: And the product?
      U: home mesh duo => item=home mesh duo
    - |
      U: It is 210 euros elsewhere, against the 265 euros that I was charged. I should be grateful if you would honour your promise. => rival_price=210 euros | price_paid=265 euros
      A: What does their listing say about condition?
      U: "Professionally renewed, with a new battery." => rival_condition=refurbished
      A: We can offer a goodwill voucher only.
      U: Very well. => payout=voucher
      A: Your name?
      U: Cornelius van der Meulen => claimant=Cornelius van der Meulen
    - |
      U: price match pls, pocket beam 2 projector => item=pocket beam 2
      A: Where did you see it?
      U: saw it on gizmo barn first but deal dock is even lower so use them => rival_shop=deal dock
      A: In stock?
      U: "notify me when available" 🙄 => rival_in_stock=false
      A: Then it doesn't qualify.
      U: ok back to gizmo barn, they have it on the shelf, £139 => rival_shop=gizmo barn | rival_in_stock=true | rival_price=£139
    - |
      A: When did you buy from us?
      U: 3 Oct. it came on the 6th => order_date=3 Oct
      A: Name on the order?
      U: Lindiwe Khumalo => claimant=Lindiwe Khumalo
      A: We can pay by voucher or bank transfer.
      U: real money please => payout=bank transfer
    - |
      U: a guy on swap meet is selling the same printer for 40 quid, had it a year, says it works fine, i gave you 95 quid => rival_shop=swap meet | rival_price=40 quid | rival_condition=used | price_paid=95 quid
      A: We don't match private sellers, sorry.
      U: worth a try. scrub him and his price => rival_shop=none | rival_price=none | rival_condition=none
    - |
      U: i order yesterday the laptop study mate 14 for my daughter Alina, she start university, but the order is on me, Dmytro Savchuk => order_date=yesterday | item=study mate 14 | claimant=Dmytro Savchuk
      A: Our price, then theirs?
      U: 620 and 575 => price_paid=620 | rival_price=575
      U: sorry 557 => rival_price=557
      A: How should we pay you?
      U: no difference for me => payout=dontcare
    - |
      U: Your agent Kyle told me on the 4th this was approved. Nothing. NOTHING. I bought the Smart Chef Max on 28 May and I'm owed $35. => item=Smart Chef Max | order_date=28 May
      A: I'll redo it. I see you paid $180. Correct?
      U: yes => price_paid=$180
      A: The other price?
      U: $145 at Kitchen Sync => rival_price=$145 | rival_shop=Kitchen Sync
      A: Back to your card?
      U: that card was stolen. use my sort code and account => payout=bank transfer
    - |
      U: do u match sale prices
      A: Yes, within 14 days of your order.
      U: cool i ordered last friday => order_date=last friday
      A: Which item?
      U: game on wireless pad => item=game on wireless pad
      A: Is theirs new, refurbished or used?
      U: first one => rival_condition=new
      A: Available now?
      U: no clue ill check
    - |
      U: Claimant - Noa Ben-Ami; Paid - £72.50; Competitor - Volt Vault; Their price - £64; Stock - yes => claimant=Noa Ben-Ami | price_paid=£72.50 | rival_shop=Volt Vault | rival_price=£64 | rival_in_stock=true
      A: Does theirs include delivery?
      U: No, with delivery it's £67.95, use that => rival_price=£67.95
      A: Payout?
      U: gift code is fine => payout=voucher
    - |
      A: I see a Bright Idea 4K monitor and a Type Cast keyboard on your order. Which is it about?
      U: the screen => item=Bright Idea 4K
      A: Who has it for less?
      U: pixel & sons => rival_shop=pixel & sons
      A: By how much?
      U: theyre at $299, was $349 last week => rival_price=$299
    - |
      U: okay so i bought the dash cam on june 2 no hang on june 1 it was just before midnight and it cost me eighty nine dollars => item=dash cam | order_date=june 1 | price_paid=eighty nine dollars
      A: And the competing offer?
      U: seventy dollars but theyre sold out => rival_price=seventy dollars | rival_in_stock=false
      U: oh refreshed and its back => rival_in_stock=true
      A: Your name?
      U: marcus tuiasosopo => claimant=marcus tuiasosopo
    - |
      U: second life tech has my tablet way cheaper => rival_shop=second life tech | item=tablet
      A: Are theirs new?
      U: not new, grade A reconditioned => rival_condition=refurbished
      A: Which tablet exactly?
      U: Slate 11 Plus => item=Slate 11 Plus
    - |
      A: Good news, you're due £22. Card refund takes 5 days, a voucher is instant.
      U: the instant one => payout=voucher
      A: Who do I make it out to?
      U: Esperanza Villalobos => claimant=Esperanza Villalobos
      U: wait it expires in 30 days? I won't be buying anything else before Christmas so do the other way after all => payout=original card
    - |
      U: bought today, fresh air 300 purifier => order_date=today | item=fresh air 300
      A: What did it come to?
      U: list was 159 but i had a code so 143.10 => price_paid=143.10
      A: And elsewhere?
      U: 129 => rival_price=129
      A: At?
      U: all mod cons => rival_shop=all mod cons
      U: and its unopened retail stock, ships in 24h => rival_condition=new | rival_in_stock=true
- business: online bedding shop order changes
  slots:
    - {name: order_no}
    - {name: add_items, type: list, description: "products to put on the order"}
    - {name: remove_items, type: list, description: "products to take off the order"}
    - {name: bed_size, values: [single, double, king, super king]}
    - {name: fill, values: {down: "goose or duck feathers", wool: "from sheep", synthetic: "man-made fibre"}}
    - {name: tog, type: number, description: "duvet warmth rating"}
    - {name: new_address}
    - {name: deliver_on, type: date}
    - {name: recipient}
    - {name: hide_prices, type: boolean}
  people: [recipient]
  chats:
    - |
      U: hi I ordered about 10 minutes ago, BD-60412, and in my excitement I picked the wrong things. take off the bolster and put on pillowcases => order_no=BD-60412 | remove_items=bolster | add_items=pillowcases
      A: Done. The duvet is goose down, is that right?
      U: oh no, feathers make me wheeze and so does wool => fill=synthetic
      A: That comes in 4.5, 10.5 or 13.5 tog.
      U: warmest => tog=13.5
    - |
      A: What should come off the order?
      U: valance, throw => remove_items=valance, throw
      A: And go on instead?
      U: fitted sheet => add_items=fitted sheet
      A: For what bed?
      U: the very biggest you do => bed_size=super king
      U: keep the throw after all => remove_items=valance
    - |
      U: Could order 7718/C go to my niece Amara Diallo at 5 Quarry Bank rather than to me at 90 Elm Grove? It is a housewarming present. => order_no=7718/C | recipient=Amara Diallo | new_address=5 Quarry Bank
      A: Certainly. Include the invoice?
      U: Heavens no, she mustn't see what it cost. => hide_prices=true
      A: It can arrive on 8 April or 11 April.
      U: She moves in on the 10th, so the one after that. => deliver_on=11 April
    - |
      U: wrong size, i clicked double but its for a halls room with a one person bed => bed_size=single
      A: Changed. Order number?
      U: s-449-02 => order_no=s-449-02
      A: Who's it going to?
      U: Finlay Oduro => recipient=Finlay Oduro
      A: Add a mattress protector for £12?
      U: hes 18, yes definitely => add_items=mattress protector
    - |
      U: add eye mask => add_items=eye mask
      U: and lavender spray => add_items=eye mask, lavender spray
      A: Both added. Spend £9 more for free delivery.
      U: bed socks then => add_items=eye mask, lavender spray, bed socks
      U: no spray, remembered the cat => add_items=eye mask, bed socks
      A: Delivery day?
      U: not bothered => deliver_on=dontcare
    - |
      A: Hello, how may I help?
      U: my husband boils at night and i freeze and we had 15 tog before which nearly ended the marriage so change ours to 7 and the sheep one => tog=7 | fill=wool
      A: Still king?
      U: yep => bed_size=king
      A: Reference?
      U: NN 30 771 => order_no=NN 30 771
    - |
      U: Your site autofilled my EX's address. Do not send anything to Harbour Street. It's 17b Larch Close. => new_address=17b Larch Close
      A: Updated. The name is Jon Hale?
      U: That's him!! Change it to Renata Sobol => recipient=Renata Sobol
      A: Sorry. Would Monday suit?
      U: yes => deliver_on=Monday
    - |
      U: please i want change the date, i travel until 20 of month, so bring 22 January => deliver_on=22 January
      A: Done. Anything else?
      U: blanket i not need, and instead of it a topper => remove_items=blanket | add_items=topper
      A: Double or king for the topper?
      U: the smaller => bed_size=double
      A: Is it a gift? I can hide prices.
      U: for myself, leave them, i need for my records => hide_prices=false
    - |
      U: order q88213 send to my work, 2 Exchange Square => order_no=q88213 | new_address=2 Exchange Square
      A: Care of anyone?
      U: Bilal Chaudhry => recipient=Bilal Chaudhry
      U: just realised id have to get a king size duvet home on the tube at rush hour. forget the new address and forget Bilal => new_address=none | recipient=none
    - |
      A: The wool duvet is out of stock. Down is £40 more, synthetic £15 less.
      U: treat myself, dearer one => fill=down
      A: Same 9 tog?
      U: yes => tog=9
      A: It would ship for Thursday.
      U: cant do thurs. saturday => deliver_on=saturday
    - |
      U: IN: linen bundle, cushion. OUT: cotton bundle. Ref 2024-AX-19 => add_items=linen bundle, cushion | remove_items=cotton bundle | order_no=2024-AX-19
      A: Size?
      U: king. no, double => bed_size=double
      A: Cushion filling?
      U: any => fill=dontcare
      U: OUT also: bath mat => remove_items=cotton bundle, bath mat
    - |
      U: its a wedding gift for sam and its from all 6 of us in accounts so gift receipt only please and address it to samira haddou => hide_prices=true | recipient=samira haddou
      A: Where to?
      U: the old forge mill lane => new_address=old forge mill lane
      A: By when?
      U: wedding is the 30th so the 27th => deliver_on=27th
    - |
      U: what tog is ok for summer
      A: 2.5 is very light, 4.5 is the usual.
      U: usual then => tog=4.5
      A: Which order should I change?
      U: 909-114-K => order_no=909-114-K
      A: Would you like cooling pillows too?
      U: how much?
      A: £38.
      U: leave it for now
    - |
      A: Tell me what to drop and what to add, in that order.
      U: quilt; weighted blanket => remove_items=quilt | add_items=weighted blanket
      A: What size?
      U: one up from a double => bed_size=king
      U: ugh reviews say its 9kg and too hot, dont add it. quilt can still go => add_items=none
    - |
      U: hiya 😊 duvet for my mum in the care home, they boil wash everything so it has to be the polyester kind, her name's Edith Marlowe, room 14 => fill=synthetic | recipient=Edith Marlowe
      A: Warmth?
      U: 10.5 => tog=10.5
      A: Prices on the packing slip?
      U: she wont read it either way => hide_prices=dontcare
- business: pushchair maker safety recall
  slots:
    - {name: parentName}
    - {name: modelName}
    - {name: batchCode, description: "on the sticker under the seat"}
    - {name: childAgeMonths, type: number}
    - {name: incidentCount, type: number, description: "times the frame has folded by itself"}
    - {name: anyoneHurt, type: boolean}
    - {name: source, values: [bought new, second hand, gift]}
    - {name: fix, values: {kit: "a part posted to fit yourself", home visit: "a technician comes round", buy back: "return it for money"}}
    - {name: visitDay, type: date}
    - {name: visitTime, type: time}
  people: [parentName]
  chats:
    - |
      U: saw the recall on the news, we have the city hopper 2 and it's collapsed twice, once at the 43 bus stop. Ivy is 9 months and was fine thank god => modelName=city hopper 2 | incidentCount=2 | childAgeMonths=9 | anyoneHurt=false
      A: I'm glad. We can post a part or send someone.
      U: i dont trust myself with it, send someone => fix=home visit
      A: Tuesday 10am or Wednesday 3pm?
      U: the morning one => visitDay=Tuesday | visitTime=10am
      A: Your name?
      U: Carys Llewellyn => parentName=Carys Llewellyn
    - |
      A: What does the sticker under the seat say?
      U: 23W14-b/07 => batchCode=23W14-b/07
      A: That's affected. How did you come by it?
      U: off a lady on marketplace => source=second hand
      A: Has it ever folded on its own?
      U: never => incidentCount=0
      A: Shall I post the bracket?
      U: yeah im handy enough => fix=kit
    - |
      U: It shut on my husband's finger and he needed 4 stitches. I do not want it fixed, I want it out of my house and my £520 back. => anyoneHurt=true | fix=buy back
      A: I'm very sorry. Did you buy it yourselves?
      U: Straight from your website. => source=bought new
      A: Which model?
      U: Wander Lite => modelName=Wander Lite
      A: Was that the only time?
      U: Third. => incidentCount=3
    - |
      A: How old is your little one, in months?
      U: 14 => childAgeMonths=14
      A: And how often has the frame given way?
      U: 1 => incidentCount=1
      A: Any injuries?
      U: grazed her chin => anyoneHurt=true
      A: Who am I speaking with?
      U: Oluwaseun Bakare => parentName=Oluwaseun Bakare
    - |
      U: hello my mother in law Fatma give us the stroller for baby shower, name on it is little voyager, baby is just one year, i am Emre Aydoğan => source=gift | modelName=little voyager | childAgeMonths=12 | parentName=Emre Aydoğan
      A: A technician could come Friday at 8:30.
      U: friday good, but hour is too early => fix=home visit | visitDay=Friday
      A: 12:30?
      U: ok => visitTime=12:30
    - |
      U: is batch K9 0331 recalled => batchCode=K9 0331
      A: Yes. Kit, home visit or buy back?
      U: whichever is fastest honestly any => fix=dontcare
      A: Kits ship today.
      U: that then => fix=kit
      A: Addressed to?
      U: mairead o'halloran => parentName=mairead o'halloran
    - |
      U: need to move the engineer from monday to 14 may, after 2 because she naps from 12 and i am not waking her for anybody => visitDay=14 may | visitTime=after 2
      A: Of course. Which pushchair?
      U: two peas => modelName=two peas
      U: actually my dad says he can fit it. cancel the appointment and post the part => visitDay=none | visitTime=none | fix=kit
    - |
      U: Parent: Anjali Deshmukh; Child: Rohan, 7 months; Model: Park Life 360; Incidents: 0 => parentName=Anjali Deshmukh | childAgeMonths=7 | modelName=Park Life 360 | incidentCount=0
      A: Batch?
      U: PL-2208-X. Correction, PL-2280-X => batchCode=PL-2280-X
      A: New, second hand or a gift?
      U: The last. => source=gift
    - |
      U: my friend's one folded 5 times and her boy got a bump, is mine going to do that??
      A: Let's check. Has yours ever?
      U: just the once, it was empty so no harm done => incidentCount=1 | anyoneHurt=false
      A: Model?
      U: day tripper => modelName=day tripper
      A: Would you like a technician?
      U: let me talk to my wife
    - |
      A: Our technician has 2 June, 3 June and 6 June.
      U: earliest pls => visitDay=2 June
      A: Time?
      U: im on mat leave, all hours are the same to me => visitTime=dontcare
      A: How old is the baby?
      U: 3 months, and her brother is 4 but he walks => childAgeMonths=3
      A: Name for the booking?
      U: Thuy Linh Pham => parentName=Thuy Linh Pham
    - |
      U: got it at a charity shop for 25 quid does the recall still count its an all weather pro and the sticker is half rubbed off => source=second hand | modelName=all weather pro
      A: It does. What can you read?
      U: 19AW4 => batchCode=19AW4
      A: That isn't a valid code.
      U: then delete it im guessing really => batchCode=none
      A: We can buy it back regardless.
      U: lovely yes => fix=buy back
    - |
      U: I am the grandfather, but record my daughter, Signe Lindqvist, as it is hers. She purchased it in its box from a department store last spring. => parentName=Signe Lindqvist | source=bought new
      A: The child's age in months, and the number of collapses?
      U: 18 and 4. => childAgeMonths=18 | incidentCount=4
      A: Was anybody injured?
      U: Only frightened. => anyoneHurt=false
    - |
      U: kit pls => fix=kit
      A: For which model?
      U: Go Go 3 => modelName=Go Go 3
      A: You'll need a torque wrench.
      U: a what. ok can a person come do it => fix=home visit
      A: When?
      U: tomorrow 4.30pm => visitDay=tomorrow | visitTime=4.30pm
      U: 5pm safer => visitTime=5pm
    - |
      A: Are you calling about the Sunday Best on your account?
      U: yes that one => modelName=Sunday Best
      A: Any unexpected folding?
      U: once in the hallway and once getting off the train and then again this morning outside nursery, which is when I bruised my shin => incidentCount=3 | anyoneHurt=true
    - |
      U: baby's half a year, pram was a present from work => childAgeMonths=6 | source=gift
      A: Code under the seat?
      U: ##4471-EU => batchCode=##4471-EU
      A: We can visit Saturday at 9:00 or 11:00.
      U: later one, swimming first => fix=home visit | visitDay=Saturday | visitTime=11:00
      A: Who should we ask for?
      U: Jean-Baptiste Ouédraogo => parentName=Jean-Baptiste Ouédraogo
- business: robot vacuum mail-in repairs
  slots:
    - {name: name}
    - {name: robot model}
    - {name: error code, description: "shown in the app"}
    - {name: already tried, type: list, description: "fixes the owner has attempted"}
    - {name: also sending, type: list, description: "accessories packed with the robot"}
    - {name: cover, values: {in warranty: "under two years old", extended: "paid care plan", expired: "no cover left"}}
    - {name: approve up to, description: "repair cost we may go to without asking"}
    - {name: send by, values: [courier pickup, drop-off]}
    - {name: loan unit, type: boolean}
  people: [name]
  chats:
    - |
      U: our robot (we call him Gerald) just spins in circles and the app says E-14. done a reboot and a factory reset, he's only 8 months old => error code=E-14 | already tried=reboot, factory reset | cover=in warranty
      A: Which model is Gerald?
      U: clean sweep 700 => robot model=clean sweep 700
      A: Would you like a stand-in while he's away?
      U: with two huskies? yes => loan unit=true
      A: And your name?
      U: Paloma Iturbe => name=Paloma Iturbe
    - |
      A: What will be in the box besides the robot?
      U: dock, power cable => also sending=dock, power cable
      A: What have you done so far to fix it?
      U: new filter => already tried=new filter
      U: ill put the remote in too => also sending=dock, power cable, remote
      A: How will it reach us?
      U: ill take it to the post office => send by=drop-off
    - |
      U: It is five years old and I never took out the plan, so I expect to pay. A new one is £300, so do not exceed £90 without ringing me. => cover=expired | approve up to=£90
      A: Understood. Model?
      U: Dust Bunny S => robot model=Dust Bunny S
      A: A loan unit is £15.
      U: I own a broom. => loan unit=false
    - |
      U: err 0x3F => error code=0x3F
      A: Have you tried a firmware update?
      U: yep did that => already tried=firmware update
      A: And wiping the sensors?
      U: not yet, hang on
      U: ok done that too, same error => already tried=firmware update, wiping the sensors
      A: It needs to come in. Courier or drop-off?
      U: come and get it => send by=courier pickup
    - |
      U: I pay you 4.99 every month for the care thing and this is the second breakdown since June, so I'd better not be charged and I'd better get a spare => cover=extended | loan unit=true
      A: You won't be, and you will. Name?
      U: Gideon Asante-Moore => name=Gideon Asante-Moore
      A: Is the message still Wheel 2, like in June?
      U: no now its LDS_FAIL => error code=LDS_FAIL
    - |
      A: Hi! Which robot do you have?
      U: mop and glow => robot model=mop and glow
      A: Repairs usually run $40 to $120. What may we spend?
      U: the top of that => approve up to=$120
      A: Sending anything with it?
      U: water tank and mop pads => also sending=water tank, mop pads
      U: pads are gross ill keep those => also sending=water tank
    - |
      U: hello robot not charging, i try other socket and cleaning contacts, my neighbor say change battery but i did not. i will send with the charger => already tried=other socket, cleaning contacts | also sending=charger
      A: How old is it?
      U: from last christmas => cover=in warranty
      A: Pickup or drop-off?
      U: both ok => send by=dontcare
      A: Name please?
      U: Farzaneh Golzari => name=Farzaneh Golzari
    - |
      U: Model=Home Run X2, Code=C7.1, Warranty=lapsed => robot model=Home Run X2 | error code=C7.1 | cover=expired
      A: Spending limit?
      U: 75 euro => approve up to=75 euro
      U: Remove that limit from the form, I want a quote before anything => approve up to=none
    - |
      U: it ate a sock and now it beeps 4 times
      A: Does the app show anything?
      U: B04 => error code=B04
      A: It should come in. Courier is £8, a parcel shop is free.
      U: free one => send by=drop-off
      A: Need a loaner?
      U: were away for 3 weeks anyway => loan unit=false
    - |
      A: Is this Hollis Tremaine, with the Night Shift 5?
      U: right name, but that one died. this is the little helper => name=Hollis Tremaine | robot model=little helper
      A: In warranty, extended or expired?
      U: middle, i bought the extra 3 years => cover=extended
      A: Anything extra in the parcel?
      U: base station => also sending=base station
      U: wont fit, robot only => also sending=none
    - |
      U: so i have no car and the nearest shop is 11 miles so somebody will have to fetch it and just fix it whatever it costs it was my late wifes => send by=courier pickup | approve up to=dontcare
      A: We'll take good care of it. Your name?
      U: wilfred nakagawa => name=wilfred nakagawa
      A: Any code showing?
      U: i dont have the app
    - |
      U: tried: brush swap, wifi reset, remapping. still bumps into everything 🤖💥 => already tried=brush swap, wifi reset, remapping
      A: Which model?
      U: Path Finder 9i => robot model=Path Finder 9i
      U: tbh i never finished the remapping so dont count it => already tried=brush swap, wifi reset
      A: Loan robot?
      U: meh either way => loan unit=dontcare
    - |
      U: how much is a new motor out of warranty? mine ran out in March => cover=expired
      A: £55 reconditioned, £85 new.
      U: approve the lower amount => approve up to=£55
      A: OK. Who's the job for?
      U: Ayumi Castellanos => name=Ayumi Castellanos
      A: Shall I book the courier?
      U: no i pass your depot daily ill bring it => send by=drop-off
    - |
      A: What's on the screen?
      U: F 22 => error code=F 22
      U: now its changed to F 31 => error code=F 31
      A: Please include the bin and side brushes when you send it.
      U: will do => also sending=bin, side brushes
    - |
      U: I manage a guest house and we cannot be without one for even a day, we've 12 rooms. It's the big job pro, bought six weeks ago. => loan unit=true | robot model=big job pro | cover=in warranty
      A: Tried anything?
      U: Our handyman Luis did a hard reset. => already tried=hard reset
      A: Contact name?
      U: Mine, Philippa Strand. => name=Philippa Strand
      A: We'll swap them at your door, OK?
      U: Ideal. => send by=courier pickup
- business: online jigsaw shop returns
  slots:
    - {name: shopper}
    - {name: returning, description: "title of the puzzle going back"}
    - {name: swap_for, description: "title wanted instead"}
    - {name: min_pieces, type: number, description: "fewest pieces for the new puzzle"}
    - {name: max_pieces, type: number, description: "most pieces for the new puzzle"}
    - {name: reason, values: [missing pieces, duplicate, too hard, misprint]}
    - {name: opened, type: boolean}
    - {name: label, values: {print: "emailed to print at home", qr: "shown on a phone at the counter", post: "paper label sent by mail"}}
    - {name: rma, description: "return authorisation code"}
  people: [shopper]
  chats:
    - |
      U: three weeks on harbour at dusk, 2000 pieces, and there's a hole right in the middle of the sky. I've had the sofa apart and cut open the hoover bag => returning=harbour at dusk | reason=missing pieces | opened=true
      A: How maddening. What would you like instead?
      U: cats in the library => swap_for=cats in the library
      A: Do you have a printer?
      U: no but i can show my mobile => label=qr
    - |
      A: Which one is going back?
      U: All the Tea in China => returning=All the Tea in China
      A: Why?
      U: got two for my birthday => reason=duplicate
      A: Still sealed?
      U: yes cellophane on => opened=false
      A: What size range for the new one?
      U: 500 to 1000 => min_pieces=500 | max_pieces=1000
    - |
      U: I would like Spring Meadow in exchange for Pure White Hell, which my grandson thought amusing. At 86 I have not the years left to finish it. => swap_for=Spring Meadow | returning=Pure White Hell | reason=too hard
      A: Of course. How shall we get the label to you?
      U: In an envelope, please. => label=post
      A: Addressed to?
      U: Winifred Ashgrove => shopper=Winifred Ashgrove
    - |
      U: rma is JG~5512 => rma=JG~5512
      A: Thanks. What's the most pieces you'd take on?
      U: 1500 => max_pieces=1500
      A: And the least?
      U: 750 => min_pieces=750
      A: I have Night Market at 1000 and Old Maps at 1500.
      U: bigger => swap_for=Old Maps
      U: hmm no the other, table's too small => swap_for=Night Market
    - |
      U: picture on the pieces is all blurry n doesnt match the lid => reason=misprint | opened=true
      A: Which title?
      U: 99 red doors => returning=99 red doors
      A: Same again, or something else?
      U: same one => swap_for=99 red doors
      A: Label by email?
      U: ya i can run it off at work => label=print
    - |
      A: Hello, returns here.
      U: is for my son Kuba he has 6 years and dinosaur picnic with 300 is much too difficult, he cry. something not more than 100 pieces please => returning=dinosaur picnic | reason=too hard | max_pieces=100
      A: Any picture in mind?
      U: any is ok => swap_for=dontcare
      A: Whose order was it?
      U: Agnieszka Wrona => shopper=Agnieszka Wrona
    - |
      U: Nothing's missing, before you ask, I haven't even taken the wrap off. You simply sent me The Long Way Home twice. => opened=false | returning=Long Way Home | reason=duplicate
      A: Sorry. Your code is R-77-0K2. Shall I use it for this return?
      U: Yes => rma=R-77-0K2
      A: Print, QR or post?
      U: Don't care => label=dontcare
    - |
      U: want to swap for something huge, at least 3000 => min_pieces=3000
      A: Upper limit?
      U: sky's the limit => max_pieces=dontcare
      A: There's Tower of Babel, World of Birds and Deep Field.
      U: bird one => swap_for=World of Birds
      A: And you're sending back?
      U: sunday roast => returning=sunday roast
      A: Name?
      U: teo marchetti => shopper=teo marchetti
    - |
      U: returning snow day, 2 edge bits short => returning=snow day | reason=missing pieces
      A: Sorry! Replacement?
      U: lemon grove => swap_for=lemon grove
      U: omg they were in the dog's bed, a bit chewed but they fit, so I'm keeping it. cancel everything, sorry to waste your time => returning=none | reason=none | swap_for=none
    - |
      U: Name: Chiamaka Eze. RMA: 40/118/PZ. Out: City Lights. In: Under the Sea 2. => shopper=Chiamaka Eze | rma=40/118/PZ | returning=City Lights | swap_for=Under the Sea 2
      A: Has the box been unsealed?
      U: We tipped it out, yes => opened=true
      A: What was wrong?
      U: colours were printed off register => reason=misprint
    - |
      A: What range would suit?
      U: max 600, min 250 => max_pieces=600 | min_pieces=250
      A: Hardly anything at 600. Go to 1000?
      U: alright => max_pieces=1000
      A: How about Rainy Café?
      U: my friend Jan did that and hated it
      A: Or Beach Huts?
      U: yes go on => swap_for=Beach Huts
    - |
      U: hi this is lorcan devlin i got a code off your colleague maya its p z 8 8 1 and i need the barcode thing for my phone as the printer is out of ink => shopper=lorcan devlin | rma=p z 8 8 1 | label=qr
      A: That code has expired.
      U: oh bin it then => rma=none
      A: I'll make another. Which puzzle?
      U: where the wild figs grow => returning=where the wild figs grow
    - |
      U: can I return one I've started?
      A: Within 30 days, yes.
      U: great, it's baked beans, every piece looks identical and I give up 😵 => returning=baked beans | reason=too hard | opened=true
      A: Label by post takes 3 days, by email it's instant.
      U: quick one => label=print
    - |
      A: Your order had Moon Garden and Steam Age. Which is the problem?
      U: the train one, I already own it => returning=Steam Age | reason=duplicate
      A: New one, how many pieces?
      U: exactly 1000 => min_pieces=1000 | max_pieces=1000
      A: Who's this for?
      U: Håkon Eriksrud => shopper=Håkon Eriksrud
    - |
      U: our care home lounge counted 488 of 500 in village fete and the residents are up in arms, could we have market day instead => returning=village fete | reason=missing pieces | swap_for=market day
      A: Market Day is sold out.
      U: take it off then, I'll ask them => swap_for=none
      A: Contact name?
      U: Blessing Moyo => shopper=Blessing Moyo
      U: mail us the label, no printer here => label=post
- business: cookware lifetime guarantee
  slots:
    - {name: nm, description: "person making the claim"}
    - {name: orig_own, description: "person who first bought the pan"}
    - {name: rng, description: "product range"}
    - {name: dia, description: "diameter"}
    - {name: yrs, type: number, description: "years in use"}
    - {name: pcs, type: number, description: "number of faulty pans"}
    - {name: flt, description: "fault", values: {warped: "base is not flat", peeling: "coating comes away", handle: "grip loose or off", cracked: "split in the body"}}
    - {name: hob, values: [gas, induction, electric]}
    - {name: dw, type: boolean, description: "goes in the dishwasher"}
    - {name: new_col, description: "colour wanted for the replacement"}
  people: [nm, orig_own]
  chats:
    - |
      U: My late aunt Moira Galbraith bought this casserole and it's done 31 years of Sunday dinners, but last night it went ping and there's a line right through it => orig_own=Moira Galbraith | yrs=31 | flt=cracked
      A: I'm sorry. And you are?
      U: Isla Galbraith => nm=Isla Galbraith
      A: The orange is discontinued. We have cherry, slate or cream.
      U: the red => new_col=cherry
      A: How wide is it?
      U: 24cm => dia=24cm
    - |
      A: What's wrong with the pan?
      U: spins like a top and the oil runs to one side => flt=warped
      A: What do you cook on?
      U: the magnet kind => hob=induction
      A: How do you wash it?
      U: sink only => dw=false
      A: Which range?
      U: every day hero => rng=every day hero
    - |
      U: black flakes in my eggs, both the frying pans => flt=peeling | pcs=2
      A: How long have you had them?
      U: 3 yrs => yrs=3
      A: Dishwasher?
      U: every night, it said safe on the box => dw=true
      A: Did you buy them?
      U: yes me, Kiran Bassi => nm=Kiran Bassi | orig_own=Kiran Bassi
    - |
      A: How many pans are affected, and how many years have they been used?
      U: 4, 11 => pcs=4 | yrs=11
      A: The fault?
      U: The bit you hold wobbles on all of them. => flt=handle
      A: Range?
      U: Chef's Table 5 => rng=Chef's Table 5
      U: On checking, the milk pan is sound. 3 pans. => pcs=3
    - |
      U: i have 12 inch skillet from iron age line, we cook on flame, my old flat had electric but this pan never was there, now bottom is like a bowl => dia=12 inch | rng=iron age | hob=gas | flt=warped
      A: We'll replace it. Colour?
      U: not important => new_col=dontcare
      A: Your name?
      U: Bekzod Yusupov => nm=Bekzod Yusupov
    - |
      U: The handle came clean off with 2 litres of boiling pasta in it. I could have been scalded. A decade I've had it and LIFETIME is what the box said. => flt=handle | yrs=10
      A: It's covered. Is it the 18 cm or the 20 cm?
      U: Larger => dia=20 cm
      A: Same steel finish?
      U: No, matt black => new_col=matt black
    - |
      A: Who was the first purchaser?
      U: Yolanda Prieto => orig_own=Yolanda Prieto
      A: And who's claiming?
      U: her son in law, Greg Tull => nm=Greg Tull
      U: wife says it was actually her dad who bought it, Anselmo Prieto => orig_own=Anselmo Prieto
      A: Hob type?
      U: those old coil rings that glow => hob=electric
    - |
      U: wok, 30cm, slick range, nonstick is lifting => dia=30cm | rng=slick | flt=peeling
      A: Pick a colour: sage, navy or sand.
      U: sage 💚 => new_col=sage
      U: no wait navy => new_col=navy
      U: ugh can i decide later, leave it blank => new_col=none
    - |
      U: Claimant: Dr Ewa Lis. Bought by: Tomas Lis. Age: 7 years. Hob: gas. Dishwasher: never. => nm=Ewa Lis | orig_own=Tomas Lis | yrs=7 | hob=gas | dw=false
      A: Is it warped?
      U: Not warped. Hairline fracture by the rim. => flt=cracked
      A: One piece?
      U: Correct. => pcs=1
    - |
      U: does dishwasher void it
      A: No, not on the steel ranges.
      U: phew cos mine lives in there => dw=true
      A: Which range is it?
      U: says good measure on the bottom => rng=good measure
      A: Trouble?
      U: rocks on the hob => flt=warped
      A: Years of use?
      U: about 6 => yrs=6
    - |
      U: right so the saucepan the stockpot and the little omelette pan are all shedding their lining we got them for our wedding and that was fifteen years ago => pcs=3 | flt=peeling | yrs=fifteen
      A: Who gave them to you?
      U: my best man dale okimoto paid for them => orig_own=dale okimoto
      A: And your name?
      U: russ pemberton => nm=russ pemberton
    - |
      A: Our records show a Farm House casserole, 28 cm, in teal. Is that the one?
      U: yep => rng=Farm House | dia=28 cm
      A: Replace it in the same shade?
      U: please => new_col=teal
      A: Gas, induction or electric?
      U: second => hob=induction
    - |
      U: hi my neighbour got a new one off you after 20 years so i thought id try. rivets have worked loose and the grip swivels => flt=handle
      A: How many years for yours?
      U: 2 => yrs=2
      A: Across the top?
      U: 26. no thats with the lip, 24 cm => dia=24 cm
      A: Name?
      U: Mele Fonua => nm=Mele Fonua
    - |
      U: 5 pans cracked => pcs=5 | flt=cracked
      A: Five! How?
      U: ok honestly the shelf fell down, it wasnt really a defect, i shouldnt claim for that should i. take it off => pcs=none | flt=none
    - |
      U: I should like a replacement in duck egg blue for my Sunday Kitchen sauté pan, whose surface has begun to come away in strips. => new_col=duck egg blue | rng=Sunday Kitchen | flt=peeling
      A: Is it machine washed?
      U: We have never owned such a machine. => dw=false
      A: And your cooker?
      U: Calor bottles and a match. => hob=gas
      A: Your name, please?
      U: Ambrose Thistlewood => nm=Ambrose Thistlewood

- business: online homeware returns desk
  slots:
    - {name: order_number, pattern: '[A-Za-z]{2}-\d{5}'}
    - {name: item}
    - {name: reason, description: "why it is going back, in the customer's words"}
    - {name: remedy, values: {refund: "money back", replacement: "a new one", credit: "a voucher for the shop"}}
    - {name: has_box, type: boolean, description: "still has the packaging"}
    - {name: delivered_on, type: date}
    - {name: collection_date, type: date}
  people: []
  chats:
    - |
      U: Your table lamp arrived SMASHED and I am livid => item=table lamp | reason=SMASHED
      A: I'm sorry. What's the order number?
      U: HW-40912, came yesterday => order_number=HW-40912 | delivered_on=yesterday
      A: Would you like a voucher?
      U: A voucher?! I want my money => remedy=refund
      A: Of course. Do you still have the box?
      U: binned it, it was full of glass => has_box=false
    - |
      U: not sure whether to return this rug, its just too orange => item=rug | reason=too orange
      A: You can have a refund or credit.
      U: credit maybe? yes credit => remedy=credit
      A: Collection on 4 May or 7 May?
      U: the 4 May one => collection_date=4 May
      A: Booked.
      U: sorry sorry. the other day. and back on my card after all => collection_date=7 May | remedy=refund
    - |
      U: hw-11873 / kettle / leaks from the base / send a new one => order_number=hw-11873 | item=kettle | reason=leaks from the base | remedy=replacement
      A: When can we collect?
      U: I don't care when, just take it => collection_date=dontcare
    - |
      U: I ordered on 2 March, was promised 5 March, rang you 3 times and the duvet finally turned up on 19 March. And it's the wrong size. => item=duvet | delivered_on=19 March | reason=wrong size
      A: I apologise. Is it still packaged?
      U: Never left the bag => has_box=true
      A: Shall I send the right one?
      U: You'd better. => remedy=replacement
      A: Order number?
      U: HW-77120 => order_number=HW-77120
    - |
      U: do you do refunds on sale stuff
      A: Yes, within 30 days.
      U: ok do that for the wall clock => remedy=refund | item=wall clock
      A: What's wrong with it?
      U: ticks too loud => reason=ticks too loud
      A: When did it arrive?
      U: honestly cant remember
    - |
      U: NOBODY CAME. rebook for friday => collection_date=friday
      A: Sorry. Is this HW-30055, the bar stool?
      U: number's right but its the mirror => order_number=HW-30055 | item=mirror
      A: Is it boxed?
      U: boxed and blocking my hall for 9 days => has_box=true
    - |
      U: Dear Sirs, the casserole dish supplied under HW-62001 on 11th June has a chipped lid. => item=casserole dish | order_number=HW-62001 | delivered_on=11th June | reason=chipped lid
      A: Refund, replacement or credit?
      U: Any of the three would be acceptable. => remedy=dontcare
      A: May we collect on 18th June?
      U: You may. => collection_date=18th June
    - |
      U: want to send back the curtains for a refund => item=curtains | remedy=refund
      A: Reason?
      U: they clash with the sofa => reason=clash with the sofa
      A: When shall we collect?
      U: tuesday => collection_date=tuesday
      A: Done.
      U: hmm they look nice in the evening. cancel it all im keeping them => item=none | remedy=none | reason=none | collection_date=none
    - |
      U: it came today and it can go back the same day thanks => delivered_on=today | collection_date=today
      A: What is it, and what's wrong?
      U: shoe rack. missing screws => item=shoe rack | reason=missing screws
      A: I could post the screws.
      U: no. whole new unit => remedy=replacement
    - |
      U: hello the pan is bad, handle is moving => item=pan | reason=handle is moving
      A: Do you have the order number?
      U: HW-90817 => order_number=HW-90817
      A: I can't find it.
      U: how you cannot!! ah wait HW-90871 => order_number=HW-90871
      A: Found it. Still have the packaging?
      U: yes have => has_box=true
    - |
      U: my husband says get a refund but i dont know
      A: Credit comes with a 10% bonus.
      U: oh go on ill have that => remedy=credit
      A: For which item?
      U: the linen throw, bit scratchy => item=linen throw | reason=scratchy
      A: Packaging?
      U: the cat has destroyed it => has_box=false
    - |
      U: third toaster from you clowns. first one sparked, second was dented, this one only heats one side => item=toaster | reason=only heats one side
      A: I can send another.
      U: do NOT send another
      A: A refund, then?
      U: obviously => remedy=refund
      A: Collection day?
      U: 12/10 => collection_date=12/10
    - |
      U: pick up monday pls order HW-20468 => collection_date=monday | order_number=HW-20468
      A: Monday is booked.
      U: ugh no not monday, dentist => collection_date=none
      A: Wednesday or Thursday?
      U: eeny meeny... second => collection_date=Thursday
    - |
      U: towels stink of chemicals 🤢 got them last sat => item=towels | reason=stink of chemicals | delivered_on=last sat
      A: What would you like us to do?
      U: put it on my account to spend later => remedy=credit
      A: When can we come?
      U: im in every day so you pick => collection_date=dontcare
    - |
      U: returning the vase => item=vase
      A: Why?
      U: ordered by mistake => reason=ordered by mistake
      A: Noted.
      U: wait i meant the planter, vase stays. still sealed => item=planter | has_box=true
      A: Refund to your card?
      U: mm ok => remedy=refund
- business: appliance warranty claims
  slots:
    - {name: claimantName}
    - {name: appliance, values: [washer, fridge, oven, dishwasher, dryer]}
    - {name: serialNo}
    - {name: fault, description: "What the machine does wrong."}
    - {name: purchaseDate, type: date}
    - {name: visitDate, type: date}
    - {name: visitTime, type: time}
    - {name: hasReceipt, type: boolean}
  people: [claimantName]
  chats:
    - |
      U: £600 and the washing machine wont drain. DISGRACE => appliance=washer | fault=wont drain
      A: When did you buy it?
      U: 3 feb and yes i have proof before you ask => purchaseDate=3 feb | hasReceipt=true
      A: An engineer can come Thursday at 8am.
      U: thursday fine but not before school run. 10am => visitDate=Thursday | visitTime=10am
      A: Name?
      U: Carla Whitlow => claimantName=Carla Whitlow
    - |
      U: Ibrahim Sesay, SN 88KX2041, oven, door won't close => claimantName=Ibrahim Sesay | serialNo=88KX2041 | appliance=oven | fault=door won't close
      A: When can we visit?
      U: 9 Sept, any hour => visitDate=9 Sept | visitTime=dontcare
    - |
      U: all my milk and £80 of shopping is ruined, the thing is not cooling => appliance=fridge | fault=not cooling
      A: What's the serial number?
      U: where would I even find that
      A: Behind the salad drawer.
      U: FR-220-917B => serialNo=FR-220-917B
      A: We can come tomorrow.
      U: finally some sense => visitDate=tomorrow
    - |
      U: maybe its nothing but the tumble makes a squealing noise => appliance=dryer | fault=squealing noise
      A: Would you like a visit on Monday?
      U: would it cost anything?
      A: Not under warranty.
      U: alright then => visitDate=Monday
      A: 9:00 or 13:00?
      U: 9:00. no the afternoon one => visitTime=13:00
    - |
      U: I wish to claim for the dishwasher I purchased on 14 November 2025, which shows error E24. Yours, Margit Halasz => appliance=dishwasher | purchaseDate=14 November 2025 | fault=error E24 | claimantName=Margit Halasz
      A: Do you have the receipt?
      U: Regrettably it was lost in a move. => hasReceipt=false
      A: A bank statement will do.
      U: One moment. I have found the receipt in the manual. => hasReceipt=true
    - |
      U: your man Dave was due on the 6th at 11, took a day off, no show. I want the 13th at 8 sharp => visitDate=the 13th | visitTime=8
      A: I'm sorry. Your name?
      U: PETE LUNDGREN => claimantName=PETE LUNDGREN
      A: Is this the dryer?
      U: THE WASHER => appliance=washer
    - |
      U: cooker trips the fuse => appliance=oven | fault=trips the fuse
      A: Which day suits?
      U: im retired, all the same to me => visitDate=dontcare
      A: And the time?
      U: after 2 => visitTime=after 2
      A: Receipt?
      U: its in my emails => hasReceipt=true
    - |
      U: book saturday noon => visitDate=saturday | visitTime=noon
      A: For which appliance?
      U: the one that does the plates => appliance=dishwasher
      A: Booked.
      U: hang on its started working. call the visit off => visitDate=none | visitTime=none
    - |
      U: serial is W7O0412 => serialNo=W7O0412
      A: That doesn't match anything.
      U: who prints them this small. W700412 => serialNo=W700412
      A: A washer bought 8 January by Nia Probert?
      U: yes thats me and thats it => appliance=washer | purchaseDate=8 January | claimantName=Nia Probert
      A: What's wrong?
      U: it walks across the floor => fault=walks across the floor
    - |
      U: my refrigerator have ice on back wall, i buy it in april => appliance=fridge | fault=ice on back wall | purchaseDate=april
      A: Do you have the receipt?
      U: no => hasReceipt=false
      A: Your name?
      U: Tran Quoc Bao => claimantName=Tran Quoc Bao
    - |
      U: is rust covered
      A: Usually. Do you want to claim?
      U: i suppose. rusty drum on the dryer => fault=rusty drum | appliance=dryer
      A: When was it bought?
      U: no idea my ex got it
      A: Can we come on 21 July?
      U: let me think about it
    - |
      U: Two weeks. TWO WEEKS with 3 kids and no way to wash clothes => appliance=washer
      A: What is the fault?
      U: as I told the last four people, drum doesn't spin => fault=drum doesn't spin
      A: Friday at 7:30 or Saturday at 10:30?
      U: whichever is SOONER => visitDate=Friday | visitTime=7:30
    - |
      U: oven light flickers => appliance=oven | fault=light flickers
      A: Bulbs aren't covered.
      U: well forget that, the real problem is the grill stays cold => fault=grill stays cold
      A: That is covered. Name?
      U: put my wife, she bought it. Anjali Rao => claimantName=Anjali Rao
    - |
      U: bought 1/12/25, receipt attached, DW55-0192 => purchaseDate=1/12/25 | hasReceipt=true | serialNo=DW55-0192
      A: What happens?
      U: floods the kitchen!!! => fault=floods the kitchen
      A: Day and time?
      U: literally any day any time just COME => visitDate=dontcare | visitTime=dontcare
    - |
      U: could someone look at my fridge wed => appliance=fridge | visitDate=wed
      A: Yes, at 3pm?
      U: ok => visitTime=3pm
      A: Confirmed.
      U: or is next mon better. yes next mon, same time => visitDate=next mon
      A: Moved. The fault?
      U: sort of a constant buzzing => fault=constant buzzing
- business: used phone dealer buying, selling and repairing
  slots:
    - {name: sell-model, description: "phone the customer sells to us"}
    - {name: sell-condition, values: [mint, worn, broken]}
    - {name: sell-date, type: date}
    - {name: buy-model, description: "phone the customer wants"}
    - {name: buy-budget}
    - {name: buy-date, type: date}
    - {name: repair-model}
    - {name: repair-fault}
    - {name: repair-date, type: date}
  people: []
  chats:
    - |
      U: selling my pixel 7, not a mark on it => sell-model=pixel 7 | sell-condition=mint
      A: When can you bring it?
      U: saturday => sell-date=saturday
      A: Great.
      U: and i guess ill need another. iphone 13? yeah => buy-model=iphone 13
      A: Budget, and when?
      U: £300 tops, same trip => buy-budget=£300 | buy-date=saturday
    - |
      U: the galaxy s21 YOU sold me wont charge. fix it => repair-model=galaxy s21 | repair-fault=wont charge
      A: Can you come Monday?
      U: if i must => repair-date=Monday
      A: It may take ten days.
      U: TEN? scrap the repair, buy the dead thing back off me => repair-model=none | repair-fault=none | repair-date=none | sell-model=galaxy s21 | sell-condition=broken
      A: When would you come?
      U: tomorrow => sell-date=tomorrow
    - |
      U: need a phone, any make, under $150 => buy-model=dontcare | buy-budget=under $150
      A: Collect when?
      U: 3 June => buy-date=3 June
      A: OK.
      U: also my sons moto g needs mending, cracked screen => repair-model=moto g | repair-fault=cracked screen
      A: Same day?
      U: might as well => repair-date=3 June
    - |
      U: cant decide between the mini and the pro
      A: The 12 mini is cheaper.
      U: ok that one => buy-model=12 mini
      A: Anything to trade in?
      U: an old xr, few scuffs => sell-model=xr | sell-condition=worn
      A: When will you drop it off?
      U: thurs. dunno when ill buy though => sell-date=thurs
    - |
      U: Repair. Nokia G22. No sound on calls. 8/4. => repair-model=Nokia G22 | repair-fault=No sound on calls | repair-date=8/4
      A: Booked.
      U: I also want a spare, since your repairs take forever.
      A: Which model?
      U: The same one. => buy-model=Nokia G22
      A: Budget?
      U: Not a penny over £70. => buy-budget=£70
    - |
      U: you quoted 200 online and now its 90?? my oneplus 9 is like new => sell-model=oneplus 9 | sell-condition=mint
      A: We can regrade it on Friday.
      U: fine => sell-date=Friday
      A: Anything else?
      U: yes wifes redmi note, battery drains, repair it => repair-model=redmi note | repair-fault=battery drains
      A: Friday as well?
      U: no she needs it. 20th => repair-date=20th
    - |
      U: i want buy fold 4 => buy-model=fold 4
      A: Budget?
      U: price is not problem => buy-budget=dontcare
      A: Lovely.
      U: and i sell you p30 => sell-model=p30
      A: Condition?
      U: not turn on => sell-condition=broken
      A: Which day will you come?
      U: sunday for the two things => sell-date=sunday | buy-date=sunday
    - |
      U: camera is blurry on my iphone 11, can you sort it => repair-fault=camera is blurry | repair-model=iphone 11
      A: Yes, £85. Which day?
      U: any really => repair-date=dontcare
      A: Or we have a Pixel 8 at £280.
      U: ooh. hmm. no
      A: No problem.
      U: ok yes i do want the pixel, as well as the repair => buy-model=Pixel 8
    - |
      U: got a xperia 5 to sell on 2 oct => sell-model=xperia 5 | sell-date=2 oct
      A: Mint, worn or broken?
      U: middle one => sell-condition=worn
      A: Thanks.
      U: looking to get something for about €250 too => buy-budget=€250
      A: On 2 oct?
      U: after payday, 28 oct => buy-date=28 oct
      A: OK.
      U: make it €200, i have rent => buy-budget=€200
    - |
      U: WHY IS NOBODY ANSWERING. I WANT AN A54 TODAY => buy-model=A54 | buy-date=TODAY
      A: Sorry! One's reserved for you.
      U: AND MY S10 FIXED WHILE IM THERE => repair-model=S10 | repair-date=TODAY
      A: What's wrong with it?
      U: KEEPS RESTARTING => repair-fault=KEEPS RESTARTING
      A: Want to sell it afterwards?
      U: NO
    - |
      U: nothing phone 2, green line down the display, needs repair => repair-model=nothing phone 2 | repair-fault=green line down the display
      A: Tuesday or Wednesday?
      U: first => repair-date=Tuesday
      A: Booked.
      U: do you buy phones as well
      A: We do.
      U: then take my iphone se, still in its wrapper => sell-model=iphone se | sell-condition=mint
      A: Bring it on Tuesday?
      U: yep => sell-date=Tuesday
    - |
      U: ill sell my flip 3 on the 9th => sell-model=flip 3 | sell-date=the 9th
      A: Noted.
      U: oh but all my photos. take that date off for now => sell-date=none
      A: Done.
      U: i do want to buy one for mum though, £100 or so => buy-budget=£100
      A: Any model in mind?
      U: she wont care and nor do i => buy-model=dontcare
    - |
      U: Good morning. I should like to purchase a Fairphone 5 on 17 May. => buy-model=Fairphone 5 | buy-date=17 May
      A: Certainly. Your budget?
      U: Last time I paid £410 and was overcharged. £350. => buy-budget=£350
      A: Understood.
      U: I also have a Fairphone 3 to dispose of. It is in two pieces. => sell-model=Fairphone 3 | sell-condition=broken
      A: When can you bring it?
      U: Whenever suits you. => sell-date=dontcare
    - |
      U: dropped it in the bath, water damage, help => repair-fault=water damage
      A: Which phone?
      U: iphone 14. no 15 sorry, iphone 15 => repair-model=iphone 15
      A: Can you come tonight?
      U: yes!! => repair-date=tonight
      A: See you then.
      U: ill buy a cheapo to tide me over, 40 quid => buy-budget=40 quid
      A: A Nokia 105, also tonight?
      U: perfect => buy-model=Nokia 105 | buy-date=tonight
    - |
      U: your site ate my form twice. selling an oppo reno, normal wear, 6 jan => sell-model=oppo reno | sell-condition=worn | sell-date=6 jan
      A: Sorry, I have it now.
      U: and buying an s23 => buy-model=s23
      A: On 6 jan?
      U: did i say that? 8 jan => buy-date=8 jan
      A: Noted.
      U: ugh not making two trips. move the selling to that day too => sell-date=8 jan
- business: magazine subscription office
  slots:
    - {name: subscriber}
    - {name: titles, type: list, description: "magazines concerned"}
    - {name: action, values: [subscribe, cancel, pause, renew]}
    - {name: edition, values: [print, digital, both]}
    - {name: email}
    - {name: effective from, type: date}
    - {name: auto renew, type: boolean}
  people: [subscriber]
  chats:
    - |
      U: stop sending me slow living and stop taking my money => titles=slow living | action=cancel
      A: Would you pause for three months instead?
      U: did i stutter
      A: Understood. From when?
      U: today => effective from=today
      A: Your email?
      U: j.harker@mail.example => email=j.harker@mail.example
    - |
      U: id like to start getting the night sky, or maybe wild britain. oh both => action=subscribe | titles=the night sky, wild britain
      A: Print or digital?
      U: i like holding it => edition=print
      A: That's £96 a year.
      U: oof. just the second one => titles=wild britain
      A: Renew automatically?
      U: id rather be asked => auto renew=false
    - |
      U: Osei Boateng, another year of Model Rail Monthly, paper and app, osei@box.example => subscriber=Osei Boateng | action=renew | titles=Model Rail Monthly | edition=both | email=osei@box.example
    - |
      U: You charged me £59 on 4 April WITHOUT ASKING. Turn that rolling thing off => auto renew=false
      A: Done. Your name?
      U: Frances Idowu => subscriber=Frances Idowu
      A: Keep Home Cook until next April?
      U: No, end that one on 1 May => titles=Home Cook | action=cancel | effective from=1 May
    - |
      U: going abroad, can you hold my copies from 10 july => action=pause | effective from=10 july
      A: Which titles?
      U: on two wheels and the long read => titles=on two wheels, the long read
      A: You could go digital instead of pausing.
      U: tempting but no
    - |
      U: sign me up for make and mend => action=subscribe | titles=make and mend
      A: Which edition?
      U: makes no odds => edition=dontcare
      A: Starting with the March issue?
      U: sure => effective from=March
      A: Name?
      U: liesl van der berg => subscriber=liesl van der berg
    - |
      U: I want out => action=cancel
      A: I can offer half price if you renew.
      U: ...half? ugh. fine you win => action=renew
      A: Shall it roll over each year?
      U: dont push your luck => auto renew=false
    - |
      U: emails going to the wrong place AGAIN. its dmitri.k@web.example not dimitri => email=dmitri.k@web.example
      A: Fixed. Is this about Chess Today, in print?
      U: right mag but i read it on the tablet => titles=Chess Today | edition=digital
    - |
      U: how would i cancel if i wanted to
      A: Just tell me here.
      U: ok not yet. maybe just a break. yes a break => action=pause
      A: From when?
      U: havent worked that out
      A: No rush.
      U: actually leave everything as it was => action=none
    - |
      U: Dear Madam, my late aunt took Country Diary for 31 years; I should like to take out Garden Life myself, from 1st January. Edmund Achebe => action=subscribe | titles=Garden Life | effective from=1st January | subscriber=Edmund Achebe
      A: Print, digital or both?
      U: The last of those. => edition=both
      A: Renewing automatically?
      U: I have no preference. => auto renew=dontcare
    - |
      U: extend little explorers and puzzle time pls => action=renew | titles=little explorers, puzzle time
      A: Add Young Artist for £1?
      U: oh why not => titles=little explorers, puzzle time, Young Artist
      A: Added.
      U: she says puzzles are for babies, drop that => titles=little explorers, Young Artist
    - |
      U: 4 ISSUES MISSING. KILL IT. SAL MORETTI => action=cancel | subscriber=SAL MORETTI
      A: I'm sorry. Which magazine?
      U: FAST CARS => titles=FAST CARS
      A: Now, or at the end of the month?
      U: COULDNT CARE LESS => effective from=dontcare
    - |
      U: i want begin the magazine easy english, on computer only => action=subscribe | titles=easy english | edition=digital
      A: Your email?
      U: yuki_m@net.example => email=yuki_m@net.example
      A: Should it continue by itself each year?
      U: yes i always forget => auto renew=true
    - |
      U: pause from next month => action=pause | effective from=next month
      A: OK.
      U: no wait not next month => effective from=none
      A: 15 August or 15 September?
      U: the later => effective from=15 September
      A: Whose account?
      U: Bronagh Teague => subscriber=Bronagh Teague
    - |
      U: my sub lapsed because YOUR site rejected my card. get it going again and keep it rolling so this never happens => action=renew | auto renew=true
      A: Is this Hana Novak, hana@old.example?
      U: name yes. email is hnovak@new.example => subscriber=Hana Novak | email=hnovak@new.example
      A: Which title?
      U: out of office => titles=out of office
- business: second-hand book dealer
  slots:
    - {name: title}
    - {name: author}
    - {name: binding, values: [hardback, paperback]}
    - {name: max_price, description: "most the buyer will pay for the book"}
    - {name: signed, type: boolean, description: "must be a signed copy"}
    - {name: ship_to}
  people: [author]
  chats:
    - |
      U: looking for the year we lost the river by tom ashgrove => title=the year we lost the river | author=tom ashgrove
      A: Hardback or paperback?
      U: hardback. no its for the beach, soft => binding=paperback
      A: Price limit?
      U: £8 i think => max_price=£8
      A: I have one at £9.
      U: oh alright raise it to that => max_price=£9
    - |
      U: I ordered Salt and Iron and you sent me a COOKBOOK. Find the right one. => title=Salt and Iron
      A: Apologies. By Ruth Okafor?
      U: Yes, her => author=Ruth Okafor
      A: Which binding?
      U: At this point I'll take anything => binding=dontcare
      A: Address?
      U: 14 Larch Close, Derby => ship_to=14 Larch Close, Derby
    - |
      U: nobody home, Pilar Ortiz, hb, autographed, $75 max => title=nobody home | author=Pilar Ortiz | binding=hardback | signed=true | max_price=$75
    - |
      U: theres a book with a blue cover about a lighthouse i forget the name
      A: Keeping the Light, or All at Sea?
      U: the first!! i think => title=Keeping the Light
      A: It's set in Norway.
      U: oh then its the other => title=All at Sea
      A: Does it need to be signed?
      U: no no => signed=false
    - |
      U: anything by Wen Jialing, title doesnt matter => author=Wen Jialing | title=dontcare
      A: Budget?
      U: under 20 euros => max_price=under 20 euros
      A: Where to?
      U: Lindenweg 5, Bremen => ship_to=Lindenweg 5, Bremen
    - |
      U: £120 for a tatty copy of small hours is robbery. I want it but ill pay £60 => title=small hours | max_price=£60
      A: That one is signed. Unsigned is £45.
      U: dont need his scribble => signed=false
      A: It's a hardback. All right?
      U: yes yes => binding=hardback
    - |
      U: my book club did winter bees last month, 9 of us and 7 hated it, so next we need how to leave a party, cheap floppy edition => title=how to leave a party | binding=paperback
      A: Author?
      U: couldnt tell you
      A: Maeve Corrigan?
      U: thats the one => author=Maeve Corrigan
    - |
      U: want a signed copy of after the fair => signed=true | title=after the fair
      A: There's one for £200.
      U: oh dear. signed or not, either is ok => signed=dontcare
      A: Then £12.
      U: hmm he may own it already. forget that title => title=none
    - |
      U: WRONG ADDRESS AGAIN. 3 Mill Lane not 33 => ship_to=3 Mill Lane
      A: Corrected. For which book?
      U: A FIELD GUIDE TO MUD => title=A FIELD GUIDE TO MUD
      A: Paperback?
      U: I PAID FOR CLOTH BOARDS => binding=hardback
    - |
      U: Dear bookseller, I have sought Letters to a Tenant by H. R. Voss since 1988. Cost is immaterial. => title=Letters to a Tenant | author=H. R. Voss | max_price=dontcare
      A: Must it be signed?
      U: It must bear his hand, yes. => signed=true
      A: And the address?
      U: The Old Forge, Alnwick => ship_to=The Old Forge, Alnwick
    - |
      U: is paperback much cheaper
      A: Usually half the price.
      U: still, it's a gift. the sturdy kind => binding=hardback
      A: Which book?
      U: one more summer => title=one more summer
      A: Limit?
      U: 25, no 30 => max_price=30
    - |
      U: i search book of Amadou Keita, name is the red road => author=Amadou Keita | title=the red road
      A: I only have The Dry Season by him.
      U: no i read this already
      A: I'll keep looking. Top price?
      U: 15€ => max_price=15€
    - |
      U: send second chances to 8 Park Tce => title=second chances | ship_to=8 Park Tce
      A: OK.
      U: no she'll see the parcel. not there => ship_to=none
      A: Where, then?
      U: work i guess, 200 King St level 4 => ship_to=200 King St level 4
    - |
      U: been waiting 6 weeks for you to find paper boats => title=paper boats
      A: I have Ian Frome, paperback, up to £10. Correct?
      U: NO WONDER. its Ann Frome. rest is right => author=Ann Frome | binding=paperback | max_price=£10
    - |
      U: something by Lucia Ferro under $30 => author=Lucia Ferro | max_price=under $30
      A: How about The Glass Orchard?
      U: mmm ok => title=The Glass Orchard
      A: Shall I reserve it?
      U: no im dithering, wipe it all and start over => author=none | max_price=none | title=none
      A: Cleared.
      U: got bread alone? id like that => title=bread alone
- business: used furniture warehouse with delivery and clearance
  slots:
    - {name: delivery-item, description: "piece bought from us"}
    - {name: delivery-address}
    - {name: delivery-date, type: date}
    - {name: delivery-contact}
    - {name: clearance-items, type: list, description: "things we take away"}
    - {name: clearance-address}
    - {name: clearance-date, type: date}
    - {name: clearance-contact}
  people: [delivery-contact, clearance-contact]
  chats:
    - |
      U: where is my oak dresser?? bring it friday or else => delivery-item=oak dresser | delivery-date=friday
      A: Friday it is. Address?
      U: 27 Cobden Rd => delivery-address=27 Cobden Rd
      A: Thanks.
      U: and you can take away a futon => clearance-items=futon
      A: From where, and when?
      U: same place same day, think about it => clearance-address=27 Cobden Rd | clearance-date=friday
    - |
      U: clearing mums flat, wardrobe, bed and bureau => clearance-items=wardrobe, bed, bureau
      A: Address?
      U: 5 Ivy Court. oh i cant part with the bureau => clearance-address=5 Ivy Court | clearance-items=wardrobe, bed
      A: Of course.
      U: i also bought your green armchair, needs delivering => delivery-item=green armchair
      A: To Ivy Court?
      U: no mine, 61 Hale St => delivery-address=61 Hale St
    - |
      U: Delivery: pine table, 12 May, ask for Goran Ilic => delivery-item=pine table | delivery-date=12 May | delivery-contact=Goran Ilic
      A: Address?
      U: 9 Dock Rd => delivery-address=9 Dock Rd
      A: Booked.
      U: Separately, two desks to be removed from 40 High St => clearance-items=desks | clearance-address=40 High St
      A: Contact?
      U: Him again => clearance-contact=Goran Ilic
    - |
      U: can you collect a sofa, any day => clearance-items=sofa | clearance-date=dontcare
      A: Who should we ask for?
      U: Tess => clearance-contact=Tess
      A: OK.
      U: ive decided on the chesterfield i think. yes. deliver it => delivery-item=chesterfield
      A: 3 April or 10 April?
      U: 3 April. no, the later => delivery-date=10 April
      A: Ask for Tess?
      U: yes please => delivery-contact=Tess
    - |
      U: your crew left the mattress and the bookcase ON THE PAVEMENT. come and get them today => clearance-items=mattress, bookcase | clearance-date=today
      A: I'm sorry. Where?
      U: 102 Union St => clearance-address=102 Union St
      A: They're on their way.
      U: and the sideboard i paid for still needs to come here => delivery-item=sideboard | delivery-address=102 Union St
      A: Is Monday all right?
      U: it will have to be => delivery-date=Monday
    - |
      U: deliver the bunk bed on 6/8 => delivery-item=bunk bed | delivery-date=6/8
      A: Done.
      U: do you take old stuff
      A: Yes. What do you have?
      U: a cot => clearance-items=cot
      A: On 6/8 too?
      U: not sure, my sister might want it first
    - |
      U: hello i am Samira Haddad, please remove cupboard from 18 Bell Way => clearance-contact=Samira Haddad | clearance-items=cupboard | clearance-address=18 Bell Way
      A: Anything else to go?
      U: also carpet => clearance-items=cupboard, carpet
      A: OK.
      U: and the white desk i buy, bring to same house => delivery-item=white desk | delivery-address=18 Bell Way
      A: Who will be in?
      U: my son Karim => delivery-contact=Karim
    - |
      U: house clearance on the 30th => clearance-date=the 30th
      A: Which items?
      U: freezer stools ottoman => clearance-items=freezer, stools, ottoman
      A: That's £140.
      U: daylight robbery, cancel it. just deliver my coat stand => clearance-date=none | clearance-items=none | delivery-item=coat stand
      A: When?
      U: whenever, im past caring => delivery-date=dontcare
    - |
      U: Kindly deliver the walnut cabinet to Rose Cottage on 2nd June. => delivery-item=walnut cabinet | delivery-address=Rose Cottage | delivery-date=2nd June
      A: Certainly.
      U: A dining table must be taken away beforehand. => clearance-items=dining table
      A: From Rose Cottage on 2nd June?
      U: From there, yes, but on 1st June. => clearance-address=Rose Cottage | clearance-date=1st June
      A: Contact for the collection?
      U: Mr Pemberton => clearance-contact=Mr Pemberton
    - |
      U: NOT TUESDAY. I SAID THURSDAY FOR THE DELIVERY => delivery-date=THURSDAY
      A: Corrected. The corner sofa?
      U: YES => delivery-item=corner sofa
      A: Anything to remove?
      U: RECLINER. SAME VISIT => clearance-items=RECLINER | clearance-date=THURSDAY
      A: Name for both?
      U: LEN DOYLE => delivery-contact=LEN DOYLE | clearance-contact=LEN DOYLE
    - |
      U: getting rid of a headboard, 4 Fir Ave => clearance-items=headboard | clearance-address=4 Fir Ave
      A: Saturday?
      U: works => clearance-date=Saturday
      A: Booked.
      U: and send me the brass bed. or the sleigh bed. the sleigh bed => delivery-item=sleigh bed
      A: Where to?
      U: havent got the new address yet
      A: Tell me later.
      U: got it! 73 Nile St => delivery-address=73 Nile St
    - |
      U: bought a rocking chair on the 3rd for £45, was told 5 days, its now the 16th. I want it tomorrow => delivery-item=rocking chair | delivery-date=tomorrow
      A: Sorry. Who will sign?
      U: anyone in the house, doesnt matter => delivery-contact=dontcare
      A: Can I offer a free clearance?
      U: hm. theres a filing cabinet => clearance-items=filing cabinet
      A: When?
      U: next weekend => clearance-date=next weekend
    - |
      U: office clearance, Unit 6 Apex Park, 19 Nov, Chidi Eze => clearance-address=Unit 6 Apex Park | clearance-date=19 Nov | clearance-contact=Chidi Eze
      A: Items?
      U: lockers and chairs => clearance-items=lockers, chairs
      A: Noted.
      U: boardroom table to be delivered too => delivery-item=boardroom table
      A: Same address, date and contact?
      U: all the same => delivery-address=Unit 6 Apex Park | delivery-date=19 Nov | delivery-contact=Chidi Eze
    - |
      U: could the daybed go to 2 Lark Hill => delivery-item=daybed | delivery-address=2 Lark Hill
      A: Yes.
      U: wait will it fit up the stairs. dont send it there => delivery-address=none
      A: OK.
      U: meanwhile pick up a trunk from my lockup at 11 Arch St => clearance-items=trunk | clearance-address=11 Arch St
      A: Fine.
      U: oh put the daybed there too => delivery-address=11 Arch St
    - |
      U: third time asking. collect the treadmill => clearance-items=treadmill
      A: Is 8 Feb all right?
      U: no
      A: 9 Feb?
      U: yes => clearance-date=9 Feb
      A: Anything else?
      U: my nest of tables should be delivered, to Joy Mbeki => delivery-item=nest of tables | delivery-contact=Joy Mbeki
      A: Date?
      U: when you come for the treadmill => delivery-date=9 Feb
- business: online trainer shop exchanges
  slots:
    - {name: orderRef}
    - {name: style, description: "model name of the shoe"}
    - {name: sizeReceived, type: number}
    - {name: sizeWanted, type: number}
    - {name: colourWanted}
    - {name: worn, type: boolean, description: "has been worn outdoors"}
    - {name: returnBy, values: [post, store, courier]}
  people: []
  chats:
    - |
      U: ordered a 9 got a 6. can anyone there read => sizeWanted=9 | sizeReceived=6
      A: Sorry! Order reference?
      U: TR88213 => orderRef=TR88213
      A: Have they been worn?
      U: HOW would i wear them => worn=false
      A: How will you return them?
      U: you send someone => returnBy=courier
    - |
      U: the cloud nine in 5 pinch a bit => style=cloud nine | sizeReceived=5
      A: Try 5.5 or 6?
      U: the half size => sizeWanted=5.5
      A: Colour?
      U: sage. or cream? cream => colourWanted=cream
      A: Cream in 5.5.
      U: sorry go for the bigger, and sage => sizeWanted=6 | colourWanted=sage
    - |
      U: #50917 road runner 42 to 43 navy unworn => orderRef=50917 | style=road runner | sizeReceived=42 | sizeWanted=43 | colourWanted=navy | worn=false
      A: Return method?
      U: ill pop into a branch => returnBy=store
    - |
      U: did one 5k in them and my toes are black => worn=true
      A: Which shoe and size?
      U: fast lane, 10 => style=fast lane | sizeReceived=10
      A: I'd suggest 11.
      U: do it => sizeWanted=11
      A: Colour?
      U: dont give a monkeys => colourWanted=dontcare
    - |
      U: these are NOT white they are beige. I want white => colourWanted=white
      A: What size did you get?
      U: 7 => sizeReceived=7
      A: And the new pair?
      U: the same obviously => sizeWanted=7
      A: Post, store or courier?
      U: first => returnBy=post
    - |
      U: is the courier free
      A: It's £4. Post is free.
      U: ill mail them then => returnBy=post
      A: Reference?
      U: a7-3310 => orderRef=a7-3310
      A: Thanks.
      U: ugh the queue there though. ill pay the 4 => returnBy=courier
    - |
      U: my son is 12, was a 3 in june, you sent 4 as asked but he has grown again so 5 please, only tried on the carpet => sizeReceived=4 | sizeWanted=5 | worn=false
      A: Which style?
      U: playground king => style=playground king
      A: Still in black?
      U: yes school rules => colourWanted=black
    - |
      U: swap for red => colourWanted=red
      A: OK.
      U: no not red id look like a clown => colourWanted=none
      A: There's Storm Grey.
      U: is that dark?
      A: Quite dark.
      U: ok lets try it => colourWanted=Storm Grey
    - |
      U: Reference EX/2209. I require the Daily Walker in a 39. => orderRef=EX/2209 | style=Daily Walker | sizeWanted=39
      A: You received a 40, unworn?
      U: A 41, which was your error. Unworn, yes. => sizeReceived=41 | worn=false
      A: How would you like to return them?
      U: By whatever means you like. => returnBy=dontcare
    - |
      U: SECOND WRONG PAIR. 774102 => orderRef=774102
      A: What should it be?
      U: HIGH TIDE SIZE 12 ALL BLACK => style=HIGH TIDE | sizeWanted=12 | colourWanted=ALL BLACK
      A: Shall I email a postage label?
      U: NO IM COMING TO YOUR SHOP => returnBy=store
    - |
      U: shoes is big, i have 38 => sizeReceived=38
      A: Which size would you like?
      U: i dont know your sizes
      A: Probably 37.
      U: ok this => sizeWanted=37
      A: Worn outside?
      U: only one time to work => worn=true
    - |
      U: exchange to an 8 in lilac => sizeWanted=8 | colourWanted=lilac
      A: Reserved.
      U: tried the old ones with thick socks and theyre fine. drop the swap => sizeWanted=none | colourWanted=none
    - |
      U: my friend says get pink but i like mustard so mustard => colourWanted=mustard
      A: Which shoe?
      U: easy street => style=easy street
      A: Order number?
      U: 6610 something... 66104 => orderRef=66104
    - |
      U: one shoe is huge 😡 box says 44 => sizeReceived=44
      A: What size do you need?
      U: 42.5 => sizeWanted=42.5
      A: A driver can collect.
      U: good => returnBy=courier
      A: Tags still on?
      U: never left the house => worn=false
    - |
      U: trail mix, any colour thats in stock => style=trail mix | colourWanted=dontcare
      A: Size?
      U: have 6 want 7 => sizeReceived=6 | sizeWanted=7
      A: So from 7 to 6?
      U: other way round!
- business: used car dealer test drives and valuations
  slots:
    - {name: test_drive-car}
    - {name: test_drive-branch}
    - {name: test_drive-date, type: date}
    - {name: test_drive-time, type: time}
    - {name: valuation-car, description: "the customer's own car"}
    - {name: valuation-mileage, type: number}
    - {name: valuation-branch}
    - {name: valuation-date, type: date}
  people: []
  chats:
    - |
      U: id like to try the golf. no the octavia => test_drive-car=octavia
      A: Where and when?
      U: leeds, saturday 11am => test_drive-branch=leeds | test_drive-date=saturday | test_drive-time=11am
      A: Booked.
      U: could you price my fiesta while im there => valuation-car=fiesta | valuation-branch=leeds | valuation-date=saturday
      A: Mileage?
      U: about 72000 => valuation-mileage=72000
    - |
      U: £900 for my Astra is an insult. It's only done 41000. Value it properly => valuation-car=Astra | valuation-mileage=41000
      A: Can you come to Bolton on Tuesday?
      U: Bolton yes, Wednesday => valuation-branch=Bolton | valuation-date=Wednesday
      A: Done.
      U: I might as well drive that Kuga => test_drive-car=Kuga
      A: Same visit?
      U: Well I'm not coming twice => test_drive-branch=Bolton | test_drive-date=Wednesday
    - |
      U: test drive, yaris, 4 june, 2pm => test_drive-car=yaris | test_drive-date=4 june | test_drive-time=2pm
      A: Branch?
      U: any of them => test_drive-branch=dontcare
      A: OK.
      U: valuation for a micra too => valuation-car=micra
      A: Mileage?
      U: id have to look
      A: And when?
      U: earlier, 1 june => valuation-date=1 june
    - |
      U: thinking of selling my jazz, whats it worth => valuation-car=jazz
      A: We'd need to see it. Derby or Stoke?
      U: second is nearer => valuation-branch=Stoke
      A: Noted.
      U: want a go in something too but no idea what
      A: A Leaf?
      U: electric scares me. oh go on => test_drive-car=Leaf
      A: It's at Derby.
      U: fine ill go there for that => test_drive-branch=Derby
    - |
      U: I drove 40 miles on Sunday and the Tucson was SOLD. Book me the Sportage for Friday => test_drive-car=Sportage | test_drive-date=Friday
      A: I'm sorry. 10:00 or 16:00?
      U: late one => test_drive-time=16:00
      A: Any car to value?
      U: Mondeo, 118000 => valuation-car=Mondeo | valuation-mileage=118000
      A: On Friday?
      U: yes => valuation-date=Friday
    - |
      U: value my clio at croydon on the 12th => valuation-car=clio | valuation-branch=croydon | valuation-date=the 12th
      A: Booked.
      U: and test the mini, same branch => test_drive-car=mini | test_drive-branch=croydon
      A: Which day?
      U: the 14th => test_drive-date=the 14th
      A: Good.
      U: i cant sell her. cancel the valuation => valuation-car=none | valuation-branch=none | valuation-date=none
    - |
      U: i want test corolla tomorrow => test_drive-car=corolla | test_drive-date=tomorrow
      A: What time?
      U: all time is good => test_drive-time=dontcare
      A: OK.
      U: also how much you give for my passat, 2014, 203000 km => valuation-car=passat | valuation-mileage=203000
      A: Which branch for the valuation?
      U: Luton => valuation-branch=Luton
    - |
      U: STOP RINGING ME AND JUST BOOK THE VALUATION. QASHQAI. HULL => valuation-car=QASHQAI | valuation-branch=HULL
      A: Which day?
      U: 3/3 => valuation-date=3/3
      A: Would you like a test drive too?
      U: NO
      A: Understood.
      U: ACTUALLY THE X1. SAME DAY AND PLACE, HALF 9 => test_drive-car=X1 | test_drive-date=3/3 | test_drive-branch=HULL | test_drive-time=HALF 9
    - |
      U: wife wants the zafira but im booking the mx5 => test_drive-car=mx5
      A: When?
      U: sunday at 1 => test_drive-date=sunday | test_drive-time=1
      A: Booked.
      U: shes seen my phone. zafira => test_drive-car=zafira
      A: Changed.
      U: need our polo valued too, day doesnt matter => valuation-car=polo | valuation-date=dontcare
    - |
      U: Please arrange an appraisal of my Volvo V70 at your Exeter premises. => valuation-car=Volvo V70 | valuation-branch=Exeter
      A: Mileage?
      U: It had 30000 when I bought it and now shows 96500. => valuation-mileage=96500
      A: Thank you.
      U: I should also like to try an XC40 on 9th October. => test_drive-car=XC40 | test_drive-date=9th October
      A: At Exeter, with the appraisal that day too?
      U: Quite so. => test_drive-branch=Exeter | valuation-date=9th October
    - |
      U: any small car will do for a test drive, im hopeless at choosing => test_drive-car=dontcare
      A: Cardiff on Monday at 10?
      U: yes but 12 => test_drive-branch=Cardiff | test_drive-date=Monday | test_drive-time=12
      A: OK.
      U: do you value old bangers
      A: Anything.
      U: then my ka please, at newport where its parked => valuation-car=ka | valuation-branch=newport
    - |
      U: your form says my civic has 550000 miles. its 55000. idiots => valuation-car=civic | valuation-mileage=55000
      A: Corrected. Valuation day?
      U: thurs => valuation-date=thurs
      A: Done.
      U: and a spin in the ioniq after 5 => test_drive-car=ioniq | test_drive-time=after 5
      A: Thursday?
      U: cant, fri => test_drive-date=fri
    - |
      U: test drive 20 aug at york => test_drive-date=20 aug | test_drive-branch=york
      A: Which car?
      U: duster => test_drive-car=duster
      A: Booked.
      U: hmm take the date off, work is mad => test_drive-date=none
      A: Removed.
      U: ill still get the berlingo valued there, 22 aug => valuation-car=berlingo | valuation-branch=york | valuation-date=22 aug
    - |
      U: valuation, a3, 64000, whichever branch => valuation-car=a3 | valuation-mileage=64000 | valuation-branch=dontcare
      A: Slough has a space today.
      U: take it => valuation-branch=Slough | valuation-date=today
      A: Anything else?
      U: try an a4 next week => test_drive-car=a4 | test_drive-date=next week
      A: Time?
      U: need to check my diary
    - |
      U: kept waiting an hour last time. fabia, 9.15 on the dot, 7 dec => test_drive-car=fabia | test_drive-time=9.15 | test_drive-date=7 dec
      A: At Preston?
      U: where else => test_drive-branch=Preston
      A: A part-exchange valuation too?
      U: yes my corsa, but at wigan, i dont trust your preston lot => valuation-car=corsa | valuation-branch=wigan
      A: Miles?
      U: 88,400 => valuation-mileage=88,400
- business: pet food subscription
  slots:
    - {name: pet_name}
    - {name: recipes, type: list, values: [chicken, salmon, lamb, duck]}
    - {name: weeks_between, type: number, description: "weeks between boxes"}
    - {name: next_box, type: date}
    - {name: promo_code}
    - {name: complaint, description: "what went wrong"}
    - {name: text_alerts, values: ["yes", "no"]}
  people: []
  chats:
    - |
      U: bag was split open AGAIN and Biscuit has nothing to eat => complaint=bag was split open | pet_name=Biscuit
      A: I'm sorry. A new box can arrive tomorrow.
      U: it had better => next_box=tomorrow
      A: Which recipe?
      U: the fish one => recipes=salmon
      A: Text updates?
      U: yes so i can chase you => text_alerts=yes
    - |
      U: chicken or lamb... lamb => recipes=lamb
      A: How often?
      U: every 4 weeks? => weeks_between=4
      A: Set.
      U: what if she gets bored. add the other one => recipes=lamb, chicken
      A: Her name?
      U: lady mary => pet_name=lady mary
    - |
      U: Otto, duck + salmon, 6 wks, start 2 Feb, code WOOF25 => pet_name=Otto | recipes=duck, salmon | weeks_between=6 | next_box=2 Feb | promo_code=WOOF25
    - |
      U: STOP TEXTING ME AT 6AM => text_alerts=no
      A: Turned off. Anything else?
      U: yes i was charged twice => complaint=charged twice
      A: I'll refund that. Apply code SORRY10 as well?
      U: least you could do => promo_code=SORRY10
    - |
      U: i have 5 bags stacked in the hall for one 3kg dog, you send far too much. make it 8 weeks not 2 => complaint=send far too much | weeks_between=8
      A: Next box on 1 June or 1 July?
      U: as late as possible => next_box=1 July
    - |
      U: Pickle eats anything so any flavour => pet_name=Pickle | recipes=dontcare
      A: How often?
      U: fortnightly => weeks_between=2
      A: Any code?
      U: had one somewhere, cant find it
      A: No problem.
      U: found! newpup => promo_code=newpup
    - |
      U: all but duck please => recipes=chicken, salmon, lamb
      A: Done.
      U: vet said no poultry at all come to think of it => recipes=salmon, lamb
      A: When should it come?
      U: next friday => next_box=next friday
      A: OK.
      U: or the 28th. yes the 28th => next_box=the 28th
    - |
      U: your code SPRING5 is the one i want on there => promo_code=SPRING5
      A: It would replace your loyalty discount.
      U: what a con. take it off => promo_code=none
    - |
      U: I write to complain that the last delivery was left in the rain. Hector would not touch it. => complaint=left in the rain | pet_name=Hector
      A: I apologise. Would a text on delivery help?
      U: I dare say it would. => text_alerts=yes
      A: When shall we replace it?
      U: Any day will serve. => next_box=dontcare
    - |
      U: is duck greasy
      A: A little richer than chicken.
      U: then the lighter one => recipes=chicken
      A: Every 3 weeks or every 5?
      U: um. the shorter => weeks_between=3
      A: Texts?
      U: dont mind either way => text_alerts=dontcare
    - |
      U: my cat name is Mishka, in food was piece of plastic!! => pet_name=Mishka | complaint=piece of plastic
      A: That's serious, I'm sorry. Shall I resend salmon on Monday?
      U: monday ok but not salmon, give sheep => next_box=Monday | recipes=lamb
    - |
      U: next box 15/3 => next_box=15/3
      A: Scheduled.
      U: oh we might be away. unschedule it => next_box=none
      A: Done. Keep the gap at 4 weeks?
      U: yeah => weeks_between=4
    - |
      U: the label says Bella. my dog is BELLO => pet_name=BELLO
      A: Fixed. Anything else?
      U: yeah scoop was missing => complaint=scoop was missing
      A: I'll add one to the box on 9 May.
      U: bring that forward to 5 May => next_box=5 May
    - |
      U: old dog Rex loved your lamb, new one Juno wants duck => pet_name=Juno | recipes=duck
      A: How often?
      U: whatever you reckon, no preference => weeks_between=dontcare
      A: Text alerts?
      U: email is plenty => text_alerts=no
    - |
      U: price went up without warning 😤 => complaint=price went up without warning
      A: I can offer STAY20 or a free toy.
      U: the code, what would i want a toy for => promo_code=STAY20
      A: Applied.
      U: and stretch it to seven weeks, chicken only => weeks_between=seven | recipes=chicken
- business: vintage watch marketplace offers
  slots:
    - {name: buyer}
    - {name: listing, description: "listing number"}
    - {name: watch}
    - {name: offer, description: "sum offered now"}
    - {name: ceiling, description: "highest sum the buyer would go to"}
    - {name: strap, values: [leather, steel, fabric]}
    - {name: insured shipping, type: boolean}
  people: [buyer]
  chats:
    - |
      U: £950 for that seamaster is a joke. £600 => watch=seamaster | offer=£600
      A: How high would you go if they counter?
      U: £700 and not a penny more => ceiling=£700
      A: Insured shipping?
      U: with your couriers? definitely => insured shipping=true
      A: Name?
      U: Rory Blythe => buyer=Rory Blythe
    - |
      U: i keep looking at listing 4471 => listing=4471
      A: Would you like to make an offer?
      U: $300. is that rude? $340 => offer=$340
      A: Which strap?
      U: the metal one => strap=steel
      A: Sent.
      U: oh no i feel sick. withdraw the offer => offer=none
    - |
      U: Kenji Mori, L-2098, king seiko, open at ¥60000, max ¥75000, insured => buyer=Kenji Mori | listing=L-2098 | watch=king seiko | offer=¥60000 | ceiling=¥75000 | insured shipping=true
    - |
      U: seller ignored my 400 for 6 days. go to 450 => offer=450
      A: Is that your limit?
      U: yes thats my top as well => ceiling=450
      A: Which listing?
      U: 88012, the pilot chrono => listing=88012 | watch=pilot chrono
    - |
      U: want the tank, strap irrelevant ill change it => watch=tank | strap=dontcare
      A: The seller suggests €1,200.
      U: in his dreams
      A: Your offer, then?
      U: €950 => offer=€950
      A: Insurance is €30.
      U: ill risk it => insured shipping=false
    - |
      U: dad had a timex in 1971 that cost him £5, anyway for his 80th im after the polerouter, or the de ville, no the polerouter => watch=polerouter
      A: Leather or fabric?
      U: first => strap=leather
      A: Offer?
      U: no clue whats fair
      A: About £800.
      U: ok put that => offer=£800
    - |
      U: I HAVE BEEN OUTBID 3 TIMES. NO LIMIT ON 7730 => ceiling=dontcare | listing=7730
      A: Opening offer?
      U: 2K => offer=2K
      A: Name?
      U: VIKTOR SAND => buyer=VIKTOR SAND
    - |
      U: Please submit £1,500 for the Railway Special on behalf of Dr Amara Nwosu. => offer=£1,500 | watch=Railway Special | buyer=Dr Amara Nwosu
      A: On steel, insured?
      U: Insured, yes. But on calfskin. => insured shipping=true | strap=leather
      A: A ceiling?
      U: She has not told me.
    - |
      U: does insurance cover theft
      A: Yes.
      U: ok add it => insured shipping=true
      A: For which listing?
      U: 5162 => listing=5162
      A: That's a pocket watch.
      U: what? no. 5126 => listing=5126
    - |
      U: i offer 200 euro for the red star diver, can go until 260 euro => offer=200 euro | watch=red star diver | ceiling=260 euro
      A: Strap?
      U: nylon nato => strap=fabric
      A: Your name?
      U: Ionut Barbu => buyer=Ionut Barbu
    - |
      U: max $900 => ceiling=$900
      A: And the opening offer?
      U: $750 => offer=$750
      A: Noted.
      U: wait dont record a max, i dont trust you not to tell him => ceiling=none
    - |
      U: leather. hmm but sweat. not leather
      A: Steel or fabric, then?
      U: the cloth => strap=fabric
      A: For which watch?
      U: the moon phase => watch=moon phase
      A: Insured?
      U: you decide, im easy => insured shipping=dontcare
    - |
      U: you sent my offer as £35!! it was £350 => offer=£350
      A: Sorry. Listing 9004, for Mina Farouk?
      U: yes and yes => listing=9004 | buyer=Mina Farouk
      A: The seller counters with £380.
      U: ugh. match it => offer=£380
    - |
      U: offer 500 on the datejust => offer=500 | watch=datejust
      A: It's listed at 4,000.
      U: oh. forget all that => offer=none | watch=none
      A: There's a Sea Wolf at 520.
      U: that then, 480, bracelet => watch=Sea Wolf | offer=480 | strap=steel
    - |
      U: Lotte Jansen here, still waiting on an answer about 3318 => buyer=Lotte Jansen | listing=3318
      A: I have your offer as €700 with a ceiling of €640.
      U: thats backwards you muppet => offer=€640 | ceiling=€700
      A: Fixed. Insurance?
      U: not paying extra => insured shipping=false

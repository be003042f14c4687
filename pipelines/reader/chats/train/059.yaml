- business: industrial fastener wholesaler
  slots:
    - {name: buyer}
    - {name: po_number, description: "customer's purchase order"}
    - {name: part_no}
    - {name: qty, type: number, description: "pieces"}
    - {name: finish, values: {zinc: "zinc plated, ZP", galvanized: "hot dip, HDG", stainless: "SS 304 or 316", plain: "uncoated"}}
    - {name: certs, type: boolean, description: "mill test reports (MTRs) required"}
    - {name: need_by, type: date}
    - {name: partial_ok, type: boolean, description: "accepts partial shipments"}
  people: [buyer]
  chats:
    - |
      U: PO 448120 p/n HX-3816 5000 pcs ZP => po_number=448120 | part_no=HX-3816 | qty=5000 | finish=zinc
      A: Need by?
      U: 3/14 => need_by=3/14
      A: I have 3,000 now. Split it?
      U: no, ship complete => partial_ok=false
      A: Certs?
      U: n/a => certs=false
    - |
      U: Morning, Denise in purchasing. Last PO was 7710 for 200 pcs and it came a week late so Carl is on my back, anyway the new one is 7764, 850 ea, hot dipped => buyer=Denise | po_number=7764 | qty=850 | finish=galvanized
      A: Part?
      U: CB1250 => part_no=CB1250
      A: MTRs?
      U: always, QA rejects w/o => certs=true
    - |
      U: RFQ on WF-10 in 316 => part_no=WF-10 | finish=stainless
      A: How many?
      U: whats the MOQ
      A: 2500.
      U: ok do the min => qty=2500
      A: Date?
      U: stock replen, no matter when => need_by=dontcare
    - |
      U: LINE DOWN need 40 SHC-M8 tomorrow => qty=40 | part_no=SHC-M8 | need_by=tomorrow
      A: Finish?
      U: ANYTHING THAT THREADS => finish=dontcare
      A: Only 25 here.
      U: send what u have and b/o the rest => partial_ok=true
    - |
      A: Confirming PO A-9921, 1200 pieces, zinc.
      U: PO and qty ok, finish s/b bare steel => po_number=A-9921 | qty=1200 | finish=plain
      A: Fixed. Your name?
      U: Rajesh Pillai => buyer=Rajesh Pillai
      A: Delivery?
      U: NLT 22 Aug => need_by=22 Aug
    - |
      U: 600 x LN-516 w/ MTRs => qty=600 | part_no=LN-516 | certs=true
      A: Certs add $75.
      U: skip em then => certs=false
      A: PO?
      U: still in approvals
      A: I'll hold it.
      U: just dropped, 30-5582 => po_number=30-5582
    - |
      U: Dear Sirs, kindly supply 10,000 pieces of AB-2024, HDG, with test reports, by 30 September. Part deliveries are acceptable. Regards, Ulrike Brandt => qty=10,000 | part_no=AB-2024 | finish=galvanized | certs=true | need_by=30 September | partial_ok=true | buyer=Ulrike Brandt
    - |
      U: need TR-38 => part_no=TR-38
      A: Discontinued. TR-38B replaces it.
      U: sub is fine => part_no=TR-38B
      A: Plain or zinc?
      U: 2nd => finish=zinc
      A: Quantity?
      U: 75, wait 90 => qty=90
    - |
      U: pls chg qty on PO 61177 from 300 to 450 => po_number=61177 | qty=450
      A: That moves it to Jun 9.
      U: no good, has to be on our dock Jun 2 => need_by=Jun 2
      A: Two shipments, then?
      U: if we must => partial_ok=true
    - |
      U: Tomasz here, RV-6, SS => buyer=Tomasz | part_no=RV-6 | finish=stainless
      A: Quantity?
      U: 2000 => qty=2000
      A: Noted.
      U: eng says not SS, finish TBD => finish=none
      A: Okay.
      U: they came back w/ galv => finish=galvanized
    - |
      U: book 144 under PO X2210 => qty=144 | po_number=X2210
      A: Which part?
      U: EB-75 => part_no=EB-75
      A: Booked.
      U: sry that PO got voided, take it off. new # to follow => po_number=none
    - |
      U: do u stock NY-14?
      A: Yes, 8,000 on hand.
      U: gr8 ill take 3000 of those by EOM => part_no=NY-14 | qty=3000 | need_by=EOM
      A: Partials okay?
      U: either way => partial_ok=dontcare
    - |
      U: aerospace job so full traceability paperwork pls => certs=true
      A: Part and quantity?
      U: MS-9047 / 320 => part_no=MS-9047 | qty=320
      A: I can do Oct 3 or Oct 10.
      U: earlier => need_by=Oct 3
      A: Buyer?
      U: me, Latoya Greer. cc Bill => buyer=Latoya Greer
    - |
      U: uncoated, 500, fri => finish=plain | qty=500 | need_by=fri
      A: Part number?
      U: dont have it in front of me
      A: Last time it was SQ-12.
      U: thats the one => part_no=SQ-12
      A: Okay.
      U: one delivery only pls, rcvg hates splits => partial_ok=false
    - |
      U: hi is Jin-woo Seo, order KR-0088 => buyer=Jin-woo Seo | po_number=KR-0088
      A: What do you need?
      U: part DP-4, 700EA => part_no=DP-4 | qty=700
      A: Thanks.
      U: sorry, was for other supplier. cancel everything except my name => po_number=none | part_no=none | qty=none
- business: freight forwarder with warehousing and customs
  slots:
    - {name: trucking-origin}
    - {name: trucking-destination}
    - {name: trucking-pallets, type: number}
    - {name: trucking-date, type: date, description: "pickup day"}
    - {name: warehouse-city}
    - {name: warehouse-pallets, type: number}
    - {name: warehouse-date, type: date, description: "first day of storage"}
    - {name: customs-port, description: "city of entry"}
    - {name: customs-goods}
    - {name: customs-date, type: date, description: "arrival for clearance"}
  chats:
    - |
      U: LTL 6 plts Toledo to Memphis p/u 4/8 => trucking-pallets=6 | trucking-origin=Toledo | trucking-destination=Memphis | trucking-date=4/8
      A: Booked. Anything else?
      U: also need whse space
      A: Where?
      U: at dest, for all of them => warehouse-city=Memphis | warehouse-pallets=6
      A: From?
      U: 4/10 => warehouse-date=4/10
    - |
      U: need an entry filed, ceramic mugs into Savannah => customs-goods=ceramic mugs | customs-port=Savannah
      A: ETA?
      U: 17 May => customs-date=17 May
      A: Okay.
      U: then a truck from there to Atlanta => trucking-origin=Savannah | trucking-destination=Atlanta
      A: Pickup on 17 May?
      U: give it til 19 May. 20 skids => trucking-date=19 May | trucking-pallets=20
    - |
      U: store 40 pallets in Reno => warehouse-pallets=40 | warehouse-city=Reno
      A: Starting?
      U: monday => warehouse-date=monday
      A: Done.
      U: separate job, truck out of Fresno => trucking-origin=Fresno
      A: To where, how many?
      U: Boise, 3 => trucking-destination=Boise | trucking-pallets=3
    - |
      U: our DC is at 110% since the Q3 buy and Marge wants 2 aisles cleared, so I need storage for 28 skids from Nov 1 => warehouse-pallets=28 | warehouse-date=Nov 1
      A: Joliet or Gary?
      U: first => warehouse-city=Joliet
      A: Need transport?
      U: y, ex Peoria => trucking-origin=Peoria
      A: 28 pallets to Joliet on Nov 1?
      U: correct => trucking-pallets=28 | trucking-destination=Joliet | trucking-date=Nov 1
    - |
      U: customs for brake pads => customs-goods=brake pads
      A: Port?
      U: Laredo, thurs => customs-port=Laredo | customs-date=thurs
      A: Okay.
      U: and hold them in your whse
      A: In Laredo?
      U: yes from same day, 12 plt => warehouse-city=Laredo | warehouse-date=thurs | warehouse-pallets=12
    - |
      U: truck Akron - Erie => trucking-origin=Akron | trucking-destination=Erie
      A: Pickup day?
      U: frt is ready so any => trucking-date=dontcare
      A: Okay.
      U: also clearance on olive oil, ETA 6/30 => customs-goods=olive oil | customs-date=6/30
      A: Which port?
      U: shipper hasnt advised
    - |
      U: 9 pallets storage => warehouse-pallets=9
      A: Which city?
      U: wherever's got room => warehouse-city=dontcare
      A: Okay.
      U: also truck 2 plts to Omaha tmrw => trucking-pallets=2 | trucking-destination=Omaha | trucking-date=tmrw
      A: From?
      U: Lincoln. and make the storage 11 => trucking-origin=Lincoln | warehouse-pallets=11
    - |
      U: Dear team, please clear our cotton yarn arriving Charleston on 3rd March. => customs-goods=cotton yarn | customs-port=Charleston | customs-date=3rd March
      A: Certainly. More?
      U: We also require storage of 18 pallets. => warehouse-pallets=18
      A: In Charleston from 3rd March?
      U: That date, but in Greenville. => warehouse-date=3rd March | warehouse-city=Greenville
      A: And haulage?
      U: Yes, between those two cities, for the full lot. => trucking-origin=Charleston | trucking-destination=Greenville | trucking-pallets=18
    - |
      U: FTL 26 plts Dallas > Tulsa => trucking-pallets=26 | trucking-origin=Dallas | trucking-destination=Tulsa
      A: Wed or Thu?
      U: latter => trucking-date=Thu
      A: Okay.
      U: cnee cant take it all, store 10 in Tulsa => warehouse-pallets=10 | warehouse-city=Tulsa
      A: Done.
      U: nvm they found room, cxl storage => warehouse-pallets=none | warehouse-city=none
    - |
      U: whse in Newark from the 15th => warehouse-city=Newark | warehouse-date=15th
      A: Pallets?
      U: fourteen => warehouse-pallets=fourteen
      A: Okay.
      U: u do brokerage too?
      A: We do.
      U: ok clear our led panels, same city same day => customs-goods=led panels | customs-port=Newark | customs-date=15th
    - |
      U: p/u in Macon 8/5 => trucking-origin=Macon | trucking-date=8/5
      A: Going to?
      U: Mobile, single skid => trucking-destination=Mobile | trucking-pallets=1
      A: Okay.
      U: unrelated, import entry at Tacoma => customs-port=Tacoma
      A: Commodity?
      U: rubber gloves => customs-goods=rubber gloves
      A: ETA?
      U: 8/21 => customs-date=8/21
    - |
      U: clearance Oakland 10 Jan green coffee => customs-port=Oakland | customs-date=10 Jan | customs-goods=green coffee
      A: Filed.
      U: need a truck to Stockton => trucking-destination=Stockton
      A: From the port, day of arrival?
      U: yep => trucking-origin=Oakland | trucking-date=10 Jan
      A: Okay.
      U: vsl delayed, both now 14 Jan => customs-date=14 Jan | trucking-date=14 Jan
    - |
      U: STORAGE 55 PLTS DENVER => warehouse-pallets=55 | warehouse-city=DENVER
      A: From Feb 2?
      U: OK => warehouse-date=Feb 2
      A: Anything else?
      U: TRUCK 5 OF THEM FROM THERE TO PUEBLO => trucking-pallets=5 | trucking-origin=DENVER | trucking-destination=PUEBLO
      A: When?
      U: TBD
    - |
      U: ship 8 skids from Flint => trucking-pallets=8 | trucking-origin=Flint
      A: To?
      U: Dayton sry Columbus => trucking-destination=Columbus
      A: Okay.
      U: need same qty stored in Lansing => warehouse-pallets=8 | warehouse-city=Lansing
      A: Start?
      U: whenever suits u => warehouse-date=dontcare
    - |
      U: we import bamboo flooring, need broker => customs-goods=bamboo flooring
      A: Houston or Miami?
      U: not miami, the other => customs-port=Houston
      A: Okay.
      U: also warehouse start next friday 22 pallet => warehouse-date=next friday | warehouse-pallets=22
      A: In Houston?
      U: yes yes => warehouse-city=Houston
      A: Done.
      U: remove start date, boss not sure => warehouse-date=none
- business: laboratory chemicals supplier
  slots:
    - {name: reagent}
    - {name: grade, values: [ACS, HPLC, technical, USP]}
    - {name: packSize, description: "size of one container"}
    - {name: units, type: number, description: "number of containers"}
    - {name: requester, description: "person ordering"}
    - {name: investigator, description: "PI who heads the lab"}
    - {name: costCenter}
    - {name: documents, type: list, values: [SDS, CoA, origin]}
  people: [requester, investigator]
  chats:
    - |
      U: acetonitrile HPLC 4L x6 => reagent=acetonitrile | grade=HPLC | packSize=4L | units=6
      A: Who's ordering?
      U: Mina Park, Feldstein lab => requester=Mina Park | investigator=Feldstein
      A: Cost center?
      U: 41-2207 => costCenter=41-2207
      A: Any paperwork?
      U: cert of analysis => documents=CoA
    - |
      U: we went through 3 bottles since June because the undergrads keep spilling it, so send 8 of the 500 mL acetone => units=8 | packSize=500 mL | reagent=acetone
      A: Grade?
      U: its for rinsing glassware, doesnt matter => grade=dontcare
      A: PI?
      U: Dr. Achebe => investigator=Dr. Achebe
    - |
      U: need NaCl, pharmacopeia grade => reagent=NaCl | grade=USP
      A: 1 kg or 5 kg?
      U: bigger => packSize=5 kg
      A: Documents?
      U: safety sheet + C of A => documents=SDS, CoA
      A: Okay.
      U: RA wants country of origin too => documents=SDS, CoA, origin
    - |
      U: Ingrid Solheim here => requester=Ingrid Solheim
      A: Who's the PI?
      U: thats me as well => investigator=Ingrid Solheim
      A: Item?
      U: tris base 250g, a pair => reagent=tris base | packSize=250g | units=2
    - |
      U: MeOH for the LC, chromatography grade => reagent=MeOH | grade=HPLC
      A: $140 each. ACS is $60.
      U: hm PI is cheap, go w the $60 one => grade=ACS
      A: How many?
      U: 4 => units=4
      A: Charge to?
      U: CC 88013 => costCenter=88013
    - |
      U: chg to GR-5541 pls, glacial acetic acid 2.5L => costCenter=GR-5541 | reagent=glacial acetic acid | packSize=2.5L
      A: That account is closed.
      U: oops remove it, will ask finance => costCenter=none
      A: Quantity?
      U: just the one => units=1
    - |
      U: Please supply twelve 1 L bottles of ethyl acetate, ACS, for Prof. Marchetti's group. Thank you, Samuel Oyelaran => units=twelve | packSize=1 L | reagent=ethyl acetate | grade=ACS | investigator=Prof. Marchetti | requester=Samuel Oyelaran
    - |
      A: Your cart has 3 of hexanes, 20 L. Submit?
      U: right chem right size but only 1 => reagent=hexanes | packSize=20 L | units=1
      A: Grade?
      U: tech => grade=technical
      A: Docs?
      U: MSDS => documents=SDS
    - |
      U: is agarose in stock
      A: Yes, 25 g and 100 g.
      U: ill take it, small one => reagent=agarose | packSize=25 g
      A: Cost center?
      U: no idea im new 😅
      A: Your name?
      U: yasmin => requester=yasmin
    - |
      U: IPA 10 btls w/ SDS, CoA, COO => reagent=IPA | units=10 | documents=SDS, CoA, origin
      A: Size?
      U: whichever ships 1st => packSize=dontcare
      A: Okay.
      U: already have the SDS on file, drop it => documents=CoA, origin
    - |
      U: sodium hydroxide => reagent=sodium hydroxide
      A: Grade?
      U: wait I misread, potassium hydroxide. industrial quality is enough => reagent=potassium hydroxide | grade=technical
      A: 25 kg drum?
      U: fine => packSize=25 kg
      A: How many?
      U: three => units=three
    - |
      U: req by T. Nakamura / PI Goldberg / acct 7700-12 => requester=T. Nakamura | investigator=Goldberg | costCenter=7700-12
      A: Item?
      U: DMSO 100ml => reagent=DMSO | packSize=100ml
      A: Noted.
      U: its actually for Whitlock's lab, same acct => investigator=Whitlock
    - |
      U: 5 glycerol USP => units=5 | reagent=glycerol | grade=USP
      A: Backordered six weeks. Take technical?
      U: cant, GMP suite
      A: Wait for it?
      U: no cxl the line => units=none | reagent=none | grade=none
    - |
      U: hello i need crystal violet for the teaching lab room 204 => reagent=crystal violet
      A: Shall I attach the CoA?
      U: yes pls => documents=CoA
      A: Grade?
      U: any => grade=dontcare
      A: Name?
      U: Bilal Chaudhry => requester=Bilal Chaudhry
    - |
      U: dry ice 50 lb x2, bill BIO-309 => reagent=dry ice | packSize=50 lb | units=2 | costCenter=BIO-309
      A: Two, to BIO-390.
      U: 309 not 390. and double it => units=4
- business: restaurant smallwares and disposables distributor
  slots:
    - {name: account, description: "name of the restaurant buying"}
    - {name: items, type: list}
    - {name: cases, type: number}
    - {name: fulfilment, values: [delivery, will call]}
    - {name: day, type: date}
    - {name: time, type: time}
    - {name: substitutes, type: boolean, description: "may we swap out-of-stock items"}
    - {name: terms, values: {COD: "pay on receipt", net30: "invoice, 30 days", card: "card on file"}}
  chats:
    - |
      U: its the salty pig, need deli cups n lids => account=salty pig | items=deli cups, lids
      A: Cases?
      U: 6 => cases=6
      A: Delivery?
      U: nah ill swing by tmrw at 2 => fulfilment=will call | day=tmrw | time=2
      A: Payment?
      U: bill us like usual, 30 days => terms=net30
    - |
      U: 10cs bev naps, dlvr tues b4 11, no subs => cases=10 | items=bev naps | fulfilment=delivery | day=tues | time=b4 11 | substitutes=false
      A: Account?
      U: Blue Door Diner => account=Blue Door Diner
    - |
      U: we did 340 covers saturday and my dishwasher quit and dropped a whole rack on the way out so I need wine glasses and ramekins on the truck thursday => items=wine glasses, ramekins | fulfilment=delivery | day=thursday
      A: Another brand okay if we're out?
      U: as long as it holds wine => substitutes=true
      A: Anything more?
      U: side plates => items=wine glasses, ramekins, side plates
    - |
      U: foil, film, gloves for two fat uncles => items=foil, film, gloves | account=two fat uncles
      A: Okay.
      U: 86 the film => items=foil, gloves
      A: Drop time?
      U: someones always here => time=dontcare
      A: Terms?
      U: ill hand the driver a check => terms=COD | fulfilment=delivery
    - |
      A: Will call or delivery?
      U: 1st => fulfilment=will call
      A: What are you after?
      U: pizza boxes 15 cs => items=pizza boxes | cases=15
      A: Ready Friday at 9am.
      U: day's fine, time no, 3pm => day=Friday | time=3pm
    - |
      U: hola is Casa Lupita, we need to go containers => account=Casa Lupita | items=to go containers
      A: Usual 8 cases?
      U: si => cases=8
      A: Card on file?
      U: yes the visa => terms=card
    - |
      U: sheet pans 4 cs => items=sheet pans | cases=4
      A: Want tongs? They're on special.
      U: how much
      A: $30 a case.
      U: pass. exact brand only btw, chef is picky => substitutes=false
    - |
      U: dlvy 7/3 6am for rise and shine => fulfilment=delivery | day=7/3 | time=6am | account=rise and shine
      A: Items?
      U: cake boards => items=cake boards
      A: Okay.
      U: we may be closed that wk, clear the date n time => day=none | time=none
    - |
      U: STRAWS 3 CASES COD => items=STRAWS | cases=3 | terms=COD
      A: Which day?
      U: DONT CARE => day=dontcare
      A: Subs?
      U: SURE => substitutes=true
    - |
      U: On behalf of Harbour House, please deliver 20 cases of table linen on 12 December, invoiced net 30. => account=Harbour House | fulfilment=delivery | cases=20 | items=table linen | day=12 December | terms=net30
    - |
      U: need fryer filters => items=fryer filters
      A: Our truck comes Wednesday.
      U: too late, sending my guy over today => fulfilment=will call | day=today
      A: When?
      U: around 4ish => time=4ish
      A: Account?
      U: wing and a prayer => account=wing and a prayer
    - |
      U: put it on the amex, chopsticks + soup spoons => terms=card | items=chopsticks, soup spoons
      A: The card declined.
      U: ugh cash when it gets here then => terms=COD | fulfilment=delivery
      A: Cases?
      U: 2 of each so 4 => cases=4
    - |
      U: used to order as Joes Grill but were smoke signal now => account=smoke signal
      A: What can I get you?
      U: butcher paper => items=butcher paper
      A: How many?
      U: gotta count the shelf
      A: Sure.
      U: five. add wet wipes => cases=five | items=butcher paper, wet wipes
    - |
      U: bar towels mon => items=bar towels | day=mon
      A: Pickup or delivery?
      U: whichever is easier for u => fulfilment=dontcare
      A: Okay.
      U: make that aprons instead of towels => items=aprons
    - |
      U: hot cups 12cs subs ok => items=hot cups | cases=12 | substitutes=true
      A: The sub would be foam.
      U: oh no. no swaps => substitutes=false
      A: Then it's three weeks.
      U: scrap the order => items=none | cases=none
- business: corrugated box plant
  slots:
    - {name: dimensions}
    - {name: wall, values: [single, double, triple]}
    - {name: run_qty, type: number}
    - {name: printed, type: boolean}
    - {name: print_text, description: "words to print on the box"}
    - {name: target_price, description: "per box"}
    - {name: proof_date, type: date}
    - {name: ship_date, type: date}
  chats:
    - |
      U: RSC 12x9x6 SW 5000 no print => dimensions=12x9x6 | wall=single | run_qty=5000 | printed=false
      A: Target?
      U: $0.62 ea => target_price=$0.62
      A: Ship Apr 4?
      U: works => ship_date=Apr 4
    - |
      U: want boxes that say this side up => printed=true | print_text=this side up
      A: Size?
      U: 18 x 18 x 24 => dimensions=18 x 18 x 24
      A: Board?
      U: heaviest u make => wall=triple
      A: Dates?
      U: proof by 5/2, ship 5/20 => proof_date=5/2 | ship_date=5/20
    - |
      U: current vendor went from 88 cents to 1.10 in Jan and we've been w them 12 yrs, if you can hit 95 cents I'll give you 20,000 => target_price=95 cents | run_qty=20,000
      A: Spec?
      U: DW 16x12x12 => wall=double | dimensions=16x12x12
      A: Print?
      U: plain brown => printed=false
    - |
      U: 400x300x200mm, qty 1500 => dimensions=400x300x200mm | run_qty=1500
      A: Price breaks at 2500.
      U: ok bump to that => run_qty=2500
      A: Wall?
      U: no pref => wall=dontcare
      A: Ship?
      U: wk 32 => ship_date=wk 32
    - |
      U: print good things inside on the lid => printed=true | print_text=good things inside
      A: Plates cost $400.
      U: yikes. blank boxes then, lose the wording => printed=false | print_text=none
      A: Quantity?
      U: 750 => run_qty=750
    - |
      A: Proof Monday and ship the 28th?
      U: proof ok, ship s/b 24th => proof_date=Monday | ship_date=24th
      A: Still double wall?
      U: y => wall=double
      A: Quantity?
      U: 3200 => run_qty=3200
    - |
      U: Kindly quote 8000 cartons, 24x16x10, triwall, marked KEEP FROZEN, to ship by 1 October. => run_qty=8000 | dimensions=24x16x10 | wall=triple | printed=true | print_text=KEEP FROZEN | ship_date=1 October
    - |
      U: mailer 9x6x2 => dimensions=9x6x2
      A: Single or double wall?
      U: lighter one => wall=single
      A: Target price?
      U: dont have one yet, still costing
      A: Okay.
      U: sry height is off, 9x6x3 => dimensions=9x6x3
    - |
      U: rush, 600 boxes ship friday => run_qty=600 | ship_date=friday
      A: Target?
      U: will pay whatever => target_price=dontcare
      A: Logo?
      U: yes => printed=true
      A: Proof when?
      U: today pls => proof_date=today
    - |
      U: tgt 1.35/ea on 14 cube => target_price=1.35 | dimensions=14 cube
      A: I can do 1.48.
      U: meet me at 1.40 => target_price=1.40
      A: Deal, for 4000.
      U: 4000 it is => run_qty=4000
    - |
      U: reorder, copy should read fresh from the farm => printed=true | print_text=fresh from the farm
      A: Okay.
      U: mktg changed it to picked this morning => print_text=picked this morning
      A: Proof date?
      U: any time => proof_date=dontcare
    - |
      U: ship 11/18 => ship_date=11/18
      A: Size and quantity?
      U: 20x14x8, 1000 => dimensions=20x14x8 | run_qty=1000
      A: Noted.
      U: launch on hold, pull the ship dt => ship_date=none
    - |
      U: would single wall hold 70 lbs?
      A: I'd go double.
      U: go w your rec => wall=double
      A: How many?
      U: two hundred => run_qty=two hundred
      A: Printing?
      U: we use labels so no => printed=false
    - |
      U: we need box 60x40x40 cm with writing handle with love => dimensions=60x40x40 cm | printed=true | print_text=handle with love
      A: Proof on 6 June or 13 June?
      U: the more early => proof_date=6 June
      A: Target?
      U: €2 maximum => target_price=€2
    - |
      U: 3-wall gaylords x 90 => wall=triple | run_qty=90
      A: Sample proof Aug 8?
      U: ok => proof_date=Aug 8
      A: Shipping?
      U: same day as proof if it passes => ship_date=Aug 8
- business: instrument calibration and rental house
  slots:
    - {name: calibration-instrument}
    - {name: calibration-count, type: number}
    - {name: calibration-date, type: date}
    - {name: calibration-po, description: "purchase order for the calibration"}
    - {name: calibration-onsite, type: boolean, description: "done at the customer's plant"}
    - {name: rental-instrument}
    - {name: rental-count, type: number}
    - {name: rental-date, type: date, description: "rental start"}
    - {name: rental-po, description: "purchase order for the rental"}
  chats:
    - |
      U: 4 torque wrenches due for cal, PO 55190 => calibration-count=4 | calibration-instrument=torque wrenches | calibration-po=55190
      A: At your plant?
      U: no we'll ship them in for 2/12 => calibration-onsite=false | calibration-date=2/12
      A: Okay.
      U: need to rent the same thing meanwhile, only 2 => rental-instrument=torque wrenches | rental-count=2
      A: From 2/12, same PO?
      U: y to both => rental-date=2/12 | rental-po=55190
    - |
      U: rent a thermal camera from monday => rental-instrument=thermal camera | rental-count=1 | rental-date=monday
      A: PO?
      U: R-7731 => rental-po=R-7731
      A: Anything else?
      U: cal on our floor scales => calibration-instrument=floor scales
      A: On site?
      U: theyre bolted down so yeah => calibration-onsite=true
    - |
      U: ISO audit is the 30th and last yr we got 2 findings so I need all 36 pipettes calibrated on the 21st => calibration-count=36 | calibration-instrument=pipettes | calibration-date=21st
      A: PO?
      U: pending
      A: Okay.
      U: also rent data loggers => rental-instrument=data loggers
      A: How many, when?
      U: 10, same date => rental-count=10 | rental-date=21st
    - |
      U: rental: 3 gas detectors => rental-count=3 | rental-instrument=gas detectors
      A: Jul 7 or Jul 14?
      U: 2nd => rental-date=Jul 14
      A: Okay.
      U: cal: micrometers, 8 => calibration-instrument=micrometers | calibration-count=8
      A: Date?
      U: no pref => calibration-date=dontcare
    - |
      U: pls cal pressure gauges against PO 4500918 => calibration-instrument=pressure gauges | calibration-po=4500918
      A: How many?
      U: 15 => calibration-count=15
      A: Want rentals to cover?
      U: yes like for like, same qty => rental-instrument=pressure gauges | rental-count=15
      A: Same PO?
      U: no AP wants it separate, 4500919 => rental-po=4500919
    - |
      U: send a tech out thurs for the CMM => calibration-onsite=true | calibration-date=thurs | calibration-instrument=CMM
      A: Booked.
      U: and rent 2 height gages => rental-count=2 | rental-instrument=height gages
      A: From Thursday?
      U: from wed => rental-date=wed
      A: Okay.
      U: mgr denied the rental, cxl => rental-count=none | rental-instrument=none | rental-date=none
    - |
      U: We wish to hire one sound level meter under order LB/204. => rental-count=one | rental-instrument=sound level meter | rental-po=LB/204
      A: From when?
      U: 9 March. => rental-date=9 March
      A: Anything else?
      U: Please calibrate our analytical balance on the same order. => calibration-instrument=analytical balance | calibration-po=LB/204
      A: Your premises or ours?
      U: Either would do. => calibration-onsite=dontcare
    - |
      U: DMMs x7 cal => calibration-instrument=DMMs | calibration-count=7
      A: Oct 6?
      U: k => calibration-date=Oct 6
      A: More?
      U: rent an o-scope => rental-instrument=o-scope | rental-count=1
      A: Okay.
      U: found 2 more meters in a drawer so 9 for cal => calibration-count=9
    - |
      U: do u rent flow meters
      A: Yes, $300 a week.
      U: ok 2 of those starting tmrw => rental-instrument=flow meters | rental-count=2 | rental-date=tmrw
      A: Done.
      U: our ph probes need cal too => calibration-instrument=ph probes
      A: Tomorrow too?
      U: nah 1/19, ill drop them off => calibration-date=1/19 | calibration-onsite=false
    - |
      U: ONSITE CAL 5 OVENS PO 8812 => calibration-onsite=true | calibration-count=5 | calibration-instrument=OVENS | calibration-po=8812
      A: Date?
      U: DEC 27 => calibration-date=DEC 27
      A: Okay.
      U: ALSO RENT CHART RECORDERS, ONE PER OVEN => rental-instrument=CHART RECORDERS | rental-count=5
      A: Starting?
      U: THAT DAY => rental-date=DEC 27
    - |
      U: need rent hardness tester => rental-instrument=hardness tester
      A: Start?
      U: when you have it, any day ok => rental-date=dontcare
      A: Okay.
      U: and calibration for calipers, PO MX-310 => calibration-instrument=calipers | calibration-po=MX-310
      A: 12 calipers as last year?
      U: one is broken, so 11 => calibration-count=11
    - |
      U: cal appt 6/3 => calibration-date=6/3
      A: For what?
      U: load cells, a pair => calibration-instrument=load cells | calibration-count=2
      A: Okay.
      U: rent a force gauge too on PO 1190 => rental-instrument=force gauge | rental-count=1 | rental-po=1190
      A: PO for the calibration?
      U: use that one => calibration-po=1190
    - |
      U: 6 particle counters to rent, PO C-4471 => rental-count=6 | rental-instrument=particle counters | rental-po=C-4471
      A: Noted.
      U: wrong PO, delete it => rental-po=none
      A: Done.
      U: that # was meant for cal of the fume hoods, book that => calibration-po=C-4471 | calibration-instrument=fume hoods
      A: We'd come to you Sept 8.
      U: 👍 => calibration-onsite=true | calibration-date=Sept 8
    - |
      U: thermocouples need recert => calibration-instrument=thermocouples
      A: Shall we come out? It's $200 more.
      U: not worth it => calibration-onsite=false
      A: Okay.
      U: wanna rent a dry block next week => rental-instrument=dry block | rental-count=1 | rental-date=next week
      A: And the calibration date?
      U: have to ask QA
    - |
      U: borescope rental 4/22 => rental-instrument=borescope | rental-date=4/22
      A: One?
      U: make it 3 => rental-count=3
      A: Okay.
      U: plus cal 20 ring gages => calibration-count=20 | calibration-instrument=ring gages
      A: On 4/22 at our lab?
      U: date yes but do it here at ours => calibration-date=4/22 | calibration-onsite=true
- business: factory returns and quality claims desk
  slots:
    - {name: company}
    - {name: invoice, pattern: 'INV\d{5}'}
    - {name: lot}
    - {name: defect, description: "what is wrong with the goods"}
    - {name: rejected, type: number, description: "pieces rejected"}
    - {name: remedy, values: {credit: "credit memo or money back", replace: "send new parts", rework: "repair the same parts"}}
    - {name: line stopped, type: boolean}
    - {name: reply to, description: "e-mail"}
  chats:
    - |
      U: RMA req INV20418 lot 7A 120 pcs stripped threads => invoice=INV20418 | lot=7A | rejected=120 | defect=stripped threads
      A: What would you like?
      U: CM pls => remedy=credit
      A: Is production affected?
      U: no we have safety stock => line stopped=false
      A: Email?
      U: ap@keelworks.example => reply to=ap@keelworks.example
    - |
      U: this is bright path lighting, we rcvd 2000 on the 4th, insp pulled them all and 65 have cracked housings, 30 people standing idle now => company=bright path lighting | rejected=65 | defect=cracked housings | line stopped=true
      A: So sorry. Remedy?
      U: get me good ones overnight => remedy=replace
      A: Lot?
      U: L2291 => lot=L2291
    - |
      U: parts are out of round => defect=out of round
      A: Credit, replace or rework?
      U: last one => remedy=rework
      A: How many?
      U: still sorting
      A: Okay.
      U: final count 312 => rejected=312
    - |
      U: Dear Quality Team, Osaka Valve rejects 48 pieces of lot K-19, invoice INV77310, due to surface rust. Please answer to qa@osakavalve.example. => company=Osaka Valve | rejected=48 | lot=K-19 | invoice=INV77310 | defect=surface rust | reply to=qa@osakavalve.example
      A: How should we settle it?
      U: We leave that to you. => remedy=dontcare
    - |
      A: Is this about INV30055, lot 442?
      U: inv yes, lot is 424 => invoice=INV30055 | lot=424
      A: The fault?
      U: wrong color => defect=wrong color
      A: Line down?
      U: nope => line stopped=false
    - |
      U: WE ARE DOWN. MISSING HOLES ON 500 BRACKETS => line stopped=true | defect=MISSING HOLES | rejected=500
      A: I can issue credit.
      U: CREDIT DOESNT BUILD TRUCKS
      A: Or we drill them at your site today.
      U: DO THAT => remedy=rework
    - |
      U: Three Oaks Mfg, peeling paint => company=Three Oaks Mfg | defect=peeling paint
      A: Lot?
      U: B88 => lot=B88
      A: B88 wasn't shipped to you.
      U: disregard that lot #, label's torn => lot=none
      A: Invoice?
      U: INV10962 => invoice=INV10962
    - |
      U: want our $ back on 9 pumps, leaking seals => remedy=credit | rejected=9 | defect=leaking seals
      A: Okay.
      U: planner says we need them after all, send new => remedy=replace
      A: Contact?
      U: m.ortiz@flowpro.example => reply to=m.ortiz@flowpro.example
    - |
      U: last time it was burrs, now its short shots => defect=short shots
      A: Quantity?
      U: 70 out of 1000 => rejected=70
      A: Company?
      U: little giant toys => company=little giant toys
      A: Still running?
      U: yes running fine => line stopped=false
    - |
      U: claim on INV45001 => invoice=INV45001
      A: For?
      U: 14 undersize => rejected=14 | defect=undersize
      A: Logged.
      U: embarrassing, our gage was off. withdraw the claim => invoice=none | rejected=none | defect=none
    - |
      U: send the 8D to sqe@norvik.example => reply to=sqe@norvik.example
      A: Which issue?
      U: weld porosity, batch 0925C => defect=weld porosity | lot=0925C
      A: Noted.
      U: he's OOO, use lena@norvik.example => reply to=lena@norvik.example
    - |
      U: good day, Adeyemi Foods here, the caps dont seal => company=Adeyemi Foods | defect=caps dont seal
      A: Has filling stopped?
      U: since morning => line stopped=true
      A: Replacement or credit?
      U: any one is ok => remedy=dontcare
    - |
      U: 33 bent pins lot Z4 => rejected=33 | defect=bent pins | lot=Z4
      A: Invoice?
      U: AP has it, not me
      A: Could it be INV58820?
      U: ah ya thats it => invoice=INV58820
    - |
      U: assy halted, warped lids => line stopped=true | defect=warped lids
      A: We could straighten them.
      U: how long wld that take
      A: Four days.
      U: no. knock it off the bill. we're back up on another vendor's stock btw => remedy=credit | line stopped=false
    - |
      U: Halden Marine / INV66104 / mixed parts / repl => company=Halden Marine | invoice=INV66104 | defect=mixed parts | remedy=replace
- business: steel service centre
  slots:
    - {name: alloy, description: "material grade"}
    - {name: form, values: [sheet, plate, bar, tube, coil]}
    - {name: thickness}
    - {name: cutLength}
    - {name: pieces, type: number}
    - {name: processing, type: list, description: "extra operations"}
    - {name: domesticOnly, type: boolean, description: "must be melted and made in the USA"}
    - {name: quoteFor, description: "buyer's name"}
  people: [quoteFor]
  chats:
    - |
      U: A36 PL 1/2" x 96" 12 pcs => alloy=A36 | form=plate | thickness=1/2" | cutLength=96" | pieces=12
      A: Domestic?
      U: import ok => domesticOnly=false
      A: Processing?
      U: blast + prime => processing=blast, prime
      A: Name?
      U: Hank Sobczak => quoteFor=Hank Sobczak
    - |
      U: bridge job for the DOT, bid was 2.1M so dont mess me up, Buy America applies. need A572 => domesticOnly=true | alloy=A572
      A: Plate?
      U: yep 3/4 => form=plate | thickness=3/4
      A: Count?
      U: 40 => pieces=40
    - |
      U: 304 shts 16ga => alloy=304 | form=sheet | thickness=16ga
      A: For marine use, 316 is better.
      U: its coastal, so switch => alloy=316
      A: Length?
      U: any, we shear it ourselves => cutLength=dontcare
    - |
      U: 4140 rounds cut to 18 in => alloy=4140 | form=bar | cutLength=18 in
      A: Extras?
      U: deburr, heat treat, chamfer => processing=deburr, heat treat, chamfer
      A: That's three weeks.
      U: we'll HT in house, take it out => processing=deburr, chamfer
      A: Pieces?
      U: 250 => pieces=250
    - |
      U: Fatima Zahra, need hollow section, 3mm wall => quoteFor=Fatima Zahra | form=tube | thickness=3mm
      A: Grade?
      U: drawing doesnt say
      A: A500 is standard.
      U: fine use that => alloy=A500
      A: 20 ft or 24 ft?
      U: longer => cutLength=24 ft
    - |
      U: 2 coils 1008 .036 w/ slitting => pieces=2 | form=coil | alloy=1008 | thickness=.036 | processing=slitting
    - |
      A: I have 30 bars of 1018 at 12 ft.
      U: all correct exc length, 10 ft => pieces=30 | form=bar | alloy=1018 | cutLength=10 ft
      A: US melt required?
      U: dont care where its from => domesticOnly=dontcare
      A: Quote to?
      U: Gus => quoteFor=Gus
    - |
      U: AR400 w laser cutting => alloy=AR400 | processing=laser cutting
      A: Thickness?
      U: 3/8, no sorry 5/8 => thickness=5/8
      A: Okay.
      U: add drilling => processing=laser cutting, drilling
      A: That's $900 in labor.
      U: forget all the extras => processing=none
    - |
      U: NO FOREIGN MATL. 60 TUBES => domesticOnly=true | pieces=60 | form=tube
      A: Domestic is 20% more.
      U: CUST WAIVED IT, IMPORT FINE => domesticOnly=false
      A: Length?
      U: 144 IN => cutLength=144 IN
    - |
      U: Please quote eight sheets of 5052, 2 mm thick, 2500 mm long. Kind regards, Pieter Claes => pieces=eight | form=sheet | alloy=5052 | thickness=2 mm | cutLength=2500 mm | quoteFor=Pieter Claes
      A: Any processing?
      U: What do you offer?
      A: Bending and polishing.
      U: Only the latter. => processing=polishing
    - |
      U: just need a chunk of plate for a bench top => form=plate
      A: Grade?
      U: whatever drop u got => alloy=dontcare
      A: Thickness?
      U: 1 inch => thickness=1 inch
      A: Just one?
      U: ya => pieces=1
    - |
      U: covering for Donna this wk, quote goes to me, Arturo Benitez => quoteFor=Arturo Benitez
      A: Material?
      U: 17-4 flat bar => alloy=17-4 | form=bar
      A: Noted.
      U: hold on its not 17-4, checking w eng => alloy=none
    - |
      U: galv on a roll, 22 ga => form=coil | thickness=22 ga | alloy=galv
      A: Do you have a decoiler?
      U: good pt no. flat sheets then, 120" => form=sheet | cutLength=120"
      A: How many?
      U: 85 => pieces=85
    - |
      U: qty 16, 6061, saw cut => pieces=16 | alloy=6061 | processing=saw cut
      A: Form?
      U: pipe-ish, hollow => form=tube
      A: Domestic only?
      U: affirmative => domesticOnly=true
    - |
      U: price on 100 pcs @ 6ft => pieces=100 | cutLength=6ft
      A: Of what?
      U: cor-ten, 10 gauge => alloy=cor-ten | thickness=10 gauge
      A: Okay.
      U: leave qty blank actually, want breaks => pieces=none
- business: forklift dealer with hire and operator courses
  slots:
    - {name: hire-power, values: [electric, LPG, diesel]}
    - {name: hire-capacity, description: "lifting capacity"}
    - {name: hire-site}
    - {name: hire-start, type: date}
    - {name: hire-contact}
    - {name: training-course, description: "course title"}
    - {name: training-trainees, type: number}
    - {name: training-site}
    - {name: training-start, type: date}
    - {name: training-contact}
  people: [hire-contact, training-contact]
  chats:
    - |
      U: need 5000 lb propane FLT at Plant 2 => hire-capacity=5000 lb | hire-power=LPG | hire-site=Plant 2
      A: From?
      U: 3/3 => hire-start=3/3
      A: Anything else?
      U: training for 4 => training-trainees=4
      A: Where and when?
      U: same site same day => training-site=Plant 2 | training-start=3/3
    - |
      U: book 6 on safe lifting basics => training-trainees=6 | training-course=safe lifting basics
      A: Contact?
      U: Noreen Platt => training-contact=Noreen Platt
      A: Okay.
      U: also hire a battery truck => hire-power=electric
      A: Noreen for that too?
      U: no, Dev Malhotra => hire-contact=Dev Malhotra
    - |
      U: our 2011 unit died w 14 trailers in the yard, need a 3t hire at north dock tomorrow => hire-capacity=3t | hire-site=north dock | hire-start=tomorrow
      A: Power?
      U: anything that runs => hire-power=dontcare
      A: Okay.
      U: and put me and Luis on a course => training-trainees=2
      A: Back to Basics or Reach Truck Pro?
      U: 1st => training-course=Back to Basics
    - |
      U: training at Elkhart DC on May 12 => training-site=Elkhart DC | training-start=May 12
      A: Head count?
      U: 9 => training-trainees=9
      A: You'll need a truck to practise on.
      U: ok rent us one, LP => hire-power=LPG
      A: Elkhart DC from May 12?
      U: there yes, but from May 11 => hire-site=Elkhart DC | hire-start=May 11
    - |
      U: dsl 7 ton hire, attn Ofelia Cruz => hire-power=diesel | hire-capacity=7 ton | hire-contact=Ofelia Cruz
      A: Site?
      U: quarry yard => hire-site=quarry yard
      A: Okay.
      U: also the working at height class, same POC => training-course=working at height | training-contact=Ofelia Cruz
      A: Date?
      U: flexible => training-start=dontcare
    - |
      U: hire for a food plant, no fumes allowed => hire-power=electric
      A: 3000 lb okay?
      U: plenty => hire-capacity=3000 lb
      A: Training?
      U: 3 ppl on monday => training-trainees=3 | training-start=monday
      A: Booked.
      U: HR says theyre all certified, cxl trng => training-trainees=none | training-start=none
    - |
      U: Please enrol twelve staff on Train the Trainer from 2 June. => training-trainees=twelve | training-course=Train the Trainer | training-start=2 June
      A: Venue?
      U: Our Corby depot. => training-site=Corby depot
      A: Anything else?
      U: We also need to hire a 2.5 tonne truck. => hire-capacity=2.5 tonne
      A: At Corby?
      U: No, at Rugby, from the same date. => hire-site=Rugby | hire-start=2 June
    - |
      U: RENTAL FRI BLDG 7 => hire-start=FRI | hire-site=BLDG 7
      A: LPG or diesel?
      U: SECOND => hire-power=diesel
      A: Okay.
      U: NEED A CLASS FOR ONE NEW GUY => training-trainees=ONE
      A: Where?
      U: ANYWHERE => training-site=dontcare
    - |
      U: Wei Zhang here re operator refresher => training-contact=Wei Zhang | training-course=operator refresher
      A: Aug 4 or Aug 18?
      U: later => training-start=Aug 18
      A: Okay.
      U: need a hire too, 4000kg, put my name => hire-capacity=4000kg | hire-contact=Wei Zhang
      A: Start?
      U: waiting on capex signoff
    - |
      U: hire from 10/1 at the cold store => hire-start=10/1 | hire-site=cold store
      A: Contact?
      U: Moses Kariuki => hire-contact=Moses Kariuki
      A: Okay.
      U: do u run courses?
      A: Yes. Narrow Aisle Skills, at your cold store, with Moses as contact?
      U: perfect, 5 pax => training-course=Narrow Aisle Skills | training-site=cold store | training-contact=Moses Kariuki | training-trainees=5
    - |
      U: 8 for dock safety => training-trainees=8 | training-course=dock safety
      A: Okay.
      U: one quit so 7 => training-trainees=7
      A: Updated.
      U: also elec rental 2t from the 6th => hire-power=electric | hire-capacity=2t | hire-start=6th
      A: Training date?
      U: day the truck comes => training-start=6th
    - |
      U: want to rent lift, with gas bottle type => hire-power=LPG
      A: Capacity?
      U: loads are light, not important => hire-capacity=dontcare
      A: Site?
      U: 90 Foundry Rd => hire-site=90 Foundry Rd
      A: Okay.
      U: and teach my two sons there => training-trainees=two | training-site=90 Foundry Rd
    - |
      U: trng wed, contact Bridget => training-start=wed | training-contact=Bridget
      A: Okay.
      U: hire thurs, contact Sean => hire-start=thurs | hire-contact=Sean
      A: Noted.
      U: sry swap the two names => training-contact=Sean | hire-contact=Bridget
      A: Which course?
      U: first time driver => training-course=first time driver
    - |
      U: 10k lb diesel rental => hire-capacity=10k lb | hire-power=diesel
      A: Indoors?
      U: oh. yes. so not diesel => hire-power=none
      A: LPG then?
      U: ok => hire-power=LPG
      A: More?
      U: course for 11 at the annex => training-trainees=11 | training-site=annex
    - |
      U: course at west mill, Jan 15 => training-site=west mill | training-start=Jan 15
      A: How many?
      U: 10ish, say 10 => training-trainees=10
      A: Okay.
      U: hire a truck for that location as well => hire-site=west mill
      A: From Jan 15?
      U: yup. Ask for Zoran when u drop it => hire-start=Jan 15 | hire-contact=Zoran
- business: bulk bakery ingredients mill
  slots:
    - {name: product}
    - {name: amount, description: "weight or count, with its unit"}
    - {name: packing, values: {bags: "paper sacks", totes: "FIBC super sacks", tanker: "blown into a silo"}}
    - {name: certifications, type: list, values: [organic, kosher, halal, non-GMO]}
    - {name: frequency, values: [once, weekly, fortnightly, monthly]}
    - {name: first_delivery, type: date}
    - {name: dock_time, type: time}
    - {name: liftgate, type: boolean}
    - {name: receiver_phone}
  chats:
    - |
      U: bread flour 2000 lb sacks wkly => product=bread flour | amount=2000 lb | packing=bags | frequency=weekly
      A: Starting?
      U: 2/5 @ 0600 => first_delivery=2/5 | dock_time=0600
      A: Liftgate?
      U: we have a dock => liftgate=false
      A: Phone?
      U: 216-555-0171 x204 => receiver_phone=216-555-0171 x204
    - |
      U: silo 2 is at 15% and we run 3 shifts thru the 20th so blow in 24 MT of semolina on tuesday => packing=tanker | amount=24 MT | product=semolina | first_delivery=tuesday
      A: Recurring?
      U: spot buy => frequency=once
      A: Time?
      U: rcvg is 24/7, any => dock_time=dontcare
    - |
      U: need dark rye, org + kosher => product=dark rye | certifications=organic, kosher
      A: Amount?
      U: 3 plts => amount=3 plts
      A: Okay.
      U: also has to be halal => certifications=organic, kosher, halal
      A: Organic is out till May.
      U: drop that one => certifications=kosher, halal
    - |
      U: we're a storefront, no dock no forklift => liftgate=true
      A: What would you like?
      U: the morning glory blend, 500 lbs => product=morning glory blend | amount=500 lbs
      A: How often?
      U: every other wk => frequency=fortnightly
    - |
      A: Bags or totes?
      U: big ones, FIBCs => packing=totes
      A: Product?
      U: cane sugar 8 tons => product=cane sugar | amount=8 tons
      A: Apr 9 at 7am?
      U: date ok, dock's booked til 10 so 10:30 => first_delivery=Apr 9 | dock_time=10:30
    - |
      U: Please arrange 1,200 kg of spelt each month from 1 July, not genetically modified. The receiver is on +1 414 555 0126. => amount=1,200 kg | product=spelt | frequency=monthly | first_delivery=1 July | certifications=non-GMO | receiver_phone=+1 414 555 0126
    - |
      U: AP flour => product=AP flour
      A: Baker's Pride is cheaper this month.
      U: whats the protein
      A: 11.5%.
      U: ok well take that instead => product=Baker's Pride
      A: Packing?
      U: makes no diff => packing=dontcare
    - |
      U: STANDING ORDER EVERY WEEK 40 CWT CAKE FLOUR => frequency=weekly | amount=40 CWT | product=CAKE FLOUR
      A: Okay.
      U: TOO MUCH. 25 CWT => amount=25 CWT
      A: Liftgate?
      U: Y => liftgate=true
    - |
      U: rolled oats for the 11th, 5am => product=rolled oats | first_delivery=11th | dock_time=5am
      A: Receiver's number?
      U: 6085550190 => receiver_phone=6085550190
      A: Thanks.
      U: he left the co., take that # off => receiver_phone=none
    - |
      U: trial only, 100 kg vital wheat gluten => frequency=once | amount=100 kg | product=vital wheat gluten
      A: Any certifications?
      U: doesnt matter for R&D => certifications=dontcare
      A: 25 kg bags?
      U: sure => packing=bags
    - |
      U: salam we need chapati flour, must be permitted for muslims => product=chapati flour | certifications=halal
      A: How much?
      U: 60 bags => amount=60 bags | packing=bags
      A: Weekly or monthly?
      U: the second => frequency=monthly
      A: First drop?
      U: next saturday => first_delivery=next saturday
    - |
      U: bulk truck of high gluten => packing=tanker | product=high gluten
      A: When?
      U: planner hasnt told me
      A: Okay.
      U: silo's being cleaned so super sacks instead, 9/9 => packing=totes | first_delivery=9/9
    - |
      U: corn meal 1 ton organic => product=corn meal | amount=1 ton | certifications=organic
      A: That's a 40% premium.
      U: remove the cert reqt => certifications=none
      A: Need a liftgate?
      U: nah got a forklift => liftgate=false
    - |
      U: chg our start to Mar 18, after 2pm => first_delivery=Mar 18 | dock_time=after 2pm
      A: Still weekly?
      U: go to once every two weeks => frequency=fortnightly
      A: Call 555-0148 on arrival?
      U: yes that one => receiver_phone=555-0148
    - |
      U: malt powder 250kg thu => product=malt powder | amount=250kg | first_delivery=thu
      A: 8 or 1?
      U: morning => dock_time=8
      A: Booked.
      U: dupe order, my coworker already placed it. cxl all => product=none | amount=none | first_delivery=none | dock_time=none

- business: damp surveyor
  slots:
    - {name: property_address, description: "address of the building to be inspected"}
    - {name: client_name, description: "who commissions the report"}
    - {name: access_contact, description: "The person who will open the door or hand over the keys on the day. Often an agent, tenant or vendor, but it can be the client."}
    - {name: survey_date, type: date}
    - {name: arrival_time, type: time}
    - {name: purpose, description: "why the survey is needed", values: {pre_purchase: "client is buying the property", homeowner: "client owns it and lives there", landlord: "client lets it out or manages the letting", legal: "evidence for a court case or dispute"}}
    - {name: affected_rooms, type: list, description: "rooms or areas showing damp"}
    - {name: bedrooms, type: number}
    - {name: occupied, type: boolean, description: "someone is living there at present"}
  people: [client_name, access_contact]
  chats:
    - |
      U: 27 Cobden Terrace, Gateshead. 3 bed, vacant. Buyer's lender wants a damp report before exchange. Client: Priyanka Raut => property_address=27 Cobden Terrace, Gateshead | bedrooms=3 | occupied=false | purpose=pre_purchase | client_name=Priyanka Raut
      A: Thanks. Who has the keys?
      U: Neil Farthing at the agents, ask for him at the desk => access_contact=Neil Farthing
      A: I've 14 Jan at 9:30 or 16 Jan at 2pm.
      U: first => survey_date=14 Jan | arrival_time=9:30
    - |
      A: Tideline Damp Surveys, Gordon here. What's the trouble?
      U: weve owned and lived in this house 31 years and never a spot, now theres black stuff creeping up the pantry and behind the bed in the box room => purpose=homeowner | occupied=true | affected_rooms=pantry, box room
      A: That's worth a look. Whereabouts are you?
      U: is it dangerous? my husband has a bad chest
      A: Best keep him out of those rooms and open a window for now. The address?
      U: Rose Cottage, Pinfold Lane, Alnwick. oh he says the porch is wet too => property_address=Rose Cottage, Pinfold Lane, Alnwick | affected_rooms=pantry, box room, porch
      A: Shall I come Thursday?
      U: thursday is his clinic. friday would do, after 11 => survey_date=friday | arrival_time=after 11
    - |
      U: Expert report required for a disrepair claim, hearing is 9 October. Inspection by you on 12 September please. => purpose=legal | survey_date=12 September
      A: Can do. Name of the instructing party and who lets me in?
      U: Helena Voss; Abdi Warsame => client_name=Helena Voss | access_contact=Abdi Warsame
      A: And the property?
      U: Flat 6, Marlowe House, NE6 2QT => property_address=Flat 6, Marlowe House, NE6 2QT
    - |
      U: my tenants keep sending me pics of mould. bathroom + kitchen => purpose=landlord | occupied=true | affected_rooms=bathroom, kitchen
      A: How many bedrooms?
      U: two => bedrooms=two
      A: Any day that suits?
      U: whichever, they both wfh. btw scrap kitchen, turned out to be the washer hose => survey_date=dontcare | affected_rooms=bathroom
    - |
      U: How much do you charge, and is VAT on top?
      A: From £240 including VAT, depending on size.
      U: It has five bedrooms. We've had an offer accepted and the cellar smelt awful at the viewing. => bedrooms=five | purpose=pre_purchase | affected_rooms=cellar
      A: £360 then. I'm free on 3 March.
      U: Do you check the timbers as well?
      A: Joists and skirtings, yes.
      U: Good, we'll take the date you mentioned. Put it under Mrs Oonagh Devlin. => survey_date=3 March | client_name=Mrs Oonagh Devlin
    - |
      U: pls book 2027-02-08 0830, 114 Westgate Rd, access Tomasz Bielak, report to Carys Pugh => survey_date=2027-02-08 | arrival_time=0830 | property_address=114 Westgate Rd | access_contact=Tomasz Bielak | client_name=Carys Pugh
    - |
      A: Morning! Can I take your name?
      U: Li Wenjie => client_name=Li Wenjie
      A: And who'll be there to meet me?
      U: same person, me => access_contact=Li Wenjie
      A: What have you noticed?
      U: wall of living room is wet when touch and paint is falling. bedroom is ok no problem => affected_rooms=living room
      A: Is anyone staying in the house?
      U: yes => occupied=true
    - |
      U: need someone at 8 Larch Close tmrw => property_address=8 Larch Close | survey_date=tmrw
      A: I can squeeze you in at 4.15.
      U: go on then => arrival_time=4.15
      A: Booked. Name?
      U: ugh seller just pulled out. cancel the lot sorry => property_address=none | survey_date=none | arrival_time=none
    - |
      U: Portfolio job, one of our managed lets. Void since last tenant left in June. Areas: hallway / utility / rear bedroom => purpose=landlord | occupied=false | affected_rooms=hallway, utility, rear bedroom
      A: Address please.
      U: 52 Simonside Ave, Wallsend => property_address=52 Simonside Ave, Wallsend
      A: 25 Simonside Ave, got it.
      U: No. 52.
      A: Sorry, 52. When?
      U: 7/8 noon. And it's front bedroom not rear, misread the inventory => survey_date=7/8 | arrival_time=noon | affected_rooms=hallway, utility, front bedroom
      A: Who's meeting me?
      U: Shaz => access_contact=Shaz
    - |
      U: hi yeah so im driving but basically i need you out a week on monday about half eight my neighbour doreen will let you in => survey_date=a week on monday | arrival_time=half eight | access_contact=doreen
      A: No problem. Which rooms?
      U: just the conservatory the last bloke said it was the loft but that was dry as a bone => affected_rooms=conservatory
      A: Noted.
      U: actually doreens in spain itll be my son kieran => access_contact=kieran
    - |
      U: SUING MY BUILDER. EXTENSION IS SOAKED. NEED IT IN WRITING => purpose=legal | affected_rooms=EXTENSION
      A: Understood. Would 8am on 22 November work?
      U: DATE YES TIME NO => survey_date=22 November
      A: 1pm or 3:30pm then?
      U: LATER ONE. NAME IS RAY MULLOY => arrival_time=3:30pm | client_name=RAY MULLOY
    - |
      U: Survey for Dr Farid Haddad, 4 bed semi, 19 The Crescent, Hexham => client_name=Dr Farid Haddad | bedrooms=4 | property_address=19 The Crescent, Hexham
      A: Is he buying it?
      U: Correct => purpose=pre_purchase
      A: Date?
      U: Apr 21st => survey_date=Apr 21st
      A: Time?
      U: No pref => arrival_time=dontcare
      A: Is it empty?
      U: Vendors still in situ => occupied=true
      A: So they'll let me in?
      U: Checking, 2 mins
      A: No rush.
      U: Yes, Moira Ingleby. But she's away on the 21st so pull that date, will revert => access_contact=Moira Ingleby | survey_date=none
    - |
      U: is rising damp even real lol my dad says its a scam
      A: Real, but rarer than salesmen claim. We don't sell treatments.
      U: ok cool. its my own flat, i live in it, single bedroom, tide marks in the lounge n the stairwell 😩 => purpose=homeowner | occupied=true | bedrooms=1 | affected_rooms=lounge, stairwell
    - |
      A: Hello, are you after a new survey or chasing a report?
      U: New. Sat 5 Dec, 10:45 => survey_date=Sat 5 Dec | arrival_time=10:45
      A: Who's it for?
      U: Ingrid Solheim is paying, Bayo Adeyemi has the key => client_name=Ingrid Solheim | access_contact=Bayo Adeyemi
      A: Anyone living there?
      U: nope, mid refurb. 6 beds, sorry 7 with the attic conversion => occupied=false | bedrooms=7
    - |
      U: Good afternoon. I should like somebody to look at the scullery and the dining room at The Old Manse, Rothbury. => affected_rooms=scullery, dining room | property_address=The Old Manse, Rothbury
      A: Gladly. Is this for a purchase?
      U: Goodness, no. It has been my home since I bought it in 1988, and I have no plans to leave. => purpose=homeowner | occupied=true
      A: Mondays are quiet for me.
      U: Any day but Monday, I am afraid.
      A: Wednesday 17 June?
      U: That will do very nicely. => survey_date=Wednesday 17 June

- business: fabric shop
  slots:
    - {name: fabric, description: "kind of cloth, without the colour"}
    - {name: colour}
    - {name: main length, description: "how much of the main fabric to cut"}
    - {name: lining length, description: "how much lining to cut"}
    - {name: design code, description: "code on the bolt or web listing", pattern: '(?i)[a-z]{2,3}-?\d{3,4}'}
    - {name: getting it, values: [collect, standard post, courier]}
    - {name: needed by}
    - {name: project, description: "what they are making"}
  people: []
  chats:
    - |
      U: WL-2041, charcoal, 12m + 9m lining, courier => design code=WL-2041 | colour=charcoal | main length=12m | lining length=9m | getting it=courier
      A: Ooh that's a lovely one. When do you need it?
      U: Fittings start the 18th so by the 15th => needed by=15th
    - |
      A: Hello lovely, Bev at Bolt & Bobbin! What are you sewing?
      U: a pinafore! first thing ive ever made so be gentle => project=pinafore
      A: How exciting! Needlecord or cotton drill are both forgiving.
      U: the cord one pls, in mustard if you have it => fabric=Needlecord | colour=mustard
      A: We do. Two metres should cover it.
      U: pattern says 2.5 metres for my size so ill go with that => main length=2.5 metres
      A: Posting or popping in?
      U: im only round the corner, ill walk over => getting it=collect
    - |
      U: Wardrobe dept here. Need 30 yds calico by Thurs, send a bike => main length=30 yds | fabric=calico | needed by=Thurs | getting it=courier
      A: Natural or bleached?
      U: irrelevant, it's for toiles => colour=dontcare | project=toiles
    - |
      U: do you have anything like the green satin i got off you last easter
      A: That one's gone I'm afraid, but I have crepe de chine in emerald or teal.
      U: hmm how does it wash
      A: Cool hand wash, dries like a dream.
      U: alright ill have that in the teal. three metres, and the same again of lining => fabric=crepe de chine | colour=teal | main length=three metres | lining length=three metres
    - |
      U: Curtains job. Oatmeal linen union 22 m, lining 20 m => project=Curtains | colour=Oatmeal | fabric=linen union | main length=22 m | lining length=20 m
      A: Cutting this afternoon!
      U: Hold on, client now wants them unlined => lining length=none
      A: No bother, just the linen.
      U: and bump it to 24 m for the repeat => main length=24 m
    - |
      U: hello i search lace for wedding veil, colour ivory not white => fabric=lace | project=wedding veil | colour=ivory
      A: Congratulations! When's the big day?
      U: wedding is 30 august but i must have before, 1 july latest => needed by=1 july
      A: Plenty of time. Normal post is £3.50, courier £9.
      U: the cheap is ok => getting it=standard post
    - |
      U: ctn889 x 150cm => design code=ctn889 | main length=150cm
      A: That's the poplin, comes in red, navy and sage.
      U: navy => colour=navy
      A: When for?
      U: no deadline, whenever it turns up => needed by=dontcare
    - |
      U: Could you put aside four yards of Harris tweed for a hacking jacket? My assistant will call in for it. => main length=four yards | fabric=Harris tweed | project=hacking jacket | getting it=collect
      A: Of course. Lining too?
      U: Two and a half yards, thank you. => lining length=Two and a half yards
      A: The tweed in brown, like your last order?
      U: Not brown this time. I shall have a think.
    - |
      U: pink fleece 2m for a dog coat 🐶 => colour=pink | fabric=fleece | main length=2m | project=dog coat
      A: Aww! What size dog?
      U: shes a whippet, 11kg, called Velvet funnily enough
      A: Then 80cm is plenty, save your pennies.
      U: oh do that then => main length=80cm
      A: Done. Pink, yes?
      U: no ive gone off it, lilac => colour=lilac
    - |
      U: Re PO 77310: item VX-512, qty 45 metres, required 03/10, ordinary mail is fine => design code=VX-512 | main length=45 metres | needed by=03/10 | getting it=standard post
    - |
      A: Hiya! Anything I can cut for you?
      U: some black denim, 1.8m => colour=black | fabric=denim | main length=1.8m
      A: Stretch or rigid?
      U: wait no wrong list thats for my sister. start again => colour=none | fabric=none | main length=none
      A: Clean slate!
      U: mine is double gauze in rust for a baby blanket => fabric=double gauze | colour=rust | project=baby blanket
    - |
      U: are you open bank holiday
      A: 10 till 2! Need something?
      U: yeh oilcloth, code is OC 4410 i think no hang on OC-4470 => fabric=oilcloth | design code=OC-4470
      A: The lemons! How much, and shall I post it?
      U: 7ft. yes stick it in the mail => main length=7ft | getting it=standard post
    - |
      U: choir robes. burgundy gaberdine. main/lining 60m/35m => project=choir robes | colour=burgundy | fabric=gaberdine | main length=60m | lining length=35m
      A: Goodness! I can have that ready for 6 May or, with a discount, 20 May.
      U: discount date works => needed by=20 May
      A: Delivered?
      U: we'll bring the van => getting it=collect
    - |
      U: my parcel last month took NINE days so im not doing post again
      A: I'm so sorry. There's a next-day driver service?
      U: fine use them. need it by next tuesday => getting it=courier | needed by=next tuesday
      A: And what am I sending?
      U: half a metre of bk7023 => main length=half a metre | design code=bk7023
    - |
      U: Reupholstering a window seat, thinking chenille => project=window seat | fabric=chenille
      A: Got cats? They shred it.
      U: Two. Forget chenille then => fabric=none
      A: Flat velvet stands up to claws well. Ochre, slate or moss.
      U: Sold. Middle colour, 3.2 m, by Feb 27 pls => fabric=Flat velvet | colour=slate | main length=3.2 m | needed by=Feb 27

- business: river kayak hire
  slots:
    - {name: putIn, description: "where the trip starts"}
    - {name: takeOut, description: "where they get off the river"}
    - {name: tripDate, type: date}
    - {name: launchTime, type: time}
    - {name: adults, type: number}
    - {name: kids, type: number, description: "paddlers under 16"}
    - {name: boatType, values: [single, tandem, canoe]}
    - {name: extras, type: list, description: "add-on gear", values: [dry bag, wetsuit, helmet, map, picnic, action camera]}
    - {name: needsShuttle, type: boolean, description: "minibus ride back to the start"}
  people: []
  chats:
    - |
      U: Team offsite. 14 adults, Fri 11 July, 10am, Glasbury to Whitney Bridge => adults=14 | tripDate=Fri 11 July | launchTime=10am | putIn=Glasbury | takeOut=Whitney Bridge
      A: Sweet! Solo boats or doubles?
      U: Pair them up => boatType=tandem
      A: Want a lift back to the cars?
      U: No, own coach. Add packed lunches => needsShuttle=false | extras=picnic
    - |
      A: Hey! Fancy getting on the water?
      U: yes!! me, hubby and our twins (theyre 9) this sunday => adults=2 | kids=2 | tripDate=this sunday
      A: Canoes are great for families, or tandems if you want to race.
      U: we'd only argue lol, first option => boatType=canoe
      A: Any gear?
      U: something to keep phones from getting wet and a map => extras=dry bag, map
      A: You got it.
      U: will we see otters
    - |
      U: one kayak just for me tomorrow at dawn => adults=1 | boatType=single | tripDate=tomorrow | launchTime=dawn
      A: Earliest we open is 7:15, sorry.
      U: 7:15 it is => launchTime=7:15
    - |
      U: want to finish at Symonds Yat, starting from Kerne Bridge => takeOut=Symonds Yat | putIn=Kerne Bridge
      A: Classic run. How many?
      U: six grown ups => adults=six
      A: There's a small rapid at the end. Helmets and wetsuits?
      U: both yeah => extras=helmet, wetsuit
      A: Day?
      U: 23/8. oh its going to be boiling, lose the wetsuits and give us a gopro instead => tripDate=23/8 | extras=helmet, action camera
    - |
      U: 2 Jun / 1330 / 3 ad 5 ch / shuttle Y => tripDate=2 Jun | launchTime=1330 | adults=3 | kids=5 | needsShuttle=true
      A: Nice and clear! Starting where?
      U: Hoarwithy => putIn=Hoarwithy
      A: Boat preference?
      U: whatever floats => boatType=dontcare
    - |
      U: We went from Hay two summers ago and it was far too shallow, spent the day dragging the thing. What is the level like now?
      A: Healthy! Deepest stretches start at Ross or Lydbrook.
      U: Lydbrook, then. There will be four of us, all retired. => putIn=Lydbrook | adults=four
      A: And finishing?
      U: We'll paddle up a bit and come back to the same spot, so no bus needed. => takeOut=Lydbrook | needsShuttle=false
    - |
      U: can i book for saturday, 2 seater => tripDate=saturday | boatType=tandem
      A: Yep. 9, 11:30 or 2?
      U: not 9 god no
      A: 11:30?
      U: 👍 => launchTime=11:30
      A: Heads up, storms forecast that day.
      U: ah. take saturday off then ill check with her when else shes free => tripDate=none
    - |
      U: Scout group booking. Leaders 4, under-16s 18. Open Canadian boats. Head protection for all. September 19th. => adults=4 | kids=18 | boatType=canoe | extras=helmet | tripDate=September 19th
      A: So 18 adults and 4 kids?
      U: Other way round.
      A: Oops, fixed. Route?
      U: Byecross > Bycross Weir... ignore that. Bredwardine > Byecross => putIn=Bredwardine | takeOut=Byecross
      A: Got it.
      U: Two dropped out, 16 scouts now => kids=16
    - |
      U: hello we are three friend from Chile, 25 years old, each want own boat => adults=three | boatType=single
      A: Welcome! Will you need transport back afterwards?
      U: yes we dont have car => needsShuttle=true
      A: When?
      U: day after tomorrow, the hour is not important => tripDate=day after tomorrow | launchTime=dontcare
    - |
      U: dogs allowed?
      A: In canoes, yes.
      U: great one of those, from monmouth down to redbrook, oct 4 => boatType=canoe | putIn=monmouth | takeOut=redbrook | tripDate=oct 4
    - |
      A: Wye Wanderers here. What day were you thinking?
      U: Good Friday => tripDate=Good Friday
      A: Headcount?
      U: myself plus my 12 yr old => adults=1 | kids=1
      A: Water's chilly that early. Wetsuits?
      U: definitely => extras=wetsuit
      A: We also do dry bags and picnics.
      U: add the food => extras=wetsuit, picnic
      A: Start point?
      U: Foy, quarter past ten => putIn=Foy | launchTime=quarter past ten
      A: Shuttle's £6 a head.
      U: wife will fetch us => needsShuttle=false
      A: All set then.
      U: scratch that she's coming on the river too, so we do need the minibus => adults=2 | needsShuttle=true
    - |
      U: Client day 05/28. 8 pax, all adult. Singles. Dry bags, maps, cameras. => tripDate=05/28 | adults=8 | boatType=single | extras=dry bag, map, action camera
      A: Cameras are £20 each, okay?
      U: Over budget, drop those => extras=dry bag, map
    - |
      U: stag do mate, 11 lads, wanna end up at the Saracens Head => adults=11 | takeOut=Saracens Head
      A: Just so you know, no booze on the boats.
      U: not even a couple cans??
      A: Not even one.
      U: lol bin it off then we'll go karting => adults=none | takeOut=none
    - |
      U: launch Hereford Rowing Club 08:45, out at Holme Lacy, need ferrying back after => putIn=Hereford Rowing Club | launchTime=08:45 | takeOut=Holme Lacy | needsShuttle=true
      A: Cool, which day?
      U: next Weds => tripDate=next Weds
      A: That's a short one, you could carry on to Mordiford or Fownhope.
      U: Fown. => takeOut=Fownhope
    - |
      U: id like to take my three grandchildren out on the ninth of august theyre all still at primary school and its only me with them we would set off about two in the afternoon => kids=three | tripDate=ninth of august | adults=1 | launchTime=two in the afternoon
      A: Lovely. Buoyancy aids are included. Picnic for you all?
      U: no thank you i make my own sandwiches

- business: crypto exchange support
  slots:
    - {name: acct_email, description: "login e-mail"}
    - {name: issue, values: {deposit_missing: "funds sent in but not credited", withdrawal_stuck: "outgoing transfer pending or failed", login: "cannot sign in", kyc: "identity verification", swap_error: "a conversion between two assets went wrong", unauthorised: "activity the user did not make"}}
    - {name: asset, description: "coin or currency concerned; for a swap, the one sold"}
    - {name: to_asset, description: "coin bought in a swap"}
    - {name: amt, type: number}
    - {name: chain, description: "network used"}
    - {name: tx_ref, description: "our transaction reference", pattern: '(?i)TX-?[0-9a-z]{6}'}
    - {name: tx_date, type: date, description: "day the affected transaction was made"}
    - {name: freeze, type: boolean, description: "user wants the account locked"}
  people: []
  chats:
    - |
      U: 12,500 USDT sent to my account via TRC20 on 4 Nov, not credited. treasury@halden-freight.example => amt=12,500 | asset=USDT | chain=TRC20 | tx_date=4 Nov | issue=deposit_missing | acct_email=treasury@halden-freight.example
      A: Provide the transaction reference.
      U: TX-9F41C2 => tx_ref=TX-9F41C2
    - |
      A: Coinharbour Support. State your issue.
      U: SOMEONE IS IN MY ACCOUNT THEY TOOK 0.4 BTC => issue=unauthorised | amt=0.4 | asset=BTC
      A: Do you wish to lock the account?
      U: YES OBVIOUSLY => freeze=true
      A: State your login e-mail.
      U: dwayne.k77@mailbox.example HURRY UP => acct_email=dwayne.k77@mailbox.example
      A: When did the transfer occur?
      U: LAST NIGHT => tx_date=LAST NIGHT
    - |
      U: converted eth to sol yesterday and got way less than the quote => issue=swap_error | asset=eth | to_asset=sol | tx_date=yesterday
      A: What quantity was sold?
      U: 1.75, should have got like 38 back => amt=1.75
      A: Confirm: SOL sold, ETH bought.
      U: no mate read it again
    - |
      U: Passport upload rejected three times. Account is m.castellanos@lexnorte.example => issue=kyc | acct_email=m.castellanos@lexnorte.example
      A: Ensure all four corners are visible. Is a transaction affected?
      U: None yet. What's your turnaround on manual review?
    - |
      U: cashing out to my ledger, been "processing" for 9 hrs => issue=withdrawal_stuck
      A: Two pending items found: TX-55AB10 and TX-7720DE. Select one.
      U: the one ending DE => tx_ref=TX-7720DE
      A: Specify asset and network.
      U: usdc, polygon. no wait arbitrum => asset=usdc | chain=arbitrum
    - |
      U: new phone, authenticator gone, can't get in => issue=login
      A: State the e-mail on the account.
      U: either yuki.m@post.example or my work one, try that first => acct_email=yuki.m@post.example
      A: No account found.
      U: ok then ymorita@kanda-arch.example => acct_email=ymorita@kanda-arch.example
      A: Found. Lock the account during recovery?
      U: no need, nobody else has it => freeze=false
    - |
      U: ref tx3c8e07; 2026-12-30; 40k XRP outbound, status failed => tx_ref=tx3c8e07 | tx_date=2026-12-30 | amt=40k | asset=XRP | issue=withdrawal_stuck
    - |
      U: Dear Sirs, my grandson helped me to send some Litecoin to my account with you on the 2nd of February and I cannot see it anywhere. => asset=Litecoin | tx_date=2nd of February | issue=deposit_missing
      A: State the amount.
      U: It was fifteen coins. He himself prefers something called Cardano. => amt=fifteen
      A: State the network.
      U: I am sorry, I have no idea what that means.
      A: It is not essential. Login e-mail?
      U: winifred.ash@oldmail.example => acct_email=winifred.ash@oldmail.example
    - |
      U: is doge gonna pump this week
      A: Market advice is not provided.
      U: boring. anyway i tried buying PEPE with 300 DOGE, doge left and no pepe showed up 💀 => to_asset=PEPE | amt=300 | asset=DOGE | issue=swap_error
      A: Provide the reference.
      U: oh nvm it just landed, close all this => to_asset=none | amt=none | asset=none | issue=none
    - |
      U: Trades on our corporate acct that none of us placed, dated 03/17. Suspend everything now. ops@brightfen.example => issue=unauthorised | tx_date=03/17 | freeze=true | acct_email=ops@brightfen.example
      A: Suspension will also block scheduled payouts.
      U: Payroll runs Friday, can't have that. Leave it open, we've rotated the API keys => freeze=false
      A: Provide one example reference.
      U: TX-D00B6A => tx_ref=TX-D00B6A
    - |
      A: Welcome. How may I assist?
      U: sir i am sending from other wallet to here but balance still zero => issue=deposit_missing
      A: Which asset?
      U: BNB => asset=BNB
      A: Was the network BEP20?
      U: yes this one => chain=BEP20
      A: Amount and date?
      U: 6.2 on monday => amt=6.2 | tx_date=monday
      A: Records show 2.6 arriving on that day.
      U: ah sorry you are right i type reverse => amt=2.6
    - |
      U: Bad fill. Pair EUR/AVAX, sold the former. Notional 8,000. Aug 14. => issue=swap_error | asset=EUR | to_asset=AVAX | amt=8,000 | tx_date=Aug 14
      A: Reference?
      U: TX-41AA93 => tx_ref=TX-41AA93
      A: That reference belongs to a different trade.
      U: Disregard it, I'll dig out the right one after this meeting => tx_ref=none
    - |
      U: had a login problem in may which you fixed, thanks. now its asking me for a selfie and proof of address and the page just spins => issue=kyc
      A: State your e-mail.
      U: its noor_alsayed@inbox.example, all lowercase => acct_email=noor_alsayed@inbox.example
    - |
      U: Payout to supplier hasn't left. Bitcoin over Lightning. => issue=withdrawal_stuck | asset=Bitcoin | chain=Lightning
      A: Was it initiated on 8 January or 10 January?
      U: earlier date => tx_date=8 January
      A: Amount?
      U: 0.035 (fee was 0.0001) => amt=0.035
      A: Escalated. Case number 558120.
      U: Noted, thx
    - |
      U: password reset mail never comes => issue=login
      A: Is your address r.oyelaran@quickpost.example?
      U: thats it => acct_email=r.oyelaran@quickpost.example
      A: A link has been resent.
      U: im in. hang on theres a 900 ADA transfer from today that wasnt me!! block the account => issue=unauthorised | amt=900 | asset=ADA | tx_date=today | freeze=true

- business: fried chicken delivery
  slots:
    - {name: order_items, type: list, description: "food and drinks, each with its quantity or size if given"}
    - {name: dips, type: list, values: [bbq, ranch, garlic mayo, honey mustard, buffalo, gravy]}
    - {name: heat, description: "spice level of the coating", values: [plain, medium, extra hot]}
    - {name: drop_address}
    - {name: mobile, description: "number the rider can call"}
    - {name: deliver_at, type: time}
    - {name: pay_method, values: [cash, card, company account]}
    - {name: promo, description: "discount code"}
    - {name: leave_at_door, type: boolean, description: "rider leaves the bag without waiting for anyone"}
  people: []
  chats:
    - |
      U: 3 family buckets, 6 fries. Level 4, 90 Canal St. 12:30. Bill the firm as usual => order_items=3 family buckets, 6 fries | drop_address=Level 4, 90 Canal St | deliver_at=12:30 | pay_method=company account
      A: On it! 🍗 How spicy?
      U: zero spice, mixed crowd => heat=plain
      A: Number for the rider?
      U: 07700 900412 => mobile=07700 900412
    - |
      A: Cluck Yeah! What are we having?
      U: 10 wings hottest u got => order_items=10 wings | heat=extra hot
      A: Brave. Dips?
      U: ranch n the garlic one => dips=ranch, garlic mayo
      A: Add a mango shake for £2?
      U: ooo yeh => order_items=10 wings, mango shake
      A: Where to?
      U: 41b albion rd => drop_address=41b albion rd
    - |
      U: zinger wrap and coleslaw to 7 Finch Mews, baby asleep so DONT knock just put it on the step => order_items=zinger wrap, coleslaw | drop_address=7 Finch Mews | leave_at_door=true
      A: Ninja mode. Paying how?
      U: visa => pay_method=card
      A: Anything else?
      U: corn instead of the slaw => order_items=zinger wrap, corn
    - |
      U: is your chicken halal
      A: 100%!
      U: and whats in the mega box
      A: 4 pieces, 2 strips, fries and a drink.
      U: ok ill get that, middle spice, for half seven => order_items=mega box | heat=medium | deliver_at=half seven
    - |
      U: Night shift order: 20 tenders, 4 colas, bbq + buffalo, Ward 9 Eastfield Hospital, 0130, call 07700 900865 => order_items=20 tenders, 4 colas | dips=bbq, buffalo | drop_address=Ward 9 Eastfield Hospital | deliver_at=0130 | mobile=07700 900865
    - |
      U: last time you left it outside and a fox had it. hand it TO ME please => leave_at_door=false
      A: Oh no! Promise. Use SORRY15 for 15% off if you like.
      U: damn right i will. two fillet burgers => promo=SORRY15 | order_items=two fillet burgers
      A: Card on file?
      U: no ive got a twenty here for the driver => pay_method=cash
    - |
      U: popcorn chicken, large fries, lemonade => order_items=popcorn chicken, large fries, lemonade
      A: Heat?
      U: surprise me, any => heat=dontcare
      A: Dips?
      U: gravy => dips=gravy
      A: Got a code?
      U: student20 => promo=student20
      A: That one expired, sorry.
      U: rip. remove it and the lemonade then im skint => promo=none | order_items=popcorn chicken, large fries
      A: Address?
      U: Block C Harland Halls => drop_address=Block C Harland Halls
      A: 35 mins or so.
      U: make it 9pm im still at the library. n chuck in a honey mustard => deliver_at=9pm | dips=gravy, honey mustard
    - |
      U: Crew meal for 1845. 5 combo meals. Stage Door, Regent Theatre. Amex. => deliver_at=1845 | order_items=5 combo meals | drop_address=Stage Door, Regent Theatre | pay_method=card
      A: Slammed then! 6:20 or 7:10 okay?
      U: earlier, curtain's at 7:30 => deliver_at=6:20
    - |
      A: Hungry? 😋
      U: my boyfriend likes it nuclear but this is for me so no chilli at all. 6 nuggets pls => heat=plain | order_items=6 nuggets
      A: Buffalo dip?
      U: literally just said no chilli
      A: Ha, fair. Barbecue?
      U: yes that => dips=bbq
    - |
      U: hello please half chicken with rice box for house 118 Juniper Way. my phone 0161 496 0733 => order_items=half chicken, rice box | drop_address=118 Juniper Way | mobile=0161 496 0733
      A: Okay to leave it on the doorstep?
      U: ok yes => leave_at_door=true
      A: Great.
      U: sorry that is phone of house, better 07700 900158 => mobile=07700 900158
    - |
      U: 8 thighs asap => order_items=8 thighs | deliver_at=asap
      A: Wait's about 80 minutes tonight, big match on.
      U: eighty?? forget it, cereal it is => order_items=none | deliver_at=none
    - |
      U: Board lunch, noon. 2 sharing platters, 3 side salads. Invoice us. Code CORP-X7 => deliver_at=noon | order_items=2 sharing platters, 3 side salads | pay_method=company account | promo=CORP-X7
      A: Which dips?
      U: ranch, bbq, honey mustard => dips=ranch, bbq, honey mustard
      A: Same place as last week, 2 Exchange Square?
      U: Moved. 15 Quay Parade. And no ranch after all => drop_address=15 Quay Parade | dips=bbq, honey mustard
    - |
      U: uhh can i get a tower burger bit of a kick but nothing crazy and ill pay in coins if thats alright => order_items=tower burger | heat=medium | pay_method=cash
      A: Coins are money! When do you want it?
      U: im in all night so dont mind => deliver_at=dontcare
    - |
      U: I would like to send supper to my father at 3 Orchard Rise, Denton. Three drumsticks and mash, please. => drop_address=3 Orchard Rise, Denton | order_items=Three drumsticks, mash
      A: Sweet! Leave it outside?
      U: No, he cannot bend down. Please ring him on 0161 496 0290 and wait. => leave_at_door=false | mobile=0161 496 0290
      A: Will do.
      U: He is 91 on Saturday, would you believe.
    - |
      U: WINGWED 24 wings xtra hot 10.15pm => promo=WINGWED | order_items=24 wings | heat=extra hot | deliver_at=10.15pm
      A: Two free dips with that: garlic mayo, buffalo or gravy?
      U: first two => dips=garlic mayo, buffalo
      A: Locked in 🔥
      U: flatmate chickened out, go one level down on the spice => heat=medium

- business: eye laser clinic
  slots:
    - {name: PatientName}
    - {name: BirthDate, type: date, description: "patient's date of birth"}
    - {name: VisitDate, type: date, description: "day of the appointment"}
    - {name: Treatment, values: [LASIK, LASEK, SMILE, lens replacement]}
    - {name: RxLeft, description: "left eye (OS) prescription"}
    - {name: RxRight, description: "right eye (OD) prescription"}
    - {name: WearsContacts, type: boolean}
    - {name: Branch, description: "which of our clinics"}
  people: [PatientName]
  chats:
    - |
      U: Anjali Menon, DOB 14/06/1989, R -3.25 L -2.75, LASIK consult => PatientName=Anjali Menon | BirthDate=14/06/1989 | RxRight=-3.25 | RxLeft=-2.75 | Treatment=LASIK
      A: Thank you, Ms Menon. Which clinic is most convenient?
      U: Canary Wharf, 22 Jan => Branch=Canary Wharf | VisitDate=22 Jan
      A: Do you use contact lenses?
      U: dailies => WearsContacts=true
    - |
      A: Good morning, Clearsight Vision. How may I help?
      U: does it hurt? can u smell it burning?? my cousin had lasik and said u can
      A: Drops numb the eye, and any odour is brief. SMILE, our keyhole option, has none.
      U: ok keyhole for me pls => Treatment=SMILE
      A: Certainly. Your name?
      U: tiegan o'rourke => PatientName=tiegan o'rourke
    - |
      U: I am 67 and my optician suggests having artificial ones implanted, as with cataracts. I should like to go ahead. => Treatment=lens replacement
      A: Of course. May I have your name and date of birth?
      U: Alistair Penhaligon, 3rd March 1959. => PatientName=Alistair Penhaligon | BirthDate=3rd March 1959
      A: We have clinics in Exeter, Truro and Bristol.
      U: The second is nearest. I have only ever worn spectacles, if that matters. => Branch=Truro | WearsContacts=false
    - |
      U: Referral: pt Kwabena Ofori / b. 1994-10-02 / OD -5.50 / OS -6.00 / thin corneas so LASEK / no CL wear / Leeds pls => PatientName=Kwabena Ofori | BirthDate=1994-10-02 | RxRight=-5.50 | RxLeft=-6.00 | Treatment=LASEK | WearsContacts=false | Branch=Leeds
    - |
      U: im minus four in the left => RxLeft=minus four
      A: And the right?
      U: same => RxRight=minus four
      A: Do you have a procedure in mind?
      U: whichever the surgeon picks, not fussed => Treatment=dontcare
      A: Would Tuesday 9 April suit for an assessment?
      U: cant, on nights. the 12th? => VisitDate=12th
    - |
      U: Booking for my boss, Mr Henrik Lindqvist. I'm Paula, his PA. Manchester, Oct 6. => PatientName=Mr Henrik Lindqvist | Branch=Manchester | VisitDate=Oct 6
      A: Thank you, Paula. His date of birth?
      U: 29.11.71 => BirthDate=29.11.71
      A: That is reserved.
      U: He's now in Zurich that week. Oct 20, and Birmingham => VisitDate=Oct 20 | Branch=Birmingham
    - |
      U: whats the price per eye
      A: From £1,495, with finance over 24 months.
      U: ok id like the flap one, quickest recovery => Treatment=LASIK
      A: Do you play contact sports?
      U: i box 3x a week
      A: In that case a flap is not advised.
      U: ah right cross that off. ill come in next thursday and talk it over => Treatment=none | VisitDate=next thursday
    - |
      A: Welcome. May I take the patient's name?
      U: Nguyen Thi Hoa => PatientName=Nguyen Thi Hoa
      A: Date of birth?
      U: 8 december 1996 => BirthDate=8 december 1996
      A: Do you wear contacts?
      U: before yes but i stop two years ago => WearsContacts=false
      A: Do you know your prescription?
      U: wait i find the paper
      A: Take your time.
      U: +2.00 and +1.25, first is right eye => RxRight=+2.00 | RxLeft=+1.25
      A: Which clinic?
      U: croydon => Branch=croydon
      A: There is space on 5 May or 13 May.
      U: 13 is bad luck, other one => VisitDate=5 May
    - |
      U: smile assessment, any branch, I travel constantly. has to be 7/29 => Treatment=SMILE | Branch=dontcare | VisitDate=7/29
      A: Noted. Under what name?
      U: Castellano, Marco => PatientName=Castellano, Marco
    - |
      U: L -1.5 R -7.25 am i even treatable => RxLeft=-1.5 | RxRight=-7.25
      A: Very likely. That is quite a difference between the eyes.
      U: oops had the card upside down, swap them => RxLeft=-7.25 | RxRight=-1.5
      A: Amended. Any lens wear?
      U: got them in right now => WearsContacts=true
    - |
      U: hi its siobhan mcaleer born the first of july nineteen ninety i want to come in on the sixteenth of february at your belfast place => PatientName=siobhan mcaleer | BirthDate=first of july nineteen ninety | VisitDate=sixteenth of february | Branch=belfast
      A: Thank you. You should not drive afterwards, as we dilate the pupils.
      U: grand my brother declan can lift me
    - |
      U: Surface treatment pls, the no-flap PRK type one. Forces medical requires it. => Treatment=LASEK
      A: Our Portsmouth clinic could see you on 18 November.
      U: How long off duty after?
      A: Seven to ten days.
      U: Fine. Book as offered. Sgt Rory Tamatea => Branch=Portsmouth | VisitDate=18 November | PatientName=Sgt Rory Tamatea
    - |
      U: Glasgow, this Friday, Zeynep Arslan => Branch=Glasgow | VisitDate=this Friday | PatientName=Zeynep Arslan
      A: Reserved. Are you pregnant or nursing?
      U: 5 months pregnant, why
      A: Hormones alter vision, so we must wait until after the birth.
      U: Oh. Release the day then but keep my name and clinic on file => VisitDate=none
    - |
      U: SICK OF READING GLASSES. WANT THE LENS SWAP => Treatment=lens replacement
      A: Certainly. Is this Mr Brian Tull, born 2 August 1961?
      U: RIGHT NAME WRONG BIRTHDAY. 20 AUGUST 1961 => PatientName=Mr Brian Tull | BirthDate=20 AUGUST 1961
      A: My apologies. Contact lenses?
      U: NEVER => WearsContacts=false
    - |
      U: Sep 3 1985, monthly torics, -4.75 both eyes => BirthDate=Sep 3 1985 | WearsContacts=true | RxLeft=-4.75 | RxRight=-4.75
      A: Thank you. When would you like to be seen?
      U: I'm on gardening leave, all days equal => VisitDate=dontcare
      A: And where?
      U: Reading. lasik, or no, put smile => Branch=Reading | Treatment=SMILE

- business: DJ agency
  slots:
    - {name: booker, description: "person making the booking"}
    - {name: dj_requested, description: "a particular DJ from our roster"}
    - {name: occasion, values: [wedding, birthday, corporate, school, club night, charity]}
    - {name: event_date, type: date}
    - {name: set_start, type: time}
    - {name: set_end, type: time}
    - {name: venue}
    - {name: guests, type: number, description: "expected headcount"}
    - {name: genres, type: list, description: "styles of music to play"}
    - {name: do_not_play, type: list, description: "Artists, songs or styles that the client has banned for the night. The DJ refuses these even when a guest asks."}
    - {name: budget, description: "what they can spend"}
    - {name: lighting_rig, type: boolean, description: "we bring the lights"}
    - {name: email}
  people: [booker, dj_requested]
  chats:
    - |
      U: Staff Xmas party, 17 Dec, The Tramshed, 220 heads, 8pm-1am, cap £1,200 => occasion=corporate | event_date=17 Dec | venue=The Tramshed | guests=220 | set_start=8pm | set_end=1am | budget=£1,200
      A: Love it. Sound?
      U: disco, 00s pop. no Mariah Carey => genres=disco, 00s pop | do_not_play=Mariah Carey
      A: Where do I send the quote?
      U: l.brandt@corvid-legal.example => email=l.brandt@corvid-legal.example
    - |
      A: Yo, Needle Drop Agency. What's the party?
      U: we're getting married!!! june 12th at Hazelgrove Barn 💍 => occasion=wedding | event_date=june 12th | venue=Hazelgrove Barn
      A: Congrats! What gets you two dancing?
      U: motown and bhangra. his dad loves country but hes not the one paying => genres=motown, bhangra
      A: Simran Kaye or Otis Bell would both smash that.
      U: heard great things about simran, her please => dj_requested=Simran Kaye
      A: Any banned tunes?
      U: Macarena and anything by Ed Sheeran => do_not_play=Macarena, Ed Sheeran
      A: Ha, noted.
      U: ok fiance says ed has to be allowed 🙄 => do_not_play=Macarena
    - |
      U: need cover sat, our resident dropped out. 2300 to 0400, techno, Basement 45. house lights already in => event_date=sat | occasion=club night | set_start=2300 | set_end=0400 | genres=techno | venue=Basement 45 | lighting_rig=false
      A: Got a name in mind?
      U: anyone who can mix => dj_requested=dontcare
    - |
      U: My mum turns 70 on 4 March and I'd like to surprise her on the Saturday, 8 March. => occasion=birthday | event_date=8 March
      A: Brilliant. How many coming?
      U: About forty-five. Would $400 be enough? That's my limit. => guests=forty-five | budget=$400
      A: It would. Lights are included if you want them.
      U: Please don't bring any, she gets migraines. I'm Denise Achterberg, by the way. => lighting_rig=false | booker=Denise Achterberg
    - |
      U: Year 11 prom. Main hall. 160. Finish 10:30 sharp, start 7. => occasion=school | venue=Main hall | guests=160 | set_end=10:30 | set_start=7
      A: Date?
      U: 2/7 => event_date=2/7
      A: Music?
      U: chart, afrobeats. Drill is banned by the Head. => genres=chart, afrobeats | do_not_play=Drill
      A: Lasers and uplighters?
      U: Y => lighting_rig=true
    - |
      U: Joaquim Teixeira here, want Mina Volt again => booker=Joaquim Teixeira | dj_requested=Mina Volt
      A: She's touring till autumn, sorry. Kofi Blaze is similar.
      U: dont know him. leave the dj blank for now => dj_requested=none
      A: Sure. Here's his mix anyway. When's the event?
      U: 25 april => event_date=25 april
      A: Cool.
      U: just listened, hes class. go with him => dj_requested=Kofi Blaze
    - |
      U: Hospice fundraiser gala / Assembly Rooms / Nov 14 / 300 / swing, soul / contact Ruth Abelson, ruth@stcuthberts.example => occasion=charity | venue=Assembly Rooms | event_date=Nov 14 | guests=300 | genres=swing, soul | booker=Ruth Abelson | email=ruth@stcuthberts.example
    - |
      U: do ur djs do karaoke as well
      A: Not us, decks only!
      U: fair. its my 21st, want garage and dnb => occasion=birthday | genres=garage, dnb
      A: Where?
      U: rugby club => venue=rugby club
      A: Times?
      U: nine til midnight => set_start=nine | set_end=midnight
      A: Budget?
      U: 250 quid ish => budget=250 quid
      A: Tight but doable. Crowd size?
      U: invited 100 so realistically 60 => guests=60
      A: Nice.
      U: swap dnb for rnb my nans coming => genres=garage, rnb
      A: Done. Name and email?
      U: jayden foulkes jfoulkes04@snapmail.example => booker=jayden foulkes | email=jfoulkes04@snapmail.example
    - |
      U: Product launch 2027-05-06. Background deep house from 18:00. Full lighting needed. => occasion=corporate | event_date=2027-05-06 | genres=deep house | set_start=18:00 | lighting_rig=true
      A: What can you spend?
      U: Cost not a factor => budget=dontcare
      A: Until when?
      U: TBC
    - |
      A: Hey! Who am I talking to?
      U: Oksana Hrytsenko => booker=Oksana Hrytsenko
      A: What are we celebrating?
      U: my daughter will be bride in september. restaurant Bella Riva, 85 persons => occasion=wedding | event_date=september | venue=Bella Riva | guests=85
      A: Lovely. Most people run 7:30pm to 11:30pm.
      U: start is good but we finish at 2am, we are ukrainian 😄 => set_start=7:30pm | set_end=2am
    - |
      U: quote for NYE at Pier Pavilion pls, €2k => event_date=NYE | venue=Pier Pavilion | budget=€2k
      A: That night starts at €3k, I'm afraid.
      U: Then we'll use a playlist. Withdraw the enquiry. => event_date=none | venue=none | budget=none
    - |
      U: Ban list for our do: Oasis, Sweet Caroline, Baby Shark => do_not_play=Oasis, Sweet Caroline, Baby Shark
      A: Savage. And what do you like?
      U: honestly happy with anything else => genres=dontcare
      A: Easy then.
      U: + Coldplay on the blacklist. confirmation to tom.ng@fernway.example => do_not_play=Oasis, Sweet Caroline, Baby Shark, Coldplay | email=tom.ng@fernway.example
    - |
      U: Artist: DJ Lumo. Promoter: Ife Balogun. Room 2 at Substation, Fri 30 Jan => dj_requested=DJ Lumo | booker=Ife Balogun | venue=Room 2 at Substation | event_date=Fri 30 Jan
      A: Ticketed club thing?
      U: yep => occasion=club night
      A: His fee is £650 for two hours.
      U: can stretch to that. on at 1, off at 3 => budget=£650 | set_start=1 | set_end=3
    - |
      U: were doing a dance to raise money for the lifeboats and the last fella we had played far too loud nobody could hear the raffle => occasion=charity
      A: We'll keep it civil. What style?
      U: rock and roll mostly and a bit of ska => genres=rock and roll, ska
      A: Does the place have its own lights?
      U: only strip lights so youd best bring yours => lighting_rig=true
      A: Will do.
      U: thanks love
    - |
      U: Sales conference afterparty, 450 delegates, Hotel Meridian => occasion=corporate | guests=450 | venue=Hotel Meridian
      A: Is events@altura.example still the best address?
      U: No, she left. k.sato@altura.example => email=k.sato@altura.example
      A: Updated.
      U: Venue change: Dockside Studios. Numbers down to 380. Need you playing from half nine => venue=Dockside Studios | guests=380 | set_start=half nine

- business: vending machine operator
  slots:
    - {name: mach_id, description: "number on the sticker by the coin slot"}
    - {name: fault, values: [no vend, no change, card reader, empty, not cooling, expired stock, damage]}
    - {name: prod, description: "product involved"}
    - {name: refund_amt, description: "money to be returned"}
  people: []
  chats:
    - |
      U: VM-20418 charged £1.60, Twix still hanging on the coil => mach_id=VM-20418 | refund_amt=£1.60 | prod=Twix | fault=no vend
    - |
      A: SnackPoint help line. Machine ID?
      U: where do i find that
      A: Yellow sticker beside the coin slot.
      U: 7731 => mach_id=7731
      A: What went wrong?
      U: put in a fiver for a 2 quid drink, got the drink and nothing else. you owe me 3 quid => fault=no change | refund_amt=3 quid
    - |
      U: Facilities, Orion House. Unit B2/114 contactless dead since Monday. => mach_id=B2/114 | fault=card reader
      A: Logged. Anyone out of pocket?
      U: Not that I know. ETA on engineer?
      A: Within 48 hours.
      U: Correction, it's B2/141 => mach_id=B2/141
    - |
      U: just ate half a chicken sandwich and THEN saw it went off on the 3rd 🤢 => prod=chicken sandwich | fault=expired stock
      A: Sorry about that. It costs £3.40. Refund that amount?
      U: least you can do => refund_amt=£3.40
      A: Machine ID?
      U: kx 0092 => mach_id=kx 0092
    - |
      U: cans coming out warm => fault=not cooling | prod=cans
      A: Which site?
      U: leisure centre on Bath Road
      A: Two there: LC-11 in the lobby, LC-12 poolside.
      U: by the pool => mach_id=LC-12
    - |
      U: 55-803 out of oat latte again. third week running => mach_id=55-803 | fault=empty | prod=oat latte
      A: Restock requested.
      U: any chance of a second machine for floor 6? we've 90 staff up there
    - |
      U: YOUR MACHINE ROBBED ME. PAID AND NOTHING DROPPED => fault=no vend
      A: Product and amount?
      U: QUAVERS 95P => prod=QUAVERS | refund_amt=95P
      A: Machine ID?
      U: oh. someone bumped it and they fell. dont need the money back but it still wants looking at => refund_amt=none
      A: Understood. ID?
      U: R4407 => mach_id=R4407
    - |
      U: Security report 02:15: front glass smashed, platform 3, asset no. NR88216 => fault=damage | mach_id=NR88216
      A: Is the area safe?
      U: Taped off. Police ref 4471/26.
    - |
      A: Hello. Describe the problem.
      U: i tap my phone, machine say error error. with coins i dont try => fault=card reader
      A: Were you charged?
      U: bank show 2,20 € two times so 4,40 € please => refund_amt=4,40 €
      A: What were you buying?
      U: ice tea => prod=ice tea
    - |
      U: Good evening. The machine in the maternity wing kept my 40p when it ought to have given it back with my purchase. => fault=no change | refund_amt=40p
      A: Is that machine H-3019?
      U: No, this one reads H-3091. => mach_id=H-3091
      A: Thank you. The item was a coffee?
      U: Hot chocolate, in fact. => prod=Hot chocolate
    - |
      U: nothing left in gym machine, every row bare => fault=empty
      A: Which product should be refilled first?
      U: anything tbh => prod=dontcare
      A: ID?
      U: g-six... its g608 => mach_id=g608
    - |
      U: $2.75 / Red Bull / didn't dispense => refund_amt=$2.75 | prod=Red Bull | fault=no vend
      A: Machine number?
      U: 100-4452, says Vendora on top => mach_id=100-4452
      A: Vendora is another operator.
      U: my mistake, delete this report => refund_amt=none | prod=none | fault=none | mach_id=none
    - |
      U: Audit finding, canteen unit CT7: display reads 14C, should be below 5. Yoghurts affected. => mach_id=CT7 | fault=not cooling | prod=Yoghurts
      A: Please switch it off. A technician will attend today.
      U: Done. Send me the service record after.
    - |
      U: hiya my lad got a flapjack out your machine at the ice rink and its best before last october, he usually has haribo and theyre always fine => prod=flapjack | fault=expired stock
      A: Apologies. What did he pay?
      U: £1.10 no sorry £1.30 => refund_amt=£1.30
      A: Do you have the machine number?
      U: were home now so no
    - |
      U: somethings up with a9920 => mach_id=a9920
      A: Is it sold out, not taking cards, or physically broken?
      U: last one, the flap's been ripped off => fault=damage
      A: Logged for repair.
      U: also my pretzels fell straight in a puddle cos of it, id like my $1.50 => prod=pretzels | refund_amt=$1.50

- business: data recovery lab
  slots:
    - {name: device-model, description: "make or model of the failed device"}
    - {name: capacity}
    - {name: symptom, description: "what the device does now, in a few words"}
    - {name: serial-no, description: "manufacturer's serial"}
    - {name: job-no, description: "our own case number, for existing jobs", pattern: '(?i)DR-?\d{5}'}
    - {name: service-level, values: {economy: "cheapest, three to four weeks", standard: "about a week", emergency: "worked on round the clock"}}
    - {name: drop-off-date}
    - {name: deadline, description: "when they must have the data back"}
    - {name: priority-files, type: list, description: "data to go after first"}
  people: []
  chats:
    - |
      U: Synology DS920, 16TB, volume crashed. Business is down, need 24/7 work on it. => device-model=Synology DS920 | capacity=16TB | symptom=volume crashed | service-level=emergency
      A: Don't attempt a rebuild. When can you get it to us?
      U: in today, back by Monday => drop-off-date=today | deadline=Monday
      A: What matters most?
      U: SQL backups, payroll folder => priority-files=SQL backups, payroll folder
    - |
      A: Platterworks lab. What's failed?
      U: my WD My Passport is clicking and it has all the baby photos on it im in bits => device-model=WD My Passport | symptom=clicking | priority-files=baby photos
      A: Unplug it now. Chances are usually good.
      U: someone on youtube said put it in the freezer??
      A: Please don't. How quickly do you need it?
      U: i can wait a month if its cheaper. oh and the wedding video too => service-level=economy | priority-files=baby photos, wedding video
    - |
      U: DR-40817 status? => job-no=DR-40817
      A: Imaging, 62% done, on economy.
      U: Upgrade to the one-week tier. Auditors need it by 31 March => service-level=standard | deadline=31 March
    - |
      U: Seagate Barracuda 2 TB s/n Z4Z8K1QD, not spinning, courier arrives with you 11/02 => device-model=Seagate Barracuda | capacity=2 TB | serial-no=Z4Z8K1QD | symptom=not spinning | drop-off-date=11/02
    - |
      U: spilt tea on my macbook air n now it wont boot. dissertation is on there => device-model=macbook air | symptom=wont boot | priority-files=dissertation
      A: When's it due?
      U: hand in is may 9 so i need it may 2 => deadline=may 2
      A: Standard is £320 and would make it. Emergency is £790.
      U: the 320 one 😭 => service-level=standard
      A: Bring it tomorrow?
      U: ya => drop-off-date=tomorrow
    - |
      U: Photographer. SanDisk Extreme 128GB asks to be formatted. Need RAWs + JPEGs + video clips => device-model=SanDisk Extreme | capacity=128GB | symptom=asks to be formatted | priority-files=RAWs, JPEGs, video clips
      A: Fragmented video adds cost.
      U: Skip the clips, second shooter has them => priority-files=RAWs, JPEGs
      A: Turnaround?
      U: Fastest you've got => service-level=emergency
    - |
      U: I left a disk with you last week and have mislaid the receipt.
      A: Can you give me the serial from its box?
      U: It appears to be WX21-A93-7745. => serial-no=WX21-A93-7745
      A: I see two cases, DR-51102 (closed, 2023) and DR-58340 (open).
      U: The open one, naturally. Do please look for my memoirs before anything else. => job-no=DR-58340 | priority-files=memoirs
    - |
      U: hello my phone is stuck on logo, is Redmi Note 11 => symptom=stuck on logo | device-model=Redmi Note 11
      A: Storage size?
      U: 64 gb or no, 256 gb i buy the big => capacity=256 gb
      A: What should we rescue?
      U: whatsapp chats and contacts => priority-files=whatsapp chats, contacts
      A: Any deadline?
      U: no hurry any time is ok => deadline=dontcare
      A: When will you bring it?
      U: saturday => drop-off-date=saturday
      A: We're shut at weekends.
      U: hmm so remove saturday, i must ask my boss => drop-off-date=none
      A: Sure.
      U: he say wednesday ok. and contacts i have in google, change for voice notes => drop-off-date=wednesday | priority-files=whatsapp chats, voice notes
    - |
      U: job dr62095, serial s5gxnf0r => job-no=dr62095 | serial-no=s5gxnf0r
      A: That's a 500GB Samsung 870, correct?
      U: model yes, but it's 1TB => device-model=Samsung 870 | capacity=1TB
      A: Corrected.
      U: ta
    - |
      A: Hello, how can the lab help?
      U: Do you sign NDAs? Law firm, client-confidential material.
      A: Routinely.
      U: Good. ThinkPad X1, drive not detected. Required back 19 Aug, will hand-deliver 12 Aug. => device-model=ThinkPad X1 | symptom=drive not detected | deadline=19 Aug | drop-off-date=12 Aug
      A: Standard service fits that window.
      U: Proceed. Outlook archive first. => service-level=standard | priority-files=Outlook archive
    - |
      U: kingston usb stick, snapped connector => device-model=kingston usb stick | symptom=snapped connector
      A: Fixable. From £140.
      U: lol wait found a copy in my email. dont need you after all, wipe that => device-model=none | symptom=none
    - |
      U: ok so i had a toshiba die on me years ago and lost everything and now the lacie rugged is beeping its four terabytes and its got my whole album on it => device-model=lacie rugged | symptom=beeping | capacity=four terabytes | priority-files=album
      A: Likely stuck heads. Which service level?
      U: whichever you reckon i really dont mind => service-level=dontcare
      A: We've intake slots on the 6th and the 10th.
      U: sooner the better so the first => drop-off-date=6th
    - |
      U: Ticket INC0048812 our side. Dell R740, two disks offline, svc tag 8HQ2LM3 => device-model=Dell R740 | symptom=two disks offline | serial-no=8HQ2LM3
      A: Emergency service?
      U: No, we failed over. Lowest cost is fine => service-level=economy
      A: Understood.
      U: CTO overruled me. Go with what you first suggested, data by end of week => service-level=emergency | deadline=end of week
    - |
      U: WHY HAS NOBODY RUNG ME ABOUT DR-33871 => job-no=DR-33871
      A: Sorry. That number belongs to another customer.
      U: DR-33817 THEN => job-no=DR-33817
      A: Found it. We're awaiting donor parts.
      U: ITS BEEN 12 DAYS
      A: I know, apologies. Is there a date we must hit?
      U: JAN 25. ONLY CARE ABOUT THE TAX RETURNS => deadline=JAN 25 | priority-files=TAX RETURNS
    - |
      U: Hikvision DVR 6tb, accidentally formatted => device-model=Hikvision DVR | capacity=6tb | symptom=accidentally formatted
      A: Stop it recording. When can it come in?
      U: next fri, and I'd want it back the same day => drop-off-date=next fri | deadline=next fri
      A: That's not possible on a drive that size.
      U: OK scrap the return date. Car park footage is the bit insurers want => deadline=none | priority-files=Car park footage

- business: adult education college
  slots:
    - {name: learner_name, description: "person who will attend"}
    - {name: courses, type: list, description: "subjects to enrol on"}
    - {name: level, values: [beginner, intermediate, advanced]}
    - {name: study_mode, description: "when and how they attend", values: [daytime, evening, weekend, online]}
    - {name: start_date, type: date}
    - {name: campus}
    - {name: student_id, description: "returning learners only"}
    - {name: concession, type: boolean, description: "True if the learner claims the reduced fee, which is for people on benefits, pensioners and those on a low income; false if paying the full fee."}
    - {name: contact_phone}
  people: [learner_name]
  chats:
    - |
      U: Enrol: Mehmet Kaya, ID 20419937, Bookkeeping, after work only, full fee => learner_name=Mehmet Kaya | student_id=20419937 | courses=Bookkeeping | study_mode=evening | concession=false
      A: Thanks, Mehmet. Groups begin 13 January and 24 February.
      U: Feb => start_date=24 February
    - |
      A: Welcome to Millbrook Adult College! What would you like to learn?
      U: always fancied pottery, never touched clay in my life => courses=pottery | level=beginner
      A: Wonderful. It runs at Northgate and at the Old Library.
      U: which has parking
      A: Northgate.
      U: there then. im on state pension so do i get it cheaper, id like that if so => campus=Northgate | concession=true
      A: You do. Name?
      U: Maureen Stubbs => learner_name=Maureen Stubbs
    - |
      U: Excel + Power BI, advanced, remote. Pls call 07700 900377 => courses=Excel, Power BI | level=advanced | study_mode=online | contact_phone=07700 900377
      A: Power BI is full until summer. SQL has places.
      U: take that in its place => courses=Excel, SQL
    - |
      U: i want english class for my mother. her name Farzana Rahimi. my name Omid => courses=english | learner_name=Farzana Rahimi
      A: Lovely. How much English does she have?
      U: only hello and thank you => level=beginner
      A: When can she come?
      U: morning when children are in school => study_mode=daytime
      A: And a phone number?
      U: use mine 07700900621 => contact_phone=07700900621
    - |
      U: I completed French with you in 2019 and should now like to try Italian, from September 8th. => courses=Italian | start_date=September 8th
      A: Welcome back. Do you still have your student number?
      U: The card says MB/19/0442. => student_id=MB/19/0442
      A: Shall I put you in with the beginners?
      U: No, I get by on holiday, though I am far from fluent. The middle group. => level=intermediate
    - |
      U: welding, saturdays, riverside campus, asap => courses=welding | study_mode=weekend | campus=riverside | start_date=asap
      A: Are you claiming the reduced fee?
      U: no => concession=false
    - |
      U: am i too old for gcse maths at 46 lol
      A: Not at all, our eldest was 83!
      U: sign me up then, and biology. need both for nursing => courses=gcse maths, biology
      A: Which site?
      U: got a bus pass so any => campus=dontcare
      A: Day or evening?
      U: evenings => study_mode=evening
      A: Do you receive any benefits?
      U: universal credit => concession=true
      A: Then it's the reduced fee. Your name?
      U: Chantelle Mbeki-Ross => learner_name=Chantelle Mbeki-Ross
      A: All noted.
      U: rota just came thru and im on lates 🙃 switch to days. and just the maths for now => study_mode=daytime | courses=gcse maths
    - |
      U: HR booking for employee Wojciech Zając. First Aid, start 2027-03-15, City Centre site, employer pays standard rate. Queries to 0113 496 0508 => learner_name=Wojciech Zając | courses=First Aid | start_date=2027-03-15 | campus=City Centre | concession=false | contact_phone=0113 496 0508
    - |
      A: Hello, admissions here.
      U: life drawing pls, starting after easter => courses=life drawing | start_date=after easter
      A: That's Tuesdays at 2pm only.
      U: cant do weekdays at all. never mind, take me off it => courses=none | start_date=none
      A: Sorry about that. Printmaking runs on Sundays, if that appeals?
      U: oh go on, sundays are free => courses=Printmaking | study_mode=weekend
    - |
      U: s7741206 - add BSL to my record, top level => student_id=s7741206 | courses=BSL | level=advanced
      A: Is that Ms Aoife Brennan?
      U: yes => learner_name=Ms Aoife Brennan
      A: We have 0113 496 0114 for you.
      U: dead number. 07700 900953 => contact_phone=07700 900953
    - |
      U: my wife does your yoga and keeps on at me to get out the house so i thought woodwork maybe and guitar as well ive played a few years know my chords but nothing fancy => courses=woodwork, guitar | level=intermediate
      A: Good choices. Any preference on timing?
      U: retired so its all the same to me => study_mode=dontcare
      A: Would you like the pensioner rate?
      U: no save it for someone who needs it => concession=false
    - |
      U: Is the Project Management cert accredited?
      A: Yes, at Level 4.
      U: OK register me. Sunita Bhandari. Via Zoom, 1 Oct intake => courses=Project Management | learner_name=Sunita Bhandari | study_mode=online | start_date=1 Oct
      A: Done.
      U: Quarter end clash. Push to 5 Nov => start_date=5 Nov
    - |
      U: photography at eastfield, no sorry at westfield => courses=photography | campus=westfield
      A: Have you any experience?
      U: shot weddings professionally for 10 yrs, want the masterclass stuff => level=advanced
      A: Great. Anything else?
      U: yeah tack on web design. is there a creche => courses=photography, web design
    - |
      U: Hi, Tevita Fonua, wanting the discounted rate as I'm out of work => learner_name=Tevita Fonua | concession=true
      A: Of course. Which course?
      U: not sure yet, what gets people jobs?
      A: Forklift Theory, Food Hygiene and Basic Plumbing all do well.
      U: the last two, from next Monday if poss => courses=Food Hygiene, Basic Plumbing | start_date=next Monday
      A: Yes, that's possible. A number for the tutor?
      U: +44 7700 900284 => contact_phone=+44 7700 900284
    - |
      U: Mandarin from scratch. 6-9pm slots. Holborn. ID 88-3150 => courses=Mandarin | level=beginner | study_mode=evening | campus=Holborn | student_id=88-3150
      A: That ID isn't recognised.
      U: That's my gym number, ignore. Never studied with you => student_id=none
      A: No problem. Start date?
      U: fully flexible => start_date=dontcare

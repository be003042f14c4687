- business: stonemason
  slots:
    - {name: job_type, description: "kind of work wanted", values: {new_headstone: "a new memorial for a grave", added_inscription: "a further name cut on an existing stone", restoration: "cleaning, relettering or resetting an old memorial", walling: "building or repairing a stone wall", fireplace: "hearths, mantels and surrounds"}}
    - {name: client_name, description: "the person ordering the work"}
    - {name: deceased_name, description: "who the memorial commemorates"}
    - {name: stone, description: "type of stone to use"}
    - {name: site, description: "cemetery, churchyard or address where the work is to be done"}
    - {name: budget}
    - {name: survey_date, type: date, description: "day we come out to look and measure"}
    - {name: finish_by, type: date}
    - {name: gold_leaf, type: boolean, description: "gilded lettering"}
  people: [client_name, deceased_name]
  chats:
    - |
      U: Hello there, we lost Mammy last February and there's still only the wee wooden cross on her, it's time we got something proper up => job_type=new_headstone
      A: I'm sorry for your loss. What was her name, and where is she resting?
      U: Bridget Mary Gallagher, she's in Conwal cemetery two rows down from her sister Nuala => deceased_name=Bridget Mary Gallagher | site=Conwal cemetery
      A: Most families there go for black granite or Kilkenny limestone.
      U: ah the limestone, she hated anything shiny. so no gold on the letters either => stone=Kilkenny limestone | gold_leaf=false
      A: And is there a date you're working to?
      U: we'd want it standing by the 14th of July, the brother is home from Perth then => finish_by=14th of July
    - |
      A: Good morning, the yard here. What can we do for you?
      U: some eejit reversed a horsebox into my dry stane dyke and theres aboot four metres of it lying in the road => job_type=walling
      A: Oh dear. Whereabouts?
      U: Balgray Farm, Lockerbie => site=Balgray Farm, Lockerbie
      A: I could take a look on Tuesday or Thursday.
      U: Tuesdays the mart so the other yin => survey_date=Thursday
    - |
      U: hearth + mantel, portland stone, £2,400 max, 18 Alder Grove => job_type=fireplace | stone=portland stone | budget=£2,400 | site=18 Alder Grove
      A: Thank you. Who am I speaking with?
      U: Priyanka Raut => client_name=Priyanka Raut
    - |
      U: Dear Sirs, I should like my late husband's name cut beneath his parents' on the family stone at St Osyth's churchyard. He was Leonard Arthur Pym. => job_type=added_inscription | site=St Osyth's churchyard | deceased_name=Leonard Arthur Pym
      A: Of course. Would you like the letters gilded?
      U: Does the gilding stand up to sea air?
      A: For fifteen years or so.
      U: Then yes, please. I am Mrs Audrey Pym, and I would be grateful to have it completed before 9 November. => gold_leaf=true | client_name=Mrs Audrey Pym | finish_by=9 November
    - |
      U: was up seein ma granda on sunday and the stone is pure green, ye canny read a word. can yous sort that => job_type=restoration
      A: We can. What name should we look for?
      U: hector macinnes. im shona macinnes => deceased_name=hector macinnes | client_name=shona macinnes
      A: So that's Shona's memorial, ordered by Hector?
      U: naw!! other way roon, am no deid yet 😂
      A: My apologies. Have you a figure in mind?
      U: 300 quid if thats no an insult => budget=300 quid
    - |
      U: can someone measure up on 3/11 for a garden wall, needs to be built by 20/12 => survey_date=3/11 | job_type=walling | finish_by=20/12
      A: Yes. Any preference on the stone?
      U: whatever you've got lying about honestly => stone=dontcare
      A: Right you are.
      U: sorry just checked, im away that day. measure on 5/11 instead => survey_date=5/11
    - |
      U: good day. my father is die in spring and we want make for him new monument, white marble with the golden letters => job_type=new_headstone | stone=white marble | gold_leaf=true
      A: My sympathies. Which cemetery? Some do not permit marble.
      U: is Southern Cemetery, name of father Vasyl Hrytsenko => site=Southern Cemetery | deceased_name=Vasyl Hrytsenko
      A: I'm afraid that section doesn't. Light grey granite would be closest.
      U: i must speak with mother. but marble then no, remove => stone=none
      A: Take your time.
      U: she say ok for this what you propose => stone=Light grey granite
    - |
      U: Howya, would ye be the crowd that did the Hanleys' gate piers out the Tuam road? Lovely job
      A: That was us, back in 2019.
      U: Well herself has been at me since. She wants a surround for the stove in Liscannor flag and I've about €3000 before I've to sell a bullock => job_type=fireplace | stone=Liscannor flag | budget=€3000
      A: That should do it. Shall I call out tomorrow?
      U: Do so. Ask anyone for Mattie Joe Concannon => survey_date=tomorrow | client_name=Mattie Joe Concannon
    - |
      U: MY AUNTS HEADSTONE IS LEANING AND THE COUNCIL HAVE STUCK A YELLOW NOTICE ON IT. MUST BE MADE SAFE BY JAN 31 => job_type=restoration | finish_by=JAN 31
      A: We can reset it. Where is it, please?
      U: WITTON CEMETERY. DORIS EBANKS => site=WITTON CEMETERY | deceased_name=DORIS EBANKS
      A: Shall we inspect it on Monday?
      U: HOLD ON MY COUSIN SAYS HE HAS ALREADY PAID SOMEONE. CANCEL THE LOT => job_type=none | finish_by=none | site=none | deceased_name=none
    - |
      A: How can we help?
      U: Daddy's to go on the same stone as Mam, there's room left at the bottom God love them => job_type=added_inscription
      A: How would you like his name to read?
      U: Patrick Devane, no wait, nobody ever called him that. Páidí Devane => deceased_name=Páidí Devane
      A: Gilded or plain?
      U: plain => gold_leaf=false
      A: And the graveyard?
      U: Kilmalkedar. Mind yourselves on the boreen, it's desperate narrow => site=Kilmalkedar
    - |
      U: hi this is tom okonjo I need a retaining wall put up at 7 quarry bank road in yorkstone and there's no deadline any time suits => client_name=tom okonjo | job_type=walling | site=7 quarry bank road | stone=yorkstone | finish_by=dontcare
    - |
      U: It's an odd one maybe. My mother's still hale and hearty at 91 but she's insisting on picking her own gravestone so we don't make a mess of it => job_type=new_headstone
      A: Not odd at all. Has she a stone in mind?
      U: Anything bar sandstone, she says her sister's has flaked to bits
      A: There's Caithness flag, Ballachulish slate, or red granite.
      U: She's pointing at the middle one => stone=Ballachulish slate
      A: Good choice. Budget?
      U: £1500 => budget=£1500
      A: Gold leaf looks very well on slate, for a little extra.
      U: Och go on then, and call it £1800 => gold_leaf=true | budget=£1800
      A: Whose name shall I put the order under?
      U: Mine, Alasdair Geddes. The one for carving is Jessie Geddes => client_name=Alasdair Geddes | deceased_name=Jessie Geddes
      A: Thank you both.
      U: She wants to know if there's a pensioner discount
    - |
      U: do you do kitchen worktops
      A: No, only memorials, walls and fireplaces.
      U: ok well our hearth is cracked too so could replace that. slate. come see it next wed? => job_type=fireplace | stone=slate | survey_date=next wed
      A: Next Wednesday is fine. Rough budget?
      U: no idea what these things cost tbh
    - |
      U: Fr Declan Moy here. We've an old Celtic cross in Drumcliffe graveyard badly in need of a scrub and the letters redone in gold. The parish can stretch to 900 euro => client_name=Fr Declan Moy | site=Drumcliffe graveyard | job_type=restoration | gold_leaf=true | budget=900 euro
      A: Gladly, Father. We could see it on 6 May and finish by 2 June.
      U: Both grand => survey_date=6 May | finish_by=2 June
      A: I'll put that in the book.
      U: The treasurer's after taking the head off me. Scrap that figure till the committee meets, and we'll do without the gold => budget=none | gold_leaf=false
    - |
      U: Need a second name engraved on an existing memorial: Mei-Ling Cheung. Contact is Winston Cheung. => job_type=added_inscription | deceased_name=Mei-Ling Cheung | client_name=Winston Cheung
      A: Certainly. When may we view the stone?
      U: You don't need me there so any day you like => survey_date=dontcare
      A: And completion by the end of April?
      U: No, too late for Qingming. 2027-03-28 at the latest. => finish_by=2027-03-28
- business: custom PC builder
  slots:
    - {name: use, description: "main workload", values: [gaming, video editing, office, 3d/cad, ai, music production]}
    - {name: cpu}
    - {name: gpu, description: "graphics card"}
    - {name: ram_gb, type: number}
    - {name: ssd_tb, type: number, description: "storage in terabytes"}
    - {name: ff, description: "case form factor", values: [mini, mid tower, full tower]}
    - {name: cooling, values: [air, liquid]}
    - {name: os, values: [windows, linux, blank drive]}
    - {name: rgb, type: boolean, description: "coloured lighting"}
    - {name: max_spend, type: number, description: "top of the budget"}
    - {name: periph, type: list, description: "peripherals to ship with the machine"}
    - {name: quote_id, description: "saved quote number", pattern: '(?i)Q[BX]-?\d{5}'}
    - {name: eml, description: "email for the spec sheet"}
  people: []
  chats:
    - |
      U: 7800x3d, 4070 super, 32gb, 2tb, no rgb => cpu=7800x3d | gpu=4070 super | ram_gb=32 | ssd_tb=2 | rgb=false
      A: solid. what's it for?
      U: tarkov mostly => use=gaming
      A: air or liquid?
      U: dont want water anywhere near it => cooling=air
    - |
      U: Right so I haven't a notion about computers but the young lad is 13 and it's all Fortnite and he says it HAS to light up like Funderland => use=gaming | rgb=true
      A: ha, got it. what's the ceiling?
      U: Santy can go to €1,100 and not a cent more => max_spend=1,100
      A: need anything to plug into it?
      U: a monitor, a keyboard and a mouse I suppose. He has a headset from his cousin => periph=monitor, keyboard, mouse
      A: added.
      U: Actually the dog ate the headset I'm told, so throw that in too 🙄 => periph=monitor, keyboard, mouse, headset
    - |
      A: hey! new build or a saved quote?
      U: saved, QB-40418 => quote_id=QB-40418
      A: got it open. what are we changing?
      U: bump memory to 64 and swap the card for an RX 7900 XT => ram_gb=64 | gpu=RX 7900 XT
    - |
      U: I fine-tune language models and require a workstation with an RTX 5090, running Ubuntu. => use=ai | gpu=RTX 5090 | os=linux
      A: nice. i'd pair it with a Ryzen 9 9950X or a Core Ultra 285K
      U: How do they compare on power draw?
      A: close, the intel idles a bit lower
      U: I shall take the AMD regardless. 128 GB of memory, four terabytes of disk, and your largest case. => cpu=Ryzen 9 9950X | ram_gb=128 | ssd_tb=4 | ff=full tower
    - |
      U: awrite pal, i record ceilidh bands in ma shed and the auld laptop cannae cope wi 24 tracks => use=music production
      A: we can fix that. graphics card preference?
      U: couldnae care less => gpu=dontcare
      A: case size?
      U: wee as ye can make it, theres nae room wi the drum kit. fire the spec ower tae dougie.rennie@tartanpost.co.uk => ff=mini | eml=dougie.rennie@tartanpost.co.uk
    - |
      U: need pc for excel and email only, cheap, 500 dollar, with win 11 => use=office | max_spend=500 | os=windows
      A: easy. 16GB ram and a 1TB drive ok?
      U: ram ok. disk is too much, 0.5 enough => ram_gb=16 | ssd_tb=0.5
    - |
      U: How's she cuttin. I shoot weddings round Kerry and Premiere takes the whole night to export, I'm demented => use=video editing
      A: oof. what have you got now?
      U: an i5 with 8 gigs from about 2016, don't laugh
      A: no judgement. i'd go i7-14700K with an AIO water cooler
      U: sound, go with all that. And 8 TB for the footage => cpu=i7-14700K | cooling=liquid | ssd_tb=8
      A: budget?
      U: 2.5k, ah make it 3k sure it's a business expense => max_spend=3k
    - |
      U: re qx77120, take the webcam idea off the table, all i want with it is speakers and a mic => quote_id=qx77120 | periph=speakers, mic
      A: done. windows licence?
      U: nope leave it empty ill install my own => os=blank drive
      A: cool
      U: oh and drawing tablet instead of the speakers => periph=drawing tablet, mic
    - |
      U: SolidWorks box. Mid tower, Quadro A2000, quote to procurement@halvorsen-eng.no => use=3d/cad | ff=mid tower | gpu=Quadro A2000 | eml=procurement@halvorsen-eng.no
    - |
      U: ma pal Kieran swears by the 3060 but i fancy the 5070 ti masel, whit dae ye reckon => gpu=5070 ti
      A: you're right, he's wrong. lights?
      U: aye gies the full blackpool illuminations => rgb=true
      A: that puts the build near £1700
      U: HOW much. right take that card aff till ive had a think, ive only got 1200 => gpu=none | max_spend=1200
    - |
      A: what are we building today?
      U: something for blender renders => use=3d/cad
      A: cpu?
      U: threadripper 7960x => cpu=threadripper 7960x
      A: ram?
      U: 96 => ram_gb=96
      A: storage?
      U: two => ssd_tb=two
      A: so 96GB and 2TB in a mini case?
      U: never said mini. normal medium size one => ff=mid tower
      A: my bad. cooling?
      U: either => cooling=dontcare
      A: where do i send it?
      U: yuki.t@renderfox.jp => eml=yuki.t@renderfox.jp
    - |
      U: do ye deliver to the Aran Islands or would I have to meet the boat
      A: we deliver, takes 2 extra days
      U: Mighty. It's only for doing the B&B accounts and the odd letter. I'd need a printer and a screen along with it => use=office | periph=printer, screen
      A: want a wireless keyboard too?
      U: No I've three of them in a drawer. And forget the printer, I'll use the co-op's => periph=screen
    - |
      U: custom loop, i9 14900ks, 48 gigs, money no object => cooling=liquid | cpu=i9 14900ks | ram_gb=48 | max_spend=dontcare
      A: love it. that chip runs hot fyi
      U: ugh yeah just read the reviews. wipe everything, starting from scratch => cooling=none | cpu=none | ram_gb=none | max_spend=none
      A: clean slate
      U: itx build around a 9700x => ff=mini | cpu=9700x
    - |
      U: Evening! Ye did me a quote on Friday and I've lost the email, typical. Think it was QB-20931 => quote_id=QB-20931
      A: that one belongs to someone else, sorry
      U: och I'm reading my own writing wrong, QB-20937. Send it again to morag_b@islaymail.scot would you => quote_id=QB-20937 | eml=morag_b@islaymail.scot
      A: sent. it has the glowing fans on it, keep them?
      U: Goodness no, it's going in the spare bedroom => rgb=false
    - |
      U: want to run stable diffusion locally whats the cheapest card that'll do it => use=ai
      A: used 3060 12GB, or a new 4060 Ti if you want warranty
      U: how long is the warranty
      A: 3 years
      U: k the new one. put fedora on it. lights or no lights idc => gpu=4060 Ti | os=linux | rgb=dontcare
- business: theme park passes
  slots:
    - {name: passType, values: [Day, Two-Day, Twilight, Annual]}
    - {name: visitDate, type: date, description: "First day of entry"}
    - {name: numAdults, type: number, description: "Guests aged 16 and over"}
    - {name: numChildren, type: number, description: "Guests under 16"}
    - {name: addOns, type: list, description: "Extras bought with the passes", values: [parking, fast track, meal deal, ride photos, locker, water park]}
    - {name: leadGuest, description: "Name printed on the booking"}
    - {name: promoCode}
    - {name: needsAccessPass, type: boolean, description: "True if someone in the party has a disability and needs the ride access scheme instead of standing in the ordinary queues"}
  people: [leadGuest]
  chats:
    - |
      A: Welcome to Thunder Glen! How many adventurers are coming?
      U: me, the wife and the three weans, god help us => numAdults=2 | numChildren=3
      A: Fantastic! When?
      U: 12th August, jist the wan day, thats aw ma nerves can take => visitDate=12th August | passType=Day
      A: Any extras?
      U: somewhere tae leave the motor, and that thing where ye skip the queues => addOns=parking, fast track
    - |
      U: 4 adults 0 kids oct 31 twilight code SPOOKY25 => numAdults=4 | numChildren=0 | visitDate=oct 31 | passType=Twilight | promoCode=SPOOKY25
    - |
      U: Hiya, we came four times last year and it near bankrupted me so I'm thinking the one that lets you in all year round => passType=Annual
      A: Smart move! For how many?
      U: Just myself and the twins, they're nine => numAdults=1 | numChildren=2
      A: Does anyone need our ride access scheme?
      U: Oisín does yeah, he's autistic and the queues are murder for him => needsAccessPass=true
      A: Noted! Name for the booking?
      U: Gráinne Ní Fhloinn, good luck with the fadas => leadGuest=Gráinne Ní Fhloinn
    - |
      U: Hello, we are coming from Lyon and like to visit Saturday and also the day after. => visitDate=Saturday | passType=Two-Day
      A: Wonderful! How many adults and children?
      U: 3 and 1 => numAdults=3 | numChildren=1
      A: Would you like the meal deal and a locker?
      U: Only the locker, we bring picnic => addOns=locker
    - |
      U: whats the height limit on the Banshee
      A: Riders must be at least 1.4m!
      U: shes 1.38 ffs. fine. day tickets for tmrw anyway, one grown up one child => passType=Day | visitDate=tmrw | numAdults=1 | numChildren=1
      A: Got a promo code?
      U: cereal2for1 => promoCode=cereal2for1
      A: Oh no, that one has expired!
      U: course it has. take it off then => promoCode=none
    - |
      U: Well! I'm bringing the under 12s camogie team up as a treat for winning the county, 17 girls and five of us mammies to mind them => numChildren=17 | numAdults=five
      A: Congratulations! Group slots are open on 7 June, 14 June and 21 June.
      U: The last one, there's communions on the others => visitDate=21 June
      A: Extras?
      U: They'll need feeding, and they'll want the slides and the pool => addOns=meal deal, water park
      A: All added!
      U: One's after breaking her wrist so 16 girls. And skip the swimming, it wouldn't be fair on her => numChildren=16 | addOns=meal deal
    - |
      U: I wish to purchase two adult annual passes in the name of Dr Farida Qureshi, commencing 1 March. => numAdults=two | passType=Annual | leadGuest=Dr Farida Qureshi | visitDate=1 March
      A: Brilliant! Is the ride access scheme required?
      U: It is not. => needsAccessPass=false
    - |
      A: Hi hi! Ready to book some thrills?
      U: is there a cheap one for goin in efter work, like fae 5 til close? ill take that if so => passType=Twilight
      A: There is! Which evening?
      U: a week on Friday. its a first date so just the pair of us, wish me luck => visitDate=a week on Friday | numAdults=2
      A: Good luck! Add ride photos?
      U: and have evidence of me greetin on the big dipper? no chance
    - |
      U: booking under nguyen van khoa, want parking + photos + locker => leadGuest=nguyen van khoa | addOns=parking, ride photos, locker
      A: Super! Date?
      U: 9/14 => visitDate=9/14
      A: September 14 it is!
      U: we're taking the train now so trade the parking for line skipping => addOns=fast track, ride photos, locker
    - |
      U: My mum's in a wheelchair and cannae stand in a line, but she's 78 and mad for the rollercoasters. Can we get the access thing for her? => needsAccessPass=true
      A: Absolutely! Who else is coming?
      U: Her, me and my brother Euan. No bairns => numAdults=3 | numChildren=0
      A: Which day?
      U: We're all retired so whichever, makes no odds => visitDate=dontcare
    - |
      U: 2 day pass x6 adults for easter monday => passType=Two-Day | numAdults=6 | visitDate=easter monday
      A: Six day passes, coming right up!
      U: no. the TWO day pass. six of them
      A: Oops, fixed! That's £534.
      U: lol nope. forget the whole thing => passType=none | numAdults=none | visitDate=none
    - |
      U: Story bud, I got a voucher off the credit union, CU-7781-FUN, is it any use => promoCode=CU-7781-FUN
      A: It's 20% off! Who's the lead guest?
      U: Anto Byrne. well Anthony Byrne if yiz are checking ID, put that => leadGuest=Anthony Byrne
      A: And when are you visiting?
      U: haven't a breeze yet, depends on the roster
    - |
      U: hi so it's my son's birthday on the ninth but we want to come on the eleventh of april it'll be two adults and four boys => visitDate=eleventh of april | numAdults=two | numChildren=four
      A: Happy birthday to him! Fast track is half price that day.
      U: is there a bus from the station
      A: Every 20 minutes!
      U: great and yes I'll have that half price thing you mentioned => addOns=fast track
    - |
      A: Thunder Glen tickets, how can I help?
      U: Fit like! Needin passes for the 27th, we're comin doon fae Peterheid => visitDate=27th
      A: One day or two?
      U: Ane'll dae => passType=Day
      A: Adults?
      U: 4 => numAdults=4
      A: Children?
      U: same again => numChildren=4
      A: Any access needs?
      U: Na, aabody's fine on their feet => needsAccessPass=false
      A: Lead guest?
      U: Isla Buchan => leadGuest=Isla Buchan
      A: All set!
      U: Hing on, my auldest turned 16 last wik. So 5 adults and 3 bairns => numAdults=5 | numChildren=3
    - |
      U: Adaeze Obi, staff discount NHS15, lunch included pls 🍔 => leadGuest=Adaeze Obi | promoCode=NHS15 | addOns=meal deal
      A: Applied! The meal deal is burger or hot dog only, OK?
      U: oh we're veggie, no extras then. its for dec 6th => addOns=none | visitDate=dec 6th
- business: notary
  slots:
    - {name: signer, description: "person whose signature is being notarised"}
    - {name: witness, description: "witness the client is bringing"}
    - {name: documents, type: list}
    - {name: destination country, description: "where the papers will be used"}
    - {name: day}
    - {name: time}
    - {name: meeting, values: {office: "client comes to us", mobile: "notary travels to the client", online: "signing over a video call"}}
    - {name: id shown, description: "identification the signer will present", values: [passport, driving licence, national id card]}
    - {name: apostille, type: boolean, description: "whether we also arrange legalisation"}
  people: [signer, witness]
  chats:
    - |
      U: Good afternoon. We're finally selling the apartment in Spain, 22 years we had it, and the abogado says I need a power of attorney stamped by yourselves => destination country=Spain | documents=power of attorney
      A: Certainly. Do you require an apostille?
      U: He did say that word, so yes => apostille=true
      A: I have Wednesday at 10:15 or at 3:45.
      U: Morning's better, I've the bridge club after lunch. Concepta Hoare is the name => day=Wednesday | time=10:15 | signer=Concepta Hoare
    - |
      A: Notary's office. Please state your requirement.
      U: degree certificate and police clearance for UAE, need them legalised as well => documents=degree certificate, police clearance | destination country=UAE | apostille=true
      A: Will you attend in person?
      U: can we do zoom => meeting=online
      A: Yes.
      U: add marriage certificate, wife is coming too now => documents=degree certificate, police clearance, marriage certificate
    - |
      U: My faither's in the care home and no fit to travel, could somebody come out to him? It's an affidavit for a pension in Canada => meeting=mobile | documents=affidavit | destination country=Canada
      A: We can. His name, and that of a witness?
      U: Archibald Laidlaw, and his pal Wullie Kerr from the next room => signer=Archibald Laidlaw | witness=Wullie Kerr
      A: What identification does he hold?
      U: Passport ran out in 2011 but he's still got his licence, no that we let him drive => id shown=driving licence
      A: That will suffice.
      U: Wullie's just been taken into hospital, so score him off. I'll find someone => witness=none
    - |
      U: fri 1430, your office, deed of gift => day=fri | time=1430 | meeting=office | documents=deed of gift
      A: Name of the signatory?
      U: Oluwaseun Bankole => signer=Oluwaseun Bankole
    - |
      U: Hello, my daughter fly to Brazil with her grandmother and airline ask a travel consent letter. I sign, Luciana Prates => destination country=Brazil | documents=travel consent letter | signer=Luciana Prates
      A: Which identification will you bring?
      U: I have the portuguese cartão de cidadão, the plastic one => id shown=national id card
      A: Acceptable. When?
      U: they fly on 19 so I come 16 of February, after 5 => day=16 of February | time=after 5
    - |
      U: what's the damage for getting one signature done? last fella charged me 80 and took all of two minutes
      A: Our fee is €55.
      U: Ah that's not so bad. I'll drop in to ye tomorrow about half eleven so => meeting=office | day=tomorrow | time=half eleven
      A: Which document?
      U: a statutory declaration, tis for the visa for Australia. No need for the apostle yoke => documents=statutory declaration | destination country=Australia | apostille=false
    - |
      U: Our director, Mr Henrik Lindqvist, must execute a board resolution and a share transfer form before you on 2026-09-08. Ms Carol Adeyemi will witness. => signer=Mr Henrik Lindqvist | documents=board resolution, share transfer form | day=2026-09-08 | witness=Ms Carol Adeyemi
      A: Noted. At what hour?
      U: Noon, at our premises if you would be so kind. => time=Noon | meeting=mobile
      A: Confirmed.
      U: Counsel now advises that the resolution need not be notarised. The other item stands. => documents=share transfer form
    - |
      U: hiya im gettin married in Cyprus!!! 💍 and apparently need a single status declaration => destination country=Cyprus | documents=single status declaration
      A: Congratulations. Would Monday suit?
      U: any day but monday hen, im on a double
      A: Saturday, then?
      U: aye perfect, any time at all. ill bring ma passport => day=Saturday | time=dontcare | id shown=passport
    - |
      U: need a mortgage deed notarized over webcam tonight at 8pm, name's Dale Whitacre, I have my DL => documents=mortgage deed | meeting=online | day=tonight | time=8pm | signer=Dale Whitacre | id shown=driving licence
    - |
      A: How may the notary assist?
      U: It's for the uncle's estate beyond in America, he left us a house in Yonkers if you don't mind. There's a renunciation form to sign => destination country=America | documents=renunciation form
      A: Who is signing, and who will witness?
      U: Eamon Tuohy and Sinéad Carty => signer=Eamon Tuohy | witness=Sinéad Carty
      A: Mr Tuohy signs, Ms Carty witnesses.
      U: God no I gave them to you backwards. She signs, he's only the neighbour => signer=Sinéad Carty | witness=Eamon Tuohy
    - |
      U: Can you write my will?
      A: We do not draft wills, I am afraid.
      U: Pity. Then just a certified copy of my birth certificate, for India. => documents=birth certificate | destination country=India
      A: With apostille, at £45 more?
      U: I'll have to check with the consulate.
      A: Very well.
      U: They say it's compulsory, so go ahead. => apostille=true
    - |
      U: Am offshore till the 3rd so it'd need to be the 4th, quarter past nine if you've got it => day=4th | time=quarter past nine
      A: That is free. At the office?
      U: Aye => meeting=office
      A: Booked.
      U: Would you believe it, choppers are off with the fog and I've no idea when I'm back. Scrub the day and time for now => day=none | time=none
    - |
      U: adoption dossier, going to colombia not ecuador like i said on the phone => documents=adoption dossier | destination country=colombia
      A: Understood. Office, home visit or video?
      U: whichever is fine w us => meeting=dontcare
      A: Will you bring a witness?
      U: my coworker, hana svobodova => witness=hana svobodova
    - |
      U: Bout ye. Need a wee bill of sale done for a boat I'm buying off a man in Norway, and a loan agreement => documents=bill of sale, loan agreement | destination country=Norway
      A: Your name and identification, please.
      U: Ciarán McAteer. I've two passports so I have, I'll bring the Irish one => signer=Ciarán McAteer | id shown=passport
      A: Anything further?
      U: Aye it's not a loan agreement at all, the bank calls it a personal guarantee. Change that one => documents=bill of sale, personal guarantee
    - |
      U: appointment jan 12 at 4 for Tesfaye Alemu => day=jan 12 | time=4 | signer=Tesfaye Alemu
      A: 12 January at 4 pm. Is legalisation needed?
      U: no => apostille=false
      A: Thank you.
      U: is there parking
      A: Only after 5:30, in the courtyard.
      U: then make it 5:45 => time=5:45
- business: bagel shop
  slots:
    - {name: bagels, type: list, description: "bagel flavours in the order"}
    - {name: spreads, type: list, description: "schmears and fillings"}
    - {name: qty, type: number, description: "total number of bagels"}
    - {name: toasted, type: boolean}
    - {name: fulfilment, values: [pickup, delivery, eat in]}
    - {name: ready_at, type: time}
    - {name: drop_address, description: "where to deliver"}
    - {name: order_name, description: "name to call out"}
  people: [order_name]
  chats:
    - |
      U: 1 everything, scallion cream cheese, toasted, grabbing it at 8:10. Marcus => qty=1 | bagels=everything | spreads=scallion cream cheese | toasted=true | fulfilment=pickup | ready_at=8:10 | order_name=Marcus
    - |
      U: Morning! The whole office is dying after the Christmas party, could ye send over 20 bagels before someone cries => fulfilment=delivery | qty=20
      A: Mercy mission, on it! Which kinds?
      U: sesame, plain and poppy seed. Nothing with onion, the stomachs wouldn't be able => bagels=sesame, plain, poppy seed
      A: Where to, and when?
      U: 41 Fitzwilliam Quay, Dublin 4 for half ten and you'll be a saint => drop_address=41 Fitzwilliam Quay, Dublin 4 | ready_at=half ten
    - |
      A: Hey there, hungry?
      U: starvin. gonnae dae us a couple of cinnamon raisin wi peanut butter => qty=2 | bagels=cinnamon raisin | spreads=peanut butter
      A: Through the toaster?
      U: aye well fired => toasted=true
      A: Staying or going?
      U: its chuckin it doon so ill take a seat => fulfilment=eat in
    - |
      U: Could I reserve a dozen, split between pumpernickel and rye? I shall collect them at noon. => qty=12 | bagels=pumpernickel, rye | fulfilment=pickup | ready_at=noon
      A: Rye's sold out, sorry! I have whole wheat or caraway.
      U: The latter in its place, then. => bagels=pumpernickel, caraway
      A: Name for the bag?
      U: Mrs Feigenbaum => order_name=Mrs Feigenbaum
    - |
      U: r they boiled or just baked
      A: Boiled, always!
      U: ok respect. three asiago w lox and capers => qty=three | bagels=asiago | spreads=lox, capers
      A: Anything else?
      U: lose the capers add dill pickle => spreads=lox, dill pickle
    - |
      U: Well missus, it's Orlaith from the salon across the road, I've a colour on someone so I can't leave. Would you run one over => order_name=Orlaith | fulfilment=delivery | qty=1
      A: Course! What number are you again?
      U: 9 Shop Street => drop_address=9 Shop Street
      A: Multigrain with hummus like last time?
      U: Multigrain yeah but I'm sick of the sight of hummus. Egg mayo => bagels=Multigrain | spreads=Egg mayo
      A: Coming up.
      U: Ah she's under the dryer now, I'll pop across for it myself, no need for the address => fulfilment=pickup | drop_address=none
    - |
      U: hello i want six bagel, the flavour you choose no problem for me => qty=six | bagels=dontcare
      A: Sure! Toasted?
      U: no no is for tomorrow breakfast, leave soft => toasted=false
      A: What time will you swing by?
      U: 1745 => ready_at=1745 | fulfilment=pickup
    - |
      U: Dae ye do square sausage on a bagel or is that a hate crime in New York
      A: We do, and it probably is.
      U: Braw. That and a tattie scone on an onion one, for Big Rab => spreads=square sausage, tattie scone | bagels=onion | order_name=Big Rab
      A: Just the one?
      U: Two. Naw three, the apprentice is giein me the puppy eyes => qty=three
    - |
      U: DELIVERY TO 220 W 9TH ST APT 5C. 4 BLUEBERRY => fulfilment=delivery | drop_address=220 W 9TH ST APT 5C | qty=4 | bagels=BLUEBERRY
      A: Earliest I can do is 11:40, okay?
      U: THATS 2 HOURS. NO. CANCEL => fulfilment=none | drop_address=none | qty=none | bagels=none
    - |
      A: Hole Lotta Love, what'll it be?
      U: We've the walking club coming down off Ben Ledi, eight of us, and we'd love a table and a heat => qty=eight | fulfilment=eat in
      A: One each, lovely. When?
      U: quarter to two if Moira's knee holds up => ready_at=quarter to two
      A: Flavours?
      U: Granary and cheddar => bagels=Granary, cheddar
      A: Fillings?
      U: smoked mackerel pate, butter => spreads=smoked mackerel pate, butter
      A: Toasted?
      U: Och we're not fussy either way => toasted=dontcare
      A: Name?
      U: Put Fyfe => order_name=Fyfe
      A: See you soon!
      U: The knee has not held up. 2.30 => ready_at=2.30
    - |
      U: my roommate loves ur jalapeno ones but im a wimp. egg bagel pls => bagels=egg
      A: Want honey walnut on that? It's the special.
      U: ooh ya => spreads=honey walnut
      A: Great.
      U: wait nut allergy in the house lol im an idiot, just leave it dry => spreads=none
    - |
      U: Is the gluten free any good? Be honest now, the last place's was like a hurley
      A: Honestly, it's great toasted.
      U: Go on so, I'll chance it that way, with a scrape of Nutella => bagels=gluten free | toasted=true | spreads=Nutella
      A: Who's it for?
      U: Tadhg. Like tiger without the er => order_name=Tadhg
    - |
      U: thirty mini plain for a baby naming bring them to temple beth or 1500 linden avenue at nine fifteen am => qty=thirty | bagels=mini plain | fulfilment=delivery | drop_address=temple beth or 1500 linden avenue | ready_at=nine fifteen am
      A: Mazel tov! Thirteen mini plain for 9:15.
      U: thirty three zero and put some garlic ones in the mix too => bagels=mini plain, garlic
    - |
      U: Zainab, 7am, takeaway => order_name=Zainab | ready_at=7am | fulfilment=pickup
      A: And what are you having?
      U: za'atar w/ labneh, cucumber and mint, untoasted => bagels=za'atar | spreads=labneh, cucumber, mint | toasted=false
      A: Yum. That's all?
      U: do u take amex
    - |
      U: Wanting to send a bag of them round to my daughter, she's just had a wee boy, 8lb 2! She's at Flat 2/1, 66 Dumbarton Road => fulfilment=delivery | drop_address=Flat 2/1, 66 Dumbarton Road
      A: Aww! A box of 6 or a box of 10?
      U: The bigger, she's eating like a horse => qty=10
      A: Any particular time?
      U: Whenever suits you pet, she's going nowhere => ready_at=dontcare
- business: massage therapist
  slots:
    - {name: Treatment, values: {swedish: "gentle, relaxing full-body massage", deep tissue: "firm work on stubborn knots", sports: "before or after training and events", pregnancy: "side-lying massage for expectant mothers", hot stone: "with heated basalt stones", reflexology: "pressure points on the feet"}}
    - {name: Minutes, type: number, description: "session length in minutes"}
    - {name: FocusAreas, type: list, description: "body parts to concentrate on"}
    - {name: ApptDate, type: date}
    - {name: ApptTime, type: time}
    - {name: Therapist, description: "which member of staff they want"}
    - {name: Client, description: "who is receiving the massage"}
    - {name: Mobile}
    - {name: FirstVisit, type: boolean, description: "never been to us before"}
  people: [Therapist, Client]
  chats:
    - |
      U: I was footing turf all weekend and I'm in flitters, the lower back and the shoulders are gone on me => FocusAreas=lower back, shoulders
      A: Poor you. Something gentle, or firm?
      U: Go at the knots as hard as you like, I won't roar => Treatment=deep tissue
      A: Agnieszka has 6pm today.
      U: That'll do nicely. Donal Feerick, I was in with ye before at Easter => Therapist=Agnieszka | ApptTime=6pm | ApptDate=today | Client=Donal Feerick | FirstVisit=false
    - |
      U: 90 min hot stone sat 2pm w/ Noor => Minutes=90 | Treatment=hot stone | ApptDate=sat | ApptTime=2pm | Therapist=Noor
      A: Lovely. Name and number?
      U: bex tran 07700 900418 => Client=bex tran | Mobile=07700 900418
    - |
      A: Hello and welcome. How is your body feeling today?
      U: like a burst couch. 31 weeks gone and ma hips are killin me, need one of the ones for bumps => Treatment=pregnancy | FocusAreas=hips
      A: We'll look after you. 45 or 75 minutes?
      U: the short one, ill need a pee => Minutes=45
      A: Have you been to us before?
      U: never, ma sister Lynsey told me about yous. can ye do the ankles n all => FirstVisit=true | FocusAreas=hips, ankles
    - |
      U: I am running the marathon on 26 April and would like a recovery session on 28 April, chiefly calves and hamstrings. => Treatment=sports | ApptDate=28 April | FocusAreas=calves, hamstrings
      A: Of course. Do you have a preferred therapist?
      U: Whoever is available. => Therapist=dontcare
      A: Would 8:30 work?
      U: Rather early. Seven thirty pm, if you are open. => ApptTime=Seven thirty pm
    - |
      U: It's not for me it's for the mother, Philomena Roche, she's 80 on Sunday and she loves getting the feet done with the pressure points => Client=Philomena Roche | Treatment=reflexology
      A: What a nice gift. Which day?
      U: Thurs. And could she have Colette, she got on great with her the last time => ApptDate=Thurs | Therapist=Colette | FirstVisit=false
      A: Colette is off on Thursday, but in on Friday.
      U: Move it so, it's Colette she's going for really. Ring me not her, 087 555 0164 => ApptDate=Friday | Mobile=087 555 0164
    - |
      U: do u take insurance
      A: We give receipts that you can claim with.
      U: hm ok. and is there a shower
      A: There is.
      U: cool just want something light to zone out to, sixty mins => Treatment=swedish | Minutes=sixty
    - |
      U: Kenji Morita for Paulo, March 3rd, 11am, neck only, first time here => Client=Kenji Morita | Therapist=Paulo | ApptDate=March 3rd | ApptTime=11am | FocusAreas=neck | FirstVisit=true
    - |
      U: Hiya, can I get in the morn's morn? Slept funny and I'm walking about like Frankenstein => ApptDate=morn's morn
      A: Tomorrow I have Struan at 9 or Mei at 10.30.
      U: No Struan, I was at school with him, I'd be black affronted. The lassie please => Therapist=Mei | ApptTime=10.30
      A: Understood! Where does it hurt?
      U: left shoulder blade mainly => FocusAreas=left shoulder blade
    - |
      U: i like to book swedish for 30 minute, my back and arms and legs => Treatment=swedish | Minutes=30 | FocusAreas=back, arms, legs
      A: That's a lot for half an hour. Shall we make it 50?
      U: no i have only lunch break. so take out the legs => FocusAreas=back, arms
      A: All right. A contact number?
      U: +34 612 55 01 87 => Mobile=+34 612 55 01 87
    - |
      A: Still Waters Massage, Dee speaking.
      U: Dee how are ya! Any chance of the warm stones on the 21st, I'm frozen since October => Treatment=hot stone | ApptDate=21st
      A: Yes, at 4?
      U: Lovely => ApptTime=4
      A: See you then.
      U: Ah feck that's the night of the school play. Leave the date and time with me and I'll come back to you, still want the stones mind => ApptDate=none | ApptTime=none
    - |
      U: want to book
      A: With pleasure. Who is it for?
      U: Rashid Al-Harthy => Client=Rashid Al-Harthy
      A: Which treatment?
      U: not the foot one. deep => Treatment=deep tissue
      A: How many minutes?
      U: 120 => Minutes=120
      A: Date?
      U: 17/10 => ApptDate=17/10
      A: Time?
      U: im off all day so u pick => ApptTime=dontcare
      A: Are you new to us?
      U: yes => FirstVisit=true
      A: And your mobile?
      U: 0491 570 156 => Mobile=0491 570 156
    - |
      U: Got a shinty cup final coming and the physio says get the quads loosened off before it. Fergus Matheson, 07700 900772 => Treatment=sports | FocusAreas=quads | Client=Fergus Matheson | Mobile=07700 900772
      A: I have that as 07700 900722.
      U: Close but no, ends 772
      A: Corrected. When?
      U: day after tomorrow, back of five => ApptDate=day after tomorrow | ApptTime=back of five
    - |
      U: prenatal w Jasmine pls, nov 2 => Treatment=pregnancy | Therapist=Jasmine | ApptDate=nov 2
      A: How far along will you be? We start from 13 weeks.
      U: oh only 10 😕
      A: We could see you from Nov 23.
      U: ok that date then. and my friend said jasmine's leaving so dont put me with her => ApptDate=Nov 23 | Therapist=none
    - |
      U: Won a voucher for yourselves in the GAA raffle, first thing I ever won. Never set foot in the place, do I keep the socks on or what => FirstVisit=true
      A: As you please! It covers 40 minutes of any treatment.
      U: I'll take the 40 so, and any sort at all, I wouldn't know one from the other => Minutes=40 | Treatment=dontcare
    - |
      U: jaw + scalp, i grind my teeth. tues 1815 => FocusAreas=jaw, scalp | ApptDate=tues | ApptTime=1815
      A: Ingrid is wonderful with jaws. Shall I book her?
      U: does she talk a lot
      A: Only if you do.
      U: sold. and do temples rather than scalp, just got braids => Therapist=Ingrid | FocusAreas=jaw, temples
- business: ice rink
  slots:
    - {name: session, values: [public skate, disco, lesson, curling, stick and puck, parent and toddler]}
    - {name: when, type: date, description: "day of the session"}
    - {name: skaters, type: number, description: "people going on the ice"}
    - {name: hire_pairs, type: number, description: "pairs of skates to rent"}
  people: []
  chats:
    - |
      U: Is the night with the flashy lights and the DJ still a thing? Me and the girls are wanting to relive 1998 this Friday => session=disco | when=this Friday
      A: It is. Number of skaters?
      U: six, and Senga but she's only holding the jackets => skaters=six
      A: Skate hire?
      U: aye for all of us that's going on => hire_pairs=six
    - |
      U: public, sunday, 5 people 3 rentals => session=public skate | when=sunday | skaters=5 | hire_pairs=3
    - |
      A: Ice desk. Which session?
      U: I'm 54 and I never stood on ice in me life, I want someone to show me how before I make a show of meself in front of the grandkids => session=lesson
      A: For one?
      U: Just me, and I'll need a lend of the boots => skaters=1 | hire_pairs=1
      A: Available: 8 Jan, 15 Jan.
      U: First one, before I lose me nerve => when=8 Jan
    - |
      U: any open ice for shooting practice tmrw? want to book me + 2 buddies, we have our own gear => session=stick and puck | when=tmrw | skaters=3 | hire_pairs=0
      A: Booked. Helmets are compulsory.
      U: yep. one bailed so 2 => skaters=2
    - |
      U: Our Rotary lot fancy throwing a few stanes, we got gubbed 11-2 by Forfar last year and pride's at stake => session=curling
      A: Date and number of players?
      U: Feb 19th, and there'll be sixteen of us => when=Feb 19th | skaters=sixteen
      A: Confirmed.
      U: Will the bar be open after? That's the main thing
    - |
      U: hello, my son is 2 years, you have the morning for small babies with the penguin to push? we want come => session=parent and toddler
      A: Yes, Tuesdays and Thursdays.
      U: next Tuesday. me and him => when=next Tuesday | skaters=2
      A: Two pairs of hire skates?
      U: only one, i have mine from Finland => hire_pairs=one
    - |
      U: How cold does it be in there? Would I need the big coat
      A: About 8 degrees.
      U: Sure that's a summer's day in Leitrim. Put four of us down for the ordinary skating on Stephen's Day => skaters=four | session=public skate | when=Stephen's Day
      A: Closed that day. Open 27 December.
      U: that'll have to do => when=27 December
    - |
      U: I would like to reserve twelve places at the disco on Saturday 4 July for my daughter's 11th birthday. Nine will need skates. => skaters=twelve | session=disco | when=Saturday 4 July | hire_pairs=Nine
      A: The disco is for ages 14 and over.
      U: How tiresome. The general afternoon session, in that case. => session=public skate
    - |
      U: need 2 pairs, size 6 and size 10 => hire_pairs=2
      A: For which session?
      U: no the hockey one anyway
      A: Public skate, disco or lesson?
      U: third one, the pair of us are hopeless => session=lesson | skaters=2
      A: Date?
      U: were baith on the sick so any day ye like => when=dontcare
    - |
      A: Bookings. Go ahead.
      U: curling 8 ppl 22/5 => session=curling | skaters=8 | when=22/5
      A: Held. Deposit £60.
      U: boss wont sign it off, pls scrap it => session=none | skaters=none | when=none
    - |
      U: Heya, the cousins are over from Boston and it's lashing so we're thinking skating today, nothing fancy just round and round => when=today | session=public skate
      A: How many?
      U: Let me count. Seven. No, Aoife's going to her nana's, six => skaters=six
      A: Rentals?
      U: The Yanks brought their own would you believe, so 4 => hire_pairs=4
      A: Six skaters, six rentals. Correct?
      U: No, four rentals like I said
    - |
      U: LEFT A BLUE GLOVE THERE LAST WEDNESDAY
      A: Lost property is at reception.
      U: OK WILL GET IT WHEN I BRING THE LITTLE ONE TO TOTS ON THE 30TH. BOOK THAT => session=parent and toddler | when=30TH
    - |
      U: hi coach said i should get extra ice time with my stick so can i come on october ninth => session=stick and puck | when=october ninth
      A: Yes. Rental skates?
      U: yeah one pair mine are at the sharpener => hire_pairs=one
      A: Added.
      U: oh dad just picked them up so take the rental off => hire_pairs=none
    - |
      U: Takin the Brownies oot, 23 o them plus 3 leaders, aw skatin, so 26 => skaters=26
      A: Which session?
      U: Doesnae matter as long as it tires them oot => session=dontcare
      A: Group space on Sept 12 or Sept 26.
      U: I'll ask Brown Owl
      A: Standing by.
      U: She says the earlier. 25 pairs, wee Mhairi's got her ain => when=Sept 12 | hire_pairs=25
    - |
      U: figure skating coaching for my twins, 2027-06-01 => session=lesson | skaters=2 | when=2027-06-01
      A: No coach that day.
      U: ah. drop that date, ill look at the calendar => when=none
- business: security guard agency
  slots:
    - {name: service_line, description: "category of cover", values: [door supervision, event stewarding, static guarding, mobile patrol, close protection, retail]}
    - {name: site_addr, description: "Address or venue to be covered"}
    - {name: guard_count, type: number}
    - {name: start_dt, type: date, description: "First day of cover"}
    - {name: end_dt, type: date, description: "Last day of cover"}
    - {name: shift_start, type: time}
    - {name: shift_end, type: time}
    - {name: k9, type: boolean, description: "Dog and handler required"}
    - {name: concern, description: "The main problem or risk that prompted the enquiry, in a few of the client's own words, for the officers' briefing sheet"}
  people: []
  chats:
    - |
      U: Well lads, I've a pub in Ennis and I need two big fellas on the door for the Fleadh => guard_count=two | service_line=door supervision
      A: Understood. Premises and dates?
      U: Considine's Bar, from Aug 2 through to Aug 9 => site_addr=Considine's Bar | start_dt=Aug 2 | end_dt=Aug 9
      A: Hours?
      U: 8pm till 2am. It's underage drinking I'm worried about, the sergeant has his eye on me => shift_start=8pm | shift_end=2am | concern=underage drinking
    - |
      U: 1 static guard, Unit 7 Kestrel Park, 1800-0600, w/ dog => guard_count=1 | service_line=static guarding | site_addr=Unit 7 Kestrel Park | shift_start=1800 | shift_end=0600 | k9=true
      A: Received. Start date?
      U: tonight => start_dt=tonight
    - |
      A: Control room. State your requirement.
      U: Somebody's been at oor tanks three times since June. Diesel theft. Could ye have a van swing by a few times a night => concern=Diesel theft | service_line=mobile patrol
      A: Affirmative. Location?
      U: Mains of Tullo, Laurencekirk => site_addr=Mains of Tullo, Laurencekirk
      A: Dog unit?
      U: Christ no, we're lambing => k9=false
    - |
      U: I represent an author who has received threatening letters. She requires a bodyguard throughout her tour, 10 March to 18 March. => concern=threatening letters | service_line=close protection | start_dt=10 March | end_dt=18 March | guard_count=1
      A: We would advise a team of 2.
      U: We shall be guided by you. => guard_count=2
      A: Noted.
      U: The publisher has added Cardiff, so it now concludes on the 20th. => end_dt=20th
    - |
      U: my shop have too much shoplifting, every day. i need one man stand inside by the perfumes => concern=shoplifting | guard_count=one | service_line=retail
      A: Address and hours, please.
      U: 312 Green Street. we open 9 but problem is start from 3pm, so from then until 8 => site_addr=312 Green Street | shift_start=3pm | shift_end=8
    - |
      U: It's the Highland games committee here, we're expecting 4000 through the gate and need folk in hi-vis to keep the crowd clear of the hammer => service_line=event stewarding
      A: For that attendance we supply 10 or 14 stewards.
      U: Better go with the higher, we'd a near miss in 2022 => guard_count=14
      A: Start date?
      U: 25th July => start_dt=25th July
      A: End date?
      U: Same day, it only feels longer => end_dt=25th July
    - |
      U: are your guys armed
      A: No. All officers are licensed and unarmed.
      U: k. whats the hourly
      A: From £19.50.
      U: fine. empty warehouse w squatters trying to get in, want someone sat there all night starting monday => concern=squatters | service_line=static guarding | start_dt=monday
    - |
      U: The daughter's having her 21st in Ballyvary Hall and she's after putting it on the Instagram, God give me patience. I'm afraid of gatecrashers => site_addr=Ballyvary Hall | concern=gatecrashers
      A: Suggest 3 door supervisors from 7pm.
      U: Three on the door is right but nobody will be there till nine, start them then => guard_count=3 | service_line=door supervision | shift_start=nine
      A: Finish time?
      U: midnight => shift_end=midnight
      A: Logged.
      U: She's bawling now. Half one => shift_end=Half one
    - |
      U: Drive-by checks at Oakfield Primary over the holidays, ending 01/05, starting 12/19. Had some vandalism. => service_line=mobile patrol | site_addr=Oakfield Primary | end_dt=01/05 | start_dt=12/19 | concern=vandalism
    - |
      A: How can we protect you today?
      U: need a dug and handler on ma buildin site, copper keeps walkin => k9=true | concern=copper keeps walkin
      A: Site address?
      U: Plot 16, Gartloch Road => site_addr=Plot 16, Gartloch Road
      A: Fixed post or patrol?
      U: stayin put in the cabin => service_line=static guarding
      A: From when?
      U: this weekend => start_dt=this weekend
      A: Until?
      U: end of November if the roofers ever turn up => end_dt=end of November
      A: Shift times?
      U: half five at night tae seven in the mornin => shift_start=half five at night | shift_end=seven in the mornin
      A: Dog units carry a 40% surcharge.
      U: forty?! the dug can stay hame then => k9=false
    - |
      U: four stewards for our Diwali mela at Abbey Park on 8 Nov, one day only => guard_count=four | service_line=event stewarding | site_addr=Abbey Park | start_dt=8 Nov | end_dt=8 Nov
      A: Confirm: Abbey Park, four officers.
      U: council just pulled the venue permit so remove that, new place tbc. rest stays => site_addr=none
    - |
      U: How's things, I manage a jewellers on Oliver Plunkett Street and I'd like someone on the shop floor for the Christmas rush like => site_addr=Oliver Plunkett Street | service_line=retail
      A: We can begin on 1 December or 8 December.
      U: Would he be in a suit or the full riot gear?
      A: Suit, if preferred.
      U: Daycent. The 8 one so, that's when the country people come up => start_dt=8 December
    - |
      U: yo need personal security for a streamer im managing, hes got a stalker => service_line=close protection | concern=stalker
      A: Number of operatives?
      U: however many, ur the experts => guard_count=dontcare
      A: Dates?
      U: nvm his label is covering it apparently. delete the request => service_line=none | concern=none | guard_count=none
    - |
      U: Good evening. Our distillery's night watchman is away getting his hip done and we need a body in the gatehouse until 14 Feb => service_line=static guarding | end_dt=14 Feb
      A: What are his hours?
      U: He does ten to six but I'd want yours on at 9.30pm and off at 6.30am => shift_start=9.30pm | shift_end=6.30am
      A: Canine support?
      U: With or without, I'm easy. We have geese => k9=dontcare
    - |
      U: bouncers x5 Club Mirage, doors 22:00 => service_line=door supervision | guard_count=5 | site_addr=Club Mirage | shift_start=22:00
      A: Any particular risk?
      U: drug dealing in the toilets. can u bring a sniffer => concern=drug dealing | k9=true
      A: Yes. Stand down at 03:00?
      U: no 04:30, and go to 7 guys => shift_end=04:30 | guard_count=7
- business: photo book printing
  slots:
    - {name: coverType, values: [softcover, hardcover, linen, leather]}
    - {name: bookSize, description: "dimensions or paper size"}
    - {name: pageCount, type: number}
    - {name: copies, type: number, description: "how many books"}
    - {name: paperFinish, description: "surface of the pages", values: [matte, gloss, lustre]}
    - {name: coverTitle, description: "words printed on the front"}
    - {name: projectId, description: "code of the uploaded design", pattern: '(?i)PB[- ]?[A-Z0-9]{6}'}
    - {name: neededBy, type: date, description: "latest delivery date"}
    - {name: proofEmail, description: "where the PDF proof goes"}
  people: []
  chats:
    - |
      U: Hello! Mam and Dad are fifty years married on the 6th of September and I've 300 photos robbed out of the attic. I'd need the book by the 1st of September => neededBy=1st of September
      A: How lovely! What should the front say?
      U: Still Not Speaking. Ah no, put Maura and Con at Fifty => coverTitle=Maura and Con at Fifty
      A: Linen or leather would both suit.
      U: The cloth one. And five of them, one for each of us or there'll be war => coverType=linen | copies=five
    - |
      U: PB-7KQ2M9, A4, 60 pages, 2 copies, matte => projectId=PB-7KQ2M9 | bookSize=A4 | pageCount=60 | copies=2 | paperFinish=matte
    - |
      A: Hi, let's make a book! What have you got in mind?
      U: did the west highland way wi the boys, want a wee cheap bendy one for each of us, thats 4 => coverType=softcover | copies=4
      A: Our small sizes are 15x15cm and A5.
      U: square wan => bookSize=15x15cm
      A: Title?
      U: Midges 1 Us 0 => coverTitle=Midges 1 Us 0
    - |
      U: I am preparing a portfolio for gallery submission: 12x12 inch, eighty pages, on paper with no reflection whatsoever. => bookSize=12x12 inch | pageCount=eighty | paperFinish=matte
      A: Beautiful. Where shall we send the proof?
      U: studio@ilsevandermolen.nl => proofEmail=studio@ilsevandermolen.nl
      A: On its way shortly.
      U: Having edited further, please reduce it to 72. => pageCount=72
    - |
      U: ur app crashed 3 times and now idk if my stuff saved
      A: Sorry! Do you have the project code?
      U: pb 44xz1a => projectId=pb 44xz1a
      A: It's all there. Order it as a hardcover?
      U: yes. shiny pages. need it by fri => coverType=hardcover | paperFinish=gloss | neededBy=fri
    - |
      U: We'd to put the auld dog down last month and I'd like to do a book for my husband, he's lost without her. Just the one, with Our Bonnie Lass on the front => copies=1 | coverTitle=Our Bonnie Lass
      A: I'm so sorry. Is there a date you need it for?
      U: No rush at all dear, it comes when it comes => neededBy=dontcare
      A: And the paper?
      U: Is there something between the shiny and the flat? I'd like that => paperFinish=lustre
    - |
      U: hi, wedding album, we want the real skin cover, size 30x40 => coverType=leather | bookSize=30x40
      A: Congratulations! How many pages and copies?
      U: 100 and 3 => pageCount=100 | copies=3
      A: That's 100 copies of 3 pages?
      U: haha no!! 100 is the pages
      A: Of course. Proof address?
      U: thu.ha.le@vnpostbox.com => proofEmail=thu.ha.le@vnpostbox.com
    - |
      U: Howdy, I'm doing the club's centenary book for my sins. 150 copies, 48 pages, and the chairman wants a stiff cover => copies=150 | pageCount=48 | coverType=hardcover
      A: That comes to €3,450. Softcover would be €2,100.
      U: Jaysus. The chairman can want. Cheaper one => coverType=softcover
      A: Title?
      U: There's a subcommittee fighting about that as we speak
      A: No problem. Deadline?
      U: dinner dance is Nov 20 so Nov 15 to be safe => neededBy=Nov 15
    - |
      U: baby book, title Amara Year One, 8x8 => coverTitle=Amara Year One | bookSize=8x8
      A: Sweet! Gloss paper?
      U: not gloss, fingerprints
      A: Lustre hides them well.
      U: ok do that. actually can u leave the front with no words, just her face => paperFinish=lustre | coverTitle=none
    - |
      U: Can ye send the proof for PB-G81TTC to my work, it's c.urquhart@morayvets.co.uk => projectId=PB-G81TTC | proofEmail=c.urquhart@morayvets.co.uk
      A: Will do!
      U: Wait no, it's a leaving present for the boss and she reads that inbox 🙈 use catrionau@hebmail.net => proofEmail=catrionau@hebmail.net
      A: Phew. When does she leave?
      U: End of the month but I want it in my hands by next Thursday => neededBy=next Thursday
    - |
      U: do you print calendars or mugs
      A: Only books, I'm afraid.
      U: alright a book then thirty pages any size you like call it road trip twenty five => pageCount=thirty | bookSize=dontcare | coverTitle=road trip twenty five
    - |
      A: Welcome back! Reordering?
      U: I am surely. The sister-in-law saw the christening one and now her nose is out of joint, so I need a couple more => copies=2
      A: What's the code on the back?
      U: PB9D03LE, or is that an O. No it's a zero => projectId=PB9D03LE
      A: Same hardback as before?
      U: The very same or I'll never hear the end of it => coverType=hardcover
    - |
      U: YEARBOOK. 28 COPIES. A4 LANDSCAPE. BY 6/10 => copies=28 | bookSize=A4 LANDSCAPE | neededBy=6/10
      A: We couldn't deliver before 6/17, sorry.
      U: SCHOOL IS OUT BY THEN. NEVER MIND I WILL GO ELSEWHERE => copies=none | bookSize=none | neededBy=none
    - |
      U: Been taking pictures of every lighthouse in Scotland since I retired and the wife says do something with them or stop going on about it
      A: Let's do something! How many pages?
      U: 208 => pageCount=208
      A: We have 21cm, 28cm and 33cm squares.
      U: The muckle one => bookSize=33cm
      A: Cover?
      U: Leather, hang the expense => coverType=leather
      A: Paper?
      U: Nae preference => paperFinish=dontcare
      A: And a title?
      U: Northern Lights => coverTitle=Northern Lights
      A: Where can I e-mail the proof?
      U: sandy.pirie47@buchanlink.org. She's saying leather's daft, by the way, so fabric => proofEmail=sandy.pirie47@buchanlink.org | coverType=linen
    - |
      U: grandmas recipes w photos, paperback, seven copies, proof to dmitri_k@postino.io => coverType=softcover | copies=seven | proofEmail=dmitri_k@postino.io
      A: Yum! Gloss wipes clean, handy in a kitchen. Want it?
      U: good call. can they be here by christmas eve => paperFinish=gloss | neededBy=christmas eve
- business: hospital patient transport
  slots:
    - {name: pt_name, description: "patient's full name"}
    - {name: hosp_no, description: "hospital or record number"}
    - {name: from_loc, description: "pick-up point"}
    - {name: to_loc, description: "drop-off point"}
    - {name: travel_date}
    - {name: appt_time, description: "time the patient must be there"}
    - {name: mobility, values: {walking: "can get into a car unaided or with a stick or frame", wheelchair: "travels seated in a chair", stretcher: "must lie flat", bariatric: "needs heavy-duty equipment and extra crew"}}
    - {name: escort_name, description: "relative or carer travelling along"}
    - {name: o2, type: boolean, description: "needs oxygen on the journey"}
  people: [pt_name, escort_name]
  chats:
    - |
      U: Hello pet, I've to be at the eye clinic in Altnagelvin on the 9th of October and they say I can't drive after the drops => to_loc=eye clinic in Altnagelvin | travel_date=9th of October
      A: I can arrange that. Your name and address?
      U: Kathleen Doherty, 3 Foyle View, Strabane => pt_name=Kathleen Doherty | from_loc=3 Foyle View, Strabane
      A: Can you get into a car by yourself?
      U: I can indeed, I'm 84 not dead. The letter says twenty past two => mobility=walking | appt_time=twenty past two
    - |
      U: Discharge: Samuel Adjei, MRN 5520381, Ward 12 to Larchwood Nursing Home, stretcher, on 2L O2 => pt_name=Samuel Adjei | hosp_no=5520381 | from_loc=Ward 12 | to_loc=Larchwood Nursing Home | mobility=stretcher | o2=true
      A: Date of travel?
      U: today => travel_date=today
    - |
      A: Patient transport. This line is not for emergencies. Who is travelling?
      U: Ma man, Hughie Docherty. I'll be coming wi him cause he never listens tae the doctor, I'm Rena Docherty => pt_name=Hughie Docherty | escort_name=Rena Docherty
      A: Does he have mobility needs?
      U: He's in the chair since the stroke => mobility=wheelchair
      A: Destination and time?
      U: the Beatson, Monday, 10.40 => to_loc=Beatson | travel_date=Monday | appt_time=10.40
      A: Booked.
      U: Och I've the chiropodist Monday. Oor Tracey Boyle will go wi him instead => escort_name=Tracey Boyle
    - |
      U: my mother need go to dialysis unit from 58 Cable Street. she not speak english so I come also, Rumana Begum => to_loc=dialysis unit | from_loc=58 Cable Street | escort_name=Rumana Begum
      A: Thank you. Her name and hospital number?
      U: Amina Khatun RL-902277 => pt_name=Amina Khatun | hosp_no=RL-902277
      A: Does she use oxygen?
      U: before in hospital yes but now no => o2=false
    - |
      U: Last time yous were two hours late and I missed the scan altogether, I was ragin
      A: I am sorry about that. Do you have a new appointment?
      U: Aye, 14/4 at 0915, Raigmore => travel_date=14/4 | appt_time=0915 | to_loc=Raigmore
      A: Collecting from 2 Shore Street, as on our records?
      U: No I'm stopping at my sister's now, 17 Kinmylies Way => from_loc=17 Kinmylies Way
    - |
      U: I am writing on behalf of a resident, Mr Gordon Ashby. He weighs 210 kg and will require the reinforced vehicle and a four-person crew. => pt_name=Mr Gordon Ashby | mobility=bariatric
      A: Understood. Journey details?
      U: To St Luke's Outpatients from Fernlea House, on Wednesday 3 February, for 1.30 p.m. => to_loc=St Luke's Outpatients | from_loc=Fernlea House | travel_date=Wednesday 3 February | appt_time=1.30 p.m.
    - |
      U: Himself has to go up to Beaumont tomorrow and he can't sit up at all with the back, he'd have to be lying down => to_loc=Beaumont | travel_date=tomorrow | mobility=stretcher
      A: What is the patient's name?
      U: Christy Maguire. Well Christopher Maguire on the chart => pt_name=Christopher Maguire
      A: Thank you.
      U: Ah would you credit it, the hospital's just rung to put it off, no new date given. Hold on to the rest => travel_date=none
    - |
      U: ride to physio dept thurs 3pm, im on crutches but can manage a car. jaylen brooks => to_loc=physio dept | travel_date=thurs | appt_time=3pm | mobility=walking | pt_name=jaylen brooks
    - |
      A: How can I help?
      U: Is it right enough that it's free? My neighbour Ina says she paid £12
      A: It is free for eligible patients.
      U: Grand. I need to get to Ninewells then => to_loc=Ninewells
      A: Your CHI number?
      U: 0703491186 => hosp_no=0703491186
      A: Name?
      U: Elspeth Rattray => pt_name=Elspeth Rattray
      A: Where from?
      U: The Old Smiddy, Glamis. It's the one with the red door => from_loc=Old Smiddy, Glamis
      A: When is the appointment?
      U: June 2nd, eleven o'clock => travel_date=June 2nd | appt_time=eleven o'clock
      A: Any medical equipment?
      U: I'll need the tank and the wee tubes up my nose, I'm awful breathless without => o2=true
    - |
      U: transfer for bed 4, k0048812, going Royal Infirmary > Chapel Allerton => hosp_no=k0048812 | from_loc=Royal Infirmary | to_loc=Chapel Allerton
      A: Stretcher?
      U: no she can sit, use a chair. room air => mobility=wheelchair | o2=false
      A: Arrival time?
      U: they'll take her whenever => appt_time=dontcare
    - |
      U: Hi it's about my wee lad Rory Quigley, he's for the fracture clinic and his granny Bernie Quigley is taking him as I'm working => pt_name=Rory Quigley | to_loc=fracture clinic | escort_name=Bernie Quigley
      A: I see two appointments: 5 Aug at 9:50 and 19 Aug at 14:10. Which needs transport?
      U: The second, his daddy's off for the first => travel_date=19 Aug | appt_time=14:10
    - |
      U: hello this is wanda kowalczyk I need taking to cardiology on the twelfth and my son piotr is riding with me => pt_name=wanda kowalczyk | to_loc=cardiology | travel_date=twelfth | escort_name=piotr
      A: Escort seats are limited. Is he needed for your care?
      U: not really he can follow in his van take him off => escort_name=none
      A: Thank you.
      U: will the driver ring the bell because I don't hear the phone
    - |
      U: Would ye have anything going from Belmullet to Mayo University Hospital on Friday week? I need a lift, it's a fierce long way on the bus with the walking frame => from_loc=Belmullet | to_loc=Mayo University Hospital | travel_date=Friday week | mobility=walking
      A: We do. What time are you due?
      U: Hang on till I find me glasses
      A: No hurry.
      U: Sure the nephew's just in the door and says he'll drive me. Cancel it all, and God bless you => from_loc=none | to_loc=none | travel_date=none | mobility=none
    - |
      U: Patient / carer: Tuan Pham / Grace Mutasa. Ref H77-3109. => pt_name=Tuan Pham | escort_name=Grace Mutasa | hosp_no=H77-3109
      A: I cannot find that number.
      U: typo, H77-3190 => hosp_no=H77-3190
      A: Found. His notes mention oxygen. Shall we carry it?
      U: pls do => o2=true
    - |
      U: im gettin oot o Crosshouse the morra after 9 days, cannae wait, the food's boggin. need a run hame => from_loc=Crosshouse | travel_date=morra
      A: Good news. What is the home address?
      U: 25 Bank Street, Irvine => to_loc=25 Bank Street, Irvine
      A: Will you be walking?
      U: aye nae bother => mobility=walking
      A: Noted.
      U: nurse is readin ower ma shoulder and says am urnae, ive tae be wheeled => mobility=wheelchair

- business: model railway shop
  slots:
    - {name: customer}
    - {name: loco, description: "name or class of the locomotive"}
    - {name: gauge, values: {N: "the tiny one at 1:148", OO: "the usual British size at 1:76", O: "large indoor size at 1:43", G: "for the garden"}}
    - {name: control, values: {analogue: "plain DC", digital: "DCC chip fitted", sound: "DCC chip with a speaker"}}
    - {name: coaches, type: number}
    - {name: wagons, type: number}
    - {name: scenery, type: list}
    - {name: weathered, type: boolean, description: "painted to look dirty and used"}
    - {name: running_no, description: "number to put on the cab side"}
    - {name: collect_on, type: date}
  people: [customer]
  chats:
    - |
      U: After a black five for my loft layout, it's 12 feet by 8 in the standard British size, and I want to hear it chuff and whistle => loco=black five | gauge=OO | control=sound
      A: Anything for it to pull?
      U: 4 for passengers and 10 for coal => coaches=4 | wagons=10
      A: Factory fresh?
      U: no, filthy, like 1967 => weathered=true
      A: We can renumber it.
      U: 45110 => running_no=45110
    - |
      A: How many goods trucks?
      U: 6 => wagons=6
      A: And carriages?
      U: 2 => coaches=2
      A: What scale?
      U: smallest, it has to fit in a coffee table => gauge=N
      A: Ready Wednesday or Saturday.
      U: sat => collect_on=Saturday
    - |
      U: signal box, footbridge, sheep => scenery=signal box, footbridge, sheep
      A: In OO?
      U: yes => gauge=OO
      U: add a water tower and lose the sheep, my granddaughter has found 30 in the bottom of her farm set which are near enough => scenery=signal box, footbridge, water tower
      A: Name to hold them under?
      U: Norris Entwhistle => customer=Norris Entwhistle
    - |
      U: Please reserve Evening Star for Mr Sandeep Gill. I shall call for it on 14 May. It is for the display cabinet, so it must be gleaming. => loco=Evening Star | customer=Sandeep Gill | collect_on=14 May | weathered=false
      A: Analogue is £180, digital £215, sound £310.
      U: It will never move. The cheapest. => control=analogue
    - |
      U: want a train to go round the pond outside => gauge=G
      A: We have Little Otter and Mountain King.
      U: the otter => loco=Little Otter
      A: Coaches?
      U: one each for the three grandkids teddies => coaches=three
      A: Control?
      U: no idea, whichever => control=dontcare
    - |
      A: Which engine?
      U: class 37 => loco=class 37
      A: What should go on the cab?
      U: D6700 => running_no=D6700
      U: no hang on my mate Trev already runs that one at the club and we cant have two on the same layout, make it 37 025 => running_no=37 025
      A: Chipped?
      U: chip yes but no noise, wife's orders => control=digital
    - |
      U: hello in my country we have H0 but here i start new with the 1:43, i like the engine duchess of hamilton, is it in shop? => gauge=O | loco=duchess of hamilton
      A: Arriving 3 June. Collect then?
      U: one day later, 4 June => collect_on=4 June
      A: Name?
      U: Matthias Oberholzer => customer=Matthias Oberholzer
      A: Weathering is £45.
      U: i think about it
    - |
      U: I ordered 8 wagons and got 8 coaches. Do your staff know the difference? WAGONS. Eight. => wagons=8
      A: Sorry. Keep any of the coaches?
      U: Two, as it happens, they're rather nice => coaches=Two
      A: When can you come in?
      U: Tomorrow => collect_on=Tomorrow
      A: Under what name?
      U: Beryl Ramsbottom => customer=Beryl Ramsbottom
    - |
      U: Loco: Flying Banana; Scale: 1:148; DCC fitted, silent; Cab no: W22 => loco=Flying Banana | gauge=N | control=digital | running_no=W22
      A: Renumbering takes three weeks.
      U: Skip the renumbering. => running_no=none
      A: Clean or weathered?
      U: Either. => weathered=dontcare
    - |
      A: The starter pack has a tunnel, a station and trees.
      U: ill take all that but the tunnel, the cat sleeps in them => scenery=station, trees
      A: Coaches and wagons?
      U: 3 of each => coaches=3 | wagons=3
      U: oh and a level crossing => scenery=station, trees, level crossing
      A: Collection?
      U: any day im retired => collect_on=dontcare
    - |
      U: its for my lad oscar hes 8 and he wants mallard because its the fastest but put it under my name dele akintola so he doesnt see the email => loco=mallard | customer=dele akintola
      A: N or OO? OO is easier for small hands.
      U: easier one => gauge=OO
      A: Does he have a digital controller?
      U: just an old knob that you turn => control=analogue
    - |
      U: 20 wagons rusty as you can => wagons=20 | weathered=true
      A: I only have 14.
      U: all of those then => wagons=14
      A: Gauge?
      U: not OO. the next size up => gauge=O
      A: Friday?
      U: ok => collect_on=Friday
    - |
      U: do you still have the deltic that was in the window at 199
      A: Yes, with sound.
      U: put it by for me 🚂 => loco=deltic | control=sound
      A: Name?
      U: Ffion Meredith => customer=Ffion Meredith
      U: sorry, boiler's just packed in, the real one in my kitchen, and that's the train money gone. release the engine => loco=none | control=none
    - |
      A: Last time you bought N gauge, weathered. Same again?
      U: yep => gauge=N | weathered=true
      A: Which loco?
      U: king edward II => loco=king edward II
      A: Passenger stock?
      U: 7 => coaches=7
      A: Freight?
      U: 1, just a brake van => wagons=1
    - |
      U: we're exhibiting on the 22nd so I need to pick up by the 20th: ballast, static grass, and street lamps, for a layout called Much Dithering => collect_on=20th | scenery=ballast, static grass, street lamps
      A: No lamps, but I have telegraph poles.
      U: those instead => scenery=ballast, static grass, telegraph poles
      A: Who's collecting?
      U: Anatol Wiśniewski => customer=Anatol Wiśniewski
- business: metal detector shop
  slots:
    - {name: buyerName}
    - {name: wantedModel}
    - {name: tradeInModel, description: "machine given in part exchange"}
    - {name: ground, values: [beach, farmland, underwater, goldfields]}
    - {name: level, values: [beginner, intermediate, expert]}
    - {name: priceFrom}
    - {name: priceTo}
    - {name: accessories, type: list}
    - {name: finance, type: boolean, description: "pay monthly"}
    - {name: demoDate, type: date}
    - {name: demoTime, type: time}
  people: [buyerName]
  chats:
    - |
      U: never held one in my life but I watched all 3 series of that show and my uncle has 40 acres of ploughed fields I can use => level=beginner | ground=farmland
      A: What would you like to spend?
      U: £200 to £350 => priceFrom=£200 | priceTo=£350
      A: The First Find is £220, the Field Master 2 is £340.
      U: dearer one => wantedModel=Field Master 2
      A: Pay monthly?
      U: no all at once => finance=false
    - |
      A: What are you swinging now?
      U: ace 250, id like to chop it in => tradeInModel=ace 250
      A: And what's caught your eye?
      U: deep seeker => wantedModel=deep seeker
      A: Try it Saturday at 10 or 2?
      U: after lunch => demoDate=Saturday | demoTime=2
      A: Name?
      U: Lance Okonjo => buyerName=Lance Okonjo
    - |
      U: I want the sea hunter pro and will give you my old coin hound against it. Thirty years at this and two hoards in the county museum. => wantedModel=sea hunter pro | tradeInModel=coin hound | level=expert
      A: For the sand?
      U: No, fully submerged, with a snorkel. => ground=underwater
      A: Extras?
      U: Scoop and bone phones. => accessories=Scoop, bone phones
    - |
      U: pinpointer, spade, finds pouch => accessories=pinpointer, spade, finds pouch
      A: And a detector?
      U: something under $500 => priceTo=$500
      A: Where will you search?
      U: where the tourists drop rings at low tide => ground=beach
      U: got a spade already actually => accessories=pinpointer, finds pouch
      A: Spread the cost?
      U: yeah over a year pls => finance=true
    - |
      A: What's the most you'd go to?
      U: 4000 => priceTo=4000
      A: And the least?
      U: 2500 => priceFrom=2500
      A: What are you after?
      U: nuggets, heading out past Kalgoorlie for 6 weeks with my brother in law Shane who reckons he knows a spot => ground=goldfields
      A: Experience?
      U: couple of seasons, know the basics => level=intermediate
    - |
      U: can i test the night hawk 900 on friday at 11am => wantedModel=night hawk 900 | demoDate=friday | demoTime=11am
      A: Friday's full. Monday, same time?
      U: fine => demoDate=Monday
      A: Who's coming?
      U: Ioana Munteanu => buyerName=Ioana Munteanu
      U: bringing my treasure mate to trade => tradeInModel=treasure mate
    - |
      U: Your man Terry offered me 60 for my Silver Streak. Sixty! It cost 480. I'm keeping it. I still want the Relic One though. => wantedModel=Relic One
      A: I could go to 140 for it.
      U: That's more like it. Deal. => tradeInModel=Silver Streak
      A: Finance on the rest?
      U: I don't do debt => finance=false
    - |
      U: hello is gift for my father Mihai, he is 70 and total new in this, he live near the sea and walk on sand each morning. buyer is me, Radu Popa => level=beginner | ground=beach | buyerName=Radu Popa
      A: Which model?
      U: any that is light => wantedModel=dontcare
      A: Headphones?
      U: yes => accessories=Headphones
      A: Limit?
      U: 300 euro => priceTo=300 euro
    - |
      U: Name: Gus Thorvaldsen; Wants: Apex 3D; Trade: Bounty Jr; Terrain: pasture; Finance: Y => buyerName=Gus Thorvaldsen | wantedModel=Apex 3D | tradeInModel=Bounty Jr | ground=farmland | finance=true
      A: The Bounty Jr is only worth $15.
      U: Then no trade, my kid can have it => tradeInModel=none
    - |
      A: Our test field is open Sunday from 9:00.
      U: sunday good but im not a morning person, 1pm => demoDate=Sunday | demoTime=1pm
      A: Beginner, intermediate or expert?
      U: somewhere in the middle => level=intermediate
      U: forecast is awful, cancel the demo => demoDate=none | demoTime=none
    - |
      U: at least 600 quid, i bought cheap before and dug 200 ring pulls => priceFrom=600 quid
      A: Upper limit?
      U: none really => priceTo=dontcare
      A: The Legend X comes with a spare coil or a carry bag.
      U: ill have it, with the coil => wantedModel=Legend X | accessories=spare coil
      U: and buy the bag as well => accessories=spare coil, carry bag
    - |
      A: New one first, then the one you're trading, please.
      U: gold bug 2, land ranger => wantedModel=gold bug 2 | tradeInModel=land ranger
      A: Prospecting?
      U: yep => ground=goldfields
      A: Would you like a demo?
      U: i teach the club's prospecting course mate => level=expert
    - |
      U: hi its winston achebe my wife lost her ring in the lake in about six feet of water and i need something that can go down there tomorrow => buyerName=winston achebe | ground=underwater
      A: The Aqua Scout can. Want a lesson tomorrow morning?
      U: yes to both, any time => wantedModel=Aqua Scout | demoDate=tomorrow | demoTime=dontcare
      A: Cash or instalments?
      U: doesnt matter => finance=dontcare
    - |
      U: whats good for stubble fields => ground=farmland
      A: Harvest 5, Plough Boy or the Saxon.
      U: my mate has the saxon and hates it. first one => wantedModel=Harvest 5
      A: Knee pads and gloves for £15?
      U: ok => accessories=Knee pads, gloves
      U: nah no extras => accessories=none
      A: Name?
      U: kezia lovell => buyerName=kezia lovell
    - |
      U: max 800 min 500 => priceTo=800 | priceFrom=500
      A: Done this before?
      U: total noob 😅 => level=beginner
      A: Demos are on 6 July, 13 July and 20 July, all at 10:30.
      U: i'm at a wedding for the first and on call for the last so it'll have to be the other one => demoDate=13 July | demoTime=10:30
- business: fountain pen specialist
  slots:
    - {name: name}
    - {name: pen, description: "model of pen"}
    - {name: nib, values: [extra fine, fine, medium, broad, italic]}
    - {name: hand, values: [left, right]}
    - {name: bottles, type: list, description: "inks wanted as full bottles"}
    - {name: samples, type: list, description: "inks wanted as small vials"}
    - {name: filling, values: {cartridge: "disposable plastic refills", converter: "removable twist filler", piston: "built into the barrel"}}
    - {name: nib tuning, type: boolean, description: "smoothed and tested before dispatch"}
    - {name: spend limit}
  people: [name]
  chats:
    - |
      U: I write tiny, like 3 lines to everyone else's one, so I need the thinnest point you sell, and I'm a southpaw so I smudge everything => nib=extra fine | hand=left
      A: The Scholar is £28, the Metro 74 is £95.
      U: start me on the cheap one => pen=Scholar
      A: Ink?
      U: a bottle of midnight oil and a sample of wet slate => bottles=midnight oil | samples=wet slate
      A: Name?
      U: Ines Carvalhal => name=Ines Carvalhal
    - |
      A: Which inks would you like just to try?
      U: autumn oak, writers blood => samples=autumn oak, writers blood
      A: And full size?
      U: ancient copper => bottles=ancient copper
      U: oh go on make writers blood a bottle too, no need for its vial => bottles=ancient copper, writers blood | samples=autumn oak
    - |
      U: custom 823 in medium => pen=custom 823 | nib=medium
      A: Shall our nib specialist check it first? Adds two days.
      U: yes my last one scratched like a cat => nib tuning=true
      A: Which hand?
      U: right => hand=right
      A: Who's it for?
      U: Takumi Hasegawa => name=Takumi Hasegawa
    - |
      U: I am to address 120 wedding envelopes and should like a chisel tip that gives thick and thin strokes. I'd prefer not to exceed £60. => nib=italic | spend limit=£60
      A: Cartridge or converter?
      U: Whichever lets me use bottled ink. => filling=converter
      A: For weddings people like Old Gold or Dusty Rose.
      U: A bottle of the former, a vial of the latter. => bottles=Old Gold | samples=Dusty Rose
    - |
      U: pen for my son for school, the pop in refills, no mess => filling=cartridge
      A: Left or right handed?
      U: im left, he isnt => hand=right
      A: Fine or medium?
      U: whatever => nib=dontcare
      A: Tuning for £10?
      U: hes 11 he'll lose it by half term => nib tuning=false
    - |
      A: Hello, Felix at the pen counter.
      U: hi felix, want the eco t with the big fat nib, for shimmer inks => pen=eco t | nib=broad
      A: That fills through its own barrel. OK?
      U: yes thats the appeal => filling=piston
      A: Inks?
      U: vials of frost fair, blue hour and gold dust ✨ => samples=frost fair, blue hour, gold dust
      U: swap blue hour for dragon fruit => samples=frost fair, dragon fruit, gold dust
    - |
      U: I asked for fine and this thing writes like a felt tip. I want the right nib, and I want someone to actually try it on paper before posting. => nib=fine | nib tuning=true
      A: Of course. Is it the Long Letter?
      U: Yes => pen=Long Letter
      A: Your name?
      U: Prudence Van Alst => name=Prudence Van Alst
    - |
      U: hello i write arabic and english with my right hand, my teacher Mr Yasin has the safari but i prefer the model studio, maximum 90 dollars => hand=right | pen=studio | spend limit=90 dollars
      A: With ink it comes to 98 dollars.
      U: ok i can go to this => spend limit=98 dollars
      A: A bottle of Jet Black?
      U: yes => bottles=Jet Black
      A: Name?
      U: Layth Al-Obaidi => name=Layth Al-Obaidi
    - |
      U: Pen: Sport Classic; Nib: B; Hand: L; Tuning: no; Bottle: Sea Glass => pen=Sport Classic | nib=broad | hand=left | nib tuning=false | bottles=Sea Glass
      A: Broad dries slowly for left-handers.
      U: One step narrower then. => nib=medium
      A: Filling?
      U: No preference. => filling=dontcare
    - |
      A: Bottles first, then samples, please.
      U: oxblood; earl grey and apple glory => bottles=oxblood | samples=earl grey, apple glory
      A: Anything else?
      U: just counted and i own 64 unused vials which my partner has described as a problem, so cancel the samples => samples=none
    - |
      U: whats a good retirement gift
      A: The Grand Tour at £240 or the Chairman 1 at £420.
      U: the whip round made £260 so thats the cap, first one => spend limit=£260 | pen=Grand Tour
      A: Which hand does the recipient use?
      U: no idea ill spy on her
      U: lefty! => hand=left
      A: And your name?
      U: Owain Prydderch => name=Owain Prydderch
    - |
      U: hey its marguerite osei id like the same pen as last time => name=marguerite osei
      A: That was a Vanishing Point, fine nib, with converter.
      U: yes exactly that => pen=Vanishing Point | nib=fine | filling=converter
      A: Tuned?
      U: up to you => nib tuning=dontcare
    - |
      U: not cartridges, i want the kind that holds loads inside the pen itself, i get through 14 pages a day in lectures and hate running dry => filling=piston
      A: Budget?
      U: 50ish, say 55 => spend limit=55
      A: The Diamond 580 just fits.
      U: done => pen=Diamond 580
      A: Extra fine, fine or medium?
      U: middle => nib=fine
    - |
      U: big bottle of registrars blue pls => bottles=registrars blue
      A: It's iron gall and can stain. Try a vial first?
      U: good idea, vial only => bottles=none | samples=registrars blue
      A: Name?
      U: anneke de wit => name=anneke de wit
    - |
      A: What are you looking for today?
      U: a homo sapiens bronze age, price is no object => pen=homo sapiens bronze age | spend limit=dontcare
      A: Nib?
      U: stub, for calligraphy => nib=italic
      A: Name?
      U: Casimir Obuya => name=Casimir Obuya
      U: my accountant has seen this chat. take the pen off => pen=none
- business: darts shop
  slots:
    - {name: plyr, description: "player's name"}
    - {name: team}
    - {name: pub, description: "home venue"}
    - {name: wt_g, type: number, description: "dart weight in grams"}
    - {name: sets, type: number, description: "sets of three darts"}
    - {name: tip, values: {steel: "for bristle boards", soft: "plastic points for electronic boards"}}
    - {name: grip, values: [smooth, ringed, knurled]}
    - {name: flt_txt, description: "words printed on the flights"}
    - {name: case, type: boolean, description: "carry case wanted"}
    - {name: lane_t, type: time, description: "slot on the try-out lane"}
  people: [plyr]
  chats:
    - |
      U: i throw for the bull shifters out of the red lion, averaging 52, and my 22s keep dropping low so i want to go to 24 => team=bull shifters | pub=red lion | wt_g=24
      A: How much grip?
      U: roughest you have, sweaty hands => grip=knurled
      A: Try them at 5:30 or 6:15?
      U: later => lane_t=6:15
      A: Name?
      U: Gaz Pemberton => plyr=Gaz Pemberton
    - |
      A: How many sets?
      U: 8 => sets=8
      A: How heavy?
      U: 21 => wt_g=21
      A: Where do you play?
      U: Hare and Hounds => pub=Hare and Hounds
      A: And you call yourselves?
      U: Three Sheets => team=Three Sheets
      A: Print that on the flights?
      U: yeah => flt_txt=Three Sheets
    - |
      U: we have the machine that beeps and counts for you so i need darts for that, for me and my girlfriend => tip=soft | sets=2
      A: 16, 18 or 20 grams?
      U: lightest => wt_g=16
      A: A case each?
      U: they never leave the house => case=false
    - |
      U: A present for my husband, Reg Hollis, who is 80 on the 9th. His friends call him the postman, and I'd like that on the feathery bits. => plyr=Reg Hollis | flt_txt=postman
      A: What board does he use?
      U: The ordinary hairy sort. => tip=steel
      A: Grip?
      U: I haven't a notion; any. => grip=dontcare
      U: And something smart to keep them in. => case=true
    - |
      U: 23g ringed x1 => wt_g=23 | grip=ringed | sets=1
      A: Flights printed?
      U: one hundred and eighty => flt_txt=one hundred and eighty
      A: Too long to fit.
      U: 180 => flt_txt=180
      U: nah tempting fate, blank => flt_txt=none
    - |
      A: Team and venue for the league discount?
      U: double trouble, the railway => team=double trouble | pub=railway
      A: Player?
      U: Shabnam Akhtar => plyr=Shabnam Akhtar
      U: oh we moved actually, railway shut in jan, were at the legion now => pub=legion
      A: Want the lane at 4pm?
      U: yes => lane_t=4pm
    - |
      U: Those shark cut things your lad Connor sold me have taken the skin off my thumb. I want a barrel with nothing on it at all. => grip=smooth
      A: Sorry. Same 26 grams?
      U: Yes => wt_g=26
      A: Come and try first?
      U: 12.30, and I'm not queuing => lane_t=12.30
    - |
      U: hello in japan i played only plastic tip but now i join english pub team so i need the metal, 20 gram, my name is Daisuke Morimoto => tip=steel | wt_g=20 | plyr=Daisuke Morimoto
      A: Which team?
      U: flight risk => team=flight risk
      A: Smooth, ringed or knurled?
      U: the one with little grooves around => grip=ringed
      A: Case is £9.
      U: ok => case=true
    - |
      U: Team: Oche Dokey / Venue: Ship Inn / Sets: 6 / Weight: 22 / Cases: yes => team=Oche Dokey | pub=Ship Inn | sets=6 | wt_g=22 | case=true
      A: Flight text?
      U: the venue name, they're sponsoring => flt_txt=Ship Inn
      U: one more set for the sub => sets=7
    - |
      U: what weight does littler throw
      A: 23 grams.
      U: my boy wants the same obviously => wt_g=23
      A: His name?
      U: kayden => plyr=kayden
      A: Steel or soft?
      U: hes 7 and we have a dog so the safe ones => tip=soft
    - |
      A: The lane's free at 11:00, 13:00 and 15:30.
      U: first => lane_t=11:00
      A: Any weight in mind?
      U: ill try them all, not fussy => wt_g=dontcare
      U: van's failed its MOT so i cant get over today at all, give the slot to someone else and ill ring next week => lane_t=none
    - |
      U: weight 25, sets 3 => wt_g=25 | sets=3
      A: Ringed are £30 a set, knurled £42.
      U: cheaper => grip=ringed
      A: Lettering?
      U: nan knows best 🎯 => flt_txt=nan knows best
      A: Who for?
      U: Dot Kowalczyk => plyr=Dot Kowalczyk
    - |
      U: right so we beat the kings arms last week and now were in the final so the whole side wants new arrows thats me plus five and were called the wrong bed => sets=6 | team=wrong bed
      A: Based at?
      U: cross keys => pub=cross keys
      A: Cases?
      U: not bothered either way => case=dontcare
    - |
      A: Is that Femke Bosman? Last time you had 19 gram, smooth, soft tip.
      U: thats me. same but steel now => plyr=Femke Bosman | wt_g=19 | grip=smooth | tip=steel
      A: How many sets?
      U: a match set and a spare => sets=2
    - |
      U: can i pop in around 2 to try some => lane_t=2
      A: Sure. Name?
      U: Tevita Halapua => plyr=Tevita Halapua
      A: In a team?
      U: was with the tungsten tarts, now im with no bull => team=no bull
      A: Need a wallet for them?
      U: got my dads old one => case=false
- business: amateur radio dealer
  slots:
    - {name: operator}
    - {name: callsign}
    - {name: rig, description: "radio model"}
    - {name: licence, values: {foundation: "entry level", intermediate: "second level", full: "top level"}}
    - {name: setup, values: {handheld: "carried", mobile: "fitted in a vehicle", base: "on a desk at home"}}
    - {name: bands, type: list}
    - {name: watts, type: number}
    - {name: coax_m, type: number, description: "metres of feeder cable"}
    - {name: mast_m, type: number, description: "mast height in metres"}
    - {name: used_ok, type: boolean, description: "second-hand is acceptable"}
  people: [operator]
  chats:
    - |
      U: just passed my first exam on Tuesday with 24 out of 26, I'm M7QZX, and I want something to clip on my rucksack for hill walks => licence=foundation | callsign=M7QZX | setup=handheld
      A: Congratulations! Which bands?
      U: 2m and 70cm => bands=2m, 70cm
      A: Would pre-owned do?
      U: yes if it saves money => used_ok=true
      A: Name?
      U: Tamsin Okereke => operator=Tamsin Okereke
    - |
      A: How tall is the pole?
      U: 9 => mast_m=9
      A: And the run back to the shack?
      U: 25 => coax_m=25
      A: Power?
      U: 100 => watts=100
      A: Your call?
      U: 2E0VKD/P => callsign=2E0VKD/P
    - |
      U: ic 7300 for the spare room, must be new in box => rig=ic 7300 | setup=base | used_ok=false
      A: Licence class?
      U: highest, since 1981 => licence=full
      A: Bands?
      U: 80, 40, 20 => bands=80, 40, 20
      U: no room for an 80 aerial come to think of it. 10 instead => bands=10, 40, 20
    - |
      U: This is Hamid Rezaei, EP2 is where I started but my call here is VE3HRZ. My friend VA3KL recommended you for a set to go in my pickup truck. => operator=Hamid Rezaei | callsign=VE3HRZ | setup=mobile
      A: The Road Runner gives 25 watts, the Long Haul 50.
      U: The stronger. => rig=Long Haul | watts=50
      A: Cable?
      U: 5 metres => coax_m=5
    - |
      U: 30m of coax and a 12m mast => coax_m=30 | mast_m=12
      A: Over 10 may need planning consent.
      U: make it that then => mast_m=10
      A: Callsign?
      U: golf four x-ray tango bravo => callsign=golf four x-ray tango bravo
      U: neighbour has objected already. no mast => mast_m=none
    - |
      A: Foundation, intermediate or full?
      U: middle one, sitting the full in june => licence=intermediate
      A: What are you after?
      U: sky bridge 5 => rig=sky bridge 5
      A: New is £620, ex-demo £480.
      U: demo one is fine => used_ok=true
      A: Name?
      U: Przemysław Gajda => operator=Przemysław Gajda
    - |
      U: The reconditioned set you sold me blew its finals in 3 weeks. No more of other people's cast-offs. I want a new FT-891 for the car. => used_ok=false | rig=FT-891 | setup=mobile
      A: Understood. Is that G0PLM?
      U: That's my wife. G0PLN => callsign=G0PLN
      A: And the name?
      U: Aubrey Stannard => operator=Aubrey Stannard
    - |
      U: hello i like very low power morse from the park, only 5 watt, on 30m and 17m, the brand is not important for me at all => watts=5 | bands=30m, 17m | rig=dontcare
      A: Feeder?
      U: 8 meter => coax_m=8
      A: Telescopic poles come in 6, 7 or 10.
      U: shortest => mast_m=6
      U: add also 15m => bands=30m, 17m, 15m
    - |
      U: Op: Leilani Kahale; Call: KH6/W7LK; Class: full; Station: home; Output: 400 W => operator=Leilani Kahale | callsign=KH6/W7LK | licence=full | setup=base | watts=400
      A: Cable length and mast height?
      U: 40 and 15 => coax_m=40 | mast_m=15
      A: New or used?
      U: Makes no difference => used_ok=dontcare
    - |
      U: do i need a licence just to listen
      A: No, only to transmit.
      U: ok well i have the beginner one anyway from scouts => licence=foundation
      A: Handheld, mobile or base?
      U: walkie talkie style => setup=handheld
      A: The Pocket Pal 8 is popular.
      U: ill read some reviews
    - |
      A: Name and call, please.
      U: Oddvar Nygaard LA9XQA => operator=Oddvar Nygaard | callsign=LA9XQA
      A: What can I get you?
      U: a north wind 200 => rig=north wind 200
      A: That's back-ordered to spring.
      U: then remove it. just cable, 50 metres, the last lot was chewed through by something in the barn after only 2 winters => rig=none | coax_m=50
    - |
      U: mast 8, power 50, cable 20 => mast_m=8 | watts=50 | coax_m=20
      A: Which bands?
      U: 6m => bands=6m
      U: and 4m => bands=6m, 4m
      U: cable 22 to be safe => coax_m=22
    - |
      U: hi im buying for my dad his names clement baptiste and hes got the top licence he cant get out much now so its for his desk by the window => operator=clement baptiste | licence=full | setup=base
      A: His callsign?
      U: 9y4cb => callsign=9y4cb
      A: I have a lightly used Night Watch with a big display.
      U: perfect hell take it => rig=Night Watch | used_ok=true
    - |
      A: Your last order was for 20m and 40m at 100 watts. Same for the new antenna?
      U: same bands, half the power so 50 => bands=20m, 40m | watts=50
      A: Is it for home?
      U: no the camper => setup=mobile
      A: Feeder length?
      U: 4 => coax_m=4
    - |
      U: 📻 upgrading! was M6ABQ, now 2E1FOX as i got my second level => callsign=2E1FOX | licence=intermediate
      A: Well done. Bands?
      U: any and all, not picky => bands=dontcare
      A: Radio?
      U: x6100, or no, the g90 => rig=g90
      A: Name?
      U: jun dela cruz => operator=jun dela cruz
- business: trading card singles counter
  slots:
    - {name: customer_name}
    - {name: buying, type: list, description: "cards the customer wants"}
    - {name: selling, type: list, description: "cards the customer brings in"}
    - {name: set_name, description: "expansion the wanted cards should come from"}
    - {name: worst_condition, values: {mint: "flawless", light play: "small signs of wear", heavy play: "creased or scuffed"}}
    - {name: foil, type: boolean}
    - {name: copies_each, type: number}
    - {name: max_per_card}
    - {name: max_total}
    - {name: paid_in, description: "how we pay for cards sold to us", values: [cash, credit]}
  people: [customer_name]
  chats:
    - |
      U: need lightning strike and dark ritual for friday's tournament, 4 of each, went 1-3 last week so the deck clearly needs help, they can be beat up idc => buying=lightning strike, dark ritual | copies_each=4 | worst_condition=heavy play
      A: Shiny or regular?
      U: regular, shinies curl => foil=false
      A: Any cap?
      U: $3 a card, $20 overall => max_per_card=$3 | max_total=$20
      A: Name?
      U: Dashiell Wu => customer_name=Dashiell Wu
    - |
      A: What have you brought us?
      U: ancient tomb, sol ring => selling=ancient tomb, sol ring
      A: And what are you looking for?
      U: smothering tithe => buying=smothering tithe
      A: We'd give 60 in cash or 78 in credit.
      U: the higher => paid_in=credit
      U: keeping the sol ring actually => selling=ancient tomb
    - |
      U: My grandson Theo has asked for a card called Sleepy Fox from something named Moonlit Woods. It must be the sparkly one, and in perfect order. => buying=Sleepy Fox | set_name=Moonlit Woods | foil=true | worst_condition=mint
      A: Just the one?
      U: Better have one for his sister as well. => copies_each=2
      A: Whose name shall I put?
      U: Rosamund Achebe => customer_name=Rosamund Achebe
    - |
      U: want time walk, selling my black lotus => buying=time walk | selling=black lotus
      A: Goodness. How would you like the balance?
      U: actual money, its a house deposit => paid_in=cash
      A: Condition for yours?
      U: bit of edge wear is ok, no creases => worst_condition=light play
      A: Which printing?
      U: unlimited => set_name=unlimited
    - |
      A: What's the most for any one card?
      U: £8 => max_per_card=£8
      A: And for the lot?
      U: £45 => max_total=£45
      A: List?
      U: rare candy, ultra ball, switch => buying=rare candy, ultra ball, switch
      U: nest ball instead of ultra => buying=rare candy, nest ball, switch
      A: From which set?
      U: any => set_name=dontcare
    - |
      U: The so-called near mint I got from you on the 2nd had a thumbprint and a bent corner. I'm grading these. Flawless or nothing. => worst_condition=mint
      A: Understood. Which card?
      U: King of the Hill => buying=King of the Hill
      A: We have it in Base Set 2 and in Lost Origins.
      U: The second => set_name=Lost Origins
      A: Foil?
      U: Yes => foil=true
    - |
      U: hello i finish with this game and go back to brazil, i sell pot of greed and mirror force, store money is useless for me => selling=pot of greed, mirror force | paid_in=cash
      A: Anything else in the binder?
      U: also change of heart => selling=pot of greed, mirror force, change of heart
      A: Name for the receipt?
      U: Thiago Albuquerque => customer_name=Thiago Albuquerque
    - |
      U: WTB: Counterspell x3, Ice Age, LP or better, non-foil => buying=Counterspell | copies_each=3 | set_name=Ice Age | worst_condition=light play | foil=false
      A: They're $4 each.
      U: fine, thats my max per => max_per_card=$4
      U: make it 2, Raj has a spare => copies_each=2
    - |
      U: whats a giant growth worth
      A: About 10p.
      U: lol ok not selling that. i want a birds of paradise tho => buying=birds of paradise
      A: Holo or plain?
      U: whichever u have => foil=dontcare
      A: Budget?
      U: ive got 12 quid on me total => max_total=12 quid
    - |
      A: Selling first, then buying, please.
      U: Storm Crow / Wrath of God => selling=Storm Crow | buying=Wrath of God
      A: Mint, light play or heavy play?
      U: last is fine its going in a sleeve => worst_condition=heavy play
      A: Credit for yours?
      U: sure => paid_in=credit
      U: wait the crow was my first ever card i cant. not selling => selling=none
    - |
      U: hi this is noor hassan i run the school club with 18 kids and we need ten each of potion and energy search and the head says fifteen pounds is all we get => customer_name=noor hassan | copies_each=ten | buying=potion, energy search | max_total=fifteen pounds
      A: Does wear matter?
      U: not in the slightest => worst_condition=dontcare
    - |
      U: all bling ✨ brainstorm + ponder => foil=true | buying=brainstorm, ponder
      A: Copies?
      U: playset, so 4 => copies_each=4
      A: Price limit each?
      U: no limit => max_per_card=dontcare
      U: throw in opt => buying=brainstorm, ponder, opt
      A: Under?
      U: Sunny Grewal => customer_name=Sunny Grewal
    - |
      A: Your wishlist has Fire Drake, Old Oak and Glass Cannon. Pull them all?
      U: just the first and last => buying=Fire Drake, Glass Cannon
      A: From Dawn of Ages?
      U: no the reprint, second sunrise => set_name=second sunrise
      U: 100 for everything and dont go past 70 on either one, i saw them at 55 online but with 3 weeks shipping => max_total=100 | max_per_card=70
    - |
      U: found my brother Eli's old cards, he said i can sell the blue eyes white dragon => selling=blue eyes white dragon
      A: Cash or credit?
      U: either => paid_in=dontcare
      A: Your name?
      U: Tova Rosenblum => customer_name=Tova Rosenblum
    - |
      U: 1 mana vault, cap €40 => copies_each=1 | buying=mana vault | max_per_card=€40
      A: Cheapest is €52, creased.
      U: ugh ok raise to that, creased is fine => max_per_card=€52 | worst_condition=heavy play
      U: just heard it might get banned on monday. cancel the card => buying=none | copies_each=none
- business: radio-controlled car shop
  slots:
    - {name: driver}
    - {name: kit, description: "model of car"}
    - {name: body_style, values: {buggy: "off-road racer", crawler: "slow rock climber", drift: "slides on smooth floors", monster truck: "huge wheels for jumps"}}
    - {name: power, values: [electric, nitro]}
    - {name: prebuilt, type: boolean, description: "comes assembled"}
    - {name: batteries, type: number}
    - {name: cells, type: number, description: "cells in each battery"}
    - {name: upgrades, type: list}
    - {name: home_track}
    - {name: pickup_day, type: date}
  people: [driver]
  chats:
    - |
      U: my son Arlo turns 10 on the 14th and wants something with massive tyres to launch off the patio, it needs to work straight out of the box => driver=Arlo | body_style=monster truck | prebuilt=true
      A: Battery or fuel?
      U: the quiet one, we have neighbours => power=electric
      A: The Big Stomp is £140, the Wrecking Ball £260.
      U: he'll break it, cheaper => kit=Big Stomp
      A: Collect when?
      U: 13th => pickup_day=13th
    - |
      A: How many packs?
      U: 4 => batteries=4
      A: And what S rating?
      U: 3 => cells=3
      A: For which car?
      U: sand viper => kit=sand viper
      A: Where do you run it?
      U: dirt works => home_track=dirt works
    - |
      U: i want to go sideways round the multi storey like tokyo => body_style=drift
      A: Built or in bits?
      U: building is half the fun => prebuilt=false
      A: Any hop-ups?
      U: gyro, led lights, alloy wheels => upgrades=gyro, led lights, alloy wheels
      U: scrap the wheels => upgrades=gyro, led lights
      A: Name?
      U: Renzo Takeda => driver=Renzo Takeda
    - |
      U: I had a Grasshopper in 1986 and now, at 52, I should like the Wild One. I miss the smell of fuel and the little engine screaming. => kit=Wild One | power=nitro
      A: Shall we assemble it?
      U: Please do, my eyesight's gone. => prebuilt=true
      A: Ready Thursday or the 28th.
      U: The first. => pickup_day=Thursday
      A: Name?
      U: Crispin Adeyemi-Ross => driver=Crispin Adeyemi-Ross
    - |
      U: two 2s lipos => batteries=two | cells=2
      A: Three for the price of two today.
      U: go on then => batteries=Three
      A: Racing anywhere?
      U: used to be at Mill Lane, now Thunder Alley => home_track=Thunder Alley
      A: Class?
      U: 2wd off road => body_style=buggy
    - |
      A: What sort of driving?
      U: walking pace over boulders while i hike => body_style=crawler
      A: We have the Mountain Goat and the Trail Boss 4.
      U: goat 🐐 => kit=Mountain Goat
      A: A winch and brass weights are popular.
      U: just the winch => upgrades=winch
      U: and a waterproof servo => upgrades=winch, waterproof servo
      A: Pickup?
      U: whenever its in => pickup_day=dontcare
    - |
      U: Three weekends pulling that starter cord and it ran for 40 seconds. I am DONE with nitro. Give me the plug-in version of the Red Mist. => power=electric | kit=Red Mist
      A: It takes 4 or 6 cells.
      U: The faster => cells=6
      A: How many packs?
      U: One in the car, one on charge => batteries=2
    - |
      U: hello i race in club name is king of the hill raceway, my friend Pavel drive crawler but i need buggy, i am Ondřej Kučera => home_track=king of the hill raceway | body_style=buggy | driver=Ondřej Kučera
      A: Which model?
      U: any competitive => kit=dontcare
      A: Assembled?
      U: no i make myself => prebuilt=false
    - |
      U: Driver: Maya Lindo; Car: Night Rider 10; Packs: 5; Cells: 2; Collect: 7 Sept => driver=Maya Lindo | kit=Night Rider 10 | batteries=5 | cells=2 | pickup_day=7 Sept
      A: We're at a show that day. 8 Sept?
      U: OK => pickup_day=8 Sept
      A: Upgrades?
      U: Will decide in store.
    - |
      A: Cells per pack, then number of packs?
      U: 4, 2 => cells=4 | batteries=2
      A: Anything else?
      U: steel gears, oil shocks => upgrades=steel gears, oil shocks
      U: just found a box of packs in the garage that still hold charge so take the batteries off, cell count and all => batteries=none | cells=none
    - |
      U: how fast is the road rage
      A: 60 mph on electric, 45 on nitro.
      U: ill take it, the quicker one => kit=road rage | power=electric
      A: Built?
      U: dont mind => prebuilt=dontcare
      A: Who's driving?
      U: bex => driver=bex
    - |
      U: so its for my dad vernon oakes hes just retired and needs a winter project with hundreds of little screws and ill fetch it saturday on my way to his => driver=vernon oakes | prebuilt=false | pickup_day=saturday
      A: Buggy, crawler or drift?
      U: second => body_style=crawler
      A: Power?
      U: either => power=dontcare
    - |
      U: brushless motor + wheelie bar for my lunch box => upgrades=brushless motor, wheelie bar | kit=lunch box
      A: Tomorrow OK?
      U: yep => pickup_day=Tomorrow
      U: change wheelie bar to bearings => upgrades=brushless motor, bearings
      U: cant do tomorrow, ill let u know => pickup_day=none
    - |
      A: Still racing at Apex Park, Zuri?
      U: yes and yes thats me => home_track=Apex Park | driver=Zuri
      A: Another nitro buggy?
      U: same shape but theyve banned engines after the noise complaints => body_style=buggy | power=electric
      A: Packs?
      U: one per heat, theres 3 heats, plus one for the final => batteries=4
    - |
      U: we slide on the polished floor at unit 9 on wednesdays, about 12 of us, and I'm the only one still borrowing a car => home_track=unit 9 | body_style=drift
      A: Side Step is ready to run, Smoke Show is a kit.
      U: the ready one => kit=Side Step | prebuilt=true
      A: Name?
      U: Amadou Sissoko => driver=Amadou Sissoko
- business: coin dealer want lists
  slots:
    - {name: collector}
    - {name: coin, description: "denomination or type sought"}
    - {name: country}
    - {name: earliestYear, type: number}
    - {name: latestYear, type: number}
    - {name: grade, values: {fine: "clearly worn", extremely fine: "only slight wear", uncirculated: "never spent", proof: "mirror finish made for collectors"}}
    - {name: metal, values: [gold, silver, copper]}
    - {name: slabbed, type: boolean, description: "certified and sealed in plastic"}
    - {name: openingOffer}
    - {name: ceiling, description: "most the collector will pay"}
    - {name: alertBy, values: [phone, email, letter]}
  people: [collector]
  chats:
    - |
      U: I've collected since 1974 and still lack a half crown from between 1902 and 1910. Start at £80, but I would go to £140. => coin=half crown | earliestYear=1902 | latestYear=1910 | openingOffer=£80 | ceiling=£140
      A: In what state?
      U: Just the lightest rub on the high points. => grade=extremely fine
      A: How shall we tell you?
      U: Drop me a line by Royal Mail. => alertBy=letter
      A: Addressed to?
      U: Lionel Fairweather => collector=Lionel Fairweather
    - |
      A: Nothing newer than?
      U: 1921 => latestYear=1921
      A: And going back to?
      U: 1878 => earliestYear=1878
      A: Which coin?
      U: morgan dollar => coin=morgan dollar
      A: In a certified holder?
      U: yes too many fakes about => slabbed=true
    - |
      U: sovereign from my mums birth year 1958, the yellow metal obviously => coin=sovereign | earliestYear=1958 | latestYear=1958 | metal=gold
      A: Sealed?
      U: no she wants to hold it => slabbed=false
      A: Top price?
      U: 600 => ceiling=600
      A: We'll be in touch how?
      U: ring me => alertBy=phone
    - |
      U: hello, my grandfather came from Hungary and i live in Canada, i search a pengo from his land, is ok if very used, i like that people touched it => country=Hungary | coin=pengo | grade=fine
      A: Years?
      U: before he left, so up to 1938 => latestYear=1938
      A: From?
      U: no matter => earliestYear=dontcare
      A: Your name?
      U: Réka Szalai => collector=Réka Szalai
    - |
      A: What shall we bid first?
      U: $250 => openingOffer=$250
      A: And stop at?
      U: $400 => ceiling=$400
      A: For?
      U: 8 reales, mexico => coin=8 reales | country=mexico
      U: open lower, $180 => openingOffer=$180
    - |
      U: cartwheel penny => coin=cartwheel penny
      A: I've a fine one at £25 and an extremely fine at £190.
      U: the nicer one, and thats my limit => grade=extremely fine | ceiling=£190
      A: Copper, of course.
      U: yep => metal=copper
      A: Name?
      U: Bartek Zielony => collector=Bartek Zielony
    - |
      U: Stop telephoning me at work. Your Mr Sayle rang 4 times about a florin I never asked for. Use my inbox. What I want is a gothic crown. => alertBy=email | coin=gothic crown
      A: Apologies. Grade?
      U: The mirror-finish strike. => grade=proof
      A: Those exceed £20,000.
      U: I am aware. There is no limit. => ceiling=dontcare
    - |
      U: Collector: Anand Krishnamurthy; Type: rupee; Country: India; Range: 1862-1901; Metal: Ag => collector=Anand Krishnamurthy | coin=rupee | country=India | earliestYear=1862 | latestYear=1901 | metal=silver
      A: Grade?
      U: Mint state. => grade=uncirculated
      A: Slabbed or raw?
      U: Either. => slabbed=dontcare
    - |
      U: my daughter Wren is 9 and wants any coin with an animal on, from Australia => country=Australia
      A: A kangaroo penny or a platypus twenty?
      U: platypus! => coin=platypus twenty
      A: Condition?
      U: doesnt matter => grade=dontcare
      A: Who do we contact?
      U: me, Jo Tuckwell, by email => collector=Jo Tuckwell | alertBy=email
    - |
      A: Your list has a thaler from Austria, up to 300 euros. Renew it?
      U: yes but 350 euros => coin=thaler | country=Austria | ceiling=350 euros
      A: Opening figure?
      U: the old limit => openingOffer=300 euros
      A: Phone, email or letter?
      U: whichever => alertBy=dontcare
    - |
      U: no later than 1945 no earlier than 1916, mercury dime => latestYear=1945 | earliestYear=1916 | coin=mercury dime
      A: The 1916 is very costly.
      U: start from the year after then, 1917 => earliestYear=1917
      A: Grade?
      U: like it just left the mint, not a proof tho => grade=uncirculated
      U: someone at the club just sold me one. drop the coin and years => coin=none | earliestYear=none | latestYear=none
    - |
      U: yes hello its ibrahim toure i sold you some francs last spring and now im after a ducat from the netherlands and id go as far as five hundred => collector=ibrahim toure | coin=ducat | country=netherlands | ceiling=five hundred
      A: They come in gold and silver.
      U: the cheaper metal => metal=silver
      A: Graded in a case?
      U: no i crack them out anyway => slabbed=false
    - |
      U: are roman coins expensive
      A: A worn denarius is about £40.
      U: oh thats ok, find me one like that => coin=denarius | grade=fine
      A: What would you offer first?
      U: 30 => openingOffer=30
      A: Name?
      U: livia marchetti-oduya => collector=livia marchetti-oduya
    - |
      A: Which country?
      U: Japan => country=Japan
      A: Type?
      U: dragon yen 🐉 => coin=dragon yen
      A: From and to?
      U: 1874, 1912 => earliestYear=1874 | latestYear=1912
      A: Budget?
      U: tops ¥60000, try ¥40000 first => ceiling=¥60000 | openingOffer=¥40000
      A: Contact?
      U: call my mobile => alertBy=phone
    - |
      U: It's purely an investment so I want it authenticated and encapsulated, a krugerrand, and I paid 1,450 for the last one but expect more now => slabbed=true | coin=krugerrand
      A: Gold or silver version?
      U: not silver => metal=gold
      A: Ceiling of 2,200?
      U: ok => ceiling=2,200
      U: actually leave the ceiling blank until I've checked the spot price => ceiling=none
- business: magic trick and juggling prop shop
  slots:
    - {name: real name}
    - {name: stage name}
    - {name: trick, description: "title of the effect being bought"}
    - {name: book, description: "title of a book to add"}
    - {name: audience, values: {close-up: "a few people at a table", stage: "a theatre or hall", children: "young kids at parties", street: "passers-by outdoors"}}
    - {name: skill, values: {self-working: "no practice needed", moderate: "some practice", advanced: "hard sleight of hand"}}
    - {name: decks, type: number, description: "packs of cards"}
    - {name: balls, type: number, description: "juggling balls"}
    - {name: plain packaging, type: boolean, description: "nothing on the parcel shows what is inside"}
    - {name: show date, type: date}
  people: [real name]
  chats:
    - |
      U: I'm best man on 7 June and want to do out of this world for the top table, about 6 people, but I have ten thumbs and no time to rehearse => show date=7 June | trick=out of this world | audience=close-up | skill=self-working
      A: How many packs of cards?
      U: one and a spare => decks=2
      A: Discreet parcel?
      U: yes the groom is my flatmate => plain packaging=true
      A: Name?
      U: Fintan Okeke => real name=Fintan Okeke
    - |
      A: What do you perform as?
      U: uncle wobble => stage name=uncle wobble
      A: And on your bank card?
      U: Stephen Marsh => real name=Stephen Marsh
      A: Who do you play to?
      U: sugared up 5 year olds => audience=children
      A: Run Rabbit Run or the Colouring Book?
      U: the rabbit => trick=Run Rabbit Run
    - |
      U: 5 balls 12 decks => balls=5 | decks=12
      A: Anything to read?
      U: expert at the card table => book=expert at the card table
      A: That's a tough one.
      U: been doing second deals for 15 years, harder the better => skill=advanced
      U: 7 balls actually => balls=7
    - |
      U: Good evening. I am Ludmila Voráčková, billed as Madame Midnight, and I open at a 400-seat house on 3 November. I require the floating table. => real name=Ludmila Voráčková | stage name=Madame Midnight | audience=stage | show date=3 November | trick=floating table
      A: Our crates carry our logo. Is that all right?
      U: Perfectly; let them wonder. => plain packaging=false
    - |
      U: the book is strong magic and the trick is card to wallet => book=strong magic | trick=card to wallet
      A: Where do you work?
      U: busking outside the cathedral => audience=street
      A: Juggle too?
      U: yeah gimme 3 => balls=3
      U: drop the book, library has it => book=none
    - |
      A: How many for juggling?
      U: 30 => balls=30
      A: And playing cards?
      U: 10 => decks=10
      A: A workshop?
      U: yes year 4 at my school, performing to the infants on 12 July, so tricks that take a week or two of practice but nothing fiendish => audience=children | show date=12 July | skill=moderate
      A: Your name?
      U: Adwoa Sarpong => real name=Adwoa Sarpong
    - |
      U: You printed TRICK THUMB INSIDE on the label and my whole family saw it. Next time a blank box. I want the invisible deck. => plain packaging=true | trick=invisible deck
      A: Sorry! Is this The Amazing Raj?
      U: I go by Raj Mahal now => stage name=Raj Mahal
      A: Needed by a date?
      U: Gig's on Saturday => show date=Saturday
    - |
      U: hello i am nurse and want small magic for the kids in hospital, very easy please, it must work by itself. which you recommend? => audience=children | skill=self-working
      A: Sponge Bunnies, Magic Milk or Hot Rod.
      U: the first => trick=Sponge Bunnies
      A: The book Seriously Silly helps too.
      U: ok add => book=Seriously Silly
      A: Name?
      U: Maricel Dimaano => real name=Maricel Dimaano
    - |
      U: Name: Otto Lindqvist; Alias: Doctor Nobody; Effect: Three Fly; Decks: 6; Discreet: no => real name=Otto Lindqvist | stage name=Doctor Nobody | trick=Three Fly | decks=6 | plain packaging=false
      A: There's an easy and a knuckle-busting version.
      U: The latter. => skill=advanced
    - |
      U: is sawing in half hard
      A: It's £3,000 and needs a van.
      U: ok no. linking rings then, for the school hall talent show => trick=linking rings | audience=stage
      A: When?
      U: march 20 => show date=march 20
      A: Got an act name?
      U: just my own, Milo Achterberg => real name=Milo Achterberg | stage name=Milo Achterberg
    - |
      A: Decks, then balls?
      U: 2 and 4 => decks=2 | balls=4
      U: dog's just eaten one of my old ones so 5 balls => balls=5
      A: Plain wrapping?
      U: dont care => plain packaging=dontcare
      U: no cards after all => decks=none
    - |
      U: so i table hop at a restaurant on fridays as slick nick and i saw a bloke called marco do crazy mans handcuffs and i need it in my life => audience=close-up | stage name=slick nick | trick=crazy mans handcuffs
      A: It's taught in Elastic Fantastic and in Band Aid 2.
      U: second one => book=Band Aid 2
      A: Level?
      U: in between => skill=moderate
    - |
      U: cups and balls for the fringe on aug 9 🎩 => trick=cups and balls | show date=aug 9
      A: Indoors?
      U: on the pavement with a hat out => audience=street
      U: didnt get my pitch permit so no date any more, ill still take the trick and practise for next year => show date=none
    - |
      A: Last time you took 24 decks. The same?
      U: half that => decks=12
      A: Any new effect?
      U: surprise me, anything => trick=dontcare
      A: Difficulty?
      U: any => skill=dontcare
      A: Shipping to?
      U: Nkechi Balogun => real name=Nkechi Balogun
    - |
      U: My twins want to learn to juggle, three each, and a book called juggling for the complete klutz. It's a birthday secret and they open all the post. => balls=6 | book=juggling for the complete klutz | plain packaging=true
      A: Whose name on the parcel?
      U: Gwen Sotomayor => real name=Gwen Sotomayor
      A: Add a trick for £5?
      U: Another year perhaps
- business: woodturning supplies
  slots:
    - {name: cust, description: "customer"}
    - {name: lathe, description: "make or model of the lathe"}
    - {name: proj, description: "what is being turned", values: [bowls, pens, spindles, boxes]}
    - {name: spp, type: list, description: "timber species"}
    - {name: dia, description: "diameter of each blank"}
    - {name: thk, description: "thickness of each blank"}
    - {name: qty, type: number, description: "number of blanks"}
    - {name: dry, type: boolean, description: "seasoned rather than freshly cut"}
    - {name: tools, type: list}
    - {name: fin, description: "finish", values: {oil: "soaks in and is food safe", wax: "soft sheen", lacquer: "hard gloss"}}
  people: [cust]
  chats:
    - |
      U: making salad dishes for a craft fair on the 18th, sold 9 last time, so I need 12 blanks in ash and sycamore, 10 inch by 3 inch => proj=bowls | qty=12 | spp=ash, sycamore | dia=10 inch | thk=3 inch
      A: Green or seasoned?
      U: no time for them to warp, kiln stuff => dry=true
      A: Finish?
      U: people will eat off them => fin=oil
      A: Name?
      U: Hector Maclaine => cust=Hector Maclaine
    - |
      A: How deep?
      U: 75mm => thk=75mm
      A: And across?
      U: 200mm => dia=200mm
      A: What's your machine?
      U: record herald => lathe=record herald
      A: How many?
      U: half a dozen => qty=6
    - |
      U: 40 blanks for biros, olive, yew and bog oak => qty=40 | proj=pens | spp=olive, yew, bog oak
      A: Yew dust is toxic, mind.
      U: ooh i have asthma. plum instead => spp=olive, plum, bog oak
      A: Finish?
      U: shiny as glass => fin=lacquer
      A: Need a mandrel?
      U: yes and a barrel trimmer => tools=mandrel, barrel trimmer
    - |
      U: I am replacing 22 stair balusters in a house of 1890. The originals were pine, but I should prefer oak. My lathe is a Union Graduate. => qty=22 | proj=spindles | spp=oak | lathe=Union Graduate
      A: Any tools?
      U: A skew and a roughing gouge. => tools=skew, roughing gouge
      U: My neighbour Alf will lend me the skew. => tools=roughing gouge
      A: Your name?
      U: Marjorie Okwuosa => cust=Marjorie Okwuosa
    - |
      U: want it sopping wet straight off the tree, love the long shavings => dry=false
      A: We felled cherry, beech and holly this week.
      U: first two => spp=cherry, beech
      A: 8in, 12in or 16in across?
      U: my little midi pro only swings 12 so the smallest to be safe => dia=8in | lathe=midi pro
      A: Thickness?
      U: any => thk=dontcare
    - |
      A: What are you making?
      U: little lidded pots for rings => proj=boxes
      A: Timber?
      U: whatever's pretty => spp=dontcare
      A: Wax is £6, lacquer £14.
      U: cheaper => fin=wax
      A: Who's it for?
      U: Yiannis Papadakis => cust=Yiannis Papadakis
    - |
      U: The walnut you called seasoned read 28% on my meter and split overnight. Replace all 4, and this time properly dried. => spp=walnut | qty=4 | dry=true
      A: Sorry. 150 mm across and 50 mm thick again?
      U: Same width, but 65 mm thick => dia=150 mm | thk=65 mm
      A: Name on the order?
      U: Ragnhild Moe => cust=Ragnhild Moe
    - |
      U: hello i am new, i bought used machine name is wood star 350 from old man Mr Petty, i have no chisels and i want to make soup dish => lathe=wood star 350 | proj=bowls
      A: You'll need a bowl gouge, a scraper and a face shield.
      U: ok all three => tools=bowl gouge, scraper, face shield
      A: Five practice blanks in lime?
      U: that wood yes but 10 => spp=lime | qty=10
    - |
      U: Cust: Emlyn Vaughan; Species: elm; Thick: 4"; Dia: 14"; Qty: 2; Green => cust=Emlyn Vaughan | spp=elm | thk=4" | dia=14" | qty=2 | dry=false
      A: Any finish?
      U: Danish or tung, that kind => fin=oil
      U: Found a tin, cancel the finish => fin=none
    - |
      U: is purpleheart hard to turn
      A: Fairly. Maple is kinder.
      U: kinder one then => spp=Maple
      A: For?
      U: chair legs => proj=spindles
      A: How many?
      U: two chairs, four legs each => qty=8
      U: go on add purpleheart too => spp=Maple, purpleheart
    - |
      A: Diameter and thickness?
      U: 6 and 2 => dia=6 | thk=2
      A: Quantity?
      U: 15 => qty=15
      A: Dry?
      U: not fussed => dry=dontcare
      A: Name?
      U: kwame ansah => cust=kwame ansah
    - |
      U: hiya its bernie from the mens shed bernie kavanagh weve got a jet 1221 and eleven old boys all wanting to make ballpoints for christmas one blank apiece => cust=bernie kavanagh | lathe=jet 1221 | proj=pens | qty=eleven
      A: Oil, wax or lacquer?
      U: the middle => fin=wax
      A: We run classes too.
      U: ill mention it to them
    - |
      U: parting tool, calipers => tools=parting tool, calipers
      U: + chuck => tools=parting tool, calipers, chuck
      A: Which lathe is the chuck for?
      U: nova comet II => lathe=nova comet II
      A: That's £210 all in.
      U: yikes, my birthday is in 3 weeks so i'll put them on the list for the kids instead. clear the tools => tools=none
    - |
      A: Your usual is spalted beech, seasoned, for bowls.
      U: that wood and dry yes, but im on trinket containers with lids now => spp=spalted beech | dry=true | proj=boxes
      A: Size?
      U: 90mm thick 70mm round => thk=90mm | dia=70mm
      A: Finish?
      U: any => fin=dontcare
    - |
      U: one big burr oak blank 🌳 50cm wide, for a fruit dish for my parents' 50th, they planted an oak the year they married => qty=one | spp=burr oak | dia=50cm | proj=bowls
      A: Can your lathe take that?
      U: its a big brother 2436, yes => lathe=big brother 2436
      A: I have 10cm and 15cm thick.
      U: chunkier => thk=15cm
      A: Name?
      U: Ottilie Brandão => cust=Ottilie Brandão

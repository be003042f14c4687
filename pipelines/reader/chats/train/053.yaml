- business: council missed bin line
  slots:
    - {name: address}
    - {name: bins, type: list, values: [general, recycling, garden, food]}
    - {name: missed_on, type: date}
    - {name: return_on, type: date, description: "when the crew should come back"}
    - {name: assisted, type: boolean, description: "resident needs the crew to fetch the bin"}
  people: []
  chats:
    - |
      U: Third time this year. I pay 212 a month and on Tuesday they did number 12 and number 16 and sailed past 14 Alder Row => missed_on=Tuesday | address=14 Alder Row
      A: Sorry. Which bin?
      U: the one with cans and cardboard => bins=recycling
      A: We can return Friday.
      U: I suppose it'll have to do => return_on=Friday
    - |
      U: food + garden 3b Mill Lane yesterday => bins=food, garden | address=3b Mill Lane | missed_on=yesterday
      A: When shall we come back?
      U: dont care just come => return_on=dontcare
    - |
      U: I am 87 and on a frame and cannot drag the thing to the kerb, my late husband always did it => assisted=true
      A: We'll fetch it. Address?
      U: Rose Cottage, Fen End => address=Rose Cottage, Fen End
    - |
      U: MAGGOTS in the kitchen scraps caddy, not emptied => bins=food
      A: Anything else missed?
      U: ordinary rubbish too => bins=food, general
      A: Need help putting them out?
      U: I need you to EMPTY them. no => assisted=false
    - |
      A: So 9 Kiln Road, missed on 4 May?
      U: 19 Kiln Road, does nobody listen. date's right => address=19 Kiln Road | missed_on=4 May
    - |
      U: recycling and general both left => bins=recycling, general
      A: Monday or Thursday for a return?
      U: sooner obviously => return_on=Monday
      U: hang on general's empty after all => bins=recycling
    - |
      U: my sister over in Denby gets hers done weekly, meanwhile my grass cuttings have sat there since your no-show on the 11th => bins=garden | missed_on=11th
      A: Is Saturday all right?
      U: no we're away, come 22 June => return_on=22 June
    - |
      U: bins not done 70 Quay St => address=70 Quay St
      A: What day was it due?
      U: how should I know you keep changing it
    - |
      U: come back tomorrow for the garden bin => return_on=tomorrow | bins=garden
      U: forget it, took it to the tip myself => return_on=none | bins=none
    - |
      U: Dear Sirs, the refuse at 2 The Maltings went uncollected on 3 January. I am quite able to wheel it out myself. => bins=general | address=2 The Maltings | missed_on=3 January | assisted=false
    - |
      U: all four bins. ALL FOUR => bins=general, recycling, garden, food
      A: When?
      U: today => missed_on=today
      A: And when should we return?
      U: same day, they're only round the corner => return_on=today
    - |
      U: whats assisted collection
      A: We fetch the bin from your door. Want it?
      U: with my hip, go on then => assisted=true
    - |
      U: flat 6 orchard house, any day suits for the recollection => address=flat 6 orchard house | return_on=dontcare
      A: Which bin?
      U: not recycling, the food one => bins=food
    - |
      U: missed weds no thurs, bank holiday innit => missed_on=thurs
      A: Is it 41 Vicarage Way?
      U: yep => address=41 Vicarage Way
    - |
      U: pls the truck not take my bottles and papers, I live 88 Canal Side => bins=recycling | address=88 Canal Side
      A: We could come 6 Feb.
      U: must I be home?
      A: No.
      U: ok is good => return_on=6 Feb
- business: municipal utilities moving desk
  slots:
    - {name: water-address}
    - {name: water-start, type: date}
    - {name: water-holder, description: "name on the water bill"}
    - {name: power-address}
    - {name: power-start, type: date}
    - {name: power-holder, description: "name on the electric bill"}
    - {name: power-plan, values: {fixed: "one locked rate", night: "cheaper overnight", green: "renewable only"}}
  people: [water-holder, power-holder]
  chats:
    - |
      U: 40 minutes on hold so I'm trying this. water on at 512 Birch Ave => water-address=512 Birch Ave
      A: Date and name?
      U: March 1, Dale Kopp => water-start=March 1 | water-holder=Dale Kopp
      U: electric too
      A: Same details?
      U: what do you think. yes => power-address=512 Birch Ave | power-start=March 1 | power-holder=Dale Kopp
    - |
      U: power 7 Elm Ct friday => power-address=7 Elm Ct | power-start=friday
      A: Which plan?
      U: I charge my car while I sleep so that one => power-plan=night
      U: and water there => water-address=7 Elm Ct
      A: Also friday?
      U: monday => water-start=monday
    - |
      U: water goes under my wife, Ines Duarte => water-holder=Ines Duarte
      A: Address?
      U: we're leaving 3 Pine for 90 Lake Dr => water-address=90 Lake Dr
      U: lights under me, Rui Duarte, same house => power-holder=Rui Duarte | power-address=90 Lake Dr
      A: Plan?
      U: they're all a ripoff, any => power-plan=dontcare
    - |
      U: I have sat in the dark for 2 days, get the electricity on TODAY => power-start=TODAY
      A: Where?
      U: 18 Forge St apt 4 => power-address=18 Forge St apt 4
      A: Water too?
      U: not at that address, at my shop 20 Main => water-address=20 Main
      U: whenever for that one => water-start=dontcare
    - |
      U: new water account Mei Tsang => water-holder=Mei Tsang
      A: 6/3 or 6/10?
      U: the later => water-start=6/10
      U: power same day, wind and solar only => power-start=6/10 | power-plan=green
      A: In your name?
      U: mhm => power-holder=Mei Tsang
    - |
      U: electric for 66 Ridge Rd and I want a price that doesn't jump about like last winter => power-address=66 Ridge Rd | power-plan=fixed
      U: water at the same place => water-address=66 Ridge Rd
      A: From when?
      U: closing date's not known yet
      U: turns out it has a well, cancel water => water-address=none
    - |
      U: water, 4 Dock Lane, Aug 9 => water-address=4 Dock Lane | water-start=Aug 9
      U: need power as well
      A: 4 Dock Lane from Aug 9?
      U: right place but Aug 7, the painters need it => power-address=4 Dock Lane | power-start=Aug 7
      U: Omar Haddad on both => water-holder=Omar Haddad | power-holder=Omar Haddad
    - |
      U: My mother, Edna Voss, requires an electricity account. => power-holder=Edna Voss
      A: May I suggest the green plan?
      U: You may not. Fixed. => power-plan=fixed
      U: The water I shall pay myself. Carl Voss. => water-holder=Carl Voss
      A: Starting?
      U: Both on 1 October. => water-start=1 October | power-start=1 October
    - |
      U: taps are dry at 230 Cedar, just moved in => water-address=230 Cedar
      A: We can open it tomorrow.
      U: finally => water-start=tomorrow
      U: whats the night plan
      A: Half price after 11.
      U: ok sign that house up for it => power-plan=night | power-address=230 Cedar
    - |
      U: power from the 15th, Tasha Boyd => power-start=15th | power-holder=Tasha Boyd
      U: water from the 16th => water-start=16th
      A: Name for water?
      U: same => water-holder=Tasha Boyd
      U: ugh movers rescheduled, power on the 18th => power-start=18th
    - |
      U: landlord, who never answers, says I must do the water myself, its 5 Gull Walk => water-address=5 Gull Walk
      A: Whose name?
      U: either of us, doesnt matter => water-holder=dontcare
      A: Electricity as well?
      U: yes there from saturday => power-address=5 Gull Walk | power-start=saturday
      U: green if you have it => power-plan=green
    - |
      U: green power at 11 Oak Sq => power-plan=green | power-address=11 Oak Sq
      A: It costs 9% more.
      U: WHAT. take that off, I'll think => power-plan=none
      U: do water, name Piotr Zajac => water-holder=Piotr Zajac
      A: At 11 Oak Sq?
      U: where else => water-address=11 Oak Sq
    - |
      U: water next wednesday pls => water-start=next wednesday
      A: Address?
      U: 301 Harbor, sorry 310 Harbor => water-address=310 Harbor
      U: electric for the barn at 2 Creek Rd => power-address=2 Creek Rd
      A: Same day?
      U: might as well => power-start=next wednesday
    - |
      U: Lucia Ferro electricity => power-holder=Lucia Ferro
      A: Fixed, night or green?
      U: first => power-plan=fixed
      U: also the water from 2 april => water-start=2 april
      A: Under Lucia Ferro?
      U: no my son Nico Ferro => water-holder=Nico Ferro
    - |
      U: 27 years a customer and I have to reapply. Fine. Walt Ames, water, 8 Spruce => water-holder=Walt Ames | water-address=8 Spruce
      A: Start?
      U: Jan 5 => water-start=Jan 5
      U: power in the same name => power-holder=Walt Ames
      A: Start?
      U: pick any day you like => power-start=dontcare
- business: building permit office
  slots:
    - {name: applicant}
    - {name: contractor, description: "person doing the work"}
    - {name: project, description: "what is being built"}
    - {name: parcelId, pattern: '\d{2}-\d{4}'}
    - {name: estimatedCost}
    - {name: historicDistrict, type: boolean}
    - {name: inspectionTime, type: time}
  people: [applicant, contractor]
  chats:
    - |
      U: apparently I need your blessing to put a rear deck on my OWN house => project=rear deck
      A: Cost and parcel?
      U: $6,400, 14-2281 => estimatedCost=$6,400 | parcelId=14-2281
      A: Historic district?
      U: it was built in 1998 next to a gas station so no => historicDistrict=false
    - |
      U: Greta Lund, garage conversion, builder Sam Okoro => applicant=Greta Lund | project=garage conversion | contractor=Sam Okoro
      A: Inspection at 8am or 1pm?
      U: after lunch one => inspectionTime=1pm
    - |
      U: first guy quoted 30k then vanished, now Luis Prado is doing the new roof for 22k, and my neighbor Bob never got a permit for his => contractor=Luis Prado | project=new roof | estimatedCost=22k
    - |
      U: Hank Mott applying for a chicken coop => applicant=Hank Mott | project=chicken coop
      A: Contractor?
      U: you're talking to him => contractor=Hank Mott
      A: Inspection time?
      U: I'm here all day, whenever => inspectionTime=dontcare
    - |
      A: I have parcel 09-7710, a front porch.
      U: parcel yes. It's a wheelchair ramp, I've said so twice => parcelId=09-7710 | project=wheelchair ramp
    - |
      U: we're inside the old town heritage zone, god help us, and want replacement windows => historicDistrict=true | project=replacement windows
      A: Cost?
      U: no quotes yet
    - |
      U: contractor is Vic Salerno => contractor=Vic Salerno
      A: His licence has lapsed.
      U: unbelievable. strike him => contractor=none
    - |
      U: 33-0465 retaining wall 9000 dollars 10:30 => parcelId=33-0465 | project=retaining wall | estimatedCost=9000 dollars | inspectionTime=10:30
    - |
      U: do sheds need permits
      A: Over 120 sq ft, yes.
      U: ugh ok start one for a tool shed => project=tool shed
      A: Name?
      U: Anh Pham => applicant=Anh Pham
    - |
      U: inspector has to come before 9, some of us work => inspectionTime=before 9
      A: Only 3:15 is left.
      U: FINE => inspectionTime=3:15
    - |
      A: Is the lot in the historic district?
      U: sadly => historicDistrict=true
      A: Value of the work?
      U: about $15,000, well $17,500 with tile => estimatedCost=$17,500
    - |
      U: I, Miriam Adler, wish to apply for a loft extension on lot 52-1109. => applicant=Miriam Adler | project=loft extension | parcelId=52-1109
      A: Inspection at 11?
      U: First tell me the fee.
    - |
      U: privacy fence because of THAT dog => project=privacy fence
      A: Any approved contractor in mind?
      U: anyone on your list => contractor=dontcare
    - |
      U: basement bathroom, $12k => project=basement bathroom | estimatedCost=$12k
      A: The fee is $480.
      U: robbery. withdraw the whole thing => project=none | estimatedCost=none
    - |
      U: im the builder Jo Tierney, filing for owner Raj Anand => contractor=Jo Tierney | applicant=Raj Anand
      A: The job?
      U: carport, outside the historic bit => project=carport | historicDistrict=false
- business: street fault reporting
  slots:
    - {name: fault, values: [pothole, streetlight, blocked drain, graffiti, fallen tree]}
    - {name: street}
    - {name: landmark, description: "what it is next to"}
    - {name: dangerous, type: boolean}
    - {name: updates, values: [text, email, no updates]}
    - {name: contact}
  people: []
  chats:
    - |
      U: there is a crater on Station Road you could bathe in, outside the red lion, cost me a £140 tyre => fault=pothole | street=Station Road | landmark=red lion
      A: Is it dangerous?
      U: a cyclist went over the bars so you tell me => dangerous=true
    - |
      U: pitch black on moor lane, lamp's been dead 3 weeks => street=moor lane | fault=streetlight
      A: Updates by text or email?
      U: first, 07700 900412 => updates=text | contact=07700 900412
    - |
      U: every time it rains the grate backs up by the post office => fault=blocked drain | landmark=post office
      A: Street?
      U: Hythe St => street=Hythe St
      A: Want updates?
      U: I want it fixed, not messages => updates=no updates
    - |
      U: someone's sprayed a rude word, harmless but ugly => fault=graffiti | dangerous=false
      A: Where?
      U: Park Rise opposite little acorns nursery => street=Park Rise | landmark=little acorns nursery
    - |
      U: OAK DOWN ACROSS BOTH LANES CHURCH HILL CARS SWERVING => fault=fallen tree | street=CHURCH HILL | dangerous=true
    - |
      A: A pothole on Albert Road?
      U: Albert Close. yes pothole => fault=pothole | street=Albert Close
      A: How should we update you?
      U: makes no odds => updates=dontcare
    - |
      U: I reported the drain in 2021 and that got done, this is about the light that flickers all night into my bedroom => fault=streetlight
      A: Nearest landmark?
      U: war memorial => landmark=war memorial
    - |
      U: write to me at b.noakes@mailnest.uk about the hole in Tanner Way => updates=email | contact=b.noakes@mailnest.uk | fault=pothole | street=Tanner Way
      U: actually delete my email I don't trust you. send nothing => contact=none | updates=no updates
    - |
      U: tags all over the underpass wall => fault=graffiti | landmark=underpass
      A: Which road?
      U: dunno what its called
    - |
      U: gully choked with leaves, Bell St => fault=blocked drain | street=Bell St
      A: Near the library?
      U: thats it => landmark=library
      A: Any danger?
      U: nah => dangerous=false
    - |
      U: text or mail, either, just tell me when Fore Street is done => updates=dontcare | street=Fore Street
    - |
      U: birch has come down by the chip shop, nobody's at risk => fault=fallen tree | landmark=chip shop | dangerous=false
      U: scratch that there's a cable under it => dangerous=true
    - |
      U: is anyone even reading these
      A: Yes. What's wrong?
      U: tarmac's caved in, wren avenue => fault=pothole | street=wren avenue
      A: Shall I text you?
      U: go on 07700 900871 => updates=text | contact=07700 900871
    - |
      U: lamp out near the bus depot => fault=streetlight | landmark=bus depot
      A: The depot on Gas Lane?
      U: yes Gas Lane but ignore the depot it's miles further => street=Gas Lane | landmark=none
    - |
      U: Madam, paint has been daubed along Priory Walk beside the cat and fiddle. Kindly email. => fault=graffiti | street=Priory Walk | landmark=cat and fiddle | updates=email
- business: town hall events office
  slots:
    - {name: hall-event}
    - {name: hall-date, type: date}
    - {name: hall-people, type: number}
    - {name: closure-street, description: "road to close"}
    - {name: closure-date, type: date}
    - {name: licence-event, description: "event needing a temporary alcohol licence"}
    - {name: licence-date, type: date}
    - {name: licence-people, type: number}
  people: []
  chats:
    - |
      U: your form crashed twice. hall for the harvest supper, 4 Oct => hall-event=harvest supper | hall-date=4 Oct
      A: Numbers?
      U: 80 => hall-people=80
      U: and we want to sell wine
      A: A licence for that event, date and crowd?
      U: yes => licence-event=harvest supper | licence-date=4 Oct | licence-people=80
    - |
      U: close Maple Grove for us => closure-street=Maple Grove
      A: When?
      U: 8 June => closure-date=8 June
      U: hall same day in case it pours, which it will => hall-date=8 June
      A: Event name?
      U: big lunch => hall-event=big lunch
    - |
      U: drinks licence for pints and poems => licence-event=pints and poems
      A: Date and size?
      U: 12/3, 45 => licence-date=12/3 | licence-people=45
      U: need the hall for it too => hall-event=pints and poems | hall-date=12/3
      A: Also 45?
      U: 60 with the teetotallers => hall-people=60
    - |
      U: hall for 30, any date, I've given up being picky => hall-people=30 | hall-date=dontcare
      A: For what?
      U: knit and natter => hall-event=knit and natter
      U: separately School Lane needs shutting => closure-street=School Lane
      A: Date?
      U: May Day => closure-date=May Day
    - |
      U: last year you shut the wrong road and 200 runners met a bus. It's Bridge St, 2 April => closure-street=Bridge St | closure-date=2 April
      A: Understood.
      U: beer licence as well for the mud run => licence-event=mud run
      A: On 2 April?
      U: correct => licence-date=2 April
      U: 250 this time => licence-people=250
    - |
      U: hall for a wake => hall-event=wake
      A: Tuesday or Thursday?
      U: the latter => hall-date=Thursday
      A: Need a bar licence?
      U: he'd haunt us otherwise. same day, 50 => licence-event=wake | licence-date=Thursday | licence-people=50
      U: same number for the hall => hall-people=50
    - |
      U: licence 31 Dec 120 => licence-date=31 Dec | licence-people=120
      U: and close Market Sq that night => closure-street=Market Sq | closure-date=31 Dec
      A: Closures cost £600.
      U: daylight robbery, drop the closure => closure-street=none | closure-date=none
      U: licence is for ring in the new => licence-event=ring in the new
    - |
      U: HALL. SAVE OUR LIBRARY. 19 JAN => hall-event=SAVE OUR LIBRARY | hall-date=19 JAN
      A: How many?
      U: NO IDEA YET
      U: WE ALSO MARCH DOWN HIGH ST SO CLOSE IT => closure-street=HIGH ST
      A: On 19 Jan?
      U: NO 26 JAN => closure-date=26 JAN
    - |
      U: shut Ivy Terrace so the kids can play out => closure-street=Ivy Terrace
      A: Date?
      U: whichever you'll actually approve => closure-date=dontcare
      U: also the hall for me and five other mums => hall-people=6
      A: 3 Sept is free.
      U: ta, we'll have it => hall-date=3 Sept
    - |
      U: We require the hall on 14 February for strictly come prancing. => hall-date=14 February | hall-event=strictly come prancing
      U: A licence also.
      A: Same event, 14 February, 100 guests as last year?
      U: Yes, but 70. => licence-event=strictly come prancing | licence-date=14 February | licence-people=70
      U: The hall likewise. => hall-people=70
    - |
      U: selling cider at apple day, need the permit => licence-event=apple day
      A: When?
      U: 21 oct no 22 oct => licence-date=22 oct
      U: could we close Press Lane too => closure-street=Press Lane
      A: Date?
      U: same => closure-date=22 oct
    - |
      U: hall next saturday 25 ppl => hall-date=next saturday | hall-people=25
      U: do i need a licence if they bring their own
      A: No.
      U: good. its a baby shower => hall-event=baby shower
      U: i do need one for quiz night on 9 Nov tho => licence-event=quiz night | licence-date=9 Nov
    - |
      U: road closure Abbey Rd 5 Nov => closure-street=Abbey Rd | closure-date=5 Nov
      U: hall for 150 => hall-people=150
      A: Also 5 Nov?
      U: committee can't agree, as usual
      U: right they say 6 Nov for both => hall-date=6 Nov | closure-date=6 Nov
    - |
      U: bar licence for battle of the bands, 90 => licence-event=battle of the bands | licence-people=90
      A: Want the hall too?
      U: for that lot yes => hall-event=battle of the bands | hall-people=90
      A: 7 July?
      U: ok for the hall => hall-date=7 July
      U: they're all under 18, bin the licence => licence-event=none | licence-people=none
    - |
      U: I'm told, by a man named Keith, that I ask here about the hall for a jumble sale => hall-event=jumble sale
      A: Date?
      U: 1st March => hall-date=1st March
      U: and one of the side roads closed that day, I don't mind which => closure-street=dontcare | closure-date=1st March
      U: put 40 for the hall => hall-people=40
- business: noise complaints team
  slots:
    - {name: complainant}
    - {name: source address, description: "where the noise comes from"}
    - {name: noise}
    - {name: starts, type: time}
    - {name: stops, type: time}
    - {name: anonymous, type: boolean}
    - {name: action, values: [letter, visit, mediation]}
  people: [complainant]
  chats:
    - |
      U: I have lived at number 5 for 32 years and never complained but the drumming from 7 Holt Road goes from 11pm to 3am and I'm up at 6 => noise=drumming | source address=7 Holt Road | starts=11pm | stops=3am
      A: Keep your name out of it?
      U: god yes he's enormous => anonymous=true
    - |
      U: dog barking 22 Ash Close => noise=dog barking | source address=22 Ash Close
      A: Letter, visit or mediation?
      U: send someone round => action=visit
    - |
      U: Fatima Noor here and you can tell them it was me => complainant=Fatima Noor | anonymous=false
      A: What's the noise?
      U: karaoke til 2 => noise=karaoke | stops=2
    - |
      U: A COCKEREL. 4:30 EVERY MORNING => noise=COCKEREL | starts=4:30
      A: What would you like done?
      U: ANYTHING => action=dontcare
    - |
      A: So 9pm until midnight?
      U: starts then yes but goes on till 1.30 => starts=9pm | stops=1.30
      A: We could write to them.
      U: start with that => action=letter
    - |
      U: it's not the music, I like the music, it's the bottles being tipped at the slug and pellet => noise=bottles being tipped | source address=slug and pellet
      A: Try mediation?
      U: absolutely not
    - |
      U: pls write to flat 9 about the stomping => action=letter | source address=flat 9 | noise=stomping
      U: wait dont send anything she just brought cake => action=none
    - |
      U: drilling 6am 40 Weir St Colm Deasy => noise=drilling | starts=6am | source address=40 Weir St | complainant=Colm Deasy
    - |
      U: theres a low hum all night => noise=low hum
      A: From where?
      U: if I knew that I'd have unplugged it
      A: Your name?
      U: Bev Straker => complainant=Bev Straker
    - |
      U: I'd like us all sat round a table with someone neutral => action=mediation
      A: Then they'd know who you are.
      U: fine by me => anonymous=false
    - |
      U: revving engines at 15 Cole St => noise=revving engines | source address=15 Cole St
      U: sorry 51 Cole St, I've not slept => source address=51 Cole St
      A: When does it start?
      U: half ten => starts=half ten
    - |
      U: name me or don't, I'm past caring. Ivor Pugh. wind chimes => anonymous=dontcare | complainant=Ivor Pugh | noise=wind chimes
    - |
      U: my husband Ted sleeps through it but I, Joan Marsh, hear that car alarm until dawn => complainant=Joan Marsh | noise=car alarm | stops=dawn
      A: A letter or a visit?
      U: second => action=visit
    - |
      U: this is Yuki Mori, neighbor is shouting from 22:00 => complainant=Yuki Mori | noise=shouting | starts=22:00
      U: please erase my name, I want be secret => complainant=none | anonymous=true
    - |
      A: Is this about Unit 3 again?
      U: who else => source address=Unit 3
      A: Still the compressor?
      U: no now its reversing beepers => noise=reversing beepers
- business: register office certificates
  slots:
    - {name: certificate, values: [birth, marriage, death]}
    - {name: subject, description: "person named on the record"}
    - {name: requester}
    - {name: event_date, type: date}
    - {name: copies, type: number}
    - {name: delivery, values: [post, collect, courier]}
  people: [subject, requester]
  chats:
    - |
      U: dad passed on 2 March and the bank, the pension AND the insurer each want their own original so three please => certificate=death | event_date=2 March | copies=3
      A: I'm sorry. His name?
      U: Alan Frith => subject=Alan Frith
    - |
      U: birth cert Nia Okafor 14/07/2009 x2 => certificate=birth | subject=Nia Okafor | event_date=14/07/2009 | copies=2
      A: Delivery?
      U: ill pop in => delivery=collect
    - |
      U: passport people lost my proof of being born. I'm Sean Daly => certificate=birth | requester=Sean Daly | subject=Sean Daly
      A: Post or courier?
      U: not post, never again => delivery=courier
    - |
      U: need proof of our wedding, 6 June 1987, it rained => certificate=marriage | event_date=6 June 1987
      A: Copies?
      U: just the one => copies=1
      A: Delivery?
      U: however you like => delivery=dontcare
    - |
      A: Two copies for Katherine Bell?
      U: two yes but it's Kathryn Bell. 50 years I've had this => copies=2 | subject=Kathryn Bell
    - |
      U: I am Olga Petrenko, tracing my great aunt Ida Crabb, born 1902, and I want the record of her death => requester=Olga Petrenko | subject=Ida Crabb | certificate=death
      A: Date?
      U: that's what I'm trying to find out
    - |
      U: 4 copies by courier => copies=4 | delivery=courier
      A: That's £83.
      U: HOW much? one, and stick a stamp on it => copies=1 | delivery=post
    - |
      U: need a certificate
      A: Birth, marriage or death?
      U: middle one => certificate=marriage
      A: Your name?
      U: Dev Chauhan => requester=Dev Chauhan
    - |
      U: baby arrived last Monday 👶 Arlo Finch, need his cert => certificate=birth | event_date=last Monday | subject=Arlo Finch
      A: Most take two.
      U: go with that => copies=2
    - |
      U: marriage cert for Lena Roth => certificate=marriage | subject=Lena Roth
      U: never mind it was in the piano stool => certificate=none | subject=none
    - |
      U: mail it or I'll fetch it, no matter. Gwen Parry ordering => delivery=dontcare | requester=Gwen Parry
    - |
      U: can you collect on saturdays
      A: Until noon.
      U: I'll do that then => delivery=collect
    - |
      U: he died 9 Nov, no, the 10th Nov, it was past midnight => certificate=death | event_date=10th Nov
      A: Name?
      U: Tomasz Wilk, im his niece Ewa Wilk => subject=Tomasz Wilk | requester=Ewa Wilk
    - |
      U: Hugh Baird speaking => requester=Hugh Baird
      A: Whose record?
      U: my own, birth, 1.2.61 => subject=Hugh Baird | certificate=birth | event_date=1.2.61
    - |
      U: one for me and one for the solicitor, by mail => copies=2 | delivery=post
      A: Event dated 5 May 2001?
      U: sounds right => event_date=5 May 2001
- business: gas network meter visits
  slots:
    - {name: accountRef, pattern: 'G\d{7}'}
    - {name: meterProblem}
    - {name: reading, type: number}
    - {name: visitDay, type: date}
    - {name: window, values: [morning, afternoon, evening]}
    - {name: dogAtHome, type: boolean}
  people: []
  chats:
    - |
      U: you've billed me for 9100 when the thing plainly says 7342 and I was in Spain for 5 weeks => reading=7342
      A: Account?
      U: G4410982 => accountRef=G4410982
      A: Can we check it Thursday?
      U: if it's before lunch => visitDay=Thursday | window=morning
    - |
      U: G0098123 blank display tues pm => accountRef=G0098123 | meterProblem=blank display | visitDay=tues | window=afternoon
      A: Any dog?
      U: only a goldfish => dogAtHome=false
    - |
      U: took a day off on the 3rd and NOBODY CAME. dial is stuck => meterProblem=dial is stuck
      A: Sorry. 10 April or 12 April?
      U: first, and after work, 7ish => visitDay=10 April | window=evening
    - |
      U: it keeps beeping and sets my spaniel off => meterProblem=keeps beeping | dogAtHome=true
      A: What part of the day?
      U: I never go out so any => window=dontcare
    - |
      A: I have 20561 for G7765001.
      U: 20651. account's fine => reading=20651 | accountRef=G7765001
    - |
      U: come monday => visitDay=monday
      A: Morning?
      U: no school run. afternoon => window=afternoon
      U: oh blast, dentist. cancel the visit => visitDay=none | window=none
    - |
      U: meter has a cracked cover => meterProblem=cracked cover
      A: Reading?
      U: can't see it, it's behind the freezer
    - |
      U: any day any time just send a human => visitDay=dontcare | window=dontcare
      A: Dog on the premises?
      U: yep => dogAtHome=true
    - |
      U: Sir, account G3321770 reads 448 and the meter rejects my top up card. => accountRef=G3321770 | reading=448 | meterProblem=rejects my top up card
    - |
      U: next door has the alsatian not me, your man got that wrong last time => dogAtHome=false
      A: Noted. Friday evening?
      U: suits => visitDay=Friday | window=evening
    - |
      U: reading 1187 => reading=1187
      A: That's lower than before.
      U: ah that's the electric, ignore it => reading=none
      U: gas is 5530 => reading=5530
    - |
      U: its running backwards lol => meterProblem=running backwards
      A: We can come tomorrow.
      U: will i be charged?
      A: No.
      U: alright then => visitDay=tomorrow
    - |
      U: first thing on 2nd Dec please => window=morning | visitDay=2nd Dec
      A: Dog?
      U: no => dogAtHome=false
      U: tell a lie I'm minding my daughter's pug that week => dogAtHome=true
    - |
      U: my ref is G5550214 or is that the old one, no it's G5550241 => accountRef=G5550241
      A: The trouble?
      U: water inside the glass => meterProblem=water inside the glass
    - |
      A: Morning, afternoon or evening?
      U: last one => window=evening
      A: Day?
      U: not wednesday. saturday => visitDay=saturday
- business: public library and adult learning
  slots:
    - {name: hold-title, description: "book to reserve"}
    - {name: hold-branch}
    - {name: hold-card, description: "library card for the reservation"}
    - {name: class-title}
    - {name: class-branch}
    - {name: class-card}
    - {name: class-concession, type: boolean, description: "reduced fee for pensioners, students and jobseekers"}
  people: []
  chats:
    - |
      U: your catalogue is useless. reserve the salt road => hold-title=the salt road
      A: Branch and card?
      U: Eastgate, 440192 => hold-branch=Eastgate | hold-card=440192
      U: and enrol me in computers for the terrified => class-title=computers for the terrified
      A: Same branch and card?
      U: yes => class-branch=Eastgate | class-card=440192
    - |
      U: bread for beginners class at Northfield => class-title=bread for beginners | class-branch=Northfield
      A: Concession?
      U: I'm 74 dear => class-concession=true
      U: hold a book for me there too => hold-branch=Northfield
      A: Title?
      U: flour and water => hold-title=flour and water
    - |
      U: hold on nobody came home, card L-2231 => hold-title=nobody came home | hold-card=L-2231
      A: Branch?
      U: since you shut mine, any => hold-branch=dontcare
      U: my wife wants the life drawing class => class-title=life drawing
      A: On your card?
      U: hers, L-2290 => class-card=L-2290
    - |
      U: what classes are left
      A: Speak Up and Family Trees.
      U: the genealogy one => class-title=Family Trees
      U: also reserve a quiet war at Central => hold-title=a quiet war | hold-branch=Central
      A: Class at Central too?
      U: no parking's dreadful, Hilltop => class-branch=Hilltop
    - |
      U: waited 11 weeks for winter light and you gave it to someone else, put me down AGAIN => hold-title=winter light
      A: Card?
      U: 778301 => hold-card=778301
      U: use that for chair yoga as well => class-card=778301 | class-title=chair yoga
      A: Concession?
      U: full price, I work => class-concession=false
    - |
      U: class mend and make do, Riverside, 90112 => class-title=mend and make do | class-branch=Riverside | class-card=90112
      U: need a book too, small stitches => hold-title=small stitches
      A: Riverside, card 90112?
      U: card yes, send it to Old Town => hold-card=90112 | hold-branch=Old Town
      U: im a student btw for the fee => class-concession=true
    - |
      U: reserve all the little birds => hold-title=all the little birds
      A: You'd be 63rd.
      U: I'll be dead. forget it => hold-title=none
      U: sign me up for write your life instead => class-title=write your life
      A: Where?
      U: wherever => class-branch=dontcare
    - |
      U: i want course everyday english => class-title=everyday english
      A: It runs at Westway.
      U: good for me => class-branch=Westway
      U: and book easy grammar, I take in same library => hold-title=easy grammar | hold-branch=Westway
      A: Card?
      U: I not remember
    - |
      U: I read the long field and hated it but my club insists on after the flood so hold that => hold-title=after the flood
      A: Dockside or Central?
      U: former => hold-branch=Dockside
      U: is local history on there?
      A: Yes, Mondays.
      U: enrol me => class-title=local history | class-branch=Dockside
    - |
      U: CARD 31877 CLASS MONEY MATTERS => class-card=31877 | class-title=MONEY MATTERS
      A: Concession?
      U: OUT OF WORK SINCE MAY => class-concession=true
      U: HOLD GET THAT JOB ON SAME CARD => hold-title=GET THAT JOB | hold-card=31877
      U: AT PARKSIDE => hold-branch=PARKSIDE
    - |
      U: pickup at Southbank for where foxes sleep => hold-branch=Southbank | hold-title=where foxes sleep
      U: and any class at all, I just need to get out of the house => class-title=dontcare
      A: At Southbank?
      U: please => class-branch=Southbank
      U: the book's when foxes sleep, sorry => hold-title=when foxes sleep
    - |
      U: Kindly enrol me in Latin from Scratch. => class-title=Latin from Scratch
      A: Concession?
      U: Certainly not. => class-concession=false
      U: Reserve also Roads to Rome. => hold-title=Roads to Rome
      A: Card?
      U: 5520-18, for both. => hold-card=5520-18 | class-card=5520-18
    - |
      U: book hold, card 66410, Greenhill => hold-card=66410 | hold-branch=Greenhill
      A: Your saved title, One Last Summer?
      U: thats the one => hold-title=One Last Summer
      A: Fancy our Book Binding class?
      U: stop upselling
      U: oh go on then => class-title=Book Binding
    - |
      U: grow your own course at Millbrook => class-title=grow your own | class-branch=Millbrook
      U: and the book no dig => hold-title=no dig
      A: Collect where?
      U: where the course is => hold-branch=Millbrook
      U: course clashes with bowls, take me off => class-title=none | class-branch=none
    - |
      U: my lad needs dragons at school reserving => hold-title=dragons at school
      A: Card?
      U: J4471 => hold-card=J4471
      U: and first aid basics for me on A9020 => class-title=first aid basics | class-card=A9020
      A: Concession?
      U: no idea if I qualify
- business: allotment waiting list
  slots:
    - {name: resident}
    - {name: site, description: "allotment site wanted"}
    - {name: plot_size, values: [quarter, half, full]}
    - {name: needs, type: list, description: "features the plot must have"}
    - {name: max_rent}
    - {name: will_share, type: boolean}
  people: [resident]
  chats:
    - |
      U: I applied in 2018, my friend Pat applied in 2020 and SHE has leeks already. Maureen Tibbs, for gas works field => resident=Maureen Tibbs | site=gas works field
      A: Size?
      U: biggest you do => plot_size=full
      A: Would you share?
      U: not with Pat, not with anyone => will_share=false
    - |
      U: half plot, shed, water tap, £60 tops => plot_size=half | needs=shed, water tap | max_rent=£60
      A: Site?
      U: not fussed => site=dontcare
    - |
      U: need raised beds for my back => needs=raised beds
      A: Parking too?
      U: ooh yes => needs=raised beds, parking
      A: Size?
      U: tiniest => plot_size=quarter
    - |
      A: There's room at Long Meadow or Brick Pit.
      U: the pit floods. other one => site=Long Meadow
      A: Name?
      U: Kwame Boateng => resident=Kwame Boateng
    - |
      U: happy to go in with someone if it speeds up this farce => will_share=true
      A: Rent limit?
      U: money's no object => max_rent=dontcare
    - |
      U: must have greenhouse, toilet, full sun => needs=greenhouse, toilet, full sun
      A: None has a toilet.
      U: typical. lose that then => needs=greenhouse, full sun
    - |
      A: A full plot at Hob Lane, correct?
      U: Hob Lane yes, HALF, I wrote it in capitals => site=Hob Lane | plot_size=half
    - |
      U: Ana Sousa, sunny bank, any size => resident=Ana Sousa | site=sunny bank | plot_size=dontcare
    - |
      U: it was 25 quid in my dad's day, I won't go above 80 quid => max_rent=80 quid
      A: Plots start at 95.
      U: oh scrap the limit then => max_rent=none
    - |
      U: how bigs a quarter
      A: About 60 square metres.
      U: that'll do me => plot_size=quarter
      A: Share?
      U: have to ask the wife
    - |
      U: put me down for railway cuttings => site=railway cuttings
      A: Nine-year wait.
      U: NINE? no. church acre => site=church acre
    - |
      U: it's for my father Bashir Malik, I'm only typing, he wants a locked gate and his own patch to himself => resident=Bashir Malik | needs=locked gate | will_share=false
    - |
      A: Open to sharing?
      U: sure => will_share=true
      A: Must-haves?
      U: compost bay n fruit trees 🍏 => needs=compost bay, fruit trees
    - |
      U: Len Hobb, full plot => resident=Len Hobb | plot_size=full
      U: you know what take me off, we're moving to Wales => resident=none | plot_size=none
    - |
      U: I should like level paths, at no more than £45 a year. => needs=level paths | max_rent=£45
      A: A half plot at Kings Piece fits.
      U: Splendid, put me down. => plot_size=half | site=Kings Piece

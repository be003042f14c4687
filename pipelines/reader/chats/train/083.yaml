- business: song sync licensing desk
  slots:
    - {name: song}
    - {name: performer, description: "act on the recording"}
    - {name: production, description: "title of the work that will use the song"}
    - {name: usage, values: [advert, film, tv series, video game]}
    - {name: territory, values: {domestic: "United Kingdom only", europe: "several European countries", worldwide: "everywhere"}}
    - {name: clip_seconds, type: number}
    - {name: term_years, type: number, description: "how long the licence runs"}
    - {name: exclusive, type: boolean}
    - {name: licensee_contact}
  people: [licensee_contact]
  chats:
    - |
      A: Licensing desk. What are you hoping to clear?
      U: we're cutting a 90 minute feature called salt on the stairs and the director has fallen in love with leave the porch light on, about 45 seconds of it => usage=film | production=salt on the stairs | song=leave the porch light on | clip_seconds=45
      A: We hold two recordings, one by Della Marsh and a later cover by The Tin Owls.
      U: not the cover => performer=Della Marsh
      A: And who signs on your side?
      U: Oyelaran Fashola => licensee_contact=Oyelaran Fashola
    - |
      U: need a track for a yoghurt commercial => usage=advert
      A: Any in mind?
      U: good morning trouble by paper lanterns => song=good morning trouble | performer=paper lanterns
      A: How long is the excerpt, and how long do you want the rights?
      U: 30 and 2 => clip_seconds=30 | term_years=2
      U: and no other brand can have it while we do => exclusive=true
    - |
      U: Dear Sirs, on behalf of my employer, Mr Alan Creasy, I enquire about Winter Wages for our six-part drama The Long Field. Please correspond with me, Ingrid Solvang. => song=Winter Wages | usage=tv series | production=The Long Field | licensee_contact=Ingrid Solvang
      A: Certainly. Where will it be shown?
      U: France, Germany and the Benelux countries. => territory=europe
      A: We offer terms of 3, 5 or 10 years.
      U: The middle one should suffice. => term_years=5
    - |
      U: yo how much for 99 ladders => song=99 ladders
      A: Depends on the project. What's it called?
      U: goblin post office => production=goblin post office
      A: And that's an animation?
      U: nah its a platformer, going on steam so anyone on the planet can buy it. we're 3 people in a garage so be gentle => usage=video game | territory=worldwide
      A: How long should the rights last?
      U: 10 years => term_years=10
    - |
      A: Hello! Picking up your enquiry about Slow Train Home?
      U: yes that one => song=Slow Train Home
      A: It's £4,000 shared or £15,000 with sole use.
      U: the cheaper obviously => exclusive=false
      A: How much of it plays?
      U: 20 secs, no wait the editor says 26 => clip_seconds=26
    - |
      U: last year we licensed Blue Kettle from you for a bank spot and it went great, this time its Out of Office for a documentary going into theatres => song=Out of Office | usage=film
      A: Whose version?
      U: whichever, truly => performer=dontcare
      A: Which markets?
      U: just britain => territory=domestic
      A: Who should the paperwork go to?
      U: it was Gail Munro last time but she left in the spring to have twins, so send it to Anjali Deshmukh who has her desk now => licensee_contact=Anjali Deshmukh
    - |
      U: hello i am producer from Lisbon, we want the music Two Left Shoes of the singer Rui Baptista for 60 seconds in our telenovela, it has 120 episodes => song=Two Left Shoes | performer=Rui Baptista | clip_seconds=60 | usage=tv series
      A: Thank you. May I have your name?
      U: Conceição Vaz Teixeira => licensee_contact=Conceição Vaz Teixeira
      A: Would you like exclusivity quoted too?
      U: i must ask the channel first
    - |
      U: Track: Glass Half Gone / Artist: Moth Club / Campaign: Drive Happy / Media: paid social ads / Term: 1 yr / Our PO: 55120 / Exclusivity: not required => song=Glass Half Gone | performer=Moth Club | production=Drive Happy | usage=advert | term_years=1 | exclusive=false
      A: Moth Club decline car brands. I could suggest Open Road by Kit Farrow or Sunday Driver by Neon Aunt.
      U: Kit's => song=Open Road | performer=Kit Farrow
      A: The chorus runs 18 seconds, the verse 40.
      U: Chorus => clip_seconds=18
    - |
      A: What's the project named, and which number do you want in it?
      U: night shift, and dont wait up => production=night shift | song=dont wait up
      A: So the song is Don't Wait Up.
      U: ugh sorry i gave them backwards, the song is night shift and my short movie is dont wait up => song=night shift | production=dont wait up | usage=film
      A: No problem. For how many years?
      U: 7 => term_years=7
    - |
      U: Third email and nobody answers. I asked for a global licence on Paper Crown, five years, and your man Desmond quoted me for Europe only. Fix it. => territory=worldwide | song=Paper Crown | term_years=five
      A: I apologise. Who am I speaking with?
      U: Marguerite Okonjo => licensee_contact=Marguerite Okonjo
      A: The revised fee is £22,000.
      U: Absurd. Drop that song, we'll pick another. => song=none
    - |
      U: do you have anything by the velvet plumbers => performer=the velvet plumbers
      A: Three titles: Drip, Hard Water and U Bend Blues.
      U: last one => song=U Bend Blues
      A: What's it for?
      U: menu screen of our xbox racer, loops every 75 seconds => usage=video game | clip_seconds=75
      A: Sole use?
      U: cant afford that => exclusive=false
    - |
      U: hi its tomasz wrona from bright side pictures we need all my tomorrows for the closing credits of episode 4 of kitchen wars and we dont mind who else uses it => licensee_contact=tomasz wrona | song=all my tomorrows | usage=tv series | production=kitchen wars | exclusive=false
      A: UK broadcast only?
      U: yeah => territory=domestic
      U: hang on it just sold to spain and italy too => territory=europe
    - |
      A: Good afternoon, Priya here in licensing.
      U: Hi Priya, what would a typical advert cost, roughly? Only curious, that's not what we're making.
      A: From £3,000. What are you making?
      U: A sitcom, Mum's the Word => usage=tv series | production=Mum's the Word
      A: Stings come in 10 or 15 second cuts.
      U: longer => clip_seconds=15
      A: Term?
      U: Any length works for us => term_years=dontcare
    - |
      U: 🎬 want Heatwave 84 for our sunscreen promo, locked to us only => song=Heatwave 84 | usage=advert | exclusive=true
      A: A lockout for 3 years triples the fee.
      U: 3 yrs is fine but forget the lockout then, the client only has 8k for the whole thing including the voiceover 😬 => term_years=3 | exclusive=false
      A: Should I send the quote to you?
      U: to my boss Hye-jin Baek, shes the signer => licensee_contact=Hye-jin Baek
    - |
      U: Our movie is named after the song we want, which is Small Mercies => usage=film | song=Small Mercies | production=Small Mercies
      A: Who sings the take you like?
      U: Anouk Verhaegen => performer=Anouk Verhaegen
      A: And you are?
      U: Sipho Madlala => licensee_contact=Sipho Madlala
      A: Festival rights in Europe?
      U: Not just Europe, we're sending it to Toronto, Busan, Sydney and wherever else will have us, about 40 festivals at the last count => territory=worldwide
- business: comic shop pull lists
  slots:
    - {name: boxHolder, description: "whose pull box it is"}
    - {name: collector, description: "person allowed to pick up"}
    - {name: series, type: list}
    - {name: startIssue, type: number}
    - {name: copiesEach, type: number}
    - {name: cover, values: {standard: "the regular A cover", variant: "alternative artwork", blank: "plain, for sketches"}}
    - {name: bagAndBoard, type: boolean, description: "protective sleeve with backing card"}
    - {name: pickupRhythm, values: [weekly, fortnightly, monthly]}
  people: [boxHolder, collector]
  chats:
    - |
      U: can u put dead mall and iron nun on my pulls => series=dead mall, iron nun
      A: Sure, what name's on the box?
      U: Teo Marangoz => boxHolder=Teo Marangoz
      A: From which number?
      U: i already got 1 through 6 off ebay and paid like 40 quid which i regret, so pick it up from 7 => startIssue=7
      U: oh and good dog, the new one => series=dead mall, iron nun, good dog
    - |
      A: Panel & Gutter, how can I help?
      U: My son Callum Reith is 12 and wants his own box, with Space Badger in it. I'm Moira Reith and I'll be the one fetching them. => boxHolder=Callum Reith | series=Space Badger | collector=Moira Reith
      A: How often will you be in?
      U: Every other Saturday => pickupRhythm=fortnightly
      A: Sleeves are 20p each.
      U: No point, he reads them in the bath => bagAndBoard=false
    - |
      U: Nightjar, one to read and one to keep sealed => series=Nightjar | copiesEach=2
      A: Regular art or the foil alternative?
      U: shiny 😍 => cover=variant
      U: oh and add Kid Comet 2099 => series=Nightjar, Kid Comet 2099
      A: Want them protected?
      U: they need to stay mint so yes => bagAndBoard=true
    - |
      U: my list should be the hollow, bad weather and saint nobody. used to get rat king too but it went downhill after issue 30 when the artist left => series=the hollow, bad weather, saint nobody
      A: Noted. Bad Weather is on hiatus until spring.
      U: swap it for low tide then => series=the hollow, low tide, saint nobody
      A: Done. Shall we hold them a month at a time?
      U: sure => pickupRhythm=monthly
    - |
      A: Whose box, and who's coming for it?
      U: Nkechi Obi, Daniel Frey => boxHolder=Nkechi Obi | collector=Daniel Frey
      A: Thanks. Any changes?
      U: Actually Daniel's broken his ankle playing five-a-side and won't be walking for 6 weeks, so take him off and I'll let you know who instead => collector=none
      A: Will do. Shall we bag them while they wait?
      U: Please => bagAndBoard=true
    - |
      U: going to a con and want artists to draw on the front of Moon Patrol, need the empty white ones, 4 of them => series=Moon Patrol | cover=blank | copiesEach=4
      A: Those exist for issues 1, 25 and 50.
      U: begin at the newest => startIssue=50
      A: Name?
      U: Xiadani Cruz => boxHolder=Xiadani Cruz
    - |
      U: hello, i want subscribe comic Last Bus Home => series=Last Bus Home
      A: Any cover preference?
      U: is not important, i only read => cover=dontcare
      A: We're on issue 14 now; 15 is out next week.
      U: from the one that is out now please. i come each wednesday after my work, i finish 5 o clock near to your shop => startIssue=14 | pickupRhythm=weekly
    - |
      U: You gave me the £15 incentive cover AGAIN. I have told Marcus three times I want the normal one. Box is under Harriet Voss. => cover=standard | boxHolder=Harriet Voss
      A: Sorry, Harriet. Is that for Copper Age and Witch Union?
      U: Yes both => series=Copper Age, Witch Union
      A: Can I offer free bags as an apology?
      U: Fine. => bagAndBoard=true
    - |
      U: me and my two flatmates each want our own copy of soup knight => copiesEach=3 | series=soup knight
      A: Who should I file it under?
      U: Aurelio Pinzón => boxHolder=Aurelio Pinzón
      A: And who picks up?
      U: same guy => collector=Aurelio Pinzón
      U: one of them just bailed, so one less => copiesEach=2
    - |
      A: New this month: Grave Shift, Pocket Gods and Tiny Kaiju.
      U: first and third pls => series=Grave Shift, Tiny Kaiju
      A: From number 1?
      U: yep => startIssue=1
      A: There's a signed variant at £25 too.
      U: my mate Jonno collects those, he's got about 200 in his loft, i'll tell him about it when i see him on friday
      A: Name for the box?
      U: Rangi Hohepa => boxHolder=Rangi Hohepa
    - |
      U: moving to leeds so please empty my list, was getting Red Harbour => series=none
      A: We could keep it going if someone collects for you.
      U: oh true. ok keep Red Harbour, my sister Bronagh Tully can grab them, she passes you once a month on the way to the orthodontist => series=Red Harbour | collector=Bronagh Tully | pickupRhythm=monthly
      A: And the box belongs to?
      U: Eoin Tully => boxHolder=Eoin Tully
    - |
      U: Name: Westfield School Library c/o Amara Diallo. Titles: Math Cats, Girl Friday, Deep Blue Zoo. Qty per title: 5. Plastic sleeves: no thank you, we laminate. => boxHolder=Amara Diallo | series=Math Cats, Girl Friday, Deep Blue Zoo | copiesEach=5 | bagAndBoard=false
      A: Girl Friday is rated 16+.
      U: Goodness. Remove it. => series=Math Cats, Deep Blue Zoo
      A: When will you call in?
      U: As often as suits you. => pickupRhythm=dontcare
    - |
      U: unit 7 => series=unit 7
      A: Good pick. Where do you jump on, and how many of each?
      U: 12, 1 => startIssue=12 | copiesEach=1
      A: Cover A or B?
      U: b => cover=variant
      A: Will you fetch them yourself?
      U: no i work offshore 3 weeks out of 4 so my flatmate Dario Conti will, hes the tall one who buys all the manga => collector=Dario Conti
    - |
      U: hi yeah its for my wife yuki not me shes the reader the box is yuki tanabe and im greg tanabe ill be coming in for them because she works nights => boxHolder=yuki tanabe | collector=greg tanabe
      A: What's she reading?
      U: after the flood and ghost kitchen => series=after the flood, ghost kitchen
      A: Loose, or in bags with card?
      U: second => bagAndBoard=true
      U: shes shouting that she finished ghost kitchen so lose that => series=after the flood
    - |
      A: Hi, Dev at the counter. What can I do?
      U: is the blank cover dearer than the normal?
      A: By £2.
      U: ok neither, gimme the alt art for Seven Crows, starting 18, or no 19, i think 18 is under my bed somewhere => cover=variant | series=Seven Crows | startIssue=19
      A: We hold for one week or two.
      U: two, i get paid that often => pickupRhythm=fortnightly
- business: home tape and cine digitising
  slots:
    - {name: client}
    - {name: source format, values: {vhs: "full-size video cassettes", camcorder: "small camera tapes such as Hi8 or MiniDV", cine: "film on reels", audio cassette: "sound only"}}
    - {name: item count, type: number, description: "tapes or reels handed in"}
    - {name: copies, type: number, description: "finished sets wanted"}
    - {name: output, values: [usb stick, dvd, download]}
    - {name: label text, description: "title printed on the result"}
    - {name: drop off, type: date}
    - {name: needed by, type: date}
    - {name: return originals, type: boolean}
  people: [client]
  chats:
    - |
      U: Found 9 reels of Super 8 in my late father's shed, some from 1968, and I'd love to show them at Mum's 80th on 14 June => item count=9 | source format=cine | needed by=14 June
      A: Lovely. How would she watch them?
      U: She only has a disc player => output=dvd
      A: How many sets?
      U: One for her, one for me, one for my brother => copies=3
      A: And a title for the case?
      U: Summers at Sandy Lane => label text=Summers at Sandy Lane
    - |
      A: Reel Again here. What have you got?
      U: big old video tapes like from blockbuster, 12 => source format=vhs | item count=12
      A: You can bring them on Tuesday or Thursday.
      U: the later => drop off=Thursday
      A: Want them back afterwards?
      U: god no bin them => return originals=false
    - |
      U: minidv x4 => source format=camcorder | item count=4
      A: When will you bring them, and when's your deadline?
      U: 3 May, 20 May => drop off=3 May | needed by=20 May
      A: What should we print on the case?
      U: when we were small => label text=when we were small
      U: bring the deadline forward to 17 May, my sister flies back to Canada on the 18th and I want her to take one with her => needed by=17 May
    - |
      U: i have one mixtape my husband Piotr made me in 1994, it is a C90 and it squeaks a bit, can you save it => item count=one | source format=audio cassette
      A: We can. Name for the ticket?
      U: Małgorzata Dudek => client=Małgorzata Dudek
      A: Memory stick is £8, a link is free.
      U: free one => output=download
      U: and the tape must come home to me => return originals=true
    - |
      U: Need it finished by Friday, can get them to you Monday. Wedding video, VHS. => needed by=Friday | drop off=Monday | source format=vhs
      A: We're closed Monday. Tuesday?
      U: ok => drop off=Tuesday
      A: Any wording?
      U: Put Sam and Jo 1999 on it. My name's Joanne Pickering by the way, Sam is the groom, we've been married long enough to forget it all => label text=Sam and Jo 1999 | client=Joanne Pickering
    - |
      A: How many tapes, and how many duplicates of the result?
      U: 6 and 2 => item count=6 | copies=2
      A: Discs?
      U: no not dvds nobody has a player, the little thumb drive things => output=usb stick
      U: just found 2 more behind the sofa so 8 tapes => item count=8
    - |
      U: Last time you did 15 tapes for me and LOST one. This time it's 5 Hi8s and I want every single one handed back. => item count=5 | source format=camcorder | return originals=true
      A: I'm very sorry. Who is this, please?
      U: Bartholomew Nkemelu => client=Bartholomew Nkemelu
      A: Is there a date you need them for?
      U: Whenever. Just do it properly. => needed by=dontcare
    - |
      U: hello my grandmother singing is on cassette for walkman, from village in Kerala, i want send to family by internet link, they are 30 people => source format=audio cassette | output=download
      A: What shall we call the files?
      U: Ammachi Sings => label text=Ammachi Sings
      A: And your name?
      U: Jincy Varghese => client=Jincy Varghese
    - |
      U: how much per reel for 16mm? got a few => source format=cine
      A: £18 each. Ready on 9 Oct at the normal rate, or 2 Oct for £30 extra.
      U: ill pay the extra => needed by=2 Oct
      A: How many is a few?
      U: dunno yet, theyre at my aunts
      U: she counted, 5 => item count=5
    - |
      U: the twins each want a dvd of their school play => copies=2 | output=dvd
      A: What's on the label?
      U: bugsy year 6 => label text=bugsy year 6
      A: When can you pop in?
      U: tomorrow after the school run i suppose, its only the one tape and its about 40 minutes long with a lot of ceiling in it => drop off=tomorrow | item count=one
      U: scrap the label, they want to draw their own => label text=none
    - |
      A: Good morning, you're through to Hamid.
      U: Good morning Hamid. I am the secretary of a rugby club, Gwilym Prosser, and we hold 42 match recordings on VHS which we should like on memory sticks. => client=Gwilym Prosser | item count=42 | source format=vhs | output=usb stick
      A: Clubs usually take 3, 5 or 10 sets.
      U: The smallest quantity. => copies=3
      A: Shall we recycle the tapes?
      U: Please do. => return originals=false
    - |
      U: can i drop on 11 March and have them the same day => drop off=11 March | needed by=11 March
      A: If it's two tapes at most. What kind?
      U: just the 2, tiny ones out of a sony handycam => item count=2 | source format=camcorder
      A: Stick, disc or link?
      U: dont mind => output=dontcare
    - |
      U: booking for saturday, bringing 7 videos 📼 => drop off=saturday | item count=7
      A: Full size or the little ones?
      U: full => source format=vhs
      U: my sister says she already had them done in 2019 at the chemist and never told anyone 🙄 so cancel all that sorry => drop off=none | item count=none | source format=none
    - |
      U: its not videos its the spools that go on a projector and i want it to say the caravan years and i need it before christmas => source format=cine | label text=the caravan years | needed by=before christmas
      A: We have intake slots on 4 Nov, 11 Nov and 18 Nov.
      U: middle => drop off=11 Nov
      A: Under what name?
      U: ffion ap rhys => client=ffion ap rhys
    - |
      A: Welcome back. Last order was 4 sets on USB. Same again?
      U: same number but discs this time => copies=4 | output=dvd
      A: And how many are we converting?
      U: 10 => item count=10
      A: Do you want to keep the old tapes?
      U: My wife would throw them out tomorrow, but they have my mother's handwriting on the spines and I couldn't bear to part with them => return originals=true
      A: We also do colour correction for £5 a tape.
      U: Maybe another time
- business: vinyl pressing plant
  slots:
    - {name: act, description: "band or artist on the sleeve"}
    - {name: rel_ttl, description: "title of the release"}
    - {name: cat_no, description: "catalogue number"}
    - {name: fmt, description: "disc size", values: {single: "7 inch", ep: "10 inch", lp: "12 inch album"}}
    - {name: run_qty, type: number, description: "records to press"}
    - {name: tp_qty, type: number, description: "test pressings"}
    - {name: wax, type: list, description: "vinyl colours"}
    - {name: slv, description: "packaging", values: {plain: "unprinted paper", jacket: "printed single pocket", gatefold: "opens like a book"}}
    - {name: shrink, type: boolean, description: "wrapped in film"}
    - {name: ship_dt, type: date, description: "when the run leaves the plant"}
  chats:
    - |
      U: hey we're wet cement, a 4 piece from hull, and we want 300 of our first full album pressed, its called nothing to declare => act=wet cement | run_qty=300 | fmt=lp | rel_ttl=nothing to declare
      A: Which colours?
      U: black and bottle green => wax=black, bottle green
      A: Tests come in packs of 5 or 10.
      U: small pack => tp_qty=5
    - |
      A: Pressing enquiries. What's the record, and who is it by?
      U: Soft Furnishings, Big Dog => rel_ttl=Soft Furnishings | act=Big Dog
      A: Anything to etch in the run-out?
      U: our cat number, BD-004X => cat_no=BD-004X
      A: Sleeve?
      U: the kind that folds open with lyrics inside => slv=gatefold
      A: How many?
      U: we did 1000 of the last one and 600 are still under my bed so lets be realistic and say 250 this time => run_qty=250
    - |
      U: 3 tests then 500 proper, little 45s for jukeboxes => tp_qty=3 | run_qty=500 | fmt=single
      A: Printed covers?
      U: no just white paper, we're going to rubber stamp them ourselves at the kitchen table like we did with the 200 tapes last summer => slv=plain
      A: Cellophane?
      U: cant stamp through that lol => shrink=false
    - |
      U: Repress of KLX 12/09 please. The first run was 1000 in red; this time 250, in clear. => cat_no=KLX 12/09 | run_qty=250 | wax=clear
      A: We can dispatch on 6 August or 27 August.
      U: The sooner the better. => ship_dt=6 August
      U: Add some in smoke as well. => wax=clear, smoke
      A: Any test pressings?
      U: Just 2, since the plates are the same ones that we approved back in 2022 and nobody has complained about them since. => tp_qty=2
    - |
      U: hola, my group is Las Hijas del Ruido, we like to make the ten inch with 4 songs, our friends made 150 with you and are very happy => act=Las Hijas del Ruido | fmt=ep
      A: Great! How many for you?
      U: the same like them => run_qty=150
      A: Colour?
      U: any is good => wax=dontcare
    - |
      A: How can the plant help?
      U: The tests for Room 101 Disco skip on side B. I want 4 new ones and I want the order out by 12 Sept, the tour starts on the 19th. => rel_ttl=Room 101 Disco | tp_qty=4 | ship_dt=12 Sept
      A: Understood. What's the number on the spine?
      U: zz9-plural-2 => cat_no=zz9-plural-2
      A: We could add shrinkwrap free, as an apology.
      U: Fine, do that. => shrink=true
    - |
      U: splatter in pink, yellow, blue => wax=pink, yellow, blue
      A: Yellow and blue go muddy together.
      U: white instead of yellow => wax=pink, white, blue
      A: Nice. 200 costs £1,450 and 300 costs £1,700.
      U: for that difference go bigger => run_qty=300
      A: Sealed?
      U: shops insist on it => shrink=true
    - |
      U: Artist: Ngozi Adeyemi Trio; Title: Live at the Laundry; Cat: NAT001; Size: 12in; Units: 400; Mastered by: Colin Frame; Side A 19 min; Side B 21 min => act=Ngozi Adeyemi Trio | rel_ttl=Live at the Laundry | cat_no=NAT001 | fmt=lp | run_qty=400
      A: Would you like a gatefold?
      U: Too dear. An ordinary printed cover. => slv=jacket
      A: And proofs to listen to?
      U: One for each of the trio. => tp_qty=3
    - |
      U: whats the smallest run u do
      A: 100 copies.
      U: that then => run_qty=100
      A: Who's the artist?
      U: dj second breakfast => act=dj second breakfast
      A: Seven, ten or twelve inch?
      U: biggest => fmt=lp
    - |
      U: so the record was going to be called dog years but theres already like nine of those so now its called cheap seats and we need it shipped 1 november => rel_ttl=cheap seats | ship_dt=1 november
      A: November's full. 5 December is the earliest.
      U: then take the date off ill talk to the band => ship_dt=none
      A: Okay. Quantity?
      U: 350 => run_qty=350
    - |
      A: Give me the main quantity and the number of approvals.
      U: 750 / 6 => run_qty=750 | tp_qty=6
      A: Thanks. Wrapped as usual?
      U: We've gone plastic free since the label's tenth birthday, so leave that off. It's for Harbour Lights, our manager Suki will send the artwork. => shrink=false
      A: Is Harbour Lights the group or the album?
      U: The group => act=Harbour Lights
    - |
      U: self titled seven inch for my band Mild Peril 🤘 => fmt=single | act=Mild Peril | rel_ttl=Mild Peril
      A: In stock: gold, oxblood and glow green.
      U: all but the gold => wax=oxblood, glow green
      A: Glow vinyl is a bit noisy.
      U: oh drop it then => wax=oxblood
    - |
      U: I should like to press 120 copies of my late wife's cello recital, entitled An Evening in March, to give to friends. She recorded it in 1987. => run_qty=120 | rel_ttl=An Evening in March
      A: Of course. How should she be credited?
      U: Ilse Brandstätter => act=Ilse Brandstätter
      A: Is there a date to aim for?
      U: No, any time will do. => ship_dt=dontcare
    - |
      A: Your quote lists 600 units, gatefold, leaving 14 Feb. All good?
      U: units and date yes, packaging no, need to think => run_qty=600 | ship_dt=14 Feb
      A: Plain is 10p a unit, a printed jacket 70p.
      U: cheapest => slv=plain
      U: also code is HUM-33b not HUM-33 => cat_no=HUM-33b
    - |
      U: 2 test presings of teeth and flowers pls => tp_qty=2 | rel_ttl=teeth and flowers
      A: And the full order?
      U: 200, or actualy 220 becuase the kickstarter had 180 backers and we want some left over for the merch table and our mums => run_qty=220
      A: What size?
      U: the inbetween size => fmt=ep
      A: Film wrap is 12p each.
      U: go on then => shrink=true
- business: publisher's quotation permissions
  slots:
    - {name: applicant}
    - {name: quoted_author, description: "writer of the passage"}
    - {name: source_title, description: "our book that the passage comes from"}
    - {name: new_title, description: "the work it will appear in"}
    - {name: word_count, type: number}
    - {name: print_run, type: number}
    - {name: material, values: [prose, poem, illustration]}
    - {name: editions, type: list, description: "forms the new work will take"}
    - {name: commercial, type: boolean, description: "the new work is sold"}
  people: [applicant, quoted_author]
  chats:
    - |
      U: I would like to reproduce a sonnet by Edith Larrabee from The Orchard Wall as the epigraph to my novel, What the River Kept, due next spring. => material=poem | quoted_author=Edith Larrabee | source_title=The Orchard Wall | new_title=What the River Kept
      A: How long is it, and how many copies will be printed?
      U: 112; 3000. => word_count=112 | print_run=3000
      A: And your name?
      U: Cordelia Mbatha => applicant=Cordelia Mbatha
    - |
      A: Permissions. How can I help?
      U: want to use 2 paragraphs from how bridges fail in a free handout => material=prose | source_title=how bridges fail | commercial=false
      A: Who wrote it?
      U: Anil Raghunathan => quoted_author=Anil Raghunathan
      A: How many will you run off?
      U: 60 => print_run=60
    - |
      U: my book eat like a peasant is coming out in hardback and audiobook at £22 and i quote about 400 words of one of your cookbooks in chapter 3 => new_title=eat like a peasant | editions=hardback, audiobook | commercial=true | word_count=400
      A: Which cookbook?
      U: beans and more beans => source_title=beans and more beans
      U: publisher says paperback too => editions=hardback, audiobook, paperback
    - |
      U: Can I use the woodcut of the fox on page 44? => material=illustration
      A: That could be from Hedge Tales or A Year of Tracks.
      U: The second => source_title=A Year of Tracks
      A: Will there be a cover price?
      U: No, we give it away at the parish door => commercial=false
      A: What is the publication, and how many do you print?
      U: It's called Over the Hedge, comes out 4 times a year, and we do 350 now that the new estate has been built => new_title=Over the Hedge | print_run=350
    - |
      U: Dear madam, I am Farzaneh Daneshvar, doctoral student. My supervisor Prof. Ian Mole told me I need permission for 850 words by Hugo Stannard in my thesis. => applicant=Farzaneh Daneshvar | word_count=850 | quoted_author=Hugo Stannard
      A: What is the thesis called?
      U: Borders of Sleep => new_title=Borders of Sleep
      A: Is the passage verse?
      U: No, it is from his essay. => material=prose
    - |
      A: Please give the writer's name, then your own.
      U: Wen Shuyi, Patrick Dunleavy => quoted_author=Wen Shuyi | applicant=Patrick Dunleavy
      A: Fee bands cover 500, 2000 or 10000 copies.
      U: we'll never shift more than the lowest => print_run=500
      A: Which of her books?
      U: paper boats, the long poem at the end => source_title=paper boats | material=poem
    - |
      U: Eleven weeks I have waited. My anthology Dogs I Have Known goes to press in days and I still have no answer on the three stanzas from Late Swallows. => new_title=Dogs I Have Known | material=poem | source_title=Late Swallows
      A: I'm sorry. Is it for paperback, large print and PDF, as on the form?
      U: Yes, except the PDF. => editions=paperback, large print
      A: The fee would be £240.
      U: And who sets these prices?
    - |
      U: quoting 300 words of the quiet office => word_count=300 | source_title=the quiet office
      A: Under 250 is free of charge.
      U: ok ill trim to 240 => word_count=240
      A: Where will it appear?
      U: manage less => new_title=manage less
      A: For sale?
      U: on amazon yeah => commercial=true
    - |
      U: Requester: Søren Kjeldgaard. Company: Northlight Learning. Our title: English Now 8. Your title: The Boy Who Counted Rain. Extent: 1200 words of narrative. Quantity: 15000. => applicant=Søren Kjeldgaard | new_title=English Now 8 | source_title=The Boy Who Counted Rain | word_count=1200 | material=prose | print_run=15000
      A: In which forms?
      U: Textbook and online. => editions=Textbook, online
      U: Correction: replace online with braille. => editions=Textbook, braille
    - |
      A: Hello, Rosalind in rights speaking.
      U: hi rosalind its for my grandads funeral booklet he was called stan and he loved a little rhyme by maud ferris we only need 80 printed and obviously nobodys paying => material=poem | quoted_author=maud ferris | print_run=80 | commercial=false
      A: I'm sorry for your loss. Do you know which collection?
      U: no idea sorry
      A: It's probably in Kitchen Psalms. Shall I put that?
      U: yes please => source_title=Kitchen Psalms
    - |
      U: need a map from 1000 Years of Mud for my guidebook => material=illustration | source_title=1000 Years of Mud
      A: We don't own that map, the artist's estate does.
      U: ah. forget that book then, i'll look for another of yours with a map in => source_title=none
      A: May I log your name meanwhile?
      U: Tevita Fonua => applicant=Tevita Fonua
    - |
      U: In 2021 you cleared Joan Ashby for me. Now I am after Kofi Antwi, a short passage of dialogue from his novel, for a study called Talking Back. => quoted_author=Kofi Antwi | material=prose | new_title=Talking Back
      A: Your earlier licence was for 750 copies.
      U: Same as before. => print_run=750
      A: Length?
      U: 95 => word_count=95
    - |
      U: i make calendars to sell at markets, want a haiku for april 🌸 => commercial=true | material=poem
      A: By any particular poet?
      U: anyone => quoted_author=dontcare
      A: Try Small Rain, Frog Pond Road or One Breath.
      U: the frog one => source_title=Frog Pond Road
      A: How many calendars?
      U: sold 90 last year and ran out by november, so im being brave and doing 150, the printer wants the files in 2 weeks => print_run=150
    - |
      A: Which title are you borrowing from, and which is yours?
      U: mine is second helpings, yours is the hungry year => new_title=second helpings | source_title=the hungry year
      A: Thank you. Numbers?
      U: printing 1500 and the bit i want is 210 words, it starts on page 88 and runs just over onto 89 where the aunt arrives => print_run=1500 | word_count=210
      U: printer just upped it to 1800 => print_run=1800
    - |
      U: I'm the author, Lucía Etxeberria, and I want to reuse a chapter of my own book Stone Soup Economics => applicant=Lucía Etxeberria | quoted_author=Lucía Etxeberria | source_title=Stone Soup Economics | material=prose
      A: Of course. How will it be issued?
      U: pamphlet => editions=pamphlet
      A: Priced or free?
      U: Free at first I thought, but the union says they must charge £2 to cover the paper, so I suppose it is being sold => commercial=true
- business: digital music distributor
  slots:
    - {name: legalName, description: "account holder's real name"}
    - {name: stageName}
    - {name: featuredGuest, description: "another act credited on the release"}
    - {name: releaseTitle}
    - {name: stores, type: list}
    - {name: presaveDate, type: date, description: "when fans can pre-save"}
    - {name: releaseDate, type: date}
    - {name: explicit, type: boolean}
    - {name: plan, values: {payPerRelease: "one fee, once", unlimited: "yearly fee, one artist", label: "several artists on one account"}}
    - {name: genre, values: [hip hop, electronic, rock, country, classical]}
  people: [legalName]
  chats:
    - |
      U: dropping my new rap single cold pizza on 7 march, i go by lil invoice and my boy yung receipt is on the second verse => genre=hip hop | releaseTitle=cold pizza | releaseDate=7 march | stageName=lil invoice | featuredGuest=yung receipt
      A: Any strong language?
      U: bro every line => explicit=true
      A: Who do we pay?
      U: Deshawn Whitlock => legalName=Deshawn Whitlock
    - |
      A: Where should your music appear?
      U: Spotify, Tidal and Deezer => stores=Spotify, Tidal, Deezer
      A: Style?
      U: It's a string quartet, my Opus 3, and it's likely the only thing I shall ever put out, so I'd prefer not to subscribe to anything => genre=classical | releaseTitle=Opus 3 | plan=payPerRelease
      U: Leave Deezer off, on reflection => stores=Spotify, Tidal
    - |
      U: out 18 Oct, presave from 4 Oct => releaseDate=18 Oct | presaveDate=4 Oct
      A: What's it called?
      U: do not disturb => releaseTitle=do not disturb
      A: And what do listeners know you as?
      U: airplane mode => stageName=airplane mode
      A: Would you like it everywhere, or just some shops?
      U: only bandcamp and spotify, my last one was on 40 stores and made 11 cents from the other 38 put together => stores=bandcamp, spotify
    - |
      U: i manage 6 techno producers and want them all under one login => genre=electronic | plan=label
      A: Sure. Your name as on your passport?
      U: Maarten van der Zwaag => legalName=Maarten van der Zwaag
      A: First release could go live on 2 May or 9 May.
      U: second, and let people save it from the first => releaseDate=9 May | presaveDate=2 May
    - |
      U: Y'all put a parental advisory on Biscuits for Jesus and there ain't one cuss word in it. It's a banjo and pedal steel song about my grandma Loretta. => releaseTitle=Biscuits for Jesus | explicit=false | genre=country
      A: Sorry about that. Which artist page is it on?
      U: Dusty Mae => stageName=Dusty Mae
      A: And the account holder?
      U: Mae Ellen Thibodeaux => legalName=Mae Ellen Thibodeaux
    - |
      A: Hi! Real name and artist name, please.
      U: Nguyễn Thảo Vy, peach static => legalName=Nguyễn Thảo Vy | stageName=peach static
      A: Anyone else on the track?
      U: oak & ivy sing the chorus => featuredGuest=oak & ivy
      A: Which shops?
      U: dont care honestly => stores=dontcare
      U: their manager just said no credit, remove them => featuredGuest=none
    - |
      U: whats the difference in price
      A: $9 for one release, or $25 a year for as many as you like.
      U: i put out a song like every 3 weeks, did 17 last year with my old distributor, so the yearly one makes more sense => plan=unlimited
      A: What sort of music?
      U: grunge, loud guitars => genre=rock
    - |
      U: please i need move my song Habibi 2000 from 1 June to 15 June because the video is not ready, my cousin Karim is editing very slow => releaseTitle=Habibi 2000 | releaseDate=15 June
      A: Done. Open pre-saves on 8 June?
      U: yes good => presaveDate=8 June
      A: It's on Anghami only. Keep that and add YouTube Music?
      U: yes the two => stores=Anghami, YouTube Music
    - |
      U: ep called 4am toast => releaseTitle=4am toast
      A: Is it hip hop?
      U: no more drum n bass => genre=electronic
      A: Lyrics safe for radio?
      U: there arent any lyrics => explicit=false
      A: It could go out on 3 July or 10 July.
      U: the later, im playing a festival on the 9th and want to tell everyone from the stage that its out at midnight => releaseDate=10 July
    - |
      U: Primary: The Late Fees | Feat: Mona Sharp | Title: Overdue | UPC: 0198004471 | Live: 22 Nov | Rights holder: Gareth Ollerenshaw | Producer: Ken Ito => stageName=The Late Fees | featuredGuest=Mona Sharp | releaseTitle=Overdue | releaseDate=22 Nov | legalName=Gareth Ollerenshaw
      A: Do you want a pre-save window from 8 Nov?
      U: Let me check with the others
      U: They say yes but from 15 Nov => presaveDate=15 Nov
    - |
      A: What are we releasing today?
      U: lullabies for my daughter juniper, album name is sleep now little bear 🐻 totally kid friendly, just want it on apple music so the grandparents can play it => releaseTitle=sleep now little bear | explicit=false | stores=apple music
      A: When?
      U: any day is fine => releaseDate=dontcare
      U: oh add amazon, grandpa has an alexa => stores=apple music, amazon
    - |
      U: i perform under my real name, Abebe Tesfaye => legalName=Abebe Tesfaye | stageName=Abebe Tesfaye
      A: Thanks. When do pre-saves open, and when's launch?
      U: jan 10 and jan 31 => presaveDate=jan 10 | releaseDate=jan 31
      A: Pre-save pages cost $5.
      U: skip the presave then => presaveDate=none
    - |
      U: ok so we used to be called the wrong trousers but got a letter from a lawyer so now we are spare room and its a punk record => stageName=spare room | genre=rock
      A: Plans are single release, unlimited, or label.
      U: the middle one => plan=unlimited
      A: Any swearing?
      U: one f bomb in track 9 => explicit=true
    - |
      U: Send Night Bus to Beatport and TikTok => releaseTitle=Night Bus | stores=Beatport, TikTok
      A: Night Bus by you alone?
      U: With Kasia K guesting => featuredGuest=Kasia K
      A: The first free day is next Friday.
      U: That works => releaseDate=next Friday
      U: Sorry, SoundCloud rather than TikTok, and the guest wants to be listed as Madame K now, she changes it about twice a year => stores=Beatport, SoundCloud | featuredGuest=Madame K
    - |
      A: Your draft says Gravel Road, out 5 April. Shall I submit it?
      U: title's right, date isn't, make it 12 April => releaseTitle=Gravel Road | releaseDate=12 April
      A: Category?
      U: my brother says it's rock but he's wrong about most things, it's pure Nashville honky tonk, fiddles and heartbreak and a truck => genre=country
      A: Name for the tax form?
      U: Waylon Begay => legalName=Waylon Begay
- business: news archive footage sales
  slots:
    - {name: researcher}
    - {name: company}
    - {name: subject, description: "what the footage shows"}
    - {name: year_from, type: number}
    - {name: year_to, type: number}
    - {name: clip_ref, description: "archive reference"}
    - {name: quality, values: {screener: "watermarked preview", hd: "1080 master", 4k: "new ultra high definition scan"}}
    - {name: picture, values: [colour, black and white]}
    - {name: with_sound, type: boolean}
    - {name: max_fee, description: "most they will pay"}
  people: [researcher]
  chats:
    - |
      U: Looking for dock strikes, anything between 1967 and 1972, for a 3 part documentary we're making at Tall Order Films, ideally where you can hear the speeches => subject=dock strikes | year_from=1967 | year_to=1972 | company=Tall Order Films | with_sound=true
      A: I'll pull some. Who's asking?
      U: Imogen Achterberg => researcher=Imogen Achterberg
      A: Masters or previews?
      U: just something to look at for now => quality=screener
    - |
      A: Archive sales. Have you a reference?
      U: NR/58-1142c => clip_ref=NR/58-1142c
      A: That's £300 in HD or £520 rescanned.
      U: its going on an imax sized wall so the dearer => quality=4k
      A: Who's it for?
      U: the museum is the client but bill us, wide angle, we're the agency building the exhibition, 3 rooms of it opening in may => company=wide angle
      A: With the soundtrack?
      U: no its a silent gallery => with_sound=false
    - |
      U: trams => subject=trams
      A: How far back should I go?
      U: 1920 => year_from=1920
      A: And stop at?
      U: 1939 => year_to=1939
      A: Some are tinted in colour.
      U: monochrome only thanks => picture=black and white
    - |
      U: my nan was in a beauty contest on the pier, she was 19, it would be no later than 1961 and no earlier than 1959, i can spend £50 tops => subject=beauty contest | year_to=1961 | year_from=1959 | max_fee=£50
      A: I have BC-0417, silent, and BC-0522, with commentary.
      U: the one with the man talking => clip_ref=BC-0522 | with_sound=true
      A: Your name?
      U: kerry-ann doyle => researcher=kerry-ann doyle
    - |
      A: Name and organisation, please.
      U: Haruto Nishimura, Blue Hour => researcher=Haruto Nishimura | company=Blue Hour
      A: What are you after?
      U: We need supersonic airliners. Not black and white. We will lay our own music over it, so mute pictures are what we want, about 40 seconds. => subject=supersonic airliners | picture=colour | with_sound=false
      A: Budget?
      U: Under $2000 => max_fee=Under $2000
    - |
      U: You sent me 77A.003 and I ordered 77A.030. We lock picture TOMORROW and my editor Fran has been sat doing nothing since 9. => clip_ref=77A.030
      A: Apologies. Which grade do you need?
      U: 1080, clean, no logo across it => quality=hd
      A: Who do I invoice?
      U: Northern Soul TV => company=Northern Soul TV
    - |
      U: hello i search images of the big flood, only the year 1953 => subject=big flood | year_from=1953 | year_to=1953
      A: With audio?
      U: with or without, is equal => with_sound=dontcare
      A: A licence is normally €400.
      U: hm our museum is small, we have 2 employees and a cat, the maximum for us is €250 and already that is painful => max_fee=€250
    - |
      U: rave culture 1988 to 1992 => subject=rave culture | year_from=1988 | year_to=1992
      A: Only four hits. Widen to 1995?
      U: ya => year_to=1995
      A: Now nineteen. Any price ceiling?
      U: netflix is paying so no limit lol => max_fee=dontcare
    - |
      U: I used to be at Granite Media, where we bought your coronation reels, but I'm with little fish now and the topic is school dinners => company=little fish | subject=school dinners
      A: Best three are SD12, SD40 and SD77.
      U: Last of those => clip_ref=SD77
      A: It's mono only, no colour. Acceptable?
      U: Yes that's what I want => picture=black and white
    - |
      A: What period?
      U: 1975 onwards => year_from=1975
      A: Showing what?
      U: package holidays, all those lovely orange swimsuits and blue pools, it has to be bright and vivid because it is for the opening titles => subject=package holidays | picture=colour
      U: actually lose the start year, older could be fun => year_from=none
    - |
      U: From: Chiamaka Eze, Lagos Story House. Ref wanted: WA-60/IND-7. Delivery: UHD. Audio: required. Cap: £1,200. Approved by: Tunde Bello. => researcher=Chiamaka Eze | company=Lagos Story House | clip_ref=WA-60/IND-7 | quality=4k | with_sound=true | max_fee=£1,200
      A: A fresh scan would be £1,450; the existing master is £700.
      U: The existing one, then. => quality=hd
    - |
      U: do you have the moon landing
      A: No, but we have crowds watching it in shop windows.
      U: ooh that => subject=crowds watching it in shop windows
      A: Reference is ML69-x2. Add it?
      U: yes, free watermarked version => clip_ref=ML69-x2 | quality=screener
      A: Your name?
      U: Calliope Andrianakis => researcher=Calliope Andrianakis
    - |
      U: hi this is for my professor dr lindqvist but put me down im omar el-sayed and we need coal mining up to 1984 and we have got 300 pounds => researcher=omar el-sayed | subject=coal mining | year_to=1984 | max_fee=300 pounds
      A: Starting when?
      U: as early as you like => year_from=dontcare
      U: he says steelworks not mining sorry => subject=steelworks
    - |
      A: Hi, this is Noor. You asked about clip F-2291?
      U: Yes please, that one => clip_ref=F-2291
      A: Do you want the narration track?
      U: Strip it, he sounds terribly pompous => with_sound=false
      A: The rights turn out to be £900.
      U: Ouch. We paid 200 for something similar in the autumn. Take that clip off and find me another for £350 or less => clip_ref=none | max_fee=£350
    - |
      U: womens football ⚽ for half time productions => subject=womens football | company=half time productions
      A: Latest year, then earliest?
      U: 1971, 1917 => year_to=1971 | year_from=1917
      A: Colour or not?
      U: either => picture=dontcare
      A: Who should get the links?
      U: Siobhán Ní Bhriain => researcher=Siobhán Ní Bhriain
- business: campus textbook rental
  slots:
    - {name: student}
    - {name: lecturer, description: "who teaches the course"}
    - {name: course_code}
    - {name: book}
    - {name: edition, type: number}
    - {name: condition, values: {new: "never opened", good: "light wear and no writing", marked: "has highlighting or notes"}}
    - {name: period, values: [one month, semester, full year]}
    - {name: access_code, type: boolean, description: "include the online homework login"}
  people: [student, lecturer]
  chats:
    - |
      U: need organic chemistry for CHEM 231, prof says 9th edition but my roommate had the 7th and failed so im not risking it => book=organic chemistry | course_code=CHEM 231 | edition=9
      A: Who teaches your section?
      U: Radhika Iyengar => lecturer=Radhika Iyengar
      A: How long for?
      U: til finals in december, just this term => period=semester
      A: With the online homework?
      U: yeah its 20% of the grade => access_code=true
    - |
      A: Rentals desk. Your name and your instructor's?
      U: Mateus Figueira, Helen Zhou => student=Mateus Figueira | lecturer=Helen Zhou
      A: She sets Thinking in Systems. Want it?
      U: yes => book=Thinking in Systems
      A: Sealed $48, clean used $30, scribbled-in $17.
      U: cheapest, free notes lol => condition=marked
    - |
      U: I am renting for my daughter, Annika Rosengren, who is 18 and starts in the autumn. She needs Campbell Biology from September through to June. => student=Annika Rosengren | book=Campbell Biology | period=full year
      A: Does she need the online portal?
      U: All her quizzes are on it, I'm told. => access_code=true
      A: Any preference on wear?
      U: Second-hand is fine provided nobody has written in it. => condition=good
    - |
      U: calculus made easy => book=calculus made easy
      A: We have editions 2, 3 and 4.
      U: newest => edition=4
      A: For which class?
      U: ma-101b => course_code=ma-101b
      U: only need it 4 weeks to cram => period=one month
    - |
      U: The copy of Principles of Marketing you gave me is yellow with highlighter and smells of soup. I paid $62. I want one still in the plastic. => book=Principles of Marketing | condition=new
      A: Sorry! Who's the rental under?
      U: Jamal Abdirahman => student=Jamal Abdirahman
      A: With a homework code?
      U: Already bought that separately. => access_code=false
    - |
      U: hi i am exchange student, i dont know the book, only that teacher is Dr Kowalczyk and the class is PSY2040 in room 114 => lecturer=Dr Kowalczyk | course_code=PSY2040
      A: That uses The Social Animal, edition 12. Reserve it?
      U: yes thank you => book=The Social Animal | edition=12
      A: And what are you called?
      U: Park Min-seo => student=Park Min-seo
    - |
      A: What can I find you?
      U: ways of seeing, any edition => book=ways of seeing | edition=dontcare
      A: A month is $6, a term $11, both terms $18.
      U: the 11 dollar one => period=semester
      A: Who's teaching it?
      U: it says Ward on the timetable but she's on leave and we've actually got Emeka Duru, who is about 25 and very keen => lecturer=Emeka Duru
      A: And you are?
      U: Signe Aalto => student=Signe Aalto
    - |
      U: was in ECON 110 with Bell but switched sections, now its ECON 112 with Osei-Tutu, do i need a different book or can i keep this => course_code=ECON 112 | lecturer=Osei-Tutu
      A: That section uses Naked Economics.
      U: ugh ok rent me that => book=Naked Economics
      A: State of the copy?
      U: whatever u have => condition=dontcare
    - |
      U: anatomy for nurses 6th ed w/ the login => book=anatomy for nurses | edition=6 | access_code=true
      A: The login adds $85.
      U: 85?? no way, without => access_code=false
      A: Okay. Duration?
      U: both semesters => period=full year
      A: Name?
      U: Precious Dlamini => student=Precious Dlamini
    - |
      U: Student: Ivo Hadzhiev, ID 00418832. Module: LAW/3/TORT. Convenor: Miriam Adler. Text: Street on Torts. Edition: 16. Dorm: Birch 204. Condition: unused. => student=Ivo Hadzhiev | course_code=LAW/3/TORT | lecturer=Miriam Adler | book=Street on Torts | edition=16 | condition=new
      A: Only 15 is in stock unused.
      U: That will do. => edition=15
      A: For how long?
      U: The module runs across both terms with the exam on 28 May, so I shall need it until the very end of the academic year. => period=full year
    - |
      U: hold the art of electronics for me for the term pls => book=the art of electronics | period=semester
      A: Held. Course?
      U: EE 210 => course_code=EE 210
      U: lol nvm i just got dropped from the class for not having the prereq, clear everything, ill be back in spring maybe => book=none | period=none | course_code=none
    - |
      A: Hey, Tyler here. Need a book?
      U: hey tyler yeah professor nakagawa wants us to have they say i say and im lucy brandt and i dont want brand new but i cant stand other peoples underlining => lecturer=nakagawa | book=they say i say | student=lucy brandt | condition=good
      A: Which edition does the syllabus list?
      U: not sure ill check
      U: 5 => edition=5
    - |
      U: Is the online key required for STAT200? That's my class => course_code=STAT200
      A: With Amy Roth it is; with Luis Ocampo it isn't.
      U: I've got the second, so leave it out => lecturer=Luis Ocampo | access_code=false
      A: The text is Statistics 101 or Seeing Through Data.
      U: The former => book=Statistics 101
    - |
      U: extending my rental of world history in 100 objects => book=world history in 100 objects
      A: By a whole semester?
      U: not that long, my essay is due in 3 weeks and then i never want to see it again so 30 days is plenty => period=one month
      A: Whose account?
      U: Tūmanako Rewi => student=Tūmanako Rewi
    - |
      A: Which title and which printing?
      U: Fluid Mechanics, 8. Sorry, 7, the 8 is the chapter we're on => book=Fluid Mechanics | edition=7
      A: There's one with margin notes and one pristine and sealed.
      U: Not the sealed one 💸 => condition=marked
      A: Shall I bundle the web exercises?
      U: Yes do => access_code=true
- business: made-to-order song commissions
  slots:
    - {name: buyer}
    - {name: dedicatee, description: "who the song is about"}
    - {name: occasion, values: [birthday, anniversary, retirement, new baby, memorial]}
    - {name: mood, values: {funny: "jokes and teasing", tender: "heartfelt and gentle", anthem: "big and uplifting"}}
    - {name: sounds_like, description: "an existing song to take as a model"}
    - {name: mentions, type: list, description: "things to work into the lyrics"}
    - {name: verses, type: number}
    - {name: deliver_by, type: date}
    - {name: lyric_print, type: boolean}
  people: [buyer, dedicatee]
  chats:
    - |
      U: my dad Winston Alleyne hangs up his bus driver cap after 38 years and we want to absolutely roast him in song at the do => dedicatee=Winston Alleyne | occasion=retirement | mood=funny
      A: Ha! What should go in?
      U: flask, cricket, sandals => mentions=flask, cricket, sandals
      A: And who's ordering?
      U: Shanice Alleyne => buyer=Shanice Alleyne
      U: add karaoke too => mentions=flask, cricket, sandals, karaoke
    - |
      A: Hello! Who's the song for, and who's it from?
      U: Marisol, from Étienne Gagnon => dedicatee=Marisol | buyer=Étienne Gagnon
      A: What are we celebrating?
      U: 25 years married on 8 August. I would need it by 5 August, and I would like her to cry, in the good way => occasion=anniversary | deliver_by=5 August | mood=tender
    - |
      U: something like dont stop me now for my mate turning 40 => sounds_like=dont stop me now | occasion=birthday
      A: Two verses is £90, three £120, four £150.
      U: 120 one => verses=three
      A: Your mate's name?
      U: Olumide Sanni => dedicatee=Olumide Sanni
      A: What should we mention?
      U: he supports arsenal, he has failed his driving test 6 times and he wont shut up about his air fryer, get all three in => mentions=arsenal, driving test, air fryer
    - |
      U: We lost my sister Carys in January and I would like something soft to play when we scatter the ashes. She loved Pembrokeshire and sea swimming; please put those in. => dedicatee=Carys | occasion=memorial | mood=tender | mentions=Pembrokeshire, sea swimming
      A: I'm so sorry. Would you like the words on paper too?
      U: Yes, Mum would frame that. => lyric_print=true
      A: When should it be ready?
      U: There's no hurry, any time. => deliver_by=dontcare
    - |
      U: my niece just arrived!! 3.4kg 🍼 => occasion=new baby
      A: Congratulations! What's she called?
      U: Zofia => dedicatee=Zofia
      A: We could model it on Here Comes the Sun or Three Little Birds.
      U: birds! => sounds_like=Three Little Birds
      A: Printed lyrics for £15?
      U: just the mp3 => lyric_print=false
    - |
      A: How can we help?
      U: Your singer Jake called my wife Karen all the way through. Her name is Corinne. Redo it by Thursday, her party is on Saturday. => dedicatee=Corinne | deliver_by=Thursday
      A: I'm so sorry. Keep the bits about Paris, tulips and the Fiat?
      U: Keep them all but the Fiat, it's been sold. => mentions=Paris, tulips
      A: Name on the order?
      U: Douglas Imrie => buyer=Douglas Imrie
    - |
      U: one verse for each of our three kids => verses=3
      A: Sweet. Who's it about overall?
      U: their mum, Adaeze => dedicatee=Adaeze
      A: Gentle?
      U: no she hates soppy, she runs marathons and shouts at the telly, make it a fists in the air stadium thing like eye of the tiger => mood=anthem | sounds_like=eye of the tiger
    - |
      U: hello, i am Thanh Pham, my boss Mr Gerald Finch is stopping work forever, the office (14 persons) wants give him a song about golf and spreadsheets => buyer=Thanh Pham | dedicatee=Gerald Finch | occasion=retirement | mentions=golf, spreadsheets
      A: We can finish by 19 June, or 12 June with a rush fee.
      U: without the fee => deliver_by=19 June
      U: change golf to fishing, i was wrong => mentions=fishing, spreadsheets
    - |
      A: Any tune you'd like it to resemble?
      U: 9 to 5 => sounds_like=9 to 5
      A: How long?
      U: 2 verses => verses=2
      U: hmm she says dolly is overplayed, scrap that model => sounds_like=none
    - |
      U: last year you did a birthday one for my husband and he still plays it in the van, now its ten years since our wedding so another please => occasion=anniversary
      A: Lovely! That one was for Ruairí and was a comic number. Same again?
      U: same man same silliness => dedicatee=Ruairí | mood=funny
      A: And a lyric sheet?
      U: ill decide when ive heard it
      A: When do you need it?
      U: 3 October => deliver_by=3 October
    - |
      U: For: Nonna Pia. From: Giacomo Bellandi. Event: turning 90. Must include: lemons, Naples, bingo. Verses: 4. Due: 2 December. Poster of words: yes. => dedicatee=Nonna Pia | buyer=Giacomo Bellandi | occasion=birthday | mentions=lemons, Naples, bingo | verses=4 | deliver_by=2 December | lyric_print=true
      A: And the feel?
      U: Whatever the writer fancies. => mood=dontcare
      U: Take out bingo, she says it's private. => mentions=lemons, Naples
    - |
      U: is it weird to order one about myself
      A: Not at all. Name?
      U: Bex Halloran => buyer=Bex Halloran | dedicatee=Bex Halloran
      A: Comic, heartfelt, or triumphant?
      U: the last. im 30 next month and ive survived a divorce and 2 redundancies so i want to feel like a boxer walking in => mood=anthem | occasion=birthday
    - |
      U: hi so my best friend anjali is due any day and they are calling him rohan and the song is for him and it should have elephants in it => occasion=new baby | dedicatee=rohan | mentions=elephants
      A: Is next Wednesday soon enough?
      U: perfect => deliver_by=next Wednesday
      U: and the moon put the moon in => mentions=elephants, moon
    - |
      A: Hi, I'm Lottie, one of the writers.
      U: Hi Lottie. It's to remember our old coach, Big Terry, who passed in spring. Not sad though, he'd want laughs. => occasion=memorial | dedicatee=Big Terry | mood=funny
      A: Three verses or five?
      U: Longer, there are a lot of stories => verses=five
      A: Who shall I bill?
      U: Kwabena Darko => buyer=Kwabena Darko
    - |
      U: want it like you've got a friend, with the words printed, for 14 Feb => sounds_like=you've got a friend | lyric_print=true | deliver_by=14 Feb
      A: The print would arrive on 20 Feb.
      U: then no print. and bring the song forward to 13 Feb because I fly to Dubai at 6 the next morning and want to play it first => lyric_print=false | deliver_by=13 Feb
      A: Who's the lucky person?
      U: Noor al-Hashimi => dedicatee=Noor al-Hashimi
- business: background music licences for premises
  slots:
    - {name: trd_nm, description: "name over the door"}
    - {name: holder, description: "person responsible for the licence"}
    - {name: prem, description: "kind of premises", values: [cafe, shop, salon, gym, office]}
    - {name: src, type: list, description: "what the music is played from"}
    - {name: sqm, type: number, description: "floor area in square metres"}
    - {name: staff_n, type: number, description: "people working there"}
    - {name: seats_n, type: number, description: "customer seats"}
    - {name: live, type: boolean, description: "musicians also perform in person"}
    - {name: eff_dt, type: date, description: "licence start"}
    - {name: bill, description: "payment frequency", values: [annual, quarterly, monthly]}
  people: [holder]
  chats:
    - |
      U: got a letter saying i need a licence, we do coffee and toasties at the daily grind, 24 seats, just the radio on behind the counter => prem=cafe | trd_nm=the daily grind | seats_n=24 | src=radio
      A: How many work there?
      U: me and my two daughters => staff_n=3
      A: Ever have anyone playing?
      U: no room for that => live=false
    - |
      A: Licensing. What's the business called?
      U: curl up and dye => trd_nm=curl up and dye
      A: And what do you do there?
      U: cuts and colour => prem=salon
      A: Chairs for clients, and people on the payroll?
      U: 6, 4 => seats_n=6 | staff_n=4
      A: Where does the music come from?
      U: spotify mostly, and the telly in the corner when its wimbledon or when mrs patel is in for her 3 hour perm => src=spotify, telly
    - |
      U: We open Iron Works on 1 March, 450 square metres of squat racks and treadmills, with TVs and a playlist going from 6am to 10pm. => trd_nm=Iron Works | eff_dt=1 March | sqm=450 | prem=gym | src=TVs, playlist
      A: That's £1,080 in one go, or £95 a month.
      U: One go. => bill=annual
      A: Who's responsible?
      U: Dragan Petković => holder=Dragan Petković
    - |
      U: we're accountants, 18 of us at desks, no public => staff_n=18 | prem=office
      A: What do you listen on?
      U: smart speaker and CDs => src=smart speaker, CDs
      U: apparently the CD player died in 2020, so not those => src=smart speaker
      A: Who'll be named on the licence?
      U: Thandiwe Mokoena => holder=Thandiwe Mokoena
    - |
      U: This is a racket. The last owner, Pete Sallis, paid you for years and now you chase ME. I sell shoes. I am Yolanda Marsh and I took over on 4 January. => prem=shop | holder=Yolanda Marsh
      A: Understood. Should yours run from that day or from 1 February?
      U: The later, naturally. => eff_dt=1 February
      A: How big is the sales floor?
      U: 70 => sqm=70
    - |
      A: How can I help?
      U: my tea house Little Tabriz, friday nights my cousin comes with his guitar for the customers, other days only youtube, is it need different paper? => prem=cafe | trd_nm=Little Tabriz | live=true | src=youtube
      A: One licence covers both. Your name?
      U: Behrouz Ghaffari => holder=Behrouz Ghaffari
      A: How would you like to pay?
      U: every three months => bill=quarterly
    - |
      U: renewal for Page One, bookshop => trd_nm=Page One | prem=shop
      A: Last year you declared 85 square metres and 5 employees.
      U: same space, one fewer person => sqm=85 | staff_n=4
      A: Still a turntable?
      U: yes plus a laptop now => src=turntable, laptop
    - |
      U: Business: Nailed It. Type: manicures. Area: 32 m2. Employees: 2. Licensee: Linh Truong. Landlord: B. Cohen. Unit 14, Market Row. From: 15 July. => trd_nm=Nailed It | prem=salon | sqm=32 | staff_n=2 | holder=Linh Truong | eff_dt=15 July
      A: Yearly, quarterly or monthly?
      U: Makes no difference. => bill=dontcare
    - |
      U: if we had a jazz trio on sundays would it cost more
      A: About £11 a session.
      U: ok we'll do it => live=true
      A: How many can sit down?
      U: 40 inside, well 36 now since we put the cake fridge where table 9 used to be, and nothing outside until the council says so => seats_n=36
    - |
      A: Is the licence in your name?
      U: no im just the receptionist, Chloe. put the owner, Anselm Kirchner => holder=Anselm Kirchner
      A: Is Studio 54 Fitness the right trading name?
      U: yep, spin and weights => trd_nm=Studio 54 Fitness | prem=gym
      A: Start it today?
      U: from monday => eff_dt=monday
    - |
      U: start me on 10 April, paying a bit each month => eff_dt=10 April | bill=monthly
      A: Fine. What sort of place?
      U: not a cafe though everyone thinks so, we only sell the beans and grinders => prem=shop
      U: builder just rang, the opening's slipped and he won't say until when, so remove the start date for now and I'll ring back => eff_dt=none
    - |
      U: its only me in here doing eyebrows with my phone on a little dock surely that doesnt count ive been here 11 years and nobody said => staff_n=1 | prem=salon | src=phone
      A: It does, I'm afraid, but at the lowest rate. Floor size?
      U: 12 => sqm=12
      A: And your name?
      U: parveen akhtar => holder=parveen akhtar
    - |
      A: Bands go up to 50, 100 or 200 square metres. Which is yours?
      U: we're exactly the middle figure => sqm=100
      A: What plays the music?
      U: jukebox, radio => src=jukebox, radio
      A: Any performers?
      U: we had an open mic till the neighbours complained, never again => live=false
      U: oh and radio's being replaced by a tablet => src=jukebox, tablet
    - |
      U: Good afternoon. I am Fenella Strachan of Strachan & Webb, an architects' practice. We have 27 employees and should like the wireless on in the drawing room. => holder=Fenella Strachan | trd_nm=Strachan & Webb | prem=office | staff_n=27 | src=wireless
      A: Four instalments of £52, or £196 once?
      U: The instalments. => bill=quarterly
      A: From what date?
      U: Our lease on the new floor began on 1 April, but nobody moves in until 6 May, so the latter if you please. => eff_dt=6 May
    - |
      U: brunch spot called eggs n stuff 🍳 => prem=cafe | trd_nm=eggs n stuff
      A: Team size and covers?
      U: covers 55, team 9 => seats_n=55 | staff_n=9
      A: We can backdate to 1 May or begin on 1 June.
      U: backdate it, we've had the speakers going since the launch party and i'd rather not get a fine on top of everything else => eff_dt=1 May
      A: Will you host live acts?
      U: not decided

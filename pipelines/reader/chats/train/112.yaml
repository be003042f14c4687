- business: maize maze
  slots:
    - {name: lead_name}
    - {name: visit_date, type: date}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: trail, values: {mini: "twenty minutes, for toddlers", giant: "the whole field by day", torchlight: "after dark, no scares", fright: "after dark with actors who jump out"}}
    - {name: add_ons, type: list}
    - {name: bringing_dog, type: boolean}
    - {name: arrival, type: time}
    - {name: transport, values: [car, bus, bike, on foot]}
  people: [lead_name]
  chats:
    - |
      A: Welcome to Cobb's Maze! Who's getting lost?
      U: me, my wife and the twins, they're only 2 so nothing long, and our spaniel Biscuit who is 9 and slower than any of us => adults=2 | children=2 | trail=mini | bringing_dog=true
      A: Which day?
      U: sunday => visit_date=sunday
      A: Gates at 10, 12 or 2.
      U: first, before naps => arrival=10
    - |
      U: 6 of us, all 20ish, want the one with the chainsaw guy 😱 => adults=6 | trail=fright
      A: 30 Oct or 31 Oct?
      U: halloween itself obvs => visit_date=31 Oct
      A: Need parking?
      U: no we're getting the number 44 from town => transport=bus
    - |
      U: tractor ride and pumpkin picking please => add_ons=tractor ride, pumpkin picking
      A: For how many little ones?
      U: 3 => children=3
      A: And big ones?
      U: only me => adults=1
      U: add hot chocolate, skip the pumpkins we've got loads => add_ons=tractor ride, hot chocolate
    - |
      U: We came on 12 August last year and took 3 hours to get out. We should like a second attempt at the whole field on 9 August, under Pemberton. => trail=giant | visit_date=9 August | lead_name=Pemberton
      A: Is the dog coming again?
      U: He has since passed away, I'm afraid. => bringing_dog=false
    - |
      A: Children, then adults?
      U: 5, 4 => children=5 | adults=4
      A: Day or evening?
      U: in the dark but NOT the scary one => trail=torchlight
      A: 7:30pm all right?
      U: bit late, 6:45pm? => arrival=6:45pm
    - |
      U: is there somewhere to lock up? we're pedalling over on saturday => transport=bike | visit_date=saturday
      A: Yes, by the barn. Name?
      U: Femke Hoekstra => lead_name=Femke Hoekstra
      A: Fancy the quiz sheet or the barrel train?
      U: both => add_ons=quiz sheet, barrel train
    - |
      U: hello we are family from Portugal staying in the campsite next door so we just walk, 2 adult and 1 boy of 7, we come tomorrow about 11am => transport=on foot | adults=2 | children=1 | visit_date=tomorrow | arrival=11am
      A: Mini is £4, giant is £9.
      U: the big => trail=giant
      U: ah grandmother comes also => adults=3
    - |
      U: do you allow dogs
      A: On leads, yes. Bringing one?
      U: depends if my sister can have him
      A: No rush. Which date?
      U: 19 sept. ok she cant, so he's coming => visit_date=19 sept | bringing_dog=true
    - |
      U: torchlight friday for Okonkwo => trail=torchlight | visit_date=friday | lead_name=Okonkwo
      A: Booked. Time?
      U: just looked at the forecast and it's 90 percent rain all weekend, take the day off the booking and I'll pick another when it clears => visit_date=none
    - |
      A: Who should the tickets be made out to?
      U: Rukhsana Mirza => lead_name=Rukhsana Mirza
      A: Numbers?
      U: I'm a childminder so it's me and my assistant Jo plus seven under fives, we'll be in my people carrier, I suppose the toddler one => adults=2 | children=seven | transport=car | trail=mini
      A: What time?
      U: any => arrival=dontcare
    - |
      U: picnic box, animal feed, face paint => add_ons=picnic box, animal feed, face paint
      A: That's £26 on top.
      U: 26!! just the feed => add_ons=animal feed
      A: And the maze?
      U: whichever, kids only care about the goats => trail=dontcare
    - |
      U: fright night for me and my 15 year old => trail=fright | adults=1 | children=1
      A: That's 16 and over. Torchlight instead?
      U: he'll sulk but ok => trail=torchlight
      A: 8pm on 24 Oct?
      U: that time, but 25 Oct => arrival=8pm | visit_date=25 Oct
    - |
      U: We queued 50 minutes for your car park on Monday and gave up. We are trying again Wednesday at 9:30 sharp, and this time we're leaving the car and taking the bus. => visit_date=Wednesday | arrival=9:30 | transport=bus
      A: So sorry. Can I add free ice creams?
      U: I should think so => add_ons=ice creams
      A: Name?
      U: Graham Nuttall => lead_name=Graham Nuttall
    - |
      A: Hi there!
      U: 10 adults 0 kids giant maze => adults=10 | children=0 | trail=giant
      A: Any four-legged guests?
      U: nope => bringing_dog=false
      A: Who's organising?
      U: Ye-jin Kwon => lead_name=Ye-jin Kwon
      A: How are you travelling?
      U: driving => transport=car
      U: two dropped out => adults=8
    - |
      U: taking my granddaughter Posy on bank holiday monday just the two of us her mum said to get the fairy hunt and my name is june allardyce => adults=1 | children=1 | visit_date=bank holiday monday | add_ons=fairy hunt | lead_name=june allardyce
      A: The fairy hunt has a lot of walking.
      U: oh not with my hip take it off => add_ons=none
- business: show cave
  slots:
    - {name: bookedBy}
    - {name: tour, values: {walkway: "lit paths with handrails", boat: "the underground river", wild: "crawling with helmets and lamps"}}
    - {name: partySize, type: number}
    - {name: youngestAge, type: number}
    - {name: tourDate, type: date}
    - {name: tourTime, type: time}
    - {name: language, values: [English, Welsh, French, German], description: "spoken by the guide"}
    - {name: stepFree, type: boolean, description: "needs a route without stairs"}
    - {name: stayingAt, description: "where the shuttle collects them"}
  people: [bookedBy]
  chats:
    - |
      U: There's 5 of us, kids are 14, 11 and 8, and they want to get properly muddy and squeeze through things. We did the boat in 2021. => partySize=5 | youngestAge=8 | tour=wild
      A: Tuesday at 10:00 or Thursday at 13:30?
      U: Thursday one => tourDate=Thursday | tourTime=13:30
      A: Where should the shuttle find you?
      U: we're at the drovers rest => stayingAt=drovers rest
    - |
      A: Croeso! Welcome to the caverns.
      U: my dad uses a wheelchair => stepFree=true
      A: The lit path has ramps all the way. Book that?
      U: yes, him me and mum => tour=walkway | partySize=3
      A: Guide's language?
      U: Cymraeg os gwelwch yn dda => language=Welsh
    - |
      U: Guten Tag, we are 4 and the children understand no English, only our own language. We would like to go on the river on 6 August. => partySize=4 | language=German | tour=boat | tourDate=6 August
      A: How old is the smaller child?
      U: 4 => youngestAge=4
      A: And your name?
      U: Jörg Weißenborn => bookedBy=Jörg Weißenborn
    - |
      U: 2 for today => partySize=2 | tourDate=today
      A: 11:15, 12:15 or 3:15?
      U: last => tourTime=3:15
      A: There are 180 steps. All right?
      U: we're fell runners => stepFree=false
    - |
      U: pickup from Travelodge East pls => stayingAt=Travelodge East
      A: Sure. Name?
      U: Adaeze Umeh => bookedBy=Adaeze Umeh
      U: we got moved, now at a cottage called two hoots => stayingAt=two hoots
      U: oh hubby says he'll drive, no pickup => stayingAt=none
    - |
      A: How many in all, and the age of the littlest?
      U: 7 and 6 => partySize=7 | youngestAge=6
      A: Which tour?
      U: My sister is claustrophobic so no crawling and my son gets seasick in the bath, so whatever that leaves us with, on Saturday => tour=walkway | tourDate=Saturday
    - |
      U: wild caving 14 july, youngest is 7 => tour=wild | tourDate=14 july | youngestAge=7
      A: The minimum is 8 for that. The boat takes any age.
      U: ok that => tour=boat
      A: Morning or afternoon?
      U: no odds to us => tourTime=dontcare
    - |
      U: I write for Madame Colette Vasseur, who books for our school in Rennes: 32 persons, the 15 May, commentary in French. The smallest pupils have 12 years. => bookedBy=Colette Vasseur | partySize=32 | tourDate=15 May | language=French | youngestAge=12
      A: Does anyone need to avoid stairs?
      U: One boy is on crutches, so yes. => stepFree=true
      A: Lodging?
      U: YHA Black Mountain => stayingAt=YHA Black Mountain
    - |
      U: how cold is it down there
      A: 10 degrees all year. Would you like tickets?
      U: yeah just one, the floaty one => partySize=1 | tour=boat
      A: The 2pm is in French, the 4pm in English.
      U: dont care about the language, give me the earlier => language=dontcare | tourTime=2pm
    - |
      A: Who's the booking for?
      U: Tomasz Wieczorek => bookedBy=Tomasz Wieczorek
      A: Party of?
      U: my wife and I, her parents, and the baby who's just turned 1, we'd need to get the buggy round without lifting it => partySize=5 | youngestAge=1 | stepFree=true
      A: Friday at noon?
      U: Friday yes, noon is feeding time => tourDate=Friday
      A: 2:30?
      U: good => tourTime=2:30
    - |
      U: walkway tmrw 9.45, english => tour=walkway | tourDate=tmrw | tourTime=9.45 | language=English
      A: Sorry, we're flooded and shut tomorrow.
      U: ah. cancel the day and time then => tourDate=none | tourTime=none
    - |
      U: Your guide Rhodri was brilliant with my niece's class so I'm bringing my own lot, 6 of us, for the helmets and lamps thing, any day that week really => partySize=6 | tour=wild | tourDate=dontcare
      A: Great! Youngest?
      U: 10, or 9 if Mabel comes. She's coming. So 9, and 7 of us => youngestAge=9 | partySize=7
      A: Under what name?
      U: Catrin Bevan => bookedBy=Catrin Bevan
    - |
      A: The walkway is £12 and the boat £19.
      U: splash out, dearer one => tour=boat
      A: Are you staying nearby?
      U: had dinner at the red lion but we sleep at happy valley pods => stayingAt=happy valley pods
      A: Shuttle's at 9:20 for the 10am tour.
      U: 👍 => tourTime=10am
    - |
      U: need the no stairs route for 3rd june => stepFree=true | tourDate=3rd june
      A: Noted.
      U: nan has decided she'd rather sit in the tearoom with her crossword so the rest of us can do the stairs, that leaves four => stepFree=false | partySize=four
      A: English guide?
      U: yes => language=English
    - |
      U: name Hiroshi Kaneda, 3 people, hotel is Castle View => bookedBy=Hiroshi Kaneda | partySize=3 | stayingAt=Castle View
      A: We have guides in English, Welsh, French or German.
      U: no Japanese? then first one => language=English
      A: Any children?
      U: daughter 13 => youngestAge=13
- business: treetop ropes course
  slots:
    - {name: organiser}
    - {name: birthday child}
    - {name: course, values: {nets: "enclosed, no harness", explorer: "low harness course", extreme: "the highest, with a free fall"}}
    - {name: climbers, type: number}
    - {name: watchers, type: number, description: "people who stay on the ground"}
    - {name: shortest height, description: "of the smallest climber"}
    - {name: date, type: date}
    - {name: rain date, type: date, description: "fallback if the weather closes us"}
    - {name: party shelter, type: boolean}
  people: [organiser, birthday child]
  chats:
    - |
      U: Hi! Otis turns 10 on the 3rd and we'd like to come on 6 July with 8 kids going up and 3 parents firmly not going up => birthday child=Otis | date=6 July | climbers=8 | watchers=3
      A: How tall is the smallest?
      U: about 125cm => shortest height=125cm
      A: That allows nets or explorer.
      U: they'll want harnesses => course=explorer
      A: Somewhere covered for cake?
      U: ooh yes => party shelter=true
    - |
      A: Hello from up in the trees. Which day, and a backup?
      U: 11 May, failing that 18 May => date=11 May | rain date=18 May
      A: Who's arranging it?
      U: Svetlana Orlova => organiser=Svetlana Orlova
      A: And who are we singing to?
      U: Misha => birthday child=Misha
    - |
      U: scariest thing u have, me + bf => course=extreme | climbers=2
      A: When?
      U: saturday => date=saturday
      U: he's chickened out, he'll hold my bag 🙄 => climbers=1 | watchers=1
    - |
      U: They're all 4 and 5 year olds and I can't face clipping and unclipping twelve of them so the enclosed one. Tiniest is 98 cm. => climbers=twelve | course=nets | shortest height=98 cm
      A: The shelter is £40. Add it?
      U: We'll picnic on the grass. => party shelter=false
    - |
      U: if it rains then sunday, but first choice friday => rain date=sunday | date=friday
      A: Feet on the ground, and feet off it?
      U: 2, 6 => watchers=2 | climbers=6
      A: Which course?
      U: they'll be happy with any => course=dontcare
    - |
      A: Whose big day is it?
      U: Ananya Iyer => birthday child=Ananya Iyer
      A: Are you her mum?
      U: her aunt, Kavitha Raman. her mum Deepa is in hospital having number 3 so I'm sorting everything and have no idea what I'm doing => organiser=Kavitha Raman
      A: I can offer 2 March or 9 March.
      U: take the first and keep the second as the spare => date=2 March | rain date=9 March
    - |
      U: extreme for 5, shortest is 4ft 3 => course=extreme | climbers=5 | shortest height=4ft 3
      A: Extreme needs 4ft 7, sorry.
      U: next one down then => course=explorer
      U: hm no, little one says she'll just watch. so 4 on extreme, shortest now 5ft => course=extreme | climbers=4 | watchers=1 | shortest height=5ft
    - |
      U: You cancelled on us on 14 April for a light breeze and Jonah cried all day. Rebook his party for 28 April and I want the hut thrown in. => birthday child=Jonah | date=28 April | party shelter=true
      A: Of course. Shall I hold 5 May in case?
      U: Yes. => rain date=5 May
      U: No, release that, we're away. => rain date=none
    - |
      U: is my own birthday, I become 40! Rui Tavares. I organise also => birthday child=Rui Tavares | organiser=Rui Tavares
      A: Happy birthday! How many going up?
      U: me and five friends => climbers=6
      A: With the free fall?
      U: claro => course=extreme
    - |
      A: How many will be up in the trees?
      U: 9 => climbers=9
      A: And below?
      U: not sure yet
      A: Do you want the shelter?
      U: let me see what the cake lady says
      U: ok 4 watching and yes to shelter => watchers=4 | party shelter=true
    - |
      U: Please note that the party for Wilhelmina Grant on 21 September is now being handled by our nanny, Rosa Delgado, rather than by me. => birthday child=Wilhelmina Grant | date=21 September | organiser=Rosa Delgado
      A: Noted. If it's stormy?
      U: Any other day will do. => rain date=dontcare
    - |
      U: whats the difference in price
      A: Nets £14, explorer £22, extreme £35.
      U: middle => course=explorer
      A: Heights?
      U: 1.52m, 1.31m and 1.44m => shortest height=1.31m
      A: So three climbing?
      U: yep => climbers=3
    - |
      U: hi this is dean marsh i want the nets for my triplets next wednesday and me and their nan will stay underneath no party stuff its just a day out => organiser=dean marsh | course=nets | climbers=3 | date=next wednesday | watchers=2 | party shelter=false
      A: One adult has to go in with under sixes.
      U: ok ill go in then => climbers=4 | watchers=1
    - |
      A: You have 8 June, with 15 June in reserve. Right?
      U: other way round please => date=15 June | rain date=8 June
      A: The reserve has to come after. 22 June?
      U: oh of course, yes => rain date=22 June
      A: Name for the certificate?
      U: Tiago Nascimento => birthday child=Tiago Nascimento
    - |
      U: party for Elodie, shelter pls => birthday child=Elodie | party shelter=true
      A: Lovely. Numbers?
      U: she's invited 14 but you know what people are like, 11 have said yes so go with that, smallest is her cousin Max at 118cm => climbers=11 | shortest height=118cm
      U: she now says birthdays are cringe and she doesnt want her name on anything => birthday child=none
- business: laser tag arena
  slots:
    - {name: host_adult, description: "the grown-up in charge"}
    - {name: guest_of_honour}
    - {name: codename, description: "shown on the birthday player's vest"}
    - {name: n_players, type: number}
    - {name: n_games, type: number}
    - {name: mode, values: {free for all: "everyone against everyone", teams: "red against blue", zombies: "tagged players change sides", capture the flag: "steal from the other base"}}
    - {name: food, values: [pizza, hot dogs, nuggets, own food]}
    - {name: allergies, type: list}
    - {name: start, type: time}
    - {name: exclusive, type: boolean, description: "arena closed to the public"}
  people: [host_adult, guest_of_honour]
  chats:
    - |
      A: Zap Zone, ready to plan a mission?
      U: Jayden is turning 9 and wants 3 games with 12 players counting him, and I'd rather they weren't mixed in with random teenagers like at his cousin's => guest_of_honour=Jayden | n_games=3 | n_players=12 | exclusive=true
      A: What should his vest say?
      U: captain underpants => codename=captain underpants
      A: Food?
      U: margherita all round => food=pizza
    - |
      U: 2 for 10
      A: Two games for ten players?
      U: yes => n_games=2 | n_players=10
      A: Style of play?
      U: the one where you get infected => mode=zombies
      A: 1pm, 3pm or 5pm?
      U: earliest => start=1pm
    - |
      U: one kid can't have peanuts and one can't have egg. my husband hates mushrooms but that's his problem => allergies=peanuts, egg
      A: The nuggets contain egg. Hot dogs?
      U: ok => food=hot dogs
      U: just had a text, sesame as well => allergies=peanuts, egg, sesame
      U: you know what I'll pack lunches myself => food=own food
    - |
      A: Who's celebrating, and who's supervising?
      U: Priscilla Adjei and Comfort Adjei => guest_of_honour=Priscilla Adjei | host_adult=Comfort Adjei
      A: Her player name?
      U: xX_pr1ncess_Xx => codename=xX_pr1ncess_Xx
    - |
      U: leaving do for our manager Colin Speight, 18 of us, 6:30pm, no sides, every man for himself, we have scores to settle after 11 years => guest_of_honour=Colin Speight | n_players=18 | start=6:30pm | mode=free for all
      A: Private hire is £80 more.
      U: nah happy to share => exclusive=false
      A: Colin's vest?
      U: easy target => codename=easy target
    - |
      U: hi, party at 11am for Luca => start=11am | guest_of_honour=Luca
      A: Two games is £15 a head, three is £19.
      U: cheaper, they're only 7 => n_games=2
      A: How many?
      U: him, his sister and 6 from school => n_players=8
    - |
      U: My son Arman is autistic so we need the place to ourselves, and he likes clear rules with two colours against each other. I'm Parisa Golzari. => guest_of_honour=Arman | exclusive=true | mode=teams | host_adult=Parisa Golzari
      A: Of course. Any allergies?
      U: Gluten and dairy => allergies=Gluten, dairy
      A: Quietest is 9:30am.
      U: Then that. => start=9:30am
      U: The dairy child can't come any more. => allergies=Gluten
    - |
      U: vest name shadow wolf => codename=shadow wolf
      A: Taken! Shadow Wolf 2 or Night Wolf?
      U: the one without a number => codename=Night Wolf
      A: Game type?
      U: marshal can pick => mode=dontcare
    - |
      A: How many rounds?
      U: 4 => n_games=4
      A: How many vests?
      U: 14 => n_players=14
      A: And to eat?
      U: they had pizza at the last two parties and are sick of it apparently so the little chicken things, and kickoff about 4.15 => food=nuggets | start=4.15
    - |
      U: I booked under Steve Barlow but I'm now working that day so the person actually there will be my ex wife Donna Kerrigan, please don't ring me => host_adult=Donna Kerrigan
      A: Understood. Still 2pm for Kyle?
      U: yes to both => start=2pm | guest_of_honour=Kyle
    - |
      U: we want game of stealing from enemy base, 16 childs, one has allergy of kiwi => mode=capture the flag | n_players=16 | allergies=kiwi
      A: Food choice?
      U: all is same for us => food=dontcare
      A: Adult's name?
      U: Bui Thi Lan => host_adult=Bui Thi Lan
      U: sorry mistake, kiwi boy is from other party. no allergy => allergies=none
    - |
      U: can we have it private, 3 games => exclusive=true | n_games=3
      A: Private means paying for 20 players.
      U: theres only 6 of us so no => n_players=6 | exclusive=false
      A: Add a fourth game for £3 each?
      U: go on => n_games=4
    - |
      U: Party form. Child: Hamish Orr (11). Tag: agent 47. Adult: Fiona Orr. Arrive 12:15 for 12:30 start. Menu: frankfurters. Deposit: 50 paid. => guest_of_honour=Hamish Orr | codename=agent 47 | host_adult=Fiona Orr | start=12:30 | food=hot dogs
      A: Thanks. Zombies is popular at that age.
      U: I'll run it past him.
      U: He says no, red v blue. => mode=teams
    - |
      A: What name goes on the scoreboard?
      U: big dave => codename=big dave
      A: And his real one?
      U: Davinder Sahota, hes 6 and tiny 😂 => guest_of_honour=Davinder Sahota
      A: What time?
      U: whenever theres a gap => start=dontcare
    - |
      U: zombies at 5 with pizza => mode=zombies | start=5 | food=pizza
      A: Lovely. Numbers?
      U: hold on, she has just announced she wants ice skating instead, after I've printed 20 invitations. wipe all of that please, sorry to waste your time => mode=none | start=none | food=none
- business: fossil hunting walks
  slots:
    - {name: contact}
    - {name: guide, description: "a guide asked for by name"}
    - {name: beach}
    - {name: walk_day, type: date}
    - {name: grown_ups, type: number}
    - {name: kids, type: number}
    - {name: hoping_for, type: list, description: "finds they would love"}
    - {name: kind, values: {public: "join other families", private: "a guide to yourselves"}}
    - {name: terrain, values: [flat sand, shingle, boulders]}
    - {name: hammers, type: boolean, description: "borrow hammers and goggles"}
  people: [contact, guide]
  chats:
    - |
      U: My 6 year old knows the name of every dinosaur and is desperate to find ammonites and shark teeth. It'd be him and me, on Wednesday, tagging along with a group is fine. => kids=1 | grown_ups=1 | hoping_for=ammonites, shark teeth | walk_day=Wednesday | kind=public
      A: Black Ven or Monmouth Beach?
      U: first => beach=Black Ven
      A: Tools?
      U: do not give that child a hammer => hammers=false
    - |
      A: Morning! Tides are good this week.
      U: is Paddy free? want him just for us => guide=Paddy | kind=private
      A: He is. And you are?
      U: Ottoline Frere => contact=Ottoline Frere
      A: How rough can the ground be?
      U: we love scrambling over big rocks => terrain=boulders
    - |
      U: 3 kids 2 adults at golden cap => kids=3 | grown_ups=2 | beach=golden cap
      A: Golden Cap is shut after a landslip. Seatown is next door.
      U: that'll do => beach=Seatown
      A: 4 April, 5 April or 6 April?
      U: we leave on the 5th at dawn so the first => walk_day=4 April
    - |
      U: wishlist: belemnites, fools gold, dino poo => hoping_for=belemnites, fools gold, dino poo
      A: All possible. Want to split rocks yourselves?
      U: yesss but we have no gear => hammers=true
      U: she's gone off poo, now it's sea lilies => hoping_for=belemnites, fools gold, sea lilies
    - |
      U: I am Mrs Edith Calloway. My husband and I are both past 75 and unsteady on pebbles, so somewhere smooth please. We shall have our two grandsons. => contact=Edith Calloway | grown_ups=2 | terrain=flat sand | kids=2
      A: Any beach in particular?
      U: Wherever you think best. => beach=dontcare
    - |
      A: Who shall I text, and who would you like leading?
      U: Moana Tipene, and Chris => contact=Moana Tipene | guide=Chris
      A: Chris has left us. We have Lizzie, who does reptiles, and Anton, who does plants.
      U: reptile lady => guide=Lizzie
      A: Hoping for anything?
      U: ichthyosaur vertebra => hoping_for=ichthyosaur vertebra
    - |
      U: how much
      A: £10 each on the open walk, or £120 for your own guide.
      U: theres 14 adults so own guide is cheaper => grown_ups=14 | kind=private
      A: Any youngsters?
      U: zero => kids=0
    - |
      U: we went to church cliffs on our own yesterday for 4 hours and found a crisp packet, so tomorrow we want to try east beach with someone who knows => walk_day=tomorrow | beach=east beach
      A: It's all small loose pebbles there, OK?
      U: fine => terrain=shingle
      A: Anything special you're after?
      U: literally anything => hoping_for=dontcare
    - |
      U: 22 aug with Marguerite => walk_day=22 aug | guide=Marguerite
      A: She's off that day but in on 23 Aug.
      U: date matters more, ill take anyone => guide=dontcare
      A: Name?
      U: Sipho Dlamini => contact=Sipho Dlamini
    - |
      A: How many under 16?
      U: 4 => kids=4
      A: Over?
      U: same => grown_ups=4
      A: Need hammers?
      U: my brother in law is a geologist and has a boot full of them, he also wants to see trilobites but I've told him wrong coast => hammers=false
      U: oh and one kid is actually 17 so move her across => kids=3 | grown_ups=5
    - |
      U: hello I am Ximena Rojas, my friend Paula did your walk with Tom and say is wonderful, I want the same guide, for next Sunday, with other people is ok => contact=Ximena Rojas | guide=Tom | walk_day=next Sunday | kind=public
      A: Tom will be at Pinhay Bay, on boulders. Happy with that?
      U: yes yes => beach=Pinhay Bay | terrain=boulders
    - |
      U: private walk monday, hammers pls => kind=private | walk_day=monday | hammers=true
      A: Low tide on Monday is at 5am.
      U: lol no. scrap monday => walk_day=none
      A: On Friday it's at 10am.
      U: much better => walk_day=Friday
    - |
      A: What would make the day for you?
      U: amber => hoping_for=amber
      A: Rare, but we can look. Who's booking?
      U: Jasper Stone, yes really => contact=Jasper Stone
      A: Just you?
      U: plus my daughter Ruby, 8, who'd like urchins too => grown_ups=1 | kids=1 | hoping_for=amber, urchins
    - |
      U: Not boulders again. My wife turned her ankle last time and your man Derek just kept walking. Pebbles we can manage. And not Derek, give us Sunniva. => terrain=shingle | guide=Sunniva
      A: I do apologise. Shared walk?
      U: No, I don't want to be rushed by strangers. => kind=private
      A: When?
      U: 30 May => walk_day=30 May
    - |
      U: brownie pack, 18 girls 4 leaders, samphire hoe => kids=18 | grown_ups=4 | beach=samphire hoe
      A: Shall I bring the hammers and goggles?
      U: need to check our risk assessment
      A: OK. Contact?
      U: Brown Owl! sorry, Yvonne Tranter => contact=Yvonne Tranter
- business: Santa's grotto
  slots:
    - {name: childName}
    - {name: elfName, description: "the toy elf at home, for Santa to mention"}
    - {name: petName}
    - {name: childAge, type: number}
    - {name: wishList, type: list}
    - {name: visitDay, type: date}
    - {name: visitTime, type: time}
    - {name: experience, values: {classic: "a short chat and a gift", breakfast: "a morning meal with Santa", quiet: "low lights and no music", sleigh: "includes a reindeer ride"}}
    - {name: photo, values: [print, digital, snow globe]}
    - {name: surprise, type: boolean, description: "the child does not know about the visit"}
  people: [childName]
  chats:
    - |
      A: Ho ho ho! Who's coming to see Santa?
      U: Matilda, she's 5, and it would blow her mind if he knew our elf is called sprinkles and the cat is gravy. she has no idea we're coming => childName=Matilda | childAge=5 | elfName=sprinkles | petName=gravy | surprise=true
      A: What's she hoping for?
      U: roller skates and a barbie dreamhouse => wishList=roller skates, barbie dreamhouse
      U: dont let him promise the dreamhouse actually, it's £200 => wishList=roller skates
    - |
      U: 14 dec, the pancakes one => visitDay=14 dec | experience=breakfast
      A: Sittings at 8:30 and 9:45.
      U: later => visitTime=9:45
      A: Little one's name?
      U: Idris Rahman => childName=Idris Rahman
    - |
      A: Any animals at home?
      U: Kevin => petName=Kevin
      A: And does someone sit on your shelf in December?
      U: Mr Jingles => elfName=Mr Jingles
      A: And the child?
      U: Poppy => childName=Poppy
    - |
      U: My grandson Ewan gets overwhelmed by noise and flashing lights. He is seven. We have been preparing him with pictures for 2 weeks so he knows exactly what's happening. => childName=Ewan | experience=quiet | childAge=seven | surprise=false
      A: We hold those on 8 December at 9am.
      U: That will do nicely. => visitDay=8 December | visitTime=9am
      A: A photo?
      U: One I can put in a frame. => photo=print
    - |
      U: he wants mario kart 8, a drum kit and slime => wishList=mario kart 8, drum kit, slime
      A: Noted! Age?
      U: 6 and his sister who isnt coming is 13 => childAge=6
      U: replace drums with lego, for my sanity => wishList=mario kart 8, lego, slime
    - |
      U: want the reindeer 🦌 xmas eve => experience=sleigh | visitDay=xmas eve
      A: Sold out that day. I have classic then, or sleigh on 22 Dec.
      U: reindeer matter more => visitDay=22 Dec
      A: Time?
      U: any => visitTime=dontcare
    - |
      U: Last year Santa called my daughter Bella, which is the DOG. The child is Francesca. Please get it right on Saturday or I want my £28 back. => petName=Bella | childName=Francesca | visitDay=Saturday
      A: So sorry. Can we give you a free snow globe photo or a download?
      U: The shaky thing. => photo=snow globe
    - |
      A: Classic is £12, breakfast £22, sleigh £30.
      U: cheapest => experience=classic
      A: Does your child know?
      U: she's been counting sleeps => surprise=false
      A: Name and age?
      U: Nkechi Eze 4 => childName=Nkechi Eze | childAge=4
      A: Picture?
      U: just email it => photo=digital
    - |
      U: in our country comes Mikuláš on 5 December but here we try your Santa, on 20 December after 4pm, for my son Vojtěch, he want only a hamster => visitDay=20 December | visitTime=after 4pm | childName=Vojtěch | wishList=hamster
      A: Does he have a pet already?
      U: had a fish Pepa but he died, please do not mention
    - |
      U: elf is buddy, rabbit is snowball => elfName=buddy | petName=snowball
      A: Got it.
      U: my wife says ive got them backwards => elfName=snowball | petName=buddy
      A: Swapped! Is the visit a secret?
      U: yes he thinks we're going to ikea => surprise=true
    - |
      U: sunday 11.20 for Aaliyah => visitDay=sunday | visitTime=11.20 | childName=Aaliyah
      A: Which kind of photo?
      U: not fussed => photo=dontcare
      A: Wishes?
      U: she hasnt written her letter yet
      U: ok she says guess who and a scooter => wishList=guess who, scooter
    - |
      A: What should Santa know?
      U: that Rafferty, aged 8, is starting to have doubts, so he needs to mention twinkle toes our elf, who arrived on the 1st, and the tortoise usain => childName=Rafferty | childAge=8 | elfName=twinkle toes | petName=usain
      A: He will!
      U: leave the elf out, he found the box it came in => elfName=none
    - |
      U: do u do babies
      A: Yes, the calm session suits them best.
      U: ok that one. shes 1 => experience=quiet | childAge=1
      A: Tuesday 10:10 or Thursday 14:40?
      U: tuesday but can it be 11 => visitDay=Tuesday | visitTime=11
    - |
      U: its meant to be a secret, for Teodor, with a printed pic => surprise=true | childName=Teodor | photo=print
      A: Lips sealed.
      U: never mind the secret, his big brother read this over my shoulder and told him. and forget the pic, we'll use our phones => surprise=false | photo=none
    - |
      A: Who's on the nice list?
      U: Mei-Ling Chau => childName=Mei-Ling Chau
      A: Top presents this year are Furby, Dobble and walkie talkies. Any of those?
      U: last two => wishList=Dobble, walkie talkies
      A: Which visit?
      U: no food no ride, just the normal quick one, we've got the panto at 2 so 12:30 on the 21st would be ideal => experience=classic | visitTime=12:30 | visitDay=21st
- business: sleepover tepee parties
  slots:
    - {name: cust, description: "who is booking"}
    - {name: thm, description: "theme", values: {boho: "cream, macramé and pampas", galaxy: "stars and planets", jungle: "leaves and wild animals", gamer: "consoles and neon", mermaid: "under the sea"}}
    - {name: tents, type: number, description: "one for each sleeper"}
    - {name: setup_d, type: date, description: "day we build"}
    - {name: collect_d, type: date, description: "day we take it away"}
    - {name: pc, description: "postcode"}
    - {name: film, description: "title to load on the projector"}
    - {name: bdg_max, description: "most they will spend"}
    - {name: room, description: "where the tents go", values: [living room, bedroom, garden]}
  people: [cust]
  chats:
    - |
      U: hiya my daughter is having 4 friends over for her 11th and she's obsessed with space, could you put it up Friday and fetch it Sunday => tents=5 | thm=galaxy | setup_d=Friday | collect_d=Sunday
      A: Yes! Where are you?
      U: LS17 8QT => pc=LS17 8QT
      A: Something to watch?
      U: hidden figures => film=hidden figures
    - |
      A: Dream Dens here. What's the look?
      U: fortnite xbox that sort of thing => thm=gamer
      A: How many sleeping?
      U: 6 boys aged 12 => tents=6
      A: Where do they go?
      U: outside on the lawn, as far from me as possible => room=garden
    - |
      U: can't go over £150 => bdg_max=£150
      A: Four tents are £140, five £165.
      U: the one i can afford => tents=4
      A: Name?
      U: Chantelle Baptiste => cust=Chantelle Baptiste
    - |
      U: Collection on 9 March, delivery on 8 March, to the lounge at EH10 4BF. The booking is mine, Alasdair Munro, though my wife Kirsteen will let you in. => collect_d=9 March | setup_d=8 March | room=living room | pc=EH10 4BF | cust=Alasdair Munro
      A: Which theme?
      U: Tigers, monkeys and so forth. => thm=jungle
    - |
      U: put on inside out 2 => film=inside out 2
      A: We don't have it yet. We have Up, Brave or Cars 3.
      U: scottish one => film=Brave
      U: they want to do karaoke instead, no film => film=none
    - |
      A: When shall we come and build?
      U: 17th => setup_d=17th
      A: And take down?
      U: whenever suits you => collect_d=dontcare
      A: Theme?
      U: she had mermaid at 7 but she's 14 now and everything has to be beige with dried grass like on tiktok, 3 tents up in her room => thm=boho | tents=3 | room=bedroom
    - |
      U: ariel vibes for the twins 🧜‍♀️ => thm=mermaid | tents=2
      A: Any guests?
      U: oh yes one each => tents=4
      A: Budget?
      U: their dad's paying so sky's the limit => bdg_max=dontcare
    - |
      U: another firm quoted me 260 which is robbery, I'll go to 200 quid and not a penny more, for seven girls at cv32 5aa => bdg_max=200 quid | tents=seven | pc=cv32 5aa
      A: We can do that on a weekday. Thursday to Friday?
      U: done => setup_d=Thursday | collect_d=Friday
      A: Who's booking?
      U: marcy oduya => cust=marcy oduya
    - |
      U: garden, saturday => room=garden | setup_d=saturday
      A: It'll be 2 degrees overnight.
      U: ok front room, we'll shove the sofa back => room=living room
      A: Postcode?
      U: N4 2HA no sorry thats work, N8 0JD => pc=N8 0JD
    - |
      A: Can I take your name?
      U: Gulsen Karaca => cust=Gulsen Karaca
      A: And the plan?
      U: is for my niece Defne, she like every colour so you choose the theme, they will watch spirited away, 12 October you bring => thm=dontcare | film=spirited away | setup_d=12 October
      A: Pick up on 13 October?
      U: better 14 October => collect_d=14 October
    - |
      U: do you do harry potter
      A: No, the nearest are galaxy and jungle.
      U: first i guess => thm=galaxy
      A: Numbers?
      U: 8 => tents=8
      U: two aren't allowed to stay the night so take theirs off => tents=6
    - |
      U: its for grown ups is that weird lol, three of us, mamma mia and prosecco, max £120, the bride likes macramé => tents=three | film=mamma mia | bdg_max=£120 | thm=boho
      A: Not weird! With the projector it's £135.
      U: ok raise it to that => bdg_max=£135
    - |
      U: up on 2 Nov, down on 3 Nov => setup_d=2 Nov | collect_d=3 Nov
      A: Held.
      U: Half her class has gone down with a sickness bug and I am not having that in my house, please release both days till I know more => setup_d=none | collect_d=none
      A: Of course. Who do I keep the enquiry under?
      U: Joy Winter => cust=Joy Winter
    - |
      A: Last time was jungle, at BS6 7XP. Same again?
      U: same house, but fish and shells this time => pc=BS6 7XP | thm=mermaid
      A: Film?
      U: anything rated U => film=dontcare
      A: Downstairs again?
      U: no in her bedroom => room=bedroom
    - |
      U: need it gone the same day it goes up, its a pretend sleepover they go home at 8, thats 25 may, five year olds, 9 of them => setup_d=25 may | collect_d=25 may | tents=9
      A: Sweet. Gamer is on offer at 20% off.
      U: hmm ill think
      A: Shall I load a film?
      U: sing 2 => film=sing 2
- business: quinceañera planner
  slots:
    - {name: quinceanera, description: "the girl turning fifteen"}
    - {name: chambelan, description: "her escort of honor"}
    - {name: church}
    - {name: reception_venue}
    - {name: party_date, type: date}
    - {name: guests, type: number}
    - {name: colors, type: list}
    - {name: waltz_song}
    - {name: music, values: {mariachi: "trumpets, violins and charro suits", banda: "big brass band with tuba", dj: "recorded music"}}
    - {name: package, values: {day-of: "we only run the day", partial: "we find some vendors", full: "we do everything"}}
    - {name: choreographer, type: boolean}
  people: [quinceanera, chambelan]
  chats:
    - |
      A: ¡Hola! Tell me about the celebration.
      U: my daughter Yaretzi Luna turns 15 on March 4 but the party will be March 15, around 180 people, I work two jobs so I need you to handle all of it => quinceanera=Yaretzi Luna | party_date=March 15 | guests=180 | package=full
      A: Where's the Mass, and where's the dinner?
      U: holy family and then crystal ballroom => church=holy family | reception_venue=crystal ballroom
      A: Her palette?
      U: sage and gold => colors=sage, gold
    - |
      U: its my quince!! im Camila and Diego is walking with me => quinceanera=Camila | chambelan=Diego
      A: Congratulations! First dance?
      U: lover => waltz_song=lover
      U: ok so me and diego are not talking. take him off => chambelan=none
      U: my cousin Beto will do it => chambelan=Beto
    - |
      U: we already booked every vendor, just need somebody with a clipboard on June 21 => package=day-of | party_date=June 21
      A: Who's playing?
      U: the guys with the tuba => music=banda
      A: Does the court need dance lessons?
      U: 14 teenagers with two left feet, yes => choreographer=true
    - |
      A: Who's her escort?
      U: Mateo Villaseñor => chambelan=Mateo Villaseñor
      A: And the young lady?
      U: Itzel Barragán => quinceanera=Itzel Barragán
    - |
      U: lilac, silver, white => colors=lilac, silver, white
      A: Pretty!
      U: her tía Rosa keeps pushing hot pink but ignore that. we do want to lose the white though, it looks like a wedding, and add navy => colors=lilac, silver, navy
      A: Mariachi is $900, a DJ $600.
      U: less expensive one => music=dj
    - |
      U: The reception is at Elks Lodge 42, following the service at Our Lady of the Lake. Her sister's was at St Anne in 2019 with 250 guests; this time 120. => reception_venue=Elks Lodge 42 | church=Our Lady of the Lake | guests=120
      A: The lodge has October 4 or October 18.
      U: The latter. => party_date=October 18
      A: Do you want our choreographer?
      U: Her godmother teaches ballet and will see to it. => choreographer=false
    - |
      U: what songs do ppl use for the vals
      A: Tiempo de Vals, De Niña a Mujer or Perfect.
      U: middle one, my dad will cry => waltz_song=De Niña a Mujer
      A: Played live?
      U: yes violins trumpets sombreros everything => music=mariachi
    - |
      U: buenas, is for my granddaughter Noemí, we have the food and the cake from family but need you find the salon and photographer, maybe 90 persons => quinceanera=Noemí | package=partial | guests=90
      A: I like Casa Bonita or The Barn for that size.
      U: the first => reception_venue=Casa Bonita
      A: Which parish?
      U: any one with a free Saturday is fine => church=dontcare
    - |
      U: 200 guests aug 9 => guests=200 | party_date=aug 9
      A: Venue?
      U: twin oaks => reception_venue=twin oaks
      A: They hold 160.
      U: ugh ok cut the list to that => guests=160
      U: no my mom says nobody gets cut. back to 200 and we'll look for somewhere else => guests=200 | reception_venue=none
    - |
      A: Where will the blessing be?
      U: sacred heart => church=sacred heart
      A: And afterwards?
      U: same place, they have a hall => reception_venue=sacred heart
      A: Colors?
      U: she honestly doesn't care, she's a tomboy and is only doing this for her abuela and the 500 dollars she was promised => colors=dontcare
    - |
      U: Your assistant Marisol sent invitations saying Sofia. It is Zofía Arredondo with a Z, and the escort is Andrés Quiroga, not his brother Iván. Fix it. => quinceanera=Zofía Arredondo | chambelan=Andrés Quiroga
      A: Right away. They say May 10; is that correct?
      U: That's the only thing you got right. => party_date=May 10
    - |
      U: no banda, too loud. just somebody with a laptop => music=dj
      A: Waltz?
      U: once upon a december => waltz_song=once upon a december
      A: Rehearsals with our teacher are $350.
      U: gotta ask the padrinos
      U: they'll cover it 🙌 => choreographer=true
    - |
      A: Day-of is $800, partial $1,900, full $4,000.
      U: in between one => package=partial
      A: For whom?
      U: Xiomara Peña => quinceanera=Xiomara Peña
      A: Date?
      U: we're open, whatever's available => party_date=dontcare
    - |
      U: so the dress came and its more burgundy than red so lets do burgundy and champagne and she wants to dance to golden hour with her brother emiliano as chambelan => colors=burgundy, champagne | waltz_song=golden hour | chambelan=emiliano
      A: Lovely. Headcount?
      U: 75 plus or minus => guests=75
      U: add rose gold => colors=burgundy, champagne, rose gold
    - |
      U: mass at San Judas Tadeo, mariachi after => church=San Judas Tadeo | music=mariachi
      A: Noted. How much help do you need?
      U: soup to nuts => package=full
      U: Talked it over with her and she isn't comfortable with a religious part since she never did her confirmation, so remove the church. => church=none
- business: puppet theatre barge
  slots:
    - {name: ticket holder}
    - {name: show}
    - {name: performance day, type: date}
    - {name: curtain, type: time}
    - {name: child seats, type: number}
    - {name: adult seats, type: number}
    - {name: row, values: {front: "floor cushions by the stage", middle: "benches", back: "raised chairs by the exit"}}
    - {name: backstage, type: boolean, description: "meet the puppets afterwards"}
  people: [ticket holder]
  chats:
    - |
      U: 2 adults and 1 child for three billy goats gruff on saturday at 11 => adult seats=2 | child seats=1 | show=three billy goats gruff | performance day=saturday | curtain=11
      A: Where would you like to sit?
      U: he's potty training so near the way out => row=back
      A: Name?
      U: Annelise Brandt => ticket holder=Annelise Brandt
    - |
      A: Ahoy! This month we have Red Riding Hood, Mr Rabbit Goes to Sea and Bottom's Dream.
      U: She's terrified of wolves and too young for Shakespeare, being only 3 and a half, so the other one please, just her and me. => show=Mr Rabbit Goes to Sea | child seats=1 | adult seats=1
      A: 10:30 or 3pm?
      U: morning => curtain=10:30
      A: Would she like to meet the rabbit?
      U: she'd die of joy => backstage=true
    - |
      U: we saw jack and the beanstalk at easter, now want owl who was afraid => show=owl who was afraid
      A: How many little ones?
      U: 5 => child seats=5
      A: With?
      U: 2 => adult seats=2
    - |
      U: I should like to reserve for Dr Amos Feldstein, my employer, who is taking his four grandchildren on 27 December. He cannot sit on the floor or on a bench. => ticket holder=Amos Feldstein | adult seats=1 | child seats=four | performance day=27 December | row=back
      A: That day it's Snow Queen at 2pm.
      U: Very good. => show=Snow Queen | curtain=2pm
    - |
      U: anything on sunday, dont mind what => performance day=sunday | show=dontcare
      A: 11am, 1pm or 4pm?
      U: 1 => curtain=1pm
      A: Seats?
      U: cushions! right up close => row=front
    - |
      A: Which play?
      U: ten in the bed => show=ten in the bed
      A: For how many?
      U: me my partner and our three => adult seats=2 | child seats=3
      A: Backstage is £3 each.
      U: we have a train to catch => backstage=false
      U: partner's working now, drop her seat => adult seats=1
    - |
      U: Nursery outing: 22 children, 6 staff, 13 March, Little Red Hen. Coach arrives 9:40 for the 10:00. Invoice to Busy Bees, tickets to Halima Warsame. => child seats=22 | adult seats=6 | performance day=13 March | show=Little Red Hen | curtain=10:00 | ticket holder=Halima Warsame
      A: Seating preference?
      U: Put us anywhere. => row=dontcare
    - |
      U: does the boat rock
      A: Hardly, it's moored. Least of all on the benches in the centre.
      U: those then => row=middle
      A: Friday at 4:30 is Pinocchio.
      U: that show but on a weekend day, sat => show=Pinocchio | performance day=sat
    - |
      U: my son want see how the strings work after, is possible? we come for moon on a stick, tomorrow, he is 9 and I am his father => backstage=true | show=moon on a stick | performance day=tomorrow | child seats=1 | adult seats=1
      A: Yes. Your name?
      U: Dawit Tesfaye => ticket holder=Dawit Tesfaye
    - |
      U: Punch and Judy, 5 June => show=Punch and Judy | performance day=5 June
      A: It's the traditional version, with the stick.
      U: oh. no not that then => show=none
      A: The same day we have Frog Prince and Stone Soup.
      U: soup => show=Stone Soup
    - |
      A: Who'll collect at the gangplank?
      U: Rosalind Achterberg => ticket holder=Rosalind Achterberg
      A: Adults and children?
      U: no children at all, we're three retired art teachers who like marionettes, we want the evening one, ancient mariner, at 7:30 => child seats=0 | adult seats=three | show=ancient mariner | curtain=7:30
      U: Margaret will get there before me so put Margaret Yeo instead => ticket holder=Margaret Yeo
    - |
      U: last time we were stuck at the back behind a man in a hat and my kids saw nothing for 45 minutes. as near as possible this time. => row=front
      A: Of course. When?
      U: 8 feb, any time => performance day=8 feb | curtain=dontcare
      A: May I add a free backstage visit?
      U: yes ok => backstage=true
    - |
      U: 4 kids 4 grownups 🎭 => child seats=4 | adult seats=4
      A: Which day?
      U: 2nd no 3rd of April => performance day=3rd of April
      U: plus one more kid => child seats=5
      A: Show?
      U: waiting on the group chat
    - |
      A: Hello again! Same as last month, 3pm on the benches?
      U: yes same => curtain=3pm | row=middle
      A: For which title?
      U: where is my hat => show=where is my hat
    - |
      U: this thursday 2.15 with the puppet meeting, name of oyelowo => performance day=this thursday | curtain=2.15 | backstage=true | ticket holder=oyelowo
      A: The meeting adds 40 minutes.
      U: ah we have to get his brother from school at 3.30 and its 20 minutes on the bus so we'd better not stay => backstage=false
      A: Just one of each seat, then?
      U: thats it => child seats=1 | adult seats=1
- business: jousting tournament and banquet
  slots:
    - {name: partyLeader}
    - {name: toBeKnighted, description: "guest called up for the ceremony"}
    - {name: champion, values: [red knight, black knight, green knight, blue knight], description: "whose stand they sit in"}
    - {name: seating, values: {grass: "bring a rug", grandstand: "covered benches", royal box: "beside the king, with service"}}
    - {name: meatFeasts, type: number}
    - {name: vegFeasts, type: number}
    - {name: eventDate, type: date}
    - {name: workshops, type: list}
    - {name: carReg, description: "number plate for the gate"}
  people: [partyLeader, toBeKnighted]
  chats:
    - |
      A: Hail, traveller! How may we serve?
      U: There's 6 of us coming on 26 May, 4 carnivores and 2 veggies, and could the king do the sword on the shoulders thing for my son Barnaby who is 7 => eventDate=26 May | meatFeasts=4 | vegFeasts=2 | toBeKnighted=Barnaby
      A: Gladly. Whom will you cheer?
      U: the baddie, dressed like midnight => champion=black knight
      A: And your name?
      U: Helen Strickland => partyLeader=Helen Strickland
    - |
      U: best seats you have, its dads 70th => seating=royal box
      A: Shall we dub him?
      U: ha yes. Winston Greaves => toBeKnighted=Winston Greaves
      A: Your carriage's plate?
      U: WG70 DAD => carReg=WG70 DAD
    - |
      U: sword school and candle dipping => workshops=sword school, candle dipping
      A: There's also juggling and brass rubbing.
      U: add the first of those => workshops=sword school, candle dipping, juggling
      U: no swords, they fight enough at home => workshops=candle dipping, juggling
    - |
      A: How many for the roast, and how many for the bean pottage?
      U: 3 and 1 => meatFeasts=3 | vegFeasts=1
      A: Seats?
      U: we'll bring a blanket => seating=grass
      A: 12 July or 13 July?
      U: my brother went on the Saturday last year and said it was heaving and they ran out of mead, so the second => eventDate=13 July
    - |
      U: we come with Dutch car, 7-XKB-42, on 3 August. Me and my wife eat no meat, our two sons eat only meat. I am Joost Brinkman. => carReg=7-XKB-42 | eventDate=3 August | vegFeasts=2 | meatFeasts=2 | partyLeader=Joost Brinkman
      A: Which knight?
      U: no orange? then it is equal to us => champion=dontcare
    - |
      U: we're liverpool fans so you know which colour => champion=red knight
      A: Indeed! Grass is £15, grandstand £24.
      U: want a roof over us => seating=grandstand
      A: Dinners?
      U: five chicken => meatFeasts=five
      U: eldest has gone vegan since breakfast. 4 and 1 => meatFeasts=4 | vegFeasts=1
    - |
      A: Who leads the party, and who kneels before the king?
      U: Kneeling is Sakura Endo, leading is Naomi Endo => toBeKnighted=Sakura Endo | partyLeader=Naomi Endo
      A: She'll go up in front of 800 people.
      U: oh she'd hate that, skip the ceremony => toBeKnighted=none
    - |
      U: I gave you FP19 KLM but that's in the garage with a blown gasket until the 20th, we'll be in the courtesy car, yd73 oxo, on the 16th => carReg=yd73 oxo | eventDate=16th
      A: Updated. Name?
      U: Terry Vaughan => partyLeader=Terry Vaughan
      U: change of plan, train. no car => carReg=none
    - |
      U: who usually wins
      A: Green has won 5 this season, blue 2.
      U: we like an underdog => champion=blue knight
      A: Any workshops?
      U: surprise us, any => workshops=dontcare
    - |
      U: Kindly book the royal box on 7 September for Ashdown Dental, care of Mr Farid Mansour. Eleven vegetarian meals and nine standard. Our receptionist Gail Potts is to be knighted. => seating=royal box | eventDate=7 September | partyLeader=Farid Mansour | vegFeasts=Eleven | meatFeasts=nine | toBeKnighted=Gail Potts
      A: The box holds only 12. The grandstand could take you all.
      U: So be it. => seating=grandstand
    - |
      A: What's your registration?
      U: 221-D-40917 => carReg=221-D-40917
      A: From Ireland! The green knight, then?
      U: ah go on => champion=green knight
      A: How many without meat?
      U: not a single one => vegFeasts=0
      A: And with?
      U: myself, herself and the young lad => meatFeasts=3
    - |
      U: easter monday, shield painting for the kids => eventDate=easter monday | workshops=shield painting
      A: Anyone to be knighted?
      U: they'll fight over it, let me toss a coin
      U: Zuri won => toBeKnighted=Zuri
      U: and dragon hunt to cheer up Kito => workshops=shield painting, dragon hunt
    - |
      U: We paid for grandstand last June and sat behind a pillar. Not again. Put us on the lawn, anywhere but with the red knight, he was rude. Blue will do. => seating=grass | champion=blue knight
      A: My apologies. Which date?
      U: Whichever you have. => eventDate=dontcare
    - |
      A: Who's making the booking?
      U: Leopold Nkemelu => partyLeader=Leopold Nkemelu
      A: Is anyone receiving a knighthood?
      U: me obviously => toBeKnighted=Leopold Nkemelu
      A: Feast?
      U: one, big turkey leg => meatFeasts=1
    - |
      U: 2 veg 2 meat for 30 aug plus chainmail making => vegFeasts=2 | meatFeasts=2 | eventDate=30 aug | workshops=chainmail making
      A: Feasts are £18 each.
      U: thats 72 quid on dinner before we've even got through the gate, cancel all the food we'll bring sandwiches, keep the rest => vegFeasts=none | meatFeasts=none
      A: And seats?
      U: wherever => seating=dontcare

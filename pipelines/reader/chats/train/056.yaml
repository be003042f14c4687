- business: spaniel breeder
  slots:
    - {name: buyer}
    - {name: coat_colour}
    - {name: sex, values: [male, female]}
    - {name: litter, description: "name of the litter they are waiting on"}
    - {name: budget}
    - {name: visit_date, type: date}
    - {name: has_garden, type: boolean}
  people: [buyer]
  chats:
    - |
      U: hiii 🥰 we lost our old boy at 14 last spring and we're finally ready for a little girl, blue roan if poss => sex=female | coat_colour=blue roan
      A: Do you have a garden?
      U: huge lawn 🌳 => has_garden=true
      A: Visit on 5 or 12 April?
      U: 12 April pls => visit_date=12 April
      U: I'm Becca Lowe btw => buyer=Becca Lowe
    - |
      U: put me down for the autumn leaves litter 🍂 => litter=autumn leaves
      A: Boy or girl?
      U: just healthy ❤️ => sex=dontcare
      A: Budget?
      U: 1.5k => budget=1.5k
    - |
      U: golden, boy, £1200, Imran Shah => coat_colour=golden | sex=male | budget=£1200 | buyer=Imran Shah
    - |
      U: hubby likes black but he doesn't get a vote 😂 chocolate please => coat_colour=chocolate
      A: Morning Star has two. Join that list?
      U: YESSS => litter=Morning Star
      A: Garden?
      U: 3rd floor flat 😬 => has_garden=false
    - |
      U: can we meet them sunday 🐶 => visit_date=sunday
      A: Yes. Name?
      U: Elif Kaya => buyer=Elif Kaya
      U: nooo kids have chickenpox, cancel sunday => visit_date=none
    - |
      U: how much are the Sea Breeze pups 👀
      A: £1,800.
      U: eek my ceiling is £1,400 => budget=£1,400
      A: High Summer pups are within that.
      U: those then! => litter=High Summer
    - |
      U: any colour at all, just not a girl => coat_colour=dontcare | sex=male
      A: Outside space?
      U: half an acre, fenced 💪 => has_garden=true
    - |
      U: Saskia Vos here, dreaming of lemon and white 🍋 => buyer=Saskia Vos | coat_colour=lemon and white
      A: I only have a red male.
      U: hmm I'll wait
    - |
      U: we want a bitch from wild thyme => sex=female | litter=wild thyme
      A: Female, Wild Thyme, visiting 3 June?
      U: 4 June and ur perfect ✨ => visit_date=4 June
    - |
      U: money no object for my baby 💸 => budget=dontcare
      A: Colour?
      U: sable!! no wait tricolour => coat_colour=tricolour
    - |
      U: no garden but the park's 2 mins away, ok? 🙏 => has_garden=false
      A: Fine. When could you visit?
      U: retired so any day => visit_date=dontcare
      U: name's Des Harkin => buyer=Des Harkin
    - |
      U: on the list for first frost pls ❄️ => litter=first frost
      A: They're due in December.
      U: oh we're away, take us off 😢 => litter=none
    - |
      U: paid 600 for our last one in 2011 lol, can go to 2 grand now => budget=2 grand
      A: Dog or bitch?
      U: former => sex=male
    - |
      U: saw the liver pup on insta and I NEED that colour 😭 => coat_colour=liver
      A: Come tomorrow?
      U: try and stop me => visit_date=tomorrow
    - |
      U: Jo Pak, visiting 17/8 => buyer=Jo Pak | visit_date=17/8
      A: Preference on sex?
      U: need to ask the kids 🤷
      U: verdict: a princess 👑 => sex=female
- business: cat shelter
  slots:
    - {name: adopterName}
    - {name: catName, description: "the cat they want to meet"}
    - {name: ageGroup, values: {kitten: "under a year", adult: "1 to 9", senior: "10 and over"}}
    - {name: otherPets, type: list}
    - {name: children, type: number, description: "children at home"}
    - {name: indoorOnly, type: boolean}
    - {name: meetTime, type: time}
  people: [adopterName]
  chats:
    - |
      U: omg can I meet cheese toastie 😻 => catName=cheese toastie
      A: Any other pets?
      U: a greyhound and a hamster => otherPets=greyhound, hamster
      A: Children?
      U: twins! => children=2
      U: we could come at 4ish => meetTime=4ish
    - |
      U: I want an oldie nobody else picks 🥺 => ageGroup=senior
      A: Would the cat go outside?
      U: never, main road => indoorOnly=true
      A: Meet Mrs Biscuit?
      U: oh my heart yes => catName=Mrs Biscuit
    - |
      U: Tomi Adeyemi, kitten, 0 kids, 11am => adopterName=Tomi Adeyemi | ageGroup=kitten | children=0 | meetTime=11am
    - |
      U: is Pickle good with dogs?
      A: No, but Big Steve is.
      U: big steve it is 😂 we have a beagle => catName=Big Steve | otherPets=beagle
    - |
      U: age is just a number 🐈 => ageGroup=dontcare
      A: Indoor home?
      U: got a catflap and fields => indoorOnly=false
      A: 1pm or 3:30?
      U: the first => meetTime=1pm
    - |
      U: we've got a rabbit, goldfish => otherPets=rabbit, goldfish
      U: omg forgot the tortoise 🐢 => otherPets=rabbit, goldfish, tortoise
      A: Your name?
      U: Wren Castillo => adopterName=Wren Castillo
    - |
      U: reserve midnight snack for me 🖤 => catName=midnight snack
      A: She needs a child-free home.
      U: ah I've got 3, never mind her then 💔 => children=3 | catName=none
    - |
      U: no kittens pls my curtains can't cope. grown up but not elderly => ageGroup=adult
      A: When can you come?
      U: literally whenever => meetTime=dontcare
    - |
      U: Hana Sato again 👋 => adopterName=Hana Sato
      A: Meeting Pepper at 2?
      U: Pepper yes! but 2:45 => catName=Pepper | meetTime=2:45
    - |
      U: my daughter (6) has begged for 2 yrs, she's an only child and wants a teeny baby one => children=1 | ageGroup=kitten
      A: In or out?
      U: haven't decided 🤔
    - |
      U: house cat only, whichever one's been waiting, I'm not picky who => indoorOnly=true | catName=dontcare
    - |
      U: we have a parrot and a pug => otherPets=parrot, pug
      U: well the pug's moving out with my ex 🙃 => otherPets=parrot
      A: Kids?
      U: 4 => children=4
    - |
      U: Sir Naps A Lot at half ten? 😴 => catName=Sir Naps A Lot | meetTime=half ten
      A: Booked. Name?
      U: gabi nowak => adopterName=gabi nowak
      U: boss called, scratch the time => meetTime=none
    - |
      U: who's friendliest
      A: Tuesday and Marble.
      U: a cat called tuesday!! that one 😍 => catName=Tuesday
      A: Indoor only?
      U: yup => indoorOnly=true
    - |
      U: after one that's 12+ to nap with, it'd have the run of the garden ☀️ => ageGroup=senior | indoorOnly=false
      A: Come at noon?
      U: can't, bowls. after 3 => meetTime=after 3
- business: dog school with boarding and grooming
  slots:
    - {name: training-dog}
    - {name: training-date, type: date}
    - {name: training-issue, description: "behaviour to work on"}
    - {name: boarding-dog}
    - {name: boarding-date, type: date, description: "arrival"}
    - {name: boarding-nights, type: number}
    - {name: grooming-dog}
    - {name: grooming-date, type: date}
  chats:
    - |
      U: Waffle needs lessons, he pulls on the lead like a train 🚂 => training-dog=Waffle | training-issue=pulls on the lead
      A: Saturday?
      U: fab => training-date=Saturday
      U: can he have a groom too => grooming-dog=Waffle
      A: Same day?
      U: yes pls 🛁 => grooming-date=Saturday
    - |
      U: kennel for Luna, 3 Aug, 5 nights => boarding-dog=Luna | boarding-date=3 Aug | boarding-nights=5
      U: also need a groom booking
      A: For Luna?
      U: no her brother Otis, he rolled in fox 🤢 => grooming-dog=Otis
      U: tomorrow!! => grooming-date=tomorrow
    - |
      U: help with barking at the postman 📮 => training-issue=barking at the postman
      A: Dog's name?
      U: captain => training-dog=captain
      U: and could he sleep over from the 9th => boarding-dog=captain | boarding-date=9th
      A: How many nights?
      U: 2 => boarding-nights=2
    - |
      U: haircut for Mochi ✂️ => grooming-dog=Mochi
      A: When?
      U: any day => grooming-date=dontcare
      U: she needs training for jumping up as well => training-dog=Mochi | training-issue=jumping up
      A: 6 May or 20 May?
      U: earlier! => training-date=6 May
    - |
      U: off to Crete 🏖️ Bramble needs a bed for a week => boarding-dog=Bramble | boarding-nights=7
      U: from 12 June => boarding-date=12 June
      A: A groom while he's in?
      U: ooh yes on 18 June => grooming-dog=Bramble | grooming-date=18 June
      U: trip's off 😭 cancel the kennel, keep the groom => boarding-dog=none | boarding-date=none | boarding-nights=none
    - |
      U: recall class friday => training-issue=recall | training-date=friday
      A: Who for?
      U: Zeus (he's a chihuahua lol) => training-dog=Zeus
      A: Need boarding at all?
      U: nah
      U: make it monday actually => training-date=monday
    - |
      U: wash for Dot on 2/3 => grooming-dog=Dot | grooming-date=2/3
      U: can she stay that night 🌙 => boarding-dog=Dot | boarding-date=2/3 | boarding-nights=1
      A: Yes, one night.
      U: hmm two => boarding-nights=two
      U: ta 😘
    - |
      U: our rescue Nell has separation anxiety, need a trainer 🥺 => training-dog=Nell | training-issue=separation anxiety
      A: When?
      U: dunno my shifts yet
      U: what's boarding cost
      A: £30 a night.
      U: ok book Rufus, our other one, 4 nights => boarding-dog=Rufus | boarding-nights=4
    - |
      U: board Pretzel from Xmas Eve 🎄 => boarding-dog=Pretzel | boarding-date=Xmas Eve
      U: 3 sleeps => boarding-nights=3
      U: and a trim
      A: Pretzel, on Xmas Eve?
      U: Pretzel yes but 20 Dec => grooming-dog=Pretzel | grooming-date=20 Dec
    - |
      U: Kiko ate a whole roast 🍗 need a lesson on stealing food => training-dog=Kiko | training-issue=stealing food
      A: Day?
      U: you pick => training-date=dontcare
      U: groom too, weds, same criminal => grooming-date=weds | grooming-dog=Kiko
      U: *thurs => grooming-date=thurs
    - |
      U: spa day for lady muck 💅 => grooming-dog=lady muck
      A: 8 Oct is free.
      U: 👍 => grooming-date=8 Oct
      U: could the pup have a class while I'm there => training-date=8 Oct
      A: Name and issue?
      U: Bean, nipping => training-dog=Bean | training-issue=nipping
    - |
      U: 10 nights boarding pls => boarding-nights=10
      A: Dog and date?
      U: Thor, 1st Feb ⚡ => boarding-dog=Thor | boarding-date=1st Feb
      A: Add training during his stay?
      U: he's perfect how dare u 😂
      U: ok fine train him, chasing bikes => training-dog=Thor | training-issue=chasing bikes
    - |
      U: lesson next Tues for Fig => training-date=next Tues | training-dog=Fig
      U: groom on the same date => grooming-date=next Tues
      A: For Fig?
      U: yep => grooming-dog=Fig
      U: too much for one day, undo the groom date 🙈 => grooming-date=none
    - |
      U: my last dog dug holes but Suki's thing is growling at visitors, can u train her => training-dog=Suki | training-issue=growling at visitors
      A: Yes, on 14 Jan.
      U: deal 🤝 => training-date=14 Jan
      U: might need kennels in spring, not sure
      U: yes confirmed, her, 2 April => boarding-dog=Suki | boarding-date=2 April
    - |
      U: Noodle, groom, today?? 🙏 => grooming-dog=Noodle | grooming-date=today
      A: Done.
      U: legend. boarding for him too => boarding-dog=Noodle
      A: Arriving Friday for two nights?
      U: friday ✅ three nights => boarding-date=Friday | boarding-nights=three
      U: byeee
- business: tropical fish shop
  slots:
    - {name: fish, type: list, description: "species to reserve"}
    - {name: tank size}
    - {name: water, values: [freshwater, marine, brackish]}
    - {name: tank cycled, type: boolean}
    - {name: spend limit}
    - {name: pickup day, type: date}
    - {name: loyalty card, pattern: '[Ff]\d{5}'}
  chats:
    - |
      U: heyy can u hold some neon tetras and cherry shrimp 🦐 => fish=neon tetras, cherry shrimp
      A: Tank size?
      U: 60L, been running a year, all stable => tank size=60L | tank cycled=true
      A: Pickup?
      U: sat => pickup day=sat
    - |
      U: starting a reef!! 🪸 filled it yesterday => water=marine | tank cycled=false
      A: How big?
      U: 75 gallons => tank size=75 gallons
      A: Budget?
      U: $300 and don't tell my wife => spend limit=$300
    - |
      U: F20418, guppies, mollies, friday => loyalty card=F20418 | fish=guppies, mollies | pickup day=friday
    - |
      U: want angelfish 😇 => fish=angelfish
      A: Corydoras go well with them.
      U: add em => fish=angelfish, corydoras
      U: just read angels get huge, drop those => fish=corydoras
    - |
      U: it's a half salty estuary setup, 120 litres => water=brackish | tank size=120 litres
      A: Bumblebee gobies or a puffer?
      U: the bees 🐝 => fish=Bumblebee gobies
    - |
      U: surprise me, any fish 🎣 up to £25 => fish=dontcare | spend limit=£25
      A: Fresh or salt?
      U: no salt => water=freshwater
    - |
      U: would a betta be ok in 5 litres?
      A: No, too small.
      U: good thing mine's 30 litres then 😅 reserve one => tank size=30 litres | fish=betta
      A: Is it cycled?
      U: what does that mean
    - |
      U: card f77310 => loyalty card=f77310
      A: Collecting on Monday?
      U: yeah. and oops it's f77301 => pickup day=Monday | loyalty card=f77301
    - |
      U: clownfish for the saltwater tank, my kid won't stop asking 🐠 => fish=clownfish | water=marine
      A: Cycled?
      U: yep => tank cycled=true
      A: Which day?
      U: whichever => pickup day=dontcare
    - |
      U: kuhli loaches on the 21st pls => fish=kuhli loaches | pickup day=21st
      U: TANK IS LEAKING 😱 cancel both => fish=none | pickup day=none
    - |
      U: upgraded from 2ft to 4ft 🎉 still getting ammonia spikes => tank size=4ft | tank cycled=false
      A: Shall I hold some danios?
      U: not yet
    - |
      U: discus. sky's the limit 🤑 => fish=discus | spend limit=dontcare
      A: They arrive 9 Nov.
      U: I'll be there at opening => pickup day=9 Nov
    - |
      U: €40 max => spend limit=€40
      A: Freshwater, marine or brackish?
      U: first => water=freshwater
      U: payday! €70 => spend limit=€70
    - |
      U: Gary the snail died 😢 I'd like a nerite snail and otos, tomorrow => fish=nerite snail, otos | pickup day=tomorrow
      A: Loyalty card?
      U: somewhere in the car lol
    - |
      U: honey gourami x => fish=honey gourami
      A: For your 90 litre freshwater?
      U: freshwater yes, it's 110 litre now => water=freshwater | tank size=110 litre
- business: public aquarium
  slots:
    - {name: lead_name}
    - {name: entry-date, type: date}
    - {name: entry-people, type: number}
    - {name: encounter-title, description: "which animal experience"}
    - {name: encounter-date, type: date}
    - {name: encounter-people, type: number}
    - {name: sleepover-date, type: date}
    - {name: sleepover-people, type: number}
  people: [lead_name]
  chats:
    - |
      U: 4 tickets for sunday 🐙 => entry-people=4 | entry-date=sunday
      U: and we want meet the otters => encounter-title=meet the otters
      A: Same day, all four?
      U: same day, only 2 => encounter-date=sunday | encounter-people=2
      U: under Nia Bevan => lead_name=Nia Bevan
    - |
      U: sleepover under the sharks!!! 🦈 8 of us => sleepover-people=8
      A: 7 March or 21 March?
      U: second => sleepover-date=21 March
      U: day tickets for that date too => entry-date=21 March
      A: For eight?
      U: plus gran so 9 => entry-people=9
    - |
      U: me and my bf want to do breakfast with penguins 🐧 => encounter-people=2 | encounter-title=breakfast with penguins
      A: When?
      U: 14 Feb obvs => encounter-date=14 Feb
      A: Entry is separate. Add it for you both that day?
      U: ugh fine => entry-date=14 Feb | entry-people=2
      U: Cleo Marsh => lead_name=Cleo Marsh
    - |
      U: entry tmrw => entry-date=tmrw
      A: How many?
      U: 3 => entry-people=3
      U: what's the sleepover like 😴
      A: Magical! Book it?
      U: maybe next year
    - |
      U: keeper for a day for just me 🥳 => encounter-title=keeper for a day | encounter-people=1
      A: Date?
      U: I'm flexible => encounter-date=dontcare
      U: also a sleepover on 30 Oct => sleepover-date=30 Oct
      U: six for that => sleepover-people=six
    - |
      U: Arjun Nair, 5 admissions, 2/6 => lead_name=Arjun Nair | entry-people=5 | entry-date=2/6
      U: an encounter for all of us too => encounter-people=5
      A: Touch a Ray or Turtle Time?
      U: 🐢 one => encounter-title=Turtle Time
      U: during that visit => encounter-date=2/6
    - |
      U: brownie sleepover, 18 girls and 4 leaders so 22 => sleepover-people=22
      A: 5 May is open.
      U: brill => sleepover-date=5 May
      U: can we all do feed the rays => encounter-title=feed the rays | encounter-people=22
      U: over budget 😩 forget the rays => encounter-title=none | encounter-people=none
    - |
      U: my son (7) knows 50 jellyfish facts 🪼 we'd like to visit on Friday => entry-date=Friday
      A: How many?
      U: him, me and his dad => entry-people=3
      A: Try our Jelly Lab encounter?
      U: he'd explode, yes => encounter-title=Jelly Lab
      U: only he'll do it => encounter-people=1
    - |
      U: any encounter, don't mind which, 11 July => encounter-title=dontcare | encounter-date=11 July
      A: Head count?
      U: two => encounter-people=two
      U: and we'll both sleep over 🛌 => sleepover-people=two
      A: That night?
      U: no 12 July => sleepover-date=12 July
    - |
      U: tickets for 6 pls => entry-people=6
      A: Date?
      U: waiting on the group chat 🙄
      U: ok Easter Monday => entry-date=Easter Monday
      U: book as Femi Cole => lead_name=Femi Cole
    - |
      U: dive with sharks on the 3rd 🤿 => encounter-title=dive with sharks | encounter-date=3rd
      U: 2 divers => encounter-people=2
      U: and general entry for the family
      A: Two on the 3rd?
      U: 3rd yes, 7 ppl => entry-date=3rd | entry-people=7
    - |
      U: did the sleepover last year and loved it 💙 again please, any night => sleepover-date=dontcare
      A: How many?
      U: 5 => sleepover-people=5
      U: same gang for day entry => entry-people=5
      U: that's for this weekend => entry-date=this weekend
    - |
      U: entry 9 Aug x2 => entry-date=9 Aug | entry-people=2
      A: Add Seal School?
      U: not seals, octopus hour pls => encounter-title=octopus hour
      A: It only runs on 10 Aug.
      U: ok do that and move entry to match => encounter-date=10 Aug | entry-date=10 Aug
      U: 🙌
    - |
      U: it's Marisol Vega 🌊 => lead_name=Marisol Vega
      U: sleepover 16th for twelve => sleepover-date=16th | sleepover-people=twelve
      U: and one day ticket for today => entry-people=one | entry-date=today
      U: the 16th clashes, leave the sleepover date blank => sleepover-date=none
    - |
      U: behind the glass tour pls => encounter-title=behind the glass
      A: Thursday?
      U: works 👌 4 of us => encounter-date=Thursday | encounter-people=4
      U: do we need entry too
      A: Yes.
      U: ok same details => entry-date=Thursday | entry-people=4
- business: rabbit and guinea pig rescue intake
  slots:
    - {name: owner}
    - {name: species, values: [rabbit, guinea pig, chinchilla]}
    - {name: count, type: number}
    - {name: reason, description: "why they are being rehomed"}
    - {name: neutered, values: ["yes", "no"]}
    - {name: drop_off, type: date}
    - {name: phone}
  people: [owner]
  chats:
    - |
      U: so sad to ask 😭 can u take my 2 bunnies, we're moving abroad => count=2 | species=rabbit | reason=moving abroad
      A: Neutered?
      U: both had the snip => neutered=yes
      A: 4 May?
      U: ok 💔 => drop_off=4 May
    - |
      U: pet shop said both girls. now I have 7 piggies 🙃 keeping 2, 5 to go. accidental litter => species=guinea pig | count=5 | reason=accidental litter
      A: Name and number?
      U: Kerry Doyle 07700 900458 => owner=Kerry Doyle | phone=07700 900458
    - |
      U: one chin, intact, son's asthma => count=one | species=chinchilla | neutered=no | reason=son's asthma
    - |
      U: found a lop in my garden 🐰 => species=rabbit | count=1
      A: Neutered?
      U: how would I know 😂
      A: When can you come?
      U: any time u like => drop_off=dontcare
    - |
      U: landlord says no pets 😡 need to bring them friday => reason=landlord says no pets | drop_off=friday
      A: What are they?
      U: a trio of cavies => count=3 | species=guinea pig
    - |
      U: Mateo Ruiz, dropping off 12/9 => owner=Mateo Ruiz | drop_off=12/9
      U: my sister might have them! hold off on the date 🤞 => drop_off=none
    - |
      U: they keep fighting, fur everywhere => reason=keep fighting
      A: Are they fixed?
      U: nope => neutered=no
      A: How many?
      U: four => count=four
    - |
      U: neighbour Mrs Ito owns them, she's going into care 😔 => owner=Ito | reason=going into care
      A: A contact number?
      U: mine, 555 0139 => phone=555 0139
    - |
      U: hi it's Asha Pillai => owner=Asha Pillai
      A: Two rabbits on Monday?
      U: monday yes but they're guineas, and there's 3 => drop_off=Monday | species=guinea pig | count=3
    - |
      U: do u take chinchillas
      A: We do.
      U: phew, I've a pair. vet bills are killing me 💸 => species=chinchilla | count=2 | reason=vet bills
    - |
      U: kids lost interest, shocker 🙄 => reason=kids lost interest
      A: We have 2 June or 30 June.
      U: first pls => drop_off=2 June
    - |
      U: text 0491 570 156 => phone=0491 570 156
      U: old number sorry!! 0491 570 313 => phone=0491 570 313
      A: Is she spayed?
      U: last March ✅ => neutered=yes
    - |
      U: 6 buns 🐇 => count=6 | species=rabbit
      U: friend took one so 5 => count=5
      A: Tomorrow?
      U: too soon, need to say bye. next week => drop_off=next week
    - |
      U: new baby and I can't cope, Saturday ok? => reason=new baby | drop_off=Saturday
      U: I've slept on it, we're keeping him 🥹 cancel all => reason=none | drop_off=none
    - |
      U: Ola Sand, rabbit, never been done, weekday or weekend all the same => owner=Ola Sand | species=rabbit | neutered=no | drop_off=dontcare
- business: parrot behaviour trainer
  slots:
    - {name: birdName}
    - {name: species}
    - {name: habit, description: "The unwanted behaviour, as the owner describes it"}
    - {name: course, description: "Title of the course chosen"}
    - {name: mode, values: [home visit, online, studio]}
    - {name: startTime, type: time}
    - {name: email}
  chats:
    - |
      U: my african grey Kevin does the smoke alarm at 5am 🚨 => species=african grey | birdName=Kevin | habit=does the smoke alarm
      A: Try Quiet Please or Calm Mornings.
      U: the mornings one => course=Calm Mornings
      A: Where?
      U: come to ours and hear it 😂 => mode=home visit
    - |
      U: sign us up for step up and stay 🦜 => course=step up and stay
      A: Bird?
      U: mango, sun conure => birdName=mango | species=sun conure
      A: Email?
      U: mangomum@nest.example => email=mangomum@nest.example
    - |
      U: cockatoo, feather plucking, zoom, 7pm => species=cockatoo | habit=feather plucking | mode=online | startTime=7pm
    - |
      U: she bites my husband and only my husband 💀 => habit=bites my husband
      A: Can you bring her in?
      U: sure she loves the car => mode=studio
      A: 10 or 2?
      U: no pref => startTime=dontcare
    - |
      U: what's Free Flight about
      A: Outdoor recall. Interested?
      U: god no 😱 talk to me is the course we want => course=talk to me
    - |
      U: Grandad left us Admiral and he won't stop swearing 🤬 => birdName=Admiral | habit=swearing
      A: Species?
      U: green? no clue
      U: mum says amazon => species=amazon
    - |
      U: 6.15 online pls => startTime=6.15 | mode=online
      U: he attacks screens tho 🤦 I'll come to you => mode=studio
    - |
      U: had budgies for years but this is a cockatiel, Pip => species=cockatiel | birdName=Pip
      A: I suggest First Steps.
      U: ur the expert, ok => course=First Steps
    - |
      U: info to li.wen@perch.example 💌 => email=li.wen@perch.example
      A: Home, online or studio?
      U: all good with me => mode=dontcare
    - |
      U: book happy hands for blue => course=happy hands | birdName=blue
      U: just saw the price 😳 unbook the course => course=none
    - |
      U: our macaw is chewing door frames => species=macaw | habit=chewing door frames
      A: Home visit at 9?
      U: home visit yes, 9 no 😴 11 => mode=home visit | startTime=11
    - |
      U: Peaches the lovebird 🍑 any course will do => birdName=Peaches | species=lovebird | course=dontcare
    - |
      U: screaming. SO much screaming => habit=screaming
      A: I have 4:30.
      U: WHAT? sorry yes 😂 => startTime=4:30
      U: dan_k@loud.example => email=dan_k@loud.example
    - |
      U: ringneck who's scared of hands 🥺 => species=ringneck | habit=scared of hands
      A: Name?
      U: Chai. well Chai Latte officially => birdName=Chai Latte
    - |
      U: tricks for treats at noon over video => course=tricks for treats | startTime=noon | mode=online
      U: meeting moved, drop the time for now => startTime=none
- business: backyard hen breeder
  slots:
    - {name: customer}
    - {name: breeds, type: list}
    - {name: birds, type: number}
    - {name: stage, values: {eggs: "for hatching", chicks: "day-old", pullets: "about to lay"}}
    - {name: vaccinated, type: boolean, description: "wants vaccinated stock"}
    - {name: address, description: "where to deliver"}
    - {name: deliver_on, type: date}
  people: [customer]
  chats:
    - |
      U: chicken maths strikes again 🐔 got 9, need 3 more, silkies => birds=3 | breeds=silkies
      A: What age?
      U: ready to lay => stage=pullets
      A: Vaccinated?
      U: defo => vaccinated=true
      U: to 6 Pound Lane => address=6 Pound Lane
    - |
      U: incubator arrived!! 🥚 12 to put in it, marans and cream legbar => stage=eggs | birds=12 | breeds=marans, cream legbar
      A: Delivery on Tuesday?
      U: eggcellent => deliver_on=Tuesday
    - |
      U: Bronwen Rees, 4 pullets, Ty Gwyn Farm, 8 April => customer=Bronwen Rees | birds=4 | stage=pullets | address=Ty Gwyn Farm | deliver_on=8 April
    - |
      U: tiny fluffy day olds pls 🐣 breed doesn't matter => stage=chicks | breeds=dontcare
      A: How many?
      U: 6 => birds=6
    - |
      U: buff orpington + light sussex => breeds=buff orpington, light sussex
      A: I also have pekins.
      U: swap the sussex for those 😍 => breeds=buff orpington, pekins
    - |
      U: fox got 4 on Monday 😢 just want two for now => birds=two
      A: Jabbed birds?
      U: no we keep ours unjabbed => vaccinated=false
    - |
      U: deliver to 22 Kiln Rd on fri => address=22 Kiln Rd | deliver_on=fri
      U: coop's not built 🔨 forget fri => deliver_on=none
    - |
      U: which lay blue eggs 💙
      A: Araucanas.
      U: five of those => breeds=Araucanas | birds=five
      A: Vaccinated or not?
      U: not bothered => vaccinated=dontcare
    - |
      U: it's Yusuf Demir => customer=Yusuf Demir
      A: Ten chicks, like last time?
      U: chicks yes, 15 tho 🙈 => stage=chicks | birds=15
    - |
      U: one each for me, hubby and our daughter => birds=3
      A: Eggs, chicks or pullets?
      U: the last => stage=pullets
    - |
      U: brahmas, with their shots, whenever ur passing 🚚 => breeds=brahmas | vaccinated=true | deliver_on=dontcare
      A: Address?
      U: Plot 14, Hill Allotments => address=Plot 14, Hill Allotments
    - |
      U: I want a wyandotte or 8 😂 yes 8 => breeds=wyandotte | birds=8
      A: I've only eggs now.
      U: hmm no incubator
    - |
      U: for my class to hatch! I'm Tess Oduya 🍎 => stage=eggs | customer=Tess Oduya
      A: 3 March or 17 March?
      U: later one => deliver_on=17 March
    - |
      U: leghorns pls => breeds=leghorns
      U: and welsummers => breeds=leghorns, welsummers
      U: ugh start again, I need to research 📚 => breeds=none
    - |
      U: send to 3 Ash Grove => address=3 Ash Grove
      U: 13!! 13 Ash Grove, no 3 hates chickens 😬 => address=13 Ash Grove
      A: Name?
      U: pat mcgee => customer=pat mcgee
- business: pet sitting and pet taxi
  slots:
    - {name: sitting-animal, description: "kind of animal"}
    - {name: sitting-address}
    - {name: sitting-date, type: date}
    - {name: sitting-sitter}
    - {name: taxi-animal, description: "kind of animal"}
    - {name: taxi-pickup}
    - {name: taxi-destination}
    - {name: taxi-date, type: date}
  people: [sitting-sitter]
  chats:
    - |
      U: need my cat fed on 5 June 🐱 => sitting-animal=cat | sitting-date=5 June
      A: Address?
      U: 8 Weir St => sitting-address=8 Weir St
      U: she also needs a ride to Oak Vets => taxi-animal=cat | taxi-destination=Oak Vets
      A: From home?
      U: yep => taxi-pickup=8 Weir St
    - |
      U: taxi for a great dane 😅 friday => taxi-animal=great dane | taxi-date=friday
      A: From and to?
      U: 2 Bell Yard to muddy paws => taxi-pickup=2 Bell Yard | taxi-destination=muddy paws
      U: and a sitter for him sunday => sitting-animal=great dane | sitting-date=sunday
      A: Anyone in particular?
      U: anyone strong, don't mind who => sitting-sitter=dontcare
    - |
      U: can Jade sit our ferrets again they ADORE her => sitting-sitter=Jade | sitting-animal=ferrets
      A: When?
      U: 19/7 => sitting-date=19/7
      U: taxi that day too but for the spaniel => taxi-date=19/7 | taxi-animal=spaniel
      U: going to 40 Ridge Way => taxi-destination=40 Ridge Way
    - |
      U: gecko sitter needed 🦎 => sitting-animal=gecko
      A: Omar or Bea?
      U: 2nd => sitting-sitter=Bea
      U: do u do taxis
      A: Yes, need one?
      U: just nosy lol. we're at 5 Cliff Terrace for the sit => sitting-address=5 Cliff Terrace
    - |
      U: collect my lab from Riverside Clinic tomorrow, he ate a sock 🧦 => taxi-animal=lab | taxi-pickup=Riverside Clinic | taxi-date=tomorrow
      A: Going to?
      U: 17 Holly Ave => taxi-destination=17 Holly Ave
      U: can someone stay with him there after => sitting-animal=lab | sitting-address=17 Holly Ave | sitting-date=tomorrow
      A: Marek is free.
      U: fab => sitting-sitter=Marek
    - |
      U: sitter, goats, Brook Farm 🐐 => sitting-animal=goats | sitting-address=Brook Farm
      U: 3 Oct => sitting-date=3 Oct
      U: plus a taxi
      A: Goats, from Brook Farm?
      U: from the farm yes but it's a duck 🦆 => taxi-pickup=Brook Farm | taxi-animal=duck
    - |
      U: ride for my poodle to the posh pup, any day => taxi-animal=poodle | taxi-destination=the posh pup | taxi-date=dontcare
      U: also sitting on NYE 🎆 => sitting-date=NYE
      A: For the poodle?
      U: who else 😂 => sitting-animal=poodle
      U: Anika if poss => sitting-sitter=Anika
    - |
      U: sitter for saturday => sitting-date=saturday
      A: Callum?
      U: not after the gate incident 😒
      A: Rosie?
      U: yes => sitting-sitter=Rosie
      U: and a taxi monday from 9 Vine Ct => taxi-date=monday | taxi-pickup=9 Vine Ct
    - |
      U: moving house 📦 tortoise needs driving to Ludlow on 1 May => taxi-animal=tortoise | taxi-destination=Ludlow | taxi-date=1 May
      U: and minding on 30 April => sitting-animal=tortoise | sitting-date=30 April
      A: Where?
      U: 61 Park Row, taxi leaves from there too => sitting-address=61 Park Row | taxi-pickup=61 Park Row
      U: completion delayed 😤 clear the taxi date => taxi-date=none
    - |
      U: someone to watch my rats 🐀 => sitting-animal=rats
      A: Date?
      U: not booked flights yet
      U: meanwhile taxi them to Exotics First on weds => taxi-animal=rats | taxi-destination=Exotics First | taxi-date=weds
      U: from Flat 3, Mill House => taxi-pickup=Flat 3, Mill House
    - |
      U: pet cab 12th pls => taxi-date=12th
      A: Animal?
      U: a very angry maine coon 😾 => taxi-animal=maine coon
      U: actually cancel the cab, a sitter's kinder. same day same cat => taxi-date=none | taxi-animal=none | sitting-date=12th | sitting-animal=maine coon
      U: 4 Abbey Gdns => sitting-address=4 Abbey Gdns
    - |
      U: Idris for my collie tonight? 🙏 => sitting-sitter=Idris | sitting-animal=collie | sitting-date=tonight
      A: He's off. Lena can.
      U: she'll do nicely => sitting-sitter=Lena
      U: need a lift booking next week too => taxi-date=next week
      A: To where?
      U: Jump For Joy => taxi-destination=Jump For Joy
    - |
      U: puppy pickup from Fern Kennels 🥹 => taxi-animal=puppy | taxi-pickup=Fern Kennels
      A: 8 Aug or 9 Aug?
      U: can't wait so 8 => taxi-date=8 Aug
      A: Need a sitter too?
      U: I'm never leaving him
      U: bring him to 27 Lime Walk => taxi-destination=27 Lime Walk
    - |
      U: budgies, 10 Quay St, sitter whoever => sitting-animal=budgies | sitting-address=10 Quay St | sitting-sitter=dontcare
      U: Boxing Day => sitting-date=Boxing Day
      U: and taxi from my mum's, 2 Glebe Rd => taxi-pickup=2 Glebe Rd
      U: drop at mine => taxi-destination=10 Quay St
    - |
      U: taxi for whippet thurs => taxi-animal=whippet | taxi-date=thurs
      U: sitter too
      A: Whippet on Thursday?
      U: whippet ✔️ but fri => sitting-animal=whippet | sitting-date=fri
      U: shift the taxi to that day as well => taxi-date=fri
- business: riding school
  slots:
    - {name: rider}
    - {name: level, values: [beginner, intermediate, advanced]}
    - {name: horse, description: "horse asked for"}
    - {name: height, description: "rider's height"}
    - {name: lesson date, type: date}
    - {name: lesson time, type: time}
    - {name: needs hat, type: boolean}
    - {name: goal}
  people: [rider]
  chats:
    - |
      U: my niece Evie has never sat on a pony 🐴 => rider=Evie | level=beginner
      A: Height?
      U: 128cm => height=128cm
      A: Does she have a hat?
      U: no => needs hat=true
      U: sat at 10 would be ace => lesson date=sat | lesson time=10
    - |
      U: can I have second chance again, he's my soulmate 😍 => horse=second chance
      A: What shall we work on?
      U: flying changes => goal=flying changes
      A: Borrowing a hat?
      U: got my own => needs hat=false
    - |
      U: Sunil Rao, 6ft1, novice, 9 May 3pm => rider=Sunil Rao | height=6ft1 | level=beginner | lesson date=9 May | lesson time=3pm
    - |
      U: evented for 15 yrs at top level 🏆 any horse => level=advanced | horse=dontcare
      A: Tomorrow at 8?
      U: tomorrow yes, 9 pls => lesson date=tomorrow | lesson time=9
    - |
      U: fell off in 2019 and just want to get my confidence back 🥺 => goal=get my confidence back
      A: Toffee is very gentle.
      U: she sounds perfect => horse=Toffee
    - |
      U: beginner intermediate advanced hmm, the middle one => level=intermediate
      A: Name?
      U: Maja Lund ✨ => rider=Maja Lund
    - |
      U: Apple Crumble on sunday 🍏 => horse=Apple Crumble | lesson date=sunday
      A: He's lame. Storm instead?
      U: not Storm 😬 leave the horse blank => horse=none
    - |
      U: wanna learn to canter before my hol on 3 July => goal=learn to canter
      A: 11 June or 18 June?
      U: first, any time => lesson date=11 June | lesson time=dontcare
    - |
      U: I'm 5'4 and need to borrow a helmet ⛑️ => height=5'4 | needs hat=true
      U: oh sis is lending hers => needs hat=false
    - |
      U: is Duke good for kids?
      A: Very.
      U: book him for Noah then, after 4 => horse=Duke | rider=Noah | lesson time=after 4
    - |
      U: gift for my wife Amara 🎁 => rider=Amara
      A: Her level?
      U: no idea tbh
      A: Height?
      U: 1.70m ish => height=1.70m
    - |
      U: jumping!! thurs half 5 => goal=jumping | lesson date=thurs | lesson time=half 5
      U: twisted my ankle 🤕 cancel the day and time => lesson date=none | lesson time=none
    - |
      U: lesson for Kai => rider=Kai
      U: he's chickened out 🐔 his sister Lani will ride, first time ever => rider=Lani | level=beginner
    - |
      U: not new but no expert, happy to work on whatever => level=intermediate | goal=dontcare
      A: 2pm on Friday?
      U: 🙌🙌 => lesson time=2pm | lesson date=Friday
    - |
      U: sitting trot practice on little wonder pls => goal=sitting trot | horse=little wonder
      A: Need a hat?
      U: ya => needs hat=true

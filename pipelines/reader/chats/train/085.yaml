- business: game server rental
  slots:
    - {name: game}
    - {name: server_name, description: "shown in the server browser"}
    - {name: player_slots, type: number}
    - {name: ram_gb, type: number}
    - {name: region, values: [europe, north america, asia, oceania, south america]}
    - {name: mods, type: list}
    - {name: whitelist, type: boolean, description: "only invited players can join"}
    - {name: restart_at, type: time, description: "daily reboot"}
    - {name: backup_at, type: time}
    - {name: billing, values: {hourly: "pay only while it runs", monthly: "rolling", yearly: "prepaid at a discount"}}
  chats:
    - |
      U: want a valheim server for me and 4 mates, we're all in perth and the last host gave us 280 ping which was unplayable => game=valheim | player_slots=5 | region=oceania
      A: 4, 8 or 16 GB?
      U: middle => ram_gb=8
      A: What should it be listed as?
      U: no girls no trolls => server_name=no girls no trolls
      U: sarah says change that. just trolls => server_name=just trolls
    - |
      A: Hi! What are we hosting?
      U: minecraft with create, waystones and biomes o plenty => game=minecraft | mods=create, waystones, biomes o plenty
      A: How many players and how much memory?
      U: 20, 12 => player_slots=20 | ram_gb=12
      A: Open to the public?
      U: yeah anyone can hop on => whitelist=false
      U: remove waystones it crashes => mods=create, biomes o plenty
    - |
      U: This is for my son, who is 9, and his cousins. I do not understand any of it but I do not want strangers talking to them. The game is Terraria. => whitelist=true | game=Terraria
      A: Understood. Where do you live?
      U: Ohio => region=north america
      A: It's $6 each month, or $55 for twelve.
      U: The first. He may lose interest. => billing=monthly
    - |
      U: save at 3am then reboot 4am => backup_at=3am | restart_at=4am
      A: On which server?
      U: rust bucket 2x => server_name=rust bucket 2x
      A: Done. It peaked at 97 players yesterday.
      U: nice bump the cap to 150 => player_slots=150
    - |
      U: Your box rebooted at 8pm in the middle of a raid and 30 people lost their gear. Move it to 05:30 NOW. It's 7 days to die. => restart_at=05:30 | game=7 days to die
      A: Moved, sorry. When should the snapshot run?
      U: same time => backup_at=05:30
      A: You're also at 95% of your 8 GB.
      U: double it, 16 => ram_gb=16
    - |
      A: Where are your players?
      U: mostly sao paulo, one guy in portugal but he can suffer => region=south america
      A: Which title?
      U: project zomboid => game=project zomboid
      A: And payment?
      U: we play only saturday night, so i want pay just for the time is turned on, not the whole month when nobody is there => billing=hourly
    - |
      U: do u support the forest
      A: We do.
      U: ok that, 8 slots => game=the forest | player_slots=8
      A: Memory?
      U: whatever you think => ram_gb=dontcare
      A: Frankfurt or Singapore?
      U: first => region=europe
    - |
      U: Game: Factorio; Name: The Factory Must Grow; Slots: 10; RAM: 6; Loc: Tokyo; Mods: Space Exploration, Even Distribution; Port: 34197; Invite only: yes => game=Factorio | server_name=The Factory Must Grow | player_slots=10 | ram_gb=6 | region=asia | mods=Space Exploration, Even Distribution | whitelist=true
      A: Prepaying twelve months saves 20%.
      U: We'll be at it that long. Do it. => billing=yearly
      A: Backup time?
      U: Any. => backup_at=dontcare
    - |
      U: add better loot and quick stack pls => mods=better loot, quick stack
      A: Added. Anything else?
      U: also stack size plus => mods=better loot, quick stack, stack size plus
      U: ok now it wont boot 💀 strip them all, going vanilla => mods=none
    - |
      A: Support here, I'm Kai.
      U: hey kai we used to play ark on here but we are switching to palworld and can you call it monday club and keep the randoms out => game=palworld | server_name=monday club | whitelist=true
      A: Sure. The old one had 16 slots and 12 GB.
      U: keep the memory halve the slots => ram_gb=12 | player_slots=8
      A: Reboot at 6am or noon?
      U: morning => restart_at=6am
    - |
      U: 32 gigs for 64 players, squad => ram_gb=32 | player_slots=64 | game=squad
      A: Europe?
      U: not europe, clan's in toronto and chicago => region=north america
      A: Want a nightly restart at 04:00?
      U: ya => restart_at=04:00
      U: actually we have night shift guys on then, no scheduled restart at all => restart_at=none
    - |
      U: I teach Year 8 computing and would like an Eco server for 28 pupils plus myself, so 29, named Room 14 World. The school pays annually by invoice. => game=Eco | player_slots=29 | server_name=Room 14 World | billing=yearly
      A: Restrict it to the class?
      U: Absolutely. => whitelist=true
      A: When should we copy the world each day?
      U: 4pm => backup_at=4pm
    - |
      A: When do you want the world saved, and when the machine cycled?
      U: midnight and 1am => backup_at=midnight | restart_at=1am
      A: Which timezone, so I pick a data centre?
      U: manila => region=asia
      A: And the game?
      U: dont starve together => game=dont starve together
    - |
      U: cheapest possible stardew valley for me n my gf => game=stardew valley | player_slots=2
      A: 2 GB is $3, 4 GB is $5.
      U: i said cheapest => ram_gb=2
      A: Name it?
      U: our little farm 🥕 => server_name=our little farm
    - |
      U: my friend pays by the hour and says its great but i know id forget to switch it off so just charge me the same every month => billing=monthly
      A: Okay. Where should it sit?
      U: dont care => region=dontcare
      A: Locked or open?
      U: locked => whitelist=true
      U: nah open it, im trying to grow my stream => whitelist=false
- business: esports tournament registration
  slots:
    - {name: squadName}
    - {name: captain}
    - {name: substitute, description: "reserve player"}
    - {name: title, description: "game being played"}
    - {name: platform, values: [pc, playstation, xbox, switch]}
    - {name: bracket, values: {rookie: "no tournament experience", contender: "ranked amateurs", elite: "semi-professional"}}
    - {name: rosterSize, type: number}
    - {name: qualifierDate, type: date}
    - {name: captainTag, description: "captain's in-game ID"}
    - {name: streamConsent, type: boolean, description: "matches may be broadcast"}
  people: [captain, substitute]
  chats:
    - |
      U: signing up lag is real for rocket league, 3 of us, never entered anything before but we beat my cousins team 7-0 so how hard can it be => squadName=lag is real | title=rocket league | rosterSize=3 | bracket=rookie
      A: What do you play on?
      U: ps5 => platform=playstation
      A: Who leads?
      U: Malik Johansson => captain=Malik Johansson
      A: And his ID in the game?
      U: xX_m4lik_Xx => captainTag=xX_m4lik_Xx
    - |
      A: Registration's open. Leader and reserve?
      U: Yuto Kawasaki, Brianna Holt => captain=Yuto Kawasaki | substitute=Brianna Holt
      A: Qualifiers are 8 June and 15 June.
      U: brianna has exams till the 10th so the later => qualifierDate=15 June
      A: Okay to put your games on our channel?
      U: sure we love the attention => streamConsent=true
    - |
      U: We have a sponsor and a part-time coach, Dmitri Volkov, and placed 2nd at nationals. Put Midnight Oil in the top bracket for Valorant. => squadName=Midnight Oil | bracket=elite | title=Valorant
      A: Players, including the reserve?
      U: Five and a sub => rosterSize=6
      A: Who's the sub?
      U: Chinonso Uche => substitute=Chinonso Uche
      A: May we stream you?
      U: No, we don't want our strats leaked => streamConsent=false
    - |
      U: mario kart, me and my two kids => title=mario kart | rosterSize=3
      A: On the Nintendo, I take it?
      U: yep => platform=switch
      A: Team name?
      U: are we there yet => squadName=are we there yet
      A: Which weekend?
      U: any => qualifierDate=dontcare
    - |
      U: your admin Pete spelled my tag wrong and we got DQd last time. it is n0va#7731 with a ZERO. sort it before saturday's qualifier, we're playing that => captainTag=n0va#7731 | qualifierDate=saturday
      A: Fixed. Your full name?
      U: Novalee Strand => captain=Novalee Strand
      A: Still on Xbox?
      U: sold it, built a gaming rig => platform=pc
    - |
      A: Which game?
      U: street fighter 6 => title=street fighter 6
      A: Solo or team?
      U: only me => rosterSize=1
      A: Level?
      U: i am diamond in ranked and played some small cups in Morocco, but nobody pays me, so not the top one and not the beginner => bracket=contender
    - |
      U: our sub was gonna be Ollie Marsh => substitute=Ollie Marsh
      A: He's already registered with Team Biscuit.
      U: traitor. take him off => substitute=none
      A: Anyone else?
      U: Farah Siddiqui => substitute=Farah Siddiqui
      A: And your side is?
      U: 404 skill not found => squadName=404 skill not found
    - |
      U: Team: Quiet Please | Game: Halo Infinite | System: Series X | Capt: Andrés Villalobos (tag: Lobo 77) | Players: 4 | Manager: Sue Kent | Broadcast: OK => squadName=Quiet Please | title=Halo Infinite | platform=xbox | captain=Andrés Villalobos | captainTag=Lobo 77 | rosterSize=4 | streamConsent=true
      A: Rookie is free, Contender £20, Elite £50.
      U: The £20 one => bracket=contender
      A: 2 March, 9 March or 16 March?
      U: Earliest => qualifierDate=2 March
    - |
      U: I supervise a school club, ages 13 to 15, and parents have not agreed to any filming. The pupil in charge is Hana Svobodová; I am Mr Ellis. => streamConsent=false | captain=Hana Svobodová
      A: No problem. What will they play?
      U: Overwatch, on the library computers. => title=Overwatch | platform=pc
      A: Have they competed before?
      U: Never. => bracket=rookie
    - |
      A: Hey! This season we run Apex Legends, Fall Guys and Tekken 8.
      U: the jellybean one 😂 => title=Fall Guys
      A: Name for the squad?
      U: down bad => squadName=down bad
      A: Console?
      U: we have everything, whichever needs teams => platform=dontcare
      A: How many?
      U: 4 => rosterSize=4
    - |
      U: hi so im stepping down as captain and going on the bench im joel abrahams and the new captain is tariq mansour because he actually turns up => substitute=joel abrahams | captain=tariq mansour
      A: Got it. His handle?
      U: tee.rex_09 => captainTag=tee.rex_09
      A: Keep 12 Oct?
      U: yes => qualifierDate=12 Oct
    - |
      U: whats the prize pool
      A: £2,000 for Elite, £500 for Contender.
      U: elite then, for counter strike => bracket=elite | title=counter strike
      A: Elite needs proof of paid results.
      U: lol ok the one below => bracket=contender
    - |
      U: book hot garbage for the friday qualifier => squadName=hot garbage | qualifierDate=friday
      A: How many on the roster?
      U: 5, well 4, Deano's banned till june => rosterSize=4
      U: now two more say they're working friday night and the other one's at a wedding, so pull us from that day, I'll find another => qualifierDate=none
    - |
      A: Last season you entered as Grey Gamers in FIFA. Same again?
      U: Same name, but we've moved on to Gran Turismo 7. Average age is 63, and we're all on Sony machines our grandchildren gave up on. => squadName=Grey Gamers | title=Gran Turismo 7 | platform=playstation
      A: Who's skipper?
      U: Lennart Björk => captain=Lennart Björk
      A: Happy to appear on the stream?
      U: Why not => streamConsent=true
    - |
      U: tag is just potato => captainTag=potato
      A: And the team?
      U: couch potatoes => squadName=couch potatoes
      A: Your real name, as captain?
      U: Anahera Parata => captain=Anahera Parata
      A: Do you have a reserve?
      U: maybe my brother Wiremu, havent asked, dont put him yet
- business: custom controller workshop
  slots:
    - {name: customer}
    - {name: pad model}
    - {name: shell colour}
    - {name: button colour}
    - {name: extras, type: list}
    - {name: sticks, values: {stock: "as from the factory", magnetic: "hall effect, never drifts", tall: "raised for finer aim"}}
    - {name: paddles, type: number, description: "rear buttons"}
    - {name: printed text, description: "words on the front"}
    - {name: sending own, type: boolean, description: "customer posts in their own controller"}
    - {name: budget}
  people: [customer]
  chats:
    - |
      U: ive been through 3 pads in 2 years from drift and im sick of it, want a dualsense with the sticks that cant do that => pad model=dualsense | sticks=magnetic
      A: Yours, or a new one from us?
      U: ill post mine => sending own=true
      A: Body and buttons?
      U: matte black, gold => shell colour=matte black | button colour=gold
      A: Name?
      U: Reuben Achterberg => customer=Reuben Achterberg
    - |
      A: Pad Lab. What are we building?
      U: A present for my grandson Theo. I have £120 and no idea. He has an Xbox and he likes orange. => budget=£120 | shell colour=orange
      A: The Series Core fits that; the Elite 2 is £190.
      U: The one I can afford. A new one, I can't sneak his away. => pad model=Series Core | sending own=false
      A: Any words on it?
      U: go to bed => printed text=go to bed
    - |
      U: white buttons on a purple pro controller => button colour=white | shell colour=purple | pad model=pro controller
      A: Add-ons?
      U: grips, trigger stops => extras=grips, trigger stops
      A: Two or four on the back?
      U: the most => paddles=four
      U: swap the grips for led lights => extras=led lights, trigger stops
    - |
      U: i snipe so i want the longer thumbsticks => sticks=tall
      A: Sure. Rear buttons?
      U: one for each middle finger => paddles=2
      A: What's your limit?
      U: 150 dollars => budget=150 dollars
      A: For which controller?
      U: 8bitdo pro 2 => pad model=8bitdo pro 2
    - |
      U: I ordered mint and you sent something like toothpaste, and it says GAME OVEN. It should say game over. Remake it, in navy this time. => printed text=game over | shell colour=navy
      A: So sorry. Whose order?
      U: Philomena Drake => customer=Philomena Drake
      A: Buttons to match?
      U: Yes, the same. => button colour=navy
    - |
      A: Which colour for the casing?
      U: transparent => shell colour=transparent
      A: And the face keys?
      U: any is ok => button colour=dontcare
      A: Upgrade the sticks?
      U: no, leave original, i have only 60 euro and already the shipping from Romania for my old gamepad to you is 14 => sticks=stock | budget=60 euro | sending own=true
    - |
      U: can you write player 2 on it, its for my fiancee Imani => printed text=player 2
      A: Aw. We have rose, lilac or cream shells.
      U: second => shell colour=lilac
      A: And you are?
      U: Kofi Brandt => customer=Kofi Brandt
      U: she might find that insulting actually, shes better than me. no text => printed text=none
    - |
      U: Model: DualShock 4 v2. Shell: red. Buttons: black. Paddles: 2. Sticks: hall effect. Extras: USB-C port, bigger battery. Supplying pad: no. Max: $175. Gamertag: Vex99. => pad model=DualShock 4 v2 | shell colour=red | button colour=black | paddles=2 | sticks=magnetic | extras=USB-C port, bigger battery | sending own=false | budget=$175
      A: That comes to $192.
      U: Lose the battery. => extras=USB-C port
      A: $177.
      U: Fine, raise my max to that. => budget=$177
    - |
      U: i only have use of my left hand since an accident in 2020 so i need as much as possible moved to the back, how many can you fit
      A: Up to 6.
      U: all of those => paddles=6
      A: A leg strap helps too.
      U: yes add it => extras=leg strap
      A: Spending cap?
      U: whatever it costs => budget=dontcare
    - |
      A: Hi, Jules at the bench.
      U: hi jules i have an old gamecube pad from when i was 8 that i want to send in and get done in teal with yellow buttons my name is marco bellini => pad model=gamecube pad | sending own=true | shell colour=teal | button colour=yellow | customer=marco bellini
      A: Nice. Keep the sticks as they are?
      U: yeah => sticks=stock
      U: other way round on the colours actually => shell colour=yellow | button colour=teal
    - |
      U: my mate has 4 paddles and keeps pressing them by accident so just 2 for me => paddles=2
      A: Tall sticks?
      U: not tall, the magnet ones => sticks=magnetic
      A: Slogan?
      U: skill issue 😎 => printed text=skill issue
    - |
      U: how long does it take
      A: Ten days with your pad, three with one of ours.
      U: the quicker => sending own=false
      A: Which model?
      U: joy cons => pad model=joy cons
      A: Who's it going to?
      U: me, Lindiwe Khumalo => customer=Lindiwe Khumalo
    - |
      A: Your last build was an Edge in forest green with clicky triggers. Repeat it?
      U: yes exactly, the dog ate it => pad model=Edge | shell colour=forest green | extras=clicky triggers
      A: Oh no. Anything new?
      U: a carry case, a hard one, that a 30 kilo labrador called Biscuit cannot get into however long he is left alone with it => extras=clicky triggers, carry case
      A: Put Biscuit on the front?
      U: ha, go on => printed text=Biscuit
    - |
      U: under £90, chrome shell, 4 paddles => budget=under £90 | shell colour=chrome | paddles=4
      A: Paddles alone would take it to £115.
      U: forget paddles => paddles=none
      A: Stick type?
      U: not fussed => sticks=dontcare
    - |
      U: Good afternoon. I should like my own name, Cyrus Vakil, printed on a Wolverine V2, which I shall be sending to you by courier on Monday. => customer=Cyrus Vakil | printed text=Cyrus Vakil | pad model=Wolverine V2 | sending own=true
      A: Certainly. New buttons in silver or bronze?
      U: The latter. => button colour=bronze
      A: Rubber grips are on offer at £9.
      U: Perhaps next time.
- business: online role-playing game character transfers
  slots:
    - {name: char, description: "character to move"}
    - {name: src_rlm, description: "realm it is on now"}
    - {name: dst_rlm, description: "realm it is going to"}
    - {name: new_nm, description: "new character name if renamed"}
    - {name: lvl, type: number, description: "character level"}
    - {name: gold, type: number, description: "coins carried across"}
    - {name: cls, description: "class", values: {tank: "takes the hits", healer: "keeps others alive", mage: "casts damage spells", rogue: "stealth and daggers"}}
    - {name: keep_gld, type: boolean, description: "guild moves with the character"}
    - {name: xfer_dt, type: date, description: "day of the move"}
    - {name: pay, description: "how it is paid", values: [card, game tokens, voucher]}
  chats:
    - |
      U: move bonk from silver marsh to high winter pls, my realm is dead, there were 11 people in the capital on saturday night => char=bonk | src_rlm=silver marsh | dst_rlm=high winter
      A: Level and purse?
      U: 60, 48000 => lvl=60 | gold=48000
      A: Bonk is taken there.
      U: bonk jr then => new_nm=bonk jr
      A: Paying how?
      U: visa => pay=card
    - |
      A: Transfers. Where are you headed?
      U: old oak => dst_rlm=old oak
      A: Leaving?
      U: red sands 2 => src_rlm=red sands 2
      A: Who's travelling?
      U: Mirelle, she does the rezzing and bandaging => char=Mirelle | cls=healer
      A: Tuesday or Thursday maintenance?
      U: sooner => xfer_dt=Tuesday
    - |
      U: I lead a guild of 85 and we have voted to go to Stormgate together, away from Ashfall, on 1 August. My character is Lord Turnip. => keep_gld=true | dst_rlm=Stormgate | src_rlm=Ashfall | xfer_dt=1 August | char=Lord Turnip
      A: How much coin is coming?
      U: 900000 => gold=900000
      A: The cap is 500000.
      U: The cap, then. => gold=500000
    - |
      U: got a free transfer code for my birthday, wanna use it on my lvl 42 backstabber => pay=voucher | lvl=42 | cls=rogue
      A: Called?
      U: not a thief => char=not a thief
      A: Destination?
      U: anywhere busy idc => dst_rlm=dontcare
    - |
      U: You moved the WRONG character. I asked for Ironbelly, my shield guy, and you sent Pip, who is a level 3 bank alt. Ironbelly goes to Dawn Coast. Today. => char=Ironbelly | cls=tank | dst_rlm=Dawn Coast | xfer_dt=Today
      A: Apologies. He's level 70, on Greywater?
      U: Correct. => lvl=70 | src_rlm=Greywater
      A: Bring his guild?
      U: They can rot. => keep_gld=false
    - |
      A: Current name, and the name you want?
      U: xXkillerXx, Aldric => char=xXkillerXx | new_nm=Aldric
      A: Aldric is free on Moonwell and Deep Hollow. Moonwell is the roleplay realm.
      U: the roleplay one, i made that name when i was 13 and now im 29 and a dentist and want to be taken seriously => dst_rlm=Moonwell
      A: $25 or 3 tokens?
      U: the in game currency => pay=game tokens
    - |
      U: hello, my wife plays in server Long Night and me in Three Rivers, i want go to her. i throw fireballs, level 55, she is healer level 58 => dst_rlm=Long Night | src_rlm=Three Rivers | cls=mage | lvl=55
      A: Lovely. Your character?
      U: Pan Ogórek => char=Pan Ogórek
      A: When?
      U: no matter => xfer_dt=dontcare
    - |
      U: Char: Sable9. From: EU-Thornwood. To: EU-Kings Rest. Lvl: 80. Item lvl: 412. Gold: 125000. Guild: leave behind. Payment: Mastercard. Ticket 77310. => char=Sable9 | src_rlm=EU-Thornwood | dst_rlm=EU-Kings Rest | lvl=80 | gold=125000 | keep_gld=false | pay=card
      A: Slots are open on 4 May, 6 May and 11 May.
      U: Last => xfer_dt=11 May
      U: Bought a mount, gold now 25000 => gold=25000
    - |
      U: how long am i locked out during a move
      A: About two hours.
      U: ok do mossy on sunday => char=mossy | xfer_dt=sunday
      A: Want a rename while you're at it?
      U: ooh, mossier => new_nm=mossier
      U: no thats dumb, no rename => new_nm=none
    - |
      A: Greetings, this is GM Thistle.
      U: hi thistle last year i went from black lake to far shore and hated it so i want to go back where i came from => src_rlm=far shore | dst_rlm=black lake
      A: Which hero?
      U: aunt mabel => char=aunt mabel
      A: The healer?
      U: no she respecced she stands at the front and gets punched now => cls=tank
    - |
      U: taking 3000 gold on a level 30 => gold=3000 | lvl=30
      A: From and to?
      U: to ember, from frost => dst_rlm=ember | src_rlm=frost
      A: You own a guild, Soup Kitchen. Take it?
      U: ya its got my bank tabs => keep_gld=true
    - |
      U: schedule Wren for Bright Harbour on 20 Dec 🎄 => char=Wren | dst_rlm=Bright Harbour | xfer_dt=20 Dec
      A: Bright Harbour has 40 minute queues.
      U: yikes, cancel that destination => dst_rlm=none
      A: Quiet Vale and North Watch have none.
      U: my friend Jas is on the second so that => dst_rlm=North Watch
    - |
      U: I write for my father, who is 74 and plays a wizard named Old Bill. He would like to join my brother's realm, Kestrel, and I shall pay by debit. => cls=mage | char=Old Bill | dst_rlm=Kestrel | pay=card
      A: What level has he reached?
      U: 67, I believe. No, 68 as of this morning. => lvl=68
      A: And where is he now?
      U: Hollow Crown => src_rlm=Hollow Crown
    - |
      A: How will you cover the fee?
      U: voucher => pay=voucher
      A: That one's only valid for mounts.
      U: then the tokens i farmed => pay=game tokens
      A: How much money goes in the bags?
      U: 750 => gold=750
      A: And the day?
      U: next wednesday => xfer_dt=next wednesday
    - |
      U: ive got two toons, Nettle is a healer and Shiv is a sneaky pickpocket, can only afford to move one and raids always want heals
      A: So which?
      U: heart says the second => char=Shiv | cls=rogue
      A: To?
      U: last light => dst_rlm=last light
      A: Keep the name?
      U: change it to shivers => new_nm=shivers
- business: gaming lounge bookings
  slots:
    - {name: booker}
    - {name: birthday_child}
    - {name: zone, values: {pc arena: "rows of desktop machines", console sofas: "big TVs and couches", vr room: "headsets", racing rigs: "seats with wheels and pedals"}}
    - {name: gamers, type: number}
    - {name: spectators, type: number, description: "people who only watch"}
    - {name: day, type: date}
    - {name: start, type: time}
    - {name: hours, type: number}
    - {name: preinstall, type: list, description: "games to have ready"}
    - {name: pizza, type: boolean}
  people: [booker, birthday_child]
  chats:
    - |
      U: My son Idris turns 11 on the 3rd but we'd like the party on 6 April, him and seven friends, with me and my husband just sitting by => birthday_child=Idris | day=6 April | gamers=8 | spectators=2
      A: Which area?
      U: They want the goggles => zone=vr room
      A: 11am or 2pm?
      U: Afternoon => start=2pm
      A: Shall we feed them?
      U: Yes please => pizza=true
    - |
      A: Respawn Lounge, hi!
      U: 5 pcs tonight at 8 for 3 hrs => gamers=5 | zone=pc arena | day=tonight | start=8 | hours=3
      A: Anything to load up?
      U: dota 2, deep rock => preinstall=dota 2, deep rock
      U: and among us => preinstall=dota 2, deep rock, among us
      A: Name?
      U: Bao Nguyen => booker=Bao Nguyen
    - |
      U: stag do, we all fancy ourselves as F1 drivers => zone=racing rigs
      A: How many driving, how many heckling?
      U: 6 and 3 => gamers=6 | spectators=3
      A: 1 hour is £90, 2 hours £150.
      U: longer => hours=2
      A: Food?
      U: got a curry booked after => pizza=false
    - |
      A: Whose birthday is it, and who's booking?
      U: Amelie Roux, and I'm her godfather Didier Faure => birthday_child=Amelie Roux | booker=Didier Faure
      A: What does she like?
      U: just dance and overcooked, on the couch with her friends => preinstall=just dance, overcooked | zone=console sofas
      A: Saturday at 4?
      U: Saturday yes, 4 is too late, her little brother melts down by 5 and we have an hour's drive. Could we say 1 => day=Saturday | start=1
    - |
      U: We lost 40 minutes last Sunday waiting for Warzone to update. This Friday I want it installed BEFORE we arrive at 6.30. => preinstall=Warzone | day=This Friday | start=6.30
      A: It will be. Four of you again?
      U: Yes. => gamers=Four
      A: I can add a free pizza.
      U: I should think so. => pizza=true
    - |
      U: hi, is possible play only me? my laptop is broken and i have ranked match => gamers=1
      A: Sure, on a desktop?
      U: yes => zone=pc arena
      A: From when, and for how long?
      U: 14:00, 4 => start=14:00 | hours=4
      A: Name?
      U: Emre Yıldırım => booker=Emre Yıldırım
    - |
      U: date night 🎮 me and my bf want to play it takes two => gamers=2 | preinstall=it takes two
      A: Cute. Which evening?
      U: thursday => day=thursday
      A: We have 6:00, 7:30 and 9:00.
      U: middle => start=7:30
      U: hes finished it with his ex apparently. a way out instead => preinstall=a way out
    - |
      U: Company: Brightwell Ltd. Organiser: Sunita Kapoor. Date: 12 Dec. Arrival: 15:00. Duration: 3h. Playing: 18. Not playing: 4. Catering: no. Cost centre: 4410. => booker=Sunita Kapoor | day=12 Dec | start=15:00 | hours=3 | gamers=18 | spectators=4 | pizza=false
      A: Which zone?
      U: Whichever holds us all. => zone=dontcare
      U: Two of the watchers now want to play, so 20 at the controls. => gamers=20 | spectators=2
    - |
      A: Hi, Zed on the desk.
      U: hi zed its carol simmons my grandson mason is nine next week and i want to bring him and the twins from next door and i will just watch => booker=carol simmons | birthday_child=mason | gamers=3 | spectators=1
      A: Lovely. VR?
      U: no that makes him sick the ones with steering wheels => zone=racing rigs
      A: How long?
      U: one hour is plenty => hours=one
    - |
      U: how late are u open
      A: Until 2am on Fridays.
      U: ok friday from 10pm til close => day=friday | start=10pm | hours=4
      A: How many?
      U: not sure yet, between 3 and 9 lol
    - |
      U: book beat saber for sunday => preinstall=beat saber | day=sunday
      A: That's in the VR room, okay?
      U: yep => zone=vr room
      A: Time?
      U: any => start=dontcare
      U: just remembered its mothers day and I will be disowned if I spend it in a headset, so scrap sunday, ill rebook => day=none
    - |
      A: Last time you had the sofas for 2 hours with pizza. Same?
      U: same but skip the food, it went everywhere => zone=console sofas | hours=2 | pizza=false
      A: A celebration?
      U: my daughter's 13th, Noor Haddad => birthday_child=Noor Haddad
      A: How many playing?
      U: 10 => gamers=10
    - |
      U: I run a youth group and would like to bring twelve teenagers on 19 February. Three adult volunteers will supervise but have no wish to take part. => gamers=twelve | day=19 February | spectators=Three
      A: We suggest Fortnite, Fall Guys and GTA.
      U: Not the last. => preinstall=Fortnite, Fall Guys
      A: Your name?
      U: Oluwadamilola Ajayi => booker=Oluwadamilola Ajayi
    - |
      U: its my own 16th and im booking it myself, Jayden Kowalski => booker=Jayden Kowalski | birthday_child=Jayden Kowalski
      A: Happy birthday! Setup?
      U: mouse and keyboard obv => zone=pc arena
      A: Pizza's £6 a head.
      U: lemme ask my mum
      U: she said yes => pizza=true
    - |
      U: 2 playing 1 watching, tomorrow half 3 => gamers=2 | spectators=1 | day=tomorrow | start=half 3
      A: For how many hours?
      U: 2 no 3 => hours=3
      A: Any particular games?
      U: whatevers on there => preinstall=dontcare
      U: the watcher isnt coming now => spectators=none
- business: password manager family plans
  slots:
    - {name: accountOwner}
    - {name: emergencyContact, description: "person who can request access if the owner cannot"}
    - {name: tier, values: {solo: "one person", family: "a household", team: "a workplace"}}
    - {name: seats, type: number}
    - {name: waitDays, type: number, description: "delay before emergency access is granted"}
    - {name: vaultName, description: "name of the shared folder"}
    - {name: importFrom, description: "product they are leaving"}
    - {name: devices, type: list}
    - {name: secondFactor, values: {app: "six-digit codes on a phone", hardware key: "a physical key", sms: "text message"}}
    - {name: autoRenew, type: boolean}
  people: [accountOwner, emergencyContact]
  chats:
    - |
      U: want to get me, my wife and our three teenagers off sticky notes, the youngest is 13 and has used the same password since she was 7 => seats=5 | tier=family
      A: Good plan. Who'll manage it?
      U: Gideon Marchetti => accountOwner=Gideon Marchetti
      A: What should the shared folder be called?
      U: house stuff => vaultName=house stuff
      A: What will you install on?
      U: iphone, chromebook => devices=iphone, chromebook
    - |
      A: How can I help with your plan?
      U: If anything happens to me I want my sister Ruth Adeleke to be able to get in. My solicitor, Mr Payne, suggested it. => emergencyContact=Ruth Adeleke
      A: She'd wait 3, 7 or 30 days after asking.
      U: A week => waitDays=7
      A: And the account is under?
      U: Miriam Adeleke => accountOwner=Miriam Adeleke
    - |
      U: moving over from key ring pro, just for myself => importFrom=key ring pro | tier=solo | seats=1
      A: How do you want to confirm sign-ins?
      U: i have a yubikey => secondFactor=hardware key
      A: Renew by itself each year?
      U: no ask me first => autoRenew=false
    - |
      U: We are a dental practice with 14 staff, currently using a spreadsheet, and I would like a shared folder named Front Desk. => tier=team | seats=14 | importFrom=spreadsheet | vaultName=Front Desk
      A: Will you be the owner?
      U: No, the principal, Shirin Moradi. I'm to be the fallback: Colette Byrne. => accountOwner=Shirin Moradi | emergencyContact=Colette Byrne
      U: Make it 16, two hygienists start in May. => seats=16
    - |
      U: You charged me £48 without warning. Stop doing that every year. And take my ex-husband Neil off the emergency thing immediately. => autoRenew=false | emergencyContact=none
      A: Both done. Would you like someone else?
      U: My son, Arlo Whitcombe. => emergencyContact=Arlo Whitcombe
      A: Keep the 14 day delay?
      U: Yes. => waitDays=14
    - |
      A: How many people, and how many days' delay for emergencies?
      U: 4, 10 => seats=4 | waitDays=10
      A: Codes by text?
      U: not text, i travel much and change sim card in every country, better the program on phone that makes the numbers => secondFactor=app
      A: Which gadgets?
      U: pixel 8 and macbook => devices=pixel 8, macbook
    - |
      U: need it on my ipad, windows laptop and kindle fire => devices=ipad, windows laptop, kindle fire
      A: We don't support the last one.
      U: ok skip it => devices=ipad, windows laptop
      U: oh and my galaxy s22 => devices=ipad, windows laptop, galaxy s22
      A: Solo is £2 a month, Family £4.
      U: cheaper => tier=solo
    - |
      U: Owner: Takumi Oshiro / Trusted person: Elena Petrova / Delay: 5 / Plan: household / Users: 3 / Old tool: SafeBox 4 / Renewal: automatic / Promo: SPRING20 => accountOwner=Takumi Oshiro | emergencyContact=Elena Petrova | waitDays=5 | tier=family | seats=3 | importFrom=SafeBox 4 | autoRenew=true
      A: Second step at sign-in?
      U: Any of them => secondFactor=dontcare
    - |
      A: Hello, Imran from support.
      U: hello imran im setting this up for my mother edna walcott its her account shes 81 and only has an old nokia that gets texts so use that => accountOwner=edna walcott | secondFactor=sms
      A: Sure. Who should be able to step in?
      U: me denise walcott => emergencyContact=denise walcott
      A: After how long?
      U: 1 day => waitDays=1
    - |
      U: rename our shared vault from Misc to the big secret => vaultName=the big secret
      A: Done. Anything else?
      U: flatmate moved out so we go from 4 to 3 => seats=3
      A: Your plan ends on 9 June. Let it roll over?
      U: yeah dont want to think about it => autoRenew=true
    - |
      U: can you pull my logins out of chrome => importFrom=chrome
      A: Yes. Anywhere else?
      U: i had lastpass years ago but deleted it
      A: Okay. Your name?
      U: Björn Halvorsen => accountOwner=Björn Halvorsen
      U: on second thought most of those 300 are dead sites, I'd rather start clean, so don't import anything => importFrom=none
    - |
      A: Who owns the account, and who's the backup person?
      U: backup is Lola Fernandes, owner Hugo Fernandes => emergencyContact=Lola Fernandes | accountOwner=Hugo Fernandes
      A: The waiting period?
      U: dont mind => waitDays=dontcare
      A: App codes, or a USB key for £25?
      U: the free one => secondFactor=app
    - |
      U: startup, me + 2 cofounders 🚀 => tier=team | seats=3
      A: First shared folder?
      U: do not touch => vaultName=do not touch
      A: Coming from another product?
      U: one vault => importFrom=one vault
      A: We have a webinar on Thursday.
      U: maybe
    - |
      U: what happens if my emergency contact asks and im fine
      A: You can refuse during the waiting time.
      U: then make it long, whats the max
      A: 90 days.
      U: that => waitDays=90
      A: And who is it?
      U: Svetlana Ibragimova => emergencyContact=Svetlana Ibragimova
    - |
      U: I was on the single plan but I've just got married, so it needs to cover the two of us, and put it on her Surface as well as my iMac => tier=family | seats=2 | devices=Surface, iMac
      A: Congratulations! Keep text message codes?
      U: Switch to those little fobs you plug in => secondFactor=hardware key
      A: And automatic renewal?
      U: Keep it going => autoRenew=true
- business: digital legacy account closure
  slots:
    - {name: deceased}
    - {name: requester}
    - {name: relationship, values: [spouse, child, parent, sibling, executor]}
    - {name: accounts, type: list, description: "services to deal with"}
    - {name: action, values: {memorialise: "keep visible as a tribute", delete: "remove for good", freeze: "hide for now, decide later"}}
    - {name: date_of_death, type: date}
    - {name: act_on, type: date, description: "when the change should happen"}
    - {name: save_photos, type: boolean}
    - {name: certificate_no, description: "death certificate number"}
  people: [deceased, requester]
  chats:
    - |
      U: My dad Raymond Tully died on 4 March and his Facebook keeps telling people it's his birthday. We'd like it left up for people to write on. => relationship=child | deceased=Raymond Tully | date_of_death=4 March | accounts=Facebook | action=memorialise
      A: I'm sorry. May I have your name?
      U: Joanna Tully-Reid => requester=Joanna Tully-Reid
      A: Would you like a copy of his pictures?
      U: Very much => save_photos=true
      U: He had Flickr too => accounts=Facebook, Flickr
    - |
      A: I'm sorry for your loss. Who has died, and who am I speaking to?
      U: Anneliese Brandt. I am Otto Brandt, we were married 51 years. => deceased=Anneliese Brandt | requester=Otto Brandt | relationship=spouse
      A: What would you like done with her accounts?
      U: I can't decide yet. Can they just be out of sight for a while? => action=freeze
      A: Of course. From Monday?
      U: Yes. => act_on=Monday
    - |
      U: I act under the will of the late Mr Desmond Achebe, certificate DC 448/2025-B. Kindly close permanently his LinkedIn, eBay and PayPal. => relationship=executor | deceased=Desmond Achebe | certificate_no=DC 448/2025-B | action=delete | accounts=LinkedIn, eBay, PayPal
      A: PayPal still holds a balance.
      U: Then omit it for now. => accounts=LinkedIn, eBay
      A: When did he die?
      U: 17 January. => date_of_death=17 January
    - |
      U: its my little brother. his steam and discord => relationship=sibling | accounts=steam, discord
      A: I'm so sorry. His name?
      U: Mikey Oduya => deceased=Mikey Oduya
      A: We can remove them, or keep them as a tribute.
      U: second. his friends still message him => action=memorialise
      A: When should we do it?
      U: doesnt matter => act_on=dontcare
    - |
      U: This is the third company I've had to tell. My daughter died on 9 June and strangers are commenting on her Instagram. I want it gone, and gone by Friday. => relationship=parent | date_of_death=9 June | accounts=Instagram | action=delete | act_on=Friday
      A: I'm very sorry. Shall we save her pictures first?
      U: Yes. God, yes. => save_photos=true
      A: What was her name?
      U: Talia Rosenfeld => deceased=Talia Rosenfeld
    - |
      A: What date did she pass, and when should we go ahead?
      U: 2 February, and after 13 March => date_of_death=2 February | act_on=after 13 March
      A: Thank you. And you are her...?
      U: she was my mother. in our tradition we wait 40 days, this is why the date, my uncle Stavros says it is important => relationship=child
      A: Of course. Your name?
      U: Eleni Papadaki => requester=Eleni Papadaki
    - |
      U: do you need the original certificate
      A: Just its number.
      U: QBDX 771204 => certificate_no=QBDX 771204
      A: Which services?
      U: gmail, twitter => accounts=gmail, twitter
      U: sorry misread, its QBDX 771264 => certificate_no=QBDX 771264
    - |
      U: Deceased: Farouk El-Amin. DOB: 3 May 1950. DOD: 21 Oct. Applicant: Layla El-Amin (widow). Cert: 2025-0098-K. Accounts: Yahoo, WhatsApp. Photos: not required. => deceased=Farouk El-Amin | date_of_death=21 Oct | requester=Layla El-Amin | relationship=spouse | certificate_no=2025-0098-K | accounts=Yahoo, WhatsApp | save_photos=false
      A: Memorialise, delete or freeze?
      U: The last. => action=freeze
      A: We could do it on 5 Nov or 12 Nov.
      U: The earlier. => act_on=5 Nov
    - |
      A: Hello, I'm Frances. Take your time.
      U: thank you frances its my sister pauline grech she went on the eighth and the funeral is the twentieth and i dont want anything touched until the twenty first => relationship=sibling | deceased=pauline grech | date_of_death=eighth | act_on=twenty first
      A: Understood. Which sites did she use?
      U: pinterest and something called good reads => accounts=pinterest, good reads
      A: And what should happen to them?
      U: i need to ask her boys
    - |
      U: Please wipe my husband's YouTube on 1 July => action=delete | relationship=spouse | accounts=YouTube | act_on=1 July
      A: That would remove his 212 videos for good.
      U: Oh. I hadn't thought. No, leave it where people can see and remember him => action=memorialise
      A: Still on 1 July?
      U: Take the date off, I'll tell you when I'm ready => act_on=none
    - |
      U: im not family, i was his neighbour, but he named me to sort out his estate. im Craig Mahoney => relationship=executor | requester=Craig Mahoney
      A: Thank you. And he was?
      U: Zbigniew Kruk => deceased=Zbigniew Kruk
      A: Any pictures to keep?
      U: theres nobody to give them to sadly => save_photos=false
    - |
      A: You closed your father's accounts with us in 2022. How can we help now?
      U: It's Mum this time, Ivy Chung. Last Tuesday. => relationship=child | deceased=Ivy Chung | date_of_death=Last Tuesday
      A: I'm so sorry. For him we deleted everything and saved the photographs.
      U: The same for her please => action=delete | save_photos=true
      A: Which accounts?
      U: Only Hotmail => accounts=Hotmail
    - |
      U: our son's tiktok, snapchat and twitch. he was 22 => relationship=parent | accounts=tiktok, snapchat, twitch
      A: I'm so sorry. Should they be deleted?
      U: not deleted. just paused so nobody sees => action=freeze
      U: his girlfriend Ana has asked us to leave the twitch alone because she watches the old streams at night, so not that one => accounts=tiktok, snapchat
    - |
      A: Your name first, then theirs, please.
      U: Hemi Walker, Marama Walker => requester=Hemi Walker | deceased=Marama Walker
      A: Was she your wife?
      U: no my twin => relationship=sibling
      A: Do you have the certificate reference?
      U: nz/25/33019 => certificate_no=nz/25/33019
    - |
      U: hello, my wife is passed away 30 August, in Vietnam, i have paper with number 118-TLKT but it is not english, her Zalo must be close forever => relationship=spouse | date_of_death=30 August | certificate_no=118-TLKT | accounts=Zalo | action=delete
      A: I'm sorry. That paper is fine. Download her albums first?
      U: i have them already => save_photos=false
      A: And your name?
      U: Trần Văn Lộc => requester=Trần Văn Lộc
- business: audio plugin licence transfers
  slots:
    - {name: seller}
    - {name: buyer}
    - {name: plugins, type: list}
    - {name: serial}
    - {name: version, type: number, description: "major version owned"}
    - {name: sale_price, description: "what the buyer pays the seller"}
    - {name: fee_payer, values: [seller, buyer, split]}
    - {name: activation, values: {dongle: "on a USB stick", machine: "tied to one computer", cloud: "checked online each session"}}
    - {name: deactivated, type: boolean, description: "already removed from the seller's computers"}
  people: [seller, buyer]
  chats:
    - |
      U: sold my copy of warm tape to a guy on a forum for $60, paid 149 for it in 2021 which hurts, his name is Anders Myhre => plugins=warm tape | sale_price=$60 | buyer=Anders Myhre
      A: And yours?
      U: Calvin Osei => seller=Calvin Osei
      A: Who covers our $15 charge?
      U: going halves => fee_payer=split
      A: Is it off your machines?
      U: wiped it this morning => deactivated=true
    - |
      A: Licence transfers. From whom, to whom?
      U: Noemi Farkas to Jules Baptiste => seller=Noemi Farkas | buyer=Jules Baptiste
      A: Which products?
      U: big room, tiny piano => plugins=big room, tiny piano
      A: Key?
      U: BR2-77QF-0x19 => serial=BR2-77QF-0x19
      U: shes throwing in glue 2 as well => plugins=big room, tiny piano, glue 2
    - |
      U: I'm buying Deep Space from Harriet Lowe. I'm Mohsin Raza and I'll pay your fee. => plugins=Deep Space | seller=Harriet Lowe | buyer=Mohsin Raza | fee_payer=buyer
      A: How do you want to authorise it?
      U: My studio has no internet and I move between 3 computers, so on the little stick I carry on my keyring => activation=dongle
      A: She owns 4; the current release is 5.
      U: 4 is what I'm getting, yes => version=4
    - |
      U: how much is a transfer
      A: $15 per licence.
      U: ok im the one selling and ill eat the cost => fee_payer=seller
      A: What's going?
      U: fat bass => plugins=fat bass
      A: Uninstalled yet?
      U: no need it for one more mix => deactivated=false
    - |
      U: Nine days! I paid Luca Ferri €200 for Vocal Doctor and your agent Sam keeps saying wait. The serial is vd3_a81k_22. Move it. => seller=Luca Ferri | sale_price=€200 | plugins=Vocal Doctor | serial=vd3_a81k_22
      A: Sorry. Into whose account?
      U: Oksana Melnyk => buyer=Oksana Melnyk
      A: Locked to your computer, or online check?
      U: The first. => activation=machine
    - |
      A: Which release do you own, and what's it selling for?
      U: 3, 45 quid => version=3 | sale_price=45 quid
      A: Of which plugin?
      U: room 101 => plugins=room 101
      A: Who's taking it?
      U: Pádraig Keane => buyer=Pádraig Keane
      U: he's ghosted me, remove him => buyer=none
    - |
      U: hello i give to my student the plugins Soft Clip, Air and Old Radio, she is Mariam Toure, i am retire from mixing after 35 years => plugins=Soft Clip, Air, Old Radio | buyer=Mariam Toure
      A: Air was a free gift and can't be moved.
      U: ok the other two => plugins=Soft Clip, Old Radio
      A: Who pays the fee?
      U: me of course => fee_payer=seller
      A: Your name?
      U: Jean-Baptiste Kouassi => seller=Jean-Baptiste Kouassi
    - |
      U: Transferor: Ingrid Moe. Transferee: Ravi Menon. Product: Drum Shed. Ver: 2. S/N: DS-0042-ZZ. Price: $89. Original order: 551903. Seats released: yes. => seller=Ingrid Moe | buyer=Ravi Menon | plugins=Drum Shed | version=2 | serial=DS-0042-ZZ | sale_price=$89 | deactivated=true
      A: Activation method?
      U: He doesn't mind. => activation=dontcare
      A: And the fee?
      U: Ravi. => fee_payer=buyer
    - |
      A: Hi, Tess in licensing.
      U: hi tess im buying night choir off my bandmate and i want the kind where it just signs in over wifi because i lose usb things constantly => plugins=night choir | activation=cloud
      A: Bandmate's name?
      U: felix amadi => seller=felix amadi
      A: Has he removed it?
      U: he says its still on his laptop => deactivated=false
      U: ok hes done it now => deactivated=true
    - |
      U: selling magic eq, was asking 100 but settled on 80 => plugins=magic eq | sale_price=80
      A: Your account shows version 6 and version 7.
      U: the older => version=6
      A: That's serial MEQ6-4410-B?
      U: thats it => serial=MEQ6-4410-B
    - |
      U: To Wanjiru Kamau, from me, Stefan Lindt => buyer=Wanjiru Kamau | seller=Stefan Lindt
      A: The fee can go to you, her, or both.
      U: Last option => fee_payer=split
      A: What are you selling?
      U: One Knob and Slap Back => plugins=One Knob, Slap Back
      U: I've just opened an old session with Slap Back on 14 tracks, so I'm keeping that and giving her Spring Tank instead => plugins=One Knob, Spring Tank
    - |
      U: key is 9F9F-LOL-1234 🎛️ => serial=9F9F-LOL-1234
      A: That isn't one of ours.
      U: oh thats for a different company, ignore it => serial=none
      A: Which product did you mean?
      U: dirt box => plugins=dirt box
    - |
      U: Our studio is closing and the owner, Bernard Quaye, is selling Master Suite to the college for £350. I'm just the engineer, Liz, doing the paperwork. => seller=Bernard Quaye | plugins=Master Suite | sale_price=£350
      A: I need a named person at the college.
      U: Annika Sørlie => buyer=Annika Sørlie
      A: It's on a dongle now. Keep that?
      U: Yes => activation=dongle
    - |
      A: Who should be billed for the transfer?
      U: whoever, we're married => fee_payer=dontcare
      A: Ha. Who's receiving?
      U: Yasmin Cole => buyer=Yasmin Cole
      A: And giving?
      U: Andre Cole => seller=Andre Cole
      A: Dongle?
      U: no, just fix it to her imac => activation=machine
    - |
      U: about to buy string theory v8 used for $120, can you start the transfer => plugins=string theory | version=8 | sale_price=$120
      A: Sure. You should know it's $99 new until Sunday.
      U: LOL
      U: ok he's dropped to $70 now that i've shown him your sale page, and he says he'll cover your charge too out of embarrassment => sale_price=$70 | fee_payer=seller
- business: console parental controls helpline
  slots:
    - {name: parent}
    - {name: child}
    - {name: child age, type: number}
    - {name: school day hours, type: number, description: "play allowed on a school day"}
    - {name: weekend hours, type: number, description: "play allowed on a Saturday or Sunday"}
    - {name: cutoff, type: time, description: "console locks for the night"}
    - {name: blocked games, type: list}
    - {name: chat, values: {nobody: "voice and messages off", friends: "approved people only", everyone: "unrestricted"}}
    - {name: monthly allowance, description: "most the child may spend"}
    - {name: weekly report, type: boolean}
  people: [parent, child]
  chats:
    - |
      U: My son Finley is 9 and has just spent £340 on hats for a cartoon banana. I want him limited to £5 a month from now on. => child=Finley | child age=9 | monthly allowance=£5
      A: Done. Time limits on school days and days off?
      U: 1 and 3 => school day hours=1 | weekend hours=3
      A: Who may he talk to?
      U: Only kids we know => chat=friends
      A: And you are?
      U: Gemma Ashworth => parent=Gemma Ashworth
    - |
      A: Family settings. Whose profile?
      U: Zara Malik => child=Zara Malik
      A: What would you like to change?
      U: block call of duty and dead by daylight => blocked games=call of duty, dead by daylight
      A: Should it lock at 8, 8:30 or 9?
      U: latest, shes 14 => cutoff=9 | child age=14
      U: her dad says dead by daylight is ok => blocked games=call of duty
    - |
      U: 4 hours sat and sun, 2 the rest of the week => weekend hours=4 | school day hours=2
      A: For which child?
      U: the younger, Mateo. leave Lucia's as is => child=Mateo
      A: Want a summary emailed on Sundays?
      U: i get enough email => weekly report=false
    - |
      U: A grown man was swearing at my seven year old through the television. Turn ALL of that off. I don't want her speaking to anybody. => child age=seven | chat=nobody
      A: Done at once. Her name?
      U: Esme => child=Esme
      A: Which game was it? I can block it.
      U: rec room, and yes block it => blocked games=rec room
    - |
      U: hello i am father, Dawit Haile, my boy Yonatan play until 2 in the night and sleeps in the school. machine must stop 21:30 => parent=Dawit Haile | child=Yonatan | cutoff=21:30
      A: Set. How long may he play after school?
      U: 2 hours => school day hours=2
      A: And at the weekend?
      U: same => weekend hours=2
      A: Shall I send you his activity each week?
      U: yes i want to see => weekly report=true
    - |
      A: Adult's name and child's name?
      U: Beth Sandoval, Nico Sandoval => parent=Beth Sandoval | child=Nico Sandoval
      A: How can I help?
      U: hes 17 now and has a saturday job, so I think its time to take the bedtime lock off and let him talk to whoever he likes => child age=17 | cutoff=none | chat=everyone
      A: Spending cap?
      U: his money, any amount => monthly allowance=dontcare
    - |
      U: what do most people set for a 6 year old? thats how old mine is => child age=6
      A: Usually 1 hour on school days and 2 at weekends.
      U: go with that => school day hours=1 | weekend hours=2
      A: And lock at 7pm?
      U: bath is at 6.30 so 6.15 => cutoff=6.15
    - |
      U: Parent: Annelise de Wit. Child: Bram. Age: 12. Mon-Fri: 1.5h. Sat-Sun: 3h. Off at: 20:00. Budget: €10. Reports: yes. Console bought: 2023. => parent=Annelise de Wit | child=Bram | child age=12 | school day hours=1.5 | weekend hours=3 | cutoff=20:00 | monthly allowance=€10 | weekly report=true
      A: Any titles to bar?
      U: GTA 5 => blocked games=GTA 5
      U: Also Red Dead 2 => blocked games=GTA 5, Red Dead 2
    - |
      A: Hi, you're through to Marcus.
      U: hi marcus my mum says i have to ask you to put it back to three hours at weekends shes here her name is joy okafor im daniel => weekend hours=three | parent=joy okafor | child=daniel
      A: I'll send the approval to her phone.
      U: this is Joy. I said two, nice try Daniel => weekend hours=two
      A: Two it is. Friends-only chat still?
      U: yes => chat=friends
    - |
      U: block roblox, fortnite and five nights at freddys 😤 shes grounded => blocked games=roblox, fortnite, five nights at freddys
      A: Done. Who's the culprit?
      U: Maisie => child=Maisie
      U: ok shes apologised and cleaned the hamster out without being asked for the first time in 2 years, unblock the lot => blocked games=none
    - |
      U: I am the legal guardian of my granddaughter, Aaliyah, who will be eleven in June but is ten at present. My name is Cornelius Baptiste. => child=Aaliyah | child age=ten | parent=Cornelius Baptiste
      A: Thank you. Allowances are commonly $5, $10 or $20.
      U: The middle figure. => monthly allowance=$10
      A: Messaging open to all?
      U: Certainly not all. Her classmates and cousins. => chat=friends
    - |
      A: Your older son's limits are 2 hours on school days, 5 at weekends, lock at 10pm. Copy them for the new profile?
      U: copy the hours but lock at 8pm => school day hours=2 | weekend hours=5 | cutoff=8pm
      A: Who's it for?
      U: Tobiah => child=Tobiah
      A: How old?
      U: 8 => child age=8
    - |
      U: dont care how long he plays at weekends, its school nights that are the problem => weekend hours=dontcare
      A: How much then?
      U: 1 => school day hours=1
      A: Would you like usage reports?
      U: feels like spying, no => weekly report=false
      A: Your name for the record?
      U: Rukhsana Begum => parent=Rukhsana Begum
    - |
      U: her friend Olivia gets 25 a month apparently but we are not made of money, put 8 pounds => monthly allowance=8 pounds
      A: Set. Voice is currently open to anyone.
      U: is it?? mute the whole thing => chat=nobody
      A: Done. Night lock?
      U: need to talk to my wife first
    - |
      U: lock at half seven for Kenji => cutoff=half seven | child=Kenji
      A: He's listed as 15. Is that right?
      U: he lied, hes 10 => child age=10
      A: Then Elden Ring and Doom are above his rating. Block them?
      U: just the second, we play the other together => blocked games=Doom
      A: Weekly summary?
      U: clearly i need it => weekly report=true
- business: email mailbox migration
  slots:
    - {name: admin_contact}
    - {name: old_host, description: "provider being left"}
    - {name: new_host}
    - {name: domain}
    - {name: mailboxes, type: number}
    - {name: aliases, type: number, description: "forward-only addresses"}
    - {name: also_move, type: list, description: "data besides mail"}
    - {name: cutover_date, type: date}
    - {name: cutover_time, type: time}
    - {name: history, values: {everything: "all old mail", last year: "the past twelve months", fresh start: "no old mail"}}
    - {name: keep_old_running, type: boolean}
  people: [admin_contact]
  chats:
    - |
      U: we're a 12 person surveyors and want off blue pigeon and onto fastmail, everyone has their own inbox, going back to 2009 and we need every message => mailboxes=12 | old_host=blue pigeon | new_host=fastmail | history=everything
      A: What comes after the @?
      U: hale-surveys.example => domain=hale-surveys.example
      A: Friday at 18:00 or Saturday at 09:00?
      U: the weekend one => cutover_date=Saturday | cutover_time=09:00
    - |
      A: Where's your mail now, and where's it going?
      U: post box one, proton => old_host=post box one | new_host=proton
      A: Real inboxes and forwarders?
      U: 3 and 11 => mailboxes=3 | aliases=11
      A: Anything besides mail?
      U: contacts, calendars => also_move=contacts, calendars
      U: and filters => also_move=contacts, calendars, filters
    - |
      U: just me, 94000 unread, honestly id like to leave it all behind and begin again like a monk => mailboxes=1 | history=fresh start
      A: Liberating. Moving to?
      U: hey => new_host=hey
      A: Leave the previous account alive?
      U: kill it => keep_old_running=false
    - |
      U: Your technician Owen switched us at noon on a Monday last time and we lost orders. This time it's 14 June at 11pm, and the old system stays on as a fallback. => cutover_date=14 June | cutover_time=11pm | keep_old_running=true
      A: Understood. Who do we call on the night?
      U: Perpetua Nwosu => admin_contact=Perpetua Nwosu
      A: Still 40 accounts?
      U: 43. => mailboxes=43
    - |
      U: hello we want go to Zoho from our provider Telko Net, the domain is panaderia-sol.example, we are small bakery => new_host=Zoho | old_host=Telko Net | domain=panaderia-sol.example
      A: How many people have an inbox?
      U: me, my husband and the accountant => mailboxes=3
      A: All old mail is $90; twelve months' worth is $30.
      U: the cheap => history=last year
    - |
      A: When shall we flip the switch?
      U: 2 May => cutover_date=2 May
      A: At 06:00, 13:00 or 22:00?
      U: before anyone's in => cutover_time=06:00
      U: just heard the auditors are here that whole week and will want to search everyone's email, so unbook the day and the time please => cutover_date=none | cutover_time=none
    - |
      U: Contact: Ilya Brodsky. CEO: Fay Marsh. Domain: 3oaks.example. Source: Exchange 2013. Target: Microsoft 365. Users: 85. Aliases: 20. Data: 640 GB. Extras: calendars, tasks, notes. => admin_contact=Ilya Brodsky | domain=3oaks.example | old_host=Exchange 2013 | new_host=Microsoft 365 | mailboxes=85 | aliases=20 | also_move=calendars, tasks, notes
      A: Notes don't convert well.
      U: Drop them. => also_move=calendars, tasks
      A: How far back?
      U: Legal requires the lot. => history=everything
    - |
      U: which is better, mail garden or inbox zero
      A: Mail Garden has more storage; Inbox Zero is cheaper.
      U: storage => new_host=Mail Garden
      A: And you're leaving?
      U: aol 😅 => old_host=aol
      A: When?
      U: any day any time => cutover_date=dontcare | cutover_time=dontcare
    - |
      A: Hello, Nadia on migrations.
      U: hello nadia im the church secretary but the one who understands it is our organist so put him down clement adjei we have four inboxes and two that just forward => admin_contact=clement adjei | mailboxes=four | aliases=two
      A: Thanks. The web address?
      U: stmarks.example => domain=stmarks.example
      A: Keep the present service going for a while?
      U: yes people will write to it for years => keep_old_running=true
    - |
      U: info@, sales@ and jobs@ all just forward to me, i'm the only real inbox => aliases=3 | mailboxes=1
      A: Got it. Start clean?
      U: no not clean, bring the past 12 months => history=last year
      A: Sunday at 8am?
      U: sunday ok, but 10am => cutover_date=sunday | cutover_time=10am
    - |
      U: We went from Lycos to Cloud Nine in 2015 and now that is shutting down, so we must move again, to Tuta, no later than the end of the month. => old_host=Cloud Nine | new_host=Tuta
      A: I have 24 Sept or 29 Sept.
      U: The first, for safety. => cutover_date=24 Sept
      A: Your name?
      U: Winifred Achterberg => admin_contact=Winifred Achterberg
    - |
      U: move contacts too => also_move=contacts
      A: Sure. Which domain?
      U: dogsbody.example, no wait we rebranded, goodboy.example => domain=goodboy.example
      A: Forwarding addresses?
      U: 6 => aliases=6
      U: contacts are all on our phones anyway, mail only => also_move=none
    - |
      A: Your quote was 25 mailboxes to Google Workspace. Go ahead?
      U: yes => mailboxes=25 | new_host=Google Workspace
      A: Running both in parallel costs £60 a month.
      U: not paying two bills, shut the old one the minute we're across, we've given them enough over the last 8 years => keep_old_running=false
      A: Who signs off?
      U: Xu Jiahao => admin_contact=Xu Jiahao
    - |
      U: need off my uni account before they delete it, its on campus mail => old_host=campus mail
      A: Where to?
      U: anywhere free => new_host=dontcare
      A: How much should come across?
      U: all 5 years, and my drive files => history=everything | also_move=drive files
      A: Tonight at midnight?
      U: do it => cutover_date=Tonight | cutover_time=midnight
    - |
      U: 7 forwards, 30 users, next Thursday after 6pm => aliases=7 | mailboxes=30 | cutover_date=next Thursday | cutover_time=after 6pm
      A: Noted. Are you the technical contact?
      U: was going to be Raj but he's on paternity leave for 6 weeks so it falls to me, Dorota Lis, heaven help us => admin_contact=Dorota Lis
      A: We offer staff training at £200.
      U: will think about it

- business: piano movers
  slots:
    - {name: contact_name, description: "who the crew should ask for on the day"}
    - {name: piano_type, values: {upright: "acoustic, tall case with vertical strings, stands against a wall", grand: "acoustic, horizontal wing-shaped body on three legs, any length", digital: "electronic, needs mains power"}}
    - {name: piano_make, description: "manufacturer"}
    - {name: collect_from}
    - {name: deliver_to}
    - {name: move_date, type: date}
    - {name: step_count, type: number, description: "How many individual steps or stairs the piano has to be carried up or down. We use it to decide on the size of the crew."}
    - {name: insured_value, description: "sum to insure the instrument for"}
    - {name: tune_after, type: boolean, description: "send a tuner after the move"}
  people: [contact_name]
  chats:
    - |
      U: Good morning. My late sister has left me her Bechstein, and it must be brought from Ludlow to my home in Hereford. => piano_make=Bechstein | collect_from=Ludlow | deliver_to=Hereford
      A: I'm sorry for your loss. What sort of piano is it?
      U: The long sort, on three legs, with a lid that one props open. => piano_type=grand
      A: Got it. We have a van out that way on 4 March and again on 18 March.
      U: The solicitor will not release the keys until the 10th, so it had better be the second of those. => move_date=18 March
      A: Done. Who should the lads ask for?
      U: Mrs Philippa Thorne. I am a little deaf, so they should knock firmly. => contact_name=Mrs Philippa Thorne
    - |
      U: yamaha upright, 22 Alder Ct to 905 Finch Ave, 6/14, 4 steps => piano_make=yamaha | piano_type=upright | collect_from=22 Alder Ct | deliver_to=905 Finch Ave | move_date=6/14 | step_count=4
      A: Want it tuned once it's settled?
      U: no => tune_after=false
    - |
      A: Hello, you're through to the piano crew. What are we shifting?
      U: its only a plug in one lol but it weighs a ton and my backs gone => piano_type=digital
      A: No job too small. Any stairs?
      U: 13 => step_count=13
      A: And where's it going?
      U: do u lot take card or is it cash only
      A: Card's fine.
      U: sound. going to Flat 2, 61 Garmoyle Road => deliver_to=Flat 2, 61 Garmoyle Road
    - |
      U: Hello, I need transport of piano to Utrecht. Now it is standing in Amersfoort by my parents. => deliver_to=Utrecht | collect_from=Amersfoort
      A: So that's collecting in Utrecht and delivering to Amersfoort?
      U: No no, other way around, like I wrote
      A: Sorry! What should we insure it for?
      U: My father payed 9000 in 1998 but today is less worth. Please insure for €4500 => insured_value=€4500
    - |
      U: CAN YOU COME TOMORROW THE OTHER FIRM LET ME DOWN => move_date=TOMORROW
      A: We're full tomorrow, sorry. Thursday is the soonest.
      U: FINE THURSDAY => move_date=THURSDAY
      A: Name and pickup, please?
      U: DEREK POLLARD 8 CANAL STREET => contact_name=DEREK POLLARD | collect_from=8 CANAL STREET
    - |
      U: I manage a chamber music festival. We need our Steinway concert grand taken to St Brannock's Church on 2027-07-09, with cover of £140,000. => piano_make=Steinway | piano_type=grand | deliver_to=St Brannock's Church | move_date=2027-07-09 | insured_value=£140,000
      A: Happy to. Shall I book our tuner as well?
      U: Please do. Collection is from Harlow Hall, and your contact will be our stage manager, Ikenna Obi, rather than me. => tune_after=true | collect_from=Harlow Hall | contact_name=Ikenna Obi
    - |
      U: hey how do u even get a piano out of a basement
      A: Skid board, straps and strong legs. How many steps?
      U: eleven no wait theres the one by the door, twelve => step_count=twelve
      A: Doable. Know the make?
      U: no clue ill have to look
      A: No rush.
      U: ok it says Baldwin above the keys => piano_make=Baldwin
    - |
      U: we bought a kawai off marketplace for our daughter 🎹 seller is in Geelong => piano_make=kawai | collect_from=Geelong
      A: Lovely! We could collect on Sat 8 Nov.
      U: hang on let me check with him
      A: Sure.
      U: yep that day works for him. we're in Torquay => move_date=Sat 8 Nov | deliver_to=Torquay
      A: Booked in.
      U: ugh he's just sold it to someone else 😭 cancel the whole thing => piano_make=none | collect_from=none | move_date=none | deliver_to=none
    - |
      A: Morning! When would you like your piano moved?
      U: whenever suits you honestly, im retired and always in => move_date=dontcare
      A: Easy. From where to where?
      U: 3 Orchard Rise, Wells. Bramley Lodge, Frome => collect_from=3 Orchard Rise, Wells | deliver_to=Bramley Lodge, Frome
      A: Steps?
      U: just the single doorstep => step_count=1
    - |
      U: hi yes this is marisol quintero i have one of those tall wooden pianos that goes flat against the wall real strings and everything and i need it moved a week on friday => contact_name=marisol quintero | piano_type=upright | move_date=a week on friday
      A: Sure thing. Where's it headed?
      U: to my son's place it's forty two linden street and he'll want it tuned when it gets there => deliver_to=forty two linden street | tune_after=true
    - |
      U: Need a quote for a baby grand, Tacoma > Olympia => piano_type=grand | collect_from=Tacoma | deliver_to=Olympia
      A: About $620, or $780 with tuning.
      U: Include the tuning => tune_after=true
      A: Insurance amount?
      U: $18k => insured_value=$18k
      A: Anything else?
      U: Turns out my brother in law tunes pianos, who knew. Take that off. And bump the coverage to $22k => tune_after=false | insured_value=$22k
    - |
      U: Last time we moved, in 2019, some cowboys dropped it down 5 stairs. Are your people actually trained?
      A: Pianos are all we do, twenty years now. What have you got?
      U: A Petrof. Not a grand, before you ask => piano_make=Petrof
      A: An upright, then?
      U: Yes. And I want it covered for 3000 pounds this time => piano_type=upright | insured_value=3000 pounds
    - |
      U: Roland electric piano from Kingsmead Primary to Westfield Academy on Sept 2nd pls, ask for Mr Adeyemi => piano_make=Roland | piano_type=digital | collect_from=Kingsmead Primary | deliver_to=Westfield Academy | move_date=Sept 2nd | contact_name=Mr Adeyemi
    - |
      U: odd one, the piano isnt leaving the house, it just needs to go upstairs
      A: We do that a lot. What's the address?
      U: 17 Tennyson Ave => collect_from=17 Tennyson Ave
      A: The form wants a delivery address too.
      U: well same as the pickup obviously. 15 stairs with a bend halfway => deliver_to=17 Tennyson Ave | step_count=15
    - |
      A: Hi there, need a piano moved?
      U: Yes, on the 21st. Any truck will do as long as it's padded => move_date=21st
      A: They all are. Name?
      U: Nguyen Thi Lan => contact_name=Nguyen Thi Lan
      A: Thanks, you're pencilled in.
      U: Our closing just got delayed so the 21st is off. I don't have a new date yet => move_date=none
    - |
      U: hello we are moving house and the removals people wont touch the piano
      A: They rarely will. Where is it now?
      U: Paisley => collect_from=Paisley
      A: Going to?
      U: Stirling. its a chappell if that matters => deliver_to=Stirling | piano_make=chappell
      A: It helps. Is it a grand?
      U: ha in this wee house? naw the ordinary stand-up kind => piano_type=upright
      A: I can do 12 Jan, 15 Jan or 23 Jan.
      U: what happens if it snows
      A: We rebook for free.
      U: middle one then => move_date=15 Jan
      A: And a name?
      U: Eilidh McQuarrie => contact_name=Eilidh McQuarrie
      A: All set, Eilidh.
      U: sorry forgot, its going to my mums in Dunblane not Stirling. shes got six steps out front => deliver_to=Dunblane | step_count=six
    - |
      U: Dear Sirs, kindly arrange shifting of one Casio piano from Indiranagar to Whitefield on 14th August. => piano_make=Casio | collect_from=Indiranagar | deliver_to=Whitefield | move_date=14th August
      A: Certainly. Would you like a tuner afterwards?
      U: Not required, it is electronic. Declared value for insurance is Rs 65,000. => tune_after=false | piano_type=digital | insured_value=Rs 65,000
    - |
      U: what should i insure a 1920s Blüthner for? need it moved soonish => piano_make=Blüthner
      A: For that age most people go with £8,000. Shall I put that?
      U: go on then => insured_value=£8,000
      A: Tuning too? They do drift after a move.
      U: not sure, ill have a think
    - |
      U: can u move a piano any day but monday
      A: How about Wednesday?
      U: nah got work. sunday? => move_date=sunday
      A: Sunday's OK. Who do we ask for?
      U: Tyrese => contact_name=Tyrese
      A: Thanks Tyrese.
      U: actually i might be out, put my roommate Jae-won Seo => contact_name=Jae-won Seo
    - |
      A: Piano moves, how can I help?
      U: We have rented a unit at Lockwell Storage and the piano has to go there while the floors are sanded. The builders start on 6 April so I'd like it gone on 3 April. It's an old pub joanna, the boxy vertical type with candle holders. => deliver_to=Lockwell Storage | move_date=3 April | piano_type=upright
      A: I take it no tuning, as it's going into storage?
      U: Correct => tune_after=false
      A: Pickup address?
      U: The Old Forge, Nether Stowey => collect_from=The Old Forge, Nether Stowey
    - |
      U: fazioli. 95000 CHF insurance. tuning yes. 28.10. => piano_make=fazioli | insured_value=95000 CHF | tune_after=true | move_date=28.10
      A: Very nice. Any stairs?
      U: zero, there is goods lift => step_count=zero
      A: And the route?
      U: into Basel, out of Luzern => deliver_to=Basel | collect_from=Luzern
    - |
      U: Do you also move pool tables? My neighbour Gus was asking
      A: Only pianos, I'm afraid.
      U: Ok well I've got a Wurlitzer of my own that needs to go to Dayton on Dec 5 => piano_make=Wurlitzer | deliver_to=Dayton | move_date=Dec 5
      A: Great, Dec 15 to Dayton.
      U: No, Dec 5. Five.
      A: Fixed. Name for the job?
      U: Lorraine Kowalczyk, and have somebody tune the poor thing => contact_name=Lorraine Kowalczyk | tune_after=true
    - |
      U: pickup is 77 Rue Belmont, insure it for $2,500 => collect_from=77 Rue Belmont | insured_value=$2,500
      A: Noted. How many steps?
      U: its the 2nd floor, outside spiral, 26 steps => step_count=26
      A: Thanks. The cover adds $40.
      U: oh then scrap the insurance figure, gotta see what my home policy does first => insured_value=none
    - |
      U: Kia ora, I've won a piano at auction and need it picked up by you guys next Tuesday => move_date=next Tuesday
      A: Congratulations! Was that Pemberton Auction Rooms or Dunmore Salerooms?
      U: the Dunmore one, lot 114 => collect_from=Dunmore Salerooms
      A: What shape is it?
      U: wing shaped, about 6ft long. Schimmel => piano_type=grand | piano_make=Schimmel
      A: Who will meet us?
      U: me, Hemi Parata. theres a couple of steps onto the deck => contact_name=Hemi Parata | step_count=2
      A: No bother.
      U: sweet as, cheers

- business: trophy engraving
  slots:
    - {name: recipientName, description: "person the award goes to"}
    - {name: presenterName, description: "person named on the 'presented by' line"}
    - {name: awardTitle, description: "name of the award, engraved as the heading"}
    - {name: style, values: [cup, shield, medal, plaque, glass block]}
    - {name: finish, values: [gold, silver, bronze]}
    - {name: qty, type: number}
    - {name: neededBy, type: date}
    - {name: addLogo, type: boolean, description: "engrave a logo or crest"}
    - {name: proofEmail, description: "where the artwork proof is sent"}
  people: [recipientName, presenterName]
  chats:
    - |
      A: Welcome to the engraving desk. Please state your requirements.
      U: one of them big two handled things you can drink champagne out of, for our darts league => style=cup | qty=1
      A: Specify the award title.
      U: Champion of the Oche => awardTitle=Champion of the Oche
      A: Specify the recipient.
      U: Baz Whitlock. AGAIN. third year running the jammy sod => recipientName=Baz Whitlock
    - |
      U: 60 medals bronze 17 May no logo => qty=60 | style=medal | finish=bronze | neededBy=17 May | addLogo=false
      A: Recorded. Address for the proof?
      U: funrun@oakhillpta.example => proofEmail=funrun@oakhillpta.example
    - |
      U: I should like to commission a plaque, to be presented by Professor Ingrid Halvorsen to Dr Samir Haddad on his retirement. => style=plaque | qty=1 | presenterName=Professor Ingrid Halvorsen | recipientName=Dr Samir Haddad
      A: Recorded. What heading is required?
      U: "Distinguished Service Award", with the university's coat of arms above it. => awardTitle=Distinguished Service Award | addLogo=true
      A: Required date?
      U: The dinner is on 30 June, but I must have it in hand by 26 June. => neededBy=26 June
    - |
      U: do u engrave joke stuff or is that not allowed
      A: Any lawful wording is accepted.
      U: lmao ok. Worst Fantasy Manager, goes to Connor => awardTitle=Worst Fantasy Manager | recipientName=Connor
      A: Finish: gold, silver or bronze?
      U: whatever colour third place gets, he doesnt deserve better 💀 => finish=bronze
    - |
      U: Hello, for our company we need 8 awards, the transparent type, like crystal brick => qty=8 | style=glass block
      A: Should a company logo be engraved?
      U: Yes of course => addLogo=true
      A: Where should the proof be sent?
      U: m.tanabe@hoshino-parts.example. Sorry, also my boss says now 10 pieces => proofEmail=m.tanabe@hoshino-parts.example | qty=10
    - |
      A: Please provide the recipient and the presenter, in that order.
      U: Aoife Brennan, Colm Devlin => recipientName=Aoife Brennan | presenterName=Colm Devlin
      A: Confirm: awarded to Colm Devlin.
      U: no!! Aoife gets it, Colm hands it over
      A: Corrected. Title?
      U: Camogie Player of the Year => awardTitle=Camogie Player of the Year
    - |
      U: need the ones that hang round your neck on a ribbon for my under 7s, theres fourteen kids so one each => style=medal | qty=fourteen
      A: Select a finish.
      U: theyre 6 they wont care, any => finish=dontcare
      A: Standard production completes on 11 October. Is that acceptable as your deadline?
      U: too late, last match is the 5th. need them by 4 oct => neededBy=4 oct
    - |
      U: Last year you did us a silver shield and it was lovely
      A: Thank you. Do you want the same style and finish?
      U: Same style, but gold this time please => style=shield | finish=gold
      A: Title and recipient?
      U: Best Kept Allotment, and it's Winifred Osei => awardTitle=Best Kept Allotment | recipientName=Winifred Osei
      A: Is there a presenter?
      U: We haven't asked anyone yet.
    - |
      U: send proof to jules_r@postbox.example => proofEmail=jules_r@postbox.example
      A: Recorded. No wording has been supplied yet.
      U: oh right. Top Closer Q3, for Priyanka Rao from Dale Hutchins => awardTitle=Top Closer Q3 | recipientName=Priyanka Rao | presenterName=Dale Hutchins
      A: Recorded.
      U: dale just got let go so yeah take his name off => presenterName=none
    - |
      U: HOW MUCH ARE YOUR CUPS
      A: Cups start at $34. Plaques start at $19.
      U: THE CHEAPER ONE. 3 OF THEM => style=plaque | qty=3
      A: A logo is $6 extra each. Add it?
      U: NOT AT THAT PRICE => addLogo=false
    - |
      U: Just a single silver cup reading World's Best Grandad, for Stanisław, by Friday if you can => qty=1 | finish=silver | style=cup | awardTitle=World's Best Grandad | recipientName=Stanisław | neededBy=Friday
    - |
      U: hi im organising the chess club prizes
      A: Please select a style.
      U: the flat rectangular kind you screw on the wall => style=plaque
      A: Quantity?
      U: 5 => qty=5
      A: Finish?
      U: not gold, looks tacky
      A: Silver is suggested.
      U: that'll do => finish=silver
      A: Deadline?
      U: 2/27, and put our knight emblem on them => neededBy=2/27 | addLogo=true
      A: Recorded.
      U: treasurer says we can only afford four. proof to him pls, okonkwo.b@rookmail.example => qty=four | proofEmail=okonkwo.b@rookmail.example
    - |
      U: okay so the heading should say volunteer of the year and the winner is fatima zahra el idrissi and I need it the day after tomorrow sorry I'm driving => awardTitle=volunteer of the year | recipientName=fatima zahra el idrissi | neededBy=day after tomorrow
      A: An express fee applies. Presenter?
      U: that's fine put councillor jean ames => presenterName=councillor jean ames
    - |
      A: Engraving desk. How may I assist?
      U: a pair of gold shields for the doubles final => qty=2 | finish=gold | style=shield
      A: Recorded. Heading?
      U: wait sorry i was reading last seasons list. wipe all that and ill start again => qty=none | finish=none | style=none
      A: Order cleared.
      U: 16 medals, Winter Ladder 2028 across the top => qty=16 | style=medal | awardTitle=Winter Ladder 2028
    - |
      U: The name on the award is Kathryn Moss => recipientName=Kathryn Moss
      A: Recorded. Style?
      U: Honestly you choose, I have no preference => style=dontcare
      A: Understood.
      U: Argh, just checked her badge and she spells it Catherine Moss. Glad I looked => recipientName=Catherine Moss
    - |
      U: Buenas, is for a fishing tournament. The title is in spanish, Gran Pescador del Año, you can do the ñ? => awardTitle=Gran Pescador del Año
      A: All accents are supported. Finish?
      U: dorado, like the first place in olympics => finish=gold
      A: Ready dates available: 9 August or 20 August.
      U: the first please => neededBy=9 August
    - |
      U: i'm giving myself a trophy for finishing my thesis bc nobody else will ✨ name is Noor Siddiqui => recipientName=Noor Siddiqui | qty=1
      A: Who should appear as presenter?
      U: same as the recipient hehe => presenterName=Noor Siddiqui
      A: Title?
      U: Survived Chapter Five => awardTitle=Survived Chapter Five
      A: Deadline?
      U: no deadline, literally any time => neededBy=dontcare
    - |
      U: Order for the regimental shoot: shields, quantity six, with cap badge engraved. Required NLT 12 NOV. => style=shield | qty=six | addLogo=true | neededBy=12 NOV
      A: Written permission is needed to reproduce a badge.
      U: That will take months. Leave the badge off. => addLogo=false
      A: Understood. Presenter?
      U: Maj. R. Gurung => presenterName=Maj. R. Gurung
    - |
      U: still no proof?? been waiting since tuesday
      A: Apologies. I can send it to office@larkdance.example or to tess@larkdance.example.
      U: the tess one, nobody reads the other => proofEmail=tess@larkdance.example
      A: It will be sent today. When is the order needed?
      U: tmrw!!! thats why im stressing => neededBy=tmrw
    - |
      U: What would you suggest for an architecture prize? Our chairman likes big gold cups but I find them vulgar.
      A: A glass block is recommended.
      U: Does it scratch easily?
      A: No. It is supplied in a lined box.
      U: Then I'll go with your suggestion. It's the Lindqvist Prize for Housing, going to Oumar Diallo. => style=glass block | awardTitle=Lindqvist Prize for Housing | recipientName=Oumar Diallo
    - |
      U: 120 for the swim gala, sorry 150, silver colour => qty=150 | finish=silver
      A: Medals?
      U: yep => style=medal
      A: Date required?
      U: 2027-03-06 => neededBy=2027-03-06
      A: Recorded.
      U: pool's shut for repairs, gala postponed till who knows when. keep the order but drop the date => neededBy=none
    - |
      A: Good afternoon. Who is the award for?
      U: text only on it ok, no pictures or badges => addLogo=false
      A: Noted. Who is the award for?
      U: Coach Delgado. my boy Mateo is the one giving it so put him as presenter => recipientName=Coach Delgado | presenterName=Mateo
      A: Finish?
      U: that brownish antique metal look => finish=bronze
    - |
      U: Rising Star / Zhang Yiming / cup / Jan 19 / hr@brightloom.example => awardTitle=Rising Star | recipientName=Zhang Yiming | style=cup | neededBy=Jan 19 | proofEmail=hr@brightloom.example
      A: Recorded. Any amendments?
      U: make the heading Newcomer of the Year instead, and use anneke.v@brightloom.example since he can see the HR inbox => awardTitle=Newcomer of the Year | proofEmail=anneke.v@brightloom.example
    - |
      U: Do you cut keys as well dear
      A: Key cutting is not offered.
      U: Never mind. Our bowls club wants an award shaped like what a knight carries on his arm. My husband Arthur won one in 1987 and it hung in the hall for years until the damp got to it => style=shield
      A: Recorded. Name of the winner?
      U: Glenys Pugh => recipientName=Glenys Pugh
      A: Shall the club crest be added?
      U: Oh yes that would be smart. Before Easter please => addLogo=true | neededBy=Before Easter

- business: whale watching trips
  slots:
    - {name: lead passenger, description: "name the booking is under"}
    - {name: trip date, type: date}
    - {name: departure, type: time, description: "sailing time"}
    - {name: adults, type: number}
    - {name: children, type: number, description: "under 16s"}
    - {name: boat, values: {zodiac: "small, fast, open inflatable", catamaran: "large stable twin-hull with a heated cabin, cafe and toilets", schooner: "traditional wooden sailing ship"}}
    - {name: hoping to see, type: list, values: [humpback, orca, blue whale, minke, sperm whale, dolphin]}
    - {name: shuttle pickup, description: "hotel or other place where our minibus collects them"}
    - {name: voucher, description: "gift voucher or promo code"}
  people: [lead passenger]
  chats:
    - |
      A: Ahoy! Fancy meeting some whales? 🐋
      U: yes!! me and my girlfriend, this saturday => adults=2 | trip date=this saturday
      A: We sail at 8:30, 12:00 and 15:30.
      U: last one, we are not morning people => departure=15:30
      A: Anything on your wish list?
      U: killer whales pleeease => hoping to see=orca
    - |
      U: 4 adults 3 kids July 22 9am catamaran => adults=4 | children=3 | trip date=July 22 | departure=9am | boat=catamaran
      A: Lovely stuff! Name?
      U: Vasquez => lead passenger=Vasquez
      A: All aboard, then.
      U: one kid has camp so 2 kids => children=2
    - |
      U: My wife was dreadfully sick on a little inflatable in Tenerife. Have you anything steadier?
      A: Our catamaran barely rocks. Shall I put you on that?
      U: Please. It will be just the two of us, both pensioners, on the 9th of September. => boat=catamaran | adults=2 | trip date=9th of September
      A: Need a lift to the harbour?
      U: That would be kind. We are at the Seaview Guesthouse. => shuttle pickup=Seaview Guesthouse
    - |
      U: got a gift card from work, code WW-83KD1 => voucher=WW-83KD1
      A: Nice employer! How many are coming?
      U: just me => adults=1
      A: Which boat?
      U: the fastest one, i wanna get soaked => boat=zodiac
    - |
      U: Hallo, we want to see humpbacks and minkes. Is it the season in February? => hoping to see=humpback, minke
      A: It is! Dolphins are about too.
      U: Oh then dolphins also. We come on 14.02.2028 => hoping to see=humpback, minke, dolphin | trip date=14.02.2028
      A: Super. Who's the booking for?
      U: Jürgen Achterberg. The minkes you can strike, my wife says we saw already enough in Norway => lead passenger=Jürgen Achterberg | hoping to see=humpback, dolphin
    - |
      A: Hi hi! How many grown-ups and how many little ones?
      U: 3 and 5 => adults=3 | children=5
      A: Quite the crew! What time?
      U: noon => departure=noon
      A: And the day?
      U: are there life jackets small enough for a 4 year old
      A: Yep, right down to toddlers.
      U: ok good, tmrw then => trip date=tmrw
    - |
      U: Could I reserve two adult places on the wooden sailing ship for 3 June at 6 pm, under Amara Nwosu? => adults=two | boat=schooner | trip date=3 June | departure=6 pm | lead passenger=Amara Nwosu
    - |
      U: my son is OBSESSED with the biggest animal that ever lived and thats the one we have to find => hoping to see=blue whale
      A: No pressure, then! How many of you?
      U: me, my husband and him, hes 7 => adults=2 | children=1
      A: Any boat in mind?
      U: whichever has a toilet and somewhere warm to sit => boat=catamaran
    - |
      U: book 6 adults for sunday 0700 => adults=6 | trip date=sunday | departure=0700
      A: Done! Fair warning, it might be lumpy out there.
      U: how lumpy
      A: Three-metre swell.
      U: yeah nah. call it all off mate => adults=none | trip date=none | departure=none
    - |
      U: We're off a cruise ship on Aug 30, can your bus get us from Pier 4? => trip date=Aug 30 | shuttle pickup=Pier 4
      A: Sure can. There's room on the 1:15 pm.
      U: Ship leaves at 6, would we be back?
      A: Back by half four, promise.
      U: Okay we'll take that sailing. Party of five, all adults, Rosenthal => departure=1:15 pm | adults=five | lead passenger=Rosenthal
    - |
      U: does SPLASH15 still work? pls apply it => voucher=SPLASH15
      A: That one ran out in spring, sorry!
      U: boo ok remove it => voucher=none
      A: Removed. Still keen?
      U: ya. found another, try flukes10. 3 adults => voucher=flukes10 | adults=3
    - |
      A: Welcome aboard! What can I do for you?
      U: I'm a wildlife photographer after sperm whales => hoping to see=sperm whale
      A: They're out by the canyon. When?
      U: Oct 11th => trip date=Oct 11th
      A: Morning or afternoon sailing?
      U: Makes no odds to me what time => departure=dontcare
      A: Boat?
      U: The RIB, I need to be low to the water => boat=zodiac
      A: Good call. Just you?
      U: Yes => adults=1
      A: And your name?
      U: Can I bring a 600mm lens and a monopod?
      A: Of course.
      U: Great. Tomasz Wieczorek. Put orcas on my list as well => lead passenger=Tomasz Wieczorek | hoping to see=sperm whale, orca
    - |
      U: hi um we'd like the half ten boat next wednesday there's four grown ups and the twins who are nine => departure=half ten | trip date=next wednesday | adults=four | children=2
      A: Fab! Hoping for anything special?
      U: no we're happy with anything that swims really => hoping to see=dontcare
    - |
      U: I am teacher, I bring 24 pupils of age 12 and 3 teachers including me => children=24 | adults=3
      A: Brilliant! So 24 adults and 3 children?
      U: No it is opposite
      A: Oops, sorted. Which date?
      U: 5/19. Please bus comes to Northcliff Middle School => trip date=5/19 | shuttle pickup=Northcliff Middle School
    - |
      U: need the shuttle, staying at the harbour something hotel, cant remember
      A: Harbour Lights Hotel or Old Harbour Inn?
      U: lights! thats it => shuttle pickup=Harbour Lights Hotel
      A: Got you. Name?
      U: siobhan o'rourke => lead passenger=siobhan o'rourke
      A: Thanks!
      U: oh its only 5 mins walk apparently, dont need picking up after all => shuttle pickup=none
    - |
      U: Planning to propose 💍 want the romantic one with the masts and sails => boat=schooner
      A: Aww! Sunset sailings leave at 7:45 pm.
      U: perfect, that one. Dec 31. two adults obviously => departure=7:45 pm | trip date=Dec 31 | adults=two
      A: Our lips are sealed.
      U: can the crew hide a bottle of champagne somewhere?
    - |
      U: WE WENT OUT MONDAY AND SAW NOTHING. THEY GAVE US A CODE FOR A FREE TRIP, RETRY-0472 => voucher=RETRY-0472
      A: Sorry they stood you up! How's Thursday or Friday?
      U: NEITHER WE ARE AT A WEDDING
      A: Saturday?
      U: YES. AND NOT THAT RUBBER DINGHY AGAIN => trip date=Saturday
    - |
      U: zodiac for 2 adults on nov 3 => boat=zodiac | adults=2 | trip date=nov 3
      A: Great! Just checking, nobody's pregnant or has a bad back?
      U: ah my sister is 5 months along. not the zodiac then => boat=none
      A: The catamaran and the schooner are both fine for her.
      U: either, we dont mind => boat=dontcare
    - |
      A: Hello from the harbour office!
      U: Good afternoon. I am booking for my employer, so the reservation should be in the name of Mr Khalid Al-Mansouri, with collection from the Grand Meridian. => lead passenger=Mr Khalid Al-Mansouri | shuttle pickup=Grand Meridian
      A: With pleasure. Numbers and time?
      U: Seven adults and four children, at 11 a.m. on 2 April. => adults=Seven | children=four | departure=11 a.m. | trip date=2 April
      A: All noted.
      U: He has just informed me that he would prefer two o'clock. => departure=two o'clock
    - |
      U: wanna see orcas n dolphins => hoping to see=orca, dolphin
      A: Orcas have gone north, but the humpbacks are putting on a show.
      U: ok swap orcas for those => hoping to see=humpback, dolphin
      A: Any kids coming?
      U: 0 thank god => children=0
    - |
      U: Park Min-jun, 2027-01-08, 1400, code gv7731q => lead passenger=Park Min-jun | trip date=2027-01-08 | departure=1400 | voucher=gv7731q
      A: Speedy! How many adults?
      U: 9 => adults=9
    - |
      U: is there parking near the dock
      A: Loads, and it's free. Or we can fetch you.
      U: oh fetch us then, we're at Driftwood Campground. the van's been making a noise since we drove up from Portland on the 12th and id rather not push my luck => shuttle pickup=Driftwood Campground
      A: No problem. Which day?
      U: the 16th, no sorry the 17th => trip date=17th
    - |
      U: Olá! my friend saw blue whales with you last year but me I dream only of the jubarte, the one who sings and jumps => hoping to see=humpback
      A: Humpbacks! Great choice. How many are you?
      U: 2 adults, and children same number => adults=2 | children=2
      A: Name for the booking?
      U: Thaís Figueiredo => lead passenger=Thaís Figueiredo
    - |
      U: any day is ok for us, we live here. just needs to be after 3pm => trip date=dontcare | departure=after 3pm
      A: Easy! Zodiac, catamaran or schooner?
      U: second => boat=catamaran
      A: How many?
      U: three adults. my granddaughter might come, not sure yet => adults=three
      A: Just shout when you know.
      U: she's coming! she's 10 and wants a minke, did a school project on them => children=1 | hoping to see=minke

- business: medical billing queries
  slots:
    - {name: pt_name, description: "patient"}
    - {name: provider, description: "doctor or other clinician who treated the patient"}
    - {name: stmt_no, description: "statement number", pattern: '(?i)[A-Z]{2}-?\d{6}'}
    - {name: dos, description: "date of service, i.e. when the care on the bill took place"}
    - {name: svc, description: "test, procedure or treatment that was billed"}
    - {name: amt_billed, description: "amount of the bill or charge being asked about"}
    - {name: insurer}
    - {name: req, description: "what the customer wants done", values: [itemized bill, dispute, payment plan, refund, rebill insurance, pay in full]}
    - {name: cb_phone}
  people: [pt_name, provider]
  chats:
    - |
      U: I just opened a bill for $2,340 for an MRI and there's no way I can pay that all at once => amt_billed=$2,340 | svc=MRI
      A: I understand. Would you like to spread it over monthly payments?
      U: yes please => req=payment plan
      A: May I have the patient's name?
      U: Danielle Okoro => pt_name=Danielle Okoro
    - |
      A: Patient accounts. Do you have your statement number?
      U: ST-440918 => stmt_no=ST-440918
      A: Thank you. How can I help?
      U: it just says "services". I want every charge listed line by line => req=itemized bill
      A: Of course. Which visit was this?
      U: March 3rd with Dr. Feld => dos=March 3rd | provider=Dr. Feld
    - |
      U: Hello, my name is Rosa Ibarra, I write for my mother Consuelo Ibarra, she is the patient but no speak English => pt_name=Consuelo Ibarra
      A: Thank you, Rosa. What is the trouble?
      U: She have Medicare but nobody send them the bill of her cataract surgery. Please send to them => insurer=Medicare | svc=cataract surgery | req=rebill insurance
      A: We will. What number can we call?
      U: 915-555-0142 => cb_phone=915-555-0142
    - |
      U: YOU CHARGED MY CARD TWICE FOR THE SAME $185 BILL. I WANT THE EXTRA BACK => amt_billed=$185 | req=refund
      A: I'm sorry. What was the date of the visit?
      U: 8/12. CARD WAS HIT ON 9/1 AND 9/2 => dos=8/12
      A: We'll look into it.
      U: YOU BETTER
    - |
      U: Wen Jiahui, mb207731, 01/22/2027, Aetna, need itemized => pt_name=Wen Jiahui | stmt_no=mb207731 | dos=01/22/2027 | insurer=Aetna | req=itemized bill
    - |
      U: I am writing to formally contest a charge of $612.50 for an echocardiogram. It was not medically authorized and I do not accept that I owe it. => req=dispute | amt_billed=$612.50 | svc=echocardiogram
      A: Understood. Could you name the patient and the clinician?
      U: I am the patient, Harold J. Eastman. The physician was Dr. Meera Krishnan. => pt_name=Harold J. Eastman | provider=Dr. Meera Krishnan
      A: A reviewer will respond within 30 days.
      U: I shall expect to hear from them by 15 May at the latest.
    - |
      U: whats a deductible lol
      A: It's what you pay yourself before your plan starts paying.
      U: oh. so thats why my stitches were 430 bucks => svc=stitches | amt_billed=430 bucks
      A: Most likely. We offer payment plans, if that helps.
      U: nah ill just knock the whole thing out today => req=pay in full
    - |
      A: Billing office, how can I help today?
      U: you sent my claim to Cigna but I left that job, I've been with Blue Shield since January. can you run it again => insurer=Blue Shield | req=rebill insurance
      A: Certainly. I see visits on February 6 and April 17. Which is it?
      U: the april one => dos=April 17
      A: That was with Dr. Abara, correct?
      U: thats her => provider=Dr. Abara
    - |
      U: hi this is about my son's bill his name is eli rosenbaum he had his tonsils out on june ninth => pt_name=eli rosenbaum | svc=tonsils out | dos=june ninth
      A: Thank you. What would you like us to do?
      U: I don't really know yet can someone just call me it's 646 555 0177 => cb_phone=646 555 0177
      A: Yes, this afternoon.
      U: oh I'll be at work then use 212 555 0109 instead => cb_phone=212 555 0109
    - |
      U: statement HB-118204, sorry typo, HB-118240 => stmt_no=HB-118240
      A: Found it. Is this about the $96 charge or the $1,075 charge?
      U: the big one obviously => amt_billed=$1,075
      A: What would you like to do?
      U: fight it. i was quoted 300 => req=dispute
      A: I can open a review. It does include the anesthesia.
      U: oh. hm. ok dont open anything for now, let me talk to my wife => req=none
    - |
      U: Is this the right place for questions about a bill
      A: It is. Who was the patient?
      U: Tuiasosopo Leota => pt_name=Tuiasosopo Leota
      A: And the date of service?
      U: Nov 28 => dos=Nov 28
      A: What was the visit for?
      U: Ankle x-ray. Slipped carrying the turkey => svc=Ankle x-ray
      A: Ouch. Do you have the statement number?
      U: Not on me, it's at home on the fridge
      A: That's okay. Who is your insurer?
      U: Kaiser => insurer=Kaiser
      A: How can we help?
      U: Could I do like 50 a month till it's gone => req=payment plan
    - |
      U: Dr Novak referred me but it was Dr Osei-Tutu who did the colonoscopy, and thats the bill im asking about => provider=Dr Osei-Tutu | svc=colonoscopy
      A: Thanks. How much is it for?
      U: 890.00 => amt_billed=890.00
      A: Shall I resubmit it to your insurance?
      U: no they already paid their part. just send me a breakdown => req=itemized bill
    - |
      A: Good morning. Please tell me the patient's name and the provider's name.
      U: Yusuf Demirci, Dr. Lindgren => pt_name=Yusuf Demirci | provider=Dr. Lindgren
      A: Thank you. What is your question?
      U: I paid from my pocket and after this Humana also paid you. So you are holding my money, please return it => insurer=Humana | req=refund
    - |
      U: I'm 84 and I don't do well with these computers. My granddaughter set this up. I have a paper here about physical therapy and I'd like a real person to ring me on (520) 555-0163, but not during my programs. => svc=physical therapy | cb_phone=(520) 555-0163
      A: Gladly. Is there a number at the top right of the paper?
      U: It says PT903355 => stmt_no=PT903355
      A: Perfect. And your name, as the patient?
      U: Mildred Vandersloot => pt_name=Mildred Vandersloot
      A: Someone will ring you today.
      U: Bless you
    - |
      U: question on my bloodwork from 7/7, $58 => svc=bloodwork | dos=7/7 | amt_billed=$58
      A: That one shows as paid.
      U: oh wait im looking at an old letter, ignore all that 🤦 => svc=none | dos=none | amt_billed=none
      A: No problem. Is there a newer one?
      U: yeah st-672019, sleep study, $1,410 => stmt_no=st-672019 | svc=sleep study | amt_billed=$1,410
    - |
      U: I was visiting from Scotland and ended up needing an appendectomy on 19 October. You've invoiced me directly but the claim should go to my travel insurer, Thistle Cover. => svc=appendectomy | dos=19 October | req=rebill insurance | insurer=Thistle Cover
      A: We can do that. What is the best phone number for you?
      U: +44 7700 900418, mind the time difference => cb_phone=+44 7700 900418
    - |
      U: want to set up installments on RX551862 => req=payment plan | stmt_no=RX551862
      A: Certainly. There is also 15% off if you settle today.
      U: what would that come to
      A: About a hundred dollars less.
      U: ok forget installments, ill settle it all now => req=pay in full
    - |
      A: Hello, this is patient billing.
      U: got billed for an ultrasound i had yesterday already?? that was fast => svc=ultrasound | dos=yesterday
      A: It may be an estimate. Is your plan still UnitedHealthcare?
      U: no
      A: Who covers you now?
      U: ambetter => insurer=ambetter
    - |
      U: I handle the estate of the late Giuseppe Marangoni. Please provide a full statement of individual charges for his dialysis on 2026-12-14. => pt_name=Giuseppe Marangoni | req=itemized bill | svc=dialysis | dos=2026-12-14
      A: My condolences. May we phone you if anything is unclear?
      U: Yes, on 617.555.0120. Our fax is 617.555.0121, should you need it. => cb_phone=617.555.0120
    - |
      U: my coworker got her whole bill wiped by complaining, does that really work
      A: It depends on the case. Is something wrong with yours?
      U: yeah a $75 fee for a flu shot that was advertised as free. im challenging it => amt_billed=$75 | svc=flu shot | req=dispute
      A: Who gave the shot?
      U: Nurse Bautista i think => provider=Nurse Bautista
    - |
      U: bill for Anneliese Kuhn, seen Sept 30 => pt_name=Anneliese Kuhn | dos=Sept 30
      A: I have no visit for Anneliese that day.
      U: oh sorry it was her brother, Felix Kuhn. I have 4 kids they blur together => pt_name=Felix Kuhn
      A: There he is. Allergy testing?
      U: Yes that. We're on Tricare => svc=Allergy testing | insurer=Tricare
    - |
      U: call me re: LB-300476. 3125550188 => stmt_no=LB-300476 | cb_phone=3125550188
      A: We will. May I ask what it concerns?
      U: overpaid. want the difference sent back => req=refund
      A: Noted. Expect a call tomorrow.
      U: actually delete my number, i cant take calls on shift. keep it in chat => cb_phone=none
    - |
      A: Thanks for contacting billing. What can I do for you?
      U: Can I move my appointment with Dr. Shah to next Monday?
      A: Scheduling handles that, I'm afraid. Anything about a bill?
      U: Well yes while I'm here, I'd like to clear the entire $264.18 I owe for my mammogram => req=pay in full | amt_billed=$264.18 | svc=mammogram
      A: Name on the account?
      U: Patient is me, Béatrice Kabongo => pt_name=Béatrice Kabongo
    - |
      U: the bill is from when i saw dr pham last tuesday => provider=dr pham | dos=last tuesday
      A: I can send an itemized bill or resubmit it to your insurer.
      U: how long does resubmitting take
      A: Four to six weeks.
      U: ugh fine do that. its molina => req=rebill insurance | insurer=molina
      A: Done.
      U: wait it wasnt pham, he was out sick. dont remember who covered => provider=none

- business: dumpling frozen delivery
  slots:
    - {name: fillings, type: list, description: "dumpling fillings ordered"}
    - {name: bag_count, type: number, description: "total number of bags"}
    - {name: sauces, type: list, values: [chili oil, black vinegar, soy, sesame, sour cream]}
    - {name: addr}
    - {name: deliv_day, type: date}
    - {name: deliv_time, type: time}
    - {name: leave_at_door, type: boolean, description: "True if the driver may leave the insulated box outside unattended, false if it has to be handed to someone."}
    - {name: pay_by, values: [card, cash, bank transfer, paypal]}
    - {name: repeat, description: "how often the order is delivered", values: [one-off, weekly, fortnightly, monthly]}
  people: []
  chats:
    - |
      U: 3 bags pls, one pork one shrimp one mushroom => bag_count=3 | fillings=pork, shrimp, mushroom
      A: Yum. Any sauce, love?
      U: the spicy red one 🌶️ => sauces=chili oil
      A: Where to?
      U: 48 Marlow Street => addr=48 Marlow Street
    - |
      A: Auntie's kitchen here! Hungry?
      U: starving. can u come tonight around 8pm => deliv_day=tonight | deliv_time=8pm
      A: Can! What filling?
      U: whats good
      A: The lamb cumin is my favourite. Chicken corn is popular too.
      U: ill trust your favourite => fillings=lamb cumin
    - |
      U: Good day. Do you make any with potato, as my babcia did? If so I will take four bags. => fillings=potato | bag_count=four
      A: We do! Sour cream with them?
      U: Naturally. => sauces=sour cream
      A: And how will you pay?
      U: With banknotes, to the driver. I do not trust the internet. => pay_by=cash
    - |
      U: beef, kimchi. 6 bags. soy + sesame. fri 1830. 12/7 Wattle Pde => fillings=beef, kimchi | bag_count=6 | sauces=soy, sesame | deliv_day=fri | deliv_time=1830 | addr=12/7 Wattle Pde
      A: Got it all! Just the once?
      U: y => repeat=one-off
    - |
      U: my kids will eat literally nothing else so I need these coming every seven days forever => repeat=weekly
      A: Smart kids! Which ones?
      U: chicken. they had the cabbage at a party once and cried => fillings=chicken
      A: If you're out, can we leave the box?
      U: yep porch is shady => leave_at_door=true
    - |
      U: DO NOT leave it outside this time, the foxes had the lot => leave_at_door=false
      A: Aiya, so sorry! Shall I send more?
      U: yes two bags of duck, tomorrow => bag_count=two | fillings=duck | deliv_day=tomorrow
      A: Between 9 and 11, or after 4?
      U: the later slot => deliv_time=after 4
    - |
      U: hello i like order the vegetable one and also the tofu one => fillings=vegetable, tofu
      A: Sure! How many bags altogether?
      U: how many piece is in one bag?
      A: Twenty.
      U: ok 5. and please change tofu to spinach => bag_count=5 | fillings=vegetable, spinach
      A: Done. Payment?
      U: visa => pay_by=card
    - |
      U: We are hosting a Lunar New Year lunch for 80 staff on 6 February and would like 25 bags delivered the day before, 5 February, to Unit 9, Calder Business Park. => bag_count=25 | deliv_day=5 February | addr=Unit 9, Calder Business Park
      A: What a feast! Fillings?
      U: Any assortment is fine; we have no preference. Our accounts team will wire the money. => fillings=dontcare | pay_by=bank transfer
    - |
      U: one bag of crab to 5 Ferry Lane on saturday, paypal, just drop it on the step => bag_count=one | fillings=crab | addr=5 Ferry Lane | deliv_day=saturday | pay_by=paypal | leave_at_door=true
    - |
      A: Hello dear, what can I pack for you?
      U: pork chive => fillings=pork chive
      A: Only that?
      U: add prawn and also pumpkin => fillings=pork chive, prawn, pumpkin
      A: Sauces?
      U: vinegar and the chilli => sauces=black vinegar, chili oil
      A: Good taste. How many bags?
      U: half a dozen => bag_count=6
      A: When?
      U: do i boil them from frozen or thaw first
      A: Straight from frozen, seven minutes.
      U: cool. march 12 => deliv_day=march 12
      A: Okay!
      U: oh no flatmate's allergic to shellfish, lose the prawn => fillings=pork chive, pumpkin
      A: Gone. Address?
      U: 3F, 110 Leith Walk => addr=3F, 110 Leith Walk
    - |
      U: can you send some to my daughter at uni once a month, she lives on toast. i'm in Derby but she's at Room 14, Ashburn Hall => repeat=monthly | addr=Room 14, Ashburn Hall
      A: Such a good parent! Starting when?
      U: 1st Oct. nothing with pork => deliv_day=1st Oct
      A: How about mushroom?
      U: she'd pick them out. do cheese => fillings=cheese
    - |
      U: yo lemme get 10 bags of the buffalo chicken for sunday => bag_count=10 | fillings=buffalo chicken | deliv_day=sunday
      A: Party time! Want some soy on the side?
      U: nah
      A: Okay, what's the address?
      U: bro the party just got cancelled. scrap the order my bad => bag_count=none | fillings=none | deliv_day=none
    - |
      U: hi I want a delivery every other week starting next thursday at about seven thirty pm and I'll put it on my debit => repeat=fortnightly | deliv_day=next thursday | deliv_time=seven thirty pm | pay_by=card
      A: Lovely, every week from next Thursday.
      U: no every other week I haven't got the freezer space
      A: Sorry dear, fixed. Sauce?
      U: the nutty tahini sort of one => sauces=sesame
    - |
      U: Which of your meats are halal?
      A: The beef and the lamb, both certified.
      U: Great, both of those then, a bag of each => fillings=beef, lamb | bag_count=2
      A: What time suits?
      U: Anytime, I work from home. Ring and hand it to me though => deliv_time=dontcare | leave_at_door=false
    - |
      U: deliver to 290 Queen St W at noon => addr=290 Queen St W | deliv_time=noon
      A: Which day, dear?
      U: 4/23 => deliv_day=4/23
      A: Booked.
      U: hm thats my office and theres no freezer. send to 16 Borden St, at 6:15 pm => addr=16 Borden St | deliv_time=6:15 pm
    - |
      A: Welcome back! Last time you had pork cabbage with soy. Same again?
      U: same filling but no soy, ive got 9 of those little pots in the fridge => fillings=pork cabbage
      A: Ha! Try the black vinegar?
      U: go on => sauces=black vinegar
      A: Card or cash?
      U: whichever is easier for you, im not fussed => pay_by=dontcare
    - |
      U: Privet, I need cherry ones, 7 bags, no, 8. With smetana => fillings=cherry | bag_count=8 | sauces=sour cream
      A: Sweet choice. I can come on 27 Dec, 29 Dec or 30 Dec.
      U: Earliest one => deliv_day=27 Dec
      A: May the driver leave it outside?
      U: No => leave_at_door=false
    - |
      U: soy, chili oil and sesame w my order pls => sauces=soy, chili oil, sesame
      A: Sure. And the dumplings themselves?
      U: omg lol. edamame => fillings=edamame
      A: Just so you know, the chili oil is very fierce.
      U: ok im a wimp take it off => sauces=soy, sesame
      A: Sauces are 80p each.
      U: thought they were free 🙄 no sauces at all then => sauces=none
    - |
      U: Just had a hip done and can't get to the shops, and Maureen next door says yours are marvellous. She has the prawn every week. I'd only want to try them the once, mind, to see how I get on. => repeat=one-off
      A: Get well soon! What do you fancy?
      U: Turkey, if you do it. A couple of bags. => fillings=Turkey | bag_count=2
      A: We do. Where and when?
      U: Rose Cottage, Back Lane, Thirsk. Monday at half nine. => addr=Rose Cottage, Back Lane, Thirsk | deliv_day=Monday | deliv_time=half nine
    - |
      U: sign me up weekly, twelve bags, its for my bar => repeat=weekly | bag_count=twelve
      A: Wonderful. Payment by bank transfer okay?
      U: is there a trade discount
      A: Ten percent over ten bags.
      U: nice, transfer's fine then. tbh lets start with every 2 weeks and see how they sell => pay_by=bank transfer | repeat=fortnightly
    - |
      U: namaste, momo style with paneer available? need for Aug 15 before 11am => fillings=paneer | deliv_day=Aug 15 | deliv_time=before 11am
      A: Available! Paying how?
      U: COD => pay_by=cash
      A: Noted.
      U: morning will not work now, some function came up. I will tell the time later => deliv_time=none
    - |
      A: Evening! Where are we delivering?
      U: apt 5c 731 delancey ave => addr=apt 5c 731 delancey ave
      A: Will someone be home?
      U: prob not, hallway is fine just leave it => leave_at_door=true
      A: Okay. Which day?
      U: any day works => deliv_day=dontcare
      A: Easy customer!
      U: hm actually my neighbor had 2 packages stolen last week so in person only => leave_at_door=false
    - |
      U: WHY DOES YOUR SITE KEEP DECLINING MY AMEX
      A: Sorry dear, it's been naughty all day. I can take PayPal or cash.
      U: FIRST ONE. 4 BAGS SCALLOP => pay_by=paypal | bag_count=4 | fillings=SCALLOP
      A: Any dip?
      U: DONT CARE THROW IN WHATEVER => sauces=dontcare
    - |
      U: Bonjour, I would like twelve deliveries a year, one each month, the first on 2027-06-01 at 17h30. => repeat=monthly | deliv_day=2027-06-01 | deliv_time=17h30
      A: Très bien! Which fillings?
      U: Leek, salmon and taro. For the sauce, shoyu. => fillings=Leek, salmon, taro | sauces=soy
      A: Anything more?
      U: Do you sell also the bamboo baskets for steaming?
      A: Not yet, sorry.
      U: Pity. Then only add the dark Chinkiang one to my sauces, and charge my Mastercard. => sauces=soy, black vinegar | pay_by=card

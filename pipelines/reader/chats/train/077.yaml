- business: smart speaker music
  slots:
    - {name: song}
    - {name: artist}
    - {name: rooms, type: list, description: "where to play"}
    - {name: mood, values: [calm, upbeat, sad]}
    - {name: volume, type: number}
    - {name: shuffle, type: boolean}
  people: []
  chats:
    - |
      U: play leave the light on by the paper boats => song=leave the light on | artist=paper boats
      A: Where?
      U: kitchen and hallway => rooms=kitchen, hallway
      A: Shuffle afterwards?
      U: no => shuffle=false
      U: turn it up to seven => volume=seven
    - |
      U: something to wind down to in the bedroom => mood=calm | rooms=bedroom
      A: Any artist preference?
      U: surprise me => artist=dontcare
      A: Low Tide or Still Here?
      U: the first => song=Low Tide
      U: volume two it's nearly eleven => volume=two
    - |
      A: Which song?
      U: never mind the rain => song=never mind the rain
      A: By Copper Fox or by June Again?
      U: the latter => artist=June Again
      U: garage patio den => rooms=garage, patio, den
      U: not the den the baby's asleep => rooms=garage, patio
    - |
      U: party stuff random order => mood=upbeat | shuffle=true
      A: Start with Jump The Fence?
      U: no
      A: One More Round?
      U: yeah that one at nine => song=One More Round | volume=nine
      U: in the lounge => rooms=lounge
    - |
      U: i need a good cry put on empty chairs => mood=sad | song=empty chairs
      A: Which artist?
      U: uh no idea
      A: I can't find it.
      U: forget the whole thing => mood=none | song=none
    - |
      U: slow trains the band not the song => artist=slow trains
      A: Any song in particular?
      U: not really => song=dontcare
      U: keep the album order => shuffle=false
      U: office at four no five => rooms=office | volume=five
    - |
      U: my son keeps playing big dog but i want morning comes => song=morning comes
      A: In the study, bathroom or loft?
      U: first two => rooms=study, bathroom
      U: swap the bathroom for the porch => rooms=study, porch
      U: and mix up what comes after => shuffle=true
    - |
      U: velvet hammer's song call me later => artist=velvet hammer | song=call me later
      A: Volume 3, 6 or 10?
      U: the loudest => volume=10
      A: Add the garden?
      U: go on => rooms=garden
    - |
      U: nothing too lively we've got six for dinner => mood=calm
      A: Which speakers?
      U: dining room and conservatory volume three => rooms=dining room, conservatory | volume=three
      A: Shuffle?
      U: either way => shuffle=dontcare
      U: maybe some blue harbour => artist=blue harbour
    - |
      U: what's that one from the advert
      A: Perhaps Run Home, Good Enough or Sugar Glass.
      U: second one => song=Good Enough
      U: no that's not it drop that => song=none
      U: just give me workout energy in the basement => mood=upbeat | rooms=basement
    - |
      U: put on stop right there => song=stop right there
      A: By whom?
      U: the usual suspects => artist=usual suspects
      A: Shall I shuffle?
      U: please do and set it to 40 => shuffle=true | volume=40
    - |
      U: breakup ballads by anyone => mood=sad | artist=dontcare
      A: Here in the kitchen?
      U: yes plus the utility room => rooms=kitchen, utility room
      U: actually cheer me up instead => mood=upbeat
      U: start with sunny side => song=sunny side
    - |
      U: nursery lullaby sort of thing level one => rooms=nursery | mood=calm | volume=one
      A: Counting Sheep by Little Owl?
      U: that band but a different song => artist=Little Owl
      A: Which?
      U: close your eyes => song=close your eyes
    - |
      U: play twenty two doors at volume eight => song=twenty two doors | volume=eight
      A: Any room preference?
      U: no => rooms=dontcare
      U: then the rest in sequence => shuffle=false
      U: i meant the cover by wild mint => artist=wild mint
    - |
      U: who sings back by friday
      A: Cold Coffee.
      U: okay play it => song=back by friday | artist=Cold Coffee
      A: What mood after that?
      U: gloomy like the weather => mood=sad
      U: shed and workshop => rooms=shed, workshop
- business: car navigation voice
  slots:
    - {name: destination}
    - {name: stops, type: list}
    - {name: route, values: [fastest, shortest, scenic]}
    - {name: tolls, type: boolean, description: "toll roads allowed"}
    - {name: leaveAt, type: time}
    - {name: arriveBy, type: time}
  people: []
  chats:
    - |
      U: take me to seven sisters the pretty way => destination=seven sisters | route=scenic
      A: Are tolls okay?
      U: no => tolls=false
      U: stop at the bakery and post office => stops=bakery, post office
      U: need to be there for noon => arriveBy=noon
    - |
      A: Where to?
      U: land of green ginger => destination=land of green ginger
      A: Route preference?
      U: not really => route=dontcare
      U: there by six setting off at four thirty => arriveBy=six | leaveAt=four thirty
      U: via the chemist => stops=chemist
    - |
      U: nearest car wash
      A: Clean Getaway is two miles, Bubble Trouble is five.
      U: the closer one => destination=Clean Getaway
      U: quick as you can => route=fastest
      A: That uses a toll bridge.
      U: that's fine i'll pay => tolls=true
    - |
      U: old mill lane with bank school dry cleaner on the way => destination=old mill lane | stops=bank, school, dry cleaner
      A: The bank shuts at four.
      U: skip it then => stops=school, dry cleaner
      U: we'll head out at quarter past three => leaveAt=quarter past three
      U: fewest miles i'm low on charge => route=shortest
    - |
      U: navigate to high point by nine => destination=high point | arriveBy=nine
      A: The road is closed. You would arrive at eleven.
      U: is there another way
      A: No.
      U: cancel navigation => destination=none | arriveBy=none
    - |
      U: i've just left long acre get me to kings meadow => destination=kings meadow
      A: Fastest, shortest or scenic?
      U: first one => route=fastest
      A: Add a fuel stop?
      U: no
      U: and free roads only => tolls=false
    - |
      U: flight's at ten so city airport by eight => destination=city airport | arriveBy=eight
      A: Leave at 6:40 or 7:05?
      U: the earlier => leaveAt=6:40
      U: happy to use the turnpike => tolls=true
      U: swing by grandma's house => stops=grandma's house
    - |
      U: no hurry i want views on the way to hope valley => route=scenic | destination=hope valley
      A: You pass Blue Pool, Windy Gap and Cold Spring.
      U: stop at the last two => stops=Windy Gap, Cold Spring
      A: Departure time?
      U: whenever => leaveAt=dontcare
    - |
      U: go to the slow boat => destination=slow boat
      U: no wait they moved it to the open door => destination=open door
      A: Any preference on tolls?
      U: no => tolls=dontcare
      U: least distance leaving seven pm => route=shortest | leaveAt=seven pm
    - |
      U: depart 8 am arrive 1 pm sandy bottom => leaveAt=8 am | arriveBy=1 pm | destination=sandy bottom
      A: Stop at Halfway House?
      U: yeah and the farm shop => stops=Halfway House, farm shop
      U: lose the arrival time => arriveBy=none
      U: i've no change for the booths so avoid them => tolls=false
    - |
      U: find a garden centre
      A: Root And Branch or Green Fingers?
      U: which is open
      A: Both.
      U: the former => destination=Root And Branch
      U: whatever saves time => route=fastest
    - |
      U: home via the gym and library => destination=home | stops=gym, library
      A: Starting.
      U: make it the pool instead of the gym => stops=pool, library
      U: oh they're both shut no stops => stops=none
      U: get me in before seven => arriveBy=before seven
    - |
      U: how far is world's end
      A: Forty miles.
      U: right take me there along the coast and countryside => destination=world's end | route=scenic
      A: There is a three pound toll. Accept?
      U: yep => tolls=true
    - |
      U: i finish at five and leave at five twenty => leaveAt=five twenty
      A: Destination?
      U: little snoring => destination=little snoring
      A: One route takes 50 minutes and is the fastest. The scenic takes 80.
      U: the longer drive => route=scenic
      U: add cash machine and florist => stops=cash machine, florist
    - |
      U: market square i'm running late => destination=market square | route=fastest
      A: Arrive at 2:10 with tolls or 2:25 without?
      U: without => tolls=false | arriveBy=2:25
      U: sorry not market square corn exchange => destination=corn exchange
      U: tyre shop first => stops=tyre shop
- business: voice calendar
  slots:
    - {name: title, description: "event name"}
    - {name: date, type: date}
    - {name: start_time, type: time}
    - {name: end_time, type: time}
    - {name: invitees, type: list}
    - {name: place}
    - {name: repeat, values: [once, daily, weekly, monthly]}
  people: []
  chats:
    - |
      U: add book club thursday seven to nine => title=book club | date=thursday | start_time=seven | end_time=nine
      A: Repeat?
      U: every four weeks or so same date each month => repeat=monthly
      U: invite ana raj and colm => invitees=ana, raj, colm
      U: it's at the reading room => place=reading room
    - |
      A: What shall I call it?
      U: do not forget => title=do not forget
      A: When?
      U: tomorrow until ten starting eight => date=tomorrow | end_time=ten | start_time=eight
      A: Does it repeat?
      U: no => repeat=once
    - |
      U: find time for a budget chat with mina => title=budget chat | invitees=mina
      A: Monday at 11 or Wednesday at 3?
      U: the sooner one => date=Monday | start_time=11
      A: Any place preference?
      U: no => place=dontcare
      U: add theo as well => invitees=mina, theo
    - |
      U: dog walk each morning at six thirty => title=dog walk | repeat=daily | start_time=six thirty
      A: Starting when?
      U: june first => date=june first
      U: round fox hollow => place=fox hollow
      U: oh i've already got that scrap it => title=none | repeat=none | start_time=none | date=none | place=none
    - |
      U: her birthday's the ninth but put surprise party on the eleventh => title=surprise party | date=eleventh
      A: Invite Jo, Malik or Petra?
      U: the first two => invitees=Jo, Malik
      U: at the jolly sailor finishing midnight => place=jolly sailor | end_time=midnight
      U: take jo off she can't keep a secret => invitees=Malik
    - |
      U: choir every seven days beginning tuesday => title=choir | repeat=weekly | date=tuesday
      A: At 6 pm?
      U: no
      A: What time?
      U: half seven in the old chapel => start_time=half seven | place=old chapel
    - |
      U: block out quiet time friday => title=quiet time | date=friday
      A: You have 9 to 10 or 1 to 4 free.
      U: the longer gap => start_time=1 | end_time=4
      U: just a one off => repeat=once
      U: rename it head down => title=head down
    - |
      U: lunch with sofia and ken at bread and roses => title=lunch | invitees=sofia, ken | place=bread and roses
      A: Preferred day?
      U: not really => date=dontcare
      U: twelve fifteen => start_time=twelve fifteen
      U: ken's away so bring in yuki instead => invitees=sofia, yuki
    - |
      U: new event pay the rent march third then twelve times a year => title=pay the rent | date=march third | repeat=monthly
      A: Time?
      U: doesn't matter => start_time=dontcare
      A: Invite Dan?
      U: yes => invitees=Dan
    - |
      U: eye test ends at three => title=eye test | end_time=three
      A: And starts?
      U: two twenty on the fifth => start_time=two twenty | date=fifth
      A: At Clear View or Bright Eyes?
      U: the latter => place=Bright Eyes
      U: remove the end time => end_time=none
    - |
      U: five a side sunday at four => title=five a side | date=sunday | start_time=four
      A: Once or weekly?
      U: second => repeat=weekly
      U: ask omar lee bruno and stan => invitees=omar, lee, bruno, stan
      U: not top field this time bottom field => place=bottom field
    - |
      U: am i free on saturday
      A: After 2.
      U: good put clear the loft that day from three till six => title=clear the loft | date=saturday | start_time=three | end_time=six
      U: make the finish five => end_time=five
      U: and never again => repeat=once
    - |
      U: stand up at nine every single day => title=stand up | start_time=nine | repeat=daily
      A: That clashes with Gym. Use 9:30?
      U: fine => start_time=9:30
      U: with ivy and noor => invitees=ivy, noor
      U: actually don't invite anyone => invitees=none
    - |
      U: schedule something at north gate on may twelfth => place=north gate | date=may twelfth
      A: Title?
      U: meet the parents => title=meet the parents
      A: From 12 to 2?
      U: twelve's right but go on till four => start_time=12 | end_time=four
    - |
      U: i missed swimming last monday put it in next monday => title=swimming | date=next monday
      A: 7 am, noon or 8 pm?
      U: the latest => start_time=8 pm
      U: and each monday after => repeat=weekly
      U: at splash world with gita => place=splash world | invitees=gita
- business: hands-free messaging
  slots:
    - {name: recipients, type: list}
    - {name: message, description: "the words to send"}
    - {name: channel, values: {sms: "text message", email: "electronic mail", voice note: "audio clip"}}
    - {name: send_at, type: time}
    - {name: urgent, type: boolean}
    - {name: share_location, type: boolean}
  people: []
  chats:
    - |
      U: text mum and dad running ten minutes late => channel=sms | recipients=mum, dad | message=running ten minutes late
      A: Share your location?
      U: no => share_location=false
      U: add lucy => recipients=mum, dad, lucy
      U: flag it as important => urgent=true
    - |
      U: message sam => recipients=sam
      A: Sam Okoro or Sam Lind?
      U: the first => recipients=Sam Okoro
      A: What should it say?
      U: no thanks => message=no thanks
      A: Any preference how it goes?
      U: no => channel=dontcare
    - |
      U: drop something in helga's inbox saying the report is done => recipients=helga | channel=email | message=the report is done
      A: Now?
      U: she starts at eight so send at eight thirty => send_at=eight thirty
      A: Urgent?
      U: nah => urgent=false
    - |
      U: let them hear me say happy birthday => channel=voice note | message=happy birthday
      A: To whom?
      U: pip otto and wanda => recipients=pip, otto, wanda
      U: not otto his is in july => recipients=pip, wanda
      U: at midnight => send_at=midnight
    - |
      U: tell nico i quit => recipients=nico | message=i quit
      A: Ready to send?
      U: um read it back
      A: I quit.
      U: no no delete everything => recipients=none | message=none
    - |
      U: show bea where i am and say car broke down => recipients=bea | share_location=true | message=car broke down
      A: SMS or email?
      U: former => channel=sms
      U: it's an emergency => urgent=true
      U: send it to the garage too => recipients=bea, garage
    - |
      U: reply to tariq => recipients=tariq
      A: Suggestions are On my way, Call you later, or Sounds good.
      U: the middle one => message=Call you later
      U: no rush on it => urgent=false
      A: Preferred send time?
      U: not really => send_at=dontcare
    - |
      U: ellie asked about the keys tell joe they're under the mat => recipients=joe | message=they're under the mat
      A: Copy Ellie?
      U: oh yes => recipients=joe, ellie
      U: as an audio clip => channel=voice note
      U: keep my whereabouts private => share_location=false
    - |
      U: at six send dinner is at seven to the kids => send_at=six | message=dinner is at seven | recipients=kids
      A: By email?
      U: they never read that just a normal text => channel=sms
      U: change it to come home now => message=come home now
      U: and take the timer off => send_at=none
    - |
      U: mail the landlord high priority => channel=email | recipients=landlord | urgent=true
      A: Message?
      U: the roof is leaking => message=the roof is leaking
      A: Send at 9 or 12?
      U: earlier => send_at=9
    - |
      U: who did i last write to
      A: Ada, Bram and Cleo.
      U: write to the last two => recipients=Bram, Cleo
      U: say meet at the big tree and drop a pin => message=meet at the big tree | share_location=true
      U: any app will do => channel=dontcare
    - |
      U: record one for grandpa => channel=voice note | recipients=grandpa
      A: Go ahead.
      U: we got here safe => message=we got here safe
      A: Attach location?
      U: sure => share_location=true
      U: he naps till three so four o'clock => send_at=four o'clock
    - |
      U: s m s to coach saying can't make it => channel=sms | recipients=coach | message=can't make it
      A: Mark urgent?
      U: it can wait => urgent=false
      U: actually send it to vik instead => recipients=vik
      U: wipe the wording i'll redo it => message=none
    - |
      U: get milk is the message => message=get milk
      A: For Hassan?
      U: no
      A: Who then?
      U: rosa and finn around five => recipients=rosa, finn | send_at=five
      U: no map link => share_location=false
    - |
      U: send thank you all to ingrid paolo mei => message=thank you all | recipients=ingrid, paolo, mei
      A: Email, SMS or voice note?
      U: last one => channel=voice note
      U: hmm it's noisy use their work addresses => channel=email
      U: ten tomorrow morning low priority => send_at=ten | urgent=false
- business: home heating voice control
  slots:
    - {name: zones, type: list}
    - {name: mode, values: [heat, cool, fan only, eco]}
    - {name: min temp, type: number}
    - {name: max temp, type: number}
    - {name: on time, type: time}
    - {name: off time, type: time}
    - {name: fan speed, values: [low, medium, high]}
  people: []
  chats:
    - |
      U: it's freezing warm up the lounge and study => mode=heat | zones=lounge, study
      A: What range?
      U: no more than 22 no less than 19 => max temp=22 | min temp=19
      U: off at eleven => off time=eleven
      U: keep the blower gentle => fan speed=low
    - |
      U: air con full blast => mode=cool | fan speed=high
      A: Any zone preference?
      U: no => zones=dontcare
      U: it's 34 outside cap it at 24 => max temp=24
      U: from two till six => on time=two | off time=six
    - |
      U: we're away so save energy => mode=eco
      A: A minimum of 10, 12 or 15?
      U: the lowest => min temp=10
      U: attic cellar guest room => zones=attic, cellar, guest room
      U: leave out the cellar => zones=attic, guest room
    - |
      U: just move the air around in the bedroom => mode=fan only | zones=bedroom
      A: Speed?
      U: somewhere in between => fan speed=medium
      U: stop at one start at ten => off time=one | on time=ten
      U: never mind i'll open a window cancel that => mode=none | zones=none | fan speed=none | off time=none | on time=none
    - |
      U: i get up at seven so radiators on at six thirty => mode=heat | on time=six thirty
      A: Bathroom, kitchen or hall?
      U: first two => zones=Bathroom, kitchen
      A: Off at nine?
      U: no
      U: make it eight fifteen => off time=eight fifteen
    - |
      U: nursery between eighteen and twenty => zones=nursery | min temp=eighteen | max temp=twenty
      A: Fan preference?
      U: whisper quiet => fan speed=low
      U: raise the top to twenty one => max temp=twenty one
    - |
      U: i'm boiling do something about the office => mode=cool | zones=office
      A: Start at 1 pm or 3 pm?
      U: the first => on time=1 pm
      A: Any fan preference?
      U: not really => fan speed=dontcare
      U: don't go under twenty though => min temp=twenty
    - |
      U: what's cheapest to run
      A: Eco costs 40p a day, heat 2 pounds.
      U: the cheap one then => mode=eco
      U: sixteen minimum nineteen maximum => min temp=sixteen | max temp=nineteen
      U: get rid of the maximum => max temp=none
    - |
      U: playroom on at four => zones=playroom | on time=four
      A: Add the landing?
      U: yes and the snug => zones=playroom, landing, snug
      A: Heat or cool?
      U: former => mode=heat
      U: switch off whenever => off time=dontcare
    - |
      U: no heating no cooling only a breeze => mode=fan only
      A: Low, medium or high?
      U: strongest => fan speed=high
      U: in the gym till half eight => zones=gym | off time=half eight
    - |
      U: yesterday it hit 27 never let it pass 23 => max temp=23
      A: And a lower limit?
      U: don't care => min temp=dontcare
      U: chill the sun room and pantry => mode=cool | zones=sun room, pantry
      U: kitchen rather than pantry => zones=sun room, kitchen
    - |
      U: shut down at midnight => off time=midnight
      A: And come on at 5 am?
      U: too early six => on time=six
      U: make it toasty at least 21 => mode=heat | min temp=21
      U: half speed => fan speed=medium
    - |
      U: the green setting for upstairs => mode=eco | zones=upstairs
      A: Downstairs too?
      U: no
      A: Until 10 or until 11:30?
      U: later one => off time=11:30
    - |
      U: high 25 low 17 => max temp=25 | min temp=17
      A: Mode preference?
      U: you decide => mode=dontcare
      U: fan not too strong it rattles => fan speed=low
      U: spare room only => zones=spare room
    - |
      U: a c in the den at nine pm => mode=cool | zones=den | on time=nine pm
      A: Off at nine pm, right?
      U: no on at nine off at two am => off time=two am
      U: max out the fan => fan speed=high
      U: forget the start time => on time=none
- business: television voice remote
  slots:
    - {name: show}
    - {name: season, type: number}
    - {name: episode, type: number}
    - {name: genre, values: [comedy, crime, documentary, kids]}
    - {name: subtitles, type: boolean}
    - {name: quality, values: {SD: "standard", HD: "high definition", UHD: "4K"}}
  people: []
  chats:
    - |
      U: play the people next door episode three season two => show=the people next door | episode=three | season=two
      A: Subtitles?
      U: no => subtitles=false
      U: sharpest picture you've got => quality=UHD
      U: sorry seen that one episode four => episode=four
    - |
      U: i want a laugh => genre=comedy
      A: Out Of Office or Bad Parents?
      U: the first => show=Out Of Office
      U: from the pilot => season=1 | episode=1
      U: put the words on the screen => subtitles=true
    - |
      A: What would you like to watch?
      U: are we there yet => show=are we there yet
      A: Any episode preference?
      U: no => episode=dontcare
      U: series five in ten eighty p => season=five | quality=HD
    - |
      U: a whodunnit => genre=crime
      A: Try Cold Water?
      U: no
      A: The Ninth Step or Last Seen?
      U: latter => show=Last Seen
      U: captions on they mumble => subtitles=true
    - |
      U: cartoons for my four year old => genre=kids
      A: Any show in mind?
      U: surprise me => show=dontcare
      U: lowest resolution we're on the hotspot => quality=SD
      U: oh she's asleep cancel => genre=none | show=none | quality=none
    - |
      U: we finished high rise so start under the ice => show=under the ice
      A: Season 1, 2 or 3?
      U: newest => season=3
      A: HD is 3 pounds, UHD is 5.
      U: the cheaper => quality=HD
      U: episode six => episode=six
    - |
      U: something factual about whales or whatever => genre=documentary
      A: Deep Blue Home, Wild Coast, or Giants?
      U: second one => show=Wild Coast
      U: four k and no captions => quality=UHD | subtitles=false
      U: part two => episode=two
    - |
      U: nine lives season four => show=nine lives | season=four
      A: Episode?
      U: can't remember
      A: You stopped before episode 7.
      U: that one then => episode=7
      U: any quality => quality=dontcare
    - |
      U: put on turn it off => show=turn it off
      A: Season one, episode two?
      U: other way round => season=two | episode=one
      U: my hearing aid's flat so i'll need to read along => subtitles=true
    - |
      U: not detectives again a sitcom => genre=comedy
      A: Flat Share is popular.
      U: how long is it
      A: 25 minutes.
      U: go for it in high def => show=Flat Share | quality=HD
      U: third season => season=3
    - |
      U: find me something
      A: Genre preference?
      U: not really => genre=dontcare
      A: Second Helpings or House Rules?
      U: the first one => show=Second Helpings
      U: get that text off the bottom => subtitles=false
    - |
      U: cops and murders ultra h d => genre=crime | quality=UHD
      A: Title?
      U: nobody saw => show=nobody saw
      U: episode eight of series one => episode=eight | season=one
      U: clear the episode i'll browse => episode=none
    - |
      U: tiny trucks for the toddlers => show=tiny trucks | genre=kids
      A: Episode 2 is 10 minutes and episode 9 is 30.
      U: the shorter bed's at seven => episode=2
      U: standard picture is fine => quality=SD
    - |
      U: real life history stuff with subs => genre=documentary | subtitles=true
      A: How We Lived?
      U: yes please => show=How We Lived
      A: Which season?
      U: whichever => season=dontcare
      U: no change it to made by hand => show=made by hand
    - |
      U: is after the storm any good
      A: It has four stars.
      U: nah play before breakfast => show=before breakfast
      U: s two e ten => season=two | episode=ten
      A: Subtitles?
      U: yep => subtitles=true
- business: voice shopping list
  slots:
    - {name: items, type: list}
    - {name: store}
    - {name: fulfilment, values: [delivery, pickup]}
    - {name: day, type: date}
    - {name: budget, type: number, description: "most to spend"}
    - {name: substitutes, type: boolean, description: "allow replacements"}
  people: []
  chats:
    - |
      U: add eggs milk bread => items=eggs, milk, bread
      A: Which store?
      U: good and plenty => store=good and plenty
      U: bring it to the house friday => fulfilment=delivery | day=friday
      A: Allow substitutes?
      U: no => substitutes=false
    - |
      U: we've got rice but need lentils and tin foil => items=lentils, tin foil
      A: Store preference?
      U: no => store=dontcare
      U: i'll swing by for it => fulfilment=pickup
      U: keep it under twenty => budget=twenty
    - |
      U: what am i low on
      A: Coffee, butter and soap.
      U: add the first two => items=Coffee, butter
      A: Corner Basket is 9 pounds, Daily Fresh is 12.
      U: the cheaper => store=Corner Basket
      U: something similar is fine if they're out => substitutes=true
    - |
      U: cat food bin bags and oat milk for tomorrow => items=cat food, bin bags, oat milk | day=tomorrow
      U: make the oat milk soy milk => items=cat food, bin bags, soy milk
      A: Tomorrow is full.
      U: what about tonight
      A: Also full.
      U: cancel the order => items=none | day=none
    - |
      U: click and collect from save a lot more => fulfilment=pickup | store=save a lot more
      A: What do you need?
      U: apples cheddar => items=apples, cheddar
      A: Crackers too?
      U: good idea => items=apples, cheddar, Crackers
      U: saturday => day=saturday
    - |
      U: spent ninety last week so sixty max => budget=sixty
      U: pasta tomatoes garlic basil => items=pasta, tomatoes, garlic, basil
      A: Monday or Wednesday?
      U: the earlier => day=Monday
      U: basil's growing on the sill take it off => items=pasta, tomatoes, garlic
    - |
      U: nappies and wipes exact brands only => items=nappies, wipes | substitutes=false
      A: Delivery or pickup?
      U: i can't leave the house => fulfilment=delivery
      A: Preferred day?
      U: not really => day=dontcare
    - |
      U: order from the full pantry => store=full pantry
      A: Your usual bananas?
      U: no
      U: just flour and yeast fifteen at most => items=flour, yeast | budget=fifteen
      U: forget the limit => budget=none
    - |
      U: party's on the twelfth so get crisps lemonade candles on the tenth => items=crisps, lemonade, candles | day=tenth
      A: Pickup or delivery?
      U: second => fulfilment=delivery
      A: Substitutes okay?
      U: sure => substitutes=true
      U: and napkins => items=crisps, lemonade, candles, napkins
    - |
      U: i need some kind of oil
      A: Olive oil or sunflower oil?
      U: the former plus vinegar => items=Olive oil, vinegar
      U: from five a day i'll fetch it => store=five a day | fulfilment=pickup
      U: this thursday => day=this thursday
    - |
      U: salmon and leeks money's no object => items=salmon, leeks | budget=dontcare
      A: From Fresh Catch on Tuesday?
      U: right shop but sunday => store=Fresh Catch | day=sunday
      U: don't let them swap anything => substitutes=false
    - |
      U: send a van round with charcoal and sausages => fulfilment=delivery | items=charcoal, sausages
      A: Spending cap of 30, 50 or 80?
      U: biggest => budget=80
      U: not sausages burgers => items=charcoal, burgers
      U: use over the road => store=over the road
    - |
      U: toothpaste please => items=toothpaste
      U: oh and floss shampoo => items=toothpaste, floss, shampoo
      A: Collect or delivered?
      U: either => fulfilment=dontcare
      U: alternatives are okay up to 25 total => substitutes=true | budget=25
    - |
      U: not penny wise they were rude use green grocer => store=green grocer
      U: carrots and plums curbside => items=carrots, plums | fulfilment=pickup
      A: The 3rd or the 6th?
      U: later => day=6th
    - |
      U: tea honey lemons today => items=tea, honey, lemons | day=today
      A: Open All Hours can do that.
      U: lovely use them => store=Open All Hours
      U: to my door i've got a temperature of 39 => fulfilment=delivery
      U: only the lemons actually => items=lemons
- business: bedside alarm assistant
  slots:
    - {name: wakeTime, type: time}
    - {name: bedTime, type: time}
    - {name: days, values: [weekdays, weekends, every day]}
    - {name: sound, description: "alarm tone or song"}
    - {name: label}
    - {name: snooze, type: boolean}
    - {name: loudness, values: [soft, normal, loud]}
  people: []
  chats:
    - |
      U: up at six bed at ten monday to friday => wakeTime=six | bedTime=ten | days=weekdays
      A: Which sound?
      U: rain on a tent => sound=rain on a tent
      A: Allow snooze?
      U: no => snooze=false
      U: i sleep like a log so crank it => loudness=loud
    - |
      U: saturdays and sundays nine thirty alarm => days=weekends | wakeTime=nine thirty
      A: Sound preference?
      U: no => sound=dontcare
      U: don't wake the baby with it => loudness=soft
      U: call it lazy start => label=lazy start
    - |
      U: train's at seven ten wake me before that
      A: 5:45 or 6:15?
      U: the earlier => wakeTime=5:45
      A: Early Bird or Church Bells?
      U: second => sound=Church Bells
      U: let me have five more minutes when it rings => snooze=true
    - |
      U: lights out at eleven seven days a week => bedTime=eleven | days=every day
      A: And waking?
      U: quarter to seven => wakeTime=quarter to seven
      U: oh i'm on holiday delete all that => bedTime=none | days=none | wakeTime=none
    - |
      A: Name for this alarm?
      U: bins go out => label=bins go out
      U: six fifty regular volume => wakeTime=six fifty | loudness=normal
      A: Weekdays, weekends or every day?
      U: first => days=weekdays
      U: play get up and go => sound=get up and go
    - |
      U: wake me with here comes trouble at eight => sound=here comes trouble | wakeTime=eight
      A: Add a bedtime of midnight?
      U: no
      U: nothing too harsh volume wise => loudness=soft
      U: school days only => days=weekdays
    - |
      U: i'm on nights so sleep at nine am and rise at four pm => bedTime=nine am | wakeTime=four pm
      A: Snooze?
      U: yes => snooze=true
      A: Loudness preference?
      U: not really => loudness=dontcare
      U: name it night shift => label=night shift
    - |
      U: daily alarm named take your pills => days=every day | label=take your pills
      A: Time?
      U: seven no seven fifteen => wakeTime=seven fifteen
      U: no second chances or i'll doze off => snooze=false
      U: maximum volume => loudness=loud
    - |
      U: i hate ocean waves use forest walk => sound=forest walk
      A: Soft, normal or loud?
      U: middle one => loudness=normal
      U: my wife's up at five but set mine for half six => wakeTime=half six
    - |
      U: when should i turn in
      A: 10:00, 10:30 or 11:15.
      U: the latest => bedTime=11:15
      U: on work nights => days=weekdays
      U: alarm at 7 with morning glory => wakeTime=7 | sound=morning glory
      U: drop the bedtime => bedTime=none
    - |
      U: park run alarm sat and sun => label=park run | days=weekends
      A: 8:00 as last time?
      U: yeah => wakeTime=8:00
      U: blaring please => loudness=loud
    - |
      U: all week long five am => days=every day | wakeTime=five am
      A: Tone?
      U: surprise me => sound=dontcare
      U: keep the snooze button => snooze=true
      U: bed by nine => bedTime=nine
    - |
      U: set sleep for ten and wake for six => bedTime=ten | wakeTime=six
      A: Waking at ten?
      U: no waking at six with slow piano => sound=slow piano
      U: barely audible => loudness=soft
      U: not weekdays the other two => days=weekends
    - |
      U: alarm called big day four forty => label=big day | wakeTime=four forty
      A: Rooster, Siren or Wind Chimes?
      U: the first => sound=Rooster
      U: disable snoozing => snooze=false
      U: take the name off => label=none
    - |
      U: use the song five more minutes => sound=five more minutes
      A: For what time?
      U: seven twenty each morning => wakeTime=seven twenty | days=every day
      A: Any snooze preference?
      U: don't mind => snooze=dontcare
- business: podcast player voice
  slots:
    - {name: podcast}
    - {name: topics, type: list}
    - {name: min_minutes, type: number}
    - {name: max_minutes, type: number}
    - {name: speed, values: [slow, normal, fast]}
    - {name: order, values: [newest first, oldest first]}
    - {name: download, type: boolean}
  people: []
  chats:
    - |
      U: play you had to be there from the very beginning => podcast=you had to be there | order=oldest first
      A: Download?
      U: no => download=false
      U: double time => speed=fast
      U: nothing over forty minutes => max_minutes=forty
    - |
      U: something on space gardening or chess => topics=space, gardening, chess
      A: Look Up or Dirty Hands?
      U: the first => podcast=Look Up
      U: at most thirty at least ten => max_minutes=thirty | min_minutes=ten
      U: latest ones on top => order=newest first
    - |
      A: Which podcast?
      U: tell me more => podcast=tell me more
      A: Speed preference?
      U: no => speed=dontcare
      U: save it for the flight there's no signal => download=true
      U: sixty minutes or longer => min_minutes=sixty
    - |
      U: i'm learning english so not so quick please => speed=slow
      A: Topics?
      U: travel and cooking => topics=travel, cooking
      A: Add football?
      U: no
      U: swap travel for music => topics=music, cooking
    - |
      U: the long way round most recent => podcast=the long way round | order=newest first
      A: That needs a subscription.
      U: how much
      A: Six a month.
      U: forget it => podcast=none | order=none
    - |
      U: the drive is fifty minutes so forty five tops => max_minutes=forty five
      A: History, science or money?
      U: the last two => topics=science, money
      A: Any show preference?
      U: surprise me => podcast=dontcare
      U: just stream it => download=false
    - |
      U: my brother likes dead ends but play small talk => podcast=small talk
      A: Oldest first or newest first?
      U: former => order=oldest first
      U: one x => speed=normal
      U: keep a copy offline => download=true
    - |
      U: between fifteen and twenty five minutes on sleep => min_minutes=fifteen | max_minutes=twenty five | topics=sleep
      A: Nod Off runs 16 minutes, Night Light 24.
      U: the longer => podcast=Night Light
      U: slow it right down => speed=slow
    - |
      U: politics and tech => topics=politics, tech
      A: Add business?
      U: okay but lose politics => topics=tech, business
      U: freshest first and speed them up => order=newest first | speed=fast
      A: A length limit?
      U: any length => max_minutes=dontcare
    - |
      U: queue up two old men => podcast=two old men
      U: chronological => order=oldest first
      A: Download them?
      U: yes => download=true
      U: skip anything shorter than 20 => min_minutes=20
    - |
      U: max 90 min 30 => max_minutes=90 | min_minutes=30
      A: Topic preference?
      U: not really => topics=dontcare
      A: How about Odd Jobs?
      U: sounds fun => podcast=Odd Jobs
      U: scrap the minimum => min_minutes=none
    - |
      U: what's wrong with that => podcast=what's wrong with that
      A: Playing the podcast. Slow, normal or fast?
      U: the way it was recorded => speed=normal
      U: my phone's full so don't store it => download=false
      U: work backwards from today => order=newest first
    - |
      U: birds trains castles => topics=birds, trains, castles
      A: Off The Rails, Stone Walls or Dawn Chorus?
      U: third => podcast=Dawn Chorus
      U: any order under twelve minutes => order=dontcare | max_minutes=twelve
    - |
      U: they talk so slowly on money matters play it quicker => podcast=money matters | speed=fast
      A: Any topics?
      U: pensions and tax not crypto => topics=pensions, tax
      U: add mortgages => topics=pensions, tax, mortgages
      U: put them on the device => download=true
    - |
      U: start ask a nurse => podcast=ask a nurse
      U: no sorry ask a vet => podcast=ask a vet
      A: Cap at 15, 30 or 60 minutes?
      U: smallest => max_minutes=15
      U: earliest episodes first about rabbits => order=oldest first | topics=rabbits
- business: phone assistant for rides, weather and reminders
  slots:
    - {name: ride-destination}
    - {name: ride-date, type: date}
    - {name: ride-time, type: time}
    - {name: ride-class, values: [economy, luxury, van]}
    - {name: weather-place}
    - {name: weather-date, type: date}
    - {name: reminder-text}
    - {name: reminder-date, type: date}
    - {name: reminder-time, type: time}
  people: []
  chats:
    - |
      U: weather in bright water saturday => weather-place=bright water | weather-date=saturday
      A: Sunny, 21.
      U: get me a cab there that day => ride-destination=bright water | ride-date=saturday
      A: 9:00 or 10:30?
      U: the earlier => ride-time=9:00
      U: nothing fancy => ride-class=economy
    - |
      U: car to north pier tomorrow at eight => ride-destination=north pier | ride-date=tomorrow | ride-time=eight
      A: Class preference?
      U: no => ride-class=dontcare
      U: remind me to pack the tickets => reminder-text=pack the tickets
      A: When?
      U: same day at seven => reminder-date=tomorrow | reminder-time=seven
    - |
      U: remind me friday to water the plants => reminder-date=friday | reminder-text=water the plants
      A: Time?
      U: any => reminder-time=dontcare
      U: will it rain in apple cross => weather-place=apple cross
      A: On Friday?
      U: yes => weather-date=Friday
    - |
      U: seven of us and luggage going to central station => ride-class=van | ride-destination=central station
      A: When?
      U: monday five fifteen => ride-date=monday | ride-time=five fifteen
      U: what's the forecast there => weather-place=central station
      A: For which day?
      U: same => weather-date=monday
    - |
      U: forecast for the tenth => weather-date=tenth
      A: Where?
      U: come by chance => weather-place=come by chance
      A: Snow. Want a ride there?
      U: no
      U: set a reminder find my boots on the ninth => reminder-text=find my boots | reminder-date=ninth
    - |
      U: something posh to the grand ballroom tonight => ride-class=luxury | ride-destination=grand ballroom | ride-date=tonight
      A: 7:15 or 7:50?
      U: latter => ride-time=7:50
      U: remind me at six iron my shirt => reminder-time=six | reminder-text=iron my shirt
      U: cancel the car jo's driving => ride-class=none | ride-destination=none | ride-date=none | ride-time=none
    - |
      A: What's the reminder?
      U: call it a day => reminder-text=call it a day
      U: thursday at five => reminder-date=thursday | reminder-time=five
      U: and a taxi at that same time and day => ride-time=five | ride-date=thursday
      A: To Home or Mum's?
      U: first one => ride-destination=Home
    - |
      U: ride to fair view => ride-destination=fair view
      A: Economy is 12, luxury 30.
      U: cheaper one at noon => ride-class=economy | ride-time=noon
      U: how's the weather in long beach on sunday => weather-place=long beach | weather-date=sunday
      A: Windy.
      U: and tuesday => weather-date=tuesday
    - |
      U: is it hot in silver sands today => weather-place=silver sands | weather-date=today
      A: 31 degrees.
      U: remind me to buy sun cream => reminder-text=buy sun cream
      A: Today at 11?
      U: today yes but ten => reminder-date=today | reminder-time=ten
      U: book a minibus there => ride-class=van | ride-destination=silver sands
    - |
      U: appointment's at three so pick me up at two for county hospital => ride-time=two | ride-destination=county hospital
      A: Day?
      U: june fourth the basic car => ride-date=june fourth | ride-class=economy
      U: reminder that day bring the letter => reminder-date=june fourth | reminder-text=bring the letter
      A: Preferred time?
      U: not really => reminder-time=dontcare
    - |
      U: nudge me at nine to feed the fish => reminder-time=nine | reminder-text=feed the fish
      U: on wednesday => reminder-date=wednesday
      U: now the weather
      A: For Home Farm or Three Bridges?
      U: second => weather-place=Three Bridges
      U: and scrap that reminder => reminder-time=none | reminder-text=none | reminder-date=none
    - |
      U: limo for the twentieth => ride-class=luxury | ride-date=twentieth
      A: Where to?
      U: top of the town => ride-destination=top of the town
      U: will it be dry there that day => weather-place=top of the town | weather-date=twentieth
      A: Yes. Pickup at 6, 7 or 8?
      U: the last => ride-time=8
    - |
      U: i was in cold ash yesterday what's it like in new town tomorrow => weather-place=new town | weather-date=tomorrow
      A: Foggy.
      U: i'll need a lift => ride-destination=new town
      A: Tomorrow?
      U: no saturday four thirty => ride-date=saturday | ride-time=four thirty
      U: budget option => ride-class=economy
    - |
      U: taxi sunday reminder saturday => ride-date=sunday | reminder-date=saturday
      A: What should the reminder say?
      U: get cash out => reminder-text=get cash out
      A: And the ride?
      U: east harbour ten am in a people carrier => ride-destination=east harbour | ride-time=ten am | ride-class=van
      U: make the reminder ten am too => reminder-time=ten am
    - |
      U: cab to the old forge => ride-destination=old forge
      A: One can come at 4:05.
      U: no too soon half five => ride-time=half five
      U: remind me then to lock the shed => reminder-time=half five | reminder-text=lock the shed
      A: Economy, luxury or van for the cab?
      U: the biggest => ride-class=van

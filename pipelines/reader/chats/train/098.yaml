- business: pet crematorium
  slots:
    - {name: owner}
    - {name: pet, description: "the animal's name"}
    - {name: species}
    - {name: weight_kg, type: number}
    - {name: service, values: {individual: "alone, ashes returned", communal: "with others, no ashes returned", attended: "the family is present"}}
    - {name: collect_from, description: "where the animal is now"}
    - {name: urn, description: "name of the urn design"}
    - {name: keepsakes, type: list}
    - {name: collection_day, type: date}
    - {name: return_day, type: date, description: "when the ashes come home"}
  people: [owner]
  chats:
    - |
      U: We lost our labrador George this morning, he was 14 and about 32 kilos. He's still at Oak Tree Vets. We want him back, and to be sure it's only him. => species=labrador | pet=George | weight_kg=32 | collect_from=Oak Tree Vets | service=individual
      A: I'm so sorry. We can fetch him today or tomorrow.
      U: as soon as you can => collection_day=today
      A: Would you like a paw print or a lock of fur?
      U: both please => keepsakes=paw print, lock of fur
      A: And your name?
      U: Helen Tranter => owner=Helen Tranter
    - |
      A: Rainbow Meadow, this is Alan. What was your companion called?
      U: Mr Jenkins => pet=Mr Jenkins
      A: And what are you called?
      U: Poppy Adeleke => owner=Poppy Adeleke
      A: What kind of animal was he?
      U: rabbit => species=rabbit
      A: We have Sleeping Leaf, Little Acorn and Plain Oak.
      U: the middle one => urn=Little Acorn
    - |
      U: cat, 4kg. dont need the ashes => species=cat | weight_kg=4 | service=communal
      A: I understand. Where is she?
      U: 8 Mercer Street => collect_from=8 Mercer Street
      U: sorry, my son's just got in from school and he's in bits, he does want her back after all so we can bury her by the pond => service=individual
      A: Of course. We could bring her home on Friday.
      U: yes => return_day=Friday
    - |
      U: My wife and I should like to be there when it is done. Her name was Duchess, a greyhound. Our previous dog, Major, came to you in 2016. => service=attended | pet=Duchess | species=greyhound
      A: Major had the Forever Field urn. The same for her?
      U: Yes, they can stand together. => urn=Forever Field
      A: When shall we come for her?
      U: Monday. => collection_day=Monday
    - |
      A: When may we collect, and when would you like him home?
      U: 3 may, 10 may => collection_day=3 may | return_day=10 may
      A: Roughly how heavy?
      U: he was 9 but down to 6 at the end => weight_kg=6
      A: Any mementos?
      U: glass bead, nose print => keepsakes=glass bead, nose print
      U: just the bead, moneys tight => keepsakes=glass bead
    - |
      U: Hello, my parrot is died, 31 years with me. His name Capitán. I am Rogelio Ibáñez. He is now in the clinic wings and things. => species=parrot | pet=Capitán | owner=Rogelio Ibáñez | collect_from=wings and things
      A: I'm very sorry. Shared is £40, on his own £85.
      U: on his own, of course => service=individual
      A: Which urn?
      U: is not important, any => urn=dontcare
    - |
      U: You told me Tuesday and it's Thursday and I still don't have her. And the certificate says Bella. Her name was Stella. I want her home tomorrow. => pet=Stella | return_day=tomorrow
      A: That's unforgivable, I'm sorry. Your name?
      U: Marcus Oyelaran-Fitch => owner=Marcus Oyelaran-Fitch
      A: May we include a silver pendant at no charge?
      U: If you like. Yes. => keepsakes=silver pendant
    - |
      U: Practice: Hillside Surgery. Vet: Dr Amin. Client: Mrs Oonagh Pratt. Patient: Biscuit, ferret, 1.2 kg, 7 yrs. Group cremation. Pick up Wed. => collect_from=Hillside Surgery | owner=Oonagh Pratt | pet=Biscuit | species=ferret | weight_kg=1.2 | service=communal | collection_day=Wed
      A: Thank you. Any keepsake?
      U: Client would like a clay print. => keepsakes=clay print
      U: Body has been moved to our Town End branch. => collect_from=Town End
    - |
      U: its my daughters hamster sir nibbles a lot and she wants the urn called over the rainbow no sorry she's saying the star one good night star => species=hamster | pet=sir nibbles a lot | urn=good night star
      A: Bless her. When would she like him back?
      U: no hurry whenever => return_day=dontcare
      A: Whose name shall I put as his owner?
      U: hers, amelie roche => owner=amelie roche
    - |
      U: do you take ponies
      A: We do, up to 400 kg.
      U: shes a shetland pony about 180. vet's coming on the 12th to put her to sleep so the 13th => species=shetland pony | weight_kg=180 | collection_day=13th
      A: Where from?
      U: windy ridge farm => collect_from=windy ridge farm
      U: she's picked up and is eating again!! cancel the date for now => collection_day=none
    - |
      A: Your name first, then your pet's.
      U: Max Keller, Oliver => owner=Max Keller | pet=Oliver
      A: Would you want to be with him?
      U: I couldn't bear to watch. But I want his ashes. => service=individual
      A: They'd be ready on 8 June or, for a fee, 5 June.
      U: the earlier 💔 => return_day=5 June
    - |
      U: urn: old friend => urn=old friend
      A: That holds an animal of up to 20 kg. How big was yours?
      U: 45 => weight_kg=45
      A: Then you'd need Great Heart or Tall Pine.
      U: first one suits him => urn=Great Heart
      A: What was he?
      U: newfoundland. Bear => species=newfoundland | pet=Bear
    - |
      U: I'm ringing round for my neighbour, Mr Szabo, who's 90 and too upset. His tortoise didn't wake from hibernation. I'm Jill. Any day would do to fetch it. => owner=Mr Szabo | species=tortoise | collection_day=dontcare
      A: That's kind of you. From where?
      U: 2 Chapel Yard, I'm at number 4 => collect_from=2 Chapel Yard
      A: Would he like an urn?
      U: I'll have to ask
    - |
      U: id like a photo frame and a fur locket for Pickle => keepsakes=photo frame, fur locket | pet=Pickle
      A: Of course. And an urn?
      U: the sunday walk one => urn=sunday walk
      U: We've talked it over and we're going to scatter her on the beach at Filey where she used to run, so no urn after all => urn=none
      U: add an ink print though => keepsakes=photo frame, fur locket, ink print
    - |
      U: want him back by saturday, you can get him thursday => return_day=saturday | collection_day=thursday
      A: We can. What animal?
      U: bearded dragon => species=bearded dragon
      A: Some families come and say goodbye in our chapel as it happens.
      U: yeah we'd like that => service=attended
      A: Who shall we expect?
      U: Tavita Leota => owner=Tavita Leota
- business: reptile boarding house
  slots:
    - {name: keeper}
    - {name: animalName}
    - {name: kind, values: [snake, lizard, tortoise, frog]}
    - {name: dropOff, type: date}
    - {name: pickUp, type: date}
    - {name: warmEnd, type: number, description: "basking temperature"}
    - {name: coolEnd, type: number, description: "temperature at the cool side"}
    - {name: foods, type: list}
    - {name: uvLamp, type: boolean}
    - {name: housing, values: {own: "the keeper brings the enclosure", standard: "our three-foot vivarium", large: "our six-foot vivarium"}}
  people: [keeper]
  chats:
    - |
      U: Off to Crete from 4 July to 18 July and need somewhere for Kevin, my beardie. He's 5, about 50cm, and eats locusts and rocket. => dropOff=4 July | pickUp=18 July | animalName=Kevin | kind=lizard | foods=locusts, rocket
      A: What temperatures does he like?
      U: 40 under the lamp, 26 the other side => warmEnd=40 | coolEnd=26
      A: Three-foot is £6 a night, six-foot £9.
      U: give him the big one => housing=large
      A: And you are?
      U: Stacey Mulgrew => keeper=Stacey Mulgrew
    - |
      A: Scales Hotel! Who's our guest?
      U: Noodle => animalName=Noodle
      A: And what is Noodle?
      U: ball python 🐍 => kind=snake
      A: Does she need ultraviolet?
      U: nope never had it => uvLamp=false
      U: ill bring her tub, she hates change => housing=own
    - |
      U: Gerald is a Hermann's, has been in the family since 1974, and must have his sun tube on for 12 hours daily. Dandelions and clover only, never lettuce. => animalName=Gerald | kind=tortoise | uvLamp=true | foods=Dandelions, clover
      A: Understood. When will you fetch him, and when does he arrive?
      U: 30 May; 16 May. => pickUp=30 May | dropOff=16 May
      U: He may have plantain as well. => foods=Dandelions, clover, plantain
    - |
      U: cool 22 warm 28 => coolEnd=22 | warmEnd=28
      A: Got it. For what animal?
      U: whites tree, the fat green hoppy kind => kind=frog
      A: Diet?
      U: crickets, waxworms => foods=crickets, waxworms
      U: no waxworms actually vet says hes obese => foods=crickets
    - |
      U: Last time you kept my leopard gecko at 36 and she came home stressed. It's 31. Write it down. She's coming on Friday. => kind=lizard | warmEnd=31 | dropOff=Friday
      A: I'm sorry. And 24 at the far end, as before?
      U: That part was right. => coolEnd=24
      A: Your name and hers?
      U: Imelda Voss, Mango => keeper=Imelda Voss | animalName=Mango
    - |
      U: hello i must go to my country for funeral, i bring my boa tomorrow, i dont know when i come back => kind=snake | dropOff=tomorrow
      A: I'm sorry. How long is the boa?
      U: 2 metres, small box is not possible and mine is too heavy to carry => housing=large
      A: What does it eat?
      U: rats => foods=rats
      U: i have ticket now, i take him 9 march => pickUp=9 march
    - |
      U: it's my son's chameleon he's called darth vader my son's called ethan but put me down i'm ruth abernethy and it definitely needs the special light => kind=lizard | animalName=darth vader | keeper=ruth abernethy | uvLamp=true
      A: We have space from 1 Aug or 8 Aug.
      U: the second => dropOff=8 Aug
      A: What heat?
      U: no idea i'll ask him
      U: he says thirty at the top => warmEnd=thirty
    - |
      U: Owner: Jiho Seong. Animal: Pretzel (corn). Hot spot: 29. Cool side: 21. UVB: no. Feed: mice, every 10 days. In: 22 Dec. Out: 2 Jan. Vet: Dr Crane. => keeper=Jiho Seong | animalName=Pretzel | kind=snake | warmEnd=29 | coolEnd=21 | uvLamp=false | foods=mice | dropOff=22 Dec | pickUp=2 Jan
      A: We're closed on 2 Jan. 3 Jan or 4 Jan?
      U: The earlier. => pickUp=3 Jan
      A: Enclosure?
      U: Any. => housing=dontcare
    - |
      U: how much for a week
      A: £42 in our regular vivarium, £28 if you bring yours.
      U: mine wont fit in the car so the first => housing=standard
      A: What's staying?
      U: blue tongue skink, Doris => kind=lizard | animalName=Doris
      U: mon to the following tues => dropOff=mon | pickUp=following tues
    - |
      A: What should the thermostat read at the cold side and at the hot side?
      U: 20 and 33 => coolEnd=20 | warmEnd=33
      A: For a horsfield we'd usually go to 35.
      U: ok use yours, he is a horsfield yes => warmEnd=35 | kind=tortoise
      A: Who's the owner?
      U: Abdullahi Warsame => keeper=Abdullahi Warsame
    - |
      U: drop 10 oct collect 17 oct for lady gaga => dropOff=10 oct | pickUp=17 oct | animalName=lady gaga
      A: Booked. Species?
      U: iguana => kind=lizard
      U: The airline's gone bust, can you believe it, and we've no idea when we're going now. Wipe both dates and I'll be back in touch. => dropOff=none | pickUp=none
    - |
      A: Hi Tom. Slinky again, in his own tank, on chicks?
      U: yes, but he's gone off chicks, it's quail now => animalName=Slinky | housing=own | foods=quail
      A: Would you like a UV tube added?
      U: makes no difference to him => uvLamp=dontcare
      A: Arriving?
      U: next saturday => dropOff=next saturday
    - |
      U: I've got a snake too but he's staying with my brother. It's only the pacman, Blob, who needs you, he just sits in his moss and croaks => kind=frog | animalName=Blob
      A: What does Blob eat?
      U: earthworms and roaches => foods=earthworms, roaches
      A: We have no roaches. Crickets instead?
      U: sure => foods=earthworms, Crickets
    - |
      U: I teach Year 4 and our class pet, Professor Shell, needs a home over half term. He's the slow sort with a house on his back. => animalName=Professor Shell | kind=tortoise
      A: Happily. Who's responsible for him?
      U: Anneliese Okoro => keeper=Anneliese Okoro
      A: When will you collect?
      U: Any day that suits you => pickUp=dontcare
      A: Our smaller vivarium should do.
      U: Fine => housing=standard
    - |
      U: basking 45 for my ackie monitor => warmEnd=45 | kind=lizard
      A: And the other end?
      U: 27 => coolEnd=27
      A: Lighting?
      U: strong uvb, 12% => uvLamp=true
      U: forget the 27, just let it be room temp ill check and tell u => coolEnd=none
      A: Sure. Name of the keeper?
      U: Zoltán Fekete => keeper=Zoltán Fekete
- business: canine hydrotherapy pool
  slots:
    - {name: dog}
    - {name: handler}
    - {name: vet, description: "the referring vet"}
    - {name: breed}
    - {name: reason, values: {post-op: "recovering from surgery", arthritis: "stiff, worn joints", weight: "slimming", fun: "play and fitness"}}
    - {name: kit, values: [pool, treadmill]}
    - {name: swims, type: number, description: "sessions to book"}
    - {name: op date, type: date}
    - {name: first swim, type: date}
    - {name: nervous, type: boolean, description: "afraid of water"}
    - {name: policy, description: "insurance policy number"}
  people: [handler, vet]
  chats:
    - |
      U: Murphy had his cruciate repaired on 6 February and Dr Kaur says he can start with you from 20 March. He's a 7 year old boxer. => dog=Murphy | reason=post-op | op date=6 February | vet=Dr Kaur | first swim=20 March | breed=boxer
      A: How is he with water?
      U: can't keep him out of it => nervous=false
      A: Blocks are 5 or 10.
      U: the bigger, insurance is paying => swims=10
      A: Number?
      U: PP/77-410-K => policy=PP/77-410-K
    - |
      A: Paddle Paws. Who's the swimmer?
      U: Alan => dog=Alan
      A: And who's on the other end of the lead?
      U: Bella Marchetti => handler=Bella Marchetti
      A: What brings Alan in?
      U: hes a pug shaped like a barrel and needs to lose 3kg => breed=pug | reason=weight
      A: Swimming, or walking on the belt?
      U: the belt => kit=treadmill
    - |
      U: nothing wrong with her she just loves a splash 🐶 => reason=fun | nervous=false
      A: Great! Breed?
      U: sprocker => breed=sprocker
      A: Saturday or Sunday?
      U: sat, just the once to try => first swim=sat | swims=1
    - |
      U: Our old girl Tess is 13 and creaks getting up in the mornings, it's her hips and elbows wearing out. She trembles at bath time, so please go slowly. => dog=Tess | reason=arthritis | nervous=true
      A: We will. Who looks after her medically?
      U: Fiona Galbraith => vet=Fiona Galbraith
      A: The treadmill is less frightening than the pool.
      U: then the less frightening one => kit=treadmill
    - |
      A: When was the surgery, and when would you like to begin?
      U: 2 may, 1 june => op date=2 may | first swim=1 june | reason=post-op
      A: Your name and the surgeon's?
      U: Kirill Antonov, Mr Hale => handler=Kirill Antonov | vet=Mr Hale
      U: checked the bill, op was 3 may => op date=3 may
    - |
      U: I paid for 6 sessions and you've cancelled 2. Book me 4 more, starting Monday, and in the actual water, swimming, not that conveyor thing. => swims=4 | first swim=Monday | kit=pool
      A: I'm sorry. Which dog?
      U: Captain Jack => dog=Captain Jack
      A: Shall I claim on policy 55102-B as before?
      U: Yes. => policy=55102-B
    - |
      U: hello, my dog is shiba inu, name is Mochi. she will have operation of the knee on 14 October, I want to prepare for after => breed=shiba inu | dog=Mochi | op date=14 October | reason=post-op
      A: We could start on 11 November or 25 November.
      U: later is more safe => first swim=25 November
      A: Pool or treadmill?
      U: you are expert, either => kit=dontcare
    - |
      U: policy number is a b 9 9 0 4 no hang on that's the cat's the dog's is a b 9 9 1 7 and he's a dachshund called frank => policy=a b 9 9 1 7 | breed=dachshund | dog=frank
      A: Thank you. Why is Frank coming?
      U: they operated on his spine => reason=post-op
      A: Who did?
      U: dr lindiwe moyo => vet=lindiwe moyo
    - |
      U: Referral from Dr Owen Parry. Patient: Nala, Rottweiler, 48 kg, target 40. Owner: Mrs Shirin Daud. Plan: 8 pool sessions for obesity. Temperament: fearful of water. => vet=Owen Parry | dog=Nala | breed=Rottweiler | handler=Shirin Daud | swims=8 | kit=pool | reason=weight | nervous=true
      A: Thank you. Any start date?
      U: No preference. => first swim=dontcare
      U: Her son Omar Daud will be the one bringing her. => handler=Omar Daud
    - |
      U: does it help with arthritis? my last dog had it
      A: It often does.
      U: good to know. this one's fit as a flea tho, just want to tire him out => reason=fun
      A: What is he?
      U: border collie x => breed=border collie x
      A: 3 swims for £60?
      U: deal => swims=3
    - |
      U: start ziggy on thursday => dog=ziggy | first swim=thursday
      A: Lovely. Are his stitches out?
      U: No, and he's chewed two of them, so we're back at the surgery tonight. Better take Thursday off until they say he's healed. => first swim=none | reason=post-op
      A: Of course. When was it done?
      U: last friday => op date=last friday
    - |
      A: Hello, I'm Jess, the therapist. Your name?
      U: Eamon Tuohy => handler=Eamon Tuohy
      A: And your dog's?
      U: Jess as well, funnily => dog=Jess
      A: Ha! Breed?
      U: lurcher => breed=lurcher
      A: Does she like getting wet?
      U: walks round puddles, terrified => nervous=true
      A: What's the trouble?
      U: OA in both wrists => reason=arthritis
    - |
      U: put it on insurance, ref MP 0032 981 => policy=MP 0032 981
      A: They don't cover slimming swims, I'm afraid.
      U: typical. thats what its for, so remove the policy => policy=none | reason=weight
      A: How many would you like?
      U: was going to be 12 but if im paying, 6 => swims=6
    - |
      U: We used to see Dr Bell, but since the move Toffee is under Dr Nasser at the one on the ring road, and he'll send the form. => dog=Toffee | vet=Dr Nasser
      A: Thanks. We have 9 Jan in the pool or 12 Jan on the treadmill.
      U: the swimming one => first swim=9 Jan | kit=pool
      A: How many sessions?
      U: as many as you think, I don't mind => swims=dontcare
    - |
      U: 2 sessions for my cockapoo => swims=2 | breed=cockapoo
      A: Is he happy in water?
      U: think so yes => nervous=false
      U: partner says he screamed the place down at the lake last summer so actually no hes scared => nervous=true
      A: Who's bringing him?
      U: Rukmini Iyer => handler=Rukmini Iyer
- business: alpaca trekking farm
  slots:
    - {name: booker}
    - {name: alpaca, description: "the animal asked for"}
    - {name: walk, description: "name of the route"}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: trek_date, type: date}
    - {name: trek_time, type: time}
    - {name: refreshment, values: {cream tea: "scones and jam", picnic: "sandwiches outdoors", cocoa: "a hot drink by the fire"}}
    - {name: step_free, type: boolean, description: "needs a path fit for wheels"}
    - {name: car_reg, description: "number plate for the gate"}
  people: [booker]
  chats:
    - |
      U: Hi, it's me, my husband and our three kids, who are 6, 9 and 12, on 14 April. The youngest is desperate to walk Sir Fluffington, she's seen him on Instagram. => adults=2 | children=three | trek_date=14 April | alpaca=Sir Fluffington
      A: He does Round the Pond at 10:00 and Top of the World at 14:00.
      U: the morning one => walk=Round the Pond | trek_time=10:00
      A: Anything to eat after?
      U: scones! => refreshment=cream tea
      A: And the plate, for the gate?
      U: YK19 ZPF => car_reg=YK19 ZPF
    - |
      A: Woolly Walks! Who's booking?
      U: Dennis Achterberg => booker=Dennis Achterberg
      A: Anyone you'd like to lead?
      U: Brian => alpaca=Brian
      A: How many grown-ups and little ones?
      U: 4 and 1 => adults=4 | children=1
      U: the little one's in a pushchair so no stiles => step_free=true
    - |
      U: proposing to my gf 💍 want the sunset stroll on 2 aug, just us => walk=sunset stroll | trek_date=2 aug | adults=2
      A: How exciting! Romeo or Dave can carry the ring.
      U: lol has to be the second => alpaca=Dave
      A: Picnic or cocoa?
      U: the one with the fire => refreshment=cocoa
    - |
      U: I am arranging an outing for 18 Brownies and 4 leaders. We did the llamas elsewhere last year. All are able-bodied and fond of mud. => children=18 | adults=4 | step_free=false
      A: Then try Over the Hill or Three Bridges.
      U: The latter. => walk=Three Bridges
      A: Your name?
      U: Philomena Oakes => booker=Philomena Oakes
      U: Two girls have dropped out, so 16. => children=16
    - |
      U: saturday 11am => trek_date=saturday | trek_time=11am
      A: That's full. Sunday at 11am, or Saturday at 3pm?
      U: keep the day => trek_time=3pm
      A: Which alpaca?
      U: any that doesnt spit => alpaca=dontcare
      A: Vehicle?
      U: B16 DOG => car_reg=B16 DOG
    - |
      U: We booked Pebbles last time and got some grumpy thing called Nigel who sat down for 20 minutes. Pebbles, please, guaranteed, next Sunday. => alpaca=Pebbles | trek_date=next Sunday
      A: Guaranteed. The same route, Bluebell Loop?
      U: Yes. => walk=Bluebell Loop
      A: Would you like a cream tea on us?
      U: Make it the sandwiches. => refreshment=picnic
    - |
      U: Hello, we are tourists from Germany with a camper, the sign is M-KX 4471. My father sits in a wheelchair. We are 3 adults. => car_reg=M-KX 4471 | step_free=true | adults=3
      A: Easy Does It is our level route. Shall I book that?
      U: Yes please => walk=Easy Does It
      A: When?
      U: Tomorrow, the hour is equal to us => trek_date=Tomorrow | trek_time=dontcare
    - |
      U: it's for my mum's seventieth she's called sandra i'm called nicola frayne and there's me her and my twin boys and we'd like the one called salt and pepper => booker=nicola frayne | adults=2 | children=2 | alpaca=salt and pepper
      A: Lovely. 9:30, 12:30 or 15:30?
      U: middle => trek_time=12:30
      U: oh and my brother's coming too he's forty => adults=3
    - |
      U: Lead guest: Farida Haidari. Route: 2 Mile Amble. Adults: 6. Under 16s: 0. Date: 9 Sept. Time: 13:15. Vehicle: LD70 WWA. Occasion: 30th birthday. => booker=Farida Haidari | walk=2 Mile Amble | adults=6 | children=0 | trek_date=9 Sept | trek_time=13:15 | car_reg=LD70 WWA
      A: Thanks. Refreshments?
      U: Whatever's easiest. => refreshment=dontcare
      U: We're coming by train now, so delete the car. => car_reg=none
    - |
      U: is marshmallow still with you
      A: He is, aged 15!
      U: aww can i have him => alpaca=marshmallow
      A: He only does the short one now, Once Round the Orchard.
      U: thats fine => walk=Once Round the Orchard
      A: How many?
      U: just me => adults=1
    - |
      A: How many under-16s, and how many over?
      U: 5, 2 => children=5 | adults=2
      A: Cream tea is £9 a head, cocoa £3.
      U: cheap one => refreshment=cocoa
      U: Actually we've got a table at the pub at 1 and they'll never eat their lunch after all that sugar, so nothing thanks => refreshment=none
    - |
      U: reg is 231-D-40918, irish plates => car_reg=231-D-40918
      A: Thanks. Under what name?
      U: Caoimhe Ó Dálaigh => booker=Caoimhe Ó Dálaigh
      A: We've 6 May or 13 May.
      U: we sail home on the 10th so the first => trek_date=6 May
      A: Any trouble with steps or rough ground?
      U: none at all => step_free=false
    - |
      U: the long way home on boxing day with elvis => walk=long way home | trek_date=boxing day | alpaca=elvis
      A: That route has steep steps. All right?
      U: Ah, no, Grandad's bringing his mobility scooter and he won't be left behind. Scrap that route and I'll look at the map again. => walk=none | step_free=true
      A: No problem. Time?
      U: before noon => trek_time=before noon
    - |
      U: team day, 11 staff => adults=11
      A: Great. Which route?
      U: not fussed => walk=dontcare
      A: Who's the contact?
      U: my boss is Greg Lunt but put me, Sunita Rao => booker=Sunita Rao
      A: How about Friday at 14:00?
      U: that time but thursday => trek_time=14:00 | trek_date=thursday
    - |
      U: me and my granddaughter, she's 8 => adults=1 | children=1
      A: Gentle ones for children are Honey, Button and Mr Bean.
      U: she says the last => alpaca=Mr Bean
      A: Your car?
      U: red Fiesta, SN64 OOL => car_reg=SN64 OOL
      U: sorry thats zero zero, SN64 00L => car_reg=SN64 00L
      U: and a hot chocolate each => refreshment=cocoa
- business: wildlife casualty hotline
  slots:
    - {name: finder}
    - {name: animal}
    - {name: count, type: number}
    - {name: signs, type: list, description: "what seems wrong"}
    - {name: spot, description: "where the animal is"}
    - {name: found_at, type: time}
    - {name: meet_at, type: time, description: "handover to the rescuer"}
    - {name: stage, values: [baby, juvenile, adult]}
    - {name: contained, type: boolean}
    - {name: transport, values: {finder: "the caller brings it in", volunteer: "we send someone"}}
  people: [finder]
  chats:
    - |
      U: There's a hedgehog wobbling about on my lawn in broad daylight, I first saw it at 11 and it's got flies on it. I've put it in a cat carrier. => animal=hedgehog | signs=wobbling, flies | spot=lawn | found_at=11 | contained=true
      A: Well done. Can you get it to us?
      U: I don't drive => transport=volunteer
      A: Pam can come at 13:00 or 15:30.
      U: the sooner => meet_at=13:00
      A: Who should she ask for?
      U: Maureen Adjei => finder=Maureen Adjei
    - |
      A: Wildlife line. What have you found?
      U: ducklings, 6, no mum => animal=ducklings | count=6 | stage=baby
      A: Where?
      U: outside pets at home => spot=pets at home
      A: Have you caught them?
      U: no theyre running everywhere => contained=false
      U: theres 7!! one was under a trolley => count=7
    - |
      U: swan with fishing line round its leg and bleeding, at kings lock => animal=swan | signs=fishing line, bleeding | spot=kings lock
      A: Is it white or greyish brown?
      U: brownish but nearly full size => stage=juvenile
      A: Please don't approach. We'll send Raj for 17:15.
      U: ok ill wait for him => transport=volunteer | meet_at=17:15
      U: its not bleeding actually thats red weed => signs=fishing line
    - |
      U: Good evening. At 6:40 my cat Wellington brought in a fully grown blackbird, which has a drooping wing. It is in a shoebox, and I am happy to drive over. => found_at=6:40 | stage=adult | animal=blackbird | signs=drooping wing | contained=true | transport=finder
      A: Thank you. When can you be here?
      U: By 8. => meet_at=8
      A: Your name?
      U: Ambrose Keating => finder=Ambrose Keating
    - |
      A: When did you first see it, and when could you meet our driver?
      U: 7am, noon => found_at=7am | meet_at=noon | transport=volunteer
      A: What is it?
      U: badger. thought it was a dog at first => animal=badger
      A: What's wrong with it?
      U: limping => signs=limping
      U: and one eye shut => signs=limping, one eye shut
    - |
      U: I rang at 2 and was told someone called Steve would come and NOBODY has. This deer has been stuck in a fence on Gallows Lane since I found it at 1:30. => animal=deer | signs=stuck in a fence | spot=Gallows Lane | found_at=1:30
      A: I'm sorry. I can have a team there at 16:10.
      U: Do it. => meet_at=16:10 | transport=volunteer
      A: Who will they be meeting?
      U: Bronagh Teague => finder=Bronagh Teague
    - |
      U: hello i find small animal, in my language is nietoperz, it fly in night. ah, bat. is on floor of garage, not moving => animal=bat | spot=garage | signs=not moving
      A: Don't touch it with bare hands. Just one?
      U: yes => count=1
      A: Is it covered?
      U: i put bucket over => contained=true
      A: Your name?
      U: Przemysław Gajda => finder=Przemysław Gajda
    - |
      U: we were taking the shed down and there's a nest of mice no they're squirrels three of them pink with their eyes still closed and they feel cold => animal=squirrels | count=three | stage=baby | signs=cold
      A: Keep them warm. Can you bring them, or shall we come?
      U: either whatever's quicker => transport=dontcare
      A: It's quicker if you drive.
      U: right i'll do that be there at half four => transport=finder | meet_at=half four
    - |
      U: Reported by: PC Dale Munro. Species: barn owl. Number: 1. Location: A66 layby. Time found: 05:20. Condition: concussed, thin. Boxed: yes. Log 0417. => finder=Dale Munro | animal=barn owl | count=1 | spot=A66 layby | found_at=05:20 | signs=concussed, thin | contained=true
      A: Thank you. When would suit for a handover?
      U: Any time. => meet_at=dontcare
      U: It is now at Penrith police station. => spot=Penrith police station
    - |
      U: do foxes get mange? had one last year with it
      A: They do. Have you seen one now?
      U: yeah a pair, both grown, bald tails, behind the jolly sailor => animal=foxes | count=2 | stage=adult | signs=bald tails | spot=jolly sailor
      A: Are they trapped anywhere?
      U: no roaming free => contained=false
    - |
      U: gull in a box, ill bring it at 5 => animal=gull | contained=true | transport=finder | meet_at=5
      A: Thanks. What's wrong?
      U: oiled => signs=oiled
      U: omg its got out and is on the shed roof 😩 so forget 5, I've no idea when I'll get hold of it again => contained=false | meet_at=none
    - |
      A: Who am I speaking to?
      U: Robin Fox => finder=Robin Fox
      A: And the casualty?
      U: a pigeon => animal=pigeon
      A: How old, would you say?
      U: feathered but still squeaking, sort of a teenager => stage=juvenile
      A: When did you spot it?
      U: about 9:15 => found_at=9:15
      A: Where is it?
      U: platform 2 => spot=platform 2
    - |
      U: My daughter Isla found it, but I'm the one to deal with, Gordon Rennie. It's a seal on West Sands, a tiny white fluffy one, coughing. => finder=Gordon Rennie | animal=seal | spot=West Sands | stage=baby | signs=coughing
      A: Please keep dogs away. Our medic can be there at 10:45 or 12:00.
      U: Tide's in by 12, so the first => meet_at=10:45 | transport=volunteer
      U: it has a runny nose too => signs=coughing, runny nose
    - |
      U: grass snake tangled in netting => animal=grass snake | signs=tangled in netting
      A: Where?
      U: plot 14 => spot=plot 14
      A: Shall we send someone?
      U: hang on my neighbour's having a go with scissors
      U: he's freed it but it has a cut, so only that now. we'll run it over to you => signs=cut | transport=finder
    - |
      U: found at 8 no 8:30, a leveret => found_at=8:30 | animal=leveret | stage=baby
      A: Mothers leave them alone all day. Is it hurt?
      U: shivering maybe => signs=shivering
      U: Watched it for another 10 minutes and honestly it looks perfectly fine, I think it was only the grass moving, so cross that out => signs=none
      A: Good. Is it still loose?
      U: yes havent touched it => contained=false
- business: racing pigeon federation
  slots:
    - {name: fancier}
    - {name: loft, description: "name of the loft"}
    - {name: ring, description: "ring number of the nominated bird"}
    - {name: bird_nm, description: "name of the nominated bird"}
    - {name: lib_pt, description: "place of release"}
    - {name: n_cocks, type: number}
    - {name: n_hens, type: number}
    - {name: cls, values: {young: "hatched this year", yearling: "hatched last year", old: "two years or more"}}
    - {name: clock, values: {electronic: "a chip read at the trap", manual: "a rubber ring put in a clock"}}
    - {name: pool, description: "stake on the nominated bird"}
    - {name: vacc, type: boolean, description: "vaccinated this season"}
  people: [fancier]
  chats:
    - |
      U: Put me down for Thurso, 8 cocks and 5 hens. I sent 20 to Perth last week and only got 14 back, so I'm going careful. => lib_pt=Thurso | n_cocks=8 | n_hens=5
      A: Which is your nominated bird?
      U: blue thunder, GB22 N 04417 => bird_nm=blue thunder | ring=GB22 N 04417
      A: Pools are £2, £5 or £10.
      U: top whack => pool=£10
      A: Name?
      U: Alf Higginbottom => fancier=Alf Higginbottom
    - |
      A: Race secretary. Your name and your loft's?
      U: Jef Vandenbroucke, high hopes => fancier=Jef Vandenbroucke | loft=high hopes
      A: What age are you sending?
      U: this spring's babies => cls=young
      A: Jabbed?
      U: all done in April => vacc=true
      A: How do you time in?
      U: pad on the trap => clock=electronic
    - |
      U: hens 12 cocks 3 => n_hens=12 | n_cocks=3
      A: For Carentan or Messac?
      U: the second => lib_pt=Messac
      U: one hen's gone lame, 11 => n_hens=11
      A: Are they vaccinated?
      U: not yet, vet's out of stock => vacc=false
    - |
      U: I still use my father's wooden Toulet with the thimbles, and I don't intend to change at 83. My entry is Lady Margaret, a five year old hen. => clock=manual | bird_nm=Lady Margaret | cls=old
      A: Splendid. Is she going alone?
      U: With her two sisters. => n_hens=3
      A: And you are?
      U: Stanley Prothero => fancier=Stanley Prothero
    - |
      U: You had my bird down as NL21-1188342 on the result and it's NL21-1188324. Cost me 60 quid in pools. Get it right this week. => ring=NL21-1188324
      A: Apologies. Same stake as last week, £5?
      U: Yes. => pool=£5
      A: And the loft?
      U: Carter & Son => loft=Carter & Son
    - |
      U: Hello I am new member, before I raced in Romania 15 years. My birds are all born last year. I send 6 males, no females. => cls=yearling | n_cocks=6 | n_hens=0
      A: Welcome! Your name?
      U: Costel Munteanu => fancier=Costel Munteanu
      A: Which race?
      U: any one, is for training => lib_pt=dontcare
    - |
      U: nominate second wind no scratch that he's moulting nominate not for sale ring number is i h u 23 s 5501 and put three pound on him => bird_nm=not for sale | ring=i h u 23 s 5501 | pool=three pound
      A: From where?
      U: penzance => lib_pt=penzance
      A: ETS?
      U: no rubbers => clock=manual
    - |
      U: Member: Mrs Dilys Bowen. Loft: Valley View. Race: Lerwick, 512 miles. Old birds. C: 4. H: 4. PMV certificate attached. Timing: ETS. Convoyer: J. Platt. => fancier=Dilys Bowen | loft=Valley View | lib_pt=Lerwick | cls=old | n_cocks=4 | n_hens=4 | vacc=true | clock=electronic
      A: Lerwick is off because of fog. Wick or Fraserburgh instead?
      U: The first. => lib_pt=Wick
      U: And leave the hens at home. => n_hens=none
    - |
      A: How many of each, hens first?
      U: 7 and 9 => n_hens=7 | n_cocks=9
      A: Pooling anything?
      U: a fiver on Red Rum 2 => pool=fiver | bird_nm=Red Rum 2
      U: wife's seen the bank statement 😬 no bet => pool=none
    - |
      U: can yearlings go in the channel race
      A: They can, from Falaise.
      U: good, enter mine for that => cls=yearling | lib_pt=Falaise
      A: How many?
      U: a pair, one of each => n_cocks=1 | n_hens=1
      A: Flying as?
      U: sky high lofts => loft=sky high lofts
    - |
      U: I'm entering for my grandad Yusuf Kaplan as he's in hospital, I'm Deniz. His best one is called little miss and he says she's had her needle. => fancier=Yusuf Kaplan | bird_nm=little miss | vacc=true
      A: What's on her leg?
      U: GB-24-Z-00931 => ring=GB-24-Z-00931
      A: What clock does he use?
      U: dunno ill look
      U: its a box with a screen that beeps when they land => clock=electronic
    - |
      A: Same as last Saturday, Ron? Newark, 10 cocks?
      U: same place, but 14 => lib_pt=Newark | n_cocks=14
      A: Nominating Steady Eddie again?
      U: no a hawk had him. his brother, Plan B => bird_nm=Plan B
      A: Sorry to hear it. Ring?
      U: SU23 P 771 => ring=SU23 P 771
    - |
      U: nom is BE 20-6033118, golden girl => ring=BE 20-6033118 | bird_nm=golden girl
      A: Noted. Which class?
      U: shes four so with the veterans => cls=old
      U: Just been down the garden and she's laid an egg, so she's not going anywhere. Take her name and number off and I'll pick another tonight. => ring=none | bird_nm=none
    - |
      U: Our school loft, Wings of Year 6, would like to enter 5 hens that the children hatched in March. Mr Okafor the caretaker helps, but I am the member. => loft=Wings of Year 6 | n_hens=5 | cls=young
      A: And your name?
      U: Tamsin Greenhalgh => fancier=Tamsin Greenhalgh
      A: We can lend either sort of clock.
      U: We don't mind which. => clock=dontcare
    - |
      U: whats the shortest race
      A: Wetherby is 60 miles, Grantham 130 and Bedford 190.
      U: the short one then => lib_pt=Wetherby
      A: Have they been vaccinated this year?
      U: last year only => vacc=false
      A: They must be before basketing. Who's entering?
      U: Marek Dvořák => fancier=Marek Dvořák
      U: 50p in the pool => pool=50p
- business: secure dog field hire
  slots:
    - {name: hirer}
    - {name: dogNames, type: list}
    - {name: dogCount, type: number}
    - {name: humans, type: number}
    - {name: field, values: {meadow: "open grass for running", woodland: "trees and scents", agility: "jumps and tunnels", barn: "under cover"}}
    - {name: day, type: date}
    - {name: from, type: time}
    - {name: to, type: time}
    - {name: reactive, type: boolean, description: "must not meet other dogs"}
    - {name: plate}
  people: [hirer]
  chats:
    - |
      U: I've got two rescue greyhounds, Flash and Susan, who've never been off lead and just need somewhere flat to zoom. Sunday 9 till 10 if poss. => dogCount=two | dogNames=Flash, Susan | field=meadow | day=Sunday | from=9 | to=10
      A: How are they with other dogs?
      U: totally fine => reactive=false
      A: How many people?
      U: me and my partner => humans=2
      A: Registration?
      U: WP68 HND => plate=WP68 HND
    - |
      A: Run Free Fields. Who's booking?
      U: Charlie Bassett => hirer=Charlie Bassett
      A: And who's running?
      U: Henry => dogNames=Henry
      A: Does he need a clear car park?
      U: yes he goes ballistic if he sees another dog => reactive=true
      U: forecast is awful so the one with a roof => field=barn
    - |
      U: puppy party!! 8 dogs 11 people 🎂 => dogCount=8 | humans=11
      A: Fun! When?
      U: 6 July, finishing at 4, starting 2:30 => day=6 July | to=4 | from=2:30
      A: Meadow or agility?
      U: the one with stuff to climb => field=agility
      U: one more pup coming => dogCount=9
    - |
      U: Somebody's spaniel was still in the field at 5 past when we arrived, and Tyson cannot be near other dogs, that's the entire reason I pay you. Rebook me tomorrow. => dogNames=Tyson | reactive=true | day=tomorrow
      A: I'm sorry. 7:00 to 8:00 or 19:00 to 20:00?
      U: Evening. => from=19:00 | to=20:00
      A: Still the van, FG12 KLM?
      U: No, my wife's car, EO21 RRX => plate=EO21 RRX
    - |
      U: dog walker here, bringing milo, luna, pip and dave => dogNames=milo, luna, pip, dave | dogCount=4
      A: Just you with them?
      U: yep => humans=1
      U: luna's in season so shes out => dogNames=milo, pip, dave | dogCount=3
      A: Which field?
      U: whichever's free => field=dontcare
    - |
      U: Good morning. My elderly beagle no longer runs but dearly loves to sniff about among trees. Might we come on Wednesday at 11? I am Mrs Edith Lowndes. => field=woodland | day=Wednesday | from=11 | hirer=Edith Lowndes | dogCount=1
      A: Of course. Until 11:30 or 12:00?
      U: The shorter will be ample. => to=11:30
      A: And his name?
      U: Mr Darcy => dogNames=Mr Darcy
    - |
      A: How many on two legs and how many on four?
      U: 3 and 2 => humans=3 | dogCount=2
      A: When will you leave, and when arrive?
      U: 17:45, 17:00 => to=17:45 | from=17:00
      A: Day?
      U: any weekday is fine, dont mind => day=dontcare
    - |
      U: Hello, my dog Burek is from street in Bosnia, he is afraid and bites dogs. I come with my son. Car is rental, number I think KM73 TUV. => dogNames=Burek | reactive=true | humans=2 | plate=KM73 TUV
      A: No problem. Your name?
      U: Amra Hadžić => hirer=Amra Hadžić
      U: they give me different car now, delete that number => plate=none
    - |
      U: saturday from ten no half ten till half eleven in the woods it's for rolo and also my mum's dog biscuit so that's two => day=saturday | from=half ten | to=half eleven | field=woodland | dogNames=rolo, biscuit | dogCount=two
      A: The woodland is shut for felling. The meadow's open.
      U: go on then => field=meadow
      A: Name?
      U: jamie oduya => hirer=jamie oduya
    - |
      U: Club: Flying Paws. Contact: Henrietta Szabo. Dogs: 6. Handlers: 5. Equipment needed: weaves and hurdles. 12 Oct, 18:00-19:30. All dogs sociable. Invoice 2210 paid. => hirer=Henrietta Szabo | dogCount=6 | humans=5 | field=agility | day=12 Oct | from=18:00 | to=19:30 | reactive=false
      A: It's dark by 18:30. Shall I move you to 16:30 until 18:00?
      U: Yes, please. => from=16:30 | to=18:00
    - |
      U: how high is the fence
      A: Six feet in the meadow, eight in the woodland.
      U: husky. the higher one => field=woodland
      A: What's the escape artist called?
      U: no way jose => dogNames=no way jose
      A: When?
      U: friday, any start time => day=friday | from=dontcare
    - |
      A: Hi Priya, your usual Tuesday, 8:00, with Bhaji?
      U: yes, and we've got a new puppy, Samosa, so her too => day=Tuesday | from=8:00 | dogNames=Bhaji, Samosa | dogCount=2
      A: Congratulations! Finishing at 8:50?
      U: 8:30, she's only tiny => to=8:30
      U: new car too, PR11 YAA => plate=PR11 YAA
    - |
      U: indoor one today at 3 => field=barn | day=today | from=3
      A: Booked. Name?
      U: Lars Østergaard => hirer=Lars Østergaard
      U: He's just been sick all over the back seat, 2 minutes from home, so we won't make it. Cancel the day and time please. => day=none | from=none
    - |
      U: Our last dog hated everything but this one, Waffle, loves everyone, we only need the field because his recall is rubbish. All five of us are coming. => dogNames=Waffle | reactive=false | humans=five
      A: The meadow is £10 and the agility field £14.
      U: cheaper => field=meadow
      A: Would you like Monday at 4?
      U: need to check the kids' clubs
    - |
      A: What should the gate camera look for?
      U: K9 4 EVA => plate=K9 4 EVA
      A: Driven by?
      U: Shaniqua Bell => hirer=Shaniqua Bell
      A: With?
      U: Ace, King and Queenie => dogNames=Ace, King, Queenie | dogCount=3
      U: sorry Jack not King, King's at the groomer => dogNames=Ace, Jack, Queenie
      A: Until when?
      U: 1pm => to=1pm
- business: cat show entries
  slots:
    - {name: exhibitor}
    - {name: breeder}
    - {name: cat, description: "registered name"}
    - {name: breed}
    - {name: section, values: {kitten: "under nine months", adult: "entire, nine months or over", neuter: "neutered or spayed pedigree", household pet: "no pedigree"}}
    - {name: reg no}
    - {name: born, type: date}
    - {name: show date, type: date}
    - {name: pen, values: [single, double]}
    - {name: side classes, type: list}
    - {name: catalogue, type: boolean}
  people: [exhibitor, breeder]
  chats:
    - |
      U: I'd like to enter Silverglen Dancing in the Dark, known at home as Bob, for 15 November. He's a Maine Coon, 4 years old and has had the snip. => cat=Silverglen Dancing in the Dark | show date=15 November | breed=Maine Coon | section=neuter
      A: Standard pen or the wide one?
      U: he's 10 kilos, the wide => pen=double
      A: Who bred him?
      U: Annette Kowal => breeder=Annette Kowal
      A: And who's showing?
      U: Derek Plumb => exhibitor=Derek Plumb
    - |
      U: shes just a moggy we found in a skip, can she enter? called princess trash => section=household pet | cat=princess trash
      A: Certainly! Side classes are Best Whiskers, Best Rescue and Loudest Purr.
      U: last two => side classes=Best Rescue, Loudest Purr
      A: A printed programme is £5.
      U: yes i want her name in print 😻 => catalogue=true
    - |
      A: Show secretary. Date of birth and date of show, please?
      U: 2 March, 20 July => born=2 March | show date=20 July
      A: So under nine months on the day?
      U: yes => section=kitten
      A: Number on the pink slip?
      U: CS/SBI 0448-21a => reg no=CS/SBI 0448-21a
      A: Breed?
      U: birman => breed=birman
    - |
      U: Bred by Mrs Yolande Petit, owned and shown by myself, Count Aurel Bánffy. The cat is Moonrise Over Paris, a Chartreux stud of three years. => breeder=Yolande Petit | exhibitor=Aurel Bánffy | cat=Moonrise Over Paris | breed=Chartreux | section=adult
      A: Thank you. Spring is on 6 April, autumn on 12 October.
      U: Autumn; his coat is better. => show date=12 October
      A: Catalogue?
      U: I have no need of one. => catalogue=false
    - |
      U: Last year you printed my cat as a Burmese. She is a TONKINESE. And I bred her myself, not Carol Dyer. Sheila Munt, M-U-N-T. => breed=TONKINESE | breeder=Sheila Munt
      A: I do apologise. Are you exhibiting her too?
      U: Naturally. => exhibitor=Sheila Munt
      A: Her full name?
      U: Tea for Two => cat=Tea for Two
      U: And the ordinary small pen. => pen=single
    - |
      U: side classes debutante, novice, radius => side classes=debutante, novice, radius
      A: Has the cat been shown before?
      U: once in may
      A: Then it can't be a debutante.
      U: ok swap that for limit => side classes=limit, novice, radius
      A: Pen size?
      U: either => pen=dontcare
    - |
      U: Hello, I bring my siberian from Latvia, document number LV*FEL 19.0773. She is born 8 January 2021, sterilised. Breeder was Ilze Ozola. => breed=siberian | reg no=LV*FEL 19.0773 | born=8 January 2021 | section=neuter | breeder=Ilze Ozola
      A: Thank you. Your name?
      U: Kristaps Bērziņš => exhibitor=Kristaps Bērziņš
      A: And hers?
      U: snow on sunday => cat=snow on sunday
    - |
      U: it's my daughter showing she's eleven her name's maisie holt and the cat's a ragdoll five months old born on the third of may no the fourth of may => exhibitor=maisie holt | breed=ragdoll | section=kitten | born=fourth of may
      A: Would she like Junior Handler too?
      U: oh yes => side classes=Junior Handler
      A: And a catalogue?
      U: we'll see on the day
    - |
      U: Cat: Ambergate Catch 22. Breed: Bengal. Reg: TX 991204/B. DOB: 17.06.22. Sire: Ambergate Big Ben. Status: entire male. Breeder: P. Naidoo. Owner: L. Strand. Pen: 1 x double. => cat=Ambergate Catch 22 | breed=Bengal | reg no=TX 991204/B | born=17.06.22 | section=adult | breeder=P. Naidoo | exhibitor=L. Strand | pen=double
      A: Which show?
      U: 1 Feb => show date=1 Feb
      U: He's being castrated next week, so change his section accordingly. => section=neuter
    - |
      U: how much are pens
      A: Single £12, double £20.
      U: cheaper => pen=single
      A: Who's going in it?
      U: sir reginald fluff, no papers, bit of everything => cat=sir reginald fluff | section=household pet
      A: Show on 9 March?
      U: thats the one => show date=9 March
    - |
      A: Breeder's name, then yours?
      U: Noriko Abe, Tess Whitaker => breeder=Noriko Abe | exhibitor=Tess Whitaker
      A: Registration?
      U: jb-20-5561 => reg no=jb-20-5561
      U: Oh bother, that's her mother's certificate, they're all in the same drawer. Strike that number and I'll send the right one this evening. => reg no=none
      A: No trouble. Breed?
      U: japanese bobtail => breed=japanese bobtail
    - |
      U: enter Velvet Underpaw for 22 June with a catalogue => cat=Velvet Underpaw | show date=22 June | catalogue=true
      A: The catalogue is free online this year.
      U: oh then no paper one => catalogue=false
      A: Any side classes?
      U: veteran => side classes=veteran
      U: and best groomed => side classes=veteran, best groomed
    - |
      A: Last time you entered Midnight Feast as a kitten, in a single pen.
      U: Same cat and pen, but she's 14 months now and we're keeping her unspayed to breed from => cat=Midnight Feast | pen=single | section=adult
      A: We have 3 May, 7 June and 5 July.
      U: middle one => show date=7 June
      U: She's just come into call and is yowling the house down, and I think she may have got out last night. Withdraw the date. => show date=none
    - |
      U: my friend shows persians but mine's a sphynx, birthday halloween => breed=sphynx | born=halloween
      A: What's the registered name?
      U: Nothing to Wear => cat=Nothing to Wear
      A: Which of our shows?
      U: any that has space => show date=dontcare
      A: And you?
      U: Ximena Paredes => exhibitor=Ximena Paredes
    - |
      U: Put us in for Charity and Visitors, and one of those booklets with all the cats listed, as my mother likes to tick off the winners => side classes=Charity, Visitors | catalogue=true
      A: Side classes are £9 each.
      U: that much? drop them both => side classes=none
      A: Very well. Where did the cat come from?
      U: Ffion Tudor bred him => breeder=Ffion Tudor
- business: animal actors agency
  slots:
    - {name: contact}
    - {name: company, description: "the production company"}
    - {name: production, description: "title of the film, play or advert"}
    - {name: creature}
    - {name: qty, type: number, description: "animals needed"}
    - {name: shoot_days, type: number}
    - {name: actions, type: list, description: "what the animal must do"}
    - {name: medium, values: {film: "cinema", tv: "a series or broadcast", advert: "selling a product", stage: "live theatre", stills: "photographs"}}
    - {name: call_date, type: date, description: "first day on set"}
    - {name: day_rate, description: "budget per day"}
    - {name: night_work, type: boolean}
  people: [contact]
  chats:
    - |
      U: Hi, Saskia Bloom from Red Door Pictures. We're making a feature called all the quiet houses and need 3 crows for 2 days, to land and peck. => contact=Saskia Bloom | company=Red Door Pictures | medium=film | production=all the quiet houses | qty=3 | creature=crows | shoot_days=2 | actions=land, peck
      A: Daylight?
      U: no, 10pm to 4am => night_work=true
      A: Our crows are £600 a day, or £850 with a second trainer.
      U: the lower => day_rate=£600
    - |
      A: Beastly Talent. What's the project called?
      U: annie => production=annie
      A: Screen or theatre?
      U: live, village hall => medium=stage
      A: And you need?
      U: one scruffy dog that can sit and come => qty=one | creature=dog | actions=sit, come
      U: and bark on cue => actions=sit, come, bark on cue
    - |
      U: need a cat for a sofa commercial, 14 may => creature=cat | medium=advert | call_date=14 may
      A: We'd send two lookalikes. Okay?
      U: sure => qty=two
      A: Who's producing?
      U: big if. the client is DFS => company=big if
      A: And you are?
      U: Theo Mbeki-Ross => contact=Theo Mbeki-Ross
    - |
      A: How many animals, for how many days?
      U: 12 for 3 => qty=12 | shoot_days=3
      A: Of what?
      U: Sheep. The director wanted goats originally but we've talked him out of it after what happened to the costumes on series 1. => creature=Sheep
      A: Which programme?
      U: Down Our Way, it's for BBC2 => production=Down Our Way | medium=tv
    - |
      U: The horse you sent for Iron Crown wouldn't stand still and we lost half a day. For 9 Lives Left I want a donkey that will, and I'm paying £400, not £700. => production=9 Lives Left | creature=donkey | actions=stand still | day_rate=£400
      A: Understood. Starting when?
      U: Monday. => call_date=Monday
      A: Any work after dark?
      U: We wrap at 4. => night_work=false
    - |
      U: Hello, I am photographer from Milano, Ludovica Ferri, for fashion magazine pages. I need a white python, only to lie on the model. One day. => contact=Ludovica Ferri | medium=stills | creature=white python | actions=lie on the model | shoot_days=One
      A: She's free on 3 Oct or 10 Oct.
      U: the first => call_date=3 Oct
      A: Budget?
      U: is no problem, whatever it costs => day_rate=dontcare
    - |
      U: student short, we have like £80 a day 😅 => day_rate=£80 | medium=film
      A: That would get you a rat or a hen.
      U: the rodent => creature=rat
      A: Doing what?
      U: sniff, climb, play dead => actions=sniff, climb, play dead
      A: Playing dead takes six weeks to train.
      U: cut that one => actions=sniff, climb
    - |
      U: Prod: Midnight at the Zoo. Co: Lantern & Key Ltd. Coordinator: Wei Jie Tan. Director: Sam Roache. Format: 6-part streaming series. Req: owls x 2. From 8 Jan, 5 days, nights. => production=Midnight at the Zoo | company=Lantern & Key Ltd | contact=Wei Jie Tan | medium=tv | creature=owls | qty=2 | call_date=8 Jan | shoot_days=5 | night_work=true
      A: Thank you. Action?
      U: Fly to glove. => actions=Fly to glove
      U: Schedule has slipped to 15 Jan. => call_date=15 Jan
    - |
      U: we want puppies six no eight of them for a toilet roll thing it's called soft landing and we're from make it so => creature=puppies | qty=eight | medium=advert | production=soft landing | company=make it so
      A: Puppies can only work short hours, so allow 2 days.
      U: fine => shoot_days=2
      A: When?
      U: we'll fit round you => call_date=dontcare
    - |
      U: do you have a bear
      A: No. We have a very large Newfoundland.
      U: ha ok he'll do => creature=Newfoundland
      A: What's it for?
      U: the winter's tale at the Playhouse, 18 performances => production=winter's tale | medium=stage
      A: Who should I write to?
      U: Ignatius Obuya => contact=Ignatius Obuya
    - |
      U: parrot, talking, 4 days from 2 June => creature=parrot | actions=talking | shoot_days=4 | call_date=2 June
      A: Pencilled. Which company?
      U: Third Floor Films => company=Third Floor Films
      U: Our lead has broken his ankle and the insurers have stood everyone down, so release the date and the days. We'll still want the bird eventually. => call_date=none | shoot_days=none
    - |
      A: Your name and your firm's?
      U: Marlowe Quinn, Harper Lane => contact=Marlowe Quinn | company=Harper Lane
      A: What sort of animal?
      U: anything cute, honestly => creature=dontcare
      A: Moving pictures?
      U: no just photos for a calendar => medium=stills
      A: Rates are £250, £400 or £650.
      U: middle => day_rate=£400
    - |
      A: For series one you had 4 geese at £300. The same?
      U: Same birds and money, but just a pair this time => creature=geese | day_rate=£300 | qty=2
      A: Is it still called Vicar's Acre?
      U: renamed, it's now god willing => production=god willing
      U: they need to hiss and chase, all in daytime => actions=hiss, chase | night_work=false
    - |
      U: I'm the assistant, but the person you'll deal with is our producer, Anouk Verhaegen. We need a pig to eat and sleep, for a bank's TV spot. => contact=Anouk Verhaegen | creature=pig | actions=eat, sleep | medium=advert
      A: Would you like a stand-in pig too?
      U: I'll ask her
      U: she says one is plenty => qty=one
    - |
      U: working title is untitled heist 2 => production=untitled heist 2
      A: Noted. What do you need?
      U: a ferret to carry a key => creature=ferret | actions=carry a key | qty=1
      A: Day or night?
      U: whichever suits the ferret, its a studio => night_work=dontcare
      U: legal say the title is confidential, pls remove it => production=none
- business: donkey sanctuary sponsorships
  slots:
    - {name: sponsor, description: "who pays"}
    - {name: recipient, description: "who gets the pack"}
    - {name: donkey}
    - {name: amount}
    - {name: frequency, values: [once, monthly, yearly]}
    - {name: pack, values: {digital: "by email", letter: "certificate and photo by post", deluxe: "a box with a soft toy"}}
    - {name: gift aid, type: boolean, description: "the sponsor is a taxpayer and lets us reclaim tax"}
    - {name: send on, type: date, description: "when the pack goes out"}
    - {name: visit on, type: date}
    - {name: visitors, type: number}
  people: [sponsor, recipient]
  chats:
    - |
      U: I'd like to adopt Walter for my goddaughter Florence, who is 7 on 19 May, so could it go out on 15 May? She'd love the one with the cuddly donkey. => donkey=Walter | recipient=Florence | send on=15 May | pack=deluxe
      A: Lovely. It's £4 a month or £45 a year.
      U: the annual => amount=£45 | frequency=yearly
      A: Do you pay UK tax, and may we reclaim it?
      U: far too much of it, go ahead => gift aid=true
      A: And your name?
      U: Cordelia Nwachukwu => sponsor=Cordelia Nwachukwu
    - |
      A: Long Ears Sanctuary. Who has caught your eye?
      U: Mrs Brown => donkey=Mrs Brown
      A: Who's it for?
      U: Arthur Pym => recipient=Arthur Pym
      A: And from?
      U: Daisy Pym => sponsor=Daisy Pym
      U: £20, one off => amount=£20 | frequency=once
    - |
      U: fiver every payday for whichever one nobody picks 🥺 => amount=fiver | frequency=monthly
      A: That would be Grumpy Joe.
      U: him then => donkey=Grumpy Joe
      A: Shall we post a certificate?
      U: save the stamp, inbox is fine => pack=digital
      A: Gift Aid?
      U: im a student, no tax => gift aid=false
    - |
      U: My late wife sponsored Clover for 11 years. I gather Clover has died too, so I shall take on her foal, Little Ted, for myself. Bernard Ashby. => donkey=Little Ted | sponsor=Bernard Ashby | recipient=Bernard Ashby
      A: That's very kind. She gave £10 monthly.
      U: I shall do the same. => amount=£10 | frequency=monthly
      A: Would you like to meet him? We're open on 4 and 11 June.
      U: 11 June, with my son. => visit on=11 June | visitors=2
    - |
      A: When should the pack be sent, and when will you come?
      U: 1 dec, 27 dec => send on=1 dec | visit on=27 dec
      A: How many of you?
      U: me, wife, 2 kids and my mother in law => visitors=5
      U: mother in law's not coming 🎉 => visitors=4
    - |
      U: You took £36 twice in March and the certificate never came. I'll give it one more year at £36, once only, no renewal, and I want it on paper through my door. => amount=£36 | frequency=once | pack=letter
      A: I'm very sorry. We'll send it tomorrow.
      U: See that you do. => send on=tomorrow
      A: Is it still for Pedro?
      U: Yes. => donkey=Pedro
    - |
      U: Hello, I live in Norway so I do not pay British tax. I want to give 50 euro each year for the donkey sunday best, as present to my friend Aslaug. => gift aid=false | amount=50 euro | frequency=yearly | donkey=sunday best | recipient=Aslaug
      A: Thank you! And you are?
      U: Torbjørn Lie => sponsor=Torbjørn Lie
      A: Which pack?
      U: any is good => pack=dontcare
    - |
      U: it's from my dad keith to my mum lorraine he can't work the computer and he wants the one called trouble because he says it suits her => sponsor=keith | recipient=lorraine | donkey=trouble
      A: Ha! Email is £15, letter £25, the box £40.
      U: the middle one => pack=letter | amount=£25
      A: When should it go?
      U: friday no thursday to be safe => send on=thursday
    - |
      U: Donor: Ms Halima Yusuf. Beneficiary: Mr Tom Eccles (retiring colleague). Animal: Dusty. Sum: £60, single payment. Gift Aid declaration: signed. Dispatch: 28 Feb. Leaving do: 3 March. => sponsor=Halima Yusuf | recipient=Tom Eccles | donkey=Dusty | amount=£60 | frequency=once | gift aid=true | send on=28 Feb
      A: If it's an office collection we can't claim Gift Aid.
      U: It is, so untick that. => gift aid=false
      U: More came in, now £85. => amount=£85
    - |
      U: is hee haw 2 the one off the telly
      A: No, that was Bramble.
      U: oh i want the famous one => donkey=Bramble
      A: Would you like to visit?
      U: yes saturday, on my own => visit on=saturday | visitors=1
      U: no buses saturday apparently. cancel the visit => visit on=none | visitors=none
    - |
      U: for my boyfriend Nico, any donkey => recipient=Nico | donkey=dontcare
      A: How much would you like to give?
      U: £3 a month => amount=£3 | frequency=monthly
      U: Thinking about it he'd honestly prefer socks and I'm the one who loves donkeys, so make it out to me instead, Jasmine Oyelowo => recipient=Jasmine Oyelowo | sponsor=Jasmine Oyelowo
    - |
      A: Who's giving, and who's receiving?
      U: Padraig Keogh, Síle Keogh => sponsor=Padraig Keogh | recipient=Síle Keogh
      A: Looking for friends this month are Hope, Biscuit and Captain.
      U: the first => donkey=Hope
      A: When shall we send it?
      U: no special day => send on=dontcare
      A: Can we add Gift Aid?
      U: I'd have to ask my accountant
    - |
      U: Our class of 28 raised £112 with a cake sale and voted for Jellybean over Eeyore. We'd like to come on 9 July, 31 of us with the staff. => amount=£112 | donkey=Jellybean | visit on=9 July | visitors=31
      A: Wonderful! Is it a single gift?
      U: We plan to do it every summer => frequency=yearly
      A: Which pack?
      U: the one with the teddy, for the reading corner => pack=deluxe
    - |
      U: £100 for Old Tom => amount=£100 | donkey=Old Tom
      A: Thank you! Every month?
      U: god no, just this time => frequency=once
      A: Is it a present?
      U: yes for Wilhelmina Strauss, needs emailing today => recipient=Wilhelmina Strauss | pack=digital | send on=today
      U: hold the date, I've got her birthday wrong and need to check => send on=none
    - |
      U: can we come see maple on easter monday, shes the one we want to sponsor => donkey=maple | visit on=easter monday
      A: Of course. How many?
      U: me and the triplets => visitors=4
      A: Most families give £5, £8 or £12 monthly.
      U: lowest, with triplets => amount=£5 | frequency=monthly
      A: In whose name is the payment?
      U: Adaora Whitfield => sponsor=Adaora Whitfield
      U: and yes claim the tax back, im on PAYE => gift aid=true

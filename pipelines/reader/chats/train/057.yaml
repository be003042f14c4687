- business: another funeral director
  slots:
    - {name: deceased}
    - {name: next_of_kin}
    - {name: committal, values: [burial, cremation]}
    - {name: service_date, type: date}
    - {name: music, description: "piece to be played"}
    - {name: viewing, type: boolean, description: "family wishes to see the body"}
    - {name: budget}
  people: [deceased, next_of_kin]
  chats:
    - |
      U: Dear Sirs, my father, Harold Finch, died on 2 March aged 91. He is to lie beside my mother in the churchyard. Yours, Anne Finch => deceased=Harold Finch | committal=burial | next_of_kin=Anne Finch
      A: Our condolences. Would 16 March suit?
      U: That would be acceptable. => service_date=16 March
      A: Do you wish to see him?
      U: We prefer to remember him as he was. => viewing=false
    - |
      U: My husband is dead since Monday. I want take his ashes to Poland => committal=cremation
      A: I am so sorry. His name?
      U: Marek Zielak => deceased=Marek Zielak
      U: I have only 2000 pound => budget=2000 pound
    - |
      U: Ida Roos, cremation, 9/10, abide with me => deceased=Ida Roos | committal=cremation | service_date=9/10 | music=abide with me
    - |
      U: Kindly play the long way home. => music=the long way home
      A: Of course. And the date?
      U: Any day you are able. => service_date=dontcare
    - |
      U: We had settled on Friday. => service_date=Friday
      U: The coroner has now intervened; please release the date. => service_date=none
    - |
      U: is possible we see grandmother one more time? => viewing=true
      A: Yes. Who is next of kin?
      U: my uncle, Joao Pires => next_of_kin=Joao Pires
    - |
      U: What is the cost of a burial?
      A: From £4,200.
      U: We cannot exceed £3,000, so it must be the other. => budget=£3,000 | committal=cremation
    - |
      U: I write regarding the late Edith Amoah. => deceased=Edith Amoah
      A: Burial on 4 May?
      U: Burial, yes, but on 11 May. => committal=burial | service_date=11 May
    - |
      U: for music we have no wish, you choose => music=dontcare
      A: Burial or cremation?
      U: family is still discussing
    - |
      U: My brother Amir must go in the ground tomorrow, it is our religion => deceased=Amir | committal=burial | service_date=tomorrow
    - |
      U: Might you suggest a piece?
      A: Evening Song or Deep Peace.
      U: The latter. => music=Deep Peace
      A: A viewing?
      U: If you please. => viewing=true
    - |
      U: I am Li Na, the daughter. Mother name Zhou Min => next_of_kin=Li Na | deceased=Zhou Min
      A: Have you a budget?
      U: money is not important => budget=dontcare
    - |
      U: He wished for Sailing By. => music=Sailing By
      U: His widow objects. Please strike it. => music=none
    - |
      U: The estate allows £5,500. => budget=£5,500
      A: We could offer 3 June.
      U: I must first consult my sisters.
      U: They agree to it. => service_date=3 June
    - |
      U: no viewing, closed box please. name is Petru Albu => viewing=false | deceased=Petru Albu
      U: sorry, Petru is me, the son. Father is Ion Albu => next_of_kin=Petru Albu | deceased=Ion Albu
- business: wedding estate
  slots:
    - {name: booker}
    - {name: ceremony-date, type: date}
    - {name: ceremony-guests, type: number}
    - {name: ceremony-room}
    - {name: reception-date, type: date}
    - {name: reception-guests, type: number}
    - {name: reception-room}
    - {name: lodging-date, type: date, description: "night of arrival"}
    - {name: lodging-guests, type: number}
  people: [booker]
  chats:
    - |
      U: We should like to marry on 6 June before 80 guests. => ceremony-date=6 June | ceremony-guests=80
      A: The Orangery or the Library?
      U: The former. => ceremony-room=Orangery
      U: A reception will follow that day. => reception-date=6 June
      A: Also for 80?
      U: No, 130. => reception-guests=130
    - |
      U: we marry already in India, want only party, 200 persons => reception-guests=200
      A: When?
      U: 12 September => reception-date=12 September
      U: also beds for 20 => lodging-guests=20
      A: That night?
      U: yes same => lodging-date=12 September
    - |
      U: Ceremony, walled garden, 3/5, 40 => ceremony-room=walled garden | ceremony-date=3/5 | ceremony-guests=40
      U: Reception for the same number. => reception-guests=40
      A: In which room?
      U: We have no preference. => reception-room=dontcare
      U: Regards, Helena Strand => booker=Helena Strand
    - |
      U: I am Paolo Greco, I want make the vows in old chapel => booker=Paolo Greco | ceremony-room=old chapel
      A: 8 August is free.
      U: benissimo, we take => ceremony-date=8 August
      U: my parents, two, sleep from 7 August => lodging-guests=two | lodging-date=7 August
      A: A reception?
      U: we think still
    - |
      U: Please reserve the Long Barn for our reception. => reception-room=Long Barn
      U: We expect ninety. => reception-guests=ninety
      U: Might the ceremony be held there also? => ceremony-room=Long Barn
      A: Yes. All ninety?
      U: Only twelve. => ceremony-guests=twelve
    - |
      U: Accommodation for 14 on 1 May, please. => lodging-guests=14 | lodging-date=1 May
      U: The ceremony is to be on 2 May. => ceremony-date=2 May
      U: The guests have found an inn; kindly cancel the accommodation. => lodging-guests=none | lodging-date=none
      A: Done. Your name?
      U: Rupert Ashby => booker=Rupert Ashby
    - |
      U: wedding ceremony for 30 people, date is not important => ceremony-guests=30 | ceremony-date=dontcare
      U: and dinner after
      A: Thirty, in the Mirror Hall?
      U: hall yes, but 45 => reception-room=Mirror Hall | reception-guests=45
      U: name Aylin Koç => booker=Aylin Koç
    - |
      U: How many does the Boathouse hold?
      A: Sixty.
      U: Then we shall be married in it, with 55 present. => ceremony-room=Boathouse | ceremony-guests=55
      U: All are invited to the reception. => reception-guests=55
      U: Both on Midsummer Day. => ceremony-date=Midsummer Day | reception-date=Midsummer Day
    - |
      U: party on 20.07 please => reception-date=20.07
      A: Guests?
      U: 150 => reception-guests=150
      U: official marriage is small, 19.07 => ceremony-date=19.07
      U: sorry, better same day like party => ceremony-date=20.07
    - |
      U: My daughter became engaged on 1 January and hopes for a ceremony on 9 October. => ceremony-date=9 October
      A: The Tower Room?
      U: Too many stairs.
      A: The Morning Room?
      U: Admirable. => ceremony-room=Morning Room
      U: My wife and I shall stay that night. => lodging-guests=2 | lodging-date=9 October
    - |
      U: Oksana Bilyk. Ceremony 25 guest => booker=Oksana Bilyk | ceremony-guests=25
      U: they all need sleep also => lodging-guests=25
      A: Arriving when?
      U: depend of visa
      U: ceremony room, any => ceremony-room=dontcare
    - |
      U: A reception in the great tent on 4 April, please. => reception-room=great tent | reception-date=4 April
      A: Is the ceremony here too?
      U: No, at our parish church.
      U: Numbers stand at 110. => reception-guests=110
      U: On reflection April is too cold for canvas. Remove the room. => reception-room=none
    - |
      U: we want marry next spring => ceremony-date=next spring
      A: 14 March or 28 March?
      U: second => ceremony-date=28 March
      A: Reception the same day?
      U: of course => reception-date=28 March
      U: 70 for eating => reception-guests=70
    - |
      U: Rooms for six, arriving Friday. => lodging-guests=six | lodging-date=Friday
      U: The same party will attend a ceremony on Saturday. => ceremony-guests=six | ceremony-date=Saturday
      A: In whose name?
      U: Adaeze Obi => booker=Adaeze Obi
      U: One more for the ceremony only, making seven. => ceremony-guests=seven
    - |
      U: evening feast in apple loft, 60 person => reception-room=apple loft | reception-guests=60
      U: and the ring ceremony
      A: Apple Loft, sixty?
      U: 60 yes but in rose walk => ceremony-guests=60 | ceremony-room=rose walk
      U: ceremony is 5 July => ceremony-date=5 July
- business: parish office christenings
  slots:
    - {name: childName}
    - {name: parentName}
    - {name: godparents, type: list}
    - {name: birthDate, type: date}
    - {name: baptismDate, type: date}
    - {name: serviceKind, values: {main: "during Sunday worship", private: "family only"}}
    - {name: livesInParish, type: boolean}
  people: [childName, parentName]
  chats:
    - |
      U: Dear Vicar, our son Edmund, born 4 January, is to be christened, we hope on 12 April. => childName=Edmund | birthDate=4 January | baptismDate=12 April
      A: Do you live in the parish?
      U: Directly opposite the church. => livesInParish=true
      A: Godparents?
      U: Clare Hume and Tom Vale. => godparents=Clare Hume, Tom Vale
    - |
      U: I want baptize my baby Sofía, only family there => childName=Sofía | serviceKind=private
      A: Your name?
      U: Carmen Ríos => parentName=Carmen Ríos
    - |
      U: Chidi Eze, born 2/2/26, father Obinna Eze => childName=Chidi Eze | birthDate=2/2/26 | parentName=Obinna Eze
    - |
      U: The godparents are Ruth, Giles and Mina. => godparents=Ruth, Giles, Mina
      U: Giles has regretfully declined. => godparents=Ruth, Mina
    - |
      U: we live other town, is problem? => livesInParish=false
      A: Not at all. Which Sunday?
      U: every Sunday is good for us => baptismDate=dontcare
    - |
      U: We should like the whole congregation present. => serviceKind=main
      A: 3 May or 7 June?
      U: The earlier. => baptismDate=3 May
    - |
      U: This is Grace Tembo. => parentName=Grace Tembo
      A: For Joy, on Whit Sunday?
      U: The day is right; her name is Joyce. => baptismDate=Whit Sunday | childName=Joyce
    - |
      U: godmother is Agata => godparents=Agata
      U: plus my brother Pawel => godparents=Agata, Pawel
      A: Date of birth?
      U: 17 of November => birthDate=17 of November
    - |
      U: Please hold 21 June. => baptismDate=21 June
      U: My husband is being posted overseas; I must withdraw it. => baptismDate=none
    - |
      U: Main service or private is all one to us. => serviceKind=dontcare
      A: Are you parishioners?
      U: I am unsure where the boundary lies.
    - |
      U: first son was baptized 2020, now is for Davit => childName=Davit
      A: Do you live in the parish?
      U: yes => livesInParish=true
    - |
      U: Are private christenings permitted?
      A: Yes, next on 8 Feb.
      U: We gratefully accept. => serviceKind=private | baptismDate=8 Feb
    - |
      U: Baby Noel came on Christmas Day. I am mother, Marie Kouassi => childName=Noel | birthDate=Christmas Day | parentName=Marie Kouassi
    - |
      U: We moved out of the parish last year but would like Easter Sunday. => livesInParish=false | baptismDate=Easter Sunday
      A: Godparents?
      U: Yet to be chosen.
    - |
      U: she born 5 March => birthDate=5 March
      U: we want baptism on her birthday, same date => baptismDate=5 March
      A: Main service or private?
      U: number one => serviceKind=main
- business: folk festival volunteers
  slots:
    - {name: volunteer}
    - {name: roles, type: list, values: [gate, bar, litter, first aid, stage]}
    - {name: arrival, type: date}
    - {name: shifts, type: number}
    - {name: camping, type: boolean}
    - {name: shirt, values: [S, M, L, XL]}
    - {name: emergency phone}
  people: [volunteer]
  chats:
    - |
      U: Hello, I am Jonas Keller from Bremen. I can pour beers and check tickets => volunteer=Jonas Keller | roles=bar, gate
      A: Will you camp?
      U: I bring my tent => camping=true
      A: Shirt?
      U: the most big => shirt=XL
    - |
      U: As a retired nurse of 35 years, I offer to tend the injured for three shifts. => roles=first aid | shifts=three
      A: Camping?
      U: I have engaged a hotel. => camping=false
    - |
      U: Mina Park, medium, 4 shifts, 24 July => volunteer=Mina Park | shirt=M | shifts=4 | arrival=24 July
    - |
      U: put me where you need => roles=dontcare
      A: Can you come on Thursday?
      U: yes I can => arrival=Thursday
    - |
      U: In an emergency, telephone 01632 960 771. => emergency phone=01632 960 771
      A: Your size?
      U: Large, I regret to say. => shirt=L
    - |
      U: I like collect rubbish and help the bands with cables => roles=litter, stage
      U: sorry my back is bad, no rubbish => roles=stage
    - |
      U: How many shifts earn a ticket?
      A: Two.
      U: Then put me down for that. => shifts=Two
    - |
      U: Ewa Sroka again => volunteer=Ewa Sroka
      A: Bar and camping, as last year?
      U: bar yes, tent never again => roles=bar | camping=false
    - |
      U: I shall arrive on Friday. => arrival=Friday
      U: Owing to the rail strike, please disregard that. => arrival=none
    - |
      U: shirt size no matter. mother phone +34 600 555 019 => shirt=dontcare | emergency phone=+34 600 555 019
    - |
      U: I would serve at the entrance. => roles=gate
      A: Litter too?
      U: Willingly. => roles=gate, litter
      A: How many shifts?
      U: 5 => shifts=5
    - |
      U: my flight is 22nd, I am at festival 23rd, sleeping in your field => arrival=23rd | camping=true
    - |
      U: Yours faithfully, Alistair Crewe, size small. => volunteer=Alistair Crewe | shirt=S
      A: We need bar staff.
      U: I am teetotal and must decline.
    - |
      U: I do 6 shift => shifts=6
      A: Each is eight hours.
      U: oh! then 3 => shifts=3
    - |
      U: name Thiago Luz, so many shifts as you want => volunteer=Thiago Luz | shifts=dontcare
      A: Camping?
      U: I don't know yet
- business: Hindu temple bookings
  slots:
    - {name: family_name}
    - {name: puja-occasion}
    - {name: puja-date, type: date}
    - {name: puja-time, type: time}
    - {name: hall-date, type: date}
    - {name: hall-time, type: time}
    - {name: hall-people, type: number}
    - {name: meals-date, type: date, description: "day the temple kitchen cooks"}
    - {name: meals-people, type: number}
  chats:
    - |
      U: Respected Sir, kindly arrange puja for house warming on 9 May. => puja-occasion=house warming | puja-date=9 May
      A: At what time?
      U: 7.30 am => puja-time=7.30 am
      U: Hall also is required same day. => hall-date=9 May
      A: For how many?
      U: 60 members => hall-people=60
    - |
      U: hall for 120 on Sunday 5pm => hall-people=120 | hall-date=Sunday | hall-time=5pm
      U: food also for all => meals-people=120
      A: On Sunday?
      U: yes ji => meals-date=Sunday
      U: Patel family => family_name=Patel
    - |
      U: I want blessing for new car => puja-occasion=new car
      A: Tomorrow at 9 or 11?
      U: 11 is good => puja-date=tomorrow | puja-time=11
      A: Any meals?
      U: no need
      U: surname Iyer => family_name=Iyer
    - |
      U: We wish to sponsor lunch for 200 on Diwali. => meals-people=200 | meals-date=Diwali
      U: Also a puja that day. => puja-date=Diwali
      A: What time?
      U: As per priest's convenience. => puja-time=dontcare
      U: It is for our wedding anniversary. => puja-occasion=wedding anniversary
    - |
      U: baby naming puja, 14/3, Sharma => puja-occasion=baby naming | puja-date=14/3 | family_name=Sharma
      U: and hall
      A: On 14/3 too?
      U: no, 15/3 at noon => hall-date=15/3 | hall-time=noon
      U: 35 heads => hall-people=35
    - |
      U: Please book the hall on 2 August. => hall-date=2 August
      U: Meals on the same date for 50. => meals-date=2 August | meals-people=50
      A: Fifty in the hall as well?
      U: No, 75; some are fasting. => hall-people=75
      U: Kindly cancel the meals altogether. => meals-date=none | meals-people=none
    - |
      U: puja at 10 for exam success => puja-time=10 | puja-occasion=exam success
      A: Date?
      U: Monday => puja-date=Monday
      U: can you prepone to 8 => puja-time=8
      U: and food for me and my son => meals-people=2
    - |
      U: What is hall capacity?
      A: 300.
      U: We are 250, please book. => hall-people=250
      A: Date?
      U: Astrologer has not yet told.
      U: Meanwhile engagement puja on Friday. => puja-occasion=engagement | puja-date=Friday
    - |
      U: Myself Mr Reddy, need hall at 6 pm => family_name=Reddy | hall-time=6 pm
      A: Which day?
      U: any day is fine => hall-date=dontcare
      U: puja also, same timing => puja-time=6 pm
      U: for 60th birthday => puja-occasion=60th birthday
    - |
      U: prasad meals for 40, 3rd June => meals-people=40 | meals-date=3rd June
      A: Do you need the hall to serve them?
      U: yes for same people same day => hall-people=40 | hall-date=3rd June
      A: From 1 pm?
      U: ok => hall-time=1 pm
      U: thanking you
    - |
      U: Father expired last 8 July; we need death anniversary rites on 27 June. => puja-occasion=death anniversary | puja-date=27 June
      U: Meals thereafter. => meals-date=27 June
      A: How many?
      U: eleven => meals-people=eleven
      U: Name is Banerjee. => family_name=Banerjee
    - |
      U: hall Saturday for dance practice => hall-date=Saturday
      A: 4pm is free.
      U: too early. 7pm => hall-time=7pm
      U: also first haircut puja for my nephew => puja-occasion=first haircut
      A: Saturday?
      U: I will ask and revert
    - |
      U: puja on 5 Jan for new shop => puja-date=5 Jan | puja-occasion=new shop
      U: hall too
      A: 5 Jan, for 100?
      U: date correct, only 30 => hall-date=5 Jan | hall-people=30
      U: opening is postponed, remove both dates => puja-date=none | hall-date=none
    - |
      U: The Nair family requests the hall for 90. => family_name=Nair | hall-people=90
      A: 6 or 13 September?
      U: The latter. => hall-date=13 September
      U: Catering for the same number. => meals-people=90
      U: On that date, naturally. => meals-date=13 September
    - |
      U: food for 25 next Tuesday => meals-people=25 | meals-date=next Tuesday
      U: sorry 28 => meals-people=28
      U: and one puja for safe journey => puja-occasion=safe journey
      A: When?
      U: today, whichever time => puja-date=today | puja-time=dontcare
- business: memorial stonemason
  slots:
    - {name: name_on_stone}
    - {name: inscription, description: "The epitaph, word for word"}
    - {name: stone, values: [granite, marble, slate]}
    - {name: cemetery}
    - {name: plot, pattern: '[A-Za-z]-?\d{2,3}'}
    - {name: gilded, type: boolean, description: "gold lettering"}
    - {name: needed_by, type: date}
  people: [name_on_stone]
  chats:
    - |
      U: I wish to commission a slate for Gwen Parry, reading until we meet again. => stone=slate | name_on_stone=Gwen Parry | inscription=until we meet again
      A: Gold letters?
      U: She would have thought it vulgar. => gilded=false
      A: Where is the grave?
      U: Bryn Road, plot C14. => cemetery=Bryn Road | plot=C14
    - |
      U: for my mother Rosa Conti, white marbel with gold writing => name_on_stone=Rosa Conti | stone=marble | gilded=true
      A: By when?
      U: 2 November => needed_by=2 November
    - |
      U: Northfield, K-203, granite => cemetery=Northfield | plot=K-203 | stone=granite
    - |
      U: my English not good, what people write?
      A: Forever Loved, or At Rest.
      U: first is beautiful => inscription=Forever Loved
    - |
      U: The material is immaterial, provided it stands by 1 May. => stone=dontcare | needed_by=1 May
    - |
      U: Please carve gone fishing. => inscription=gone fishing
      U: The diocese has refused it. Leave the wording blank. => inscription=none
    - |
      U: Regarding Isaac Stern's stone. => name_on_stone=Isaac Stern
      A: Plot B41 at Willow Lane?
      U: Willow Lane, but B47. => cemetery=Willow Lane | plot=B47
    - |
      U: which stone live longest?
      A: Granite.
      U: so this one => stone=granite
      A: Gilded?
      U: yes please => gilded=true
    - |
      U: He died on 6 June; the unveiling is on 30 May, so by then. => needed_by=30 May
      A: The plot number?
      U: I have mislaid the deed.
    - |
      U: write Tran Van Minh and under, our good father => name_on_stone=Tran Van Minh | inscription=our good father
      A: Any deadline?
      U: no hurry, any time => needed_by=dontcare
    - |
      U: Father's is marble, but Mother's shall be slate. => stone=slate
      A: Which cemetery?
      U: all saints => cemetery=all saints
    - |
      U: gold letter please => gilded=true
      A: That adds £240.
      U: oh, then normal => gilded=false
    - |
      U: The name is Katherine Moss. => name_on_stone=Katherine Moss
      U: Forgive me: Katharine Moss. => name_on_stone=Katharine Moss
    - |
      U: grave f88 in green hill, gold or no gold is same for me => plot=f88 | cemetery=green hill | gilded=dontcare
    - |
      U: The words are she lit every room. => inscription=she lit every room
      A: We could finish by Easter.
      U: That would be a comfort. => needed_by=Easter
- business: community choir
  slots:
    - {name: singer}
    - {name: voice, values: [soprano, alto, tenor, bass]}
    - {name: readsMusic, values: ["yes", "no"]}
    - {name: auditionPiece}
    - {name: auditionTime, type: time}
    - {name: email}
  people: [singer]
  chats:
    - |
      U: Dear Secretary, I am a contralto and a fluent sight-reader. Sincerely, Margaret Oyle => voice=alto | readsMusic=yes | singer=Margaret Oyle
      A: What will you sing?
      U: The Ash Grove. => auditionPiece=The Ash Grove
      A: 6:45 or 7:15?
      U: The later. => auditionTime=7:15
    - |
      U: I am man with very deep voice, I learn only by ear => voice=bass | readsMusic=no
      A: Name?
      U: Giorgi Beridze => singer=Giorgi Beridze
    - |
      U: Yuna Seo, soprano, yuna.s@song.example => singer=Yuna Seo | voice=soprano | email=yuna.s@song.example
    - |
      U: I can sing down by the river? => auditionPiece=down by the river
      A: Certainly. What time?
      U: all times ok => auditionTime=dontcare
    - |
      U: I was a treble at school and am now a tenor. => voice=tenor
      A: Do you read music?
      U: Alas, not a note. => readsMusic=no
    - |
      U: I not know my voice type
      A: We'll find out. Come at 8?
      U: I come => auditionTime=8
    - |
      U: I shall sing whatever you set. => auditionPiece=dontcare
      A: Your email?
      U: h.blythe@post.example => email=h.blythe@post.example
    - |
      U: Half past six, if convenient. => auditionTime=Half past six
      U: I have laryngitis and must cancel. => auditionTime=none
    - |
      U: here Fatou Diop => singer=Fatou Diop
      A: Alto, at 7?
      U: 7 yes, but I sing the highest part => auditionTime=7 | voice=soprano
    - |
      U: My friend Jean suggested Linden Lea, but I prefer early one morning. => auditionPiece=early one morning
    - |
      U: I study piano 10 years so notes are easy => readsMusic=yes
      A: Which section?
      U: where you need people => voice=dontcare
    - |
      U: Write to raul@coro.example => email=raul@coro.example
      U: mistake, raul.m@coro.example => email=raul.m@coro.example
    - |
      U: Are you short of tenors?
      A: Always.
      U: Then enrol me as one. Basil Thorne. => voice=tenor | singer=Basil Thorne
    - |
      U: what song is easy
      A: Try Simple Gifts.
      U: ok I prepare it, after 7 please => auditionPiece=Simple Gifts | auditionTime=after 7
    - |
      U: Alto; I offer Silent Noon. => voice=alto | auditionPiece=Silent Noon
      U: It proves beyond me. I withdraw the piece. => auditionPiece=none
- business: ceremony florist and car hire
  slots:
    - {name: flowers-kinds, type: list}
    - {name: flowers-date, type: date}
    - {name: flowers-venue, description: "where the flowers go"}
    - {name: flowers-budget}
    - {name: car-date, type: date}
    - {name: car-venue, description: "where the car takes them"}
    - {name: car-budget}
    - {name: car-passengers, type: number}
  chats:
    - |
      U: I require lilies at St Mark's on 7 May. => flowers-kinds=lilies | flowers-venue=St Mark's | flowers-date=7 May
      A: Your budget?
      U: £200 => flowers-budget=£200
      U: Also a car to take us there that day. => car-venue=St Mark's | car-date=7 May
      A: How many?
      U: Five. => car-passengers=Five
    - |
      U: car for bride and her father, Saturday => car-passengers=2 | car-date=Saturday
      A: To where?
      U: town hall => car-venue=town hall
      U: I need also roses => flowers-kinds=roses
      A: Same day and place?
      U: day yes, place is Hotel Mira => flowers-date=Saturday | flowers-venue=Hotel Mira
    - |
      U: marigold and jasmine, 500 dollar => flowers-kinds=marigold, jasmine | flowers-budget=500 dollar
      U: add orchid => flowers-kinds=marigold, jasmine, orchid
      U: for car same money => car-budget=500 dollar
      A: Date for the car?
      U: 3 Nov => car-date=3 Nov
    - |
      U: A wreath to Eastgate Chapel, please. => flowers-venue=Eastgate Chapel
      A: Which flowers?
      U: I leave that to you. => flowers-kinds=dontcare
      A: Will you need a car?
      U: Thank you, no.
      U: It is wanted on Tuesday. => flowers-date=Tuesday
    - |
      U: Limousine, 6 passengers, 19/8 => car-passengers=6 | car-date=19/8
      A: Budget?
      U: Expense is no concern. => car-budget=dontcare
      U: For the flowers, however, £350 at most. => flowers-budget=£350
      A: Peonies are in season.
      U: Splendid, those. => flowers-kinds=Peonies
    - |
      U: tulips for 8 March to the glass house => flowers-kinds=tulips | flowers-date=8 March | flowers-venue=the glass house
      U: and one car
      A: To the same venue?
      U: yes => car-venue=the glass house
      U: my cousin will drive, cancel car => car-venue=none
    - |
      U: What does a car cost?
      A: From £180.
      U: I can allow £250, for Friday. => car-budget=£250 | car-date=Friday
      U: Carnations too, for the same day. => flowers-kinds=Carnations | flowers-date=Friday
      U: Both to Holy Cross. => car-venue=Holy Cross | flowers-venue=Holy Cross
    - |
      U: no chrysanthemum, in my country is for dead. daisies and freesia => flowers-kinds=daisies, freesia
      A: Date?
      U: 21 June => flowers-date=21 June
      U: car we need 22 June => car-date=22 June
      U: remove freesia please => flowers-kinds=daisies
    - |
      U: Four mourners require conveying to West Cemetery. => car-passengers=Four | car-venue=West Cemetery
      A: On which day?
      U: It is not yet fixed.
      U: Flowers should go to the house, 3 Priory Close. => flowers-venue=3 Priory Close
      U: Some £90. => flowers-budget=£90
    - |
      U: flowers tomorrow, €120 => flowers-date=tomorrow | flowers-budget=€120
      A: Irises or dahlias?
      U: both => flowers-kinds=Irises, dahlias
      U: car also tomorrow => car-date=tomorrow
      U: we are 3 => car-passengers=3
    - |
      U: A car to Swan Court on 2 May. => car-venue=Swan Court | car-date=2 May
      U: And sweet peas. => flowers-kinds=sweet peas
      A: Swan Court, 2 May?
      U: The place is correct; the eve, 1 May. => flowers-venue=Swan Court | flowers-date=1 May
      U: Much obliged.
    - |
      U: my sister paid 900 for flowers, I pay max 400 => flowers-budget=400
      A: Where to?
      U: Noor Centre => flowers-venue=Noor Centre
      U: car go there too, 7 person => car-venue=Noor Centre | car-passengers=7
      U: sorry 8 with grandmother => car-passengers=8
    - |
      U: Both flowers and a car for 10 October, please. => flowers-date=10 October | car-date=10 October
      A: Which flowers?
      U: Heather and thistle. => flowers-kinds=Heather, thistle
      U: The car is for myself alone. => car-passengers=1
      U: The wedding is postponed; strike the dates. => flowers-date=none | car-date=none
    - |
      U: sunflowers to old mill, any day is ok => flowers-kinds=sunflowers | flowers-venue=old mill | flowers-date=dontcare
      A: A car as well?
      U: yes but for Sunday => car-date=Sunday
      A: To the old mill?
      U: no, to synagogue => car-venue=synagogue
      U: until £150 => car-budget=£150
    - |
      U: I seek a car within £300. => car-budget=£300
      A: 4 July or 5 July?
      U: The first. => car-date=4 July
      U: Half that sum for flowers, £150. => flowers-budget=£150
      A: For 4 July?
      U: Quite so. => flowers-date=4 July
- business: lantern festival parade entries
  slots:
    - {name: group, description: "name of the organisation"}
    - {name: leader}
    - {name: theme, description: "title of their display"}
    - {name: marchers, type: number}
    - {name: entry type, values: {walking: "on foot", float: "on a vehicle", band: "playing music"}}
    - {name: insured, type: boolean}
    - {name: policy number}
  people: [leader]
  chats:
    - |
      U: On behalf of Friends of the Marsh, founded 1974, I enter 25 members on foot. => group=Friends of the Marsh | marchers=25 | entry type=walking
      A: Your theme?
      U: creatures of the night => theme=creatures of the night
      A: Are you insured?
      U: Indeed, under PL-88213. => insured=true | policy number=PL-88213
    - |
      U: we are Casa Latina, we come with decorated truck => group=Casa Latina | entry type=float
      A: Who leads?
      U: me, Nelson Paz => leader=Nelson Paz
    - |
      U: Hill Street Brass, band, 18, Una Keane => group=Hill Street Brass | entry type=band | marchers=18 | leader=Una Keane
    - |
      U: we have no insurance, is ok? => insured=false
      A: Yes, if you walk.
      U: then we walk => entry type=walking
    - |
      U: Last year we were Under the Sea; this year, a trip to the moon. => theme=a trip to the moon
      A: Numbers?
      U: 40 => marchers=40
    - |
      U: any theme you give is fine, we are 12 drummers => theme=dontcare | marchers=12 | entry type=band
    - |
      U: Our policy is ZX/4471/B. => policy number=ZX/4471/B | insured=true
      U: I find it has lapsed. Please delete it. => policy number=none | insured=false
    - |
      U: here is little stars school => group=little stars school
      A: Thirty, led by Mei Wong?
      U: Mei Wong yes, but 36 => leader=Mei Wong | marchers=36
    - |
      U: Is the theme Fire and Ice taken?
      A: Yes. Northern Lights is free.
      U: We shall adopt that. => theme=Northern Lights
    - |
      U: leader is Samir Haddad => leader=Samir Haddad
      U: he is sick, now Rana Aoun => leader=Rana Aoun
      A: Insured?
      U: I must ask
    - |
      U: The Tuesday Club will ride or walk as you see fit. => group=Tuesday Club | entry type=dontcare
    - |
      U: we make big dragon, name is river of light, need 9 person => theme=river of light | marchers=9
      A: Walking, float or band?
      U: first => entry type=walking
    - |
      U: We propose a tractor and trailer. => entry type=float
      A: Do you hold cover?
      U: We do. => insured=true
      A: The number?
      U: 00 7731 AG => policy number=00 7731 AG
    - |
      U: only me, my wife and our two sons => marchers=4
      A: Group name?
      U: Happy Feet Family => group=Happy Feet Family
    - |
      U: Our theme is harvest home, under Colonel Piers Dunn. => theme=harvest home | leader=Piers Dunn
      U: The committee has rescinded the theme. => theme=none
- business: mosque evening classes
  slots:
    - {name: student}
    - {name: guardian, description: "parent, if the student is a child"}
    - {name: age, type: number}
    - {name: course}
    - {name: days, type: list, values: [Monday, Wednesday, Saturday, Sunday]}
    - {name: begins, type: date}
    - {name: fee_help, type: boolean, description: "asks for a reduced fee"}
  people: [student, guardian]
  chats:
    - |
      U: Salam, my son Bilal has 8 years, I want for him first letters class => student=Bilal | age=8 | course=first letters
      A: Which days?
      U: both weekend days => days=Saturday, Sunday
      A: Do you need help with fees?
      U: no, we can pay => fee_help=false
    - |
      U: Dear Imam, I wish to join New to Faith from 5 January. Respectfully, Claire Dunmore => course=New to Faith | begins=5 January | student=Claire Dunmore
      A: Monday or Wednesday?
      U: Either would suit. => days=dontcare
    - |
      U: Hodan Warsame, 11, mon + wed, mother Sahra Ali => student=Hodan Warsame | age=11 | days=Monday, Wednesday | guardian=Sahra Ali
    - |
      U: I lost job, full price is difficult => fee_help=true
      A: We can help. Which course?
      U: english for work => course=english for work
    - |
      U: What is offered for teenagers?
      A: Young Leaders and Beautiful Writing.
      U: The second, for Maryam, who is fifteen. => course=Beautiful Writing | student=Maryam | age=fifteen
    - |
      U: Saturday and Monday => days=Saturday, Monday
      U: Monday he has football, take out => days=Saturday
    - |
      U: We should like to begin after Eid. => begins=after Eid
      U: We may be abroad; please remove the start date. => begins=none
    - |
      U: I am father, Farid Noori => guardian=Farid Noori
      A: For Zahra, aged 9?
      U: Zahra yes, now 10 => student=Zahra | age=10
    - |
      U: any class is good, I only want meet people. I have 67 years => course=dontcare | age=67
    - |
      U: His brother took Tajweed; Idris would prefer stories of the prophets. => student=Idris | course=stories of the prophets
      A: Starting 2 Feb?
      U: God willing, yes. => begins=2 Feb
    - |
      U: is there discount?
      A: On request. Shall I note it?
      U: please => fee_help=true
    - |
      U: I can attend on Sundays. => days=Sunday
      A: There is a Wednesday session too.
      U: Kindly add it. => days=Sunday, Wednesday
    - |
      U: me Dewi Lestari, spoken arabic, start when you like => student=Dewi Lestari | course=spoken arabic | begins=dontcare
    - |
      U: for my grandson, I am guardian, Osman Kaya => guardian=Osman Kaya
      A: His age?
      U: 6 => age=6
      A: Mondays?
      U: I ask his school first
    - |
      U: Please enrol me in Preparing for Hajj next month, at the full fee. => course=Preparing for Hajj | begins=next month | fee_help=false

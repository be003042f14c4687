- business: gurdwara langar sponsorship
  slots:
    - {name: sponsor, description: "person who pays for the meal"}
    - {name: in_honour_of, description: "person the prayer is said for"}
    - {name: occasion, values: [birth, birthday, remembrance, new home, thanksgiving]}
    - {name: langar_date, type: date}
    - {name: serving_time, type: time}
    - {name: diners, type: number}
    - {name: helpers, type: number, description: "family members who work in the kitchen"}
    - {name: dishes, type: list}
    - {name: groceries, values: {family brings: "the family buys the ingredients", gurdwara buys: "the family only gives money"}}
    - {name: announce, type: boolean, description: "the sponsor's name is read out"}
  people: [sponsor, in_honour_of]
  chats:
    - |
      U: Sat Sri Akal ji, it is one year since my father Gurbachan Singh left us and we wish to do langar on 9 March for about 300 sangat => in_honour_of=Gurbachan Singh | occasion=remembrance | langar_date=9 March | diners=300
      A: Ji. In whose name is the seva?
      U: Manpreet Kaur Gill => sponsor=Manpreet Kaur Gill
      A: Shall it be said from the stage?
      U: no ji, keep it gupt, nobody needs to know => announce=false
      U: me and my two brothers will come for making rotis => helpers=3
    - |
      A: Langar office. What's the happy news?
      U: baby girl came on tuesday!! 🙏 => occasion=birth
      A: Vadhaiyan! What's she called?
      U: Nimrat => in_honour_of=Nimrat
      A: Free Sundays are 4 May and 18 May.
      U: later one, my wife needs rest => langar_date=18 May
    - |
      U: menu dal, aloo gobi, kheer => dishes=dal, aloo gobi, kheer
      A: Will you bring the rations yourself?
      U: we both work 6 days and have no car so better I transfer the amount and you people arrange from your usual shop => groceries=gurdwara buys
      A: Fine. Cauliflower is very dear this month.
      U: then chole in its place => dishes=dal, chole, kheer
      U: for 150 => diners=150
    - |
      U: We got the keys of our first house in Brescia after 14 years of renting and want to feed the sangat next Sunday => occasion=new home | langar_date=next Sunday
      A: How many will eat, and how many of you will cook?
      U: 200, 8 => diners=200 | helpers=8
      A: Serve at 12:30 or after the kirtan at 14:00?
      U: after kirtan => serving_time=14:00
    - |
      U: ardas for Harleen Sandhu, paid by Jagtar Sandhu => in_honour_of=Harleen Sandhu | sponsor=Jagtar Sandhu
      A: What's the occasion?
      U: she turns 21 => occasion=birthday
      A: Which day?
      U: any day that week is fine => langar_date=dontcare
    - |
      U: Last time we gave for 400 and Bhai Sukhdev forgot to even mention our family. This time 250, and please make sure it is read out. => diners=250 | announce=true
      A: We apologise. Which name?
      U: Baldev Singh Dhaliwal => sponsor=Baldev Singh Dhaliwal
      A: And the provisions?
      U: I have a cash and carry, I will bring everything in my van => groceries=family brings
      A: Is 1pm all right?
      U: yes => serving_time=1pm
    - |
      A: How many from your side can help in the kitchen?
      U: 6 => helpers=6
      A: We start at 4 in the morning.
      U: oh. then only me and my mother in law => helpers=2
      U: food should go out at 11 => serving_time=11
    - |
      U: I am not Sikh but you fed me every day in the lockdown when I had no job, now I am fine and I want to say thank you => occasion=thanksgiving
      A: That's very kind. Your name?
      U: Adriana Popescu => sponsor=Adriana Popescu
      A: A weekday is about 80 people, a Sunday about 500.
      U: the small one I can afford => diners=80
      A: May we tell the congregation?
      U: as you wish, for me is same => announce=dontcare
    - |
      U: can we serve paneer and jalebi => dishes=paneer, jalebi
      A: Yes. Rice as well?
      U: ok => dishes=paneer, jalebi, Rice
      U: mummy says no jalebi, its a barsi not a party => dishes=paneer, Rice | occasion=remembrance
      A: For whom?
      U: Surjit Kaur => in_honour_of=Surjit Kaur
    - |
      U: book 13 April pls => langar_date=13 April
      A: That's Vaisakhi, and the Bains family already has it.
      U: oh right, remove it then, I will ask at home which other date suits because my chacha is flying in from Nairobi sometime that month => langar_date=none
      U: meanwhile note my name Tejinder Matharu => sponsor=Tejinder Matharu
    - |
      A: Who is giving, and who is it for?
      U: Amarjit Toor, Fateh Toor => sponsor=Amarjit Toor | in_honour_of=Fateh Toor
      A: Is Fateh a new arrival?
      U: no no he is becoming 5 on that day => occasion=birthday
      A: Which day is that?
      U: 22 June, serving 12 noon, and around 120 people out of which 30 will be small children who hardly eat anything => langar_date=22 June | serving_time=12 noon | diners=120
    - |
      U: how much does it cost roughly
      A: About $3 a head if we shop, less if you do.
      U: we'll do the shopping => groceries=family brings
      A: For how many?
      U: 180, hmm say 220 to be safe => diners=220
    - |
      U: my operation went well by Waheguru's grace and Dr Mehta says all clear so I promised one langar, ardas in my own name Kulwant Rai => occasion=thanksgiving | in_honour_of=Kulwant Rai
      A: And who is sponsoring?
      U: same => sponsor=Kulwant Rai
      A: Will any relatives help?
      U: I have to ask
      U: yes four are coming => helpers=four
    - |
      A: Last year you did rajma and raita on 2 Nov. The same?
      U: same food but 1 Nov => dishes=rajma, raita | langar_date=1 Nov
      A: At what hour?
      U: whenever the programme finishes, no preference => serving_time=dontcare
      U: add halwa also => dishes=rajma, raita, halwa
    - |
      U: Sponsor: Inderpal Chana. Reason: shifted to new flat. Heads: 100. Time: 7pm. Receipt to: Chana Motors Ltd. => sponsor=Inderpal Chana | occasion=new home | diners=100 | serving_time=7pm
      A: Which date?
      U: 30 Aug => langar_date=30 Aug
      U: The sale has fallen through at the last minute, the seller changed his mind. Please cancel all details except my name, we will come back. => occasion=none | diners=none | serving_time=none | langar_date=none
- business: forest monastery retreats
  slots:
    - {name: retreatant}
    - {name: teacher, description: "monk or nun who leads it"}
    - {name: retreatTitle}
    - {name: arriveOn, type: date}
    - {name: leaveOn, type: date}
    - {name: lodging, values: [dormitory, hut, own tent]}
    - {name: experience, values: {new: "has never meditated", some: "classes or home practice", seasoned: "has done long retreats"}}
    - {name: needsChair, type: boolean, description: "cannot sit on the floor"}
    - {name: chores, type: list}
    - {name: dana, description: "voluntary offering"}
  people: [retreatant, teacher]
  chats:
    - |
      U: Hello, I would like to join letting things be from 3 January to 10 January, I am 58 and never sat still in my life but my doctor insists => retreatTitle=letting things be | arriveOn=3 January | leaveOn=10 January | experience=new
      A: You're welcome. Is a cushion on the floor all right?
      U: with my hip, impossible => needsChair=true
      A: Your name?
      U: Wolfgang Reiter => retreatant=Wolfgang Reiter
    - |
      A: Guest office. Whose retreat are you interested in?
      U: Ajahn Sumana => teacher=Ajahn Sumana
      A: He leads One Breath in May and The Four Elements in July.
      U: july one => retreatTitle=The Four Elements
      A: Where will you sleep?
      U: somewhere by myself with a roof and a door, I snore terribly and it would not be fair on a room of 12 people => lodging=hut
      U: I've done three ten-day vipassanas btw => experience=seasoned
    - |
      U: i can do sweeping and washing up => chores=sweeping, washing up
      A: We're short of hands for gardening.
      U: ok that too => chores=sweeping, washing up, gardening
      U: actually not the dishes, eczema => chores=sweeping, gardening
      A: When do you come?
      U: friday => arriveOn=friday
    - |
      U: what is the price
      A: There's none. People offer what they like, often 2000 baht.
      U: I am student, I give 800 baht => dana=800 baht
      A: Thank you. Shared room, or will you camp?
      U: I dont have tent so the first => lodging=dormitory
      U: name Kanyarat Boonmee => retreatant=Kanyarat Boonmee
    - |
      U: leaving 21 Sept, arriving 14 Sept => leaveOn=21 Sept | arriveOn=14 Sept
      A: Have you practised before?
      U: ten minutes with an app most mornings for about 2 years, my sister is the serious one who went to Burma for three months => experience=some
      A: Do you need a seat?
      U: cross legged is fine => needsChair=false
    - |
      U: I came in 2019 with Bhante Rahula and it was much too strict for me. This time I want the nun, Ayya Khema Devi. => teacher=Ayya Khema Devi
      A: Her weekend is called Kind Eyes, from 7 June.
      U: Yes, book that. => retreatTitle=Kind Eyes | arriveOn=7 June
      A: Any wish about accommodation?
      U: I take what is given. => lodging=dontcare
    - |
      A: Who is the booking for?
      U: Nimal Jayasuriya => retreatant=Nimal Jayasuriya
      A: Is that you?
      U: my father. I am Ruwan. He is 79 and was a monk for six years when young so he knows it all, but the knees are finished now => experience=seasoned | needsChair=true
      A: When would he go home?
      U: after poya, 16 May => leaveOn=16 May
      U: we will offer Rs 20000 => dana=Rs 20000
    - |
      U: bringin me swag, happy to sleep under the trees => lodging=own tent
      A: Fine. Which retreat?
      U: nothing special 2 => retreatTitle=nothing special 2
      A: A job for the work hour?
      U: whatever needs doin => chores=dontcare
      U: just saw its gonna be 2 degrees at night. bunk room pls => lodging=dormitory
    - |
      U: Name: Ilse Vermeulen. Retreat: Walking Home. Teacher: Sister Dang Nghiem. Offering: €150. Train arrives 15:42. => retreatant=Ilse Vermeulen | retreatTitle=Walking Home | teacher=Sister Dang Nghiem | dana=€150
      A: You may come on 1 Aug or a day early, on 31 July.
      U: A day early. => arriveOn=31 July
      A: Would you like a hut?
      U: I decide when I see them.
    - |
      U: I booked to come on 5 April => arriveOn=5 April
      A: Yes. Phones are handed in for the whole week.
      U: The whole week? Nobody told me that, I run a business with 15 staff and cannot simply vanish. Take the date out, I must think. => arriveOn=none
    - |
      A: Are you a beginner?
      U: not beginner, but never a retreat, only tuesday group at the temple => experience=some
      A: Then I'd suggest Ven. Tenzin Palmo or Ajahn Kalyano.
      U: either one => teacher=dontcare
      A: First and last day?
      U: 12/10, 15/10 => arriveOn=12/10 | leaveOn=15/10
      U: i am chef so give me cooking => chores=cooking
    - |
      U: can i stay longer, till 28 Feb instead of the 24th => leaveOn=28 Feb
      A: Yes. Who's asking?
      U: Park Ji-woo => retreatant=Park Ji-woo
      A: Keep your kuti?
      U: yes please, the little cabin is perfect => lodging=hut
      U: and since it is 4 more days of your food I raise my gift from $100 to $160, I hope that is okay => dana=$160
    - |
      U: one day thing, coming and going on 8 Nov => arriveOn=8 Nov | leaveOn=8 Nov
      A: That's Start Where You Sit. Sign you up?
      U: yep, total first timer => retreatTitle=Start Where You Sit | experience=new
      A: Shall I put out a chair?
      U: no idea, never tried the floor
    - |
      U: please remove the 500 ringgit I promised, I lost my job on Monday and I am ashamed but I cannot give anything at this moment => dana=none
      A: Please don't worry. You're still welcome.
      U: thank you. I can do laundry and painting instead => chores=laundry, painting
      A: That helps. Your name?
      U: Lim Chee Keong => retreatant=Lim Chee Keong
    - |
      A: Your name, and the teacher you've been writing to?
      U: Maren Tveit, Luang Por Anan => retreatant=Maren Tveit | teacher=Luang Por Anan
      A: Last time you had a chair. Again?
      U: no, the yoga has worked, I can go on the mat now => needsChair=false
      A: And the retreat?
      U: the long rains => retreatTitle=the long rains
      U: sorry, I mix up the names in your brochure, that is the 3 month one. I mean the short one, after the rains => retreatTitle=after the rains
- business: qurbani and zakat appeal
  slots:
    - {name: donor}
    - {name: on behalf of, description: "person in whose name the sacrifice is made"}
    - {name: animal, values: [goat, sheep, cow, camel]}
    - {name: shares, type: number}
    - {name: country, description: "where the meat is given out"}
    - {name: zakat, description: "obligatory alms"}
    - {name: sadaqah, description: "voluntary extra gift"}
    - {name: wants photos, type: boolean}
    - {name: pay by, values: [card, bank transfer, mobile money]}
  people: [donor, on behalf of]
  chats:
    - |
      U: Assalamu alaikum, I want 2 shares of a cow in Bangladesh for my late mother Rokeya Begum, last year I did goat in Yemen => shares=2 | animal=cow | country=Bangladesh | on behalf of=Rokeya Begum
      A: Wa alaikum salam. And you are?
      U: Shafiqul Islam => donor=Shafiqul Islam
      A: Shall we send pictures afterwards?
      U: no need, I trust you => wants photos=false
      U: will pay with my visa => pay by=card
    - |
      A: Salaam. How can we help?
      U: my 2.5% comes to £640 this year => zakat=£640
      A: Would you like to add anything on top?
      U: yes £60 => sadaqah=£60
      U: wait i forgot my wifes gold, its 85 grams, so the compulsory part is £790 and the extra stays how it is => zakat=£790
    - |
      U: one bakra pls => shares=1 | animal=goat
      A: It's $95 in Malawi, $140 in Pakistan and $310 in Jordan.
      U: cheapest => country=Malawi
      A: How will you pay?
      U: mpesa => pay by=mobile money
      A: In whose name?
      U: Mwanaisha Juma => on behalf of=Mwanaisha Juma
    - |
      U: Last Eid I paid and got NOTHING, no message, no proof, for all I know you ate it yourselves. This time I want to see it. => wants photos=true
      A: We're sorry. Which animal?
      U: A ram => animal=sheep
      A: Where?
      U: Wherever the need is, I don't mind => country=dontcare
    - |
      U: shares for me, my wife and our 3 sons => shares=5
      A: Those fit in one large animal. Cattle or camel?
      U: the one with the hump, like my grandfather did => animal=camel
      A: We do that in Somalia.
      U: good, there => country=Somalia
      U: I am Abdirahman Guled => donor=Abdirahman Guled
    - |
      A: Who's paying, and who's it dedicated to?
      U: Emine Koç, Hüseyin Koç => donor=Emine Koç | on behalf of=Hüseyin Koç
      A: Thank you. A goat?
      U: not goat, in our family it is always lamb, my father kept 200 of them near Konya and would never accept anything else => animal=sheep
      A: Payment?
      U: send me the IBAN => pay by=bank transfer
    - |
      U: RM100 as sedekah and RM1250 as zakat => sadaqah=RM100 | zakat=RM1250
      A: Thank you. A qurban too? A share is RM450.
      U: next year insyaAllah
      A: Name for the receipt?
      U: Nor Azlina binti Hamid => donor=Nor Azlina binti Hamid
    - |
      U: Donor: Yusuf Patel. Animal: cow. Shares: 7. Country: Mozambique. Referred by: Moulana Desai. => donor=Yusuf Patel | animal=cow | shares=7 | country=Mozambique
      A: Is it in your own name?
      U: Yes => on behalf of=Yusuf Patel
      U: My brother has just told me he already bought 3 of the family's shares through the masjid, so bring mine down to 4. => shares=4
    - |
      U: can zakat be used for the qurbani
      A: No, they're separate.
      U: ok then only zakat, 300 euro => zakat=300 euro
      A: Card or transfer?
      U: both possible for me, what you prefer => pay by=dontcare
    - |
      U: goat in Niger 🐐 => animal=goat | country=Niger
      A: Niger is full. We still have Mali or Chad.
      U: second => country=Chad
      A: Would you like an image report?
      U: yes my kids saved up for half of it from their pocket money and they really want to see the families who get it => wants photos=true
      A: How many animals?
      U: just the one => shares=1
    - |
      A: Last year you gave a sheep in Sudan for Fatima Zahra Alaoui. Repeat it?
      U: same animal same place but now for my uncle Driss Alaoui who died in Ramadan => animal=sheep | country=Sudan | on behalf of=Driss Alaoui
      A: May Allah have mercy on him. Add €20 for water wells?
      U: ok add => sadaqah=€20
      U: by orange money => pay by=mobile money
    - |
      U: put me for 3 shares => shares=3
      A: In which country?
      U: Indonesia => country=Indonesia
      U: sorry brother, my village just called and they will do it there together with my parents, so please cancel both things I said => shares=none | country=none
      U: but take 500000 rupiah as a free gift => sadaqah=500000 rupiah
    - |
      U: I am new muslim and this is my first Eid, my name is Hannah Lindgren, imam Bilal told me to write to you but I dont know what to choose => donor=Hannah Lindgren
      A: Welcome! Most people give one goat, or one share of a cow.
      U: the share then => animal=cow | shares=1
      A: Pictures of the day?
      U: oh no I would faint => wants photos=false
    - |
      A: How much is the duty, and how much is extra?
      U: ₦85000 and ₦15000 => zakat=₦85000 | sadaqah=₦15000
      A: With charges it'll be a little over 100 thousand.
      U: then drop the extra => sadaqah=none
      A: From whom?
      U: Sadiq Abubakar Bello => donor=Sadiq Abubakar Bello
      U: I will wire it from GTBank => pay by=bank transfer
    - |
      U: for Amna Siddiq => on behalf of=Amna Siddiq
      A: And where should it go?
      U: we are from Pakistan and live in Sydney but she always worried about Afghanistan so send it there, two goats => country=Afghanistan | shares=two | animal=goat
      A: Do you want photographs?
      U: up to you => wants photos=dontcare
- business: telephone befriending charity
  slots:
    - {name: member, description: "person who gets the calls"}
    - {name: referrer, description: "person who puts them forward"}
    - {name: age, type: number}
    - {name: lang, description: "language of the calls"}
    - {name: interests, type: list}
    - {name: call_day, type: date}
    - {name: not_before, type: time}
    - {name: not_after, type: time}
    - {name: vol_pref, values: [woman, man], description: "who should ring"}
    - {name: lives_alone, type: boolean}
  people: [member, referrer]
  chats:
    - |
      U: I am Mei Fong Lau and I write for my mother Wong Siu Lan, 86, since dad died in 2021 there is nobody else in the flat and she speaks only Cantonese => referrer=Mei Fong Lau | member=Wong Siu Lan | age=86 | lives_alone=true | lang=Cantonese
      A: What does she like to talk about?
      U: mahjong, opera, soup => interests=mahjong, opera, soup
      A: Would she mind who rings?
      U: a lady please => vol_pref=woman
    - |
      A: Friendship line, hello. Is this for yourself?
      U: yes. Stanisław Gajda => member=Stanisław Gajda
      A: When's too early, and when's too late?
      U: 10am, 8pm => not_before=10am | not_after=8pm
      A: We have Polish speakers if you'd like.
      U: oh yes that would be a joy => lang=Polish
      U: I have wife but she has dementia and does not speak now, we are in the same house 51 years and it is very quiet => lives_alone=false
    - |
      U: dad wants a bloke to yarn with about cricket and old holdens => vol_pref=man | interests=cricket, old holdens
      A: We have Ron on Mondays or Keith on Thursdays.
      U: keith's day, monday is bowls => call_day=Thursdays
      A: How old is your dad?
      U: 81, no 82 last week => age=82
      A: And his name?
      U: Merv Tuckwell => member=Merv Tuckwell
    - |
      U: Referral from district nurse Abimbola Shittu. Client: Edith Carrow, age 93, widow, sole occupant. GP: Dr Rao. Carers visit at 8 and 6. => referrer=Abimbola Shittu | member=Edith Carrow | age=93 | lives_alone=true
      A: When may we ring?
      U: No later than 4pm, no earlier than 11am. => not_after=4pm | not_before=11am
      A: Which day?
      U: Any. => call_day=dontcare
    - |
      U: Your volunteer Susan rang at 7.30 in the MORNING and talked about her cats for an hour. Never before 9.30 again please. => not_before=9.30
      A: I'm sorry. What would you rather talk about?
      U: politics, crosswords => interests=politics, crosswords
      A: Would you prefer a gentleman?
      U: I don't care which so long as they listen => vol_pref=dontcare
      U: on second thought no politics, it puts my pressure up => interests=crosswords
    - |
      A: Who's the call for, and who's asking?
      U: Giuseppina Amato, Carla Amato => member=Giuseppina Amato | referrer=Carla Amato
      A: Is English all right for her?
      U: she had good English for 60 years in Adelaide but after the stroke it is all gone and only the Italian is left => lang=Italian
      A: Does anyone live with her?
      U: me and my kids => lives_alone=false
    - |
      U: am i too young for this, im 34, i came from Eritrea 8 months ago and i know nobody and some weeks i dont speak at all => age=34
      A: Not at all. Tigrinya or English?
      U: the second, i want to practise => lang=English
      A: What do you enjoy?
      U: cycling and coffee => interests=cycling, coffee
      U: sunday is my only free day => call_day=sunday
    - |
      U: change nani's call to Wednesday => call_day=Wednesday
      A: Of course. Her name?
      U: Kamlaben Mistry => member=Kamlaben Mistry
      U: oh wait she has day centre then. leave the day blank, ill ask her => call_day=none
    - |
      U: my neighbour Mr Fofanah is lonely i think, i see him at the window all day, im Gail Hendry from number 12 => member=Mr Fofanah | referrer=Gail Hendry
      A: Do you know his age?
      U: no idea, old
      A: Is he on his own in the house?
      U: yes just him and the budgie => lives_alone=true
    - |
      A: Calls can be from 14:00 or from 18:00 onwards.
      U: from the earlier. but finish by 17:00, then comes my series => not_before=14:00 | not_after=17:00
      A: Any hobbies I should note?
      U: knitting => interests=knitting
      A: One volunteer loves birds, too.
      U: ah yes put that also, I have 3 feeders on the balcony and my late husband Jaap knew all of them by the song => interests=knitting, birds
      U: I am 77 => age=77
    - |
      U: Not a man please, my aunt is very traditional and would put down the phone. She speaks Somali. => vol_pref=woman | lang=Somali
      A: Understood. Who is she?
      U: Hawa Ismail Dirie => member=Hawa Ismail Dirie
      A: And you?
      U: Sagal => referrer=Sagal
    - |
      U: i put myself forward, Desmond Achterberg, is that allowed => member=Desmond Achterberg | referrer=Desmond Achterberg
      A: Certainly. How about Tuesday, some time after 3?
      U: the day suits but i nap, so from 5 => call_day=Tuesday | not_before=5
      A: And the latest?
      U: any hour, i hardly sleep at night => not_after=dontcare
    - |
      U: Please update Mrs Okada's file, her grandson has moved out to Osaka for work so there is no one with her any more => member=Mrs Okada | lives_alone=true
      A: Thank you. Still haiku and gardening?
      U: she gave up the garden. the poems yes, and sumo => interests=haiku, sumo
      A: Still in Japanese?
      U: yes => lang=Japanese
    - |
      U: does it cost anything
      A: No, it's free.
      U: then for my oupa, Gert Nel, hes ninety => member=Gert Nel | age=ninety
      A: Language?
      U: he's happy in anything, he speaks four => lang=dontcare
      U: he'd like another old toppie, a fellow who was also on the railways maybe, he can talk about trains for 2 hours easily => vol_pref=man | interests=trains
    - |
      A: We have Friday, nothing after 6pm. Keep that?
      U: keep both => call_day=Friday | not_after=6pm
      A: Anything else?
      U: yes actually I have joined a walking group and a church lunch and I am hardly home now, so give my Friday to someone who needs it and clear the time too => call_day=none | not_after=none
- business: scout group joining list
  slots:
    - {name: youngPerson}
    - {name: parent}
    - {name: childAge, type: number}
    - {name: siblingsIn, type: number, description: "brothers and sisters already in the group"}
    - {name: section, values: {joeys: "the youngest section", cubs: "the middle section", scouts: "the oldest section"}}
    - {name: night, type: date, description: "meeting night"}
    - {name: troop, description: "name of the local group"}
    - {name: uniform, type: list, description: "items to order"}
    - {name: parentHelps, type: boolean}
    - {name: fees, values: [in full, instalments, hardship waiver]}
  people: [youngPerson, parent]
  chats:
    - |
      U: Hi, my daughter Anika Rao is 9 and wants to be a cub like her two brothers who are already with you at 2nd Glen Iris => youngPerson=Anika Rao | childAge=9 | section=cubs | siblingsIn=2 | troop=2nd Glen Iris
      A: Lovely. Packs meet Monday or Wednesday.
      U: monday is piano so the other => night=Wednesday
      A: Could you join the rota?
      U: sure, I can do once a month => parentHelps=true
    - |
      A: Hello! Who'd like to join?
      U: Tomasz => youngPerson=Tomasz
      A: And who am I talking to?
      U: Agnieszka Pawlak => parent=Agnieszka Pawlak
      A: How old is he?
      U: 6, he wears size 8 already => childAge=6
      A: So he'd be with our littlest ones.
      U: yes good => section=joeys
    - |
      U: need shirt, scarf, woggle => uniform=shirt, scarf, woggle
      A: The scarf is given free at investiture.
      U: ok take that off and add a hat => uniform=shirt, woggle, hat
      A: The year is $380. All at once?
      U: can i spread it, we just paid 900 for the dentist and christmas is coming so a bit each month would be much easier => fees=instalments
    - |
      U: We have been waiting 14 MONTHS. The Petersen boy applied after us and is already in. My son is now 12 and too old for cubs, so the next one up. => childAge=12 | section=scouts
      A: I'm sorry. There's room at Harbour Sea Scouts or 5th Hillside.
      U: The one with boats => troop=Harbour Sea Scouts
      A: His name?
      U: Ruaridh Bell => youngPerson=Ruaridh Bell
    - |
      U: we are asylum seekers and not allowed to work, is it possible without paying => fees=hardship waiver
      A: Yes, of course. Child's name, then yours?
      U: Roya Hosseini, Mahdi Hosseini => youngPerson=Roya Hosseini | parent=Mahdi Hosseini
      A: Which evening suits?
      U: all evenings are free for us => night=dontcare
      U: and I have much time, I was teacher, I like to assist => parentHelps=true
    - |
      A: Any other children of yours with us?
      U: i have 4 kids but only the eldest is in => siblingsIn=1
      A: And the new one's age?
      U: turning 8 in june so 7 => childAge=7
      A: Can you lend a hand at meetings?
      U: with a newborn? no chance sorry => parentHelps=false
    - |
      U: Child: Lwazi Khumalo. Age: 11. School: St Peter's. Guardian: Zodwa Khumalo. Group: 1st Pinetown. Night: Friday. => youngPerson=Lwazi Khumalo | childAge=11 | parent=Zodwa Khumalo | troop=1st Pinetown | night=Friday
      A: At 11 he may be a cub or a scout.
      U: With the big ones. => section=scouts
      A: Fees?
      U: One payment, upfront. => fees=in full
    - |
      U: thursdays at lone pine pls => night=thursdays | troop=lone pine
      A: That group is closing in July.
      U: oh no. forget that group then, keep the night => troop=none
      A: River Bend meets that night too.
      U: how far is it
      A: About ten minutes from there.
      U: fine go with it => troop=River Bend
    - |
      U: hello I was scout myself in Indonesia for 10 years, Pramuka, and now I want the same for my son Bagas, he is our only child => youngPerson=Bagas | siblingsIn=0
      A: Wonderful. Would you be a helper?
      U: maybe later when my English is better
      A: Joeys, cubs or scouts?
      U: the middle, he is 8 => section=cubs | childAge=8
    - |
      A: What do you need from the shop?
      U: belt and badge book => uniform=belt, badge book
      A: A camp blanket too?
      U: go on => uniform=belt, badge book, camp blanket
      U: her cousin just dropped off a whole bag of his old stuff and its all in there lol, so cancel the order completely => uniform=none
    - |
      U: signing up Mila, im her stepdad Jonas Weber, her mum Petra is away for work => youngPerson=Mila | parent=Jonas Weber
      A: Siblings in the group, and her age?
      U: 3 and 10 => siblingsIn=3 | childAge=10
      A: With that many you get 20% off. Lump sum or monthly?
      U: no preference => fees=dontcare
    - |
      U: what do joeys do
      A: Games, crafts and short hikes, for ages 5 to 7.
      U: cute, put her in that 🐨 shes five => section=joeys | childAge=five
      A: Name?
      U: Ava-Rose Tuala => youngPerson=Ava-Rose Tuala
      U: and order a polo, smallest u have => uniform=polo
    - |
      A: Your older boy goes to 9th Kowloon on Saturday. The same for Ethan?
      U: same group yes but please not the same day, they fight all the time and I want each one to have his own friends. Sunday? => troop=9th Kowloon | youngPerson=Ethan | night=Sunday | siblingsIn=1
      A: Sunday's fine. Who signs the form?
      U: Winnie Tsang => parent=Winnie Tsang
    - |
      U: I said last week I would help with the camps but my shifts changed to nights at the hospital so I have to pull out, sorry => parentHelps=false
      A: No problem. You are?
      U: Bolanle Adesina => parent=Bolanle Adesina
      A: Still paying in three parts?
      U: no I got my bonus, I'll clear it all now => fees=in full
    - |
      U: any group near the station will do => troop=dontcare
      A: For whom?
      U: Noah Fitzgerald, 13 => youngPerson=Noah Fitzgerald | childAge=13
      A: Scouts then, on Tuesday?
      U: yes to both => section=scouts | night=Tuesday
      U: he'll need trousers and a jumper, he has boots already from the school hike in April so dont add those => uniform=trousers, jumper
- business: beach clean-up crews
  slots:
    - {name: lead, description: "person in charge of the team"}
    - {name: team, description: "team name"}
    - {name: site, description: "beach or shore"}
    - {name: dt, type: date}
    - {name: meet_t, type: time, description: "meeting time"}
    - {name: n_ad, type: number, description: "adults"}
    - {name: n_ch, type: number, description: "children"}
    - {name: loan, type: list, description: "equipment to borrow"}
    - {name: task, values: {picking: "gathering litter on foot", sorting: "counting and recording what is found", diving: "bringing up litter under water"}}
    - {name: shuttle, type: boolean, description: "needs a ride from town"}
  people: [lead]
  chats:
    - |
      U: Hi we are the trash pandas from the Siemens office, 14 colleagues and 5 kids, we would like Coral Bay on 20 September => team=trash pandas | n_ad=14 | n_ch=5 | site=Coral Bay | dt=20 September
      A: Great. We gather at 7:00 or 9:30.
      U: with kids, the later => meet_t=9:30
      A: Do you need our bus?
      U: we carpool => shuttle=false
      A: Who's the captain?
      U: Rosalind Teo => lead=Rosalind Teo
    - |
      A: Clean Shores here. How many are you?
      U: me, my husband and the twins, theyre 7 => n_ad=2 | n_ch=2
      A: What would you like to do?
      U: just walk along and fill bags => task=picking
      A: Need anything?
      U: gloves and grabbers => loan=gloves, grabbers
    - |
      U: we all have padi cards and own tanks, want to get the ghost nets off the reef => task=diving
      A: There's Turtle Point on Saturday or Shark Alley on Sunday.
      U: sunday one => site=Shark Alley | dt=Sunday
      A: Team name?
      U: deep trouble 6 => team=deep trouble 6
      A: So six of you?
      U: no we are 4 now, the name is old => n_ad=4
    - |
      U: Last month we stood at Kuta for one hour with 30 pupils and no one from you came. I give one more chance. Jimbaran, 12 May, 8am. => site=Jimbaran | dt=12 May | meet_t=8am
      A: We're very sorry. How many pupils and teachers?
      U: 26 and 3 => n_ch=26 | n_ad=3
      A: We'll send transport free, if you want it.
      U: That is the least. Yes. => shuttle=true
    - |
      U: bad back so no bending, but im good with a clipboard and tallying bottle caps => task=sorting
      A: Perfect. Coming alone?
      U: yes => n_ad=1
      A: Which beach?
      U: wherever youre short => site=dontcare
      U: no car tho, ill need a lift => shuttle=true
    - |
      U: borrow sacks, rakes, sieves => loan=sacks, rakes, sieves
      A: Rakes aren't allowed in nesting season.
      U: ok buckets instead => loan=sacks, buckets, sieves
      A: Who signs for them?
      U: Fatou Jallow => lead=Fatou Jallow
    - |
      A: What's your crew called, and who leads it?
      U: Sea You Later, Nikos Andreou => team=Sea You Later | lead=Nikos Andreou
      A: When?
      U: 5 June => dt=5 June
      U: Nikos says he does not want the responsibility because he is always late, so write his sister Eleni Andreou, and we meet 6:45 => lead=Eleni Andreou | meet_t=6:45
    - |
      U: Group: Rotaract Bagamoyo. Adults: 22. Minors: 0. Site: Kaole. Last year's haul: 410 kg. => team=Rotaract Bagamoyo | n_ad=22 | n_ch=0 | site=Kaole
      A: I have 3 Aug at 10:00.
      U: Date is fine, but too hot by then. 7:30. => dt=3 Aug | meet_t=7:30
      A: Would you like a wheelbarrow?
      U: We will confirm.
    - |
      U: is it ok to bring a dog
      A: On a lead, at Long Reef only.
      U: that beach then => site=Long Reef
      A: How many people?
      U: three grownups, and my nephew whos 10, plus Biscuit obviously but i guess he doesnt count as a volunteer 🐶 => n_ad=three | n_ch=1
    - |
      U: sign us up for tomorrow at 4pm => dt=tomorrow | meet_t=4pm
      A: There's a typhoon signal forecast.
      U: oh i didnt see. scrap the day and time => dt=none | meet_t=none
      A: Next Saturday instead?
      U: ok => dt=Next Saturday
      U: what time is up to you => meet_t=dontcare
    - |
      A: You did the counting table last time. Same job?
      U: no more paperwork please, we sat 3 hours writing down cigarette ends while the others had fun, this time we want to be out on the sand collecting => task=picking
      A: Sure. Under which name?
      U: no butts => team=no butts
      A: Headcount?
      U: 9, sorry 11, all over 18 => n_ad=11 | n_ch=0
    - |
      U: hello my name is Imelda Sarmiento and I organise for our barangay, Captain Reyes asked me, we go to Baseco with maybe 40 youths under 16 => lead=Imelda Sarmiento | site=Baseco | n_ch=40
      A: How many grown-ups with them?
      U: 8 => n_ad=8
      A: Transport?
      U: it is walking distance po => shuttle=false
      U: only boots we need => loan=boots
    - |
      U: we dont need the van ride anymore, Sven got his licence => shuttle=false
      A: Noted. Still snorkelling for rubbish?
      U: yep under the pier => task=diving
      A: You have mesh bags and knives reserved.
      U: keep the bags only => loan=mesh bags
    - |
      A: Spots this month: Muizenberg, Milnerton or Hout Bay.
      U: middle one => site=Milnerton
      A: Any preferred job?
      U: we'll do anything => task=dontcare
      A: Who's the contact?
      U: Yusra Abrahams => lead=Yusra Abrahams
      U: the team is Class of 09, we were at school together and do one good deed every year instead of a reunion dinner => team=Class of 09
    - |
      U: 6 kids 2 adults on 15 march => n_ch=6 | n_ad=2 | dt=15 march
      A: We need one adult for every two children under 8.
      U: hm then I ask my father to come as well so we are 3, he is 70 but fitter than me => n_ad=3
      A: Thanks. 10am?
      U: good => meet_t=10am
- business: sponsored walk fundraising pages
  slots:
    - {name: walker}
    - {name: in_memory_of}
    - {name: page_title}
    - {name: target, description: "sum they hope to raise"}
    - {name: own_gift, description: "sum the walker puts in"}
    - {name: route, values: {short: "5 km", medium: "15 km", long: "40 km overnight"}}
    - {name: employer, description: "company that matches the gifts"}
    - {name: page_closes, type: date}
    - {name: public_page, type: boolean, description: "anyone can find the page"}
  people: [walker, in_memory_of]
  chats:
    - |
      U: I'm walking for my sister Noreen Daly who we lost in February at 47, I'd like to raise €2000 and I'll start it off with €100 myself => in_memory_of=Noreen Daly | target=€2000 | own_gift=€100
      A: I'm so sorry. What shall we call the page?
      U: one more mile for nor => page_title=one more mile for nor
      A: Which distance?
      U: the one through the night => route=long
      U: I'm Cathal Daly => walker=Cathal Daly
    - |
      A: Welcome! Who's walking?
      U: Thanh Huong Bui => walker=Thanh Huong Bui
      A: Does your workplace double donations?
      U: yes, Westpac => employer=Westpac
      A: Should the page show up in searches?
      U: no only people with the link => public_page=false
    - |
      U: pushing a pram so just the easy 5k => route=short
      A: Most people aim for $250, $500 or $1000.
      U: lowest lol => target=$250
      A: Will you chip in yourself?
      U: $20 => own_gift=$20
      U: ok my mum just said she'll give 200 on her own so that target is a bit silly, bump it to the middle one => target=$500
    - |
      U: Why did my page close on 1 May?? People are trying to give and getting an error. Open it again until 30 June. => page_closes=30 June
      A: Sorry about that. Which page?
      U: Blisters 4 Baba => page_title=Blisters 4 Baba
      A: In memory of Joseph Mutasa?
      U: Yes, my father => in_memory_of=Joseph Mutasa
    - |
      U: R500 from me, goal R10000 => own_gift=R500 | target=R10000
      A: Great. Which route?
      U: not the overnight, not the baby one => route=medium
      A: Any company match?
      U: I left Sasol in March, now with Discovery and they do match => employer=Discovery
    - |
      A: Your name, and who you're remembering?
      U: Annika Sjöberg, Lars Sjöberg => walker=Annika Sjöberg | in_memory_of=Lars Sjöberg
      A: Thank you.
      U: My mother has asked that his name is not on the internet, she is very private, so please take it away and hide the page too => in_memory_of=none | public_page=false
      A: Of course. When should it end?
      U: 15 October => page_closes=15 October
    - |
      U: page name sole sisters => page_title=sole sisters
      A: That's taken. Sole Sisters 2 or Sole Sisters Perth?
      U: the one with the city => page_title=Sole Sisters Perth
      A: Visible to all?
      U: yes the more the merrier => public_page=true
      U: doing 15k => route=medium
    - |
      U: Participant: Ravi Thevar. Company: Singtel. Distance: 40km. Goal: S$3000. Bib last year: 1182. => walker=Ravi Thevar | employer=Singtel | route=long | target=S$3000
      A: When should donations stop?
      U: No preference. => page_closes=dontcare
      U: Physio says my knee will not survive 40. Drop me one level. => route=medium
    - |
      U: what if i dont reach the target
      A: Nothing happens, we keep what's raised.
      U: ok £300 then => target=£300
      A: Want to open with £10 of your own?
      U: after payday
      A: Fine. Name?
      U: Kemi Balogun => walker=Kemi Balogun
    - |
      U: my son Felix Brandt is 8 and wants to walk for his teacher Frau Albers who died, I only fill the form, my name is Silke => walker=Felix Brandt | in_memory_of=Frau Albers
      A: How kind. Children do the shortest route.
      U: yes that one => route=short
      A: Does he have a title in mind?
      U: he says: small feet big heart => page_title=small feet big heart
    - |
      A: Last year you aimed for ₹50000 with Infosys matching. The same?
      U: same aim, but the company has stopped the scheme so no match => target=₹50000
      A: And your own contribution?
      U: ₹5000 => own_gift=₹5000
      U: keep it open till Diwali => page_closes=Diwali
    - |
      U: match is from blue door dental => employer=blue door dental
      A: They'll need to sign a form.
      U: asked my boss Dr Kerr and he laughed and said he only meant he would sponsor me a tenner, so take the firm off => employer=none
      A: Done. Public or private?
      U: not fussed => public_page=dontcare
    - |
      U: for my friend Aziz Rahmani => in_memory_of=Aziz Rahmani
      A: What do you hope to collect, and what will you give?
      U: 1500 francs, 150 francs => target=1500 francs | own_gift=150 francs
      A: Pages end on 31 July or 31 August.
      U: give me the most time => page_closes=31 August
      A: And you are?
      U: Loïc Favre => walker=Loïc Favre
    - |
      U: i honestly dont mind which distance, put me where my friend Jo isnt going to see me sweat, any of them, im Pania Ngata => route=dontcare | walker=Pania Ngata
      A: A title?
      U: Are We There Yet => page_title=Are We There Yet
      A: And a goal?
      U: $400 and if nobody gives ill pay the same myself, actually just put me in for that now => target=$400 | own_gift=$400
    - |
      U: start a page, goal 80000 yen, closing 1 Dec => target=80000 yen | page_closes=1 Dec
      A: The walk is on 23 Nov.
      U: ah that is the day of my brother's wedding in Sendai, I cannot be in both places. please delete what I entered => target=none | page_closes=none
- business: church hall lettings
  slots:
    - {name: hirer}
    - {name: keyholder, description: "person who fetches the key and locks up"}
    - {name: group name}
    - {name: room, values: {main hall: "large, with a stage", upper room: "small and carpeted, up the stairs", crypt: "in the basement"}}
    - {name: date, type: date}
    - {name: from, type: time}
    - {name: to, type: time}
    - {name: chairs, type: number}
    - {name: tables, type: number}
    - {name: kitchen, type: boolean}
    - {name: repeats, values: [once, weekly, monthly]}
  people: [hirer, keyholder]
  chats:
    - |
      U: Peace be with you. Our fellowship rivers of joy needs a place every Sunday from 2pm to 5pm, we are about 70 and we need the stage for the band => group name=rivers of joy | repeats=weekly | date=Sunday | from=2pm | to=5pm | room=main hall
      A: How many seats shall we put out?
      U: 80 => chairs=80
      A: Will you cook?
      U: yes the women make jollof after service => kitchen=true
      A: Who signs?
      U: Ebenezer Acquah => hirer=Ebenezer Acquah
    - |
      A: St Mark's hall bookings.
      U: one off, 14 Dec, for a baby shower => repeats=once | date=14 Dec
      A: Tables and chairs?
      U: 4 and 24 => tables=4 | chairs=24
      A: Upstairs is £12 an hour, the big hall £25.
      U: cheaper one => room=upper room
    - |
      U: we're a drum circle so put us underground where nobody hears => room=crypt
      A: Good idea. Which hours?
      U: finish 9.30, start 7 => to=9.30 | from=7
      A: What are you called?
      U: beat it => group name=beat it
      A: How often?
      U: first one of each month => repeats=monthly
    - |
      U: Last time the door was locked, Father Tom was not answering and 20 pensioners stood in the rain. I want Maureen Stubbs to have her own key. => keyholder=Maureen Stubbs
      A: I do apologise. And the booking is under?
      U: Harold Nkemelu => hirer=Harold Nkemelu
      A: Do you need the urn and the oven?
      U: No, we bring flasks => kitchen=false
    - |
      U: is friday free
      A: From 10:00 or from 15:00.
      U: take the morning, until 12:30 => date=friday | from=10:00 | to=12:30
      A: Which room?
      U: any that's warm => room=dontcare
      U: no stairs though, its mums with buggies, so i suppose that leaves just the big one on the ground floor => room=main hall
    - |
      A: Who's hiring, and who'll lock up?
      U: Liza Macaraeg, Noel Macaraeg => hirer=Liza Macaraeg | keyholder=Noel Macaraeg
      A: For which group?
      U: Kabayan Nurses Circle => group name=Kabayan Nurses Circle
      U: Noel has night duty that week so I will do the key myself, and we need 10 tables for the food, everyone brings too much => keyholder=Liza Macaraeg | tables=10
    - |
      U: 30 chairs => chairs=30
      A: Any tables?
      U: 2 => tables=2
      U: the teacher says its all done on mats so cancel the seating, but leave the tables for the water and the sign in sheet => chairs=none
      A: Is it a regular class?
      U: every tuesday => repeats=weekly | date=tuesday
    - |
      U: Organisation: Tamil Saturday School. Contact: Kavitha Selvarajah. Time: 9:00-13:00. Pupils: 45. Kitchen: not required. => group name=Tamil Saturday School | hirer=Kavitha Selvarajah | from=9:00 | to=13:00 | kitchen=false
      A: A chair for each pupil?
      U: Yes, plus teachers, so 50. => chairs=50
      A: Starting 6 Sept or 13 Sept?
      U: The former. => date=6 Sept
    - |
      U: we are a recovery meeting and need somewhere discreet and cosy, the little carpeted one would be ideal, we go by one day at a time => room=upper room | group name=one day at a time
      A: Of course. It's free on Monday at 8pm.
      U: that hour but thursday => from=8pm | date=thursday
      A: Yes, that works. Who'll collect the key?
      U: just put Dave => keyholder=Dave
    - |
      A: You had the crypt last year from 18:00 to 23:00. As before?
      U: same room and start, but the neighbours complained so we stop at 22:00 => room=crypt | from=18:00 | to=22:00
      A: Date?
      U: 7 January, it is our Christmas => date=7 January
      A: Will you use the cooker?
      U: for sure, 200 cabbage rolls do not warm themselves => kitchen=true
    - |
      U: jumble sale 3 May, 18 tables => date=3 May | tables=18
      A: We only own 15.
      U: all of those then => tables=15
      A: Is it going to be a regular thing?
      U: god no, never again after this => repeats=once
      A: Your name?
      U: Prudence Oakeshott => hirer=Prudence Oakeshott
    - |
      U: hello can muslims rent also, we need for womens sewing club, the name is Stitch by Stitch => group name=Stitch by Stitch
      A: Everyone's welcome. What time would you begin?
      U: any time is ok but we must be out by 14:45 for fetching the children from school, it is 15 minutes walking => from=dontcare | to=14:45
      A: Kitchen access is £5 more.
      U: I ask the others
    - |
      U: book the stage room for 28 June => room=main hall | date=28 June
      A: Done. No alcohol is allowed, by the way.
      U: ah. its my dads 60th and he will not come to a dry party, so we'll have to go to the rugby club. cancel pls => room=none | date=none
    - |
      A: Who should the verger hand the key to?
      U: Tevita Fonua => keyholder=Tevita Fonua
      A: And is he the hirer too?
      U: no thats our pastor Sione Latu => hirer=Sione Latu
      A: Seats?
      U: 120, no 140 with the Auckland visitors => chairs=140
      U: once a month from now on => repeats=monthly
    - |
      U: Our reading circle, Dead Poets 2, would like to change from every week to every fourth week as attendance has dropped to 6 since the winter => group name=Dead Poets 2 | repeats=monthly
      A: Certainly. Keep 12 chairs?
      U: Half that. => chairs=6
      A: And Mr Pell still has the key?
      U: He has moved to Devon, strike him off. => keyholder=none
- business: hometown association dues and welfare
  slots:
    - {name: memberName}
    - {name: nextOfKin}
    - {name: introducedBy, description: "existing member who vouches for them"}
    - {name: homeVillage}
    - {name: branch, description: "city where they live now"}
    - {name: category, values: [single, family, student, elder]}
    - {name: duesAmount}
    - {name: projectLevy, description: "sum for the building project back home"}
    - {name: committees, type: list}
    - {name: joinChat, type: boolean, description: "add to the messaging group"}
  people: [memberName, nextOfKin, introducedBy]
  chats:
    - |
      U: Good evening my people. I am Obinna Ezeani from Umuoji, now based in Manchester, and it was Chief Nwosu who told me to register with my wife and children => memberName=Obinna Ezeani | homeVillage=Umuoji | branch=Manchester | introducedBy=Chief Nwosu | category=family
      A: Nno! That's £120 a year.
      U: no problem, put it => duesAmount=£120
      A: Whom do we call if anything happens to you?
      U: Adaobi Ezeani => nextOfKin=Adaobi Ezeani
    - |
      A: Welcome to the union. Where do you stay, and where do you hail from?
      U: Hamburg, Kumawu => branch=Hamburg | homeVillage=Kumawu
      A: Are you working?
      U: still doing my masters => category=student
      A: Shall I add you on WhatsApp?
      U: please no, 300 good morning messages a day => joinChat=false
    - |
      U: sending $200 for the clinic roof and $50 for my yearly => projectLevy=$200 | duesAmount=$50
      A: Thank you. From whom?
      U: Tsegaye Wolde => memberName=Tsegaye Wolde
      U: sorry I switched them by mistake, I owe 4 years of membership so the big one is that and the small one is for the roof => duesAmount=$200 | projectLevy=$50
    - |
      U: i can serve on welfare and culture => committees=welfare, culture
      A: Finance needs someone too.
      U: ok since im an accountant. but then not culture => committees=welfare, Finance
      A: Which chapter?
      U: was Leeds, moved to Dublin in May => branch=Dublin
      A: Want the committee updates on your phone?
      U: yes add me => joinChat=true
    - |
      U: I paid 500 euro for the borehole in 2020 and till today there is no water. I will not give one cent to any project. Dues only, 60 euro. => duesAmount=60 euro
      A: We understand. Your name?
      U: Mamadou Lamine Diallo => memberName=Mamadou Lamine Diallo
      A: Members over 70 have their own class. Does that apply?
      U: I am 74 => category=elder
    - |
      A: Who's vouching for you?
      U: Ramon Dizon => introducedBy=Ramon Dizon
      A: And your closest relative?
      U: same person, he is my kuya => nextOfKin=Ramon Dizon
      A: Joining with anyone?
      U: only myself, no husband no kids, I work in a house in Kowloon Tong with one day off so I am in the Hong Kong group => category=single | branch=Hong Kong
      U: from Lubao => homeVillage=Lubao
    - |
      U: Name: Bishnu Gurung / Village: Ghandruk / Kin: Maya Gurung / Proposer: Tek Bahadur Pun / Regiment no: 21168 => memberName=Bishnu Gurung | homeVillage=Ghandruk | nextOfKin=Maya Gurung | introducedBy=Tek Bahadur Pun
      A: For the school building, people give £25, £50 or £100.
      U: Top one => projectLevy=£100
      A: A committee?
      U: Wherever you need me => committees=dontcare
    - |
      U: remove Kofi Mensah as my next of kin, we are divorced => nextOfKin=none
      A: Done. Someone else?
      U: my daughter Afia Mensah, she is 22 now => nextOfKin=Afia Mensah
      A: Still on the household rate?
      U: no just me from now => category=single
    - |
      U: my father is from Nnewi and my mother from Awka, I was born in Perth and never went home, which one do I put
      A: We go by the father's side.
      U: ok use that => homeVillage=Nnewi
      A: And the Perth chapter?
      U: yes => branch=Perth
      U: id like to help with youth => committees=youth
    - |
      A: Dues are 40 dollars if paid now or 55 dollars after March.
      U: now of course => duesAmount=40 dollars
      A: Anything toward the temple hall?
      U: same amount => projectLevy=40 dollars
      A: Under which name?
      U: Chen Guoliang => memberName=Chen Guoliang
    - |
      U: I register my mother Hadiza Garba, she is 81 and just came to live with us in Leicester, I am already member, Sani Garba, I stand for her => memberName=Hadiza Garba | category=elder | branch=Leicester | introducedBy=Sani Garba
      A: Should she be in the group chat?
      U: she has no smartphone => joinChat=false
      A: Her home town?
      U: Daura => homeVillage=Daura
    - |
      U: pledge R1000 for the library => projectLevy=R1000
      A: Thank you!
      U: eish my gearbox just went and the mechanic wants 9000, I have to withdraw that pledge for now, I will see in December => projectLevy=none
      A: No problem. Your dues of R300 are open too.
      U: that one I will pay => duesAmount=R300
    - |
      U: take me off events and sports, leave only burial => committees=burial
      A: All right. Who is this?
      U: Wycliffe Onyango => memberName=Wycliffe Onyango
      A: Stay in the Telegram group?
      U: either way, I have it muted => joinChat=dontcare
    - |
      A: How did you hear about us?
      U: I met a lady at the market called Bisi but she is not a member, then her friend Folake Ojo who is your treasurer said she would sponsor me => introducedBy=Folake Ojo
      A: Lovely. Individual, household or student?
      U: second => category=family
      A: Where in the old country?
      U: Ijebu Ode => homeVillage=Ijebu Ode
      U: we live in Milan => branch=Milan
    - |
      U: selam, Emre Çelik, undergrad in Vienna => memberName=Emre Çelik | category=student | branch=Vienna
      A: Students pay €10. Okay?
      U: ok => duesAmount=€10
      A: Emergency person?
      U: Hatice Çelik => nextOfKin=Hatice Çelik
      U: and yes put me in the group thing, my dede says that is where you find out who has a spare room => joinChat=true
- business: neighbourhood small grants fund
  slots:
    - {name: org, description: "group that applies"}
    - {name: proj, description: "project title"}
    - {name: contact}
    - {name: referee, description: "independent person who knows the group"}
    - {name: ask_amt, description: "sum requested"}
    - {name: tot_cost, description: "cost of the whole project"}
    - {name: theme, values: [young people, older people, environment, arts, health]}
    - {name: reach, type: number, description: "people who benefit"}
    - {name: spend, type: list, description: "what the money buys"}
    - {name: bank_ac, type: boolean, description: "the group has its own bank account"}
  people: [contact, referee]
  chats:
    - |
      U: Dear Sirs, we are Tiyende Women and our project trees for tomorrow will plant the river bank, it costs $1800 in all and we beg $1200 from you => org=Tiyende Women | proj=trees for tomorrow | theme=environment | tot_cost=$1800 | ask_amt=$1200
      A: What will it pay for?
      U: seedlings, hoes, watering cans => spend=seedlings, hoes, watering cans
      A: Does the group bank in its own name?
      U: we keep the money in a tin with three padlocks => bank_ac=false
    - |
      A: Grants desk. What's the project called?
      U: midnight hoops => proj=midnight hoops
      A: Who's it for?
      U: teenagers with nowhere to go at night, about 45 => theme=young people | reach=45
      A: Who can speak for you from outside the group?
      U: Sergeant Paula Whitby => referee=Sergeant Paula Whitby
      A: And our contact?
      U: Deng Majok => contact=Deng Majok
    - |
      U: asking £500 of a £750 budget => ask_amt=£500 | tot_cost=£750
      A: For what?
      U: paint and brushes for a mural => spend=paint, brushes | theme=arts
      U: just got the quote and we need a ladder too so the whole thing is £900 now but we still only want the same from you => spend=paint, brushes, ladder | tot_cost=£900
    - |
      U: You turned us down in 2023 for 3000 and gave it to the golf club, which is a disgrace. We are the Tuesday Shed and we're trying again. => org=Tuesday Shed
      A: I'm glad you are. The tiers are $1000, $2500 and $5000.
      U: Middle => ask_amt=$2500
      A: Who benefits?
      U: 28 retired blokes, youngest is 69 => reach=28 | theme=older people
      A: Own account?
      U: Bendigo Bank, two signatories => bank_ac=true
    - |
      U: referee Imam Yusuf Kara, contact Leyla Demir => referee=Imam Yusuf Kara | contact=Leyla Demir
      A: Is he related to anyone on the committee?
      U: he is my father in law
      A: Then he can't act.
      U: ok remove him, I will find other => referee=none
    - |
      A: What's the full cost, and how much of it do you want from us?
      U: 40000 pesos, all of it => tot_cost=40000 pesos | ask_amt=40000 pesos
      A: What's the idea?
      U: free blood pressure and sugar checks at the jeepney terminal for maybe 600 drivers, we call it Check Your Engine => theme=health | reach=600 | proj=Check Your Engine
      A: Who leads?
      U: Rowena Salonga => contact=Rowena Salonga
    - |
      U: we need laptops, wages, snacks => spend=laptops, wages, snacks
      A: We can't fund salaries.
      U: replace that with bus fares => spend=laptops, bus fares, snacks
      A: Which heading fits?
      U: its not for kids like people assume, its pensioners learning email => theme=older people
      U: name is silver surfers 101 => proj=silver surfers 101
    - |
      U: Applicant: Roma Voices Košice. Title: Songs My Grandmother Knew. Request: €2,400. Founded: 2016. Members: 12. Audience: 350. => org=Roma Voices Košice | proj=Songs My Grandmother Knew | ask_amt=€2,400 | reach=350
      A: Arts or young people?
      U: The first. => theme=arts
      A: Your referee?
      U: Ján Horváth => referee=Ján Horváth
    - |
      U: do we have to be a registered charity
      A: No, but you need an account in the group's name.
      U: we opened one last week => bank_ac=true
      A: Good. And you are?
      U: friends of the dirty creek => org=friends of the dirty creek
      A: How many would gain from it?
      U: hard to say
    - |
      A: Last round you applied as Bright Steps with Mrs Kaur as referee. The same?
      U: same group, but she has retired so now it is the new head teacher Owen Pritchard, he has seen our homework club many times => org=Bright Steps | referee=Owen Pritchard
      A: So it's for schoolchildren again?
      U: yes, 30, no 35 of them => theme=young people | reach=35
      A: Amount?
      U: £1200 => ask_amt=£1200
    - |
      U: want R8000 for a compost scheme => ask_amt=R8000 | theme=environment
      A: Decisions take 12 weeks.
      U: too slow, and the Spar down the road just offered to pay for the whole thing anyway so withdraw our request, give it to someone else => ask_amt=none | theme=none
    - |
      U: our project is dancing for people with parkinsons so is it arts or health, you can file it under whichever has more money left => theme=dontcare
      A: Will do. Its name?
      U: Shake It Off => proj=Shake It Off
      A: Costs?
      U: hall hire and a speaker, €950 altogether => spend=hall hire, speaker | tot_cost=€950
      A: We could cover €700.
      U: we'd take that gladly => ask_amt=€700
    - |
      A: Who do we write to, and who's your reference?
      U: Sunita Tamang, Dr Prakash Oli => contact=Sunita Tamang | referee=Dr Prakash Oli
      A: Where would we pay the grant?
      U: to my personal account, the group has none yet => bank_ac=false
      A: Which group?
      U: Didi Bahini Circle => org=Didi Bahini Circle
    - |
      U: change the contact from Marek to Ewelina Sroka, he has gone back to Gdansk and nobody can get into his email => contact=Ewelina Sroka
      A: Done. Your budget lists tents, stoves and maps.
      U: we were given the stoves, keep the others => spend=tents, maps
      A: Does the total change?
      U: down from 1400 to £1150 => tot_cost=£1150
    - |
      U: hi were 5 mums called the buggy brigade => org=buggy brigade
      A: What do you want to do?
      U: weekly walks for new mothers with depression, we think 60 women over the year, and $600 would cover flyers and insurance => theme=health | reach=60 | ask_amt=$600 | spend=flyers, insurance
      A: Shall I title it Walk and Talk?
      U: hmm no, fresh air club => proj=fresh air club

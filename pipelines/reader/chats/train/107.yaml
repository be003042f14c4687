- business: busking licence desk
  slots:
    - {name: licence_holder, description: "person whose name is printed on the licence"}
    - {name: act_name}
    - {name: act_kind, values: [music, circus, living statue, pavement art]}
    - {name: performers, type: number}
    - {name: amplified, type: boolean, description: "uses a loudspeaker"}
    - {name: pitch, description: "spot where they want to perform"}
    - {name: from_time, type: time}
    - {name: until_time, type: time}
    - {name: term, values: [day, month, year]}
  people: [licence_holder]
  chats:
    - |
      A: Street performance licences, good morning.
      U: hello me and my cousin play kora and guitar, we are called two left sandals and we would like to stand at Corn Exchange if is possible => performers=2 | act_kind=music | act_name=two left sandals | pitch=Corn Exchange
      A: Which of you signs for it?
      U: Lamin Jobarteh => licence_holder=Lamin Jobarteh
      A: Does anything plug in?
      U: only fingers and wood madam => amplified=false
    - |
      U: i paint myself silver and dont move. need the paper for that => act_kind=living statue
      A: It's 8 euro for a day, 25 for a month or 140 for a year.
      U: middle one => term=month
      A: When would you pack up, and when would you begin?
      U: 6pm, 1pm => until_time=6pm | from_time=1pm
      A: Do you have a stage name?
      U: people call me the tin postman, my real name for the paper is Radu Munteanu, and I like to stand at Guildhall Corner near the 2 banks => act_name=the tin postman | licence_holder=Radu Munteanu | pitch=Guildhall Corner
    - |
      U: Last summer I had the pitch at Fish Quay and I earn maybe 12 pounds in whole day, terrible. This time I want Cathedral Steps. => pitch=Cathedral Steps
      A: Still the unicycle and juggling?
      U: Yes, same show. => act_kind=circus
      A: Cathedral Steps is free from 10:00 or from 14:30.
      U: The later, tourists sleep long. => from_time=14:30
    - |
      A: What's the group called?
      U: nobody ordered brass => act_name=nobody ordered brass
      A: And how big is it?
      U: 7, no wait Pieter quit, 6. trumpets tubas n so on => performers=6 | act_kind=music
      U: can we have it for the full twelve months => term=year
      A: Yes. Who is responsible for the licence?
      U: Annelies Verbruggen => licence_holder=Annelies Verbruggen
    - |
      U: I draw with chalk on the ground, big madonna pictures 3 by 4 metres, alone, I am only one day in your city => act_kind=pavement art | performers=1 | term=day
      A: Where would you like to work?
      U: anywhere you put me => pitch=dontcare
      A: Who shall I make it out to?
      U: Benedetta Scarpa => licence_holder=Benedetta Scarpa
      A: And your hours?
      U: my train arrives 7:40 so I begin at 9 and I need to go on until 17:30 because one picture is very slow work => from_time=9 | until_time=17:30
    - |
      U: Your warden Mr Hobbs moved me on yesterday at 3pm like I was a criminal!! Fine, give me the licence then. Declan Furlong. => licence_holder=Declan Furlong
      A: Sorry about that. What do you do?
      U: sing, with a mic and a little battery Roland => act_kind=music | amplified=true
      A: With a speaker you must finish by 17:00. Without, by 21:00.
      U: then I'll leave the thing at home and go to the later time => amplified=false | until_time=21:00
    - |
      U: acrobat trio, Flying Mbeki Brothers => act_kind=circus | performers=3 | act_name=Flying Mbeki Brothers
      A: There's room at Harbour Green, Station Forecourt or Old Mint Yard.
      U: which is not cobbles
      A: Only the first.
      U: so that => pitch=Harbour Green
      U: till 4 from 11 => until_time=4 | from_time=11
    - |
      U: my daughter is 16 and plays violin, her teacher Mrs Adler said that a parent must hold the licence so please put it on me, Hye-jin Baek => act_kind=music | licence_holder=Hye-jin Baek
      A: That's right. Does she play with anyone?
      U: no she is solo => performers=1
      A: Shall I make it for a month?
      U: let me ask her first
      A: Of course.
      U: ok she says yes to the month, and she would like Library Arcade because there is a roof and the violin cost us 2000 => term=month | pitch=Library Arcade
    - |
      A: Hi! Which spot are you after?
      U: bourke st mall 🙏 noon to 2pm => pitch=bourke st mall | from_time=noon | until_time=2pm
      A: That one needs an audition, the next is on 9 May.
      U: ugh forget that spot then, keep the hours => pitch=none
      A: Could I suggest Southbank Footbridge?
      U: yeah go on => pitch=Southbank Footbridge
    - |
      U: Act: Marble Widow / Applicant: Ioana Dobrescu / Type: motionless figure on a box, no music / Phone: 0722 418 903 => act_name=Marble Widow | licence_holder=Ioana Dobrescu | act_kind=living statue
      A: Any sound equipment?
      U: Complete silence. => amplified=false
      A: From what hour?
      U: It is equal to me. => from_time=dontcare
    - |
      U: is the annual one refundable if i leave the country
      A: No, it isn't.
      U: ok so just 30 days => term=month
      A: Name of the act?
      U: dj half past nine, i bring decks and two big speakers => act_name=dj half past nine | amplified=true | act_kind=music
      A: Is that just you?
      U: me plus a girl who does the vocals, Tash, so both of us need to be on it but im the one signing, Kieran Osei => performers=2 | licence_holder=Kieran Osei
    - |
      U: we are four sisters singing polyphonic songs from Georgia the country not the state and we want to start at 5pm when the offices come out => performers=four | act_kind=music | from_time=5pm
      A: Lovely. Whose name goes on the card?
      U: Ketevan Lomidze => licence_holder=Ketevan Lomidze
      U: sorry she has no residence paper yet, put Nino Lomidze => licence_holder=Nino Lomidze
      A: Done. Ending at 7pm?
      U: yes => until_time=7pm
    - |
      U: Stilts and hula hoops at Castle Gate please => act_kind=circus | pitch=Castle Gate
      A: How many of you?
      U: 2 => performers=2
      A: Thanks. You'll need insurance for 5 million.
      U: no way we can pay that. scrap the whole application => act_kind=none | pitch=none | performers=none
    - |
      A: You had Tanner's Arch last year, from 9:30. Renewing?
      U: same place yes, but not so early, my knees. 11:00 => pitch=Tanner's Arch | from_time=11:00
      A: And for how long a period?
      U: the longest you sell, I am 71 and I dont want to fill this form again every few weeks like my friend Otto does => term=year
      A: Will you use a speaker this year?
      U: an accordion is loud enough by itself => amplified=false | act_kind=music
    - |
      U: want permit, stage name is Uncle Pastel => act_name=Uncle Pastel
      A: Is it music?
      U: not music. i make 3d pictures on the footpath => act_kind=pavement art
      A: And your legal name?
      U: Wiryawan Adi Nugroho => licence_holder=Wiryawan Adi Nugroho
      A: What time will you be gone by?
      U: 18.30 => until_time=18.30
- business: shire dog registration
  slots:
    - {name: ownerName}
    - {name: dogName}
    - {name: backupContact, description: "second person to ring if the dog is found"}
    - {name: breed}
    - {name: sex, values: [male, female]}
    - {name: desexed, type: boolean}
    - {name: ageYears, type: number, description: "age of the dog"}
    - {name: chipNo}
    - {name: feeClass, values: {standard: "no discount", concession: "pensioners and veterans", working: "farm and stock dogs", assistance: "guide and support dogs"}}
  people: [ownerName, backupContact]
  chats:
    - |
      U: gday need to rego me kelpie, she musters about 900 head of sheep for us out past the silos, goes by Kevin dont ask => breed=kelpie | sex=female | feeClass=working | dogName=Kevin
      A: I won't. Has she had the op?
      U: nah want a litter out of her => desexed=false
      A: And who does she belong to?
      U: Darryl Stoddart => ownerName=Darryl Stoddart
    - |
      A: Shire animal services. Who are we registering?
      U: Mochi => dogName=Mochi
      A: And you are?
      U: Haruka Nishimoto => ownerName=Haruka Nishimoto
      A: Someone else we can phone if Mochi turns up at the pound?
      U: My flatmate Bree Callaghan. My mother Keiko is in Osaka so not useful. => backupContact=Bree Callaghan
    - |
      U: Our old labrador Bruno passed in March at 14. Now we have a greyhound from the rescue, he is 4 and they already did the snip. => breed=greyhound | sex=male | ageYears=4 | desexed=true
      A: I'm sorry about Bruno. What's the new one called?
      U: second helping, it was his racing name => dogName=second helping
      A: Who's the owner?
      U: It was my husband Graham on the old papers but he says I do all the walking so it should be me, Annette Prosser => ownerName=Annette Prosser
    - |
      U: chip 956 000 014 772 310 => chipNo=956 000 014 772 310
      A: That shows a pug called Lola. Right?
      U: pug yes but we call her Laddu now => breed=pug | dogName=Laddu | sex=female
      A: Any discount card?
      U: nothing, we pay full => feeClass=standard
      A: And a second contact?
      U: Vikram Chadha => backupContact=Vikram Chadha
    - |
      U: I am 78 and on the age pension, is it cheaper for me? If so please apply it. => feeClass=concession
      A: It is. Your name, then the dog's?
      U: Stavroula Pappas, George => ownerName=Stavroula Pappas | dogName=George
      A: How many birthdays has George had?
      U: nine => ageYears=nine
    - |
      U: hello i am blind and just moved here with my dog who leads me her name is Quinn golden retriever trained in 2021 => feeClass=assistance | sex=female | dogName=Quinn | breed=golden retriever
      A: No fee for her. Do you have the implant number?
      U: not with me
      A: No problem. Is she spayed?
      U: they all are => desexed=true
    - |
      U: Put Amina Warsame as the spare contact and Abdi Warsame as owner => backupContact=Amina Warsame | ownerName=Abdi Warsame
      A: Noted. What sort of dog?
      U: staffy cross, a boy, 19 kilo => breed=staffy cross | sex=male
      U: sorry swap the two people, the lease is in her name => ownerName=Amina Warsame | backupContact=Abdi Warsame
    - |
      U: $210?? My neighbour pays 65 for his poodle! Why is mine so dear
      A: The lower fee is for desexed dogs. Is yours?
      U: she was fixed last week, by Dr Lam, I've got the bill => desexed=true | sex=female
      A: I'll update it. Age?
      U: 2, no she's just turned 3 => ageYears=3
      A: Thanks. Whose account is it?
      U: Mirjana Kostic, and while you're in there the last notice said poodle, that's next door's, mine is a border collie and always has been => ownerName=Mirjana Kostic | breed=border collie
    - |
      A: Is this for a pet or a farm dog?
      U: we live on a farm but he never worked a day in his life 😂 normal fee => sex=male | feeClass=standard
      A: Breed?
      U: dachshund => breed=dachshund
      A: And what's on his tag?
      U: sir barks a lot => dogName=sir barks a lot
    - |
      U: Please take my ex Craig Mullins off as the emergency person for Biscuit. => backupContact=none | dogName=Biscuit
      A: Done. Want to name someone instead?
      U: Thuy Linh Dang => backupContact=Thuy Linh Dang
      A: Is Biscuit's age still right? We have 5.
      U: that was when we first did the form, he would be 7 now, and he has been neutered since then too if that makes it cheaper => ageYears=7 | sex=male | desexed=true
      A: It does. Your name?
      U: Kylie Brandt => ownerName=Kylie Brandt
    - |
      U: We bring the dog from Iran with quarantine 10 days, the vet there put chip IR-364/0981-77A, I hope your machine can read it => chipNo=IR-364/0981-77A
      A: It should. Boy or girl?
      U: second one => sex=female
      A: Whose dog is she officially?
      U: Farzaneh Golshani => ownerName=Farzaneh Golshani
      U: and she has 6 years, samoyed => ageYears=6 | breed=samoyed
    - |
      U: registering Max for my dad, Luigi Ferraro, he has a veterans gold card. I'm Tony, ring me if the dog gets out => dogName=Max | ownerName=Luigi Ferraro | feeClass=concession | backupContact=Tony
      A: Is Max entire?
      U: yep still got everything => desexed=false
      A: Breed and age?
      U: dad reckons hes a purebred shepherd but the vet wrote down bull arab so go with the vet, and hes 6, had him since 2019 => breed=bull arab | ageYears=6
    - |
      A: We have two dogs at your address, Pepper and Ziggy. Which are you renewing?
      U: the first, the other went to live with my son => dogName=Pepper
      A: The breed is blank. I can put terrier mix or unknown.
      U: put whatever you like => breed=dontcare
      A: Age?
      U: about 11 => ageYears=11
    - |
      U: blue heeler, 5yo, name is tuesday => breed=blue heeler | ageYears=5 | dogName=tuesday
      A: Microchip?
      U: 982000411 => chipNo=982000411
      A: That's too short.
      U: oh thats off the cats paperwork anyway, wipe it => chipNo=none
      U: found the right one, 900164001552087 => chipNo=900164001552087
    - |
      U: Good afternoon. I wish to register a Maremma that guards our free-range hens against foxes; we have 2,000 birds and she lives out with them. => breed=Maremma | feeClass=working | sex=female
      A: Who should we call if we can't reach you?
      U: Tendai Mapfumo => backupContact=Tendai Mapfumo
      A: Shall I book her a desexing voucher?
      U: Perhaps next year, she has not been done yet. => desexed=false
      U: I myself am Ruth Mapfumo. => ownerName=Ruth Mapfumo
- business: electoral roll office
  slots:
    - {name: elector}
    - {name: proxy, description: "person who casts the vote for them"}
    - {name: old address}
    - {name: new address}
    - {name: moved on, type: date}
    - {name: born on, type: date}
    - {name: way of voting, values: [in person, post, by proxy]}
    - {name: open register, type: boolean, description: "details may appear on the public list that is sold to firms"}
    - {name: help needed, type: list, description: "aids at the vote"}
  people: [elector, proxy]
  chats:
    - |
      U: I live now 14 Alder Row, before was 3 Kiln Street, we changed flat on 2 March because the landlord put the rent to 1100 => new address=14 Alder Row | old address=3 Kiln Street | moved on=2 March
      A: Who am I updating?
      U: Grzegorz Wojtasik => elector=Grzegorz Wojtasik
      A: Can companies buy your details?
      U: absolutely not => open register=false
    - |
      A: Electoral services. How can I help?
      U: I'll be on an oil rig on polling day so my brother will go and do it for me => way of voting=by proxy
      A: What's he called?
      U: Chidi Anozie => proxy=Chidi Anozie
      A: And yourself?
      U: Emeka Anozie, 17/08/1986 => elector=Emeka Anozie | born on=17/08/1986
      A: Which address are you registered at?
      U: you have me at 6 Ferry Brae but I gave that up in the spring and I stay at 31 Union Grove when I am onshore => old address=6 Ferry Brae | new address=31 Union Grove
    - |
      U: My mother Savitri Joshi is 88 and cannot go out, please send the ballot paper to the house. She needs large print. => elector=Savitri Joshi | way of voting=post | help needed=large print
      A: Anything else that would help?
      U: Gujarati instructions also => help needed=large print, Gujarati instructions
      A: Her date of birth, please?
      U: In the passport it is 1 January 1937, though she says really it was in the monsoon, please go with the passport => born on=1 January 1937
    - |
      U: moved house
      A: Where did you leave?
      U: flat 2b Orchard Court => old address=flat 2b Orchard Court
      A: And when did you get the new keys?
      U: last Friday => moved on=last Friday
      U: its 77 Canal Walk now => new address=77 Canal Walk
    - |
      U: Last election I did postal and it arrived 3 days AFTER the count. Never again. I will walk to the booth myself. => way of voting=in person
      A: Understood. Do you need anything there?
      U: a ramp and a low booth => help needed=ramp, low booth
      U: drop the ramp, I see the new hall is all on one level => help needed=low booth
    - |
      A: May I have your birthday and the day you took up residence?
      U: 9 Jan 1999 and 1 Sept => born on=9 Jan 1999 | moved on=1 Sept
      A: You may vote at the station, by mail, or through someone else.
      U: second option => way of voting=post
      A: Who is this for?
      U: Matthijs de Groot => elector=Matthijs de Groot
      U: one more thing, at my last flat I got so many advertising letters because of your list, I do not want to be on that version => open register=false
    - |
      U: hi i just turned 18 🎉 Maryam Siddiqui => elector=Maryam Siddiqui
      A: Congratulations. Where do you live?
      U: 5 Tennyson Ave => new address=5 Tennyson Ave
      A: Would you like to be on the list that's open to the public?
      U: dont mind either way => open register=dontcare
    - |
      U: Please appoint Ingrid Solheim to vote on behalf of Torvald Solheim, who is in hospital in ward 12 until the end of the month. => proxy=Ingrid Solheim | elector=Torvald Solheim | way of voting=by proxy
      A: She already acts for two people, which is the limit.
      U: Then remove her. => proxy=none
      A: He could have a postal ballot instead.
      U: Yes, do that. => way of voting=post
    - |
      U: the bank refuse my loan because they cannot find me on your list so please make me visible for everybody I dont hide => open register=true
      A: I see you at 40 Mill Lane. Is that current?
      U: no that is the one I left => old address=40 Mill Lane
      A: Where are you now?
      U: 9 Sycamore Close, since 12 June => new address=9 Sycamore Close | moved on=12 June
      A: Your full name?
      U: Constantin Ciobanu => elector=Constantin Ciobanu
    - |
      U: dob 04.11.1972, name Zsuzsanna Kertész => born on=04.11.1972 | elector=Zsuzsanna Kertész
      A: I've no match.
      U: sorry 11.04.1972, in Hungary we write other way => born on=11.04.1972
      A: Found you. Carry on at the polling station as before?
      U: yes => way of voting=in person
    - |
      A: What support would you like on the day?
      U: magnifier, chair, hearing loop => help needed=magnifier, chair, hearing loop
      A: We can also offer a tactile template.
      U: good, that instead of the magnifier => help needed=tactile template, chair, hearing loop
      A: Who should the staff expect?
      U: Eluned Pryce, I will come with my friend Gwen around 10 but she only drives me, I mark the paper myself in the booth => elector=Eluned Pryce | way of voting=in person
      U: no need for the chair, I'll have my walker => help needed=tactile template, hearing loop
    - |
      U: I keep getting poll cards for a Mr Dennis Platt who doesnt live here, and nothing for me, and I have been at 21 Quarry Hill since 30 November => new address=21 Quarry Hill | moved on=30 November
      A: I'll look into it. Your full name?
      U: Oluwaseun Fagbemi => elector=Oluwaseun Fagbemi
      A: Want a postal vote while we're here?
      U: I'll think about it
      U: and keep me off the junk mail list => open register=false
    - |
      U: can a neighbour vote for me
      A: Yes, if they're registered.
      U: ok lets do it, Bernadette Quill => way of voting=by proxy | proxy=Bernadette Quill
      A: Noted.
      U: trip got cancelled lol. ill go down myself, take her off => way of voting=in person | proxy=none
    - |
      U: From: 8 Rope Walk. To: The Old Dairy. Date: 15 July. Removal firm: Pickett & Sons. => old address=8 Rope Walk | new address=The Old Dairy | moved on=15 July
      A: How would you like to vote?
      U: Whichever is simplest for you. => way of voting=dontcare
      A: And your date of birth?
      U: 23 February 1960 => born on=23 February 1960
      A: And your name?
      U: Alasdair Finch => elector=Alasdair Finch
    - |
      A: Your last proxy was Mehmet Aydın. Same again?
      U: same yes, he is my son in law and he knows very well who I like and who I dont like => proxy=Mehmet Aydın | way of voting=by proxy
      A: And who is writing, please?
      U: Gülsüm Karaca => elector=Gülsüm Karaca
      U: I need turkish leaflet too => help needed=turkish leaflet
- business: street party road closures
  slots:
    - {name: org, description: "resident who organises"}
    - {name: rd, description: "road to be closed"}
    - {name: ev_dt, type: date, description: "day of the party"}
    - {name: wet_dt, type: date, description: "fallback day in bad weather"}
    - {name: t_shut, type: time, description: "road closes"}
    - {name: t_open, type: time, description: "road reopens"}
    - {name: kit, type: list, description: "equipment borrowed from the council"}
    - {name: bus_rt, type: boolean, description: "buses use the road"}
    - {name: occ, values: [religious festival, children's play, national day, private celebration]}
    - {name: kit_mode, values: [collect, deliver]}
  people: [org]
  chats:
    - |
      U: We would like to block Jacaranda Crescent for Diwali on 1 November, around 60 families, and if it rains then 8 November => rd=Jacaranda Crescent | occ=religious festival | ev_dt=1 November | wet_dt=8 November
      A: When do cars stop, and when can they come back?
      U: 5pm, 11pm => t_shut=5pm | t_open=11pm
      A: Who's in charge?
      U: Meenakshi Raghavan => org=Meenakshi Raghavan
    - |
      A: Highways events team, hello.
      U: just want the kids to ride bikes and skip outside for an afternoon without traffic => occ=children's play
      A: Which street?
      U: little dorrit way => rd=little dorrit way
      A: Any public transport along it?
      U: its a dead end => bus_rt=false
    - |
      U: need cones and barriers for sat => kit=cones, barriers | ev_dt=sat
      A: Signs too?
      U: oh yes => kit=cones, barriers, Signs
      A: You can fetch them from the depot, or we drop them off for £30.
      U: free one, my mate has a van => kit_mode=collect
      A: Which road, and what's the occasion?
      U: its Albion Place, my mum and dad have been married 50 years and we cant fit everyone in the garden so were spilling out the front => rd=Albion Place | occ=private celebration
    - |
      U: My daughter marries on 14 June and in our tradition the whole street dances when the groom comes, so we ask to close Lindenstrasse. => occ=private celebration | ev_dt=14 June | rd=Lindenstrasse
      A: The police allow a closure from 12:00 or from 15:00.
      U: The earlier. Open again 20:00. => t_shut=12:00 | t_open=20:00
      A: A reserve date?
      U: No, we dance also in rain.
      A: Who is responsible on the day?
      U: Cem Yıldırım => org=Cem Yıldırım
    - |
      U: australia day bbq on Wattle Pde, the 412 goes down it every half hour is that a drama => occ=national day | rd=Wattle Pde | bus_rt=true
      A: We'd need to divert it. Who's the contact?
      U: was gonna be Shazza but shes crook, so me, Brett Kowalczyk => org=Brett Kowalczyk
      A: What hours?
      U: we'd have it all cleared up by 4 so people can go watch the cricket, and we want the cars out from 11 => t_open=4 | t_shut=11
    - |
      A: I can approve 3 May, 10 May or 17 May.
      U: last one for the party and none of them for backup, backup is 24 May => ev_dt=17 May | wet_dt=24 May
      A: What time should traffic be let through again?
      U: 7 => t_open=7
      U: hmm make it 8, the band plays till 7 => t_open=8
    - |
      U: Last year you gave us 20 cones and they never came!! Councillor Baird promised. This year we want barriers only and YOU bring them. => kit=barriers | kit_mode=deliver
      A: Apologies. Where to?
      U: Fenwick Terrace => rd=Fenwick Terrace
      A: From 10am like last time?
      U: yes => t_shut=10am
      A: And the date?
      U: 20 September, and write down 27 September as well in case it pours like it did at the school fair on the 6th => ev_dt=20 September | wet_dt=27 September
    - |
      U: salaam, we plan iftar on long tables outside for all the neighbours muslim or not, until 23:30 and starting 19:00 if you permit => occ=religious festival | t_open=23:30 | t_shut=19:00
      A: On which evening?
      U: 21 March => ev_dt=21 March
      A: And should the weather spoil it?
      U: any other day is ok for us => wet_dt=dontcare
      U: my name Yassine El Idrissi => org=Yassine El Idrissi
    - |
      U: borrow list: tables, bins, hi-vis vests, cones => kit=tables, bins, hi-vis vests, cones
      A: We don't lend tables.
      U: ok without. and bins we have => kit=hi-vis vests, cones
      A: Shall we bring them round?
      U: pls, nobody here drives => kit_mode=deliver
    - |
      U: Grandpa Sipho turns 90 and the yard is too small for the tent => occ=private celebration
      A: Who is applying?
      U: Nomvula Dlamini => org=Nomvula Dlamini
      A: Is it on a bus line?
      U: No, the buses keep to Vilakazi Street. We are in Moema Street. => bus_rt=false | rd=Moema Street
      A: When is the party?
      U: His real birthday is on the 9th but that is a Wednesday so we celebrate on 12 April, starting to block from 10:00 => ev_dt=12 April | t_shut=10:00
    - |
      A: You have 6 July down, with 13 July in reserve. Keep those?
      U: flip them please, half the street is away on the first weekend for the school camp and only come back on the Monday => ev_dt=13 July | wet_dt=6 July
      A: The reserve has to come after the party.
      U: true. no reserve then => wet_dt=none
      A: Do you need anything from our depot?
      U: some bunting and road signs, I can come with the trailer => kit=bunting, road signs | kit_mode=collect
    - |
      U: Its for independence day, not church thing, although Pastor Owusu will say a prayer => occ=national day
      A: Which date?
      U: 6th March => ev_dt=6th March
      A: When do the barriers go up?
      U: 9:30 => t_shut=9:30
      A: Do you want a loan of signs?
      U: let me check what the committee has
    - |
      U: Close Hope Street on Sunday from 2pm => rd=Hope Street | ev_dt=Sunday | t_shut=2pm
      A: Have the residents agreed?
      U: number 16 is objecting and he says he will get a lawyer so honestly just withdraw all of it, I have no energy for this => rd=none | ev_dt=none | t_shut=none
    - |
      U: hopscotch n scooters after school for the little ones 🛴 next wednesday => occ=children's play | ev_dt=next wednesday
      A: Sessions end at 5:30 or 6:30.
      U: later => t_open=6:30
      A: Will you pick up the kit or should we drop it?
      U: either works => kit_mode=dontcare
      A: Where is it?
      U: Primrose Gardens, the bit between number 2 and 38, no buses or anything come down here, only the bin lorry on mondays => rd=Primrose Gardens | bus_rt=false
    - |
      A: Who will be the named steward?
      U: Aoife Ní Bhriain => org=Aoife Ní Bhriain
      A: And the street: Chapel Road, or Chapel Mews behind it?
      U: the one behind => rd=Chapel Mews
      U: mind you the airport shuttle bus does cut through there, twice an hour, the driver told me when I asked him on Tuesday => bus_rt=true
- business: national identity card centre
  slots:
    - {name: applicant}
    - {name: father_name}
    - {name: mother_name}
    - {name: request, values: {first card: "never had one", replacement: "lost, stolen or damaged", correction: "details on it must change"}}
    - {name: id_number}
    - {name: birth_place}
    - {name: collect_at, description: "office where the card is picked up"}
    - {name: visit_date, type: date, description: "fingerprint appointment"}
    - {name: express, type: boolean}
  people: [applicant, father_name, mother_name]
  chats:
    - |
      U: They snatched my bag in the matatu on Monday with ID inside and 3000 shillings, I have reported to Officer Kamau at Central => request=replacement
      A: Pole sana. Do you remember the number?
      U: 28476190 => id_number=28476190
      A: Where will you fetch the new one?
      U: Thika => collect_at=Thika
      A: And your full name?
      U: Dennis Mwangi Githinji => applicant=Dennis Mwangi Githinji
    - |
      A: Welcome. What do you need today?
      U: i finished form four and turned 18, time to get kitambulisho => request=first card
      A: Your names?
      U: Brian Kipchumba Rotich => applicant=Brian Kipchumba Rotich
      A: Mum's, then dad's?
      U: Alice Jeptoo, Wilson Rotich => mother_name=Alice Jeptoo | father_name=Wilson Rotich
    - |
      U: You people wrote Akinyl instead of Akinyi. I am Mercy Akinyi Odhiambo. The bank has refused me twice! => request=correction | applicant=Mercy Akinyi Odhiambo
      A: We're sorry. Come on 4 April or 11 April?
      U: The sooner one obviously => visit_date=4 April
      A: Three-day service is 1,000 extra.
      U: I will not pay for your mistake, ordinary => express=false
    - |
      U: collect in Mombasa, born in Lamu => collect_at=Mombasa | birth_place=Lamu
      A: Is it your first card?
      U: no, old one went through the washing and broke in two => request=replacement
      A: When can you come for prints?
      U: I am on the boat fishing until the 10th so let us say 12 June, and no hurry, I dont have money for the quick service => visit_date=12 June | express=false
      U: name is Athman Bwana Shee => applicant=Athman Bwana Shee
    - |
      U: I am writing for my nephew Hassan Abdi Noor who has never been registered, his late father was Abdi Noor Farah and I am the uncle Yusuf => applicant=Hassan Abdi Noor | request=first card | father_name=Abdi Noor Farah
      A: Who gave birth to him?
      U: Halima Dubow => mother_name=Halima Dubow
      A: And in which town?
      U: Wajir => birth_place=Wajir
    - |
      U: my flight is in 5 days, i need the fast one whatever it costs => express=true
      A: Can you give prints tomorrow?
      U: yes => visit_date=tomorrow
      A: Pick-up is at City Square, Makadara or Kibra.
      U: any => collect_at=dontcare
      A: What's being done to the card?
      U: nothing is wrong with details, I just left it in a taxi in Kampala and the driver is not picking my calls, number was 30117754 => request=replacement | id_number=30117754
    - |
      A: Number on the card?
      U: 3310 4472 => id_number=3310 4472
      A: That belongs to a woman of 54.
      U: eh sorry that is for my mum, mine is 39-018-226/K => id_number=39-018-226/K
      U: I got married and want to take his surname => request=correction
    - |
      U: Name: Faith Mwende Mutua; Mother: Agnes Ndunge; Father: Peter Mutua; Chief: J. Kilonzo; Born: Machakos; Living now: Kitengela => applicant=Faith Mwende Mutua | mother_name=Agnes Ndunge | father_name=Peter Mutua | birth_place=Machakos
      A: Where should we send the card?
      U: same town I was born => collect_at=Machakos
      A: Have you held a card before?
      U: Never, I only have the school leaving certificate and the birth certificate, I finished my exams last November and I am now 19 => request=first card
    - |
      U: how much is express
      A: 1,000, and it's ready in 3 days rather than 21.
      U: i can wait => express=false
      A: When will you come in?
      U: thursday. no friday, thursday is market => visit_date=friday
    - |
      U: Good morning, I have not lost it, only the date of birth shows 1969 and should be 1996, so now everyone thinks I am about to retire => request=correction
      A: We can fix that. Who am I speaking to?
      U: Harpreet Singh Sehmi => applicant=Harpreet Singh Sehmi
      A: There's space on 19 Aug at Eldoret, or 22 Aug at Kisumu, where you'd also collect.
      U: the Kisumu one => visit_date=22 Aug | collect_at=Kisumu
    - |
      U: Father is Joseph Njoroge => father_name=Joseph Njoroge
      A: Is he on your birth certificate?
      U: no he is step father, he raised me since I was 3
      A: Then we can't list him.
      U: ok leave that line empty. mother Esther Wanjiru => father_name=none | mother_name=Esther Wanjiru
      A: And who is the card for?
      U: Kevin Gitau => applicant=Kevin Gitau
    - |
      U: cant find my id anywhere 😩 book me for monday => request=replacement | visit_date=monday
      A: Booked. Do you want it rushed?
      U: yes job interview coming => express=true
      U: WAIT it was in my other jacket. cancel everything => request=none | visit_date=none | express=none
    - |
      A: Where did you come into the world?
      U: I grew up in Nakuru and schooled in Nyeri but my mother delivered me in Kericho when she was visiting her sister Rose => birth_place=Kericho
      A: And her full name?
      U: my mother? Lydia Chepkemoi => mother_name=Lydia Chepkemoi
      A: Which day suits for the photo?
      U: I am free all days => visit_date=dontcare
      A: Your father?
      U: He is called Richard Kiprono Langat, some papers have him as Richard Langat only but the long one is the correct one => father_name=Richard Kiprono Langat
    - |
      U: my card is waiting at Embu but I was transferred, can you move it to Malindi => collect_at=Malindi
      A: Yes. Who is it for?
      U: Zawadi Katana Charo => applicant=Zawadi Katana Charo
      A: Any ID number?
      U: none yet, this will be my very first => request=first card
    - |
      U: Daughter of Lemayian Ole Sankale and Naserian Sankale, myself Resian Sankale => father_name=Lemayian Ole Sankale | mother_name=Naserian Sankale | applicant=Resian Sankale
      A: What happened to your card?
      U: it burned with the house => request=replacement
      A: I'm so sorry. I can offer 2 Oct, 9 Oct or 16 Oct.
      U: middle => visit_date=9 Oct
      A: And priority handling, free in your case?
      U: thank you, yes => express=true
- business: land title search office
  slots:
    - {name: searcher, description: "who asks for the search"}
    - {name: seller, description: "person said to own the land"}
    - {name: parcelRef}
    - {name: locality}
    - {name: plotSize}
    - {name: purpose, values: [purchase, loan, inheritance, dispute]}
    - {name: documents, type: list}
    - {name: certified, type: boolean, description: "stamped and sealed copy"}
    - {name: copies, type: number}
  people: [searcher, seller]
  chats:
    - |
      U: A man called Kwabena Ofori wants to sell me 2 acres at Kasoa and before I give him 90,000 cedis I want to know it is truly his => seller=Kwabena Ofori | plotSize=2 acres | locality=Kasoa | purpose=purchase
      A: Wise. Who do we address the result to?
      U: Abena Sarpong => searcher=Abena Sarpong
      A: Do you need our seal on it?
      U: no, only for my own eyes => certified=false
      A: What should we pull for you?
      U: the ownership record, and site plan also because he showed me one corner but his brother showed me a different corner last Sunday => documents=ownership record, site plan
    - |
      A: Lands office. Do you have a reference?
      U: GA/7731/B-09 => parcelRef=GA/7731/B-09
      A: What's the search for?
      U: bank wants the land as collateral => purpose=loan
      U: they ask title extract and site plan, stamped => documents=title extract, site plan | certified=true
    - |
      U: Our father died in January and we are sharing what he left. The farm is at Ejisu. => purpose=inheritance | locality=Ejisu
      A: My condolences. How many sets?
      U: one for me and one for each of my three brothers => copies=4
      A: In whose name is the farm held?
      U: Yaw Boakye Danquah => seller=Yaw Boakye Danquah
      A: And who is requesting?
      U: Adwoa Danquah => searcher=Adwoa Danquah
    - |
      U: Somebody has built a WALL on my plot!! We are in court on the 14th => purpose=dispute
      A: The court will want a sealed copy.
      U: then seal it => certified=true
      A: I can supply the survey map, the ownership history, or both.
      U: both => documents=survey map, ownership history
      A: Which parcel is it?
      U: AS/2209/17, the fellow who built there is one Mr Frimpong but the registered owner is me, Daniel Ampofo, since 2006 => parcelRef=AS/2209/17 | seller=Daniel Ampofo
    - |
      U: plot 70x100 ft, east legon hills => plotSize=70x100 ft | locality=east legon hills
      A: Who claims to hold it?
      U: Nii Armah Tagoe => seller=Nii Armah Tagoe
      U: sorry he is just the agent. owner is Comfort Lamptey => seller=Comfort Lamptey
      A: What's your interest in it?
      U: we have agreed a price and i am to pay half by month end, so i just want to be sure before the money leaves => purpose=purchase
    - |
      U: I write from Hamburg. I, Gifty Asamoah, am buying through my cousin Kojo, and in 2019 I already lost money on a plot at Dodowa so now I am careful. => searcher=Gifty Asamoah | purpose=purchase
      A: Where is the new one?
      U: Prampram => locality=Prampram
      A: Two parcels match: TD-4410 by the beach and TD-4478 on the highway.
      U: beach one => parcelRef=TD-4410
    - |
      A: Which papers do you need?
      U: deed, cadastral plan, encumbrance report => documents=deed, cadastral plan, encumbrance report
      A: The plan is 350 on its own.
      U: eii. remove it => documents=deed, encumbrance report
      A: How many of each?
      U: 2 => copies=2
    - |
      U: not buying, i already own it. i want to borrow against it for my poultry business => purpose=loan
      A: How large is it?
      U: roughly 0.8 hectares => plotSize=0.8 hectares
      A: Your name?
      U: Fuseini Alhassan => searcher=Fuseini Alhassan
      U: and same name for the owner => seller=Fuseini Alhassan
    - |
      U: Owner per indenture: Efua Quansah. Requested by: Rajesh Thakwani, for Golden Palm Ltd. Ref: CR 118/2004. Copies: 3. => seller=Efua Quansah | searcher=Rajesh Thakwani | parcelRef=CR 118/2004 | copies=3
      A: Plain is 50 and certified is 120.
      U: The dearer. => certified=true
      A: Which papers?
      U: The title register and the mortgage history. Our auditors also spoke of a soil report but that we obtain from a private firm. => documents=title register, mortgage history
    - |
      U: search WR.55.0021 => parcelRef=WR.55.0021
      A: That's a forest reserve.
      U: hmm then the number he gave me is wrong, delete it. the place is called Apowa => parcelRef=none | locality=Apowa
      A: Shall I add a boundary sketch?
      U: not yet
    - |
      A: Good day, this is Patience. Your name, and the landholder's?
      U: Selorm Agbeko, Dzifa Kpodo => searcher=Selorm Agbeko | seller=Dzifa Kpodo
      A: And the reason?
      U: she is my late grandmother and the will says it comes to me, nobody is fighting about it thank God, we only need the papers => purpose=inheritance
      A: Stamped or plain?
      U: whichever => certified=dontcare
    - |
      U: two families are both claiming the same 5 plots and the chief has asked me as secretary to bring the lease record before Friday => purpose=dispute | plotSize=5 plots | documents=lease record
      A: How many printouts?
      U: 3. no 4, I keep one => copies=4
      A: Which area?
      U: Sunyani New Town => locality=Sunyani New Town
    - |
      U: pls how long does a search take
      A: Ten working days.
      U: ok do it for block 9 parcel 212, i need the title certificate => parcelRef=block 9 parcel 212 | documents=title certificate
      U: add valuation also => documents=title certificate, valuation
      A: Who should we ring when it's ready?
      U: Esi Baiden => searcher=Esi Baiden
    - |
      A: Last time you ordered a search report for Oyibi. The same again?
      U: same paper, but this time Aburi => documents=search report | locality=Aburi
      A: Who's offering the land?
      U: Margaret Addo-Yobo, I pay her the deposit next week => seller=Margaret Addo-Yobo | purpose=purchase
      A: How many copies?
      U: one for my lawyer and one for myself, the seller can go and pay for her own, and let them carry the official seal => copies=2 | certified=true
    - |
      U: i need 6 copies => copies=6
      A: They're 40 each. With the official stamp?
      U: yes embassy will not accept photocopy => certified=true
      U: 240 is plenty o, make it just a single one => copies=1
      A: Fine. Who's collecting the search?
      U: I asked for it so me, Ibrahim Tanko => searcher=Ibrahim Tanko
- business: company name registry
  slots:
    - {name: first_choice, description: "preferred company name"}
    - {name: second_choice, description: "name to use if the first is refused"}
    - {name: structure, values: {sole trader: "one person trading alone", partnership: "two or more owners without shares", limited: "company with shares", non-profit: "trustees and no profit"}}
    - {name: director}
    - {name: secretary}
    - {name: share_capital}
    - {name: activities, type: list}
    - {name: foreign_owned, type: boolean}
    - {name: certificate, values: [email, paper]}
  people: [director, secretary]
  chats:
    - |
      U: Good day sir I want to register god's time is best ventures, if somebody has taken it then no condition is permanent, we do catering and rentals => first_choice=god's time is best ventures | second_choice=no condition is permanent | activities=catering, rentals
      A: Who owns it?
      U: only me, no partner no shares. Blessing Okonkwo => structure=sole trader | director=Blessing Okonkwo
      A: How do you want the certificate?
      U: please send it to my mail, the last time NIPOST carried my sister's own for 3 months and it came with water stain => certificate=email
    - |
      A: Registry help desk. What name do you want?
      U: Blue Yam 360 => first_choice=Blue Yam 360
      A: And a fallback?
      U: Yam Cloud => second_choice=Yam Cloud
      A: The first is too close to an existing firm.
      U: ok promote the fallback, and i have no other => first_choice=Yam Cloud | second_choice=none
    - |
      U: We want Ltd with ₦1m shares. Our lawyer Barrister Eze charges 80k so we do it ourselves => structure=limited | share_capital=₦1m
      A: Who runs it, and who keeps the minutes?
      U: Tunde Bakare and Halima Sule => director=Tunde Bakare | secretary=Halima Sule
      A: Any owners from abroad?
      U: all born and bred in Kaduna => foreign_owned=false
    - |
      U: Our parent company in Shenzhen will hold 100 percent. Business is importing, assembly and repairs. I am only the translator, Miss Zhou. => foreign_owned=true | activities=importing, assembly, repairs
      A: Then the minimum capital is ₦100 million. Use that?
      U: OK => share_capital=₦100 million
      A: Who will head the board?
      U: Huang Jianguo => director=Huang Jianguo
      A: What will the company be called?
      U: Bright Bridge Power. If not possible, Eight Lanterns. The mother company is Hongda Group but we cannot use this name outside of China. => first_choice=Bright Bridge Power | second_choice=Eight Lanterns
    - |
      U: its to help widows, nobody takes any gain from it => structure=non-profit
      A: What will it be known as?
      U: wipe her tears => first_choice=wipe her tears
      A: Certificate as a PDF or printed?
      U: we want to frame it on the wall => certificate=paper
      A: Who will be the secretary?
      U: Chiamaka Ibekwe => secretary=Chiamaka Ibekwe
    - |
      U: activities: farming, haulage => activities=farming, haulage
      A: Anything more? Adding later costs a fee.
      U: then put cold storage => activities=farming, haulage, cold storage
      U: and change haulage to logistics, sounds bigger => activities=farming, logistics, cold storage
    - |
      U: me and my friend go share everything 50 50, we no want limited wahala, na small barbing and laundry we dey do for Surulere => structure=partnership | activities=barbing, laundry
      A: Available names: Sharp Guys, Twin Blades, Fresh Corner.
      U: last one first, first one as backup => first_choice=Fresh Corner | second_choice=Sharp Guys
      A: Who's the lead partner?
      U: Segun Oyewole => director=Segun Oyewole
      U: abeg remove laundry, the washing machine we wan buy don cost pass 400k so we go leave that one for next year => activities=barbing
    - |
      A: Who is the company secretary?
      U: Ngozi Uchendu => secretary=Ngozi Uchendu
      A: And the director?
      U: same person => director=Ngozi Uchendu
      A: One person can't be both.
      U: ah. then secretary is Femi Adeyinka => secretary=Femi Adeyinka
    - |
      U: THREE WEEKS and you rejected Federal Bakers with no reason. Try Daily Crust Nigeria. And dont post anything, send to my inbox. => first_choice=Daily Crust Nigeria | certificate=email
      A: "Federal" is a restricted word. Any alternative if this fails?
      U: anything at all, I'm tired => second_choice=dontcare
      A: What will the firm do?
      U: It was all on the first form which nobody read. Baking and wholesale. Shares of ₦2m split between me and my two sons. => activities=Baking, wholesale | share_capital=₦2m | structure=limited
    - |
      U: what is difference of business name and limited
      A: A limited company has shareholders and protects your personal property.
      U: i want that protection => structure=limited
      A: How much will you issue?
      U: 500k, sorry 250k => share_capital=250k
      U: director Aminu Garba Dantata => director=Aminu Garba Dantata
    - |
      U: Reserve option: Lagoon & Fjord. Main option: North Sea Stockfish. My co-owner Mr Haugen is a citizen of Norway and lives in Bergen. => second_choice=Lagoon & Fjord | first_choice=North Sea Stockfish | foreign_owned=true
      A: Will he be the director?
      U: No, I will. Ebiere Diri. => director=Ebiere Diri
      A: Hard or soft copy?
      U: Soft. => certificate=email
    - |
      U: hii registering my lil brand 💅 its called soft life only => first_choice=soft life only
      A: What does it do?
      U: skincare n candles, my sis does hair but thats her own thing => activities=skincare, candles
      A: Any co-owners?
      U: just meee => structure=sole trader
      A: Your legal name?
      U: Temiloluwa Ajayi => director=Temiloluwa Ajayi
    - |
      U: Kindly remove Mr Audu as secretary, he has relocated => secretary=none
      A: Done. A replacement?
      U: we meet on Thursday to decide
      U: meanwhile raise the capital from 2 million to 10 million naira => share_capital=10 million naira
      U: the meeting held and they chose Patience Etim, she was with Zenith Bank for 12 years so she knows the filing very well => secretary=Patience Etim
    - |
      A: Is it a partnership, a limited company or a charity?
      U: the first. we are three doctors who trained together in Ibadan in 2009 and we want to do consulting and diagnostics under one roof => structure=partnership | activities=consulting, diagnostics
      A: If your preferred name is gone, what then?
      U: Three Rivers Clinic => second_choice=Three Rivers Clinic
      A: And the preferred one?
      U: Well Well Well => first_choice=Well Well Well
    - |
      U: start a filing for Iron Gate 24, security => first_choice=Iron Gate 24 | activities=security
      A: Guard firms must be wholly Nigerian-owned. Are you?
      U: yes we are => foreign_owned=false
      A: You also need a separate licence at 2 million.
      U: forget it, clear all that, I will think of another business => first_choice=none | activities=none | foreign_owned=none
- business: city filming permits
  slots:
    - {name: production title}
    - {name: company}
    - {name: location manager}
    - {name: locations, type: list}
    - {name: shoot day, type: date}
    - {name: crew, type: number, description: "people behind the camera"}
    - {name: cast, type: number, description: "people in front of the camera"}
    - {name: genre, values: [feature, advert, documentary, student, music video]}
    - {name: drone, type: boolean}
    - {name: traffic, values: {untouched: "no effect on traffic", stop and go: "short holds", full closure: "street shut"}}
  people: [location manager]
  chats:
    - |
      U: Hello, we shoot a 30 second spot for a yoghurt brand on 12 September, with 25 technicians and 4 actors, at Stone Bridge => genre=advert | shoot day=12 September | crew=25 | cast=4 | locations=Stone Bridge
      A: Anything in the air?
      U: no, tripod only => drone=false
      A: Will vehicles be affected?
      U: we hold them two minutes for each take => traffic=stop and go
    - |
      A: Film office. What's the project called?
      U: nobody waters the plants => production title=nobody waters the plants
      A: And what is it?
      U: my graduation short for the academy, professor Novak must grade it => genre=student
      A: How many on screen, how many off?
      U: 2 and 5 => cast=2 | crew=5
      A: Where and when?
      U: we want the old greenhouse on 7 March, first we thought of the cemetery but my main actor is superstitious and refuses to go there => locations=old greenhouse | shoot day=7 March
    - |
      U: Red Lotus Pictures here, from Mumbai. Three-hour film for cinemas, Dil 2 Dil. We need Old Town Square totally empty of cars. => company=Red Lotus Pictures | genre=feature | production title=Dil 2 Dil | locations=Old Town Square | traffic=full closure
      A: That's possible on 5 May or 19 May.
      U: Hero is only free on the later => shoot day=19 May
      A: Who's our contact on the ground?
      U: Prathamesh Gokhale => location manager=Prathamesh Gokhale
    - |
      U: just me with a camera following real fishermen thru their day, nothing staged => crew=1 | genre=documentary
      A: Where?
      U: east pier and the fish market => locations=east pier, fish market
      U: oh and lighthouse => locations=east pier, fish market, lighthouse
      A: Is there a production company?
      U: sort of, its just a name on my invoices, salt and rope, and the film will be called before the ice melts if i ever finish => company=salt and rope | production title=before the ice melts
    - |
      U: yo we doing the clip for my new single cold jollof 🔥 got a lil dji for the top shots => genre=music video | production title=cold jollof | drone=true
      A: Where? Flying is banned near the palace.
      U: damn it was Palace Gardens. ok we keep the place and lose the flying => locations=Palace Gardens | drone=false
      A: When do you shoot?
      U: this saturday => shoot day=this saturday
      A: How many people?
      U: me and 8 dancers in the shot so 9, then my guy Jojo filming and one more holding the light => cast=9 | crew=2
    - |
      A: Who is producing?
      U: slow tuesday films => company=slow tuesday films
      A: Size of the unit, not counting performers?
      U: 18 => crew=18
      A: And performers?
      U: same number => cast=18
    - |
      U: On our previous show, Night Tram, you charged 900 for a closure we never used. This time we stay on the pavement and cars pass as normal. => traffic=untouched
      A: Noted. The new title?
      U: Platform 9 => production title=Platform 9
      A: When?
      U: 3 Feb, or rather 4 Feb => shoot day=4 Feb
    - |
      U: Locations: Botanic Garden, Central Baths, Tram Depot. Director: Park Min-jae. Locations contact: Seo Yeon-woo. Producer: Hanbit Media. => locations=Botanic Garden, Central Baths, Tram Depot | location manager=Seo Yeon-woo | company=Hanbit Media
      A: The baths are being renovated. The Salt Cellar has a similar look.
      U: OK exchange to that => locations=Botanic Garden, Salt Cellar, Tram Depot
      A: Any effect on the roads?
      U: Outside the depot we must stop cars for about one minute when the actor crosses, then they can go again, maybe 6 times => traffic=stop and go
    - |
      U: do students pay?
      A: No, it's free with a letter from the school.
      U: shame, i finished last year. its a promo to sell my uncles sofas => genre=advert
      A: Who appears in it?
      U: uncle and his wife => cast=2
      A: Which day?
      U: whenever u have => shoot day=dontcare
    - |
      U: Please change the contact. Lars is off the job, it is now Sunniva Brekke => location manager=Sunniva Brekke
      A: Done. Still 40 in the technical team?
      U: down to 32 => crew=32
      A: And still aerial shots?
      U: yes => drone=true
    - |
      A: You can have brief traffic holds for 300 or the whole street for 2,000.
      U: the cheap one, we are a small true story about my grandmother's street with interviews and old photos, the budget is my own savings => traffic=stop and go | genre=documentary
      A: Does it have a name yet?
      U: what the walls heard => production title=what the walls heard
      A: Who handles locations?
      U: Mirela Hoxha => location manager=Mirela Hoxha
    - |
      U: permit for next Monday, city library roof => shoot day=next Monday | locations=city library roof
      A: Company?
      U: Kanga 7 Studio => company=Kanga 7 Studio
      U: lead actress broke her ankle, take the date off until we know => shoot day=none
    - |
      U: its not a commercial, the band lip syncs on a roof thats all. band is a quartet, plus 6 of us on lights and camera => genre=music video | cast=4 | crew=6
      A: Who'll carry the permit on the day?
      U: Tiago Albuquerque => location manager=Tiago Albuquerque
      A: Would you like a police escort?
      U: dont think so
      U: forgot to say the track is called call me when you land and we want to do it on 2 August at sunset => production title=call me when you land | shoot day=2 August
    - |
      U: The Last Ferry Home, a full-length drama for theatrical release, by Open Window => production title=The Last Ferry Home | genre=feature | company=Open Window
      A: I could give you North Quay on 8 June.
      U: That place, but not that date. 15 June? => locations=North Quay | shoot day=15 June
      A: Fine. How many actors?
      U: 11, the youngest is 9 => cast=11
    - |
      A: Do you plan to use a drone?
      U: not decided, the operator wants 600 per day and our producer Madame Diallo is still looking for money, I tell you next week
      A: All right. And the sites?
      U: Rose Alley, Clock Tower => locations=Rose Alley, Clock Tower
      U: news, money is found, we fly! but skip the tower => drone=true | locations=Rose Alley
      A: Who is our contact for the sites?
      U: Ousmane Sow => location manager=Ousmane Sow
- business: property rates payment plans
  slots:
    - {name: acct, description: "rates account number"}
    - {name: payer_nm, description: "ratepayer"}
    - {name: arrears, description: "sum overdue"}
    - {name: upfront, description: "sum paid now"}
    - {name: instal, description: "sum of each instalment"}
    - {name: freq, values: [weekly, fortnightly, monthly]}
    - {name: start_dt, type: date, description: "first instalment"}
    - {name: meth, values: {debit order: "taken from the bank automatically", card: "paid online by card", counter: "cash at the office"}}
    - {name: own_occ, type: boolean, description: "owner lives in the property"}
  people: [payer_nm]
  chats:
    - |
      U: I got a red letter saying I am behind R8400. I was retrenched in May after 16 years. I can put R1000 today and then R600 every payday which is the 25th. => arrears=R8400 | upfront=R1000 | instal=R600 | freq=monthly
      A: Shall we begin on 25 August?
      U: Yes => start_dt=25 August
      A: Account number?
      U: 5501-88342-7 => acct=5501-88342-7
      A: And how will the money come in?
      U: Rather let it go off my Capitec automatically, otherwise I know myself, I will spend it on something else before the day => meth=debit order
    - |
      A: Rates office. Whose name is on the bill?
      U: Marthinus van der Westhuizen => payer_nm=Marthinus van der Westhuizen
      A: Is it your home?
      U: no ive got tenants in => own_occ=false
      A: How will you pay?
      U: just pull it from my bank => meth=debit order
    - |
      U: can i do $80 every second thursday => instal=$80 | freq=fortnightly
      A: Probably. How far behind are you?
      U: $1240 => arrears=$1240
      A: And what could you manage straight away?
      U: $150 => upfront=$150
      U: actually hang on, the rego on the car is $700 this month so i can only do $100 now, but i could go up to $90 on the regular ones => upfront=$100 | instal=$90
    - |
      U: I dont trust the internet, I will come with the notes in my hand like I did with Mrs Pillay for twenty years => meth=counter
      A: Of course. The plans are R200 a week or R850 a month.
      U: the small one => instal=R200 | freq=weekly
      A: Your name, please?
      U: Ebrahim Moosa => payer_nm=Ebrahim Moosa
      A: And what's outstanding?
      U: The paper says R6200, it was R4900 in the winter but they keep adding, and this is the house I sleep in so I am worried => arrears=R6200 | own_occ=true
    - |
      U: account LGA/00417-C, owing 960 euro => acct=LGA/00417-C | arrears=960 euro
      A: With the penalty it's 1010 euro.
      U: ok ok use your figure => arrears=1010 euro
      A: First payment on 1 March or 15 March?
      U: as late as possible => start_dt=15 March
      A: How much will each be?
      U: I think 101 euro and then it is finished in ten months, one time per month, if the computer accepts such a number => instal=101 euro | freq=monthly
    - |
      U: This is for my mum Leilani Tuiasosopo, she's lived in the house since 1981 and still does. I'm Junior, I just handle her emails. => payer_nm=Leilani Tuiasosopo | own_occ=true
      A: How often can she pay?
      U: pension lands every two weeks so then => freq=fortnightly
      A: How much each time?
      U: $45 => instal=$45
    - |
      A: What can you put down now, and what on each payment after?
      U: RM300, RM120 => upfront=RM300 | instal=RM120
      U: eh my car just broke down, cannot do the down payment lah => upfront=none
      A: That's fine. When do we start?
      U: after Raya, 14 April => start_dt=14 April
    - |
      U: NO debit order. You took R5000 from me twice in 2022 and I waited four months for the refund. I'll use my Visa on the website. => meth=card
      A: Understood. Which account?
      U: 77 0921 4456 => acct=77 0921 4456
      A: What can you pay, and how often?
      U: R750 at the end of each month, and before you ask, no I am not putting anything down today after how I was treated => instal=R750 | freq=monthly
      A: In whose name?
      U: Charmaine Jacobs => payer_nm=Charmaine Jacobs
    - |
      U: what happens if i miss one
      A: The plan ends and interest of 9% applies.
      U: ok. set up £55 each friday => instal=£55 | freq=weekly
      U: hmm thats tight, £40 => instal=£40
      A: Beginning this Friday?
      U: no next Friday => start_dt=next Friday
    - |
      U: Ratepayer: Dimitrios Vlachos. Property: holiday flat, empty most of year. Annual charge €700. Unpaid €1,750. => payer_nm=Dimitrios Vlachos | own_occ=false | arrears=€1,750
      A: Weekly, fortnightly or monthly?
      U: No preference. => freq=dontcare
      A: We ask for €175 on signing.
      U: Agreed. => upfront=€175
    - |
      A: Your old plan was $200 a month by automatic debit. Restart it?
      U: same amount same timing but i'll come in and pay cash => instal=$200 | freq=monthly | meth=counter
      A: From when?
      U: u pick => start_dt=dontcare
      A: Can you confirm the account?
      U: 3308/12-B => acct=3308/12-B
    - |
      U: hello my husband always did the bills and he passed so i dont know the number but the house is in my name now and i am staying in it => own_occ=true
      A: I'm sorry. What's your name?
      U: Philomena D'Souza => payer_nm=Philomena D'Souza
      A: I see R-20913 for a house and R-20914 for a garage.
      U: the house => acct=R-20913
      A: It's £640 behind. Shall I put that on a plan?
      U: yes please the whole of it, i could manage £20 a week out of my pension if i bring it to the desk => arrears=£640 | instal=£20 | freq=weekly | meth=counter
    - |
      U: N$500 per month from 1 July => instal=N$500 | freq=monthly | start_dt=1 July
      A: Anything up front?
      U: same as one instalment => upfront=N$500
      A: You'd be clear in 14 months.
      U: my brother says he will settle it all, so cancel the plan => instal=none | freq=none | start_dt=none | upfront=none
    - |
      U: my neighbour got away with $20 a week, whats the least u take
      A: It depends on the debt. What does your notice say?
      U: $3100 overdue, $480 not due yet => arrears=$3100
      A: Then $65 a week.
      U: righto, stick it on the mastercard => instal=$65 | freq=weekly | meth=card
    - |
      U: Wish to arrange twelve payments across the year for account ZX9/221. => freq=monthly | acct=ZX9/221
      A: Who's liable for it?
      U: Nkechi Obuya => payer_nm=Nkechi Obuya
      A: Does she live there?
      U: That is me, and yes. => own_occ=true
      U: I will send 15,000 shillings this afternoon to show good faith. => upfront=15,000 shillings
- business: rural burn-off permits
  slots:
    - {name: permitHolder}
    - {name: fireWatcher, description: "adult who stays with the fire"}
    - {name: propertyName}
    - {name: fuel, values: {stubble: "what is left of a crop", green waste: "prunings and branches", grass: "pasture or verge", bonfire: "fire for a gathering"}}
    - {name: hectares, type: number, description: "area to burn"}
    - {name: piles, type: number}
    - {name: firstDay, type: date}
    - {name: lastDay, type: date}
    - {name: safetyGear, type: list}
    - {name: neighboursTold, type: boolean}
  people: [permitHolder, fireWatcher]
  chats:
    - |
      U: wanna torch whats left of the wheat, 40 ha out of our 600, any time between 3 April and 17 April, place is called Dunroamin => fuel=stubble | hectares=40 | firstDay=3 April | lastDay=17 April | propertyName=Dunroamin
      A: What will you have on hand?
      U: water cart and a grader => safetyGear=water cart, grader
      A: Do next door know?
      U: rang em all last night => neighboursTold=true
    - |
      A: Fire permits, go ahead.
      U: We cut the olive trees and have 3 heaps of branches, each about 2 metres => fuel=green waste | piles=3
      A: Who'll stand by while it burns?
      U: Salvatore Cannizzaro => fireWatcher=Salvatore Cannizzaro
      A: And the permit goes to?
      U: me, his wife, Concetta Cannizzaro => permitHolder=Concetta Cannizzaro
      A: Which days?
      U: From 10 May please, and we need until 24 May because the wood is still green and maybe the first weekend it will not take => firstDay=10 May | lastDay=24 May
    - |
      U: big fire for my 40th, marshmallows, guitars, 50 people => fuel=bonfire
      A: Which night?
      U: 21 June => firstDay=21 June
      A: And when should the permit expire?
      U: same day => lastDay=21 June
      A: Who stays sober and watches it?
      U: ha, that'd be my sister in law Prue Hallam, shes 7 months pregnant so shes not drinking, permit in my name tho, Jarrod Vella => fireWatcher=Prue Hallam | permitHolder=Jarrod Vella
    - |
      U: Hello I am new farmer from Punjab. The previous owner Mr Doyle burned 10 hectares every year, I only want 4, it is dry paddock where sheep were eating. => hectares=4 | fuel=grass
      A: Have you notified the adjoining owners?
      U: not yet, I dont know them => neighboursTold=false
      A: You'll need to. What's on your gate?
      U: five wells => propertyName=five wells
      U: ok today I went with sweets to both sides, Mr Ryan and the old lady at number 90, and they both know now about the fire => neighboursTold=true
    - |
      U: gear is hose, rake, knapsack => safetyGear=hose, rake, knapsack
      A: You'll need a pump as well.
      U: can borrow one, add it. knapsack's split actually so cross that off => safetyGear=hose, rake, pump
      A: What's being burned?
      U: just the limbs we took off the apple trees over winter, ive dragged them into 4 heaps well away from the shed => fuel=green waste | piles=4
      A: Name of the farm?
      U: windy corner => propertyName=windy corner
    - |
      A: I can open the permit on 2 May or 9 May.
      U: second. run it to 30 May => firstDay=9 May | lastDay=30 May
      A: How many stacks?
      U: 5, nah 6 with the gum that came down => piles=6
      A: Name?
      U: Lachlan McPhee => permitHolder=Lachlan McPhee
    - |
      U: Minding it will be Joao Pires, our foreman, but issue it to Annika Strömberg. Captain Reid from the brigade already had a look. => fireWatcher=Joao Pires | permitHolder=Annika Strömberg
      A: What's being burned?
      U: old vine canes from pruning => fuel=green waste
      A: On which property?
      U: Three Crows Estate. The neighbours on the east side are overseas until the 20th so I have not been able to tell them yet. => propertyName=Three Crows Estate | neighboursTold=false
    - |
      U: is there a total ban tomorrow
      A: Yes, 38 degrees and wind. It lifts on Thursday.
      U: start me from then => firstDay=Thursday
      A: Through to when?
      U: doesnt matter => lastDay=dontcare
      U: its rice straw after harvest, 12.5 ha => fuel=stubble | hectares=12.5
    - |
      U: Bloke next door lit up with no warning and smoked out my washing. I at least put a note in every letterbox. Permit for Stony Rise thanks. => neighboursTold=true | propertyName=Stony Rise
      A: Who's applying?
      U: Noelene Batt => permitHolder=Noelene Batt
      A: Will you be supervising too?
      U: yes => fireWatcher=Noelene Batt
      A: From when?
      U: this Sunday => firstDay=this Sunday
    - |
      U: 2 heaps => piles=2
      A: Of what? No tyres or treated timber.
      U: hedge clippings n leaves => fuel=green waste
      A: The tip takes those free this month.
      U: oh beauty, dont need the permit then, scrub it => piles=none | fuel=none
    - |
      A: Which block is this for, Top Camp or River Flat?
      U: the one by the water => propertyName=River Flat
      A: Area, and number of heaps?
      U: 7 and 9 => hectares=7 | piles=9
      U: must be finished by 28 Sept, lambing => lastDay=28 Sept
    - |
      U: our temple group makes Holika fire, people walk around it and sing, it is one stack only and we keep sand buckets and extinguisher near => fuel=bonfire | piles=1 | safetyGear=sand buckets, extinguisher
      A: Who stays until it's cold?
      U: Bhavesh Trivedi => fireWatcher=Bhavesh Trivedi
      A: Shall I ask the brigade to attend, for $150?
      U: I will ask committee
      U: committee says no brigade. the date is 13 March and permit should be in name of our president Hasmukh Parekh, not me => firstDay=13 March | permitHolder=Hasmukh Parekh
    - |
      U: my son Cody was going to watch the burn but he's gone shearing so it'll be Wiremu Parata => fireWatcher=Wiremu Parata
      A: Updated. Is it still stubble?
      U: not stubble, just the long dry stuff along the roadside => fuel=grass
      A: Still ending on 12 Oct?
      U: push it to 19 Oct => lastDay=19 Oct
    - |
      U: Ends 20/3, begins 6/3. Property: back of beyond. Lot 14. => lastDay=20/3 | firstDay=6/3 | propertyName=back of beyond
      A: Neighbours informed?
      U: will do on the weekend => neighboursTold=false
      A: Equipment?
      U: slip-on unit => safetyGear=slip-on unit
    - |
      A: Last autumn you listed a tanker and shovels. The same this time?
      U: same plus a tractor => safetyGear=tanker, shovels, tractor
      A: How much ground?
      U: whole farm is 220 but we only do the canola trash on the north side which is 65 give or take a bit => hectares=65 | fuel=stubble
      U: oh its Hendrik Oosthuizen btw => permitHolder=Hendrik Oosthuizen

- business: lash and brow studio
  slots:
    - {name: client}
    - {name: artist, description: "the technician asked for"}
    - {name: lashSet, values: {classic: "one extension per lash, natural", hybrid: "a mix of singles and fans", volume: "dense dramatic fans", lift: "own lashes curled, no extensions"}}
    - {name: browServices, type: list}
    - {name: lengthMm, type: number}
    - {name: patchTestDate, type: date}
    - {name: apptDate, type: date}
    - {name: apptTime, type: time}
    - {name: sensitiveEyes, type: boolean}
  people: [client, artist]
  chats:
    - |
      U: hiii going to ibiza on the 20th with 6 of the girls and i want them BIG, like full drama, can see them from space 😍 can i come on the 18th => lashSet=volume | apptDate=18th
      A: Love it! You'll need a glue test first, on the 14th or 15th.
      U: first one => patchTestDate=14th
      A: We go up to 16mm.
      U: yes that => lengthMm=16
      A: Name, hun?
      U: Chantelle Okoye => client=Chantelle Okoye
    - |
      A: Flutter, this is Bex. Who do you usually see?
      U: Linh Dao => artist=Linh Dao
      A: And what's she doing for you?
      U: just brows, wax and tint => browServices=wax, tint
      A: She has 11:30 or 16:00 on Friday.
      U: later => apptDate=Friday | apptTime=16:00
      U: threading instead of wax actually, im on retinol => browServices=threading, tint
    - |
      U: I don't want anything glued on. I'd simply like my own to curl upwards. I am 61 and my eyes water at the slightest thing. => lashSet=lift | sensitiveEyes=true
      A: We'll use the gentle range. When can you pop in for the skin test, and when for the treatment?
      U: Monday, and Thursday. => patchTestDate=Monday | apptDate=Thursday
      A: What time on Thursday?
      U: It's all the same to me. => apptTime=dontcare
    - |
      U: Jade did mine on the 3rd and half had fallen out by the weekend. £65! I want them redone tomorrow by Simone. => apptDate=tomorrow | artist=Simone
      A: I'm so sorry. Hybrid at 12mm, as before?
      U: Same style, shorter. 10. => lashSet=hybrid | lengthMm=10
      A: 9:15 okay?
      U: Fine => apptTime=9:15
    - |
      U: booking for my sister Aaliyah as a present, im Destiny => client=Aaliyah
      A: Sweet! Classic is 50, hybrid 60, volume 75.
      U: cheapest lol => lashSet=classic
      A: Do her eyes react easily?
      U: mine do but hers are fine => sensitiveEyes=false
      U: sat at 1 if u have it => apptDate=sat | apptTime=1
    - |
      U: lamination pls => browServices=lamination
      A: Add henna or shaping?
      U: both => browServices=lamination, henna, shaping
      A: That's £72 in all.
      U: eek drop the henna => browServices=lamination, shaping
      A: With Kiki or Noor?
      U: dont mind who => artist=dontcare
    - |
      U: Hello, in Brazil I always did the fio a fio, one by one, very natural, 11 mm. I like the same here on 7 June after 5pm. => lashSet=classic | lengthMm=11 | apptDate=7 June | apptTime=after 5pm
      A: Certainly. Could you do a patch test on 4 June?
      U: 5 June is better => patchTestDate=5 June
      A: And your name?
      U: Larissa Nascimento => client=Larissa Nascimento
    - |
      U: appointment 12 oct, test 9 oct, with Maya => apptDate=12 oct | patchTestDate=9 oct | artist=Maya
      A: Done. Which set?
      U: somewhere between natural and full => lashSet=hybrid
      U: just remembered I had a test with you in August, and it says on the card it lasts 6 months, so cancel that bit => patchTestDate=none
    - |
      A: Your name and your technician's, please?
      U: Roksana Wilczek, Tia => client=Roksana Wilczek | artist=Tia
      A: Lengths are 9, 11 or 13.
      U: middle => lengthMm=11
      A: Any stinging with products?
      U: yeah they go red n puffy => sensitiveEyes=true
    - |
      U: hi so i'm getting married on the ninth and i want to come on the seventh at ten no half ten for a lift and a brow tint => apptDate=seventh | apptTime=half ten | lashSet=lift | browServices=tint
      A: Congratulations! Would you like brow mapping too?
      U: i'll see on the day
      A: Who's the bride?
      U: imogen sackville => client=imogen sackville
    - |
      U: do russians damage ur lashes
      A: Not when they're applied properly.
      U: ok gimme the russian fans then, 14mm => lashSet=volume | lengthMm=14
      A: When?
      U: next weds => apptDate=next weds
      U: my manager says no extensions in the kitchen 🙄 take the lashes and length off, ill just get a brow wax => lashSet=none | lengthMm=none | browServices=wax
    - |
      U: Name: Gurleen Sandhu / Service: brow threading, microblading / Allergies or irritation: none / Day: 3 March / Time: 14:15 / Recommended by: Amrit Gill => client=Gurleen Sandhu | browServices=threading, microblading | sensitiveEyes=false | apptDate=3 March | apptTime=14:15
      A: Only Paloma does microblading. Is she okay?
      U: Sure => artist=Paloma
      A: When can you do the pigment test?
      U: Any day before => patchTestDate=dontcare
    - |
      U: Bloke here, never done this. My barber Tony says I've got one eyebrow and I should have two. Whatever hurts least. Name's Callum Reith. => client=Callum Reith
      A: Tweezing is gentlest; waxing is quickest.
      U: gentle one => browServices=Tweezing
      A: Tuesday at 12:45?
      U: tuesday yes, but 6pm => apptDate=tuesday | apptTime=6pm
    - |
      A: Hi! Which look are you after?
      U: not volume, too heavy. the half and half => lashSet=hybrid
      A: How long?
      U: you decide => lengthMm=dontcare
      A: Erin's free at 10:00, Zara at 15:30.
      U: morning => artist=Erin | apptTime=10:00
      A: That's on 22 May. All right?
      U: yep => apptDate=22 May
    - |
      U: can i do the test today => patchTestDate=today
      A: Sure, pop in. Who should we look out for?
      U: Nomvula Khumalo => client=Nomvula Khumalo
      U: My train's been cancelled and the next one isn't till 7:52, so the test will have to be tomorrow, and then the real thing on Sunday => patchTestDate=tomorrow | apptDate=Sunday
- business: mobile spray tanning
  slots:
    - {name: host}
    - {name: shade, values: [light, medium, dark]}
    - {name: solution, description: "product name"}
    - {name: heads, type: number, description: "people being tanned"}
    - {name: tan_day, type: date}
    - {name: event_day, type: date, description: "the occasion the tan is for"}
    - {name: arrive, type: time}
    - {name: location}
    - {name: express, type: boolean, description: "rinses off after two hours instead of overnight"}
  people: [host]
  chats:
    - |
      U: Me and my three bridesmaids need doing on Thursday for the wedding on Saturday. We're staying at the fox and hounds, room 12. Mum says she's not bothering. => heads=4 | tan_day=Thursday | event_day=Saturday | location=fox and hounds
      A: How deep would you like to go?
      U: barely there, just a glow => shade=light
      A: I can get to you at 17:00 or 19:30.
      U: the later => arrive=19:30
      A: And the bride's name?
      U: Orla Finnegan => host=Orla Finnegan
    - |
      U: bodybuilding comp 9 nov, need to be mahogany => event_day=9 nov | shade=dark
      A: I'd use Stage Ready or Iron Bronze 3.
      U: second one => solution=Iron Bronze 3
      A: When and where?
      U: 8 nov at flex factory => tan_day=8 nov | location=flex factory
      U: just me => heads=1
    - |
      A: Glow To Go! When's the big occasion, and when shall I come?
      U: 14 feb, 12 feb => event_day=14 feb | tan_day=12 feb
      A: Are you happy to sleep in it?
      U: no way, white sheets. the quick one => express=true
      A: Who's booking?
      U: Bianca Esposito => host=Bianca Esposito
    - |
      U: Last time you used golden hour on me and I looked like a satsuma for 10 days. I want the beach please one, and not too pale, not too deep. => solution=beach please | shade=medium
      A: Understood, and sorry. Tomorrow at 18:00?
      U: Tomorrow, but I'm not home till 20:00 so then => tan_day=tomorrow | arrive=20:00
      A: Express is £5 more.
      U: No, ordinary overnight. => express=false
    - |
      U: tan party!! 7 of us 🥂 => heads=7
      A: Fun! Where?
      U: 22 Larch Close => location=22 Larch Close
      U: 2 just bailed so 5 => heads=5
      A: Any product preference?
      U: nah whatever u use => solution=dontcare
      A: Whose house is it?
      U: mine, keeley => host=keeley
    - |
      U: Good afternoon. My daughter and her dance partner compete on 16 March and require tanning the day before, 15 March, at Starlight Studios. I am Mrs Irina Volkova. => heads=2 | event_day=16 March | tan_day=15 March | location=Starlight Studios | host=Irina Volkova
      A: Light, medium or dark?
      U: The last. It is Latin. => shade=dark
      A: Time?
      U: We are there all day, so as you wish. => arrive=dontcare
    - |
      U: can u come friday 6pm => tan_day=friday | arrive=6pm
      A: Yes! What's it for?
      U: prom on monday => event_day=monday
      A: Sunday would look fresher.
      U: ok do that, same time => tan_day=Sunday
      U: and the coconut one my friend had, island time => solution=island time
    - |
      U: hello i never did this, i have very white skin and red hairs so only little colour please. i am in hotel bellevue until 30th => shade=light | location=hotel bellevue
      A: First Blush is made for fair skin. Shall I bring it?
      U: yes good => solution=First Blush
      A: Your name?
      U: Maarit Heikkinen => host=Maarit Heikkinen
      U: today is possible? => tan_day=today
    - |
      U: so it's me my mum and my auntie at half seven no sorry eight o'clock because of the kids' bedtime and we all need to shower before bed => heads=3 | arrive=eight o'clock | express=true
      A: No problem. Which night?
      U: wednesday we fly friday => tan_day=wednesday | event_day=friday
      A: Address?
      U: rose cottage => location=rose cottage
    - |
      U: is dark too much for a job interview
      A: Probably! Most choose medium.
      U: ill go with most ppl => shade=medium
      A: When's the interview?
      U: 3rd june => event_day=3rd june
      U: theyve just postponed it with no new date 😑 still want the tan tho, 1st june => event_day=none | tan_day=1st june
    - |
      U: Production: Grease. Cast to be tanned: 12. Venue: Little Theatre. Call time for you: 10:30. Tan date: 4 July. Opening night: 6 July. Contact: Dev Anand Pillai. => heads=12 | location=Little Theatre | arrive=10:30 | tan_day=4 July | event_day=6 July | host=Dev Anand Pillai
      A: Thanks. One shade for everyone?
      U: Any shade will do under the lights. => shade=dontcare
      U: Add one understudy, so 13. => heads=13
    - |
      A: Hi again Tash! Same as usual: medium, Sun Day 8, at your flat?
      U: same colour and stuff but im at my boyfriends, 5 Dock Street => shade=medium | solution=Sun Day 8 | location=5 Dock Street
      A: Is he having one?
      U: lol yes actually, both of us => heads=2
      A: Rapid rinse?
      U: no we'll leave it on till morning => express=false
    - |
      U: I'd like the vegan one, bare naked => solution=bare naked
      A: That's out of stock until the 19th.
      U: oh forget that then => solution=none
      A: I can still come on the 10th or the 12th.
      U: My reunion is on the 13th and I haven't seen these people in 25 years, so whichever of those is closer to it => event_day=13th | tan_day=12th
    - |
      A: Who am I tanning?
      U: Shanice Beaumont-Ade => host=Shanice Beaumont-Ade
      A: Just you?
      U: yes => heads=1
      A: I've got 8:00, 12:00 or 16:00 on Saturday.
      U: noon one => tan_day=Saturday | arrive=12:00
      A: Colour?
      U: deepest you do => shade=dark
    - |
      U: You were meant to be here at 4 and it's gone 5. Don't come now. Come at 9am tomorrow, to my office, Pennant House. => arrive=9am | tan_day=tomorrow | location=Pennant House
      A: I'm so sorry. You'd want the two-hour formula, then?
      U: Obviously. => express=true
      A: And is your colleague Fran still joining?
      U: Yes, her and me. => heads=2
- business: laser hair removal clinic
  slots:
    - {name: cl_nm, description: "client's name"}
    - {name: areas, type: list, description: "parts of the body to treat"}
    - {name: skin, values: {fair: "burns easily", olive: "tans easily", deep: "brown or black skin"}}
    - {name: n_sess, type: number, description: "sessions in the course"}
    - {name: gap_wk, type: number, description: "weeks between sessions"}
    - {name: branch}
    - {name: promo, description: "discount code"}
    - {name: pay, values: [upfront, instalments, per visit]}
    - {name: tanned, type: boolean, description: "recent sun or fake tan"}
    - {name: consult, type: date}
  people: [cl_nm]
  chats:
    - |
      U: I've been waxing for 15 years and I'm done. I want underarms and bikini. I'm a typical redhead, lobster after 10 minutes, so I never go in the sun. => areas=underarms, bikini | skin=fair | tanned=false
      A: Courses are 6, 8 or 10 sessions.
      U: 8 => n_sess=8
      A: Pay in one go or spread it?
      U: spread => pay=instalments
      U: add lower legs too => areas=underarms, bikini, lower legs
    - |
      A: Smooth Clinics. Which of our sites is handiest?
      U: corn market => branch=corn market
      A: How many visits, and how far apart?
      U: 6, 4 weeks => n_sess=6 | gap_wk=4
      A: Any offer code?
      U: BYEBYE-20 => promo=BYEBYE-20
      U: oops its BYEBYE-25 => promo=BYEBYE-25
    - |
      U: is it safe on black skin? im nigerian and get terrible ingrowns on my neck, want that done => skin=deep | areas=neck
      A: Yes, with the Nd:YAG laser, at Broad Street or Station Plaza.
      U: the one by the trains => branch=Station Plaza
      A: Consultation on Tuesday?
      U: cool => consult=Tuesday
      A: Name?
      U: Tobenna Igwe => cl_nm=Tobenna Igwe
    - |
      U: back n shoulders => areas=back, shoulders
      A: Any sun lately?
      U: got home from 2 weeks in tenerife yesterday => tanned=true
      A: Then we should wait. 20 Sept or 4 Oct for a consultation?
      U: later one to be safe => consult=4 Oct
      U: ill pay as i go => pay=per visit
    - |
      U: Good morning, I am Despina Vlachou. I have Greek skin, it becomes brown quickly and never burns. My sister did 12 sessions but I want to try 5, for upper lip and chin. => cl_nm=Despina Vlachou | skin=olive | n_sess=5 | areas=upper lip, chin
      A: For the face we space them 4 or 6 weeks apart.
      U: The shorter. => gap_wk=4
      U: And only chin for now. => areas=chin
    - |
      U: Your Westgate branch has cancelled on me 3 times. Move me to Park Row. I paid for the whole lot in advance and I'll do the same again, if you can manage to turn up. => branch=Park Row | pay=upfront
      A: I apologise. Whose account?
      U: Francesca Doyle-Amin => cl_nm=Francesca Doyle-Amin
      A: May I apply the code SORRY15?
      U: You may. => promo=SORRY15
    - |
      U: code is new me 24 => promo=new me 24
      A: That one ended in December.
      U: ugh remove it => promo=none
      A: What would you like treated?
      U: full legs => areas=full legs
      A: Which clinic?
      U: any, i drive => branch=dontcare
    - |
      U: every six weeks no eight because i work offshore and ten sessions for chest and stomach and i haven't seen the sun since about october => gap_wk=eight | n_sess=ten | areas=chest, stomach | tanned=false
      A: It's 900 in advance or 110 each time.
      U: whichever works out cheaper so the first => pay=upfront
      A: And you are?
      U: magnus isbister => cl_nm=magnus isbister
    - |
      U: Client: Rukhsana Mirza; Fitzpatrick V (dark brown); Areas: forearms, sideburns; Self-tan or sunbed in last month: no; Location: Mill Quay; Preferred date: 11 Jan; Age 33 => cl_nm=Rukhsana Mirza | skin=deep | areas=forearms, sideburns | tanned=false | branch=Mill Quay | consult=11 Jan
      A: Thank you. We recommend 8 sessions, 5 weeks apart.
      U: Happy with both. => n_sess=8 | gap_wk=5
      U: Could the consultation be 18 Jan? => consult=18 Jan
    - |
      U: does st tropez count as a tan? got some on rn => tanned=true
      A: It does. What's your natural colour?
      U: milk bottle 🥛 => skin=fair
      A: When would you like a chat with the nurse?
      U: whenever => consult=dontcare
    - |
      A: Hello, I'm Dana. Who's the treatment for?
      U: Joaquín Arrieta => cl_nm=Joaquín Arrieta
      A: Which areas?
      U: ears, knuckles, toes. my wife made the list => areas=ears, knuckles, toes
      A: Three small areas are £45 a time.
      U: swap toes for nape => areas=ears, knuckles, nape
      A: How would you like to settle?
      U: monthly direct debit => pay=instalments
      A: Shall I book Friday?
      U: let me ask her
    - |
      U: I had 6 sessions on my legs somewhere else in 2019 and they were great, now I just want 3 top-ups on my underarms => n_sess=3 | areas=underarms
      A: How far apart?
      U: whatever you recommend, I don't mind => gap_wk=dontcare
      A: We're at Old Bank, High Cross and Canal Side.
      U: the second => branch=High Cross
    - |
      U: consultation tomorrow at castle court, voucher GR0UP/88x => consult=tomorrow | branch=castle court | promo=GR0UP/88x
      A: Booked. How does your skin take the sun?
      U: goes golden straight away => skin=olive
      U: So I did a test this morning and it turns out I'm pregnant!! I read you can't have laser, so please cancel tomorrow but keep my voucher on file => consult=none
    - |
      U: how much for hollywood
      A: £70 a session, or £360 for 6.
      U: the bundle, paid today => areas=hollywood | n_sess=6 | pay=upfront
      A: Been on a sunbed recently?
      U: not since 2015 => tanned=false
      A: Name please?
      U: Eilidh MacAskill => cl_nm=Eilidh MacAskill
    - |
      A: Your last course was face and neck, every 6 weeks. Repeat it?
      U: Same areas, but stretch it to 10, it's hardly growing now and I've got a 90 minute drive each way since we moved => areas=face, neck | gap_wk=10
      A: How many?
      U: 4 => n_sess=4
      A: Payment?
      U: not fussed how => pay=dontcare
- business: braiding and loc lounge
  slots:
    - {name: who, description: "person in the chair"}
    - {name: braider}
    - {name: style}
    - {name: size, values: [small, medium, jumbo]}
    - {name: length, values: [shoulder, mid-back, waist]}
    - {name: colours, type: list, description: "extension hair colours"}
    - {name: packs, type: number, description: "packs of hair to buy from the salon"}
    - {name: wash, type: boolean}
    - {name: start at, type: time}
    - {name: out by, type: time, description: "when the client must leave"}
  people: [who, braider]
  chats:
    - |
      U: hey sis I need knotless down to my belt, 1B and 27 mixed, and I have to be gone by 3 for school pickup so what's the earliest you open => style=knotless | length=waist | colours=1B, 27 | out by=3
      A: Fatou starts at 7:30, Mimi at 9:00.
      U: the early bird => braider=Fatou | start at=7:30
      A: Shall we shampoo first?
      U: no ill come washed and blown out => wash=false
      U: put 6 packs aside for me => packs=6
    - |
      A: Crown Lounge. Who's getting their hair done?
      U: my daughter Zuri, she's 8. I'm Tanya => who=Zuri
      A: What style?
      U: lemonade braids => style=lemonade braids
      A: What size?
      U: big chunky ones, she can't sit long => size=jumbo
      U: with pink and purple 💜 => colours=pink, purple
    - |
      U: retwist with kwame, 10am => style=retwist | braider=kwame | start at=10am
      A: Kwame's off; Delroy could do it.
      U: aight him then => braider=Delroy
      A: Wash too?
      U: yeah they need it bad => wash=true
    - |
      U: Last time Aminata did my box braids so tight I had a headache for 4 days. Anybody else, I truly don't mind who. And passion twists this time. => braider=dontcare | style=passion twists
      A: I'm sorry. Shoulder, mid-back or waist?
      U: bra strap => length=mid-back
      A: Your name?
      U: Monique St. Hilaire => who=Monique St. Hilaire
    - |
      A: When can you get here, and when do you need to go?
      U: 11 and 5:30 => start at=11 | out by=5:30
      A: Small takes eight hours, medium five.
      U: the one that fits => size=medium
      A: Colour?
      U: burgundy => colours=burgundy
      U: and a bit of copper in the front => colours=burgundy, copper
    - |
      U: Bonjour, I want the butterfly locs, short, just touching the shoulders. I have 2 packs at home but is not enough so I buy 3 from you. => style=butterfly locs | length=shoulder | packs=3
      A: Lovely. Who is it for?
      U: Mariama Diallo => who=Mariama Diallo
      A: And who would you like?
      U: Adjoa Boateng => braider=Adjoa Boateng
    - |
      U: tiny ones, as thin as u can. goddess braids. black, honey blonde, white => size=small | style=goddess braids | colours=black, honey blonde, white
      A: That's about 8 packs. Shall we supply them?
      U: yes => packs=8
      U: lose the white, my job wont have it => colours=black, honey blonde
      A: Any time you need to leave?
      U: im free all day => out by=dontcare
    - |
      U: it's for my son malachi he needs cornrows for his graduation he'll be there at two no make it one and he's coming from football so definitely shampoo him => who=malachi | style=cornrows | start at=one | wash=true
      A: Will do. With Efe?
      U: is that the one who did his brother
      A: No, that was Nana.
      U: that's who we want => braider=Nana
    - |
      U: Style: boho bob. Size: M. Colour: 4. Hair: 5 packs from salon. Wash: no. Arrival: 08:45. Name: Yewande Coker. Deposit of 30 sent. => style=boho bob | size=medium | colours=4 | packs=5 | wash=false | start at=08:45 | who=Yewande Coker
      A: Thank you, all noted.
      U: My cousin has just brought me a whole bag of hair from Lagos, so cancel the packs => packs=none
    - |
      U: how much are fulani braids
      A: 90 to the shoulder, 120 mid-back, 150 waist.
      U: ok ill take them at the cheapest length => style=fulani braids | length=shoulder
      A: 9:00, 12:00 or 14:00?
      U: last => start at=14:00
      U: need to be done by 7pm tho => out by=7pm
    - |
      A: Hi Keisha! Same as March, jumbo twists with Bintou?
      U: same lady same size, but pop smoke braids => braider=Bintou | size=jumbo | style=pop smoke braids
      A: Colour?
      U: surprise me => colours=dontcare
      A: Shampoo is 15 extra.
      U: ill do it at home => wash=false
    - |
      U: I would like to begin starter locs. I have worn my hair relaxed for 30 years and cut it all off in May. My name is Claudette Pierre-Louis. => style=starter locs | who=Claudette Pierre-Louis
      A: How exciting. What thickness?
      U: Neither very fine nor very fat. => size=medium
      A: What time suits?
      U: After 1, please; and I must leave by 6. => start at=After 1 | out by=6
    - |
      U: leave by 4, start at 9 => out by=4 | start at=9
      A: Okay. What are we doing?
      U: half up half down => style=half up half down
      U: my shift got swapped so no rush to leave anymore, scratch that => out by=none
      A: Name?
      U: tiwa => who=tiwa
    - |
      U: my friend got french curls in ginger from you and I love the style but I'd want mine in chocolate brown, long, like hip length => style=french curls | colours=chocolate brown | length=waist
      A: You'd need 5 or 7 packs, depending on fullness.
      U: fuller! => packs=7
      A: Who's your stylist?
      U: Precious => braider=Precious
    - |
      A: Client first, then stylist, please.
      U: Nia Fairweather, Oumou => who=Nia Fairweather | braider=Oumou
      A: Style?
      U: 2 feed ins => style=2 feed ins
      A: How long?
      U: any length => length=dontcare
      U: hmm im not sure about feed ins now, leave the style blank ill bring pics => style=none
- business: flotation tank centre
  slots:
    - {name: guest}
    - {name: floaters, type: number}
    - {name: tank, values: {pod: "egg-shaped with a lid", cabin: "walk-in, tall enough to stand", open pool: "no lid or door"}}
    - {name: duration, type: number, description: "minutes"}
    - {name: soundtrack, description: "track played in the water"}
    - {name: lights_on, type: boolean}
    - {name: date, type: date}
    - {name: time, type: time}
    - {name: gift_code}
  people: [guest]
  chats:
    - |
      U: My colleague Priya gave me a voucher for my 40th, number FLT-9a-0042. I should warn you I'm claustrophobic, so nothing that closes over me or shuts me in. => gift_code=FLT-9a-0042 | tank=open pool
      A: No problem. Would you like it dark?
      U: absolutely not => lights_on=true
      A: We have Sunday at 10:00 or 14:00.
      U: the morning => date=Sunday | time=10:00
      A: Name?
      U: Rhiannon Teague => guest=Rhiannon Teague
    - |
      U: 90 min, pitch black, pod => duration=90 | lights_on=false | tank=pod
      A: Any music?
      U: rain on a tin roof => soundtrack=rain on a tin roof
      A: When?
      U: tonight 9pm => date=tonight | time=9pm
    - |
      A: Drift, hello. How many of you?
      U: me and my boyfriend => floaters=2
      A: 60 minutes is £45 each, 90 is £60.
      U: shorter => duration=60
      A: We play Deep Blue, Night Train or Slow Bloom.
      U: the middle one => soundtrack=Night Train
      U: he says trains remind him of work. last one => soundtrack=Slow Bloom
    - |
      U: I'm 6 foot 7 and banged my head on the egg thing last time, so the one I can stand up in please, on 5 April, for 120 minutes => tank=cabin | date=5 April | duration=120
      A: Of course. What time?
      U: any => time=dontcare
      A: Who's it for?
      U: Sander Vermeulen => guest=Sander Vermeulen
    - |
      U: code is 7 7 Q R 1 => gift_code=7 7 Q R 1
      A: That's been spent already.
      U: oh my wife must have used it. never mind the code => gift_code=none
      A: Still like to book?
      U: yes saturday, only me => date=saturday | floaters=1
      A: 11:15?
      U: good => time=11:15
    - |
      U: Hello, we are three nurses after night shift, we want come at 8am on Monday. One of us tried already in Manila and she say is like 4 hours of sleep. => floaters=three | time=8am | date=Monday
      A: Pods or cabins?
      U: whichever is available => tank=dontcare
      A: One name for the booking?
      U: Maricel Dimaculangan => guest=Maricel Dimaculangan
      U: one more friend is joining => floaters=4
    - |
      U: I asked for quiet and got an hour of pan pipes. Next time play weightless and nothing else, and switch that blue lamp OFF. => soundtrack=weightless | lights_on=false
      A: I'm sorry. May I offer a free 75 minute float on Thursday?
      U: I'll take it, but Friday. => duration=75 | date=Friday
      A: At 18:30?
      U: Yes => time=18:30
    - |
      U: can you play my own track its called 528 hz morning => soundtrack=528 hz morning
      A: Sure. Which tank?
      U: the clamshell looking one => tank=pod
      A: How long?
      U: 45 no 60 => duration=60
      U: actually no music at all, take it off => soundtrack=none
    - |
      U: Booking for my husband, Tariq Mansour, as a surprise. I'm Leila. His birthday is 9 May but we've got dinner then, so 10 May at 4pm. => guest=Tariq Mansour | date=10 May | time=4pm
      A: Will you float too?
      U: No, just him => floaters=1
      A: Any soundtrack?
      U: He won't care => soundtrack=dontcare
    - |
      A: Your usual is a cabin, 90 minutes, with Low Tide. Again?
      U: yes but only 60 today 🙏 => tank=cabin | soundtrack=Low Tide | duration=60 | date=today
      A: 13:00, 15:00 or 19:00?
      U: earliest => time=13:00
      U: and leave the little stars glowing this time => lights_on=true
    - |
      U: Guest: Anouk Delacroix; Party: 2; Voucher: XMAS/23/118; Date: 14 Jan; Length: 60; Notes: 24 weeks pregnant, prefers no lid or door => guest=Anouk Delacroix | floaters=2 | gift_code=XMAS/23/118 | date=14 Jan | duration=60 | tank=open pool
      A: Thank you. What time?
      U: After 3 => time=After 3
    - |
      U: is it ok with a new tattoo
      A: Only after four weeks.
      U: ok so 2 december then => date=2 december
      A: Lit or unlit?
      U: either => lights_on=dontcare
      A: And your name?
      U: bao zhang => guest=bao zhang
    - |
      U: hi it's coach daniels i want to send both my goalkeepers on wednesday at noon book it under ivo petrov he's the sensible one => floaters=2 | date=wednesday | time=noon | guest=ivo petrov
      A: Done. We suggest 60 minutes for athletes.
      U: fine => duration=60
      U: the match has been moved to wednesday so scrap the day and time i'll get back to you => date=none | time=none
    - |
      A: Who's floating with us?
      U: Ottoline Marsh => guest=Ottoline Marsh
      A: The pod is £40 and the cabin £52.
      U: I'll splash out => tank=cabin
      A: Music?
      U: clair de lune, then silence => soundtrack=clair de lune
      A: Have you a voucher?
      U: GV 00 731 => gift_code=GV 00 731
    - |
      U: total sensory deprivation pls, longest u do => lights_on=false
      A: That's 180 minutes. Sure?
      U: 100% => duration=180
      A: It's offered on Tuesday at 20:00 or Sunday at 7:00.
      U: I've not been awake at seven on a Sunday since about 2009 and I don't intend to start, so the other one => date=Tuesday | time=20:00
- business: silent meditation retreat house
  slots:
    - {name: retreatant}
    - {name: teacher}
    - {name: course, description: "title of the retreat"}
    - {name: arrival, type: date}
    - {name: departure, type: date}
    - {name: lodging, values: {dormitory: "bunks in a shared room", single: "a room alone", camping: "own tent or van"}}
    - {name: seat, values: [cushion, bench, chair]}
    - {name: avoids, type: list, description: "foods not eaten"}
    - {name: donation}
    - {name: beginner, type: boolean}
  people: [retreatant, teacher]
  chats:
    - |
      U: I did coming home with you in 2022 and have sat daily since. This year I'd like nothing to do nowhere to go, from 3 May to 10 May. => beginner=false | course=nothing to do nowhere to go | arrival=3 May | departure=10 May
      A: Welcome back. Where will you sleep?
      U: I snore, so for everyone's sake on my own => lodging=single
      A: And in the hall?
      U: the little kneeling stool => seat=bench
      A: Your name?
      U: Matthias Oberholzer => retreatant=Matthias Oberholzer
    - |
      A: Stillwater House. Whose teaching are you drawn to?
      U: Anjali Rao => teacher=Anjali Rao
      A: She leads Just This Breath and Kindness 101.
      U: second, ive never meditated in my life => course=Kindness 101 | beginner=true
      A: Anything the cooks should leave out?
      U: onions, garlic => avoids=onions, garlic
      U: and soy => avoids=onions, garlic, soy
    - |
      U: leaving sunday arriving friday, bringing my campervan => departure=sunday | arrival=friday | lodging=camping
      A: Lovely. People give £60, £120 or £200.
      U: the middle => donation=£120
      A: Cushion?
      U: not with my hips. something with a back and four legs => seat=chair
    - |
      U: Dear friends, my name is Sunniva Bråten. My yoga teacher, Paul, recommended that I sit with Ajahn Sumano. I would offer 150 euros, and a bunk is quite sufficient. => retreatant=Sunniva Bråten | teacher=Ajahn Sumano | donation=150 euros | lodging=dormitory
      A: He is teaching Winter Light from 6 January.
      U: Then that, from that day. => course=Winter Light | arrival=6 January
      A: Until the 11th or the 16th?
      U: The longer stay. => departure=16th
    - |
      U: burnt out. need the one called stop => course=stop
      A: We're glad you wrote. Any experience?
      U: downloaded an app once, never opened it => beginner=true
      A: Any teacher?
      U: no idea who they are, anyone => teacher=dontcare
      A: It begins on 12 Sept.
      U: ok ill be there => arrival=12 Sept
    - |
      U: Last time I was put in a dormitory with 7 others after paying for privacy, and served peanuts twice. A room of my own, and no peanuts or sesame. => lodging=single | avoids=peanuts, sesame
      A: We're truly sorry. Your name?
      U: Gideon Marchbanks => retreatant=Gideon Marchbanks
      A: Would you like to add a donation now?
      U: We'll see how it goes.
    - |
      A: When will you come, and when will you go?
      U: 2 aug, 9 aug => arrival=2 aug | departure=9 aug
      A: That's the week of 7 Days of Quiet. Shall I enrol you?
      U: yes pls => course=7 Days of Quiet
      U: no trains on the 9th, so ill stay to 10 aug => departure=10 aug
      A: What do you sit on?
      U: zafu => seat=cushion
    - |
      U: Hello, I was monk for 3 months in Thailand when young so I know the practice. I sleep anywhere, no problem. I don't eat beef and egg. => beginner=false | lodging=dontcare | avoids=beef, egg
      A: All our food is vegetarian.
      U: ah then write only egg => avoids=egg
      A: Your name?
      U: Somchai Rattanakosin => retreatant=Somchai Rattanakosin
      U: I give £80 => donation=£80
    - |
      U: Retreat: Walking the Edge. Led by: Miriam Adler. Participant: Joel Whitcombe. In: 18/10. Out: 21/10. Tent. Next of kin: Sara Whitcombe. First retreat: yes. => course=Walking the Edge | teacher=Miriam Adler | retreatant=Joel Whitcombe | arrival=18/10 | departure=21/10 | lodging=camping | beginner=true
      A: The field is closed in October. There are bunks or singles.
      U: The former. => lodging=dormitory
      A: Seating?
      U: No preference. => seat=dontcare
    - |
      U: i'd like to give fifty pounds no make it seventy pounds and come to the one called begin again with brother luke not the one with sister clare => donation=seventy pounds | course=begin again | teacher=brother luke
      A: Thank you. It runs from Thursday to Monday.
      U: i can come thursday but i have to leave sunday => arrival=thursday | departure=sunday
      A: And you are?
      U: patience oduya => retreatant=patience oduya
    - |
      U: is open heart ok for newbies? i am one => beginner=true
      A: It's rather intense. First Steps is gentler.
      U: gentle pls 🙏 => course=First Steps
      A: Cushion, bench or chair?
      U: ill try the first => seat=cushion
      U: no gluten btw => avoids=gluten
    - |
      U: Arriving 27 Dec for Turning of the Year, donation $300 => arrival=27 Dec | course=Turning of the Year | donation=$300
      A: Thank you. When do you leave?
      U: Whenever it ends, I'm flexible => departure=dontcare
      U: I'm embarrassed, but the car's just failed its test and needs 900 spending on it. Could you take the donation off for the moment? => donation=none
    - |
      A: Your name, then the teacher's?
      U: Ikram Bouzid, Tenzin Dolma => retreatant=Ikram Bouzid | teacher=Tenzin Dolma
      A: Have you sat before?
      U: 11 retreats => beginner=false
      A: You had a single room and a bench last time.
      U: bench again, but ill share this time to save money => seat=bench | lodging=dormitory
    - |
      U: sign me up for the art of resting => course=art of resting
      A: That's full, with 14 waiting.
      U: oh. take me off it then => course=none
      A: You could do a personal stay, from 4 June or 18 June.
      U: My daughter's exams don't finish till the 13th and I can't vanish before that, so the second, and home on 22 June => arrival=18 June | departure=22 June
    - |
      U: I can't have dairy, mushrooms or tomatoes => avoids=dairy, mushrooms, tomatoes
      A: Noted. Which retreat?
      U: mind like sky => course=mind like sky
      A: It's given by Rob Keane in spring and Yuki Mori in autumn.
      U: autumn => teacher=Yuki Mori
      U: tomatoes are fine if cooked, so cross those out => avoids=dairy, mushrooms
      A: Name?
      U: Delphine Achterberg => retreatant=Delphine Achterberg
- business: ear piercing studio
  slots:
    - {name: piercee}
    - {name: guardian, description: "adult who signs for a minor"}
    - {name: age, type: number}
    - {name: placements, type: list}
    - {name: holes, type: number, description: "new piercings in all"}
    - {name: metal, values: [titanium, gold, steel]}
    - {name: jewellery, description: "name of the design"}
    - {name: ear, values: [left, right, both]}
    - {name: slot, type: time}
    - {name: numbing, type: boolean}
  people: [piercee, guardian]
  chats:
    - |
      U: My daughter Esme turns 9 today and has been promised her lobes done, one in each ear. I had mine done at 5 with a gun and it was awful. => piercee=Esme | age=9 | placements=lobes | holes=2 | ear=both
      A: We only use needles. Would she like the cream first?
      U: yes, anything so it doesn't hurt => numbing=true
      A: Who will sign for her?
      U: Charlotte Nakamura => guardian=Charlotte Nakamura
      U: she's picked the tiny daisy => jewellery=tiny daisy
    - |
      U: helix + tragus, left => placements=helix, tragus | ear=left
      A: Titanium is £35 each, gold £90.
      U: cheaper => metal=titanium
      A: 13:20 or 17:40?
      U: after work one => slot=17:40
      U: make the tragus a conch => placements=helix, conch
    - |
      A: Pin & Needle, Ash speaking. Who's being pierced, and which adult is coming?
      U: Mateus Faria, Graça Faria => piercee=Mateus Faria | guardian=Graça Faria
      A: How old is he?
      U: 15, nearly 16 => age=15
      A: Which side?
      U: he sleeps on his left so the other => ear=right
      A: Just the one?
      U: yes => holes=1
    - |
      U: I've already got 7 and want 3 more, going up the flat. I react to anything cheap so it has to be the 14 carat stuff => holes=3 | placements=flat | metal=gold
      A: We have North Star, Three Wishes and Little Moon.
      U: the middle one, obviously => jewellery=Three Wishes
      A: Numbing spray?
      U: nah i like the sting => numbing=false
    - |
      U: I am 72 years old and have worn clip-ons all my life. My granddaughter Lily has talked me into it. Both ears, at 11 o'clock, please. => age=72 | ear=both | slot=11 o'clock
      A: Wonderful! Your name?
      U: Marjorie Ellwood => piercee=Marjorie Ellwood
      A: Any preference of metal?
      U: None whatever. => metal=dontcare
    - |
      U: daith for migraines, right side => placements=daith | ear=right
      A: Sure. A design?
      U: open heart 8mm => jewellery=open heart 8mm
      A: That comes in steel or gold.
      U: not gold => metal=steel
      U: wait its my LEFT that hurts, sorry => ear=left
    - |
      U: Hello, in my country we do for babies but I understand here you wait. Now Valentina has 6 years. Her father Andrés Molina will bring her at 4pm, I am working. => piercee=Valentina | age=6 | guardian=Andrés Molina | slot=4pm
      A: Lovely. Shall we use our First Pearl studs?
      U: yes perfect => jewellery=First Pearl
      U: change of plan, I bring her myself. Paola Restrepo => guardian=Paola Restrepo
    - |
      U: Your piercer Jax did my rook crooked in June and I had to take it out. I want it redone, free, at 10:30, and numb it properly this time. => placements=rook | slot=10:30 | numbing=true
      A: Of course, and I'm sorry. Your name?
      U: Sasha Lindo => piercee=Sasha Lindo
      A: Titanium again?
      U: Yes. => metal=titanium
    - |
      U: ok so i want snug and forward helix and upper lobe so that's three no wait two upper lobes so four and any time is fine => placements=snug, forward helix, upper lobe | holes=four | slot=dontcare
      A: We do three at most in a sitting.
      U: fine lose the snug that makes three => placements=forward helix, upper lobe | holes=three
      A: How old are you?
      U: twenty two => age=twenty two
    - |
      U: Consent form. Minor: Harleen Dhillon. Age: 13. Parent: Jasbir Dhillon. ID: passport ending 4471. Site: second lobe, each side. Material: implant-grade Ti. Anaesthetic: declined. => piercee=Harleen Dhillon | age=13 | guardian=Jasbir Dhillon | placements=second lobe | ear=both | metal=titanium | numbing=false
      A: Thanks. We have 9:40, 12:10 and 15:50.
      U: The first. => slot=9:40
      U: She's changed her mind about the cream and wants it. => numbing=true
    - |
      U: does an industrial hurt
      A: More than most, honestly.
      U: 😬 ok just a helix then => placements=helix
      A: Which ear?
      U: whichever looks better, dont care => ear=dontcare
      A: And jewellery?
      U: the bee kind stud => jewellery=bee kind
    - |
      U: 2pm for my nephew Rafi, im his aunt Miriam and ill sign => slot=2pm | piercee=Rafi | guardian=Miriam
      A: How old is Rafi?
      U: 18 last week => age=18
      A: Then nobody needs to sign.
      U: oh take me off then => guardian=none
    - |
      A: How old are you, and how many would you like?
      U: 19, 2 => age=19 | holes=2
      A: Where?
      U: conch and lobe, all on the right => placements=conch, lobe | ear=right
      A: Name?
      U: Thi Ha Aung => piercee=Thi Ha Aung
      A: Would you like the aftercare kit and numbing for £12?
      U: ill decide when im there
    - |
      U: my best friend has the lightning bolt but I want falling leaves, in the yellow precious one, not the silvery ones, for my 30th => jewellery=falling leaves | metal=gold
      A: That one is £240.
      U: oh wow. no. forget that design => jewellery=none
      A: Simple Dot is £70 in the same metal.
      U: sold => jewellery=Simple Dot
    - |
      U: one stud, surgical stainless => holes=one | metal=steel
      A: What time?
      U: 12ish => slot=12ish
      A: We're at lunch then. 11:30 or 13:15?
      U: later => slot=13:15
      A: Who for?
      U: Declan Oyibo => piercee=Declan Oyibo
- business: handmade soap and balm maker
  slots:
    - {name: orderedBy}
    - {name: labelName, description: "person named on the label"}
    - {name: soap, description: "name of the bar"}
    - {name: balm, description: "name of the balm"}
    - {name: bars, type: number}
    - {name: tins, type: number}
    - {name: scents, type: list, description: "oils for a custom blend"}
    - {name: skinType, values: [dry, oily, sensitive]}
    - {name: giftWrap, type: boolean}
    - {name: delivery, values: {post: "sent by mail", market: "collected at the Saturday stall", workshop: "collected where it is made"}}
  people: [orderedBy, labelName]
  chats:
    - |
      U: I bought morning after at your stall in May and loved it, but this time could I have 4 bars of walk in the woods and 2 tins of hard day => soap=walk in the woods | bars=4 | balm=hard day | tins=2
      A: Of course. Is it a present?
      U: no all for me, no ribbons needed => giftWrap=false
      A: How shall we get it to you?
      U: I'll grab it Saturday when I'm buying my veg => delivery=market
      U: make it 5 bars => bars=5
    - |
      A: Lather & Co. Whose name goes on the wrapper?
      U: Nana Efua => labelName=Nana Efua
      A: And who's ordering?
      U: Kojo Annan => orderedBy=Kojo Annan
      A: What's her skin like?
      U: flaky and tight, esp in winter => skinType=dry
      A: Then Goat in a Coat or Butter Up.
      U: haha the goat => soap=Goat in a Coat
    - |
      U: custom batch w lavender, cedar, lime => scents=lavender, cedar, lime
      A: Batches are 12 or 24 bars.
      U: smaller => bars=12
      U: bergamot instead of lime => scents=lavender, cedar, bergamot
      A: Collect or send?
      U: send, im in Orkney => delivery=post
    - |
      U: Good morning. I need 80 miniature bars of Something Blue as favours for my daughter's wedding, there being 76 guests. Each should say Annabel and be tied up prettily. => bars=80 | soap=Something Blue | labelName=Annabel | giftWrap=true
      A: Delightful. Your name?
      U: Rosalind Featherstone => orderedBy=Rosalind Featherstone
      A: Postage would be £18.
      U: I shall drive out to your barn instead. => delivery=workshop
    - |
      A: How many of the balm, and how many of the soap?
      U: 3 and 6 => tins=3 | bars=6
      A: Which of each, in that order?
      U: lip service, plain jane => balm=lip service | soap=plain jane
      A: Any skin concerns?
      U: everything brings me out in a rash => skinType=sensitive
    - |
      U: my teenage son's face is like a chip pan => skinType=oily
      A: Try Coal Face at £6 or Clean Slate No. 2 at £8.
      U: cheaper one, he'll only leave it in a puddle => soap=Coal Face
      A: How many?
      U: one for him and one for his brother => bars=2
      A: Wrapped?
      U: lol no => giftWrap=false
    - |
      U: I ordered 10 tins of Gardener's Friend and you sent 10 bars of some rose thing. Send what I asked for, by mail, today. The name is Hamish Urquhart. => tins=10 | balm=Gardener's Friend | delivery=post | orderedBy=Hamish Urquhart
      A: I'm so sorry. May I add a free bar of Sea Dog?
      U: All right. => soap=Sea Dog | bars=1
      U: No, on reflection I've enough soap. Leave it out. => soap=none | bars=none
    - |
      U: Hello, I want gift for my teacher Mrs Albright, with her name. She like smell of jasmine and orange. I like mint but is not for me. With nice paper please. => labelName=Mrs Albright | scents=jasmine, orange | giftWrap=true
      A: How thoughtful. And you are?
      U: Yuto Hayashi => orderedBy=Yuto Hayashi
      A: Post, market or workshop?
      U: any is fine => delivery=dontcare
    - |
      U: two tins of sleep tight no three and a bar of good clean fun and put oscar on the label he's my grandson he's got eczema poor lamb so it must be gentle => tins=three | balm=sleep tight | bars=1 | soap=good clean fun | labelName=oscar | skinType=sensitive
      A: Lovely. Shall we post it?
      U: yes please => delivery=post
      U: oh he's going by ozzie now => labelName=ozzie
    - |
      U: is pillow talk a soap or a balm
      A: A balm.
      U: ok 1 of those 🥰 => balm=pillow talk | tins=1
      A: A soap to go with it?
      U: yeah any, you choose => soap=dontcare
      A: Name for the order?
      U: Mirembe Nakato => orderedBy=Mirembe Nakato
    - |
      U: PO 2291 from Seaview Guest House. Buyer: Lorna Tait. Soap: Rock Pool x 60. Balm: Weathered x 15. Packaging: unwrapped. Will collect from your premises. => orderedBy=Lorna Tait | soap=Rock Pool | bars=60 | balm=Weathered | tins=15 | giftWrap=false | delivery=workshop
      A: Tins come in boxes of 20.
      U: One full box then. => tins=20
    - |
      A: Your last blend was rosemary and lemon. Same again?
      U: yes plus ginger => scents=rosemary, lemon, ginger
      A: It may be a bit sharp.
      U: take out the lemon then => scents=rosemary, ginger
      A: How many bars?
      U: 8 => bars=8
      A: Any name on them?
      U: mine, Bartek => labelName=Bartek | orderedBy=Bartek
    - |
      U: From Tom, for Alessia. the love you more bar => orderedBy=Tom | labelName=Alessia | soap=love you more
      A: Shall I box it with a bow?
      U: go for it => giftWrap=true
      U: So we broke up about an hour ago. I'll still have the soap because it smells nice, but no name on it and no bow. => labelName=none | giftWrap=false
    - |
      U: something for cracked heels, they're like sandpaper, not greasy at all => skinType=dry
      A: We have Best Foot, Sole Mate and Heel Thyself.
      U: last one => balm=Heel Thyself
      A: It's £7, or 3 for £18.
      U: the deal => tins=3
      U: see you at the stall => delivery=market
    - |
      U: My mum used to make one with patchouli in the 70s and I couldn't stand it. I'd like just vanilla please, about 20 bars for the school fair. => scents=vanilla | bars=20
      A: Would you like them wrapped?
      U: don't mind either way => giftWrap=dontcare
      A: Who's the order for?
      U: Ines Carvalho-Webb => orderedBy=Ines Carvalho-Webb
- business: Turkish bath house
  slots:
    - {name: booking name}
    - {name: ritual, description: "name of the package"}
    - {name: session, values: [women, men, mixed]}
    - {name: bathers, type: number}
    - {name: scrubs, type: number, description: "how many of the party want a scrub"}
    - {name: pressure, values: [gentle, medium, firm]}
    - {name: extras, type: list}
    - {name: day, type: date}
    - {name: entry, type: time}
    - {name: own towels, type: boolean}
  people: [booking name]
  chats:
    - |
      U: It's my sister's hen do on 21 June, there are 9 of us but only 5 are brave enough to be scrubbed, and it has to be ladies only => day=21 June | bathers=9 | scrubs=5 | session=women
      A: For parties we have Bride's Day and Cloud of Foam.
      U: the first obviously => ritual=Bride's Day
      A: Mint tea, baklava or clay masks?
      U: all but the masks => extras=Mint tea, baklava
      A: Who's organising?
      U: Yasemin Aksoy => booking name=Yasemin Aksoy
    - |
      U: me and my dad, blokes day, sunday => bathers=2 | session=men | day=sunday
      A: Scrubs?
      U: just him => scrubs=1
      A: How hard?
      U: he says take a layer off => pressure=firm
      A: Towel hire is £4.
      U: we'll bring ours => own towels=true
    - |
      A: Merhaba! How many are coming, and how many for the kese?
      U: 4, all of us => bathers=4 | scrubs=4
      A: Entry at 10:00, 13:00 or 18:00?
      U: middle => entry=13:00
      A: Is your group all one sex?
      U: two couples, we want to stay together => session=mixed
    - |
      U: I had the Sultan last time and your attendant Murat left me bruised for a week. I'll have the slow morning instead, and tell him to go very easy. => ritual=slow morning | pressure=gentle
      A: I'm sorry. Which day?
      U: Next Tuesday, 9:30 => day=Next Tuesday | entry=9:30
      A: Name?
      U: Piers Underhill => booking name=Piers Underhill
    - |
      U: 1001 nights for one pls => ritual=1001 nights | bathers=one
      A: Any extras?
      U: head massage, rose oil => extras=head massage, rose oil
      A: That comes to £118.
      U: hm no oil => extras=head massage
      A: Bringing a towel?
      U: no ill need yours => own towels=false
    - |
      U: Salam, I come with my mother and my two daughters, we wear hijab so no men must be there. In Morocco we go every week. We have our towels. => bathers=4 | session=women | own towels=true
      A: Those days are Monday and Thursday.
      U: second one => day=Thursday
      A: Would anyone like a scrub?
      U: only me and my mother, strong => scrubs=2 | pressure=firm
    - |
      U: saturday at 3 => day=saturday | entry=3
      A: Saturday is mixed. Is that okay?
      U: yep thats what i want => session=mixed
      A: Steam Only is £25, Full Works £70.
      U: treat myself, the pricey one => ritual=Full Works
      U: can we make it 5 instead of 3 => entry=5
    - |
      U: Company: Brightwell Ltd. Organiser: Ngozi Hart. Attendees: 14. Scrubs: 6. Package: Team Steam. Date: 8 Dec. Arrival: 16:30. Towels: please provide. Budget code 7710. => booking name=Ngozi Hart | bathers=14 | scrubs=6 | ritual=Team Steam | day=8 Dec | entry=16:30 | own towels=false
      A: Thank you. Refreshments?
      U: Mezze. => extras=Mezze
      U: Two more want the scrub, so 8. => scrubs=8
    - |
      U: hi three of us no four with gary and we don't mind if it's men's or mixed and not too hard not too soft on the scrubbing => bathers=four | session=dontcare | pressure=medium
      A: Is everyone being scrubbed?
      U: everyone except gary => scrubs=3
      A: When?
      U: friday any time => day=friday | entry=dontcare
    - |
      U: whats in the silk road
      A: Steam, a foam wash and a honey mask.
      U: lovely, that please => ritual=silk road
      A: 2 Feb at 11:00 is free.
      U: the date's good, but I can't get there till 14:00 => day=2 Feb | entry=14:00
      A: And your name?
      U: Oddný Jónsdóttir => booking name=Oddný Jónsdóttir
    - |
      U: 2 bathers 2 scrubs tomorrow => bathers=2 | scrubs=2 | day=tomorrow
      A: Any sunburn or fake tan?
      U: oh. we both had a spray tan yesterday for a party and paid 30 each for it, so cancel the scrubbing, we'll only steam => scrubs=none
      A: Wise. Ladies' session?
      U: yes => session=women
    - |
      A: Welcome back, Mr Haddad. The Pasha, firm, as always?
      U: The same package, but my back is tender so lightly this time. => ritual=Pasha | pressure=gentle
      A: Of course. Which day?
      U: Whichever is the gentlemen's day. => session=men
      A: That's Wednesday.
      U: Good. And a shave afterwards. => day=Wednesday | extras=shave
    - |
      U: booking under Katarzyna Mróz tho its my friend Jo paying => booking name=Katarzyna Mróz
      A: Lovely. Which package?
      U: any, we just wanna be warm 🥶 => ritual=dontcare
      A: Any add-ons?
      U: foot soak => extras=foot soak
      U: and sherbet => extras=foot soak, sherbet
      U: jo says no add ons, shes broke => extras=none
    - |
      U: My husband and I visited a hammam in Istanbul for our 25th and should like to repeat it, side by side, on 30 September. => bathers=2 | session=mixed | day=30 September
      A: May I suggest Two by Two?
      U: By all means. => ritual=Two by Two
      A: What pressure?
      U: We leave that to you. => pressure=dontcare
    - |
      A: Who shall I put the booking under?
      U: Emre Çelik => booking name=Emre Çelik
      A: We have 17:00 or 19:00 tonight.
      U: late one => day=tonight | entry=19:00
      A: Towels?
      U: got one in my gym bag => own towels=true
      U: stuck at work, scrap the time, ill msg when I know => entry=none
- business: beauty college student salon
  slots:
    - {name: model, description: "member of the public being treated"}
    - {name: student}
    - {name: treatments, type: list}
    - {name: level, values: {first year: "closely supervised beginners", final year: "nearly qualified", tutor: "a teacher's demonstration"}}
    - {name: campus}
    - {name: on_date, type: date}
    - {name: from_time, type: time, description: "free from"}
    - {name: until_time, type: time, description: "free until"}
    - {name: photo_ok, type: boolean, description: "pictures may go in a portfolio"}
    - {name: max_spend, type: number}
  people: [model, student]
  chats:
    - |
      U: My niece Ellie Sharpe is on your level 2 course and needs bodies for her assessment on 12 March, so I'm volunteering for a facial and a pedicure with her. => student=Ellie Sharpe | on_date=12 March | treatments=facial, pedicure
      A: That's kind. When are you free?
      U: 10 till 2 => from_time=10 | until_time=2
      A: May she take before and after shots?
      U: if it helps her pass, yes => photo_ok=true
      A: And your name?
      U: Donna Sharpe-Ali => model=Donna Sharpe-Ali
    - |
      U: skint student here, what can i get for 15 quid max => max_spend=15
      A: A manicure is 8 with the beginners or 14 with the leavers.
      U: cheaper lot => treatments=manicure | level=first year
      A: City Road or North Fields?
      U: first => campus=City Road
      U: add a brow tint if it fits => treatments=manicure, brow tint
    - |
      A: The Training Rooms. Who's coming in, and for which trainee?
      U: Beatriz Salgado, for Chloe Nunn => model=Beatriz Salgado | student=Chloe Nunn
      A: What's the latest you can stay?
      U: 16:30 => until_time=16:30
      A: And from?
      U: 13:00 => from_time=13:00
      U: no pics please im camera shy => photo_ok=false
    - |
      U: A beginner called Megan took 3 hours over one leg last month. I'll have a leg wax again but only from somebody who's about to graduate. => treatments=leg wax | level=final year
      A: Understood. Anyone in particular?
      U: No, any of them. => student=dontcare
      A: Tuesday or Thursday?
      U: Not Tuesday. => on_date=Thursday
    - |
      U: happy to be the one the teacher shows them on => level=tutor
      A: Great. This week it's hot stones on Monday and reflexology on Wednesday.
      U: the feet one => treatments=reflexology | on_date=Wednesday
      A: Which site?
      U: the old brewery => campus=old brewery
      A: Name?
      U: Ansel Whitlow => model=Ansel Whitlow
    - |
      U: Hello, my friend Roya study with you and she tell me come for makeup with her. I finish my cleaning job at 11 so from 11:30, and I must go at 15:00. => student=Roya | treatments=makeup | from_time=11:30 | until_time=15:00
      A: Can she photograph the result?
      U: no sorry, my family would not like => photo_ok=false
      A: That's fine. Your name?
      U: Shabnam Noori => model=Shabnam Noori
    - |
      U: back massage, gel nails, lash tint 💅 => treatments=back massage, gel nails, lash tint
      A: That would be 41.
      U: my limit's 30, bin the massage => max_spend=30 | treatments=gel nails, lash tint
      A: Which year group?
      U: dont mind => level=dontcare
      U: friday pls => on_date=friday
    - |
      U: I'm booking for my mother Gladys Pym who's 85 and loves the young people she'd like a hand massage any day you like but not before half ten because of her bus pass => model=Gladys Pym | treatments=hand massage | on_date=dontcare | from_time=half ten
      A: Lovely. She saw Kayla last time. Again?
      U: oh yes she adored her => student=Kayla
      A: Kayla has moved to our Park Lane site.
      U: that's fine she'll go there => campus=Park Lane
    - |
      U: Model: Ikenna Obi. Student: Tyler Marsh (year 1). Assessor: Mrs Cole. Service: back wax. Site: Dockside. Date: 6/11. Available 09:00-12:00. Image consent: granted. => model=Ikenna Obi | student=Tyler Marsh | level=first year | treatments=back wax | campus=Dockside | on_date=6/11 | from_time=09:00 | until_time=12:00 | photo_ok=true
      A: Thank you, that's entered.
      U: He's just learnt that the photos go on Instagram and withdraws consent. => photo_ok=false
    - |
      U: are the first years safe lol
      A: A tutor checks every step.
      U: hmm still, the experienced students pls => level=final year
      A: For what?
      U: dermaplaning => treatments=dermaplaning
      A: Do you have a spending limit?
      U: not really => max_spend=dontcare
    - |
      U: until 5, from 1, on 19 May => until_time=5 | from_time=1 | on_date=19 May
      A: Sofia Brandt or Amy Lo could take you.
      U: the second => student=Amy Lo
      U: Sorry, my dentist has just offered me a cancellation at 4:15 that same day, so I'd have to be away by 3:30 => until_time=3:30
    - |
      A: Hello, Mr Patel on reception. Who's this?
      U: Wanda Kuznetsova => model=Wanda Kuznetsova
      A: What would you like?
      U: body wrap => treatments=body wrap
      A: It's taught at West Hill, Canal Street and Abbey.
      U: whichever => campus=dontcare
      A: Most guests cap it at 25.
      U: ill say 20 => max_spend=20
    - |
      U: with Jordan on Monday for a scalp massage => student=Jordan | on_date=Monday | treatments=scalp massage
      A: Jordan has left the course, I'm afraid.
      U: oh no! take that name off then => student=none
      A: The lecturer needs someone to demonstrate on that day.
      U: ooh yes ill do that => level=tutor
    - |
      U: I paid 60 for a peel in town and I won't do that again. 35 is my ceiling, for a peel and an eyebrow shape. Snap away, I'm not vain. => max_spend=35 | treatments=peel, eyebrow shape | photo_ok=true
      A: Together they come to 38.
      U: oh all right, up to that => max_spend=38
      A: 4 April or 11 April?
      U: the sooner => on_date=4 April
    - |
      U: evening class ones? im free after 6 => from_time=after 6
      A: Yes, until 21:00. Can you stay that long?
      U: yeah => until_time=21:00
      A: Treatment?
      U: acrylics => treatments=acrylics
      U: no wait shellac, i play guitar => treatments=shellac
      A: Name?
      U: Lupe Tuiasosopo => model=Lupe Tuiasosopo

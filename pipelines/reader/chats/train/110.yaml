- business: independent wedding celebrant
  slots:
    - {name: client, description: "the partner who is writing"}
    - {name: partner, description: "the person they are marrying"}
    - {name: witness}
    - {name: ceremony_date, type: date}
    - {name: rehearsal_date, type: date}
    - {name: place}
    - {name: kind, values: {legal: "a binding marriage", symbolic: "no paperwork", renewal: "a long-married couple repeat their vows"}}
    - {name: rituals, type: list}
    - {name: reading, description: "poem or passage read aloud"}
    - {name: own_vows, type: boolean}
  people: [client, partner, witness]
  chats:
    - |
      U: Hi! I'm Linh Truong and I'm marrying Patrick Doyle on 18 October at the boat shed, we need you to do the real paperwork too, about 80 guests => client=Linh Truong | partner=Patrick Doyle | ceremony_date=18 October | place=boat shed | kind=legal
      A: Congratulations! A run-through on 16 or 17 October?
      U: the day before => rehearsal_date=17 October
      A: Will you write your promises yourselves?
      U: god no, give us the standard ones => own_vows=false
    - |
      A: Hello, this is Marguerite. Who's the lucky other half?
      U: Annelie Fourie => partner=Annelie Fourie
      A: And you?
      U: Bongani Sithole => client=Bongani Sithole
      A: Is it to be binding?
      U: we already signed at Home Affairs last month in our lunch break so this is only the pretty version for the two families => kind=symbolic
      U: we want handfasting and a sand pouring => rituals=handfasting, sand pouring
    - |
      U: 40 years married in March and we want to say it all again => kind=renewal
      A: How lovely. Where?
      U: First time was St Anne's in Valletta, now we prefer Golden Bay => place=Golden Bay
      A: A poem?
      U: grow old with me => reading=grow old with me
      A: Which day?
      U: 22 March => ceremony_date=22 March
    - |
      U: practice on 4 Jan, wedding on 6 Jan => rehearsal_date=4 Jan | ceremony_date=6 Jan
      A: Who'll sign the register with you?
      U: Hamish Gow => witness=Hamish Gow
      U: hang on he's only 17, make it my aunt Morag Gow => witness=Morag Gow
    - |
      U: rituals: tea ceremony, ring warming, dove release => rituals=tea ceremony, ring warming, dove release
      A: I don't work with live birds, but I can offer a unity candle.
      U: ok swap => rituals=tea ceremony, ring warming, unity candle
      A: Any reading?
      U: you choose, we dont know poems => reading=dontcare
      U: but the vows we write ourself, in two languages, because my grandmother is 91 and she should understand at least one part => own_vows=true
    - |
      U: Our first celebrant Colin cancelled with 3 weeks to go and kept our $400. Please tell me you are free on 9 November. => ceremony_date=9 November
      A: I am. Your names, yours first?
      U: Jess Karalis, Mo Farouk => client=Jess Karalis | partner=Mo Farouk
      A: Has the notice been lodged for a legal marriage?
      U: yes and it must be the proper one, his visa depends on it => kind=legal
      A: Where?
      U: Two Figs Farm => place=Two Figs Farm
    - |
      A: Popular readings are Sonnet 116, The Owl and the Pussycat, and On Marriage.
      U: the one with animals 😍 => reading=The Owl and the Pussycat
      A: Do you want a rehearsal?
      U: yes any day => rehearsal_date=dontcare
      U: my fiancé Henrik says it is a childrens poem and he will not stand there in front of his colleagues for it, so take it out => partner=Henrik | reading=none
    - |
      U: Bride (me): Oyinkansola Bello. Groom: Luca Ferri. Witness: Chiara Ferri. Venue: Villa Aurora. Planner: Gaia Conti. => client=Oyinkansola Bello | partner=Luca Ferri | witness=Chiara Ferri | place=Villa Aurora
      A: Any customs to include?
      U: kola nut sharing => rituals=kola nut sharing
      A: Jumping the broom too?
      U: No, that is not ours.
    - |
      U: is it valid if we do it on a mountain
      A: Yes, anywhere in the country.
      U: then valid one please, on Roys Peak => kind=legal | place=Roys Peak
      A: I have 2 Feb or 23 Feb.
      U: earlier => ceremony_date=2 Feb
      A: And the rehearsal?
      U: same day, nobody is climbing that twice => rehearsal_date=2 Feb
    - |
      U: our country does not allow two men to marry so it cannot be official but we still want a day with our friends, I am Arman and he is Daulet => kind=symbolic | client=Arman | partner=Daulet
      A: I'd be honoured. Your own words, or mine?
      U: we have written them already => own_vows=true
      A: Is there a text you love?
      U: a page from the little prince => reading=the little prince
    - |
      A: I have you down for 12 April at Fern Gully. Still right?
      U: that place yes, but the date moves to 26 April => place=Fern Gully | ceremony_date=26 April
      A: Rehearsal on 25 April?
      U: fine => rehearsal_date=25 April
      U: actually thats Anzac Day and half of them will be at the pub from dawn, lets not have a rehearsal at all => rehearsal_date=none
    - |
      U: book 7 June for me and Sabine Keller => ceremony_date=7 June | partner=Sabine Keller
      A: Wonderful. Where?
      U: not decided
      U: I am sorry to write again so soon. It is off. Please remove her name and the date. => ceremony_date=none | partner=none
    - |
      U: its a surprise for my wife Precy, our silver anniversary, i want to marry her again in front of our 3 kids, she thinks its only a lunch => partner=Precy | kind=renewal
      A: What a treat. Your name?
      U: Rodel Magbanua => client=Rodel Magbanua
      A: Filipino couples often like the veil, cord and coins.
      U: the last two only => rituals=cord, coins
      A: Personal vows?
      U: whichever you think => own_vows=dontcare
    - |
      A: Who's your witness?
      U: Ngaire Hohepa => witness=Ngaire Hohepa
      A: Will she read something too?
      U: no my brother Tama will, its called i carry your heart => reading=i carry your heart
      A: And the setting?
      U: mum's back garden => place=mum's back garden
    - |
      U: we saw a wine box thing at my cousin Ida's wedding and it was a bit boring, we would like tree planting instead => rituals=tree planting
      A: Lovely. When?
      U: 14/8, no sorry 15/8 => ceremony_date=15/8
      A: Who's writing?
      U: Sigrún Jónsdóttir => client=Sigrún Jónsdóttir
      U: add log sawing too, he is German => rituals=tree planting, log sawing
- business: aso ebi family cloth coordinator
  slots:
    - {name: guest}
    - {name: celebrant, description: "person whose ceremony it is"}
    - {name: side, values: [bride, groom]}
    - {name: fabric, values: {lace: "the dearest, with openwork", ankara: "cotton wax print", aso oke: "hand-woven strips"}}
    - {name: colour}
    - {name: yards, type: number}
    - {name: geles, type: number, description: "women's head ties"}
    - {name: caps, type: number, description: "men's caps"}
    - {name: needed by, type: date}
    - {name: deliver to}
    - {name: paid, type: boolean}
  people: [guest, celebrant]
  chats:
    - |
      U: Good afternoon ma, I am for Tolani Adebayo's wedding, she is my niece, I want 5 yards of the wine lace and 1 gele, the wedding is 20 December => celebrant=Tolani Adebayo | side=bride | yards=5 | colour=wine | fabric=lace | geles=1
      A: When must your tailor have it?
      U: 15 November => needed by=15 November
      A: Your name?
      U: Modupe Akinola => guest=Modupe Akinola
      A: Have you transferred?
      U: not yet, month end => paid=false
    - |
      A: Hello! Whose people are you?
      U: i went to school with the guy => side=groom
      A: His friends are in emerald or gold.
      U: the green one => colour=emerald
      A: Caps?
      U: for me and my two brothers => caps=3
    - |
      U: 85k for lace?? in this economy?? give me the ordinary cotton print abeg => fabric=ankara
      A: No problem. How much?
      U: 6 => yards=6
      A: Where should it go?
      U: Yaba => deliver to=Yaba
      U: no send am to my office for Ikeja, nobody dey house for daytime and the gateman go just collect am give him wife => deliver to=Ikeja
    - |
      U: 4 fila and 7 gele => caps=4 | geles=7
      A: For which event?
      U: Kunle Fashola's => celebrant=Kunle Fashola
      A: In the woven cloth?
      U: yes the traditional one from Iseyin => fabric=aso oke
      U: sent the money this morning => paid=true
    - |
      U: I paid since 3 weeks and my sister Ronke who paid after me has collected her own. I need it by Friday or I will wear what I like. => paid=true | needed by=Friday
      A: So sorry ma. Your name?
      U: Iyabo Coker => guest=Iyabo Coker
      A: Was it the peach?
      U: Peach is for the young girls. Mine is royal blue. => colour=royal blue
    - |
      A: Your name, then the person getting married?
      U: Greta Lindholm, Chiamaka Obi => guest=Greta Lindholm | celebrant=Chiamaka Obi
      A: How many yards?
      U: I have no idea, it is my first Nigerian wedding, I am her colleague from Stockholm and I am 178 cm if that helps => side=bride
      A: Take 4 for a short dress or 6 for a long one.
      U: long => yards=6
      A: A head tie too?
      U: yes one please => geles=one
    - |
      U: Name: Femi Ogunleye. Cloth: ankara. Yards: 10. Address: 22 Peckham Rye. Flight to Lagos: 18 Dec. Need by: 1 Dec. => guest=Femi Ogunleye | fabric=ankara | yards=10 | deliver to=22 Peckham Rye | needed by=1 Dec
      A: Which shade?
      U: Any one that is left. => colour=dontcare
      U: Add a cap. => caps=1
    - |
      U: i know both of them, which side do i buy
      A: Whoever invited you.
      U: that was him => side=groom
      A: Lace, ankara or aso oke?
      U: the expensive one, my ex will be there 💅 => fabric=lace
      U: in burnt orange => colour=burnt orange
    - |
      U: 2 caps, 2 geles => caps=2 | geles=2
      A: Noted.
      U: my husband says he and his brother will wear their old ones from the last party since it's the same colour, so remove the men's own => caps=none
      A: When do you need the rest?
      U: no rush, anytime => needed by=dontcare
    - |
      A: The rider can come on 5 Oct or 12 Oct.
      U: first one => needed by=5 Oct
      A: To Lekki Phase 1, like last time?
      U: yes => deliver to=Lekki Phase 1
      A: And is the balance settled?
      U: i thought my mum did it but she thought i did it, so no, nobody has => paid=false
    - |
      U: ordering for my mother Comfort Ibekwe, I'm Ada, she is godmother to the girl getting married and wants something handwoven, not lace, it scratches her => guest=Comfort Ibekwe | side=bride | fabric=aso oke
      A: How many yards?
      U: 8, no 7 => yards=7
      A: Shall I add a gele at 12,000?
      U: let me ask her
    - |
      U: 12 yards lilac for Seyi Martins wedding => yards=12 | colour=lilac | celebrant=Seyi Martins
      A: That's been postponed to next year.
      U: ehn?? nobody told me. cancel the yards and the colour, by next year they will have changed it anyway => yards=none | colour=none
    - |
      A: Head ties first, then caps: how many?
      U: 15, 9 => geles=15 | caps=9
      A: A big family! Whose?
      U: we are the husband's people from Abeokuta, coming with two buses, and everything should be sent to Kuto Market where my shop is => side=groom | deliver to=Kuto Market
      A: Who'll receive it?
      U: me the buyer, Alhaja Risikat Sanni => guest=Alhaja Risikat Sanni
      U: make caps same as geles => caps=15
    - |
      U: hi aunty its Dami, receipt attached => guest=Dami | paid=true
      A: Thanks dear. Champagne or teal?
      U: not champagne => colour=teal
      A: Fabric?
      U: whatever the other bridesmaids picked im easy => fabric=dontcare | side=bride
    - |
      U: can you ship to Johannesburg by 28 Feb => deliver to=Johannesburg | needed by=28 Feb
      A: Yes. What would you like?
      U: the wax print, 3 yards is enough because I only want a shirt, last time I bought 6 and my wife made curtains => fabric=ankara | yards=3
      A: For whose day?
      U: Ifeanyi Okeke => celebrant=Ifeanyi Okeke
- business: lion dance troupe
  slots:
    - {name: contactPerson}
    - {name: eyeDotter, description: "guest of honour who paints the lion's eyes"}
    - {name: occasion, values: [wedding, shop opening, housewarming, new year, longevity birthday]}
    - {name: venue}
    - {name: showDate, type: date}
    - {name: arriveTime, type: time, description: "when the troupe sets up"}
    - {name: showTime, type: time}
    - {name: lions, type: number}
    - {name: lionColours, type: list}
    - {name: highPoles, type: boolean, description: "acrobatics on poles"}
    - {name: scrollText, description: "words on the banner"}
  people: [contactPerson, eyeDotter]
  chats:
    - |
      U: Hi we tie the knot on 8 August at Grand Copthorne, want a pair of lions to lead us in at 7.30pm, got 35 tables => occasion=wedding | showDate=8 August | venue=Grand Copthorne | lions=2 | showTime=7.30pm
      A: Congratulations! Colours?
      U: red and gold => lionColours=red, gold
      A: With the jumping on stilts?
      U: ceiling too low lah => highPoles=false
      A: Can we come in at 6pm to prepare?
      U: can => arriveTime=6pm
    - |
      A: Wei Sheng troupe. What's the event?
      U: first day of business for my cafe => occasion=shop opening
      A: Its name?
      U: bean there => venue=bean there
      A: Who'll wake the lion?
      U: my landlord Dato Lim Kok Wah => eyeDotter=Dato Lim Kok Wah
      A: And who do we call on the day?
      U: Shermaine Ong => contactPerson=Shermaine Ong
    - |
      U: Ah Ma turns 90 and she has loved the drums since she was a girl in Ipoh so we want the full thing with the high jumps => occasion=longevity birthday | highPoles=true
      A: The banner can say Long Life, or Peace and Health.
      U: first one => scrollText=Long Life
      A: How many lions?
      U: 3, no 4 is bad luck and 3 is odd, just 2 => lions=2
    - |
      U: dance 11:18, come 10:30. fengshui master say must be exact => showTime=11:18 | arriveTime=10:30
      A: Understood. What's it for?
      U: moving into new flat => occasion=housewarming
      A: Date?
      U: 6 May => showDate=6 May
    - |
      U: Last CNY you came 50 minutes late and our CEO Mr Goh stood there holding the brush like an idiot. This CNY I want you there by 8am. => occasion=new year | arriveTime=8am
      A: We're very sorry. Will he do the honours again?
      U: He refuses. It will be Patricia Yeo. => eyeDotter=Patricia Yeo
      A: Start at 9 or 9:30?
      U: The sooner => showTime=9
      U: At Harbour Tower 2 => venue=Harbour Tower 2
    - |
      U: yellow, black and white lions => lionColours=yellow, black, white
      A: Black is seen as fierce at a wedding. Is it one?
      U: yes it is, oops. pink instead of that => occasion=wedding | lionColours=yellow, pink, white
      A: One of each?
      U: yes => lions=3
    - |
      A: Who's booking, and who's the VIP with the brush?
      U: Tran Quoc Bao, Councillor Jenny Marsh => contactPerson=Tran Quoc Bao | eyeDotter=Councillor Jenny Marsh
      A: And the occasion?
      U: Tet => occasion=new year
      U: her office just rang and she has to be in Canberra that day, so leave that part empty until we find some other important person => eyeDotter=none
    - |
      U: how much is the pole act
      A: $1,288, against $488 on the ground.
      U: cheaper one can already => highPoles=false
      A: Any words for the scroll?
      U: money come money stay => scrollText=money come money stay
      A: Colour?
      U: anything => lionColours=dontcare
    - |
      U: Event: ribbon cutting, new branch. Place: Lucky 88 Mart. Date: 19/9. Show: 10am. Lions: 6. Contact: Hendra Wijaya. Parking: B2. => occasion=shop opening | venue=Lucky 88 Mart | showDate=19/9 | showTime=10am | lions=6 | contactPerson=Hendra Wijaya
      A: When may we unload?
      U: Any time. => arriveTime=dontcare
      U: Boss says 8 lions, to match the name. => lions=8
    - |
      U: hello I am German and my bride is from Penang, I want to surprise her parents at the dinner but I know nothing about this, my name is Florian Beck => occasion=wedding | contactPerson=Florian Beck
      A: They'll love it. Usually her father dots the eyes.
      U: good, he is Khoo Teik Seng => eyeDotter=Khoo Teik Seng
      A: For the banner, perhaps Hundred Years Together?
      U: beautiful, take that => scrollText=Hundred Years Together
    - |
      A: We're free on 1 Feb at 2pm, or 3 Feb at 11am.
      U: second date but with the first time, possible? => showDate=3 Feb | showTime=2pm
      A: Yes. Where?
      U: jade garden => venue=jade garden
      A: Poles?
      U: need to measure first
    - |
      U: one lion this saturday for our new house => lions=one | showDate=this saturday | occasion=housewarming
      A: Certainly. What time?
      U: sorry, my grand uncle passed away last night and we cannot have any celebration for 100 days, please cancel everything for now => lions=none | showDate=none | occasion=none
    - |
      U: same as last yr pls
      A: That was 2 lions, in silver, at Kwan Motors. All the same?
      U: ya but add a purple => lions=3 | lionColours=silver, purple | venue=Kwan Motors
      A: And the acrobatics on poles?
      U: yes this time go big => highPoles=true
    - |
      U: its for my father's 80th, he is Chan Wing Kit and he will paint the eyes himself, but all calls to me Mabel because he is deaf => occasion=longevity birthday | eyeDotter=Chan Wing Kit | contactPerson=Mabel
      A: Set-up time, then start time?
      U: 5:15, 6 => arriveTime=5:15 | showTime=6
      A: Banner?
      U: Still Young at 80 => scrollText=Still Young at 80
      U: he hates it. no banner => scrollText=none
    - |
      A: Where are we performing?
      U: Box Hill Town Hall => venue=Box Hill Town Hall
      A: For a wedding?
      U: no, spring festival for the seniors club, around 200 people, on 15 February although the real day is the 10th => occasion=new year | showDate=15 February
      A: What time do you want the drums to start?
      U: 12.30 => showTime=12.30
- business: ashes scattering at sea
  slots:
    - {name: deceased}
    - {name: arranger, description: "person making the arrangements"}
    - {name: vessel}
    - {name: spot, description: "where the ashes are released"}
    - {name: sail_date, type: date}
    - {name: sail_time, type: time}
    - {name: aboard, type: number, description: "mourners on the boat"}
    - {name: release, values: {loose: "poured on the water", floating urn: "an urn that drifts and dissolves", by crew: "done without the family"}}
    - {name: music}
    - {name: certificate, type: boolean, description: "a record of the coordinates"}
  people: [deceased, arranger]
  chats:
    - |
      U: My dad Ken Albury fished off Barrenjoey Head for 50 years and that's where he wanted to go, there'll be me, mum and my two sisters => deceased=Ken Albury | spot=Barrenjoey Head | aboard=4
      A: We have Sea Mist, a yacht, or Old Faithful, a trawler.
      U: he'd want the fishing boat => vessel=Old Faithful
      A: Any music?
      U: sailing by => music=sailing by
      A: And your name?
      U: Tracey Albury => arranger=Tracey Albury
    - |
      A: I'm sorry for your loss. Whom are we saying goodbye to?
      U: Kamala Devi Sharma => deceased=Kamala Devi Sharma
      A: When would you like to go?
      U: pandit says 13th day, which is 21 May, and it must be before noon => sail_date=21 May | sail_time=before noon
      A: Would you like an urn?
      U: no, my brother must pour with his own hands => release=loose
    - |
      U: We are all in Norway and cannot travel. Can you take care of it for us and send the exact position afterwards? => release=by crew | certificate=true
      A: Yes. Is there a particular place?
      U: Anywhere in open water. => spot=dontcare
      A: His name, and yours?
      U: Odd Berntsen, Kari Berntsen => deceased=Odd Berntsen | arranger=Kari Berntsen
    - |
      U: 9 of us on 2 March => aboard=9 | sail_date=2 March
      A: We sail at 6:15, 11:00 or 17:45.
      U: the sunset one => sail_time=17:45
      U: aunty Lorna gets seasick and she and uncle Bob have decided to watch from the jetty instead so that's two less => aboard=7
    - |
      U: At my grandfather's one the wind blew it all back on us, it was horrible. I want the kind that sits on the water and slowly melts. => release=floating urn
      A: Of course. Who is it for?
      U: Yvette Marchand => deceased=Yvette Marchand
      A: A song?
      U: la mer. no, non je ne regrette rien => music=non je ne regrette rien
      A: A chart with the position?
      U: not needed => certificate=false
    - |
      U: is second wind available on sunday, we'd like her => vessel=second wind | sail_date=sunday
      A: She is. How many?
      U: only me => aboard=1
      A: Where to?
      U: just past Seal Rock => spot=Seal Rock
    - |
      U: Deceased: Ho Kwok Leung. Applicant: Ho Mei Yee. Permit: FEHD 2291. Passengers: 12. Area: Tung Lung Chau. => deceased=Ho Kwok Leung | arranger=Ho Mei Yee | aboard=12 | spot=Tung Lung Chau
      A: I can offer 5 April at 9:00.
      U: That is Ching Ming, too crowded. Same hour on 12 April. => sail_time=9:00 | sail_date=12 April
      A: Which boat?
      U: No preference. => vessel=dontcare
    - |
      U: you have cancelled on us TWICE for weather and people flew in from Cork for it. I want a firm day.
      A: I'm truly sorry. The calmest forecasts are Tuesday and Thursday.
      U: the first, they fly home wednesday => sail_date=Tuesday
      A: At 10am, on Lady Grace II?
      U: yes fine => sail_time=10am | vessel=Lady Grace II
      U: and play the parting glass => music=the parting glass
    - |
      A: Would you like anything played?
      U: what a wonderful world => music=what a wonderful world
      A: Noted.
      U: I talked with my mother and she says he hated that song and hated all music really, he would want only the sound of the water => music=none
      A: And a keepsake with the latitude and longitude?
      U: yes so we can go back => certificate=true
    - |
      U: my husband Takumi Endo died in 2020 and I kept him on the shelf with our dog Hana, now I am ready, I am Rie Endo => deceased=Takumi Endo | arranger=Rie Endo
      A: Would you like to scatter by hand or use an urn?
      U: I cannot decide yet
      A: Take your time. Who will come?
      U: I and our son => aboard=2
      U: near Enoshima please => spot=Enoshima
    - |
      U: booking for 30 Nov, 8am => sail_date=30 Nov | sail_time=8am
      A: Thank you. Whose ashes?
      U: my brother is now saying he wants half of them for the garden and has got a solicitor, so take the date and time off until we sort it => sail_date=none | sail_time=none
    - |
      U: what does it cost
      A: R2,500 if we go alone, R6,000 with family aboard.
      U: we can only manage the first => release=by crew
      A: That's perfectly all right. Who was she?
      U: Magdalena Swart => deceased=Magdalena Swart
      A: Any particular day?
      U: whenever you are going out => sail_date=dontcare
    - |
      A: Your mother went from Kingfisher at Dolphin Bay in 2018. The same for your father?
      U: same water, so they are together. but the bigger boat, we are 22 now with all the grandchildren => spot=Dolphin Bay | aboard=22
      A: That's Southern Star.
      U: ok => vessel=Southern Star
      A: His name?
      U: Anastasios Kyriakou => deceased=Anastasios Kyriakou
    - |
      U: I'm the executor, Philippa Rowe of Rowe & Dunn, acting for the late Cyril Mbatha, whose will asks to be tipped straight into the sea with no container => arranger=Philippa Rowe | deceased=Cyril Mbatha | release=loose
      A: Will you attend?
      U: Yes, with my clerk. => aboard=2
      A: Do you need written proof of the location?
      U: For the file, yes. => certificate=true
    - |
      U: the paper turtle one that floats away, the kids would like that => release=floating urn
      A: It's lovely. What time suits?
      U: 2pm => sail_time=2pm
      A: Who should we ask for at the quay?
      U: Moana Tipene => arranger=Moana Tipene
      U: make it 3pm, and the song is three little birds => sail_time=3pm | music=three little birds
- business: newspaper death notices
  slots:
    - {name: dec_nm, description: "name of the person who died"}
    - {name: aka, description: "nickname printed in brackets"}
    - {name: placed_by}
    - {name: age, type: number}
    - {name: dod, type: date, description: "date of death"}
    - {name: fun_dt, type: date, description: "date of the funeral"}
    - {name: run_dt, type: date, description: "day the notice is printed"}
    - {name: sz, values: [lines only, quarter page, full page]}
    - {name: pic, type: boolean, description: "with a photograph"}
    - {name: survivors, type: list, description: "relations mentioned"}
  people: [dec_nm, placed_by]
  chats:
    - |
      U: We announce the promotion to glory of Mzee Elijah Wafula, 88, who rested on 3 July at Kakamega hospital, burial will be 13 July at his home => dec_nm=Mzee Elijah Wafula | age=88 | dod=3 July | fun_dt=13 July
      A: Our condolences. When should it appear?
      U: 10 July => run_dt=10 July
      A: How large?
      U: he was a chief, give him the whole sheet, with his portrait => sz=full page | pic=true
    - |
      A: Family notices. Who has died?
      U: Margaret Ellen Tooley => dec_nm=Margaret Ellen Tooley
      A: Was she known by another name?
      U: everyone called her bunny => aka=bunny
      A: And you are?
      U: Ian Tooley => placed_by=Ian Tooley
      A: A picture is $60 extra.
      U: she'd haunt me, no => pic=false
    - |
      U: mention wife, sons, grandchildren => survivors=wife, sons, grandchildren
      A: Anyone else?
      U: his sister, or she will never speak to us => survivors=wife, sons, grandchildren, sister
      A: Text only is €45, a quarter page €380.
      U: the modest one => sz=lines only
    - |
      U: You printed my mother as 97. She was 79! And Kowalsky with y. It is Halina Kowalska. Print it again tomorrow and I am not paying. => age=79 | dec_nm=Halina Kowalska | run_dt=tomorrow
      A: We're very sorry. Is the funeral still on 6 Feb?
      U: Yes, that you got right => fun_dt=6 Feb
      A: We'd like to give you a quarter page free.
      U: Fine. => sz=quarter page
    - |
      U: cremation thursday, he passed monday => fun_dt=thursday | dod=monday
      A: I can print on Wednesday or on the day itself.
      U: day before so people can plan => run_dt=Wednesday
      A: His name?
      U: Balasubramaniam Nadarajah => dec_nm=Balasubramaniam Nadarajah
      U: put Uncle Bala also, nobody knows the long one => aka=Uncle Bala
    - |
      U: From: Grace Amankwah, Ebenezer Funeral Home. Deceased: Kojo Baffoe. Alias: Old Soldier. Aged: 102. Ref: 5531. => placed_by=Grace Amankwah | dec_nm=Kojo Baffoe | aka=Old Soldier | age=102
      A: When did he pass, and when is the burial?
      U: 9 January, 22 March => dod=9 January | fun_dt=22 March
      A: Publication date?
      U: Any day with space. => run_dt=dontcare
    - |
      A: How old was he?
      U: he would have been 60 next month so 59 => age=59
      A: Whom does he leave?
      U: partner, daughter, ex wife => survivors=partner, daughter, ex wife
      U: my niece says leave her mother out of it, they had not spoken since 2009 and it will only start a fight at the wake => survivors=partner, daughter
    - |
      U: can i send a photo from my phone
      A: Yes, if it's sharp.
      U: ok include it => pic=true
      A: It needs at least a quarter page.
      U: that size then => sz=quarter page
      U: its for Sok Chanthy => dec_nm=Sok Chanthy
    - |
      U: funeral 18 Oct, notice on 15 Oct => fun_dt=18 Oct | run_dt=15 Oct
      A: Thank you.
      U: the coroner has not released him and now we dont know when it will be, so print it the same day but with no funeral date => fun_dt=none
      A: Of course. Who's placing it?
      U: Delphine Uwase => placed_by=Delphine Uwase
    - |
      U: hello my neighbour Mr Aldo Benedetti had no family so I do this, I am Samira Haddou, he died 2 April and I found out only on the 5th => dec_nm=Mr Aldo Benedetti | placed_by=Samira Haddou | dod=2 April
      A: That's good of you. His age?
      U: I dont know exactly
      A: What size?
      U: few words, simple, no image => sz=lines only | pic=false
    - |
      A: Any nickname?
      U: Two Beers => aka=Two Beers
      A: And his proper name?
      U: Raymond Pickering, 71 => dec_nm=Raymond Pickering | age=71
      U: mum's just seen it over my shoulder and says absolutely not in the paper where the vicar reads it, lose the nickname => aka=none
      A: Done. Saturday's edition?
      U: yep => run_dt=Saturday
    - |
      U: she died this morning and we bury today after asr, can it go online today too => dod=this morning | fun_dt=today | run_dt=today
      A: Yes. Her name?
      U: Hajjah Rosnah binti Ali => dec_nm=Hajjah Rosnah binti Ali
      A: With a likeness of her?
      U: no, not our custom => pic=false
    - |
      U: when grandpa died in 2015 we took a full page and it was too much money, for grandma the middle size is enough => sz=quarter page
      A: Certainly. Her name and age?
      U: Lourdes Tan Villareal, 94 => dec_nm=Lourdes Tan Villareal | age=94
      A: Shall I list the family?
      U: children and great-grandchildren => survivors=children, great-grandchildren
      A: Colour portrait or none?
      U: I leave it to you => pic=dontcare
    - |
      A: Your name first, then the name for the notice.
      U: Pieter Claes, Godelieve Claes => placed_by=Pieter Claes | dec_nm=Godelieve Claes
      A: When did she die?
      U: in the night of 11 to 12 May, the doctor wrote 12 May on the paper so we keep that one => dod=12 May
      A: Which size?
      U: it doesn't matter => sz=dontcare
    - |
      U: full page for our founder Chief Alabi Thomas on Sunday => sz=full page | dec_nm=Chief Alabi Thomas | run_dt=Sunday
      A: That's ₦950,000.
      U: The family has just told us that they wish to make the first announcement themselves, so hold off, no date for now. Keep the size. => run_dt=none
      A: Who's the contact?
      U: Yetunde Bankole => placed_by=Yetunde Bankole
- business: figurative coffin carvers
  slots:
    - {name: buyer}
    - {name: made for, description: "person who will lie in it"}
    - {name: shape, description: "what the coffin looks like"}
    - {name: use, values: [burial, display, miniature]}
    - {name: wood, values: {wawa: "light, cheap softwood", mahogany: "heavy, lasting hardwood"}}
    - {name: paint, type: list}
    - {name: length}
    - {name: width}
    - {name: budget}
    - {name: ready by, type: date}
    - {name: export, type: boolean, description: "is shipped abroad"}
  people: [buyer, made for]
  chats:
    - |
      U: Our father Nii Okai Tetteh went to sea for 45 years so we want to send him off in a red snapper, the funeral is 30 August so we need it by 25 August => made for=Nii Okai Tetteh | use=burial | shape=red snapper | ready by=25 August
      A: Sorry for your loss. How long and how wide inside?
      U: 6 feet, 24 inches => length=6 feet | width=24 inches
      A: What can the family spend?
      U: 9000 cedis => budget=9000 cedis
    - |
      A: Akwaaba to the workshop. What shall we carve?
      U: a nokia 3310 => shape=nokia 3310
      A: For a funeral?
      U: no it will stand in our gallery in Rotterdam => use=display | export=true
      A: Then I advise the hard timber, it won't crack.
      U: ok follow your advice => wood=mahogany
      U: I am Femke Dijkstra => buyer=Femke Dijkstra
    - |
      U: small one for my desk, just to keep pens in, like a chilli pepper => use=miniature | shape=chilli pepper
      A: Colours?
      U: red and green => paint=red, green
      A: 30 cm or 50 cm long?
      U: shorter => length=30 cm
      U: add some gold on the stem => paint=red, green, gold
    - |
      U: My uncle's lorry coffin from your neighbour could not enter the grave, we had to break the mirrors in front of everybody. So this one must not pass 70 cm across. => width=70 cm | use=burial
      A: We'll measure twice. Who is it for?
      U: Auntie Dede Lartey => made for=Auntie Dede Lartey
      A: And the design?
      U: she sold tomatoes but she always wanted to fly, so aeroplane => shape=aeroplane
      A: Which wood?
      U: it is going in the ground, the cheap one => wood=wawa
    - |
      U: how much is a lion
      A: Lions are only for chiefs. An eagle is $1500, a hen $900.
      U: she had 11 children so the hen is right, and that price is our limit => shape=hen | budget=$900
      A: Will it stay in Ghana?
      U: yes only to Ho => export=false
    - |
      A: Who's ordering, and who is it for?
      U: Graham Petrie, and its for me => buyer=Graham Petrie | made for=Graham Petrie
      A: I hope there's no hurry.
      U: none at all, im 62 and fit as a flea, any date you like, but i do mean to be buried in it here in Tasmania => ready by=dontcare | use=burial | export=true
      A: What shape?
      U: fender stratocaster => shape=fender stratocaster
    - |
      U: width 65cm, length 190cm => width=65cm | length=190cm
      A: Thank you. Design?
      U: cocoa pod => shape=cocoa pod
      U: the elders met last night and they say he was more proud of being a catechist than a farmer, so change it to bible => shape=bible
      A: Black with white edges?
      U: yes => paint=Black, white
    - |
      U: Client: Museum curator Hana Novotná. Object: sewing machine. Purpose: exhibition. Funds: €4000. Opening: 1 June. Deadline: 15 March. => buyer=Hana Novotná | shape=sewing machine | use=display | budget=€4000 | ready by=15 March
      A: Wawa or mahogany?
      U: Either. => wood=dontcare
      A: Do we crate it for overseas?
      U: Yes, to Prague. => export=true
    - |
      U: paint it blue, yellow, pink => paint=blue, yellow, pink
      A: For the canoe?
      U: yes => shape=canoe
      U: his widow says no pink => paint=blue, yellow
      A: I can finish by 4 May, or 27 April with a rush fee.
      U: we are not rushing, he is in the fridge till June => ready by=4 May
    - |
      U: we want a mercedes benz for Kwesi Appiah => shape=mercedes benz | made for=Kwesi Appiah
      A: Certainly. By when?
      U: please wait, the pastor says he will not allow that kind of coffin inside the church, so cancel the car, we have to discuss again => shape=none
    - |
      A: Is this full size?
      U: no, toy size, I carry it home in my suitcase to Osaka myself so you dont need to ship => use=miniature | export=false
      A: Which model?
      U: camera => shape=camera
      A: When do you fly?
      U: Saturday, so I fetch it Friday => ready by=Friday
      U: maximum 600 cedis => budget=600 cedis
    - |
      U: I am Ama Serwaa in London paying for everything, my cousin Yaw will come to inspect but dont let him change anything, it is for our grandmother Akua Nyarko's burial => buyer=Ama Serwaa | made for=Akua Nyarko | use=burial
      A: Understood. Timber?
      U: the best, heavy one => wood=mahogany
      A: Your ceiling?
      U: £1200, no lets say £1500 => budget=£1500
    - |
      U: he was very tall, 6ft 5 => length=6ft 5
      A: We add a little room. Shall we say 6ft 8?
      U: ok => length=6ft 8
      A: And across the shoulders?
      U: I will ask the mortuary
      U: they say 26 inches => width=26 inches
    - |
      A: Last time you bought a beer bottle in wawa for your bar. Another?
      U: same wood, but now a football boot, also only for decoration, customers take so many selfies with the first that we open a second room => wood=wawa | shape=football boot | use=display
      A: Colours?
      U: artist can decide => paint=dontcare
      A: Name on the invoice?
      U: Didier Kouassi => buyer=Didier Kouassi
    - |
      U: budget 7000 cedis, a big pen, he was headmaster => budget=7000 cedis | shape=big pen
      A: We can do that. What was his name?
      U: Emmanuel Kpodo => made for=Emmanuel Kpodo
      U: the old students have come forward to say they will cover whatever it costs so you can remove that limit, we need it 12 Sept => budget=none | ready by=12 Sept
- business: repatriation of the deceased
  slots:
    - {name: deceasedName}
    - {name: receiver, description: "relative who meets the flight"}
    - {name: fromCity}
    - {name: toCity}
    - {name: remains, values: [body, ashes]}
    - {name: heldAt, description: "hospital or mortuary"}
    - {name: arriveBy, type: date}
    - {name: escorts, type: number, description: "people flying along"}
    - {name: papersInHand, type: list}
    - {name: payer, values: [family, employer, insurer, community collection]}
    - {name: policyRef}
  people: [deceasedName, receiver]
  chats:
    - |
      U: Sir my roommate Dil Bahadur Rai died on site in Doha on Tuesday, he is in Hamad Hospital and his wife wants to see his face one time in Kathmandu => deceasedName=Dil Bahadur Rai | fromCity=Doha | heldAt=Hamad Hospital | toCity=Kathmandu | remains=body
      A: I'm very sorry. Who bears the cost?
      U: the company said they will => payer=employer
      A: Who will be at the airport?
      U: Sushila Rai => receiver=Sushila Rai
    - |
      A: Repatriation desk. Where to, and where from?
      U: Harare, Leeds => toCity=Harare | fromCity=Leeds
      A: Which documents do you hold?
      U: death certificate and passport => papersInHand=death certificate, passport
      A: Is there cover?
      U: yes she had a diaspora funeral plan, ZD-44019/B => payer=insurer | policyRef=ZD-44019/B
      U: the coroner letter came just now too => papersInHand=death certificate, passport, coroner letter
    - |
      U: he's already been cremated in Bali, we just need to get him home to Perth => remains=ashes | fromCity=Bali | toCity=Perth
      A: Is anyone travelling with him?
      U: me and his girlfriend => escorts=2
      A: His name?
      U: Jai Hutchins => deceasedName=Jai Hutchins
    - |
      U: It is NINE days and my mother is still lying in St Thomas while you send me forms. She must be in Accra by 14 June. => heldAt=St Thomas | toCity=Accra | arriveBy=14 June | remains=body
      A: I'm sorry. Flights land on 11 June or 13 June.
      U: The first possible => arriveBy=11 June
      A: Who receives her?
      U: my uncle Ebo Quansah. no, he is unwell, Kweku Quansah => receiver=Kweku Quansah
    - |
      U: everyone at the mosque is putting in, we have 4200 so far => payer=community collection
      A: That should be enough. Where is he now?
      U: Klinikum Nord => heldAt=Klinikum Nord
      A: Would you consider cremation? It costs less.
      U: never, it is forbidden for us, he must go whole => remains=body
      U: to Sylhet => toCity=Sylhet
    - |
      A: Name of the person who died, then the person collecting?
      U: Marites Abad, Jerome Abad => deceasedName=Marites Abad | receiver=Jerome Abad
      A: Is her employer paying?
      U: her madam refused, and the insurance lapsed in March, so we brothers and sisters will sell the carabao and pay ourselves => payer=family
      A: Will anyone accompany her?
      U: nobody => escorts=0
    - |
      U: Ref: AXA 7781-002-K. Insured/deceased: Werner Haas. Place of death: Phuket. Destination: Graz. Case handler: Ms Roth. => policyRef=AXA 7781-002-K | deceasedName=Werner Haas | fromCity=Phuket | toCity=Graz
      A: Does the policy pay, and for a coffin or an urn?
      U: It pays in full. The latter. => payer=insurer | remains=ashes
      A: By when?
      U: No deadline. => arriveBy=dontcare
    - |
      U: i have embassy letter, embalming certificate, police report => papersInHand=embassy letter, embalming certificate, police report
      A: Is the embassy one stamped?
      U: oh its only the application, so i dont have that one yet => papersInHand=embalming certificate, police report
      A: All right. Departing from?
      U: Guangzhou => fromCity=Guangzhou
      U: we hope he can reach before Easter => arriveBy=before Easter
    - |
      U: how much to Lagos
      A: About £3,800 from London. Is that the route you need?
      U: from there yes but on second thought fly him to Enugu, the village is only 1 hour from that airport and the road from Lagos is too bad => fromCity=London | toCity=Enugu
      A: How many seats for relatives?
      U: 3 => escorts=3
    - |
      U: policy no is 55-0192 => policyRef=55-0192
      A: That's a car policy.
      U: sorry I am not thinking straight, delete it, there are so many papers in his drawer and I have not slept since Sunday => policyRef=none
      A: Please don't apologise. What was his name?
      U: Vasile Rusu => deceasedName=Vasile Rusu
      U: he is at Ospedale Maggiore => heldAt=Ospedale Maggiore
    - |
      A: We can fly into Nairobi or Kisumu.
      U: the second is nearer home => toCity=Kisumu
      A: Who signs for her there?
      U: Pamela Achieng Ouma => receiver=Pamela Achieng Ouma
      A: And the fees?
      U: we held a harambee on Sunday and the whole church gave => payer=community collection
      A: Shall I hold a seat for you?
      U: I must first see if my visa lets me return
    - |
      U: I am HR at Oceanic Crewing, one of our seafarers Arnel Pacheco passed away in Durban and we will cover all expenses to Iloilo, my name is Joy => deceasedName=Arnel Pacheco | fromCity=Durban | payer=employer | toCity=Iloilo
      A: Where is he being kept?
      U: Gale Street Mortuary => heldAt=Gale Street Mortuary
      A: What paperwork is there so far?
      U: just his seaman's book => papersInHand=seaman's book
    - |
      U: send grandma's urn to Busan by 9 Sept => remains=ashes | toCity=Busan | arriveBy=9 Sept
      A: Certainly. Who'll receive it?
      U: the family talked again and since all of us live in Auckland now we will keep her here near us, please cancel the whole request => remains=none | toCity=none | arriveBy=none
    - |
      A: How many will fly with him?
      U: his wife and three children => escorts=4
      A: Only two seats are left on Friday's flight. On Monday there are enough.
      U: they want to stay together so the later day => arriveBy=Monday
      A: From Sydney to Apia?
      U: correct => fromCity=Sydney | toCity=Apia
    - |
      U: she was moved from the hospice to Greenacre Chapel this morning => heldAt=Greenacre Chapel
      A: Thank you. Which airport in Morocco?
      U: any, we have cousins with a van who will drive wherever she lands, the one to call is Hicham Berrada => toCity=dontcare | receiver=Hicham Berrada
      A: And her name?
      U: Zohra Berrada => deceasedName=Zohra Berrada
- business: baraat brass band
  slots:
    - {name: groom}
    - {name: booked_by}
    - {name: start_point}
    - {name: end_point}
    - {name: baraat_date, type: date}
    - {name: step_off, type: time, description: "when the procession starts"}
    - {name: bandsmen, type: number}
    - {name: dhol_players, type: number}
    - {name: ride, values: [mare, carriage, vintage car, on foot]}
    - {name: entry_song}
    - {name: lights, type: boolean, description: "lamp bearers walk alongside"}
  people: [groom, booked_by]
  chats:
    - |
      U: Namaste, my son Rohit Khandelwal's baraat is on 22 November from Hanuman Mandir to Royal Orchid, around 150 baraatis and he wants the white ghodi => groom=Rohit Khandelwal | baraat_date=22 November | start_point=Hanuman Mandir | end_point=Royal Orchid | ride=mare
      A: Badhai ho! We have bands of 11, 21 or 31.
      U: middle is fine => bandsmen=21
      A: Your good name?
      U: Suresh Khandelwal => booked_by=Suresh Khandelwal
      A: Lamps?
      U: yes it will be dark => lights=true
    - |
      A: Jai Hind Band. Who's the dulha?
      U: Aditya Bhosale => groom=Aditya Bhosale
      A: What will he sit on?
      U: he's scared of horses lol, he'll just dance along with us => ride=on foot
      A: And the tune for reaching the gate?
      U: kala chashma => entry_song=kala chashma
    - |
      U: 4 dhol 15 band => dhol_players=4 | bandsmen=15
      A: When do we move?
      U: card says 6 but nobody will come on time so actually start 7.30 => step_off=7.30
      U: and society has noise rule so cut dhol to 2 => dhol_players=2
    - |
      U: In my elder brother Manish's wedding your men left halfway for another booking. This time you stay till we reach Shagun Farms, understood? => end_point=Shagun Farms
      A: You have our word. Where do we gather?
      U: Gate 3 => start_point=Gate 3
      A: Is it your own wedding?
      U: Yes, Nitin Ahuja, and I am paying also => groom=Nitin Ahuja | booked_by=Nitin Ahuja
      A: Buggy or the 1947 Buick?
      U: Buick => ride=vintage car
    - |
      U: morning wedding, 10am, so no need of those chandelier people => step_off=10am | lights=false
      A: Right. Date?
      U: 5 Feb => baraat_date=5 Feb
      A: Any special number?
      U: play anything => entry_song=dontcare
    - |
      A: Where does it end, and where does it begin?
      U: Lake Palace, Clock Tower => end_point=Lake Palace | start_point=Clock Tower
      A: That's 4 km, about three hours of dancing.
      U: oh no too much for the aunties. we will go by bus most of the way and begin from Fateh Circle only => start_point=Fateh Circle
      A: Drummers?
      U: a pair => dhol_players=2
    - |
      U: Hello, I am Emily Carter from Bristol, my brother Tom Carter marries a girl from Jaipur and we are told our side must organise this, we have no idea => booked_by=Emily Carter | groom=Tom Carter
      A: No worry, madam. He may ride a horse or sit in a horse-drawn coach.
      U: the coach sounds safer => ride=carriage
      A: We can play one English song too.
      U: oh brilliant, here comes the sun => entry_song=here comes the sun
    - |
      U: Date: 11/12. Muhurat: 9:40pm. Start: 7pm. Band: 25. Dhol: 6. Lights: yes. Advance: 11000. => baraat_date=11/12 | step_off=7pm | bandsmen=25 | dhol_players=6 | lights=true
      A: Who's getting married?
      U: Harshvardhan Rathore => groom=Harshvardhan Rathore
      A: Shall I add the mare for 5100?
      U: Will confirm after asking papa.
    - |
      U: entry on tenu leke => entry_song=tenu leke
      A: Good choice.
      U: bride says her ex had the same song in his wedding video so remove it, we will tell the new one later 🙈 => entry_song=none
      A: Okay. Which day?
      U: 2 Dec, sorry 3 Dec => baraat_date=3 Dec
      U: ok she picked, london thumakda => entry_song=london thumakda
    - |
      A: On 18 Jan we're free at 4pm or 9pm.
      U: the early slot => baraat_date=18 Jan | step_off=4pm
      A: How many on brass, how many on drums?
      U: 12 and same => bandsmen=12 | dhol_players=12
      A: Destination?
      U: the grand => end_point=the grand
    - |
      U: we dont want any animal used, my fiancee volunteers for a shelter, is there some old open top Ambassador or something like that => ride=vintage car
      A: Yes, a 1962 one. Your name?
      U: Zubin Contractor => groom=Zubin Contractor
      A: With lamp bearers?
      U: as you like => lights=dontcare
    - |
      U: what is rate for 11 men
      A: 18,000 for two hours.
      U: ok book that many => bandsmen=11
      A: In whose name?
      U: Farooq Ansari, for my nephew Sameer Ansari => booked_by=Farooq Ansari | groom=Sameer Ansari
      U: from our house at Chowk Bazaar => start_point=Chowk Bazaar
    - |
      U: 14 Feb with horse and lights => baraat_date=14 Feb | ride=mare | lights=true
      A: Booked. Starting time?
      U: bhaiya the children went and did court marriage yesterday without telling anyone, what to do, cancel it all => baraat_date=none | ride=none | lights=none
    - |
      A: For your first son you took 21 men and the carriage. Same again?
      U: same men, but this one wants to sit on the horse itself like a maharaja, he has been taking lessons since 3 months => bandsmen=21 | ride=mare
      A: His name?
      U: Gaurav Sethi => groom=Gaurav Sethi
      A: What time?
      U: any time you are free that evening => step_off=dontcare
    - |
      U: only drummers needed, 3 of them, its just a short walk around the car park of Sunset Pavilion and back to the same place => dhol_players=3 | start_point=Sunset Pavilion | end_point=Sunset Pavilion | ride=on foot
      A: When?
      U: next Saturday 11:30 => baraat_date=next Saturday | step_off=11:30
      A: Who do we invoice?
      U: Preeti Naidoo => booked_by=Preeti Naidoo
- business: Korean first birthday ceremonies
  slots:
    - {name: baby}
    - {name: parent}
    - {name: born, type: date}
    - {name: party date, type: date}
    - {name: milestone, values: {baek-il: "the hundredth day", dol: "the first birthday"}}
    - {name: grab items, type: list, description: "objects the baby chooses from"}
    - {name: table style, values: [traditional, modern]}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: host, type: boolean, description: "a master of ceremonies leads it"}
    - {name: venue}
  people: [baby, parent]
  chats:
    - |
      U: Hello, our daughter Seo-ah was born on 14 May and turns one soon, we want the party on 10 May at Han River House with 40 adults => baby=Seo-ah | born=14 May | milestone=dol | party date=10 May | venue=Han River House | adults=40
      A: Congratulations! Any little guests?
      U: 6 => children=6
      A: What shall we lay out for her to pick?
      U: thread, money, brush => grab items=thread, money, brush
      U: and stethoscope, grandma insists => grab items=thread, money, brush, stethoscope
    - |
      A: Annyeonghaseyo! Who are we celebrating?
      U: Leo => baby=Leo
      A: His first birthday?
      U: no hes only 3 months and a bit, the earlier one => milestone=baek-il
      A: And you are?
      U: Hannah Cho-Whitaker => parent=Hannah Cho-Whitaker
    - |
      U: folding screen, rice cake towers, everything like in old palace drama => table style=traditional
      A: Lovely. Someone to run the programme?
      U: my brother in law talks enough, he can do => host=false
      A: Where?
      U: at home => venue=home
    - |
      U: I am French and my wife's parents come from Daegu for this, I am afraid to do all wrong, please send a person who explains and leads everything => host=true
      A: Of course. Baby's name, then yours?
      U: Noémie, Thibault Garnier => baby=Noémie | parent=Thibault Garnier
      A: How many will you be?
      U: us two and the four grandparents => adults=6
      A: We have 7 Sept or 14 Sept.
      U: they leave on the 10th so the first => party date=7 Sept
    - |
      U: gavel, microphone, golf ball, mouse => grab items=gavel, microphone, golf ball, mouse
      A: The ball is a choking risk. We have a soft football.
      U: ok use that => grab items=gavel, microphone, soft football, mouse
      U: husband says no singer in this family lol, take the mic out => grab items=gavel, soft football, mouse
    - |
      U: For my first son you sent balloons in pink and spelled him Minjoon. This time it is Min-seok, please write it down properly. => baby=Min-seok
      A: Our apologies. When was he born, and when's the event?
      U: 2 March, 9 June => born=2 March | party date=9 June
      A: So the 100 days?
      U: Yes => milestone=baek-il
      A: Which look?
      U: Clean, white, minimal. No old things. => table style=modern
    - |
      A: Grown-ups and kids?
      U: 25 and 8 => adults=25 | children=8
      A: Our Peony Room holds 30, the Pine Hall 60.
      U: need the bigger then => venue=Pine Hall
      U: my cousin's family just dropped out because all 3 of their kids have flu, so 23 and 5 now => adults=23 | children=5
    - |
      U: Baby: Kim Ha-jun. DOB: 30/10. Mother: Lee Soo-jin. Event: doljanchi. Weight: 10.2 kg. MC: needed. => baby=Kim Ha-jun | born=30/10 | parent=Lee Soo-jin | milestone=dol | host=true
      A: On which day?
      U: On the birthday itself. => party date=30/10
      A: Classic or contemporary table?
      U: Both fine. => table style=dontcare
    - |
      U: what does the bow mean if she picks it
      A: That she'll be brave.
      U: aw include it, and a book => grab items=bow, book
      A: An MC is $200 more.
      U: hmm will think
      A: Her name?
      U: Yuna Okafor => baby=Yuna Okafor
    - |
      U: book 21 Dec at seoul garden 2 => party date=21 Dec | venue=seoul garden 2
      A: Done.
      U: restaurant just told me they double booked us with a company dinner and gave the room away, so clear the place but keep the day => venue=none
      A: Our own studio is free, Little Moon.
      U: yes please => venue=Little Moon
    - |
      U: I am the grandmother, my daughter Park Eun-bi is the mother and too busy, the boy will be 12 months and I want it done the proper old way => parent=Park Eun-bi | milestone=dol | table style=traditional
      A: Certainly. Which objects?
      U: whatever is usual, I leave to you => grab items=dontcare
      A: How many guests?
      U: 18 grown people, and his two cousins who are 4 and 7 => adults=18 | children=2
    - |
      A: When did the baby arrive?
      U: due date was 1 Feb but she came 19 Jan => born=19 Jan
      A: Then day 100 is 28 April. Hold it then?
      U: that celebration yes but on the weekend, 3 May => milestone=baek-il | party date=3 May
      A: With a presenter?
      U: no its tiny, only me and my husband => host=false | adults=2
    - |
      U: we adopted Theo from Korea and want to keep his culture, we saw a pastel one with neon sign on your instagram and loved that => baby=Theo | table style=modern
      A: Wonderful. Who am I speaking with?
      U: Annelise Vestergaard => parent=Annelise Vestergaard
      A: What date?
      U: any sunday is ok, no wait, 16 November => party date=16 November
    - |
      U: cancel the MC, too pricey => host=false
      A: All right. Keep the rice, yarn and coins?
      U: not the rice => grab items=yarn, coins
      A: And still 30 adults?
      U: yes => adults=30
      U: sorry, thinking about it more, none of us actually knows the order things go in, so we had better have the MC after all => host=true
    - |
      U: 1st bday for Ji-ho on 5 July 🎂 => milestone=dol | baby=Ji-ho | party date=5 July
      A: Where will it be?
      U: dont mind, any of your rooms => venue=dontcare
      A: How many youngsters?
      U: his whole daycare class is coming, thats 11, plus 2 teachers but count those with the parents later => children=11
- business: toast and eulogy writer
  slots:
    - {name: speaker}
    - {name: subject, description: "person the speech is about"}
    - {name: speech_type, values: [wedding toast, eulogy, retirement, coming of age]}
    - {name: relation, description: "what the speaker is to the subject"}
    - {name: tone, values: [funny, heartfelt, formal]}
    - {name: min_minutes, type: number}
    - {name: max_minutes, type: number}
    - {name: avoid, type: list, description: "things not to mention"}
    - {name: draft_due, type: date}
    - {name: event_date, type: date}
    - {name: simple_english, type: boolean, description: "short, easy words"}
  people: [speaker, subject]
  chats:
    - |
      U: mate im best man for Lachie Burns on 12 April and ive got nothing, want them rolling in the aisles, just dont bring up Bali or his ex => speech_type=wedding toast | relation=best man | subject=Lachie Burns | event_date=12 April | tone=funny | avoid=Bali, his ex
      A: How long?
      U: 4 to 6 mins => min_minutes=4 | max_minutes=6
      A: When do you want to see it?
      U: 1 April => draft_due=1 April
    - |
      A: Hello. What's the occasion?
      U: I must speak when we bury my grandmother on Friday => speech_type=eulogy | event_date=Friday
      A: I'm sorry. What was her name?
      U: Ludmila Horáková => subject=Ludmila Horáková
      A: Is English comfortable for you?
      U: not so much, please no long words, I will be crying also => simple_english=true
      A: I can send it Wednesday or Thursday.
      U: sooner => draft_due=Wednesday
    - |
      U: Our director Mr Hiroshi Kondo leaves the company after 38 years to enjoy his pension. I am his deputy. It must be dignified, the board will attend. => subject=Mr Hiroshi Kondo | speech_type=retirement | relation=deputy | tone=formal
      A: What's the upper limit on length?
      U: 8 => max_minutes=8
      A: And the lower?
      U: 5 => min_minutes=5
      A: Who delivers it?
      U: Mariko Abe => speaker=Mariko Abe
    - |
      U: my girl has her debut, turning 18, im the father => speech_type=coming of age | relation=father
      A: Jokes or tears?
      U: second one => tone=heartfelt
      A: Her name?
      U: Bea => subject=Bea
      U: dont mention boyfriend => avoid=boyfriend
    - |
      U: The draft you sent is full of words like "indefatigable". I am a plumber. Make it so a normal person can say it, and under 3 minutes. => simple_english=true | max_minutes=3
      A: Sorry. Which order is this?
      U: Goran Petrovic => speaker=Goran Petrovic
      A: New version by tomorrow?
      U: no, tonight => draft_due=tonight
    - |
      A: Who's speaking, and about whom?
      U: Thulani Zwane, Sibongile Zwane => speaker=Thulani Zwane | subject=Sibongile Zwane
      A: And you're her...?
      U: twin brother => relation=twin brother
      A: The occasion?
      U: she is finally marrying that man after 9 years and 11 cows, and I have to raise the glass at the reception => speech_type=wedding toast
    - |
      U: leave out the divorce, politics, money => avoid=divorce, politics, money
      A: Noted. Anything else?
      U: his drinking => avoid=divorce, politics, money, drinking
      U: actually politics is fine, he was a union man all his life and the people at the memorial would find it strange if we skip it => avoid=divorce, money, drinking | speech_type=eulogy
      A: Solemn, then?
      U: not solemn, he wanted laughs => tone=funny
    - |
      U: Speaker: Anjali Deshmukh. Role: maid of honour. Bride: Claire Novak. Wedding: 6 Sept. Draft: 20 Aug. Guests: 140. => speaker=Anjali Deshmukh | relation=maid of honour | subject=Claire Novak | speech_type=wedding toast | event_date=6 Sept | draft_due=20 Aug
      A: Length?
      U: Exactly 5 minutes, no more, no less. => min_minutes=5 | max_minutes=5
      A: Mood?
      U: I trust you, any. => tone=dontcare
    - |
      U: how long is a normal bar mitzvah speech
      A: Three to five minutes for a parent.
      U: ok write me one, i'm the mum, but cap it at 4 => speech_type=coming of age | relation=mum | max_minutes=4
      A: Should I keep the vocabulary basic?
      U: no, im a barrister, go to town => simple_english=false
      U: he's Eitan => subject=Eitan
    - |
      U: party is 30 June, need text by 23 June => event_date=30 June | draft_due=23 June
      A: What's it for?
      U: my colleague Bernd's last day of work ever => speech_type=retirement | subject=Bernd | relation=colleague
      U: so HR has just convinced him to stay until the project ends and nobody knows when that is, remove both dates please => event_date=none | draft_due=none
    - |
      A: For your sister's wedding we went light and jokey. The same this time?
      U: no this one is for my father's funeral, it should come from the heart => speech_type=eulogy | tone=heartfelt
      A: I'm so sorry. His name?
      U: Olumide Fasanya => subject=Olumide Fasanya
      A: How long may you speak?
      U: the church gives at most 10 but anything less than 7 will be an insult to him according to my aunties => max_minutes=10 | min_minutes=7
    - |
      U: I write for my husband Wei Jianjun, he must give speech at our son wedding in Melbourne but his English is only from school 40 years ago => speaker=Wei Jianjun | speech_type=wedding toast | simple_english=true
      A: I'll keep it easy. Your son's name?
      U: Kevin => subject=Kevin
      A: When is the wedding?
      U: 8 March, no sorry, 8 is tea at home, banquet is 9 March => event_date=9 March
    - |
      U: at least 10 mins => min_minutes=10
      A: That's long for a 21st. Guests tire after 5.
      U: fair, scrap the minimum and use your number as the limit => min_minutes=none | max_minutes=5 | speech_type=coming of age
      A: Who are you to them?
      U: godmother => relation=godmother
      U: and roast him => tone=funny
    - |
      A: When do you need the first version?
      U: whenever, its months away => draft_due=dontcare
      A: Any no-go areas?
      U: her age => avoid=her age
      A: Who is she?
      U: Matron Beatrice Nalwanga, she is hanging up her uniform after delivering some 9000 babies and the Minister will be there so full protocol => subject=Matron Beatrice Nalwanga | speech_type=retirement | tone=formal
    - |
      U: i was just his neighbour but there's no one else to say anything at the crematorium => relation=neighbour | speech_type=eulogy
      A: That's kind of you. Your name?
      U: Maeve Considine => speaker=Maeve Considine
      A: Shall I leave out his illness?
      U: yes do => avoid=illness
      A: And the service is on?
      U: 17 Jan => event_date=17 Jan

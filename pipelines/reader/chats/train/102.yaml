- business: home swap club
  slots:
    - {name: member}
    - {name: swap_partner, description: "the member whose home they will stay in"}
    - {name: home_town}
    - {name: wanted_places, type: list}
    - {name: beds_offered, type: number, description: "bedrooms in their own home"}
    - {name: beds_needed, type: number, description: "bedrooms wanted away"}
    - {name: leave, type: date}
    - {name: back, type: date}
    - {name: swap_type, values: {simultaneous: "both homes on the same dates", staggered: "each visits at a different time", points: "no return visit"}}
    - {name: car_included, type: boolean}
    - {name: pet_care, description: "animals they will look after", values: [cats only, any pets, no pets]}
  people: [member, swap_partner]
  chats:
    - |
      U: we've a 4 bedroom house in York but now the kids have gone we'd only need 1, and we fancy Lisbon or Seville for a change => beds_offered=4 | home_town=York | beds_needed=1 | wanted_places=Lisbon, Seville
      A: Would you mind animals?
      U: happy to feed a moggy but nothing that needs walking => pet_care=cats only
      A: When would you set off?
      U: 2 October => leave=2 October
      U: add Valencia too => wanted_places=Lisbon, Seville, Valencia
    - |
      A: Key for Key. Who am I chatting with?
      U: Annika Rosengren => member=Annika Rosengren
      A: Two people have replied: Paolo Greco with a loft, and Maeve Dunne with a farmhouse.
      U: the farmhouse => swap_partner=Maeve Dunne
      A: Will she be at yours while you're at hers?
      U: no she comes at easter, we go in summer => swap_type=staggered
      A: Lending the car?
      U: sure, keys are hers => car_included=true
    - |
      U: home 24 Aug, away from 10 Aug => back=24 Aug | leave=10 Aug
      A: Where to?
      U: copenhagen, malmo, oslo => wanted_places=copenhagen, malmo, oslo
      A: How many rooms to sleep in?
      U: one for us and one each for the two boys => beds_needed=3
      U: oslo's too pricey => wanted_places=copenhagen, malmo
    - |
      U: Our flat in Edinburgh is being rewired, so nobody can stay with us. We have 1400 credits saved and should like to spend those instead. => home_town=Edinburgh | swap_type=points
      A: Of course. Any destination?
      U: We are open to anywhere. => wanted_places=dontcare
      A: Some hosts have animals.
      U: My wife is badly allergic to all fur. => pet_care=no pets
    - |
      U: I am Chiara Bellandi and I have agreed with Tom Okafor that we cross in the air, he in my house and me in his, same two weeks => member=Chiara Bellandi | swap_partner=Tom Okafor | swap_type=simultaneous
      A: Lovely. From which day to which?
      U: 5 July to 19 July => leave=5 July | back=19 July
      A: Cars as well?
      U: mine is of the company so is not possible => car_included=false
    - |
      A: How many bedrooms have you, and how many do you want?
      U: 2 and 3 => beds_offered=2 | beds_needed=3
      A: Where's home?
      U: Nice => home_town=Nice
      A: Would you look after pets?
      U: dogs, hens, snakes, bring it on => pet_care=any pets
    - |
      U: put me down with Greta Lindner => swap_partner=Greta Lindner
      A: Done. Dates?
      U: from 20 Dec => leave=20 Dec
      U: She has just pulled out, by text, after I spent 900 on flights. Take her off and find me anybody else in Vienna. => swap_partner=none | wanted_places=Vienna
      A: I'm sorry. Which kind of swap?
      U: Any kind at this point. => swap_type=dontcare
    - |
      U: did Toronto last year and loved it, my sister Ruth keeps saying do Boston, but this time we want Montreal 🍁 => wanted_places=Montreal
      A: A host there can do 6 June or 27 June.
      U: after school ends so the later => leave=27 June
      A: Until 11 July?
      U: perfect => back=11 July
      A: Your name?
      U: imani castellanos => member=imani castellanos
    - |
      U: Member: Hugo Delacroix-Amin. Home: Bordeaux, 3 bed, 2 bath, sleeps 7. Seeking: 2 bed in Kyoto. Vehicle: available to guests. Animals: will not mind any. => member=Hugo Delacroix-Amin | home_town=Bordeaux | beds_offered=3 | beds_needed=2 | wanted_places=Kyoto | car_included=true
      A: Do you mean you won't care for animals?
      U: Correct, none. => pet_care=no pets
      U: And one bedroom is locked as my office, so list 2. => beds_offered=2
    - |
      U: how do points work
      A: You earn them by hosting, and spend them with no visit in return.
      U: hm no i prefer a straight trade on the same dates => swap_type=simultaneous
      A: Where do you live?
      U: just moved from Cardiff to Hay => home_town=Hay
      A: Size?
      U: five bedrooms => beds_offered=five
    - |
      A: You swapped with Bjorn Haugen in Bergen before. Same again?
      U: yes please, both => swap_partner=Bjorn Haugen | wanted_places=Bergen
      A: He still has the two huskies.
      U: we adore them, and his cat, we'll take care of the whole zoo like we did in 2023 => pet_care=any pets
      A: Leaving when?
      U: whenever suits him => leave=dontcare
    - |
      U: hi im doing this for my parents the account is my dads Suresh Venkataraman and theyd like to be near me in Seattle when the baby comes around march 3 => member=Suresh Venkataraman | wanted_places=Seattle
      A: When should they arrive?
      U: feb 25 => leave=feb 25
      A: And go home?
      U: april 30 => back=april 30
      U: actually leave the end open => back=none
    - |
      U: guests can use our volvo => car_included=true
      A: Does your policy cover them?
      U: just rang and no, they want 340 extra, so the car stays in the garage and they can have the bikes instead => car_included=false
      A: What size place do you need?
      U: not fussy, any size => beds_needed=dontcare
    - |
      A: Your name first, then the other household's.
      U: Noa Ben-Ami, Fintan Groarke => member=Noa Ben-Ami | swap_partner=Fintan Groarke
      A: Where are you, and where is he?
      U: Haifa, Galway => home_town=Haifa | wanted_places=Galway
      A: Same dates?
      U: no, he'll take his turn next year => swap_type=staggered
    - |
      U: looking at Rome or Naples, 2 bedrooms => wanted_places=Rome, Naples | beds_needed=2
      A: Anything else?
      U: my mother in law has invited herself, she's 81 and snores, so one more bedroom, and she refuses Naples so make that Florence => beds_needed=3 | wanted_places=Rome, Florence
      A: There's a flat with two Siamese to feed.
      U: cats are ok, nothing else though => pet_care=cats only
- business: abbey guesthouse
  slots:
    - {name: guest}
    - {name: referee, description: "person who can vouch for a first-time guest"}
    - {name: retreat, description: "title of the guided retreat"}
    - {name: arrive, type: date}
    - {name: nights, type: number}
    - {name: guests, type: number}
    - {name: room, values: {cell: "single, shared washroom", ensuite: "own bathroom", hermitage: "hut alone in the woods"}}
    - {name: meals, values: [silent refectory, talking dining room, self catering]}
    - {name: offering, type: number, description: "donation per night"}
    - {name: spiritual direction, type: boolean, description: "private talks with a monk"}
  people: [guest, referee]
  chats:
    - |
      U: I've had a dreadful year and would like 5 nights as far from other people as you can put me, cooking for myself if that's allowed. => nights=5 | room=hermitage | meals=self catering
      A: It is. Would you like to speak with one of the brothers?
      U: Perhaps that would help. Yes. => spiritual direction=true
      A: When will you come?
      U: 12 November => arrive=12 November
      A: And your name?
      U: Verity Anand => guest=Verity Anand
    - |
      A: Peace be with you. Brother Aidan here. Who is coming to stay?
      U: Tomislav Brajkovic => guest=Tomislav Brajkovic
      A: Is there someone who knows you and could write for you?
      U: Father Emmanuel Osei => referee=Emmanuel Osei
      A: How many of you, for how many nights?
      U: 2 for 3 => guests=2 | nights=3
    - |
      U: booking for be still and know => retreat=be still and know
      A: It runs from 7 March and again from 4 April.
      U: the april one => arrive=4 April
      A: We suggest 45, 60 or 80 a night.
      U: lowest im afraid, im a student => offering=45
      A: Quite all right. Room?
      U: basic is fine, dont mind a loo down the hall => room=cell
    - |
      U: My friend Celia did The Cloud of Unknowing and found it heavy going, so my sister and I would prefer walking with the psalms. => retreat=walking with the psalms | guests=2
      A: Will you eat with the monks? They don't speak at table.
      U: We couldn't keep quiet if we tried. Somewhere we can natter. => meals=talking dining room
      A: And rooms?
      U: At our age we need our own facilities. => room=ensuite
    - |
      U: im not religious just need to finish my thesis, is that ok
      A: All are welcome.
      U: great, 10 nights from monday, only me, and no chats with monks thanks => nights=10 | arrive=monday | guests=1 | spiritual direction=false
      A: Our limit is seven.
      U: the max then => nights=seven
    - |
      U: Good day, I am Sister Maria Goretti Nakato, my superior Agnes Byrne will give the reference. I wish to eat together with community, in the quiet. => guest=Maria Goretti Nakato | referee=Agnes Byrne | meals=silent refectory
      A: You're most welcome. Which room?
      U: Whatever is given. => room=dontcare
      A: From which day?
      U: Ash Wednesday => arrive=Ash Wednesday
    - |
      A: We have Into the Desert in Lent, Seeds and Soil in May, and Waiting in the Dark in Advent.
      U: the gardening sounding one => retreat=Seeds and Soil
      A: It's four nights. Staying for all?
      U: yes => nights=four
      A: What do you feel able to give?
      U: 70. no, 75 => offering=75
    - |
      U: 6 of us from the parish, arriving friday => guests=6 | arrive=friday
      A: Who leads the party?
      U: Bernard Achterberg was going to but he's having his cataracts done, so he's dropped out and it's me, Lucia Fernandes, and one fewer => guest=Lucia Fernandes | guests=5
      A: Shall I arrange individual talks with a brother?
      U: ill ask the others
    - |
      U: Last time I was put beside the bell tower and woken at 3:30 every night. I want the little hut this time, for two nights. => room=hermitage | nights=two
      A: It's free on 9 January or 23 January.
      U: The first. => arrive=9 January
      A: You gave 50 before. The same?
      U: Yes. => offering=50
      U: And I'd like to see Brother Paul for a talk again. => spiritual direction=true
    - |
      U: sign me up for icons for beginners => retreat=icons for beginners
      A: Gladly. It has six hours of classes a day.
      U: oh that's more than I bargained for, I really just want to sleep and walk, so no course, just the stay => retreat=none
      A: Where will you take meals?
      U: anywhere => meals=dontcare
    - |
      U: Name: Kwame Asante-Doyle. Referee: Dr Ruth Mellor. Arrival: 18 June. Nights: 4. Persons: 1. Room with shower. Offering: 65. Age: 52. Train gets in 15:12. => guest=Kwame Asante-Doyle | referee=Ruth Mellor | arrive=18 June | nights=4 | guests=1 | room=ensuite | offering=65
      A: Thank you. Only the cells are left that week.
      U: One of those will do. => room=cell
    - |
      A: Have you stayed before? If not, we ask for a character reference.
      U: first time. you could try my old teacher Hamid Rostami => referee=Hamid Rostami
      U: hmm I haven't spoken to him in 15 years and he may not even remember me, scratch that and I'll think of someone => referee=none
      A: Of course. Your own name?
      U: leila marsh => guest=leila marsh
      U: use Joanne Tierney, my manager => referee=Joanne Tierney
    - |
      U: its a present for my husband Declan Moriarty hes just retired after 40 years on the buses and keeps saying all he wants is some peace => guest=Declan Moriarty
      A: Will you come too?
      U: no just him thats the point => guests=1
      A: Then meals without conversation?
      U: hed love that => meals=silent refectory
      A: Which dates?
      U: any, hes got nothing on => arrive=dontcare
    - |
      U: 3 nights, 40 a night 🙏 => nights=3 | offering=40
      A: Thank you. Arriving?
      U: next thursday => arrive=next thursday
      U: can i stay one more => nights=4
      A: Yes. Will you join us to eat?
      U: ive lots of allergies so ill bring my own and use the kitchen => meals=self catering
    - |
      A: The weekend retreat is called Forty Days, and it begins on 14 February.
      U: I'll do it, but I can only get there on 15 February as I'm on call at the surgery until midnight the day before => retreat=Forty Days | arrive=15 February
      A: That's fine. One-to-one guidance is offered too.
      U: the group sessions are enough for me => spiritual direction=false
      A: Name?
      U: Oyindamola Fasanya => guest=Oyindamola Fasanya
- business: alpine hut reservations
  slots:
    - {name: leader}
    - {name: emergencyContact, description: "person in the valley to ring"}
    - {name: hut}
    - {name: nextHut, description: "where they head the following day"}
    - {name: night, type: date}
    - {name: members, type: number, description: "alpine club members in the party"}
    - {name: nonMembers, type: number}
    - {name: sleeping, values: {dormitory: "shared mattress room", private room: "a door of your own", winter room: "unstaffed shelter"}}
    - {name: board, values: [bed only, breakfast, half board]}
    - {name: eta, type: time}
    - {name: linerHire, type: boolean, description: "rent a sleeping bag liner"}
  people: [leader, emergencyContact]
  chats:
    - |
      U: we're 5 in total for the eagle's nest on 19 July, 3 of us have club cards and the other 2 don't, coming up from the car park at 1400m => hut=eagle's nest | night=19 July | members=3 | nonMembers=2
      A: Will you eat with us?
      U: dinner and the morning too => board=half board
      A: When should we start worrying?
      U: we should be in by 17:00 => eta=17:00
      A: And whom would we call?
      U: Marlies Gruber => emergencyContact=Marlies Gruber
    - |
      A: Hut bookings. Where are you sleeping, and where do you go on to?
      U: Rifugio Lagazuoi, then Nuvolau => hut=Rifugio Lagazuoi | nextHut=Nuvolau
      A: A mattress in the big room is 28; a room is 55.
      U: cheaper, i have earplugs => sleeping=dormitory
      A: Liners are compulsory. Need one?
      U: got my own silk one => linerHire=false
    - |
      U: My wife and I are both lifelong members. It is our anniversary on 2 September and we would rather not share with thirty snorers. => members=2 | night=2 September | sleeping=private room
      A: Congratulations. Which hut?
      U: Three Peaks => hut=Three Peaks
      A: Who leads, on paper?
      U: She does. Ottoline Kraus. => leader=Ottoline Kraus
    - |
      U: ski touring in feb, know youre closed, just need the unmanned bit => sleeping=winter room
      A: There's no food then.
      U: yep carrying our own => board=bed only
      A: Date?
      U: 11 feb => night=11 feb
      A: Cardholders and others?
      U: 1 and 3 => members=1 | nonMembers=3
    - |
      U: Hello, contact for emergency is my mother Hana Novotna, and chief of group is me, Ondrej Novotny. We come maybe 18:30 because we are slow. => emergencyContact=Hana Novotna | leader=Ondrej Novotny | eta=18:30
      A: Supper is at 18:00 sharp.
      U: ok we start earlier, 17:30 => eta=17:30
      A: So half board?
      U: yes => board=half board
    - |
      U: heading to high pass lodge afterwards but tomorrow we need black lake => nextHut=high pass lodge | night=tomorrow | hut=black lake
      A: The pass is closed by rockfall.
      U: ugh ok take that off, we'll decide up there => nextHut=none
      A: How many?
      U: 4, none in the club => nonMembers=4 | members=0
    - |
      A: I have space on Friday or Sunday.
      U: sunday => night=sunday
      A: Dormitory or room?
      U: whatevers left => sleeping=dontcare
      A: Meals?
      U: we'll cook our own noodles in the evening but coffee and bread before we leave would be great, we're aiming for a 5am start => board=breakfast
    - |
      U: We booked in June, walked 7 hours, and your warden Sepp had given our beds away. I want Cabane du Trient for Saturday, in writing. => hut=Cabane du Trient | night=Saturday
      A: Confirmed, with apologies. Under what name?
      U: Aurelie Nkemdirim => leader=Aurelie Nkemdirim
      A: How many hold a card?
      U: All six. => members=six
    - |
      U: do i really need a liner
      A: Yes. You can rent one for 4.
      U: ok rent => linerHire=true
      A: Are you in an alpine club?
      U: no, its just me and im a total newbie => nonMembers=1
      U: update i joined online for the discount 😎 => members=1 | nonMembers=0
    - |
      U: Guide: Florian Aschbacher. Hut: Gepatsch. Date: 6 Aug. Onward: Rauhekopf. Members 1, guests 7. Lager, HP. ETA 15:00. Office contact: Petra Moser. Licence 2291. => leader=Florian Aschbacher | hut=Gepatsch | night=6 Aug | nextHut=Rauhekopf | members=1 | nonMembers=7 | sleeping=dormitory | board=half board | eta=15:00 | emergencyContact=Petra Moser
      A: Liners for the guests?
      U: Yes, they never bring any. => linerHire=true
      U: One guest has cancelled. => nonMembers=6
    - |
      A: Stone Garden is a two-hour walk; Last Chance is five.
      U: the close one, we have a 6 year old => hut=Stone Garden
      A: And the day after?
      U: try for the far one => nextHut=Last Chance
      A: Roughly when will you reach us?
      U: 2pm => eta=2pm
    - |
      U: if anything happens ring my boyfriend Ravi Menon => emergencyContact=Ravi Menon
      A: Is he staying below?
      U: oh no he's walking with me, that's useless isn't it. put my flatmate Sunniva Berge, she never leaves the sofa => emergencyContact=Sunniva Berge
      A: And you are?
      U: Caitlin Abara => leader=Caitlin Abara
    - |
      U: 22 June at cloud nine, half board => night=22 June | hut=cloud nine | board=half board
      A: That's 74 each, or 31 without food.
      U: skip the food => board=bed only
      U: forecast says thunderstorms all that weekend and my dad who's 70 isn't keen, so drop the date and I'll pick another => night=none
    - |
      A: Gruss Gott, Vroni here. Who's organising?
      U: Takumi Oshiro => leader=Takumi Oshiro
      A: How many without a membership, and how many with?
      U: two, four => nonMembers=two | members=four
      A: We've a six-bed room you could have to yourselves.
      U: take it => sleeping=private room
      A: Which night?
      U: any in that week => night=dontcare
    - |
      U: we stayed at the Knorr last night and tonight we want Meiler if theres room were in the bunkroom kind of budget and we have our own sheets => night=tonight | hut=Meiler | sleeping=dormitory | linerHire=false
      A: There's room. Arriving by 4?
      U: more like 6 => eta=6
      A: Breakfast?
      U: yes just that => board=breakfast
- business: timeshare week exchange
  slots:
    - {name: ownr, description: "owner of the timeshare"}
    - {name: gst_cert, description: "person using the stay in the owner's place"}
    - {name: mbr_id, description: "membership number"}
    - {name: dep_resort, description: "resort being given up"}
    - {name: req_resort, description: "resort wanted"}
    - {name: dep_wk, type: number, description: "week number being given up"}
    - {name: req_wk, type: number, description: "week number wanted"}
    - {name: unit, values: {studio: "one room, sleeps 2", 1BR: "one bedroom, sleeps 4", 2BR: "two bedrooms, sleeps 6"}}
    - {name: max_fee, type: number, description: "highest upgrade charge accepted"}
    - {name: protect, type: boolean, description: "cancellation protection"}
  people: [ownr, gst_cert]
  chats:
    - |
      U: We own week 32 at Pelican Point and after 18 summers we are sick of it. We'd love to try Eagle Ridge in week 7. => dep_wk=32 | dep_resort=Pelican Point | req_resort=Eagle Ridge | req_wk=7
      A: How much space?
      U: Enough to sleep six. => unit=2BR
      A: There may be an upgrade charge.
      U: Up to 300 is OK. => max_fee=300
    - |
      A: Exchange desk. Your member number?
      U: 2207-A-99314 => mbr_id=2207-A-99314
      A: Whose name is on the deed?
      U: Loretta Szymanski => ownr=Loretta Szymanski
      A: Which week are you banking, and which do you want?
      U: 14, 41 => dep_wk=14 | req_wk=41
      A: Cover in case you can't go, for 59?
      U: at my age yes => protect=true
    - |
      U: want sea la vie, giving up the pines => req_resort=sea la vie | dep_resort=the pines
      A: Will you be going yourself?
      U: no its a wedding gift for my niece Daniela Ruiz and her husband, they're 26 and broke and won't need more than one room => gst_cert=Daniela Ruiz | unit=studio
      A: And you are?
      U: Hector Ruiz => ownr=Hector Ruiz
    - |
      U: anything at Coral Sands
      A: Weeks 19, 23 and 36.
      U: the last => req_resort=Coral Sands | req_wk=36
      A: That's hurricane season. Add protection?
      U: nah we'll risk it => protect=false
      U: wife says add it => protect=true
    - |
      U: I pay 1250 a year in maintenance and you have NEVER once found me a match. I will not pay more than 100 on top. Member K-004471. => max_fee=100 | mbr_id=K-004471
      A: I understand. Which resort would you like?
      U: Anywhere, at this point. => req_resort=dontcare
      A: A studio or a one-bedroom?
      U: The bigger. => unit=1BR
    - |
      U: Hello, my father Werner Hollenstein is owner but he cannot more travel, so I go, Katrin Hollenstein. His place is Alpenblick in week 52. => ownr=Werner Hollenstein | gst_cert=Katrin Hollenstein | dep_resort=Alpenblick | dep_wk=52
      A: When would you like to travel?
      U: same week => req_wk=52
      A: And where?
      U: Playa Dorada => req_resort=Playa Dorada
    - |
      A: You hold week 10 at Desert Rose and week 27 at Lake Forest. Which are you depositing?
      U: the summer one => dep_wk=27 | dep_resort=Lake Forest
      A: In exchange for?
      U: kings landing 2 => req_resort=kings landing 2
      A: That's a 420 upgrade.
      U: ok but not a cent more => max_fee=420
    - |
      U: guest certificate for Bill Tanaka pls => gst_cert=Bill Tanaka
      A: That's 89. Which week?
      U: 45 => req_wk=45
      U: Bill can't get the time off so we'll use it ourselves after all, no certificate, and move it to 46 => gst_cert=none | req_wk=46
      A: Unit size?
      U: any => unit=dontcare
    - |
      U: Owner: Priscilla Oyelowo / ID 88 1203 XK / Deposit: Harbour Lights wk 21 unit 304 / Request: Casa del Sol wk 38 / two-bed / protection declined => ownr=Priscilla Oyelowo | mbr_id=88 1203 XK | dep_resort=Harbour Lights | dep_wk=21 | req_resort=Casa del Sol | req_wk=38 | unit=2BR | protect=false
      A: Week 38 has only a one-bed. Week 39 has a two-bed.
      U: Keep the week, take the smaller unit. => unit=1BR
    - |
      U: our friends the Hendersons swapped into Maui Breeze and hated the parking so not that one, put us in for whispering palms 🌴 => req_resort=whispering palms
      A: When?
      U: we're retired, any week => req_wk=dontcare
      A: What are you trading?
      U: Snow Creek => dep_resort=Snow Creek
      A: Which week is that?
      U: 3. no 4, it moved => dep_wk=4
    - |
      A: Hi, it's Brandi. Owner's name, and the name of whoever's checking in?
      U: Anselmo Pires, Yolanda Pires => ownr=Anselmo Pires | gst_cert=Yolanda Pires
      A: How many will sleep there?
      U: four, she'd like a bedroom with a door and the kids can have the sofa bed => unit=1BR
      A: A limit on charges?
      U: no limit => max_fee=dontcare
    - |
      U: give up 30 get 12 => dep_wk=30 | req_wk=12
      A: Your week 30 is rented out already.
      U: oh right my son did that, well take 30 off and ill check the papers to see what else we have left this year => dep_wk=none
      U: we've got 44 => dep_wk=44
    - |
      U: what does protection do
      A: You get your week back if you cancel.
      U: ill decide later
      A: Sure. Account number?
      U: vx7 220 981 => mbr_id=vx7 220 981
      A: And where would you like to go?
      U: old mill village => req_resort=old mill village
    - |
      U: okay so i inherited this thing at Gulf Winds from my aunt Mabel and its in my name now Terrence Okonkwo and i have no clue how it works => dep_resort=Gulf Winds | ownr=Terrence Okonkwo
      A: You trade it for a stay elsewhere. Fees run from 0 to 600.
      U: keep it below 200 => max_fee=200
      A: For that, a studio at Blue Mountain or at City Lights.
      U: first one => unit=studio | req_resort=Blue Mountain
    - |
      A: Last year you went to Vista Mar in week 18. Same again?
      U: same place, but week 20 => req_resort=Vista Mar | req_wk=20
      A: With the insurance?
      U: never used it in 9 years so no => protect=false
      A: Size?
      U: largest, grandkids are coming => unit=2BR
- business: hot spring ryokan
  slots:
    - {name: guest_name}
    - {name: honoree, description: "person whose occasion is being celebrated"}
    - {name: check_in, type: date}
    - {name: check_out, type: date}
    - {name: adults, type: number}
    - {name: children, type: number}
    - {name: room_name}
    - {name: bedding, values: {futon: "laid on the tatami floor", western: "raised beds"}}
    - {name: dinner_time, type: time}
    - {name: breakfast, values: [japanese, continental, skip]}
    - {name: private_bath, type: boolean, description: "reserve the family bath"}
  people: [guest_name, honoree]
  chats:
    - |
      U: hi, my partner and i would like 3 April to 5 April, we both have big tattoos so i guess we need to bathe on our own => adults=2 | check_in=3 April | check_out=5 April | private_bath=true
      A: Certainly. Morning Mist faces the river and Old Pine faces the garden.
      U: river => room_name=Morning Mist
      A: Dinner is served at 17:30, 18:30 or 19:30.
      U: latest => dinner_time=19:30
      A: Your name?
      U: Jesse Vandersloot => guest_name=Jesse Vandersloot
    - |
      A: Welcome to Yamabiko. Is it a special occasion?
      U: My mother, Fumiko Arakawa, turns 88. She has had both knees replaced and can no longer get up from the floor. => honoree=Fumiko Arakawa | bedding=western
      A: We shall take good care. Who is making the reservation?
      U: Naomi Arakawa-Bell => guest_name=Naomi Arakawa-Bell
      A: And in the morning?
      U: Rice, fish and miso, please. => breakfast=japanese
    - |
      U: out on the 14th, in on the 12th => check_out=14th | check_in=12th
      A: How many adults and children?
      U: 2, 3 => adults=2 | children=3
      A: Beds?
      U: kids are dying to sleep on the floor => bedding=futon
      A: When shall we serve the evening meal?
      U: 6pm => dinner_time=6pm
    - |
      U: I stayed in Plum Blossom in 2018 and it was lovely, but this time I'd like the one called first snow, just for myself. => room_name=first snow | adults=1
      A: It's free from 20 January or 27 January.
      U: The earlier. => check_in=20 January
      A: Shall I reserve the family bath?
      U: The big communal one is half the fun, so no. => private_bath=false
    - |
      U: we have train at 6:40 so no time for eating in the morning, we go on Sunday and we arrive the Saturday => breakfast=skip | check_out=Sunday | check_in=Saturday
      A: Understood. Dinner at 18:00?
      U: we are spanish, is very early! 20:00 possible? => dinner_time=20:00
      A: Yes. Your name?
      U: Inmaculada Ferrer Roig => guest_name=Inmaculada Ferrer Roig
    - |
      U: 4 adults => adults=4
      A: Any little ones?
      U: my twins, theyre 5 => children=2
      U: grandpa isnt coming now so one less adult => adults=3
      A: Futons or beds?
      U: we're easy => bedding=dontcare
    - |
      A: Whose name for the booking, and whose for the cake?
      U: Oliver Brandt, Sunita Rao => guest_name=Oliver Brandt | honoree=Sunita Rao
      A: The private bath is 3000 yen for 45 minutes.
      U: book it => private_bath=true
      U: she's just told me she'd die of embarrassment if anyone made a fuss, so please take her name off, no celebration at all => honoree=none
    - |
      U: The booking site promised a view and we got the car park. For our second visit on 8 May I want Moon Viewing and nothing else. => check_in=8 May | room_name=Moon Viewing
      A: Our apologies. It's yours. Until?
      U: 10 May => check_out=10 May
      A: Japanese breakfast again?
      U: No fish at dawn. Toast and coffee. => breakfast=continental
    - |
      U: Name: Lim Wei Sheng; Arrive 2 Nov; Depart 6 Nov; 2 adults, 1 child (age 9); tatami bedding; dinner 18:00; flight lands 11:25 => guest_name=Lim Wei Sheng | check_in=2 Nov | check_out=6 Nov | adults=2 | children=1 | bedding=futon | dinner_time=18:00
      A: We close on 5 Nov for cleaning the spring.
      U: Then we'll leave that day. => check_out=5 Nov
      A: Any room in mind?
      U: No preference. => room_name=dontcare
    - |
      U: whats in the japanese breakfast
      A: Grilled fish, pickles, egg and rice. The other is pastries.
      U: first one 😋 => breakfast=japanese
      A: And supper?
      U: any time is fine => dinner_time=dontcare
      A: When do you join us?
      U: this friday => check_in=this friday
    - |
      A: Maple is 38000 a night and Little Sparrow is 24000.
      U: cheaper one => room_name=Little Sparrow
      A: It has futons only. Is that all right?
      U: sure => bedding=futon
      A: For how many?
      U: me and two friends from uni, no kids => adults=3 | children=0
    - |
      U: hello this is Ms Kato from Daiwa Trading we are holding a farewell for our manager Graham Pell and the booking should be under Kato Misaki for 9 people => honoree=Graham Pell | guest_name=Kato Misaki | adults=9
      A: Thank you. The banquet at 18:30 on 28 March?
      U: the date is right but make it 19:00 => check_in=28 March | dinner_time=19:00
      A: Breakfast?
      U: nobody will be awake so no => breakfast=skip
    - |
      U: 15 Aug to 17 Aug, with the family bath => check_in=15 Aug | check_out=17 Aug | private_bath=true
      A: That's Obon, so rates are double.
      U: oh wow no. forget those dates, I'll look at our rail passes and come back to you with something in September => check_in=none | check_out=none
      U: ok arriving 9 Sept => check_in=9 Sept
    - |
      A: Good evening, this is Haruka. When do you leave us?
      U: Tuesday => check_out=Tuesday
      A: And arrive?
      U: Monday => check_in=Monday
      A: How will you sleep?
      U: I tried the floor in Kyoto for 2 nights and my back still hasn't forgiven me, so a proper mattress with legs please => bedding=western
      A: Name?
      U: Thaddeus Mbeki => guest_name=Thaddeus Mbeki
    - |
      U: its our son Ren's graduation, can we have thousand cranes => honoree=Ren | room_name=thousand cranes
      A: Yes. How many in the party?
      U: us two plus him, hes 22, and his sister whos 10 => adults=3 | children=1
      A: The shared baths are separated by sex. Is that all right?
      U: totally, no need for a private one => private_bath=false
- business: stag and hen weekend planner
  slots:
    - {name: Organiser}
    - {name: GuestOfHonour, description: "the one getting married"}
    - {name: City}
    - {name: PartyDate, type: date}
    - {name: WeddingDate, type: date}
    - {name: Headcount, type: number}
    - {name: BudgetEach, type: number}
    - {name: Activities, type: list}
    - {name: Lodging, values: {hostel: "bunks", hotel: "twin rooms", house: "a whole place to themselves"}}
    - {name: Pace, values: [wild, relaxed]}
    - {name: Surprise, type: boolean, description: "keep it secret from the guest of honour"}
  people: [Organiser, GuestOfHonour]
  chats:
    - |
      U: im best man for Callum Iwobi, he's marrying Sophie on 20 July and we want to take him to Prague on 7 June, he must NOT find out => GuestOfHonour=Callum Iwobi | WeddingDate=20 July | City=Prague | PartyDate=7 June | Surprise=true
      A: How many going?
      U: 11 plus him => Headcount=12
      A: What sort of weekend?
      U: absolute carnage => Pace=wild
      A: And you are?
      U: Jonty Marsh => Organiser=Jonty Marsh
    - |
      A: Last Fling! Who's the bride, and who's doing the planning?
      U: Anjali Mistry, and me, Roisin Keane => GuestOfHonour=Anjali Mistry | Organiser=Roisin Keane
      A: What would she enjoy?
      U: life drawing, afternoon tea, boat trip => Activities=life drawing, afternoon tea, boat trip
      U: she gets seasick, swap the boat for a picnic => Activities=life drawing, afternoon tea, picnic
      A: Where will you stay?
      U: one big cottage, just us => Lodging=house
    - |
      U: 14 lads, 200 a head => Headcount=14 | BudgetEach=200
      A: For that I'd suggest Newcastle, Krakow or Liverpool.
      U: the abroad one => City=Krakow
      A: Bunks are 18 a night, twins are 45.
      U: bunks, more for beer => Lodging=hostel
      U: 2 dropped out => Headcount=12
    - |
      U: My sister is 46, it's her second marriage, and she wants to be in bed by ten with no sashes or shots. She knows all about it. => Pace=relaxed | Surprise=false
      A: Bath is lovely for that.
      U: Bath it is. => City=Bath
      A: When is the big day?
      U: 5 October => WeddingDate=5 October
      A: And the weekend away?
      U: 14 September => PartyDate=14 September
    - |
      U: wedding 30 May, stag 2 May => WeddingDate=30 May | PartyDate=2 May
      A: Where?
      U: dont care as long as theres an airport => City=dontcare
      A: Our top three are rafting, axe throwing and a pub crawl.
      U: first and last => Activities=rafting, pub crawl
    - |
      U: Hello, in my country we don't have this tradition but my friend Emily Hartnell choose me for bridesmaid so I must organise. We are eight girls. => GuestOfHonour=Emily Hartnell | Headcount=eight
      A: We'll help! Your name?
      U: Nilufar Karimova => Organiser=Nilufar Karimova
      A: What can each of you spend?
      U: some say 300 but one is student so 150 => BudgetEach=150
      A: A hotel?
      U: yes => Lodging=hotel
    - |
      U: You emailed the GROOM the itinerary. The surprise is ruined, so don't bother hiding anything now. And change it from Dublin, he's seen that. => Surprise=false
      A: I'm so sorry. Belfast or Porto instead?
      U: The warm one. => City=Porto
      A: Keep the golf and the wine tasting?
      U: Only the golf. => Activities=golf
    - |
      A: I have 12 April, 19 April or 26 April.
      U: middle => PartyDate=19 April
      A: How many, and how much apiece?
      U: 9 and 275 => Headcount=9 | BudgetEach=275
      A: Clubbing till dawn?
      U: god no half of us are pregnant 🤰 => Pace=relaxed
      A: Who's getting hitched?
      U: bex adeyemi => GuestOfHonour=bex adeyemi
    - |
      U: we did Berlin for Dave's and Budapest for Ollie's so for Mo Farouk it has to be somewhere new, we're thinking Riga and that's final => GuestOfHonour=Mo Farouk | City=Riga
      A: Things to do?
      U: bobsleigh n sauna => Activities=bobsleigh, sauna
      U: and a steak dinner => Activities=bobsleigh, sauna, steak dinner
      A: Accommodation?
      U: anything with a roof => Lodging=dontcare
    - |
      U: Lead: Francesca Obuya. Hen: Harriet Stone. Where: Brighton. When: 16 Aug. Wedding: 27 Sept. Numbers: 16. Max pp: 240. Average age: 31. Top secret: yes. => Organiser=Francesca Obuya | GuestOfHonour=Harriet Stone | City=Brighton | PartyDate=16 Aug | WeddingDate=27 Sept | Headcount=16 | BudgetEach=240 | Surprise=true
      A: A townhouse would bring it to 265 each.
      U: We'll stretch to that. Book the townhouse. => BudgetEach=265 | Lodging=house
    - |
      U: Leeds on 8 March for a wedding on 5 April => City=Leeds | PartyDate=8 March | WeddingDate=5 April
      A: Got it. Anything else?
      U: awkward, the venue went bust and they've postponed the wedding with no new date, but he says the stag goes ahead regardless => WeddingDate=none
      A: Good for him. Big night out?
      U: the biggest => Pace=wild
    - |
      U: im the groom and im sorting it myself because my best man is hopeless. Stelios Andreou => GuestOfHonour=Stelios Andreou | Organiser=Stelios Andreou | Surprise=false
      A: How many?
      U: me, my dad and my two brothers => Headcount=4
      A: Budget?
      U: dads paying so sky's the limit => BudgetEach=dontcare
    - |
      A: The Glam package has a makeover and bottomless brunch.
      U: yes to both 💅 => Activities=makeover, bottomless brunch
      A: It's 95 each.
      U: hmm the girls are moaning about money in the group chat, take all the activities off and we'll just wing it when we get there => Activities=none
      A: Just beds, then. Where?
      U: Cardiff, proper hotel not a dorm => City=Cardiff | Lodging=hotel
    - |
      U: do you do mixed groups
      A: Of course.
      U: ace, 20 of us for Amsterdam => Headcount=20 | City=Amsterdam
      A: When?
      U: any weekend really => PartyDate=dontcare
      A: Who do I send the quote to?
      U: Wiremu Tane => Organiser=Wiremu Tane
    - |
      A: Is Lucy Park still running things?
      U: no she's fallen out with everyone over the t shirts so I've taken over, I'm Gwen Abiodun, the bride's cousin => Organiser=Gwen Abiodun
      A: Does the bride know the plan?
      U: not a clue and lets keep it that way => Surprise=true
      A: Lucy had 180 each. Keep it?
      U: yep => BudgetEach=180
- business: birdwatching holidays
  slots:
    - {name: traveller}
    - {name: room mate, description: "person they will share with"}
    - {name: preferred guide}
    - {name: tour}
    - {name: departure, type: date}
    - {name: target birds, type: list}
    - {name: walking, values: {easy: "flat, near the vehicle", moderate: "a few miles on paths", strenuous: "steep all-day hikes"}}
    - {name: focus, values: {listing: "as many species as possible", photography: "long sessions in hides", general: "birds with some sightseeing"}}
    - {name: flights included, type: boolean}
    - {name: deposit, type: number}
  people: [traveller, room mate, preferred guide]
  chats:
    - |
      U: I'm on 4812 species and want to hit 5000 before I'm 70, so put me on Andes to Amazon and don't stop for any churches. => tour=Andes to Amazon | focus=listing
      A: Anything you most want?
      U: hoatzin and sunbittern => target birds=hoatzin, sunbittern
      A: There are some steep days.
      U: Steep all day suits me. => walking=strenuous
      A: Name?
      U: Alasdair Penhaligon => traveller=Alasdair Penhaligon
    - |
      A: Wingspan Tours. Who's travelling?
      U: Marit Oksanen => traveller=Marit Oksanen
      A: Sharing with anybody?
      U: Dorothy Kwan => room mate=Dorothy Kwan
      A: Is there a leader you like?
      U: Baboucarr Ceesay => preferred guide=Baboucarr Ceesay
      A: He leads on 9 Nov and 30 Nov.
      U: later => departure=30 Nov
    - |
      U: owls in the snow pls, bringing a 600mm lens and happy to sit in a box all day => tour=owls in the snow | focus=photography
      A: It's 1890 with flights or 1540 without.
      U: ill make my own way => flights included=false
      A: The deposit is 300, or 500 to lock the price.
      U: lock it => deposit=500
    - |
      U: My husband is the birder; I come for the ruins and the lunches, so we need a bit of both. He uses a stick now and can't go far. => focus=general | walking=easy
      A: Birds and Temples or Spring in Crete would suit.
      U: The Greek one. => tour=Spring in Crete
      A: Your name, then his?
      U: Cynthia Rowbotham, Alec Rowbotham => traveller=Cynthia Rowbotham | room mate=Alec Rowbotham
    - |
      U: need wallcreeper, lammergeier, snowfinch => target birds=wallcreeper, lammergeier, snowfinch
      A: High Pyrenees gets all three.
      U: book it => tour=High Pyrenees
      U: just saw a snowfinch on a ski trip lol so cross that off and add citril finch => target birds=wallcreeper, lammergeier, citril finch
      A: Any guide?
      U: anyone => preferred guide=dontcare
    - |
      U: Last year Nigel Frost talked through every dawn chorus and lost my tripod. Never again. I want Ximena Arboleda, and you can book the planes this time. => preferred guide=Ximena Arboleda | flights included=true
      A: Understood. She leads Cloud Forest 360 on 4 February.
      U: That will do. => tour=Cloud Forest 360 | departure=4 February
      A: How much will you put down?
      U: 400 => deposit=400
    - |
      U: hello I am Joon-ho Seok, beginner. I can walk 5 or 6 km on normal path but no mountain. My dream is to see puffin. => traveller=Joon-ho Seok | walking=moderate | target birds=puffin
      A: Try Seabird Cities, on 2 June, 16 June or 30 June.
      U: ok, the middle date => tour=Seabird Cities | departure=16 June
      A: Flights from London?
      U: I live already in Aberdeen, no need => flights included=false
    - |
      A: Would you like to share to avoid the 280 supplement?
      U: yes with my pal Ewan Baptiste => room mate=Ewan Baptiste
      A: Which trip?
      U: the big year sampler => tour=the big year sampler
      U: ewan's new puppy means he's out, so nobody in with me => room mate=none
    - |
      U: Client: Rosalind Achebe. Tour: Cranes at Dawn. Date: 18 Oct. Twin with: Moira Kemp. Air: required. Deposit paid today: 350. Balance: 1420. => traveller=Rosalind Achebe | tour=Cranes at Dawn | departure=18 Oct | room mate=Moira Kemp | flights included=true | deposit=350
      A: How much walking is she up for?
      U: Any level. => walking=dontcare
      A: And her main interest?
      U: Getting pictures. => focus=photography
    - |
      U: will we see shoebill in Uganda
      A: On nine trips out of ten.
      U: thats my must have then, and green broadbill => target birds=shoebill, green broadbill
      A: The broadbill is a seven-hour climb.
      U: forget that one, im strictly a potter-by-the-jeep person => target birds=shoebill | walking=easy
    - |
      A: Our leaders for Morocco are Hassan Idrissi, who's local, and Kate Lowry.
      U: the local => preferred guide=Hassan Idrissi
      A: When can you go?
      U: im retired so whenever => departure=dontcare
      A: What style of trip?
      U: tick and run, max species => focus=listing
      A: Your name?
      U: pieter de klerk => traveller=pieter de klerk
    - |
      U: its for my dad Gordon Achterberg for his 75th hes always wanted to do eagles and otters and my brother Neil Achterberg will go in the same room => traveller=Gordon Achterberg | tour=eagles and otters | room mate=Neil Achterberg
      A: How kind. Leaving on 11 May?
      U: thats his actual birthday and mum wants him home so the week after, 18 May => departure=18 May
      A: Deposit?
      U: 200, no do 250 => deposit=250
    - |
      U: desert larks on 3 March => tour=desert larks | departure=3 March
      A: Reserved. Flights too?
      U: yes => flights included=true
      U: sorry, my knee op has come through for 25 February after 14 months of waiting, so cancel that trip and date => tour=none | departure=none
    - |
      A: We grade trips as easy, moderate or strenuous.
      U: not the hardest but not sat in a van either => walking=moderate
      A: A wish list?
      U: nope, happy with anything with feathers 🐦 => target birds=dontcare
      A: Then Delta Days is good, with a castle and a winery too.
      U: ooh yes i like a mix => tour=Delta Days | focus=general
    - |
      U: sharing with Ama Darko, guide Luis Quesada, im Helen Voss => room mate=Ama Darko | preferred guide=Luis Quesada | traveller=Helen Voss
      A: Luis has left us, I'm afraid.
      U: Oh what a shame, he found us a quetzal in ten minutes flat in 2019. Take his name off and I'll read up on the others. => preferred guide=none
      A: Shall I hold places for 150?
      U: Yes do. => deposit=150
- business: northern lights chases
  slots:
    - {name: leadGuest}
    - {name: hotel, description: "pickup place"}
    - {name: chaseNight, type: date}
    - {name: backupNight, type: date, description: "second try if it is cloudy"}
    - {name: people, type: number}
    - {name: thermalSuits, type: number}
    - {name: vehicle, values: {coach: "big bus with a toilet", minibus: "small group", private jeep: "only your party"}}
    - {name: pickupTime, type: time}
    - {name: portraits, type: boolean, description: "guide takes photos of the guests"}
    - {name: soup, values: [fish, reindeer, vegetable]}
  people: [leadGuest]
  chats:
    - |
      U: we're in town 4 nights and want to go out on tuesday with thursday in reserve, its me my wife and her parents, staying at the polar bear inn => chaseNight=tuesday | backupNight=thursday | people=4 | hotel=polar bear inn
      A: Does anyone need warm overalls?
      U: just the parents => thermalSuits=2
      A: Coach or minibus?
      U: her dad needs a loo every hour => vehicle=coach
    - |
      A: Aurora Hunters. How many of you, and how many suits?
      U: 5, 3 => people=5 | thermalSuits=3
      A: We leave at 18:00, 19:30 or 21:00.
      U: earliest => pickupTime=18:00
      A: What would you like by the fire?
      U: not rudolph!! we dont eat any animals => soup=vegetable
      A: Name?
      U: Shreya Bhattacharya => leadGuest=Shreya Bhattacharya
    - |
      U: I'm going to propose on 14 February, so nobody else in the car please, and I really want someone to catch the moment on camera. => chaseNight=14 February | vehicle=private jeep | portraits=true
      A: How exciting. Just you two?
      U: Yes. => people=2
      A: If it's overcast?
      U: 15 February => backupNight=15 February
      A: Where do we fetch you?
      U: The Edge => hotel=The Edge
    - |
      U: tonight, 1 person => chaseNight=tonight | people=1
      A: The coach is 690 and the minibus 1290.
      U: cheap => vehicle=coach
      A: Photos for 200?
      U: got my own camera => portraits=false
      A: Suit?
      U: yeah im in jeans => thermalSuits=1
    - |
      U: We come from Singapore and never see snow, we are 6 and all need the warm clothes. We sleep first at Scandic but that night at smart hotel. => people=6 | thermalSuits=6 | hotel=smart hotel
      A: Which night is that?
      U: 9 Dec => chaseNight=9 Dec
      A: Fish, reindeer or vegetable soup?
      U: the middle, we want try => soup=reindeer
    - |
      U: We sat in a lay-by for 5 hours on Monday with 50 other people and saw NOTHING. Rebook us for Wednesday, in the small group this time. => chaseNight=Wednesday | vehicle=minibus
      A: Of course. A reserve night too?
      U: Friday. => backupNight=Friday
      U: No, we fly Friday. No reserve. => backupNight=none
    - |
      A: The forecast is best on Saturday, then Sunday.
      U: best one, and the other as plan b => chaseNight=Saturday | backupNight=Sunday
      A: Pickup at 19:00 from the Tourist Office?
      U: time's ok but can you come to fjord view cabins => pickupTime=19:00 | hotel=fjord view cabins
      A: Yes. Who do we ask for?
      U: Matthias Oyelaran => leadGuest=Matthias Oyelaran
    - |
      U: fallback 22 Jan, main 20 Jan => backupNight=22 Jan | chaseNight=20 Jan
      A: Group size?
      U: three => people=three
      A: Soup?
      U: we eat anything => soup=dontcare
      U: a guy from our hostel called Ben wants to tag along so add one => people=4
    - |
      U: Guest: Camille Thibodeau, cabin 8114. Collect at Cruise Pier, 20:15, 3 March. Party of 2. Small van. Pescatarian, would like the cod. Ship sails 02:00. => leadGuest=Camille Thibodeau | hotel=Cruise Pier | pickupTime=20:15 | chaseNight=3 March | people=2 | vehicle=minibus | soup=fish
      A: Would they like portraits?
      U: I will check.
      U: They would. => portraits=true
    - |
      U: how cold does it get
      A: Down to minus 20 inland.
      U: 🥶 ok 2 suits => thermalSuits=2
      A: Which evening?
      U: whichever looks clearest, you decide => chaseNight=dontcare
      U: oh our airbnb host is lending us gear so cancel the suits => thermalSuits=none
    - |
      A: Hei, Sindre here. Where are you staying?
      U: Home Sweet Home => hotel=Home Sweet Home
      A: And you are?
      U: Guadalupe Arriaga => leadGuest=Guadalupe Arriaga
      A: 18:30 or 20:30?
      U: we have a dinner reservation at 6 that took me 2 months to get so it will have to be the later one => pickupTime=20:30
    - |
      U: so its me and the three kids theyre 8 12 and 15 and the little one might melt down so id rather we could turn back without annoying strangers => people=4 | vehicle=private jeep
      A: Sensible. Suits?
      U: for the kids only => thermalSuits=3
      A: Pictures of you all?
      U: the teenager refuses so no => portraits=false
    - |
      U: 28 Nov pls, minibus => chaseNight=28 Nov | vehicle=minibus
      A: The minibus is full that night. It has seats on 29 Nov, or there's the coach.
      U: keep the date, take the bus => vehicle=coach
      A: Time?
      U: no preference => pickupTime=dontcare
      A: Soup?
      U: the seafood one => soup=fish
    - |
      U: I'm the receptionist at Arctic Rose, Ingunn, booking for our guest Mr Abdullah Al-Harthi, who would like to be collected here tomorrow. => hotel=Arctic Rose | leadGuest=Abdullah Al-Harthi | chaseNight=tomorrow
      A: How many with him?
      U: His wife and one son. => people=3
      A: Which vehicle?
      U: He says any. => vehicle=dontcare
    - |
      A: Last winter you had the jeep at 19:45. Same as before?
      U: yes exactly the same => vehicle=private jeep | pickupTime=19:45
      A: And reindeer soup?
      U: my daughter has since watched Frozen about 40 times and there would be tears, so give us the one with just carrots and things => soup=vegetable
      A: Date?
      U: new years eve => chaseNight=new years eve
- business: archaeological dig holidays
  slots:
    - {name: participant}
    - {name: next_of_kin}
    - {name: site, description: "name of the excavation"}
    - {name: age, type: number}
    - {name: weeks, type: number}
    - {name: start_on, type: date}
    - {name: experience, values: {novice: "never dug", some: "a dig or two", trained: "degree or paid work"}}
    - {name: stay, values: {camping: "own tent on site", farmhouse: "a bed indoors", off site: "arranges own lodging"}}
    - {name: workshops, type: list}
    - {name: tetanus_current, type: boolean}
    - {name: station_pickup, type: time, description: "when to be met off the train"}
  people: [participant, next_of_kin]
  chats:
    - |
      U: I'm 58 and have watched every episode of Time Team but never held a trowel, and I'd love 2 weeks at kings barrow this summer => age=58 | experience=novice | weeks=2 | site=kings barrow
      A: Where would you sleep?
      U: too old for canvas, a real bed please => stay=farmhouse
      A: Sessions begin on 6 July and 20 July.
      U: first => start_on=6 July
      A: Your name?
      U: Pauline Okereke => participant=Pauline Okereke
    - |
      A: Dig In. Who's joining us, and whom do we ring in an emergency?
      U: Idris Vaughan, Carys Vaughan => participant=Idris Vaughan | next_of_kin=Carys Vaughan
      A: Is your lockjaw jab up to date?
      U: had a booster in march => tetanus_current=true
      A: The minibus meets trains at 11:20 and 16:50.
      U: afternoon => station_pickup=16:50
    - |
      U: want the bones, pottery and drawing sessions => workshops=bones, pottery, drawing
      A: You can fit in two.
      U: lose drawing => workshops=bones, pottery
      A: Dug before?
      U: one weekend at Vindolanda in 2021 => experience=some
      A: Which of our sites?
      U: Fort 9 => site=Fort 9
    - |
      U: I am writing for my son, Caspar Lindqvist, who is 17 now but will be 18 when he comes. I am his mother, Ebba Lindqvist; ring me if anything happens. => participant=Caspar Lindqvist | age=18 | next_of_kin=Ebba Lindqvist
      A: Thank you. For how long?
      U: A fortnight. => weeks=2
      A: Accommodation?
      U: He has a tent. => stay=camping
    - |
      U: I have master in archaeology from Thessaloniki and I worked 3 years in rescue excavation, now I want only holiday at the lost village => experience=trained | site=lost village
      A: Wonderful. From when?
      U: 12 August => start_on=12 August
      A: Tetanus?
      U: last one was when I was child, so is expired => tetanus_current=false
      U: I got it today at pharmacy => tetanus_current=true
    - |
      A: Hill of Crows is Iron Age, Salt Road is Roman, and Priory Field is medieval.
      U: romans!! => site=Salt Road
      A: How old are you, and how many weeks?
      U: 24, 3 => age=24 | weeks=3
      A: Camping is free; the farmhouse is 140 a week.
      U: free one => stay=camping
    - |
      U: Last year I waited at the station for 2 hours in the rain. This year my train is in at 14:05 on 3 June and somebody had better be there. => station_pickup=14:05 | start_on=3 June
      A: We will be. Farmhouse again?
      U: With that boiler? I've booked the pub. => stay=off site
      U: In fact I'll drive. No pickup. => station_pickup=none
    - |
      U: NAME Temitope Alade / AGE 41 / SITE Black Ditch / FROM 15 July / WEEKS 1 / PRIOR DIGS none / CONTACT Yemi Alade (husband) / BOOT SIZE 6 => participant=Temitope Alade | age=41 | site=Black Ditch | start_on=15 July | weeks=1 | experience=novice | next_of_kin=Yemi Alade
      A: Evening classes are flint knapping, geophysics and coins.
      U: All but the middle one. => workshops=flint knapping, coins
    - |
      U: is there an age limit
      A: Only that you're over 16.
      U: good, im 79 => age=79
      A: Which dig?
      U: wherever you need hands => site=dontcare
      A: And your closest relative?
      U: My wife Jean passed in 2020, so it would be my nephew now, he lives in Hull, Rupert Chaudhary => next_of_kin=Rupert Chaudhary
    - |
      U: 4 weeks from 1 Aug at two rivers ⛏️ => weeks=4 | start_on=1 Aug | site=two rivers
      A: That's 1960.
      U: ouch halve it => weeks=2
      A: Any extra classes?
      U: surveying => workshops=surveying
      U: and soil science => workshops=surveying, soil science
    - |
      A: Hello, Dr Amin here. What's your background?
      U: my girlfriend Tess is a proper archaeologist with a PhD and everything, but me, I'm an accountant and I've only ever dug potatoes => experience=novice
      A: And it's you who's coming?
      U: yes, marco bellweather => participant=marco bellweather
      A: Shall I put Tess as your contact?
      U: yep => next_of_kin=Tess
    - |
      U: put my dad Henk Bosman as contact => next_of_kin=Henk Bosman
      A: Done. When do you start?
      U: any week, im flexible => start_on=dontcare
      U: actually dad will be sailing with no signal for the whole summer so take him off and ill ask my aunt if she minds => next_of_kin=none
      A: Fine. Tetanus in the last ten years?
      U: honestly cant remember
    - |
      U: ive done two seasons as a volunteer with you at Chapel Hill and now i want to try the drowned forest and my cousin has a flat nearby ill stay in => experience=some | site=drowned forest | stay=off site
      A: Welcome back. Shall we meet the 9:40 on 8 Sept?
      U: that day but the 12:40 => start_on=8 Sept | station_pickup=12:40
      A: Name?
      U: Saskia Oyelaran => participant=Saskia Oyelaran
    - |
      U: sign me up for finds washing and photography => workshops=finds washing, photography
      A: They run from 7 to 9 each evening.
      U: after 8 hours on my knees? no chance, scrap both => workshops=none
      A: Tent or farmhouse?
      U: either => stay=dontcare
      A: How long?
      U: three weeks => weeks=three
    - |
      A: May I have your name as it should appear on the certificate?
      U: Nomvula Dlamini => participant=Nomvula Dlamini
      A: And your age?
      U: 33, sorry 34, birthday was last week => age=34
      A: Any fieldwork?
      U: its my day job, im a site supervisor => experience=trained
      A: So you're vaccinated?
      U: work makes us => tetanus_current=true
- business: treehouse hotel
  slots:
    - {name: booker}
    - {name: dog_name}
    - {name: treehouse, description: "which one, by name"}
    - {name: arrival, type: date}
    - {name: nights, type: number}
    - {name: sleepers, type: number}
    - {name: access, values: {ladder: "vertical climb", stairs: "spiral staircase", ramp: "level walkway for wheels"}}
    - {name: hamper, values: [cooked, continental, vegan]}
    - {name: add_ons, type: list}
    - {name: voucher_code}
    - {name: late_checkout, type: boolean}
  people: [booker]
  chats:
    - |
      U: hi we'd like the crow's nest for 2 nights from 9 May, it's me, my wife Hannah and our spaniel George who is 12 and very well behaved => treehouse=crow's nest | nights=2 | arrival=9 May | sleepers=2 | dog_name=George
      A: Lovely. What shall we hoist up for breakfast?
      U: bacon eggs the lot => hamper=cooked
      A: And your name?
      U: Milo Fairbrother => booker=Milo Fairbrother
    - |
      A: Up a Tree. Who's booking?
      U: Bella Nakamura => booker=Bella Nakamura
      A: Bringing a four-legged friend?
      U: Steve => dog_name=Steve
      A: How many people, how many nights?
      U: 3 and 4 => sleepers=3 | nights=4
      A: Stay until 2pm on the last day for 30?
      U: yes love a lie in => late_checkout=true
    - |
      U: My son uses a powered wheelchair and has always dreamed of sleeping in a tree. Please tell me you have one that he can get into. => access=ramp
      A: We have two: Low Bough, by the lake, and Badger's Rest, in the oaks.
      U: By the water. => treehouse=Low Bough
      A: When?
      U: His birthday is 4 August, so the night before, 3 August. => arrival=3 August
    - |
      U: got a voucher TREE-8F2K-XM => voucher_code=TREE-8F2K-XM
      A: That covers one night.
      U: use that and ill pay for a second => nights=2
      A: Any treats?
      U: prosecco, firewood, marshmallows => add_ons=prosecco, firewood, marshmallows
      U: no prosecco im driving early => add_ons=firewood, marshmallows
    - |
      U: we want the most high one where you climb with hands like monkey, we are two climbers from Slovenia and stairs is boring for us => access=ladder | sleepers=two
      A: That's Head in the Clouds, free on Friday or Sunday.
      U: yes this, friday => treehouse=Head in the Clouds | arrival=friday
      A: Breakfast?
      U: no milk no egg no meat => hamper=vegan
    - |
      U: Last time in Woodpecker the roof dripped on my pillow all night and your manager Colin promised a free stay. Code SORRY22. Any one but that. => voucher_code=SORRY22
      A: Of course. Would Acorn do?
      U: Fine. => treehouse=Acorn
      A: I can add a late departure.
      U: We leave at 8, so no. => late_checkout=false
      A: Under what name?
      U: Ursula Nwankwo => booker=Ursula Nwankwo
    - |
      A: I have 7 March, 14 March or 21 March.
      U: last one => arrival=21 March
      A: Ladder or staircase?
      U: im 6 months pregnant so not the ladder => access=stairs
      A: Fry-up or pastries?
      U: croissants 🥐 => hamper=continental
    - |
      U: bringing Pickle the dachshund => dog_name=Pickle
      A: Dogs have to be carried up 40 steps.
      U: he'd hate that and he barks at squirrels all night anyway, he can go to my mother's, so take him off the booking => dog_name=none
      A: How many humans?
      U: me and the twins => sleepers=3
      A: Which house?
      U: dont mind => treehouse=dontcare
    - |
      U: Guest: Laurent Mbappe-Roy. Unit: Treetop 5. In: 28 Oct. Nights: 3. Guests: 4. Pet: Madame Fifi. Extras: star map, cheese board. Car: GH21 TTR. => booker=Laurent Mbappe-Roy | treehouse=Treetop 5 | arrival=28 Oct | nights=3 | sleepers=4 | dog_name=Madame Fifi | add_ons=star map, cheese board
      A: Thank you. Breakfast basket?
      U: Any. => hamper=dontcare
      U: Add bathrobes. => add_ons=star map, cheese board, bathrobes
    - |
      U: how much is far from the madding crowd
      A: 340 a night. Little Owl is 190.
      U: the cheaper then => treehouse=Little Owl
      A: For how long?
      U: a week => nights=7
      A: Starting?
      U: 2 Sept, no 3 Sept => arrival=3 Sept
    - |
      U: its a surprise for my girlfriend Amara so put it in my name Josh Feldman and dont email her, can you do rose petals and chocolates in the room => booker=Josh Feldman | add_ons=rose petals, chocolates
      A: We can. When?
      U: next saturday, one night => arrival=next saturday | nights=one
      A: Checkout is at 10.
      U: any chance of later => late_checkout=true
    - |
      A: Do you have a gift code?
      U: gv 0091 77 => voucher_code=gv 0091 77
      A: That one expired in June.
      U: typical, my aunt gave it to us 2 christmases ago and it's been on the fridge ever since, never mind, remove it => voucher_code=none
      A: Still want to come?
      U: yeah any date midweek is fine, you pick => arrival=dontcare
    - |
      U: 5 of us in swiss family => sleepers=5 | treehouse=swiss family
      A: You can reach it by ladder or by the spiral.
      U: gran's coming so the twisty steps => access=stairs
      U: gran says shes not sleeping in a tree. one less => sleepers=4
      A: Breakfast?
      U: sausages please => hamper=cooked
    - |
      A: Welcome back! Same as last year, Fox Hollow with Rufus?
      U: Same treehouse, but we lost dear Rufus in the spring. We have a puppy now, she's called Mrs Higgins, and she chews everything. => treehouse=Fox Hollow | dog_name=Mrs Higgins
      A: I'm sorry about Rufus. Would you like the dog bed or the towel pack?
      U: The first. => add_ons=dog bed
      A: Arriving?
      U: Boxing Day => arrival=Boxing Day
    - |
      U: 3 nights from 17 June with the pizza kit => nights=3 | arrival=17 June | add_ons=pizza kit
      A: Only the first two nights are free.
      U: ok just those => nights=2
      A: Who shall I put?
      U: oluwadamilola shonubi => booker=oluwadamilola shonubi
      U: and forget the pizza we'll eat out => add_ons=none

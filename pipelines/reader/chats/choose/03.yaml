- business: mobile farrier
  slots:
    - {name: owner_name, description: "who owns the horses"}
    - {name: vet_name, description: "the vet the farrier should liaise with"}
    - {name: horses, type: list, description: "names of the animals to be seen on this visit"}
    - {name: job, values: {trim: "feet cut back and tidied, no shoes fitted", fronts: "new shoes on the two front feet only", full_set: "new shoes on all four feet", lost_shoe: "replace a single shoe that has come off", remedial: "corrective or therapeutic shoeing"}}
    - {name: yard, description: "Where the van should go: the name or the address of the farm, livery yard or field where the animals are kept, which may not be the owner's home"}
    - {name: visit_date, type: date}
    - {name: visit_time, type: time}
    - {name: needs_sedation, type: boolean, description: "has to be sedated for the work"}
    - {name: mobile, description: "number to ring on the way"}
  people: [owner_name, vet_name]
  chats:
    - |
      U: Biscuit has come in from the field with only three shoes on AGAIN. can you come tmrw and stick one back on => horses=Biscuit | job=lost_shoe | visit_date=tmrw
      A: That boy keeps me in business. Where is he now?
      U: we moved him from Ash Tree in the spring, hes at Coldharbour Livery => yard=Coldharbour Livery
      A: I can be there at 8am or 4.30pm.
      U: ugh the early one, ive got the school run later => visit_time=8am
    - |
      A: Morning, Tom's forge on wheels. What needs doing?
      U: Good morning. I should like my mare, Perpetua, shod all round, please. => horses=Perpetua | job=full_set
      A: Gladly. Your name and the address?
      U: Mrs Honoria Blythe, and she is stabled at The Old Rectory, Much Cowarne. => owner_name=Mrs Honoria Blythe | yard=The Old Rectory, Much Cowarne
      A: Does she need doping to stand?
      U: Certainly not. She has impeccable manners. => needs_sedation=false
      A: And which day?
      U: The 14th of January would suit, at a quarter past ten. => visit_date=14th of January | visit_time=quarter past ten
    - |
      U: pip, dolly, mr tumnus. trims. 6/3. 07700 900412 => horses=pip, dolly, mr tumnus | job=trim | visit_date=6/3 | mobile=07700 900412
    - |
      U: do you do donkeys
      A: I do, and mules.
      U: oh good. Eeyore and Mabel just need their feet rasping back, never worn shoes => horses=Eeyore, Mabel | job=trim
      A: No bother. Any others?
      U: may as well do Clover while your here => horses=Eeyore, Mabel, Clover
      A: Three it is. When?
      U: any day, im retired => visit_date=dontcare
    - |
      U: Hi, our vet Dr Ilse Vermeulen has x-rayed Sultan and wants him in therapeutic heart bars for his laminitis => vet_name=Dr Ilse Vermeulen | horses=Sultan | job=remedial
      A: Sorry to hear that. Will he manage to stand on three legs?
      U: not without being sedated, he's too sore => needs_sedation=true
      A: I could meet her there on Tuesday at 11.
      U: let me ring the practice, hang on
      A: No rush.
      U: ok she says that day and time both work, book it => visit_date=Tuesday | visit_time=11
    - |
      A: Hello! Who am I talking to?
      U: Oisín Mac Giolla, the owner of a very muddy cob => owner_name=Oisín Mac Giolla
      A: Aren't they all. Four shoes for the cob?
      U: no just the front pair, he's grand behind => job=fronts
      A: What's he called?
      U: Fergus => horses=Fergus
    - |
      U: hello i am need farrier for horse Zorka on saturday, sorry no, on sunday => horses=Zorka | visit_date=sunday
      A: Sunday's fine. Whereabouts?
      U: she live in 27 Drovers Lane, Thirsk. behind is big green gate => yard=27 Drovers Lane, Thirsk
      A: And a number in case I get lost?
      U: +44 7700 900286 Bogdana Petrescu, is my horse => mobile=+44 7700 900286 | owner_name=Bogdana Petrescu
    - |
      U: need Rocket and Luna booking in for Oct 9th => horses=Rocket, Luna | visit_date=Oct 9th
      A: Done. What time?
      U: half two => visit_time=half two
      A: Right you are.
      U: omg just seen thats the day of my exam 😩 cancel the whole thing sorry, ill msg when i know more => horses=none | visit_date=none | visit_time=none
    - |
      U: how much is a full set these days? last bloke charged 85
      A: £95, or £55 for fronts.
      U: go on then the cheaper one => job=fronts
      A: Which horse, and where?
      U: Dave. yes thats the horse. Windy Nook Farm => horses=Dave | yard=Windy Nook Farm
    - |
      U: hi im driving so this is voice its for my gelding apollo at brackenfield stables could you do a week on friday about nine thirty => horses=apollo | yard=brackenfield stables | visit_date=week on friday | visit_time=nine thirty
      A: Yes. Is he all right to handle?
      U: he kicked the last guy across the barn so we always dope him now => needs_sedation=true
      A: Which vet's doing that?
      U: sam okonjo => vet_name=sam okonjo
    - |
      A: Forge here. I'm under a horse but type away.
      U: Booking for the riding school: Merlin, Toffee, Blue and Smartie => horses=Merlin, Toffee, Blue, Smartie
      A: Same job for all?
      U: yep, four new shoes apiece => job=full_set
      A: I've 2 June, 5 June or 11 June free.
      U: middle one pls => visit_date=5 June
      A: Pencilled in.
      U: Toffee's been sold so put Juniper in her place => horses=Merlin, Juniper, Blue, Smartie
      A: Swapped. Time?
      U: do you need a power socket?
      A: No, the van has its own.
      U: great. 0745 then, before lessons start => visit_time=0745
      A: Who shall I ring when I'm close?
      U: the office mobile, 07700 900771 => mobile=07700 900771
      A: All set.
      U: ta, kettle will be on
    - |
      U: I'm only the groom. Owner is Farida Al-Masri and the vet is Hugh Penrose => owner_name=Farida Al-Masri | vet_name=Hugh Penrose
      A: Thanks. So Hugh owns the horse?
      U: no, read it again, he's the vet
      A: Sorry! And what's the job?
      U: corrective work on Nimbus, for his club foot => job=remedial | horses=Nimbus
    - |
      U: CAN YOU COME TO HOLLIN BANK ON THE 21ST => yard=HOLLIN BANK | visit_date=21ST
      A: I can. Is 7am too early?
      U: FAR TOO EARLY
      A: Noon, then?
      U: YES => visit_time=Noon
    - |
      U: Can we get Willow seen Thursday => horses=Willow | visit_date=Thursday
      A: Sure. Shoes or barefoot?
      U: haven't made my mind up. my friend swears by barefoot for hers but she only hacks
      A: We can decide on the day.
      U: cool. oh wait thursdays no good, physio's coming => visit_date=none
      A: Monday 17 February instead?
      U: 👍 => visit_date=Monday 17 February
    - |
      U: Tariq Mahmood / Glebe Paddocks / 2027-04-19 / 14:00 => owner_name=Tariq Mahmood | yard=Glebe Paddocks | visit_date=2027-04-19 | visit_time=14:00
      A: Got it. Any sedation needed?
      U: no => needs_sedation=false
    - |
      A: Hiya, how can I help?
      U: So we took on a rescue shetland in November, poor thing had been left in a field for 2 years, and the charity sorted the worst of it but she's due another tidy up, no shoes obviously. We've called her Crumpet. She's a total angel and needs no drugs whatsoever => job=trim | horses=Crumpet | needs_sedation=false
      A: Bless her. Morning or afternoon?
      U: any time's fine, I work from home => visit_time=dontcare
      A: And where's home?
      U: 3 Quarry Cottages, Bakewell => yard=3 Quarry Cottages, Bakewell
    - |
      U: new number for you, 07700 900655. delete the one ending 118 => mobile=07700 900655
      A: Will do. Want a visit while you're here?
      U: yeah go on, Kestrel and Bramble next wednesday => horses=Kestrel, Bramble | visit_date=next wednesday
      A: Both down.
      U: actually bramble can wait, his feet have hardly grown => horses=Kestrel
    - |
      U: Jethro's thrown his near hind in the bog and we've a competition coming. today if at all poss => horses=Jethro | job=lost_shoe | visit_date=today
      A: I could get there at 6pm. How worn are the rest?
      U: 6pm is a lifesaver. pretty thin tbh, just replace all four => visit_time=6pm | job=full_set
    - |
      U: hi the vet said to give you her name, its Priyanka Rao => vet_name=Priyanka Rao
      A: Thanks. Is she sedating for us?
      U: yes he cant be done otherwise => needs_sedation=true
      A: Noted.
      U: update, priyankas on leave so itll be Callum Reid => vet_name=Callum Reid
      A: OK. And you're the owner?
      U: yep, jess whitlock => owner_name=jess whitlock
    - |
      A: Evening. Is it Top Farm or Mill House Stud this time?
      U: the stud => yard=Mill House Stud
      A: Who's on the list?
      U: Duchess + Fable, not Orion he was done last week => horses=Duchess, Fable
      A: And when?
      U: Aug 30, any time after 3 => visit_date=Aug 30 | visit_time=after 3
    - |
      U: Could you put a pair on Tansy's forefeet the day after tomorrow? She's at Larkrise Equestrian. => job=fronts | horses=Tansy | visit_date=day after tomorrow | yard=Larkrise Equestrian
    - |
      U: g'day, just moved over from Perth with my thoroughbred. you hot shoe or cold?
      A: Hot, mostly. Want to book?
      U: yeah mate. name's Lachlan Pryor, horse is Vegemite, ring me on 07700900938 => owner_name=Lachlan Pryor | horses=Vegemite | mobile=07700900938
      A: Is that the right number to keep on file?
      U: ah take it off actually, that sim's about to run out => mobile=none
    - |
      U: i keep my own pony at home and im a vet myself. Dr Mei-Ling Chua, put me as owner => owner_name=Dr Mei-Ling Chua
      A: And who's the treating vet?
      U: same person lol => vet_name=Dr Mei-Ling Chua
      A: Handy! What does the pony need?
      U: orthopaedic wedges for navicular. 1 Dec if you can => job=remedial | visit_date=1 Dec
      A: So the 1st of December?
      U: thats it
    - |
      U: its for me granddaughters pony Sparkle, she says he will want sedating => horses=Sparkle | needs_sedation=true
      A: All right. What day?
      U: sat 12 july 10ish => visit_date=sat 12 july | visit_time=10ish
      A: Booked. Have you a vet arranged for the sedation?
      U: i got it wrong, that was for the dentist. hes fine with his feet no sedation => needs_sedation=false
      A: Even better.
      U: is cash alright
      A: Cash is grand.
      U: make it 11.15 would you, the bus dont get in till then => visit_time=11.15

- business: costume hire
  slots:
    - {name: costume, description: "character or outfit wanted"}
    - {name: size, values: [child, small, medium, large, extra large]}
    - {name: collectDate, type: date, description: "first day of the hire"}
    - {name: returnDate, type: date}
    - {name: accessories, type: list, description: "add-ons", values: [wig, hat, mask, boots, gloves, sword, cape]}
    - {name: maxSpend, description: "most they want to pay per costume"}
    - {name: qty, type: number, description: "how many costumes"}
    - {name: damageWaiver, type: boolean, description: "takes the optional cover for stains and tears"}
    - {name: contactEmail}
  chats:
    - |
      A: Welcome to The Dressing-Up Box, darling! Who do you want to be?
      U: marie antoinette!!! with the massive fake hair => costume=marie antoinette | accessories=wig
      A: Divine. Size?
      U: M => size=medium
      A: And your dates?
      U: get it on 29 oct bring it back 2 nov => collectDate=29 oct | returnDate=2 nov
      A: Stain and tear cover is £6. Tempted?
      U: there will be red wine so absolutely => damageWaiver=true
    - |
      U: 6 Smurf costumes, XL, stag do, no more than £25 each => qty=6 | costume=Smurf | size=extra large | maxSpend=£25
      A: We can do that!
      U: two lads dropped out so 4 => qty=4
    - |
      U: My daughter is seven and has to go to school as a Roman soldier. She has told me about this with almost no notice. => size=child | costume=Roman soldier
      A: They always do! Any extras?
      U: A sword and a cape, please. Could I fetch it this afternoon? => accessories=sword, cape | collectDate=this afternoon
      A: Of course.
      U: I've just read the letter and weapons are banned, so leave that one out. => accessories=cape
    - |
      U: got anything for a 70s night
      A: There's a disco jumpsuit, a glam rocker or a hippie kaftan.
      U: lol the kaftan => costume=hippie kaftan
      A: Groovy. Boots with it?
      U: nah ive got my own
      A: Where do I send the confirmation?
      U: dez.akinola@example.com => contactEmail=dez.akinola@example.com
    - |
      U: Hello, me and my husband want both be vampire for carnival. One costume each => qty=2 | costume=vampire
      A: How romantic. When will you pick up?
      U: 11 February. And we give back in 15 February => collectDate=11 February | returnDate=15 February
      A: Would you like the damage waiver?
      U: what means waiver?
      A: You pay a little extra, and then nothing if it's torn or stained.
      U: no thank you we are careful persons => damageWaiver=false
    - |
      U: Zorro, large, hat mask gloves, 5/9 - 8/9 => costume=Zorro | size=large | accessories=hat, mask, gloves | collectDate=5/9 | returnDate=8/9
    - |
      A: Hello, gorgeous! What's the occasion?
      U: work party. went as elvis last year and never lived it down
      A: Something quieter, then? Any character in mind?
      U: honestly ill wear anything, as long as its 40 quid tops => costume=dontcare | maxSpend=40 quid
      A: Leave it with me. Size?
      U: biggest you do => size=extra large
    - |
      U: i'd like to reserve a Father Christmas suit from Dec 19th => costume=Father Christmas suit | collectDate=Dec 19th
      A: Ho ho! Back on Dec 23rd?
      U: no that's before the big day! Dec 27th => returnDate=Dec 27th
      A: Silly me. Accessories?
      U: boots, and something white to cover my hands => accessories=boots, gloves
    - |
      U: need a gorilla for saturday => costume=gorilla | collectDate=saturday
      A: And returning it when?
      U: same day, its only a fun run => returnDate=saturday
      A: It's awfully hot in there, you know.
      U: hm. fair. banana instead => costume=banana
    - |
      U: Dear Sir or Madam, our amateur operatic society requires twelve pirate costumes for its spring production. => qty=twelve | costume=pirate
      A: How thrilling! For which dates?
      U: They would be returned on 3rd April, having been collected on 20th March. => returnDate=3rd April | collectDate=20th March
      A: Any trimmings?
      U: Tricorns and cutlasses for all. => accessories=hat, sword
      A: Is there a budget?
      U: The treasurer will allow £35 a head. Tickets are £14, should you care to attend. => maxSpend=£35
      A: I might! Damage cover?
      U: I shall have to put that to the committee.
      A: Naturally. An e-mail for the quote?
      U: wardrobe@penwithplayers.example.org => contactEmail=wardrobe@penwithplayers.example.org
      A: Sent.
      U: Thank you. The committee has voted in favour of the cover, and asks that we add boots. => damageWaiver=true | accessories=hat, sword, boots
    - |
      U: cleopatra in a small pls 🐍 => costume=cleopatra | size=small
      A: She's yours. When for?
      U: pickup next fri => collectDate=next fri
      A: Lovely.
      U: partys been called off 😭 scrap all of it => costume=none | size=none | collectDate=none
    - |
      U: is the deposit refundable
      A: Fully, as long as it comes back in one piece.
      U: k. Beetlejuice, im between medium and large so go with the bigger => costume=Beetlejuice | size=large
      A: Shall I add the wig and the gloves?
      U: only the first => accessories=wig
    - |
      A: Dressing-Up Box, at your service.
      U: yeah hi so its three of us going as musketeers and we would pick up on the ninth of may and drop back the monday after and we dont want the insurance thing => qty=three | costume=musketeers | collectDate=ninth of may | returnDate=monday after | damageWaiver=false
      A: All for one! E-mail?
      U: athos1988@example.net => contactEmail=athos1988@example.net
    - |
      U: Looking for a Venetian ball gown, budget is €90, well, €120 at a push => costume=Venetian ball gown | maxSpend=€120
      A: I have a crimson one. It's heavenly with a mask.
      U: What's it made of?
      A: Silk brocade.
      U: Perfect. And yes I'll have that mask you mentioned => accessories=mask
    - |
      U: kids size Spiderman x1 => size=child | costume=Spiderman | qty=1
      A: Thwip! Where shall I e-mail the receipt?
      U: n.haddad@exmaple.com => contactEmail=n.haddad@exmaple.com
      A: It bounced, I'm afraid.
      U: typo soz n.haddad@example.com => contactEmail=n.haddad@example.com
    - |
      U: I WANT A WITCH OUTFIT. NOT THE SEXY KIND. I AM 74 => costume=WITCH OUTFIT
      A: A proper crone it is. Extras?
      U: POINTY HAT AND A CLOAK => accessories=hat, cape
      A: Do you have a limit on price?
      U: MONEY IS NO OBJECT I CANT TAKE IT WITH ME => maxSpend=dontcare
    - |
      A: Hi! Starting a new hire?
      U: yes
      A: When would you like to collect?
      U: 16.08 => collectDate=16.08
      A: You can bring it back on 18 August or, for a fiver more, 23 August.
      U: the longer hire => returnDate=23 August
      A: And who are we dressing as?
      U: Frida Kahlo => costume=Frida Kahlo
    - |
      U: phantom of the opera w/ mask cape and gloves, add the damage cover too => costume=phantom of the opera | accessories=mask, cape, gloves | damageWaiver=true
      A: That comes to £68.
      U: ouch. lose the cover => damageWaiver=false
      A: £62.
      U: and trade the gloves for a hat, more use in the rain => accessories=mask, cape, hat
    - |
      U: Doing a photoshoot and need a suit of armour. It only goes on a mannequin so the size is irrelevant => costume=suit of armour | size=dontcare
      A: Marvellous. Dates?
      U: out tomorrow, back Thurs => collectDate=tomorrow | returnDate=Thurs
      A: Booked.
      U: shoot might overrun so don't hold me to thurs, I'll tell you a return day later => returnDate=none
    - |
      U: Can I hire a pair of flapper dresses, both size S, from June 6? Details to yuki.tanabe@example.jp please. => qty=2 | costume=flapper dresses | size=small | collectDate=June 6 | contactEmail=yuki.tanabe@example.jp
    - |
      U: my flatmate wants to be shrek but shes booking her own. im after princess fiona => costume=princess fiona
      A: Adorable. You'd be a small?
      U: ha i wish. no
      A: Medium?
      U: ya => size=medium
      A: Anything to go with it?
      U: ginger wig. also do u do face paint => accessories=wig
    - |
      A: What can I find you today?
      U: The zip broke on the last thing I hired from you so I'm not paying more than £20 this time => maxSpend=£20
      A: I'm so sorry. For that I have a monk, a scarecrow or a cowboy.
      U: last one => costume=cowboy
      A: With the stetson?
      U: obviously. and I'd better be covered if something rips, given your zips => accessories=hat | damageWaiver=true
    - |
      U: elf costumes for our shop staff, from 1st December to January 4th => costume=elf | collectDate=1st December | returnDate=January 4th
      A: How many little helpers?
      U: 9 => qty=9
      A: Nine elves, noted.
      U: boss hates the idea. wipe everything and lets begin again => costume=none | collectDate=none | returnDate=none | qty=none
      A: Clean slate.
      U: a single polar bear => qty=1 | costume=polar bear
    - |
      U: yo u got a Mad Hatter i can grab july 3 => costume=Mad Hatter | collectDate=july 3
      A: We do! The top hat and the wig are extra.
      U: both => accessories=hat, wig
      A: Splendid.
      U: wait my cousin has all that stuff, take the extras off => accessories=none
      A: Removed. Size?
      U: L. wheres the shop btw => size=large
      A: Opposite the station.
      U: bet

- business: telescope shop
  slots:
    - {name: design, description: "optical design", values: [refractor, dobsonian, cassegrain, smart scope]}
    - {name: aperture, description: "diameter of the main lens or mirror wanted"}
    - {name: budget_min, type: number}
    - {name: budget_max, type: number}
    - {name: targets, type: list, description: "what they want to look at or photograph"}
    - {name: level, description: "experience of whoever will use it", values: {beginner: "has never or hardly used a telescope", intermediate: "has observed for a while and knows the basics", expert: "many years of serious observing, or a professional"}}
    - {name: goto, type: boolean, description: "wants a motorised mount that finds objects by itself"}
    - {name: trade_in, description: "Make or model of the equipment that the customer is handing in as part payment. Leave empty if they are keeping their old gear."}
    - {name: member_no, description: "loyalty club number", pattern: '(?i)ST-?\d{5}'}
  chats:
    - |
      U: never looked through a telescope in my life but i want to see Saturn and the Moon => level=beginner | targets=Saturn, Moon
      A: Good choices. What price range?
      U: between 200 and 350 dollars => budget_min=200 | budget_max=350
      A: Should it find objects for you?
      U: no i'd like to learn to point it myself => goto=false
    - |
      A: Northlight Optics. State what you are looking for.
      U: 12" dob, goto, 2.5k max => aperture=12" | design=dobsonian | goto=true | budget_max=2.5k
      A: Club number?
      U: ST-40917 => member_no=ST-40917
    - |
      U: I have been measuring variable stars for thirty years and now wish to move on to quasars and faint galaxies instead. => level=expert | targets=quasars, faint galaxies
      A: We stock mirrors of 14 inch, 16 inch and 20 inch.
      U: The largest, if you please. => aperture=20 inch
      A: Anything to trade in?
      U: My Meade LX200, which has served me since 2004. => trade_in=Meade LX200
    - |
      U: whats the difference between a refractor and a dobsonian
      A: The first uses lenses and is compact. The second is a big mirror on a simple base.
      U: i live up 5 flights of stairs so give me the lens one => design=refractor
      A: Aperture?
      U: 80mm, hmm no 102mm => aperture=102mm
    - |
      U: Hi, present for my wife, she's been stargazing a couple of years and knows the basics. I know nothing. => level=intermediate
      A: What does she want to observe?
      U: she keeps on about the Orion Nebula and Andromeda => targets=Orion Nebula, Andromeda
      A: Budget?
      U: up to $900. her birthday's the 12th so I'm cutting it fine => budget_max=900
      A: Understood.
      U: oh and comets, she wants those too => targets=Orion Nebula, Andromeda, comets
    - |
      U: want one of those all in one robot things with no eyepiece that sends the pics to ur phone => design=smart scope
      A: They begin at $499.
      U: is that with tax
      A: Before tax.
      U: ok well 650 is my ceiling => budget_max=650
    - |
      U: st22058, trading in a Celestron AstroMaster 130, after an 8 inch SCT => member_no=st22058 | trade_in=Celestron AstroMaster 130 | aperture=8 inch | design=cassegrain
    - |
      A: Hello. Which objects interest you?
      U: Jupiter, Mars, double stars => targets=Jupiter, Mars, double stars
      A: A cassegrain of 127 mm would suit.
      U: how heavy is it? my back is not young
      A: Four kilograms.
      U: fine, i take the one you suggested => design=cassegrain | aperture=127 mm
      A: Motorised mount?
      U: yes => goto=true
      A: Upper price limit?
      U: 1,100 => budget_max=1,100
      A: Noted.
      U: my neighbour says Mars is too far away now. put Venus instead of it => targets=Jupiter, Venus, double stars
      A: Changed. Are you a club member?
      U: one moment i look for the card
      A: Take your time.
      U: found, ST-00731 => member_no=ST-00731
    - |
      U: dont show me anything under 500, ive heard the cheap ones are junk => budget_min=500
      A: Any preferred design?
      U: not fussed => design=dontcare
      A: Experience?
      U: zero lol => level=beginner
    - |
      U: I'd like to part exchange my Skywatcher Heritage against something bigger => trade_in=Skywatcher Heritage
      A: We can offer $60 for it.
      U: 60?? forget that, I'll give it to my nephew => trade_in=none
      A: Understood. How big should the new one be?
      U: 250mm => aperture=250mm
    - |
      U: hey so i teach fifth grade and we got a grant we have to spend at least eight hundred but no more than twelve hundred and the kids who will use it are all total first timers => budget_min=eight hundred | budget_max=twelve hundred | level=beginner
      A: What will they observe?
      U: sunspots mainly since school is in the daytime => targets=sunspots
      A: A certified solar filter is essential for that.
      U: oh for sure we have one already
    - |
      A: Good evening. Do you have a design in mind?
      U: anything but a dob, tripped over my brothers one too many times
      A: Refractor or cassegrain, then?
      U: 2nd => design=cassegrain
      A: Manual or computerised?
      U: computer. i cant find a thing in this light pollution => goto=true
    - |
      U: Bonjour, I am astronomer by profession and I search a apo refractor of 130 mm for my holidays => level=expert | design=refractor | aperture=130 mm
      A: With a GoTo mount?
      U: with or without, it is equal for me => goto=dontcare
      A: Price range?
      U: maximum 6000, minimum 3000 => budget_max=6000 | budget_min=3000
    - |
      U: MEMBER NO ST-58312 => member_no=ST-58312
      A: That number belongs to a closed account.
      U: SORRY ST-58321 => member_no=ST-58321
      A: Found. How can I help?
      U: BIG MIRROR ON A WOODEN ROCKER BOX, NO ELECTRONICS => design=dobsonian | goto=false
    - |
      U: m13, m57, the veil. thats the wishlist => targets=m13, m57, veil
      A: Noted. How experienced are you?
      U: middling. not a newbie, not a guru => level=intermediate
      A: The last of those needs dark skies.
      U: ah im downtown, drop it then => targets=m13, m57
    - |
      U: Do you ship to Alaska?
      A: Yes, in ten working days.
      U: Great. Looking to spend $400-$700 on a dobsonian. => budget_min=400 | budget_max=700 | design=dobsonian
      A: The tube is 1.2 metres long, so freight is $310.
      U: Yikes, not a dobsonian then. => design=none
    - |
      U: My grandson is 9 and this would be his very first one. I can't go above 150 on my pension. He is mad about the craters. => level=beginner | budget_max=150 | targets=craters
    - |
      A: Welcome back. Is your club number still ST-77204?
      U: yep => member_no=ST-77204
      A: What do you need today?
      U: got an Orion XT6 and a Vixen A80. the vixen stays, the other one you can have in trade => trade_in=Orion XT6
      A: And the new aperture?
      U: ten inches => aperture=ten inches
    - |
      U: smart scope for nebulae 📸 under 1k => design=smart scope | targets=nebulae | budget_max=1k
      A: There are two in that range.
      U: ngl i think i want to start from scratch, ignore everything i said => design=none | targets=none | budget_max=none
      A: Cleared.
      U: gonna watch some reviews brb
    - |
      U: Paid 300 for my last scope and regretted it. This time I'll go to 1800. => budget_max=1800
      A: So a minimum of 1800?
      U: No, that's the most. Least would be 1000 or so. => budget_min=1000
      A: Corrected. Aperture?
      U: Whatever you've got, size doesn't matter to me. It does have to slew to things on its own though. => aperture=dontcare | goto=true
    - |
      U: salam, i want telescope to see crescent moon for our mosque => targets=crescent moon
      A: A 90mm refractor works well. Shall I put that down?
      U: refractor yes but bigger, 120mm => design=refractor | aperture=120mm
      A: Will you be trading anything in?
      U: we have old Bresser Skylux you can take for discount => trade_in=Bresser Skylux
    - |
      A: What would you most like to see?
      U: no preference, whatevers up there => targets=dontcare
      A: Do you want GoTo?
      U: yeah why not => goto=true
      A: It adds about $400.
      U: oof. push it by hand it is => goto=false
      A: Your limit?
      U: dunno yet, depends on my bonus
    - |
      U: I run our observatory's advanced imaging course, been at it decades. Need a Maksutov-Cassegrain, 180mm, for Uranus and Neptune. => level=expert | design=cassegrain | aperture=180mm | targets=Uranus, Neptune
      A: In stock. Loyalty number?
      U: ST19446, and cap it at 2,200 please => member_no=ST19446 | budget_max=2,200
    - |
      U: been at this about 3 yrs, ok with a star chart, time for an upgrade => level=intermediate
      A: What can you spend?
      U: 750 tops => budget_max=750
      A: That buys a 200mm. For 950 you could have a 300mm.
      U: will the big one fit in a corolla
      A: With the seats down.
      U: sold. raise my limit to that and ill have the bigger => budget_max=950 | aperture=300mm
      A: Done.
      U: and knock something off for my starblast 4.5, ill bring it in => trade_in=starblast 4.5

- business: parking garage monthly passes
  slots:
    - {name: holder, description: "name on the pass"}
    - {name: plate1, description: "license plate of the main vehicle"}
    - {name: plate2, description: "plate of a second vehicle sharing the pass"}
    - {name: veh, description: "make/model of main vehicle"}
    - {name: plan, values: {anytime: "round-the-clock access, any free space", weekday: "Monday to Friday, working hours only", overnight: "evenings and nights only", reserved: "a numbered space that nobody else may use"}}
    - {name: site, values: [Harbor Street, Union Station, Medical Center, Old Town]}
    - {name: start_dt}
    - {name: end_dt}
    - {name: pay, values: [card, bank debit, employer]}
  people: [holder]
  chats:
    - |
      A: METROPARK PASS SERVICE. Select a garage: Harbor Street, Union Station, Medical Center, Old Town.
      U: the one at the hospital => site=Medical Center
      A: Select a plan.
      U: im a nurse on graveyards so only need it 7pm to 7am => plan=overnight
      A: Enter name and plate.
      U: Marisol Quispe 8KTR442 => holder=Marisol Quispe | plate1=8KTR442
    - |
      U: need a pass from March 1 thru Aug 31 => start_dt=March 1 | end_dt=Aug 31
      A: Dates recorded. Vehicle?
      U: its a subaru outback, plate hjw 2291 => veh=subaru outback | plate1=hjw 2291
      A: Payment method?
      U: my company's picking up the tab => pay=employer
    - |
      U: Can two cars share one pass?
      A: Yes, one inside at a time.
      U: Good. My wife's is 5DDP019 but mine, LMX-7730, will be the main one. => plate2=5DDP019 | plate1=LMX-7730
      A: Pass holder?
      U: Gurpreet Singh Dhillon => holder=Gurpreet Singh Dhillon
    - |
      U: old town, 24/7, visa, starting 10/1, Kia Soul => site=Old Town | plan=anytime | pay=card | start_dt=10/1 | veh=Kia Soul
    - |
      U: I am sick to death of circling for 20 minutes every morning. I want my OWN spot with a number on it => plan=reserved
      A: Available at Harbor Street and Union Station.
      U: harbor => site=Harbor Street
      A: The rate is $340 per month.
      U: thats robbery
      A: Weekday access is $185.
      U: fine. that one. => plan=weekday
    - |
      A: Enter the pass holder's name.
      U: nguyen thi bich => holder=nguyen thi bich
      A: Enter plate.
      U: 7ABO315 => plate1=7ABO315
      A: Confirm 7ABO315.
      U: no sorry is zero not letter. 7AB0315 => plate1=7AB0315
      A: Enter start date.
      U: next monday => start_dt=next monday
    - |
      U: I commute by rail, and should like to leave my Volvo XC60 at the garage by the trains during office hours, Monday to Friday. => veh=Volvo XC60 | site=Union Station | plan=weekday
      A: The pass can begin on 15 January or 1 February.
      U: The former. Please draw the fee directly from my checking account. => start_dt=15 January | pay=bank debit
    - |
      U: hey whats ur height clearance
      A: 6 ft 8 in at all garages.
      U: k my Tacoma fits. sign me up => veh=Tacoma
      A: Which garage?
      U: any of em, i walk everywhere after => site=dontcare
      A: Plan?
      U: gotta be able to come n go whenever, day or night => plan=anytime
      A: Plate?
      U: GO4SURF => plate1=GO4SURF
      A: Second vehicle?
      U: my bikes 22M8817, add that => plate2=22M8817
      A: Name and start date?
      U: Kai Kealoha, tmrw => holder=Kai Kealoha | start_dt=tmrw
      A: Motorcycles park free and need no pass.
      U: oh sweet take the bike off then => plate2=none
    - |
      U: setting this up for my dad Anatoly Brezin, im his daughter Vera => holder=Anatoly Brezin
      A: Recorded. Location?
      U: he has dialysis at the medical center so there. last day should be Nov 30th => site=Medical Center | end_dt=Nov 30th
      A: Payment?
      U: put it on my amex => pay=card
    - |
      U: pass for Union Station beginning 4/15 => site=Union Station | start_dt=4/15
      A: Recorded. Plate?
      U: hold on my boss is calling
      A: Waiting.
      U: lol they just made us fully remote. dont need it anymore, cancel => site=none | start_dt=none
    - |
      A: Enter both plates, main vehicle first.
      U: CRV-5108, TXN-9046 => plate1=CRV-5108 | plate2=TXN-9046
      A: Recorded.
      U: actually flip those, we drive the other one more => plate1=TXN-9046 | plate2=CRV-5108
      A: Model of the main vehicle?
      U: Mazda 3 => veh=Mazda 3
    - |
      U: hi this is deshawn carter i just moved into an apartment in old town with no parking and i want your garage there just to leave the car while i sleep starting the first of june => holder=deshawn carter | site=Old Town | plan=overnight | start_dt=first of june
      A: End date?
      U: no idea how long ill be there
      A: It may be left blank. Payment?
      U: can i pay cash
      A: No. Card, bank debit or employer billing.
      U: ach then => pay=bank debit
    - |
      U: My internship finishes 2027-08-20 and starts 2027-05-24, need parking for exactly that => end_dt=2027-08-20 | start_dt=2027-05-24
      A: Will your employer be billed?
      U: lmao no
      A: Card?
      U: yes => pay=card
    - |
      U: SOLD THE BUICK. PASS IS FOR A LINCOLN CORSAIR NOW, TAG 914 QRB => veh=LINCOLN CORSAIR | plate1=914 QRB
      A: Name on the pass?
      U: WALTER J. KOWALCZYK => holder=WALTER J. KOWALCZYK
      A: Updated.
      U: IS THE ELEVATOR FIXED YET
    - |
      U: Hola, I want the pass for garage near the boats, in Harbor => site=Harbor Street
      A: Access begins today. Accept?
      U: no no, my car arrive later. from 8 of September => start_dt=8 of September
      A: Vehicle?
      U: Nissan Leaf. you have charger? => veh=Nissan Leaf
    - |
      A: METROPARK. State your request.
      U: dedicated stall for our CFO, Adaeze Nwosu. invoice the firm => plan=reserved | holder=Adaeze Nwosu | pay=employer
      A: Plate?
      U: I'll have to ask her
      A: A space is free at Old Town.
      U: she says WNT 6620. and yes that garage works => plate1=WNT 6620 | site=Old Town
    - |
      U: just need it for the holidays, dec 1 to dec 31, i work retail => start_dt=dec 1 | end_dt=dec 31
      A: Plan?
      U: whichever, i really dont mind => plan=dontcare
      A: Recorded.
      U: they extended me!! keep it going till feb 14 => end_dt=feb 14
    - |
      U: Please add my partner's car, plate 3VYU870, as the second vehicle on the pass of Søren Lindqvist. => plate2=3VYU870 | holder=Søren Lindqvist
    - |
      U: got a $45 ticket on the street on tuesday so im finally doing this. prius, 6rje204 => veh=prius | plate1=6rje204
      A: Garage?
      U: union station => site=Union Station
      A: Union Station has a waiting list of 5 weeks.
      U: ugh not there then => site=none
      A: Harbor Street has space now.
      U: do it => site=Harbor Street
    - |
      A: How will you pay?
      U: mastercard => pay=card
      A: Cards carry a 3% fee.
      U: in that case pull it from my bank => pay=bank debit
      A: Start date?
      U: the 3rd, wait thats a sunday, the 4th => start_dt=4th
      A: Plan?
      U: 9 to 5 no weekends => plan=weekday
    - |
      U: Need to store my Porsche 911 while I'm overseas, until July 19. It'll be in there around the clock, any space is fine. => veh=Porsche 911 | end_dt=July 19 | plan=anytime
      A: Recorded. Anything else?
      U: Are there cameras on every level?
      A: Yes.
      U: Good. Remove that end date, the trip may run long. => end_dt=none
    - |
      U: pass under Becca Stein pls => holder=Becca Stein
      A: The name must match the driver's license.
      U: oh then Rebecca Stein-Okada => holder=Rebecca Stein-Okada
      A: Payment method?
      U: any of them is ok with me => pay=dontcare
    - |
      U: my coworker parks at Harbor Street and hates it. whats closest to the courthouse?
      A: Old Town, one block away.
      U: perfect, there. jury duty begins Apr 6th so from then => site=Old Town | start_dt=Apr 6th
      A: The minimum term runs to May 5. End it then?
      U: sure => end_dt=May 5
    - |
      A: Vehicle details, please.
      U: Ford Transit Connect / main BX41 KLM / backup BX41 KLN => veh=Ford Transit Connect | plate1=BX41 KLM | plate2=BX41 KLN
      A: Plan?
      U: vans are out all day, only parked up after dark. bill goes to the bakery i work for => plan=overnight | pay=employer

- business: prison visit bookings
  slots:
    - {name: visitor name, description: "the lead visitor"}
    - {name: prisoner name}
    - {name: prisoner number, description: "a letter, four digits and two letters", pattern: '(?i)[A-Z]\d{4}[A-Z]{2}'}
    - {name: visit type, values: [social, legal, video, family day]}
    - {name: date, type: date, description: "first choice of day for the visit"}
    - {name: start time, type: time}
    - {name: adults, type: number, description: "visitors aged 18 or over, including the lead visitor"}
    - {name: children, type: number}
    - {name: support needed, type: list, description: "Any aids or assistance that the visitors need us to arrange, so that staff can have them ready at the gate"}
  people: [visitor name, prisoner name]
  chats:
    - |
      U: i want to see my son Kyle Brennan A4471DX => prisoner name=Kyle Brennan | prisoner number=A4471DX
      A: Thank you. May I have your full name?
      U: Maureen Brennan => visitor name=Maureen Brennan
      A: Who will be attending?
      U: me and his dad => adults=2
      A: We have Tuesday 9 March or Thursday 11 March.
      U: thursday love => date=Thursday 11 March
    - |
      A: Visits line, HMP Stanmoor. How may I help?
      U: I am a solicitor and need a privileged consultation with my client, Mr Idris Bello, on 22 September at 09:30. His trial begins on 4 October. => visit type=legal | prisoner name=Mr Idris Bello | date=22 September | start time=09:30
      A: Your name, please, and the number attending?
      U: Charlotte Ashby-Venn. I shall be alone. => visitor name=Charlotte Ashby-Venn | adults=1
    - |
      U: b2093fk, social, 17/5, 2pm, 2 adults 1 child => prisoner number=b2093fk | visit type=social | date=17/5 | start time=2pm | adults=2 | children=1
    - |
      U: never done this before and im a bit scared tbh. do they search you
      A: There is a brief rub-down search. Staff will explain each step.
      U: ok. its my boyfriend, reece tomlin. just a normal visit in the hall => prisoner name=reece tomlin | visit type=social
      A: Do you have his prisoner number?
      U: no he only went in on friday
      A: We can trace it. Which day would you like?
      U: this sunday => date=this sunday
    - |
      U: Hello I live in Lithuania, cannot travel. Is possible I see my brother by computer camera? I want book this => visit type=video
      A: Certainly. Your name and then his, please.
      U: Rasa Kazlauskienė, Mantas Kazlauskas => visitor name=Rasa Kazlauskienė | prisoner name=Mantas Kazlauskas
      A: Do you need any assistance?
      U: yes interpreter please for the instructions => support needed=interpreter
    - |
      A: Good afternoon. What kind of visit would you like?
      U: the special long one in half term where the kids get to do games and crafts with their mum => visit type=family day
      A: The next is on 28 October. Shall I book it?
      U: yes please => date=28 October
      A: How many are coming?
      U: myself plus the twins, theyre 6 => adults=1 | children=2
    - |
      U: I AM 83 AND WILL NEED A WHEELCHAIR AND A HEARING LOOP WHEN I COME => support needed=WHEELCHAIR, HEARING LOOP
      A: Of course. Whom are you visiting?
      U: MY GRANDSON. NUMBER IS A8820CE => prisoner number=A8820CE
      A: And when?
      U: JAN 7TH HALF PAST ONE => date=JAN 7TH | start time=HALF PAST ONE
      A: That is booked.
      U: MY NEIGHBOUR IS LENDING ME HER CHAIR SO ONLY THE LOOP => support needed=HEARING LOOP
    - |
      U: booking for sat to see Jamal Whitaker => date=sat | prisoner name=Jamal Whitaker
      A: Morning at 9.15 or afternoon at 1.45?
      U: afternoon => start time=1.45
      A: Thank you. And your name?
      U: hes just rung, theyre shipping him out to another jail. forget the lot => date=none | prisoner name=none | start time=none
    - |
      U: ive been on hold 50 mins on your phone line its a disgrace
      A: I apologise. I can book for you here.
      U: Shanice Okoro visiting Devon Okoro => visitor name=Shanice Okoro | prisoner name=Devon Okoro
      A: His number?
      U: A1276EW => prisoner number=A1276EW
      A: Is this a video visit?
      U: no in person, the ordinary kind => visit type=social
      A: Which date?
      U: Feb 2nd => date=Feb 2nd
      A: Number of visitors?
      U: three grown ups and a baby => adults=three | children=1
      A: Recorded.
      U: can i bring formula in
      A: Yes, in a clear bottle.
      U: right. and his sisters just said she cant get off work so one less adult => adults=2
    - |
      A: Please give the prisoner's number.
      U: G5512AL sorry G5521AL => prisoner number=G5521AL
      A: Thank you. Preferred time?
      U: ill take any time you have => start time=dontcare
      A: And the day?
      U: not a monday, i have chemo
      A: Would Wednesday 14 April do?
      U: That would be lovely => date=Wednesday 14 April
    - |
      U: hello yes my name is abdirahman warsame i would like to come and see my nephew yusuf warsame a week on thursday at ten in the morning if there is space => visitor name=abdirahman warsame | prisoner name=yusuf warsame | date=week on thursday | start time=ten in the morning
      A: There is. How many children will be with you?
      U: 2 => children=2
    - |
      U: Barrister's clerk here, I'm Neil. Conference with a defendant, please, for Ms Anjali Deshpande to attend. => visit type=legal | visitor name=Ms Anjali Deshpande
      A: Which prisoner, and when?
      U: A3307HT, 2027-06-08, 1400 => prisoner number=A3307HT | date=2027-06-08 | start time=1400
      A: Is any equipment required?
      U: a laptop and a private room => support needed=laptop, private room
      A: Noted.
      U: She'll bring her own machine, so replace that with a BSL signer => support needed=BSL signer, private room
    - |
      U: can i book to see Tommy Doyle on the 19th => prisoner name=Tommy Doyle | date=19th
      A: Thank you, Mr Doyle. Whom are you visiting?
      U: no HES tommy. im Bridie Doyle => visitor name=Bridie Doyle
      A: My apologies. The 19th is full; I have the 26th.
      U: cant do that. take the date off and ill check me shifts => date=none
    - |
      A: Hello. Would you like to book a visit?
      U: how do i send money in
      A: Through the online payment service, using his date of birth.
      U: cheers. yeah do us a video call for tomoz while im here => visit type=video | date=tomoz
      A: Calls start at 10:00, 15:00 and 18:15.
      U: latest one => start time=18:15
    - |
      U: We'd like the family day on 20 Dec. Four kids, two adults. => visit type=family day | date=20 Dec | children=Four | adults=two
      A: How old is the eldest?
      U: She turned 18 last month
      A: Then she counts as an adult.
      U: Oh right, so 3 and 3 => adults=3 | children=3
    - |
      U: Good morning. I am Father Emeka Obi, and I hope to pay an ordinary visit, unaccompanied, to Lucian Petrov (A6648JP) on the 5th of August. => visitor name=Father Emeka Obi | visit type=social | adults=1 | prisoner name=Lucian Petrov | prisoner number=A6648JP | date=5th of August
    - |
      U: visit for Chantelle Moss pls shes on C wing => prisoner name=Chantelle Moss
      A: When would you like to come?
      U: 12 july half 2 => date=12 july | start time=half 2
      A: Will you be bringing children?
      U: just my little boy => children=1
      A: Recorded.
      U: thinking about it hes too young to see her in there. take him off the booking => children=none
    - |
      A: Does anyone in your party need assistance?
      U: my mum cant do stairs so a ramp => support needed=ramp
      A: Certainly. Anything further?
      U: disabled parking aswell, and large print forms => support needed=ramp, disabled parking, large print forms
      A: All noted. Who is the lead visitor?
      U: put her, Nasreen Akhtar. im just driving => visitor name=Nasreen Akhtar
    - |
      U: last time i came on 3 Nov and got turned away for no ID. what do i need
      A: A passport or driving licence. I can offer 24 Nov at 2.15pm.
      U: would a bus pass do
      A: Only with a utility bill.
      U: alright ive got them. ill have that slot you said => date=24 Nov | start time=2.15pm
      A: Prisoner's number?
      U: a9014rr => prisoner number=a9014rr
    - |
      U: face to face social with Wei Jian Lim, next tues => visit type=social | prisoner name=Wei Jian Lim | date=next tues
      A: Booked provisionally.
      U: trains are on strike 🙄 can we switch it to online => visit type=video
      A: Yes. The same day?
      U: yep same day, noon => start time=noon
    - |
      U: my husband is Goran Ilić. i can come whatever day you have free => prisoner name=Goran Ilić | date=dontcare
      A: Thank you. What time is best?
      U: after 11 because i come from far, 3 hours in bus => start time=after 11
      A: How many adults?
      U: only me => adults=1
    - |
      A: Welcome. Are you the lead visitor, Dean Fairclough?
      U: thats me => visitor name=Dean Fairclough
      A: And is it prisoner A7753BN again?
      U: nah he got out in may. its me other mate, A2268GH => prisoner number=A2268GH
      A: How many are attending?
      U: me, baz and little kev. hes 34 we just call him that => adults=3
    - |
      U: My autistic daughter, she's 10, is coming with me to see her dad. We'll need ear defenders and a quiet table => children=1 | adults=1 | support needed=ear defenders, quiet table
      A: We can arrange both. Which date?
      U: 6/6 => date=6/6
      A: Thank you.
      U: Sorry, she has a party then. 13/6 instead => date=13/6
      A: Changed.
      U: you've been really kind, thank you
    - |
      U: Going through appeal papers with Hamish Tull as his lawyer. Friday 3pm? => visit type=legal | prisoner name=Hamish Tull | date=Friday | start time=3pm
      A: The rooms are taken at 3pm.
      U: Scratch the time then, keep the day. I'll come back to you. => start time=none
      A: Very well. Your name?
      U: Zofia Wrona => visitor name=Zofia Wrona

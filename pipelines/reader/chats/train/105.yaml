- business: kiltmaker
  slots:
    - {name: wearer}
    - {name: payer, description: "who settles the bill"}
    - {name: tartan}
    - {name: waist}
    - {name: drop, description: "length from waist to knee"}
    - {name: cloth_weight, values: {light: "10 oz for hot places", medium: "13 oz all-rounder", heavy: "16 oz traditional"}}
    - {name: extras, type: list}
    - {name: fitting_date, type: date}
    - {name: event_date, type: date}
    - {name: hand_sewn, type: boolean}
  people: [wearer, payer]
  chats:
    - |
      U: My son Ruaridh Munro graduates on 28 June and I want to get him his first kilt. I'm paying, Sheila Munro. He's 22 and about 6 foot. => wearer=Ruaridh Munro | event_date=28 June | payer=Sheila Munro
      A: Lovely. Which cloth?
      U: munro ancient => tartan=munro ancient
      A: He could come in on 3 April or 17 April.
      U: the later, he has exams => fitting_date=17 April
      A: Stitched by hand is £520, by machine £380.
      U: It's once in a lifetime, the dearer => hand_sewn=true
    - |
      A: What do you measure round the middle?
      U: 38in => waist=38in
      A: And down to the kneecap?
      U: 24in => drop=24in
      A: Where will you wear it?
      U: beach wedding in Dubai so thinnest youve got => cloth_weight=light
      A: Tartan?
      U: black watch => tartan=black watch
    - |
      U: kilt in spirit of the glen plus sporran, belt and flashes => tartan=spirit of the glen | extras=sporran, belt, flashes
      A: Anything else?
      U: kilt pin => extras=sporran, belt, flashes, kilt pin
      U: actually grandad's leaving me his sporran => extras=belt, flashes, kilt pin
      A: Who's it for?
      U: me, Callum Adeyemi => wearer=Callum Adeyemi
    - |
      U: Hello from Germany! I have no clan, so every pattern is fine. The games are on 9 August and I could visit you for measuring on 2 May. => tartan=dontcare | event_date=9 August | fitting_date=2 May
      A: Light, medium or heavy?
      U: The real old-school thick one => cloth_weight=heavy
      A: Your name?
      U: Jörg Hasenkamp => wearer=Jörg Hasenkamp
      A: And the invoice goes to?
      U: The same => payer=Jörg Hasenkamp
    - |
      U: length 60cm waist 86cm => drop=60cm | waist=86cm
      A: Did you measure at the navel?
      U: no where my jeans sit. redone it, 91cm => waist=91cm
      A: Hand sewn?
      U: machine's fine its for the rugby => hand_sewn=false
      A: When's the match?
      U: feb 8 => event_date=feb 8
    - |
      A: Who'll be wearing it?
      U: Struan Baird => wearer=Struan Baird
      A: And who's footing the bill?
      U: our pipe major, Elspeth Rennie => payer=Elspeth Rennie
      A: The band's usual is Royal Stewart in heavy. The same?
      U: tartan aye, but go one weight down => tartan=Royal Stewart | cloth_weight=medium
    - |
      U: my mums side are Gordons and my dad wears MacLeod but to keep the peace im going with isle of skye, wedding is 12 Sept => tartan=isle of skye | event_date=12 Sept
      A: Diplomatic. Fitting next Saturday?
      U: ok => fitting_date=next Saturday
      A: Would you like to look at jackets?
      U: on the day maybe
      U: argh working that sat. unbook it, ill phone => fitting_date=none
    - |
      U: The last place made it 3 inches too long and I looked like a lampshade. It is 22.5 inches to my knee. Not 25. => drop=22.5 inches
      A: Noted. Waist?
      U: 34 => waist=34
      A: Weight?
      U: Whatever you have in. => cloth_weight=dontcare
      U: And every pleat by needle and thread, no machines => hand_sewn=true
    - |
      U: wee kilt for my nephew archie hes 4 => wearer=archie
      A: Sweet. Waist then length?
      U: 21 and 12 => waist=21 | drop=12
      A: Accessories?
      U: bow tie, socks => extras=bow tie, socks
      A: When's the do?
      U: hogmanay => event_date=hogmanay
      U: no extras actually he'll only pull them off => extras=none
    - |
      A: When would you like to come in?
      U: thursday => fitting_date=thursday
      A: And when is it needed for?
      U: 25 January => event_date=25 January
      A: We've Grey Granite, Highland Mist and Hunting Fraser on the shelf.
      U: the misty one => tartan=Highland Mist
    - |
      U: Bill to: Margit Olsen. For: Duncan Achebe. Cloth: Flower of Scotland, 13 oz. => payer=Margit Olsen | wearer=Duncan Achebe | tartan=Flower of Scotland | cloth_weight=medium
      A: Any accessories?
      U: Fly plaid and brooch. => extras=Fly plaid, brooch
      U: Waistcoat in place of the brooch. => extras=Fly plaid, Waistcoat
    - |
      U: how long does one take
      A: Eight weeks by machine, twelve by hand.
      U: need it for 1 march so the quicker => event_date=1 march | hand_sewn=false
      A: Tartan?
      U: dress campbell => tartan=dress campbell
      U: been told i cant show up to a macdonald wedding in that lol. scratch it while i think => tartan=none
    - |
      U: aye hello its fergus mclintock i was a 36 when you made my last one in 2009 but im a 42 now so ill need a new one => wearer=fergus mclintock | waist=42
      A: Your old length was 23 inches. Keep it?
      U: aye ive no got taller => drop=23 inches
      A: Hand or machine?
      U: no fussed => hand_sewn=dontcare
      A: Fitting?
      U: the morn, tomorrow i mean => fitting_date=tomorrow
    - |
      A: Good morning, Morag speaking.
      U: Hi Morag, my employer is paying as a leaving gift, the person to invoice is Tom Haldane => payer=Tom Haldane
      A: And you are?
      U: Xiadani Cruz => wearer=Xiadani Cruz
      A: What weight?
      U: I'm going home to Veracruz where it's 35 degrees most of the year, so definitely not the heavy or even the medium => cloth_weight=light
    - |
      U: ceilidh got moved from the 5th to the 19th => event_date=19th
      A: Then shall we move your fitting to the 12th?
      U: yes => fitting_date=12th
      A: Ghillie brogues are on offer.
      U: add those n a sgian dubh => extras=Ghillie brogues, sgian dubh
- business: occasion milliner
  slots:
    - {name: clientName}
    - {name: hatStyle, values: {fascinator: "small piece on a comb or band", wide brim: "large hat that shades the face", pillbox: "small round brimless hat", boater: "flat-topped straw"}}
    - {name: hatColour}
    - {name: outfitColour}
    - {name: trims, type: list}
    - {name: headSize}
    - {name: venue, description: "where it will be worn"}
    - {name: budgetMin, type: number}
    - {name: budgetMax, type: number}
    - {name: hatBox, type: boolean}
  people: [clientName]
  chats:
    - |
      U: I'm mother of the bride at the old rectory in May, my dress is navy and I'd like the hat in blush. The groom's mother is in lilac, so not that. => venue=old rectory | outfitColour=navy | hatColour=blush
      A: What sort of shape?
      U: enormous, I want to be seen from space => hatStyle=wide brim
      A: What would you like to spend?
      U: between 200 and 350 => budgetMin=200 | budgetMax=350
      A: Your name?
      U: Cordelia Nwosu => clientName=Cordelia Nwosu
    - |
      A: What shade is the frock?
      U: emerald => outfitColour=emerald
      A: And for the hat?
      U: match it => hatColour=emerald
      A: Decoration?
      U: feathers, veil => trims=feathers, veil
      U: no veil, i wear glasses => trims=feathers
    - |
      U: something like jackie kennedy wore => hatStyle=pillbox
      A: Lovely. What do you measure round the head?
      U: 56cm => headSize=56cm
      A: Ivory, camel or black?
      U: the palest => hatColour=Ivory
      A: A box is £18.
      U: yes its going on a plane => hatBox=true
    - |
      U: races at kings meadow w the girls 🐎 just a little clip on thing, no more than 80 => venue=kings meadow | hatStyle=fascinator | budgetMax=80
      A: Colour?
      U: hot pink, jumpsuit is orange => hatColour=hot pink | outfitColour=orange
      A: Silk roses or a bow?
      U: both!! => trims=Silk roses, bow
      A: Box?
      U: carrier bag will do => hatBox=false
    - |
      U: Good afternoon. I require a stiff straw with a flat crown for the regatta at Swan Reach. I take a 7 1/4, and my late father took a 7. => hatStyle=boater | venue=Swan Reach | headSize=7 1/4
      A: Any trimming?
      U: A striped ribbon. => trims=striped ribbon
      A: For whom?
      U: Auberon Kassab => clientName=Auberon Kassab
    - |
      A: What's the top of your budget?
      U: 150 => budgetMax=150
      A: And the least you'd spend?
      U: 90 => budgetMin=90
      A: A pillbox would be 140, a wide brim 190.
      U: ill stretch to the big one, so make that my limit => hatStyle=wide brim | budgetMax=190
      A: Colour?
      U: open to anything => hatColour=dontcare
    - |
      U: hello i am invite to english wedding first time, in hotel three swans, i wear my sari which is peacock blue and i dont know the rules of hats => venue=three swans | outfitColour=peacock blue
      A: A gold fascinator would suit it.
      U: that shape yes but silver => hatStyle=fascinator | hatColour=silver
      A: With pearls?
      U: ok => trims=pearls
      A: May I take your name?
      U: Lakshmi Venkataraman => clientName=Lakshmi Venkataraman
    - |
      U: The one I bought online was sold as 57 and sat on me like a thimble. I am 60 cm. Can you actually make that or not? => headSize=60 cm
      A: We can. Style?
      U: Not a fascinator, I loathe them. Beyond that I don't mind. => hatStyle=dontcare
      A: Colour?
      U: Plum. No, damson. => hatColour=damson
    - |
      U: red hat grey coat => hatColour=red | outfitColour=grey
      A: Trims?
      U: quills, berries and a buckle => trims=quills, berries, buckle
      U: too christmassy. swap berries for netting => trims=quills, netting, buckle
      U: returned the coat btw, no outfit yet => outfitColour=none
      A: Fine. Where's the event?
      U: St Mary at the Wall => venue=St Mary at the Wall
    - |
      A: Welcome back! Is that Odile Ferrand, size 55?
      U: oui, both still true => clientName=Odile Ferrand | headSize=55
      A: Another pillbox?
      U: no this time I need shade, it is a garden party at rose hill and last year I burned my nose in 20 minutes => hatStyle=wide brim | venue=rose hill
      A: Box?
      U: i have six already => hatBox=false
    - |
      U: Name: Temperance Oyelude; Outfit: mustard; Hat: chocolate; Spend: 120-180; Box: yes => clientName=Temperance Oyelude | outfitColour=mustard | hatColour=chocolate | budgetMin=120 | budgetMax=180 | hatBox=true
      A: Boater, pillbox or fascinator?
      U: The second. => hatStyle=pillbox
    - |
      U: whats your cheapest
      A: Headband pieces start at 45.
      U: one of those then. my sister spent 300 on hers which is mad, 60 tops for me => hatStyle=fascinator | budgetMax=60
      A: What colour are you wearing?
      U: sage => outfitColour=sage
      A: Butterflies on it?
      U: hmm ill think
    - |
      U: so its for my nans hundredth at the drill hall and shes called ivy pickles the hat is hers not mine and she wants it covered in cherries and sequins => venue=drill hall | clientName=ivy pickles | trims=cherries, sequins
      A: Wonderful. Her head size?
      U: 21 inches => headSize=21 inches
      A: Any ceiling on price?
      U: no limit shes 100 => budgetMax=dontcare
    - |
      A: Hat colour first, then dress colour, please.
      U: cream, coral => hatColour=cream | outfitColour=coral
      U: other way round sorry => hatColour=coral | outfitColour=cream
      A: Trims?
      U: a single peony => trims=peony
      A: Something to store it in?
      U: yes, we have moths => hatBox=true
    - |
      U: boater for a show, we're doing half a sixpence at the little theatre => hatStyle=boater | venue=little theatre
      A: Size?
      U: 58 => headSize=58
      U: at least 70 quid's worth, it has to survive 14 performances and being thrown into the wings every night by a man named Clive => budgetMin=70
      A: Name for the order?
      U: Sipho Radebe => clientName=Sipho Radebe
- business: leather belt and wallet workshop
  slots:
    - {name: ordered by}
    - {name: made for, description: "person who will use it"}
    - {name: piece, values: [belt, wallet, satchel, notebook cover]}
    - {name: leather colour}
    - {name: thread colour}
    - {name: hardware, values: {brass: "gold toned", nickel: "silver toned", matte black: "dark with no shine"}}
    - {name: stamp, description: "letters or words pressed into the leather"}
    - {name: quantity, type: number}
    - {name: card slots, type: number}
    - {name: due, type: date}
  people: [ordered by, made for]
  chats:
    - |
      U: my dad Henrik has kept his cash in a rubber band for 40 years and I want to get him something proper for his back pocket by June 15 => made for=Henrik | piece=wallet | due=June 15
      A: Room for 4, 6 or 10 cards?
      U: fewest, he has like two => card slots=4
      A: Anything pressed into it?
      U: spend it wisely => stamp=spend it wisely
      A: And you are?
      U: Maja Lindgren => ordered by=Maja Lindgren
    - |
      A: What are we making?
      U: something to hold my trousers up => piece=belt
      A: What shade of hide?
      U: oxblood => leather colour=oxblood
      A: And the stitching?
      U: cream => thread colour=cream
      A: Buckle?
      U: goldish to go with my watch => hardware=brass
    - |
      U: 5 wallets for groomsmen, 8 slots each => quantity=5 | piece=wallet | card slots=8
      A: Colours?
      U: red stitching on black => thread colour=red | leather colour=black
      U: forgot the best man. 6 => quantity=6
      A: Ready 2 May or 20 May?
      U: first => due=2 May
    - |
      U: I wish to commission a shoulder bag for books for my goddaughter, Imogen Achterberg, who begins at university on 29 September. I would need it by 20 September. => piece=satchel | made for=Imogen Achterberg | due=20 September
      A: Initials?
      U: I.R.A. Oh dear, no. Just Immy. => stamp=Immy
      A: Brass or nickel?
      U: She only wears silver. => hardware=nickel
    - |
      U: jacket for my A5 journal, forest green => piece=notebook cover | leather colour=forest green
      A: Thread?
      U: same => thread colour=forest green
      A: A stamp is £5.
      U: put vol 2 => stamp=vol 2
      U: nah leave it plain => stamp=none
    - |
      A: Who's ordering, and who's it for?
      U: Tariq Mansoor, Elodie => ordered by=Tariq Mansoor | made for=Elodie
      A: What would she like?
      U: she had a satchel from you in 2019 and loves it so now the matching wallet, in whiskey, and she hates anything shiny => piece=wallet | leather colour=whiskey | hardware=matte black
      A: When by?
      U: no hurry => due=dontcare
    - |
      U: belt. stamp K9 UNIT 12 => piece=belt | stamp=K9 UNIT 12
      A: How many?
      U: me and my partner => quantity=2
      A: Tan is £55, bridle black £70.
      U: cheap one => leather colour=Tan
      A: Fittings?
      U: any => hardware=dontcare
    - |
      U: You stamped JMB. It should be JBM. It was a 50th present and I had to hand over an empty box. Remake it by Friday. => stamp=JBM | due=Friday
      A: I'm so sorry. The chestnut wallet with white thread?
      U: Yes => leather colour=chestnut | piece=wallet | thread colour=white
      A: Your name?
      U: Roberta Szymanski => ordered by=Roberta Szymanski
    - |
      A: How many pockets for cards?
      U: 12 => card slots=12
      A: And how many are we making?
      U: 3 => quantity=3
      A: Stitch colour?
      U: you choose => thread colour=dontcare
      U: 12 will be a brick wont it. 9 => card slots=9
    - |
      U: hi i want present for my teacher of english mr alan brooks, from whole class, we are 17 students, a cover for his diary with words thank you sir => made for=alan brooks | piece=notebook cover | stamp=thank you sir
      A: Kind of you. Who's the contact?
      U: Thanakorn Srisai => ordered by=Thanakorn Srisai
      A: I can finish by 10 July.
      U: too late, course ends before. 3 July possible? => due=3 July
    - |
      U: do u do dog collars
      A: Only belts, wallets, satchels and notebook covers.
      U: third one then, for myself. im Bo Sandoval => piece=satchel | ordered by=Bo Sandoval | made for=Bo Sandoval
      A: Leather, then thread?
      U: navy, yellow => leather colour=navy | thread colour=yellow
      A: Brass looks good on that.
      U: agreed => hardware=brass
    - |
      U: Item: notebook cover; Qty: 40; Stamp: North Star Summit 25; Deadline: 1 Nov => piece=notebook cover | quantity=40 | stamp=North Star Summit 25 | due=1 Nov
      A: Any slots inside for business cards?
      U: Two. => card slots=Two
      A: Contact?
      U: Adaeze Umeh => ordered by=Adaeze Umeh
    - |
      U: belt for Nico in dark brown => piece=belt | made for=Nico | leather colour=dark brown
      A: Buckle finish?
      U: chrome looking => hardware=nickel
      U: so we just broke up, over text, while I was typing this. take his name off. I'll keep the belt order and decide who gets it => made for=none
    - |
      A: Last time you had natural leather with blue thread. Again?
      U: leather yes, thread orange this time => leather colour=natural | thread colour=orange
      A: Which piece?
      U: billfold => piece=wallet
      A: For?
      U: Wiremu Parata => made for=Wiremu Parata
      A: Stamp?
      U: WP 1971 => stamp=WP 1971
    - |
      U: hey one belt each for my three brothers for christmas eve theyre all about a 34 waist and id like them stamped mums favourite on every one => quantity=three | piece=belt | due=christmas eve | stamp=mums favourite
      A: Ha. Hardware?
      U: not brass. the dark one => hardware=matte black
      A: Leather?
      U: grey 🩶 => leather colour=grey
- business: name necklace studio
  slots:
    - {name: buyer_name}
    - {name: pendant_text, description: "word or name cut out in metal"}
    - {name: metal, values: [silver, gold, rose gold, steel]}
    - {name: font, values: {script: "joined-up handwriting", block: "plain capitals", gothic: "old English lettering"}}
    - {name: chain_length}
    - {name: stones, type: list}
    - {name: gift_wrap, type: boolean}
    - {name: arrive_by, type: date}
    - {name: promo}
  people: [buyer_name]
  chats:
    - |
      U: hiii i want one that says Soraya for my bestie, im Jade, her bday is the 21st but i see her on the 19th so need it by then 💕 => pendant_text=Soraya | buyer_name=Jade | arrive_by=19th
      A: Which metal?
      U: the pinky one => metal=rose gold
      A: Lettering?
      U: swirly => font=script
      A: Wrapped?
      U: yesss => gift_wrap=true
    - |
      A: What should it say?
      U: not today => pendant_text=not today
      A: Style?
      U: like a metal band logo or a medieval bible => font=gothic
      A: Chains are 14 inch, 18 inch or 22 inch.
      U: shortest => chain_length=14 inch
      A: Who's ordering?
      U: Morwenna Tregear => buyer_name=Morwenna Tregear
    - |
      U: I would like the word Nana with a stone for each grandchild: garnet, opal and peridot. The eldest is 12 and chose the idea himself. => pendant_text=Nana | stones=garnet, opal, peridot
      A: Silver is £48, gold £160.
      U: The less costly. => metal=silver
      U: My daughter reminds me of the baby. Add a sapphire. => stones=garnet, opal, peridot, sapphire
      A: Any discount code?
      U: FAMILY-10 => promo=FAMILY-10
    - |
      U: name is Kaitlyn => pendant_text=Kaitlyn
      A: That's for the pendant?
      U: oh no thats me. pendant is Biscuit, my cat => buyer_name=Kaitlyn | pendant_text=Biscuit
      A: Metal?
      U: stainless, i swim a lot => metal=steel
      A: Gift wrap?
      U: its for me so no => gift_wrap=false
    - |
      U: code shine4u, gold, 45cm => promo=shine4u | metal=gold | chain_length=45cm
      A: That code's expired.
      U: remove it then => promo=none
      A: Wording?
      U: Est 1994 => pendant_text=Est 1994
      A: Script, block or gothic?
      U: plain caps => font=block
    - |
      A: Hello! Who am I helping?
      U: Mehrdad Kiani => buyer_name=Mehrdad Kiani
      A: And the name on the necklace?
      U: Shirin => pendant_text=Shirin
      A: Metal?
      U: my wife has many silver already and her sister wears rose gold so she will not want to copy, i think classic yellow => metal=gold
      A: It can arrive 12 Feb, or 16 Feb for free.
      U: must be before valentine => arrive_by=12 Feb
    - |
      U: It says Ann. Her name is Anne. With an E. I typed it correctly, I have the screenshot from 9:42 that night. Do it again. => pendant_text=Anne
      A: So sorry. Silver script on 16 inches, as before?
      U: Yes => metal=silver | font=script | chain_length=16 inches
      A: I'll wrap it free of charge.
      U: Good. By Saturday. => gift_wrap=true | arrive_by=Saturday
    - |
      U: can u do two stones, amethyst + topaz => stones=amethyst, topaz
      A: Sure. Text?
      U: me and you => pendant_text=me and you
      U: hes actually may not november so emerald instead of topaz => stones=amethyst, emerald
      A: Font?
      U: whichever fits => font=dontcare
      A: Deadline?
      U: none really, any day => arrive_by=dontcare
    - |
      U: Text: Ọlámidé / Metal: 925 sterling / Chain: 50 cm / Wrap: no / From: Bisi Coker => pendant_text=Ọlámidé | metal=silver | chain_length=50 cm | gift_wrap=false | buyer_name=Bisi Coker
      A: The accents work best in block.
      U: Then use that. => font=block
    - |
      U: its for a 6 year old what length do u suggest
      A: 12 inches, or 14 inches with room to grow.
      U: room to grow => chain_length=14 inches
      A: Her name?
      U: Poppy => pendant_text=Poppy
      A: A little ruby for £9?
      U: aw ok => stones=ruby
      U: her mum says no stones she'll pick it off and eat it => stones=none
    - |
      U: hi there this is delphine aubert i saw your ad with the code insta twenty and i want my running club name on it which is slow coaches => buyer_name=delphine aubert | promo=insta twenty | pendant_text=slow coaches
      A: Steel stands up to sweat best.
      U: go with that => metal=steel
      A: Needed by?
      U: race is oct 5 so oct 1 => arrive_by=oct 1
    - |
      A: Script or gothic for this one?
      U: neither, the other kind => font=block
      A: Reading?
      U: BOSS => pendant_text=BOSS
      A: Metal?
      U: dont mind => metal=dontcare
      U: put it in a nice box with a ribbon, the whole office is watching her open it => gift_wrap=true
    - |
      U: gold, Valentina, cursive => metal=gold | pendant_text=Valentina | font=script
      A: Nine letters adds £12.
      U: Vale then => pendant_text=Vale
      A: Chain?
      U: 18" => chain_length=18"
      A: Your name for the order?
      U: joão pedro nascimento => buyer_name=joão pedro nascimento
    - |
      U: my sister's baby is due any day and they've told us it will be Luna, so that, in silver, with a moonstone, for next Friday => pendant_text=Luna | metal=silver | stones=moonstone | arrive_by=next Friday
      A: Lovely. Shall I start cutting?
      U: STOP it's a boy. no name yet. clear the text and the date => pendant_text=none | arrive_by=none
      A: Cleared!
      U: they went with Otis => pendant_text=Otis
    - |
      A: Do you have a voucher?
      U: GC#7Y-22Q => promo=GC#7Y-22Q
      A: That's £50. What would you like?
      U: wild child in blackletter => pendant_text=wild child | font=gothic
      A: Rose gold is £65, steel £35.
      U: the one the voucher covers => metal=steel
- business: made-to-measure wetsuits
  slots:
    - {name: nm, description: "who the suit is for"}
    - {name: act, description: "main activity", values: [surfing, diving, open water swimming, kitesurfing]}
    - {name: ht, description: "height"}
    - {name: wt, description: "body weight"}
    - {name: mm_body, type: number, description: "neoprene thickness on the torso"}
    - {name: mm_limb, type: number, description: "neoprene thickness on arms and legs"}
    - {name: zip, values: [back, chest, zipless]}
    - {name: hood, type: boolean}
    - {name: addons, type: list}
    - {name: meas_d, type: date, description: "day of the measuring appointment"}
    - {name: meas_t, type: time, description: "time of the measuring appointment"}
  people: [nm]
  chats:
    - |
      U: im 6'5 and 78kg so nothing off the peg fits, i ride a 9 foot longboard all through winter and want a 5/4 => ht=6'5 | wt=78kg | act=surfing | mm_body=5 | mm_limb=4
      A: Built-in hood?
      U: yeah sick of ice cream headaches => hood=true
      A: Entry?
      U: across the front => zip=chest
      A: Measuring on Friday at 10:00 or 16:00?
      U: arvo => meas_d=Friday | meas_t=16:00
    - |
      A: How thick on the arms and legs?
      U: 2 => mm_limb=2
      A: And the core?
      U: 4 => mm_body=4
      A: What's it for?
      U: front crawl across lakes => act=open water swimming
      A: Who's it for?
      U: Gráinne Mac Suibhne => nm=Gráinne Mac Suibhne
    - |
      U: I mostly go down to wrecks at about 30 metres where the water is 9 degrees. I'd like 7 mm throughout, with knee pads and a thigh pocket. => act=diving | mm_body=7 | mm_limb=7 | addons=knee pads, thigh pocket
      A: Hood attached?
      U: I have a separate one. => hood=false
      U: Also wrist seals. => addons=knee pads, thigh pocket, wrist seals
      A: When can you come in?
      U: 8 March at 2pm => meas_d=8 March | meas_t=2pm
    - |
      U: suit for my daughter Kaia, coach Dan sent us => nm=Kaia
      A: Weight and height?
      U: 41 kg, 152 cm => wt=41 kg | ht=152 cm
      A: Which zip?
      U: the easy one with the long cord behind => zip=back
      A: Sport?
      U: she used to surf but now its all kites => act=kitesurfing
    - |
      U: no zip at all pls, they always leak => zip=zipless
      A: OK. Thickness?
      U: 3 on limbs 4 on body => mm_limb=3 | mm_body=4
      A: Key pocket, ankle straps or a name patch?
      U: first two => addons=Key pocket, ankle straps
      U: drop the straps => addons=Key pocket
      A: Hood?
      U: not fussed => hood=dontcare
    - |
      A: I have Tuesday at 9:30 free for measuring.
      U: tuesday works, time doesnt. after 5? => meas_d=Tuesday | meas_t=after 5
      A: 5:45 then.
      U: 👍 => meas_t=5:45
      A: Name?
      U: Iñaki Zubizarreta => nm=Iñaki Zubizarreta
    - |
      U: hello i do triathlon, only the water part need the suit, i have 1.68m and now 70 kilos, before the baby was 62 but make for now => act=open water swimming | ht=1.68m | wt=70 kilos
      A: Race rules allow up to 5 on the torso.
      U: the maximum then => mm_body=5
      A: Arms 1.5 or 3?
      U: thinner => mm_limb=1.5
      A: Hood?
      U: we must wear the race cap so no => hood=false
    - |
      U: Drove 90 minutes on Monday and the shop was SHUT. Rebook me. Saturday, 11am, Lachlan Petrakis. => meas_d=Saturday | meas_t=11am | nm=Lachlan Petrakis
      A: Apologies, booked. Chest zip as discussed?
      U: No. My shoulder won't do that any more. Rear. => zip=back
    - |
      U: scuba suit w hood => act=diving | hood=true
      A: How tall are you?
      U: 175 => ht=175
      A: And on the scales?
      U: 190 lbs => wt=190 lbs
      A: Measuring tomorrow at noon?
      U: sure => meas_d=tomorrow | meas_t=noon
      U: cant make it, cancel the appt ill send measurements myself => meas_d=none | meas_t=none
    - |
      U: my mate Jonno has your 6/5 and says he cooks in it, what would you go for in Cornwall in spring
      A: 4 on the body, 3 on the limbs.
      U: do that => mm_body=4 | mm_limb=3
      A: For surfing?
      U: yep => act=surfing
      A: Zip?
      U: whatever's standard, no preference => zip=dontcare
    - |
      U: Rider: Noor van Dijk. Sport: kiteboarding. H 181cm. W 74kg. Extras: harness patch, drain holes. => nm=Noor van Dijk | act=kitesurfing | ht=181cm | wt=74kg | addons=harness patch, drain holes
      A: Back, chest or zipless?
      U: Last. => zip=zipless
      A: Appointment?
      U: 14 April, any hour => meas_d=14 April | meas_t=dontcare
    - |
      A: Your old suit was 5 body, 3 limbs, chest zip. Copy it?
      U: yes but bump the limbs to 4, im older and colder => mm_body=5 | mm_limb=4 | zip=chest
      A: Still 12 stone?
      U: ha. 13 stone => wt=13 stone
      A: Fleece lining for £40?
      U: tempting, ask me later
    - |
      U: hi yes its for my husband rafael quintero he wants to swim the channel relay next year hes five foot nine and always freezing so cover his head too => nm=rafael quintero | act=open water swimming | ht=five foot nine | hood=true
      A: Would he like a bright back panel for safety?
      U: yes => addons=bright back panel
      A: Measuring on the 3rd, 10th or 17th?
      U: middle => meas_d=10th
    - |
      U: add elbow pads and a spine pad to my order => addons=elbow pads, spine pad
      A: That's £70 more. Name?
      U: suki harlow => nm=suki harlow
      U: 70?? no extras then => addons=none
      U: and body 6 not 5 => mm_body=6
    - |
      A: What will you be doing in it?
      U: catching waves badly 🏄 => act=surfing
      A: Height, weight?
      U: 5ft 2, 9 st 4 => ht=5ft 2 | wt=9 st 4
      A: When suits for the tape measure?
      U: i get off work at 1 on wednesdays and its a 20 min cycle so next wednesday 1.30 => meas_d=next wednesday | meas_t=1.30
- business: hand-knitted jumper commissions
  slots:
    - {name: customer}
    - {name: knitter, description: "the maker asked for"}
    - {name: pattern, description: "name of the design"}
    - {name: neckline, values: [crew, v-neck, roll neck, cardigan]}
    - {name: fibre, values: {shetland: "hardy rustic wool", merino: "soft fine wool", cotton: "plant fibre", alpaca: "silky and very warm"}}
    - {name: main_colour}
    - {name: contrast_colours, type: list}
    - {name: chest}
    - {name: sleeve}
    - {name: elbow_patches, type: boolean}
  people: [customer, knitter]
  chats:
    - |
      U: I'd love the northern lights design in charcoal with bits of green and violet, and could Inga knit it? She did my friend Paul's 2 years ago => pattern=northern lights | main_colour=charcoal | contrast_colours=green, violet | knitter=Inga
      A: She's free. Neck?
      U: right up under my chin, folded over => neckline=roll neck
      A: Round the chest?
      U: 40in => chest=40in
      A: Your name?
      U: Saoirse Whelan => customer=Saoirse Whelan
    - |
      A: Shoulder to wrist?
      U: 62cm => sleeve=62cm
      A: And around, under the arms?
      U: 104cm => chest=104cm
      A: Which yarn?
      U: vegan so nothing off an animal => fibre=cotton
      A: Patches?
      U: im not a geography teacher => elbow_patches=false
    - |
      U: one that buttons up the front, for my grandad => neckline=cardigan
      A: Designs: Old Harbour, Tree of Life or Plain Jane.
      U: the tree => pattern=Tree of Life
      A: Colour?
      U: oatmeal => main_colour=oatmeal
      U: he leans on the table all day doing crosswords and goes through every sleeve he owns so please reinforce them there => elbow_patches=true
    - |
      U: This is Barnaby Osei. I should like Morven Tait to make it, if her list is not too long. => customer=Barnaby Osei | knitter=Morven Tait
      A: Morven has a 5 month wait. Jessie Laurenson could start now.
      U: The other lady, then. => knitter=Jessie Laurenson
      A: Shetland or merino?
      U: Whichever itches less. => fibre=merino
      A: Neckline?
      U: I need to show a tie. => neckline=v-neck
    - |
      U: rust and mustard and white on a navy background => contrast_colours=rust, mustard, white | main_colour=navy
      A: Which pattern?
      U: peerie 7 => pattern=peerie 7
      A: That only takes two contrasts.
      U: lose white => contrast_colours=rust, mustard
      U: and teal instead of mustard => contrast_colours=rust, teal
      A: Preferred knitter?
      U: anyone => knitter=dontcare
    - |
      U: hello i am from peru and i miss the wool of our animal, the cousin of llama, is possible? simple round neck, color terracotta => fibre=alpaca | neckline=crew | main_colour=terracotta
      A: Yes. Chest and sleeve?
      U: 92 and 56 => chest=92 | sleeve=56
      A: Name?
      U: Killa Huamán => customer=Killa Huamán
    - |
      A: Who knitted your last one?
      U: Ruby, but the arms came out like an orangutan's, so this time I want Agnes => knitter=Agnes
      A: Sorry about that. What length should they be?
      U: 19 inches. NOT 23 => sleeve=19 inches
      A: Same Storm Warning pattern?
      U: yes => pattern=Storm Warning
    - |
      U: toughest scratchiest wool u have its for lambing season => fibre=shetland
      A: Colour?
      U: dont care it'll be mud by march => main_colour=dontcare
      A: Suede on the elbows?
      U: aye => elbow_patches=true
      A: Size?
      U: 46 chest => chest=46
      A: And you are?
      U: Gethin ap Rhys => customer=Gethin ap Rhys
    - |
      U: Design: Fisherman's Friend; Neck: crew; Main: ecru; Contrast: red; Chest 38" => pattern=Fisherman's Friend | neckline=crew | main_colour=ecru | contrast_colours=red | chest=38"
      A: Cotton is £190, merino £240, alpaca £300.
      U: Mid-price. => fibre=merino
      U: Delete the contrast, one colour only. => contrast_colours=none
    - |
      U: could you copy the jumper from that detective show? the one with 8 point stars
      A: Our closest is Cold Case.
      U: lol perfect => pattern=Cold Case
      A: Background shade?
      U: cream => main_colour=cream
      A: And the stars?
      U: black => contrast_colours=black
    - |
      A: Your name, and the maker you'd like?
      U: Yevgenia Orlova, Bea => customer=Yevgenia Orlova | knitter=Bea
      A: Neckline?
      U: v neck. hmm no i get cold, turtleneck => neckline=roll neck
      A: Patches?
      U: let Bea decide => elbow_patches=dontcare
    - |
      U: so my wife is a 36 and im a 44 and this ones for me with a 25 inch sleeve in bottle green and i want the pattern called rope and ladder => chest=44 | sleeve=25 inch | main_colour=bottle green | pattern=rope and ladder
      A: Cardigan or pullover?
      U: no buttons just an ordinary round neck => neckline=crew
      A: Yarn?
      U: ill come in and feel them first
    - |
      U: baby cardi, little acorns, lemon 🍋 => neckline=cardigan | pattern=little acorns | main_colour=lemon
      A: Cotton washes best.
      U: that then => fibre=cotton
      U: my mother in law has just announced she is knitting that exact pattern, so take it off and I'll pick another tonight => pattern=none
    - |
      A: We have Astrid, Nuala and Tam taking orders.
      U: the last one => knitter=Tam
      A: Measurements?
      U: sleeve 58 cm chest 98 cm => sleeve=58 cm | chest=98 cm
      U: chest 108 cm, i want it baggy => chest=108 cm
      A: Who's the order for?
      U: mina farahani => customer=mina farahani
    - |
      U: Last winter's was merino and it bobbled within a month. Not that again. What lasts?
      A: Shetland, by far.
      U: Fine. In heather. => fibre=shetland | main_colour=heather
      A: Any accent colours?
      U: Moss => contrast_colours=Moss
      U: plus a little gold at the cuffs, and no leather bits on the arms, I can't put those in the wash => contrast_colours=Moss, gold | elbow_patches=false
- business: memory quilts from old clothes
  slots:
    - {name: contactName}
    - {name: clothesOwner, description: "whose clothes go into the quilt"}
    - {name: garments, type: list, description: "kinds of clothing sent in"}
    - {name: garmentCount, type: number}
    - {name: quiltCount, type: number}
    - {name: quiltSize, values: {cot: "for a baby", lap: "for a chair or sofa", bed: "covers a full bed"}}
    - {name: stitchedWords}
    - {name: returnScraps, type: boolean}
    - {name: sendInDate, type: date, description: "when the clothes will be posted to us"}
    - {name: finishDate, type: date}
  people: [contactName, clothesOwner]
  chats:
    - |
      U: We lost my dad, Alun Prosser, in January. I have 26 of his things, mainly shirts and ties, and I'd like a quilt each for me and my sister. => clothesOwner=Alun Prosser | garmentCount=26 | garments=shirts, ties | quiltCount=2
      A: I'm so sorry. How big?
      U: to go over our knees watching telly => quiltSize=lap
      A: Shall we send back the offcuts?
      U: every thread please => returnScraps=true
      A: And your name?
      U: Nia Prosser => contactName=Nia Prosser
    - |
      A: Whose clothes are they?
      U: Matilda => clothesOwner=Matilda
      A: What sort?
      U: babygros, bibs => garments=babygros, bibs
      A: Any wording?
      U: our first year => stitchedWords=our first year
      A: When will you post them?
      U: monday => sendInDate=monday
      U: her christening gown too => garments=babygros, bibs, christening gown
    - |
      U: need it done by 1 Dec, can mail stuff 10 Oct => finishDate=1 Dec | sendInDate=10 Oct
      A: Fine. How many items, and how many quilts?
      U: 45, 1 => garmentCount=45 | quiltCount=1
      A: What are they?
      U: band tees, all mine. Zeke Abernathy => garments=band tees | clothesOwner=Zeke Abernathy | contactName=Zeke Abernathy
      A: Leftover fabric?
      U: bin it => returnScraps=false
    - |
      U: hello, my grandmother Kamla Devi leave many saris and shawls, i want big one for the double mattress so my mother can sleep under, my name is Anju => clothesOwner=Kamla Devi | garments=saris, shawls | quiltSize=bed | contactName=Anju
      A: How many pieces?
      U: 11 => garmentCount=11
      U: mother want keep the shawls. so only saris, 8 => garments=saris | garmentCount=8
    - |
      A: We could finish by 14 March or 28 March.
      U: the first, mothers day is in between => finishDate=14 March
      A: Then we'd need the parcel sent by 1 Feb.
      U: ill post it that day => sendInDate=1 Feb
      A: Cot, lap or bed?
      U: middle => quiltSize=lap
    - |
      U: my son's football kits from age 5 to 18, he's off to uni => garments=football kits
      A: What's his name?
      U: Jayden Boateng => clothesOwner=Jayden Boateng
      A: Stitch anything on?
      U: Rovers Till I Die => stitchedWords=Rovers Till I Die
      U: he says that's cringe. no words => stitchedWords=none
      A: Deadline?
      U: whenever => finishDate=dontcare
    - |
      A: How many quilts would you like?
      U: 4 => quiltCount=4
      A: And how many things are you sending?
      U: 30 => garmentCount=30
      A: That's only enough for four small ones.
      U: thats fine theyre for the great grandbabies cribs => quiltSize=cot
      A: Who do I write to?
      U: Eudora Blackwood => contactName=Eudora Blackwood
    - |
      U: The last firm threw away what was left of my husband's uniform without asking. I will want ALL remnants back. His name was Piet Joubert. => returnScraps=true | clothesOwner=Piet Joubert
      A: You have my word. What remains?
      U: Jumpers, pyjamas and a dressing gown. => garments=Jumpers, pyjamas, dressing gown
      A: Would you like words on it?
      U: Goodnight my love => stitchedWords=Goodnight my love
    - |
      U: Contact: Lucía Ferreyra; Clothes of: Abuelo Tito; Items: 18; Size: bed; Posting: 5 June => contactName=Lucía Ferreyra | clothesOwner=Abuelo Tito | garmentCount=18 | quiltSize=bed | sendInDate=5 June
      A: Ready by 30 August?
      U: OK => finishDate=30 August
      A: Scraps back?
      U: Either way => returnScraps=dontcare
    - |
      U: can you use denim
      A: Yes, it wears well.
      U: great so jeans, aprons and scarves => garments=jeans, aprons, scarves
      A: When will they go in the post?
      U: this friday => sendInDate=this friday
      U: i opened the wardrobe and it still smells of her and i just cant yet, im sorry. take the date off, ill come back when im ready => sendInDate=none
    - |
      U: one for each of the triplets out of their old school dresses theyre turning 21 on 9 may and i want them a week before so 2 may => quiltCount=3 | garments=school dresses | finishDate=2 may
      A: Lap is £180 each, bed £340.
      U: times three so the cheaper => quiltSize=lap
      A: Your name?
      U: comfort adjei => contactName=comfort adjei
    - |
      A: Who is this in memory of?
      U: Hiroshi Kaneda => clothesOwner=Hiroshi Kaneda
      A: And who am I speaking to?
      U: his neighbour, Pat Lomax. its for his wife Emi => contactName=Pat Lomax
      A: Some people choose Always With You, or Gone Fishing.
      U: oh the second, thats him exactly => stitchedWords=Gone Fishing
    - |
      U: 60 marathon shirts 🏃 one giant duvet sized quilt => garmentCount=60 | garments=marathon shirts | quiltCount=1 | quiltSize=bed
      A: Words?
      U: 26.2 and never again => stitchedWords=26.2 and never again
      A: Want the backs of the shirts returned?
      U: god no the point is to get rid => returnScraps=false
      U: recount, 57 => garmentCount=57
    - |
      U: Our ward sister, Bridie Nolan, retires on 31 July, and we have quietly gathered her old scrubs and tunics. We should need it by 25 July. => clothesOwner=Bridie Nolan | garments=scrubs, tunics | finishDate=25 July
      A: What size?
      U: Whatever the fabric allows. => quiltSize=dontcare
      A: When can you send them?
      U: Tomorrow. No, Wednesday. => sendInDate=Wednesday
    - |
      U: 2 quilts => quiltCount=2
      A: From what?
      U: hoodies n flannels => garments=hoodies, flannels
      U: my brother wants one as well => quiltCount=3
      A: Add a matching cushion?
      U: not sure yet
      U: swap flannels for polos => garments=hoodies, polos
- business: pearl necklace maker
  slots:
    - {name: client}
    - {name: pearl, values: {freshwater: "affordable river pearls", akoya: "classic Japanese white", tahitian: "dark grey to black", south sea: "large and golden"}}
    - {name: min_mm, type: number, description: "smallest pearl"}
    - {name: max_mm, type: number, description: "largest pearl"}
    - {name: strands, type: number}
    - {name: length}
    - {name: clasp, values: [hook, magnetic, ball]}
    - {name: knotted, type: boolean, description: "a knot between each pearl"}
    - {name: budget}
    - {name: viewing, type: date}
    - {name: wear_on, type: date, description: "day of the occasion"}
  people: [client]
  chats:
    - |
      U: It's our 30th anniversary on 6 October and I'd like to give my wife Helen a double row, the dark ones, for no more than £2,000. => wear_on=6 October | strands=2 | pearl=tahitian | budget=£2,000
      A: Would you like to see some on 2 Sept or 9 Sept?
      U: The sooner. => viewing=2 Sept
      A: Any thoughts on the fastening?
      U: She has arthritis, so one that just snaps together by itself. => clasp=magnetic
      A: Your name?
      U: Desmond Achterberg => client=Desmond Achterberg
    - |
      A: How big at the centre?
      U: 9 => max_mm=9
      A: Tapering down to?
      U: 5 => min_mm=5
      A: How long overall?
      U: 18 inches => length=18 inches
      A: Tied between each?
      U: yes i dont want them all over the floor if it snaps => knotted=true
    - |
      U: im a guy, want a short single strand like the singers wear, cheapest pearls u do, 16in => strands=1 | pearl=freshwater | length=16in
      A: Size?
      U: 6 to 7mm => min_mm=6 | max_mm=7
      A: Knots?
      U: nah want them touching => knotted=false
      A: Name?
      U: Dante Okoro => client=Dante Okoro
    - |
      U: can i come look saturday? wedding is 14 june => viewing=saturday | wear_on=14 june
      A: Yes. Akoya are about $900, freshwater $200.
      U: my mum wore japanese ones at hers in 1988 and i always loved them in the photos so those, and i can go to $1000 => pearl=akoya | budget=$1000
      A: Hook, magnetic or ball?
      U: the round one => clasp=ball
    - |
      U: 3 rows, nothing under 8, nothing over 10 => strands=3 | min_mm=8 | max_mm=10
      A: That will be heavy.
      U: 2 then => strands=2
      A: Type?
      U: the big champagne coloured australian ones => pearl=south sea
      A: Budget?
      U: not a concern => budget=dontcare
    - |
      A: Good day. Who do I have the pleasure of helping?
      U: Zeynep Karaosmanoğlu => client=Zeynep Karaosmanoğlu
      A: What do you have in mind?
      U: very long like in 1920s, 120 cm, i will wear for new year's eve at gatsby party, my friend has 90 and is not enough => length=120 cm | wear_on=new year's eve
      A: Clasp?
      U: any, it goes over the head => clasp=dontcare
    - |
      U: The magnet on the one I bought elsewhere let go on the escalator and I lost the lot. Never again. Give me the old fish-shaped catch. => clasp=hook
      A: Understood. Knotted?
      U: Obviously => knotted=true
      A: What would you like to spend?
      U: Insurance paid 650 but I'll go to 800 => budget=800
      A: Come and see on Thursday?
      U: Friday => viewing=Friday
    - |
      U: for my goddaughter's first communion, shes 8
      A: For a child I'd suggest 14 inches, with pearls from 4 to 5.
      U: perfect => length=14 inches | min_mm=4 | max_mm=5
      A: When is it?
      U: May 11 => wear_on=May 11
      A: Akoya?
      U: no she'll lose it, the river ones => pearl=freshwater
    - |
      U: Client: Mrs Perpetua Lindo. Akoya, all 7.5 mm, 45 cm, knotted. => client=Perpetua Lindo | pearl=akoya | min_mm=7.5 | max_mm=7.5 | length=45 cm | knotted=true
      A: How many rows?
      U: One. => strands=One
      U: Amend length to 50 cm. => length=50 cm
    - |
      A: When's the big day?
      U: 22 March => wear_on=22 March
      A: And when can you visit?
      U: 4 Jan => viewing=4 Jan
      U: sorry I just saw I'm in Lisbon for work that whole week and I don't know my diary after that, so cancel the visit for now => viewing=none
    - |
      U: whats the difference between tahitian and south sea
      A: The first are dark, the second golden.
      U: goth at heart so first 🖤 => pearl=tahitian
      A: Largest and smallest size?
      U: 12, 9 => max_mm=12 | min_mm=9
      A: Spend?
      U: 1.5k => budget=1.5k
      A: Name?
      U: raven oyelaran => client=raven oyelaran
    - |
      U: hello dear its maud ellery i want five rows like the old queen had close round the neck about thirteen inches and my grandson is typing this => client=maud ellery | strands=five | length=thirteen inches
      A: Which pearls?
      U: whichever you think => pearl=dontcare
      A: A ball clasp?
      U: too fiddly. the one that sticks like a fridge door => clasp=magnetic
    - |
      U: budget €300, akoya => budget=€300 | pearl=akoya
      A: Akoya start at €700, I'm afraid.
      U: oh. not those then => pearl=none
      A: Freshwater would fit.
      U: ok => pearl=freshwater
      A: Knotted is €25 more.
      U: skip it => knotted=false
    - |
      A: Your last necklace was 17 inches with a hook. The same for this one?
      U: same catch, but 20 inches => clasp=hook | length=20 inches
      A: How many strings?
      U: 2 => strands=2
      A: And the smallest pearl you'd accept?
      U: 6 => min_mm=6
    - |
      U: I get called to the bar on 24 July and my aunt Ngozi has given me £450 to spend on pearls for it, I'm Chinwe Obiora => wear_on=24 July | budget=£450 | client=Chinwe Obiora
      A: Congratulations. We're open for viewings Monday, Wednesday and Saturday.
      U: weekend => viewing=Saturday
      A: Knotted?
      U: no opinion => knotted=dontcare
- business: custom motorcycle leathers
  slots:
    - {name: rider}
    - {name: back_lettering, description: "text across the back"}
    - {name: bike}
    - {name: cut, values: {one-piece: "full suit in one", two-piece: "jacket and trousers that zip together", jacket: "top half only"}}
    - {name: hide, values: [cow, kangaroo]}
    - {name: colours, type: list}
    - {name: armour, type: list, description: "where protectors go"}
    - {name: airbag, type: boolean}
    - {name: down_payment}
    - {name: total_budget}
    - {name: measure_day, type: date}
  people: [rider]
  chats:
    - |
      U: doing my first season of club racing on a street triple 765, number 48, need a full suit in one and the rules say it has to have the inflating vest => bike=street triple 765 | cut=one-piece | airbag=true
      A: Cow is £1400, kangaroo £2100 and lighter.
      U: lighter, i need all the help i can get => hide=kangaroo
      A: Across the back?
      U: late braker => back_lettering=late braker
      A: Your name?
      U: Jago Penhale => rider=Jago Penhale
    - |
      A: What can you spend in all?
      U: £900 => total_budget=£900
      A: And today?
      U: £200 => down_payment=£200
      A: What do you need?
      U: just the top, i wear kevlar jeans => cut=jacket
      A: Protectors where?
      U: shoulders elbows => armour=shoulders, elbows
      U: spine too => armour=shoulders, elbows, spine
    - |
      U: black white and lime => colours=black, white, lime
      A: To match what bike?
      U: ninja 400 => bike=ninja 400
      A: One-piece or two?
      U: i want to be able to take the top off in the cafe => cut=two-piece
      U: and grey instead of white, it shows the flies => colours=black, grey, lime
    - |
      U: The suit is for my wife, Annika Sørlie, and should read MAMMA on the back. I ride a Gold Wing myself but hers is a Monster 821. => rider=Annika Sørlie | back_lettering=MAMMA | bike=Monster 821
      A: She could be measured on 5 May or 12 May.
      U: The latter. => measure_day=12 May
      A: Which leather?
      U: Ordinary cattle hide. => hide=cow
      A: Airbag?
      U: Whatever keeps her safest, so yes. => airbag=true
    - |
      U: 500 now, 1800 all in => down_payment=500 | total_budget=1800
      A: With an airbag it would be 2300.
      U: without then => airbag=false
      A: Name?
      U: Rui Figueiredo => rider=Rui Figueiredo
      A: Same on the back?
      U: yeah => back_lettering=Rui Figueiredo
    - |
      A: Hi, Mick in the workshop here.
      U: hi mick came off at 70 last month and the paramedics cut my old two piece to ribbons so i want a onesie this time with hips knees and chest protected => cut=one-piece | armour=hips, knees, chest
      A: Glad you're OK. Colours?
      U: dont care => colours=dontcare
      A: Come in Thursday?
      U: cast comes off thursday. friday => measure_day=friday
    - |
      U: jacket with night owls mc on it => cut=jacket | back_lettering=night owls mc
      A: What do you ride?
      U: fat boy => bike=fat boy
      A: Colour?
      U: oxblood => colours=oxblood
      U: prez says i cant have the letters til im patched in. leave the back blank => back_lettering=none
    - |
      U: hello i am small woman 150 cm and all the shop suits are too big, i want jacket plus pants with zip, please no skin of the jumping animal => cut=two-piece | hide=cow
      A: Of course. Name?
      U: Siti Nurhaliza Omar => rider=Siti Nurhaliza Omar
      A: Deposit is $300 or $600.
      U: small one => down_payment=$300
      A: Measuring day?
      U: any day => measure_day=dontcare
    - |
      U: You quoted 1,600 and now it's 1,950? My ceiling is £1,700 and not a penny over. => total_budget=£1,700
      A: Switching from kangaroo to cow gets you there.
      U: Do it => hide=cow
      A: Keep the airbag?
      U: I am not giving that up => airbag=true
    - |
      U: Rider: Kacper Nowicki / Machine: R6 / Back: KAC 77 / Colours: blue, silver / Deposit: €400 => rider=Kacper Nowicki | bike=R6 | back_lettering=KAC 77 | colours=blue, silver | down_payment=€400
      A: Hide?
      U: roo => hide=kangaroo
      A: Standard armour is knees, elbows and shoulders. OK?
      U: ok plus tailbone => armour=knees, elbows, shoulders, tailbone
    - |
      A: Your last suit was red and gold. Same scheme?
      U: keep the red, ditch the gold => colours=red
      A: Still on the Fireblade?
      U: sold it when the baby came, ive got an africa twin now which is meant to be sensible, so separates would suit better than a race suit => bike=africa twin | cut=two-piece
      A: Tape measure on the 9th?
      U: yep => measure_day=9th
      U: no cant, take it out of the diary => measure_day=none
    - |
      U: is an airbag worth it
      A: We think so. It adds 550.
      U: ill sleep on it
      A: Sure. Who's the suit for?
      U: thabo maseko => rider=thabo maseko
      A: Budget?
      U: 2k. can pay a quarter up front so 500 => total_budget=2k | down_payment=500
    - |
      U: yeah hiya i want a bomber style just the coat for my vespa primavera in cream and tan with pads at the elbows and none of that inflatable business => cut=jacket | bike=vespa primavera | colours=cream, tan | armour=elbows | airbag=false
      A: Lettering?
      U: slow lane => back_lettering=slow lane
      A: Cow or kangaroo?
      U: either => hide=dontcare
    - |
      A: What name goes on the order?
      U: Lorenzo Baldacci => rider=Lorenzo Baldacci
      A: And on the hump?
      U: Enzo => back_lettering=Enzo
      A: One-piece, two-piece or jacket?
      U: first => cut=one-piece
      A: Armour?
      U: knees, shins, ribs => armour=knees, shins, ribs
      U: not ribs, I have my own => armour=knees, shins
    - |
      U: I could pay the whole $1,500 up front, that's also my limit => down_payment=$1,500 | total_budget=$1,500
      A: We only take $500 until the fitting.
      U: ok that => down_payment=$500
      A: When can you come?
      U: next tues 🏍️ => measure_day=next tues
- business: made-to-measure dog coats
  slots:
    - {name: owner}
    - {name: dog, description: "the dog's name"}
    - {name: breed}
    - {name: back_len, description: "collar to base of tail"}
    - {name: girth, description: "around the widest part of the ribs"}
    - {name: coat_type, values: {raincoat: "thin and waterproof", winter: "padded for the cold", drying robe: "towelling for after a wash or swim", cooling: "for hot days"}}
    - {name: fabric, description: "name of the print"}
    - {name: fastening, values: [velcro, clip, poppers]}
    - {name: harness_hole, type: boolean}
    - {name: coats, type: number}
  people: [owner]
  chats:
    - |
      U: Kevin is a whippet and shivers if it drops below 15 degrees, he's 7 and refuses to go out from November to March without something on => dog=Kevin | breed=whippet | coat_type=winter
      A: Poor Kevin. How long is he, neck to tail?
      U: 55cm => back_len=55cm
      A: And round the ribs?
      U: 64cm => girth=64cm
      A: Your name?
      U: Harriet Oyinlola => owner=Harriet Oyinlola
    - |
      A: Your name, then your dog's?
      U: Bella, Max => owner=Bella | dog=Max
      A: What does Max need?
      U: he jumps in every pond and then gets in my car => coat_type=drying robe
      A: Prints: Rubber Duck, Old Tweed, Night Sky.
      U: ducks obviously => fabric=Rubber Duck
      A: How many?
      U: one for the car one for the house => coats=2
    - |
      U: sausage dog, 17in round 15in long => breed=sausage dog | girth=17in | back_len=15in
      A: Fastening?
      U: the ripping noise terrifies her so not that. buckle type => fastening=clip
      A: Opening for a lead?
      U: yes it attaches between her shoulders => harness_hole=true
      A: What's she called?
      U: mrs pickles => dog=mrs pickles
    - |
      U: I should like a light mackintosh for my Airedale, Montgomery. His predecessor, Wellington, had one of yours for 11 years. I am Giles Farquhar. => coat_type=raincoat | breed=Airedale | dog=Montgomery | owner=Giles Farquhar
      A: Wellington's was in Racing Green with poppers. The same?
      U: The same cloth, but Velcro; my fingers are not what they were. => fabric=Racing Green | fastening=velcro
      A: Harness hole?
      U: He wears only a collar. => harness_hole=false
    - |
      U: 3 coats for 3 pugs all same size => coats=3 | breed=pugs
      A: Which type?
      U: they overheat in summer 🥵 => coat_type=cooling
      A: Girth and back?
      U: 52 31 => girth=52 | back_len=31
      U: back is 33 he was curled up => back_len=33
      A: Print?
      U: any => fabric=dontcare
    - |
      A: Who's the coat for?
      U: Señor Beans => dog=Señor Beans
      A: What kind of dog?
      U: vet thinks lurcher cross => breed=lurcher cross
      A: Raincoat is £38, winter £56.
      U: money's tight so the first for now => coat_type=raincoat
      A: And you are?
      U: Itzel Barragán => owner=Itzel Barragán
    - |
      U: The coat came and it does not meet under his belly. I gave you 82 cm and somebody has sewn 72. Make it again at 82 cm. => girth=82 cm
      A: I'm sorry. Is this Tank, in Red Alert?
      U: Yes => dog=Tank | fabric=Red Alert
      A: Anything to change?
      U: You forgot the slot for his harness too => harness_hole=true
    - |
      U: hello my dog is shiba inu name Yuzu, we move from singapore to edinburgh and she never see snow, i like the cloth called autumn leaves => breed=shiba inu | dog=Yuzu | coat_type=winter | fabric=autumn leaves
      A: Velcro, clip or poppers?
      U: the press button => fastening=poppers
      A: Measurements?
      U: i measure tonight when she is calm
    - |
      U: Owner: Dafydd Rees; Dog: Megan; Breed: corgi; Back: 48cm; Girth: 62cm => owner=Dafydd Rees | dog=Megan | breed=corgi | back_len=48cm | girth=62cm
      A: Style?
      U: It's Wales. Waterproof. => coat_type=raincoat
      A: A second is half price.
      U: Two then. => coats=Two
    - |
      U: robe in hot dog print => coat_type=drying robe | fabric=hot dog
      A: That print's sold out.
      U: aw. take it off ill browse => fabric=none
      A: Fastening?
      U: whichever => fastening=dontcare
      U: ok found one, polka party => fabric=polka party
    - |
      A: What's the measurement along the spine?
      U: 29 inches => back_len=29 inches
      A: Around the chest?
      U: same oddly enough => girth=29 inches
      A: Breed?
      U: greyhound, raced as Ballymac Flyer but at home hes Steve => breed=greyhound | dog=Steve
      A: Hole for the harness?
      U: dont mind => harness_hole=dontcare
    - |
      U: im the dog walker ordering for my client so put her down not me shes called ottoline pryce and the dog is a cockapoo called teddy => owner=ottoline pryce | breed=cockapoo | dog=teddy
      A: What's it for?
      U: not cold he just gets soaked in the drizzle => coat_type=raincoat
      A: Clips are the most secure.
      U: go with those => fastening=clip
    - |
      U: our rescue needs 12 padded coats => coats=12 | coat_type=winter
      A: One breed?
      U: all staffies => breed=staffies
      A: Contact?
      U: Mbali Zungu => owner=Mbali Zungu
      U: two got adopted today!! => coats=10
    - |
      U: do you do cats
      A: Only dogs, sorry.
      U: fair, Luna would shred it anyway. the beagle then, Humphrey => breed=beagle | dog=Humphrey
      A: Raincoat, winter, drying robe or cooling?
      U: last one => coat_type=cooling
      A: Harness opening?
      U: no he wears it over the top => harness_hole=false
    - |
      U: puppy coat, 25cm back, in little stars => back_len=25cm | fabric=little stars
      A: How old, and what breed?
      U: 10 weeks, great dane => breed=great dane
      A: It won't fit for long.
      U: yeah youre right he grew 4cm since last tuesday, scrap the measurement and ill send a new one when he slows down => back_len=none

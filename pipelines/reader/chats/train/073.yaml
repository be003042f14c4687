- business: house and shop signs
  slots:
    - {name: wording, description: "what the sign says"}
    - {name: material, values: [slate, oak, brass, acrylic]}
    - {name: lettering, values: {script: "flowing, joined", serif: "traditional", block: "plain capitals"}}
    - {name: width}
    - {name: height}
    - {name: illuminated, type: boolean}
    - {name: needed_by, type: date}
  chats:
    - |
      U: 20cm tall 45cm across, that dark grey welsh stone => height=20cm | width=45cm | material=slate
      A: What should it say?
      U: dun roamin => wording=dun roamin
      A: Any preference on lettering?
      U: not really => lettering=dontcare
      A: Lit?
      U: no => illuminated=false
    - |
      U: The last firm charged £340 and spelt it wrong. It is The Old Forge, and I want it to look handwritten. => wording=The Old Forge | lettering=script
      A: Brass or oak would suit.
      U: The former. => material=brass
      A: Ready 4 March or 18 March?
      U: The sooner, obviously. => needed_by=4 March
    - |
      U: perspex shopfront sign, has to glow at night => material=acrylic | illuminated=true
      A: Widths are 1.2m, 1.8m or 2.4m.
      U: biggest => width=2.4m
      A: Wording?
      U: curl up and dye => wording=curl up and dye
      U: landlord says no electrics ugh => illuminated=false
    - |
      U: wooden one saying Badger's Rest, not Badgers, by 9 June => material=oak | wording=Badger's Rest | needed_by=9 June
      A: Shall I add a light?
      U: how much is that
      A: £60.
      U: we'll do without. max the gate takes is 14in wide => illuminated=false | width=14in
    - |
      U: h 300mm w 600mm => height=300mm | width=600mm
      A: 300mm wide, 600mm high?
      U: NO. 600mm wide. and plain caps nothing curly => lettering=block
      A: Material?
      U: surprise me => material=dontcare
    - |
      U: plaque for the surgery, shiny gold metal you polish => material=brass
      A: Text?
      U: Please Ring and Wait => wording=Please Ring and Wait
      A: Serif, block or script?
      U: 1st => lettering=serif
      U: partners voted it down, cancel the lot => material=none | wording=none | lettering=none
    - |
      U: we move on the 3rd but sign isnt needed til the 20th => needed_by=20th
      A: May I suggest slate?
      U: no
      A: Oak?
      U: go on then, with two hoots on it => material=oak | wording=two hoots
    - |
      U: backlit OPEN LATE 90cm wide => illuminated=true | wording=OPEN LATE | width=90cm
      A: Height 25cm or 40cm?
      U: the shorter => height=25cm
      A: Any deadline?
      U: nope whenever => needed_by=dontcare
    - |
      U: Neighbour has oak and it rotted in 2 years. Plastic for me. => material=acrylic
      A: Lettering?
      U: Like Times New Roman, with the little feet => lettering=serif
      A: And the words?
      U: Far Enough => wording=Far Enough
      U: Make that Quite Far Enough, for Friday => wording=Quite Far Enough | needed_by=Friday
    - |
      U: slate 30cm square => material=slate | width=30cm | height=30cm
      A: I can do 2 May or 11 May.
      U: latter => needed_by=11 May
      U: scrap the height til ive measured => height=none
    - |
      U: hello i want sign for my shop, name is bread and roses, with LED inside => wording=bread and roses | illuminated=true
      A: Size?
      U: door is 80cm but sign must be 150cm long => width=150cm
      A: Height?
      U: you decide => height=dontcare
      U: letters like calligraphy please => lettering=script
    - |
      U: cheapest for a no cold callers sign? => wording=no cold callers
      A: Acrylic £18, oak £35, brass £52.
      U: the £18 one => material=acrylic
      A: Illuminated?
      U: lol no => illuminated=false
    - |
      U: need it tomorrow, unlit, timber => needed_by=tomorrow | illuminated=false | material=oak
      A: Oak takes a week. Slate or brass are in stock.
      U: second one then => material=brass
      A: Saying?
      U: mind the step => wording=mind the step
    - |
      U: Width 18 inches. The 6 inches on my sketch is the height. => width=18 inches | height=6 inches
      A: Block lettering?
      U: No.
      A: Script or serif?
      U: Whichever isn't joined up. => lettering=serif
      U: And in natural stone. => material=slate
    - |
      U: Wit's End in swirly writing for 1/12 => wording=Wit's End | lettering=script | needed_by=1/12
      A: Any material in mind?
      U: no, anything => material=dontcare
      U: sale's delayed, take the date off => needed_by=none
- business: made-to-measure blinds
  slots:
    - {name: rooms, type: list}
    - {name: style, values: [roller, roman, venetian, vertical]}
    - {name: opacity, values: [sheer, dim-out, blackout]}
    - {name: width}
    - {name: drop, description: "top to bottom measurement"}
    - {name: motorised, type: boolean}
    - {name: colour}
  chats:
    - |
      U: nursery n landing, need it pitch dark => rooms=nursery, landing | opacity=blackout
      A: Roller or roman?
      U: first => style=roller
      A: Colour preference?
      U: nah => colour=dontcare
      U: add box room => rooms=nursery, landing, box room
    - |
      U: 140 drop by 95 wide, horizontal slats => drop=140 | width=95 | style=venetian
      A: Motorised?
      U: no => motorised=false
      A: Chalk, pewter or walnut?
      U: middle one => colour=pewter
    - |
      U: I want duck egg, NOT mint, you sent 3 mint samples. Soft fabric folds. => colour=duck egg | style=roman
      A: Which rooms?
      U: lounge + study + hall => rooms=lounge, study, hall
      U: swap hall for dining room => rooms=lounge, study, dining room
      A: Lining?
      U: cut the glare but not total darkness => opacity=dim-out
    - |
      U: skylight in the loft, can't reach it so remote control => rooms=loft | motorised=true
      A: Size?
      U: its 4m up. 78cm across 118cm long => width=78cm | drop=118cm
      A: Blackout?
      U: yes pls => opacity=blackout
    - |
      U: kitchen bathroom utility => rooms=kitchen, bathroom, utility
      A: Style?
      U: the kind that winds round a tube, in white => style=roller | colour=white
      U: leave out the bathroom => rooms=kitchen, utility
      A: Electric?
      U: a chain is fine => motorised=false
    - |
      U: long hanging strips for the conservatory => style=vertical | rooms=conservatory
      A: Sheer, dim-out or blackout?
      U: whichever lets in most light => opacity=sheer
      U: just saw the price. forget the whole order => style=none | rooms=none | opacity=none
    - |
      U: I work nights, not one chink of light in the bedroom please => opacity=blackout | rooms=bedroom
      A: Shall we do the ensuite, office and porch too?
      U: first two => rooms=bedroom, ensuite, office
      A: Navy is on offer.
      U: no
      U: charcoal => colour=charcoal
    - |
      U: W 1200mm D 1600mm => width=1200mm | drop=1600mm
      U: sorry other way round => width=1600mm | drop=1200mm
      A: Any style preference?
      U: not really, as long as alexa can open it => style=dontcare | motorised=true
    - |
      U: my sister has romans, hate them. tilting wooden slats for me => style=venetian
      A: Honey at £80 or ebony at £110?
      U: cheaper => colour=honey
      A: Room?
      U: snug => rooms=snug
    - |
      U: something see-through like voile, 54in wide => opacity=sheer | width=54in
      A: Drop?
      U: havent measured
      A: Colour?
      U: elephant's breath => colour=elephant's breath
      U: ok its 60in => drop=60in
    - |
      U: ochre romans, playroom and den, hand operated => colour=ochre | style=roman | rooms=playroom, den | motorised=false
      A: Ochre is out until May.
      U: drop the colour then ill think => colour=none
      A: Any view on opacity?
      U: no => opacity=dontcare
    - |
      U: old ones were 180cm, too short. want 210cm long => drop=210cm
      A: Vertical, roller or venetian?
      U: the 1st => style=vertical
      A: With a motor?
      U: oh why not => motorised=true
    - |
      U: Good morning. Guest room and pantry; the kitchen was done in 2021. => rooms=Guest room, pantry
      A: Dim-out or blackout?
      U: The latter. => opacity=blackout
      A: Colour?
      U: Oatmeal. No, on reflection, ivory. => colour=ivory
    - |
      U: battery powered roll down one for the garage => motorised=true | style=roller | rooms=garage
      A: Stock widths 60cm, 90cm, 120cm.
      U: narrowest => width=60cm
      A: Drop?
      U: same as the width => drop=60cm
    - |
      U: any colour, just no motors => colour=dontcare | motorised=false
      A: For where?
      U: attic, stairs & cloakroom => rooms=attic, stairs, cloakroom
      A: Add the lounge for 10% off?
      U: no
      U: actually only the attic => rooms=attic
- business: bespoke rings
  slots:
    - {name: buyer, description: "person giving the ring"}
    - {name: wearer, description: "person receiving it"}
    - {name: metal, values: [yellow gold, rose gold, platinum, silver]}
    - {name: stones, type: list}
    - {name: minBudget}
    - {name: maxBudget}
    - {name: look, values: [simple, ornate, vintage]}
    - {name: inscription}
  people: [buyer, wearer]
  chats:
    - |
      U: for Anjali from Tom, nothing too fancy => wearer=Anjali | buyer=Tom | look=simple
      A: Budget?
      U: £900 tops, at least £500 => maxBudget=£900 | minBudget=£500
      A: Metal preference?
      U: no => metal=dontcare
      U: opal n pearl => stones=opal, pearl
    - |
      U: the pinkish metal with sapphire + moonstone => metal=rose gold | stones=sapphire, moonstone
      A: Inscription?
      U: took you long enough => inscription=took you long enough
      U: garnet instead of the moonstone => stones=sapphire, garnet
    - |
      U: Tiffany quoted $6000, absurd. I won't go past $3500. => maxBudget=$3500
      A: Platinum or yellow gold?
      U: Former. And it should look like it's from the 1920s. => metal=platinum | look=vintage
      A: Who is it for?
      U: Wen Jing => wearer=Wen Jing
    - |
      U: Im Kofi, Abena will wear it, her sister Esi is helping choose => buyer=Kofi | wearer=Abena
      A: Emerald, ruby or topaz?
      U: first two => stones=emerald, ruby
      A: Style?
      U: loads of filigree, go wild => look=ornate
      U: lose the ruby => stones=emerald
    - |
      U: sterling, 100 to 250 => metal=silver | minBudget=100 | maxBudget=250
      A: Any stones you prefer?
      U: surprise me => stones=dontcare
      A: Engrave "forever"?
      U: no
    - |
      U: plat band for Mireille => metal=platinum | wearer=Mireille
      A: From?
      U: Luc Aubert => buyer=Luc Aubert
      U: we split up. cancel everything => metal=none | wearer=none | buyer=none
    - |
      U: treating myself! Dagny Holm, 50 next week => buyer=Dagny Holm | wearer=Dagny Holm
      A: Stones?
      U: amethyst citrine peridot => stones=amethyst, citrine, peridot
      A: Silver £300 or rose gold £780?
      U: the dearer => metal=rose gold
      U: put still here inside it => inscription=still here
    - |
      U: nothing under €2000, she'd know => minBudget=€2000
      A: And a ceiling?
      U: sky's the limit => maxBudget=dontcare
      A: Metal?
      U: classic buttery 18ct, with diamond => metal=yellow gold | stones=diamond
    - |
      U: want it like a victorian heirloom, jet and onyx, no diamonds => look=vintage | stones=jet, onyx
      A: A seed pearl would lift it.
      U: ooh add that => stones=jet, onyx, seed pearl
      A: Words inside?
      U: memento mori => inscription=memento mori
      U: too grim, take the words off => inscription=none
    - |
      U: Giver is Yusuf Demir, Leyla the recipient => buyer=Yusuf Demir | wearer=Leyla
      A: Simple, vintage or ornate?
      U: last => look=ornate
      A: Budget?
      U: max 4k min 2k => maxBudget=4k | minBudget=2k
    - |
      U: he's a plumber so clean lines no fuss. 925 is fine => look=simple | metal=silver
      A: His name?
      U: Bartek => wearer=Bartek
      A: "Always" or "Mine" inside?
      U: 1st => inscription=Always
    - |
      U: under £700, and I've a £50 voucher => maxBudget=£700
      A: Any look in mind?
      U: not really => look=dontcare
      U: bonus came!! make it £1100, aquamarine => maxBudget=£1100 | stones=aquamarine
      A: Platinum?
      U: no
    - |
      U: Her last ring was silver and turned her finger green. Coppery blush gold this time. => metal=rose gold
      A: Morganite, spinel or tourmaline?
      U: The last two. => stones=spinel, tourmaline
      A: Your name?
      U: Ines Carvalho, and she is Ruth => buyer=Ines Carvalho | wearer=Ruth
    - |
      U: between $400 and $800, art deco => minBudget=$400 | maxBudget=$800 | look=vintage
      U: forget the minimum => minBudget=none
      A: Inscription?
      U: and the sea => inscription=and the sea
    - |
      U: Noor is getting it, Hamza paying => wearer=Noor | buyer=Hamza
      A: Yellow gold, silver or platinum?
      U: 2nd => metal=silver
      A: Stones?
      U: lapis, jade and turquoise. the opposite of plain pls => stones=lapis, jade, turquoise | look=ornate
      U: no jade => stones=lapis, turquoise
- business: celebration cakes
  slots:
    - {name: occasion, values: [birthday, wedding, christening, retirement]}
    - {name: flavours, type: list}
    - {name: servings, type: number}
    - {name: tiers, type: number}
    - {name: covering, values: {fondant: "smooth rolled icing", buttercream: "soft piped", naked: "sponge left showing"}}
    - {name: gluten free, type: boolean}
    - {name: message, description: "piped on top"}
    - {name: collection, type: date}
  chats:
    - |
      U: shes turning 7, 20 kids to feed, choc n vanilla => occasion=birthday | servings=20 | flavours=choc, vanilla
      A: Gluten free?
      U: no => gluten free=false
      A: Any covering preference?
      U: no => covering=dontcare
      U: pick up sat => collection=sat
    - |
      U: We tie the knot on 14 June, collecting 13 June. 3 tiers for 110. => occasion=wedding | collection=13 June | tiers=3 | servings=110
      A: Flavours?
      U: lemon, elderflower and pistachio => flavours=lemon, elderflower, pistachio
      A: Covering?
      U: Rustic, I want to see the layers => covering=naked
      U: Raspberry in place of pistachio => flavours=lemon, elderflower, Raspberry
    - |
      U: boss is finishing work for good after 41 years, hes coeliac => occasion=retirement | gluten free=true
      A: Message?
      U: not my problem now => message=not my problem now
      A: Serves 12, 24 or 36?
      U: biggest => servings=36
    - |
      U: baptism cake, sugarpaste, single tier => occasion=christening | covering=fondant | tiers=1
      A: Thursday or Friday pickup?
      U: earlier => collection=Thursday
      U: vicar's ill, call it all off => occasion=none | covering=none | tiers=none | collection=none
    - |
      U: carrot + coffee + walnut => flavours=carrot, coffee, walnut
      A: How many?
      U: invited 40 but only 28 coming => servings=28
      U: nut allergy, walnut out => flavours=carrot, coffee
      A: And wheat?
      U: wheat's fine => gluten free=false
    - |
      U: dads 80th, write older than dirt => occasion=birthday | message=older than dirt
      A: Ginger, cherry or banana?
      U: first and last => flavours=ginger, banana
      A: Fondant?
      U: no
      U: the soft swirly frosting => covering=buttercream
    - |
      U: 60 portions over 2 levels, GF => servings=60 | tiers=2 | gluten free=true
      A: Flavour preference?
      U: surprise me => flavours=dontcare
      A: When?
      U: 5/10 => collection=5/10
    - |
      U: Your last cake was dry and cost £85. One more chance: red velvet, for next Tuesday. => flavours=red velvet | collection=next Tuesday
      A: Buttercream or fondant?
      U: The first. => covering=buttercream
      A: For how many?
      U: Me, my husband and our two boys. => servings=4
    - |
      U: cake for our nikah reception, no icing on the sides => occasion=wedding | covering=naked
      A: 2 tiers at £190 or 4 at £420?
      U: cheaper one => tiers=2
      A: Flavour?
      U: rose cardamom mango, three separate ones => flavours=rose, cardamom, mango
    - |
      U: bday cake saying Go Mia Go => occasion=birthday | message=Go Mia Go
      A: Collection?
      U: any day suits => collection=dontcare
      U: scrap the writing ill use a topper => message=none
      A: Regular flour?
      U: no she cant have it => gluten free=true
    - |
      U: toffee for 16 => flavours=toffee | servings=16
      A: Apple goes well with it.
      U: yum ok => flavours=toffee, apple
      A: Occasion?
      U: mum's hanging up her stethoscope and drawing her pension => occasion=retirement
    - |
      U: baby goes to the font on sunday so id fetch it saturday => occasion=christening | collection=saturday
      A: Text?
      U: little bean => message=little bean
      A: Serves 15 or 30?
      U: smaller => servings=15
      U: ordinary flour btw => gluten free=false
    - |
      U: five tiers, smooth like porcelain => tiers=5 | covering=fondant
      A: That's £900.
      U: yikes. 3 => tiers=3
      A: Any message preference?
      U: not really, write whatever => message=dontcare
    - |
      U: coconut & lime, without gluten, 2nd Aug => flavours=coconut, lime | gluten free=true | collection=2nd Aug
      A: Full then. 1st Aug or 4th Aug?
      U: the later => collection=4th Aug
      U: add passionfruit => flavours=coconut, lime, passionfruit
    - |
      U: its my big 3-0 🎉 => occasion=birthday
      A: Naked, buttercream or fondant?
      U: 2nd => covering=buttercream
      A: 25 servings?
      U: no
      U: 18, pipe send help on it => servings=18 | message=send help
- business: club and work uniforms
  slots:
    - {name: organisation}
    - {name: garments, type: list}
    - {name: adult_qty, type: number}
    - {name: child_qty, type: number}
    - {name: logo_method, values: [embroidered, printed]}
    - {name: logo_position, values: [chest, back, sleeve]}
    - {name: sample_first, type: boolean, description: "wants a sample before the run"}
  chats:
    - |
      U: hoodies n shorts, 22 juniors 4 coaches => garments=hoodies, shorts | child_qty=22 | adult_qty=4
      A: Club?
      U: real ale madrid => organisation=real ale madrid
      A: Logo?
      U: stitched over the heart => logo_method=embroidered | logo_position=chest
      A: Sample?
      U: no => sample_first=false
    - |
      U: I'm not paying for 30 adult aprons until I've held one => adult_qty=30 | garments=aprons | sample_first=true
      A: Printed or embroidered?
      U: latter => logo_method=embroidered
      A: Position preference?
      U: no => logo_position=dontcare
    - |
      U: kids 45 grownups 8, Little Acorns => child_qty=45 | adult_qty=8 | organisation=Little Acorns
      A: Polos, fleeces, caps?
      U: first two => garments=Polos, fleeces
      U: change fleeces to cardigans => garments=Polos, cardigans
    - |
      U: vests + jackets, logo between the shoulder blades => garments=vests, jackets | logo_position=back
      A: Embroidered is £6, printed £2.
      U: cheap one => logo_method=printed
      A: How many?
      U: 14 men, we have 3 vans => adult_qty=14
    - |
      U: tunics for Bright Smiles => garments=tunics | organisation=Bright Smiles
      A: Trousers too?
      U: no
      A: Quantity?
      U: me and two nurses => adult_qty=3
      U: head office says stop, cancel it => garments=none | organisation=none | adult_qty=none
    - |
      U: heat transfer on the upper arm, just run them no need for a proof => logo_method=printed | logo_position=sleeve | sample_first=false
      A: On what?
      U: tees sweatshirts rashguards => garments=tees, sweatshirts, rashguards
      A: Who for?
      U: salt and swell => organisation=salt and swell
    - |
      U: Last year's 50 peeled. Sewn this time please, 35 for pupils. => logo_method=embroidered | child_qty=35
      A: Garment?
      U: Blazers and ties. => garments=Blazers, ties
      A: Like a sample?
      U: I insist. => sample_first=true
      U: Also 6 for staff. => adult_qty=6
    - |
      U: we're Pitch Please, a choir => organisation=Pitch Please
      A: Adult packs come in 10, 25 or 50.
      U: middle => adult_qty=25
      A: Any preference for logo method?
      U: not really => logo_method=dontcare
    - |
      U: 12 under-9s leotards => child_qty=12 | garments=leotards
      A: Matching leggings?
      U: yes and scrunchies => garments=leotards, leggings, scrunchies
      A: Chest or back?
      U: first => logo_position=chest
      U: drop the leggings => garments=leotards, scrunchies
    - |
      U: 9 and 17
      A: So 9 adults and 17 children?
      U: no 9 is the children, 17 adults => child_qty=9 | adult_qty=17
      U: jerseys, screenprint => garments=jerseys | logo_method=printed
    - |
      U: overalls for Nowak Motors, est 1988, big logo on the rear => garments=overalls | organisation=Nowak Motors | logo_position=back
      A: How many?
      U: 7 => adult_qty=7
      A: Sample adds ten days.
      U: skip it => sample_first=false
    - |
      U: 20 youth 5 adult tracksuits => child_qty=20 | adult_qty=5 | garments=tracksuits
      U: coaches will buy their own, remove those => adult_qty=none
      A: Chest, back or sleeve?
      U: 3rd => logo_position=sleeve
    - |
      U: can you post one to check the fit first => sample_first=true
      A: Of course. Business name?
      U: the daily grind => organisation=the daily grind
      A: Items?
      U: shirts, beanies, no aprons. done in thread => garments=shirts, beanies | logo_method=embroidered
    - |
      U: gilets, put the badge wherever => garments=gilets | logo_position=dontcare
      A: Printed?
      U: no
      A: Embroidered then?
      U: yep. 11 ladies, budget 400 => logo_method=embroidered | adult_qty=11
    - |
      U: 4th Marlow Scouts need neckers => organisation=4th Marlow Scouts | garments=neckers
      A: Numbers?
      U: leaders 6 cubs 31 => adult_qty=6 | child_qty=31
      A: Sample?
      U: dont mind either way => sample_first=dontcare
      U: 33 cubs now => child_qty=33
- business: picture framer
  slots:
    - {name: artwork, description: "title or short name of the piece"}
    - {name: moulding, values: [black, natural wood, gilt, aluminium]}
    - {name: glazing, values: {standard: "ordinary glass", museum: "anti-reflective, UV blocking", acrylic: "shatterproof"}}
    - {name: mount, type: boolean}
    - {name: dropOff, type: date}
    - {name: pickUp, type: date}
    - {name: budget}
  chats:
    - |
      U: in monday out friday, ornate gold => dropOff=monday | pickUp=friday | moulding=gilt
      A: What's the piece?
      U: girl with a goose => artwork=girl with a goose
      A: Mount?
      U: no => mount=false
      A: Glass preference?
      U: no => glazing=dontcare
    - |
      U: The painting cost £2,000 and must not fade. I'll spend £250 on framing. => glazing=museum | budget=£250
      A: Natural wood or gilt?
      U: The former, with a card border. => moulding=natural wood | mount=true
      A: Bring it 3 May or 7 May?
      U: The later. => dropOff=7 May
    - |
      U: jaws poster, going over a cot so nothing that can smash => artwork=jaws poster | glazing=acrylic
      A: Frame?
      U: thin brushed metal => moulding=aluminium
      U: right to the edge no border => mount=false
    - |
      U: need it back by the 19th, can bring it the 12th => pickUp=19th | dropOff=12th
      A: Standard £15, acrylic £25, museum £70.
      U: cheapest => glazing=standard
      A: Gilt frame?
      U: no
      U: jet, matt => moulding=black
    - |
      U: my degree certificate, bare oak, under 60 quid => artwork=degree certificate | moulding=natural wood | budget=60 quid
      A: With mount it's 75.
      U: without then => mount=false
      U: actually never mind any of it => artwork=none | moulding=none | budget=none | mount=none
    - |
      U: I cannot bear reflections => glazing=museum
      A: Title of the work?
      U: Late Rain Over Nothing => artwork=Late Rain Over Nothing
      A: Any moulding preference?
      U: Surprise me => moulding=dontcare
    - |
      U: with passepartout please, normal glass, I bring tomorrow => mount=true | glazing=standard | dropOff=tomorrow
      A: Ready Wednesday or Saturday?
      U: first => pickUp=Wednesday
      A: Budget?
      U: around €90 => budget=€90
      U: sorry no wednesday, I tell you later => pickUp=none
    - |
      U: its a print of the great wave, bought in 2019 => artwork=the great wave
      A: Black, aluminium or natural wood?
      U: 2nd => moulding=aluminium
      A: Spending limit?
      U: whatever it takes => budget=dontcare
    - |
      U: rugby shirt, plexi, collecting 8/4 => artwork=rugby shirt | glazing=acrylic | pickUp=8/4
      A: When can you bring it?
      U: today if i get away by 5 => dropOff=today
      A: Mounted?
      U: go for it => mount=true
    - |
      U: wife likes gold leaf but its my study. ebony colour => moulding=black
      A: Museum or standard glass?
      U: first one => glazing=museum
      A: That's $140.
      U: $100 is my limit, just the everyday stuff => budget=$100 | glazing=standard
    - |
      U: wedding photo, matted => artwork=wedding photo | mount=true
      A: Drop-off?
      U: Thursday => dropOff=Thursday
      A: Collection?
      U: same day => pickUp=Thursday
      U: unpainted pine pls => moulding=natural wood
    - |
      U: something baroque and golden like in the Louvre => moulding=gilt
      A: For what?
      U: dogs playing poker => artwork=dogs playing poker
      A: Options at £45, £80 and £150.
      U: top one, the priciest => budget=£150
    - |
      U: Collect 30 Nov, deliver to you 21 Nov. The party is 2 Dec. => pickUp=30 Nov | dropOff=21 Nov
      A: Would you like a mount?
      U: I leave that to you. => mount=dontcare
      A: Acrylic?
      U: No.
    - |
      U: old map of Kent, uv protection, no matting => artwork=old map of Kent | glazing=museum | mount=false
      A: Black frame?
      U: fine => moulding=black
      U: hmm unpick that, ill choose in the shop on tues when i bring it => moulding=none | dropOff=tues
    - |
      U: posting it to canada so unbreakable front => glazing=acrylic
      A: Aluminium or gilt?
      U: the silvery one => moulding=aluminium
      A: Name of piece?
      U: untitled no 4 => artwork=untitled no 4
      A: Need it back on a certain day?
      U: not really => pickUp=dontcare
- business: tailor and shirtmaker
  slots:
    - {name: suit-cloth, values: [tweed, linen, flannel]}
    - {name: suit-colour}
    - {name: suit-waistcoat, type: boolean}
    - {name: suit-due, type: date}
    - {name: shirts-count, type: number}
    - {name: shirts-colours, type: list}
    - {name: shirts-cuff, values: [button, french]}
    - {name: shirts-due, type: date}
  chats:
    - |
      U: navy three piece by 6 May => suit-colour=navy | suit-waistcoat=true | suit-due=6 May
      A: Flannel or tweed?
      U: former => suit-cloth=flannel
      U: also 4 shirts, white n pink => shirts-count=4 | shirts-colours=white, pink
      A: When for?
      U: same day => shirts-due=6 May
    - |
      U: two shirts for cufflinks, by Friday => shirts-count=2 | shirts-cuff=french | shirts-due=Friday
      A: Colour preference?
      U: no => shirts-colours=dontcare
      U: and a suit in that breezy flax stuff => suit-cloth=linen
      A: Waistcoat?
      U: no => suit-waistcoat=false
    - |
      U: Harris, moss green, suit for the moors => suit-cloth=tweed | suit-colour=moss green
      A: Ready 1 Oct or 15 Oct.
      U: earlier => suit-due=1 Oct
      A: Shirts too, in cream, sage or check?
      U: first two => shirts-colours=cream, sage
      A: Also 1 Oct?
      U: no, 20 Oct => shirts-due=20 Oct
    - |
      U: shirts blue lilac ecru => shirts-colours=blue, lilac, ecru
      A: Quantity?
      U: 6, im a 16 collar => shirts-count=6
      U: suit as well, jacket and trousers only, grey => suit-waistcoat=false | suit-colour=grey
      U: ditch the lilac => shirts-colours=blue, ecru
    - |
      U: sand suit for 9 July => suit-colour=sand | suit-due=9 July
      A: Tweed, flannel or linen?
      U: last => suit-cloth=linen
      U: one shirt, same colour => shirts-count=1 | shirts-colours=sand
      U: cancel the suit, keep the shirt => suit-colour=none | suit-due=none | suit-cloth=none
    - |
      U: I own no cufflinks and never shall. Five shirts. => shirts-cuff=button | shirts-count=5
      A: By when?
      U: 12 March => shirts-due=12 March
      U: I also want a charcoal suit. => suit-colour=charcoal
      A: For 12 March too?
      U: Quite so. => suit-due=12 March
    - |
      U: suit with a vest, soft brushed wool => suit-waistcoat=true | suit-cloth=flannel
      A: Any colour in mind?
      U: surprise me => suit-colour=dontcare
      A: Shirts? 3 for £240 or 5 for £350.
      U: bigger bundle => shirts-count=5
      A: French or button cuff?
      U: 1st => shirts-cuff=french
    - |
      U: shirts by the 10th, suit by the 24th => shirts-due=10th | suit-due=24th
      A: Suit colour?
      U: midnight => suit-colour=midnight
      A: And shirts?
      U: ivory + sky => shirts-colours=ivory, sky
      U: make sky mint => shirts-colours=ivory, mint
    - |
      U: my brother got tweed, i want a suit for 35 degree heat => suit-cloth=linen
      A: Stone or tobacco?
      U: latter => suit-colour=tobacco
      A: Any shirts?
      U: no
      U: oh go on 2, barrel cuffs => shirts-count=2 | shirts-cuff=button
    - |
      U: 3 shirts double cuff black => shirts-count=3 | shirts-cuff=french | shirts-colours=black
      U: suit to match => suit-colour=black
      A: Cloth preference?
      U: not really => suit-cloth=dontcare
      A: Suit deadline?
      U: wedding's 8 Aug so 1 Aug => suit-due=1 Aug
    - |
      U: 2pc suit burgundy => suit-waistcoat=false | suit-colour=burgundy
      A: Flannel £700 or tweed £850?
      U: less expensive => suit-cloth=flannel
      U: shirts too, seven, next month => shirts-count=7 | shirts-due=next month
      U: forget the shirts => shirts-count=none | shirts-due=none
    - |
      U: shirts in peach, any cuff => shirts-colours=peach | shirts-cuff=dontcare
      A: Add a white?
      U: sure => shirts-colours=peach, white
      U: now a suit, rough country herringbone => suit-cloth=tweed
      A: Waistcoat?
      U: naturally => suit-waistcoat=true
    - |
      U: suit needed 3/11, no hurry on the shirts any time => suit-due=3/11 | shirts-due=dontcare
      A: How many shirts?
      U: a pair => shirts-count=2
      A: Suit in brown?
      U: no
      U: petrol blue => suit-colour=petrol blue
    - |
      U: Your last 4 shrank. 8 shirts, ordinary cuffs. => shirts-count=8 | shirts-cuff=button
      A: 2 Feb or 9 Feb?
      U: 2nd of those => shirts-due=9 Feb
      U: A linen suit then too, collected together => suit-cloth=linen | suit-due=9 Feb
      U: Without waistcoat => suit-waistcoat=false
    - |
      U: olive suit, 18 Dec => suit-colour=olive | suit-due=18 Dec
      U: hold off on the colour => suit-colour=none
      A: Shirts meanwhile?
      U: yeah denim, khaki and rust, one of each => shirts-colours=denim, khaki, rust | shirts-count=3
      A: Cuff preference?
      U: nope => shirts-cuff=dontcare
- business: custom dining tables
  slots:
    - {name: shape, values: [round, oval, rectangular, square]}
    - {name: timber}
    - {name: min_seats, type: number}
    - {name: max_seats, type: number}
    - {name: finish, values: [matt, gloss, unfinished]}
    - {name: extending, type: boolean}
    - {name: extras, type: list}
  chats:
    - |
      U: circular, walnut, 4 at least 6 at most => shape=round | timber=walnut | min_seats=4 | max_seats=6
      A: Extending?
      U: no => extending=false
      A: Finish preference?
      U: no => finish=dontcare
    - |
      U: up to 12 at christmas, never fewer than 5, so it needs leaves => max_seats=12 | min_seats=5 | extending=true
      A: Ash, elm or cherry?
      U: 2nd => timber=elm
      A: Extras?
      U: bench n drawer => extras=bench, drawer
      U: plus felt pads => extras=bench, drawer, felt pads
    - |
      U: I loathe shine. Egg shaped. => finish=matt | shape=oval
      A: Beech £900 or maple £1400?
      U: The cheaper. => timber=Beech
      A: Add a bench?
      U: No.
    - |
      U: oblong, leave it raw ill oil it myself => shape=rectangular | finish=unfinished
      A: Seats?
      U: room is 5m, minimum 8 => min_seats=8
      A: Wood?
      U: monkey puzzle => timber=monkey puzzle
      U: cancel, found one on ebay => shape=none | finish=none | min_seats=none | timber=none
    - |
      U: all four sides equal, mirror shine => shape=square | finish=gloss
      A: We offer stools, a glass top and a lazy susan.
      U: last two => extras=glass top, lazy susan
      A: Wood preference?
      U: not really => timber=dontcare
    - |
      U: one solid slab of yew, no moving parts => timber=yew | extending=false
      A: Oval or rectangular?
      U: first => shape=oval
      A: Seating?
      U: no more than 10 => max_seats=10
    - |
      U: 6-8 seater oak w/ castors + cable hole => min_seats=6 | max_seats=8 | timber=oak | extras=castors, cable hole
      U: swap castors for brass feet => extras=brass feet, cable hole
      A: Gloss or matt?
      U: latter => finish=matt
      A: Pull-out?
      U: yes => extending=true
    - |
      U: like king arthur's => shape=round
      A: Maximum 6, 9 or 14 seats?
      U: largest => max_seats=14
      A: Finish?
      U: high lacquer => finish=gloss
    - |
      U: had pine for 15 years, now want teak => timber=teak
      A: Any shape in mind?
      U: nah => shape=dontcare
      A: Seats?
      U: has to fit me my wife and the twins at minimum => min_seats=4
      U: and get bigger for guests => extending=true
    - |
      U: chairs runner coasters with it pls => extras=chairs, runner, coasters
      A: Timber?
      U: london plane => timber=london plane
      U: no coasters => extras=chairs, runner
      A: Finish?
      U: no coating at all => finish=unfinished
    - |
      U: max 8 min 2, ellipse => max_seats=8 | min_seats=2 | shape=oval
      A: Birch?
      U: no
      A: Sycamore or larch?
      U: the first => timber=Sycamore
      U: remove the upper limit for now => max_seats=none
    - |
      U: long banquet type, fixed size => shape=rectangular | extending=false
      A: Finish?
      U: flat, non reflective => finish=matt
      A: Fancy a matching sideboard?
      U: tempted. yes => extras=sideboard
    - |
      U: Hello, table in chestnut, for 3 to 7 persons, budget 2000 => timber=chestnut | min_seats=3 | max_seats=7
      A: Square, round or oval?
      U: The one with corners => shape=square
      A: Extending?
      U: for me is the same => extending=dontcare
    - |
      U: shiny mahogany with a butterfly leaf => finish=gloss | timber=mahogany | extending=true
      A: We can't source mahogany.
      U: strike that then => timber=none
      A: Sapele is close.
      U: if i must => timber=Sapele
    - |
      U: a disc on a pedestal, sanded only => shape=round | finish=unfinished
      A: Drawer, footrail or inlay?
      U: first two => extras=Drawer, footrail
      A: Seats?
      U: 5 tops => max_seats=5
      U: no extras after all => extras=none
- business: letterpress invitations
  slots:
    - {name: host}
    - {name: guest of honour}
    - {name: pieces, type: list, description: "items of stationery"}
    - {name: copies, type: number}
    - {name: tone, values: [formal, casual, playful]}
    - {name: foil, values: {gold: "warm yellow", silver: "cool", copper: "reddish"}}
    - {name: envelopes, type: boolean}
    - {name: proof email}
  people: [host, guest of honour]
  chats:
    - |
      U: invites + menus x80, black tie do => pieces=invites, menus | copies=80 | tone=formal
      A: Names?
      U: Thrown by Marguerite Osei for Daniel Osei => host=Marguerite Osei | guest of honour=Daniel Osei
      A: Envelopes?
      U: no => envelopes=false
      A: Foil preference?
      U: no => foil=dontcare
    - |
      U: party for Zofia, shes 6, silly and full of puns => guest of honour=Zofia | tone=playful
      A: Packs of 20, 40, 60.
      U: smallest => copies=20
      A: Proof to?
      U: kasia.w@postbox.example => proof email=kasia.w@postbox.example
    - |
      U: nothing stuffy, just laid back. shiny like a new penny => tone=casual | foil=copper
      A: Which pieces?
      U: rsvps place cards tags => pieces=rsvps, place cards, tags
      U: maps instead of tags => pieces=rsvps, place cards, maps
      A: Posting them?
      U: yes so we need something to put them in => envelopes=true
    - |
      U: 150 guests but couples share so 90 => copies=90
      A: Gold or silver?
      U: former => foil=gold
      A: Host?
      U: Ravi Menon => host=Ravi Menon
      U: its off. wipe it => copies=none | foil=none | host=none
    - |
      U: Honouring Dr Ilse Brandt; I, Peter Quill, am hosting. Strictly by Debrett's. => guest of honour=Dr Ilse Brandt | host=Peter Quill | tone=formal
      A: Invitations, programmes, bookmarks?
      U: The first two. => pieces=Invitations, programmes
      A: Copper foil?
      U: No.
    - |
      U: handing them out myself so cards only, 35 => envelopes=false | copies=35
      A: Tone preference?
      U: not really => tone=dontcare
      A: Foil?
      U: chrome looking => foil=silver
    - |
      U: proofs to jo@lark.example not my work one => proof email=jo@lark.example
      A: What do you need?
      U: save the dates n stickers => pieces=save the dates, stickers
      A: Thank-you notes too?
      U: good shout => pieces=save the dates, stickers, Thank-you notes
      U: minus stickers => pieces=save the dates, Thank-you notes
    - |
      U: Who it's for: Nana Bea. From Tolu => guest of honour=Nana Bea | host=Tolu
      A: Casual, playful or formal?
      U: 1st => tone=casual
      A: 50 for £95 or 100 for £140?
      U: the bigger lot => copies=100
    - |
      U: 24 carat look, 65 copies, with envs => foil=gold | copies=65 | envelopes=true
      U: foil is tacky says mother, take it off => foil=none
      A: Who's the star?
      U: Blessing => guest of honour=Blessing
    - |
      U: Hiro hosts. Aiko is only doing flowers => host=Hiro
      A: And it's for?
      U: himself lol => guest of honour=Hiro
      A: Tone?
      U: jokey => tone=playful
      A: Envelopes?
      U: pls => envelopes=true
    - |
      U: order of service, two hundred, dignified => pieces=order of service | copies=two hundred | tone=formal
      A: Silver, copper or gold?
      U: second => foil=copper
      A: Email?
      U: r.achebe@mail.example => proof email=r.achebe@mail.example
    - |
      U: chill backyard vibe, already got 200 envelopes at home => tone=casual | envelopes=false
      A: How many cards?
      U: 45 => copies=45
      A: Foil?
      U: surprise me => foil=dontcare
    - |
      U: shower for Carmen given by Lupe => guest of honour=Carmen | host=Lupe
      A: Carmen hosting?
      U: no! actually Pilar is taking over from Lupe => host=Pilar
      U: invites, bingo cards & labels => pieces=invites, bingo cards, labels
      A: 30 of each?
      U: perfect => copies=30
    - |
      U: The kerning on proof 2 was dreadful. Send the next to ed@vane.example => proof email=ed@vane.example
      A: Same 120 copies in gold?
      U: Number yes, but the moonlight-coloured metal => copies=120 | foil=silver
      A: Add menus?
      U: No
    - |
      U: tickets and posters, whimsical => pieces=tickets, posters | tone=playful
      A: Quantity?
      U: 70 no 75 => copies=75
      A: Envelopes?
      U: up to you => envelopes=dontcare
      U: scratch the posters => pieces=tickets
- business: pet portraits
  slots:
    - {name: petName}
    - {name: species, values: [dog, cat, horse, rabbit]}
    - {name: medium, values: [oil, watercolour, pencil, digital]}
    - {name: size}
    - {name: props, type: list, description: "things to include in the picture"}
    - {name: framed, type: boolean}
    - {name: from, description: "who gives the portrait"}
    - {name: to, description: "who receives it"}
  people: [from, to]
  chats:
    - |
      U: our cockapoo in graphite => species=dog | medium=pencil
      A: Name?
      U: sir barks a lot => petName=sir barks a lot
      A: A4 or A3?
      U: bigger => size=A3
      A: Framed?
      U: no => framed=false
    - |
      U: to Gwen from Idris, her old mare Tuesday => to=Gwen | from=Idris | species=horse | petName=Tuesday
      A: Any medium preference?
      U: no => medium=dontcare
      A: Props?
      U: rosette n saddle => props=rosette, saddle
    - |
      U: tabby, just a jpeg i can print => species=cat | medium=digital
      A: Called?
      U: toast => petName=toast
      U: give him crown cape sceptre => props=crown, cape, sceptre
      U: swap sceptre for fish => props=crown, cape, fish
    - |
      U: My bunny Clover, 8x10, ready to hang. The last artist made her look like a cat. => species=rabbit | petName=Clover | size=8x10 | framed=true
      A: Watercolour or oil?
      U: The first. => medium=watercolour
      A: Add a carrot?
      U: No.
    - |
      U: like an old master, thick paint on canvas, 50x70cm => medium=oil | size=50x70cm
      A: Subject?
      U: my greyhound Biscuit, hes 11 => species=dog | petName=Biscuit
      A: That's £640.
      U: oof cancel all that => medium=none | size=none | species=none | petName=none
    - |
      U: Sunil here, present for Meera => from=Sunil | to=Meera
      A: Pencil £60, watercolour £120, oil £300.
      U: mid priced => medium=watercolour
      A: Animal?
      U: siamese named Miso => species=cat | petName=Miso
      U: ive got my own frame => framed=false
    - |
      U: shetland pony, any size => species=horse | size=dontcare
      A: I could include a bucket, a gate or daisies.
      U: last two => props=gate, daisies
      A: Name?
      U: big trouble => petName=big trouble
    - |
      U: we have 3 cats but this is the lab, Otis => species=dog | petName=Otis
      A: Props?
      U: tennis ball + slipper => props=tennis ball, slipper
      U: no props actually => props=none
      A: Frame?
      U: yes do => framed=true
    - |
      U: Recipient Olga Petrenko, sender Marc => to=Olga Petrenko | from=Marc
      A: Medium?
      U: soft washes, aquarelle => medium=watercolour
      A: 6x8, 10x12 or 16x20?
      U: smallest => size=6x8
    - |
      U: lop eared boy called Mr Wednesday, sketch => species=rabbit | petName=Mr Wednesday | medium=pencil
      A: Any props in mind?
      U: surprise me => props=dontcare
      A: Gift?
      U: for Aoife => to=Aoife
      U: no wait for Niamh, Aoife's the giver => to=Niamh | from=Aoife
    - |
      U: kitten done on the ipad, A5 => species=cat | medium=digital | size=A5
      A: With yarn?
      U: aw yes and a teacup => props=yarn, teacup
      A: Framed?
      U: either way => framed=dontcare
    - |
      U: gelding, 16 hands, canvas about 24in => species=horse | size=24in
      A: Oil or pencil?
      U: former => medium=oil
      A: His name?
      U: Last Orders => petName=Last Orders
      U: ship it rolled in a tube => framed=false
    - |
      U: its from Bea and going to Hank => from=Bea | to=Hank
      A: Pet?
      U: pug. Noodle => species=dog | petName=Noodle
      U: leave my name off, anonymous => from=none
    - |
      U: Pickle with bow tie, pipe and monocle => petName=Pickle | props=bow tie, pipe, monocle
      A: Pickle is a...?
      U: maine coon => species=cat
      A: Size preference?
      U: not really => size=dontcare
      U: no pipe, bad example => props=bow tie, monocle
    - |
      U: pup portrait in a nice wooden surround => species=dog | framed=true
      A: Digital?
      U: no
      A: Pencil, oil or watercolour?
      U: 3rd, 30cm => medium=watercolour | size=30cm

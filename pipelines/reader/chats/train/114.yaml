- business: film developing lab
  slots:
    - {name: customer}
    - {name: stock, description: "the film's name"}
    - {name: camera}
    - {name: process, values: {C-41: "colour negative", black and white: "silver negatives", E-6: "slides"}}
    - {name: format, values: {35mm: "small canisters and disposables", medium: "120 rolls", sheet: "4x5 and larger"}}
    - {name: rolls, type: number}
    - {name: push_stops, type: number}
    - {name: scan, values: {web: "small, for phones", large: "for printing", tiff: "uncompressed, for editing"}}
    - {name: return_negs, type: boolean}
    - {name: due, type: date}
  people: [customer]
  chats:
    - |
      U: found 3 disposables from my wedding in 2009 in a drawer, colour ones, no idea if anything's on them, I only want to see them on my phone => rolls=3 | format=35mm | process=C-41 | scan=web
      A: Do you want the strips back?
      U: bin them => return_negs=false
      A: Ready Thursday, or Tuesday for £5 more.
      U: waited this long, the cheap one => due=Thursday
      A: Name?
      U: Carys Penhallow => customer=Carys Penhallow
    - |
      A: Grain Lab here.
      U: hp5 plus, 4 rolls, push 2 => stock=hp5 plus | rolls=4 | push_stops=2
      A: So mono chemistry. What size?
      U: 120 => process=black and white | format=medium
      A: Shot on?
      U: mamiya 7 => camera=mamiya 7
      A: Scans?
      U: i do my own editing so no compression => scan=tiff
    - |
      U: velvia 50, want to put them in my grandads projector => stock=velvia 50 | process=E-6 | return_negs=true
      A: How many?
      U: shot 6 but lost one in Lisbon, so 5 => rolls=5
      A: When by?
      U: no rush at all => due=dontcare
    - |
      A: Number of films, and stops over?
      U: 2 and 1 => rolls=2 | push_stops=1
      A: Which film?
      U: I normally shoot portra but it's 18 quid a roll now so these are gold 200, out of an olympus trip 35 => stock=gold 200 | camera=olympus trip 35
      A: Ordinary colour, small format, then.
      U: yep => process=C-41 | format=35mm
      U: checked the dial, no push after all, 0 => push_stops=0
    - |
      U: You scratched frames 12 to 19 of my last order. I am giving you one more chance with 8 rolls, needed by 4 May, and I want every negative back in sleeves. => rolls=8 | due=4 May | return_negs=true
      A: I'm sorry. Is this Anders Holm?
      U: That's my assistant. Vivienne Marchetti. => customer=Vivienne Marchetti
      A: May we upgrade you to print-size scans for free?
      U: You may. => scan=large
    - |
      U: do you do 4x5? got some to send => format=sheet
      A: Yes. Which process?
      U: not colour => process=black and white
      A: Brand?
      U: fomapan 100 => stock=fomapan 100
      A: Who's sending?
      U: Kenji Arakawa => customer=Kenji Arakawa
    - |
      U: hi!! first ever roll 🥹 its from a canon sure shot => rolls=1 | camera=canon sure shot
      A: What does the canister say?
      U: ultramax 400 c41 36exp => stock=ultramax 400 | process=C-41 | format=35mm
      A: Scans are £4, £8 or £14, from web to tiff.
      U: middle => scan=large
      A: Keep the negatives?
      U: whats a negative
      A: The original film. Most people keep it.
      U: oh then yes => return_negs=true
    - |
      U: I send for my professor, Ludmila Horáková, 12 films for the diapositive, she has lecture on 20 March so must be finish 17 March => customer=Ludmila Horáková | rolls=12 | process=E-6 | due=17 March
      A: Slides run on Wednesdays only: 12 March or 19 March.
      U: the first => due=12 March
      A: Scan size?
      U: it is not important => scan=dontcare
    - |
      U: tri-x pushed 3 => stock=tri-x | push_stops=3
      A: That will be very grainy.
      U: it was a gig in a cellar lit by one red bulb so grain is the least of my worries, but ok go 2 => push_stops=2
      A: Deadline?
      U: friday => due=friday
      U: zine's been postponed, drop the deadline => due=none
    - |
      A: Whose order is this?
      U: Babajide Sowande => customer=Babajide Sowande
      A: We have your envelope but no form. What's in it?
      U: two of cinestill 800t => rolls=two | stock=cinestill 800t
      A: There are three in here.
      U: oh nice, three then => rolls=three
    - |
      U: my holga leaks light so dont panic when you see it, its the fat rolls with backing paper, regular colour prints type film, seven of them, post them back after => camera=holga | format=medium | process=C-41 | rolls=seven | return_negs=true
      A: Return postage is £4.50.
      U: eh just recycle them => return_negs=false
      A: Tiffs?
      U: way too big, only for insta => scan=web
    - |
      U: order for Wren Castellano, ektar => customer=Wren Castellano | stock=ektar
      A: Camera?
      U: pentax k1000 => camera=pentax k1000
      U: wait no that roll came out of a different one and i cant remember which, leave it blank => camera=none
      A: Fine. Monday OK?
      U: 👍 => due=Monday
    - |
      U: Films: 10. Type: Delta 3200 (b/w). Size: 135. Push: 1. Scans: TIFF. Negs: hold for collection. Required: 2 June. Paid: £146. => rolls=10 | stock=Delta 3200 | process=black and white | format=35mm | push_stops=1 | scan=tiff | return_negs=true | due=2 June
      A: Who will collect?
      U: A courier, but it's under Isidora Vuković. => customer=Isidora Vuković
      U: One roll is still in the camera, so 9. => rolls=9
    - |
      U: can you cross process
      A: Yes, slide film in colour negative chemicals.
      U: do that, its provia => process=C-41 | stock=provia
      A: Colours will go green.
      U: hmm these are my sister's graduation pictures and she'll murder me, better do it the proper way as slides => process=E-6
      A: Quantity?
      U: single roll => rolls=1
    - |
      A: Same as last time, 5 rolls with large scans?
      U: same scans, 11 rolls => scan=large | rolls=11
      A: From the Leica?
      U: sold it. yashica mat now so theyre 120 => camera=yashica mat | format=medium
      A: By when?
      U: before the 9th => due=before the 9th
- business: thesis bindery
  slots:
    - {name: author}
    - {name: spineTitle, description: "short title to stamp"}
    - {name: university}
    - {name: degree}
    - {name: hardCopies, type: number}
    - {name: softCopies, type: number}
    - {name: cloth, values: [black, navy, burgundy, green]}
    - {name: foil, values: [gold, silver]}
    - {name: doubleSided, type: boolean}
    - {name: collectOn, type: date}
  people: [author]
  chats:
    - |
      U: I passed my viva!!! 4 years, 312 pages. I need 2 hardbacks for the library at Durham and 1 floppy one for my mum, it's a PhD => hardCopies=2 | university=Durham | softCopies=1 | degree=PhD
      A: Congratulations! What goes down the side?
      U: salt and empire => spineTitle=salt and empire
      A: And the name under it?
      U: Imogen Achterberg => author=Imogen Achterberg
      A: Cover?
      U: the wine coloured one => cloth=burgundy
    - |
      A: Bindery, how can I help?
      U: 3 soft by tomorrow => softCopies=3 | collectOn=tomorrow
      A: One side or both?
      U: save the trees => doubleSided=true
      A: Any hardbound?
      U: not yet, 0 => hardCopies=0
    - |
      U: My supervisor Prof Alan Reid had his in green, but the rules at Queen Mary say dark blue with gold letters, so that. I am Zhang Yiming. => university=Queen Mary | cloth=navy | foil=gold | author=Zhang Yiming
      A: Which award?
      U: MPhil => degree=MPhil
      A: Ready 9 May, or 6 May express.
      U: express => collectOn=6 May
      A: How many in boards?
      U: one for me, one for him, one for library => hardCopies=3
    - |
      U: spine: why bees sleep => spineTitle=why bees sleep
      A: Lettering colour?
      U: not gold, looks like a bible => foil=silver
      A: On?
      U: darkest you have => cloth=black
      U: supervisor says title is too jokey, use rest in social insects => spineTitle=rest in social insects
    - |
      A: Paperback count first, then hardback?
      U: 4, 2 => softCopies=4 | hardCopies=2
      A: Printing on both sides?
      U: no the examiners want the backs blank for notes => doubleSided=false
      A: Where are you submitting?
      U: did my masters at Leeds but this is for Sheffield Hallam, an EdD => university=Sheffield Hallam | degree=EdD
    - |
      U: You have stamped MSc on a doctorate and spelled me Katherine. It is DPhil, and Katarzyna Wilk. I need it redone by Friday, I have a flight on Saturday. => degree=DPhil | author=Katarzyna Wilk | collectOn=Friday
      A: I'm very sorry. Both hard copies?
      U: Yes, both. => hardCopies=2
      A: Navy and gold as before?
      U: Yes => cloth=navy | foil=gold
    - |
      U: its a surprise for my dad, he never got his bound in 1987. he's Patrick Oduya, I'm Grace => author=Patrick Oduya
      A: How lovely. Title?
      U: Roads to Nowhere => spineTitle=Roads to Nowhere
      A: Black, navy, burgundy or green?
      U: last one, he's a gardener => cloth=green
      A: Foil?
      U: whichever looks best => foil=dontcare
      A: A single hardback?
      U: yes => hardCopies=1
    - |
      U: price?
      A: Hard £32, soft £11.
      U: two of the cheap => softCopies=two
      A: When?
      U: deadline is 30 sept so 29 sept => collectOn=29 sept
      U: got an extension!! take the date off => collectOn=none
    - |
      U: good morning, my thesis of LLM is very thick, 480 page, so please print the two faces of paper, the name for cover is Farhad Rostami and short title Law of the Sea => degree=LLM | doubleSided=true | author=Farhad Rostami | spineTitle=Law of the Sea
      A: University?
      U: SOAS => university=SOAS
      A: I believe they use black. Shall I?
      U: yes follow this => cloth=black
    - |
      A: Whose work is it?
      U: Nomvula Sithebe => author=Nomvula Sithebe
      A: Copies?
      U: five hard => hardCopies=five
      A: And soft?
      U: same => softCopies=five
      A: That's £215.
      U: oof. scrap the soft ones => softCopies=none
    - |
      U: any colour, any day, I just never want to look at it again => cloth=dontcare | collectOn=dontcare
      A: Understood! Title?
      U: 1000 small cuts => spineTitle=1000 small cuts
      A: Degree and place?
      U: MA at goldsmiths => degree=MA | university=goldsmiths
    - |
      U: Ordering on behalf of the department at Strathclyde for our student Euan Baillie, EngD. Three cased copies, single sided, silver blocking. Cost code 4410-22. => university=Strathclyde | author=Euan Baillie | degree=EngD | hardCopies=Three | doubleSided=false | foil=silver
      A: Monday, Wednesday or Friday?
      U: Midweek. => collectOn=Wednesday
      U: I have reread the regulations and it must be the other foil. => foil=gold
    - |
      U: can the spine say Machine Learning for Early Sepsis Detection in Neonates
      A: Too long. Early Sepsis Detection or ML for Sepsis would fit.
      U: first => spineTitle=Early Sepsis Detection
      A: Name as it should appear?
      U: A. R. Venkataraman => author=A. R. Venkataraman
      A: Duplex?
      U: sure => doubleSided=true
    - |
      U: green n gold pls 💚 => cloth=green | foil=gold
      A: Nice.
      U: my flatmate ordered the exact same from you last week and I refuse to match her at graduation so change the cover to the dark red => cloth=burgundy
      A: How many?
      U: 1 hard 2 soft => hardCopies=1 | softCopies=2
      U: other way round sorry => hardCopies=2 | softCopies=1
    - |
      A: What qualification is it for?
      U: BArch => degree=BArch
      A: And the institution?
      U: bath => university=bath
      A: Print both sides?
      U: the drawings bleed through on thin paper and there are about 60 of them so fronts only, and I'll come in on the 14th => doubleSided=false | collectOn=14th
      U: actually dont put the degree on, its just a portfolio => degree=none
- business: rubber stamp maker
  slots:
    - {name: ord_by, description: "person ordering"}
    - {name: txt, description: "wording on the stamp"}
    - {name: fnt, description: "typeface"}
    - {name: w_mm, type: number, description: "width"}
    - {name: h_mm, type: number, description: "height"}
    - {name: mnt, description: "mount", values: {wood: "traditional handle, needs a pad", self-inking: "spring-loaded with the pad inside", embosser: "raises the paper, no ink"}}
    - {name: inks, type: list, description: "ink colours"}
    - {name: qty, type: number}
    - {name: prf, type: boolean, description: "wants a proof first"}
  people: [ord_by]
  chats:
    - |
      U: I mark 120 books a night and I'm sick of writing it so I want a stamp that says show your working, the clicky kind with the ink built in, in green => txt=show your working | mnt=self-inking | inks=green
      A: Size across, then down?
      U: 38 by 14 => w_mm=38 | h_mm=14
      A: Just the one?
      U: one each for me and my two colleagues => qty=3
      A: Want to see it before we make it?
      U: no just crack on => prf=false
    - |
      A: Stamp Works, hello.
      U: the squeezy thing that leaves a raised mark in books => mnt=embosser
      A: Wording?
      U: Library of Ada Finch => txt=Library of Ada Finch
      A: Are you Ada?
      U: her godfather, Lucian Obi => ord_by=Lucian Obi
      A: Garamond, Futura or Copperplate?
      U: the first => fnt=Garamond
    - |
      U: PAID, red, x5 => txt=PAID | inks=red | qty=5
      A: Font?
      U: any => fnt=dontcare
      U: need blue as well => inks=red, blue
    - |
      U: It's for our paper bags, to read made with love, 40 tall and 90 wide, on an old fashioned block with a knob. Our last supplier did 60 wide and it looked lost. => txt=made with love | h_mm=40 | w_mm=90 | mnt=wood
      A: Pads?
      U: brown, black and white => inks=brown, black, white
      A: White doesn't show well on kraft.
      U: drop it then => inks=brown, black
      A: Shall I email a mock-up?
      U: please => prf=true
    - |
      A: How tall should it be?
      U: 25 => h_mm=25
      A: And across?
      U: its square => w_mm=25
      A: Saying?
      U: 10th coffee free => txt=10th coffee free
      A: Lettering?
      U: american typewriter => fnt=american typewriter
    - |
      U: You sent 20 stamps that say RECIEVED. I need 20 that say RECEIVED, and this time I am checking the artwork before you go anywhere near a machine. => qty=20 | txt=RECEIVED | prf=true
      A: Our mistake. Self-inking, in violet, as before?
      U: Same mount, but black. => mnt=self-inking | inks=black
      A: Name on the order?
      U: Philomena Drake => ord_by=Philomena Drake
    - |
      U: whats cheapest
      A: Wood £9, self-inking £17, embosser £39.
      U: 9 => mnt=wood
      A: Text?
      U: havent decided
      U: ok: not my problem => txt=not my problem
      U: in comic sans 😈 => fnt=comic sans
    - |
      U: hello I need stamp for my company for sending documents to China, they always want red, words are Golden River Trading, I am Huang Meiling, 2 pieces => inks=red | txt=Golden River Trading | ord_by=Huang Meiling | qty=2
      A: The usual is 42 wide by 42 high.
      U: width ok, height only 30 => w_mm=42 | h_mm=30
      A: Mount?
      U: no preference => mnt=dontcare
    - |
      A: Who's ordering?
      U: Séamus Ó Briain => ord_by=Séamus Ó Briain
      A: And what should it print?
      U: just my name => txt=Séamus Ó Briain
      A: A proof adds two days.
      U: worth it, everyone loses the accents => prf=true
    - |
      U: save the date in great vibes, gold and navy pads => txt=save the date | fnt=great vibes | inks=gold, navy
      A: Dimensions?
      U: 70 wide no 65, the cards are only 74 => w_mm=65
      U: my fiancée has seen a blind embossed one on pinterest and now that's what we're having so no ink needed at all => mnt=embosser | inks=none
    - |
      U: reorder pls
      A: Last time was 4 of FRAGILE, 75 wide. Same?
      U: same word and size, double the number, 8 => txt=FRAGILE | w_mm=75 | qty=8
      A: Proof?
      U: seen it before so no => prf=false
    - |
      U: Please supply twelve automatic stamps for Ward 7 reading Checked by Pharmacy, in Arial. Requested by Sister Okafor; the order is in my name, Tim Laidlaw. => qty=twelve | mnt=self-inking | txt=Checked by Pharmacy | fnt=Arial | ord_by=Tim Laidlaw
      A: Heights come in 10, 18 or 22.
      U: The largest. => h_mm=22
      A: Ink?
      U: Any colour. => inks=dontcare
      U: The budget holder has cut us to ten. => qty=ten
    - |
      A: What's it for?
      U: nightclub hand stamp, word is no regrets => txt=no regrets
      A: We have UV, pink and orange skin-safe inks.
      U: the invisible one and pink => inks=UV, pink
      A: How many?
      U: one per door, 2 doors => qty=2
      U: orange instead of pink => inks=UV, orange
    - |
      U: use papyrus => fnt=papyrus
      A: Are you sure? It blurs at small sizes.
      U: ok take that off and I'll ask my designer, the size is 50 across and 20 down whatever she picks => fnt=none | w_mm=50 | h_mm=20
      A: And you are?
      U: Marguerite Sow => ord_by=Marguerite Sow
      U: she says gill sans => fnt=gill sans
    - |
      U: hi my little boy is five and wants a stamp like the post office lady with a wooden handle saying top secret just one and dont bother sending a picture => mnt=wood | txt=top secret | qty=one | prf=false
      A: Washable purple pad?
      U: oh yes washable definitely => inks=purple
      A: Name for the parcel?
      U: joelle baptiste => ord_by=joelle baptiste
- business: typewriter repair
  slots:
    - {name: owner}
    - {name: machine, description: "make and model"}
    - {name: serial}
    - {name: kind, values: [manual, electric, electronic]}
    - {name: bad keys, type: list}
    - {name: work, values: {tune-up: "clean, oil and adjust", repair: "fix one fault", restoration: "strip down and refinish like new"}}
    - {name: ribbon, values: [black, red and black, purple]}
    - {name: spend limit}
    - {name: declared value, description: "what it is insured for in transit"}
    - {name: loaner, type: boolean}
  people: [owner]
  chats:
    - |
      U: I've inherited my aunt Vera's lettera 32, no plug or anything, she wrote 3 novels on it. The e and the g stick but otherwise I want it left exactly as it is. => machine=lettera 32 | kind=manual | bad keys=e, g | work=repair
      A: How high can we go without ringing you?
      U: £80 => spend limit=£80
      A: And if the courier lost it?
      U: say £250 => declared value=£250
      A: Your name?
      U: Nadia Petrakis => owner=Nadia Petrakis
    - |
      A: Carriage Return, good day.
      U: selectric 2, hums when plugged in but needs a good clean and lube => machine=selectric 2 | kind=electric | work=tune-up
      A: Number under the carriage?
      U: 26-4471093 => serial=26-4471093
      A: Need something to type on meanwhile?
      U: yes im mid manuscript => loaner=true
    - |
      U: dead keys: shift, tab, q => bad keys=shift, tab, q
      A: On what?
      U: royal quiet de luxe => machine=royal quiet de luxe
      U: tab's fine, I had the stop in the wrong place. backspace isnt though => bad keys=shift, q, backspace
      A: Fresh ribbon?
      U: the two colour one => ribbon=red and black
    - |
      U: It is an Underwood No 5 found in a barn, solid rust, and I should like it to look as it did in 1923. Money is no object. Insure it for $600. => machine=Underwood No 5 | work=restoration | spend limit=dontcare | declared value=$600
      A: Can you read a serial?
      U: 1688204-5, I think. => serial=1688204-5
      A: It'll take four months. Would you like a stand-in?
      U: No need, it's an ornament. => loaner=false
    - |
      A: Worth, then budget?
      U: 400, 150 => declared value=400 | spend limit=150
      A: A service is 95, a full rebuild 380.
      U: well only one of those fits => work=tune-up
      A: Whose is it?
      U: Ottokar Blum => owner=Ottokar Blum
    - |
      U: my brother ax-10 has a little screen and a daisy wheel and just beeps => machine=brother ax-10 | kind=electronic
      A: Is it your brother's?
      U: lol no thats the brand. its mine, Suki Dhillon => owner=Suki Dhillon
      A: Just cure the beeping?
      U: yes => work=repair
      A: Limit?
      U: paid 15 for it so 40 quid max => spend limit=40 quid
    - |
      U: I paid you £110 in March and the space bar is skipping AGAIN. Hermes 3000. I'm not paying more than £20 and I expect a machine to use while you have it. => bad keys=space bar | machine=Hermes 3000 | spend limit=£20 | loaner=true
      A: It'll be free. Mr Lowther, isn't it?
      U: Ms. Frances Lowther. => owner=Frances Lowther
      A: Apologies. A complimentary ribbon?
      U: Plain, no red. => ribbon=black
      U: And the m has started now. => bad keys=space bar, m
    - |
      U: hello, I have Erika 10 from DDR, all mechanic, letters ü and z do not arrive to the paper, number is 1 882 340/B => machine=Erika 10 | kind=manual | bad keys=ü, z | serial=1 882 340/B
      A: We can fix those alone, or service the lot.
      U: service all, is 60 years without oil => work=tune-up
      A: Ribbon?
      U: violet if exists => ribbon=purple
    - |
      U: do you lend machines
      A: Yes, for £10 a week.
      U: ok put me down => loaner=true
      A: Name?
      U: Cormac Adeleke => owner=Cormac Adeleke
      U: neighbour's lending me hers so never mind => loaner=false
    - |
      A: What have you got?
      U: not sure, its blue
      A: Anything written on the front?
      U: silver reed 500 => machine=silver reed 500
      A: Does it have a cable?
      U: no => kind=manual
      A: What would you like done?
      U: it's for my daughter's 18th so the whole works, new paint, new rubber, shiny like it just left the factory => work=restoration
    - |
      U: insure it for 900 euros => declared value=900 euros
      A: Noted. The Valentine?
      U: yes => machine=Valentine
      U: actually I'll drive it over myself, I don't trust couriers after what they did to my lamp, so no transit value needed => declared value=none
      A: And your ceiling for the work?
      U: 200 euros => spend limit=200 euros
    - |
      U: Property of Marlow & Sons, contact Beatrice Ng. Smith Corona Coronet, mains motor, s/n 6ELD-220417. Faults: return, 7, hyphen. Authorised to $175. => owner=Beatrice Ng | machine=Smith Corona Coronet | kind=electric | serial=6ELD-220417 | bad keys=return, 7, hyphen | spend limit=$175
      A: Likely $190.
      U: Approved. => spend limit=$190
      A: Ribbon colour?
      U: Immaterial. => ribbon=dontcare
    - |
      A: Which letters misbehave?
      U: a s d => bad keys=a, s, d
      A: Spill?
      U: chai latte 😭
      A: I'd suggest a full clean and oil.
      U: do it => work=tune-up
      U: f too now => bad keys=a, s, d, f
    - |
      U: serial is H5 77120 => serial=H5 77120
      A: That doesn't match any Olympia.
      U: oh thats off the case. ignore it => serial=none
      A: Which model is it?
      U: sm9 => machine=sm9
      A: Owner?
      U: my lodger, Anselm Kiprop => owner=Anselm Kiprop
    - |
      U: i do poems for strangers on the street with an imperial good companion and the bell has stopped ringing thats all i want fixed i cant work without a machine so i need a spare => machine=imperial good companion | work=repair | loaner=true
      A: Sure. Ribbons: black £7, red and black £9, purple £12.
      U: dearest one its good for tips => ribbon=purple
      A: Cap on the bill?
      U: sixty pounds => spend limit=sixty pounds
- business: school photograph orders
  slots:
    - {name: pupil}
    - {name: teacher}
    - {name: buyer}
    - {name: school}
    - {name: proof_code}
    - {name: shot, values: {solo: "the child alone", siblings: "brothers and sisters together", class: "the whole form"}}
    - {name: backdrop, values: [grey, white, blue, woodland]}
    - {name: products, type: list}
    - {name: retouch, type: boolean}
    - {name: deliver_to, values: [school, home]}
  people: [pupil, teacher, buyer]
  chats:
    - |
      U: I've lost the slip with the code but it's Archie Bloom in Mrs Kapoor's class at Holy Trinity, the one of him on his own with 2 teeth missing => pupil=Archie Bloom | teacher=Kapoor | school=Holy Trinity | shot=solo
      A: Found him. What would you like?
      U: keyring and a mug => products=keyring, mug
      A: He has a scab on his chin. Remove it?
      U: no thats who he is => retouch=false
      A: Send it in his book bag?
      U: it'd never arrive, post it to us => deliver_to=home
    - |
      A: Smile Schools. Code, please?
      U: 7QF-k2-0918 => proof_code=7QF-k2-0918
      A: That's Lola and Max together, or each alone.
      U: together => shot=siblings
      A: Background?
      U: the trees => backdrop=woodland
      A: Who's paying?
      U: Annika Roos => buyer=Annika Roos
    - |
      U: whole year 3 group pic, west park juniors => shot=class | school=west park juniors
      A: There are two: Mr Idowu's and Miss Lane's.
      U: the man => teacher=Idowu
      A: Framed print or download?
      U: both => products=Framed print, download
    - |
      U: I am the grandmother, Sylvia Marchant, and I would like a calendar, coasters and wallet prints of Tobias Marchant-Lee. His mother Jo has already ordered her own. => buyer=Sylvia Marchant | products=calendar, coasters, wallet prints | pupil=Tobias Marchant-Lee
      A: Grey, white or blue behind him?
      U: To match his eyes, so the last. => backdrop=blue
      A: That comes to £47.
      U: Goodness. Leave out the coasters. => products=calendar, wallet prints
      A: Delivery?
      U: To my house. => deliver_to=home
    - |
      A: Child, then teacher?
      U: Hamza Qureshi, Ellen Frost => pupil=Hamza Qureshi | teacher=Ellen Frost
      A: Any touching up?
      U: can u get rid of the yoghurt on his jumper => retouch=true
      A: Yes. Free to the office, or £3.95 by post.
      U: free => deliver_to=school
    - |
      U: You have sent me 8 photos of somebody else's child. Mine is Evie Stanton, not Evie Santos, and the code on my card is B00-77XK. => pupil=Evie Stanton | proof_code=B00-77XK
      A: So sorry. At Moorside Academy?
      U: Yes => school=Moorside Academy
      A: We'll reprint. Would you like a free canvas?
      U: I'd rather have a fridge magnet => products=fridge magnet
    - |
      U: white background pls => backdrop=white
      A: Sure.
      U: hmm his shirt is white too and he looks like a floating head, try the dull one, like a rain cloud => backdrop=grey
      A: Better! Whose photo is this?
      U: Kwame Ansah => pupil=Kwame Ansah
      A: And you're Kwame's...?
      U: dad, Yaw Ansah => buyer=Yaw Ansah
    - |
      U: hello, my three childs are in Saint Bede, I want photo where all three are sitting, for send to my mother in Manila, only digital file, I am Luzviminda Reyes => school=Saint Bede | shot=siblings | products=digital file | buyer=Luzviminda Reyes
      A: Eldest child's name?
      U: Paolo Reyes => pupil=Paolo Reyes
      A: Backdrop?
      U: any is nice => backdrop=dontcare
      U: add also one poster => products=digital file, poster
    - |
      U: code 5512 AB => proof_code=5512 AB
      A: That's last year's.
      U: oh. ignore that then => proof_code=none
      A: Who teaches her now?
      U: it was Mr Bright but he left, now Oksana Lysenko => teacher=Oksana Lysenko
      A: And her name?
      U: Daisy Chain, dont laugh => pupil=Daisy Chain
    - |
      A: Would you like blemishes softened for £4?
      U: She's 15 and has threatened to leave home if anyone sees her spots, so yes, and don't send it into school whatever you do => retouch=true | deliver_to=home
      A: Portrait, or with her form?
      U: portrait => shot=solo
      U: she now says filters are fake and to leave it 🙃 => retouch=false
    - |
      U: is the bauble glass
      A: Plastic. Want one?
      U: yes and a tote bag => products=bauble, tote bag
      A: Code?
      U: zz9.plural.4 => proof_code=zz9.plural.4
      U: swap the bag for a cushion => products=bauble, cushion
    - |
      U: I'm Neil Garvey and I teach 6G at Abbey Fields, I'd like a copy of my own class for the staffroom, just leave it at the office => buyer=Neil Garvey | teacher=Neil Garvey | school=Abbey Fields | shot=class | deliver_to=school
      A: Staff get a free mounted print.
      U: Lovely, that => products=mounted print
    - |
      A: Who's in the picture?
      U: Aarav Mehta => pupil=Aarav Mehta
      A: Alone or with his sister?
      U: she's crying in that one so alone => shot=solo
      A: What shall I print?
      U: 8x10, bookmark => products=8x10, bookmark
      A: Where to?
      U: either's fine => deliver_to=dontcare
    - |
      U: mousemat + jigsaw, forest background => products=mousemat, jigsaw | backdrop=woodland
      A: Retakes are on 12 November, if you'd like another go.
      U: oh in that case empty my basket, he's blinking in all 4 and I was only buying them out of guilt. keep the background though => products=none
      A: Who shall I list for the retake?
      U: Finlay Drummond at north star primary => pupil=Finlay Drummond | school=north star primary
    - |
      U: Pupil: Sienna Adebayo / Class teacher: Mr Tom Wick / Ref: SA-4/2291 / Background: blue / Airbrush: no / Ordered by: Folake Adebayo => pupil=Sienna Adebayo | teacher=Tom Wick | proof_code=SA-4/2291 | backdrop=blue | retouch=false | buyer=Folake Adebayo
      A: Thanks. The popular choices are the family pack and the mini pack.
      U: smaller => products=mini pack
      U: my husband is paying, so put Dele Adebayo => buyer=Dele Adebayo
- business: home movie transfer
  slots:
    - {name: client}
    - {name: giftFor, description: "person who gets a copy as a present"}
    - {name: media, type: list, description: "formats being sent in"}
    - {name: itemCount, type: number, description: "tapes or reels"}
    - {name: copies, type: number}
    - {name: output, values: {usb: "memory stick", dvd: "discs", cloud: "a link to share"}}
    - {name: menuTitle}
    - {name: mouldy, type: boolean}
    - {name: originals, values: [return, recycle]}
    - {name: neededBy, type: date}
  people: [client, giftFor]
  chats:
    - |
      U: Clearing mum's loft I found 14 tapes, a mix of VHS and Hi8, and I'd love to give them to my dad Ronald for his 80th on 9 June, so I need them by 5 June => itemCount=14 | media=VHS, Hi8 | giftFor=Ronald | neededBy=5 June
      A: How does he watch things?
      U: he has a disc player and no internet => output=dvd
      A: Any white fluff on the reels?
      U: a bit on some, yes => mouldy=true
      A: What shall we call it?
      U: our wonder years => menuTitle=our wonder years
    - |
      A: Rewind Studio, hi!
      U: 6 minidv => itemCount=6 | media=minidv
      A: Stick, disc or link?
      U: something i can whatsapp to australia => output=cloud
      A: Want the tapes back?
      U: nothing to play them on, chuck em => originals=recycle
    - |
      A: How many going in, and how many sets coming out?
      U: 22, 3 => itemCount=22 | copies=3
      A: What are they?
      U: super 8 and betamax => media=super 8, betamax
      U: oh and some audio cassettes, which makes it 26 => media=super 8, betamax, audio cassettes | itemCount=26
      A: Name?
      U: Ignatius Mwangi => client=Ignatius Mwangi
    - |
      U: It is our only wedding video, from 1991, and I must have it back afterwards. It has been kept in a dry cupboard and is spotless. I am Mrs Lorna Petrie. => itemCount=1 | originals=return | mouldy=false | client=Lorna Petrie
      A: Of course. How many copies?
      U: One for us and one for each of our three children. => copies=4
      A: USB is £8 each, DVD £5.
      U: The dearer; I'm told discs are finished. => output=usb
      A: A title?
      U: Lorna and Jim 1991 => menuTitle=Lorna and Jim 1991
    - |
      U: from Shabnam Azizi, for Farid Azizi => client=Shabnam Azizi | giftFor=Farid Azizi
      A: By when?
      U: before nowruz => neededBy=before nowruz
      A: What format?
      U: dont know, little ones
      A: Does it say Video8 or VHS-C?
      U: second one => media=VHS-C
    - |
      U: Another shop had my 9 reels for 3 months and did nothing. They're 16mm. Can you or can you not do them by 1 December? => itemCount=9 | media=16mm | neededBy=1 December
      A: We can. Do they smell musty or show growth?
      U: They came out of a flooded cellar and they're furry => mouldy=true
      A: Cleaning takes longer, so 8 December.
      U: Fine => neededBy=8 December
    - |
      U: call it baby steps => menuTitle=baby steps
      A: Sweet. Is it a present?
      U: for my daughter Imani => giftFor=Imani
      U: she's 30 and would die of embarrassment, I'll keep it for myself actually, so no gift label and just 1 copy => giftFor=none | copies=1
      A: On?
      U: thumb drive => output=usb
    - |
      U: I have cassettes from Brazil, system PAL-M, type VHS, 5 units, my father playing football, he is Edson but not that one haha, I want keep the cassettes after => media=VHS | itemCount=5 | originals=return
      A: No problem. Output?
      U: whichever => output=dontcare
      A: Deadline?
      U: also whichever => neededBy=dontcare
      A: And your name?
      U: Rafaela Dos Anjos => client=Rafaela Dos Anjos
    - |
      A: What have you found?
      U: vhs, slides, floppy disks => media=vhs, slides, floppy disks
      A: We don't do floppies.
      U: ok the rest => media=vhs, slides
      A: Shall we dispose of them after?
      U: yes => originals=recycle
      U: NO my sister just screamed at me. send them back => originals=return
    - |
      U: 12 tapes to dvd => itemCount=12 | output=dvd
      A: Are they all home recordings? We can't copy films.
      U: ah, 4 are disney and one is just the 1998 world cup off the telly, so take those out and its 7 => itemCount=7
      A: One set?
      U: two => copies=two
    - |
      U: On behalf of Thornbury Rowing Club: thirty U-matic tapes, no sign of damp, online access only, to be headed Henley Years. Our archivist Paul Strand is the client. => itemCount=thirty | media=U-matic | mouldy=false | output=cloud | menuTitle=Henley Years | client=Paul Strand
      A: We could finish on 3 April or 24 April.
      U: The dinner is on the 12th, hence the earlier. => neededBy=3 April
      A: A presentation copy for anyone?
      U: Yes, our president, Dame Hilary Voss. => giftFor=Hilary Voss
    - |
      A: Who's the lucky recipient?
      U: Nonna Pina => giftFor=Nonna Pina
      A: And the sender?
      U: Gianluca Russo => client=Gianluca Russo
      A: Title ideas: Family Album, Down Memory Lane or Home Sweet Home.
      U: the lane one => menuTitle=Down Memory Lane
      U: she doesnt read english, no title at all => menuTitle=none
    - |
      U: how do i tell if its mould
      A: Look for white dust through the window.
      U: all clear 👍 => mouldy=false
      A: How many?
      U: 3 camcorder tapes => itemCount=3 | media=camcorder tapes
      U: hang on the last one does have it => mouldy=true
    - |
      U: need it by thursday its for a funeral on friday just one betamax of my uncle singing and the crematorium says it has to be on a stick => neededBy=thursday | itemCount=one | media=betamax | output=usb
      A: We'll do it. Extra copies for family?
      U: five altogether => copies=five
      A: Name?
      U: dermot loughlin => client=dermot loughlin
      A: Anything on the opening screen?
      U: my way => menuTitle=my way
    - |
      A: You asked for discs last year. Again?
      U: no, link this time => output=cloud
      A: And the tapes afterwards?
      U: not bothered => originals=dontcare
      A: We'd have it done on 18 Feb.
      U: grand => neededBy=18 Feb
- business: espresso machine workshop
  slots:
    - {name: contact_name}
    - {name: cafe, description: "business name, if any"}
    - {name: machine_model}
    - {name: grinder_model}
    - {name: fault, values: {leak: "water escaping", no heat: "stays cold", low pressure: "weak or no flow", trips power: "blows the electrics"}}
    - {name: groups, type: number, description: "brew heads"}
    - {name: shots_per_day, type: number}
    - {name: visit, values: {bench: "they bring it to us", call-out: "we go to them"}}
    - {name: appointment, type: date}
    - {name: filtered_water, type: boolean}
    - {name: parts, type: list, description: "spares to add"}
  people: [contact_name]
  chats:
    - |
      U: there's a puddle under our linea pb every morning and we do 300 coffees a day so it can't leave the counter, we're daily grind on mill street => fault=leak | machine_model=linea pb | shots_per_day=300 | visit=call-out | cafe=daily grind
      A: How many heads?
      U: 3 => groups=3
      A: Tomorrow or Thursday?
      U: asap => appointment=Tomorrow
      A: Ask for?
      U: owner's Phil but he's never in, ask for Zuzana Kral => contact_name=Zuzana Kral
    - |
      A: Workshop, Enzo speaking.
      U: gaggia classic, lights on but stone cold => machine_model=gaggia classic | fault=no heat
      A: What water goes in?
      U: straight from the tap => filtered_water=false
      A: Can you drop it in?
      U: yeah saturday => visit=bench | appointment=saturday
    - |
      U: niche zero and a bambino plus => grinder_model=niche zero | machine_model=bambino plus
      A: What's wrong?
      U: barely a dribble comes out => fault=low pressure
      A: How much use?
      U: one for me and one for my wife each morning => shots_per_day=2
      A: Want a new gasket and shower screen while it's open?
      U: just the gasket => parts=gasket
    - |
      U: Every time we switch it on the whole shop goes dark, including the till. Your man Lee was here on the 3rd and charged £140 for nothing. Send someone else on Monday. => fault=trips power | visit=call-out | appointment=Monday
      A: I'm sorry. Which shop?
      U: Two Sisters => cafe=Two Sisters
      A: The two-group Appia Life?
      U: Yes => groups=two | machine_model=Appia Life
      A: And you are?
      U: Marjorie Tembo => contact_name=Marjorie Tembo
    - |
      A: What makes the coffee, and what grinds it?
      U: rocket r58, eureka mignon => machine_model=rocket r58 | grinder_model=eureka mignon
      A: Both need work?
      U: no leave the grinder off => grinder_model=none
      A: A home visit is £70; bringing it in is free.
      U: it weighs 29 kilos, ill pay => visit=call-out
    - |
      U: need steam tip, burrs, portafilter => parts=steam tip, burrs, portafilter
      A: Burrs for which?
      U: mazzer super jolly => grinder_model=mazzer super jolly
      U: found the portafilter in the bin lol. put a drip tray instead => parts=steam tip, burrs, drip tray
      A: Account name?
      U: bean there => cafe=bean there
    - |
      U: buongiorno, I have Faema E61 of my father, one group only, she lose water from below, I use always the filter jug, I can bring with my car => machine_model=Faema E61 | groups=one | fault=leak | filtered_water=true | visit=bench
      A: A beauty. 14 May or 21 May?
      U: I am in Napoli until 18, so the second => appointment=21 May
      A: Name?
      U: Salvatore Esposito => contact_name=Salvatore Esposito
    - |
      A: Cups a day, and number of groups?
      U: 150ish and 2 => shots_per_day=150 | groups=2
      A: Is there a softener?
      U: there was, the last owner took it with him => filtered_water=false
      A: Shall I add a filter kit?
      U: how much
      A: £89.
      U: ok => parts=filter kit
    - |
      U: not leaking, its just that the gauge only gets to 4 bar => fault=low pressure
      A: Model?
      U: dual boiler => machine_model=dual boiler
      A: Which day suits?
      U: any, i wfh => appointment=dontcare
    - |
      U: engineer friday pls for cup of joe => visit=call-out | appointment=friday | cafe=cup of joe
      A: Fault?
      U: wont warm up => fault=no heat
      U: so this is embarrassing but the new girl had it on the eco timer and it's now working perfectly, cancel the visit and the day and the fault => visit=none | appointment=none | fault=none
    - |
      U: Site: Hotel Bristol. Contact: Amadou Diallo (F&B). Equipment: Black Eagle 3gr with Mythos One grinder. Volume 220/day. RO water fitted. Issue: RCD cuts out. => cafe=Hotel Bristol | contact_name=Amadou Diallo | machine_model=Black Eagle | groups=3 | grinder_model=Mythos One | shots_per_day=220 | filtered_water=true | fault=trips power
      A: We can attend on 2 July.
      U: We have a wedding that day. 3 July. => visit=call-out | appointment=3 July
      U: Amadou is off then; ask for Petra Lindt. => contact_name=Petra Lindt
    - |
      A: Who's this?
      U: Hollis Greenberg => contact_name=Hollis Greenberg
      A: For a business?
      U: I used to have a cart called Wired but this is just my kitchen one, a silvia pro x, dripping from the wand all night => machine_model=silvia pro x | fault=leak
      A: It probably needs a valve seal. Order one?
      U: yes and descaler => parts=valve seal, descaler
      A: Will you bring it?
      U: whichever is easier for you => visit=dontcare
    - |
      U: we do about 80 a day, well 120 since the station reopened => shots_per_day=120
      A: Then you're due a service. Which cafe?
      U: platform 9 => cafe=platform 9
      A: Are you on a cartridge filter?
      U: changed it last month => filtered_water=true
      A: Wednesday?
      U: 👍 => appointment=Wednesday
    - |
      U: hi its for the office machine a jura e8 the coffee comes out lukewarm at best basically cold i can put it in my boot and bring it over on the 6th im wendy achebe => machine_model=jura e8 | fault=no heat | visit=bench | appointment=6th | contact_name=wendy achebe
      A: Roughly how many cups?
      U: there are 25 staff so maybe 60 => shots_per_day=60
      A: Milk pipe and cleaning tablets?
      U: ill ask my manager
    - |
      A: Anything to add to the order?
      U: pump and o-rings => parts=pump, o-rings
      A: For?
      U: lelit mara x => machine_model=lelit mara x
      A: That's under warranty, so we'd fit those free at the workshop.
      U: oh great ill bring it in, take the parts off my bill => visit=bench | parts=none
      A: Name?
      U: Yeon-woo Seok => contact_name=Yeon-woo Seok
- business: powder coating shop
  slots:
    - {name: cust_nm, description: "customer"}
    - {name: pcs, type: list, description: "the things to coat"}
    - {name: mtl, description: "metal", values: {steel: "magnetic, rusts", aluminium: "light alloy", cast iron: "heavy and brittle"}}
    - {name: col_main, description: "main colour"}
    - {name: col_acc, description: "accent colour"}
    - {name: fin, description: "finish", values: {gloss: "mirror shine", satin: "soft sheen", matt: "no shine", textured: "rough or wrinkled"}}
    - {name: blast, type: boolean, description: "old paint or rust must be stripped"}
    - {name: drop_dt, type: date, description: "brought in"}
    - {name: rdy_dt, type: date, description: "wanted back"}
  people: [cust_nm]
  chats:
    - |
      U: I've got a frame and forks off a 1985 Raleigh, currently red with a lot of rust, and I want them in british racing green with cream on the lugs => pcs=frame, forks | blast=true | col_main=british racing green | col_acc=cream
      A: Does a magnet stick?
      U: yep => mtl=steel
      A: How shiny?
      U: want to see my face in it => fin=gloss
      A: Bring them Monday, back Friday?
      U: monday's good but I cant collect till the 22nd => drop_dt=Monday | rdy_dt=22nd
    - |
      A: Coatings, Baz here.
      U: alloy wheels, anthracite => pcs=wheels | mtl=aluminium | col_main=anthracite
      A: Matt, satin or gloss?
      U: in between => fin=satin
      A: Name?
      U: Faisal Mahmood => cust_nm=Faisal Mahmood
      U: do the calipers too, those in acid green as the contrast => pcs=wheels, calipers | col_acc=acid green
    - |
      U: brackets, fresh off the laser, bare mild steel, RAL 7016 => pcs=brackets | blast=false | mtl=steel | col_main=RAL 7016
      A: In and out?
      U: 4th, 7th => drop_dt=4th | rdy_dt=7th
      U: architect changed it to RAL 9005 => col_main=RAL 9005
    - |
      U: We have a Victorian radiator and bench ends, the terribly heavy sort that crack if dropped, under about 6 coats of paint. My wife wanted pink but we have agreed on old white. => pcs=radiator, bench ends | mtl=cast iron | blast=true | col_main=old white
      A: Finish?
      U: No shine whatever. => fin=matt
      A: We can take them on 10 March or 17 March.
      U: The earlier. => drop_dt=10 March
      A: Under?
      U: Aubrey Fenn => cust_nm=Aubrey Fenn
    - |
      A: Highlight shade first, then the base?
      U: gold, midnight blue => col_acc=gold | col_main=midnight blue
      A: On what?
      U: rocker cover => pcs=rocker cover
      A: Smooth?
      U: no that crinkly ferrari look => fin=textured
      A: Two colours adds £45.
      U: just the blue then => col_acc=none
    - |
      U: The gate you did in April is peeling already. It's coming back tomorrow, you'll strip it properly, and I want it by Saturday because the dog keeps escaping. => pcs=gate | drop_dt=tomorrow | blast=true | rdy_dt=Saturday
      A: Of course. Jet black again?
      U: Yes => col_main=Jet black
      A: Is it Mr Hendry?
      U: Moira Hendry => cust_nm=Moira Hendry
    - |
      U: table, chairs, parasol base => pcs=table, chairs, parasol base
      A: What are they made of?
      U: no idea
      A: Heavy?
      U: really light and they've never rusted => mtl=aluminium
      A: The base is usually concrete inside and can't be baked.
      U: ok without that => pcs=table, chairs
      A: Colour?
      U: duck egg => col_main=duck egg
    - |
      U: hello I am Andrius Petrauskas, I weld staircase for client Mrs Webb, is new metal already clean, she want signal white, I need back 12 September latest => cust_nm=Andrius Petrauskas | pcs=staircase | blast=false | col_main=signal white | rdy_dt=12 September
      A: Then we'd need it by 5 September.
      U: ok I bring this day => drop_dt=5 September
      A: Sheen?
      U: she did not say, any => fin=dontcare
    - |
      U: what purples have u got
      A: Candy Grape, Plum Crazy and Lilac Mist.
      U: the crazy one 💜 => col_main=Plum Crazy
      A: For?
      U: scooter deck => pcs=scooter deck
      A: When do you need it?
      U: whenever => rdy_dt=dontcare
    - |
      A: Who's the job for?
      U: Ngozi Ekwueme => cust_nm=Ngozi Ekwueme
      A: Stripping is £30, or you can do it yourself.
      U: I spent 2 weekends with a wire brush on the last one and never again, you do it. It's a bed frame, ordinary steel tube. => blast=true | pcs=bed frame | mtl=steel
      A: Colour?
      U: mustard, with the knobs in brass => col_main=mustard | col_acc=brass
      U: flip those => col_main=brass | col_acc=mustard
    - |
      U: dropping the swingarm wed => pcs=swingarm | drop_dt=wed
      A: Are the bearings out?
      U: no and they're seized solid, so forget wed, I'll tell you when I've won => drop_dt=none
      U: won. thurs => drop_dt=thurs
    - |
      U: Quote accepted for lockers and shelving, sheet steel, traffic yellow, eggshell sheen, delivery to you 3 Feb, return 14 Feb. Our order 55102. Regards, Owen Tranter => pcs=lockers, shelving | mtl=steel | col_main=traffic yellow | fin=satin | drop_dt=3 Feb | rdy_dt=14 Feb | cust_nm=Owen Tranter
      A: Do they have an existing coating?
      U: Yes, grey, which will have to come off. => blast=true
      A: That takes us to 18 Feb.
      U: Acceptable. => rdy_dt=18 Feb
    - |
      A: Gloss is standard, matt is £10 more.
      U: standard => fin=gloss
      A: Main colour?
      U: fire red => col_main=fire red
      A: And the lettering?
      U: anything that stands out, you choose => col_acc=dontcare
      A: What is it, by the way?
      U: old post box, cast iron => pcs=post box | mtl=cast iron
    - |
      U: can you do it the same as my mate dans bumper you did last month it was a gritty sort of non slip finish mine are side steps and a roof ladder => fin=textured | pcs=side steps, roof ladder
      A: His was Desert Sand. That too?
      U: no gunmetal => col_main=gunmetal
      A: Name?
      U: lewis okonedo => cust_nm=lewis okonedo
    - |
      U: lamp shade in copper by the 30th => pcs=lamp shade | col_main=copper | rdy_dt=30th
      A: Painted at the moment?
      U: no its raw spun ally => blast=false | mtl=aluminium
      U: not sure about copper now, hold off on the colour till I've seen samples => col_main=none
- business: china and ceramics mending
  slots:
    - {name: client}
    - {name: object}
    - {name: maker, description: "factory or potter"}
    - {name: pattern, description: "name of the design"}
    - {name: pieces, type: number, description: "fragments it is in"}
    - {name: missing bits, type: number}
    - {name: method, values: {invisible: "the break cannot be seen", kintsugi: "seams picked out in gold", museum: "honest and reversible"}}
    - {name: for food, type: boolean, description: "will be eaten or drunk from"}
    - {name: wanted by, type: date}
  people: [client]
  chats:
    - |
      U: My cat Mozart knocked my mother in law's Spode teapot off the dresser, it's in 7 bits, and she visits on 20 April so I need it by 18 April and she must NEVER know => maker=Spode | object=teapot | pieces=7 | wanted by=18 April | method=invisible
      A: Which design?
      U: blue italian => pattern=blue italian
      A: Anything you couldn't find?
      U: one chip off the spout => missing bits=one
      A: Is it ever used?
      U: only looked at => for food=false
    - |
      A: Mended Things, hello.
      U: want the japanese gold thing on a bowl => method=kintsugi | object=bowl
      A: How many parts?
      U: clean in half => pieces=2
      A: Will you eat from it?
      U: ramen every night => for food=true
      A: Name?
      U: Tomoko Reilly => client=Tomoko Reilly
    - |
      A: Fragments you have, and fragments lost?
      U: 12 and 3 => pieces=12 | missing bits=3
      A: What was it?
      U: a vase, moorcroft => object=vase | maker=moorcroft
      U: found two under the sofa so 14 and 1 => pieces=14 | missing bits=1
    - |
      U: I am curator at a small trust. We have a Delft charger in five sherds, none lost, and any treatment must be capable of being undone. My name is Rosamund Achebe. => maker=Delft | object=charger | pieces=five | missing bits=0 | method=museum | client=Rosamund Achebe
      A: When does it go on show?
      U: The exhibition opens 1 October; we install on 25 September and need it then. => wanted by=25 September
      A: Display only?
      U: Naturally. => for food=false
    - |
      U: gravy boat, old country roses => object=gravy boat | pattern=old country roses
      A: Royal Albert?
      U: thats the one => maker=Royal Albert
      A: Hidden repair is £90, gold is £60.
      U: cheaper => method=kintsugi
      A: By when?
      U: christmas eve => wanted by=christmas eve
    - |
      U: The removal men, Swift and Sons, smashed my figurine into 9 and have the cheek to say it was like that. It's Lladro, called Girl with Lamb. => object=figurine | pieces=9 | maker=Lladro | pattern=Girl with Lamb
      A: How upsetting. Should the joins show?
      U: Certainly not. => method=invisible
      A: It may take three months.
      U: Take as long as you like, they're paying. => wanted by=dontcare
      A: Your name?
      U: Gordon Pell => client=Gordon Pell
    - |
      U: my son made me a mug at school and i dropped it 😢 => object=mug
      A: Oh no. Who's the artist?
      U: Ollie => maker=Ollie
      A: And you?
      U: Bex Hartigan => client=Bex Hartigan
      A: Do you want to drink from it again?
      U: yes => for food=true
      U: actually itll be safer holding pens => for food=false
    - |
      U: I bring from Iran one plate of my grandmother, now is 4 piece, I thought first gold lines but my husband say no, so make it like nothing happened => object=plate | pieces=4 | method=invisible
      A: Any mark underneath?
      U: yes but I cannot read
      A: No matter. Is everything there?
      U: 2 small are lost in the suitcase => missing bits=2
      A: Ready 6 June or 27 June?
      U: the first => wanted by=6 June
    - |
      A: Who made it, and what's the design called?
      U: denby, imperial blue => maker=denby | pattern=imperial blue
      A: And it is a...?
      U: butter dish => object=butter dish
      U: no wait the butter dish is fine, its the jug => object=jug
    - |
      U: it says wedgwood on the bottom, a tureen => maker=wedgwood | object=tureen
      A: From your photo that mark is a later copy.
      U: well that's 40 years of family legend gone, take the maker off then, and mend it whichever way you like since it's worthless => maker=none | method=dontcare
      A: Will soup go in it?
      U: every sunday => for food=true
    - |
      U: what does museum style mean
      A: It's stable and reversible, and the cracks stay faintly visible.
      U: not that. the opposite, where you cant tell => method=invisible
      A: What's the piece?
      U: china dog => object=china dog
      A: In how many?
      U: body, head and one ear => pieces=3
    - |
      U: It's an anniversary present for my wife Helen, the cake stand from our wedding, broken 10 years ago, and I like the idea of the scars shining. Needed 14 February. => object=cake stand | method=kintsugi | wanted by=14 February
      A: Lovely. Who shall I put on the ticket?
      U: Me, Viktor Halloran => client=Viktor Halloran
      A: Pattern?
      U: polka dot, by emma bridgewater => pattern=polka dot | maker=emma bridgewater
      U: We'll be away that week, so 7 February => wanted by=7 February
    - |
      A: Name, please?
      U: Adwoa Frimpong => client=Adwoa Frimpong
      A: How bad is it?
      U: like 30 pieces => pieces=30
      A: Any gaps?
      U: cant tell
      A: We'll see. What was it?
      U: lamp base => object=lamp base
      U: counted properly, 23 => pieces=23
    - |
      U: sugar bowl by friday => object=sugar bowl | wanted by=friday
      A: Resin needs three weeks to cure, I'm afraid.
      U: ah ok no date then, ill buy her flowers instead and give it to her when its done => wanted by=none
      A: Design?
      U: willow => pattern=willow
    - |
      U: Item: tile panel. Maker: De Morgan. Design: Fantastic Ducks. Fragments: 16. Losses: 2. Insurer ref 90-1182. Owner: Lady Anne Coverley. => object=tile panel | maker=De Morgan | pattern=Fantastic Ducks | pieces=16 | missing bits=2 | client=Anne Coverley
      A: I'd recommend a conservation repair that can be reversed.
      U: We will put that to her.
      U: She accepts your recommendation. => method=museum
- business: architectural plan printing
  slots:
    - {name: orderedBy}
    - {name: attentionOf, description: "who receives the drawings"}
    - {name: project}
    - {name: paperSize, values: {A0: "the largest", A1: "the usual drawing sheet", A2: "half of A1", A3: "desk size"}}
    - {name: sheets, type: number, description: "drawings in one set"}
    - {name: sets, type: number}
    - {name: colour, type: boolean}
    - {name: finishing, values: {rolled: "in a tube", folded: "down to A4", laminated: "waterproof"}}
    - {name: revision}
    - {name: readyTime, type: time}
  people: [orderedBy, attentionOf]
  chats:
    - |
      U: Just uploaded 18 drawings for harbour view phase 2, need 3 sets at A1 by 4pm, they're going out on site in the rain so they need to survive that => sheets=18 | project=harbour view phase 2 | sets=3 | paperSize=A1 | readyTime=4pm | finishing=laminated
      A: Colour?
      U: just black lines => colour=false
      A: Who gets them?
      U: Declan Moynihan => attentionOf=Declan Moynihan
      A: And who's sending?
      U: Yasmin Haque => orderedBy=Yasmin Haque
    - |
      A: Plot Shop, morning.
      U: final crit today 😵 6 boards, biggest you do, full colour => sheets=6 | paperSize=A0 | colour=true
      A: 11:00 is rush rate, 14:00 is normal.
      U: crit's at 1 so rush => readyTime=11:00
      A: Folded?
      U: NO no creases, tube pls => finishing=rolled
    - |
      A: Copies of the pack, and pages in it?
      U: 5, 42 => sets=5 | sheets=42
      A: Which issue?
      U: P03 => revision=P03
      U: stop, engineer just sent P04, and its 44 pages => revision=P04 | sheets=44
    - |
      U: I'm not an architect, it's for our loft. The council want two copies of each of the 4 plans, small enough for a desk, and they have to go in a normal envelope. => project=loft | sets=two | sheets=4 | paperSize=A3 | finishing=folded
      A: Is there a red boundary line?
      U: Yes and it has to show up red => colour=true
      A: When would you like them?
      U: Any time => readyTime=dontcare
      A: Name?
      U: Colin Baptiste => orderedBy=Colin Baptiste
    - |
      U: You printed rev B when the file clearly said rev D and the brickies built a wall in the wrong place. Reprint Old Dairy, for Stan Wojcik, by 7:30. => revision=D | project=Old Dairy | attentionOf=Stan Wojcik | readyTime=7:30
      A: I'm so sorry. Two sets again?
      U: Three, one for my solicitor. => sets=Three
      A: A1?
      U: Yes. => paperSize=A1
    - |
      U: price for A1?
      A: £2 mono, £5 colour.
      U: the 2 quid, at that size => colour=false | paperSize=A1
      A: How many drawings?
      U: 9 => sheets=9
      U: actually half that size will do => paperSize=A2
    - |
      U: from Ines Carvalho to Bruno Keane => orderedBy=Ines Carvalho | attentionOf=Bruno Keane
      A: Job name?
      U: 14 acacia road => project=14 acacia road
      A: Sets?
      U: client, builder and me, one each => sets=3
      U: Bruno's left the firm, just address it to me => attentionOf=Ines Carvalho
    - |
      U: hello, for tender of Green School I need 7 set, the pipes are blue and red so cannot be grey, issue is T2, my boss Mr Lindgren say before noon => project=Green School | sets=7 | colour=true | revision=T2 | readyTime=before noon
      A: Tube or folded?
      U: must go inside ring binder => finishing=folded
      A: Your name?
      U: Nurlan Abenov => orderedBy=Nurlan Abenov
    - |
      A: We can have them at 10, 1 or 5.
      U: last is fine => readyTime=5
      A: Size?
      U: not A0, wont fit in the van. next one down => paperSize=A1
      A: Finish?
      U: however they come => finishing=dontcare
      A: Who's collecting?
      U: Tariq Benali => attentionOf=Tariq Benali
    - |
      U: laminate 2 sets for river walk => finishing=laminated | sets=2 | project=river walk
      A: With 60 sheets each, that's £840.
      U: I only meant the 3 setting out drawings not the whole lot, and at that price just roll them and we'll use a bin bag => sheets=3 | finishing=rolled
      A: Revision?
      U: C1.2 => revision=C1.2
    - |
      U: Job: Kings Cross Block 7. Rev: S4-P11. Dwgs: 27. Sets: 4. A2 mono. FAO Helen Achterberg. From: Sam Oyelowo, ext 2214. => project=Kings Cross Block 7 | revision=S4-P11 | sheets=27 | sets=4 | paperSize=A2 | colour=false | attentionOf=Helen Achterberg | orderedBy=Sam Oyelowo
      A: Ready at 3:30?
      U: Fine. => readyTime=3:30
      U: Hold on the revision, it's being reissued. Clear it until I confirm. => revision=none
    - |
      A: Who's placing the order?
      U: Freya Lindqvist => orderedBy=Freya Lindqvist
      A: Same as last week, Chapel Yard in colour?
      U: that job yes, but b&w => project=Chapel Yard | colour=false
      A: Quantity?
      U: a single set => sets=1
      A: Of?
      U: 11 => sheets=11
    - |
      U: its a garden plan just the one drawing and i want it as huge as possible with all the greens showing so my client mrs abara can see it shes the one to send it to => sheets=one | paperSize=A0 | colour=true | attentionOf=abara
      A: Title for the label?
      U: secret garden => project=secret garden
      U: dont send it to her actually ill take it round myself => attentionOf=none
    - |
      U: 8 sets by 2 => sets=8 | readyTime=2
      A: I can do 4 sets by 2, or all 8 by 4:30.
      U: the meeting starts at 2:30 and people can share, so go with the first option and I'll do without the rest => sets=4
      A: Colour or mono?
      U: whichever's loaded => colour=dontcare
    - |
      A: What's the scheme called?
      U: one tree hill => project=one tree hill
      A: Drawing issue?
      U: whats that
      A: The letter in the corner box.
      U: oh F => revision=F
      A: Shall I waterproof them?
      U: ill ask the foreman
      U: he says yes => finishing=laminated

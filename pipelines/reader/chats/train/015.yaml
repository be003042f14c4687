- business: painter and decorator
  slots:
    - {name: client_name}
    - {name: job_address, description: "where the work is"}
    - {name: areas, type: list, description: "rooms or parts of the property to be painted"}
    - {name: wall_colour}
    - {name: woodwork_colour, description: "colour for skirting, doors and frames"}
    - {name: wall_finish, values: {matt: "flat, no shine", eggshell: "a slight soft sheen", gloss: "very shiny", textured: "rough or raised surface"}}
    - {name: quote_visit, type: date, description: "day we come round to measure up and price"}
    - {name: start_date, type: date, description: "day the painting begins"}
    - {name: own_paint, type: boolean, description: "true if the client provides the paint"}
  people: [client_name]
  chats:
    - |
      U: hi need teh lounge and hallwya painting, the kids hav destroyed them => areas=lounge, hallwya
      A: They do that! Any colours in mind?
      U: sage grene on walls, skirtign just white. no shine on the walls at all pls => wall_colour=sage grene | woodwork_colour=white | wall_finish=matt
      A: Nice choice. I could pop over for a look on 4 March or 9 March.
      U: frist one => quote_visit=4 March
      A: And whereabouts are you?
      U: 27 tansy close, belper. ask for shaz => job_address=27 tansy close, belper | client_name=shaz
    - |
      A: Hello, Mick's Decorating. What needs doing?
      U: Good afternoon. I should like an estimate for the dining room. It was last done in 2009, in a peach that my late aunt adored. => areas=dining room
      A: Happy to. When shall I call round?
      U: Would Tuesday 14 January be convenient? The work itself cannot begin until 3 February. => quote_visit=Tuesday 14 January | start_date=3 February
      A: Both fine. Who am I asking for?
      U: Mrs Honoria Blakiston, at The Old Bakehouse, Crich. => client_name=Mrs Honoria Blakiston | job_address=The Old Bakehouse, Crich
    - |
      U: r u insured
      A: Fully, up to two million.
      U: k good. kitchn, bathrom, landing. alredy got 4 tins sat in the garage so use them => areas=kitchn, bathrom, landing | own_paint=true
      A: What's in the tins?
      U: duck egg, thats for the wals. actualy leave the bathrom its gettin tiled => wall_colour=duck egg | areas=kitchn, landing
    - |
      U: nursery, pale yellow walls, eggshell, start 6/10, Ifeoma Nwachukwu => areas=nursery | wall_colour=pale yellow | wall_finish=eggshell | start_date=6/10 | client_name=Ifeoma Nwachukwu
    - |
      U: can u come adn quote tmrw => quote_visit=tmrw
      A: Should manage that. Address?
      U: flat 3 88 Orchard Rd => job_address=flat 3 88 Orchard Rd
      A: Flat 8, 38 Orchard Rd, yeah?
      U: no read it agian
      A: Sorry, Flat 3, number 88. Tomorrow it is.
      U: ugh boss just put me on a shfit, mkae it thursday => quote_visit=thursday
    - |
      A: What colours are you thinking for walls and woodwork?
      U: navy / cream => wall_colour=navy | woodwork_colour=cream
      A: Smart. Are you buying the paint yourself?
      U: nope => own_paint=false
      A: No bother. Any view on the finish?
      U: coudlnt care less mate ur the expert => wall_finish=dontcare
    - |
      U: Hello I am landlord, my tenant is leaving 30 June and I need paint for bedroom and stairs starting from 2 July => areas=bedroom, stairs | start_date=2 July
      A: Can do. Most landlords go magnolia on the walls.
      U: how long time it needs for dry?
      A: About four hours a coat.
      U: ok so we take this colour you said. For doors the same like walls => wall_colour=magnolia | woodwork_colour=magnolia
      A: Righto. Name and address?
      U: Bogdan Ilieșcu, the house is 5 Ferry Street, Burton => client_name=Bogdan Ilieșcu | job_address=5 Ferry Street, Burton
    - |
      U: want my ofice walls done in charcol, start nxt monday if poss => areas=ofice | wall_colour=charcol | start_date=nxt monday
      A: I've had a cancellation so that works. Matt?
      U: nah i want it propper shiny like a mirorr => wall_finish=gloss
      A: Bold! Pencilled in.
      U: sorry jsut found out we're moving house. scrap the lot => areas=none | wall_colour=none | start_date=none | wall_finish=none
    - |
      U: hiya its Gwen Prydderch you did my sisters conservatory back in april and she wont stop going on about it so i thought id get my porch done => client_name=Gwen Prydderch | areas=porch
      A: Say hello from me! Just the porch?
      U: oh go on then the utility room as well => areas=porch, utility room
      A: I can start Aug 18th, Aug 26th or Sept 1st.
      U: middle one suits us => start_date=Aug 26th
    - |
      U: the plaster in teh spare room is realy lumpy, can u paint it with that rough sandy stuff to hide it => areas=spare room | wall_finish=textured
      A: Yep, that hides plenty. Wall colour?
      U: anythign but grey
      A: How about terracotta?
      U: ooh yess => wall_colour=terracotta
    - |
      A: Morning! After a quote?
      U: yes
      A: Which day can I come and see it?
      U: the 21st, no wiat the 22nd => quote_visit=22nd
      A: Got it. What am I looking at?
      U: master bedrom + ensuite => areas=master bedrom, ensuite
      A: And where?
      U: 140 Kedleston Aevnue => job_address=140 Kedleston Aevnue
      A: Do you want me to bring paint samples?
      U: do u charge for them
      A: No, they're free.
      U: bring em, and youll be suplying all the paint i dont drive => own_paint=false
      A: Fine. Name?
      U: Tariq => client_name=Tariq
      A: See you then, Tariq.
      U: oh swap the ensuite for the loft, wifes ordrs => areas=master bedrom, loft
    - |
      U: DOOR FRAMES AND SKIRTING IN JET BLACK. WALLS ANY COLOUR YOU HAVE LEFT OVER => woodwork_colour=JET BLACK | wall_colour=dontcare
      A: Understood. I could begin 11 November?
      U: NO GOOD IM IN HOSPITAL. START 25 NOV => start_date=25 NOV
    - |
      U: we're thinking Dusty Rose for the snug walls with just a gentle bit of sheen 😊 => wall_colour=Dusty Rose | areas=snug | wall_finish=eggshell
      A: Lovely. Will you be getting the paint in?
      U: Yes, I get 20% off through work => own_paint=true
      A: Great, so that's Dusty Rose.
      U: hmm hold off on the rose, partner's just seen the swatch and hates it. we'll have to think => wall_colour=none
    - |
      U: strat on 2027-05-10 and come price it a week on friday, thats at 9 Limekiln Yard => start_date=2027-05-10 | quote_visit=a week on friday | job_address=9 Limekiln Yard
      A: Booked. Is the woodwork being done too?
      U: ye its brown atm, want it ivroy => woodwork_colour=ivroy
      A: Will do.
      U: cheres mick
    - |
      U: do u do guttering aswell or only paint
      A: Only paint and paper, I'm afraid.
      U: fair enuf. just the celler then, dead flat finsh, ill pick up the emulsion myslef => areas=celler | wall_finish=matt | own_paint=true
      A: When do you want it started?
      U: whenver, no rush. names Declan O'Rourke btw => start_date=dontcare | client_name=Declan O'Rourke

- business: shoe shop
  slots:
    - {name: footwear, description: "kind or model of shoe wanted"}
    - {name: wantedSize, type: number}
    - {name: returnedSize, type: number, description: "size of the pair being sent back in an exchange"}
    - {name: widthFit, values: [narrow, standard, wide, extra wide]}
    - {name: colour}
    - {name: maxSpend, description: "price ceiling"}
    - {name: collectFrom, description: "branch for pick-up"}
    - {name: orderNo, description: "number of an existing order", pattern: '(?i)SH-?\d{6}'}
  people: []
  chats:
    - |
      U: lookin for chelsae boots size 9 in tan => footwear=chelsae boots | wantedSize=9 | colour=tan
      A: We stock several. Do you have a budget?
      U: no mroe than £85 => maxSpend=£85
      A: One pair matches. It is held at Leeds Briggate and at Harrogate.
      U: briggate is closr => collectFrom=Leeds Briggate
    - |
      A: Welcome to Stride. How may I assist?
      U: orderd a 6 and they pinch, need to swpa for a 7 => returnedSize=6 | wantedSize=7
      A: Please provide your order number.
      U: sh-402918 => orderNo=sh-402918
    - |
      U: My mother has very swollen feet and needs slippers in the broadest fitting you make. => footwear=slippers | widthFit=extra wide
      A: Which size does she take?
      U: She always used to be a four, but please look for a five now. => wantedSize=five
      A: Available in lilac, navy or burgundy.
      U: Can they go in the washing machine?
      A: Yes, at 30 degrees.
      U: Then the last of those colours, thank you. => colour=burgundy
    - |
      U: wat time do u shut on sundys
      A: All branches close at 4pm on Sundays.
      U: ok can u put some wellys aside at york, 11, dont mind wat colour => footwear=wellys | collectFrom=york | wantedSize=11 | colour=dontcare
    - |
      U: SH771203 loafers want 42 sending back 43 => orderNo=SH771203 | footwear=loafers | wantedSize=42 | returnedSize=43
    - |
      U: need runing shoes, my feet r realy skinny evrything slips off => footwear=runing shoes | widthFit=narrow
      A: The Pacer Lite comes in that fitting. Interested?
      U: had them b4, fell apart in 3 months
      A: There is also the Tempo Glide at £110.
      U: ya go with thsoe. 8.5 => footwear=Tempo Glide | wantedSize=8.5
      A: Colour preference?
      U: not white thats all i no
    - |
      U: wedding on the 12th and I have NO shoes 😭 silver block heels?? => colour=silver | footwear=block heels
      A: Certainly. Size and maximum price?
      U: 5, and honestly at this point money is no object => wantedSize=5 | maxSpend=dontcare
      A: Silver is sold out in a 5. Gold is available.
      U: gold works!! I'll grab them from Meadowhall => colour=gold | collectFrom=Meadowhall
    - |
      A: Please state your order number.
      U: SH-118840 sory SH-118804 => orderNo=SH-118804
      A: Found. Which size are you returning?
      U: ten => returnedSize=ten
      A: And the replacement size?
      U: same size, lenght is fine its just tight accross the toes so one width up from normal => wantedSize=ten | widthFit=wide
    - |
      U: hello, i search school shoes for my son, he has 8 years. must be black => footwear=school shoes | colour=black
      A: Size 8, correct?
      U: no no, 8 is age. foot is 2 => wantedSize=2
      A: Apologies. Width?
      U: just normal foot. i can pay until 40 pounds => widthFit=standard | maxSpend=40 pounds
    - |
      U: brouges, oxblood, undr 120 quid => footwear=brouges | colour=oxblood | maxSpend=120 quid
      A: Nothing found in that colour at that price.
      U: strech to 150 quid then => maxSpend=150 quid
      A: Still no results.
      U: ok froget oxblood => colour=none
      A: Six styles found.
      U: finaly lol
    - |
      U: can i change where i pick up order sh550137 i put wakefield by mistake it should be the huddersfield shop => orderNo=sh550137 | collectFrom=huddersfield
      A: Updated. It will arrive within two days.
      U: do i need to bring id or is the email enough
    - |
      U: u sent me a 3!!! i clealry asked for 13. these are going strait back => returnedSize=3 | wantedSize=13
      A: I apologise. Do you have the order number?
      U: its on my ohter phone hang on
      A: Take your time.
      U: SH-906652. and ill get the new ones from whichevr branch has them => orderNo=SH-906652 | collectFrom=dontcare
    - |
      A: Hello. What are you shopping for?
      U: sandles => footwear=sandles
      A: Do you need a wide fit?
      U: yep => widthFit=wide
      A: Noted. Size?
      U: 6.5 but acutally its gona rain all holiday, make it walkng boots insted => wantedSize=6.5 | footwear=walkng boots
    - |
      U: My colleague swears by your clogs, but I'm after steel toe boots for the warehouse. Work will reimburse up to £60, so that's my limit. => footwear=steel toe boots | maxSpend=£60
      A: Size and fitting, please.
      U: 12. Any fitting is OK, I wear thick socks. => wantedSize=12 | widthFit=dontcare
      A: Shall I reserve a pair at Doncaster?
      U: Please do. => collectFrom=Doncaster
    - |
      U: red balet flats 38 reguler width => colour=red | footwear=balet flats | wantedSize=38 | widthFit=standard
      A: Two styles match.
      U: wait ignor all that, lets start agian, my sister says shes got some i can borow => colour=none | footwear=none | wantedSize=none | widthFit=none
      A: Cleared. What would you like instead?
      U: got any hi tops for $70 max => footwear=hi tops | maxSpend=$70

- business: sleeper train
  slots:
    - {name: origin}
    - {name: destination}
    - {name: outbound_date, type: date, description: "evening of departure"}
    - {name: return_date, type: date}
    - {name: adults, type: number}
    - {name: children, type: number, description: "travellers under 16"}
    - {name: accommodation, values: {seat: "reclining chair, the cheapest", couchette: "bunk in a shared compartment", cabin: "private room with a washbasin", suite: "double bed and own shower"}}
    - {name: lead_passenger, description: "name printed on the tickets"}
    - {name: add_ons, type: list, values: [breakfast, dinner, bicycle, pet, lounge access], description: "paid extras"}
    - {name: wake_up_call, type: time, description: "when the attendant should knock"}
    - {name: has_railcard, type: boolean}
    - {name: booking_ref, description: "Six letters and digits from the confirmation, only needed when the passenger is asking about or changing a booking they already hold"}
    - {name: ticket_email, description: "where e-tickets are sent"}
  people: [lead_passenger]
  chats:
    - |
      U: euston to invreness 17 oct back 24 oct, me n the wife => origin=euston | destination=invreness | outbound_date=17 oct | return_date=24 oct | adults=2
      A: How would you like to sleep?
      U: its our aniversary so the one wiht the double bed => accommodation=suite
      A: Congratulations. Any extras?
      U: evening meal, and were bringin the spaniel => add_ons=dinner, pet
      A: Do you hold a railcard?
      U: expierd last month sadly => has_railcard=false
    - |
      A: Nightline reservations, good evening.
      U: Good evening. Regarding booking QX7R2M, might the attendant wake me at half six? => booking_ref=QX7R2M | wake_up_call=half six
      A: Of course. We arrive at 07:50.
      U: In that case seven is early enough. I should also like something to eat in the morning. => wake_up_call=seven | add_ons=breakfast
    - |
      U: cheapest posible way to get to Vienna tonite, ill sleep sitting up idc => destination=Vienna | outbound_date=tonite | accommodation=seat
      A: From which station, and for how many?
      U: Zurich, jsut me => origin=Zurich | adults=1
      A: Where shall I send the ticket?
      U: noor.haddad99@postbox.example => ticket_email=noor.haddad99@postbox.example
    - |
      U: is there wifi on bord
      A: Yes, in every coach.
      U: cool. want to go to penzance => destination=penzance
      A: Departing from?
      U: readnig => origin=readnig
      A: Which night?
      U: 28/7 => outbound_date=28/7
      A: How many travelling?
      U: 2 grownups 3 kids => adults=2 | children=3
      A: Would you like to add anything?
      U: bikes and brekfast. plus that fancy waiting room => add_ons=bicycle, breakfast, lounge access
      A: The lounge is £15 a head.
      U: yikes not that then => add_ons=bicycle, breakfast
      A: Removed. Lead passenger?
      U: Kerensa Trevithick. oh and my eldset isnt coming so 2 kids => lead_passenger=Kerensa Trevithick | children=2
    - |
      U: We arrive in Milano by airplane and from there we want the night train until Palermo, on 5 of December. Four adults. => origin=Milano | destination=Palermo | outbound_date=5 of December | adults=Four
      A: I have shared couchettes or private cabins.
      U: We don't like to sleep with strangers, so the second => accommodation=cabin
      A: And a return?
      U: We don't know yet this.
    - |
      U: ref hk93tb. need to psuh the journey home back from the 8th to the 10th => booking_ref=hk93tb | return_date=10th
      A: Done. Shall I resend the tickets to j.amadi@oldwork.example?
      U: no i left taht job, use jamadi@homemail.example => ticket_email=jamadi@homemail.example
    - |
      U: Berlin-Stockholm, 2027-02-12, 1 adult, couchette, no railcard, Sigrid Åkesson => origin=Berlin | destination=Stockholm | outbound_date=2027-02-12 | adults=1 | accommodation=couchette | has_railcard=false | lead_passenger=Sigrid Åkesson
    - |
      A: Where are you headed?
      U: fort wiliam from crewe, this firday => destination=fort wiliam | origin=crewe | outbound_date=this firday
      A: Friday is sold out. There is space on Saturday 6 June and Sunday 7 June.
      U: hmm do the buses run up there on a sundya
      A: Only a limited service.
      U: better do the sat one then. got a 26-30 card btw => outbound_date=Saturday 6 June | has_railcard=true
    - |
      U: hi so its me taking my two grandsons they are nine and eleven to see their dad in aberdeen and we would be getting on at preston => adults=1 | children=2 | destination=aberdeen | origin=preston
      A: Lovely. What kind of berth?
      U: whatever you have left dear we are not fussy => accommodation=dontcare
      A: Have you a railcard?
      U: yes => has_railcard=true
      A: Name for the tickets?
      U: moira mcilwraith and could somebody knock at quarter to seven => lead_passenger=moira mcilwraith | wake_up_call=quarter to seven
    - |
      U: paris > nice aprl 3rd, retrun aprl 9th => origin=paris | destination=nice | outbound_date=aprl 3rd | return_date=aprl 9th
      A: Nice to Paris on 3 April, is that right?
      U: no othr way round
      A: My mistake, Paris to Nice.
      U: also drop the retrun, im geting a lift home. a bunk in with other ppl is fine => return_date=none | accommodation=couchette
    - |
      U: Booking 4LPW8D - can I add my cat? => booking_ref=4LPW8D | add_ons=pet
      A: Yes, in a carrier. Would you like dinner as well?
      U: go on, why not => add_ons=pet, dinner
      A: Added. Any wake-up call?
      U: 0545 => wake_up_call=0545
      A: Noted.
      U: Just saw dinner's served at 11pm, way too late. Trade it for breakfast => add_ons=pet, breakfast
    - |
      U: 6 of us all over 18, stag do, prauge on may 15 🍻 => adults=6 | destination=prauge | outbound_date=may 15
      A: Please note that alcohol is not allowed in the sleeping cars.
      U: ur jokign
      A: I'm afraid not.
      U: cancle it all then we'll fly => adults=none | destination=none | outbound_date=none
    - |
      A: Who is the lead passenger?
      U: I'm booking on behalf of my director, Prof. Kenji Morimoto. Tickets should come to me, though: alice.venn@halden.example => lead_passenger=Prof. Kenji Morimoto | ticket_email=alice.venn@halden.example
      A: Thank you. Route and dates?
      U: Into Glasgow Central out of Watford Junction. Leaving Monday 8 September, and home again on Thursday 11 September. => destination=Glasgow Central | origin=Watford Junction | outbound_date=Monday 8 September | return_date=Thursday 11 September
      A: Accommodation?
      U: He will need a shower of his own. => accommodation=suite
    - |
      U: pls wake me 5.15am, bookign is ZZ41KC => wake_up_call=5.15am | booking_ref=ZZ41KC
      A: Under what name?
      U: oyelaran => lead_passenger=oyelaran
      A: Thank you, that's arranged.
      U: actaully dont knock, itll wake the baby. ill use my watch => wake_up_call=none
    - |
      U: any nihgt works for me, i just wanna get from Hamburg to Innsbruk with my mountian bike => outbound_date=dontcare | origin=Hamburg | destination=Innsbruk | add_ons=bicycle
      A: Are any children travelling?
      U: 0 => children=0
      A: Seat, couchette, cabin or suite?
      U: did a seat last yr, never agian. my own room but only the basic one => accommodation=cabin

- business: small-business loans
  slots:
    - {name: biz_nm, description: "trading name"}
    - {name: loan_amt, description: "how much they want to borrow"}
    - {name: turnover, description: "yearly sales"}
    - {name: term, description: "repayment period"}
    - {name: purpose, values: [equipment, stock, cash flow, premises, refinance, hiring]}
    - {name: applicant}
    - {name: guarantor, description: "person who will back the loan"}
    - {name: co_reg_no}
    - {name: funds_by, description: "date the money is needed"}
  people: [applicant, guarantor]
  chats:
    - |
      U: need £15k for a new oven and mixer, i run a bakrey => loan_amt=£15k | purpose=equipment
      A: Thank you. What is the business called, and what does it turn over?
      U: Crumb & Get It, abuot £140k => biz_nm=Crumb & Get It | turnover=£140k
      A: We can offer 24 months, 36 months or 60 months.
      U: longets one => term=60 months
    - |
      A: Welcome to Fairwater Business Finance. May I take your name?
      U: Anjali Raghunathan, director of Peregrine Surveys Ltd, company number 09914527. => applicant=Anjali Raghunathan | biz_nm=Peregrine Surveys Ltd | co_reg_no=09914527
      A: How can we help?
      U: We wish to take on two graduates, and would need £70,000 in place by 1 September. => purpose=hiring | loan_amt=£70,000 | funds_by=1 September
      A: Will anyone guarantee the loan?
      U: I shall do so myself. => guarantor=Anjali Raghunathan
    - |
      U: whats ur intrest rate
      A: From 8.9% APR, depending on circumstances.
      U: does aplying hurt my credit scroe
      A: No, the first check is a soft search.
      U: ok 8000 over 2 yrs then. custmers are paying late and i cant cover the bills => loan_amt=8000 | term=2 yrs | purpose=cash flow
    - |
      U: we do 600k a yr and wnat 90k => turnover=600k | loan_amt=90k
      A: So a loan of 600k?
      U: NO thats sales
      A: Apologies, a loan of 90k. What is it for?
      U: payign off 2 older loans that r killing us, roll em into one => purpose=refinance
    - |
      U: Good day, my name is Thuy Pham, I have nail salon Lotus Tips. I want rent second shop and need deposit => applicant=Thuy Pham | biz_nm=Lotus Tips | purpose=premises
      A: How much would you like to borrow?
      U: $22,000. My brother Quang Pham can sign for promise to pay if I cannot => loan_amt=$22,000 | guarantor=Quang Pham
      A: When do you need it?
      U: landlord wait only to March 20 => funds_by=March 20
    - |
      A: Please give the applicant's name, then the guarantor's.
      U: lewis gatt, marion gatt => applicant=lewis gatt | guarantor=marion gatt
      A: Company registration number?
      U: sc482210 => co_reg_no=sc482210
      A: Thank you.
      U: ah mum says she wont do it now, take her of => guarantor=none
      A: Is there anyone else?
      U: my buisness partner Femi Adeyoju will => guarantor=Femi Adeyoju
    - |
      U: Tinsel Town Gifts / €30k / 9 months / xmas inventory / by 15 Oct => biz_nm=Tinsel Town Gifts | loan_amt=€30k | term=9 months | purpose=stock | funds_by=15 Oct
    - |
      U: borowed 5k off u in 2021 all paid. now after 12k, no make taht 14k => loan_amt=14k
      A: Welcome back. Over what period?
      U: dosnt matter to me => term=dontcare
      A: And your annual turnover?
      U: id have to ask the acountant
      A: An estimate is fine.
      U: rougly 85 grand => turnover=85 grand
    - |
      U: yeah hi this is wojtek from brightside scaffolding we need fifty thousand pounds for more poles and a flatbed => applicant=wojtek | biz_nm=brightside scaffolding | loan_amt=fifty thousand pounds | purpose=equipment
      A: Without a guarantor, the most we can lend is £35,000.
      U: right okay ill take that then over four years => loan_amt=£35,000 | term=four years
    - |
      U: URGENT need money by tomorow to make payrol => funds_by=tomorow | purpose=cash flow
      A: Our quickest payout is five working days.
      U: useless. withdraw my aplication => funds_by=none | purpose=none
    - |
      A: What is your company number?
      U: NI 663019 => co_reg_no=NI 663019
      A: I have that as Glenarm Kayaks. Correct?
      U: thats us => biz_nm=Glenarm Kayaks
      A: Are you borrowing for equipment?
      U: no its to buy the boatshed we curently rent. £120,000, ten yeras => purpose=premises | loan_amt=£120,000 | term=ten yeras
    - |
      U: My accountant, Mr Feldstein, suggested I get in touch. Sales were £1.2m this past year.  => turnover=£1.2m
      A: And what are you looking for?
      U: Is there a penalty for repaying early?
      A: None at all. Many clients choose 18 months.
      U: Too short. 30 months, for £200,000, released no later than 31/01/2028. => term=30 months | loan_amt=£200,000 | funds_by=31/01/2028
    - |
      U: suplier doing a deal on tyres, wanna fill the shelfs. 6.5k => purpose=stock | loan_amt=6.5k
      A: When would you need the funds?
      U: nxt wednesday => funds_by=nxt wednesday
      A: Name and business?
      U: Baz Khoury, kwik treds => applicant=Baz Khoury | biz_nm=kwik treds
      A: Thank you.
      U: he jsut rang, deals open ended so any date is fine => funds_by=dontcare
    - |
      U: Hi! Dr Eszter Halmos has agreed to stand behind my application, I'm Callum Birtles 🙂 => guarantor=Dr Eszter Halmos | applicant=Callum Birtles
      A: Thanks, Callum. Amount and purpose?
      U: Not sure how much yet. It's so I can finally employ a receptionist => purpose=hiring
    - |
      U: reg 12207753 trunover 48,000 => co_reg_no=12207753 | turnover=48,000
      A: Thank you. How much, and for how long?
      U: 10,000 for 3 yeasr => loan_amt=10,000 | term=3 yeasr
      A: That would be about £318 a month.
      U: ouch. scrub the term for now i need to do sum maths => term=none
      A: Of course.
      U: do u do persnal mortgages aswell

- business: ice cream van hire
  slots:
    - {name: day, type: date}
    - {name: arrive, type: time, description: "when the van starts serving"}
    - {name: leave, type: time, description: "when the van packs up"}
    - {name: venue, description: "place or address to park at"}
    - {name: guests, type: number}
    - {name: treats, type: list, description: "ices and flavours to bring"}
    - {name: occasion, values: [wedding, birthday, school event, corporate, festival]}
    - {name: chimes, type: boolean, description: "play the jingle on arrival"}
    - {name: mobile, description: "contact on the day"}
  people: []
  chats:
    - |
      U: hiyaa my duaghter turns 7 on sat 19 july, can we get the van that day for 25 kids => occasion=birthday | day=sat 19 july | guests=25
      A: Ooh yes! 🍦 What times?
      U: 2 til 3.30 => arrive=2 | leave=3.30
      A: Want the music playing as we pull up?
      U: omg yes shell scream => chimes=true
    - |
      A: Hello from Mr Swirl! What's the do?
      U: We're getting married at Haddlow Barn on the 23rd of August. => occasion=wedding | venue=Haddlow Barn | day=23rd of August
      A: Congratulations! When do you want us?
      U: The ceremony is at 1pm, so please start at 3:15pm, and arrive silently as there will be speeches. => arrive=3:15pm | chimes=false
      A: Quiet as mice. Flavours?
      U: Pistachio, honeycomb and lemon sorbet. => treats=Pistachio, honeycomb, lemon sorbet
      A: Gorgeous.
      U: My fiancé reminds me that his uncle has a nut allergy. Vanilla in place of the pistachio, please. => treats=Vanilla, honeycomb, lemon sorbet
    - |
      U: staff thank you day, 180 ppl, unit 6 Calder Busness Park, noon => occasion=corporate | guests=180 | venue=unit 6 Calder Busness Park | arrive=noon
      A: Smashing. Which date?
      U: waitng on HR for that
      A: No rush! Best number for you?
      U: 07700 900412 => mobile=07700 900412
    - |
      U: do u hav vegan stuff
      A: We do! Mango sorbet or coconut whip.
      U: both pls, and 99s for evryone else => treats=Mango sorbet, coconut whip, 99s
      A: How many mouths?
      U: fourty => guests=fourty
    - |
      U: im on the PTA, its sports day at St Brannocks Primary => occasion=school event | venue=St Brannocks Primary
      A: We love those! Date?
      U: 6/26 => day=6/26
      A: And what time shall we start?
      U: 1330 => arrive=1330
      A: Until?
      U: gates lock at 5 so be gone by 1630 => leave=1630
      A: Roughly how many?
      U: 210 => guests=210
      A: What shall we load up?
      U: ice lolies, slushies n tubs => treats=ice lolies, slushies, tubs
      A: All noted!
      U: head says no slushies 🙄 blue tounges => treats=ice lolies, tubs
    - |
      U: Sept 13th, Riverside Meadow, 11am-7pm, music festival, approx 2,000, call 07700900871 => day=Sept 13th | venue=Riverside Meadow | arrive=11am | leave=7pm | occasion=festival | guests=2,000 | mobile=07700900871
    - |
      U: can u do thsi sunday at 12 Wren Way => day=thsi sunday | venue=12 Wren Way
      A: I've got 10.30am or 5pm free.
      U: who eats icecrem in the morning lol, the later => arrive=5pm
      A: You'd be surprised! Jingle?
      U: beter not, next door works nights => chimes=false
    - |
      A: Hiya! Planning something?
      U: Yes is for my father, he will make 80 years. We are 35 persons in the garden => occasion=birthday | guests=35
      A: How lovely. Any favourite ices?
      U: bring what you want, all is good for us => treats=dontcare
      A: Phone number for the driver?
      U: +44 7700 900265, my english on phone is slow sorry => mobile=+44 7700 900265
    - |
      U: van for may 2nd pls, 60 guets => day=may 2nd | guests=60
      A: You're in the diary!
      U: just seen the forcast. thunder all day
      A: Oh no. Want to move it?
      U: ye may 16th, and its more like 45 now => day=may 16th | guests=45
    - |
      U: we need you finished by half eight and starting about six its the wrap up night of our folk weekender three stages and camping => leave=half eight | arrive=six | occasion=festival
      A: Sounds a hoot. Same field as last year, Gorse Hill Farm?
      U: thats the one => venue=Gorse Hill Farm
      A: Chimes on or off?
      U: either way nobody will hear it over the banjos => chimes=dontcare
    - |
      U: choc ices and screwbals for a prodcut launch at our office => treats=choc ices, screwbals | occasion=corporate
      A: Retro! Fancy adding oyster shells?
      U: nah but add knickerbocker glorys => treats=choc ices, screwbals, knickerbocker glorys
      A: Done. What finish time?
      U: stay as long or short as u like => leave=dontcare
      A: Ta!
      U: can u invocie us or is it card only
    - |
      U: Could I book you for Friday week at Elmsworth Cricket Club? => day=Friday week | venue=Elmsworth Cricket Club
      A: You certainly can.
      U: Oh dear, the club has double-booked us. Keep the date but strike the location until I find another. => venue=none
    - |
      A: What number can the driver ring?
      U: 07700 900138 => mobile=07700 900138
      A: Got it. Anything else?
      U: thats my old numbr sry, its 07700 900183. and blast the tune as loud as u can => mobile=07700 900183 | chimes=true
      A: Ha, will do! Is it a birthday?
      U: no its the recepton, my brothers tying the knot => occasion=wedding
    - |
      U: HOW MUCH FOR AN HOUR
      A: £160, and that covers 50 cones!
      U: THE OTHER LOT QUOTED 120
      A: Ours is proper dairy, mind.
      U: FINE. 1ST OCT, 4PM START 5PM END, RUM AND RAISIN ONLY => day=1ST OCT | arrive=4PM | leave=5PM | treats=RUM AND RAISIN
    - |
      U: yr 11 leavers thing for the pupils, a dozen of them, behind Marlpit Acadmey => occasion=school event | guests=12 | venue=Marlpit Acadmey
      A: Small but mighty! Our minimum charge is £160, is that OK?
      U: oof no we only rasied 50. call it off sorry => occasion=none | guests=none | venue=none

- business: counselling practice
  slots:
    - {name: clientName, description: "the person who will attend"}
    - {name: counsellor, description: "preferred practitioner"}
    - {name: sessionType, values: {individual: "one adult on their own", couples: "two partners together", family: "relatives attending together", youth: "a child or teenager seen alone"}}
    - {name: format, values: [in person, video, phone]}
    - {name: concern, description: "In a few of the client's own words, what they would like help with. Used only to match them with a suitable counsellor."}
    - {name: apptDate, type: date}
    - {name: apptTime, type: time}
    - {name: contactNumber}
    - {name: voicemailOk, type: boolean, description: "may we leave a message"}
  people: [clientName, counsellor]
  chats:
    - |
      U: hi never done this befor. id like to talk to somone about panic attakcs, just me => concern=panic attakcs | sessionType=individual
      A: I'm glad you got in touch. Would you like to come in, or meet remotely?
      U: zoom is easeir => format=video
      A: Ruth Adler and Samir Bose both have space.
      U: id prefer the woman, ruth => counsellor=Ruth Adler
    - |
      A: Hello, you've reached Stillwater Counselling.
      U: My husband and I would like to be seen together, at your rooms if possible. => sessionType=couples | format=in person
      A: Of course. Is there something in particular that brings you?
      U: Mostly arguments about money. => concern=arguments about money
      A: I have 12 February at 6pm, or 14 February at 10am.
      U: Not Valentine's Day, please. The other. => apptDate=12 February | apptTime=6pm
    - |
      U: its Jolene Marsh can i see Dr Achterberg on weds at 4 => clientName=Jolene Marsh | counsellor=Dr Achterberg | apptDate=weds | apptTime=4
      A: That's free. What number can we reach you on?
      U: 07700 900554 but dont leave mesages my flatmate is nosey => contactNumber=07700 900554 | voicemailOk=false
    - |
      U: I'm Patrice, writing about my son Théo Lambert who is 14. He'd come by himself. It's exam stress. => clientName=Théo Lambert | sessionType=youth | concern=exam stress
      A: Thank you, Patrice. When suits him?
      U: Will I be told what he says?
      A: Only if we're worried about his safety.
      U: Understood. Next Thursday, after 4:30. => apptDate=Next Thursday | apptTime=after 4:30
    - |
      U: need to move my apt, was tuesday, can it be firday insted => apptDate=firday
      A: Certainly. May I have your name?
      U: Mbeki => clientName=Mbeki
      A: Is 11.15 all right?
      U: lemme chekc my rota
      A: Take your time.
      U: ya thats ok => apptTime=11.15
    - |
      U: phone session, Nov 3, 7pm, insomnia, any counsellor => format=phone | apptDate=Nov 3 | apptTime=7pm | concern=insomnia | counsellor=dontcare
    - |
      A: How can we support you today?
      U: my dad died on 9 janurary and im not realy coping. grief i supose => concern=grief
      A: I'm so sorry. Helen Voss specialises in that. Shall I book you with her?
      U: my cousin sees her so thatd be wierd
      A: I understand. There's also Idris Kamara.
      U: ok him. id rather be in the actual room than on a screeen => counsellor=Idris Kamara | format=in person
    - |
      U: hello, we want come all together, me, my mother and two sisters. The problem is bad communication => sessionType=family | concern=bad communication
      A: We can help. Whose name shall I use?
      U: Farzaneh Daryaei, telephone 020 7946 0331 => clientName=Farzaneh Daryaei | contactNumber=020 7946 0331
      A: May we leave a voicemail?
      U: yes no problem => voicemailOk=true
    - |
      U: book me with marcus tmrw 9am pls => counsellor=marcus | apptDate=tmrw | apptTime=9am
      A: Done. Online or here?
      U: dont mind eihter => format=dontcare
      A: I'll let him choose.
      U: sorry im not ready for this. plese cancel evrything => counsellor=none | apptDate=none | apptTime=none | format=none
      A: That's quite all right. We're here when you are.
      U: thnak you
    - |
      U: how much is a sesion, my gp dr patel said u do a sliding scale
      A: Between £30 and £65.
      U: ok its for burnuot. one to one. can u just ring me for it, i hate cameras => concern=burnuot | sessionType=individual | format=phone
      A: Yes. On what number?
      U: 07700900729, answerphone is fine if i miss u => contactNumber=07700900729 | voicemailOk=true
    - |
      A: Could I have your name and your counsellor's?
      U: Oskar Lindqvist, Bea Tolhurst => clientName=Oskar Lindqvist | counsellor=Bea Tolhurst
      A: Thanks. The usual time, 8am?
      U: No, lunchtime for once. 12:45 on 30 April. => apptTime=12:45 | apptDate=30 April
    - |
      U: me and my gf wanna work on trust isues, shes in dubai so itd have to be webcam => sessionType=couples | concern=trust isues | format=video
      A: That's no trouble. Which day?
      U: not a monday
      A: Saturday 5 July?
      U: perfcet, any time that day => apptDate=Saturday 5 July | apptTime=dontcare
    - |
      U: hello this is winifred oduya my number is 0161 496 0772 and you can leave a message => clientName=winifred oduya | contactNumber=0161 496 0772 | voicemailOk=true
      A: Thank you, Winifred. What would you like to talk through?
      U: well since i retired in june its been loneliness more than anything => concern=loneliness
      A: Many people find that. We'll call to arrange a time.
      U: on second thoughts dont speak to the machine my daughter plays it back => voicemailOk=false
    - |
      U: id like Yusuf for my apointment on the 17th => counsellor=Yusuf | apptDate=17th
      A: Yusuf only works with under-18s. Is it for a young person?
      U: oh no im 41 and comin alone lol. take him off then => sessionType=individual | counsellor=none
      A: No problem. What time?
      U: ten thrity => apptTime=ten thrity
    - |
      U: Is there step-free access? I use a wheelchair.
      A: Yes, every room is on the ground floor.
      U: Great, I'll come to you then. Name's Rin Takeda, and I'm looking for help with anger management. => format=in person | clientName=Rin Takeda | concern=anger management
      A: Would 2 December work?
      U: I'm away. Could we say 9 December, at quarter past two? => apptDate=9 December | apptTime=quarter past two

- business: recording studio
  slots:
    - {name: act, description: "band or artist name"}
    - {name: service, values: [tracking, mixing, mastering, rehearsal, voiceover]}
    - {name: sess_date, type: date}
    - {name: start, type: time}
    - {name: hrs, type: number, description: "hours booked"}
    - {name: n_songs, type: number, description: "how many songs"}
    - {name: backline, type: list, description: "instruments, amps and mics they want from us"}
    - {name: need_eng, type: boolean, description: "house engineer required"}
    - {name: files_to, description: "email for the finished audio"}
  people: []
  chats:
    - |
      U: yo we wanna lay down 4 songs, bands caled Wet Cement => service=tracking | n_songs=4 | act=Wet Cement
      A: Sick. When and how long?
      U: march 8 from 10am, 8 hrs => sess_date=march 8 | start=10am | hrs=8
      A: Need any of our gear?
      U: drum kit n a bass amp. and somone to run the desk cos we havnt a clue => backline=drum kit, bass amp | need_eng=true
    - |
      A: Redbrick Sound, what's up?
      U: I have been engaged to narrate an audiobook and require a booth for three hours on 16 January. => service=voiceover | hrs=three | sess_date=16 January
      A: Cool. Want an engineer?
      U: Yes, please. => need_eng=true
      A: Where do the files go?
      U: Directly to the publisher: audio@larkspurbooks.example => files_to=audio@larkspurbooks.example
    - |
      U: just need a room to practise tonihgt, 7 oclock, couple of hours => service=rehearsal | sess_date=tonihgt | start=7 oclock | hrs=2
      A: Only got 8.30pm left.
      U: ugh fnie => start=8.30pm
    - |
      U: mixes are done, need the final polish n loudness for spotfy. 11 trakcs => service=mastering | n_songs=11
      A: Can do. Artist?
      U: lil parsnip => act=lil parsnip
      A: Email?
      U: parsnipbeats@mailbin.example. oh its 10 actualy we binned the skit => files_to=parsnipbeats@mailbin.example | n_songs=10
    - |
      U: What pianos do you have?
      A: A Yamaha grand, a Rhodes and a Wurlitzer.
      U: The first two, please, plus a ribbon mic. => backline=Yamaha grand, Rhodes, ribbon mic
      A: Nice. Engineer?
      U: We're bringing our own, Lucía. We're the Amara Diallo Trio. => need_eng=false | act=Amara Diallo Trio
      A: Heads up, the Rhodes has a dead key.
      U: Then give us the Wurlitzer instead. => backline=Yamaha grand, Wurlitzer, ribbon mic
    - |
      U: Moth Parade, rehearsal, 22/11, 1800, 3h, no engineer => act=Moth Parade | service=rehearsal | sess_date=22/11 | start=1800 | hrs=3 | need_eng=false
    - |
      A: How many songs, how many hours?
      U: 2, 6 => n_songs=2 | hrs=6
      A: Recording from scratch?
      U: no we recorded at home last augsut, just need the stems balanced and blended => service=mixing
      A: Gotcha. Day?
      U: litrally any => sess_date=dontcare
    - |
      U: hi can i get studoi time
      A: Sure. For what?
      U: recordng vocals for my singel, just the one song => service=tracking | n_songs=1
      A: When?
      U: day after tomorow => sess_date=day after tomorow
      A: Got 11am, 2pm or 6pm.
      U: 2 => start=2pm
      A: How long?
      U: is an hour enuf usually?
      A: Most people need more.
      U: 2.5 then => hrs=2.5
      A: Mic preference?
      U: the u87 if its free. i go by KAYA MOON btw => backline=u87 | act=KAYA MOON
    - |
      U: Hello, we are choir from Tbilisi, name is Mtis Khma. We like to record nine songs when we visit on 4th October => act=Mtis Khma | service=tracking | n_songs=nine | sess_date=4th October
      A: Love it. Start time?
      U: for us is not important, you choose => start=dontcare
      A: And where do I send it after?
      U: nino.beridze@gundi.example => files_to=nino.beridze@gundi.example
    - |
      U: sat 4 hours, need the marshal stack, cymbols and keybord stand => sess_date=sat | hrs=4 | backline=marshal stack, cymbols, keybord stand
      A: Cymbals are £10 extra.
      U: lose them, daves got his own => backline=marshal stack, keybord stand
      A: Done.
      U: drumer cant do sat now ffs. no idea when, take the date off => sess_date=none
    - |
      U: got a radio ad to read its thirty seconds long so one hour is plenty say nine fifteen am on june the second => service=voiceover | hrs=one | start=nine fifteen am | sess_date=june the second
      A: Easy. You running it yourself?
      U: god no i need one of your people => need_eng=true
    - |
      U: send our mastrs to the same adress as last time => service=mastering
      A: That's gloomcult@riffmail.example?
      U: yh => files_to=gloomcult@riffmail.example
      A: Sweet.
      U: wait thats our ex manager lmaooo use tash@gloomcult.example => files_to=tash@gloomcult.example
    - |
      U: Is it true Arctic Foxes made their second album with you?
      A: Yep, back in 2016.
      U: Amazing. Is there parking for a van?
      A: Round the back.
      U: Then put The Pallet Knives down for a run-through of our live set on Feb 27th. Nothing taped. => act=The Pallet Knives | service=rehearsal | sess_date=Feb 27th
    - |
      A: Hey! Booking something?
      U: mix for 5 tunes with ur enginer => service=mixing | n_songs=5 | need_eng=true
      A: That's about £600.
      U: ok diffrent plan, wipe that. all i want is 3 hrs and a pa => service=none | n_songs=none | need_eng=none | hrs=3 | backline=pa
    - |
      U: its dj okra, startign at midnight if u alow it => act=dj okra | start=midnight
      A: We do, but no staff on the desk that late.
      U: dont need any i know protools. just leave out the turntabels => need_eng=false | backline=turntabels
      A: Will do.
      U: and the moog 🙏 dec 19 => backline=turntabels, moog | sess_date=dec 19

- business: farm machinery parts
  slots:
    - {name: machine, description: "make and model"}
    - {name: part, description: "what the part is called"}
    - {name: part_no}
    - {name: serial_no, description: "from the plate on the machine"}
    - {name: qty, type: number}
    - {name: grade, values: {genuine: "made by the machine's manufacturer", aftermarket: "new pattern part from another maker", used: "taken off a broken-up machine", reconditioned: "rebuilt and tested"}}
    - {name: deliver_to}
    - {name: machine_down, type: boolean, description: "machine cannot work until the part arrives"}
    - {name: needed_by, type: date}
  people: []
  chats:
    - |
      U: need a water pmup for massey 135, shes stuck in the yard not going anywere => part=water pmup | machine=massey 135 | machine_down=true
      A: Genuine is £148, pattern is £52.
      U: cheap one => grade=aftermarket
      A: Where to?
      U: Crow Nest Farm, Hawes => deliver_to=Crow Nest Farm, Hawes
    - |
      A: Parts desk. Got a part number?
      U: AL156625 => part_no=AL156625
      A: Fuel filter, that right?
      U: aye, half a dozen => part=Fuel filter | qty=6
      A: Urgent?
      U: no shes runing fine its for the shelf => machine_down=false
    - |
      U: Good morning. I require a knotter assembly for a New Holland BB940, serial 274410093. It must be the manufacturer's own part. => part=knotter assembly | machine=New Holland BB940 | serial_no=274410093 | grade=genuine
      A: When do you need it?
      U: We start baling on 20 July, so by 14 July at the latest. => needed_by=14 July
    - |
      U: 40 tines kuhn gf502 pn 57700200 by fri => qty=40 | part=tines | machine=kuhn gf502 | part_no=57700200 | needed_by=fri
    - |
      U: u got a gearbox off a breaker for a zetor 7245 => part=gearbox | grade=used | machine=zetor 7245
      A: Nothing second-hand. Got a rebuilt one at £1,350.
      U: wat warrenty
      A: Twelve months.
      U: go on then. bring it to my nieghbours at 2 Sallow Drove, our lane is floodded => grade=reconditioned | deliver_to=2 Sallow Drove
    - |
      A: Serial and part number, please.
      U: wf5k-20871 and 3c081-82290 => serial_no=wf5k-20871 | part_no=3c081-82290
      A: That part doesn't fit that serial.
      U: must of copyed the part numbr wrong, ignore it => part_no=none
      A: What's it called?
      U: lift pump. kubota m9540 => part=lift pump | machine=kubota m9540
    - |
      U: COMBINE DEAD IN THE FIELD AND RAIN COMING. CLAAS LEXION 570 MAIN DRIVE BELT. TODAY => machine_down=true | machine=CLAAS LEXION 570 | part=MAIN DRIVE BELT | needed_by=TODAY
      A: Genuine or pattern?
      U: WHATEVER IS ON THE SHELF => grade=dontcare
      A: One belt?
      U: SEND TWO IM NOT DOING THIS AGAIN => qty=TWO
    - |
      U: hello boss tell me order plough points for Kverneland LD85 => part=plough points | machine=Kverneland LD85
      A: How many?
      U: he say 8, no sorry 10 => qty=10
      A: Account address is Manor Farm, Elsing. Send there?
      U: no, to workshop. Unit 2 Gravel Pit Road Dereham => deliver_to=Unit 2 Gravel Pit Road Dereham
    - |
      U: is old terry still on the counter
      A: Retired at Easter.
      U: shame. aftr a pair of headlihgts for the fendt 312, sold the deutz in may => qty=2 | part=headlihgts | machine=fendt 312
      A: Serial?
      U: plates coverd in muck ill look later
      A: Right.
      U: got it 312/21/4455 => serial_no=312/21/4455
    - |
      U: startr motor case mx135 => part=startr motor | machine=case mx135
      A: Is the tractor off the road?
      U: yes => machine_down=true
      A: Can get one to you Tuesday.
      U: tuesdy will do => needed_by=Tuesday
      A: Ordering now.
      U: hold on it was just a loose earth, shes fired up! dont want the starter or the delivry date now => machine_down=false | part=none | needed_by=none
    - |
      U: right im in the cab so im talking this in its a pto shaft for a teagle tomahawk and the number on the old one is sc4471 => part=pto shaft | machine=teagle tomahawk | part_no=sc4471
      A: Pattern do you?
      U: no the last copy snapped inside a month get me the real thing => grade=genuine
    - |
      A: What are you after?
      U: Injectors, four of them. Refurbished is what I'd like. => part=Injectors | qty=four | grade=reconditioned
      A: For?
      U: A Ford 4000 I'm restoring. Chassis is stamped B912337. => machine=Ford 4000 | serial_no=B912337
      A: Any deadline?
      U: None at all, it can come whenever. => needed_by=dontcare
    - |
      U: 3 of 87802917 to tyn y coed, llanrwst => qty=3 | part_no=87802917 | deliver_to=tyn y coed, llanrwst
      A: That number's been replaced by 84214564. OK?
      U: if its the same thign yes => part_no=84214564
      A: They come in fives.
      U: 5 then. b4 the 9th plz => qty=5 | needed_by=b4 the 9th
    - |
      U: door glas for jcb 531-70, bull put his head thru it => part=door glas | machine=jcb 531-70
      A: Is the bull all right?
      U: not a scrach on him
      A: Good. Machine still usable?
      U: ye just drafty. secnd hand is fine => machine_down=false | grade=used
      A: I'll check the yard.
      U: sorry its a 535-95 i was thinkin of the old one => machine=535-95
    - |
      U: Do you buy scrap machinery?
      A: No, parts sales only.
      U: Pity. I'll just have a single hydraulic hose then, non-original is fine, delivered to Kilbrack Dairy by 3/11. => qty=1 | part=hydraulic hose | grade=aftermarket | deliver_to=Kilbrack Dairy | needed_by=3/11

- business: password and account recovery
  slots:
    - {name: username}
    - {name: accountEmail, description: "the address the account is registered under"}
    - {name: contactEmail, description: "An address the user can open right now, to which we send the recovery link. May be the same as the registered one."}
    - {name: issue, values: [forgot password, locked out, lost 2FA device, hacked, forgot username]}
  people: []
  chats:
    - |
      U: cant remeber my pasword => issue=forgot password
      A: Please enter your username.
      U: pixel_badger => username=pixel_badger
      A: Where should the reset link be sent?
      U: badger88@inboxly.example => contactEmail=badger88@inboxly.example
    - |
      U: SOMEONE IS POSTING CRYPTO ADS AS ME and changed my pic => issue=hacked
      A: I will help secure the account. Which email is it registered to?
      U: dana.kowal@webpost.example but they got into that too so write to dkowal@clinic.example => accountEmail=dana.kowal@webpost.example | contactEmail=dkowal@clinic.example
      A: A link is on its way.
      U: will my followers be told?
    - |
      A: Account support. Describe the problem.
      U: droped my phone in a lake and the code app was on it => issue=lost 2FA device
      A: Registered email?
      U: t.eriksen@fjordnet.example => accountEmail=t.eriksen@fjordnet.example
      A: And an address for the recovery link?
      U: same one, i can get it on my laptpo => contactEmail=t.eriksen@fjordnet.example
    - |
      U: Dear Sir or Madam, I know my password perfectly well, but cannot recall the name under which I am meant to sign in. => issue=forgot username
      A: Which address did you register with?
      U: I believe my grandson Oliver set it up in 2019. Allow me to consult my notebook.
      A: Certainly.
      U: It is g.pemberton@villagemail.example. Yours faithfully, Gerald => accountEmail=g.pemberton@villagemail.example
    - |
      U: user mchen204, too many attempts, account frozen, reply to mei@chenstudio.example => username=mchen204 | issue=locked out | contactEmail=mei@chenstudio.example
    - |
      U: login is xXsn1perXx, sory xXsn1p3rXx => username=xXsn1p3rXx
      A: Have you forgotten your password?
      U: no i kno it, it just says suspended for 24hrs cos my lil bro kept guesing => issue=locked out
      A: Understood. An unlock link can be sent.
      U: how long dose that take
    - |
      A: Enter the registered address, followed by one you can access.
      U: s1904432@uni.example, priyanka.d@mailo.example => accountEmail=s1904432@uni.example | contactEmail=priyanka.d@mailo.example
      A: Thank you. What is the issue?
      U: havent logged in since i graduated, no clue what the pw was => issue=forgot password
    - |
      U: hi i need hlep getting in
      A: What is your username?
      U: thats the thing i dunno it => issue=forgot username
      A: Do you know the email on the account?
      U: rosie_b@quikmail.example => accountEmail=rosie_b@quikmail.example
      A: That matches the user rosiebakes. Is that you?
      U: YES thats it. but now the passwrod has gone out my head too, so thats the real problm => username=rosiebakes | issue=forgot password
    - |
      U: Hello, thief took my telephone in metro, now I not receive the six numbers for enter. My user is joao.vasques => issue=lost 2FA device | username=joao.vasques
      A: Shall I send a link to jv@correio.example?
      U: no, this one also needs the telephone
      A: Please give another.
      U: of my wife, marta.v@lusomail.example => contactEmail=marta.v@lusomail.example
    - |
      U: reset pw for acct kdub77 plz, forgot it agian => username=kdub77 | issue=forgot password
      A: Which email is on the account?
      U: nvm found it on a postit 😂 close the requst => username=none | issue=none
    - |
      U: send the link to ahmed.z@workhub.example => contactEmail=ahmed.z@workhub.example
      A: Sent. Please state the reason for recovery.
      U: theres logins from anohter country and orders i nevr made => issue=hacked
      A: Thank you. Has the link arrived?
      U: work filter ate it. try zaher.a@freepost.example, thats the one i signd up with too => contactEmail=zaher.a@freepost.example | accountEmail=zaher.a@freepost.example
    - |
      A: How can I help?
      U: are you a real person
      A: I am an automated assistant.
      U: figures. it says my account has been blocked for security after five wrong tries and my handle is grannyjean => issue=locked out | username=grannyjean
    - |
      U: acount is under lukas@brandt.example => accountEmail=lukas@brandt.example
      A: No account was found for that address.
      U: huh ok scrach that, not sure which i used => accountEmail=none
      A: Do you have the username?
      U: LBrandt_DE => username=LBrandt_DE
      A: Found. What has gone wrong?
      U: my yubikey snaped in half => issue=lost 2FA device
    - |
      U: I was hacked last year, but this is nothing like that. I simply changed my password on Monday and it has slipped my mind. => issue=forgot password
      A: I have two addresses on file: nkem@obiora.example and n.obiora@citylaw.example. Which should receive the link?
      U: The citylaw one, please. => contactEmail=n.obiora@citylaw.example
    - |
      U: my ex got in to my profle and is reading my msgs, im @sunny.sideup => issue=hacked | username=@sunny.sideup
      A: All sessions will be signed out. Which of your addresses should I write to?
      U: any of em is fine he dosent have my emails => contactEmail=dontcare
      A: Done.
      U: can i get a refund for this mnth too

- business: scuba diving centre
  slots:
    - {name: diver_name}
    - {name: buddy_name, description: "who they will dive with"}
    - {name: cert_level, description: "highest qualification held", values: [uncertified, open water, advanced, rescue, divemaster, instructor]}
    - {name: logged_dives, type: number}
    - {name: trip_date, type: date, description: "day of the dive being booked"}
    - {name: last_dived, type: date, description: "when they were last underwater, so that we can tell whether a refresher is due"}
    - {name: site, description: "dive site"}
    - {name: rental_gear, type: list, values: [wetsuit, BCD, regulator, fins, mask, computer, torch]}
    - {name: nitrox, type: boolean}
  people: [diver_name, buddy_name]
  chats:
    - |
      U: hey wanna do the Blue Arch on thrusday, got my AOW and 46 dives => site=Blue Arch | trip_date=thrusday | cert_level=advanced | logged_dives=46
      A: Awesome! When were you last in?
      U: febuary => last_dived=febuary
      A: Renting anything?
      U: bcd n regs, hav the rest => rental_gear=BCD, regulator
    - |
      A: Hi from Manta Bay Divers! 🤿
      U: I've never dived in my life and have no qualifications, but I'd love to try on 11 August. => cert_level=uncertified | logged_dives=0 | trip_date=11 August
      A: You'll love it. Beginners go to Turtle Cove or House Reef.
      U: Oh, turtles, obviously! => site=Turtle Cove
      A: Names?
      U: I'm Imogen Sayle and I'll be paired with my dad, Rupert Sayle. => diver_name=Imogen Sayle | buddy_name=Rupert Sayle
    - |
      U: Mateus Figueira, DM, 800 dives, last dive yesterday, EAN32 pls, tomorrow => diver_name=Mateus Figueira | cert_level=divemaster | logged_dives=800 | last_dived=yesterday | nitrox=true | trip_date=tomorrow
    - |
      U: how cold is the watter rn
      A: About 21°C.
      U: brr ok ill need a suit. flippers and gogles too => rental_gear=wetsuit, fins, mask
      A: Sure. Nitrox?
      U: nah plain air => nitrox=false
      A: Noted.
      U: found my mask in the other bag so take taht off => rental_gear=wetsuit, fins
    - |
      U: Hallo, I am Annika Vogt. My last diving was on 12.05.2024 and I want to go with you on 03.04.2027 => diver_name=Annika Vogt | last_dived=12.05.2024 | trip_date=03.04.2027
      A: Welcome, Annika! Which certification?
      U: Only the first course, until 18 meters. My boyfriend is instructor but he stays at hotel. => cert_level=open water
      A: Got it. Any site in mind?
      U: Everywhere is ok for me => site=dontcare
    - |
      A: Who's diving, and who's the buddy?
      U: kofi and jun ho => diver_name=kofi | buddy_name=jun ho
      A: Great. Where to?
      U: the SS Marigold, weve herd its amazing => site=SS Marigold
      A: It is! Sunday's boat has room.
      U: sunday it is. jun ho just bailed tho, dodgy ear => trip_date=Sunday | buddy_name=none
      A: Shame! Shall I pair you with someone?
      U: ye anyones fine => buddy_name=dontcare
    - |
      U: nite dive at Lantern Pier pls, ill need a light => site=Lantern Pier | rental_gear=torch
      A: Cool! Level?
      U: rescue, doing my divemastr next yr => cert_level=rescue
      A: Dives logged?
      U: 112 => logged_dives=112
      A: Most recent?
      U: last weeknd => last_dived=last weeknd
      A: Which night do you want?
      U: oct 30 => trip_date=oct 30
      A: Enriched air?
      U: how much extra is it
      A: €8 a tank.
      U: yeh ok. and one of those wrist things that tracks depth, mines flat => nitrox=true | rental_gear=torch, computer
    - |
      U: I teach scuba for a living back home and just want a fun dive on New Year's Day. => cert_level=instructor | trip_date=New Year's Day
      A: Busman's holiday! Shark Point?
      U: Did that one in 2022. I'd rather see The Chimney. => site=The Chimney
      A: Good call. Name?
      U: Leilani Kahale => diver_name=Leilani Kahale
    - |
      U: book me for 14/6 at coral gardns with nitrox => trip_date=14/6 | site=coral gardns | nitrox=true
      A: Done! Just checking, no flights within 24 hours after?
      U: oh crap i fly that evning. 12/6 then => trip_date=12/6
      A: Moved. Do you have your nitrox card?
      U: u need a card?? normal tanks then => nitrox=false
    - |
      U: so my buddy is going to be my sister in law carmen ibarra and my own name is paloma ruiz i have about thirty dives she has way more like two hundred => buddy_name=carmen ibarra | diver_name=paloma ruiz | logged_dives=thirty
      A: Thanks, Paloma! So you're Advanced?
      U: no just open water => cert_level=open water
    - |
      U: need to hire a regualtor, computor and wetsiut => rental_gear=regulator, computer, wetsuit
      A: You got it. For which day?
      U: nxt tues => trip_date=nxt tues
      A: Booked.
      U: chnage the computer to fins, my mates lending me his spare => rental_gear=regulator, fins, wetsuit
      A: Swapped!
      U: is lunch incldued
    - |
      A: When did you last dive?
      U: Goodness. Probably September 2018. => last_dived=September 2018
      A: We'd do a quick refresher first. How many dives in your log?
      U: 19. No, I tell a lie, there's another page: 23. => logged_dives=23
      A: Air or nitrox?
      U: Makes no odds to me. => nitrox=dontcare
    - |
      U: Devils Canyon on the 5th w/ Sven as my budy => site=Devils Canyon | trip_date=5th | buddy_name=Sven
      A: That one's 30m deep. What's your cert?
      U: dont hav one, only snorkled => cert_level=uncertified
      A: Then I can't take you there, sorry.
      U: ok not the canyon, keep the day tho ill ask him wat else he fancys => site=none
    - |
      U: Can my 6 year old sit on the boat while I dive?
      A: Yes, with another adult aboard.
      U: Perfect 👍 Hamid Sarkis, advanced, March 29th. I only need the inflatable jacket thing => diver_name=Hamid Sarkis | cert_level=advanced | trip_date=March 29th | rental_gear=BCD
    - |
      U: its Zanele, was divng 3 weeks ago in mozambique, wanna go agian this saturday => diver_name=Zanele | last_dived=3 weeks ago | trip_date=this saturday
      A: Boats go to Eagle Rock, North Wall and Seal Island.
      U: wall one. need mask + torch => site=North Wall | rental_gear=mask, torch
      A: Reserved!
      U: actaully no rentals, airline finaly found my bag 🎉 => rental_gear=none

- business: benefits open enrollment
  slots:
    - {name: employee}
    - {name: spouse}
    - {name: medical_plan, values: {hmo: "network only, needs referrals", ppo: "any doctor, no referrals", hdhp: "high deductible with a savings account", waive: "no medical cover"}}
    - {name: children_covered, type: number}
    - {name: add_ons, type: list}
    - {name: health_fsa, description: "yearly sum set aside for medical costs"}
    - {name: daycare_fsa, description: "yearly sum set aside for dependent care"}
    - {name: tobacco, type: boolean, description: "the employee uses tobacco"}
    - {name: effective, type: date}
  people: [employee, spouse]
  chats:
    - |
      U: had the HMO this year and hated begging for referrals every time my knee acted up, so next year I want to see whoever I like => medical_plan=ppo
      A: Got it. Any kids on the plan?
      U: the twins and the baby => children_covered=3
      A: Extras?
      U: dental and vision => add_ons=dental, vision
      A: Any tobacco use?
      U: quit in 2015 => tobacco=false
    - |
      A: Hi, benefits bot here. Who's enrolling?
      U: Anjali Raghunathan => employee=Anjali Raghunathan
      A: Adding a husband or wife?
      U: Connor McBride => spouse=Connor McBride
      A: How much pre-tax for childcare, and how much for medical bills?
      U: $5,000 and $1,200 => daycare_fsa=$5,000 | health_fsa=$1,200
    - |
      U: im on my wifes insurance through the school district so i dont need medical from you guys, just the life and legal please => medical_plan=waive | add_ons=life, legal
      A: Sure. Pet cover is new this year at $14 a month.
      U: ooh add it, Waffles is 11 => add_ons=life, legal, Pet cover
      U: and lose the legal => add_ons=life, Pet cover
    - |
      U: what do the plans cost
      A: Per paycheck: HMO $88, PPO $141, high deductible $37.
      U: cheapest, im 24 and never sick => medical_plan=hdhp
      A: Do you smoke?
      U: only a pouch of chew at ballgames, most weekends => tobacco=true
      A: Start on January 1?
      U: sure => effective=January 1
    - |
      U: I got married on June 8 and would like to add my husband, Olumide Fashola, from July 1. My manager Karen said I have 30 days. => spouse=Olumide Fashola | effective=July 1
      A: Congratulations! Any children?
      U: His daughter, who is 9. => children_covered=1
      A: And your name?
      U: Bethany Kruger => employee=Bethany Kruger
    - |
      A: Last year you set aside $2,000 for health and $3,500 for daycare.
      U: keep the first, daycare goes down to $1,500 since she starts kindergarten => health_fsa=$2,000 | daycare_fsa=$1,500
      A: Staying on the HMO?
      U: yep => medical_plan=hmo
      U: actually grandma offered to watch her after school so take the daycare money off altogether => daycare_fsa=none
    - |
      U: Your portal logged me out FOUR times. Just write this down. Derek Wojcik, PPO, 2 kids, nonsmoker, dental, accident. Badge 55102 if you need it. => employee=Derek Wojcik | medical_plan=ppo | children_covered=2 | tobacco=false | add_ons=dental, accident
      A: Done, sorry about the portal. Want a flexible spending account?
      U: Not now, I'm late.
      U: Wait. Oldest turned 26, he's off. => children_covered=1
    - |
      U: I am transferred from Chennai office, not understanding these plans. My colleague took PPO but I want the one which comes with HSA. => medical_plan=hdhp
      A: Good choice. Who else is covered?
      U: wife Revathi Sundaram, and son aged 4 => spouse=Revathi Sundaram | children_covered=1
      A: Cover can begin on your start date, March 10, or on April 1.
      U: earliest please => effective=March 10
    - |
      A: Optional covers are vision, hospital indemnity and identity theft.
      U: all but the middle one => add_ons=vision, identity theft
      A: Tobacco?
      U: my partner smokes, i never have => tobacco=false
      A: How much for glasses, copays and so on?
      U: 600 no 750 => health_fsa=750
    - |
      U: put Lucas Meyer as my spouse => spouse=Lucas Meyer
      A: There's a $100 surcharge if he has an offer at his own job.
      U: he does 🙄 ok remove him => spouse=none
      A: Which medical plan for you?
      U: the in-network only one is fine, my doctor's in it => medical_plan=hmo
    - |
      A: Please give your partner's name and then yours.
      U: Ximena Arroyo, Dakota Redfeather => spouse=Ximena Arroyo | employee=Dakota Redfeather
      A: Children to cover?
      U: we have four but two are on their dad's plan in Tulsa, so only the other two, ages 7 and 12 => children_covered=2
      A: When should it take effect?
      U: whenever => effective=dontcare
    - |
      U: yeah this is earl from the night shift earl dubicki i smoke about a pack a day not gonna lie and i got the VA so skip the health plan => employee=earl dubicki | tobacco=true | medical_plan=waive
      A: Thanks, Earl. Anything optional?
      U: just dental => add_ons=dental
      A: Critical illness is popular too.
      U: ill sleep on it
    - |
      U: braces are coming so max out the medical spending account
      A: The limit is $3,300. Use that?
      U: yes => health_fsa=$3,300
      A: And for after-school care?
      U: same amount => daycare_fsa=$3,300
      A: Plan?
      U: anything, they all cover our pediatrician => medical_plan=dontcare
    - |
      U: Name: Hamid Zarrabi. Tier: employee + spouse (Neda Zarrabi). Dependent children: 0. Plan: high deductible. Tobacco: N. Voluntary: term life, vision. Eff. 01/01. => employee=Hamid Zarrabi | spouse=Neda Zarrabi | children_covered=0 | medical_plan=hdhp | tobacco=false | add_ons=term life, vision | effective=01/01
      A: Entered. Any changes?
      U: Replace vision with dental. => add_ons=term life, dental
    - |
      U: we're adopting a brother and sister and the placement is on oct 15, can their coverage start that day => children_covered=2 | effective=oct 15
      A: Yes. Keep your high deductible plan?
      U: no, they have specialists out of state so we need out-of-network => medical_plan=ppo
      U: agency moved it to oct 29 => effective=oct 29
      A: Updated. Your name?
      U: philippa nakagawa => employee=philippa nakagawa
- business: provident fund helpdesk
  slots:
    - {name: member}
    - {name: uan, description: "universal account number"}
    - {name: req, description: "type of request", values: {transfer: "move the balance to the present job", advance: "take out part while still employed", final settlement: "withdraw everything", correction: "fix personal details"}}
    - {name: prev_est, description: "previous employer"}
    - {name: curr_est, description: "present employer"}
    - {name: doj, type: date, description: "date of joining the present employer"}
    - {name: doe, type: date, description: "date of exit from the previous employer"}
    - {name: adv_amt, description: "advance wanted"}
    - {name: adv_for, values: [medical, marriage, housing, education]}
    - {name: kyc_ok, type: boolean, description: "Aadhaar and bank account are linked"}
  people: [member]
  chats:
    - |
      U: I left Bluechip Infotech on 28 Feb and joined here at Nova Retail on 10 March, old PF of about 3.2 lakh is still lying there, please bring it over => prev_est=Bluechip Infotech | doe=28 Feb | curr_est=Nova Retail | doj=10 March | req=transfer
      A: Sure. Your UAN?
      U: 1009 4471 2208 => uan=1009 4471 2208
      A: Are Aadhaar and bank seeded?
      U: both show green tick => kyc_ok=true
    - |
      A: PF desk, Swati here. How can I help?
      U: need to take out some money, father's bypass is next week => req=advance | adv_for=medical
      A: I'm sorry. How much?
      U: hospital estimate is 4 lakh but I need 1.5 lakh only => adv_amt=1.5 lakh
      A: Name as in the passbook?
      U: Chandrakant Waghmare => member=Chandrakant Waghmare
    - |
      U: my name is wrong in portal, it shows Mohd Sharik, it should be Mohammad Shariq => req=correction | member=Mohammad Shariq
      A: Is your Aadhaar linked?
      U: no thats why it keeps failing => kyc_ok=false
      A: Your 12 digit number?
      U: 101556780034 => uan=101556780034
    - |
      U: moving to Australia for good 🇦🇺 want every rupee out and the account closed => req=final settlement
      A: Where did you last work?
      U: think big media => prev_est=think big media
      A: Last day there?
      U: resigned 1 Aug, relieved 30 Sept => doe=30 Sept
      A: And your name?
      U: Alisha Pinto => member=Alisha Pinto
    - |
      A: Which company are you with now, and which before?
      U: Tara Motors, Ganga Forgings => curr_est=Tara Motors | prev_est=Ganga Forgings
      A: Joining date and leaving date?
      U: 2 May and 19 April => doj=2 May | doe=19 April
      A: Would you like to withdraw the old balance?
      U: no no, don't withdraw, merge it => req=transfer
    - |
      U: In 2020 I took an advance for illness. Now my daughter's wedding is fixed for 11 December and I require a partial withdrawal again. => req=advance | adv_for=marriage
      A: You are eligible for up to Rs 4,10,000.
      U: I shall take the maximum. => adv_amt=Rs 4,10,000
      A: Is your KYC complete?
      U: I am not sure. How does one check?
    - |
      U: Claim rejected 3 times with no reason!! Mr Saxena in accounts never picks up. I need ₹2,00,000 part payment for my flat booking or the builder cancels => req=advance | adv_amt=₹2,00,000 | adv_for=housing
      A: Sorry. Your bank account isn't linked, it seems. Is that right?
      U: yes I changed bank and never updated => kyc_ok=false
      U: ok done now, employer approved also => kyc_ok=true
      A: Thanks. UAN?
      U: 100-233-918-745 => uan=100-233-918-745
    - |
      U: asking for our housekeeping staff Phoolmati Oraon, she has no smartphone. I'm Neha from admin => member=Phoolmati Oraon
      A: What does she need?
      U: her birth year is printed 1897 😅 => req=correction
      A: Is she on our rolls or the vendor's?
      U: vendor, Spick And Span => curr_est=Spick And Span
    - |
      U: can i take pf for sons btech fees
      A: Yes, as an advance, after 7 years of service.
      U: i have 11. apply for 90000 => req=advance | adv_for=education | adv_amt=90000
      U: bank sanctioned the loan just now so leave it, dont apply => req=none | adv_for=none | adv_amt=none
    - |
      U: Member: Tsering Angchuk; UAN: 101900045512; Form 13 transfer; From: Summit Hotels (exit 31/01/2024); To: Cedar Resorts (joined 15/02/2024); KYC: verified; Emp code 7781 => member=Tsering Angchuk | uan=101900045512 | req=transfer | prev_est=Summit Hotels | doe=31/01/2024 | curr_est=Cedar Resorts | doj=15/02/2024 | kyc_ok=true
      A: The old employer recorded the exit as 25/01/2024. Use theirs?
      U: Yes, go with theirs. => doe=25/01/2024
    - |
      A: I see two older accounts, with Alpha Cables and with Metro Foods.
      U: shift the second one into my current => prev_est=Metro Foods | req=transfer
      A: When did you start with us?
      U: offer letter said 1 July but I actually came on 8 July because of the floods, so take the real one => doj=8 July
      A: And your name?
      U: Pallavi Borgohain => member=Pallavi Borgohain
    - |
      U: sir i am retired on thirty first march from lakshmi mills after 36 years now i want full amount my name is arumugam pillai => doe=thirty first march | prev_est=lakshmi mills | req=final settlement | member=arumugam pillai
      A: Certainly. Do you know your UAN?
      U: grandson will type
      U: 100078812390 => uan=100078812390
    - |
      U: advance pls, 50k => req=advance | adv_amt=50k
      A: For treatment?
      U: nobody is sick, im getting hitched => adv_for=marriage
      A: You could take 50k, 75k or 1 lakh.
      U: hmm photographer is costly, middle one => adv_amt=75k
    - |
      A: Whose account is this about?
      U: Gopika Unnikrishnan => member=Gopika Unnikrishnan
      A: And the issue?
      U: father's name is entered in the husband column, it has been like this since my first job in 2016 and nobody noticed until now => req=correction
      A: Number, please?
      U: 100450067821 => uan=100450067821
      U: that's my old duplicate one, ignore it. will send the right one tonight => uan=none
    - |
      U: want to empty my pf fully => req=final settlement
      A: Are you still working?
      U: yes at red dot logistics since 4 jan => curr_est=red dot logistics | doj=4 jan
      A: Then only a partial advance is allowed.
      U: ok that then, we are building first floor on our house and the contractor is asking 3 lakh, give whatever amount comes => req=advance | adv_for=housing | adv_amt=dontcare
- business: night shift cab roster
  slots:
    - {name: rider}
    - {name: approver, description: "manager who signs off the booking"}
    - {name: homeStop, description: "pickup or drop point near home"}
    - {name: campus}
    - {name: trip, values: {pickup: "home to office only", drop: "office to home only", both: "round trip"}}
    - {name: loginTime, type: time, description: "shift start"}
    - {name: logoutTime, type: time, description: "shift end"}
    - {name: days, type: list}
    - {name: escort, type: boolean, description: "a security guard rides along"}
  people: [rider, approver]
  chats:
    - |
      U: moved to the US process from this week so my shift is 6:30 pm to 3:30 am, need cab up and down from Kundalahalli Gate => loginTime=6:30 pm | logoutTime=3:30 am | trip=both | homeStop=Kundalahalli Gate
      A: Which days?
      U: mon tue wed => days=mon, tue, wed
      A: Would you like a guard on the late leg?
      U: yes pls I'm the last drop => escort=true
    - |
      A: Transport desk. Who's travelling?
      U: Sushmita Lepcha => rider=Sushmita Lepcha
      A: And who signs it off?
      U: Arvind Kesarwani => approver=Arvind Kesarwani
      A: Both ways?
      U: I come by metro, just need to get home => trip=drop
      A: When do you finish?
      U: 1 am => logoutTime=1 am
    - |
      U: I'm the TL, Rohan Mistry, approving this for my new joinee Faiza Siddiqui. She sits in Tower 3 and lives near lal bagh west gate. => approver=Rohan Mistry | rider=Faiza Siddiqui | campus=Tower 3 | homeStop=lal bagh west gate
      A: Logins are at 7 pm, 9 pm or 11 pm.
      U: Middle slot. => loginTime=9 pm
      A: And for the return?
      U: Her father will fetch her, so inbound only. => trip=pickup
    - |
      U: book thursday friday saturday => days=thursday, friday, saturday
      A: Shift end and start?
      U: 5am, 8pm => logoutTime=5am | loginTime=8pm
      U: friday is comp off remove => days=thursday, saturday
      A: Security escort?
      U: no need bro => escort=false
    - |
      U: Yesterday driver Manju came 45 min late in cab 4471 and I got marked absent. Today I must be at Cyber Pearl by my 10 pm login, no excuses. => campus=Cyber Pearl | loginTime=10 pm | days=Today
      A: Sorry about that. Same stop as yesterday, Miyapur X Road?
      U: Yes => homeStop=Miyapur X Road
      A: Do you need the return too?
      U: Obviously, how else will I go => trip=both
    - |
      A: The stops near you are Water Tank, Old Post Office and Big Banyan.
      U: last one is closest => homeStop=Big Banyan
      A: Which office?
      U: used to be eco space, now we shifted to world trade park => campus=world trade park
      A: Who approves?
      U: my manager Divya is on leave so Thomas Kurien => approver=Thomas Kurien
    - |
      U: is cab free after 9
      A: Yes, between 9 pm and 6 am.
      U: then one ride home on Sunday at 11:45 pm, we have a release and I'll be stuck here with 3 others who have their own bikes => trip=drop | days=Sunday | logoutTime=11:45 pm
      A: Name?
      U: kiranmayi vemuri => rider=kiranmayi vemuri
      U: release postponed 🙃 remove the day and time => days=none | logoutTime=none
    - |
      U: Emp: Joyson D'Mello (ID 88213); RM: Harini Balaji; Site: Mindspace 12; Stop: Orlem Church; In 22:00; Out 07:00; Type: two-way; Guard: not required => rider=Joyson D'Mello | approver=Harini Balaji | campus=Mindspace 12 | homeStop=Orlem Church | loginTime=22:00 | logoutTime=07:00 | trip=both | escort=false
      A: And the days?
      U: Tue, Thu => days=Tue, Thu
      U: plus Sat => days=Tue, Thu, Sat
    - |
      U: my parents are worried about me being alone with the driver at that hour, can someone from security sit in => escort=true
      A: Of course. What hour is that?
      U: I get off at 2:15 => logoutTime=2:15
      A: Where should we leave you?
      U: sunshine pg => homeStop=sunshine pg
      A: Shall I add the evening pickup as well?
      U: no only going back => trip=drop
    - |
      A: Your last roster was Monday and Wednesday, login 4 am.
      U: same days, but login is 5 am now due to daylight saving => days=Monday, Wednesday | loginTime=5 am
      A: Return trip?
      U: it's afternoon by then, i'll take the bus => trip=pickup
      A: Main gate or Annexe?
      U: any => campus=dontcare
    - |
      U: hi this is bhupinder rana i need cab from sector fifty six no sorry i shifted from huda market to the candor office for eight thirty shift => rider=bhupinder rana | homeStop=huda market | campus=candor | loginTime=eight thirty
      A: Until?
      U: five thirty => logoutTime=five thirty
      A: Want a guard?
      U: either way => escort=dontcare
    - |
      A: Manager's name, then the passenger's, please.
      U: Elizabeth Zachariah, Omkar Salunkhe => approver=Elizabeth Zachariah | rider=Omkar Salunkhe
      A: Which service?
      U: to and fro => trip=both
      U: he says his roommate Pratik can bring him in every evening on the scooter, so he only needs the ride back after all => trip=drop
    - |
      U: need cab on wed => days=wed
      A: There's a 12:30 am departure and a 2 am one after shift.
      U: earlier => logoutTime=12:30 am
      A: An escort adds 15 minutes of waiting. Add one?
      U: let me see who else is in the cab
      U: ok 3 teammates are with me, skip it => escort=false
    - |
      U: Kindly change my boarding point to Velachery Check Post, as the road by Phoenix Mall is dug up for the next 6 months. => homeStop=Velachery Check Post
      A: Done. Is Ganesh Ram still your approver?
      U: He has resigned. I have no reporting manager at present.
      A: The floor head, Nirmala Joshi, can sign instead.
      U: That will be fine. => approver=Nirmala Joshi
    - |
      U: friday and saturday for Wangshi Jamir, to the data centre => days=friday, saturday | rider=Wangshi Jamir | campus=data centre
      A: When does the shift begin?
      U: midnight => loginTime=midnight
      U: he swapped with a colleague, same timings and place but the person going will be Reuben Toppo, and on sunday in place of saturday => rider=Reuben Toppo | days=friday, sunday
      A: Reuben's stop?
      U: i'll ask him
- business: resignation and exit clearance
  slots:
    - {name: leaver}
    - {name: handover to, description: "colleague taking over the work"}
    - {name: notice given, type: date}
    - {name: last day, type: date}
    - {name: reason, values: [new job, studies, family, health, retirement]}
    - {name: assets, type: list, description: "company property to return"}
    - {name: return method, values: [courier, front desk]}
    - {name: leave days to cash, type: number}
    - {name: buyout days, type: number, description: "days of notice to be bought out"}
    - {name: exit interview, type: boolean}
  people: [leaver, handover to]
  chats:
    - |
      U: I put in my papers on 3 June as I got admission for an MBA, and classes start 20 July, so I want to be relieved on 12 July => notice given=3 June | reason=studies | last day=12 July
      A: That's 21 days short of your notice. Pay for those?
      U: yes => buyout days=21
      A: What equipment do you have?
      U: laptop, headset, ID card => assets=laptop, headset, ID card
      A: How will it come back?
      U: I'll hand it in at reception => return method=front desk
    - |
      A: Offboarding here. Who is leaving?
      U: Marguerite Oyelowo => leaver=Marguerite Oyelowo
      A: Who picks up her accounts?
      U: Stavros Dimas => handover to=Stavros Dimas
      A: Why is she going?
      U: 41 years in, she's off to garden and collect her pension => reason=retirement
    - |
      U: got a better offer ✌️ done on friday => reason=new job | last day=friday
      A: Would you like to talk with HR before you go?
      U: hard pass => exit interview=false
      A: You have 9 vacation days left.
      U: pay me for all of them => leave days to cash=9
      U: oh im taking 2 off this week so 7 => leave days to cash=7
    - |
      U: I'm fully remote in Boise, 600 miles from any office, so send someone with a box for the monitor and the macbook => return method=courier | assets=monitor, macbook
      A: Our list also shows a dock and a chair.
      U: dock yes. the chair i bought myself => assets=monitor, macbook, dock
      A: Your name?
      U: tobias runningwater => leaver=tobias runningwater
    - |
      A: When did you resign, and when do you finish?
      U: Oct 1, Oct 31 => notice given=Oct 1 | last day=Oct 31
      A: Joining a competitor?
      U: No, my mother has dementia and there is nobody else to look after her, so I'm moving back to Nagpur for at least a year. => reason=family
      A: I'm sorry. Who'll take your projects?
      U: Boss said Amit at first but it's Shreya Kulshreshtha now => handover to=Shreya Kulshreshtha
    - |
      U: Oh I DO want the exit interview. I have 14 pages of notes about Brad and I'd like somebody to finally read them. => exit interview=true
      A: Understood. Your final day could be March 14 or March 28.
      U: The sooner the better. => last day=March 14
      A: Who should get your files?
      U: Anyone. Truly do not care. => handover to=dontcare
    - |
      U: notice period is how long
      A: 60 days, and you may buy out up to 30.
      U: I'll buy 15 and encash 22 leaves => buyout days=15 | leave days to cash=22
      A: Reason for leaving?
      U: doctor has told complete rest for my spine => reason=health
      U: manager waived the shortfall so remove the buyout => buyout days=none
    - |
      U: Employee: Kwabena Osei, #30418. Resigned 04/07. Final day 04/18. Successor: Lindsey Tran. Property: badge, gate key, tablet. Return: drop off in lobby. => leaver=Kwabena Osei | notice given=04/07 | last day=04/18 | handover to=Lindsey Tran | assets=badge, gate key, tablet | return method=front desk
      A: Will he do an exit conversation?
      U: I'll ask him.
      U: He's happy to. => exit interview=true
    - |
      U: i resigned yesterday, last day 30th => notice given=yesterday | last day=30th
      A: Noted. May I ask why?
      U: another company is giving 40% hike => reason=new job
      U: update!! they matched it, I'm staying. cancel everything => notice given=none | last day=none | reason=none
    - |
      A: Days of leave to be paid out, and days of notice you are paying for?
      U: 12 and 30 => leave days to cash=12 | buyout days=30
      A: Thanks. Name?
      U: Lalitha Yerramilli => leaver=Lalitha Yerramilli
      A: Drop off your laptop, or have it collected?
      U: whichever is simpler => assets=laptop | return method=dontcare
    - |
      U: so my report jorge palomino told me monday he's going back to school for nursing and i'm his supervisor beth and i'll have ruthie adler cover his route => leaver=jorge palomino | notice given=monday | reason=studies | handover to=ruthie adler
      A: What does he need to give back?
      U: van keys uniform scanner => assets=van keys, uniform, scanner
      A: Uniforms needn't be returned.
      U: ok scratch it => assets=van keys, scanner
    - |
      U: My husband is posted to Halifax and the children and I are going with him, so with regret I must leave by the end of August. => reason=family | last day=end of August
      A: We'll miss you. A farewell talk with HR is optional.
      U: I would welcome it. => exit interview=true
      A: Shall we send a prepaid shipping pickup for your things?
      U: Yes, please. => return method=courier
    - |
      A: Who's inheriting your work?
      U: Yusuf Demirci => handover to=Yusuf Demirci
      A: And you are?
      U: Carys Pritchard => leaver=Carys Pritchard
      U: lol Yusuf just quit too. leave that empty => handover to=none
      A: Oh dear. Your final date?
      U: 2/28 => last day=2/28
    - |
      U: I turn 60 on 9 November and superannuate on 30 November. Of my 240 accumulated leaves I understand that only some can be encashed. => reason=retirement | last day=30 November
      A: The ceiling is 180.
      U: Then that many. => leave days to cash=180
      A: Any company items?
      U: Only the mobile. The car was returned in 2022. => assets=mobile
    - |
      A: I have your notice dated May 5 and a last day of June 5.
      U: first is right, second should be May 23 => notice given=May 5 | last day=May 23
      A: Is this because of burnout or illness?
      U: nothing like that, i start at a startup on the 27th and they wouldn't wait, i already talked it through with my director so no more meetings please => reason=new job | exit interview=false
      A: Then 13 days would need buying out. Agreed?
      U: let me see if they'll reimburse it first
- business: timesheet corrections
  slots:
    - {name: worker}
    - {name: supervisor}
    - {name: shift_date, type: date}
    - {name: clock_in, type: time}
    - {name: clock_out, type: time}
    - {name: break_min, type: number, description: "unpaid break in minutes"}
    - {name: ot_hours, type: number}
    - {name: job_code}
    - {name: why, values: {forgot: "did not remember to punch", device fault: "clock or app not working", offsite: "was working away from the clock"}}
    - {name: off_cycle, type: boolean, description: "pay the difference now rather than on the next payday"}
  people: [worker, supervisor]
  chats:
    - |
      U: the reader by door 6 was dead on tuesday so nothing recorded, i was there 6:00 to 2:30 like always, ask anybody on line 3 => why=device fault | shift_date=tuesday | clock_in=6:00 | clock_out=2:30
      A: How long was lunch?
      U: 30 => break_min=30
      A: Who can vouch for it?
      U: Yolanda Prieto => supervisor=Yolanda Prieto
      A: Okay to add it to the next check?
      U: yeah no rush => off_cycle=false
    - |
      A: Timekeeping. When did you leave, and when had you arrived?
      U: 7:15pm, 8am => clock_out=7:15pm | clock_in=8am
      A: Which day?
      U: the 9th => shift_date=9th
      A: Why is the punch missing?
      U: total brain fart => why=forgot
    - |
      U: I'm the foreman, Hank Mueller. My guy Esteban Quiroga was at the customer's plant all day March 4 and has 3 hours of overtime that never got in. => supervisor=Hank Mueller | worker=Esteban Quiroga | why=offsite | shift_date=March 4 | ot_hours=3
      A: What should it be charged to?
      U: 24-118/ELEC => job_code=24-118/ELEC
      U: Sorry, that one's closed. Use 24-131/ELEC => job_code=24-131/ELEC
    - |
      U: you shorted me 11 hours of OT and my rent is due tomorrow, I am NOT waiting two weeks for money I already earned => ot_hours=11 | off_cycle=true
      A: I understand. Your name?
      U: Latoya Greenidge => worker=Latoya Greenidge
      A: Is your lead still Sam Ito?
      U: yes => supervisor=Sam Ito
    - |
      U: system took an hour for lunch but i only took 20 min => break_min=20
      A: Was that on Monday or Wednesday?
      U: the second => shift_date=Wednesday
      A: It shows you in at 9:02 and out at 5:40. Right?
      U: in is right, out was 6:10 => clock_in=9:02 | clock_out=6:10
    - |
      A: Employee and approver?
      U: Bishnu Adhikari, Colleen Fitzgerald => worker=Bishnu Adhikari | supervisor=Colleen Fitzgerald
      A: Did you forget to punch?
      U: i not forget. app is only spinning spinning, i try 5 times and my friend Raju also have same problem that morning => why=device fault
      A: What time did you start?
      U: 5:45 am => clock_in=5:45 am
    - |
      U: does travel count as time worked
      A: Yes, between job sites.
      U: cool then yesterday should end at 7, i was driving back from the Fresno install => shift_date=yesterday | clock_out=7 | why=offsite
      A: That makes 1.5 extra hours. Add as overtime?
      U: yes pls => ot_hours=1.5
      A: Cost code?
      U: any of the install ones => job_code=dontcare
    - |
      U: Name: Noelani Akana; Date: 08/16; In: 22:00; Out: 06:30; Meal: 45; OT: 0; Dept code: ICU.N2; Mgr: Fred Baptiste; Reason: badge reader offline => worker=Noelani Akana | shift_date=08/16 | clock_in=22:00 | clock_out=06:30 | break_min=45 | ot_hours=0 | job_code=ICU.N2 | supervisor=Fred Baptiste | why=device fault
      A: Do you want a separate payment now?
      U: Regular payday is fine. => off_cycle=false
    - |
      U: add 4 hrs overtime for saturday => ot_hours=4 | shift_date=saturday
      A: Saturday already shows 4 overtime hours.
      U: oh i was looking at last weeks stub 🤦 never mind, drop it => ot_hours=none | shift_date=none
    - |
      U: walked right past the clock friday because my kid's school called and i left at one fifteen no one forty five and never came back that day => why=forgot | shift_date=friday | clock_out=one forty five
      A: No problem. Any break before that?
      U: fifteen minutes => break_min=fifteen
      A: Who do you report to?
      U: normally dave but that day it was ingeborg strand => supervisor=ingeborg strand
    - |
      A: The hours went to WH-PICK. The other options are WH-PACK and WH-RET.
      U: i was doing returns => job_code=WH-RET
      A: Thanks. That pays $1.25 more. Want the difference today or on the 15th?
      U: today => off_cycle=true
      A: There's a paper check to collect at head office for that.
      U: ugh too far, just roll it into the normal one => off_cycle=false
    - |
      U: Good afternoon. On 12 January I attended the trade fair on the company's behalf from 7.30 until 18.00, and therefore could not sign in at the office. => shift_date=12 January | why=offsite | clock_in=7.30 | clock_out=18.00
      A: Minutes of break and hours of overtime, please?
      U: 60 and 2. => break_min=60 | ot_hours=2
      A: And your name?
      U: Ravindranath Chilukuri => worker=Ravindranath Chilukuri
    - |
      A: Whose card needs fixing?
      U: Tyrell Boudreaux => worker=Tyrell Boudreaux
      A: What time did he get in?
      U: scheduled for 3, showed at 3:20 => clock_in=3:20
      A: And finish?
      U: 11 => clock_out=11
      U: hold off on the finish time, im gonna check the camera => clock_out=none
    - |
      U: worked straight through thanksgiving, 0 break, slipped my mind to swipe => shift_date=thanksgiving | break_min=0 | why=forgot
      A: Any hours beyond the shift?
      U: Maria did 5 but I went home earlier than her so for me it's two, it was dead after the dinner rush anyway => ot_hours=two
      A: Pay now or next cycle?
      U: makes no difference => off_cycle=dontcare
    - |
      U: fingerprint machine is not taking my thumb since mehndi => why=device fault
      A: For which date shall I regularise?
      U: 21 Oct => shift_date=21 Oct
      A: General shift, 9:30 to 18:30?
      U: yes same => clock_in=9:30 | clock_out=18:30
      A: Approver?
      U: Zarine Kapadia => supervisor=Zarine Kapadia
- business: employee relocation desk
  slots:
    - {name: transferee}
    - {name: fromCity}
    - {name: toCity}
    - {name: moveDate, type: date}
    - {name: reportDate, type: date, description: "first day at the new office"}
    - {name: adults, type: number}
    - {name: kids, type: number}
    - {name: package, values: {lump sum: "cash, the employee arranges everything", managed: "the company books and pays vendors"}}
    - {name: support, type: list, description: "extra help wanted"}
    - {name: homeowner, type: boolean, description: "owns the current home"}
    - {name: maxRent}
  people: [transferee]
  chats:
    - |
      U: I'm being sent to Austin from Minneapolis, start there on Sept 8, and it's me, my husband and our three boys plus a very old beagle => toCity=Austin | fromCity=Minneapolis | reportDate=Sept 8 | adults=2 | kids=3
      A: Would you like cash, or for us to arrange it all?
      U: please just handle it => package=managed
      A: Do you own your place?
      U: 22 years left on the mortgage => homeowner=true
      A: Anything else you'd like help with?
      U: school search and home sale => support=school search, home sale
    - |
      A: Mobility team. Who is relocating?
      U: Sai Kiran Bommireddy => transferee=Sai Kiran Bommireddy
      A: Where are you based now?
      U: Noida => fromCity=Noida
      A: And the new posting?
      U: was going to be Pune but they finalised Coimbatore => toCity=Coimbatore
      A: Family coming?
      U: bachelor, only me => adults=1 | kids=0
    - |
      U: just give me the money, my brother has a truck => package=lump sum
      A: That's $7,500. When will you travel, and when do you start?
      U: june 20 and july 1 => moveDate=june 20 | reportDate=july 1
      A: Renting at present?
      U: yep lease is up anyway => homeowner=false
    - |
      U: I'm Joan, assistant to Henrik Aaltonen, who transfers from our Calgary office to Houston. He will want temporary housing, tax advice and a car lease. => transferee=Henrik Aaltonen | fromCity=Calgary | toCity=Houston | support=temporary housing, tax advice, car lease
      A: What is his ceiling for monthly housing?
      U: He pays 2,900 now and would go to $4,200. => maxRent=$4,200
      U: He's bringing his own car, so no lease. => support=temporary housing, tax advice
    - |
      A: How many children and how many grown-ups?
      U: 1 and 4, my parents live with us => kids=1 | adults=4
      A: Packers are free on 5 April, 12 April or 19 April.
      U: exams end on 10th so the middle one => moveDate=12 April
      A: Rent budget?
      U: upto 45k => maxRent=45k
    - |
      U: When I moved to Denver in 2021 I took the cash and ended up 3 grand in the hole. Never again, you book it this time. => package=managed
      A: Will do. Still in Denver?
      U: Yes, going to Raleigh => fromCity=Denver | toCity=Raleigh
      A: Preferred moving day?
      U: Any, I'm flexible => moveDate=dontcare
    - |
      U: whats included
      A: Movers, plus any of area tour, spouse job help and storage.
      U: last two => support=spouse job help, storage
      A: How many are moving?
      U: me n my wife, baby's not due till december => adults=2 | kids=0
      U: add the tour too actually => support=spouse job help, storage, area tour
    - |
      U: Name: Folasade Akintola; Grade 7; Origin: Newark; Destination: San Jose; Report: 02/03; Move: 01/25; Adults 1; Children 2; Tenure: renter; Housing cap: $3,800 => transferee=Folasade Akintola | fromCity=Newark | toCity=San Jose | reportDate=02/03 | moveDate=01/25 | adults=1 | kids=2 | homeowner=false | maxRent=$3,800
      A: Allowance or full service?
      U: I'd like to see both quotes first.
      U: Seen them. The allowance. => package=lump sum
    - |
      U: joining Kolkata branch on 1st Aug => toCity=Kolkata | reportDate=1st Aug
      A: Shall I book the move for 28 July?
      U: ok => moveDate=28 July
      U: Now they say transfer is on hold till the audit finishes. Nobody tells us anything. Remove both dates, the city is still the same. => reportDate=none | moveDate=none
    - |
      U: we're leaving tampa for salt lake me and my partner and her teenager and we've got a condo to unload before we can buy anything => fromCity=tampa | toCity=salt lake | adults=2 | kids=1 | homeowner=true
      A: Will you rent at first? Typical rents are $1,900, $2,400 or $3,100.
      U: no more than the lowest => maxRent=$1,900
      A: And your name?
      U: october reyes => transferee=october reyes
    - |
      A: Destination and origin, please?
      U: Montréal, Guadalajara => toCity=Montréal | fromCity=Guadalajara
      A: Any special help?
      U: french classes and work permit 🙏 => support=french classes, work permit
      A: Which package?
      U: both are ok for me => package=dontcare
      A: Your name?
      U: Itzel Covarrubias => transferee=Itzel Covarrubias
    - |
      U: five of us moving, two are children => adults=3 | kids=2
      A: Thanks. Is the present house yours?
      U: company quarters => homeowner=false
      U: my mother has decided to stay back in Bhilai with my brother, she says at 76 she is not learning a new city => adults=2
      A: When do you take charge?
      U: 15 Jan => reportDate=15 Jan
    - |
      A: Your offer letter has you starting in Seattle on May 5.
      U: city's right, date got pushed to May 19 => toCity=Seattle | reportDate=May 19
      A: When do you want to arrive?
      U: same day, i travel light => moveDate=May 19
      A: Need an apartment search?
      U: yes, under 2600 => support=apartment search | maxRent=2600
    - |
      U: I would prefer a single payment and to make my own arrangements, though I should be grateful for pet transport for two cats, Gilbert and Sullivan. => package=lump sum | support=pet transport
      A: Extras come only with the company-run move.
      U: Then forget the extras; I shall drive them myself. => support=none
      A: Very well. From where?
      U: Providence. => fromCity=Providence
    - |
      A: Who's the move for?
      U: Nasrin Chowdhury => transferee=Nasrin Chowdhury
      A: Any little ones?
      U: twin girls, 5 => kids=2
      A: What's the most you'd spend on rent?
      U: ₹60,000, or no, with the new HRA I can do ₹70,000 as long as it's within 20 minutes of the office => maxRent=₹70,000
      U: we fly on the 3rd btw => moveDate=3rd
- business: peer recognition awards
  slots:
    - {name: nominator}
    - {name: nominee}
    - {name: project, description: "name of the project or event being recognised"}
    - {name: team, description: "the nominee's team"}
    - {name: value, values: {teamwork: "helping colleagues", innovation: "a new idea or tool", customer first: "going far for a client", safety: "preventing harm"}}
    - {name: points, type: number}
    - {name: reward, values: [gift card, day off, charity donation]}
    - {name: public, type: boolean, description: "announce it to the company"}
    - {name: send_on, type: date}
  people: [nominator, nominee]
  chats:
    - |
      U: I want to thank Odalys Ferrer, she covered 3 of my shifts and helped me catch up on clean slate while I was out with my dad => nominee=Odalys Ferrer | value=teamwork | project=clean slate
      A: Lovely. 50, 100 or 250 points?
      U: the most => points=250
      A: Post it on the company feed?
      U: she'd die of embarrassment, keep it quiet => public=false
      A: And it's from?
      U: Ben Achterberg => nominator=Ben Achterberg
    - |
      A: Kudos bot here! Who's giving and who's getting?
      U: Tanisha Rao giving, Gleb Sorokin getting => nominator=Tanisha Rao | nominee=Gleb Sorokin
      A: What for?
      U: he invented a script that turns a 2 day report into 5 mins => value=innovation
      A: Which group is he in?
      U: number crunchers => team=number crunchers
    - |
      U: Marv spotted the frayed sling and stopped the lift before anyone got under it. Marv Kowalke, from Dock 2. Everybody should hear about this. => nominee=Marv Kowalke | value=safety | team=Dock 2 | public=true
      A: Agreed. What would he enjoy?
      U: Give the man a Friday to go fishing. => reward=day off
      A: Send today or at the town hall on the 28th?
      U: Town hall => send_on=28th
    - |
      U: 100 pts to Ananya Ghosh for go live 2.0 🎉 => points=100 | nominee=Ananya Ghosh | project=go live 2.0
      A: There are two: one in Payments and one in Legal Ops.
      U: first => team=Payments
      A: Reward?
      U: amazon voucher => reward=gift card
      U: bump it to 150 she deserves it => points=150
    - |
      U: how many points do i have left
      A: 320 this quarter.
      U: give all of it to wendell fontaine, he drove 4 hours on a sunday to get a part to a client whose line was down => points=320 | nominee=wendell fontaine | value=customer first
      A: When should it arrive?
      U: any time => send_on=dontcare
    - |
      U: Submitting on behalf of our director, Patricia Umeh. I am only her assistant, Colin. The award is for Daisuke Mori's work on Blue Lantern. => nominator=Patricia Umeh | nominee=Daisuke Mori | project=Blue Lantern
      A: Gift card, time off, or a gift to a cause?
      U: The third; he volunteers at a shelter. => reward=charity donation
      A: May we announce it?
      U: By all means. => public=true
    - |
      U: Last month my nomination went to the WRONG Priya. It is Priya Nambiar, not Priya Nair. Please do it correctly this time. => nominee=Priya Nambiar
      A: Sorry! Last time it was 75 points for teamwork. Repeat?
      U: Same points, but it's for the new design she dreamed up => points=75 | value=innovation
      A: Does the work have a name?
      U: one tap checkout => project=one tap checkout
    - |
      A: Who deserves a shout-out?
      U: Cheyenne Two Bulls => nominee=Cheyenne Two Bulls
      A: And who's it from?
      U: Arturo Benavides => nominator=Arturo Benavides
      A: Deliver it Monday?
      U: her work anniversary is Thursday so then => send_on=Thursday
      U: hm she might be out, don't schedule it yet => send_on=none
    - |
      U: From: Meenal Sathe. To: Irfan Lokhandwala. Team: Night Owls. Initiative: Zero Backlog. Value: teamwork. Points: 200. Visibility: private. Release: 1 Dec. Cost centre 4410. => nominator=Meenal Sathe | nominee=Irfan Lokhandwala | team=Night Owls | project=Zero Backlog | value=teamwork | points=200 | public=false | send_on=1 Dec
      A: Which reward?
      U: Any of them. => reward=dontcare
    - |
      U: award for my boss Greg Tanaka, 500 points => nominee=Greg Tanaka | points=500
      A: You can't nominate your own manager.
      U: oops ok clear that => nominee=none | points=none
      U: do Lena Fischbach instead, she mentored all 6 of our interns and never says no when one of us is stuck => nominee=Lena Fischbach | value=teamwork
    - |
      U: okay so this is for the girl in front of house named amara diallo who did the fire drill and found the blocked exit give her fifty no eighty => team=front of house | nominee=amara diallo | value=safety | points=eighty
      A: Would she like a day off?
      U: she's part time so no something she can spend at a store => reward=gift card
      A: Put it in the newsletter?
      U: i should ask her
    - |
      A: Is this for a new idea?
      U: not really, more that he stayed on the phone till 2am with an angry buyer and saved the account => value=customer first
      A: Who is he?
      U: Rustam Aliyev => nominee=Rustam Aliyev
      A: Was it part of Spring Forward or Keep The Lights On?
      U: the latter => project=Keep The Lights On
    - |
      U: shout it from the rooftops 📣 Josie Whitefeather crushed it at demo day => public=true | nominee=Josie Whitefeather | project=demo day
      A: How many points?
      U: Tom gave her 40 so I'll do 60 => points=60
      U: she just told me she hates being in the spotlight so switch it to a private note and have it land tomorrow => public=false | send_on=tomorrow
    - |
      A: Recipient's department?
      U: People and Places => team=People and Places
      A: Their name?
      U: Hyun-woo Baek => nominee=Hyun-woo Baek
      A: Yours?
      U: Concetta Russo => nominator=Concetta Russo
      A: I suggest 100 points and an extra vacation day.
      U: points yes, but he'd rather it went to the food bank => points=100 | reward=charity donation
    - |
      U: Myself Dinesh Karmakar, I want to appreciate Salma Bano for making one new jig which reduced our rejection from 8 percent to 1 percent. => nominator=Dinesh Karmakar | nominee=Salma Bano | value=innovation
      A: Wonderful. When should she receive it?
      U: on Diwali => send_on=Diwali
      A: Publicly?
      U: as you wish => public=dontcare
- business: pre-employment background checks
  slots:
    - {name: candidate}
    - {name: referee}
    - {name: req_id, description: "hiring requisition code"}
    - {name: checks, type: list}
    - {name: lookback_yrs, type: number, description: "years of history to cover"}
    - {name: n_employers, type: number, description: "past employers to verify"}
    - {name: speed, values: {regular: "about two weeks", priority: "five days", express: "48 hours"}}
    - {name: consent, type: boolean, description: "the candidate has signed the authorisation"}
    - {name: ok_current, type: boolean, description: "the present employer may be contacted"}
    - {name: due, type: date, description: "when the report is needed"}
  people: [candidate, referee]
  chats:
    - |
      U: Hi, Trish from recruiting. Need criminal and education run on Demetrius Vance for req FIN-0923, he signed the release this morning and starts on the 16th. => checks=criminal, education | candidate=Demetrius Vance | req_id=FIN-0923 | consent=true
      A: When do you want the results?
      U: By the 12th => due=12th
      A: How far back?
      U: 7 => lookback_yrs=7
      U: add credit, it's a treasury role => checks=criminal, education, credit
    - |
      A: Screening desk. Who's being checked?
      U: Harshvardhan Shekhawat => candidate=Harshvardhan Shekhawat
      A: Who will speak for him?
      U: Mary Kutty John => referee=Mary Kutty John
      A: May we ring the place he works now?
      U: pls don't, they have no idea he's leaving => ok_current=false
    - |
      U: need it in two days, client is breathing down my neck => speed=express
      A: Understood. Which searches?
      U: drug screen, driving record => checks=drug screen, driving record
      A: Has the applicant authorised it?
      U: link's been sitting in his inbox unsigned since monday => consent=false
      U: ok he just did it => consent=true
    - |
      A: How many previous companies, and over how many years?
      U: 3 and 10 => n_employers=3 | lookback_yrs=10
      A: Regular is $40, priority $65, express $110.
      U: middle => speed=priority
      A: Requisition?
      U: eng/24/0077b => req_id=eng/24/0077b
    - |
      U: I am the candidate, Oksana Melnychuk. Your email asked for a reference. My old boss Peter has died, so please use Gloria Santangelo, who was his deputy. => candidate=Oksana Melnychuk | referee=Gloria Santangelo
      A: Thank you. Can we approach your present company?
      U: Yes, I have already given notice. => ok_current=true
      A: How many jobs did you have before it?
      U: The bakery and the bank, that is all. => n_employers=2
    - |
      U: The last report took 26 days and we lost the hire to a competitor. This one is for Abel Tesfamariam and I need it by Friday. => candidate=Abel Tesfamariam | due=Friday
      A: Sorry. Only the 48-hour service would make that.
      U: Then that. => speed=express
      A: Same checks as last time: identity, address, court records?
      U: Yes minus address => checks=identity, court records
    - |
      U: what do most people order for warehouse staff
      A: Identity and criminal, going back 5 years.
      U: ok those but 3 years => checks=Identity, criminal | lookback_yrs=3
      A: How fast?
      U: slow boat is fine => speed=regular
      A: Name?
      U: junior st-fleur => candidate=junior st-fleur
    - |
      U: Req: HYD_QA_311; Candidate: Sravani Mudiraj; Exp: 6 yrs; Checks: employment, degree, address; Employers to verify: 2; Ref: Naresh Goud; LOA signed: Yes; Needed: 20 May => req_id=HYD_QA_311 | candidate=Sravani Mudiraj | checks=employment, degree, address | n_employers=2 | referee=Naresh Goud | consent=true | due=20 May
      A: Can her current firm be contacted?
      U: Not until she resigns. => ok_current=false
    - |
      U: start a check on Blake Sorensen, R-5520 => candidate=Blake Sorensen | req_id=R-5520
      A: Which components?
      U: he just declined the offer 😑 take him off but keep the req, we'll go to our second choice once the hiring manager confirms => candidate=none
      U: it's Imelda Macaraeg => candidate=Imelda Macaraeg
    - |
      A: Reference's name first, then the applicant's.
      U: Walter Ng, Saoirse Keane => referee=Walter Ng | candidate=Saoirse Keane
      A: Report by June 3 or June 10?
      U: later is ok => due=June 10
      A: Years of history?
      U: whatever's normal => lookback_yrs=dontcare
      U: Walter turns out to be her uncle so he can't be the reference => referee=none
    - |
      U: nurse hire so we need license and sanctions list and fingerprints going back a decade and call her last four no her last three hospitals => checks=license, sanctions list, fingerprints | lookback_yrs=10 | n_employers=three
      A: Do you have her permission on file?
      U: i'd have to look
      A: Within five days all right?
      U: that works => speed=priority
    - |
      U: Kindly verify only the most recent employer of Mr. Zorawar Bajwa. The hiring manager, Ms. Iyer, has no deadline in mind, so any date will do. => n_employers=1 | candidate=Zorawar Bajwa | due=dontcare
      A: Has he signed?
      U: I hold the original with his signature. => consent=true
      A: Would you like social media screening too?
      U: I shall ask Ms. Iyer.
    - |
      A: I see two open reqs for you, MKT-14 for the intern and MKT-19 for the director.
      U: the senior one => req_id=MKT-19
      A: What shall we run?
      U: media search and directorships => checks=media search, directorships
      A: Express?
      U: no budget for rush of any kind, the normal two weeks => speed=regular
      U: replace media search with civil suits => checks=civil suits, directorships
    - |
      U: hello i got job offer, my name Nguyen Van Loc. i do not sign the paper yet because i want ask first, you will call my boss now? => candidate=Nguyen Van Loc | consent=false
      A: Only if you allow it.
      U: ok you can call, he is nice, he know already => ok_current=true
      A: Shall I list him as your reference?
      U: yes, Randy Schultz => referee=Randy Schultz
    - |
      U: need results by aug 1, five year history => due=aug 1 | lookback_yrs=five
      A: For whom?
      U: Temperance Adjei => candidate=Temperance Adjei
      U: compliance says anyone touching client money needs 15 years, and her start slipped by two weeks so aug 15 is soon enough => lookback_yrs=15 | due=aug 15
      A: Service level?
      U: any that makes the date => speed=dontcare
- business: 401(k) rollover desk
  slots:
    - {name: participant}
    - {name: beneficiary}
    - {name: old_employer}
    - {name: new_employer}
    - {name: balance, description: "amount to roll over"}
    - {name: destination, values: {traditional ira: "own account, stays tax-deferred", roth ira: "own account, tax paid now and none later", new plan: "the current employer's plan"}}
    - {name: delivery, values: [mailed check, wire]}
    - {name: loan_outstanding, type: boolean, description: "still owes on a loan from the old plan"}
    - {name: funds, type: list, description: "investments to buy"}
  people: [participant, beneficiary]
  chats:
    - |
      U: just started at Bright Path Logistics after 7 years with Corwin Foods and I want my retirement money to follow me into the plan here => new_employer=Bright Path Logistics | old_employer=Corwin Foods | destination=new plan
      A: Congratulations. Roughly how much?
      U: about $64k => balance=$64k
      A: Ever borrow against it?
      U: once in 2020 but its paid off => loan_outstanding=false
    - |
      A: Rollovers, Greg speaking. Who am I chatting with?
      U: Xiomara Betancourt => participant=Xiomara Betancourt
      A: Where did you work when you built up the account?
      U: salt and stone => old_employer=salt and stone
      A: And these days?
      U: north forty => new_employer=north forty
    - |
      U: I'd rather take the tax hit this year while my income is low and never pay on it again => destination=roth ira
      A: Makes sense. How should we invest it?
      U: total market and the bond index => funds=total market, bond index
      U: add target 2055, drop the bonds, im only 31 => funds=total market, target 2055
    - |
      A: We can mail a check, which is free and takes 10 days, or wire it for $25.
      U: faster one => delivery=wire
      A: Who inherits the account?
      U: It used to be my ex, Doug Farley. Make it my daughter Paige Farley, she turns 24 in August and is the responsible one. => beneficiary=Paige Farley
      A: And your own name?
      U: Lorraine Kaczmarek => participant=Lorraine Kaczmarek
    - |
      U: got laid off from Vantage Steel, theres $118,000 in there and im still paying back 6 grand i took out for the roof => old_employer=Vantage Steel | balance=$118,000 | loan_outstanding=true
      A: Sorry to hear it. Are you thinking of a Roth?
      U: no roth. my own account but no tax bill now => destination=traditional ira
      A: Want to pick investments today?
      U: not yet
    - |
      U: helping my mom Soon-ja Baek move her 401k. I'm Daniel Baek, she wants me down as the one who gets it => participant=Soon-ja Baek | beneficiary=Daniel Baek
      A: How would she like the money sent?
      U: paper, she doesn't trust anything else => delivery=mailed check
    - |
      A: Former company, then current company, please.
      U: Helix Labs, Open Road Media Works => old_employer=Helix Labs | new_employer=Open Road Media Works
      A: The statement shows $22,410 vested and $27,900 total.
      U: only the vested part obviously => balance=$22,410
      A: Check or wire?
      U: no preference => delivery=dontcare
    - |
      U: my buddy put all his in tech growth and did great but i want boring. stable value and dividend income please => funds=stable value, dividend income
      A: Many pair those with short term treasury.
      U: sure throw that in => funds=stable value, dividend income, short term treasury
      A: What size is the rollover?
      U: 40 thousand sorry 45 thousand => balance=45 thousand
    - |
      U: roll it into my plan at Keystone Health => destination=new plan | new_employer=Keystone Health
      A: They accept rollovers after 90 days of service.
      U: ugh im on day 12. what else is there
      A: A traditional IRA or a Roth IRA.
      U: the former => destination=traditional ira
    - |
      U: I am on H1B and moving back to Pune in 2 years. Name is Aniruddh Deshpande, wife Ketaki Deshpande to be beneficiary. I have never taken any loan. => participant=Aniruddh Deshpande | beneficiary=Ketaki Deshpande | loan_outstanding=false
      A: Which company sponsors the account you are moving?
      U: Three Rivers Software => old_employer=Three Rivers Software
      A: Any fund choices?
      U: Anything is fine => funds=dontcare
    - |
      U: THIRD time asking. you lost the check in May. send it electronically bank to bank this time => delivery=wire
      A: I apologize. Is it still $87,250?
      U: yes => balance=$87,250
      A: Name on the account?
      U: Terrence O'Hanlon => participant=Terrence O'Hanlon
    - |
      A: Who should receive the money if you pass away?
      U: can i leave it to my dog biscuit lol
      A: It has to be a person or a trust.
      U: fine, Maeve Lindqvist => beneficiary=Maeve Lindqvist
      U: hmm actually leave that blank till i talk to her => beneficiary=none
    - |
      U: Prior plan sponsor: Ames & Tull LLP. Plan #: 55-0912. Amount: $301,774.18. Open loan: Y. Receiving account: Roth. => old_employer=Ames & Tull LLP | balance=$301,774.18 | loan_outstanding=true | destination=roth ira
      A: Converting all of that could mean around $90,000 in tax.
      U: Good grief. Keep it deferred in an individual account, then. => destination=traditional ira
      A: Would you like a call with an adviser?
      U: Perhaps next week.
    - |
      A: Our most popular funds are Blue Chip 100, World Ex US and Green Future.
      U: first and last 🌱 => funds=Blue Chip 100, Green Future
      A: Are any repayments still due to the old plan?
      U: yeah 4 more payments => loan_outstanding=true
      U: swap the green one for the international => funds=Blue Chip 100, World Ex US
    - |
      U: so i left maple lane schools no wait thats where i am now i left dayton tool and die and theres like nine thousand dollars just sitting => new_employer=maple lane schools | old_employer=dayton tool and die | balance=nine thousand dollars
      A: Where should it go?
      U: honestly whichever => destination=dontcare
      A: Your name?
      U: cletus wayne purdy => participant=cletus wayne purdy
- business: pension annuity elections
  slots:
    - {name: retiree}
    - {name: jointAnnuitant, description: "person who keeps being paid after the retiree dies"}
    - {name: lastWorkDay, type: date}
    - {name: firstPayment, type: date}
    - {name: form, values: {single life: "pays only while the retiree lives", joint survivor: "continues to a partner", lump sum: "one payment of the whole value"}}
    - {name: survivorPct, type: number, description: "percent that continues to the survivor"}
    - {name: withholdPct, type: number, description: "percent withheld for tax"}
    - {name: cola, type: boolean, description: "payments rise with inflation"}
    - {name: payMethod, values: [direct deposit, paper check]}
  people: [retiree, jointAnnuitant]
  chats:
    - |
      U: After 33 years on the line I'm hanging it up June 30. Main thing is that my wife Darlene Kopp keeps getting a check if I go first. => lastWorkDay=June 30 | form=joint survivor | jointAnnuitant=Darlene Kopp
      A: She can receive 50, 75 or 100 percent.
      U: The whole thing. => survivorPct=100
      A: And how much should we hold back for the IRS?
      U: 12 => withholdPct=12
    - |
      A: Welcome to the retirement center. Your name?
      U: Evangeline Dacanay => retiree=Evangeline Dacanay
      A: Will anyone share the benefit?
      U: no its just me and my cat Mr Biggs, give me the biggest monthly and let it stop when i do => form=single life
      A: How should we send it?
      U: straight into my credit union => payMethod=direct deposit
    - |
      U: I want to cash out, all of it at once => form=lump sum
      A: We must withhold at least 20 percent.
      U: make it 25, I got burned in 2018 => withholdPct=25
      A: It can be paid on March 1 or April 1.
      U: earlier => firstPayment=March 1
    - |
      A: When do you stop work, and when should the pension begin?
      U: Dec 19 and Feb 1 => lastWorkDay=Dec 19 | firstPayment=Feb 1
      A: Level at $2,140, or $1,780 growing with prices?
      U: the one that grows, have you seen eggs => cola=true
    - |
      U: 10% for taxes and 75% for my husband => withholdPct=10 | survivorPct=75 | form=joint survivor
      A: His name?
      U: Jean-Baptiste Pierre-Louis => jointAnnuitant=Jean-Baptiste Pierre-Louis
      U: he says he has his own pension from the transit authority and 50 is enough for him, so change his part => survivorPct=50
    - |
      U: My coworker Stan took the lump sum and blew it in 3 years. Not doing that.
      A: Then a monthly benefit, for your life alone or with a survivor?
      U: The first. I'm a widower. => form=single life
      A: Inflation adjustment?
      U: Keep it flat, I'm 70 already. => cola=false
    - |
      U: writing for my dad Anselmo Reyes, he doesnt do computers. the survivor would be my stepmom Luz Reyes, im Nico => retiree=Anselmo Reyes | jointAnnuitant=Luz Reyes | form=joint survivor
      A: Does he want it deposited?
      U: no he wants something in the mailbox he can hold => payMethod=paper check
      A: Starting when?
      U: he doesnt care => firstPayment=dontcare
    - |
      U: last day is aug 15 => lastWorkDay=aug 15
      A: Staying to September 30 would earn another service year.
      U: oh! then that => lastWorkDay=September 30
      A: First check October 1?
      U: no, january 1, better for taxes => firstPayment=january 1
    - |
      A: Please type the member's name followed by the partner's.
      U: Gwendolyn Achterberg / Ruth Sato => retiree=Gwendolyn Achterberg | jointAnnuitant=Ruth Sato
      A: What share carries on to Ruth?
      U: 66 => survivorPct=66
      A: Tax withholding?
      U: I need to ask our accountant
    - |
      U: Put me down for joint, with Carl Denning at 50 percent. => form=joint survivor | jointAnnuitant=Carl Denning | survivorPct=50
      A: Noted. Anything else?
      U: Well, this is awkward, but the divorce is going ahead after all. Take him and his share off, and base it on my life only. => jointAnnuitant=none | survivorPct=none | form=single life
    - |
      U: whats the difference between cola and no cola
      A: With it you start lower but get a raise each year.
      U: ill take the raises. and hold back fifteen percent no eighteen => cola=true | withholdPct=eighteen
      A: Check or deposit?
      U: either way => payMethod=dontcare
    - |
      U: Member: Balraj Sandhu, Local 793, badge 20816. Payments to commence 01-May. Employment ends 11-Apr. EFT please. => retiree=Balraj Sandhu | firstPayment=01-May | lastWorkDay=11-Apr | payMethod=direct deposit
      A: Which form of pension?
      U: Undecided. Send the estimates.
    - |
      A: Your draft election shows a lump sum paid on July 1.
      U: I never asked for that! The date is right but I want monthly money that covers both of us, me and Ingrid Solheim, for as long as either is alive. => firstPayment=July 1 | form=joint survivor | jointAnnuitant=Ingrid Solheim
      A: I'll fix it. Most members withhold 10 percent. All right?
      U: Fine. => withholdPct=10
    - |
      U: retiring friday!!! 🎉🎉 => lastWorkDay=friday
      A: Wonderful! Who's the lucky one?
      U: Tawanda Mutasa => retiree=Tawanda Mutasa
      A: One payout or monthly?
      U: one big payout baby => form=lump sum
      U: lol boss just begged me to stay on a bit, no end date for now => lastWorkDay=none
    - |
      A: What percentage for tax, and what for your survivor?
      U: 8 and 60 => withholdPct=8 | survivorPct=60
      A: Do you want yearly increases?
      U: My sister has those and likes them, but no, I need every dollar now while we still have 6 years on the mortgage. => cola=false
      A: Shall we mail the payments?
      U: Heavens no, electronic. => payMethod=direct deposit

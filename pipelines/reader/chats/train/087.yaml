- business: fixed deposit booking desk
  slots:
    - {name: depositor}
    - {name: nominee, description: "who receives the money if the depositor dies"}
    - {name: principal, description: "sum to be deposited"}
    - {name: tenure}
    - {name: payout, values: {monthly: "interest credited every month", quarterly: "interest credited every three months", cumulative: "interest added and paid at maturity"}}
    - {name: senior_citizen, type: boolean, description: "depositor is 60 or older"}
    - {name: on_maturity, values: [renew, credit to savings]}
    - {name: start_date, type: date}
  people: [depositor, nominee]
  chats:
    - |
      A: Namaste, welcome to the deposits desk. How may I help?
      U: I retired last year at 62 and have received gratuity of 14 lakh, out of which I wish to keep 9 lakh in FD for 3 years => senior_citizen=true | principal=9 lakh | tenure=3 years
      A: How would you like the interest?
      U: It has to replace my salary, so on the first of each month => payout=monthly
      A: And who should the money go to after you?
      U: Saraswathi Venkataraman => nominee=Saraswathi Venkataraman
      A: And your own name, sir?
      U: Your manager Mr Pillai knows me as Venkat from 20 years back, but in the passbook it is Ramaswamy Venkataraman, please use that => depositor=Ramaswamy Venkataraman
    - |
      U: fd rates?
      A: 6.8% for 1 year, 7.25% for 444 days and 7% for 5 years.
      U: whichever pays highest of those, 50k => tenure=444 days | principal=50k
      A: Are you eligible for the extra half percent for elders?
      U: lol im 26 => senior_citizen=false
      U: dont need anything in between, give it all at the end => payout=cumulative
    - |
      U: Opening for my mother Kamla Devi Rawat, she is 71. I am Pankaj Rawat and I will be the nominee. Your Mr Bisht at the counter told me to message here. => depositor=Kamla Devi Rawat | senior_citizen=true | nominee=Pankaj Rawat
      A: How much is she placing?
      U: Rs 2,50,000 => principal=Rs 2,50,000
      U: sorry she says Rs 3,00,000, the other 50 came from the post office => principal=Rs 3,00,000
    - |
      A: May I have the account holder and the nominee, in that order?
      U: Farhan Qureshi, Zoya Qureshi => depositor=Farhan Qureshi | nominee=Zoya Qureshi
      A: Thank you. When the term ends?
      U: just roll it over => on_maturity=renew
      A: How much are you depositing?
      U: we sold our old car for 3.4 lakh, some of it has gone for the new one's down payment, so 2 lakh is what remains for this => principal=2 lakh
      A: I can book it today or on 1 April, when rates are revised.
      U: wait for the revision => start_date=1 April
    - |
      U: last time you people auto renewed my deposit without asking and I paid 1% penalty to break it. This time NO renewal, money comes back to my account => on_maturity=credit to savings
      A: I am sorry about that. What sum and term?
      U: 4 lakhs 18 months => principal=4 lakhs | tenure=18 months
      A: Interest every quarter?
      U: fine => payout=quarterly
    - |
      U: want to park ₹75000 from monday => principal=₹75000 | start_date=monday
      A: For how long?
      U: any period is ok for me => tenure=dontcare
      A: Whose name goes on the receipt?
      U: lalrinpuii chhangte => depositor=lalrinpuii chhangte
      U: hold on, bonus is delayed. remove the date, will tell later => start_date=none
    - |
      U: my brother takes monthly interest but I don't want that, four times a year suits me as school fees come that way => payout=quarterly
      A: Understood. We have a 2 years scheme and a 5 years tax saver.
      U: shorter one => tenure=2 years
      A: Would you like to add a nominee now?
      U: let me ask at home first
      A: Of course. And the sum?
      U: Rs 120000 => principal=Rs 120000
    - |
      U: Name: Joseph Kuriakose / Age: 58 / Amount: INR 600000 / Period: 30 months / Nominee: Annamma Joseph (wife, 61) / Branch code 0417 => depositor=Joseph Kuriakose | senior_citizen=false | principal=INR 600000 | tenure=30 months | nominee=Annamma Joseph
      A: Your wife would earn a higher rate. Shall I swap the two names?
      U: Yes do that => depositor=Annamma Joseph | nominee=Joseph Kuriakose | senior_citizen=true
      A: Done. How should the interest be paid?
      U: She says we have no need of it until our son returns from Muscat in 2028, so let it all pile up till the end => payout=cumulative
    - |
      A: Good morning! Looking to book a deposit?
      U: haan ji, 1.5 lakh, ek saal => principal=1.5 lakh | tenure=ek saal
      A: Should interest be paid out or left to compound?
      U: let it grow only => payout=cumulative
      A: And at the end, renew or move to savings?
      U: either, no issue => on_maturity=dontcare
    - |
      U: is there TDS if interest crosses 40000
      A: Yes, unless you submit the exemption form.
      U: ok then make one for five lakh no wait four lakh starting 15 July and put my daughter ishita sen as nominee she is 19 => principal=four lakh | start_date=15 July | nominee=ishita sen
      A: And yourself?
      U: debashish sen => depositor=debashish sen
      A: For 2 years or 3 years?
      U: she finishes college in three so the longer one and after that put it back in my savings account dont renew => tenure=3 years | on_maturity=credit to savings
    - |
      U: Please note nominee as Harleen Gill for new FD => nominee=Harleen Gill
      A: Noted. Amount?
      U: 80,000 rupees => principal=80,000 rupees
      U: Actually not Harleen, she has shifted to Canada => nominee=none
      A: Removed. Someone else in her place?
      U: Yes, and put Manjot Gill => nominee=Manjot Gill
    - |
      A: Your savings account has ₹2,10,000 idle. You could move ₹1,00,000 or ₹2,00,000 into a deposit.
      U: the smaller amount, need the rest for diwali 🪔 => principal=₹1,00,000
      A: 91 days, 180 days or 365 days?
      U: middle => tenure=180 days
      A: Shall it restart by itself afterwards?
      U: no send it back to my SB => on_maturity=credit to savings
    - |
      U: I completed sixty in January, so kindly apply the concerned rate. My earlier deposit of 2 lakh for 1 year has already closed. => senior_citizen=true
      A: Certainly. What would you like this time?
      U: Same amount, but for 39 months. => principal=2 lakh | tenure=39 months
      A: From when?
      U: Tomorrow. => start_date=Tomorrow
      A: And the holder's name?
      U: Perpetua Noronha => depositor=Perpetua Noronha
    - |
      U: 20000 for 6 months => principal=20000 | tenure=6 months
      A: The rate is 5.5%. Your name?
      U: thats too low. drop the whole thing => principal=none | tenure=none
    - |
      A: Who is making the deposit?
      U: Tenzin Dolkar => depositor=Tenzin Dolkar
      A: And the beneficiary in case of death?
      U: my uncle Karma Wangdi was there in old one but now please keep my sister Pema Lhamo, she stay with me in flat 12 => nominee=Pema Lhamo
      A: How often should we pay interest?
      U: no preference => payout=dontcare
      U: start on 3rd june => start_date=3rd june
- business: check stop-payment line
  slots:
    - {name: accountHolder}
    - {name: payee, description: "person or company the check was written to"}
    - {name: firstCheckNo, description: "the check number, or the first of a range"}
    - {name: lastCheckNo, description: "the last number of a range"}
    - {name: amount}
    - {name: writtenOn, type: date}
    - {name: reason, values: [lost, stolen, dispute, written in error]}
    - {name: duration, values: {standard: "lapses after six months", permanent: "never lapses"}}
    - {name: mailNewBook, type: boolean, description: "send a new checkbook"}
  people: [accountHolder]
  chats:
    - |
      U: somebody smashed my car window on 5th street and took my purse with the checkbook in it, I already called the cops, officer Delgado has the report => reason=stolen
      A: I'm sorry. Where do the unused checks start?
      U: 2214 => firstCheckNo=2214
      A: And run through?
      U: 2250 => lastCheckNo=2250
      A: Want a fresh book sent out?
      U: god yes => mailNewBook=true
    - |
      A: Stop payments, this is Renee. What can I do for you?
      U: Hi Renee, kill check 1087 to top notch paving, they did half the driveway and vanished => firstCheckNo=1087 | payee=top notch paving | reason=dispute
      A: How much was it for? There's a $30 fee.
      U: $2,400. the 30 is fine => amount=$2,400
      U: and I never want it to clear, not in a year not ever => duration=permanent
    - |
      U: rent check never showed up at my landlords, its somewhere in the mail => reason=lost
      A: Who was it made out to?
      U: Wojciech Szczepanski => payee=Wojciech Szczepanski
      A: And who signed it?
      U: Imani Broadnax => accountHolder=Imani Broadnax
      A: What were the number and the amount?
      U: rent is 1350 but i added the water bill so it came to $1,412, and the stub says 208, the one before was my car payment => amount=$1,412 | firstCheckNo=208
    - |
      U: I put an extra zero on a check, meant $85 and wrote $850. It's number 533, dated March 3, to Little Acorns PTA. => reason=written in error | amount=$850 | firstCheckNo=533 | writtenOn=March 3 | payee=Little Acorns PTA
      A: A stop can last six months for $25 or forever for $45.
      U: Cheaper is fine, they said they'd tear it up. => duration=standard
      A: Whose account is it drawn on?
      U: It's my husband's checkbook, I only grabbed it because mine was in the car and we were already late for the 6:30 meeting. Gordon Achterberg. => accountHolder=Gordon Achterberg
    - |
      A: I see three outstanding checks: 4410, 4413 and 4419. Which one?
      U: the last => firstCheckNo=4419
      A: That's $312.60 to Valley Propane, correct?
      U: yep => amount=$312.60 | payee=Valley Propane
      A: Was it stolen?
      U: nah not stolen just cant find it anywhere => reason=lost
    - |
      U: stop everything up to 0790 beginning from 0776 => lastCheckNo=0790 | firstCheckNo=0776
      A: Done. What happened?
      U: we moved and the box they were in is who knows where, I have 3 more books in the desk so don't send any => reason=lost | mailNewBook=false
      U: wait 0790 is here in my wallet. end at 0789 => lastCheckNo=0789
    - |
      U: I have power of attorney for my father, Eugene Thibodeaux. My name is Claire Marsh. He wrote a check last Tuesday that we need stopped. => accountHolder=Eugene Thibodeaux | writtenOn=last Tuesday
      A: To whom?
      U: Something called Sunny Days Sweepstakes, for $499. => payee=Sunny Days Sweepstakes | amount=$499
      A: Do you have the number?
      U: I don't, he never fills in the register.
      A: It looks like 3318 is the only one outstanding. Stop that?
      U: Yes, and make it stick for good, because those people have called him 4 times this week and will surely try it again next year. => firstCheckNo=3318 | duration=permanent
    - |
      U: how much is a stop
      A: $30 per check.
      U: ok do 118 => firstCheckNo=118
      A: For how long?
      U: doesnt matter => duration=dontcare
      U: oh nvm my roommate just found it under the fridge, cancel that => firstCheckNo=none | duration=none
    - |
      A: Please give me your name and then the name on the pay-to line.
      U: Nguyen Thi Hoa, Marcus Bell => accountHolder=Nguyen Thi Hoa | payee=Marcus Bell
      A: What is the reason for stopping it?
      U: he sell me washer, say is working, is not working and he no take back => reason=dispute
      U: i pay 275 dollar on 9/14 => amount=275 dollar | writtenOn=9/14
      A: Which check number?
      U: 1042 => firstCheckNo=1042
    - |
      U: bonjour, cheque no 00062 for $1,130 to Garage Lemieux. I stopped 00041 last spring so you should have my details already => firstCheckNo=00062 | amount=$1,130 | payee=Garage Lemieux
      A: What date is on it?
      U: the 8th, no sorry the 18th => writtenOn=18th
      A: Would you like new cheques as well?
      U: I'll think about it
      A: Why are we stopping it?
      U: they charged me for a new alternator and my brother in law looked under the hood and it is the same old one, so we are fighting about it => reason=dispute
    - |
      U: our mailbox got pried open and the whole new box of checks is gone 😡 3001 thru 3200 => reason=stolen | firstCheckNo=3001 | lastCheckNo=3200
      A: I recommend a stop that never expires.
      U: do it => duration=permanent
      A: And reorder?
      U: not to THAT mailbox, no => mailNewBook=false
    - |
      U: need to stop a check to blue door dental => payee=blue door dental
      A: Sure. Why?
      U: it was supposed to go to the vet i just filled in the wrong name like an idiot and dropped it off at 8 this morning => reason=written in error
      A: The sum on it?
      U: $96 => amount=$96
      U: also that was my very last check so i need more => mailNewBook=true
    - |
      A: Whose account is this?
      U: Oluwaseun Adebayo-Clark => accountHolder=Oluwaseun Adebayo-Clark
      A: One check or a run?
      U: A run. 640 to 645. => firstCheckNo=640 | lastCheckNo=645
      U: Correction: only 640. My wife used the others for the church and those should go through. => lastCheckNo=none
    - |
      U: wrote it either the 2nd or the 9th not sure, it was to my nephew Tyler Ruiz for his 21st, $200 => payee=Tyler Ruiz | amount=$200
      A: Your register upload shows June 9. Use that?
      U: yes that'd be it => writtenOn=June 9
      A: And how long should we block it?
      U: half a year is plenty => duration=standard
      A: Do you know what became of it?
      U: he thinks it went out with the wrapping paper after the party, he has turned the whole apartment upside down twice and no luck => reason=lost
    - |
      U: This is Dale Hutchins. Please stop #7702, payable to Ridgeline Gutters, because we disagree over their final invoice, which was $600 above the quote. => accountHolder=Dale Hutchins | firstCheckNo=7702 | payee=Ridgeline Gutters | reason=dispute
      A: 7702 has cleared, but 7720 to them is pending.
      U: That is the one, I transposed it. => firstCheckNo=7720
      A: Face value?
      U: $1,975.00 => amount=$1,975.00
- business: gold loan branch
  slots:
    - {name: borrower}
    - {name: ornaments, type: list, description: "items to be pledged"}
    - {name: gross wt, type: number, description: "total weight in grams"}
    - {name: months, type: number, description: "loan period"}
    - {name: loan needed}
    - {name: repayment, values: {emi: "equal monthly instalments", bullet: "everything paid at the end", interest only: "interest monthly, principal at the end"}}
    - {name: disbursal, values: [cash, bank transfer]}
    - {name: home visit, type: boolean, description: "appraiser comes to the customer"}
    - {name: appraisal time, type: time}
  people: [borrower]
  chats:
    - |
      U: i have bangles and one chain, 22 carat, around 48 grams total. need 2 lakh urgently for my shop stock before the season starts => ornaments=bangles, chain | gross wt=48 | loan needed=2 lakh
      A: Will you come to the branch?
      U: cannot leave the shop, send your man => home visit=true
      A: He is free at 11 am or 4 pm.
      U: afternoon one => appraisal time=4 pm
    - |
      A: Vanakkam. What would you like to pledge?
      U: necklace, jhumkas, thali => ornaments=necklace, jhumkas, thali
      U: wife says not the thali. put ring instead => ornaments=necklace, jhumkas, ring
      A: Who will sign for the loan?
      U: Muthukumar Palanisamy => borrower=Muthukumar Palanisamy
      A: How much do you need, and for how long?
      U: college is asking 1.1 lakh and hostel separate, so give 1.4 lakh, I will close in 10 months when my chit matures => loan needed=1.4 lakh | months=10
    - |
      U: I am farmer, money comes only after harvest, so I will clear all in one shot after 9 months. Monthly I cannot pay anything. => repayment=bullet | months=9
      A: That is possible. How much do you require?
      U: 90 thousand => loan needed=90 thousand
      A: And how heavy is the gold?
      U: 26 => gross wt=26
    - |
      A: Tell me the grams and the number of months please.
      U: 35 and 12 => gross wt=35 | months=12
      A: You are eligible for up to ₹1,68,000.
      U: give the full => loan needed=₹1,68,000
      A: How do you want to receive it?
      U: neft to my sbi => disbursal=bank transfer
      A: What are you pledging?
      U: my sister offered her necklace but I don't want to take hers, so only my own waist chain and bangles which I got in marriage => ornaments=waist chain, bangles
    - |
      U: whats the per gram rate today
      A: ₹4,800 for 22 carat.
      U: my neighbour Shobha got 5000 from the other company. anyway I'll walk in myself at 10:30 with my kada => home visit=false | appraisal time=10:30 | ornaments=kada
      A: Your name, please?
      U: gurpreet singh sodhi => borrower=gurpreet singh sodhi
      A: Do you know its weight?
      U: jeweller said 42 gram when we bought, but after repair last year it came 40 on his machine so write that one => gross wt=40
    - |
      U: need 18000 in hand, notes, not in account => loan needed=18000 | disbursal=cash
      A: For what period?
      U: half year => months=6
      A: Against which items?
      U: earrings => ornaments=earrings
      U: and a nose pin also if that is short => ornaments=earrings, nose pin
    - |
      U: The jewellery was gifted by my mother-in-law Sudha Kulkarni but the loan will be in my name, Madhuri Kulkarni. It weighs 112 grams as per the 2019 bill. => borrower=Madhuri Kulkarni | gross wt=112
      A: You may pay equal instalments, or service the interest and return the principal later.
      U: The second suits me. => repayment=interest only
      A: Shall our appraiser come over?
      U: Please don't, the neighbours will talk. => home visit=false
    - |
      A: We have 3, 6 and 12 month plans.
      U: longest => months=12
      A: Repayment style?
      U: same fixed amount every month like my bike loan => repayment=emi
      A: What time for the valuation?
      U: anytime im free whole day => appraisal time=dontcare
    - |
      U: coins and bracelet for 1.2L => ornaments=coins, bracelet | loan needed=1.2L
      A: We cannot accept coins, only jewellery.
      U: ok remove them. then 70k is enough => ornaments=bracelet | loan needed=70k
      A: Can we see you at 11:15?
      U: ok, I'll come over to you => appraisal time=11:15 | home visit=false
      A: Weight of that one?
      U: 16.5 gm => gross wt=16.5
    - |
      U: myself Abdul Rasheed last year i took 60000 and closed it in 4 months now i want 85000 for 8 months same branch => borrower=Abdul Rasheed | loan needed=85000 | months=8
      A: Welcome back. Last time it went to your bank account. Again?
      U: same as before => disbursal=bank transfer
      A: And how will you repay?
      U: last time that big amount at the end was very heavy for me so now divide it equally and take every month => repayment=emi
    - |
      U: Can someone come to our flat? Amma is 78 and cannot manage the stairs 🙏 => home visit=true
      A: Of course. 9:30, 12:00 or 3:30?
      U: first => appraisal time=9:30
      A: Who is taking the loan?
      U: Bhagyalakshmi Nair => borrower=Bhagyalakshmi Nair
      U: she has temple at that hour, make it the noon slot => appraisal time=12:00
    - |
      U: 60 grams, no 64 with the pendant. haar and pendant => gross wt=64 | ornaments=haar, pendant
      A: Would EMI work for you?
      U: no EMI pls. nothing till the last day and then I settle fully => repayment=bullet
      A: Cash or transfer?
      U: whichever => disbursal=dontcare
    - |
      U: want Rs 40,000 on anklets => loan needed=Rs 40,000 | ornaments=anklets
      A: Are they gold?
      U: oh they are silver. leave those, I will see what else is there in the almirah and tell you by 6 => ornaments=none
    - |
      A: Good afternoon, Jomon here from the gold desk.
      U: Jomon I was told 0.79% per month by your telecaller and now the SMS says 1.5%, what kind of cheating is this, I only want 3 lakh for 3 months => loan needed=3 lakh | months=3
      A: The lower rate applies if the interest is paid each month and the principal at closing.
      U: then put me on that => repayment=interest only
      A: Would you like doorstep service?
      U: first send the rate in writing
    - |
      U: Applicant - Sk Nasiruddin; Items - choker, tikka, armlet; Wt - 73g; Age - 44; Pin - 700039 => borrower=Sk Nasiruddin | ornaments=choker, tikka, armlet | gross wt=73
      A: Can you reach us by 2 pm?
      U: will come to branch but after 5 => home visit=false | appraisal time=after 5
      A: For how many months?
      U: not decided yet
- business: UPI autopay mandates
  slots:
    - {name: merchant, description: "who collects the payments"}
    - {name: vpa, description: "customer's UPI ID"}
    - {name: act, description: "what to do with the mandate", values: [create, pause, revoke, modify]}
    - {name: cap, description: "most that may be debited each time"}
    - {name: freq, values: [daily, weekly, monthly, yearly]}
    - {name: vld_from, type: date, description: "first day the mandate or change applies"}
    - {name: vld_to, type: date, description: "last day it applies"}
    - {name: pdn, type: boolean, description: "wants an alert before each debit"}
  chats:
    - |
      U: stop chill flix from taking my money, forever. they took 649 last month and I dont even watch => merchant=chill flix | act=revoke
      A: Which UPI ID is it on?
      U: rhea.d92@okbank => vpa=rhea.d92@okbank
      A: Should it end today, or on 30 June when the paid month runs out?
      U: might as well finish the series since ive paid already, theres like 4 episodes left, so let it run till the later date => vld_to=30 June
    - |
      A: Hi! I can help with automatic payments.
      U: set up a new one for Grow More Mutual, my SIP, 5th of every month, max ₹5000 => act=create | merchant=Grow More Mutual | freq=monthly | cap=₹5000
      A: When should it begin?
      U: 5 Aug => vld_from=5 Aug
      A: And run until?
      U: 5 Aug 2030 => vld_to=5 Aug 2030
    - |
      U: going to my native place so put the milk app on hold till 22 May, starting 10 May, I will want it again after coming back => act=pause | vld_to=22 May | vld_from=10 May
      A: I see Daily Doodh and Farm To Door. Which one?
      U: second => merchant=Farm To Door
      U: make the return 25 May, train got waitlisted => vld_to=25 May
    - |
      U: my bijli bill came 3400 and autopay failed bcoz limit is 2000. raise it => act=modify
      A: I can set Rs 4000, Rs 5000 or Rs 10000.
      U: middle one => cap=Rs 5000
      A: Should we message you the day before?
      U: ya i hate surprises => pdn=true
      A: This is the mandate for City Power, correct?
      U: yes that one, not the gas one, gas never crosses 900 so leave that alone and only touch the electricity people => merchant=City Power
    - |
      A: What would you like to do?
      U: start autopay to gullak gold => act=create | merchant=gullak gold
      A: How often?
      U: every single morning, 30 rs => freq=daily | cap=30 rs
      A: With a notification each time?
      U: pls no my phone will go mad => pdn=false
    - |
      U: I do not wish to cancel, only to suspend my Iron House Gym payments for a while as I have had knee surgery on 2nd February. => act=pause | merchant=Iron House Gym
      A: From and to which dates?
      U: 1st March, 31st May => vld_from=1st March | vld_to=31st May
      A: Your handle?
      U: 9845012377@ybk => vpa=9845012377@ybk
    - |
      U: what is mandate
      A: A permission for a company to debit your account regularly.
      U: ok i want one for my insurance, premium comes once in a year only, company is Jeevan Setu => act=create | freq=yearly | merchant=Jeevan Setu
      A: Any end date?
      U: anything u keep => vld_to=dontcare
      A: What is the most they may take?
      U: premium was 11800 last year and agent Suresh says it will increase little bit with tax so keep 13000 for safety => cap=13000
    - |
      U: not on my husbands id amit.k@paynow, use mine, neelu_k@paynow => vpa=neelu_k@paynow
      A: Sure. For which biller?
      U: little steps abacus => merchant=little steps abacus
      A: They bill each Saturday, up to ₹350. Approve as a new mandate?
      U: approve 👍 => freq=weekly | cap=₹350 | act=create
      A: Until when?
      U: her level 3 finishes on 20 December and after that we will see if she still wants to go, so only till then => vld_to=20 December
    - |
      U: delete the Quick Paisa mandate => act=revoke | merchant=Quick Paisa
      A: That is linked to a loan, and removing it may bring a ₹500 late fee.
      U: oh. then don't delete, don't do anything for now, I'll call them on monday and see what they say about the balance => act=none
    - |
      A: Your Read All Day subscription debits ₹199 monthly.
      U: yes that one, switch it to annual => merchant=Read All Day | act=modify | freq=yearly
      A: Then the ceiling must be ₹1799. Effective 1 Jan?
      U: amount ok but from 1 Feb => cap=₹1799 | vld_from=1 Feb
      A: Would you like a reminder before it is taken?
      U: yes because in one year I will totally forget about this and then get a shock seeing the message at 6 in the morning => pdn=true
    - |
      U: new mandate tiffin wali aunty ka business name is ghar ka swad limit 900 no no 1100 every week and warn me before cutting => act=create | merchant=ghar ka swad | cap=1100 | freq=weekly | pdn=true
      A: Which ID should pay?
      U: vik-07.x@axb => vpa=vik-07.x@axb
      A: Start date?
      U: next monday => vld_from=next monday
    - |
      U: Why did 99 go out on the 3rd??
      A: That was Astro Talk 24, a mandate approved in April.
      U: my son must have pressed it. get rid of it permanently => merchant=Astro Talk 24 | act=revoke
      A: Would you like alerts before future debits?
      U: later, just do this first
      A: Which ID was it approved on?
      U: manju1974@ptx => vpa=manju1974@ptx
    - |
      U: freeze one debit temporarily, only for 15 Sept => act=pause | vld_from=15 Sept | vld_to=15 Sept
      A: Who is collecting?
      U: Palm Court Society => merchant=Palm Court Society
      U: salary is late this time, so extend upto 30 Sept => vld_to=30 Sept
    - |
      A: Up to how much may they take at a time?
      U: Rs.2500 => cap=Rs.2500
      A: How often?
      U: not weekly, twelve times a year => freq=monthly
      A: Pre-debit SMS?
      U: up to you, I don't read them either way => pdn=dontcare
    - |
      U: Kindly register a fresh standing instruction favouring Asha Kiran Trust from shukla.rn@upb, valid 1 April to 31 March, in memory of my late wife Usha. => act=create | merchant=Asha Kiran Trust | vpa=shukla.rn@upb | vld_from=1 April | vld_to=31 March
      A: And the maximum?
      U: Rs 1,001 => cap=Rs 1,001
      U: Please strike off the closing date; I shall decide that afterwards. => vld_to=none
- business: pensioner life certificate visits
  slots:
    - {name: pensioner}
    - {name: contact_person, description: "relative or helper the agent should ring"}
    - {name: ppo_no, description: "pension payment order number"}
    - {name: scheme, values: [defence, railway, state government, postal]}
    - {name: method, description: "how identity is proved", values: [fingerprint, iris, face]}
    - {name: visit_date, type: date}
    - {name: visit_time, type: time}
    - {name: locality}
    - {name: bedridden, type: boolean}
    - {name: certificates, type: number, description: "how many pensioners in the house need one"}
  people: [pensioner, contact_person]
  chats:
    - |
      U: My father Raghunath Prasad, 88, was a station master for 34 years. He cannot get up from bed since his stroke. Please send someone for the life certificate. => pensioner=Raghunath Prasad | scheme=railway | bedridden=true
      A: Whom should our agent phone on arrival?
      U: Alok Prasad => contact_person=Alok Prasad
      A: We can come on 6 Nov at 10 am.
      U: That day is fine but 2 pm please => visit_date=6 Nov | visit_time=2 pm
    - |
      A: Jai Hind. How can we assist?
      U: Retired subedar here, Army. Balwant Thapa. PPO S/041877/1998 => scheme=defence | pensioner=Balwant Thapa | ppo_no=S/041877/1998
      A: Are you confined to bed, sir?
      U: I walk 5 km daily young man => bedridden=false
      A: Very good, sir. When may we call?
      U: Tuesday I go to the canteen and Wednesday is my grandson's sports day, so come Thursday at 0900 hrs and do not be late => visit_date=Thursday | visit_time=0900 hrs
    - |
      U: last year thumb did not work 6 times, her lines are all worn out. use the eye machine => method=iris
      A: Noted. Who draws the pension?
      U: Philomena D'Cruz => pensioner=Philomena D'Cruz
      A: Which area?
      U: near the church in richards town => locality=richards town
      A: Whom should we ring at the gate?
      U: she can't hear the phone and I am in office till 7, so call the downstairs neighbour who has the key, Nasreen Taj => contact_person=Nasreen Taj
    - |
      U: need it for both my parents => certificates=2
      A: Monday, Wednesday or Saturday?
      U: weekend one => visit_date=Saturday
      U: my bua also lives with us and gets pension, add her => certificates=3
      A: Any preferred hour?
      U: they are home all day, any => visit_time=dontcare
    - |
      A: Please share the pensioner's name and the attendant's name.
      U: Ibemhal Devi and Thoiba Singh => pensioner=Ibemhal Devi | contact_person=Thoiba Singh
      A: Which department?
      U: she was teacher under Govt of Manipur => scheme=state government
      A: PPO number?
      U: will search and tell
    - |
      U: I am writing from New Jersey so don't call me, call the nurse Sini Mathew. It is for my uncle Cherian Oommen in Kowdiar, he turned 91 on 4 October. => contact_person=Sini Mathew | pensioner=Cherian Oommen | locality=Kowdiar
      A: We can use a finger scanner or simply a photo on the phone camera.
      U: The camera, less fuss => method=face
      A: Which service was he in?
      U: He spent 38 years sorting and delivering mail and ended up as postmaster. My aunt was a nurse but she passed in 2019. => scheme=postal
    - |
      U: ppo no 7731-POST-22b, i was postman => ppo_no=7731-POST-22b | scheme=postal
      A: Only for you?
      U: only myself => certificates=1
      A: When shall we come?
      U: tomorow 11 oclock => visit_date=tomorow | visit_time=11 oclock
      U: sorry last letter is d. 7731-POST-22d => ppo_no=7731-POST-22d
    - |
      U: Your agent Mukesh was to come on the 12th and nobody turned up. An 84 year old lady sat dressed and waiting for 5 hours. Shameful.
      A: We sincerely apologise. May we come on the 15th at 9:00 or the 17th at 16:00?
      U: The earlier. And be punctual. => visit_date=15th | visit_time=9:00
      A: The address is still in Lake Gardens?
      U: Yes. => locality=Lake Gardens
      A: Her name, please?
      U: Protima Mukhopadhyay => pensioner=Protima Mukhopadhyay
    - |
      U: book for friday in model town => visit_date=friday | locality=model town
      A: For whom?
      U: kishan lal arora => pensioner=kishan lal arora
      U: he just got admitted in hospital, cancel the day, I will give new one => visit_date=none
    - |
      A: Is it a railway pension?
      U: no no, his brother was in railway. he flew for the air force => scheme=defence
      A: Which way would he like to verify?
      U: whatever works => method=dontcare
      A: Is he able to come to the door?
      U: he is lying down 24 hours, with catheter => bedridden=true
    - |
      U: myself and my wife both are retired from Karnataka secretariat, ages 72 and 69, we stay at Jayanagar 4th Block, kindly come before noon => certificates=2 | scheme=state government | locality=Jayanagar 4th Block | visit_time=before noon
      A: Your good name?
      U: H. S. Nanjundaiah => pensioner=H. S. Nanjundaiah
      A: And whom do we ring?
      U: myself only => contact_person=H. S. Nanjundaiah
    - |
      U: what is the charge
      A: ₹70 per certificate. The deadline is 30 November.
      U: ok come 28 November, she will give thumb => visit_date=28 November | method=fingerprint
      A: Her order number?
      U: 20047100893X => ppo_no=20047100893X
      A: Is she able to move about?
      U: yes yes she goes to market herself and climbs 2 floors, only the bank queue is too much for her at this age => bedridden=false
    - |
      U: pls keep my number as contact, Rukhsana Shaikh 🙏 => contact_person=Rukhsana Shaikh
      A: Sure. Slots are 8:30, 1:00 and 5:30.
      U: last one => visit_time=5:30
      U: oh I'm on duty then. same time but ring my brother Imtiaz Shaikh => contact_person=Imtiaz Shaikh
    - |
      U: this is old age home in saket nagar we have 40 residents out of them eleven are pensioners and need the certificate all can sit and walk => locality=saket nagar | certificates=eleven | bedridden=false
      A: We could hold a camp on 20 Nov.
      U: let me check with the trustee
      U: he says ok => visit_date=20 Nov
    - |
      A: Last year's record shows PPO WR/88/30421 with fingerprint.
      U: number is same. but not finger this time, hands shake a lot => ppo_no=WR/88/30421
      A: Then iris or face?
      U: had cataract operation so not the eyes => method=face
      A: Name, to confirm?
      U: Jamshed Bharucha => pensioner=Jamshed Bharucha
- business: credit card balance transfers
  slots:
    - {name: cardholder}
    - {name: fromCard, description: "card whose debt is being moved"}
    - {name: toCard, description: "our card that takes on the debt"}
    - {name: transferAmount, type: number}
    - {name: monthlyPayment, type: number}
    - {name: offer, values: {short zero: "0% for 12 months", long zero: "0% for 21 months", fixed low: "5.9% until paid off"}}
    - {name: autopay, type: boolean}
    - {name: postBy, type: date, description: "when the transfer must arrive"}
  people: [cardholder]
  chats:
    - |
      U: I owe 5200 on my Big Sky Rewards at 27% and it's killing me, want to move 4000 of it onto the Everyday Plus => fromCard=Big Sky Rewards | transferAmount=4000 | toCard=Everyday Plus
      A: You can have no interest for 12 months or for 21.
      U: the longer => offer=long zero
      A: What can you put toward it each month?
      U: 200 => monthlyPayment=200
      A: When does it need to arrive?
      U: their next bill is due Nov 18 and I really don't want to make one more payment to them, so let's say Nov 12 => postBy=Nov 12
    - |
      A: Hi there! Which card are we paying off?
      U: home and hearth store card => fromCard=home and hearth store card
      A: And which of ours should it land on?
      U: simply one => toCard=simply one
      A: Should we pull payments from checking by ourselves?
      U: yes or i'll forget => autopay=true
    - |
      U: no teaser stuff that jumps later. I want one rate that stays put till I'm done => offer=fixed low
      A: Understood. Total to move, and your monthly budget?
      U: 9,500 and 325 => transferAmount=9,500 | monthlyPayment=325
      A: Which card carries the balance now?
      U: I have two, the Costless one is only 300 and I'll just pay that, it's the Summit Signature that got out of hand after the transmission => fromCard=Summit Signature
    - |
      U: can do $150 a month on $1800, should be gone in a year so the one year deal is all i need => monthlyPayment=150 | transferAmount=1800 | offer=short zero
      A: When does the other bank need it?
      U: statement closed on the 2nd, due the 27th, so by the 25th => postBy=25th
      A: Name as on the card?
      U: DeShawn Pettiford => cardholder=DeShawn Pettiford
    - |
      U: The card belongs to my wife, Parisa Ghorbani; I am Kaveh, an authorized user. She is beside me. => cardholder=Parisa Ghorbani
      A: She has a Voyager Gold and a Cash Back 2 with us.
      U: Not the travel one, the other. => toCard=Cash Back 2
      A: Up to $7,300 is available.
      U: Use all of it. => transferAmount=7,300
      A: And where is the debt at present?
      U: She opened a card at the furniture shop when we bought the sofa in 2022, it is called Room To Grow, and the promotion has expired. => fromCard=Room To Grow
    - |
      U: whats the fee
      A: 3%, so $90 on $3,000.
      U: hm ok do 2500 from my gas n go visa => transferAmount=2500 | fromCard=gas n go visa
      A: Automatic payments?
      U: nope i like to push the button myself => autopay=false
      A: Twelve months at 0%, or 21?
      U: tax refund comes in april and ill wipe most of it out then so i dont need the long one, first is fine => offer=short zero
    - |
      U: move 6000 to my Maple Low Rate => transferAmount=6000 | toCard=Maple Low Rate
      A: From?
      U: Northern Miles => fromCard=Northern Miles
      U: sorry, mixed up, Northern Miles is paid. It's the Tundra Mastercard, and it's 6400 with last month's snow tires on there => fromCard=Tundra Mastercard | transferAmount=6400
    - |
      A: It can post on Oct 3 at no charge, or Sept 28 for $15.
      U: free one => postBy=Oct 3
      A: Which promotion?
      U: my sister got the 21 month but honestly any of them is fine => offer=dontcare
      A: And you are?
      U: Leilani Kahananui => cardholder=Leilani Kahananui
      A: How much are we moving?
      U: statement said 3,480 but I just sent them some from my tips this weekend so it's down to 3,150 now, do that => transferAmount=3,150
    - |
      U: 3200 off the wedding card please 💍 its called Pearl Select => transferAmount=3200 | fromCard=Pearl Select
      A: You're approved for only $900 at present.
      U: thats useless. forget all of it => transferAmount=none | fromCard=none
    - |
      A: Paying 110, 240 or 400 a month would all work.
      U: go with the middle => monthlyPayment=240
      A: Draft it automatically?
      U: sure => autopay=true
      U: wait no, my paychecks are all over the place since they cut me to 28 hours, I don't want anything coming out by itself => autopay=false
    - |
      U: hello i am Yohannes Tesfaye, i want put my debt on Fresh Start card, it come from Metro Blue card, is 2750 dollars => cardholder=Yohannes Tesfaye | toCard=Fresh Start | fromCard=Metro Blue | transferAmount=2750
      A: Which offer would you like?
      U: the one with no interest almost two years => offer=long zero
      A: Is there a deadline?
      U: no hurry, any day => postBy=dontcare
    - |
      U: Two years ago I transferred 8000 and paid 500 a month. I should like to do another.
      A: Certainly. Same figures?
      U: The same monthly, but only 5000 this time. => monthlyPayment=500 | transferAmount=5000
      A: May I suggest twelve months interest free?
      U: That will do nicely. => offer=short zero
    - |
      U: needs to hit before friday or they charge me another 41 bucks => postBy=before friday
      A: Who's charging you?
      U: first prairie platinum => fromCard=first prairie platinum
      A: Would you like autopay on the new balance?
      U: ask me after it goes thru
      U: amount is 1,260.44 => transferAmount=1,260.44
    - |
      A: Whose name is on the account?
      U: Mary-Kate van der Hoeven => cardholder=Mary-Kate van der Hoeven
      A: Interested in one of the 0% offers?
      U: no, it'll take me 4 years at least, give me the 5.9 => offer=fixed low
      U: put down 175 a month => monthlyPayment=175
      U: eh scratch the monthly number, need to redo my budget => monthlyPayment=none
    - |
      U: okay so onto the clear path card from the campus card eleven hundred and have it take sixty a month on its own so i never think about it => toCard=clear path | fromCard=campus card | transferAmount=eleven hundred | monthlyPayment=sixty | autopay=true
      A: Posting by May 6 okay?
      U: yup => postBy=May 6
      A: And your name?
      U: santiago del rio => cardholder=santiago del rio
- business: bank bereavement and estate accounts
  slots:
    - {name: deceased}
    - {name: executor, description: "person administering the estate"}
    - {name: date of death, type: date}
    - {name: meeting date, type: date}
    - {name: accounts, type: list, description: "products the deceased held"}
    - {name: will, type: boolean, description: "a will exists"}
    - {name: relationship, description: "what the customer is to the deceased", values: [spouse, child, sibling, attorney, friend]}
    - {name: meeting format, values: [branch, phone, video]}
  people: [deceased, executor]
  chats:
    - |
      A: I'm sorry for your loss. Who has passed away?
      U: Harold Wisniewski => deceased=Harold Wisniewski
      A: And how did you know him?
      U: We were married 51 years. He went on January 9, just two days after his 80th birthday, and I don't know where to begin. => relationship=spouse | date of death=January 9
      A: Would you like to come in and sit down with us?
      U: Yes, I'd like that. => meeting format=branch
      A: Would January 23 or January 30 suit?
      U: Our daughter Carol flies in on the 27th and I want her with me, since Harold always did the money, so the later one. => meeting date=January 30
    - |
      U: my mom died and she had checking, savings and a visa with you => relationship=child | accounts=checking, savings, visa
      A: Did she leave a will?
      U: she always meant to but never got around to it => will=false
      U: oh the visa was with another bank sorry => accounts=checking, savings
      A: Who will be looking after her affairs?
      U: my brother kevin doesnt want anything to do with paperwork so the court is appointing me, it should be official in 2 weeks. renata kowal => executor=renata kowal
    - |
      U: I am counsel to the estate of Beatrice Langford. The personal representative named in her will is her nephew, Colin Ashby. My paralegal, Dana, will send the letters. => relationship=attorney | deceased=Beatrice Langford | will=true | executor=Colin Ashby
      A: Thank you. We could speak on May 14 or May 21.
      U: The latter, over Zoom. => meeting date=May 21 | meeting format=video
      A: When did Mrs. Langford die?
      U: The will is dated June 2, 2011 and was admitted to probate on April 28; she died at home on April 3. => date of death=April 3
    - |
      A: Could you give me the late customer's name, then the name of whoever is handling the estate?
      U: Rosario Quiñones, Efraín Quiñones => deceased=Rosario Quiñones | executor=Efraín Quiñones
      A: When did it happen?
      U: 3/22 => date of death=3/22
      A: And when could you talk with a specialist?
      U: 4/10 => meeting date=4/10
    - |
      U: its about my little brother. funeral was saturday, he passed on the 4th => relationship=sibling | date of death=4th
      A: I'm so sorry. How would you like to meet?
      U: just call me, im 900 miles away and dont want to be on camera => meeting format=phone
      A: Is Thursday all right?
      U: ok => meeting date=Thursday
      A: And what was his name?
      U: Andre Mbeki-Jones => deceased=Andre Mbeki-Jones
    - |
      U: We weren't related, just fishing buddies for 30 years, but Walt Nakamura put me in his will to sort things out. I'm Gus Petrakis. => relationship=friend | deceased=Walt Nakamura | will=true | executor=Gus Petrakis
      A: I can see a money market, a CD and a boat loan. Include them all?
      U: All three, yes. => accounts=money market, CD, boat loan
      A: How would you like to go over them?
      U: I don't drive anymore, but my granddaughter set me up with the camera on the computer and I like to see who I'm talking to. => meeting format=video
    - |
      U: STOP sending letters addressed to my dead father => relationship=child
      A: I apologize. May I have his name?
      U: Surinder Pal Dhaliwal => deceased=Surinder Pal Dhaliwal
      A: Which products are the letters about?
      U: chequing and RRIF => accounts=chequing, RRIF
      U: and the mortgage, another one came today => accounts=chequing, RRIF, mortgage
    - |
      U: can i book for next tuesday => meeting date=next tuesday
      A: Yes. In person, by phone or by video?
      U: whatever's easiest for you => meeting format=dontcare
      U: the death certificate won't be here for 3 weeks apparently so take that day off the calendar => meeting date=none
    - |
      A: Who is administering the estate?
      U: supposed to be Janet Okafor => executor=Janet Okafor
      A: Thank you. Is she available to talk?
      U: she just texted that shes stepping aside, the will names Chidi Okafor as the backup so it's him => executor=Chidi Okafor | will=true
    - |
      U: my wife Mei-Ling Chou pass away last Sunday. her sister Grace help me write this. she have only one saving account I think => relationship=spouse | deceased=Mei-Ling Chou | date of death=last Sunday | accounts=saving account
      A: Do you know whether she made a will?
      U: I don't know
      A: We have a Mandarin speaker at the branch on June 2, June 5 and June 9.
      U: I come the first one => meeting date=June 2 | meeting format=branch
    - |
      U: Decedent: Alvin T. Rourke. DOB 02/11/1941. DOD 08/30/2024. Intestate. Administrator: Sheila Rourke-Diaz (daughter, submitting this form). => deceased=Alvin T. Rourke | date of death=08/30/2024 | will=false | executor=Sheila Rourke-Diaz | relationship=child
      A: Received. Would you like an appointment?
      U: Not until the court hearing is over.
      A: Which holdings should we freeze?
      U: IRA, brokerage => accounts=IRA, brokerage
    - |
      A: Are you his wife?
      U: no no, his twin => relationship=sibling
      A: Forgive me. When did he die?
      U: Nov 12. or, it was after midnight, so Nov 13 => date of death=Nov 13
      A: Which day suits for a conversation?
      U: any, I'm off work => meeting date=dontcare
    - |
      U: when dad died in 2016 we did all this by phone and it was a mess. now its mom and i want to be across a desk from someone => relationship=child | meeting format=branch
      A: Of course. Her name?
      U: odette beauchamp => deceased=odette beauchamp
      A: Monday at Elm Street?
      U: elm street sure but wednesday => meeting date=wednesday
    - |
      U: what do you need from me to close an account for someone who died
      A: A death certificate and ID. Who is in charge of the estate?
      U: me, Tamsin Yellowhorse => executor=Tamsin Yellowhorse
      A: Did a will appoint you?
      U: yep found it in the freezer of all places => will=true
      A: And who has died?
      U: my best friend since 3rd grade, she had no family left so it all fell to me. her name was Corinne Abbas => relationship=friend | deceased=Corinne Abbas
    - |
      U: Our firm acts for the heirs of Mr. Ignatius Bello, who held a business checking and a line of credit, and died on 1 July. => relationship=attorney | deceased=Ignatius Bello | accounts=business checking, line of credit | date of death=1 July
      A: The credit line was closed in 2021. There is a holiday club account, however.
      U: Then replace it with that. => accounts=business checking, holiday club account
      A: Shall we set up a video call?
      U: An ordinary call will suffice. => meeting format=phone
- business: letter of credit desk
  slots:
    - {name: applicant, description: "the buying company"}
    - {name: benef, description: "the selling company, to be paid"}
    - {name: lc_amt, description: "value with currency"}
    - {name: tenor, values: {sight: "paid when documents are presented", usance: "paid after a credit period"}}
    - {name: pol, description: "port of loading"}
    - {name: pod, description: "port of discharge"}
    - {name: lsd, type: date, description: "latest shipment date"}
    - {name: exp, type: date, description: "expiry of the credit"}
    - {name: part_ship, type: boolean, description: "partial shipments allowed"}
    - {name: docs, type: list, description: "documents required"}
    - {name: inco, values: [FOB, CIF, EXW]}
  chats:
    - |
      U: We, Shree Balaji Polymers, wish to open an LC for USD 84,000 in favour of Hanil Resin against their proforma 2291 dated 3 June. => applicant=Shree Balaji Polymers | lc_amt=USD 84,000 | benef=Hanil Resin
      A: Routing, please?
      U: Into Mundra out of Busan. => pod=Mundra | pol=Busan
      A: When is the supplier paid?
      U: 90 days after the bill of lading. => tenor=usance
      A: Which shipping terms?
      U: Earlier we used to arrange the vessel, but this time their price includes both the sea freight and the marine policy up to our port. => inco=CIF
    - |
      A: Trade desk. Last date for shipping, and last date of validity?
      U: 15 Oct, 5 Nov => lsd=15 Oct | exp=5 Nov
      A: May the goods come in more than one lot?
      U: no, whole machine together => part_ship=false
      U: push validity to 20 Nov => exp=20 Nov
      A: In whose favour?
      U: we compared quotes from Taizhou Press and one Italian firm, finally order has gone to Kao Ming Machinery because they gave 2 years warranty => benef=Kao Ming Machinery
    - |
      U: docs we need: invoice, packing list, bill of lading => docs=invoice, packing list, bill of lading
      A: Add a certificate of origin for the duty concession?
      U: good catch yes => docs=invoice, packing list, bill of lading, certificate of origin
      A: Trade terms?
      U: seller covers freight and insurance up to our port => inco=CIF
    - |
      U: first time importer here. buying bamboo flooring from green leaf trading, they want their money the moment the papers reach the bank, no credit => benef=green leaf trading | tenor=sight
      A: And your company?
      U: good floors inc => applicant=good floors inc
      A: Where does the vessel unload?
      U: Tacoma => pod=Tacoma
    - |
      A: Your last credit ran Shanghai to Nhava Sheva for $52,000.
      U: same ports, value is $61,500 now => pol=Shanghai | pod=Nhava Sheva | lc_amt=$61,500
      A: CIF again?
      U: not CIF, we book the ship ourselves and they just put it on board => inco=FOB
      A: Last date for loading?
      U: their factory closes for new year from 25 Jan for three weeks so it has to be on the water by 20 Jan => lsd=20 Jan
    - |
      U: 50: KAVERI AUTO PARTS / 59: BRUNNER WERKZEUG / 32B: EUR 118400 / 43P: ALLOWED / 44E: HAMBURG / 44F: CHENNAI. field 50 is us, the buyer => applicant=KAVERI AUTO PARTS | benef=BRUNNER WERKZEUG | lc_amt=EUR 118400 | part_ship=true | pol=HAMBURG | pod=CHENNAI
      A: By when must it sail?
      U: 28 Feb => lsd=28 Feb
      A: I suggest it lapses on 14 March or 21 March.
      U: later is safer => exp=21 March
    - |
      U: what's your commission on 2 crore
      A: About 0.25% a quarter.
      U: ok. actual value is AED 410,000, dates from Oasis Palm Foods, they can send in 2 or 3 lots as crop comes => lc_amt=AED 410,000 | benef=Oasis Palm Foods | part_ship=true
      A: Loading from?
      U: any port is ok => pol=dontcare
    - |
      A: Who is buying?
      U: Prairie Wind Ag => applicant=Prairie Wind Ag
      A: From whom?
      U: Our agent is Mr. Lutz at Seaway Brokers but the money goes to Agromec Brasil => benef=Agromec Brasil
      A: Terms of delivery?
      U: we collect at their factory gate => inco=EXW
      A: What papers should they present?
      U: Our customs guy says to skip the weight note this time since it's just two seeders, so only the invoice and cargo receipt => docs=invoice, cargo receipt
    - |
      U: require airway bill, inspection report and insurance policy => docs=airway bill, inspection report, insurance policy
      A: Inspection usually delays things by a week.
      U: then skip that => docs=airway bill, insurance policy
      U: goods must leave by 9 Jan, our plant reopens on 16 Jan and the line cannot stand idle waiting for these bearings => lsd=9 Jan
    - |
      U: Your Ms Fernandes typed the ports backwards in the draft AGAIN. It is not going to Durban, it is coming FROM Durban, to Vizag. => pol=Durban | pod=Vizag
      A: Apologies. Is the draft's payment at sight correct?
      U: That much is right. => tenor=sight
      A: And the value, USD 312,000?
      U: No, that was before we cut the order by 400 tonnes, which I also told Ms Fernandes. It is USD 268,000. => lc_amt=USD 268,000
    - |
      U: lc for 200k dollars expiring dec 31 => lc_amt=200k dollars | exp=dec 31
      A: Immediate or deferred payment?
      U: still negotiating
      U: price is being renegotiated too so blank the amount => lc_amt=none
    - |
      A: You could pay on presentation, or at 180 days with a 1.1% charge.
      U: cash is tight, second option => tenor=usance
      A: Split shipments?
      U: we're indifferent => part_ship=dontcare
      A: Arrival at Halifax or Montreal?
      U: the one in Quebec => pod=Montreal
    - |
      U: seller is Delta Jute Mills buyer is our sister concern Annapurna Sacks not us we are Annapurna Rice only giving the margin money of 10 percent => benef=Delta Jute Mills | applicant=Annapurna Sacks
      A: Shipment deadline?
      U: 30 april => lsd=30 april
      A: And when should the credit end?
      U: keep same date => exp=30 april
    - |
      U: Please draft for JPY 9,800,000, FOB Kobe. => lc_amt=JPY 9,800,000 | inco=FOB | pol=Kobe
      A: The usual set is commercial invoice, ocean bill and mill certificate.
      U: The first two only. => docs=commercial invoice, ocean bill
      U: The supplier has just written; they will now load at Yokohama. => pol=Yokohama
    - |
      A: Good morning. New credit?
      U: yes for cashews, last year the party sent half and vanished for 2 months so this time all 6 containers on one vessel or nothing => part_ship=false
      A: Name of the exporter?
      U: Kouassi et Fils => benef=Kouassi et Fils
      A: Would you like it valid until 1 August?
      U: will confirm after speaking to my partner
- business: branch coin and change orders
  slots:
    - {name: shop}
    - {name: collector, description: "employee who will pick the order up"}
    - {name: quarter_rolls, type: number}
    - {name: dime_rolls, type: number}
    - {name: bills, type: list, description: "note denominations wanted"}
    - {name: pickup_day, type: date}
    - {name: pickup_time, type: time}
    - {name: window, values: [lobby, drive-thru]}
    - {name: funding, values: {debit account: "taken from the business account", swap cash: "exchanged for cash brought in"}}
    - {name: standing, type: boolean, description: "repeat every week"}
  people: [collector]
  chats:
    - |
      U: spin city laundry here, need 60 rolls of quarters for friday, machine 4 ate a bunch and we're running dry before the weekend rush => shop=spin city laundry | quarter_rolls=60 | pickup_day=friday
      A: Who's coming for it?
      U: Araceli Montoya => collector=Araceli Montoya
      A: Inside or outside?
      U: she'll stay in the car, thats heavy => window=drive-thru
      A: Would 9 or 11:30 be better?
      U: she opens the shop at 7 and cant leave till the second attendant comes in, so it would have to be the later one => pickup_time=11:30
    - |
      A: Morning! How many rolls of quarters and of dimes?
      U: 12, 4 => quarter_rolls=12 | dime_rolls=4
      A: Any paper?
      U: ones and fives => bills=ones, fives
      A: How are you paying?
      U: ill bring a stack of hundreds to trade => funding=swap cash
    - |
      U: This is Phil, owner of The Second Cup Of Joe. I won't be in; my barista Noor Haddad will, at 8:15 tomorrow. => shop=The Second Cup Of Joe | collector=Noor Haddad | pickup_time=8:15 | pickup_day=tomorrow
      A: Last order was 10 rolls of quarters and 6 of dimes.
      U: Same quarters, but 3 of the dimes. => quarter_rolls=10 | dime_rolls=3
      A: Make it weekly?
      U: Just this once. => standing=false
    - |
      U: need singles fives n tens for the bake sale => bills=singles, fives, tens
      A: Ready at 10, noon or 3.
      U: noon works => pickup_time=noon
      U: no tens actually, nothing costs over 4 bucks => bills=singles, fives
      A: Who will pick it up?
      U: principal Hayes was going to but he has bus duty so it'll be our treasurer, she's been in before, Lupe Fonoti => collector=Lupe Fonoti
    - |
      U: can u just have 20 rolls of dimes waiting every monday from now on and take it out of our checking => dime_rolls=20 | pickup_day=monday | standing=true | funding=debit account
      A: Sure. Business name?
      U: penny lane candy => shop=penny lane candy
      A: Any quarters with that?
      U: we used to get 10 for the gumball machines but we got rid of most of those so only 2 rolls these days => quarter_rolls=2
    - |
      A: How many of the 25-cent rolls?
      U: eight => quarter_rolls=eight
      A: And the 10-cent ones?
      U: same => dime_rolls=eight
      A: Lobby or lane 1?
      U: whichever has no line => window=dontcare
      A: Which day?
      U: payday friday is always a zoo over there and we're closed mondays, so lets do tuesday if you can have it by then => pickup_day=tuesday
    - |
      U: Last Saturday you shorted us 2 rolls and your teller Brianna argued with my guy about it. This time I'm coming to the counter myself and counting. => window=lobby
      A: I'm sorry about that. Your name?
      U: Vasilis Papadakos => collector=Vasilis Papadakos
      A: What do you need?
      U: 25 quarters rolls, Wednesday => quarter_rolls=25 | pickup_day=Wednesday
      A: Shall we take it from the account?
      U: No, I'm bringing five 50s from the register and I want to watch you count those too after what happened last time. => funding=swap cash
    - |
      U: Patel Mart 2, 15 rolls quarter 10 rolls dime, my son will come after 4 => shop=Patel Mart 2 | quarter_rolls=15 | dime_rolls=10 | pickup_time=after 4
      A: His name, for ID?
      U: Jignesh Patel => collector=Jignesh Patel
      U: cancel the dime, found one box in back => dime_rolls=none
    - |
      U: r u open on the 4th
      A: Closed that day. We can do July 3 or July 5.
      U: before the holiday def 🎆 => pickup_day=July 3
      A: What time?
      U: whenever => pickup_time=dontcare
      U: just twenties => bills=twenties
    - |
      A: Will you bring cash to exchange?
      U: no cash, charge it to us => funding=debit account
      A: For which business?
      U: Wash Me 24/7 => shop=Wash Me 24/7
      A: Our limit is 50 rolls of quarters, a full box.
      U: i'll take the max => quarter_rolls=50
    - |
      U: hey its for high score arcade we want forty no make it forty five rolls of quarters and todd is out sick so keisha lamb is getting it => shop=high score arcade | quarter_rolls=forty five | collector=keisha lamb
      A: Thursday at 9:30?
      U: time's good, day isn't. saturday => pickup_time=9:30 | pickup_day=saturday
      A: Is this every week?
      U: no its only for the pinball tournament we got like 80 people signed up after that we go back to tokens => standing=false
    - |
      U: We would like twos for our distillery's anniversary promotion, please. => bills=twos
      A: We can get those. Anything else?
      U: Fifties as well, and 5 rolls of dimes. => bills=twos, Fifties | dime_rolls=5
      A: Would a recurring order help?
      U: I will raise it with our bookkeeper.
    - |
      U: keep it coming each week, 14 quarters => standing=true | quarter_rolls=14
      A: There's a $5 weekly fee for standing orders.
      U: for getting my own money?? one time only then => standing=false
      A: Picking up where?
      U: on foot, so I'll walk in => window=lobby
    - |
      A: Store name and runner's name, please.
      U: Maria's Bonita, Hector Salcedo => shop=Maria's Bonita | collector=Hector Salcedo
      A: Coins?
      U: of dimes 7 and of quarters 18, we have 3 registers and the lunch people all pay cash, you know how it is => dime_rolls=7 | quarter_rolls=18
      U: Hector no can go. I tell you later who => collector=none
    - |
      U: order for today 2pm, giving you big bills for small => pickup_day=today | pickup_time=2pm | funding=swap cash
      A: Which denominations?
      U: any, surprise me => bills=dontcare
      A: 2pm is full; 1:30 or 2:45?
      U: the later => pickup_time=2:45
- business: demand draft counter
  slots:
    - {name: purchaser}
    - {name: in_favour_of}
    - {name: payable_at, description: "city where the draft can be encashed"}
    - {name: collect_from, description: "branch where the draft is picked up"}
    - {name: amount}
    - {name: drafts, type: number}
    - {name: purpose, values: [education, tender, property, government fee]}
    - {name: crossed, type: boolean, description: "account payee only"}
    - {name: needed_by, type: date}
  people: [purchaser]
  chats:
    - |
      U: need a DD of Rs 1,12,000 for my daughter Tanvi's first semester, in favour of Sahyadri Institute of Design, she got rank 340 => amount=Rs 1,12,000 | purpose=education | in_favour_of=Sahyadri Institute of Design | drafts=1
      A: Congratulations! Which city will they bank it in?
      U: Pune => payable_at=Pune
      A: And where will you pick it up?
      U: Thane West => collect_from=Thane West
    - |
      A: Drafts counter, good morning.
      U: EMD for a road contract bid. 3 drafts of ₹50,000 each => purpose=tender | drafts=3 | amount=₹50,000
      A: Drawn to whom?
      U: Executive Engineer PWD => in_favour_of=Executive Engineer PWD
      U: bid closes 19th so I must have them on 17th => needed_by=17th
      A: Where should they be payable?
      U: our office is in Bhopal and the work is near Sehore, but the notice clearly says the draft must be for Vidisha => payable_at=Vidisha
    - |
      A: Who is buying the draft, and who is to be paid?
      U: Sunita Oraon, Mahesh Agarwal => purchaser=Sunita Oraon | in_favour_of=Mahesh Agarwal
      A: What is it for?
      U: token for his 2bhk => purpose=property
      A: Shall we put the two lines on the corner?
      U: yes it should go only in his account => crossed=true
      A: For how much?
      U: flat is 48 lakh total and loan will cover most of it, right now he is asking only 2 lakh to stop showing it to others => amount=2 lakh
    - |
      U: will collect at Adyar but it should be payable in New Delhi => collect_from=Adyar | payable_at=New Delhi
      A: Value?
      U: 1500, for passport => amount=1500 | purpose=government fee
      U: sorry tatkal is 3500 => amount=3500
      A: When do you need it?
      U: my appointment is on 9 Aug at 10:15 in the morning so I want it in hand the previous day, 8 Aug => needed_by=8 Aug
    - |
      U: what are DD charges for 25000
      A: ₹100 plus tax.
      U: ok make it for that amount. one for me and one for my friend, both for hostel fees => amount=25000 | drafts=2 | purpose=education
      A: From whose account?
      U: Vanlalhruaia Sailo => purchaser=Vanlalhruaia Sailo
    - |
      U: The draft you issued on Monday had the name misspelt and the builder returned it. It must read Green Acres Phase 2, not Green Ackers. Issue a fresh one for the plot. => in_favour_of=Green Acres Phase 2 | purpose=property | drafts=1
      A: Our apologies. It can be ready today at Fort or tomorrow at Dadar.
      U: The sooner one. => needed_by=today | collect_from=Fort
      A: The same ₹3,25,000 as before?
      U: Yes, the figure was the only thing you got right, and I do not expect to pay the 750 rupees commission a second time. => amount=₹3,25,000
    - |
      U: dd to my grandfather Bhola Nath Jha in Darbhanga, he will encash there => in_favour_of=Bhola Nath Jha | payable_at=Darbhanga
      A: Account payee?
      U: no leave it open, he wants to take cash over the counter => crossed=false
      A: Open drafts must be under ₹20,000.
      U: then ₹19,000 => amount=₹19,000
      A: Your name?
      U: Shambhavi Jha => purchaser=Shambhavi Jha
    - |
      A: Is this for college fees?
      U: not college, we are quoting for railway canteen supply and they want security deposit with the quotation => purpose=tender
      A: Which of our branches is convenient?
      U: any branch => collect_from=dontcare
      A: By when?
      U: day after tomorrow => needed_by=day after tomorrow
    - |
      U: Applicant: Dr. Meher Contractor; Favouring: Registrar of Firms; Payable: Ahmedabad; Rs. 2,000; A/c payee: Yes => purchaser=Meher Contractor | in_favour_of=Registrar of Firms | payable_at=Ahmedabad | amount=Rs. 2,000 | crossed=true
      A: Where will you collect?
      U: Same city. => collect_from=Ahmedabad
      A: Is this a fee to a department?
      U: Yes, it is the state's filing charge for our partnership deed. Our accountant Mr Shah tried their website 3 times and it failed. => purpose=government fee
    - |
      U: 4 drafts by friday => drafts=4 | needed_by=friday
      A: Payee?
      U: little flower school => in_favour_of=little flower school
      U: they are accepting online now it seems. no need, cancel everything => drafts=none | needed_by=none | in_favour_of=none
    - |
      U: my boss Mr Raghavan asked me to get this but it goes from my own account, I'm Selvi Arumugam, he will reimburse on the 1st => purchaser=Selvi Arumugam
      A: Payable at Chennai, Madurai or Coimbatore?
      U: the last => payable_at=Coimbatore
      A: And the reason?
      U: RTO permit charges => purpose=government fee
    - |
      A: Your previous draft was to Lotus Heights Society for ₹36,000.
      U: same party, amount ₹41,500 => in_favour_of=Lotus Heights Society | amount=₹41,500
      A: Crossed or open?
      U: doesn't matter to them => crossed=dontcare
      A: Would Saturday do?
      U: 👍 => needed_by=Saturday
    - |
      U: registry of our house is on 12 march so keep it ready 11 march eighteen lakh in the sellers name kulwant kaur broker is bunty but nothing for him => purpose=property | needed_by=11 march | amount=eighteen lakh | in_favour_of=kulwant kaur
      A: Large drafts are usually split in two. Shall I?
      U: no single => drafts=1
      A: Pickup branch?
      U: sector 17 => collect_from=sector 17
    - |
      U: payable at Kolkata pls => payable_at=Kolkata
      A: Sure. Your name?
      U: anwesha bhattacharjee => purchaser=anwesha bhattacharjee
      U: wait the prospectus doesnt say Kolkata, remove that, I'll ask the admission office => payable_at=none | purpose=education
    - |
      U: I need one for each of my triplets, for coaching class => drafts=3 | purpose=education
      A: We have counters at Civil Lines and Station Road.
      U: the one near the trains => collect_from=Station Road
      A: How much each?
      U: they said 28 or 30 thousand, let me confirm
      U: Rs 28500 => amount=Rs 28500
      A: In whose favour?
      U: the sir who teaches is Mr Bansal but receipt comes in the institute name, so write top rank academy on all of them => in_favour_of=top rank academy

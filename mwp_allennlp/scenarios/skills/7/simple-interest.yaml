name: Simple interest
grade: 7
standards: [7.RP.3]
structures:
  interest:
    roles: {s: shop}
    numbers: &loan
      principal: {in: s.asset_price, step: 100 | 50 | 20, max: 900 | 1250 | 1400}
      p: {in: life.interest, among: 2 3 4 5 6 | 3 4 6 7 8 | 2.5 3.5 4.5 5.5 6.5}
      time: {in: life.years, min: 2, max: 3 | 4 | 4}
      interest: {is: principal * p% * time, unit: dollars, style: decimal}
      total: {is: principal + interest, unit: dollars}
    formula: I = Prt
    ask: {interest: interest}
    text:
      - "{A} {s.scene.s}. To save for a {s.asset}, {A.he} puts {principal} in an account that pays {p} simple interest per year. How much interest does {A.he} earn in {time}?"
      - "{A} and {B} {s.scene}. They have saved {principal} toward a {s.asset}. The money earns {p} simple interest per year. How much interest does it earn in {time}?"
      - "{A} {s.scene.s} and wants a {s.asset}. {A.his} aunt lends {A.him} {principal} for {time} at {p} simple interest per year. How much interest does {A} pay?"
  balance:
    roles: {s: shop}
    numbers: *loan
    formula: "A = P + Prt"
    ask: {total: total with interest}
    text:
      - "{A} {s.scene.s} and is saving for a {s.asset}. {A.he} deposits {principal} at {p} simple interest per year and makes no other deposits or withdrawals. What is the balance after {time}?"
      - "{A} and {B} {s.scene}. They put {principal} in an account to save for a {s.asset}. It pays {p} simple interest per year. How much will they have for the {s.asset} after {time}?"
      - "{A} {s.scene.s}. To buy a {s.asset}, {A.he} borrows {principal} from {A.his} uncle for {time} at {p} simple interest per year. What is the total amount that {A} must pay back?"
  rate:
    roles: {s: shop}
    numbers: *loan
    require: p != time
    solve: p = interest / (principal * time) * 100
    formula: "r = I ÷ (Pt)"
    ask: {p: yearly interest rate}
    text:
      - "{A} {s.scene.s}. {A.he} deposits {principal} in an account to save for a {s.asset}. In {time}, the account earns {interest} in simple interest. What is the yearly interest rate, as a percent?"
      - "{A} and {B} {s.scene}. They have saved {principal} toward a {s.asset}. The money earns {interest} in simple interest in {time}. What is the yearly interest rate, as a percent?"
      - "{A} {s.scene.s}. {A.he} borrows {principal} from {A.his} aunt to buy a {s.asset}. After {time}, {A.he} owes {interest} in simple interest. What is the yearly interest rate, as a percent?"
  time:
    roles: {s: shop}
    numbers: *loan
    require: p != time
    solve: principal * p% * time = interest
    formula: "I = Prt"
    ask: {time: number of years}
    text:
      - "{A} {s.scene.s}. To save for a {s.asset}, {A.he} deposits {principal} at {p} simple interest per year. How many years will it take to earn {interest} in interest?"
      - "{A} and {B} {s.scene}. They have {principal} saved for a {s.asset} and need {interest} more. Their account pays {p} simple interest per year. In how many years will the interest make up the difference?"
      - "{A} {s.scene.s}. To buy a {s.asset}, {A.he} borrows {principal} from {A.his} uncle at {p} simple interest per year. {A} pays {interest} in interest. How many years does the loan last?"
  principal:
    levels: medium hard
    roles: {s: shop}
    numbers: *loan
    solve: principal * p% * time = interest
    formula: "I = Prt"
    ask: {principal: principal}
    text:
      - "{A} {s.scene.s}. To save for a {s.asset}, {A.he} makes one deposit at {p} simple interest per year. The deposit earns {interest} in {time}. How much is the deposit?"
      - "{A} and {B} {s.scene}. To save for a {s.asset}, they make one deposit at {p} simple interest per year. They earn {interest} in interest in {time}. What is the amount of the deposit?"
      - "{A} {s.scene.s}. To buy a {s.asset}, {A.he} borrows money from {A.his} aunt for {time}. At {p} simple interest per year, the interest comes to {interest}. How much does {A} borrow?"

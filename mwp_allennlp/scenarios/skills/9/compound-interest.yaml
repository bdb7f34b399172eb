name: Compound interest
grade: 9
standards: [F-LE.2, A-SSE.3c]
structures:
  balance:
    roles: {s: shop}
    numbers: &account
      principal: {in: s.asset_price, step: 100 | 50 | 25, max: 900 | 1200 | 1400}
      p: {in: life.interest, among: 2 4 5 | 3 4 5 6 | 2.5 3.5 4.5 5.5}
      n: {in: life.years, min: 2 | 3 | 3, max: 2 | 4 | 5}
      total: {is: "round(principal * (1 + p%)^n, 0.01)", unit: dollars}
      interest: {is: "round(principal * (1 + p%)^n - principal, 0.01)", unit: dollars}
    formula: A = P(1 + r)ᵗ
    ask: {total: balance}
    text:
      - "{A} {s.scene.s} and is saving for a {s.asset}. {A.he} deposits {principal} at {p} annual interest, compounded yearly. What is the balance after {n}, to the nearest cent?"
      - "{A} {s.scene.s}. To save for a {s.asset}, {A.he} puts {principal} in an account that pays {p} per year, compounded annually. To the nearest cent, how much is in the account after {n}?"
      - "{A} and {B} {s.scene}. They have {principal} saved toward a {s.asset}. The money earns {p} per year, compounded annually. How much will they have after {n}, to the nearest cent?"
  interest-earned:
    roles: {s: shop}
    numbers: *account
    formula: I = P(1 + r)ᵗ − P
    ask: {interest: interest}
    text:
      - "{A} {s.scene.s}. To save for a {s.asset}, {A.he} deposits {principal} at {p} annual interest, compounded yearly. How much interest does {A.he} earn in {n}, to the nearest cent?"
      - "{A} and {B} {s.scene}. To save for a {s.asset}, they put {principal} in an account that pays {p} per year, compounded annually. How much interest do they earn in {n}, to the nearest cent?"
      - "{A} {s.scene.s} and has {principal} saved toward a {s.asset}. The money earns {p} annual interest, compounded yearly. To the nearest cent, by how much does it grow in {n}?"
  deposit-needed:
    roles: {s: shop}
    numbers:
      goal: {in: s.asset_price, step: 100 | 50 | 25, max: 1200 | 1500 | 1500, min: 600}
      p: {in: life.interest, among: 2 4 5 | 3 4 5 6 | 2.5 3.5 4.5 5.5}
      n: {in: life.years, min: 2 | 2 | 3, max: 2 | 4 | 5}
      principal: {is: "round(goal / (1 + p%)^n, 0.01)", unit: dollars}
    formula: P = A ÷ (1 + r)ᵗ
    ask: {principal: deposit}
    text:
      - "{A} {s.scene.s}. In {n}, {A.he} will need {goal} for a {s.asset}. An account pays {p} annual interest, compounded yearly. What single deposit made today would grow to that amount? Round to the nearest cent."
      - "{A} {s.scene.s}. In {n}, {A.he} wants to buy a {s.asset} that costs {goal}. What deposit made now at {p} annual interest, compounded yearly, would grow to that amount? Round to the nearest cent."
      - "{A} {s.scene.s}. To save for a {s.asset}, {A.he} makes a single deposit in a new account. After {n} at {p} annual interest, compounded yearly, the balance is {goal}. How much was the deposit, to the nearest cent?"
  twice-a-year:
    roles: {s: shop}
    numbers:
      principal: {in: s.asset_price, step: 100 | 50 | 25, max: 900 | 1200 | 1400}
      p: {in: life.interest, among: 2 4 6 | 2 4 6 8 | 3 5 7}
      n: {in: life.years, min: 1 | 2 | 3, max: 1 | 3 | 5}
      total: {is: "round(principal * (1 + p% / 2)^(2 * n), 0.01)", unit: dollars}
    formula: A = P(1 + r/n)ⁿᵗ
    ask: {total: balance}
    text:
      - "{A} {s.scene.s} and is saving for a {s.asset}. {A.he} deposits {principal} at a yearly rate of {p}, compounded semiannually. What is the balance after {n}, to the nearest cent?"
      - "{A} {s.scene.s}. To save for a {s.asset}, {A.he} puts {principal} in an account that pays {p} per year, compounded twice a year. To the nearest cent, what is the balance after {n}?"
      - "{A} {s.scene.s} and has {principal} saved toward a {s.asset}. The money earns {p} annual interest, compounded semiannually. How much will {A.he} have in {n}, to the nearest cent?"

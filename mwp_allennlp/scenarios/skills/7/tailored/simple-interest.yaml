# Here `shop` is the club or business that saves or borrows. The themes share the wordings.
amusement park:
  roles:
    shop:
      - {shop: an amusement park, asset: bumper car}
      - {shop: a traveling carnival, asset: cotton candy machine}
  interest: &interest
    - "{s.shop} is saving for a {s.asset}. It puts {principal} in an account that pays {p} simple interest per year. How much interest does the account earn in {time}?"
    - "{s.shop} borrows {principal} to buy a {s.asset}. The loan is for {time} at {p} simple interest per year. How much interest must be paid?"
    - "{s.shop} needs a {s.asset} that costs {principal}. A bank lends it the full amount at {p} simple interest per year. How much interest will it owe after {time}?"
  balance: &balance
    - "To save for a {s.asset}, {s.shop} deposits {principal} in an account that pays {p} simple interest per year. It makes no other deposits or withdrawals. What is the balance after {time}?"
    - "{s.shop} borrows {principal} to buy a {s.asset}. The loan is for {time} at {p} simple interest per year. What is the total amount that must be paid back?"
    - "{s.shop} sets aside {principal} for a {s.asset}. The money earns {p} simple interest per year. How much money will there be in all after {time}?"
  rate: &rate
    - "To save for a {s.asset}, {s.shop} deposits {principal} in an account. In {time}, the account earns {interest} in simple interest. What is the yearly interest rate, as a percent?"
    - "{s.shop} borrows {principal} to buy a {s.asset}. After {time}, it owes {interest} in simple interest. What is the yearly interest rate, as a percent?"
    - "{s.shop} takes out a loan of {principal} to pay for a {s.asset}. The simple interest for {time} is {interest}. Find the yearly interest rate, as a percent."
  time: &time
    - "To save for a {s.asset}, {s.shop} deposits {principal} at {p} simple interest per year. How many years will it take to earn {interest} in interest?"
    - "{s.shop} borrows {principal} to buy a {s.asset}. The bank charges {p} simple interest per year, and the interest comes to {interest} in all. How many years does the loan last?"
    - "{s.shop} pays for a {s.asset} with a loan of {principal} at {p} simple interest per year. After how many years will it owe {interest} in interest?"
  principal: &principal
    - "To save for a {s.asset}, {s.shop} makes one deposit at {p} simple interest per year. The deposit earns {interest} in {time}. How much is the deposit?"
    - "{s.shop} borrows money to buy a {s.asset}. At {p} simple interest per year, the interest for {time} is {interest}. How much does it borrow?"
    - "{s.shop} takes out a loan to pay for a {s.asset}. The loan is for {time} at {p} simple interest per year, and the interest comes to {interest}. What is the amount of the loan?"
art:
  roles:
    shop:
      - {shop: an art club, asset: pottery wheel}
      - {shop: a pottery studio, asset: kiln}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
baseball:
  roles:
    shop:
      - {shop: a youth baseball league, asset: pitching machine}
      - {shop: a baseball team, asset: batting cage}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
basketball:
  roles:
    shop:
      - {shop: a youth basketball league, asset: portable scoreboard}
      - {shop: a basketball team, asset: shot clock}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
books:
  roles:
    shop:
      - {shop: a small library, asset: outdoor book return box}
      - {shop: a bookstore, asset: wall of bookshelves}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
camping:
  roles:
    shop:
      - {shop: a summer camp, asset: canoe}
      - {shop: a camping club, asset: large group tent}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
cars:
  roles:
    shop:
      - {shop: a car repair shop, asset: tire-changing machine}
      - {shop: a racing club, asset: go-kart}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
castles:
  roles:
    shop:
      - {shop: a castle museum, asset: suit of armor}
      - {shop: a castle museum, asset: working catapult}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
cooking:
  roles:
    shop:
      - {shop: a bakery, asset: dough mixer}
      - {shop: a cooking school, asset: pizza oven}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
dinosaurs:
  roles:
    shop:
      - {shop: a dinosaur museum, asset: model Triceratops skull}
      - {shop: a dinosaur dig team, asset: fossil-cleaning machine}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
farm:
  roles:
    shop:
      - {shop: a dairy farm, asset: milking machine}
      - {shop: a family farm, asset: hay wagon}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
football:
  roles:
    shop:
      - {shop: a football team, asset: blocking sled}
      - {shop: a youth football league, asset: goalpost}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
gardening:
  roles:
    shop:
      - {shop: a garden club, asset: small greenhouse}
      - {shop: a community garden, asset: garden tiller}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
movies:
  roles:
    shop:
      - {shop: a film club, asset: movie camera}
      - {shop: an outdoor movie theater, asset: projector}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
music:
  roles:
    shop:
      - {shop: a school band, asset: tuba}
      - {shop: a jazz band, asset: drum set}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
ocean:
  roles:
    shop:
      - {shop: an aquarium, asset: jellyfish tank}
      - {shop: an ocean research team, asset: underwater camera}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
pets:
  roles:
    shop:
      - {shop: a pet shelter, asset: outdoor dog kennel}
      - {shop: a pet grooming shop, asset: dog-washing tub}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
pirates:
  roles:
    shop:
      - {shop: a pirate museum, asset: replica cannon}
      - {shop: a pirate museum, asset: antique treasure chest}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
robots:
  roles:
    shop:
      - {shop: a robotics club, asset: robot arm}
      - {shop: a robotics team, asset: competition robot kit}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
soccer:
  roles:
    shop:
      - {shop: a youth soccer league, asset: full-size soccer goal}
      - {shop: a soccer club, asset: ball-launching machine}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
space:
  roles:
    shop:
      - {shop: an astronomy club, asset: telescope}
      - {shop: a space museum, asset: meteorite from Mars}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
swimming:
  roles:
    shop:
      - {shop: a swim club, asset: starting block}
      - {shop: a swim center, asset: diving board}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
trains:
  roles:
    shop:
      - {shop: a model railroad club, asset: brass model locomotive}
      - {shop: a train museum, asset: antique locomotive bell}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
video games:
  roles:
    shop:
      - {shop: an arcade, asset: video game cabinet}
      - {shop: a video game team, asset: gaming computer}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
winter:
  roles:
    shop:
      - {shop: a ski club, asset: small snowmaking machine}
      - {shop: a snow removal company, asset: snowblower}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal
zoo:
  roles:
    shop:
      - {shop: a zoo, asset: penguin egg incubator}
      - {shop: a wildlife park, asset: monkey climbing tower}
  interest: *interest
  balance: *balance
  rate: *rate
  time: *time
  principal: *principal

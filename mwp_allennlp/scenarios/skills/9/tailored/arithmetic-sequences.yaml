amusement park:
  roles:
    stock:
      - {owner: a new amusement park, thing: season pass, gain: sell, period: weeks}
      - {owner: a new roller coaster, thing: rider, gain: carry, period: weeks}
    shop:
      - {scene: run a snack stand at an amusement park, asset: cotton candy machine}
  continue-the-terms:
    - "{A} explores more of a huge theme park on each day of a long vacation. {A.he} walks {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does {A.he} walk on the {n.th} day?"
    - "Engineers test a new roller coaster by running it farther each day. It covers {first} on the first day and {second} on the second. The distance keeps growing by the same amount each day. How far does it run on the {n.th} day?"
    - "An amusement park breaks in a new go-kart with daily test runs. The distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
  practice-time: unused
art:
  roles:
    activity: [{scene: prepare for an art contest, first: sketch}]
    stock:
      - {owner: a new pottery studio, thing: clay mug, gain: glaze, period: months}
      - {owner: a new art gallery, thing: print, gain: sell, period: months}
    shop:
      - {scene: make pottery, asset: pottery wheel}
      - {scene: create digital art, asset: drawing tablet}
  continue-the-terms: unused
baseball:
  roles:
    activity: [{scene: train for baseball tryouts, first: hit in the batting cage}]
    stock:
      - {owner: a baseball team, thing: practice swing, gain: take, period: weeks}
      - {owner: a baseball team's pitching machine, thing: pitch/pitches, gain: throw, period: weeks}
    shop:
      - {scene: coach a youth baseball team, asset: pitching machine}
  later-term: &season-term
    - "{s.owner} {s.gain.s} {first} in the first {s.period} of the season. Each {s.period} after that, it {s.gain.s} {d.n} more than the {s.period} before. How many does it {s.gain} in the {n.th} {s.period}?"
    - "{s.owner} {s.gain.s} {first} in the first {s.period} of the season. From {s.period} to {s.period}, the totals form an arithmetic sequence with a common difference of {d.n}. How many does it {s.gain} in the {n.th} {s.period}?"
    - "{s.owner} {s.gain.s} {first} in the first {s.period} of the season. The number then rises by {d.n} each {s.period}. Use an arithmetic sequence to find how many it {s.gain.s} in the {n.th} {s.period}."
  common-difference: &season-difference
    - "{s.owner} {s.gain.s} {first} in the first {s.period} of the season and {last.n} in the {n.th} {s.period}. The number rises by the same amount each {s.period}. What is the increase per {s.period}?"
    - "{s.owner} {s.gain.s} {first} in the first {s.period} of the season. The number grows by the same amount each {s.period} and reaches {last.n} in the {n.th} {s.period}. Find the common difference of this arithmetic sequence."
    - "{s.owner} {s.gain.s} {first} in the first {s.period} of the season and {last.n} in the {n.th} {s.period}. From {s.period} to {s.period}, the totals form an arithmetic sequence. What is the common difference?"
  continue-the-terms: unused
basketball:
  roles:
    activity: [{scene: train for basketball tryouts, first: shoot free throws}]
    stock:
      - {owner: a basketball team, thing: free throw, gain: practice, period: weeks}
      - {owner: a basketball team, thing: layup, gain: practice, period: weeks}
    shop:
      - {scene: coach a basketball team, asset: rebounding machine}
  later-term: *season-term
  common-difference: *season-difference
  continue-the-terms: unused
books:
  roles:
    activity: [{scene: join a summer reading challenge, first: read}]
    stock:
      - {owner: a new library, thing: book, gain: lend, period: weeks}
      - {owner: a new bookstore, thing: novel, gain: sell, period: months}
    shop:
      - {scene: print and bind books, asset: book press}
  continue-the-terms: unused
camping:
  roles:
    route:
      - {scene: take day hikes on a camping trip, go: hike, path: trail, start: the campsite, unit: miles}
    stock:
      - {owner: a new campground, thing: camper, gain: welcome, period: weeks}
      - {owner: a new campground, thing: campsite reservation, gain: take, period: weeks}
    shop:
      - {scene: lead camping trips, asset: large tent}
  practice-time: unused
cars:
  roles:
    stock:
      - {owner: a new auto factory, thing: electric car, gain: build, period: weeks}
      - {owner: a new car wash, thing: car, gain: clean, period: weeks}
    shop:
      - {scene: race at a speedway, asset: go-kart}
    route:
      - {scene: take driving lessons, go: drive, path: practice route, start: the driving school, unit: miles}
  practice-time: unused
castles:
  roles:
    stock:
      - {owner: a castle's new armory, thing: arrow, gain: make, period: months}
      - {owner: a newly restored castle, thing: visitor, gain: welcome, period: weeks}
    shop:
      - {scene: play a knight at castle fairs, asset: suit of armor}
    route:
      - {scene: train a warhorse for a knight, go: ride, path: road, start: the castle gate, unit: miles}
  practice-time: unused
cooking:
  roles:
    activity: [{scene: train for a baking contest, first: decorate cakes}]
    stock:
      - {owner: a new bakery, thing: bagel, gain: bake, period: weeks}
      - {owner: a new restaurant, thing: dumpling, gain: cook, period: weeks}
    shop:
      - {scene: cook for a catering business, asset: pizza oven}
      - {scene: bake bread to sell, asset: dough mixer}
  continue-the-terms: unused
dinosaurs:
  roles:
    stock:
      - {owner: a new dinosaur dig, thing: bone fragment, gain: turn up, period: months}
      - {owner: a new dinosaur exhibit, thing: visitor, gain: draw, period: weeks}
    shop:
      - {scene: collect dinosaur fossils, asset: real Triceratops tooth}
    route:
      - {scene: search a canyon for dinosaur fossils, go: hike, path: dry riverbed, start: the dig camp, unit: kilometers}
  practice-time: unused
farm:
  roles:
    stock:
      - {owner: a new chicken farm, thing: egg, gain: collect, period: weeks}
      - {owner: a new dairy farm, thing: bottle of milk, gain: fill, period: weeks}
    shop:
      - {scene: raise dairy goats, asset: milking machine}
    route:
      - {scene: train a young horse on a farm, go: ride, path: trail, start: the barn, unit: miles}
  practice-time: unused
football:
  roles:
    activity: [{scene: train for football tryouts, first: throw passes}]
    stock:
      - {owner: a football team, thing: practice pass, gain: throw, period: weeks}
      - {owner: a football team, thing: tackle, gain: practice, period: weeks}
    shop:
      - {scene: coach a youth football team, asset: blocking sled}
  later-term: *season-term
  common-difference: *season-difference
  continue-the-terms: unused
gardening:
  roles:
    activity: [{scene: start a vegetable garden, first: pull weeds}]
    stock:
      - {owner: a new greenhouse, thing: seedling, gain: grow, period: months}
      - {owner: a new garden center, thing: tomato plant, gain: sell, period: weeks}
    shop:
      - {scene: grow vegetables, asset: garden tiller}
      - {scene: grow flowers from seed, asset: greenhouse}
  continue-the-terms: unused
movies:
  roles:
    activity: [{scene: prepare for a role in a movie, first: rehearse}]
    stock:
      - {owner: a new movie theater, thing: ticket, gain: sell, period: weeks}
      - {owner: a new animation studio, thing: movie frame, gain: draw, period: weeks}
    shop:
      - {scene: make short movies, asset: movie camera}
  continue-the-terms: unused
music:
  roles:
    stock:
      - {owner: a new band, thing: album, gain: sell, period: months}
      - {owner: a new guitar factory, thing: guitar, gain: build, period: months}
    shop:
      - {scene: play in a rock band, asset: drum set}
      - {scene: play in a jazz band, asset: saxophone}
    route:
      - {scene: play the tuba in a marching band, go: march, unit: miles}
  continue-the-terms:
    - "To get ready for a long parade, a marching band plays while marching {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does it march on the {n.th} day?"
    - "{A} is getting used to carrying a tuba in a marching band. {A.he} marches {first} on the first day and {second} on the second. The distance keeps growing by the same amount each day. How far does {A.he} march on the {n.th} day?"
    - "A drum line marches farther on each day of band camp. The distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
  practice-time: unused
ocean:
  roles:
    stock:
      - {owner: a new reef rescue team, thing: young coral, gain: plant, period: months}
      - {owner: a new whale-watching boat, thing: passenger, gain: carry, period: weeks}
    shop:
      - {scene: paddle along the ocean coast, asset: sea kayak}
  practice-time: unused
pets:
  roles:
    stock:
      - {owner: a new pet bakery, thing: dog treat, gain: bake, period: weeks}
      - {owner: a new animal clinic, thing: pet, gain: treat, period: months}
    shop:
      - {scene: groom pets, asset: dog-washing station}
    route:
      - {scene: help a pet beagle get back in shape, go: walk the dog, path: trail, start: the house, unit: kilometers}
  practice-time: unused
pirates:
  roles:
    stock:
      - {owner: a new pirate crew, thing: gold coin, gain: dig up, period: months}
      - {owner: a new pirate fleet, thing: silver coin, gain: seize, period: months}
    shop:
      - {scene: dive for sunken pirate treasure, asset: underwater metal detector}
    route:
      - {scene: search an island for pirate treasure, go: hike, path: jungle trail, start: Pirate Cove, unit: miles}
  practice-time: unused
robots:
  roles:
    stock:
      - {owner: a new warehouse robot, thing: package, gain: sort, period: weeks}
      - {owner: a new robot factory, thing: robot, gain: build, period: months}
    shop:
      - {scene: compete in robot contests, asset: walking robot}
  continue-the-terms:
    - "Engineers test a walking robot. It walks {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does it walk on the {n.th} day?"
    - "A new delivery robot is sent on a longer route each day. It rolls {first} on the first day and {second} on the second. The distance keeps growing by the same amount each day. How far does it roll on the {n.th} day?"
    - "{A} tests a robot dog's battery with a longer walk each day. The distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
  practice-time: unused
soccer:
  roles:
    activity: [{scene: train for soccer tryouts, first: practice penalty kicks}]
    stock:
      - {owner: a soccer team, thing: practice shot, gain: take, period: weeks}
      - {owner: a soccer club, thing: penalty kick, gain: practice, period: weeks}
    shop:
      - {scene: train soccer goalkeepers, asset: soccer ball launcher}
  later-term: *season-term
  common-difference: *season-difference
  continue-the-terms: unused
space:
  roles:
    stock:
      - {owner: a new Mars rover, thing: photo, gain: take, period: weeks}
      - {owner: a new space telescope, thing: galaxy/galaxies, gain: photograph, period: months}
    shop:
      - {scene: study the planets, asset: telescope}
  practice-time: unused
swimming:
  roles:
    route:
      - {scene: train for an open-water race, go: swim, path: lakeshore, start: the beach, unit: kilometers}
    stock:
      - {owner: a swim team, thing: lap, gain: swim, period: weeks}
      - {owner: an outdoor pool, thing: swimmer, gain: welcome, period: weeks}
    shop:
      - {scene: compete in open-water swims, asset: racing wetsuit}
  later-term: *season-term
  common-difference: *season-difference
  practice-time: unused
trains:
  roles:
    stock:
      - {owner: a new commuter train, thing: passenger, gain: carry, period: weeks}
      - {owner: a new track-laying crew, thing: railroad tie, gain: lay, period: weeks}
    shop:
      - {scene: run a model railroad, asset: model steam locomotive}
    route:
      - {scene: test a rebuilt steam locomotive, go: drive the engine, path: track, start: the rail yard, unit: miles}
  practice-time: unused
video games:
  roles:
    stock:
      - {owner: a new video game, thing: player, gain: attract, period: weeks}
      - {owner: a new arcade game, thing: token, gain: collect, period: weeks}
    shop:
      - {scene: compete in video game tournaments, asset: gaming computer}
  practice-time: unused
winter:
  roles:
    stock:
      - {owner: a ski resort, thing: lift ticket, gain: sell, period: weeks}
      - {owner: an outdoor ice rink, thing: pair of skates, gain: rent out, period: weeks}
    shop:
      - {scene: clear snow for neighbors, asset: snowblower}
    route:
      - {scene: train for a cross-country ski race, go: ski, path: snowy trail, start: the ski lodge, unit: kilometers}
      - {scene: train a team of sled dogs, go: drive the sled, path: snowy trail, start: the cabin, unit: miles}
  later-term: *season-term
  common-difference: *season-difference
  practice-time: unused
zoo:
  roles:
    stock:
      - {owner: a zoo's new penguin colony, thing: fish/fish, gain: eat, period: weeks}
      - {owner: a zoo's new panda exhibit, thing: visitor, gain: draw, period: weeks}
    shop:
      - {scene: run a petting zoo, asset: goat shelter}
  continue-the-terms:
    - "A zookeeper takes an elephant on daily walks for exercise. They walk {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far do they walk on the {n.th} day?"
    - "A zoo's vet plans walks for a camel whose leg has healed. It walks {first} on the first day and {second} on the second. The distance keeps growing by the same amount each day. How far does it walk on the {n.th} day?"
    - "A zookeeper trains a young llama by walking it farther around the zoo each day. The distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
  practice-time: unused

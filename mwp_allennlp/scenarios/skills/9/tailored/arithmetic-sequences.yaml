amusement park:
  roles:
    stock:
      - {owner: a new amusement park, thing: season pass, gain: sell, lose: sell, period: weeks}
      - {owner: a new roller coaster, thing: rider, gain: carry, lose: carry, period: days}
    shop:
      - {scene: run a snack stand at an amusement park, asset: cotton candy machine}
  continue-the-terms:
    - "{A} explores more of a huge theme park on each day of a long vacation. {A.he} walks {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does {A.he} walk on the {n.th} day?"
    - "Engineers test a new roller coaster by running it farther each day. It covers {first} on the first day and {second} on the second. The distance keeps growing by the same amount each day. How far does it run on the {n.th} day?"
    - "An amusement park breaks in a new go-kart with daily test runs. The distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
art:
  roles:
    stock:
      - {owner: a pottery studio, thing: clay mug, gain: glaze, lose: fire, period: months}
      - {owner: an online art gallery, thing: print, gain: sell, lose: sell, period: months}
    shop:
      - {scene: make pottery, asset: pottery wheel}
      - {scene: create digital art, asset: drawing tablet}
  continue-the-terms:
    - "An artist hikes along a river to paint it from a new spot each day. The first spot is {first} from the studio, the second is {second}, and the third is {third}. If the distances continue as an arithmetic sequence, how far from the studio is the spot on the {n.th} day?"
    - "{A} is painting a series of coastal landscapes. {A.he} sets up an easel {first} down the coast on the first day and {second} down the coast on the second. The distance keeps growing by the same amount each day. How far down the coast does {A.he} paint on the {n.th} day?"
    - "Each day, an art class sketches a view from farther along a mountain road. The distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
baseball:
  roles:
    stock:
      - {owner: a baseball team in spring training, thing: practice swing, gain: take, lose: take, period: days}
      - {owner: a batting cage's pitching machine, thing: baseball, gain: throw, lose: throw, period: days}
    shop:
      - {scene: coach a youth baseball team, asset: pitching machine}
    route:
      - {scene: pitch for a baseball team, go: run, unit: miles}
  continue-the-terms: &training
    - "{A} {r.scene.s}. To get in shape for the season, {A.he} {r.go.s} {first} on the first day of training, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does {A.he} {r.go} on the {n.th} day?"
    - "{A} {r.scene.s}. The coach's training plan has {A.him} {r.go} farther each day. The daily distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
    - "{A} {r.scene.s}. The team {r.go.s} {first} on the first day of practice and {second} on the second. The coach keeps adding the same distance each day. How far does the team {r.go} on the {n.th} day?"
basketball:
  roles:
    stock:
      - {owner: a basketball team, thing: free throw, gain: practice, lose: practice, period: weeks}
      - {owner: a basketball team, thing: layup, gain: practice, lose: practice, period: weeks}
    shop:
      - {scene: coach a basketball team, asset: rebounding machine}
    route:
      - {scene: play point guard on a basketball team, go: run, unit: miles}
  continue-the-terms: *training
books:
  roles:
    stock:
      - {owner: a new library, thing: book, gain: lend, lose: lend, period: weeks}
      - {owner: a bookstore, thing: novel, gain: order, lose: sell, period: months}
    shop:
      - {scene: print and bind books, asset: book press}
  continue-the-terms:
    - "{A} delivers library books by bike to more readers each day. {A.he} rides {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does {A.he} ride on the {n.th} day?"
    - "A new bookmobile adds a stop to its route each day. The route is {first} long on the first day and {second} long on the second. It keeps growing by the same amount each day. How long is it on the {n.th} day?"
    - "As more readers sign up, a library's book delivery route grows each day. Its daily lengths form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. How long is the route on the {n.th} day?"
camping:
  roles:
    stock:
      - {owner: a new campground, thing: camper, gain: welcome, lose: host, period: weeks}
      - {owner: a state park, thing: campsite reservation, gain: take, lose: take, period: weeks}
    shop:
      - {scene: go on camping trips by the lake, asset: canoe}
cars:
  roles:
    stock:
      - {owner: a new auto factory, thing: electric car, gain: build, lose: ship, period: weeks}
      - {owner: a new car wash, thing: car, gain: clean, lose: clean, period: weeks}
    shop:
      - {scene: race at a speedway, asset: go-kart}
    route:
      - {scene: take driving lessons, go: drive, path: practice route, start: the driving school, unit: miles}
castles:
  roles:
    stock:
      - {owner: a crew building a castle wall, thing: stone block, gain: cut, lose: lay, period: weeks}
      - {owner: a castle's workshop, thing: arrow, gain: make, lose: make, period: months}
    shop:
      - {scene: play a knight at castle fairs, asset: suit of armor}
    route:
      - {scene: train a warhorse for a knight, go: ride, path: road, start: the castle gate, unit: miles}
cooking:
  roles:
    shop:
      - {scene: cook for a catering business, asset: pizza oven}
      - {scene: bake bread to sell, asset: dough mixer}
    route:
      - {scene: deliver fresh bread by bike for a new bakery, go: ride, path: delivery route, start: the bakery, unit: miles}
dinosaurs:
  roles:
    stock:
      - {owner: a team at a dinosaur dig, thing: bone fragment, gain: uncover, lose: label, period: months}
      - {owner: a new dinosaur exhibit, thing: visitor, gain: draw, lose: draw, period: days}
    shop:
      - {scene: put on dinosaur shows, asset: Velociraptor costume}
    route:
      - {scene: search a canyon for dinosaur fossils, go: hike, path: dry riverbed, start: the dig camp, unit: kilometers}
farm:
  roles:
    shop:
      - {scene: raise dairy goats, asset: milking machine}
    route:
      - {scene: train a young horse on a farm, go: ride, path: trail, start: the barn, unit: miles}
football:
  roles:
    stock:
      - {owner: a football team, thing: practice pass, gain: throw, lose: throw, period: weeks}
      - {owner: a football team, thing: tackle, gain: practice, lose: practice, period: weeks}
    shop:
      - {scene: coach a youth football team, asset: blocking sled}
    route:
      - {scene: play running back on a football team, go: run, unit: miles}
  continue-the-terms: *training
gardening:
  roles:
    shop:
      - {scene: grow vegetables, asset: garden tiller}
      - {scene: grow flowers from seed, asset: greenhouse}
  continue-the-terms:
    - "A gardener delivers seedlings by bike to more neighbors each day of spring. The route is {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how long is the route on the {n.th} day?"
    - "As more flower beds are planted in a botanical garden, the watering cart's route grows by the same amount each day. It is {first} on the first day and {second} on the second. How long is it on the {n.th} day?"
    - "{A} mows the lawns of a botanical garden and pushes the mower farther each day. The distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
movies:
  roles:
    stock:
      - {owner: a new theater, thing: movie ticket, gain: sell, lose: sell, period: weeks}
      - {owner: an animation studio, thing: movie frame, gain: draw, lose: color, period: weeks}
    shop:
      - {scene: make short movies, asset: movie camera}
  continue-the-terms:
    - "An actor trains to play a runner in a movie. The actor runs {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does the actor run on the {n.th} day?"
    - "A crew films a road movie farther from the studio each day. The set is {first} away on the first day and {second} away on the second. The distance keeps growing by the same amount each day. How far away is the set on the {n.th} day?"
    - "A stunt double learns to ride a horse for a western movie. The daily riding distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
music:
  roles:
    stock:
      - {owner: a new band, thing: album, gain: sell, lose: sell, period: months}
      - {owner: a guitar factory, thing: electric guitar, gain: build, lose: ship, period: months}
    shop:
      - {scene: play in a rock band, asset: drum set}
      - {scene: play in a jazz band, asset: saxophone}
    route:
      - {scene: play the tuba in a marching band, go: march, unit: miles}
  continue-the-terms:
    - "To get ready for a long parade, a marching band plays while marching {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does it march on the {n.th} day?"
    - "{A} is getting used to carrying a tuba in a marching band. {A.he} marches {first} on the first day and {second} on the second. The distance keeps growing by the same amount each day. How far does {A.he} march on the {n.th} day?"
    - "A drum line marches farther on each day of band camp. The distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
ocean:
  roles:
    stock:
      - {owner: a reef rescue team, thing: young coral, gain: grow, lose: plant, period: months}
      - {owner: a seaside oyster farm, thing: oyster, gain: harvest, lose: sell, period: weeks}
    shop:
      - {scene: paddle along the ocean coast, asset: sea kayak}
pets:
  roles:
    stock:
      - {owner: a pet bakery, thing: dog treat, gain: bake, lose: sell, period: weeks}
      - {owner: an animal clinic, thing: pet, gain: treat, lose: see, period: months}
    shop:
      - {scene: groom pets, asset: dog-washing station}
    route:
      - {scene: help a pet beagle get back in shape, go: walk the dog, path: trail, start: the house, unit: kilometers}
pirates:
  roles:
    stock:
      - {owner: a pirate crew, thing: gold coin, gain: dig up, lose: bury, period: months}
      - {owner: a pirate fleet, thing: silver coin, gain: seize, lose: seize, period: months}
    shop:
      - {scene: dive for sunken pirate treasure, asset: underwater metal detector}
    route:
      - {scene: search an island for pirate treasure, go: hike, path: jungle trail, start: Pirate Cove, unit: miles}
robots:
  roles:
    stock:
      - {owner: a team of warehouse robots, thing: package, gain: sort, lose: load, period: days}
      - {owner: a new factory, thing: robot, gain: build, lose: ship, period: months}
    shop:
      - {scene: compete in robot contests, asset: walking robot}
  continue-the-terms:
    - "Engineers test a walking robot. It walks {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far does it walk on the {n.th} day?"
    - "A new delivery robot is sent on a longer route each day. It rolls {first} on the first day and {second} on the second. The distance keeps growing by the same amount each day. How far does it roll on the {n.th} day?"
    - "{A} tests a robot dog's battery with a longer walk each day. The distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"
soccer:
  roles:
    stock:
      - {owner: a soccer team, thing: practice shot, gain: take, lose: take, period: weeks}
      - {owner: a soccer club, thing: penalty kick, gain: practice, lose: practice, period: months}
    shop:
      - {scene: train soccer goalkeepers, asset: soccer ball launcher}
    route:
      - {scene: play midfield on a soccer team, go: run, unit: kilometers}
  continue-the-terms: *training
space:
  roles:
    stock:
      - {owner: a Mars rover, thing: photo, gain: take, lose: take, period: weeks}
      - {owner: a space telescope, thing: galaxy/galaxies, gain: photograph, lose: map, period: months}
    shop:
      - {scene: study the planets, asset: telescope}
swimming:
  roles:
    stock:
      - {owner: a swim team, thing: lap, gain: swim, lose: swim, period: weeks}
      - {owner: a new pool, thing: swim lesson, gain: book, lose: give, period: months}
    shop:
      - {scene: compete in open-water swims, asset: racing wetsuit}
trains:
  roles:
    stock:
      - {owner: a new commuter train, thing: passenger, gain: carry, lose: carry, period: days}
      - {owner: a railroad crew, thing: wooden tie, gain: lay, lose: replace, period: weeks}
    shop:
      - {scene: run a model railroad, asset: model steam locomotive}
    route:
      - {scene: test a rebuilt steam locomotive, go: drive the engine, path: track, start: the rail yard, unit: miles}
video games:
  roles:
    stock:
      - {owner: a new video game, thing: player, gain: attract, lose: attract, period: days}
      - {owner: a hero in a video game, thing: experience point, gain: earn, lose: earn, period: days}
    shop:
      - {scene: compete in video game tournaments, asset: gaming computer}
winter:
  roles:
    stock:
      - {owner: a ski resort, thing: lift ticket, gain: sell, lose: sell, period: days}
      - {owner: an outdoor ice rink, thing: pair of skates, gain: rent out, lose: rent out, period: weeks}
    shop:
      - {scene: clear snow for neighbors, asset: snowblower}
    route:
      - {scene: train for a cross-country ski race, go: ski, path: snowy trail, start: the ski lodge, unit: kilometers}
      - {scene: train a team of sled dogs, go: drive the sled, path: snowy trail, start: the cabin, unit: miles}
zoo:
  roles:
    stock:
      - {owner: a zoo's growing penguin colony, thing: fish/fish, gain: eat, lose: eat, period: weeks}
      - {owner: a zoo's new panda exhibit, thing: visitor, gain: draw, lose: draw, period: days}
    shop:
      - {scene: run a petting zoo, asset: goat shelter}
  continue-the-terms:
    - "A zookeeper takes an elephant on daily walks for exercise. They walk {first} on the first day, {second} on the second, and {third} on the third. If the distances continue as an arithmetic sequence, how far do they walk on the {n.th} day?"
    - "A zoo's vet plans walks for a camel whose leg has healed. It walks {first} on the first day and {second} on the second. The distance keeps growing by the same amount each day. How far does it walk on the {n.th} day?"
    - "A zookeeper trains a young llama by walking it farther around the zoo each day. The distances form an arithmetic sequence that begins {first.n}, {second.n}, and {third}. What is the distance on the {n.th} day?"

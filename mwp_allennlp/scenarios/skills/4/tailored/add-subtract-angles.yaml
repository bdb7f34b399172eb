# Here `scene` is the purpose of the turn. One set of wordings is for turning a thing, and one for turning oneself.
amusement park:
  roles:
    turn:
      - {scene: steer a bumper car out of a corner, turner: wheel}
      - {scene: aim at a target in a carnival game, turner: water cannon}
      - {scene: speed up a carousel at an amusement park, turner: control knob}
  turns-in-all: &thing_in_all
    - "To {t.scene}, {A} turns the {t.turner} {a}. Then {A.he} turns it {b} more in the same direction. How many degrees does {A.he} turn it in all?"
    - "To {t.scene}, {A} turns the {t.turner} {a} and then another {b} in the same direction. Through what angle does {A.he} turn it in all?"
    - "{A} is trying to {t.scene}. {A.he} turns the {t.turner} {a}, but that is not far enough, so {A.he} turns it {b} farther. How many degrees does {A.he} turn it altogether?"
  turn-still-needed: &thing_needed
    - "To {t.scene}, {A} needs to turn the {t.turner} {total}. So far, {A.he} has turned it {a}. How many more degrees does {A.he} need to turn it?"
    - "{A} wants to {t.scene}. {A.he} turns the {t.turner} {a} and stops. Then {A.he} turns it farther, until it has turned {total} in all. How many degrees is the second turn?"
    - "To {t.scene}, {A} must turn the {t.turner} a total of {total}. {A.he} turns it {a} and stops. How many more degrees must {A.he} turn it?"
  rest-of-a-right-angle: &thing_right
    - "To {t.scene}, {A} must turn the {t.turner} through a right angle. So far, {A.he} has turned it {a}. How many more degrees must {A.he} turn it?"
    - "{A} wants to {t.scene}. {A.he} turns the {t.turner} {a} and then some more in the same direction. Together, the two turns make a right angle. How many degrees is the second turn?"
  third-turn: &thing_third
    - "To {t.scene}, {A} turns the {t.turner} {a} and then another {b} in the same direction. Then {A.he} turns it still farther, until it has turned {total} in all. How many degrees is the last turn?"
    - "To {t.scene}, {A} needs to turn the {t.turner} {total}. {A.he} turns it {a} and then another {b} in the same direction. How many more degrees does {A.he} need to turn it?"
  rest-of-a-straight-angle: &thing_straight
    - "To {t.scene}, {A} must turn the {t.turner} halfway around. {A.he} turns it {a} and then another {b} in the same direction. How many more degrees must {A.he} turn it?"
    - "To {t.scene}, {A} must turn the {t.turner} through a straight angle. {A.he} turns it {a} and then {b} farther. How many more degrees must {A.he} turn it?"
  side-by-side:
    - "A Ferris wheel turns {a} and stops to let riders on. Then it turns {b} more in the same direction. How many degrees does it turn in all?"
    - "On a carnival prize wheel, the section for a teddy bear has an angle of {a}. The section next to it, for a free ride, has an angle of {b}. What angle do the two sections make together?"
  missing-piece:
    - "On a carnival prize wheel, the two winning sections are side by side. Together they make an angle of {total}. One has an angle of {a}. What is the angle of the other?"
    - "A Ferris wheel must turn {total} to bring {A.s} seat to the top. It turns {a} and stops to let riders on. How many more degrees must it turn?"
art:
  roles:
    turn:
      - {scene: paint a stripe on a clay vase, turner: pottery wheel}
      - {scene: get better light on a painting, turner: easel}
      - {scene: sketch a sculpture from a new side, turner: sculpture's stand}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "{A} is making a stained glass window. {A.he} fits two glass triangles side by side, with their tips together. The tips have angles of {a} and {b}. What angle do they make together?"
    - "{A} is painting a paper fan. {A.he} paints a red section with an angle of {a}. Right next to it, {A.he} paints a gold section with an angle of {b}. What angle do the two sections make together?"
  missing-piece:
    - "{A} is making a mosaic. Two tiles must fit side by side to fill a corner that measures {total}. The first tile has an angle of {a}. What angle must the second tile have?"
    - "{A} is painting a paper fan that opens to an angle of {total}. The fan has a blue section and a silver section. The blue section has an angle of {a}. What is the angle of the silver section?"
baseball:
  roles:
    turn:
      - {scene: make a baseball pitching machine throw faster, turner: speed knob}
      - {scene: film a baseball player running the bases, turner: camera}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "{A} swings a baseball bat through {a} before it hits the ball. The bat swings {b} farther after the hit. What is the angle of the whole swing?"
    - "In a baseball drill, {A} throws to three teammates from one spot. The angle between the left and middle throws is {a}. The angle between the middle and right throws is {b}. What is the angle between the left and right throws?"
  missing-piece:
    - "{A} swings a baseball bat through an angle of {total}. The bat moves {a} before it hits the ball. How many degrees does it move after it hits the ball?"
    - "In a baseball drill, {A} throws to three teammates from one spot. The angle between the left and right throws is {total}. The angle between the left and middle throws is {a}. What is the angle between the middle and right throws?"
  rest-of-a-right-angle:
    - "The foul lines of a baseball field meet at home plate in a right angle. {A} hits a fair ball. Its path makes an angle of {a} with the first base line. What angle does it make with the third base line?"
    - "The two base paths that meet at second base on a baseball diamond make a right angle. {A} throws a ball from second base across the infield. The throw makes an angle of {a} with one path. What angle does it make with the other?"
basketball:
  roles:
    turn: [{scene: face the basket for a jump shot}, {scene: keep the basketball away from a defender}, {scene: pass the basketball to an open teammate}]
  turns-in-all: &self_in_all
    - "To {t.scene}, {A} turns {a} to the left. Then {A.he} turns {b} more to the left. How many degrees does {A.he} turn in all?"
    - "{A} wants to {t.scene}. {A.he} turns {a} and then another {b} in the same direction. What is the total angle of {A.his} turn?"
    - "{A} is trying to {t.scene}. {A.he} turns {a}, but that is not far enough, so {A.he} turns {b} farther. How many degrees does {A.he} turn altogether?"
  turn-still-needed: &self_needed
    - "To {t.scene}, {A} needs to turn {total}. So far, {A.he} has turned {a}. How many more degrees does {A.he} need to turn?"
    - "{A} wants to {t.scene}. {A.he} turns {a} to the right. Then {A.he} turns farther to the right, until {A.he} has turned {total} in all. How many degrees is the second turn?"
    - "To {t.scene}, {A} must turn a total of {total}. After the first {a}, how many more degrees must {A.he} turn?"
  rest-of-a-right-angle: &self_right
    - "To {t.scene}, {A} must turn through a right angle. So far, {A.he} has turned {a}. How many more degrees must {A.he} turn?"
    - "{A} wants to {t.scene}. {A.he} turns {a} to the left and then turns farther to the left. Together, the two turns make a right angle. How many degrees is the second turn?"
  third-turn: &self_third
    - "{A} wants to {t.scene}. {A.he} turns {a} to the left and then {b} more to the left. {A.he} needs to turn {total} in all. How many more degrees must {A.he} turn?"
    - "To {t.scene}, {A} needs to turn {total} to the right. {A.he} turns {a} and then another {b} to the right. How many more degrees does {A.he} need to turn?"
  rest-of-a-straight-angle: &self_straight
    - "To {t.scene}, {A} must turn halfway around. {A.he} turns {a} and then another {b} in the same direction. How many more degrees must {A.he} turn?"
    - "To {t.scene}, {A} must turn through a straight angle. {A.he} turns {a} to the left and then {b} more to the left. How many more degrees must {A.he} turn?"
  side-by-side:
    - "{A} stands at the free throw line. {A.he} passes the basketball to a teammate {a} to the left of the hoop. {A.his} next pass goes {b} to the right of the hoop. What is the angle between the two passes?"
    - "A basketball coach draws three passes from the point guard. The middle pass makes an angle of {a} with the left pass and {b} with the right pass. What is the angle between the left and right passes?"
  missing-piece:
    - "From the free throw line, {A} throws one pass to the left of the basketball hoop and one to the right. The angle between the passes is {total}. The first is {a} to the left of the hoop. How many degrees to the right of the hoop is the second?"
    - "A basketball coach draws three passes from the point guard. The left and right passes make an angle of {total}. The middle pass makes an angle of {a} with the left pass. What angle does it make with the right pass?"
books:
  roles:
    turn:
      - {scene: show a picture book to more children at story time, turner: book}
      - {scene: find a mystery on a spinning book rack, turner: rack}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "One page of an open book stands up between the covers. It makes an angle of {a} with the front cover and {b} with the back cover. What is the angle between the two covers?"
    - "{A} opens a pop-up book to an angle of {a}. To make the picture stand up, {A.he} opens it {b} wider. What is the angle between the covers now?"
  missing-piece:
    - "A library book is on display, open to an angle of {total}. One page stands up between the covers. It makes an angle of {a} with the front cover. What angle does it make with the back cover?"
    - "The castle in a pop-up book stands up when the book is open to an angle of {total}. {A} has opened the book {a}. How many more degrees must {A.he} open it?"
camping:
  roles:
    turn:
      - {scene: find the way back to camp, turner: compass dial}
      - {scene: toast a marshmallow evenly over a campfire, turner: roasting stick}
      - {scene: raise the flame on a camp stove, turner: knob}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "Three straight hiking trails start at a campsite. The middle trail makes an angle of {a} with the lake trail on its left and {b} with the cave trail on its right. What is the angle between the lake trail and the cave trail?"
    - "{A} stands at {A.his} campsite, facing the tent. {A.he} turns {a} to the right to face the campfire. Then {A.he} turns {b} more to the right to face the lake. How many degrees does {A.he} turn in all?"
  missing-piece:
    - "Two straight hiking trails leave a campsite at an angle of {total} to each other. A third trail runs between them from the same spot. It makes an angle of {a} with one trail. What angle does it make with the other?"
    - "At a campsite, {A} swings a flashlight beam {total} from the tent to the lake. The beam passes a canoe after the first {a}. How many degrees does it swing from the canoe to the lake?"
cars:
  roles:
    turn:
      - {scene: steer a race car around a bend, turner: steering wheel}
      - {scene: tighten a nut on a car's wheel, turner: wrench}
      - {scene: back a car into a parking space, turner: steering wheel}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "As a car pulls onto a highway, the needle of its speedometer moves {a}. The car speeds up again, and the needle moves {b} farther. What angle does the needle move through in all?"
    - "A car's windshield wiper sweeps {a} and sticks on some ice. Then it breaks free and sweeps {b} farther. What angle does it sweep through in all?"
  missing-piece:
    - "A race car's speedometer has a yellow zone and a red zone side by side. Together they make an angle of {total}. The yellow zone's angle is {a}. What is the red zone's angle?"
    - "The needle of a car's fuel gauge moves {total} from full to empty. On a road trip, it has moved {a} from full. How many more degrees can it move before it points to empty?"
castles:
  roles:
    turn:
      - {scene: raise a castle drawbridge a little higher, turner: crank}
      - {scene: unlock the door of a castle dungeon, turner: iron key}
      - {scene: aim a toy catapult at a castle tower, turner: catapult}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A knight's round shield has a red wedge and a gold wedge side by side. At the center, their angles are {a} and {b}. What angle do they make together?"
    - "A guard on a castle tower faces the drawbridge. The guard turns {a} to the right to look at the forest, and then {b} more to the right to look at the village. How many degrees does the guard turn in all?"
  missing-piece:
    - "A guard pushes a castle's heavy gate open {a}. When the king's carriage arrives, the guard pushes it farther, until it is open {total}. How many degrees does the gate move the second time?"
    - "A knight's round shield has a blue wedge and a silver wedge side by side. Together they make an angle of {total} at the center. The blue wedge's angle is {a}. What is the silver wedge's angle?"
cooking:
  roles:
    turn:
      - {scene: set a kitchen timer for a batch of muffins, turner: dial}
      - {scene: spread frosting on the side of a cake, turner: cake stand}
      - {scene: bring a pot of soup to a boil, turner: stove knob}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "{A} bakes a round pizza and cuts two slices next to each other. Their tips have angles of {a} and {b}. What angle do the two slices make together?"
    - "{A} bakes an apple pie. {A.he} cuts one slice with an angle of {a} and the next with an angle of {b}. What is the angle of the gap that they leave in the pie?"
  missing-piece:
    - "{A} bakes a pie. The part left after dinner has an angle of {total}. {A.he} cuts it into two slices. One has an angle of {a}. What is the angle of the other?"
    - "{A} bakes a round cake and serves two slices that are side by side. They leave a gap with an angle of {total}. One slice has an angle of {a}. What is the angle of the other?"
dinosaurs:
  roles:
    turn:
      - {scene: fit a leg bone into a dinosaur skeleton, turner: bone}
      - {scene: see the teeth on a model Tyrannosaurus skull, turner: skull}
      - {scene: clean the side of a fossil dinosaur egg, turner: egg}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "An Ankylosaurus swings its tail {a} and hits a bush. The tail keeps going and swings {b} farther. How many degrees does the dinosaur's tail swing in all?"
    - "At a museum, a model Tyrannosaurus turns its head {a} and roars. Then it turns its head {b} farther in the same direction. How many degrees does its head turn in all?"
  missing-piece:
    - "Two straight lines of dinosaur footprints start at the same spot and make an angle of {total}. A third line runs between them from that spot. It makes an angle of {a} with one line. What angle does it make with the other?"
    - "A Stegosaurus swings its spiked tail through an angle of {total}. The tail brushes a fern after the first {a}. How many degrees does it swing after it brushes the fern?"
farm:
  roles:
    turn:
      - {scene: steer a tractor around a hay bale, turner: steering wheel}
      - {scene: fill the cows' water trough, turner: faucet handle}
      - {scene: let grain into the pigs' feeder on a farm, turner: crank}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A farmer swings a gate open {a} to let the sheep out. Then the farmer swings it {b} wider for the cows. At what angle is the gate open now?"
    - "A long sprinkler arm moves in a circle over a farmer's cornfield. It sweeps through {a} in the morning and {b} more in the afternoon. What angle does it sweep through in all?"
  missing-piece:
    - "{A} pushes a barn door open {a} to let the goats out. For the horses, {A.he} pushes it farther, until it is open {total}. How many degrees does the door move the second time?"
    - "Two fences meet at a corner of a farmer's pasture at an angle of {total}. A new fence splits that corner between the sheep and the goats. The sheep's part has an angle of {a}. What is the angle of the goats' part?"
football:
  roles:
    turn:
      - {scene: aim a football passing machine at a receiver, turner: machine}
      - {scene: film a football player running for a touchdown, turner: camera}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A quarterback throws to three receivers from one spot. The angle between the left and middle passes is {a}. The angle between the middle and right passes is {b}. What is the angle between the left and right passes?"
    - "A football coach draws three running routes from one spot. The middle route makes an angle of {a} with the left route and {b} with the right route. What is the angle between the left and right routes?"
  missing-piece:
    - "A quarterback throws to three receivers from one spot. The angle between the left and right passes is {total}. The angle between the left and middle passes is {a}. What is the angle between the middle and right passes?"
    - "A football coach draws three running routes from one spot. The left and right routes make an angle of {total}. The middle route makes an angle of {a} with the left route. What angle does it make with the right route?"
gardening:
  roles:
    turn:
      - {scene: water the tomato plants in a garden, turner: sprinkler}
      - {scene: help a seedling get more sun, turner: flowerpot}
      - {scene: water the roses with a hose, turner: faucet handle}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A garden sprinkler sweeps {a} across the lettuce and then {b} farther across the beans. What angle does it sweep through in all?"
    - "{A} plants a round flower bed in wedges. The wedge of tulips has an angle of {a}. The wedge of daisies next to it has an angle of {b}. What angle do they make together?"
  missing-piece:
    - "A garden sprinkler sweeps through an angle of {total}. The first {a} of the sweep is over the carrots, and the rest is over the peas. How many degrees of the sweep are over the peas?"
    - "A corner of {A.s} garden has an angle of {total}. {A.he} splits the corner into two wedges, one for mint and one for basil. The mint wedge has an angle of {a}. What is the angle of the basil wedge?"
movies:
  roles:
    turn:
      - {scene: film an actor running across a movie set, turner: camera}
      - {scene: light the star of a movie scene, turner: spotlight}
      - {scene: bring a movie into focus on the screen, turner: projector's lens}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "In a movie scene, the camera swings {a} from the hero to a door. Then it swings {b} farther to the villain. How many degrees does it swing from the hero to the villain?"
    - "Two cameras film a movie stunt from the same spot. One covers an angle of {a}. The other covers an angle of {b}, starting where the first view ends. What angle do they cover together?"
  missing-piece:
    - "A movie director wants the camera to swing {total} during a chase scene. It swings {a} before the stunt and the rest of the way after it. How many degrees does it swing after the stunt?"
    - "Two cameras film a movie scene from the same spot. Their views meet without overlapping and cover {total} in all. One covers {a}. What angle does the other cover?"
music:
  roles:
    turn:
      - {scene: tune a guitar string, turner: tuning peg}
      - {scene: make an electric guitar louder, turner: volume knob}
      - {scene: tune a snare drum, turner: tuning key}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "During a song, a guitar player turns a volume knob {a}. For the chorus, the player turns it {b} farther. How many degrees does the knob turn in all?"
    - "An orchestra's seats fan out in wedges from the conductor. The wedge of violins has an angle of {a}. The wedge of cellos next to it has an angle of {b}. What angle do the two wedges make together?"
  missing-piece:
    - "An orchestra's seats fan out in wedges from the conductor. The violin and viola wedges are side by side, and together they make an angle of {total}. The violin wedge has an angle of {a}. What is the angle of the viola wedge?"
    - "A conductor sweeps a baton through an angle of {total} in two beats. It moves {a} on the first beat. How many degrees does it move on the second beat?"
ocean:
  roles:
    turn:
      - {scene: watch a whale from a submarine, turner: periscope}
      - {scene: steer a boat around a coral reef, turner: wheel}
      - {scene: film a sea turtle as it swims past, turner: underwater camera}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "On an ocean cruise, {A} points a telescope at a whale. {A.he} turns it {a} to see a dolphin, and then {b} farther to see a seal. How many degrees does {A.he} turn the telescope in all?"
    - "A lighthouse beam sweeps {a} across the ocean from a reef to a ship. Then it sweeps {b} farther to an island. What angle does it sweep through from the reef to the island?"
  missing-piece:
    - "A lighthouse beam sweeps {total} across the ocean from a reef to an island. It passes a ship after the first {a}. How many degrees does it sweep from the ship to the island?"
    - "A diver sweeps a flashlight through {total} along a coral reef. After the first {a}, the beam passes an octopus. How many more degrees does the beam sweep after that?"
pets:
  roles:
    turn:
      - {scene: open a pet hamster's water bottle, turner: cap}
      - {scene: open a jar of treats for a pet cat, turner: lid}
      - {scene: pour food from a puppy's feeder, turner: knob}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "{A} is teaching {A.his} puppy to spin. The puppy turns {a} and gets a treat. Then it turns {b} more in the same direction. How many degrees does it turn in all?"
    - "{A.s} kitten nudges the door of its carrier open {a}. Then it pushes the door {b} farther and walks out. At what angle is the door open now?"
  missing-piece:
    - "{A.s} pet hamster steps onto its wheel, and the wheel turns {a}. After another step, the wheel has turned {total} in all. How many degrees does it turn on the second step?"
    - "{A} opens the door of {A.his} pet rabbit's cage {a}. The rabbit pushes the door wider, until it is open {total}. How many degrees does the rabbit push it?"
pirates:
  roles:
    turn:
      - {scene: steer a pirate ship around the rocks, turner: wheel}
      - {scene: unlock a pirate's treasure chest, turner: rusty key}
      - {scene: line up a pirate's treasure map with the coast, turner: map}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A pirate in the crow's nest swings a spyglass {a} from a ship to a reef. Then the pirate swings it {b} farther to Treasure Island. What angle does the spyglass swing through in all?"
    - "On a pirate's map, three straight trails start at Skull Rock. The middle one leads to the treasure. It makes angles of {a} and {b} with the other two. What is the angle between the two outer trails?"
  missing-piece:
    - "A pirate lifts the lid of a treasure chest {a} and sees gold. Then the pirate lifts it farther, until it is open {total}. How many degrees does the lid move the second time?"
    - "On a pirate's map, two straight trails leave Skull Rock at an angle of {total} to each other. The trail to the treasure runs between them. It makes an angle of {a} with one. What angle does it make with the other?"
robots:
  roles:
    turn:
      - {scene: help a robot reach a block, turner: robot's arm}
      - {scene: make a robot face a doorway, turner: robot's head}
      - {scene: line up a robot's claw with a handle, turner: claw}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A robot turns {a} to the left to avoid a wall. Then it turns {b} more to the left to face its charger. How many degrees does it turn in all?"
    - "A robot's arm swings {a} to pick up a bolt. Then it swings {b} farther to drop the bolt in a bin. What angle does the arm swing through in all?"
  missing-piece:
    - "{A} programs a robot to turn {total}. Its battery runs out after it has turned {a}. How many more degrees does the robot need to turn?"
    - "{A} programs a robot to sweep its laser through {total}. The laser finds a wall after {a}. How many degrees of the sweep are left?"
soccer:
  roles:
    turn:
      - {scene: aim a soccer ball launcher at the goal, turner: launcher}
      - {scene: film a soccer player dribbling down the field, turner: camera}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A soccer goalkeeper kicks three balls from one spot, along straight paths. The angle between the left and middle paths is {a}. The angle between the middle and right paths is {b}. What is the angle between the left and right paths?"
    - "In a soccer drill, {A} passes to three teammates from one spot. The middle pass makes an angle of {a} with the left pass and {b} with the right pass. What is the angle between the left and right passes?"
  missing-piece:
    - "A soccer goalkeeper kicks three balls from one spot, along straight paths. The angle between the left and right paths is {total}. The angle between the left and middle paths is {a}. What is the angle between the middle and right paths?"
    - "In a soccer drill, {A} passes to three teammates from one spot. The left and right passes make an angle of {total}. The middle pass makes an angle of {a} with the left pass. What angle does it make with the right pass?"
  rest-of-a-right-angle:
    - "The goal line and the sideline of a soccer field meet at a right angle. {A.s} corner kick makes an angle of {a} with the goal line. What angle does it make with the sideline?"
    - "Each corner of a soccer field is a right angle. {A} takes a corner kick. The ball's path makes an angle of {a} with the sideline. What angle does it make with the goal line?"
space:
  roles:
    turn:
      - {scene: look at Saturn's rings, turner: telescope}
      - {scene: point a space station's solar panel at the Sun, turner: panel}
      - {scene: pick up a signal from a Mars rover, turner: dish antenna}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "{A} points a telescope at the Moon. {A.he} turns it {a} to see Mars, and then {b} farther to see Jupiter. How many degrees does {A.he} turn the telescope in all?"
    - "A Mars rover takes two photos that fit side by side with no overlap. One covers an angle of {a}, and the other covers {b}. What angle do they cover together?"
  missing-piece:
    - "A Mars rover must turn its camera {total} to photograph a crater. So far, the camera has turned {a}. How many more degrees must it turn?"
    - "A satellite's solar panel must unfold to an angle of {total}. It gets stuck at {a}, so an astronaut pulls it the rest of the way. How many degrees does the astronaut pull it?"
swimming:
  roles:
    turn: [{scene: swim around a buoy in a race}, {scene: face the judges in a synchronized swimming routine}, {scene: swim toward the pool ladder}]
  turns-in-all: *self_in_all
  turn-still-needed: *self_needed
  rest-of-a-right-angle: *self_right
  third-turn: *self_third
  rest-of-a-straight-angle: *self_straight
  side-by-side:
    - "In a swimming stroke, {A.s} arm sweeps {a} as it pulls through the water. Then it sweeps {b} farther as it pushes back. What angle does {A.his} arm sweep through in all?"
    - "Three swimmers swim straight out from the same pool ladder. The middle swimmer's path makes angles of {a} and {b} with the other two paths. What is the angle between the two outer paths?"
  missing-piece:
    - "As {A} swims the backstroke, {A.his} arm sweeps through an angle of {total}. It moves {a} through the air and the rest of the way through the water. How many degrees does it move through the water?"
    - "In a synchronized swimming routine, {A} must sweep one arm through an angle of {total}. So far, {A.his} arm has moved {a}. How many more degrees must it move?"
trains:
  roles:
    turn:
      - {scene: line up a train engine with a new track, turner: railroad turntable}
      - {scene: speed up a model train, turner: control knob}
      - {scene: let steam into a train's engine, turner: valve handle}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "Three straight tracks lead away from a railroad turntable. The middle track makes an angle of {a} with the left track and {b} with the right track. What is the angle between the left and right tracks?"
    - "As a steam train gets ready to leave, the needle on its pressure gauge moves {a}. The crew adds coal, and the needle moves {b} farther. What angle does it move through in all?"
  missing-piece:
    - "Three straight tracks lead away from a railroad turntable. The outer tracks make an angle of {total}. The middle track makes an angle of {a} with the left track. What angle does it make with the right track?"
    - "The needle on a train's speedometer moves {total} from zero to full speed. As the train leaves the station, the needle moves {a} from zero. How many more degrees must it move to show full speed?"
video games:
  roles:
    turn:
      - {scene: take a sharp corner in a racing video game, turner: steering wheel}
      - {scene: reflect a laser beam in a video game, turner: mirror}
      - {scene: unlock a treasure vault in a video game, turner: dial}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "In a video game, the beam of {A.s} flashlight has an angle of {a}. A power-up makes the beam {b} wider. What is the angle of the beam now?"
    - "In a video game, {A} turns {A.his} spaceship {a} to dodge an asteroid. Then {A.he} turns it {b} farther to collect a star. How many degrees does the spaceship turn in all?"
  missing-piece:
    - "In a video game, the beam of {A.s} flashlight has an angle of {a}. After a power-up, the beam has an angle of {total}. By how many degrees does the beam widen?"
    - "In a video game, {A} must turn {A.his} spaceship {total} to face a portal. {A.he} has turned it {a} so far. How many more degrees must {A.he} turn it?"
winter:
  roles:
    turn: [{scene: land a snowboard trick}, {scene: finish a figure skating move}]
  turns-in-all: *self_in_all
  turn-still-needed: *self_needed
  rest-of-a-right-angle: *self_right
  third-turn: *self_third
  rest-of-a-straight-angle: *self_straight
  side-by-side:
    - "{A} shovels three straight paths through the snow, all from one spot. The middle path makes an angle of {a} with the left path and {b} with the right path. What is the angle between the left and right paths?"
    - "Three straight ski trails start at the top of a snowy hill. The middle trail makes angles of {a} and {b} with the other two. What is the angle between the two outer trails?"
  missing-piece:
    - "{A} shovels three straight paths through the snow, all from one spot. The left and right paths make an angle of {total}. The middle path makes an angle of {a} with the left path. What angle does it make with the right path?"
    - "Two straight sled tracks leave the top of a snowy hill at an angle of {total} to each other. {A} sleds straight down between them, at an angle of {a} to one track. What angle does {A.his} path make with the other?"
zoo:
  roles:
    turn:
      - {scene: film a panda as it walks around its zoo habitat, turner: camera}
      - {scene: fill the elephants' pool at a zoo, turner: faucet handle}
      - {scene: open the gate to the giraffe yard at a zoo, turner: handle}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "An owl at the zoo turns its head {a} to look at a visitor. Then it turns its head {b} farther to watch its keeper. How many degrees does its head turn in all?"
    - "A peacock at the zoo opens its tail to an angle of {a}. Then it spreads its tail {b} wider. What is the angle of its tail now?"
  missing-piece:
    - "A peacock at the zoo opens its tail to an angle of {a}. Then it spreads its tail wider, to an angle of {total}. How many degrees wider is its tail now?"
    - "An owl at the zoo turns its head {total} to follow its keeper. It turns its head {a}, pauses, and then turns it the rest of the way. How many degrees does its head turn after the pause?"

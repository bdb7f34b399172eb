# Here `scene` is the purpose of the turn. One set of wordings is for turning a thing, and one for turning oneself.
amusement park:
  roles:
    turn:
      - {scene: steer a bumper car out of a corner, turner: wheel}
      - {scene: aim at a target in a carnival game, turner: water cannon}
      - {scene: speed up a carousel, turner: speed dial}
  turns-in-all: &thing_in_all
    - "To {t.scene}, {A} turns the {t.turner} {a}. Then {A.he} turns it {b} more in the same direction. How many degrees does {A.he} turn it in all?"
    - "{A} wants to {t.scene}. {A.he} turns the {t.turner} {a} and then another {b} in the same direction. What is the total angle of the turn?"
    - "{A} is trying to {t.scene}. {A.he} turns the {t.turner} {a}, but that is not far enough, so {A.he} turns it {b} farther. How many degrees does {A.he} turn it altogether?"
  turn-still-needed: &thing_needed
    - "To {t.scene}, {A} needs to turn the {t.turner} {total}. So far, {A.he} has turned it {a}. How many more degrees does {A.he} need to turn it?"
    - "{A} wants to {t.scene}. {A.he} turns the {t.turner} {a} and stops. Then {A.he} turns it farther, until it has turned {total} in all. How many degrees is the second turn?"
    - "To {t.scene}, {A} must turn the {t.turner} a total of {total}. {A.he} turns it {a} and stops. How many degrees are left to turn?"
  rest-of-a-right-angle: &thing_right
    - "To {t.scene}, {A} must turn the {t.turner} through a right angle. So far, {A.he} has turned it {a}. How many more degrees must {A.he} turn it?"
    - "{A} wants to {t.scene}. {A.he} turns the {t.turner} {a} and then some more in the same direction. Together, the two turns make a right angle. How many degrees is the second turn?"
  third-turn: &thing_third
    - "To {t.scene}, {A} turns the {t.turner} {a}, then {b}, and then some more, all in the same direction. {A.he} turns it {total} in all. How many degrees is the last turn?"
    - "To {t.scene}, {A} needs to turn the {t.turner} {total}. {A.he} turns it {a} and then another {b} in the same direction. How many more degrees does {A.he} need to turn it?"
  rest-of-a-straight-angle: &thing_straight
    - "To {t.scene}, {A} must turn the {t.turner} halfway around. {A.he} turns it {a} and then another {b} in the same direction. How many more degrees must {A.he} turn it?"
    - "To {t.scene}, {A} turns the {t.turner} {a}, then {b}, and then some more, all in the same direction. Together, the three turns make a straight angle. How many degrees is the last turn?"
  side-by-side:
    - "A swinging ship ride at an amusement park swings {a} to the left of center. Then it swings back until it is {b} to the right of center. How many degrees does it swing from the left to the right?"
    - "On a carnival prize wheel, the section for a teddy bear has an angle of {a}. The section next to it, for a free ride, has an angle of {b}. What angle do the two sections make together?"
  missing-piece:
    - "On a carnival prize wheel, the two winning sections are side by side. Together they make an angle of {total}. One has an angle of {a}. What is the angle of the other?"
    - "A swinging ship ride at an amusement park starts {a} to the left of center. It swings {total} to the right. How many degrees to the right of center is it now?"
art:
  roles:
    turn:
      - {scene: paint the next part of a clay vase, turner: vase}
      - {scene: get better light on a painting, turner: easel}
      - {scene: sketch a sculpture from a new side, turner: sculpture}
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
    - "{A} paints a paper fan that opens to an angle of {total}. {A.he} paints a section with an angle of {a} blue and the rest silver. What is the angle of the silver section?"
baseball:
  roles:
    turn:
      - {scene: send fly balls to another outfielder, turner: pitching machine}
      - {scene: film a baseball player running the bases, turner: camera}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A shortstop throws one baseball {a} to the left of the pitcher and another {b} to the right of the pitcher. What is the angle between the two throws?"
    - "In a baseball drill, {A} throws to three teammates from one spot. The angle between the left and middle throws is {a}. The angle between the middle and right throws is {b}. What is the angle between the left and right throws?"
  missing-piece:
    - "{A} swings a baseball bat through an angle of {total}. The bat moves {a} before it hits the ball. How many degrees does it move after it hits the ball?"
    - "In a baseball drill, {A} throws to three teammates from one spot. The angle between the left and right throws is {total}. The angle between the left and middle throws is {a}. What is the angle between the middle and right throws?"
  rest-of-a-right-angle:
    - "The foul lines of a baseball field meet at home plate in a right angle. {A} hits a fair ball. Its path makes an angle of {a} with the first base line. What angle does it make with the third base line?"
    - "The base paths of a baseball diamond make a right angle at second base. From there, {A} throws a ball across the infield at an angle of {a} to one base path. What angle does the throw make with the other?"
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
    - "To {t.scene}, {A} makes two quick turns to the left, for a total of {total}. The first turn is {a}. How many degrees is the second turn?"
  rest-of-a-right-angle: &self_right
    - "To {t.scene}, {A} must turn through a right angle. So far, {A.he} has turned {a}. How many more degrees must {A.he} turn?"
    - "To {t.scene}, {A} makes two quick turns to the left. Together, they make a right angle. The first turn is {a}. How many degrees is the second turn?"
  third-turn: &self_third
    - "To {t.scene}, {A} makes three quick turns to the left, for a total of {total}. The first two turns are {a} and {b}. How many degrees is the third turn?"
    - "To {t.scene}, {A} needs to turn {total} to the right. {A.he} turns {a} and then another {b} to the right. How many more degrees does {A.he} need to turn?"
  rest-of-a-straight-angle: &self_straight
    - "To {t.scene}, {A} must turn halfway around. {A.he} turns {a} and then another {b} in the same direction. How many more degrees must {A.he} turn?"
    - "To {t.scene}, {A} makes three quick turns to the left. Together, they make a straight angle. The first two turns are {a} and {b}. How many degrees is the third turn?"
  side-by-side:
    - "{A} stands at the free throw line. {A.he} passes the basketball to a teammate {a} to the left of the hoop. {A.his} next pass goes {b} to the right of the hoop. What is the angle between the two passes?"
    - "A basketball coach draws three passes from the point guard. The middle pass makes an angle of {a} with the left pass and {b} with the right pass. What is the angle between the left and right passes?"
  missing-piece:
    - "From the free throw line, {A} throws one pass to the left of the basketball hoop and one to the right. The angle between the passes is {total}. The first is {a} to the left of the hoop. How many degrees to the right of the hoop is the second?"
    - "A basketball coach draws three passes from the point guard. The left and right passes make an angle of {total}. The middle pass makes an angle of {a} with the left pass. What angle does it make with the right pass?"
books:
  roles:
    turn:
      - {scene: find a mystery book on a spinning rack, turner: rack}
      - {scene: show a picture book to more children at story time, turner: book}
      - {scene: get more light for reading a book, turner: lamp}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "One page of an open book stands up between the covers. It makes an angle of {a} with the front cover and {b} with the back cover. What is the angle between the two covers?"
    - "{A} opens a pop-up book to an angle of {a}. To make the picture stand up, {A.he} opens it {b} wider. What is the angle between the covers now?"
  missing-piece:
    - "A library book is on display, open to an angle of {total}. One page stands out between the covers, at an angle of {a} to the front cover. What angle does it make with the back cover?"
    - "The castle in a pop-up book stands up when the book is open to an angle of {total}. {A} has opened the book {a}. How many more degrees must {A.he} open it?"
camping:
  roles:
    turn:
      - {scene: set a compass for a hike back to camp, turner: dial}
      - {scene: toast the other side of a marshmallow over a campfire, turner: stick}
      - {scene: raise the flame on a camp stove, turner: knob}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "Three straight hiking trails start at a campsite. The middle trail makes an angle of {a} with the lake trail on its left and {b} with the cave trail on its right. What is the angle between the lake trail and the cave trail?"
    - "{A} stands by {A.his} tent with a compass. The lake is {a} west of north, and the ranger station is {b} east of north. {A.he} faces the lake. How many degrees must {A.he} turn to the right to face the ranger station?"
  missing-piece:
    - "Two straight hiking trails leave a campsite at an angle of {total} to each other. A third trail runs between them from the same spot. It makes an angle of {a} with one trail. What angle does it make with the other?"
    - "Two ropes run from the top of a tent pole to stakes on opposite sides. The angle between the ropes is {total}. One rope makes an angle of {a} with the pole. What angle does the other rope make with the pole?"
cars:
  roles:
    turn:
      - {scene: drive a race car around a bend, turner: steering wheel}
      - {scene: tighten a nut on a car's wheel, turner: wrench}
      - {scene: back a car into a parking space, turner: steering wheel}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "As a car pulls onto a highway, the needle of its speedometer moves {a}. The car speeds up again, and the needle moves {b} farther. What angle does the needle move through in all?"
    - "A race car's speedometer has a green zone with an angle of {a}. Right next to it is a red zone with an angle of {b}. What angle do the two zones make together?"
  missing-piece:
    - "A race car's speedometer has a yellow zone and a red zone side by side. Together they make an angle of {total}. The yellow zone's angle is {a}. What is the red zone's angle?"
    - "The needle of a car's fuel gauge moves {total} from full to empty. On a road trip, it has moved {a} from full. How many more degrees can it move before it points to empty?"
castles:
  roles:
    turn:
      - {scene: raise a castle's drawbridge a little higher, turner: crank}
      - {scene: unlock a castle's dungeon, turner: iron key}
      - {scene: aim a toy catapult at a castle tower, turner: catapult}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A knight's round shield has a red wedge and a gold wedge side by side. At the center, their angles are {a} and {b}. What angle do they make together?"
    - "From a castle tower, one guard watches an angle of {a} to the left of the gate. Another watches an angle of {b} to the right of the gate. What angle do they watch together?"
  missing-piece:
    - "A guard pushes a castle's heavy gate open {a}. For the king's carriage to pass, the gate must be open {total}. How many more degrees must the guard push it?"
    - "A knight's round shield has a blue wedge and a silver wedge side by side. Together they make an angle of {total} at the center. The blue wedge's angle is {a}. What is the silver wedge's angle?"
cooking:
  roles:
    turn:
      - {scene: heat an oven for muffins, turner: dial}
      - {scene: frost the next part of a cake, turner: cake stand}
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
      - {scene: brush the dirt off the side of a dinosaur egg fossil, turner: fossil}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "An Ankylosaurus swings its tail from {a} left of center to {b} right of center. Through how many degrees does its tail swing?"
    - "A dinosaur footprint has three toes. The middle toe makes an angle of {a} with the left toe and {b} with the right toe. What is the angle between the left and right toes?"
  missing-piece:
    - "A dinosaur footprint has three toes. The angle between the outer toes is {total}. The middle toe makes an angle of {a} with the left toe. What angle does it make with the right toe?"
    - "A Stegosaurus holds its tail {a} to the left of center. Then it swings its tail {total} to the right. How many degrees to the right of center is its tail now?"
farm:
  roles:
    turn:
      - {scene: steer a tractor around a hay bale, turner: steering wheel}
      - {scene: fill the cows' water trough, turner: faucet handle}
      - {scene: open the grain chute and feed the pigs, turner: handle}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A farmer swings a gate open {a} to let the sheep out. Then the farmer swings it {b} wider for the cows. At what angle is the gate open now?"
    - "A long sprinkler arm moves in a circle over a farmer's cornfield. It sweeps through {a} in the morning and {b} more in the afternoon. What angle does it sweep through in all?"
  missing-piece:
    - "A barn door must swing open {total} to let the horses out. {A} has pushed it open {a}. How many more degrees must {A.he} push it?"
    - "Two fences meet at a corner of a farmer's pasture at an angle of {total}. A new fence splits that corner between the sheep and the goats. The sheep's part has an angle of {a}. What is the angle of the goats' part?"
football:
  roles:
    turn: [{scene: throw the football to an open receiver}, {scene: catch a pass from the quarterback}, {scene: hand the football to a running back}]
  turns-in-all: *self_in_all
  turn-still-needed: *self_needed
  rest-of-a-right-angle: *self_right
  third-turn: *self_third
  rest-of-a-straight-angle: *self_straight
  side-by-side:
    - "A quarterback faces the goalposts. One pass goes {a} to the left of straight ahead. The next goes {b} to the right of straight ahead. What is the angle between the two passes?"
    - "A football coach draws three running routes from one spot. The middle route makes an angle of {a} with the left route and {b} with the right route. What is the angle between the left and right routes?"
  missing-piece:
    - "A quarterback throws one pass to the left and one to the right from the same spot. The angle between them is {total}. The first is {a} to the left of straight ahead. How many degrees to the right of straight ahead is the second?"
    - "A football coach draws three running routes from one spot. The left and right routes make an angle of {total}. The middle route makes an angle of {a} with the left route. What angle does it make with the right route?"
gardening:
  roles:
    turn:
      - {scene: aim a sprinkler at the tomato plants, turner: sprinkler}
      - {scene: give the other side of a seedling more sun, turner: flowerpot}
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
    - "A garden sprinkler sweeps through {total}. It waters the carrots for the first {a} and the peas for the rest of the sweep. Through how many degrees does it water the peas?"
    - "A corner of {A.s} garden has an angle of {total}. {A.he} splits it into a wedge of mint and a wedge of basil. The mint's wedge has an angle of {a}. What is the angle of the basil's wedge?"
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
    - "In a movie scene, the camera swings {a} from the hero to a door. It keeps swinging another {b} to the villain. What angle does it swing through from the hero to the villain?"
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
    - "A conductor swings a baton from {a} left of straight up to {b} right of straight up. Through what angle does the baton swing?"
    - "An orchestra sits in a fan shape around its conductor. The violins fill an angle of {a}. Next to them, the cellos fill an angle of {b}. What angle do they fill together?"
  missing-piece:
    - "An orchestra sits in a fan shape around its conductor. The violins and violas sit side by side and fill an angle of {total}. The violins fill {a}. What angle do the violas fill?"
    - "To start a song, a conductor holds a baton {a} to the left of straight up and swings it {total} to the right. How many degrees to the right of straight up is the baton now?"
ocean:
  roles:
    turn:
      - {scene: follow a whale from a submarine, turner: periscope}
      - {scene: steer a boat around a coral reef, turner: wheel}
      - {scene: film a sea turtle as it swims past, turner: underwater camera}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "From a boat on the ocean, {A} sees a whale {a} to the left of straight ahead and a dolphin {b} to the right. What is the angle between the directions of the two animals?"
    - "A lighthouse beam sweeps {a} across the ocean from a reef to a ship. Then it sweeps {b} farther to an island. What angle does it sweep through from the reef to the island?"
  missing-piece:
    - "A lighthouse beam sweeps {total} across the ocean from a reef to an island. It passes a ship after the first {a}. How many degrees does it sweep from the ship to the island?"
    - "A diver sweeps a flashlight through {total} along a coral reef. After the first {a}, the beam passes an octopus. How many more degrees does the beam sweep after that?"
pets:
  roles:
    turn:
      - {scene: clean the next part of a hamster's wheel, turner: wheel}
      - {scene: make a pet lizard's heat lamp warmer, turner: dial}
      - {scene: drop food from a feeder into a puppy's bowl, turner: knob}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "{A.s} puppy wags its tail from {a} left of center to {b} right of center. Through what angle does its tail swing?"
    - "{A.s} kitten nudges its cat flap open {a}. Then it pushes the flap {b} farther and slips through. At what angle is the flap open then?"
  missing-piece:
    - "{A.s} puppy wags its tail through {total} from left to right. The wag starts {a} to the left of center. How many degrees to the right of center does it end?"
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
    - "A pirate lifts the lid of a treasure chest {a} to peek at the gold. Then the pirate lifts it farther, until it is open {total}. How many degrees does the lid move the second time?"
    - "On a pirate's map, two straight trails leave Skull Rock at an angle of {total} to each other. The trail to the treasure runs between them. It makes an angle of {a} with one. What angle does it make with the other?"
robots:
  roles:
    turn:
      - {scene: make a robot reach for a block, turner: robot's arm}
      - {scene: point a robot's camera at a doorway, turner: robot's head}
      - {scene: line up a robot's claw with a handle, turner: claw}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "A robot has two sensors. One scans an angle of {a} to the left of straight ahead. The other scans {b} to the right of straight ahead. What angle do they scan together?"
    - "A robot's arm swings {a} to pick up a bolt. Then it swings {b} farther to drop the bolt in a bin. What angle does the arm swing through in all?"
  missing-piece:
    - "A robot's two sensors scan an angle of {total} in all, with no overlap. The left sensor scans {a}. What angle does the right sensor scan?"
    - "{A} programs a robot to sweep its laser through {total}. The laser finds a wall after {a}. How many degrees of the sweep are left?"
soccer:
  roles:
    turn: [{scene: face the goal and shoot the soccer ball}, {scene: dribble a soccer ball away from a defender}, {scene: pass the soccer ball back to the goalkeeper}]
  turns-in-all: *self_in_all
  turn-still-needed: *self_needed
  third-turn: *self_third
  rest-of-a-straight-angle: *self_straight
  side-by-side:
    - "A soccer goalkeeper kicks one ball {a} to the left of straight ahead and another {b} to the right of straight ahead. What is the angle between the two kicks?"
    - "In a soccer drill, {A} passes to three teammates from one spot. The middle pass makes an angle of {a} with the left pass and {b} with the right pass. What is the angle between the left and right passes?"
  missing-piece:
    - "A soccer goalkeeper kicks one ball to the left and one to the right from the same spot. The angle between the kicks is {total}. The first is {a} to the left of straight ahead. How many degrees to the right of straight ahead is the second?"
    - "In a soccer drill, {A} passes to three teammates from one spot. The left and right passes make an angle of {total}. The middle pass makes an angle of {a} with the left pass. What angle does it make with the right pass?"
  rest-of-a-right-angle:
    - "The goal line and the sideline of a soccer field meet at a right angle. {A.s} corner kick makes an angle of {a} with the goal line. What angle does it make with the sideline?"
    - "{A} kicks a soccer ball into the field from a corner, which is a right angle. The ball's path makes an angle of {a} with the sideline. What angle does it make with the goal line?"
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
    - "{A} sees the Moon between Venus and Jupiter, in a line across the night sky. The angle from Venus to the Moon is {a}. The angle from the Moon to Jupiter is {b}. What is the angle from Venus to Jupiter?"
    - "A Mars rover takes two photos that fit side by side with no overlap. One covers an angle of {a}, and the other covers {b}. What angle do they cover together?"
  missing-piece:
    - "{A} sees the Moon between Mars and Saturn, in a line across the night sky. The angle from Mars to Saturn is {total}. The angle from Mars to the Moon is {a}. What is the angle from the Moon to Saturn?"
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
    - "As {A} swims the backstroke, {A.his} arm sweeps {total} in one pull. The first part of the pull is {a}. How many degrees is the rest of the pull?"
    - "A lifeguard scans a swimming pool through an angle of {total}. The shallow end takes up {a} of the scan, and the deep end takes up the rest. What angle does the deep end take up?"
trains:
  roles:
    turn:
      - {scene: line up a train engine with a new track, turner: turntable}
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
    - "As a train leaves the station, the needle of its speedometer moves {a}. At full speed, the needle is {total} from where it started. How many more degrees must it move for the train to reach full speed?"
video games:
  roles:
    turn:
      - {scene: take a sharp corner in a racing video game, turner: steering wheel}
      - {scene: bounce a laser off a mirror in a video game, turner: mirror}
      - {scene: open a treasure vault in a video game, turner: lock's dial}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "In a video game, {A.s} shield blocks an angle of {a}. A power-up makes the angle {b} wider. What angle does the shield block now?"
    - "In a video game, {A.s} spaceship fires one laser {a} to the left of straight ahead and another {b} to the right. What is the angle between the two lasers?"
  missing-piece:
    - "In a video game, {A.s} shield blocks an angle of {a}. After a power-up, it blocks an angle of {total}. How many degrees does the power-up add?"
    - "In a video game, {A.s} spaceship fires two lasers with an angle of {total} between them. One points {a} to the left of straight ahead. How many degrees to the right of straight ahead does the other point?"
winter:
  roles:
    turn: [{scene: stop a snowboard at the bottom of a hill}, {scene: ski around a snowbank}, {scene: finish a move on ice skates}]
  turns-in-all: *self_in_all
  turn-still-needed: *self_needed
  rest-of-a-right-angle: *self_right
  third-turn: *self_third
  rest-of-a-straight-angle: *self_straight
  side-by-side:
    - "{A} is making a snow angel. {A.he} sweeps one arm {a} through the snow and then {b} farther. What is the angle of that wing?"
    - "Three straight ski trails start at the top of a snowy hill. The middle trail makes angles of {a} and {b} with the other two. What is the angle between the two outer trails?"
  missing-piece:
    - "One wing of {A.s} snow angel has an angle of {a}. {A.he} sweeps {A.his} arm farther through the snow, until the wing's angle is {total}. How many degrees does {A.he} add?"
    - "Two straight sled tracks leave the top of a snowy hill at an angle of {total} to each other. {A} sleds straight down between them, at an angle of {a} to one track. What angle does {A.his} path make with the other?"
zoo:
  roles:
    turn:
      - {scene: keep a zoo's panda in view as it walks, turner: webcam}
      - {scene: fill the elephants' pool at a zoo, turner: faucet handle}
      - {scene: warm up a zoo's snake exhibit, turner: heater's dial}
  turns-in-all: *thing_in_all
  turn-still-needed: *thing_needed
  rest-of-a-right-angle: *thing_right
  third-turn: *thing_third
  rest-of-a-straight-angle: *thing_straight
  side-by-side:
    - "An owl at the zoo turns its head from {a} left of center to {b} right of center to watch its keeper. Through what angle does its head turn?"
    - "A peacock at the zoo spreads its tail {a} to the left of center and {b} to the right of center. What is the angle of its whole tail?"
  missing-piece:
    - "A peacock at the zoo opens its tail to an angle of {a}. Then it spreads its tail wider, to an angle of {total}. How many degrees wider is its tail now?"
    - "A monkey at the zoo swings {total} on a rope, from left to right. The rope starts {a} to the left of straight down. How many degrees to the right of straight down does it end?"

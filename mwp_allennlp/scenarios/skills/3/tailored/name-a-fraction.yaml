amusement park:
  roles:
    cord:
      - {scene: build a model roller coaster, stuff: track, use_a: for the loops, use_b: for the hills}
      - {scene: help decorate a carousel, stuff: ribbon, use_a: for the horses, use_b: for the poles}
  parts-done:
    - "A roller coaster's track has {whole} sections of equal length. {A.s} car has gone over {some} of them. What fraction of the track has the car gone over?"
    - "Workers are painting a carousel's roof. It has {whole} equal panels, and they have painted {some} of them. What fraction of the roof is painted?"
    - "At an amusement park, {A} cuts a funnel cake into {whole} equal pieces and eats {some} of them. What fraction of the funnel cake does {A.he} eat?"
  pieces-of-a-disk:
    - "A carnival prize wheel has {whole} equal sections. Of these, {some} {some:wins|win} a prize. What fraction of the wheel wins a prize?"
    - "The spokes of a Ferris wheel split it into {whole} equal sections. Tonight, {some} of them {some:is|are} lit up. What fraction of the wheel is lit up?"
    - "The round floor of a teacup ride has {whole} equal sections, and {some} of them {some:is|are} pink. What fraction of the floor is pink?"
  parts-of-a-kind:
    - "A water ride's track has {whole} parts of equal length. Of these, {some} {some:is|are} inside a tunnel. What fraction of the track is inside a tunnel?"
    - "An amusement park is divided into {whole} areas of equal size. Of these, {some} {some:has|have} rides for small children. What fraction of the park has rides for small children?"
    - "A wall in a fun house has {whole} equal panels, and {some} of them {some:is|are} covered with mirrors. What fraction of the wall is covered with mirrors?"
art:
  roles:
    cord:
      - {scene: make wire sculptures, stuff: wire, use_a: for a model bird, use_b: for a model horse}
      - {scene: weave in art class, stuff: yarn, use_a: for stripes, use_b: for the fringe}
  parts-done:
    - "{A} divides a mural into {whole} equal panels and paints {some} of them. What fraction of the mural does {A.he} paint?"
    - "{A} cuts a block of clay into {whole} equal pieces. {A.he} uses {some} of them to sculpt a bird. What fraction of the clay does {A.he} use?"
    - "{A.s} mosaic has {whole} equal sections. {A.he} has glued tiles on {some} of them. What fraction of the mosaic has tiles on it?"
  pieces-of-a-disk:
    - "In art class, {A} draws a color wheel with {whole} equal sections. {A.he} has painted {some} of them. What fraction of the wheel is painted?"
    - "An artist makes a round stained glass window with {whole} equal panes. Of these, {some} {some:is|are} blue. What fraction of the window is blue?"
    - "{A} marks {whole} equal sections on a clay plate and paints flowers on {some} of them. What fraction of the plate has flowers?"
  parts-of-a-kind:
    - "{A} paints a picture with {whole} equal stripes. Of these, {some} {some:is|are} yellow. What fraction of the picture is yellow?"
    - "{A.s} collage has {whole} equal parts, and {some} of them {some:is|are} made of cloth. What fraction of the collage is made of cloth?"
    - "{A} folds a sheet of drawing paper into {whole} equal parts and sketches in {some} of them. What fraction of the sheet does {A.he} use?"
baseball:
  roles:
    cord:
      - {scene: wrap the handles of baseball bats, stuff: grip tape, use_a: for wooden bats, use_b: for metal bats}
      - {scene: fix baseball gloves, stuff: leather lace, use_a: for a catcher's mitt, use_b: for a pitcher's glove}
  parts-done:
    - "The crew divides a baseball outfield into {whole} equal parts and mows {some} of them. What fraction of the outfield is mowed?"
    - "A baseball practice has {whole} drills of equal length. The team has finished {some} of them. What fraction of the practice is over?"
    - "After a rainstorm, the crew splits a baseball infield into {whole} equal parts and rakes {some} of them. What fraction of the infield is raked?"
  pieces-of-a-disk:
    - "{A} practices pitching a baseball at a round target with {whole} equal sections. Of these, {some} {some:is|are} red. What fraction of the target is red?"
    - "{A} divides the round pitcher's mound into {whole} equal parts and rakes {some} of them before a baseball game. What fraction of the mound does {A.he} rake?"
    - "A baseball team's on-deck circle has {whole} equal sections, and {some} of them {some:is|are} red. What fraction of the circle is red?"
  parts-of-a-kind:
    - "A baseball coach divides the strike zone into {whole} equal boxes and shades {some} of them for the pitcher to aim at. What fraction of the strike zone is shaded?"
    - "A baseball dugout's bench has {whole} equal sections. Bats and helmets cover {some} of them. What fraction of the bench do they cover?"
    - "The home run fence at a ballpark has {whole} equal sections, and {some} of them {some:is|are} padded. What fraction of the fence is padded?"
basketball:
  roles:
    cord:
      - {scene: mark lines on a basketball court, stuff: tape, use_a: for shooting spots, use_b: for the free throw lane}
      - {scene: mend the nets on basketball hoops, stuff: cord, use_a: to mend an indoor net, use_b: to mend an outdoor net}
  parts-done:
    - "{A} divides a basketball court into {whole} equal parts and sweeps {some} of them before a game. What fraction of the court does {A.he} sweep?"
    - "A basketball practice has {whole} drills of equal length. The team has finished {some} of them. What fraction of the practice is over?"
    - "Cones split the length of a basketball court into {whole} equal parts. {A} dribbles across {some} of the parts. What fraction of the court's length does {A.he} dribble?"
  pieces-of-a-disk:
    - "The center circle of a basketball court has {whole} equal sections. Of these, {some} {some:is|are} painted blue. What fraction of the circle is blue?"
    - "{A.s} basketball is covered by {whole} equal panels, and {some} of them {some:is|are} orange. What fraction of the ball is orange?"
    - "{A} divides the free throw circle on a basketball court into {whole} equal parts and paints {some} of them. What fraction of the circle does {A.he} paint?"
  parts-of-a-kind:
    - "A coach splits a basketball court into {whole} equal zones. The team uses {some} of them for shooting practice. What fraction of the court is used for shooting practice?"
    - "A basketball scrimmage has {whole} periods of equal length. {A} plays in {some} of them from start to finish. What fraction of the scrimmage does {A.he} play?"
    - "{A} divides a basketball backboard into {whole} equal stripes and paints {some} of them red. What fraction of the backboard is red?"
books:
  roles:
    cord:
      - {scene: mend library books, stuff: tape, use_a: for a torn atlas, use_b: for an old dictionary}
      - {scene: make books by hand, stuff: thread, use_a: to sew a storybook, use_b: to sew a comic book}
  parts-done:
    - "A book has {whole} chapters of equal length. {A} has read {some} of them. What fraction of the book has {A.he} read?"
    - "{A} is writing a storybook with {whole} parts of equal length. {A.he} has written {some} of them. What fraction of the book has {A.he} written?"
    - "A library shelf has {whole} equal sections. {A} fills {some} of them with books. What fraction of the shelf does {A.he} fill?"
  pieces-of-a-disk:
    - "{A.s} reading chart is a circle with {whole} equal parts. {A.he} colors a part for each book {A.he} reads, and has colored {some} so far. What fraction of the chart is colored?"
    - "A round book rack has {whole} equal sections. Comic books fill {some} of them. What fraction of the rack do comic books fill?"
    - "A library's round story time rug has {whole} equal sections, and {some} of them {some:is|are} green. What fraction of the rug is green?"
  parts-of-a-kind:
    - "A page of a comic book has {whole} equal panels. Of these, {some} {some:shows|show} the hero. What fraction of the page shows the hero?"
    - "A bookcase has {whole} shelves of equal size. Mystery books fill {some} of them. What fraction of the bookcase do mystery books fill?"
    - "A book has {whole} chapters of equal length, and {some} of them {some:is|are} about dragons. What fraction of the book is about dragons?"
camping:
  roles:
    cord:
      - {scene: set up camp, stuff: rope, use_a: to tie down a tent, use_b: to hang lanterns}
      - {scene: pack for a camping trip, stuff: cord, use_a: to tie up the tents, use_b: to tie up the sleeping bags}
  parts-done:
    - "The trail to a campsite has {whole} sections of equal length. {A} has hiked {some} of them. What fraction of the trail has {A.he} hiked?"
    - "Campers saw a log into {whole} equal pieces and burn {some} of them in the campfire. What fraction of the log do they burn?"
    - "At a campfire, {A} breaks a chocolate bar into {whole} equal pieces and uses {some} of them for s'mores. What fraction of the bar does {A.he} use?"
  pieces-of-a-disk:
    - "{A} bakes cornbread over a campfire and cuts it into {whole} equal wedges. The campers eat {some} of them. What fraction of the cornbread do they eat?"
    - "The roof of a dome tent has {whole} equal panels, and {some} of them {some:is|are} made of mesh. What fraction of the roof is made of mesh?"
    - "The bench around a campfire has {whole} equal sections. Campers fill {some} of them. What fraction of the bench do they fill?"
  parts-of-a-kind:
    - "A campground is divided into {whole} equal campsites. Of these, {some} {some:is|are} for tents. What fraction of the campground is for tents?"
    - "Campers divide the floor of their tent into {whole} equal spaces. Sleeping bags cover {some} of them. What fraction of the floor do sleeping bags cover?"
    - "A hiking trail at camp has {whole} parts of equal length, and {some} of them {some:is|are} uphill. What fraction of the trail is uphill?"
cars:
  roles:
    cord:
      - {scene: race toy cars, stuff: track, use_a: for a ramp, use_b: for a loop}
      - {scene: fix the wiring in cars, stuff: wire, use_a: to fix headlights, use_b: to fix a car radio}
  parts-done:
    - "A car race has {whole} laps of equal length. The lead car has finished {some} of them. What fraction of the race has it finished?"
    - "{A} is building a track for toy cars from {whole} equal pieces. {A.he} has put down {some} of them. What fraction of the track is built?"
    - "A family's car trip has {whole} parts of equal length. They have driven {some} of the parts. What fraction of the trip have they driven?"
  pieces-of-a-disk:
    - "A car's fuel gauge is marked in {whole} equal parts. The gas left in the tank fills {some} of them. What fraction of the tank is full?"
    - "A race car's hubcap has {whole} equal sections, and {some} of them {some:is|are} silver. What fraction of the hubcap is silver?"
    - "A round racetrack has {whole} equal sections. A race car has driven through {some} of them. What fraction of a lap has it driven?"
  parts-of-a-kind:
    - "The hood of a race car is painted in {whole} equal stripes. Of these, {some} {some:is|are} red. What fraction of the hood is red?"
    - "A parking lot has {whole} equal sections, and {some} of them {some:is|are} for electric cars. What fraction of the lot is for electric cars?"
    - "An electric car's battery meter has {whole} equal bars. Right now, {some} of them {some:is|are} lit. What fraction of the meter is lit?"
castles:
  roles:
    cord:
      - {scene: sew robes and capes at a castle, stuff: velvet, use_a: for the king's robe, use_b: for a knight's cape}
      - {scene: make bowstrings for a castle's archers, stuff: cord, use_a: for a longbow, use_b: for a crossbow}
  parts-done:
    - "A castle's wall has {whole} equal sections. Builders have repaired {some} of them. What fraction of the wall is repaired?"
    - "A castle's drawbridge is made of {whole} equal planks. A carpenter replaces {some} of them. What fraction of the drawbridge is replaced?"
    - "A queen divides the land around the castle into {whole} equal parts and gives {some} of them to the knights. What fraction of the land do the knights get?"
  pieces-of-a-disk:
    - "A knight's round shield has {whole} equal sections, and {some} of them {some:is|are} gold. What fraction of the shield is gold?"
    - "A king's round table has {whole} equal sections. Knights use {some} of them. What fraction of the table do the knights use?"
    - "A round window in a castle tower has {whole} equal panes. Of these, {some} {some:is|are} red. What fraction of the window is red?"
  parts-of-a-kind:
    - "A castle's flag has {whole} equal stripes, and {some} of them {some:is|are} purple. What fraction of the flag is purple?"
    - "A castle's wall has {whole} equal sections. Archers guard {some} of them. What fraction of the wall do archers guard?"
    - "A castle tower has {whole} floors of equal size. The royal family lives on {some} of them. What fraction of the tower does the royal family use?"
cooking:
  roles:
    cord:
      - {scene: help in a bakery, stuff: baking paper, use_a: to line cake pans, use_b: to line cookie sheets}
      - {scene: help cook a big dinner, stuff: cooking twine, use_a: to tie up the turkey, use_b: to tie bunches of herbs}
  parts-done:
    - "{A} cuts a stick of butter into {whole} equal pieces and melts {some} of them for a sauce. What fraction of the stick does {A.he} melt?"
    - "{A} divides some bread dough into {whole} equal pieces and bakes {some} of them. What fraction of the dough does {A.he} bake?"
    - "{A} cuts an onion into {whole} equal pieces and cooks {some} of them in a soup. What fraction of the onion goes into the soup?"
  pieces-of-a-disk:
    - "{A} bakes a pizza and cuts it into {whole} equal slices. {A.his} family eats {some} of them. What fraction of the pizza do they eat?"
    - "{A} bakes a pie and cuts it into {whole} equal slices. {A.he} serves {some} of them. What fraction of the pie does {A.he} serve?"
    - "{A} cooks an omelet and cuts it into {whole} equal pieces. {A.he} puts cheese on {some} of them. What fraction of the omelet has cheese?"
  parts-of-a-kind:
    - "{A} bakes a pan of brownies and cuts it into {whole} equal pieces. Of these, {some} {some:has|have} frosting. What fraction of the pan of brownies has frosting?"
    - "{A} makes a long sandwich and cuts it into {whole} equal pieces. {A.he} toasts {some} of them. What fraction of the sandwich is toasted?"
    - "{A} bakes a cake with {whole} equal layers, and {some} of them {some:is|are} chocolate. What fraction of the cake is chocolate?"
dinosaurs:
  roles:
    cord:
      - {scene: help at a dinosaur dig, stuff: string, use_a: to mark off a skeleton, use_b: to tie tags on bones}
      - {scene: make dinosaur skeletons, stuff: wire, use_a: for a model Stegosaurus, use_b: for a model Triceratops}
  parts-done:
    - "Scientists divide a dinosaur dig site into {whole} equal parts. They have dug up {some} of them. What fraction of the site have they dug up?"
    - "{A} marks a long dinosaur bone in {whole} equal parts and brushes {some} of them clean. What fraction of the bone is clean?"
    - "{A} cuts a block of clay into {whole} equal pieces and uses {some} of them to make a model Triceratops. What fraction of the clay does {A.he} use?"
  pieces-of-a-disk:
    - "Scientists divide a round dinosaur nest into {whole} equal sections. They have searched {some} of them for eggs. What fraction of the nest have they searched?"
    - "The shell of a model dinosaur egg comes apart in {whole} equal pieces. {A} takes off {some} of them to see the baby inside. What fraction of the shell does {A.he} take off?"
    - "A round fossil pit has {whole} equal sections. Children dig for dinosaur bones in {some} of them. What fraction of the pit do they dig in?"
  parts-of-a-kind:
    - "A museum's dinosaur hall has {whole} equal sections. Plant eaters fill {some} of them. What fraction of the hall do plant eaters fill?"
    - "The tail of a model Stegosaurus has {whole} parts of equal length, and {some} of them {some:is|are} green. What fraction of the tail's length is green?"
    - "A slab of rock is cut into {whole} equal pieces. Of these, {some} {some:is|are} covered with dinosaur tracks. What fraction of the slab is covered with tracks?"
farm:
  roles:
    cord:
      - {scene: help on a farm, stuff: twine, use_a: to tie up hay, use_b: to tie up sacks of corn}
      - {scene: help on a farm, stuff: wire, use_a: to mend the pigpen, use_b: to fix the chicken coop}
  parts-done:
    - "A farmer divides a field into {whole} equal strips and plows {some} of them. What fraction of the field is plowed?"
    - "A farmer splits a bale of hay into {whole} equal parts and feeds {some} of them to the horses. What fraction of the bale do the horses get?"
    - "The fence around a sheep pen has {whole} equal sections. A farmer has painted {some} of them. What fraction of the fence is painted?"
  pieces-of-a-disk:
    - "A dairy farmer cuts a wheel of cheese into {whole} equal wedges and sells {some} of them. What fraction of the wheel is sold?"
    - "A farmer cuts a pumpkin into {whole} equal pieces and gives {some} of them to the pigs. What fraction of the pumpkin do the pigs get?"
    - "A round feeder for a farm's chickens has {whole} equal sections. Corn fills {some} of them. What fraction of the feeder does corn fill?"
  parts-of-a-kind:
    - "A farmer's field has {whole} equal parts, and {some} of them {some:is|are} planted with wheat. What fraction of the field is planted with wheat?"
    - "A barn is divided into {whole} equal stalls. Of these, {some} {some:is|are} for cows. What fraction of the barn is for cows?"
    - "A farm's pasture is fenced into {whole} equal parts. Goats graze in {some} of them. What fraction of the pasture do the goats use?"
football:
  roles:
    cord:
      - {scene: help a football team's trainer, stuff: tape, use_a: to wrap players' ankles, use_b: to wrap players' wrists}
      - {scene: play flag football, stuff: ribbon, use_a: to make practice flags, use_b: to make game flags}
  parts-done:
    - "The crew divides a football field into {whole} equal strips and mows {some} of them. What fraction of the field is mowed?"
    - "A football practice has {whole} drills of equal length. The team has finished {some} of them. What fraction of the practice is over?"
    - "Cones split the way to the end zone into {whole} equal parts. {A} runs across {some} of them with the football. What fraction of the way does {A.he} run?"
  pieces-of-a-disk:
    - "The circle at the middle of a football field has {whole} equal sections. Of these, {some} {some:is|are} gold. What fraction of the circle is gold?"
    - "A quarterback practices passing at a round target with {whole} equal sections, and {some} of them {some:is|are} red. What fraction of the target is red?"
    - "The seats around a football field are in {whole} equal sections. Home team fans fill {some} of them. What fraction of the seats do they fill?"
  parts-of-a-kind:
    - "A football field's end zone is painted in {whole} equal stripes, and {some} of them {some:is|are} blue. What fraction of the end zone is blue?"
    - "A coach splits a football field into {whole} equal zones. The kickers practice in {some} of them. What fraction of the field do the kickers use?"
    - "A flag football scrimmage has {whole} periods of equal length. {A} is the quarterback for {some} of them. For what fraction of the scrimmage is {A.he} the quarterback?"
gardening:
  roles:
    cord:
      - {scene: take care of the climbing plants in a garden, stuff: twine, use_a: to tie up bean plants, use_b: to tie up pea vines}
      - {scene: help in a garden, stuff: netting, use_a: to cover the strawberries, use_b: to cover the lettuce}
  parts-done:
    - "{A.s} garden has {whole} equal rows. {A.he} has weeded {some} of them. What fraction of the garden has {A.he} weeded?"
    - "{A} divides a flower bed into {whole} equal parts and waters {some} of them. What fraction of the flower bed does {A.he} water?"
    - "{A} splits a bag of garden soil into {whole} equal piles and uses {some} of them to plant tomatoes. What fraction of the soil does {A.he} use?"
  pieces-of-a-disk:
    - "A round flower bed has {whole} equal sections. {A} plants tulips in {some} of them. What fraction of the bed has tulips?"
    - "{A.s} round herb garden has {whole} equal wedges. Mint grows in {some} of them. What fraction of the garden is mint?"
    - "{A} picks a melon from {A.his} garden and cuts it into {whole} equal slices. {A.he} gives away {some} of them. What fraction of the melon does {A.he} give away?"
  parts-of-a-kind:
    - "A vegetable garden has {whole} equal plots, and {some} of them {some:is|are} planted with carrots. What fraction of the garden is planted with carrots?"
    - "A seed tray has {whole} equal sections. {A} plants sunflower seeds in {some} of them. What fraction of the tray has sunflower seeds?"
    - "{A} divides a window box into {whole} equal parts and grows daisies in {some} of them. What fraction of the box has daisies?"
movies:
  roles:
    cord:
      - {scene: sew costumes for movies, stuff: cloth, use_a: for the hero's cape, use_b: for the villain's cloak}
      - {scene: help on a movie set, stuff: tape, use_a: to mark where the actors stand, use_b: to hold down a camera's cord}
  parts-done:
    - "A short movie has {whole} scenes of equal length. The crew has filmed {some} of them. What fraction of the movie is filmed?"
    - "{A} splits a long movie into {whole} equal parts and watches {some} of them tonight. What fraction of the movie does {A.he} watch tonight?"
    - "A movie script has {whole} parts of equal length. The actors have practiced {some} of them. What fraction of the script have they practiced?"
  pieces-of-a-disk:
    - "Before a movie starts, the screen shows a countdown circle with {whole} equal parts. Now {some} of them {some:is|are} dark. What fraction of the circle is dark?"
    - "A spotlight on a movie set has a round filter with {whole} equal parts, and {some} of them {some:is|are} blue. What fraction of the filter is blue?"
    - "For a movie scene, the crew builds a flying saucer from {whole} equal sections. Of these, {some} {some:lights|light} up. What fraction of the saucer lights up?"
  parts-of-a-kind:
    - "A movie has {whole} parts of equal length, and {some} of them {some:takes|take} place at night. What fraction of the movie takes place at night?"
    - "A movie theater has {whole} equal sections of seats. At tonight's show, {some} of them {some:is|are} full and the rest are empty. What fraction of the theater is full?"
    - "In one movie scene, the screen is split into {whole} equal parts. Of these, {some} {some:shows|show} the hero. What fraction of the screen shows the hero?"
music:
  roles:
    cord:
      - {scene: make instruments in music class, stuff: string, use_a: for a box guitar, use_b: for a small harp}
      - {scene: play drums in a band, stuff: tape, use_a: to wrap drumsticks, use_b: to mend a drum case}
  parts-done:
    - "A piano piece has {whole} parts of equal length. {A} has learned {some} of them. What fraction of the piece has {A.he} learned?"
    - "A band's song has {whole} parts of equal length. The band has recorded {some} of them. What fraction of the song is recorded?"
    - "A measure of music has {whole} equal beats. {A} holds a note for {some} of the beats. For what fraction of the measure does {A.he} hold the note?"
  pieces-of-a-disk:
    - "A drummer marks {whole} equal sections on a drumhead and covers {some} of them with felt to soften the sound. What fraction of the drumhead is covered?"
    - "An orchestra's stage is a half circle with {whole} equal sections. The violins fill {some} of them. What fraction of the stage do the violins fill?"
    - "The top of {A.s} tambourine has {whole} equal sections, and {some} of them {some:is|are} red. What fraction of the top is red?"
  parts-of-a-kind:
    - "A song has {whole} parts of equal length. {A} sings {some} of them alone. What fraction of the song does {A.he} sing alone?"
    - "A measure of music has {whole} equal beats, and {some} of them {some:is|are} silent. What fraction of the measure is silent?"
    - "{A} splits {A.his} guitar practice into {whole} equal parts. {A.he} plays chords for {some} of them. For what fraction of the practice does {A.he} play chords?"
ocean:
  roles:
    cord:
      - {scene: make crafts with seashells, stuff: string, use_a: for shell necklaces, use_b: for a shell wind chime}
      - {scene: help on a fishing boat at sea, stuff: twine, use_a: to mend a net, use_b: to mend a crab trap}
  parts-done:
    - "Divers divide a coral reef into {whole} equal parts. They have explored {some} of them. What fraction of the reef have they explored?"
    - "Helpers split an ocean beach into {whole} equal parts and clean up {some} of them. What fraction of the beach do they clean up?"
    - "Scientists divide a whale's trip across the ocean into {whole} equal parts. The whale has swum {some} of them. What fraction of the trip has it swum?"
  pieces-of-a-disk:
    - "A submarine's round sonar screen has {whole} equal sections. A school of fish fills {some} of them. What fraction of the screen do the fish fill?"
    - "A submarine's round window has {whole} equal panes. An octopus covers {some} of them. What fraction of the window does the octopus cover?"
    - "{A} divides a round tide pool into {whole} equal parts and searches {some} of them for crabs. What fraction of the tide pool does {A.he} search?"
  parts-of-a-kind:
    - "Divers mark a patch of the ocean floor in {whole} equal parts. Seagrass covers {some} of them. What fraction of the patch does seagrass cover?"
    - "A beach has {whole} equal sections, and {some} of them {some:is|are} roped off for sea turtle nests. What fraction of the beach is roped off?"
    - "A map divides a bay into {whole} equal parts. Dolphins feed in {some} of them. In what fraction of the bay do dolphins feed?"
pets:
  roles:
    cord:
      - {scene: make toys for dogs, stuff: rope, use_a: for tug toys, use_b: for chew toys}
      - {scene: make toys for kittens, stuff: yarn, use_a: for the tails of toy mice, use_b: for a dangling toy}
  parts-done:
    - "{A} breaks a dog biscuit into {whole} equal pieces and gives {some} of them to {A.his} puppy. What fraction of the biscuit does the puppy get?"
    - "{A} cuts a carrot into {whole} equal pieces. {A.his} pet rabbit eats {some} of them. What fraction of the carrot does the rabbit eat?"
    - "{A} splits a can of cat food into {whole} equal servings. {A.his} kitten has eaten {some} of them. What fraction of the food has the kitten eaten?"
  pieces-of-a-disk:
    - "A hamster's round food dish has {whole} equal sections. {A} fills {some} of them with seeds. What fraction of the dish has seeds?"
    - "{A} cuts an apple into {whole} equal slices and feeds {some} of them to {A.his} guinea pigs. What fraction of the apple do they get?"
    - "A cat's round feeder has {whole} equal sections, and {some} of them {some:is|are} empty. What fraction of the feeder is empty?"
  parts-of-a-kind:
    - "A pet shelter's yard has {whole} equal pens. Of these, {some} {some:is|are} for puppies. What fraction of the yard is for puppies?"
    - "The floor of a pet turtle's tank has {whole} equal parts. Water covers {some} of them. What fraction of the floor does water cover?"
    - "A hamster's tunnel is made of {whole} equal tubes, and {some} of them {some:is|are} clear. What fraction of the tunnel is clear?"
pirates:
  roles:
    cord:
      - {scene: mend the rigging on a pirate ship, stuff: rope, use_a: to tie down a sail, use_b: to mend a ladder}
      - {scene: sew for the crew of a pirate ship, stuff: black cloth, use_a: for the captain's coat, use_b: for a pirate flag}
  parts-done:
    - "Pirates divide an island into {whole} equal parts. They have searched {some} of them for treasure. What fraction of the island have they searched?"
    - "A pirate ship's deck has {whole} equal sections. The crew has scrubbed {some} of them. What fraction of the deck is scrubbed?"
    - "A treasure map is torn into {whole} equal pieces. A pirate has found {some} of them. What fraction of the map has the pirate found?"
  pieces-of-a-disk:
    - "A pirate cuts a gold coin into {whole} equal pieces and spends {some} of them. What fraction of the coin does the pirate spend?"
    - "The cook on a pirate ship cuts a round biscuit into {whole} equal pieces. The captain's parrot steals {some} of them. What fraction of the biscuit does the parrot steal?"
    - "The rim of a pirate ship's wheel has {whole} equal parts. A storm breaks {some} of them. What fraction of the rim is broken?"
  parts-of-a-kind:
    - "Pirates split their treasure into {whole} equal shares. The captain takes {some} of them. What fraction of the treasure does the captain take?"
    - "A pirate ship's sail has {whole} equal stripes, and {some} of them {some:is|are} black. What fraction of the sail is black?"
    - "A pirate's treasure chest has {whole} equal sections. Jewels fill {some} of them. What fraction of the chest do jewels fill?"
robots:
  roles:
    cord:
      - {scene: build robots, stuff: wire, use_a: for a robot's motor, use_b: for a robot's lights}
      - {scene: decorate robots for a contest, stuff: silver tape, use_a: for a robot's arms, use_b: for a robot's legs}
  parts-done:
    - "A robot's path has {whole} parts of equal length. The robot has rolled along {some} of them. What fraction of the path has it covered?"
    - "A robot vacuum divides a floor into {whole} equal parts. It has cleaned {some} of them. What fraction of the floor has it cleaned?"
    - "A painting robot splits a wall into {whole} equal strips and paints {some} of them. What fraction of the wall does it paint?"
  pieces-of-a-disk:
    - "A robot's round battery light has {whole} equal parts, and {some} of them {some:is|are} glowing. What fraction of the light is glowing?"
    - "A round arena has {whole} equal zones. {A.s} robot pushes all the blocks out of {some} of them. What fraction of the arena does the robot clear?"
    - "A robot's wheel has {whole} equal sections. {A} paints {some} of them black for a sensor to read. What fraction of the wheel is black?"
  parts-of-a-kind:
    - "A robot's arm is made of {whole} equal pieces. Of these, {some} {some:is|are} metal. What fraction of the arm is metal?"
    - "A robot's control panel has {whole} equal sections, and {some} of them {some:is|are} lit up. What fraction of the panel is lit up?"
    - "A robot's dance has {whole} parts of equal length. The robot spins for {some} of them. For what fraction of the dance does it spin?"
soccer:
  roles:
    cord:
      - {scene: mend soccer nets, stuff: twine, use_a: to patch a hole, use_b: to tie a net to the goalpost}
      - {scene: get ready for a soccer game, stuff: tape, use_a: to hold up shin guards, use_b: to fix a corner flag}
  parts-done:
    - "The crew divides a soccer field into {whole} equal strips and mows {some} of them. What fraction of the field is mowed?"
    - "A soccer practice has {whole} drills of equal length. The team has finished {some} of them. What fraction of the practice is over?"
    - "Cones split a dribbling course into {whole} equal parts. {A} has dribbled a soccer ball through {some} of them. What fraction of the course has {A.he} finished?"
  pieces-of-a-disk:
    - "A coach splits the center circle of a soccer field into {whole} equal parts. Players juggle balls in {some} of them. What fraction of the circle do they use?"
    - "At halftime of a soccer game, the goalie cuts an orange into {whole} equal slices and eats {some} of them. What fraction of the orange does the goalie eat?"
    - "{A} kicks soccer balls at a round target with {whole} equal sections. Of these, {some} {some:is|are} worth extra points. What fraction of the target is worth extra points?"
  parts-of-a-kind:
    - "A coach divides a soccer goal into {whole} equal parts and blocks {some} of them with boards. What fraction of the goal is blocked?"
    - "A soccer field is split into {whole} equal zones, and {some} of them {some:is|are} used for passing drills. What fraction of the field is used for passing drills?"
    - "A soccer scrimmage has {whole} periods of equal length. {A} is the goalie for {some} of them. For what fraction of the scrimmage is {A.he} the goalie?"
space:
  roles:
    cord:
      - {scene: build a model of the planets, stuff: string, use_a: to hang the planets, use_b: to hang the moons}
      - {scene: go to space camp, stuff: wire, use_a: for a model Moon rover, use_b: for a model space station}
  parts-done:
    - "Scientists divide a crater on Mars into {whole} equal parts. A rover has explored {some} of them. What fraction of the crater has it explored?"
    - "A space station's solar panel has {whole} equal sections. Astronauts have unfolded {some} of them. What fraction of the panel is unfolded?"
    - "A spacecraft's trip to the Moon has {whole} parts of equal length. It has flown {some} of them. What fraction of the trip has it flown?"
  pieces-of-a-disk:
    - "A space station's round window has {whole} equal panes. Shutters cover {some} of them. What fraction of the window is covered?"
    - "A space telescope's mirror is made of {whole} equal pieces. Astronauts replace {some} of them. What fraction of the mirror do they replace?"
    - "A satellite's orbit around Earth is divided into {whole} equal parts. The satellite has traveled {some} of them. What fraction of the orbit has it traveled?"
  parts-of-a-kind:
    - "A rocket's cargo bay has {whole} equal sections. Food for the astronauts fills {some} of them. What fraction of the bay does food fill?"
    - "A Moon base has {whole} rooms of equal size, and {some} of them {some:is|are} used to grow plants. What fraction of the base is used to grow plants?"
    - "An astronaut's spacewalk has {whole} parts of equal length. The astronaut spends {some} of them fixing an antenna. What fraction of the spacewalk is spent on the antenna?"
swimming:
  roles:
    cord:
      - {scene: help at a swimming pool, stuff: rope, use_a: to fix a lane line, use_b: to tie up the kickboards}
      - {scene: make medals for a swim meet, stuff: ribbon, use_a: for the relay medals, use_b: for the diving medals}
  parts-done:
    - "{A.s} swimming race has {whole} equal laps. {A.he} has swum {some} of them. What fraction of the race has {A.he} swum?"
    - "Flags split a swimming lane into {whole} equal parts. {A} swims {some} of the parts with a kickboard. What fraction of the lane does {A.he} swim with a kickboard?"
    - "A swimming lesson has {whole} parts of equal length. {A} has finished {some} of them. What fraction of the lesson is over?"
  pieces-of-a-disk:
    - "{A.s} swim ring has {whole} equal sections, and {some} of them {some:is|are} red. What fraction of the ring is red?"
    - "A round swimming pool is roped into {whole} equal sections. Beginners swim in {some} of them. What fraction of the pool do beginners use?"
    - "The cover of a round swimming pool has {whole} equal panels. A lifeguard takes off {some} of them. What fraction of the cover is taken off?"
  parts-of-a-kind:
    - "A swimming pool has {whole} equal lanes. The swim team uses {some} of them. What fraction of the pool does the team use?"
    - "{A.s} swim has {whole} equal laps. {A.he} does the backstroke for {some} of them. What fraction of the swim is backstroke?"
    - "A swimming pool's lane rope has {whole} equal sections, and {some} of them {some:is|are} blue. What fraction of the rope is blue?"
trains:
  roles:
    cord:
      - {scene: build a model railroad, stuff: track, use_a: for a bridge, use_b: for a tunnel}
      - {scene: put lights on a model railroad, stuff: wire, use_a: for the train signals, use_b: for the station}
  parts-done:
    - "Stations split a train's route into {whole} equal parts. The train has traveled {some} of them. What fraction of the route has it traveled?"
    - "A railroad bridge has {whole} equal sections. Workers have laid track on {some} of them. What fraction of the bridge has track?"
    - "A boxcar on a freight train has {whole} equal sections. The crew has loaded {some} of them. What fraction of the boxcar is loaded?"
  pieces-of-a-disk:
    - "{A.s} toy train runs on a circle of track made of {whole} equal pieces. The train has gone over {some} of them. What fraction of the circle has it gone around?"
    - "Spokes divide a steam engine's wheel into {whole} equal parts. A railroad worker has polished {some} of them. What fraction of the wheel is polished?"
    - "A round track for a model train has {whole} equal pieces, and {some} of them {some:is|are} inside a tunnel. What fraction of the track is inside the tunnel?"
  parts-of-a-kind:
    - "A train is made of {whole} cars of equal size. Of these, {some} {some:carries|carry} coal. What fraction of the train carries coal?"
    - "A train's route has {whole} parts of equal length, and {some} of them {some:is|are} in the mountains. What fraction of the route is in the mountains?"
    - "A train car is divided into {whole} equal sections. Of these, {some} {some:is|are} for sleeping. What fraction of the car is for sleeping?"
video games:
  roles:
    cord:
      - {scene: craft tools in a video game, stuff: rope, use_a: to make a ladder, use_b: to make a net}
      - {scene: craft tools in a video game, stuff: vine, use_a: to make a trap, use_b: to make a bow}
  parts-done:
    - "A video game level has {whole} parts of equal length. {A} has beaten {some} of them. What fraction of the level has {A.he} beaten?"
    - "A video game's loading bar has {whole} equal parts, and {some} of them {some:is|are} filled. What fraction of the bar is filled?"
    - "The map in a video game has {whole} equal zones. {A} has explored {some} of them. What fraction of the map has {A.he} explored?"
  pieces-of-a-disk:
    - "In a video game, {A.s} power meter is a circle with {whole} equal parts. Now {some} of them {some:is|are} lit. What fraction of the meter is lit?"
    - "In a video game, a magic coin is broken into {whole} equal pieces. {A} has collected {some} of them. What fraction of the coin has {A.he} collected?"
    - "In a video game, {A.s} round shield has {whole} equal sections. A dragon knocks out {some} of them. What fraction of the shield is knocked out?"
  parts-of-a-kind:
    - "In a video game, {A.s} health bar has {whole} equal parts. {A.he} loses {some} of them in a battle. What fraction of the bar does {A.he} lose?"
    - "A video game world has {whole} equal zones, and {some} of them {some:is|are} covered in lava. What fraction of the world is covered in lava?"
    - "The track in a racing video game has {whole} equal parts. Of these, {some} {some:gives|give} a speed boost. What fraction of the track gives a speed boost?"
winter:
  roles:
    cord:
      - {scene: sew warm clothes for winter, stuff: fleece, use_a: for scarves, use_b: for hats}
      - {scene: get ready to go sledding, stuff: rope, use_a: to make sled handles, use_b: to tie sleds together}
  parts-done:
    - "A snowy sidewalk has {whole} equal sections. {A} has shoveled {some} of them. What fraction of the sidewalk has {A.he} shoveled?"
    - "Flags split a ski trail into {whole} equal parts. {A} has skied down {some} of them. What fraction of the trail has {A.he} skied?"
    - "{A} marks out the wall of a snow fort in {whole} equal sections and builds {some} of them. What fraction of the wall is built?"
  pieces-of-a-disk:
    - "A round skating rink is divided into {whole} equal sections. Snow covers {some} of them. What fraction of the rink is covered with snow?"
    - "{A.s} snow tube has {whole} equal sections, and {some} of them {some:is|are} blue. What fraction of the tube is blue?"
    - "Skaters divide a frozen pond into {whole} equal parts and sweep the snow off {some} of them. What fraction of the pond do they sweep?"
  parts-of-a-kind:
    - "A snowman's scarf has {whole} equal stripes. Of these, {some} {some:is|are} red. What fraction of the scarf is red?"
    - "A snowy hill is divided into {whole} equal lanes, and {some} of them {some:is|are} for sledding. What fraction of the hill is for sledding?"
    - "On a winter morning, frost covers {some} of a window's {whole} equal panes. What fraction of the window is covered with frost?"
zoo:
  roles:
    cord:
      - {scene: make toys for zoo animals, stuff: rope, use_a: for a monkey's swing, use_b: for a parrot's ladder}
      - {scene: help a zoo's vet, stuff: gauze, use_a: to wrap a zebra's leg, use_b: to wrap a lion's paw}
  parts-done:
    - "A zookeeper divides the elephant yard into {whole} equal parts and cleans {some} of them. What fraction of the yard is cleaned?"
    - "A zookeeper cuts a bamboo stalk into {whole} equal pieces. A panda eats {some} of them. What fraction of the stalk does the panda eat?"
    - "A zookeeper splits a bale of hay into {whole} equal parts and gives {some} of them to the zebras. What fraction of the bale do the zebras get?"
  pieces-of-a-disk:
    - "A zookeeper cuts a watermelon into {whole} equal slices and feeds {some} of them to a hippo. What fraction of the watermelon does the hippo get?"
    - "A zookeeper cuts an orange into {whole} equal slices. A monkey takes {some} of them. What fraction of the orange does the monkey take?"
    - "A round feeder in a zoo's bird house has {whole} equal sections. Fruit for the parrots fills {some} of them. What fraction of the feeder does fruit fill?"
  parts-of-a-kind:
    - "A zoo's reptile house has {whole} equal sections, and {some} of them {some:is|are} for snakes. What fraction of the reptile house is for snakes?"
    - "A zoo's penguin habitat has {whole} equal parts. Water covers {some} of them. What fraction of the habitat does water cover?"
    - "The lion yard at a zoo has {whole} equal parts. Of these, {some} {some:is|are} in the shade. What fraction of the yard is in the shade?"

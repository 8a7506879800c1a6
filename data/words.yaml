# What words do in the name of an object, so that "sushi box" can fall back on the recipe of a box
# and "prairie dog" does not fall back on that of a dog. Model-written. Nouns are singular.

# They leave a thing what it is, before or after its noun. So do numbers, single letters, and words
# that end in -ed, -ful, -less, -ous, -ical, -ular or -onal.
adjectives: [
  the, an, my, one, two, three, four, five, six, seven, eight, single, double, triple, twin, big,
  bigger, large, larger, small, smaller, little, tiny, mini, miniature, medium, huge, giant, tall,
  taller, short, shorter, long, longer, low, high, wide, narrow, thick, thin, slim, fat, deep,
  shallow, heavy, compact, oversize, xs, xl, xxl, sm, md, lg, mm, cm, inch, ft, ml, oz, kg, round,
  square, oval, oblong, flat, straight, bent, curvy, wavy, concave, convex, hollow, solid, smooth,
  rough, sharp, blunt, soft, hard, slender, sleek, chunky, vertical, horizontal, red, yellow, green,
  blue, purple, pink, brown, black, white, grey, gray, beige, dark, pale, bright, gold, golden,
  silver, wooden, wood, oak, walnut, teak, mahogany, birch, plywood, metal, metallic, steel,
  stainless, aluminium, aluminum, brass, bronze, copper, chrome, plastic, ceramic, porcelain,
  enamel, terracotta, concrete, granite, leather, wicker, rattan, woven, woollen, velvet,
  transparent, old, new, modern, antique, vintage, retro, classic, ancient, medieval, rustic,
  contemporary, futuristic, fantasy, scifi, steampunk, gothic, baroque, victorian, georgian, roman,
  greek, egyptian, viking, celtic, tuscan, japanese, chinese, asian, indian, african, european,
  american, british, english, french, german, italian, spanish, swedish, scandinavian, nordic,
  russian, simple, basic, plain, fancy, ornate, elegant, decorative, minimal, minimalist, generic,
  standard, common, typical, custom, cheap, luxury, cute, realistic, cartoon, lowpoly, highpoly,
  poly, industrial, commercial, domestic, military, medical, outdoor, indoor, portable, adjustable,
  folding, foldable, electric, electronic, digital, automatic, cordless, wireless, smart, clean,
  dirty, dusty, rusty, mossy, shiny, polished, brushed, ribbed, worn, broken, empty, full, open,
  shut, lit, unlit, fresh, ripe, raw, rotten, whole, dead, young, adult, male, female, wild,
  standing, sitting, lying, walking, running, sleeping, left, right, lod, lp, hp, var, variant,
  version, alt, type, style, final, copy, model, prop, asset, geo, static, obj, fbx, glb, gltf, stl,
  ply]

# Harmless before any noun, but last in a name they are the thing itself: "toilet paper".
harmless_nouns: [
  stone, marble, brick, clay, glass, crystal, iron, cast, wrought, tin, wire, mesh, cardboard,
  rubber, foam, fabric, cloth, canvas, cotton, wool, straw, bamboo, pine, timber, manual, upright,
  orange, toy, plush, designer, heritage, period, art, deco, sci, fi, duty, size, hi, lo, home,
  household, office, kitchen, bathroom, bedroom, dining, living, room, garden, patio, park, school,
  classroom, hospital, hotel, restaurant, cafe, shop, workshop, warehouse, farm, lab, laboratory,
  camping, travel, army, pirate, kid, kids, children, mens, womens]

# After one of these, the shape is no longer that of the noun alone.
changing_words: [
  half, halved, quarter, part, partial, piece, fragment, crushed, flattened, crumpled, shattered,
  smashed, melted, shredded, chopped, diced, grated, mashed, scrambled, fried, disassembled,
  exploded, unfolded, stacked, piled, deflated, in, on, under, no, not, non]

# "A pair of shoes" is drawn as a shoe.
collections: [pair, model, kind, type, scan, replica]

# These keep their meaning after any qualifier that `senses` does not list. So does every name of
# two or more words. Any other noun takes only harmless words, its recipe's keywords and variant
# names, and its `senses`.
open_heads: [
  airplane, antler, anvil, arch, architrave, archway, armchair, awl, awning, axe, backpack, bag,
  ball, balloon, baluster, balustrade, banner, barn, barrel, barricade, barrier, basket, bathtub,
  battery, beam, bearing, bell, bench, bicycle, bike, bin, binoculars, blanket, blender, block,
  boat, bollard, bomb, bone, book, bookcase, bookshelf, boomerang, boot, bottle, boulder, bowl, box,
  bracelet, bracket, branch, bread, brick, bridge, briefcase, broom, brush, bucket, buckle,
  building, bun, buoy, burger, bus, bush, bushing, cabinet, cactus, cake, calculator, camera, can,
  candle, candlestick, canister, cannon, canoe, card, carpet, carton, case, cask, caster, castle,
  cauldron, chainsaw, chair, chandelier, charger, chimney, chisel, church, clamp, cleaver,
  clipboard, clock, coaster, coffin, coin, colander, column, cone, container, conveyor, cookie,
  cooler, corbel, cork, cornice, cottage, couch, counter, coupling, crate, crayon, crossbow, crutch,
  cube, cup, cupboard, cupcake, curtain, cushion, cylinder, dagger, decanter, desk, dice, disc,
  dish, dishwasher, dispenser, doll, dome, donut, door, drawer, dress, dresser, drone, duct,
  dustbin, earring, engine, envelope, eraser, excavator, faucet, feather, fence, finial, fireplace,
  flag, flange, flashlight, flask, folder, forklift, fountain, frame, freezer, fridge, gasket, gate,
  gazebo, gemstone, girder, glove, goblet, goggles, grate, grater, gravestone, grenade, guardrail,
  guitar, hammer, hamper, handbag, handle, handrail, hat, hatchet, headphones, heap, heater,
  helicopter, helmet, hinge, hoe, holder, hook, hose, hut, jacket, jar, jug, kayak, keg, kerb,
  kettle, knife, knob, ladder, ladle, lamp, lampshade, lantern, laptop, latch, leaf, lectern, lid,
  locker, locomotive, log, mace, mailbox, mallet, mask, mat, mattress, medal, microphone,
  microscope, mirror, molding, mop, motor, motorcycle, moulding, mug, mushroom, necklace, nozzle,
  obelisk, ottoman, oven, packet, padlock, pail, paintbrush, pallet, pan, panel, paver, pedestal,
  peeler, pen, pendant, pergola, piano, pie, pile, pillar, pillow, pistol, pitcher, pizza, plank,
  planter, pliers, plinth, podium, pole, post, pot, printer, projector, propeller, pulley, rack,
  racket, radiator, radio, rail, railing, rake, ramp, refrigerator, revolver, rifle, rivet, rod,
  roof, rope, rug, sack, sandal, sandwich, saucepan, sausage, saw, scissors, sconce, scoop, screw,
  screwdriver, scythe, shackle, shaft, sharpener, shears, shed, shelf, shelving, shield, ship,
  shirt, shoe, shotgun, shovel, shuriken, sickle, sideboard, sign, signpost, sink, skateboard,
  skirt, slab, slice, slipper, sock, sofa, spade, spanner, spatula, speaker, spear, sphere, sponge,
  spool, spoon, sprocket, staircase, stairs, stand, stapler, statue, steak, stool, stove, strainer,
  stump, submarine, suitcase, sword, syringe, table, tag, teapot, telephone, television, temple,
  tent, throne, tile, tin, toaster, toilet, tombstone, tongs, toolbox, toothbrush, towel, tower,
  tractor, trailer, tray, tree, trellis, tripod, trophy, trousers, trowel, truck, truss, tube,
  typewriter, umbrella, valve, van, vase, vent, vial, wagon, wall, wallet, wand, wardrobe,
  wastebasket, wedge, wheelbarrow, whisk, whistle, winch, window, workbench, wreath, wrench]

# Lists that `senses` uses, as $name.
groups:
  animals: [
    animal, antelope, bison, buffalo, bull, cow, demon, devil, dragon, goat, ox, ram, rhino,
  unicorn]
  drinks: [
    ale, beer, beverage, brandy, cider, cocktail, coffee, coke, cola, drink, gin, juice, lager,
    lemonade, liquor, milk, pop, rum, sake, scotch, soda, tea, tequila, vodka, water, whiskey,
  whisky]
  containers: [
    bottle, flask, jar, jug, tube, can, canister, tank, fuel, gas, oil, pipe, valve, radiator]
  materials: [
    wood, wooden, metal, steel, iron, aluminium, aluminum, brass, copper, plastic, rubber, foam]
  fluids: [
    air, chemical, diesel, fuel, gas, helium, oil, oxygen, petrol, propane, scuba, storage, water]
  vehicles: [bicycle, bike, bus, car, motorcycle, tractor, truck, van, wagon]
  surfaces: [ceiling, floor, wall, desk, table]

# For a noun of several meanings: the recipes that it can stand for, or `nothing`, each with the
# qualifiers that say so.
senses:
  airplane: {nothing: [paper]}
  arch: {nothing: [dental, foot, wheel]}
  axe: {nothing: [pole]}
  bag: {nothing: [air, body, sleeping, piping, tea, wind]}
  ball: {nothing: [bowling, debutante, masquerade, rugby]}
  bar: {
    ingot: [gold, silver, platinum, copper, bullion],
    chocolate bar: [candy, energy, granola, protein]}
  barrel: {nothing: [cannon, gun, lens, lock, pen, pistol, rifle, shotgun, syringe, tank]}
  basket: {nothing: [ski]}
  bat: {baseball bat: [$materials, softball, spiked], bat: [fruit, vampire, flying]}
  battery: {nothing: [artillery, gun, missile]}
  beam: {nothing: [laser, light, sun, tractor]}
  bed: {
    bed: [canopy, child, guest, hotel, king, platform, poster, queen, sleigh],
    nothing: [flat, garden, raised, stone]}
  bell: {nothing: [bar, blue, dumb]}
  belt: {belt: [utility, tool, waist, karate], nothing: [rubber, industrial]}
  block: {nothing: [city, engine, road, sun, tower, pulley]}
  boat: {nothing: [gravy, sauce, paper, u]}
  bolt: {bolt: [anchor, eye, head, machine, stud], nothing: [cloth, dead, fabric]}
  bomb: {nothing: [bath, glitter, smoke]}
  bone: {nothing: [back, fish, herring, hip, jaw, wish]}
  book: {nothing: [match]}
  boot: {nothing: [car, gear, wheel]}
  bottle: {nothing: [klein, blue]}
  bow: {bow: [archery, compound, hunting, recurve, elven], nothing: [red, pink, velvet, fabric]}
  bowl: {nothing: [dust, pipe, super, toilet]}
  box: {nothing: [boom, call, juke, phone, sand, sentry, signal, telephone, voice]}
  brick: {nothing: [lego]}
  bridge: {nothing: [dental, guitar, ship, violin]}
  brush: {nothing: [air, sage]}
  bucket: {nothing: [backhoe, digger, excavator, loader]}
  bun: {nothing: [hair, man]}
  cake: {nothing: [urinal, yellow]}
  can: {
    bin: [rubbish, waste],
    soda can: [beer, coke, cola, drink, pop],
    nothing: [fuel, gas, jerry, milk]}
  cap: {
    bottle cap: [bottle, beer, soda],
    cap: [$containers, post, pen],
    nothing: [flat, wool, woollen]}
  car: {
    car: [classic, compact, concept, family, muscle, patrol, police, race, racing, rally, sport],
    nothing: [dining, sleeping]}
  card: {nothing: [graphics, sound, video, network]}
  case: {nothing: [book, bullet, cartridge, cupcake, muffin, phone, pillow, shell, stair]}
  castle: {nothing: [bouncy, chess]}
  cat: {cat: [alley, kitty, persian, siamese, stray, tabby]}
  chain: {chain: [anchor, link, steel, tow]}
  chair: {nothing: [lift, rail]}
  cheese: {cheese: [cheddar, gouda, swiss]}
  club: {club: [war, troll, caveman], nothing: [school, indian]}
  column: {nothing: [spinal, steering, vertebral]}
  cone: {nothing: [fir, pine, snow]}
  counter: {nothing: [geiger, rev, tally, game, step]}
  cup: {nothing: [suction, world]}
  disc: {nothing: [spinal]}
  dish: {nothing: [radar, radio, satellite]}
  disk: {nothing: [hard]}
  dog: {dog: [guard, guide, hound, hunting, police, puppy, shepherd, sled, stray]}
  door: {nothing: [$vehicles, cat, dog, trap]}
  drill: {drill: [hand, impact, percussion, rotary]}
  drum: {oil drum: [$fluids, metal, plastic, toxic, waste], drum: [bongo, conga, tom, war]}
  egg: {egg: [bird, chicken, dinosaur, dragon, duck, goose, hen, ostrich, quail]}
  engine: {nothing: [fire, search, siege, traction]}
  fan: {fan: [$surfaces, box, cooling, stand], nothing: [folding, japanese, chinese, bamboo]}
  fish: {fish: [clown, gold, koi, reef, river, salmon, trout, tuna], nothing: [silver]}
  flower: {flower: [daisy, lily, lotus, rose, tulip, wild]}
  fork: {fork: [cake, carving, dessert, dinner, fish, salad, serving, table]}
  frame: {nothing: [$vehicles, bed, climbing, eyeglass, glasses, main, spectacle, walking]}
  gate: {nothing: [logic, tail]}
  gear: {gear: [bevel, clock, drive, pinion], nothing: [camping, army, military, outdoor, travel]}
  glass: {drinking glass: [$drinks, highball, shot, tumbler], nothing: [broken, stained]}
  gun: {gun: [blaster, hand, laser, plasma, squirt, water]}
  hammer: {nothing: [jack, piano]}
  hand: {hand: [monster, robot, skeleton, zombie]}
  heart: {nothing: [anatomical, realistic, medical]}
  horn: {horn: [$animals], nothing: [brass, english, french]}
  horse: {horse: [cart, draft, race, war], nothing: [wooden]}
  house: {
    house: [beach, country, family, farm, ranch, suburban, town, village],
    nothing: [glass, green]}
  iron: {iron: [clothes, laundry], nothing: [cast, wrought, raw]}
  key: {key: [cabinet, dungeon, house, lock, padlock, treasure], nothing: [black, white]}
  keyboard: {keyboard: [gaming, pc, mechanical], synthesizer: [music, musical, piano]}
  leaf: {nothing: [door, gold, table]}
  light: {light: [$surfaces, bedside, night, porch, reading, strip]}
  log: {nothing: [captain, ship]}
  mouse: {
    computer mouse: [optical, pc, usb],
    nothing: [brown, cartoon, cute, dead, grey, gray, house, lab, little, plush, sitting,
      standing, toy, white, wild]}
  nut: {nut: [cap, castle, dome, flange, hexagon, lock, lug, wheel], nothing: [fresh, raw, pine]}
  pan: {nothing: [bed, oil, toilet]}
  peg: {peg: [coat, tuning, wall]}
  pen: {nothing: [animal, cattle, chicken, goat, pig, play, sheep]}
  phone: {phone: [$surfaces, landline], nothing: [smart]}
  piano: {nothing: [thumb]}
  pipe: {pipe: [$fluids, drain, drainage, plumbing, pvc, sewer, steam], nothing: [clay, wooden]}
  plane: {
    airplane: [bomber, cargo, fighter, jet, passenger, propeller, stunt, war],
    hand plane: [bench, carpenter, jack, smoothing, wood],
    nothing: [flat, inclined]}
  plant: {
    plant: [aloe, desert, fern, house, jungle, pot, snake, spider, succulent],
    nothing: [chemical, industrial, concrete, steel]}
  plate: {
    plate: [bread, cake, dessert, food, fruit, salad, serving, soup],
    nothing: [brass, bronze, iron, metal, steel]}
  plug: {plug: [mains, power], nothing: [rubber]}
  pole: {nothing: [north, south, tad, totem]}
  post: {nothing: [command, guard, trading, out]}
  pot: {nothing: [jack]}
  rack: {nothing: [lamb, rib, torture]}
  ring: {ring: [diamond, finger, gem, magic, ruby, signet], nothing: [rubber, stone]}
  rock: {rock: [cliff, desert, lava, moon, river, volcanic]}
  rod: {nothing: [hot]}
  roll: {paper towel: [kitchen], roll: [carpet, film, foil, wallpaper, wrap]}
  roof: {nothing: [$vehicles, sun]}
  saw: {nothing: [band, buzz, jig, power, reciprocating, scroll, see]}
  screw: {nothing: [archimedes]}
  shaft: {nothing: [elevator, lift, mine]}
  shelf: {nothing: [ice]}
  ship: {nothing: [air, alien, rocket, space, star]}
  shoe: {nothing: [brake, hot, snow]}
  shovel: {nothing: [power, steam]}
  sink: {nothing: [heat]}
  slice: {nothing: [fish]}
  sock: {nothing: [wind]}
  spade: {nothing: [card]}
  speaker: {nothing: [public]}
  spring: {spring: [compression, suspension, tension], nothing: [garden]}
  stand: {
    nothing: [band, concession, dog, food, fruit, grand, hand, lemonade, market, news, taxi,
      witness]}
  star: {shuriken: [ninja, throwing], star: [christmas, sheriff]}
  stone: {rock: [field, river, stepping]}
  stool: {nothing: [toad]}
  table: {nothing: [contents, periodic, times, water]}
  tablet: {tablet: [android, drawing, graphics], nothing: [ancient, clay, medical, stone, white]}
  tank: {tank: [war], nothing: [$materials, concrete, glass, industrial, stainless]}
  tap: {faucet: [basin, bath, mixer, sink, water]}
  tie: {nothing: [plastic, wire, wooden, wood, concrete]}
  tin: {baking pan: [baking, bread, loaf, pie, roasting, tart]}
  toilet: {nothing: [portable]}
  tower: {nothing: [cat]}
  train: {train: [bullet, cargo, freight, passenger, steam, subway]}
  tree: {nothing: [axle, boot, cat, family, hall, mug, shoe]}
  truck: {nothing: [hand, pallet, sack, skateboard]}
  tube: {nothing: [inner, vacuum]}
  wand: {nothing: [bubble, steam]}
  water bottle: {nothing: [hot]}
  wheel: {wheel: [$vehicles, cart, skateboard, spare]}

# What words do in the name of an object, so that "sushi box" can fall back on the recipe of a box
# and "prairie dog" does not fall back on that of a dog. Model-written. Nouns are singular.

# They leave a thing what it is, before or after its noun. So do numbers, single letters, and words
# that end in -ed, -ful, -less, -ous, -ical, -ular or -onal.
adjectives: [
  the, an, my, one, two, three, four, five, six, seven, eight, single, double, triple, twin,
  big, bigger, large, larger, small, smaller, little, tiny, mini, miniature, medium, huge, giant,
  tall, taller, short, shorter, long, longer, low, high, wide, narrow, thick, thin, slim, fat, deep,
  shallow, heavy, compact, oversize, xs, xl, xxl, sm, md, lg, mm, cm, inch, ft, ml, oz, kg,
  round, square, oval, oblong, flat, straight, bent, curvy, wavy, concave, convex, hollow, solid,
  smooth, rough, sharp, blunt, soft, hard, slender, sleek, chunky, vertical, horizontal,
  red, yellow, green, blue, purple, pink, brown, black, white, grey, gray, beige, dark, pale, bright,
  golden, wooden, wood, oak, walnut, teak, mahogany, birch, plywood, metal, metallic, steel,
  stainless, aluminium, aluminum, brass, bronze, copper, chrome, plastic, ceramic, porcelain, enamel,
  terracotta, concrete, granite, leather, wicker, rattan, woven, woollen, velvet, transparent,
  old, new, modern, antique, vintage, retro, classic, ancient, medieval, rustic, contemporary,
  futuristic, fantasy, scifi, steampunk, gothic, baroque, victorian, georgian, roman, greek,
  egyptian, viking, celtic, tuscan, japanese, chinese, asian, indian, african, european, american,
  british, english, french, german, italian, spanish, swedish, scandinavian, nordic, russian,
  simple, basic, plain, fancy, ornate, elegant, decorative, minimal, minimalist, generic, standard,
  common, typical, custom, cheap, luxury, cute, realistic, cartoon, lowpoly, highpoly, poly,
  industrial, commercial, domestic, military, medical, outdoor, indoor, portable, adjustable,
  folding, foldable, electric, electronic, digital, automatic, cordless, wireless, smart,
  clean, dirty, dusty, rusty, mossy, shiny, polished, brushed, ribbed, worn, broken, empty, full, open, shut, lit, unlit,
  fresh, ripe, raw, rotten, whole, dead, young, adult, male, female, wild,
  standing, sitting, lying, walking, running, sleeping, left, right,
  lod, lp, hp, var, variant, version, alt, type, style, final, copy, model, prop, asset, geo, static,
  obj, fbx, glb, gltf, stl, ply]

# Harmless before any noun, but last in a name they are the thing itself: "toilet paper".
harmless_nouns: [
  stone, marble, brick, clay, glass, crystal, iron, cast, wrought, gold, silver, tin, wire, mesh,
  paper, cardboard, rubber, foam, fabric, cloth, canvas, cotton, wool, straw, bamboo, pine, timber,
  manual, upright, orange, toy, plush, designer, heritage, period, art, deco, sci, fi, duty, size, hi, lo,
  home, household, office, kitchen, bathroom, bedroom, dining, living, room, garden, patio, park,
  school, classroom, hospital, hotel, restaurant, cafe, shop, workshop, warehouse, farm, lab,
  laboratory, camping, travel, army, pirate, kid, kids, children, mens, womens]

# After one of these, the shape is no longer that of the noun alone.
spoilers: [
  half, halved, quarter, part, partial, piece, fragment, crushed, flattened, crumpled, shattered,
  smashed, melted, shredded, chopped, diced, grated, mashed, scrambled, fried, disassembled,
  exploded, unfolded, stacked, piled, deflated, in, on, under, no, not, non]

# "A pair of shoes" is drawn as a shoe.
collections: [pair, model, kind, type, scan, replica]

# These keep their meaning after any qualifier that `senses` does not list. So does every name of two
# or more words. Any other noun takes only harmless words, its recipe's keywords and variant names,
# and its `senses`.
open_heads: [
  bag, backpack, barrel, basket, bin, bottle, bowl, box, briefcase, bucket, can, canister, carton,
  case, cask, cauldron, container, crate, cup, decanter, dish, dispenser, goblet, hamper, handbag,
  jar, jug, keg, kettle, lid, mug, packet, pail, pallet, pan, pitcher, planter, pot, sack, saucepan,
  suitcase, teapot, tin, toolbox, tray, tube, urn, vase, wastebasket,
  armchair, bench, bookcase, bookshelf, cabinet, chair, couch, counter, cupboard, desk, drawer,
  dresser, locker, ottoman, rack, shelf, shelving, sideboard, sofa, stool, table, wardrobe, workbench,
  blanket, candle, candlestick, chandelier, clock, curtain, cushion, lamp, lampshade, lantern, mat,
  mattress, mirror, pillow, rug, sconce, towel, sink, faucet, bathtub, toilet, stove, oven, fridge,
  refrigerator, freezer, heater, radiator, fireplace,
  holder, stand, pedestal, plinth, bracket, handle, knob, hinge, latch, hook, rail, handrail,
  frame, rod, shaft, pole, post, pillar, column, beam, girder, panel, plaque, sign, banner, poster,
  flag, tag, card, tile, block, slab, brick, plank, wedge, cube, cylinder, sphere, disc, dome, cone,
  ball, slice, arch, archway, door, gate, window, fence, railing, barrier, bollard, stairs, staircase,
  ladder, awning, trellis, grate, vent, drain, chimney, fountain, statue, tent, building, tower,
  axe, hatchet, hammer, mallet, knife, dagger, sword, spear, mace, shield, rifle, pistol, shotgun,
  revolver, grenade, chisel, clamp, pliers, tongs, wrench, spanner, screwdriver, scissors, shears, saw,
  shovel, spade, rake, hoe, trowel, scythe, sickle, broom, brush, paintbrush, mop, sponge, spoon, ladle,
  spatula, scoop, whisk, strainer, grater, peeler, funnel, screw, valve, pulley, bearing, flange,
  propeller, battery, charger, buckle, cork, pen, envelope, folder, book, coin, medal, trophy,
  camera, microphone, speaker, printer, projector, radio, television, laptop, telephone, headphones,
  hat, helmet, mask, goggles, boot, shoe, sandal, slipper, glove, sock, jacket, shirt, dress, skirt,
  trousers, necklace, bracelet, earring, pendant, umbrella,
  airplane, helicopter, drone, boat, ship, bus, truck, van, tractor, bicycle, motorcycle, cart,
  guitar, piano, bell, whistle, racket, balloon, doll, dice,
  cake, cupcake, pie, pizza, sandwich, burger, cookie, donut, steak, sausage, mushroom, tree, leaf]

# Lists that `senses` uses, as $name.
groups:
  drinks: [
    ale, beer, beverage, brandy, cider, cocktail, coffee, coke, cola, drink, gin, juice, lager,
    lemonade, liquor, milk, pop, rum, sake, scotch, soda, tea, tequila, vodka, water, whiskey, whisky]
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
  bar: {ingot: [gold, silver, platinum, copper, bullion], chocolate bar: [candy, energy, granola, protein]}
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
  book: {nothing: [match]}
  boot: {nothing: [car, gear, wheel]}
  bottle: {nothing: [klein, blue]}
  bow: {bow: [archery, compound, hunting, recurve, elven], nothing: [red, pink, velvet, fabric]}
  bowl: {nothing: [dust, pipe, super, toilet]}
  box: {nothing: [boom, call, juke, phone, sand, sentry, signal, telephone, voice]}
  brick: {nothing: [lego]}
  brush: {nothing: [air, sage]}
  bucket: {nothing: [backhoe, digger, excavator, loader]}
  cake: {nothing: [urinal, yellow]}
  can: {bin: [rubbish, waste], soda can: [beer, coke, cola, drink, pop], nothing: [fuel, gas, jerry, milk]}
  cap: {bottle cap: [bottle, beer, soda], cap: [$containers, post, pen], nothing: [flat, wool, woollen]}
  car: {
    car: [classic, compact, concept, family, muscle, patrol, police, race, racing, rally, sport],
    nothing: [dining, sleeping]}
  card: {nothing: [graphics, sound, video, network]}
  case: {nothing: [book, bullet, cartridge, cupcake, muffin, phone, pillow, shell, stair]}
  cat: {cat: [alley, kitty, persian, siamese, stray, tabby]}
  chair: {nothing: [lift, rail]}
  cheese: {cheese: [cheddar, gouda, swiss]}
  club: {club: [war, troll, caveman], nothing: [school, indian]}
  column: {nothing: [spinal, steering, vertebral]}
  cone: {nothing: [fir, pine, snow]}
  counter: {nothing: [geiger, rev, tally, game, step]}
  cup: {nothing: [suction, world]}
  disc: {nothing: [spinal]}
  disk: {nothing: [hard]}
  dish: {nothing: [radar, radio, satellite]}
  dog: {dog: [guard, guide, hound, hunting, police, puppy, shepherd, sled, stray]}
  door: {nothing: [$vehicles, cat, dog, trap]}
  drill: {drill: [hand, impact, percussion, rotary]}
  drum: {oil drum: [$fluids, metal, plastic, toxic, waste], drum: [bongo, conga, tom, war]}
  egg: {egg: [bird, chicken, dinosaur, dragon, duck, goose, hen, ostrich, quail]}
  fan: {fan: [$surfaces, box, cooling, stand], nothing: [paper, folding, japanese, chinese, bamboo]}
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
  horse: {horse: [cart, draft, race, war], nothing: [wooden]}
  house: {house: [beach, country, family, farm, ranch, suburban, town, village], nothing: [glass, green]}
  iron: {iron: [clothes, laundry], nothing: [cast, wrought, raw]}
  key: {key: [cabinet, dungeon, house, lock, padlock, treasure], nothing: [black, white]}
  keyboard: {keyboard: [gaming, pc, mechanical], synthesizer: [music, musical, piano]}
  leaf: {nothing: [door, gold, table]}
  light: {light: [$surfaces, bedside, night, porch, reading, strip]}
  mouse: {computer mouse: [optical, pc, usb], nothing: [
    brown, cartoon, cute, dead, grey, gray, house, lab, little, plush, sitting, standing, toy, wild]}
  nut: {nut: [cap, castle, dome, flange, hexagon, lock, lug, wheel], nothing: [fresh, raw, pine]}
  pan: {nothing: [bed, oil, toilet]}
  pen: {nothing: [animal, cattle, chicken, goat, pig, play, sheep]}
  phone: {phone: [$surfaces, landline], nothing: [smart]}
  piano: {nothing: [thumb]}
  pipe: {pipe: [$fluids, drain, drainage, plumbing, pvc, sewer, steam], nothing: [clay, wooden]}
  plane: {
    airplane: [bomber, cargo, fighter, jet, passenger, propeller, stunt, war],
    hand plane: [bench, carpenter, jack, smoothing, wood],
    nothing: [paper, flat, inclined]}
  plant: {plant: [aloe, desert, fern, house, jungle, pot, snake, spider, succulent], nothing: [
    chemical, industrial, concrete, steel]}
  plate: {
    plate: [bread, cake, dessert, food, fruit, salad, serving, soup],
    nothing: [brass, bronze, iron, metal, steel]}
  plug: {plug: [mains, power], nothing: [rubber]}
  pole: {nothing: [north, south, tad, totem]}
  post: {nothing: [command, guard, trading, out]}
  pot: {nothing: [jack]}
  rack: {nothing: [lamb, rib, torture]}
  ring: {ring: [diamond, finger, gem, magic, ruby, signet], nothing: [rubber, stone]}
  rod: {nothing: [connecting, hot]}
  roll: {paper towel: [kitchen], roll: [carpet, film, foil, wallpaper, wrap]}
  saw: {nothing: [band, buzz, jig, power, reciprocating, scroll, see]}
  screw: {nothing: [archimedes]}
  shaft: {nothing: [elevator, lift, mine]}
  shelf: {nothing: [ice]}
  ship: {nothing: [air, alien, rocket, space, star]}
  shoe: {nothing: [brake, hot, snow]}
  sink: {nothing: [heat]}
  slice: {nothing: [fish]}
  sock: {nothing: [wind]}
  spade: {nothing: [card]}
  speaker: {nothing: [public]}
  spring: {spring: [compression, suspension, tension], nothing: [garden]}
  stand: {nothing: [
    band, concession, dog, food, fruit, grand, hand, lemonade, market, news, taxi, witness]}
  star: {shuriken: [ninja, throwing], star: [christmas, sheriff]}
  stool: {nothing: [toad]}
  table: {nothing: [contents, periodic, times, water]}
  tablet: {tablet: [android, drawing, graphics], nothing: [ancient, clay, medical, stone, white]}
  tank: {tank: [war], nothing: [glass, industrial, plastic, stainless]}
  tap: {faucet: [basin, bath, mixer, sink, water]}
  tie: {nothing: [plastic, wire, wooden, wood, concrete]}
  tin: {baking pan: [baking, bread, loaf, pie, roasting, tart]}
  toilet: {nothing: [portable]}
  tower: {nothing: [cat]}
  train: {train: [bullet, cargo, freight, passenger, steam, subway]}
  tree: {nothing: [axle, boot, cat, family, hall, mug, shoe]}
  truck: {nothing: [hand, pallet, sack, skateboard]}
  tube: {nothing: [inner, vacuum]}
  water bottle: {nothing: [hot]}
  wheel: {wheel: [$vehicles, cart, skateboard, spare]}

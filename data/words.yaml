# What words do in the name of an object, so that "cereal box" can fall back on the recipe of a box
# and "sea horse" does not fall back on that of a horse. Model-written. Nouns are singular.

# They leave a thing what it is, before or after its noun. So do numbers, single letters, and words
# that end in -ed, -ful, -less, -ous, -ical, -ular or -onal.
adjectives: [
  the, an, my, one, two, three, four, five, six, seven, eight, single, double, triple, twin,
  big, bigger, large, larger, small, smaller, little, tiny, mini, miniature, medium, huge, giant,
  tall, taller, short, shorter, long, longer, low, high, wide, narrow, thick, thin, slim, fat, deep,
  shallow, heavy, compact, oversize, xs, xl, xxl, sm, md, lg, mm, cm, inch, ft, ml, oz, kg,
  round, square, oval, oblong, flat, straight, bent, curvy, wavy, concave, convex, hollow, solid,
  smooth, rough, sharp, blunt, soft, hard, slender, sleek, chunky, upright, vertical, horizontal,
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
  folding, foldable, electric, electronic, digital, manual, automatic, cordless, wireless, smart,
  clean, dirty, dusty, rusty, mossy, shiny, worn, broken, empty, full, open, shut, lit, unlit,
  fresh, ripe, raw, rotten, whole, dead, young, adult, male, female, wild,
  standing, sitting, lying, walking, running, sleeping, left, right,
  lod, lp, hp, var, variant, version, alt, type, style, final, copy, model, prop, asset, geo, static,
  obj, fbx, glb, gltf, stl, ply]

# Harmless before any noun, but last in a name they are the thing itself: "toilet paper".
harmless_nouns: [
  stone, marble, brick, clay, glass, crystal, iron, cast, wrought, gold, silver, tin, wire, mesh,
  paper, cardboard, rubber, foam, fabric, cloth, canvas, cotton, wool, straw, bamboo, pine, timber,
  orange, light, toy, plush, designer, heritage, period, art, deco, sci, fi, duty, size, hi, lo,
  home, household, office, kitchen, bathroom, bedroom, dining, living, room, garden, patio, park,
  school, classroom, hospital, hotel, restaurant, cafe, shop, workshop, warehouse, farm, lab,
  laboratory, camping, travel, army, pirate, kid, kids, children, mens, womens]

# With one of these, the shape is no longer that of its noun.
spoilers: [
  half, halved, quarter, part, partial, piece, fragment, crushed, flattened, crumpled, shattered,
  smashed, melted, shredded, chopped, diced, grated, mashed, scrambled, fried, disassembled,
  exploded, unfolded, stacked, piled, deflated, no, not, non]

# "A pair of shoes" is drawn as a shoe.
collections: [pair, model, kind, type, scan, replica]

# These keep their shape after any noun, apart from the idioms below. So does every name of two or
# more words. Any other noun takes only harmless words, its recipe's variants, and its senses.
open_heads: [box, bottle, bowl, table, chair, tray, jar, bench]

groups:
  drinks: [
    beer, ale, cider, wine, champagne, whisky, whiskey, brandy, gin, rum, vodka, liquor, cocktail,
    soda, cola, coke, pop, lemonade, juice, water, milk, tea, coffee, drink, beverage]

# For a noun of several meanings: each recipe that it can stand for, and the qualifiers that say so.
senses: {}

# Not what their last word says, whatever comes before.
idioms: [hot dog]

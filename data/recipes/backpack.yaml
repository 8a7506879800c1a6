name: backpack
aliases: [rucksack, knapsack]
parent: bag
keywords: [school bag, hiking, travel, straps, daypack]
description: A rounded upright bag with a front pocket and two shoulder straps behind.
sizes: {w: 0.28..0.35, d: 0.15..0.21, h: 0.4..0.5}
define:
  straps:
    - {tube: [[0.15*w, 0.3*d, 0.9*h], [0.25*w, d/2 + 0.07, 0.76*h], [0.33*w, d/2 + 0.08, 0.4*h], [0.38*w, 0.4*d, 0.08*h]], radius: [0.03, 0.03, 0.012], flatten: [1, 0.3, 0.4], smooth: true, mirror: x}
    - {ring: 0.035, radius: 0.006, sweep: 180, turn: [90, 0, 0], at: [0, 0.15*d, 0.98*h]}
  pocket: [{box: [0.75*w, 0.11, [0.06*h, h*(0.42..0.62)]], round: 0.035, at: [0, -0.48*d, 0]}]
  sides: [{box: [0.09, 0.6*d, [0.08*h, 0.45*h]], round: 0.03, at: [w/2, 0, 0], mirror: x}]
  flapped: [{box: [w, d, [0, 0.92*h]], round: 0.05, taper: 0.92}, {box: [w, 1.12*d, [0.74*h, h]], round: 0.045}]
variants:
  school: {weight: 3, parts: [{box: [w, d, [0, 0.65*h]], round: 0.045}, {ellipsoid: [w, d, [0.2*h, h]], square: 0.3}, {use: pocket}, {use: straps}]}
  flap top: {parts: [{use: flapped}, {use: pocket}, {use: sides}, {use: straps}]}
  laptop: {parts: [{box: [w, d, [0, h]], round: 0.05, taper: [0.9, 0.7]}, {use: pocket, chance: 0.5}, {use: straps}]}
  hiking:
    sizes: {h: 0.6..0.8, d: 0.22..0.28}
    parts: [{use: flapped}, {use: sides}, {use: straps}, {cylinder: [0.15, 0.15, 0.5], turn: [0, 90, 0], at: [0, -0.02, h + 0.06], chance: 0.6}, {ring: 0.14, radius: 0.008, sweep: 180, scale: [1, 1, 4], at: [0, d/2, 0.08]}]
  slouched: {sizes: {d: 0.2..0.26, h: 0.34..0.42}, parts: [{ellipsoid: [1.15*w, 1.1*d, [0, h]], square: 0.35, taper: 0.65}, {use: pocket}, {use: straps}]}

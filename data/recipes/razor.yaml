name: razor
aliases: [shaver]
keywords: [toiletry, shaving, grooming, blade, barber, safety razor]
description: A small blade head across a slim handle, a folding blade, or a stout electric body.
sizes: {l: 0.1..0.13}
variants:
  cartridge:
    weight: 3
    parts: [{tube: [[0, 0, 0], [0.025, 0, 0.014], [l, 0, 0.004]], radius: [0.004, 0.0065, 0.005], smooth: true, ends: round}, {box: [0.015, 0.04, 0.006], round: 0.002, turn: [0, 35, 0]}]
  safety: {weight: 2, parts: [{tube: [[0, 0, 0], [0.75*l, 0, 0]], radius: 0.0055}, {box: [0.008, 0.042, 0.025], round: 0.003}]}
  straight:
    parts: [{tube: [[0, 0, 0], [0.07, 0.006, 0], [0.14, 0, 0]], radius: 0.008, flatten: [1, 1, 0.5], smooth: true, ends: round}, {extrude: [[0.02, 0.004], [-0.12, 0.004], [-0.12, -0.016], [-0.045, -0.016], [-0.04, -0.004]], depth: 0.002, turn: [0, 0, 10..70]}]
  electric:
    parts: [{ellipsoid: [0.05, 0.04, [0, 0.14]], square: 0.4, taper: 1.2}, {turn: [30, 0, 0], at: [0, -0.005, 0.135], parts: [{cylinder: [0.03, 0.03, 0.02], at: [0, 0.016, 0], around: 3}]}]

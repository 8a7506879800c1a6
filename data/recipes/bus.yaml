name: bus
aliases: [omnibus, autobus]
keywords: [vehicle, public transport, road, school bus, double decker, minibus]
description: A long, tall, rounded box with its wheels set well in from the ends.
sizes: {l: 10..12.5, w: 2.4..2.55, h: 2.9..3.2, r: 0.48..0.53, floor: 0.3, front: 2.4, axles: 1, glazed: 0|1}
parts:
  - {box: [w, [0, l], [floor, h]], round: 0.15..0.35, taper: [0.96, 0.98]}
  - {box: [w - 0.35, [-1, l - 0.3], [1.25, 2.5]], cut: true, when: glazed}  # the saloon and windscreen
  - {box: [3, 1.25, [1.35, 2.35]], at: [0, 1.1, 0], to: [0, l - 1.3, 0], repeat: l/1.65, cut: true, when: glazed}
  - {cylinder: [2*r, 2*r, 0.4], turn: [0, 90, 0], at: [w/2 - 0.17, front, r], mirror: x}
  - {cylinder: [2*r, 2*r, 0.55], turn: [0, 90, 0], at: [w/2 - 0.25, 0.73*l, r], step: [0, 1.3, 0], repeat: axles, mirror: x}
  - {box: [0.3, 0.1, 0.4], at: [w/2 + 0.1, 0.15, 2.2], mirror: x}
variants:
  city:
    weight: 3
    parts: [{box: [1.8, 2..4, 0.6], round: 0.15, at: [0, l*(0.3..0.7), h]}]
  touring: {weight: 2, sizes: {l: 12..14, h: 3.5..3.8, axles: 1|2}}
  school:
    sizes: {l: 7..10.5, floor: 0.6, front: -0.5}
    parts: [{box: [2.1, [-1.4, 0.3], [0.6, 1.65]], round: 0.25}]
  double decker: {sizes: {l: 9.5..11.5, h: 4.2..4.4}}
  midibus: {sizes: {l: 6.5..8.5, w: 2.1..2.3, h: 2.6..2.8, r: 0.4, front: 1.3}}

name: dispenser
keywords: [washroom, paper towel dispenser, napkin dispenser, drinks, pump, wall]
description: A container that gives out its contents through a slot, a tap or a pump.
sizes: {w: 0.25..0.32, d: 0.1..0.22, h: 0.25..0.4}
variants:
  paper towel:
    weight: 3
    parts: [{extrude: [[d/2, 0], [-0.2*d, 0], [-d/2, 0.15*h], [-d/2, 0.85*h], [-0.25*d, h], [d/2, h]], plane: yz, depth: w}, {box: [0.7*w, 0.003, [-0.09, 0]], chance: 0.6}]
  wall soap: {weight: 2, parts: [{box: [0.12, 0.1, [0, 0.7*h]], round: 0.02}, {box: [0.08, 0.04, [-0.015, 0.06]], round: 0.008, at: [0, -0.04, 0]}]}
  pump: {weight: 2, parts: [{revolve: [[0.035, 0], [0.035, 0.11], [0.013, 0.125], [0.013, 0.14], [0.005, 0.14], [0.005, 0.17]]}, {tube: [[0, 0.008, 0.17], [0, -0.045, 0.165]], radius: [0.008, 0.004]}]}
  drinks: {parts: [{revolve: [[0.4*w, 0], [0.4*w, 0.85*h], [0.3*w, h], [0.01, 1.04*h], [0.02, 1.1*h]]}, {tube: [[0, 0, 0.06], [0, -0.4*w - 0.04, 0.06], [0, -0.4*w - 0.04, 0.025]], radius: 0.011}]}
  napkin: {parts: [{box: [0.1, 0.12, [0, 0.15..0.19]], round: 0.012}, {box: [0.07, 0.02, [0.03, 0.12]], at: [0, 0.06, 0], mirror: y, cut: true}]}
  jumbo roll: {parts: [{cylinder: [w, w, 0.12], turn: [90, 0, 0]}, {box: [0.4*w, 0.12, [-0.52*w, 0]]}]}

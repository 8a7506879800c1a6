name: rack
keywords: [storage, shelving, bars, frame, wire rack, magazine rack, luggage rack]
description: An open framework of bars, tiers or pegs for storing things.
sizes: {w: 0.6..1.3, d: 0.3..0.5, h: 1..1.9}
variants:
  shelves:
    weight: 3
    parts:
      - {box: [w, d, 0.025], at: [0, 0, 0.12], to: [0, 0, h], repeat: h/0.35}
      - {box: [0.03, 0.03, [0, h]], at: [w/2, d/2, 0], mirror: xy}
  tiers of bars:
    weight: 2
    sizes: {h: 0.4..0.9}
    parts:
      - {box: [0.02, 0.02, [0, h]], at: [w/2, d/2, 0], mirror: xy}
      - {at: [0, 0, 0.1], to: [0, 0, h], repeat: 2|3, parts: [{box: [w, 0.012, 0.012], at: [0, -d/2, 0], to: [0, d/2, 0], repeat: 4}, {box: [0.015, d, 0.015], at: [w/2, 0, 0], mirror: x}]}
  slots:
    weight: 2
    sizes: {w: 0.25..0.45, d: 0.12..0.28}
    parts:
      - {box: [w, 0.012, 0.012], at: [0, d/2, 0], mirror: y}
      - {tube: [[0, -d/2, 0], [0, -d/2, 0.6*d], [0, d/2, 0.6*d], [0, d/2, 0]], radius: 0.004, at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: 5..9}
  hanging rail:
    weight: 2
    sizes: {h: 1.4..1.8}
    parts:
      - {tube: [[w/2, 0, 0], [w/2, 0, h], [0, 0, h]], radius: 0.015, mirror: x}
      - {box: [0.03, 0.5, 0.03], at: [w/2, 0, 0], mirror: x}
      - {box: [w, 0.025, 0.025]}
  wall pegs:
    sizes: {w: 0.4..0.9}
    parts:
      - {box: [w, 0.02, 0.08]}
      - {tube: [[0, 0, 0], [0, -0.08, 0.025]], radius: 0.009, at: [-0.42*w, 0, 0], to: [0.42*w, 0, 0], repeat: 4..7}
  flat grid:
    sizes: {w: 0.35..0.55, d: 0.25..0.38}
    parts:
      - {box: [0.005, d, 0.005], at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: 14}
      - {tube: [[w/2, d/2, -0.03], [w/2, d/2, 0], [0, d/2, 0]], radius: 0.004, mirror: xy}
  magazines:
    parts:
      - {box: [0.4, 0.012, [0, 0.3]], turn: [-18, 0, 0], at: [0, 0.04, 0.04], mirror: y}
      - {box: [0.4, 0.012, [0.04, 0.42]]}
      - {box: [0.015, 0.14, [0, 0.3]], taper: [1, 1.8], at: [0.2, 0, 0], mirror: x}
  cantilever arms:
    parts:
      - {box: [0.05, 0.05, [0, h]], at: [0.4*w, 0, 0], mirror: x}
      - {box: [0.04, [-d, 0], 0.04], at: [0.4*w, 0, 0.02], to: [0.4*w, 0, 0.9*h], repeat: 4, mirror: x}
      - {box: [0.8*w, 0.03, 0.05], at: [0, 0, 0.2*h], to: [0, 0, 0.95*h], repeat: 2}

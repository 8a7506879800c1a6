name: air conditioner
aliases: [air conditioning unit, ac unit, aircon]
keywords: [appliance, cooling, hvac, wall, window, heat pump]
description: A louvred cooling unit for a wall, a window, the floor or outdoors.
sizes: {w: 0.75..1.05, h: 0.26..0.32, d: 0.19..0.24}
variants:
  wall split:
    weight: 3
    parts:
      - {extrude: [[0, 0], [-0.55*d, 0], [-0.92*d, 0.25*h], [-d, 0.55*h], [-0.95*d, 0.95*h], [-0.8*d, h], [0, h]], plane: yz, depth: w}
      - {box: [0.85*w, 0.07, 0.008], turn: [30, 0, 0], at: [0, -0.85*d, 0.02]}
  outdoor:
    weight: 3
    sizes: {w: 0.75..0.9, h: 0.54..0.68, d: 0.28..0.34}
    parts:
      - {box: [w, d, [0.04, h]], round: 0.012}
      - {cylinder: [0.78*h, 0.78*h, 0.14], turn: [90, 0, 0], at: [-0.13*w, -d/2, 0.53*h], cut: true}
      - {at: [-0.13*w, -d/2, 0.53*h], parts: [{box: [0.78*h, 0.008, 0.008], around: 6, arc: 150, axis: y}, {cylinder: [0.12, 0.12, [-0.08, 0.005]], turn: [90, 0, 0]}]}
      - {box: [0.05, d + 0.06, [0, 0.04]], at: [0.33*w, 0, 0], mirror: x}
      - {box: [0.06, 0.15, 0.2], round: 0.02, at: [w/2, 0, 0.2]}
  window:
    weight: 2
    sizes: {w: 0.46..0.66, h: 0.32..0.43, d: 0.4..0.6}
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [w + 0.02, 0.1, [-0.01, h + 0.01]], round: 0.015, at: [0, -d/2, 0]}
      - {box: [[-0.45*w, 0.25*w], 0.025, 0.014], at: [0, -d/2 - 0.05, 0.04], to: [0, -d/2 - 0.05, h - 0.04], repeat: 7}
  portable:
    parts:
      - {box: [0.43, 0.37, [0.03, 0.76]], round: 0.05}
      - {box: [0.33, 0.12, 0.1], at: [0, -0.18, 0.66], cut: true}
      - {tube: [[0, 0.15, 0.45], [0, 0.33, 0.52], [0, 0.42, 0.95]], radius: 0.07, smooth: true, chance: 0.6}
  condenser:
    parts:
      - {box: [0.75, 0.75, [0, 0.78]], corner: 0.1}
      - {cylinder: [0.6, 0.6, [0.72, 1]], cut: true}
      - {box: [0.62, 0.012, 0.012], at: [0, 0, 0.78], around: 6, arc: 150}

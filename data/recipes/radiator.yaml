name: radiator
parent: heater
keywords: [heating, fixture, central heating, warm, panel, cast iron]
description: A flat heater made of ribbed panels, upright columns or rails.
sizes:
  w: 0.6..1.5
  h: 0.45..0.75
  d: 0.06..0.11
variants:
  panel:
    weight: 3
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [0.025, d + 0.016, [0.03, h - 0.03]], at: [0.04 - w/2, 0, 0], to: [w/2 - 0.04, 0, 0], repeat: w/0.06}
      - {tube: [[w/2 + 0.04, 0, -0.12], [w/2 + 0.04, 0, 0.05], [w/2, 0, 0.05]], radius: 0.012, mirror: x}
  column:
    weight: 3
    sizes: {w: 0.45..1.1, h: 0.55..0.95, d: 0.1..0.18}
    parts:
      - {tube: [[0, d/2, 0], [0, d/2, h], [0, -d/2, h], [0, -d/2, 0], [0, d/2, 0]], radius: 0.02, at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: w/0.07}
      - {tube: [[-w/2, 0, 0], [w/2, 0, 0]], radius: 0.022, step: [0, 0, h], repeat: 2}
      - {box: [0.035, 0.035, [-0.1, 0]], at: [w/2, d/2, 0], mirror: xy}
  towel rail:
    sizes: {w: 0.4..0.6, h: 0.8..1.5}
    parts:
      - {tube: [[w/2, 0, 0], [w/2, 0, h]], radius: 0.016, mirror: x}
      - {tube: [[-w/2, 0, 0], [0, -0.03, 0], [w/2, 0, 0]], radius: 0.011, at: [0, 0, 0.05], to: [0, 0, h - 0.05], repeat: h/(0.06..0.1)}
  oil filled:
    sizes: {w: 0.28..0.48, h: 0.52..0.6}
    parts:
      - {box: [0.018, 0.15, [0.07, h]], round: 0.009, at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: w/0.045}
      - {box: [0.08, 0.15, [0.07, h]], round: 0.02, at: [w/2 + 0.04, 0, 0]}
      - {tube: [[-w/2, 0, 0.12], [w/2, 0, 0.12]], radius: 0.025, step: [0, 0, h - 0.18], repeat: 2}
      - {box: [0.04, 0.26, [0.02, 0.07]], at: [0.42*w, 0, 0], mirror: x}
  upright slats:
    sizes: {w: 0.3..0.6, h: 1.4..1.9}
    parts:
      - {box: [0.06, 0.02, [0, h]], at: [-w/2, -0.02, 0], to: [w/2, -0.02, 0], repeat: w/0.075}
      - {tube: [[-w/2, 0, 0.05], [w/2, 0, 0.05]], radius: 0.018, step: [0, 0, h - 0.1], repeat: 2}

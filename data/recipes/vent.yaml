name: vent
aliases: [air vent, ventilation grille]
keywords: [fitting, ventilation, louvre, hvac, wall, ceiling, register]
description: A shallow frame filled with slanted slats.
sizes: {w: 0.25..0.5, h: 0.12..0.3}
define:
  grille:
    - {box: [w, 0.02, 0.022], at: [0, 0, h/2], mirror: z}
    - {box: [0.022, 0.02, h + 0.022], at: [w/2, 0, 0], mirror: x}
    - {box: [w, 0.024, 0.002], turn: [40, 0, 0], at: [0, 0.004, -0.42*h], to: [0, 0.004, 0.42*h], repeat: h/0.026}
variants:
  oblong:
    weight: 3
    parts:
      - {use: grille}
  square with duct:
    weight: 2
    sizes: {w: 0.15..0.45, h: w}
    parts:
      - {use: grille}
      - {box: [w, [0, 0.08], h], without: [front, back]}
  ceiling diffuser:
    parts:
      - {box: [0.6 - 0.13*i, 0.6 - 0.13*i, [0, 0.035]], taper: 0.8, without: [top, bottom], repeat: 4}
      - {box: [0.48, 0.48, [0.035, 0.04]]}
  round:
    sizes: {w: 0.12..0.2}
    parts:
      - {turn: [90, 0, 0], parts: [{cylinder: [w, w, 0.012], wall: 0.12*w}, {cylinder: [0.78*w, 0.78*w, [-0.05, 0]], open: true}, {box: [0.8*w*sqrt(1 - 2.6*(f - 0.5)**2), 0.018, 0.002], turn: [40, 0, 0], at: [0, -0.3*w, 0], to: [0, 0.3*w, 0], repeat: 6}]}

name: camel
parent: quadruped
keywords: [animal, desert, dromedary, hump, bactrian]
description: A humped body on long legs, with a long dipping neck and a small head.
sizes: {l: 1.05..1.25, h: 1.35..1.5, r: 0.38..0.44, leg: 0.06, paw: 0.04, stride: 0..5, humps: 1}
define:
  legs:
    - {tube: [[0, 0, 0], [0, 0.04*h, -0.45*h], [0, 0, -0.93*h], [0, -paw*h, -h]], radius: [2*leg, 1.2*leg, 0.9*leg, leg], ends: round, turn: [stride*(2*i - 1)*(0.5..1), 0, 0], at: [-0.55*r, -l/2, h], to: [0.55*r, -l/2, h], repeat: 2, vary: true}
    - {tube: [[0, 0, 0], [0, -0.08*h, -0.35*h], [0, 0.12*h, -0.65*h], [0, 0.08*h, -0.94*h], [0, (0.08 - paw)*h, -h]], radius: [0.65*r, 1.7*leg, leg, 0.9*leg, leg], ends: round, turn: [stride*(1 - 2*i)*(0.5..1), 0, 0], at: [-0.5*r, l/2, h], to: [0.5*r, l/2, h], repeat: 2, vary: true}
parts:
  - {tube: [[0, -l/2, h], [0, l/2, h]], radius: [r, 1.05*r, 0.9*r], flatten: [0.85, 1, 1], ends: round}
  - {use: legs}
  - {ellipsoid: [0.5, 1.05/humps**0.9, 1], taper: 0.7, at: [0, -0.33*l, h + 0.3], to: [0, 0.33*l, h + 0.3], repeat: humps}
  - {tube: [[0, -l/2, h], [0, -l/2 - 0.65, h - 0.1], [0, -l/2 - 0.95, h + 0.2], [0, -l/2 - 1, h + 0.65]], radius: [0.25, 0.15, 0.11], smooth: true}
  - {tube: [[0, -l/2 - 0.98, h + 0.67], [0, -l/2 - 1.35, h + 0.62]], radius: [0.13, 0.075], ends: round}
  - {tube: [[0, l/2 + 0.3, h + 0.15], [0, l/2 + 0.45, h - 0.5]], radius: 0.03}
variants:
  dromedary: {weight: 2}
  bactrian: {sizes: {humps: 2, h: 1.25..1.35}}
  walking: {sizes: {stride: 15..24}}

name: piston
keywords: [engine part, machine part, connecting rod, cylinder, hydraulic, ram]
description: A short, grooved cylinder, usually on a connecting rod.
sizes: {r: 0.03..0.055, h: r*(1.5..2.1), l: r*(3.3..4.2)}
define:
  crown:
    - {cylinder: [2*r, 2*r, h]}
    - {cylinder: [1.65*r, 1.65*r, [-h, 0.3*h]], cut: true}
    - {cylinder: [0.5*r, 0.5*r, 3*r], turn: [90, 0, 0], cut: true}
    - {ring: r, radius: 0.05*r, at: [0, 0, 0.25*h], step: [0, 0, 0.15*h], repeat: 2, cut: true}
  rod:
    - {box: [0.75*r, 0.35*r, [0.6*r - l, 0.3*h]], taper: [0.6, 1]}
    - {cylinder: [1.6*r, 1.6*r, 0.55*r], wall: 0.25*r, turn: [90, 0, 0], at: [0, 0, -l]}
    - {box: [0.3*r, 0.5*r, r], at: [0.82*r, 0, -l], mirror: x}
variants:
  with rod: {weight: 3, parts: [{use: crown}, {use: rod, turn: [0, 0..15, 0]}]}
  bare: {weight: 2, parts: [{use: crown}]}
  hydraulic: {parts: [{revolve: [[r, 0], [r, 7*r], [1.15*r, 7*r], [1.15*r, 7.6*r], [0.5*r, 7.6*r], [0.5*r, 3*l]]}, {cylinder: [1.8*r, 1.8*r, r], wall: 0.45*r, turn: [90, 0, 0], at: [0, 0, -0.6*r], to: [0, 0, 3*l + 0.6*r], repeat: 2}]}

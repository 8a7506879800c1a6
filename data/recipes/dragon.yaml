name: dragon
keywords: [fantasy, monster, wings, wyvern, creature, reptile]
description: A four-legged reptile with a long neck and tail, horns and two great wings.
sizes:
  l: 1.5..2
  h: 1.1..1.4
  r: 0.45..0.55
  waist: 1
  leg: 0.13
  paw: 0.15
  neck: 1.3..1.8
  throat: 0.2
  bow: 25..50
  nod: 10..25
  stride: 3..15
  span: 3..4
  flap: 25..50
define:
  head:
    - {tube: [[0, 0, 0], [0, -0.65, 0]], radius: [0.25, 0.11], ends: round}
    - {tube: [[0.12, 0.05, 0.15], [0.25, 0.55, 0.45]], radius: [0.07, 0.01], mirror: x}
  tail:
    - {tube: [[0, -0.2, -0.1], [0, 1, -0.5], [-0.6..0.6, 2.2, -0.8], [-0.8..0.8, 3.3, -0.5]], radius: [0.33, 0.02], smooth: true}
  legs:
    - {tube: [[0, 0, 0], [0, 0.04*h, -0.45*h], [0, 0, -0.93*h], [0, -paw*h, -h]], radius: [2*leg, 1.2*leg, 0.9*leg, leg], ends: round, turn: [stride*(2*i - 1)*(0.5..1), 0, 0], at: [-0.55*r, -l/2, h], to: [0.55*r, -l/2, h], repeat: 2, vary: true}
    - {tube: [[0, 0, 0], [0, -0.08*h, -0.35*h], [0, 0.12*h, -0.65*h], [0, 0.08*h, -0.94*h], [0, (0.08 - paw)*h, -h]], radius: [0.65*r, 1.7*leg, leg, 0.9*leg, leg], ends: round, turn: [stride*(1 - 2*i)*(0.5..1), 0, 0], at: [-0.5*r, l/2, h], to: [0.5*r, l/2, h], repeat: 2, vary: true}
  on all fours:
    - {tube: [[0, -l/2, h], [0, 0, h - 0.08*r], [0, l/2, h]], radius: [r, waist*r, 0.92*r], flatten: [0.9, 1, 1], ends: round}
    - {use: legs}
    - {use: tail, at: [0, l/2 + 0.75*r, h + 0.45*r]}
    - turn: [bow, 0, -15..15]
      at: [0, -l/2 - 0.2*r, h + 0.15*r]
      parts:
        - {tube: [[0, 0, 0], [0, 0, neck]], radius: [0.75*r, throat], flatten: [0.8, 1, 1], ends: round}
        - {use: head, turn: [nod - bow, 0, 0], at: [0, 0, neck]}
parts:
  - {use: on all fours}
  - {extrude: [[0, -0.05], [0.4, -0.22], [1, 0.08], [0.72, 0.12], [0.66, 0.38], [0.45, 0.28], [0.3, 0.46], [0, 0.25]], depth: 0.01, scale: span, turn: [0, -flap, 0], at: [0.25, -0.35*l, h + 0.35], mirror: x}
variants:
  wings raised: {weight: 2}
  wings spread: {sizes: {flap: 0..15}}
  flying: {sizes: {flap: -10..25, bow: 75, stride: 35}}
  wings high: {sizes: {flap: 62..75, span: 2.6}}

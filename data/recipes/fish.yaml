name: fish
keywords: [animal, sea, aquarium, fins, goldfish, trout, salmon, tuna, carp]
description: A body flattened from side to side, with an upright tail fin and thin fins above, below and beside it.
sizes:  # The body is 1 long, without its tail.
  h: 0.27..0.38
  w: 0.11..0.17
  tail: 0.18..0.28
  spread: 0.14..0.21
  fork: 0.45..0.9
  fin: 0.07..0.14
  base: 0.25..0.5  # The length of the back fin.
  keel: 0.06..0.12
  paddle: 0.1..0.18
  swish: -14..14
  unit: 0.15..0.55
parts:
  - revolve: [[0.03, -0.5], [0.28, -0.4], [0.48, -0.2], [0.48, 0.02], [0.3, 0.27], [0.04/h, 0.5]]
    smooth: true
    scale: [w*unit, h*unit, unit]
    turn: [-90, 0, 0]
  - {extrude: [[-0.06, 0.03], [0.5*tail, 0.75*spread], [tail, spread], [fork*tail, 0], [tail, -0.9*spread], [0.5*tail, -0.7*spread], [-0.06, -0.03]], plane: yz, depth: 0.014, turn: [0, 0, swish], at: [0, 0.49*unit, 0], scale: unit}
  - {extrude: [[-0.2, 0.3*h], [-0.16, 0.47*h], [-0.07, 0.5*h + fin], [base - 0.15, 0.5*h*(1.2 - base) + fin*(0.2..0.8)], [base - 0.2, 0.15*h]], plane: yz, depth: 0.014, scale: unit}
  - {extrude: [[0.08, -0.3*h], [0.24, -0.36*h - keel], [0.35, -0.25*h - 0.5*keel], [0.32, -0.1*h]], plane: yz, depth: 0.012, scale: unit}
  - {extrude: [[0, -0.03], [paddle, 0.06], [0.7*paddle, 0.14], [0, 0.04]], depth: 0.01, turn: [0, 20..65, 0], at: [0.35*w*unit, -0.24*unit, -0.18*h*unit], mirror: x, scale: unit}
  - {extrude: [[0, -0.04], [keel + 0.02, 0.06], [0, 0.05]], depth: 0.01, turn: [0, 70, 0], at: [0.15*w*unit, -0.06*unit, -0.43*h*unit], mirror: x, chance: 0.7, scale: unit}
variants:
  perch: {weight: 2}
  deep bodied: {weight: 2, sizes: {h: 0.42..0.58, w: 0.12..0.2, base: 0.42..0.58, fork: 0.7..1.05}}
  trout: {weight: 2, sizes: {h: 0.2..0.27, w: 0.09..0.14, base: 0.2..0.3, tail: 0.14..0.2, spread: 0.11..0.15, fin: 0.06..0.1, keel: 0.05..0.08}}
  disc: {sizes: {h: 0.6..0.8, w: 0.12..0.18, fin: 0.08..0.28, keel: 0.1..0.28, base: 0.5..0.6, fork: 0.85..1.1}}
  tuna: {sizes: {h: 0.25..0.32, w: 0.16..0.21, base: 0.2..0.26, tail: 0.15..0.2, spread: 0.19..0.25, fork: 0.3..0.45}}
  fantail: {sizes: {h: 0.38..0.5, w: 0.18..0.28, tail: 0.32..0.48, spread: 0.22..0.3, fin: 0.14..0.22, paddle: 0.18..0.24}}
  pike: {sizes: {h: 0.15..0.21, w: 0.08..0.12, base: 0.2..0.5, tail: 0.14..0.2, spread: 0.1..0.16, keel: 0.04..0.07, fork: 0.4..0.7}}

name: suv
aliases: [4wd, sport utility vehicle, four wheel drive]
parent: car
keywords: [vehicle, road, jeep, crossover, off road, 4x4]
description: A high two-box body with a long roof and an upright tail, on large wheels.
sizes:
  l: 4.4..5
  w: 1.78..1.95
  r: 0.36..0.42
  belt: 1.1..1.22
  h: belt + (0.56..0.7)
  hood: l*(0.24..0.28)
  rake: 0.55..0.8
  tail: 0.25..0.45
  glazed: 0|1  # Whether the windows are modelled as openings.
parts:
  - {box: [w, [0, l], [0.75*r, belt]], round: 0.14..0.28}
  - {box: [0.97*w, [hood - 0.2, l], [belt - 0.25, h]], taper: [0.72..0.84, 1], round: 0.15}
  - {extrude: [[-0.1, belt - 0.3], [0.3*hood, belt - 0.1], [hood, belt], [hood + rake, h - 0.06], [0.6*l, h + 0.02], [l - tail, h - 0.04], [l + 0.02, belt - 0.05], [l + 0.02, 3], [-0.1, 3]], plane: yz, depth: 3, cut: true}
  - {box: [0.68*w, [hood, l + 0.1], [belt + 0.03, h - 0.14]], cut: true, when: glazed}
  - {box: [3, 0.17*l, [belt + 0.03, h - 0.17]], at: [0, 0.48*l, 0], to: [0, 0.69*l, 0], repeat: 2, cut: true, when: glazed}
  - {cylinder: [2*r, 2*r, 0.27], turn: [0, 90, 0], at: [w/2 - 0.11, 0.19*l, r], to: [w/2 - 0.11, 0.78*l, r], repeat: 2, mirror: x}
  - {box: [0.2, 0.08, 0.14], at: [w/2, hood + 0.45, belt + 0.08], mirror: x}
  - {box: [0.05, [hood + rake + 0.2, l - tail - 0.1], 0.08], at: [0.3*w, 0, h], mirror: x, chance: 0.6}
variants:
  wagon: {weight: 3}
  crossover: {weight: 2, sizes: {l: 4.2..4.7, belt: 1..1.1, h: belt + 0.55, rake: 0.85..1.05, tail: 0.5..0.8}}
  off road:
    weight: 2
    sizes: {l: 3.8..4.8, r: 0.41..0.46, belt: 1.2..1.28, rake: 0.2..0.4, tail: 0.1}
    parts:
      - {cylinder: [2*r, 2*r, 0.26], turn: [90, 0, 0], at: [0, l + 0.1, belt - 0.1]}
      - {box: [0.7*w, [0.45*l, 0.92*l], [h + 0.04, h + 0.2]], without: [top], chance: 0.5}
  full size: {sizes: {l: 5.2..5.7, w: 2.05, r: 0.42, belt: 1.22, tail: 0.2}}
  compact: {sizes: {l: 3.5..3.9, w: 1.65, r: 0.35, belt: 1.02, rake: 0.3..0.5, tail: 0.12}}

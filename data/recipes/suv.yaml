name: suv
aliases: [4wd, sport utility vehicle, four wheel drive]
parent: car
keywords: [vehicle, road, jeep, crossover, off road, 4x4]
description: A high two-box body with a long roof and an upright tail, on large wheels.
sizes: {l: 4.5..5.1, w: 1.8..2, r: 0.36..0.42, belt: 1.08..1.2, h: belt + (0.58..0.72), hood: l*(0.23..0.27), rake: 0.55..0.8, tail: 0.2..0.4}
parts:
  - {box: [w, [0, l], [0.8*r, belt]], round: 0.12..0.24}
  - {extrude: [[hood, belt - 0.1], [hood + rake, h - 0.04], [0.6*l, h], [l - tail, h - 0.04], [l - 0.05, belt - 0.1]], plane: yz, depth: 0.85*w}
  - {cylinder: [2*r, 2*r, 0.27], turn: [0, 90, 0], at: [w/2 - 0.11, 0.19*l, r], to: [w/2 - 0.11, 0.78*l, r], repeat: 2, mirror: x}
  - {box: [0.2, 0.08, 0.14], at: [w/2, hood + 0.45, belt + 0.08], mirror: x}
  - {box: [0.05, [hood + rake + 0.2, l - tail - 0.1], 0.08], at: [0.35*w, 0, h + 0.02], mirror: x, chance: 0.6}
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

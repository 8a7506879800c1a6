name: hook
keywords: [hardware, hanger, crane hook, wall hook, s hook, lifting]
description: A rod curved into an open J or S, hanging from an eye, a screw or a wall plate.
sizes: {r: 0.01..0.045, rod: r*(0.13..0.22), shank: r*(1.8..3)}
define:
  crook:
    - {tube: [[0, 0, shank], [0, 0, 1.4*r], [-0.8*r, 0, 0.6*r], [-0.9*r, 0, -0.4*r], [0, 0, -r], [0.9*r, 0, -0.4*r], [r, 0, 0.45*r]], radius: [rod, rod, belly*rod, belly*rod, 0.6*rod], smooth: true, ends: round}
variants:
  lifting:
    weight: 3
    sizes: {rod: r*(0.27..0.35), belly: 1.45, shank: r*(1.7..2.2)}
    parts: [{use: crook}, {ring: 0.55*r, radius: 0.22*r, turn: [90, 0, 0], at: [0, 0, shank + 0.65*r]}]
  screw in:
    weight: 2
    sizes: {belly: 1}
    parts: [{use: crook}, {revolve: [[2.5*rod, 0], [2.5*rod, 0.1*r], [rod, 0.15*r], [rod, r], [0, 1.4*r]], at: [0, 0, shank]}]
  s shaped:
    parts: [{tube: [[0, 0, 0], [-0.9*r, 0, -shank/2], [-0.6*r, 0, -shank/2 - r], [0.6*r, 0, -shank/2 - r], [r, 0, -shank/2]], radius: rod, smooth: true, ends: round, around: 2, axis: y}]
  wall:
    parts:
      - {box: [1.1*r, 0.15*r, 3*r], round: 0.07*r}
      - {tube: [[0, 0, 0], [0, -0.4*r, -1.2*r], [0, -1.3*r, -1.4*r], [0, -1.8*r, -0.4*r]], radius: rod, smooth: true, ends: round}
      - {tube: [[0, 0, 0.5*r], [0, -1.6*r, 0.9*r], [0, -2.8*r, 2.2*r]], radius: rod, smooth: true, ends: round, chance: 0.6}
  fishing:
    sizes: {rod: 0.08*r, shank: r*(3..4.5)}
    parts:
      - {ring: r, radius: rod, sweep: 180, turn: [-90, 0, 0]}
      - {tube: [[-r, 0, 0], [-r, 0, shank]], radius: rod}
      - {tube: [[r, 0, 0], [0.9*r, 0, 1.2*r]], radius: [rod, 1.6*rod, 0.2*rod]}
      - {ring: 0.25*r, radius: rod, turn: [90, 0, 0], at: [-r, 0, shank + 0.25*r]}
  double wall: {parts: [{box: [1.4*r, 0.15*r, 2*r], round: 0.07*r}, {tube: [[0, 0, 0], [0.3*r, -0.5*r, -1.2*r], [0.9*r, -1.3*r, -1.3*r], [1.2*r, -1.7*r, -0.2*r]], radius: rod, smooth: true, ends: round, mirror: x}]}
  hand held: {sizes: {r: 0.04, rod: 0.005, belly: 1, shank: 0.12..0.18}, parts: [{use: crook}, {tube: [[0, -0.045, shank], [0, 0.045, shank]], radius: 0.014, ends: round}]}

name: cyclist
aliases: [bicyclist, bike rider]
keywords: [street, traffic, rider, cycling, person]
description: A rider bent over a bicycle, hands on the bars and feet on the pedals.
sizes: {r: 0.32..0.36, base: 0.5..0.57, lean: 30..48, bars: 1..1.08, crank: 0..360, build: 0.9..1.2, sy: 0.22 - 0.5*sin(lean), sz: 1 + 0.5*cos(lean)}
parts:
  - {ring: r, radius: 0.018..0.032, turn: [0, 90, 0], at: [0, base, r], mirror: y}
  - {tube: [[0, base, r], [0, 0.08, 0.28], [0, -0.38, 0.8], [0, 0.2, 0.8], [0, base, r]], radius: 0.02}
  - {tube: [[0, 0.08, 0.28], [0, 0.24, 0.95]], radius: 0.018}
  - {tube: [[0, -base, r], [0, -0.35, bars]], radius: 0.022}
  - {tube: [[-0.28, -0.38, bars], [0.28, -0.38, bars]], radius: 0.015}
  - {ellipsoid: [0.36*build, 0.25*build, [-0.1, 0.6]], square: 0.45, turn: [lean, 0, 0], at: [0, 0.22, 1]}
  - {ellipsoid: [0.18, 0.2..0.27, 0.25], at: [0, sy - 0.12, sz + 0.19]}
  - {tube: [[0.18, sy, sz], [0.22..0.3, sy/2 - 0.17, sz/2 + bars/2 - 0.05], [0.24, -0.38, bars]], radius: [0.055*build, 0.035], ends: round, mirror: x}
  - repeat: 2
    sizes: {s: 2*i - 1, py: 0.08 + 0.17*s*cos(crank), pz: 0.31 + 0.17*s*sin(crank)}
    parts:
      - {tube: [[0.1*s, 0.22, 0.98], [0.14*s, 0.02 - 0.35*pz + 0.2*(py - 0.08), pz + 0.43], [0.13*s, py + 0.05, pz + 0.04]], radius: [0.09*build, 0.06*build, 0.04], ends: round}
      - {ellipsoid: [0.09, 0.26, 0.09], at: [0.13*s, py, pz]}
variants:
  commuter:
    weight: 2
    parts:
      - {box: [0.3, [0.08, 0.3], [0.12, 0.54]], round: 0.07, turn: [lean, 0, 0], at: [0, 0.22, 1], chance: 0.5}
  racer:
    weight: 2
    sizes: {lean: 52..70, bars: 0.85..0.95}
  upright:
    sizes: {lean: 10..25, bars: 1.08..1.18}
    parts:
      - {box: [0.34, 0.26, 0.22], without: [top], at: [0, -0.56, 0.88], chance: 0.6}
  touring:
    parts:
      - {box: [0.15, 0.34, 0.36], round: 0.04, at: [0.16, base, 0.58], mirror: x}

name: clock
keywords: [timepiece, time, dial, decor, mantel clock, cuckoo clock]
description: A dial with hands, as a disc for the wall or in a standing case.
sizes:
  r: 0.12..0.2
  t: r*(0.18..0.35)
define:
  dial:
    - {revolve: [[r, -t/2], [r, t/2], [0.9*r, t/2], [0.88*r, 0.25*t], [0, 0.25*t]], square: square, turn: [90, 0, 0]}
    - {box: [0.06*r, 0.02*r, [0, r*(0.5..0.8)]], turn: [0, 0..360, 0], at: [0, -0.4*t, 0], repeat: 2, step: [0, -0.02*r, 0], vary: true}
variants:
  wall:
    weight: 3
    parts: [{use: dial, sizes: {square: 0|0|0|0.9}}]
  alarm:
    weight: 2
    sizes: {r: 0.04..0.06, t: r*(0.7..1)}
    parts:
      - {use: dial, sizes: {square: 0}}
      - {revolve: [[0.45*r, 1.08*r], [0.35*r, 1.28*r], [0, 1.38*r]], smooth: true, turn: [0, 32, 0], mirror: x}
      - {tube: [[0, 0, 1.2*r], [0, 0, 0], [r, 0, -0.7*r]], radius: 0.07*r, turn: [0, 25, 0], mirror: x}
      - {ring: 0.6*r, radius: 0.04*r, sweep: 180, turn: [90, 0, 0], at: [0, 0, 1.15*r]}
  mantel:
    sizes: {r: 0.06..0.09, t: 0.08..0.12}
    parts:
      - {use: dial, sizes: {square: 0}}
      - {extrude: [[-2.4*r, -1.3*r], [2.4*r, -1.3*r], [2.4*r, -0.9*r], [1.4*r, -0.55*r], [0.9*r, 0.3*r], [-0.9*r, 0.3*r], [-1.4*r, -0.55*r], [-2.4*r, -0.9*r]], plane: xz, depth: [-0.2*t, t/2]}
  longcase:
    sizes: {r: 0.16..0.19, t: 0.05, h: 1.6..1.9}
    parts:
      - {box: [0.48, 0.28, [0, 0.45]]}
      - {box: [0.34, 0.22, [0, h]]}
      - {box: [0.48, 0.28, 0.5], at: [0, 0, h]}
      - {cylinder: [0.48, 0.25, 0.28], turn: [90, 0, 0], at: [0, 0, h + 0.25]}
      - {use: dial, sizes: {square: 0}, at: [0, -0.15, h]}
  pendulum:
    sizes: {r: 0.11..0.15, t: 0.05, drop: 0.3..0.5}
    parts:
      - {use: dial, sizes: {square: 0}, at: [0, -0.06, 0]}
      - {box: [2.3*r, 0.12, [-drop, 1.2*r]]}
      - {box: [1.7*r, [-1, 0.03], [0.03 - drop, -1.1*r]], cut: true}
      - {box: [2.7*r, 0.15, [1.2*r, 1.7*r]], taper: [0.2..1, 1]}
      - {box: [0.012, 0.006, [0.09 - drop, 0]]}
      - {ellipsoid: [0.08, 0.02, 0.08], at: [0, 0, 0.09 - drop]}
  digital:
    parts: [{box: [0.11..0.2, 0.05..0.1, [0, 0.05..0.08]], round: 0.008, taper: [1, 0.6..1]}]

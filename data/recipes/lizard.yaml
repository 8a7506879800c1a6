name: lizard
keywords: [animal, reptile, gecko, iguana, salamander, chameleon]
description: A slim, low body with four sprawling legs and a long tapering tail.
sizes: {size: 0.15..0.4, r: 0.04..0.052, snout: 0.018, reach: 0.055..0.075, sway: -0.06..0.06, tail: 0.5..0.7}
define:
  body:
    - {tube: [[0, -0.5, 0], [0, -0.42, 0], [0, -0.33, 0], [0, -0.18, 0], [0, 0, 0], [sway, 0.22, -0.02], [-sway, tail, -0.03]], radius: [snout, 0.75*r, 0.65*r, r, 0.8*r, 0.4*r, 0.004], flatten: [1, 1, 0.75], smooth: true, ends: round}
    - at: [0, -0.28, 0]
      to: [0, -0.01, 0]
      repeat: 2
      mirror: x
      vary: true
      turn: [0, 0, -20..20]
      parts:
        - {tube: [[0, 0, 0], [r + reach, 0.03 - 0.06*i, 0], [r + 1.2*reach, -0.02 + 0.05*i, -0.055]], radius: [0.42*r, 0.22*r], ends: round}
        - {ellipsoid: [0.05, 0.06, 0.012], at: [r + 1.3*reach, -0.035 + 0.05*i, -0.06]}
parts:
  - {use: body, scale: size}
variants:
  straight: {weight: 2}
  curving: {sizes: {sway: 0.1..0.18}}
  gecko: {sizes: {size: 0.1..0.2, r: 0.06, tail: 0.38, snout: 0.03}}
  iguana:
    sizes: {size: 0.8..1.3}
    parts:
      - {extrude: [[-0.38, 0], [-0.33, 0.07], [-0.15, 0.065], [0.1, 0.03], [0.1, 0]], plane: yz, depth: 0.004, scale: size}

name: tarantula
parent: spider
keywords: [animal, arachnid, hairy, pet, eight legs]
description: A heavy two-part body low between eight thick, arched legs.
sizes: {r: 0.0032..0.0045, reach: 0.06..0.08, knee: 0.015..0.028, belly: 0.026..0.036, rear: 0}
parts:
  - {ellipsoid: [0.024, 0.028, 0.014], at: [0, 0, 0.016]}
  - {ellipsoid: [0.72*belly, [0, belly], 0.65*belly], at: [0, 0.011, 0.018]}
  - {tube: [[0.004, -0.01, 0.016], [0.009, -0.025, 0.022], [0.009, -0.036, 0.004]], radius: 0.8*r, smooth: true, mirror: x}
  - {tube: [[0, 0, 0.014], [0.4*reach, 0, 0.012 + knee], [0.75*reach, 0, 0.008 + 0.6*knee], [reach, 0, 0]], radius: [1.15*r, r, 0.7*r], smooth: true, turn: [0, -rear*(i<2), -62 + 42*i + (-8..8)], repeat: 4, mirror: x, vary: true}
variants:
  standing: {weight: 2}
  flat: {sizes: {knee: 0.004..0.01, reach: 0.075..0.09}}
  crouching: {sizes: {knee: 0.025..0.032, reach: 0.04..0.05}}
  threatening: {sizes: {rear: 35..60}}

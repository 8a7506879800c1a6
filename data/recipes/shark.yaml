name: shark
parent: fish
keywords: [animal, sea, predator, hammerhead, great white]
description: A torpedo body with a pointed snout, a tall dorsal fin, stiff side fins and an upright forked tail.
sizes: {r: 0.26..0.33, dorsal: 0.35..0.48, fin: 0.55..0.75, upper: 0.6..0.75, lower: 0.3..0.5, sway: -0.3..0.3}
parts:
  - {tube: [[0, -1.5, 0], [0, -1.2, 0], [0, -0.5, 0], [0.15*sway, 0.3, 0], [0.55*sway, 0.9, 0.02], [sway, 1.4, 0.04]], radius: [0.03, 0.62*r, r, 0.85*r, 0.45*r, 0.06], flatten: [0.9, 1, 1], smooth: true}
  - {extrude: [[-0.5, 0.7*r], [-0.2, r + 0.75*dorsal], [0.05, r + dorsal], [0.05, 0.6*r]], plane: yz, depth: 0.04}
  - {extrude: [[0, -0.2], [0.6*fin, 0.05], [fin, 0.42], [0, 0.25]], depth: 0.035, turn: [0, 15..40, 0], at: [0.6*r, -0.6, -0.4*r], mirror: x}
  - {extrude: [[0, -0.1], [0.27, 0.2], [0, 0.15]], depth: 0.025, turn: [0, 45, 0], at: [0.35*r, 0.45, -0.5*r], mirror: x}
  - {extrude: [[0.75, 0], [1.02, 0.3], [1, 0], [1.05, -0.22]], plane: yz, depth: 0.025, at: [0.55*sway, 0, 0]}
  - {extrude: [[-0.1, 0.05], [0.7*upper, upper], [0.22, 0], [0.6*lower, -lower], [-0.1, -0.05]], plane: yz, depth: 0.035, turn: [0, 0, -60*sway], at: [sway, 1.38, 0.04]}
variants:
  reef: {weight: 3}
  great white: {weight: 2, sizes: {r: 0.36..0.42, lower: 0.55}}
  hammerhead: {sizes: {r: 0.25, dorsal: 0.55}, parts: [{ellipsoid: [0.95, 0.26, 0.11], square: 0.6, at: [0, -1.42, 0]}]}
  slender: {sizes: {r: 0.2..0.24, upper: 0.8..1.1, lower: 0.25, fin: 0.85, dorsal: 0.3}}

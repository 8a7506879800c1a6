name: towel
keywords: [bathroom, soft furnishing, cloth, bath towel, hand towel, linen, washcloth]
description: A thick cloth, hung over a rail or hook, folded or rolled.
sizes: {w: 0.28..0.6, h: 0.35..0.7, t: 0.012}
variants:
  over a rail:
    weight: 3
    sizes: {rear: h*(0.6..1)}
    parts:
      - {extrude: [[-0.025, -h], [-0.028, -0.02], [0, 0.01], [0.028, -0.02], [0.025, -rear], [0.025 - t, -rear], [0.028 - t, -0.025], [t - 0.028, -0.025], [t - 0.025, -h]], plane: yz, depth: w}
  folded:
    weight: 2
    sizes: {w: 0.28..0.42, t: 0.025..0.04}
    parts:
      - {box: [w, 0.7*w, t], round: 0.45*t, step: [0, 0, 0.95*t], repeat: 2}
      - {tube: [[-0.48*w, -0.33*w, t/2], [0.48*w, -0.33*w, t/2]], radius: 0.95*t}
  on a hook:
    weight: 2
    sizes: {h: 0.5..0.95}
    parts:
      - {tube: [[0, 0, 0], [0.1*(f - 0.5), 0, -0.25*h], [0.28*(f - 0.5), 0.03*(i % 2), -h*(0.8..1)]], radius: [0.018, 0.032, 0.042], flatten: [1, 0.8, 1], repeat: 5, vary: true}
  rolled:
    sizes: {w: 0.25..0.4, r: 0.05..0.08}
    parts:
      - {cylinder: [2*r, 1.85*r, w], wall: 0.85*r, turn: [90, 0, 90]}
      - {box: [w, [-1.2*r, 0], 0.014], at: [0, 0, -0.85*r]}
  stack:
    sizes: {w: 0.3..0.42}
    parts:
      - {box: [w*(0.92..1), 0.7*w, 0.06], round: 0.027, turn: [0, 0, -5..5], step: [0, 0, 0.055], repeat: 3|4, vary: true}

name: campfire
keywords: [camping, fire, logs, fire pit, firewood, bonfire]
description: Logs leaning together or crossed, often inside a ring of stones.
sizes: {r: 0.35..0.6}
define:
  stones:
    - {ellipsoid: [r*(0.35..0.5), r*(0.45..0.6), r*(0.28..0.42)], square: 0.3, at: [r, 0, 0.12*r], around: 11, vary: true}
  cone:
    - {tube: [[0.65*r, 0, 0], [-0.08*r, 0.08*r, r*(0.9..1.2)]], radius: 0.09*r, around: 5..8, vary: true}
variants:
  ringed:
    weight: 3
    parts:
      - {parts: [{use: stones}, {use: cone}]}
  crossed logs:
    weight: 2
    parts:
      - {use: stones}
      - {tube: [[-0.7*r, 0, 0.1*r], [0.7*r, 0, 0.3*r]], radius: 0.1*r, around: 4}
  leaning logs:
    parts:
      - {use: cone}
  burning:
    parts:
      - {tube: [[r, 0, 0.1*r], [0, 0, 0.25*r]], radius: 0.12*r, around: 6}
      - {revolve: [[0.2*r, 0.2*r], [0.42*r, 0.55*r], [0.2*r, 1.1*r], [0, 1.6*r]], smooth: true}
      - {use: stones, chance: 0.5}

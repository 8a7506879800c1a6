name: potted plant
aliases: [houseplant, pot plant, indoor plant]
parent: plant
keywords: [decor, greenery, foliage, ficus, monstera, leaves]
description: Leaves and stems spreading from a pot.
sizes:
  h: 0.3..1.3
  pot: h*(0.13..0.2)
  leaf: h*(0.14..0.24)
define:
  blade:  # Rises from the origin and arches towards +X.
    - {tube: [[0, 0, 0], [0.25*out, 0, 0.6*up], [0.62*out, 0, up], [out, 0, up*droop]], radius: [0.3*wide, wide, 0.85*wide, 0.1*wide], flatten: [0.1, 1, 0.1], ends: open, smooth: true}
  leaf:
    - {extrude: [[0, 0], [0.22, 0.2], [0.28, 0.5], [0, 1], [-0.28, 0.5], [-0.22, 0.2]], depth: 0.004, scale: leaf}
parts:
  - {cylinder: [1.55*pot, 1.55*pot, [-pot*(1.7..2.2), 0.02]], taper: 1.2..1.5}
variants:
  arching:
    weight: 3
    parts:
      - {use: blade, sizes: {out: h*(0.15..0.6), up: h*(0.3..0.85), droop: 0.65..1.1, wide: 0.035*h}, around: 12..18, vary: true}
  bushy:
    weight: 3
    parts:
      - {tube: [[0, 0, 0], [0.08*h, 0, 0.35*h], [0.25*h, 0, 0.7*h]], radius: 0.007*h, around: 4}
      - around: 3
        parts:
          - {use: leaf, turn: [-50..50, -40..40, -170..-10], at: [h*(0.03..0.36), 0, h*(0.12..0.85)], around: 18, vary: true}
  broad leaved:
    weight: 2
    sizes: {leaf: h*(0.3..0.45)}
    parts:
      - around: 9..14
        vary: true
        sizes: {out: h*(0.05..0.28), up: h*(0.25..0.8)}
        parts:
          - {tube: [[0, 0, 0], [0, 0.3*out, 0.6*up], [0, out, up]], radius: 0.006*h}
          - {use: leaf, turn: [-35..55, -25..25, 0], at: [0, out, up]}
  palm:
    weight: 2
    sizes: {trunk: h*(0.25..0.7)}
    parts:
      - {tube: [[0, 0, 0], [0, 0, trunk]], radius: 0.02*h}
      - {use: blade, sizes: {out: h*(0.25..0.5), up: h*(0.08..0.45), droop: 0.2..1, wide: 0.04*h}, at: [0, 0, trunk], around: 11..16, vary: true}
  spiky:
    weight: 2
    parts:
      - {extrude: [[-0.02, 0], [0.02, 0], [0.04, 0.4], [0, 1], [-0.04, 0.4]], plane: xz, depth: 0.004, scale: h*(0.5..1), turn: [3..50, 0, -30..30], at: [0, -0.03*h, 0], around: 16..28, vary: true}
  tall stems:
    weight: 2
    sizes: {leaf: h*(0.12..0.2)}
    parts:
      - around: 2..4
        parts:
          - {tube: [[0, 0, 0], [0, 0, h]], radius: 0.007*h}
          - {use: leaf, turn: [-30..50, 0, 137*i], at: [0, 0, 0.25*h], to: [0, 0, h], repeat: 12, vary: true}
        turn: [8..22, 0, 0]

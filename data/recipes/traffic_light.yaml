name: traffic light
aliases: [traffic signal, stoplight]
keywords: [street, road, junction, crossing, signal]
description: A narrow box of three hooded lamps, on a post or a mast arm.
sizes: {h: 2.3..3.2, d: 0.1..0.16, hood: 0.15..0.28}
define:
  head:
    - {box: [0.34, 0.24, 1.02], round: 0.03}
    - {cylinder: [0.26, 0.26, [0, hood]], open: true, turn: [90, 0, 0], at: [0, -0.12, -0.33], to: [0, -0.12, 0.33], repeat: 3}
    - {box: [0.6, 0.015, 1.28], chance: 0.35}
  walk signal:
    - {box: [0.3, 0.22, 0.6], round: 0.03}
    - {cylinder: [0.24, 0.24, [0, hood]], open: true, turn: [90, 0, 0], at: [0, -0.1, 0.15], mirror: z}
    - {tube: [[0, 0.1, 0.25], [0, 0.35, 0.25]], radius: 0.025, mirror: z}
variants:
  post:
    weight: 3
    parts:
      - {cylinder: [d, d, [0, h]]}
      - {use: head, at: [0, 0, h + 0.5]}
      - {box: [0.14, 0.12, 0.25], at: [0, -0.1, 1.1], chance: 0.5}
  mast arm:
    weight: 2
    sizes: {h: 5..6, reach: 3..7}
    parts:
      - {cylinder: [0.26, 0.26, [0, h + 0.3]], taper: 0.7}
      - {tube: [[0, 0, h - 0.5], [reach/3, 0, h], [reach, 0, h + 0.1]], radius: [0.09, 0.05], smooth: true}
      - {use: head, at: [reach, -0.15, h], step: [-0.4*reach, 0, 0], repeat: 1|2}
      - {use: head, at: [0, -0.25, 3], chance: 0.5}
      - {use: walk signal, turn: [0, 0, -90], at: [-0.4, 0, 2.5], chance: 0.7}
  corner:
    weight: 2
    parts:
      - {cylinder: [d, d, [0, h + 1]]}
      - {use: head, at: [0, -0.22, h + 0.4], around: 2|3, arc: 90|180}
  crossing:
    weight: 4
    sizes: {h: 3..3.6, d: 0.11..0.28}
    parts:
      - {cylinder: [d, d, [0, h + 0.6]]}
      - {use: head, at: [0, -d/2 - 0.12, h + 0.1]}
      - {parts: [{use: walk signal, at: [0, -d/2 - 0.3, 2.3..2.7]}], turn: [0, 0, 90], around: 1|2|2, arc: 90|180}
      - {box: [0.14, 0.12, 0.25], at: [0, -d/2 - 0.05, 1.1]}
  head only:
    parts: [{use: head}]
  hanging cluster:
    parts:
      - {use: head, at: [0, -0.28, 0], around: 4}
      - {cylinder: [0.1, 0.1, [-0.5, 0.85]]}
      - {box: [0.6, 0.6, 0.05], at: [0, 0, 0.52]}

name: scaffolding
aliases: [scaffold]
keywords: [construction, building site, platform, poles, tower]
description: Tiers of boarded platforms in a braced frame of poles.
sizes: {bay: 1.8..2.5, d: 0.8..1.3, lift: 1.9..2, bays: 1, lifts: 2, w: bay*bays, h: lift*lifts}
parts:
  - {cylinder: [0.055, 0.055, [0, h + 1]], at: [-w/2, d/2, 0], to: [w/2, d/2, 0], repeat: bays + 1, mirror: y}
  - at: [0, 0, lift]
    step: [0, 0, lift]
    repeat: lifts
    parts:
      - {box: [w, d, 0.05]}
      - {box: [w, 0.05, 0.05], at: [0, d/2, 0.95], mirror: y}
      - {box: [0.05, d, 0.05], at: [w/2, 0, 0.95], to: [w/2, 0, -1.6], repeat: 2, mirror: x}
      - {tube: [[-w/2, d/2, -0.9*lift], [bay - w/2, d/2, 0]], radius: 0.025, mirror: xy}
variants:
  tower: {weight: 2}
  facade: {weight: 2, sizes: {bays: 2|3, lifts: 2|3}}
  single lift: {sizes: {lifts: 1}}
  tall tower: {sizes: {lifts: 3|4}}

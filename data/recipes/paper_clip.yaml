name: paper clip
keywords: [stationery, office, desk, wire, clip]
description: A wire bent into two long, nested loops.
sizes: {l: 0.022..0.042, r: l*(0.13..0.16), wire: 0.00045}
variants:
  rounded:
    weight: 3
    parts:
      - {tube: [[-r, 0.25*l, 0], [-r, l, 0]], radius: wire}
      - {ring: r, radius: wire, sweep: 180, at: [0, l, 0]}
      - {tube: [[r, l, 0], [r, 0, 0]], radius: wire}
      - {ring: 0.83*r, radius: wire, sweep: 180, turn: [0, 0, 180], at: [0.17*r, 0, 0]}
      - {tube: [[-0.66*r, 0, 0], [-0.66*r, 0.75*l, 0]], radius: wire}
      - {ring: 0.66*r, radius: wire, sweep: 180, at: [0, 0.75*l, 0]}
      - {tube: [[0.66*r, 0.75*l, 0], [0.66*r, 0.25*l, 0]], radius: wire}
  pointed:
    parts: [{tube: [[-r, 0.2*l, 0], [-r, l, 0], [0, l + r, 0], [r, l, 0], [r, 0, 0], [-0.65*r, 0, 0], [-0.65*r, 0.7*l, 0], [0, 0.7*l + r, 0], [0.65*r, 0.7*l, 0], [0.65*r, 0.2*l, 0]], radius: wire}]

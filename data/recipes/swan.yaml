name: swan
parent: bird
keywords: [animal, lake, waterfowl, goose, long neck]
description: A boat-shaped body with a long, curved neck.
sizes: {l: 0.7..0.85, neck: 0.45..0.58, wing: 8}
parts:
  - {ellipsoid: [0.36, 0.28, l], taper: 0.6, turn: [-84, 0, 0]}
  - {tube: [[0, -0.35*l, 0.02], [0, -0.5*l, 0.3*neck], [0, -0.38*l, 0.75*neck], [0, -0.45*l, neck], [0, -0.56*l, 0.92*neck]], radius: [0.07, 0.04, 0.03, 0.036], smooth: true, ends: round}
  - {tube: [[0, -0.56*l, 0.92*neck], [0, -0.56*l - 0.1, 0.92*neck - 0.06]], radius: [0.025, 0.01]}
  - {ellipsoid: [0.09, [0, 0.72*l], 0.22], turn: [wing, 15, 0], at: [0.12, -0.22*l, 0.05], mirror: x}
variants:
  swimming: {weight: 2}
  wings arched: {sizes: {wing: 22..35, neck: 0.42}}
  standing:
    parts:
      - {tube: [[0.07, 0.05, -0.08], [0.07, 0.05, -0.3]], radius: 0.013, mirror: x}
      - {box: [0.11, 0.13, 0.012], at: [0.07, 0, -0.3], mirror: x}

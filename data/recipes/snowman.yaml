name: snowman
keywords: [winter, christmas, snow, figure, decoration]
description: Two or three stacked balls with a pointed nose, stick arms and often a hat.
sizes: {head: 0.36..0.46, chest: head*(1.35..1.55), base: chest*(1.25..1.45), z: 0.4*chest + 0.4*head}
define:
  bottom:
    - {ellipsoid: [base, base, 0.9*base], at: [0, 0, -0.37*(chest + base)]}
  top hat:
    - {revolve: [[0.6*head, 0], [0.6*head, 0.02], [0.35*head, 0.02], [0.38*head, head*(0.5..0.8)]], turn: [0, -12..12, 0], at: [0, 0, z + 0.38*head]}
parts:
  - {ellipsoid: [chest, chest, 0.92*chest]}
  - {ellipsoid: [head, head, head], at: [0, 0, z]}
  - {tube: [[0, -0.4*head, z], [0, -0.9*head, z]], radius: [0.035, 0.005]}
  - {ring: 0.36*head, radius: 0.05, at: [0, 0, 0.4*chest], chance: 0.5}
  - turn: [0, -45..15, -20..10]
    mirror: x
    vary: true
    parts:
      - {tube: [[0, 0, 0.05], [chest/2 + 0.45, 0, 0.05]], radius: 0.016}
      - {tube: [[chest/2 + 0.3, 0, 0.05], [chest/2 + 0.4, 0, 0.15]], radius: 0.012}
variants:
  top hat: {weight: 3, parts: [{use: bottom}, {use: top hat}]}
  bareheaded: {weight: 2, parts: [{use: bottom}]}
  two balls: {weight: 2, sizes: {chest: head*(1.5..1.9)}, parts: [{cylinder: [0.85*head, 0.85*head, [0, 0.7*head]], taper: 0.1..0.7, at: [0, 0, z + 0.27*head], chance: 0.7}]}

name: stroller
aliases: [pushchair, pram, baby carriage]
keywords: [baby, buggy, child, wheels, bassinet]
description: A hooded seat or cot on a wheeled frame with a push handle.
sizes: {w: 0.48..0.58, base: 0.55..0.7, r: 0.09..0.13, tyre: 0.04, h: 1..1.08}
define:
  wheel:
    - {cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0]}
  hood:
    - {ellipsoid: [w - 0.08, 0.5, 0.55]}
    - {ellipsoid: [w - 0.1, 0.48, 0.53], cut: true}
    - {box: [1, 1, [-1, 0]], cut: true}
    - {box: [1, [-1, -0.06], 1], cut: true}
parts:
  - {use: wheel, at: [w/2, base/2, r], mirror: xy}
  - {tube: [[w/2 - 0.03, -base/2, r], [w/2 - 0.05, base/2 + 0.15, h], [0, base/2 + 0.15, h]], radius: 0.014, mirror: x}
  - {tube: [[0, base/2, r], [w/2 - 0.03, base/2, r], [w/2 - 0.04, 0.08, 0.58]], radius: 0.014, mirror: x}
variants:
  seat:
    weight: 2
    parts:
      - {box: [w - 0.14, 0.3, 0.05], at: [0, -0.1, 0.45]}
      - {box: [w - 0.14, 0.05, [0, 0.48]], turn: [-25, 0, 0], at: [0, 0.05, 0.45]}
      - {box: [w - 0.16, 0.03, [-0.25, 0]], turn: [-25, 0, 0], at: [0, -0.25, 0.45]}
      - {use: hood, at: [0, 0.08, 0.76]}
      - {box: [w - 0.15, 0.4, 0.12], without: [top], at: [0, 0.03, 0.22]}
  carrycot:
    weight: 2
    sizes: {r: 0.13..0.19}
    parts:
      - {cylinder: [w - 0.15, 0.75, [0.55, 0.78]], taper: 1.12, square: 0.5, wall: 0.015}
      - {box: [w - 0.18, 0.68, 0.02], at: [0, 0, 0.55]}
      - {use: hood, turn: [0, 0, 180], at: [0, -0.17, 0.77]}
  umbrella fold:
    sizes: {r: 0.07, w: 0.45}
    parts:
      - {tube: [[0, -0.25, 0.42], [0, 0, 0.38], [0, 0.3, 0.85]], radius: 0.015, flatten: [12, 1, 1]}

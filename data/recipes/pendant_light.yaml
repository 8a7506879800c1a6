name: pendant light
aliases: [pendant lamp, hanging lamp, hanging light]
parent: light
keywords: [lighting, ceiling, shade, cord, kitchen, dining]
description: A shade or globe that hangs from the ceiling by a cord.
sizes: {r: 0.12..0.26, cord: 0.35..0.9, h: r*(0.8..1.3)}
define:
  cord:
    - {tube: [[0, 0, -0.02], [0, 0, cord]], radius: 0.004}
    - {cylinder: [0.04, 0.04, [-0.08, 0.04]]}
    - {ellipsoid: [0.06, 0.06, [-0.15, -0.06]]}
parts:
  - {use: cord}
  - {cylinder: [0.11, 0.11, [cord, cord + 0.025]]}
variants:
  dome:
    weight: 3
    parts:
      - {revolve: [[r, -h], [0.9*r, -0.5*h], [0.5*r, -0.1*h], [0.02, 0]], smooth: true, open: true}
  cone:
    weight: 2
    parts:
      - {revolve: [[r, -h*(0.5..1.5)], [0.025, 0]], open: true}
  globe:
    weight: 2
    parts:
      - {ellipsoid: [1.7*r, 1.7*r, [-1.65*r, 0]]}
  drum:
    weight: 2
    parts:
      - {cylinder: [2*r, 2*r, [-h, 0]], open: true}
      - {box: [2*r, 0.006, 0.006], around: 2, arc: 90}
  bell:
    sizes: {r: 0.07..0.12}
    parts:
      - {revolve: [[r, -0.26], [0.8*r, -0.2], [0.7*r, -0.08], [0.02, 0]], smooth: true, open: true}
  cage:
    sizes: {r: 0.1..0.18}
    parts:
      - {tube: [[0.02, 0, 0], [r, 0, -1.3*r], [0.5*r, 0, -2*r]], radius: 0.003, around: 8}
      - {ring: r, radius: 0.003, at: [0, 0, -1.3*r]}
      - {ring: r/2, radius: 0.003, at: [0, 0, -2*r]}

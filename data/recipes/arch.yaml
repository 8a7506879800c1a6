name: arch
aliases: [archway]
keywords: [architecture, opening, gateway, masonry, gothic, arcade]
description: Two uprights joined by a curved span over an opening.
sizes: {r: 0.6..1.5, h: r*(1.3..2.6), t: r*(0.25..0.5), d: r*(0.3..0.7)}
define:
  piers:
    - {box: [[r, r + t], d, [0, h]], mirror: x}
  curve:
    - {cylinder: [2*(r + t), 2*(r + t), d], wall: t, turn: [90, 0, 0], at: [0, 0, h]}
    - {box: [5*r, 2*d, [h - 3*r, h]], cut: true}
variants:
  round:
    weight: 3
    parts:
      - {use: curve}
      - {use: piers}
      - {box: [1.3*t, 1.15*d, 0.3*t], at: [r + t/2, 0, h], mirror: x, chance: 0.5}
  in a wall:
    weight: 2
    parts:
      - {box: [2*r + 3*t, d, [0, h + r + t]]}
      - {box: [2*r, 2*d, [-1, h]], cut: true}
      - {cylinder: [2*r, 2*r, 2*d], turn: [90, 0, 0], at: [0, 0, h], cut: true}
  pointed:
    weight: 2
    parts:
      - {use: piers}
      - {extrude: [[r, 0], [r + t, 0], [0.85*r + t, 0.8*r], [0.45*r + 0.8*t, 1.35*r + 0.6*t], [0, 1.65*r + 1.2*t], [0, 1.65*r], [0.5*r, 1.25*r], [0.87*r, 0.65*r]], plane: xz, depth: d, at: [0, 0, h], mirror: x}
  keyed:
    parts:
      - {use: curve}
      - {use: piers}
      - {box: [0.7*t, 1.2*d, [h + 0.95*r, h + r + 1.3*t]], taper: [1.5, 1]}
      - {box: [1.35*t, 1.25*d, [0, t]], at: [r + t/2, 0, 0], mirror: x}
  span alone:
    parts:
      - {use: curve}
  garden:
    sizes: {r: 0.55..0.8, h: 1.6..1.8, d: 0.4..0.6}
    parts:
      - {tube: [[r, 0, 0], [r, 0, h]], radius: 0.018, at: [0, d/2, 0], mirror: xy}
      - {ring: r, radius: 0.018, sweep: 180, turn: [90, 0, 0], at: [0, d/2, h], mirror: y}
      - {box: [0.02, d, 0.02], at: [r, 0, 0.3], to: [r, 0, h], repeat: 5, mirror: x}
      - {parts: [{box: [0.02, d, 0.02], at: [r*cos(30 + 30*i), 0, h + r*sin(30 + 30*i)], repeat: 5}]}
  triumphal:
    sizes: {r: 2..4, t: r*(1..1.4), d: 1.8*r}
    parts:
      - {box: [2*(r + t), d, [0, h + 2.3*r]]}
      - {box: [2.15*(r + t), 1.15*d, 0.25*r], at: [0, 0, h + 1.5*r]}
      - {box: [2*r, 2*d, [-1, h]], cut: true}
      - {cylinder: [2*r, 2*r, 2*d], turn: [90, 0, 0], at: [0, 0, h], cut: true}

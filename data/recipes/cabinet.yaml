name: cabinet
aliases: [cupboard]
keywords: [furniture, storage, doors, kitchen, office, hutch]
description: A closed storage case with doors, on the floor or the wall.
sizes:
  w: 0.6..1.3
  d: 0.4..0.6
  h: 0.8..0.92
  doors: max(1, round(w/0.5))
define:
  case:
    - {box: [w, d, [0, h]]}
    - {box: [w/doors - 0.012, 0.02, [0.02, h - 0.02]], at: [w/doors/2 - w/2, -d/2, 0], step: [w/doors, 0, 0], repeat: doors}
    - {box: [0.014, 0.05, 0.12], at: [0.8*w/doors - w/2, -d/2 - 0.02, grip*h], step: [w/doors, 0, 0], repeat: doors}
variants:
  kitchen base:
    weight: 3
    sizes: {w: 0.5..2, d: 0.55..0.62, h: 0.72..0.78}
    parts:
      - {use: case, sizes: {grip: 0.8}}
      - {box: [w, [0.07 - d/2, d/2], [-0.12, 0]]}
      - {box: [w + 0.02, [-d/2 - 0.04, d/2], [h, h + 0.035]]}
      - {box: [w, 0.02, [h, h + 0.13]], at: [0, d/2, 0], chance: 0.4}
  tall:
    weight: 2
    sizes: {w: 0.6..1.1, d: 0.38..0.5, h: 1.3..2}
    parts: [{use: case, sizes: {grip: 0.5}}]
  wall:
    weight: 2
    sizes: {w: 0.6..1.8, d: 0.3..0.36, h: 0.55..0.95}
    parts: [{use: case, sizes: {grip: 0.15}}]
  filing:
    weight: 2
    sizes: {w: 0.38..0.48, d: 0.55..0.7, h: 1..1.35}
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [0.14, 0.04, 0.02], at: [0, -d/2, 0.22], to: [0, -d/2, h - 0.1], repeat: h/0.33}
  hutch:
    sizes: {w: 0.9..1.5}
    parts:
      - {use: case, sizes: {grip: 0.75}}
      - {box: [w, [-0.1*d, d/2], [h, 2]]}
      - {box: [w - 0.06, [-d, d/2 - 0.02], [h + 0.02, h + 0.4]], cut: true}
  on legs:
    sizes: {w: 0.7..1.5, d: 0.35..0.48, h: 0.6..1.1}
    parts:
      - {use: case, sizes: {grip: 0.6}}
      - {box: [0.03, 0.03, [-(0.12..0.35), 0]], taper: 1.6, at: [w/2 - 0.04, d/2 - 0.04, 0], mirror: xy}
  open:
    sizes: {w: 0.6..1, h: 0.8..1.8}
    parts:
      - {box: [w, d, [0, h]], without: [front]}
      - {box: [w, d, 0.02], to: [0, 0, h], repeat: 1 + h/0.38}
      - {box: [[-w/2, 0], 0.02, [0, h]], turn: [0, 0, 30..120], at: [w/2, -d/2, 0], mirror: x, vary: true}

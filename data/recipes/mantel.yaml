name: mantel
aliases: [mantelpiece, fireplace surround, chimneypiece]
keywords: [fireplace, hearth, living room, shelf, fitting]
description: A fireplace surround, with two jambs and a deep lintel under a projecting shelf.
sizes:
  w: 1.25..1.9
  h: 1.05..1.4
  d: 0.14..0.34
  jamb: w*(0.12..0.2)
  opening: h*(0.62..0.76)
  lip: 0.04..0.09
define:
  surround:
    - {box: [[w/2 - jamb, w/2], [-d, 0], [0, opening]], mirror: x}
    - {box: [w, [-d, 0], [opening, h]]}
  shelf:
    - {box: [w + 2*lip, [-d - lip, 0], [h, h + (0.03..0.07)]]}
    - {box: [w + lip, [-d - lip/2, 0], [h - 0.06, h]], chance: 0.7}
  plinths:
    - {box: [jamb + 0.04, [-d - 0.025, 0], [0, 0.1..0.18]], at: [w/2 - jamb/2, 0, 0], mirror: x}
  hearth:
    - {box: [w + 2*lip, [-d - (0.1..0.35), 0], [-(0.03..0.1), 0]]}
parts: [{use: shelf}]
variants:
  surround:
    weight: 4
    parts: [{use: surround}, {use: plinths, chance: 0.7}]
  pilasters:
    weight: 3
    sizes: {d: 0.14..0.25}
    parts:
      - {box: [[w/2 - jamb - 0.08, w/2], [-d/2, 0], [0, h]], mirror: x}
      - {box: [w, [-0.8*d, 0], [opening, h]]}
      - {box: [0.7*jamb, [-d, 0], [0, h]], at: [w/2 - jamb/2, 0, 0], mirror: x}
      - {use: plinths}
      - {use: hearth, chance: 0.25}
  with hearth:
    weight: 2
    parts: [{use: surround}, {use: plinths}, {use: hearth}, {box: [w, 0.02, [0, h]], chance: 0.5}]
  firebox:
    weight: 2
    sizes: {d: 0.3..0.6, jamb: w*(0.18..0.26)}
    parts: [{use: surround}, {box: [w, [-0.04, 0], [0, h]]}, {use: hearth, chance: 0.7}]
  arched:
    parts:
      - parts:
          - {box: [w, [-d, 0], [0, h]]}
          - {box: [w - 2*jamb, 2, [-0.1, 0.7*opening]], cut: true}
          - {cylinder: [w - 2*jamb, 0.6*opening, 2], turn: [90, 0, 0], at: [0, 0, 0.7*opening], cut: true}
      - {use: plinths}
      - {use: hearth, chance: 0.4}
  columns:
    sizes: {d: 0.24..0.36}
    parts:
      - {box: [[w/2 - jamb, w/2], [-0.08, 0], [0, h]], mirror: x}
      - {box: [w, [-d, 0], [opening + 0.06, h]]}
      - {cylinder: [0.15, 0.15, [0, h]], taper: 0.8, at: [w/2 - jamb/2, 0.09 - d, 0], mirror: x}
      - {use: plinths}
  chimney breast:
    weight: 2
    sizes: {d: 0.35..0.7, opening: h*(0.5..0.75)}
    parts:
      - {use: surround}
      - {box: [w, [-d, 0], [h, h + (0.4..1.4)]]}
      - {box: [w, [-0.04, 0], [0, h]], chance: 0.5}
      - {use: hearth, chance: 0.4}
  overmantel:
    parts:
      - {use: surround}
      - {use: plinths}
      - {box: [0.88*w, [-0.6*d, 0], [h, h + (0.4..0.9)]]}
      - {use: hearth, chance: 0.5}

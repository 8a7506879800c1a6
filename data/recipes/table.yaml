name: table
keywords: [furniture, dining, top, legs, trestle, pedestal]
description: A flat top on legs, trestles or a pedestal, nearly always open underneath.
sizes:
  w: 1.2..2.1
  d: 0.75..1.05
  h: 0.72..0.77
  top: 0.02..0.06
  leg: 0.04..0.09
  inset: 0.04..0.14
  under: h - top
define:
  slab:
    - {box: [w, d, [under, h]], corner: 0|0|0|0.05}
  legs:
    - at: [w/2 - inset, d/2 - inset, 0]
      mirror: xy
      one_of:
        - {box: [leg, leg, [0, under]]}
        - {box: [0.6*leg, 0.6*leg, [0, under]], taper: 1.7}
        - {cylinder: [0.7*leg, 0.7*leg, [0, under]], taper: 1..1.5}
  apron:
    - {box: [w - 2*inset, d - 2*inset, [under - (0.06..0.11), under]], without: [top, bottom]}
variants:
  dining:
    weight: 4
    parts: [{use: slab}, {use: legs}, {use: apron, chance: 0.75}]
  round pedestal:
    weight: 2
    sizes: {w: 0.55..1.4}
    parts:
      - {cylinder: [w, w, [under, h]]}
      - {cylinder: [1.6*leg, 1.6*leg, [0.03, under]]}
      - one_of:
          - {revolve: [[w*(0.2..0.32), 0], [w*0.2, 0.025], [leg, 0.03..0.15]]}
          - {tube: [[0, 0, 0.06..0.25], [0.2*w, 0, 0.1], [0.35*w, 0, 0.02]], radius: 0.025, smooth: true, around: 3|4|4}
  coffee:
    weight: 2
    sizes: {w: 0.9..1.4, d: 0.5..0.8, h: 0.36..0.5, leg: 0.03..0.07, inset: leg/2 + (0|0.04)}
    parts:
      - {use: slab}
      - {use: legs}
      - {use: apron, chance: 0.4}
      - {box: [w - 2*inset, d - 2*inset, 0.02], at: [0, 0, 0.1..0.17], chance: 0.35}
  trestle:
    weight: 2
    sizes: {w: 1.5..2.6, x: w*(0.28..0.4)}
    parts:
      - {use: slab}
      - at: [x, 0, 0]
        mirror: x
        one_of:
          - parts:
              - {box: [0.06, 0.07..0.3, [0, under]]}
              - {box: [0.07, 0.8*d, [0, 0.05]]}
              - {box: [0.06, 0.8*d, [under - 0.05, under]]}
          - {tube: [[0, -0.38*d, 0], [0, 0.38*d, under]], radius: 0.028, square: 1, mirror: y}
          - parts:
              - {cylinder: [0.07, 0.07, [0, under]]}
              - {box: [0.06, 0.75*d, [0, 0.035]]}
      - {box: [2*x, 0.04, 0.07], at: [0, 0, 0.2..0.4], chance: 0.55}
  square:
    weight: 2
    sizes: {w: 0.75..1.25, d: w*(0.8..1), leg: 0.03..0.07, inset: leg/2 + (0..0.05)}
    parts: [{use: slab}, {use: legs}, {use: apron, chance: 0.5}]
  conference:
    sizes: {w: 2..3.8, d: 1..1.4}
    parts:
      - {cylinder: [w, d, [under, h]], square: 0..0.8}
      - at: [w*(0.22..0.32), 0, 0]
        mirror: x
        one_of:
          - {box: [0.06..0.2, 0.5*d, [0, under]]}
          - {revolve: [[0.3, 0], [0.3, 0.03], [0.06, 0.05], [0.06, under]]}
          - {cylinder: [0.07, 0.07, [0, under]], at: [0, 0.3*d, 0], mirror: y}
  round on legs:
    sizes: {w: 0.8..1.4, h: 0.45|0.74|0.74}
    parts:
      - {cylinder: [w, w, [under, h]], scale: [1|1|1.5, 1, 1]}
      - {tube: [[0.34*w, 0, under], [w*(0.34..0.44), 0, 0]], radius: [0.45*leg, 0.3*leg], around: 4}
      - {cylinder: [0.74*w, 0.74*w, [under - 0.07, under]], open: true, chance: 0.4}
  steel frame:
    sizes: {w: 1.2..2.4, d: 0.6..0.95, leg: 0.025..0.05, inset: 0.03..0.1}
    parts:
      - {use: slab}
      - {use: legs}
      - {box: [leg, d - 2*inset, leg], at: [w/2 - inset, 0, 0.02|0.15], mirror: x, chance: 0.6}
  end:
    sizes: {w: 0.5..0.8, d: w*(0.7..1), h: 0.45..0.65, leg: 0.025..0.05, inset: leg/2 + (0|0.03)}
    parts:
      - {use: slab}
      - {use: legs}
      - {use: apron, chance: 0.3}
  console:
    sizes: {w: 0.9..1.7, d: 0.3..0.5, h: 0.72..0.9, leg: 0.03..0.055, inset: leg/2 + (0|0.03)}
    parts:
      - {use: slab}
      - {use: legs}
      - {use: apron, chance: 0.6}
      - {box: [w - 2*inset, d - 2*inset, 0.02], at: [0, 0, 0.1..0.2], chance: 0.3}
  low slab:
    sizes: {w: 0.9..1.4, d: 0.55..1.05, h: 0.32..0.5, top: 0.04..0.1}
    parts:
      - {use: slab}
      - one_of:
          - {box: [top, d, [0, under]], at: [w/2 - top/2, 0, 0], mirror: x}
          - {box: [w*(0.65..0.95), d*(0.65..0.95), [0, under]]}
          - parts:
              - {box: [top, d, [0, under]], at: [w/2 - top/2, 0, 0], mirror: x}
              - {box: [w, d, [0.04, 0.04 + top]]}
  with a cloth:
    sizes: {w: 0.8..1.9, d: 0.6..1, h: 0.5|0.75|0.75, drop: 0.2..0.45}
    parts:
      - {use: legs}
      - {box: [w + 0.06, d + 0.06, [h - drop, h]], taper: [0.95, 0.93], corner: 0.06, without: [bottom]}

name: coffee table
aliases: [cocktail table]
parent: table
keywords: [furniture, living room, low, lounge, sofa]
description: A low, broad table that stands in front of a sofa.
sizes: {w: 0.9..1.35, d: 0.5..0.72, h: 0.36..0.48, top: 0.02..0.06, leg: 0.035..0.07}
define:
  slab:
    - {box: [w, d, [h - top, h]]}
  legs:
    - {box: [leg, leg, [0, h - top]], at: [w/2 - leg/2, d/2 - leg/2, 0], mirror: xy}
variants:
  four legs:
    weight: 3
    parts:
      - {use: slab}
      - {use: legs}
  with shelf:
    weight: 3
    parts:
      - {use: slab}
      - {use: legs}
      - {box: [w - leg, d - leg, 0.02], at: [0, 0, 0.1..0.18]}
  round:
    weight: 2
    sizes: {w: 0.65..1}
    parts:
      - {cylinder: [w, w, [h - top, h]]}
      - {tube: [[0.3*w, 0, h - top], [0.42*w, 0, 0]], radius: [0.022, 0.013], around: 3|4}
  oval:
    weight: 2
    parts:
      - {cylinder: [w, d, [h - 0.025, h]], square: 0..0.4}
      - {tube: [[0.28*w, 0.24*d, h - 0.02], [0.36*w, 0.38*d, 0]], radius: [0.022, 0.012], mirror: xy}
  steel frame:
    sizes: {leg: 0.022, d: 0.55..0.95}
    parts:
      - {use: slab}
      - {use: legs}
      - {box: [leg, d, [0, leg]], at: [w/2 - leg/2, 0, 0], mirror: x}
      - {box: [w, leg, [0, leg]], at: [0, d/2 - leg/2, 0], mirror: y}
  open box:
    parts:
      - {box: [w, d, [0.05, h]]}
      - {box: [w - 0.08, 2*d, [0.09..0.2, h - 0.04]], cut: true}
      - {box: [0.8*w, 0.8*d, [0, 0.05]]}
  waterfall:
    parts:
      - {use: slab}
      - {box: [top, d, [0, h]], at: [w/2 - top/2, 0, 0], mirror: x}
  drum:
    sizes: {w: 0.65..0.95}
    parts:
      - {revolve: [[w*(0.25..0.45), 0], [w*(0.25..0.45), h - 0.06], [w/2, h - 0.05], [w/2, h]]}

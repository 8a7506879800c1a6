name: slide
aliases: [playground slide]
keywords: [playground, park, children, chute, ladder]
description: A sloping chute from a platform that is reached by a ladder.
sizes: {h: 1.2..2.2, l: h*(1.5..2), w: 0.45..0.6, foot: 0.45*h}
define:
  chute:
    - {tube: [[0, 0, h], [0, -0.25*l, 0.78*h], [0, -0.75*l, 0.2*h], [0, -l, 0.08*h]], radius: 0.02, flatten: [w/0.04, 1, 1], smooth: true}
    - {tube: [[w/2, 0, h + 0.05], [w/2, -0.25*l, 0.78*h + 0.05], [w/2, -0.75*l, 0.2*h + 0.05], [w/2, -l, 0.08*h + 0.05]], radius: 0.045, smooth: true, mirror: x}
parts:
  - {box: [w, [0, 0.6], 0.05], at: [0, 0, h]}
  - {tube: [[w/2, 0.6 + foot, 0], [w/2, 0.6, h], [w/2, 0.5, h + 0.5], [w/2, 0.05, h + 0.5], [w/2, 0, h], [w/2, 0, 0]], radius: 0.025, mirror: x}
  - {box: [w, 0.08, 0.03], at: [0, 0.6 + 0.85*foot, 0.15*h], to: [0, 0.6 + 0.15*foot, 0.85*h], repeat: h/0.3}
variants:
  straight:
    weight: 3
    parts:
      - {use: chute}
  roofed tower:
    weight: 2
    sizes: {w: 0.7..0.9}
    parts:
      - {use: chute}
      - {box: [0.08, 0.08, [0, h + 1.3]], at: [w/2, 0, 0], to: [w/2, 0.6, 0], repeat: 2, mirror: x}
      - {box: [w + 0.35, 1, [h + 1.3, h + 1.8]], taper: [0, 1], at: [0, 0.3, 0], without: [bottom]}
  toddler:
    sizes: {h: 0.6..0.9, w: 0.38}
    parts:
      - {use: chute}
  tube:
    sizes: {h: 1.8..2.6}
    parts:
      - {tube: [[0, 0, h + 0.35], [0, -0.3*l, 0.8*h], [0.3*l, -0.55*l, 0.45*h], [0.6*l, -0.45*l, 0.4]], radius: 0.38, smooth: true, ends: open}

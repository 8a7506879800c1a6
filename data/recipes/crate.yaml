name: crate
keywords: [container, wooden, shipping, cargo, produce, milk crate, storage]
description: A strong box of slats, framed panels or plastic lattice.
sizes: {w: 0.4..0.6, d: w*(0.62..0.8), h: w*(0.45..0.65), batten: 0.1*h}
define:
  slats:
    - {box: [w, d, 0.012]}
    - {box: [w, d, 0.72*h/rows], without: [top, bottom], at: [0, 0, 0.36*h/rows], to: [0, 0, h - 0.36*h/rows], repeat: rows}
    - {box: [0.035, 0.035, [0, h]], at: [w/2 - 0.018, d/2 - 0.018, 0], mirror: xy}
  framed:
    - {box: [w - batten, d - batten, h - batten]}
    - {box: [batten, batten, h], at: [(w - batten)/2, (d - batten)/2, 0], mirror: xy}
    - {box: [w, batten, batten], at: [0, (d - batten)/2, (h - batten)/2], mirror: yz}
    - {box: [batten, d, batten], at: [(w - batten)/2, 0, (h - batten)/2], mirror: xz}
variants:
  slatted: {weight: 3, parts: [{use: slats, sizes: {rows: 3|4}}]}
  braced:
    weight: 3
    sizes: {w: 0.5..1.2, d: w, h: w*(0.85..1)}
    parts:
      - {use: framed}
      - {tube: [[batten - w/2, 0, batten - h/2], [w/2 - batten, 0, h/2 - batten]], radius: batten/2, square: 1, at: [0, (d - batten)/2, 0], around: 4}
  plastic:
    weight: 2
    parts:
      - {box: [w, d, [0, h]], corner: 0.02, without: [top]}
      - {box: [1.1*w, 0.11, 0.035], at: [0, 0, h - 0.05], cut: true}
      - {box: [0.06*w, 1.1*d, [0.15*h, 0.7*h]], at: [-0.38*w, 0, 0], to: [0.38*w, 0, 0], repeat: 6, cut: true}
  shipping: {weight: 2, sizes: {w: 0.8..1.6, d: w*(0.45..0.7), h: w*(0.35..0.65)}, parts: [{use: framed}]}
  milk:
    sizes: {w: 0.33..0.4, d: 0.33, h: 0.28}
    parts: [{use: slats, sizes: {rows: 5}}, {box: [0.015, 0.008, [0, h]], at: [-0.25*w, d/2, 0], to: [0.25*w, d/2, 0], repeat: 3, mirror: y}]
  shallow: {sizes: {h: 0.11..0.18}, parts: [{use: slats, sizes: {rows: 2}}]}
  bottle:
    sizes: {w: 0.4, d: 0.3, h: 0.26..0.32}
    parts:
      - {box: [w, d, [0, h]], corner: 0.02, without: [top]}
      - {box: [0.004, d, [0, 0.6*h]], at: [-0.3*w, 0, 0], to: [0.3*w, 0, 0], repeat: 4}
      - {box: [w, 0.004, [0, 0.6*h]], at: [0, -d/4, 0], to: [0, d/4, 0], repeat: 3}

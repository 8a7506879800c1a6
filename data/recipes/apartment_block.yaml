name: apartment block
aliases: [apartment building, block of flats]
parent: building
keywords: [city, residential, housing, balconies, tenement]
description: A block of several storeys with rows of balconies.
sizes: {w: 14..36, d: 12..22, floors: round(3..9), h: 3.2*floors}
parts:
  - {box: [w, d, [0, h]]}
  - {box: [w*(0.15..0.4), 0.3*d, [h, h + (2..3.5)]], at: [w*(-0.2..0.2), 0, 0], chance: 0.7}
variants:
  balconies:
    parts:
      - {box: [0.25*w, 3, 1.1], at: [0.27*w, d/2, 3.7], step: [0, 0, 3.2], repeat: floors - 1, mirror: xy}
  wings:
    parts:
      - {box: [[0.2*w, w/2], [-d*(1..1.6), 0], [0, h*(0.6..1)]]}
      - {box: [[-w/2, -0.2*w], [-1.3*d, 0], [0, h]], chance: 0.5}
  slab:
    weight: 2
    sizes: {w: 40..65, d: 11..14}
    parts:
      - {box: [0.92*w, 2.6, 1.1], at: [0, -d/2, 3.7], step: [0, 0, 3.2], repeat: floors - 1}
  point block:
    sizes: {w: 18..24, d: 18..22, floors: round(10..15)}
    parts:
      - {box: [0.3*w, 2.6, 1.1], at: [0.28*w, -d/2, 3.7], step: [0, 0, 3.2], repeat: floors - 1, mirror: x}

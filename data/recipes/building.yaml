name: building
aliases: [edifice]
keywords: [architecture, city, structure, urban, hotel, school, factory]
description: A block of several storeys with a flat roof and rows of windows or balconies.
sizes: {w: 14..36, d: 12..22, floors: round(3..9), h: 3.2*floors}
parts:
  - {box: [w, d, [0, h]]}
  - {box: [w*(0.15..0.4), 0.3*d, [h, h + (2..3.5)]], at: [w*(-0.2..0.2), 0, 0], chance: 0.7}
variants:
  block:
    weight: 2
    parts:
      - {box: [w, d, [h, h + 1]], without: [top, bottom]}
      - {box: [0.9*w, 0.8, 1.6], at: [0, d/2, 2], step: [0, 0, 3.2], repeat: floors, mirror: y, cut: true}
  balconies:
    parts:
      - {box: [0.25*w, 3, 1.1], at: [0.27*w, d/2, 3.7], step: [0, 0, 3.2], repeat: floors - 1, mirror: xy}
  tower:
    weight: 2
    sizes: {w: 18..30, floors: round(12..28)}
    parts:
      - {box: [w*(1.2..1.8), 1.5*d, [0, 6..14]], chance: 0.6}
  shop fronts:
    weight: 3
    sizes: {w: 7..22, d: 8..15, floors: round(1..4), h: 1 + 3.2*floors, bays: round(w/(3..5))}
    parts:
      - {box: [0.78*w/bays, 2*(0.3..1.5), [0|0.5, 2.8]], at: [w/bays/2 - w/2, d/2, 0], step: [w/bays, 0, 0], repeat: bays, mirror: y, cut: true}
      - {box: [0.5*w/bays, 0.5, [1.7, h - 3.6]], at: [w/bays/2 - w/2, d/2, 3], step: [w/bays, 0, 0], repeat: bays, mirror: y, cut: true, when: floors > 1}
      - {box: [w, [-d/2 - 2.5, 0], [3.2, 3.45]], chance: 0.4}
  wings:
    parts:
      - {box: [[0.2*w, w/2], [-d*(1..1.6), 0], [0, h*(0.6..1)]]}
      - {box: [[-w/2, -0.2*w], [-1.3*d, 0], [0, h]], chance: 0.5}
  stepped:
    parts:
      - {box: [0.72*w, 0.75*d, [h, 1.6*h]]}
      - {box: [0.45*w, 0.5*d, [1.6*h, h*(1.9..2.4)]]}
  pitched roof:
    sizes: {floors: round(2..5), d: 10..14}
    parts:
      - {extrude: [[-d/2 - 0.5, h], [d/2 + 0.5, h], [0, h + 0.35*d]], plane: yz, depth: w + 0.6}
  low:
    weight: 2
    sizes: {floors: 1|1|2, w: 8..30, d: 6..16}
    parts:
      - {box: [0.5*w, [-d/2 - 3, 0], [2.8, 3.1]]}

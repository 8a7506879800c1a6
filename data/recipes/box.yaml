name: box
keywords: [container, packaging, storage, parcel, package, cuboid, cereal]
description: A plain rectangular container, closed, lidded, or open with flaps.
sizes:
  w: 0.25..0.75
  d: w*(0.5..1)
  h: w*(0.3..0.95)
variants:
  closed:
    weight: 4
    parts: [{box: [w, d, [0, h]], round: 0|0.008}]
  upright packet:
    weight: 3
    sizes: {w: 0.13..0.25, d: w*(0.24..0.4), h: w*(1.25..1.55)}
    parts: [{box: [w, d, [0, h]]}]
  with flaps:
    weight: 2
    parts:
      - {box: [w, d, [0, h]], without: [top]}
      - {box: [w, 0.003, [0, d/2]], without: [back], turn: [-150..70, 0, 0], at: [0, d/2, h], mirror: y, vary: true}
      - {box: [0.003, d, [0, d/2]], without: [left], turn: [0, -80..140, 0], at: [w/2, 0, h], mirror: x, vary: true}
  lidded:
    weight: 2
    parts: [{box: [w, d, [0, h]]}, {box: [w + 0.015, d + 0.015, [0.8*h, h + 0.005]]}]
  open:
    parts:
      - {box: [w, d, [0, h]], without: [top]}
      - {box: [0.9*w, 0.9*d, [0, h*(0.3..0.8)]], chance: 0.5}
  filled:
    weight: 2
    parts:
      - {box: [w, d, [0, h]], without: [top]}
      - {box: [0.98*w, 0.98*d, [0, 0.6*h]]}
      - {box: [w*(0.2..0.3), d*(0.4..0.8), h*(0.4..0.7)], round: 0.015, turn: [-15..15, -20..20, -15..15], at: [-0.28*w, 0, 0.8*h], to: [0.28*w, 0, 0.8*h], repeat: 3, vary: true}
  flat:
    sizes: {w: 0.15..0.45, h: w*(0.1..0.25)}
    parts: [{box: [w, d, [0, h]]}]
  small upright:
    sizes: {w: 0.04..0.1, d: w*(0.5..1), h: w*(1.5..3)}
    parts: [{box: [w, d, [0, h]]}]
  long:
    sizes: {w: 0.18..0.4, d: w*(0.15..0.35), h: d*(0.7..1)}
    parts: [{box: [w, d, [0, h]]}]
  hinged:
    sizes: {w: 0.12..0.4, d: w*(0.55..0.8), h: w*(0.25..0.5)}
    parts:
      - {box: [w, d, [0, h]], without: [top]}
      - {box: [w, [-d, 0], [0, 0.25*h]], without: [bottom], turn: [-(50..110), 0, 0], at: [0, d/2, h]}
  storage tub:
    sizes: {w: 0.35..0.8, d: w*(0.55..0.75), h: w*(0.3..0.7)}
    parts:
      - {box: [0.88*w, 0.85*d, [0, h]], taper: [1.1, 1.13], corner: 0.04}
      - {box: [w, d, [h - 0.03, h]], corner: 0.04}

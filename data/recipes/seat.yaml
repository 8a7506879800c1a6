name: seat
keywords: [furniture, seating, sit, theatre seat, stadium seat, beam seating, auditorium]
description: A surface to sit on, usually with a back, on legs, a pedestal or a beam.
sizes: {w: 0.44..0.54, d: 0.42..0.5, h: 0.42..0.47, pad: 0.03..0.08, back: 0.38..0.55, lean: 6..18}
define:
  place:
    - {box: [w, d, [h - pad, h]], round: 0.4*pad, corner: 0.06}
    - {box: [w, pad, [-pad, back]], round: 0.4*pad, turn: [-lean, 0, 0], at: [0, d/2, h]}
variants:
  on legs:
    weight: 3
    parts:
      - {use: place}
      - {tube: [[w/2 - 0.04, d/2 - 0.04, h - pad], [w/2, d/2, 0]], radius: 0.012..0.022, mirror: xy}
  vehicle:
    weight: 2
    sizes: {pad: 0.13, h: 0.22..0.32, back: 0.56..0.64}
    parts:
      - {use: place}
      - {ellipsoid: [0.26, 0.11, [back - 0.02, back + 0.2]], square: 0.5, turn: [-lean, 0, 0], at: [0, d/2, h]}
      - {box: [0.04, d, [0, h - 0.05]], at: [0.38*w, 0, 0], mirror: x}
  theatre:
    weight: 2
    sizes: {pad: 0.1..0.13}
    parts:
      - {use: place}
      - {box: [0.07, 0.6*d, [0, h + 0.18]], taper: [1, 1.5], at: [w/2 + 0.035, 0.08, 0], mirror: x}
  row on a beam:
    sizes: {n: 2|3|4, pad: 0.03}
    parts:
      - {use: place, at: [-(n - 1)*(w + 0.05)/2, 0, 0], step: [w + 0.05, 0, 0], repeat: n}
      - {box: [n*w, 0.06, 0.07], at: [0, 0, h - 0.06]}
      - {tube: [[0.42*n*w, -0.28, 0], [0.42*n*w, 0, h - 0.06], [0.42*n*w, 0.3, 0]], radius: 0.022, mirror: x}
  pedestal:
    parts:
      - {use: place}
      - {revolve: [[0.24, 0], [0.22, 0.02], [0.04, 0.06], [0.04, h - pad]]}
  backless:
    sizes: {w: 0.4..1.1}
    parts:
      - {box: [w, d, [h - 0.1, h]], round: 0.03}
      - {box: [0.04, 0.04, [0, h - 0.05]], at: [w/2 - 0.04, d/2 - 0.04, 0], mirror: xy}

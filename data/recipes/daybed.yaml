name: daybed
parent: bed
keywords: [furniture, guest room, couch, lounge, trundle, sleep]
description: A single bed used as a couch, with ends and a back along one long side.
sizes: {l: 1.95..2.05, w: 0.8..1, clear: 0.15..0.26, top: 0.46..0.55, h: 0.75..0.95}
parts:
  - {box: [l, w, [top - 0.18, top]], round: 0.05}
  - {box: [l + 0.04, w + 0.04, [clear, top - 0.16]]}
  - {box: [0.05, 0.05, [0, clear]], at: [l/2, w/2, 0], mirror: xy}
variants:
  panelled:
    weight: 2
    sizes: {clear: 0.04}
    parts:
      - {box: [0.06, w, [clear, h]], at: [l/2, 0, 0], mirror: x}
      - {box: [l, 0.05, [clear, h]], at: [0, w/2, 0]}
  metal:
    weight: 2
    parts:
      - {tube: [[l/2, -w/2, 0], [l/2, -w/2, h], [l/2, w/2, h], [0, w/2, h + 0.15]], radius: 0.018, mirror: x}
      - {box: [0.016, 0.016, [clear, h + 0.15 - 0.3*abs(f - 0.5)]], at: [-l/2, w/2, 0], to: [l/2, w/2, 0], repeat: 11}
      - {box: [0.016, 0.016, [clear, h]], at: [l/2, -w/4, 0], step: [0, w/4, 0], repeat: 3, mirror: x}
  flat:
    sizes: {top: 0.42, clear: 0.22}
    parts:
      - {tube: [[0, -w/2, 0], [0, w/2, 0]], radius: 0.1, at: [0.15 - l/2, 0, top + 0.08]}
  upholstered:
    parts:
      - {box: [0.14, w, [clear, h]], round: 0.06, at: [l/2, 0, 0], mirror: x}
      - {ellipsoid: [0.62, 0.2, 0.48], square: 0.6, at: [-0.3*l, 0.38*w, top + 0.2], step: [0.3*l, 0, 0], repeat: 3}

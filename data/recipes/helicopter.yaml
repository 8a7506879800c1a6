name: helicopter
aliases: [chopper, copter]
parent: aircraft
keywords: [vehicle, flying, rotor, rescue, gunship]
description: A rounded cabin with a long tail boom, under a rotor of long, thin blades.
sizes: {l: 3.8..5, w: 1.5..1.9, h: 1.7..2, tail: l*(1.25..1.5), span: l*(1.1..1.3), blades: 2|3|4|5, single: 1}
define:
  rotor:
    - {cylinder: [0.3, 0.3, [-0.9, 0.1]]}
    - {parts: [{box: [[0, span], 0.3..0.45, 0.05], around: blades}], turn: [0, 0, 0..90]}
  wheels:
    - {cylinder: [0.7, 0.7, 0.3], turn: [0, 90, 0], at: [0.4*w, 0.22*l, -0.48*h], mirror: xy}
parts:
  - {ellipsoid: [w, l, h], square: 0.1..0.45}
  - when: single
    parts:
      - {ellipsoid: [0.6*w, 0.55*l, 0.5*h], at: [0, 0.1*l, 0.42*h]}
      - {tube: [[0, 0.25*l, 0.12*h], [0, tail, 0.28*h]], radius: [0.26*h, 0.12*h, 0.07*h]}
      - {box: [0.1, 0.65, [-0.4, 0.7*h]], taper: [1, 0.6], turn: [-25, 0, 0], at: [0, tail, 0.28*h]}
      - {box: [1.2*w, 0.45, 0.06], at: [0, 0.8*tail, 0.26*h]}
      - {box: [0.04, 0.18, 0.33*span], turn: [0..180, 0, 0], at: [0.25, tail, 0.45*h]}
      - {use: rotor, at: [0, 0.05*l, 0.6*h + 0.5]}
variants:
  skids:
    weight: 3
    parts:
      - {tube: [[0.6*w, -0.4*l, -h/2 - 0.2], [0.6*w, -0.3*l, -h/2 - 0.4], [0.6*w, 0.3*l, -h/2 - 0.4]], radius: 0.055, mirror: x}
      - {tube: [[0.25*w, 0.17*l, -0.35*h], [0.6*w, 0.17*l, -h/2 - 0.4]], radius: 0.05, mirror: xy}
  transport:
    weight: 2
    sizes: {l: 8..10, w: 2.3..2.7, h: 2.2..2.6, tail: 1.1*l, span: 0.88*l, blades: 4|5}
    parts: [{use: wheels}]
  attack:
    sizes: {l: 7..8.5, w: 1.2..1.5, tail: 1.1*l, span: 0.88*l, blades: 4}
    parts:
      - {box: [4.2, 0.9, 0.14]}
      - {tube: [[1.6, -0.8, -0.3], [1.6, 0.7, -0.3]], radius: 0.25, mirror: x}
      - {use: wheels}
  tandem:
    sizes: {l: 13..15, w: 3..3.5, h: 3, span: 0.58*l, blades: 3, single: 0}
    parts:
      - {use: wheels}
      - {box: [1, 2.4, [0, 2 + i]], round: 0.3, at: [0, -0.33*l, 0], step: [0, 0.68*l, 0], repeat: 2}
      - {use: rotor, at: [0, -0.33*l, 2.6], step: [0, 0.68*l, 1], repeat: 2, vary: true}
  light:
    sizes: {l: 2.2..2.8, w: 1.2..1.4, h: 1.4..1.6, tail: 2*l, span: 1.6*l, blades: 2}
    parts:
      - {tube: [[0.7*w, -0.45*l, -h/2 - 0.3], [0.7*w, 0.35*l, -h/2 - 0.3]], radius: 0.04, mirror: x}
      - {tube: [[0.2*w, 0.17*l, -0.35*h], [0.7*w, 0.17*l, -h/2 - 0.3]], radius: 0.04, mirror: xy}

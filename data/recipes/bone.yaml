name: bone
keywords: [skeleton, femur, anatomy, rib, dog bone, remains]
description: A slender shaft with knobbed ends.
sizes: {l: 0.15..0.45, r: l*(0.04..0.06)}
define:
  shaft:
    - {tube: [[-l/2, 0, 0], [0, 0, 0.02*l], [l/2, 0, 0]], radius: [1.6*r, r, 0.9*r, r, 1.6*r], smooth: true}
  knuckle:
    - {ellipsoid: [2.8*r, 2.6*r, 2.8*r], at: [l/2, r, 0], mirror: y}
variants:
  double knobbed:
    weight: 3
    sizes: {r: l*(0.06..0.09)}
    parts:
      - {use: shaft}
      - {use: knuckle, mirror: x}
  femur:
    weight: 2
    sizes: {r: l*(0.032..0.042)}
    parts:
      - {parts: [{use: shaft}, {use: knuckle}]}
      - {tube: [[-0.45*l, 0, 0], [-0.53*l, 2.6*r, 0]], radius: [1.1*r, r, 1.5*r], ends: round}
      - {ellipsoid: [3*r, 2.6*r, 2.6*r], at: [-l/2, -0.5*r, 0]}
  shin:
    parts:
      - {use: shaft}
      - {ellipsoid: [2.2*r, 4.4*r, 3.4*r], at: [l/2, 0, 0]}
      - {ellipsoid: [2*r, 3.2*r, 2.8*r], at: [-l/2, 0, 0]}
  rib:
    parts:
      - {tube: [[-0.4*l, 0, 0], [-0.3*l, 0.28*l, 0], [0.1*l, 0.33*l, 0], [l/2, 0.05*l, 0]], radius: [0.7*r, 0.8*r, 0.4*r], flatten: [0.6, 0.6, 1], smooth: true, ends: round}
  broken:
    sizes: {r: l*(0.06..0.08)}
    parts:
      - {parts: [{use: shaft}, {use: knuckle}]}
      - {box: [[-l, 0], l, l], turn: [0, 0, 40], at: [-0.25*l, 0, 0], cut: true}

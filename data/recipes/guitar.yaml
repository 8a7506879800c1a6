name: guitar
keywords: [musical instrument, strings, music, electric guitar, acoustic guitar, bass guitar]
description: A flat, waisted body with a long, thin neck and a small head.
sizes:
  w: 0.155..0.175
  b: 0.4..0.46
  t: 0.038..0.05
  nut: b + (0.38..0.45)
define:
  waisted:
    - extrude: [[0, 0], [0.72*w, 0.07*b], [w, 0.28*b], [0.82*w, 0.5*b], [0.63*w, 0.64*b], [0.74*w, 0.83*b], [0.5*w, 0.98*b], [0, b],
        [-0.5*w, 0.98*b], [-0.74*w, 0.83*b], [-0.63*w, 0.64*b], [-0.82*w, 0.5*b], [-w, 0.28*b], [-0.72*w, 0.07*b]]
      plane: xz
      depth: [0, t]
      smooth: true
  horned:
    - extrude: [[0, 0], [0.8*w, 0.06*b], [w, 0.27*b], [0.7*w, 0.56*b], [0.82*w, 0.78*b], [0.66*w, 0.93*b], [0.4*w, 0.8*b], [0, 0.84*b],
        [-0.38*w, 0.88*b], [-0.65*w, b*(1..1.12)], [-0.86*w, 0.88*b], [-0.7*w, 0.6*b], [-w, 0.28*b], [-0.8*w, 0.06*b]]
      plane: xz
      depth: [0, t]
      smooth: true
parts:
  - {box: [0.058, [-0.01, 0.016], [0.7*b, nut]], round: 0.008, taper: [0.75, 1]}
  - {box: [0.055..0.07, 0.016, [0, 0.15..0.19]], taper: [0.8..1.3, 1], turn: [-(0..13), 0, 0], at: [0, 0.005, nut - 0.01]}
  - {box: [0.11, 0.008, 0.014], at: [0, 0.018, nut + 0.04], step: [0, 0.003, 0.04], repeat: 3}
  - {box: [0.09, 0.024, 0.03], at: [0, 0, 0.3*b]}
  - {box: [0.045, 0.002, [0.3*b, 0.75*b]], at: [0, -0.012, 0], chance: 0.6}
variants:
  double cutaway:
    weight: 3
    parts: [{use: horned}, {box: [0.075, 0.014, 0.025], at: [0, 0, 0.45*b], step: [0, 0, 0.05], repeat: 2|3}]
  acoustic:
    weight: 3
    sizes: {w: 0.18..0.21, b: 0.47..0.52, t: 0.085..0.12, nut: b + (0.32..0.37)}
    parts: [{parts: [{use: waisted}, {cylinder: [0.095, 0.095, 1.8*t], turn: [90, 0, 0], at: [0, 0, 0.68*b], cut: true}]}]
  single cutaway:
    weight: 2
    parts: [{parts: [{use: waisted}, {ellipsoid: [0.08, 0.4, 0.15], at: [0.068, 0, b], cut: true}]}]
  bass:
    weight: 2
    sizes: {b: 0.45..0.5, nut: b + (0.5..0.58)}
    parts: [{use: horned}]
  angular:
    parts:
      - one_of:
          - {extrude: [[0, 0.25*b], [1.1*w, -0.2*b], [1.3*w, -0.1*b], [0.25*w, b], [-0.25*w, b], [-1.3*w, -0.1*b], [-1.1*w, -0.2*b]], plane: xz, depth: [0, t]}
          - {extrude: [[w, 0.15*b], [0.6*w, 0.55*b], [w, 1.1*b], [0, 0.85*b], [-0.8*w, 0.85*b], [-0.55*w, 0.55*b], [-1.4*w, -0.2*b]], plane: xz, depth: [0, t]}
  semi hollow:
    sizes: {w: 0.19..0.21, b: 0.46..0.5, t: 0.045..0.07}
    parts: [{parts: [{use: waisted}, {ellipsoid: [0.07, 0.4, 0.13], at: [0.065, 0, b], mirror: x, cut: true}]}]

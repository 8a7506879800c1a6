name: airplane
aliases: [aeroplane, plane]
parent: aircraft
keywords: [vehicle, flying, jet, airliner, fighter, biplane, wings]
description: A long fuselage with two thin wings, a tailplane and an upright fin.
sizes:
  l: 30..65
  r: l*(0.042..0.06)
  span: l*(0.42..0.54)
  chord: l*(0.16..0.22)
  sweep: 26..38
  root: -l*(0.1..0.16)
  level: -0.45*r
  rise: 3..7
  fin: l*(0.16..0.21)
  tail: l*(0.15..0.19)
define:
  fuselage:
    - tube: [[0, -0.5*l, -0.2*r], [0, -0.47*l, -0.13*r], [0, -0.39*l, 0], [0, 0.22*l, 0], [0, 0.37*l, 0.2*r], [0, 0.5*l, 0.5*r]]
      radius: [0.1*r, 0.58*r, r, r, 0.7*r, 0.18*r]
  foil:  # Half a wing, reaching along +X from its leading edge.
    - {extrude: [[0, 0], [span, span*tan(sweep)], [span, span*tan(sweep) + tip*chord], [0, chord]], depth: 0.04*chord}
  wings:
    - {use: foil, turn: [0, -rise, 0], at: [0, root, level], mirror: x}
  fin:
    - {use: foil, sizes: {span: fin, chord: 0.17*l, sweep: 35..46, tip: 0.3..0.45}, turn: [0, -90, 0], at: [0, 0.3*l, 0]}
  tailplane:
    - {use: foil, sizes: {span: tail, chord: 0.11*l, tip: 0.4}, mirror: x}
  engine:
    - {tube: [[0, -0.045*l, 0], [0, 0, 0], [0, 0.05*l, 0]], radius: [0.45*r, 0.48*r, 0.25*r]}
    - {box: [0.1*r, [-0.02*l, 0.07*l], [0, 0.7*r]]}
  gear:
    - {tube: [[0, -0.37*l, 0], [0, -0.37*l, -1.6*r]], radius: 0.1*r}
    - {tube: [[1.2*r, root + 0.7*chord, level], [1.2*r, root + 0.7*chord, -1.5*r]], radius: 0.08*r, mirror: x}
    - {cylinder: [0.5*r, 0.5*r, 0.35*r], turn: [0, 90, 0], at: [1.2*r, root + 0.7*chord, -1.5*r], mirror: x}
  propeller:
    - {ellipsoid: [0.025*l, 0.008*l, [0, l*(0.1..0.14)]], around: 2|3|4, axis: y}
variants:
  airliner:
    weight: 6
    sizes: {tip: 0.15..0.25, engines: 2|2|4}
    parts:
      - {use: fuselage}
      - {use: wings}
      - {use: fin}
      - {use: tailplane, at: [0, 0.36*l, 0.45*r]}
      - {use: engine, at: [0.35*span, root + 0.35*span*tan(sweep) - 0.02*l, -0.85*r], mirror: x}
      - {use: engine, at: [0.63*span, root + 0.63*span*tan(sweep) - 0.02*l, -0.65*r], mirror: x, when: engines == 4}
      - {use: gear, chance: 0.4}
  fighter:
    weight: 3
    sizes: {l: 14..20, span: l*(0.3..0.38), chord: l*(0.34..0.44), sweep: 36..48, root: -l*(0.06..0.14), level: 0, rise: -3..1, tip: 0.15..0.25, tail: l*(0.19..0.23)}
    parts:
      - {tube: [[0, -0.5*l, 0], [0, -0.33*l, 0], [0, -0.1*l, 0], [0, 0.45*l, 0]], radius: [0.03*r, 0.7*r, r, 0.7*r]}
      - {ellipsoid: [1.1*r, 0.22*l, 1.6*r], at: [0, -0.23*l, 0.6*r]}
      - {tube: [[0.9*r, -0.15*l, -0.3*r], [0.65*r, 0.47*l, -0.1*r]], radius: 0.65*r, mirror: x, chance: 0.7}
      - {use: wings}
      - {use: tailplane, sizes: {sweep: 25}, scale: [1, 1.6, 1], at: [0, 0.29*l, 0]}
      - one_of:
          - {use: fin, scale: [1, 1.4, 1.15], at: [0, -0.22*l, 0]}
          - {use: fin, scale: [1, 1.2, 1], turn: [0, 0..22, 0], at: [1.2*r, -0.14*l, 0], mirror: x}
      - {tube: [[0, 0, 0], [0, 0.22*l, 0]], radius: 0.15*r, ends: round, at: [0.5*span, 0, -0.4*r], to: [0.95*span, 0.08*l, -0.2*r], repeat: 2, mirror: x, chance: 0.6}
  propeller:
    weight: 2
    sizes: {l: 7..11, r: l*(0.06..0.08), span: l*(0.56..0.72), sweep: 0..6, root: -l*(0.24..0.32), level: r*(-0.6|-0.6|1.1), tip: 0.5..0.9, tail: l*(0.18..0.22)}
    parts:
      - {tube: [[0, -0.5*l, 0], [0, -0.45*l, 0], [0, -0.15*l, 0], [0, 0.48*l, 0.3*r]], radius: [0.2*r, 0.75*r, r, 0.2*r], flatten: [0.85, 1, 1.1]}
      - {ellipsoid: [1.2*r, 0.28*l, 1.6*r], at: [0, -0.12*l, 0.7*r]}
      - {use: wings}
      - {use: wings, sizes: {level: 2*r, rise: 1}, when: level < 0, chance: 0.2}
      - {use: fin, at: [0, -0.02*l, 0]}
      - {use: tailplane, at: [0, 0.36*l, 0.35*r]}
      - {use: propeller, at: [0, -0.48*l, 0]}
      - {use: gear, scale: [1.3, 1, 1.2], chance: 0.6}
  rear engined:
    weight: 2
    sizes: {l: 15..42, span: l*(0.38..0.48), root: -l*(0.04..0.1), sweep: 20..32, tip: 0.2..0.3}
    parts:
      - {use: fuselage}
      - {use: wings}
      - {use: fin}
      - {use: tailplane, at: [0, 0.29*l + 0.8*fin, fin]}
      - {use: engine, scale: [1, 1.4, 1], turn: [0, -90, 0], at: [1.45*r, 0.25*l, 0.35*r], mirror: x}
      - {use: gear, chance: 0.4}
  transport:
    sizes: {l: 18..35, r: l*(0.05..0.07), span: l*(0.55..0.72), chord: l*(0.14..0.18), sweep: 2..12, root: -l*(0.14..0.2), level: r*(0.85|-0.3), rise: 1..4, tip: 0.4..0.55}
    parts:
      - {use: fuselage}
      - {use: wings}
      - {use: fin, scale: [1, 1, 1.2]}
      - {use: tailplane, scale: 1.2, at: [0, 0.35*l, 0.5*r]}
      - {parts: [{use: engine, scale: [0.8, 1.6, 0.8]}, {use: propeller, scale: 0.6, at: [0, -0.075*l, 0]}], at: [0.27*span, root + 0.02*l, level - 0.1*r], step: [0.25*span, 0.01*l, 0], repeat: 1|2, mirror: x}
  delta:
    sizes: {l: 15..40, span: l*(0.22..0.36), chord: l*(0.5..0.6), tip: 0.08, root: 0.42*l - chord}
    parts:
      - {tube: [[0, -0.5*l, 0], [0, -0.3*l, 0], [0, 0.1*l, 0], [0, 0.48*l, 0]], radius: [0.03*r, 0.75*r, r, 0.6*r]}
      - {extrude: [[0, root], [span, 0.37*l], [span, 0.41*l], [0, 0.42*l]], depth: 0.014*l, at: [0, 0, -0.3*r], mirror: x}
      - {ellipsoid: [r, 0.2*l, 1.4*r], at: [0, -0.24*l, 0.6*r]}
      - {use: fin, scale: [1, 1.4, 1.1], at: [0, -0.2*l, 0]}
      - {use: tailplane, scale: 0.8, at: [0, -0.24*l, 0.2*r], chance: 0.5}

name: antler
keywords: [deer, stag, trophy, tines, moose, horn]
description: A curved beam that branches into pointed tines.
sizes: {l: 0.35..0.85, r: l*(0.025..0.035)}
define:
  beam:
    - {tube: [[0, 0, 0], [0.22*l, 0.05*l, 0.3*l], [0.36*l, 0.08*l, 0.65*l], [0.3*l, 0, l]], radius: [1.2*r, r, 0.8*r, 0.2*r], smooth: true}
    - {tube: [[0, 0, 0], [-0.03*l, -0.15*l, 0.07*l], [-0.06*l, -l*(0.18..0.28), l*(0.18..0.3)]], radius: [0.8*r, 0.15*r], smooth: true, at: [0.07*l + 0.4*l*f - 0.11*l*f*f, 0.02*l + 0.05*l*f, 0.1*l + 0.58*l*f], repeat: 3|4, vary: true}
variants:
  single:
    weight: 2
    parts:
      - {use: beam}
  pair:
    weight: 2
    parts:
      - {use: beam, at: [0.04*l, 0, 0], mirror: x}
      - {ellipsoid: [0.18*l, 0.13*l, 0.08*l]}
  palmate:
    parts:
      - {tube: [[0, 0, 0], [0.3*l, 0, 0.1*l]], radius: 1.3*r}
      - {ellipsoid: [0.6*l, 0.6*l, 1.5*r], turn: [0, -25, 0], at: [0.5*l, 0, 0.2*l]}
      - {parts: [{tube: [[0.2*l, 0, 0], [0.48*l, 0, 0.08*l]], radius: [1.3*r, 0.2*r], turn: [0, 0, -100], around: 7, arc: 200}], turn: [0, -25, 0], at: [0.5*l, 0, 0.2*l]}

name: buoy
keywords: [sea, harbour, navigation, float, marker, mooring]
description: A floating body with a mast, cone or ring on top.
sizes: {r: 0.4..1.1, h: r*(2.5..3.5)}
variants:
  tower:
    weight: 2
    parts:
      - {cylinder: [2*r, 2*r, [-0.7*r, 0]]}
      - {tube: [[0.7*r, 0, 0], [0.25*r, 0, h]], radius: 0.05*r, around: 4}
      - {cylinder: [r, r, [0.65*h, 0.85*h]], taper: 0.7}
      - {revolve: [[0.35*r, h], [0.12*r, 1.03*h], [0.12*r, 1.18*h]]}
  conical:
    weight: 2
    parts:
      - {revolve: [[0, -0.7*r], [r, -0.3*r], [r, 0.1*r], [0.65*r, 0.15*r], [0.1*r, 0.7*h]]}
  ball:
    sizes: {r: 0.15..0.4}
    parts:
      - {ellipsoid: [2*r, 2*r, 2.1*r]}
      - {ring: 0.22*r, radius: 0.07*r, turn: [90, 0, 0], at: [0, 0, 1.15*r]}
  spar:
    sizes: {r: 0.25..0.5}
    parts:
      - {revolve: [[0.1*r, -1.5*r], [r, -0.3*r], [r, 0.2*r], [0.25*r, 0.8*r], [0.2*r, 1.5*h]]}

name: bearing
keywords: [machine part, race, roller bearing, pillow block, axle, rotation]
description: Two concentric rings with balls or rollers between them, bare or in a housing.
sizes: {r: 0.011..0.06, bore: r*(0.38..0.6), band: r - bore, w: band*(0.9..1.25), pitch: (r + bore)/2}
define:
  races:
    - {cylinder: [2*r, 2*r, w], wall: 0.26*band}
    - {cylinder: [2*bore + 0.52*band, 2*bore + 0.52*band, w], wall: 0.26*band}
  sealed:
    - {use: races}
    - {cylinder: [2*r - 0.3*band, 2*r - 0.3*band, 0.85*w], wall: 0.7*band}
variants:
  open:
    weight: 3
    parts:
      - {use: races}
      - {ellipsoid: [0.6*band, 0.6*band, 0.6*band], at: [pitch, 0, 0], around: 7*pitch/band}
      - {ring: pitch, radius: 0.09*band}
  sealed: {weight: 2, parts: [{use: sealed}]}
  roller:
    sizes: {w: band*(1.3..1.9), bore: r*(0.5..0.62)}
    parts: [{use: races}, {cylinder: [0.5*band, 0.5*band, 0.75*w], at: [pitch, 0, 0], around: 9*pitch/band}]
  pillow block:
    parts:
      - {use: sealed, scale: [1, 1, 1.8], turn: [90, 0, 0]}
      - {cylinder: [2.6*r, 2.6*r, 1.6*w], wall: 0.35*r, turn: [90, 0, 0]}
      - {box: [5*r, 1.9*w, [-1.4*r, -0.9*r]], corner: 0.2*r}
      - {cylinder: [0.45*r, 0.45*r, 4*r], at: [1.9*r, 0, 0], mirror: x, cut: true}
  flanged unit:
    parts:
      - {box: [3.4*r, 3.4*r, [-w, -0.2*w]], corner: 0.4*r}
      - {cylinder: [0.45*r, 0.45*r, 4*w], at: [1.25*r, 1.25*r, 0], mirror: xy, cut: true}
      - {cylinder: [2.5*r, 2.5*r, [-w, w]]}
      - {cylinder: [2*bore, 2*bore, 4*w], cut: true}

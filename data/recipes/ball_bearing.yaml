name: ball bearing
parent: bearing
keywords: [machine part, race, balls, axle, skate bearing]
description: Two concentric rings with a circle of balls between them, open or behind a seal.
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
  thin section: {sizes: {bore: r*(0.65..0.75)}, parts: [{use: sealed}]}
  thrust: {parts: [{cylinder: [2*r, 2*r, 0.25*band], wall: band, at: [0, 0, 0.4*band], mirror: z}, {ellipsoid: [0.65*band, 0.65*band, 0.65*band], at: [pitch, 0, 0], around: 7*pitch/band}]}

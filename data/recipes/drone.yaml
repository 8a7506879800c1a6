name: drone
aliases: [multicopter]
keywords: [electronics, aircraft, flying, uav, hexacopter, rotor]
description: A small body with four or more arms, each ending in an upright motor and a propeller.
sizes: {arms: 4, reach: 0.16..0.25, prop: reach*(0.5..0.66), body: reach*(0.5..0.75), guard: 0}
define:
  skids:
    - {tube: [[0.3*body, 0, 0], [0.45*reach, 0, -0.7*reach]], radius: 0.007, mirror: x}
    - {tube: [[0.45*reach, -reach/2, -0.7*reach], [0.45*reach, reach/2, -0.7*reach]], radius: 0.007, mirror: x}
    - {box: [0.06, 0.07, [-0.45*reach, 0]], round: 0.015}
parts:
  - {ellipsoid: [body, body*(1..1.7), 0.5*body], square: 0.2..0.7}
  - turn: [0, 0, 180/arms]
    parts:
      - around: arms
        vary: true
        parts:
          - {tube: [[0, 0, 0], [reach, 0, 0.01]], radius: [0.015, 0.009]}
          - {cylinder: [0.03, 0.03, [-0.01, 0.04]], at: [reach, 0, 0]}
          - {ellipsoid: [2*prop, 0.22*prop, 0.005], turn: [0, 0, 0..180], at: [reach, 0, 0.04]}
          - {cylinder: [2.1*prop, 2.1*prop, 0.025], open: true, at: [reach, 0, 0.03], when: guard}
variants:
  camera: {weight: 2, parts: [{use: skids}]}
  compact: {weight: 2, parts: [{ellipsoid: [0.04, 0.04, 0.04], at: [0, -0.5*body, -0.25*body]}]}
  guarded: {sizes: {guard: 1, prop: 0.58*reach}}
  heavy lift: {weight: 2, sizes: {arms: 6|6|8, reach: 0.3..0.45, prop: 2.6*reach/arms, body: 0.5*reach}, parts: [{use: skids}]}
  racing: {sizes: {reach: 0.09..0.125, prop: 0.55*reach}, parts: [{box: [0.035, 0.075, [0, 0.05]], round: 0.005}]}

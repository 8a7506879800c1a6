name: flag
keywords: [banner, pennant, flagpole, cloth, nation, ensign]
description: A rectangle or triangle of rippling cloth at the top of a pole.
sizes: {w: 0.9..1.8, tall: w*(0.55..0.7), h: w*(1.4..2.4), wave: w*(0.03..0.09), r: 0.012*h}
define:
  cloth:
    - {extrude: [[0, 0], [0.25*w, wave], [0.5*w, -wave], [0.75*w, wave], [w, -wave], [w, 0.006 - wave], [0.75*w, wave + 0.006], [0.5*w, 0.006 - wave], [0.25*w, wave + 0.006], [0, 0.006]], smooth: true, depth: [-tall, 0]}
  staff:
    - {cylinder: [2*r, 2*r, [0, h]]}
    - {ellipsoid: [4*r, 4*r, 4*r], at: [0, 0, h]}
variants:
  flying:
    weight: 3
    parts:
      - {parts: [{use: staff}, {use: cloth, at: [0, 0, 0.98*h]}]}
  tall pole:
    weight: 2
    sizes: {h: w*(3..5), r: 0.007*h}
    parts:
      - {parts: [{use: staff}, {use: cloth, at: [0, 0, 0.98*h]}]}
  pennant:
    parts:
      - {use: staff}
      - {extrude: [[0, 0], [w, -0.4*tall], [0, -0.75*tall]], plane: xz, depth: 0.005, at: [0, 0, 0.98*h]}
  desk:
    sizes: {w: 0.15..0.24, h: 1.7*w}
    parts:
      - {parts: [{use: staff}, {use: cloth, at: [0, 0, 0.98*h]}]}
      - {cylinder: [0.45*w, 0.45*w, [0, 0.07*w]], taper: 0.7}
  drooping:
    parts:
      - {use: staff}
      - {cylinder: [0.45*w, 0.12*w, [-1.1*w, 0]], taper: 0.1, turn: [0, -11, 0], at: [0, 0, 0.98*h]}
      - {cylinder: [0.35, 0.35, [0, 0.06]]}
  cloth alone:
    parts:
      - {use: cloth}
  swallowtail:
    parts:
      - {use: staff}
      - {extrude: [[0, 0], [w, -0.05*tall], [0.65*w, -tall/2], [w, -0.95*tall], [0, -tall]], plane: xz, depth: 0.005, at: [0, 0, 0.98*h]}

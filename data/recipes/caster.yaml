name: caster
aliases: [castor, caster wheel]
keywords: [hardware, wheel, furniture, trolley, swivel]
description: A small wheel in a trailing fork under a plate or stem.
sizes: {r: 0.022..0.075, w: r*(0.55..0.8)}
define:
  forked:
    - {cylinder: [2*r, 2*r, w], turn: [0, 90, 0]}
    - {extrude: [[-0.2*r, -0.2*r], [0.25*r, -0.15*r], [0.1*r, 1.2*r], [-1.1*r, 1.2*r], [-0.8*r, 0.6*r]], plane: yz, depth: 0.07*r, at: [w/2 + 0.1*r, 0, 0], mirror: x}
    - {cylinder: [0.25*r, 0.25*r, w + 0.45*r], turn: [0, 90, 0]}
    - {cylinder: [1.25*r, 1.25*r, [1.12*r, 1.4*r]], at: [0, -0.5*r, 0]}
  plate: [{box: [1.6*r, 2*r, 0.08*r], corner: 0.2*r, at: [0, -0.5*r, 1.43*r]}]
  stem: [{cylinder: [0.35*r, 0.35*r, [0, r*(2..2.5)]], at: [0, -0.5*r, 0]}]
variants:
  plate: {weight: 3, parts: [{use: forked}, {use: plate}]}
  twin: {weight: 2, sizes: {r: 0.025..0.035}, parts: [{cylinder: [2*r, 2*r, 0.55*r], turn: [0, 90, 0], at: [0.6*r, 0, 0], mirror: x}, {cylinder: [1.9*r, 1.9*r, 0.5*r], turn: [0, 90, 0]}, {cylinder: [0.75*r, 0.75*r, [0, 1.25*r]], at: [0, -0.5*r, 0]}, {use: stem}]}
  stem: {parts: [{use: forked}, {cylinder: [0.35*r, 0.35*r, [1.2*r, 2.5*r]], at: [0, -0.5*r, 0]}]}
  braked: {parts: [{use: forked}, {use: plate}, {box: [w, [0, 1.35*r], 0.1*r], turn: [-8, 0, 0], at: [0, 0, 1.2*r]}]}
  ball: {sizes: {r: 0.02..0.03}, parts: [{ellipsoid: [2*r, 2*r, 2*r]}, {use: stem}]}

name: crankshaft
parent: shaft
keywords: [engine part, machine part, crank, journal, counterweight]
description: A shaft broken into offset pins between heavy, lobed webs.
sizes: {r: 0.022..0.032, p: 3.8*r, throws: 4, phase: 180}
parts:
  - repeat: throws
    step: [p, 0, 0]
    turn: [phase*round(i*(1 - 0.4*(phase == 180))), 0, 0]
    parts:
      - {extrude: [[-r, 2.5*r], [r, 2.5*r], [1.2*r, 0], [2.3*r, -1.3*r], [1.2*r, -2.4*r], [-1.2*r, -2.4*r], [-2.3*r, -1.3*r], [-1.2*r, 0]], plane: yz, depth: 0.19*p, at: [0.24*p, 0, 0], mirror: x}
      - {cylinder: [1.7*r, 1.7*r, 0.4*p], turn: [0, 90, 0], at: [0, 0, 1.5*r]}
      - {cylinder: [2*r, 2*r, [0.3*p, 0.51*p]], turn: [0, 90, 0], mirror: x}
  - {cylinder: [1.3*r, 1.3*r, [-1.4*p, -0.4*p]], turn: [0, 90, 0]}
  - {revolve: [[r, 0], [r, 0.25*p], [1.8*r, 0.25*p], [1.8*r, 0.4*p]], turn: [0, 90, 0], at: [(throws - 0.5)*p, 0, 0]}
variants: {four: {weight: 2}, six: {sizes: {throws: 6, phase: 120}}, twin: {sizes: {throws: 2}}, single: {sizes: {throws: 1}}}

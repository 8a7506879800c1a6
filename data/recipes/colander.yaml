name: colander
parent: bowl
keywords: [kitchen, draining, pasta, strainer, utensil]
description: A deep, perforated bowl on a foot, with handles.
sizes: {r: 0.105..0.14, h: r*(0.8..1)}
define:
  ears: [{ring: 0.04, radius: 0.005, sweep: 180, turn: [0..30, 0, -90], at: [r, 0, h], mirror: x}]
parts:
  - {revolve: [[0, 0], [0.5*r, 0.07*h], [0.87*r, 0.45*h], [r, h]], open: true, smooth: true}
  - {parts: [{box: [0.007, 3*r, [0.2*h, 0.65*h]]}], around: 6, arc: 150, cut: true}
  - {ring: r, radius: 0.004, at: [0, 0, h]}
variants:
  footed: {weight: 3, parts: [{use: ears}, {cylinder: [1.1*r, 1.1*r, [-0.02, 0.06*h]], taper: 0.85, open: true}]}
  on legs: {parts: [{use: ears}, {tube: [[0.5*r, 0, 0.08*h], [0.6*r, 0, -0.025]], radius: 0.007, around: 3}]}
  long handled: {parts: [{box: [[r, r + 0.16], 0.03, 0.008], at: [0, 0, h]}]}
  plain: {parts: [{use: ears}]}

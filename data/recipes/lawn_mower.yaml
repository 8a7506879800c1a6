name: lawn mower
aliases: [mower]
keywords: [garden, grass, machine, cutting, ride on mower]
description: A low deck on four wheels with a motor and a long, slanting handle.
sizes: {w: 0.42..0.55, l: 0.6..0.75, r: 0.08..0.11, top: 0.9..1.05}
define:
  push:
    - {box: [w, l, [0.05, 0.17]], corner: 0.15, taper: 0.9}
    - {cylinder: [2*r, 2*r, 0.05], turn: [0, 90, 0], at: [w/2, 0.4*l, r], mirror: xy}
    - {tube: [[0.42*w, 0.35*l, 0.15], [0.42*w, 0.35*l + 0.7, top], [0, 0.35*l + 0.72, top]], radius: 0.012, mirror: x}
  bag: [{box: [0.75*w, [0.42*l, 0.42*l + 0.42], [0.1, 0.38]], round: 0.05}]
variants:
  petrol: {weight: 2, parts: [{use: push}, {box: [0.3, 0.34, [0.15, 0.38]], round: 0.06}, {use: bag}]}
  side discharge: {parts: [{use: push}, {cylinder: [0.3, 0.34, [0.15, 0.36]], taper: 0.85}]}
  ride on:
    parts:
      - {box: [0.6, [-0.85, 0.75], [0.2, 0.42]]}
      - {box: [0.55, [-0.9, -0.2], [0.3, 0.75]], round: 0.1}
      - {box: [0.9, [0.2, 0.8], [0.45, 0.6]], round: 0.06}
      - {box: [0.45, 0.1, [0.6, 1]], round: 0.04, at: [0, 0.68, 0]}
      - {cylinder: [1.1, 0.65, [0.07, 0.2]], at: [0, -0.05, 0]}
      - {cylinder: [0.5, 0.5, 0.22], turn: [0, 90, 0], at: [0.4, 0.5, 0.25], mirror: x}
      - {cylinder: [0.36, 0.36, 0.15], turn: [0, 90, 0], at: [0.38, -0.62, 0.18], mirror: x}
      - {parts: [{ring: 0.16, radius: 0.018}, {box: [0.32, 0.04, 0.02]}, {cylinder: [0.04, 0.04, [-0.35, 0]]}], turn: [-30, 0, 0], at: [0, -0.08, 0.97]}
  electric: {parts: [{use: push}, {ellipsoid: [0.85*w, 0.95*l, 0.36], at: [0, 0, 0.2]}, {use: bag}]}
  reel: {parts: [{cylinder: [0.25, 0.25, 0.045], turn: [0, 90, 0], at: [w/2, 0, 0], mirror: x}, {tube: [[-w/2, 0, 0.07], [w/2, 0.05, 0.05]], radius: 0.008, around: 5, axis: x}, {cylinder: [0.05, 0.05, w], turn: [0, 90, 0], at: [0, 0.18, -0.09]}, {tube: [[w/2, 0, 0], [0, 0.28, 0.32], [0, 0.75, 0.88], [0.25, 0.75, 0.88]], radius: 0.013, mirror: x}]}

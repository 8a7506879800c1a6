name: tape measure
aliases: [measuring tape]
keywords: [tool, measuring, length, carpentry, ruler]
description: A small, rounded case from whose foot a thin tape pulls out.
sizes: {d: 0.06..0.08, t: 0.03..0.042, out: 0.006..0.015}
parts:
  - {box: [[0, d/2 + out], 0.6*t, 0.002], at: [0, 0, 0.004 - d/2]}
  - {box: [0.002, 0.6*t, 0.012], at: [d/2 + out, 0, -d/2]}
define:
  case:
    - {cylinder: [d, d, t], square: 0.1..0.4, turn: [90, 0, 0]}
    - {box: [[0, d/2], 0.9*t, [-d/2, 0]], round: 0.004}
    - {box: [0.012, 0.015, 0.022], turn: [0, -40, 0], at: [0.4*d, 0, 0.35*d]}
    - {box: [0.018, 0.004, 0.6*d], at: [0, t/2 + 0.003, 0]}
variants:
  closed: {weight: 2, parts: [{use: case}]}
  pulled out: {weight: 2, sizes: {out: 0.05..0.2}, parts: [{use: case}]}
  square: {parts: [{box: [d, t, d], round: 0.01}]}
  tailor: {sizes: {d: 0.05, t: 0.016, out: 0.03..0.12}, parts: [{cylinder: [d, d, t], turn: [90, 0, 0]}]}

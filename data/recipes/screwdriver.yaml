name: screwdriver
keywords: [tool, screw, phillips, flathead, workshop, driver]
description: A fat handle in line with a thin steel shank.
sizes: {grip: 0.09..0.115, r: 0.012..0.018, shank: 0.08..0.16, rod: 0.0025..0.004}
define:
  handle:
    - one_of:
        - {revolve: [[0.5*r, -grip], [r, -0.88*grip], [r, -0.4*grip], [0.65*r, -0.2*grip], [0.9*r, -0.08*grip], [0.5*r, 0]], smooth: true}
        - {tube: [[0, 0, r - grip], [0, 0, -0.7*r]], radius: [r, r, 0.75*r], ends: round}
parts:
  - {cylinder: [2*rod, 2*rod, [-0.01, shank]]}
  - one_of:
      - {box: [2.6*rod, 1.6*rod, [shank, shank + 0.014]], taper: [0.8, 0.15]}
      - {cylinder: [2*rod, 2*rod, [shank, shank + 0.008]], taper: 0.2}
variants:
  standard: {weight: 4, parts: [{use: handle}]}
  stubby: {sizes: {grip: 0.05..0.06, shank: 0.02..0.035}, parts: [{use: handle}]}
  precision:
    sizes: {r: 0.005..0.008, rod: 0.0014, shank: 0.04..0.06}
    parts: [{use: handle}, {cylinder: [2.4*r, 2.4*r, 0.007], at: [0, 0, -grip]}]
  t handle:
    parts: [{tube: [[-0.035, 0, -0.02], [0.035, 0, -0.02]], radius: 0.011, ends: round}, {cylinder: [0.018, 0.018, 0.04]}]
  long: {sizes: {shank: 0.2..0.3}, parts: [{use: handle}]}

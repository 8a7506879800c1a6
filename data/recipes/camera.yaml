name: camera
aliases: [photo camera]
keywords: [electronics, photography, lens, digital camera, dslr, instant camera, action camera]
description: A small body with a round lens jutting from it.
sizes:
  w: 0.12..0.15
  h: w*(0.58..0.68)
  d: 0.04..0.06
  lens: 0.04..0.12
define:
  barrel:
    - {revolve: [[0.38*h, 0], [0.38*h, 0.3*lens], [0.43*h, 0.35*lens], [0.43*h, lens], [0.36*h, lens], [0.33*h, 0.9*lens], [0, 0.92*lens]], turn: [90, 0, 0], at: [0.08*w, -d/2, 0.47*h]}
parts:
  - {box: [w, d, [0, h]], round: 0.008}
variants:
  reflex:
    weight: 3
    parts:
      - {use: barrel}
      - {box: [0.4*w, 1.1*d, [h - 0.005, h + 0.025]], taper: 0.6, at: [0.08*w, -0.005, 0]}
      - {box: [0.035, [-d/2 - 0.025, 0], [0, 0.92*h]], round: 0.014, at: [0.018 - w/2, 0, 0]}
      - {cylinder: [0.022, 0.022, 0.018], at: [0.36*w, 0, h], mirror: x}
  compact:
    weight: 2
    sizes: {w: 0.09..0.115, d: 0.02..0.035, lens: 0.008..0.035}
    parts: [{use: barrel}, {cylinder: [0.012, 0.012, 0.008], at: [-0.3*w, 0, h]}]
  camcorder:
    sizes: {w: 0.055..0.07, h: 0.065..0.08, d: 0.1..0.14, lens: 0.02..0.04}
    parts:
      - {use: barrel}
      - {box: [[w/2, w/2 + 0.075], 0.01, [0.012, 0.9*h]], at: [0, -0.3*d, 0], chance: 0.7}
      - {tube: [[0, 0, 0.85*h], [0, d/2 + 0.025, h]], radius: 0.013}
  telephoto:
    sizes: {lens: 0.14..0.26}
    parts: [{use: barrel}, {box: [0.4*w, d, [h - 0.005, h + 0.025]], taper: 0.6, at: [0.08*w, 0, 0]}, {box: [0.035, [-d/2 - 0.025, 0], [0, 0.92*h]], round: 0.014, at: [0.018 - w/2, 0, 0]}]
  instant:
    sizes: {w: 0.1..0.12, h: 0.085..0.1, d: 0.07..0.09, lens: 0.012..0.025}
    parts: [{use: barrel}, {extrude: [[-0.09, 0], [0, 0], [0, 0.04], [-0.09, 0.02]], plane: yz, depth: w}]
  action:
    sizes: {w: 0.058..0.072, h: 0.75*w, d: 0.024..0.033}
    parts: [{box: [0.028, 0.018, 0.028], round: 0.004, at: [0.25*w, -d/2, 0.66*h]}, {box: [0.018, 0.014, [-0.02, 0]], chance: 0.5}]

name: submarine
keywords: [vessel, navy, underwater, submersible, military, u-boat]
description: A long cigar-shaped hull with a conning tower and tail fins.
sizes: {l: 60..140, r: l*(0.042..0.055), tower: -l*(0.12..0.22)}
parts:
  - {revolve: [[0, -0.5*l], [0.7*r, -0.47*l], [r, -0.38*l], [r, 0.2*l], [0.55*r, 0.4*l], [0.08*r, 0.5*l]], turn: [-90, 0, 0]}
  - {cylinder: [0.55*r, 2.3*r, [0, 2.2*r]], taper: 0.85, square: 0.3, at: [0, tower, 0]}
  - {cylinder: [0.1*r, 0.1*r, [2*r, 2.9*r]], at: [0, tower, 0]}
  - {box: [2.4*r, 0.05*l, 0.1*r], at: [0, 0.43*l, 0], around: 2, arc: 90, axis: y}
variants:
  nuclear:
    weight: 2
    parts:
      - {box: [2.4*r, 0.6*r, 0.08*r], at: [0, tower, 1.6*r]}
  decked:
    sizes: {l: 55..80, tower: -0.03*l}
    parts:
      - {box: [0.9*r, 0.85*l, [0, 1.1*r]], corner: 0.4*r}
  midget: {sizes: {l: 5..12, r: l*(0.12..0.17), tower: -0.08*l}}

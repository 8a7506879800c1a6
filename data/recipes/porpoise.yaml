name: porpoise
keywords: [animal, sea, marine mammal, cetacean, dolphin]
description: A stout, beakless swimmer with a low triangular back fin and flat tail flukes.
sizes: {l: 1.4..2, r: l*(0.1..0.12), dip: 0}
parts:
  - {tube: [[0, -0.42*l, -0.3*dip], [0, -0.2*l, 0], [0, 0.15*l, -0.2*dip], [0, 0.46*l, -dip]], radius: [0.6*r, r, 0.75*r, 0.15*r], smooth: true, ends: round}
  - {extrude: [[-0.1*l, 0.7*r], [0.04*l, 1.7*r], [0.1*l, 0.5*r]], plane: yz, depth: 0.03}
  - {extrude: [[0, 0.41*l], [0.14*l, 0.53*l], [0, 0.5*l]], depth: 0.025, at: [0, 0, -dip], mirror: x}
  - {ellipsoid: [[0, 0.16*l], 0.06*l, 0.025], turn: [0, 35, 30], at: [0.6*r, -0.26*l, -0.5*r], mirror: x}
variants:
  cruising: {sizes: {dip: -0.03..0.05}}
  leaping: {sizes: {dip: 0.2..0.35}}
  tail up: {sizes: {dip: -0.25..-0.12}}

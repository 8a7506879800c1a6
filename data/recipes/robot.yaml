name: robot
keywords: [machine, droid, rover, mech, automaton, science fiction]
description: A machine with a body, a sensor head and limbs, on legs, wheels or tracks.
sizes: {w: 0.3..0.5, h: w*(0.9..1.3), limb: w*(0.1..0.15), head: w*(0.55..0.9)}
define:
  upper:
    - {box: [w, 0.7*w, [0, h]], round: w*(0.04..0.28)}
    - {cylinder: [0.25*w, 0.25*w, [h, h + 0.15*w]]}
    - {box: [head, 0.75*head, [0, 0.7*head]], round: head*(0.05..0.3), at: [0, 0, h + 0.1*w]}
    - {ellipsoid: [3*limb, 3*limb, 3*limb], at: [w/2 + 0.5*limb, 0, 0.85*h], mirror: x}
    - {tube: [[w/2 + limb, 0, 0.85*h], [w*(0.75..0.9), 0, 0.35*h], [0.8*w, -w*(0.1..0.6), 0]], radius: [limb, 0.8*limb, 1.2*limb], ends: round, mirror: x}
  legs:
    - {tube: [[0.25*w, 0, 0.05], [0.3*w, -0.08*leg, -leg/2], [0.3*w, 0, -leg]], radius: 1.3*limb, square: 0|1, mirror: x}
    - {box: [3*limb, [-0.4*w, 0.2*w], 1.4*limb], at: [0.3*w, 0, -leg], mirror: x}
variants:
  humanoid: {weight: 2, sizes: {head: 0.5*w, h: 1.4*w}, parts: [{use: upper}, {use: legs, sizes: {leg: w*(1.7..2.1)}}]}
  stubby: {weight: 2, parts: [{use: upper}, {use: legs, sizes: {leg: w*(0.5..1)}}]}
  tracked: {parts: [{use: upper}, {box: [0.3*w, 1.3*w, 0.45*w], round: 0.14*w, at: [0.5*w, 0, -0.15*w], mirror: x}]}
  four legged: {parts: [{box: [0.26, 0.8, 0.18], round: 0.04}, {tube: [[0.16, 0, 0], [0.17, 0.17, -0.24], [0.17, -0.02, -0.5]], radius: [0.055, 0.03, 0.02], ends: round, at: [0, -0.3, 0], to: [0, 0.3, 0], repeat: 2, mirror: x}]}
  rover: {parts: [{box: [w, 1.5*w, [0, 0.4*w]], round: 0.03}, {cylinder: [0.5*w, 0.5*w, 0.22*w], turn: [0, 90, 0], at: [0.6*w, -0.6*w, 0], to: [0.6*w, 0.6*w, 0], repeat: 2|3, mirror: x}, {cylinder: [0.04, 0.04, [0, 1.1*w]], at: [0, -0.5*w, 0]}, {box: [0.4*w, 0.2*w, 0.18*w], at: [0, -0.5*w, 1.1*w]}]}
  domed: {parts: [{revolve: [[0.4*w, 0.2*w], [w/2, 0.3*w], [w/2, 1.4*w], [0.43*w, 1.65*w], [0.25*w, 1.83*w], [0, 1.9*w]]}, {tube: [[0.58*w, 0, 1.25*w], [0.62*w, 0.15*w, 0.1*w]], radius: limb, square: 1, mirror: x}, {box: [0.3*w, 0.6*w, [0, 0.2*w]], taper: 0.6, at: [0.62*w, 0.1*w, 0], mirror: x}]}
  spider: {parts: [{ellipsoid: [w, 1.2*w, 0.6*w]}, {tube: [[0.3*w, 0, 0], [w, 0, 0.3*w], [1.4*w, 0, -0.7*w]], radius: [0.6*limb, limb, 0.25*limb], square: 1, around: 4|6}]}

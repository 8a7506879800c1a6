name: cannon
keywords: [weapon, artillery, pirate, gun carriage, mortar, howitzer]
description: A thick, tapering barrel on a wheeled carriage.
sizes: {l: 1.5..2.3, r: l*(0.07..0.1), lift: 4..18, wheel: l*(0.27..0.34)}
define:
  barrel: [{revolve: [[0, -0.47*l], [0.35*r, -0.44*l], [0.2*r, -0.4*l], [r, -0.35*l], [1.08*r, -0.3*l], [0.7*r, 0.52*l], [0.88*r, 0.56*l], [0.85*r, 0.6*l], [0.48*r, 0.6*l], [0.48*r, 0.3*l], [0, 0.3*l]], turn: [90 - lift, 0, 0]}, {tube: [[-1.7*r, 0, 0], [1.7*r, 0, 0]], radius: 0.3*r}]
variants:
  field:
    weight: 2
    parts:
      - {use: barrel, at: [0, 0, wheel + 1.5*r]}
      - {turn: [0, 90, 0], at: [0.28*l, 0, wheel], mirror: x, parts: [{cylinder: [2*wheel, 2*wheel, 0.07], wall: 0.07}, {box: [1.9*wheel, 0.04, 0.04], around: 6, arc: 150}]}
      - {tube: [[-0.32*l, 0, wheel], [0.32*l, 0, wheel]], radius: 0.07}
      - {extrude: [[-0.12*l, wheel + 1.4*r], [0.12*l, wheel + 1.2*r], [0.85*l, 0.12], [0.85*l, 0], [-0.12*l, wheel - 0.05]], plane: yz, depth: 0.08, at: [1.1*r, 0, 0], mirror: x}
  naval:
    weight: 2
    parts:
      - {use: barrel, at: [0, 0, 0.34*l]}
      - {extrude: [[-0.2, 0.07], [-0.2, 0.33], [0.1, 0.33], [0.1, 0.26], [0.25, 0.26], [0.25, 0.18], [0.42, 0.18], [0.42, 0.07]], plane: yz, depth: 0.05, scale: l, at: [1.3*r, 0, 0], mirror: x}
      - {box: [3.6*r, [-0.2*l, 0.42*l], [0.07*l, 0.12*l]]}
      - {cylinder: [0.19*l, 0.19*l, 0.05*l], turn: [0, 90, 0], at: [1.3*r + 0.06*l, -0.11*l, 0.095*l], step: [0, 0.43*l, 0], repeat: 2, mirror: x}
  stubby:
    sizes: {l: 1..1.3, r: 0.18*l, lift: 15..35}
    parts: [{use: barrel, at: [0, 0, wheel + 0.6*r]}, {cylinder: [2*wheel, 2*wheel, 0.1], turn: [0, 90, 0], at: [1.6*r, 0, wheel], mirror: x}, {tube: [[0, 0, wheel], [0, 0.55*l, 0.05]], radius: 0.08, square: 1}]
  barrel only: {sizes: {lift: 0}, parts: [{use: barrel}]}

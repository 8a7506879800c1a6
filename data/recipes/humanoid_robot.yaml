name: humanoid robot
aliases: [android]
parent: robot
keywords: [machine, biped, mech, automaton, science fiction]
description: A blocky torso and head with two jointed arms, on two legs or a wheeled base.
sizes: {w: 0.34..0.46, limb: 0.05..0.07, leg: 0.33..0.42, head: 0.18..0.24, crouch: 5..25, stride: 0..8, blocky: 0|1}
define:
  legs:
    - repeat: 2
      at: [-0.27*w, 0, 0]
      to: [0.27*w, 0, 0]
      turn: [stride*(2*i - 1) - crouch, 0, 0]
      parts:
        - {tube: [[0, 0, 0], [0, 0, -leg]], radius: [1.3*limb, limb], square: blocky}
        - at: [0, 0, -leg]
          turn: [2*crouch, 0, 0]
          parts:
            - {cylinder: [2.6*limb, 2.6*limb, 2.3*limb], turn: [0, 90, 0]}
            - {tube: [[0, 0, 0], [0, 0, -leg]], radius: limb, square: blocky}
            - {box: [2.3*limb, [-0.17, 0.09], 0.06], turn: [-crouch, 0, 0], at: [0, 0, -leg]}
parts:
  - {box: [0.8*w, 0.55*w, [0.17, 0.55]], taper: 1.25, round: 0.04}
  - {cylinder: [0.45*w, 0.4*w, [0, 0.65]]}
  - {box: [0.8*w, 0.5*w, 0.15], round: 0.04}
  - {box: [head, head, head], round: head*(0.45 - 0.35*blocky), at: [0, 0, 0.6 + head/2]}
  - {box: [0.7*w, 0.18, 0.36], round: 0.03, at: [0, 0.4*w, 0.38], chance: 0.4}
  - at: [w/2 + limb, 0, 0.48]
    turn: [-45..20, -30..-5, 0]
    mirror: x
    vary: true
    parts:
      - {ellipsoid: [3*limb, 3*limb, 3*limb]}
      - {tube: [[0, 0, 0], [0, 0, -0.29]], radius: 0.85*limb, square: blocky}
      - {tube: [[0, 0, 0], [0, 0, -0.36]], radius: [limb, 0.8*limb, 0.5*limb, 0.8*limb], square: blocky, turn: [-90..-5, 0, 0], at: [0, 0, -0.28]}
variants:
  standing: {weight: 2, parts: [{use: legs}]}
  walking: {weight: 2, sizes: {stride: 15..28}, parts: [{use: legs}]}
  toy: {weight: 2, sizes: {w: 0.5..0.62, limb: 0.08..0.095, leg: 0.22..0.28, head: 0.3..0.4, crouch: 0, blocky: 1}, parts: [{use: legs}]}
  wheeled: {parts: [{revolve: [[0.32, -0.75], [0.32, -0.55], [0.12, -0.45], [0.1, 0]], square: 0.6*blocky}]}
  heavy: {sizes: {w: 0.6..0.75, limb: 0.09..0.12, head: 0.16..0.2, crouch: 15..30}, parts: [{use: legs}, {box: [0.28, 0.3, 0.2], round: 0.05, at: [w/2 + limb, 0, 0.56], mirror: x}]}

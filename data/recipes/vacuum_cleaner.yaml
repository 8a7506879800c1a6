name: vacuum cleaner
aliases: [vacuum, hoover]
keywords: [appliance, cleaning, floor, suction, hose, dust]
description: A floor nozzle on an upright body or stick, or on a hose from a wheeled canister.
sizes: {h: 1.02..1.18, lean: 0..14}
define:
  hose and wand:
    - {tube: [[0, -0.15, 0.2], [0, -0.3, 0.42], [0.1, -0.15, 0.8], [0.2, -0.25, 0.92], [0.22, -0.36, 0.8]], radius: 0.02, smooth: true}
    - {tube: [[0.22, -0.36, 0.8], [0.25, -0.72, 0.04]], radius: 0.016}
    - {box: [0.28, 0.1, [0, 0.045]], round: 0.015, at: [0.25, -0.74, 0]}
variants:
  upright:
    weight: 3
    parts:
      - {box: [0.32, [-0.22, 0.08], [0, 0.09]], round: 0.03}
      - {cylinder: [0.13, 0.13, 0.3], turn: [0, 90, 0], at: [0, 0.06, 0.065]}
      - {turn: [-lean, 0, 0], at: [0, 0.03, 0], parts: [{cylinder: [0.17..0.24, 0.18, [0.08, 0.65..0.78]], square: 0..0.6, taper: 0.85}, {tube: [[0, 0.06, 0.5], [0, 0.06, h - 0.15], [0, 0.04, h], [0, 0.13, h - 0.03], [0, 0.07, h - 0.16]], radius: 0.016}]}
  canister:
    weight: 3
    parts:
      - {ellipsoid: [0.28, 0.45, [0.01, 0.27]], square: 0.4}
      - {cylinder: [0.18, 0.18, 0.3], turn: [0, 90, 0], at: [0, 0.1, 0.09]}
      - {use: hose and wand}
  stick:
    weight: 2
    parts:
      - {box: [0.25, [-0.1, 0.02], [0, 0.055]], round: 0.02}
      - {turn: [-lean, 0, 0], parts: [{cylinder: [0.035, 0.035, [0.03, h - 0.25]]}, {cylinder: [0.11, 0.11, [h - 0.32, h - 0.02]], at: [0, -0.04, 0]}, {tube: [[0, 0, h - 0.2], [0, 0.13, h - 0.17], [0, 0.13, h - 0.04], [0, 0, h - 0.05]], radius: 0.02}]}
  drum:
    parts:
      - {revolve: [[0.17, 0.04], [0.18, 0.32], [0.2, 0.33], [0.19, 0.4], [0.1, 0.48], [0, 0.5]]}
      - {ellipsoid: [0.06, 0.06, 0.06], at: [0.17, 0, 0.03], around: 4}
      - {use: hose and wand}
  handheld:
    parts:
      - {tube: [[0, -0.24, 0.03], [0, -0.08, 0.06], [0, 0.1, 0.065]], radius: [0.025, 0.06, 0.06]}
      - {tube: [[0, -0.02, 0.11], [0, 0.1, 0.16], [0, 0.19, 0.11], [0, 0.1, 0.04]], radius: 0.016, smooth: true}

name: lobster
keywords: [animal, crustacean, seafood, crayfish, shrimp, claws]
description: A long, jointed body with a fan tail, thin legs and two big claws.
sizes: {size: 0.25..0.45, open: 10..30, curl: 0, claw: 0.3..0.38}
parts:
  - scale: size
    parts:
      - {ellipsoid: [0.19, [-0.5, 0.05], 0.18]}
      - {tube: [[0, 0, 0], [0, 0.22, 0], [0, 0.42 - 0.1*curl, -0.04 - 0.14*curl]], radius: [0.085, 0.075, 0.05], smooth: true}
      - {ellipsoid: [0.26, 0.16, 0.025], turn: [-70*curl, 0, 0], at: [0, 0.47 - 0.14*curl, -0.05 - 0.19*curl]}
      - {tube: [[0.05, 0, -0.03], [0.22, 0, 0.02], [0.32, 0.04, -0.12]], radius: 0.013, at: [0, -0.25, 0], to: [0, -0.02, 0], repeat: 4, mirror: x}
      - {tube: [[0.02, -0.48, 0.03], [0.15, -0.75, 0.1], [0.45, -0.6, 0.12]], radius: 0.006, smooth: true, mirror: x}
      - {tube: [[0.06, -0.32, -0.03], [0.24, -0.38, 0], [0.27, -0.5, 0]], radius: 0.032, mirror: x}
      - {parts: [{ellipsoid: [0.13, [-claw, 0], 0.07]}, {tube: [[-0.03, -0.12, 0], [-0.11, -claw, 0]], radius: [0.03, 0.008]}], turn: [0, 0, open - 15], at: [0.27, -0.47, 0], mirror: x}
variants:
  flat: {weight: 2}
  tail curled: {sizes: {curl: 1}}
  claws wide: {sizes: {open: 45..65}}

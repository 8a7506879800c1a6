name: microscope
keywords: [laboratory, science, optics, lens, biology, instrument]
description: A slanting eyepiece tube held by a curved arm over a stage and a heavy foot.
sizes: {h: 0.32..0.42, lean: 25..50}
define:
  stand:
    - {box: [0.42, [-0.33, 0.25], [0, 0.1]], round: 0.03, taper: 0.9}
    - {tube: [[0, 0.16, 0.05], [0, 0.2, 0.4], [0, 0.12, 0.68], [0, -0.1, 0.72]], radius: [0.085, 0.06], square: 0.7, smooth: true}
    - {box: [0.36, [-0.28, 0.14], 0.03], at: [0, 0, 0.35]}
    - {cylinder: [0.12, 0.12, 0.34], turn: [0, 90, 0], at: [0, 0.17, 0.25]}
    - {cylinder: [0.12, 0.12, [0, 0.18]], at: [0, -0.1, 0]}
    - {cylinder: [0.18, 0.18, [0.57, 0.8]], at: [0, -0.1, 0]}
    - {parts: [{tube: [[0, 0.04, 0.58], [0, 0.08, 0.44]], radius: 0.025, around: 3}], at: [0, -0.1, 0]}
  eyepiece: [{revolve: [[0.04, 0], [0.04, 0.22], [0.032, 0.22], [0.035, 0.32]], turn: [lean, 0, 0], at: [0, -0.1, 0.77]}]
variants:
  monocular: {weight: 2, parts: [{parts: [{use: stand}, {use: eyepiece}], scale: h}]}
  binocular: {weight: 2, sizes: {lean: 50..60}, parts: [{parts: [{use: stand}, {use: eyepiece, at: [0.075, 0, 0], mirror: x}, {box: [0.24, 0.22, 0.13], round: 0.03, at: [0, -0.12, 0.8]}], scale: h}]}
  classic:
    parts:
      - scale: h
        parts:
          - {tube: [[0.17, -0.3, 0.03], [0.16, 0.05, 0.03], [0, 0.17, 0.03]], radius: 0.04, square: 1, smooth: true, mirror: x}
          - {box: [0.12, 0.09, [0, 0.3]], at: [0, 0.12, 0]}
          - turn: [-0.5*lean, 0, 0]
            at: [0, 0.12, 0.28]
            parts:
              - {tube: [[0, 0, 0], [0, 0.08, 0.2], [0, -0.02, 0.4], [0, -0.2, 0.42]], radius: 0.04, square: 0.7, smooth: true}
              - {box: [0.3, [-0.36, 0], 0.025], at: [0, 0, 0.03]}
              - {revolve: [[0.02, 0.12], [0.03, 0.22], [0.055, 0.25], [0.055, 0.58], [0.035, 0.6], [0.035, 0.75]], at: [0, -0.22, 0]}
              - {cylinder: [0.09, 0.09, 0.22], turn: [0, 90, 0], at: [0, -0.1, 0.42]}
  stereo: {sizes: {lean: 35}, parts: [{parts: [{box: [0.5, [-0.4, 0.28], [0, 0.07]], corner: 0.1}, {cylinder: [0.07, 0.07, [0, 0.85]], at: [0, 0.2, 0]}, {box: [0.16, 0.3, 0.14], at: [0, 0.12, 0.6]}, {cylinder: [0.16, 0.16, [0.4, 0.8]], taper: 1.5, at: [0, -0.1, 0]}, {use: eyepiece, at: [0.075, 0, -0.04], mirror: x}], scale: h}]}

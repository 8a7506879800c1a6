name: record player
aliases: [turntable, phonograph]
keywords: [electronics, audio, vinyl, music, gramophone, hi-fi]
description: A low plinth with a round platter and a tone arm.
sizes: {w: 0.4..0.46, d: 0.33..0.37, h: 0.05..0.1}
parts:
  - {box: [w, d, [0, h]], round: 0.005}
  - {cylinder: [0.3, 0.3, [h, h + 0.018]], at: [-0.04, 0, 0]}
  - {tube: [[0.16, 0.12, h], [0.16, 0.12, h + 0.04], [0.14, -0.04, h + 0.035], [0.08, -0.09, h + 0.028]], radius: [0.016, 0.005, 0.005, 0.008]}
variants:
  bare: {weight: 2}
  lid raised: {weight: 2, parts: [{box: [w, [-d, 0], [0, 0.055]], without: [bottom], turn: [-(55..95), 0, 0], at: [0, d/2, h]}]}
  gramophone:
    sizes: {w: 0.37, h: 0.13..0.18}
    parts: [{tube: [[0, 0.17, h], [0, 0.2, h + 0.15], [0, 0.12, h + 0.27]], radius: [0.015, 0.03], smooth: true}, {revolve: [[0.03, 0], [0.07, 0.17], [0.14, 0.28], [0.24, 0.33]], open: true, smooth: true, turn: [60, 0, 0], at: [0, 0.12, h + 0.27]}]

name: hockey stick
keywords: [sport, ice hockey, field hockey, blade, puck]
description: A long shaft that bends into a flat blade or a short hook.
sizes: {l: 1.35..1.6, blade: 0.27..0.32, lie: 35..45}
define:
  ice:
    - {box: [0.03, 0.02, [0, l]], turn: [0, -lie, 0], at: [0.01, 0, 0.03]}
    - {extrude: [[-0.07, 0.1], [0.01, 0], [blade - 0.02, 0], [blade, 0.03], [blade - 0.015, 0.075], [0.03, 0.06], [-0.05, 0.12]], plane: xz, depth: 0.01}
variants:
  ice: {weight: 2, parts: [{use: ice}]}
  field: {parts: [{tube: [[0, 0, 0.92], [0, 0, 0.4], [0, 0, 0.08], [0.04, 0, 0], [0.1, 0, 0.02], [0.11, 0, 0.07]], radius: [0.014, 0.016, 0.024, 0.022], flatten: [1, 0.7, 1], smooth: true, ends: round}]}
  goalie: {sizes: {blade: 0.38}, parts: [{use: ice}, {box: [0.085, 0.014, [0, 0.65]], turn: [0, -lie, 0], at: [0.01, 0, 0.03]}]}

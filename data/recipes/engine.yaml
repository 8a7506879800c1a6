name: engine
keywords: [machine, car engine, combustion, cylinder, jet engine, diesel, vehicle part]
description: A heavy block with cylinder heads, manifolds and pulleys, or a turbine in a round cowl.
sizes: {l: 0.5..0.8, w: 0.26..0.34, vee: 30..45}
define:
  crankcase:
    - {box: [w, l, [-0.1, 0.12]], round: 0.03}
    - {box: [0.65*w, 0.75*l, [-0.23, -0.1]], taper: 1.25}
    - {cylinder: [0.42, 0.42, 0.09], turn: [90, 0, 0], at: [0, l/2, 0]}
    - {cylinder: [0.16, 0.16, 0.08], turn: [90, 0, 0], at: [0, -l/2 - 0.03, -0.02], step: [0, 0, 0.19], repeat: 2}
    - {cylinder: [0.13, 0.13, 0.16], turn: [90, 0, 0], at: [-0.65*w, -0.42*l, 0.12]}
  bank:
    - {box: [0.19, 0.92*l, [0, 0.4]], round: 0.035}
    - {tube: [[0.08, 0, 0.29], [0.18, 0, 0.27], [0.21, 0, 0.14]], radius: 0.022, smooth: true, at: [0, -0.33*l, 0], to: [0, 0.33*l, 0], repeat: 4}
    - {tube: [[0.21, -0.35*l, 0.13], [0.21, 0.55*l, 0.13]], radius: 0.032}
variants:
  inline: {weight: 2, parts: [{use: crankcase}, {use: bank}, {box: [0.16, 0.65*l, 0.11], round: 0.04, at: [-0.16, 0, 0.32]}]}
  vee: {weight: 2, parts: [{use: crankcase}, {use: bank, turn: [0, vee, 0], mirror: x}, {box: [0.18, 0.5*l, [0, 0.4]]}, {cylinder: [0.34, 0.34, [0.4, 0.47]]}]}
  single cylinder: {parts: [{cylinder: [0.26, 0.36, 0.22], square: 0.3, turn: [0, 90, 0]}, {cylinder: [0.1, 0.1, [0, 0.33]]}, {box: [0.18, 0.18, 0.008], corner: 0.04, at: [0, 0, 0.14], step: [0, 0, 0.028], repeat: 7}, {tube: [[0, 0, 0.26], [0, -0.18, 0.24], [0.05, -0.24, 0]], radius: 0.02, smooth: true}, {cylinder: [0.13, 0.13, 0.3], turn: [0, 90, 0]}]}
  jet: {parts: [{revolve: [[0, 1.3], [0.22, 0.9], [0.72, 0.9], [0.75, 1.4], [0.88, 1.1], [0.9, 0.3], [0.75, -0.6], [0.55, -0.6], [0.36, -1.5], [0.22, -1.5], [0, -2]], turn: [90, 0, 0], scale: 0.6..1.3}]}
  radial: {parts: [{revolve: [[0.2, -0.25], [0.26, 0], [0.12, 0.22], [0.04, 0.24], [0.04, 0.42]], turn: [90, 0, 0]}, {revolve: [[0.06, 0.2], [0.085, 0.35], [0.095, 0.52], [0.05, 0.57]], around: 7|9, axis: y}]}

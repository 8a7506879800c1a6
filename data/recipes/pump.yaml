name: pump
keywords: [machine, water, hand pump, centrifugal pump, bicycle pump, plumbing]
description: A casing with an inlet and an outlet, driven by a motor or a hand lever.
sizes: {r: 0.07..0.16, h: 0.5..1.1}
variants:
  centrifugal:
    weight: 2
    parts:
      - {revolve: [[0.7*r, -3.2*r], [r, -3*r], [r, -0.9*r], [0.5*r, -0.7*r], [0.5*r, 0], [1.2*r, 0], [1.2*r, 0.6*r], [0.4*r, 0.8*r], [0.4*r, 1.3*r], [0.7*r, 1.3*r], [0.7*r, 1.45*r]], turn: [0, 90, 0]}
      - {revolve: [[0.33*r, 0], [0.33*r, 1.7*r], [0.62*r, 1.7*r], [0.62*r, 1.85*r]], at: [0.3*r, 0.4*r, 0]}
      - {box: [r, 0.9*r, [0, 1.4*r]], at: [-1.8*r, 0, 0]}
      - {box: [[-3*r, 0.7*r], 1.8*r, [-1.4*r, -1.15*r]]}
      - {box: [1.5*r, 1.3*r, [-1.2*r, 0]], at: [-1.9*r, 0, 0]}
  village:
    weight: 2
    parts:
      - {revolve: [[0.12, 0], [0.12, 0.03], [0.05, 0.05], [0.05, 0.5*h], [0.07, 0.55*h], [0.07, h], [0.02, h + 0.05]]}
      - {tube: [[0, 0, 0.72*h], [0.17, 0, 0.72*h], [0.23, 0, 0.72*h - 0.09]], radius: 0.028, smooth: true}
      - {tube: [[0, 0, h], [0, 0, h + 0.14], [-0.14, 0, h + 0.08], [-0.25, 0, 0.7*h], [-0.42, 0, 0.4*h]], radius: 0.016, smooth: true}
  track: {parts: [{cylinder: [0.04, 0.04, [0, 0.55]]}, {box: [0.24, 0.08, 0.015]}, {cylinder: [0.012, 0.012, [0, 0.66]]}, {tube: [[-0.11, 0, 0.66], [0.11, 0, 0.66]], radius: 0.015, ends: round}, {tube: [[0, 0, 0.03], [0.07, -0.04, 0.1], [0.06, -0.03, 0.45], [0.02, 0, 0.52]], radius: 0.005, smooth: true}]}
  submersible: {parts: [{revolve: [[0.1, 0], [0.1, 0.07], [0.07, 0.09], [0.07, 0.27], [0.04, 0.3]]}, {ring: 0.045, radius: 0.009, sweep: 180, turn: [90, 0, 0], at: [0, 0, 0.29]}, {tube: [[0, 0, 0.04], [0.13, 0, 0.04], [0.13, 0, 0.15]], radius: 0.023}]}

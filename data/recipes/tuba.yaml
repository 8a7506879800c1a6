name: tuba
keywords: [musical instrument, brass, band, euphonium, bass horn]
description: A fat coil of tube with a wide bell that opens upwards.
sizes: {s: 0.9..1.1, bell: 0.19..0.24}
parts:
  - scale: s
    parts:
      - {revolve: [[0.065, 0.2], [0.085, 0.6], [0.125, 0.82], [bell, 0.95]], open: true, smooth: true, at: [0.12, 0, 0]}
      - {tube: [[0.12, 0, 0.22], [0.07, 0, 0.07], [-0.08, 0, 0.06], [-0.17, 0, 0.22], [-0.17, 0, 0.55], [-0.08, 0, 0.66], [0, 0, 0.55], [0, 0, 0.25]], radius: [0.066, 0.025], smooth: true}
      - {ring: 0.06, radius: 0.013, scale: [1, 2.5, 1], turn: [90, 0, 0], at: [-0.07, -0.04, 0.33]}
      - {cylinder: [0.028, 0.028, [0.36, 0.58]], at: [-0.11, -0.07, 0], step: [0.04, 0, 0], repeat: 3|4}
      - {tube: [[0, -0.07, 0.48], [0.12, -0.11, 0.58], [0.24, -0.14, 0.62]], radius: 0.011, smooth: true}
variants:
  concert: {weight: 2}
  euphonium: {sizes: {s: 0.68..0.74}}

name: trombone
keywords: [musical instrument, brass, slide, jazz, orchestra]
description: A long U-shaped slide beside a shorter loop that flares to a bell.
sizes: {slide: 0.72..0.8, bell: 0.1..0.11}
parts:
  - {revolve: [[0.01, -0.33], [0.016, 0], [0.03, 0.17], [0.055, 0.25], [bell, 0.29]], open: true, smooth: true, turn: [0, 90, 0], at: [0, 0, 0.15]}
  - {ring: 0.075, radius: 0.01, sweep: 180, turn: [90, -90, 0], at: [-0.33, 0, 0.075]}
  - {tube: [[-0.33, 0, 0], [slide, 0, 0], [slide + 0.04, -0.025, 0], [slide + 0.04, -0.075, 0], [slide, -0.1, 0], [-0.05, -0.1, 0]], radius: 0.008}
  - {tube: [[0, 0, 0], [0, -0.1, 0]], radius: 0.006, at: [0.04, 0, 0], step: [0.08, 0, 0], repeat: 2}
  - {tube: [[0, 0, 0], [0, 0, 0.15]], radius: 0.005, at: [-0.28, 0, 0], step: [0.2, 0, 0], repeat: 2}
variants:
  tenor: {weight: 2}
  slide out: {sizes: {slide: 0.95..1.25}}
  bass: {sizes: {bell: 0.125}, parts: [{ring: 0.065, radius: 0.009, scale: [1.8, 1, 1], turn: [90, 0, 0], at: [-0.2, 0.02, 0.075]}]}

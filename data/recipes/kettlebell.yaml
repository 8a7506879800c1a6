name: kettlebell
keywords: [gym, fitness, weight, cast iron, exercise]
description: An iron ball with a flat base and a thick loop handle.
sizes: {r: 0.075..0.105, grip: 0.016..0.018, wide: 0.85..1, rise: 0.075..0.09}
parts:
  - {revolve: [[0.55*r, -0.83*r], [0.88*r, -0.47*r], [r, 0], [0.87*r, 0.5*r], [0.5*r, 0.87*r], [0, r]], smooth: true}
  - {tube: [[0.6*r, 0, 0.55*r], [wide*r, 0, r + 0.35*rise], [0.72*wide*r, 0, r + 0.88*rise], [0, 0, r + rise]], radius: grip, smooth: true, mirror: x}
variants:
  cast: {weight: 2}
  competition: {sizes: {r: 0.105, wide: 0.72}}
  light: {sizes: {r: 0.052..0.065, wide: 1.25, grip: 0.014, rise: 0.07}}

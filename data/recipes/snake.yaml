name: snake
aliases: [serpent]
keywords: [animal, reptile, cobra, python, viper]
description: One long, thin, limbless body, winding or coiled, with a small head and a pointed tail.
sizes:  # The body is about 2 long.
  r: 0.028..0.05
  wave: 0.1..0.22
  head_x: 0
  head_z: 0
parts:
  - {ellipsoid: [2.5*r, 4*r, 1.7*r], at: [head_x, -0.5*r, head_z]}
variants:
  slithering:
    weight: 2
    parts:
      - tube: [[0, 0, 0], [0, 0.12, 0], [wave*(0.6..1.2), 0.32, 0], [-wave*(0.6..1.3), 0.62, 0], [wave*(0.6..1.3), 0.92, 0], [-wave*(0.3..1), 1.22, 0], [0, 1.5, 0]]
        radius: [0.75*r, r, r, 0.8*r, 0.25*r]
        smooth: true
        bend: 20
  S-shaped:
    weight: 2
    sizes: {wave: 0.2..0.38, y: 0.2..0.34}
    parts:
      - tube: [[0, 0, 0], [0.3*wave, 0.5*y, 0], [wave, y, 0], [0.8*wave, 1.7*y, 0], [-0.7*wave, 2.2*y, 0], [-wave, 3*y, 0], [wave*(-0.5..0.8), 3.8*y, 0]]
        radius: [0.75*r, r, r, 0.8*r, 0.25*r]
        smooth: true
        bend: 35
  curved:
    weight: 2
    sizes: {bow: 0.3..0.5}
    parts:
      - tube: [[0, 0, 0], [0.05, 0.35, 0], [0.6*bow, 0.7, 0], [1.5*bow, 0.68, 0], [2*bow, 0.3, 0], [bow*(1.4..2.6), -0.15, 0]]
        radius: [0.75*r, r, r, 0.8*r, 0.25*r]
        smooth: true
        bend: 45
  writhing:
    weight: 2
    parts:
      - tube: [[0, 0, 0], [0, 0.2, 0], [0.1..0.4, 0.4, -0.2..0.2], [-0.2..0.2, 0.65, -0.25..0.25], [-0.45..-0.1, 0.85, -0.2..0.2], [-0.2..0.3, 1.15, -0.3..0.3], [-0.2..0.5, 1.3, -0.3..0.3]]
        radius: [0.75*r, r, r, 0.8*r, 0.25*r]
        smooth: true
        bend: 100
  coiled:
    sizes: {c: 0.26..0.36, head_z: 0..0.35, head_x: 0.3*c, z: head_z/5}
    parts:
      - tube: [[head_x, 0, head_z], [0.3*c, 0.35*c, 3*z], [-0.2*c, 0.6*c, 2*z], [-0.65*c, 0.1*c, 1.5*z], [-0.3*c, -0.6*c, z], [0.5*c, -0.6*c, 0.5*z], [0.9*c, 0.15*c, 0], [0.4*c, 0.95*c, 0], [-0.6*c, c, 0], [-1.3*c, c*(0..1), 0]]
        radius: [0.75*r, r, r, 0.8*r, 0.25*r]
        smooth: true
  stretched:
    sizes: {wave: 0.04..0.12}
    parts:
      - tube: [[0, 0, 0], [0, 0.2, 0], [wave, 0.55, 0], [-wave, 1, 0], [wave, 1.45, 0], [-wave, 1.9, 0]]
        radius: [0.75*r, r, r, 0.8*r, 0.25*r]
        smooth: true
        bend: 45
  rearing:
    sizes: {head_z: 0.25..0.55, wave: 0.15..0.3}
    parts:
      - tube: [[0, 0, head_z], [0, 0.13, 0.85*head_z], [0, 0.08, 0.3*head_z], [0.3*wave, 0.16, 0], [wave, 0.38, 0], [-wave, 0.58, 0], [-0.5*wave, 0.85, 0], [wave, 1.05, 0]]
        radius: [0.75*r, r, r, 0.8*r, 0.25*r]
        smooth: true
        bend: 20

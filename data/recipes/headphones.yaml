name: headphones
keywords: [electronics, audio, music, earmuffs, ear defenders]
description: Two ear cups joined by an arched band.
sizes:
  r: 0.07..0.092
  cup: 0.085..0.11
  thick: 0.032..0.048
  band: 0.012..0.02
parts:
  - {tube: [[-0.9*r, 0, -0.03], [-r, 0, 0.03], [-0.65*r, 0, 1.1*r], [0, 0, 1.35*r], [0.65*r, 0, 1.1*r], [r, 0, 0.03], [0.9*r, 0, -0.03]], radius: band, flatten: [0.3, 1, 0.3], smooth: true}
  - {revolve: [[0, 0.1], [0.25, 0.1], [0.3, -0.5], [0.46, -0.45], [0.5, -0.1], [0.45, 0.25], [0.3, 0.5], [0, 0.5]], scale: [cup, cup*(0.78..1), thick], turn: [0, 92..105, 0], at: [0.72*r, 0, -0.035], mirror: x}
variants:
  over ear:
    weight: 3
  on ear:
    weight: 2
    sizes: {cup: 0.05..0.07, thick: 0.022..0.032, band: 0.006..0.013}
  with microphone:
    parts:
      - {tube: [[0.9*r, 0, -0.04], [0.8*r, -0.07, -0.07], [0.25*r, -0.12, -0.075]], radius: [0.004, 0.003, 0.003, 0.008], smooth: true, ends: round}
  studio:
    sizes: {cup: 0.1..0.12, thick: 0.05..0.06, r: 0.09..0.1, band: 0.02..0.026}
  corded:
    parts: [{tube: [[0.72*r, 0, -0.06], [0.72*r, 0, -0.25]], radius: 0.002, bend: 60}]

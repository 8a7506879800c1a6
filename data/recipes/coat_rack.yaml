name: coat rack
aliases: [coat stand, hat stand, hat rack, coat tree]
parent: rack
keywords: [furniture, hallway, cloakroom, hooks, pegs, clothes]
description: A tall pole with hooks near its top, a hanging rail, or a row of pegs.
sizes:
  h: 1.6..1.9
  out: 0.13..0.24
define:
  pole:
    - {tube: [[0, 0, 0.05], [0, 0, h]], radius: 0.015..0.026, ends: round}
    - {tube: [[0, 0, h - 0.2], [0.7*out, 0, h - 0.16], [out, 0, h - 0.03]], radius: 0.009, smooth: true, ends: round, around: 3|4|6}
    - {tube: [[0, 0, h - 0.5], [0.7*out, 0, h - 0.4]], radius: 0.009, ends: round, turn: [0, 0, 45], around: 3|4, chance: 0.7}
variants:
  footed:
    weight: 3
    parts: [{use: pole}, {tube: [[0, 0, 0.15..0.45], [0.15, 0, 0.13], [0.3, 0, 0]], radius: 0.016, smooth: true, around: 3|4}]
  disc base:
    weight: 2
    parts: [{use: pole}, {revolve: [[0.19, 0], [0.18, 0.025], [0.02, 0.06]]}, {ring: 0.14, radius: 0.008, at: [0, 0, 0.55], chance: 0.3}]
  rail:
    sizes: {w: 0.8..1.4}
    parts:
      - {tube: [[-w/2, 0, 0.05], [-w/2, 0, h], [w/2, 0, h], [w/2, 0, 0.05], [-w/2, 0, 0.05]], radius: 0.014}
      - {box: [0.035, 0.5, [0, 0.05]], at: [w/2, 0, 0], mirror: x}
  pegs:
    sizes: {w: 0.45..0.9}
    parts:
      - {box: [w, 0.02, 0.1]}
      - {tube: [[0, -0.045, -0.02], [0, -0.01, -0.03], [0, -0.02, 0], [0, -0.08, 0.05]], radius: 0.007, at: [-0.4*w, 0, 0], to: [0.4*w, 0, 0], repeat: 3..6}
  crossed poles:
    parts:
      - {tube: [[0.28, 0.04, 0], [-0.17, 0.04, h]], radius: 0.015, around: 3|4|6}
      - {ring: 0.055, radius: 0.012, at: [0, 0, 0.62*h]}

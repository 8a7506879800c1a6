name: sewing machine
keywords: [appliance, sewing, needle, craft, tailor, treadle]
description: A bed, a pillar and an overhanging arm with a needle, and a hand wheel at the side.
sizes: {w: 0.36..0.44, d: 0.16..0.2, h: 0.26..0.31}
define:
  works:
    - {cylinder: [0.008, 0.008, [0.03, 0.6*h]], at: [-0.36*w, 0, 0]}
    - {cylinder: [0.025, 0.025, [0.85*h, h + 0.04]], at: [0.22*w, 0, 0]}
  antique:
    - {box: [w, d, [0, 0.03]], corner: 0.02}
    - {tube: [[0.3*w, 0, 0.02], [0.3*w, 0, 0.6*h], [0.18*w, 0, 0.78*h], [-0.36*w, 0, 0.76*h]], radius: [0.048, 0.036, 0.034, 0.025], smooth: true}
    - {box: [0.055, 0.05, [0.4*h, 0.92*h]], round: 0.015, at: [-0.36*w, 0, 0]}
    - {use: works}
    - {turn: [0, 90, 0], at: [0.48*w, 0, 0.72*h], parts: [{ring: 0.07, radius: 0.009}, {box: [0.14, 0.01, 0.008], around: 3, arc: 120}, {cylinder: [0.035, 0.035, [-0.08, 0.015]]}]}
  modern:
    - {box: [w, d, [0, 0.075]], round: 0.015}
    - {box: [[0.15*w, w/2], 0.85*d, [0, h]], round: 0.025}
    - {box: [[-0.45*w, 0.4*w], 0.65*d, [0.68*h, h]], round: 0.02}
    - {box: [[-0.46*w, -0.25*w], 0.65*d, [0.48*h, h]], round: 0.018}
    - {cylinder: [0.075, 0.075, 0.05], turn: [0, 90, 0], at: [w/2, 0, 0.75*h]}
    - {cylinder: [0.055, 0.055, 0.03], turn: [90, 0, 0], at: [0.32*w, -0.43*d, 0.65*h]}
    - {use: works}
variants:
  modern:
    weight: 3
    parts:
      - {use: modern}
  antique:
    weight: 3
    parts:
      - {use: antique}
      - {box: [w + 0.06, d + 0.05, [-0.06, 0]], chance: 0.5}
  treadle:
    parts:
      - {use: antique}
      - {box: [0.88, 0.44, [-0.03, 0]]}
      - {box: [0.15, 0.38, [-0.2, 0]], at: [0.35, 0, 0], mirror: x}
      - {tube: [[0.28, -0.2, -0.03], [0.28, 0.22, -0.75]], radius: 0.015, mirror: xy}
      - {box: [0.56, 0.02, 0.02], at: [0, 0, -0.42]}
      - {box: [0.56, 0.38, 0.015], at: [0, 0, -0.68]}
      - {ring: 0.16, radius: 0.012, turn: [0, 90, 0], at: [0.22, 0, -0.42]}
  with extension table:
    parts:
      - {use: modern}
      - {box: [[-w, 0], 1.6*d, [0.062, 0.075]], corner: 0.04}
      - {cylinder: [0.015, 0.015, [0, 0.07]], at: [-0.9*w, 0.65*d, 0], mirror: y}

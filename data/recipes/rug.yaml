name: rug
aliases: [carpet, area rug]
keywords: [soft furnishing, floor, wool, living room, runner, pile]
description: A large, thin, flat piece of woven floor covering.
sizes: {w: 1.6..3, d: w*(0.62..0.75), t: 0.008..0.025}
variants:
  oblong:
    weight: 4
    parts:
      - {box: [w, d, t]}
  round:
    weight: 2
    sizes: {w: 1..2.2}
    parts:
      - {cylinder: [w, w*(1|1|0.65), t]}
  runner:
    weight: 2
    sizes: {d: 0.65..0.85}
    parts:
      - {box: [w, d, t]}
  fringed:
    sizes: {w: 1.2..2.2}
    parts:
      - {box: [w, d, t]}
      - {box: [w + 0.2, 0.02, 0.004], at: [0, -0.48*d, 0], to: [0, 0.48*d, 0], repeat: 24}
  part rolled:
    parts:
      - {box: [0.6*w, d, [0, t]]}
      - {cylinder: [0.22, 0.22, d], wall: 0.08, turn: [90, 0, 0], at: [0.3*w, 0, 0.11]}

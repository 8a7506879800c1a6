name: pipe wrench
aliases: [stillson wrench]
parent: wrench
keywords: [tool, plumbing, monkey wrench, grip, pipe]
description: A heavy handle with a hooked jaw that slides beside its head.
sizes: {l: 0.25..0.45, gap: 0.04..0.14}
parts:
  - scale: l
    parts:
      - {box: [0.075, 0.045, [0, 0.78]], taper: 1.25, round: 0.012}
      - {box: [[-0.07, 0.05], 0.065, [0.72, 0.8]]}
      - {box: [[0, 0.15], 0.07, [0.66, 0.75]], round: 0.01}
      - {cylinder: [0.1, 0.1, 0.04], at: [0.1, 0, 0.63]}
      - {extrude: [[0.07, 0.52], [0.125, 0.52], [0.125, 0.85 + gap], [0.08, 0.89 + gap], [-0.08, 0.85 + gap], [-0.08, 0.81 + gap], [0.07, 0.8 + gap]], plane: xz, depth: 0.05}

name: tooth
aliases: [teeth]
keywords: [molar, fang, dental, anatomy, canine]
description: A crown on one or more tapering roots.
sizes: {w: 0.008..0.012, root: w*(1.1..1.5)}
variants:
  molar:
    weight: 3
    parts:
      - {ellipsoid: [0.68*w, 0.65*w, 0.8*w], square: 0.2, at: [0.19*w, 0.17*w, 0], mirror: xy}
      - {tube: [[0.22*w, 0, -0.1*w], [0.33*w, 0, -0.6*root], [0.22*w, 0, -1.15*root]], radius: [0.28*w, 0.2*w, 0.05*w], smooth: true, ends: round, around: 2|2|3|4}
  incisor:
    parts:
      - {box: [0.65*w, 0.65*w, [0, 1.1*w]], taper: [1.3, 0.2], round: 0.15*w}
      - {tube: [[0, 0, 0.2*w], [0, 0, -1.2*root]], radius: [0.33*w, 0.26*w, 0.06*w]}
  fang:
    sizes: {w: 0.01..0.03}
    parts:
      - {tube: [[0, 0, -root], [0, -0.2*w, 0], [0, 0, w], [0, 0.5*w, 1.9*w]], radius: [0.2*w, 0.45*w, 0.3*w, 0.02*w], smooth: true}
  shark:
    sizes: {w: 0.02..0.06}
    parts:
      - {box: [0.8*w, 0.2*w, [0, 1.1*w]], taper: 0}
      - {tube: [[-w/2, 0, -0.2*w], [0, 0, 0], [w/2, 0, -0.2*w]], radius: 0.14*w, smooth: true, ends: round}

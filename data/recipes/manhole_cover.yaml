name: manhole cover
keywords: [street, sewer, road, cast iron, access, manhole, drain cover]
description: A heavy, flat disc or square plate with a raised pattern.
sizes: {d: 0.55..0.8, t: 0.025..0.05}
variants:
  ringed:
    weight: 2
    parts:
      - {cylinder: [d, d, [0, t]]}
      - {ring: d*(0.12 + 0.35*f), radius: 0.009, at: [0, 0, t], repeat: 3|4}
  in its frame:
    weight: 2
    parts:
      - {cylinder: [d, d, [0, 0.08]]}
      - {cylinder: [1.25*d, 1.25*d, [0, 0.02]], square: 0|1}
  ribbed:
    parts:
      - {cylinder: [d, d, [0, t]]}
      - {box: [[0.1*d, 0.46*d], 0.025, 0.015], at: [0, 0, t], around: 12}
  square:
    parts:
      - {box: [d, d*(0.75|1), [0, t]]}
      - {box: [0.85*d, 0.02, 0.012], at: [0, -0.3*d, t], to: [0, 0.3*d, t], repeat: 7}

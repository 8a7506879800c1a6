name: conifer
aliases: [pine tree, fir tree]
parent: tree
keywords: [forest, pine, spruce, fir, cypress, christmas tree, evergreen tree]
description: A straight trunk with tiers of foliage that narrow to a point.
sizes: {h: 4..18, w: h*(0.35..0.52), clear: h*(0.08..0.18)}
parts:
  - {cylinder: [0.045*h, 0.045*h, [0, 0.85*h]], taper: 0.3}
variants:
  tiered:
    weight: 3
    sizes: {tiers: round(4..7)}
    parts:
      - {cylinder: [w*(1 - 0.7*f), w*(1 - 0.7*f), [0, 0.27*h]], taper: 0.03, at: [0, 0, clear], to: [0, 0, 0.73*h], repeat: tiers}
  boughs:
    weight: 2
    parts:
      - turn: [0, 0, 37*i]
        scale: 1 - 0.85*f
        at: [0, 0, clear + 0.08*h]
        to: [0, 0, 0.92*h]
        repeat: 8
        parts:
          - {ellipsoid: [[0, 0.55*w], 0.2*w, 0.05*w], turn: [0, 20, 0], around: 6}
      - {cylinder: [0.12*w, 0.12*w, [0.8*h, h]], taper: 0}
  cone:
    parts:
      - {cylinder: [w, w, [clear, h]], taper: 0}
  tall pine:
    parts:
      - {ellipsoid: [w*(0.4..0.6), w*(0.3..0.5), 0.1*h], at: [w*(0.28 - 0.2*f)*cos(137*i), w*(0.28 - 0.2*f)*sin(137*i), h*(0.55 + 0.36*f)], turn: [0, 0, 137*i], repeat: 11, vary: true}
  columnar:
    sizes: {w: h*(0.15..0.22)}
    parts:
      - {revolve: [[0.3*w, 0.05*h], [w/2, 0.3*h], [0.3*w, 0.75*h], [0, h]], smooth: true}

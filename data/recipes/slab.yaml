name: slab
keywords: [concrete, stone, flat, building material, floor, flagstone]
description: A broad, thick, flat piece of stone or concrete.
sizes: {l: 0.6..2.5, w: l*(0.5..0.8), t: l*(0.05..0.12)}
variants:
  oblong:
    weight: 3
    parts:
      - {box: [l, w, [0, t]], round: t*(0..0.15)}
  square:
    weight: 2
    sizes: {l: 0.45..1.5}
    parts:
      - {box: [l, l, [0, t]], round: 0.08*t}
  rough hewn:
    weight: 2
    parts:
      - {extrude: [[-l/2, -w*(0.3..0.5)], [l*(-0.2..0.2), -0.55*w], [l/2, -w*(0.2..0.5)], [l*(0.35..0.55), 0.4*w], [0, w*(0.4..0.6)], [-l*(0.35..0.55), 0.4*w]], depth: [0, t], taper: 0.9..1}
  broken:
    parts:
      - {box: [l, w, [0, t]]}
      - {box: [[0, l], 2*l, l], turn: [0, 15, 20..50], at: [0.3*l, 0.2*w, 0], cut: true}
  long:
    sizes: {w: l*(0.25..0.4)}
    parts:
      - {box: [l, w, [0, t]]}
  hollow core:
    sizes: {l: 2.5..5, w: 1.2, t: 0.2..0.3}
    parts:
      - {box: [l, w, t]}
      - {tube: [[-l, 0, 0], [l, 0, 0]], radius: 0.3*t, at: [0, -0.45, 0], to: [0, 0.45, 0], repeat: 5, cut: true}

name: roof tile
aliases: [roofing tile]
parent: tile
keywords: [roofing, shingle, slate, pantile, terracotta, building material]
description: A thin curved or flat clay piece that overlaps its neighbours on a roof.
sizes: {l: 0.33..0.46, w: 0.18..0.26, t: 0.012..0.016}
variants:
  barrel:
    weight: 2
    parts:
      - {cylinder: [w, w*(0.7..1), l], wall: t, taper: 0.8, turn: [-90, 0, 0]}
      - {box: [1, 1, [-1, 0]], cut: true}
  pantile:
    weight: 2
    parts:
      - {extrude: [[-w/2, 0.03], [-0.2*w, 0], [0.1*w, 0.025], [0.32*w, 0.06], [w/2, 0.03], [w/2, 0.03 + t], [0.32*w, 0.06 + t], [0.08*w, 0.025 + t], [-0.2*w, t], [-w/2, 0.03 + t]], plane: xz, depth: l, smooth: true}
  plain:
    sizes: {l: 0.265, w: 0.165}
    parts:
      - {box: [w, l, [0, t]]}
      - {box: [0.03, 0.015, [-t, 0]], at: [0.25*w, 0.46*l, 0], mirror: x}
  round ended:
    sizes: {w: 0.16..0.18}
    parts:
      - {box: [w, [0, 0.75*l], t]}
      - {cylinder: [w, 0.8*w, t]}
  ridge:
    parts:
      - {box: [[0, 0.7*w], l, t], turn: [0, 40, 0], mirror: x}
  double roman:
    sizes: {w: 0.3..0.33}
    parts:
      - {box: [w, l, t]}
      - {tube: [[0, -l/2, 0.005], [0, l/2, 0.005]], radius: 0.04, flatten: [1, 1, 0.6], at: [-0.1*w, 0, 0], to: [0.38*w, 0, 0], repeat: 2}

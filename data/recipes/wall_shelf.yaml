name: wall shelf
aliases: [floating shelf]
parent: shelf
keywords: [furniture, wall, ledge, brackets, storage, decor]
description: A single board or small open box fixed to a wall.
sizes: {w: 0.5..1.2, d: 0.16..0.28, t: 0.018..0.03}
variants:
  on brackets:
    weight: 3
    parts:
      - {box: [w, [-d, 0], [0, t]]}
      - {extrude: [[0, 0], [-0.85*d, 0], [-0.3*d, -0.25*d], [0, -0.8*d]], plane: yz, depth: 0.02, at: [0.35*w, 0, 0], mirror: x}
  floating:
    weight: 2
    parts:
      - {box: [w, [-d, 0], [0, 0.035..0.055]]}
  open box:
    sizes: {w: 0.3..0.8}
    parts:
      - {box: [w, d, 0.3]}
      - {box: [w - 2*t, 2*d, 0.3 - 2*t], cut: true}
      - {box: [t, d, 0.3], chance: 0.5}
  two tiers:
    parts:
      - {box: [w, [-d, 0], t], step: [0, 0, 0.3], repeat: 2}
      - {tube: [[0, 0, 0.5], [0, -d, 0.3], [0, -d, 0], [0, 0, 0], [0, 0, 0.5]], radius: 0.007, at: [0.42*w, 0, 0], mirror: x}
  ledge:
    sizes: {d: 0.1}
    parts:
      - {box: [w, [-d, 0], [0, t]]}
      - {box: [w, 0.012, [0, 0.07]]}
      - {box: [w, 0.012, [0, 0.04]], at: [0, -d, 0]}

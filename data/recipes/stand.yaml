name: stand
keywords: [support, base, display, plant stand, music stand, monitor stand, easel]
description: A foot, frame or small table that holds something up.
sizes: {w: 0.25..0.45, h: 0.5..1.1}
variants:
  post and plate:
    weight: 2
    parts:
      - {revolve: [[w/2, 0], [w/2, 0.02], [0.018, 0.04], [0.018, h - 0.03], [0.45*w, h - 0.02], [0.45*w, h]], square: 0|0|1}
  four legs:
    weight: 2
    sizes: {h: 0.45..0.85}
    parts:
      - {box: [w, w, 0.025], at: [0, 0, 0.25*h], to: [0, 0, h], repeat: 2}
      - {box: [0.03, 0.03, [0, h]], at: [w/2 - 0.015, w/2 - 0.015, 0], mirror: xy}
  tripod:
    weight: 2
    sizes: {h: 0.9..1.4}
    parts:
      - {cylinder: [0.025, 0.025, [0.2, h]]}
      - {tube: [[0, 0, 0.32], [0.33, 0, 0]], radius: 0.01, around: 3}
      - {one_of: [{box: [0.48, 0.01, 0.32], turn: [-20, 0, 0], at: [0, -0.015, h]}, {box: [0.2, 0.2, 0.015], at: [0, 0, h]}, {tube: [[0, 0.15, h - 0.08], [0, -0.45, h + 0.25]], radius: 0.009}]}
  desk easel:
    weight: 2
    sizes: {w: 0.07..0.26}
    parts:
      - {box: [w, 1.1*w, [0, 0.04*w]]}
      - {box: [w, 0.04*w, [0, 1.3*w]], turn: [-22, 0, 0], at: [0, -0.35*w, 0]}
      - {box: [w, 0.04*w, [0, 0.18*w]], at: [0, -0.53*w, 0]}
  riser:
    sizes: {w: 0.35..0.6}
    parts:
      - {box: [w, 0.23, [0.09, 0.11]]}
      - {box: [0.02, 0.23, [0, 0.1]], at: [w/2 - 0.01, 0, 0], mirror: x}
  ring on legs:
    sizes: {h: 0.2..0.6}
    parts:
      - {ring: 0.4*w, radius: 0.007, at: [0, 0, 0.4*h], to: [0, 0, h], repeat: 2}
      - {tube: [[0.4*w, 0, h], [0.4*w, 0, 0.3*h], [0.55*w, 0, 0]], radius: 0.007, around: 3|4}
  crossbar:
    sizes: {w: 0.12..0.2, h: 0.22..0.35}
    parts:
      - {cylinder: [0.8*w, 0.8*w, [0, 0.015]]}
      - {cylinder: [0.014, 0.014, [0, h]]}
      - {tube: [[-w/2, 0, h], [w/2, 0, h]], radius: 0.009}
  crossed legs:
    sizes: {h: 0.5..0.85}
    parts:
      - {tube: [[-0.35, 0, 0], [0.35, 0, h]], radius: 0.016, square: 1, mirror: x}
      - {box: [0.03, 0.42, 0.03], at: [0.35, 0, 0], to: [0.35, 0, h], repeat: 2, mirror: x}
  tiered:
    sizes: {h: 0.6..0.9}
    parts:
      - {box: [2*w, 0.2, 0.02], at: [0, -0.2, h/3], to: [0, 0.2, h], repeat: 3}
      - {tube: [[w, -0.4, 0], [w, 0.25, h], [w, 0.3, 0]], radius: 0.014, square: 1, mirror: x}

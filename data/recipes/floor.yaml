name: floor
aliases: [flooring]
keywords: [ground, floorboards, paving, deck, modular, platform]
description: A broad, thin, level surface of boards, tiles or concrete.
sizes: {w: 2..6, d: w*(0.6..1), t: 0.04..0.18}
variants:
  plain:
    weight: 2
    parts:
      - {box: [w, d, [0, t]]}
  boards:
    parts:
      - {box: [w, d/12.8, [0, 0.05]], at: [0, -d/2, 0], to: [0, d/2, 0], repeat: 12}
  flags:
    sizes: {w: 2..4}
    parts:
      - {parts: [{box: [w/4.15, w/4.15, [0, t]], step: [w/4, 0, 0], repeat: 4}], step: [0, w/4, 0], repeat: 4}
  on joists:
    sizes: {w: 2..4}
    parts:
      - {box: [w, d, [0, 0.03]]}
      - {box: [0.06, d, [-0.18, 0]], at: [-0.48*w, 0, 0], to: [0.48*w, 0, 0], repeat: 6}

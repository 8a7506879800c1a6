name: sideboard
aliases: [credenza, buffet]
parent: cabinet
keywords: [furniture, dining room, storage, doors, low, long]
description: A long, waist-high cupboard, often on legs.
sizes: {w: 1.3..2.1, d: 0.4..0.5, h: 0.7..0.92, foot: 0.08, n: 3|4}
parts:
  - {box: [w, d, [foot, h]]}
  - {at: [w/n/2 - w/2, -d/2, 0], step: [w/n, 0, 0], repeat: n, parts: [{box: [w/n - 0.03, 0.025, [foot + 0.03, h - 0.04]]}, {ellipsoid: [0.03, 0.08, 0.03], at: [0, 0, h - 0.15]}]}
variants:
  splayed legs:
    weight: 2
    sizes: {foot: 0.16..0.26}
    parts:
      - {tube: [[0.38*w, 0.33*d, foot], [0.41*w, 0.42*d, 0]], radius: [0.025, 0.013], mirror: xy}
  on a plinth:
    weight: 2
    parts:
      - {box: [w - 0.06, d - 0.06, [0, foot]]}
      - {box: [w + 0.05, d + 0.05, [h, h + 0.03]]}
  with upstand:
    sizes: {foot: 0.15..0.4, h: 0.9}
    parts:
      - {box: [0.05, 0.05, [0, foot]], at: [w/2 - 0.03, d/2 - 0.03, 0], mirror: xy}
      - {box: [w, 0.025, [h, h + 0.12]], at: [0, d/2, 0]}
  open middle:
    parts:
      - {box: [0.3*w, [-d, 0.45*d], 0.35*(h - foot)], at: [0, 0, foot + 0.27*(h - foot)], step: [0, 0, 0.42*(h - foot)], repeat: 2, cut: true}
      - {box: [0.05, 0.05, [0, foot]], at: [w/2 - 0.05, d/2 - 0.05, 0], mirror: xy}

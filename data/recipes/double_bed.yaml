name: double bed
aliases: [full bed]
parent: bed
keywords: [furniture, bedroom, sleep, queen bed, king bed, hotel, four poster]
description: A bed for two, with a pair of pillows and a headboard.
sizes: {w: 1.4..1.95, l: 2..2.15, clear: 0.1..0.22, deck: clear + 0.15, top: deck + (0.18..0.28), head: 0.95..1.35, ledge: 0.03}
parts:
  - {box: [w, l, [deck - 0.03, top]], round: 0.06}
  - {box: [w + 2*ledge, l + 2*ledge, [clear, deck]]}
  - {box: [0.07, 0.07, [0, clear + 0.01]], at: [w/2 - 0.03, l/2 - 0.03, 0], mirror: xy}
  - {ellipsoid: [0.43*w, 0.45, 0.17], square: 0.5, turn: [5..40, 0, 0], at: [w/4, l/2 - 0.27, top + 0.07], mirror: x}
  - {box: [w + 2*ledge, [l/2, l/2 + (0.05..0.14)], [0, head]], round: 0.02}
variants:
  headboard:
    weight: 3
  with footboard:
    weight: 2
    parts:
      - {box: [w + 2*ledge, 0.06, [0, top + (0.02..0.25)]], at: [0, -l/2 - 0.03, 0]}
  hotel:
    weight: 2
    sizes: {clear: 0.02, deck: 0.34}
    parts:
      - {box: [w + 0.1, [-l/2 - 0.05, 0.22*l], [0.15, top + 0.05]], round: 0.08}
  platform:
    weight: 2
    sizes: {clear: 0.05, ledge: 0.1..0.2, head: 0.7..0.95}
  four poster:
    parts:
      - {box: [0.06, 0.06, [0, 2.05]], at: [w/2, l/2, 0], mirror: xy}
      - {box: [w, l, [1.98, 2.05]], without: [top, bottom]}

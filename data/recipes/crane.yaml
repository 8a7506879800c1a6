name: crane
aliases: [construction crane]
keywords: [construction, lifting, jib, hoist, tower crane, harbour]
description: A long lifting arm on a mast, a truck or a gantry, with a hanging hook.
sizes: {h: 25..50, jib: h*(0.8..1.3), luff: 30..65}
variants:
  tower:
    weight: 3
    parts:
      - {box: [0.25, 0.25, [0, h]], at: [0.9, 0.9, 0], mirror: xy}
      - {tube: [[-0.9, 0.9, 0], [0.9, 0.9, h/8], [-0.9, 0.9, h/4]], radius: 0.1, step: [0, 0, h/4], repeat: 4, around: 4}
      - {box: [1.2, [-jib, 0.3*jib], 1], at: [0, 0, h]}
      - {tube: [[0, -0.7*jib, h], [0, 0, 1.2*h], [0, 0.28*jib, h]], radius: 0.1}
      - {box: [1.6, 1.6, [h, 1.2*h]], taper: 0.1}
      - {box: [1.6, 3, 3], at: [0, 0.26*jib, h - 1]}
      - {tube: [[0, -0.6*jib, h], [0, -0.6*jib, h*(0.4..0.8)]], radius: 0.08}
      - {box: [4, 4, [0, 1]]}
  mobile:
    weight: 2
    sizes: {jib: 12..22}
    parts:
      - {box: [2.5, 10, [0.7, 1.8]]}
      - {box: [2.5, [-5.2, -3.2], [1, 3]], round: 0.2}
      - {cylinder: [1.3, 1.3, 0.5], turn: [0, 90, 0], at: [1.1, -3.6, 0.65], to: [1.1, 3.6, 0.65], repeat: 4, mirror: x}
      - {box: [2.4, [1, 4.8], [1.8, 3.3]], round: 0.15}
      - {tube: [[0, 3, 3], [0, 3 - jib*cos(luff), 3 + jib*sin(luff)]], radius: [0.5, 0.25], square: 1}
      - {tube: [[0, 0, 0], [0, 0, -0.3*jib]], radius: 0.06, at: [0, 3 - jib*cos(luff), 3 + jib*sin(luff)]}
  crawler:
    sizes: {jib: 16..28, luff: 50..72}
    parts:
      - {box: [1.2, 6, 0.9], corner: 0.55, turn: [0, 90, 0], at: [1.9, 0, 0.6], mirror: x}
      - {box: [3.2, [-2, 3.8], [1, 3.4]], round: 0.15}
      - {tube: [[0, -1, 2], [0, -1 - jib*cos(luff), 2 + jib*sin(luff)]], radius: [0.3, 0.6, 0.6, 0.25], square: 1}
      - {tube: [[0, 3.5, 3.4], [0, 3.5, 6], [0, -1 - jib*cos(luff), 2 + jib*sin(luff)], [0, -1 - jib*cos(luff), 0.4*jib]], radius: 0.07}
  gantry:
    sizes: {h: 8..18, jib: h*(1.2..2)}
    parts:
      - {box: [1.15*jib, 1.2, 1.3], at: [0, 0, h]}
      - {tube: [[jib/2, 0, h], [jib/2, 0.25*h, 0], [jib/2, 0, 0]], radius: 0.35, square: 1, mirror: xy}
      - {box: [2, 2, 1.4], at: [0.15*jib, 0, h - 1]}
      - {tube: [[0.15*jib, 0, h], [0.15*jib, 0, 0.4*h]], radius: 0.08}

name: throne
parent: chair
keywords: [furniture, seat, king, royal, medieval, castle, ceremonial]
description: A massive armchair with a very tall, crested back, often on a dais.
sizes: {w: 0.65..0.9, d: 0.55..0.7, seat: 0.5, h: 1.5..2.2, arm: 0.08..0.16}
define:
  block:
    - {box: [w, d, [0, seat]]}
    - {box: [arm, d, [0, seat + 0.26]], at: [w/2, 0, 0], mirror: x}
  dais:
    - {box: [w + 0.7, d + 0.8, [-0.24, -0.12]]}
    - {box: [w + 0.35, d + 0.4, [-0.12, 0]]}
variants:
  gothic:
    weight: 2
    parts:
      - {use: block}
      - {use: dais, chance: 0.4}
      - {extrude: [[-w/2, 0], [w/2, 0], [w/2, 0.75*h], [0, h], [-w/2, 0.75*h]], plane: xz, depth: 0.08, at: [0, d/2, 0]}
      - {revolve: [[0.05, 0], [0.05, 0.82*h], [0.075, 0.84*h], [0, 0.97*h]], at: [w/2, d/2, 0], mirror: x}
  baroque:
    weight: 2
    sizes: {h: 1.4..1.8}
    parts:
      - {box: [w, d, [seat - 0.16, seat]], round: 0.05}
      - {ellipsoid: [w, 0.13, [seat - 0.1, h]], square: 0.6, taper: [1.2, 1], at: [0, d/2, 0]}
      - {ellipsoid: [0.4*w, 0.08, 0.25], at: [0, d/2, h]}
      - {tube: [[w/2, d/2, 0], [0.44*w, 0.44*d, 0.15], [w/2, d/2, seat - 0.1]], radius: [0.035, 0.03, 0.06], smooth: true, mirror: xy}
      - {tube: [[w/2, -0.4*d, seat - 0.05], [0.56*w, -0.42*d, seat + 0.22], [w/2, d/2, seat + 0.28]], radius: 0.045, mirror: x}
  stone:
    sizes: {arm: 0.2}
    parts:
      - {use: block}
      - {use: dais}
      - {box: [w + arm, 0.2, [0, h]], taper: [0.7..1.1, 1], at: [0, d/2, 0]}
  spiked:
    parts:
      - {use: block}
      - {box: [w, 0.1, [0, 0.65*h]], at: [0, d/2, 0]}
      - {cylinder: [0.2, 0.07, [0, (h - 0.6)*(1 - 0.6*abs(f - 0.5))]], taper: 0.05, turn: [0, 70*(f - 0.5), 0], at: [-0.3*w, d/2, 0.8], to: [0.3*w, d/2, 0.8], repeat: 7}

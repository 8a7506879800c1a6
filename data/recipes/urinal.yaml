name: urinal
keywords: [fixture, bathroom, restroom, plumbing, toilet, ceramic]
description: An upright, wall-hung bowl with a high back and a jutting lip.
sizes: {w: 0.33..0.46, d: 0.3..0.38, h: 0.55..0.72}
define:
  flush:
    - {tube: [[0, -0.05, h - 0.03], [0, -0.05, h + 0.22], [0, 0, h + 0.22]], radius: 0.018}
    - {tube: [[-0.09, -0.05, h + 0.16], [0.05, -0.05, h + 0.16]], radius: 0.016}
  trap:
    - {tube: [[0, -0.12, 0.08], [0, -0.12, -0.15], [0, 0, -0.15]], radius: 0.025}
variants:
  rounded:
    weight: 3
    parts:
      - {revolve: [[0.3, 0], [0.8, 0.13*h], [1, 0.36*h], [0.95, 0.8*h], [0.7, h]], square: 0.3, scale: [w/2, d, 1]}
      - {box: [1, [0, 1], 2], cut: true}
      - {extrude: [[-d - 0.02, 0.34*h], [-0.55*d, 0.48*h], [-0.3*d, h + 0.01], [-d - 0.02, h + 0.01]], plane: yz, depth: 0.6, cut: true}
      - {ellipsoid: [0.78*w, [-0.92*d, -0.04], [0.12*h, 0.95*h]], square: 0.6, cut: true}
      - {use: flush, chance: 0.6}
      - {use: trap, chance: 0.5}
  square:
    weight: 2
    parts:
      - {extrude: [[0, 0], [-0.45*d, 0], [-d, 0.25*h], [-d, 0.36*h], [-0.55*d, 0.48*h], [-0.45*d, h], [0, h]], plane: yz, depth: w}
      - {box: [0.8*w, [-0.9*d, -0.05], [0.22*h, 0.88*h]], round: 0.05, cut: true}
      - {use: flush}
  egg:
    parts:
      - {ellipsoid: [w, 1.9*d, [0, h]]}
      - {box: [1, [0, 1], 2], cut: true}
      - {ellipsoid: [0.8*w, 0.9*d, 0.9*h], turn: [-25, 0, 0], at: [0, -0.64*d, 0.68*h], cut: true}
      - {use: trap}
  full height:
    sizes: {h: 0.95..1.1}
    parts:
      - {extrude: [[0, 0], [-d, 0], [-d, 0.14], [-0.55*d, 0.3], [-0.5*d, h], [0, h]], plane: yz, depth: w}
      - {box: [0.8*w, [-0.9*d, -0.05], [0.06, 0.9*h]], round: 0.05, cut: true}
      - {use: flush}

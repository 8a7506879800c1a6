name: dining chair
aliases: [kitchen chair]
parent: chair
keywords: [furniture, seat, dining room, wooden, windsor chair, ladderback, side chair]
description: An upright chair on four legs, with a slatted, spindled or padded back.
sizes: {w: 0.41..0.48, d: 0.4..0.46, seat: 0.44..0.48, pad: 0.025..0.05, back: 0.42..0.58, lean: 0.04..0.1, leg: 0.015..0.022}
define:
  frame:
    - {box: [w, d, [seat - pad, seat]], corner: 0.02}
    - {box: [w - 0.03, d - 0.03, [seat - 0.09, seat - pad]], without: [top, bottom]}
    - {tube: [[w/2 - leg, leg - d/2, seat - 0.01], [w/2 - leg, leg - d/2, 0]], radius: [leg, 0.75*leg], square: 1, mirror: x}
    - {tube: [[w/2 - leg, d/2 + 0.03, 0], [w/2 - leg, d/2 - leg, seat], [w/2 - leg, d/2 + lean, seat + back]], radius: leg, square: 1, mirror: x}
    - {box: [w, 0.025, 0.05..0.1], at: [0, d/2 + lean, seat + back - 0.03]}
    - {box: [0.018, d, 0.025], at: [w/2 - leg, 0, 0.18], mirror: x, chance: 0.6}
  splayed legs:
    - {tube: [[0.33*w, 0.33*d, seat - 0.02], [0.5*w, 0.52*d, 0]], radius: [leg, 0.65*leg], mirror: xy}
variants:
  upright slats:
    weight: 3
    parts:
      - {use: frame}
      - {tube: [[0, d/2 - leg, seat], [0, d/2 + lean, seat + back]], radius: 0.008, square: 1, flatten: [1.5..3, 1, 1], at: [-0.26*w, 0, 0], to: [0.26*w, 0, 0], repeat: 3|4|5}
  padded:
    weight: 3
    sizes: {pad: 0.08..0.12}
    parts:
      - {use: frame}
      - {box: [w, 0.07, [0|0|0.14, back + 0.03]], round: 0.025, turn: [-57*lean/back, 0, 0], at: [0, d/2 - 0.01, seat]}
  ladder back:
    weight: 2
    parts:
      - {use: frame}
      - {box: [w - leg, 0.016, 0.055], at: [0, d/2 + 0.2*lean, seat + 0.3*back], to: [0, d/2 + 0.6*lean, seat + 0.64*back], repeat: 1|2|3}
  windsor:
    weight: 2
    parts:
      - {cylinder: [w, d, [seat - 0.04, seat]], square: 0.4}
      - {use: splayed legs}
      - {tube: [[-0.42*w, 0.3*d, seat], [-0.44*w, d/2 + 0.5*lean, seat + 0.7*back], [0, d/2 + lean, seat + back], [0.44*w, d/2 + 0.5*lean, seat + 0.7*back], [0.42*w, 0.3*d, seat]], radius: 0.013, smooth: true}
      - {tube: [[(f - 0.5)*0.55*w, 0.42*d, seat], [(f - 0.5)*0.7*w, d/2 + 0.9*lean, seat + back*(1 - 0.6*(f - 0.5)**2)]], radius: 0.007, repeat: 6}
  shell:
    parts:
      - {use: splayed legs}
      - {extrude: [[-d/2, -0.02], [0, -0.03], [0.45*d, -0.01], [0.6*d, 0.2], [0.66*d, 0.38], [0.62*d, 0.38], [0.55*d, 0.18], [0.4*d, 0.01], [0, -0.01], [-d/2, 0]], plane: yz, depth: w, smooth: true, at: [0, 0, seat]}
  cross back:
    parts:
      - {use: frame}
      - {tube: [[-0.45*w, d/2 - leg, seat + 0.03], [0.45*w, d/2 + lean, seat + back - 0.05]], radius: 0.014, square: 1, mirror: x}
  carver:
    sizes: {w: 0.5..0.56}
    parts:
      - {use: frame}
      - {box: [0.14, 0.015, [0, back]], turn: [-57*lean/back, 0, 0], at: [0, d/2 - leg, seat]}
      - {tube: [[w/2 - leg, leg - d/2, seat], [w/2, leg - d/2, seat + 0.21], [w/2 - leg, d/2 + 0.02, seat + 0.22]], radius: leg, square: 1, mirror: x}

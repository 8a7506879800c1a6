name: bar stool
aliases: [counter stool]
parent: stool
keywords: [furniture, seat, bar, kitchen, tall, footrest, bar chair]
description: A tall seat with a footrest, on long legs or a column, sometimes with a low back.
sizes: {w: 0.33..0.42, h: 0.64..0.82, pad: 0.03..0.09, leg: 0.012..0.02, foot: 0.19..0.23}
define:
  legs:
    - {tube: [[0.3*w, 0.3*w, h - pad], [foot, foot, 0]], radius: leg, mirror: xy}
    - {box: [1.3*foot + 0.2*w, 1.4*leg, 1.4*leg], at: [0, 0.66*foot + 0.1*w, h/3], around: 4}
  column:
    - {revolve: [[0.21, 0], [0.2, 0.015], [0.035, 0.05], [0.025, h - pad]]}
    - {ring: 0.14, radius: 0.011, at: [0, -0.12, 0.4*h]}
  round seat:
    - {cylinder: [w, w, [h - pad, h]]}
  square seat:
    - {box: [w, w, [h - pad, h]], round: 0.3*pad, corner: 0.04}
variants:
  round:
    weight: 3
    parts:
      - {use: round seat}
      - {use: legs}
  gas lift:
    weight: 2
    parts:
      - {use: square seat}
      - {use: column}
      - {box: [w, 0.04, [-0.03, 0.1..0.28]], round: 0.018, turn: [-10, 0, 0], at: [0, w/2 - 0.01, h]}
  with back:
    weight: 2
    sizes: {back: 0.25..0.38}
    parts:
      - {use: square seat}
      - {use: legs}
      - {tube: [[0.44*w, 0.44*w, h - pad], [0.44*w, 0.56*w, h + back]], radius: leg, mirror: x}
      - {box: [w, 0.025, [h + back*(0.3..0.7), h + back]], at: [0, 0.54*w, 0]}
  diner:
    weight: 2
    sizes: {pad: 0.08..0.11}
    parts:
      - {use: round seat}
      - {use: column}
  square:
    parts:
      - {use: square seat}
      - {use: legs}
  sled:
    parts:
      - {use: square seat}
      - {tube: [[0.45*w, -0.4*w, h - pad], [foot, -foot, 0], [foot, foot, 0], [0.45*w, 0.4*w, h - pad]], radius: 0.009, mirror: x}
      - {box: [2*foot - 0.02, 0.018, 0.018], at: [0, -0.92*foot, 0.28]}

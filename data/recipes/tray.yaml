name: tray
keywords: [serving, container, shallow, cafeteria, packaging, punnet, salver]
description: A wide, flat base with a low rim.
sizes: {w: 0.3..0.55, d: w*(0.62..0.8), h: 0.015..0.035}
define:
  shell: [{box: [w, d, [0, h]], taper: [1 + h/w, 1 + h/d], corner: 0.06*w, without: [top]}]
  lip: [{tube: [[0, d/2, 0], [w/2, d/2, 0], [w/2, -d/2, 0], [0, -d/2, 0]], radius: 0.015*w, flatten: [1, 1, 0.3], scale: [1 + h/w, 1 + h/d, 1], at: [0, 0, h], mirror: x}]
variants:
  cafeteria: {weight: 3, parts: [{use: shell}, {use: lip}]}
  deep: {weight: 3, sizes: {w: 0.16..0.6, h: w*(0.15..0.28)}, parts: [{use: shell}, {use: lip}]}
  wooden:
    weight: 2
    sizes: {h: 0.04..0.065}
    parts:
      - {box: [w, d, [0, h]]}
      - {box: [w - 0.02, d - 0.02, [0.008, 0.1]], cut: true}
      - {box: [1.1*w, 0.09, 0.02], at: [0, 0, 0.62*h], cut: true}
  round: {weight: 2, parts: [{revolve: [[0, 0], [0.45*d, 0], [d/2, h], [0.52*d, h]], wall: 0.003, scale: [1|1|1.4, 1, 1]}]}
  with handles: {parts: [{use: shell}, {ring: 0.05, radius: 0.005, sweep: 180, turn: [40, 0, -90], at: [w/2, 0, h], mirror: x}]}
  divided:
    sizes: {h: 0.03..0.06}
    parts: [{use: shell}, {box: [0.004, d, [0, h]], at: [-0.2*w, 0, 0], to: [0.2*w, 0, 0], repeat: 2|3}, {box: [w, 0.004, [0, h]], chance: 0.6}]
  long: {sizes: {d: w*(0.25..0.45), h: 0.02..0.06}, parts: [{use: shell}]}
  straight sided: {sizes: {h: 0.06..0.13}, parts: [{box: [w, d, [0, h]], without: [top]}]}

name: stove
aliases: [cooker, kitchen range]
keywords: [appliance, kitchen, cooking, burners, oven, gas, electric]
description: A cooking appliance with burners on top, knobs and an oven door.
sizes:
  w: 0.52..0.78
  d: 0.58..0.68
  h: 0.86..0.92
  columns: 2
define:
  hob:
    - at: [-w/2 + w/columns/2, 0.22*d, h]
      step: [w/columns, 0, 0]
      repeat: columns
      mirror: y
      parts:
        - {cylinder: [0.14, 0.14, 0.03]}
        - {box: [0.22, 0.012, [0, 0.03]], around: 2, arc: 90}
    - {cylinder: [0.04, 0.04, 0.06], turn: [90, 0, 0], at: [-0.38*w, -d/2, h - 0.05], to: [0.38*w, -d/2, h - 0.05], repeat: 2*columns + 1}
  oven:
    - {box: [0.94*w, 0.04, [0.2*h, 0.82*h]], at: [0, -d/2, 0]}
    - {tube: [[-0.4*w, 0, 0], [-0.4*w, -0.07, 0], [0.4*w, -0.07, 0], [0.4*w, 0, 0]], radius: 0.012, at: [0, -d/2, 0.76*h]}
parts:
  - {box: [w, d, [0, h]]}
  - {use: hob}
variants:
  with backguard:
    weight: 3
    parts: [{use: oven}, {box: [w, [d/2 - 0.07, d/2], [h, h + (0.1..0.28)]]}]
  slide in:
    weight: 2
    parts: [{use: oven}]
  double:
    sizes: {w: 0.9..1.25, columns: 3}
    parts:
      - {use: oven, scale: [0.5, 1, 1], at: [w/4, 0, 0], mirror: x}
      - {box: [0.05, 0.05, [-0.08, 0]], at: [0.45*w, 0.42*d, 0], mirror: xy}
  tabletop:
    sizes: {h: 0.08..0.12, d: 0.48..0.55}
  glass top:
    parts:
      - {use: oven}
      - {box: [w + 0.01, d + 0.01, [h, h + 0.032]]}
      - {extrude: [[d/2 - 0.12, h], [d/2, h], [d/2, h + 0.22], [d/2 - 0.05, h + 0.22]], plane: yz, depth: w}
  door open:
    parts:
      - {box: [0.8*w, [-d, 0.35*d], [0.24*h, 0.78*h]], cut: true}
      - {box: [0.94*w, 0.04, [0, 0.6*h]], turn: [50..90, 0, 0], at: [0, -d/2, 0.2*h]}

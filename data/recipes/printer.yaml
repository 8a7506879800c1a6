name: printer
keywords: [office, machine, paper, inkjet, laser, scanner, fax]
description: A boxy office machine with an output slot and paper trays.
sizes:
  w: 0.38..0.5
  d: 0.3..0.42
  h: 0.15..0.22
parts:
  - {box: [w, d, [0, h]], round: 0.01..0.03}
variants:
  inkjet:
    weight: 2
    parts:
      - {box: [0.62*w, [-d, -0.1*d], [0.2*h, 0.55*h]], cut: true}
      - {box: [0.55*w, [-d/2 - (0.08..0.18), 0], 0.008], at: [0, 0, 0.2*h]}
      - {box: [0.58*w, 0.008, [0, 0.12..0.2]], turn: [-25, 0, 0], at: [0, 0.4*d, h - 0.01]}
  laser:
    weight: 2
    sizes: {h: 0.22..0.36, d: 0.35..0.44}
    parts:
      - {extrude: [[-0.4*d, h + 0.01], [0.25*d, h - 0.07], [0.25*d, h + 0.01]], plane: yz, depth: 0.6*w, cut: true}
      - {box: [0.7*w, 0.04, [0.01, 0.06]], at: [0, -d/2, 0]}
  all in one:
    weight: 2
    sizes: {h: 0.25..0.42}
    parts:
      - {box: [0.7*w, [-d, 0.2*d], [0.5*h, 0.75*h]], cut: true}
      - {box: [[-w/2, -0.1*w], 0.8*d, [h, h + 0.05]], round: 0.015}
      - {box: [0.5*w, 0.6*d, 0.008], turn: [0, -12, 0], at: [0.1*w, 0, h + 0.045]}
      - {box: [0.5*w, 0.08, 0.02], turn: [25, 0, 0], at: [0, -d/2 - 0.02, 0.85*h]}
  copier:
    sizes: {w: 0.55..0.68, d: 0.55..0.68, h: 0.95..1.1}
    parts:
      - {box: [[-w, 0.3*w], [-d, 0.3*d], [0.72*h, 0.87*h]], cut: true}
      - {box: [0.9*w, 0.8*d, [h, h + 0.1]], round: 0.02}
      - {box: [0.3, 0.14, 0.03], turn: [25, 0, 0], at: [0.1, -d/2 - 0.04, 0.93*h]}
      - {box: [0.3, 0.35, 0.01], turn: [0, -20, 0], at: [w/2 + 0.12, 0, 0.6*h]}
  closed:
    sizes: {h: 0.13..0.2}
    parts:
      - {box: [0.7*w, 0.1, [0.02, 0.06]], at: [0, -d/2, 0], cut: true}
      - {box: [0.8*w, 0.85*d, [h, h + 0.015]], corner: 0.01, at: [0.06*w, 0, 0]}

name: column capital
keywords: [architecture, classical, doric, ionic, corinthian, pillar, capital]
description: The head of a column, spreading from a round neck to a square slab.
sizes: {d: 0.3..0.7, h: d*(0.45..0.65), top: d*(1.25..1.45)}
parts:
  - {box: [top, top, [h, h + 0.14*d]]}
  - {cylinder: [d, d, [0, h]]}
variants:
  doric:
    weight: 2
    parts:
      - {revolve: [[0.5*d, 0.45*h], [0.46*top, 0.8*h], [0.48*top, h]], smooth: true}
      - {ring: 0.5*d, radius: 0.035*d, at: [0, 0, 0.12*h]}
  ionic:
    weight: 2
    sizes: {top: 1.15*d}
    parts:
      - {cylinder: [0.46*d, 0.46*d, top], turn: [90, 0, 0], at: [0.62*d, 0, h - 0.23*d], mirror: x}
      - {box: [1.25*d, top, [h - 0.18*d, h]]}
  corinthian:
    weight: 2
    sizes: {h: d*(1..1.25)}
    parts:
      - {tube: [[0.45*d, 0, 0], [0.54*d, 0, 0.3*h], [0.68*d, 0, 0.36*h]], radius: 0.1*d, smooth: true, ends: round, step: [0.02*d, 0, 0.3*h], repeat: 2, around: 8}
      - {tube: [[0.3*d, 0.3*d, 0.5*h], [0.44*top, 0.44*top, 0.88*h]], radius: 0.12*d, ends: round, mirror: xy}
  bell:
    sizes: {h: d*(0.8..1.1)}
    parts:
      - {revolve: [[0.5*d, 0], [0.52*d, 0.5*h], [0.5*top, h]], smooth: true}
      - {ring: 0.5*d, radius: 0.05*d}
  cushion:
    sizes: {h: 0.8*d}
    parts:
      - {box: [top, top, [0.2*h, h]], round: 0.22*d}

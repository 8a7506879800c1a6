name: drill press
aliases: [pillar drill]
keywords: [machine, workshop, drilling, power tool, metalwork, bench drill]
description: A drilling head on a column, above a small table and a heavy foot.
sizes: {h: 0.65..0.95, reach: 0.15..0.22, table: h*(0.3..0.5)}
parts:
  - {box: [0.25, [-reach - 0.13, 0.08], [0, 0.045]], corner: 0.03}
  - {cylinder: [0.065, 0.065, [0, h]]}
  - {box: [0.13, [-reach - 0.06, 0.06], [h - 0.2, h - 0.05]], round: 0.02}
  - {box: [0.18, [-reach - 0.08, 0.22], [h - 0.05, h + 0.03]], corner: 0.07}
  - {cylinder: [0.14, 0.14, [h - 0.25, h]], at: [0, 0.15, 0]}
  - {revolve: [[0.004, -0.38], [0.004, -0.32], [0.022, -0.31], [0.022, -0.2]], at: [0, -reach, h]}
  - {cylinder: [0.24, 0.24, 0.025], square: 0|0.9, at: [0, -reach, table]}
  - {box: [0.08, [-reach, 0.05], [table - 0.06, table]]}
  - {parts: [{tube: [[0, 0, 0], [0.06, 0, 0.16]], radius: [0.006, 0.006, 0.013], around: 3, axis: x}], at: [0.07, -0.6*reach, h - 0.14]}
variants: {bench: {weight: 2}, floor: {sizes: {h: 1.5..1.7, reach: 0.22..0.28, table: h*(0.5..0.62)}}}

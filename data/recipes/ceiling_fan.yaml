name: ceiling fan
parent: fan
keywords: [appliance, cooling, ceiling, blades, light]
description: Long, flat blades round a motor that hangs from the ceiling.
sizes: {r: 0.52..0.72, drop: 0.15..0.35, n: 4|5|5, wide: 0.11..0.15}
parts:
  - {revolve: [[0.05, -0.06], [0.12, -0.02], [0.12, 0.06], [0.014, 0.1], [0.014, drop], [0.07, drop + 0.06]]}
  - {around: n, parts: [{extrude: [[0.08, -0.02], [0.2, -0.02], [0.22, -0.4*wide], [0.94*r, -wide/2], [r, 0], [0.94*r, wide/2], [0.22, 0.4*wide], [0.2, 0.02], [0.08, 0.02]], depth: 0.008, turn: [12, 0, 0]}]}
variants:
  with bowl light:
    weight: 3
    parts:
      - {revolve: [[0, -0.2], [0.1, -0.17], [0.14, -0.1], [0.05, -0.09], [0.05, -0.05]]}
  three blades:
    weight: 2
    sizes: {n: 3, wide: 0.09..0.14}
  with shades:
    parts:
      - {cylinder: [0.08, 0.08, [-0.13, 0]]}
      - {revolve: [[0.06, -0.14], [0.04, -0.06], [0.015, 0]], open: true, turn: [0, -45, 0], at: [0.04, 0, -0.1], around: 3|4}
  flush:
    sizes: {drop: 0.11}
    parts:
      - {cylinder: [0.24, 0.24, [0, 0.17]]}

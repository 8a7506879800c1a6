name: cone
keywords: [geometric solid, primitive, shape, conical, frustum]
description: A round shape that narrows evenly to its tip.
sizes:
  h: 0.1..0.9
  r: h*(0.17..0.26)
  tip: r*(0.12..0.25)
  foot: r*(2.5..3.1)
  plate: h*(0.025..0.06)
variants:
  plain:
    weight: 3
    sizes: {r: h*(0.25..0.55)}
    parts:
      - {revolve: [[r, 0], [0, h]]}
  broad: {weight: 2, sizes: {r: h*(0.5..0.9)}, parts: [{revolve: [[r, 0], [0, h]]}]}
  slender: {weight: 2, parts: [{revolve: [[r, 0], [0, h]]}]}
  traffic:
    parts:
      - {box: [foot, foot, [0, plate]], corner: foot*(0|0.1|0.25)}
      - {cylinder: [1.9*r, 1.9*r, 3*plate], cut: true}
      - {revolve: [[r, 0], [tip, h]], wall: 0.006}
  round footed:
    sizes: {r: h*(0.18..0.33)}
    parts:
      - {revolve: [[foot/2, 0], [foot/2, plate], [r, plate], [tip, h]]}
  open:
    sizes: {r: h*(0.22..0.5)}
    parts:
      - {revolve: [[r, 0], [tip*(0|1), h]], open: true}
  truncated: {sizes: {r: h*(0.35..0.6)}, parts: [{revolve: [[r, 0], [r*(0.2..0.45), h]]}]}

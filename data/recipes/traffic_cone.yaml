name: traffic cone
aliases: [road cone, safety cone, witches hat cone]
parent: cone
keywords: [street, roadworks, marker, pylon, warning, parking]
description: A tall, blunt cone on a flat, square foot.
sizes:
  h: 0.35..0.9
  r: h*(0.17..0.26)
  tip: r*(0.12..0.25)
  foot: r*(2.5..3.1)
  plate: h*(0.025..0.06)
variants:
  traffic:
    weight: 4
    parts:
      - {revolve: [[r, 0], [tip, h]]}
      - {box: [foot, foot, [0, plate]], corner: foot*(0|0.1|0.2)}
  hollow traffic:
    weight: 3
    parts:
      - {box: [foot, foot, [0, plate]], corner: foot*(0|0.1|0.25)}
      - {cylinder: [1.9*r, 1.9*r, 3*plate], cut: true}
      - {revolve: [[r, 0], [tip, h]], wall: 0.006}
  round footed:
    sizes: {r: h*(0.18..0.33)}
    parts:
      - {revolve: [[foot/2, 0], [foot/2, plate], [r, plate], [tip, h]]}
  stepped:
    parts:
      - {revolve: [[1.15*r, 0], [1.15*r, 2*plate], [r, 2*plate], [1.2*tip, 0.95*h], [0.6*tip, h]]}
      - {box: [foot, foot, [0, plate]], corner: 0.15*foot}
      - {box: [0.15*foot, 0.15*foot, [-plate/2, 0]], at: [0.38*foot, 0.38*foot, 0], mirror: xy}
  slender: {sizes: {h: 0.7..1, r: h*(0.1..0.14), tip: 0.3*r, foot: 4*r}, parts: [{revolve: [[r, 0], [tip, h]]}, {box: [foot, foot, [0, plate]], corner: 0.3*foot}]}

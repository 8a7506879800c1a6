name: freezer
aliases: [deep freeze]
keywords: [appliance, kitchen, frozen, chest freezer, cold, ice cream]
description: An insulated chest with a lid, or an upright cabinet with one door.
sizes: {w: 0.75..1.6, d: 0.58..0.72, h: 0.8..0.86}
parts:
  - {box: [w, d, [0.02, h]], round: 0.015}
variants:
  chest:
    weight: 3
    parts:
      - {box: [w + 0.01, d + 0.02, [h + 0.005, h + 0.065]], round: 0.02}
      - {box: [0.22, 0.06, 0.03], at: [0, -d/2 - 0.01, h + 0.02]}
  upright:
    weight: 2
    sizes: {w: 0.55..0.72, h: 0.85|1.45|1.8}
    parts:
      - {box: [w, 0.06, [0.07, h]], round: 0.02, at: [0, -d/2 - 0.035, 0]}
      - {box: [0.025, 0.08, 0.3], at: [-0.42*w, -d/2 - 0.07, 0.68*h]}
  open chest:
    parts:
      - {box: [w - 0.14, d - 0.14, [0.15, 2]], cut: true}
      - {box: [w, [-d, 0], 0.06], turn: [-(55..90), 0, 0], at: [0, d/2, h + 0.02]}
  shop:
    sizes: {w: 1.2..2, d: 0.7..0.9}
    parts:
      - {box: [w - 0.12, d - 0.12, [h - 0.04, 2]], cut: true}
      - {box: [0.04, d - 0.05, [h - 0.05, h]]}

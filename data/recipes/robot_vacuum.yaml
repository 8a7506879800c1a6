name: robot vacuum
aliases: [robot vacuum cleaner, roomba]
parent: vacuum cleaner
keywords: [appliance, cleaning, floor, robot, disc]
description: A low, wheeled disc with a bumper.
sizes: {w: 0.31..0.36, h: 0.07..0.09}
parts:
  - {revolve: [[0.45*w, 0.012], [w/2, 0.028], [w/2, h - 0.008], [0.48*w, h]]}
  - {cylinder: [0.065, 0.065, 0.025], turn: [0, 90, 0], at: [0.36*w, 0, 0.032], mirror: x}
  - {at: [0.3*w, -0.33*w, 0.008], parts: [{box: [[0, 0.07], 0.005, 0.004], around: 3}]}
variants:
  with turret:
    weight: 2
    parts:
      - {cylinder: [0.075, 0.075, [h, h + 0.02]], at: [0, 0.05, 0]}
  flat:
    weight: 2
    parts:
      - {cylinder: [0.02, 0.02, [h, h + 0.012]], at: [0, -0.44*w, 0]}
  square front:
    parts:
      - {box: [w, [-w/2, 0], [0.015, h]], corner: 0.03}
  docked:
    parts:
      - {box: [0.28, [w/2 - 0.02, w/2 + 0.15], [0, 0.12..0.42]], round: 0.025}

name: water heater
aliases: [hot water heater]
keywords: [appliance, plumbing, hot water, boiler, tank, utility room, tankless]
description: An upright tank or wall case with pipes running to it.
sizes: {r: 0.22..0.3, h: 1.1..1.55}
define:
  tank:
    - {revolve: [[r, 0], [r, h - 0.04], [0.8*r, h], [0, h + 0.02]]}
    - {box: [0.13, 0.1, 0.15], at: [0, -r, 0.22*h]}
variants:
  gas tank:
    weight: 3
    parts:
      - {use: tank}
      - {cylinder: [0.025, 0.025, [h - 0.02, h + 0.25]], at: [0.55*r, 0, 0], mirror: x}
      - {revolve: [[0.08, h], [0.04, h + 0.08], [0.04, h + 0.35]]}
  wall case:
    weight: 2
    parts:
      - {box: [0.38..0.46, 0.22..0.34, [0, 0.6..0.75]], round: 0.02}
      - {cylinder: [0.022, 0.022, [-0.16, 0]], at: [-0.12, 0.03, 0], to: [0.12, 0.03, 0], repeat: 3|5}
      - {cylinder: [0.1, 0.1, [0.5, 0.9]]}
  electric tank:
    weight: 2
    parts:
      - {use: tank}
      - {tube: [[r - 0.02, 0, 0.85*h], [r + 0.06, 0, 0.85*h], [r + 0.06, 0, 0.1]], radius: 0.012}
      - {cylinder: [0.025, 0.025, [h - 0.02, h + 0.12]], at: [0.4*r, 0, 0], mirror: x}
  wall drum:
    sizes: {r: 0.18..0.23, h: 0.55..0.9}
    parts:
      - {revolve: [[0, 0], [0.7*r, 0.03], [r, 0.1], [r, h - 0.1], [0.7*r, h - 0.03], [0, h]]}
      - {cylinder: [0.022, 0.022, [-0.13, 0.03]], at: [0.05, 0, 0], mirror: x}

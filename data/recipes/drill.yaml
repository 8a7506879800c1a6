name: drill
aliases: [power drill, electric drill]
keywords: [power tool, cordless drill, driver, workshop, diy, hammer drill]
description: A motor barrel with a chuck in front, on a pistol grip that often ends in a battery.
sizes: {l: 0.13..0.18, r: 0.027..0.034, grip: 0.13..0.16, rear: 0.05, rake: 0.01..0.035}
define:
  battery:
    - {box: [0.065..0.08, [-0.08, 0.035], [-0.07..-0.04, 0]], round: 0.01, at: [0, rake, -grip]}
parts:
  - {revolve: [[0.8*r, -rear], [r, 0.01 - rear], [r, 0.7*l - rear], [0.8*r, l - rear], [0.62*r, l - rear], [0.62*r, l - rear + 0.035], [0.3*r, l - rear + 0.05]], turn: [90, 0, 0]}
  - {tube: [[0, rear - l, 0], [0, rear - l - (0.09..0.15), 0]], radius: 0.0035, chance: 0.6}
  - {tube: [[0, 0, 0], [0, rake, -grip]], radius: 0.023, flatten: [0.78, 1, 1]}
  - {box: [0.015, 0.03, 0.025], at: [0, -0.025, -r - 0.018]}
variants:
  cordless: {weight: 4, parts: [{use: battery}]}
  corded:
    weight: 2
    sizes: {l: 0.17..0.22, rear: 0.025, grip: 0.135}
    parts: [{tube: [[0, rake, -grip], [0, rake + 0.01, -grip - 0.06]], radius: [0.01, 0.005]}]
  side handle:
    sizes: {l: 0.2..0.24, rear: 0.03}
    parts: [{tube: [[0, 0, 0], [0, 0, -0.15]], radius: [0.012, 0.017], turn: [0, 0|90, 0], at: [0, rear - l + 0.015, 0]}, {use: battery, chance: 0.5}]
  impact driver: {sizes: {l: 0.085..0.105, rear: 0.04}, parts: [{use: battery}]}
  rotary hammer: {sizes: {l: 0.24..0.3, r: 0.036, rear: 0.025}, parts: [{box: [0.075, 0.09, [-grip, 0]], round: 0.02, at: [0, -0.125, 0]}, {box: [0.04, [-0.12, 0.04], 0.03], at: [0, 0, -grip]}]}

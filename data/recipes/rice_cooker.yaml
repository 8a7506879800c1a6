name: rice cooker
keywords: [appliance, kitchen, rice, slow cooker, multicooker, steamer]
description: A squat, lidded pot with a control panel in front.
sizes: {r: 0.115..0.15, h: r*(1.3..1.6), long: 1}
define:
  pot:
    - {revolve: [[0.85*r, 0], [r, 0.15*h], [r, h], [0.6*r, h + 0.025], [0.012, h + 0.03], [0.025, h + 0.06]], scale: [long, 1, 1]}
    - {box: [0.06, 0.08, 0.018], round: 0.006, at: [long*r, 0, 0.85*h], mirror: x}
    - {box: [0.09, 0.04, 0.4*h], round: 0.008, at: [0, -0.95*r, 0.3*h]}
variants:
  pot: {weight: 2, parts: [{use: pot}]}
  hinged: {weight: 2, parts: [{box: [2*r, 2.5*r, [0, 1.15*h]], round: 0.05, corner: 0.8*r}, {box: [0.1, 0.04, 0.04], round: 0.01, at: [0, 1.2*r, h]}]}
  with a carry handle: {parts: [{revolve: [[0.85*r, 0], [r, 0.2*h], [r, 1.1*h], [0.7*r, 1.3*h], [0, 1.35*h]]}, {ring: 0.06, radius: 0.01, sweep: 180, scale: [1.2, 0.7, 1], turn: [90, 0, 0], at: [0, 0, 1.3*h]}]}
  tall: {sizes: {h: 1.85*r}, parts: [{use: pot}]}

name: candy cane
parent: candy
keywords: [food, sweet, christmas, peppermint, hook]
description: A thin stick of sugar bent into a hook at the top.
sizes: {l: 0.1..0.14, hook: 0.018..0.025, r: 0.004..0.005}
define:
  cane: [{tube: [[hook, 0, -l], [hook, 0, 0]], radius: r}, {ring: hook, radius: r, sweep: 180..210, turn: [90, 0, 0]}]
variants:
  upright: {weight: 2, parts: [{use: cane}]}
  lying: {parts: [{use: cane, turn: [90, 0, 90]}]}
  thick: {sizes: {r: 0.008, l: 0.1}, parts: [{use: cane}]}

name: bell
keywords: [musical instrument, church bell, hand bell, ship, christmas, cowbell]
description: A hollow cup that flares to its lip, with a clapper inside and a loop or a handle on top.
sizes: {r: 0.08..0.45, tall: 1.55..1.9}
define:
  bell:
    - {revolve: [[1, 0], [0.78, 0.17*tall], [0.6, 0.5*tall], [0.52, 0.85*tall], [0.3, 0.98*tall], [0, tall]], wall: 0.06, smooth: true}
    - {tube: [[0, 0, tall], [0, 0, 0.2]], radius: 0.04}
    - {ellipsoid: [0.3, 0.3, 0.3], at: [0, 0, 0.05]}
variants:
  hanging: {weight: 2, parts: [{scale: r, parts: [{use: bell}, {ring: 0.18, radius: 0.06, turn: [90, 0, 0], at: [0, 0, tall + 0.12]}]}]}
  hand: {sizes: {r: 0.03..0.065}, parts: [{scale: r, parts: [{use: bell}, {revolve: [[0.2, tall], [0.1, tall + 0.4], [0.22, tall + 1.5], [0, tall + 1.85]], smooth: true}]}]}
  with headstock: {sizes: {r: 0.25..0.6}, parts: [{scale: r, parts: [{use: bell}, {box: [2.3, 0.35, [tall, tall + 0.45]], taper: [0.6, 1]}]}]}
  counter: {parts: [{revolve: [[0.046, 0], [0.044, 0.01], [0.03, 0.012], [0.04, 0.016], [0.034, 0.035], [0.018, 0.046], [0.003, 0.049], [0.003, 0.058], [0.007, 0.06], [0, 0.063]]}]}
  cowbell: {parts: [{box: [0.09, 0.06, [0, 0.12]], taper: [0.7, 0.45], without: [bottom]}, {ring: 0.022, radius: 0.004, sweep: 180, turn: [90, 0, 0], at: [0, 0, 0.12]}]}

name: light bulb
aliases: [bulb, lightbulb]
keywords: [lighting, lamp, electric, incandescent, led, edison]
description: A glass globe that narrows to a threaded cap.
sizes: {r: 0.027..0.034, h: 0.1..0.12}
parts:
  - {revolve: [[0.004, 0], [0.011, 0.006], [0.0135, 0.009], [0.012, 0.012], [0.0135, 0.015], [0.012, 0.018], [0.0135, 0.021], [0.013, 0.028]]}
variants:
  pear:
    weight: 4
    parts:
      - {revolve: [[0.013, 0.026], [0.017, 0.4*h], [0.85*r, h - 1.55*r], [r, h - r], [0.72*r, h - 0.3*r], [0, h]], smooth: true}
  globe:
    weight: 2
    sizes: {r: 0.035..0.06}
    parts:
      - {cylinder: [0.027, 0.027, [0.025, 0.05]], taper: 1.4}
      - {ellipsoid: [2*r, 2*r, [0.036, 0.036 + 2*r]]}
  teardrop:
    sizes: {h: 0.14}
    parts:
      - {revolve: [[0.013, 0.026], [0.02, 0.45*h], [r, 0.76*h], [0.65*r, 0.93*h], [0.004, 0.98*h], [0, h]], smooth: true}
  spiral:
    parts:
      - {revolve: [[0.013, 0.026], [0.023, 0.038], [0.023, 0.06]]}
      - {ring: 0.021, radius: 0.0055, turn: [12, 0, 0], at: [0, 0, 0.067], step: [0, 0, 0.014], repeat: 4}
  candle:
    parts:
      - {revolve: [[0.012, 0.026], [0.019, 0.5*h], [0.012, 0.8*h], [0, h]], smooth: true}
  reflector:
    parts:
      - {revolve: [[0.013, 0.026], [0.02, 0.5*h], [1.35*r, 0.82*h], [1.25*r, 0.92*h], [0, h]]}

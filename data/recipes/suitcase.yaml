name: suitcase
parent: luggage
keywords: [travel, baggage, bag, trolley case, carry-on, valise]
description: A firm, round-cornered case with a handle, often on wheels.
sizes:
  w: 0.34..0.52
  h: w*(1.35..1.6)
  d: w*(0.5..0.65)
  edge: 0.03..0.06
define:
  wheels:
    - {cylinder: [0.055, 0.055, 0.04], turn: [0, 90, 0], at: [w/2 - 0.05, d/2 - 0.045, -0.02], mirror: xy}
parts:
  - {box: [w, d, [0, h]], round: edge}
  - {tube: [[-0.07, 0, h], [-0.055, 0, h + 0.035], [0.055, 0, h + 0.035], [0.07, 0, h]], radius: 0.009}
variants:
  handle raised:
    weight: 3
    sizes: {pull: 0.3..0.48}
    parts:
      - {use: wheels}
      - {tube: [[-0.08, 0, 0], [-0.08, 0, pull], [0.08, 0, pull], [0.08, 0, 0]], radius: 0.011, at: [0, d/2 - 0.03, h - 0.02]}
  handle stowed:
    weight: 2
    parts: [{use: wheels}, {box: [0.78*w, 0.07, [0.1*h, 0.75*h]], round: 0.03, at: [0, -d/2, 0], chance: 0.6}]
  classic:
    weight: 2
    sizes: {w: 0.5..0.75, h: w*(0.6..0.75), d: w*(0.22..0.35), edge: 0.015..0.04}
    parts: [{box: [0.03, d + 0.008, [-0.004, h + 0.004]], round: 0.004, at: [0.28*w, 0, 0], mirror: x}]
  cabin:
    sizes: {w: 0.33..0.38, h: 0.42..0.5, d: 0.19..0.23}
    parts: [{use: wheels}, {tube: [[-0.08, 0, 0], [-0.08, 0, 0.5], [0.08, 0, 0.5], [0.08, 0, 0]], radius: 0.009, at: [0, d/2 - 0.03, h - 0.02]}]
  ribbed shell:
    parts: [{use: wheels}, {box: [0.025, d + 0.02, [0.1*h, 0.9*h]], at: [-0.3*w, 0, 0], to: [0.3*w, 0, 0], repeat: 5}]

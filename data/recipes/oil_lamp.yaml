name: oil lamp
aliases: [kerosene lamp, paraffin lamp]
parent: lamp
keywords: [lighting, antique, wick, chimney, genie lamp]
description: A fuel reservoir with a wick, under a glass chimney or at a spout.
sizes: {r: 0.05..0.07, h: 0.16..0.24}
define:
  chimney:
    - {revolve: [[0.018, -0.02], [0.032, 0.005], [0.032, 0.02]]}
    - {revolve: [[0.028, 0.02], [0.045, 0.3*h], [0.026, 0.62*h], [0.023, h]], smooth: true, open: true}
    - {tube: [[0, 0, 0], [0.04, 0, 0], [0.042, 0, 0], [0.046, 0, 0]], radius: [0.002, 0.002, 0.008, 0.008]}
variants:
  footed:
    weight: 3
    parts:
      - {revolve: [[r, 0], [0.3*r, 0.03], [0.25*r, 0.07], [r, 0.1], [r, 0.135], [0.3*r, 0.16]]}
      - {use: chimney, at: [0, 0, 0.17]}
  squat:
    weight: 2
    parts:
      - {revolve: [[0.8*r, 0], [r, 0.03], [0.85*r, 0.065], [0.3*r, 0.085]], smooth: true}
      - {use: chimney, at: [0, 0, 0.09]}
      - {ring: 0.022, radius: 0.005, turn: [90, 0, 0], at: [r + 0.012, 0, 0.04]}
  spouted:
    weight: 2
    parts:
      - {revolve: [[0.6*r, 0], [0.15*r, 0.02], [0.8*r, 0.04], [r, 0.06], [0.5*r, 0.082], [0.1*r, 0.1], [0.15*r, 0.11], [0, 0.12]]}
      - {tube: [[0.4*r, 0, 0.055], [1.5*r, 0, 0.06], [2.4*r, 0, 0.095]], radius: [0.023, 0.013, 0.006], smooth: true}
      - {ring: 0.028, radius: 0.004, turn: [90, 0, 0], at: [-r - 0.018, 0, 0.075]}
  with globe:
    parts:
      - {revolve: [[r, 0], [0.25*r, 0.04], [0.2*r, 0.13], [r, 0.16], [r, 0.19], [0.3*r, 0.22]]}
      - {use: chimney, at: [0, 0, 0.23]}
      - {ellipsoid: [0.16, 0.16, [0.24, 0.38]]}

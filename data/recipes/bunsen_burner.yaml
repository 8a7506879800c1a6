name: bunsen burner
keywords: [laboratory, chemistry, flame, gas, science]
description: An upright tube on a wide, round foot, with a gas inlet at the side.
sizes: {r: 0.035..0.045, h: 0.12..0.16, t: 0.006..0.008}
parts:
  - {revolve: [[r, 0], [r, 0.006], [0.3*r, 0.018], [t, 0.03], [1.5*t, 0.035], [1.5*t, 0.055], [t, 0.056], [t, h]]}
  - {tube: [[0, 0, 0.024], [1.3*r, 0, 0.024]], radius: 0.004}
variants:
  plain: {weight: 2}
  wide head: {parts: [{cylinder: [2*t, 2*t, [0.75*h, h]], taper: 2}]}
  with valve: {parts: [{tube: [[0, 0, 0.024], [-0.8*r, 0, 0.024]], radius: [0.003, 0.003, 0.008]}]}

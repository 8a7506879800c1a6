name: decanter
keywords: [carafe, glassware, wine, whisky, serving, bar, water]
description: A broad glass vessel with a narrow neck, open or stoppered.
sizes: {h: 0.2..0.27}
define:
  stopper: [{ellipsoid: [0.045, 0.045, 0.055], at: [0, 0, h + 0.02]}]
variants:
  wine: {weight: 2, sizes: {r: 0.08..0.11}, parts: [{revolve: [[0, 0], [0.75*r, 0], [r, 0.14*h], [0.55*r, 0.34*h], [0.024, 0.58*h], [0.024, 0.8*h], [0.038, h]], wall: 0.003, smooth: true}]}
  whisky: {weight: 2, sizes: {h: 0.18..0.2}, parts: [{box: [0.095, 0.095, [0, 0.78*h]], round: 0.012}, {revolve: [[0.02, 0.7*h], [0.018, 0.94*h], [0.028, h]]}, {use: stopper}]}
  water: {parts: [{revolve: [[0, 0], [0.042, 0], [0.05, 0.3*h], [0.026, 0.72*h], [0.04, h]], wall: 0.003, smooth: true}]}
  globe: {parts: [{revolve: [[0.04, 0], [0.07, 0.25*h], [0.05, 0.5*h], [0.018, 0.68*h], [0.022, h]], smooth: true}, {use: stopper}]}

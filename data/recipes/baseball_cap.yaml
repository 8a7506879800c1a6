name: baseball cap
aliases: [ball cap, baseball hat]
parent: hat
keywords: [headwear, clothing, cap, peak, visor, snapback, trucker cap]
description: A soft dome with a button on top and a stiff peak in front.
sizes: {r: 0.085..0.097, h: 0.095..0.12, peak: 0.065..0.085, curve: 12..20, dip: 5..14, full: 0.62}
parts:
  - {revolve: [[r, 0], [0.95*r, 0.45*h], [full*r, 0.87*h], [0, h]], wall: 0.003, smooth: true, scale: [1, 1.1, 1]}
  - {ellipsoid: [0.014, 0.014, 0.008], at: [0, 0, h]}
  - {ellipsoid: [0.07, 0.06, 0.07], at: [0, 1.1*r, 0.025], cut: true, chance: 0.6}
  - {extrude: [[0, -1.05*r], [0.55*r, -0.88*r], [0.92*r, -0.4*r], [0.93*r, -r - 0.4*peak], [0.6*r, -1.1*r - 0.88*peak], [0, -1.1*r - peak]], depth: 0.004, turn: [dip, curve, 0], at: [0, 0, 0.02 + 0.0006*curve], mirror: x}
variants:
  curved peak: {weight: 2}
  flat peak: {sizes: {curve: 0, dip: 0..6, full: 0.72}}
  trucker: {sizes: {h: 0.12..0.135, full: 0.78}}
  low: {sizes: {h: 0.08..0.092}}

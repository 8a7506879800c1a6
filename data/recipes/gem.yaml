name: gem
aliases: [gemstone, jewel]
keywords: [game prop, diamond, ruby, emerald, jewellery, treasure]
description: A faceted stone with a flat top and a pointed underside.
sizes: {r: 0.005..0.03, top: 0.3..0.45, deep: 0.85..1.15, table: 0.5..0.65}
define:
  octagon: [{extrude: [[1, 0.414], [0.414, 1], [-0.414, 1], [-1, 0.414], [-1, -0.414], [-0.414, -1], [0.414, -1], [1, -0.414]], depth: [0, tall], taper: shrink}]
  brilliant: [{use: octagon, sizes: {tall: top, shrink: table}}, {use: octagon, sizes: {tall: deep, shrink: keel}, turn: [180, 0, 0]}]
variants:
  brilliant: {weight: 3, parts: [{use: brilliant, sizes: {keel: 0.01}, scale: r}]}
  emerald cut: {parts: [{use: brilliant, sizes: {keel: 0.35, deep: 0.55, table: 0.7}, scale: [1.45*r, r, r]}]}
  double pointed: {parts: [{box: [1.4*r, 1.4*r, [0, r*(1..1.7)]], taper: 0.01, mirror: z}]}
  princess: {parts: [{box: [2*r, 2*r, [0, top*r]], taper: 0.7}, {box: [2*r, 2*r, [0, 1.2*r]], taper: 0.01, turn: [180, 0, 0]}]}
  upright oval: {parts: [{use: brilliant, sizes: {keel: table, deep: top}, scale: [r, 1.6*r, r], turn: [90, 0, 0]}]}

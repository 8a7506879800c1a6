name: goblet
aliases: [chalice]
parent: cup
keywords: [drinkware, medieval, grail, stemware, wine, ceremonial]
description: A heavy bowl on a thick, knopped stem and a spreading foot.
sizes: {r: 0.038..0.055, bowl: r*(1.5..2.1), stem: r*(1.5..2.3)}
parts:
  - {revolve: [[r*(0.8..1), -stem], [0.7*r, -0.92*stem], [0.2*r, -0.75*stem], [0.14*r, -0.55*stem], [r*(0.16..0.34), -0.42*stem], [0.14*r, -0.28*stem], [0.28*r, 0.003]]}
variants:
  round: {weight: 3, parts: [{revolve: [[0, 0], [0.62*r, 0.13*bowl], [0.95*r, 0.5*bowl], [r, bowl]], wall: 0.003, smooth: true}]}
  bell: {weight: 2, parts: [{revolve: [[0, 0], [0.6*r, 0.15*bowl], [0.76*r, 0.65*bowl], [1.05*r, bowl]], wall: 0.003, smooth: true}]}
  wide: {sizes: {r: 0.055..0.07, bowl: r}, parts: [{revolve: [[0, 0], [0.7*r, 0.3*bowl], [r, bowl]], wall: 0.003, smooth: true}]}
  short: {sizes: {stem: r}, parts: [{revolve: [[0, 0], [0.75*r, 0.1*bowl], [r, bowl]], wall: 0.003}]}

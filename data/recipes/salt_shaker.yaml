name: salt shaker
aliases: [salt cellar, salt pot]
keywords: [tableware, condiment, seasoning, pepper shaker, diner, cruet]
description: A small upright container with a domed, pierced top.
sizes: {r: 0.019..0.026, h: r*(3.4..4.4)}
variants:
  diner: {weight: 3, parts: [{revolve: [[r, 0], [r, 0.1*h], [0.68*r, 0.76*h]], square: 0|0.7}, {revolve: [[0.74*r, 0.75*h], [0.74*r, 0.9*h], [0.45*r, 0.98*h], [0, h]]}]}
  cylinder: {parts: [{revolve: [[0.9*r, 0], [0.9*r, 0.95*h], [0.7*r, h]]}]}
  pear: {parts: [{revolve: [[0.9*r, 0], [1.2*r, 0.25*h], [0.7*r, 0.7*h], [0.5*r, 0.93*h], [0, h]], smooth: true}]}
  jar: {parts: [{box: [2*r, 2*r, [0, 0.65*h]], round: 0.006}, {cylinder: [1.6*r, 1.6*r, [0.6*h, 0.85*h]]}]}

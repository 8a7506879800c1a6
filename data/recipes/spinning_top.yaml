name: spinning top
aliases: [spin top]
keywords: [toy, spinner, whirligig, dreidel, wooden]
description: A round body that tapers to a point, with a stem on top.
sizes: {r: 0.02..0.035, h: r*(1.1..1.6)}
parts: [{cylinder: [0.28*r, 0.28*r, [0.5*h, h + r*(0.6..1)]]}]
variants:
  cone: {parts: [{revolve: [[0, 0], [r, 0.7*h], [r, 0.82*h], [0.2*r, h]]}]}
  pear: {sizes: {h: 2.2*r}, parts: [{revolve: [[0, 0], [0.35*r, 0.2*h], [r, 0.68*h], [0.7*r, 0.93*h], [0, h]], smooth: true}]}
  disc: {parts: [{revolve: [[0, 0], [0.2*r, 0.35*h], [r, 0.5*h], [r, 0.6*h], [0.15*r, 0.75*h]]}]}
  humming: {sizes: {r: 0.07..0.1}, parts: [{revolve: [[0.03*r, 0], [0.15*r, 0.2*h], [0.8*r, 0.4*h], [r, 0.58*h], [0.75*r, 0.8*h], [0.1*r, h]], smooth: true}]}
  dreidel: {sizes: {r: 0.014..0.02, h: 2.2*r}, parts: [{revolve: [[0, 0], [0.8*r, 0.35*h], [0.8*r, h]], square: 1}]}

name: champagne flute
aliases: [champagne glass, flute glass]
parent: wine glass
keywords: [stemware, glassware, sparkling wine, prosecco, toast]
description: A tall, narrow bowl on a slender stem.
sizes: {r: 0.024..0.031, stem: 0.08..0.11, bowl: 0.12..0.15}
parts: [{revolve: [[0.032, -stem], [0.0035, 0.007 - stem], [0.004, 0.006]]}]
variants:
  tulip: {weight: 3, parts: [{revolve: [[0, 0], [0.6*r, 0.15*bowl], [r, 0.5*bowl], [0.8*r, bowl]], wall: 0.0012, smooth: true}]}
  straight: {parts: [{revolve: [[0, 0], [0.7*r, 0.08*bowl], [0.9*r, 0.25*bowl], [0.9*r, bowl]], wall: 0.0012}]}
  trumpet: {parts: [{revolve: [[0.003, 0], [0.55*r, 0.55*bowl], [1.1*r, bowl]], wall: 0.0012}]}

name: mortar and pestle
aliases: [pestle and mortar]
keywords: [kitchen, grinding, spices, apothecary, stone, mortar, pestle]
description: A thick-walled bowl with a club leaning in it.
sizes: {r: 0.05..0.08, h: r*(1.1..1.4)}
parts: [{tube: [[-0.1*r, 0, 0.45*h], [r*(0.9..1.2), 0, 1.75*h]], radius: [0.28*r, 0.16*r, 0.18*r], ends: round}]
variants:
  rounded: {weight: 2, parts: [{revolve: [[0.6*r, 0], [0.9*r, 0.4*h], [r, h], [0.82*r, h], [0.65*r, 0.45*h], [0, 0.2*h]]}]}
  footed: {parts: [{revolve: [[0.7*r, -0.15*h], [0.5*r, 0.08*h], [0.9*r, 0.5*h], [r, h], [0.85*r, h], [0.65*r, 0.5*h], [0, 0.22*h]]}]}
  straight: {parts: [{revolve: [[r, 0], [r, h], [0.8*r, h], [0.65*r, 0.4*h], [0, 0.2*h]]}]}

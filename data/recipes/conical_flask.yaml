name: conical flask
aliases: [erlenmeyer flask]
parent: flask
keywords: [laboratory, chemistry, glassware, titration, science]
description: A flat-bottomed glass cone with a short, straight neck.
sizes: {r: 0.03..0.068, neck: r*(0.3..0.4), h: r*(3.1..3.6)}
parts: [{revolve: [[0, 0], [0.88*r, 0], [r, 0.12*r], [0.98*r, 0.3*r], [neck, 0.74*h], [neck, 0.97*h], [1.2*neck, h]], wall: 0.002}]
variants:
  narrow neck: {weight: 2}
  wide neck: {sizes: {neck: 0.52*r}}
  stoppered: {parts: [{cylinder: [1.7*neck, 1.7*neck, [0.92*h, 1.1*h]], taper: 1.3}]}
  side arm: {parts: [{tube: [[neck, 0, 0.82*h], [neck + 0.6*r, 0, 0.82*h]], radius: 0.1*r}]}

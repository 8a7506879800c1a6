name: balloon
aliases: [party balloon]
keywords: [toy, party, birthday, helium, inflatable]
description: An egg-shaped bubble, narrow end down, with a knot and often a string.
sizes: {r: 0.11..0.15, h: r*(2.3..2.7)}
define:
  bubble: [{revolve: [[0.005, 0], [0.5*r, 0.16*h], [0.95*r, 0.48*h], [0.92*r, 0.76*h], [0.5*r, 0.95*h], [0, h]], smooth: true}, {revolve: [[0.011, -0.016], [0.004, 0.002]]}]
variants:
  knotted: {weight: 2, parts: [{use: bubble}]}
  on a string: {weight: 2, parts: [{use: bubble}, {tube: [[0, 0, 0], [0, 0, -(0.3..0.7)]], radius: 0.002, bend: 25}]}
  bunch: {parts: [{around: 3|4|5, vary: true, parts: [{turn: [0, 13..22, 0], sizes: {l: 0.55..0.8}, parts: [{use: bubble, at: [0, 0, l]}, {tube: [[0, 0, 0], [0, 0, l]], radius: 0.002}]}]}]}
  foil: {parts: [{ellipsoid: [0.42, 0.2, [0, 0.42]]}, {tube: [[0, 0, 0.01], [0, 0, -0.4]], radius: 0.003}]}

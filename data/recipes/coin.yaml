name: coin
keywords: [money, currency, gold, token, treasure, penny]
description: A small, thin disc with a raised rim.
sizes: {r: 0.009..0.016, t: r*(0.12..0.19)}
define:
  coin: [{revolve: [[0, 0.15*t], [0.87*r, 0.15*t], [0.89*r, 0], [r, 0], [r, t], [0.89*r, t], [0.87*r, 0.85*t], [0, 0.85*t]]}]
variants:
  lying: {weight: 2, parts: [{use: coin}]}
  on edge: {parts: [{use: coin, turn: [90, 0, 0]}]}
  thick: {sizes: {r: 0.014..0.02, t: r*(0.25..0.36)}, parts: [{use: coin, turn: [0|90, 0, 0]}]}
  holed: {parts: [{use: coin}, {cylinder: [0.5*r, 0.5*r, 0.01], square: 0|1, cut: true}]}
  stack: {parts: [{cylinder: [2*r, 2*r, [0, 1.02*t]], at: [r*(-0.1..0.1), r*(-0.1..0.1), 0], step: [0, 0, t], repeat: 4..9, vary: true}]}

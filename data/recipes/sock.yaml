name: sock
keywords: [clothing, foot, hosiery, stocking, christmas stocking]
description: A soft tube bent at the heel and closed at the toe.
sizes: {leg: 0.14..0.24, foot: 0.16..0.2, r: 0.038..0.045, thin: 0.9, slump: 0}
define:
  sock: [{tube: [[0, 0, leg], [0, 0, 0.06], [0, -0.01, 0.005], [0, -0.07, -0.015 - 0.35*slump], [0, -foot, -0.025 - slump]], radius: [r, 0.9*r, 1.1*r, 0.9*r, 0.75*r], smooth: true, flatten: [thin, 1, 1]}, {ellipsoid: [1.5*r*thin, 2*r, 1.5*r], at: [0, -foot, -0.025 - slump]}]
variants:
  crew: {parts: [{use: sock}]}
  flat: {sizes: {thin: 0.15, slump: 0.09}, parts: [{use: sock, turn: [0, 90, 0]}]}
  ankle: {sizes: {leg: 0.075}, parts: [{use: sock}]}
  long: {sizes: {leg: 0.32..0.42, slump: 0..0.06}, parts: [{use: sock}]}
  pair: {parts: [{use: sock, at: [0.06, 0, 0], mirror: x}]}

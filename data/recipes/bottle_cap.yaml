name: bottle cap
aliases: [bottle top]
parent: cap
keywords: [closure, crown cap, screw cap, beer, packaging, lid]
description: A small, hollow closure, crimped or threaded.
sizes: {r: 0.014..0.016, h: 0.011..0.018}
define:
  shell: [{revolve: [[r, 0], [r, 0.9*h], [0.92*r, h], [0, h]], wall: 0.001}]
variants:
  crown:
    weight: 3
    sizes: {r: 0.0132..0.0145, h: 0.0055..0.007}
    parts: [{use: shell}, {tube: [[r - 0.0005, 0, 0.7*h], [r + 0.0015, 0, 0.0005]], radius: [0.0007, 0.0013], around: 21}]
  screw: {weight: 3, parts: [{use: shell}, {box: [0.001, 0.001, [0.002, 0.85*h]], at: [r, 0, 0], around: 24}]}
  wide: {sizes: {r: 0.019..0.024, h: 0.009..0.013}, parts: [{use: shell}]}
  sports: {parts: [{use: shell}, {revolve: [[0.008, h], [0.006, h + 0.008], [0.008, h + 0.01], [0.005, h + 0.018]]}]}

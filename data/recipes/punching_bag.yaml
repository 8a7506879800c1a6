name: punching bag
aliases: [punch bag, heavy bag]
keywords: [gym, boxing, training, martial arts, speed bag]
description: A long, stuffed cylinder hung from chains or standing on a base.
sizes: {r: 0.16..0.2, h: 0.9..1.4}
define:
  bag: [{revolve: [[0.7*r, 0], [r, 0.05], [r, h - 0.04], [0.8*r, h]]}]
  chains: [{tube: [[0.9*r, 0, h - 0.03], [0, 0, h + 0.3], [0, 0, h + 0.42]], radius: 0.007, around: 4}]
variants:
  hanging: {weight: 2, parts: [{use: bag}, {use: chains}]}
  free standing: {sizes: {h: 0.9..1.1}, parts: [{use: bag}, {revolve: [[0.3, -0.65], [0.29, -0.3], [0.07, -0.22], [0.07, 0]]}]}
  short: {sizes: {h: 0.55..0.75}, parts: [{use: bag}, {use: chains}]}
  speed bag: {parts: [{revolve: [[0, 0], [0.08, 0.05], [0.08, 0.13], [0.025, 0.24], [0.01, 0.3]], smooth: true}, {cylinder: [0.55, 0.55, [0.3, 0.33]], chance: 0.6}]}

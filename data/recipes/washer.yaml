name: washer
keywords: [fastener, hardware, ring, spacer, shim, bolt]
description: A thin, flat ring, plain, split or toothed.
sizes: {bore: 0.002..0.012, r: bore*(1.8..2.4), t: bore*(0.18..0.4)}
define:
  flat:
    - {revolve: [[bore, 0], [r, 0], [r, t], [bore, t]], loop: true}
variants:
  plain: {weight: 3, parts: [{use: flat}]}
  wide: {weight: 2, sizes: {r: bore*(3..4.5)}, parts: [{use: flat}]}
  split:
    sizes: {r: 1.7*bore, t: 0.45*bore}
    parts: [{use: flat}, {box: [[0, 2*r], 0.3*bore, 4*t], turn: [25, 0, 0], cut: true}]
  toothed:
    sizes: {r: 1.45*bore, t: 0.15*bore}
    parts: [{use: flat}, {box: [[1.3*bore, 2*bore], 0.5*bore, t], turn: [20, 0, 0], at: [0, 0, t/2], around: 9..12}]
  dished:
    parts: [{revolve: [[bore, 0.3*bore], [r, 0], [r, t], [bore, 0.3*bore + t]], loop: true}]

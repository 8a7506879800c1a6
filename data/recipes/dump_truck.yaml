name: dump truck
aliases: [tipper truck, dumper]
parent: truck
keywords: [vehicle, construction, quarry, tipper, haulage]
description: A cab ahead of a deep open body that tips backwards.
sizes: {l: 6.5..8.5, w: 2.4..2.55, r: 0.52..0.58, tyre: 0.5, side: 1.1..1.6, tip: 0, axles: 2}
define:
  wheel:
    - {cylinder: [2*r, 2*r, tyre], turn: [0, 90, 0]}
parts:
  - {box: [0.92*w, [0, 1.9], [r, 2*r + 1.8]], round: 0.15, taper: [0.92, 0.85]}
  - {box: [0.45*w, [0.3, l - 0.3], [r, 2*r + 0.1]]}
  - {use: wheel, at: [w/2 - tyre/2, 1.2, r], mirror: x}
  - {use: wheel, at: [w/2 - tyre/2, l - 1.8*r, r], step: [0, -2.3*r, 0], repeat: axles, mirror: x}
  - turn: [-tip, 0, 0]
    at: [0, l, 2*r + 0.12]
    parts:
      - {box: [w, [2.2 - l, 0], [0, side]], without: [top]}
      - {box: [w, 0.08, [0, 1.85]], at: [0, 2.2 - l, 0]}
      - {box: [w, [1.2 - l, 2.2 - l], 0.08], at: [0, 0, 1.85]}
variants:
  road: {weight: 2}
  tipping: {sizes: {tip: 25..45}}
  bonneted:
    sizes: {axles: 1|2}
    parts:
      - {box: [1.8, [-1.4, 0.2], [0.6, 1.9]], round: 0.15}
  quarry: {sizes: {l: 9..11, w: 5..6, r: 1.3, tyre: 1.1, axles: 1, side: 1.9}}

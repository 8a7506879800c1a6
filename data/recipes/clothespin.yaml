name: clothespin
aliases: [clothes peg]
keywords: [laundry, household, washing line, clip, peg]
description: Two small levers pinched together by a spring, or one slotted peg.
sizes: {l: 0.07..0.085, w: 0.009..0.011, flare: 0.009}
define:
  sprung:
    - {extrude: [[0, 0.001], [0.45*l, 0.0005], [0.58*l, 0.002], [l, flare - 0.002], [l, flare], [0.5*l, 0.007], [0.06*l, 0.005]], depth: w, mirror: y}
    - {cylinder: [0.007, 0.007, w + 0.002], at: [0.53*l, 0, 0]}
variants:
  wooden: {weight: 3, parts: [{use: sprung}]}
  plastic: {sizes: {w: 0.013, flare: 0.014..0.017}, parts: [{use: sprung}]}
  dolly: {parts: [{revolve: [[0.004, 0], [0.007, 0.06], [0.006, 0.085], [0.004, 0.09], [0.007, 0.098], [0.004, 0.106]], turn: [0, 90, 0]}, {box: [[-0.01, 0.06], 0.004, 0.03], cut: true}]}

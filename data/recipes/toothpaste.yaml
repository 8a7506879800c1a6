name: toothpaste
aliases: [toothpaste tube, tube of toothpaste]
keywords: [toiletry, bathroom, dental, tube, cream, ointment]
description: A soft tube, crimped flat at one end and capped at the other.
sizes: {r: 0.014..0.019, l: r*(7.5..9.5), cap: 1.1}
define:
  tube:
    - {cylinder: [2*r, 2*r, [0, l]], taper: [1.55, 0.05]}
    - {revolve: [[0.5*r, -0.005], [r, 0]]}
    - {cylinder: [cap*r, cap*r, [-0.022, -0.003]]}
variants:
  lying: {weight: 3, parts: [{use: tube, turn: [90, 0, 90]}]}
  on its cap: {weight: 2, sizes: {cap: 1.9}, parts: [{use: tube}]}
  wide cap: {sizes: {cap: 1.8}, parts: [{use: tube, turn: [90, 0, 90]}]}
  travel: {sizes: {r: 0.011, l: 0.075}, parts: [{use: tube, turn: [90, 0, 90]}]}

name: roll
keywords: [cylinder, wound, paper, film, foil, fabric, tape, bread]
description: A sheet wound round a hollow core, or a small rounded loaf.
sizes: {r: 0.05..0.07, l: r*(1.7..4), core: 0.35*r}
define:
  wound: [{cylinder: [2*r, 2*r, l], wall: r - core}]
variants:
  upright: {weight: 3, parts: [{use: wound}]}
  long: {weight: 3, sizes: {r: 0.02..0.08, l: r*(8..18), core: r*(0.3..0.7)}, parts: [{use: wound, turn: [0, 90, 0]}]}
  narrow: {weight: 2, sizes: {r: 0.03..0.06, l: r*(0.35..1), core: r*(0.55..0.8)}, parts: [{use: wound}]}
  unrolling: {weight: 2, sizes: {l: r*(2..8)}, parts: [{use: wound, turn: [0, 90, 0]}, {box: [l, [-r*(2..4), 0], 0.002], at: [0, 0, -r]}]}
  bread: {parts: [{revolve: [[0.04, 0], [0.045, 0.015], [0.033, 0.038], [0, 0.048]], smooth: true, scale: [1..1.8, 1, 1]}]}

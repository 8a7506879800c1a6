name: pizza
keywords: [food, meal, italian, takeaway, fast food, pepperoni]
description: A wide, thin round with a raised crust, or a wedge of one.
sizes: {r: 0.13..0.19, h: 0.007..0.011, crust: 0.009..0.013}
define:
  whole:
    - {cylinder: [2*r, 2*r, [0, h]]}
    - {ring: r, radius: crust, at: [0, 0, crust]}
    - {cylinder: [0.035, 0.035, [0, h + 0.004]], at: [r*(0.3..0.78), 0, 0], around: 11, vary: true}
variants:
  whole: {weight: 3, parts: [{use: whole}]}
  slice: {weight: 2, parts: [{extrude: [[0, 0], [r, 0], [r*cos(25), r*sin(25)], [r*cos(50), r*sin(50)]], depth: [0, h]}, {ring: r, radius: crust, sweep: 50, at: [0, 0, crust]}]}
  a slice gone: {parts: [{use: whole}, {extrude: [[0, 0], [0, -2*r], [1.8*r, -1.5*r]], depth: 0.1, cut: true}]}
  deep: {sizes: {r: 0.11..0.14, h: 0.025, crust: 0.017}, parts: [{use: whole}]}

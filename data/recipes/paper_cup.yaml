name: paper cup
aliases: [disposable cup, takeaway cup]
parent: cup
keywords: [packaging, coffee, drink, plastic cup, fast food, to go]
description: A thin, tapering cup with a rolled rim, often under a lid.
sizes: {r: 0.04..0.046, h: r*(2.3..3.3)}
define:
  open: [{revolve: [[0, 0.005], [0.66*r, 0.005], [0.66*r, 0], [r, h]], wall: 0.001}]
  filled: [{revolve: [[0.66*r, 0], [r, h]]}]
parts: [{ring: r, radius: 0.002, at: [0, 0, h]}]
variants:
  open: {weight: 3, parts: [{use: open}]}
  lidded: {weight: 3, parts: [{use: filled}, {revolve: [[1.07*r, h - 0.004], [1.07*r, h + 0.003], [0.92*r, h + 0.004], [0.85*r, h + 0.015], [0.7*r, h + 0.011]]}]}
  with a straw: {weight: 2, sizes: {h: r*(3..3.8)}, parts: [{use: filled}, {tube: [[0, 0, h], [0.012, 0, h + 0.07]], radius: 0.0035}]}
  small: {sizes: {r: 0.03..0.036, h: 2.1*r}, parts: [{use: open}]}

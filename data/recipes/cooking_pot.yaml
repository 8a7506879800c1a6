name: cooking pot
aliases: [cookpot]
parent: pot
keywords: [cookware, kitchen, stockpot, dutch oven, casserole, soup, pressure cooker]
description: A deep pan with two side handles, and often a lid.
sizes: {r: 0.1..0.14, h: r*(1..1.3), long: 1}
define:
  lid: [{revolve: [[1.03*r, h], [0.6*r, h + 0.02], [0.009, h + 0.025], [0.009, h + 0.035], [0.022, h + 0.048]], scale: [long, 1, 1]}]
parts:
  - {revolve: [[0, 0], [0.9*r, 0], [0.98*r, 0.12*h], [r, h]], wall: 0.003, scale: [long, 1, 1]}
  - {ring: 0.04, radius: 0.006, sweep: 180, turn: [0, 0, -90], at: [0.95*r*long, 0, 0.85*h], mirror: x}
variants:
  lidded: {weight: 3, parts: [{use: lid}]}
  open: {weight: 3}
  stockpot: {weight: 2, sizes: {r: 0.12..0.17, h: r*(1.6..2)}, parts: [{use: lid, chance: 0.6}]}
  casserole: {sizes: {h: r*(0.7..0.9), long: 1|1.3}, parts: [{use: lid}]}
  with a bail: {parts: [{ring: r, radius: 0.004, sweep: 180, turn: [70..90, 0, 0], at: [0, 0, h]}]}

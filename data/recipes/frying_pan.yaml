name: frying pan
aliases: [skillet, frypan]
parent: pan
keywords: [cookware, kitchen, frying, griddle, saute pan]
description: A wide, shallow pan with one long handle.
sizes:
  r: 0.1..0.16
  h: 0.035..0.055
  grip: 0.16..0.23
parts:
  - {tube: [[r, 0, 0.8*h], [r + 0.3*grip, 0, h + 0.01], [r + grip, 0, h + (0.01..0.05)]], radius: [0.009, 0.014, 0.015], flatten: [1, 1, 0.4..0.8], ends: round}
variants:
  sloped:
    weight: 3
    parts: [{revolve: [[0, 0], [0.74*r, 0], [0.9*r, 0.35*h], [r, h]], wall: 0.003}]
  cast iron:
    weight: 2
    sizes: {grip: 0.11..0.15}
    parts:
      - {revolve: [[0, 0], [0.88*r, 0], [r, h]], wall: 0.005}
      - {ring: 0.035, radius: 0.005, sweep: 180, turn: [0, 0, 90], at: [-0.96*r, 0, 0.9*h]}
  griddle:
    sizes: {h: 0.02..0.04}
    parts: [{revolve: [[0, 0], [0.92*r, 0], [r, h]], wall: 0.004, square: 0.8}]
  wok:
    sizes: {r: 0.15..0.18, h: 0.08..0.1}
    parts: [{revolve: [[0, 0], [0.4*r, 0.07*h], [0.78*r, 0.5*h], [r, h]], wall: 0.002, smooth: true}]
  lidded saute:
    sizes: {h: 0.055..0.075}
    parts: [{revolve: [[0.93*r, 0], [r, 0.2*h], [r, h], [0.6*r, h + 0.02], [0.01, h + 0.028], [0.022, h + 0.055]]}]
  crepe:
    sizes: {h: 0.015..0.022}
    parts: [{revolve: [[0, 0], [0.9*r, 0], [r, h]], wall: 0.003}]

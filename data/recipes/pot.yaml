name: pot
keywords: [vessel, container, cookware, clay, pottery, crock, earthenware]
description: A deep, round vessel for cooking, storing or planting.
sizes: {r: 0.09..0.15, h: r*(1..1.6)}
define:
  pan:
    - {revolve: [[0, 0], [0.92*r, 0], [r, 0.1*h], [r, h]], wall: 0.003}
    - {ring: 0.038, radius: 0.005, sweep: 180, turn: [0, 0, -90], at: [0.96*r, 0, 0.85*h], mirror: x}
variants:
  cooking: {weight: 3, parts: [{use: pan}]}
  clay:
    weight: 3
    sizes: {r: 0.08..0.22, h: r*(1.5..2.2), mouth: r*(0.5..0.75)}
    parts: [{revolve: [[0, 0], [0.55*r, 0], [0.92*r, 0.3*h], [r, 0.58*h], [mouth, 0.88*h], [1.15*mouth, h]], wall: 0.05*r, smooth: true}]
  lidded: {weight: 2, parts: [{use: pan}, {revolve: [[1.02*r, h], [0.6*r, h + 0.018], [0.008, h + 0.025], [0.02, h + 0.048]]}]}
  plant: {weight: 2, sizes: {h: r*(1.6..2)}, parts: [{revolve: [[0, 0], [0.65*r, 0], [0.93*r, 0.8*h], [r, 0.8*h], [r, h]], wall: 0.006}]}
  long handled: {sizes: {r: 0.08..0.1}, parts: [{revolve: [[0, 0], [r, 0], [r, h]], wall: 0.003}, {tube: [[r, 0, 0.85*h], [r + 0.17, 0, 1.1*h]], radius: 0.01}]}
  small: {sizes: {r: 0.03..0.048, h: r*(1.4..2.2)}, parts: [{revolve: [[0.78*r, 0], [r, 0.96*h], [1.12*r, 0.96*h], [1.12*r, h]]}]}

name: saucepan
parent: pan
keywords: [cookware, kitchen, boiling, sauce, milk pan]
description: A deep, straight-sided pan with a long handle or two loops, and often a lid.
sizes:
  r: 0.075..0.11
  h: r*(0.9..1.3)
define:
  lid:
    - {revolve: [[1.02*r, h], [0.6*r, h + 0.015], [0.008, h + 0.02], [0.008, h + 0.03], [0.02, h + 0.042]]}
  handle:
    - {tube: [[r, 0, 0.82*h], [r + 0.05, 0, 0.92*h], [r + (0.15..0.2), 0, h*(0.95..1.3)]], radius: [0.008, 0.013], flatten: [1, 1, 0.6], ends: round}
  loops:
    - {ring: 0.038, radius: 0.005, sweep: 180, turn: [0, 0, -90], at: [0.95*r, 0, 0.85*h], mirror: x}
parts:
  - {revolve: [[0, 0], [0.9*r, 0], [0.98*r, 0.12*h], [r, h]], wall: 0.003}
variants:
  open:
    weight: 3
    parts: [{use: handle}]
  lidded:
    weight: 2
    parts: [{use: handle}, {use: lid}]
  with a helper loop:
    sizes: {r: 0.1..0.12, h: r*(1.1..1.4)}
    parts: [{use: handle}, {ring: 0.038, radius: 0.005, sweep: 180, turn: [0, 0, 90], at: [-0.95*r, 0, 0.85*h]}, {use: lid, chance: 0.6}]
  two loops:
    sizes: {r: 0.11..0.15, h: r*(0.7..1)}
    parts: [{use: loops}, {use: lid, chance: 0.6}]
  milk pan:
    sizes: {r: 0.06..0.08, h: r*(1..1.4)}
    parts: [{use: handle}, {ellipsoid: [0.03, 0.03, 0.01], at: [0, r, h - 0.004], mirror: y}]

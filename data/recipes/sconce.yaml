name: sconce
aliases: [wall lamp, wall light, wall sconce]
parent: light
keywords: [lighting, wall, bracket, hallway, shade, torch]
description: A light held out from a wall plate.
sizes: {out: 0.11..0.18, r: 0.06..0.09}
define:
  plate:
    - {cylinder: [0.1, 0.1..0.2, 0.02], square: 0|0|1, turn: [90, 0, 0]}
  arm:
    - {tube: [[0, 0, 0], [0, -0.5*out, -0.05], [0, -out, -0.02], [0, -out, 0.1]], radius: 0.007, smooth: true}
variants:
  shaded:
    weight: 3
    parts:
      - {use: plate}
      - {use: arm}
      - {cylinder: [2*r, 2*r, [0.07, 0.21]], taper: 0.6..1, open: true, at: [0, -out, 0]}
      - {ellipsoid: [0.04, 0.04, 0.08], at: [0, -out, 0.13]}
  twin candles:
    weight: 2
    parts:
      - {use: plate}
      - {turn: [0, 0, 45], mirror: x, parts: [{use: arm}, {revolve: [[0.006, 0.04], [0.04, 0.055], [0.012, 0.06], [0.012, 0.16], [0.017, 0.18], [0, 0.22]], at: [0, -out, 0]}]}
  half bowl:
    weight: 2
    parts:
      - {revolve: [[0, 0], [1.3*r, 0.04], [2*r, 0.13]], wall: 0.005, smooth: true}
      - {box: [0.5, [0, 0.3], 0.5], cut: true}
  globe:
    parts:
      - {use: plate}
      - {use: arm}
      - {ellipsoid: [2*r, 2*r, [0.06, 0.06 + 2*r]], at: [0, -out, 0]}
  barn light:
    parts:
      - {use: plate}
      - {tube: [[0, 0, 0], [0, -0.08, 0.1], [0, -0.2, 0.11], [0, -0.24, 0]], radius: 0.008, smooth: true}
      - {revolve: [[0.13, -0.11], [0.04, -0.05], [0.03, 0], [0, 0.005]], open: true, at: [0, -0.24, 0]}
  up and down:
    parts:
      - {box: [0.06, [-0.05, 0], 0.09]}
      - {cylinder: [0.075, 0.075, 0.16..0.3], wall: 0.006, square: 0|1, at: [0, -0.075, 0]}

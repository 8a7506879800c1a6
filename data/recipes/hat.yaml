name: hat
keywords: [clothing, headwear, fedora, sun hat, bowler, sombrero, bucket hat, beret]
description: A hollow crown that fits the head, with a brim or a peak.
sizes:
  r: 0.085..0.1
  h: 0.09..0.12
  brim: 0.04..0.075
define:
  dome:
    - {revolve: [[r, 0], [0.94*r, 0.45*h], [0.62*r, 0.86*h], [0, h]], wall: 0.003, smooth: true, scale: [1, 1.12, 1]}
  brim:
    - {revolve: [[r, 0], [r + 0.6*brim, 0.3*curl], [r + brim, curl]], wall: 0.003, scale: [1, 1.12, 1]}
variants:
  felt:
    weight: 3
    parts:
      - {revolve: [[r, 0], [0.85*r, 0.9*h], [0.62*r, h], [0, 0.85*h]], wall: 0.003, scale: [1, 1.12, 1]}
      - {use: brim, sizes: {curl: -0.01..0.025}}
  cap:
    weight: 3
    parts: [{use: dome}, {extrude: [[-0.9*r, -0.045], [-0.82*r, -0.15], [0, -0.185], [0.82*r, -0.15], [0.9*r, -0.045], [0, -1.1*r]], depth: 0.004, turn: [0..12, 0, 0], at: [0, 0, 0.008]}]
  sun:
    sizes: {brim: 0.07..0.14}
    parts: [{use: dome}, {use: brim, sizes: {curl: -0.05..0}}]
  top:
    sizes: {h: 0.13..0.19, brim: 0.035..0.055}
    parts: [{revolve: [[r, 0], [0.96*r, h/2], [1.06*r, h], [0, h]], wall: 0.003, scale: [1, 1.12, 1]}, {use: brim, sizes: {curl: 0.012}}]
  woolly:
    sizes: {h: 0.14..0.19}
    parts: [{use: dome}, {cylinder: [2.14*r, 2.38*r, [0, 0.05]], wall: 0.01}, {ellipsoid: [0.06, 0.06, 0.06], at: [0, 0, h + 0.02], chance: 0.6}]
  bowler:
    sizes: {brim: 0.03..0.045, h: 0.11..0.13}
    parts: [{use: dome}, {use: brim, sizes: {curl: 0.015}}]
  bucket:
    parts: [{revolve: [[r, 0], [0.85*r, 0.85*h], [0, 0.87*h]], wall: 0.003, scale: [1, 1.12, 1]}, {use: brim, sizes: {curl: -0.045, brim: 0.04}}]
  sombrero:
    sizes: {brim: 0.14..0.22}
    parts: [{revolve: [[r, 0], [0.65*r, 0.14], [0.35*r, 0.19], [0, 0.2]], wall: 0.003, scale: [1, 1.12, 1]}, {use: brim, sizes: {curl: 0.06}}]

name: boot
parent: shoe
keywords: [footwear, clothing, wellington, cowboy boot, hiking boot, work boot]
description: A foot on a thick sole, with a shaft that rises above the ankle.
sizes: {l: 0.27..0.32, w: 0.36*l, h: 0.15..0.22, flare: 1, sole: 0.018..0.028, heel: 0.012}
define:
  boot:
    - {extrude: [[0, -l/2], [0.4*w, -0.42*l], [w/2, -0.18*l], [0.4*w, 0.12*l], [0.4*w, 0.4*l], [0, l/2], [-0.4*w, 0.4*l], [-0.36*w, 0.1*l], [-w/2, -0.2*l], [-0.38*w, -0.42*l]], depth: [-sole, 0], smooth: true}
    - {cylinder: [0.78*w, [0.18*l, l/2], [-sole - heel, 0]], square: 0.4}
    - {revolve: [[1, 0], [0.92, 0.55], [0.55, 0.92], [0, 1]], smooth: true, square: 0.2, scale: [0.47*w, 0.36*l, 0.055], at: [0, -0.13*l, 0]}
    - {tube: [[0, -0.22*l, 0.025], [0, 0.16*l, 0.08]], radius: [0.22*w, 0.36*w]}
    - {cylinder: [0.8*w, 0.44*l, [0, h]], taper: [flare, 0.9*flare], at: [0, 0.27*l, 0]}
    - {cylinder: [0.68*w, 0.36*l, [0.04, h + 0.001]], taper: [flare, 0.9*flare], at: [0, 0.27*l, 0], cut: true}
variants:
  ankle: {weight: 2, parts: [{use: boot}]}
  wellington: {weight: 2, sizes: {h: 0.33..0.42, flare: 1.25}, parts: [{use: boot}]}
  cowboy: {sizes: {h: 0.27..0.33, flare: 1.25, sole: 0.008, heel: 0.035, w: 0.32*l}, parts: [{use: boot, turn: [6, 0, 0]}]}
  pair: {sizes: {h: 0.16..0.36, flare: 1.1}, parts: [{use: boot, turn: [0, 0, 4], at: [0.62*w, 0, 0], mirror: x}]}
  cuffed: {sizes: {h: 0.22..0.34}, parts: [{use: boot}, {cylinder: [w, 0.5*l, [h - 0.07, h]], wall: 0.015, taper: 1.15, at: [0, 0.27*l, 0]}]}

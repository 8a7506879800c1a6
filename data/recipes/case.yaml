name: case
keywords: [container, carrying, protective, hard case, flight case, storage]
description: A closed, hard container with rounded edges, often with a handle and latches.
sizes: {w: 0.35..0.6, d: w*(0.65..0.8), h: w*(0.22..0.4)}
define:
  carried:
    - {box: [w, d, h], round: 0.02}
    - {box: [w + 0.012, d + 0.012, 0.015], corner: 0.02, at: [0, 0, 0.15*h]}
    - {tube: [[-0.06, 0, 0], [-0.05, -0.04, 0], [0.05, -0.04, 0], [0.06, 0, 0]], radius: 0.009, at: [0, -d/2, 0]}
    - {box: [0.04, 0.025, 0.05], at: [0.32*w, -d/2, 0.1*h], mirror: x}
variants:
  lying: {weight: 2, parts: [{use: carried}]}
  upright: {weight: 2, parts: [{use: carried, turn: [-90, 0, 0]}]}
  pocket: {weight: 2, sizes: {w: 0.08..0.2, d: w*(0.35..0.6)}, parts: [{box: [w, d, h], round: 0.4*h}]}
  of goods: {weight: 2, sizes: {h: w*(0.35..0.7)}, parts: [{box: [w, d, h]}]}
  open: {parts: [{box: [w, d, [0, 0.7*h]], corner: 0.02, without: [top]}, {box: [w, [-d, 0], [0, 0.3*h]], corner: 0.02, without: [bottom], turn: [-(70..110), 0, 0], at: [0, d/2, 0.7*h]}]}
  slim: {sizes: {w: 0.13..0.2, h: 0.01..0.016}, parts: [{box: [w, d, h], corner: 0.008}]}
  long: {sizes: {w: 0.8..1.3, d: 0.25..0.38, h: 0.12}, parts: [{use: carried}]}

name: cymbal
keywords: [musical instrument, percussion, hi-hat, crash, drum kit]
description: A thin, shallow metal cone with a raised bell, often on a stand.
sizes: {r: 0.18..0.27, h: 0.85..1.3}
define:
  plate: [{revolve: [[r, 0], [0.6*r, 0.07*r], [0.26*r, 0.1*r], [0.17*r, 0.19*r], [0, 0.22*r]], wall: 0.002}]
  stand: [{tube: [[0, 0, 0.1], [0, 0, 0.25 - h]], radius: [0.006, 0.014]}, {tube: [[0, 0, 0.3 - h], [0.3, 0, -h]], radius: 0.009, around: 3}]
variants:
  on a stand: {parts: [{use: plate, turn: [0..18, 0, 0]}, {use: stand}]}
  alone: {parts: [{use: plate}]}
  hi-hat: {sizes: {r: 0.18, h: 0.85}, parts: [{use: plate, at: [0, 0, 0.008], mirror: z}, {use: stand}, {box: [0.08, [0, 0.27], 0.015], turn: [-15, 0, 0], at: [0, 0, 0.08 - h]}, {tube: [[0, 0, 0.08 - h], [0, 0, 0.3 - h]], radius: 0.005}]}

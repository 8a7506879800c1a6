name: workbench
aliases: [work table]
keywords: [workshop, garage, woodworking, furniture, bench, carpentry]
description: A thick top on stout legs, often with a shelf, drawers, a vise or a tool board.
sizes: {w: 1.3..2.1, d: 0.58..0.78, h: 0.84..0.94, top: 0.04..0.09, leg: 0.05..0.1}
parts:
  - {box: [w, d, [h - top, h]]}
  - {box: [leg, leg, [0, h - top]], at: [0.42*w, 0.4*d, 0], mirror: xy}
  - {box: [0.04, 0.8*d, 0.07], at: [0.42*w, 0, 0.18], mirror: x}
define:
  shelf: [{box: [0.84*w, 0.8*d, 0.025], at: [0, 0, 0.22]}]
variants:
  shelved: {weight: 2, parts: [{use: shelf}, {box: [0.84*w, 0.8*d, [h - top - 0.1, h - top]], without: [top, bottom]}]}
  joiner: {weight: 2, parts: [{box: [0.84*w, 0.04, 0.1], at: [0, 0.4*d, 0.25], mirror: y}, {box: [0.35, 0.06, [h - 0.18, h]], at: [-0.33*w, -d/2 - 0.06, 0]}, {tube: [[0, 0, 0], [0, -d/2 - 0.15, 0], [0, -d/2 - 0.15, -0.22]], radius: 0.015, at: [-0.33*w, 0, h - 0.11]}]}
  tool board: {parts: [{use: shelf}, {box: [w, 0.025, [h, h + 0.75]], at: [0, d/2, 0]}, {box: [w, 0.2, 0.02], at: [0, d/2 - 0.1, h + 0.75], chance: 0.5}]}
  drawers: {parts: [{box: [[0.12*w, 0.42*w], 0.85*d, [0.15, h - top]]}, {box: [0.84*w, 0.03, 0.07], at: [0, 0.4*d, 0.2]}]}

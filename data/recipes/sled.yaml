name: sled
aliases: [sledge]
keywords: [winter, snow, toy, runners, sleigh, toboggan]
description: A low slatted seat on two runners that curl up in front.
sizes: {l: 0.8..1.15, w: 0.32..0.42, h: 0.18..0.26, horn: 0}
define:
  wooden:
    - {tube: [[w/2, l/2, 0], [w/2, 0, 0], [w/2, -0.33*l, 0.01], [w/2, -l/2, 0.5*h + horn/2], [w/2, -0.45*l, h + horn], [w/2, -0.3*l, h + 0.5*horn]], radius: 0.015, square: 1, smooth: true, mirror: x}
    - {box: [0.16*w, [-0.42*l, 0.45*l], 0.015], at: [-0.42*w, 0, h], to: [0.42*w, 0, h], repeat: 5}
    - {tube: [[-w/2, 0, 0], [-0.44*w, 0, h - 0.02], [0.44*w, 0, h - 0.02], [w/2, 0, 0]], radius: 0.015, square: 1, at: [0, -0.18*l, 0], step: [0, 0.5*l, 0], repeat: 2}
variants:
  wooden: {weight: 2, parts: [{use: wooden}]}
  horned: {sizes: {horn: 0.2}, parts: [{use: wooden}]}
  toboggan: {parts: [{box: [w, [0, 1.2*l], 0.015]}, {ring: 0.11, radius: 0.007, sweep: 210, scale: [1, 1, 65*w], turn: [0, 90, 180], at: [0, 0, 0.11]}]}
  plastic: {parts: [{revolve: [[0, 0], [0.8, 0], [0.95, 0.12], [1.05, 0.11]], open: true, square: 0.6, scale: [0.6*w, l/2, 1]}]}

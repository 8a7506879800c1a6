name: kayak
parent: boat
keywords: [paddling, river, sea, watercraft, cockpit]
description: A slim, decked boat, pointed at both ends, with a small cockpit.
sizes: {l: 3.2..4.2, w: 0.62..0.75, h: 0.3..0.36, seats: 1}
parts:
  - {revolve: [[0, -0.5], [0.3, -0.32], [0.5, 0], [0.3, 0.32], [0, 0.5]], smooth: true, scale: [w, h, l], turn: [90, 0, 0]}
  - {cylinder: [0.62*w, 0.85, [-0.25*h, h]], at: [0, -0.15*l, 0], to: [0, 0.15*l, 0], repeat: seats, cut: true}
variants:
  recreational: {weight: 2}
  sea: {sizes: {l: 4.8..5.6, w: 0.55}}
  tandem: {sizes: {l: 4.8..5.6, w: 0.78, seats: 2}}
  whitewater: {sizes: {l: 2..2.7, h: 0.4}}

name: trowel
keywords: [tool, garden, masonry, bricklaying, plaster, digging]
description: A short handle with a pointed, scooped or flat steel blade.
sizes: {l: 0.13..0.18, w: 0.06..0.085, crank: 0.02..0.04}
define:
  handle: [{tube: [[0, 0.04, crank], [0, 0.14, crank]], radius: [0.012, 0.016, 0.014], ends: round}, {tube: [[0, -0.015, 0], [0, 0, crank], [0, 0.04, crank]], radius: 0.005}]
variants:
  garden: {weight: 2, sizes: {crank: 0.015}, parts: [{use: handle}, {extrude: [[0, 0], [w/2, -0.01], [w/2, -0.5*l], [0.3*w, -0.85*l], [0, -l]], depth: 0.002, turn: [0, -22, 0], mirror: x}]}
  brick: {weight: 2, sizes: {l: 0.16..0.28, w: 0.5*l}, parts: [{use: handle}, {extrude: [[0, 0], [w/2, -0.2*l], [0, -l], [-w/2, -0.2*l]], depth: 0.002}]}
  plastering: {sizes: {crank: 0.055}, parts: [{use: handle}, {box: [0.115, [-0.09, 0.19], 0.002]}]}
  gauging: {parts: [{use: handle}, {box: [w, 0.002, [0, l]], taper: [0.4, 1], turn: [90, 0, 0]}]}

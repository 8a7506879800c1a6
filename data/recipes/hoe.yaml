name: hoe
keywords: [tool, garden, farm, weeding, digging, adze]
description: A long pole with a small blade set across its end.
sizes: {l: 1.15..1.5, w: 0.13..0.19}
parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: 0.015}]
variants:
  draw: {weight: 2, parts: [{tube: [[0, 0, 0], [0, 0.02, -0.07], [0, -0.04, -0.1]], radius: 0.007, smooth: true}, {box: [w, [-0.11, 0], 0.004], turn: [-15, 0, 0], at: [0, -0.03, -0.1]}]}
  grub: {weight: 2, sizes: {l: 0.9..1.2}, parts: [{cylinder: [0.055, 0.055, 0.06]}, {box: [0.7*w, 0.008, [0, 0.24]], taper: [1.5, 0.5], turn: [76, 0, 0]}]}
  dutch: {parts: [{tube: [[0, 0, 0], [0.4*w, 0, -0.07], [0.4*w, -0.01, -0.12]], radius: 0.006, mirror: x}, {box: [w, 0.004, 0.05], turn: [-25, 0, 0], at: [0, -0.02, -0.13]}]}
  pointed: {parts: [{extrude: [[-w/2, 0.01], [w/2, 0.01], [0, -0.16]], depth: 0.005, turn: [-10, 0, 0]}]}

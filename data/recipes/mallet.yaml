name: mallet
parent: hammer
keywords: [tool, woodworking, rubber mallet, carving, striking]
description: A short handle with a large, blunt head of wood or rubber.
sizes: {l: 0.26..0.35, d: 0.05..0.075, w: d*(1.6..2.1)}
parts: [{tube: [[0, 0, -l], [0, 0, 0]], radius: [0.016, 0.015, 0.011], flatten: [1, 0.8, 1]}]
variants:
  rubber: {weight: 2, parts: [{cylinder: [d, d, w], turn: [0, 90, 0]}]}
  joiner: {parts: [{box: [w, 0.9*d, 1.2*d], taper: [1.15, 1], round: 0.004}]}
  barrel: {parts: [{revolve: [[0.5*d, -0.6*w], [0.64*d, -0.25*w], [0.64*d, 0.25*w], [0.5*d, 0.6*w]], turn: [0, 90, 0]}]}
  carver: {sizes: {l: 0.19..0.22}, parts: [{cylinder: [1.1*d, 1.1*d, 0.11], taper: 1.25}]}
  maul: {sizes: {l: 0.7..0.9, d: 0.12..0.17}, parts: [{cylinder: [d, d, w], turn: [0, 90, 0]}]}

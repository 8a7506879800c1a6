name: rake
keywords: [tool, garden, leaves, tines, farm, lawn]
description: A long pole with a comb or fan of tines across its end.
sizes: {l: 1.3..1.6, w: 0.32..0.45, tines: round(11..16), tine: 0.07..0.09}
parts: [{tube: [[0, 0, 0], [0, 0, l]], radius: 0.014}]
define:
  comb: [{box: [w, 0.018, 0.018]}, {tube: [[0, 0, 0], [0, -tine, 0.012]], radius: [0.006, 0.003], at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: tines}]
variants:
  garden: {weight: 2, parts: [{use: comb}]}
  leaf: {weight: 2, sizes: {l: 1.1..1.3}, parts: [{parts: [{tube: [[0, 0, 0], [0, 0, -0.38], [0, -0.05, -0.43]], radius: 0.0045, around: 17, axis: y, arc: 70}], turn: [0, -35, 0]}, {box: [0.27, 0.012, 0.02], at: [0, 0, -0.2]}]}
  bow: {parts: [{use: comb, at: [0, 0, -0.12]}, {tube: [[0, 0, 0], [0.42*w, 0, -0.05], [w/2, 0, -0.12]], radius: 0.005, mirror: x}]}
  hay: {sizes: {w: 0.55..0.7, tine: 0.11}, parts: [{use: comb}, {tube: [[0, 0, 0.3], [0.3*w, 0, 0]], radius: 0.008, mirror: x}]}

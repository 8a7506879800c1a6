name: scythe
keywords: [tool, farm, mowing, harvest, reaper, blade]
description: A long pole with a long, curved blade reaching sideways from its end.
sizes: {l: 1.4..1.7, b: 0.6..0.85, h: 0.08..0.13, drop: 0.1..0.25, sway: 0.04..0.1}
parts:
  - {tube: [[0, 0, 0], [sway/2, 0, -0.3*l], [-sway, 0, -0.7*l], [0, 0, -l]], radius: 0.018, smooth: true}
  - {extrude: [[-0.03, 0], [0.3*b, 0.03], [0.6*b, -0.1*drop], [0.85*b, -0.55*drop], [b, -drop - 0.03], [0.78*b, -0.5*drop - 0.45*h], [0.55*b, -0.1*drop - 0.7*h], [0.3*b, 0.02 - 0.9*h], [0, -h]], plane: xz, depth: 0.005}
define:
  nib: [{tube: [[0, 0, 0], [0, -0.13, 0]], radius: 0.016}]
variants:
  bent: {weight: 2, parts: [{use: nib, at: [-0.3*sway, 0, -0.5*l], to: [-0.6*sway, 0, -0.85*l], repeat: 2}]}
  straight: {sizes: {sway: 0}, parts: [{use: nib, at: [0, 0, -0.55*l]}]}
  reaper: {sizes: {h: 0.16..0.22, drop: 0.3..0.4, b: 0.8..1}}

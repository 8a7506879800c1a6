name: hand plane
aliases: [wood plane]
keywords: [tool, woodworking, carpentry, smoothing, block plane, bench plane]
description: A flat sole with a slanting iron, a knob in front and a grip behind.
sizes: {l: 0.23..0.36, w: 0.055..0.07}
define:
  iron: [{box: [0.009, 0.8*w, [0, 0.12]], turn: [0, -45, 0], at: [0.15*l, 0, 0.005]}]
  steel:
    - {box: [l, w, [0, 0.008]]}
    - {extrude: [[-0.45*l, 0], [-0.15*l, 0.02], [0.05*l, 0.05], [0.25*l, 0.022], [0.48*l, 0]], plane: xz, depth: 0.004, at: [0, w/2, 0], mirror: y}
    - {use: iron}
    - {revolve: [[0.016, 0], [0.01, 0.025], [0.02, 0.05], [0.012, 0.065]], at: [0.38*l, 0, 0]}
    - {tube: [[-0.3*l, 0, 0.005], [-0.35*l, 0, 0.06], [-0.3*l, 0, 0.1], [-0.4*l, 0, 0.11]], radius: [0.019, 0.016, 0.01], flatten: [1, 0.7, 1], smooth: true}
variants:
  jack: {weight: 2, parts: [{use: steel}]}
  wooden: {parts: [{box: [l, w, [0, 0.06]]}, {use: iron, scale: [1.3, 1, 1.3]}, {tube: [[0.4*l, 0, 0.05], [0.42*l, 0, 0.09], [0.48*l, 0, 0.12]], radius: 0.014, chance: 0.7}]}
  block: {sizes: {l: 0.16, w: 0.048}, parts: [{box: [l, w, [0, 0.025]], without: [top, left, right]}, {ellipsoid: [0.11, 0.9*w, 0.028], turn: [0, 20, 0], at: [-0.02, 0, 0.033]}, {cylinder: [0.018, 0.018, [0, 0.03]], at: [0.06, 0, 0]}]}
  jointer: {sizes: {l: 0.45..0.58}, parts: [{use: steel}]}

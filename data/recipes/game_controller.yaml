name: game controller
aliases: [gamepad, joypad]
keywords: [electronics, gaming, console, controller, thumbsticks]
description: A two-handed pad with a grip at each side, thumbsticks and buttons.
sizes: {w: 0.12..0.135, grip: 0.09..0.115, splay: 10..24}
define:
  body:
    - {box: [w, 0.058, 0.03], round: 0.013}
    - {ellipsoid: [0.046, grip, 0.042], turn: [14, 0, splay], at: [0.42*w, -0.024, -0.008], mirror: x}
    - {box: [0.026, 0.018, 0.018], round: 0.005, at: [0.33*w, 0.03, 0], mirror: x}
  stick: [{revolve: [[0.011, 0.012], [0.004, 0.019], [0.009, 0.025], [0.009, 0.028]]}]
  buttons: [{cylinder: [0.009, 0.009, [0, 0.019]], at: [0.011, 0, 0], around: 4}]
variants:
  level sticks: {weight: 2, parts: [{use: body}, {use: stick, at: [0.023, -0.018, 0], mirror: x}, {use: buttons, at: [0.35*w, 0.004, 0], mirror: x}]}
  offset sticks:
    weight: 2
    parts: [{use: body}, {ellipsoid: [w, 0.08, 0.034], at: [0, -0.008, -0.003]}, {use: stick, at: [0.02, -0.018, 0]}, {use: stick, at: [-0.04, 0.008, 0]}, {use: buttons, at: [0.04, 0.008, 0]}]
  dog bone: {parts: [{box: [0.09, 0.05, [0, 0.016]], at: [0, 0.005, 0]}, {cylinder: [0.062, 0.062, [0, 0.016]], at: [0.042, 0, 0], mirror: x}, {use: buttons, at: [0.042, 0, 0], mirror: x}]}
  rectangular: {parts: [{box: [w, 0.054, [0, 0.016]], corner: 0.004}, {use: buttons, at: [0.038, 0, 0], mirror: x}]}

name: usb stick
aliases: [flash drive, usb drive, thumb drive, memory stick, usb flash drive]
keywords: [electronics, computer, storage, dongle, pendrive]
description: A small flat body with a metal plug at one end.
sizes: {w: 0.016..0.022, l: 0.033..0.052, t: 0.007..0.011}
parts: [{box: [0.012, [-0.013, 0], 0.0045], without: [front]}]
variants:
  plain: {parts: [{box: [w, [0, l], t], round: 0.002}]}
  swivel: {parts: [{box: [w, [0, l], t], corner: 0.004}, {box: [0.9*w, [0.5*l, 1.4*l], 0.001], corner: 0.007, at: [0, 0, t/2 + 0.0005], mirror: z}]}
  rounded: {parts: [{cylinder: [w, t, [0, l]], taper: 0.8, square: 0.2, turn: [-90, 0, 0]}, {ring: 0.004, radius: 0.001, at: [0, l + 0.002, 0]}]}
  tiny: {parts: [{box: [0.015, [0, 0.007..0.015], 0.007], round: 0.001}]}

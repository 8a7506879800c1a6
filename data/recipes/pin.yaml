name: pin
keywords: [fastener, sewing, hardware, dowel pin, split pin, clevis pin, hitch pin]
description: A slim, straight shank, pointed or blunt, usually with a head or an eye.
sizes: {l: 0.03..0.07, r: l*(0.06..0.1)}
variants:
  ball head: {weight: 2, sizes: {l: 0.03..0.045, r: 0.015*l}, parts: [{revolve: [[0, -l], [r, -0.85*l], [r, 0]]}, {ellipsoid: [1, 1, 1], scale: l*(0.12..0.3)}]}
  clevis: {weight: 2, parts: [{revolve: [[0.8*r, -l], [r, -0.95*l], [r, 0], [1.6*r, 0], [1.6*r, 0.7*r]]}, {cylinder: [0.7*r, 0.7*r, 3*r], turn: [90, 0, 0], at: [0, 0, -0.86*l], cut: true}]}
  push: {sizes: {l: 0.01}, parts: [{revolve: [[0, -l], [0.0005, -0.8*l], [0.0005, 0], [0.45*l, 0], [0.42*l, 0.2*l], [0.23*l, 0.3*l], [0.2*l, l], [0.36*l, 1.05*l], [0.36*l, 1.2*l]]}]}
  dowel: {parts: [{revolve: [[0.75*r, 0], [r, 0.05*l], [r, 0.95*l], [0.75*r, l]]}]}
  split: {parts: [{ring: 0.1*l, radius: 0.025*l, turn: [90, 0, 0]}, {tube: [[0.025*l, 0, -0.09*l], [0.025*l, 0, -0.7*l], [l*(0.03..0.15), 0, -l]], radius: 0.025*l, mirror: x}]}
  ring pull: {parts: [{cylinder: [1.3*r, 1.3*r, [-l, 0]]}, {ring: 0.25*l, radius: 0.025*l, turn: [90, 0, 0], at: [0, 0, 0.2*l]}]}

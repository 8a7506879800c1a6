name: shopping cart
aliases: [shopping trolley, supermarket trolley, grocery cart]
keywords: [shop, supermarket, retail, groceries, wheels]
description: An open, tapering basket with a push handle, on a low frame with four castors.
sizes: {w: 0.46..0.6, d: 0.7..0.95, z: 0.42..0.55, h: 0.92..1.02}
parts:
  - {tube: [[0.3*w, -0.45*d, 0.15], [w/2, d/2, 0.15], [0.45*w, 0.35*d, z], [w/2, d/2, h], [w/2, d/2 + 0.12, h + 0.07]], radius: 0.014, mirror: x}
  - {tube: [[-w/2, d/2 + 0.12, h + 0.07], [w/2, d/2 + 0.12, h + 0.07]], radius: 0.018}
  - {cylinder: [0.125, 0.125, 0.035], turn: [0, 90, 0], at: [w*(0.3 + 0.2*i), -0.45*d, 0.065], step: [0, 0.95*d, 0], repeat: 2, mirror: x}
  - {extrude: [[-0.3*w, -0.45*d], [0.3*w, -0.45*d], [0.42*w, 0.2*d], [-0.42*w, 0.2*d]], depth: [0.15, 0.16], chance: 0.7}
variants:
  wire:
    weight: 2
    parts:
      - {tube: [[-w/2, d*(0.38 + 0.12*f), 0], [w/2, d*(0.38 + 0.12*f), 0], [0.35*w, -d/2, 0], [-0.35*w, -d/2, 0], [-w/2, d*(0.38 + 0.12*f), 0]], radius: 0.006, at: [0, 0, z], to: [0, 0, h], repeat: 5}
      - {tube: [[-w*(0.35 + 0.14*f), 0, h], [-w*(0.35 + 0.14*f), 0, z], [w*(0.35 + 0.14*f), 0, z], [w*(0.35 + 0.14*f), 0, h]], radius: 0.005, at: [0, -d/2, 0], to: [0, 0.38*d, 0], repeat: 10}
  plastic:
    weight: 2
    parts:
      - {box: [0.8*w, 0.8*d, [z, h]], taper: 1.25, without: [top]}
  two baskets:
    sizes: {d: 0.5..0.65}
    parts:
      - {box: [0.9*w, 0.7*d, [h - 0.22, h]], taper: 1.1, without: [top], at: [0, 0.1*d, 0]}
      - {box: [0.9*w, 0.9*d, [0.2, 0.45]], taper: 1.1, without: [top]}
  shallow:
    sizes: {d: 0.6..0.8, z: 0.66..0.72}
    parts: [{box: [0.85*w, 0.85*d, [z, h]], taper: 1.15, without: [top]}]

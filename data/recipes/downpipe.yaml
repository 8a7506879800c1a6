name: downpipe
aliases: [downspout, drainpipe]
keywords: [gutter, drainage, rainwater, wall, pipe]
description: A tall rainwater pipe with an offset at the top and a shoe at the bottom.
sizes: {h: 1.8..4, r: 0.034..0.055, box: 0, offset: 0.2..0.45}
define:
  neck:
    - {tube: [[0, 0, h - 0.1], [0, 0, h], [0, -offset, h + 0.6*offset], [0, -offset, h + 0.6*offset + 0.15]], radius: r, square: box}
parts:
  - {tube: [[0, -0.18, 0], [0, 0, 0.15], [0, 0, h]], radius: r, square: box}
  - {box: [2.6*r, [-1.2*r, 2*r], 0.04], at: [0, 0, 0.25*h], to: [0, 0, 0.85*h], repeat: 2|3}
variants:
  swan neck:
    weight: 2
    parts:
      - {use: neck}
  square:
    sizes: {box: 1}
    parts:
      - {use: neck}
  with hopper:
    parts:
      - {box: [2.2*r, 2.2*r, [h, h + 0.22]], taper: [2.6, 1.8], without: [top]}
  straight: {weight: 1}

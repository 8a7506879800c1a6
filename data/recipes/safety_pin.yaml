name: safety pin
parent: pin
keywords: [fastener, sewing, nappy pin, clothing, wire]
description: A wire sprung from a coil, whose point rests in a small cap.
sizes: {l: 0.028..0.055, w: l*(0.07..0.1), r: 0.012*l}
parts:
  - {ring: 0.65*w, radius: 1.5*r}
  - {tube: [[0, 0.65*w, 0], [l, w, 0]], radius: r}
  - {tube: [[0, -0.65*w, 0], [l, -w, 0]], radius: r, turn: [0, 0, -open]}
  - {box: [0.2*l, 2.5*w, 4*r], corner: 0.9*w, at: [l, 0, 0]}
variants: {closed: {weight: 2, sizes: {open: 0}}, open: {sizes: {open: 15..35}}}

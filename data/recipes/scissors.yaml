name: scissors
keywords: [cutting, tool, stationery, sewing, craft, barber]
description: Two flat blades crossed at a pivot, each ending in a finger loop.
sizes: {blade: 0.08..0.11, w: 0.011..0.016, shank: 0.035..0.05, loop: 0.013..0.016, oval: 1.2..1.6, open: 0..3, big: 1, r: 0.003..0.0045}
define:
  half:
    - {extrude: [[0.3*w, -0.015], [0.2*w, 0], [0, blade], [-0.6*w, 0.6*blade], [-0.8*w, 0], [-0.3*w, -0.015]], plane: xz, depth: [0, 0.0025]}
    - {tube: [[0, 0, -0.008], [0.007, 0, -shank]], radius: r}
    - {ring: loop, radius: r, scale: [1, stretch, 1], turn: [90, 0, 0], at: [loop + r, 0, 0.004 - shank - loop*stretch]}
parts:
  - {use: half, sizes: {stretch: oval}, turn: [0, -open, 0]}
  - {use: half, sizes: {stretch: oval*big}, turn: [0, -open, 180]}
  - {cylinder: [0.007, 0.007, 0.008], turn: [90, 0, 0]}
variants:
  closed: {weight: 2}
  open: {weight: 3, sizes: {open: 10..30}}
  tailor: {sizes: {blade: 0.11..0.14, w: 0.02, big: 1.6, r: 0.0055, open: 0..15}}
  small: {sizes: {blade: 0.03..0.05, w: 0.008, loop: 0.011, oval: 1.1, r: 0.002, open: 0..18}}
  barber: {sizes: {blade: 0.07..0.09, w: 0.008, shank: 0.055, loop: 0.011, oval: 1.1, r: 0.0025, open: 0..20}}
  kitchen: {sizes: {blade: 0.09, w: 0.018, shank: 0.03, loop: 0.017, oval: 2, r: 0.006, open: 0..12}}

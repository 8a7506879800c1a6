name: shears
keywords: [tool, garden, cutting, hedge shears, loppers, tin snips]
description: Two stout blades crossed at a pivot, worked by straight handles.
sizes: {blade: 0.2..0.26, grip: 0.24..0.32, w: 0.035, r: 0.015, open: 2..18}
parts:
  - {cylinder: [0.6*w, 0.6*w, 0.018]}
  - turn: [0, 0, -open]
    mirror: x
    parts:
      - {extrude: [[0.3*w, 0.02], [0, -blade], [-0.5*w, -0.85*blade], [-w, -0.2*blade], [-0.5*w, 0.02]], depth: 0.005}
      - {tube: [[0, 0, 0], [0.1*grip, 0.25*grip, 0], [0.16*grip, grip, 0]], radius: [0.5*r, 0.7*r, r, r], ends: round}
variants:
  hedge: {weight: 2}
  loppers: {sizes: {blade: 0.08, grip: 0.45..0.65, open: 0..10}}
  snips: {sizes: {blade: 0.07..0.09, grip: 0.17..0.2, w: 0.02, r: 0.008}}
  open: {sizes: {open: 20..32}}

name: putty knife
aliases: [filling knife]
keywords: [tool, scraper, decorating, plaster, spatula, paint]
description: A flat, flaring steel blade with a straight edge, on a short handle.
sizes: {w: 0.04..0.08, l: 0.09..0.12}
parts:
  - {box: [0.028, 0.016, [-0.11, 0]], round: 0.007}
  - {extrude: [[0, 0], [0.01, 0], [0.013, 0.2*l], [0.45*w, shoulder*l], [w/2, l], [0, l]], plane: xz, depth: 0.0015, mirror: x}
variants: {narrow: {sizes: {shoulder: 0.6}}, broad: {sizes: {w: 0.09..0.15, shoulder: 0.8}}, taping: {sizes: {w: 0.18..0.28, shoulder: 0.25}}}

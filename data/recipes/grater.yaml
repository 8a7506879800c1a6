name: grater
aliases: [cheese grater]
keywords: [utensil, kitchen, cheese, shredder, zester]
description: A tapering hollow box or a flat sheet of sharp holes, with a handle.
sizes: {w: 0.1..0.125, d: 0.07..0.09, h: 0.16..0.2}
define:
  handle: [{tube: [[-0.33*w, 0, h], [-0.3*w, 0, h + 0.04], [0.3*w, 0, h + 0.04], [0.33*w, 0, h]], radius: [0.004, 0.01, 0.01, 0.004]}]
variants:
  box: {weight: 3, parts: [{box: [w, d, [0, h]], taper: [0.7, 0.55], without: [top, bottom]}, {use: handle}]}
  flat: {parts: [{box: [0.75*w, 0.004, [0, h]]}, {use: handle}]}
  conical: {parts: [{cylinder: [w, w, [0, h]], taper: 0.66, open: true}, {use: handle}]}
  rasp: {parts: [{box: [[-h, 0], 0.03..0.07, 0.005]}, {tube: [[0, 0, 0], [0.11, 0, 0]], radius: 0.013, ends: round}]}

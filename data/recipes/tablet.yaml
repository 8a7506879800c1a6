name: tablet
aliases: [tablet computer]
keywords: [electronics, touch screen, ipad, e-reader, kindle]
description: A wide, very thin slab with round corners.
sizes: {w: 0.16..0.22, l: w*(1.3..1.6), t: 0.006..0.01}
define:
  slab: [{box: [l, w, t], corner: 0.008..0.016, round: 0.002}]
variants:
  lying: {weight: 2, parts: [{use: slab}]}
  upright: {parts: [{use: slab, turn: [90, 90, 0]}]}
  small: {sizes: {w: 0.11..0.135}, parts: [{use: slab}]}
  propped: {parts: [{use: slab, turn: [65, 0, 0]}, {box: [l, 0.003, [-0.53*w, 0]], turn: [30, 0, 0]}]}

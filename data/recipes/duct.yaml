name: duct
aliases: [air duct]
keywords: [ventilation, hvac, sheet metal, industrial, ceiling, trunking]
description: A wide, thin-walled air passage, square or round, joined by raised seams.
sizes: {w: 0.3..0.7, h: w*(0.55..1), l: w*(2.5..6)}
define:
  seam: [{box: [0.03, w + 0.05, h + 0.05], without: [left, right]}]
  run: [{box: [[0, l], w, h], without: [left, right]}, {use: seam, to: [l, 0, 0], repeat: 2|3|4}]
variants:
  straight: {weight: 2, parts: [{use: run}]}
  round: {parts: [{cylinder: [h, h, [0, l]], open: true, turn: [0, 90, 0]}, {ring: h/2, radius: 0.012, turn: [0, 90, 0], to: [l, 0, 0], repeat: 4..8}]}
  corner: {sizes: {l: w*(0.8..2)}, parts: [{box: [w, w, h], without: [right, back]}, {use: run, at: [w/2, 0, 0], around: 2, arc: 90}]}
  tee: {sizes: {l: w*(0.6..1.5)}, parts: [{box: [w, w, h], without: [left, right, back]}, {use: run, at: [w/2, 0, 0], around: 3, arc: 180}]}
  reducer: {parts: [{box: [w, h, [0, w]], taper: 0.55, without: [top, bottom]}, {box: [0.55*w, 0.55*h, [w, 1.4*w]], without: [top, bottom]}, {box: [w, h, [-0.3*w, 0]], without: [top, bottom]}]}

name: crayon
aliases: [wax crayon]
keywords: [stationery, drawing, children, colouring, pastel]
description: A short round stick with a blunt conical tip.
sizes: {l: 0.08..0.095, r: 0.004..0.0045}
parts: [{revolve: [[r, 0], [r, l - 3*r], [0.8*r, l - 3*r], [0.3*r, l]]}]
variants:
  standard: {weight: 2}
  jumbo: {sizes: {r: 0.006..0.008, l: 0.09..0.11}}
  worn: {sizes: {l: 0.04..0.06}}

name: check mark
aliases: [tick mark]
keywords: [symbol, icon, tick, correct, approval]
description: A short stroke and a long one that meet in a V.
sizes: {s: 0.08..0.4, r: 0.08..0.12, rise: 0.62..0.8}
variants:
  block: {parts: [{extrude: [[-0.5, 0.33], [-0.17, 0], [rise - 0.17, rise], [rise - 0.17 - 1.4*r, rise + 1.4*r], [-0.17, 2.8*r], [1.4*r - 0.5, 0.33 + 1.4*r]], plane: xz, depth: 0.1..0.22, scale: s}]}
  rounded: {parts: [{scale: s, parts: [{tube: [[-0.42, 0, 0.3], [-0.15, 0, 0]], radius: r, ends: round}, {tube: [[-0.15, 0, 0], [0.45, 0, rise]], radius: r, ends: round}]}]}

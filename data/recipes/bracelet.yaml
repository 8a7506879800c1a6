name: bracelet
keywords: [jewellery, jewelry, wrist, bangle, cuff, beads, wristband]
description: A loop for the wrist, made of a solid band, an open cuff or a string of beads.
sizes: {r: 0.03..0.036}
variants:
  bangle: {parts: [{ring: r, radius: 0.002..0.004, scale: [1, 1, 1..2]}]}
  beads: {parts: [{ellipsoid: [0.33*r, 0.33*r, 0.33*r], at: [r, 0, 0], around: 20}]}
  cuff: {parts: [{ring: r, radius: 0.0015, sweep: 300, scale: [1, 0.85, 6..14], turn: [0, 0, 120]}]}
  charms: {parts: [{ring: r, radius: 0.002}, {cylinder: [0.012, 0.01, 0.003], at: [r + 0.007, 0, 0], around: 5..8}]}
  links: {parts: [{box: [0.004, 0.38*r, 0.012], round: 0.0015, at: [r, 0, 0], around: 16}]}

name: crown
keywords: [game prop, royal, king, headwear, tiara, coronet]
description: A band for the head with points round its top, or arches over it.
sizes: {r: 0.085..0.1, band: 0.025..0.05, spike: 0.045..0.085, points: 5|6|8, lean: 4..18}
define:
  points: [{around: points, parts: [{turn: [0, lean, 0], at: [0.94*r, 0, band - 0.003], parts: [{extrude: [[-2.5*r/points, 0], [2.5*r/points, 0], [0, spike]], plane: yz, depth: 0.006}, {ellipsoid: [0.016, 0.016, 0.016], at: [0, 0, spike], when: beads}]}]}]
parts: [{cylinder: [2*r, 2*r, [0, band]], wall: 0.007}, {ring: r, radius: 0.006}]
variants:
  beaded: {weight: 2, parts: [{use: points, sizes: {beads: 1}}]}
  pointed: {sizes: {points: 6|8|10}, parts: [{use: points, sizes: {beads: 0}}]}
  imperial:
    parts:
      - {tube: [[r, 0, band], [1.2*r, 0, band + 0.06], [0.7*r, 0, band + 0.11], [0, 0, band + 0.1]], radius: 0.009, smooth: true, around: 4|6|8}
      - {ellipsoid: [1.9*r, 1.9*r, [0.01, band + 0.09]]}
      - {box: [0.012, 0.012, [band + 0.09, band + 0.17]]}
      - {box: [0.045, 0.012, 0.012], at: [0, 0, band + 0.148]}
  tiara: {sizes: {band: 0.01, r: 0.075}, parts: [{ellipsoid: [0.005, 0.022, [0, 0.02 + 0.045*sin(180*f)]], at: [-r, 0, 0], around: 11, arc: 180}]}

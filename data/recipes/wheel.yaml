name: wheel
keywords: [vehicle, rim, spokes, hub, car wheel, cart]
description: A round tyre or rim joined to a central hub by spokes or a disc.
sizes: {r: 0.25..0.42, w: r*(0.55..0.8), rim: r*(0.6..0.75), spokes: 5|5|6|10}
define:
  tyre:
    - {revolve: [[rim, -0.45*w], [(r + rim)/2, -w/2], [0.97*r, -0.44*w], [r, -0.3*w], [r, 0.3*w], [0.97*r, 0.44*w], [(r + rim)/2, w/2], [rim, 0.45*w]], loop: true}
  alloy:
    - {use: tyre}
    - {cylinder: [0.45*r, 0.45*r, 0.2*w], wall: 0.14*r, at: [0, 0, 0.3*w]}
    - {box: [[0.15*r, 1.03*rim], 0.8*r/spokes, 0.12*w], at: [0, 0, 0.33*w], around: spokes}
  disc:
    - {use: tyre}
    - {revolve: [[0.1*r, 0.25*w], [0.35*r, 0.25*w], [0.55*rim + 0.1*r, 0.05*w], [1.02*rim, 0.15*w]], open: true}
  spoked:
    - {cylinder: [0.25*r, 0.25*r, 0.32*r]}
    - {tube: [[0, 0, 0], [0.94*r, 0, 0]], radius: spoke, around: spokes}
variants:
  alloy: {weight: 3, parts: [{use: alloy, turn: [90, 0, 0]}]}
  steel disc: {weight: 2, sizes: {rim: r*(0.48..0.62)}, parts: [{use: disc, turn: [90, 0, 0]}]}
  wagon:
    sizes: {spokes: 8|12|14, spoke: 0.035*r}
    parts: [{use: spoked, turn: [90, 0, 0]}, {cylinder: [2*r, 2*r, 0.12*r], wall: 0.12*r, turn: [90, 0, 0]}]
  wire:
    sizes: {spokes: 24, spoke: 0.006*r}
    parts: [{use: spoked, turn: [90, 0, 0]}, {ring: 0.95*r, radius: r*(0.05..0.11), turn: [90, 0, 0]}]
  trolley: {sizes: {r: 0.05..0.15, w: r*(0.4..0.6)}, parts: [{parts: [{use: tyre}, {cylinder: [2.05*rim, 2.05*rim, 0.3*w]}, {cylinder: [0.45*r, 0.45*r, w], wall: 0.12*r}], turn: [90, 0, 0]}]}
  off road: {sizes: {r: 0.4..0.7, rim: 0.5*r}, parts: [{parts: [{use: disc}, {box: [0.12*r, 0.15*r, 0.9*w], turn: [20, 0, 0], at: [r, 0, 0], around: 18}], turn: [90, 0, 0]}]}

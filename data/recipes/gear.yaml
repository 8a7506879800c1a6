name: gear
aliases: [cog, cogwheel, gearwheel]
keywords: [machine part, teeth, clockwork, transmission, spur gear, pinion]
description: A disc with teeth round its rim and a bore through its middle.
sizes: {r: 0.015..0.12, teeth: round(12..32), t: r*(0.18..0.5), bore: r*(0.15..0.3), m: 2*r/teeth}
define:
  toothed:
    - {extrude: [[r - m, -1.05*m], [r + 0.9*m, -0.85*m], [r + 2.1*m, -0.35*m], [r + 2.1*m, 0.35*m], [r + 0.9*m, 0.85*m], [r - m, 1.05*m]], depth: t, around: teeth}
  disc:
    - {revolve: [[bore, -t/2], [r, -t/2], [r, t/2], [bore, t/2]], loop: true}
  hub:
    - {cylinder: [3.6*bore, 3.6*bore, [-t/2, t/2 + r*(0.1..0.4)]], wall: 0.8*bore}
variants:
  spur: {weight: 3, parts: [{use: disc}, {use: toothed}, {use: hub, chance: 0.6}]}
  spoked:
    weight: 2
    sizes: {teeth: round(24..40), t: r*(0.12..0.25), bore: 0.14*r}
    parts:
      - {cylinder: [2*r, 2*r, t], wall: 0.2*r}
      - {use: toothed}
      - {use: hub}
      - {box: [[1.3*bore, 0.85*r], 0.17*r, 0.6*t], around: 4|5|6}
  pinion: {sizes: {teeth: round(8..13), t: r*(0.6..1.3), bore: 0.35*r}, parts: [{use: disc}, {use: toothed}]}
  lightened:
    parts: [{use: disc}, {cylinder: [0.33*r, 0.33*r, 2*t], at: [0.6*r, 0, 0], around: 4|5|6, cut: true}, {use: toothed}]
  bevel:
    sizes: {teeth: round(14..24)}
    parts:
      - {revolve: [[bore, -0.35*r], [0.5*r, -0.35*r], [0.5*r, 0], [r, 0], [0.6*r, 0.35*r], [bore, 0.35*r]], loop: true}
      - {box: [0.5*r, 1.6*m, [-0.2*m, 1.8*m]], taper: [1, 0.4], turn: [0, 41, 0], at: [0.8*r, 0, 0.175*r], around: teeth}
  open ring: {sizes: {teeth: round(8..16), bore: r*(0.5..0.7), t: r*(0.2..0.4)}, parts: [{use: disc}, {use: toothed}]}
  compound: {sizes: {teeth: round(20..28), bore: 0.12*r}, parts: [{use: disc}, {use: toothed}, {parts: [{use: disc}, {use: toothed}], sizes: {r: 0.4*r, teeth: 10}, at: [0, 0, t]}]}

name: smartphone
parent: mobile phone
keywords: [electronics, touch screen, iphone, android, handset]
description: A thin, round-cornered slab with a camera bump on its back.
sizes: {w: 0.064..0.079, l: w*(1.95..2.2), t: 0.007..0.01}
define:
  slab:
    - {box: [w, l, t], corner: 0.005..0.012, round: 0.0025}
    - {box: [0.014..0.034, 0.032, 0.005], corner: 0.006, at: [0.22*w, 0.36*l, -t/2], chance: 0.8}
variants:
  lying: {parts: [{use: slab}]}
  upright: {parts: [{use: slab, turn: [90, 0, 0]}]}
  in a case: {sizes: {t: 0.011..0.014}, parts: [{use: slab, turn: [180, 0, 0]}]}
  small: {sizes: {w: 0.057..0.062, l: 0.114..0.128}, parts: [{use: slab}]}

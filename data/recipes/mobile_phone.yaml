name: mobile phone
aliases: [cell phone, cellular phone]
parent: phone
keywords: [electronics, handset, call, flip phone, pocket]
description: A pocket-sized slab with a screen, sometimes with keys or a hinge.
sizes: {w: 0.062..0.08, l: w*(1.9..2.2), t: 0.007..0.011}
define:
  keys: [{box: [0.75*w, 0.006, 0.003], at: [0, -0.4*l, t/2], to: [0, -0.05*l, t/2], repeat: 5}]
variants:
  touch screen: {weight: 4, parts: [{box: [w, l, t], corner: 0.006..0.012, round: 0.003}, {box: [0.025, 0.028, 0.004], corner: 0.006, at: [0.25*w, 0.36*l, -t/2], chance: 0.6}]}
  keypad: {sizes: {w: 0.044..0.052, l: w*(2.2..2.6), t: 0.013..0.022}, parts: [{box: [w, l, t], corner: 0.012, round: 0.005}, {use: keys}]}
  upright: {weight: 2, parts: [{box: [w, l, t], corner: 0.009, round: 0.003, turn: [90, 0, 0]}]}
  flip:
    sizes: {w: 0.045..0.055}
    parts: [{box: [w, [-l, 0], t], corner: 0.01}, {box: [w, [0, l], 0.7*t], corner: 0.01, turn: [15..50, 0, 0], at: [0, -0.003, t/2]}]
  brick:
    sizes: {w: 0.045..0.055, l: 0.14..0.2, t: 0.025..0.04}
    parts: [{box: [w, l, t], round: 0.005}, {use: keys}, {tube: [[0.3*w, 0, 0], [0.3*w, l/2 + (0.03..0.1), 0]], radius: 0.005}]

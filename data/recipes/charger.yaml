name: charger
aliases: [power adapter, power adaptor]
keywords: [electronics, mains, usb, power brick, power supply, phone charger]
description: A small rounded block with mains pins or a lead.
sizes: {w: 0.03..0.055, l: 0.03..0.06, t: 0.022..0.03}
parts: [{box: [w, [0, l], t], round: 0.004}]
variants:
  flat pins: {parts: [{box: [0.0015, [-0.017, 0], 0.0065], at: [0.0064, 0, 0], mirror: x}]}
  round pins: {parts: [{box: [0.034, [-0.018, 0], 0.014], round: 0.004}, {tube: [[0.009, 0, 0], [0.009, -0.037, 0]], radius: 0.002, mirror: x}]}
  brick: {sizes: {w: 0.045..0.07, l: 0.1..0.15}, parts: [{tube: [[0, l, 0], [0, l + 0.12, 0]], radius: 0.002, bend: 60}, {tube: [[0, 0, 0], [0, -0.1, 0]], radius: [0.008, 0.003, 0.003, 0.003], bend: 40}]}

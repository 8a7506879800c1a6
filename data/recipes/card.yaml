name: card
keywords: [stationery, paper, credit card, business card, playing card, postcard, greeting card]
description: A small, stiff, very thin rectangle, flat or folded once.
sizes: {w: 0.054, l: 0.0856}
variants:
  bank: {weight: 2, parts: [{box: [l, w, 0.0008], corner: 0.003}]}
  playing: {sizes: {w: 0.057..0.064, l: 0.089}, parts: [{box: [w, l, 0.0004], corner: 0.004, turn: [0|90, 0, 0]}]}
  greeting: {sizes: {w: 0.1..0.15, l: 1.4*w}, parts: [{box: [0.0005, [-w, 0], [0, l]], turn: [0, 0, 20..55], mirror: x}]}
  postcard: {parts: [{box: [0.14..0.16, 0.09..0.11, 0.0005]}]}
  deck: {parts: [{box: [0.063, 0.089, 0.012..0.018], corner: 0.004}]}
  place card: {parts: [{box: [0.09, 0.0005, [-0.05, 0]], turn: [22, 0, 0], mirror: y}]}

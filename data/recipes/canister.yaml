name: canister
aliases: [cannister]
keywords: [container, kitchen, storage, flour, coffee, tea caddy]
description: A straight-sided storage container with a close-fitting lid.
sizes: {w: 0.09..0.15, h: w*(1.1..1.7), square: 0}
parts:
  - {cylinder: [w, w, [0, h]], square: square}
  - {cylinder: [1.05*w, 1.05*w, [0.9*h, 1.02*h]], square: square}
variants:
  flat lid: {weight: 2}
  knobbed: {weight: 2, parts: [{revolve: [[w/2, 1.02*h], [0.06*w, 1.08*h], [0.13*w, 1.17*h], [0.04*w, 1.22*h]]}]}
  tall: {sizes: {w: 0.07..0.11, h: w*(2.2..3.1)}}
  square: {sizes: {square: 0.8}}

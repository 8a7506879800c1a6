name: spool
aliases: [bobbin]
keywords: [thread, sewing, wire, filament, cotton reel, winding]
description: A drum between two end flanges, bare or wound.
sizes: {r: 0.012..0.022, h: r*(2.3..3.4), core: r*(0.75..0.92), t: 0.08*h, bore: 0.25*r}
define:
  flanged: [{revolve: [[bore, 0], [r, 0], [r, 0.6*t], [core, t], [core, h - t], [r, h - 0.6*t], [r, h], [bore, h]], loop: true}]
variants:
  thread: {weight: 3, parts: [{use: flanged}]}
  empty: {weight: 2, sizes: {r: 0.015..0.06, h: r*(1.6..2.6), core: r*(0.35..0.55)}, parts: [{use: flanged}]}
  filament: {sizes: {r: 0.05..0.1, h: r*(0.6..0.9), core: r*(0.5..0.85)}, parts: [{use: flanged}]}
  cable drum: {sizes: {r: 0.3..0.8, h: r*(1.1..1.5), core: r*(0.4..0.7), bore: 0.08*r}, parts: [{use: flanged}]}
  tall: {sizes: {h: r*(4.5..6)}, parts: [{use: flanged}]}
  cone: {sizes: {r: 0.03}, parts: [{revolve: [[1.1*r, 0], [r, 0.1*h], [0.7*r, 1.15*h], [0.35*r, 1.2*h], [0.33*r, 1.3*h]]}]}

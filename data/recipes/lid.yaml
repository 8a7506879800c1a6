name: lid
keywords: [cover, top, closure, pan lid, jar lid, container]
description: A flat or domed cover with a skirt or a knob.
sizes: {r: 0.08..0.15}
variants:
  pan:
    weight: 3
    parts:
      - {revolve: [[r, 0], [0.94*r, 0.04*r], [0.6*r, 0.16*r], [0, 0.22*r]], wall: 0.003}
      - {revolve: [[0.009, 0.2*r], [0.009, 0.2*r + 0.015], [0.022, 0.2*r + 0.022], [0.018, 0.2*r + 0.03]]}
  jar: {weight: 3, sizes: {r: 0.028..0.055, h: r*(0.22..0.45)}, parts: [{revolve: [[r, 0], [r, h], [0, h]], wall: 0.0012}]}
  oblong: {weight: 2, sizes: {r: 0.08..0.28}, parts: [{box: [2*r, r*(1.2..1.9), [0, r*(0.08..0.25)]], corner: r*(0.02..0.25), without: [bottom]}]}
  loop handled:
    parts: [{revolve: [[r, 0], [r, 0.08*r], [0.7*r, 0.18*r], [0, 0.2*r]], wall: 0.003}, {ring: 0.035, radius: 0.005, sweep: 180, turn: [90, 0, 0], at: [0, 0, 0.18*r]}]
  takeaway: {sizes: {r: 0.04..0.047}, parts: [{revolve: [[r, 0], [r, 0.006], [0.9*r, 0.007], [0.84*r, 0.018], [0.72*r, 0.018], [0.7*r, 0.013], [0, 0.013]], open: true}]}
  snap on: {sizes: {r: 0.05..0.16}, parts: [{revolve: [[r, 0], [r, 0.1*r], [0.92*r, 0.1*r], [0.9*r, 0.03*r], [0, 0.03*r]], open: true}]}
  domed: {sizes: {r: 0.035..0.1}, parts: [{revolve: [[r, 0], [0.8*r, 0.35*r], [0, 0.6*r]], wall: 0.003, smooth: true}, {ellipsoid: [0.35*r, 0.35*r, 0.35*r], at: [0, 0, 0.72*r]}]}

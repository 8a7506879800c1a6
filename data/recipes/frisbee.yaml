name: frisbee
aliases: [flying disc]
keywords: [sport, toy, throwing, disc golf, outdoor]
description: A shallow, domed plastic disc with a turned-down rim.
sizes: {r: 0.115..0.138, h: 0.025..0.034}
variants:
  classic: {weight: 3, parts: [{revolve: [[0.97*r, 0], [r, 0.35*h], [0.93*r, 0.75*h], [0.7*r, 0.95*h], [0, h]], wall: 0.002, smooth: true}]}
  golf disc: {sizes: {r: 0.106, h: 0.015..0.02}, parts: [{revolve: [[0, 0.88*h], [0.83*r, 0.65*h], [0.83*r, 0], [r, 0.4*h], [0.8*r, 0.85*h], [0, h]], loop: true}]}
  flat topped: {parts: [{revolve: [[r, 0], [r, 0.5*h], [0.9*r, 0.8*h], [0, 0.8*h]], wall: 0.002}]}
  ring: {parts: [{revolve: [[0.7*r, 0], [1.05*r, 0], [0.95*r, 0.005], [0.75*r, 0.005]], loop: true}]}

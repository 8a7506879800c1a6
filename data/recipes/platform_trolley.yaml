name: platform trolley
aliases: [platform truck, flatbed trolley]
keywords: [warehouse, cart, dolly, moving, casters, roll cage]
description: A low, flat deck on four casters, usually with a push handle.
sizes: {l: 0.75..1.2, w: l*(0.55..0.68), h: 0.85..1}
parts: [{box: [w, l, [0.15, 0.19]], corner: 0.04}, {cylinder: [0.12, 0.12, 0.04], turn: [0, 90, 0], at: [0.38*w, 0.38*l, 0.06], mirror: xy}, {box: [0.06, 0.06, [0.06, 0.15]], at: [0.38*w, 0.38*l, 0], mirror: xy}]
define:
  handle: [{tube: [[0.45*w, 0.47*l, 0.17], [0.45*w, 0.47*l, h - 0.06], [0.38*w, 0.5*l, h], [0, 0.5*l, h]], radius: 0.014, mirror: x}, {box: [0.9*w, 0.015, 0.025], at: [0, 0.47*l, 0.6*h]}]
variants:
  one handle: {weight: 3, parts: [{use: handle}]}
  two handles: {parts: [{use: handle, mirror: y}]}
  dolly: {sizes: {l: 0.55..0.75}}
  sided: {parts: [{use: handle, mirror: y}, {box: [0.015, 0.94*l, 0.02], at: [0.45*w, 0, 0.32], step: [0, 0, 0.15], repeat: 4, mirror: x}]}

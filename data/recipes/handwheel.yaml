name: handwheel
aliases: [valve wheel]
parent: wheel
keywords: [machine part, valve, handle, control, hatch]
description: A round rim on a few spokes, turned by hand.
sizes: {r: 0.04..0.25, rim: r*(0.07..0.13), dish: r*(0..0.25), spokes: 3|4|5|6}
parts: [{ring: r, radius: rim}, {cylinder: [0.4*r, 0.4*r, 0.28*r], wall: 0.13*r, at: [0, 0, -dish]}, {tube: [[0.15*r, 0, -dish], [0.55*r, sweep*r, -0.45*dish], [r, 0, 0]], radius: 0.7*rim, smooth: true, around: spokes}]
variants:
  straight spokes: {weight: 2, sizes: {sweep: 0}}
  with grip: {sizes: {sweep: 0}, parts: [{tube: [[r, 0, 0], [r, 0, 0.7*r]], radius: [0.6*rim, 1.2*rim, rim], ends: round}]}
  curved spokes: {sizes: {sweep: 0.15}}
  with stem: {sizes: {sweep: 0}, parts: [{cylinder: [0.2*r, 0.2*r, [-r, 0.1*r]]}]}

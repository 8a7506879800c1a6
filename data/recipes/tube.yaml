name: tube
aliases: [tubing]
keywords: [hollow, cylinder, sleeve, pipe, square tube, stock]
description: A straight, thin-walled hollow length, open at both ends.
sizes: {d: 0.015..0.15, l: d*(4..9)}
variants:
  round: {weight: 2, parts: [{cylinder: [d, d, l], wall: d*(0.03..0.1)}]}
  short: {parts: [{cylinder: [d, d, d*(1.5..3.5)], wall: d*(0.03..0.15)}]}
  long: {parts: [{cylinder: [d, d, d*(10..22)], wall: 0.08*d}]}
  square: {parts: [{box: [d, d*(1|1|0.5), l], without: [top, bottom]}]}
  squeezable: {sizes: {d: 0.025..0.045, l: d*(3.5..5)}, parts: [{cylinder: [d, d, [0, l]], taper: [1.5, 0.05]}, {cylinder: [0.55*d, 0.55*d, [-0.6*d, 0]]}]}

name: beer mug
aliases: [tankard, beer stein, stein]
parent: mug
keywords: [drinkware, beer, tavern, pub, ale, glass]
description: A tall, heavy mug with a big handle, sometimes hooped or lidded.
sizes: {r: 0.042..0.055, h: r*(2.7..3.5), top: r}
parts:
  - {revolve: [[1.04*r, 0], [r, 0.1*h], [top, h], [top - 0.005, h], [r - 0.007, 0.1*h]]}
  - {tube: [[0.95*top, 0, 0.82*h], [r + 0.038, 0, 0.8*h], [r + 0.04, 0, 0.35*h], [0.95*r, 0, 0.22*h]], radius: 0.008}
variants:
  glass: {weight: 3}
  hooped: {weight: 2, sizes: {r: 0.052..0.062, h: 2.5*r, top: 0.86*r}, parts: [{ring: r*(0.99 - 0.1*f), radius: 0.004, at: [0, 0, 0.2*h], to: [0, 0, 0.8*h], repeat: 2}]}
  lidded: {sizes: {top: 0.8*r}, parts: [{revolve: [[1.05*top, h], [0.6*top, h + 0.02], [0.004, h + 0.04]]}, {tube: [[top, 0, 0.85*h], [top + 0.02, 0, h + 0.03]], radius: 0.005}]}
  foaming: {parts: [{ellipsoid: [1.4*r, 1.4*r, 0.04], at: [0.4*r, 0, h], around: 5}]}

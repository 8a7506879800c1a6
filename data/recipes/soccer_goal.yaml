name: soccer goal
aliases: [goal, football goal]
keywords: [sport, soccer, football, net, pitch, hockey goal, goalpost]
description: Two posts and a crossbar with a net sloping to the ground behind.
sizes: {w: 7.32, h: 2.44, d: h*(0.6..0.9), top: 0.4, r: 0.025*h}
parts:
  - {tube: [[-w/2, 0, 0], [-w/2, 0, h], [w/2, 0, h], [w/2, 0, 0]], radius: r}
  - {tube: [[w/2, 0, h], [w/2, top*d, h], [w/2, d, 0], [w/2, 0, 0]], radius: r/2, mirror: x}
  - {tube: [[0, 0, h], [0, top*d, h], [0, d, 0]], radius: 0.13*r, at: [-w/2, 0, 0], to: [w/2, 0, 0], repeat: 18}
  - {tube: [[-w/2, 0, h*f], [-w/2, d - f*d*(1 - top), h*f], [w/2, d - f*d*(1 - top), h*f], [w/2, 0, h*f]], radius: 0.13*r, repeat: 9}
variants:
  full size: {}
  five a side: {sizes: {w: 3..3.7, h: 1.8..2}}
  box net: {sizes: {w: 5..7.32, top: 1}}
  small: {sizes: {w: 1.5..1.85, h: 1.2, top: 0.05}}

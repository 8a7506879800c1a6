name: magnet
keywords: [magnetic, horseshoe magnet, bar magnet, physics, attraction]
description: A thick steel horseshoe, or a plain bar, disc or ring.
sizes: {r: 0.02..0.05, w: r*(0.45..0.7), l: r*(1..2), t: 0.6..1}
variants:
  u shaped: {weight: 3, parts: [{tube: [[r, 0, -l], [r, 0, 0], [0.87*r, 0, 0.5*r], [0.5*r, 0, 0.87*r], [0, 0, r], [-0.5*r, 0, 0.87*r], [-0.87*r, 0, 0.5*r], [-r, 0, 0], [-r, 0, -l]], radius: w/2, square: 1, flatten: [1, t, 1]}]}
  horseshoe: {weight: 2, parts: [{tube: [[0.55*r, 0, -1.3*l], [r, 0, 0], [0.7*r, 0, 0.75*r], [0, 0, r], [-0.7*r, 0, 0.75*r], [-r, 0, 0], [-0.55*r, 0, -1.3*l]], radius: w/2, square: 1, flatten: [1, t, 1], smooth: true}]}
  bar: {parts: [{box: [3*r, w, 0.6*w]}]}
  disc: {sizes: {r: 0.008..0.018}, parts: [{cylinder: [2*r, 2*r, 0.8*w]}]}
  ring: {parts: [{cylinder: [2*r, 2*r, 0.7*w], wall: 0.55*r}]}

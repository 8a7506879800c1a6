name: trampoline
keywords: [sport, garden, jumping, gymnastics, rebounder]
description: A taut round mat in a padded frame on short legs, sometimes ringed by a net.
sizes: {r: 1.2..2.1, h: 0.6..0.9}
define:
  bed: [{cylinder: [2*r, 2*r, 0.01], at: [0, 0, h]}, {ring: r, radius: 0.06*r, scale: [1, 1, 0.35], at: [0, 0, h]}, {tube: [[0.92*r, -0.35*r, h], [0.92*r, -0.35*r, 0], [0.92*r, 0.35*r, 0], [0.92*r, 0.35*r, h]], radius: 0.022, around: 4}]
variants:
  open: {parts: [{use: bed}]}
  netted: {parts: [{use: bed}, {cylinder: [1.9*r, 1.9*r, [h, h + 1.7]], open: true}, {tube: [[r, 0, 0.2], [r, 0, h + 1.75]], radius: 0.03, around: 6}]}
  mini: {sizes: {r: 0.45..0.6, h: 0.22}, parts: [{cylinder: [2*r, 2*r, 0.01], at: [0, 0, h]}, {ring: r, radius: 0.035, at: [0, 0, h]}, {tube: [[r, 0, 0], [r, 0, h]], radius: 0.016, around: 6}]}

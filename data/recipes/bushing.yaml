name: bushing
aliases: [sleeve bearing]
keywords: [machine part, spacer, sleeve, grommet, collar, standoff]
description: A short, thick-walled sleeve, plain or with a flange.
sizes: {r: 0.006..0.03, h: r*(1.5..3), bore: r*(0.55..0.8)}
parts: [{cylinder: [2*r, 2*r, [0, h]], wall: r - bore}]
define:
  lip: [{cylinder: [2.9*r, 2.9*r, 0.28*r], wall: 1.45*r - bore}]
variants:
  flanged: {weight: 2, parts: [{use: lip}]}
  plain: {weight: 2}
  two flanges: {sizes: {h: r*(0.8..1.6)}, parts: [{use: lip, to: [0, 0, h], repeat: 2}]}
  collar: {sizes: {h: r*(0.7..1), bore: 0.5*r}}

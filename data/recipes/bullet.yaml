name: bullet
aliases: [ammunition round]
keywords: [weapon, ammunition, ammo, cartridge, shell, casing]
description: A round case with a rim at its base and a rounded or pointed nose.
sizes: {r: 0.0048..0.006, l: 0.028..0.034}
variants:
  pistol: {weight: 2, parts: [{revolve: [[r, 0], [r, 0.04*l], [0.82*r, 0.06*l], [r, 0.12*l], [r, 0.64*l], [0.92*r, 0.65*l], [0.82*r, 0.8*l], [0.5*r, 0.94*l], [0, l]]}]}
  rifle: {weight: 2, sizes: {l: r*(10.5..13)}, parts: [{revolve: [[r, 0], [r, 0.02*l], [0.82*r, 0.035*l], [r, 0.06*l], [0.94*r, 0.58*l], [0.68*r, 0.63*l], [0.68*r, 0.73*l], [0.6*r, 0.74*l], [0.46*r, 0.88*l], [0.05*r, l]]}]}
  shotgun shell: {parts: [{revolve: [[0.0112, 0], [0.0112, 0.002], [0.0103, 0.002], [0.01, 0.06], [0.008, 0.06], [0, 0.057]]}]}
  projectile: {sizes: {l: r*(3..5.5)}, parts: [{revolve: [[0.85*r, 0], [r, 0.1*l], [r, 0.45*l], [0.8*r, 0.7*l], [0.4*r, 0.92*l], [0, l]]}]}
  heavy: {sizes: {r: 0.0102, l: 0.138}, parts: [{revolve: [[r, 0], [0.85*r, 0.03*l], [r, 0.05*l], [0.9*r, 0.55*l], [0.68*r, 0.6*l], [0.63*r, 0.78*l], [0.05*r, l]]}]}

name: crank
aliases: [crank handle]
keywords: [handle, winding, machine part, winder, mechanism]
description: An arm that joins an axle to an offset grip.
sizes: {l: 0.08..0.2, r: 0.05*l}
variants:
  flat arm: {weight: 2, parts: [{cylinder: [0.28*l, 0.28*l, 0.2*l], wall: 0.08*l}, {box: [[0.1*l, 1.07*l], 0.15*l, 0.07*l], corner: 0.05*l}, {tube: [[l, 0, 0], [l, 0, l*(0.5..0.75)]], radius: [r, 1.5*r, 2*r, 1.5*r]}]}
  bent rod: {parts: [{tube: [[0, 0, -l*(0.6..1.5)], [0, 0, 0], [l, 0, 0], [l, 0, 0.7*l]], radius: r}, {cylinder: [3.5*r, 3.5*r, [0.15*l, 0.75*l]], at: [l, 0, 0]}]}
  curved: {parts: [{cylinder: [0.25*l, 0.25*l, 0.2*l]}, {tube: [[0, 0, 0], [0.3*l, 0.13*l, 0], [0.7*l, -0.13*l, 0], [l, 0, 0]], radius: 1.2*r, smooth: true}, {revolve: [[r, 0], [r, 0.12*l], [2.8*r, 0.35*l], [r, 0.5*l]], smooth: true, at: [l, 0, 0]}]}

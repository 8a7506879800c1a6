name: lever
keywords: [control, handle, switch, mechanism, gear lever, throttle]
description: An arm with a grip that swings on a pivot in its base.
sizes: {l: 0.15..0.6, lean: 10..40, r: l*(0.025..0.04)}
define:
  arm:
    - turn: [lean, 0, 0]
      parts:
        - {tube: [[0, 0, 0], [0, 0, l]], radius: r}
        - one_of:
            - {ellipsoid: [5.5*r, 5.5*r, 5.5*r], at: [0, 0, l]}
            - {tube: [[0, 0, 0.72*l], [0, 0, l]], radius: 1.8*r, ends: round}
            - {tube: [[-0.16*l, 0, l], [0.16*l, 0, l]], radius: 1.6*r}
variants:
  quadrant: {weight: 2, parts: [{use: arm}, {cylinder: [0.5*l, 0.5*l, 0.2*l], turn: [0, 90, 0]}, {box: [l, l, [-0.4*l, 0]], cut: true}, {box: [0.35*l, 0.65*l, 0.06*l]}]}
  slotted box: {parts: [{box: [0.35*l, 0.6*l, [-0.05*l, 0.17*l]], taper: 0.85}, {box: [3*r, 0.42*l, [0, l/2]], cut: true}, {use: arm}]}
  wall switch: {parts: [{box: [0.55*l, [0, 0.15*l], l]}, {parts: [{tube: [[0.16*l, 0, 0], [0.16*l, 0, 0.5*l], [0, 0, 0.5*l]], radius: r, square: 1, mirror: x}, {tube: [[0, 0, 0.5*l], [0, 0, 0.85*l]], radius: 1.6*r, ends: round}], turn: [lean + 15, 0, 0]}]}
  bare arm: {sizes: {l: 0.08..0.25}, parts: [{cylinder: [0.22*l, 0.22*l, 0.12*l], wall: 0.06*l}, {tube: [[0.09*l, 0, 0], [0.4*l, 0, 0.06*l], [l, 0, 0.1*l]], radius: [0.04*l, 0.03*l, 0.05*l], flatten: [1, 1.4, 0.7], smooth: true}]}
  gaitered: {sizes: {lean: 0..15}, parts: [{use: arm}, {revolve: [[0.28*l, 0], [0.25*l, 0.08*l], [r, 0.35*l]]}]}

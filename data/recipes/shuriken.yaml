name: shuriken
aliases: [throwing star, ninja star]
keywords: [weapon, ninja, blade, star, japanese]
description: A thin plate with sharp points round a central hole.
sizes: {r: 0.04..0.06, points: 4, root: 0.27, hook: 0}
parts:
  - {extrude: [[0, 0], [root*r, -root*r], [r, hook*r], [root*r, root*r]], depth: 0.003, around: points}
  - {cylinder: [0.6*r, 0.6*r, 0.003]}
  - {cylinder: [0.25*r, 0.25*r, 0.02], cut: true}
variants:
  four points: {weight: 2}
  hooked: {sizes: {hook: 0.45, points: 3|4|5}}
  six points: {sizes: {points: 6, root: 0.22}}
  eight points: {sizes: {points: 8, root: 0.2}}

name: pistol
aliases: [handgun]
parent: gun
keywords: [weapon, firearm, sidearm, semi-automatic, flintlock]
description: A short barrel and slide over a raked grip with a trigger guard.
sizes: {l: 0.18..0.22, t: 0.026..0.032, grip: 0.095..0.11, rake: 12..20}
define:
  guard: [{ring: 0.018, radius: 0.003, scale: [1.3, 1, 2], turn: [90, 0, 0], at: [0.075, 0, -0.028]}]
  automatic:
    - {box: [[0, l], t, [-0.014, 0.022]], round: 0.004}
    - {box: [0.05, t + 0.003, [-grip, 0]], round: 0.009, turn: [0, rake, 0], at: [0.04, 0, 0]}
    - {box: [0.006, 0.008, 0.01], at: [0.01, 0, 0.023], step: [l - 0.02, 0, 0], repeat: 2}
    - {use: guard}
variants:
  service: {weight: 3, parts: [{use: automatic}]}
  compact: {sizes: {l: 0.14..0.16, grip: 0.08}, parts: [{use: automatic}]}
  slim barrel: {sizes: {l: 0.12}, parts: [{use: automatic}, {tube: [[0, 0, 0.01], [0.23, 0, 0.01]], radius: 0.008}]}
  silenced: {parts: [{use: automatic}, {tube: [[l, 0, 0.008], [l + 0.15, 0, 0.008]], radius: 0.017}]}
  flintlock: {parts: [{tube: [[-0.05, 0, -0.085], [-0.01, 0, -0.025], [0.06, 0, -0.002], [0.22, 0, 0]], radius: [0.023, 0.015, 0.018, 0.012], smooth: true, ends: round}, {tube: [[0.06, 0, 0.012], [0.32, 0, 0.012]], radius: 0.01}, {box: [0.012, 0.008, 0.035], at: [0.05, 0, 0.03]}, {use: guard}]}

name: computer tower
aliases: [desktop computer, computer case, pc tower]
parent: computer
keywords: [electronics, office, desktop, workstation, server, system unit]
description: An upright metal case, deeper than it is wide, with drive bays in front.
sizes: {w: 0.18..0.23, d: 0.4..0.5, h: 0.38..0.5}
define:
  case: [{box: [w, d, [0.012, h]], round: 0.003..0.015}, {cylinder: [0.03, 0.03, [0, 0.014]], at: [0.36*w, 0.4*d, 0], mirror: xy}]
variants:
  tower: {weight: 3, parts: [{use: case}, {box: [0.15, 0.012, 0.038], at: [0, -d/2, h - 0.05], step: [0, 0, -0.048], repeat: 1..3}]}
  slim: {sizes: {w: 0.09..0.11, d: 0.29..0.36, h: 0.29..0.34}, parts: [{use: case}]}
  gaming:
    parts: [{use: case}, {box: [[-w, 0.2*w], 0.85*d, [0.11, h - 0.03]], cut: true}, {box: [0.7*w, 0.27, 0.04], at: [0, 0.05, 0.2]}, {box: [0.6*w, 0.1, 0.12], at: [0, 0.06, h - 0.12]}]
  with monitor:
    parts: [{use: case, at: [0.45, 0.1, 0]}, {box: [0.55, 0.03, [0.12, 0.46]], at: [0, 0.1, 0]}, {revolve: [[0.1, 0], [0.025, 0.02], [0.025, 0.25]], at: [0, 0.13, 0]}, {box: [0.44, 0.14, [0, 0.02]], at: [0, -0.15, 0]}]
  lying: {sizes: {w: 0.32..0.43, d: 0.33..0.4, h: 0.1..0.15}, parts: [{use: case}]}

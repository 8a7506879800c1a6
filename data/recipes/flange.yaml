name: flange
aliases: [pipe flange]
keywords: [pipe fitting, plumbing, machine part, joint, bolt circle]
description: A thick disc with a circle of bolt holes, usually round a bore with a raised neck.
sizes: {r: 0.045..0.2, bore: r*(0.28..0.52), t: r*(0.13..0.24), neck: r*(0.12..0.25), holes: 4|6|8|8, hole: r*(0.13..0.18)}
define:
  bolt holes:
    - {cylinder: [hole, hole, 4*t], at: [0.8*r, 0, 0], around: holes}
  plate:
    - {revolve: [[bore, 0], [r, 0], [r, t], [bore, t]], loop: true}
    - {use: bolt holes, cut: true}
variants:
  slip on: {weight: 3, parts: [{use: plate}, {cylinder: [2*bore + 0.28*r, 2*bore + 0.28*r, [t, t + neck]], wall: 0.14*r}]}
  weld neck:
    weight: 2
    sizes: {neck: r*(0.4..0.65)}
    parts: [{use: plate}, {revolve: [[bore, t], [bore + 0.19*r, t], [bore + 0.06*r, t + 0.75*neck], [bore + 0.06*r, t + neck], [bore, t + neck]], loop: true}]
  plate: {sizes: {bore: r*(0.45..0.62), holes: 8|12}, parts: [{use: plate}]}
  blind: {parts: [{revolve: [[r, 0], [r, t], [0.62*r, t], [0.62*r, 1.2*t]]}, {use: bolt holes, cut: true}]}
  square:
    parts:
      - {box: [1.55*r, 1.55*r, [0, t]], corner: 0.2*r, turn: [0, 0, 45]}
      - {cylinder: [2.5*bore, 2.5*bore, [0, t + neck]]}
      - {cylinder: [2*bore, 2*bore, 2*r], cut: true}
      - {use: bolt holes, sizes: {holes: 4}, cut: true}

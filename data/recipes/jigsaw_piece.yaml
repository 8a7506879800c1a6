name: jigsaw piece
aliases: [puzzle piece, jigsaw puzzle piece]
keywords: [toy, puzzle, game, icon, tile]
description: A flat square with round tabs and sockets on its sides.
sizes: {s: 0.018..0.04, t: s*(0.07..0.2)}
define:
  tab: [{cylinder: [0.34*s, 0.32*s, t], at: [0.66*s, 0, 0]}, {box: [0.2*s, 0.18*s, t], at: [0.52*s, 0, 0]}]
  socket: [{cylinder: [0.34*s, 0.34*s, 2*t], at: [0.37*s, 0, 0]}]
parts: [{box: [s, s, t]}]
variants:
  opposite tabs: {parts: [{use: socket, turn: [0, 0, 90], mirror: y, cut: true}, {use: tab, mirror: x}]}
  adjacent tabs: {parts: [{use: socket, around: 2, arc: 90, cut: true}, {use: tab, turn: [0, 0, 180], around: 2, arc: 90}]}
  three tabs: {parts: [{use: socket, turn: [0, 0, -90], cut: true}, {use: tab, around: 3, arc: 180}]}
  edge: {parts: [{use: socket, mirror: x, cut: true}, {use: tab, turn: [0, 0, 90]}]}

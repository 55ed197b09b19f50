format: 1
id: plotting-triggers-from-exile
title: Longhorn Sharpshooter triggers as it becomes plotted
rules:
  2026-04: ["702.170a"]
players:
  - {name: Alex, hand: [Longhorn Sharpshooter], battlefield: [4 Mountain]}
  - {name: Bianca}
steps:
  - {special: Longhorn Sharpshooter, by: Alex, using: plot, choices: [{by: Alex, pick: [Bianca]}]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}}

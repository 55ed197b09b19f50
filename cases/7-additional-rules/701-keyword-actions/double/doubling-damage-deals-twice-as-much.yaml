format: 1
id: doubling-damage-deals-twice-as-much
title: "\"Double all damage\" from Wizard sources doubles a Wizard's damage and not a spell's"
rules:
  2026-04: ["701.10g", "614.1a"]
players:
  - name: Alex
    battlefield: [{card: Collective Inferno, chosen: {type: Wizard}}, Prodigal Pyromancer, Mountain]
    hand: [Lightning Bolt]
  - name: Bianca
steps:
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}}
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 15}}}

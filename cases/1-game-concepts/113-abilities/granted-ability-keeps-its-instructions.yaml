format: 1
id: granted-ability-keeps-its-instructions
title: An ability granted with "only as a sorcery" can't be activated in upkeep
rules:
  2026-04: ["113.10a"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Mindwhip Sliver, Metallic Sliver, 2 Swamp]
  - name: Bianca
    hand: [Grizzly Bears]
steps:
  - {activate: Metallic Sliver, by: Alex, targets: [Bianca], refused: true}
  - advance: main-1
  - {activate: Metallic Sliver, by: Alex, targets: [Bianca], shows: []}
  - resolve: all
  - expect: {players: {Bianca: {hand: 0}}}

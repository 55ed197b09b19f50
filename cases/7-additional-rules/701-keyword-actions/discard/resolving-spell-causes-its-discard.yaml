format: 1
id: resolving-spell-causes-its-discard
title: A card that is discarded as an opponent's spell resolves was discarded because of that spell
rules:
  2026-04: ["603.2", "701.9a"]
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Mind Rot]
  - name: Bianca
    hand: [Guerrilla Tactics]
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, pick: [Alex]}]}
  - expect: {players: {Alex: {life: 16}}}

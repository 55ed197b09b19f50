format: 1
id: player-effect-comes-after-the-layers
title: A player loses shroud when the creature that grants it loses its abilities
rules:
  2026-04: ["613.10"]
players:
  - name: Alex
    hand: [Witness Protection, Shock]
    battlefield: [Island, Mountain]
  - name: Bianca
    battlefield: [True Believer]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], refused: true}
  - {cast: Witness Protection, by: Alex, targets: [True Believer]}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}}

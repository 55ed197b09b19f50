format: 1
id: split-second-stops-responses
title: No spell or ordinary ability can be played while a spell with split second is on the stack
rules:
  2026-04: ["702.61a"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Sudden Shock]
  - name: Bianca
    battlefield: [Prodigal Pyromancer, Mountain]
    hand: [Shock]
steps:
  - {cast: Sudden Shock, by: Alex, targets: [Bianca]}
  - {cast: Shock, by: Bianca, targets: [Alex], refused: true}
  - {activate: Prodigal Pyromancer, by: Bianca, targets: [Alex], refused: true}
  - resolve: all
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: all
  - {activate: Prodigal Pyromancer, by: Bianca, targets: [Alex]}
  - resolve: all
  - expect:
      players: {Alex: {life: 17}, Bianca: {life: 18}}

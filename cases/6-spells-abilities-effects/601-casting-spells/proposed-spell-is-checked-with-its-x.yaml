format: 1
id: proposed-spell-is-checked-with-its-x
title: "Against Void Winnower, Rolling Thunder may be cast only with an X that makes its mana value odd"
rules:
  2026-04: ["601.2e", "601.3a", "601.5"]
examples: ["601.3a-1"]
players:
  - name: Alex
    hand: [Rolling Thunder]
    battlefield: [4 Mountain]
  - name: Bianca
    battlefield: [Void Winnower]
steps:
  - {cast: Rolling Thunder, by: Alex, targets: [Bianca], x: 2, divide: [2], refused: true}
  - {cast: Rolling Thunder, by: Alex, targets: [Bianca], x: 1, divide: [1]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}

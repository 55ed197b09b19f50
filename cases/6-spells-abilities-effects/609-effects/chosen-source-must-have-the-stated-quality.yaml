format: 1
id: chosen-source-must-have-the-stated-quality
title: A green creature can't be chosen as "a red source of your choice"
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Mountain, Grizzly Bears, Hill Giant]
    hand: [Shock]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {activate: "Circle of Protection: Red", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Grizzly Bears], refused: true}, {by: Bianca, pick: [Shock]}]}
  - expect: {players: {Bianca: {life: 20}}, cards: {Shock: {zone: graveyard}}}

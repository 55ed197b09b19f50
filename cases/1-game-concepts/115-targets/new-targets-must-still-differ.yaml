format: 1
id: new-targets-must-still-differ
title: Two targets that must be different can't both be changed to the same player
rules:
  2026-04: ["115.7d", "115.7e"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Arc Trail]
  - name: Bianca
    battlefield: [Grizzly Bears, Llanowar Elves, 2 Island]
    hand: [Redirect]
steps:
  - {cast: Arc Trail, by: Alex, targets: [Grizzly Bears, Llanowar Elves]}
  - {cast: Redirect, by: Bianca, targets: [Arc Trail]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true}
      - {by: Bianca, pick: [Alex]}
      - {by: Bianca, pick: [Alex], refused: true}
      - {by: Bianca, pick: [Bianca]}
  - expect: {players: {Alex: {life: 18}, Bianca: {life: 19}}}

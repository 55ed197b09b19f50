format: 1
id: must-attack-in-every-combat-of-the-turn
title: A creature that attacks this turn if able has to attack in an added combat too
rules:
  2026-04: ["508.1d"]
players:
  - name: Alex
    hand: [Hustle]
    battlefield: [Hill Giant, Grizzly Bears, Aggravated Assault, 6 Mountain]
  - name: Bianca
steps:
  - {cast: Hustle, by: Alex, face: Hustle, targets: [Hill Giant]}
  - resolve: all
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: main-2
  - {activate: Aggravated Assault, by: Alex}
  - resolve: all
  - {attack: {Grizzly Bears: Bianca}, by: Alex, refused: true}
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 12}}

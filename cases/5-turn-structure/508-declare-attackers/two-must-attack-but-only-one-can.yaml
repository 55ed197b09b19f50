format: 1
id: two-must-attack-but-only-one-can
title: When two creatures must attack and only one may, either one attacks, but not neither
rules:
  2026-04: ["508.1d"]
players:
  - name: Alex
    battlefield: [{card: Juggernaut, as: one}, {card: Juggernaut, as: other}]
  - name: Bianca
    battlefield: [Dueling Grounds]
steps:
  - {attack: {}, by: Alex, refused: true}
  - {attack: {one: Bianca, other: Bianca}, by: Alex, refused: true}
  - {attack: {other: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 15}}}

format: 1
id: waterbend-pays-only-its-own-part
title: Tapped artifacts pay the waterbend cost and none of the mana cost
rules:
  2026-04: ["701.67b"]
examples: ["701.67b-1"]
players:
  - name: Alex
    battlefield: [{card: Ornithopter, as: a1}, {card: Ornithopter, as: a2}, {card: Ornithopter, as: a3}, {card: Ornithopter, as: a4}, {card: Ornithopter, as: a5}, {card: Ornithopter, as: a6}, {card: Ornithopter, as: a7}, 3 Island]
    hand: [{card: Spirit Water Revival, as: spell}]
  - name: Bianca
branches:
  - name: six
    steps:
      - cast: spell
        by: Alex
        pay: [3 Alex's Island, {waterbend: a1}, {waterbend: a2}, {waterbend: a3}, {waterbend: a4}, {waterbend: a5}, {waterbend: a6}]
        choices:
          - {by: Alex, accept: true}
      - resolve: all
      - expect:
          players: {Alex: {hand: 7}}
  - name: seven
    steps:
      - cast: spell
        by: Alex
        pay: [2 Alex's Island, {waterbend: a1}, {waterbend: a2}, {waterbend: a3}, {waterbend: a4}, {waterbend: a5}, {waterbend: a6}, {waterbend: a7}]
        refused: true
        choices:
          - {by: Alex, accept: true, if_asked: true}

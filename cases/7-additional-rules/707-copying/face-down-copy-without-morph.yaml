format: 1
id: face-down-copy-without-morph
title: "A face-down creature that copies Wandering Ones cannot turn itself up, and is Wandering Ones if a spell does it"
rules:
  2026-04: ["707.3", "708.10"]
examples: ["707.3-4"]
players:
  - name: Alex
    hand: [Grinning Demon, Cytoshape]
    battlefield: [7 Swamp, Forest, 2 Island, Wandering Ones]
  - name: Bianca
    hand: [Break Open]
    battlefield: [2 Mountain]
steps:
  - {cast: Grinning Demon, by: Alex, using: morph, pay: [3 Swamp]}
  - resolve: all
branches:
  - name: copying
    steps:
      - {cast: Cytoshape, by: Alex, targets: [Grinning Demon], pay: [2 Island, Forest]}
      - {resolve: all, choices: [{by: Alex, pick: [Wandering Ones]}]}
      - {special: Grinning Demon, by: Alex, refused: true}
      - {cast: Break Open, by: Bianca, targets: [Grinning Demon]}
      - resolve: all
      - expect: {cards: {Grinning Demon: {name: Wandering Ones, power: 1, toughness: 1}}}
  - name: not copying
    steps:
      - {special: Grinning Demon, by: Alex}
      - expect: {cards: {Grinning Demon: {power: 6, toughness: 6}}}

format: 1
id: copy-of-a-face-down-demon
title: A Clone of a face-down creature is a face-up colourless 2/2 that cannot be turned up
rules:
  2026-04: ["707.2", "708.2"]
examples: ["707.2-2"]
players:
  - name: Alex
    hand: [Grinning Demon, Clone]
    battlefield: [7 Swamp, 4 Island]
  - name: Bianca
steps:
  - {cast: Grinning Demon, by: Alex, using: morph, pay: [3 Swamp]}
  - resolve: all
  - {cast: Clone, by: Alex, pay: [4 Island]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grinning Demon], if_asked: true}]}
  - expect: {cards: {Clone: {face_down: false, power: 2, toughness: 2, colors: [], subtypes: []}}}
  - {special: Clone, by: Alex, no_control: A face-up permanent has no such action to take., refused: true}

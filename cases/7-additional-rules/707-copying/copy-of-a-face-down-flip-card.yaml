format: 1
id: copy-of-a-face-down-flip-card
title: A copy of a face-down flip card is a plain 2/2
rules:
  2026-04: ["707.2", "708.2"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [Clone]
  - name: Bianca
    battlefield: [{card: Akki Lavarunner, face_down: true}]
steps:
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Akki Lavarunner], if_asked: true}]}
  - expect: {cards: {Clone: {power: 2, toughness: 2, colors: [], subtypes: [], face_down: false}}}

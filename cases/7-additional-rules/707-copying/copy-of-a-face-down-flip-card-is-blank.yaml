format: 1
id: copy-of-a-face-down-flip-card-is-blank
title: A Clone of a face-down flip card is a 2/2 with no colour
rules:
  2026-04: ["707.2"]
players:
  - name: Alex
    hand: [Clone]
    battlefield: [4 Island]
  - name: Bianca
    battlefield: [{card: Akki Lavarunner, face_down: true}]
steps:
  - {cast: Clone, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Akki Lavarunner], if_asked: true}
  - expect:
      cards: {Clone: {power: 2, toughness: 2, colors: []}}

format: 1
id: needle-names-a-flipped-half
title: Pithing Needle can name a flip card's other half, which stops its ability once it has flipped
rules:
  2026-04: ["201.4c"]
players:
  - name: Alex
    hand: [8 Plains, Pithing Needle]
    battlefield: [Jushi Apprentice, 9 Island]
  - name: Bianca
steps:
  - {cast: Pithing Needle, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Tomoya the Revealer}
  - {activate: Jushi Apprentice, by: Alex}
  - resolve: all
  - expect: {cards: {Jushi Apprentice: {flipped: true}}}
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: upkeep}
  - {activate: Jushi Apprentice, by: Alex, targets: [Alex], refused: true}

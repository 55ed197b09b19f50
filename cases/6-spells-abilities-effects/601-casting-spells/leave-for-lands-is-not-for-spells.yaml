format: 1
id: leave-for-lands-is-not-for-spells
title: Leave to play lands from the library gives no leave to cast a spell from it
rules:
  2026-04: ["601.3"]
players:
  - name: Alex
    library: [{card: Memnite, as: top}, Forest]
    hand: [{card: Memnite, as: held}]
    battlefield: [Courser of Kruphix]
  - {name: Bianca}
steps:
  - {cast: top, by: Alex, refused: true}
  - {cast: held, by: Alex}
  - expect: {cards: {held: {zone: stack}}}

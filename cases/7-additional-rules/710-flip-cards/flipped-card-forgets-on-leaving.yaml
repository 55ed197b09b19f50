format: 1
id: flipped-card-forgets-on-leaving
title: A flipped creature that leaves and returns is unflipped
rules:
  2026-04: ["710.4"]
players:
  - name: Alex
    battlefield: [{card: Akki Lavarunner, as: akki}, Plains]
    hand: [Cloudshift]
  - name: Bianca
steps:
  - {attack: {akki: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {cards: {akki: {flipped: true}}}
  - {cast: Cloudshift, by: Alex, targets: [akki]}
  - resolve: all
  - expect:
      cards: {akki: {flipped: false, power: 1, toughness: 1}}

format: 1
id: cloak-has-ward
title: A cloaked card is a face-down 2/2 with ward {2}
rules:
  2026-04: ["701.58a"]
players:
  - {name: Alex, hand: [Cryptic Coat], battlefield: [5 Island], library: [Hill Giant, Forest]}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain]}
steps:
  - {cast: Cryptic Coat, by: Alex}
  - resolve: all
  - {activate: Cryptic Coat, by: Alex}
  - resolve: all
  - {cast: Shock, by: Bianca, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Bianca, accept: false, if_asked: true}]}
  - expect:
      cards: {Hill Giant: {zone: battlefield, face_down: true, power: 2, toughness: 2, damage: 0}, Shock: {zone: graveyard}}

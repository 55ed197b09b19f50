format: 1
id: only-cards-in-your-own-hand
title: A player can't cast a card from another's hand, or a permanent
rules:
  2026-04: ["601.3"]
players:
  - {name: Alex, hand: [{card: Memnite, as: mine}], battlefield: [{card: Memnite, as: there}]}
  - {name: Bianca, hand: [{card: Memnite, as: theirs}]}
steps:
  - {cast: theirs, by: Alex, refused: true}
  - {cast: there, by: Alex, refused: true}
  - {cast: mine, by: Alex}
  - expect: {cards: {mine: {zone: stack}}}

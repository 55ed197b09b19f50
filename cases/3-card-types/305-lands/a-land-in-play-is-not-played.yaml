format: 1
id: a-land-in-play-is-not-played
title: A player plays a land from their own hand, and not from another's or from the battlefield
rules:
  2026-04: ["305.1"]
players:
  - name: Alex
    hand: [{card: Forest, as: mine}]
    battlefield: [{card: Forest, as: there}]
    graveyard: [{card: Forest, as: dead}]
  - {name: Bianca, hand: [{card: Forest, as: theirs}]}
steps:
  - {play: theirs, by: Alex, refused: true}
  - {play: there, by: Alex, refused: true}
  - {play: dead, by: Alex, refused: true}
  - {play: mine, by: Alex}
  - expect: {cards: {mine: {zone: battlefield}}}

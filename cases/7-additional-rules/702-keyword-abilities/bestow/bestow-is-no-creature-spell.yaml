format: 1
id: bestow-is-no-creature-spell
title: A ban on creature spells doesn't stop a bestowed one
rules:
  2026-04: ["702.103d"]
examples: ["702.103d-1"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Mountain]
    hand: [{card: Nyxborn Rollicker, as: satyr}]
  - name: Bianca
    battlefield: [Aether Storm]
steps:
  - {cast: satyr, by: Alex, refused: true}
  - {cast: satyr, by: Alex, targets: [Grizzly Bears], using: bestow}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 3, toughness: 3}}

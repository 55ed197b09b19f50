format: 1
id: morph-turns-up-without-the-stack
title: Paying the morph cost turns the creature up at once, even in response to a spell
rules:
  2026-04: ["702.37e"]
players:
  - name: Alex
    battlefield: [8 Island]
    hand: [Glacial Stalker]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - {cast: Glacial Stalker, by: Alex, using: morph}
  - resolve: all
  - {cast: Shock, by: Bianca, targets: [Glacial Stalker]}
  - {special: Glacial Stalker, by: Alex}
  - expect:
      cards: {Glacial Stalker: {face_down: false, power: 4, toughness: 5}}
      game: {stack: 1}
      count: [{is: 8, name: Island, tapped: true}]
  - resolve: all
  - expect:
      cards: {Glacial Stalker: {zone: battlefield}}

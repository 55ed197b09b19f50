format: 1
id: cannot-be-regenerated-this-turn
title: A creature that can't be regenerated dies through its shield
rules:
  2026-04: ["701.19c"]
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, Hurr Jackal]}
  - {name: Bianca, battlefield: [Drudge Skeletons, Swamp]}
steps:
  - {activate: Drudge Skeletons, by: Bianca}
  - resolve: all
  - {activate: Hurr Jackal, by: Alex, targets: [Drudge Skeletons]}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: {cards: {Drudge Skeletons: {zone: graveyard}}}

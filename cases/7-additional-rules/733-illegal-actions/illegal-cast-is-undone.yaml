format: 1
id: illegal-cast-is-undone
title: A spell that can't be paid for triggers nothing, and its caster keeps priority
rules:
  2026-04: ["733.1", "733.2"]
players:
  - name: Alex
    battlefield: [{card: Monastery Swiftspear, as: monk}, Mountain]
    hand: [Shock, Lightning Strike]
  - name: Bianca
steps:
  - cast: Lightning Strike
    by: Alex
    targets: [Bianca]
    no_control: It costs two and Alex has one land. Shock is the control.
    refused: true
  - expect:
      cards: {Lightning Strike: {zone: hand}}
      game: {priority: Alex, stack: 0}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {monk: {power: 2, toughness: 3}}
      players: {Bianca: {life: 18}}

format: 1
id: level-up-adds-a-counter-as-a-sorcery
title: Level up puts a level counter on the creature, but only when a sorcery could be cast
rules:
  2026-04: ["702.87a"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Caravan Escort, 2 Plains]
  - name: Bianca
steps:
  - {activate: Caravan Escort, by: Alex, refused: true}
  - advance: main-1
  - {activate: Caravan Escort, by: Alex}
  - resolve: all
  - expect: {cards: {Caravan Escort: {counters: {level: 1}}}}

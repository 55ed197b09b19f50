format: 1
id: class-level-is-not-copied
title: A copy of a level 2 Class starts at level 1
rules:
  2026-04: ["716.2b"]
players:
  - name: Alex
    battlefield: [{card: Stormchaser's Talent, as: class}, 12 Island]
    graveyard: [2 Shock]
    hand: [{card: Clever Impersonator, as: copy}]
  - name: Bianca
steps:
  - {activate: class, by: Alex, ability: Level 2}
  - resolve: all
  - {cast: copy, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [class], if_asked: true}
  - {activate: copy, by: Alex, ability: Level 2}
  - resolve: all
  - expect:
      players: {Alex: {hand: 2}}

format: 1
id: level-counters-are-not-class-levels
title: Level counters on a Class don't raise its level
rules:
  2026-04: ["716.4"]
players:
  - name: Alex
    battlefield: [{card: Stormchaser's Talent, counters: {level: 2}, as: class}, 6 Island]
    graveyard: [Shock]
  - name: Bianca
steps:
  - {activate: class, by: Alex, ability: Level 3, refused: true}
  - {activate: class, by: Alex, ability: Level 2}
  - resolve: all
  - expect:
      players: {Alex: {hand: [Shock]}}
      cards: {class: {counters: {level: 2}}}

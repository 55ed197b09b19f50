format: 1
id: loyalty-ability-once-a-turn-as-a-sorcery
title: A planeswalker's abilities are used once a turn in all, in its controller's main phase
rules:
  2026-04: ["113.5", "209.2"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Jace Beleren]
  - name: Bianca
steps:
  - {activate: Jace Beleren, by: Alex, ability: "+2", refused: true}
  - advance: main-1
  - {activate: Jace Beleren, by: Alex, targets: [Alex], ability: "-1"}
  - resolve: all
  - {activate: Jace Beleren, by: Alex, ability: "+2", refused: true}
  - expect: {cards: {Jace Beleren: {loyalty: 2}}}

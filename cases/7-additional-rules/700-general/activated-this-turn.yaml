format: 1
id: activated-this-turn
title: A planeswalker was activated this turn only once one of its abilities has been
rules:
  2026-04: ["700.10"]
players:
  - name: Alex
    battlefield: [Jace Beleren]
  - name: Bianca
    battlefield: [3 Plains]
    hand: [Cut Short]
branches:
  - name: not activated
    steps:
      - {cast: Cut Short, by: Bianca, targets: [Jace Beleren], refused: true}
  - name: activated
    steps:
      - {activate: Jace Beleren, by: Alex, ability: "+2"}
      - resolve: all
      - {cast: Cut Short, by: Bianca, targets: [Jace Beleren]}
      - resolve: all
      - expect:
          cards: {Jace Beleren: {zone: graveyard}}

format: 1
id: lethal-damage-destroys
title: "Marked damage destroys a creature once it adds up to its toughness, unless it regenerates"
rules:
  2026-04: ["704.5g"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [{card: Hill Giant, damage: 1}, Craw Wurm, Horned Troll, Forest]
branches:
  - name: lethal in total
    steps:
      - {cast: Shock, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: graveyard}}}
  - name: not lethal
    steps:
      - {cast: Shock, by: Alex, targets: [Craw Wurm]}
      - resolve: all
      - expect: {cards: {Craw Wurm: {zone: battlefield, damage: 2}}}
  - name: regenerated
    steps:
      - {activate: Horned Troll, by: Bianca}
      - resolve: all
      - {cast: Shock, by: Alex, targets: [Horned Troll]}
      - resolve: all
      - expect: {cards: {Horned Troll: {zone: battlefield, tapped: true}}}

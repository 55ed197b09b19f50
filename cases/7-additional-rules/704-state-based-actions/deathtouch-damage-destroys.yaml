format: 1
id: deathtouch-damage-destroys
title: "One damage from a source with deathtouch destroys a creature, unless it regenerates"
rules:
  2026-04: ["704.5h"]
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer, {card: Basilisk Collar, attached_to: Prodigal Sorcerer}]
  - name: Bianca
    hand: [Death Ward]
    battlefield: [Craw Wurm, Plains]
branches:
  - name: destroyed
    steps:
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Craw Wurm]}
      - resolve: all
      - expect: {cards: {Craw Wurm: {zone: graveyard}}}
  - name: regenerated
    steps:
      - {cast: Death Ward, by: Bianca, targets: [Craw Wurm]}
      - resolve: all
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Craw Wurm]}
      - resolve: all
      - expect: {cards: {Craw Wurm: {zone: battlefield, tapped: true}}}

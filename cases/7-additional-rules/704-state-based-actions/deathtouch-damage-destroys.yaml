format: 1
id: deathtouch-damage-destroys
title: "One damage from a source with deathtouch destroys a creature, unless it regenerates"
rules:
  2026-04: ["704.5h"]
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer, {card: Basilisk Collar, attached_to: Prodigal Sorcerer}]
  - name: Bianca
    battlefield: [Horned Troll, Forest]
branches:
  - name: destroyed
    steps:
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Horned Troll]}
      - resolve: all
      - expect: {cards: {Horned Troll: {zone: graveyard}}}
  - name: regenerated
    steps:
      - {activate: Horned Troll, by: Bianca}
      - resolve: all
      - {activate: Prodigal Sorcerer, by: Alex, targets: [Horned Troll]}
      - resolve: all
      - expect: {cards: {Horned Troll: {zone: battlefield, tapped: true}}}

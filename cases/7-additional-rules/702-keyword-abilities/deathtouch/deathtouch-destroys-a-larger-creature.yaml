format: 1
id: deathtouch-destroys-a-larger-creature
title: One damage from a source with deathtouch destroys a 6/4
rules:
  2026-04: ["702.2b"]
players:
  - name: Alex
    battlefield: [Prodigal Pyromancer, {card: Basilisk Collar, attached_to: Prodigal Pyromancer}]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - expect:
      cards: {Craw Wurm: {zone: graveyard}}

format: 1
id: deathtouch-last-known
title: A source that has left the battlefield still has the deathtouch that it had there
rules:
  2026-04: ["702.2e"]
players:
  - name: Alex
    battlefield: [Prodigal Pyromancer, {card: Basilisk Collar, attached_to: Prodigal Pyromancer}]
  - name: Bianca
    battlefield: [Craw Wurm, Island]
    hand: [Unsummon]
steps:
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Craw Wurm]}
  - {cast: Unsummon, by: Bianca, targets: [Prodigal Pyromancer]}
  - resolve: all
  - expect:
      cards: {Prodigal Pyromancer: {zone: hand}, Craw Wurm: {zone: graveyard}}

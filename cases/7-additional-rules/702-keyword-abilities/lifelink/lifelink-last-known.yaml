format: 1
id: lifelink-last-known
title: A source that has left the battlefield still has the lifelink that it had there
rules:
  2026-04: ["702.15c"]
players:
  - name: Alex
    battlefield: [Prodigal Pyromancer, {card: Basilisk Collar, attached_to: Prodigal Pyromancer}]
  - name: Bianca
    battlefield: [Island]
    hand: [Unsummon]
steps:
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
  - {cast: Unsummon, by: Bianca, targets: [Prodigal Pyromancer]}
  - resolve: all
  - expect:
      players: {Alex: {life: 21}, Bianca: {life: 19}}

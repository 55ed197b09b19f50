format: 1
id: infect-last-known
title: A source that has left the battlefield still has the infect that it had there
rules:
  2026-04: ["702.90d"]
players:
  - name: Alex
    battlefield: [Prodigal Pyromancer, {card: Grafted Exoskeleton, attached_to: Prodigal Pyromancer}]
  - name: Bianca
    battlefield: [Island]
    hand: [Unsummon]
steps:
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
  - {cast: Unsummon, by: Bianca, targets: [Prodigal Pyromancer]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 20, poison: 1}}

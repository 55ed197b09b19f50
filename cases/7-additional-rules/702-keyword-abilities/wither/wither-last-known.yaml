format: 1
id: wither-last-known
title: A source that has left the battlefield still has the wither that it had there
rules:
  2026-04: ["702.80b"]
players:
  - name: Alex
    battlefield: [Prodigal Pyromancer, {card: Blight Sickle, attached_to: Prodigal Pyromancer}]
  - name: Bianca
    battlefield: [Hill Giant, Island]
    hand: [Unsummon]
steps:
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Hill Giant]}
  - {cast: Unsummon, by: Bianca, targets: [Prodigal Pyromancer]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {counters: {"-1/-1": 1}, damage: 0}}

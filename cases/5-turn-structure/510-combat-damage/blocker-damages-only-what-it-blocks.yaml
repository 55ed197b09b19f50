format: 1
id: blocker-damages-only-what-it-blocks
title: A blocker damages the attacker that it blocks, and nothing if that attacker has gone
rules:
  2026-04: ["510.1d"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Hill Giant, Craw Wurm, Island]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca, Craw Wurm: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
branches:
  - name: attacker-stays
    steps:
      - advance: end-combat
      - expect:
          cards: {Hill Giant: {damage: 2}, Craw Wurm: {damage: 0}}
          players: {Alex: {life: 20}}
  - name: attacker-gone
    steps:
      - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - advance: end-combat
      - expect:
          cards: {Craw Wurm: {damage: 0}}
          players: {Alex: {life: 20}}

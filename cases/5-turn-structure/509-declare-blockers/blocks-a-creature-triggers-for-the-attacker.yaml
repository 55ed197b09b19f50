format: 1
id: blocks-a-creature-triggers-for-the-attacker
title: Wall of Frost triggers for the creature that it blocks and not for another attacker
rules:
  2026-04: ["509.3b"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
    battlefield: [Wall of Frost]
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {block: {Wall of Frost: Hill Giant}, by: Bianca}
  - expect:
      game: {stack: 1}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: false}}}
  - expect: {cards: {Hill Giant: {tapped: true}}}
    shows: []

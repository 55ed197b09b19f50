format: 1
id: blocker-of-a-planeswalkers-attacker
title: A creature attacking a planeswalker can be blocked by that planeswalker's controller
rules:
  2026-04: ["509.1a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [Jace Beleren, Hill Giant]
steps:
  - {attack: {Grizzly Bears: Jace Beleren}, by: Alex}
  - {block: {Hill Giant: Grizzly Bears}, by: Bianca}
  - advance: end-combat
  - expect:
      cards: {Jace Beleren: {loyalty: 3}, Grizzly Bears: {zone: graveyard}}

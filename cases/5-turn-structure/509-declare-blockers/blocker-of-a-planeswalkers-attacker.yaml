format: 1
id: blocker-of-a-planeswalkers-attacker
title: A creature attacking a planeswalker can be blocked by that planeswalker's controller
rules:
  2026-04: ["509.1a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}, Hill Giant]
steps:
  - {attack: {Grizzly Bears: ajani}, by: Alex}
  - {block: {Hill Giant: Grizzly Bears}, by: Bianca}
  - advance: end-combat
  - expect:
      cards: {ajani: {loyalty: 4}, Grizzly Bears: {zone: graveyard}}

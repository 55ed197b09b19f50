format: 1
id: attacker-sacrificed-for-the-toll-never-attacks
title: A creature that is sacrificed for mana to pay the cost of attacking does not become an attacker
rules:
  2026-04: ["508.1k"]
players:
  - name: Alex
    battlefield: [Blood Vassal, Grizzly Bears, 2 Swamp]
  - name: Bianca
    battlefield: [Propaganda]
steps:
  - {attack: {Blood Vassal: Bianca, Grizzly Bears: Bianca}, by: Alex, pay: [Blood Vassal, 2 Swamp]}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 18}}, cards: {Blood Vassal: {zone: graveyard}}}

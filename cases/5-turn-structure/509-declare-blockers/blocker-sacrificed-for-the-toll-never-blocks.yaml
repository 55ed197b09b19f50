format: 1
id: blocker-sacrificed-for-the-toll-never-blocks
title: A creature that is sacrificed for mana to pay the cost of blocking leaves the attacker unblocked
rules:
  2026-04: ["509.1", "509.1g"]
players:
  - name: Alex
    battlefield: [Archangel of Tithes, Grizzly Bears]
  - name: Bianca
    battlefield: [Skirk Prospector]
steps:
  - {attack: {Archangel of Tithes: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {block: {Skirk Prospector: Grizzly Bears}, by: Bianca, pay: [Skirk Prospector], choices: [{by: Bianca, pick: [Skirk Prospector], if_asked: true}]}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 15}}}

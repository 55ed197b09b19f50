format: 1
id: thorn-elemental-all-or-nothing
title: A blocked Thorn Elemental puts all its damage on the player or all on the blocker
rules:
  2026-04: ["510.1c", "609.4"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Thorn%20Elemental
notes: From the ruling of 2018-04-27 on Thorn Elemental.
players:
  - name: Alex
    battlefield: [Thorn Elemental]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Thorn Elemental: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Thorn Elemental}, by: Bianca}
branches:
  - name: player
    steps:
      - {advance: end-combat, choices: [{by: Alex, accept: true}]}
      - {expect: {players: {Bianca: {life: 13}}, cards: {Grizzly Bears: {zone: battlefield, damage: 0}}}}
  - name: blocker
    steps:
      - {advance: end-combat, choices: [{by: Alex, accept: false}]}
      - {expect: {players: {Bianca: {life: 20}}, cards: {Grizzly Bears: {zone: graveyard}}}}

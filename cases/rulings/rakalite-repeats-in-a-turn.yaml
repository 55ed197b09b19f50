format: 1
id: rakalite-repeats-in-a-turn
title: Rakalite can be used again and again until the end step takes it back
rules:
  2026-04: ["603.7a", "615.7"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Rakalite
notes: From the ruling of 2004-10-04 on Rakalite.
players:
  - name: Alex
    battlefield: [Rakalite, 4 Plains]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain]
steps:
  - {activate: Rakalite, by: Alex, targets: [Alex]}
  - {resolve: all}
  - {activate: Rakalite, by: Alex, targets: [Alex]}
  - {resolve: all}
  - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 19}}, cards: {Rakalite: {zone: battlefield}}}}
  - {advance: end}
  - {resolve: all}
  - {expect: {cards: {Rakalite: {zone: hand}}}}

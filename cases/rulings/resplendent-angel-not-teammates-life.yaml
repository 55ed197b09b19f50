format: 1
id: resplendent-angel-not-teammates-life
title: Life gained by a teammate makes no Angel for Resplendent Angel
rules:
  2026-04: ["810.9", "603.4"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Resplendent%20Angel
notes: From the ruling of 2018-07-13 on Resplendent Angel.
game: {variant: two-headed-giant, teams: [[Alex, Carissa], [Bianca, Dmitri]]}
players:
  - name: Alex
    battlefield: [Resplendent Angel]
  - name: Carissa
    hand: [Angel's Mercy]
    battlefield: [4 Plains]
  - name: Bianca
  - name: Dmitri
setup:
  - {cast: Angel's Mercy, by: Carissa}
steps:
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 37}}, count: [{token: Angel, is: 0}]}}

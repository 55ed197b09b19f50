format: 1
id: ajanis-pridemate-not-teammates-life
title: Ajani's Pridemate does not grow when a teammate gains life
rules:
  2026-04: ["810.9"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Ajani%27s%20Pridemate
notes: From the ruling of 2018-07-13 on Ajani's Pridemate.
game: {variant: two-headed-giant, teams: [[Alex, Carissa], [Bianca, Dmitri]]}
players:
  - name: Alex
    battlefield: [Ajani's Pridemate]
  - name: Carissa
    hand: [Angel's Mercy]
    battlefield: [4 Plains]
  - name: Bianca
  - name: Dmitri
setup:
  - {cast: Angel's Mercy, by: Carissa}
steps:
  - {resolve: all}
  - {expect: {players: {Alex: {life: 37}}, cards: {Ajani's Pridemate: {power: 2, toughness: 2}}}}

format: 1
id: disrupt-draws-either-way
title: Disrupt draws a card whether or not the mana is paid
rules:
  2026-04: ["608.2c", "118.12a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Disrupt
notes: From the ruling of 2008-04-01 on Disrupt.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [2 Mountain]
  - name: Bianca
    hand: [Disrupt]
    battlefield: [Island]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Disrupt, by: Bianca, targets: [Shock]}
branches:
  - name: paid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - {expect: {players: {Bianca: {life: 18, hand: 1}}}}
  - name: unpaid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {expect: {players: {Bianca: {life: 20, hand: 1}}}}

format: 1
id: auriok-champion-life-is-optional
title: The controller of Auriok Champion may turn down the life
rules:
  2026-04: ["603.5"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Auriok%20Champion
notes: From the ruling of 2004-12-01 on Auriok Champion.
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [Auriok Champion, 2 Forest]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex}
branches:
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {expect: {players: {Alex: {life: 20}}}}
  - name: taken
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - {expect: {players: {Alex: {life: 21}}}}

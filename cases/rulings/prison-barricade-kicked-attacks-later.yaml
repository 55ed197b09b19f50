format: 1
id: prison-barricade-kicked-attacks-later
title: A kicked Prison Barricade can still attack on a later turn
rules:
  2026-04: ["702.33d", "614.1c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Prison%20Barricade
notes: From the ruling of 2005-08-01 on Prison Barricade.
players:
  - name: Alex
    hand: [Prison Barricade]
    battlefield: [4 Plains, Grizzly Bears]
  - name: Bianca
branches:
  - name: kicked
    steps:
      - {cast: Prison Barricade, by: Alex, choices: [{by: Alex, accept: true}]}
      - {resolve: all}
      - {advance: {turn: Alex, step: upkeep}}
      - {attack: {Prison Barricade: Bianca}, by: Alex, shows: ["614.1c"]}
      - {advance: end-combat}
      - {expect: {players: {Bianca: {life: 18}}}}
  - name: unkicked
    steps:
      - {cast: Prison Barricade, by: Alex, choices: [{by: Alex, accept: false}]}
      - {resolve: all}
      - {advance: {turn: Alex, step: upkeep}}
      - {attack: {Prison Barricade: Bianca}, by: Alex, refused: true}

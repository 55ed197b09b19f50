format: 1
id: decree-of-justice-two-mana-per-angel
title: Each Angel from Decree of Justice costs two more mana
rules:
  2026-04: ["107.3a", "107.3i"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Decree%20of%20Justice
notes: From the ruling of 2004-10-04 on Decree of Justice.
players:
  - name: Alex
    hand: [Decree of Justice]
    battlefield: [8 Plains]
  - name: Bianca
steps:
  - {cast: Decree of Justice, by: Alex, x: 3, refused: true}
  - {cast: Decree of Justice, by: Alex, x: 2}
  - {resolve: all}
  - {expect: {count: [{token: Angel, is: 2}, {subtypes: [Plains], tapped: true, is: 8}]}}

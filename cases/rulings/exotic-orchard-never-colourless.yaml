format: 1
id: exotic-orchard-never-colourless
title: Exotic Orchard can't make colourless mana from an opponent's Wastes
rules:
  2026-04: ["106.1a", "106.7"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Exotic%20Orchard
notes: From the ruling of 2009-02-01 on Exotic Orchard.
players:
  - name: Alex
    battlefield: [Exotic Orchard]
  - name: Bianca
    battlefield: [Wastes, Forest]
steps:
  - {tap_for_mana: Exotic Orchard, by: Alex, mana: C, refused: true, shows: ["106.1a"]}
  - {tap_for_mana: Exotic Orchard, by: Alex, mana: G}
  - {expect: {players: {Alex: {mana: G}}}}

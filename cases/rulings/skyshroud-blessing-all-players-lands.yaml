format: 1
id: skyshroud-blessing-all-players-lands
title: Skyshroud Blessing gives shroud to the lands of both players
rules:
  2026-04: ["613.1f"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Skyshroud%20Blessing
notes: From the ruling of 2004-10-04 on Skyshroud Blessing.
players:
  - name: Alex
    hand: [Skyshroud Blessing]
    battlefield: [2 Forest, Mountain]
  - name: Bianca
    battlefield: [Island]
steps:
  - {cast: Skyshroud Blessing, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Mountain: {keywords: [shroud]}, Island: {keywords: [shroud]}}}}

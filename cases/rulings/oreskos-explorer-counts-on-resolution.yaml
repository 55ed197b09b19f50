format: 1
id: oreskos-explorer-counts-on-resolution
title: Oreskos Explorer finds a Plains when a response has left its controller behind on lands
rules:
  2026-04: ["608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Oreskos%20Explorer
notes: From the ruling of 2015-11-04 on Oreskos Explorer.
players:
  - name: Alex
    hand: [Oreskos Explorer]
    battlefield: [Plains, Mountain]
    library: [{card: Plains, as: p}, Forest]
  - name: Bianca
    hand: [Boomerang]
    battlefield: [2 Island]
steps:
  - {cast: Oreskos Explorer, by: Alex}
  - {resolve: top}
  - {cast: Boomerang, by: Bianca, targets: [Mountain]}
  - {resolve: all, choices: [{by: Alex, pick: [p]}]}
  - {expect: {cards: {p: {zone: hand}}}}

format: 1
id: darksteel-colossus-sacrifice-shuffles
title: Darksteel Colossus survives being destroyed, and is shuffled away when sacrificed
rules:
  2026-04: ["702.12b", "614.1a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Darksteel%20Colossus
notes: From the ruling of 2013-07-01 on Darksteel Colossus.
players:
  - name: Alex
    hand: [Murder, Diabolic Edict]
    battlefield: [5 Swamp]
  - name: Bianca
    battlefield: [Darksteel Colossus]
steps:
  - {cast: Murder, by: Alex, targets: [Darksteel Colossus]}
  - {resolve: all}
  - {expect: {cards: {Darksteel Colossus: {zone: battlefield}}}}
  - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {cards: {Darksteel Colossus: {zone: library}}, players: {Bianca: {graveyard: 0, shuffled: true}}}}

format: 1
id: outpost-siege-khans-follows-timing
title: A creature exiled by Outpost Siege is face up, and is cast only at the usual time and cost
rules:
  2026-04: ["117.1a", "406.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Outpost%20Siege
notes: From the ruling of 2014-11-24 on Outpost Siege.
players:
  - name: Alex
    hand: [Outpost Siege]
    battlefield: [4 Mountain, 2 Forest]
    library: [Grizzly Bears, 3 Island]
  - name: Bianca
steps:
  - {cast: Outpost Siege, by: Alex, pay: [4 Mountain]}
  - {resolve: all, choices: [{by: Alex, name: Khans}]}
  - {advance: {turn: Alex, step: upkeep}}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: exile, visible_to: [Alex, Bianca]}}}}
  - {cast: Grizzly Bears, by: Alex, refused: true}
  - {advance: main-1}
  - {cast: Grizzly Bears, by: Alex, pay: [], refused: true}
  - {cast: Grizzly Bears, by: Alex, pay: [2 Forest]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}}}}

format: 1
id: domineer-needs-both-types
title: Domineer goes only on an artifact creature, and falls off when that stops being one
rules:
  2026-04: ["303.4a", "704.5m"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Domineer
notes: From the ruling of 2004-12-01 on Domineer.
players:
  - name: Alex
    hand: [Domineer]
    battlefield: [3 Island]
  - name: Bianca
    battlefield: [Grizzly Bears, Mishra's Factory, Forest]
steps:
  - {cast: Domineer, by: Alex, targets: [Grizzly Bears], refused: true, shows: ["303.4a"]}
  - {activate: Mishra's Factory, by: Bianca, ability: becomes, pay: [Forest]}
  - {resolve: all}
  - {cast: Domineer, by: Alex, targets: [Mishra's Factory]}
  - {resolve: all}
  - {expect: {cards: {Mishra's Factory: {controller: Alex}}}}
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {cards: {Domineer: {zone: graveyard}, Mishra's Factory: {controller: Bianca}}}, shows: ["704.5m"]}

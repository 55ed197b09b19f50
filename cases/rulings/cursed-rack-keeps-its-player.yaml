format: 1
id: cursed-rack-keeps-its-player
title: Cursed Rack goes on limiting the chosen player after that player takes control of it
rules:
  2026-04: ["607.2d", "402.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Cursed%20Rack
notes: From the ruling of 2004-10-04 on Cursed Rack.
players:
  - name: Alex
    hand: [Cursed Rack]
    battlefield: [4 Plains]
  - name: Bianca
    hand: [Steal Artifact, 4 Forest]
    battlefield: [4 Island]
    library: [5 Forest]
steps:
  - {cast: Cursed Rack, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - {advance: {turn: Bianca, step: main-1}}
  - {cast: Steal Artifact, by: Bianca, targets: [Cursed Rack]}
  - {resolve: all}
  - {advance: {turn: Alex, step: upkeep}, choices: [{by: Bianca, pick: [1 Forest], if_asked: true}]}
  - {expect: {cards: {Cursed Rack: {controller: Bianca}}, players: {Bianca: {hand: 4}}}}

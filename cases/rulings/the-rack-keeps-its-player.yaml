format: 1
id: the-rack-keeps-its-player
title: The Rack goes on hurting the chosen player after that player takes control of it
rules:
  2026-04: ["607.2d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=The%20Rack
notes: From the ruling of 2004-10-04 on The Rack.
players:
  - name: Alex
    hand: [The Rack]
    battlefield: [Plains]
  - name: Bianca
    hand: [Steal Artifact]
    battlefield: [4 Island]
steps:
  - {cast: The Rack, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - {advance: {turn: Bianca, step: main-1}}
  - {expect: {players: {Bianca: {life: 18}}}}
  - {cast: Steal Artifact, by: Bianca, targets: [The Rack]}
  - {resolve: all}
  - {advance: {turn: Alex, step: main-1}}
  - {expect: {players: {Alex: {life: 20}}, cards: {The Rack: {controller: Bianca}}}}
  - {advance: {turn: Bianca, step: main-1}}
  - {expect: {players: {Bianca: {life: 16}}}}

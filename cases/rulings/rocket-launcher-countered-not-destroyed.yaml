format: 1
id: rocket-launcher-countered-not-destroyed
title: Rocket Launcher survives the end step if its ability was countered
rules:
  2026-04: ["603.7a", "701.6a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Rocket%20Launcher
notes: From the ruling of 2004-10-04 on Rocket Launcher.
players:
  - name: Alex
    battlefield: [Rocket Launcher, 2 Mountain]
  - name: Bianca
    hand: [Stifle]
    battlefield: [Island]
steps:
  - {activate: Rocket Launcher, by: Alex, targets: [Bianca]}
branches:
  - name: countered
    steps:
      - {cast: Stifle, by: Bianca, targets: [{ability: Rocket Launcher}]}
      - {resolve: all}
      - {advance: {turn: Bianca, step: upkeep}}
      - {expect: {cards: {Rocket Launcher: {zone: battlefield}}, players: {Bianca: {life: 20}}}}
  - name: resolved
    steps:
      - {resolve: all}
      - {advance: {turn: Bianca, step: upkeep}}
      - {expect: {cards: {Rocket Launcher: {zone: graveyard}}, players: {Bianca: {life: 19}}}}

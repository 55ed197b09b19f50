format: 1
id: maelstrom-pulse-target-survives-others-die
title: Maelstrom Pulse destroys the namesakes even when its target regenerates
rules:
  2026-04: ["608.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Maelstrom%20Pulse
notes: From the ruling of 2013-07-01 on Maelstrom Pulse.
players:
  - name: Alex
    hand: [Maelstrom Pulse]
    battlefield: [2 Swamp, Forest]
  - name: Bianca
    battlefield: [{card: Drudge Skeletons, as: one}, {card: Drudge Skeletons, as: two}, Swamp]
steps:
  - {cast: Maelstrom Pulse, by: Alex, targets: [one]}
  - {activate: one, by: Bianca}
  - {resolve: all}
  - {expect: {cards: {one: {zone: battlefield, tapped: true}, two: {zone: graveyard}}}}

format: 1
id: promise-of-power-size-is-fixed
title: The Demon from Promise of Power keeps its size when the hand shrinks
rules:
  2026-04: ["608.2h", "111.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Promise%20of%20Power
notes: From the ruling of 2004-10-04 on Promise of Power.
players:
  - name: Alex
    hand: [Promise of Power, Forest, Grizzly Bears, Hill Giant]
    battlefield: [5 Swamp]
  - name: Bianca
steps:
  - {cast: Promise of Power, by: Alex, modes: [2], choices: [{by: Alex, accept: false, if_asked: true}]}
  - {resolve: all}
  - {play: Forest, by: Alex}
  - {expect: {count: [{token: Demon, power: 3, toughness: 3, is: 1}]}}

format: 1
id: dream-thief-does-not-count-itself
title: Dream Thief looks for a blue spell other than itself as its ability resolves
rules:
  2026-04: [608.2c]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Dream%20Thief
notes: From a ruling on Dream Thief.
players:
  - name: Alex
    battlefield: [7 Island]
    hand: [{card: Dream Thief, as: first}, {card: Dream Thief, as: second}]
  - name: Bianca
steps:
  - {cast: first, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 1}}}}
  - {cast: second, by: Alex}
  - {resolve: all}
  - {expect: {cards: {second: {zone: battlefield}}, players: {Alex: {hand: 1}}}}

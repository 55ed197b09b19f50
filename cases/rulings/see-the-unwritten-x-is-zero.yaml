format: 1
id: see-the-unwritten-x-is-zero
title: A creature with X in its cost that See the Unwritten puts onto the battlefield gets no counters
rules:
  2026-04: ["107.3g"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=See%20the%20Unwritten
notes: From the ruling of 2014-09-20 on See the Unwritten.
players:
  - name: Alex
    hand: [See the Unwritten]
    battlefield: [6 Forest, Glorious Anthem]
    library: [Endless One, 8 Island]
  - name: Bianca
steps:
  - {cast: See the Unwritten, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Endless One]}]}
  - {expect: {cards: {Endless One: {zone: battlefield, power: 1, toughness: 1}}}}

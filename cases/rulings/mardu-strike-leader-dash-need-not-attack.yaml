format: 1
id: mardu-strike-leader-dash-need-not-attack
title: A dashed Mardu Strike Leader may stay home
rules:
  2026-04: ["702.109a", "508.1a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mardu%20Strike%20Leader
notes: From the ruling of 2014-11-24 on Mardu Strike Leader.
players:
  - name: Alex
    hand: [Mardu Strike Leader]
    battlefield: [4 Swamp]
  - name: Bianca
steps:
  - {cast: Mardu Strike Leader, by: Alex, using: dash}
  - {resolve: all}
  - {attack: {}, by: Alex}
  - {advance: main-2}
  - {expect: {players: {Bianca: {life: 20}}, cards: {Mardu Strike Leader: {zone: battlefield, tapped: false, keywords: [haste]}}}}

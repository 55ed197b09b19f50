format: 1
id: abundant-maw-emerge-from-a-token
title: Abundant Maw can emerge from a token, with no discount
rules:
  2026-04: ["702.119a", "202.3a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Abundant%20Maw
notes: From the ruling of 2016-07-13 on Abundant Maw.
players:
  - name: Alex
    hand: [Abundant Maw]
    battlefield: [7 Swamp, {token: Soldier, as: recruit, power: 1, toughness: 1}]
  - name: Bianca
steps:
  - {cast: Abundant Maw, by: Alex, using: emerge, pay: [6 Swamp], refused: true, choices: [{by: Alex, pick: [recruit], if_asked: true}]}
  - {cast: Abundant Maw, by: Alex, using: emerge, pay: [7 Swamp], choices: [{by: Alex, pick: [recruit], if_asked: true}, {by: Alex, pick: [Bianca], if_asked: true}]}
  - {resolve: all}
  - {expect: {cards: {Abundant Maw: {zone: battlefield}}, players: {Bianca: {life: 17}}, count: [{token: Soldier, is: 0}]}}

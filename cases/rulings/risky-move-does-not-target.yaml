format: 1
id: risky-move-does-not-target
title: Risky Move can give away a creature with shroud to a player with shroud
rules:
  2026-04: ["115.10a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Risky%20Move
notes: From the ruling of 2004-10-04 on Risky Move.
players:
  - name: Alex
    battlefield: [Risky Move, True Believer]
  - name: Bianca
    battlefield: [Elvish Lookout]
steps:
  - {advance: {turn: Bianca, step: upkeep}}
  - {resolve: all, choices: [{by: Bianca, pick: [Elvish Lookout], if_asked: true}, {by: Bianca, pick: [Alex], if_asked: true}, {by: Bianca, coin: lose}]}
  - {expect: {cards: {Risky Move: {controller: Bianca}, Elvish Lookout: {controller: Alex}}}}

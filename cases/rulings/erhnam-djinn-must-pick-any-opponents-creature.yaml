format: 1
id: erhnam-djinn-must-pick-any-opponents-creature
title: Erhnam Djinn must give forestwalk to a creature, of whichever opponent its controller likes
rules:
  2026-04: ["603.3d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Erhnam%20Djinn
notes: From the ruling of 2004-10-04 on Erhnam Djinn.
game: {turn: Carissa, step: end}
players:
  - name: Alex
    battlefield: [Erhnam Djinn]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
    battlefield: [Hill Giant]
branches:
  - name: second player
    steps:
      - {advance: {turn: Alex, step: upkeep}, choices: [{by: Alex, pick: [Grizzly Bears], offered: [Grizzly Bears, Hill Giant]}]}
      - {resolve: all}
      - {expect: {cards: {Grizzly Bears: {keywords: [forestwalk]}}}}
  - name: third player
    steps:
      - {advance: {turn: Alex, step: upkeep}, choices: [{by: Alex, pick: [Hill Giant]}]}
      - {resolve: all}
      - {expect: {cards: {Hill Giant: {keywords: [forestwalk]}, Grizzly Bears: {keywords: []}}}}

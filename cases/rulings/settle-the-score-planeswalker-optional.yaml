format: 1
id: settle-the-score-planeswalker-optional
title: Settle the Score picks its planeswalker as it resolves, and works with none
rules:
  2026-04: ["608.2d", "609.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Settle%20the%20Score
notes: From the ruling of 2018-04-27 on Settle the Score.
players:
  - name: Alex
    hand: [Settle the Score]
    battlefield: [4 Swamp, {card: "Ajani, Caller of the Pride", as: ajani}]
  - name: Bianca
    hand: [Boomerang]
    battlefield: [Grizzly Bears, 2 Island]
steps:
  - {cast: Settle the Score, by: Alex, targets: [Grizzly Bears]}
branches:
  - name: none left
    steps:
      - {cast: Boomerang, by: Bianca, targets: [ajani]}
      - {resolve: all}
      - {expect: {cards: {Grizzly Bears: {zone: exile}, ajani: {zone: hand}}}}
  - name: one
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [ajani], if_asked: true}]}
      - {expect: {cards: {Grizzly Bears: {zone: exile}, ajani: {loyalty: 6}}}}

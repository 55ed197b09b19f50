format: 1
id: void-zero
title: Void for zero destroys artifact lands and ordinary tokens
rules:
  2026-04: ["202.3a", "107.1b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Void
notes: From the ruling of 2016-06-08 on Void.
players:
  - name: Alex
    hand: [Void]
    battlefield: [3 Swamp, 2 Mountain]
  - name: Bianca
    battlefield: [Seat of the Synod, Grizzly Bears, Forest, {token: Soldier, power: 1, toughness: 1}]
steps:
  - {cast: Void, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, number: 0}]}
  - {expect: {cards: {Seat of the Synod: {zone: graveyard}, Grizzly Bears: {zone: battlefield}, Forest: {zone: battlefield}}, count: [{token: Soldier, is: 0}]}}

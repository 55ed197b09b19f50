format: 1
id: ancient-animus-nonlegendary-still-fights
title: Ancient Animus makes a nonlegendary creature fight, without the counter
rules:
  2026-04: ["608.2c", "701.14a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Ancient%20Animus
notes: From the ruling of 2018-04-27 on Ancient Animus.
players:
  - name: Alex
    hand: [Ancient Animus]
    battlefield: [2 Forest, Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Ancient Animus, by: Alex, targets: [Hill Giant, Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {power: 3, toughness: 3, damage: 2}, Grizzly Bears: {zone: graveyard}}}}

format: 1
id: assassins-trophy-no-search-no-shuffle
title: A player who declines the search of Assassin's Trophy does not shuffle
rules:
  2026-04: ["608.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Assassin%27s%20Trophy
notes: From the ruling of 2018-10-05 on Assassin's Trophy.
players:
  - name: Alex
    hand: [Assassin's Trophy]
    battlefield: [Swamp, Forest]
  - name: Bianca
    battlefield: [Grizzly Bears]
    library: [Island, Hill Giant, Craw Wurm]
steps:
  - {cast: Assassin's Trophy, by: Alex, targets: [Grizzly Bears]}
branches:
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: false}]}
      - {expect: {players: {Bianca: {shuffled: false}}, cards: {Grizzly Bears: {zone: graveyard}}}}
  - name: taken
    steps:
      - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Bianca, pick: [Island], if_asked: true}]}
      - {expect: {players: {Bianca: {shuffled: true}}, cards: {Island: {zone: battlefield}}}}

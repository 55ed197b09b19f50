format: 1
id: ponder-shuffle-includes-the-three
title: Shuffling for Ponder mixes in the three cards that were looked at
rules:
  2026-04: ["701.24a", "401.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Ponder
notes: From the ruling of 2007-10-01 on Ponder.
players:
  - name: Alex
    hand: [Ponder]
    battlefield: [Island]
    library: [Grizzly Bears, Hill Giant, Craw Wurm, 20 Forest]
  - name: Bianca
steps:
  - {cast: Ponder, by: Alex}
  - {resolve: all, choices: [{by: Alex, order: [Grizzly Bears, Hill Giant, Craw Wurm], if_asked: true}, {by: Alex, accept: true}]}
  - {expect: {players: {Alex: {shuffled: true, hand: 1, library: 22}}, count: [{zone: library, owner: Alex, visible_to: [Alex], is: 0}]}}

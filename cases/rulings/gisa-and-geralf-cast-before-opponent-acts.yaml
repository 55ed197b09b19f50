format: 1
id: gisa-and-geralf-cast-before-opponent-acts
title: A Zombie milled by Gisa and Geralf can be cast before the opponent gets priority
rules:
  2026-04: ["117.3b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Gisa%20and%20Geralf
notes: From the ruling of 2016-07-13 on Gisa and Geralf.
players:
  - name: Alex
    hand: [Gisa and Geralf]
    battlefield: [2 Island, 4 Swamp]
    library: [Walking Corpse, 5 Forest]
  - name: Bianca
    battlefield: [Tormod's Crypt]
steps:
  - {cast: Gisa and Geralf, by: Alex, pay: [2 Island, 2 Swamp]}
  - {resolve: all}
  - {expect: {game: {priority: Alex}, cards: {Walking Corpse: {zone: graveyard}}}}
  - {cast: Walking Corpse, by: Alex}
  - {expect: {cards: {Walking Corpse: {zone: stack}}}}

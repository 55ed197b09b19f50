format: 1
id: explore-not-on-anothers-turn
title: Explore cast on an opponent's turn draws a card but allows no land
rules:
  2026-04: ["305.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Explore
notes: From the ruling of 2017-03-14 on Explore.
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Explore, Island]
    battlefield: [High Fae Trickster, 2 Forest]
  - name: Bianca
steps:
  - {cast: Explore, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 2}}}}
  - {play: Island, by: Alex, refused: true}
  - {advance: {turn: Alex, step: main-1}}
  - {play: Island, by: Alex}

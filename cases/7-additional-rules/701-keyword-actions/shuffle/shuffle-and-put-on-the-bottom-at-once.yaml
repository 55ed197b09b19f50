format: 1
id: shuffle-and-put-on-the-bottom-at-once
title: A card that goes to the bottom of a library as that is shuffled ends up on the bottom
rules:
  2026-04: ["701.24g"]
players:
  - name: Alex
    battlefield: [Darksteel Colossus, Nissa's Chosen, 4 Swamp]
    hand: [Barter in Blood]
    library: []
  - name: Bianca
steps:
  - {cast: Barter in Blood, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {library: [Darksteel Colossus, Nissa's Chosen]}}}

format: 1
id: prepare-spell-goes-with-control-of-the-creature
title: The copy may be cast by whoever controls the prepared creature now
rules:
  2026-04: ["722.3c"]
players:
  - name: Alex
    hand: [Blazing Firesinger]
    battlefield: [6 Mountain]
  - name: Bianca
    hand: [Ray of Command]
    battlefield: [4 Island, 3 Mountain]
steps:
  - {cast: Blazing Firesinger, by: Alex}
  - resolve: all
  - {cast: Ray of Command, by: Bianca, targets: [Blazing Firesinger], pay: [4 Island]}
  - resolve: all
  - {cast: {copy: Blazing Firesinger}, by: Bianca}
  - resolve: all
  - expect: {players: {Bianca: {mana: RRRRR}}}

format: 1
id: card-from-outside-stays-in-the-game
title: A card fetched from outside the game goes to the graveyard like any other once it is cast
rules:
  2026-04: ["400.11b"]
players:
  - name: Alex
    hand: [Burning Wish]
    battlefield: [3 Mountain]
    sideboard: [Lava Spike]
  - name: Bianca
steps:
  - {cast: Burning Wish, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Lava Spike], if_asked: true}
  - {cast: Lava Spike, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Lava Spike: {zone: graveyard}}
      players: {Alex: {sideboard: 0}}

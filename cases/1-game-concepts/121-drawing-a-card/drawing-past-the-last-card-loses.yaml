format: 1
id: drawing-past-the-last-card-loses
title: Drawing the last card is safe, and trying to draw one more loses the game
rules:
  2026-04: ["121.4", "104.3c"]
players:
  - name: Alex
    hand: [Divination, Reach Through Mists]
    battlefield: [3 Island]
    library: [Grizzly Bears]
  - name: Bianca
branches:
  - name: last card
    steps:
      - {cast: Reach Through Mists, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {library: 0, status: playing}}}
  - name: one too many
    steps:
      - {cast: Divination, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {status: lost}}}

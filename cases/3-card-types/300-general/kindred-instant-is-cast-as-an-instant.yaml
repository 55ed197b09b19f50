format: 1
id: kindred-instant-is-cast-as-an-instant
title: A kindred instant is cast in the opponent's turn and goes to the graveyard
rules:
  2026-04: ["300.2b"]
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Tarfire]
    battlefield: [Mountain]
  - name: Bianca
steps:
  - {cast: Tarfire, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 18}}
      cards: {Tarfire: {zone: graveyard}}

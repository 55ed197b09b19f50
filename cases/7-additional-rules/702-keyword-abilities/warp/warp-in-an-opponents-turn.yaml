format: 1
id: warp-in-an-opponents-turn
title: A creature warped in an opponent's turn is exiled in that turn's end step, and can't be cast again until the turn is over
rules:
  2026-04: ["702.185a"]
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [High Fae Trickster, 12 Plains]
    hand: [Bygone Colossus]
  - name: Bianca
steps:
  - {cast: Bygone Colossus, by: Alex, using: warp, pay: [3 Plains]}
  - resolve: all
  - advance: end
  - resolve: all
  - expect: {cards: {Bygone Colossus: {zone: exile}}}
  - {cast: Bygone Colossus, by: Alex, refused: true}
  - advance: {turn: Alex, step: upkeep}
  - {cast: Bygone Colossus, by: Alex}
  - resolve: all
  - expect: {cards: {Bygone Colossus: {zone: battlefield}}}

format: 1
id: warped-permanent-leaves-at-an-opponents-end-step
title: A permanent that is warped in during an opponent's turn is exiled at that turn's end step
rules:
  2026-04: ["702.185a"]
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Bygone Colossus]
    battlefield: [High Fae Trickster, 3 Plains]
  - name: Bianca
steps:
  - {cast: Bygone Colossus, by: Alex, using: warp}
  - advance: end
  - resolve: all
  - expect: {cards: {Bygone Colossus: {zone: exile}}}

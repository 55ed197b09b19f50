format: 1
id: a-pile-may-be-empty
title: Fact or Fiction's cards may be split five and none
rules:
  2026-04: ["700.3d"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [Fact or Fiction]
    library: [Grizzly Bears, Hill Giant, Craw Wurm, Shock, Forest, Plains]
  - name: Bianca
steps:
  - {cast: Fact or Fiction, by: Alex}
  - resolve: all
    choices:
      - {by: Bianca, piles: [[Grizzly Bears, Hill Giant, Craw Wurm, Shock, Forest], []]}
      - {by: Alex, pick: [Grizzly Bears, Hill Giant, Craw Wurm, Shock, Forest]}
  - expect:
      players: {Alex: {hand: 5}}

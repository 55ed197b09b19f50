format: 1
id: resolved-effect-is-stamped-when-it-resolves
title: The colour change that was cast first but resolved last wins
rules:
  2026-04: ["613.7b"]
players:
  - name: Alex
    hand: [Chaoslace, Deathlace]
    battlefield: [Grizzly Bears, Mountain, Swamp]
  - name: Bianca
steps:
  - {cast: Chaoslace, by: Alex, targets: [Grizzly Bears]}
  - {cast: Deathlace, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {colors: [red]}}}

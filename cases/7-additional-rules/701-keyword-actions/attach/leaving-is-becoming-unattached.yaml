format: 1
id: leaving-is-becoming-unattached
title: Equipment that is destroyed becomes unattached
rules:
  2026-04: ["701.3d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Stitcher's Graft, attached_to: Grizzly Bears}]
  - name: Bianca
    battlefield: [2 Mountain]
    hand: [Shatter]
steps:
  - {cast: Shatter, by: Bianca, targets: [Stitcher's Graft]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}}

format: 1
id: unattach-trigger-looks-back
title: Stitcher's Graft triggers when it comes off by being destroyed
rules:
  2026-04: ["603.10c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Stitcher's Graft, attached_to: Grizzly Bears}]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains]
steps:
  - {cast: Disenchant, by: Bianca, targets: [Stitcher's Graft]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}

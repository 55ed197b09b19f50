format: 1
id: unattach-trigger-looks-back
title: Grafted Wargear triggers when it comes off by being destroyed
rules:
  2026-04: ["603.10c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains]
steps:
  - {cast: Disenchant, by: Bianca, targets: [Grafted Wargear]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}

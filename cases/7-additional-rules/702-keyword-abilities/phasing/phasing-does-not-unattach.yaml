format: 1
id: phasing-does-not-unattach
title: Equipment that phases out doesn't trigger for becoming unattached
rules:
  2026-04: ["702.26j"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}, 2 Island]
    hand: [Reality Ripple]
  - name: Bianca
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Grafted Wargear]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: battlefield, power: 2, toughness: 2}}

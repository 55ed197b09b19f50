format: 1
id: discard-cost-works-from-the-hand
title: An ability whose cost discards its card is activated from the hand
rules:
  2026-04: ["113.6j"]
players:
  - name: Alex
    hand: [Ghor-Clan Rampager]
    battlefield: [Mountain, Forest, Grizzly Bears]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {activate: Ghor-Clan Rampager, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 6}, Ghor-Clan Rampager: {zone: graveyard}}}

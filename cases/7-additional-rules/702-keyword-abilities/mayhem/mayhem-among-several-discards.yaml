format: 1
id: mayhem-among-several-discards
title: A card can be cast for mayhem if it was one of several that were discarded this turn
rules:
  2026-04: ["702.187b"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Faithless Looting, Electro's Bolt, Forest]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Faithless Looting, by: Alex, pay: [1 Mountain]}
  - {resolve: all, choices: [{by: Alex, pick: [Electro's Bolt, Forest]}]}
  - {cast: Electro's Bolt, by: Alex, using: mayhem, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}

format: 1
id: targets-are-fixed-when-cast
title: A spell needs its target as it is cast, and does not find another when that one leaves
rules:
  2026-04: ["115.1", "115.1a"]
players:
  - name: Alex
    hand: [Terror]
    battlefield: [2 Swamp]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island, Grizzly Bears, Hill Giant]
steps:
  - {cast: Terror, by: Alex, targets: [Grizzly Bears]}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: hand}, Hill Giant: {zone: battlefield}, Terror: {zone: graveyard}}

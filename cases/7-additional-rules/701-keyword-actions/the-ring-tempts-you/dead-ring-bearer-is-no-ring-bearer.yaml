format: 1
id: dead-ring-bearer-is-no-ring-bearer
title: A Ring-bearer that has left the battlefield is one no longer, so its power counts for nothing
rules:
  2026-04: ["701.54e"]
players:
  - name: Alex
    hand: [Birthday Escape, Shock, One Ring to Rule Them All]
    battlefield: [Grizzly Bears, Island, Mountain, 4 Swamp]
  - name: Bianca
steps:
  - {cast: Birthday Escape, by: Alex}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: One Ring to Rule Them All, by: Alex}
  - resolve: all
  - expect:
      players: {Bianca: {graveyard: 0}}
      cards: {One Ring to Rule Them All: {zone: battlefield}}

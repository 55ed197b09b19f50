format: 1
id: overload-ignores-hexproof
title: An overloaded spell has no targets, so it hits a creature with hexproof
rules:
  2026-04: ["702.96b"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Electrickery]
  - name: Bianca
    battlefield: [Gladecover Scout]
steps:
  - {cast: Electrickery, by: Alex, using: overload}
  - resolve: all
  - expect:
      cards: {Gladecover Scout: {zone: graveyard}}

format: 1
id: exchange-of-text-boxes
title: Two creatures swap their rules text and nothing else
rules:
  2026-04: ["701.12h"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 3 Island]
    hand: [Exchange of Words]
  - name: Bianca
    battlefield: [Serra Angel]
steps:
  - {cast: Exchange of Words, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears, Serra Angel], if_asked: true}
  - expect:
      cards:
        Grizzly Bears: {power: 2, toughness: 2, keywords: [flying, vigilance]}
        Serra Angel: {power: 4, toughness: 4, keywords: []}

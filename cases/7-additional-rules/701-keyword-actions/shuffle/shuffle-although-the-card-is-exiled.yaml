format: 1
id: shuffle-although-the-card-is-exiled
title: Black Sun's Zenith cast with flashback is exiled and the library is shuffled
rules:
  2026-04: ["701.24c"]
examples: ["701.24c-2"]
players:
  - name: Alex
    battlefield: [2 Mountain, 2 Swamp]
    hand: [Recoup]
    graveyard: [{card: Black Sun's Zenith, as: zenith}]
  - name: Bianca
steps:
  - {cast: Recoup, by: Alex, targets: [zenith], pay: [2 Alex's Mountain]}
  - resolve: all
  - {cast: zenith, by: Alex, using: flashback, x: 0}
  - resolve: all
  - expect: {cards: {zenith: {zone: exile}}}
    shows: []
  - expect: {players: {Alex: {shuffled: true}}}

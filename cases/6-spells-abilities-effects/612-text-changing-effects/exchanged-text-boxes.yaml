format: 1
id: exchanged-text-boxes
title: Exchange of Words swaps two creatures' abilities and nothing else
rules:
  2026-04: ["612.5"]
players:
  - name: Alex
    hand: [Exchange of Words]
    battlefield: [3 Island, Hill Giant]
  - name: Bianca
    battlefield: [Wind Drake]
steps:
  - {cast: Exchange of Words, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant, Wind Drake], if_asked: true}]}
  - expect:
      cards:
        Hill Giant: {keywords: [flying], power: 3, toughness: 3}
        Wind Drake: {keywords: [], power: 2, toughness: 2}

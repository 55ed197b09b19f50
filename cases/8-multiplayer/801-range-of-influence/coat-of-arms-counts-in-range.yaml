format: 1
id: coat-of-arms-counts-in-range
title: Coat of Arms counts the creatures in its controller's range, for every creature that it boosts
rules:
  2014-07: ["801.11"]
  2026-04: ["801.11"]
examples: [coat-of-arms-own-creature, coat-of-arms-neighbour-creature]
notes: >-
  Alex sees four Bears: Rob's, his own and Dana's two. Each of those gets +3/+3, although Rob himself
  cannot see Dana's and can see Carissa's. Carissa's Bear is out of reach and gets nothing.
game: {range: 1}
players:
  - name: Alex
    hand: [Coat of Arms]
    battlefield: [5 Forest, Runeclaw Bear]
  - {name: Dana, battlefield: [2 Runeclaw Bear]}
  - {name: Eli, battlefield: [Runeclaw Bear]}
  - {name: Fay, battlefield: [Runeclaw Bear]}
  - {name: Carissa, battlefield: [Runeclaw Bear]}
  - {name: Rob, battlefield: [Runeclaw Bear]}
steps:
  - cast: Coat of Arms
    by: Alex
  - resolve: all
  - expect:
      cards:
        Alex's Runeclaw Bear: {power: 5, toughness: 5}
        Rob's Runeclaw Bear: {power: 5, toughness: 5}
        Carissa's Runeclaw Bear: {power: 2, toughness: 2}

format: 1
id: departed-player-pays-nothing
title: A cost asked of a player who has left goes unpaid, and nobody is asked in her place
rules:
  2026-04: ["800.4f"]
notes: >-
  Carissa and Dana have the mana, but the decision is not handed to them. In 2014 it was.
players:
  - {name: Alex, battlefield: [Rhystic Study]}
  - {name: Bianca, hand: [Fog], battlefield: [2 Forest]}
  - {name: Carissa, battlefield: [Island]}
  - {name: Dana, battlefield: [Swamp]}
steps:
  - cast: Fog
    by: Bianca
  - concede: Bianca
  - resolve: all
    choices:
      - {by: Alex, accept: true}
  - expect:
      players:
        Alex: {hand: 1}
      cards:
        Island: {tapped: false}
        Swamp: {tapped: false}

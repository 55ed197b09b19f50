format: 1
id: tied-vote-goes-as-the-card-says
title: Tyrant's Choice goes by the majority, and by its own word on a tie
rules:
  2026-04: ["701.38a"]
players:
  - {name: Alex, hand: [Tyrant's Choice], battlefield: [2 Swamp]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Tyrant's Choice, by: Alex}
branches:
  - name: tied
    steps:
      - {resolve: all, choices: [{by: Alex, name: death}, {by: Bianca, name: torture}]}
      - expect: {players: {Bianca: {life: 16, battlefield: 1}}}
  - name: death
    steps:
      - {resolve: all, choices: [{by: Alex, name: death}, {by: Bianca, name: death}]}
      - expect: {players: {Bianca: {life: 20, battlefield: 0}}}

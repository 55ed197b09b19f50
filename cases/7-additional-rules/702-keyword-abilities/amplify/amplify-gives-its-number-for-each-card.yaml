format: 1
id: amplify-gives-its-number-for-each-card
title: Amplify 3 gives three counters for each card revealed
rules:
  2026-04: ["702.38a"]
players:
  - name: Alex
    battlefield: [7 Mountain]
    hand: [Kilnmouth Dragon, Shivan Dragon, Volcanic Dragon, Hill Giant]
  - name: Bianca
steps:
  - {cast: Kilnmouth Dragon, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Shivan Dragon, Volcanic Dragon]}]}
  - expect: {cards: {Kilnmouth Dragon: {counters: {+1/+1: 6}}}}

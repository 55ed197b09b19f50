format: 1
id: each-vote-remembers-its-voter
title: Expropriate takes a permanent from the player who voted for money
rules:
  2026-04: ["701.38a"]
players:
  - name: Alex
    hand: [Expropriate]
    battlefield: [9 Island]
  - name: Bianca
    battlefield: [Hill Giant, Grizzly Bears]
steps:
  - {cast: Expropriate, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: time}
      - {by: Bianca, name: money}
      - {by: Alex, pick: [Hill Giant]}
  - expect: {cards: {Hill Giant: {controller: Alex}, Grizzly Bears: {controller: Bianca}}}

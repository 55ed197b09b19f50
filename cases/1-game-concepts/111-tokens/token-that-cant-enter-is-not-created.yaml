format: 1
id: token-that-cant-enter-is-not-created
title: No token copy of Dryad Arbor is created while lands can't enter the battlefield
rules:
  2026-04: ["111.5"]
players:
  - name: Alex
    hand: [Cackling Counterpart]
    battlefield: [3 Island, Dryad Arbor, Worms of the Earth]
  - name: Bianca
steps:
  - {cast: Cackling Counterpart, by: Alex, targets: [Dryad Arbor], pay: [3 Island]}
  - resolve: all
  - expect: {count: [{name: Dryad Arbor, is: 1}], cards: {Cackling Counterpart: {zone: graveyard}}}

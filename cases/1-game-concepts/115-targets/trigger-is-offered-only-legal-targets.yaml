format: 1
id: trigger-is-offered-only-legal-targets
title: Man-o'-War's target is chosen as its ability goes on the stack, from the legal targets only
rules:
  2026-04: ["115.1d"]
players:
  - name: Alex
    hand: [Man-o'-War]
    battlefield: [3 Island]
  - name: Bianca
    battlefield: [Elvish Lookout, Grizzly Bears, Hill Giant]
steps:
  - {cast: Man-o'-War, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, pick: [Grizzly Bears], offered: [Grizzly Bears, Hill Giant, Man-o'-War]}
  - expect: {game: {stack: 1}, cards: {Grizzly Bears: {zone: battlefield}}}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: hand}}}

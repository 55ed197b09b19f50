format: 1
id: effect-lets-one-fitting-spell-be-cast
title: An effect that lets a cheap spell be cast as it resolves allows one of those, and no other card
rules:
  2026-04: ["608.2g"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Kari Zev's Expertise, Grizzly Bears, Goblin Piker, Craw Wurm]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Kari Zev's Expertise, by: Alex, targets: [Hill Giant]}
  - resolve: top
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Craw Wurm, refused: true, no_control: Its mana value is too great.}
      - {by: Alex, cast: Grizzly Bears}
  - expect: {game: {stack: [Grizzly Bears]}, players: {Alex: {hand: [Goblin Piker, Craw Wurm]}}}

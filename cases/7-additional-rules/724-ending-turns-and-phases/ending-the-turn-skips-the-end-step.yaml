format: 1
id: ending-the-turn-skips-the-end-step
title: End step triggers don't trigger in a turn that was ended
rules:
  2026-04: ["724.1e"]
players:
  - name: Alex
    battlefield: [Ball Lightning, 6 Island]
    hand: [Time Stop]
  - name: Bianca
steps:
  - {cast: Time Stop, by: Alex}
  - resolve: top
  - expect: {cards: {Ball Lightning: {zone: battlefield}}, count: [{zone: stack, ability: Ball Lightning, is: 0}]}
  - expect: {game: {turn: Bianca}}
    shows: []

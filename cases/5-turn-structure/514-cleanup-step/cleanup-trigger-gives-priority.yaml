format: 1
id: cleanup-trigger-gives-priority
title: A trigger from the cleanup discard gives priority in cleanup, and a second cleanup step follows
rules:
  2026-04: ["514.3a"]
notes: "Giant Growth is cast in the first cleanup step, so only a second one can end it."
game: {step: end}
players:
  - name: Alex
    hand: [6 Island, Giant Growth, Hill Giant]
    battlefield: [Grizzly Bears, Forest, Marauding Mako]
  - name: Bianca
steps:
  - pass: Alex
  - pass: Bianca
    choices:
      - {by: Alex, pick: [Hill Giant]}
  - expect:
      game: {turn: Alex, step: cleanup, priority: Alex, stack: [Marauding Mako]}
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 5}, Marauding Mako: {counters: {+1/+1: 1}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Grizzly Bears: {power: 2}}

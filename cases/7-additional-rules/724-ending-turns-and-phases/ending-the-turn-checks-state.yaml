format: 1
id: ending-the-turn-checks-state
title: What dies as the turn is ended triggers in a cleanup step with priority
rules:
  2026-04: ["724.1f"]
notes: Day's Undoing shuffles the graveyards away, which leaves Boneyard Wurm with no toughness.
players:
  - name: Alex
    battlefield: [Boneyard Wurm, Moonlit Wake, 3 Island]
    hand: [Day's Undoing]
    graveyard: [Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Day's Undoing, by: Alex}
  - resolve: top
  - expect:
      game: {turn: Alex, step: cleanup, stack: 1, priority: Alex}
      cards: {Boneyard Wurm: {zone: graveyard}}
  - resolve: all
  - expect:
      players: {Alex: {life: 21}}

format: 1
id: instant-any-time-sorcery-only-in-own-main-phase
title: An instant can be cast whenever its caster has priority, and a creature only in their own main phase with an empty stack
rules:
  2026-04: ["117.1a"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Shock, Grizzly Bears]
    battlefield: [Mountain, 2 Forest]
  - name: Bianca
branches:
  - name: instant in upkeep
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}}
  - name: creature waits for the main phase
    steps:
      - {cast: Grizzly Bears, by: Alex, refused: true}
      - advance: main-1
      - {cast: Grizzly Bears, by: Alex}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
  - name: creature waits for an empty stack
    steps:
      - advance: main-1
      - {cast: Shock, by: Alex, targets: [Bianca], pay: [1 Mountain]}
      - {cast: Grizzly Bears, by: Alex, refused: true}
      - resolve: all
      - {cast: Grizzly Bears, by: Alex}
      - expect: {cards: {Grizzly Bears: {zone: stack}}}
  - name: only the instant on the other turn
    steps:
      - advance: {turn: Bianca, step: main-1}
      - {cast: Grizzly Bears, by: Alex, refused: true}
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}}

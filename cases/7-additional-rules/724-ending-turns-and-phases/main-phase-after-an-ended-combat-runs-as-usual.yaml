format: 1
id: main-phase-after-an-ended-combat-runs-as-usual
title: After combat has been ended by an effect, a spell's resolving in the main phase does not end that too
rules:
  2026-04: ["724.2d", "117.4"]
game: {step: begin-combat}
players:
  - name: Alex
    battlefield: [2 Plains, Mountain]
    hand: [Mandate of Peace, Shock]
  - name: Bianca
steps:
  - {cast: Mandate of Peace, by: Alex, pay: [2 Plains]}
  - advance: main-2
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {game: {step: main-2, priority: Alex}, players: {Bianca: {life: 18}}}

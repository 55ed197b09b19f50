format: 1
id: token-off-the-battlefield-ceases-to-exist
title: A token that is returned to a hand does not stay there
rules:
  2026-04: ["704.5d"]
players:
  - name: Alex
    hand: [Raise the Alarm, Unsummon]
    battlefield: [2 Plains, Island]
  - name: Bianca
steps:
  - {cast: Raise the Alarm, by: Alex, pay: [2 Plains]}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [{token: Soldier, nth: 1}]}
  - resolve: all
  - expect: {players: {Alex: {hand: 0, battlefield: 4}}}

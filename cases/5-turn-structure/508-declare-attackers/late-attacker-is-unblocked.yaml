format: 1
id: late-attacker-is-unblocked
title: A Ninja that enters attacking after blocks is unblocked and deals its damage to the player
rules:
  2026-04: ["508.4d", "506.3d"]
players:
  - name: Alex
    hand: [Ninja of the Deep Hours]
    battlefield: [Grizzly Bears, 2 Island]
  - name: Bianca
    battlefield: [Hill Giant]
setup:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {}, by: Bianca}
  - activate: Ninja of the Deep Hours
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
steps:
  - resolve: all
  - advance: end-combat
    choices:
      - {by: Alex, accept: false}
  - expect:
      players: {Bianca: {life: 18}}
      cards: {Ninja of the Deep Hours: {attacking: true, damage: 0}}

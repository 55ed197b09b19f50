format: 1
id: late-attacker-is-unblocked
title: A Ninja that enters attacking after blocks is unblocked and deals its damage to the player
rules:
  2026-04: ["508.4d", "506.3d"]
players:
  - name: Alex
    hand: [{card: "Ink-Eyes, Servant of Oni", as: ninja}]
    battlefield: [Grizzly Bears, 5 Swamp]
  - name: Bianca
    battlefield: [Hill Giant]
setup:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {}, by: Bianca}
  - activate: ninja
    ability: ninjutsu
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
steps:
  - resolve: all
  - advance: end-combat
    choices:
      - {by: Alex, accept: false, if_asked: true}
  - expect:
      players: {Bianca: {life: 15}}
      cards: {ninja: {attacking: true, damage: 0}}

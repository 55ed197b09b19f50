format: 1
id: wishes-find-nothing-in-commander
title: Burning Wish brings no card into a Commander game
rules:
  2026-04: ["903.11"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Burning Wish]
    battlefield: [2 Mountain]
    command: [{card: 'Bosh, Iron Golem', commander: true}]
    sideboard: [Lava Spike]
  - name: Bianca
steps:
  - {cast: Burning Wish, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Lava Spike], if_asked: true}
  - expect:
      players: {Alex: {hand: 0}}
      cards: {Burning Wish: {zone: exile}}

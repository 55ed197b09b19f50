format: 1
id: attacked-planeswalker-leaves
title: A creature whose planeswalker is gone still attacks and can be blocked, but unblocked it deals no damage
rules:
  2026-04: ["506.4c", "510.1b"]
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Hill Giant, Mountain]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani, counters: {loyalty: 3}}, Grizzly Bears]
steps:
  - {attack: {Hill Giant: ajani}, by: Alex}
  - {cast: Lightning Bolt, by: Alex, targets: [ajani]}
  - resolve: all
  - expect:
      cards: {ajani: {zone: graveyard}, Hill Giant: {attacking: true}}
branches:
  - name: unblocked
    steps:
      - {block: {}, by: Bianca}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 20}}
  - name: blocked
    steps:
      - {block: {Grizzly Bears: Hill Giant}, by: Bianca, shows: ["506.4c"]}
      - advance: end-combat
      - expect:
          cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}

format: 1
id: unearth-for-one-turn
title: An unearthed creature has haste and is exiled at the end step or when it would leave
rules:
  2026-04: ["702.84a"]
players:
  - name: Alex
    battlefield: [Swamp]
    graveyard: [{card: Dregscape Zombie, as: zombie}]
  - name: Bianca
    battlefield: [Island]
    hand: [Unsummon]
branches:
  - name: end step
    steps:
      - {activate: zombie, by: Alex}
      - resolve: all
      - {attack: {zombie: Bianca}, by: Alex}
      - advance: end
      - resolve: all
      - expect:
          players: {Bianca: {life: 18}}
          cards: {zombie: {zone: exile}}
  - name: bounced
    steps:
      - {activate: zombie, by: Alex}
      - resolve: all
      - {cast: Unsummon, by: Bianca, targets: [zombie]}
      - resolve: all
      - expect:
          cards: {zombie: {zone: exile}}
  - name: not in combat
    steps:
      - advance: begin-combat
      - {activate: zombie, by: Alex, refused: true}

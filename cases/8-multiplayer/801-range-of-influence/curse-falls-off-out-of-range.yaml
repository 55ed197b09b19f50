format: 1
id: curse-falls-off-out-of-range
title: An Aura on a player goes to its owner's graveyard when its new controller cannot reach that player
rules:
  2014-07: ["801.8"]
  2026-04: ["801.8"]
notes: >-
  Alex curses Rob on his right, then gives the Curse to Dana on his left. Rob is two seats from her.
game: {range: 1}
players:
  - name: Alex
    hand: [Curse of Death's Hold, Donate]
    battlefield: [5 Swamp, 3 Island]
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
  - name: Rob
steps:
  - cast: Curse of Death's Hold
    by: Alex
    targets: [Rob]
    pay: [5 Swamp]
  - resolve: all
  - expect:
      cards:
        Curse of Death's Hold: {zone: battlefield}
  - cast: Donate
    by: Alex
    targets: [Dana, Curse of Death's Hold]
  - resolve: all
  - expect:
      players:
        Alex: {graveyard: [Donate, Curse of Death's Hold]}

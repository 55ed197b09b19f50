format: 1
id: land-cannot-be-played-during-resolution
title: A land hidden away may be played while the ability resolves, as the turn's land play
rules:
  2026-04: ["305.2a", "305.2b"]
source: https://github.com/magefree/mage/pull/1952
notes: >-
  Reported for XMage, which applied the usual timing check and so never allowed it. The first turn
  only hides the Island away. That it is played at once is 608.2g; these rules say what it counts as.
players:
  - name: Alex
    hand: [Mosswort Bridge, Plains]
    battlefield: [2 Craw Wurm, Forest]
    library: [Island, 9 Swamp]
  - name: Bianca
steps:
  - play: Mosswort Bridge
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Island]}
  - advance: {turn: Bianca, step: main-1}
  - advance: {turn: Alex, step: main-1}
branches:
  - name: hidden-land-first
    steps:
      - activate: Mosswort Bridge
        by: Alex
        pay: [Forest]
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, play: Island, if_asked: true}
        shows: []
      - expect:
          cards:
            Island: {zone: battlefield}
        shows: []
      - play: Plains
        by: Alex
        refused: true
  - name: land-from-hand-first
    steps:
      - play: Plains
        by: Alex
      - activate: Mosswort Bridge
        by: Alex
        pay: [Forest]
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
      - expect:
          cards:
            Plains: {zone: battlefield}
            Island: {zone: exile}

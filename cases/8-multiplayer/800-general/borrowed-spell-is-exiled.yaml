format: 1
id: borrowed-spell-is-exiled
title: A spell cast from another player's card is exiled when its caster leaves
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
notes: >-
  Opposition Agent lets Alex cast Bianca's Bears. He does not own the card, and no control effect gave
  him the spell, so it is one of the objects that he still controls after everything else has gone.
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [Opposition Agent, 2 Forest]}
  - name: Bianca
    hand: [Summoner's Pact]
    library: [Grizzly Bears, Craw Wurm]
  - name: Carissa
setup:
  - cast: Summoner's Pact
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, decided_by: Alex, pick: [Grizzly Bears]}
  - advance: {turn: Alex, step: main-1}
  - cast: Grizzly Bears
    by: Alex
  - expect:
      cards:
        Grizzly Bears: {zone: stack, controller: Alex}
steps:
  - concede: Alex
  - expect:
      game: {stack: 0}
      cards:
        Grizzly Bears: {zone: exile, owner: Bianca}

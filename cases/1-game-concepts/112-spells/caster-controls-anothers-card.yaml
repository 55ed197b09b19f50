format: 1
id: caster-controls-anothers-card
title: A player who casts another player's card controls that spell
rules:
  2008-10: ["213.4"]
  2026-04: ["112.2"]
notes: >-
  Opposition Agent exiles the card that Bianca finds and lets Alex cast it.
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [Opposition Agent, 2 Forest]
  - name: Bianca
    hand: [Summoner's Pact]
    library: [Grizzly Bears, Craw Wurm]
steps:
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
        Grizzly Bears: {zone: stack, controller: Alex, owner: Bianca}

format: 1
id: cast-copy-of-a-card-is-a-spell
title: The copy of a card that Isochron Scepter casts is a spell, and can be countered
rules:
  2008-10: ["213.3"]
  2026-04: ["112.1b"]
players:
  - name: Alex
    hand: [Isochron Scepter, Raise the Alarm]
    battlefield: [4 Island]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - cast: Isochron Scepter
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Raise the Alarm], if_asked: true}
  - activate: Isochron Scepter
    by: Alex
  - resolve: top
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: {copy: Raise the Alarm}, if_asked: true}
  - cast: Counterspell
    by: Bianca
    targets: [{copy: Raise the Alarm}]
  - resolve: all
  - expect:
      cards:
        Raise the Alarm: {zone: exile}
      count:
        - {token: Soldier, is: 0}

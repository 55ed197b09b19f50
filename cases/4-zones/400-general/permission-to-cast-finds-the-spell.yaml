format: 1
id: permission-to-cast-finds-the-spell
title: The spell that Daring Waverider lets its controller cast is exiled afterwards
rules:
  2026-04: ["400.7h"]
players:
  - name: Alex
    hand: [Daring Waverider]
    battlefield: [6 Island]
    graveyard: [Shock]
  - name: Bianca
steps:
  - {cast: Daring Waverider, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Shock], if_asked: true}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Shock, targets: [Bianca]}
  - expect:
      players: {Bianca: {life: 18}}
      cards: {Shock: {zone: exile}}

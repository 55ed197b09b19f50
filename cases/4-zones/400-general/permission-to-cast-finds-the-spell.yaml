format: 1
id: permission-to-cast-finds-the-spell
title: The spell that Dire Fleet Daredevil lets its controller cast is exiled afterwards
rules:
  2026-04: ["400.7h"]
players:
  - name: Alex
    hand: [Dire Fleet Daredevil]
    battlefield: [3 Mountain]
  - name: Bianca
    graveyard: [Shock]
steps:
  - {cast: Dire Fleet Daredevil, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Shock], if_asked: true}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 18}}
      cards: {Shock: {zone: exile}}

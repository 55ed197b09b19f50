format: 1
id: emerge-needs-a-creature-to-sacrifice
title: A spell can't be cast for its emerge cost with no creature to sacrifice
rules:
  2026-04: ["702.119a"]
players:
  - name: Alex
    hand: [Wretched Gryff, Memnite]
    battlefield: [6 Island]
  - name: Bianca
steps:
  - {cast: Wretched Gryff, by: Alex, using: emerge, refused: true}
  - {cast: Memnite, by: Alex}
  - resolve: all
  - {cast: Wretched Gryff, by: Alex, using: emerge, choices: [{by: Alex, pick: [Memnite], if_asked: true}]}
  - expect: {cards: {Wretched Gryff: {zone: stack}, Memnite: {zone: graveyard}}}

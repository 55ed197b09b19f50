format: 1
id: sorcery-acts-before-it-leaves-the-stack
title: Rite of Flame does not count itself, since it reaches the graveyard only afterwards
rules:
  2008-10: ["212.7b"]
  2026-04: ["307.2"]
notes: >-
  It makes two red mana and one more for the copy in Bianca's graveyard.
players:
  - name: Alex
    hand: [Rite of Flame]
    battlefield: [Mountain]
  - name: Bianca
    graveyard: [Rite of Flame]
steps:
  - cast: Alex's Rite of Flame
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {mana: RRR, graveyard: [Alex's Rite of Flame]}

format: 1
id: life-to-draw-to-return-crypt-first
title: Life gain becomes a draw and then a return from the graveyard, with the Crypt the older effect
rules:
  2008-10: ["419.9b"]
  2026-04: ["616.2"]
examples: [life-to-draw-to-return-crypt-first]
notes: The draw step first shows that the Crypt works by itself.
game: {step: upkeep}
players:
  - name: Alex
    hand: [Memnite]
    battlefield: [Soul Warden, Forbidden Crypt, Nefarious Lich]
    graveyard: [Runeclaw Bear, Hill Giant]
    library: [10 Swamp]
  - name: Bianca
setup:
  - advance: main-1
    choices:
      - {by: Alex, pick: [Hill Giant]}
steps:
  - cast: Memnite
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {life: 20, hand: [Hill Giant, Runeclaw Bear], graveyard: 0, library: 10}

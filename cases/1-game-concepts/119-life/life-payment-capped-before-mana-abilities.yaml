format: 1
id: life-payment-capped-before-mana-abilities
title: Life gained from a mana ability while casting a spell can pay for that spell
rules:
  2026-04: ["119.4", "601.2g", "601.2h"]
source: https://github.com/Card-Forge/forge/issues/112
notes: >-
  Reported for Forge, which limited X by the life total when the spell was announced. The Henge
  takes Alex to 3 life before he pays 2.
players:
  - name: Alex
    life: 1
    hand: [Bond of Agony]
    battlefield: [The Great Henge, Swamp]
  - name: Bianca
steps:
  - cast: Bond of Agony
    by: Alex
    x: 2
    pay: [The Great Henge, Swamp]
    shows: ["601.2g"]
  - resolve: all
  - expect:
      players:
        Alex: {life: 1}
        Bianca: {life: 18}

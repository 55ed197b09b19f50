format: 1
id: zero-damage-is-not-increased
title: Sulfuric Vapors adds nothing to a Blaze for 0
rules:
  2008-10: ["419.5a"]
  2026-04: ["120.8", "614.7a"]
players:
  - name: Alex
    hand: [Blaze]
    battlefield: [Sulfuric Vapors, 2 Mountain]
  - name: Bianca
branches:
  - name: zero
    steps:
      - cast: Blaze
        by: Alex
        targets: [Bianca]
        x: 0
      - resolve: all
      - expect:
          players:
            Alex: {graveyard: [Blaze]}
            Bianca: {life: 20}
  - name: one
    steps:
      - cast: Blaze
        by: Alex
        targets: [Bianca]
        x: 1
      - resolve: all
      - expect:
          players:
            Bianca: {life: 18}

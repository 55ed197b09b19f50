format: 1
id: zero-damage-triggers-nothing
title: Blaze for 0 deals no damage, so an ability that triggers on damage stays silent
rules:
  2008-10: ["419.5a"]
  2026-04: ["120.8"]
players:
  - name: Alex
    hand: [Blaze]
    battlefield: [2 Mountain]
  - name: Bianca
    battlefield: [Dromad Purebred]
branches:
  - name: zero
    steps:
      - cast: Blaze
        by: Alex
        targets: [Dromad Purebred]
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
        targets: [Dromad Purebred]
        x: 1
      - resolve: all
      - expect:
          players:
            Bianca: {life: 21}

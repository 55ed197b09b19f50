format: 1
id: sorcery-cannot-be-returned-to-the-battlefield
title: A sorcery that an effect would put onto the battlefield stays in the graveyard
rules:
  2008-10: ["212.7d"]
notes: >-
  The effect is invented, since printed ones ask for a permanent card. The printed stand-in, which
  needs the later manifest rules, is manifested-sorcery-stays-in-exile.
players:
  - name: Alex
    hand: [2 Careless Revival]
    battlefield: [2 Swamp]
    graveyard: [Divination, Hill Giant]
  - name: Bianca
steps:
  - cast: {card: Careless Revival, nth: 1}
    by: Alex
    targets: [Hill Giant]
  - resolve: all
  - cast: {card: Careless Revival, nth: 2}
    by: Alex
    targets: [Divination]
  - resolve: all
  - expect:
      cards:
        Hill Giant: {zone: battlefield}
        Divination: {zone: graveyard}

format: 1
id: no-tax-from-the-hand
title: A commander cast from its owner's hand costs no more than usual
rules:
  2026-04: ["903.8"]
game: {variant: commander}
players:
  - name: Alex
    hand: [{card: 'Isamaru, Hound of Konda', commander: true, casts: 2}]
    battlefield: [Plains]
  - name: Bianca
steps:
  - {cast: 'Isamaru, Hound of Konda', by: Alex}
  - resolve: all
  - expect:
      cards: {'Isamaru, Hound of Konda': {zone: battlefield, casts: 2}}

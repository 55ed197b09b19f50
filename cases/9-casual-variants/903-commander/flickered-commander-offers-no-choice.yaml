format: 1
id: flickered-commander-offers-no-choice
title: A commander that is exiled and returned by one spell comes back with no question asked
rules:
  2026-04: ["903.9a"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Momentary Blink]
    battlefield: [{card: 'Isamaru, Hound of Konda', commander: true, tapped: true}, 2 Plains]
  - name: Bianca
steps:
  - {cast: Momentary Blink, by: Alex, targets: ['Isamaru, Hound of Konda']}
  - resolve: all
  - expect:
      cards: {'Isamaru, Hound of Konda': {zone: battlefield, tapped: false, commander: true}}

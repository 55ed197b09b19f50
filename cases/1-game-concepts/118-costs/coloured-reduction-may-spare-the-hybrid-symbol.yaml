format: 1
id: coloured-reduction-may-spare-the-hybrid-symbol
title: A reduction of one white mana can take the white symbol and leave a hybrid one to be paid with red
rules:
  2026-04: ["118.7"]
players:
  - name: Alex
    battlefield: [Edgewalker, 5 Mountain]
    hand: [Returned Pastcaller]
  - name: Bianca
steps:
  - {cast: Returned Pastcaller, by: Alex}
  - expect: {cards: {Returned Pastcaller: {zone: stack}}}

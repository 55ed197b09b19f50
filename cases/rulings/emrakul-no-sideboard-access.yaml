format: 1
id: emrakul-no-sideboard-access
title: A player controlled through Emrakul, the Promised End can't be made to fetch a card from outside the game
rules:
  2026-04: ["723.4"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Emrakul%2C%20the%20Promised%20End
notes: From the ruling of 2016-07-13 on Emrakul, the Promised End.
players:
  - name: Alex
    hand: ['Emrakul, the Promised End']
    battlefield: [13 Plains]
  - name: Bianca
    hand: [Burning Wish]
    battlefield: [2 Mountain]
    sideboard: [Divination]
steps:
  - {cast: 'Emrakul, the Promised End', by: Alex, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - {resolve: all}
  - {advance: {turn: Bianca, step: main-1}}
  - {cast: Burning Wish, by: Bianca, decided_by: Alex}
  - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true, decided_by: Alex}]}
  - {expect: {cards: {Divination: {zone: sideboard, visible_to: [Bianca]}, Burning Wish: {zone: exile}}}}

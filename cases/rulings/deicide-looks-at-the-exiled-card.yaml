format: 1
id: deicide-looks-at-the-exiled-card
title: Deicide searches when the exiled card is a God, though the permanent was no creature, and may leave copies
rules:
  2026-04: ['400.7']
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Deicide
notes: From a ruling on Deicide.
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [Deicide]
  - name: Bianca
    battlefield: [{card: 'Thassa, God of the Sea', as: first}]
    graveyard: [{card: 'Thassa, God of the Sea', as: buried}]
    hand: [{card: 'Thassa, God of the Sea', as: held}]
steps:
  - {cast: Deicide, by: Alex, targets: [first]}
  - {resolve: all, choices: [{by: Alex, pick: [held], if_asked: true}, {by: Alex, pick: [], if_asked: true}]}
  - {expect: {cards: {buried: {zone: graveyard}, held: {zone: exile}}, players: {Bianca: {shuffled: true}}}}

format: 1
id: emrakul-no-illegal-choices
title: A player controlled through Emrakul, the Promised End can't be made to play a second land
rules:
  2026-04: ["723.5"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Emrakul%2C%20the%20Promised%20End
notes: From the ruling of 2016-07-13 on Emrakul, the Promised End.
players:
  - name: Alex
    hand: ['Emrakul, the Promised End']
    battlefield: [13 Plains]
  - name: Bianca
    hand: [Forest, Island]
steps:
  - {cast: 'Emrakul, the Promised End', by: Alex, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - {resolve: all}
  - {advance: {turn: Bianca, step: main-1}}
  - {play: Forest, by: Bianca, decided_by: Alex}
  - {play: Island, by: Bianca, decided_by: Alex, no_control: The Forest was played a step earlier., refused: true}
  - {expect: {cards: {Island: {zone: hand}}}}

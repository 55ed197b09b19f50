format: 1
id: emrakul-controlled-player-concedes
title: A player controlled through Emrakul, the Promised End can still concede
rules:
  2026-04: ["723.6", "104.3a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Emrakul%2C%20the%20Promised%20End
notes: From the ruling of 2016-07-13 on Emrakul, the Promised End.
players:
  - name: Alex
    hand: ['Emrakul, the Promised End']
    battlefield: [13 Plains]
  - name: Bianca
steps:
  - {cast: 'Emrakul, the Promised End', by: Alex, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - {resolve: all}
  - {advance: {turn: Bianca, step: main-1}}
  - {expect: {players: {Bianca: {decided_by: Alex}}}}
  - {concede: Bianca}
  - {expect: {players: {Bianca: {status: lost}, Alex: {status: won}}}}

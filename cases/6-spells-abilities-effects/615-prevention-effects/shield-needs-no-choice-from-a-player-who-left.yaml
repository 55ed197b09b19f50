format: 1
id: shield-needs-no-choice-from-a-player-who-left
title: If a player concedes while dividing a shield among sources, nobody divides it for them
rules:
  2026-04: ["615.7"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant]
  - name: Bianca
    battlefield: [Plains]
    hand: [Mending Hands]
  - name: Carissa
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex}
  - {cast: Mending Hands, by: Bianca, targets: [Bianca]}
  - {advance: end-combat, choices: [{by: Bianca, concede: Bianca}]}
  - expect: {game: {over: false}, players: {Bianca: {status: lost}}}

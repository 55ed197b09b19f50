format: 1
id: exiled-commander-goes-home-by-its-owners-choice
title: The owner, not the controller, may move an exiled commander to the command zone
rules:
  2026-04: ["903.9a"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Swords to Plowshares]
    battlefield: [{card: 'Isamaru, Hound of Konda', owner: Bianca, commander: true}, Plains]
  - name: Bianca
steps:
  - {cast: Swords to Plowshares, by: Alex, targets: ['Isamaru, Hound of Konda']}
  - resolve: all
    choices:
      - {by: Bianca, accept: true}
  - expect:
      players: {Bianca: {command: ['Isamaru, Hound of Konda']}}

format: 1
id: stolen-sorcery-goes-to-its-owners-graveyard
title: A stolen Divination draws for its new controller and goes to its owner's graveyard
rules:
  2008-10: ["212.7b"]
  2026-04: ["307.2"]
players:
  - name: Alex
    hand: [Divination]
    battlefield: [3 Island]
  - name: Bianca
    hand: [Aethersnatch]
    battlefield: [6 Island]
steps:
  - cast: Divination
    by: Alex
  - cast: Aethersnatch
    by: Bianca
    targets: [Divination]
  - resolve: all
    choices:
      - {by: Bianca, accept: false, if_asked: true}
  - expect:
      players:
        Alex: {hand: 0, graveyard: [Divination]}
        Bianca: {hand: 2, graveyard: [Aethersnatch]}

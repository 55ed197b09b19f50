format: 1
id: owner-orders-cards-put-on-top
title: The owner of two lands put on top of a library at once chooses their order
rules:
  2026-04: ["401.4"]
players:
  - name: Alex
    hand: [Plow Under]
    battlefield: [5 Forest]
  - name: Bianca
    battlefield: [Island, Mountain]
    library: [Grizzly Bears]
setup:
  - {cast: Plow Under, by: Alex, targets: [Island, Mountain]}
branches:
  - name: island-on-top
    steps:
      - resolve: all
        choices:
          - {by: Bianca, order: [Island, Mountain]}
      - expect:
          players: {Bianca: {library: [Island, Mountain, Grizzly Bears]}}
  - name: mountain-on-top
    steps:
      - resolve: all
        choices:
          - {by: Bianca, order: [Mountain, Island]}
      - expect:
          players: {Bianca: {library: [Mountain, Island, Grizzly Bears]}}

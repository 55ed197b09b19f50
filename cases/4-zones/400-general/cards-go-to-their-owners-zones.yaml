format: 1
id: cards-go-to-their-owners-zones
title: A creature controlled by another player goes to its owner's hand, graveyard or library
rules:
  2026-04: ["400.3"]
players:
  - name: Alex
    hand: [Unsummon, Shock, Time Ebb]
    battlefield: [{card: Grizzly Bears, owner: Bianca}, 3 Island, Mountain]
  - name: Bianca
    library: [Hill Giant]
branches:
  - name: hand
    steps:
      - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          players: {Bianca: {hand: [Grizzly Bears]}}
  - name: graveyard
    steps:
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          players: {Bianca: {graveyard: [Grizzly Bears]}, Alex: {graveyard: [Shock]}}
  - name: library
    steps:
      - {cast: Time Ebb, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          players: {Bianca: {library: [Grizzly Bears, Hill Giant]}}

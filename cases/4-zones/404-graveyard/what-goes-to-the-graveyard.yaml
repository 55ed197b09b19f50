format: 1
id: what-goes-to-the-graveyard
title: Countered, discarded, destroyed and sacrificed cards go to the graveyard, as do resolved spells
rules:
  2026-04: ["404.1"]
players:
  - name: Alex
    hand: [Counterspell, Mind Rot, Doom Blade, Diabolic Edict]
    battlefield: [2 Island, 3 Swamp]
  - name: Bianca
    hand: [Shock, Forest]
    battlefield: [Grizzly Bears, Mountain]
branches:
  - name: countered
    steps:
      - pass: Alex
      - {cast: Shock, by: Bianca, targets: [Alex]}
      - {cast: Counterspell, by: Alex, targets: [Shock]}
      - resolve: all
      - expect:
          players: {Bianca: {graveyard: [Shock]}, Alex: {graveyard: [Counterspell]}}
  - name: discarded
    steps:
      - {cast: Mind Rot, by: Alex, targets: [Bianca]}
      - resolve: all
        choices:
          - {by: Bianca, pick: [Shock, Forest], if_asked: true}
      - expect:
          players: {Bianca: {graveyard: [Shock, Forest]}}
  - name: destroyed
    steps:
      - {cast: Doom Blade, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          players: {Bianca: {graveyard: [Grizzly Bears]}}
  - name: sacrificed
    steps:
      - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
      - resolve: all
        choices:
          - {by: Bianca, pick: [Grizzly Bears], if_asked: true}
      - expect:
          players: {Bianca: {graveyard: [Grizzly Bears]}}

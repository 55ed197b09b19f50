format: 1
id: karns-temporal-sundering-illegal-targets
title: Karn's Temporal Sundering works and is exiled with one legal target left, and does neither with none
rules:
  2026-04: ["608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Karn%27s%20Temporal%20Sundering
notes: From the ruling of 2018-04-27 on Karn's Temporal Sundering.
players:
  - name: Alex
    hand: [Karn's Temporal Sundering]
    battlefield: [6 Island, 'Isamaru, Hound of Konda']
  - name: Bianca
    hand: [Shock, Gilded Light]
    battlefield: [Mountain, 2 Plains, Grizzly Bears]
branches:
  - name: one left
    steps:
      - {cast: Karn's Temporal Sundering, by: Alex, targets: [Alex, Grizzly Bears]}
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - {resolve: all}
      - {expect: {cards: {Karn's Temporal Sundering: {zone: exile}}}}
      - {advance: {turn: next, step: upkeep}}
      - {expect: {game: {turn: Alex}}}
  - name: none left
    steps:
      - {cast: Karn's Temporal Sundering, by: Alex, targets: [Bianca, Grizzly Bears]}
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - {cast: Gilded Light, by: Bianca}
      - {resolve: all}
      - {expect: {cards: {Karn's Temporal Sundering: {zone: graveyard}}}}

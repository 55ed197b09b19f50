format: 1
id: abilities-work-only-on-the-battlefield
title: Glorious Anthem and Soul Warden do nothing from a hand or a graveyard
rules:
  2026-04: ["113.6"]
players:
  - name: Alex
    hand: [Glorious Anthem, Grizzly Bears]
    battlefield: [2 Forest]
    graveyard: [Glorious Anthem, Soul Warden]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, power: 2}}, players: {Alex: {life: 20}}}

format: 1
id: linked-ability-returns-only-its-own-card
title: Fiend Hunter returns the card that it exiled and no other
rules:
  2026-04: ["406.6"]
players:
  - name: Alex
    hand: [Fiend Hunter]
    battlefield: [3 Plains]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Grizzly Bears, Mountain]
    exile: [Hill Giant]
steps:
  - {cast: Fiend Hunter, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - expect:
      cards: {Grizzly Bears: {zone: exile}}
  - {cast: Lightning Bolt, by: Bianca, targets: [Fiend Hunter]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: exile}}

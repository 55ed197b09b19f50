format: 1
id: alabaster-dragon-owners-library
title: A stolen Alabaster Dragon is shuffled into the library of its owner
rules:
  2026-04: ["400.3", "701.24a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Alabaster%20Dragon
notes: From the ruling of 2007-05-01 on Alabaster Dragon.
players:
  - name: Alex
    hand: [Murder]
    battlefield: [3 Swamp, {card: Alabaster Dragon, owner: Bianca}]
  - name: Bianca
steps:
  - {cast: Murder, by: Alex, targets: [Alabaster Dragon]}
  - {resolve: all}
  - expect:
      cards: {Alabaster Dragon: {zone: library}}
      players: {Bianca: {library: 21, shuffled: true}, Alex: {library: 20, shuffled: false}}

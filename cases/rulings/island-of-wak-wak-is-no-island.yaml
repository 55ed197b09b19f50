format: 1
id: island-of-wak-wak-is-no-island
title: Island of Wak-Wak does not have the Island land type, so Boil spares it
rules:
  2026-04: ["205.3i"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Island%20of%20Wak-Wak
notes: From the ruling of 2004-10-04 on Island of Wak-Wak.
players:
  - name: Alex
    hand: [Boil]
    battlefield: [4 Mountain]
  - name: Bianca
    battlefield: [Island of Wak-Wak, Island]
steps:
  - {cast: Boil, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Island of Wak-Wak: {zone: battlefield, subtypes: []}, Island: {zone: graveyard}}}}

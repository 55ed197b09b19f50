format: 1
id: snapcaster-mage-either-flashback
title: A card with flashback that Snapcaster Mage targets can be cast for either cost
rules:
  2026-04: ["702.34a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Snapcaster%20Mage
notes: From the ruling of 2017-03-14 on Snapcaster Mage.
players:
  - name: Alex
    hand: [Snapcaster Mage]
    battlefield: [2 Island, 5 Mountain]
    graveyard: [Firebolt]
  - name: Bianca
steps:
  - {cast: Snapcaster Mage, by: Alex, pay: [2 Island]}
  - {resolve: all, choices: [{by: Alex, pick: [Firebolt], if_asked: true}]}
branches:
  - name: granted cost
    steps:
      - {cast: Firebolt, by: Alex, targets: [Bianca], using: flashback, pay: [1 Mountain]}
      - {resolve: all}
      - {expect: {players: {Bianca: {life: 18}}, cards: {Firebolt: {zone: exile}}}}
  - name: printed cost
    steps:
      - {cast: Firebolt, by: Alex, targets: [Bianca], using: flashback, pay: [5 Mountain]}
      - {resolve: all}
      - {expect: {players: {Bianca: {life: 18}}, cards: {Firebolt: {zone: exile}}}}

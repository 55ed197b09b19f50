format: 1
id: gravelgill-axeshark-persist-looks-back
title: Persist on Gravelgill Axeshark goes by the counters it had as it died
rules:
  2026-04: ["702.79a", "603.10a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Gravelgill%20Axeshark
notes: From the ruling of 2013-06-07 on Gravelgill Axeshark.
players:
  - name: Alex
    hand: [Murder]
    battlefield: [3 Swamp]
  - name: Bianca
    battlefield: [{card: Gravelgill Axeshark, as: fresh}, {card: Gravelgill Axeshark, as: worn, counters: {-1/-1: 1}}]
branches:
  - name: no counter
    steps:
      - {cast: Murder, by: Alex, targets: [fresh]}
      - {resolve: all}
      - {expect: {cards: {fresh: {zone: battlefield, power: 2, toughness: 2}}}}
  - name: counter
    steps:
      - {cast: Murder, by: Alex, targets: [worn]}
      - {resolve: all}
      - {expect: {cards: {worn: {zone: graveyard}}}}

format: 1
id: synthetic-destiny-counts-tokens
title: Tokens that Synthetic Destiny exiled count towards the creatures that it later brings
rules:
  2026-04: [603.7a]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Synthetic%20Destiny
notes: From a ruling on Synthetic Destiny.
players:
  - name: Alex
    battlefield: [6 Island, Grizzly Bears, {token_copy: Llanowar Elves}]
    hand: [Synthetic Destiny]
    library: [Hill Giant, Forest, Craw Wurm, Serra Angel]
  - name: Bianca
steps:
  - {cast: Synthetic Destiny, by: Alex}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {zone: battlefield}, Craw Wurm: {zone: battlefield}, Serra Angel: {zone: library}}}}
